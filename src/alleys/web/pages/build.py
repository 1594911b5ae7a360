"""Which version of the site this is. Its files are served under that name, so two never mix."""

from hashlib import sha256
from pathlib import Path

import alleys
from alleys.web.pages.contact import contact_address

STATIC = Path(__file__).parent.parent / "static"
# Pages are worded from the whole package. Compiled files differ from one machine to the next.
_SOURCES = {".py", ".json", ".html", ".svg", ".css", ".js", ".png"}


def _fingerprint() -> str:
    package, digest = Path(alleys.__file__).parent, sha256(f"{contact_address()}".encode())
    for path in sorted(package.rglob("*")):
        if path.suffix in _SOURCES:
            digest.update(path.relative_to(package).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


BUILD = _fingerprint()
ASSETS = f"/static/{BUILD}"
