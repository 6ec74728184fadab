apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
cells:
- name: own-suite
  cni: {name: flannel}
  workerMachineCount: 1
  suites: [machine-image]
