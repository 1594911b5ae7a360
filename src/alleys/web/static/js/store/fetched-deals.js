// Deal numbers that the server has given, kept until they are wanted.

import { StoredJson } from "./stored-json.js";

const VERSION = 1;

/** @type {StoredJson<{version: number, deals: Record<string, string[]>}>} */
const stored = new StoredJson(
  "deals",
  "The list of deals fetched ahead",
  ({ version, deals }) =>
    version === VERSION &&
    Object.values(deals).every((list) => list.every((/** @type {any} */ n) => /^\d+$/.test(n))),
);

/** Lists of numbers, each under a game and a level or a date: "klondike/winnable". */
export function fetchedDeals() {
  return stored.read()?.deals ?? {};
}

/**
 * @param {string} key
 * @param {(deals: string[]) => string[]} change
 */
export function changeFetchedDeals(key, change) {
  const deals = fetchedDeals();
  stored.write({ version: VERSION, deals: { ...deals, [key]: change(deals[key] ?? []) } });
}
