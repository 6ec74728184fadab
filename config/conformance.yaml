# Kubernetes' own tests. Choose a cell, such as with SELECT=cell:quick.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  cni: {name: flannel}
  suites: [conformance]
cells:
- name: quick
  conformance: {mode: quick}
- name: certified
  workerMachineCount: 2
  conformance: {mode: certified-conformance, parallel: 8}
- name: sonobuoy
  optional: true
  conformance: {mode: quick, runner: sonobuoy, plugins: [seatrial]}
