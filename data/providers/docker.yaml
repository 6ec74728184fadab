apiVersion: seatrial.dev/v1
kind: Provider
name: docker
kinds: [DevCluster, DevMachine, DevMachinePool, DockerCluster, DockerMachine, DockerMachinePool]
providerID: (docker|in-memory):////[^/]+
# CAPD replaces a whole pool at once, but by deleting Machines, which Cluster API drains.
poolPromises: [drained-before-down]
upstream:
  owners:
    DevCluster: [[Cluster]]
    DevClusterTemplate: [[ClusterClass]]
    DevMachine: [[Machine], [Machine, DevMachinePool]]
    DevMachineTemplate: [[Cluster], [ClusterClass]]
    DevMachinePool: [[MachinePool, Cluster]]
    DevMachinePoolTemplate: [[ClusterClass]]
  finalizers:
    DevCluster: [dockercluster.infrastructure.cluster.x-k8s.io]
    DevMachine: [dockermachine.infrastructure.cluster.x-k8s.io]
    DevMachinePool: [dockermachinepool.infrastructure.cluster.x-k8s.io]
  ownMetadata: [devmachine.infrastructure.cluster.x-k8s.io/]
  changes:
    machineTemplate: {spec.template.spec.backend.docker.bootstrapTimeout: 5m0s}
