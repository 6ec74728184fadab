# Patches templates/topology.yaml for upstream-clusterclass-rollout, with the two taints that the spec counts on.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  topology:
    controlPlane:
      taints: &taints
      - {key: pre-existing-always-taint, value: always-value, effect: PreferNoSchedule, propagation: Always}
      - {key: pre-existing-on-initialization-taint, value: on-initialization-value, effect: PreferNoSchedule, propagation: OnInitialization}
    workers:
      machineDeployments:
      - {class: worker, name: md, replicas: ${WORKER_MACHINE_COUNT}, taints: *taints}
