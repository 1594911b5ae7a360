// The table's page, put together.

import { setUpCoach } from "../coach/coach.js";
import { closeDialogs } from "../dom.js";
import { fileWaitingGames } from "../store/history.js";
import { settings } from "../store/settings.js";
import { amend, movesOf, shelve } from "../store/shelf.js";
import { keepTime } from "./clock.js";
import { Dealer } from "./dealer.js";
import { watchForEnding } from "./ending.js";
import { showHeading } from "./heading.js";
import { gameLink } from "./links.js";
import { setUpMenu } from "./menu.js";
import { showStorageTrouble } from "./notices.js";
import { sitDown } from "./sitting.js";

const sitting = sitDown(() => settings.safeCardsHome);
const { play, actions, shortcuts } = sitting;
const dealer = new Dealer(play, document.body.dataset.game ?? "");
const tick = keepTime(play);

actions.deal = () => dealer.newDeal();
actions.daily = () => {
  closeDialogs();
  dealer.dailyDeal();
};
actions.restart = () => dealer.restart();
actions.menu = setUpMenu(dealer);
watchForEnding(play, actions);
setUpCoach(sitting, dealer);
Object.assign(shortcuts, { n: actions.deal, m: actions.menu, e: actions.finish });

for (const event of ["opened", "changed"]) {
  play.on(event, () => showHeading(play.saved, movesOf(play.saved).length));
}
play.on("played", () => {
  tick();
  shelve(Object.assign(play.saved, { touched: Date.now(), ended: false }));
});

function saveTime() {
  tick();
  if (play.isOpen && !play.saved.ended) amend(play.saved, { seconds: play.saved.seconds });
}

document.addEventListener("visibilitychange", () => document.hidden && saveTime());
addEventListener("pagehide", saveTime);
document.addEventListener("feedback", (event) => {
  if (play.isOpen) /** @type {CustomEvent} */ (event).detail.link = gameLink(play.saved);
});

showStorageTrouble();
dealer.followAddress();
fileWaitingGames();
