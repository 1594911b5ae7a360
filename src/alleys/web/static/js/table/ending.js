// How a game ends: the Finish button, no moves left, and the win.

import { find, findAll, rescueFocus } from "../dom.js";
import { fileGame } from "../store/history.js";
import { movesOf, shelve } from "../store/shelf.js";
import { clockFace, counted } from "../words.js";
import { celebrate, faceOf } from "./motion.js";
import { announce, state } from "./voice.js";

/**
 * @param {import("./play.js").Play} play
 * @param {Record<string, () => void>} actions
 */
export function watchForEnding(play, actions) {
  const panel = find("#won");
  const { root } = play.board;
  let justMoved = false;

  actions.finish = () => play.whenLaid(({ finish }) => finish.length && play.move(...finish));
  const finishing = [{ label: "Finish", act: () => actions.finish(), primary: true }];
  const waysOut = [
    { label: "Review", act: () => actions.review(), primary: true },
    { label: "Undo", act: () => actions.undo() },
    { label: "Restart", act: () => actions.restart() },
    { label: "New deal", act: () => actions.deal() },
  ];

  play.on("moved", () => {
    justMoved = true;
  });
  play.on("laid", (/** @type {Table} */ table) => {
    if (table.status === "stuck") state("standing", "No moves left.", waysOut);
    else state("standing", table.finish.length ? "Only routine remains." : "", finishing);
    if (table.status !== "won") rescueFocus(panel);
    panel.hidden = table.status !== "won";
    if (table.status === "won") win(justMoved);
    justMoved = false;
  });

  /** @param {boolean} fresh whether the last card has just been played */
  async function win(fresh) {
    const { saved, table } = play;
    const score = `${counted(movesOf(saved).length, "move")} in ${clockFace(saved.seconds)}`;
    Object.assign(saved, { ended: true, winnable: true });
    shelve(saved);
    find("#won-score").textContent = score;
    find("#won-tally").textContent = "";
    if (fresh) find("button", panel).focus({ preventScroll: true });
    // A link to somebody's finished game is not this player's win.
    const wins = fresh || saved.seconds > 0 ? await fileGame(saved, "won") : null;
    if (wins) find("#won-tally").textContent = `${counted(wins, "win")} at this game so far`;
    if (!fresh) return;
    announce(`You won: ${score}.`);
    const cards = findAll(".card", root);
    await Promise.allSettled(
      cards.flatMap((c) =>
        faceOf(c)
          .getAnimations()
          .map((a) => a.finished),
      ),
    );
    if (play.table === table && !play.isLent) celebrate(root, cards);
  }
}
