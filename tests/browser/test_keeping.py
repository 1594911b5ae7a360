"""Nothing is lost, whatever happens to the page or the server."""

from playwright.sync_api import expect

from tests.browser.lines import BLIND, STREETS, WINS, piles_after, position_after


def test_reload_and_a_later_visit_keep_the_game_with_its_redo(desktop):
    desktop.open(BLIND, 1)
    desktop.play("AD-F draw QC-3")
    desktop.use("Undo")
    desktop.reload()
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F draw")
    desktop.open(BLIND)
    desktop.use("Redo")
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F draw QC-3")


def test_rotation_keeps_the_game_playable(phone):
    phone.open(BLIND, 1, "AD-F")
    size = phone.page.viewport_size
    before = phone.at("2").get_attribute("style")
    phone.page.set_viewport_size({"width": size["height"], "height": size["width"]})
    expect(phone.at("2")).not_to_have_attribute("style", before)
    phone.play("QC-3")
    assert phone.piles() == piles_after(BLIND, 1, "AD-F QC-3")


def test_back_returns_to_the_game_from_another_page_and_from_a_new_deal(desktop):
    desktop.open(BLIND, 1)
    desktop.play("AD-F")
    desktop.page.get_by_role("link", name="All games").click()
    desktop.page.wait_for_url(f"{desktop.url}/")
    desktop.page.go_back()
    desktop.wait()
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F")
    desktop.use("New deal")
    desktop.play("draw draw")
    new_deal = desktop.piles()
    desktop.page.go_back()
    expect(desktop.table).to_have_attribute("data-moves", "1")
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F")
    desktop.page.go_forward()
    expect(desktop.table).to_have_attribute("data-moves", "2")
    assert desktop.piles() == new_deal


def test_a_new_deal_can_be_taken_back_until_a_move_is_made(desktop):
    way_back = desktop.offers.get_by_text("Back to the last game")
    desktop.begin(STREETS, 17, "AD-F").use("New deal")
    desktop.tap(desktop.piles()["1"][0])
    expect(desktop.message).to_contain_text("is covered")
    expect(way_back).to_be_visible()
    desktop.connection.find_the_coach_busy("hint", times=4)
    desktop.use("Hint")
    expect(desktop.offers).to_contain_text(["Ask again", "Back to the last game"])
    desktop.accept("Back to the last game")
    assert desktop.open(STREETS).piles() == piles_after(STREETS, 17, "AD-F")
    desktop.use("New deal")
    expect(way_back).to_be_visible()
    desktop.play(position_after(STREETS, desktop.saved_games()[0]["deal"]).legal_moves()[:1])
    desktop.press("u")
    expect(way_back).to_have_count(0)


def test_a_win_counts_exactly_once(desktop):
    line, tally = WINS[STREETS], desktop.page.locator("#won-tally")
    desktop.open(*line.upto(-1))
    desktop.play(line.moves[-1:])
    expect(tally).to_contain_text("1 win ")
    desktop.reload()
    expect(tally).to_contain_text("1 win ")
    desktop.use("Undo")
    desktop.play(line.moves[-1:])
    expect(tally).to_contain_text("1 win ")
    # Neither looking at a finished game nor playing its last card again wins anything.
    desktop.open(*line)
    desktop.reload()
    desktop.open(*line.upto(-1))
    desktop.play(line.moves[-1:])
    expect(tally).to_contain_text("1 win ")


def test_a_link_does_not_throw_away_the_game_in_progress(desktop):
    desktop.open(BLIND, 1)
    desktop.play("AD-F")
    for deal, moves in [(2, ""), (1, "draw draw")]:
        desktop.open(BLIND, deal, moves)
        assert desktop.piles() == piles_after(BLIND, deal, moves)
        expect(desktop.message).to_have_text("Your unfinished game is kept: Deal 1.")
        desktop.accept("Resume it")
        assert desktop.piles() == piles_after(BLIND, 1, "AD-F")
    desktop.begin(BLIND, 2, "draw")
    with desktop.menu("Unfinished games") as menu:
        expect(menu.locator("#unfinished button")).to_have_text(["Deal 1, 1 move"])
        menu.get_by_role("button", name="Deal 1, 1 move").click()
        expect(menu).to_be_hidden()
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F")


def test_two_tabs_show_one_game(desktop, new_player):
    desktop.open(BLIND, 1, "AD-F")
    other = new_player(beside=desktop).open(BLIND)
    other.play("draw")
    expect(desktop.at("9D")).to_be_visible()
    desktop.play("QC-3")
    expect(other.table).to_have_attribute("data-moves", "3")


def test_a_damaged_game_is_set_aside_unchanged(desktop):
    desktop.open(BLIND, 1, "AD-F")
    desktop.visit("/")
    damaged = desktop.page.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.startsWith("alleys.game."));
      return (localStorage[key] = localStorage[key].replace("AD-F", "KS-F"));
    }""")
    desktop.open(BLIND)
    expect(desktop.message).to_contain_text("set aside")
    assert damaged in desktop.page.evaluate("Object.values(localStorage)")
    desktop.play("draw")


def test_play_goes_on_when_storage_is_full(desktop):
    desktop.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    desktop.open(BLIND, 1)
    desktop.play("AD-F")
    expect(desktop.message).to_contain_text("your games are not saved")
