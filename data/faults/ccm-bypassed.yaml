doc: A command left over from before the cloud controller manager sets the control-plane Node's provider ID.
cell: smoke
template:
  replace: "    - bash /etc/seatrial/fence.sh\n"
  with: |2
        - bash /etc/seatrial/fence.sh
        - |
          kubectl --kubeconfig /etc/kubernetes/kubelet.conf patch node "$(uname -n)" --patch "spec: {providerID: 'docker:////$(uname -n)'}"
