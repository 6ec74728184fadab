# What `make test-e2e` runs: Cilium by each strategy, with reboots and an upgrade.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  kubernetesVersion: v1.34.3
  controlPlaneMachineCount: 1
  workerMachineCount: 2
cells:
- name: manifest
  template: classic
  cni: {name: cilium, strategy: Manifest}
  suites: [reboot]
- name: resource-set
  template: classic
  cni: {name: cilium, strategy: ClusterResourceSet}
  upgradeFrom: v1.33.4
  suites: [upgrade]
- name: hook
  template: topology
  cni: {name: cilium, strategy: HelmAddon, installedBy: Hook}
