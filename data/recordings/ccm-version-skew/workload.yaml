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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "403"
  uid: 5982efca-b64e-47b2-809f-ae69c10f93c5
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "86"
  uid: 0cce95d1-354b-4653-9430-b17ea06c65d5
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "381"
  uid: 7f9a1749-e262-42ee-95a0-50878efad828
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: flannel
  resourceVersion: "303"
  uid: a3b28de7-143e-4f90-a12c-d7853f44aff6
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:get-nodes
  resourceVersion: "290"
  uid: 0c7cd575-014a-42c0-945c-ee64d377cd80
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
  creationTimestamp: "2026-12-25T21:29:23Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "475"
  uid: a1b5a49e-748b-4ed1-b300-38b62b19ea88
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "103"
  uid: 3c02b682-5932-4965-9a82-ec6d907c85a8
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "105"
  uid: ee0130ae-6ebb-4790-be4a-dab3705afc6f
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "107"
  uid: a251302e-7e9f-4ac8-8640-a911510b5aec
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "118"
  uid: 42d15e2b-ed84-4fd7-972c-67d34360bfad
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "92"
  uid: 19883cbf-830c-4047-a965-65f59473894b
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "127"
  uid: de02d1af-1eb3-47b6-91c6-c729989028c3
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "128"
  uid: 3f222a4c-5435-420f-81cd-191d8649667b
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "137"
  uid: 9317d1ac-4c09-46a5-88eb-8c0c3292ab38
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "140"
  uid: 4ce87876-08e4-45fa-b8de-3cdaeeef42ab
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "134"
  uid: ed0240de-b19f-4341-a494-6db13ba0ff73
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "132"
  uid: c24c3cb7-d107-49dc-99ba-dcbf18350042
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "146"
  uid: b8b7ca29-ded9-4736-a965-2dcd0d5c0cc6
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "175"
  uid: de05464f-8088-41b7-8509-fb61eebff166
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "147"
  uid: 8ff6163f-8812-4541-8dd0-12101290b045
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "149"
  uid: bf7925b0-aa40-40f7-8182-084cbe80de41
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "150"
  uid: 4dee186d-2e97-430c-98c8-3559a8fe2145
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "151"
  uid: 9918acd5-2665-408e-bc19-7aa9b827b3f1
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "152"
  uid: 937c79e1-cbf1-4271-b550-1760adc2bf72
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "153"
  uid: 84dd41d1-12e9-4a12-8156-1765a2c0291a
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "154"
  uid: 659c7347-9ea2-4600-aa25-a6560dd170f3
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "155"
  uid: 9acb655f-3446-47bd-bac3-acd514fecc87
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "157"
  uid: 3f0ff102-a1e3-4393-a2f4-952502bee15f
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "156"
  uid: 7b718b82-9cf1-450a-9460-ea5e333a104b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "158"
  uid: e772fdc5-94dd-48e7-979e-960b9e6f4f5b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "159"
  uid: 2c6cc98c-329b-4d57-8175-fc33213e3159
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "160"
  uid: 0b562c71-11cb-4b0a-a94a-da5093732451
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "181"
  uid: faaaf9f3-2815-4b17-9fd0-1ae40ed94487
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "161"
  uid: d1e5ec3a-8cf9-4fa7-8708-9c20eb91279a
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "162"
  uid: 77077275-8494-436f-b66f-c9c3f6965208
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "164"
  uid: 53c9c10c-2318-49f0-b32f-c0d05bb51e76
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "165"
  uid: 8a49b6d2-749f-41ae-8287-fdce0883286b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "177"
  uid: a354e6ed-ef32-45f1-aeb5-416c9988811e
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "176"
  uid: 2dbf2f9c-c08c-4343-b77c-ab6e9ebcc01c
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "166"
  uid: 8a9a9ae3-9949-413c-b100-7a25d5327b36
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "167"
  uid: 4078cddd-ead3-45d9-9a12-e816a253c8b7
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "168"
  uid: 82ead88a-9e84-441c-abf2-9c44bdd500e9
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "179"
  uid: 041c2a2a-4b92-4f07-a3d1-3764645aa847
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "169"
  uid: dbff6a98-1348-4906-81ee-c98e482ad986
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "182"
  uid: 971f442f-5be7-4b98-ba88-e8c827eea27b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "170"
  uid: 466b2773-0d91-49c7-8bd2-c5deead08298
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "172"
  uid: 15c865d7-fb36-4774-bc77-d1bed7cce5de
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "171"
  uid: 07c79692-2b3f-4714-998f-407495cb56ce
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "173"
  uid: f414e0c8-74fb-4fa2-be61-bee4d8ce831a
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "178"
  uid: b15e6e83-9168-4445-8720-d4fce4f24095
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "174"
  uid: a90a3a59-98a3-43aa-92f6-d858069bfe45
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "180"
  uid: 36f3dee2-d378-41cb-952f-a6538c67ef0c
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: system:coredns
  resourceVersion: "311"
  uid: a19b3be3-ce9b-475a-b109-df2406c22421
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "87"
  uid: f7e17dec-6846-42fe-8b1d-f256217a40d9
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "109"
  uid: 84222cf2-0761-4ec8-99ef-0f361bf70e5a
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "120"
  uid: 9b13a477-3a41-4d35-b543-9728fe6a58aa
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "122"
  uid: 20b4f05a-3360-41d0-8350-c280f98b34f5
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "123"
  uid: cf628972-4131-440d-a22e-ee9c4b723093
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "145"
  uid: 038f62a1-e898-450d-bc43-0b8caf7e386d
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "143"
  uid: 112ef4a3-5e11-4dd3-ba66-5487866d4961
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "90"
  uid: 76cd6a44-f94a-4e3d-a200-b04da51c7e19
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "111"
  uid: 2684123b-6a6c-437c-aad6-3ab1d373e1b8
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "115"
  uid: bc0f86d5-58a7-45b0-b49b-005ef562f91c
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "113"
  uid: 9505a57c-9c54-426a-be5e-4c803cc2d2f0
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "144"
  uid: be51c194-a8d2-4773-a689-ea3d3d87042c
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "126"
  uid: dbf882d2-bfb3-4c31-a1c7-4d0d58f3b88f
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "94"
  uid: ae252f8b-d3e6-4370-9fde-502c1650a79f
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "141"
  uid: cb18d87f-71e8-49cc-91be-4b77637a69f1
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "131"
  uid: 4ca6d1b5-5b2b-409e-b112-bf1d39dfb0e1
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
  creationTimestamp: "2026-12-25T21:28:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "365"
  uid: 65131f5c-63e5-4a88-b14d-78a02c50557b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "183"
  uid: 582a0139-86ae-4453-9dbb-96fff82ed78e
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: flannel
  resourceVersion: "305"
  uid: 36292e2f-f466-4f55-bc1f-a4b89f2232ed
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:cluster-admins
  resourceVersion: "282"
  uid: 3161de78-7d2b-479a-a32d-76f92a714d41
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:get-nodes
  resourceVersion: "291"
  uid: 50f63d1c-591e-41c7-a0eb-97687f849ce6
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "292"
  uid: 4d8371a5-2849-4053-b70c-8456b450cdb9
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "293"
  uid: 98b88188-c995-49f8-b7e6-98721c683370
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "294"
  uid: 8fb66637-b036-4aaf-8870-a45e58e4dcf7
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: kubeadm:node-proxier
  resourceVersion: "323"
  uid: 58a72a10-2b6d-498d-bcef-82d4e62db27c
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
  creationTimestamp: "2026-12-25T21:29:23Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "477"
  uid: ddd7fe05-2386-4246-89fa-66b9e3eb4f17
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "186"
  uid: cd0da890-333c-4243-b4be-db09c7f7ce67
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "195"
  uid: c2098550-7ade-4513-b379-5aa7afa9c537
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "222"
  uid: ce5a2a25-8d7e-417e-9966-3521fad80b8f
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "196"
  uid: 2b99eb18-98fa-4e99-b74e-2c28c2132423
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "197"
  uid: 624f5dbe-9c99-4e76-b2dc-4251964dc5da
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "198"
  uid: 78fdce99-d86b-4c2a-a96a-69ed4688d9d3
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "199"
  uid: c1fbf433-a8ab-4e2a-ab1e-ffbb471f86e2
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "200"
  uid: 2051a687-0722-4b0e-92e7-bf96430893ff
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "201"
  uid: 54ccb761-2a7e-4b13-a7a5-4cb40c826e54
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "202"
  uid: e461823f-94d5-4eee-883e-2547027ca96f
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "203"
  uid: 3857cb33-4402-4a52-93bd-8fb0cbe61872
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "205"
  uid: 8df66b29-f906-4b92-87d6-38e403625ccd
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "204"
  uid: 9c57764f-a7d5-439a-952b-2e602d5a073e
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "206"
  uid: ff17de59-f7a1-4aef-b88e-8229602c40b4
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "207"
  uid: 56ebc9bf-d893-4806-bfdd-c31dc3808152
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "208"
  uid: 3425cb19-f3e1-4f99-b672-486ba9e78912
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "228"
  uid: d30130d8-b0e8-4f3f-a46a-18243949fbdb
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "209"
  uid: b09acfcd-e09f-422f-b720-46d5504e4b5a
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "210"
  uid: f66c2d3e-a5a8-42b0-be78-994137e4ec8e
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "211"
  uid: 4356f366-a7b1-4503-850e-0ab2ce50a2d9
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "212"
  uid: 4e8b55ec-c636-4e89-8655-c67c273b53dc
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "224"
  uid: 1acb6ccf-d8e8-46f9-b9ca-becf488c270a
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "223"
  uid: fd2bcd1e-5300-4f75-80e3-d04d7fab3467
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "213"
  uid: 604bfc95-50d9-4dc5-9d24-e096e9ca068b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "214"
  uid: 8d54a2f7-7f65-41e3-916d-e6efeac4419e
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "215"
  uid: 26044844-0878-4157-afd7-2ff6c891e002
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "226"
  uid: 70ff61a3-a994-4b98-b9b9-d709cf5b0308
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "216"
  uid: 6a19cd80-6f45-44f1-90f4-6728302742f6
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "229"
  uid: 48a58034-a3d5-44ca-9d81-a1f4f8a6cc6e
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "217"
  uid: 4b0e5dbe-d1d6-461f-8dcd-dbebd68555e3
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "219"
  uid: 9db8f81c-acce-4ac6-9043-5905a7a4be08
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "218"
  uid: 20f68e2b-888f-4cb3-9b1a-180a8833f30a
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "220"
  uid: 37b43654-78a2-449e-bab3-cb104d70ebf8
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "225"
  uid: e17b51a6-1322-4555-af31-42cf3ae71177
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "221"
  uid: d8586d59-4821-4ada-9020-1dce0f5d6ba8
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "227"
  uid: 4452eeb1-4e68-4b3c-80a6-31b397b57f54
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: system:coredns
  resourceVersion: "312"
  uid: 5100f2b4-fef8-47d7-a494-b98c3e9980dd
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "185"
  uid: 1e645390-b0c3-4891-9663-590ea48a7d93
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "189"
  uid: aa3a9c02-c5b8-483e-9111-241da71ea1e1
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "190"
  uid: b190fab0-e880-476e-8823-64ef4e3273d4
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "191"
  uid: d0d66fc5-654f-4d4b-9781-de0296690145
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "184"
  uid: 7fb157b4-6657-4232-b5c0-a5a7fcabd38b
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "193"
  uid: f2f6fc79-3e2f-4907-b56b-53bfa99fe6de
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "188"
  uid: e63ec32a-0e99-4b53-826f-6dde8455c65f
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "187"
  uid: 85f178e5-1ce1-493c-b19c-de9e3b0a8992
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "194"
  uid: e6ed145a-d01c-4f62-872a-3416812bd97c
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
  creationTimestamp: "2026-12-25T21:28:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "192"
  uid: 882579a2-c4aa-4543-9cf1-db120b061298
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
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPlF
    XCqAfleswuAwwRGJgn4vjwtlseIGxfGHuUYzsTVDFkzXI21PV2veFurO7wb2FAoF
    8qhy5MGejjWqjfidv7pOtc9bLS5UUOJaaHTP9GRJa1sJucDDyq80jpGsAM9ONaWX
    SEXDrbThyNJp11Ab82mZcBzWfnZoF1Jq9Hte1cUEtLUeufZ0rQe/+zX/Us8TjcHM
    l8wkUqY97hAu3eyk1bTRufAZTGpecy2AsHRgKuFyd4EzK772i2gwPJijGHhU2S2H
    QHzMleza65NTdKlD7Z74lhV6pMcb6bcgrcYP/QRdHkEern0mnMsFhJ7QCwGnJnas
    zDXr+T1Inb1+G/WWQ3cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFItdUqPZmr0QIvl3ZTERElwLZQKCMA0GCSqG
    SIb3DQEBCwUAA4IBAQC4rgExCt8k7l0TUvu73XmapGQTo835etzk1prCg5AtY9fe
    Ss2lV7p0CptwL9z9/CAWsvhVUMJVITaqw3FX4HLcP+IZiDXyxZRsPsXXQMJvJNpW
    iBuaVTqXjm68KmHI9UjayShymgi3FSNE1jGaetny5gWcHJFMlEwEudNpMTl5yR9q
    KbfYuJR29K1f9yMIXHRFOffy4QeTXUjZ2q5LzQA9LploFljE2OyWXNyDT1yTfOLp
    orxheUW6wkCshN08kJzLZYL0jZF21xEdiB1nDARSJXptvnXg1HnfqrIy92rgL4P3
    1+wyIqYLkPsEG64tklo4NJ0oTKxiidgo7IQkAqCT
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "351"
  uid: 6e97e21e-0d0c-42aa-8dcd-b5001077449d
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "306"
  uid: 325c5d28-a729-404a-8c7b-afe4d8a9044d
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPlF
    XCqAfleswuAwwRGJgn4vjwtlseIGxfGHuUYzsTVDFkzXI21PV2veFurO7wb2FAoF
    8qhy5MGejjWqjfidv7pOtc9bLS5UUOJaaHTP9GRJa1sJucDDyq80jpGsAM9ONaWX
    SEXDrbThyNJp11Ab82mZcBzWfnZoF1Jq9Hte1cUEtLUeufZ0rQe/+zX/Us8TjcHM
    l8wkUqY97hAu3eyk1bTRufAZTGpecy2AsHRgKuFyd4EzK772i2gwPJijGHhU2S2H
    QHzMleza65NTdKlD7Z74lhV6pMcb6bcgrcYP/QRdHkEern0mnMsFhJ7QCwGnJnas
    zDXr+T1Inb1+G/WWQ3cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFItdUqPZmr0QIvl3ZTERElwLZQKCMA0GCSqG
    SIb3DQEBCwUAA4IBAQC4rgExCt8k7l0TUvu73XmapGQTo835etzk1prCg5AtY9fe
    Ss2lV7p0CptwL9z9/CAWsvhVUMJVITaqw3FX4HLcP+IZiDXyxZRsPsXXQMJvJNpW
    iBuaVTqXjm68KmHI9UjayShymgi3FSNE1jGaetny5gWcHJFMlEwEudNpMTl5yR9q
    KbfYuJR29K1f9yMIXHRFOffy4QeTXUjZ2q5LzQA9LploFljE2OyWXNyDT1yTfOLp
    orxheUW6wkCshN08kJzLZYL0jZF21xEdiB1nDARSJXptvnXg1HnfqrIy92rgL4P3
    1+wyIqYLkPsEG64tklo4NJ0oTKxiidgo7IQkAqCT
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "362"
  uid: 06e4a301-46cf-4aab-b1f0-ef4a139f8bc6
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPlF
    XCqAfleswuAwwRGJgn4vjwtlseIGxfGHuUYzsTVDFkzXI21PV2veFurO7wb2FAoF
    8qhy5MGejjWqjfidv7pOtc9bLS5UUOJaaHTP9GRJa1sJucDDyq80jpGsAM9ONaWX
    SEXDrbThyNJp11Ab82mZcBzWfnZoF1Jq9Hte1cUEtLUeufZ0rQe/+zX/Us8TjcHM
    l8wkUqY97hAu3eyk1bTRufAZTGpecy2AsHRgKuFyd4EzK772i2gwPJijGHhU2S2H
    QHzMleza65NTdKlD7Z74lhV6pMcb6bcgrcYP/QRdHkEern0mnMsFhJ7QCwGnJnas
    zDXr+T1Inb1+G/WWQ3cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFItdUqPZmr0QIvl3ZTERElwLZQKCMA0GCSqG
    SIb3DQEBCwUAA4IBAQC4rgExCt8k7l0TUvu73XmapGQTo835etzk1prCg5AtY9fe
    Ss2lV7p0CptwL9z9/CAWsvhVUMJVITaqw3FX4HLcP+IZiDXyxZRsPsXXQMJvJNpW
    iBuaVTqXjm68KmHI9UjayShymgi3FSNE1jGaetny5gWcHJFMlEwEudNpMTl5yR9q
    KbfYuJR29K1f9yMIXHRFOffy4QeTXUjZ2q5LzQA9LploFljE2OyWXNyDT1yTfOLp
    orxheUW6wkCshN08kJzLZYL0jZF21xEdiB1nDARSJXptvnXg1HnfqrIy92rgL4P3
    1+wyIqYLkPsEG64tklo4NJ0oTKxiidgo7IQkAqCT
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "379"
  uid: 95a38e94-1395-4159-bfdd-bbf63d74db27
