kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
- labels: {example.com/made-by: kind-config}
