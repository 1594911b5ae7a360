// Keeping an answer with its position.

/**
 * @param {import("../table/play.js").Play} play
 * @returns {() => AbortSignal} gives a signal that fires when the position now on show has gone
 */
export function watchPosition(play) {
  let stay = new AbortController();
  for (const event of ["changed", "opened", "lent"]) {
    play.on(event, () => {
      stay.abort();
      stay = new AbortController();
    });
  }
  return () => stay.signal;
}
