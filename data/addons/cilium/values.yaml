operator:
  replicas: 1
# Pods get their addresses from the Cluster's range, by way of each Node's.
ipam:
  mode: kubernetes
# With these, Cilium does not wait for kube-proxy, and can replace it.
k8sServiceHost: "${CONTROL_PLANE_HOST}"
k8sServicePort: "${CONTROL_PLANE_PORT}"
