doc: The cloud controller manager looks for the zone in a tag that no machine has, and so reports its default zone for all.
cell: failure-domains
ccm:
  replace: "zoneTag: io.x-k8s.cluster.failureDomain"
  with: "zoneTag: failure-domain"
