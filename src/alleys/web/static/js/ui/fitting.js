// Words at the table have places of fixed size, so that they never move a card.
// On a small screen, long ones are set smaller rather than cut off.

import { findAll } from "./dom.js";

const SMALLEST_PX = 11;

/** Watch the elements that have `data-fits`. */
export function keepTextFitting() {
  const places = findAll("[data-fits]");
  const fitAll = () => places.forEach(fit);
  addEventListener("resize", fitAll);
  addEventListener("settings", () => requestAnimationFrame(fitAll));
  for (const place of places) {
    const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
    new MutationObserver(() => requestAnimationFrame(() => fit(place))).observe(place, changes);
  }
}

/** @param {HTMLElement} place */
function fit(place) {
  place.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(place).fontSize);
  while (place.scrollHeight > place.clientHeight + 1 && size > SMALLEST_PX) {
    size -= 0.5;
    place.style.fontSize = `${size}px`;
  }
}
