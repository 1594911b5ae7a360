// How cards travel. Only a card's face moves, so no animation ever holds up the game.

import { findAll } from "../ui/dom.js";

const GLIDE_MS = 220;
const HOP_MS = 150;
const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * What moves each card. Asking the browser instead would have it work out every style.
 * @type {WeakMap<HTMLElement, {animations: Animation[], glide?: {from: Point, way: Animation}}>}
 */
const motions = new WeakMap();

/** @param {HTMLElement} card */
export function faceOf(card) {
  return /** @type {HTMLElement} */ (card.firstElementChild);
}

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} part the card or its face
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions | number} timing
 */
function animate(card, part, frames, timing) {
  const animation = part.animate(frames, timing);
  const motion = motions.get(card) ?? { animations: [] };
  motions.set(card, motion);
  motion.animations.push(animation);
  return { animation, motion };
}

/** @param {HTMLElement} card */
export function still(card) {
  for (const animation of motions.get(card)?.animations ?? []) animation.cancel();
  motions.delete(card);
}

/**
 * How far a gliding card's face still is from the card.
 * @param {HTMLElement} card
 * @returns {Point}
 */
export function lag(card) {
  const { from = { x: 0, y: 0 }, way } = motions.get(card)?.glide ?? {};
  const left = 1 - (way?.effect?.getComputedTiming().progress ?? 1);
  return { x: from.x * left, y: from.y * left };
}

/**
 * @param {HTMLElement} card
 * @param {Point} from where it was seen, relative to where it now lies
 * @param {{delay: number, layer: number, flies: boolean}} how
 *   `layer` is its old depth, kept until it sets off; a card that `flies` passes over the rest
 */
export function glide(card, from, { delay, layer, flies }) {
  if (calm.matches) return;
  const translate = [`${from.x}px ${from.y}px`, "0 0"];
  const { animation, motion } = animate(
    card,
    faceOf(card),
    { translate },
    { duration: GLIDE_MS, delay, easing: EASE, fill: "backwards" },
  );
  motion.glide = { from, way: animation };
  if (!flies) return;
  const aloft = 100 + Number(card.style.zIndex);
  const duration = delay + GLIDE_MS;
  const layers = [
    { zIndex: layer, easing: "step-end" },
    { zIndex: aloft, offset: delay / duration },
    { zIndex: aloft },
  ];
  animate(card, card, layers, duration);
}

/**
 * A card of a run makes each of its moves in its turn.
 * @param {HTMLElement} card
 * @param {Point & {index: number}} from `index` is its depth in a pile
 * @param {(Point & {index: number, step: number})[]} stops `step` is that move's place in the turn
 * @param {Point} end
 */
export function travel(card, from, stops, end) {
  if (calm.matches) return;
  const steps = stops[stops.length - 1].step + 1;
  const at = (/** @type {Point} */ { x, y }) => `${x - end.x}px ${y - end.y}px`;
  /** @type {Keyframe[][]} */
  const [path, layers] = [
    [{ translate: at(from) }],
    [{ zIndex: from.index + 1, easing: "step-end" }],
  ];
  for (const [leg, stop] of stops.entries()) {
    const [leaves, lands] = [stop.step / steps, (stop.step + 1) / steps];
    path.push({ translate: at(stops[leg - 1] ?? from), offset: leaves, easing: "ease-in-out" });
    path.push({ translate: at(stop), offset: lands });
    layers.push({ zIndex: 100, offset: leaves, easing: "step-end" });
    layers.push({ zIndex: stop.index + 1, offset: lands, easing: "step-end" });
  }
  still(card);
  animate(card, faceOf(card), path, steps * HOP_MS);
  animate(card, card, layers, steps * HOP_MS);
}

/**
 * @param {HTMLElement} card
 * @param {number} delay
 */
export function flip(card, delay) {
  if (calm.matches) return;
  animate(
    card,
    faceOf(card),
    { scale: ["0.05 1.04", "1 1"] },
    { duration: 170, delay, easing: "ease-out" },
  );
}

/** @param {HTMLElement} card */
export function shake(card) {
  if (calm.matches) return;
  animate(card, faceOf(card), { translate: ["0", "-4px", "4px", "-3px", "2px", "0"] }, 280);
}

/**
 * Once the last card has landed, the pack wheels round the table and comes home.
 * @param {HTMLElement} table
 * @param {AbortSignal} signal calls it off
 */
export async function celebrate(table, signal) {
  await Promise.allSettled(table.getAnimations({ subtree: true }).map(({ finished }) => finished));
  if (calm.matches || signal.aborted) return;
  const cards = findAll(".card", table);
  signal.addEventListener("abort", () => cards.forEach(still));
  const room = table.getBoundingClientRect();
  const boxes = cards.map((card) => card.getBoundingClientRect());
  for (const [index, card] of cards.entries()) {
    const box = boxes[index];
    const wheel = Array.from({ length: 25 }, (_, step) => {
      const turn = (index / cards.length + step / 48) * 2 * Math.PI;
      const x = room.x + room.width / 2 + Math.sin(turn) * (room.width / 2 - box.height * 0.7);
      const y = room.y + room.height / 2 - Math.cos(turn) * (room.height / 2 - box.height * 0.6);
      const translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
      const boxShadow = "0 1px 4px #0007";
      return { translate, rotate: `${turn}rad`, boxShadow, offset: 0.14 + step * 0.03 };
    });
    const frames = [
      { translate: "0 0", rotate: "0rad", easing: "ease-out" },
      ...wheel,
      { translate: "0 0", rotate: "1turn" },
    ];
    animate(card, faceOf(card), frames, { duration: 4200, delay: (12 - (index % 13)) * 45 });
  }
}
