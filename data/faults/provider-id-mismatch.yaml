doc: The cloud controller manager writes three slashes where CAPD writes four.
template:
  replace: "providerIDPrefix: docker:////"
  with: "providerIDPrefix: docker:///"
