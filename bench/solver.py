"""The solver's speed and reach, beside fc-solve's: one core, 2 s a deal, whole commands."""

import argparse
import csv
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import alleys

SECONDS = 2
PEER_GAME = "streets-and-alleys"
# The best setting found for it that never calls a winnable deal lost.
PEER = ["fc-solve", "-g", "streets_and_alleys", "-l", "ct", "-ni", "-to", "0AB", "-sp", "r:tf"]
PEER += ["-m", "-sel"]


def ours(game: str, deals: range, folder: Path) -> list[str]:
    out = folder / f"{game}.csv"
    command = [sys.executable, "-m", "alleys", "survey", game, "--jobs", "1"]
    command += ["--deals", f"{deals[0]}-{deals[-1]}", "--seconds", str(SECONDS), "--out", str(out)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    with out.open() as file:
        return [row["verdict"] for row in csv.DictReader(file)]


def peers(game: str, deals: range, folder: Path) -> list[str]:
    return [ask_peer(alleys.deal(game, number), folder / "board") for number in deals]


def ask_peer(position: alleys.Position, board: Path) -> str:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    board.write_text(alleys.write_position(position))
    said = subprocess.run([*PEER, board], capture_output=True, text=True, preexec_fn=limit).stdout
    if "This game is solveable" in said:
        return "winnable"
    return "unwinnable" if "I could not solve this game" in said else "undecided"


def measure(
    name: str, solver: Callable[[str, range, Path], list[str]], game: str, deals: range
) -> tuple[float, list[str]]:
    before = sum(os.times()[2:4])
    with tempfile.TemporaryDirectory() as folder:
        answers = solver(game, deals, Path(folder))
    cpu = sum(os.times()[2:4]) - before
    decided = sum(answer != "undecided" for answer in answers) / len(deals)
    print(f"{name:20}{decided:>9.2%}{1000 * cpu / len(deals):>12.1f}", flush=True)
    return cpu, answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(alleys.GAMES))
    parser.add_argument("--first", type=int, default=50_001, help="the first deal")
    parser.add_argument("--deals", type=int, default=1000, help="how many")
    asked = parser.parse_args()
    if PEER_GAME in asked.games and not shutil.which(PEER[0]):
        sys.exit("The benchmark needs fc-solve: install Debian's freecell-solver-bin.")
    deals = range(asked.first, asked.first + asked.deals)

    print(f"Deals {deals[0]}-{deals[-1]:<8}  decided  CPU ms/deal")
    for game in asked.games:
        cpu, answers = measure(game, ours, game, deals)
        if game == PEER_GAME:
            peer_cpu, peer_answers = measure("  fc-solve", peers, game, deals)
            pairs = [{a, b} for a, b in zip(answers, peer_answers, strict=True)]
            clashes = pairs.count({"winnable", "unwinnable"})
            print(f"  fc-solve takes {peer_cpu / cpu:.1f} times the CPU; {clashes} verdicts differ")


if __name__ == "__main__":
    main()
