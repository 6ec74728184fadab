# yaml-language-server: $schema=../../docs/trial.schema.json
# Export STACKIT_PROJECT_ID, STACKIT_NETWORK_ID, STACKIT_IMAGE_ID and STACKIT_SERVICE_ACCOUNT_JSON_FILE.
apiVersion: seatrial.dev/v1
kind: Trial
provider:
  name: stackit
  version: ${RELEASE:=v0.1.0}
agentRepository: ${AGENT_REPOSITORY:=registry.example.com/seatrial}
maxParallel: 2
variables:
  STACKIT_MACHINE_TYPE: c2i.4
versions:
- name: v1.35.3
  variables:
    STACKIT_CLOUD_CONTROLLER_MANAGER_IMAGE: ghcr.io/stackitcloud/cloud-provider-stackit/cloud-controller-manager:v1.35.3
defaults:
  kubernetesVersion: v1.35.3
  cni: {name: cilium}
cells:
- name: classic
  flavor: default
  suites: [contract, reboot]
- name: topology
  flavor: topology
  resources: ["{release}/clusterclass.yaml"]
  suites: [scale]
