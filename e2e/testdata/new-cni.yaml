apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
profiles: [towline.yaml]
cells:
- name: towline
  cni: {name: towline, strategy: HelmAddon}
