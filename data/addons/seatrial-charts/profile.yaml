# The OCI registry in the management cluster from which the strategy HelmAddon takes its charts.
apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-charts
role: chart-repository
namespace: seatrial-system
manifest: manifest.yaml
