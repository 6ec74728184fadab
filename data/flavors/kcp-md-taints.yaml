# Patches templates/classic.yaml for upstream-md-rollout, with the two taints that the spec counts on.
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: ${CLUSTER_NAME}-cp
spec:
  machineTemplate:
    spec:
      taints:
      - {key: pre-existing-always-taint, value: always-value, effect: PreferNoSchedule, propagation: Always}
      - {key: pre-existing-on-initialization-taint, value: on-initialization-value, effect: PreferNoSchedule, propagation: OnInitialization}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: ${CLUSTER_NAME}-md
spec:
  template:
    spec:
      taints:
      - {key: pre-existing-always-taint, value: always-value, effect: PreferNoSchedule, propagation: Always}
      - {key: pre-existing-on-initialization-taint, value: on-initialization-value, effect: PreferNoSchedule, propagation: OnInitialization}
