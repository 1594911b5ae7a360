// What the coach leaves in a saved game, for the statistics.

import { amend } from "../store/shelf.js";

/**
 * The player has had help. Once the game is won, that no longer counts against it.
 * @param {SavedGame} saved
 * @param {boolean | null} [winnable] what the help showed about the deal itself
 */
export function noteHelp(saved, winnable = null) {
  const notes = {
    assisted: saved.assisted || !saved.ended,
    winnable: winnable ?? saved.winnable ?? null,
  };
  if (notes.assisted !== saved.assisted || notes.winnable !== saved.winnable) amend(saved, notes);
}

/**
 * @param {SavedGame} saved
 * @param {Findings} findings
 */
export function noteFindings(saved, { last_winnable, first_lost }) {
  noteHelp(saved, last_winnable !== null ? true : first_lost === 0 ? false : null);
}
