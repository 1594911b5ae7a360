// The table's page, put together.

import { find } from "../dom.js";
import { storage } from "../store/local.js";
import { settings } from "../store/settings.js";
import { movesOf, shelve, shelveTime } from "../store/shelf.js";
import { keepTime } from "./clock.js";
import { Dealer } from "./dealer.js";
import { watchForEnding } from "./ending.js";
import { setUpMenu } from "./menu.js";
import { sitDown } from "./sitting.js";
import { state } from "./voice.js";

const { play, actions, shortcuts } = sitDown(() => settings.safeCardsHome);
const dealer = new Dealer(play, document.body.dataset.game ?? "");
const tick = keepTime(play);

actions.deal = () => dealer.newDeal();
actions.restart = () => dealer.restart();
actions.menu = setUpMenu(dealer);
watchForEnding(play, actions);
Object.assign(shortcuts, { n: actions.deal, m: actions.menu, e: actions.finish });

function showScore() {
  find("#deal").textContent = `Deal ${play.saved.deal}`;
  find("#moves").textContent = `${movesOf(play.saved).length}`;
}

play.on("opened", showScore);
play.on("changed", showScore);
play.on("played", () => {
  shelve(Object.assign(play.saved, { touched: Date.now(), ended: false }));
});

function saveTime() {
  tick();
  if (play.isOpen && !play.saved.ended) shelveTime(play.saved);
}

document.addEventListener("visibilitychange", () => document.hidden && saveTime());
addEventListener("pagehide", saveTime);
storage.addEventListener("trouble", () => {
  state("storage", "This browser's storage is full or switched off, so your games are not saved.");
});

dealer.followAddress();
