// Showing a move on the table without making it.

import { pileFor } from "../rules/moves.js";

/**
 * @param {import("./board.js").Board} board
 * @param {string | null} move null to point at nothing
 * @param {{withTarget?: boolean}} [how]
 */
export function pointAt(board, move, { withTarget = true } = {}) {
  const [card, target] = move?.split("-") ?? [];
  board.mark("advised", !move ? [] : target ? board.run(card) : [board.pile("stock")]);
  board.mark("aimed", target && withTarget ? [board.top(pileFor(card, target))] : []);
}
