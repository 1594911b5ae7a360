import json
import socket
import subprocess
import sys

import pytest

from alleys import GAMES, __version__
from tests.tables import every_game, json_lines


def test_version(alleys):
    assert alleys("--version") == (0, f"alleys {__version__}\n", "")


def test_games_lists_every_id(alleys):
    assert [line.split()[0] for line in alleys("games").out.splitlines()] == list(GAMES)


@every_game
def test_show_as_json_matches_the_reference_layout(alleys, game):
    expected = json_lines(f"deals/{game}.jsonl")[-1]
    shown = json.loads(alleys("show", game, expected["deal"], "--json").out)
    assert shown["waste"] == []
    for pile in ("tableau", "stock", "reserve", "foundations"):
        assert shown[pile] == expected[pile]


def test_show_draws_cards_as_people_write_them(alleys):
    out = alleys("show", "Streets & Alleys", 1).out
    assert "10♥" in out
    assert "TH" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["blind-aleys", 1], "Did you mean blind-alleys?"),
        (["klondike", 0], "is not a deal number"),
        (["klondike", 1, "--moves", "draw redeal"], "Move 2: redeal is not allowed."),
        (["klondike", 1, "--moves", "dance"], "is not a move"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(alleys, arguments, cause):
    status, out, err = alleys("show", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_taken_port_names_the_flag(alleys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = alleys("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert status == 2
    assert "is taken" in err
    assert "--port" in err


def test_importing_the_library_loads_no_framework():
    script = "import alleys, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "alleys" in loaded
    assert not {"fastapi", "starlette", "uvicorn", "jinja2", "typer", "rich"} & set(loaded)
