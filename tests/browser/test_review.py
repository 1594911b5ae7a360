"""The review: its timeline, the better move, the winning line and trying again."""

import json

import pytest
from playwright.sync_api import expect

from alleys import deal, solve
from tests.browser.lines import BLIND, STREETS, THROWN_AWAY, WINS, Line, piles_after
from tests.browser.statistics import Statistics, past_game
from tests.coach.games import dawdled, unlucky

VERDICTS = "winnable", "unwinnable"


def press(player, name):
    player.click(player.review.get_by_role("button", name=name))
    player.wait()


def ask_for_review(player):
    player.press("v")
    player.wait_for("#review:not([hidden], [data-outcome=asking])")
    player.wait()


def review_by_link(player, line):
    player.visit(f"/{line.game}/{line.deal}#v=1&moves={'.'.join(line.moves)}&review=1")


def move_on_show(player):
    card, pile = player.advice()
    return f"{card}-{'F' if pile.startswith('F') else pile}"


@pytest.mark.parametrize("screen", ["desktop", "phone", "landscape"])
def test_the_losing_move_is_shown_beside_the_cards_and_can_be_tried_again(new_player, screen):
    player = new_player(screen).open(*THROWN_AWAY)
    player.choose("Review this game")
    expect(player.review.get_by_role("heading")).to_have_text("Thrown away at move 5")
    expect(player.page.locator(".blamed")).to_have_attribute("data-card", "5C")
    expect(player.review.locator(".legend > span")).to_have_text(
        ["Winnable 1\N{EN DASH}4", "Lost 5\N{EN DASH}6"]
    )
    assert player.piles() == piles_after(*THROWN_AWAY.upto(4))
    assert player.advice() == (None, None)
    press(player, "Show why")
    expect(player.review).to_contain_text("The A♣ can then never be freed, as the 5♠ over it")
    assert player.piles() == piles_after(*THROWN_AWAY.upto(5))
    assert {"AC", "5S", "6S"} == {
        card.get_attribute("data-card") for card in player.page.locator(".noted").all()
    }
    press(player, "Better move")
    better = move_on_show(player)
    assert player.page.evaluate("""() => [...document.querySelectorAll(".card")].every((card) => {
      const { right, bottom } = card.getBoundingClientRect();
      return document.elementFromPoint(right - 5, bottom - 5)?.closest("#table");
    })""")
    press(player, "Try again from here")
    expect(player.review).to_be_hidden()
    [saved] = player.saved_games()
    assert (saved["undone"], saved["assisted"], saved["winnable"]) == (["9H-1", "5C-7"], True, True)
    player.play([better])
    ask_for_review(player)
    expect(player.review.get_by_role("heading")).to_have_text("It can be won")


@pytest.mark.parametrize(("screen", "by"), [("desktop", "drag"), ("phone", "tap")])
def test_a_try_at_the_better_move_is_judged_and_can_be_played_on_from(new_player, screen, by):
    player = new_player(screen).open(*THROWN_AWAY)
    ask_for_review(player)
    expect(player.review).not_to_contain_text("Working out the odds")
    player.drag("5C", "1")
    expect(player.review).to_contain_text("needs a 6")
    player.play(["5C-7"], by=by)
    expect(player.review).to_contain_text("That loses too")
    press(player, "Previous move")
    player.play(["9H-1"], by=by)
    expect(player.review).to_contain_text("keeps the win")
    assert [saved["turns"] for saved in player.saved_games()] == [THROWN_AWAY.moves]
    press(player, "Try again from here")
    assert player.piles() == piles_after(STREETS, 17, [*THROWN_AWAY.moves[:4], "9H-1"])


def test_a_try_that_only_puts_the_choice_off_is_told_so(desktop):
    moves = "AS-7 9S-6 5S-4 AS-F 2D-5 8S-6 2D-2 7D-6 2D-1 4S-4 2S-F 3D-4"
    desktop.open(STREETS, 1000248148, moves)
    ask_for_review(desktop)
    desktop.play(["2D-2"], by="drag")
    expect(desktop.review).to_contain_text("the choice is still ahead")
    press(desktop, "Why move 12 lost")
    expect(desktop.review).to_contain_text("It covers the 4♠")


