"""Progress on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    console = Console(stderr=True, soft_wrap=True)
    # What is printed meanwhile goes above the bar, unless it is bound for a file or a pipe.
    above = sys.stdout.isatty()
    with Progress(*columns, console=console, transient=True, redirect_stdout=above) as progress:
        task = progress.add_task(title, total=total)
        yield lambda done: progress.update(task, completed=done)


@contextmanager
def status_line(words: str) -> Iterator[Callable[[str], object]]:
    """For work whose end is not known."""
    if not sys.stderr.isatty():
        yield lambda words: None
        return
    from rich.console import Console

    # This spinner is ASCII, which any terminal can show.
    with Console(stderr=True).status(words, spinner="line") as status:
        yield status.update
