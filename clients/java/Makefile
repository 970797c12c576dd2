# Needs JDK 17 and Maven, and on PATH the repository's .venv/bin, for buf and the server.
# Not --quiet, which would hide Checkstyle's findings.
MVN := mvn --batch-mode -Dorg.slf4j.simpleLogger.defaultLogLevel=warn
# These runs are over before the optimising compiler pays for itself.
export MAVEN_OPTS += -XX:TieredStopAtLevel=1 -XX:+UseSerialGC

SYSTEM := $(if $(filter Darwin,$(shell uname -s)),osx,linux)
PROCESSOR := $(if $(filter arm64 aarch64,$(shell uname -m)),aarch_64,x86_64)

.PHONY: generate lint test test-against-servers

generate: .tools/ready
	buf generate

.tools/ready: pom.xml
	rm -rf .tools
	$(MVN) dependency:copy@generators -Dplatform=$(SYSTEM)-$(PROCESSOR)
	chmod +x .tools/protoc .tools/protoc-gen-grpc-java
	touch $@

lint:
	$(MVN) checkstyle:check

test:
	python ../../scripts/with_servers.py $(MAKE) --no-print-directory -C $(CURDIR) test-against-servers

# The example is built outside the repository, so that it can see only the installed jar.
test-against-servers:
	$(MVN) install
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	cp -R example/pom.xml example/src "$$scratch" && $(MVN) --file "$$scratch/pom.xml" test
