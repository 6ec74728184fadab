# Calico's manifest for networks and kernels without IP-in-IP.
apiVersion: seatrial.dev/v1
kind: Addon
name: calico-vxlan
role: cni
hookProvider: Calico
versions: [v3.30.0]
manifest: https://raw.githubusercontent.com/projectcalico/calico/${ADDON_VERSION}/manifests/calico-vxlan.yaml
require: [network-policy]
