# Cilium serves Services, and translates their addresses in the socket. The cell leaves kube-proxy out.
kubeProxyReplacement: true
socketLB:
  enabled: true
identityAllocationMode: crd
