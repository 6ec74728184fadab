# Plants a marked value in each place that a credential can be. The test adds those of the flags, the environment and the bootstrap files.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
variables:
  SOAK_PASSWORD: pl4nted-in-the-config
cells:
- name: secrets
  template: template.yaml
  resources: [resources.yaml]
  timeouts: {stall: 60s}
  cni: {name: flannel}
  addons:
  - {name: talker, manifest: talker.yaml}
  - {name: echo, strategy: HelmAddon, values: {adminPassword: pl4nted-in-helm-values}}
