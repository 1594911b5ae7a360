"""For each generated file and game, a few results of the code that made it.

If the code no longer gives them, the file is stale. Unlike a hash of the source, they survive an
edit that changes no behaviour.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

from alleys import Move
from alleys.rules.moves import write_moves

STAMPS_FILE = Path(__file__).with_name("stamps.json")


def read_stamps() -> dict[str, dict[str, str]]:
    stamps: dict[str, dict[str, str]] = json.loads(STAMPS_FILE.read_text("utf-8"))
    return stamps


def stamp(name: str, game: str, sample: str) -> None:
    stamps = read_stamps()
    stamps.setdefault(name, {})[game] = sample
    STAMPS_FILE.write_text(json.dumps(stamps, indent=1, sort_keys=True) + "\n", "utf-8")


def checksum(moves: Iterable[Move]) -> str:
    return f"{crc32(write_moves(moves).encode()):08x}"
