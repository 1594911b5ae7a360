// Winnable deals, fetched a few ahead so that New deal needs no connection.

import { explain } from "../rules/errors.js";
import { ask } from "../server/requests.js";
import { changeFetchedDeals, fetchedDeals } from "../store/fetched-deals.js";
import { settings } from "../store/settings.js";

const DEALS_AHEAD = 3;
const PAUSE_MS = 150;
/** Past this, cards on the table are worth more than a promise about them. */
const PATIENCE_S = 4;

/** @type {Set<string>} the games that are being fetched for */
const fetching = new Set();
/** When the first question that has had no answer was asked. */
let silentSince = Infinity;

/**
 * @param {string} game
 * @param {Level} level
 * @param {import("../server/requests.js").Asking} [how]
 * @returns {Promise<string>}
 */
async function askForDeal(game, level, how) {
  silentSince = Math.min(silentSince, performance.now());
  const { deal } = await ask("deal", { game, level }, how);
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
    for (let { level } = settings; level !== "any"; { level } = settings) {
      const key = `${game}/${level}`;
      if (fetchedDeals()[key]?.length >= DEALS_AHEAD) break;
      const deal = await askForDeal(game, level);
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
  const [deal] = fetchedDeals()[`${game}/${level}`] ?? [];
  if (!deal) return null;
  changeFetchedDeals(`${game}/${level}`, (deals) => deals.slice(1));
  return { game, deal, kind: level, winnable: true };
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
    if (performance.now() - silentSince < PATIENCE_S * 1000) {
      const deal = await askForDeal(game, level, { ...how, seconds: PATIENCE_S });
      return { game, deal, kind: level, winnable: true };
    }
  } catch (error) {
    how.signal?.throwIfAborted();
    explain(error, () => {});
  }
  return dealAtHand(game, "winnable") ?? /** @type {Start} */ (dealAtHand(game, "any"));
}
