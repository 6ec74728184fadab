apiVersion: seatrial.dev/v1
kind: Provider
name: docker
kinds: [DevCluster, DevMachine, DevMachinePool, DockerCluster, DockerMachine, DockerMachinePool]
providerID: (docker|in-memory):////[^/]+
