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
# Debugging symbols would double the time of a build. CFLAGS replaces Python's own flags, so
# each of these is added unless CFLAGS makes that choice itself.
ASKED = {flag[:2] for flag in os.environ.get("CFLAGS", "").split()}
FLAGS = [] if os.name == "nt" else [flag for flag in ("-O3", "-g0") if flag[:2] not in ASKED]

# Python 3.11's stable interface, so that one wheel serves every later Python too.
STABLE = {"py_limited_api": True, "define_macros": [("Py_LIMITED_API", "0x030B0000")]}

setup(
    ext_modules=cythonize(
        [Extension("*", ["src/alleys/**/*.pyx"], extra_compile_args=FLAGS, **STABLE)],
        compiler_directives=DIRECTIVES,
        build_dir="build",
    ),
    options={
        "build_ext": {"parallel": os.cpu_count()},
        "bdist_wheel": {"py_limited_api": "cp311"},
    },
)
