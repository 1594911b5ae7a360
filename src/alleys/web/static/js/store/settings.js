// The player's settings. A change is announced as a "settings" event on the window.

import { onOtherTab } from "./local.js";
import { StoredJson } from "./stored-json.js";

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

/** @type {Record<string, unknown[]>} a setting that is not listed is a switch */
const CHOICES = {
  theme: ["auto", "light", "dark"],
  level: ["winnable", "easy", "medium", "hard", "any"],
};

/** @param {Record<string, unknown>} stored */
function isSound({ version, ...stored }) {
  const isAllowed = (/** @type {string} */ name) =>
    !(name in stored) || (CHOICES[name] ?? [true, false]).includes(stored[name]);
  return version === DEFAULTS.version && Object.keys(DEFAULTS).every(isAllowed);
}

/** @type {StoredJson<Partial<typeof DEFAULTS>>} */
const saved = new StoredJson("settings", "The record of your settings", isSound);

export const settings = { ...DEFAULTS };

/** @param {object} changes */
function adopt(changes) {
  Object.assign(settings, changes);
  dispatchEvent(new CustomEvent("settings", { detail: settings }));
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  adopt(changes);
  saved.write(settings);
}

saved.tidy();
adopt(saved.read() ?? {});
onOtherTab((key) => key === saved.key && adopt(saved.read() ?? {}));
