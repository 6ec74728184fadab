# Seatrial's Helm addon controller, a stand-in for CAAPH.
apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-helm
role: helm-controller
namespace: seatrial-system
manifest: manifest.yaml
