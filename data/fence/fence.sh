#!/bin/bash
# Runs after kubeadm on each control-plane node, and raises the fence on the first.
# CAPD touches no Node until the ConfigMap kubeadm-config exists. The template skips the phase that makes it,
# and that phase runs here once the API server is seen to enforce the policy.
set -euo pipefail
config=/run/kubeadm/kubeadm.yaml
[[ -e $config ]] || exit 0 # a joining node has a file of another name

export KUBECONFIG=/etc/kubernetes/admin.conf
# The policy's file has no objects in a cluster without a cloud provider.
if grep -q ^kind: /etc/seatrial/fence.yaml; then
	kubectl create --filename /etc/seatrial/fence.yaml
	until [[ $(kubectl patch node "$HOSTNAME" --dry-run=server --patch '{"spec":{"providerID":"fence:test"}}' 2>&1) == *fenced:* ]]; do
		if ((SECONDS > 60)); then
			echo "the fence does not hold for $HOSTNAME: does its kubelet have cloud-provider=external?" >&2
			exit 1
		fi
		sleep 0.2
	done
fi

sed '/^- upload-config\/kubeadm$/d' "$config" >"$config.upload"
kubeadm init phase upload-config kubeadm --config "$config.upload"
