"""Break each pruning rule in a copy of the package, and check that the tests notice.

Each break makes its rule prune too much. For each, tests/data/pruning holds a position that can
be won, and that the broken rule calls lost: so the rule is at work there. Needs a C compiler.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NamedTuple

from alleys import Game, house_rules
from tools import ROOT
from tools.compiling import build_in_place

TEST = "tests/solver/test_kernels.py::test_no_rule_prunes_a_win_that_it_comes_close_to"


class Break(NamedTuple):
    rule: str
    game: str | Game
    """Of the position that is named after the rule."""
    kernel: str
    """The one to rebuild."""
    right: str
    wrong: str
    header: str = ""
    """Where the rule is, if not in the kernel's own source."""

    @property
    def source(self) -> Path:
        return Path("alleys", "solver", "kernels", self.header or f"{self.kernel}.pyx")


# fmt: off
BREAKS = [
    Break("safe-open", "flower-garden", "open_game",
          "(lowest(~home) >> 2) + 2", "(lowest(~home) >> 2) + 3", "shapes.pxd"),
    Break("safe-suitless", "streets-and-alleys", "suitless",
          "~(due(sight.home) & safe_cards(sight.home))", "~due(sight.home)"),
    Break("safe-other-colour", "klondike", "waste_game",
          "min(red + 2, black + 3)", "min(red + 3, black + 3)", "colours.pxd"),
    Break("safe-own-colour", "klondike", "waste_game",
          "min(red + 2, black + 3)", "red + 2", "colours.pxd"),
    Break("safe-from-stock", "pas-seul", "waste_game",
          "at_hand | sight.near)", "at_hand | in_reach)", "waste_moves.pxd"),
    Break("safe-from-threes", "klondike-draw-3", "waste_game",
          "if draw != 1:", "if False:", "talon.pxd"),
    Break("safe-easthaven", "easthaven", "easthaven",
          "ends & due(home) & safe_cards(home)", "ends & due(home)"),
    Break("column-order", "streets-and-alleys", "suitless",
          "columns[i] == columns[i - 1]", "columns[i] >> 3 == columns[i - 1] >> 3"),
    Break("space-to-space", "streets-and-alleys", "open_game",
          "seat_of(seats, card) != IN_SPACE", "seat_of(seats, card) == AS_DEALT"),
    Break("spaces-alike", "easthaven", "easthaven",
          "NO_CARD or has_stock or wants_space", "NO_CARD or wants_space"),
    Break("twins", "klondike", "waste_game",
          "(shown, loose, 1)", "(shown, loose, 2)", "waste_moves.pxd"),
    Break("twins-and-spaces", "pas-seul", "waste_game",
          "shown if has_space and columns.fillers == PACK else ", "", "waste_moves.pxd"),
    Break("splits-wait", "easthaven", "easthaven",
          "if has_stock or depth == column.run", "if depth == column.run"),
    Break("splits-for-due", "easthaven", "easthaven",
          " or has(due(home), column.cards[depth - 1])", ""),
    Break("earlier-place", "blind-alleys", "waste_game",
          "earlier_is_better = self.passes != 0", "earlier_is_better = False"),
    Break("place-in-step", "klondike-draw-3", "waste_game",
          "if self.is_out_of_step(turned) and", "if turned % self.draw == 1 and"),
    Break("stepping-stones", "flower-garden", "open_game",
          "more = whole_ranks(more) << 4 & reserve & ~found", "more = 0", "shapes.pxd"),
    Break("stone-used-at-once", "flower-garden", "open_game",
          "builders &= of_rank((stone >> 2) - 1)", "builders &= of_rank((stone >> 2) - 1) & ends"),
    Break("leading-home", "flower-garden", "open_game",
          "more = more >> 4 & at_hand", "more = 0", "bits.pxd"),
    Break("wanted-as-parent", "klondike", "waste_game",
          "riders = shown | in_reach | found", "riders = shown | in_reach", "waste_moves.pxd"),
    Break("wanted-for-twin", "klondike", "waste_game",
          " | leaving & ~to_spare(shown, riders, 1)", "", "waste_moves.pxd"),
    Break("wanted-beneath", "klondike", "waste_game",
          "(more | (found & home) << 4 & home)", "more", "waste_moves.pxd"),
    Break("deepest-waste", "pas-seul", "waste_game",
          "width < fewest_runs(", "width <= fewest_runs(", "choking.pxd"),
    Break("deepest-waste-now", "pas-seul", "waste_game",
          "deepest < talon.turned", "deepest <= talon.turned < talon.size"),
    Break("looser-stock", "klondike-draw-3", "waste_game",
          "(at_hand, shown | in_reach)", "(at_hand, in_reach)", "waste_moves.pxd"),
    Break("pool-names", "flower-garden", "open_game",
          "cards & ~pool | whole_ranks(cards & pool) & pool", "cards", "shapes.pxd"),
    Break("pool-suitless", "flower-garden", "suitless",
          "| pool & laid", "| pool & laid & (CLUBS * 7)"),
    Break("loose-go-home", "klondike-draw-3", "sweep",
          "(loose if self.columns.cards_come_back else 0)", "shown"),
    Break("loose-stay", house_rules("pas-seul", coming_back=False), "sweep",
          "(loose if self.columns.cards_come_back else 0)", "loose"),
    Break("reach-shared", "klondike-draw-3", "sweep",
          "in_reach &= ~self.reach[known.turned]", "in_reach = 0"),
    Break("deepest-draw", "pas-seul", "sweep",
          "self.talon.first[deepest]", "self.talon.first[max(0, deepest - 1)]"),
    Break("tight-floors", "pas-seul", "sweep",
          "chokes(floors, i, least,", "chokes(floors, i, most,", "choking.pxd"),
    Break("safe-headcount", "bakers-dozen", "headcount",
          "homeward & safe_cards(home)", "homeward"),
    Break("last-card-stays", "bakers-dozen", "headcount",
          "& dealt & ~self.deepest", "& dealt & ~self.deepest & ~due(home)"),
    Break("dead-end-room", "bakers-dozen", "learned_game",
          " + count(built & reach & of_rank(rank))", "", "dead_ends.pxd"),
    Break("dead-end-rivals", "bakers-dozen", "learned_game",
          "lifted[card] & ~reach &", "lifted[card] &", "dead_ends.pxd"),
    Break("dead-end-runs", "bakers-dozen", "learned_game",
          "only(card) & ~built", "only(card)", "dead_ends.pxd"),
]
# fmt: on


