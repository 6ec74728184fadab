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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "402"
  uid: 51a2522d-db01-428a-879c-204d862ec9e5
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
  creationTimestamp: "2026-12-25T21:35:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "61"
  uid: 5cc39f33-d062-44a0-a3ae-2a656e710b9b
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "375"
  uid: 39fba98a-a063-43bf-8dca-2cf61d76fa4c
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: flannel
  resourceVersion: "280"
  uid: 4114e4e5-8517-4630-9c59-f816c92f4e4c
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:get-nodes
  resourceVersion: "286"
  uid: 2f946eb0-eaff-4b63-b2e8-402c611942df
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "309"
  uid: 813eb030-500d-4bb8-a958-34e0c5793187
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "93"
  uid: d15e46e5-acbc-4f95-a6a8-a90bf906a509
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "95"
  uid: 4a648b9e-8d9d-42a0-8387-e26dfb37b93f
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "97"
  uid: 6af1f7ff-ab99-4fce-85d7-5ce4cd2713dc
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "109"
  uid: 01462034-6936-4724-a5cc-3de7b02068b9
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "81"
  uid: 7cb0f773-4e5b-40ec-91f3-8b23008a6dfc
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "119"
  uid: 679529f5-b993-40d4-a531-52e387228e68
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "122"
  uid: 55dcd65e-4e0c-45ea-9cf1-b42ae8357c47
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "132"
  uid: f217a2e4-e2ea-42ad-9637-646045bdfa4c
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "134"
  uid: 1eb8875a-ae78-4dbf-b2e3-61613daf8352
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "130"
  uid: 7bdcaa9e-3185-4f03-921a-aa1b9ae7711f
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "128"
  uid: bbcd46b0-1fb1-46c0-92c0-3d837b2274cf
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "141"
  uid: efa99fec-45e1-4616-a59b-7032f9490bb1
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "169"
  uid: 5fac26f9-d4ba-48b9-823d-26decb91dfd1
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "142"
  uid: 8a62bf97-d865-4089-b829-056e856fd1a4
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "143"
  uid: 4bd64eb1-bc93-46d1-853f-ae613dffb36a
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "144"
  uid: a9bafb59-5d09-467e-a606-c883fbe9ff92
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "145"
  uid: 3fbd8117-4f63-4af4-8faa-bffede18be99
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "146"
  uid: 14b5d33f-6253-4b2f-8be0-c787cc187688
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "147"
  uid: bb3362fd-f7c1-4ddf-a4c1-375732617e01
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "148"
  uid: 72f3d5be-53b1-4fdb-9537-a9475844e27c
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "149"
  uid: ca1d640f-b2bd-43d6-a00e-64b94bbdb11c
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "151"
  uid: 483325e1-aa1a-4410-8d07-a92982e69841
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "150"
  uid: 79ea66fd-b30b-4612-a972-fc6d10ea5170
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "153"
  uid: 226d9147-f687-4983-bc53-132e2dab5674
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "154"
  uid: 2f44ef19-0947-4455-be67-ecb153bbf437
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "155"
  uid: 19273b02-867a-41b8-a248-47b46980e424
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "176"
  uid: 7748d1a0-9fa4-46dd-b5ad-153eb298be22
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "156"
  uid: 55d295d7-d7cc-4ca4-b5ab-7b2502c286c0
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "157"
  uid: 620cb653-0c49-4a1e-a951-f1f005d3ab71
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "158"
  uid: 22fccb1a-2843-463c-8a7b-fa71fc694593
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "159"
  uid: 27d59180-b92c-4358-ae12-882ca68ab94a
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "171"
  uid: 5fdca42d-77f1-4005-af52-3a76f539b1f3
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "170"
  uid: 64ff724f-ada4-47cc-841a-a294c14d8457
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "160"
  uid: fbcce109-6198-422c-ad3c-1e0865832ad9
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "161"
  uid: d56def47-e499-45d7-80c5-54a312c5b9b9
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "152"
  uid: 97d27d2f-dad2-4a0f-836f-aa7414030536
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "162"
  uid: 850814b5-9f4c-4bfe-b953-75dcdabc51ad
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "174"
  uid: f3a4d649-3e68-49ef-9c0c-04eb3eeddd0c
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "163"
  uid: 15ffcf5a-c3f8-41ab-9f69-6dbf6e21ced2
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "177"
  uid: 236044d4-1b60-44d7-9826-90a6150745b4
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "164"
  uid: 1a957f11-fdf1-45d3-968a-cf72eb299d7b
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "166"
  uid: e899bdc8-53c3-4e57-83bf-dac0f589ce41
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "165"
  uid: 61b19398-cffd-43b7-b278-6c8490019682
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "167"
  uid: 0461d94e-4dd5-48bd-9cd0-055952234660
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "173"
  uid: f7827743-6a62-40ff-aaf2-8d74f5961349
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "168"
  uid: 5154b73e-9010-4411-90d0-239c01329dfa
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "175"
  uid: 89b06ede-8b22-4aa7-a6b1-7c1cbfdef349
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "172"
  uid: 3e03c205-4560-4cc7-a960-6b7ae5e6cbb7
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: system:coredns
  resourceVersion: "312"
  uid: 84d86cda-7654-4526-a281-67e616c58428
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "69"
  uid: 403f9733-4a0d-491f-b418-439f1171c401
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "99"
  uid: 2c142f29-5ab3-4029-925d-4b9b22656bdf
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "111"
  uid: 29b8ae48-4bcd-4b0e-a000-9d7cb6e34c14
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "113"
  uid: d9894f97-61c2-4e8d-9014-caba43456b42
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "115"
  uid: c4da9110-f446-4322-8e72-4574d638f4cc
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "140"
  uid: 368c4a6d-234e-4026-9b34-4cd4280e037e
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "138"
  uid: df141d05-a688-43c5-b950-cbaf797d7303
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "72"
  uid: 442b95b9-0ddf-467f-a053-ffc844829cf2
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "102"
  uid: 1b96a71f-e0a8-4801-8a54-1e716c9ec034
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "106"
  uid: 4d2d5dcc-23a0-47d4-852f-86d097c14fbf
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "104"
  uid: 369db8fa-4fcc-41ae-b5ff-e98bb7492a8c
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "139"
  uid: eeec7a88-a1fb-43d0-bff7-0e3ca6a28613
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "117"
  uid: 9c2f0014-1847-43a6-b31a-6784e725c180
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "86"
  uid: b1afa237-9735-49f5-98b7-4b326675fa9e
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "137"
  uid: ebba3059-67f0-45ef-b43f-24b49cb0421d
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "126"
  uid: a477c6e4-2039-45c9-bbbf-8a537efc36d4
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
  creationTimestamp: "2026-12-25T21:35:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "354"
  uid: 213c1b93-049b-4d8d-a7df-0e59bb05dc95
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "178"
  uid: ed76e220-1072-4a8a-a9d4-5096329f5c83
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: flannel
  resourceVersion: "282"
  uid: 9442ec9c-6d14-4c01-b29b-3bfb9522fe5d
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:cluster-admins
  resourceVersion: "275"
  uid: 5101628b-81b8-40c7-80d4-ec90e6dd33db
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:get-nodes
  resourceVersion: "287"
  uid: 2e5592b8-e515-4616-9a37-41fbca467280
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "290"
  uid: d8daadc4-3319-455f-9b8b-45f9db547879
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "291"
  uid: 4851bf46-1f64-4a75-bd04-abee9e1dfe17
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
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "293"
  uid: c0400975-080c-48ac-ab1b-23aeb90c2f10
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: kubeadm:node-proxier
  resourceVersion: "325"
  uid: 32018ae6-7b42-4a9f-b655-4adb44fd13a7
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "318"
  uid: 3601c40b-7046-436a-84ba-c8d611b4e6ea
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "181"
  uid: 16963d4a-114a-4859-877c-e43bd33bd765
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "190"
  uid: d58c8937-6619-470b-9914-8f833cc18b83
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "218"
  uid: ed6faea5-2d64-46d8-b3be-c01e1347ff82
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "191"
  uid: 3ba363a0-a216-4993-aa1d-b374156634a5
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "192"
  uid: c68734b5-4ec1-4821-8ade-b28925de5620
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "193"
  uid: 923b7530-e8cd-4e79-a160-8eb1357b29f8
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "194"
  uid: f54c94c6-9698-4865-87f2-9c456ab821be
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "195"
  uid: 42a79aca-87d1-413e-9683-beced86d7cf7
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "196"
  uid: 176bb583-f093-4b88-942d-cd9e263c70a1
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "197"
  uid: 7970a809-57fc-4191-8d16-519b92379524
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "198"
  uid: 987ee0ad-2f03-4a2d-ba7d-a083c598f0ca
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "200"
  uid: 3fc37fd6-af80-4964-bce9-11bae8682742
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "199"
  uid: 7e2ee9a9-1c27-4496-bf22-c7e1906ddb77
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "202"
  uid: c66c87e1-5ccb-4467-bb8c-4c55a60709ac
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "203"
  uid: ff6cbf46-dcfb-483f-9075-7403247eff84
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "204"
  uid: 1c50789f-ede8-4d4a-8849-80314c81ab12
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "225"
  uid: 738204c8-9bc0-4685-8921-3a4c953c7b99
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "205"
  uid: 9ebee4a0-2d72-4f87-99b2-b22ce3cb63b5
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "206"
  uid: e8b43837-ff86-4868-9176-c54d708398e1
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "207"
  uid: 088dd12f-ed54-4408-95a4-0e2c90eee2c8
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "208"
  uid: 4d617d19-52aa-4013-8a91-347dda5bbff9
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "220"
  uid: 10eafa38-fe15-4d44-af84-f627bc7218a8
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "219"
  uid: 0d406a35-bce6-4868-af45-4cb5cc7aa4d7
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "209"
  uid: fc5e256f-0019-40d1-b9a8-d6e994ed4208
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "210"
  uid: bdfb3068-0b92-4a2f-82fe-5532ea11ff72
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "201"
  uid: e73d114c-957a-446a-b07b-c6cc7f3f5db3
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "211"
  uid: 0101c56a-cc7e-490a-9f3f-e587571db992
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "223"
  uid: 0d190f4c-8018-4af7-b40f-3f5a2c051000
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "212"
  uid: f3c9716a-bf22-4738-813a-8c4c1a97998d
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "226"
  uid: f4c92963-34fa-46a3-8995-43292558c1ec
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "213"
  uid: ea3a218f-bcb8-4275-ab6f-3fc9334782b5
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "215"
  uid: 3b251cd6-ea49-45e1-8e4f-925b51a80347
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "214"
  uid: b87aa4c3-d4b6-4468-b564-a84f6c8fc653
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "216"
  uid: feeaf0fc-7f83-4d77-b85f-def13297263e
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "222"
  uid: 3c86d2c3-0e91-43e1-9aee-6cbd19836f2c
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "217"
  uid: 241d2698-bd7a-4ec3-aac8-1bb621f65d5e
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "224"
  uid: cc4479ec-fe82-4f57-ac55-619c2d588b15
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "221"
  uid: 5b7c73ba-d6b5-4057-b33f-da550b4f1eaa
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: system:coredns
  resourceVersion: "313"
  uid: 48b9474e-8a72-4abb-ae8f-18a96285e2b2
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "180"
  uid: fea3c783-b9da-4202-88f7-9df635034306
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "184"
  uid: 050f4826-1d6e-449f-bdf7-2450a6293ecd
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "185"
  uid: 466db546-dfe1-4799-8cb6-01b204a004f6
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "186"
  uid: fb8ae567-c5ca-49a8-aa00-1d8bc4e2e070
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "179"
  uid: 68e34183-c40c-477e-838d-46ea0b7ce5d4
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "188"
  uid: 4f2ecf25-90f8-4de4-9234-9808a44bdc96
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "183"
  uid: 9c598af5-bd4e-4dbc-82c2-0a5b164eea23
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "182"
  uid: f5564eef-7eab-4e02-b185-e242b8f5846f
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "189"
  uid: 521c6279-222d-4b74-a798-35e0f7ff2ea9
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
  creationTimestamp: "2026-12-25T21:35:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "187"
  uid: 5d4339ea-2d9c-4a88-8400-47ec8bac9741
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
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM/G
    e/8rZQKRuFkuuMtgBijXcJWYrCxKxCbaZw6GM3NPXK3MRCc2IaxtxVVn6fbkkkdh
    Ok60GzlfVrd24NLLi5JybIMnwWPgXHzURhUFKAxtpj/d6lBTz78p16Gev7KYDgju
    Mmrqrl4Yg8cQd2yhjwZmLNf2JQjKGCXn7q1uAVbH9CTzULS+msG7poTXMLW4Tt71
    2ZP8A7IG9L1Nwzbipbe1KtHaLGjc8hXDfavUJZW32frPKSmaa4/4pZp/idoSw6iw
    lQY2wdRtMpI32c9cSIlvJ8v2WbgJZ9zMOIWNul6QBhq8K9BTew83lAY1MH+rvyQb
    xj1fRjCMpCe0IHIFGbUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFZ8HDyp+NSORvziHlx8TKLktKCLMA0GCSqG
    SIb3DQEBCwUAA4IBAQBuLclbgJTl9bs0V46+XJ8HiNnIRdzRrLXgnONc3GVa318t
    6ujPVnDYiVZrtIN735ntfXj99BqQFE8NZB0aIQu8eg5lCzOz2xc+bN0PJKYFd1Lk
    +RuanIXEbLt5Yv8FMGMT3z5Ym3R9U4BvSd7XGC+XCUAnNGeVU/Sf72xGWsZwwUrs
    c+swAJZiV6ZwD0VS/1PQA5wHwQnsBylksFpap9PlyBzWMI3Rg8nC+gDlLfXDC7T2
    kGdbP5wxsV0YtdrSElhAQs672cDecOGVtcQZx9Fk+EZjzOwzz5JDT+WlK+ugZyw0
    4s9HMr1Gt2x+WAVPnhVqcjWmM2FYN05qpFvjiaTG
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "356"
  uid: 75c74e3e-a4e7-4117-82f1-d01b9fa55bd8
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "285"
  uid: 4c7145b3-d3c1-473e-a13e-f4f87d5be9a6
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM/G
    e/8rZQKRuFkuuMtgBijXcJWYrCxKxCbaZw6GM3NPXK3MRCc2IaxtxVVn6fbkkkdh
    Ok60GzlfVrd24NLLi5JybIMnwWPgXHzURhUFKAxtpj/d6lBTz78p16Gev7KYDgju
    Mmrqrl4Yg8cQd2yhjwZmLNf2JQjKGCXn7q1uAVbH9CTzULS+msG7poTXMLW4Tt71
    2ZP8A7IG9L1Nwzbipbe1KtHaLGjc8hXDfavUJZW32frPKSmaa4/4pZp/idoSw6iw
    lQY2wdRtMpI32c9cSIlvJ8v2WbgJZ9zMOIWNul6QBhq8K9BTew83lAY1MH+rvyQb
    xj1fRjCMpCe0IHIFGbUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFZ8HDyp+NSORvziHlx8TKLktKCLMA0GCSqG
    SIb3DQEBCwUAA4IBAQBuLclbgJTl9bs0V46+XJ8HiNnIRdzRrLXgnONc3GVa318t
    6ujPVnDYiVZrtIN735ntfXj99BqQFE8NZB0aIQu8eg5lCzOz2xc+bN0PJKYFd1Lk
    +RuanIXEbLt5Yv8FMGMT3z5Ym3R9U4BvSd7XGC+XCUAnNGeVU/Sf72xGWsZwwUrs
    c+swAJZiV6ZwD0VS/1PQA5wHwQnsBylksFpap9PlyBzWMI3Rg8nC+gDlLfXDC7T2
    kGdbP5wxsV0YtdrSElhAQs672cDecOGVtcQZx9Fk+EZjzOwzz5JDT+WlK+ugZyw0
    4s9HMr1Gt2x+WAVPnhVqcjWmM2FYN05qpFvjiaTG
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "371"
  uid: c6454912-901a-416b-a1c5-c030ce23466d
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM/G
    e/8rZQKRuFkuuMtgBijXcJWYrCxKxCbaZw6GM3NPXK3MRCc2IaxtxVVn6fbkkkdh
    Ok60GzlfVrd24NLLi5JybIMnwWPgXHzURhUFKAxtpj/d6lBTz78p16Gev7KYDgju
    Mmrqrl4Yg8cQd2yhjwZmLNf2JQjKGCXn7q1uAVbH9CTzULS+msG7poTXMLW4Tt71
    2ZP8A7IG9L1Nwzbipbe1KtHaLGjc8hXDfavUJZW32frPKSmaa4/4pZp/idoSw6iw
    lQY2wdRtMpI32c9cSIlvJ8v2WbgJZ9zMOIWNul6QBhq8K9BTew83lAY1MH+rvyQb
    xj1fRjCMpCe0IHIFGbUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFZ8HDyp+NSORvziHlx8TKLktKCLMA0GCSqG
    SIb3DQEBCwUAA4IBAQBuLclbgJTl9bs0V46+XJ8HiNnIRdzRrLXgnONc3GVa318t
    6ujPVnDYiVZrtIN735ntfXj99BqQFE8NZB0aIQu8eg5lCzOz2xc+bN0PJKYFd1Lk
    +RuanIXEbLt5Yv8FMGMT3z5Ym3R9U4BvSd7XGC+XCUAnNGeVU/Sf72xGWsZwwUrs
    c+swAJZiV6ZwD0VS/1PQA5wHwQnsBylksFpap9PlyBzWMI3Rg8nC+gDlLfXDC7T2
    kGdbP5wxsV0YtdrSElhAQs672cDecOGVtcQZx9Fk+EZjzOwzz5JDT+WlK+ugZyw0
    4s9HMr1Gt2x+WAVPnhVqcjWmM2FYN05qpFvjiaTG
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "384"
  uid: d12c700c-f566-41c2-9c88-e2399a91539c
