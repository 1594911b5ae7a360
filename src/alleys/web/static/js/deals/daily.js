// The deal of each day. The server finds it, and the history says which days were won.

import { dayOf, dayOfDeal, daysAfter } from "../rules/days.js";
import { explain } from "../rules/errors.js";
import { ask, NoAnswer } from "../server/requests.js";
import { changeFetchedDeals, fetchedDeals } from "../store/fetched-deals.js";

/**
 * @param {string} game
 * @param {string} day
 * @param {import("../server/requests.js").Asking} [how]
 * @returns {Promise<Start>} with no request, if it has been fetched before
 */
export async function dailyDeal(game, day, how) {
  const key = `${game}/${day}`;
  if (!fetchedDeals()[key]) {
    const { deal } = await ask("deal", { game, date: day }, how).catch((error) => {
      throw error instanceof NoAnswer ? new NoAnswer("That day’s deal needs a connection.") : error;
    });
    changeFetchedDeals(key, () => [deal]);
  }
  return { game, deal: fetchedDeals()[key][0], kind: "daily", winnable: true };
}

/**
 * Today's and tomorrow's, so that a night without a connection breaks no streak.
 * @param {string} game
 */
export async function fetchDailyDeals(game) {
  try {
    for (const days of [0, 1]) await dailyDeal(game, daysAfter(dayOf(), days));
  } catch (error) {
    explain(error, () => {});
  }
}

/**
 * Those of one game's attempts that are at a day's deal, however it was reached, each with its day.
 * @template {Start} T
 * @param {T[]} games
 * @returns {(T & {day: string})[]}
 */
export function dailyGames(games) {
  const fetched = fetchedDeals();
  const dailies = new Set(games.filter(({ kind }) => kind === "daily").map(({ deal }) => deal));
  return games.flatMap((each) => {
    const day = dayOfDeal(each.deal);
    const isDaily = dailies.has(each.deal) || fetched[`${each.game}/${day}`]?.[0] === each.deal;
    return day && isDaily ? { ...each, day } : [];
  });
}

/** @param {PastGame[]} entries of one game */
export function daysWon(entries) {
  return new Set(dailyGames(entries).flatMap(({ result, day }) => (result === "won" ? day : [])));
}

/**
 * The days won in a row up to today. Until today is over, it does not break the streak.
 * @param {Set<string>} won
 */
export function dayStreak(won, today = dayOf()) {
  const last = won.has(today) ? today : daysAfter(today, -1);
  let streak = 0;
  while (won.has(daysAfter(last, -streak))) streak++;
  return streak;
}
