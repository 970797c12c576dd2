# `make test` installs the client alone into a scratch environment, on the lowest versions that it
# allows, and runs the examples from there against real servers.
ROOT := $(abspath ../..)
export PATH := $(ROOT)/.venv/bin:$(PATH)

.PHONY: test
test:
	set -eu; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	cp example.py whole_round.py "$$scratch"; cd "$$scratch"; \
	python3 -m venv --without-pip venv; \
	python3 "$(ROOT)/scripts/check_lowest_versions.py" --pins "$(CURDIR)" > lowest.txt; \
	env -u PYTHONPATH python3 -m pip --python venv/bin/python install --quiet --no-compile \
	  --disable-pip-version-check --only-binary :all: --constraint lowest.txt "$(CURDIR)"; \
	env -u PYTHONPATH mypy --strict --python-executable venv/bin/python example.py whole_round.py; \
	python3 "$(ROOT)/scripts/with_servers.py" sh -c \
	  'venv/bin/python -E example.py | grep -x RULING_LEGAL && venv/bin/python -E whole_round.py'