def test_a_try_that_starts_the_winning_line_is_praised_though_it_could_be_moved_back(desktop):
    moves = "AC-F AS-F 4D-4 2C-F 8D-3 AH-F 7D-3 JH-6 2D-2 2S-F 3C-F QC-8"
    desktop.open(STREETS, 1000008947, moves)
    ask_for_review(desktop)
    desktop.play(["7D-8"], by="drag")
    expect(desktop.review).to_contain_text("The winning line starts the same way")
    press(desktop, "Why move 12 lost")
    press(desktop, "Better move")
    expect(desktop.review).to_contain_text("Better: 7♦ into an empty column, then ")


def test_a_try_that_could_not_be_judged_is_not_played_on_from(desktop):
    desktop.open(*THROWN_AWAY)
    ask_for_review(desktop)
    desktop.connection.find_the_coach_busy("moves", times=4)
    desktop.play(["5C-7"], by="drag")
    expect(desktop.review).to_contain_text("too busy")
    press(desktop, "Try again before move 5")
    assert desktop.piles() == piles_after(*THROWN_AWAY.upto(4))


def test_a_game_that_is_given_up_offers_its_review(phone):
    phone.begin(*THROWN_AWAY)
    phone.press("n")
    phone.wait()
    fresh = phone.piles()
    phone.accept("Review that game")
    expect(phone.review.get_by_role("heading")).to_have_text("Thrown away at move 5")
    press(phone, "Close")
    assert phone.piles() == fresh
    phone.accept("Review that game")
    expect(phone.review.get_by_role("heading")).to_have_text("Thrown away at move 5")
    press(phone, "Try again from here")
    assert phone.piles() == piles_after(*THROWN_AWAY.upto(4))


def test_a_try_can_be_made_by_keys(desktop):
    desktop.open(*THROWN_AWAY)
    ask_for_review(desktop)
    while not desktop.focus()["pile"]:
        desktop.press("Shift+Tab")
    desktop.play(["9H-1"], by="keys")
    expect(desktop.review).to_contain_text("keeps the win")
    desktop.press("ArrowLeft")
    assert desktop.piles() == piles_after(*THROWN_AWAY.upto(4))


def test_every_move_is_judged_at_any_step(phone):
    phone.open(*THROWN_AWAY)
    ask_for_review(phone)
    press(phone, "Every move")
    chosen = phone.page.locator('#review-lines [aria-pressed="true"]')
    expect(chosen).to_have_text(["Every move"])
    keeping, losing = (phone.page.locator(f"#review-moves .{v} button") for v in VERDICTS)
    expect(losing).to_have_text(["5♣ onto the 6♠"])
    press(phone, "9♥ onto the 10♥")
    assert move_on_show(phone) == "9H-1"
    press(phone, "Next move")
    expect(losing).to_contain_text(["9♥ onto the 10♥"])
    expect(keeping).to_have_count(0)
    press(phone, "Winning line")
    expect(phone.review).to_contain_text("Goal 1 of")
    expect(phone.page.locator("#review-moves")).to_be_hidden()
    expect(chosen).to_have_text(["Winning line"])


def test_trying_again_from_past_the_losing_move_goes_back_before_it(desktop):
    desktop.open(*THROWN_AWAY)
    ask_for_review(desktop)
    desktop.press("End")
    press(desktop, "Try again before move 5")
    assert desktop.piles() == piles_after(*THROWN_AWAY.upto(4))


