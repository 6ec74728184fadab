# Calico as one manifest. It takes its address pool from kubeadm's config, and needs IP-in-IP. config/calico has a profile for VXLAN.
apiVersion: seatrial.dev/v1
kind: Addon
name: calico
role: cni
versions: [v3.30.0]
manifest: https://raw.githubusercontent.com/projectcalico/calico/${ADDON_VERSION}/manifests/calico.yaml
workloads:
- {kind: DaemonSet, name: calico-node}
- {kind: Deployment, name: calico-kube-controllers}
