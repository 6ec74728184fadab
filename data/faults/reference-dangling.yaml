doc: The workers name a machine template that does not exist.
cell: smoke
inject:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 2, \"template\": {\"spec\": {\"infrastructureRef\": {\"name\": \"${CLUSTER_NAME}-large\"}}}}}"]}
undo:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 1, \"template\": {\"spec\": {\"infrastructureRef\": {\"name\": \"${CLUSTER_NAME}\"}}}}}"]}
