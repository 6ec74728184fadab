# yaml-language-server: $schema=../../docs/trial.schema.json
# Export AZURE_SUBSCRIPTION_ID, AZURE_TENANT_ID and AZURE_CLIENT_ID. The released templates use a workload
# identity, so run this with --kubeconfig on a management cluster that has one.
# Export CI_RG and USER_IDENTITY too: the resource group and the name of the control plane's managed identity.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: azure, version: "${RELEASE:=v1.26.0}"}
agentRepository: ${AGENT_REPOSITORY:=registry.example.com/seatrial}
variables:
  AZURE_LOCATION: westeurope
  AZURE_CONTROL_PLANE_MACHINE_TYPE: Standard_D2s_v3
  AZURE_NODE_MACHINE_TYPE: Standard_D2s_v3
defaults:
  kubernetesVersion: v1.34.3
  cni: {name: calico-operator}
  cloudProvider: azure-ccm
cells:
- name: public
  flavor: default
  suites: [contract, scale]
- name: scale-set
  flavor: machinepool
# The API's load balancer is internal, so the management cluster and Seatrial must reach its virtual network.
- name: private
  flavor: private
