doc: Nothing of the CNI is applied.
cni:
  omit: .
