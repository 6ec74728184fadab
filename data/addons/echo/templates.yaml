apiVersion: v1
kind: ConfigMap
metadata:
  name: echo
data:
  deployment.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: echo
    spec:
      selector:
        matchLabels: {app: echo}
      template:
        metadata:
          labels: {app: echo}
        spec:
          terminationGracePeriodSeconds: 1
          tolerations:
          - {key: node-role.kubernetes.io/control-plane, operator: Exists}
          containers:
          - name: echo
            image: {{ .Values.image | quote }}
            command: [seatrial-probe, serve, ":8080", {{ printf "%s from %s" .Values.message .Chart.Version | quote }}]
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: echo
    data:
      message: {{ .Values.message | quote }}
      constant: original
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: echo-{{ .Chart.Version }}
  role.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: {{ .Release.Namespace }}
