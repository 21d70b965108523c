GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := bin/golangci-lint-$(GOLANGCI_LINT_VERSION)
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
export APIDIFF := bin/apidiff-$(APIDIFF_VERSION)
NODE_MODULES := node_modules/.package-lock.json
# The examples that are modules of their own.
EXAMPLES := $(patsubst %/go.mod,%,$(wildcard examples/*/go.mod))
PLAYWRIGHT := CHROMIUM="$$(scripts/chromium)" && export CHROMIUM && npx playwright test
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

.PHONY: test test-go test-client test-browser test-long test-screens test-languages test-engines gallery proxies
.PHONY: lint lint-go lint-api lint-client record-api generate
.PHONY: bench bench-profile bench-cluster soak soak-kills soak-cluster soak-clients soak-properties soak-fuzz soak-load dist test-dist test-image test-unit-file

test: test-go test-client test-browser

# Left alone, the race detector sleeps for a second after each package. soak-properties tries more cases.
# Many tests wait for a lease or a restart, so more packages run at once than a small machine has cores. lint-go vets.
# Collecting garbage less often speeds up both the compiler and the tests.
GO_TEST = GOGC=400 GORACE=atexit_sleep_ms=0 RAPID_CHECKS=25 go test -C $(1) -race -vet=off -p 4

# The slowest packages are named first, or they would end last, on one core.
test-go: proxies
	$(call GO_TEST,.) ./cmd/gameserver ./room ./internal/journal/sqlite ./...
	for module in $(EXAMPLES); do $(call GO_TEST,$$module) ./... || exit; done

test-client: $(NODE_MODULES)
	node --test --test-concurrency=3 client/web/test/*.js scripts/*/*.test.js

test-browser: $(NODE_MODULES) proxies
	$(PLAYWRIGHT)

# Whole matches in browsers, and a whole evening.
test-long: $(NODE_MODULES) proxies
	$(PLAYWRIGHT) --project=long

# Every screen at every size and in the pseudo-language, and the sweeps of every game.
test-screens: $(NODE_MODULES)
	$(PLAYWRIGHT) --project=screens

# German has the longest words. Arabic has the tallest letters, and runs right to left.
test-languages: $(NODE_MODULES)
	export LANGUAGE=de && $(PLAYWRIGHT) --project=screens
	export LANGUAGE=ar && $(PLAYWRIGHT) --project=screens

# A short game in real Firefox and WebKit. .ci/run names their packages.
test-engines: $(NODE_MODULES) proxies
	xvfb-run --auto-servernum node --test --test-reporter=spec e2e/engines/play.js

gallery: $(NODE_MODULES)
	$(PLAYWRIGHT) --project=gallery

lint: lint-go lint-api lint-client

lint-go: $(GOLANGCI_LINT)
	for module in . $(EXAMPLES); do (cd $$module && "$(CURDIR)/$(GOLANGCI_LINT)" run) || exit; done

lint-api: $(APIDIFF)
	scripts/apidiff

lint-client: $(NODE_MODULES)
	npx biome ci --error-on-warnings
	npx tsc
	node scripts/compat/main.js client/web examples

# Run at a release, to make its API the one that lint-api guards.
record-api: $(APIDIFF)
	scripts/apidiff -record

proxies:
	scripts/proxies

generate:
	go generate ./...

soak: soak-kills soak-cluster soak-clients soak-properties soak-fuzz soak-load

soak-kills:
	go test ./cmd/gameserver -count 1 -v -timeout 30m -run SIGKILL -kills 200
	go test ./internal/journal/sqlite -count 1 -v -timeout 30m -run SIGKILL -kills 200

soak-cluster:
	go test ./cmd/gameserver -count 1 -v -timeout 30m -run FaultsInACluster -faults 50

soak-clients:
	go test ./hub -count 1 -v -timeout 30m -run Troublemakers -soak 10m

soak-properties:
	RAPID_CHECKS=1000 go test -timeout 30m ./games/... ./internal/... ./protocol ./room

# Go would spend up to a minute of the five on shrinking each new input.
soak-fuzz:
	for package in internal/wire games/craps games/dilemma games/league; do \
		go test ./$$package -run '^$$' -fuzz . -fuzztime 5m -fuzzminimizetime 10x || exit; \
	done

soak-load:
	go test ./room -timeout 30m -run '^$$' -bench '^BenchmarkLoad$$'

# The servers get core 0, and the load core 1.
BENCH = go build -o bin/ ./cmd/gameserver ./bench && ulimit -n "$$(ulimit -Hn)" && taskset -c 1 bin/bench -core 0

# WORKLOAD=idle runs that one alone, and leaves the chart as it is.
bench: bench/$(NODE_MODULES)
	$(BENCH) $(if $(WORKLOAD),-workload $(WORKLOAD),-chart docs/performance.svg)

bench-profile:
	$(BENCH) -profile

bench-cluster:
	go test ./cmd/gameserver -timeout 30m -run '^$$' -bench Cost -benchtime 1x -count 3
	go test ./cmd/gameserver -timeout 30m -run '^$$' -bench Failover -benchtime 10x
	go test ./internal/journal/jetstream -run '^$$' -bench Expiry -benchtime 1x -count 3

bench/$(NODE_MODULES): bench/package.json bench/package-lock.json
	npm ci --prefix bench

dist:
	scripts/dist "$(VERSION)"

test-dist: dist
	scripts/test-dist "$(VERSION)"

# The unit names an installed binary, so the check gives it one that exists.
test-unit-file:
	dir=$$(mktemp -d) && trap 'rm -r "$$dir"' EXIT && \
		sed 's|/usr/local/bin/gameserver|/bin/true|' deploy/parlor.service >"$$dir/parlor.service" && \
		systemd-analyze verify --recursive-errors=no "$$dir/parlor.service"

test-image:
	scripts/test-image "$(VERSION)"

$(NODE_MODULES): package.json package-lock.json
	npm ci

# The version is in the name, so that raising it installs afresh.
$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	mv bin/golangci-lint $@

$(APIDIFF):
	GOBIN="$(CURDIR)/bin" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
	mv bin/apidiff $@
