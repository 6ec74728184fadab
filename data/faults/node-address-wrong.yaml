doc: A script gives the worker's Node an unused address of the lab's network, which its Machine does not have.
cell: smoke
# The CCM would put the right address back within five minutes, and at times before the grace is over.
ccm:
  replace: "- --secure-port=0"
  with: "- --secure-port=0\n        - --node-status-update-frequency=24h"
inject:
- cluster: workload
  args:
  - patch
  - node/${WORKER_NODE}
  - --subresource=status
  - --type=merge
  - --patch
  - '{"status": {"addresses": [{"type": "InternalIP", "address": "172.18.255.254"}, {"type": "Hostname", "address": "${WORKER_NODE}"}]}}'
