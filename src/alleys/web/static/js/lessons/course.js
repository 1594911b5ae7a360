// A game's lessons: which one is on the table, and which are done.

import { explain } from "../rules/errors.js";
import { Replay } from "../rules/replay.js";
import { isDone, markDone, onProgressElsewhere } from "../store/lesson-progress.js";
import { newAttempt } from "../store/saved-games.js";
import { find, findAll, set } from "../ui/dom.js";
import { announce, state } from "../ui/messages.js";
import { Chart } from "./chart.js";

export class Course {
  #texts = findAll("[data-lesson]");
  #steps = findAll(".step");
  #current = 0;
  /** @type {Chart[]} each is made when its lesson is first opened */
  #charts = [];

  /**
   * @param {import("../game/play.js").Play} play
   * @param {Lesson[]} lessons
   */
  constructor(play, lessons) {
    this.play = play;
    this.lessons = lessons;
    for (const [index, step] of this.#steps.entries()) {
      step.addEventListener("click", () => this.#open(index));
    }
    addEventListener("hashchange", () => this.followAddress());
    // So that Back from the rules finds the lesson as it was left.
    for (const link of findAll("a")) {
      link.addEventListener("click", () => history.replaceState({ turns: play.attempt.turns }, ""));
    }
    onProgressElsewhere(() => this.#tick());
    this.#tick();
  }

  get lesson() {
    return this.lessons[this.#current];
  }

  get chart() {
    const { lesson } = this;
    this.#charts[this.#current] ??= new Chart(
      new Replay(this.play.game, lesson).start,
      lesson.goal,
    );
    return this.#charts[this.#current];
  }

  /** @returns {Offer} */
  get wayOn() {
    const next = this.#current + 1;
    const playOn = () => location.assign(`/${this.play.game.id}`);
    return next < this.lessons.length
      ? { label: "Next lesson", act: () => this.#open(next), primary: true }
      : { label: "Play a full deal", act: playOn, primary: true };
  }

  /** Open the lesson that the address names, or else the first that is not done. */
  followAddress() {
    const named = this.lessons.findIndex(({ id }) => id === location.hash.slice(1));
    const due = this.lessons.findIndex((lesson) => !isDone(this.#nameOf(lesson)));
    try {
      this.#open(named < 0 ? Math.max(0, due) : named, history.state?.turns);
    } catch (error) {
      explain(error, () => this.#open(this.#current)); // An upgrade has changed the lesson.
    }
  }

  pass() {
    const isKept = markDone(this.#nameOf(this.lesson));
    state("storage", isKept ? "" : "Your progress cannot be saved in this browser.");
    this.#tick();
  }

  /** @param {Lesson} lesson */
  #nameOf({ id }) {
    return `${this.play.game.id}/${id}`;
  }

  /**
   * @param {number} chosen
   * @param {string[]} [turns]
   */
  #open(chosen, turns) {
    this.#current = chosen;
    for (const [index, text] of this.#texts.entries()) {
      text.hidden = index !== chosen;
      set(this.#steps[index], { "aria-current": text.hidden ? null : "step" });
    }
    const place = `Lesson ${chosen + 1} of ${this.lessons.length}`;
    find("#place").textContent = place;
    announce(`${place}. ${this.#texts[chosen].textContent}`);
    history.replaceState(null, "", `#${this.lesson.id}`);
    this.play.open(newAttempt({ game: this.play.game.id, board: this.lesson.board }, turns));
  }

  #tick() {
    for (const [index, lesson] of this.lessons.entries()) {
      find(".tick", this.#steps[index]).hidden = !isDone(this.#nameOf(lesson));
    }
  }
}
