# The quickest real run: one control-plane node, one worker and Flannel.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: docker}
cells:
- name: smoke
  template: classic
  kubernetesVersion: v1.34.3
  controlPlaneMachineCount: 1
  workerMachineCount: 1
  cni: {name: flannel, strategy: Manifest}
