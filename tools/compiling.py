"""Cython modules that only tools and tests need, which are no part of the package."""

import os
import shutil
import subprocess
import sys
from functools import cache, partial
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

import alleys
from tools.caching import cached

_PACKAGE = Path(alleys.__file__).parent
_DIRECTIVES = "cdivision=True,boundscheck=False,auto_pickle=False,binding=False"


@cache
def compiled(source: Path, flags: str = "-O2") -> ModuleType:
    """Built again only when it, CFLAGS or a declaration of the kernels has changed."""
    flags = f"{flags} {os.environ.get('CFLAGS', '')}"
    inputs: list[Path | str] = [sys.version, flags, source, *sorted(_PACKAGE.rglob("*.pxd"))]
    built = str(cached(source.stem, inputs, partial(_built_aside, source, flags)))
    loader = ExtensionFileLoader(source.stem, built)
    module = module_from_spec(ModuleSpec(source.stem, loader, origin=built))
    loader.exec_module(module)
    return module


def build_in_place(source: Path, flags: str, sources: Path) -> None:
    """Cython looks for the kernels' declarations in the folder `sources`."""
    command = [sys.executable, "-m", "Cython.Build.Cythonize", "-3i", "-X", _DIRECTIVES]
    env = os.environ | {"CFLAGS": f"-g0 {flags}", "PYTHONPATH": str(sources)}
    subprocess.run([*command, source], cwd=source.parent, env=env, check=True, capture_output=True)


def _built_aside(source: Path, flags: str) -> bytes:
    with TemporaryDirectory() as folder:
        build_in_place(Path(shutil.copy(source, folder)), flags, _PACKAGE.parent)
        return Path(folder, source.stem + EXTENSION_SUFFIXES[0]).read_bytes()
