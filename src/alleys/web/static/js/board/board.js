// The cards on the screen. Shown a new table, it works out which card went where.

import { isCardMove, movedCard } from "../rules/moves.js";
import { find, findAll } from "../ui/dom.js";
import { prepareArt } from "./art.js";
import { layOut } from "./layout.js";
import { flip, GLIDE_MS, glide, HOP_MS, lag, still, travel } from "./motion.js";
import { dressCard, dressPile, makePile } from "./pieces.js";
import { placeCards } from "./placements.js";

const DEAL_STEP_MS = 11;
const FOLLOW_STEP_MS = 55;

/** @typedef {import("./placements.js").Placement} Placement */

/** Sends "drawn" whenever the cards have been laid out anew, with whether they had the focus. */
export class Board extends EventTarget {
  /** @type {Table | null} */
  table = null;
  /** @type {import("./layout.js").Layout | null} */
  layout = null;
  /** @type {Map<HTMLElement, Placement>} */
  #placements = new Map();
  /** @type {Map<HTMLElement, Point>} where the cards in hand have been carried to */
  #carried = new Map();
  /** @type {Map<string, (HTMLElement | undefined)[]>} */
  #marked = new Map();
  #room;
  /** @type {number | undefined} */
  #covering;

  /**
   * @param {HTMLElement} root
   * @param {{hand: Handedness}} [options] read afresh at each drawing
   */
  constructor(root, options = { hand: "either" }) {
    super();
    this.options = options;
    this.root = root;
    this.#room = root.getBoundingClientRect();
    new ResizeObserver(() => this.refit()).observe(root);
  }

  /** The room for the cards may have changed. */
  refit() {
    this.#room = this.root.getBoundingClientRect();
    if (this.table) this.#draw(this.table, null);
  }

  /** @param {Pile[]} piles */
  #layOut(piles) {
    return layOut(piles, this.#room.width, this.#room.height, this.options.hand);
  }

  /**
   * Carry cards away from where they lie. They glide on from there when the table is next shown.
   * @param {HTMLElement[]} run
   * @param {Point} by
   * @returns {Point | undefined} where the first of them then is
   */
  carry(run, by) {
    for (const card of run) {
      const { x, y } = this.#placements.get(card) ?? by;
      this.#carried.set(card, { x: x + by.x, y: y + by.y });
      card.style.translate = `${by.x}px ${by.y}px`;
    }
    return this.#carried.get(run[0]);
  }

