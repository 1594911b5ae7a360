// The review's panel. It borrows the board, and changes no game until the player tries again.

import { find, focusTable, set } from "../dom.js";
import { freshGame, movesOf, recordOf } from "../store/shelf.js";
import { askForReview, explain } from "./asking.js";
import { noteFindings } from "./notes.js";
import { pointAt } from "./pointing.js";
import { Replay } from "./replay.js";
import { headline, playedStory, winningStory } from "./story.js";
import { Timeline } from "./timeline.js";

const WATCH_STEP_MS = 650;
const SILENCE = "The server cannot be reached. The review goes on when it is back.";

/** @param {string} name */
const part = (name) => find(`#review-${name}`);

export class Review {
  #panel = find("#review");
  #timeline = new Timeline(find("#timeline"), (position) => this.#step(position));
  #stay = new AbortController();
  /** @type {Replay | null} null while the panel is closed */
  #replay = null;
  #played = playedStory([], null);
  /** @type {import("./story.js").Story | null} */
  #winning = null;
  #story = this.#played;
  #position = 0;
  /** Whether the player has chosen a position, which the findings must then not take away. */
  #browsing = false;
  /** @type {number | undefined} */
  #watching;

  /**
   * @param {import("../table/hand.js").Hand} hand
   * @param {import("../table/dealer.js").Dealer} dealer
   */
  constructor(hand, dealer) {
    this.hand = hand;
    this.play = hand.play;
    this.dealer = dealer;
    const buttons = {
      close: () => this.#leave(),
      retry: () => this.#ask(),
      played: () => this.#tell(this.#played),
      winning: () => this.#tell(this.#winning ?? this.#played),
      earlier: () => this.#step(this.#position - 1),
      later: () => this.#step(this.#position + 1),
      watch: () => this.#watch(this.#watching === undefined),
      again: () => this.#tryAgain(),
    };
    for (const [name, act] of Object.entries(buttons)) part(name).addEventListener("click", act);
    for (const event of ["opened", "changed"]) this.play.on(event, () => this.#close());
    addEventListener("keydown", (event) => this.#replay && this.#onKey(event), { capture: true });
  }

  /**
   * If the server refuses the game, this closes the panel and throws.
   * @param {SavedGame} saved the game on the table, or one from a link
   */
  async open(saved) {
    this.#close();
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const moves = movesOf(saved);
    const replay = new Replay(this.play.board, saved, signal, () => {
      part("step").textContent = SILENCE;
    });
    this.#replay = replay;
    this.play.lend();
    this.hand.enabled = false;
    this.#panel.hidden = false;
    this.#panel.focus();
    part("again").textContent = moves.length ? "Try again from here" : "Play from here";
    this.#played = playedStory(moves, null);
    this.#winning = null;
    this.#browsing = false;
    this.#report("Review", "", "asking");
    try {
      const shown = replay.show(moves);
      this.#tell(this.#played);
      await shown;
    } catch (error) {
      if (signal.aborted) return;
      this.#close();
      throw error;
    }
    this.#ask();
  }

  async #ask() {
    if (!this.#replay) return;
    const { saved, signal } = this.#replay;
    const { moves } = this.#played;
    const progress = /** @type {HTMLProgressElement} */ (part("progress"));
    /** @param {string} text */
    const wait = (text) => this.#report("Review", text, "asking");
    progress.value = 0;
    wait(moves.length ? "Going through the moves…" : "Solving the deal…");
    try {
      const findings = await askForReview(recordOf(saved), signal, wait, (share) => {
        progress.value = share;
      });
      noteFindings(saved, findings);
      this.#report(headline(findings), findings.summary, findings.outcome);
      this.#played = playedStory(moves, findings);
      this.#winning = winningStory(moves, findings);
      const story = moves.length ? this.#played : (this.#winning ?? this.#played);
      this.#tell(story, this.#browsing ? this.#position : story.turning);
    } catch (error) {
      explain(error, (text) => this.#report("Review", text, "failed"));
    }
  }

  /**
   * @param {string} title
   * @param {string} summary
   * @param {Findings["outcome"] | "asking" | "failed"} outcome
   */
  #report(title, summary, outcome) {
    if (document.activeElement === part("retry")) this.#panel.focus();
    this.#panel.dataset.outcome = outcome;
    part("title").textContent = title;
    part("summary").textContent = summary;
    part("progress").hidden = outcome !== "asking";
    part("retry").hidden = outcome !== "failed";
  }

  /**
   * @param {import("./story.js").Story} story
   * @param {number} [position]
   */
  #tell(story, position = story.turning) {
    this.#watch(false);
    this.#story = story;
    this.#timeline.draw(story);
    part("lines").hidden = !this.#winning || !this.#played.moves.length;
    part("played").ariaPressed = `${story === this.#played}`;
    part("winning").ariaPressed = `${story === this.#winning}`;
    this.#goTo(position);
  }

  /** @param {number} position */
  #step(position) {
    this.#browsing = true;
    this.#watch(false);
    this.#goTo(position);
  }

