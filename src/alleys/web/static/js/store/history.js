// Games that are over, in IndexedDB. A game is filed under its id, so a win counts once.

import { reportTrouble } from "./local.js";
import { originOf } from "./shelf.js";

/**
 * @typedef {object} PastGame
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {string} [deal]
 * @property {string} [board] in place of the deal
 * @property {SavedGame["kind"]} [kind]
 * @property {boolean} assisted
 * @property {boolean | null} winnable
 * @property {string} moves
 * @property {"won" | "lost"} result
 * @property {number} seconds
 * @property {number} date
 */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Do some work on the history, all of it or none.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function withHistory(mode, work) {
  if (!opening) {
    const request = indexedDB.open("alleys", 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("history", { keyPath: "id" });
      games.createIndex("result", ["game", "result"]);
    };
    opening = answer(request);
  }
  const transaction = (await opening).transaction("history", mode);
  const kept = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(transaction.objectStore("history")), kept]);
  return result;
}

/**
 * File a game. A loss can become a win, if the player comes back to it; a win stands.
 * @param {SavedGame} saved
 * @param {PastGame["result"]} result
 * @returns {Promise<number | null>} the wins at this game so far, if they can be known
 */
export async function fileGame(saved, result) {
  const { id, game, kind, turns, seconds } = saved;
  /** @type {PastGame} */
  const past = {
    version: 1,
    id,
    game,
    ...originOf(saved),
    ...(kind && { kind }),
    assisted: saved.assisted === true,
    winnable: result === "won" || (saved.winnable ?? null),
    moves: turns.join(" "),
    result,
    seconds: Math.floor(seconds),
    date: Date.now(),
  };
  try {
    return await withHistory("readwrite", async (games) => {
      if ((await answer(games.get(id)))?.result !== "won") games.put(past);
      return answer(games.index("result").count([game, "won"]));
    });
  } catch {
    reportTrouble();
    return null;
  }
}
