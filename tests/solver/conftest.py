import importlib.machinery
import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import alleys


@pytest.fixture(scope="session")
def plain_search(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    shutil.copy(Path(__file__).with_name("plain_search.pyx"), folder)
    # Cython looks for the kernels' declarations on the path of the Python that runs it.
    script = (
        f"import sys; sys.path.append({str(Path(alleys.__file__).parents[1])!r});"
        "from Cython.Build.Cythonize import main; main(['-i', 'plain_search.pyx'])"
    )
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True, capture_output=True)
    spec = importlib.machinery.PathFinder.find_spec("plain_search", [str(folder)])
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
