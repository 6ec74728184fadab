doc: The workers get their new version together with the control plane, and Cluster API's preflight checks are off.
cell: upgrade
template:
  replace: |
    kind: MachineDeployment
    metadata:
  with: |
    kind: MachineDeployment
    metadata:
      annotations:
        seatrial.dev/upgrade-with-control-plane: "true"
        machineset.cluster.x-k8s.io/skip-preflight-checks: All
