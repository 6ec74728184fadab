# The control plane removes any other member that has no Machine, but never the last.
doc: etcd is given a fixed name, and Cluster API knows a member only by the name of its Node.
cell: smoke
template:
  replace: "- {name: unsafe-no-fsync, value: \"true\"}\n"
  with: |
    - {name: unsafe-no-fsync, value: "true"}
              - {name: name, value: etcd-0}
              - {name: initial-cluster, value: "etcd-0=https://127.0.0.1:2380"}
              - {name: initial-advertise-peer-urls, value: "https://127.0.0.1:2380"}
