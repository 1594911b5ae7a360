// Whether a game from a file can have been played as it says.

import { Refusal } from "../rules/errors.js";
import { movesIn } from "../rules/moves.js";
import { isWon } from "../rules/position.js";
import { Replay } from "../rules/replay.js";
import { withCleanBoard } from "../server/boards.js";
import { gameCalled } from "../ui/games.js";

/** Clocks differ a little, from one device to the next. */
const LEEWAY_MS = 2 * 86_400_000;
const SLICE_MS = 100;

/**
 * Replay them all, a slice of time at once so that the page stays alive.
 * @param {PastGame[]} entries
 * @param {(count: number) => void} onProgress
 * @returns {Promise<void>} rejects with a Refusal that names the first impossible one
 */
export async function checkGames(entries, onProgress) {
  let pause = performance.now() + SLICE_MS;
  for (const [index, entry] of entries.entries()) {
    try {
      await check(entry);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const which = `Game ${(index + 1).toLocaleString("en")} in that file`;
      throw new Refusal(`${which} does not check out. ${error.message}`);
    }
    if (performance.now() < pause) continue;
    onProgress(index + 1);
    await new Promise((wake) => setTimeout(wake));
    pause = performance.now() + SLICE_MS;
  }
}

/** @param {PastGame} entry */
async function check(entry) {
  if (entry.date > Date.now() + LEEWAY_MS) throw new Refusal("Its date is in the future.");
  const game = gameCalled(entry.game);
  const end = new Replay(game, await withCleanBoard(game, entry)).positionAfter(
    movesIn([entry.moves]),
  );
  if (isWon(end) === (entry.result === "won")) return;
  throw new Refusal(
    isWon(end)
      ? "It is called lost, but its moves win."
      : "It is called won, but its moves do not win.",
  );
}
