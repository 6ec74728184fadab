doc: The workers' kubelet is told not to register its Node.
cell: smoke
template:
  replace: "          kubeletExtraArgs:\n"
  with: "          kubeletExtraArgs:\n          - {name: register-node, value: \"false\"}\n"
