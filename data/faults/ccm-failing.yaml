doc: The cloud controller manager names a credentials Secret that nobody made.
cell: smoke
inject:
- cluster: workload
  args:
  - patch
  - deployment/seatrial-cloud-controller-manager
  - --namespace=kube-system
  - --patch
  - '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}, "template": {"spec": {"containers": [{"name": "manager", "env": [{"name": "SEATRIAL_CLOUD_TOKEN", "valueFrom": {"secretKeyRef": {"name": "cloud-credentials"}}}]}]}}}}'
undo:
- cluster: workload
  args:
  - patch
  - deployment/seatrial-cloud-controller-manager
  - --namespace=kube-system
  - --patch
  - '{"spec": {"template": {"spec": {"containers": [{"name": "manager", "env": [{"name": "SEATRIAL_CLOUD_TOKEN", "valueFrom": {"secretKeyRef": {"name": "seatrial-cloud-credentials"}}}]}]}}}}'
