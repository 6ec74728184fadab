apiVersion: seatrial.dev/v1
kind: Provider
name: hetzner
kinds: [HetznerCluster, HCloudMachine, HetznerBareMetalMachine]
providerID: hcloud://(bm-)?\d+|hrobot://\d+
ccm:
  workloads:
  # Hetzner's own, and Syself's chart under the release name of the provider's quick start.
  - {kind: Deployment, name: hcloud-cloud-controller-manager, optional: true}
  - {kind: Deployment, name: ccm-ccm-hetzner, optional: true}
  version: none
# The CCM refuses to make a balancer that has no location.
network:
  loadBalancer:
    annotations: {load-balancer.hetzner.cloud/location: "${HCLOUD_REGION:=fsn1}"}
variables: [HCLOUD_TOKEN]
templates:
  flavors: [default, hcloud, hcloud-network, hetzner-hcloud-control-planes]
  variables: [HCLOUD_REGION, HCLOUD_CONTROL_PLANE_MACHINE_TYPE, HCLOUD_WORKER_MACHINE_TYPE, SSH_KEY_NAME]
# The templates refer to a Secret and do not make it. From v1.1 it is hcloud. Before that, and in the ClusterClass, it is hetzner.
objects: |
  apiVersion: v1
  kind: Secret
  metadata:
    name: hcloud
    labels: {clusterctl.cluster.x-k8s.io/move: ""}
  stringData:
    hcloud: "${HCLOUD_TOKEN}"
  ---
  apiVersion: v1
  kind: Secret
  metadata:
    name: hetzner
    labels: {clusterctl.cluster.x-k8s.io/move: ""}
  stringData:
    hcloud: "${HCLOUD_TOKEN}"
zone: "{failureDomain}-dc[0-9]+"
