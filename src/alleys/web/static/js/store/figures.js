// What the history adds up to.

import { movesIn } from "../rules/moves.js";

/** @typedef {"won" | "assisted" | "lost" | "unwinnable"} Category */

/** @type {Record<Category, string>} */
export const OUTCOMES = {
  won: "Won",
  assisted: "Won, assisted",
  lost: "Lost",
  unwinnable: "Never winnable",
};

/**
 * @param {PastGame} entry
 * @returns {Category}
 */
export function outcomeOf({ result, assisted, winnable }) {
  if (result === "won") return assisted ? "assisted" : "won";
  return winnable === false ? "unwinnable" : "lost";
}

/**
 * A pasted board may be a move from its end, so it counts in no figure.
 * @param {PastGame} entry
 */
export function counts(entry) {
  return entry.board === undefined;
}

/** @returns {Record<Category, number>} */
export function emptyTally() {
  return { won: 0, assisted: 0, lost: 0, unwinnable: 0 };
}

/** @param {PastGame[]} entries of one game, the oldest first */
export function figuresOf(entries) {
  const tally = emptyTally();
  const dealt = entries.filter(counts);
  let [streak, bestStreak, bestTime, fewestMoves] = [0, 0, Infinity, Infinity];
  for (const entry of dealt) {
    const outcome = outcomeOf(entry);
    tally[outcome]++;
    if (outcome === "lost") streak = 0;
    if (entry.result === "won") bestStreak = Math.max(bestStreak, ++streak);
    if (outcome === "won" && !entry.headStart) {
      bestTime = Math.min(bestTime, entry.seconds);
      fewestMoves = Math.min(fewestMoves, movesIn([entry.moves]).length);
    }
  }
  const wins = tally.won + tally.assisted;
  return { played: dealt.length, wins, tally, streak, bestStreak, bestTime, fewestMoves };
}
