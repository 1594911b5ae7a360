// Links to a deal, or to a game so far. The moves follow the #, so no server or proxy limits them.

import { Refusal } from "../server.js";
import { movesOf } from "../store/shelf.js";

const VERSION = "1";

/** @param {SavedGame} saved */
export function dealLink({ game, deal }) {
  return `${location.origin}/${game}/${deal}`;
}

/** @param {SavedGame} saved */
export function gameLink(saved) {
  const moves = movesOf(saved).join(".");
  return moves ? `${dealLink(saved)}#v=${VERSION}&moves=${moves}` : dealLink(saved);
}

/**
 * What this page's address asks for.
 * @returns {{deal: string | undefined, moves: string[] | undefined}}
 */
export function readAddress() {
  const deal = location.pathname.split("/")[2];
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("v") && !fields.has("moves")) return { deal, moves: undefined };
  if (fields.get("v") !== VERSION) {
    throw new Refusal("It is damaged, or was made by a newer version of Alleys.");
  }
  if (!deal) throw new Refusal("It names no deal.");
  const moves = fields.get("moves")?.split(/[.,\s]+/) ?? [];
  return { deal, moves: moves.filter(Boolean) };
}
