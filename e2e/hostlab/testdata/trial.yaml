# The smoke cell as the host lab runs it. The variables and values name the versions that the test's images really have.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
mirror: ${MIRROR}
defaults:
  template: classic
  workerMachineCount: 1
  cni:
    name: flannel
    strategy: Manifest
    values:
      flannel:
        flannel_cni: {image: {tag: v0.9.1}}
        cniConf: '{"cniVersion": "0.4.0", "name": "cbr0", "plugins": [{"type": "flannel", "delegate": {"isDefaultGateway": true, "hairpinMode": true}}]}'
cells:
- {name: smoke}
- {name: reboot, suites: [reboot]}
