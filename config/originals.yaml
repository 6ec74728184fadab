# The programs that Seatrial has stand-ins for, and Calico. `make test-originals` runs this.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
variables: {ORIGINALS: ""}
downloads: "${ORIGINALS}"
profiles: [calico/vxlan-profile.yaml]
defaults:
  cni: {name: flannel}
cells:
- name: kured
  rebootAgent: kured
  suites: [reboot]

- name: calico-manifest
  cni: {name: calico-vxlan, strategy: Manifest}
- name: calico-resource-set
  cni: {name: calico-vxlan, strategy: ClusterResourceSet}
# This and caaph hold the two Helm controllers to the same results.
- name: calico-helm
  cni: {name: calico-vxlan, strategy: HelmAddon}
  suites: [addons]
- name: calico-hook
  template: topology
  cni: {name: calico-vxlan, installedBy: Hook}
- name: calico-operator
  optional: true
  cni: {name: calico-operator, strategy: HelmAddon}
  require: [network-policy]

- name: caaph
  cni: {name: flannel, strategy: HelmAddon}
  helmController: caaph
  suites: [addons]

- name: sonobuoy
  conformance: {mode: quick, runner: sonobuoy, plugins: [seatrial]}
  suites: [conformance]
