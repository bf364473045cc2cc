PYTHON ?= python3
VENV := .venv
PIP := $(VENV)/bin/python -m pip install --quiet --constraint constraints.txt
WEBWARDEN := $(VENV)/bin/webwarden
PYTEST := $(VENV)/bin/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: demo test test-extras lint check-all setup

demo: setup
	$(WEBWARDEN) demo

test: setup
	$(PYTEST)

test-extras: setup $(VENV)/.extras
	$(PYTEST) -m extras

lint: $(VENV)/.core
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

check-all: setup
	$(WEBWARDEN) tasks check --suite misuse
	$(WEBWARDEN) tasks check --suite context
	CRAWL_PAGES_OF_A_KIND=100000 $(PYTEST) tests/sites/test_crawl.py

setup: $(VENV)/.core
	$(WEBWARDEN) doctor --install

$(VENV)/.core: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(PIP) --editable '.[dev]'
	touch $@

$(VENV)/.extras: $(VENV)/.core
	$(PIP) --editable '.[local,ray]'
	touch $@
