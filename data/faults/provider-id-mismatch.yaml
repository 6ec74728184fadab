doc: The cloud controller manager writes three slashes where CAPD writes four.
ccm: &edit
  replace: "providerIDPrefix: docker:////"
  with: "providerIDPrefix: docker:///"
template: *edit
