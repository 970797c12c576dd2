# `make table`, at the top of the repository, installs the referee and then runs this.
export PATH := $(CURDIR)/node_modules/.bin:$(PATH)
INSTALLED := node_modules/.package-lock.json
CLIENT := ../../clients/typescript/src
BUNDLE := esbuild --bundle --format=esm --log-level=warning
FOR_NODE := --platform=node --external:express --external:ws --external:zod --external:playwright-core
REFEREE_COMMAND ?= rummy-referee

.PHONY: run build format lint test

# The table starts last, so that its address is the last line that is printed.
run: build
	@$(REFEREE_COMMAND) serve --http 127.0.0.1:3001 --grpc 127.0.0.1:3002 --workers 1 \
		--no-request-log & referee=$$!; trap 'kill $$referee 2>/dev/null; wait' EXIT; \
		trap 'exit 0' INT TERM; \
		until curl -fs 127.0.0.1:3001/readyz >/dev/null; do kill -0 $$referee || exit 1; sleep 0.3; done; \
		REFEREE_HTTP=http://127.0.0.1:3001 node build/server.js

build: build/client $(INSTALLED)
	$(BUNDLE) $(FOR_NODE) server/main.ts --outfile=build/server.js
	$(BUNDLE) page/main.ts page/page.css --minify --sourcemap --outdir=build/page
	cp page/index.html build/page

format: $(INSTALLED)
	biome check --write --colors=off

lint: build/client $(INSTALLED)
	biome ci --error-on-warnings --colors=off
	tsc -p tsconfig.json

test: build
	$(BUNDLE) $(FOR_NODE) test/table.test.ts --outdir=build
	node --test --test-reporter=spec build/table.test.js

# Your own project would install the client's package. This takes today's source instead.
build/client: $(shell find $(CLIENT) -type f)
	rm -rf $@ && mkdir -p build && cp -R $(CLIENT) $@

$(INSTALLED): package.json package-lock.json
	npm ci --ignore-scripts
	touch $@
