PYTHON ?= python3
VENV ?= .venv

.PHONY: demo test lint

demo: $(VENV)/.product
	$(VENV)/bin/ck-advisor demo

test: $(VENV)/.tools
	$(VENV)/bin/pytest -q -n auto

lint: $(VENV)/.tools
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy

$(VENV)/.product: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable .
	touch $@

$(VENV)/.tools: $(VENV)/.product
	$(VENV)/bin/pip install --quiet --editable ".[dev]"
	touch $@
