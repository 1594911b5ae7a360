"""The timer and the settings."""

from playwright.sync_api import expect

from tests.browser.lines import BLIND

# A headless tab is never hidden, so the page is told that it is.
SET_HIDDEN = """(hidden) => {
  const fixed = (value) => ({ value, configurable: true });
  const visibilityState = fixed(hidden ? "hidden" : "visible");
  Object.defineProperties(document, { hidden: fixed(hidden), visibilityState });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_timer_starts_with_a_move_pauses_when_hidden_and_outlasts_a_reload(desktop):
    clock, time = desktop.page.clock, desktop.page.locator("#time")
    desktop.stop_the_clock()
    desktop.open(BLIND, 1)
    clock.run_for(5_000)
    desktop.play("draw")
    clock.run_for(3_500)
    expect(time).to_have_text("0:03")
    desktop.page.evaluate(SET_HIDDEN, True)
    clock.run_for(20_000)
    desktop.page.evaluate(SET_HIDDEN, False)
    clock.run_for(2_000)
    expect(time).to_have_text("0:05")
    desktop.reload()
    expect(time).to_have_text("0:05")
    desktop.use("Restart")
    clock.run_for(5_000)
    expect(time).to_have_text("0:10")


def test_settings_take_effect_and_hold_for_the_next_visit(desktop):
    def colours(count):
        return f"""() => new Set(["AD", "QC", "KH", "2S"].map((card) => {{
          const art = document.querySelector(`[data-card="${{card}}"] canvas`);
          const middleOfPip = [art.width * 0.415, art.width * 0.16, 1, 1];
          return art.width && art.getContext("2d").getImageData(...middleOfPip).data.join();
        }})).size === {count}"""

    desktop.open(BLIND, 1)
    desktop.wait_until(colours(2))
    with desktop.menu() as menu:
        menu.get_by_label("Four-colour pack").check()
        menu.get_by_label("Send safe cards home").check()
        menu.get_by_label("Show the timer").uncheck()
        menu.get_by_label("Theme").select_option("Dark")
    for arrive in [desktop.wait, desktop.reload]:
        arrive()
        desktop.wait_until(colours(4))
        expect(desktop.page.locator("#time")).to_be_hidden()
        expect(desktop.page.locator("html")).to_have_css("color-scheme", "dark")
    with desktop.menu() as menu:
        expect(menu.get_by_label("Send safe cards home")).to_be_checked()
        expect(menu.get_by_label("Theme")).to_have_value("dark")
