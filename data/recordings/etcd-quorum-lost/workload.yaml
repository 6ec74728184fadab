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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "386"
  uid: 01cbda6f-8b17-43fd-bd22-881f1d1ef208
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
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaimtemplates
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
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
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaims/status
  - resourceclaimtemplates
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "70"
  uid: 52d1f296-1e93-454d-ba1e-128f2bf68f85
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "375"
  uid: 12a1a133-de1f-44f3-9a82-010f7f28a811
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
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaimtemplates
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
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
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaims/status
  - resourceclaimtemplates
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: flannel
  resourceVersion: "247"
  uid: e255ae70-9bce-4eb4-9d81-1b50932506b3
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:get-nodes
  resourceVersion: "220"
  uid: 4b8d7a35-540e-47ea-9c55-053fd82f46a3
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
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "309"
  uid: a8568207-3f4e-4a0c-b43a-15821a7fa500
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: seatrial-reboot
  resourceVersion: "246"
  uid: e874da11-c23a-4c6a-9a8b-3600bbfa2b51
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - patch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
- apiGroups:
  - apps
  resources:
  - daemonsets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "78"
  uid: ae2a2618-9153-42ab-817e-7a7a315a14ae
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "79"
  uid: 779ebfb2-edc3-497b-9dbc-2f3d6a0f6565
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
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaimtemplates
  verbs:
  - create
  - delete
  - deletecollection
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "80"
  uid: e20903cd-e111-498b-9238-1fe146416754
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
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaims/status
  - resourceclaimtemplates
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "85"
  uid: 54466e55-bf29-4d7a-a908-9efe7712e4b2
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "73"
  uid: 550c6718-fd1b-4e8b-aba7-01dc3d99f408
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "90"
  uid: 2885cfc4-fa52-4ff8-8092-c59c0094a305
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "91"
  uid: ebd6f0b0-ffe3-414e-9e46-6e918f85b85b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "95"
  uid: df7da123-9573-4614-b826-a7770ca99fb7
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "96"
  uid: 9938c5b0-9e98-4167-8d17-c9ddd2f583d2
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "94"
  uid: d6550b36-3c70-4a64-9959-98bd81d1de45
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "93"
  uid: 0856e891-1520-436b-9982-ca3da5675601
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "101"
  uid: 58657760-9909-403a-baba-caf10f5a37b0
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "129"
  uid: f965bb68-afcd-4994-b87a-ce607ae53d8f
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "102"
  uid: 805f2f37-df7e-49a2-9300-492a842fac5f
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "103"
  uid: e3db0667-eb29-419a-8a9a-6b9155f04a09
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "104"
  uid: d7a8eec2-3ef0-48be-ae94-c179bbfc8367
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "105"
  uid: 59a12fe7-646d-484b-bbe5-848bd614deab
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "106"
  uid: 79813fcf-424f-49e5-ada8-1db4c7d69dc3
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "107"
  uid: f6b9224c-164a-44c5-a975-a49d32a79817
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "108"
  uid: b809bae4-e3b2-410c-aa08-7a150ec22bc2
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "109"
  uid: 11153082-7ae4-4afc-96fe-3b2737db012a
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "111"
  uid: 94b99f25-bb66-4cb0-8bcd-b54274d57c15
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "110"
  uid: f7602d51-fe33-4842-9b48-546f74a758f8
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "113"
  uid: 4d8002c8-fe70-41f9-804a-c03a17ee4927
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "114"
  uid: dc9f40aa-6866-40f6-9f89-4c7e3ba26d23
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "115"
  uid: eb9173a8-c84b-44ce-9e19-137ed53df202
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "136"
  uid: e5d29155-711e-4746-932d-4079d334ef55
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "116"
  uid: 78bc80c0-9069-4f07-81b6-20b3b8d73944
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "117"
  uid: 499d3139-dec3-4971-ad74-c59869d457fd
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "118"
  uid: 323d50e0-2533-49b2-9b04-84e028b794a1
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "119"
  uid: dd2b708e-5609-45b1-a69a-131c93e422a4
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "131"
  uid: 62d98117-451a-4b9b-88d6-f7c3224f7e7e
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "130"
  uid: 67cecdda-a70b-4646-be92-fcf4e6714870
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "120"
  uid: 281dbd1f-8f66-4ab4-8ec6-6f08a99c640f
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "121"
  uid: d9b0dd28-548a-48cc-b262-94ddab691e97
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "112"
  uid: 4282f8bd-abbf-4901-96c7-2113e2c7b31f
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
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - create
  - delete
  - get
  - list
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaims/status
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "122"
  uid: d6fb9111-4c2a-4c6c-b817-71e11228cf46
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "134"
  uid: 70bf18e9-6a87-48ce-a166-16036b7aa8a8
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "123"
  uid: 080e3816-39ad-42f4-a25d-df31981d5f37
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "137"
  uid: 64a329e6-0b60-4bac-aed2-6e03a200326b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "124"
  uid: c4ab4548-8e3f-46ab-a983-70697ebf98c8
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "126"
  uid: c717b0e8-ef11-41e3-9d7f-4fb1beffb42d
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "125"
  uid: 05ddb4a8-33e0-4666-9075-70e6ccdf2e97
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "127"
  uid: 4e995f62-307d-4a8e-8501-bcaafcdd5f0a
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "133"
  uid: 989ba8d0-3578-4344-8262-711d11c93bd7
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "128"
  uid: d1a6a8ae-b4bc-4e6e-802c-a639a77d2dd6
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "135"
  uid: 7bff90a8-2a12-4880-95bd-5fde6f94a6b3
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
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "132"
  uid: dec4d2d4-1985-4dd1-b151-e2e2de2ece47
rules:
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
  - persistentvolumes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - volumeattributesclasses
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: system:coredns
  resourceVersion: "229"
  uid: fdab04d4-0c81-4a2e-8b44-6b372f8cdea0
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "71"
  uid: a09cfebe-84e8-4fd1-8fb1-2b77f7aada20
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "81"
  uid: c6d76506-c9ab-4e53-b1d5-2452b186b411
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "86"
  uid: 6d5bb1ef-d6a7-4a53-a33e-5106c6033d24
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "87"
  uid: b8578369-cef8-40ad-8f28-ad8e91e4ccbc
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "88"
  uid: 2fa0d939-7f85-4385-a08f-117609766ff0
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "100"
  uid: e63f176a-3163-4f43-8300-968d74f0c601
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
- apiGroups:
  - resource.k8s.io
  resources:
  - deviceclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - get
  - list
  - patch
  - update
  - watch
- apiGroups:
  - ""
  resources:
  - pods/finalizers
  verbs:
  - update
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceslices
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "98"
  uid: 0b9bf919-8c65-4229-9741-849bb6842c52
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "72"
  uid: 98058e32-9339-4de5-8d38-2dd2216a4100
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
- apiGroups:
  - ""
  resources:
  - nodes/metrics
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "82"
  uid: 3a52f868-a3be-4dba-b113-5b9229615f5d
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
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceslices
  verbs:
  - deletecollection
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "84"
  uid: 19fbcd54-c2f8-4f9d-bced-94acae9f39b9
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "83"
  uid: c3297441-791a-470e-9784-7d902161e0b9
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "99"
  uid: 6ecdfc34-d7d7-4a58-83cf-9cca5311721b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "89"
  uid: 4380c677-37bd-4176-8e36-28231c55b233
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "74"
  uid: 2feddd1a-4c18-48a7-9887-343938a28f26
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "97"
  uid: 4d81f8e8-77e2-4fe2-b681-993f5d8c37a1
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "92"
  uid: b67b4361-af20-4b18-85dc-eeb52b43e760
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
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "367"
  uid: 1e2357f1-fcdd-4a72-b817-b29dd014790f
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
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaims/status
  - resourceclaimtemplates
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "138"
  uid: c8229a99-c5ad-41c1-aefb-94a834809ad6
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: flannel
  resourceVersion: "251"
  uid: d43cdbfe-f6ff-431b-819a-4de61cc0f268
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:cluster-admins
  resourceVersion: "214"
  uid: 3736f3ba-b031-415a-81de-ff6d98c3cafe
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:get-nodes
  resourceVersion: "221"
  uid: f900c3ab-c4af-4440-b72c-b0af14b120b9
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "222"
  uid: bf6c0c17-6437-4155-8c0c-60008a8d0f80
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "223"
  uid: c736f573-f41b-4bb5-8652-99d41a2a513d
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "224"
  uid: 83f5dca1-e4a5-4f46-9c13-819d74a63ae4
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kubeadm:node-proxier
  resourceVersion: "254"
  uid: 780daf3d-fda7-4b6a-ab05-5e119ae8fdec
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
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "311"
  uid: 6ebec2c9-0643-4aa6-8630-77daa6fb6cf7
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: seatrial-reboot
  resourceVersion: "248"
  uid: ba9cb136-e846-40fb-a725-52706a52356b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: seatrial-reboot
subjects:
- kind: ServiceAccount
  name: seatrial-reboot
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "141"
  uid: f909de03-2543-489a-87fb-698615851ac7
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "150"
  uid: 947aed5d-e60e-4095-9352-078ef1c3ee54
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "178"
  uid: 3b19ea0d-8057-4709-98de-cf56a2df3e2b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "151"
  uid: e82b655a-2313-47c0-8aeb-a0cece462d1b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "152"
  uid: 69675c49-b4c0-466f-9294-16b0aa600d17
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "153"
  uid: 0699231f-139e-494b-bea7-1170b15a9d79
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "154"
  uid: af08427b-4e07-4bdd-b6e4-30d179a23c40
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "155"
  uid: d17d2aea-b050-4793-9552-a9ad1ed84040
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "156"
  uid: aa90dd23-1a17-470c-8800-98c61f76837d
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "157"
  uid: 9a42d739-c077-46f8-9c7d-c49621fe6191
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "158"
  uid: 90842168-0520-4525-a2b2-464d63bcd9d0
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "160"
  uid: 35cea8da-66ef-41b1-849d-b0f91274f4fd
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "159"
  uid: e74343cf-42d8-4b72-84a5-1c391372f53f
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "162"
  uid: e8f57669-44dc-4ec8-a0d8-2e8ad1e117b0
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "163"
  uid: 97e53ef8-a372-46a9-8448-6dd14bc5ca40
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "164"
  uid: 6c85c98e-9747-45ab-952c-a2b7b5d5eeb3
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "185"
  uid: 9edb9dc3-f124-4daa-84d4-b854d63557dc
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "165"
  uid: 82bb4b6a-3efb-40c7-af37-d05b7ecb3c43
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "166"
  uid: 7c46ca19-5e5b-44ce-80d0-3abf560e9576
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "167"
  uid: 730890eb-efd5-45a8-b9f0-d1cb5e5e2d2a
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "168"
  uid: f3e03c6a-ceff-4430-88f9-7839d91c9ea6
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "180"
  uid: 95b41a4e-592b-492b-a031-e8983115e40d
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "179"
  uid: 48528979-9b25-4d41-9d43-e39afd7fba67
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "169"
  uid: 2db2e098-10ed-4371-aa84-eccedb6fc6e7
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "170"
  uid: 211946df-584f-4234-ba96-2770dfa016d6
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "161"
  uid: d7504da0-14b4-4c61-a08b-53c3063adb1e
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:resource-claim-controller
subjects:
- kind: ServiceAccount
  name: resource-claim-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "171"
  uid: e7a592a0-cebf-44b7-9eb7-b5fa69d71fdd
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "183"
  uid: c16dbfb5-510b-417d-a7eb-fed2267a42a7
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "172"
  uid: 434d5dd7-7e3d-4d77-bbc8-638b603031b5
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "186"
  uid: 4085a75a-db53-4a82-a98a-764e5dac2e85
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "173"
  uid: 9998d8f0-aad8-45f5-866b-ed3e8584d302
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "175"
  uid: a5d0ee2e-8aeb-43b0-bf6a-f46745749e8b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "174"
  uid: 14441e1d-cc73-4027-8f57-02778f7d08fa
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "176"
  uid: 11a25174-e5bc-4208-9634-f0b670a4d06a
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "182"
  uid: a3dc584c-feb3-4322-9b65-131409d4dc74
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "177"
  uid: 532c73b9-355b-4186-9488-a637b922fd1b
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "184"
  uid: b6d8020d-1cd6-4464-a2d8-d6abab5536fc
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
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "181"
  uid: b72abb9b-a0db-48e1-b27a-ec1b3c3c849d
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:volumeattributesclass-protection-controller
subjects:
- kind: ServiceAccount
  name: volumeattributesclass-protection-controller
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: system:coredns
  resourceVersion: "231"
  uid: 3475f88b-30d5-4c3c-87c7-d148311c9649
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "140"
  uid: 72740ace-48ba-4d68-9ab8-7a4c081ec1fb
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "144"
  uid: 067cd360-056f-4b03-97d4-1394f5881301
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "145"
  uid: 4bfae061-b3ce-4f18-8ede-09372ebec06d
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "146"
  uid: 9cc2e621-9169-41bf-8a0a-014c787107bc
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "139"
  uid: 3dc21c3e-42a8-4b89-8a54-15aa7cd6bdb6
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "148"
  uid: e41c0db5-b983-4d36-96a4-10d9723fd4cc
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "143"
  uid: 2e8f9a20-9fb7-46d3-8c4a-3f26d131d037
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "142"
  uid: 74d60fb8-55da-41fc-9c00-f225dff2194f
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "149"
  uid: a03384ad-2a7e-4474-80b5-e9aa4f249713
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "147"
  uid: beb1d40b-7787-4cfb-abfd-d75de56fcfc0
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
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:43:54Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "337"
  uid: 4c81e87e-4e5a-45eb-a280-93993aa0d91a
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "257"
  uid: 194e157d-4581-4f5d-b2cc-41107921996f
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "338"
  uid: 3687ded8-b271-47f7-b00d-eb6ae85c5e31
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "340"
  uid: 6b19fd88-fb3b-4858-836f-01e163130076
