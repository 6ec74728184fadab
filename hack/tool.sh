#!/bin/bash
# Runs a development tool, and first installs it if it is missing. Usage: hack/tool.sh TOOL [ARGUMENT...]
set -euo pipefail
tool=$1
tools=${SEATRIAL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/seatrial}/tools

from_conda() {
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2
}

case $tool in
golangci-lint)
	# Always this version, because another would find other faults.
	version=2.12.2
	prefix=$tools/$tool-$version
	# Its cache holds absolute paths. Shared with a checkout that is gone, it reports findings that nolint has excused.
	checkout=$(cd "$(dirname "$0")/.." && pwd)
	GOLANGCI_LINT_CACHE=$checkout/bin/.lint-cache-$(cksum <<<"$checkout" | cut -d' ' -f1)
	export GOLANGCI_LINT_CACHE
	if [[ ! -x $prefix/bin/$tool ]]; then
		echo "installing $tool $version: seconds from conda-forge, usually 3 minutes from its Go module" >&2
		if command -v micromamba >/dev/null; then
			from_conda "$tool==$version"
		else
			GOBIN=$prefix/bin go install "github.com/golangci/golangci-lint/v2/cmd/$tool@v$version"
		fi
	fi
	;;
shellcheck)
	prefix=$tools/$tool
	if [[ ! -x $prefix/bin/$tool ]] && ! command -v "$tool" >/dev/null; then
		echo "installing $tool" >&2
		if command -v apt-get >/dev/null && ((EUID == 0)); then
			# An unreachable third-party source fails the update but not the install.
			apt-get update -qq >&2 || true
			DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$tool" >&2
		elif command -v micromamba >/dev/null; then
			from_conda "$tool"
		else
			echo "$tool is missing: install your distribution's package of that name" >&2
			exit 3
		fi
	fi
	;;
*)
	echo "unknown tool $tool: use golangci-lint or shellcheck" >&2
	exit 2
	;;
esac
PATH=$prefix/bin:$PATH exec "$@"
