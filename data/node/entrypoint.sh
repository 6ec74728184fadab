#!/bin/bash
# Prepares a privileged container to be a Kubernetes node, then becomes systemd.
set -euo pipefail

# show makes a kernel setting read as the given value in this node. Writes land in a file.
show() {
	local stand_in=/run/settings/${1//\//.}
	[[ -e /proc/sys/$1 ]] || return 0
	echo "$2" >"$stand_in"
	mount --bind "$stand_in" "/proc/sys/$1"
}

# Of the kernel's settings only those of the network namespace are the node's own.
protect_host() {
	mount -o remount,ro /sys
	mount --bind /proc/sys /proc/sys
	mount --bind /proc/sys/net /proc/sys/net
	mount -o remount,bind,ro /proc/sys
	mkdir -p /run/settings
	# The kubelet does not start unless it finds or can write these values.
	show vm/overcommit_memory 1
	show vm/panic_on_oom 0
	show kernel/panic 10
	show kernel/panic_on_oops 1
	show kernel/keys/root_maxkeys 1000000
	show kernel/keys/root_maxbytes 25000000
	# Cilium writes these, and the first cannot be undone without a reboot of the host.
	show kernel/unprivileged_bpf_disabled 1
	show kernel/timer_migration 0
	# The kubelet needs a kernel log to open, and the host's is not for it.
	ln -sf console /dev/kmsg
}

# A node keeps its machine ID for life and gets a boot ID at each start, as a machine does.
identify() {
	[[ -s /etc/machine-id ]] || tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id
	show kernel/random/boot_id "$(</proc/sys/kernel/random/uuid)"
}

# On cgroup v1, the kubelet's root must exist in each hierarchy. kubelet-cgroups does what needs systemd running.
prepare_cgroups() {
	local hierarchy group file
	for hierarchy in $(findmnt --noheadings --list --types cgroup --output TARGET || true); do
		for group in "$hierarchy"/{kubelet,kubelet.slice}; do
			mkdir -p "$group"
			for file in cpuset.cpus cpuset.mems; do
				[[ ! -e $group/$file ]] || cat "$hierarchy/$file" >"$group/$file"
			done
			# systemd removes an empty cgroup unless it is a mount point.
			mount --bind "$group" "$group"
		done
	done
}

prepare_network() {
	local gateway
	read -r _ _ gateway _ < <(ip -4 route show default)
	echo 1 >/proc/sys/net/ipv4/ip_forward

	# The engine's resolver listens on a loopback address, which pods cannot reach. The gateway's address
	# stands in for it, for the node's own queries and for those that it forwards.
	iptables-save -t nat | awk -v gateway="$gateway" '
		{ gsub(/-d 127\.0\.0\.11/, "-d " gateway); sub(/--to-source :53/, "--to-source " gateway ":53"); print }
		/^-A OUTPUT .*DOCKER_OUTPUT/ { $2 = "PREROUTING"; print }' | iptables-restore
	echo "nameserver $gateway" >/etc/resolv.conf

	mkdir -p /etc/containerd/hosts/seatrial.test
	printf 'server = "%s"\n[host."%s"]\n' "http://$gateway:5000"{,} >/etc/containerd/hosts/seatrial.test/hosts.toml
}

protect_host
identify
prepare_cgroups
prepare_network
mount --make-rshared /
exec /lib/systemd/systemd