def test_scrubbing_moves_the_table_and_not_the_game(desktop):
    desktop.open(*THROWN_AWAY)
    ask_for_review(desktop)
    slider = desktop.review.get_by_role("slider")
    box = slider.bounding_box()
    desktop.pointer.down((box["x"] + box["width"] - 2, box["y"] + box["height"] / 2))
    desktop.pointer.move((box["x"] + box["width"] / 3, box["y"] + box["height"] / 2))
    desktop.pointer.up()
    desktop.wait()
    assert desktop.piles() == piles_after(*THROWN_AWAY.upto(2))
    for keys, position in [(["Home"], 0), (["End", "ArrowLeft"], 5), (["u", "n", "h"], 5)]:
        desktop.press(*keys)
        desktop.wait()
        assert desktop.piles() == piles_after(*THROWN_AWAY.upto(position))
    assert slider.get_attribute("aria-valuetext").endswith("This lost the game.")
    desktop.drag("9H", "1")
    assert desktop.pile_of("9H") != "1"
    desktop.press("Escape")
    desktop.wait()
    assert desktop.piles() == piles_after(*THROWN_AWAY)
    assert [saved["turns"] for saved in desktop.saved_games()] == [THROWN_AWAY.moves]
    assert desktop.focus()["pile"]


def test_the_winning_line_can_be_stepped_watched_and_played_on_from(desktop):
    desktop.open(*THROWN_AWAY)
    ask_for_review(desktop)
    press(desktop, "Winning line")
    expect(desktop.review).to_contain_text("Goal 1 of")
    moves = [*THROWN_AWAY.moves[:4], move_on_show(desktop)]
    press(desktop, "Next move")
    assert desktop.piles() == piles_after(STREETS, 17, moves)
    desktop.press("End", "ArrowLeft", "ArrowLeft")
    press(desktop, "Watch")
    expect(desktop.table).to_have_attribute("data-status", "won")
    expect(desktop.review.get_by_role("button", name="Try again")).to_be_disabled()
    assert desktop.past_games() == []
    press(desktop, "Winning line")
    press(desktop, "Next move")
    press(desktop, "Try again from here")
    assert [saved["turns"] for saved in desktop.saved_games()] == [moves, THROWN_AWAY.moves]
    assert desktop.saved_games()[0]["assisted"]


def test_going_back_can_stop_within_a_turn(desktop):
    desktop.open(STREETS, 17)
    desktop.switch("Send safe cards home")
    desktop.play("AD-F")
    ask_for_review(desktop)
    desktop.press("ArrowLeft")
    press(desktop, "Try again from here")
    assert desktop.piles() == piles_after(STREETS, 17, "AD-F")
    desktop.use("Redo")
    assert desktop.piles() == piles_after(STREETS, 17, "AD-F 2D-F")


def test_a_dead_end_offers_a_review_that_blames_the_deal(desktop):
    desktop.open(STREETS, 21, "3S-3")
    desktop.connection.find_the_coach_busy("review", times=4)
    desktop.accept("Review")
    expect(desktop.review).to_contain_text("too busy")
    press(desktop, "Ask again")
    expect(desktop.review.get_by_role("heading")).to_have_text("Never winnable")
    expect(desktop.review.get_by_role("button", name="Winning line")).to_be_hidden()
    assert desktop.saved_games()[0]["winnable"] is False


def test_hindsight_is_owned_up_to(desktop):
    desktop.open(BLIND, 25, ["draw"] * 34 + ["redeal"] + ["draw"] * 34)
    ask_for_review(desktop)
    expect(desktop.review).to_contain_text("hindsight")


def test_a_game_lost_by_following_hints_is_called_bad_luck(phone):
    lost = unlucky().record
    phone.open("easthaven", lost.deal, [*map(str, lost.moves)])
    phone.choose("Review this game")
    expect(phone.review.get_by_role("heading")).to_contain_text("Bad luck at move")


def test_a_range_is_shown_where_the_solver_is_undecided(desktop):
    def blur(route):
        findings = json.loads(route.fetch().text().splitlines()[-1])
        route.fulfill(json=findings | {"first_lost": 6, "losing_move": None})

    desktop.page.route("**/api/review", blur)
    desktop.open(*THROWN_AWAY)
    ask_for_review(desktop)
    expect(desktop.review.locator(".legend > span")).to_contain_text(["Not sure 5", "Lost 6"])
    expect(desktop.page.locator(".pin, .blamed")).to_have_count(0)


