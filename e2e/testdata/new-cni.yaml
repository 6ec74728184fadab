apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
profiles: [towline.yaml]
cells:
- name: towline
  cni: {name: towline, strategy: HelmAddon}
- name: moved
  upgradeFrom: v1.33.4
  cni: {name: towline, upgradeFrom: 0.1.0}
