apiVersion: v1
kind: Namespace
metadata: {name: local-path-storage}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: provisioner, namespace: local-path-storage}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: local-path-provisioner}
rules:
- apiGroups: ["", storage.k8s.io]
  resources: [nodes, configmaps, persistentvolumeclaims, pods/log, storageclasses]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [persistentvolumes, pods, events]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: local-path-provisioner}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: local-path-provisioner}
subjects:
- {kind: ServiceAccount, name: provisioner, namespace: local-path-storage}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: local-path-config, namespace: local-path-storage}
data:
  config.json: '{"nodePathMap": [{"node": "DEFAULT_PATH_FOR_NON_LISTED_NODES", "paths": ["/var/local-path"]}]}'
  setup: busybox mkdir -p -m 777 "$VOL_DIR"
  teardown: busybox rm -rf "$VOL_DIR"
  helperPod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: helper}
    spec:
      containers:
      - {name: helper, image: "${IMAGE_REPOSITORY}/local-path-provisioner:${ADDON_VERSION}"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: local-path-provisioner, namespace: local-path-storage}
spec:
  selector:
    matchLabels: {app: local-path-provisioner}
  template:
    metadata:
      labels: {app: local-path-provisioner}
    spec:
      serviceAccountName: provisioner
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists}
      containers:
      - name: provisioner
        image: ${IMAGE_REPOSITORY}/local-path-provisioner:${ADDON_VERSION}
        args: [start, --service-account-name=provisioner]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local-path}
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
