doc: A script on the control plane adds a member to etcd that no Machine stands for, as a join that was cut short does.
cell: smoke
template:
  replace: "    - bash /etc/seatrial/fence.sh\n"
  with: |2
        - bash /etc/seatrial/fence.sh
        - >-
          cd /etc/kubernetes/pki/etcd && echo '{"peerURLs": ["https://127.0.0.1:2390"], "isLearner": true}' |
          kubectl --kubeconfig /dev/null --server https://127.0.0.1:2379 --certificate-authority ca.crt --client-certificate peer.crt --client-key peer.key
          create --raw /v3/cluster/member/add --filename -
