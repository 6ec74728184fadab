apiVersion: v1
kind: ServiceAccount
metadata: {name: seatrial-reboot, namespace: kube-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: seatrial-reboot}
rules:
- apiGroups: [""]
  resources: [nodes]
  verbs: [get, list, patch]
- apiGroups: [""]
  resources: [pods]
  verbs: [get, list]
- apiGroups: [""]
  resources: [pods/eviction]
  verbs: [create]
# A drain reads the DaemonSet of each pod that names one.
- apiGroups: [apps]
  resources: [daemonsets]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: seatrial-reboot}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-reboot}
subjects:
- {kind: ServiceAccount, name: seatrial-reboot, namespace: kube-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: seatrial-reboot, namespace: kube-system}
rules:
- apiGroups: [apps]
  resources: [daemonsets]
  resourceNames: [seatrial-reboot]
  verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: seatrial-reboot, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: seatrial-reboot}
subjects:
- {kind: ServiceAccount, name: seatrial-reboot, namespace: kube-system}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: seatrial-reboot, namespace: kube-system}
spec:
  selector:
    matchLabels: {app: seatrial-reboot}
  template:
    metadata:
      labels: {app: seatrial-reboot}
    spec:
      serviceAccountName: seatrial-reboot
      priorityClassName: system-node-critical
      hostPID: true
      tolerations:
      - {operator: Exists}
      containers:
      - name: agent
        image: ${REBOOT_AGENT_IMAGE}
        args:
        - --ds-namespace=kube-system
        - --ds-name=seatrial-reboot
        - --period=2s
        - --concurrency=1
        - --lock-ttl=0s
        - --drain-timeout=0s
        - --force-reboot=false
        - --annotate-nodes
        - --blocking-pod-selector=seatrial.dev/blocks-reboot
        - --reboot-sentinel=/var/run/reboot-required
        - --reboot-command=/bin/systemctl reboot
        - --annotate-only=${ANNOTATE_ONLY:=false}
        # A stand-in for a package manager: the pending updates are the word in a file.
        - --update-check-command=cat /var/lib/seatrial/pending-updates 2>/dev/null || echo none
        - --update-command=mv /var/lib/seatrial/pending-updates /var/lib/seatrial/applied-updates && echo applied by a stand-in for a package manager
        env:
        - name: KURED_NODE_ID
          valueFrom:
            fieldRef: {fieldPath: spec.nodeName}
        ports:
        - {name: metrics, containerPort: 8080}
        securityContext:
          privileged: true
          readOnlyRootFilesystem: true
