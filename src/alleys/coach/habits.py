"""What a habitual player thinks of each kind of move. Drawing is worth 0; the best move is made."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from alleys.rules.games import Game

Habits = Mapping[str, Mapping[str, float]]
"""For each kind of move, the weights of its features. What is left out is 0."""

KINDS = (
    "home from a column",
    "home from the waste",
    "uncover",
    "uncover into a space",
    "build from the waste",
    "waste into a space",
    "empty a column",
    "split a run",
    "bring back",
)
FEATURES = (
    "always",
    "rank",
    "king",
    "ahead of the other colour",
    "takes a covering card",
    "takes a whole column",
    "next waste card plays",
    "several spaces",
    "cards face down",
    "cards in the stock",
    "last pass",
    "parents to come",
    "riders to come",
    "cards face down beneath",
    "lower of its suit in the waste",
    "twin wants a parent",
    "rider in the waste",
    "parent in the waste",
    "twin in the waste",
    "twin is an end card",
    "kings to come",
    "cards in the waste",
    "rank far from seven",
    "nothing face down",
    "riders in the stock",
    "parents in the stock",
    "twin in the stock",
    "rider comes soon",
    "parent comes soon",
    "one card from taking a covering card",
    "that card is in the stock",
    "two cards from taking a covering card",
    "one card from taking a whole column",
    "next of its suit is an end card",
    "next of its suit is covering",
    "next of its suit in the stock",
    "buries a due card",
    "buries a card due next",
    "buries a covering card",
    "takes the waste card",
    "waste card plays already",
    "a space",
    "lower of its suit unseen",
    "lower of its suit out",
    "stuck runs",
    "other parent on show",
    "other parent is an end card",
    "twin at home",
)

SIMPLE: Habits = {
    "uncover": {"always": 6, "cards face down beneath": 1},
    "empty a column": {"always": 5},
    "uncover into a space": {"always": 4, "cards face down beneath": 1},
    "build from the waste": {"always": 3},
    "home from the waste": {"always": 2},
    "home from a column": {"always": 2},
    "waste into a space": {"always": -0.6, "rank": 1},
    "split a run": {"always": -1},
    "bring back": {"always": -1},
}
"""Turn cards up, play what fits, and keep a space for a run that hides cards, or a high card."""

PRACTISED_FILE = Path(__file__).with_name("practised.json")


@cache
def practised(game: Game) -> Habits:
    """The habits that won most often in practice: see bench/practise.py and bench/polish.py."""
    habits: Habits = json.loads(PRACTISED_FILE.read_text(encoding="utf-8"))[game.id]
    return habits


def as_rows(habits: Habits) -> list[list[float]]:
    return [[habits[kind].get(feature, 0) for feature in FEATURES] for kind in KINDS]
