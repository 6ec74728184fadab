CONFIG ?= config/default.yaml
ARTIFACTS ?= artifacts
SELECT ?=
KEEP ?=
# The recipe reads these from its environment, so that a filter such as 'cni:cilium && !cell:slow' stays text.
export CONFIG ARTIFACTS SELECT

# The images' programs are built without cgo. With the same setting here, Go compiles the libraries they share once.
export CGO_ENABLED := 0
# Nothing here is linked with debug information, and compiling it takes a seventh of the time. The images' programs get this flag too.
export GOFLAGS := -gcflags=all=-dwarf=false $(shell go env GOFLAGS)
# Go stamps the commit into a program, and fails if git refuses to read another user's checkout.
ifeq ($(shell git rev-parse HEAD 2>/dev/null),)
export GOFLAGS += -buildvcs=false
endif
GO := GOGC=400 go
# Each is a module of its own, which ./... leaves out.
EXAMPLES := $(dir $(wildcard examples/*/go.mod))

.PHONY: install-workload-cni build release test-e2e test-originals test-vm selftest bench soak generate fuzz test lint

build:
	@echo "building bin/seatrial: usually 4 minutes the first time, and seconds afterwards" >&2
	@$(GO) build -ldflags '-s -w' -o bin/seatrial ./cmd/seatrial

# Takes VERSION, TARGETS, AGENTS and KUBERNETES, which CONTRIBUTING.md describes.
release:
	@$(GO) run ./hack/release -version "$$VERSION" -targets "$$TARGETS" -agents "$$AGENTS" -kubernetes "$$KUBERNETES"

test-e2e: build
	@exec bin/seatrial run --config "$$CONFIG" --artifacts "$$ARTIFACTS" --select "$$SELECT" $(if $(filter 1,$(KEEP)),--keep)

# ORIGINALS names a folder to take the published files from, and its bin may have sonobuoy.
test-originals: build
	@if [ -n "$$ORIGINALS" ]; then ORIGINALS=$$(cd "$$ORIGINALS" && pwd) && PATH=$$ORIGINALS/bin:$$PATH || exit; fi; \
	exec bin/seatrial run --config config/originals.yaml --artifacts "$$ARTIFACTS" --select "$$SELECT" $(if $(filter 1,$(KEEP)),--keep)

# ONLY chooses the lab: sealed or host.
test-vm:
	@hack/tool.sh qemu-system-x86_64 --version >/dev/null && mkdir -p "$$ARTIFACTS/vm"
	@SEATRIAL_VM=$$(cd "$$ARTIFACTS/vm" && pwd) $(GO) test ./e2e/hostlab -v -count 1 -timeout 0 -run "OnCgroupV2/$$ONLY"

selftest: build
	@exec bin/seatrial selftest --artifacts "$$ARTIFACTS" --select "$$SELECT"

# ONLY chooses among the benchmarks or the soak tests, as `go test -run` does.
bench: build
	@mkdir -p "$$ARTIFACTS" && rm -f "$$ARTIFACTS/bench.json"
	@cd bench && folder=$$(cd .. && cd "$$ARTIFACTS" && pwd) && for part in files api lab; do \
		SEATRIAL_BENCH=$$folder/bench.json $(GO) -C $$part test -count 1 -timeout 0 -run "$$ONLY" || exit; done

soak: build
	@mkdir -p "$$ARTIFACTS/soak"
	@SEATRIAL_SOAK=$$(cd "$$ARTIFACTS/soak" && pwd) $(GO) test ./e2e/soak -v -count 1 -timeout 0 -run "$$ONLY"

# The reference pages and the schema's suites come from the code.
generate:
	$(GO) test ./internal/cli ./internal/testing/manual -run 'TestTheCommandReference|TestTheGeneratedPages' -update

fuzz:
	@hack/fuzz.sh "$${FUZZTIME:-20s}"

# The names with STACKIT_ and CILIUM_ in them are those of the STACKIT provider's script. A manifest wins over a name.
install-workload-cni: build
	@cni=$${WORKLOAD_CNI:-$${STACKIT_WORKLOAD_CNI:-cilium}} version=$$CNI_VERSION values=$$CNI_VALUES manifest=$$CNI_MANIFEST; \
	case $$cni in \
	cilium) version=$${version:-$$CILIUM_VERSION} values=$${values:-$$CILIUM_VALUES} ;; \
	calico) manifest=$${manifest:-$$CALICO_MANIFEST} ;; \
	esac; \
	if [ -n "$$manifest" ]; then exec bin/seatrial install-cni --manifest "$$manifest"; fi; \
	exec bin/seatrial install-cni --version "$$version" --values "$$values" -- "$$cni"

# lint has run go vet. Many tests mostly wait for an API server, so four packages run at once.
# Sharing 2 cores under the race detector, the largest computes for nearly all of go test's usual 10 minutes.
test: lint
	@hack/tool.sh chromium --version || echo "without Chromium, the tests of report.html in a browser are skipped" >&2
	@hack/tool.sh gcc --version >/dev/null
	for module in . $(EXAMPLES); do CGO_ENABLED=1 $(GO) -C $$module test -race -short -vet=off -p 4 -timeout 20m ./... || exit; done

lint:
	$(GO) vet ./...
	hack/tool.sh golangci-lint run
	for module in $(EXAMPLES) bench; do (cd $$module && $(GO) vet ./... && "$(CURDIR)"/hack/tool.sh golangci-lint run) || exit; done
	hack/tool.sh shellcheck .ci/run hack/*.sh config/*.sh data/*/*.sh e2e/*/testdata/*.sh internal/*/*/testdata/*.sh
	hack/tool.sh actionlint .github/workflows/*.yaml
