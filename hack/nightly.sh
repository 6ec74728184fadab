#!/bin/bash
# The steps of .github/workflows/nightly.yaml. Usage: hack/nightly.sh matrix CONFIG | history DIR | merge TONIGHT HISTORY OUT
set -euo pipefail
nights=14

# With as many shards as cells, each shard has the cell of its number.
matrix() {
	bin/seatrial run --config "$1" --lab host --list -o json | jq --compact-output '
		(.cells | length) as $count
		| if $count == 0 then error("the config has no cell") else .cells end
		| to_entries | map({name: .value.name, optional: (.value.optional == true), shard: "\(.key + 1)/\($count)"})'
}

# A night's last attempt has the earlier ones in its report.
fetch_night() {
	local run=$1 into=$2 name
	name=$(gh api --paginate "repos/$GITHUB_REPOSITORY/actions/runs/$run/artifacts?per_page=100" | jq --raw-output --slurp '
		[.[].artifacts[] | select(.expired | not) | .name | select(test("^history-attempt-[0-9]+$"))]
		| max_by(ltrimstr("history-attempt-") | tonumber) // empty') || return
	if [[ -z $name ]]; then
		echo "run $run left no report, or it has expired"
		return
	fi
	gh run download "$run" --repo "$GITHUB_REPOSITORY" --name "$name" --dir "$into"
}

# Only scheduled runs count, since a pull request can give its own workflow this file's name.
history() {
	local runs run
	mkdir -p "$1"
	runs=$(gh run list --repo "$GITHUB_REPOSITORY" --workflow nightly.yaml --event schedule --limit 100 --json databaseId |
		jq --argjson this "$GITHUB_RUN_ID" --argjson nights "$nights" 'map(.databaseId | select(. < $this)) | sort | .[-$nights:][]')
	for run in $runs; do
		if [[ ! -e $1/$run ]] && ! fetch_night "$run" "$1/$run"; then
			rm -rf "${1:?}/$run"
			echo "::warning::The report of run $run could not be fetched, so the history lacks it."
		fi
	done
}

# Tonight's shards alone give the status. Beside the history, a night with no report at all would get the verdict of the night before.
merge() {
	local tonight=$1 history=$2 out=$3 status=0 last
	bin/seatrial report "$tonight" --artifacts "$out" >/dev/null || status=$?
	if [[ -e $out/report.json ]] && compgen -G "$history/*/report.json" >/dev/null; then
		last=$(bin/seatrial report "$history" "$tonight" -o json | jq .id) || true
		# An earlier night that was run again later may count as the last.
		if [[ $last == "$(jq .id "$out/report.json")" ]]; then
			bin/seatrial report "$history" "$tonight" --artifacts "$out" >/dev/null || true
		else
			echo "::warning::The earlier nights could not be added, so the report has no history."
		fi
	fi
	if [[ -e $out/summary.md ]]; then
		cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"
	else
		echo "No report could be made. The logs of this run's jobs say why." >>"$GITHUB_STEP_SUMMARY"
	fi
	return "$status"
}

case ${1:-} in
matrix | history | merge) "$@" ;;
*)
	echo "unknown step ${1:-}: use matrix, history or merge" >&2
	exit 2
	;;
esac
