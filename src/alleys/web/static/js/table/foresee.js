// The table just after a listed move, before the server says which cards it turns up.

/**
 * The pile that a move's target stands for.
 * @param {string} card
 * @param {string} target
 */
export function pileFor(card, target) {
  return target === "F" ? `F${card[1]}` : target;
}

/**
 * @param {Table} table
 * @param {string} move
 * @returns {Table}
 */
export function foresee(table, move) {
  const piles = structuredClone(table.piles);
  /** @param {string} id */
  const cardsOf = (id) => piles.find((pile) => pile.id === id)?.cards ?? [];
  if (move === "draw") {
    for (const id of table.stock?.onto ?? []) cardsOf(id).push(...cardsOf("stock").splice(-1));
  } else if (move === "redeal") {
    cardsOf("stock").push(...cardsOf("waste").splice(0).fill(null));
  } else {
    const [card, target] = move.split("-");
    const source = /** @type {Pile} */ (piles.find((pile) => pile.cards.includes(card)));
    const run = source.cards.splice(source.cards.indexOf(card), source.kind === "column" ? 52 : 1);
    cardsOf(pileFor(card, target)).push(...run);
  }
  return { ...table, piles };
}
