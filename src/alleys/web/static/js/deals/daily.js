// The deal of each day. Its number is the date and three more digits, which the server finds.

import { ask } from "../server/requests.js";
import { changeFetchedDeals, fetchedDeals } from "../store/fetched-deals.js";

/**
 * The player's own date, as in "2027-01-31".
 * @param {Date} [date]
 */
export function dayOf(date = new Date()) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * @param {string} game
 * @param {string} day
 * @param {import("../server/requests.js").Asking} [how]
 * @returns {Promise<Start>} with no request, if it has been fetched before
 */
export async function dailyDeal(game, day, how) {
  const key = `${game}/${day}`;
  if (!fetchedDeals()[key]) {
    const { deal } = await ask("deal", { game, date: day }, how);
    changeFetchedDeals(key, () => [deal]);
  }
  return { game, deal: fetchedDeals()[key][0], kind: "daily", winnable: true };
}
