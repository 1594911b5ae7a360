// Choosing a deal: one that the solver has won, today's, or any shuffle.

import { consult } from "./asking.js";

const SLOW_MS = 700;
/** Past this, cards on the table are worth more than a promise about them. */
const PATIENCE_MS = 8000;

/**
 * @param {string} game
 * @returns {Start}
 */
export function anyShuffle(game) {
  return { game, deal: `${1 + Math.floor(Math.random() * 999_999_999)}`, kind: "any" };
}

/**
 * A deal of this level or, with an apology, any shuffle.
 * @param {string} game
 * @param {Level} level
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell
 * @returns {Promise<{start: Start, apology?: string}>}
 */
export async function findDeal(game, level, signal, tell) {
  try {
    const either = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    const deal = await askForDeal({ game, level }, either, tell);
    return { start: { game, deal, kind: level, winnable: true } };
  } catch {
    signal.throwIfAborted();
    return { start: anyShuffle(game), apology: "No answer from the coach: this is any shuffle." };
  }
}

/**
 * The deal of the player's own date.
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell
 * @returns {Promise<Start>}
 */
export async function findDailyDeal(game, signal, tell) {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const date = parts.map((part) => `${part}`.padStart(2, "0")).join("-");
  const deal = await askForDeal({ game, date }, signal, tell);
  return { game, deal, kind: "daily", winnable: true };
}

/**
 * @param {object} wish
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell
 * @returns {Promise<string>}
 */
async function askForDeal(wish, signal, tell) {
  const slow = setTimeout(() => signal.aborted || tell("Looking for a winnable deal…"), SLOW_MS);
  try {
    const answer = await consult("deal", wish, signal, (text) => {
      clearTimeout(slow);
      tell(text);
    });
    return answer.deal;
  } finally {
    clearTimeout(slow);
  }
}
