// What is said of a puzzle. Each sentence states only what can be read from the cards.

import { place } from "../lessons/judging.js";
import { cardLabel, PACK, rankOf } from "../rules/cards.js";
import { isCardMove, movedCard, targetOf } from "../rules/moves.js";
import { buildsOn, isHome, legalMoves, play } from "../rules/position.js";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

/** @type {(moves: number) => string} */
const counted = (moves) => `${NUMBERS[moves] ?? moves} moves`;

/** @type {(cards: string[]) => string} */
const either = (cards) => cards.map((card) => `the ${cardLabel(card)}`).join(" or ");

/** @typedef {import("./examiner.js").Puzzle} Puzzle */

/**
 * @param {Puzzle} puzzle
 * @param {Position} start
 */
export function briefOf({ line, trap, from }, start) {
  const length = `You need only ${counted(line.length)}`;
  if (!from) return `${length}, but look ahead: a natural move loses.`;
  const did = isCardMove(trap)
    ? `put the ${cardLabel(trap)} ${place(start, trap)}`
    : "tapped the stock";
  const unseen = start.columns
    .flatMap(({ down }) => down)
    .concat(start.pass > 1 ? [] : start.stock);
  const excuse = unseen.length > 1 ? ", though you could not see every card" : "";
  return `Here you ${did}, which lost the game${excuse}. ${length}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Position} start
 * @param {number} played
 */
export function moralOf({ line, trap }, start, played) {
  const shorter = played > line.length ? ` There is a way in ${counted(line.length)}.` : "";
  const slip = isCardMove(trap)
    ? `putting the ${cardLabel(trap)} ${place(start, trap)}`
    : "tapping the stock";
  return `The game can still be won. The trap was to start by ${slip}.${shorter}`;
}

/**
 * What a move shuts in or uses up, if that is plain.
 * @param {Position} position
 * @param {string} move
 */
export function costOf(position, move) {
  const { game, columns, waste } = position;
  if (!isCardMove(move)) {
    const passed = waste.at(-1);
    if (move === "draw" && game.stock?.onto_columns) return "That covers the columns.";
    return passed ? `That passes over the ${cardLabel(passed)}.` : "";
  }
  const [card, target] = [movedCard(move), targetOf(move)];
  if (target === "F") {
    const needy = PACK.filter((it) => buildsOn(game, it, card) && !isHome(position, it));
    return needy.length ? `That leaves one place fewer for ${either(needy)}.` : "";
  }
  const { up } = columns[Number(target) - 1];
  if (!up.length) {
    const isLast = play(position, move).columns.every((column) => column.up.length);
    return isLast ? "That leaves no space for any other card." : "That leaves one space fewer.";
  }
  const lowest = up.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
  const rivals = legalMoves(position)
    .filter((it) => it !== move && isCardMove(it) && targetOf(it) === target)
    .map(movedCard)
    .filter((it) => !isHome(position, it));
  if (rivals.length) return `That takes a place that ${either(rivals)} could have had.`;
  if (rankOf(lowest) < rankOf(card)) return `That buries the ${cardLabel(lowest)} deeper.`;
  return `That covers the ${cardLabel(up[up.length - 1])}.`;
}
