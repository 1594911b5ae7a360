// One open review: what the coach has found, and what is on show. It touches no element.

import { ask, askForReview, recordOf } from "../api/ask.js";
import { noteFindings } from "../game/keeping.js";
import { _ } from "../language/messages.js";
import { explain } from "../rules/errors.js";
import { movesIn } from "../rules/moves.js";
import { isWon } from "../rules/position.js";
import { Replay } from "../rules/replay.js";
import { playedStory, winningStory } from "./stories.js";

/** @typedef {{words: string, mayRetry?: boolean}} News what is being waited for, or went wrong */

const STEP_MS = 650;
const OUT_OF_TIME = { words: _("There was not time to check every move."), mayRetry: true };

/** Sends "change" whenever there is something else to show. */
export class ReviewState extends EventTarget {
  /** @type {Findings | undefined} */
  findings;
  /** @type {Assessment | undefined} only where cards are hidden, since odds are about luck */
  assessment;
  /** @type {Pick<Attempt, "assisted" | "winnable"> | undefined} for a new attempt at the deal */
  learnt;
  /** @type {Story | null} */
  winning = null;
  /** Whether the player has gone on from the first screen. If so, late findings move no card. */
  isDeep = false;
  isListing = false;
  isOnWinning = false;
  /** @type {{findings?: News, odds?: News}} */
  #news = {};
  /** @type {number | undefined} */
  #watching;
  #asking = new AbortController();

  /**
   * Throws a Refusal if the game breaks the rules.
   * @param {Game} game
   * @param {Attempt} attempt
   * @param {number} linked the position that a link points to; -1 for none
   */
  constructor(game, attempt, linked) {
    super();
    this.game = game;
    this.attempt = attempt;
    this.linked = linked;
    this.replay = new Replay(game, attempt);
    const moves = movesIn(attempt.turns);
    this.replay.positionAfter(moves);
    this.played = playedStory(this.replay, moves, this);
    this.isDeep = linked >= 0;
    this.position = this.isDeep ? Math.min(linked, moves.length) : moves.length;
  }

  get story() {
    return (this.isOnWinning && this.winning) || this.played;
  }

  /** Those that lead to the position on show. */
  get moves() {
    return this.story.moves.slice(0, this.position);
  }

  /** @returns {import("./stories.js").Scene} */
  get scene() {
    if (this.#isJustBadLuck) return { words: this.findings?.gist.words ?? "" };
    return this.story.sceneAt(this.position);
  }

  /** With a place to try again from, the first screen has enough to say. */
  get news() {
    if (this.isDeep) return this.#news.findings ?? this.#news.odds;
    return this.retry ? undefined : this.#news.findings;
  }

  get isWatching() {
    return this.#watching !== undefined;
  }

  /** The moves that play would go on from. They always lead to a position that is proved winnable. */
  get retry() {
    const { story, position } = this;
    const from = story.verdictAt(position) === "winnable" ? position : this.findings?.last_winnable;
    if (typeof from !== "number" || this.#isJustBadLuck) return null;
    const moves = story.moves.slice(0, from);
    return isWon(this.replay.positionAfter(moves)) ? null : moves;
  }

  get #isJustBadLuck() {
    return !this.isDeep && this.findings?.blame === "bad luck";
  }

  /** Ask the coach for whatever is still missing. */
  async ask() {
    if (!this.findings || this.#news.findings) await this.#askFor("findings", this.#findings);
    const hasOdds = this.game.hides_cards && this.played.moves.length;
    if (this.findings && hasOdds && !this.assessment) await this.#askFor("odds", this.#odds);
  }

  /**
   * @param {"findings" | "odds"} topic
   * @param {(how: Required<Pick<Asking, "signal" | "tell">>) => Promise<News | undefined>} work
   */
  async #askFor(topic, work) {
    const { signal } = this.#asking;
    const report = (/** @type {News | undefined} */ news) => {
      this.#news[topic] = news;
      this.played = playedStory(this.replay, this.played.moves, this);
      if (!this.isDeep) this.position = this.played.turning;
      if (!signal.aborted) this.#show(this.position);
    };
    try {
      report(await work.call(this, { signal, tell: (words) => report({ words }) }));
    } catch (error) {
      explain(error, (words) => report({ words, mayRetry: true }));
    }
  }

  /** @param {Asking} how */
  async #findings(how) {
    const { attempt, replay } = this;
    const { moves } = this.played;
    [this.findings, this.winning, this.isOnWinning] = [undefined, null, false];
    how.tell?.(moves.length ? _("Going through the moves…") : _("Solving the deal…"));
    const findings = await askForReview(attempt, moves, how);
    this.findings = findings;
    this.learnt = noteFindings(attempt, findings);
    this.winning = winningStory(replay, moves, findings);
    // With no move to review, the win is what was asked for.
    this.isOnWinning = !moves.length;
    const isOpen = ["thrown away", "undecided"].includes(findings.outcome) && !findings.losing_move;
    return isOpen && findings.is_cut_short ? OUT_OF_TIME : undefined;
  }

  /** @param {Asking} how */
  async #odds(how) {
    how.tell?.(_("Working out the odds…"));
    this.assessment = await ask("assess", recordOf(this.attempt, this.played.moves), how);
    return undefined;
  }

  /** @param {number} position */
  goTo(position) {
    this.#stopWatching();
    this.isDeep = true;
    this.#show(position);
  }

  /** @param {"played" | "winning" | "every"} tab */
  turnTo(tab) {
    this.isListing = tab === "every" && !this.isListing;
    if (tab !== "every") this.isOnWinning = tab === "winning";
    this.goTo(tab === "every" ? this.position : this.story.turning);
  }

  /** Step through the story unasked, or stop doing so. */
  toggleWatching() {
    const end = this.story.moves.length;
    if (this.isWatching || !end) return this.goTo(this.position);
    const advance = () => {
      if (this.position + 1 < end) this.#show(this.position + 1);
      else this.goTo(end);
    };
    this.#watching = setInterval(advance, STEP_MS);
    if (this.position === end) this.#show(0);
    else advance();
  }

  end() {
    this.#asking.abort();
    this.#stopWatching();
  }

  #stopWatching() {
    clearInterval(this.#watching);
    this.#watching = undefined;
  }

  /** @param {number} position */
  #show(position) {
    this.position = Math.max(0, Math.min(position, this.story.moves.length));
    this.dispatchEvent(new Event("change"));
  }
}
