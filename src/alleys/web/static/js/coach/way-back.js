// From a lost game back to the last position that can be won.

import { movesOf, recordOf } from "../store/shelf.js";
import { say } from "../table/voice.js";
import { counted } from "../words.js";
import { askForReview, explain } from "./asking.js";
import { noteFindings } from "./notes.js";

/**
 * @param {import("../table/play.js").Play} play
 * @param {() => AbortSignal} whileHere
 * @param {() => void} newDeal
 * @returns {() => Offer[]} the way out of the lost position on the table
 */
export function wayBack(play, whileHere, newDeal) {
  const dealing = [{ label: "New deal", act: newDeal, primary: true }];
  const goingBack = [{ label: "Back to the last winnable position", act: goBack, primary: true }];
  /** @type {AbortSignal | null} the position that is being looked back from */
  let asked = null;

  async function goBack() {
    const [{ saved }, signal] = [play, whileHere()];
    if (asked === signal) return;
    asked = signal;
    say("Looking back…");
    try {
      const findings = await askForReview(recordOf(saved), signal, say);
      const { last_winnable, first_lost } = findings;
      noteFindings(saved, findings);
      if (first_lost === 0) return say("This deal could never be won.", dealing);
      if (last_winnable === null)
        return say("No earlier position is known to be winnable.", dealing);
      const undone = movesOf(saved).length - last_winnable;
      play.rewind(last_winnable);
      say(`Back ${counted(undone, "move")}: it can be won from here.`);
    } catch (error) {
      explain(error, say);
    } finally {
      if (asked === signal) asked = null;
    }
  }

  return () => (play.saved.turns.length && play.saved.winnable !== false ? goingBack : dealing);
}
