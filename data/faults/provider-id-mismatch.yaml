doc: The cloud controller manager writes three slashes where CAPD writes four.
cell: smoke
ccm: &edit
  replace: "providerIDPrefix: docker:////"
  with: "providerIDPrefix: docker:///"
template: *edit
