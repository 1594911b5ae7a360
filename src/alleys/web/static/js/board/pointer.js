// Taps and drags, by mouse, finger or pen alike.

import { DOUBLE_TAP_MS } from "../ui/input.js";
import { lightRank } from "./finding.js";
import { CARD_HEIGHT } from "./layout.js";
import { still } from "./motion.js";

const WOBBLE_PX = 12;
/** Cards are played off the waste one after another, in one spot, so a double tap there is quicker. */
const WASTE_DOUBLE_TAP_MS = 250;
const HELD_LAYER = 200;
const HOLD_MS = 500;
/** A pile that is overlapped less than this much of the most overlapped one is only brushed. */
const BRUSHED = 0.3;
/** A card that still covers this much of its own pile was put back, not moved. */
const PUT_BACK = 0.8;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} start
 * @property {number} time
 * @property {Spot | null} spot
 * @property {HTMLElement[] | null} run the cards in hand, once it is a drag
 */

/** @param {import("./hand.js").Hand} hand */
export function listenToPointer(hand) {
  const { board } = hand;
  const { root } = board;
  /** @type {Press | null} */
  let press = null;
  let lastTap = { x: 0, y: 0, time: -Infinity };

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    if (press) release([]);
    if (hand.table && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const spot = board.spotUnder(event);
    press = {
      pointer: event.pointerId,
      start: { x: event.x, y: event.y },
      time: event.timeStamp,
      spot,
      run: null,
    };
    const held = press;
    setTimeout(() => press === held && !held.run && lightRank(board, spot?.card), HOLD_MS);
  });

  addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId || !press.spot?.card) return;
    if (!press.run) {
      if (distance(event, press.start) <= WOBBLE_PX) return;
      press.run = hand.lift(press.spot.card) ? board.run(press.spot.card) : [];
      board.mark("bared", [/** @type {HTMLElement} */ (press.run[0]?.previousElementSibling)]);
      board.mark("held", press.run);
      for (const [index, card] of press.run.entries()) still(card, HELD_LAYER + index);
    }
    carry(press, event);
  });

  addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (press.run) {
      const where = carry(press, event);
      return release(where ? pilesUnder(board, press.run[0], where) : []);
    }
    const { spot, time } = press;
    press = null;
    if (spot?.card && event.timeStamp - time >= HOLD_MS) return lightRank(board, spot.card);
    const reach = event.pointerType === "mouse" ? 9 : 16;
    const soon = spot?.pile === "waste" ? WASTE_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    const again = event.timeStamp - lastTap.time < soon && distance(event, lastTap) < reach;
    lastTap = { x: event.x, y: event.y, time: again ? -Infinity : event.timeStamp };
    hand.tap(spot, { again });
  });

  addEventListener("pointercancel", (event) => press?.pointer === event.pointerId && release([]));
  // A card that has the focus must be given it again after each move, which costs a whole layout.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader clicks without a pointer.
  root.addEventListener(
    "click",
    (event) => event.detail === 0 && hand.tap(board.spotOf(event.target)),
  );
  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());

  /**
   * Keep the grab point under the pointer.
   * @param {Press} press
   * @param {Point} pointer
   */
  function carry({ run, start }, { x, y }) {
    return board.carry(run ?? [], { x: x - start.x, y: y - start.y });
  }

  /** @param {string[]} piles */
  function release(piles) {
    const { run, spot } = /** @type {Press} */ (press);
    press = null;
    if (!run?.length || !spot?.card) return;
    for (const name of ["held", "bared"]) board.mark(name, []);
    hand.drop(spot.card, piles);
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * The other piles that a card may be meant for, the most overlapped first.
 * @param {import("./board.js").Board} board
 * @param {HTMLElement} card
 * @param {Point} where
 */
function pilesUnder(board, card, { x, y }) {
  const width = board.layout?.card ?? 1;
  const box = { width, height: width * CARD_HEIGHT };
  const own = board.spotOf(card)?.pile;
  const overlaps = Object.entries(board.layout?.piles ?? {}).map(([pile, { zone }]) => {
    const across = Math.min(x + box.width, zone.x + zone.width) - Math.max(x, zone.x);
    const down = Math.min(y + box.height, zone.y + zone.height) - Math.max(y, zone.y);
    return { pile, share: (Math.max(0, across) * Math.max(0, down)) / (box.width * box.height) };
  });
  if (overlaps.some(({ pile, share }) => pile === own && share > PUT_BACK)) return [];
  const others = overlaps.filter(({ pile }) => pile !== own).sort((a, b) => b.share - a.share);
  return others.filter(({ share }) => share > others[0].share * BRUSHED).map(({ pile }) => pile);
}
