apiVersion: seatrial.dev/v1
kind: Addon
name: cilium
role: cni
hookProvider: Cilium
versions: [v1.19.11]
chart: {repository: "https://helm.cilium.io", name: cilium}
valuesFile: values.yaml
lab: {valuesFile: lab.yaml}
workloads:
- {kind: DaemonSet, name: cilium}
- {kind: Deployment, name: cilium-operator}
- {kind: DaemonSet, name: cilium-envoy, optional: true}
