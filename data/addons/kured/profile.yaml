# The Kubernetes Reboot Daemon. Seatrial adds the flags that the reboot suite goes by.
apiVersion: seatrial.dev/v1
kind: Addon
name: kured
role: reboot-agent
versions: [1.23.0]
manifest: https://github.com/kubereboot/kured/releases/download/${ADDON_VERSION}/kured-${ADDON_VERSION}-combined.yaml
