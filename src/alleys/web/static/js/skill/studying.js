// Having the coach study the player's own games, one at a time, and keeping what it finds.

import { ask, recordOf } from "../api/ask.js";
import { nullIfRefused } from "../rules/errors.js";
import { movesIn } from "../rules/moves.js";
import { nameOf } from "../store/entries.js";
import { counts } from "../store/figures.js";
import { changeSkill, readSkill } from "../store/skill.js";

/** The coach names no habit from fewer, so until then it is not asked. */
export const FEWEST_GAMES = 8;
/** Of a long history, only the latest games are studied. */
const MOST_STUDIED = 40;
const MOST_KEPT = 200;
/** Raise it when the coach would say something else of the same games, and it is asked again. */
const EDITION = 2;

/**
 * Whether most moves are known to be the player's own. Hints are noted move by move; other help is not.
 * @param {PastGame} entry
 */
export function isOwn(entry) {
  const { assisted, advised, headStart, moves } = entry;
  if (!counts(entry) || headStart || (assisted && !advised)) return false;
  return 2 * (advised?.length ?? 0) < movesIn([moves]).length;
}

/**
 * Drop what was found in games that have left the history.
 * @param {string} game
 * @param {PastGame[]} own the oldest first
 */
export function forgetOthers(game, own) {
  const [{ studies, report }, names] = [readSkill(game), own.slice(-MOST_KEPT).map(nameOf)];
  const kept = Object.entries(studies).filter(([name]) => names.includes(name));
  if (kept.length === Object.keys(studies).length) return;
  const stands = report?.games.every((name) => names.includes(name));
  changeSkill(game, { studies: Object.fromEntries(kept), report: stands ? report : null });
}

/**
 * Study the games that are new, and bring the report up to date. Rejects with NoAnswer.
 * @param {string} game
 * @param {PastGame[]} own the oldest first
 * @param {Asking} how
 * @param {(done: number, all: number) => void} onProgress
 */
export async function studyGames(game, own, how, onProgress) {
  const waiting = unstudied(game, own);
  const study = (/** @type {object} */ asked) => ask("study", asked, how).catch(nullIfRefused);
  for (const [done, entry] of waiting.entries()) {
    onProgress(done, waiting.length);
    const question = { ...recordOf(entry, [entry.moves]), advised: entry.advised ?? [] };
    // A long study stops now and then, with its notes so far, so that other questions come between.
    let found = await study(question);
    while (found?.notes) found = await study({ ...question, notes: found.notes });
    changeSkill(game, { studies: { ...readSkill(game).studies, [nameOf(entry)]: found } });
  }
  const { studies, report } = readSkill(game);
  const games = own.map(nameOf).filter((name) => studies[name]);
  if (`${games}` === `${report?.games}` && report?.edition === EDITION) return;
  const question = { game, studies: games.map((name) => studies[name]?.study) };
  const answer = await ask("habits", question, how);
  changeSkill(game, { report: { ...answer, games, edition: EDITION } });
}

/** @type {(game: string, own: PastGame[]) => PastGame[]} */
export function unstudied(game, own) {
  const { studies } = readSkill(game);
  return own.slice(-MOST_STUDIED).filter((entry) => !(nameOf(entry) in studies));
}
