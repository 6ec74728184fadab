doc: The selector of the set that carries the cloud controller manager has a typing mistake.
cell: smoke
template:
  replace: "matchLabels:\n      seatrial.dev/cloud-provider:"
  with: "matchLabels:\n      seatrial.dev/cloudprovider:"
