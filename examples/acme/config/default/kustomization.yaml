namespace: acme-system
labels:
- pairs: {cluster.x-k8s.io/provider: infrastructure-acme}
resources: [manager.yaml]
