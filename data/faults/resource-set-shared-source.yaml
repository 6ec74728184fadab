doc: A second cluster's template has overwritten a source that has the same name for both.
cell: smoke
inject:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", create, -f, "-"]
  stdin: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: storage-config}
    data:
      config.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: storage-config, namespace: kube-system}
        data: {cluster-id: staging}
    ---
    apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    metadata: {name: staging-storage}
    spec:
      clusterSelector: {matchLabels: {cluster.x-k8s.io/cluster-name: staging}}
      resources: [{kind: ConfigMap, name: storage-config}]
    ---
    apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    metadata: {name: "${CLUSTER_NAME}-storage"}
    spec:
      clusterSelector: {matchLabels: {seatrial.dev/cluster: "${CLUSTER_NAME}"}}
      resources: [{kind: ConfigMap, name: storage-config}]
undo:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", delete, "clusterresourceset/${CLUSTER_NAME}-storage", clusterresourceset/staging-storage, configmap/storage-config, --ignore-not-found]
- cluster: workload
  args: [-n, kube-system, delete, configmap, storage-config, --ignore-not-found]
