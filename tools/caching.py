"""Keeping what is slow to make, under a hash of all that it is made from."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

import portalocker

from tools import ROOT

FOLDER = ROOT / "build" / "cache"


def cached(name: str, inputs: Iterable[Path | str], make: Callable[[], bytes]) -> Path:
    """Only the latest of each name is kept. Processes that ask at once wait for the first."""
    digest = sha256()
    for each in inputs:
        content = each.read_bytes() if isinstance(each, Path) else each.encode()
        digest.update(sha256(content).digest())
    FOLDER.mkdir(parents=True, exist_ok=True)
    kept = FOLDER / f"{name}-{digest.hexdigest()[:16]}"
    with portalocker.Lock(FOLDER / f"{name}.lock", timeout=3600):
        if not kept.exists():
            for old in FOLDER.glob(f"{name}-*"):
                old.unlink()
            unfinished = FOLDER / f"{name}-unfinished"
            unfinished.write_bytes(make())
            unfinished.replace(kept)
    return kept
