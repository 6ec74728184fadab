apiVersion: seatrial.dev/v1
kind: Provider
name: vsphere
kinds: [VSphereCluster, VSphereMachine]
providerID: vsphere://[-0-9a-fA-F]{36}
ccm:
  workloads: [{kind: DaemonSet, name: vsphere-cloud-controller-manager, optional: true}]
  version: minor
variables: [VSPHERE_SERVER, VSPHERE_USERNAME, VSPHERE_PASSWORD]
