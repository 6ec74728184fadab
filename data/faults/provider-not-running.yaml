doc: The infrastructure provider is scaled to 0, and a worker is added.
cell: smoke
inject:
- {"cluster": "management", "args": ["-n", "capd-system", "scale", "deployment", "-l", "cluster.x-k8s.io/provider=infrastructure-docker", "--replicas=0"]}
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 2}}"]}
undo:
- {"cluster": "management", "args": ["-n", "capd-system", "scale", "deployment", "-l", "cluster.x-k8s.io/provider=infrastructure-docker", "--replicas=1"]}
- {"cluster": "management", "args": ["-n", "capd-system", "wait", "deployment", "--all", "--for=jsonpath={.status.readyReplicas}=1", "--timeout=90s"]}
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 1}}"]}
