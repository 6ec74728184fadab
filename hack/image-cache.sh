#!/bin/bash
# Moves the built images between Seatrial's cache and one file. Usage, as root: hack/image-cache.sh pack|unpack FILE
# actions/cache cannot take the folder itself: it is not root, and the engine's files have owners and devices.
set -euo pipefail
file=$2
cache=${SEATRIAL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/seatrial}

case $1 in
pack)
	# Never the whole cache, whose folders lab and host hold kubeconfigs.
	folders=(steps)
	[[ ! -d $cache/tools ]] || folders+=(tools)
	tar --create --zstd --numeric-owner --file "$file" --directory "$cache" \
		--anchored --no-wildcards-match-slash --exclude 'steps/*.partial' --exclude 'steps/*.lock' "${folders[@]}"
	;;
unpack)
	if [[ ! -e $file ]]; then
		echo "no images were cached" >&2
		exit
	fi
	mkdir -p "$cache"
	tar --extract --numeric-owner --file "$file" --directory "$cache"
	rm "$file"
	;;
*)
	echo "unknown step $1: use pack or unpack" >&2
	exit 2
	;;
esac
