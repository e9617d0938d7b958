# Needs only Python 3.11 or later. Pass options to the server as: make run ARGS="--lan"
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

# The tests start hundreds of Python processes, which would each compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-long test-soak lint catalogues .venv/installed .venv/installed-dev

run: .venv/installed
	"$(BIN)/tachiai" serve $(ARGS)

test: .venv/installed-dev
	"$(BIN)/python" -m pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

test-long: .venv/installed-dev
	"$(BIN)/python" -m pytest -n auto --maxprocesses 4 --dist worksteal -m long $(ARGS)

test-soak: .venv/installed-dev
	"$(BIN)/python" -m pytest -n auto --maxprocesses 4 --dist worksteal -m soak $(ARGS)

lint: .venv/installed-dev
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

catalogues: .venv/installed-dev
	"$(BIN)/python" -m tools.catalogues

# These always run, since a .venv can be there and not work. With nothing to do, they take a moment.
.venv/installed:
	@$(PYTHON) tools/environment.py

.venv/installed-dev:
	@$(PYTHON) tools/environment.py dev
