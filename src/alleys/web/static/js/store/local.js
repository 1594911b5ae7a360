// localStorage, with memory standing in when it is full or switched off, so that play goes on.

const PREFIX = "alleys.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Sends "trouble" when something could not be kept. */
export const storage = new EventTarget();

export function reportTrouble() {
  storage.dispatchEvent(new Event("trouble"));
}

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it will outlast the page
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    reportTrouble();
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    reportTrouble();
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    reportTrouble();
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * Hear of what other tabs write.
 * @param {(key: string) => void} listener
 */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
