doc: A user's password comes from a Secret that does not exist, and a worker is added.
cell: smoke
inject:
- cluster: management
  args:
  - patch
  - kubeadmconfigtemplate/${CLUSTER_NAME}-md
  - --type=merge
  - --patch
  - '{"spec": {"template": {"spec": {"users": [{"name": "operator", "passwdFrom": {"secret": {"name": "operator-login", "key": "hash"}}}]}}}}'
- {cluster: management, args: [scale, "machinedeployment/${CLUSTER_NAME}-md", --replicas=2]}
undo:
- {cluster: management, args: [scale, "machinedeployment/${CLUSTER_NAME}-md", --replicas=1]}
- {cluster: management, args: [patch, "kubeadmconfigtemplate/${CLUSTER_NAME}-md", --type=merge, --patch, '{"spec": {"template": {"spec": {"users": null}}}}']}
