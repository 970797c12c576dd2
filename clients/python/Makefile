# `make test` installs the package into a scratch environment, as a user would, and runs the
# examples from there against real servers. WHEEL names a wheel to install instead of the checkout.
ROOT := $(abspath ../..)
export PATH := $(ROOT)/.venv/bin:$(PATH)

.PHONY: test
test:
	set -eu; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	python3 -m venv "$$scratch/venv"; \
	RUMMY_REFEREE_PURE=1 "$$scratch/venv/bin/pip" install --quiet --disable-pip-version-check \
	  --no-compile --constraint "$(ROOT)/constraints.txt" "$(or $(WHEEL),$(ROOT))"; \
	cp example.py whole_round.py "$$scratch"; cd "$$scratch"; \
	mypy --strict --python-executable venv/bin/python example.py whole_round.py; \
	python3 "$(ROOT)/scripts/with_servers.py" sh -c \
	  'venv/bin/python example.py | grep -x RULING_LEGAL && venv/bin/python whole_round.py'
