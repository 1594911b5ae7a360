// Which lessons are done: {"version": 1, "done": ["blind-alleys/two-passes"]}.

import { onOtherTab, read, write } from "../store/local.js";

const KEY = "lessons";
const VERSION = 1;

/** @type {Set<string>} done on this page, whether or not that could be saved */
const doneHere = new Set();

/** @returns {string[] | null} null if the record is damaged or from a newer version */
function stored() {
  const text = read(KEY);
  if (text === null) return [];
  try {
    const { version, done } = JSON.parse(text);
    const sound = Array.isArray(done) && done.every((name) => typeof name === "string");
    return version === VERSION && sound ? done : null;
  } catch {
    return null;
  }
}

/** @param {string} name */
export function isDone(name) {
  return doneHere.has(name) || Boolean(stored()?.includes(name));
}

/**
 * @param {string} name
 * @returns {boolean} whether it will be remembered
 */
export function markDone(name) {
  doneHere.add(name);
  const kept = stored();
  if (!kept) return false;
  return write(KEY, JSON.stringify({ version: VERSION, done: [...new Set([...kept, name])] }));
}

/** @param {() => void} listener */
export function onProgressElsewhere(listener) {
  onOtherTab((key) => key === KEY && listener());
}
