#!/bin/bash
# The steps of action.yml, which gives its inputs as INPUT_NAME. Usage: hack/action.sh STEP
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# Holds the ID of the run's process. Its time tells this run's report from an earlier one.
started=$RUNNER_TEMP/seatrial.pid
artifacts=${INPUT_ARTIFACTS:-${ARTIFACTS:-artifacts}}

refuse() {
	echo "$1" >&2
	exit 2
}

output() {
	[[ $2 != *[$'\r\n']* ]] || refuse "the output $1 would have a line break"
	echo "$1=$2" >>"$GITHUB_OUTPUT"
}

in_lab() {
	if [[ ${INPUT_LAB:-} == sealed ]]; then "$root/hack/as-root.sh" "$@"; else "$@"; fi
}

go_cache() {
	output path "$(go env GOCACHE)"
	output key "seatrial-go-$RUNNER_ARCH-$(cat "$root"/go.{mod,sum} "$root"/data/pins/*.sum | sha256sum | cut -c-16)"
}

download() {
	local version=$1 name folder
	[[ $version =~ ^v[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]] || refuse "the input version is not like v1.2.3"
	case $RUNNER_ARCH in
	X64) name=seatrial_${version}_linux_amd64 ;;
	ARM64) name=seatrial_${version}_linux_arm64 ;;
	*) refuse "no release is for $RUNNER_ARCH" ;;
	esac
	folder=$(mktemp -d "$RUNNER_TEMP/seatrial-XXXXXX")
	cd "$folder"
	gh release download "$version" --repo seatrial/seatrial --pattern "$name.tar.gz" --pattern "seatrial_${version}_checksums.txt"
	sha256sum --check --ignore-missing "seatrial_${version}_checksums.txt"
	tar -xzf "$name.tar.gz"
	output program "$folder/$name/seatrial"
}

install() {
	[[ $RUNNER_OS == Linux ]] || refuse "this action needs a Linux runner"
	[[ -z $INPUT_VERSION || -z $INPUT_PROGRAM ]] || refuse "give the input version or the input program, not both"
	if [[ -n $INPUT_VERSION ]]; then
		download "$INPUT_VERSION"
	elif [[ -n $INPUT_PROGRAM ]]; then
		[[ -f $INPUT_PROGRAM && -x $INPUT_PROGRAM ]] || refuse "the input program names no executable file"
		output program "$(realpath -- "$INPUT_PROGRAM")"
	else
		# A go.work of the repository under test does not list this module.
		GOWORK=off make --directory "$root" build
		output program "$root/bin/seatrial"
	fi
}

run() {
	local flags=(--artifacts "$artifacts") flag input
	for flag in config select shard durations lab kubeconfig run-id; do
		input=${flag^^} input=INPUT_${input//-/_}
		[[ -z ${!input:-} ]] || flags+=("--$flag=${!input}")
	done
	export GITHUB_TOKEN=${GITHUB_TOKEN:-${INPUT_TOKEN:-}}
	unset INPUT_TOKEN
	# The runner would obey a line of a cluster's log that looks like one of its commands.
	resume=$(</proc/sys/kernel/random/uuid)
	echo "::stop-commands::$resume"
	trap 'echo "::$resume::"' EXIT
	rm -f "$started"
	# A cancelled step is ended within 10 seconds, and its output is closed. Behind tee the run outlives that, and clean ends it in order.
	# shellcheck disable=SC2016 # the inner shell expands these
	in_lab sh -c 'echo $$ >"$0" && exec "$@"' "$started" "$INPUT_PROGRAM" run "${flags[@]}" 2>&1 | tee -p /dev/null
}

clean() {
	# shellcheck disable=SC2016 # the inner shell expands these
	in_lab bash -c 'if [[ -s $0 && /proc/$(<"$0")/exe -ef $1 ]] && kill "$(<"$0")"; then
		echo "waiting for the run to delete its clusters" >&2
		while [[ /proc/$(<"$0")/exe -ef $1 ]]; do sleep 1; done
	fi
	exec "$1" clean' "$started" "$INPUT_PROGRAM"
}

collect() {
	if [[ -d $artifacts ]]; then
		[[ $INPUT_LAB != sealed ]] || in_lab chown -R --from=0 "$EUID:$(id -g)" -- "$artifacts"
		output artifacts "$(realpath -- "$artifacts")"
		output name "$INPUT_NAME${INPUT_SHARD:+-${INPUT_SHARD//\//-of-}}-attempt-$GITHUB_RUN_ATTEMPT"
	fi
	if [[ ! -e $started || ! $artifacts/report.json -nt $started ]]; then
		echo "the run wrote no report" >&2
		return
	fi
	output verdict "$(jq --raw-output .verdict <"$artifacts/report.json")"
	[[ $INPUT_SUMMARY == false ]] || cat -- "$artifacts/summary.md" >>"$GITHUB_STEP_SUMMARY"
}

case ${1:-} in
go-cache | install | run | clean | collect) "${1/-/_}" ;;
*) refuse "unknown step ${1:-}: use go-cache, install, run, clean or collect" ;;
esac
