apiVersion: v1
kind: Namespace
metadata:
  name: kube-flannel
  labels:
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: flannel
  namespace: kube-flannel
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: flannel
rules:
- apiGroups: [""]
  resources: [nodes]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [nodes/status]
  verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: flannel
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: flannel
subjects:
- kind: ServiceAccount
  name: flannel
  namespace: kube-flannel
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kube-flannel-cfg
  namespace: kube-flannel
data:
  net-conf.json: |
    {
      "Network": "${POD_CIDR}",
      "EnableNFTables": true,
      "Backend": {"Type": "vxlan"}
    }
  cni-conf.json: |
    {
      "cniVersion": "0.4.0",
      "name": "cbr0",
      "plugins": [
        {"type": "flannel", "delegate": {"type": "ptp"}, "ipam": {"routes": [{"dst": "0.0.0.0/0"}]}},
        {"type": "portmap", "capabilities": {"portMappings": true}}
      ]
    }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: kube-flannel-ds
  namespace: kube-flannel
spec:
  selector:
    matchLabels: {app: flannel}
  template:
    metadata:
      labels: {app: flannel}
    spec:
      serviceAccountName: flannel
      priorityClassName: system-node-critical
      hostNetwork: true
      tolerations:
      - operator: Exists
      initContainers:
      - name: install
        image: ${IMAGE_REPOSITORY}/flannel:${ADDON_VERSION}
        command:
        - sh
        - -ec
        - cp /flannel /host/bin/flannel; cp /etc/kube-flannel/cni-conf.json /host/config/10-flannel.conflist
        volumeMounts:
        - {name: cni-bin, mountPath: /host/bin}
        - {name: cni-config, mountPath: /host/config}
        - {name: config, mountPath: /etc/kube-flannel}
      containers:
      - name: kube-flannel
        image: ${IMAGE_REPOSITORY}/flannel:${ADDON_VERSION}
        args: [--kube-subnet-mgr, --ip-masq]
        env:
        - name: NODE_NAME
          valueFrom:
            fieldRef: {fieldPath: spec.nodeName}
        # With the API's Service address, Flannel would crash until kube-proxy has programmed it.
        - {name: KUBERNETES_SERVICE_HOST, value: "${CONTROL_PLANE_HOST}"}
        - {name: KUBERNETES_SERVICE_PORT, value: "${CONTROL_PLANE_PORT}"}
        securityContext:
          capabilities:
            add: [NET_ADMIN, NET_RAW]
        volumeMounts:
        - {name: run, mountPath: /run/flannel}
        - {name: config, mountPath: /etc/kube-flannel}
      volumes:
      - name: cni-bin
        hostPath: {path: /opt/cni/bin}
      - name: cni-config
        hostPath: {path: /etc/cni/net.d}
      - name: run
        hostPath: {path: /run/flannel}
      - name: config
        configMap: {name: kube-flannel-cfg}
