#!/bin/bash
# Runs a development tool, and first installs it if it is missing. Usage: hack/tool.sh TOOL [ARGUMENT...]
set -euo pipefail
tool=$1
tools=${SEATRIAL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/seatrial}/tools

from_conda() {
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2
}

from_apt() {
	# An unreachable third-party source fails the update but not the install.
	apt-get update -qq >&2 || true
	DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$1" >&2
}

# pinned installs one version of a linter, because another would find other faults.
pinned() {
	local version=$1 package=$2 usual=$3
	prefix=$tools/$tool-$version
	[[ ! -x $prefix/bin/$tool ]] || return 0
	echo "installing $tool $version: seconds from conda-forge, usually $usual from its Go module" >&2
	if command -v micromamba >/dev/null; then
		from_conda "$tool==$version"
	else
		GOBIN=$prefix/bin go install "$package@v$version"
	fi
}

case $tool in
golangci-lint)
	pinned 2.12.2 github.com/golangci/golangci-lint/v2/cmd/golangci-lint "3 minutes"
	# Its cache holds absolute paths. Shared with a checkout that is gone, it reports findings that nolint has excused.
	checkout=$(cd "$(dirname "$0")/.." && pwd)
	GOLANGCI_LINT_CACHE=$checkout/bin/.lint-cache-$(cksum <<<"$checkout" | cut -d' ' -f1)
	export GOLANGCI_LINT_CACHE
	;;
actionlint)
	pinned 1.7.12 github.com/rhysd/actionlint/cmd/actionlint "a minute"
	# Without ShellCheck on the path, it passes over the workflows' scripts and says nothing.
	"$0" shellcheck --version >/dev/null
	PATH=$tools/shellcheck/bin:$PATH
	;;
chromium | gcc | qemu-system-x86_64)
	prefix=$tools/$tool
	if ! command -v "$tool" >/dev/null; then
		# Ubuntu's chromium only installs a snap.
		if ((EUID != 0)) || ! grep -qsx ID=debian /etc/os-release; then
			echo "$tool is missing: install your distribution's package of that name" >&2
			exit 3
		fi
		echo "installing $tool" >&2
		from_apt "${tool%_64}"
		[[ $tool != gcc ]] || from_apt libc6-dev
	fi
	;;
shellcheck)
	prefix=$tools/$tool
	if [[ ! -x $prefix/bin/$tool ]] && ! command -v "$tool" >/dev/null; then
		echo "installing $tool" >&2
		if command -v apt-get >/dev/null && ((EUID == 0)); then
			from_apt "$tool"
		elif command -v micromamba >/dev/null; then
			from_conda "$tool"
		else
			echo "$tool is missing: install your distribution's package of that name" >&2
			exit 3
		fi
	fi
	;;
*)
	echo "unknown tool $tool: use actionlint, chromium, gcc, golangci-lint, qemu-system-x86_64 or shellcheck" >&2
	exit 2
	;;
esac
PATH=$prefix/bin:$PATH exec "$@"
