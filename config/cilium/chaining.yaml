# Flannel connects the pods, and Cilium is chained after it to enforce policy.
cni:
  chainingMode: generic-veth
  # The name of the network in Flannel's CNI config.
  chainingTarget: cbr0
  exclusive: false
# Cilium does not promise layer 7 policy when it is chained.
l7Proxy: false
routingMode: native
enableIPv4Masquerade: false
identityAllocationMode: crd
