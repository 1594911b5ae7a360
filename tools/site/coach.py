"""The files that run the coach in a browser. js/worker/python.js puts them together."""

import gzip
from base64 import b64encode
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from alleys.language.catalogues import compiled
from alleys.rules.games import HIDDEN_GAMES, Game
from alleys.web.pages.site import CoachFile
from tools import ROOT
from tools.site.archives import zipped
from tools.site.bytecode import library, package
from tools.site.kernels import kernels
from tools.site.runtime import runtime

_LICENCES = Path(__file__).with_name("licences")


def write_coach(out: Path, games: Iterable[Game]) -> list[CoachFile]:
    """Each file goes under a hash of its own, so that an upgrade fetches only what changed.

    The largest is first: the page learns from it whether the host compresses.
    """
    steps = {"python_stdlib.zip": library, "alleys.zip": package, "kernels.zip": kernels}
    with ThreadPoolExecutor() as pool:
        making = {name: pool.submit(step) for name, step in steps.items()}
    files = runtime() | {name: made.result() for name, made in making.items()}
    written = [write_file(out, name, content) for name, content in files.items()]
    written += [_write_network(out, name) for name in _networks(games)]
    return sorted(written, key=lambda file: -file["size"])


def _networks(games: Iterable[Game]) -> list[str]:
    """House rules have a network of their own, unless they turn one usual game into another."""
    shapes = {(game.family, len(game.columns)) for game in games}
    usual = [game.id for game in HIDDEN_GAMES if (game.family, len(game.columns)) in shapes]
    return [*usual, "house-rules"] if usual else []


def _write_network(out: Path, name: str) -> CoachFile:
    """In a zip file, since some hosts have the browser unpack a .gz, which would fail its check."""
    path = f"alleys/data/{name}/network.gz"
    content = zipped({path: (ROOT / "src" / path).read_bytes()})
    return write_file(out, f"{name}.zip", content, name)


def write_words(out: Path, language: str) -> CoachFile:
    content = zipped({f"alleys/locales/{language}.mo": compiled(language)})
    return write_file(out, f"{language}.zip", content)


def write_file(out: Path, name: str, content: bytes, game: str = "") -> CoachFile:
    digest = sha256(content)
    path = f"coach/{digest.hexdigest()[:12]}/{name}"
    (out / path).parent.mkdir(parents=True, exist_ok=True)
    (out / path).write_bytes(content)
    return {
        "name": name,
        "game": game,
        "path": path,
        "size": len(content),
        "gzipped": len(gzip.compress(content, 6)),
        "integrity": f"sha256-{b64encode(digest.digest()).decode()}",
    }


def licences() -> str:
    """Alleys' own, and those of all that the coach's files hold."""
    own = "Alleys\n\n" + (ROOT / "LICENSE").read_text("utf-8")
    others = (path.read_text("utf-8") for path in sorted(_LICENCES.glob("*.txt")))
    return f"\n{'=' * 79}\n\n".join([own, *others])
