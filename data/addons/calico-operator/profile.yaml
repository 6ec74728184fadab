# Calico by the Tigera operator.
apiVersion: seatrial.dev/v1
kind: Addon
name: calico-operator
role: cni
namespace: tigera-operator
release: tigera-operator
hookProvider: Calico
versions: [v3.31.4]
chart: {repository: "https://docs.tigera.io/calico/charts", name: tigera-operator}
values:
  installation:
    calicoNetwork:
      bgp: Disabled
      ipPools:
      - {cidr: "${POD_CIDR}", encapsulation: VXLAN}
  # The chart turns on flow logs and their web console, which no check uses and every cluster would have to pull.
  goldmane: {enabled: false}
  whisker: {enabled: false}
workloads:
- {kind: Deployment, name: tigera-operator}
- {kind: DaemonSet, namespace: calico-system, name: calico-node}
- {kind: Deployment, namespace: calico-system, name: calico-typha}
- {kind: Deployment, namespace: calico-system, name: calico-kube-controllers}
- {kind: DaemonSet, namespace: calico-system, name: csi-node-driver, optional: true}
# The API server has been in each of these namespaces.
- {kind: Deployment, namespace: calico-system, name: calico-apiserver, optional: true}
- {kind: Deployment, namespace: calico-apiserver, name: calico-apiserver, optional: true}
