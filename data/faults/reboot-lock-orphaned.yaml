doc: The reboot agent's manifest was exported from another cluster, while a Node there held the lock.
cell: reboot
rebootAgent:
  replace: |
    kind: DaemonSet
    metadata: {name: seatrial-reboot, namespace: kube-system}
  with: |
    kind: DaemonSet
    metadata:
      name: seatrial-reboot
      namespace: kube-system
      annotations:
        weave.works/kured-node-lock: '{"nodeID":"staging-worker-2","metadata":{"unschedulable":false},"created":"2026-01-05T03:00:00Z","TTL":0}'
