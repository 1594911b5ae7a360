// JSON under a key of localStorage. What cannot be understood there is never written over.

import { moveAside, read, write } from "./local.js";
import { reportSetAside } from "./trouble.js";

/** @template T */
export class StoredJson {
  /**
   * @param {string} key
   * @param {string} what as a message calls it
   * @param {(value: any) => boolean} isSound it may throw instead of saying no
   * @param {(value: any) => any} [upgraded] brings an older version up to date
   */
  constructor(key, what, isSound, upgraded = (value) => value) {
    this.upgraded = upgraded;
    this.key = key;
    this.what = what;
    this.isSound = isSound;
  }

  /** @returns {T | null} null if it is missing, damaged or from a newer version */
  read() {
    try {
      const value = this.upgraded(JSON.parse(read(this.key) ?? ""));
      return this.isSound(value) ? value : null;
    } catch {
      return null;
    }
  }

  /** @param {T} value */
  write(value) {
    this.tidy();
    write(this.key, JSON.stringify(value));
  }

  /** Set it aside if it cannot be read. */
  tidy() {
    if (read(this.key) !== null && this.read() === null) this.setAside();
  }

  setAside() {
    moveAside(this.key);
    reportSetAside(this.what);
  }
}
