// The cards on the screen. Shown a new table, it works out which card went where.

import { find, findAll } from "../ui/dom.js";
import { layOut } from "./layout.js";
import { faceOf, flip, glide, still } from "./motion.js";
import { dressCard, dressPile, makeCard, makePile } from "./pieces.js";

const DEAL_STEP_MS = 11;
const FOLLOW_STEP_MS = 55;

/** @typedef {Point & {pile: string, index: number}} Seat */

/** Sends "drawn" whenever the cards have been laid out anew, with whether they had the focus. */
export class Board extends EventTarget {
  /** @type {Table | null} */
  table = null;
  /** @type {import("./layout.js").Layout | null} */
  layout = null;
  /** @type {Map<HTMLElement, Seat>} */
  #seats = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    super();
    this.root = root;
    new ResizeObserver(() => this.table && this.#draw(this.table, null)).observe(root);
  }

  /**
   * Clear the table and deal onto it.
   * @param {Table} table
   */
  deal(table) {
    const focused = this.root.contains(document.activeElement);
    this.root.replaceChildren(...table.piles.map(makePile));
    this.#seats = new Map();
    this.#draw(table, null, focused);
    const source = this.layout?.piles.get("stock")?.box ?? {
      x: this.root.clientWidth / 2,
      y: -250,
    };
    const dealt = [...this.#seats].filter(([, seat]) => seat.pile !== "stock");
    dealt.sort(([, a], [, b]) => a.index - b.index);
    for (const [order, [card, seat]] of dealt.entries()) {
      const from = { x: source.x - seat.x, y: source.y - seat.y };
      glide(card, from, { delay: order * DEAL_STEP_MS, layer: -1, flies: true });
    }
  }

  /**
   * @param {Table} table
   * @param {string[]} [moves] the order in which cards should set off
   */
  show(table, moves = []) {
    const cards = moves.filter((move) => move.includes("-")).map((move) => move.slice(0, 2));
    this.#draw(table, (name) => Math.max(0, cards.indexOf(name)) * FOLLOW_STEP_MS);
  }

  /** @param {string} id */
  pile(id) {
    return find(`[data-pile="${id}"]`, this.root);
  }

  /** @param {string} name */
  card(name) {
    return [...this.#seats.keys()].find((card) => card.dataset.card === name);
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
    const cards = [...this.#seats].filter(([card]) => here.includes(card));
    const [top] = cards.sort(([, a], [, b]) => b.index - a.index);
    return this.spotOf(top?.[0] ?? target);
  }

  /**
   * Put a class on these elements, and on no others.
   * @param {string} name
   * @param {(HTMLElement | undefined)[]} elements
   */
  mark(name, elements) {
    for (const marked of findAll(`.${name}`, this.root)) marked.classList.remove(name);
    for (const element of elements) element?.classList.add(name);
  }

  /**
   * @param {Table} table
   * @param {((card: string) => number) | null} delayOf null for no animation
   * @param {boolean} [focused]
   */
  #draw(table, delayOf, focused = this.root.contains(document.activeElement)) {
    const { root } = this;
    const origin = root.getBoundingClientRect();
    const layout = layOut(table.piles, origin.width, origin.height);
    const elements = this.#match(table.piles);
    const seen = new Map(
      [...this.#seats.keys()].map((c) => [c, faceOf(c).getBoundingClientRect()]),
    );
    const seats = new Map();
    root.style.setProperty("--card", `${layout.card}px`);

    for (const [number, pile] of table.piles.entries()) {
      const holder = this.pile(pile.id);
      const { box, cards } = /** @type {import("./layout.js").PileLayout} */ (
        layout.piles.get(pile.id)
      );
      dressPile(holder, pile, table.stock);
      holder.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
      let previous = findAll(":scope > :not(.card)", holder).at(-1);
      for (const [index, card] of elements[number].entries()) {
        const name = pile.cards[index];
        const turns = (card.dataset.card ?? null) !== name;
        const [old, seat] = [this.#seats.get(card), { ...cards[index], pile: pile.id, index }];
        seats.set(card, seat);
        if (previous?.nextElementSibling !== card) previous?.after(card);
        previous = card;
        dressCard(card, pile, index);
        card.classList.toggle("lifts", Boolean(name && table.cards[name]?.lifts));
        card.style.left = `${seat.x - box.x}px`;
        card.style.top = `${seat.y - box.y}px`;
        if (card.classList.contains("held")) continue;

        const dropped = card.style.translate !== "";
        card.style.translate = "";
        card.style.zIndex = `${index + 1}`;
        const was = seen.get(card);
        if (!old || !was) continue;
        const delay = delayOf?.(name ?? "") ?? 0;
        if (dropped || old.x !== seat.x || old.y !== seat.y) {
          still(card);
          const x = was.x + (was.width - layout.card) / 2 - origin.x - seat.x;
          const y = was.y - origin.y - seat.y;
          const flies = dropped || old.pile !== seat.pile;
          if (delayOf) glide(card, { x, y }, { delay, layer: old.index + 1, flies });
        }
        if (turns && delayOf) flip(card, delay);
      }
    }
    for (const card of this.#seats.keys()) if (!seats.has(card)) card.remove();
    this.#seats = seats;
    this.table = table;
    this.layout = layout;
    this.dispatchEvent(new CustomEvent("drawn", { detail: focused }));
  }

  /**
   * Give each card of the new piles an element: its own if it was face up, else the one that
   * lay in its seat and has turned, else one that has left a pile, such as a drawn card.
   * @param {Pile[]} piles
   */
  #match(piles) {
    const spare = new Set([...this.#seats.keys()].reverse());
    /** @param {(card: HTMLElement) => boolean} wanted */
    const take = (wanted) => {
      const card = [...spare].find(wanted);
      if (card) spare.delete(card);
      return card;
    };
    return piles
      .map(({ cards }) => cards.map((name) => take((card) => card.dataset.card === name)))
      .map((cards, number) =>
        cards.map((found, index) => {
          /** @param {Seat | undefined} seat */
          const isHere = (seat) => seat?.pile === piles[number].id && seat.index === index;
          return found ?? take((card) => isHere(this.#seats.get(card)));
        }),
      )
      .map((cards) => cards.map((found) => found ?? take(() => true) ?? makeCard()));
  }
}
