#!/bin/bash
# Runs every test that needs no container. Usage: hack/test.sh [MODULE...], for those beside the main one.
# docs/performance.md says what the race detector sees.
set -euo pipefail
cd "$(dirname "$0")/.."
hack/tool.sh gcc --version >/dev/null
# Go and the detector keep the pages that they have freed, where by default they return them and fault them in again.
export GOGC=400 GODEBUG=madvdontneed=0 GORACE="atexit_sleep_ms=0 clear_shadow_mmap_threshold=$((1 << 30))"

# With kustomize's plugins, a program needs the system's linker and keeps all its symbols. checkptr is for code that uses unsafe.
race=(-race -tags kustomize_disable_go_plugin_support "-gcflags=all=-dwarf=false -d=checkptr=0")
# Parsers reach their callers' values through reflect, which is watched only where it is not inlined into them.
race+=("-gcflags=reflect=-dwarf=false -d=checkptr=0 -l")
for parser in regexp/... compress/... encoding/json encoding/xml text/template/parse go.yaml.in/yaml/... sigs.k8s.io/json/... \
	github.com/go-json-experiment/json/... k8s.io/kube-openapi/pkg/internal/third_party/...; do
	# With intrinsics, the detector would miss the parser's atomic operations, and report races that are none.
	race+=("-gcflags=$parser=-dwarf=false -race=false -d=ssa/intrinsics/off")
done

# tested MODULE PATTERN... lists the packages with tests, but for those whose every test needs containers.
tested() {
	go -C "$1" list -find -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' "${@:2}" |
		sed -E '/\/(e2e\/soak|e2e\/hostlab|quickstart)$/d'
}

# run MODULE FOLDER tests the packages on its input. Go links a program that it finds in the folder again only if its sources changed.
run() {
	# Many tests mostly wait for an API server, so more run at once than there are cores.
	CGO_ENABLED=1 xargs -r go -C "$1" test -p $(($(nproc) + 2)) -short -vet=off -ldflags '-s -w' -o "$PWD/bin/tests/$2/" "${race[@]}"
}

# The slow ones that would start last start first. hack has a folder of its own, since two packages are named release.
tested . ./internal/{run/supervisor,report/page,kube/helm} ./... | grep -Ev '/hack(/|$)' | run . .
tested . ./hack/... | run . hack
for module; do
	tested "$module" ./... | run "$module" "$module"
done
