# Each target fetches the programs that it needs and cannot find; see tools/scripts/need.
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# One set of flags lets the binary, the tests and the archives share Go's build cache.
export CGO_ENABLED := 0
export GOFLAGS += -trimpath
# The linter caches findings under absolute paths, and replays them wrongly in a checkout that lies elsewhere.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache$(CURDIR)
SHELL := /usr/bin/env bash

FUZZTIME ?= 10m
THEOREMS ?= 20000
BENCHFLAGS ?=

.PHONY: build demo test test-long test-hard test-race test-browser test-install lint generate bench bench-field soak fuzz dist clean

build:
	go build -o bin/parvc ./cmd/parvc

# The broken lock must be refuted, which is exit status 1.
demo: build
	@tools/scripts/need z3
	bin/parvc verify examples/semaphore.par examples/bakery.par
	bin/parvc verify examples/broken_lock.par; test $$? = 1

test:
	@tools/scripts/need z3 cvc5 parallel spin gcc
	go test ./...

test-long:
	@tools/scripts/need z3
	go test ./examples -args -folders field,more,anysize,families

test-hard:
	@tools/scripts/need z3
	go test ./examples -args -folders hard

test-race:
	@tools/scripts/need z3 cvc5 gcc
	CGO_ENABLED=1 go test -race -short ./search/portfolio ./kernel/explore ./backend/cores ./backend/solver ./ui/lsp ./ui/report

test-browser:
	@tools/scripts/need z3 chromium
	go test -tags browser -run Browser ./ui/page

test-install:
	@tools/scripts/need go-licenses
	go test -tags install ./tools/scripts

lint:
	@tools/scripts/need golangci-lint
	go vet -tags browser,install ./...
	golangci-lint run ./...

generate:
	@tools/scripts/need antlr4
	go generate ./...

bench: build
	@tools/scripts/need z3 spin gcc
	go run ./tools/bench $(BENCHFLAGS)

bench-field: build
	@tools/scripts/need z3
	go run ./tools/bench -field testdata/field $(BENCHFLAGS)

soak:
	@tools/scripts/need z3 cvc5 spin gcc
	go test ./tools/soak -run Soak -timeout 0 -v -args -theorems $(THEOREMS)
	go test ./tools/soak/objects -timeout 0 -v -args -theorems $$(($(THEOREMS) / 10))

fuzz:
	tools/scripts/fuzz $(FUZZTIME)

dist:
	@tools/scripts/need zip go-licenses
	tools/scripts/dist dist

clean:
	rm -rf bin dist
