# The smoke cell as the host lab runs it.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  template: classic
  workerMachineCount: 1
  cni: {name: flannel, strategy: Manifest, valuesFile: flannel.yaml}
cells:
- {name: smoke}
- {name: reboot, suites: [reboot]}
