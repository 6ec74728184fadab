# The test's image has an older CNI plugin than the chart expects.
flannel:
  flannel_cni: {image: {tag: v0.9.1}}
  cniConf: '{"cniVersion": "0.4.0", "name": "cbr0", "plugins": [{"type": "flannel", "delegate": {"isDefaultGateway": true, "hairpinMode": true}}]}'
