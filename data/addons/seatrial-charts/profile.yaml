apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-charts
role: chart-repository
namespace: seatrial-system
manifest: manifest.yaml
