"""The words and pictures of the rules, held against the engine."""

import re
from itertools import pairwise

import pytest

from alleys import GAMES, Card, Position, deal
from alleys.learn.examples import Heap, Place
from alleys.learn.facts import changes, facts
from alleys.learn.overviews import OVERVIEWS
from alleys.learn.questions import questions
from alleys.learn.rulebook import rules_of_play, the_deal
from alleys.rules.cards import SUIT_SYMBOLS, foundation_cards
from tests.tables import every_game, table


def examples(game):
    return [example for rule in rules_of_play(GAMES[game]) for example in rule.examples]


def words(cards):
    return " ".join(map(str, cards))


def laid_out(game, example):
    """The position that an example pictures, and its move."""
    heaps = example.source, example.target
    columns = [f"{words(h.down)}|{words(h.up)}" for h in heaps if h.place is Place.COLUMN]
    names = {Place.FOUNDATION: "home"}
    piles = {
        names.get(heap.place, heap.place.lower()): words(heap.down + heap.up)
        for heap in heaps
        if heap.place is not Place.COLUMN
    }
    targets = {Place.COLUMN: f"-{len(columns)}", Place.FOUNDATION: "-F"}
    target = "" if example.moving in ("draw", "redeal") else targets[example.target.place]
    return table(game, *columns, **piles, pass_number=example.pass_number), example.moving + target


def shows(position: Position, heap: Heap):
    if heap.place is Place.FOUNDATION:
        return position.foundations[heap.up[0].suit] == heap.up[0].rank
    if heap.place is Place.STOCK:
        return position.stock == heap.down
    if heap.place is Place.WASTE:
        return position.waste == heap.up
    return (heap.down, heap.up) in position.columns


@every_game
def test_each_pictured_move_is_allowed_or_refused_as_its_caption_says(game):
    moves = [example for example in examples(game) if example.moving]
    assert {example.allowed for example in moves} == {True, False}
    for example in moves:
        position, move = laid_out(game, example)
        reason = position.why_not(move)
        assert (reason is None) == example.allowed, (example.caption, reason)
        assert "not face up" not in (reason or ""), "The picture does not show the card"


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.hides_cards])
def test_a_picture_of_what_follows_is_what_the_engine_makes_of_the_move(game):
    sequels = [pair for pair in pairwise(examples(game)) if not pair[1].moving]
    assert sequels
    for before, after in sequels:
        position, move = laid_out(game, before)
        played = position.play(move)
        assert shows(played, after.source), after.caption
        assert shows(played, after.target), after.caption


@every_game
def test_pictures_use_only_what_the_game_has_and_captions_only_what_they_show(game):
    rules = GAMES[game]
    has = {Place.STOCK: rules.stock, Place.WASTE: rules.has_waste, Place.RESERVE: rules.reserve}
    for example in examples(game):
        shown = []
        for place, down, up in (example.source, example.target):
            assert has.get(place, True)
            assert rules.hides_cards or not down
            shown += foundation_cards(up[0].suit, up[0].rank) if place is Place.FOUNDATION else up
            shown += down
        assert len(shown) == len(set(shown)), example.caption
        named = re.findall(f"[AJQK0-9]+[{SUIT_SYMBOLS}]", example.caption)
        assert not named or Card.parse(named[0]) in shown, example.caption


def passes_played(position):
    """Counted by turning the stock until it stops; 5 stands for no end."""
    while position.pass_number < 5:
        moves = [move for move in ("draw", "redeal") if not position.why_not(move)]
        if not moves:
            break
        position = position.play(moves[0])
    return position.pass_number


@every_game
def test_the_answers_are_what_happens_on_the_table(game):
    start, answers = deal(game, 1), questions(GAMES[game])

    def allows(move, *columns, **piles):
        return table(game, *columns, **piles).why_not(move) is None

    face_down = sum(len(column.down) for column in start.columns)
    for question, truth in {
        "Are any cards face down?": face_down > 0,
        "Do the aces start on the foundations?": start.foundations == (1, 1, 1, 1),
        "Can a group of cards move together?": allows("7S-2", "7S 6H", "8D"),
        "Does colour matter?": not allows("7H-2", "7H", "8D"),
        "Can a card come back from a foundation?": allows("5D-1", "6S", home="5D"),
        "Is there a stock, and how many passes?": bool(start.stock),
    }.items():
        assert answers[question].startswith("Yes" if truth else "No"), question

    fills = allows("9S-2", "3D 9S"), allows("KS-2", "3D KS")
    filler = {(True, True): "Any card", (False, True): "Only a king", (False, False): "Nothing"}
    assert answers["What fills an empty column?"].startswith(filler[fills])
    if start.stock:
        passes = {1: "only once", 2: "twice", 5: "as often as you like"}[passes_played(start)]
        stock = answers["Is there a stock, and how many passes?"]
        assert f" {face_down} in the columns" in answers["Are any cards face down?"]
        assert f" {len(start.stock)} cards" in stock
        assert passes in stock
        assert passes in facts(start.game)["Passes"]


@pytest.mark.parametrize(
    ("game", "told"),
    [
        (
            "streets-and-alleys",
            "eight columns, four of seven cards and four of six. Every card is face up",
        ),
        ("blind-alleys", "six columns of three cards. Only the last card of each is face up"),
        ("beleaguered-castle", "Take the four aces"),
        ("bakers-dozen", "each king beneath"),
        ("flower-garden", "other 16 cards face up"),
        ("easthaven", "other 31 cards lie face down"),
        ("klondike", "seven columns, growing from one card to seven"),
    ],
)
def test_the_deal_is_told_in_words(game, told):
    assert told in the_deal(GAMES[game])


@every_game
def test_numbers_that_are_spelled_out_are_those_of_the_game(game):
    rules, sizes = GAMES[game], GAMES[game].columns
    word = {1: "one", 3: "three", 4: "four", 6: "six", 7: "seven", 8: "eight", 13: "thirteen"}
    told, text = facts(rules), " ".join(rule.text for rule in rules_of_play(rules))
    assert f"Deal {word[len(sizes)]} columns" in told["Columns"]
    assert f"{word[sizes[0]]} card" in told["Columns"]
    if rules.has_waste:
        assert f"{word[rules.stock.draw]} at a time" in told["Stock"]
        assert f"to turn {word[rules.stock.draw]} card" in text
    elif rules.stock:
        assert f"The last {word[rules.stock_size % len(sizes)]} cards" in text


@every_game
def test_every_related_game_changes_something(game):
    related = OVERVIEWS[GAMES[game]].related
    assert len(set(related)) == 3
    assert all(changes(GAMES[game], other) for other in related)


def test_what_a_relative_lacks_is_a_change_too():
    assert "There is no reserve." in changes(GAMES["flower-garden"], GAMES["bakers-dozen"])
