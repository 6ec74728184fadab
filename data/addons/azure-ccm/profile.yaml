# Azure's released templates bring no CCM. The chart picks the images for the cluster's minor.
apiVersion: seatrial.dev/v1
kind: Addon
name: azure-ccm
role: ccm
providers: [azure]
versions: [1.35.3]
chart: {repository: "https://raw.githubusercontent.com/kubernetes-sigs/cloud-provider-azure/master/helm/repo", name: cloud-provider-azure}
values:
  infra: {clusterName: "${CLUSTER_NAME}"}
  cloudControllerManager: {clusterCIDR: "${POD_CIDR}"}
workloads:
- {kind: Deployment, name: cloud-controller-manager}
- {kind: DaemonSet, name: cloud-node-manager}
