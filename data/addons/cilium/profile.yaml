name: cilium
role: cni
version: v1.19.11
chart:
  name: cilium
  namespace: kube-system
  values: values.yaml
images: [cilium, cilium-operator]
workloads:
- {kind: DaemonSet, namespace: kube-system, name: cilium}
- {kind: Deployment, namespace: kube-system, name: cilium-operator}
- {kind: DaemonSet, namespace: kube-system, name: cilium-envoy, optional: true}
