doc: The DNS Service selects no pods.
cell: smoke
inject:
- cluster: workload
  args: [-n, kube-system, patch, service, kube-dns, --type=merge, -p, '{"spec": {"selector": {"k8s-app": "coredns"}}}']
undo:
- cluster: workload
  args: [-n, kube-system, patch, service, kube-dns, --type=merge, -p, '{"spec": {"selector": {"k8s-app": "kube-dns"}}}']
probe: true
