doc: The CNI is given a tag that was never published.
cell: smoke
inject:
- cluster: workload
  args: [-n, kube-flannel, set, image, daemonset/kube-flannel-ds, "kube-flannel=seatrial.test/flannel:rc9"]
undo:
- cluster: workload
  args: [-n, kube-flannel, rollout, undo, daemonset/kube-flannel-ds]
