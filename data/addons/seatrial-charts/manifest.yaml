apiVersion: v1
kind: Namespace
metadata: {name: seatrial-system}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: seatrial-charts, namespace: seatrial-system}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: seatrial-charts, namespace: seatrial-system}
spec:
  secretName: seatrial-charts-tls
  commonName: seatrial-charts.seatrial-system.svc
  dnsNames: [seatrial-charts.seatrial-system.svc]
  issuerRef: {kind: Issuer, name: seatrial-charts}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: seatrial-charts, namespace: seatrial-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: seatrial-charts}
rules:
# RBAC cannot narrow this to one type of Secret.
- apiGroups: [""]
  resources: [secrets]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: seatrial-charts}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-charts}
subjects:
- {kind: ServiceAccount, name: seatrial-charts, namespace: seatrial-system}
---
apiVersion: v1
kind: Service
metadata: {name: seatrial-charts, namespace: seatrial-system}
spec:
  selector: {app: seatrial-charts}
  ports:
  - {name: https, port: 443, targetPort: https}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: seatrial-charts, namespace: seatrial-system}
spec:
  selector:
    matchLabels: {app: seatrial-charts}
  template:
    metadata:
      labels: {app: seatrial-charts}
    spec:
      serviceAccountName: seatrial-charts
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: charts
        image: ${ADDON_AGENTS_IMAGE}
        command: [seatrial-charts]
        ports:
        - {name: https, containerPort: 8443}
        readinessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /readyz}
          periodSeconds: 1
          timeoutSeconds: 5
          failureThreshold: 30
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: tls, mountPath: /tls, readOnly: true}
      volumes:
      - name: tls
        secret: {secretName: seatrial-charts-tls}
