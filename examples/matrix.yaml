apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  cni: {name: flannel}
matrix:
  kubernetesVersion: [v1.33.4, v1.34.3]
  strategy: [Manifest, HelmAddon]
  exclude:
  - {kubernetesVersion: v1.33.4, strategy: HelmAddon}
  include:
  - {strategy: HelmAddon, suites: [reboot]}
