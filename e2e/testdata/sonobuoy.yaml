# Sonobuoy's own command and image, with Seatrial as a plugin.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
downloads: "${ORIGINALS}"
cells:
- name: sonobuoy
  cni: {name: flannel}
  suites: [conformance]
  conformance: {mode: quick, runner: sonobuoy, plugins: [seatrial], sonobuoyImage: "${SONOBUOY_IMAGE}"}
