# Nutanix Flow. Its images need credentials: give the hook cni.imagePullSecret, or give the cluster a mirror.
apiVersion: seatrial.dev/v1
kind: Addon
name: flow
role: cni
release: flow-cni
hookProvider: Flow
providers: [nutanix]
versions: [1.0.0]
chart: {repository: "https://nutanix.github.io/helm-releases", name: nutanix-flow-cni}
values:
  nutanix-core-flow-ovn-kubernetes:
    k8sAPIServer: https://${CONTROL_PLANE_HOST}:${CONTROL_PLANE_PORT}
    podNetwork: ${POD_CIDR}
    serviceNetwork: ${SERVICE_CIDR}
workloads:
- {kind: Deployment, namespace: flow-cni-system, name: flow-cni}
- {kind: Deployment, namespace: ovn-kubernetes, name: ovnkube-db}
- {kind: Deployment, namespace: ovn-kubernetes, name: ovnkube-master}
- {kind: DaemonSet, namespace: ovn-kubernetes, name: ovnkube-node}
- {kind: DaemonSet, namespace: ovn-kubernetes, name: ovs-node}
