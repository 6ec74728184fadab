#!/bin/bash
# Makes a containerd store in the folder $2 with the images of the archive on standard input. $1 has containerd's programs.
# It runs in mount and PID namespaces of its own, so containerd's sockets and its process end with it.
set -euo pipefail
mount -t tmpfs tmpfs /run
cat >/run/config.toml <<'END'
version = 2
# The first would write to the host's /opt.
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.grpc.v1.cri", "io.containerd.cri.v1.runtime", "io.containerd.cri.v1.images"]
END
"$1/containerd" --config /run/config.toml --root "$2" --log-level error </dev/null &
until [[ -S /run/containerd/containerd.sock ]]; do
	kill -0 $!
	sleep 0.1
done
"$1/ctr" --namespace k8s.io images import --local --no-unpack -
kill $!
wait $!
