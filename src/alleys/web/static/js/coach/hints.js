// Hints: the first press says which card, the next says where it goes and why.

import { pointAt } from "../board/pointing.js";
import { noteHelp } from "../game/keeping.js";
import { cardLabel } from "../rules/cards.js";
import { explain } from "../rules/errors.js";
import { isCardMove } from "../rules/moves.js";
import { ask, recordOf } from "../server/requests.js";
import { say } from "../ui/messages.js";
import { capitalised, moveInWords } from "../ui/words.js";

const SLOW_MS = 400;

/**
 * @param {import("../game/play.js").Play} play
 * @param {import("../board/hand.js").Hand} hand
 * @param {() => Offer[]} waysOut
 * @returns {() => void} what a press does
 */
export function setUpHints(play, hand, waysOut) {
  /** @type {{presses: number, hint?: Hint} | null} for the position on the table */
  let asked = null;

  play.onShow(() => {
    if (asked) pointAt(play.board, null);
    asked = null;
  });

  function press() {
    if (!play.isLive) return;
    if (!asked) return consult();
    asked.presses += 1;
    if (asked.hint) show(asked.hint, asked.presses);
  }

  async function consult() {
    const { attempt, moves, whileShown: signal } = play;
    /** @type {NonNullable<typeof asked>} */
    const question = { presses: 1 };
    asked = question;
    const slow = setTimeout(() => signal.aborted || say("Thinking…"), SLOW_MS);
    /** @param {string} text */
    const tell = (text) => {
      clearTimeout(slow);
      say(text);
    };
    try {
      /** @type {Hint} */
      const hint = await ask("hint", recordOf(attempt, moves), { signal, tell });
      question.hint = hint;
      noteHelp(attempt, hint.lost && !moves.length ? false : null);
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
    if (!move) return say(reason, lost && play.table.status !== "stuck" ? waysOut() : []);
    pointAt(play.board, move, { withTarget: presses > 1 });
    if (presses === 1) {
      const what = isCardMove(move) ? cardLabel(move) : "stock";
      return say(`Look at the ${what}.`, [{ label: "Show the move", act: press }]);
    }
    const words = move === "draw" ? "Draw" : capitalised(moveInWords(move, cardLabel));
    // The reason for a card going home, or for a redeal, names the move itself.
    const text = move.endsWith("-F") || move === "redeal" ? reason : `${words}. ${reason}`;
    say(text, [{ label: "Play it", act: () => play.move(move), primary: true }]);
  }

  return press;
}
