# How to tell a CNI, a cloud controller manager (CCM), a reboot agent or Kubernetes' own parts in a cluster that Seatrial did not build.
# Patterns are regular expressions. A program's names are its workload's name, and the last
# path segment of each container's image and command.

cnis:
- name: Flannel
  match: '(^|-)flanneld?($|-)|^canal$'
  reportsUp: true
  pools:
  - {configMap: flannel-cfg$|^canal-config$, key: net-conf.json, field: Network}
  - {configMap: flannel-cfg$|^canal-config$, key: net-conf.json, field: IPv6Network}
  nodeRanges: {}
  needsProxy: {}
- name: Cilium
  match: '^cilium(-operator|-envoy|-agent)?$'
  pools:
  - {configMap: ^cilium-config$, key: cluster-pool-ipv4-cidr, when: {key: ipam, in: [cluster-pool, ""]}}
  - {configMap: ^cilium-config$, key: cluster-pool-ipv6-cidr, when: {key: ipam, in: [cluster-pool, ""]}}
  nodeRanges: {configMap: ^cilium-config$, when: {key: ipam, in: [kubernetes]}}
  ownAddresses: {configMap: ^cilium-config$, when: {key: ipam, in: [eni, azure, alibabacloud, delegated-plugin, multi-pool, crd]}}
  needsProxy: {configMap: ^cilium-config$, when: {key: kube-proxy-replacement, in: ["false", disabled]}}
- name: Calico
  match: '^calico-(node|typha|kube-controllers)|^tigera-operator$'
  pools:
  - {env: CALICO_IPV4POOL_CIDR}
- name: kindnet
  match: '^kindnetd?$'
  nodeRanges: {}
  needsProxy: {}
- name: Antrea
  match: '^antrea-(agent|controller)'
- name: kube-router
  match: '^kube-router$'
- name: OVN-Kubernetes
  match: '^ovnkube-|^ovs-node$|^flow-cni$'
- name: Kube-OVN
  match: '^kube-ovn-(cni|controller)$'
- name: Weave Net
  match: '^weave-(net|kube)$'
  needsProxy: {}
- name: Amazon VPC CNI
  match: '^aws-node$|^amazon-k8s-cni$'
  needsProxy: {}
  ownAddresses: {}
- name: Azure CNI
  match: '^azure-cns'
  ownAddresses: {}

# Any other DaemonSet that mounts the host's CNI folders is a CNI, unless it only adds to one.
notCNI: 'multus|istio|linkerd|kuma|consul|whereabouts|sriov|ztunnel|cni-plugins|^kube-proxy'

# The programs that enforce NetworkPolicy, unless their flag is false or one of the settings is in force. The first match counts.
# An httpPolicy must let the probe pods POST to /allowed on port 8084, and answer 403 for /denied.
policyEnforcers:
- name: Cilium
  match: '^cilium(-agent)?$'
  unless:
  - {configMap: ^cilium-config$, when: {key: enable-policy, in: [never]}}
  - {configMap: ^cilium-config$, when: {key: enable-k8s-networkpolicy, in: ["false"]}}
  l7Proxy: {configMap: ^cilium-config$, when: {key: enable-l7-proxy, in: ["true"]}}
  # Cilium does not promise layer 7 policy where another CNI connects the pods.
  l7Unless: {configMap: ^cilium-config$, when: {key: cni-chaining-mode, in: [generic-veth, aws-cni, flannel]}}
  httpPolicy:
    apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: probe-http}
    spec:
      endpointSelector: {}
      ingress:
      - fromEndpoints: [{}]
        toPorts:
        - ports: [{port: "8084", protocol: TCP}]
          rules:
            http: [{method: POST, path: /allowed}]
- {name: Calico, match: '^calico-node$'}
- {name: Canal, match: '(^|-)canal$'}
- {name: Antrea, match: '^antrea-agent$'}
- {name: OVN-Kubernetes, match: '^ovnkube-|^flow-cni$'}
- {name: Kube-OVN, match: '^kube-ovn-controller$', flag: enable-np}
- {name: kube-router, match: '^kube-router$', flag: run-firewall}
- {name: Weave Net, match: '^weave-npc$'}
- {name: Azure Network Policy Manager, match: '^azure-npm$'}
- {name: kube-network-policies, match: '^kube-network-policies$'}

# A CCM is known by one of these names, or by a --cloud-provider flag. Its Lease and its field manager go by the same.
ccm: 'cloud-controller|cloud-provider|cloud-node-manager|(^|[-_])(ccm|cpi)($|[-_])'
notCCM: 'autoscaler|csi|^kube-(apiserver|controller-manager)|^kubelet|operator|webhook|kube-vip|-migration$'

# Matched against the whole image name, without its tag; the first match counts.
# "minor": v1.34.x is made for Kubernetes 1.34. "major": v34.x.y is. "none": the two are unrelated.
# Kubernetes' skew policy lets a CCM be one minor behind. With sameMinor, its provider does not.
ccms:
- {image: 'hcloud|hetzner|digitalocean|nutanix|linode|proxmox|vultr|scaleway|equinix|cloudstack|exoscale|kubevirt|talos|ionos|harvester', tie: none}
- {image: 'cloud-provider-gcp/|gcp-cloud-controller-manager', tie: major}
- {image: 'azure-cloud-node-manager', tie: minor, leaderless: true}
- {image: 'stackit', tie: minor, sameMinor: true}
- {image: 'azure-cloud-controller|openstack-cloud-controller|vsphere|provider-aws/|cloud-provider-oci', tie: minor}
# The name under which Kubernetes shipped its own, and under which builds of k8s.io/cloud-provider follow its versions.
- {image: '(^|/)cloud-controller-manager$', tie: minor}

# The images of CCMs that make no load balancers, or only with a product that most clusters lack, such as NSX for vSphere.
noBalancers: 'nutanix|proxmox|talos|vsphere|azure-cloud-node-manager'

# Programs that make load balancers and initialise no Nodes, so that they are no CCM whatever their name.
onlyBalancers: '^kube-vip-cloud-(provider|controller)'

# The control plane kinds of services, such as EKS, that choose the patch release and the pod addresses, and bring a CNI and a CCM.
managedControlPlanes: 'Managed|^ROSA'

# The control plane kinds of distributions that give node-role.kubernetes.io/control-plane the value "true". kubeadm leaves it empty.
trueRoleLabel: '^(RKE2|KThrees|K0s)ControlPlane$'

# Field managers of Cluster API's own controllers and providers. Their published images all run as "manager".
infrastructureManagers: '^(manager|cap[a-z0-9]{1,4}([-_].*)?|cluster-api.*)$'

# A DaemonSet with kured's flags and lock is known by one of these names, or by bearing the lock.
rebootAgent: {match: '(^|-)kured($|-)|^seatrial-reboot$', lock: weave.works/kured-node-lock}

# Kubernetes' own parts, if they are in kube-system, and those of them that serve DNS.
system: '^(kube-(apiserver|controller-manager|scheduler|proxy|dns)|(rke2-)?coredns|rke2-coredns-rke2-coredns|node-?local-?dns|konnectivity-agent)(-(amd64|arm64|windows))?$'
dns: '(^|-)(coredns|kube-dns)$'

# A Node with one of these labels, or the taint, stands for a service such as Fargate. No check or probe is about it.
virtualNode:
  labels: {eks.amazonaws.com/compute-type: ^fargate$, type: '^(virtual-kubelet|virtual-node|kwok)$', liqo.io/type: ^virtual-node$}
  taint: virtual-kubelet.io/provider
