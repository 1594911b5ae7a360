// The deals that the coach has spoken about. No later win of one sets a record.

import { StoredJson } from "./stored-json.js";

const VERSION = 1;

/**
 * @param {string} game
 * @returns {StoredJson<{version: number, deals: string[]}>}
 */
function stored(game) {
  return new StoredJson(
    `helped.${game}`,
    "The list of deals that you had help with",
    ({ version, deals }) => version === VERSION && Array.isArray(deals),
  );
}

/** @param {Start} start */
export function wasHelped({ game, deal }) {
  return Boolean(deal && stored(game).read()?.deals.includes(deal));
}

/** @param {Start} start a board is not noted, as it sets no record anyway */
export function markHelped(start) {
  if (!start.deal || wasHelped(start)) return;
  const list = stored(start.game);
  list.write({ version: VERSION, deals: [...(list.read()?.deals ?? []), start.deal] });
}