---
apiVersion: v1
data:
  jws-kubeconfig-qaec40: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TWpNeE5sb1hEVE0yTVRJeU1qSXhNamd4Tmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBUGxGClhDcUFmbGVzd3VBd3dSR0pnbjR2and0bHNlSUd4ZkdIdVVZenNUVkRGa3pYSTIxUFYydmVGdXJPN3diMkZBb0YKOHFoeTVNR2VqaldxamZpZHY3cE90YzliTFM1VVVPSmFhSFRQOUdSSmExc0p1Y0REeXE4MGpwR3NBTTlPTmFXWApTRVhEcmJUaHlOSnAxMUFiODJtWmNCeldmblpvRjFKcTlIdGUxY1VFdExVZXVmWjByUWUvK3pYL1VzOFRqY0hNCmw4d2tVcVk5N2hBdTNleWsxYlRSdWZBWlRHcGVjeTJBc0hSZ0t1RnlkNEV6Szc3MmkyZ3dQSmlqR0hoVTJTMkgKUUh6TWxlemE2NU5UZEtsRDdaNzRsaFY2cE1jYjZiY2dyY1lQL1FSZEhrRWVybjBtbk1zRmhKN1FDd0duSm5hcwp6RFhyK1QxSW5iMStHL1dXUTNjQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSXRkVXFQWm1yMFFJdmwzWlRFUkVsd0xaUUtDTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQzRyZ0V4Q3Q4azdsMFRVdnU3M1htYXBHUVRvODM1ZXR6azFwckNnNUF0WTlmZQpTczJsVjdwMENwdHdMOXo5L0NBV3N2aFZVTUpWSVRhcXczRlg0SExjUCtJWmlEWHl4WlJzUHNYWFFNSnZKTnBXCmlCdWFWVHFYam02OEttSEk5VWpheVNoeW1naTNGU05FMWpHYWV0bnk1Z1djSEpGTWxFd0V1ZE5wTVRsNXlSOXEKS2JmWXVKUjI5SzFmOXlNSVhIUkZPZmZ5NFFlVFhValoycTVMelFBOUxwbG9GbGpFMk95V1hOeURUMXlUZk9McApvcnhoZVVXNndrQ3NoTjA4a0p6TFpZTDBqWkYyMXhFZGlCMW5EQVJTSlhwdHZuWGcxSG5mcXJJeTkycmdMNFAzCjErd3lJcVlMa1BzRUc2NHRrbG80Tkowb1RLeGlpZGdvN0lRa0FxQ1QKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    preferences: {}
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "352"
  uid: 47468790-62b8-463f-a806-437a821e2587
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPlF
    XCqAfleswuAwwRGJgn4vjwtlseIGxfGHuUYzsTVDFkzXI21PV2veFurO7wb2FAoF
    8qhy5MGejjWqjfidv7pOtc9bLS5UUOJaaHTP9GRJa1sJucDDyq80jpGsAM9ONaWX
    SEXDrbThyNJp11Ab82mZcBzWfnZoF1Jq9Hte1cUEtLUeufZ0rQe/+zX/Us8TjcHM
    l8wkUqY97hAu3eyk1bTRufAZTGpecy2AsHRgKuFyd4EzK772i2gwPJijGHhU2S2H
    QHzMleza65NTdKlD7Z74lhV6pMcb6bcgrcYP/QRdHkEern0mnMsFhJ7QCwGnJnas
    zDXr+T1Inb1+G/WWQ3cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFItdUqPZmr0QIvl3ZTERElwLZQKCMA0GCSqG
    SIb3DQEBCwUAA4IBAQC4rgExCt8k7l0TUvu73XmapGQTo835etzk1prCg5AtY9fe
    Ss2lV7p0CptwL9z9/CAWsvhVUMJVITaqw3FX4HLcP+IZiDXyxZRsPsXXQMJvJNpW
    iBuaVTqXjm68KmHI9UjayShymgi3FSNE1jGaetny5gWcHJFMlEwEudNpMTl5yR9q
    KbfYuJR29K1f9yMIXHRFOffy4QeTXUjZ2q5LzQA9LploFljE2OyWXNyDT1yTfOLp
    orxheUW6wkCshN08kJzLZYL0jZF21xEdiB1nDARSJXptvnXg1HnfqrIy92rgL4P3
    1+wyIqYLkPsEG64tklo4NJ0oTKxiidgo7IQkAqCT
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "385"
  uid: ffe2e585-f1ec-46ed-9726-bb562c3ceda4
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "310"
  uid: 928eb050-8019-4eb6-bcd2-ff0b6857dcde
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPlF
    XCqAfleswuAwwRGJgn4vjwtlseIGxfGHuUYzsTVDFkzXI21PV2veFurO7wb2FAoF
    8qhy5MGejjWqjfidv7pOtc9bLS5UUOJaaHTP9GRJa1sJucDDyq80jpGsAM9ONaWX
    SEXDrbThyNJp11Ab82mZcBzWfnZoF1Jq9Hte1cUEtLUeufZ0rQe/+zX/Us8TjcHM
    l8wkUqY97hAu3eyk1bTRufAZTGpecy2AsHRgKuFyd4EzK772i2gwPJijGHhU2S2H
    QHzMleza65NTdKlD7Z74lhV6pMcb6bcgrcYP/QRdHkEern0mnMsFhJ7QCwGnJnas
    zDXr+T1Inb1+G/WWQ3cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFItdUqPZmr0QIvl3ZTERElwLZQKCMA0GCSqG
    SIb3DQEBCwUAA4IBAQC4rgExCt8k7l0TUvu73XmapGQTo835etzk1prCg5AtY9fe
    Ss2lV7p0CptwL9z9/CAWsvhVUMJVITaqw3FX4HLcP+IZiDXyxZRsPsXXQMJvJNpW
    iBuaVTqXjm68KmHI9UjayShymgi3FSNE1jGaetny5gWcHJFMlEwEudNpMTl5yR9q
    KbfYuJR29K1f9yMIXHRFOffy4QeTXUjZ2q5LzQA9LploFljE2OyWXNyDT1yTfOLp
    orxheUW6wkCshN08kJzLZYL0jZF21xEdiB1nDARSJXptvnXg1HnfqrIy92rgL4P3
    1+wyIqYLkPsEG64tklo4NJ0oTKxiidgo7IQkAqCT
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKP1
    OajQayifCBd4ZPM7ULijWt/KETTV4GZQTSOwjpx8evWME6vFAYdEuSqxPWauOVN8
    xVNfADSj4FM7Ex873hgcFLa+Gaw18pVzFJIz2s2XxmCY+N+O9zRM7IcSKxZssQPm
    35qyDCwgH8V0o3QrDAa1lzOLTdsD/LNh2sF4Icnv9JMex5CPvWAo1S2bPvfLbWM9
    r5CBfFuxSzw+65Qp3Lys51p3rt83LqZv8Wn349qmb3Dry1tjnrBkMHSFx1/MNak6
    9qwUZvrtkbk0L9eGNXoDCtzqL029rJiIHU9Jy/+rQDdoIBT95PQdudJ0nhDiMkSE
    6scVLA9v7v07FOXsYqMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFL+yUiUQrnkNgialmjmxr4r9RDEDMA0GCSqG
    SIb3DQEBCwUAA4IBAQBNc/HujyU7tJ3y+Ov8mgawMPk2nQpp7n48Rj8jQrd1vlgx
    B9O4gktqdE/r/ZnPTb+3qXapbJV76C807SIV7kkraj2HzkztW38cKcmlYPcezsFp
    gdDye/tMLAE/6HWPp/nfJZbU+3bL6TBkylVkEXXLZbj46YCorqMFEUDopbHRxw1I
    L2Pq46RJobMxL/N1y8SodZ4RkmyAKVd0KZDeX8iWyqADlq698/y1ZZ+7yQXwrhrd
    Z3rDQxDXj107SYC0v5cfdP+33QMqfObnFbz20WIq3+74l6dSBOderJbXAlpnYdNm
    /Rm+I36QLPX9E/8Cfsk+emZ3vfuk9WVkXdlDW5Ns
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "27"
  uid: 5fd18fcf-60ac-4108-a8d0-271bc4f2e3b8
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "18"
  uid: 1d5aa1ee-3206-44a4-95c7-0e7e18cf5113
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "319"
  uid: a917f722-1588-4fd3-b5ae-9483e96c6c3c
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjMxNloXDTM2MTIyMjIxMjgxNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPlF
    XCqAfleswuAwwRGJgn4vjwtlseIGxfGHuUYzsTVDFkzXI21PV2veFurO7wb2FAoF
    8qhy5MGejjWqjfidv7pOtc9bLS5UUOJaaHTP9GRJa1sJucDDyq80jpGsAM9ONaWX
    SEXDrbThyNJp11Ab82mZcBzWfnZoF1Jq9Hte1cUEtLUeufZ0rQe/+zX/Us8TjcHM
    l8wkUqY97hAu3eyk1bTRufAZTGpecy2AsHRgKuFyd4EzK772i2gwPJijGHhU2S2H
    QHzMleza65NTdKlD7Z74lhV6pMcb6bcgrcYP/QRdHkEern0mnMsFhJ7QCwGnJnas
    zDXr+T1Inb1+G/WWQ3cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFItdUqPZmr0QIvl3ZTERElwLZQKCMA0GCSqG
    SIb3DQEBCwUAA4IBAQC4rgExCt8k7l0TUvu73XmapGQTo835etzk1prCg5AtY9fe
    Ss2lV7p0CptwL9z9/CAWsvhVUMJVITaqw3FX4HLcP+IZiDXyxZRsPsXXQMJvJNpW
    iBuaVTqXjm68KmHI9UjayShymgi3FSNE1jGaetny5gWcHJFMlEwEudNpMTl5yR9q
    KbfYuJR29K1f9yMIXHRFOffy4QeTXUjZ2q5LzQA9LploFljE2OyWXNyDT1yTfOLp
    orxheUW6wkCshN08kJzLZYL0jZF21xEdiB1nDARSJXptvnXg1HnfqrIy92rgL4P3
    1+wyIqYLkPsEG64tklo4NJ0oTKxiidgo7IQkAqCT
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "396"
  uid: fcb751ff-d99c-4ec9-bdd4-a47a3f6b92cd
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: ccm-version-skew-vh8mg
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
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "366"
  uid: a5a8a5e5-d367-4b07-b918-2b139fa2ec62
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "283"
  uid: 925a1344-2179-43d0-93b4-43764580399c
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: ccm-version-skew-vh8mg
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:29:22Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "472"
  uid: 09cb122e-084c-41da-8506-23b1ebb65d87
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:28:57Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "447"
  uid: 723782f5-e06c-4a3d-b434-dcf6e1ce717b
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
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  observedGeneration: 1
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:28:57Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "449"
  uid: 7fd90cbc-ad3f-4814-a19f-557fda0c12e3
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
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  observedGeneration: 1
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:28:57Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "410"
  uid: d599402e-7974-408a-8bcb-d1d3b9177d57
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
  conditions:
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    lastUpdateTime: "2026-12-25T21:29:01Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:29:00Z"
    lastUpdateTime: "2026-12-25T21:29:01Z"
    message: ReplicaSet "coredns-5cb7f6df6f" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 2
  unavailableReplicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:29:24Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "481"
  uid: cd656b49-8dcb-4012-8b70-f0d272732224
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
  conditions:
  - lastTransitionTime: "2026-12-25T21:29:24Z"
    lastUpdateTime: "2026-12-25T21:29:24Z"
    message: Created new replica set "seatrial-cloud-controller-manager-c8b5c8cdc"
    reason: NewReplicaSetCreated
    status: "True"
    type: Progressing
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:37Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:37Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c671e68d574
  namespace: default
  resourceVersion: "67"
  uid: 5550ff8d-38d3-4811-aaab-2ab2b33322e8
