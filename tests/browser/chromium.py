"""Find a Chromium for the browser tests. Run as a script, get one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def on_path():
    # The headless shell builds no browser window for each test, which saves much of the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser"]
    return next(filter(None, map(shutil.which, names)), None)


def may_install_debian_package():
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().split()
    return is_debian and os.geteuid() == 0


def install():
    if may_install_debian_package():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        package = ["--no-install-recommends", "chromium-headless-shell"]
        subprocess.run(["apt-get", "install", "-y", "-qq", *package], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not on_path():
    install()
