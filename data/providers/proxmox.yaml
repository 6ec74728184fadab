apiVersion: seatrial.dev/v1
kind: Provider
name: proxmox
kinds: [ProxmoxCluster, ProxmoxMachine]
providerID: proxmox://[-0-9a-fA-F]{36}
variables: [PROXMOX_URL, PROXMOX_TOKEN, PROXMOX_SECRET]
