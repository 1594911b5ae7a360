// The live verdict: a light that says whether the position on the table can still be won.

import { find } from "../dom.js";
import { settings } from "../store/settings.js";
import { movesOf, recordOf } from "../store/shelf.js";
import { state } from "../table/voice.js";
import { consult, explain } from "./asking.js";
import { noteHelp } from "./notes.js";

const WORDS = {
  winnable: "Winnable",
  unwinnable: "Lost",
  undecided: "Not sure",
  thinking: "Thinking",
  busy: "Busy",
};

/**
 * @param {import("../table/play.js").Play} play
 * @param {() => AbortSignal} whileHere
 * @param {() => Offer[]} waysOut
 */
export function setUpVerdict(play, whileHere, waysOut) {
  const light = find("#verdict");
  const peeks = document.body.hasAttribute("data-hides-cards");
  const isOn = () => settings[peeks ? "verdictWithHiddenCards" : "verdictInOpenGames"];
  let asking = new AbortController();
  /** @type {{winning?: string[], losing?: string[]}} lines from the deal that are settled */
  let known = {};

  /** @param {keyof typeof WORDS} verdict */
  function shine(verdict) {
    light.hidden = !isOn();
    light.dataset.verdict = verdict;
    find("#verdict-word").textContent = WORDS[verdict];
    if (verdict !== "unwinnable") return state("verdict", "");
    const lost = peeks ? "Lost, going by the hidden cards." : "This game cannot be won.";
    state("verdict", play.table?.status === "stuck" ? "No moves left." : lost, waysOut());
  }

  /** @param {Verdict} verdict */
  function settle(verdict) {
    const { saved } = play;
    const hopeless = verdict === "unwinnable" && !saved.turns.length;
    noteHelp(saved, verdict === "winnable" ? true : hopeless ? false : null);
    shine(verdict);
    // A screen reader hears of a change, not of every move.
    const [news, text] = [find("#verdict-news"), `Live verdict: ${WORDS[verdict]}.`];
    if (news.textContent !== text) news.textContent = text;
  }

  async function judge() {
    asking.abort();
    asking = new AbortController();
    shine("thinking");
    if (!isOn() || !play.table || play.isLent) return;
    const moves = movesOf(play.saved);
    if (play.table.status === "won") return shine("winnable");
    if (known.winning && beginsWith(known.winning, moves)) return settle("winnable");
    if (known.losing && beginsWith(moves, known.losing)) return settle("unwinnable");
    const signal = AbortSignal.any([asking.signal, whileHere()]);
    try {
      const question = { record: recordOf(play.saved) };
      const answer = await consult("verdict", question, signal, () => shine("busy"));
      if (answer.verdict === "winnable") known.winning = [...moves, ...answer.moves];
      if (answer.verdict === "unwinnable") known.losing = moves;
      settle(answer.verdict);
    } catch (error) {
      explain(error, () => shine("undecided"));
    }
  }

  play.on("opened", () => {
    known = {};
  });
  play.on("changed", () => shine("thinking"));
  play.on("laid", judge);
  addEventListener("settings", () => light.hidden === isOn() && judge());
  shine("thinking");
}

/**
 * @param {string[]} line
 * @param {string[]} opening
 */
function beginsWith(line, opening) {
  return opening.every((move, index) => move === line[index]);
}
