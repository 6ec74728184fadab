# A Cluster with a mistake for `seatrial lint` to find.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: demo
spec:
  clusterNetwork:
    pods: {cidrBlocks: [10.0.0.0/8]}
    services: {cidrBlocks: [10.96.0.0/12]}
