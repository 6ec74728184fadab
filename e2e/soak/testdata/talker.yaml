apiVersion: v1
kind: Secret
metadata: {name: from-an-addon, namespace: default}
stringData: {value: pl4ntedInAnAddon1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: talker, namespace: default}
spec:
  selector:
    matchLabels: {app: talker}
  template:
    metadata:
      labels: {app: talker}
    spec:
      containers:
      - name: talker
        image: seatrial.test/sandbox:bookworm
        command: [busybox, sh, -c]
        args:
        - |
          for value in $A $B $C $D $E $DATABASE_PASSWORD; do
            echo the token service refused the password of this account $value
            echo -n x$value | busybox base64
          done
          exit 1
        env:
        - {name: A, valueFrom: {secretKeyRef: {name: from-a-secret, key: value}}}
        - {name: B, valueFrom: {secretKeyRef: {name: from-a-map, key: value}}}
        - {name: C, valueFrom: {secretKeyRef: {name: from-an-addon, key: value}}}
        - {name: D, value: "${SOAK_PASSWORD}"}
        - {name: E, value: "${SOAK_API_KEY}"}
        - {name: DATABASE_PASSWORD, value: pl4nted-in-a-pod}
