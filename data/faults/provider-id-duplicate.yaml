doc: A worker's Node is restored from a backup under its former name, so two Nodes have its provider ID.
cell: smoke
inject:
- cluster: workload
  args: [create, --filename, "-"]
  stdin: |
    apiVersion: v1
    kind: Node
    metadata: {name: "${WORKER_NODE}-old"}
    spec: {providerID: "docker:////${WORKER_NODE}", unschedulable: true}
    status:
      conditions: [{type: Ready, status: "True", reason: KubeletReady}]
undo:
- cluster: workload
  args: [delete, node, "${WORKER_NODE}-old", --ignore-not-found]
- cluster: workload
  args: [delete, pods, --all-namespaces, --field-selector, "spec.nodeName=${WORKER_NODE}-old", --force, --grace-period=0]
- cluster: workload
  args: [delete, pods, --all-namespaces, --field-selector, status.phase=Pending]
