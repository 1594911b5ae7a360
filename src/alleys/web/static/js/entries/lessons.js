// The lessons' page, put together. It saves no games and files no results.

import { Board } from "../board/board.js";
import { after } from "../game/attempt.js";
import { handFor, setUpControls } from "../game/controls.js";
import { Play } from "../game/play.js";
import { Course } from "../lessons/course.js";
import { Teacher } from "../lessons/teacher.js";
import { settings } from "../store/settings.js";
import { find, pageData } from "../ui/dom.js";
import { gameCalled } from "../ui/games.js";
import { setUpSite } from "./site.js";

const game = gameCalled(document.body.dataset.game);
const play = new Play(new Board(find("#table"), settings), game, after);
const hand = handFor(play, { mayMove: () => !teacher.isDone });
const course = new Course(play, pageData("lessons"));
const teacher = new Teacher(hand, course);

const actions = {
  restart: () => play.restart(),
  show: () => teacher.showMe(),
  finish: () => teacher.finish(),
};
setUpControls(play, hand, actions, { h: "show", e: "finish" });

course.followAddress();
setUpSite({ games: [game.id] });
