"""The Cython kernels as one WebAssembly library, since Pyodide is slow to link each that it loads.

They use only Python's limited API, so any Python's headers will do, and Zig's compiler, which
comes from pip, can stand in for Emscripten. The network's kernel is several times faster with
SIMD, which some browsers get wrong or lack, so it has a second library that uses it.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT
from tools.caching import cached
from tools.site.archives import zipped

_CONFIGURATION = Path(__file__).with_name("pyconfig.h")
_SOURCES = ROOT / "src"
# lime1 is a set of features that every supported browser has, but for extended constants.
_FEATURES = "lime1-extended_const"
_JUDGE = Path("alleys/players/kernels/judge")
_COMPILE = """cc -c -target wasm32-wasi -fPIC -fvisibility=hidden
    -O2 -g0 -DNDEBUG -DPy_LIMITED_API=0x030B0000"""
_LINK = "wasm-ld -shared --experimental-pic --unresolved-symbols=import-dynamic --strip-all"


def kernels() -> bytes:
    """A zip file of the libraries, from which kernel_finder.py imports them."""
    files = [Path(__file__), _CONFIGURATION, ROOT / "setup.py", *_SOURCES.rglob("*.p[xy][dx]")]
    tools = [sys.version, version("cython"), version("ziglang")]
    return cached("kernels", [*sorted(files), *tools], _build).read_bytes()


def _build() -> bytes:
    # Whatever it is asked, setup.py first brings the C files in build/ up to date.
    _run(sys.executable, "setup.py", "--version")
    modules = [path.relative_to(_SOURCES).with_suffix("") for path in _SOURCES.rglob("*.pyx")]
    # The largest first, so that the cores finish together.
    modules.sort(key=lambda module: -(ROOT / _c_file(module)).stat().st_size)
    with TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        scratch = Path(folder)
        shutil.copytree(sysconfig.get_path("include"), scratch / "include")
        shutil.copyfile(_CONFIGURATION, scratch / "include" / _CONFIGURATION.name)

        def library(features: str, modules: list[Path]) -> bytes:
            objects = pool.map(partial(_compiled, scratch, features), modules)
            exports = (f"--export=PyInit_{module.name}" for module in modules)
            _zig(scratch, *_LINK.split(), *exports, *objects, "-o", linked := scratch / "linked.so")
            return linked.read_bytes()

        plain, simd = library(_FEATURES, modules), library(f"{_FEATURES}+simd128", [_JUDGE])
        return zipped({"kernels.so": plain, "simd.so": simd})


def _c_file(module: Path) -> Path:
    """A relative path, since the module will hold it."""
    return Path("build", "src", module).with_suffix(".c")


def _compiled(scratch: Path, features: str, module: Path) -> Path:
    code = scratch / f"{module.name}.o"
    options = [*_COMPILE.split(), f"-mcpu={features}", f"-I{scratch / 'include'}"]
    _zig(scratch, *options, _c_file(module), "-o", code)
    return code


def _zig(scratch: Path, *arguments: str | Path) -> None:
    caches = {f"ZIG_{kind}_CACHE_DIR": str(scratch / "cache") for kind in ("GLOBAL", "LOCAL")}
    _run(sys.executable, "-m", "ziglang", *arguments, **caches)


def _run(*command: str | Path, **variables: str) -> None:
    environment = os.environ | variables
    subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL, check=True)
