// The heading: which deal is on the table, after how many moves and how long.

import { find, setText } from "../ui/dom.js";
import { clockFace, dealName } from "../ui/words.js";

/** @param {import("./play.js").Play} play */
export function showHeading(play) {
  const [deal, moves, time] = ["#deal", "#moves", "#time"].map((id) => find(id));
  const showTime = () => setText(time, clockFace(play.clock.seconds));
  setInterval(showTime, 250);
  play.onShow(({ start, count }) => {
    setText(deal, dealName(start));
    setText(moves, `${count}`);
    showTime();
  });
}
