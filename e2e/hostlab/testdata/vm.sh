#!/bin/bash
# Runs the smoke config in the lab $1, as the only job of a virtual machine that has this folder at /srv.
set -euo pipefail
exec >/dev/console 2>&1
cd /srv
export HOME=/root SEATRIAL_CACHE=/var/cache/seatrial PATH=/srv/go/bin:$PATH
[[ $(stat --file-system --format %T /sys/fs/cgroup) == cgroup2fs ]]
uname --kernel-release
# The cache's disk has the steps at its top. The lab makes hard links to them, so it must be on that disk too.
ln -sfn . "$SEATRIAL_CACHE/steps"

if [[ $1 == host ]]; then
	# Nodes pull from the mirror too, so its address is not a loopback one.
	ip address add 10.255.255.10/32 dev lo
	export SEATRIAL_MIRROR=http://10.255.255.10:5000
	printf '%s\n' 'version: 0.1' 'storage: {filesystem: {rootdirectory: /var/tmp/registry}}' 'http: {addr: "10.255.255.10:5000"}' >/run/registry.yaml
	OTEL_TRACES_EXPORTER=none docker-registry serve /run/registry.yaml >registry.log 2>&1 &
	systemctl start docker
	docker info --format 'Docker {{.ServerVersion}}, cgroup driver {{.CgroupDriver}}'
	./seatrial images push published.tar
fi
./seatrial run --lab "$1" --config smoke.yaml --artifacts artifacts
