# Workers take VXLAN from the control plane only, so none passes between two workers.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: firewall}
spec:
  selector:
    matchLabels: {app: firewall}
  template:
    metadata:
      labels: {app: firewall}
    spec:
      hostNetwork: true
      terminationGracePeriodSeconds: 1
      initContainers:
      - name: rules
        image: ${IMAGE_REPOSITORY}/kube-proxy:${KUBERNETES_VERSION}
        securityContext:
          capabilities: {add: [NET_ADMIN]}
        # The engine gives out addresses in order, and the control-plane node is made just after its load balancer.
        command:
        - sh
        - -ec
        - |
          lb=${CONTROL_PLANE_HOST}
          iptables --insert INPUT --protocol udp --dport 8472 ! --source $${lb%.*}.`busybox expr $${lb##*.} + 1` --jump DROP
      containers:
      - name: idle
        image: ${IMAGE_REPOSITORY}/sandbox:bookworm
