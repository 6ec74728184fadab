doc: kube-proxy is left out, and Flannel is not told where the API is.
cell: smoke
template:
  replace: "skipPhases: [upload-config/kubeadm,"
  with: "skipPhases: [upload-config/kubeadm, addon/kube-proxy,"
cni:
  replace: '- {name: KUBERNETES_SERVICE_HOST, value: "${CONTROL_PLANE_HOST}"}'
  with: ""
  edits:
  - replace: '- {name: KUBERNETES_SERVICE_PORT, value: "${CONTROL_PLANE_PORT}"}'
    with: ""
