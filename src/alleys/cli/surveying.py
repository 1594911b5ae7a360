"""`alleys survey`."""

import json
from contextlib import nullcontext
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alleys.cli.arguments import AsJson, Seconds, States, budget
from alleys.cli.house_rules import with_house_rules
from alleys.cli.progress import progress_bar
from alleys.rules.errors import AlleysError
from alleys.rules.games import Game
from alleys.surveys.questions import SURVEY_BUDGET, question_for

if TYPE_CHECKING:
    from alleys.surveys.summary import Summary
    from alleys.surveys.workers import StartWorkers

_MOST_JOBS = 1024


@with_house_rules
def survey(
    game: Game,
    deals: Annotated[str, typer.Option(help="Deal numbers, as in 1-1000 or 5,8,20-29.")] = "1-1000",
    player: Annotated[
        str, typer.Option(metavar="solver|fair", help="The fair player sees no hidden card.")
    ] = "solver",
    seconds: Seconds = None,
    states: States = None,
    jobs: Annotated[
        int | None, typer.Option(help="Processes to use.  [default: all cores]")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Use the Dask scheduler there instead.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each deal.")
    ] = None,
    keep_moves: Annotated[bool, typer.Option("--keep-moves", help="Write the moves too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Solve many deals, and estimate how many of all deals can be won.

    The solver has 2 seconds a deal, unless you set another limit; the fair player's effort is
    fixed. If a survey with --out is stopped, the same command goes on from there.

    Example: alleys survey blind-alleys --deals 1-10000 --out blind.csv
    """
    from alleys.surveys import surveying
    from alleys.surveys.deals import Deals
    from alleys.surveys.results import open_results
    from alleys.surveys.workers import WorkersError

    question = question_for(player, game, budget(seconds, states, SURVEY_BUDGET), keep_moves)
    numbers, start_workers = Deals.parse(deals), _worker_starter(jobs, cluster)
    if keep_moves and not out:
        raise AlleysError("--keep-moves needs a file to keep them in: add --out FILE.csv.")
    with (
        open_results(out, question, keep_moves) if out else nullcontext() as results,
        progress_bar("Deals", numbers.size) as show_progress,
    ):
        try:
            summary = surveying.survey(question, numbers, results, start_workers, show_progress)
        except WorkersError as error:
            kept = f" The survey can go on from the rows in {out}." if out else ""
            raise AlleysError(f"{error}{kept}") from None
    print(json.dumps(summary.as_json()) if as_json else _in_words(summary))


def _worker_starter(jobs: int | None, cluster: str | None) -> "StartWorkers | None":
    from alleys.surveys import workers

    if cluster:
        if jobs is not None:
            raise AlleysError("Choose either --jobs or --cluster.")
        if not find_spec("distributed"):
            raise AlleysError(
                "--cluster needs Dask: run pip install '.[cluster]' in the Alleys folder."
            )
        from alleys.surveys.cluster import connect

        return partial(connect, cluster)
    jobs = workers.every_core() if jobs is None else jobs
    if not 1 <= jobs <= _MOST_JOBS:
        raise AlleysError(f"--jobs must be from 1 to {_MOST_JOBS}.")
    return partial(workers.processes, jobs) if jobs > 1 else None


def _in_words(summary: "Summary") -> str:
    (low, high), good = summary.interval, summary.question.outcomes[0]
    lines = [f"{summary.question.game.name}, {summary.deals:,} deal{'s' * (summary.deals != 1)}"]
    for outcome, count in summary.counts.items():
        lines.append(f"  {outcome:12}{count:>10,}{count / summary.deals:>9.2%}")
    lines.append(f"Of all deals, {low:.2%} to {high:.2%} are {good} (95% interval).")
    if summary.counts["undecided"]:
        lines.append("Undecided deals count against both ends.")
    return "\n".join(lines)
