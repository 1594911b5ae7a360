# "X as X" makes the name public.
from .coach.judging import judge_moves as judge_moves
from .coach.skill.assessing import Mistake as Mistake
from .coach.skill.odds import Odds as Odds, odds as odds
from .deals.daily import daily_deal as daily_deal, daily_level as daily_level
from .deals.picking import winnable_deal as winnable_deal
from .formats.positions import (
    read_position as read_position,
    read_view as read_view,
    write_position as write_position,
)
from .library.assessments import Assessment as Assessment, assess as assess
from .library.habits import Example as Example, Habit as Habit, habits as habits
from .library.hints import Hint as Hint, hint as hint
from .library.reviews import Review as Review, review as review
from .rules.cards import Card as Card, Suit as Suit
from .rules.dealing import deal as deal
from .rules.errors import (
    AlleysError as AlleysError,
    IllegalMoveError as IllegalMoveError,
    NotationError as NotationError,
    PositionError as PositionError,
    PositionWarning as PositionWarning,
    RecordError as RecordError,
    UnknownGameError as UnknownGameError,
)
from .rules.games import GAMES as GAMES, Game as Game
from .rules.moves import CardMove as CardMove, Move as Move, StockMove as StockMove
from .rules.position import Column as Column, Position as Position
from .rules.record import Record as Record
from .rules.variants import house_rules as house_rules
from .rules.view import View as View
from .solver.budget import Budget as Budget
from .solver.solving import solve as solve
from .solver.verdicts import (
    Undecided as Undecided,
    Unwinnable as Unwinnable,
    Verdict as Verdict,
    Winnable as Winnable,
)
from .surveys.comparing import Comparison as Comparison, compare as compare
from .surveys.library import survey as survey

__version__: str
