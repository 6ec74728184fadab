image:
  override: ${IMAGE_REPOSITORY}/cilium:${ADDON_VERSION}
operator:
  image:
    override: ${IMAGE_REPOSITORY}/cilium-operator:${ADDON_VERSION}

# The lab has no build of these.
envoy:
  enabled: false
l7Proxy: false
hubble:
  enabled: false
healthChecking: false
endpointHealthChecking:
  enabled: false

# Unprivileged, the agent writes kernel settings through the node's /proc/sys, which shields the host's.
# The lists are the chart's without SYS_MODULE, and without SYS_RESOURCE, which a host may lack.
securityContext:
  privileged: false
  capabilities:
    ciliumAgent: [CHOWN, DAC_OVERRIDE, FOWNER, IPC_LOCK, KILL, NET_ADMIN, NET_RAW, SETGID, SETUID, SYS_ADMIN, SYSLOG]
    cleanCiliumState: [NET_ADMIN, SYS_ADMIN]
