"""How a playout chooses its moves: by weighing their features. Drawing is worth 0."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from alleys.rules.games import Game

Policy = Mapping[str, Mapping[str, float]]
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

SIMPLE: Policy = {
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

POLICY_FILE = Path(__file__).with_name("policy.json")


@cache
def trained_policy(game: Game) -> Policy:
    """The weights that won most: see bench/train_policy.py and bench/refine_policy.py."""
    policy: Policy = json.loads(POLICY_FILE.read_text(encoding="utf-8"))[game.id]
    return policy


def as_rows(policy: Policy) -> list[list[float]]:
    return [[policy[kind].get(feature, 0) for feature in FEATURES] for kind in KINDS]
