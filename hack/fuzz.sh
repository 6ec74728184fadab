#!/bin/bash
# Fuzzes each parser in turn. Usage: hack/fuzz.sh TIME
# Only Seatrial's packages are instrumented: `go test -fuzz` would compile all of Kubernetes again.
# Shortening an input gets few tries, since by default it may take a minute in which nothing new is tried.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

grep -rl --include '*_test.go' '^func Fuzz' framework internal | xargs dirname | sort -u | while read -r package; do
	go test -c -o "$work/test" -gcflags "$(go list -m)/...=-d=libfuzzer" "./$package"
	for target in $(cd "$package" && "$work/test" -test.list '^Fuzz'); do
		echo "$package $target"
		(cd "$package" && "$work/test" -test.run '^$' -test.fuzz "^$target\$" -test.fuzztime "$1" -test.fuzzminimizetime 20x -test.fuzzcachedir "$(go env GOCACHE)/fuzz/seatrial/$package" | tail -n 20)
	done
done
