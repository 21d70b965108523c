GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := bin/golangci-lint-$(GOLANGCI_LINT_VERSION)
NODE_MODULES := node_modules/.package-lock.json

.PHONY: test test-go test-client test-browser lint generate

test: test-go test-client test-browser

test-go:
	go test -race ./...

test-client: $(NODE_MODULES)
	node --test client/web/test/*.js

test-browser: $(NODE_MODULES)
	CHROMIUM="$$(scripts/chromium)" && export CHROMIUM && npx playwright test

lint: $(GOLANGCI_LINT) $(NODE_MODULES)
	$(GOLANGCI_LINT) run
	npx biome ci --error-on-warnings
	npx tsc

generate:
	go generate ./...

$(NODE_MODULES): package.json package-lock.json
	npm ci

# The version is in the name, so that raising it installs afresh.
$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	mv bin/golangci-lint $@
