// Saved games. Each has a key of its own, so that no game and no tab can overwrite another.

import { keysFrom, remove } from "./local.js";
import { Slot } from "./slot.js";

const VERSION = 1;
/** Enough for the back button to find its way through an evening's games. */
const ENDED_GAMES_KEPT = 12;

/**
 * @param {Start} start
 * @param {string[]} [turns]
 * @returns {SavedGame}
 */
export function freshGame(start, turns = []) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return {
    version: VERSION,
    id,
    game: start.game,
    ...originOf(start),
    kind: start.kind,
    winnable: start.winnable ?? null,
    assisted: false,
    ...(turns.length > 0 && { headStart: true }),
    turns,
    undone: [],
    seconds: 0,
    touched: 0,
    ended: false,
  };
}

/**
 * The one field that gives the first position.
 * @param {Start} start
 */
export function originOf({ deal, board }) {
  return board === undefined ? { deal } : { board };
}

/** @param {SavedGame} saved */
export function movesOf(saved) {
  return saved.turns.flatMap((turn) => turn.split(" "));
}

/**
 * The record that the server replays.
 * @param {SavedGame} saved
 * @param {string[]} [moves]
 */
export function recordOf(saved, moves = saved.turns) {
  return { version: 1, game: saved.game, ...originOf(saved), moves: moves.join(" ") };
}

/** @param {{game: string, id: string}} saved */
export function keyOf({ game, id }) {
  return `game.${game}.${id}`;
}

/**
 * @param {string} key
 * @returns {Slot<SavedGame>}
 */
function slot(key) {
  return new Slot(
    key,
    "A saved game",
    (saved) =>
      saved.version === VERSION &&
      keyOf(saved) === key &&
      [saved.id, saved.board ?? saved.deal, ...saved.turns, ...saved.undone].every(
        (text) => typeof text === "string",
      ) &&
      [saved.turns, saved.undone].every(Array.isArray) &&
      [saved.seconds, saved.touched].every(Number.isFinite),
  );
}

/** @param {SavedGame} saved */
export function shelve(saved) {
  slot(keyOf(saved)).write(saved);
}

/**
 * Change and save these fields alone, since another tab may have played on.
 * @param {SavedGame} saved
 * @param {Partial<SavedGame>} changes
 */
export function amend(saved, changes) {
  Object.assign(saved, changes);
  const kept = takeDown(keyOf(saved));
  if (kept) shelve({ ...kept, ...changes });
}

/**
 * @param {string} key
 * @returns {SavedGame | null} null if it is missing, damaged or from a newer version
 */
export function takeDown(key) {
  return slot(key).read();
}

/**
 * The readable games, the latest first.
 * @param {string} game
 */
export function gamesOnShelf(game) {
  const games = keysFrom(`game.${game}.`).flatMap((key) => takeDown(key) ?? []);
  return games.sort((a, b) => b.touched - a.touched);
}

/** @param {SavedGame} saved */
export function isInProgress(saved) {
  return !saved.ended && saved.turns.length + saved.undone.length > 0;
}

/**
 * @param {SavedGame} saved a game that the server will not replay
 */
export function setAside(saved) {
  slot(keyOf(saved)).setAside();
}

/**
 * Set unreadable games aside, and drop old ones that are over or were never begun.
 * @param {string} game
 */
export function tidyShelf(game) {
  for (const key of keysFrom(`game.${game}.`)) slot(key).tidy();
  const idle = gamesOnShelf(game).filter((saved) => !isInProgress(saved));
  for (const saved of idle.slice(ENDED_GAMES_KEPT)) remove(keyOf(saved));
}
