# Needs Go, and on PATH the repository's .venv/bin, for buf and the server.
ROOT := $(abspath ../..)

.PHONY: generate lint test test-against-servers

generate:
	buf generate

lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet ./...
	go -C acceptance vet ./...
	staticcheck=$$(go tool -n -modfile=tools/go.mod staticcheck) && "$$staticcheck" ./... && cd acceptance && "$$staticcheck" ./...

test:
	go test -count=1 .
	python ../../scripts/with_servers.py $(MAKE) --no-print-directory -C "$(CURDIR)" test-against-servers

# The project is copied out of the repository, so that it sees the client as any user's does.
test-against-servers:
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && cp acceptance/* "$$scratch" && cd "$$scratch" && \
	go mod edit -replace="rummy-referee.example/referee=$(CURDIR)" && \
	CLONE="$(ROOT)" go test -count=1 $(TESTFLAGS) .
