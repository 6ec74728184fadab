doc: The workers get a readiness gate, and the controller that should set its condition is not installed.
cell: smoke
inject:
- cluster: management
  args:
  - patch
  - machinedeployment/${CLUSTER_NAME}-md
  - --type=merge
  - --patch
  - '{"spec": {"template": {"spec": {"readinessGates": [{"conditionType": "NetworkApproved"}]}}}}'
undo:
- cluster: management
  args: [patch, "machinedeployment/${CLUSTER_NAME}-md", --type=merge, --patch, '{"spec": {"template": {"spec": {"readinessGates": null}}}}']
