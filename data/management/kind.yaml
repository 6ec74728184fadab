apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
networking:
  disableDefaultCNI: true
nodes:
- role: control-plane
  extraMounts:
  - hostPath: /run/docker.sock
    containerPath: /var/run/docker.sock
kubeadmConfigPatches:
- |
  kind: ClusterConfiguration
  imageRepository: ${IMAGE_REPOSITORY}
  dns:
    imageTag: ${COREDNS_TAG}
  etcd:
    local:
      imageTag: ${ETCD_TAG}
      extraArgs:
        # The lab does not outlive the host's kernel, so nothing need reach the disk.
        unsafe-no-fsync: "true"
  # There is one of each, and an election would only delay it.
  controllerManager:
    extraArgs:
      leader-elect: "false"
  scheduler:
    extraArgs:
      leader-elect: "false"
