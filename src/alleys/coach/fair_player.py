"""The player who never peeks. It is given a View, and tries each move on guesses at the rest."""

from dataclasses import fields, replace
from functools import lru_cache
from math import sqrt
from zlib import crc32

from alleys.coach.playouts import Playouts
from alleys.coach.policy import as_rows, trained_policy
from alleys.coach.spots import Spot, is_home
from alleys.rules.games import BLIND_ALLEYS, KLONDIKE_DRAW_3, PAS_SEUL
from alleys.rules.moves import DRAW, REDEAL, CardMove, Move
from alleys.rules.position import Column, Position
from alleys.rules.variants import nearest_usual
from alleys.rules.view import View
from alleys.solver.kernels.layout import Layout, Step, bits_of, move_of

_GUESSES_A_ROUND = 40
_FEWEST_GUESSES = 120
_USUAL_MOST_GUESSES = 320
# A stock that is hard to get at leaves the most to judgement. These keep a game under 2 s.
_MOST_GUESSES = {BLIND_ALLEYS: 16_000, PAS_SEUL: 5000, KLONDIKE_DRAW_3: 1000}
# One win outweighs this many cards sent home or turned up.
_WIN = 500


def imagine(view: View) -> Position:
    """A position that looks like `view`. If at most one card is unseen, it is the true one."""
    unseen = iter(view.unseen)
    columns = tuple(Column(tuple(next(unseen) for _ in range(n)), up) for n, up in view.columns)
    stock = view.remembered_stock or tuple(unseen)
    piles = columns, view.foundations, stock, view.waste, view.reserve
    return Position(view.game, *piles, view.pass_number)


def best_guess(view: View) -> tuple[Move, ...]:
    """The move that does best, after any draws that lead to it; nothing if none gains ground."""
    step, position, moves = _best_step(_rewound(view)), imagine(view), list[Move]()
    if step is None:
        return ()
    move = move_of(step, position)
    while position.why_not(move):
        moves.append(DRAW if position.stock else REDEAL)
        position = position.play(moves[-1])
    return (*moves, move)


def _rewound(view: View) -> View:
    """A known stock that goes round for ever, back at its start if that changes nothing.

    So drawing towards a card never changes the aim, and the draws come to an end.
    """
    stock, cards = view.game.stock, view.waste + view.remembered_stock
    if not stock or stock.passes or len(view.remembered_stock) < view.stock_size:
        return view
    if view.stock_size and len(view.waste) % stock.draw:
        return view
    return replace(view, stock_size=len(cards), remembered_stock=cards, waste=(), pass_number=2)


@lru_cache(maxsize=64)
def _best_step(view: View) -> Step | None:
    position = imagine(view)
    layout, weights = Layout.of(position), as_rows(trained_policy(view.game))
    playouts = Playouts(layout, weights, bits_of(view.unseen), looks_ahead=layout.draw > 1)
    options = playouts.options()
    most = _MOST_GUESSES.get(nearest_usual(view.game), _USUAL_MOST_GUESSES)
    while options:
        best = _race(playouts, options, _seed(position), most)
        if not _is_idle(position, move_of(best[-1], position)):
            return best[-1]
        options.remove(best)
    return None


def _is_idle(position: Position, move: Move) -> bool:
    """Whether this only prepares for a move that would not be chosen next.

    A card comes back to take another, and a run is split to send the card beneath it home.
    """
    if not isinstance(move, CardMove) or move.column is None:
        return False
    card, game = move.card, position.game
    comes_back = is_home(position, card)
    beneath = next(reversed(Spot.left_by(position, move).beneath), None)
    if not comes_back and not (beneath and game.builds_on(card, beneath)):
        return False
    match best_guess(View.of(position.play(move))):
        case [CardMove() as then]:
            return then.column != move.column if comes_back else then != (beneath, None)
    return True


def _race(playouts: Playouts, options: list[list[Step]], seed: int, most: int) -> list[Step]:
    """Try the options on the same guesses, and drop those that fall well behind.

    The surer the win, the less the choice matters, so guesses go by the share of them lost.
    """
    totals, won = dict.fromkeys(range(len(options)), 0), [0] * len(options)
    guesses = lost = 0
    while len(totals) > 1 and (guesses < _FEWEST_GUESSES or guesses < most * lost / guesses):
        for index in totals:
            wins, progress = playouts.score(options[index], seed + guesses, _GUESSES_A_ROUND)
            totals[index] += _WIN * wins + progress
            won[index] += wins
        guesses += _GUESSES_A_ROUND
        lost = guesses - max(won[index] for index in totals)
        luck = 1.7 * sqrt(min(lost, guesses - lost) + 1)
        enough = max(totals.values()) - _WIN * luck
        totals = {index: total for index, total in totals.items() if total >= enough}
    return options[max(totals, key=totals.__getitem__)]


def _seed(position: Position) -> int:
    """Blind to how far the stock is turned, which a guess does not depend on."""
    talon = position.waste + position.stock
    game = nearest_usual(position.game)
    whole = replace(position, game=game, waste=(), stock=talon, pass_number=1)
    # The graded deals and the measured odds rest on this exact text.
    parts = ", ".join(f"{field.name}={getattr(whole, field.name)!r}" for field in fields(whole))
    return crc32(f"Position({parts})".encode())
