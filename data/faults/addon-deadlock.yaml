doc: The cloud controller manager waits for a Ready Node, and Flannel does not tolerate the cloud taint.
cell: smoke
ccm:
  replace: "      - {key: node.kubernetes.io/not-ready, operator: Exists}\n"
  with: ""
cni:
  replace: "      - operator: Exists\n"
  with: "      - {key: node-role.kubernetes.io/control-plane, operator: Exists}\n      - {key: node.kubernetes.io/not-ready, operator: Exists}\n"
