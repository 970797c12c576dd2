# `make run` and `make test` set up all that they need. docs/developing.md explains the rest.
PYTHON ?= python3
# The system's Python is an optimised build, which one from pyenv seldom is. So the tests take it,
# if it is the same version and complete, unless PYTHON is given.
abi = $(shell $(1) -c 'import ensurepip, os, sysconfig as s; \
	os.stat(s.get_path("include") + "/Python.h"); print(s.get_config_var("SOABI"))' 2>/dev/null)
system_fits = $(and $(filter file,$(origin PYTHON)),$(filter $(call abi,$(PYTHON)),$(call abi,/usr/bin/python3)))
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Without cached bytecode, every server that a test starts takes seconds longer.
unexport PYTHONDONTWRITEBYTECODE
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# The pip that comes with Python 3.11 takes more than twice the work to install the same packages.
NEWER_PIP := $(PIP_INSTALL) --no-compile pip
SOURCES := pyproject.toml setup.py $(shell find service/rummy_referee -type f -not -name '*.pyc')
GENERATED := service/rummy_referee/v1 service/rummy_referee/server/http/openapi.json \
	clients/typescript/src/gen clients/go/gen clients/go/moves.go \
	clients/java/src/main/java/rummy/referee/Moves.java service/rummy_referee/client/seat.py \
	service/rummy_referee/client/blocking.py service/rummy_referee/client/blocking_link.py \
	service/rummy_referee/languages/catalogues
# The C compiler's optimisation level. Tests use g, which builds several times sooner.
OPT ?= 2
# More than the cores, because many tests wait for a server or a browser.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(2 * (os.cpu_count() or 1), 12))')
# The make of macOS is too old to keep each job's output together.
IN_ORDER := $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)
compiled = PYTHONPATH=$(CURDIR)/build/O$(1)/site

# The clients whose toolchains are here. CI names all three, so that it can skip none.
has = $(shell command -v $(1) >/dev/null 2>&1 && echo yes)
CLIENTS ?= $(if $(and $(call has,npm),$(call has,chromium)$(call has,chromium-headless-shell)),typescript) \
	$(if $(call has,go),go) $(if $(call has,mvn),java)
SKIPPED := $(filter-out $(CLIENTS),typescript go java)
TABLE := $(filter typescript,$(CLIENTS))
say_skipped = $(if $(SKIPPED),echo "Skipped for want of a toolchain: $(SKIPPED)",true)
each_client = set -e; for client in $(CLIENTS); do $(MAKE) -C clients/$$client $(1); done; $(say_skipped)

.PHONY: run table install compile test test-python test-compiled test-clients lint \
	lint-python lint-others test-shipping test-image test-versions generate translations test-table \
	test-page test-fuzz check-generated bench drill clean

run: install
	@test -e .venv-run/.compiled || \
		echo 'This engine is not compiled. For a faster one, run `make compile run` (some minutes).'
	.venv-run/bin/rummy-referee serve $(ARGS)

table: install
	$(MAKE) -C examples/table run REFEREE_COMMAND=$(CURDIR)/.venv-run/bin/rummy-referee

install: .venv-run/.ready

# `make run` then serves the compiled engine, until the source changes.
compile: .venv-run/.ready build/O$(OPT)/.ready
	.venv-run/bin/python $(PIP_INSTALL) --force-reinstall --no-deps build/O$(OPT)/*.whl
	touch .venv-run/.compiled

# The one compiled build is made while the uncompiled tests run. Its tests then fill the time that
# the others spend waiting.
test:
	$(MAKE) --jobs 2 $(IN_ORDER) test-compiled test-python

# The long searches, random play and the handlers' cases run only on the compiled engine, where
# they are quicker.
# The tiny game is the exception: it subclasses the engine, so it runs only uncompiled.
LONG := $(addprefix tests/,conformance oracle solver games fairness matches bots api)
# Files are handed out in order, so the slow ones go first and no core idles at the end.
SLOW := $(addprefix tests/,test_docs.py server released)
SHIPPING := tests/test_installed.py tests/deploy
QUICK := $(filter-out $(LONG) $(SLOW) $(SHIPPING) tests/page,\
	$(sort $(patsubst %/,%,$(dir $(wildcard tests/*/test_*.py))) $(wildcard tests/test_*.py)))
PYTEST := $(BIN)/pytest --quiet --dist loadgroup --no-loadscope-reorder