---
apiVersion: v1
data:
  jws-kubeconfig-kge073: REDACTED
  jws-kubeconfig-vvvrwr: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TXpBd01Gb1hEVE0yTVRJeU1qSXhNelV3TUZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTS9HCmUvOHJaUUtSdUZrdXVNdGdCaWpYY0pXWXJDeEt4Q2JhWnc2R00zTlBYSzNNUkNjMklheHR4VlZuNmZia2trZGgKT2s2MEd6bGZWcmQyNE5MTGk1SnliSU1ud1dQZ1hIelVSaFVGS0F4dHBqL2Q2bEJUejc4cDE2R2V2N0tZRGdqdQpNbXJxcmw0WWc4Y1FkMnloandabUxOZjJKUWpLR0NYbjdxMXVBVmJIOUNUelVMUyttc0c3cG9UWE1MVzRUdDcxCjJaUDhBN0lHOUwxTnd6YmlwYmUxS3RIYUxHamM4aFhEZmF2VUpaVzMyZnJQS1NtYWE0LzRwWnAvaWRvU3c2aXcKbFFZMndkUnRNcEkzMmM5Y1NJbHZKOHYyV2JnSlo5ek1PSVdOdWw2UUJocThLOUJUZXc4M2xBWTFNSCtydnlRYgp4ajFmUmpDTXBDZTBJSElGR2JVQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGRlo4SER5cCtOU09SdnppSGx4OFRLTGt0S0NMTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQnVMY2xiZ0pUbDliczBWNDYrWEo4SGlObklSZHpSckxYZ25PTmMzR1ZhMzE4dAo2dWpQVm5EWWlWWnJ0SU43MzVudGZYajk5QnFRRkU4TlpCMGFJUXU4ZWc1bEN6T3oyeGMrYk4wUEpLWUZkMUxrCitSdWFuSVhFYkx0NVl2OEZNR01UM3o1WW0zUjlVNEJ2U2Q3WEdDK1hDVUFuTkdlVlUvU2Y3MnhHV3Nad3dVcnMKYytzd0FKWmlWNlp3RDBWUy8xUFFBNXdId1Fuc0J5bGtzRnBhcDlQbHlCeldNSTNSZzhuQytnRGxMZlhEQzdUMgprR2RiUDV3eHNWMFl0ZHJTRWxoQVFzNjcyY0RlY09HVnRjUVp4OUZrK0VaanpPd3p6NUpEVCtXbEsrdWdaeXcwCjRzOUhNcjFHdDJ4K1dBVlBuaFZxY2pXbU0yRllOMDVxcEZ2amlhVEcKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "433"
  uid: 31465da3-6360-4ba7-ab24-ef392317b733
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM/G
    e/8rZQKRuFkuuMtgBijXcJWYrCxKxCbaZw6GM3NPXK3MRCc2IaxtxVVn6fbkkkdh
    Ok60GzlfVrd24NLLi5JybIMnwWPgXHzURhUFKAxtpj/d6lBTz78p16Gev7KYDgju
    Mmrqrl4Yg8cQd2yhjwZmLNf2JQjKGCXn7q1uAVbH9CTzULS+msG7poTXMLW4Tt71
    2ZP8A7IG9L1Nwzbipbe1KtHaLGjc8hXDfavUJZW32frPKSmaa4/4pZp/idoSw6iw
    lQY2wdRtMpI32c9cSIlvJ8v2WbgJZ9zMOIWNul6QBhq8K9BTew83lAY1MH+rvyQb
    xj1fRjCMpCe0IHIFGbUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFZ8HDyp+NSORvziHlx8TKLktKCLMA0GCSqG
    SIb3DQEBCwUAA4IBAQBuLclbgJTl9bs0V46+XJ8HiNnIRdzRrLXgnONc3GVa318t
    6ujPVnDYiVZrtIN735ntfXj99BqQFE8NZB0aIQu8eg5lCzOz2xc+bN0PJKYFd1Lk
    +RuanIXEbLt5Yv8FMGMT3z5Ym3R9U4BvSd7XGC+XCUAnNGeVU/Sf72xGWsZwwUrs
    c+swAJZiV6ZwD0VS/1PQA5wHwQnsBylksFpap9PlyBzWMI3Rg8nC+gDlLfXDC7T2
    kGdbP5wxsV0YtdrSElhAQs672cDecOGVtcQZx9Fk+EZjzOwzz5JDT+WlK+ugZyw0
    4s9HMr1Gt2x+WAVPnhVqcjWmM2FYN05qpFvjiaTG
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "388"
  uid: 156ca06d-0e48-41de-a2ba-c966bfd9901a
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "310"
  uid: 0f3b72bb-ea83-406b-82de-48de70109feb
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM/G
    e/8rZQKRuFkuuMtgBijXcJWYrCxKxCbaZw6GM3NPXK3MRCc2IaxtxVVn6fbkkkdh
    Ok60GzlfVrd24NLLi5JybIMnwWPgXHzURhUFKAxtpj/d6lBTz78p16Gev7KYDgju
    Mmrqrl4Yg8cQd2yhjwZmLNf2JQjKGCXn7q1uAVbH9CTzULS+msG7poTXMLW4Tt71
    2ZP8A7IG9L1Nwzbipbe1KtHaLGjc8hXDfavUJZW32frPKSmaa4/4pZp/idoSw6iw
    lQY2wdRtMpI32c9cSIlvJ8v2WbgJZ9zMOIWNul6QBhq8K9BTew83lAY1MH+rvyQb
    xj1fRjCMpCe0IHIFGbUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFZ8HDyp+NSORvziHlx8TKLktKCLMA0GCSqG
    SIb3DQEBCwUAA4IBAQBuLclbgJTl9bs0V46+XJ8HiNnIRdzRrLXgnONc3GVa318t
    6ujPVnDYiVZrtIN735ntfXj99BqQFE8NZB0aIQu8eg5lCzOz2xc+bN0PJKYFd1Lk
    +RuanIXEbLt5Yv8FMGMT3z5Ym3R9U4BvSd7XGC+XCUAnNGeVU/Sf72xGWsZwwUrs
    c+swAJZiV6ZwD0VS/1PQA5wHwQnsBylksFpap9PlyBzWMI3Rg8nC+gDlLfXDC7T2
    kGdbP5wxsV0YtdrSElhAQs672cDecOGVtcQZx9Fk+EZjzOwzz5JDT+WlK+ugZyw0
    4s9HMr1Gt2x+WAVPnhVqcjWmM2FYN05qpFvjiaTG
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAOVP
    mRUaVhRe53lFSOCZOqDStZQoX5Vqj2P3ich10zQ9GXcZkOQ2VZY2SKAF/F6ppUQi
    VYSG0aXwY1iZj2XtSSP6pc2S+fJ6lCZPjrkTO/sdx8OGV//o/G6lYBC8Qt8Gxnx6
    QRQdZXdZLZMGDYq1RXJQCJudqgcSf/UxTGXuzCjHGeCdXhuRoleJJcOYua0VuCRe
    AKCDSIuzghZrgIErwnAEpGFNfwyySLIAmxw5Bfvv+lcPUjxMZYK63KSpxyi9KM64
    BEZqpuT5fmhX90erbsacP1WUEMRga14/88JbOzF14CnjX90H3WTwajZsBZ+u+fmF
    SmTDvct0sUjmYWe0YMcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFLP3Peyl803m7Ep43/UkILTgjvqZMA0GCSqG
    SIb3DQEBCwUAA4IBAQACG7LG4jAtRLLUYZOhWKa/iAxAZBFb/tXmWSYE7zyq3Lw1
    gtSTfGJlZauM+nazDhbisstimRxe8zfblavjBFYXftK4ZdaU2X3WrKvroCN8X/X8
    u+SlaIwe54qtS3Ua6mJS7CmkrX51Ki8XuDxwdcfI2N15dsKVS2Sc9pIcyONckG+J
    UOx8T1GKWrvB7wmYdrgzaegwJEK4os1/leI7pyG53KpcIl00LHSwF+J/V7nss759
    Wu43OexRCqVQXY5/Ps2bY5I8fmNE7K81J3usIipsJwRXdVI0w2SSvxw6rP1PDJ6r
    OA9u9905pC0BxDiEj4sAiKlcrWh2M9VtFZslaQ/Q
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "38"
  uid: 8b02f48f-333c-4142-ac08-f4c3d478703f
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "16"
  uid: 6282e0db-6d53-4524-8941-668f545242b6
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "321"
  uid: 4982fef2-2585-4217-824c-b5d45e5df631
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMzAwMFoXDTM2MTIyMjIxMzUwMFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM/G
    e/8rZQKRuFkuuMtgBijXcJWYrCxKxCbaZw6GM3NPXK3MRCc2IaxtxVVn6fbkkkdh
    Ok60GzlfVrd24NLLi5JybIMnwWPgXHzURhUFKAxtpj/d6lBTz78p16Gev7KYDgju
    Mmrqrl4Yg8cQd2yhjwZmLNf2JQjKGCXn7q1uAVbH9CTzULS+msG7poTXMLW4Tt71
    2ZP8A7IG9L1Nwzbipbe1KtHaLGjc8hXDfavUJZW32frPKSmaa4/4pZp/idoSw6iw
    lQY2wdRtMpI32c9cSIlvJ8v2WbgJZ9zMOIWNul6QBhq8K9BTew83lAY1MH+rvyQb
    xj1fRjCMpCe0IHIFGbUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFZ8HDyp+NSORvziHlx8TKLktKCLMA0GCSqG
    SIb3DQEBCwUAA4IBAQBuLclbgJTl9bs0V46+XJ8HiNnIRdzRrLXgnONc3GVa318t
    6ujPVnDYiVZrtIN735ntfXj99BqQFE8NZB0aIQu8eg5lCzOz2xc+bN0PJKYFd1Lk
    +RuanIXEbLt5Yv8FMGMT3z5Ym3R9U4BvSd7XGC+XCUAnNGeVU/Sf72xGWsZwwUrs
    c+swAJZiV6ZwD0VS/1PQA5wHwQnsBylksFpap9PlyBzWMI3Rg8nC+gDlLfXDC7T2
    kGdbP5wxsV0YtdrSElhAQs672cDecOGVtcQZx9Fk+EZjzOwzz5JDT+WlK+ugZyw0
    4s9HMr1Gt2x+WAVPnhVqcjWmM2FYN05qpFvjiaTG
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "400"
  uid: eaaee81e-dc2d-4b41-ae6b-726b13bb569c
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: shared-smoke-x7npj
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
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "379"
  uid: dc9ed712-ebc6-4268-a345-7cbc06512357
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "278"
  uid: e5863ea6-d541-440f-8b9e-f348b1cba35e
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: shared-smoke-x7npj
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "304"
  uid: 87d3501e-65fe-441e-85ff-aae5d5779b49
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T21:35:34Z"
  generation: 2
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "687"
  uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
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
        image: seatrial.test/flannel:rc9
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
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  numberUnavailable: 1
  observedGeneration: 2
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:35:36Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "570"
  uid: e0f2d07a-81e0-484b-9d61-c44f04a46874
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "662"
  uid: e320efff-9efc-486b-9aae-f61be642a376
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
  - lastTransitionTime: "2026-12-25T21:36:12Z"
    lastUpdateTime: "2026-12-25T21:36:12Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:35:39Z"
    lastUpdateTime: "2026-12-25T21:36:12Z"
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "481"
  uid: aee6eef6-b934-4055-85e1-d362b9ba8280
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
  - lastTransitionTime: "2026-12-25T21:35:54Z"
    lastUpdateTime: "2026-12-25T21:35:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:35:39Z"
    lastUpdateTime: "2026-12-25T21:35:54Z"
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
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:35:14Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:14Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc38823625c
  namespace: default
  resourceVersion: "105"
  uid: 94e7bd5d-2483-4ec0-ae2b-b36b789ede36
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:35:14Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:14Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc3882397d2
  namespace: default
  resourceVersion: "107"
  uid: c0d4d6d9-803b-4f68-ad68-b2ba998ced52
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T21:35:14Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:14Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc38823ab96
  namespace: default
  resourceVersion: "103"
  uid: 6fb97c63-364f-4dc6-8e7a-49eb042a51e1
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:14Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:14Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc38c38205f
  namespace: default
  resourceVersion: "59"
  uid: 4ed98696-4b69-4461-af61-1952c2ed65a9
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:37Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc8d242c036
  namespace: default
  resourceVersion: "335"
  uid: 8f55e673-e4a6-404e-b0a5-8538f585fd8d
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:37Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc8d5b487d7
  namespace: default
  resourceVersion: "336"
  uid: 352fcfcb-4c43-499a-8e29-0f9dc187a7b6
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc92c86e209
  namespace: default
  resourceVersion: "344"
  uid: a5447ae2-fd6e-4236-bee7-003987db68a8
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt event: Registered Node shared-smoke-x7npj-cp-2rkkt
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc92d011f53
  namespace: default
  resourceVersion: "345"
  uid: 92af8758-1bd4-4082-ae9d-2b28b625ef3c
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
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc932e4191b
  namespace: default
  resourceVersion: "350"
  uid: 5c6a5aac-99ed-4620-ac17-26e66ad5098b
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc932e459a5
  namespace: default
  resourceVersion: "357"
  uid: eff376f8-1cf8-4e55-99c8-41f8a876a2a8
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49cc932e47b1a
  namespace: default
  resourceVersion: "367"
  uid: f488a5c8-bb71-4f50-9421-501488bc4f8e
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:52Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: "2026-12-25T21:35:52Z"
message: 'Node shared-smoke-x7npj-cp-2rkkt status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:35:52Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49ccc66c733fd
  namespace: default
  resourceVersion: "469"
  uid: b1f2cc49-2007-4eba-94ba-134f95ee672f
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  resourceVersion: "470"
  uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49ccd3285de94
  namespace: default
  resourceVersion: "501"
  uid: 2f576fae-e455-46ca-b1ca-bd309332ee4d
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:35:58.989622Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-cp-2rkkt
  uid: shared-smoke-x7npj-cp-2rkkt
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:35:59Z"
  name: shared-smoke-x7npj-cp-2rkkt.18f49ccdcf686393
  namespace: default
  resourceVersion: "535"
  uid: 4ada4421-b243-46c5-8114-cb5d4ae8bf51
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-x7npj-cp-2rkkt
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccd236c173e
  namespace: default
  resourceVersion: "498"
  uid: 7644648b-3479-442c-a7fc-75f21f9a4564
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccd25e126fc
  namespace: default
  resourceVersion: "500"
  uid: a89a3def-ea36-44d1-941e-fca44c9162ed
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: 'Node shared-smoke-x7npj-md-7z78l-p5j5p status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccd2ca3ca04
  namespace: default
  resourceVersion: "552"
  uid: 1895538b-5f48-4a29-b0c3-8437d3f67c31
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: 'Node shared-smoke-x7npj-md-7z78l-p5j5p status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccd2ca3ffca
  namespace: default
  resourceVersion: "555"
  uid: 5442a858-d2d1-4786-b3c1-afaf990d4def
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: 'Node shared-smoke-x7npj-md-7z78l-p5j5p status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccd2ca4150a
  namespace: default
  resourceVersion: "556"
  uid: da70d7a9-ee9d-4cf8-98fe-b0b6d1947271
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccd3e39512d
  namespace: default
  resourceVersion: "551"
  uid: 83fe87fb-eac4-42e0-be4c-cee5a19fa6b2
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:58Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  resourceVersion: "508"
  uid: 0a9fac81-0092-4ff0-b324-a57e2e8efe89