reason: Starting
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:37Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:37Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c671f01add3
  namespace: default
  resourceVersion: "69"
  uid: ee7a3d40-26a4-445b-964a-068f9b2dbd3c
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:28:38Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:38Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6723f5d1da
  namespace: default
  resourceVersion: "108"
  uid: 98a3f0c3-da1c-48fb-ae24-56e58d87513b
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:28:38Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:38Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6723f60e5b
  namespace: default
  resourceVersion: "110"
  uid: 0e35b7c3-b652-4119-9a46-4607374d56ab
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T21:28:38Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:38Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6723f62fef
  namespace: default
  resourceVersion: "106"
  uid: 3ddd3c93-bd71-4e7e-8721-cb8d63009253
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:38Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:38Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c67292a8531
  namespace: default
  resourceVersion: "76"
  uid: 4cf12341-f963-4e7d-a192-bede473caa1c
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:58Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:58Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:28:58Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6bf7e6f10b
  namespace: default
  resourceVersion: "330"
  uid: 1f8db44a-19c3-4da3-9e53-561d9ad63490
reason: Starting
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:58Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:58Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:28:59Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6bfc12661a
  namespace: default
  resourceVersion: "334"
  uid: b7012a51-38a6-4cff-901f-bcf0bab3406a
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:59Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: be393c1d-5c73-4253-927d-e4f71b598342
kind: Event
lastTimestamp: "2026-12-25T21:28:59Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g event: Registered Node ccm-version-skew-vh8mg-cp-qbl6g
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:28:59Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6c2f434902
  namespace: default
  resourceVersion: "339"
  uid: 60ca41ed-5542-4948-affb-0773081e07d1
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
firstTimestamp: "2026-12-25T21:28:59Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:59Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:28:59Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6c33537413
  namespace: default
  resourceVersion: "340"
  uid: d26d2654-0d6b-473a-8eba-99232b93b143
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:59Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:59Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6c38adc18d
  namespace: default
  resourceVersion: "343"
  uid: fe5e5eb3-2c54-42a4-84ef-ad1272dfcf76
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:59Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:59Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6c38ae1d49
  namespace: default
  resourceVersion: "345"
  uid: 0c02c731-80b7-450b-9801-b4d0a43f2b00
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:59Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:28:59Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6c38ae3438
  namespace: default
  resourceVersion: "349"
  uid: 57cffc51-5ca0-479b-8422-a9cdf9dd8881
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:06Z"
involvedObject:
  kind: Node
  name: ccm-version-skew-vh8mg-cp-qbl6g
  uid: ccm-version-skew-vh8mg-cp-qbl6g
