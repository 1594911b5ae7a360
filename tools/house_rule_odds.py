"""Survey the house rules that people ask about most, and write their table into the docs."""

import json
import subprocess
import sys

from alleys import house_rules
from tools import figures
from tools.odds import rows_folder, solver_sample
from tools.stamps import stamp

DEALS, STATES = 10_000, 1_000_000
VARIANTS = {
    house_rules("blind-alleys", aces_home=True): "blind-alleys --aces-home",
    house_rules("blind-alleys", passes=3): "blind-alleys --passes 3",
    house_rules("klondike", passes=1): "klondike --passes 1",
    house_rules("klondike", passes=3): "klondike --passes 3",
    house_rules("klondike", draw=3, passes=1): "klondike --draw 3 --passes 1",
    house_rules("klondike", draw=3, passes=3): "klondike --draw 3 --passes 3",
}


def main() -> None:
    folder, summaries = rows_folder(), {}
    folder.mkdir(parents=True, exist_ok=True)
    for game, words in VARIANTS.items():
        command = f"alleys survey {words} --deals 1-{DEALS} --states {STATES} --json".split()
        command += ["--out", str(folder / f"{game.id}.csv")]
        summaries[words] = json.loads(subprocess.check_output([sys.executable, "-m", *command]))
        stamp("house-rules", game.id, solver_sample(game))
        print(summaries[words], flush=True)
    figures.HOUSE_RULE_ODDS_FILE.write_text(json.dumps(summaries, indent=1) + "\n", "utf-8")
    figures.main()


if __name__ == "__main__":
    main()
