// Asking the coach, which runs on the server or, on a site of plain files, in a worker.
// It may be busy, slow or out of reach, and the game goes on without it.

import { _ } from "../language/messages.js";
import { NoAnswer } from "../rules/errors.js";
import { COACH_FILES } from "../site/places.js";
import { askServer } from "./server.js";
import { askWorker } from "./worker.js";

/** A worker may have to be fetched first, so it keeps its own watch on time. */
const PATIENCE_S = COACH_FILES ? undefined : 8;
/** Longer than a held key takes to repeat. */
const LULL_MS = 100;

/** After a question is called off, the next waits, or quick moves would flood the coach. */
let lull = Promise.resolve();

/**
 * @typedef {object} Asking
 * @property {AbortSignal} [signal] says that nobody waits for the answer any more
 * @property {(text: string) => void} [tell] hears why the answer is slow to come
 * @property {number} [seconds] how long to wait in all
 * @property {boolean} [inBackground] the player did not ask, so it causes no download and no wait
 */

/**
 * @param {string} job
 * @param {object} question
 * @param {Asking} [how]
 * @returns {Promise<any>} rejects with a Refusal, unless `signal` has stopped it
 */
export async function ask(job, question, how = {}) {
  const { signal, seconds = PATIENCE_S } = how;
  signal?.throwIfAborted();
  const stop = new AbortController();
  const giveUp = () => stop.abort();
  const callOff = () => {
    giveUp();
    lull = new Promise((wake) => setTimeout(wake, LULL_MS));
  };
  const timer = seconds && setTimeout(giveUp, seconds * 1000);
  signal?.addEventListener("abort", callOff);
  try {
    await lull;
    signal?.throwIfAborted();
    const send = COACH_FILES ? askWorker : askServer;
    const answer = await send(job, question, { ...how, signal: stop.signal });
    signal?.throwIfAborted();
    return answer;
  } catch (error) {
    signal?.throwIfAborted();
    if (!stop.signal.aborted) throw error;
    throw new NoAnswer(_("The coach did not answer. Check your connection, and ask again."));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", callOff);
  }
}

/**
 * A game as the coach replays it.
 * @param {Start} start
 * @param {string[]} moves
 */
export function recordOf({ game, deal, board }, moves) {
  return { record: { version: 1, game, deal, board, moves: moves.join(" ") } };
}

/** @type {(start: Start, moves: string[], how: Asking) => Promise<Findings>} */
export const askForReview = (start, moves, how) => ask("review", recordOf(start, moves), how);
