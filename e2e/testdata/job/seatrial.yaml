# CAPD under a name that Seatrial does not know, which makes its containers a cloud's machines: the pods have no engine.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: acme}
agentRepository: seatrial.test
defaults:
  template: classic.yaml
  cni: {name: flannel, manifest: flannel.yaml}
  variables: {POD_CIDR: 192.168.0.0/16}
matrix:
  strategy: [Manifest, ClusterResourceSet]
