doc: The workers' kubelet is given --container-runtime, which went in 1.27.
cell: smoke
inject:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "kubeadmconfigtemplate", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"template\": {\"spec\": {\"joinConfiguration\": {\"nodeRegistration\": {\"kubeletExtraArgs\": [{\"name\": \"cloud-provider\", \"value\": \"external\"}, {\"name\": \"container-runtime\", \"value\": \"remote\"}]}}}}}}"]}
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 2}}"]}
undo:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "kubeadmconfigtemplate", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"template\": {\"spec\": {\"joinConfiguration\": {\"nodeRegistration\": {\"kubeletExtraArgs\": [{\"name\": \"cloud-provider\", \"value\": \"external\"}]}}}}}}"]}
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 1}}"]}
