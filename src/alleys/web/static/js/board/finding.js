// Marks that help to find a card among those in plain sight.

import { cardOf, rankOf, SUITS } from "../rules/cards.js";

/**
 * Keep the card that each foundation needs next marked, while that is wanted.
 * @param {import("./board.js").Board} board
 * @param {() => boolean} isWanted
 */
export function markDueCards(board, isWanted) {
  board.addEventListener("drawn", () => {
    const homes = isWanted()
      ? (board.table?.piles ?? []).filter(({ kind }) => kind === "foundation")
      : [];
    const due = homes.map(({ id, cards }) => cardOf(cards.length + 1, SUITS.indexOf(id[1])));
    board.mark(
      "due",
      due.map((card) => (card && board.card(card)) || undefined),
    );
  });
}

/**
 * Light the face-up cards of one card's rank.
 * @param {import("./board.js").Board} board
 * @param {string} [card] none, to put the lights out
 */
export function lightRank(board, card) {
  const alike = card ? [...SUITS].map((_, suit) => board.card(cardOf(rankOf(card), suit))) : [];
  board.mark("alike", alike);
}
