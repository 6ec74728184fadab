doc: The cloud controller manager is pinned to the upgrade's target, and so is newer than the API server.
cell: upgrade
ccm:
  replace: "${CCM_IMAGE}"
  with: "${IMAGE_REPOSITORY}/cloud-controller-manager:v1.34.3"
