"""Run the surveys behind the published odds, and keep their summaries with their commands.

The rows go to build/odds, so a stopped run goes on where it was.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from alleys.learn.odds import ODDS_FILE, PUBLISHED, odds
from alleys.rules.games import GAMES, MAIN_GAMES, Game

ROWS = Path(__file__).parents[1] / "build" / "odds"
FIGURES = Path(__file__).parents[1] / "docs" / "figures.md"


def command(game: Game, player: str) -> str:
    if player == "fair":
        return f"alleys survey {game.id} --deals 1-2000 --player fair"
    deals = 100_000 if game in MAIN_GAMES else 10_000
    return f"alleys survey {game.id} --deals 1-{deals} --states 4000000"


def table() -> str:
    """The table in docs/figures.md."""
    lines = [
        "| Game | Deals | Winnable | 95% interval | Undecided | Published | Fair player wins |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    for game in GAMES.values():
        solver, fair, published = odds(game), odds(game, "fair"), PUBLISHED.get(game)
        if solver:
            cells = [game.name, f"{solver.deals:,}", f"{solver.share:.2%}"]
            cells += [f"{100 * solver.low:.2f}–{solver.high:.2%}", str(solver.undecided)]
            cells += [f"{100 * published.share:.2f} ± {published.margin:.2%}" if published else ""]
            cells += [
                f"{fair.share:.1%} ({100 * fair.low:.1f}–{100 * fair.high:.1f})" if fair else ""
            ]
            lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=["solver", "fair"])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--jobs")
    asked = parser.parse_args()
    ROWS.mkdir(parents=True, exist_ok=True)
    for game in (GAMES[name] for name in asked.games):
        if asked.player == "fair" and not game.hides_cards:
            continue
        words = command(game, asked.player)
        more = ["--json", "--out", str(ROWS / f"{game.id}-{asked.player}.csv")]
        more += ["--jobs", asked.jobs] if asked.jobs else []
        summary = json.loads(subprocess.check_output([sys.executable, "-m", *words.split(), *more]))
        del summary["game"]
        kept = json.loads(ODDS_FILE.read_text())
        kept["games"].setdefault(game.id, {})[asked.player] = {"command": words, **summary}
        ODDS_FILE.write_text(json.dumps(kept, indent=2, sort_keys=True) + "\n")
        print(words, summary, flush=True)
    page = re.sub(r"\| Game \| Deals .*\n(\|.*\n)+", table(), FIGURES.read_text(encoding="utf-8"))
    FIGURES.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
