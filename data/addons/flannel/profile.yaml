name: flannel
role: cni
version: v0.28.11
manifest: manifest.yaml
images: [flannel]
workloads:
- {kind: DaemonSet, namespace: kube-flannel, name: kube-flannel-ds}
