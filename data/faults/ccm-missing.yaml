doc: Nothing brings a cloud controller manager.
cell: smoke
template:
  omit: -cloud-provider$
ccm:
  omit: .