def build(broken: Break, copy: Path) -> None:
    source = copy / broken.source
    kernels, text = source.parent, source.read_text("utf-8")
    source.write_text(text.replace(broken.right, broken.wrong), "utf-8")
    for suffix in EXTENSION_SUFFIXES:
        (kernels / f"{broken.kernel}{suffix}").unlink(missing_ok=True)
    # With the limited API, as the other kernels are built.
    build_in_place(kernels / f"{broken.kernel}.pyx", "-O0 -DPy_LIMITED_API=0x030B0000", copy)
    # The unpruned search is compiled with these headers too, and must stay sound.
    source.write_text(text, "utf-8")


def is_caught(broken: Break) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src" / "alleys", Path(folder, "alleys"))
        build(broken, Path(folder))
        command = [sys.executable, "-m", "pytest", "-xq", "--tb=line", f"{TEST}[{broken.rule}]"]
        env = os.environ | {"PYTHONPATH": folder}
        run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    return run.returncode == 1 and "a win is missed" in run.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", help="by default, all")
    asked, missed = parser.parse_args().rules, 0
    if unknown := set(asked) - {broken.rule for broken in BREAKS}:
        parser.error(f"there is no rule called {min(unknown)}")
    for broken in BREAKS:
        if not asked or broken.rule in asked:
            caught = is_caught(broken)
            missed += not caught
            print(f"{broken.rule:22}{'caught' if caught else 'MISSED'}", flush=True)
    sys.exit(missed > 0)


if __name__ == "__main__":
    main()
