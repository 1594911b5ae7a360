"""Scripts that make the generated files. Run one from the root: `make tools.NAME`."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
