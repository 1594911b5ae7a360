// The coach, put together. Its larger parts are loaded when they are first wanted.

import { closeDialogs } from "../dom.js";
import { say } from "../table/voice.js";
import { setUpHints } from "./hints.js";
import { setUpVerdict } from "./verdict.js";
import { watchPosition } from "./watch.js";
import { wayBack } from "./way-back.js";

/**
 * @param {ReturnType<typeof import("../table/sitting.js").sitDown>} sitting
 * @param {import("../table/dealer.js").Dealer} dealer
 */
export function setUpCoach({ play, hand, actions, shortcuts }, dealer) {
  const whileHere = watchPosition(play);
  const waysOut = wayBack(play, whileHere, () => dealer.newDeal());
  const review = lazily(async () => new (await import("./review.js")).Review(hand, dealer));
  const ownDeal = lazily(async () => (await import("./own-deal.js")).setUpOwnDeal(dealer));

  setUpVerdict(play, whileHere, waysOut);
  actions.hint = setUpHints(hand, whileHere, waysOut);
  actions.ownDeal = async () => (await ownDeal())?.();
  actions.review = async () => {
    closeDialogs();
    const panel = await review();
    play.whenLaid(() => play.isLent || panel?.open(play.saved));
  };
  dealer.review = async (saved) => (await review())?.open(saved);
  Object.assign(shortcuts, { h: actions.hint, v: actions.review });
}

/**
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T | null>}
 */
function lazily(load) {
  /** @type {Promise<T> | null} */
  let loading = null;
  return async () => {
    try {
      loading ??= load();
      return await loading;
    } catch {
      loading = null;
      closeDialogs();
      say("That could not be loaded. Reload the page when the server is back.");
      return null;
    }
  };
}