kind: Event
lastTimestamp: "2026-12-25T21:29:06Z"
message: 'Node ccm-version-skew-vh8mg-cp-qbl6g status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:29:07Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g.18f49c6ddf9d3e22
  namespace: default
  resourceVersion: "434"
  uid: 52b308af-3616-42b6-a640-333cc4df5549
reason: NodeReady
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-vpkkl to ccm-version-skew-vh8mg-cp-qbl6g
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-flannel-ds-vpkkl.18f49c6c93b70556
  namespace: kube-flannel
  resourceVersion: "402"
  uid: dc07b1b9-6bc8-468d-a5b6-a91843392d23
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
firstTimestamp: "2026-12-25T21:29:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:02Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:29:02Z"
  name: kube-flannel-ds-vpkkl.18f49c6cea1463a9
  namespace: kube-flannel
  resourceVersion: "419"
  uid: 1be27a84-071f-469c-bb5e-5122856b87fc
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:06Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 3.18s (3.18s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:29:06Z"
  name: kube-flannel-ds-vpkkl.18f49c6da7ca8429
  namespace: kube-flannel
  resourceVersion: "428"
  uid: d9248117-d022-483a-9e96-14bb24db750d
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:06Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:29:06Z"
  name: kube-flannel-ds-vpkkl.18f49c6dbdea130c
  namespace: kube-flannel
  resourceVersion: "429"
  uid: c7cb3cac-bceb-476a-bc4d-1ee16c8edfd7
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:06Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:29:06Z"
  name: kube-flannel-ds-vpkkl.18f49c6ddea7e113
  namespace: kube-flannel
  resourceVersion: "432"
  uid: 83eb5093-a8a9-4267-8f83-6b48365629ce
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:07Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:29:07Z"
  name: kube-flannel-ds-vpkkl.18f49c6e05efa639
  namespace: kube-flannel
  resourceVersion: "437"
  uid: ecc2ff8a-7cd4-41f9-9491-9878930dd432
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:07Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:29:07Z"
  name: kube-flannel-ds-vpkkl.18f49c6e1a7eecb0
  namespace: kube-flannel
  resourceVersion: "440"
  uid: f7219be4-bc0d-407e-bad3-33fd5758b850
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  resourceVersion: "394"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
kind: Event
lastTimestamp: "2026-12-25T21:29:08Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:29:08Z"
  name: kube-flannel-ds-vpkkl.18f49c6e3f9c9e35
  namespace: kube-flannel
  resourceVersion: "444"
  uid: 2acc9018-2da1-4c64-9b98-ce04b0235583
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "308"
  uid: 723782f5-e06c-4a3d-b434-dcf6e1ce717b
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: 'Created pod: kube-flannel-ds-vpkkl'
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-flannel-ds.18f49c6c8bc4bb3f
  namespace: kube-flannel
  resourceVersion: "398"
  uid: f2cb55e5-b8db-4f20-9389-9b95288188bf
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
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-fqvvz
  namespace: kube-system
  resourceVersion: "376"
  uid: 2cc43542-b8fd-4cbc-bb64-6cc5feb5b9b6
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
  true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: coredns-5cb7f6df6f-fqvvz.18f49c6c8a408866
  namespace: kube-system
  resourceVersion: "393"
  uid: 26e048e0-6ae1-47d8-8d32-98770128590b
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
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-n4nkk
  namespace: kube-system
  resourceVersion: "387"
  uid: 9c2fa062-b0fe-4e10-b22a-b1f8fba8c1a9
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
  true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: coredns-5cb7f6df6f-n4nkk.18f49c6caff696d0
  namespace: kube-system
  resourceVersion: "411"
  uid: 36125bae-d617-4aff-95e8-ab81866619b4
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
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-5cb7f6df6f
  namespace: kube-system
  resourceVersion: "359"
  uid: dbda221b-8054-445e-b6eb-72b4d1b4239e
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: 'Created pod: coredns-5cb7f6df6f-fqvvz'
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: coredns-5cb7f6df6f.18f49c6c83fb4dd3
  namespace: kube-system
  resourceVersion: "389"
  uid: a337eee0-16c3-4f7e-959a-72772d4d0805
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
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-5cb7f6df6f
  namespace: kube-system
  resourceVersion: "359"
  uid: dbda221b-8054-445e-b6eb-72b4d1b4239e
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: 'Created pod: coredns-5cb7f6df6f-n4nkk'
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: coredns-5cb7f6df6f.18f49c6c8cc4d015
  namespace: kube-system
  resourceVersion: "400"
  uid: 8dfa7b6d-54f1-479c-ba02-7bb953bf4889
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
firstTimestamp: "2026-12-25T21:29:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "314"
  uid: d599402e-7974-408a-8bcb-d1d3b9177d57
kind: Event
lastTimestamp: "2026-12-25T21:29:00Z"
message: Scaled up replica set coredns-5cb7f6df6f from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: coredns.18f49c6c71cd548f
  namespace: kube-system
  resourceVersion: "368"
  uid: 30f841f9-fa24-4228-932d-5a01fe3b89ac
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
firstTimestamp: "2026-12-25T21:28:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 20476344b2d9978ebfcbab308dfd511c
kind: Event
lastTimestamp: "2026-12-25T21:28:39Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g.18f49c67778d3922
  namespace: kube-system
  resourceVersion: "117"
  uid: 1307eb05-f12e-4140-9e05-88b71bfa3e12
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 20476344b2d9978ebfcbab308dfd511c
kind: Event
lastTimestamp: "2026-12-25T21:28:41Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 2.15s (2.15s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g.18f49c67f7c01819
  namespace: kube-system
  resourceVersion: "119"
  uid: a338f1b7-3a51-4888-84ee-c78eb0a0726b
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 20476344b2d9978ebfcbab308dfd511c
kind: Event
lastTimestamp: "2026-12-25T21:28:41Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g.18f49c67fc63fcb8
  namespace: kube-system
  resourceVersion: "121"
  uid: f57e1579-b16c-475b-9c6f-da9bee333a4f
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 20476344b2d9978ebfcbab308dfd511c
kind: Event
lastTimestamp: "2026-12-25T21:28:42Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g.18f49c6811743982
  namespace: kube-system
  resourceVersion: "124"
  uid: ae50319d-35d8-4004-b6fc-336dd6fb40b9
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  resourceVersion: "273"
  uid: 5afe6ce6-9959-4e97-9aba-648edf6bab5f
kind: Event
lastTimestamp: "2026-12-25T21:29:00Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g.18f49c6c4b1bc994
  namespace: kube-system
  resourceVersion: "344"
  uid: 7c280e41-85cc-4eac-b9ab-7e6065df73b7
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
firstTimestamp: "2026-12-25T21:28:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 82c377e91c5f4a0569bf86ca25812148
kind: Event
lastTimestamp: "2026-12-25T21:28:39Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g.18f49c67680ca4f2
  namespace: kube-system
  resourceVersion: "112"
  uid: b57dee37-1121-4dcf-9127-badb55ba93e9
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 82c377e91c5f4a0569bf86ca25812148
kind: Event
lastTimestamp: "2026-12-25T21:28:43Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.33.4" in 4.385s
  (4.385s including waiting). Image size: 115883910 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g.18f49c686d70cf57
  namespace: kube-system
  resourceVersion: "138"
  uid: a1984789-ce7f-40e9-af69-b87a9120247e
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 82c377e91c5f4a0569bf86ca25812148
kind: Event
lastTimestamp: "2026-12-25T21:28:43Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g.18f49c686f415c40
  namespace: kube-system
  resourceVersion: "139"
  uid: d14496bd-db66-44c5-be1e-62a6926095af
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 82c377e91c5f4a0569bf86ca25812148
kind: Event
lastTimestamp: "2026-12-25T21:28:43Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g.18f49c688189a890
  namespace: kube-system
  resourceVersion: "142"
  uid: c7c9d681-5120-4cb5-af6e-638578705ba4
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 069ed9aa4632ddd55f28523e155dcc79
kind: Event
lastTimestamp: "2026-12-25T21:28:39Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g.18f49c676dd695b8
  namespace: kube-system
  resourceVersion: "114"
  uid: 6c431b6b-4821-48db-8973-bdecd270dc49
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 069ed9aa4632ddd55f28523e155dcc79
kind: Event
lastTimestamp: "2026-12-25T21:28:42Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.33.4"
  in 3.681s (3.681s including waiting). Image size: 108294021 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g.18f49c684947fa79
  namespace: kube-system
  resourceVersion: "130"
  uid: 7d3f1f1e-d7a6-4722-b23f-616e01f8db89
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 069ed9aa4632ddd55f28523e155dcc79
kind: Event
lastTimestamp: "2026-12-25T21:28:42Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g.18f49c684b84d8b0
  namespace: kube-system
  resourceVersion: "133"
  uid: 4f598955-4741-4935-876c-c8b6e514ddc6
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 069ed9aa4632ddd55f28523e155dcc79
kind: Event
lastTimestamp: "2026-12-25T21:28:43Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g.18f49c6863cd04cb
  namespace: kube-system
  resourceVersion: "136"
  uid: 7c22a47e-836f-4fa5-ac13-d6e53227a66a
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:53Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "250"
  uid: 4f994da3-8dac-480d-810e-4fc2d13dc22d
kind: Event
lastTimestamp: "2026-12-25T21:28:53Z"
message: ccm-version-skew-vh8mg-cp-qbl6g_2184f160-8c71-44a7-8364-1baaae6f908a became
  leader
metadata:
  creationTimestamp: "2026-12-25T21:28:53Z"
  name: kube-controller-manager.18f49c6ad7d94079
  namespace: kube-system
  resourceVersion: "251"
  uid: afbcdb56-8b84-4f09-8b77-482921aabcf2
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
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-hgcjl
  namespace: kube-system
  resourceVersion: "377"
  uid: e79d5ef4-96e6-465d-bce9-dfbaeffdac3d
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: Successfully assigned kube-system/kube-proxy-hgcjl to ccm-version-skew-vh8mg-cp-qbl6g
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-proxy-hgcjl.18f49c6c9cd3b563
  namespace: kube-system
  resourceVersion: "407"
  uid: 2b794c51-68ec-4e17-ba06-15f8782f527d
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
firstTimestamp: "2026-12-25T21:29:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hgcjl
  namespace: kube-system
  resourceVersion: "392"
  uid: e79d5ef4-96e6-465d-bce9-dfbaeffdac3d
kind: Event
lastTimestamp: "2026-12-25T21:29:03Z"
message: Pulling image "seatrial.test/kube-proxy:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T21:29:03Z"
  name: kube-proxy-hgcjl.18f49c6d12267d9f
  namespace: kube-system
  resourceVersion: "421"
  uid: ac7a3a49-7c11-4cad-bcc3-1c83c79aade5
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hgcjl
  namespace: kube-system
  resourceVersion: "392"
  uid: e79d5ef4-96e6-465d-bce9-dfbaeffdac3d
kind: Event
lastTimestamp: "2026-12-25T21:29:07Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.33.4" in 4.059s (4.059s
  including waiting). Image size: 86708101 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:29:07Z"
  name: kube-proxy-hgcjl.18f49c6e0423ffbc
  namespace: kube-system
  resourceVersion: "436"
  uid: c043ed0f-5b8d-4930-a7a9-632581acb706
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hgcjl
  namespace: kube-system
  resourceVersion: "392"
  uid: e79d5ef4-96e6-465d-bce9-dfbaeffdac3d
kind: Event
lastTimestamp: "2026-12-25T21:29:07Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:29:07Z"
  name: kube-proxy-hgcjl.18f49c6e15d7c308
  namespace: kube-system
  resourceVersion: "439"
  uid: 82ac0501-2c9e-4eee-9baa-88185e3c0744
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hgcjl
  namespace: kube-system
  resourceVersion: "392"
  uid: e79d5ef4-96e6-465d-bce9-dfbaeffdac3d
kind: Event
lastTimestamp: "2026-12-25T21:29:08Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:29:08Z"
  name: kube-proxy-hgcjl.18f49c6e3c4ed89b
  namespace: kube-system
  resourceVersion: "443"
  uid: 09f551cc-65ae-4ca5-ba12-bb559987f2dd
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "320"
  uid: 7fd90cbc-ad3f-4814-a19f-557fda0c12e3
kind: Event
lastTimestamp: "2026-12-25T21:29:01Z"
message: 'Created pod: kube-proxy-hgcjl'
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kube-proxy.18f49c6c81a44f72
  namespace: kube-system
  resourceVersion: "388"
  uid: 6e2dea29-e36b-41b9-abbe-64ab1f49831b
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
firstTimestamp: "2026-12-25T21:28:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 525bb7ef7a05b57128e9bb76b91327c2
kind: Event
lastTimestamp: "2026-12-25T21:28:39Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g.18f49c6776e061bf
  namespace: kube-system
  resourceVersion: "116"
  uid: df014065-4c5c-406f-8df2-4602d984b430
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 525bb7ef7a05b57128e9bb76b91327c2
kind: Event
lastTimestamp: "2026-12-25T21:28:42Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.33.4" in 3.365s
  (3.365s including waiting). Image size: 85610373 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g.18f49c683f7c6dc7
  namespace: kube-system
  resourceVersion: "125"
  uid: 7259ce23-47f3-4997-9704-2539b2a9a664
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 525bb7ef7a05b57128e9bb76b91327c2
kind: Event
lastTimestamp: "2026-12-25T21:28:42Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g.18f49c68486a71d7
  namespace: kube-system
  resourceVersion: "129"
  uid: f05a42c7-49ea-4d26-9d86-2f9bc14fb427
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  uid: 525bb7ef7a05b57128e9bb76b91327c2
kind: Event
lastTimestamp: "2026-12-25T21:28:43Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T21:28:51Z"
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g.18f49c685f3071d8
  namespace: kube-system
  resourceVersion: "135"
  uid: d14a89ab-f511-4a15-a5e8-0c58dba563a6
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-version-skew-vh8mg-cp-qbl6g
source:
  component: kubelet
  host: ccm-version-skew-vh8mg-cp-qbl6g
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:54Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "269"
  uid: 9e815ac5-338f-409b-a679-540653b4c992
kind: Event
lastTimestamp: "2026-12-25T21:28:54Z"
message: ccm-version-skew-vh8mg-cp-qbl6g_d80f983f-bec6-43ce-9e18-d4e95c76f2e0 became
  leader
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: kube-scheduler.18f49c6b16f69823
  namespace: kube-system
  resourceVersion: "271"
  uid: 39dd0e36-614b-4a4d-8753-42ec774a5e18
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
firstTimestamp: "2026-12-25T21:29:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "478"
  uid: cd656b49-8dcb-4012-8b70-f0d272732224
kind: Event
lastTimestamp: "2026-12-25T21:29:24Z"
message: Scaled up replica set seatrial-cloud-controller-manager-c8b5c8cdc from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:29:24Z"
  name: seatrial-cloud-controller-manager.18f49c71dbb6f21f
  namespace: kube-system
  resourceVersion: "480"
  uid: 6d72f1c9-2d58-4dc5-9b13-da69f3d8e960
reason: ScalingReplicaSet
reportingComponent: deployment-controller
reportingInstance: ""
source:
  component: deployment-controller
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:28:59Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be393c1d-5c73-4253-927d-e4f71b598342
  resourceVersion: "466"
  uid: ae044d62-c553-4b1a-8604-36a8c03faeca
spec:
  holderIdentity: ccm-version-skew-vh8mg-cp-qbl6g
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:29:20.063729Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:28:50Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: ccm-version-skew-vh8mg-cp-qbl6g
  name: apiserver-wglcoa3kkkqfigfai35xrut6uu
  namespace: kube-system
  resourceVersion: "469"
  uid: 3c9a3a1e-0bd8-4895-9ebe-a845cafe8bab
spec:
  holderIdentity: apiserver-wglcoa3kkkqfigfai35xrut6uu_93558626-8e27-44eb-ab3f-0f31da72cd6d
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:29:21.542974Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:28:53Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "474"
  uid: 4f994da3-8dac-480d-810e-4fc2d13dc22d
spec:
  acquireTime: "2026-12-25T21:28:53.913661Z"
  holderIdentity: ccm-version-skew-vh8mg-cp-qbl6g_2184f160-8c71-44a7-8364-1baaae6f908a
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:29:22.933887Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "471"
  uid: 9e815ac5-338f-409b-a679-540653b4c992
spec:
  acquireTime: "2026-12-25T21:28:54.947204Z"
  holderIdentity: ccm-version-skew-vh8mg-cp-qbl6g_d80f983f-bec6-43ce-9e18-d4e95c76f2e0
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:29:22.309496Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"82:11:b0:dc:a0:fb"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:28:50Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: ccm-version-skew-vh8mg-cp-qbl6g
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ""
    node.kubernetes.io/exclude-from-external-load-balancers: ""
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
    time: "2026-12-25T21:28:50Z"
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
    time: "2026-12-25T21:28:56Z"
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
    time: "2026-12-25T21:29:06Z"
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
        f:taints: {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T21:29:07Z"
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
    time: "2026-12-25T21:29:10Z"
  name: ccm-version-skew-vh8mg-cp-qbl6g
  resourceVersion: "454"
  uid: be393c1d-5c73-4253-927d-e4f71b598342
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoSchedule
    key: node.cloudprovider.kubernetes.io/uninitialized
    value: "true"
status:
  addresses:
  - address: ccm-version-skew-vh8mg-cp-qbl6g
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
  - lastHeartbeatTime: "2026-12-25T21:29:10Z"
    lastTransitionTime: "2026-12-25T21:29:10Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:29:06Z"
    lastTransitionTime: "2026-12-25T21:28:44Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:29:06Z"
    lastTransitionTime: "2026-12-25T21:28:44Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:29:06Z"
    lastTransitionTime: "2026-12-25T21:28:44Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:29:06Z"
    lastTransitionTime: "2026-12-25T21:29:06Z"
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
    bootID: aec6aa9a-b424-4bc3-809e-9dda1cb22ce1
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: ef8d891f027e46ca91f35b073953308b
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: ef8d891f027e46ca91f35b073953308b
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 68985cbb9f
    pod-template-generation: "1"
  name: kube-flannel-ds-vpkkl
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 723782f5-e06c-4a3d-b434-dcf6e1ce717b
  resourceVersion: "445"
  uid: 8dedf3da-134f-4d5e-af21-d728ec06208c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - ccm-version-skew-vh8mg-cp-qbl6g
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
      name: kube-api-access-v88dw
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
      name: kube-api-access-v88dw
      readOnly: true
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
  - name: kube-api-access-v88dw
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
    lastTransitionTime: "2026-12-25T21:29:07Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:01Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5e6fd4e845ada351c85c952fda907e0e6c1270e67b8f42a5b431a652d21fc3e9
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
        startedAt: "2026-12-25T21:29:08Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-v88dw
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://b50caf0b093499449116ff332e87b75c17e98abe4bb6b234ad6ecfdf2d2532de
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
        containerID: containerd://b50caf0b093499449116ff332e87b75c17e98abe4bb6b234ad6ecfdf2d2532de
        exitCode: 0
        finishedAt: "2026-12-25T21:29:06Z"
        reason: Completed
        startedAt: "2026-12-25T21:29:06Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-v88dw
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:29:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  generateName: coredns-5cb7f6df6f-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f-fqvvz
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-5cb7f6df6f
    uid: dbda221b-8054-445e-b6eb-72b4d1b4239e
  resourceVersion: "404"
  uid: 2cc43542-b8fd-4cbc-bb64-6cc5feb5b9b6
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
      name: kube-api-access-vdgnl
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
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
  - name: kube-api-access-vdgnl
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
    lastTransitionTime: "2026-12-25T21:29:01Z"
    message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
      true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for
      scheduling.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  generateName: coredns-5cb7f6df6f-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f-n4nkk
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-5cb7f6df6f
    uid: dbda221b-8054-445e-b6eb-72b4d1b4239e
  resourceVersion: "409"
  uid: 9c2fa062-b0fe-4e10-b22a-b1f8fba8c1a9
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
      name: kube-api-access-nfjpz
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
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
  - name: kube-api-access-nfjpz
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
    lastTransitionTime: "2026-12-25T21:29:01Z"
    message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
      true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for
      scheduling.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 20476344b2d9978ebfcbab308dfd511c
    kubernetes.io/config.mirror: 20476344b2d9978ebfcbab308dfd511c
    kubernetes.io/config.seen: "2026-12-25T21:28:37.938205500Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:28:54Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be393c1d-5c73-4253-927d-e4f71b598342
  resourceVersion: "425"
  uid: 5afe6ce6-9959-4e97-9aba-648edf6bab5f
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
    - --initial-cluster=ccm-version-skew-vh8mg-cp-qbl6g=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=ccm-version-skew-vh8mg-cp-qbl6g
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
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:05Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:05Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://4d09810df1c2158c5052e97dec8e64406e66a851578bbd1bda2e46b550dcdad0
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
        startedAt: "2026-12-25T21:28:41Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:28:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 82c377e91c5f4a0569bf86ca25812148
    kubernetes.io/config.mirror: 82c377e91c5f4a0569bf86ca25812148
    kubernetes.io/config.seen: "2026-12-25T21:28:37.938214567Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:28:52Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be393c1d-5c73-4253-927d-e4f71b598342
  resourceVersion: "417"
  uid: 6742147d-6809-464e-9a55-9cf2ca70153d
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
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:02Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://558402a3eb665d5ac65dd52a178c1070b331abad3741883835f9903c54b3e182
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
        startedAt: "2026-12-25T21:28:43Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:28:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 069ed9aa4632ddd55f28523e155dcc79
    kubernetes.io/config.mirror: 069ed9aa4632ddd55f28523e155dcc79
    kubernetes.io/config.seen: "2026-12-25T21:28:58.779631871Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:28:59Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be393c1d-5c73-4253-927d-e4f71b598342
  resourceVersion: "450"
  uid: 25b39335-a4d6-4c06-b631-e8d0f21484a8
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
    - --cluster-name=ccm-version-skew-vh8mg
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
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://073de88a6ab1ef055860bf8c490d2323401c22169d3d94a6b93ffb2f0c4aa5d7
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
        startedAt: "2026-12-25T21:28:43Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:28:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 669968b4df
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-hgcjl
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 7fd90cbc-ad3f-4814-a19f-557fda0c12e3
  resourceVersion: "448"
  uid: e79d5ef4-96e6-465d-bce9-dfbaeffdac3d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - ccm-version-skew-vh8mg-cp-qbl6g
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
      name: kube-api-access-x562v
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
  - name: kube-api-access-x562v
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
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:01Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:08Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:01Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://68ebcdc93c55f8dd37c6de3b065be9f1419bbbcf370fb4eda750fc5b3ab42484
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
        startedAt: "2026-12-25T21:29:08Z"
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
      name: kube-api-access-x562v
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:29:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 525bb7ef7a05b57128e9bb76b91327c2
    kubernetes.io/config.mirror: 525bb7ef7a05b57128e9bb76b91327c2
    kubernetes.io/config.seen: "2026-12-25T21:28:58.779633814Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:28:59Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-ccm-version-skew-vh8mg-cp-qbl6g
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be393c1d-5c73-4253-927d-e4f71b598342
  resourceVersion: "430"
  uid: c5a6970f-8266-45b5-8029-fdf64518ec8e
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
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:06Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:29:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:28:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://95411ed227125201dd5042c0a49a2ac74f57da7a3e29de5ca755e0a57e965805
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
        startedAt: "2026-12-25T21:28:43Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:28:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:29:24Z"
  generateName: seatrial-cloud-controller-manager-c8b5c8cdc-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: c8b5c8cdc
  name: seatrial-cloud-controller-manager-c8b5c8cdc-6mbgc
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-c8b5c8cdc
    uid: a40d4f99-8cda-4711-871d-838f2a0f720c
  resourceVersion: "483"
  uid: bcbaa810-3d57-4f8c-b95c-8b05c0669c74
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
      name: kube-api-access-pkh6c
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: ccm-version-skew-vh8mg-cp-qbl6g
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
  - name: kube-api-access-pkh6c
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
    lastTransitionTime: "2026-12-25T21:29:24Z"
    status: "True"
    type: PodScheduled
  phase: Pending
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:29:00Z"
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
    uid: d599402e-7974-408a-8bcb-d1d3b9177d57
  resourceVersion: "408"
  uid: dbda221b-8054-445e-b6eb-72b4d1b4239e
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
  fullyLabeledReplicas: 2
  observedGeneration: 1
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:29:24Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: c8b5c8cdc
  name: seatrial-cloud-controller-manager-c8b5c8cdc
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: cd656b49-8dcb-4012-8b70-f0d272732224
  resourceVersion: "479"
  uid: a40d4f99-8cda-4711-871d-838f2a0f720c
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: c8b5c8cdc
  template:
    metadata:
      creationTimestamp: null
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: c8b5c8cdc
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
  replicas: 0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "296"
  uid: b2a8dbbf-220f-476f-9289-3ca67e9a5a73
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "236"
  uid: 618d66a5-d3ef-403d-9964-610d5996343b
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "230"
  uid: bb3f7bb0-9cfe-4c41-9e16-401627a28384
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "324"
  uid: a773fa84-a7f1-4a88-99eb-3e2a021c3f81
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "284"
  uid: 23db997d-83c7-4a44-9449-53db380f7b60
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
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "373"
  uid: 746e70d8-00dc-4467-8c6b-58b2074bf460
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "234"
  uid: 6fb37599-8784-49d8-bec3-07f9e702bfaf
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "235"
  uid: aa5bc148-1e01-4b36-8eb6-cabd39e82575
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "231"
  uid: 4bc0f48c-4075-4419-8b49-ce59d2a3ae52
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "232"
  uid: 5b057452-70c5-4ae4-af77-da22b595d6f1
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "233"
  uid: 55db6085-6d5a-496c-9647-a808874b4565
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "297"
  uid: 753a3d7b-e8de-4989-b852-0eed0457993d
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "243"
  uid: 04e47c1c-7510-4289-9a62-a1b767cbe7b8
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "325"
  uid: 2ed0d898-f1dd-4447-b101-e859731fd38e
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
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "285"
  uid: 8f35a2e9-bcd5-433e-8e41-9d66feae40fd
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
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "380"
  uid: a3d0c319-454f-4ba9-bdd1-99a4241fe475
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "237"
  uid: 568e0138-062f-44c2-8801-ad55d3412ab4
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "238"
  uid: ed6af555-38d0-49e7-8879-c0761d06a661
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "239"
  uid: b6125b53-5578-4bb7-9a2a-4abcb6074693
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "240"
  uid: c06e32b9-5977-4fe4-812a-02fe6a73e515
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "241"
  uid: ed443628-6593-44e2-bf5c-09ed03b55d74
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "242"
  uid: 4dc6a46e-8613-49d4-8101-15b6dbd1b2a2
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
  creationTimestamp: "2026-12-25T21:28:53Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "246"
  uid: 04db1d55-7eeb-4464-a97c-7475d8fee208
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
  creationTimestamp: "2026-12-25T21:28:57Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "318"
  uid: e3674fd7-2bf7-4344-aa90-1cea1cba551d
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
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: default
  namespace: default
  resourceVersion: "348"
  uid: 95213fbb-cdb4-4f0e-a9c4-f434f3d9d4e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "364"
  uid: 5efc80ee-44b8-4df7-b7ba-ae0426a70a75
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "302"
  uid: 9b0be5cb-eed7-45cd-a5ce-cf0df2c74545
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:29:00Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "375"
  uid: dba6630e-5633-4fcb-b911-579324bee0ea
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: default
  namespace: kube-public
  resourceVersion: "384"
  uid: eeef1edc-7004-45c2-b730-1a93fd532b2e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:58Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "332"
  uid: 26239688-5e12-4050-98d0-142ed7e7f5d0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "255"
  uid: 3db391d1-9346-4937-b45f-3147968ed5eb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 49c1775e-dfa1-4220-b30e-3996c4928476
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "304"
  uid: 0b930b48-0fe3-4137-b339-1595b8dce842
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "313"
  uid: ebf44475-ecf7-456f-8db4-b95fab1870f6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:55Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: d62293d1-8480-4ac2-8857-a8a9b74fa2f7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: 6025d1b3-7ebc-445d-bf48-b89fd4f81121
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:29:01Z"
  name: default
  namespace: kube-system
  resourceVersion: "397"
  uid: 5f4cb29d-24c4-4443-9b9d-228d175445f7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:55Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: 32a69264-0364-4fa2-9122-2429687938fb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: b11a0582-9772-4011-98f9-b31d569e8b3b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "281"
  uid: 3ac97719-aa70-480e-9058-05c2f5fafc0b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 7a22e4ff-9958-4c67-b8ed-e7775b076d40
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 499be846-6459-43fd-8de4-be39e66441b6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: dc29fc90-ac4d-4c11-8835-0a9e457e31a5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: a4eba2ac-8b73-498b-a101-bfa43af013ab
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "287"
  uid: 5e5cf0b3-655f-4830-9cb6-824556f3f040
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:58Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "329"
  uid: d6fe7402-338c-4a81-ab20-7e0cbd4bdc3c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:55Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: b69952d8-7f65-40da-9338-349d8d325285
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "321"
  uid: f7a4b9b4-30ba-449c-9a98-8639b0872fe7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:58Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "328"
  uid: 813ebd22-b711-4211-bcf0-561093d8164f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "307"
  uid: 9d889438-b4db-4121-9511-8678afdcae23
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 2272abaf-3518-431d-a687-6b3556f79e89
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "301"
  uid: f669bbf8-90b6-4f1d-8691-a0a20fa5e822
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "260"
  uid: 12446004-2f46-411a-beef-c16c04fbd27c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "280"
  uid: 17748e3b-0541-474d-a925-009192a5acc9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: 34be440c-7fdd-4633-84b8-6dcd95ec6ce0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: b7d1afa5-59bd-48bb-802c-a07867da6c04
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:55Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: 73bf45e7-eea7-4884-bf2d-6643a78bf0a7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: 9326b016-076d-4f0c-9b82-2991e3552c90
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "266"
  uid: 33607079-7808-4fea-9544-16d9cd117295
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:29:22Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "473"
  uid: 29651904-d744-4956-8428-3942f016c41a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 431e046f-f947-4e01-96c0-8fd0818a0981
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: 53f90b92-7908-4a31-9c14-106cacd8715c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:55Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: 56704424-1cee-4b43-94a3-78de31613d52
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:56Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "298"
  uid: 2249e4e2-779b-42c6-b60f-8e621d876e8c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 89a7c5c2-195f-4bbc-8520-a6bc9a960445
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:57Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "326"
  uid: 0a7427bf-0b83-4ada-8526-162c1fed3ea6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:28:54Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: 97512308-4129-42ec-b569-6492fc2730e4
