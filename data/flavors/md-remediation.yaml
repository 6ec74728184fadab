# Patches templates/classic.yaml, for upstream-md-remediation. The spec sets the check's first condition on a worker's Node.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: ${CLUSTER_NAME}-workers
spec:
  clusterName: ${CLUSTER_NAME}
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: ${CLUSTER_NAME}-md
  checks:
    unhealthyNodeConditions:
    - {type: SeatrialHealthy, status: "False", timeoutSeconds: 10}
