doc: A CRD's contract label names an API version that the CRD does not serve.
cell: contract
provider:
  replace: "cluster.x-k8s.io/v1beta2: v1beta2\n  name: devclustertemplates."
  with: "cluster.x-k8s.io/v1beta2: v1beta2_v1beta3\n  name: devclustertemplates."
