doc: The template brings no cloud controller manager.
template:
  omit: -cloud-provider$
