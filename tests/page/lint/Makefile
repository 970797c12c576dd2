# Lints and type-checks the page's JavaScript and CSS. Only this needs Node.
export PATH := $(CURDIR)/node_modules/.bin:$(PATH)
INSTALLED := node_modules/.package-lock.json
PAGE := ../../../service/rummy_referee/page
BIOME = --config-path=biome.json --colors=off $(PAGE)/scripts $(PAGE)/styles

.PHONY: lint format

lint: $(INSTALLED)
	biome ci --error-on-warnings $(BIOME)
	tsc -p tsconfig.json

format: $(INSTALLED)
	biome check --write $(BIOME)

$(INSTALLED): package.json package-lock.json
	npm ci --ignore-scripts
	touch $@
