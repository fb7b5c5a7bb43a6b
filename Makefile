# ARGS goes to the target's command, as in: make run ARGS="-k merge --tf-sandbox docker"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint coverage packaging bench matrix scores faults

run: $(VENV)/.installed  ## The corpus, through the reference and real Terraform
	$(BIN)/pytest cases/ $(ARGS)

test: $(VENV)/.installed-dev  ## The project's own tests
	$(BIN)/pytest tests/ -n auto $(ARGS)

lint: $(VENV)/.installed-dev  ## Style, types and the boundaries between packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

coverage: $(VENV)/.installed-dev  ## How many of the reference's branches the corpus alone takes
	$(BIN)/python -m tools.branches

packaging: $(VENV)/.installed-dev  ## Install a wheel and a git URL into clean environments, and use them
	$(BIN)/pytest tests/ -m packaging $(ARGS)

bench: $(VENV)/.installed  ## Speed, as ratios
	$(BIN)/python -m benchmarks $(ARGS)

matrix: $(VENV)/.installed  ## The corpus on every release, and the site
	$(BIN)/python -m tools.matrix $(ARGS)

scores: $(VENV)/.installed  ## The corpus on other evaluators
	$(BIN)/python -m tools.scores $(ARGS)

faults: $(VENV)/.installed  ## Whether the corpus and the fuzzer catch faults planted in the reference
	$(BIN)/python -m tools.faults $(ARGS)

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --disable-pip-version-check --editable .
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/pip install --disable-pip-version-check --editable '.[dev]'
	touch $@
