doc: A disruption budget lets none of CoreDNS's pods go.
cell: upgrade
cni:
  add:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: coredns, namespace: kube-system}
    spec:
      minAvailable: 100%
      selector:
        matchLabels: {k8s-app: kube-dns}
