apiVersion: seatrial.dev/v1
kind: Provider
name: proxmox
# A ProxmoxCluster takes its machines' addresses from a pool of this provider's.
providers: [{name: in-cluster, type: IPAMProvider, version: v1.1.0}]
kinds: [ProxmoxCluster, ProxmoxMachine]
providerID: proxmox://[-0-9a-fA-F]{36}
variables: [PROXMOX_URL, PROXMOX_TOKEN, PROXMOX_SECRET]
templates:
  flavors: [default, calico, dual-stack, external-creds, flatcar, multiple-vlans, proxmox-labels]
  variables:
  - BOOT_VOLUME_DEVICE
  - BRIDGE
  - CONTROL_PLANE_ENDPOINT_IP
  - DNS_SERVERS
  - GATEWAY
  - IP_PREFIX
  - NODE_IP_RANGES
  - PROXMOX_SOURCENODE
  - TEMPLATE_VMID
  - VM_SSH_KEYS
