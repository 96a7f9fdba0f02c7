PYTHON ?= python3
BIN := .venv/bin
CATALOGS := $(patsubst %.po,%.mo,$(wildcard games/locale/*/LC_MESSAGES/*.po))

.PHONY: run setup test test-live lint lock messages font

run: .venv/.run $(CATALOGS)
	$(BIN)/tortuga serve $(if $(PORT),--port $(PORT))

setup: .venv/.run $(CATALOGS)
	@$(BIN)/tortuga setup $(ARGS)

test: .venv/.dev $(CATALOGS)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "not live" $(ARGS)

# The tests that start real servers, the site's own processes or a browser.
test-live: .venv/.dev $(CATALOGS)
	$(BIN)/pytest -n 4 --dist worksteal -m live $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32  # Finds what only Unix has.
	$(BIN)/lint-imports

LOCALES = $$($(BIN)/python -c 'from django.utils.translation import to_locale; from games.languages import TRANSLATED; print(*(to_locale(each.code) for each in TRANSLATED))')

# Finds new sentences for each language's catalog, starting one if need be, and checks it.
# It needs GNU gettext.
messages: .venv/.run
	set -e; locales=$(LOCALES); for locale in $$locales; do \
		catalog=games/locale/$$locale/LC_MESSAGES/django; \
		$(BIN)/tortuga makemessages -l $$locale --no-obsolete --no-location --no-wrap -i tests -i bench; \
		msgattrib --sort-output --no-wrap -o $$catalog.po $$catalog.po; \
		msgfmt --check-format -o /dev/null $$catalog.po; \
	done

# Cuts the fonts of the board in mail. Debian's fonts-noto-cjk and fonts-noto-core have the sources.
NOTO ?= /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc
NOTO_SANS ?= /usr/share/fonts/truetype/noto/NotoSans-Bold.ttf
font: .venv/.dev
	$(BIN)/python tools/build_font.py $(NOTO) $(NOTO_SANS)

# Pins what the two .in files ask for. ARGS=--upgrade also moves the pins forward.
lock: .venv/.dev
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate $(ARGS) requirements.in -o requirements.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate $(ARGS) requirements-dev.in -o requirements-dev.txt

%.mo: %.po | .venv/.run
	$(BIN)/python tools/compile_catalogs.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tortuga needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(BIN)/pip install -q -r requirements-dev.txt
	@touch $@
