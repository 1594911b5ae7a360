// Which lessons, or which puzzles, are done: {"version": 1, "done": ["blind-alleys/two-passes"]}.

import { onOtherTab, read, write } from "../store/local.js";

const VERSION = 1;

export class Progress {
  /** @type {Set<string>} done on this page, whether or not that could be saved */
  #doneHere = new Set();

  /**
   * @param {"lessons" | "puzzles"} key
   * @param {string} game
   */
  constructor(key, game) {
    this.key = key;
    this.game = game;
  }

  /** @returns {(id: string) => boolean} */
  get isDone() {
    const done = new Set([...this.#doneHere, ...(this.#stored() ?? [])]);
    return (id) => done.has(`${this.game}/${id}`);
  }

  /**
   * @param {string} id
   * @returns {boolean} whether it will be remembered
   */
  markDone(id) {
    const [name, kept] = [`${this.game}/${id}`, this.#stored()];
    this.#doneHere.add(name);
    if (!kept) return false;
    const done = [...new Set([...kept, name])];
    return write(this.key, JSON.stringify({ version: VERSION, done }));
  }

  /** @param {() => void} listener */
  onChangeElsewhere(listener) {
    onOtherTab((key) => key === this.key && listener());
  }

  /** @returns {string[] | null} null if the record is damaged or from a newer version */
  #stored() {
    const text = read(this.key);
    if (text === null) return [];
    try {
      const { version, done } = JSON.parse(text);
      const sound = Array.isArray(done) && done.every((name) => typeof name === "string");
      return version === VERSION && sound ? done : null;
    } catch {
      return null;
    }
  }
}
