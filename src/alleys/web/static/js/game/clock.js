// A stopwatch that rests while the tab is hidden or the device is asleep.

const TICK_MS = 250;
const LONGEST_GAP_MS = 5000;

export class Clock {
  #seconds = 0;
  #running = false;
  /** @type {number | null} when it was last brought up to date, unless it rests */
  #since = null;

  constructor() {
    setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.#tick());
  }

  get seconds() {
    this.#tick();
    return this.#seconds;
  }

  /**
   * @param {number} seconds
   * @param {boolean} running
   */
  set(seconds, running) {
    [this.#seconds, this.#running, this.#since] = [seconds, running, null];
    this.#tick();
  }

  #tick() {
    const now = performance.now();
    if (this.#since !== null) this.#seconds += Math.min(now - this.#since, LONGEST_GAP_MS) / 1000;
    this.#since = this.#running && !document.hidden ? now : null;
  }
}
