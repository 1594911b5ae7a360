"""The surveys behind the published odds, each summary with its command.

The rows go to build/odds, so a stopped run goes on where it was, unless the code has changed.
"""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

import alleys
from alleys import Budget, Record, deal, house_rules
from alleys.coach.choose.advice import follow_hints
from alleys.rules.games import GAMES, MAIN_GAMES, Game
from alleys.solver.solving import decide
from tools import ROOT
from tools.checksums import checksum

# The house rules that people ask about most.
VARIANTS = (
    house_rules("blind-alleys", aces_home=True),
    house_rules("blind-alleys", passes=3),
    house_rules("klondike", passes=1),
    house_rules("klondike", passes=3),
    house_rules("klondike", draw=3, passes=1),
    house_rules("klondike", draw=3, passes=3),
)
SURVEYED = (*GAMES.values(), *VARIANTS)
ROWS = ROOT / "build" / "odds"
PACKAGE = Path(alleys.__file__).parent
BEHIND_A_ROW = (
    *(f"{layer}/**/*.*" for layer in ("rules", "solver", "players", "coach", "surveys")),
    *(f"data/*/{file}" for file in ("beam.json", "ranking.json", "*.gz")),
)


def of_solver(game: Game) -> dict[str, object]:
    deals = 100_000 if game in MAIN_GAMES else 10_000
    states = 1_000_000 if game in VARIANTS else 4_000_000
    return survey(game, f"--deals 1-{deals} --states {states}", "solver")


def of_hints(game: Game) -> dict[str, object]:
    return survey(game, "--deals 1-2000 --player fair", "fair")


def survey(game: Game, options: str, player: str) -> dict[str, object]:
    command = f"alleys survey {as_arguments(game)} {options}"
    rows = rows_folder() / f"{game.id}-{player}.csv"
    rows.parent.mkdir(parents=True, exist_ok=True)
    words = [sys.executable, "-m", *command.split(), "--json", "--out", str(rows)]
    summary = json.loads(subprocess.check_output(words))
    del summary["game"]
    return {"command": command, **summary}


def as_arguments(game: Game) -> str:
    return game.id.replace("+", " --").replace("=", " ")


def rows_folder(package: Path = PACKAGE) -> Path:
    """Named for the code, its data and its compiled kernels, so that no other's rows are used."""
    digest = hashlib.sha256()
    for pattern in BEHIND_A_ROW:
        for path in sorted(package.glob(pattern)):
            if "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return ROWS / digest.hexdigest()[:12]


def solver_stamp(game: Game) -> str:
    # Enough states for the searches that join in when a deal is hard.
    verdicts = (decide(deal(game, number), Budget(states=150_000)) for number in range(1, 13))
    return ", ".join(f"{found.verdict} {found.states}" for found in verdicts)


def hints_stamp(game: Game) -> str:
    return " ".join(checksum(follow_hints(Record.of_deal(game, n)).moves) for n in (1, 2))
