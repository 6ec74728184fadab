# Each cell has a user's mistake that only traffic shows.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
defaults:
  cni: {name: flannel}
cells:
- name: vxlan
  workerMachineCount: 2
  addons: [{name: firewall, manifest: firewall.yaml}]
- name: dns
  addons: [{name: corefile, manifest: corefile.yaml}]
- name: policy
  require: [network-policy]
