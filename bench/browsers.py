"""Win both main games in Firefox and in WebKitGTK, by pointer, with the server killed."""

import argparse
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request

from harness import DIRECT, PLAYABLE, POINTS, gestures, path_of, serving, won_game

from alleys import Record
from alleys.rules.games import MAIN_GAMES

BUILD = Path(__file__).parents[1] / "build"
PATIENCE_SECONDS = 60
MOVE_SECONDS = 5
ANIMATION_SECONDS = 2

FIREFOX_PREFS = {
    "marionette.port": 0,  # Any free one, which it writes into the profile.
    "devtools.console.stdout.content": True,
    # Marionette turns off updates and telemetry. Whatever else would call home finds no name,
    # since each one resolves to loopback.
    "network.dns.native-is-localhost": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
}

# WebDriver reports no page errors. Firefox prints them, even those from a page's start.
PAGE_ERROR = re.compile(r'^(?:JavaScript error: http|console\.error: ").*', re.MULTILINE)

# WebKit prints none and an old Firefox only some, so the page listens too, once it has loaded.
LISTEN = """() => {
  window.pageErrors = [];
  console.error = (...parts) => pageErrors.push(parts.join(" "));
  addEventListener("error", (event) => pageErrors.push(event.message));
  addEventListener("unhandledrejection", (event) => pageErrors.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => pageErrors.push(event.violatedDirective));
}"""

# Judged from a screenshot, since styles cannot tell whether the pack's drawings have loaded.
BAD_FACES = """async ([screenshot, cards]) => {
  const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width, height: image.height,
  }).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return cards.flatMap((card) => {
    const box = document.querySelector(`[data-card="${card}"]`).getBoundingClientRect();
    const inside = [box.x + 6, box.y + 6, box.width - 12, box.height - 12];
    const { data } = canvas.getImageData(...inside.map((length) => length * devicePixelRatio));
    const greens = data.filter((_, index) => index % 4 === 1);
    const paper = greens.filter((green) => green > 190).length / greens.length;
    return paper < 0.2 ? [`${card} is transparent`] : paper > 0.99 ? [`${card} is blank`] : [];
  });
}"""

# Marionette carries WebDriver's commands under these names; over HTTP they are these routes.
ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "TakeScreenshot": "screenshot",
    "SetWindowRect": "window/rect",
}


class BrowserError(Exception):
    pass


class Browser:
    def __init__(self, session: dict[str, Any], send: Callable[[str, dict[str, Any]], Any]) -> None:
        self.version: str = session["capabilities"]["browserVersion"]
        self.send = send
        self.page_errors: list[str] = []

    def run(self, function: str, argument: object = None) -> Any:
        script = f"return ({function})(arguments[0])"
        return self.send("ExecuteScript", {"script": script, "args": [argument]})

    def wait_for(self, what: str, test: str, seconds: float = PATIENCE_SECONDS) -> None:
        wait_for(what, lambda: self.run(f"() => Boolean({test})"), seconds)

    def trace(self, path: list[tuple[int, int]]) -> None:
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in path]
        down, up = ({"type": name, "button": 0} for name in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [moves[0], down, *moves[1:], up]}
        self.send("PerformActions", {"actions": [mouse]})

    def photograph(self, file: Path) -> str:
        screenshot: str = self.send("TakeScreenshot", {"full": False})
        file.write_bytes(b64decode(screenshot))
        return screenshot


def wait_for(what: str, look: Callable[[], Any], seconds: float = PATIENCE_SECONDS) -> Any:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        # A browser that is still starting has no file to read yet, and no port open.
        with suppress(OSError):
            if found := look():
                return found
        time.sleep(0.05)
    raise BrowserError(f"gave up waiting for {what}")


def need(program: str, package: str) -> str:
    if path := shutil.which(program):
        return path
    raise BrowserError(f"{program} is missing: install Debian's package {package}")


