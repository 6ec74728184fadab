apiVersion: v1
kind: Namespace
metadata: {name: seatrial-system}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: seatrial-hook, namespace: seatrial-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: seatrial-hook}
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get, create, update]
# A Cluster's kubeconfig and its image pull Secret.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get]
- apiGroups: [""]
  resources: [events]
  verbs: [create]
- apiGroups: [addons.cluster.x-k8s.io]
  resources: [clusterresourcesets, helmchartproxies]
  verbs: [get, create, update]
# The label by which the shared Tigera operator set selects a Cluster.
- apiGroups: [cluster.x-k8s.io]
  resources: [clusters]
  verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: seatrial-hook}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-hook}
subjects:
- {kind: ServiceAccount, name: seatrial-hook, namespace: seatrial-system}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: seatrial-hook, namespace: seatrial-system}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: seatrial-hook, namespace: seatrial-system}
spec:
  secretName: seatrial-hook-tls
  dnsNames: [seatrial-hook.seatrial-system.svc]
  issuerRef: {kind: Issuer, name: seatrial-hook}
---
apiVersion: v1
kind: Service
metadata: {name: seatrial-hook, namespace: seatrial-system}
spec:
  selector: {app: seatrial-hook}
  ports:
  - {port: 443, targetPort: https}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: seatrial-hook, namespace: seatrial-system}
spec:
  selector:
    matchLabels: {app: seatrial-hook}
  template:
    metadata:
      labels: {app: seatrial-hook}
    spec:
      serviceAccountName: seatrial-hook
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
      containers:
      - name: hook
        image: ${ADDON_AGENTS_IMAGE}
        command: [seatrial-hook]
        ports:
        - {name: https, containerPort: 9443}
        readinessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /readyz}
          periodSeconds: 1
          timeoutSeconds: 5
          failureThreshold: 30
        securityContext:
          runAsNonRoot: true
          runAsUser: 65532
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
        volumeMounts:
        - {name: certs, mountPath: /certs, readOnly: true}
      volumes:
      - name: certs
        secret: {secretName: seatrial-hook-tls}
---
# The hook renders the values of Cilium and Flow. Calico's are left to the Helm addon controller.
apiVersion: v1
kind: ConfigMap
metadata: {name: default-cilium-cni-helm-values-template, namespace: seatrial-system}
data:
  values.yaml: |
    ipam:
      mode: kubernetes
    k8sServiceHost: "{{ .ControlPlaneEndpoint.Host }}"
    k8sServicePort: "{{ .ControlPlaneEndpoint.Port }}"
    kubeProxyReplacement: {{ .EnableKubeProxyReplacement }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: default-nutanix-flow-cni-helm-values-template, namespace: seatrial-system}
data:
  values.yaml: |
    {{- with .ImagePullSecretName }}
    global: {imagePullSecretName: "{{ . }}"}
    imagePullSecrets: [{name: "{{ . }}"}]
    {{- end }}
    nutanix-core-flow-ovn-kubernetes:
      podNetwork: "{{ .PodCIDR }}"
      serviceNetwork: "{{ .ServiceCIDR }}"
      k8sAPIServer: "https://{{ .ControlPlaneEndpoint.String }}"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-helm-values-template-devcluster, namespace: seatrial-system}
data:
  values.yaml: |
    installation:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Disabled
        ipPools:
        {{- range dig "spec" "clusterNetwork" "pods" "cidrBlocks" (list "192.168.0.0/16") .Cluster }}
        - {cidr: "{{ . }}", encapsulation: VXLAN, natOutgoing: Enabled}
        {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-crs-installation-devcluster, namespace: seatrial-system}
data:
  installation.yaml: |
    apiVersion: operator.tigera.io/v1
    kind: Installation
    metadata: {name: default}
    spec:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Disabled
        ipPools:
        - {cidr: 192.168.0.0/16, encapsulation: VXLAN, natOutgoing: Enabled}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-helm-values-template-dockercluster, namespace: seatrial-system}
data:
  values.yaml: |
    installation:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Disabled
        ipPools:
        {{- range dig "spec" "clusterNetwork" "pods" "cidrBlocks" (list "192.168.0.0/16") .Cluster }}
        - {cidr: "{{ . }}", encapsulation: VXLAN, natOutgoing: Enabled}
        {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-crs-installation-dockercluster, namespace: seatrial-system}
data:
  installation.yaml: |
    apiVersion: operator.tigera.io/v1
    kind: Installation
    metadata: {name: default}
    spec:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Disabled
        ipPools:
        - {cidr: 192.168.0.0/16, encapsulation: VXLAN, natOutgoing: Enabled}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-helm-values-template-nutanixcluster, namespace: seatrial-system}
data:
  values.yaml: |
    installation:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Disabled
        ipPools:
        {{- range dig "spec" "clusterNetwork" "pods" "cidrBlocks" (list "192.168.0.0/16") .Cluster }}
        - {cidr: "{{ . }}", encapsulation: VXLAN, natOutgoing: Enabled}
        {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-crs-installation-nutanixcluster, namespace: seatrial-system}
data:
  installation.yaml: |
    apiVersion: operator.tigera.io/v1
    kind: Installation
    metadata: {name: default}
    spec:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Disabled
        ipPools:
        - {cidr: 192.168.0.0/16, encapsulation: VXLAN, natOutgoing: Enabled}
---
# The AWS provider's default security groups let in BGP and IP-in-IP, and no VXLAN.
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-helm-values-template-awscluster, namespace: seatrial-system}
data:
  values.yaml: |
    installation:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Enabled
        ipPools:
        {{- range dig "spec" "clusterNetwork" "pods" "cidrBlocks" (list "192.168.0.0/16") .Cluster }}
        - {cidr: "{{ . }}", encapsulation: IPIP, natOutgoing: Enabled}
        {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: calico-cni-crs-installation-awscluster, namespace: seatrial-system}
data:
  installation.yaml: |
    apiVersion: operator.tigera.io/v1
    kind: Installation
    metadata: {name: default}
    spec:
      cni: {type: Calico}
      calicoNetwork:
        bgp: Enabled
        ipPools:
        - {cidr: 192.168.0.0/16, encapsulation: IPIP, natOutgoing: Enabled}
---
apiVersion: runtime.cluster.x-k8s.io/v1beta2
kind: ExtensionConfig
metadata:
  name: seatrial-hook
  annotations:
    runtime.cluster.x-k8s.io/inject-ca-from-secret: seatrial-system/seatrial-hook-tls
spec:
  clientConfig:
    service: {name: seatrial-hook, namespace: seatrial-system, port: 443}
