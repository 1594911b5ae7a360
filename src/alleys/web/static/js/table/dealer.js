// Which game is on the table: the one that the address asks for, an earlier one, or a new deal.
// Each entry in the browser's history names its game, so reload, back and forward all return to it.

import { anyShuffle, findDailyDeal, findDeal } from "../coach/deals.js";
import { Refusal } from "../server.js";
import { fileGame } from "../store/history.js";
import { onOtherTab } from "../store/local.js";
import { settings } from "../store/settings.js";
import * as shelf from "../store/shelf.js";
import { pathOf, readAddress } from "./links.js";
import { say } from "./voice.js";

export class Dealer {
  /** @type {(saved: SavedGame) => Promise<void>} shows a game that a link asks to have reviewed */
  review = async () => {};
  /** @type {AbortController | null} the search for a deal */
  #search = null;

  /**
   * @param {import("./play.js").Play} play
   * @param {string} game
   */
  constructor(play, game) {
    this.play = play;
    this.game = game;
    addEventListener("popstate", () => this.followAddress());
    addEventListener("pageshow", (event) => event.persisted && this.followAddress());
    onOtherTab((key) => this.#keepUpWith(key));
  }

  /** The games in progress, other than the one on the table. */
  get unfinished() {
    const current = this.play.isOpen && this.play.saved.id;
    return shelf.gamesOnShelf(this.game).filter((g) => shelf.isInProgress(g) && g.id !== current);
  }

  async followAddress() {
    shelf.tidyShelf(this.game);
    const here = shelf.takeDown(shelf.keyOf({ game: this.game, id: history.state?.id }));
    try {
      const link = here ? null : readAddress(this.game);
      if (link?.review) {
        this.#stopSearching();
        return await this.review(shelf.freshGame(link.start, link.moves));
      }
      const known = here ?? (link ? this.#begun(link.start, link.moves) : this.#latest());
      const found = known ? null : await this.#find(settings.level);
      const saved = known ?? (found && shelf.freshGame(found.start));
      if (!saved || !(await this.#open(saved, "replace", location.pathname))) return;
      if (link) this.#mentionUnfinished();
      if (found) this.#introduce(found);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      history.replaceState(null, "", `/${this.game}`);
      await this.followAddress();
      if (!(error instanceof Damaged)) say(`That link cannot be opened. ${error.message}`);
    }
  }

  /**
   * Give up the game on the table. The back button still leads to it.
   * @param {Level} [level]
   */
  async newDeal(level = settings.level) {
    const found = await this.#find(level);
    if (!found) return;
    const left = this.play.isOpen ? this.play.saved : null;
    // Until the server has answered a move to a foundation, that move may have won.
    const mayBeWon = !this.play.table && left?.turns.at(-1)?.endsWith("-F");
    if (!(await this.#open(shelf.freshGame(found.start), "push", `/${this.game}`))) return;
    if (mayBeWon) return this.#mentionUnfinished();
    const old = left && (shelf.takeDown(shelf.keyOf(left)) ?? left);
    if (!old || !shelf.isInProgress(old)) return this.#introduce(found);
    shelf.shelve({ ...old, ended: true });
    fileGame(old, "lost");
    this.#introduce(found, [{ label: "Back to the last game", act: () => this.resume(old) }]);
  }

  async dailyDeal() {
    try {
      const start = await this.#searchFor((signal) => findDailyDeal(this.game, signal, say));
      if (start) await this.begin(Object.assign(this.#begun(start), start));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  }

  /** @param {string} deal */
  async dealNumber(deal) {
    await this.begin(shelf.freshGame({ game: this.game, deal }));
  }

  /**
   * Put a game on the table without giving up the one that is there.
   * @param {SavedGame} saved
   */
  async begin(saved) {
    if (await this.#open(saved, "push", pathOf(saved))) this.#mentionUnfinished();
  }

  /** @param {string} link to this game's table */
  async follow(link) {
    history.pushState(null, "", link);
    await this.followAddress();
  }

  /** @param {SavedGame} saved */
  async resume(saved) {
    try {
      await this.#open(shelf.takeDown(shelf.keyOf(saved)) ?? saved, "push", `/${this.game}`);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
    }
  }

  /** The same layout again. Redo still holds the moves, and a won game stays won. */
  restart() {
    if (!this.play.isOpen) return;
    const { saved } = this.play;
    if (this.play.table?.status === "won") {
      this.#open(shelf.freshGame(saved), "push", location.pathname);
    } else this.play.restart();
  }

  /**
   * The game from this start, if it is on the shelf, or else a fresh one.
   * @param {Start} start
   * @param {string[]} [moves]
   */
  #begun(start, moves) {
    const begun = shelf
      .gamesOnShelf(this.game)
      .filter((g) => !g.ended && g.deal === start.deal && g.board === start.board);
    const same = begun.find((g) => !moves || `${shelf.movesOf(g)}` === `${moves}`);
    return same ?? shelf.freshGame(start, moves);
  }

  #latest() {
    const games = shelf.gamesOnShelf(this.game).filter((saved) => !saved.ended);
    const newest = shelf.gamesOnShelf(this.game)[0];
    return games.find(shelf.isInProgress) ?? (newest?.ended ? undefined : newest);
  }

  /** @returns {Offer} */
  get #shuffling() {
    return { label: "Any shuffle", act: () => this.newDeal("any") };
  }

  /**
   * @param {Level} level
   * @returns {Promise<{start: Start, apology?: string} | null>}
   */
  async #find(level) {
    if (level === "any") return { start: anyShuffle(this.game) };
    const tell = (/** @type {string} */ text) => say(text, [this.#shuffling]);
    return this.#searchFor((signal) => findDeal(this.game, level, signal, tell));
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} search
   * @returns {Promise<T | null>} null if the player has asked for something else since
   */
  async #searchFor(search) {
    this.#stopSearching();
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.play.awaitDeal(true);
    try {
      const found = await search(signal);
      return signal.aborted ? null : found;
    } catch (error) {
      if (signal.aborted) return null;
      this.#stopSearching();
      throw error;
    }
  }

  #stopSearching() {
    this.#search?.abort();
    this.#search = null;
    this.play.awaitDeal(false);
  }

  /**
   * @param {SavedGame} saved
   * @param {"push" | "replace"} step
   * @param {string} address
   * @returns {Promise<boolean>} false if the player has asked for something else since
   */
  async #open(saved, step, address) {
    this.#stopSearching();
    try {
      await this.play.open(saved);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
      if (!(error instanceof Refusal) || !saved.touched) throw error;
      shelf.setAside(saved);
      throw new Damaged();
    }
    // Another tab may have played on while the server was being asked.
    const latest = shelf.takeDown(shelf.keyOf(saved));
    if (latest && latest.touched !== saved.touched) this.play.adopt(latest);
    // A game that was given up is in progress again once it is back on the table.
    Object.assign(saved, { touched: Date.now(), ended: this.play.table?.status === "won" });
    shelf.shelve(saved);
    history[`${step}State`]({ id: saved.id }, "", address);
    return true;
  }

  /**
   * @param {{start: Start, apology?: string}} found
   * @param {Offer[]} [offers]
   */
  #introduce({ start, apology }, offers = []) {
    if (start.winnable) say("This deal can be won.", [...offers, this.#shuffling]);
    else say(apology ?? "Any shuffle: it may not be winnable.", offers);
  }

  #mentionUnfinished() {
    const [other] = this.unfinished;
    if (!other) return;
    say("Your unfinished game is kept.", [{ label: "Resume it", act: () => this.resume(other) }]);
  }

  /**
   * Two tabs on one game show the same game.
   * @param {string} key
   */
  #keepUpWith(key) {
    const { play } = this;
    const theirs = play.isOpen && key === shelf.keyOf(play.saved) && shelf.takeDown(key);
    // Given up there, it is still being played here.
    if (theirs) play.adopt({ ...theirs, ended: theirs.ended && play.saved.ended });
  }
}

/** The server refused a game from the shelf. */
class Damaged extends Refusal {}
