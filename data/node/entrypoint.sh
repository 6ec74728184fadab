#!/bin/bash
# Prepares a privileged container to be a Kubernetes node, then becomes systemd.
# Apart from protect_host, a cluster should find here what it finds in kindest/node, and no more.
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

# The machine ID is new at each start, and the boot ID is the host's.
renew_machine_id() {
	tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id
}

# Once its address has changed, kindest/node makes the API server's certificate again from a file that CAPD does not write.
require_same_addresses() {
	local addresses
	addresses=$(ip -oneline address show eth0 scope global | awk '{print $4}')
	if [[ -e /etc/kubernetes/pki/apiserver.crt && $addresses != "$(</kind/addresses)" ]]; then
		echo "this control-plane node had the addresses $(</kind/addresses), and now has $addresses" >&2
		exit 1
	fi
	echo "$addresses" >/kind/addresses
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
	local gateway resolver
	read -r _ _ gateway _ < <(ip -4 route show default)
	# A new namespace takes ip_forward from the host's first, where an engine in a namespace of its own has not set it.
	sysctl --quiet net.ipv4.ip_forward=1 net.ipv4.conf.{all.route_localnet=1,all.arp_ignore=0,all.rp_filter=1,default.rp_filter=1}

	# The engine's resolver listens on a loopback address, which pods cannot reach. The gateway's address
	# stands in for it, for the node's own queries and for those that it forwards.
	iptables-save -t nat | awk -v gateway="$gateway" '
		{ gsub(/-d 127\.0\.0\.11/, "-d " gateway); sub(/--to-source :53/, "--to-source " gateway ":53"); print }
		/^-A OUTPUT .*DOCKER_OUTPUT/ { $2 = "PREROUTING"; print }' | iptables-restore
	resolver=$(</etc/resolv.conf)
	echo "${resolver//127.0.0.11/$gateway}" >/etc/resolv.conf
}

protect_host
renew_machine_id
require_same_addresses
prepare_cgroups
prepare_network
# runc may have its own libseccomp, in /usr/local/lib.
ldconfig
mount --make-rshared /
exec /sbin/init
