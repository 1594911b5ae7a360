// Any position of a game, on a board that the game has lent. Nothing here is saved.

import { insist } from "../server.js";
import { recordOf } from "../store/shelf.js";
import { showHeading } from "../table/heading.js";

export class Replay {
  /** @type {Map<string, Table>} */
  #tables = new Map();
  /** @type {string[]} */
  #wanted = [];
  /** @type {Promise<void> | null} */
  #catchingUp = null;

  /**
   * @param {import("../table/board.js").Board} board
   * @param {SavedGame} saved
   * @param {AbortSignal} signal ends the replay
   * @param {() => void} onSilence
   */
  constructor(board, saved, signal, onSilence) {
    this.board = board;
    this.saved = saved;
    this.signal = signal;
    this.onSilence = onSilence;
  }

  /**
   * Show the table after these moves. A quick scrub skips what it has passed, one request at a time.
   * @param {string[]} moves
   * @returns {Promise<void>} settled once the board shows the latest position asked for
   */
  show(moves) {
    this.#wanted = moves;
    this.board.root.toggleAttribute("data-waiting", true);
    this.#catchingUp ??= this.#catchUp();
    return this.#catchingUp;
  }

  async #catchUp() {
    const { board } = this;
    try {
      for (let shown; shown !== this.#wanted; ) {
        shown = this.#wanted;
        const table = await this.#tableAfter(shown);
        this.signal.throwIfAborted();
        if (board.table) board.show(table);
        else board.deal(table);
        Object.assign(board.root.dataset, { moves: shown.length, status: table.status });
        showHeading(this.saved, shown.length);
      }
      board.root.removeAttribute("data-waiting");
    } finally {
      this.#catchingUp = null;
    }
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<Table>}
   */
  async #tableAfter(moves) {
    const record = recordOf(this.saved, moves);
    const table =
      this.#tables.get(record.moves) ??
      (await insist("table", { record }, this.signal, this.onSilence)).table;
    this.#tables.set(record.moves, table);
    return table;
  }
}
