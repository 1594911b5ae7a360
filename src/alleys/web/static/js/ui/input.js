// Two things that every page must know of its input: a double tap, and whether keys are in use.

export const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button, a, label, #table") : null;
}

/** The second half of a double tap never reaches what the first half put under the finger. */
export function guardDoubleTaps() {
  let last = { x: 0, y: 0, time: -Infinity, control: /** @type {Element | null} */ (null) };
  let wasThere = true;
  let isStray = false;

  /** @param {PointerEvent} event */
  function press(event) {
    const { x, y, timeStamp: time } = event;
    const control = controlOf(event);
    const isAgain =
      time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    wasThere = !isAgain || control === last.control;
    // A mouse counts its own clicks, and the count comes with the click.
    isStray = !wasThere && event.pointerType !== "mouse";
    if (isStray) event.stopPropagation();
    else last = { x, y, time, control };
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!event.detail || !(isStray || (!wasThere && event.detail > 1))) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}

/** Browsers guess, and show the focus of a player who has only ever touched the screen. */
export function showFocusOnlyToKeys() {
  const { classList } = document.documentElement;
  addEventListener("pointerdown", () => classList.toggle("pointing", true), { capture: true });
  addEventListener("keydown", () => classList.toggle("pointing", false), { capture: true });
}
