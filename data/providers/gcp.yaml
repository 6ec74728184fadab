apiVersion: seatrial.dev/v1
kind: Provider
name: gcp
kinds: [GCPCluster, GCPMachine, GCPMachinePool, GCPManagedCluster, GCPManagedMachinePool]
providerID: gce://[^/]+/[^/]+/[^/]+
ccm:
  workloads: [{kind: DaemonSet, name: cloud-controller-manager, optional: true}]
  version: major
variables:
- {name: GCP_B64ENCODED_CREDENTIALS, base64Of: GOOGLE_APPLICATION_CREDENTIALS}
- GCP_PROJECT
- GCP_REGION
templates:
  flavors: [default]
  variables: [GCP_CONTROL_PLANE_MACHINE_TYPE, GCP_NODE_MACHINE_TYPE, GCP_NETWORK_NAME, IMAGE_ID]
