# Nutanix's Cluster API Runtime Extensions.
apiVersion: seatrial.dev/v1
kind: Addon
name: caren
role: cni-hook
versions: [v0.50.0]
manifest: https://github.com/nutanix-cloud-native/cluster-api-runtime-extensions-nutanix/releases/download/${ADDON_VERSION}/runtime-extensions-components.yaml
