// A game's lessons: which one is on the table, and which are done.

import { find, findAll, set } from "../dom.js";
import { freshGame } from "../store/shelf.js";
import { announce, state } from "../table/voice.js";
import { Asker } from "./asking.js";
import { isDone, markDone, onProgressElsewhere } from "./progress.js";

export class Course {
  #texts = findAll("[data-lesson]");
  #steps = findAll(".step");
  #ids = this.#texts.map((text) => text.dataset.lesson ?? "");
  #dealer = new Asker("lesson/start");
  /** The lesson on the table, and the one on its way there. */
  #current = 0;
  #coming = 0;

  /**
   * @param {import("../table/play.js").Play} play
   * @param {string} game
   */
  constructor(play, game) {
    this.play = play;
    this.game = game;
    for (const [index, step] of this.#steps.entries()) {
      step.addEventListener("click", () => this.#open(index));
    }
    play.on("opened", () => this.#introduce());
    addEventListener("hashchange", () => this.followAddress());
    onProgressElsewhere(() => this.#tick());
    this.#tick();
  }

  get lesson() {
    return this.#ids[this.#current];
  }

  /** @returns {Offer} */
  get wayOn() {
    const next = this.#current + 1;
    return next < this.#ids.length
      ? { label: "Next lesson", act: () => this.#open(next), primary: true }
      : { label: "Play a full deal", act: () => location.assign(`/${this.game}`), primary: true };
  }

  /** Open the lesson that the address names, or else the first that is not done. */
  followAddress() {
    const named = this.#ids.indexOf(location.hash.slice(1));
    const due = this.#ids.findIndex((id) => !isDone(`${this.game}/${id}`));
    this.#open(named < 0 ? Math.max(0, due) : named);
  }

  pass() {
    const isKept = markDone(`${this.game}/${this.lesson}`);
    state("storage", isKept ? "" : "Your progress cannot be saved in this browser.");
    this.#tick();
  }

  /** @param {number} index */
  async #open(index) {
    const { game } = this;
    const start = await this.#dealer.ask({ game, lesson: this.#ids[index] });
    if (!start) return;
    this.#coming = index;
    try {
      await this.play.open(freshGame({ game, board: start.board }));
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    }
  }

  #introduce() {
    this.#current = this.#coming;
    for (const [index, text] of this.#texts.entries()) {
      text.hidden = index !== this.#current;
      set(this.#steps[index], { "aria-current": text.hidden ? null : "step" });
    }
    const place = `Lesson ${this.#current + 1} of ${this.#ids.length}`;
    find("#place").textContent = place;
    announce(`${place}. ${this.#texts[this.#current].textContent}`);
    history.replaceState(null, "", `#${this.lesson}`);
  }

  #tick() {
    for (const [index, id] of this.#ids.entries()) {
      find(".tick", this.#steps[index]).hidden = !isDone(`${this.game}/${id}`);
    }
  }
}
