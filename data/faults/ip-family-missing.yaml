doc: The cloud controller manager of a dual-stack cluster is left at its default, and reports only IPv4 addresses.
cell: dual-stack
ccm:
  replace: "    ipFamilies: [${IP_FAMILIES:=IPv4}]\n"
  with: ""
