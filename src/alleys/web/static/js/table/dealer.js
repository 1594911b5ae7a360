// Which game is on the table: the one that the address asks for, an earlier one, or a new deal.
// Each entry in the browser's history names its game, so reload, back and forward all return to it.

import { Refusal } from "../server.js";
import { fileGame } from "../store/history.js";
import { onOtherTab } from "../store/local.js";
import * as shelf from "../store/shelf.js";
import { readAddress } from "./links.js";
import { say } from "./voice.js";

const SET_ASIDE =
  "A saved game is damaged or from a newer version. It has been set aside, unchanged.";

export class Dealer {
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
    const setAside = shelf.tidyShelf(this.game);
    const here = shelf.takeDown(shelf.keyOf({ game: this.game, id: history.state?.id }));
    try {
      const asked = here ? null : this.#askedFor();
      const saved = here ?? asked ?? this.#latest() ?? this.#anyDeal();
      if (!(await this.#open(saved, "replace", location.pathname))) return;
      if (asked) this.#mentionUnfinished();
      if (setAside) say(SET_ASIDE);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      history.replaceState(null, "", `/${this.game}`);
      await this.followAddress();
      say(error instanceof Damaged ? SET_ASIDE : `That link cannot be opened. ${error.message}`);
    }
  }

  /** Give up the game on the table. The back button still leads to it. */
  async newDeal() {
    const old = this.play.isOpen ? this.play.saved : null;
    if (!(await this.#open(this.#anyDeal(), "push", `/${this.game}`))) return;
    if (!old || !shelf.isInProgress(old)) return;
    shelf.shelve({ ...old, ended: true });
    fileGame(old, "lost");
    say("A new deal.", [{ label: "Back to the last game", act: () => this.resume(old) }]);
  }

  /** @param {string} deal */
  async dealNumber(deal) {
    const saved = shelf.freshGame(this.game, deal);
    if (await this.#open(saved, "push", `/${this.game}/${deal}`)) this.#mentionUnfinished();
  }

  /** @param {SavedGame} saved */
  async resume(saved) {
    try {
      await this.#open(shelf.takeDown(shelf.keyOf(saved)) ?? saved, "push", `/${this.game}`);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      say(SET_ASIDE);
    }
  }

  /** The same layout again. Redo still holds the moves, and a won game stays won. */
  restart() {
    if (!this.play.isOpen) return;
    const { saved } = this.play;
    if (this.play.table?.status === "won") {
      this.#open(shelf.freshGame(this.game, saved.deal), "push", location.pathname);
    } else this.play.restart();
  }

  #askedFor() {
    const { deal, moves } = readAddress();
    if (!deal) return null;
    const begun = shelf.gamesOnShelf(this.game).filter((g) => !g.ended && g.deal === deal);
    const same = begun.find((g) => !moves || `${shelf.movesOf(g)}` === `${moves}`);
    return same ?? shelf.freshGame(this.game, deal, moves);
  }

  #latest() {
    const games = shelf.gamesOnShelf(this.game).filter((saved) => !saved.ended);
    const newest = shelf.gamesOnShelf(this.game)[0];
    return games.find(shelf.isInProgress) ?? (newest?.ended ? undefined : newest);
  }

  #anyDeal() {
    return shelf.freshGame(this.game, `${1 + Math.floor(Math.random() * 999_999_999)}`);
  }

  /**
   * @param {SavedGame} saved
   * @param {"push" | "replace"} step
   * @param {string} address
   * @returns {Promise<boolean>} false if the player has asked for something else since
   */
  async #open(saved, step, address) {
    try {
      await this.play.open(saved);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
      if (!(error instanceof Refusal) || !saved.touched) throw error;
      shelf.setAside(shelf.keyOf(saved));
      throw new Damaged();
    }
    // A game that was given up is in progress again once it is back on the table.
    Object.assign(saved, { touched: Date.now(), ended: this.play.table?.status === "won" });
    shelf.shelve(saved);
    history[`${step}State`]({ id: saved.id }, "", address);
    return true;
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
    if (theirs) play.adopt(theirs);
  }
}

/** The server refused a game from the shelf. */
class Damaged extends Refusal {}
