doc: kube-proxy is given a flag that it does not have.
cell: smoke
inject:
- cluster: workload
  args:
  - patch
  - --namespace=kube-system
  - daemonset/kube-proxy
  - --type=json
  - --patch
  - '[{"op": "add", "path": "/spec/template/spec/containers/0/command/-", "value": "--proxy-mod=ipvs"}]'
undo:
- cluster: workload
  args: [rollout, undo, --namespace=kube-system, daemonset/kube-proxy]
