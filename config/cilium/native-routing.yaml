# No tunnel: the Nodes share a subnet, and each has a route to every other's pods.
routingMode: native
autoDirectNodeRoutes: true
ipv4NativeRoutingCIDR: ${POD_CIDR}
identityAllocationMode: crd
