// The page for another page's frame, put together: a bare table, or the lessons and a deal.
// It is a guest, so it fetches nothing ahead and installs nothing.

import { setUpHints } from "../coach/hints.js";
import { wayBack } from "../coach/way-back.js";
import { shareInputWithHost, tellHost } from "../embed/host.js";
import { Practice } from "../embed/practice.js";
import { play } from "../exercises/classroom.js";
import { Course } from "../exercises/course.js";
import { undone } from "../exercises/syllabus.js";
import { Teacher } from "../exercises/teacher.js";
import { setUpControls } from "../game/controls.js";
import { finish } from "../game/ending.js";
import { _ } from "../language/messages.js";
import { lessonsOf } from "../lessons/lessons.js";
import { reviewLink } from "../store/links.js";
import { find, set } from "../ui/dom.js";
import { keepTextFitting } from "../ui/fitting.js";
import { guardDoubleTaps, showFocusOnlyToKeys } from "../ui/input.js";
import { say } from "../ui/messages.js";

/** Not a dialog, which would add to the host's Back history. */
// Translators: the letters U, R and H stay as they are.
const KEYS = _(
  "Arrows choose a card. Enter plays it, and Space lights where it can go. U is undo, R is redo, and H is a hint.",
);

const hasLessons = new URLSearchParams(location.search).has("lessons");

/** @param {"lesson" | "deal"} mode */
function arrangeFor(mode) {
  const isLesson = mode === "lesson";
  document.body.dataset.mode = mode;
  document.body.classList.toggle("classroom", isLesson);
  find("#lectern").className = isLesson ? "stacked side-panel lectern" : "centred messages";
  set(find("#shuffled"), { "aria-current": isLesson ? null : "step" });
}

const lessons = lessonsOf(play.game, () => arrangeFor("lesson"));
const { exercises } = lessons;
const first = (name = "") => exercises[Number(name) - 1] ?? undone(lessons) ?? exercises[0];
const course = new Course(play, [lessons], first);
const teacher = new Teacher(course, () => {
  const next = exercises[course.number];
  if (next) return [{ label: _("Next lesson"), act: () => course.open(next), primary: true }];
  return [{ label: _("Play a whole deal"), action: "shuffled", primary: true }];
});
const practice = new Practice(play, () => arrangeFor("deal"));
const takeHint = setUpHints(play, teacher.hand, wayBack(play));

const hint = () => (course.isOnTable ? teacher.showMe() : takeHint());
const actions = {
  hint,
  show: hint,
  finish: () => (course.isOnTable ? teacher.finish() : finish(play)),
  restart: () => (practice.isOnTable ? practice.restart() : play.restart()),
  deal: () => practice.newDeal(),
  shuffled: () => practice.resume(),
  review: () => open(reviewLink(play.attempt, play.moves), "_blank", "noopener"),
  keys: () => say(KEYS),
};
setUpControls(play, teacher.hand, actions, { h: "hint", e: "finish" });

tellHost(play, () => {
  if (course.isOnTable) {
    const isDone = course.task.judge(play.moves).standing === "done";
    return isDone ? { type: "lesson", number: course.number } : null;
  }
  return play.attempt.state === "won" ? { type: "won", moves: play.moves.length } : null;
});
shareInputWithHost();
keepTextFitting();
guardDoubleTaps();
showFocusOnlyToKeys();

function followAddress() {
  if (hasLessons && !history.state?.attempt) course.followAddress();
  else practice.followAddress();
}
find(".steps").hidden = !hasLessons;
addEventListener("popstate", followAddress);
followAddress();
