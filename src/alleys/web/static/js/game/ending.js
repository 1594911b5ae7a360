// How a game ends: the Finish button, no moves left, and the win.

import { celebrate } from "../board/motion.js";
import { figuresOf } from "../store/figures.js";
import { readHistory } from "../store/history.js";
import { find, rescueFocus } from "../ui/dom.js";
import { announce, state } from "../ui/messages.js";
import { clockFace, counted } from "../ui/words.js";

/** @type {Offer[]} */
const FINISHING = [{ label: "Finish", action: "finish", primary: true }];
/** @type {Offer[]} */
const WAYS_OUT = [
  { label: "Review", action: "review", primary: true },
  { label: "Undo", action: "undo" },
  { label: "Restart", action: "restart" },
  { label: "New deal", action: "deal" },
];

/** @param {import("./play.js").Play} play */
export function watchForEnding(play) {
  const panel = find("#won");

  play.onShow(({ cause, table }) => {
    const isWon = table.status === "won" && cause !== "lent";
    if (table.status === "stuck") state("standing", "No moves left.", WAYS_OUT);
    else state("standing", table.finish.length ? "Only routine remains." : "", FINISHING);
    if (!isWon) rescueFocus(panel);
    panel.hidden = !isWon;
    if (isWon) showWin(cause === "moved");
  });

  /** @param {boolean} isFresh whether the last card has just been played */
  async function showWin(isFresh) {
    const { attempt, whileShown } = play;
    const moves = counted(play.moves.length, "move");
    const score = `${moves} in ${clockFace(attempt.seconds)}`;
    // A link to somebody's finished game is not this player's win.
    const isOwn = attempt.state !== "unplayed";
    find("#won-title").textContent = isOwn ? "You won" : "A game that was won";
    find("#won-score").textContent = isOwn ? score : moves;
    find("#won-tally").textContent = "";
    if (isFresh) {
      // Not on a button, which one Enter too many would press.
      panel.focus({ preventScroll: true });
      announce(`You won: ${score}.`);
      celebrate(play.board.root, whileShown);
    }
    const { wins } = figuresOf(
      isOwn && attempt.deal ? (await readHistory(attempt.game)).entries : [],
    );
    if (wins) find("#won-tally").textContent = `${counted(wins, "win")} at this game so far`;
  }
}
