apiVersion: seatrial.dev/v1
kind: Addon
name: flannel
role: cni
namespace: kube-flannel
versions: [v0.28.11]
chart: {repository: "https://flannel-io.github.io/flannel", name: flannel}
values:
  podCidr: ${POD_CIDR}
# The chart cannot give Flannel the control plane's address, so its pods crash and back off until kube-proxy works.
lab: {manifest: lab.yaml}
workloads:
- {kind: DaemonSet, name: kube-flannel-ds}