---
apiVersion: v1
data:
  jws-kubeconfig-07l4a3: REDACTED
  jws-kubeconfig-l441b5: REDACTED
  jws-kubeconfig-n6nj9p: REDACTED
  jws-kubeconfig-p6gp4c: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TXpneU1Wb1hEVE0yTVRJeU1qRTVORE15TVZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTWErCjZaRXBJY1NHZ2xlUDZXNTJLTUNNdDdyZ3c2RkFXL2NibEw3RWFCKzMzVDl0OUtPd3l3RzUxTlg5alloTGN4cmYKZGttc05mVmkzcmVjWjF1UFFUakZpQ2VtVEdlTVJMVmZsalQ2MXhyMVFybXhNVkVONktNTU04QW5xVUI5Q1F1Nwp2dFZuZE1GK0NBaUlyZmRvbWNDcXZCcHdyYVlZWDg4SGRPT2NCODNZS1FYZklJb3c4M1JKRVF5eTlwRGVuZlFBCmJibUk5Y1YwL3kzdW02OVJqM2VkME05QUtpakViTHU5cEtKQzJJU2J5K29LczlJam04ZGtDeDRMUm1wT1lsYTcKenEvalRoQjdxTk1tRlRvbW9QWkJ2a3lHSm5OdEJrSldQQnhVK1ZwenJUVE5tOGVZMDFsRlFjSGxHMW9IbDE0KwoxNXp4cVdxRGVlUUMvYUQzVFNNQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSFZETWJLL2xpdDZjaExTQkEvcE9nZjFZTWtNTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQXlHd2hkVE10bVc1ZFNTTlUzVHpQMXEyQ054RHZhMVB6aU1UUTlxY0p6RGluSwpXTnFhSDNHSEIycGN6OWJqN1NZWGNMWERJUmtqUEZTUzRHc0VnSHZQNEZhdzBZL0JtSVZQN1Vtb2FOM3RrTVUvCm5VTWE4Z3pOcG9JdTV4Y1FEc1pwR3N3TC9aRlBnZzBmbm9COVRuU29veVQ2K3lBN3FoZHhjakFDZm9HdDhKQTIKM0dPWHg0aFlIUm1CR2swUWlIQzVUL1c4MklHZ0N1Y2l6UExEMllvUDVlci96RTBCa2NENWVSbXRGZ3p2bVpDOApHYUMweWRrS2NlT0EvVUNzTXhncDJMb1Q1NWlldjFJT2xJcEhaRWlNMnFlc0tTdTNRWFFwdnJUOEhmT05HeFRECkRIVnNnaUVNRkI3TFRBNUdxcURCTWVxdzF4OGg3Qi9jcFZuK0wwODEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "844"
  uid: 96016a48-bd39-41de-89ce-2e38812d5298
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "341"
  uid: 80a32bd5-f1a2-4e12-a40c-801245722fee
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "228"
  uid: f9e16d4e-4693-4462-95aa-e50448c4cf68
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMloXDTM2MTIyMjE5NDMyMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKuW
    HL06u6cXcFTw4vfS0OkW3Ga8AwMjPlCkPYih17Ua9QBsbWRr/jtbPx//qJNVj4Ra
    OUUrRsCjWS50V6nAB5tTZ3fYLzZb5a11yDuIw/9T2FHrQeoWKsXf0A7oWVlWgaZs
    mFBTZDuWwqvnzWeIDGHPbOl9pSlF7McJBW3NIWylGwDzpz9VDJvbbEpzesY3eJDf
    EGdeoMvVtpM+deMKOzhT18Dr1BREiw5le4IQ8t4frttxOG2nzjKeuOEjzGoSSpsL
    iHgbuVpBVakaYrhbESKJM2jrmwqQ9PVImE9vWMHxgWln6bGfP9aIQ9isbtZLT6pT
    DcVVN1tjvXb6ShgAYwMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOw2CAP+Hdo31zrcVnTP7VNO3o0KMA0GCSqG
    SIb3DQEBCwUAA4IBAQAcwpQexfRnWt5Pl0qUuUHeK5GqPpW42lipMqrIrxTcaw2b
    IP52NfAsm1bcNX8rmCK4ES5sqdKErcyrwnou6I78UN/sriTPEspgqGtuSofMh8yA
    WLOTqQtl8yJ4fj0W+H5UjYe/4+L8w4Y6BjETykQaE/O2rTh6vDgmgoJOJ8VINagz
    E8oaHx2RW3mF4mG0Yl0M5z2Hc4axkWq/Bzzxo75Tm0NKbahr10LFWgrm/6TebO8g
    q47zFC+n0/cMChIEjp1aIEQ9Qo/eGXYrmYVeCCD/TLWIpsL4ZEfJ9VJTVE6bSm0B
    +ury8nUXNfEssYLX1N7agKq5byv/A0FGnxOHnsp2
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:43:45Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "37"
  uid: d4eca9d8-1e39-4684-943b-a03c2b4eee82
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:43:45Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "21"
  uid: 94b86fd1-edf2-4b1a-b7ce-d022688c9cb1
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "244"
  uid: e07e9755-7a25-43c7-94b2-7db48b2418a9
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "344"
  uid: 56256079-17a9-4956-a2e5-d1e0869cbae5
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: quorum-4qcbw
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
    kubernetesVersion: v1.34.3
    networking:
      dnsDomain: cluster.local
      podSubnet: 192.168.0.0/16
      serviceSubnet: 10.128.0.0/12
    proxy: {}
    scheduler: {}
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "297"
  uid: f3beea88-3714-4500-a2e9-c0beabd19e67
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "215"
  uid: b9cb2e9c-e69b-4e7a-a83f-c96684c1511a
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: quorum-4qcbw
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "305"
  uid: 514114d9-f157-4c50-a79a-fcb1fcc06334
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzgyMVoXDTM2MTIyMjE5NDMyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMa+
    6ZEpIcSGgleP6W52KMCMt7rgw6FAW/cblL7EaB+33T9t9KOwywG51NX9jYhLcxrf
    dkmsNfVi3recZ1uPQTjFiCemTGeMRLVfljT61xr1QrmxMVEN6KMMM8AnqUB9CQu7
    vtVndMF+CAiIrfdomcCqvBpwraYYX88HdOOcB83YKQXfIIow83RJEQyy9pDenfQA
    bbmI9cV0/y3um69Rj3ed0M9AKijEbLu9pKJC2ISby+oKs9Ijm8dkCx4LRmpOYla7
    zq/jThB7qNMmFTomoPZBvkyGJnNtBkJWPBxU+VpzrTTNm8eY01lFQcHlG1oHl14+
    15zxqWqDeeQC/aD3TSMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHVDMbK/lit6chLSBA/pOgf1YMkMMA0GCSqG
    SIb3DQEBCwUAA4IBAQAyGwhdTMtmW5dSSNU3TzP1q2CNxDva1PziMTQ9qcJzDinK
    WNqaH3GHB2pcz9bj7SYXcLXDIRkjPFSS4GsEgHvP4Faw0Y/BmIVP7UmoaN3tkMU/
    nUMa8gzNpoIu5xcQDsZpGswL/ZFPgg0fnoB9TnSooyT6+yA7qhdxcjACfoGt8JA2
    3GOXx4hYHRmBGk0QiHC5T/W82IGgCucizPLD2YoP5er/zE0BkcD5eRmtFgzvmZC8
    GaC0ydkKceOA/UCsMxgp2LoT55iev1IOlIpHZEiM2qesKSu3QXQpvrT8HfONGxTD
    DHVsgiEMFB7LTA5GqqDBMeqw1x8h7B/cpVn+L081
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1103"
  uid: f4d38a84-b815-4712-9440-faafe8cf6119
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:43:49Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "1064"
  uid: 02ac1122-579b-4b94-9463-6565e50be437
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: flannel
  template:
    metadata:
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
  currentNumberScheduled: 4
  desiredNumberScheduled: 4
  numberAvailable: 4
  numberMisscheduled: 0
  numberReady: 4
  observedGeneration: 1
  updatedNumberScheduled: 4
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:43:49Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1056"
  uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      k8s-app: kube-proxy
  template:
    metadata:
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
        image: seatrial.test/kube-proxy:v1.34.3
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
  currentNumberScheduled: 4
  desiredNumberScheduled: 4
  numberAvailable: 4
  numberMisscheduled: 0
  numberReady: 4
  observedGeneration: 1
  updatedNumberScheduled: 4
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:43:49Z"
  generation: 1
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "1095"
  uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: seatrial-reboot
  template:
    metadata:
      labels:
        app: seatrial-reboot
    spec:
      containers:
      - args:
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
        - --annotate-only=false
        - --update-check-command=cat /var/lib/seatrial/pending-updates 2>/dev/null
          || echo none
        - --update-command=pkill -STOP -x etcd; sleep 15; pkill -CONT -x etcd; mv
          /var/lib/seatrial/pending-updates /var/lib/seatrial/applied-updates && echo
          applied by a stand-in for a package manager
        env:
        - name: KURED_NODE_ID
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: spec.nodeName
        image: seatrial.test/reboot-agent:3be5024eeb667de2
        imagePullPolicy: IfNotPresent
        name: agent
        ports:
        - containerPort: 8080
          name: metrics
          protocol: TCP
        resources: {}
        securityContext:
          privileged: true
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      hostPID: true
      priorityClassName: system-node-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: seatrial-reboot
      serviceAccountName: seatrial-reboot
      terminationGracePeriodSeconds: 30
      tolerations:
      - operator: Exists
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 4
  desiredNumberScheduled: 4
  numberAvailable: 4
  numberMisscheduled: 0
  numberReady: 4
  observedGeneration: 1
  updatedNumberScheduled: 4
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:43:49Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "628"
  uid: ac275bd5-548f-4367-be8d-d9a9e70b66ae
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
            port: liveness-probe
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
        - containerPort: 8080
          name: liveness-probe
          protocol: TCP
        - containerPort: 8181
          name: readiness-probe
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: readiness-probe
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
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:22Z"
    lastUpdateTime: "2026-12-25T19:44:22Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:43:55Z"
    lastUpdateTime: "2026-12-25T19:44:22Z"
    message: ReplicaSet "coredns-6dfddccbfb" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:43:52Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "484"
  uid: 7e2ce1c8-4eda-4066-805c-4667ef6d6d3d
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
        image: seatrial.test/cloud-controller-manager:v1.34.3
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
  - lastTransitionTime: "2026-12-25T19:44:01Z"
    lastUpdateTime: "2026-12-25T19:44:01Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:43:55Z"
    lastUpdateTime: "2026-12-25T19:44:01Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-75bd7589d4" has successfully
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
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-cp-4m85m
  uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: 'Node quorum-4qcbw-cp-4m85m event: Registered Node quorum-4qcbw-cp-4m85m
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: quorum-4qcbw-cp-4m85m.18f496bcfd7264b0
  namespace: default
  resourceVersion: "710"
  uid: 9f71a365-836a-4752-8cc5-7eb482a2ce24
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
firstTimestamp: "2026-12-25T19:44:50Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-cp-4m85m
  resourceVersion: "694"
  uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
kind: Event
lastTimestamp: "2026-12-25T19:44:50Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:44:50Z"
  name: quorum-4qcbw-cp-4m85m.18f496bd114397c9
  namespace: default
  resourceVersion: "721"
  uid: 956326f2-0ac6-43be-a0ad-a11794c250db
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:45:07.949277Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-4m85m
  uid: quorum-4qcbw-cp-4m85m
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:45:07Z"
  name: quorum-4qcbw-cp-4m85m.18f496c13e82b7bc
  namespace: default
  resourceVersion: "812"
  uid: a3f75243-3c52-4a27-92df-15062de22add
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-quorum-4qcbw-cp-4m85m
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:51Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-cp-lv8xd
  resourceVersion: "948"
  uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
kind: Event
lastTimestamp: "2026-12-25T19:45:51Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  name: quorum-4qcbw-cp-lv8xd.18f496cb6d0611e7
  namespace: default
  resourceVersion: "979"
  uid: 42dfb2bb-ce31-483b-a7e0-b5ad66583354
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
firstTimestamp: "2026-12-25T19:45:54Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-cp-lv8xd
  uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
kind: Event
lastTimestamp: "2026-12-25T19:45:54Z"
message: 'Node quorum-4qcbw-cp-lv8xd event: Registered Node quorum-4qcbw-cp-lv8xd
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:45:54Z"
  name: quorum-4qcbw-cp-lv8xd.18f496cc2371db45
  namespace: default
  resourceVersion: "1001"
  uid: 90984d4e-e428-4c33-9494-1901e6236d24
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:46:08.080595Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-lv8xd
  uid: quorum-4qcbw-cp-lv8xd
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:46:08Z"
  name: quorum-4qcbw-cp-lv8xd.18f496cf3e9dcfe6
  namespace: default
  resourceVersion: "1060"
  uid: 9a79ab2f-ff11-40b6-8f0a-5253e887e727
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-quorum-4qcbw-cp-lv8xd
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:49Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:43:49Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: quorum-4qcbw-cp-trrbx.18f496af0e7aa57b
  namespace: default
  resourceVersion: "266"
  uid: 317e3bb6-b092-4dbd-941b-5c8c6e706c24
reason: Starting
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:49Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:43:49Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: quorum-4qcbw-cp-trrbx.18f496af0f69e54d
  namespace: default
  resourceVersion: "268"
  uid: 3c983a8c-b47d-4307-8725-a5d3a1fbd105
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:50Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:43:50Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: quorum-4qcbw-cp-trrbx.18f496af35aebcf1
  namespace: default
  resourceVersion: "277"
  uid: 72447d11-95fd-4211-b23f-5ebef3a553c1
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:50Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:43:50Z"
message: 'Node quorum-4qcbw-cp-trrbx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: quorum-4qcbw-cp-trrbx.18f496af3b1e5b1a
  namespace: default
  resourceVersion: "280"
  uid: 6ac12d51-c3a9-446a-8a41-7b882685dc9f
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:50Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:43:50Z"
message: 'Node quorum-4qcbw-cp-trrbx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: quorum-4qcbw-cp-trrbx.18f496af3b1e9b0c
  namespace: default
  resourceVersion: "281"
  uid: b10c1160-b3e5-421f-bd02-a3aca2a3cd7f
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:50Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:43:50Z"
message: 'Node quorum-4qcbw-cp-trrbx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: quorum-4qcbw-cp-trrbx.18f496af3b1ee427
  namespace: default
  resourceVersion: "282"
  uid: 083b15a1-b209-42e6-bf91-8d7ca03d9dc6
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:54Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
kind: Event
lastTimestamp: "2026-12-25T19:43:54Z"
message: 'Node quorum-4qcbw-cp-trrbx event: Registered Node quorum-4qcbw-cp-trrbx
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:43:54Z"
  name: quorum-4qcbw-cp-trrbx.18f496b0289204ae
  namespace: default
  resourceVersion: "332"
  uid: 88d01662-b787-4138-a9ed-f3a44857ceea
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: 'Node quorum-4qcbw-cp-trrbx status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: quorum-4qcbw-cp-trrbx.18f496b1e3b1ea6c
  namespace: default
  resourceVersion: "486"
  uid: 486b1c77-fa96-40e1-903d-b6c6908ccee9
reason: NodeReady
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  resourceVersion: "488"
  uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: quorum-4qcbw-cp-trrbx.18f496b20c4666f3
  namespace: default
  resourceVersion: "508"
  uid: 31fde01f-981c-4b29-84b5-4da048ce4968
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:44:04.382274Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: quorum-4qcbw-cp-trrbx
  uid: quorum-4qcbw-cp-trrbx
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:44:04Z"
  name: quorum-4qcbw-cp-trrbx.18f496b2719f3944
  namespace: default
  resourceVersion: "531"
  uid: cdf196cd-424c-4378-9b3a-3dac430351d6
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-quorum-4qcbw-cp-trrbx
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b1ad2ac8ed
  namespace: default
  resourceVersion: "441"
  uid: 0f4f5f2d-7d63-431c-abd3-3d5c8226652f
reason: Starting
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b1ae9e639d
  namespace: default
  resourceVersion: "442"
  uid: 6c75a503-b8bb-4343-9522-ba56aae25de8
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Node quorum-4qcbw-md-7pqnw-qwch2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b1b2f8400e
  namespace: default
  resourceVersion: "457"
  uid: 07dce8e0-eef6-4386-9c58-2571a22b7094
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Node quorum-4qcbw-md-7pqnw-qwch2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b1b31b4a50
  namespace: default
  resourceVersion: "464"
  uid: 07a1eafe-9071-4df3-903e-c7d593fdc117
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Node quorum-4qcbw-md-7pqnw-qwch2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b1b31b7b59
  namespace: default
  resourceVersion: "473"
  uid: 39235bb7-5bad-4030-9b18-a39975dce428
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b1c0b8cd86
  namespace: default
  resourceVersion: "454"
  uid: d21e8bd5-1ccf-46be-8cf4-c496b202df42
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  resourceVersion: "458"
  uid: cd7f0435-afd5-411c-9641-6e30642e4ad5
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b22684a8f7
  namespace: default
  resourceVersion: "514"
  uid: c5d71ecf-2e8e-496f-be8a-6108773d12e5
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
firstTimestamp: "2026-12-25T19:44:04Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: cd7f0435-afd5-411c-9641-6e30642e4ad5
kind: Event
lastTimestamp: "2026-12-25T19:44:04Z"
message: 'Node quorum-4qcbw-md-7pqnw-qwch2 event: Registered Node quorum-4qcbw-md-7pqnw-qwch2
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:44:04Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b27cc390e0
  namespace: default
  resourceVersion: "532"
  uid: 66ee4df8-d1d7-4a45-8f3b-d1f41180b0c2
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
firstTimestamp: "2026-12-25T19:44:06Z"
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: "2026-12-25T19:44:06Z"
message: 'Node quorum-4qcbw-md-7pqnw-qwch2 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b2d738530b
  namespace: default
  resourceVersion: "545"
  uid: e8ed3f59-96cf-4669-83ce-1d96ac731318
reason: NodeReady
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:44:06.282178Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: quorum-4qcbw-md-7pqnw-qwch2
  uid: quorum-4qcbw-md-7pqnw-qwch2
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b2e2dd77f8
  namespace: default
  resourceVersion: "548"
  uid: bcd2e0de-7e99-45bf-a0a2-152befe94d52
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-quorum-4qcbw-md-7pqnw-qwch2
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "371"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-2fb5x to quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: kube-flannel-ds-2fb5x.18f496b09098c55e
  namespace: kube-flannel
  resourceVersion: "397"
  uid: b025c0f3-2caf-42a7-bd8b-5102c27ab294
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
firstTimestamp: "2026-12-25T19:43:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:43:57Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:43:57Z"
  name: kube-flannel-ds-2fb5x.18f496b0dbefbab0
  namespace: kube-flannel
  resourceVersion: "421"
  uid: c0be6059-cee3-434c-a8f4-dd7c836a0133
