# Needs only Python 3.11 or later. Each target sets up .venv itself.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: pack test test-browser site test-site lint bench samples clean

# Options go in ARGS: make pack ARGS="--grades 1-2 --paper letter"
pack: .venv/has-frogmill
	$(BIN)/frogmill pack $(ARGS)

# The first line compiles the search once, so that the test processes need not.
test: WHICH := not browser and not site
test-browser: WHICH := browser and not site
test test-browser: .venv/has-test
	$(BIN)/frogmill turtles solve rulebook > /dev/null
	$(BIN)/pytest -m "$(WHICH)" --numprocesses auto --maxprocesses 4 --dist loadfile --quiet $(ARGS)

# This also needs Node.js 20 or later, with npm.
site: .venv/has-site
	$(BIN)/python -m website $(ARGS)

test-site: .venv/has-site .venv/has-test
	$(BIN)/python -m website
	$(BIN)/pytest tests/frogmill/web tests/site -m site --numprocesses 2 --dist loadfile --quiet $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

samples: .venv/has-test
	$(BIN)/python docs/samples/build.py

clean:
	rm -rf .venv build dist site *.egg-info

# pip makes no byte code for an editable install, and Python may be set not to keep any.
.venv/has-frogmill: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "frogmill needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	$(BIN)/python -m compileall -q frogmill generator solver
	@touch $@

.venv/has-%: .venv/has-frogmill
	$(INSTALL) '.[$*]'
	@touch $@
