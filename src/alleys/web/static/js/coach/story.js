// A review's findings as a line of play to step through, and in words.

import { cardLabel } from "../rules/cards.js";
import { moveInWords } from "../ui/words.js";

/** @type {Record<Verdict, string>} */
export const VERDICTS = { winnable: "Winnable", undecided: "Not sure", unwinnable: "Lost" };

/**
 * @typedef {object} Story
 * @property {string[]} moves from the deal
 * @property {number} turning the position to look at first
 * @property {number | null} losingMove counted from 1
 * @property {(position: number) => Verdict | null} verdictAt null before the findings are in
 * @property {(position: number) => Scene} sceneAt
 *
 * @typedef {object} Scene
 * @property {string} words
 * @property {string} [advised] a move to show on the table
 * @property {string} [blamed] the move that was played in its place
 */

/** @param {string} move */
const spoken = (move) => moveInWords(move, cardLabel);

/**
 * @param {string[]} moves
 * @param {number} position
 */
function lastMove(moves, position) {
  if (!position) return "The deal.";
  return `Move ${position} of ${moves.length}: ${spoken(moves[position - 1])}.`;
}

/** @param {Findings} findings */
export function headline({ outcome, losing_move, blame }) {
  if (outcome === "thrown away") {
    if (!losing_move) return "Lost along the way";
    return `${blame === "bad luck" ? "Bad luck" : "Thrown away"} at move ${losing_move}`;
  }
  return {
    won: "Won",
    winnable: "It can be won",
    "never winnable": "Never winnable",
    undecided: "Not sure",
  }[outcome];
}

/**
 * The game as it was played.
 * @param {string[]} moves
 * @param {Findings | null} findings
 * @returns {Story}
 */
export function playedStory(moves, findings) {
  const winnableUntil = findings?.last_winnable ?? -1;
  const lostFrom = findings?.first_lost ?? Infinity;
  const losingMove = findings?.losing_move ?? null;
  const strayed = winnableUntil >= 0 && winnableUntil < moves.length;

  /** @type {Story["verdictAt"]} */
  function verdictAt(position) {
    if (!findings) return null;
    if (position <= winnableUntil) return "winnable";
    return position >= lostFrom ? "unwinnable" : "undecided";
  }

  /** @type {Story["sceneAt"]} */
  function sceneAt(position) {
    const [advised, blamed] = [findings?.winning_line[0], moves[position]];
    if (position === winnableUntil && strayed && advised) {
      if (!losingMove) return { words: `Known to win from here: ${spoken(advised)}.`, advised };
      const words = `Played: ${spoken(blamed)}.\nBetter: ${spoken(advised)}.`;
      return { words, advised, blamed };
    }
    const verdict = verdictAt(position);
    const isWin = findings?.outcome === "won" && position === moves.length;
    let note = verdict ? ` ${isWin ? "Won" : VERDICTS[verdict]}.` : "";
    if (position === losingMove) note = " This lost the game.";
    return { words: lastMove(moves, position) + note };
  }

  return { moves, turning: strayed ? winnableUntil : moves.length, losingMove, verdictAt, sceneAt };
}

/**
 * The game up to its last winnable position, and the solver's moves from there.
 * @param {string[]} played
 * @param {Findings} findings
 * @returns {Story | null}
 */
export function winningStory(played, { last_winnable, winning_line }) {
  if (last_winnable === null || !winning_line.length) return null;
  const turning = last_winnable;
  const moves = [...played.slice(0, turning), ...winning_line];

  /** @type {Story["sceneAt"]} */
  function sceneAt(position) {
    const advised = moves[position];
    if (!advised) return { words: `${lastMove(moves, position)} Won.` };
    if (position < turning) return { words: lastMove(moves, position) };

    return { words: `Next, move ${position + 1} of ${moves.length}: ${spoken(advised)}.`, advised };
  }

  return { moves, turning, losingMove: null, verdictAt: () => "winnable", sceneAt };
}
