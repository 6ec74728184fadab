# A CNI that no code or data of Seatrial names. Each Node routes to the others' pod ranges, with the node's own plugins and programs.
apiVersion: seatrial.dev/v1
kind: Addon
name: towline
role: cni
namespace: towline
versions: [0.1.0, 0.2.0]
values:
  # Any image with a shell would do.
  image: ${IMAGE_REPOSITORY}/kube-proxy:${KUBERNETES_VERSION}
  pods: ${POD_CIDR}
  server: https://${CONTROL_PLANE_HOST}:${CONTROL_PLANE_PORT}
configMap:
  data:
    access.yaml: |
      apiVersion: v1
      kind: ServiceAccount
      metadata: {name: towline}
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: towline}
      rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: towline}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: towline}
      subjects:
      - {kind: ServiceAccount, name: towline, namespace: {{ .Release.Namespace }}}
    agent.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: towline}
      spec:
        selector:
          matchLabels: {app: towline}
        template:
          metadata:
            labels: {app: towline, version: "{{ .Chart.Version }}"}
          spec:
            serviceAccountName: towline
            hostNetwork: true
            tolerations: [{operator: Exists}]
            volumes:
            - {name: node, hostPath: {path: /}}
            containers:
            - name: agent
              image: {{ .Values.image }}
              securityContext:
                capabilities: {add: [NET_ADMIN]}
              volumeMounts:
              - {name: node, mountPath: /node}
              env:
              - name: NODE
                valueFrom:
                  fieldRef: {fieldPath: spec.nodeName}
              - name: SCRIPT
                value: |
                  iptables -t nat -A POSTROUTING -s {{ .Values.pods }} ! -d {{ .Values.pods }} -j MASQUERADE
                  kubectl --server {{ .Values.server }} --token "$TOKEN" --certificate-authority /etc/kubernetes/pki/ca.crt get nodes --watch \
                    -o jsonpath='{.metadata.name} {.spec.podCIDR} {.status.addresses[?(@.type=="InternalIP")].address}{"\n"}' |
                    while read -r name range address; do
                      if [[ -n $address && $name == "$NODE" ]]; then
                        printf '{"cniVersion": "0.4.0", "name": "towline", "plugins": [{"type": "ptp", "ipam": %s}]}' \
                          '{"type": "host-local", "subnet": "'"$range"'", "routes": [{"dst": "0.0.0.0/0"}]}' >/etc/cni/net.d/10-towline.conflist
                      elif [[ -n $address ]]; then
                        ip route replace "$range" via "$address"
                      fi
                    done
              command:
              - sh
              - -c
              - TOKEN=`busybox cat /var/run/secrets/kubernetes.io/serviceaccount/token` exec busybox chroot /node /bin/bash -ec "$SCRIPT"
