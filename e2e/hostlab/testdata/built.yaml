# The sealed lab builds the images of these cells, and the tests publish them.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
cells:
- {name: flannel, cni: {name: flannel}, suites: [reboot]}
- {name: cilium, template: topology, cni: {name: cilium, installedBy: Hook}}
