# A stand-in for cert-manager. clusterctl installs none of its own when these two kinds can be created.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: issuers.cert-manager.io
spec:
  group: cert-manager.io
  scope: Namespaced
  names: {kind: Issuer, plural: issuers}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.cert-manager.io
spec:
  group: cert-manager.io
  scope: Namespaced
  names: {kind: Certificate, plural: certificates}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: seatrial-issuer, namespace: kube-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: seatrial-issuer}
rules:
- apiGroups: [cert-manager.io]
  resources: [certificates, issuers]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, create]
- apiGroups: [admissionregistration.k8s.io, apiextensions.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations, customresourcedefinitions]
  verbs: [list, watch, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: seatrial-issuer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-issuer}
subjects:
- {kind: ServiceAccount, name: seatrial-issuer, namespace: kube-system}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: seatrial-issuer, namespace: kube-system}
spec:
  selector:
    matchLabels: {app: seatrial-issuer}
  template:
    metadata:
      labels: {app: seatrial-issuer}
    spec:
      serviceAccountName: seatrial-issuer
      # On the node's own network it waits for neither the CNI nor kube-proxy.
      hostNetwork: true
      tolerations:
      - operator: Exists
      containers:
      - name: issuer
        image: ${AGENTS_IMAGE}
        command: [seatrial-issuer]
        env:
        - {name: KUBERNETES_SERVICE_HOST, value: 127.0.0.1}
        - {name: KUBERNETES_SERVICE_PORT, value: "6443"}
