#!/bin/bash
# Runs before the kubelet. kind and CAPD give it the cgroup root /kubelet, which it expects to find whole.
set -euo pipefail
cd /sys/fs/cgroup

if [[ -e cgroup.controllers ]]; then
	# On cgroup v2 that takes every controller, and systemd delegates only those that it knows.
	for group in . kubelet.slice; do
		sed 's/[^ ][^ ]*/+&/g' "$group/cgroup.controllers" >"$group/cgroup.subtree_control"
	done
else
	mkdir -p systemd/kubelet
fi
