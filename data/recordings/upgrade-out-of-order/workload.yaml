---
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.k8s.io/aggregate-to-admin: "true"
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "399"
  uid: e88bf3d4-9cb0-4eaf-9269-d7f1d162a57a
rules:
- apiGroups:
  - ""
  resources:
  - pods/attach
  - pods/exec
  - pods/portforward
  - pods/proxy
  - secrets
  - services/proxy
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - impersonate
- apiGroups:
  - ""
  resources:
  - pods
  - pods/attach
  - pods/exec
  - pods/portforward
  - pods/proxy
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - configmaps
  - events
  - persistentvolumeclaims
  - replicationcontrollers
  - replicationcontrollers/scale
  - secrets
  - serviceaccounts
  - services
  - services/proxy
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  - deployments/rollback
  - deployments/scale
  - replicasets
  - replicasets/scale
  - statefulsets
  - statefulsets/scale
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - batch
  resources:
  - cronjobs
  - jobs
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - deployments
  - deployments/rollback
  - deployments/scale
  - ingresses
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicationcontrollers/scale
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - networkpolicies
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - delete
  - deletecollection
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  - endpoints
  - persistentvolumeclaims
  - persistentvolumeclaims/status
  - pods
  - replicationcontrollers
  - replicationcontrollers/scale
  - serviceaccounts
  - services
  - services/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - bindings
  - events
  - limitranges
  - namespaces/status
  - pods/log
  - pods/status
  - replicationcontrollers/status
  - resourcequotas
  - resourcequotas/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - replicasets
  - replicasets/scale
  - replicasets/status
  - statefulsets
  - statefulsets/scale
  - statefulsets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  - horizontalpodautoscalers/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - batch
  resources:
  - cronjobs
  - cronjobs/status
  - jobs
  - jobs/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - ingresses
  - ingresses/status
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicasets/status
  - replicationcontrollers/scale
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  - poddisruptionbudgets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - ingresses/status
  - networkpolicies
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authorization.k8s.io
  resources:
  - localsubjectaccessreviews
  verbs:
  - create
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - rolebindings
  - roles
  verbs:
  - create
  - delete
  - deletecollection
  - get
  - list
  - patch
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "74"
  uid: 12e0e578-7eae-4512-a31e-86ca3e4dd6f0
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - '*'
- nonResourceURLs:
  - '*'
  verbs:
  - '*'
---
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.k8s.io/aggregate-to-edit: "true"
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "395"
  uid: 67b8c9f3-cc32-4db5-a7fa-6860c40f9998
rules:
- apiGroups:
  - ""
  resources:
  - pods/attach
  - pods/exec
  - pods/portforward
  - pods/proxy
  - secrets
  - services/proxy
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - impersonate
- apiGroups:
  - ""
  resources:
  - pods
  - pods/attach
  - pods/exec
  - pods/portforward
  - pods/proxy
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - configmaps
  - events
  - persistentvolumeclaims
  - replicationcontrollers
  - replicationcontrollers/scale
  - secrets
  - serviceaccounts
  - services
  - services/proxy
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  - deployments/rollback
  - deployments/scale
  - replicasets
  - replicasets/scale
  - statefulsets
  - statefulsets/scale
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - batch
  resources:
  - cronjobs
  - jobs
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - deployments
  - deployments/rollback
  - deployments/scale
  - ingresses
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicationcontrollers/scale
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - networkpolicies
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - delete
  - deletecollection
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  - endpoints
  - persistentvolumeclaims
  - persistentvolumeclaims/status
  - pods
  - replicationcontrollers
  - replicationcontrollers/scale
  - serviceaccounts
  - services
  - services/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - bindings
  - events
  - limitranges
  - namespaces/status
  - pods/log
  - pods/status
  - replicationcontrollers/status
  - resourcequotas
  - resourcequotas/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - replicasets
  - replicasets/scale
  - replicasets/status
  - statefulsets
  - statefulsets/scale
  - statefulsets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  - horizontalpodautoscalers/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - batch
  resources:
  - cronjobs
  - cronjobs/status
  - jobs
  - jobs/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - ingresses
  - ingresses/status
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicasets/status
  - replicationcontrollers/scale
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  - poddisruptionbudgets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - ingresses/status
  - networkpolicies
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: flannel
  resourceVersion: "287"
  uid: 525586c7-e57e-47d2-b885-39d6ee8bf2d1
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:get-nodes
  resourceVersion: "304"
  uid: 81dfed81-2a91-4596-9fe6-9e9ca6379bd7
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "314"
  uid: f96e128e-443e-4ee9-96f7-3aaa6160776d
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - services/status
  verbs:
  - patch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - update
  - patch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - create
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "82"
  uid: d8dd10cf-38b9-4cc4-a1ee-397c980b8c15
rules:
- apiGroups:
  - authorization.k8s.io
  resources:
  - localsubjectaccessreviews
  verbs:
  - create
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - rolebindings
  - roles
  verbs:
  - create
  - delete
  - deletecollection
  - get
  - list
  - patch
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "83"
  uid: 9e519f66-d940-46bf-90b3-52e748e19a22
rules:
- apiGroups:
  - ""
  resources:
  - pods/attach
  - pods/exec
  - pods/portforward
  - pods/proxy
  - secrets
  - services/proxy
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - impersonate
- apiGroups:
  - ""
  resources:
  - pods
  - pods/attach
  - pods/exec
  - pods/portforward
  - pods/proxy
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - configmaps
  - events
  - persistentvolumeclaims
  - replicationcontrollers
  - replicationcontrollers/scale
  - secrets
  - serviceaccounts
  - services
  - services/proxy
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  - deployments/rollback
  - deployments/scale
  - replicasets
  - replicasets/scale
  - statefulsets
  - statefulsets/scale
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - batch
  resources:
  - cronjobs
  - jobs
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - deployments
  - deployments/rollback
  - deployments/scale
  - ingresses
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicationcontrollers/scale
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - networkpolicies
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - delete
  - deletecollection
  - get
  - list
  - patch
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "84"
  uid: 1e73bd33-e191-4c15-840b-33202ac05f9b
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  - endpoints
  - persistentvolumeclaims
  - persistentvolumeclaims/status
  - pods
  - replicationcontrollers
  - replicationcontrollers/scale
  - serviceaccounts
  - services
  - services/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - bindings
  - events
  - limitranges
  - namespaces/status
  - pods/log
  - pods/status
  - replicationcontrollers/status
  - resourcequotas
  - resourcequotas/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - replicasets
  - replicasets/scale
  - replicasets/status
  - statefulsets
  - statefulsets/scale
  - statefulsets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  - horizontalpodautoscalers/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - batch
  resources:
  - cronjobs
  - cronjobs/status
  - jobs
  - jobs/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - ingresses
  - ingresses/status
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicasets/status
  - replicationcontrollers/scale
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  - poddisruptionbudgets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - ingresses/status
  - networkpolicies
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "89"
  uid: 2f3e93fa-6792-4f7e-a39b-800234b32ee4
rules:
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "77"
  uid: 175a63a7-7481-4f8d-8958-b610042843fb
rules:
- apiGroups:
  - authorization.k8s.io
  resources:
  - selfsubjectaccessreviews
  - selfsubjectrulesreviews
  verbs:
  - create
- apiGroups:
  - authentication.k8s.io
  resources:
  - selfsubjectreviews
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "94"
  uid: b651ebcb-31ea-4a55-bdae-ec9dabcbfe14
rules:
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests/nodeclient
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "95"
  uid: 789345de-6ddc-4617-a34f-4496cca085b0
rules:
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests/selfnodeclient
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "99"
  uid: 49a86574-b555-4e5f-9707-16e5d3cc333a
rules:
- apiGroups:
  - certificates.k8s.io
  resourceNames:
  - kubernetes.io/kube-apiserver-client
  resources:
  - signers
  verbs:
  - approve
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "100"
  uid: 454cd039-7fdc-4a56-a2de-87d57d0c15a8
rules:
- apiGroups:
  - certificates.k8s.io
  resourceNames:
  - kubernetes.io/kube-apiserver-client-kubelet
  resources:
  - signers
  verbs:
  - approve
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "98"
  uid: f109b175-97ca-41a7-8935-d8eec111cbfe
rules:
- apiGroups:
  - certificates.k8s.io
  resourceNames:
  - kubernetes.io/kubelet-serving
  resources:
  - signers
  verbs:
  - approve
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "97"
  uid: 34ad7ba0-9b92-4066-86a0-e82a96860026
rules:
- apiGroups:
  - certificates.k8s.io
  resourceNames:
  - kubernetes.io/legacy-unknown
  resources:
  - signers
  verbs:
  - approve
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "105"
  uid: 00d7b5bb-1e7a-49ce-b8c7-431001061f8a
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  - persistentvolumes
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - storage.k8s.io
  resources:
  - volumeattachments
  verbs:
  - create
  - delete
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csinodes
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "132"
  uid: 10d94e64-30a0-4c89-aa64-5dc7f500cb66
rules:
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests
  verbs:
  - delete
  - get
  - list
  - watch
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests/approval
  - certificatesigningrequests/status
  verbs:
  - update
- apiGroups:
  - certificates.k8s.io
  resourceNames:
  - kubernetes.io/kube-apiserver-client-kubelet
  resources:
  - signers
  verbs:
  - approve
- apiGroups:
  - certificates.k8s.io
  resourceNames:
  - kubernetes.io/kube-apiserver-client
  - kubernetes.io/kube-apiserver-client-kubelet
  - kubernetes.io/kubelet-serving
  - kubernetes.io/legacy-unknown
  resources:
  - signers
  verbs:
  - sign
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "106"
  uid: f7fcada7-b7d4-4c63-963e-7c6f2192deac
rules:
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - clusterroles
  verbs:
  - escalate
  - get
  - list
  - patch
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "107"
  uid: 6034f391-3e2b-43ef-b37c-b00ba0a7ae38
rules:
- apiGroups:
  - batch
  resources:
  - cronjobs
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - batch
  resources:
  - cronjobs/status
  verbs:
  - update
- apiGroups:
  - batch
  resources:
  - cronjobs/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - delete
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "108"
  uid: 66c383e4-8db5-4e7d-8328-f440e84d66b0
rules:
- apiGroups:
  - apps
  - extensions
  resources:
  - daemonsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  - extensions
  resources:
  - daemonsets/status
  verbs:
  - update
- apiGroups:
  - apps
  - extensions
  resources:
  - daemonsets/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
  - list
  - patch
  - watch
- apiGroups:
  - ""
  resources:
  - pods/binding
  verbs:
  - create
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "109"
  uid: eede8339-e698-4583-87aa-4494bc2e9da9
rules:
- apiGroups:
  - apps
  - extensions
  resources:
  - deployments
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - apps
  - extensions
  resources:
  - deployments/status
  verbs:
  - update
- apiGroups:
  - apps
  - extensions
  resources:
  - deployments/finalizers
  verbs:
  - update
- apiGroups:
  - apps
  - extensions
  resources:
  - replicasets
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "110"
  uid: f44dfa3d-64a2-40f1-bf9a-a97e628ebda5
rules:
- apiGroups:
  - apps
  - extensions
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  - extensions
  resources:
  - replicasets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - replicationcontrollers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets/status
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
  - update
- apiGroups:
  - '*'
  resources:
  - '*/scale'
  verbs:
  - get
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "111"
  uid: 3d07d666-b3ba-4be0-b028-9af349def7b6
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - endpoints
  verbs:
  - create
  - delete
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - endpoints/restricted
  verbs:
  - create
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "112"
  uid: 756f65b6-c4ac-4954-8a71-10ac4d9433d1
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  - pods
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - services/finalizers
  verbs:
  - update
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - create
  - delete
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "113"
  uid: cddbc777-00d4-4bcf-85f9-0cf1e4a0e92a
rules:
- apiGroups:
  - ""
  resources:
  - endpoints
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - services/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - endpoints/finalizers
  verbs:
  - update
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - create
  - delete
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "115"
  uid: 653f645f-9544-4172-aec4-9765573c7bae
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - create
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "114"
  uid: d830d87a-8fa0-4ea5-b927-24a7ec82360f
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  verbs:
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "116"
  uid: 71d3f26e-8c4f-4717-a074-7b148a307ed1
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - delete
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "117"
  uid: 89a0ad82-1807-4c5e-a307-14d9e1343093
rules:
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers/status
  verbs:
  - update
- apiGroups:
  - '*'
  resources:
  - '*/scale'
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - metrics.k8s.io
  resources:
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - custom.metrics.k8s.io
  resources:
  - '*'
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - external.metrics.k8s.io
  resources:
  - '*'
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "118"
  uid: 06da2150-9ebf-4949-bb5d-9fb33ff68721
rules:
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - batch
  resources:
  - jobs/status
  verbs:
  - update
- apiGroups:
  - batch
  resources:
  - jobs/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
  - list
  - patch
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "138"
  uid: 0a8a927f-d501-46f0-ab8c-b46ad2da3424
rules:
- apiGroups:
  - ""
  resourceNames:
  - kube-apiserver-legacy-service-account-token-tracking
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - delete
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "119"
  uid: 2acd6450-eefb-445a-85eb-90154e45120d
rules:
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - delete
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces/finalize
  - namespaces/status
  verbs:
  - update
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - delete
  - deletecollection
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "120"
  uid: ef9a7672-53d6-4901-8cb7-1aa13c1c8def
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - delete
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - delete
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "121"
  uid: b719d6b0-6f7a-4862-8f1f-427f7ff47225
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  verbs:
  - create
  - delete
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumes/status
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims/status
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - watch
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "122"
  uid: a21b03c0-6fc0-4167-8d0d-23039551a746
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - delete
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "134"
  uid: f40b038c-12d2-4b62-8934-924a33ce1b52
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "133"
  uid: 869fa92f-39cf-4ef9-8718-94a5b38878c7
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "123"
  uid: 7340436f-f15f-44a4-85c4-67f558924292
rules:
- apiGroups:
  - apps
  - extensions
  resources:
  - replicasets
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - apps
  - extensions
  resources:
  - replicasets/status
  verbs:
  - update
- apiGroups:
  - apps
  - extensions
  resources:
  - replicasets/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
  - list
  - patch
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "124"
  uid: e47acbc3-ec0b-4a65-97b6-a6e17f3b6cd8
rules:
- apiGroups:
  - ""
  resources:
  - replicationcontrollers
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - replicationcontrollers/status
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - replicationcontrollers/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
  - list
  - patch
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "125"
  uid: 02884d0d-e18d-4bcd-b7db-c15e431281f4
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - resourcequotas/status
  verbs:
  - update
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "136"
  uid: 85323139-f84e-4cff-bdf2-ae00a667a976
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - create
  - update
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "126"
  uid: 0fef0eb1-0f2a-4873-82a0-9bd4ac36dd83
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "139"
  uid: dad530c2-8d01-4b5a-9e80-3fe5779574aa
rules:
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "127"
  uid: c497144e-27f0-4656-b734-dc52fc103ecf
rules:
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - create
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "129"
  uid: ea1fd0b1-fcea-410e-b3d7-8eba5af437b5
rules:
- apiGroups:
  - networking.k8s.io
  resources:
  - servicecidrs
  verbs:
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - servicecidrs/finalizers
  verbs:
  - patch
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - servicecidrs/status
  verbs:
  - patch
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - ipaddresses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "128"
  uid: 3524b2dd-73e6-4c7e-a900-2f80eac5edfc
rules:
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - services/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "130"
  uid: 88a26815-0704-4d7c-8403-967361bc1b34
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - statefulsets/status
  verbs:
  - update
- apiGroups:
  - apps
  resources:
  - statefulsets/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
  - get
  - patch
  - update
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - create
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - delete
  - update
- apiGroups:
  - ""
  resources:
  - pods/finalizers
  verbs:
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "135"
  uid: 0be284c0-1de5-41f9-bafd-a3ae3cddb194
rules:
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - delete
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "131"
  uid: e7e30b38-4f5c-441d-a0dd-9f4212e0da3f
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "137"
  uid: 37188a99-d081-402a-b416-238256b831f3
rules:
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingadmissionpolicies
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingadmissionpolicies/status
  verbs:
  - get
  - patch
  - update
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: system:coredns
  resourceVersion: "319"
  uid: 98e9e923-e45d-4587-931b-3b38837e507b
rules:
- apiGroups:
  - ""
  resources:
  - endpoints
  - services
  - pods
  - namespaces
  verbs:
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "75"
  uid: 3e109f4d-ade4-480b-ac90-1eb4d5a03cee