reason: FailedMount
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:43:59Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:43:59Z"
  name: kube-flannel-ds-2fb5x.18f496b13d8bc3a1
  namespace: kube-flannel
  resourceVersion: "427"
  uid: b0e7e8fe-ae81-4567-b03c-e03899d1e92b
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.088s (2.088s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-flannel-ds-2fb5x.18f496b1ba07e8af
  namespace: kube-flannel
  resourceVersion: "448"
  uid: c24fa275-a1d8-4003-901c-d5417f9b75c1
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-flannel-ds-2fb5x.18f496b1bcf7c6f3
  namespace: kube-flannel
  resourceVersion: "450"
  uid: d116d269-ad19-40fe-aa7e-5b434b8ce3a4
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-flannel-ds-2fb5x.18f496b1e220b2d7
  namespace: kube-flannel
  resourceVersion: "485"
  uid: c76695a9-8e44-470a-8957-725d60863312
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: kube-flannel-ds-2fb5x.18f496b20a9658d7
  namespace: kube-flannel
  resourceVersion: "504"
  uid: 36977c27-d00c-4b45-8584-14a095108638
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: kube-flannel-ds-2fb5x.18f496b20ecdccbb
  namespace: kube-flannel
  resourceVersion: "509"
  uid: da0c9539-0189-4377-aad0-5b8db10a5ac3
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: kube-flannel-ds-2fb5x.18f496b23c6bb3c9
  namespace: kube-flannel
  resourceVersion: "518"
  uid: dd2be0e1-f785-4de7-8191-b635fc0d65fe
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "963"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:45:51Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-j277l to quorum-4qcbw-cp-lv8xd
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  name: kube-flannel-ds-j277l.18f496cb5b26003e
  namespace: kube-flannel
  resourceVersion: "974"
  uid: c9f76e9b-1aae-4fda-82df-32cbd21e8ffb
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
firstTimestamp: "2026-12-25T19:45:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:45:52Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:45:52Z"
  name: kube-flannel-ds-j277l.18f496cb8f875ccd
  namespace: kube-flannel
  resourceVersion: "982"
  uid: 12342282-25b4-4987-ad7a-cba9eb277f52
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:45:53Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.704s (1.704s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:45:53Z"
  name: kube-flannel-ds-j277l.18f496cbf51b4f95
  namespace: kube-flannel
  resourceVersion: "992"
  uid: 52a4929e-08df-4f05-a0a4-fa306dc7a6a5
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:45:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:45:54Z"
message: 'Error: services have not yet been read at least once, cannot construct envvars'
metadata:
  creationTimestamp: "2026-12-25T19:45:53Z"
  name: kube-flannel-ds-j277l.18f496cbf51d82bf
  namespace: kube-flannel
  resourceVersion: "999"
  uid: ed496c38-922c-4358-a878-82391fbcec00
reason: Failed
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:45:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:46:06Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:45:54Z"
  name: kube-flannel-ds-j277l.18f496cc0c53fe77
  namespace: kube-flannel
  resourceVersion: "1043"
  uid: f81e8b91-e961-4b8b-bef5-4d49fe468698
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:46:06Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:46:06Z"
  name: kube-flannel-ds-j277l.18f496cef611aff1
  namespace: kube-flannel
  resourceVersion: "1045"
  uid: 0126787a-51c1-4e25-8cc5-21e94fbdb725
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:46:07Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:46:07Z"
  name: kube-flannel-ds-j277l.18f496cf0d2d111a
  namespace: kube-flannel
  resourceVersion: "1049"
  uid: 979de34b-427a-4490-8f8a-f618d0da6588
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:46:07Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:46:07Z"
  name: kube-flannel-ds-j277l.18f496cf1b8a49a6
  namespace: kube-flannel
  resourceVersion: "1051"
  uid: a5f2e3b7-a8df-4c1c-b521-092f1a6edaef
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:46:07Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:46:07Z"
  name: kube-flannel-ds-j277l.18f496cf2057e212
  namespace: kube-flannel
  resourceVersion: "1054"
  uid: 4753ce01-20fa-491c-bb65-8e23aa8ea5f2
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  resourceVersion: "970"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
kind: Event
lastTimestamp: "2026-12-25T19:46:07Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:46:07Z"
  name: kube-flannel-ds-j277l.18f496cf3122fbc3
  namespace: kube-flannel
  resourceVersion: "1058"
  uid: 2462e222-9e64-4b33-9f55-70016ec450ef
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "460"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-nnj24 to quorum-4qcbw-md-7pqnw-qwch2
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-flannel-ds-nnj24.18f496b1d31f10f0
  namespace: kube-flannel
  resourceVersion: "476"
  uid: 1398ac22-43a2-4980-a332-691c012d9a2e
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
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: kube-flannel-ds-nnj24.18f496b243e35b57
  namespace: kube-flannel
  resourceVersion: "521"
  uid: c960c378-2228-4372-8434-0f2406603661
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:05Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.048s (2.048s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:05Z"
  name: kube-flannel-ds-nnj24.18f496b2bdfbd176
  namespace: kube-flannel
  resourceVersion: "537"
  uid: 18d69d8e-71cb-403e-9a48-35e0722810ab
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:05Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:44:05Z"
  name: kube-flannel-ds-nnj24.18f496b2c3c824c1
  namespace: kube-flannel
  resourceVersion: "540"
  uid: c3cff331-5f09-4b7c-992d-2e68ed6dd84f
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:06Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: kube-flannel-ds-nnj24.18f496b2d3a8f736
  namespace: kube-flannel
  resourceVersion: "542"
  uid: 1da7f58d-d86c-414b-8e68-45e389e3a015
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:06Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: kube-flannel-ds-nnj24.18f496b2f5caebea
  namespace: kube-flannel
  resourceVersion: "554"
  uid: 8a3c73c5-6119-4119-a708-9da0348f123f
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:06Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: kube-flannel-ds-nnj24.18f496b2fa63cb58
  namespace: kube-flannel
  resourceVersion: "557"
  uid: b7d9943e-6f37-49ed-9140-47cf34b73b1d
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  resourceVersion: "466"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
kind: Event
lastTimestamp: "2026-12-25T19:44:06Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: kube-flannel-ds-nnj24.18f496b3085f3499
  namespace: kube-flannel
  resourceVersion: "559"
  uid: 5a923ad8-23e9-4f51-a541-4ff44ce8e30b
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "698"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-szzpg to quorum-4qcbw-cp-4m85m
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: kube-flannel-ds-szzpg.18f496bcfab64c2e
  namespace: kube-flannel
  resourceVersion: "709"
  uid: dc4e5f9e-a5fd-4e88-b199-97f871d98ec1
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
firstTimestamp: "2026-12-25T19:44:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:44:51Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:44:51Z"
  name: kube-flannel-ds-szzpg.18f496bd63cf085c
  namespace: kube-flannel
  resourceVersion: "732"
  uid: 98163e45-498e-4b90-8c25-cf91cba29929
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:44:52Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.428s (1.44s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:52Z"
  name: kube-flannel-ds-szzpg.18f496bdb9b98e8d
  namespace: kube-flannel
  resourceVersion: "740"
  uid: e8f4c2d9-8cee-4bd4-9cfe-4964856ae696
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:44:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:44:53Z"
message: 'Error: services have not yet been read at least once, cannot construct envvars'
metadata:
  creationTimestamp: "2026-12-25T19:44:52Z"
  name: kube-flannel-ds-szzpg.18f496bdb9dec567
  namespace: kube-flannel
  resourceVersion: "748"
  uid: 692f8fdc-1c6f-46ce-ac4d-4b1bad3ac3fd
reason: Failed
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:44:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:45:04Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:44:53Z"
  name: kube-flannel-ds-szzpg.18f496bdf6017049
  namespace: kube-flannel
  resourceVersion: "784"
  uid: 3ba3657f-5c5f-433a-b5c9-6313698c7b6c
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:45:04Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:45:04Z"
  name: kube-flannel-ds-szzpg.18f496c06b515ecc
  namespace: kube-flannel
  resourceVersion: "785"
  uid: bb2de008-3922-4dff-a674-fa64951d8901
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:45:04Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:45:04Z"
  name: kube-flannel-ds-szzpg.18f496c074bf8ff3
  namespace: kube-flannel
  resourceVersion: "786"
  uid: 4b5de667-ead6-4ca5-9e32-348c7687e433
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:45:04Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:45:04Z"
  name: kube-flannel-ds-szzpg.18f496c088842a21
  namespace: kube-flannel
  resourceVersion: "788"
  uid: a7671b76-d59c-443b-a927-87ff665644f9
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:45:04Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:45:04Z"
  name: kube-flannel-ds-szzpg.18f496c089f69598
  namespace: kube-flannel
  resourceVersion: "789"
  uid: a267bf1e-9eed-48db-9c0f-25457d6d7260
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  resourceVersion: "701"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
kind: Event
lastTimestamp: "2026-12-25T19:45:05Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:45:05Z"
  name: kube-flannel-ds-szzpg.18f496c09373ff77
  namespace: kube-flannel
  resourceVersion: "792"
  uid: 44c920ca-2dfa-4d40-9d3c-fb6dda6d8de4
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "260"
  uid: 02ac1122-579b-4b94-9463-6565e50be437
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: 'Created pod: kube-flannel-ds-2fb5x'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: kube-flannel-ds.18f496b087539661
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 594ef7b5-a0fb-47a8-a64f-244bc5096fbd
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
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "398"
  uid: 02ac1122-579b-4b94-9463-6565e50be437
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Created pod: kube-flannel-ds-nnj24'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-flannel-ds.18f496b1cf3f3656
  namespace: kube-flannel
  resourceVersion: "463"
  uid: 6f260a75-2082-4760-935a-8606e12d2b24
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
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "561"
  uid: 02ac1122-579b-4b94-9463-6565e50be437
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: 'Created pod: kube-flannel-ds-szzpg'
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: kube-flannel-ds.18f496bcf6ee0dd8
  namespace: kube-flannel
  resourceVersion: "707"
  uid: a5809768-bef6-40d6-847d-97bbd8716c00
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
firstTimestamp: "2026-12-25T19:45:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "796"
  uid: 02ac1122-579b-4b94-9463-6565e50be437
kind: Event
lastTimestamp: "2026-12-25T19:45:51Z"
message: 'Created pod: kube-flannel-ds-j277l'
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  name: kube-flannel-ds.18f496cb4ecfac79
  namespace: kube-flannel
  resourceVersion: "968"
  uid: c54d5418-5e66-468d-8714-624e6b780ccc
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "489"
  uid: fa25c9d5-d086-4b1b-ae67-f5420968e710
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: quorum-4qcbw-cp-trrbx_dfc3c362-bed8-4232-9501-da644c338451 became leader
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: cloud-controller-manager.18f496b1f202d0f9
  namespace: kube-system
  resourceVersion: "490"
  uid: a0dda1d1-8809-4219-85ba-b90c89c07d01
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
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "376"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: coredns-6dfddccbfb-2khv5.18f496b0895c5fb3
  namespace: kube-system
  resourceVersion: "387"
  uid: d8a4d292-dde4-4c20-8f76-79d6aec80dca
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "389"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-2khv5 to quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: coredns-6dfddccbfb-2khv5.18f496b200afa76a
  namespace: kube-system
  resourceVersion: "500"
  uid: 7ce1982f-74e0-485a-91e9-bc0565c3fa41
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
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "497"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "8bd75b20ba48222400612e47c47730eb6e05ea120c671fbf9d677898d54f63a2":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: coredns-6dfddccbfb-2khv5.18f496b248e7a5a4
  namespace: kube-system
  resourceVersion: "523"
  uid: 6c8d5e9e-375c-4e92-9df8-ed65cb510a55
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "497"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:44:18Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:44:18Z"
  name: coredns-6dfddccbfb-2khv5.18f496b5c7df2113
  namespace: kube-system
  resourceVersion: "591"
  uid: 2c1e12b9-5e86-461d-ab7a-68be72e397f8
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "497"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:44:20Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.342s (1.342s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:20Z"
  name: coredns-6dfddccbfb-2khv5.18f496b617e8c75e
  namespace: kube-system
  resourceVersion: "597"
  uid: 1749e7d2-26b9-4403-ac06-6bd0c6901f47
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "497"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:44:20Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:44:20Z"
  name: coredns-6dfddccbfb-2khv5.18f496b63cc5702b
  namespace: kube-system
  resourceVersion: "602"
  uid: 2a657ef8-00a0-4d4d-8327-3101518bdf96
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  resourceVersion: "497"
  uid: c8067806-2649-43a2-b5d1-53323358c741
kind: Event
lastTimestamp: "2026-12-25T19:44:21Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:44:21Z"
  name: coredns-6dfddccbfb-2khv5.18f496b67006a2fd
  namespace: kube-system
  resourceVersion: "607"
  uid: 0db23536-1c7a-44ed-8b12-db19d86b5b17
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "384"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b0985411c5
  namespace: kube-system
  resourceVersion: "409"
  uid: d06c473a-8a4a-4614-b93d-d0a4c6d08e47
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "395"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-h8dc4 to quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b200943300
  namespace: kube-system
  resourceVersion: "499"
  uid: 07fbe9a7-8f27-4b52-80dc-e3e24cace52e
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
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "498"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "6d20a099b996b2fd3fdd8210fb4eb149559d894019cac4a67834dd3104e8794d":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b236cb7d1d
  namespace: kube-system
  resourceVersion: "517"
  uid: 1bbceecb-4a7f-460f-a82b-5c2dcf6f2de3
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "498"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:44:19Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:44:19Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b5fed1b8c0
  namespace: kube-system
  resourceVersion: "595"
  uid: 2ecc0749-11ae-4d0f-9bb1-e1290ca48cc3
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "498"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:44:20Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 425ms (425ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:20Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b6182ef430
  namespace: kube-system
  resourceVersion: "598"
  uid: c02c8028-da8e-4444-beb1-9822c4aa4d1c
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "498"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:44:20Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:44:20Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b63b866d16
  namespace: kube-system
  resourceVersion: "601"
  uid: 0681b284-08cb-4da2-9af1-4dba6a538180
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  resourceVersion: "498"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
kind: Event
lastTimestamp: "2026-12-25T19:44:21Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:44:21Z"
  name: coredns-6dfddccbfb-h8dc4.18f496b6725634db
  namespace: kube-system
  resourceVersion: "608"
  uid: 0fe1c19c-d18a-4e22-a3e8-1fa2f13e9e51
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "352"
  uid: 5f7d950c-bac2-4486-a154-31f416082d22
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: 'Created pod: coredns-6dfddccbfb-2khv5'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: coredns-6dfddccbfb.18f496b08926b599
  namespace: kube-system
  resourceVersion: "388"
  uid: 55b27ac0-d690-4b95-98d2-a05199600564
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
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "352"
  uid: 5f7d950c-bac2-4486-a154-31f416082d22
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: 'Created pod: coredns-6dfddccbfb-h8dc4'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: coredns-6dfddccbfb.18f496b08f1661f7
  namespace: kube-system
  resourceVersion: "405"
  uid: e3847704-bf44-4917-a981-492608a81bf2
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
firstTimestamp: "2026-12-25T19:43:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "235"
  uid: ac275bd5-548f-4367-be8d-d9a9e70b66ae
kind: Event
lastTimestamp: "2026-12-25T19:43:55Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: coredns.18f496b065ba8d07
  namespace: kube-system
  resourceVersion: "356"
  uid: e3e22dd3-fed5-4836-b877-bb9b283f0b0c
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
firstTimestamp: "2026-12-25T19:43:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-controller-manager-quorum-4qcbw-cp-trrbx
  namespace: kube-system
  resourceVersion: "328"
  uid: 63c1992a-ccf0-4487-9abb-09a670323672
kind: Event
lastTimestamp: "2026-12-25T19:43:54Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T19:43:54Z"
  name: kube-controller-manager-quorum-4qcbw-cp-trrbx.18f496b034a99659
  namespace: kube-system
  resourceVersion: "336"
  uid: 5a33529e-e1d6-4b71-9351-f4520c7fa036
reason: NodeNotReady
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:49Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "230"
  uid: b7c47764-4090-4ac3-a70a-1356e7193259
kind: Event
lastTimestamp: "2026-12-25T19:43:49Z"
message: quorum-4qcbw-cp-trrbx_8fe7a72c-cc2b-44f8-ac11-6bac81019057 became leader
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-controller-manager.18f496aeeed643b1
  namespace: kube-system
  resourceVersion: "234"
  uid: 9bb7c0db-edc0-4501-bbdf-b8ff043a1052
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
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "697"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: Successfully assigned kube-system/kube-proxy-56wrd to quorum-4qcbw-cp-4m85m
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: kube-proxy-56wrd.18f496bcf8132946
  namespace: kube-system
  resourceVersion: "704"
  uid: c954e258-ec59-44fd-afc6-0593fec94671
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
firstTimestamp: "2026-12-25T19:44:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "699"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:44:50Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:44:50Z"
  name: kube-proxy-56wrd.18f496bd3b35ada0
  namespace: kube-system
  resourceVersion: "728"
  uid: 35e965c2-3922-45bf-a44c-589818fe2780
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "699"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:44:52Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.889s (1.889s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:52Z"
  name: kube-proxy-56wrd.18f496bdabd1cdc8
  namespace: kube-system
  resourceVersion: "738"
  uid: 55e0dc87-e7d1-442e-8fe0-ad53ff8457a8
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:44:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "699"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:44:52Z"
message: 'Error: services have not yet been read at least once, cannot construct envvars'
metadata:
  creationTimestamp: "2026-12-25T19:44:52Z"
  name: kube-proxy-56wrd.18f496bdabe4f22e
  namespace: kube-system
  resourceVersion: "744"
  uid: 76d9e536-9176-4c72-b63c-29d92f04ca37
reason: Failed
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:44:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "699"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:45:07Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:44:52Z"
  name: kube-proxy-56wrd.18f496bdba213b4c
  namespace: kube-system
  resourceVersion: "805"
  uid: 95142228-4b4f-4ec0-8c16-7e2c83a19c6a
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "699"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:45:07Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:45:07Z"
  name: kube-proxy-56wrd.18f496c11df328a1
  namespace: kube-system
  resourceVersion: "806"
  uid: 6aa32617-43ee-4422-b016-fd9aa3b07f6a
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-56wrd
  namespace: kube-system
  resourceVersion: "699"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
kind: Event
lastTimestamp: "2026-12-25T19:45:07Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:45:07Z"
  name: kube-proxy-56wrd.18f496c1265022df
  namespace: kube-system
  resourceVersion: "809"
  uid: a3f5315a-620e-4b01-bafb-fcac759d366f
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "950"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:45:50Z"
message: Successfully assigned kube-system/kube-proxy-6wc8j to quorum-4qcbw-cp-lv8xd
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  name: kube-proxy-6wc8j.18f496cb44294fb0
  namespace: kube-system
  resourceVersion: "962"
  uid: 7acfb73d-ad6c-4e07-83f3-04c7717e2a34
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
firstTimestamp: "2026-12-25T19:45:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "954"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:45:52Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:45:52Z"
  name: kube-proxy-6wc8j.18f496cb80caadce
  namespace: kube-system
  resourceVersion: "980"
  uid: efe14da9-a819-4402-8c44-8e735322f7fc
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "954"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:45:53Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.695s (1.695s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:45:53Z"
  name: kube-proxy-6wc8j.18f496cbe5da77c6
  namespace: kube-system
  resourceVersion: "989"
  uid: 985cf754-2c7b-4cc4-ba40-dff0697b4e9d
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:45:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "954"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:45:54Z"
message: 'Error: services have not yet been read at least once, cannot construct envvars'
metadata:
  creationTimestamp: "2026-12-25T19:45:53Z"
  name: kube-proxy-6wc8j.18f496cbe61156d1
  namespace: kube-system
  resourceVersion: "996"
  uid: 7e5ec957-35be-48bf-b2cf-47773b3e8bb0
reason: Failed
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:45:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "954"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:46:06Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:45:54Z"
  name: kube-proxy-6wc8j.18f496cc0c0773df
  namespace: kube-system
  resourceVersion: "1044"
  uid: 03fc2f80-d48d-4de5-a51b-79c151c2723a
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "954"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:46:06Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:46:06Z"
  name: kube-proxy-6wc8j.18f496cef8b5143f
  namespace: kube-system
  resourceVersion: "1046"
  uid: 670d8dff-d4cb-4ca3-8b91-a78d6331f32a
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-6wc8j
  namespace: kube-system
  resourceVersion: "954"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
kind: Event
lastTimestamp: "2026-12-25T19:46:07Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:46:07Z"
  name: kube-proxy-6wc8j.18f496cf0c10824f
  namespace: kube-system
  resourceVersion: "1048"
  uid: 3235b7d4-32a1-4c84-84c7-b40e8d74d1ff
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-wffpd
  namespace: kube-system
  resourceVersion: "374"
  uid: d4212b17-f068-4906-9d17-937432dd6998
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: Successfully assigned kube-system/kube-proxy-wffpd to quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: kube-proxy-wffpd.18f496b091ee9f78
  namespace: kube-system
  resourceVersion: "403"
  uid: 56c139f6-b52a-4b39-b536-da898e125d74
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
firstTimestamp: "2026-12-25T19:43:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-wffpd
  namespace: kube-system
  resourceVersion: "382"
  uid: d4212b17-f068-4906-9d17-937432dd6998
kind: Event
lastTimestamp: "2026-12-25T19:43:57Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:43:57Z"
  name: kube-proxy-wffpd.18f496b0dc257f9a
  namespace: kube-system
  resourceVersion: "422"
  uid: b98f1665-c4c8-4dbc-a6ad-8e20b568feb2
reason: FailedMount
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-wffpd
  namespace: kube-system
  resourceVersion: "382"
  uid: d4212b17-f068-4906-9d17-937432dd6998
kind: Event
lastTimestamp: "2026-12-25T19:43:58Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:43:58Z"
  name: kube-proxy-wffpd.18f496b11d9dd90b
  namespace: kube-system
  resourceVersion: "425"
  uid: ef1fd271-08c4-48b4-a4c7-73e9ddfbff96
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-wffpd
  namespace: kube-system
  resourceVersion: "382"
  uid: d4212b17-f068-4906-9d17-937432dd6998
kind: Event
lastTimestamp: "2026-12-25T19:44:00Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.905s (1.905s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:00Z"
  name: kube-proxy-wffpd.18f496b18f383093
  namespace: kube-system
  resourceVersion: "433"
  uid: 027fa418-7022-4651-94ef-37fe72845880
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-wffpd
  namespace: kube-system
  resourceVersion: "382"
  uid: d4212b17-f068-4906-9d17-937432dd6998
kind: Event
lastTimestamp: "2026-12-25T19:44:00Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:44:00Z"
  name: kube-proxy-wffpd.18f496b19b0810af
  namespace: kube-system
  resourceVersion: "435"
  uid: 932632ad-63f2-40cd-8e99-3314ef5f177c
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-wffpd
  namespace: kube-system
  resourceVersion: "382"
  uid: d4212b17-f068-4906-9d17-937432dd6998
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-proxy-wffpd.18f496b1b431e151
  namespace: kube-system
  resourceVersion: "443"
  uid: a51e049d-6fbe-4bde-bdb3-3dcbd16d25f5
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "459"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Successfully assigned kube-system/kube-proxy-zz65x to quorum-4qcbw-md-7pqnw-qwch2
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-proxy-zz65x.18f496b1d26be065
  namespace: kube-system
  resourceVersion: "470"
  uid: 59173a2c-03c4-493c-bd7c-526f14c67877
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "465"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : object "kube-system"/"kube-proxy"
  not registered'
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: kube-proxy-zz65x.18f496b1f28f72bd
  namespace: kube-system
  resourceVersion: "491"
  uid: ca30a8a5-fff9-4643-8b6b-69b78826cfc7
reason: FailedMount
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "465"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-ckp6t" : object "kube-system"/"kube-root-ca.crt"
  not registered'
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: kube-proxy-zz65x.18f496b1f3c7c09d
  namespace: kube-system
  resourceVersion: "493"
  uid: 13d01d5b-9bd5-4854-9a1b-4840ca90c8d7
reason: FailedMount
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "465"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: kube-proxy-zz65x.18f496b24d678601
  namespace: kube-system
  resourceVersion: "524"
  uid: 6ac993af-ecc1-45e2-a40b-40624e2c1818
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "465"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:05Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.334s (1.334s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:05Z"
  name: kube-proxy-zz65x.18f496b29cf36bb5
  namespace: kube-system
  resourceVersion: "534"
  uid: 7b702312-4586-4c39-9772-dab4580d43f8
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "465"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:05Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:44:05Z"
  name: kube-proxy-zz65x.18f496b2a2521742
  namespace: kube-system
  resourceVersion: "535"
  uid: 9e2bebad-4e3a-41dd-af6b-1f8ba2df8c0a
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zz65x
  namespace: kube-system
  resourceVersion: "465"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
kind: Event
lastTimestamp: "2026-12-25T19:44:05Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:44:05Z"
  name: kube-proxy-zz65x.18f496b2c001c0b5
  namespace: kube-system
  resourceVersion: "538"
  uid: 7583d9dd-180d-4688-95bc-8e844f421ddc
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "250"
  uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: 'Created pod: kube-proxy-wffpd'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: kube-proxy.18f496b089fc3119
  namespace: kube-system
  resourceVersion: "391"
  uid: 8bb2ac79-beab-46f9-8119-af7412815dc7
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
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "385"
  uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Created pod: kube-proxy-zz65x'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: kube-proxy.18f496b1cf455cbc
  namespace: kube-system
  resourceVersion: "469"
  uid: cab9e920-19f8-449e-adb5-5294675b146d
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
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "555"
  uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: 'Created pod: kube-proxy-56wrd'
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: kube-proxy.18f496bcf667c1cb
  namespace: kube-system
  resourceVersion: "703"
  uid: 06658556-70f9-443f-bc5e-1e4d3f1caa0e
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
firstTimestamp: "2026-12-25T19:45:50Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "811"
  uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
kind: Event
lastTimestamp: "2026-12-25T19:45:50Z"
message: 'Created pod: kube-proxy-6wc8j'
metadata:
  creationTimestamp: "2026-12-25T19:45:50Z"
  name: kube-proxy.18f496cb3ccede87
  namespace: kube-system
  resourceVersion: "958"
  uid: e590ebf4-ca31-45cb-b376-28ce4626eca5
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
firstTimestamp: "2026-12-25T19:43:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-scheduler-quorum-4qcbw-cp-trrbx
  namespace: kube-system
  resourceVersion: "329"
  uid: 10f518b2-9365-441a-8fd3-7a4dc640f6ce
kind: Event
lastTimestamp: "2026-12-25T19:43:54Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T19:43:54Z"
  name: kube-scheduler-quorum-4qcbw-cp-trrbx.18f496b02e306db5
  namespace: kube-system
  resourceVersion: "334"
  uid: be7611fe-00b0-4fa2-8020-20419ff8c851
reason: NodeNotReady
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:49Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "237"
  uid: 09f4424d-b52c-475d-b32b-5ccc7320e038
kind: Event
lastTimestamp: "2026-12-25T19:43:49Z"
message: quorum-4qcbw-cp-trrbx_06b7d74b-6461-4b53-a2e3-9b02ad1bbd95 became leader
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-scheduler.18f496aeffd2bcd3
  namespace: kube-system
  resourceVersion: "241"
  uid: babad5ef-fedc-4fab-aab7-4669a17f35aa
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
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt
  namespace: kube-system
  resourceVersion: "377"
  uid: 6e95c418-ed74-4eb9-9e08-98b43401a951
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-p4svt
  to quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt.18f496b09b56e529
  namespace: kube-system
  resourceVersion: "413"
  uid: 64b07a01-d0ec-42c6-9bb7-12071aa4e1df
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
firstTimestamp: "2026-12-25T19:43:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt
  namespace: kube-system
  resourceVersion: "393"
  uid: 6e95c418-ed74-4eb9-9e08-98b43401a951
kind: Event
lastTimestamp: "2026-12-25T19:43:57Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:43:57Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt.18f496b0eb68f0c3
  namespace: kube-system
  resourceVersion: "424"
  uid: 6d240d4f-8a9b-49e7-ac1b-20eb0a7b83dc
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt
  namespace: kube-system
  resourceVersion: "393"
  uid: 6e95c418-ed74-4eb9-9e08-98b43401a951
kind: Event
lastTimestamp: "2026-12-25T19:44:00Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 2.852s (2.852s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:00Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt.18f496b19574a9ea
  namespace: kube-system
  resourceVersion: "434"
  uid: d70d8711-92d1-4f75-b59b-d2416afcfa4e
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt
  namespace: kube-system
  resourceVersion: "393"
  uid: 6e95c418-ed74-4eb9-9e08-98b43401a951
kind: Event
lastTimestamp: "2026-12-25T19:44:00Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:44:00Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt.18f496b1a194c443
  namespace: kube-system
  resourceVersion: "438"
  uid: 03033db1-86df-47bd-9f6d-8bb38b5ec49f
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt
  namespace: kube-system
  resourceVersion: "393"
  uid: 6e95c418-ed74-4eb9-9e08-98b43401a951
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt.18f496b1b77a3fe5
  namespace: kube-system
  resourceVersion: "447"
  uid: 626ebcf3-3c1f-4f83-ba52-a90283efc9e5
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "351"
  uid: 65665bf8-b6fa-47f9-8fff-1634934e17f2
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-p4svt'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f496b08df14ef4
  namespace: kube-system
  resourceVersion: "399"
  uid: a1702242-579f-4c3c-a059-238d0414f066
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
firstTimestamp: "2026-12-25T19:43:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "314"
  uid: 7e2ce1c8-4eda-4066-805c-4667ef6d6d3d
kind: Event
lastTimestamp: "2026-12-25T19:43:55Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: seatrial-cloud-controller-manager.18f496b065c288a0
  namespace: kube-system
  resourceVersion: "366"
  uid: 96eede79-2b96-45ba-9ce6-69a6e92444a2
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
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "401"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: Successfully assigned kube-system/seatrial-reboot-2cll5 to quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: seatrial-reboot-2cll5.18f496b0a4825d42
  namespace: kube-system
  resourceVersion: "415"
  uid: ae1344fb-f856-42ea-8153-74c59d008c64
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "404"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:44:00Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: seatrial-reboot-2cll5.18f496b0a4ddd406
  namespace: kube-system
  resourceVersion: "440"
  uid: 17cd8e3b-944e-4002-b9cc-523b8453d8e4
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:03Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "404"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:44:03Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "e1ef0006fd90c1d4f57fd17950b6b495c518c6e7da770465bf11fc46dd3523fb":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:44:03Z"
  name: seatrial-reboot-2cll5.18f496b232f2d5da
  namespace: kube-system
  resourceVersion: "515"
  uid: 2a2229bd-448d-4866-aeed-712557fa6d44
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "404"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:44:17Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:44:17Z"
  name: seatrial-reboot-2cll5.18f496b572265379
  namespace: kube-system
  resourceVersion: "584"
  uid: 921e12e7-b11c-45f3-bf32-1d5b4a7a6c7a
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "404"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:44:17Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 464ms (464ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:17Z"
  name: seatrial-reboot-2cll5.18f496b58dd81d78
  namespace: kube-system
  resourceVersion: "585"
  uid: 09668b24-841c-4f97-9945-e502bb4621a8
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "404"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:44:17Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:44:17Z"
  name: seatrial-reboot-2cll5.18f496b590a1a5dd
  namespace: kube-system
  resourceVersion: "586"
  uid: 5c044c71-82ff-44fb-92b9-fd8690c6ef87
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2cll5
  namespace: kube-system
  resourceVersion: "404"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
kind: Event
lastTimestamp: "2026-12-25T19:44:18Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:44:18Z"
  name: seatrial-reboot-2cll5.18f496b5c4d26ec2
  namespace: kube-system
  resourceVersion: "590"
  uid: 530d50e5-767b-4dec-86ad-1663491a987f
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "468"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: Successfully assigned kube-system/seatrial-reboot-2x9bf to quorum-4qcbw-md-7pqnw-qwch2
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: seatrial-reboot-2x9bf.18f496b1d685ebc2
  namespace: kube-system
  resourceVersion: "479"
  uid: 05e3f372-9df9-41f3-8065-97897b5b68b1
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "472"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:04Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: seatrial-reboot-2x9bf.18f496b1fb27d416
  namespace: kube-system
  resourceVersion: "529"
  uid: c8c8bf0a-9206-4c46-a2cb-bba7e636c9ad
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:06Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "472"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:06Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "70d06e189171ecd6c4ef4f6883de99e0e9db99e306c115488ad122ee13c54218":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  name: seatrial-reboot-2x9bf.18f496b2f0795abc
  namespace: kube-system
  resourceVersion: "550"
  uid: 5714783b-d1aa-4e0a-93ba-243b5ef1f413
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "472"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:21Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:44:21Z"
  name: seatrial-reboot-2x9bf.18f496b650941e4e
  namespace: kube-system
  resourceVersion: "603"
  uid: dcba3c6f-e414-4c66-8c37-9e4be9941e86
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "472"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:21Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 719ms (719ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:44:21Z"
  name: seatrial-reboot-2x9bf.18f496b67b7ed5cf
  namespace: kube-system
  resourceVersion: "609"
  uid: 5af2d866-3291-495b-8095-35e225bb476c
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "472"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:21Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:44:21Z"
  name: seatrial-reboot-2x9bf.18f496b67df8f381
  namespace: kube-system
  resourceVersion: "610"
  uid: 15d4f25d-b0b6-4e26-816d-bfb8bb540a07
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  resourceVersion: "472"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
kind: Event
lastTimestamp: "2026-12-25T19:44:21Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:44:21Z"
  name: seatrial-reboot-2x9bf.18f496b68856e7da
  namespace: kube-system
  resourceVersion: "611"
  uid: 96016505-469e-4597-87c0-5c33898384c7
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 10
eventTime: null
firstTimestamp: "2026-12-25T19:45:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-brj42
  namespace: kube-system
  resourceVersion: "953"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
kind: Event
lastTimestamp: "2026-12-25T19:46:08Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:45:50Z"
  name: seatrial-reboot-brj42.18f496cb41dfb6c9
  namespace: kube-system
  resourceVersion: "1066"
  uid: 96ba703a-7d6d-4d06-93a9-9bbf9f178fdd
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-brj42
  namespace: kube-system
  resourceVersion: "951"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
kind: Event
lastTimestamp: "2026-12-25T19:45:50Z"
message: Successfully assigned kube-system/seatrial-reboot-brj42 to quorum-4qcbw-cp-lv8xd
metadata:
  creationTimestamp: "2026-12-25T19:45:50Z"
  name: seatrial-reboot-brj42.18f496cb41e65eaf
  namespace: kube-system
  resourceVersion: "959"
  uid: 40e9b93a-c2de-4be2-a91b-246ccde41111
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
firstTimestamp: "2026-12-25T19:46:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-brj42
  namespace: kube-system
  resourceVersion: "953"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
kind: Event
lastTimestamp: "2026-12-25T19:46:10Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:46:11Z"
  name: seatrial-reboot-brj42.18f496cfec7573bf
  namespace: kube-system
  resourceVersion: "1076"
  uid: b8b46808-ad83-45e0-9039-68eb72d070bc
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-brj42
  namespace: kube-system
  resourceVersion: "953"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
kind: Event
lastTimestamp: "2026-12-25T19:46:11Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 567ms (567ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:46:11Z"
  name: seatrial-reboot-brj42.18f496d00e4a9814
  namespace: kube-system
  resourceVersion: "1079"
  uid: 9c780bdc-de83-4fef-ab61-59ee3a1c5611
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-brj42
  namespace: kube-system
  resourceVersion: "953"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
kind: Event
lastTimestamp: "2026-12-25T19:46:11Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:46:11Z"
  name: seatrial-reboot-brj42.18f496d0137ab793
  namespace: kube-system
  resourceVersion: "1082"
  uid: d19eca14-a250-4004-a871-71601d22ec61
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-brj42
  namespace: kube-system
  resourceVersion: "953"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
kind: Event
lastTimestamp: "2026-12-25T19:46:12Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:46:12Z"
  name: seatrial-reboot-brj42.18f496d03a2ee049
  namespace: kube-system
  resourceVersion: "1090"
  uid: dba6a9bc-9c17-4f63-9350-8e662cd589b0
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-kccw8
  namespace: kube-system
  resourceVersion: "705"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: Successfully assigned kube-system/seatrial-reboot-kccw8 to quorum-4qcbw-cp-4m85m
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: seatrial-reboot-kccw8.18f496bcfffc17d1
  namespace: kube-system
  resourceVersion: "713"
  uid: 6b110b67-7532-444b-9ab4-5426734647e4
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 10
eventTime: null
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-kccw8
  namespace: kube-system
  resourceVersion: "708"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
kind: Event
lastTimestamp: "2026-12-25T19:45:07Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: seatrial-reboot-kccw8.18f496bd003c8766
  namespace: kube-system
  resourceVersion: "804"
  uid: 9d49ba9b-f59d-4f50-a01e-b680ae3c8a16
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-kccw8
  namespace: kube-system
  resourceVersion: "708"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
kind: Event
lastTimestamp: "2026-12-25T19:45:09Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:45:09Z"
  name: seatrial-reboot-kccw8.18f496c19fcc370e
  namespace: kube-system
  resourceVersion: "817"
  uid: c7d4fa0a-77f0-4b8c-b716-a5452f4c24a7
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-kccw8
  namespace: kube-system
  resourceVersion: "708"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
kind: Event
lastTimestamp: "2026-12-25T19:45:09Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 338ms (338ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:45:09Z"
  name: seatrial-reboot-kccw8.18f496c1b400838f
  namespace: kube-system
  resourceVersion: "819"
  uid: 9148fa2e-371a-4b18-a4cd-c1e89da92475
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-kccw8
  namespace: kube-system
  resourceVersion: "708"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
kind: Event
lastTimestamp: "2026-12-25T19:45:09Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:45:09Z"
  name: seatrial-reboot-kccw8.18f496c1b6de04dc
  namespace: kube-system
  resourceVersion: "820"
  uid: 7a8ba0a3-3487-42c3-9c48-a0f207fde254
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:45:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-kccw8
  namespace: kube-system
  resourceVersion: "708"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
kind: Event
lastTimestamp: "2026-12-25T19:45:10Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:45:10Z"
  name: seatrial-reboot-kccw8.18f496c1be54c85f
  namespace: kube-system
  resourceVersion: "821"
  uid: 3281462d-bfeb-4157-9821-a98795f70a86
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:43:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "261"
  uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
kind: Event
lastTimestamp: "2026-12-25T19:43:56Z"
message: 'Created pod: seatrial-reboot-2cll5'
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  name: seatrial-reboot.18f496b0a2b4ac1c
  namespace: kube-system
  resourceVersion: "408"
  uid: 6ec52592-582d-40ac-ae26-aafe58092f07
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
firstTimestamp: "2026-12-25T19:44:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "406"
  uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
kind: Event
lastTimestamp: "2026-12-25T19:44:01Z"
message: 'Created pod: seatrial-reboot-2x9bf'
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  name: seatrial-reboot.18f496b1d4ae9d5a
  namespace: kube-system
  resourceVersion: "477"
  uid: 641f60f3-4038-4cb5-9f21-f0a41b249509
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
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "630"
  uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
kind: Event
lastTimestamp: "2026-12-25T19:44:49Z"
message: 'Created pod: seatrial-reboot-kccw8'
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: seatrial-reboot.18f496bcfa881e03
  namespace: kube-system
  resourceVersion: "715"
  uid: 4a3a02dc-a6f7-469a-a30a-e05341c53a88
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
firstTimestamp: "2026-12-25T19:45:50Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "836"
  uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
kind: Event
lastTimestamp: "2026-12-25T19:45:50Z"
message: 'Created pod: seatrial-reboot-brj42'
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  name: seatrial-reboot.18f496cb3ccfbfae
  namespace: kube-system
  resourceVersion: "964"
  uid: 418f1331-d222-4e4b-90eb-3bed449f114c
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
firstTimestamp: "2026-12-25T19:46:14Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1105"
  uid: 7b5941c6-5113-46fe-981c-3932a0f6994f
kind: Event
lastTimestamp: "2026-12-25T19:46:14Z"
message: Ensuring load balancer
metadata:
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: balancer.18f496d0a9bcbd8f
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1112"
  uid: 7570a409-8aae-48e3-a2b4-04bbd6809a48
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
firstTimestamp: "2026-12-25T19:46:15Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1105"
  uid: 7b5941c6-5113-46fe-981c-3932a0f6994f
kind: Event
lastTimestamp: "2026-12-25T19:46:15Z"
message: Ensured load balancer
metadata:
  creationTimestamp: "2026-12-25T19:46:16Z"
  name: balancer.18f496d0f8b7c30b
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1142"
  uid: 36d0bf87-c91a-417a-a30f-04e80493c083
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
firstTimestamp: "2026-12-25T19:46:19Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1193"
  uid: 7b5941c6-5113-46fe-981c-3932a0f6994f
kind: Event
lastTimestamp: "2026-12-25T19:46:19Z"
message: Deleting load balancer
metadata:
  creationTimestamp: "2026-12-25T19:46:19Z"
  name: balancer.18f496d1e84f2db7
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1195"
  uid: 4c12334c-4764-4cde-acd3-bb7712f40f50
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
firstTimestamp: "2026-12-25T19:46:20Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1193"
  uid: 7b5941c6-5113-46fe-981c-3932a0f6994f
kind: Event
lastTimestamp: "2026-12-25T19:46:20Z"
message: Deleted load balancer
metadata:
  creationTimestamp: "2026-12-25T19:46:20Z"
  name: balancer.18f496d2298ea480
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1204"
  uid: 833ed751-b5f8-468e-a8df-10d9b3dcefa7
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
firstTimestamp: "2026-12-25T19:46:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1117"
  uid: 0b8e392e-e4f3-4590-9507-37029e296da0
kind: Event
lastTimestamp: "2026-12-25T19:46:15Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:46:15Z"
  name: probe-0.18f496d0fff37618
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1138"
  uid: 5610439b-d1b0-455b-8659-3608952de843
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1117"
  uid: 0b8e392e-e4f3-4590-9507-37029e296da0
kind: Event
lastTimestamp: "2026-12-25T19:46:16Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 478ms
  (478ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:46:16Z"
  name: probe-0.18f496d11c791547
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1141"
  uid: 50914cc2-524d-4ece-9c01-599de8a6c41f
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1117"
  uid: 0b8e392e-e4f3-4590-9507-37029e296da0
kind: Event
lastTimestamp: "2026-12-25T19:46:16Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:46:16Z"
  name: probe-0.18f496d11e27cf9d
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1148"
  uid: 1bef42f0-7864-4513-b225-b071f7c3e9e3
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1117"
  uid: 0b8e392e-e4f3-4590-9507-37029e296da0
kind: Event
lastTimestamp: "2026-12-25T19:46:16Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:46:16Z"
  name: probe-0.18f496d14687851a
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1152"
  uid: 7d5d578f-d565-4f38-b3a2-13b5e8266ea1
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-4m85m
source:
  component: kubelet
  host: quorum-4qcbw-cp-4m85m
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1124"
  uid: 05dbfa25-547c-4d11-83bd-11597062e1e6
kind: Event
lastTimestamp: "2026-12-25T19:46:16Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:46:16Z"
  name: probe-1.18f496d12151edc9
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1145"
  uid: bf6f2767-56d1-4af0-a36e-750fa877ee7d
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1124"
  uid: 05dbfa25-547c-4d11-83bd-11597062e1e6
kind: Event
lastTimestamp: "2026-12-25T19:46:17Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 1.26s
  (1.26s including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:46:17Z"
  name: probe-1.18f496d16c713c79
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1155"
  uid: ac0166a0-bdb0-4eec-aca7-7683993bc092
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1124"
  uid: 05dbfa25-547c-4d11-83bd-11597062e1e6
kind: Event
lastTimestamp: "2026-12-25T19:46:17Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:46:17Z"
  name: probe-1.18f496d171f7b8d9
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1157"
  uid: a0535cf7-8f91-4877-b610-2ffea11a7a80
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1124"
  uid: 05dbfa25-547c-4d11-83bd-11597062e1e6
kind: Event
lastTimestamp: "2026-12-25T19:46:18Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:46:18Z"
  name: probe-1.18f496d19dd8a0b4
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1167"
  uid: f92d2c20-6d91-4f11-be5f-04836985cb14
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-lv8xd
source:
  component: kubelet
  host: quorum-4qcbw-cp-lv8xd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1133"
  uid: 67dd8a86-97a7-4b55-844e-d680103c3a51
kind: Event
lastTimestamp: "2026-12-25T19:46:17Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:46:17Z"
  name: probe-2.18f496d1625e2c03
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1154"
  uid: 801143e6-a52d-4eee-8b49-fd2587d523b1
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1133"
  uid: 67dd8a86-97a7-4b55-844e-d680103c3a51
kind: Event
lastTimestamp: "2026-12-25T19:46:18Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 1.39s
  (1.39s including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:46:18Z"
  name: probe-2.18f496d1b546a908
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1177"
  uid: e4f909e3-0ecf-4398-a32b-fc3a32b88b5d
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1133"
  uid: 67dd8a86-97a7-4b55-844e-d680103c3a51
kind: Event
lastTimestamp: "2026-12-25T19:46:18Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:46:18Z"
  name: probe-2.18f496d1b8257974
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1178"
  uid: 638f1fcf-8832-45da-806b-465f821bdac5
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1133"
  uid: 67dd8a86-97a7-4b55-844e-d680103c3a51
kind: Event
lastTimestamp: "2026-12-25T19:46:19Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:46:19Z"
  name: probe-2.18f496d1cef4b671
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1187"
  uid: 32b413c0-080e-477c-967b-4f7958839403
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-cp-trrbx
source:
  component: kubelet
  host: quorum-4qcbw-cp-trrbx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-3
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1144"
  uid: 160ea421-b037-4a1d-8eb8-f07faaa90011
kind: Event
lastTimestamp: "2026-12-25T19:46:17Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:46:17Z"
  name: probe-3.18f496d154745f86
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1153"
  uid: a8bdb56f-7ca8-4f38-9059-0673e5081671
reason: Pulling
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-3
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1144"
  uid: 160ea421-b037-4a1d-8eb8-f07faaa90011
kind: Event
lastTimestamp: "2026-12-25T19:46:17Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 815ms
  (815ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:46:17Z"
  name: probe-3.18f496d185116ab7
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1164"
  uid: 0def74a4-403e-4bc4-b649-9d3361014b9f
reason: Pulled
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-3
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1144"
  uid: 160ea421-b037-4a1d-8eb8-f07faaa90011
kind: Event
lastTimestamp: "2026-12-25T19:46:17Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:46:18Z"
  name: probe-3.18f496d1867b1b2a
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1168"
  uid: c3ff2ac7-6884-4e97-b8f6-5a4e86e91246
reason: Created
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:46:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-3
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1144"
  uid: 160ea421-b037-4a1d-8eb8-f07faaa90011
kind: Event
lastTimestamp: "2026-12-25T19:46:18Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:46:18Z"
  name: probe-3.18f496d19aae025c
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1169"
  uid: 676ca686-0e2d-4d90-8d05-e83a0805b2be
reason: Started
reportingComponent: kubelet
reportingInstance: quorum-4qcbw-md-7pqnw-qwch2
source:
  component: kubelet
  host: quorum-4qcbw-md-7pqnw-qwch2
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:44:59Z"
  name: quorum-4qcbw-cp-4m85m
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: quorum-4qcbw-cp-4m85m
    uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
  resourceVersion: "1206"
  uid: 440df7f6-1274-49e9-9750-b2251a321708
spec:
  holderIdentity: quorum-4qcbw-cp-4m85m
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:46:21.116915Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:46:00Z"
  name: quorum-4qcbw-cp-lv8xd
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: quorum-4qcbw-cp-lv8xd
    uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
  resourceVersion: "1205"
  uid: 920611cc-4013-44a2-9e60-3eceb3cb4695
spec:
  holderIdentity: quorum-4qcbw-cp-lv8xd
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:46:20.963043Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: quorum-4qcbw-cp-trrbx
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: quorum-4qcbw-cp-trrbx
    uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
  resourceVersion: "1211"
  uid: 938b8031-d873-430f-a66a-50dceea014e0
spec:
  holderIdentity: quorum-4qcbw-cp-trrbx
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:46:22.940576Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:44:11Z"
  name: quorum-4qcbw-md-7pqnw-qwch2
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: quorum-4qcbw-md-7pqnw-qwch2
    uid: cd7f0435-afd5-411c-9641-6e30642e4ad5
  resourceVersion: "1110"
  uid: 89870437-8705-421a-9ce9-003976250e1f
spec:
  holderIdentity: quorum-4qcbw-md-7pqnw-qwch2
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:46:14.240317Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:44:35Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: quorum-4qcbw-cp-4m85m
  name: apiserver-a5ed35j4ax3zppruul7cxkw2pu
  namespace: kube-system
  resourceVersion: "1175"
  uid: 2b542444-7e3f-46f6-8374-cf05c8ae4aa5
spec:
  holderIdentity: apiserver-a5ed35j4ax3zppruul7cxkw2pu_142cbe48-46d6-4def-bc8d-950ffdd3c86d
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:46:18.545738Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:45:37Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: quorum-4qcbw-cp-lv8xd
  name: apiserver-fb6m4srwbzvpkoyxf4qa2iwrcy
  namespace: kube-system
  resourceVersion: "1166"
  uid: d870afd1-8006-462c-b22d-d929c6b7ed0e
spec:
  holderIdentity: apiserver-fb6m4srwbzvpkoyxf4qa2iwrcy_9d1c748f-f193-4644-88ae-32701cc1d1c9
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:46:18.072927Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: quorum-4qcbw-cp-trrbx
  name: apiserver-znn45u2bu3ekpjcrylxcwowezq
  namespace: kube-system
  resourceVersion: "1180"
  uid: 23cb54e8-2f72-485f-9351-df6f8f1dcbd4
spec:
  holderIdentity: apiserver-znn45u2bu3ekpjcrylxcwowezq_3fe5463b-93f0-4869-abba-ff13c71799af
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:46:18.865232Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1209"
  uid: fa25c9d5-d086-4b1b-ae67-f5420968e710
spec:
  acquireTime: "2026-12-25T19:44:02.219408Z"
  holderIdentity: quorum-4qcbw-cp-trrbx_dfc3c362-bed8-4232-9501-da644c338451
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:46:22.749685Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "1212"
  uid: b7c47764-4090-4ac3-a70a-1356e7193259
spec:
  acquireTime: "2026-12-25T19:43:49.278120Z"
  holderIdentity: quorum-4qcbw-cp-trrbx_8fe7a72c-cc2b-44f8-ac11-6bac81019057
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:46:23.856370Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "1214"
  uid: 09f4424d-b52c-475d-b32b-5ccc7320e038
spec:
  acquireTime: "2026-12-25T19:43:49.405224Z"
  holderIdentity: quorum-4qcbw-cp-trrbx_06b7d74b-6461-4b53-a2e3-9b02ad1bbd95
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:46:23.902949Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/cluster-namespace: quorum-4qcbw
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: quorum-4qcbw-cp-4m85m
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: quorum-4qcbw-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"06:56:7d:67:ee:1b"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.7
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:46:15Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:44:49Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: quorum-4qcbw-cp-4m85m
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
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:44:49Z"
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
    time: "2026-12-25T19:44:49Z"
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
    time: "2026-12-25T19:44:49Z"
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
    time: "2026-12-25T19:44:49Z"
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
    time: "2026-12-25T19:44:49Z"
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
    time: "2026-12-25T19:45:06Z"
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
          v:"192.168.2.0/24": {}
        f:taints: {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T19:45:14Z"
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
    time: "2026-12-25T19:45:30Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:seatrial.dev/has-disruptive-updates: {}
          f:seatrial.dev/has-updates: {}
          f:seatrial.dev/last-check: {}
          f:seatrial.dev/reboot-needed: {}
          f:seatrial.dev/release: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:46:16Z"
  name: quorum-4qcbw-cp-4m85m
  resourceVersion: "1143"
  uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
spec:
  podCIDR: 192.168.2.0/24
  podCIDRs:
  - 192.168.2.0/24
  providerID: docker:////quorum-4qcbw-cp-4m85m
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.7
    type: InternalIP
  - address: quorum-4qcbw-cp-4m85m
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
  - lastHeartbeatTime: "2026-12-25T19:45:06Z"
    lastTransitionTime: "2026-12-25T19:45:06Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:45:30Z"
    lastTransitionTime: "2026-12-25T19:44:49Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:45:30Z"
    lastTransitionTime: "2026-12-25T19:44:49Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:45:30Z"
    lastTransitionTime: "2026-12-25T19:44:49Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:45:30Z"
    lastTransitionTime: "2026-12-25T19:45:10Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
    - seatrial.test/kube-apiserver:v1.34.3
    sizeBytes: 101085061
  - names:
    - seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
    - seatrial.test/kube-controller-manager:v1.34.3
    sizeBytes: 87449477
  - names:
    - seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
  - names:
    - seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 63455109
  - names:
    - seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 58769285
  - names:
    - seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    - seatrial.test/reboot-agent:3be5024eeb667de2
    sizeBytes: 30128836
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
    bootID: 34892a5c-a0ff-4c31-ab9f-e298b82737c5
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 4e0a3e8b05964d9994027c7bbb478036
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 4e0a3e8b05964d9994027c7bbb478036
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/cluster-namespace: quorum-4qcbw
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: quorum-4qcbw-cp-lv8xd
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: quorum-4qcbw-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"2a:d7:37:36:f4:84"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.8
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:46:22Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:45:50Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: quorum-4qcbw-cp-lv8xd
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
    time: "2026-12-25T19:45:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:45:51Z"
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
    time: "2026-12-25T19:45:51Z"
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
    time: "2026-12-25T19:45:51Z"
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
    time: "2026-12-25T19:45:52Z"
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
    time: "2026-12-25T19:46:09Z"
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
    time: "2026-12-25T19:46:11Z"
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
          v:"192.168.3.0/24": {}
        f:taints: {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T19:46:14Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:seatrial.dev/has-disruptive-updates: {}
          f:seatrial.dev/has-updates: {}
          f:seatrial.dev/last-check: {}
          f:seatrial.dev/reboot-needed: {}
          f:seatrial.dev/release: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:46:22Z"
  name: quorum-4qcbw-cp-lv8xd
  resourceVersion: "1210"
  uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
spec:
  podCIDR: 192.168.3.0/24
  podCIDRs:
  - 192.168.3.0/24
  providerID: docker:////quorum-4qcbw-cp-lv8xd
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: quorum-4qcbw-cp-lv8xd
    type: Hostname
  - address: 172.18.0.8
    type: InternalIP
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
  - lastHeartbeatTime: "2026-12-25T19:46:09Z"
    lastTransitionTime: "2026-12-25T19:46:09Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:46:11Z"
    lastTransitionTime: "2026-12-25T19:45:50Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:46:11Z"
    lastTransitionTime: "2026-12-25T19:45:50Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:46:11Z"
    lastTransitionTime: "2026-12-25T19:45:50Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:46:11Z"
    lastTransitionTime: "2026-12-25T19:46:11Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
    - seatrial.test/kube-apiserver:v1.34.3
    sizeBytes: 101085061
  - names:
    - seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
    - seatrial.test/kube-controller-manager:v1.34.3
    sizeBytes: 87449477
  - names:
    - seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
  - names:
    - seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 63455109
  - names:
    - seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 58769285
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
    bootID: e1e391cf-0442-42b3-93e6-ddbd34aa15b1
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 73b789840e3641079101068e2cee195e
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 73b789840e3641079101068e2cee195e
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/cluster-namespace: quorum-4qcbw
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: quorum-4qcbw-cp-trrbx
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: quorum-4qcbw-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"82:d5:3a:b6:4e:d0"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:46:18Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:43:45Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: quorum-4qcbw-cp-trrbx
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
    time: "2026-12-25T19:43:45Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:43:48Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:06Z"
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
    time: "2026-12-25T19:44:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:seatrial.dev/has-disruptive-updates: {}
          f:seatrial.dev/has-updates: {}
          f:seatrial.dev/last-check: {}
          f:seatrial.dev/reboot-needed: {}
          f:seatrial.dev/release: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:46:18Z"
  name: quorum-4qcbw-cp-trrbx
  resourceVersion: "1185"
  uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////quorum-4qcbw-cp-trrbx
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: quorum-4qcbw-cp-trrbx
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
  - lastHeartbeatTime: "2026-12-25T19:44:06Z"
    lastTransitionTime: "2026-12-25T19:44:06Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:44:52Z"
    lastTransitionTime: "2026-12-25T19:43:44Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:44:52Z"
    lastTransitionTime: "2026-12-25T19:43:44Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:44:52Z"
    lastTransitionTime: "2026-12-25T19:43:44Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:44:52Z"
    lastTransitionTime: "2026-12-25T19:44:02Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
    - seatrial.test/kube-apiserver:v1.34.3
    sizeBytes: 101085061
  - names:
    - seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
    - seatrial.test/kube-controller-manager:v1.34.3
    sizeBytes: 87449477
  - names:
    - seatrial.test/cloud-controller-manager@sha256:2b367aa7210330551d283ec9a8c2cb927f095803f88262bc1f7dbd74adb1fcb7
    - seatrial.test/cloud-controller-manager:v1.34.3
    sizeBytes: 67513025
  - names:
    - seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
  - names:
    - seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 63455109
  - names:
    - seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 58769285
  - names:
    - seatrial.test/coredns@sha256:9cf763d88c170b8d0e877cdeebfbbbb50091b32da99303318e7d2a817f9f05e9
    - seatrial.test/coredns:v1.14.7
    sizeBytes: 53058236
  - names:
    - seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    - seatrial.test/reboot-agent:3be5024eeb667de2
    sizeBytes: 30128836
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
    bootID: 769e539d-ac82-492a-8866-416eff1bb731
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 5c1997ea5f8648eba4dd368e1008edeb
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 5c1997ea5f8648eba4dd368e1008edeb
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/cluster-namespace: quorum-4qcbw
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: quorum-4qcbw-md-7pqnw-qwch2
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: quorum-4qcbw-md-7pqnw
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"7e:48:91:5d:92:59"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:46:20Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:44:01Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: quorum-4qcbw-md-7pqnw-qwch2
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
    time: "2026-12-25T19:44:01Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:02Z"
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
    time: "2026-12-25T19:44:06Z"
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
    time: "2026-12-25T19:44:08Z"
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
    time: "2026-12-25T19:44:32Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:seatrial.dev/has-disruptive-updates: {}
          f:seatrial.dev/has-updates: {}
          f:seatrial.dev/last-check: {}
          f:seatrial.dev/reboot-needed: {}
          f:seatrial.dev/release: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:46:20Z"
  name: quorum-4qcbw-md-7pqnw-qwch2
  resourceVersion: "1197"
  uid: cd7f0435-afd5-411c-9641-6e30642e4ad5
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////quorum-4qcbw-md-7pqnw-qwch2
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: quorum-4qcbw-md-7pqnw-qwch2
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
  - lastHeartbeatTime: "2026-12-25T19:44:08Z"
    lastTransitionTime: "2026-12-25T19:44:08Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:44:32Z"
    lastTransitionTime: "2026-12-25T19:44:01Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:44:32Z"
    lastTransitionTime: "2026-12-25T19:44:01Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:44:32Z"
    lastTransitionTime: "2026-12-25T19:44:01Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:44:32Z"
    lastTransitionTime: "2026-12-25T19:44:06Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
  - names:
    - seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 58769285
  - names:
    - seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    - seatrial.test/reboot-agent:3be5024eeb667de2
    sizeBytes: 30128836
  - names:
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: bf265a6e-b2f1-4054-9ce8-72ea7a5ece94
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 2e955490fc4648309a2f19f38aff0e3d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 2e955490fc4648309a2f19f38aff0e3d
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-2fb5x
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 02ac1122-579b-4b94-9463-6565e50be437
  resourceVersion: "526"
  uid: 56fb1ae6-506a-43f6-80af-eae554ac050c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-trrbx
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
      name: kube-api-access-s84qs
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
      name: kube-api-access-s84qs
      readOnly: true
  nodeName: quorum-4qcbw-cp-trrbx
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
  - name: kube-api-access-s84qs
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
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:03Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:03Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d5fdf052e0fdd7f7a4432a90df9c949ad8e339c635a0822209662f07050494df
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
        startedAt: "2026-12-25T19:44:03Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-s84qs
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://acff8601b8f4ff2542f199bebc5f5d734310048146e636295f49229082bc28fe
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
        containerID: containerd://acff8601b8f4ff2542f199bebc5f5d734310048146e636295f49229082bc28fe
        exitCode: 0
        finishedAt: "2026-12-25T19:44:01Z"
        reason: Completed
        startedAt: "2026-12-25T19:44:01Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-s84qs
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:43:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-j277l
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 02ac1122-579b-4b94-9463-6565e50be437
  resourceVersion: "1063"
  uid: 89cd9f7f-52b8-49a7-b5aa-082b1cecf721
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-lv8xd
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
      name: kube-api-access-qxq2m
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
      name: kube-api-access-qxq2m
      readOnly: true
  nodeName: quorum-4qcbw-cp-lv8xd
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
  - name: kube-api-access-qxq2m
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
    lastTransitionTime: "2026-12-25T19:45:54Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:07Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:08Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:08Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:51Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://ed04d6c6352b184b738246a6dd66dc91ac826cee60eb4b126f6f8c0ba24ccf7e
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
        startedAt: "2026-12-25T19:46:07Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qxq2m
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://a69b2e61cb0eba6049f975a7e1b0b8f53f09a8c9212342cd8e6cbb9f057d3af2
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
        containerID: containerd://a69b2e61cb0eba6049f975a7e1b0b8f53f09a8c9212342cd8e6cbb9f057d3af2
        exitCode: 0
        finishedAt: "2026-12-25T19:46:07Z"
        reason: Completed
        startedAt: "2026-12-25T19:46:07Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qxq2m
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:45:51Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-nnj24
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 02ac1122-579b-4b94-9463-6565e50be437
  resourceVersion: "560"
  uid: a6815d57-0b37-481b-9e51-b4170c5367b4
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-md-7pqnw-qwch2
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
      name: kube-api-access-qq7vj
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
      name: kube-api-access-qq7vj
      readOnly: true
  nodeName: quorum-4qcbw-md-7pqnw-qwch2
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
  - name: kube-api-access-qq7vj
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
    lastTransitionTime: "2026-12-25T19:44:06Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:06Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:07Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:07Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://955a7bea2a529324101cad3b8974a5adee25d304c69a47e05382ba2c3d680002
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
        startedAt: "2026-12-25T19:44:06Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qq7vj
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://504e0bffde554b5964143eefce477caba9642c4ed02fa4e629c9eecdacc52d37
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
        containerID: containerd://504e0bffde554b5964143eefce477caba9642c4ed02fa4e629c9eecdacc52d37
        exitCode: 0
        finishedAt: "2026-12-25T19:44:06Z"
        reason: Completed
        startedAt: "2026-12-25T19:44:06Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qq7vj
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:44:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-szzpg
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 02ac1122-579b-4b94-9463-6565e50be437
  resourceVersion: "795"
  uid: 46df4839-7d08-4394-a18f-c67ae0fe7212
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-4m85m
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
      name: kube-api-access-nggcc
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
      name: kube-api-access-nggcc
      readOnly: true
  nodeName: quorum-4qcbw-cp-4m85m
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
  - name: kube-api-access-nggcc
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
    lastTransitionTime: "2026-12-25T19:44:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:04Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://22661527e25b1d75cba16ec217939380c8d9e9fcf32b554bfa2ff1a8a409fed8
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
        startedAt: "2026-12-25T19:45:05Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nggcc
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://3abbb89cdfdf0c4e6ee61b4fd5cd5cf6e87d5472576a89fab1fa77af0c2e0b22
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
        containerID: containerd://3abbb89cdfdf0c4e6ee61b4fd5cd5cf6e87d5472576a89fab1fa77af0c2e0b22
        exitCode: 0
        finishedAt: "2026-12-25T19:45:04Z"
        reason: Completed
        startedAt: "2026-12-25T19:45:04Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nggcc
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:44:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-2khv5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5f7d950c-bac2-4486-a154-31f416082d22
  resourceVersion: "623"
  uid: c8067806-2649-43a2-b5d1-53323358c741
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
        port: liveness-probe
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
    - containerPort: 8080
      name: liveness-probe
      protocol: TCP
    - containerPort: 8181
      name: readiness-probe
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: readiness-probe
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
      name: kube-api-access-cb4nn
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: quorum-4qcbw-cp-trrbx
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
  - name: kube-api-access-cb4nn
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
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://50fb4ec12c1fc7b68f7a4989449ef000acb985979d8dc5825717b66ade4b4c06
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
        startedAt: "2026-12-25T19:44:21Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cb4nn
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.3
  podIPs:
  - ip: 192.168.0.3
  qosClass: Burstable
  startTime: "2026-12-25T19:44:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-h8dc4
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5f7d950c-bac2-4486-a154-31f416082d22
  resourceVersion: "617"
  uid: 19dcd6a5-3e82-4df0-940d-2b2d0eea5884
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
        port: liveness-probe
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
    - containerPort: 8080
      name: liveness-probe
      protocol: TCP
    - containerPort: 8181
      name: readiness-probe
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: readiness-probe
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
      name: kube-api-access-fccck
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: quorum-4qcbw-cp-trrbx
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
  - name: kube-api-access-fccck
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
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://6e5e4285122f39f0da0cfd27b081d25a2b9bf70961741345a5e06084a0e7d776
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
        startedAt: "2026-12-25T19:44:21Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-fccck
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.4
  podIPs:
  - ip: 192.168.0.4
  qosClass: Burstable
  startTime: "2026-12-25T19:44:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.7:2379
    kubernetes.io/config.hash: 88044010ca25f1a511a7b2a9a802f9b2
    kubernetes.io/config.mirror: 88044010ca25f1a511a7b2a9a802f9b2
    kubernetes.io/config.seen: "2026-12-25T19:44:23.320069485Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:45:10Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-quorum-4qcbw-cp-4m85m
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-4m85m
    uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
  resourceVersion: "831"
  uid: 61c640c3-53a7-421a-9e7a-4fef60330f08
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.7:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --feature-gates=InitialCorruptCheck=true
    - --initial-advertise-peer-urls=https://172.18.0.7:2380
    - --initial-cluster=quorum-4qcbw-cp-trrbx=https://172.18.0.5:2380,quorum-4qcbw-cp-4m85m=https://172.18.0.7:2380
    - --initial-cluster-state=existing
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.7:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.7:2380
    - --name=quorum-4qcbw-cp-4m85m
    - --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt
    - --peer-client-cert-auth=true
    - --peer-key-file=/etc/kubernetes/pki/etcd/peer.key
    - --peer-trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --snapshot-count=10000
    - --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --unsafe-no-fsync=true
    - --watch-progress-notify-interval=5s
    image: seatrial.test/etcd:3.6.15-0
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: probe-port
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: etcd
    ports:
    - containerPort: 2381
      hostPort: 2381
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-4m85m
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
    lastTransitionTime: "2026-12-25T19:44:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:45Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://3daefaebfd16d0c16bb22aa13b1d4144b3c13449c7ee2bc975f6715a64c6c036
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
        startedAt: "2026-12-25T19:44:26Z"
    volumeMounts:
    - mountPath: /var/lib/etcd
      name: etcd-data
    - mountPath: /etc/kubernetes/pki/etcd
      name: etcd-certs
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2026-12-25T19:44:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.8:2379
    kubernetes.io/config.hash: c7828131031d5ddc54627e5d7c1d6ac9
    kubernetes.io/config.mirror: c7828131031d5ddc54627e5d7c1d6ac9
    kubernetes.io/config.seen: "2026-12-25T19:45:28.673080582Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:46:11Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-quorum-4qcbw-cp-lv8xd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-lv8xd
    uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
  resourceVersion: "1089"
  uid: 902bba1c-c184-495d-adda-f708cadecaae
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.8:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --feature-gates=InitialCorruptCheck=true
    - --initial-advertise-peer-urls=https://172.18.0.8:2380
    - --initial-cluster=quorum-4qcbw-cp-trrbx=https://172.18.0.5:2380,quorum-4qcbw-cp-lv8xd=https://172.18.0.8:2380,quorum-4qcbw-cp-4m85m=https://172.18.0.7:2380
    - --initial-cluster-state=existing
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.8:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.8:2380
    - --name=quorum-4qcbw-cp-lv8xd
    - --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt
    - --peer-client-cert-auth=true
    - --peer-key-file=/etc/kubernetes/pki/etcd/peer.key
    - --peer-trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --snapshot-count=10000
    - --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --unsafe-no-fsync=true
    - --watch-progress-notify-interval=5s
    image: seatrial.test/etcd:3.6.15-0
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: probe-port
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: etcd
    ports:
    - containerPort: 2381
      hostPort: 2381
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-lv8xd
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
    lastTransitionTime: "2026-12-25T19:45:32Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:49Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:49Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://664ea427d6005f31fc3b37de1366768a016030cccf9e0ee5f87ad9c82de4e297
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
        startedAt: "2026-12-25T19:45:31Z"
    volumeMounts:
    - mountPath: /var/lib/etcd
      name: etcd-data
    - mountPath: /etc/kubernetes/pki/etcd
      name: etcd-certs
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  phase: Running
  podIP: 172.18.0.8
  podIPs:
  - ip: 172.18.0.8
  qosClass: Burstable
  startTime: "2026-12-25T19:45:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 8b63656de295b46ed0b21a520e2740a8
    kubernetes.io/config.mirror: 8b63656de295b46ed0b21a520e2740a8
    kubernetes.io/config.seen: "2026-12-25T19:43:38.333810791Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:43:47Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-quorum-4qcbw-cp-trrbx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-trrbx
    uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
  resourceVersion: "813"
  uid: bf27692d-9fed-4314-8bea-34c5eda7fe7b
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.5:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --feature-gates=InitialCorruptCheck=true
    - --initial-advertise-peer-urls=https://172.18.0.5:2380
    - --initial-cluster=quorum-4qcbw-cp-trrbx=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=quorum-4qcbw-cp-trrbx
    - --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt
    - --peer-client-cert-auth=true
    - --peer-key-file=/etc/kubernetes/pki/etcd/peer.key
    - --peer-trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --snapshot-count=10000
    - --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --unsafe-no-fsync=true
    - --watch-progress-notify-interval=5s
    image: seatrial.test/etcd:3.6.15-0
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: probe-port
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: etcd
    ports:
    - containerPort: 2381
      hostPort: 2381
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-trrbx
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
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://50e668c00c6f8d6b8b92592d4245d8fa59f1e8e4553cb0a1b03bfcbf88405488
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
        startedAt: "2026-12-25T19:43:40Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:43:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.7:6443
    kubernetes.io/config.hash: 25ff9769bd6f20ba7c2b5dfd357f0904
    kubernetes.io/config.mirror: 25ff9769bd6f20ba7c2b5dfd357f0904
    kubernetes.io/config.seen: "2026-12-25T19:44:23.320101395Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:45:10Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-quorum-4qcbw-cp-4m85m
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-4m85m
    uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
  resourceVersion: "832"
  uid: 1b3a811e-edb4-496a-9846-ed37bd0ff073
spec:
  containers:
  - command:
    - kube-apiserver
    - --advertise-address=172.18.0.7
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
    image: seatrial.test/kube-apiserver:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 172.18.0.7
        path: /livez
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-apiserver
    ports:
    - containerPort: 6443
      hostPort: 6443
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 172.18.0.7
        path: /readyz
        port: probe-port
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
        host: 172.18.0.7
        path: /livez
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-4m85m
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
    lastTransitionTime: "2026-12-25T19:44:27Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:40Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://1cf34fa580d2ed94e632582f8c76b07ce4ee8d8cb0899c1b1f741410e5b5e571
    image: seatrial.test/kube-apiserver:v1.34.3
    imageID: seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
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
        startedAt: "2026-12-25T19:44:27Z"
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2026-12-25T19:44:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.8:6443
    kubernetes.io/config.hash: 3cc75fbbfed4564775051c198d9b10ff
    kubernetes.io/config.mirror: 3cc75fbbfed4564775051c198d9b10ff
    kubernetes.io/config.seen: "2026-12-25T19:45:28.673082266Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:46:12Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-quorum-4qcbw-cp-lv8xd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-lv8xd
    uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
  resourceVersion: "1091"
  uid: 7f7d3c73-3a19-43d0-a72b-3bee9d6b2a7e
spec:
  containers:
  - command:
    - kube-apiserver
    - --advertise-address=172.18.0.8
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
    image: seatrial.test/kube-apiserver:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 172.18.0.8
        path: /livez
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-apiserver
    ports:
    - containerPort: 6443
      hostPort: 6443
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 172.18.0.8
        path: /readyz
        port: probe-port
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
        host: 172.18.0.8
        path: /livez
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-lv8xd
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
    lastTransitionTime: "2026-12-25T19:45:34Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://112e5ff285b48896f319b5850bf512a5f0ad7657f24c4f864f4260e93c6e0de5
    image: seatrial.test/kube-apiserver:v1.34.3
    imageID: seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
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
        startedAt: "2026-12-25T19:45:33Z"
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  phase: Running
  podIP: 172.18.0.8
  podIPs:
  - ip: 172.18.0.8
  qosClass: Burstable
  startTime: "2026-12-25T19:45:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 0e772dc0035a96e566d96596e60745f0
    kubernetes.io/config.mirror: 0e772dc0035a96e566d96596e60745f0
    kubernetes.io/config.seen: "2026-12-25T19:43:38.333790002Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:43:47Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-quorum-4qcbw-cp-trrbx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-trrbx
    uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
  resourceVersion: "864"
  uid: 68d4b146-8b4d-4fd5-9736-c24640caac4c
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
    image: seatrial.test/kube-apiserver:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 172.18.0.5
        path: /livez
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-apiserver
    ports:
    - containerPort: 6443
      hostPort: 6443
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 172.18.0.5
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-trrbx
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
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://522b108c85990422037ca7e879a5f94c66dfe753218c65d668c8ad8bdb9b003b
    image: seatrial.test/kube-apiserver:v1.34.3
    imageID: seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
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
        startedAt: "2026-12-25T19:43:41Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:43:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 683dd8e696b4ef8573d76ac6fdfe8cf9
    kubernetes.io/config.mirror: 683dd8e696b4ef8573d76ac6fdfe8cf9
    kubernetes.io/config.seen: "2026-12-25T19:44:23.320103729Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:45:10Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-quorum-4qcbw-cp-4m85m
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-4m85m
    uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
  resourceVersion: "833"
  uid: 5a24c620-38e6-41cb-9f21-5dbf4ce6afcd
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
    - --cluster-name=quorum-4qcbw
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
    image: seatrial.test/kube-controller-manager:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-controller-manager
    ports:
    - containerPort: 10257
      hostPort: 10257
      name: probe-port
      protocol: TCP
    resources:
      requests:
        cpu: 200m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-4m85m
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
    lastTransitionTime: "2026-12-25T19:44:27Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:40Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://94e822c0cc3d489af0ff8e8b13a00317ca501b6491e833bbc700afc429523b25
    image: seatrial.test/kube-controller-manager:v1.34.3
    imageID: seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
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
        startedAt: "2026-12-25T19:44:27Z"
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /usr/libexec/kubernetes/kubelet-plugins/volume/exec
      name: flexvolume-dir
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /etc/kubernetes/controller-manager.conf
      name: kubeconfig
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2026-12-25T19:44:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 278d8bf647d7e942795a67c5c7cad5ca
    kubernetes.io/config.mirror: 278d8bf647d7e942795a67c5c7cad5ca
    kubernetes.io/config.seen: "2026-12-25T19:45:28.673083628Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:46:12Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-quorum-4qcbw-cp-lv8xd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-lv8xd
    uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
  resourceVersion: "1092"
  uid: 79dfe547-65f5-435a-a7d6-d5af8ef58cad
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
    - --cluster-name=quorum-4qcbw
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
    image: seatrial.test/kube-controller-manager:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-controller-manager
    ports:
    - containerPort: 10257
      hostPort: 10257
      name: probe-port
      protocol: TCP
    resources:
      requests:
        cpu: 200m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-lv8xd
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
    lastTransitionTime: "2026-12-25T19:45:34Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:52Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:52Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://50fb15a03153104df7cf3584bd3a8690df11447f337f062b66d3657981554280
    image: seatrial.test/kube-controller-manager:v1.34.3
    imageID: seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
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
        startedAt: "2026-12-25T19:45:33Z"
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /usr/libexec/kubernetes/kubelet-plugins/volume/exec
      name: flexvolume-dir
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /etc/kubernetes/controller-manager.conf
      name: kubeconfig
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  phase: Running
  podIP: 172.18.0.8
  podIPs:
  - ip: 172.18.0.8
  qosClass: Burstable
  startTime: "2026-12-25T19:45:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 4eefab729886263aa4cab5e944ef7c08
    kubernetes.io/config.mirror: 4eefab729886263aa4cab5e944ef7c08
    kubernetes.io/config.seen: "2026-12-25T19:43:38.333806253Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:43:47Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-quorum-4qcbw-cp-trrbx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-trrbx
    uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
  resourceVersion: "756"
  uid: 63c1992a-ccf0-4487-9abb-09a670323672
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
    - --cluster-name=quorum-4qcbw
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
    image: seatrial.test/kube-controller-manager:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-controller-manager
    ports:
    - containerPort: 10257
      hostPort: 10257
      name: probe-port
      protocol: TCP
    resources:
      requests:
        cpu: 200m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-trrbx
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
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://2928aee7663dd0a2e9b7e9756730caf357aaaea7d9a8ecd12481cbc3cc0d30ef
    image: seatrial.test/kube-controller-manager:v1.34.3
    imageID: seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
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
        startedAt: "2026-12-25T19:43:41Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:43:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-56wrd
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
  resourceVersion: "810"
  uid: 51a13446-bfca-42b6-a8db-fabbf81c8376
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-4m85m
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
    image: seatrial.test/kube-proxy:v1.34.3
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
      name: kube-api-access-5bwl7
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: quorum-4qcbw-cp-4m85m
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
  - name: kube-api-access-5bwl7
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
    lastTransitionTime: "2026-12-25T19:44:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:07Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:07Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://15d092b3a144020b11ec64d3e907fcf5a0acb1a1eddd6d27ff4a64bff9601c22
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:45:07Z"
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
      name: kube-api-access-5bwl7
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:44:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:45:50Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-6wc8j
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
  resourceVersion: "1055"
  uid: 8288bbd1-8b17-4595-9dd6-31ec1be4b6c1
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-lv8xd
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
    image: seatrial.test/kube-proxy:v1.34.3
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
      name: kube-api-access-mzm9z
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: quorum-4qcbw-cp-lv8xd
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
  - name: kube-api-access-mzm9z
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
    lastTransitionTime: "2026-12-25T19:45:54Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:50Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:07Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:07Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:50Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://3d65bd37dbc33999ce1bd36a10d5143c548c7c64db3c0e4d322148944a9750c2
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:46:07Z"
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
      name: kube-api-access-mzm9z
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:45:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-wffpd
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
  resourceVersion: "513"
  uid: d4212b17-f068-4906-9d17-937432dd6998
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-trrbx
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
    image: seatrial.test/kube-proxy:v1.34.3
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
      name: kube-api-access-wwgn6
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: quorum-4qcbw-cp-trrbx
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
  - name: kube-api-access-wwgn6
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
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b33e1b2ef88f19b917dff69b184ee55423a6a1a05b02ea94a20c51d2a8d8f023
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:44:01Z"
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
      name: kube-api-access-wwgn6
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:43:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-zz65x
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 4fc4cee8-0179-4c14-a51d-d084cb0f144e
  resourceVersion: "553"
  uid: fc3418c3-edad-4fe6-bff5-6245c8be3e10
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-md-7pqnw-qwch2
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
    image: seatrial.test/kube-proxy:v1.34.3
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
      name: kube-api-access-ckp6t
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: quorum-4qcbw-md-7pqnw-qwch2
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
  - name: kube-api-access-ckp6t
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
    lastTransitionTime: "2026-12-25T19:44:06Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:06Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:06Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6024ceb9ed5a4217096f929076d1ea93d201161365a94ce53d8859b0b5f5c570
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:44:05Z"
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
      name: kube-api-access-ckp6t
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:44:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: dca1aa7be768d0f113f814cb4bcb231a
    kubernetes.io/config.mirror: dca1aa7be768d0f113f814cb4bcb231a
    kubernetes.io/config.seen: "2026-12-25T19:44:23.320104881Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:45:10Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-quorum-4qcbw-cp-4m85m
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-4m85m
    uid: 1f3b4eb5-b267-485c-b9c7-70cac2083be1
  resourceVersion: "829"
  uid: 379ea2bd-1448-4bdc-bba2-13c0caa6e9e3
spec:
  containers:
  - command:
    - kube-scheduler
    - --authentication-kubeconfig=/etc/kubernetes/scheduler.conf
    - --authorization-kubeconfig=/etc/kubernetes/scheduler.conf
    - --bind-address=127.0.0.1
    - --kubeconfig=/etc/kubernetes/scheduler.conf
    - --leader-elect=true
    image: seatrial.test/kube-scheduler:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-scheduler
    ports:
    - containerPort: 10259
      hostPort: 10259
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-4m85m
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
    lastTransitionTime: "2026-12-25T19:44:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:39Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:39Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://5a4456c7766aad185809e0d5773af836fa362f1ce43b276ca060473bbd891224
    image: seatrial.test/kube-scheduler:v1.34.3
    imageID: seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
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
        startedAt: "2026-12-25T19:44:26Z"
    volumeMounts:
    - mountPath: /etc/kubernetes/scheduler.conf
      name: kubeconfig
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2026-12-25T19:44:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 563d6d5c856594dfb237e3e743181ef8
    kubernetes.io/config.mirror: 563d6d5c856594dfb237e3e743181ef8
    kubernetes.io/config.seen: "2026-12-25T19:45:28.673072307Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:46:11Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-quorum-4qcbw-cp-lv8xd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-lv8xd
    uid: fe2ee573-ba3c-4423-a12b-2fa236b1d624
  resourceVersion: "1087"
  uid: 68ee788d-54a3-49de-aceb-7acf0dce888d
spec:
  containers:
  - command:
    - kube-scheduler
    - --authentication-kubeconfig=/etc/kubernetes/scheduler.conf
    - --authorization-kubeconfig=/etc/kubernetes/scheduler.conf
    - --bind-address=127.0.0.1
    - --kubeconfig=/etc/kubernetes/scheduler.conf
    - --leader-elect=true
    image: seatrial.test/kube-scheduler:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-scheduler
    ports:
    - containerPort: 10259
      hostPort: 10259
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-lv8xd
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
    lastTransitionTime: "2026-12-25T19:45:33Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:47Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:47Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://ddcf326bbaf3e9985a6cf81d8268c65db312e1b8c8ca84ea3c11b923d3600cf3
    image: seatrial.test/kube-scheduler:v1.34.3
    imageID: seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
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
        startedAt: "2026-12-25T19:45:32Z"
    volumeMounts:
    - mountPath: /etc/kubernetes/scheduler.conf
      name: kubeconfig
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  phase: Running
  podIP: 172.18.0.8
  podIPs:
  - ip: 172.18.0.8
  qosClass: Burstable
  startTime: "2026-12-25T19:45:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 2bebdac83bb5bf0a1ec379065a17fdf3
    kubernetes.io/config.mirror: 2bebdac83bb5bf0a1ec379065a17fdf3
    kubernetes.io/config.seen: "2026-12-25T19:43:38.333808357Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:43:47Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-quorum-4qcbw-cp-trrbx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: quorum-4qcbw-cp-trrbx
    uid: aba92450-1b6a-4d08-8cae-2d24c4ff5112
  resourceVersion: "773"
  uid: 10f518b2-9365-441a-8fd3-7a4dc640f6ce
spec:
  containers:
  - command:
    - kube-scheduler
    - --authentication-kubeconfig=/etc/kubernetes/scheduler.conf
    - --authorization-kubeconfig=/etc/kubernetes/scheduler.conf
    - --bind-address=127.0.0.1
    - --kubeconfig=/etc/kubernetes/scheduler.conf
    - --leader-elect=true
    image: seatrial.test/kube-scheduler:v1.34.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: probe-port
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-scheduler
    ports:
    - containerPort: 10259
      hostPort: 10259
      name: probe-port
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: probe-port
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
        port: probe-port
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
  nodeName: quorum-4qcbw-cp-trrbx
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
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://bc03df5076c6c4cbdcfea0c3799701ff00de304f3023d4be1e63a47623bc7b17
    image: seatrial.test/kube-scheduler:v1.34.3
    imageID: seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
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
        startedAt: "2026-12-25T19:43:41Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:43:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-p4svt
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 65665bf8-b6fa-47f9-8fff-1634934e17f2
  resourceVersion: "519"
  uid: 6e95c418-ed74-4eb9-9e08-98b43401a951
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
    image: seatrial.test/cloud-controller-manager:v1.34.3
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
      name: kube-api-access-qq94n
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: quorum-4qcbw-cp-trrbx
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
  - name: kube-api-access-qq94n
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
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://574f41b6b715454b1d15d5ef8c086634ea73cb8ef41952a7a19816861a68c838
    image: seatrial.test/cloud-controller-manager:v1.34.3
    imageID: seatrial.test/cloud-controller-manager@sha256:2b367aa7210330551d283ec9a8c2cb927f095803f88262bc1f7dbd74adb1fcb7
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:44:01Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qq94n
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:43:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:43:56Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cb7fcbf9
    pod-template-generation: "1"
  name: seatrial-reboot-2cll5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
  resourceVersion: "593"
  uid: 7d2959b4-eabd-47f4-9ed1-0b453bbeaace
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-trrbx
  containers:
  - args:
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
    - --annotate-only=false
    - --update-check-command=cat /var/lib/seatrial/pending-updates 2>/dev/null ||
      echo none
    - --update-command=pkill -STOP -x etcd; sleep 15; pkill -CONT -x etcd; mv /var/lib/seatrial/pending-updates
      /var/lib/seatrial/applied-updates && echo applied by a stand-in for a package
      manager
    env:
    - name: KURED_NODE_ID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imagePullPolicy: IfNotPresent
    name: agent
    ports:
    - containerPort: 8080
      name: metrics
      protocol: TCP
    resources: {}
    securityContext:
      privileged: true
      readOnlyRootFilesystem: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4fr7k
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: quorum-4qcbw-cp-trrbx
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-reboot
  serviceAccountName: seatrial-reboot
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
  volumes:
  - name: kube-api-access-4fr7k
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
    lastTransitionTime: "2026-12-25T19:44:19Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:19Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:19Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:43:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://f384eb0d78ea4c0c746a53d2a5cef7db83f4ca70abe3845b2dcf8634fbce79ae
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState: {}
    name: agent
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:44:18Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4fr7k
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.2
  podIPs:
  - ip: 192.168.0.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:43:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:44:01Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cb7fcbf9
    pod-template-generation: "1"
  name: seatrial-reboot-2x9bf
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
  resourceVersion: "629"
  uid: 06cd8e3c-fd20-48d9-8e78-f2f26de06fca
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-md-7pqnw-qwch2
  containers:
  - args:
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
    - --annotate-only=false
    - --update-check-command=cat /var/lib/seatrial/pending-updates 2>/dev/null ||
      echo none
    - --update-command=pkill -STOP -x etcd; sleep 15; pkill -CONT -x etcd; mv /var/lib/seatrial/pending-updates
      /var/lib/seatrial/applied-updates && echo applied by a stand-in for a package
      manager
    env:
    - name: KURED_NODE_ID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imagePullPolicy: IfNotPresent
    name: agent
    ports:
    - containerPort: 8080
      name: metrics
      protocol: TCP
    resources: {}
    securityContext:
      privileged: true
      readOnlyRootFilesystem: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-w2kss
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: quorum-4qcbw-md-7pqnw-qwch2
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-reboot
  serviceAccountName: seatrial-reboot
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
  volumes:
  - name: kube-api-access-w2kss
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
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:22Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://8e7939cb59b03d262e316e23936b23f292f5b857a4e474cfab4f42b9187fb3c4
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState: {}
    name: agent
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:44:21Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-w2kss
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.2
  podIPs:
  - ip: 192.168.1.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:44:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:45:50Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cb7fcbf9
    pod-template-generation: "1"
  name: seatrial-reboot-brj42
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
  resourceVersion: "1093"
  uid: a2d5ca1a-817c-4f87-8535-bb78922feeca
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-lv8xd
  containers:
  - args:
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
    - --annotate-only=false
    - --update-check-command=cat /var/lib/seatrial/pending-updates 2>/dev/null ||
      echo none
    - --update-command=pkill -STOP -x etcd; sleep 15; pkill -CONT -x etcd; mv /var/lib/seatrial/pending-updates
      /var/lib/seatrial/applied-updates && echo applied by a stand-in for a package
      manager
    env:
    - name: KURED_NODE_ID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imagePullPolicy: IfNotPresent
    name: agent
    ports:
    - containerPort: 8080
      name: metrics
      protocol: TCP
    resources: {}
    securityContext:
      privileged: true
      readOnlyRootFilesystem: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-svnw8
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: quorum-4qcbw-cp-lv8xd
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-reboot
  serviceAccountName: seatrial-reboot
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
  volumes:
  - name: kube-api-access-svnw8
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
    lastTransitionTime: "2026-12-25T19:46:12Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:50Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:12Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:12Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:50Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://cd35b966aa8a9fd3b5f9dcc91ae9d542ca12a3e7a866d4caf181c02c4cb12cc2
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState: {}
    name: agent
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:46:12Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-svnw8
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  observedGeneration: 1
  phase: Running
  podIP: 192.168.3.2
  podIPs:
  - ip: 192.168.3.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:45:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cb7fcbf9
    pod-template-generation: "1"
  name: seatrial-reboot-kccw8
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 990a6dd7-0f5d-46ff-bc4a-c78a9723f496
  resourceVersion: "835"
  uid: 65c019fb-450b-4549-bae6-43b1249b12ff
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - quorum-4qcbw-cp-4m85m
  containers:
  - args:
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
    - --annotate-only=false
    - --update-check-command=cat /var/lib/seatrial/pending-updates 2>/dev/null ||
      echo none
    - --update-command=pkill -STOP -x etcd; sleep 15; pkill -CONT -x etcd; mv /var/lib/seatrial/pending-updates
      /var/lib/seatrial/applied-updates && echo applied by a stand-in for a package
      manager
    env:
    - name: KURED_NODE_ID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: spec.nodeName
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imagePullPolicy: IfNotPresent
    name: agent
    ports:
    - containerPort: 8080
      name: metrics
      protocol: TCP
    resources: {}
    securityContext:
      privileged: true
      readOnlyRootFilesystem: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5xkmp
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: quorum-4qcbw-cp-4m85m
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-reboot
  serviceAccountName: seatrial-reboot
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
  volumes:
  - name: kube-api-access-5xkmp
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
    lastTransitionTime: "2026-12-25T19:45:10Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:10Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:45:10Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:44:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://63214ccf9957a63be0ca8688a05618420aec5fd9ee1e1b9bb6ef3fe5e09cf284
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState: {}
    name: agent
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:45:10Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5xkmp
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 192.168.2.2
  podIPs:
  - ip: 192.168.2.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:44:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:46:14Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1160"
  uid: 0b8e392e-e4f3-4590-9507-37029e296da0
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - quorum-4qcbw-cp-4m85m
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
  nodeName: quorum-4qcbw-cp-4m85m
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
    lastTransitionTime: "2026-12-25T19:46:17Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:14Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:17Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:17Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:14Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a26b11fc3dffe5864f02fccb346001fa302a86d71dfea8492ae7a3763fab2b5b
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
        startedAt: "2026-12-25T19:46:16Z"
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 192.168.2.3
  podIPs:
  - ip: 192.168.2.3
  qosClass: BestEffort
  startTime: "2026-12-25T19:46:14Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:46:14Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1179"
  uid: 05dbfa25-547c-4d11-83bd-11597062e1e6
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - quorum-4qcbw-cp-lv8xd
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
  nodeName: quorum-4qcbw-cp-lv8xd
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
    lastTransitionTime: "2026-12-25T19:46:18Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:14Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:18Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:18Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:14Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://156450118d646271f925c136b54049b77d1a1d0f71bb4b9bce55cca514cead85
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
        startedAt: "2026-12-25T19:46:18Z"
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  observedGeneration: 1
  phase: Running
  podIP: 192.168.3.3
  podIPs:
  - ip: 192.168.3.3
  qosClass: BestEffort
  startTime: "2026-12-25T19:46:14Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:46:15Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-2
  name: probe-2
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1188"
  uid: 67dd8a86-97a7-4b55-844e-d680103c3a51
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - quorum-4qcbw-cp-trrbx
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
  nodeName: quorum-4qcbw-cp-trrbx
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
    lastTransitionTime: "2026-12-25T19:46:19Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:15Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:19Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:19Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:15Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c6f0de63018dea1641cf4222c056ccfdc142f4f8c79a40c2bcd46a832a2681d3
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
        startedAt: "2026-12-25T19:46:19Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.5
  podIPs:
  - ip: 192.168.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:46:15Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:46:16Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-3
  name: probe-3
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1170"
  uid: 160ea421-b037-4a1d-8eb8-f07faaa90011
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - quorum-4qcbw-md-7pqnw-qwch2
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
  nodeName: quorum-4qcbw-md-7pqnw-qwch2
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
    lastTransitionTime: "2026-12-25T19:46:18Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:16Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:18Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:18Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:46:16Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://8709f4f1d461a02b2d00ef87ecafdd8b3ba2fdc07046b1089e65704dac8ce88d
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
        startedAt: "2026-12-25T19:46:18Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.3
  podIPs:
  - ip: 192.168.1.3
  qosClass: BestEffort
  startTime: "2026-12-25T19:46:16Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:43:55Z"
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: coredns
    uid: ac275bd5-548f-4367-be8d-d9a9e70b66ae
  resourceVersion: "626"
  uid: 5f7d950c-bac2-4486-a154-31f416082d22
spec:
  replicas: 2
  selector:
    matchLabels:
      k8s-app: kube-dns
      pod-template-hash: 6dfddccbfb
  template:
    metadata:
      labels:
        k8s-app: kube-dns
        pod-template-hash: 6dfddccbfb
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
            port: liveness-probe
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
        - containerPort: 8080
          name: liveness-probe
          protocol: TCP
        - containerPort: 8181
          name: readiness-probe
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: readiness-probe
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
  availableReplicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:43:55Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: 7e2ce1c8-4eda-4066-805c-4667ef6d6d3d
  resourceVersion: "483"
  uid: 65665bf8-b6fa-47f9-8fff-1634934e17f2
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: 75bd7589d4
  template:
    metadata:
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: 75bd7589d4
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
        image: seatrial.test/cloud-controller-manager:v1.34.3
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "226"
  uid: 2b1777e9-a5d5-4a14-a1d7-0599b742672c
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "193"
  uid: fb73cca3-f309-47f2-8ff0-b01dbdcf3b46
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "187"
  uid: f803e83a-668f-41a8-baa6-69c4a777ce2f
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "258"
  uid: 685d8eaf-a963-490e-ae95-e78f9d364389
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "216"
  uid: d1d494c1-08eb-4233-bb82-98ec26ec129b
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
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "298"
  uid: 891050fb-709e-4363-a818-2ed3047d4b7a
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "252"
  uid: 7551bfa1-0378-40a8-844e-bdd048807a99
rules:
- apiGroups:
  - apps
  resourceNames:
  - seatrial-reboot
  resources:
  - daemonsets
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "191"
  uid: dfdaca0b-94a5-4d7e-b8fb-04048a617ab6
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "192"
  uid: f906c345-f27e-44f4-9d90-df7a795c657f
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "188"
  uid: e9e6688f-2867-4a03-b4a4-bbf9fbd68b89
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "189"
  uid: 02854f88-02b1-4fc3-b65c-45842b0912fa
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "190"
  uid: 8d723275-8133-4eea-819c-0a0116996e12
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "227"
  uid: 98f142ee-cf30-4378-9692-c3efc6d4ce01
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "194"
  uid: 883699e8-5056-462c-9de4-36528df47b89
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "267"
  uid: 426cf0b1-9115-440d-a604-081a87855763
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
  creationTimestamp: "2026-12-25T19:43:48Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "217"
  uid: 20068828-e0f7-4381-bba2-6acf6121555a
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
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "299"
  uid: c4a06e2d-d498-4b60-9798-d7a5ab4a4231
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "256"
  uid: c686426b-d1fe-41d4-8de0-26949f397766
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: seatrial-reboot
subjects:
- kind: ServiceAccount
  name: seatrial-reboot
  namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "195"
  uid: 6547fd74-b392-42f0-99a1-656e6b4feb73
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "196"
  uid: 8ba42b73-2d69-4201-a892-d11b8a6aabe4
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "197"
  uid: 1031546a-924b-41fa-8480-40bee41ec6cc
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "198"
  uid: d2937491-554c-46c6-adf9-f5aafd70b460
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "199"
  uid: 8fa5bf38-ac12-4cce-811c-8092447f295d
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "200"
  uid: 90ff8dbb-5f5c-40dc-a141-c092d2bde3fe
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
  creationTimestamp: "2026-12-25T19:43:46Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "202"
  uid: f883ef2c-f833-4d4d-ac9d-201c83c9152a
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
  creationTimestamp: "2026-12-25T19:43:49Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "242"
  uid: 9640123e-88c1-4ae6-8638-11532419b335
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
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: probe-0
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1113"
  uid: a651ebaf-6c15-4faa-91b7-1fd8cada03ab
spec:
  clusterIP: 10.135.169.118
  clusterIPs:
  - 10.135.169.118
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 32171
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 32171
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
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: probe-1
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1120"
  uid: 63cd9028-c17d-4e5e-a33f-291033b2ed39
spec:
  clusterIP: 10.141.206.224
  clusterIPs:
  - 10.141.206.224
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 31572
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 31572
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
kind: Service
metadata:
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: probe-2
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1129"
  uid: bb426ae3-0999-423d-9c1a-342991d37dc1
spec:
  clusterIP: 10.142.195.250
  clusterIPs:
  - 10.142.195.250
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 32269
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 32269
    port: 8080
    protocol: UDP
    targetPort: 8080
  selector:
    probe: probe-2
  sessionAffinity: None
  type: NodePort
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T19:46:15Z"
  name: probe-3
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1140"
  uid: ab1aebca-86b7-4340-be9c-d52d97b7ff39
spec:
  clusterIP: 10.141.195.237
  clusterIPs:
  - 10.141.195.237
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 30627
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 30627
    port: 8080
    protocol: UDP
    targetPort: 8080
  selector:
    probe: probe-3
  sessionAffinity: None
  type: NodePort
status:
  loadBalancer: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: default
  namespace: default
  resourceVersion: "342"
  uid: 1628d38d-279b-49f7-b754-126224f623ee
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "343"
  uid: 2fb9aef8-fc43-455e-8070-9ac8b9174475
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "245"
  uid: 84841573-e606-4f1c-ba53-c3b69824ee5a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "345"
  uid: 69cb0e2c-d6eb-4d03-b907-55fd6b9a1237
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: default
  namespace: kube-public
  resourceVersion: "347"
  uid: c5422338-37b6-4454-8dbf-796d64723ea3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "319"
  uid: 0d7ddff1-fad3-4c40-9365-6790be6737c6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:54Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "330"
  uid: bc863426-30f7-468e-8150-c2c582a762ee
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 4c65fba4-5e45-4c9f-bcd6-93a0137f8d94
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: e7a8e89c-7cc9-4c14-aaac-2b088b578b36
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "233"
  uid: 8c0d2342-6b6a-4c64-ba8b-512ad3c73652
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "295"
  uid: c01e56d0-b363-43ac-8978-4af7f44a8628
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: a8bbc6ce-8417-4cca-8387-0b3ce00d1203
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:55Z"
  name: default
  namespace: kube-system
  resourceVersion: "348"
  uid: 48bb2a75-dbf1-4765-b093-1b668b2334d0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: 3ecdbe34-c176-4a30-9740-2092ba021c5f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "324"
  uid: 3ca98115-9b52-41d4-975a-569d5814eb19
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "284"
  uid: af3f6714-daf3-4d71-84a5-1b9172489d8a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 9d0369ed-32a3-4f15-be28-d796e6812b40
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 4b162212-2560-4c7e-b909-3c56fda3abe8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "308"
  uid: a88ffe96-5dfe-4044-94d2-ee1c09d3db7a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: 15cf74fe-8098-408e-a04c-91be0a1845ad
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "271"
  uid: f5670525-42b6-4239-b415-8b3314f09cc4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "286"
  uid: 628fd6dd-eccc-4747-9a85-5c67b0d629f4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: 64d2c6bf-1500-4f69-aceb-61c09ba99a42
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "253"
  uid: 49bdf4fe-a565-47e3-91e5-041328c8d806
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "312"
  uid: b78cfbaa-0f31-4892-9c70-f4fb16b7008f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: bd4e6abc-a0de-45f7-90fd-f771fcbc4241
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "249"
  uid: f1507490-2d4f-4a54-873a-6c5a73e86411
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "303"
  uid: 1cdb4031-3b9b-4e8e-85d6-9890d9bbb120
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "320"
  uid: 9cf64193-d4ad-421d-913b-7ad3d6920024
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 6168b55e-fc97-4f1b-8b85-23dbeaf43bef
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "326"
  uid: 76b30dba-77ca-4ba2-b8d8-939a3056ff1f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: 3623b99f-5f37-486e-8f65-d267defc707c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:50Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: 50c164de-cc45-49e2-a0ce-ce95135ed9bc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "310"
  uid: 0d840297-5d4c-499a-b462-413ea1611961
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: 6158c911-fdcc-4cff-82f2-66ddc507c9c5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "302"
  uid: 1e8553a8-a172-4dc4-a9fa-5bcfcd1847ff
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "307"
  uid: ccbd6467-fb52-44f8-8920-1f8103ebc8c4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "240"
  uid: 7cb41088-2bf5-49ec-9292-68a347e57256
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: cdb5123e-ad4e-43c9-a713-3af0cedcbbe3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: 48bcb456-8d48-46e3-bc3e-92e5d1ae9eeb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "317"
  uid: ff42f385-cbbf-4c2e-95ae-2089d52f0f17
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "265"
  uid: 369b8f89-1a5d-41f4-a50e-ad75b7aed51c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "239"
  uid: 71ed4d26-8d4b-4826-864d-b88799a4f5fe
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:49Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: 007dd18a-b467-4893-be34-180a37c2fc6f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:54Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "327"
  uid: 579b51f4-46c0-48f4-94d6-a9017ccff6f9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:43:51Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "300"
  uid: d7f5a4fa-9ad5-4459-b618-5f5bedd128e3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: default
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1101"
  uid: 0c30f9e7-2288-4d45-982b-2b6ad5fe3d44
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:46:14Z"
  name: probe
  namespace: seatrial-probe-x7dbb
  resourceVersion: "1106"
  uid: 263a4720-b87b-4f0b-abce-3ae53352de30
