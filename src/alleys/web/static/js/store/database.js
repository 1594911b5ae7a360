// The IndexedDB database that holds the history.

import { Refusal } from "../rules/errors.js";
import { report } from "./trouble.js";

const VERSION = 1;
const UNUSABLE = {
  text: "This browser's database is full or switched off, so your history cannot be kept there.",
  lasts: true,
};
const NEWER = {
  text: "Your history is from a newer version of Alleys. It has been set aside, unchanged.",
  lasts: true,
};

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("alleys", VERSION);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("history", { keyPath: "id" });
    games.createIndex("result", ["game", "result"]);
  };
  const database = await answer(request);
  // Held open, it would keep a newer Alleys in another tab waiting.
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/**
 * Do some work on the history, all of it or none.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>} rejects with a Refusal, which has been reported as a trouble
 */
export async function withHistory(mode, work) {
  try {
    opening ??= open();
    const transaction = (await opening).transaction("history", mode);
    const kept = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const done = work(transaction.objectStore("history")).catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([done, kept]))[0];
  } catch (error) {
    opening = undefined;
    const trouble = error instanceof Error && error.name === "VersionError" ? NEWER : UNUSABLE;
    report(trouble);
    throw new Refusal(trouble.text, { cause: error });
  }
}
