# The smoke cell as the host lab runs it, and Cilium.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  template: classic
  workerMachineCount: 1
cells:
- {name: smoke, cni: {name: flannel}}
- {name: reboot, cni: {name: flannel}, suites: [reboot]}
- {name: cilium, template: topology, cni: {name: cilium, installedBy: Hook, valuesFile: cilium.yaml}}