@contextmanager
def running(command: list[str], log: Path) -> Iterator[Path]:
    """Run a browser in an empty home, which is yielded, and end it with all that it started."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, log.open("w") as output:
        process = subprocess.Popen(
            command,
            stdout=output,
            stderr=output,
            env=os.environ | {"HOME": home, "TMPDIR": home},
            start_new_session=True,
        )
        try:
            yield Path(home)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()


@contextmanager
def firefox(program: str, log: Path) -> Iterator[Browser]:
    """Debian has no geckodriver, so this speaks Marionette: JSON, each after its length."""
    command = [need(program, "firefox-esr"), "--headless", "--marionette", "--no-remote"]
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        prefs = (f'user_pref("{name}", {json.dumps(v)});\n' for name, v in FIREFOX_PREFS.items())
        Path(profile, "user.js").write_text("".join(prefs))
        with running([*command, "--profile", profile], log):
            port = int(wait_for("Firefox", Path(profile, "MarionetteActivePort").read_text))
            with socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as line:
                answers, numbers = line.makefile("rb"), count()

                def receive() -> Any:
                    length = b""
                    while (digit := answers.read(1)).isdigit():
                        length += digit
                    if not length:
                        raise BrowserError("Firefox hung up")
                    return json.loads(answers.read(int(length)))

                def send(name: str, body: dict[str, Any]) -> Any:
                    message = json.dumps([0, next(numbers), f"WebDriver:{name}", body])
                    line.sendall(f"{len(message)}:{message}".encode())
                    _, _, error, result = receive()
                    if error:
                        raise BrowserError(error["message"])
                    return result and result.get("value", result)

                receive()  # Its greeting.
                yield Browser(send("NewSession", {}), send)


@contextmanager
def webkit(program: str, log: Path) -> Iterator[Browser]:
    driver = need(program, "webkit2gtk-driver")
    screen = [need("xvfb-run", "xvfb"), "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
    need("xauth", "xauth")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def call(route: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        try:
            with DIRECT.open(
                Request(f"http://127.0.0.1:{port}/{route}", data), timeout=60
            ) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            failure = json.load(error)["value"]
            raise BrowserError(failure["message"] or failure["error"]) from None

    def send(name: str, body: dict[str, Any]) -> Any:
        route = f"session/{session['sessionId']}/{ROUTES[name]}"
        return call(route, None if name == "TakeScreenshot" else body)

    with running([*screen, driver, "--host=127.0.0.1", f"--port={port}"], log):
        wait_for("WebKitWebDriver", lambda: call("status"))
        session = call("session", {"capabilities": {}})
        yield Browser(session, send)


def win(browser: Browser, url: str, record: Record, pictures: Path) -> None:
    browser.send("Navigate", {"url": f"{url}/{record.start.game.id}/{record.deal}"})
    browser.run(LISTEN)
    table = "document.querySelector('#table').dataset"
    try:
        browser.wait_for("the cards", f"document.querySelector('{PLAYABLE}')")
        time.sleep(ANIMATION_SECONDS)
        screenshot = browser.photograph(Path(f"{pictures}-dealt.png"))
        uncovered = [str(column.up[-1]) for column in record.start.columns]
        if faults := browser.run(BAD_FACES, [screenshot, uncovered]):
            raise BrowserError(", ".join(faults))
        for turn, (move, gesture) in enumerate(zip(record.moves, gestures(record), strict=True), 1):
            browser.trace(path_of(browser.run(POINTS, [gesture, turn])))
            browser.wait_for(f"move {turn}, {move}", f"{table}.moves == {turn}", MOVE_SECONDS)
        browser.wait_for("the win", f"{table}.status == 'won'", MOVE_SECONDS)
        time.sleep(ANIMATION_SECONDS)
    finally:
        browser.photograph(Path(f"{pictures}-end.png"))
        browser.page_errors += browser.run("() => window.pageErrors")


def check(name: str, browser: Browser) -> None:
    print(name, browser.version, flush=True)
    browser.send("SetWindowRect", {"width": 1280, "height": 900})
    with serving() as server:
        browser.send("Navigate", {"url": server.url})
        # The worker takes control only once it has the whole site.
        browser.wait_for("the service worker", "navigator.serviceWorker?.controller")
        server.process.terminate()
        server.process.wait()
        for game in MAIN_GAMES:
            record = won_game(game.id, seed=0)
            win(browser, server.url, record, BUILD / f"{name}-{browser.version}-{game.id}")
            print(
                f"  won {game.name}, deal {record.deal}, in {len(record.moves)} moves", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--firefox", default="firefox-esr", metavar="PROGRAM")
    parser.add_argument("--only", choices=["firefox", "webkit"])
    asked = parser.parse_args()
    browsers = {"firefox": (firefox, asked.firefox), "webkit": (webkit, "WebKitWebDriver")}
    BUILD.mkdir(exist_ok=True)
    failed = False
    for name in [asked.only] if asked.only else browsers:
        (start, program), log, faults = browsers[name], BUILD / f"{name}.log", []
        log.write_text("")
        try:
            with start(program, log) as browser:
                faults = browser.page_errors
                check(name, browser)
        except (BrowserError, OSError) as error:
            faults.append(str(error))
        faults += PAGE_ERROR.findall(log.read_text(errors="replace"))
        print(f"{name} FAILED (its output is in {log})" if faults else f"{name} passed")
        for fault in dict.fromkeys(faults):
            print(f"  {fault}")
        failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
