apiVersion: seatrial.dev/v1
kind: Provider
name: vsphere
kinds: [VSphereCluster, VSphereMachine]
providerID: vsphere://[-0-9a-fA-F]{36}
ccm:
  workloads: [{kind: DaemonSet, name: vsphere-cpi, optional: true}]
  version: minor
variables: [VSPHERE_SERVER, VSPHERE_USERNAME, VSPHERE_PASSWORD]
templates:
  flavors: [default, external-loadbalancer, ignition, node-ipam]
  variables:
  - CONTROL_PLANE_ENDPOINT_IP
  - VSPHERE_DATACENTER
  - VSPHERE_DATASTORE
  - VSPHERE_FOLDER
  - VSPHERE_NETWORK
  - VSPHERE_RESOURCE_POOL
  - VSPHERE_SSH_AUTHORIZED_KEY
  - VSPHERE_STORAGE_POLICY
  - VSPHERE_TEMPLATE
  - VSPHERE_TLS_THUMBPRINT
  - {name: CPI_IMAGE_K8S_VERSION, default: "${KUBERNETES_VERSION%.*}.0"}
upstream:
  ownMetadata: [node.cluster.x-k8s.io/esxi-host]
