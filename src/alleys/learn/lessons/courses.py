"""Which lessons each game has, in the order they are taken."""

from collections.abc import Mapping
from functools import cache

from alleys.learn.lessons import open_games, stock_games
from alleys.learn.lessons.charts import Chart
from alleys.learn.lessons.lesson import Lesson
from alleys.rules import games
from alleys.rules.errors import AlleysError, quoted
from alleys.rules.games import Game

COURSES: Mapping[Game, tuple[Lesson, ...]] = {
    games.STREETS_AND_ALLEYS: open_games.STREETS_AND_ALLEYS,
    games.BLIND_ALLEYS: stock_games.BLIND_ALLEYS,
    games.BELEAGUERED_CASTLE: open_games.BELEAGUERED_CASTLE,
    games.BAKERS_DOZEN: open_games.BAKERS_DOZEN,
    games.FLOWER_GARDEN: open_games.FLOWER_GARDEN,
    games.PAS_SEUL: stock_games.PAS_SEUL,
    games.EASTHAVEN: stock_games.EASTHAVEN,
    games.KLONDIKE: stock_games.KLONDIKE,
    games.KLONDIKE_DRAW_3: stock_games.KLONDIKE_DRAW_3,
}


def find_lesson(game: Game, id: str) -> Lesson:
    for lesson in COURSES[game]:
        if lesson.id == id:
            return lesson
    known = ", ".join(lesson.id for lesson in COURSES[game])
    raise AlleysError(f"{game.name} has no lesson called {quoted(id)}. Its lessons are {known}.")


@cache
def chart_of(game: Game, lesson: Lesson) -> Chart:
    """The first call takes up to a few hundredths of a second."""
    return Chart(lesson.layout.on(game), lesson.goal)
