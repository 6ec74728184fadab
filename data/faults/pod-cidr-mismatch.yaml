doc: Flannel keeps its default network, which is not the cluster's. The Nodes become Ready all the same.
cell: smoke
cni:
  replace: '"Network": "${POD_CIDR}"'
  with: '"Network": "10.244.0.0/16"'
