apiVersion: seatrial.dev/v1
kind: Provider
name: aws
stall: 15m
kinds: [AWSCluster, AWSMachine, AWSMachinePool, AWSManagedCluster, AWSManagedMachinePool, ROSACluster, ROSAMachinePool]
providerID: aws:///[^/]+/i-[0-9a-f]+
ccm:
  workloads: [{kind: DaemonSet, name: aws-cloud-controller-manager, optional: true}]
  version: minor
# The security group that every machine gets opens the NodePort range for TCP alone.
network:
  nodePorts: {protocols: [TCP]}
variables: [AWS_B64ENCODED_CREDENTIALS, AWS_REGION]
templates:
  flavors: [default, machinepool, flatcar, flatcar-machinepool, ipv6, dualstack-ipv4-primary, dualstack-ipv6-primary]
  variables:
  - AWS_CONTROL_PLANE_MACHINE_TYPE
  - AWS_NODE_MACHINE_TYPE
  - AWS_SSH_KEY_NAME
  # The templates' own default is one fixed release, whatever the cluster's version.
  - {name: KUBERNETES_AWS_CCM_VERSION, default: "${KUBERNETES_VERSION%.*}.0"}
