// Links to a deal, a game so far or its review.
// A board and the moves follow the #, so no server or proxy limits them.

import { dealNumber } from "../rules/dealing.js";
import { Refusal } from "../rules/errors.js";
import { readMove } from "../rules/moves.js";

const VERSION = "1";

/** @typedef {{start: Start, moves?: string[], review?: boolean}} Link */

/** @param {Start} start */
export function pathOf({ game, deal, board }) {
  return board === undefined ? `/${game}/${deal}` : `/${game}`;
}

/**
 * @param {Start} start
 * @param {{moves?: string, review?: string}} more
 */
function link(start, more) {
  const given = Object.entries({ board: start.board ?? "", ...more }).filter(([, text]) => text);
  const fields = given.length ? `#${new URLSearchParams([["v", VERSION], ...given])}` : "";
  return location.origin + pathOf(start) + fields;
}

/** @param {Start} start */
export function dealLink(start) {
  return link(start, {});
}

/**
 * @param {Start} start
 * @param {string[]} moves
 */
export function gameLink(start, moves) {
  return link(start, { moves: moves.join(".") });
}

/**
 * @param {Start} start
 * @param {string[]} moves
 */
export function reviewLink(start, moves) {
  return link(start, { moves: moves.join("."), review: "1" });
}

/**
 * What this page's address asks for, if anything.
 * @param {string} game
 * @returns {Link | null}
 */
export function readAddress(game) {
  const number = location.pathname.split("/")[2];
  const deal = number && dealNumber(number);
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!["v", "moves", "board"].some((name) => fields.has(name))) {
    return deal ? { start: { game, deal } } : null;
  }
  if (fields.get("v") !== VERSION) {
    throw new Refusal("It is damaged, or was made by a newer version of Alleys.");
  }
  const board = fields.get("board");
  if (!deal && !board) throw new Refusal("It names no deal.");
  if (deal && board) throw new Refusal("It names both a deal and a board.");
  return {
    start: board ? { game, board } : { game, deal },
    moves: (fields.get("moves")?.split(/[.,\s]+/) ?? []).filter(Boolean).map(readMove),
    review: fields.get("review") === "1",
  };
}
