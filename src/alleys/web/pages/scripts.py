"""What a page's script is given: its modules, and the games, lessons and puzzles as data."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path

from alleys.coach.puzzles.collection import puzzles_of
from alleys.formats.positions import write_position
from alleys.learn.lessons.courses import COURSES
from alleys.learn.lessons.lesson import facts
from alleys.rules.games import Game
from alleys.web.pages.build import STATIC


def imports_of(module: Path) -> Iterator[Path]:
    found = re.findall(r'^(?:import|}) [^"\n]*"(\.[^"]+)";$', module.read_text("utf-8"), re.M)
    return ((module.parent / name).resolve() for name in found)


@cache
def modules_of(entry: str) -> list[str]:
    """All that an entry imports, so that a browser need not find them one round trip at a time."""
    modules = [(STATIC / entry).resolve()]
    for module in modules:
        modules += [each for each in imports_of(module) if each not in modules]
    return [module.relative_to(STATIC.resolve()).as_posix() for module in modules[1:]]


def game_data(game: Game) -> dict[str, object]:
    return asdict(game) | {
        "dealing": game.dealing.name,
        "build": game.build.name,
        "space": game.space.name,
    }


def course_data(game: Game) -> list[dict[str, object]]:
    return [
        {
            "id": lesson.id,
            "board": write_position(lesson.layout.on(game)),
            "goal": lesson.goal.as_json(),
            "advice": lesson.advice.format_map(facts(game)),
            "moral": lesson.moral.format_map(facts(game)),
        }
        for lesson in COURSES[game]
    ]


@cache
def puzzle_data(game: Game) -> list[dict[str, object]]:
    return [puzzle.as_json() for puzzle in puzzles_of(game)]
