"""The Python that the coach runs, as bytecode: a phone takes seconds to compile it from source."""

import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import json5

from tools import ROOT
from tools.caching import cached
from tools.site.archives import zipped
from tools.site.node import node
from tools.site.runtime import PYODIDE

_COMPILER = Path(__file__).with_name("bytecode.js")
_FINDER = Path(__file__).with_name("kernel_finder.py")
_RECIPE = [Path(__file__), _COMPILER, PYODIDE / "package.json"]

# What to leave out, rather than what to keep: a module that is imported late cannot then go
# missing, and the library stays the same file whatever Alleys comes to import.
_UNUSED_LIBRARY = """
    _pyrepl argparse bdb cmd compileall cProfile doctest getopt getpass modulefinder
    optparse pdb pickletools profile pstats pty py_compile pyclbr pydoc rlcompleter symtable
    tabnanny timeit trace tty unittest zipapp importlib/metadata importlib/resources
    email ftplib http imaplib ipaddress mailbox mimetypes netrc nturl2path poplib smtplib
    socketserver stringprep urllib uuid wsgiref xmlrpc html/parser _markupbase
    configparser filecmp fileinput plistlib shelve sqlite3 tarfile tomllib wave xml zoneinfo
    ctypes multiprocessing concurrent asyncio logging/config logging/handlers ssl _ssl
    _pydatetime _pyio pyodide/webloop pyodide/console pyodide/http
"""
# Pyodide imports these to set up an event loop, which is slow, and no job has a use for one.
_EMPTIED = {"asyncio/__init__.py": b"", "pyodide/__init__.py": b""}
# An upload is read as some form of Unicode, and the names in a zip file as cp437.
_UNUSED_CODEC = re.compile(r"encodings/(?!__init__|aliases|ascii|latin_1|cp437|utf_|\w*_escape)")
_UNUSED_OF_OURS = (
    *("alleys/__main__", "alleys/cli/", "alleys/surveys/", "alleys/web/"),
    "alleys/language/cldr",
    *("json5/__main__", "json5/host", "json5/tool"),
)
# Each network is fetched apart, and the pages carry what they need of the others.
_UNUSED_DATA = {"network", "drills", "hint-odds", "levels", "odds", "puzzles"}


def library() -> bytes:
    """A zip file of the standard library."""
    return cached("library", _RECIPE, lambda: _compiled(_library_sources() | _EMPTIED)).read_bytes()


def package() -> bytes:
    """A zip file of Alleys and what it depends on, but for the kernels and the networks."""
    found = {
        path.relative_to(folder.parent).as_posix(): path
        for folder in (ROOT / "src" / "alleys", Path(json5.__file__).parent)
        for path in sorted(folder.rglob("*"))
        if path.suffix == ".py"
        or (path.suffix in (".json", ".gz") and path.stem not in _UNUSED_DATA)
    }
    files = {name: path for name, path in found.items() if not name.startswith(_UNUSED_OF_OURS)}
    files[_FINDER.name] = _FINDER
    # The jobs import what they need by its full name, and so do without the library's loader.
    sources = {name: path.read_bytes() for name, path in files.items()}
    sources["alleys/__init__.py"] = b""
    inputs: list[Path | str] = [*_RECIPE, *files, *files.values()]
    return cached("package", inputs, lambda: _compiled(sources)).read_bytes()


def _library_sources() -> dict[str, bytes]:
    unused = tuple(name + end for name in _UNUSED_LIBRARY.split() for end in (".py", "/"))
    with ZipFile(PYODIDE / "python_stdlib.zip") as whole:
        return {
            name: whole.read(name)
            for name in whole.namelist()
            if name.endswith(".py") and not (name.startswith(unused) or _UNUSED_CODEC.match(name))
        }


def _compiled(files: Mapping[str, bytes]) -> bytes:
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        node(_COMPILER, folder)
        names = (f"{name}c" if name.endswith(".py") else name for name in files)
        return zipped({name: Path(folder, name).read_bytes() for name in names})
