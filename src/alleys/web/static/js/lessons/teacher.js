// What is said as a lesson goes on.

import { celebrate } from "../board/motion.js";
import { pointAt } from "../board/pointing.js";
import { find, set } from "../ui/dom.js";
import { say, state } from "../ui/messages.js";
import { judge } from "./judging.js";

export class Teacher {
  #lectern = find("#lectern");

  /**
   * @param {import("../board/hand.js").Hand} hand
   * @param {import("./course.js").Course} course
   */
  constructor(hand, course) {
    this.hand = hand;
    this.course = course;
    this.play = course.play;
    this.play.onShow(() => this.#comment());
  }

  get #judgement() {
    return judge(this.course.lesson, this.course.chart, this.play.moves);
  }

  get isDone() {
    return this.#lectern.dataset.standing === "done";
  }

  /** Point at the next move, after taking back any that stand in its way. */
  showMe() {
    const { play } = this;
    const { show, show_after, show_words } = this.#judgement;
    if (!show) return;
    const preface = show_after < play.moves.length ? "Back to where it went wrong. " : "";
    play.rewind(show_after);
    this.hand.putBack();
    pointAt(play.board, show);
    say(preface + show_words, [{ label: "Play it", act: () => play.move(show), primary: true }]);
  }

  finish() {
    const { finish } = this.#judgement;
    if (finish.length) this.play.move(...finish);
  }

  #comment() {
    const { play } = this;
    const { standing, words, retry, finish } = this.#judgement;
    const act = () => play.rewind(retry);
    pointAt(play.board, null);
    set(this.#lectern, { "data-standing": standing });
    if (standing === "done") {
      this.course.pass();
      this.#urge(`Well done. ${words}`, this.course.wayOn);
      if (play.table.status === "won") celebrate(play.board.root, play.whileShown);
    } else if (standing === "lost") this.#urge(words, { label: "Try again", act, primary: true });
    else if (standing === "astray") state("standing", words, [{ label: "Take it back", act }]);
    else if (finish.length)
      state("standing", words, [{ label: "Finish", action: "finish", primary: true }]);
    else state("standing", "");
  }

  /**
   * Say something that calls for one button, and put the focus just before it: on the
   * button itself, one Enter too many would sweep the words away.
   * @param {string} words
   * @param {Offer} offer
   */
  #urge(words, offer) {
    state("standing", words, [offer]);
    if (!document.querySelector("dialog[open]")) find(".lectern-words").focus();
  }
}
