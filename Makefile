PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint format

play: .venv/.play
	$(BIN)/alleys serve $(ARGS)

test: .venv/.test
	$(BIN)/python tests/browser/chromium.py
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/.lint node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc

format: .venv/.lint node_modules/.installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	npx biome check --write

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Alleys needs Python 3.11 or later: name one, as in make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: .venv/.play
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

node_modules/.installed: package.json
	npm install
	@touch $@
