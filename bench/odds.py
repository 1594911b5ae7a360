"""Run the surveys behind the published odds, and keep their summaries with their commands.

The rows go to build/odds, so a stopped run goes on where it was.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from alleys.learn.odds import ODDS_FILE
from alleys.rules.games import GAMES, MAIN_GAMES, Game

ROWS = Path(__file__).parents[1] / "build" / "odds"


def command(game: Game, player: str) -> str:
    if player == "fair":
        return f"alleys survey {game.id} --deals 1-2000 --player fair"
    deals = 100_000 if game in MAIN_GAMES else 10_000
    return f"alleys survey {game.id} --deals 1-{deals} --states 4000000"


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
        odds = json.loads(ODDS_FILE.read_text())
        odds["games"].setdefault(game.id, {})[asked.player] = {"command": words, **summary}
        ODDS_FILE.write_text(json.dumps(odds, indent=2, sort_keys=True) + "\n")
        print(words, summary, flush=True)


if __name__ == "__main__":
    main()
