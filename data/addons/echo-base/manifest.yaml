apiVersion: apps/v1
kind: Deployment
metadata:
  name: echo-base
spec:
  selector:
    matchLabels: {app: echo-base}
  template:
    metadata:
      labels: {app: echo-base}
    spec:
      terminationGracePeriodSeconds: 1
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists}
      containers:
      - name: echo
        image: ${AGENTS_IMAGE}
        command: [seatrial-probe, serve, ":8080", base]
        # Whatever is delivered without waiting for this pod is then seen to be older than its readiness.
        readinessProbe:
          tcpSocket: {port: 8080}
          initialDelaySeconds: 2
          periodSeconds: 1
