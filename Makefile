PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: all smoke ship test lint pytest format

all: PRESET = default
smoke: PRESET = smoke
all smoke: $(INSTALLED)
	@$(BIN)/invpriors run --config preset=$(PRESET)

ship: $(INSTALLED)
	@$(BIN)/invpriors run shipped
	cp -R results/default/shipped/. src/invpriors/trained

test: $(INSTALLED)
	$(MAKE) --no-print-directory --jobs 2 lint pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

pytest: $(INSTALLED)
	OMP_WAIT_POLICY=passive $(BIN)/pytest --dist worksteal --numprocesses 2

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/snakefmt Snakefile workflow

$(INSTALLED): pyproject.toml envs/constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint envs/constraints.txt --editable ".[test]"
	touch $@
