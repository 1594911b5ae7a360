import hashlib
import importlib.machinery
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import alleys

SOURCE = Path(__file__).with_name("plain_search.pyx")
PACKAGE = Path(alleys.__file__).parent


@pytest.fixture(scope="session")
def plain_search(pytestconfig):
    """Compiled only when it, or a declaration of the kernels, has changed since the last run."""
    sources = [SOURCE, *sorted(PACKAGE.glob("solver/kernels/*.pxd"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    folder = pytestconfig.cache.mkdir(f"plain_search-{digest[:16]}")
    built = folder / f"plain_search{importlib.machinery.EXTENSION_SUFFIXES[0]}"
    if not built.exists():
        compile_to(built)
    spec = importlib.util.spec_from_file_location("plain_search", built)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def compile_to(built):
    # Cython looks for the kernels' declarations on the path of the Python that runs it.
    script = (
        f"import sys; sys.path.append({str(PACKAGE.parent)!r});"
        f"from Cython.Build.Cythonize import main; main(['-i', {SOURCE.name!r}])"
    )
    # Built aside and then moved, since another worker may be doing the same.
    with tempfile.TemporaryDirectory(dir=built.parent) as folder:
        shutil.copy(SOURCE, folder)
        command, env = [sys.executable, "-c", script], os.environ | {"CFLAGS": "-O2 -g0"}
        subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
        Path(folder, built.name).replace(built)
