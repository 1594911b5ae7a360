// One game being played: its turns, and the table that the server lays for them.

import { insist, Refusal } from "../server.js";
import { movesOf, recordOf } from "../store/shelf.js";
import { foresee } from "./foresee.js";

const TABLES_REMEMBERED = 300;

/**
 * Sends these events:
 * - "opened": another game is on the table
 * - "changed": its turns have changed; "played" first, if that was this tab's doing
 * - "moved", with the moves made; "shifted", with the moves redone or, if negative, undone
 * - "restarted": every turn has been undone, to begin again
 * - "laid", with the table for the turns so far
 * - "lent": the board shows something else, until the next "laid"
 * - "forgot": input that was waiting for its table will not be acted on
 * - "refused", with the server's reason; "connection", with whether there is one
 */
export class Play extends EventTarget {
  /** @type {SavedGame | null} */
  #saved = null;
  /** @type {Table | null} null while the server's answer is awaited */
  table = null;
  offline = false;
  isLent = false;
  #awaitsDeal = false;
  /** @type {((table: Table) => void)[]} what the player did in the meantime */
  #waiting = [];
  /** @type {Map<string, Table>} so that undo and redo need no server */
  #tables = new Map();
  #asking = new AbortController();

  /**
   * @param {import("./board.js").Board} board
   * @param {() => boolean} sendsSafeCardsHome
   */
  constructor(board, sendsSafeCardsHome) {
    super();
    this.board = board;
    this.sendsSafeCardsHome = sendsSafeCardsHome;
  }

  get isOpen() {
    return this.#saved !== null;
  }

  get saved() {
    if (!this.#saved) throw new Error("No game is open");
    return this.#saved;
  }

  /**
   * @param {string} type
   * @param {(detail: any) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * Put a game on the table. If the server refuses it, this throws and the old game stays.
   * @param {SavedGame} saved
   */
  async open(saved) {
    const before = this.table;
    this.#clear();
    this.#forgetInput();
    let answer;
    try {
      answer = await this.#ask(saved, false);
    } catch (error) {
      if (error instanceof Refusal && before) this.#lay(before);
      else if (error instanceof Refusal && this.isOpen) this.#update();
      throw error;
    }
    if (saved.id === this.#saved?.id) this.board.show(answer.table);
    else this.board.deal(answer.table);
    this.#saved = saved;
    this.#tables.clear();
    this.#forgetInput();
    this.#send("opened");
    this.#lay(answer.table);
  }

  /**
   * Act on the table, now or as soon as it is known. Quick input is kept, in order.
   * @param {(table: Table) => void} act
   * @returns {boolean} false if it was not kept, because there is no telling how long it would wait
   */
  whenLaid(act) {
    if (this.table) act(this.table);
    else if (this.offline) return false;
    else this.#waiting.push(act);
    return true;
  }

  /**
   * Play moves that the table lists, as one turn.
   * @param {string[]} moves
   */
  move(...moves) {
    const { saved, table } = this;
    if (!table) throw new Error("A move must wait for its table");
    saved.turns.push(moves.join(" "));
    saved.undone = [];
    if (moves.length === 1) this.board.show(foresee(table, moves[0]));
    this.#send("played");
    this.#update(moves);
  }

  undo() {
    this.#shift(({ turns, undone }) => undone.push(...turns.splice(-1)));
  }

  restart() {
    this.#shift(({ turns, undone }) => {
      undone.push(...turns.splice(0).reverse());
      this.#send("restarted");
    });
  }

  redo() {
    this.#shift(({ turns, undone }) => turns.push(...undone.splice(-1)));
  }

