doc: The source of an ApplyOnce set is edited after it was applied.
cell: smoke
inject:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", create, -f, "-"]
  stdin: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: logging}
    data:
      logging.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: logging, namespace: kube-system}
        data: {level: info}
    ---
    apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    metadata: {name: logging}
    spec:
      clusterSelector: {matchLabels: {seatrial.dev/cluster: "${CLUSTER_NAME}"}}
      resources: [{kind: ConfigMap, name: logging}]
- cluster: management
  args: [-n, "${CLUSTER_NAME}", wait, clusterresourceset/logging, --for=condition=ResourcesApplied, --timeout=60s]
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, configmap, logging, --type=merge, -p,
    '{"data": {"logging.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: logging, namespace: kube-system}\ndata: {level: debug}\n"}}']
undo:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", delete, clusterresourceset/logging, configmap/logging, --ignore-not-found]
- cluster: workload
  args: [-n, kube-system, delete, configmap, logging]
