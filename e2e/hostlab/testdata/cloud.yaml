# CAPD under a name that Seatrial does not know, which makes its containers a cloud's machines.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: acme, profile: acme.yaml, manifest: "${RELEASE}/components.yaml"}
agentRepository: ${AGENTS}
variables:
  NODE_IMAGE: kindest/node:v1.34.3
  MANAGEMENT_NODE_IMAGE: ${NODE_IMAGE}
  IMAGE_REPOSITORY: registry.k8s.io
  ETCD_TAG: 3.6.5-0
  COREDNS_TAG: v1.12.1
  LOAD_BALANCER_REPOSITORY: kindest
  LOAD_BALANCER_TAG: v20230606-42a2262b
cells:
- name: cloud
  template: ../../../data/templates/classic.yaml
  cloudProvider: none
  cni:
    name: flannel
    valuesFile: flannel.yaml
