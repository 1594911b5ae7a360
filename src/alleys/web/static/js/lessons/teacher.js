// What is said as a lesson goes on. The server judges each position; this only passes it on.

import { pointAt } from "../coach/pointing.js";
import { find, findAll, set } from "../dom.js";
import { movesOf } from "../store/shelf.js";
import { celebrate } from "../table/motion.js";
import { say, state } from "../table/voice.js";
import { Asker } from "./asking.js";

/**
 * Mirrors `alleys/learn/lessons/judging.py`.
 * @typedef {object} Judgement
 * @property {"on_course" | "astray" | "lost" | "done"} standing
 * @property {string} words
 * @property {number} retry
 * @property {number} show_after
 * @property {string | null} show
 * @property {string} show_words
 * @property {string[]} finish
 */

export class Teacher {
  #lectern = find("#lectern");
  #judge = new Asker("lesson/judge");
  /** @type {Promise<Judgement | null> | null} of the position on the table */
  #judged = null;

  /**
   * @param {import("../table/hand.js").Hand} hand
   * @param {import("./course.js").Course} course
   */
  constructor(hand, course) {
    this.hand = hand;
    this.play = hand.play;
    this.course = course;
    for (const event of ["changed", "opened"]) this.play.on(event, () => this.#forget());
    this.play.on("laid", () => {
      this.#judged = this.#assess();
    });
  }

  /**
   * Point at the next move, after taking back any that stand in its way.
   * @param {string} [preface]
   */
  showMe(preface = "") {
    const { play } = this;
    this.#whenJudged(({ show, show_after, show_words }) => {
      if (!show) return;
      if (show_after < movesOf(play.saved).length) {
        play.rewind(show_after);
        return this.showMe("Back to where it went wrong. ");
      }
      this.hand.putBack();
      pointAt(play.board, show);
      const act = () => this.#whenJudged((now) => now.show === show && play.move(show));
      say(preface + show_words, [{ label: "Play it", act, primary: true }]);
    });
  }

  finish() {
    this.#whenJudged(({ finish }) => finish.length && this.play.move(...finish));
  }

  /** @param {(judgement: Judgement) => void} act not called if the cards move in the meantime */
  #whenJudged(act) {
    this.play.whenLaid(async () => {
      const judged = this.#judged;
      const judgement = await judged;
      if (judgement && judged === this.#judged && this.play.table) act(judgement);
    });
  }

  #forget() {
    this.#judge.callOff();
    this.#judged = null;
    this.hand.enabled = true;
    pointAt(this.play.board, null);
    state("standing", "");
    set(this.#lectern, { "data-standing": null });
  }

  async #assess() {
    const { game, lesson } = this.course;
    const moves = movesOf(this.play.saved).join(" ");
    /** @type {Judgement | null} */
    const judgement = await this.#judge.ask({ game, lesson, moves });
    if (judgement) this.#tell(judgement);
    return judgement;
  }

  /** @param {Judgement} judgement */
  #tell({ standing, words, retry, finish }) {
    set(this.#lectern, { "data-standing": standing });
    const act = () => this.play.rewind(retry);
    if (standing === "done") this.#praise(words);
    else if (standing === "lost") this.#urge(words, { label: "Try again", act, primary: true });
    else if (standing === "astray") state("standing", words, [{ label: "Take it back", act }]);
    else if (finish.length) {
      const finishing = { label: "Finish", act: () => this.finish(), primary: true };
      state("standing", words, [finishing]);
    }
  }

  /**
   * Say something that calls for one button, and put the focus on it.
   * @param {string} words
   * @param {Offer} offer
   */
  #urge(words, offer) {
    say("");
    state("standing", words, [offer]);
    if (!document.querySelector("dialog[open]")) findAll("#offers button")[0]?.focus();
  }

  /** @param {string} moral */
  async #praise(moral) {
    const { table, board } = this.play;
    this.hand.enabled = false;
    this.hand.putBack();
    this.course.pass();
    this.#urge(`Well done. ${moral}`, this.course.wayOn);
    if (table?.status !== "won") return;
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    if (this.play.table === table) celebrate(board.root, findAll(".card", board.root));
  }
}
