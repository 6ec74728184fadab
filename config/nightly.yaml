# Everything: each CNI by each strategy, every suite, Cluster API's own specs, the next Kubernetes, and the originals of Seatrial's agents.
# The optional cells need what not every lab has. The suites run with Flannel, which starts soonest.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker, previousVersion: v1.13}
defaults:
  cni: {name: flannel}
matrix:
  cni: [flannel, cilium, calico]
  strategy: [Manifest, ClusterResourceSet, HelmAddon]
  exclude:
  - {cni: calico, strategy: HelmAddon, reason: "Calico's chart is its operator's, which has a cell of its own"}
  include:
  - {cni: flannel, strategy: Manifest, suites: [reboot, os-update]}
  - {cni: flannel, strategy: ClusterResourceSet, suites: [remediation, scale]}
  - {cni: flannel, strategy: HelmAddon, suites: [addons, conformance], conformance: {mode: quick}}
  - {cni: cilium, strategy: HelmAddon, template: topology, installedBy: Hook}
  - {cni: calico, optional: true}
cells:
- name: two-hops
  template: topology
  upgradeFrom: [v1.33.4, v1.34.3]
  kubernetesVersion: v1.35.5
- name: release
  suites: [provider-upgrade, contract, move]
- name: machine-pool
  template: machine-pool
  workerMachineCount: 2
  upgradeFrom: v1.33.4
  suites: [scale]
- name: dual-stack
  template: dual-stack
  cni: {name: cilium}
  suites: [dual-stack]
- name: ipv6
  template: ipv6
  cni: {name: cilium}
- name: volumes
  suites: [volumes]
- name: failure-domains
  template: failure-domains
  controlPlaneMachineCount: 3
  suites: [failure-domains]
# Each of Cluster API's own specs becomes a cell, such as upstream-quick-start.
- name: upstream
  suites:
  - upstream-quick-start
  - upstream-md-scale
  - upstream-md-rollout
  - upstream-md-remediation
  - upstream-kcp-remediation
  - upstream-node-drain
  - upstream-clusterclass-changes
  - upstream-clusterclass-rollout
  - upstream-cluster-deletion

- name: calico-operator
  optional: true
  cni: {name: calico-operator, strategy: HelmAddon}
- name: flow
  optional: true
  template: topology
  cni: {name: flow, installedBy: Hook}
- name: caren
  optional: true
  template: topology
  cni: {name: cilium, installedBy: Hook}
  cniHook: caren
- name: caaph
  optional: true
  cni: {name: cilium, strategy: HelmAddon}
  helmController: caaph
- name: kured
  optional: true
  rebootAgent: kured
  suites: [reboot]
- name: sonobuoy
  optional: true
  conformance: {mode: quick, runner: sonobuoy, plugins: [seatrial]}
  suites: [conformance]
