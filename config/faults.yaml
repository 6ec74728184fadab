# The cells that the faults of --fault were written for. Each fault's file names its own.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker, previousVersion: v1.13}
defaults:
  cni: {name: flannel}
cells:
- name: smoke
- name: hook
  template: topology
  cni: {name: cilium, installedBy: Hook}
- name: reboot
  suites: [reboot]
- name: reboot-three
  workerMachineCount: 2
  suites: [reboot]
- name: upgrade
  upgradeFrom: v1.33.4
- name: quorum
  controlPlaneMachineCount: 3
  suites: [os-update]
- name: contract
  suites: [contract]
- name: provider-upgrade
  suites: [provider-upgrade]
- name: move
  suites: [move]
- name: helm
  cni: {strategy: HelmAddon}
- name: machine-pool
  template: machine-pool
- name: dual-stack
  template: dual-stack
  cni: {name: cilium}
  suites: [dual-stack]
- name: failure-domains
  template: failure-domains
  suites: [failure-domains]
- name: volumes
  suites: [volumes]
- name: two-hops
  upgradeFrom: [v1.33.4, v1.34.3]
  kubernetesVersion: v1.35.5
