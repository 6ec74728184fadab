# Patches templates/classic.yaml: three failure domains, of which the control plane may use two. The workers are in the third.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  backend:
    docker:
      failureDomains:
      - {name: lab-a, controlPlane: true}
      - {name: lab-b, controlPlane: true}
      - {name: lab-c, controlPlane: false}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: ${CLUSTER_NAME}-md
spec:
  template:
    spec:
      failureDomain: lab-c
