doc: An addon's Service has the address that pods are given for DNS.
cell: smoke
inject:
- cluster: workload
  args: [-n, kube-system, delete, service, kube-dns]
- cluster: workload
  args: [-n, kube-system, create, service, clusterip, packaging-api, --tcp=443:8443, --clusterip=10.128.0.10]
undo:
- cluster: workload
  args: [-n, kube-system, delete, service, packaging-api]
- cluster: workload
  args: [create, -f, "-"]
  stdin: |
    apiVersion: v1
    kind: Service
    metadata: {name: kube-dns, namespace: kube-system, labels: {k8s-app: kube-dns}}
    spec:
      clusterIP: 10.128.0.10
      selector: {k8s-app: kube-dns}
      ports:
      - {name: dns, port: 53, protocol: UDP}
      - {name: dns-tcp, port: 53, protocol: TCP}
