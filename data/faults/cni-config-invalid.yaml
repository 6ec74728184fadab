doc: The request to the CNI hook names values in a ConfigMap that nobody made.
cell: hook
hook:
  replace: "provider:"
  with: "values: {sourceRef: {kind: ConfigMap, name: my-values}}\nprovider:"
