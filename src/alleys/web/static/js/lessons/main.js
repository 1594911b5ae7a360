// The lessons' page, put together. It saves no games and files no results.

import { sitDown } from "../table/sitting.js";
import { Course } from "./course.js";
import { Teacher } from "./teacher.js";

const { play, hand, actions, shortcuts } = sitDown(() => false);
const course = new Course(play, document.body.dataset.game ?? "");
const teacher = new Teacher(hand, course);

actions.restart = () => play.restart();
actions.show = () => teacher.showMe();
Object.assign(shortcuts, { h: actions.show, e: () => teacher.finish() });

course.followAddress();
