apiVersion: seatrial.dev/v1
kind: Provider
name: azure
stall: 15m
kinds: [AzureCluster, AzureMachine, AzureMachinePool, AzureMachinePoolMachine, AzureManagedCluster, AzureManagedMachinePool, AzureASOManagedCluster, AzureASOManagedMachinePool]
# The CCM writes the resource group in lower case. A member of a uniform scale set has a number. Old releases wrote four slashes.
providerID: azure:////?subscriptions/[^/]+/resourceGroups/[^/A-Z]+/providers/Microsoft\.Compute/(virtualMachines/[^/]+|virtualMachineScaleSets/[^/]+/virtualMachines/\d+)
ccm:
  workloads:
  # AKS runs it out of sight.
  - {kind: Deployment, name: cloud-controller-manager, optional: true}
  - {kind: DaemonSet, name: cloud-node-manager}
  version: minor
# Without these variables, the subnets are the AzureCluster's.
subnets:
  controlPlane: ${AZURE_CP_SUBNET_CIDR:=""}
  workers: ${AZURE_NODE_SUBNET_CIDR:=""}
  ownNetwork: spec.networkSpec.vnet.resourceGroup
variables:
- AZURE_SUBSCRIPTION_ID
- AZURE_TENANT_ID
- AZURE_CLIENT_ID
- AZURE_LOCATION
- AZURE_CONTROL_PLANE_MACHINE_TYPE
- AZURE_NODE_MACHINE_TYPE
- {name: AZURE_CLIENT_ID_USER_ASSIGNED_IDENTITY, default: "${AZURE_CLIENT_ID}"}
- {name: CLUSTER_IDENTITY_NAME, default: cluster-identity}
# The control plane's machines get the managed identity USER_IDENTITY of the resource group CI_RG.
# The templates' own defaults exist only in the subscription of CAPZ's tests.
templates:
  flavors: [default, aad, apiserver-ilb, azure-bastion, azure-cni-v1, dual-stack, edgezone, ephemeral, flatcar, flatcar-sysext, ipv6,
    machinepool, machinepool-windows, nvidia-gpu, private, windows, windows-apiserver-ilb]
  variables: [CI_RG, USER_IDENTITY]
# These need an az that is logged in. Only a resource group with the cluster's name is deleted whole.
list: [az, resource, list, --subscription, "${AZURE_SUBSCRIPTION_ID}", --tag, "sigs.k8s.io_cluster-api-provider-azure_cluster_{cluster}=owned", --query, "[].id", --output, tsv]
sweep:
- sh
- -ec
- |
  exists=$(az group exists --subscription "$2" --name "$1")
  if [ "$exists" = true ]; then az group delete --subscription "$2" --name "$1" --yes; fi
  ids=$(az resource list --subscription "$2" --tag "sigs.k8s.io_cluster-api-provider-azure_cluster_$1=owned" --query '[].id' --output tsv)
  if [ -n "$ids" ]; then az resource delete --ids $ids; fi
- sh
- "{cluster}"
- ${AZURE_SUBSCRIPTION_ID}
bootLog: [sh, -ec, 'az vm boot-diagnostics get-boot-log --ids "$(echo "$1" | sed "s|^azure:/*|/|")"', sh, "{providerID}"]
zone: .+-{failureDomain}
