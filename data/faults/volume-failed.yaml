doc: The provisioner keeps its volumes under /tmp, which a reboot empties.
cell: volumes
storage:
  replace: /var/local-path
  with: /tmp/local-path
