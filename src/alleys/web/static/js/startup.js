// Runs before the first paint, so that a chosen theme never flashes the other one.
// It keeps to old syntax, as it must also tell an old browser why the page will not start.
{
  const root = document.documentElement;

  /** @param {{theme?: string, fourColours?: boolean, timer?: boolean}} settings */
  const apply = (settings) => {
    root.dataset.theme = settings.theme || "auto";
    root.classList.toggle("four-colours", settings.fourColours === true);
    root.classList.toggle("no-timer", settings.timer === false);
  };
  addEventListener("settings", (event) => apply(/** @type {CustomEvent} */ (event).detail));
  try {
    apply(JSON.parse(localStorage.getItem("alleys.settings") || "{}"));
  } catch (_) {
    apply({});
  }

  const isRecent =
    "toReversed" in Array.prototype &&
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  let fault = isRecent
    ? ""
    : "This browser is too old to play Alleys. It takes Safari 16.5, Chrome 111, Firefox 115 or later.";
  addEventListener(
    "error",
    (event) => {
      if (fault || !(event.target instanceof HTMLScriptElement)) return;
      fault = "This page did not arrive whole. Reload it when you have a connection.";
    },
    true,
  );
  addEventListener("load", () => {
    if (!fault) return;
    const alarm = document.body.appendChild(document.createElement("p"));
    alarm.className = "alarm";
    alarm.setAttribute("role", "alert");
    alarm.textContent = fault;
  });
}
