// Why a move is not allowed, in a player's words. null means that it is.

import {
  ACE,
  cardLabel,
  cardOf,
  isRed,
  KING,
  rankName,
  rankOf,
  SUIT_NAMES,
  suitOf,
} from "./cards.js";
import { isCardMove, movedCard, targetOf } from "./moves.js";
import { buildsOn, isDue, isHome, locate, stockMove, takes } from "./position.js";

/**
 * @param {Position} position
 * @param {string} move
 * @returns {string | null}
 */
export function whyNot(position, move) {
  if (!isCardMove(move)) return whyNotTurnStock(position, move);
  const [card, target] = [movedCard(move), targetOf(move)];
  const reason = whyNotLift(position, card);
  if (reason) return reason;
  return target === "F" ? whyNotHome(position, card) : whyNotBuild(position, card, Number(target));
}

/**
 * Why a card cannot be picked up, wherever it might go.
 * @param {Position} position
 * @param {string} card
 */
export function whyNotLift(position, card) {
  const { game } = position;
  const { run } = locate(position, card);
  if (!run.length) return `The ${cardLabel(card)} is not face up on the table.`;
  if (isHome(position, card)) {
    if (!game.cards_come_back) return `In ${game.name}, a card on a foundation stays there.`;
    return run[1] ? "Only the top card of a foundation can come back." : null;
  }
  if (!run[1]) return null;
  if (position.waste.includes(card)) return "Only the top card of the waste can be played.";
  if (!game.runs_move) return `The ${cardLabel(card)} is covered, and cards move one at a time.`;
  return isRun(game, run)
    ? null
    : "Cards move together only when they run down in alternating colours.";
}

/** @type {(game: Game, cards: string[]) => boolean} */
export const isRun = (game, cards) =>
  cards.slice(1).every((card, i) => buildsOn(game, card, cards[i]));

/**
 * What a card can be put on.
 * @param {Game} game
 * @param {string} card
 */
export function whatItNeeds(game, card) {
  if (rankOf(card) === KING) {
    if (game.space === "NOTHING") return "A king moves only to its foundation.";
    return "A king needs an empty column.";
  }
  const [rank, above] = [rankName(rankOf(card)), rankName(rankOf(card) + 1)];
  const n = (/** @type {string} */ name) => (name === "ace" || name === "8" ? "n" : "");
  if (game.build === "ANY_SUIT")
    return `A${n(rank)} ${rank} needs a${n(above)} ${above}, of any suit.`;
  const [own, other] = isRed(card) ? ["red", "black"] : ["black", "red"];
  return `A ${own} ${rank} needs a ${other} ${above}.`;
}

/**
 * @param {Position} position
 * @param {string} card
 */
function whyNotHome(position, card) {
  if (isHome(position, card)) return `The ${cardLabel(card)} is already on its foundation.`;
  if (locate(position, card).run[1]) return "Cards go to the foundations one at a time.";
  if (isDue(position, card)) return null;
  const suit = suitOf(card);
  const rank = position.foundations[suit] + 1;
  const due = cardLabel(cardOf(rank, suit));
  const wish = rank === ACE ? `starts with the ${due}` : `needs the ${due} next`;
  return `The ${SUIT_NAMES[suit]} foundation ${wish}.`;
}

/**
 * @param {Position} position
 * @param {string} card
 * @param {number} number of the column
 */
function whyNotBuild({ game, columns }, card, number) {
  const column = columns[number - 1];
  if (!column) return `There is no column ${number}: they run from 1 to ${columns.length}.`;
  if (column.up.includes(card)) return `The ${cardLabel(card)} is already in that column.`;
  if (takes(game, column, card)) return null;
  if (column.up.length) return whatItNeeds(game, card);
  if (game.space === "KING") return "Only a king can fill an empty column.";
  return `In ${game.name}, an empty column stays empty.`;
}

/**
 * @param {Position} position
 * @param {string} move
 */
function whyNotTurnStock(position, move) {
  const { name, stock } = position.game;
  if (!stock) return `${name} has no stock.`;
  const possible = stockMove(position);
  if (move === possible) return null;
  if (possible === "draw") return "The waste is turned over only when the stock is empty.";
  if (possible === "redeal") return "The stock is empty: turn the waste over to go on.";
  if (!position.waste.length) return "The stock is used up.";
  const allowed = ["one pass", "two passes"][Number(stock.passes) - 1] ?? `${stock.passes} passes`;
  return `The stock is used up: ${name} allows only ${allowed}.`;
}
