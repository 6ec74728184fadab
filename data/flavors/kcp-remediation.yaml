# Patches templates/classic.yaml, for upstream-kcp-remediation.
# The spec sets TOKEN and SERVER, and counts on the names below.
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: ${CLUSTER_NAME}-cp
spec:
  kubeadmConfigSpec:
    # A machine bootstraps when the spec says so in a ConfigMap of the management cluster, and answers there.
    preKubeadmCommands:
    - |
      ask() { kubectl --server '${SERVER}' --token '${TOKEN}' --insecure-skip-tls-verify --namespace '${NAMESPACE}' "$@"; }
      until ask get configmap mhc-test --output 'jsonpath={.data.signal}' | grep -qx pass; do sleep 1; done
      ask patch configmap mhc-test --patch '{"data": {"signal": "ack-pass"}}'
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: ${CLUSTER_NAME}-control-plane
spec:
  clusterName: ${CLUSTER_NAME}
  # The spec labels the Machine that is to be replaced.
  selector:
    matchLabels: {mhc-test: fail}
  checks:
    nodeStartupTimeoutSeconds: 30
    unhealthyNodeConditions:
    - {type: e2e.remediation.condition, status: "False", timeoutSeconds: 10}
