"""Every table fits every screen, with every card readable, at the start and at its longest."""

import pytest

from alleys import Column, Position, Record, deal
from alleys.rules.cards import KING, PACK
from alleys.web.api.table import lay_table
from tests.tables import every_game

STRIP = 0.29  # of a card's width: the part that carries rank and suit

LOOK = """(strip) => {
  const room = document.querySelector("#table").getBoundingClientRect();
  const inRoom = (box) => box.left >= room.left && box.right <= room.right + 1
    && box.top >= room.top && box.bottom <= room.bottom + 1;
  const cards = [...document.querySelectorAll(".column [data-card], .reserve [data-card]")];
  const isCovered = (card) => {
    const { x, y, width } = card.getBoundingClientRect();
    const shown = (across) => document.elementFromPoint(x + width * across, y + width * strip - 1);
    return shown(0.2) !== card || shown(0.8) !== card;
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    outside: [...document.querySelectorAll(".card, .place")]
      .filter((piece) => !inRoom(piece.getBoundingClientRect())).length,
    covered: cards.filter(isCovered).map((card) => card.dataset.card),
    width: cards[0].getBoundingClientRect().width,
  };
}"""


def longest_column(name):
    """The deepest column of the deal, under a whole run, and under the stock if it falls there."""
    start = deal(name, 1)
    game = start.game
    run = [PACK[4 * rank + rank % 2] for rank in reversed(range(game.aces_start_home, KING))]
    rest = [card for card in PACK if card not in run and card.rank > start.foundations[card.suit]]
    beneath = tuple(rest.pop() for _ in range(max(game.columns) - 1))
    if game.stock and game.stock.onto_columns:
        run += [rest.pop() for _ in range(game.stock_size // 2)]
    columns = [Column(beneath, tuple(run)) if game.hides_cards else Column((), (*beneath, *run))]
    reserve = tuple(rest.pop() for _ in range(game.reserve))
    others = len(game.columns) - 1
    columns += [Column((), tuple(rest[i::others][:4])) for i in range(others)]
    return Position(game, tuple(columns), start.foundations, reserve=reserve)


_DRAW = """async (table) => {
  const script = document.querySelector("script[type=module]").src;
  const { Board } = await import(new URL("../board/board.js", script));
  const root = document.querySelector("#table");
  root.replaceWith(root.cloneNode());
  new Board(document.querySelector("#table")).deal(table);
}"""


def open_at_longest(player, game):
    """It is no whole pack, so it is put straight on a board."""
    player.page.evaluate(_DRAW, lay_table(Record.of_position(longest_column(game))))


@every_game
@pytest.mark.parametrize("screen", ["desktop", "phone", "landscape"])
def test_the_table_fits_and_every_card_can_be_read(new_player, game, screen):
    player = new_player(screen).open(game, 24)
    at_start = player.page.evaluate(LOOK, STRIP)
    open_at_longest(player, game)
    at_longest = player.page.evaluate(LOOK, STRIP)

    for look in (at_start, at_longest):
        assert (look["scrolls"], look["outside"], look["covered"]) == (False, 0, [])
    assert at_start["width"] >= 44
    assert at_longest["width"] >= 30
