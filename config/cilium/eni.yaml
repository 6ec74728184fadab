# Pods get addresses of AWS network interfaces. That takes Nodes in AWS, and Cilium's operator for it.
eni:
  enabled: true
ipam:
  mode: eni
routingMode: native
