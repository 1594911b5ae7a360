// Deals fetched ahead, so that New deal needs no connection.

import { explain } from "../rules/errors.js";
import { ask } from "../server/requests.js";
import { changeFetchedDeals, fetchedDeals } from "../store/fetched-deals.js";

export const GRADED = ["easy", "medium", "hard"];
const DEALS_AHEAD = 3;
const PAUSE_MS = 150;
/** Past this, cards on the table are worth more than a promise about them. */
const PATIENCE_S = 4;
/** A list that has not come by then is asked for afresh at the next deal. */
const LIST_TIMEOUT_MS = 20_000;

/** @type {Set<string>} the games that are being fetched for */
const fetching = new Set();
/** When the first question that has had no answer was asked. */
let silentSince = Infinity;
/** @type {Record<string, number[]>} the gaps between a level's deal numbers */
const lists = {};
/** @type {Record<string, Promise<unknown>>} */
const loading = {};

/**
 * @param {string} game
 * @param {string} level
 */
export function loadList(game, level) {
  const key = `${game}/${level}`;
  if (!GRADED.includes(level)) return;
  loading[key] ??= fetch(new URL(`../../levels/${key}.json`, import.meta.url), {
    signal: AbortSignal.timeout(LIST_TIMEOUT_MS),
  })
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then((gaps) => Object.assign(lists, { [key]: gaps }))
    .catch(() => delete loading[key]);
  return loading[key];
}

/** @param {string} key a player goes round its list, from a random place */
function nextListed(key) {
  let number = 0;
  const deals = lists[key]?.map((gap) => {
    number += gap;
    return number;
  });
  if (!deals) return;
  const [last = deals[Math.floor(Math.random() * deals.length)]] =
    fetchedDeals()[`${key}/last`] ?? [];
  const deal = `${deals.find((each) => each > +last) ?? deals[0]}`;
  changeFetchedDeals(`${key}/last`, () => [deal]);
  return deal;
}

/** @param {string} key */
function nextFetched(key) {
  const [deal] = fetchedDeals()[key] ?? [];
  if (deal) changeFetchedDeals(key, (deals) => deals.slice(1));
  return deal;
}

/**
 * @param {string} game
 * @param {import("../server/requests.js").Asking} [how]
 * @returns {Promise<string>}
 */
async function askForDeal(game, how) {
  silentSince = Math.min(silentSince, performance.now());
  const { deal } = await ask("deal", { game }, how);
  silentSince = Infinity;
  return deal;
}

/**
 * One at a time, and no more after a failure: the next deal or visit tries again.
 * @param {string} game
 */
export async function fetchAhead(game) {
  if (fetching.has(game)) return;
  fetching.add(game);
  try {
    const key = `${game}/winnable`;
    while ((fetchedDeals()[key] ?? []).length < DEALS_AHEAD) {
      const deal = await askForDeal(game);
      changeFetchedDeals(key, (deals) => [...deals, deal]);
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    }
  } catch (error) {
    explain(error, () => {});
  } finally {
    fetching.delete(game);
  }
}

/**
 * @param {string} game
 * @param {Level} level
 * @returns {Start | null} null if finding one takes the server
 */
export function dealAtHand(game, level) {
  if (level === "any") {
    return { game, deal: `${1 + Math.floor(Math.random() * 999_999_999)}`, kind: level };
  }
  const deal = (GRADED.includes(level) ? nextListed : nextFetched)(`${game}/${level}`);
  return deal ? { game, deal, kind: level, winnable: true } : null;
}

/**
 * A deal of this level from the server or, failing that, the next best at hand.
 * @param {string} game
 * @param {Level} level
 * @param {import("../server/requests.js").Asking} how
 * @returns {Promise<Start>}
 */
export async function dealFromServer(game, level, how) {
  try {
    if (GRADED.includes(level)) {
      const patience = new Promise((wake) => setTimeout(wake, PATIENCE_S * 1000));
      await Promise.race([loadList(game, level), patience]);
      how.signal?.throwIfAborted();
    } else if (performance.now() - silentSince < PATIENCE_S * 1000) {
      const deal = await askForDeal(game, { ...how, seconds: PATIENCE_S });
      return { game, deal, kind: level, winnable: true };
    }
  } catch (error) {
    how.signal?.throwIfAborted();
    explain(error, () => {});
  }
  const found = dealAtHand(game, level) ?? dealAtHand(game, "winnable");
  return found ?? /** @type {Start} */ (dealAtHand(game, "any"));
}
