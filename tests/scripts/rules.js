// What the page's rules make of the games that test_rules.py gives them.

import { Chart } from "/js/lessons/chart.js";
import { judge } from "/js/lessons/judging.js";
import { readBoard } from "/js/rules/boards.js";
import { deal, dealNumber } from "/js/rules/dealing.js";
import { legalMoves } from "/js/rules/position.js";
import { whyNot } from "/js/rules/refusals.js";
import { Replay } from "/js/rules/replay.js";
import { beenHome, safeMoves } from "/js/rules/routine.js";
import { gameCalled } from "/js/ui/games.js";

const bare = ({ game, ...position }) => position;

export const dealt = (game, numbers) => numbers.map((n) => bare(deal(gameCalled(game), n)));

export function read(game, boards) {
  return boards.map((board) => readBoard(gameCalled(game), board)).map((p) => p && bare(p));
}

/** `tries` has, for each position, some moves to be given a reason for. */
export function walk(record, tries) {
  const replay = new Replay(gameCalled(record.game), record);
  const all = record.moves.split(" ").filter(Boolean);
  return tries.map((tried, count) => {
    const moves = all.slice(0, count);
    const position = replay.positionAfter(moves);
    return {
      position: bare(position),
      legal: legalMoves(position),
      reasons: tried.map((move) => whyNot(position, move)),
      safe: safeMoves(position, beenHome(replay.start, moves)),
      table: replay.tableAfter(moves),
    };
  });
}

export function refusal(record) {
  try {
    new Replay(gameCalled(record.game), record).positionAfter(record.moves.split(" "));
    return null;
  } catch (error) {
    return error.message;
  }
}

export function judged(game, lesson, lines) {
  const chart = new Chart(readBoard(gameCalled(game), lesson.board), lesson.goal);
  return lines.map((moves) => judge(lesson, chart, moves));
}

export function dealNumbers(texts) {
  return texts.map((text) => {
    try {
      return dealNumber(text);
    } catch (error) {
      return error.message;
    }
  });
}