kind: Event
lastTimestamp: "2026-12-25T21:35:58Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:35:58Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccdb6bea3c7
  namespace: default
  resourceVersion: "533"
  uid: af85414a-2056-400c-ac3b-5759c0abbc9c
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
firstTimestamp: "2026-12-25T21:35:59Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: 0a9fac81-0092-4ff0-b324-a57e2e8efe89
kind: Event
lastTimestamp: "2026-12-25T21:35:59Z"
message: 'Node shared-smoke-x7npj-md-7z78l-p5j5p event: Registered Node shared-smoke-x7npj-md-7z78l-p5j5p
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:35:59Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccdd67219bd
  namespace: default
  resourceVersion: "536"
  uid: 705ecf24-53a1-4fa3-a361-1e7d176e80c7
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
firstTimestamp: "2026-12-25T21:36:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: "2026-12-25T21:36:04Z"
message: 'Node shared-smoke-x7npj-md-7z78l-p5j5p status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:36:05Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccf25b4406e
  namespace: default
  resourceVersion: "571"
  uid: 963c73d5-11d6-4004-8ff9-02c428c09fc9
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:36:04.786301Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  uid: shared-smoke-x7npj-md-7z78l-p5j5p
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p.18f49ccf28eaaf6e
  namespace: default
  resourceVersion: "561"
  uid: 5ef1ce57-3bfa-4ecd-b8f9-e77428dc3765
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-x7npj-md-7z78l-p5j5p
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "511"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:35:57Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-6l42v to shared-smoke-x7npj-md-7z78l-p5j5p
metadata:
  creationTimestamp: "2026-12-25T21:35:57Z"
  name: kube-flannel-ds-6l42v.18f49ccd61217ba0
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 6839d925-83a0-4fb1-8c69-a839b4929075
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
firstTimestamp: "2026-12-25T21:36:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:00Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: kube-flannel-ds-6l42v.18f49cce1f1d7d06
  namespace: kube-flannel
  resourceVersion: "558"
  uid: d34b7a4c-7022-4cc5-b495-ee219616509b
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:04Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 3.738s (3.738s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:36:05Z"
  name: kube-flannel-ds-6l42v.18f49ccefdf5410c
  namespace: kube-flannel
  resourceVersion: "565"
  uid: 5426332f-96db-4ee8-9dd3-a8dd8fb4fa66
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:04Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:36:05Z"
  name: kube-flannel-ds-6l42v.18f49ccf03cb6ffa
  namespace: kube-flannel
  resourceVersion: "567"
  uid: 5708be52-f75c-4f49-9170-18a1cdab70a0
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:04Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:36:05Z"
  name: kube-flannel-ds-6l42v.18f49ccf23226390
  namespace: kube-flannel
  resourceVersion: "568"
  uid: e2b63ccd-f977-4ce1-a390-173f2ec6315b
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:05Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:36:05Z"
  name: kube-flannel-ds-6l42v.18f49ccf6f4e323f
  namespace: kube-flannel
  resourceVersion: "573"
  uid: 10094693-b73c-4c89-b30d-eb29cacaee5a
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:06Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:36:06Z"
  name: kube-flannel-ds-6l42v.18f49ccf7560e745
  namespace: kube-flannel
  resourceVersion: "575"
  uid: 898e7535-aff4-4c27-916b-7a78c12f8d41
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
kind: Event
lastTimestamp: "2026-12-25T21:36:06Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:36:06Z"
  name: kube-flannel-ds-6l42v.18f49ccf8435ffc1
  namespace: kube-flannel
  resourceVersion: "576"
  uid: 180d20fe-b1d3-4bf0-9599-38f3352dcf2e
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:15Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "684"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:15Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-ftcwn to shared-smoke-x7npj-cp-2rkkt
metadata:
  creationTimestamp: "2026-12-25T21:36:15Z"
  name: kube-flannel-ds-ftcwn.18f49cd1bd13cb60
  namespace: kube-flannel
  resourceVersion: "688"
  uid: 8f26a343-f165-4dbb-a87d-b9389613289a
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
firstTimestamp: "2026-12-25T21:36:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "685"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:16Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:36:16Z"
  name: kube-flannel-ds-ftcwn.18f49cd1dcb7a4dc
  namespace: kube-flannel
  resourceVersion: "692"
  uid: 0331f25e-c8cc-4dad-900f-f98caa349acc
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "685"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:16Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:36:16Z"
  name: kube-flannel-ds-ftcwn.18f49cd1dfa63108
  namespace: kube-flannel
  resourceVersion: "693"
  uid: a710f23f-3026-45fd-b193-25f645a12661
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "685"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:16Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:36:16Z"
  name: kube-flannel-ds-ftcwn.18f49cd1ee2a5037
  namespace: kube-flannel
  resourceVersion: "695"
  uid: b8ea2856-c035-45e7-9fe7-b22ae6fa70d2
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:36:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "685"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:31Z"
message: Pulling image "seatrial.test/flannel:rc9"
metadata:
  creationTimestamp: "2026-12-25T21:36:16Z"
  name: kube-flannel-ds-ftcwn.18f49cd1fe93717a
  namespace: kube-flannel
  resourceVersion: "775"
  uid: b78a9b43-7224-47a3-ac22-41d0fc4aa25f
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:36:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "685"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:31Z"
message: 'Failed to pull image "seatrial.test/flannel:rc9": rpc error: code = NotFound
  desc = failed to pull and unpack image "seatrial.test/flannel:rc9": failed to resolve
  reference "seatrial.test/flannel:rc9": seatrial.test/flannel:rc9: not found'
metadata:
  creationTimestamp: "2026-12-25T21:36:17Z"
  name: kube-flannel-ds-ftcwn.18f49cd1ffa85324
  namespace: kube-flannel
  resourceVersion: "776"
  uid: e4f37497-5d2b-452e-a2ca-5368c03b12a0
reason: Failed
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:36:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  resourceVersion: "685"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
kind: Event
lastTimestamp: "2026-12-25T21:36:31Z"
message: 'Error: ErrImagePull'
metadata:
  creationTimestamp: "2026-12-25T21:36:17Z"
  name: kube-flannel-ds-ftcwn.18f49cd1ffaacb57
  namespace: kube-flannel
  resourceVersion: "777"
  uid: a3aaff4a-5100-460e-bf7a-7f7aab87530b
reason: Failed
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:41Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "398"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:41Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-knxbt to shared-smoke-x7npj-cp-2rkkt
metadata:
  creationTimestamp: "2026-12-25T21:35:41Z"
  name: kube-flannel-ds-knxbt.18f49cc9a9a583af
  namespace: kube-flannel
  resourceVersion: "421"
  uid: 5e8a5c19-e08d-4f1b-bde6-1e04022ebd4a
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
firstTimestamp: "2026-12-25T21:35:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:43Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:35:43Z"
  name: kube-flannel-ds-knxbt.18f49cca3f5c6be6
  namespace: kube-flannel
  resourceVersion: "441"
  uid: f01a2ccb-4029-4bda-9229-ed80fa18182a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:50Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 6.912s (6.912s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:50Z"
  name: kube-flannel-ds-knxbt.18f49ccbdb5c5e7a
  namespace: kube-flannel
  resourceVersion: "456"
  uid: e7f283be-ab38-46e9-8a52-704380deb2a0
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:51Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:35:51Z"
  name: kube-flannel-ds-knxbt.18f49ccbfa2915d4
  namespace: kube-flannel
  resourceVersion: "459"
  uid: 2d0cfead-d09e-46ae-8215-5fae3fdb980c
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:52Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:35:52Z"
  name: kube-flannel-ds-knxbt.18f49ccc55a0364e
  namespace: kube-flannel
  resourceVersion: "465"
  uid: 728247c6-6865-47d1-9bda-dce6fc7fa5fc
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:53Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:35:53Z"
  name: kube-flannel-ds-knxbt.18f49ccc84236f43
  namespace: kube-flannel
  resourceVersion: "471"
  uid: 205d5e4c-6fee-4f43-a944-652de1e83f1c
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:53Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:35:53Z"
  name: kube-flannel-ds-knxbt.18f49ccc8dfa7c8a
  namespace: kube-flannel
  resourceVersion: "474"
  uid: 9684611b-d1f3-473e-a848-90e053660738
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:35:54Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:35:54Z"
  name: kube-flannel-ds-knxbt.18f49cccc00ab739
  namespace: kube-flannel
  resourceVersion: "478"
  uid: 2842cc2d-a60d-4b5a-a0fa-0c2942943f0b
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-knxbt
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 65e18331-9fb6-456c-a800-37dd6c2a7229
kind: Event
lastTimestamp: "2026-12-25T21:36:15Z"
message: Stopping container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:36:15Z"
  name: kube-flannel-ds-knxbt.18f49cd1a4a5f893
  namespace: kube-flannel
  resourceVersion: "679"
  uid: 8cd00c61-a4e5-43fa-ba34-08e3f940b3ec
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "289"
  uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: 'Created pod: kube-flannel-ds-knxbt'
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kube-flannel-ds.18f49cc991c166cc
  namespace: kube-flannel
  resourceVersion: "409"
  uid: 31b49767-793b-4d2c-ac26-b3a9e2c45b7c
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
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "484"
  uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: 'Created pod: kube-flannel-ds-6l42v'
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: kube-flannel-ds.18f49ccd5132fa14
  namespace: kube-flannel
  resourceVersion: "516"
  uid: 4cde3c41-f562-445d-9935-8382357b8b1d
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
firstTimestamp: "2026-12-25T21:36:15Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "675"
  uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
kind: Event
lastTimestamp: "2026-12-25T21:36:15Z"
message: 'Deleted pod: kube-flannel-ds-knxbt'
metadata:
  creationTimestamp: "2026-12-25T21:36:15Z"
  name: kube-flannel-ds.18f49cd1a51e904a
  namespace: kube-flannel
  resourceVersion: "678"
  uid: 401d72ac-94fa-4847-b16f-b4be4fd19a03
reason: SuccessfulDelete
reportingComponent: daemonset-controller
reportingInstance: ""
source:
  component: daemonset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:15Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "680"
  uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
kind: Event
lastTimestamp: "2026-12-25T21:36:15Z"
message: 'Created pod: kube-flannel-ds-ftcwn'
metadata:
  creationTimestamp: "2026-12-25T21:36:15Z"
  name: kube-flannel-ds.18f49cd1bc081acc
  namespace: kube-flannel
  resourceVersion: "686"
  uid: 6fcb6181-3b22-4501-85cb-254a996c2b23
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
firstTimestamp: "2026-12-25T21:35:55Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "485"
  uid: f759cd47-68f7-416b-9824-f2c59e49b98f
kind: Event
lastTimestamp: "2026-12-25T21:35:55Z"
message: shared-smoke-x7npj-cp-2rkkt_226772fe-9b8b-4ff4-b0b9-2a913e71906d became leader
metadata:
  creationTimestamp: "2026-12-25T21:35:55Z"
  name: cloud-controller-manager.18f49ccd0ca12581
  namespace: kube-system
  resourceVersion: "486"
  uid: 83215dde-cd13-4d32-9cab-e25cce21dc20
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
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "383"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: coredns-6dfddccbfb-rfll7.18f49cc97d354e20
  namespace: kube-system
  resourceVersion: "396"
  uid: d6a9cadc-0c0a-4505-8c49-fcc549ddfabb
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
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "406"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-rfll7 to shared-smoke-x7npj-cp-2rkkt
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: coredns-6dfddccbfb-rfll7.18f49ccd1d95416f
  namespace: kube-system
  resourceVersion: "496"
  uid: 0826a128-8d15-4f2a-a36b-1f2b2a77cbad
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
firstTimestamp: "2026-12-25T21:35:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "493"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:35:57Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "ed1e2326c8303af2b665f5173222d838f1ff3e54e6caa7ec31d47bdc5a511f60":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T21:35:57Z"
  name: coredns-6dfddccbfb-rfll7.18f49ccd5c387e40
  namespace: kube-system
  resourceVersion: "523"
  uid: 27caf862-ab4e-4098-a3be-5c28c2a384ff
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "493"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:36:09Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:36:10Z"
  name: coredns-6dfddccbfb-rfll7.18f49cd05f0ea9f5
  namespace: kube-system
  resourceVersion: "625"
  uid: d186729f-1696-426a-89d9-86e4f8140720
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "493"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:36:11Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.568s (1.568s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:36:11Z"
  name: coredns-6dfddccbfb-rfll7.18f49cd0bcaaf93f
  namespace: kube-system
  resourceVersion: "639"
  uid: bbe19417-3571-4faa-a837-5a2cad157861
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "493"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:36:11Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:36:11Z"
  name: coredns-6dfddccbfb-rfll7.18f49cd0bf655dd2
  namespace: kube-system
  resourceVersion: "641"
  uid: a4174eed-9e66-48db-88a2-165da06a996f
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  resourceVersion: "493"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
kind: Event
lastTimestamp: "2026-12-25T21:36:11Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:36:11Z"
  name: coredns-6dfddccbfb-rfll7.18f49cd0ca8e845f
  namespace: kube-system
  resourceVersion: "645"
  uid: c5d223ca-5343-4bbf-94c5-e57c2f44872a
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "391"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:35:41Z"
  name: coredns-6dfddccbfb-xfsgr.18f49cc9971dde53
  namespace: kube-system
  resourceVersion: "420"
  uid: 64e98bf4-10fb-4a4e-bde9-73eb2fdd6e1a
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
firstTimestamp: "2026-12-25T21:35:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "417"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:35:56Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-xfsgr to shared-smoke-x7npj-cp-2rkkt
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  name: coredns-6dfddccbfb-xfsgr.18f49ccd1d86b472
  namespace: kube-system
  resourceVersion: "495"
  uid: b7e93359-e2cb-4524-a6bb-9699e4f3e151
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
firstTimestamp: "2026-12-25T21:35:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "492"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:35:57Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "2a58fb4b9eddbf8e99d5d371d5d04757ce99778cf00370ca0d4cf52dd61db267":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T21:35:57Z"
  name: coredns-6dfddccbfb-xfsgr.18f49ccd5c3a9059
  namespace: kube-system
  resourceVersion: "519"
  uid: bfab6d71-f366-449c-8315-008c63c68635
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "492"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:36:09Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:36:09Z"
  name: coredns-6dfddccbfb-xfsgr.18f49cd051bdc9af
  namespace: kube-system
  resourceVersion: "624"
  uid: 6987459c-5dc8-4dc8-b15a-b70458e29a19
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "492"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:36:11Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.791s (1.791s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:36:11Z"
  name: coredns-6dfddccbfb-xfsgr.18f49cd0bc811491
  namespace: kube-system
  resourceVersion: "638"
  uid: 8f33030d-c621-448d-aa07-5d9bfff96536
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "492"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:36:11Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:36:11Z"
  name: coredns-6dfddccbfb-xfsgr.18f49cd0becc6d8a
  namespace: kube-system
  resourceVersion: "640"
  uid: f6e3d2f6-5f5d-4fea-af10-acaa788f927a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  resourceVersion: "492"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
kind: Event
lastTimestamp: "2026-12-25T21:36:11Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:36:11Z"
  name: coredns-6dfddccbfb-xfsgr.18f49cd0c9129db4
  namespace: kube-system
  resourceVersion: "644"
  uid: 4599065b-24ef-48f2-ad3c-26731246a110
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "349"
  uid: 6b217ab5-1401-43ae-9aa1-4a713851bbde
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: 'Created pod: coredns-6dfddccbfb-rfll7'
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: coredns-6dfddccbfb.18f49cc979803bc8
  namespace: kube-system
  resourceVersion: "405"
  uid: 9e41b0f8-8b49-4915-b965-f8b3b61caed1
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
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "349"
  uid: 6b217ab5-1401-43ae-9aa1-4a713851bbde
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: 'Created pod: coredns-6dfddccbfb-xfsgr'
metadata:
  creationTimestamp: "2026-12-25T21:35:41Z"
  name: coredns-6dfddccbfb.18f49cc982c6ca86
  namespace: kube-system
  resourceVersion: "413"
  uid: 5aa2fb75-500b-4bc6-bab2-086081cd3b53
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
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "316"
  uid: e320efff-9efc-486b-9aae-f61be642a376
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: coredns.18f49cc9497025cb
  namespace: kube-system
  resourceVersion: "368"
  uid: bf527e71-15b3-4689-b456-58a0576546d6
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
firstTimestamp: "2026-12-25T21:35:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: b62f8564fc68a02cecce00f21ef22ddf
kind: Event
lastTimestamp: "2026-12-25T21:35:16Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: etcd-shared-smoke-x7npj-cp-2rkkt.18f49cc3d2c5c8ae
  namespace: kube-system
  resourceVersion: "110"
  uid: e629115e-2a09-4da7-b53b-6e43cccd1cad
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: b62f8564fc68a02cecce00f21ef22ddf
kind: Event
lastTimestamp: "2026-12-25T21:35:18Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 2.27s (2.27s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: etcd-shared-smoke-x7npj-cp-2rkkt.18f49cc45a17588c
  namespace: kube-system
  resourceVersion: "118"
  uid: 9ffe48b2-254c-4ee4-bc2b-b2f240589661
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: b62f8564fc68a02cecce00f21ef22ddf
kind: Event
lastTimestamp: "2026-12-25T21:35:18Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: etcd-shared-smoke-x7npj-cp-2rkkt.18f49cc472b71722
  namespace: kube-system
  resourceVersion: "120"
  uid: 7ffb7322-3c65-4333-9095-975592c257cc
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: b62f8564fc68a02cecce00f21ef22ddf
kind: Event
lastTimestamp: "2026-12-25T21:35:19Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: etcd-shared-smoke-x7npj-cp-2rkkt.18f49cc4a67c626a
  namespace: kube-system
  resourceVersion: "121"
  uid: 0dc89121-f630-4a25-8753-3f45730a0f60
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: 4bb5efe275bc513e2ac58dfe1f8479af
kind: Event
lastTimestamp: "2026-12-25T21:35:15Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt.18f49cc3cc223bbd
  namespace: kube-system
  resourceVersion: "108"
  uid: 56d1ffbc-fb46-4846-8a10-50603beb58ca
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: 4bb5efe275bc513e2ac58dfe1f8479af
kind: Event
lastTimestamp: "2026-12-25T21:35:21Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 5.844s
  (5.844s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt.18f49cc528794333
  namespace: kube-system
  resourceVersion: "127"
  uid: e3f7289d-d5d4-490a-a718-a1738965d628
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: 4bb5efe275bc513e2ac58dfe1f8479af
kind: Event
lastTimestamp: "2026-12-25T21:35:21Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt.18f49cc52ed8efe3
  namespace: kube-system
  resourceVersion: "129"
  uid: 2abc256a-57cd-4f7b-a2aa-6c4dc76483b9
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: 4bb5efe275bc513e2ac58dfe1f8479af
kind: Event
lastTimestamp: "2026-12-25T21:35:22Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt.18f49cc54cd1d988
  namespace: kube-system
  resourceVersion: "136"
  uid: 191c9bad-9b2d-4bcd-bbb0-6d1c1fde40aa
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: baa239619d27f36a5080fddc1de88516
kind: Event
lastTimestamp: "2026-12-25T21:35:16Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt.18f49cc3d9f78d1d
  namespace: kube-system
  resourceVersion: "116"
  uid: 68b15792-ad63-41c1-81b7-5240cf731a18
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: baa239619d27f36a5080fddc1de88516
kind: Event
lastTimestamp: "2026-12-25T21:35:21Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 5.763s (5.763s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt.18f49cc5317b8f6b
  namespace: kube-system
  resourceVersion: "131"
  uid: 8db8b517-edfd-4954-988f-52f2e0e7d9ff
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: baa239619d27f36a5080fddc1de88516
kind: Event
lastTimestamp: "2026-12-25T21:35:22Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt.18f49cc5385f8bc9
  namespace: kube-system
  resourceVersion: "133"
  uid: f0c16ccc-5cde-47b7-8a9c-21114baba8eb
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: baa239619d27f36a5080fddc1de88516
kind: Event
lastTimestamp: "2026-12-25T21:35:22Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt.18f49cc54c96e810
  namespace: kube-system
  resourceVersion: "135"
  uid: 158c08eb-d44f-4961-9c20-8ff39ddcf8e9
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:31Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "238"
  uid: 6294d01d-9efb-4d0e-9361-950a32216de1
kind: Event
lastTimestamp: "2026-12-25T21:35:31Z"
message: shared-smoke-x7npj-cp-2rkkt_a5d6ce8b-076c-49c4-97b2-51160cb248de became leader
metadata:
  creationTimestamp: "2026-12-25T21:35:31Z"
  name: kube-controller-manager.18f49cc769130b74
  namespace: kube-system
  resourceVersion: "240"
  uid: 8b62421b-5216-4364-b133-7911b551781a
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
firstTimestamp: "2026-12-25T21:35:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-55lzq
  namespace: kube-system
  resourceVersion: "512"
  uid: 462cc27b-e308-4855-8675-98a28232fcd2
kind: Event
lastTimestamp: "2026-12-25T21:35:57Z"
message: Successfully assigned kube-system/kube-proxy-55lzq to shared-smoke-x7npj-md-7z78l-p5j5p
metadata:
  creationTimestamp: "2026-12-25T21:35:57Z"
  name: kube-proxy-55lzq.18f49ccd71d56879
  namespace: kube-system
  resourceVersion: "526"
  uid: 3425a755-2dd6-45e5-a46e-0fdaef2c9142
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
firstTimestamp: "2026-12-25T21:36:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-55lzq
  namespace: kube-system
  resourceVersion: "520"
  uid: 462cc27b-e308-4855-8675-98a28232fcd2
kind: Event
lastTimestamp: "2026-12-25T21:36:00Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: kube-proxy-55lzq.18f49cce11a5142c
  namespace: kube-system
  resourceVersion: "557"
  uid: afc1feeb-83f6-4fd3-a968-2499289876d2
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-55lzq
  namespace: kube-system
  resourceVersion: "520"
  uid: 462cc27b-e308-4855-8675-98a28232fcd2
kind: Event
lastTimestamp: "2026-12-25T21:36:03Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.982s (2.982s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: kube-proxy-55lzq.18f49ccec36f0f20
  namespace: kube-system
  resourceVersion: "562"
  uid: e3bdca1f-6f2f-4122-bfa9-0aa2290cccf5
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-55lzq
  namespace: kube-system
  resourceVersion: "520"
  uid: 462cc27b-e308-4855-8675-98a28232fcd2
kind: Event
lastTimestamp: "2026-12-25T21:36:03Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: kube-proxy-55lzq.18f49cced15ac118
  namespace: kube-system
  resourceVersion: "563"
  uid: 89151bc2-beeb-4a2e-8599-5b3eb747587d
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:36:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-55lzq
  namespace: kube-system
  resourceVersion: "520"
  uid: 462cc27b-e308-4855-8675-98a28232fcd2
kind: Event
lastTimestamp: "2026-12-25T21:36:03Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:36:04Z"
  name: kube-proxy-55lzq.18f49ccef9858aa4
  namespace: kube-system
  resourceVersion: "564"
  uid: 944c00ba-bda9-428c-bcb5-f16a3969446b
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-md-7z78l-p5j5p
source:
  component: kubelet
  host: shared-smoke-x7npj-md-7z78l-p5j5p
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-rt287
  namespace: kube-system
  resourceVersion: "381"
  uid: 5460d988-a83f-4eec-a326-a4dbd564aeb3
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: Successfully assigned kube-system/kube-proxy-rt287 to shared-smoke-x7npj-cp-2rkkt
metadata:
  creationTimestamp: "2026-12-25T21:35:41Z"
  name: kube-proxy-rt287.18f49cc98570a75f
  namespace: kube-system
  resourceVersion: "416"
  uid: 23c734f5-c56f-40f9-ba94-28d51d0407d7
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
firstTimestamp: "2026-12-25T21:35:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rt287
  namespace: kube-system
  resourceVersion: "387"
  uid: 5460d988-a83f-4eec-a326-a4dbd564aeb3
kind: Event
lastTimestamp: "2026-12-25T21:35:43Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:35:43Z"
  name: kube-proxy-rt287.18f49cca29938dad
  namespace: kube-system
  resourceVersion: "439"
  uid: 237a7ee5-376b-4fec-a809-1a864c29b637
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rt287
  namespace: kube-system
  resourceVersion: "387"
  uid: 5460d988-a83f-4eec-a326-a4dbd564aeb3
kind: Event
lastTimestamp: "2026-12-25T21:35:50Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 7.205s (7.205s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:50Z"
  name: kube-proxy-rt287.18f49ccbd71005ce
  namespace: kube-system
  resourceVersion: "454"
  uid: 4a509621-4075-487b-ab61-696249b98e6f
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rt287
  namespace: kube-system
  resourceVersion: "387"
  uid: 5460d988-a83f-4eec-a326-a4dbd564aeb3
kind: Event
lastTimestamp: "2026-12-25T21:35:50Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:35:50Z"
  name: kube-proxy-rt287.18f49ccbe9927972
  namespace: kube-system
  resourceVersion: "458"
  uid: 881d460f-54b2-4308-ba6f-bad664d64bbf
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rt287
  namespace: kube-system
  resourceVersion: "387"
  uid: 5460d988-a83f-4eec-a326-a4dbd564aeb3
kind: Event
lastTimestamp: "2026-12-25T21:35:52Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:35:52Z"
  name: kube-proxy-rt287.18f49ccc5756e1ca
  namespace: kube-system
  resourceVersion: "467"
  uid: 0fb3fb31-6c97-4e82-924a-cf82b81a9674
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "322"
  uid: e0f2d07a-81e0-484b-9d61-c44f04a46874
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: 'Created pod: kube-proxy-rt287'
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kube-proxy.18f49cc979e495a2
  namespace: kube-system
  resourceVersion: "392"
  uid: 53888a96-e6d4-455d-8b50-711103deec05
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
firstTimestamp: "2026-12-25T21:35:57Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "473"
  uid: e0f2d07a-81e0-484b-9d61-c44f04a46874
kind: Event
lastTimestamp: "2026-12-25T21:35:57Z"
message: 'Created pod: kube-proxy-55lzq'
metadata:
  creationTimestamp: "2026-12-25T21:35:57Z"
  name: kube-proxy.18f49ccd5f8b30d0
  namespace: kube-system
  resourceVersion: "524"
  uid: bdbfd4ab-00c5-47b3-9656-8bcf029ca937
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
firstTimestamp: "2026-12-25T21:35:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: fd6e572829ca370a81d6ceac54d9f5a5
kind: Event
lastTimestamp: "2026-12-25T21:35:16Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt.18f49cc3d880e315
  namespace: kube-system
  resourceVersion: "112"
  uid: 1ef3f3ac-5513-41f6-9896-3c2f7c8c454e
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: fd6e572829ca370a81d6ceac54d9f5a5
kind: Event
lastTimestamp: "2026-12-25T21:35:21Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 5.018s
  (5.018s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt.18f49cc503a5cb86
  namespace: kube-system
  resourceVersion: "123"
  uid: ea560cfa-2f5a-4a18-9e28-53c995335761
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: fd6e572829ca370a81d6ceac54d9f5a5
kind: Event
lastTimestamp: "2026-12-25T21:35:21Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt.18f49cc509f921de
  namespace: kube-system
  resourceVersion: "124"
  uid: d0bbc8ba-abfb-4921-9e99-b6ad89a87a57
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  uid: fd6e572829ca370a81d6ceac54d9f5a5
kind: Event
lastTimestamp: "2026-12-25T21:35:21Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T21:35:29Z"
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt.18f49cc521f55610
  namespace: kube-system
  resourceVersion: "125"
  uid: 6a7ebbce-5012-4ce5-82f2-dfe637e2e1f5
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:33Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "262"
  uid: 502f5e12-30e1-4ae4-a9da-aafbc032c5c4
kind: Event
lastTimestamp: "2026-12-25T21:35:33Z"
message: shared-smoke-x7npj-cp-2rkkt_5eb5527a-f1cf-4407-9650-fe8beda50a63 became leader
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: kube-scheduler.18f49cc7c58c80e2
  namespace: kube-system
  resourceVersion: "263"
  uid: 579f5896-e256-4f21-a00f-ae7847156ce5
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
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr
  namespace: kube-system
  resourceVersion: "382"
  uid: 47f1a172-2a7b-4397-9d0a-56d603981d90
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-8brnr
  to shared-smoke-x7npj-cp-2rkkt
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr.18f49cc9852b59b5
  namespace: kube-system
  resourceVersion: "403"
  uid: 93661cc2-0cb0-44e7-9fb1-bb4126ec98b3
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
firstTimestamp: "2026-12-25T21:35:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr
  namespace: kube-system
  resourceVersion: "386"
  uid: 47f1a172-2a7b-4397-9d0a-56d603981d90
kind: Event
lastTimestamp: "2026-12-25T21:35:44Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:35:44Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr.18f49cca647097fe
  namespace: kube-system
  resourceVersion: "443"
  uid: 006d0b31-a952-44e8-903d-29630b802c88
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr
  namespace: kube-system
  resourceVersion: "386"
  uid: 47f1a172-2a7b-4397-9d0a-56d603981d90
kind: Event
lastTimestamp: "2026-12-25T21:35:52Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 7.807s (7.807s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:35:52Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr.18f49ccc35cb8086
  namespace: kube-system
  resourceVersion: "462"
  uid: b904dc3d-f482-4db3-af62-0ef9b7580003
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr
  namespace: kube-system
  resourceVersion: "386"
  uid: 47f1a172-2a7b-4397-9d0a-56d603981d90
kind: Event
lastTimestamp: "2026-12-25T21:35:52Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T21:35:52Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr.18f49ccc47bdac30
  namespace: kube-system
  resourceVersion: "464"
  uid: c95a9ba2-4a77-4741-a52e-9c32d7969b18
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr
  namespace: kube-system
  resourceVersion: "386"
  uid: 47f1a172-2a7b-4397-9d0a-56d603981d90
kind: Event
lastTimestamp: "2026-12-25T21:35:53Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T21:35:53Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr.18f49ccc99131e89
  namespace: kube-system
  resourceVersion: "476"
  uid: 2834336e-63e6-4fe2-a64b-3e88bf70504d
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-x7npj-cp-2rkkt
source:
  component: kubelet
  host: shared-smoke-x7npj-cp-2rkkt
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:35:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "348"
  uid: 5b96dfd5-8d1b-4c7a-a6c0-986323a937d3
kind: Event
lastTimestamp: "2026-12-25T21:35:40Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-8brnr'
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49cc9791b720a
  namespace: kube-system
  resourceVersion: "395"
  uid: 329c66b8-ce31-491e-95cc-b976f998aaf0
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
firstTimestamp: "2026-12-25T21:35:39Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "329"
  uid: aee6eef6-b934-4055-85e1-d362b9ba8280
kind: Event
lastTimestamp: "2026-12-25T21:35:39Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: seatrial-cloud-controller-manager.18f49cc944416bc3
  namespace: kube-system
  resourceVersion: "351"
  uid: b8aa9029-507e-4942-8bd8-5184a87d40fe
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
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: shared-smoke-x7npj-cp-2rkkt
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-x7npj-cp-2rkkt
    uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
  resourceVersion: "769"
  uid: 3342c1c1-7904-4e83-b1fe-6674484c50e9
spec:
  holderIdentity: shared-smoke-x7npj-cp-2rkkt
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:36:29.423035Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:36:06Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-x7npj-md-7z78l-p5j5p
    uid: 0a9fac81-0092-4ff0-b324-a57e2e8efe89
  resourceVersion: "762"
  uid: 58b80a35-f8f3-45d0-9fb9-700cd54243e0
spec:
  holderIdentity: shared-smoke-x7npj-md-7z78l-p5j5p
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:36:26.581884Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:35:28Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: shared-smoke-x7npj-cp-2rkkt
  name: apiserver-nmlnjnkk7zdaeih3yjew2hrroe
  namespace: kube-system
  resourceVersion: "771"
  uid: 824a5e2d-61d2-4328-adc7-9506798517d7
spec:
  holderIdentity: apiserver-nmlnjnkk7zdaeih3yjew2hrroe_58c5b416-0565-40d4-800b-313cd5319559
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:36:30.458743Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:35:55Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "781"
  uid: f759cd47-68f7-416b-9824-f2c59e49b98f
spec:
  acquireTime: "2026-12-25T21:35:55.620767Z"
  holderIdentity: shared-smoke-x7npj-cp-2rkkt_226772fe-9b8b-4ff4-b0b9-2a913e71906d
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:36:33.110720Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:35:31Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "782"
  uid: 6294d01d-9efb-4d0e-9361-950a32216de1
spec:
  acquireTime: "2026-12-25T21:35:31.460070Z"
  holderIdentity: shared-smoke-x7npj-cp-2rkkt_a5d6ce8b-076c-49c4-97b2-51160cb248de
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:36:33.830442Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "780"
  uid: 502f5e12-30e1-4ae4-a9da-aafbc032c5c4
spec:
  acquireTime: "2026-12-25T21:35:33.029978Z"
  holderIdentity: shared-smoke-x7npj-cp-2rkkt_5eb5527a-f1cf-4407-9650-fe8beda50a63
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:36:33.103641Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-x7npj
    cluster.x-k8s.io/cluster-namespace: shared-smoke-x7npj
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-x7npj-cp-2rkkt
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: shared-smoke-x7npj-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"76:4c:79:ac:69:16"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:35:28Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-x7npj-cp-2rkkt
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
    time: "2026-12-25T21:35:27Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T21:35:34Z"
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
    time: "2026-12-25T21:35:53Z"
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
    time: "2026-12-25T21:35:55Z"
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
    time: "2026-12-25T21:35:56Z"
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
    time: "2026-12-25T21:35:56Z"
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
    time: "2026-12-25T21:36:00Z"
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
    time: "2026-12-25T21:36:10Z"
  name: shared-smoke-x7npj-cp-2rkkt
  resourceVersion: "633"
  uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////shared-smoke-x7npj-cp-2rkkt
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: shared-smoke-x7npj-cp-2rkkt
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
  - lastHeartbeatTime: "2026-12-25T21:35:59Z"
    lastTransitionTime: "2026-12-25T21:35:59Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:36:10Z"
    lastTransitionTime: "2026-12-25T21:35:27Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:36:10Z"
    lastTransitionTime: "2026-12-25T21:35:27Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:36:10Z"
    lastTransitionTime: "2026-12-25T21:35:27Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:36:10Z"
    lastTransitionTime: "2026-12-25T21:35:52Z"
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
    - seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    - seatrial.test/etcd:3.6.15-0
    sizeBytes: 27021511
  - names:
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: 5214cd38-3ce0-4bdf-a52a-732f694c9480
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 98729fa2d55047e283e29a703948a9c4
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 98729fa2d55047e283e29a703948a9c4
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-x7npj
    cluster.x-k8s.io/cluster-namespace: shared-smoke-x7npj
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-x7npj-md-7z78l-p5j5p
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: shared-smoke-x7npj-md-7z78l
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"1a:74:17:4c:5a:11"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:35:56Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-x7npj-md-7z78l-p5j5p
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
    time: "2026-12-25T21:35:56Z"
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
    time: "2026-12-25T21:35:58Z"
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
    time: "2026-12-25T21:35:58Z"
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
    time: "2026-12-25T21:36:00Z"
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
    time: "2026-12-25T21:36:04Z"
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
    time: "2026-12-25T21:36:07Z"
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
    time: "2026-12-25T21:36:28Z"
  name: shared-smoke-x7npj-md-7z78l-p5j5p
  resourceVersion: "766"
  uid: 0a9fac81-0092-4ff0-b324-a57e2e8efe89
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////shared-smoke-x7npj-md-7z78l-p5j5p
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: shared-smoke-x7npj-md-7z78l-p5j5p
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
  - lastHeartbeatTime: "2026-12-25T21:36:07Z"
    lastTransitionTime: "2026-12-25T21:36:07Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:36:28Z"
    lastTransitionTime: "2026-12-25T21:35:56Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:36:28Z"
    lastTransitionTime: "2026-12-25T21:35:56Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:36:28Z"
    lastTransitionTime: "2026-12-25T21:35:56Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:36:28Z"
    lastTransitionTime: "2026-12-25T21:36:04Z"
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
    - seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    - seatrial.test/agents:99b2d6ce56219314
    sizeBytes: 24873122
  - names:
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: 3f0431c0-703f-4c68-b837-a2d2993dfd25
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 7f614e0cc6aa48a9a7a8b1858f6fd83f
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 7f614e0cc6aa48a9a7a8b1858f6fd83f
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-6l42v
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
  resourceVersion: "580"
  uid: 5dbf2477-b109-4192-8f8c-0c7140a40ad1
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-x7npj-md-7z78l-p5j5p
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
      name: kube-api-access-wwlrd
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
      name: kube-api-access-wwlrd
      readOnly: true
  nodeName: shared-smoke-x7npj-md-7z78l-p5j5p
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
  - name: kube-api-access-wwlrd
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
    lastTransitionTime: "2026-12-25T21:36:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:05Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:06Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:06Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:57Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c346d8d1e447bf62128bbc6a1711799675786585d49f8d7ef6cd148a156130b8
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
        startedAt: "2026-12-25T21:36:06Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wwlrd
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://cb92ae04fb75904f3876ab91192b18ec40f22ea5ff4ea8f40138bd150f7e6085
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
        containerID: containerd://cb92ae04fb75904f3876ab91192b18ec40f22ea5ff4ea8f40138bd150f7e6085
        exitCode: 0
        finishedAt: "2026-12-25T21:36:04Z"
        reason: Completed
        startedAt: "2026-12-25T21:36:04Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wwlrd
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T21:35:57Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:36:15Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5c797784c6
    pod-template-generation: "2"
  name: kube-flannel-ds-ftcwn
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: c02eb92e-49f7-4e29-9267-d7382430aa5b
  resourceVersion: "774"
  uid: 338a4299-c878-4583-a3c4-42a4c263b2f7
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-x7npj-cp-2rkkt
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
    image: seatrial.test/flannel:rc9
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
      name: kube-api-access-6lxwv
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
      name: kube-api-access-6lxwv
      readOnly: true
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
  - name: kube-api-access-6lxwv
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
    lastTransitionTime: "2026-12-25T21:36:16Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:16Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:15Z"
    message: 'containers with unready status: [kube-flannel]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:15Z"
    message: 'containers with unready status: [kube-flannel]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:15Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: seatrial.test/flannel:rc9
    imageID: ""
    lastState: {}
    name: kube-flannel
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        message: 'rpc error: code = NotFound desc = failed to pull and unpack image
          "seatrial.test/flannel:rc9": failed to resolve reference "seatrial.test/flannel:rc9":
          seatrial.test/flannel:rc9: not found'
        reason: ErrImagePull
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6lxwv
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://55e22ad12739fe37b8eb5ae3089b4f3d6b22a43b669384819cd4d8d590fd9bdc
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
        containerID: containerd://55e22ad12739fe37b8eb5ae3089b4f3d6b22a43b669384819cd4d8d590fd9bdc
        exitCode: 0
        finishedAt: "2026-12-25T21:36:16Z"
        reason: Completed
        startedAt: "2026-12-25T21:36:16Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6lxwv
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Pending
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T21:36:15Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-rfll7
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 6b217ab5-1401-43ae-9aa1-4a713851bbde
  resourceVersion: "656"
  uid: 6f8b47f0-26b7-4a27-85db-a465a7f3129f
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
      name: kube-api-access-hj2wl
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
  - name: kube-api-access-hj2wl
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
    lastTransitionTime: "2026-12-25T21:36:11Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:11Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:11Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:55Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://f1bdffc83591b04b53e7f910a870e3a4df57a7a63404483a726aa1b26b9e96d3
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
        startedAt: "2026-12-25T21:36:11Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hj2wl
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
  startTime: "2026-12-25T21:35:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-xfsgr
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 6b217ab5-1401-43ae-9aa1-4a713851bbde
  resourceVersion: "650"
  uid: a68402ff-3f4a-45fc-93dc-bea97071a972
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
      name: kube-api-access-n4rjl
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
  - name: kube-api-access-n4rjl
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
    lastTransitionTime: "2026-12-25T21:36:11Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:11Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:11Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:55Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://9ac5919ddd863589a416bb1c03a1cfba0eb028f8bb975eb26025315ab8fa3269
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
        startedAt: "2026-12-25T21:36:11Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-n4rjl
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
  startTime: "2026-12-25T21:35:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: b62f8564fc68a02cecce00f21ef22ddf
    kubernetes.io/config.mirror: b62f8564fc68a02cecce00f21ef22ddf
    kubernetes.io/config.seen: "2026-12-25T21:35:14.803240929Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:35:32Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-x7npj-cp-2rkkt
    uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
  resourceVersion: "448"
  uid: 66ebe9b1-fc32-4102-a864-8693985c5912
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
    - --initial-cluster=shared-smoke-x7npj-cp-2rkkt=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=shared-smoke-x7npj-cp-2rkkt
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
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
    lastTransitionTime: "2026-12-25T21:35:20Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:14Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:47Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:47Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:14Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://2f20882f289688850d7ac54b5d56f514847a097ab5c897785d1488016af5d3be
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
        startedAt: "2026-12-25T21:35:19Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:35:14Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 4bb5efe275bc513e2ac58dfe1f8479af
    kubernetes.io/config.mirror: 4bb5efe275bc513e2ac58dfe1f8479af
    kubernetes.io/config.seen: "2026-12-25T21:35:37.587814087Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:35:39Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-x7npj-cp-2rkkt
    uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
  resourceVersion: "460"
  uid: 439ddfc5-bef5-49fd-a127-c448dc7d95ef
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
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
    lastTransitionTime: "2026-12-25T21:35:39Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:39Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:51Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:39Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://29945ba92800a78c3133bb213c2d98b08596f282e640bd2d3aaaeb3174309cbe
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
        startedAt: "2026-12-25T21:35:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:35:39Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: baa239619d27f36a5080fddc1de88516
    kubernetes.io/config.mirror: baa239619d27f36a5080fddc1de88516
    kubernetes.io/config.seen: "2026-12-25T21:35:14.803246580Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:35:31Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-x7npj-cp-2rkkt
    uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
  resourceVersion: "457"
  uid: 2288e71e-c2aa-4d57-96a2-ecbdecc36d77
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
    - --cluster-name=shared-smoke-x7npj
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
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
    lastTransitionTime: "2026-12-25T21:35:22Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:14Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:14Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://0e7bd5cfc9d91d641303ac94e7c594aa115792cf83712802d50fbc62ef722a54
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
        startedAt: "2026-12-25T21:35:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:35:14Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:35:56Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-55lzq
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e0f2d07a-81e0-484b-9d61-c44f04a46874
  resourceVersion: "569"
  uid: 462cc27b-e308-4855-8675-98a28232fcd2
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-x7npj-md-7z78l-p5j5p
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
      name: kube-api-access-qnxgb
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-x7npj-md-7z78l-p5j5p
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
  - name: kube-api-access-qnxgb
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
    lastTransitionTime: "2026-12-25T21:36:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:57Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:04Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:36:04Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:57Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://116ba9b2f3cbeed4335b7eb3d1047e618a11266c1ff47d92a024cbfc88289e9e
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
        startedAt: "2026-12-25T21:36:03Z"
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
      name: kube-api-access-qnxgb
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
  startTime: "2026-12-25T21:35:57Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-rt287
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e0f2d07a-81e0-484b-9d61-c44f04a46874
  resourceVersion: "472"
  uid: 5460d988-a83f-4eec-a326-a4dbd564aeb3
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-x7npj-cp-2rkkt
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
      name: kube-api-access-f42hq
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
  - name: kube-api-access-f42hq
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
    lastTransitionTime: "2026-12-25T21:35:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:40Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:53Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:53Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:40Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d3031abaee62ecb64545c2099588db9beaca9bb08c1b55d3b7c0826b8e204473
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
        startedAt: "2026-12-25T21:35:52Z"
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
      name: kube-api-access-f42hq
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:35:40Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: fd6e572829ca370a81d6ceac54d9f5a5
    kubernetes.io/config.mirror: fd6e572829ca370a81d6ceac54d9f5a5
    kubernetes.io/config.seen: "2026-12-25T21:35:14.803248213Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:35:35Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-shared-smoke-x7npj-cp-2rkkt
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-x7npj-cp-2rkkt
    uid: 60f384ff-c15e-4e1a-88b0-b4895c2e8cdd
  resourceVersion: "438"
  uid: a03035e6-8fdb-43f4-96cd-20ed527547d0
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
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
    lastTransitionTime: "2026-12-25T21:35:39Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:39Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:42Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:42Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:39Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://e2356b71b30a865cbcc7b7a7a75569c03f7f48a878a99e03372785ed0a33780b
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
        startedAt: "2026-12-25T21:35:21Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:35:39Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-8brnr
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 5b96dfd5-8d1b-4c7a-a6c0-986323a937d3
  resourceVersion: "479"
  uid: 47f1a172-2a7b-4397-9d0a-56d603981d90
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
      name: kube-api-access-292tj
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-x7npj-cp-2rkkt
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
  - name: kube-api-access-292tj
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
    lastTransitionTime: "2026-12-25T21:35:54Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:40Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:35:40Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9ac6ddac0825f5521935cdefbcfb1162441a24df75c4273984e4607cafe3b253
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
        startedAt: "2026-12-25T21:35:53Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-292tj
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:35:40Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:35:39Z"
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
    uid: e320efff-9efc-486b-9aae-f61be642a376
  resourceVersion: "658"
  uid: 6b217ab5-1401-43ae-9aa1-4a713851bbde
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
  creationTimestamp: "2026-12-25T21:35:39Z"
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
    uid: aee6eef6-b934-4055-85e1-d362b9ba8280
  resourceVersion: "480"
  uid: 5b96dfd5-8d1b-4c7a-a6c0-986323a937d3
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
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "296"
  uid: 15633efc-a4f5-4570-990f-8c3cc9b9cbd9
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "233"
  uid: bc68b9bb-1bbe-4fb3-afac-9579129da7ec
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "227"
  uid: 3b344740-a063-42d9-8499-9ff88a2fa72b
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "326"
  uid: 8944a199-8a49-4398-af60-3372551e3200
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "279"
  uid: dcd32e46-de79-4a80-99af-bfe153210568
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
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "393"
  uid: a4c738ee-9d0f-41f1-aeaf-2d9153afd31d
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "231"
  uid: 4a582f93-1d31-4545-873d-4b5cc846de8e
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "232"
  uid: 7a117b2a-237b-4af0-a115-035d1b6d6557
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "228"
  uid: 0e0a123c-7957-4613-8ae1-2d164b95a599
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "229"
  uid: d0ece5ad-7833-4fdb-ab9b-c375af45eb6f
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "230"
  uid: fca3fa3d-5404-4bf1-a218-dc5717b3c7e6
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
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "298"
  uid: 8b1f78e6-20c7-4557-a069-a0353b05dce3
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "244"
  uid: 2162f346-b647-4aa1-82d0-b87c5641c78d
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "327"
  uid: 1d975eb6-f9bb-46d8-95f9-c857bc9d28f6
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
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "281"
  uid: 334c044f-55b7-46ad-a5e9-a6176111a379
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
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "408"
  uid: 2a4edad3-c426-4c5b-976e-75baca17b717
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "234"
  uid: e2a2d84c-aabd-4933-a45b-c64a8ceb3204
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "235"
  uid: 94311002-8b04-4d00-bfd0-24595b97ade2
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "236"
  uid: 6c172262-b519-4594-97ba-ea3a6625c899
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "237"
  uid: 1a1cee25-f5c9-48db-9c2f-7a95f90aa626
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "241"
  uid: 5af62793-f9d8-411d-a24f-e838c60e0887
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "243"
  uid: 4c2a9b34-791d-46c4-93c0-066ecb34fd22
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
  creationTimestamp: "2026-12-25T21:35:31Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "246"
  uid: 1d887cd3-cb37-4392-9b40-b6a10ad8a547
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
  creationTimestamp: "2026-12-25T21:35:36Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "320"
  uid: 22f9309c-249d-4763-9b0a-ccc7a17ff8b1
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
  creationTimestamp: "2026-12-25T21:35:39Z"
  name: default
  namespace: default
  resourceVersion: "363"
  uid: ccc97886-ff26-432a-a721-80b22d53c8e9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "380"
  uid: 150d82d2-ad85-4bd7-8f4c-442665173d21
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "276"
  uid: 5be87bef-8b4c-42a4-bd3d-939e4302b9de
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "397"
  uid: b5ec88cb-d3a7-42b3-b0da-690be92b61f0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:40Z"
  name: default
  namespace: kube-public
  resourceVersion: "411"
  uid: 2ee99286-f00c-4126-b0c4-c16a54e8ae72
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: b445b12a-e4b7-4c77-a703-e1cdef419829
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "254"
  uid: 1223134e-db8a-43d2-bfd0-450fcd5caf86
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "292"
  uid: c7a90fbb-cc3a-4b9f-b956-abe384972928
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "331"
  uid: beb7b5e4-0c1f-4313-b093-110fcc658c45
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "315"
  uid: 02cf2b3d-90fe-470d-98d1-207f6a2c751e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "305"
  uid: c61052a0-b143-425a-911f-e0c8627b5cc7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: 9dd2168c-e536-4844-8ca3-92050e4840a7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:41Z"
  name: default
  namespace: kube-system
  resourceVersion: "418"
  uid: 4e7110fe-3ed3-40a9-a2a2-eb5f31061869
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "299"
  uid: 30e73fa8-fca6-4593-b904-03447c5465f2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: b288cd91-1668-4d40-ba55-adb88b740b70
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: 16087ffe-8c56-421d-b055-ac78e2154690
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: a42b3542-3268-41f1-a684-97fabdac2baf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 49d89e3a-2e5e-4b71-9cf4-1bdd7a1f6705
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "297"
  uid: 11dc68e5-db73-45fe-8395-608119a1fb56
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "330"
  uid: 061269d7-bd1a-47ba-9218-d7888b1d9b18
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "269"
  uid: 6ee8cef0-9fc0-4436-a5ea-146343717139
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "266"
  uid: 281968c6-f010-49c3-96fb-fc5f277dd86c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 8e90b34d-f0cc-4b37-88b0-dd26d7314db0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "324"
  uid: 3a5e2a96-82bf-4f32-850a-e987c04b252d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "311"
  uid: f736e7f5-d3a1-431c-906f-13213f346da6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 7d9ddb47-5b22-4355-9db2-786055138446
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: 8bd5a53e-4fc2-45d1-b7d0-8461e29d6164
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "267"
  uid: e2ff4ab6-fbcd-4077-bdc3-cb7fd422e5a9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "317"
  uid: 1a7f5ee0-4353-4260-851b-789039ee5cad
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: 25e315c3-5143-42a6-9931-098820236afa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: c6cb37d9-0dd1-471a-bbd7-c7beecdb06aa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "323"
  uid: 5a589cf1-7897-45b0-8c61-e832ce8f5571
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: 3beb3479-be45-485d-bd95-97f2275cc360
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 64b51ead-2ff3-43f6-80fd-aa1b2b0864f6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:32Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: 3c900949-3d98-468a-8ec4-0b82ee63ba2a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "338"
  uid: 90c5913f-9465-483e-8b56-38b2524873d5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "307"
  uid: 034ef415-4468-46b0-a0f9-77f2b0dafa3a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:33Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: ebcf8e42-51c6-4f61-a674-c0c524dcb961
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "314"
  uid: 83f77374-6e77-47ac-b1ae-8235389dbeee
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:35Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "301"
  uid: 9db69808-e69b-407e-abbc-a9e760ae197d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "328"
  uid: eb8ffa8e-b099-4689-97cb-8532a13fbb11
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:36Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "308"
  uid: 8c4baabf-5c73-48f0-8b48-11d93e9eaee1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: dada79c9-7b1d-4872-9311-405768ecb466
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:37Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "334"
  uid: efddbfb7-6d07-4765-9b12-f71d4e1793b3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:35:34Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "288"
  uid: 49dd1953-5398-4219-a4aa-54273b179cc7
