"""The statistics page: its figures and its history."""

from playwright.sync_api import expect

from alleys import deal, write_position
from tests.browser.lines import BLIND, STREETS, WINS, piles_after, position_after
from tests.browser.statistics import Statistics, history_file, hopeless_deal, past_game

WIN = WINS[BLIND]
ALL_BUT_WON = write_position(position_after(*WIN.upto(-1)))
MARKUP = "<img src=x><b id=smuggled>bold</b>"


def with_a_detour(line):
    """The same win, with a card brought back from its foundation and sent home again."""
    for count, move in enumerate(line.moves, start=1):
        legal = map(str, position_after(*line.upto(count)).legal_moves())
        if move.endswith("-F") and (back := [each for each in legal if each[:2] == move[:2]]):
            return " ".join([*line.moves[:count], back[0], move, *line.moves[count:]])
    raise AssertionError("No card can come back")


def test_figures_keep_help_and_hopeless_deals_apart(desktop):
    stats = Statistics(desktop)
    expect(desktop.page.get_by_role("heading", name="No games yet")).to_be_visible()
    games = [
        past_game("won", seconds=200, moves=with_a_detour(WIN)),
        past_game("lost", winnable=False),
        past_game("won", seconds=5, assisted=True),
        past_game("won", seconds=6, headStart=True),
        past_game("lost", day=1),
        past_game("won", day=2, seconds=300),
        past_game("won", day=2, seconds=1, board=ALL_BUT_WON, moves=WIN.moves[-1]),
        past_game("lost", day=2, board=ALL_BUT_WON, moves=""),
        past_game("lost", day=2, game=STREETS),
    ]
    assert stats.upload(history_file(games[::-1])) == "Added 9 games."
    assert stats.figures("Blind Alleys") == {
        "Played": "6",
        "Won": "4",
        "Current streak": "1",
        "Best streak": "3",
        "Best time": "3:20",
        "Fewest moves": str(len(WIN.moves)),
    }
    for words in ["80% won, 4 of 5", "6 played: 4 won (1 assisted), 1 lost, 1 never winnable"]:
        expect(stats.scorecard("Blind Alleys")).to_contain_text(words)
    desktop.page.get_by_label("Game to show").select_option("Blind Alleys")
    assert stats.rows.locator(".result > :first-child").all_inner_texts() == [
        *["Lost", "Won", "Won", "Lost", "Won", "Won, assisted", "Never winnable", "Won"]
    ]
    chart = desktop.page.get_by_role("region", name="Games each day")
    assert [bar.split(". ", 1)[1] for bar in chart.get_by_role("listitem").all_text_contents()] == [
        "Won: 2. Won, assisted: 1. Never winnable: 1.",
        "Lost: 1.",
        "Won: 1.",
    ]


def test_a_game_from_the_table_can_be_reviewed_and_replayed(phone):
    phone.open(BLIND, 1)
    phone.play("AD-F draw")
    phone.use("New deal")
    with phone.menu() as menu:
        menu.get_by_role("link", name="Statistics").tap()
        phone.page.wait_for_url("**/stats/")
    phone.page.get_by_role("link", name="Review Blind Alleys, Deal 1").tap()
    expect(phone.review.get_by_role("slider")).to_have_attribute("max", "2")
    phone.page.go_back()
    phone.page.get_by_role("link", name="Replay Blind Alleys, Deal 1").tap()
    phone.page.wait_for_url(lambda url: url.endswith(f"/{BLIND}/?deal=1"))
    phone.wait()
    assert phone.piles() == piles_after(BLIND, 1)


def test_the_solver_is_asked_once_whether_a_lost_deal_could_be_won(desktop):
    games = [
        past_game("won", game=STREETS),
        past_game("lost", game=STREETS, winnable=None, deal=hopeless_deal(), moves=""),
        past_game("lost", winnable=None, deal=str(WINS[BLIND].deal)),
    ]
    stats = Statistics(desktop)
    desktop.connection.find_the_coach_busy("verdict", times=1)
    stats.upload(history_file(games))
    expect(stats.rows.nth(1)).to_contain_text("Never winnable")
    expect(desktop.page.locator("#unsettled")).to_be_empty()
    assert stats.figures("Streets and Alleys")["Current streak"] == "1"
    assert [game["winnable"] for game in stats.exported()["games"]] == [True, False, True]


def test_a_long_history_is_paged_and_exported_whole(desktop):
    stats = Statistics(desktop)
    games = [
        past_game("lost", number // 5, deal=str(number), moves="draw") for number in range(1, 1004)
    ]
    stats.upload(history_file(games))
    expect(desktop.page.get_by_role("heading", name="Games each week")).to_be_visible()
    for button, first, rows in [
        ("Older games", 993, 10),
        ("Oldest", 3, 3),
        ("Newer games", 13, 10),
    ]:
        desktop.page.get_by_role("button", name=button).press("Enter")
        expect(stats.rows.first.locator(".which .small")).to_have_text(f"Deal {first}")
        expect(stats.rows).to_have_count(rows)
    assert stats.exported()["games"] == games


def test_text_from_an_import_a_link_or_a_board_stays_text(desktop):
    smuggled = desktop.page.locator("#smuggled, img[src=x]")
    stats = Statistics(desktop)
    board = f"# {MARKUP}\n{write_position(deal(BLIND, 1))}"
    entry = past_game("lost", board=board, moves="<b>")
    assert '"<b>" is not a move' in stats.upload(history_file([entry]))
    stats.plant(entry)
    stats.open()
    expect(stats.rows).to_contain_text("Your own deal, not counted")
    expect(smuggled).to_have_count(0)
    stats.rows.get_by_role("link", name="Review").click()
    expect(desktop.message).to_contain_text("<b>")
    desktop.wait()
    desktop.choose("Your own deal")
    dialog = desktop.page.get_by_role("dialog")
    dialog.get_by_role("textbox").first.fill(": 4C 5C 6C <b>7C</b>")
    dialog.get_by_role("button", name="Play").click()
    expect(dialog.get_by_role("alert")).to_contain_text("<b>")
    expect(desktop.page.locator("#smuggled, #message *, [role=alert] *")).to_have_count(0)


def test_one_game_can_be_removed_and_put_back_and_all_only_after_being_asked(desktop):
    stats, page = Statistics(desktop), desktop.page
    stats.upload(history_file([past_game("won"), past_game("lost", 1)]))
    # A slow double click: by its second half, the other game's button is under the pointer.
    stats.rows.first.get_by_role("button", name="Remove").click()
    expect(stats.rows).to_have_count(1)
    stats.rows.get_by_role("button", name="Remove").dispatch_event("click", {"detail": 2})
    assert [game["result"] for game in desktop.history()] == ["won"]
    page.get_by_role("button", name="Undo").click()
    expect(stats.rows).to_have_count(2)
    for answer, left in [("Keep it", 2), ("Clear it all", 0)]:
        page.get_by_role("button", name="Clear history").click()
        page.get_by_role("button", name=answer).click()
        expect(stats.rows).to_have_count(left)
        assert len(desktop.past_games()) == left
