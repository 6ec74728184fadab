# Nutanix's Cluster API Runtime Extensions, at their latest release.
apiVersion: seatrial.dev/v1
kind: Addon
name: caren
role: cni-hook
manifest: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/releases/latest/download/runtime-extensions-components.yaml
