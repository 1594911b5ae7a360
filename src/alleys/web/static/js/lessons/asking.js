// Asking the server about a lesson. Each question takes the place of the one before.

import { insist, Refusal } from "../server.js";
import { say, state } from "../table/voice.js";

export class Asker {
  #asking = new AbortController();

  /** @param {string} route */
  constructor(route) {
    this.route = route;
  }

  /**
   * @param {object} body
   * @returns {Promise<any>} null if it was refused, or nobody waits for it any more
   */
  async ask(body) {
    this.callOff();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const wait = () => state("verdict", "The server cannot be reached. Trying again…");
    try {
      const answer = await insist(this.route, body, signal, wait);
      return signal.aborted ? null : answer;
    } catch (error) {
      if (error instanceof Refusal) say(error.message);
      else if (!signal.aborted) throw error;
      return null;
    } finally {
      state("verdict", "");
    }
  }

  callOff() {
    this.#asking.abort();
  }
}
