doc: The reboot agent lets three Nodes hold the lock.
cell: reboot-three
rebootAgent:
  replace: --concurrency=1
  with: --concurrency=3
