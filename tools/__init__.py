"""Scripts that make the generated files. Run one from the root: `python -m tools.NAME`."""
