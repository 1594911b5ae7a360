"""A real server and a real browser for each worker."""

import pytest

from tests.browser import chromium
from tests.browser.serving import running_site

site = pytest.fixture(running_site, scope="session", name="site")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Without a screen the GPU is emulated, which is slower than having none.
        browser = playwright.chromium.launch(
            executable_path=chromium.on_path(), args=["--disable-gpu"]
        )
        yield browser
        browser.close()
