doc: The workers take a file from a Secret that has neither an owner nor clusterctl's label.
cell: move
template:
  replace: "\n    spec:\n      joinConfiguration:\n"
  with: "\n    spec:\n      files:\n      - path: /etc/site.conf\n        contentFrom: {secret: {name: site-settings, key: site.conf}}\n      joinConfiguration:\n"
  add:
  - apiVersion: v1
    kind: Secret
    metadata: {name: site-settings}
    stringData: {site.conf: "region = north\n"}
