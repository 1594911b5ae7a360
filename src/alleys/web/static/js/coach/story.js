// A review's findings as a line of play to step through, and in words.

import { columnsKey, legalMoves, play } from "../rules/position.js";
import { capitalised, moveByCards } from "../ui/words.js";

/** @type {Record<Verdict, string>} */
export const VERDICTS = { winnable: "Winnable", undecided: "Not sure", unwinnable: "Lost" };

const TRIED = {
  winnable: "Yes, that keeps the win.",
  unwinnable: "That loses too. Step back to try another.",
  undecided: "The solver ran out of time on that one. Trying it again may help.",
};
const SHUFFLE = "That keeps the win, but it can be moved straight back: the choice is still ahead.";

/**
 * @typedef {object} Story
 * @property {string[]} moves from the deal
 * @property {number} turning the position to look at first
 * @property {number | null} losingMove counted from 1
 * @property {(position: number) => Verdict | null} verdictAt null while it is not known
 * @property {(position: number) => Scene} sceneAt
 *
 * @typedef {object} Scene
 * @property {string} words about the move
 * @property {string} [note] in place of the summary
 * @property {string} [advised] a move to show on the table
 * @property {string} [blamed] the move that was played in its place
 * @property {string[]} [marked] the cards that the note is about
 * @property {"why" | "better"} [next] the button for the next part of the explanation
 *
 * @typedef {import("../rules/replay.js").Replay} Replay
 */

/**
 * @param {Replay} replay
 * @param {string[]} moves
 * @param {number} position
 */
function spoken(replay, moves, position, move = moves[position]) {
  return moveByCards(replay.positionAfter(moves.slice(0, position)), move);
}

/**
 * @param {Replay} replay
 * @param {string[]} moves
 * @param {number} position
 */
function lastMove(replay, moves, position) {
  if (!position) return "The deal.";
  return `Move ${position} of ${moves.length}: ${spoken(replay, moves, position - 1)}.`;
}

/**
 * @param {Findings} findings
 * @param {Remark["about"][]} topics
 */
function remarksOn({ remarks }, ...topics) {
  const said = remarks.filter(({ about }) => topics.includes(about));
  return {
    note: said.map(({ words }) => words).join(" "),
    marked: said.flatMap(({ cards }) => cards),
  };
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
 * @param {Replay} replay
 * @param {string[]} moves
 * @param {Findings | null} findings
 * @param {boolean} [isTold] false while the player looks for the better move
 * @returns {Story}
 */
export function playedStory(replay, moves, findings, isTold = false) {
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

  /**
   * @param {Findings} findings
   * @returns {Scene}
   */
  function atTheTurn(findings) {
    const [advised, blamed] = [findings.winning_line[0], moves[winnableUntil]];
    const [better, played] = [advised, blamed].map((move) =>
      spoken(replay, moves, winnableUntil, move),
    );
    if (!losingMove) return { words: `Known to win from here: ${better}.`, advised };
    if (isTold) {
      const words = `Played: ${played}.\nBetter: ${better}.`;
      return { words, advised, blamed, ...remarksOn(findings, "better", "blame") };
    }
    return {
      words: `Played: ${played}.`,
      note: `Can you find a better move? Make it on the table. ${findings.caveats}`,
      blamed,
      next: "why",
    };
  }

  /** @type {Story["sceneAt"]} */
  function sceneAt(position) {
    const words = lastMove(replay, moves, position);
    if (!findings) return { words };
    if (position === winnableUntil && strayed) return atTheTurn(findings);
    if (position === losingMove) {
      return {
        words: `${capitalised(spoken(replay, moves, position - 1))}.\nThis lost the game.`,
        next: "better",
        ...remarksOn(findings, "cost", "proof"),
      };
    }
    const isWin = findings.outcome === "won" && position === moves.length;
    return {
      words: `${words} ${isWin ? "Won" : VERDICTS[verdictAt(position) ?? "undecided"]}.`,
      // The whole summary would give the better move away.
      note: losingMove ? `${findings.finding} ${findings.caveats}` : undefined,
      marked: lostFrom === 0 && !position ? remarksOn(findings, "proof").marked : [],
    };
  }

  return { moves, turning: strayed ? winnableUntil : moves.length, losingMove, verdictAt, sceneAt };
}

/**
 * @param {Replay} replay
 * @param {string[]} moves of which the last is asked about
 */
function canBeMovedBack(replay, moves) {
  const [before, after] = [moves.slice(0, -1), moves].map((each) => replay.positionAfter(each));
  const same = columnsKey(before);
  return (
    same !== columnsKey(after) &&
    legalMoves(after).some((move) => columnsKey(play(after, move)) === same) &&
    before.waste.length === after.waste.length
  );
}

/**
 * The game with another move in place of the one that lost it.
 * @param {Replay} replay
 * @param {Story} played
 * @param {string} move
 * @param {Verdict | null} verdict
 * @param {string} [waiting] what to say while there is no verdict
 * @returns {Story}
 */
export function triedStory(replay, played, move, verdict, waiting = "") {
  const moves = [...played.moves.slice(0, played.turning), move];
  const isShuffle = verdict === "winnable" && canBeMovedBack(replay, moves);
  const note = isShuffle ? SHUFFLE : verdict ? TRIED[verdict] : waiting;
  const words = `Your try: ${spoken(replay, moves, played.turning)}.`;
  return {
    moves,
    turning: moves.length,
    losingMove: null,
    verdictAt: (position) => (position < moves.length ? "winnable" : verdict),
    sceneAt: () => ({ words, note, next: "why" }),
  };
}

/**
 * The game up to where the coach takes over, and its win from there, a goal at a time.
 * @param {Replay} replay
 * @param {string[]} played
 * @param {Findings} findings
 * @returns {Story | null}
 */
export function winningStory(replay, played, findings) {
  const { start: turning, goals } = findings.detour ?? {
    start: findings.last_winnable,
    goals: findings.goals,
  };
  if (turning === null || !goals.length) return null;
  const moves = [...played.slice(0, turning), ...goals.flatMap((goal) => goal.moves)];
  const goalOfMove = goals.flatMap((goal, index) => goal.moves.map(() => index));

  /** @type {Story["sceneAt"]} */
  const sceneAt = (position) => {
    const [advised, index] = [moves[position], goalOfMove[position - turning]];
    if (index === undefined)
      return { words: lastMove(replay, moves, position) + (advised ? "" : " Won.") };
    const then = goals[index + 1] ? ` Then: ${goals[index + 1].words}.` : "";
    return {
      words: `Next, move ${position + 1} of ${moves.length}: ${spoken(replay, moves, position)}.`,
      note: `Goal ${index + 1} of ${goals.length}: ${goals[index].words}.${then}`,
      advised,
      marked: goals[index].cards,
    };
  };

  return { moves, turning, losingMove: null, verdictAt: () => "winnable", sceneAt };
}
