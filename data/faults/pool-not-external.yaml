doc: The kubelets of a MachinePool lack cloud-provider=external.
cause: kubelet-not-external
cell: machine-pool
template:
  replace: "      kubeletExtraArgs:\n      - {name: cloud-provider, value: \"${CLOUD_PROVIDER_FLAG}\"}\n  postKubeadmCommands:"
  with: "  postKubeadmCommands:"
