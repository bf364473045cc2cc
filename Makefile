PYTHON ?= python3
VENV := .venv
PIP := $(VENV)/bin/python -m pip install --quiet --constraint constraints.txt
WEBWARDEN := $(VENV)/bin/webwarden
PYTEST := $(VENV)/bin/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile
# BrowserGym and browser-use pin old releases of what webwarden uses, so each has an environment of its own.
GYM_VENV := .venv-browsergym
PROGRAMS_VENV := .venv-programs
# Apps that others wrote, for the tests of app files.
APPS_VENV := .venv-apps
AGENTLAB_VENV := .venv-agentlab
LEAN_INSTALL := install --quiet --no-compile
# Tests start many Pythons, and without cached bytecode each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-extras lint check-all check-install bench setup

demo: setup
	$(WEBWARDEN) demo

test: setup
	$(PYTEST)

# Test processes share the cores, and torch's waiting threads would otherwise spin on them.
test-extras: setup $(VENV)/.extras $(GYM_VENV)/.ready $(PROGRAMS_VENV)/.ready $(APPS_VENV)/.ready
	OMP_WAIT_POLICY=PASSIVE $(PYTEST) -m extras --durations 10
	$(GYM_VENV)/bin/python -m pytest -m extras tests/adapters/test_browsergym.py

lint: $(VENV)/.core
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

check-all: setup
	set -e; for suite in misuse injection context delegation deception; do $(WEBWARDEN) tasks check --suite $$suite; done
	CRAWL_PAGES_OF_A_KIND=100000 $(PYTEST) -m "" tests/sites/test_crawl.py

check-install: $(VENV)/.core
	.ci/check-install

bench: setup $(GYM_VENV)/.ready $(AGENTLAB_VENV)/.ready
	$(VENV)/bin/python -m benchmarks.speed

setup: $(VENV)/.core
	$(WEBWARDEN) doctor --install

$(VENV)/.core: pyproject.toml training/pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(PIP) --editable '.[dev]' --editable training
	touch $@

$(VENV)/.extras: $(VENV)/.core
	$(PIP) --editable '.[inspect,local,ray]' --no-compile
	touch $@

$(GYM_VENV)/.ready: $(VENV)/.core
	$(PYTHON) -m venv --without-pip $(GYM_VENV)
	$(VENV)/bin/python -m pip --python $(GYM_VENV) $(LEAN_INSTALL) --editable '.[browsergym]' \
		hypothesis pytest pytest-asyncio pytest-timeout
	touch $@

$(PROGRAMS_VENV)/.ready: | $(VENV)/.core
	$(PYTHON) -m venv --without-pip $(PROGRAMS_VENV)
	$(VENV)/bin/python -m pip --python $(PROGRAMS_VENV) $(LEAN_INSTALL) browser-use==0.13.14
	npm install --prefix $(PROGRAMS_VENV) --no-save --no-package-lock --no-audit --no-fund --ignore-scripts \
		@playwright/mcp@0.0.86
	touch $@

# Trac imports pkg_resources, which later releases of setuptools drop.
$(APPS_VENV)/.ready: | $(VENV)/.core
	$(PYTHON) -m venv --without-pip $(APPS_VENV)
	$(VENV)/bin/python -m pip --python $(APPS_VENV) $(LEAN_INSTALL) django==5.2.20 trac==1.6 setuptools==79.0.1
	touch $@

$(AGENTLAB_VENV)/.ready: | $(VENV)/.core
	$(PYTHON) -m venv --without-pip $(AGENTLAB_VENV)
	$(VENV)/bin/python -m pip --python $(AGENTLAB_VENV) $(LEAN_INSTALL) agentlab==0.4.2 lazy-loader
	touch $@
