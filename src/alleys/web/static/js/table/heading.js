// The heading: which deal is on the table, and after how many moves.

import { find } from "../dom.js";
import { dealName } from "../words.js";

/**
 * @param {Start} start
 * @param {number} moves
 */
export function showHeading(start, moves) {
  find("#deal").textContent = dealName(start);
  find("#moves").textContent = `${moves}`;
}
