"""Find each game's stock of drills, in the games of players who lack its habits."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from alleys import Game, Move, Position, Record, View
from alleys.coach.choose.guessing import quick_move
from alleys.coach.skill.drills import Drill, drill_at, habit_broken
from alleys.coach.skill.lapses import habits_of, temptation_in
from alleys.coach.spots import lure_of
from alleys.players.planner import planned_wins, results
from alleys.rules.games import MAIN_GAMES
from alleys.rules.moves import CardMove
from alleys.rules.progress import Ground
from tools.flawed_players import play_plainly

FIRST_DEAL, MOST_DEALS = 300_001, 800
LATEST_MOVE, LATEST_MOVE_IF_OPEN = 70, 30


Sort = tuple[str, bool]
"""Drills that look alike: of one habit, and with the stock as the better move, or not."""


def sort_of(habit: str, better: Move | None) -> Sort:
    return habit, better is not None and not isinstance(better, CardMove)


def openings(start: Record, random: Random) -> Iterator[Record]:
    """The early positions of one game. Among hidden cards, a flawed player's have more at stake."""
    if start.start.game.hides_cards:
        lacks = random.choice([None, "turn cards first", "spend spaces", "make spaces"])
        line = play_plainly(start, lacks).moves[:LATEST_MOVE]
    else:
        line = next(planned_wins(start.start, range(6)), ())[:LATEST_MOVE_IF_OPEN]
    return accumulate(line, lambda record, move: record.play([move]), initial=start)


def slips_in(position: Position, is_exception: bool) -> Iterator[tuple[Move, Sort]]:
    """The moves that someone might make for want of a habit or, in an exception, because of it."""
    better = quick_move(View.of(position)) if position.game.hides_cards else None
    moves = position.legal_moves()
    for move in moves:
        if isinstance(move, CardMove) and Ground.of(position.play(move)) == Ground.of(position):
            continue
        is_natural = not isinstance(move, CardMove) or lure_of(position, move)
        if not position.game.hides_cards:
            habit = temptation_in(position, move)
            if is_exception:
                tempting = filter(None, (temptation_in(position, other) for other in moves))
                habit = None if habit or not is_natural else next(tempting, None)
        elif better and is_exception:
            habit = habit_broken(position, better, move)
        else:
            habit = habit_broken(position, move, better) if better and is_natural else None
        if habit:
            yield move, sort_of(habit, better)


def is_promising(position: Position, move: Move) -> bool:
    """A few of the planner's games spare most open positions the full count."""
    if position.game.hides_cards:
        return True
    before, after = (sum(results(it, range(12))) for it in (position, position.play(move)))
    return before - after >= 4


def search(game: Game, *, is_exception: bool) -> list[Drill]:
    """No two are from one deal."""
    ways = (False, True) if is_exception and game.stock else (False,)
    most = (12 if game in MAIN_GAMES else 4) // (len(ways) + is_exception)
    wanted = Counter({(habit, way): most for habit in habits_of(game) for way in ways})
    first = FIRST_DEAL + MOST_DEALS * is_exception
    found, random = list[Drill](), Random(0)
    for number in range(first, first + MOST_DEALS // (1 if game in MAIN_GAMES else 4)):
        if not any(wanted.values()):
            break
        slips = [
            (record, move)
            for record in openings(Record.of_deal(game, number), random)
            for move, sort in slips_in(record.position, is_exception)
            if wanted[sort]
        ]
        random.shuffle(slips)
        slips.sort(key=lambda slip: slip[0].position.pass_number)
        promising = (r.play([move]) for r, move in slips[:12] if is_promising(r.position, move))
        drills = (drill_at(r, len(r.moves), is_exception=is_exception) for r in promising)
        fitting = (it for it in drills if it and wanted[sort_of(it.habit, it.better)])
        if drill := next(fitting, None):
            found.append(drill)
            wanted[sort_of(drill.habit, drill.better)] -= 1
    print(f"{game.id}: {len(found)} drills; still wanted: {dict(+wanted)}", flush=True)
    return found


def make(game: Game) -> list[dict[str, object]]:
    """Without exceptions, the answer could be told from the kind of each move, with no look."""
    found = search(game, is_exception=False) + search(game, is_exception=True)
    return [drill.as_json() for drill in found]
