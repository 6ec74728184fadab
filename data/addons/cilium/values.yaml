operator:
  replicas: 1
# Pods get their addresses from the Cluster's range, by way of each Node's.
ipam:
  mode: kubernetes
# With these, Cilium does not wait for kube-proxy, and can replace it.
k8sServiceHost: "${CONTROL_PLANE_HOST}"
k8sServicePort: "${CONTROL_PLANE_PORT}"
ipv4:
  enabled: ${ENABLE_IPV4:=true}
ipv6:
  enabled: ${ENABLE_IPV6:=false}
# The tunnels between Nodes use the family of their first address.
underlayProtocol: ${PRIMARY_IP_FAMILY:=ipv4}
