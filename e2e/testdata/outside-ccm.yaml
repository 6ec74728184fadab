# A cloud controller manager of which Seatrial knows only what is written here.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
images:
- {name: "lab/acme-ccm:v1.34.3", archive: "${ARCHIVE}"}
cells:
- name: acme
  cloudProvider: {manifest: "${SAMPLE}/ccm.yaml"}
  cni: {name: flannel}
