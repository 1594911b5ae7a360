// The player's settings. A change is announced as a "settings" event on the window.

import { onOtherTab, read, write } from "./local.js";

const DEFAULTS = {
  version: 1,
  safeCardsHome: false,
  fourColours: false,
  timer: true,
  theme: "auto",
  level: /** @type {Level} */ ("winnable"),
  verdictInOpenGames: false,
  verdictWithHiddenCards: false,
};

export const settings = { ...DEFAULTS, ...stored() };

/** @returns {object} */
function stored() {
  try {
    return JSON.parse(read("settings") ?? "{}");
  } catch {
    return {};
  }
}

/** @param {object} changes */
function adopt(changes) {
  Object.assign(settings, changes);
  dispatchEvent(new CustomEvent("settings", { detail: settings }));
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  adopt(changes);
  write("settings", JSON.stringify(settings));
}

onOtherTab((key) => key === "settings" && adopt(stored()));
