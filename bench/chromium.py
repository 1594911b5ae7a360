"""The Chromium that `make test` uses, for the benchmarks."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright


@contextmanager
def chromium() -> Iterator[Browser]:
    names = ["chromium-headless-shell", "chromium", "chromium-browser"]
    program = next(filter(None, map(shutil.which, names)), None)  # Or else Playwright's own.
    with sync_playwright() as playwright:
        # Without a screen the GPU is emulated, which is slower than having none.
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
