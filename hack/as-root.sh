#!/bin/bash
# Runs a command as root, with this user's environment, path and Go caches. Usage: hack/as-root.sh COMMAND [ARGUMENT...]
set -euo pipefail
((EUID != 0)) || exec "$@"

build=$(go env GOCACHE) modules=$(go env GOMODCACHE) settings=$(go env GOENV)
mkdir -p "$build" "$modules"
# Go cannot add to a cache in which root has made folders.
trap 'sudo chown -R --from=0 "$EUID:$(id -g)" "$build" "$modules"' EXIT
# sudo replaces PATH even when it keeps the rest.
sudo --preserve-env --set-home env PATH="$PATH" GOCACHE="$build" GOMODCACHE="$modules" GOENV="$settings" "$@"
