PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint lock messages

run: .venv/.run
	$(BIN)/tortuga serve $(if $(PORT),--port $(PORT))

test: .venv/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Finds new sentences for the Korean catalog, and compiles it. It needs GNU gettext.
messages: .venv/.run
	$(BIN)/tortuga makemessages -l ko --no-obsolete --no-location --no-wrap -i tests -i bench
	msgattrib --sort-output --no-wrap -o games/locale/ko/LC_MESSAGES/django.po games/locale/ko/LC_MESSAGES/django.po
	msgfmt --check-format -o games/locale/ko/LC_MESSAGES/django.mo games/locale/ko/LC_MESSAGES/django.po

# Pins what pyproject.toml asks for. ARGS=--upgrade also moves the pins forward.
lock: .venv/.dev
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate $(ARGS) pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate $(ARGS) pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tortuga needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(BIN)/pip install -q -r requirements-dev.txt
	@touch $@
