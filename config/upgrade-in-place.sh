#!/bin/sh
# Upgrades one of the lab's nodes in place with kubeadm. The new programs come out of that version's node image.
set -eu
node=$SEATRIAL_NODE_NAME

old=$(docker inspect --format '{{.Config.Image}}' "$node")
docker run --rm --network none --entrypoint tar "${old%:*}:$SEATRIAL_VERSION" -C /usr/bin -c kubeadm kubelet kubectl |
	docker exec --interactive "$node" tar -C /usr/bin -x --unlink-first

# The preflight checks pull the published pause image. Cluster API owns etcd's version, CoreDNS and kube-proxy.
if [ "$SEATRIAL_ROLE" = first ]; then
	docker exec "$node" kubeadm upgrade apply "$SEATRIAL_VERSION" --yes --etcd-upgrade=false --skip-phases=preflight,addon
else
	docker exec "$node" kubeadm upgrade node --etcd-upgrade=false --skip-phases=preflight,addon
fi
docker exec "$node" systemctl restart kubelet
