doc: Nothing brings a cloud controller manager.
template:
  omit: -cloud-provider$
ccm:
  omit: .
