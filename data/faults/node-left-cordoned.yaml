doc: The reboot command removes the lock first, so the agent does not know afterwards that the cordon was its own.
cell: reboot
rebootAgent:
  replace: --reboot-command=/bin/systemctl reboot
  with: >-
    --reboot-command=kubectl --kubeconfig /etc/kubernetes/admin.conf --namespace kube-system
    annotate daemonset seatrial-reboot weave.works/kured-node-lock-; /bin/systemctl reboot
