doc: The cloud controller manager selects the label master, which kubeadm no longer sets.
cell: smoke
inject:
- cluster: workload
  args:
  - patch
  - deployment/seatrial-cloud-controller-manager
  - --namespace=kube-system
  - --patch
  - '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}, "template": {"spec": {"nodeSelector": {"node-role.kubernetes.io/master": ""}}}}}'
undo:
- cluster: workload
  args:
  - patch
  - deployment/seatrial-cloud-controller-manager
  - --namespace=kube-system
  - --patch
  - '{"spec": {"template": {"spec": {"nodeSelector": {"node-role.kubernetes.io/master": null}}}}}'
