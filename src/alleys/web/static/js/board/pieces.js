// The elements of a card and of a pile, and what they tell assistive technology.

import { cardName } from "../rules/cards.js";
import { find, html, set, svg } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { PACK_URL, paint } from "./art.js";
import { faceOf } from "./motion.js";

const STOCK_ICONS = {
  redeal: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 8.5M19.5 4v4.5H15",
  exhausted: "m7 7 10 10M17 7 7 17",
};

export function makeCard() {
  const art = html("canvas", { width: 0, height: 0 });
  return html("div", { class: "card" }, html("div", { class: "face", "aria-hidden": "true" }, art));
}

/**
 * @param {HTMLElement} card
 * @param {Pile} pile
 * @param {{index: number, unseen: boolean}} placement
 */
export function dressCard(card, pile, { index, unseen }) {
  const name = pile.cards[index];
  const covering = pile.cards.length - 1 - index;
  const spread = pile.kind === "column" || pile.kind === "reserve";
  const reachable = name !== null && (spread || covering === 0);
  const visible = name !== null && (spread || covering < (pile.fan ?? 1));
  set(card, {
    "data-card": name,
    role: reachable ? "button" : visible ? "img" : null,
    tabindex: reachable ? -1 : null,
    "aria-label": visible ? cardName(name) : null,
    "aria-hidden": visible ? null : "true",
  });
  card.classList.toggle("buried", !spread && index > 0 && covering >= (pile.fan ?? 1));
  set(faceOf(card), { class: name ? `face suit-${name[1]}` : "face" });
  paint(
    /** @type {HTMLCanvasElement} */ (faceOf(card).firstChild),
    unseen ? null : (name ?? "back"),
  );
}

/** @param {Pile} pile */
export function makePile({ id, kind }) {
  const place = html("div", { class: "place", role: "button", tabindex: -1 });
  const element = html("div", { class: `pile ${kind}`, role: "group", "data-pile": id }, place);
  if (kind === "foundation") {
    const suit = svg("use", { href: `${PACK_URL}#suit-${id[1]}` });
    place.append(svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, suit));
  }
  if (kind === "stock") {
    const icon = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
    place.append(svg("svg", icon, svg("path")));
    element.append(html("span", { class: "count" }), html("span", { class: "caption" }));
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Pile} pile
 * @param {Table["stock"]} stock
 */
export function dressPile(element, pile, stock) {
  const size = pile.cards.length;
  const down = pile.cards.filter((card) => !card).length;
  const place = find(".place", element);
  if (pile.kind === "stock" && stock) {
    set(element, { "aria-label": pile.name });
    set(place, { "aria-label": `Stock, ${counted(size, "card")}. ${stock.caption}` });
    set(find("path", place), { d: STOCK_ICONS[stock.move ? "redeal" : "exhausted"] });
    element.classList.toggle("exhausted", !stock.move && !size);
    Object.assign(find(".count", element), { textContent: size, hidden: !size });
    find(".caption", element).textContent = stock.caption;
    return;
  }
  const contents = counted(size, "card") + (down ? `, ${down} face down` : "");
  set(element, { "aria-label": `${pile.name}, ${contents}` });
  set(place, {
    "aria-label": `${pile.name}, empty`,
    "aria-hidden": size ? "true" : null,
    tabindex: size ? null : -1,
  });
}
