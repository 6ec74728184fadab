doc: The CNI's chart has a ConfigMap with a key that Kubernetes does not allow.
cell: helm
cni:
  add:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: extra-settings, namespace: kube-flannel}
    data: {"net conf": "{}"}
