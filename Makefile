# `make run` and `make test` set up all that they need. Every other target is for development.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

.PHONY: venv
venv: .venv/.ready

# An editable install, which is never compiled: a stale library would win over its source.
.venv/.ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
