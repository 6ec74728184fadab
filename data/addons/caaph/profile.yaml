# The Cluster API Add-on Provider for Helm.
apiVersion: seatrial.dev/v1
kind: Addon
name: caaph
role: helm-controller
versions: [v0.6.4]
manifest: https://github.com/kubernetes-sigs/cluster-api-addon-provider-helm/releases/download/${ADDON_VERSION}/addon-components.yaml
