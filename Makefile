# ARGS goes to the target's command, as in: make run ARGS="-k merge --tf-sandbox docker"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint coverage recordings packaging bench matrix scores faults short-cuts providers unicode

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

recordings: $(VENV)/.installed  ## The reference as two other releases, against what the corpus records of them
	$(BIN)/pytest cases/ -q --tf-oracle none --tf-subject reference:terraform@1.5.7 $(ARGS)
	$(BIN)/pytest cases/ -q --tf-oracle none --tf-subject reference:opentofu@1.11.5 $(ARGS)

packaging: $(VENV)/.installed-dev  ## Install a wheel and a git URL into clean environments, and use them
	$(BIN)/pytest tests/ -m packaging $(ARGS)

bench: $(VENV)/.installed  ## Speed, as ratios
	$(BIN)/python -m benchmarks $(ARGS)

matrix: $(VENV)/.installed  ## The corpus on every release, and the site
	$(BIN)/python -m tools.matrix $(ARGS)

scores: $(VENV)/.installed  ## The corpus on other evaluators
	$(BIN)/python -m tools.scores $(ARGS)

short-cuts: $(VENV)/.installed  ## Whether Terraform gives the same on the corpus with every short cut off
	$(BIN)/pytest cases/ --tf-short-cuts subject --tf-subject "$$($(BIN)/python -c \
	  'from harness.targets.terraform.releases import DEFAULT_ORACLE; print(DEFAULT_ORACLE)')" $(ARGS)

faults: $(VENV)/.installed-dev  ## Whether faults planted in the reference and in the harness are caught
	$(BIN)/python -m tools.faults $(ARGS)

providers: $(VENV)/.installed  ## Extract the provider schemas that the package ships
	$(BIN)/python -m tools.provider_schemas

unicode: $(VENV)/.installed  ## Write the reference's Unicode tables; ARGS is the folder of Unicode 15.0's data
	$(BIN)/python -m tools.unicode_tables $(ARGS)

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --disable-pip-version-check --editable .
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/pip install --disable-pip-version-check --editable '.[dev]'
	touch $@
