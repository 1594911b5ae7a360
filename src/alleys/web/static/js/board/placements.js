// Which element shows which card, and where.

import { makeCard } from "./pieces.js";

/**
 * A card that is `unseen`, deep in the stock or the waste, is neither drawn nor animated.
 * `look` is the same for as long as the element need not be touched.
 * @typedef {Point & {pile: string, index: number, name: string | null, covered: boolean, unseen: boolean, look: string}} Placement
 */

/**
 * Give each card of the new piles an element: its own if it was face up, else the one that
 * lay in its place and has turned, else one that has left a pile, such as a drawn card.
 * @param {Table} table
 * @param {import("./layout.js").Layout} layout
 * @param {Map<HTMLElement, Placement>} before
 * @returns {Map<HTMLElement, Placement>} in the order of the piles and their cards
 */
export function placeCards({ piles, cards: options }, layout, before) {
  const wanted = piles.flatMap(({ id, cards, kind }) =>
    cards.map((name, index) => {
      const { x, y, covered } = layout.piles[id].cards[index];
      const depth = kind === "column" ? 0 : Math.min(4, cards.length - 1 - index);
      const unseen = depth === 4 && (kind === "stock" || kind === "waste");
      const look = `${name} ${id} ${index} ${x} ${y} ${depth} ${covered} ${options[name ?? ""]?.lifts}`;
      return { x, y, pile: id, index, name, covered, unseen, look };
    }),
  );
  const spare = new Map(before);
  /** @type {(HTMLElement | undefined)[]} */
  const found = [];
  /** @type {((at: Placement) => string | null)[]} */
  const keys = [({ name }) => name, ({ pile, index }) => `${pile} ${index}`];
  for (const keyOf of keys) {
    const byKey = new Map([...spare].map(([card, at]) => [keyOf(at), card]));
    byKey.delete(null);
    for (const [number, at] of wanted.entries()) {
      found[number] ??= byKey.get(keyOf(at));
      spare.delete(/** @type {HTMLElement} */ (found[number]));
    }
  }
  const rest = [...spare.keys()];
  return new Map(wanted.map((at, number) => [found[number] ?? rest.pop() ?? makeCard(), at]));
}
