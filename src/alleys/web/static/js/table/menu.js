// The menu: kinds of deal, deal by number, unfinished games, links and settings.

import { button, closeDialogs, copyOnClick, find, findAll, openDialog } from "../dom.js";
import { Refusal } from "../server.js";
import { changeSettings, settings } from "../store/settings.js";
import { movesOf } from "../store/shelf.js";
import { counted, dealName } from "../words.js";
import { dealLink, gameLink } from "./links.js";

/** @param {string} selector */
const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/**
 * @param {import("./dealer.js").Dealer} dealer
 * @returns {() => void} opens the menu
 */
export function setUpMenu(dealer) {
  findAll("[data-copies]").forEach(copyOnClick);

  const levels = findAll("[data-level]");
  for (const choice of levels) {
    choice.addEventListener("click", () => {
      changeSettings({ level: /** @type {Level} */ (choice.dataset.level) });
      closeDialogs();
      dealer.newDeal();
    });
  }

  find("#by-number").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await dealer.dealNumber(field("#number").value.replace(/^[#\s0]+(?=\d)|[,\s]/g, ""));
      closeDialogs();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      find("#number-fault").textContent = error.message;
    }
  });

  find("#settings").addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    changeSettings({ [name]: type === "checkbox" ? checked : value });
  });

  return () => {
    if (!dealer.play.isOpen) return;
    field("#deal-link").value = dealLink(dealer.play.saved);
    field("#game-link").value = gameLink(dealer.play.saved);
    find("#number-fault").textContent = "";
    for (const choice of levels) choice.ariaPressed = `${choice.dataset.level === settings.level}`;
    for (const [name, value] of Object.entries(settings)) {
      for (const input of findAll(`#settings [name="${CSS.escape(name)}"]`)) {
        Object.assign(input, typeof value === "boolean" ? { checked: value } : { value });
      }
    }
    const others = dealer.unfinished.map((saved) => {
      const act = () => dealer.resume(saved).then(closeDialogs);
      return button({
        label: `${dealName(saved)}, ${counted(movesOf(saved).length, "move")}`,
        act,
      });
    });
    find("#unfinished").hidden = !others.length;
    find("#unfinished .buttons").replaceChildren(...others);
    openDialog("menu");
  };
}
