# Seatrial as a Sonobuoy plugin. `seatrial sonobuoy-plugin` prints this with its image.
# Sonobuoy adds the results' volume, its own variables and a service account that can run the probes.
sonobuoy-config:
  driver: Job
  plugin-name: seatrial
  result-format: junit
  description: Proves that the Nodes are Ready and initialised, and that traffic passes between every pair of them.
spec:
  name: plugin
  image: ${SEATRIAL_IMAGE}
  command: [seatrial, verify, --probe, --wait=2m, --sonobuoy]
  env:
  - {name: SEATRIAL_PROBE_IMAGE, value: "${SEATRIAL_IMAGE}"}
  securityContext:
    runAsUser: 65534
    runAsNonRoot: true
    allowPrivilegeEscalation: false
    capabilities: {drop: [ALL]}
    seccompProfile: {type: RuntimeDefault}
