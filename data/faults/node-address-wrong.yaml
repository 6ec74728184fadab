doc: A script gives the worker's Node an unused address of the lab's network, which its Machine does not have.
cell: smoke
inject:
- cluster: workload
  args:
  - patch
  - node/${WORKER_NODE}
  - --subresource=status
  - --type=merge
  - --patch
  - '{"status": {"addresses": [{"type": "InternalIP", "address": "172.18.255.254"}, {"type": "Hostname", "address": "${WORKER_NODE}"}]}}'
undo:
- cluster: workload
  args: [delete, pods, --namespace=kube-system, --selector=app=seatrial-cloud-controller-manager]
