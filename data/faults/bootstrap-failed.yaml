doc: A command that runs before kubeadm fails on a new worker.
cell: smoke
inject:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "kubeadmconfigtemplate", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"template\": {\"spec\": {\"preKubeadmCommands\": [\"cat /etc/absent.conf\"]}}}}"]}
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 2}}"]}
undo:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "kubeadmconfigtemplate", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"template\": {\"spec\": {\"preKubeadmCommands\": null}}}}"]}
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 1}}"]}