  /**
   * Undo until this many moves are left, even if that is part of the way through a turn.
   * @param {number} count
   */
  rewind(count) {
    this.#shift((saved) => {
      for (let extra = movesOf(saved).length - count; extra > 0; ) {
        const moves = saved.turns.pop()?.split(" ") ?? [];
        const undone = moves.splice(-extra);
        saved.undone.push(undone.join(" "));
        if (moves.length) saved.turns.push(moves.join(" "));
        extra -= undone.length;
      }
    });
  }

  /** Let the board show other positions. The game stays as it is. */
  lend() {
    this.isLent = true;
    this.#send("lent");
  }

  /** Show the game again, after the board was lent. */
  takeBack() {
    this.#update();
  }

  /**
   * Mark the table as waiting while a deal is looked for. The game on it can still be played.
   * @param {boolean} awaits
   */
  awaitDeal(awaits) {
    this.#awaitsDeal = awaits;
    this.board.root.toggleAttribute("data-waiting", awaits || !this.table);
  }

  /**
   * Take over this same game as another tab has played it.
   * @param {SavedGame} theirs
   */
  adopt(theirs) {
    const differs = `${theirs.turns}` !== `${this.saved.turns}`;
    Object.assign(this.saved, theirs);
    if (!differs) return;
    this.#forgetInput();
    this.#update();
  }

  /** @param {(saved: SavedGame) => void} change */
  #shift(change) {
    const act = () => {
      const before = movesOf(this.saved).length;
      change(this.saved);
      const by = movesOf(this.saved).length - before;
      if (!by) return;
      this.#send("shifted", by);
      this.#send("played");
      this.#update();
    };
    if (this.#waiting.length && !this.offline) this.#waiting.push(act);
    else if (this.isOpen) {
      this.#forgetInput();
      act();
    }
  }

  #forgetInput() {
    if (this.#waiting.splice(0).length) this.#send("forgot");
  }

  /** @param {string[]} [moves] those just played */
  async #update(moves = []) {
    const { saved } = this;
    const follow = moves.length > 0 && this.sendsSafeCardsHome();
    this.#asking.abort();
    this.#clear();
    this.#send("changed");
    try {
      const known = follow ? undefined : this.#tables.get(saved.turns.join(" "));
      // A remembered table needs no server, but the player should hear when that is back.
      if (known && this.offline) this.#ask(saved, false).catch(() => {});
      const { table, followed } = known
        ? { table: known, followed: [] }
        : await this.#ask(saved, follow);
      if (followed.length) {
        saved.turns.push([saved.turns.pop(), ...followed].join(" "));
        this.#send("played");
        this.#send("changed");
      }
      this.board.show(table, [...moves, ...followed]);
      if (moves.length) this.#send("moved", [...moves, ...followed]);
      this.#lay(table);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof Refusal)) throw error;
      this.#forgetInput();
      this.undo();
      this.#send("refused", error.message);
    }
  }

  /**
   * @param {SavedGame} saved
   * @param {boolean} follow
   * @returns {Promise<{table: Table, followed: string[]}>}
   */
  async #ask(saved, follow) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const request = { record: recordOf(saved), send_safe_cards_home: follow };
    const answer = await insist("table", request, signal, () => this.#connect(false));
    signal.throwIfAborted();
    this.#connect(true);
    return answer;
  }

  #clear() {
    this.table = null;
    this.board.root.toggleAttribute("data-waiting", true);
  }

  /** @param {Table} table */
  #lay(table) {
    this.table = table;
    this.isLent = false;
    this.board.root.toggleAttribute("data-waiting", this.#awaitsDeal);
    this.#tables.set(this.saved.turns.join(" "), table);
    const [oldest] = this.#tables.keys();
    if (this.#tables.size > TABLES_REMEMBERED) this.#tables.delete(oldest);
    Object.assign(this.board.root.dataset, {
      moves: movesOf(this.saved).length,
      status: table.status,
    });
    this.#send("laid", table);
    while (this.table && this.#waiting.length) this.#waiting.shift()?.(this.table);
  }

  /** @param {boolean} online */
  #connect(online) {
    if (this.offline !== online) return;
    this.offline = !online;
    this.#send("connection", online);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #send(type, detail) {
    if (type === "changed") this.board.root.dataset.moves = `${movesOf(this.saved).length}`;
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
