# Flannel's chart. CAPD's machines have no bridge plugin, so there it connects pods with ptp. The sealed lab runs it from a manifest, which takes no values.
apiVersion: seatrial.dev/v1
kind: Addon
name: flannel
role: cni
namespace: kube-flannel
versions: [v0.28.11]
chart: {repository: "https://flannel-io.github.io/flannel", name: flannel}
values:
  podCidr: ${POD_CIDR}
# kindest/node has no bridge plugin, so each pod gets a routed link. Flannel then needs no br_netfilter, which current Docker
# does not load, but it insists on that module unless it uses nftables.
containerValues:
  flannel:
    enableNFTables: true
    cniConf: |
      {
        "cniVersion": "0.4.0",
        "name": "cbr0",
        "plugins": [
          {"type": "flannel", "delegate": {"type": "ptp"}, "ipam": {"routes": [{"dst": "0.0.0.0/0"}]}},
          {"type": "portmap", "capabilities": {"portMappings": true}}
        ]
      }
# The chart cannot give Flannel the control plane's address, so its pods crash and back off until kube-proxy works.
lab: {manifest: lab.yaml}
workloads:
- {kind: DaemonSet, name: kube-flannel-ds}
