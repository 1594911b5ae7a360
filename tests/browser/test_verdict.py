"""The live verdict."""

from playwright.sync_api import expect

from tests.browser.lines import BLIND, DEAD_END, STREETS, THROWN_AWAY, WINS, piles_after


def test_the_light_follows_the_game_and_leads_back(phone):
    light = phone.open(*THROWN_AWAY.upto(4)).page.locator("#verdict-word")
    expect(light).to_be_hidden()
    phone.switch("Live verdict")
    expect(light).to_have_text("Winnable")
    saved = phone.saved_games()[0]
    assert (saved["assisted"], saved["winnable"]) == (True, True)
    phone.play(THROWN_AWAY.moves[4:])
    expect(light).to_have_text("Lost")
    phone.accept("Back to the last winnable position")
    expect(light).to_have_text("Winnable")
    assert phone.piles() == piles_after(*THROWN_AWAY.upto(4))
    phone.switch("Live verdict", on=False)
    expect(light).to_be_hidden()


def test_hidden_cards_have_a_switch_of_their_own_that_owns_up(desktop):
    light = desktop.open(*THROWN_AWAY).page.locator("#verdict")
    desktop.switch("Live verdict")
    desktop.open(BLIND, 25)
    expect(light).to_be_hidden()
    desktop.switch("It looks at the hidden cards")
    expect(light).to_be_visible()
    expect(light).to_contain_text("Winnable")


def test_thinking_delays_no_move_and_a_late_verdict_is_dropped(desktop):
    light = desktop.open(*THROWN_AWAY.upto(4)).page.locator("#verdict-word")
    with desktop.connection.answer_made_late("verdict") as on_its_way:
        desktop.switch("Live verdict")
        on_its_way()
        expect(light).to_have_text("Thinking")
        desktop.play(THROWN_AWAY.moves[4:5])
        expect(light).to_have_text("Lost")
    assert light.inner_text() == "Lost"


def test_a_flurry_of_moves_asks_only_where_it_ends(desktop):
    light = desktop.open(STREETS, 17).page.locator("#verdict-word")
    asked = []
    desktop.page.on("request", lambda sent: "/api/verdict" in sent.url and asked.append(sent))
    desktop.switch("Live verdict")
    expect(light).to_have_text("Winnable")
    moves = WINS[STREETS].moves[:60]
    desktop.rush(moves)
    expect(light).to_have_text("Winnable")
    assert [each.post_data_json["record"]["moves"] for each in asked] == ["", " ".join(moves)]


def test_a_held_key_sends_no_second_question_while_the_first_is_unanswered(desktop):
    desktop.stop_the_clock()
    desktop.open(STREETS, 17, WINS[STREETS].moves[:20])
    with desktop.connection.requests_hung():
        desktop.switch("Live verdict")
        for _ in range(10):
            desktop.press("u")
            desktop.page.clock.run_for(30)
        assert desktop.page.evaluate("hung") == 1
        desktop.page.clock.run_for(100)
        assert desktop.page.evaluate("hung") == 2


def test_a_deal_too_hard_to_decide_is_not_called_lost(phone):
    light = phone.open("flower-garden", 701695).page.locator("#verdict-word")
    with phone.page.expect_response("**/api/verdict") as answer:
        phone.switch("Live verdict")
    assert answer.value.json()["verdict"] == "undecided"
    expect(light).to_have_text("Not sure")
    expect(phone.message).to_contain_text("Asking again may help")
    phone.accept("Ask again")
    expect(light).to_have_text("Thinking")


def test_a_dead_end_keeps_its_buttons_under_the_verdict_and_a_hint(phone):
    phone.open(STREETS, 21, "3S-3").switch("Live verdict")
    expect(phone.page.locator("#verdict-word")).to_have_text("Lost")
    expect(phone.offers).to_have_count(3)
    phone.use("Hint")
    expect(phone.message).to_contain_text("cannot be won")
    expect(phone.offers).to_have_count(3)


def test_a_dead_end_leads_back_and_says_that_it_is_looking_for_as_long_as_it_is(desktop):
    desktop.stop_the_clock()
    desktop.open(*DEAD_END).switch("Live verdict")
    expect(desktop.page.locator("#verdict-word")).to_have_text("Lost")
    expect(desktop.message).to_have_text("No moves left.")
    with desktop.connection.answer_made_late("review") as on_its_way:
        desktop.accept("Back to the last winnable position")
        on_its_way()
        desktop.page.clock.run_for(7000)
        assert desktop.message.inner_text() == "Looking back…"
    expect(desktop.page.locator("#verdict-word")).to_have_text("Winnable")
    assert desktop.status == "playing"


def test_no_answer_gives_a_button_with_words(phone):
    light = phone.open(*THROWN_AWAY.upto(4)).page.locator("#verdict-word")
    phone.page.evaluate("""() => {
      const { fetch } = window;
      window.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
      window.reconnect = () => { window.fetch = fetch; };
    }""")
    phone.switch("Live verdict")
    expect(light).to_have_text("No answer")
    phone.page.evaluate("reconnect()")
    phone.accept("Ask again")
    expect(light).to_have_text("Winnable")
