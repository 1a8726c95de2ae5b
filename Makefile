PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: all smoke test format

all: PRESET = default
smoke: PRESET = smoke
all smoke: $(INSTALLED)
	$(BIN)/snakemake --config preset=$(PRESET)
	@echo
	@cat results/$(PRESET)/report/verdicts.txt
	@echo "Report: results/$(PRESET)/report.html"

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	OMP_WAIT_POLICY=passive $(BIN)/pytest --dist worksteal --numprocesses 2

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/snakefmt Snakefile workflow

$(INSTALLED): pyproject.toml envs/constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint envs/constraints.txt --editable ".[test]"
	touch $@
