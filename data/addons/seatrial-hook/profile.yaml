apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-hook
role: cni-hook
namespace: seatrial-system
manifest: manifest.yaml
