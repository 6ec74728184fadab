# Cilium's chart: the agent, the operator, and Envoy if it is on. It takes its IP families from the Cluster's pod ranges.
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
