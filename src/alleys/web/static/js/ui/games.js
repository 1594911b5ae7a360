// The games, whose rules every page carries as data.

import { pageData } from "./dom.js";

/** @type {{all: Game[], main: string[]}} */
const { all, main } = pageData("games");

export const GAMES = new Map(all.map((game) => [game.id, game]));
export const MAIN_GAMES = main;

/** @param {string | undefined} id */
export function gameCalled(id) {
  const game = GAMES.get(id ?? "");
  if (!game) throw new Error(`There is no game called ${id}`);
  return game;
}