def test_reviewing_a_win_does_not_make_it_assisted(desktop):
    line = WINS[STREETS]
    desktop.open(*line.upto(-1))
    desktop.play(line.moves[-1:])
    par = len(solve(deal(line.game, line.deal)).moves)
    desktop.click(desktop.win_panel.get_by_role("button", name="Review"))
    expect(desktop.review.get_by_role("heading")).to_have_text("Won")
    expect(desktop.win_panel).to_be_hidden()
    expect(desktop.review).to_contain_text(f"par is {par}.")
    press(desktop, "Close")
    expect(desktop.win_panel).to_contain_text("1 win ")
    assert [game["assisted"] for game in desktop.past_games() + desktop.saved_games()] == [
        False
    ] * 2


def test_a_won_game_shows_a_shorter_way_from_where_it_dawdled(desktop):
    record = dawdled()[0]
    review_by_link(desktop, Line(STREETS, record.deal, [*map(str, record.moves)]))
    expect(desktop.review).to_contain_text("The long way was")
    press(desktop, "Shorter way")
    expect(desktop.review).to_contain_text("Goal 1 of")
    desktop.press("End")
    assert desktop.status == "won"
    assert desktop.moves < len(record.moves) - 5


def test_a_link_to_a_review_is_neither_a_win_nor_a_game(desktop):
    desktop.begin(STREETS, 3, "4S-8")
    review_by_link(desktop, WINS[STREETS])
    for arrive in [desktop.wait, desktop.reload]:
        arrive()
        expect(desktop.review.get_by_role("heading")).to_have_text("Won")
        assert desktop.piles() == piles_after(*WINS[STREETS])
    assert (desktop.past_games(), len(desktop.saved_games())) == ([], 1)
    press(desktop, "Close")
    assert desktop.piles() == piles_after(STREETS, 3, "4S-8")
    assert not desktop.saved_games()[0]["assisted"]


def test_a_link_to_a_review_of_bad_moves_says_so(desktop):
    review_by_link(desktop, THROWN_AWAY._replace(moves=["KS-F"]))
    expect(desktop.message).to_contain_text("That link cannot be opened. Move 1")
    expect(desktop.review).to_be_hidden()
    assert desktop.status == "playing"


def test_a_double_tap_on_try_again_is_one_act(phone):
    phone.begin(*THROWN_AWAY)
    ask_for_review(phone)
    again = phone.review.get_by_role("button", name="Try again").bounding_box()
    phone.pointer.tap((again["x"] + again["width"] * 0.45, again["y"] + again["height"] / 2), 2)
    phone.wait()
    assert (phone.piles(), phone.history()) == (piles_after(*THROWN_AWAY.upto(4)), [])


def test_a_double_tap_on_show_why_does_not_skip_to_the_better_move(phone):
    phone.open(*THROWN_AWAY)
    ask_for_review(phone)
    why = phone.review.get_by_role("button", name="Show why").bounding_box()
    phone.pointer.tap((why["x"] + why["width"] * 0.4, why["y"] + why["height"] / 2), 2)
    expect(phone.review).to_contain_text("can then never be freed")
    phone.page.go_back()
    expect(phone.review).to_be_hidden()
    expect(phone.page.locator(".noted")).to_have_count(0)


def test_back_closes_a_review_and_one_from_the_history_returns_to_its_page(phone):
    phone.begin(*THROWN_AWAY)
    ask_for_review(phone)
    phone.page.go_back()
    expect(phone.review).to_be_hidden()
    assert phone.piles() == piles_after(*THROWN_AWAY)

    statistics = Statistics(phone)
    statistics.plant(*(past_game("lost", day) for day in range(12)))
    statistics.open()
    phone.page.get_by_role("button", name="Older games").tap()
    statistics.rows.first.get_by_role("link", name="Review").tap()
    phone.click(phone.review.get_by_role("button", name="Close"))
    expect(phone.page.locator("#place")).to_have_text("11\N{EN DASH}12 of 12")
    assert len(phone.saved_games()) == 1
