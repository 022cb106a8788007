PYTHON ?= python3
BIN := .venv/bin

.PHONY: run preview test test-all lint bench pins translations

run: .venv/requirements.txt
	@$(BIN)/python bot.py --or-demo

preview: .venv/requirements.txt
	@$(BIN)/python bot.py demo --browser

# Without bytecode, every worker would compile the tests again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --dist worksteal

# Each worker imports and collects everything, so a spare one costs more than it saves.
test: .venv/requirements.txt
	$(PYTEST) -n auto --maxprocesses 6 -m "not slow"

# More workers than two cores, since tests of real processes mostly wait.
test-all: .venv/requirements.txt
	CARDBOT_TEST_THOROUGHLY=1 $(PYTEST) -n 4

# Name other parts with PARTS="limits stalls", and a checkout to compare with AGAINST=PATH.
bench: .venv/requirements-bench.txt
	$(BIN)/python -m benchmarks $(PARTS) $(if $(AGAINST),--against "$(AGAINST)")

lint: .venv/requirements-ci.txt
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/pyright --pythonpath $(BIN)/python
	$(BIN)/lint-imports

# CODES="it" starts a new language's catalogue, or updates only that one.
translations: .venv/requirements.txt
	$(BIN)/python -m tools.update_translations $(CODES)

# Needs uv. Run it after changing a dependency in pyproject.toml.
PIN := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) --group test -o requirements.txt
	$(PIN) --group test --group ci --all-extras -c requirements.txt -o requirements-ci.txt
	$(PIN) --group test --group bench -c requirements.txt -o requirements-bench.txt

# The copy in .venv records what has been installed.
.venv/%.txt: %.txt | $(BIN)/pip
	@echo "Installing $< into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@cp $< $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardbot needs Python 3.11 or newer. Name yours: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
