// The review's panel. It borrows the board, and changes no game until the player tries again.

import { pointAt } from "../board/pointing.js";
import { leave } from "../game/addresses.js";
import { noteFindings } from "../game/keeping.js";
import { explain } from "../rules/errors.js";
import { beginsWith, movesIn } from "../rules/moves.js";
import { Replay } from "../rules/replay.js";
import { askForReview } from "../server/requests.js";
import { newAttempt } from "../store/saved-games.js";
import { find, focusTable, set } from "../ui/dom.js";
import { headline, playedStory, winningStory } from "./story.js";
import { Timeline } from "./timeline.js";

const WATCH_STEP_MS = 650;

/** @param {string} name */
const part = (name) => find(`#review-${name}`);

export class Review {
  #panel = find("#review");
  #timeline = new Timeline(find("#timeline"), (position) => this.#step(position));
  /** @type {{attempt: Attempt, replay: Replay, asking: AbortController} | null} null while closed */
  #open = null;
  #played = playedStory([], null);
  /** @type {import("./story.js").Story | null} */
  #winning = null;
  #story = this.#played;
  #position = 0;
  /** What an attempt that begins here starts out knowing. */
  #learnt = {};
  /** Whether the player has chosen a position, which the findings must then not take away. */
  #browsing = false;
  /** @type {number | undefined} */
  #watching;

  /** @param {import("../game/dealer.js").Dealer} dealer */
  constructor(dealer) {
    this.play = dealer.play;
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
    this.play.onShow(({ cause }) => cause === "lent" || this.#close());
    addEventListener("keydown", (event) => this.#open && this.#onKey(event), { capture: true });
  }

  /**
   * Throws a Refusal if the game breaks the rules.
   * @param {Attempt} attempt the game on the table, or one from a link
   */
  open(attempt) {
    const [replay, moves] = [new Replay(this.play.game, attempt), movesIn(attempt.turns)];
    replay.positionAfter(moves);
    this.#close();
    this.#open = { attempt, replay, asking: new AbortController() };
    this.#reveal(true);
    this.#panel.focus();
    part("again").textContent = moves.length ? "Try again from here" : "Play from here";
    this.#played = playedStory(moves, null);
    this.#winning = null;
    this.#learnt = {};
    this.#browsing = false;
    this.#tell(this.#played);
    this.#ask();
  }

  /** @param {boolean} on */
  #reveal(on) {
    this.#panel.hidden = !on;
    document.body.classList.toggle("reviewing", on);
    this.play.board.refit();
  }

  async #ask() {
    if (!this.#open) return;
    const { attempt, asking } = this.#open;
    const { moves } = this.#played;
    const progress = /** @type {HTMLProgressElement} */ (part("progress"));
    /** @param {string} text */
    const wait = (text) => this.#report("Review", text, "asking");
    progress.value = 0;
    wait(moves.length ? "Going through the moves…" : "Solving the deal…");
    try {
      const findings = await askForReview(attempt, moves, {
        signal: asking.signal,
        tell: wait,
        onProgress: (share) => set(progress, { value: share }),
      });
      this.#learnt = noteFindings(attempt, findings);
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
    set(part("played"), { "aria-pressed": `${story === this.#played}` });
    set(part("winning"), { "aria-pressed": `${story === this.#winning}` });
    this.#goTo(position);
  }

  /** @param {number} position */
  #step(position) {
    this.#browsing = true;
    this.#watch(false);
    this.#goTo(position);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    if (!this.#open) return;
    const { attempt, replay } = this.#open;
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
    this.play.lend(attempt, replay.tableAfter(story.moves.slice(0, position)), position);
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
    set(part("watch"), { "aria-label": on && end ? "Pause" : "Watch" });
    if (!on || !end) return;
    this.#browsing = true;
    /** @param {number} position */
    const advance = (position) => {
      this.#goTo(position);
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

  /** The game in hand goes back, and redo keeps its moves. Any other way begins a game beside it. */
  #tryAgain() {
    if (!this.#open || part("again").hasAttribute("aria-disabled")) return;
    const { play, dealer } = this;
    const { attempt } = this.#open;
    const moves = this.#story.moves.slice(0, this.#position);
    const isInHand = play.isOpen && play.attempt.id === attempt.id && attempt.state !== "won";
    if (isInHand && beginsWith(play.moves, moves)) {
      play.rewind(moves.length);
      leave(dealer.game);
    } else
      dealer.begin(
        { ...newAttempt(attempt, moves), ...this.#learnt },
        history.state?.review ? "replace" : "push",
      );
  }

  #leave() {
    this.#close();
    this.play.takeBack();
    leave(this.dealer.game);
  }

  #close() {
    if (!this.#open) return;
    const focused = this.#panel.contains(document.activeElement);
    this.#open.asking.abort();
    this.#open = null;
    this.#watch(false);
    this.#unmark();
    this.#reveal(false);
    // Its words may name cards that are face down again.
    this.#report("", "", "asking");
    this.#timeline.point(0, "");
    part("step").textContent = "";
    if (focused) focusTable();
  }
}
