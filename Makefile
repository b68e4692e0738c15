PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: run demo test test-postgres lint bench docs texts

run: $(INSTALLED)
	@$(BIN)/solitaire-bot run --or-demo

demo: $(INSTALLED)
	@$(BIN)/solitaire-bot demo

# Without cached bytecode, every worker that a test starts would compile the whole bot again.
test test-postgres: export PYTHONDONTWRITEBYTECODE =

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses 3 --dist worksteal

# The tests that use a database, again, on a cluster that Debian's pg_virtualenv makes and removes.
# Those of storage and of two processes then run once more, through PgBouncer.
test-postgres: $(INSTALLED)
	pg_virtualenv sh -c 'export TEST_POSTGRES_URL="postgresql://$$PGUSER:$$PGPASSWORD@$$PGHOST:$$PGPORT/$$PGDATABASE" \
		&& $(BIN)/pytest -m storage \
		&& TEST_PGBOUNCER=1 $(BIN)/pytest tests/storage/test_storage.py tests/runtime/test_two_processes.py'

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 bot cogs
	$(BIN)/lint-imports

bench: $(INSTALLED)
	$(BIN)/solitaire-bot compile
	$(BIN)/python -m benchmarks.frames
	$(BIN)/python -m benchmarks.round_trips
	$(BIN)/python -m benchmarks.boards
	$(BIN)/python -m benchmarks.crowds
	$(BIN)/python -m benchmarks.rush
	$(BIN)/python -m benchmarks.solver
	$(BIN)/python -m benchmarks.hints
	$(BIN)/python -m benchmarks.par
	$(BIN)/python -m benchmarks.puzzles
	$(BIN)/python -m benchmarks.dailies
	$(BIN)/python -m benchmarks.ratings
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.open_games
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.start_up
	$(BIN)/python -m benchmarks.first_deals
	pg_virtualenv -o fsync=on $(BIN)/python -m benchmarks.postgres

docs: $(INSTALLED)
	$(BIN)/python -m docs.games_page

# Brings every catalogue into line with the source. messages.pot starts a new one.
texts: $(INSTALLED)
	$(BIN)/pybabel --quiet extract --no-default-keywords --keyword Text --keyword Plural:1,2 \
		--add-comments Translators: --add-location file --sort-by-file --no-wrap \
		--project solitaire-bot --copyright-holder solitaire-bot --output messages.pot bot cogs
	$(BIN)/pybabel --quiet update --input-file messages.pot --output-dir assets/locales \
		--ignore-obsolete --ignore-pot-creation-date --no-wrap

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[demo,dev,postgres]'
	@touch $@