  /** @param {number} wanted */
  async #goTo(wanted) {
    const [story, { board }] = [this.#story, this.play];
    const position = Math.max(0, Math.min(wanted, story.moves.length));
    const { words, advised, blamed } = story.sceneAt(position);
    const atEnd = position === story.moves.length;
    this.#position = position;
    this.#timeline.point(position, words);
    // The slider speaks for itself, and a game being watched is too quick to read out.
    const quiet = this.#watching !== undefined || document.activeElement === this.#timeline.slider;
    set(part("step"), { "aria-live": quiet ? "off" : "polite" }).textContent = words;
    set(part("earlier"), { "aria-disabled": position ? null : "true" });
    set(part("later"), { "aria-disabled": atEnd ? "true" : null });
    set(part("watch"), { "aria-disabled": story.moves.length ? null : "true" });
    this.#unmark();
    try {
      await this.#replay?.show(story.moves.slice(0, position));
    } catch (error) {
      return explain(error, (text) => part("step").replaceChildren(text));
    }
    if (story !== this.#story || position !== this.#position) return;
    if (part("step").textContent !== words) part("step").textContent = words;
    set(part("again"), { "aria-disabled": board.table?.status === "won" ? "true" : null });
    pointAt(board, advised ?? null);
    board.mark("blamed", blamed?.includes("-") ? [board.card(blamed.slice(0, 2))] : []);
  }

  #unmark() {
    pointAt(this.play.board, null);
    this.play.board.mark("blamed", []);
  }

  /** @param {boolean} on */
  #watch(on) {
    const end = this.#story.moves.length;
    clearTimeout(this.#watching);
    this.#watching = undefined;
    part("watch").ariaLabel = on && end ? "Pause" : "Watch";
    if (!on || !end) return;
    this.#browsing = true;
    /** @param {number} position */
    const advance = async (position) => {
      const turn = this.#watching;
      await this.#goTo(position);
      if (turn !== this.#watching) return;
      if (position >= end) this.#watch(false);
      else this.#watching = setTimeout(advance, WATCH_STEP_MS, position + 1);
    };
    this.#watching = setTimeout(advance, 0, this.#position === end ? 0 : this.#position + 1);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (document.querySelector("dialog[open]") || event.key === "?") return;
    // The table's keys would play on in a game that is not on show.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const position = {
      ArrowLeft: this.#position - 1,
      ArrowRight: this.#position + 1,
      Home: 0,
      End: this.#story.moves.length,
    }[event.key];
    if (position !== undefined) this.#step(position);
    else if (["Escape", "v", "V"].includes(event.key)) this.#leave();
    else return;
    event.preventDefault();
  }

  /** Whether the game under review is the one being played, rather than one from a link. */
  get #isOfTheTable() {
    return this.play.isOpen && this.#replay?.saved === this.play.saved;
  }

  /** The game in hand goes back, and redo keeps its moves. Any other way begins a game beside it. */
  #tryAgain() {
    if (!this.#replay || part("again").ariaDisabled) return;
    const { saved } = this.#replay;
    const moves = this.#story.moves.slice(0, this.#position);
    const played = this.#played.moves;
    const wasPlayed = moves.every((move, index) => move === played[index]);
    this.#watch(false);
    if (!this.#isOfTheTable || saved.ended || !wasPlayed) {
      this.dealer.begin({ ...freshGame(saved, moves), assisted: true });
    } else if (moves.length < played.length) this.play.rewind(moves.length);
    else this.#leave();
  }

  #leave() {
    const { play, dealer } = this;
    this.#watch(false);
    if (this.#isOfTheTable) play.takeBack();
    else if (play.isOpen) dealer.resume(play.saved);
    else dealer.follow(`/${dealer.game}`);
  }

  #close() {
    if (!this.#replay) return;
    const focused = this.#panel.contains(document.activeElement);
    this.#replay = null;
    this.#stay.abort();
    this.#watch(false);
    this.#unmark();
    this.hand.enabled = true;
    this.#panel.hidden = true;
    // Its words may name cards that are face down again.
    this.#report("", "", "asking");
    this.#timeline.point(0, "");
    part("step").textContent = "";
    if (focused) focusTable();
  }
}