test-python: .venv/.ready
	$(PYTEST) --numprocesses $(WORKERS) -m "not fuzz" $(SLOW) $(QUICK) $(ARGS)
	$(BIN)/pytest --quiet tests/conformance -k "tiny or only_in_the_tests"

# A worker for each core only: these never wait.
test-compiled: .venv/.ready build/Og/.ready
	$(call compiled,g) nice -n 5 $(PYTEST) --numprocesses logical --maxprocesses 12 \
		$(LONG) $(addprefix tests/,core codec verdicts)

test-page: .venv/.ready
	$(PYTEST) --numprocesses 2 tests/page

test-fuzz: .venv/.ready
	$(BIN)/pytest --quiet -m fuzz tests/server

test-table: .venv/.ready
	$(MAKE) -C examples/table test

# The ways to install and to deploy it. Most need programs that only `.ci/run` installs.
test-shipping: .venv/.ready build/Og/.ready
	$(PYTEST) --numprocesses 3 --ignore tests/deploy/test_image.py $(SHIPPING)

test-image: .venv/.ready
	$(BIN)/pytest --quiet tests/deploy/test_image.py

test-versions: .venv/.ready
	$(BIN)/python scripts/check_lowest_versions.py
	scripts/check_newest_python.sh

# All at once, because each spends much of its time waiting on a frozen replica.
test-clients: .venv/.ready
	$(MAKE) --jobs 4 $(subst target,recurse,$(IN_ORDER)) $(addprefix test-client-,$(CLIENTS) python)
	@$(say_skipped)

test-client-%:
	$(MAKE) -C clients/$* test

lint: lint-python lint-others

lint-python: .venv/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-others: .venv/.ready
	$(BIN)/buf lint
	$(BIN)/buf format --diff --exit-code
	$(BIN)/buf breaking --against tests/frozen/contract.binpb
	$(if $(call has,npm),$(MAKE) -C tests/page/lint lint,@echo "Skipped the page's lint: no npm")
	$(call each_client,lint)
	$(if $(TABLE),$(MAKE) -C examples/table lint)

generate: .venv/.ready
	$(BIN)/python scripts/generate_python.py
	$(BIN)/python scripts/generate_moves.py python
	$(BIN)/python scripts/generate_blocking.py
	$(BIN)/python scripts/generate_openapi.py
	$(BIN)/python -m scripts.generate_docs
	$(call each_client,generate)

translations: .venv/.ready
	$(BIN)/python -m scripts.translations

check-generated: generate translations
	@test -z "$$(git status --porcelain -- $(GENERATED))" || { \
		git status --short -- $(GENERATED); echo "Generated code is stale: commit it."; exit 1; }

bench: .venv/.ready build/O$(OPT)/.ready
	$(call compiled,$(OPT)) $(BIN)/python -m benchmarks.run $(ARGS)

drill: .venv/.ready build/O$(OPT)/.ready
	$(call compiled,$(OPT)) $(BIN)/python -m deploy.drill $(ARGS)

clean:
	rm -rf .venv .venv-run .tools build

# An editable install, which is never compiled: a stale library would win over its source.
.venv/.ready: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(if $(system_fits),/usr/bin/python3,$(PYTHON)) -m venv .venv
	$(BIN)/python $(NEWER_PIP)
	$(BIN)/python $(PIP_INSTALL) --no-compile --editable '.[dev]'
	touch $@

.venv-run/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Python 3.11 or later is needed: try make PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv .venv-run
	@.venv-run/bin/python $(NEWER_PIP)

# Bytecode is left to the first import: most of what is installed is never imported.
.venv-run/.ready: $(SOURCES) constraints.txt | .venv-run/pyvenv.cfg
	@echo "Installing rummy-referee into .venv-run."
	@rm -f .venv-run/.compiled
	@RUMMY_REFEREE_PURE=1 .venv-run/bin/python $(PIP_INSTALL) --no-compile .
	@touch $@

# A wheel, and its contents in site/.
build/O%/.ready: $(SOURCES) | .venv-run/pyvenv.cfg
	@echo "Compiling rummy-referee. This takes some minutes."
	rm -rf $(@D)
	MYPYC_OPT_LEVEL=$* .venv-run/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps -w $(@D) .
	.venv-run/bin/python $(PIP_INSTALL) --no-deps --target $(@D)/site $(@D)/*.whl
	touch $@
