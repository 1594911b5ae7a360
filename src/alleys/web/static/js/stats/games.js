// The games that this version has, as the page lists them.

import { findAll } from "../dom.js";

/** Each game's name, by its id. */
export const GAMES = new Map(
  findAll("#shown-game option:not([value=''])").map((option) => [
    option.getAttribute("value") ?? "",
    option.textContent ?? "",
  ]),
);
