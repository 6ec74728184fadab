apiVersion: v1
kind: ServiceAccount
metadata: {name: seatrial-cloud-controller-manager, namespace: kube-system}
---
apiVersion: v1
kind: Secret
metadata: {name: seatrial-cloud-credentials, namespace: kube-system}
stringData:
  token: "${CLOUD_TOKEN}"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: seatrial-cloud-config, namespace: kube-system}
data:
  cloud.yaml: |
    endpoint: ${CLOUD_ENDPOINT}
    cluster: ${CLUSTER_NAME}
    providerIDPrefix: docker:////
    ipFamilies: [${IP_FAMILIES:=IPv4}]
    zoneTag: io.x-k8s.cluster.failureDomain
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: seatrial-cloud-controller-manager}
rules:
- apiGroups: [""]
  resources: [nodes]
  verbs: [get, list, watch, update, patch, delete]
- apiGroups: [""]
  resources: [nodes/status]
  verbs: [patch]
- apiGroups: [""]
  resources: [services]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [services/status]
  verbs: [patch]
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [cloud-controller-manager]
  verbs: [get, update]
# RBAC cannot hold a create to one name.
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: seatrial-cloud-controller-manager}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-cloud-controller-manager}
subjects:
- {kind: ServiceAccount, name: seatrial-cloud-controller-manager, namespace: kube-system}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: seatrial-cloud-controller-manager, namespace: kube-system}
spec:
  selector:
    matchLabels: {app: seatrial-cloud-controller-manager}
  template:
    metadata:
      labels: {app: seatrial-cloud-controller-manager}
    spec:
      serviceAccountName: seatrial-cloud-controller-manager
      priorityClassName: system-cluster-critical
      hostNetwork: true
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists}
      - {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists}
      - {key: node.cluster.x-k8s.io/uninitialized, operator: Exists}
      - {key: node.kubernetes.io/not-ready, operator: Exists}
      - {key: node.cilium.io/agent-not-ready, operator: Exists}
      containers:
      - name: manager
        image: ${CCM_IMAGE}
        args:
        - --cloud-provider=seatrial
        - --cloud-config=/etc/seatrial/cloud.yaml
        - --controllers=cloud-node-controller,cloud-node-lifecycle-controller,service-lb-controller
        - --secure-port=0
        env:
        - name: SEATRIAL_CLOUD_TOKEN
          valueFrom:
            secretKeyRef: {name: seatrial-cloud-credentials, key: token}
        # The API's Service address needs kube-proxy, which needs the Node's address, which this pod sets.
        - name: KUBERNETES_SERVICE_HOST
          valueFrom:
            fieldRef: {fieldPath: spec.nodeName}
        - {name: KUBERNETES_SERVICE_PORT, value: "6443"}
        volumeMounts:
        - {name: config, mountPath: /etc/seatrial, readOnly: true}
      volumes:
      - name: config
        configMap: {name: seatrial-cloud-config}
