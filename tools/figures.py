"""Write the measured figures into the docs, from the files that hold them."""

import re
from collections.abc import Callable, Iterable

from alleys import data
from alleys.deals.levels import LEVELS
from alleys.language.formats import percent
from alleys.learn import advice
from alleys.learn.odds import PUBLISHED, odds
from alleys.learn.trials import habit_trial, risks
from alleys.rules.games import BLIND_ALLEYS, GAMES, HIDDEN_GAMES, OPEN_GAMES, STREETS_AND_ALLEYS
from tools import ROOT
from tools.odds import VARIANTS, as_arguments


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    first, *rest = (f"| {' | '.join(cells)} |\n" for cells in [head, *rows])
    return "".join([first, "|---|", "--:|" * (len(head) - 1), "\n", *rest])


def odds_table() -> str:
    rows = []
    for game in GAMES.values():
        solver, fair, published = odds(game), odds(game, "fair"), PUBLISHED.get(game)
        if solver:
            cells = [game.name, f"{solver.deals:,}", f"{solver.share:.2%}"]
            cells += [f"{100 * solver.low:.2f}–{solver.high:.2%}", str(solver.undecided)]
            cells += [f"{100 * published.share:.2f} ± {published.margin:.2%}" if published else ""]
            interval = fair and f"{100 * fair.low:.1f}–{100 * fair.high:.1f}"
            cells += [f"{percent(fair.share, 1)} ({interval})" if fair else ""]
            rows.append(cells)
    head = ["Game", "Deals", "Winnable", "95% interval", "Undecided", "Published"]
    return table([*head, "Fair player wins"], rows)


def house_rules_table() -> str:
    rows = []
    for game in VARIANTS:
        words, found = as_arguments(game), data.read(game.id, "odds")
        (low, high), deals = found["interval"], found["deals"]
        share, interval = f"{found['winnable'] / deals:.2%}", f"{100 * low:.2f}–{high:.2%}"
        rows.append([f"`{words}`", f"{deals:,}", share, interval, str(found["undecided"])])
    return table(["House rules", "Deals", "Winnable", "95% interval", "Undecided"], rows)


def habits_table() -> str:
    games = HIDDEN_GAMES
    rows = {
        "**Won with none**": {game: f"{habit_trial(game).with_none:.1%}" for game in games},
        "**Won with all**": {game: f"{habit_trial(game).with_all:.1%}" for game in games},
    }
    for game in games:
        for tip, (share, margin) in advice.habits(game):
            rows.setdefault(tip.title, {})[game] = f"{100 * share:+.1f} ± {100 * margin:.1f}"
    cells = ([title, *(row.get(game, "") for game in games)] for title, row in rows.items())
    return table(["Habit", *(game.name for game in games)], cells)


def risks_table() -> str:
    games = OPEN_GAMES
    rows = []
    for kind, title in advice.KINDS_OF_MOVE.items():
        found = (risks(game).get(kind) for game in games)
        cells = (f"{r.share:.0%} of {r.tries} ({r.undecided})" if r else "" for r in found)
        rows.append([title, *cells])
    return table(["Move", *(game.name for game in games)], rows)


def levels_table() -> str:
    rows = []
    for game in GAMES.values():
        levels = data.read(game.id, "levels")
        cells = ("{first:.0%} / {second:.0%}".format_map(levels[each]["won"]) for each in LEVELS)
        rows.append([game.name, *cells])
    return table(["Game", *map(str.capitalize, LEVELS)], rows)


def timing(row: str) -> tuple[str, float]:
    """The share decided and the milliseconds a deal. Only the page holds the benchmark's."""
    page = (ROOT / "docs" / "figures.md").read_text("utf-8")
    [(decided, milliseconds)] = re.findall(rf"{row} \| ([\d.]+%) \| ([\d.]+) ms \|", page)
    return decided, float(milliseconds)


def headlines() -> str:
    (decided, ours), (_, peers) = timing("Streets and Alleys"), timing("fc-solve")
    streets, blind, fair = odds(STREETS_AND_ALLEYS), odds(BLIND_ALLEYS), odds(BLIND_ALLEYS, "fair")
    if not (streets and blind and fair):
        raise LookupError("The main games' odds have not been measured.")
    return (
        f"- The solver decides {decided} of Streets and Alleys deals, at {ours:.1f} ms a deal. "
        f"fc-solve takes {peers / ours:.0f} times as long.\n"
        f"- Seeing every card, {streets.share:.1%} of Streets and Alleys deals can be won, "
        f"and {blind.share:.1%} of Blind Alleys deals.\n"
        "- Following the hints, which see only what you see, "
        f"wins {fair.share:.0%} of Blind Alleys deals.\n"
    )


# A page, the words that a paragraph of it begins with, and what writes that paragraph.
PARAGRAPHS: list[tuple[str, str, Callable[[], str]]] = [
    ("docs/figures.md", "| Game | Deals | Winnable |", odds_table),
    ("docs/figures.md", "| House rules |", house_rules_table),
    ("docs/figures.md", "| Game | Easy |", levels_table),
    ("docs/strategy.md", "| Habit |", habits_table),
    ("docs/strategy.md", "| Move |", risks_table),
    ("README.md", "- The solver decides", headlines),
]


def paragraph(text: str, opening: str) -> str:
    [found] = re.findall(rf"^{re.escape(opening)}.*\n(?:.+\n)*", text, re.MULTILINE)
    return str(found)


def main() -> None:
    for page, opening, write in PARAGRAPHS:
        text = (ROOT / page).read_text("utf-8")
        (ROOT / page).write_text(text.replace(paragraph(text, opening), write()), "utf-8")


if __name__ == "__main__":
    main()
