# Cluster API's webhook refuses a topology whose version is none.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: another}
spec:
  topology: {classRef: {name: absent}, version: none}
