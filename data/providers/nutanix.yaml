apiVersion: seatrial.dev/v1
kind: Provider
name: nutanix
kinds: [NutanixCluster, NutanixMachine]
providerID: nutanix://[-0-9a-f]{36}
ccm:
  workloads: [{kind: Deployment, name: nutanix-cloud-controller-manager}]
  version: none
variables:
- NUTANIX_ENDPOINT
- NUTANIX_USER
- NUTANIX_PASSWORD
- NUTANIX_PRISM_ELEMENT_CLUSTER_NAME
- NUTANIX_SUBNET_NAME
- NUTANIX_SSH_AUTHORIZED_KEY
- CONTROL_PLANE_ENDPOINT_IP
