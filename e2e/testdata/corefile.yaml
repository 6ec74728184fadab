# CoreDNS serves a domain that is not the cluster's. Its pods are Ready all the same.
apiVersion: v1
kind: ConfigMap
metadata: {name: coredns, namespace: kube-system}
data:
  Corefile: |
    .:53 {
        health
        ready
        kubernetes other.local
    }
