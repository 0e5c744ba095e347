PYTHON ?= $(shell python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' && echo python3 || echo python3.11)
VENV ?= .venv
PIP = $(VENV)/bin/pip install --quiet --no-compile
LIST_LIBRARIES = import tomllib; own = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
	print(*own["dependencies"], *own["optional-dependencies"]["dev"], sep="\n")
# Huge pages spare the thousands of short compiles most of their page faults.
PYTEST = GLIBC_TUNABLES=glibc.malloc.hugetlb=1 $(VENV)/bin/pytest -q -n auto --dist worksteal --ignore tests/toolchains
# Installing compiles the trace reader.
INSTALLED = pyproject.toml hatch_build.py $(wildcard ck_advisor/traces/native/*pp)

# Nothing is byte-compiled at install, so with this set each new process would compile its imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow test-toolchains lint screenshot

demo: $(VENV)/.product
	$(VENV)/bin/ck-advisor demo

test: $(VENV)/.tools
	$(PYTEST) -m 'not slow'

# For any change to the probes or the rules. With these, CI would take over 15 minutes on a slow machine.
test-slow: $(VENV)/.tools
	$(PYTEST) -m slow

# ONLY=newest takes just the newest clang with the newest CMake.
test-toolchains: $(VENV)/.tools
	tests/toolchains/install $(ONLY)
	$(VENV)/bin/pytest -q -n auto tests/toolchains -k "$(ONLY)"

lint: $(VENV)/.tools
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy

screenshot: $(VENV)/.product
	$(VENV)/bin/python eval/draw_screenshot.py

$(VENV)/.product: $(INSTALLED)
	$(PYTHON) -m venv $(VENV)
	$(PIP) --editable .
	touch $@

# One core compiles the trace reader while the other unpacks the libraries.
$(VENV)/.tools: $(INSTALLED)
	$(PYTHON) -m venv $(VENV)
	$(PYTHON) -c '$(LIST_LIBRARIES)' >$(VENV)/libraries.txt
	$(PIP) --no-deps --editable . & own=$$!; $(PIP) -r $(VENV)/libraries.txt && wait $$own
	touch $@ $(VENV)/.product
