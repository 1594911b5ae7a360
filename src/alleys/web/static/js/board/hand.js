// What the player means by a tap, a drop or a key: a move, a choice to make, or a refusal.

import { cardLabel } from "../rules/cards.js";
import { pileFor } from "../rules/moves.js";
import { say } from "../ui/messages.js";
import { lightRank } from "./finding.js";
import { shake } from "./motion.js";

/**
 * The target that a pile stands for in a move. Any foundation will do.
 * @param {string} pile
 */
function targetOf(pile) {
  return pile.startsWith("F") ? "F" : pile;
}

export class Hand {
  /** @type {{card: string, targets: string[]} | null} a card that waits for its target */
  choice = null;
  #lastTapMoved = false;
  #game;

  /**
   * @param {import("./board.js").Board} board
   * @param {object} game
   * @param {() => boolean} game.mayMove
   * @param {(move: string) => void} game.move
   * @param {(card: string) => Offer[]} game.offersFor with the refusal of a card
   */
  constructor(board, game) {
    this.board = board;
    this.#game = game;
  }

  /** The table, unless it is only on show. */
  get table() {
    return this.#game.mayMove() ? this.board.table : null;
  }

  /** The lit piles, in the order they were offered. */
  get litPiles() {
    const { choice } = this;
    return choice?.targets.map((target) => pileFor(choice.card, target)) ?? [];
  }

  /**
   * @param {Spot | null} spot
   * @param {{again?: boolean, offerAll?: boolean}} [how] `again` marks the second half of a double tap
   */
  tap(spot, { again = false, offerAll = false } = {}) {
    const { choice, table } = this;
    const moved = this.#lastTapMoved;
    this.#lastTapMoved = false;
    if (!table) return lightRank(this.board);
    if (spot?.pile === "stock") this.#turnStock(table);
    else if (again && moved) return;
    else if (choice && spot?.card === choice.card) {
      if (again) this.#tapMove(choice.card, choice.targets[0]);
      else this.putBack();
    } else if (choice && spot && table.cards[choice.card].targets.includes(targetOf(spot.pile))) {
      this.#tapMove(choice.card, targetOf(spot.pile));
    } else if (choice && spot && !table.cards[spot.card ?? ""]?.tap.length) {
      this.#place(table, choice.card, [spot.pile]);
    } else if (choice && !offerAll && spot?.card && !table.cards[spot.card].asks) {
      // A missed target must not set another card off.
      this.#offer(spot.card, table.cards[spot.card].targets);
    } else if (spot?.card) this.#tapCard(table, spot.card, offerAll);
    else this.putBack();
  }

  /**
   * Put a card on the first of these piles that takes it.
   * @param {string} card
   * @param {string[]} piles
   */
  drop(card, piles) {
    this.#lastTapMoved = false;
    if (this.table) this.#place(this.table, card, piles);
    else if (this.board.table) this.board.show(this.board.table);
  }

  /**
   * Whether a card can be picked up. If not, say why.
   * @param {string} card
   */
  lift(card) {
    const options = this.table?.cards[card];
    this.putBack();
    if (options && !options.lifts) this.#refuse(card, options.idle);
    return Boolean(options?.lifts);
  }

  putBack() {
    lightRank(this.board);
    if (!this.choice) return;
    say("");
    this.choice = null;
    this.board.root.classList.remove("choosing");
    this.board.mark("chosen", []);
    this.board.mark("lit", []);
  }

  /** @param {Table} table */
  #turnStock({ stock }) {
    this.putBack();
    if (stock?.move) this.#game.move(stock.move);
    else say(stock?.refusal ?? "");
  }

  /**
   * @param {Table} table
   * @param {string} card
   * @param {boolean} offerAll
   */
  #tapCard(table, card, offerAll) {
    this.putBack();
    const options = table.cards[card];
    if (!options) return;
    const targets = offerAll ? options.targets : options.tap;
    if (!targets.length) this.#refuse(card, options.idle);
    else if (options.asks || offerAll)
      this.#offer(card, [...new Set([...targets, ...options.targets])]);
    else this.#tapMove(card, targets[0]);
  }

  /**
   * @param {string} card
   * @param {string[]} targets
   */
  #offer(card, targets) {
    this.choice = { card, targets };
    this.board.root.classList.add("choosing");
    this.board.mark("chosen", this.board.run(card));
    this.board.mark(
      "lit",
      this.litPiles.map((pile) => this.board.top(pile)),
    );
    say(`Choose a lit place for the ${cardLabel(card)}.`);
  }

  /**
   * @param {string} card
   * @param {string} target
   */
  #tapMove(card, target) {
    this.#lastTapMoved = true;
    this.#game.move(`${card}-${target}`);
  }

  /**
   * @param {Table} table
   * @param {string} card
   * @param {string[]} piles
   */
  #place(table, card, piles) {
    this.putBack();
    const options = table.cards[card];
    const targets = piles.map(targetOf);
    const legal = targets.find((target) => options?.targets.includes(target));
    if (legal) return this.#game.move(`${card}-${legal}`);
    this.board.show(table);
    if (!options || !piles.length) return;
    const isColumn = Number(targets[0]) > 0;
    const usual = isColumn ? options.needs : "Cards can be put only on a column or a foundation.";
    say(options.lifts ? (options.refusals[targets[0]] ?? usual) : options.idle);
  }

  /**
   * @param {string} card
   * @param {string} reason
   */
  #refuse(card, reason) {
    this.board.run(card).forEach(shake);
    say(reason, this.#game.offersFor(card));
  }
}
