apiVersion: v1
kind: Secret
metadata: {name: plain}
stringData:
  anything: pl4ntedInAPlainSecret
  kubeconfig: |
    users:
    - name: someone
      user:
        token: pl4nted-in-a-kubeconfig
---
apiVersion: v1
kind: Secret
metadata: {name: nested}
type: addons.cluster.x-k8s.io/resource-set
stringData:
  secret.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: from-a-secret, namespace: default}
    stringData: {value: pl4ntedInANestedSecret}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: nested}
data:
  secret.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: from-a-map, namespace: default}
    stringData: {value: pl4ntedInAConfigMap}
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata: {name: planted}
spec:
  clusterSelector:
    matchLabels: {seatrial.dev/cluster: "${CLUSTER_NAME}"}
  resources:
  - {kind: Secret, name: nested}
  - {kind: ConfigMap, name: nested}
