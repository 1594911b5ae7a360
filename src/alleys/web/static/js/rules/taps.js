// What a tap on a card means: one obvious move, or a choice among a few.

import { awaitsDeal } from "./position.js";
import { isSafeHome } from "./routine.js";

/**
 * Those of a card's targets that really differ, the likeliest first.
 * @param {Position} position
 * @param {string} card
 * @param {string[]} targets
 */
export function tapChoices(position, card, targets) {
  const { columns } = position;
  const home = targets.filter((target) => target === "F");
  if (home.length && isSafeHome(position, card)) return home;
  const builds = targets.filter((target) => columns[Number(target) - 1]?.up.length);
  const spaces = targets.filter((target) => columns[Number(target) - 1]?.up.length === 0);
  if (awaitsDeal(position)) return [...home, ...builds, ...spaces];
  const isWholeColumn = columns.some(({ down, up }) => !down.length && up[0] === card);
  return [...home, ...builds, ...spaces.slice(0, isWholeColumn ? 0 : 1)];
}
