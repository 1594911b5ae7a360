// The panel of a won game: the score beside par, what is new about it, and a result to copy.

import { celebrate } from "../board/motion.js";
import { dailyGames, dayStreak, daysWon } from "../deals/daily.js";
import { explain } from "../rules/errors.js";
import { ask, recordOf } from "../server/requests.js";
import { figuresOf } from "../store/figures.js";
import { readHistory } from "../store/history.js";
import { dealLink } from "../store/links.js";
import { find, html, rescueFocus } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { clockFace, counted, dealName } from "../ui/words.js";

/** @param {string} name */
const part = (name) => find(`#won-${name}`);

/** @param {import("./play.js").Play} play */
export function showWins(play) {
  const panel = find("#won");

  play.onShow(({ cause, table }) => {
    const isWon = table.status === "won" && cause !== "lent";
    if (isWon) show(cause === "moved");
    else if (!panel.hidden) {
      rescueFocus(panel);
      panel.hidden = true;
    }
  });

  /** @param {boolean} isFresh whether the last card has just been played */
  async function show(isFresh) {
    const { attempt, game, whileShown } = play;
    const moves = counted(play.moves.length, "move");
    // The time of a game begun part-way is not that of all its moves.
    const score = attempt.headStart ? moves : `${moves} in ${clockFace(attempt.seconds)}`;
    // A link to somebody's finished game is not this player's win.
    const isOwn = attempt.state !== "unplayed";
    const caveat = attempt.headStart
      ? ", begun part-way"
      : attempt.assisted
        ? ", with the coach"
        : "";
    part("title").textContent = isOwn ? "You won" : "A game that was won";
    part("score").textContent = isOwn ? score + caveat : moves;
    part("tally").textContent = "";
    part("news").replaceChildren();
    part("copy").hidden = !isOwn;
    part("calendar").hidden = !dailyGames([attempt]).length;
    const result = `${game.name}. ${dealName(attempt)}: won, ${score}${caveat}. ${dealLink(attempt)}`;
    Object.assign(part("result"), { value: result, hidden: true });
    panel.hidden = false;
    if (isFresh) {
      // Not on a button, which one Enter too many would press.
      panel.focus({ preventScroll: true });
      announce(`You won: ${score}.`);
      celebrate(play.board.root, whileShown);
    }
    showPar(attempt, play.moves.length, whileShown);
    if (!isOwn || !attempt.deal) return;
    const { entries } = await readHistory(game.id);
    if (whileShown.aborted) return;
    const { wins } = figuresOf(entries);
    if (wins) part("tally").textContent = `${counted(wins, "win")} at this game so far`;
    part("news").replaceChildren(...newsOf(attempt, entries).map((text) => html("li", {}, text)));
  }
}

/**
 * Par is the length of the coach's own win. Without the coach, the line stays blank.
 * @param {Start} start
 * @param {number} count of the moves played
 * @param {AbortSignal} signal
 */
async function showPar(start, count, signal) {
  part("par").textContent = "";
  try {
    const par = (await ask("verdict", recordOf(start, []), { signal })).moves.length;
    const margin = `${Math.abs(count - par)} ${count < par ? "under" : "over"}`;
    if (par)
      part("par").textContent = `Coach’s par ${par}: ${count === par ? "you matched it" : margin}`;
  } catch (error) {
    explain(error, () => {});
  }
}

/**
 * @param {Attempt} attempt
 * @param {PastGame[]} entries of its game, the oldest first
 */
function newsOf({ id, headStart }, entries) {
  const place = entries.findIndex((entry) => entry.id === id && entry.result === "won");
  if (place < 0) return headStart ? ["Practice: you had won this deal already"] : [];
  const [before, now] = [place, place + 1].map((end) => figuresOf(entries.slice(0, end)));
  const won = daysWon(entries);
  const days = dailyGames([entries[place]]).length ? dayStreak(won) : 0;
  return [
    now.bestTime < before.bestTime && "Your best time",
    now.fewestMoves < before.fewestMoves && "Your fewest moves",
    now.streak > 1 && `${now.streak} wins in a row`,
    days > 0 && `${days}-day streak`,
  ].flatMap((news) => news || []);
}
