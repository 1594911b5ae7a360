// The timer. It starts with the first move, and rests in a hidden tab, a review or a won game.

import { find } from "../dom.js";
import { clockFace } from "../words.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {() => void} brings the game's seconds up to date
 */
export function keepTime(play) {
  /** @type {SavedGame | null} the game that the time since `since` belongs to */
  let timed = null;
  let since = 0;

  function tick() {
    const now = performance.now();
    // A long gap between ticks means that the device was asleep.
    if (timed && !timed.ended) timed.seconds += Math.min(now - since, 5000) / 1000;
    since = now;
    if (!play.isOpen) return;
    const { saved } = play;
    const begun = saved.turns.length > 0 || saved.seconds > 0;
    const hidden = document.hidden || document.visibilityState === "hidden";
    const resting = hidden || saved.ended || play.isLent;
    timed = begun && !resting ? saved : null;
    find("#time").textContent = clockFace(saved.seconds);
  }

  setInterval(tick, 250);
  document.addEventListener("visibilitychange", tick);
  play.on("restarted", () => {
    timed = null;
    play.saved.seconds = 0;
  });
  play.on("opened", tick);
  play.on("changed", tick);
  play.on("lent", tick);
  return tick;
}
