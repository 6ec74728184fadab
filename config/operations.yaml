# The suites that change a cluster, with Flannel, which starts soonest.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  cni: {name: flannel}
cells:
- name: topology
  template: topology
  upgradeFrom: v1.33.4
  suites: [upgrade, reboot]
- name: three
  controlPlaneMachineCount: 3
  upgradeFrom: v1.33.4
  nodeDriver: pod
  suites: [upgrade, reboot]
- name: scale
  suites: [remediation, scale]
- name: in-place
  upgradeFrom: v1.33.4
  upgradeCommand: [./upgrade-in-place.sh]
  nodeDriver: [docker, exec, --interactive, "{node}", sh]
  suites: [upgrade, os-update]
