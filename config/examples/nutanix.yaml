# yaml-language-server: $schema=../../docs/trial.schema.json
# Export NUTANIX_ENDPOINT, NUTANIX_USER, NUTANIX_PASSWORD, NUTANIX_PRISM_ELEMENT_CLUSTER_NAME,
# NUTANIX_SUBNET_NAME, NUTANIX_SSH_AUTHORIZED_KEY and CONTROL_PLANE_ENDPOINT_IP.
apiVersion: seatrial.dev/v1
kind: Trial
provider: {name: nutanix}
agentRepository: ${AGENT_REPOSITORY:=registry.example.com/seatrial}
# The cells share the control plane's address.
maxParallel: 1
versions:
- name: v1.34.3
  variables:
    # An image that you have uploaded to Prism Central.
    NUTANIX_MACHINE_TEMPLATE_IMAGE_NAME: ubuntu-2404-kube-v1.34.3
defaults:
  kubernetesVersion: v1.34.3
  flavor: default
cells:
- name: cilium
  cni: {name: cilium}
  controlPlaneMachineCount: 3
  suites: [contract, reboot]
- name: calico
  cni: {name: calico}
  suites: [scale]
