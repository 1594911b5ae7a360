"""Builds the solver's kernels. Everything else about the package is in pyproject.toml."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}
# Debugging symbols would double the time of a build.
FLAGS = [] if os.name == "nt" or "CFLAGS" in os.environ else ["-O2", "-g0"]

setup(
    ext_modules=cythonize(
        [Extension("*", ["src/alleys/**/*.pyx"], extra_compile_args=FLAGS)],
        compiler_directives=DIRECTIVES,
        build_dir="build",
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
