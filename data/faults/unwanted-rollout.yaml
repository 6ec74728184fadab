doc: The candidate gives a field of the control plane's CRD a default, which the existing Machines' configs lack.
cell: provider-upgrade
# The field is kubeadmConfigSpec.verbosity, in v1beta2. It is the last before machineNaming.
provider:
  replace: "\n                    type: integer\n                type: object\n              machineNaming:\n"
  with: "\n                    type: integer\n                    default: 2\n                type: object\n              machineNaming:\n"
