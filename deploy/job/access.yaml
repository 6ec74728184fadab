apiVersion: v1
kind: Namespace
metadata:
  name: seatrial
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: seatrial
---
# Each cell makes a namespace of its own, so these cannot be held to one.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: seatrial
rules:
- apiGroups: [""]
  resources: [namespaces]
  verbs: [create, delete]
- apiGroups: [""]
  resources: [configmaps, secrets]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [""]
  resources: [events, pods]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [pods/log]
  verbs: [get]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [list, watch]
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [list]
# Every group that ends in cluster.x-k8s.io is watched. Add any other that your management cluster serves.
- apiGroups:
  - cluster.x-k8s.io
  - addons.cluster.x-k8s.io
  - bootstrap.cluster.x-k8s.io
  - controlplane.cluster.x-k8s.io
  - infrastructure.cluster.x-k8s.io
  - ipam.cluster.x-k8s.io
  resources: ["*"]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [clusterctl.cluster.x-k8s.io, runtime.cluster.x-k8s.io]
  resources: ["*"]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: seatrial
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial}
subjects:
- {kind: ServiceAccount, name: seatrial}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: seatrial-management
data:
  kubeconfig: |
    apiVersion: v1
    kind: Config
    current-context: here
    contexts: [{name: here, context: {cluster: here, user: here}}]
    clusters:
    - name: here
      cluster: {server: "https://kubernetes.default.svc", certificate-authority: /var/run/secrets/kubernetes.io/serviceaccount/ca.crt}
    users:
    - name: here
      user: {tokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token}
