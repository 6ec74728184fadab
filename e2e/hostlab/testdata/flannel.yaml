# A cloud's machines have the bridge plugin. These are containers, which Seatrial has not been told.
flannel:
  enableNFTables: true
  cniConf: '{"cniVersion": "0.4.0", "name": "cbr0", "plugins": [{"type": "flannel", "delegate": {"type": "ptp"}, "ipam": {"routes": [{"dst": "0.0.0.0/0"}]}}]}'
