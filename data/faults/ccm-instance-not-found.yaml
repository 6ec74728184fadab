doc: The cloud config was copied from another cluster, so the cloud controller manager looks for the instances there.
cell: smoke
ccm:
  replace: "cluster: ${CLUSTER_NAME}"
  with: "cluster: staging"
  edits:
  - {replace: "cloud-node-lifecycle-controller,", with: ""}
