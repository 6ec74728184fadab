doc: The cloud controller manager is pinned to the first of three versions. That is allowed after one hop, and not after two.
cause: ccm-version-skew
cell: two-hops
ccm:
  replace: "${CCM_IMAGE}"
  with: "${IMAGE_REPOSITORY}/cloud-controller-manager:v1.33.4"
