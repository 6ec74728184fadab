apiVersion: seatrial.dev/v1
kind: Provider
name: openstack
# From v0.12 the controller watches a kind of ORC's, and exits without it. This is the ORC that v0.14 is built with.
providers:
- name: openstack-resource-controller
  type: Manifest
  version: v2.4.0
  url: https://github.com/k-orc/openstack-resource-controller/releases/download/{version}/install.yaml
kinds: [OpenStackCluster, OpenStackMachine]
# The region is empty unless identityRef.region is set.
providerID: openstack://[^/]*/[-0-9a-f]{36}
ccm:
  workloads: [{kind: DaemonSet, name: openstack-cloud-controller-manager, optional: true}]
  version: minor
# Of the managed security groups, only the workers' opens the NodePort range.
network:
  nodePorts: {nodes: workers}
variables:
- OPENSTACK_CLOUD
- {name: OPENSTACK_CLOUD_YAML_B64, base64Of: OS_CLIENT_CONFIG_FILE}
templates:
  flavors: [default, without-lb, capi-v1beta1]
  variables:
  - OPENSTACK_CONTROL_PLANE_MACHINE_FLAVOR
  - OPENSTACK_NODE_MACHINE_FLAVOR
  - OPENSTACK_DNS_NAMESERVERS
  - OPENSTACK_EXTERNAL_NETWORK_ID
  - OPENSTACK_FAILURE_DOMAIN
  - OPENSTACK_IMAGE_NAME
  - OPENSTACK_SSH_KEY_NAME
  # An empty line, which is what the provider's env.rc gives a cloud that has no certificate authority of its own.
  - {name: OPENSTACK_CLOUD_CACERT_B64, default: Cg==}
