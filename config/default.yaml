# What `make test-e2e` runs: Cilium by each strategy.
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
- name: resource-set
  template: classic
  cni: {name: cilium, strategy: ClusterResourceSet}
- name: hook
  template: topology
  cni: {name: cilium, strategy: HelmAddon, installedBy: Hook}
