# A provider's release, from the one before: Cluster API and CAPD, with Flannel, which starts soonest.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker, previousVersion: v1.13}
cells:
- name: release
  cni: {name: flannel}
  workerMachineCount: 1
  suites: [provider-upgrade, contract, move]
