// Hints: the first press says which card, the next says where it goes and why.

import { recordOf } from "../store/shelf.js";
import { say } from "../table/voice.js";
import { capitalised, cardLabel, moveInWords } from "../words.js";
import { consult, explain } from "./asking.js";
import { noteHelp } from "./notes.js";
import { pointAt } from "./pointing.js";

const SLOW_MS = 400;

/**
 * @param {import("../table/hand.js").Hand} hand
 * @param {() => AbortSignal} whileHere
 * @param {() => Offer[]} waysOut
 * @returns {() => void} what a press does
 */
export function setUpHints(hand, whileHere, waysOut) {
  const { play, board } = hand;
  /** @type {{presses: number, hint?: Hint} | null} for the position on the table */
  let asked = null;

  function press() {
    play.whenLaid(() => {
      if (!asked) return ask();
      asked.presses += 1;
      if (asked.hint) show(asked.hint, asked.presses);
    });
  }

  async function ask() {
    const [{ saved }, signal] = [play, whileHere()];
    /** @type {NonNullable<typeof asked>} */
    const question = { presses: 1 };
    asked = question;
    signal.addEventListener("abort", () => {
      asked = null;
      pointAt(board, null);
    });
    const slow = setTimeout(() => signal.aborted || say("Thinking…"), SLOW_MS);
    try {
      /** @type {Hint} */
      const hint = await consult("hint", { record: recordOf(saved) }, signal, (text) => {
        clearTimeout(slow);
        say(text);
      });
      question.hint = hint;
      noteHelp(saved, hint.lost && !saved.turns.length ? false : null);
      show(hint, question.presses);
    } catch (error) {
      if (asked === question) asked = null;
      explain(error, say);
    } finally {
      clearTimeout(slow);
    }
  }

  /**
   * @param {Hint} hint
   * @param {number} presses
   */
  function show({ move, reason, lost }, presses) {
    hand.putBack();
    if (!move) return say(reason, lost ? waysOut() : []);
    pointAt(board, move, { withTarget: presses > 1 });
    if (presses === 1) {
      const what = move.includes("-") ? cardLabel(move) : "stock";
      return say(`Look at the ${what}.`, [{ label: "Show the move", act: press }]);
    }
    const signal = whileHere();
    const act = () => play.whenLaid(() => signal.aborted || play.move(move));
    const words = move === "draw" ? "Draw" : capitalised(moveInWords(move, cardLabel));
    // The reason for a card going home, or for a redeal, names the move itself.
    const text = move.endsWith("-F") || move === "redeal" ? reason : `${words}. ${reason}`;
    say(text, [{ label: "Play it", act, primary: true }]);
  }

  return press;
}
