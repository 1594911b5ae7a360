// A card of figures for each game that has been played.

import { allOf, number, percent } from "../language/formats.js";
import { _, ngettext, pgettext } from "../language/messages.js";
import { gamesAmong } from "../site/games.js";
import { figuresOf } from "../store/figures.js";
import { pathOf } from "../store/links.js";
import { find, html } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { clockFace } from "../ui/words.js";

/** @param {PastGame[]} entries the oldest first */
export function showScorecards(entries) {
  const cards = gamesAmong(entries).flatMap(({ id: game, name }) => {
    const figures = figuresOf(entries.filter((entry) => entry.game === game));
    return figures.played ? [scorecard(game, name, figures)] : [];
  });
  redraw(find("#scorecards"), cards);
}

/**
 * @param {string} game
 * @param {string} name
 * @param {import("../store/figures.js").Figures} figures
 */
function scorecard(game, name, figures) {
  const { played, wins, tally, streak, bestStreak, bestTime, fewestMoves } = figures;
  const rows = [
    [pgettext("number of games", "Played"), number(played)],
    [_("Current streak"), number(streak)],
    [_("Best time"), bestTime < Infinity ? clockFace(bestTime) : "–"],
    [pgettext("number of games", "Won"), number(wins)],
    [_("Best streak"), number(bestStreak)],
    [_("Fewest moves"), fewestMoves < Infinity ? number(fewestMoves) : "–"],
  ];
  return html(
    "li",
    { class: "box scorecard" },
    html(
      "div",
      { class: "wrapping title-row scorecard-head" },
      html("h2", {}, html("a", { href: pathOf({ game }) }, name)),
      html("p", { class: "quiet" }, winRate(wins, tally.lost)),
    ),
    html("div", { class: "shares" }, ...stretches(tally)),
    html(
      "dl",
      {},
      ...rows.map(([term, value]) =>
        html("div", {}, html("dt", { class: "small" }, term), html("dd", {}, value)),
      ),
    ),
    html("p", { class: "small" }, summary(figures)),
  );
}

/** @param {import("../store/figures.js").Figures} figures */
function summary({ played, wins, tally: { assisted, lost, unwinnable } }) {
  // Translators: games won with the coach's help.
  const helped = ngettext("{count} assisted", "{count} assisted", assisted);
  // Translators: games.
  const won = ngettext("{count} won", "{count} won", wins);
  const results = [
    wins && (assisted ? `${won} (${helped})` : won),
    // Translators: games.
    lost && ngettext("{count} lost", "{count} lost", lost),
    unwinnable &&
      // Translators: games. The share is the percentage of games won.
      ngettext(
        "{count} never winnable (left out of the share)",
        "{count} never winnable (left out of the share)",
        unwinnable,
      ),
  ];
  const places = { results: allOf(results.flatMap((result) => result || [])) };
  // Translators: games. {results} is a list, such as "4 won and 2 lost".
  return ngettext("{count} played: {results}.", "{count} played: {results}.", played, places);
}

/**
 * The parts of a bar, each as long as its share.
 * @param {Record<string, number>} tally
 */
export function stretches(tally) {
  return Object.entries(tally).flatMap(([outcome, count]) => {
    const stretch = html("span", { "data-outcome": outcome });
    stretch.style.flexGrow = `${count}`;
    return count ? [stretch] : [];
  });
}

/**
 * @param {number} wins
 * @param {number} losses
 */
function winRate(wins, losses) {
  if (!wins && !losses) return "";
  const [won, total] = [wins, wins + losses].map(number);
  const share = percent(wins / (wins + losses));
  // Translators: games, such as "80% won, 4 of 5".
  return _("{share} won, {won} of {total}", { share, won, total });
}
