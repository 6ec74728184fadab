apiVersion: seatrial.dev/v1
kind: Provider
name: aws
stall: 15m
kinds: [AWSCluster, AWSMachine, AWSMachinePool, AWSManagedCluster, AWSManagedMachinePool, ROSACluster, ROSAMachinePool]
providerID: aws:///[^/]+/i-[0-9a-f]+
ccm:
  workloads: [{kind: DaemonSet, name: aws-cloud-controller-manager, optional: true}]
  version: minor
variables: [AWS_B64ENCODED_CREDENTIALS, AWS_REGION]