  /**
   * Clear the table and deal onto it.
   * @param {Table} table
   */
  deal(table) {
    const focused = this.root.contains(document.activeElement);
    this.root.replaceChildren(...table.piles.map(makePile));
    this.#placements = new Map();
    this.#carried = new Map();
    this.#draw(table, null, focused);
    const source = this.layout?.piles.stock?.box ?? {
      x: this.root.clientWidth / 2,
      y: -250,
    };
    const dealt = [...this.#placements].filter(([, at]) => at.pile !== "stock");
    dealt.sort(([, a], [, b]) => a.index - b.index);
    for (const [order, [card, at]] of dealt.entries()) {
      const from = { x: source.x - at.x, y: source.y - at.y };
      glide(card, from, { delay: order * DEAL_STEP_MS, layer: -1, flies: true });
    }
  }

  /**
   * @param {Table} table
   * @param {string[]} [moves] the order in which cards should set off
   * @param {Pile[][]} [stages] the piles after each of them, where cards stop on their way
   */
  show(table, moves = [], stages = []) {
    const before = this.#placements;
    const cards = moves.filter(isCardMove).map(movedCard);
    this.#draw(table, (name) => Math.max(0, cards.indexOf(name)) * FOLLOW_STEP_MS);
    const stops = stages.map((piles, step) => {
      const { id, cards: held } = /** @type {Pile} */ (
        piles.find((pile) => pile.cards.includes(cards[step]))
      );
      const index = held.indexOf(cards[step]);
      return {
        ...this.#layOut(piles).piles[id].cards[index],
        index,
        step,
      };
    });
    for (const [card, at] of stops.length ? this.#placements : []) {
      const [from, own] = [before.get(card), stops.filter(({ step }) => cards[step] === at.name)];
      if (!from || !own.length) continue;
      card.classList.remove("covered");
      travel(card, from, own, at);
    }
    if (stops.length) this.#coverAfter(stops.length * HOP_MS);
  }

  /** @param {string} id */
  pile(id) {
    return find(`[data-pile="${id}"]`, this.root);
  }

  /** @param {string} name */
  card(name) {
    for (const [card, at] of this.#placements) if (at.name === name) return card;
    return undefined;
  }

  /**
   * A card and those that come along when it is lifted.
   * @param {string} name
   */
  run(name) {
    const card = this.card(name);
    if (!card?.parentElement?.classList.contains("column")) return card ? [card] : [];
    const column = findAll(".card", card.parentElement);
    return column.slice(column.indexOf(card));
  }

  /**
   * The element that stands for a pile: its top card, or its place.
   * @param {string} id
   */
  top(id) {
    const pile = this.pile(id);
    return findAll("[data-card]", pile).at(-1) ?? find(".place", pile);
  }

  /**
   * @param {EventTarget | null} element
   * @returns {Spot | null}
   */
  spotOf(element) {
    const inside = element instanceof Element && this.root.contains(element) ? element : null;
    const pile = inside?.closest("[data-pile]")?.getAttribute("data-pile");
    const card = inside?.closest("[data-card]")?.getAttribute("data-card") ?? undefined;
    return pile ? { pile, card } : null;
  }

  /**
   * What a pointer is on. A card in flight is painted above the rest, but lies no higher for it.
   * @param {PointerEvent} event
   */
  spotUnder({ x, y, target }) {
    const here = document.elementsFromPoint(x, y);
    const cards = [...this.#placements].filter(([card]) => here.includes(card));
    const [top] = cards.sort(([, a], [, b]) => b.index - a.index);
    return this.spotOf(top?.[0] ?? target);
  }

  /**
   * Put a class on these elements, and on no others.
   * @param {string} name
   * @param {(HTMLElement | undefined)[]} elements
   */
  mark(name, elements) {
    for (const marked of this.#marked.get(name) ?? []) marked?.classList.remove(name);
    for (const element of elements) element?.classList.add(name);
    this.#marked.set(name, elements);
  }

  /**
   * Only what has changed is touched, and the page is never measured, to fit in a frame.
   * @param {Table} table
   * @param {((card: string) => number) | null} delayOf null for no animation
   * @param {boolean} [focused]
   */
  #draw(table, delayOf, focused = this.root.contains(document.activeElement)) {
    const { root } = this;
    const layout = this.#layOut(table.piles);
    const [before, placements] = [this.#placements, placeCards(table, layout, this.#placements)];

    if (layout.card !== this.layout?.card) root.style.setProperty("--card", `${layout.card}px`);
    root.classList.toggle("stock-at-right", this.options.hand === "right");
    prepareArt(root, layout.card);
    /** @type {Set<string | undefined>} */
    const changed = new Set(
      layout.card === this.layout?.card && delayOf ? [] : Object.keys(layout.piles),
    );
    for (const [card, at] of placements) {
      const old = before.get(card);
      if (old?.look !== at.look) changed.add(at.pile).add(old?.pile);
    }
    const cards = [...placements];
    for (const pile of table.piles) {
      const own = cards.splice(0, pile.cards.length);
      const isRestocked =
        pile.kind === "stock" && table.stock?.caption !== this.table?.stock?.caption;
      if (changed.has(pile.id) || isRestocked)
        this.#drawPile(table, pile, layout.piles[pile.id].box, own);
    }
    for (const [card, at] of placements) {
      const old = before.get(card);
      if (old) this.#animate(card, old, at, delayOf);
      else still(card, at.index + 1);
    }
    this.#coverAfter(delayOf ? GLIDE_MS : 0);
    this.#placements = placements;
    this.table = table;
    this.layout = layout;
    this.dispatchEvent(new CustomEvent("drawn", { detail: focused }));
  }

  /**
   * A card keeps its whole face until the cards that cover it have landed.
   * @param {number} delay
   */
  #coverAfter(delay) {
    clearTimeout(this.#covering);
    this.#covering = setTimeout(() => {
      for (const [card, at] of this.#placements) card.classList.toggle("covered", at.covered);
    }, delay);
  }

  /**
   * @param {HTMLElement} card
   * @param {Placement} old
   * @param {Placement} at
   * @param {((card: string) => number) | null} delayOf
   */
  #animate(card, old, at, delayOf) {
    const carried = this.#carried.get(card);
    if (old.look === at.look && !carried) return;
    const delay = at.unseen ? undefined : delayOf?.(at.name ?? "");
    const moves = carried || old.x !== at.x || old.y !== at.y || old.index !== at.index;
    if (moves && !card.classList.contains("held")) {
      const [was, behind] = [carried ?? old, lag(card)];
      const from = { x: was.x + behind.x - at.x, y: was.y + behind.y - at.y };
      const flies = Boolean(carried) || old.pile !== at.pile;
      this.#carried.delete(card);
      card.style.translate = "";
      still(card, at.index + 1);
      if (delay !== undefined) glide(card, from, { delay, layer: old.index + 1, flies });
    }
    if (old.name !== at.name && delay !== undefined) flip(card, delay);
  }

  /**
   * @param {Table} table
   * @param {Pile} pile
   * @param {Box} box
   * @param {[HTMLElement, Placement][]} cards
   */
  #drawPile(table, pile, box, cards) {
    const holder = this.pile(pile.id);
    dressPile(holder, pile, table.stock);
    holder.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
    let previous = findAll(":scope > :not(.card)", holder).at(-1);
    for (const [card, at] of cards) {
      if (previous?.nextElementSibling !== card) previous?.after(card);
      previous = card;
      card.style.left = `${at.x - box.x}px`;
      card.style.top = `${at.y - box.y}px`;
      if (at.look === this.#placements.get(card)?.look) continue;
      dressCard(card, pile, at);
      card.classList.toggle("lifts", Boolean(at.name && table.cards[at.name]?.lifts));
      if (!at.covered) card.classList.remove("covered");
    }
  }
}
