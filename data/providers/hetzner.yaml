apiVersion: seatrial.dev/v1
kind: Provider
name: hetzner
kinds: [HetznerCluster, HCloudMachine, HetznerBareMetalMachine]
providerID: hcloud://(bm-)?\d+|hrobot://\d+
ccm:
  workloads: [{kind: Deployment, name: hcloud-cloud-controller-manager, optional: true}]
  version: none
variables: [HCLOUD_TOKEN]
# The templates refer to this Secret and do not make it.
objects: |
  apiVersion: v1
  kind: Secret
  metadata:
    name: hetzner
    labels: {clusterctl.cluster.x-k8s.io/move: ""}
  stringData:
    hcloud: "${HCLOUD_TOKEN}"
