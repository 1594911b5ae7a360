"""Ways to set a table for a test."""

import json
from pathlib import Path
from random import Random

import pytest

from alleys import GAMES, Card, Column, Position, Record, Suit

DATA = Path(__file__).parent / "data"

every_game = pytest.mark.parametrize("game", GAMES)


def json_lines(path):
    return [json.loads(line) for line in (DATA / path).read_text().splitlines()]


def cards(text):
    return tuple(Card.parse(word) for word in text.split())


def table(game, *columns, home="", stock="", waste="", reserve="", pass_number=1):
    """Part of a position. In a column, the cards before a | are face down."""
    piles = [Column(*map(cards, column.rpartition("|")[::2])) for column in columns]
    piles += [Column()] * (len(GAMES[game].columns) - len(piles))
    tops = {card.suit: card.rank for card in cards(home)}
    foundations = tuple(tops.get(suit, 0) for suit in Suit)
    loose = cards(stock), cards(waste), cards(reserve)
    return Position(GAMES[game], tuple(piles), foundations, *loose, pass_number)


def random_game(game, number, length, seed=0):
    """A record of up to `length` random legal moves."""
    random, record = Random(seed), Record.of_deal(game, number)
    while len(record.moves) < length and (moves := record.position.legal_moves()):
        record = record.play([random.choice(moves)])
    return record
