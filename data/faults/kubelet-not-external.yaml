doc: The workers' kubelets lack cloud-provider=external.
cell: smoke
template:
  replace: "          imagePullPolicy: Never\n          kubeletExtraArgs:\n          - {name: cloud-provider, value: \"${CLOUD_PROVIDER_FLAG}\"}\n"
  with: "          imagePullPolicy: Never\n"
