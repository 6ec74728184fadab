apiVersion: seatrial.dev/v1
kind: Trial
import: e2e.yaml
defaults:
  cni: {name: flannel}
