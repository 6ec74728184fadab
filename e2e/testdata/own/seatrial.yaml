# Each key with which a provider stands in for its own suite, where it holds and where it does not.
apiVersion: seatrial.dev/v1
kind: Trial
before:
- |
  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: generated}, data: {by: $BY}}" >"$GENERATED"
provider: {name: docker}
management: {kubernetesVersion: v1.33.4, kindConfig: kind.yaml}
providers:
- {name: marker, type: Manifest, manifest: marker.yaml}
variables: {BY: before}
defaults:
  cni: {name: flannel}
  workerMachineCount: 0
  skip: [load-balancer]
cells:
- name: holds
  workerMachineCount: 1
  proxy: management
  resources: ["${GENERATED}"]
  checks:
  - {name: generated, assert: "management.ConfigMap.exists(c, c.metadata.name == 'generated' && c.data.by == 'before')"}
  - name: workers-have-nodes
    management: Machine
    where: "!('cluster.x-k8s.io/control-plane' in object.metadata.labels)"
    assert: workload.Node.exists(n, n.spec.providerID == object.spec.providerID)
  - {name: proxy-runs, management: Pod, assert: "object.status.phase == 'Running'"}
  - {name: default-namespace, workload: Namespace, where: "object.metadata.name == 'default'", assert: "object.status.phase == 'Active'"}
  - {name: risc-v, workload: Node, assert: "object.status.nodeInfo.architecture == 'riscv64'"}
  commands:
  - name: management
    run: |
      export KUBECONFIG=$MANAGEMENT_KUBECONFIG
      kubectl get namespace marker
      kubectl get node --selector example.com/made-by=kind-config -o 'jsonpath={.items[0].status.nodeInfo.kubeletVersion}' | grep v1.33.4
  - name: tests
    run: kubectl get nodes && cp junit.xml "$ARTIFACTS" && exit 1
  waive:
    risc-v: No such machine is at hand
    commands/tests/resizes-a-disk: Disks have one size here
    nodes-ready: It is not needed
- name: check-fails
  checks:
  - {name: risc-v, workload: Node, assert: "object.status.nodeInfo.architecture == 'riscv64'", within: 5s}
- name: command-fails
  commands:
  - {name: tests, run: 'cp junit.xml "$ARTIFACTS"'}
  - {name: status, run: [kubectl, get, node, absent]}
  waive: {network-policy: A waiver of one check excuses no other}
- name: refused
  resources: [refused.yaml]
  expect: {cause: provider-not-running, message: spec.topology}
- name: fails-otherwise
  resources: [refused.yaml]
  expect: {message: quota exceeded}
- name: works
  expect: {cause: infrastructure-failed}
