# Rancher's provisioner of volumes on a Node's own disk. The suite volumes adds it to a cell with a bundled template.
apiVersion: seatrial.dev/v1
kind: Addon
name: local-path
versions: [v0.0.37]
manifest: https://raw.githubusercontent.com/rancher/local-path-provisioner/${ADDON_VERSION}/deploy/local-path-storage.yaml
lab: {manifest: lab.yaml}
