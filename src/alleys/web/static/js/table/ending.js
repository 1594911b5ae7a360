// How a game ends: the Finish button, no moves left, and the win.

import { find, findAll, rescueFocus } from "../dom.js";
import { countWins, fileGame } from "../store/history.js";
import { amend, movesOf } from "../store/shelf.js";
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
    const moves = counted(movesOf(saved).length, "move");
    const score = `${moves} in ${clockFace(saved.seconds)}`;
    // A link to somebody's finished game is not this player's win.
    const isOwn = fresh || saved.seconds > 0;
    const filing = isOwn && fileGame(saved, "won");
    amend(saved, { ended: true, winnable: true, seconds: saved.seconds });
    find("#won-title").textContent = isOwn ? "You won" : "A game that was won";
    find("#won-score").textContent = isOwn ? score : moves;
    find("#won-tally").textContent = "";
    if (fresh) find("button", panel).focus({ preventScroll: true });
    const wins = (await filing) && saved.deal ? await countWins(saved.game) : 0;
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
