# kubeadm's settings for a management cluster in the sealed lab.
kind: ClusterConfiguration
etcd:
  local:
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
