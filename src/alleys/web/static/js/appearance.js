// Runs before the first paint, so that a chosen theme never flashes the other one.
{
  /** @param {{theme?: string, fourColours?: boolean, timer?: boolean}} settings */
  const apply = (settings) => {
    const root = document.documentElement;
    root.dataset.theme = settings.theme ?? "auto";
    root.toggleAttribute("data-four-colours", settings.fourColours === true);
    root.toggleAttribute("data-no-timer", settings.timer === false);
  };
  addEventListener("settings", (event) => apply(/** @type {CustomEvent} */ (event).detail));
  try {
    apply(JSON.parse(localStorage.getItem("alleys.settings") ?? "{}"));
  } catch {
    apply({});
  }
}
