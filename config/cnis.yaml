# Every CNI and strategy that default.yaml leaves out. The optional cells need what the sealed lab cannot have, or another provider.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
profiles: [cilium/eni-profile.yaml]
cells:
# Flannel and the cloud controller manager by each strategy.
- name: flannel-manifest
  cni: {name: flannel, strategy: Manifest}
  cloudProvider: {name: seatrial-ccm, strategy: Manifest}
  suites: [addons]
- name: flannel-resource-set
  template: topology
  cni: {name: flannel, strategy: ClusterResourceSet}
  cloudProvider: {name: seatrial-ccm, strategy: ClusterResourceSet}
- name: flannel-helm
  cni: {name: flannel, strategy: HelmAddon}
  cloudProvider: {name: seatrial-ccm, strategy: HelmAddon}
- name: no-cloud-provider
  cni: {name: flannel}
  cloudProvider: none

- name: cilium-values
  template: topology
  cni: {name: cilium, installedBy: Hook, valuesFile: cilium/native-routing.yaml}
- name: cilium-chaining
  cni: {name: cilium, valuesFile: cilium/chaining.yaml}
  addons: [flannel]
- name: cilium-no-kube-proxy
  cni: {name: cilium, strategy: HelmAddon, valuesFile: cilium/kube-proxy-replacement.yaml}
  variables: {SKIP_PHASES: addon/kube-proxy}
- name: cilium-hook-resource-set
  template: topology
  cni: {name: cilium, strategy: ClusterResourceSet, installedBy: Hook}
- name: cilium-envoy
  optional: true
  cni: {name: cilium, values: {l7Proxy: true, envoy: {enabled: true}}}
- name: cilium-eni
  optional: true
  cni: {name: cilium-eni}

- name: calico
  optional: true
  cni: {name: calico}
- name: calico-operator
  optional: true
  cni: {name: calico-operator, strategy: HelmAddon}
- name: calico-hook
  optional: true
  template: topology
  cni: {name: calico-operator, strategy: ClusterResourceSet, installedBy: Hook}
- name: flow
  optional: true
  template: topology
  cni: {name: flow, installedBy: Hook}

- name: caren-and-caaph
  optional: true
  template: topology
  cni: {name: cilium, installedBy: Hook}
  cniHook: caren
  helmController: caaph
