// From a deal number to its layout.

import { ACE, KING, rankOf } from "./cards.js";
import { quoted, Refusal } from "./errors.js";
import { shuffled } from "./shuffle.js";

/**
 * The digits of a deal number, without leading zeros.
 * @param {string} text
 */
export function dealNumber(text) {
  const digits = /^\s*0*([1-9]\d{0,19})\s*$/.exec(text)?.[1];
  if (digits) return digits;
  const range = `from 1 to ${"9".repeat(20)} (20 digits)`;
  throw new Refusal(`${quoted(text)} is not a deal number: they are whole numbers ${range}.`);
}

/**
 * @param {Game} game
 * @param {string} number
 * @returns {Position}
 */
export function deal(game, number) {
  const sequence = shuffled(BigInt(dealNumber(number)));
  const cards = sequence.filter((card) => !game.aces_start_home || rankOf(card) !== ACE);
  const sinksKings = game.dealing === "KINGS_DEEPEST";
  if (sinksKings) cards.reverse();
  const piles = game.columns.map(() => /** @type {string[]} */ ([]));
  for (const index of dealingOrder(game)) piles[index].push(...cards.splice(0, 1));
  if (sinksKings) piles.forEach(sinkKings);
  return {
    game,
    columns: piles.map((up) => ({ down: game.hides_cards ? up.splice(0, up.length - 1) : [], up })),
    foundations: Array(4).fill(game.aces_start_home ? ACE : 0),
    stock: cards.slice(game.reserve),
    waste: [],
    reserve: cards.slice(0, game.reserve),
    pass: 1,
  };
}

/**
 * The index of the column that each card goes to.
 * @param {Game} game
 */
function dealingOrder({ columns: sizes, dealing }) {
  const rows = [...Array(Math.max(...sizes)).keys()];
  const across = [...sizes.keys()];
  if (dealing !== "TRIANGLE") return rows.flatMap((row) => across.filter((i) => row < sizes[i]));
  across.reverse();
  return [...rows.flatMap((row) => across.filter((i) => row < sizes[i] - 1)), ...across];
}

/** @param {string[]} pile */
function sinkKings(pile) {
  for (const [index, card] of pile.entries()) {
    const deepest = pile.findIndex((other) => rankOf(other) !== KING);
    if (rankOf(card) === KING && deepest >= 0 && deepest < index) {
      [pile[index], pile[deepest]] = [pile[deepest], card];
    }
  }
}
