apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
cells:
- name: own
  cni: {name: flannel}
  checks:
  - name: runs-on-risc-v
    workload: Node
    assert: object.status.nodeInfo.architecture == 'riscv64'
    within: 5s
