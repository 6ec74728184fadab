apiVersion: seatrial.dev/v1
kind: Provider
name: openstack
kinds: [OpenStackCluster, OpenStackMachine]
# The region is empty unless identityRef.region is set.
providerID: openstack://[^/]*/[-0-9a-f]{36}
ccm:
  workloads: [{kind: DaemonSet, name: openstack-cloud-controller-manager, optional: true}]
  version: minor
variables:
- OPENSTACK_CLOUD
- {name: OPENSTACK_CLOUD_YAML_B64, base64Of: OS_CLIENT_CONFIG_FILE}