rules:
- nonResourceURLs:
  - /api
  - /api/*
  - /apis
  - /apis/*
  - /healthz
  - /livez
  - /openapi
  - /openapi/*
  - /readyz
  - /version
  - /version/
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "85"
  uid: 34e12128-5386-472c-8726-4e63f996d1a4
rules:
- apiGroups:
  - ""
  resources:
  - events
  - namespaces
  - nodes
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "90"
  uid: 168d36b1-cdda-4d14-881b-9879a7462ffc
rules:
- apiGroups:
  - ""
  resources:
  - endpoints
  - services
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "91"
  uid: d114f73e-f652-4ccf-b36f-312cac39b189
rules:
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - kube-controller-manager
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - secrets
  - serviceaccounts
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - delete
- apiGroups:
  - ""
  resources:
  - configmaps
  - namespaces
  - secrets
  - serviceaccounts
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - secrets
  - serviceaccounts
  verbs:
  - update
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts/token
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "92"
  uid: 385cf882-bbaf-414c-be46-ad08d8102944
rules:
- apiGroups:
  - ""
  resources:
  - endpoints
  - services
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "104"
  uid: bf8f3368-bece-4321-8226-f7d07dbe02f8
rules:
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - kube-scheduler
  resources:
  - leases
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leasecandidates
  verbs:
  - create
  - delete
  - deletecollection
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - delete
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - bindings
  - pods/binding
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - replicationcontrollers
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  - extensions
  resources:
  - replicasets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  - persistentvolumes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - storage.k8s.io
  resources:
  - csinodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - volumeattachments
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csistoragecapacities
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "102"
  uid: b5907f78-22e8-43a8-844d-49c804ed2cbe
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - proxy
- apiGroups:
  - ""
  resources:
  - nodes/log
  - nodes/metrics
  - nodes/proxy
  - nodes/stats
  verbs:
  - '*'
- apiGroups:
  - ""
  resources:
  - nodes/configz
  - nodes/healthz
  - nodes/pods
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "76"
  uid: a85e4aff-a969-40a4-adca-562c6abe4e99
rules:
- nonResourceURLs:
  - /healthz
  - /healthz/*
  - /livez
  - /livez/*
  - /metrics
  - /metrics/slis
  - /readyz
  - /readyz/*
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "86"
  uid: a245b795-ed9f-4086-9ed7-7fca79eb67ab
rules:
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - localsubjectaccessreviews
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - create
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - create
  - delete
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - configmaps
  - secrets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  - persistentvolumes
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - endpoints
  verbs:
  - get
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests
  verbs:
  - create
  - get
  - list
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - delete
  - get
  - patch
  - update
- apiGroups:
  - storage.k8s.io
  resources:
  - volumeattachments
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims/status
  verbs:
  - get
  - patch
  - update
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csinodes
  verbs:
  - create
  - delete
  - get
  - patch
  - update
- apiGroups:
  - node.k8s.io
  resources:
  - runtimeclasses
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "88"
  uid: 47cfecb3-c0ad-499f-9fd7-b81d0de55c7a
rules:
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests
  verbs:
  - create
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "87"
  uid: ff10f2da-c58f-4ef7-a737-0dd3776afbdc
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - patch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "103"
  uid: 5406a0cb-fd5d-4f33-9203-f0d75f55f1d9
rules:
- apiGroups:
  - ""
  resources:
  - endpoints
  - services
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - servicecidrs
  verbs:
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "93"
  uid: beec3f61-283c-43a1-9bd0-54529dfed718
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  verbs:
  - create
  - delete
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - update
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "78"
  uid: ab80e032-c03c-41e6-a2b4-77e69f7885e8
rules:
- nonResourceURLs:
  - /healthz
  - /livez
  - /readyz
  - /version
  - /version/
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "101"
  uid: 5928e394-876b-4b39-b5ac-57e58e45fda1
rules:
- nonResourceURLs:
  - /.well-known/openid-configuration
  - /.well-known/openid-configuration/
  - /openid/v1/jwks
  - /openid/v1/jwks/
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "96"
  uid: 26c805ff-e2c7-45fb-a1ad-1246522395c4
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  verbs:
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - patch
  - update
  - watch
---
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.k8s.io/aggregate-to-view: "true"
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "390"
  uid: 15f626ee-9d6a-4113-beb0-3f89988c3de1
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  - endpoints
  - persistentvolumeclaims
  - persistentvolumeclaims/status
  - pods
  - replicationcontrollers
  - replicationcontrollers/scale
  - serviceaccounts
  - services
  - services/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - bindings
  - events
  - limitranges
  - namespaces/status
  - pods/log
  - pods/status
  - replicationcontrollers/status
  - resourcequotas
  - resourcequotas/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - replicasets
  - replicasets/scale
  - replicasets/status
  - statefulsets
  - statefulsets/scale
  - statefulsets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  - horizontalpodautoscalers/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - batch
  resources:
  - cronjobs
  - cronjobs/status
  - jobs
  - jobs/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions
  resources:
  - daemonsets
  - daemonsets/status
  - deployments
  - deployments/scale
  - deployments/status
  - ingresses
  - ingresses/status
  - networkpolicies
  - replicasets
  - replicasets/scale
  - replicasets/status
  - replicationcontrollers/scale
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  - poddisruptionbudgets/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - ingresses/status
  - networkpolicies
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "140"
  uid: a23b4177-e5bc-43bd-b4eb-6e1ae56e0603
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-admin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:masters
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: flannel
  resourceVersion: "290"
  uid: fb536b53-4e5b-408c-959b-e5460100d373
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: flannel
subjects:
- kind: ServiceAccount
  name: flannel
  namespace: kube-flannel
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: kubeadm:cluster-admins
  resourceVersion: "291"
  uid: 6d7d1634-b734-48b0-889d-80f7e7ef3967
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-admin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: kubeadm:cluster-admins
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:get-nodes
  resourceVersion: "305"
  uid: bbcdd32d-90b3-42dc-ace0-374a4fd574a6
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kubeadm:get-nodes
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:bootstrappers:kubeadm:default-node-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "306"
  uid: 447f8140-e214-4461-8562-930cb254fa05
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:node-bootstrapper
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:bootstrappers:kubeadm:default-node-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "307"
  uid: a713e99a-2f6a-494e-a980-5cb681223a2f
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:bootstrappers:kubeadm:default-node-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "308"
  uid: 7fe57405-79e0-416d-aadf-8c753d4a440d
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:nodes
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:node-proxier
  resourceVersion: "331"
  uid: 29a11090-cf71-423b-9bdd-8edc6b48c616
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:node-proxier
subjects:
- kind: ServiceAccount
  name: kube-proxy
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "316"
  uid: 73a271a4-24d6-4c07-8c7c-46452abd4fd3
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: seatrial-cloud-controller-manager
subjects:
- kind: ServiceAccount
  name: seatrial-cloud-controller-manager
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "143"
  uid: a080bde5-b203-40cd-93dd-a73fbdb1efb3
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:basic-user
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "152"
  uid: 347aea52-f450-4081-a428-7c54a3bad36d
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:attachdetach-controller
subjects:
- kind: ServiceAccount
  name: attachdetach-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "179"
  uid: c3bacfce-84eb-407a-be4b-89d93bd2931c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:certificate-controller
subjects:
- kind: ServiceAccount
  name: certificate-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "153"
  uid: 2cf0e72d-9059-4c88-8331-2a36af72fa4a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:clusterrole-aggregation-controller
subjects:
- kind: ServiceAccount
  name: clusterrole-aggregation-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "154"
  uid: 10fa0c49-90f5-44c8-95ad-cef17b43ab01
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:cronjob-controller
subjects:
- kind: ServiceAccount
  name: cronjob-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "155"
  uid: 87c14691-d7d3-4843-a294-5d2904e72ec6
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:daemon-set-controller
subjects:
- kind: ServiceAccount
  name: daemon-set-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "156"
  uid: 27f08826-0cd3-41aa-bd68-0d58359aa6b6
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:deployment-controller
subjects:
- kind: ServiceAccount
  name: deployment-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "157"
  uid: 26ef7a91-47ed-4eea-9e06-40c9ef263f7e
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:disruption-controller
subjects:
- kind: ServiceAccount
  name: disruption-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "158"
  uid: 1b581b39-6fc7-49a5-97bf-1c8645ce241b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:endpoint-controller
subjects:
- kind: ServiceAccount
  name: endpoint-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "159"
  uid: 80d15487-8829-45fa-a187-492751a65ea8
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:endpointslice-controller
subjects:
- kind: ServiceAccount
  name: endpointslice-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "160"
  uid: 58277b0d-2a2e-4bce-850d-491a683eb363
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:endpointslicemirroring-controller
subjects:
- kind: ServiceAccount
  name: endpointslicemirroring-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "162"
  uid: e9521c39-5cb3-4341-ba51-af37dbdf8725
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:ephemeral-volume-controller
subjects:
- kind: ServiceAccount
  name: ephemeral-volume-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "161"
  uid: aaeff811-e2ae-4561-9067-b8bfcb5de12d
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:expand-controller
subjects:
- kind: ServiceAccount
  name: expand-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "163"
  uid: b7535b06-77fe-4894-b155-e3a98ba89ebc
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:generic-garbage-collector
subjects:
- kind: ServiceAccount
  name: generic-garbage-collector
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "164"
  uid: 562dbf93-098b-4890-a6c3-bb2c5df12b00
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:horizontal-pod-autoscaler
subjects:
- kind: ServiceAccount
  name: horizontal-pod-autoscaler
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "165"
  uid: 826a6064-d009-499a-a8d5-c9aabf559e03
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:job-controller
subjects:
- kind: ServiceAccount
  name: job-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "185"
  uid: 6149a7e5-bcef-4ef0-8cc4-2eb0ef9ce7ab
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:legacy-service-account-token-cleaner
subjects:
- kind: ServiceAccount
  name: legacy-service-account-token-cleaner
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "166"
  uid: 2a20a4b3-9b42-456c-915c-66eba554c25b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:namespace-controller
subjects:
- kind: ServiceAccount
  name: namespace-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "167"
  uid: 63b598a5-8945-4093-b289-0adf485a0fa1
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:node-controller
subjects:
- kind: ServiceAccount
  name: node-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "168"
  uid: 1d374dce-9fd4-4515-a099-f6159b5573e3
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:persistent-volume-binder
subjects:
- kind: ServiceAccount
  name: persistent-volume-binder
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "169"
  uid: 6290e4e1-17d9-44bb-994f-f840fa65116b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:pod-garbage-collector
subjects:
- kind: ServiceAccount
  name: pod-garbage-collector
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "181"
  uid: eed473c2-2bcd-4672-8ae9-93be59a8b77b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:pv-protection-controller
subjects:
- kind: ServiceAccount
  name: pv-protection-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "180"
  uid: 9e1c7be3-2408-42d0-82e9-478255142667
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:pvc-protection-controller
subjects:
- kind: ServiceAccount
  name: pvc-protection-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "170"
  uid: cbf5a06a-43d5-422e-9b24-04028fda9385
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:replicaset-controller
subjects:
- kind: ServiceAccount
  name: replicaset-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "171"
  uid: d066538a-2a2c-43c9-8c4b-065272f72c63
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:replication-controller
subjects:
- kind: ServiceAccount
  name: replication-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "172"
  uid: 095a9c05-43c1-4ac2-91c3-1db77e477664
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:resourcequota-controller
subjects:
- kind: ServiceAccount
  name: resourcequota-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "183"
  uid: b877dd23-bffc-47ca-a877-71106c99f37c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:root-ca-cert-publisher
subjects:
- kind: ServiceAccount
  name: root-ca-cert-publisher
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "173"
  uid: 9ffc1138-c78b-4e40-a0ff-bb15df1bfdf3
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:route-controller
subjects:
- kind: ServiceAccount
  name: route-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "186"
  uid: 9a4e6d72-b2a7-4361-a140-a17484a6fc9a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:selinux-warning-controller
subjects:
- kind: ServiceAccount
  name: selinux-warning-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "174"
  uid: 90135bd3-a97b-4905-b1df-142eca66205c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:service-account-controller
subjects:
- kind: ServiceAccount
  name: service-account-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "176"
  uid: 46d01ed7-51b6-4539-9e26-a48a2a8a310b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:service-cidrs-controller
subjects:
- kind: ServiceAccount
  name: service-cidrs-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "175"
  uid: a27331ba-8ed4-4961-954a-0e08e93e0417
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:service-controller
subjects:
- kind: ServiceAccount
  name: service-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "177"
  uid: 4bf36b76-a46c-4c29-975d-1f6e751ce3d8
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:statefulset-controller
subjects:
- kind: ServiceAccount
  name: statefulset-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "182"
  uid: c9df6b06-1f90-4a66-b107-e646b7436fe6
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:ttl-after-finished-controller
subjects:
- kind: ServiceAccount
  name: ttl-after-finished-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "178"
  uid: 6c752890-e2ab-4a09-b54d-c7a9f340e369
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:ttl-controller
subjects:
- kind: ServiceAccount
  name: ttl-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "184"
  uid: 61663aeb-b2a0-4c5d-a471-632751fde5dc
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:validatingadmissionpolicy-status-controller
subjects:
- kind: ServiceAccount
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: system:coredns
  resourceVersion: "320"
  uid: f5f77ede-6108-452a-9ffb-1e18ff68ba3a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:coredns
subjects:
- kind: ServiceAccount
  name: coredns
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "142"
  uid: 560af7fa-de04-4615-8189-21a19c638882
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:discovery
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "146"
  uid: 5feb2652-5ac5-423d-ba7d-10613fae8761
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-controller-manager
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-controller-manager
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "147"
  uid: d5394e70-fd4b-4f7d-bf69-4bfa991f4ff8
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-dns
subjects:
- kind: ServiceAccount
  name: kube-dns
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "148"
  uid: cf45ccf4-a470-4578-9e29-dfc803677520
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-scheduler
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-scheduler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "141"
  uid: f5158a0c-5bf2-4bba-bb08-037057e2f2f1
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:monitoring
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:monitoring
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "150"
  uid: 4eedb647-b47c-421d-821c-44631c4d6a84
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:node
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "145"
  uid: 29acda1b-0883-4c9c-b677-38e049eb0fb1
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:node-proxier
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-proxy
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "144"
  uid: bb6b6fd1-0a74-4080-96f2-7a7cc71a28f6
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:public-info-viewer
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:unauthenticated
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "151"
  uid: da528f38-0b8a-4d1c-b688-fd0a12cecb63
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:service-account-issuer-discovery
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:serviceaccounts
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "149"
  uid: f891ac16-427a-4708-bb5a-1e5852b1ad5c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:volume-scheduler
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-scheduler
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "403"
  uid: 001b3792-e63f-4245-85ca-e0f9037dbaec
---
apiVersion: v1
data:
  cni-conf.json: |
    {
      "cniVersion": "0.4.0",
      "name": "cbr0",
      "plugins": [{"type": "flannel", "delegate": {"isDefaultGateway": true, "hairpinMode": true}}]
    }
  net-conf.json: |
    {
      "Network": "192.168.0.0/16",
      "Backend": {"Type": "vxlan"}
    }
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "292"
  uid: 70e1c428-92c4-40bd-874d-14a9fa28fbab
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "404"
  uid: b654b257-e902-4d04-9f60-f41d5cb6a644
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "405"
  uid: fe37dd78-c492-4419-8fab-247a43100f37
---
apiVersion: v1
data:
  jws-kubeconfig-1ddp9h: REDACTED
  jws-kubeconfig-cav1m8: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TXpNeU5Wb1hEVE0yTVRJeU1qRTVNemd5TlZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTmpiCkJRNDJjQ2NsSEUydjRaV24vbVF2STNUVm5RcTBjS3NTSjI3WXh3c2REMjY3eGlTT3Zlank3dTVwbVhtSzJGWngKUUhEc0pBWDk3QWY2QjF4VUhWSGVCdXBUdi9weHhwOXc0UUU4S05BbjR0MHRwSkl4RGl5TFZmOGp1RVdlTUdTagpTK29YOUhsYzZxN1lPdGVOTHlTb1B6NERuZHpXa29GWktGVFJPZFR4bmluTTVSS04wRUhyTkZQUzBObEt1a2hZCkladSs4RHE0ZVRWMGV0TlBRR0hSZlVjM3AvQ1hOdkdPdWNUNlNIK3kvWCszOFNKaGpkTWJqaFZ6OVJMNGtxbk4KbWdwbEJRUEg4S3hySFh1MnBVenFpeHZBYWdVeVQycFRFcVV0UG5lMzFPUHphbTJNbTdTdE5GSzFlcXZoY3BHRApCRG5Vb3NKOXFzdHUwUllDbGtjQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSlFsaG44MnBlU2Q2SVlSeXV4bkFZM3hNb2h4TUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQnZtS3JDQ3BXTGVmTXFpZ3JlZWQ4Q1JXb1libHVBcEJmNzB3WTlsNWxpK0o2UApIdGVtazhKbUt1M3ptSHlZRUUzOFc4bUtYNmcxa0VFWUN3NVdXdjFQb044OEFNQWZIU3UxNGQ4V0ZwRm5MT2ZmCkMxYkwyRGhsaEMydTVISmpuWnJ3OUNvemFKNTlUb3FmRytDaURzRGQxVDlQeVgxc0JjRkVPR0huaUFDSUZyQWQKVGRrTnNCdThLc3BOdk9FRFQvZEU4Y2E3QmJiUnZwejY4TnBuV21HTTZ1VU5CQ0JaOUU1NmNZenJyWGx1VGtnaQpwRHJJY0lpY24yZGVaM25vRElEa050Q2ZDSFNrZHlUTU5rQ1dhT3dueU9ONjhnVzRkOUVXZXdKNURyZzRZR0NOCjVkelZzSW1GejVDVFRmaXg5SWVUbFU0aGRFWk85V016VHpEa0RwYloKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    preferences: {}
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "432"
  uid: eb5a4c34-4da8-4fa5-868f-13b671113803
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "406"
  uid: a607f44b-8f09-47a3-8394-dc0917028715
---
apiVersion: v1
data:
  Corefile: |
    .:53 {
        errors
        health {
           lameduck 5s
        }
        ready
        kubernetes cluster.local in-addr.arpa ip6.arpa {
           pods insecure
           fallthrough in-addr.arpa ip6.arpa
           ttl 30
        }
        prometheus :9153
        forward . /etc/resolv.conf {
           max_concurrent 1000
        }
        cache 30 {
           disable success cluster.local
           disable denial cluster.local
        }
        loop
        reload
        loadbalance
    }
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "318"
  uid: adbbf5e6-b668-4010-9f00-ca0a844cd81e
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNloXDTM2MTIyMjE5MzgyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAOsa
    3/J5qsW0oSUwLLHbr71j72c8D6KVQ1TYS5SWw/H3ZH4xV4O+4KkHEutiwCpB4dMd
    XcFso2uZSi3V5ybesOHaUpXoeptt+iH6FGdJezQLwCZmVAGKuCIvzYf159WgQQqa
    bxh8Ff+DrgcFMOS0aFlFppNjqSajGxFd+iiTC3kgryEWWzEx5jbx0NMC/T4S6W1Z
    EfLtO58uoqXeAoVoD11LgcjNKznY12y3VAdTijJtRzv1SMHihj5yY8YnpDeJrsbj
    GG2iggnGcxH+BiRtysj6K/LJH9APfvt67EMEosNI5i0SImspLwNq8fn1nOHF6JCp
    bWBuQmBrtjokgUELGb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQSDtIxgG0V1zI9QMkmkAwv4YUuMA0GCSqG
    SIb3DQEBCwUAA4IBAQCzc1q0yhM+4tODYp3paPztWhQytMNEsPgmrfU7JO3dC0sy
    jxISllFrNPNEp2li4wCxBJKf8/IA/0xmFAL5j0X/+/Pu5tB+E09oeqxYYBwlaTlL
    0Jr6ZUcQFnMt2zh6jHXAJw+x4eAtnRrlZPoyPvO7WkNElgoFY2mTmqMol6G0au62
    spbhsl2rKVgZ9QBbp+GoXKPdVTrIH/hrGonQfdkN9hZJJdn1RmpnRutDSHTDLCd9
    SJLiY6EuxXHPTFsGUJ+x894uP/0KAt8ZWJc9WYsHREhGyGSfWXHyVbhCJpUiG3wU
    vK6KP6BE83lafUkIX7rAxqrNXpEKDAq7i1t7nKlT
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:52Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "32"
  uid: 24d9cadd-0559-48fb-9136-686ba01a7c99
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:52Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "24"
  uid: 55f8c6eb-060b-4a44-83d2-b8bd98a7bacb
---
apiVersion: v1
data:
  config.conf: |-
    apiVersion: kubeproxy.config.k8s.io/v1alpha1
    bindAddress: 0.0.0.0
    bindAddressHardFail: false
    clientConnection:
      acceptContentTypes: ""
      burst: 0
      contentType: ""
      kubeconfig: /var/lib/kube-proxy/kubeconfig.conf
      qps: 0
    clusterCIDR: 192.168.0.0/16
    configSyncPeriod: 0s
    conntrack:
      maxPerCore: 0
      min: null
      tcpBeLiberal: false
      tcpCloseWaitTimeout: null
      tcpEstablishedTimeout: null
      udpStreamTimeout: 0s
      udpTimeout: 0s
    detectLocal:
      bridgeInterface: ""
      interfaceNamePrefix: ""
    detectLocalMode: ""
    enableProfiling: false
    healthzBindAddress: ""
    hostnameOverride: ""
    iptables:
      localhostNodePorts: null
      masqueradeAll: false
      masqueradeBit: null
      minSyncPeriod: 0s
      syncPeriod: 0s
    ipvs:
      excludeCIDRs: null
      minSyncPeriod: 0s
      scheduler: ""
      strictARP: false
      syncPeriod: 0s
      tcpFinTimeout: 0s
      tcpTimeout: 0s
      udpTimeout: 0s
    kind: KubeProxyConfiguration
    logging:
      flushFrequency: 0
      options:
        json:
          infoBufferSize: "0"
        text:
          infoBufferSize: "0"
      verbosity: 0
    metricsBindAddress: ""
    mode: ""
    nftables:
      masqueradeAll: false
      masqueradeBit: null
      minSyncPeriod: 0s
      syncPeriod: 0s
    nodePortAddresses: null
    oomScoreAdj: null
    portRange: ""
    showHiddenMetricsForVersion: ""
    winkernel:
      enableDSR: false
      forwardHealthCheckVip: false
      networkName: ""
      rootHnsEndpointName: ""
      sourceVip: ""
  kubeconfig.conf: |-
    apiVersion: v1
    kind: Config
    clusters:
    - cluster:
        certificate-authority: /var/run/secrets/kubernetes.io/serviceaccount/ca.crt
        server: https://172.18.0.4:6443
      name: default
    contexts:
    - context:
        cluster: default
        namespace: default
        user: default
      name: default
    current-context: default
    users:
    - name: default
      user:
        tokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "327"
  uid: ea365bae-3139-4785-b10f-d1cdd3ec6a25
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "408"
  uid: 5e880bd7-6d40-474a-bd72-9989d28a2611
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: upgrade-bhnvl
    controlPlaneEndpoint: 172.18.0.4:6443
    controllerManager:
      extraArgs:
      - name: cloud-provider
        value: external
    dns:
      imageTag: v1.14.7
    encryptionAlgorithm: RSA-2048
    etcd:
      local:
        dataDir: /var/lib/etcd
        extraArgs:
        - name: unsafe-no-fsync
          value: "true"
        imageTag: 3.6.15-0
    featureGates:
      ControlPlaneKubeletLocalMode: true
    imageRepository: seatrial.test
    kind: ClusterConfiguration
    kubernetesVersion: v1.33.4
    networking:
      dnsDomain: cluster.local
      podSubnet: 192.168.0.0/16
      serviceSubnet: 10.128.0.0/12
    proxy: {}
    scheduler: {}
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "368"
  uid: 7b0b1596-31a2-4b5f-a8fb-0b7cc0183bd8
---
apiVersion: v1
data:
  kubelet: |
    apiVersion: kubelet.config.k8s.io/v1beta1
    authentication:
      anonymous:
        enabled: false
      webhook:
        cacheTTL: 0s
        enabled: true
      x509:
        clientCAFile: /etc/kubernetes/pki/ca.crt
    authorization:
      mode: Webhook
      webhook:
        cacheAuthorizedTTL: 0s
        cacheUnauthorizedTTL: 0s
    cgroupDriver: systemd
    clusterDNS:
    - 10.128.0.10
    clusterDomain: cluster.local
    containerRuntimeEndpoint: ""
    cpuManagerReconcilePeriod: 0s
    crashLoopBackOff: {}
    evictionPressureTransitionPeriod: 0s
    fileCheckFrequency: 0s
    healthzBindAddress: 127.0.0.1
    healthzPort: 10248
    httpCheckFrequency: 0s
    imageMaximumGCAge: 0s
    imageMinimumGCAge: 0s
    kind: KubeletConfiguration
    logging:
      flushFrequency: 0
      options:
        json:
          infoBufferSize: "0"
        text:
          infoBufferSize: "0"
      verbosity: 0
    memorySwap: {}
    nodeStatusReportFrequency: 0s
    nodeStatusUpdateFrequency: 0s
    rotateCertificates: true
    runtimeRequestTimeout: 0s
    shutdownGracePeriod: 0s
    shutdownGracePeriodCriticalPods: 0s
    staticPodPath: /etc/kubernetes/manifests
    streamingConnectionIdleTimeout: 0s
    syncFrequency: 0s
    volumeStatsAggPeriod: 0s
kind: ConfigMap
metadata:
  annotations:
    kubeadm.kubernetes.io/component-config.hash: sha256:9f1828df77113ff691c6863e56ea8edcdf7bb8fd798ad883decda78e7481e61b
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "294"
  uid: eefb1d86-98eb-43bd-aa52-f2525e90253f
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: upgrade-bhnvl
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "301"
  uid: 30948cbc-191f-4ab6-b225-4923a301da14
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzMyNVoXDTM2MTIyMjE5MzgyNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANjb
    BQ42cCclHE2v4ZWn/mQvI3TVnQq0cKsSJ27YxwsdD267xiSOvejy7u5pmXmK2FZx
    QHDsJAX97Af6B1xUHVHeBupTv/pxxp9w4QE8KNAn4t0tpJIxDiyLVf8juEWeMGSj
    S+oX9Hlc6q7YOteNLySoPz4DndzWkoFZKFTROdTxninM5RKN0EHrNFPS0NlKukhY
    IZu+8Dq4eTV0etNPQGHRfUc3p/CXNvGOucT6SH+y/X+38SJhjdMbjhVz9RL4kqnN
    mgplBQPH8KxrHXu2pUzqixvAagUyT2pTEqUtPne31OPzam2Mm7StNFK1eqvhcpGD
    BDnUosJ9qstu0RYClkcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJQlhn82peSd6IYRyuxnAY3xMohxMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvmKrCCpWLefMqigreed8CRWoYbluApBf70wY9l5li+J6P
    Htemk8JmKu3zmHyYEE38W8mKX6g1kEEYCw5WWv1PoN88AMAfHSu14d8WFpFnLOff
    C1bL2DhlhC2u5HJjnZrw9CozaJ59ToqfG+CiDsDd1T9PyX1sBcFEOGHniACIFrAd
    TdkNsBu8KspNvOEDT/dE8ca7BbbRvpz68NpnWmGM6uUNBCBZ9E56cYzrrXluTkgi
    pDrIcIicn2deZ3noDIDkNtCfCHSkdyTMNkCWaOwnyON68gW4d9EWewJ5Drg4YGCN
    5dzVsImFz5CTTfix9IeTlU4hdEZO9WMzTzDkDpbZ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:39:17Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-p5244
  resourceVersion: "574"
  uid: b6290940-879b-4384-822b-b147495d3fbb
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:38:58Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "568"
  uid: bfc39e1e-aeff-4bec-9ff6-7e6692244202
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: flannel
  template:
    metadata:
      creationTimestamp: null
      labels:
        app: flannel
    spec:
      containers:
      - args:
        - --kube-subnet-mgr
        - --ip-masq
        env:
        - name: NODE_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: spec.nodeName
        - name: KUBERNETES_SERVICE_HOST
          value: 172.18.0.4
        - name: KUBERNETES_SERVICE_PORT
          value: "6443"
        image: seatrial.test/flannel:v0.28.11
        imagePullPolicy: IfNotPresent
        name: kube-flannel
        resources: {}
        securityContext:
          capabilities:
            add:
            - NET_ADMIN
            - NET_RAW
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /run/flannel
          name: run
        - mountPath: /etc/kube-flannel
          name: config
      dnsPolicy: ClusterFirst
      hostNetwork: true
      initContainers:
      - command:
        - sh
        - -ec
        - cp /flannel /host/bin/flannel; cp /etc/kube-flannel/cni-conf.json /host/config/10-flannel.conflist
        image: seatrial.test/flannel:v0.28.11
        imagePullPolicy: IfNotPresent
        name: install
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /host/bin
          name: cni-bin
        - mountPath: /host/config
          name: cni-config
        - mountPath: /etc/kube-flannel
          name: config
      priorityClassName: system-node-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: flannel
      serviceAccountName: flannel
      terminationGracePeriodSeconds: 30
      tolerations:
      - operator: Exists
      volumes:
      - hostPath:
          path: /opt/cni/bin
          type: ""
        name: cni-bin
      - hostPath:
          path: /etc/cni/net.d
          type: ""
        name: cni-config
      - hostPath:
          path: /run/flannel
          type: ""
        name: run
      - configMap:
          defaultMode: 420
          name: kube-flannel-cfg
        name: config
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 2
  desiredNumberScheduled: 2
  numberAvailable: 2
  numberMisscheduled: 0
  numberReady: 2
  observedGeneration: 1
  updatedNumberScheduled: 2
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:38:59Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "561"
  uid: af3543be-7c97-4c3a-b1b0-846501b4d6d5
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      k8s-app: kube-proxy
  template:
    metadata:
      creationTimestamp: null
      labels:
        k8s-app: kube-proxy
    spec:
      containers:
      - command:
        - /usr/local/bin/kube-proxy
        - --config=/var/lib/kube-proxy/config.conf
        - --hostname-override=$(NODE_NAME)
        env:
        - name: NODE_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: spec.nodeName
        image: seatrial.test/kube-proxy:v1.33.4
        imagePullPolicy: IfNotPresent
        name: kube-proxy
        resources: {}
        securityContext:
          privileged: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/kube-proxy
          name: kube-proxy
        - mountPath: /run/xtables.lock
          name: xtables-lock
        - mountPath: /lib/modules
          name: lib-modules
          readOnly: true
      dnsPolicy: ClusterFirst
      hostNetwork: true
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: system-node-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: kube-proxy
      serviceAccountName: kube-proxy
      terminationGracePeriodSeconds: 30
      tolerations:
      - operator: Exists
      volumes:
      - configMap:
          defaultMode: 420
          name: kube-proxy
        name: kube-proxy
      - hostPath:
          path: /run/xtables.lock
          type: FileOrCreate
        name: xtables-lock
      - hostPath:
          path: /lib/modules
          type: ""
        name: lib-modules
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 2
  desiredNumberScheduled: 2
  numberAvailable: 2
  numberMisscheduled: 0
  numberReady: 2
  observedGeneration: 1
  updatedNumberScheduled: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:38:59Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "656"
  uid: d7badb3e-60a3-4b1a-91a4-73275ea987bd
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      k8s-app: kube-dns
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 1
    type: RollingUpdate
  template:
    metadata:
      creationTimestamp: null
      labels:
        k8s-app: kube-dns
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: k8s-app
                  operator: In
                  values:
                  - kube-dns
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - args:
        - -conf
        - /etc/coredns/Corefile
        image: seatrial.test/coredns:v1.14.7
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 5
          httpGet:
            path: /health
            port: 8080
            scheme: HTTP
          initialDelaySeconds: 60
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 5
        name: coredns
        ports:
        - containerPort: 53
          name: dns
          protocol: UDP
        - containerPort: 53
          name: dns-tcp
          protocol: TCP
        - containerPort: 9153
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 8181
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          limits:
            memory: 170Mi
          requests:
            cpu: 100m
            memory: 70Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            add:
            - NET_BIND_SERVICE
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/coredns
          name: config-volume
          readOnly: true
      dnsPolicy: Default
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: system-cluster-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: coredns
      serviceAccountName: coredns
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: CriticalAddonsOnly
        operator: Exists
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
      volumes:
      - configMap:
          defaultMode: 420
          items:
          - key: Corefile
            path: Corefile
          name: coredns
        name: config-volume
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:23Z"
    lastUpdateTime: "2026-12-25T19:39:23Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    lastUpdateTime: "2026-12-25T19:39:23Z"
    message: ReplicaSet "coredns-5cb7f6df6f" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 2
  unavailableReplicas: 1
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:38:59Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "492"
  uid: 0d34a2c6-c30b-46e3-bf23-d26710b09bc0
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      creationTimestamp: null
      labels:
        app: seatrial-cloud-controller-manager
    spec:
      containers:
      - args:
        - --cloud-provider=seatrial
        - --cloud-config=/etc/seatrial/cloud.yaml
        - --controllers=cloud-node-controller,cloud-node-lifecycle-controller,service-lb-controller
        - --secure-port=0
        env:
        - name: SEATRIAL_CLOUD_TOKEN
          valueFrom:
            secretKeyRef:
              key: token
              name: seatrial-cloud-credentials
        - name: KUBERNETES_SERVICE_HOST
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: spec.nodeName
        - name: KUBERNETES_SERVICE_PORT
          value: "6443"
        image: seatrial.test/cloud-controller-manager:v1.33.4
        imagePullPolicy: IfNotPresent
        name: manager
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/seatrial
          name: config
          readOnly: true
      dnsPolicy: ClusterFirst
      hostNetwork: true
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      priorityClassName: system-cluster-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: seatrial-cloud-controller-manager
      serviceAccountName: seatrial-cloud-controller-manager
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
      - key: node.cloudprovider.kubernetes.io/uninitialized
        operator: Exists
      - key: node.cluster.x-k8s.io/uninitialized
        operator: Exists
      - key: node.kubernetes.io/not-ready
        operator: Exists
      - key: node.cilium.io/agent-not-ready
        operator: Exists
      volumes:
      - configMap:
          defaultMode: 420
          name: seatrial-cloud-config
        name: config
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:10Z"
    lastUpdateTime: "2026-12-25T19:39:10Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    lastUpdateTime: "2026-12-25T19:39:10Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-f58bf9475" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:45Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:45Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: upgrade-bhnvl-cp-rg4mx.18f496682437c8ee
  namespace: default
  resourceVersion: "212"
  uid: 4fd1f80d-628c-4b73-baff-3925ddd8cf27
reason: Starting
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:45Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:45Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: upgrade-bhnvl-cp-rg4mx.18f496682483e855
  namespace: default
  resourceVersion: "213"
  uid: 6102a89c-8464-4e48-8818-f0c4393a639c
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:38:45Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:45Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966826c984d8
  namespace: default
  resourceVersion: "239"
  uid: 8f9f6a8a-d63f-41a1-9b86-6aead700e061
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:38:45Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:45Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966826c9d603
  namespace: default
  resourceVersion: "240"
  uid: f862a325-66d4-4dca-a36f-4826d16725f5
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T19:38:45Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:45Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966826c9ef37
  namespace: default
  resourceVersion: "236"
  uid: a0bcb1ab-8b98-4cf7-bad6-f72421b5a49b
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:45Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:45Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966829e3f349
  namespace: default
  resourceVersion: "217"
  uid: 53f7c0ab-4a0b-4d4a-adfc-391860b66dba
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:59Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:59Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966b8e275275
  namespace: default
  resourceVersion: "336"
  uid: 42be5de6-4d7e-4323-885a-a6e975b95d8c
reason: Starting
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:59Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:38:59Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966b8e51bc65
  namespace: default
  resourceVersion: "337"
  uid: 082ebdf7-4292-4a2d-adaa-1a944e6fd2b0
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:00Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:39:00Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966ba9ba1be3
  namespace: default
  resourceVersion: "345"
  uid: 5af523a3-6390-4d53-ac41-2f45eb0a7241
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:00Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:39:00Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966bb003aa7a
  namespace: default
  resourceVersion: "347"
  uid: 3cec0aa6-2b73-4994-abcb-777b510f269c
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:00Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:39:00Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966bb0041869
  namespace: default
  resourceVersion: "348"
  uid: b720baca-9951-4384-a1b0-b2ecb982b95c
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:00Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:39:00Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966bb004ac80
  namespace: default
  resourceVersion: "349"
  uid: 4ff23358-9cfd-478a-9b30-81d17ef4c648
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:00Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
kind: Event
lastTimestamp: "2026-12-25T19:39:00Z"
message: 'Node upgrade-bhnvl-cp-rg4mx event: Registered Node upgrade-bhnvl-cp-rg4mx
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966bce48edc0
  namespace: default
  resourceVersion: "358"
  uid: 0c37420d-438f-41fa-a155-3ac3c99d4d65
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:07Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: "2026-12-25T19:39:07Z"
message: 'Node upgrade-bhnvl-cp-rg4mx status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:39:07Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966d48365260
  namespace: default
  resourceVersion: "459"
  uid: 2f42cf99-a7dc-4b91-b79e-7d4a200dad1d
reason: NodeReady
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:10Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  resourceVersion: "462"
  uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
kind: Event
lastTimestamp: "2026-12-25T19:39:10Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966dfec5f92e
  namespace: default
  resourceVersion: "490"
  uid: eda0cd4e-7e45-4dfd-bea3-d21903d5fbdc
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:39:12.329837Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: upgrade-bhnvl-cp-rg4mx
  uid: upgrade-bhnvl-cp-rg4mx
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:39:12Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966e71f0b080
  namespace: default
  resourceVersion: "536"
  uid: f835d7bd-d2b2-4a85-972f-491d3051aaac
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-upgrade-bhnvl-cp-rg4mx
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e37aa0c8a
  namespace: default
  resourceVersion: "505"
  uid: b42111b1-707c-4101-835c-d4ca366b37ce
reason: Starting
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e38403609
  namespace: default
  resourceVersion: "506"
  uid: 5273d89d-3ff7-4d10-8fc9-4d491bf67368
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: 'Node upgrade-bhnvl-md-6jnqp-jwpbt status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e3c659a9c
  namespace: default
  resourceVersion: "512"
  uid: 9badd902-ee9f-42d2-80a6-d75775b0ed46
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: 'Node upgrade-bhnvl-md-6jnqp-jwpbt status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e3c65d0d0
  namespace: default
  resourceVersion: "522"
  uid: d7c6b4ec-b667-49d4-a0cb-074eb235dc66
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: 'Node upgrade-bhnvl-md-6jnqp-jwpbt status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e3c65e520
  namespace: default
  resourceVersion: "527"
  uid: ee5e533c-fdea-42b9-87de-8a36aefa6e95
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e43ec1a75
  namespace: default
  resourceVersion: "510"
  uid: a2df5225-f9d6-4638-9c74-00f93f9b39fa
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:12Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  resourceVersion: "511"
  uid: 5d9818f6-15ed-4c3a-ae00-418ba6bfed57
kind: Event
lastTimestamp: "2026-12-25T19:39:12Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:39:12Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e6dade115
  namespace: default
  resourceVersion: "535"
  uid: 5269b32a-e7f4-48e4-9125-9651c86690d9
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:15Z"
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: "2026-12-25T19:39:15Z"
message: 'Node upgrade-bhnvl-md-6jnqp-jwpbt status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:39:15Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966f122d94d4
  namespace: default
  resourceVersion: "552"
  uid: d3ebf1f1-2ebf-46d3-89be-4845e091ad31
reason: NodeReady
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:16Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: 5d9818f6-15ed-4c3a-ae00-418ba6bfed57
kind: Event
lastTimestamp: "2026-12-25T19:39:16Z"
message: 'Node upgrade-bhnvl-md-6jnqp-jwpbt event: Registered Node upgrade-bhnvl-md-6jnqp-jwpbt
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:39:16Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966f4cdc0690
  namespace: default
  resourceVersion: "563"
  uid: f36dfa81-43e4-4b9b-bf37-d25c066abf0c
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:39:16.093648Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  uid: upgrade-bhnvl-md-6jnqp-jwpbt
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:39:16Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966f5247e562
  namespace: default
  resourceVersion: "565"
  uid: 011ec1e7-2219-4987-9516-69786fcd42a8
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-upgrade-bhnvl-md-6jnqp-jwpbt
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "369"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:01Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-g6zkc to upgrade-bhnvl-cp-rg4mx
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kube-flannel-ds-g6zkc.18f4966bec8dc05b
  namespace: kube-flannel
  resourceVersion: "380"
  uid: 05dc643e-bf0a-4314-9045-01432245d665
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:01Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-4d4r4" : configmap
  "kube-root-ca.crt" not found'
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kube-flannel-ds-g6zkc.18f4966bff18bb95
  namespace: kube-flannel
  resourceVersion: "394"
  uid: c6f35914-6535-4c07-870d-8f56326e576c
reason: FailedMount
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:03Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:39:03Z"
  name: kube-flannel-ds-g6zkc.18f4966c52e8d68f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 97fd7c7a-f23a-43d9-bd6b-c366ce38dd02
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:06Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 3.121s (3.121s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:06Z"
  name: kube-flannel-ds-g6zkc.18f4966d0cfe53e5
  namespace: kube-flannel
  resourceVersion: "451"
  uid: faaf2d60-159c-458c-9be0-20c72aef2f83
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:06Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:39:06Z"
  name: kube-flannel-ds-g6zkc.18f4966d1b5448c9
  namespace: kube-flannel
  resourceVersion: "452"
  uid: b87b566e-2147-4352-85c6-805165290bf9
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:07Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:39:07Z"
  name: kube-flannel-ds-g6zkc.18f4966d3e2e7b0a
  namespace: kube-flannel
  resourceVersion: "458"
  uid: 254e1adf-7c00-47b5-a5ea-7bf56789b1f1
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:07Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:39:07Z"
  name: kube-flannel-ds-g6zkc.18f4966d6d32a4a6
  namespace: kube-flannel
  resourceVersion: "464"
  uid: 5ea74584-bc89-434e-9a73-b90b16a3ace6
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:08Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:39:08Z"
  name: kube-flannel-ds-g6zkc.18f4966d7269ae6b
  namespace: kube-flannel
  resourceVersion: "465"
  uid: 5803a485-3a20-420a-8cce-501002d3c27e
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  resourceVersion: "377"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
kind: Event
lastTimestamp: "2026-12-25T19:39:08Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:39:08Z"
  name: kube-flannel-ds-g6zkc.18f4966da44346ea
  namespace: kube-flannel
  resourceVersion: "474"
  uid: 11d5fe61-67c3-41b3-b62c-6e59ee4cbc15
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-knwtx to upgrade-bhnvl-md-6jnqp-jwpbt
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: kube-flannel-ds-knwtx.18f4966e558df882
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5879ed4a-4d51-4c0b-b7cc-455712f0a61b
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:13Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:39:13Z"
  name: kube-flannel-ds-knwtx.18f4966eb877c39e
  namespace: kube-flannel
  resourceVersion: "543"
  uid: 6b89037e-9f3b-4b07-a25f-8b90db53ce1c
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:14Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.201s (1.201s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:14Z"
  name: kube-flannel-ds-knwtx.18f4966f0011429f
  namespace: kube-flannel
  resourceVersion: "547"
  uid: c35e67bf-e5f3-4f41-9be0-8a93702451a2
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:14Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:39:14Z"
  name: kube-flannel-ds-knwtx.18f4966f02d68933
  namespace: kube-flannel
  resourceVersion: "548"
  uid: 486c8399-ed07-4a78-947e-5ec3f747c639
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:14Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:39:14Z"
  name: kube-flannel-ds-knwtx.18f4966f0b2e181d
  namespace: kube-flannel
  resourceVersion: "549"
  uid: 61e71ba3-e880-45c4-873d-aa857dd14240
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:15Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:39:15Z"
  name: kube-flannel-ds-knwtx.18f4966f33a39447
  namespace: kube-flannel
  resourceVersion: "558"
  uid: 8f604cc8-e0e0-4c35-8abe-9acd079960b4
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:15Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:39:15Z"
  name: kube-flannel-ds-knwtx.18f4966f369dd8f5
  namespace: kube-flannel
  resourceVersion: "560"
  uid: 316c2b96-d786-49c6-ae1a-863c7c20c98b
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
kind: Event
lastTimestamp: "2026-12-25T19:39:16Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:39:16Z"
  name: kube-flannel-ds-knwtx.18f4966f4e56fb7e
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 0b6bd940-9076-4b09-9330-fd6b4694ef75
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "296"
  uid: bfc39e1e-aeff-4bec-9ff6-7e6692244202
kind: Event
lastTimestamp: "2026-12-25T19:39:01Z"
message: 'Created pod: kube-flannel-ds-g6zkc'
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kube-flannel-ds.18f4966be9a00c91
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 97c8798b-a3dc-4dd3-81a2-44691f07f1fd
reason: SuccessfulCreate
reportingComponent: daemonset-controller
reportingInstance: ""
source:
  component: daemonset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "476"
  uid: bfc39e1e-aeff-4bec-9ff6-7e6692244202
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: 'Created pod: kube-flannel-ds-knwtx'
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: kube-flannel-ds.18f4966e4ee3067c
  namespace: kube-flannel
  resourceVersion: "525"
  uid: d1720869-6d2b-4d08-9814-209b5547e96d
reason: SuccessfulCreate
reportingComponent: daemonset-controller
reportingInstance: ""
source:
  component: daemonset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:09Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "478"
  uid: 43f82321-7365-4bae-a1bb-d0409f7cfce9
kind: Event
lastTimestamp: "2026-12-25T19:39:09Z"
message: upgrade-bhnvl-cp-rg4mx_04e0fa19-00e7-4616-90f1-9e0e8a2dcfe8 became leader
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: cloud-controller-manager.18f4966de6f7efb6
  namespace: kube-system
  resourceVersion: "480"
  uid: 882705d1-137a-45ad-9993-799bc843a28b
reason: LeaderElection
reportingComponent: cloud-controller-manager
reportingInstance: ""
source:
  component: cloud-controller-manager
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "420"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
  true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: coredns-5cb7f6df6f-tswbr.18f4966c36bbc5c7
  namespace: kube-system
  resourceVersion: "437"
  uid: e8f23436-ed6d-481d-9802-bcafa8d77ea8
reason: FailedScheduling
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:10Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "438"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:10Z"
message: Successfully assigned kube-system/coredns-5cb7f6df6f-tswbr to upgrade-bhnvl-cp-rg4mx
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: coredns-5cb7f6df6f-tswbr.18f4966df542437f
  namespace: kube-system
  resourceVersion: "486"
  uid: d987feee-fdff-49bc-a491-09a536af9b30
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:10Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "482"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:10Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "2ee680b33075ed37bfa905a62993906b40316a829f86ac4722413d69cd078117":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: coredns-5cb7f6df6f-tswbr.18f4966e1bbd6e32
  namespace: kube-system
  resourceVersion: "498"
  uid: 27f4139f-6cff-49c9-bb52-8504d3582c9f
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "482"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:21Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:39:21Z"
  name: coredns-5cb7f6df6f-tswbr.18f496708e590e4a
  namespace: kube-system
  resourceVersion: "639"
  uid: 2ff20d67-f2fa-4e11-bbaf-cfba71c0df22
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "482"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:22Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 685ms (685ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:22Z"
  name: coredns-5cb7f6df6f-tswbr.18f49670b73068db
  namespace: kube-system
  resourceVersion: "641"
  uid: b0e94110-fed4-435b-bf27-30aa54419fa2
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "482"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:22Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:39:22Z"
  name: coredns-5cb7f6df6f-tswbr.18f49670b8c9f27c
  namespace: kube-system
  resourceVersion: "642"
  uid: e3dbba24-4fbe-46e9-8146-47bd09f8b477
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "482"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:22Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:39:22Z"
  name: coredns-5cb7f6df6f-tswbr.18f49670c1537d3b
  namespace: kube-system
  resourceVersion: "643"
  uid: ad376a7a-7f5c-4503-80fe-e03bb2e20441
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  resourceVersion: "482"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
kind: Event
lastTimestamp: "2026-12-25T19:39:22Z"
message: 'Readiness probe failed: Get "http://192.168.0.3:8181/ready": dial tcp 192.168.0.3:8181:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T19:39:22Z"
  name: coredns-5cb7f6df6f-tswbr.18f49670c293d937
  namespace: kube-system
  resourceVersion: "644"
  uid: aad892fb-58e6-4988-bf1b-9b6912bdaeb8
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-vspjv
  namespace: kube-system
  resourceVersion: "415"
  uid: 9f5e2980-58eb-4fe5-ab5e-13b854cfe0c1
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
  true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: coredns-5cb7f6df6f-vspjv.18f4966c232add15
  namespace: kube-system
  resourceVersion: "426"
  uid: 4f946a63-cd5b-4f57-b93c-f2156a29b441
reason: FailedScheduling
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:10Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-vspjv
  namespace: kube-system
  resourceVersion: "429"
  uid: 9f5e2980-58eb-4fe5-ab5e-13b854cfe0c1
kind: Event
lastTimestamp: "2026-12-25T19:39:10Z"
message: Successfully assigned kube-system/coredns-5cb7f6df6f-vspjv to upgrade-bhnvl-cp-rg4mx
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: coredns-5cb7f6df6f-vspjv.18f4966df5488de6
  namespace: kube-system
  resourceVersion: "488"
  uid: 69c03c1d-c2f2-464e-ac94-f5708cc753b2
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:10Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-vspjv
  namespace: kube-system
  resourceVersion: "483"
  uid: 9f5e2980-58eb-4fe5-ab5e-13b854cfe0c1
kind: Event
lastTimestamp: "2026-12-25T19:39:10Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "b710f6b76cc25778f85d04f03874a17de3347993551bd7cf206d196922347469":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: coredns-5cb7f6df6f-vspjv.18f4966e1d572b2c
  namespace: kube-system
  resourceVersion: "499"
  uid: 094aebc9-8bd7-4538-93a8-f1569498e835
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-5cb7f6df6f
  namespace: kube-system
  resourceVersion: "407"
  uid: 380ac99f-3971-45f1-85e0-2a866a325487
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: 'Created pod: coredns-5cb7f6df6f-vspjv'
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: coredns-5cb7f6df6f.18f4966c2247d081
  namespace: kube-system
  resourceVersion: "425"
  uid: c1542765-5b66-4cf9-833c-6a52e987e2cf
reason: SuccessfulCreate
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-5cb7f6df6f
  namespace: kube-system
  resourceVersion: "407"
  uid: 380ac99f-3971-45f1-85e0-2a866a325487
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: 'Created pod: coredns-5cb7f6df6f-tswbr'
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: coredns-5cb7f6df6f.18f4966c2e6dcbfb
  namespace: kube-system
  resourceVersion: "434"
  uid: 977e8da6-1791-4cd5-ba94-51349f01570a
reason: SuccessfulCreate
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "323"
  uid: d7badb3e-60a3-4b1a-91a4-73275ea987bd
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: Scaled up replica set coredns-5cb7f6df6f from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: coredns.18f4966c1529cbf5
  namespace: kube-system
  resourceVersion: "414"
  uid: 3cb9dfc1-b0c3-4f3d-8ef4-8044ebced1a3
reason: ScalingReplicaSet
reportingComponent: deployment-controller
reportingInstance: ""
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: a9ddcce1465e880fead03b0cf683d182
kind: Event
lastTimestamp: "2026-12-25T19:38:46Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: etcd-upgrade-bhnvl-cp-rg4mx.18f49668623c4a36
  namespace: kube-system
  resourceVersion: "245"
  uid: 3c1fff59-bfa8-4adc-85e0-6c70d4129643
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: a9ddcce1465e880fead03b0cf683d182
kind: Event
lastTimestamp: "2026-12-25T19:38:47Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.064s (1.064s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: etcd-upgrade-bhnvl-cp-rg4mx.18f49668a1b6af62
  namespace: kube-system
  resourceVersion: "248"
  uid: 53bc3dae-1f34-4028-92e4-8b244e8fad19
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: a9ddcce1465e880fead03b0cf683d182
kind: Event
lastTimestamp: "2026-12-25T19:38:47Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: etcd-upgrade-bhnvl-cp-rg4mx.18f49668a9cc5369
  namespace: kube-system
  resourceVersion: "249"
  uid: 32adcf87-90b2-48cc-a12d-e0c418205f37
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: a9ddcce1465e880fead03b0cf683d182
kind: Event
lastTimestamp: "2026-12-25T19:38:47Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: etcd-upgrade-bhnvl-cp-rg4mx.18f49668ba894763
  namespace: kube-system
  resourceVersion: "250"
  uid: acccb686-3a5a-4883-89fe-0dfdde269bdf
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: bed884942e1a34c8643cbaa4c256d235
kind: Event
lastTimestamp: "2026-12-25T19:38:46Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx.18f496685d1d98f3
  namespace: kube-system
  resourceVersion: "242"
  uid: 0677be38-f879-4e85-9e59-1d5395b85ac3
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: bed884942e1a34c8643cbaa4c256d235
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.33.4" in 2.434s
  (2.434s including waiting). Image size: 115883910 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx.18f49668ee3dc41c
  namespace: kube-system
  resourceVersion: "254"
  uid: b26a06db-eb3a-452f-b825-0677277022a5
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: bed884942e1a34c8643cbaa4c256d235
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx.18f49668f0badfcf
  namespace: kube-system
  resourceVersion: "255"
  uid: 9c990108-bd22-4faa-b161-32d05494a306
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: bed884942e1a34c8643cbaa4c256d235
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx.18f49668fe34614e
  namespace: kube-system
  resourceVersion: "261"
  uid: 7a019593-6cd6-4360-8bf4-78f8f64837f2
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 9cc9e637c705a6b0f248ff639ef036a6
kind: Event
lastTimestamp: "2026-12-25T19:38:46Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx.18f49668647e5813
  namespace: kube-system
  resourceVersion: "246"
  uid: 16acfaa9-259e-4305-9786-dd2eedf91f49
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 9cc9e637c705a6b0f248ff639ef036a6
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.33.4"
  in 2.486s (2.486s including waiting). Image size: 108294021 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx.18f49668f8b0bc45
  namespace: kube-system
  resourceVersion: "258"
  uid: 5093feea-5f17-44d1-a160-3f9ed9895627
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 9cc9e637c705a6b0f248ff639ef036a6
kind: Event
lastTimestamp: "2026-12-25T19:38:49Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx.18f49669066202f8
  namespace: kube-system
  resourceVersion: "263"
  uid: c37ea5d0-c19c-4a18-9b93-cdf7323635a1
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 9cc9e637c705a6b0f248ff639ef036a6
kind: Event
lastTimestamp: "2026-12-25T19:38:49Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx.18f49669161242fa
  namespace: kube-system
  resourceVersion: "265"
  uid: 1fafb717-4ac8-4a99-8254-fb3837dff3e6
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:56Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "235"
  uid: a148e537-963e-4973-9936-c5c90773203b
kind: Event
lastTimestamp: "2026-12-25T19:38:56Z"
message: upgrade-bhnvl-cp-rg4mx_a87fda51-22c1-46fe-b1f7-22e934d440d2 became leader
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-controller-manager.18f4966aabed78ed
  namespace: kube-system
  resourceVersion: "238"
  uid: 90c65340-39e3-43a2-aae3-daa716da1af2
reason: LeaderElection
reportingComponent: kube-controller-manager
reportingInstance: ""
source:
  component: kube-controller-manager
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4jr4p
  namespace: kube-system
  resourceVersion: "367"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
kind: Event
lastTimestamp: "2026-12-25T19:39:01Z"
message: Successfully assigned kube-system/kube-proxy-4jr4p to upgrade-bhnvl-cp-rg4mx
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kube-proxy-4jr4p.18f4966be83c0841
  namespace: kube-system
  resourceVersion: "375"
  uid: cc30765e-3b4e-4c49-858a-4dda14c5e661
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4jr4p
  namespace: kube-system
  resourceVersion: "370"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
kind: Event
lastTimestamp: "2026-12-25T19:39:01Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-qm65v" : configmap
  "kube-root-ca.crt" not found'
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kube-proxy-4jr4p.18f4966bfaffdb60
  namespace: kube-system
  resourceVersion: "388"
  uid: 0d1691cd-397a-4acd-8198-8f076f325cc2
reason: FailedMount
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4jr4p
  namespace: kube-system
  resourceVersion: "370"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
kind: Event
lastTimestamp: "2026-12-25T19:39:03Z"
message: Pulling image "seatrial.test/kube-proxy:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:39:03Z"
  name: kube-proxy-4jr4p.18f4966c4f225c66
  namespace: kube-system
  resourceVersion: "441"
  uid: 50e2611a-c158-469b-994e-1f5fe0c48ae7
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4jr4p
  namespace: kube-system
  resourceVersion: "370"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
kind: Event
lastTimestamp: "2026-12-25T19:39:06Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.33.4" in 3.62s (3.62s
  including waiting). Image size: 86708101 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:06Z"
  name: kube-proxy-4jr4p.18f4966d26f3324c
  namespace: kube-system
  resourceVersion: "455"
  uid: 92ce6ed7-7ad9-47f5-82dc-3ca5bff2e08c
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4jr4p
  namespace: kube-system
  resourceVersion: "370"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
kind: Event
lastTimestamp: "2026-12-25T19:39:06Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:39:07Z"
  name: kube-proxy-4jr4p.18f4966d332125a7
  namespace: kube-system
  resourceVersion: "457"
  uid: 09b73618-115c-457b-86ab-c15031258515
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4jr4p
  namespace: kube-system
  resourceVersion: "370"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
kind: Event
lastTimestamp: "2026-12-25T19:39:07Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:39:07Z"
  name: kube-proxy-4jr4p.18f4966d62874073
  namespace: kube-system
  resourceVersion: "463"
  uid: e18e5f8a-3a52-406f-a951-8c7b5dc96d7a
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-jzpr4
  namespace: kube-system
  resourceVersion: "515"
  uid: c1041bb2-934f-4236-9fd8-5335e246061a
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: Successfully assigned kube-system/kube-proxy-jzpr4 to upgrade-bhnvl-md-6jnqp-jwpbt
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: kube-proxy-jzpr4.18f4966e549995ec
  namespace: kube-system
  resourceVersion: "524"
  uid: fec6cf8a-a20a-49a1-a19f-6a6245cf9812
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jzpr4
  namespace: kube-system
  resourceVersion: "519"
  uid: c1041bb2-934f-4236-9fd8-5335e246061a
kind: Event
lastTimestamp: "2026-12-25T19:39:13Z"
message: Pulling image "seatrial.test/kube-proxy:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:39:13Z"
  name: kube-proxy-jzpr4.18f4966eba973a3d
  namespace: kube-system
  resourceVersion: "544"
  uid: a4391ea0-051e-4d43-a115-06f00eb8a21e
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jzpr4
  namespace: kube-system
  resourceVersion: "519"
  uid: c1041bb2-934f-4236-9fd8-5335e246061a
kind: Event
lastTimestamp: "2026-12-25T19:39:15Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.33.4" in 1.686s (1.686s
  including waiting). Image size: 86708101 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:15Z"
  name: kube-proxy-jzpr4.18f4966f1f1ba88f
  namespace: kube-system
  resourceVersion: "555"
  uid: f518bac0-67b2-42ed-8a31-db319a61a97e
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jzpr4
  namespace: kube-system
  resourceVersion: "519"
  uid: c1041bb2-934f-4236-9fd8-5335e246061a
kind: Event
lastTimestamp: "2026-12-25T19:39:15Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:39:15Z"
  name: kube-proxy-jzpr4.18f4966f207f2038
  namespace: kube-system
  resourceVersion: "556"
  uid: 037aa02c-3b49-486f-8f94-9c9a04adab3b
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jzpr4
  namespace: kube-system
  resourceVersion: "519"
  uid: c1041bb2-934f-4236-9fd8-5335e246061a
kind: Event
lastTimestamp: "2026-12-25T19:39:15Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:39:15Z"
  name: kube-proxy-jzpr4.18f4966f2c4fa35f
  namespace: kube-system
  resourceVersion: "557"
  uid: 5a072999-1d1f-4ca8-bee1-1fc64df4c75b
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "329"
  uid: af3543be-7c97-4c3a-b1b0-846501b4d6d5
kind: Event
lastTimestamp: "2026-12-25T19:39:01Z"
message: 'Created pod: kube-proxy-4jr4p'
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kube-proxy.18f4966be6b66139
  namespace: kube-system
  resourceVersion: "371"
  uid: ca44dc5f-5a27-4984-8f8c-566950d81b6a
reason: SuccessfulCreate
reportingComponent: daemonset-controller
reportingInstance: ""
source:
  component: daemonset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:11Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "468"
  uid: af3543be-7c97-4c3a-b1b0-846501b4d6d5
kind: Event
lastTimestamp: "2026-12-25T19:39:11Z"
message: 'Created pod: kube-proxy-jzpr4'
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  name: kube-proxy.18f4966e4ed2b8d7
  namespace: kube-system
  resourceVersion: "520"
  uid: 0d440e27-c193-4611-b3c8-688588071ab2
reason: SuccessfulCreate
reportingComponent: daemonset-controller
reportingInstance: ""
source:
  component: daemonset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 1e3582b02bc17ca2f6e6d38dc9969803
kind: Event
lastTimestamp: "2026-12-25T19:38:46Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx.18f4966861e3268c
  namespace: kube-system
  resourceVersion: "243"
  uid: 00d511ac-573a-4e4b-b63d-aac742540b23
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 1e3582b02bc17ca2f6e6d38dc9969803
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.33.4" in 1.985s
  (1.986s including waiting). Image size: 85610373 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx.18f49668d843f385
  namespace: kube-system
  resourceVersion: "251"
  uid: fd707d50-d7e9-4eb7-8f68-27b12b49313f
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 1e3582b02bc17ca2f6e6d38dc9969803
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx.18f49668e2f9597a
  namespace: kube-system
  resourceVersion: "252"
  uid: 6bccb99e-20d6-4bcc-b9f1-b8dac0479d1f
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  uid: 1e3582b02bc17ca2f6e6d38dc9969803
kind: Event
lastTimestamp: "2026-12-25T19:38:48Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx.18f49668f2e35b87
  namespace: kube-system
  resourceVersion: "257"
  uid: 17a9e756-7e36-4e3a-8919-d6d4c8aead94
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:56Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "259"
  uid: 09465a2d-c33a-41c6-b439-2f82be8bfa70
kind: Event
lastTimestamp: "2026-12-25T19:38:56Z"
message: upgrade-bhnvl-cp-rg4mx_d4b3663b-7df4-4a2b-b339-06184e34aaf5 became leader
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-scheduler.18f4966ab218e245
  namespace: kube-system
  resourceVersion: "262"
  uid: 74810bbd-6617-45a7-aa75-b9ab56a9f5f1
reason: LeaderElection
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp
  namespace: kube-system
  resourceVersion: "416"
  uid: 16ef9165-479d-4d04-a9ae-39e7d2759786
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-f58bf9475-kshgp
  to upgrade-bhnvl-cp-rg4mx
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp.18f4966c40ccf23f
  namespace: kube-system
  resourceVersion: "439"
  uid: 78a333e3-194b-4e80-963a-204e09934452
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp
  namespace: kube-system
  resourceVersion: "436"
  uid: 16ef9165-479d-4d04-a9ae-39e7d2759786
kind: Event
lastTimestamp: "2026-12-25T19:39:05Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:39:05Z"
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp.18f4966ccfae770f
  namespace: kube-system
  resourceVersion: "449"
  uid: 55e28c0b-423f-44fa-b81f-94d7509dc1ad
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp
  namespace: kube-system
  resourceVersion: "436"
  uid: 16ef9165-479d-4d04-a9ae-39e7d2759786
kind: Event
lastTimestamp: "2026-12-25T19:39:08Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.33.4"
  in 3.238s (3.238s including waiting). Image size: 65698497 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:08Z"
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp.18f4966d90b4f1c7
  namespace: kube-system
  resourceVersion: "470"
  uid: 164a41bb-6813-4ebf-80bf-7cf90c3d899c
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp
  namespace: kube-system
  resourceVersion: "436"
  uid: 16ef9165-479d-4d04-a9ae-39e7d2759786
kind: Event
lastTimestamp: "2026-12-25T19:39:08Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:39:08Z"
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp.18f4966d9a3e2b0d
  namespace: kube-system
  resourceVersion: "471"
  uid: de1aad5b-e2df-4163-a2d9-7e65d2f54c71
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp
  namespace: kube-system
  resourceVersion: "436"
  uid: 16ef9165-479d-4d04-a9ae-39e7d2759786
kind: Event
lastTimestamp: "2026-12-25T19:39:09Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:39:09Z"
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp.18f4966dc43ef8db
  namespace: kube-system
  resourceVersion: "477"
  uid: 3828ca8e-e50a-4073-be2c-0dd2d9c38793
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-f58bf9475
  namespace: kube-system
  resourceVersion: "409"
  uid: 83c71278-05a7-4c03-887b-a7454dac3380
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: 'Created pod: seatrial-cloud-controller-manager-f58bf9475-kshgp'
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: seatrial-cloud-controller-manager-f58bf9475.18f4966c224fdaa9
  namespace: kube-system
  resourceVersion: "431"
  uid: 7a3d5320-3da2-4e8b-83b9-a0a2412dcedd
reason: SuccessfulCreate
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "321"
  uid: 0d34a2c6-c30b-46e3-bf23-d26710b09bc0
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: Scaled up replica set seatrial-cloud-controller-manager-f58bf9475 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: seatrial-cloud-controller-manager.18f4966c15a74f2f
  namespace: kube-system
  resourceVersion: "424"
  uid: 2db6a0b8-eec0-42ee-a3bc-381496da77fc
reason: ScalingReplicaSet
reportingComponent: deployment-controller
reportingInstance: ""
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:17Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-p5244
  resourceVersion: "580"
  uid: d5324cf4-d622-46d2-aab4-ad6db341063c
kind: Event
lastTimestamp: "2026-12-25T19:39:17Z"
message: Ensuring load balancer
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  name: balancer.18f4966f9c64a8a4
  namespace: seatrial-probe-p5244
  resourceVersion: "586"
  uid: 0b383d13-4d09-412b-b913-82d175460ccd
reason: EnsuringLoadBalancer
reportingComponent: service-controller
reportingInstance: ""
source:
  component: service-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-p5244
  resourceVersion: "580"
  uid: d5324cf4-d622-46d2-aab4-ad6db341063c
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: Ensured load balancer
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: balancer.18f4966fd30905b3
  namespace: seatrial-probe-p5244
  resourceVersion: "605"
  uid: 20a1ee75-6615-4134-acc3-72673ebc2956
reason: EnsuredLoadBalancer
reportingComponent: service-controller
reportingInstance: ""
source:
  component: service-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:19Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-p5244
  resourceVersion: "625"
  uid: d5324cf4-d622-46d2-aab4-ad6db341063c
kind: Event
lastTimestamp: "2026-12-25T19:39:19Z"
message: Deleting load balancer
metadata:
  creationTimestamp: "2026-12-25T19:39:19Z"
  name: balancer.18f4967028ecf067
  namespace: seatrial-probe-p5244
  resourceVersion: "626"
  uid: 0661d553-76f0-4f7a-905b-c7223e2737e1
reason: DeletingLoadBalancer
reportingComponent: service-controller
reportingInstance: ""
source:
  component: service-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:20Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-p5244
  resourceVersion: "625"
  uid: d5324cf4-d622-46d2-aab4-ad6db341063c
kind: Event
lastTimestamp: "2026-12-25T19:39:20Z"
message: Deleted load balancer
metadata:
  creationTimestamp: "2026-12-25T19:39:20Z"
  name: balancer.18f496703e3d9bae
  namespace: seatrial-probe-p5244
  resourceVersion: "634"
  uid: 13ac4dc3-c9e7-4720-ab74-e47848b3506f
reason: DeletedLoadBalancer
reportingComponent: service-controller
reportingInstance: ""
source:
  component: service-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-p5244
  resourceVersion: "592"
  uid: 596c95c2-1a65-4453-9da3-6c4c487bb140
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: probe-0.18f4966fc747c0ca
  namespace: seatrial-probe-p5244
  resourceVersion: "602"
  uid: adc60f31-7f89-49f4-b76b-3fb99c8b4dcf
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-p5244
  resourceVersion: "592"
  uid: 596c95c2-1a65-4453-9da3-6c4c487bb140
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 777ms
  (777ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: probe-0.18f4966ff59be16d
  namespace: seatrial-probe-p5244
  resourceVersion: "607"
  uid: 6d02f8a7-0d0b-4fa1-a3d3-76d57b35805e
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-p5244
  resourceVersion: "592"
  uid: 596c95c2-1a65-4453-9da3-6c4c487bb140
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: probe-0.18f4966ff995441c
  namespace: seatrial-probe-p5244
  resourceVersion: "609"
  uid: 7f535871-34ef-4f55-b29c-9ace56c3af85
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-p5244
  resourceVersion: "592"
  uid: 596c95c2-1a65-4453-9da3-6c4c487bb140
kind: Event
lastTimestamp: "2026-12-25T19:39:19Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:39:19Z"
  name: probe-0.18f496700b019de7
  namespace: seatrial-probe-p5244
  resourceVersion: "613"
  uid: 05eb0537-8ec4-4729-bbad-2721a1b711bc
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-cp-rg4mx
source:
  component: kubelet
  host: upgrade-bhnvl-cp-rg4mx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-p5244
  resourceVersion: "600"
  uid: 1e566927-ad12-49b3-9622-c925d5d61cf1
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: probe-1.18f4966fcb000780
  namespace: seatrial-probe-p5244
  resourceVersion: "603"
  uid: 11872761-4866-45ce-a287-91eea0ecb91e
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-p5244
  resourceVersion: "600"
  uid: 1e566927-ad12-49b3-9622-c925d5d61cf1
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 759ms
  (760ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: probe-1.18f4966ff84e0af6
  namespace: seatrial-probe-p5244
  resourceVersion: "608"
  uid: 5daf18cc-d5b8-4741-b4c0-93213c839f2f
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-p5244
  resourceVersion: "600"
  uid: 1e566927-ad12-49b3-9622-c925d5d61cf1
kind: Event
lastTimestamp: "2026-12-25T19:39:18Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:39:18Z"
  name: probe-1.18f4966ffa105045
  namespace: seatrial-probe-p5244
  resourceVersion: "610"
  uid: 41c35f7e-7483-4498-b887-3292a1988fcc
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:39:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-p5244
  resourceVersion: "600"
  uid: 1e566927-ad12-49b3-9622-c925d5d61cf1
kind: Event
lastTimestamp: "2026-12-25T19:39:19Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:39:19Z"
  name: probe-1.18f496700c082a7f
  namespace: seatrial-probe-p5244
  resourceVersion: "614"
  uid: 8bb25a00-0f94-4aaa-a910-884248f55050
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-bhnvl-md-6jnqp-jwpbt
source:
  component: kubelet
  host: upgrade-bhnvl-md-6jnqp-jwpbt
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: upgrade-bhnvl-cp-rg4mx
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: upgrade-bhnvl-cp-rg4mx
    uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
  resourceVersion: "636"
  uid: ed99f9eb-aa69-400c-bc7e-586a6abbd537
spec:
  holderIdentity: upgrade-bhnvl-cp-rg4mx
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:39:20.603523Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:39:21Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: upgrade-bhnvl-md-6jnqp-jwpbt
    uid: 5d9818f6-15ed-4c3a-ae00-418ba6bfed57
  resourceVersion: "640"
  uid: 65ac03b1-4292-40f8-a43d-74d0699c0fd2
spec:
  holderIdentity: upgrade-bhnvl-md-6jnqp-jwpbt
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:39:21.504432Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: upgrade-bhnvl-cp-rg4mx
  name: apiserver-y7bosrsg7jkf2ykudgnzfbqxry
  namespace: kube-system
  resourceVersion: "649"
  uid: 9e3f588c-2f75-4d2a-80e5-19fbe770b3a5
spec:
  holderIdentity: apiserver-y7bosrsg7jkf2ykudgnzfbqxry_59b6d292-625b-4640-b337-46ce4e2f3375
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:39:22.613870Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:39:09Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "658"
  uid: 43f82321-7365-4bae-a1bb-d0409f7cfce9
spec:
  acquireTime: "2026-12-25T19:39:09.951369Z"
  holderIdentity: upgrade-bhnvl-cp-rg4mx_04e0fa19-00e7-4616-90f1-9e0e8a2dcfe8
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:39:24.330747Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "659"
  uid: a148e537-963e-4973-9936-c5c90773203b
spec:
  acquireTime: "2026-12-25T19:38:56.104021Z"
  holderIdentity: upgrade-bhnvl-cp-rg4mx_a87fda51-22c1-46fe-b1f7-22e934d440d2
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:39:25.000267Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "660"
  uid: 09465a2d-c33a-41c6-b439-2f82be8bfa70
spec:
  acquireTime: "2026-12-25T19:38:56.214039Z"
  holderIdentity: upgrade-bhnvl-cp-rg4mx_d4b3663b-7df4-4a2b-b339-06184e34aaf5
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:39:25.032159Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/cluster-namespace: upgrade-bhnvl
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: upgrade-bhnvl-cp-rg4mx
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: upgrade-bhnvl-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"e6:c6:55:17:42:45"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:38:52Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: upgrade-bhnvl-cp-rg4mx
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ""
    node.kubernetes.io/exclude-from-external-load-balancers: ""
    node.kubernetes.io/instance-type: container
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: lab-a
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:volumes.kubernetes.io/controller-managed-attach-detach: {}
        f:labels:
          .: {}
          f:beta.kubernetes.io/arch: {}
          f:beta.kubernetes.io/os: {}
          f:kubernetes.io/arch: {}
          f:kubernetes.io/hostname: {}
          f:kubernetes.io/os: {}
    manager: kubelet
    operation: Update
    time: "2026-12-25T19:38:51Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubeadm.alpha.kubernetes.io/cri-socket: {}
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:38:58Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:node.alpha.kubernetes.io/ttl: {}
      f:spec:
        f:podCIDR: {}
        f:podCIDRs:
          .: {}
          v:"192.168.0.0/24": {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T19:39:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions:
          k:{"type":"DiskPressure"}:
            f:lastHeartbeatTime: {}
          k:{"type":"MemoryPressure"}:
            f:lastHeartbeatTime: {}
          k:{"type":"PIDPressure"}:
            f:lastHeartbeatTime: {}
          k:{"type":"Ready"}:
            f:lastHeartbeatTime: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
        f:images: {}
    manager: kubelet
    operation: Update
    subresource: status
    time: "2026-12-25T19:39:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:cluster.x-k8s.io/annotations-from-machine: {}
          f:cluster.x-k8s.io/cluster-name: {}
          f:cluster.x-k8s.io/cluster-namespace: {}
          f:cluster.x-k8s.io/labels-from-machine: {}
          f:cluster.x-k8s.io/machine: {}
          f:cluster.x-k8s.io/owner-kind: {}
          f:cluster.x-k8s.io/owner-name: {}
    manager: manager
    operation: Update
    time: "2026-12-25T19:39:10Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:beta.kubernetes.io/instance-type: {}
          f:failure-domain.beta.kubernetes.io/region: {}
          f:failure-domain.beta.kubernetes.io/zone: {}
          f:node.kubernetes.io/instance-type: {}
          f:topology.kubernetes.io/region: {}
          f:topology.kubernetes.io/zone: {}
      f:spec:
        f:providerID: {}
        f:taints: {}
    manager: seatrial-ccm
    operation: Update
    time: "2026-12-25T19:39:10Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:addresses:
          k:{"type":"InternalIP"}:
            .: {}
            f:address: {}
            f:type: {}
    manager: seatrial-ccm
    operation: Update
    subresource: status
    time: "2026-12-25T19:39:10Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:flannel.alpha.coreos.com/backend-data: {}
          f:flannel.alpha.coreos.com/backend-type: {}
          f:flannel.alpha.coreos.com/kube-subnet-manager: {}
          f:flannel.alpha.coreos.com/public-ip: {}
      f:status:
        f:conditions:
          k:{"type":"NetworkUnavailable"}:
            .: {}
            f:lastHeartbeatTime: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: flanneld
    operation: Update
    subresource: status
    time: "2026-12-25T19:39:11Z"
  name: upgrade-bhnvl-cp-rg4mx
  resourceVersion: "504"
  uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////upgrade-bhnvl-cp-rg4mx
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: upgrade-bhnvl-cp-rg4mx
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
  capacity:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
  conditions:
  - lastHeartbeatTime: "2026-12-25T19:39:11Z"
    lastTransitionTime: "2026-12-25T19:39:11Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:39:07Z"
    lastTransitionTime: "2026-12-25T19:38:51Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:39:07Z"
    lastTransitionTime: "2026-12-25T19:38:51Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:39:07Z"
    lastTransitionTime: "2026-12-25T19:38:51Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:39:07Z"
    lastTransitionTime: "2026-12-25T19:39:07Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-apiserver@sha256:41baf41c6e66fb1e0425865ca8648423143708eb384317914fd5ac7a276c25ba
    - seatrial.test/kube-apiserver:v1.33.4
    sizeBytes: 115883910
  - names:
    - seatrial.test/kube-controller-manager@sha256:321cba9228914f5d5c344b8de603998dbbffbd2ee43007621124b0ae1df220d1
    - seatrial.test/kube-controller-manager:v1.33.4
    sizeBytes: 108294021
  - names:
    - seatrial.test/kube-scheduler@sha256:ba608c50975f00c56dd0c2a74840dea78b1d4020effdbcd55c49911f84ac8497
    - seatrial.test/kube-scheduler:v1.33.4
    sizeBytes: 85610373
  - names:
    - seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    - seatrial.test/etcd:3.6.15-0
    sizeBytes: 27021511
  - names:
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: 9d09bad7-6946-4e61-bf65-8501a2909208
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 0769539fdd02479491e4cf8f82095dfe
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 0769539fdd02479491e4cf8f82095dfe
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/cluster-namespace: upgrade-bhnvl
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: upgrade-bhnvl-md-6jnqp-jwpbt
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: upgrade-bhnvl-md-6jnqp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"be:34:1c:4f:05:12"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:39:11Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: upgrade-bhnvl-md-6jnqp-jwpbt
    kubernetes.io/os: linux
    node.kubernetes.io/instance-type: container
    topology.kubernetes.io/region: lab
    topology.kubernetes.io/zone: lab-a
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:node.alpha.kubernetes.io/ttl: {}
      f:spec:
        f:podCIDR: {}
        f:podCIDRs:
          .: {}
          v:"192.168.1.0/24": {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T19:39:11Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubeadm.alpha.kubernetes.io/cri-socket: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:39:11Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:volumes.kubernetes.io/controller-managed-attach-detach: {}
        f:labels:
          .: {}
          f:beta.kubernetes.io/arch: {}
          f:beta.kubernetes.io/os: {}
          f:kubernetes.io/arch: {}
          f:kubernetes.io/hostname: {}
          f:kubernetes.io/os: {}
    manager: kubelet
    operation: Update
    time: "2026-12-25T19:39:11Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:addresses:
          k:{"type":"InternalIP"}:
            .: {}
            f:address: {}
            f:type: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T19:39:12Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:beta.kubernetes.io/instance-type: {}
          f:failure-domain.beta.kubernetes.io/region: {}
          f:failure-domain.beta.kubernetes.io/zone: {}
          f:node.kubernetes.io/instance-type: {}
          f:topology.kubernetes.io/region: {}
          f:topology.kubernetes.io/zone: {}
      f:spec:
        f:providerID: {}
    manager: seatrial-ccm
    operation: Update
    time: "2026-12-25T19:39:12Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:cluster.x-k8s.io/annotations-from-machine: {}
          f:cluster.x-k8s.io/cluster-name: {}
          f:cluster.x-k8s.io/cluster-namespace: {}
          f:cluster.x-k8s.io/labels-from-machine: {}
          f:cluster.x-k8s.io/machine: {}
          f:cluster.x-k8s.io/owner-kind: {}
          f:cluster.x-k8s.io/owner-name: {}
    manager: manager
    operation: Update
    time: "2026-12-25T19:39:13Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions:
          k:{"type":"DiskPressure"}:
            f:lastHeartbeatTime: {}
          k:{"type":"MemoryPressure"}:
            f:lastHeartbeatTime: {}
          k:{"type":"PIDPressure"}:
            f:lastHeartbeatTime: {}
          k:{"type":"Ready"}:
            f:lastHeartbeatTime: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
    manager: kubelet
    operation: Update
    subresource: status
    time: "2026-12-25T19:39:15Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:flannel.alpha.coreos.com/backend-data: {}
          f:flannel.alpha.coreos.com/backend-type: {}
          f:flannel.alpha.coreos.com/kube-subnet-manager: {}
          f:flannel.alpha.coreos.com/public-ip: {}
      f:status:
        f:conditions:
          k:{"type":"NetworkUnavailable"}:
            .: {}
            f:lastHeartbeatTime: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: flanneld
    operation: Update
    subresource: status
    time: "2026-12-25T19:39:17Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  resourceVersion: "572"
  uid: 5d9818f6-15ed-4c3a-ae00-418ba6bfed57
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////upgrade-bhnvl-md-6jnqp-jwpbt
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: upgrade-bhnvl-md-6jnqp-jwpbt
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
  capacity:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
  conditions:
  - lastHeartbeatTime: "2026-12-25T19:39:17Z"
    lastTransitionTime: "2026-12-25T19:39:17Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:39:15Z"
    lastTransitionTime: "2026-12-25T19:39:11Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:39:15Z"
    lastTransitionTime: "2026-12-25T19:39:11Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:39:15Z"
    lastTransitionTime: "2026-12-25T19:39:11Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:39:15Z"
    lastTransitionTime: "2026-12-25T19:39:15Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 5a5e0c82-cb7a-41d6-9a93-aa55aec3cb8f
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 91ac30a3539446488a63bfc7176358f8
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 91ac30a3539446488a63bfc7176358f8
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 68985cbb9f
    pod-template-generation: "1"
  name: kube-flannel-ds-g6zkc
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: bfc39e1e-aeff-4bec-9ff6-7e6692244202
  resourceVersion: "475"
  uid: 5692538b-d473-48f9-bc5c-ade42e448c50
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-bhnvl-cp-rg4mx
  containers:
  - args:
    - --kube-subnet-mgr
    - --ip-masq
    env:
    - name: NODE_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    - name: KUBERNETES_SERVICE_HOST
      value: 172.18.0.4
    - name: KUBERNETES_SERVICE_PORT
      value: "6443"
    image: seatrial.test/flannel:v0.28.11
    imagePullPolicy: IfNotPresent
    name: kube-flannel
    resources: {}
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        - NET_RAW
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4d4r4
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  initContainers:
  - command:
    - sh
    - -ec
    - cp /flannel /host/bin/flannel; cp /etc/kube-flannel/cni-conf.json /host/config/10-flannel.conflist
    image: seatrial.test/flannel:v0.28.11
    imagePullPolicy: IfNotPresent
    name: install
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4d4r4
      readOnly: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: flannel
  serviceAccountName: flannel
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/disk-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/memory-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/pid-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/network-unavailable
    operator: Exists
  volumes:
  - hostPath:
      path: /opt/cni/bin
      type: ""
    name: cni-bin
  - hostPath:
      path: /etc/cni/net.d
      type: ""
    name: cni-config
  - hostPath:
      path: /run/flannel
      type: ""
    name: run
  - configMap:
      defaultMode: 420
      name: kube-flannel-cfg
    name: config
  - name: kube-api-access-4d4r4
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:09Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:01Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6ca5db79f18ca1607af7dbb3886a72677243272533f82784d6576cdbbf2927de
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:08Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4d4r4
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://002a46c5bf116ffbf42c457470d1defc6cc2e250cbf6f60bd1654f58f03c5a9d
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://002a46c5bf116ffbf42c457470d1defc6cc2e250cbf6f60bd1654f58f03c5a9d
        exitCode: 0
        finishedAt: "2026-12-25T19:39:07Z"
        reason: Completed
        startedAt: "2026-12-25T19:39:07Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4d4r4
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 68985cbb9f
    pod-template-generation: "1"
  name: kube-flannel-ds-knwtx
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: bfc39e1e-aeff-4bec-9ff6-7e6692244202
  resourceVersion: "567"
  uid: 14c14e0d-e175-4d60-aef8-f4f80c29c034
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-bhnvl-md-6jnqp-jwpbt
  containers:
  - args:
    - --kube-subnet-mgr
    - --ip-masq
    env:
    - name: NODE_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    - name: KUBERNETES_SERVICE_HOST
      value: 172.18.0.4
    - name: KUBERNETES_SERVICE_PORT
      value: "6443"
    image: seatrial.test/flannel:v0.28.11
    imagePullPolicy: IfNotPresent
    name: kube-flannel
    resources: {}
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        - NET_RAW
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5tgn4
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  initContainers:
  - command:
    - sh
    - -ec
    - cp /flannel /host/bin/flannel; cp /etc/kube-flannel/cni-conf.json /host/config/10-flannel.conflist
    image: seatrial.test/flannel:v0.28.11
    imagePullPolicy: IfNotPresent
    name: install
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5tgn4
      readOnly: true
  nodeName: upgrade-bhnvl-md-6jnqp-jwpbt
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: flannel
  serviceAccountName: flannel
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/disk-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/memory-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/pid-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/network-unavailable
    operator: Exists
  volumes:
  - hostPath:
      path: /opt/cni/bin
      type: ""
    name: cni-bin
  - hostPath:
      path: /etc/cni/net.d
      type: ""
    name: cni-config
  - hostPath:
      path: /run/flannel
      type: ""
    name: run
  - configMap:
      defaultMode: 420
      name: kube-flannel-cfg
    name: config
  - name: kube-api-access-5tgn4
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:15Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:15Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:16Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:16Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:11Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://e1adcd1f021c7b0a3c9ee680c8b86afd8516bfc7d634d2c823b5f53abb7f93ee
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:16Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5tgn4
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://7e3006620dde9fa25229f171a7fa04b17b1e3c5143f9e1c6b815e96ae16c1f7d
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://7e3006620dde9fa25229f171a7fa04b17b1e3c5143f9e1c6b815e96ae16c1f7d
        exitCode: 0
        finishedAt: "2026-12-25T19:39:14Z"
        reason: Completed
        startedAt: "2026-12-25T19:39:14Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5tgn4
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  generateName: coredns-5cb7f6df6f-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f-tswbr
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-5cb7f6df6f
    uid: 380ac99f-3971-45f1-85e0-2a866a325487
  resourceVersion: "652"
  uid: 4fe36d57-7c83-40fa-aa62-a983e534720c
spec:
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: k8s-app
              operator: In
              values:
              - kube-dns
          topologyKey: kubernetes.io/hostname
        weight: 100
  containers:
  - args:
    - -conf
    - /etc/coredns/Corefile
    image: seatrial.test/coredns:v1.14.7
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 5
      httpGet:
        path: /health
        port: 8080
        scheme: HTTP
      initialDelaySeconds: 60
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 5
    name: coredns
    ports:
    - containerPort: 53
      name: dns
      protocol: UDP
    - containerPort: 53
      name: dns-tcp
      protocol: TCP
    - containerPort: 9153
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 8181
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      limits:
        memory: 170Mi
      requests:
        cpu: 100m
        memory: 70Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        add:
        - NET_BIND_SERVICE
        drop:
        - ALL
      readOnlyRootFilesystem: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-v7ghq
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  nodeSelector:
    kubernetes.io/os: linux
  preemptionPolicy: PreemptLowerPriority
  priority: 2000000000
  priorityClassName: system-cluster-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: coredns
  serviceAccountName: coredns
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: CriticalAddonsOnly
    operator: Exists
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - configMap:
      defaultMode: 420
      items:
      - key: Corefile
        path: Corefile
      name: coredns
    name: config-volume
  - name: kube-api-access-v7ghq
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:22Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:23Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:23Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://09f50b2654be301fcc4d02ab9c17bda31fc1c9feced233b371a5a2cebbcd86f8
    image: seatrial.test/coredns:v1.14.7
    imageID: seatrial.test/coredns@sha256:9cf763d88c170b8d0e877cdeebfbbbb50091b32da99303318e7d2a817f9f05e9
    lastState: {}
    name: coredns
    ready: true
    resources:
      limits:
        memory: 170Mi
      requests:
        cpu: 100m
        memory: 70Mi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:22Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-v7ghq
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 192.168.0.3
  podIPs:
  - ip: 192.168.0.3
  qosClass: Burstable
  startTime: "2026-12-25T19:39:10Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  generateName: coredns-5cb7f6df6f-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f-vspjv
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-5cb7f6df6f
    uid: 380ac99f-3971-45f1-85e0-2a866a325487
  resourceVersion: "491"
  uid: 9f5e2980-58eb-4fe5-ab5e-13b854cfe0c1
spec:
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: k8s-app
              operator: In
              values:
              - kube-dns
          topologyKey: kubernetes.io/hostname
        weight: 100
  containers:
  - args:
    - -conf
    - /etc/coredns/Corefile
    image: seatrial.test/coredns:v1.14.7
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 5
      httpGet:
        path: /health
        port: 8080
        scheme: HTTP
      initialDelaySeconds: 60
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 5
    name: coredns
    ports:
    - containerPort: 53
      name: dns
      protocol: UDP
    - containerPort: 53
      name: dns-tcp
      protocol: TCP
    - containerPort: 9153
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 8181
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      limits:
        memory: 170Mi
      requests:
        cpu: 100m
        memory: 70Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        add:
        - NET_BIND_SERVICE
        drop:
        - ALL
      readOnlyRootFilesystem: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-8lhww
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  nodeSelector:
    kubernetes.io/os: linux
  preemptionPolicy: PreemptLowerPriority
  priority: 2000000000
  priorityClassName: system-cluster-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: coredns
  serviceAccountName: coredns
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: CriticalAddonsOnly
    operator: Exists
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - configMap:
      defaultMode: 420
      items:
      - key: Corefile
        path: Corefile
      name: coredns
    name: config-volume
  - name: kube-api-access-8lhww
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    message: 'containers with unready status: [coredns]'
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    message: 'containers with unready status: [coredns]'
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: seatrial.test/coredns:v1.14.7
    imageID: ""
    lastState: {}
    name: coredns
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: ContainerCreating
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-8lhww
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Pending
  qosClass: Burstable
  startTime: "2026-12-25T19:39:10Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: a9ddcce1465e880fead03b0cf683d182
    kubernetes.io/config.mirror: a9ddcce1465e880fead03b0cf683d182
    kubernetes.io/config.seen: "2026-12-25T19:38:45.254358454Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:38:55Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-bhnvl-cp-rg4mx
    uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
  resourceVersion: "469"
  uid: 2a01d461-38ff-4078-9413-9fd68d41d216
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.5:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --experimental-initial-corrupt-check=true
    - --experimental-watch-progress-notify-interval=5s
    - --initial-advertise-peer-urls=https://172.18.0.5:2380
    - --initial-cluster=upgrade-bhnvl-cp-rg4mx=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=upgrade-bhnvl-cp-rg4mx
    - --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt
    - --peer-client-cert-auth=true
    - --peer-key-file=/etc/kubernetes/pki/etcd/peer.key
    - --peer-trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --snapshot-count=10000
    - --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --unsafe-no-fsync=true
    image: seatrial.test/etcd:3.6.15-0
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: 2381
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: etcd
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: 2381
        scheme: HTTP
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 15
    resources:
      requests:
        cpu: 100m
        memory: 100Mi
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: 2381
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/etcd
      name: etcd-data
    - mountPath: /etc/kubernetes/pki/etcd
      name: etcd-certs
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    seccompProfile:
      type: RuntimeDefault
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/kubernetes/pki/etcd
      type: DirectoryOrCreate
    name: etcd-certs
  - hostPath:
      path: /var/lib/etcd
      type: DirectoryOrCreate
    name: etcd-data
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://470d9acb0117a510a2d98419f3ba30c053351072fe3c7b30c92c8696dfc4166f
    image: seatrial.test/etcd:3.6.15-0
    imageID: seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    lastState: {}
    name: etcd
    ready: true
    resources:
      requests:
        cpu: 100m
        memory: 100Mi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:38:47Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:39:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: bed884942e1a34c8643cbaa4c256d235
    kubernetes.io/config.mirror: bed884942e1a34c8643cbaa4c256d235
    kubernetes.io/config.seen: "2026-12-25T19:38:45.254360227Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:38:58Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-bhnvl-cp-rg4mx
    uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
  resourceVersion: "456"
  uid: c24c7136-e94e-4503-8aa1-e15307a99534
spec:
  containers:
  - command:
    - kube-apiserver
    - --advertise-address=172.18.0.5
    - --allow-privileged=true
    - --authorization-mode=Node,RBAC
    - --client-ca-file=/etc/kubernetes/pki/ca.crt
    - --enable-admission-plugins=NodeRestriction
    - --enable-bootstrap-token-auth=true
    - --etcd-cafile=/etc/kubernetes/pki/etcd/ca.crt
    - --etcd-certfile=/etc/kubernetes/pki/apiserver-etcd-client.crt
    - --etcd-keyfile=/etc/kubernetes/pki/apiserver-etcd-client.key
    - --etcd-servers=https://127.0.0.1:2379
    - --kubelet-client-certificate=/etc/kubernetes/pki/apiserver-kubelet-client.crt
    - --kubelet-client-key=REDACTED
    - --kubelet-preferred-address-types=InternalIP,ExternalIP,Hostname
    - --proxy-client-cert-file=/etc/kubernetes/pki/front-proxy-client.crt
    - --proxy-client-key-file=/etc/kubernetes/pki/front-proxy-client.key
    - --requestheader-allowed-names=front-proxy-client
    - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
    - --requestheader-extra-headers-prefix=X-Remote-Extra-
    - --requestheader-group-headers=X-Remote-Group
    - --requestheader-username-headers=X-Remote-User
    - --secure-port=6443
    - --service-account-issuer=https://kubernetes.default.svc.cluster.local
    - --service-account-key-file=/etc/kubernetes/pki/sa.pub
    - --service-account-signing-key-file=/etc/kubernetes/pki/sa.key
    - --service-cluster-ip-range=10.128.0.0/12
    - --tls-cert-file=/etc/kubernetes/pki/apiserver.crt
    - --tls-private-key-file=/etc/kubernetes/pki/apiserver.key
    image: seatrial.test/kube-apiserver:v1.33.4
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 172.18.0.5
        path: /livez
        port: 6443
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-apiserver
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 172.18.0.5
        path: /readyz
        port: 6443
        scheme: HTTPS
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 15
    resources:
      requests:
        cpu: 250m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 172.18.0.5
        path: /livez
        port: 6443
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    seccompProfile:
      type: RuntimeDefault
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/ssl/certs
      type: DirectoryOrCreate
    name: ca-certs
  - hostPath:
      path: /etc/kubernetes/pki
      type: DirectoryOrCreate
    name: k8s-certs
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:06Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://fb761a063fd4aef4f17fdd28e930f70cd751713777b1f07f9e2dee33a0a2cdbd
    image: seatrial.test/kube-apiserver:v1.33.4
    imageID: seatrial.test/kube-apiserver@sha256:41baf41c6e66fb1e0425865ca8648423143708eb384317914fd5ac7a276c25ba
    lastState: {}
    name: kube-apiserver
    ready: true
    resources:
      requests:
        cpu: 250m
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:38:48Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:39:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 9cc9e637c705a6b0f248ff639ef036a6
    kubernetes.io/config.mirror: 9cc9e637c705a6b0f248ff639ef036a6
    kubernetes.io/config.seen: "2026-12-25T19:38:45.254361750Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:38:54Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-bhnvl-cp-rg4mx
    uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
  resourceVersion: "418"
  uid: 3ef35dc4-f60c-4ab7-bb00-49679cc1395f
spec:
  containers:
  - command:
    - kube-controller-manager
    - --allocate-node-cidrs=true
    - --authentication-kubeconfig=/etc/kubernetes/controller-manager.conf
    - --authorization-kubeconfig=/etc/kubernetes/controller-manager.conf
    - --bind-address=127.0.0.1
    - --client-ca-file=/etc/kubernetes/pki/ca.crt
    - --cloud-provider=external
    - --cluster-cidr=192.168.0.0/16
    - --cluster-name=upgrade-bhnvl
    - --cluster-signing-cert-file=/etc/kubernetes/pki/ca.crt
    - --cluster-signing-key-file=/etc/kubernetes/pki/ca.key
    - --controllers=*,bootstrapsigner,tokencleaner
    - --kubeconfig=/etc/kubernetes/controller-manager.conf
    - --leader-elect=true
    - --requestheader-client-ca-file=/etc/kubernetes/pki/front-proxy-ca.crt
    - --root-ca-file=/etc/kubernetes/pki/ca.crt
    - --service-account-private-key-file=/etc/kubernetes/pki/sa.key
    - --service-cluster-ip-range=10.128.0.0/12
    - --use-service-account-credentials=true
    image: seatrial.test/kube-controller-manager:v1.33.4
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: 10257
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-controller-manager
    resources:
      requests:
        cpu: 200m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: 10257
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
    - mountPath: /usr/libexec/kubernetes/kubelet-plugins/volume/exec
      name: flexvolume-dir
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
    - mountPath: /etc/kubernetes/controller-manager.conf
      name: kubeconfig
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    seccompProfile:
      type: RuntimeDefault
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/ssl/certs
      type: DirectoryOrCreate
    name: ca-certs
  - hostPath:
      path: /usr/libexec/kubernetes/kubelet-plugins/volume/exec
      type: DirectoryOrCreate
    name: flexvolume-dir
  - hostPath:
      path: /etc/kubernetes/pki
      type: DirectoryOrCreate
    name: k8s-certs
  - hostPath:
      path: /etc/kubernetes/controller-manager.conf
      type: FileOrCreate
    name: kubeconfig
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:02Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://9d1734ee22959a024e1c56007f0509ad6ad33766460f7acd799731e9526faab5
    image: seatrial.test/kube-controller-manager:v1.33.4
    imageID: seatrial.test/kube-controller-manager@sha256:321cba9228914f5d5c344b8de603998dbbffbd2ee43007621124b0ae1df220d1
    lastState: {}
    name: kube-controller-manager
    ready: true
    resources:
      requests:
        cpu: 200m
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:38:49Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:39:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 669968b4df
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-4jr4p
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: af3543be-7c97-4c3a-b1b0-846501b4d6d5
  resourceVersion: "467"
  uid: 10251ade-1be1-4dbe-a672-f4821e8b7b86
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-bhnvl-cp-rg4mx
  containers:
  - command:
    - /usr/local/bin/kube-proxy
    - --config=/var/lib/kube-proxy/config.conf
    - --hostname-override=$(NODE_NAME)
    env:
    - name: NODE_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    image: seatrial.test/kube-proxy:v1.33.4
    imagePullPolicy: IfNotPresent
    name: kube-proxy
    resources: {}
    securityContext:
      privileged: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/kube-proxy
      name: kube-proxy
    - mountPath: /run/xtables.lock
      name: xtables-lock
    - mountPath: /lib/modules
      name: lib-modules
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qm65v
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  nodeSelector:
    kubernetes.io/os: linux
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: kube-proxy
  serviceAccountName: kube-proxy
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/disk-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/memory-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/pid-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/network-unavailable
    operator: Exists
  volumes:
  - configMap:
      defaultMode: 420
      name: kube-proxy
    name: kube-proxy
  - hostPath:
      path: /run/xtables.lock
      type: FileOrCreate
    name: xtables-lock
  - hostPath:
      path: /lib/modules
      type: ""
    name: lib-modules
  - name: kube-api-access-qm65v
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:01Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:01Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a7eeb9ba2be5c413543924e411d7c1796c2455f919e69e956e483f5e374e897e
    image: seatrial.test/kube-proxy:v1.33.4
    imageID: seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:07Z"
    volumeMounts:
    - mountPath: /var/lib/kube-proxy
      name: kube-proxy
    - mountPath: /run/xtables.lock
      name: xtables-lock
    - mountPath: /lib/modules
      name: lib-modules
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qm65v
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:11Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 669968b4df
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-jzpr4
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: af3543be-7c97-4c3a-b1b0-846501b4d6d5
  resourceVersion: "559"
  uid: c1041bb2-934f-4236-9fd8-5335e246061a
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-bhnvl-md-6jnqp-jwpbt
  containers:
  - command:
    - /usr/local/bin/kube-proxy
    - --config=/var/lib/kube-proxy/config.conf
    - --hostname-override=$(NODE_NAME)
    env:
    - name: NODE_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    image: seatrial.test/kube-proxy:v1.33.4
    imagePullPolicy: IfNotPresent
    name: kube-proxy
    resources: {}
    securityContext:
      privileged: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/kube-proxy
      name: kube-proxy
    - mountPath: /run/xtables.lock
      name: xtables-lock
    - mountPath: /lib/modules
      name: lib-modules
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-b4fpm
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-md-6jnqp-jwpbt
  nodeSelector:
    kubernetes.io/os: linux
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: kube-proxy
  serviceAccountName: kube-proxy
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/disk-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/memory-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/pid-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/network-unavailable
    operator: Exists
  volumes:
  - configMap:
      defaultMode: 420
      name: kube-proxy
    name: kube-proxy
  - hostPath:
      path: /run/xtables.lock
      type: FileOrCreate
    name: xtables-lock
  - hostPath:
      path: /lib/modules
      type: ""
    name: lib-modules
  - name: kube-api-access-b4fpm
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:15Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:12Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:15Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:15Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:11Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c92626656dfbfaf53967aee4c71f23396779bcc51ca76f64800ecbddd62ebd4f
    image: seatrial.test/kube-proxy:v1.33.4
    imageID: seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:15Z"
    volumeMounts:
    - mountPath: /var/lib/kube-proxy
      name: kube-proxy
    - mountPath: /run/xtables.lock
      name: xtables-lock
    - mountPath: /lib/modules
      name: lib-modules
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-b4fpm
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 1e3582b02bc17ca2f6e6d38dc9969803
    kubernetes.io/config.mirror: 1e3582b02bc17ca2f6e6d38dc9969803
    kubernetes.io/config.seen: "2026-12-25T19:38:45.254352543Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:38:53Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-upgrade-bhnvl-cp-rg4mx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-bhnvl-cp-rg4mx
    uid: 55870b6f-5bbd-4235-92ef-c8c65fc4cf9b
  resourceVersion: "445"
  uid: 7fc93e3f-166e-4b2b-8fda-1c1f136596d2
spec:
  containers:
  - command:
    - kube-scheduler
    - --authentication-kubeconfig=/etc/kubernetes/scheduler.conf
    - --authorization-kubeconfig=/etc/kubernetes/scheduler.conf
    - --bind-address=127.0.0.1
    - --kubeconfig=/etc/kubernetes/scheduler.conf
    - --leader-elect=true
    image: seatrial.test/kube-scheduler:v1.33.4
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: 10259
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-scheduler
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: 10259
        scheme: HTTPS
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 15
    resources:
      requests:
        cpu: 100m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: 10259
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/kubernetes/scheduler.conf
      name: kubeconfig
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    seccompProfile:
      type: RuntimeDefault
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/kubernetes/scheduler.conf
      type: FileOrCreate
    name: kubeconfig
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:03Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:03Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:00Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://474b4691e04ca3096ab9ec6d0a0ba6c2d3efb5449e1e2de5e8ac543951d0236d
    image: seatrial.test/kube-scheduler:v1.33.4
    imageID: seatrial.test/kube-scheduler@sha256:ba608c50975f00c56dd0c2a74840dea78b1d4020effdbcd55c49911f84ac8497
    lastState: {}
    name: kube-scheduler
    ready: true
    resources:
      requests:
        cpu: 100m
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:38:48Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:39:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  generateName: seatrial-cloud-controller-manager-f58bf9475-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: f58bf9475
  name: seatrial-cloud-controller-manager-f58bf9475-kshgp
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-f58bf9475
    uid: 83c71278-05a7-4c03-887b-a7454dac3380
  resourceVersion: "503"
  uid: 16ef9165-479d-4d04-a9ae-39e7d2759786
spec:
  containers:
  - args:
    - --cloud-provider=seatrial
    - --cloud-config=/etc/seatrial/cloud.yaml
    - --controllers=cloud-node-controller,cloud-node-lifecycle-controller,service-lb-controller
    - --secure-port=0
    env:
    - name: SEATRIAL_CLOUD_TOKEN
      valueFrom:
        secretKeyRef:
          key: token
          name: seatrial-cloud-credentials
    - name: KUBERNETES_SERVICE_HOST
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    - name: KUBERNETES_SERVICE_PORT
      value: "6443"
    image: seatrial.test/cloud-controller-manager:v1.33.4
    imagePullPolicy: IfNotPresent
    name: manager
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5b6vr
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-bhnvl-cp-rg4mx
  nodeSelector:
    node-role.kubernetes.io/control-plane: ""
  preemptionPolicy: PreemptLowerPriority
  priority: 2000000000
  priorityClassName: system-cluster-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-cloud-controller-manager
  serviceAccountName: seatrial-cloud-controller-manager
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: node-role.kubernetes.io/control-plane
    operator: Exists
  - key: node.cloudprovider.kubernetes.io/uninitialized
    operator: Exists
  - key: node.cluster.x-k8s.io/uninitialized
    operator: Exists
  - key: node.kubernetes.io/not-ready
    operator: Exists
  - key: node.cilium.io/agent-not-ready
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - configMap:
      defaultMode: 420
      name: seatrial-cloud-config
    name: config
  - name: kube-api-access-5b6vr
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:02Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:10Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:02Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c8d22c888ac67319659c2cbd9194fe492bcb20c32abc2c663ce953c160ef17ea
    image: seatrial.test/cloud-controller-manager:v1.33.4
    imageID: seatrial.test/cloud-controller-manager@sha256:009a342d1ba8fb962b6870831673215782b305f77855d1e076d59545486b4a3b
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:09Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5b6vr
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-p5244
  resourceVersion: "615"
  uid: 596c95c2-1a65-4453-9da3-6c4c487bb140
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - upgrade-bhnvl-cp-rg4mx
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: probe
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: probe
  nodeName: upgrade-bhnvl-cp-rg4mx
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: probe
  serviceAccountName: probe
  terminationGracePeriodSeconds: 1
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:19Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:17Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:19Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:19Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:17Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d5584957fef6dafb7e5c951804fd451fbc64ab8e3d4b9fc0503f5eec7707d13a
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState: {}
    name: probe
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:19Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 192.168.0.2
  podIPs:
  - ip: 192.168.0.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:17Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-p5244
  resourceVersion: "620"
  uid: 1e566927-ad12-49b3-9622-c925d5d61cf1
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - upgrade-bhnvl-md-6jnqp-jwpbt
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: probe
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: probe
  nodeName: upgrade-bhnvl-md-6jnqp-jwpbt
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: probe
  serviceAccountName: probe
  terminationGracePeriodSeconds: 1
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:19Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:17Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:19Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:19Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:39:17Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://859cb5fc89702a18f250c16dc81f99949ee54212c5a3f27b771dac5dcc087b2c
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState: {}
    name: probe
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:39:19Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  phase: Running
  podIP: 192.168.1.2
  podIPs:
  - ip: 192.168.1.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:39:17Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:39:02Z"
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: coredns
    uid: d7badb3e-60a3-4b1a-91a4-73275ea987bd
  resourceVersion: "655"
  uid: 380ac99f-3971-45f1-85e0-2a866a325487
spec:
  replicas: 2
  selector:
    matchLabels:
      k8s-app: kube-dns
      pod-template-hash: 5cb7f6df6f
  template:
    metadata:
      creationTimestamp: null
      labels:
        k8s-app: kube-dns
        pod-template-hash: 5cb7f6df6f
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: k8s-app
                  operator: In
                  values:
                  - kube-dns
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - args:
        - -conf
        - /etc/coredns/Corefile
        image: seatrial.test/coredns:v1.14.7
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 5
          httpGet:
            path: /health
            port: 8080
            scheme: HTTP
          initialDelaySeconds: 60
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 5
        name: coredns
        ports:
        - containerPort: 53
          name: dns
          protocol: UDP
        - containerPort: 53
          name: dns-tcp
          protocol: TCP
        - containerPort: 9153
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 8181
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          limits:
            memory: 170Mi
          requests:
            cpu: 100m
            memory: 70Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            add:
            - NET_BIND_SERVICE
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/coredns
          name: config-volume
          readOnly: true
      dnsPolicy: Default
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: system-cluster-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: coredns
      serviceAccountName: coredns
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: CriticalAddonsOnly
        operator: Exists
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
      volumes:
      - configMap:
          defaultMode: 420
          items:
          - key: Corefile
            path: Corefile
          name: coredns
        name: config-volume
status:
  availableReplicas: 1
  fullyLabeledReplicas: 2
  observedGeneration: 1
  readyReplicas: 1
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:39:02Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: f58bf9475
  name: seatrial-cloud-controller-manager-f58bf9475
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: 0d34a2c6-c30b-46e3-bf23-d26710b09bc0
  resourceVersion: "487"
  uid: 83c71278-05a7-4c03-887b-a7454dac3380
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: f58bf9475
  template:
    metadata:
      creationTimestamp: null
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: f58bf9475
    spec:
      containers:
      - args:
        - --cloud-provider=seatrial
        - --cloud-config=/etc/seatrial/cloud.yaml
        - --controllers=cloud-node-controller,cloud-node-lifecycle-controller,service-lb-controller
        - --secure-port=0
        env:
        - name: SEATRIAL_CLOUD_TOKEN
          valueFrom:
            secretKeyRef:
              key: token
              name: seatrial-cloud-credentials
        - name: KUBERNETES_SERVICE_HOST
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: spec.nodeName
        - name: KUBERNETES_SERVICE_PORT
          value: "6443"
        image: seatrial.test/cloud-controller-manager:v1.33.4
        imagePullPolicy: IfNotPresent
        name: manager
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/seatrial
          name: config
          readOnly: true
      dnsPolicy: ClusterFirst
      hostNetwork: true
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      priorityClassName: system-cluster-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: seatrial-cloud-controller-manager
      serviceAccountName: seatrial-cloud-controller-manager
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
      - key: node.cloudprovider.kubernetes.io/uninitialized
        operator: Exists
      - key: node.cluster.x-k8s.io/uninitialized
        operator: Exists
      - key: node.kubernetes.io/not-ready
        operator: Exists
      - key: node.cilium.io/agent-not-ready
        operator: Exists
      volumes:
      - configMap:
          defaultMode: 420
          name: seatrial-cloud-config
        name: config
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "311"
  uid: 97ab79b0-7096-4873-815b-e253bcfbf828
rules:
- apiGroups:
  - ""
  resourceNames:
  - cluster-info
  resources:
  - configmaps
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "194"
  uid: 5bbc276a-f452-47d5-9e43-cdffbb42420d
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - cluster-info
  resources:
  - configmaps
  verbs:
  - update
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "187"
  uid: 52af1464-a668-4594-9508-f6c45af94aab
rules:
- apiGroups:
  - ""
  resourceNames:
  - extension-apiserver-authentication
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "332"
  uid: 39d09953-f756-44ee-8f0f-bb654fcd79c8
rules:
- apiGroups:
  - ""
  resourceNames:
  - kube-proxy
  resources:
  - configmaps
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "295"
  uid: 53883280-299d-4fa9-8e96-56f9e979d0bb
rules:
- apiGroups:
  - ""
  resourceNames:
  - kubelet-config
  resources:
  - configmaps
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "376"
  uid: 057a2693-6a6b-4bf0-a8c5-d1284175cc67
rules:
- apiGroups:
  - ""
  resourceNames:
  - kubeadm-config
  resources:
  - configmaps
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "192"
  uid: 902c047f-0c7a-40b0-9ffb-0f152015a0ba
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - watch
- apiGroups:
  - ""
  resourceNames:
  - kube-controller-manager
  resources:
  - configmaps
  verbs:
  - get
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - get
  - list
  - update
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leasecandidates
  verbs:
  - create
  - get
  - list
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "193"
  uid: 71c34295-be09-48bf-b33b-cf06b4f41645
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - watch
- apiGroups:
  - ""
  resourceNames:
  - kube-scheduler
  resources:
  - configmaps
  verbs:
  - get
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - get
  - list
  - update
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leasecandidates
  verbs:
  - create
  - get
  - list
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "189"
  uid: fc852bc3-5b21-47f2-80bd-f08148e3e4e2
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "190"
  uid: f4d524dd-364b-40fd-9a80-ff9dab8d5e4b
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - create
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "191"
  uid: a5e9ebc6-0bd1-4cfd-9f09-91ee942ccdb4
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - delete
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "312"
  uid: c9290d6c-dd49-41e7-956e-6b33c8687943
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubeadm:bootstrap-signer-clusterinfo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:anonymous
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "201"
  uid: 81850c0a-456b-42ed-bbd3-f3837de8d599
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:bootstrap-signer
subjects:
- kind: ServiceAccount
  name: bootstrap-signer
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "334"
  uid: 4ebeed5a-d2a6-4e74-91f2-ec31845868cf
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kube-proxy
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:bootstrappers:kubeadm:default-node-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "297"
  uid: 428db153-85b4-43e8-9a67-94eda2f59ca0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubeadm:kubelet-config
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:nodes
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:bootstrappers:kubeadm:default-node-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:39:01Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "381"
  uid: be9ab1e2-0247-4965-a72a-42274eef952a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubeadm:nodes-kubeadm-config
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:bootstrappers:kubeadm:default-node-token
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:nodes
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "195"
  uid: 5613078e-e198-4bf7-8ebc-52445029d055
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: extension-apiserver-authentication-reader
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-controller-manager
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-scheduler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "196"
  uid: 9633deb2-0080-4132-a31c-cbad51c467f1
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system::leader-locking-kube-controller-manager
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-controller-manager
- kind: ServiceAccount
  name: kube-controller-manager
  namespace: kube-system
- kind: ServiceAccount
  name: leader-election-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "197"
  uid: 9d975384-5f75-4c7f-b7ad-97e8d7fb047a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system::leader-locking-kube-scheduler
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:kube-scheduler
- kind: ServiceAccount
  name: kube-scheduler
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "198"
  uid: bb23c0d4-7820-4f07-858c-7ebcbcef8cee
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:bootstrap-signer
subjects:
- kind: ServiceAccount
  name: bootstrap-signer
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "199"
  uid: 70d59f52-3adc-4c4e-9145-e1af5d0841d9
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:cloud-provider
subjects:
- kind: ServiceAccount
  name: cloud-provider
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "200"
  uid: 74296540-6fe1-40b0-84f4-db7871db4e37
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:token-cleaner
subjects:
- kind: ServiceAccount
  name: token-cleaner
  namespace: kube-system
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T19:38:53Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "204"
  uid: f34cce3b-88e8-4127-9aee-2d945cfc07b8
spec:
  clusterIP: 10.128.0.1
  clusterIPs:
  - 10.128.0.1
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: https
    port: 443
    protocol: TCP
    targetPort: 6443
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    prometheus.io/port: "9153"
    prometheus.io/scrape: "true"
  creationTimestamp: "2026-12-25T19:38:59Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "326"
  uid: 319a239e-0d38-4f4c-a32f-a3bd716de260
spec:
  clusterIP: 10.128.0.10
  clusterIPs:
  - 10.128.0.10
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: dns
    port: 53
    protocol: UDP
    targetPort: 53
  - name: dns-tcp
    port: 53
    protocol: TCP
    targetPort: 53
  - name: metrics
    port: 9153
    protocol: TCP
    targetPort: 9153
  selector:
    k8s-app: kube-dns
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  name: probe-0
  namespace: seatrial-probe-p5244
  resourceVersion: "589"
  uid: 83a4243c-232c-4bc7-9fe9-e8e8506d8a46
spec:
  clusterIP: 10.142.32.107
  clusterIPs:
  - 10.142.32.107
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 31322
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 31322
    port: 8080
    protocol: UDP
    targetPort: 8080
  selector:
    probe: probe-0
  sessionAffinity: None
  type: NodePort
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  name: probe-1
  namespace: seatrial-probe-p5244
  resourceVersion: "597"
  uid: fb769f9f-6af8-4777-8642-83f8cffd61f6
spec:
  clusterIP: 10.136.171.152
  clusterIPs:
  - 10.136.171.152
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 30312
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 30312
    port: 8080
    protocol: UDP
    targetPort: 8080
  selector:
    probe: probe-1
  sessionAffinity: None
  type: NodePort
status:
  loadBalancer: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: default
  namespace: default
  resourceVersion: "353"
  uid: d6cc3b70-e0b2-407e-8922-620b18eb0242
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "354"
  uid: fa9eaf31-4e8f-4e63-9951-1e2e02b3740d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "286"
  uid: 0d7a274a-e5e6-4978-9134-7dc58cc1d9b6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "355"
  uid: b04364a2-8622-4f06-ac7c-be35c1d7d837
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: default
  namespace: kube-public
  resourceVersion: "356"
  uid: c68fdd8d-3ada-4b42-89ff-8dccc72f3080
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "328"
  uid: 079eece1-a8e6-422b-8141-0ea34ce5b350
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "269"
  uid: cb4328d6-c46b-46b9-83c6-4af61d319fd8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "244"
  uid: ef9ee2da-f969-48b2-a2bb-72ea3124c84b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 7b945d3b-9d62-49d7-a71f-e2fe6324ed47
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "322"
  uid: 1ebaa4f3-8c59-4551-b5ae-f8c179038ee1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: 535227e6-8a64-443f-afc4-f73c494394d3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: 24d0d33a-2661-44e3-887a-cc64ea259001
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: default
  namespace: kube-system
  resourceVersion: "357"
  uid: 4b9a26d8-4077-47ff-b71a-c00662322c98
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "335"
  uid: 5cc71d5d-3dcf-4fce-ba29-a6548d13ee1f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "342"
  uid: 5c385dfe-1f2f-4562-833b-3d56a16ff5f9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: 2c6071be-bd2a-4a68-a8b0-68bdc924b685
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "241"
  uid: e768ac2c-e97a-45b5-8966-d3e49b0220cf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: 497af900-6f13-452d-ab8d-bc0ef857ca00
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "351"
  uid: 066554c8-9b76-42ec-ae01-28f0d8867002
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: 08c1a231-6748-4a45-aa64-0ee5e6e081d1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "266"
  uid: 71198d09-62e0-44b0-b5c7-ab438a5309c2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "293"
  uid: 2a084511-2444-4599-a0c2-0cdc79e0406d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: 460f5e02-7848-45d4-a165-993937bdbd7a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "330"
  uid: c4183ef0-f93c-4e88-a2bd-11f560f9ca42
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "288"
  uid: 936eba31-562a-4e14-9cd7-1291a2a06ee0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: 6756e965-6256-44a1-8625-3630a0a03e78
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "247"
  uid: 72c16d54-d5b6-4791-bc4c-1a5795f06228
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "317"
  uid: ff1cc519-c2b9-4872-a6f6-97097d11c158
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "300"
  uid: 886fada6-cd93-4cc0-98ea-fc2c37b909eb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "339"
  uid: 7a3e9095-b8cc-4b57-922e-8fbd1974872e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:58Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: 55c4e407-1906-4e16-813c-9a6fb6f38edf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: 08934161-12ba-4ae1-990f-0951c9230c9a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: 24573159-4f03-4182-95f2-20777e77e851
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 50588765-96a9-4688-8e58-711a6e190140
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "274"
  uid: 12e7648f-c89b-402c-a176-b1fd6a235903
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "313"
  uid: c7517a27-f98f-4d63-879d-48b6bc7a5ea5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: ca9f235b-daa1-4ba4-9a8f-cdf9e40a2447
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 59b63411-2429-4c2b-a29c-0e342fdc6e71
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "278"
  uid: 4291c6d5-b7d8-4245-9bc0-5afaf884b2bb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:00Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "346"
  uid: 5d4bc75e-aaea-40fa-b9d0-a93d99f4f1b9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:57Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 796890ac-deda-4284-960c-4c74d0c75b28
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:59Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: 012ab764-011a-4990-ab27-e049510de392
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:38:56Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: 652495ed-72ca-4bfe-b014-398ecacce63b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  name: default
  namespace: seatrial-probe-p5244
  resourceVersion: "575"
  uid: b3cc0323-1c32-4ece-a3d7-df03a21bafb4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:39:17Z"
  name: probe
  namespace: seatrial-probe-p5244
  resourceVersion: "581"
  uid: e8f81c70-0823-4815-bdc5-0447abe851ee
