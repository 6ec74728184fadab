# Cilium in ENI mode, as a profile of its own, so that its cell is not run with any provider but AWS.
apiVersion: seatrial.dev/v1
kind: Addon
name: cilium-eni
role: cni
release: cilium
providers: [aws]
versions: [v1.19.11]
chart: {repository: "https://helm.cilium.io", name: cilium}
valuesFile: eni.yaml
