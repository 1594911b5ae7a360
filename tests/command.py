"""The command, run in this process."""

import io
import sys
from typing import NamedTuple

import pytest

from alleys.cli.main import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def alleys(monkeypatch, capsys):
    def command(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["alleys", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ended:
            run()
        return Outcome(ended.value.code, *capsys.readouterr())

    return command
