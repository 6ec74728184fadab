doc: Nothing of the CNI is applied.
cell: smoke
cni:
  omit: .
