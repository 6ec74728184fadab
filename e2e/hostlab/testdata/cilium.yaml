# The test's images have other digests than the published ones, and there is no build of Envoy or of the health endpoint.
image: {useDigest: false}
operator: {image: {useDigest: false}}
envoy: {enabled: false}
l7Proxy: false
healthChecking: false
endpointHealthChecking: {enabled: false}
# The chart's lists without SYS_MODULE, and without SYS_RESOURCE, which a host may lack.
securityContext:
  capabilities:
    ciliumAgent: [CHOWN, DAC_OVERRIDE, FOWNER, IPC_LOCK, KILL, NET_ADMIN, NET_RAW, SETGID, SETUID, SYS_ADMIN, SYSLOG]
    cleanCiliumState: [NET_ADMIN, SYS_ADMIN]
