# Seatrial's CNI lifecycle hook, a stand-in for CAREN.
apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-hook
role: cni-hook
namespace: seatrial-system
manifest: manifest.yaml
