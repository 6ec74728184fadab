apiVersion: apps/v1
kind: Deployment
metadata:
  name: acme-controller-manager
spec:
  selector:
    matchLabels: {app: acme}
  template:
    metadata:
      labels: {app: acme}
    spec:
      containers:
      - name: manager
        image: localhost/acme:e2e
        env:
        - {name: TOKEN, value: "${ACME_TOKEN}"}
