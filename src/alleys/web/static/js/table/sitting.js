// A table that can be played at: the board, the hand, and the moves read out.

import { find, findAll, openDialog, set } from "../dom.js";
import { cardName, moveInWords } from "../words.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { Play } from "./play.js";
import { listenToPointer } from "./pointer.js";
import { announce, say, state } from "./voice.js";

/**
 * @param {() => boolean} sendsSafeCardsHome
 * @returns the page adds its own `actions`, by `data-action`, and `shortcuts`, by key
 */
export function sitDown(sendsSafeCardsHome) {
  const play = new Play(new Board(find("#table")), sendsSafeCardsHome);
  const hand = new Hand(play);
  /** @type {Record<string, () => void>} */
  const actions = {
    undo: () => play.undo(),
    redo: () => play.redo(),
    keys: () => openDialog("keys"),
  };
  /** @type {Record<string, () => void>} */
  const shortcuts = { "?": actions.keys };
  for (const key of ["u", "ctrl+z"]) shortcuts[key] = () => actions.undo();
  for (const key of ["r", "ctrl+y", "ctrl+shift+z"]) shortcuts[key] = () => actions.redo();

  listenToPointer(hand);
  listenToKeys(hand, shortcuts);
  document.addEventListener("click", ({ target }) => {
    const action = target instanceof Element && target.closest("[data-action]");
    if (action) actions[action.getAttribute("data-action") ?? ""]?.();
  });

  for (const event of ["changed", "opened"]) {
    play.on(event, () => {
      say("");
      const { turns, undone } = play.saved;
      for (const [action, left] of Object.entries({ undo: turns, redo: undone })) {
        for (const tool of findAll(`[data-action="${action}"]`)) {
          set(tool, { "aria-disabled": left.length ? null : "true" });
        }
      }
    });
  }
  play.on("refused", say);
  play.on("connection", (online) => {
    const silence = "The server cannot be reached. Your game is kept, and goes on when it is back.";
    state("connection", online ? "" : silence);
  });
  announceMoves(play);
  return { play, hand, actions, shortcuts };
}

/** @param {Play} play */
function announceMoves(play) {
  /** @param {Table | null} table */
  const faceUp = (table) =>
    table?.piles.flatMap((pile) => pile.cards.filter((c) => c !== null)) ?? [];
  let seen = new Set(faceUp(null));
  play.on("laid", (table) => {
    seen = new Set(faceUp(table));
  });
  play.on("moved", (/** @type {string[]} */ moves) => {
    const turned = faceUp(play.board.table).filter((card) => !seen.has(card));
    const shown = turned.length ? ` Turned up: ${turned.map(cardName).join(", ")}.` : "";
    announce(`${moves.map((move) => moveInWords(move)).join(", ")}.${shown}`);
  });
  play.on("shifted", (by) => {
    announce(`${by < 0 ? "Undone" : "Redone"}. Turns played: ${play.saved.turns.length}.`);
  });
}
