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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "458"
  uid: 46ea0b3b-b742-4a4a-a179-8e8b253eb607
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
  creationTimestamp: "2026-12-25T22:24:13Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "55"
  uid: f8003bee-78a7-45dc-8c5b-21538cc9d83b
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "440"
  uid: 3bf0ad3a-d6fc-49bf-816e-8ccf64e09007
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
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: flannel
  resourceVersion: "300"
  uid: d762b811-5c6a-4be3-9593-ebe6be01b0bf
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
  creationTimestamp: "2026-12-25T22:24:32Z"
  name: kubeadm:get-nodes
  resourceVersion: "304"
  uid: feedfc48-6dbc-41da-bf53-537c3b2ba028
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
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "386"
  uid: e206841d-237e-4ff2-8de7-968715778eb7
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "93"
  uid: 39220cfb-6599-4dba-aac2-1148c210a18d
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "96"
  uid: 5d4c7513-39bb-416b-aa7b-6ada11046004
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "99"
  uid: b7e75162-83ac-44c8-84bb-df071ac4636f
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "110"
  uid: 77cf5a37-f6f9-4e3c-b483-42628cb6bab6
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "71"
  uid: d87156b2-f161-426f-ba15-bff08072fc29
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "120"
  uid: d1fbf132-2424-4470-842c-065e14981b06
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "122"
  uid: 0ef152bf-7b51-438c-a118-141788cbca43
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "131"
  uid: 17446192-2e45-4511-8fa9-fcabd7a82b94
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "133"
  uid: c9547265-d6b4-4145-9719-7ac794f78476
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "129"
  uid: 0cbb1219-91c6-46c8-a70e-d6169ea1180c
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "126"
  uid: d440fef8-eec4-40cf-87c9-44b0ef4674e2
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
  creationTimestamp: "2026-12-25T22:24:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "145"
  uid: 838c8106-125f-472b-8e37-cb941f25fa34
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "185"
  uid: d6d79d01-8e9b-4d39-b8d7-94d0c9f5e92c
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
  creationTimestamp: "2026-12-25T22:24:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "148"
  uid: a46a19d7-8fea-4c7f-b888-387d6cb08332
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
  creationTimestamp: "2026-12-25T22:24:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "150"
  uid: fed5326a-e924-4381-ac9a-0dcdc29361e4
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
  creationTimestamp: "2026-12-25T22:24:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "152"
  uid: 7bbb5455-e815-409b-bc23-f7be1fad16b4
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
  creationTimestamp: "2026-12-25T22:24:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "153"
  uid: 23473f23-23d7-4756-b497-14dadde4b94d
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
  creationTimestamp: "2026-12-25T22:24:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "155"
  uid: 8e8277cc-45d4-4d0d-a721-56448b4d3dec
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "157"
  uid: 34f6a09f-8827-4521-8bcc-effe2a20ccde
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "158"
  uid: bb8a670e-70f5-4ed7-a64d-0c3e87069e9b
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "161"
  uid: f95fc03c-2c3f-43bf-9f1b-8282934c2ec3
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "164"
  uid: e31c5bbc-3e49-468b-9172-a7c03dfcfac1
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "162"
  uid: 5b93cd69-34cc-44e4-b510-48f778228824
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "166"
  uid: 5190ba12-a4ba-4bde-b2f4-9031504e1bf3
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "167"
  uid: d5329b16-0244-4e8b-88c7-2ab40563e356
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "169"
  uid: fe774f08-ec97-414a-a15e-3a0cadc65749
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "192"
  uid: 24d64ed7-5a8f-4f6f-b8ce-a29bf05925e5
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "171"
  uid: eb5f809c-e27a-4b05-bff7-0d0242f9dc7b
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "172"
  uid: 3f8c7875-c88b-4fed-8426-482cf86979fb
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "173"
  uid: adf11eed-1481-454d-a54f-f6787a6e467e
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "174"
  uid: 6fd36a09-86f4-4044-a718-4fee61e8949e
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "187"
  uid: 79e36ba3-db81-4b38-8f93-1e2e7797fb20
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "186"
  uid: 6a63d39e-1632-4cd3-a7cd-7da1eeb19f5b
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "175"
  uid: 23424b4f-3c21-4713-a01a-3986a2b8c32a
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "176"
  uid: 400849a2-530e-4706-bc72-ed6a2ec1e471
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
  creationTimestamp: "2026-12-25T22:24:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "165"
  uid: d78cc982-63fa-404e-940e-dd44835b3546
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "178"
  uid: dfdcbb6c-991f-4023-a174-742bc6abbe47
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "190"
  uid: 2dadbacb-e14b-4225-93c2-0498d97887f4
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "179"
  uid: 18af3141-57a0-4bb8-a3ef-36c94e205e0c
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "193"
  uid: 26b81593-1663-4e2d-9bc7-92de9c4f043c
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "180"
  uid: 0604e206-78b7-4851-b572-108273652170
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "182"
  uid: e77fbab5-cb55-484c-9826-a220fae53edf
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "181"
  uid: 8984f78b-e206-4465-81ac-3b90d2fd7124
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "183"
  uid: e781dc98-2212-47b0-9d27-64368ae3a78d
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "189"
  uid: 599e5af1-293f-402b-96d3-6423a78aa33b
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "184"
  uid: 72e2301f-9460-4690-9090-398ed79384fa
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "191"
  uid: da83ffaa-3a45-4577-84bc-90c94f624df4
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
  creationTimestamp: "2026-12-25T22:24:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "188"
  uid: 846c9b06-096e-4793-83d7-faa143681c0c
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
  creationTimestamp: "2026-12-25T22:24:36Z"
  name: system:coredns
  resourceVersion: "329"
  uid: c22738be-86ca-4bde-abae-926ea32e1c37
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
  creationTimestamp: "2026-12-25T22:24:13Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "62"
  uid: 564ebc30-c01d-4518-8e3e-3aef6e1f0440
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "101"
  uid: aaaa81cb-fd9e-464d-9f6e-fac4fd0b7389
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "112"
  uid: 087dcc55-a5f1-4bed-9f19-d0f368fe48ba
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "114"
  uid: ca331e30-6c47-4a4b-8a1d-0dbe720134f3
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "117"
  uid: a46dc970-2741-41ae-bc21-45b147f2eb67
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
  creationTimestamp: "2026-12-25T22:24:17Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "144"
  uid: c26f9071-b6bf-47a9-8977-563d0dd10012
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
  creationTimestamp: "2026-12-25T22:24:17Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "139"
  uid: 2d3c1f2c-daaf-419e-a031-cdfef35b19ce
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "66"
  uid: 46586177-f6c8-4c97-83af-f349497033ed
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "103"
  uid: cbcb68dd-f401-4782-bfa3-3dce56253e6b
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "107"
  uid: 4af3013a-36cb-4708-a4be-461e9aa5ff4a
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
  creationTimestamp: "2026-12-25T22:24:15Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "105"
  uid: 76d1c1c7-8f44-4b5f-bfb6-b03e26244de6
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
  creationTimestamp: "2026-12-25T22:24:17Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "142"
  uid: 012cbf05-f74e-4f48-bc36-02178a837c14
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "118"
  uid: 004ad65d-3c3b-473f-a7b8-abb1319a772f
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: 1435e0bf-1c96-4583-b22c-780ff5d44032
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
  creationTimestamp: "2026-12-25T22:24:17Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "137"
  uid: f9765789-0e87-462f-9ec9-7acbb855fe0d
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
  creationTimestamp: "2026-12-25T22:24:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "124"
  uid: 8bdb77ce-5d8d-4f67-8ff2-a7a0aeb62946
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
  creationTimestamp: "2026-12-25T22:24:14Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "426"
  uid: da784195-9309-415b-970f-8f632859d414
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "194"
  uid: 29351a04-8528-47ee-abcc-d51074185eff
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
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: flannel
  resourceVersion: "301"
  uid: b2de44ec-abbe-408f-a893-1cb3b5c15c7b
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
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: kubeadm:cluster-admins
  resourceVersion: "288"
  uid: e71bd9ae-279b-48fd-8195-bec2e3f80fb8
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
  creationTimestamp: "2026-12-25T22:24:32Z"
  name: kubeadm:get-nodes
  resourceVersion: "306"
  uid: 047e4e8f-b360-434b-b290-b87c1defaa16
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
  creationTimestamp: "2026-12-25T22:24:32Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "308"
  uid: 750f316e-d261-47b7-99c7-210a1db66d7f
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
  creationTimestamp: "2026-12-25T22:24:32Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "309"
  uid: b0b2dcde-4933-4739-828b-3fe8bd4470b6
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
  creationTimestamp: "2026-12-25T22:24:33Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "312"
  uid: c9d0ef93-961d-4348-a488-ada1eba6222f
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
  creationTimestamp: "2026-12-25T22:24:38Z"
  name: kubeadm:node-proxier
  resourceVersion: "343"
  uid: bdb07dd3-1cc1-4a5d-9de6-39a3e4dcd278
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
  creationTimestamp: "2026-12-25T22:24:47Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "398"
  uid: 302e4633-cd4c-4ad8-ba97-f5e47e84be7e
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "198"
  uid: 957003c8-eec9-4162-9b5f-22abc2674acd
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "211"
  uid: 8e4c46bc-547f-48d5-99a5-63092acdc14c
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "244"
  uid: cd0f965d-5b41-489c-b279-8a4e0f691eb0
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "213"
  uid: 14025f2a-23db-4755-a856-66fe31c838d8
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "214"
  uid: 95e64c58-c8f7-4063-9f71-b6f45a57acb2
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "215"
  uid: 0a91520d-b85e-4c7d-bb88-0a6448e24195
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "216"
  uid: 69686dc9-c642-4e21-816d-29c3b42edec4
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "217"
  uid: e0023e88-4ede-4402-8d20-6f525beb4058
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "218"
  uid: d38afaec-fefe-4a2d-adab-0223b8017899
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "219"
  uid: 05aa879a-bffc-476a-b65e-03555f4d72de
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "221"
  uid: 188e4582-b6cb-4a81-946f-839eef55dbe9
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "224"
  uid: 830c2812-a34d-44ac-b0dc-cd884d59372f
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "223"
  uid: 48cb200e-a3ea-406d-9025-9240f4a41e29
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "226"
  uid: 020e967c-f0ba-4286-b116-86d3c4f9ed3c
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "227"
  uid: 29630572-41f8-41ee-a71c-f10467e3ec59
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "228"
  uid: 3764028d-559e-46d1-a617-f9811bb6a6c1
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "251"
  uid: a1562ba5-49c8-4680-896b-a7ac96ed5ed5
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "229"
  uid: 63222ceb-8ac6-4164-ad1d-8b31eac0b44a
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "230"
  uid: c25ffd04-eb09-42e5-aac7-d343436b2370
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "231"
  uid: e5531ac3-0172-4e2c-97d9-0be1a5761f9f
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "232"
  uid: 5294c735-2330-4083-b241-a7803ac645a8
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "246"
  uid: 5e9ba9d5-ad9d-4eba-875f-170657f8bf67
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "245"
  uid: 52e73074-724e-4bc5-a3cd-8d06db8a2e45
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "233"
  uid: 6f58e0fa-e5ef-4fc3-8924-2a984d4ba40c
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "234"
  uid: 8db75fa8-30a1-45e6-bd07-ac4dd4d80cb5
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
  creationTimestamp: "2026-12-25T22:24:23Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "225"
  uid: 9e2cf274-a2f8-40ac-840a-f085447c58e8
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "235"
  uid: b3cfe8cf-3ac2-4520-8732-12192e693d1e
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "249"
  uid: f6873a83-897d-4654-9067-7dce37d44d9f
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "237"
  uid: c916e6b1-2137-4608-8730-1edf1eaae535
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "252"
  uid: 87999bdd-b9d7-4ff8-8748-feb1112ecdea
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "238"
  uid: 943283f3-e3b8-4a77-afa2-9eb4a845b261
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "240"
  uid: d73a5e01-5040-4ca5-bf06-10b84c617a5e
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "239"
  uid: d9bda12f-a4f4-473d-9504-c7fd9160dbf4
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "241"
  uid: a12a8dd0-2ac3-412b-b67c-2336622e07c1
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "248"
  uid: 36d153e6-24bc-4c0c-98cb-6645373838fe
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "242"
  uid: b3de09dc-3d01-4157-ba3e-276f3ab844ec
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "250"
  uid: d88102c9-1782-4d50-be06-1cd4173be641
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
  creationTimestamp: "2026-12-25T22:24:24Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "247"
  uid: e9a0afda-04bd-4d57-86d2-d023f5219c60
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
  creationTimestamp: "2026-12-25T22:24:36Z"
  name: system:coredns
  resourceVersion: "330"
  uid: 369846ab-2568-4329-9f79-feb32768afd5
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "197"
  uid: 3e3ee5a4-ee94-4f31-9cb4-b8feaf79a62f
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "201"
  uid: 9e9ce8ef-cab7-4c59-8043-0540e4d7ff56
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "202"
  uid: f83bcb96-a2c8-4d59-b109-893c5b59c514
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "203"
  uid: 119e79eb-b845-46fb-b801-ca86a8fa83a6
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "195"
  uid: 528f3f8e-9c6d-45f3-b309-0dd0e35ca299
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "205"
  uid: cee0f0ad-2624-4291-ae8a-e6d875fa9924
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "200"
  uid: 469da18f-c03d-472a-98b6-f6e1a226a193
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
  creationTimestamp: "2026-12-25T22:24:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "199"
  uid: f2747c19-bcdc-44ce-a569-3c3ee0a6376a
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "209"
  uid: 4fe03f96-4b0b-4fb1-b920-3851224db20f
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
  creationTimestamp: "2026-12-25T22:24:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "204"
  uid: a6235f87-5ed7-4819-81a5-506deb71e8fe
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
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "442"
  uid: d0316aca-72ab-4490-98d5-88a6243e7065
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
  creationTimestamp: "2026-12-25T22:24:32Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "305"
  uid: 279d6e63-b6f8-4546-a992-c3dd97b354f0
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "448"
  uid: 75a4d512-6f3d-466b-ae50-a7c242b9ba78
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:24:54Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "460"
  uid: 9140ac00-3786-4a3f-b313-bbd62fc06c08
---
apiVersion: v1
data:
  jws-kubeconfig-agg2lf: REDACTED
  jws-kubeconfig-wgmjvl: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl5TVRjMU5sb1hEVE0yTVRJeU1qSXlNakkxTmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTWpqCmMrUXMzQ2lTSXpHSUY3NGkvNXVpb05ySmxBNEYyRC8ybEdGNHFpM2s2SHRCVDhFc2FranJrQVdsaSsxcVM0cm8KZG9MZk13aFV4eGxFbytqUi81eVU4SmlzWGtmL21XRlZwOHEzTUlNUjVoTVcvOS9tZXZVRWdHaHY5cTNMSDRONAprV0hkOERJTXpQcnViaUprOXlGWml6blI3NksxcTRvckhRNDJSVnl3TDU4SEVDMTBVNlEyb0RhN2NuN3ltSG56CkFyVTRGMDZ1ZjlWZmlKTEp3enQ4UkdicE9PcXJhVUdpK3R3ODlwYStDcVBLMHltdFRnZE9BMitXdFBwdzJhVS8Kb1p2dzZUTnZlUzdnUXZVV1pIYUtiQVRHT0pBTmNKOENlSTE5dS9GbU50RVhNWUd5VkZrRFJCcjJxWm9HQXVRNApyZ0xnSWNjMmhuSytRY0NWOHFNQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGTldrbjQxNzBzYjBwTW5ML2JRYk1ycWNrcjlGTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQi9maW1HK1NvekEzZUI5WmRuNXJuZDJSZUZicVludXFzaEx3ckduTGU2T1N4TQpsRTR2cXM1VGdyZTc1VEJpbVFQUllNdVhnS0JSTTBhTzJXdDk3Q0srYXhscVZ2RnFSTGpqR0tpTHBIZ2xkc1pFClR4eWgwcVpDNHEzSnMzVEMyYzRYaFhIV20yOWRaU0pWSWs0dGhDRUhrT1NlcHlhTVY2WlJRZWU3TW9IUGNJZ3cKVVhLNUI2M0FLQWQ3eDBPOW5US2tSMmxILy9JcEhCd0FLVjdvcUVLV2RyaUpGdGdyUmN6NkZJWGF1bUUrSzkveQpabzZKbiswVVlNTlk5bWdNdExLN2xQMjhKcW40dWk4MitJMU83NnoyZzh2bW1kYUpXWUh3SDJRL1NoWXAxSUJGCnAyVXZOUFh1emREMzEzUHNkdjhjVld1Y0kwZHZJUWc0NXdid2xZUTgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:24:33Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "455"
  uid: 16a48dc7-8130-4d76-8626-4927ee4b6346
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:24:55Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "475"
  uid: 20d08a2d-1e99-467c-8e4e-ca36e0517373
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
  creationTimestamp: "2026-12-25T22:24:36Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "328"
  uid: 83e1640b-178e-4dba-823a-ecbcf4135603
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1OVoXDTM2MTIyMjIyMjI1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAL1u
    2sOeazaliaSvod99uNvjHTf4FMCM/xRGKWG/2Dw6A95JHoWH9LDVIQJmZ6LwpVRs
    l0rOiIj2KR11yVgO2PxVjph3bVhVvoC1csnQIMAKcz/bpgRzHODjGS4KMGjkyhuU
    sYdhkdssf5vj4w0sKAl+rdnNjA6QI/WqJ80lMtZCdUEjacLO5UJKJv6cOLytE8MB
    IBoZFs/abcjTFsPqSczqy9EsMnkhgUlfBwA5ISF3DJsrvSeaMk95R2eJt7Y2nB1R
    0gf0bDrCOeQFFWyT4zNQbD6DZjZlholjWHXKE1tC1EgoE8WrxfbrFCTGlvUJOBVJ
    l7aB0pIB2Z5QvrL352sCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHjqwGM7NxldukOed2SbOzlHNhs7MA0GCSqG
    SIb3DQEBCwUAA4IBAQCJLpJ+KVKZzy1ep6QPuSjYagOnosxrL1T26DJWY1yD0XLT
    RL/tbQdXaSiMtX2jtQPnDgpzVp1bCt8jvSm9Xnq9O980r9dre2fw2Sq8Tr9qMzkn
    A+paWsRbX5CCi6fwwD4WJIXVEdT3rBcBwf+eNje+Pou3BN758CjvOw96eCLUx3up
    J0oZYnVDBCPQnIaFqYMsdjm1zBlSHuOdYFCuxtb+x/R6hl0ERFDbfkLMRQJT0OfJ
    JnMoXsk5I9i/nl3N+yp1q9056VW5dhauKhSOMkkSjkUXXOrgLvgwehSa9HkYutXF
    20Novd0TcmMm+a/OTTwQq0j4h7ZmdEfyDwc76hJg
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:24:12Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "39"
  uid: 5f00e13b-7ac8-4d55-9cda-382777d2fb12
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:24:12Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "23"
  uid: 9c234d7c-b191-4e56-bcb0-c924cc4ebee6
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
  creationTimestamp: "2026-12-25T22:24:38Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "339"
  uid: 000fedc5-4f70-42b5-8b32-9764e4d0d6f7
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:24:51Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "425"
  uid: 8dd3ba80-ed3f-49c1-aaaf-839bbccca5ed
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: smoke-hxm2t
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
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "381"
  uid: cfd76dd9-82dc-4e1d-9885-245ab6ed31d4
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
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "292"
  uid: 5b9d0fe6-46f8-49fe-b2a7-35ed221cc0ea
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: smoke-hxm2t
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:24:44Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "374"
  uid: 8ae10a03-8794-4e31-b5cc-e1d079d6a2b2
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMTc1NloXDTM2MTIyMjIyMjI1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMjj
    c+Qs3CiSIzGIF74i/5uioNrJlA4F2D/2lGF4qi3k6HtBT8EsakjrkAWli+1qS4ro
    doLfMwhUxxlEo+jR/5yU8JisXkf/mWFVp8q3MIMR5hMW/9/mevUEgGhv9q3LH4N4
    kWHd8DIMzPrubiJk9yFZiznR76K1q4orHQ42RVywL58HEC10U6Q2oDa7cn7ymHnz
    ArU4F06uf9VfiJLJwzt8RGbpOOqraUGi+tw89pa+CqPK0ymtTgdOA2+WtPpw2aU/
    oZvw6TNveS7gQvUWZHaKbATGOJANcJ8CeI19u/FmNtEXMYGyVFkDRBr2qZoGAuQ4
    rgLgIcc2hnK+QcCV8qMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNWkn4170sb0pMnL/bQbMrqckr9FMA0GCSqG
    SIb3DQEBCwUAA4IBAQB/fimG+SozA3eB9Zdn5rnd2ReFbqYnuqshLwrGnLe6OSxM
    lE4vqs5Tgre75TBimQPRYMuXgKBRM0aO2Wt97CK+axlqVvFqRLjjGKiLpHgldsZE
    Txyh0qZC4q3Js3TC2c4XhXHWm29dZSJVIk4thCEHkOSepyaMV6ZRQee7MoHPcIgw
    UXK5B63AKAd7x0O9nTKkR2lH//IpHBwAKV7oqEKWdriJFtgrRcz6FIXaumE+K9/y
    Zo6Jn+0UYMNY9mgMtLK7lP28Jqn4ui82+I1O76z2g8vmmdaJWYHwH2Q/ShYp1IBF
    p2UvNPXuzdD313Psdv8cVWucI0dvIQg45wbwlYQ8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:25:45Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-d2zmw
  resourceVersion: "752"
  uid: 554b14b6-8fa1-47c1-9406-b9710f815715
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T22:24:33Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "631"
  uid: e4cb35f6-7cb9-4379-bd23-0f2b7d976069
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
  creationTimestamp: "2026-12-25T22:24:38Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "614"
  uid: aa04d9e0-1063-463e-a7e9-9407adc88903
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
  creationTimestamp: "2026-12-25T22:24:37Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "739"
  uid: 81874db4-bc3e-4513-996d-c0eea60fb5a7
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
  - lastTransitionTime: "2026-12-25T22:25:41Z"
    lastUpdateTime: "2026-12-25T22:25:41Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T22:24:51Z"
    lastUpdateTime: "2026-12-25T22:25:41Z"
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
  creationTimestamp: "2026-12-25T22:24:47Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "532"
  uid: 43a42990-3482-4729-8ed2-b0c032ea7b21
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
  - lastTransitionTime: "2026-12-25T22:25:13Z"
    lastUpdateTime: "2026-12-25T22:25:13Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T22:24:51Z"
    lastUpdateTime: "2026-12-25T22:25:13Z"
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
firstTimestamp: "2026-12-25T22:23:47Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:23:47Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:24:13Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f699bca4bba
  namespace: default
  resourceVersion: "115"
  uid: 940e3c35-54a3-41ed-be43-2bc4272f9093
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T22:23:47Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:23:47Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:24:13Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f699bca7dfb
  namespace: default
  resourceVersion: "121"
  uid: a8660ade-2479-454e-ab14-569e1e9d2055
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T22:23:47Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:23:47Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:24:13Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f699bd09b2e
  namespace: default
  resourceVersion: "119"
  uid: 9d5c5a2e-e5ed-4e4d-a368-c1638b8760f9
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:47Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:23:47Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:24:14Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f69b9552bfc
  namespace: default
  resourceVersion: "77"
  uid: 9b3fe819-cbd2-47e5-873e-b9e927c7f0a0
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:39Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:24:39Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:24:39Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f75b4631709
  namespace: default
  resourceVersion: "350"
  uid: 45f040a4-b592-4c65-88dc-c80c9b1dc863
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:39Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:24:39Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:24:39Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f75bc24f6fc
  namespace: default
  resourceVersion: "352"
  uid: af8017a8-f589-48bf-b2d0-0cc53de432a5
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:42Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:24:42Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:24:42Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f768bb103e5
  namespace: default
  resourceVersion: "360"
  uid: fedc3f5c-d658-44c8-b940-aedf893ba063
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:42Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:24:42Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:24:43Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f7696a9670a
  namespace: default
  resourceVersion: "361"
  uid: e9b0a119-2b69-4821-a102-ad27f3b44f40
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:42Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:24:42Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:24:43Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f7696a99f47
  namespace: default
  resourceVersion: "363"
  uid: e14d470f-3a52-41ba-abbe-5779b0f81b39
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:42Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:24:42Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:24:43Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f7696a9b129
  namespace: default
  resourceVersion: "366"
  uid: 4f29f8d1-1367-45fc-8703-f2517498591d
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:49Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: 2eeb851f-775d-418a-980e-eef280b79579
kind: Event
lastTimestamp: "2026-12-25T22:24:49Z"
message: 'Node smoke-hxm2t-cp-xnp4h event: Registered Node smoke-hxm2t-cp-xnp4h in
  Controller'
metadata:
  creationTimestamp: "2026-12-25T22:24:49Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f7802e3259d
  namespace: default
  resourceVersion: "408"
  uid: 361ccee2-4c83-40ae-b24d-9095f7aafb8f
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
firstTimestamp: "2026-12-25T22:25:12Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: "2026-12-25T22:25:12Z"
message: 'Node smoke-hxm2t-cp-xnp4h status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T22:25:12Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f7d5dfa44ab
  namespace: default
  resourceVersion: "522"
  uid: aeb544ce-37fe-4947-8603-5d20a5fd6372
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:25Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  resourceVersion: "580"
  uid: 2eeb851f-775d-418a-980e-eef280b79579
kind: Event
lastTimestamp: "2026-12-25T22:25:25Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T22:25:25Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f8080545c7c
  namespace: default
  resourceVersion: "603"
  uid: d5792c3c-fd97-48db-ae85-36e841c73e92
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T22:25:27.690107Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: smoke-hxm2t-cp-xnp4h
  uid: smoke-hxm2t-cp-xnp4h
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T22:25:27Z"
  name: smoke-hxm2t-cp-xnp4h.18f49f8103bee3ee
  namespace: default
  resourceVersion: "628"
  uid: c85d988f-1d81-44f8-8027-3fa017b072ed
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-smoke-hxm2t-cp-xnp4h
source: {}
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T22:25:14Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: smoke-hxm2t-md-zqbpz-fhczj
kind: Event
lastTimestamp: "2026-12-25T22:25:15Z"
message: 'Node smoke-hxm2t-md-zqbpz-fhczj status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:25:21Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f7dec82805d
  namespace: default
  resourceVersion: "575"
  uid: 1c0d6081-bc26-4da1-9124-96ba2e093fd8
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T22:25:14Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: smoke-hxm2t-md-zqbpz-fhczj
kind: Event
lastTimestamp: "2026-12-25T22:25:15Z"
message: 'Node smoke-hxm2t-md-zqbpz-fhczj status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:25:22Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f7dec82c281
  namespace: default
  resourceVersion: "576"
  uid: e638fed9-a1b8-4c21-8e2c-7aed850934cc
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T22:25:14Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: smoke-hxm2t-md-zqbpz-fhczj
kind: Event
lastTimestamp: "2026-12-25T22:25:15Z"
message: 'Node smoke-hxm2t-md-zqbpz-fhczj status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:25:21Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f7decfd89bf
  namespace: default
  resourceVersion: "577"
  uid: 96161d1b-e794-40f6-9eed-4b00dcbd40d9
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:15Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: smoke-hxm2t-md-zqbpz-fhczj
kind: Event
lastTimestamp: "2026-12-25T22:25:15Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:25:22Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f7e15468202
  namespace: default
  resourceVersion: "570"
  uid: 24264611-4d87-4d54-b888-dce6d3619f3d
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:19Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: 98b55d88-2bee-4ee8-a933-aa1c9c993efe
kind: Event
lastTimestamp: "2026-12-25T22:25:19Z"
message: 'Node smoke-hxm2t-md-zqbpz-fhczj event: Registered Node smoke-hxm2t-md-zqbpz-fhczj
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T22:25:19Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f7f03cd0754
  namespace: default
  resourceVersion: "559"
  uid: fb4639bb-a7a0-48f6-9ea9-debc8711aa7f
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
firstTimestamp: "2026-12-25T22:25:26Z"
involvedObject:
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: smoke-hxm2t-md-zqbpz-fhczj
kind: Event
lastTimestamp: "2026-12-25T22:25:26Z"
message: 'Node smoke-hxm2t-md-zqbpz-fhczj status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T22:25:26Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f80ae493aed
  namespace: default
  resourceVersion: "609"
  uid: 218f8389-cc89-4c06-a7b3-c0009f9a7352
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:27Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  resourceVersion: "589"
  uid: 98b55d88-2bee-4ee8-a933-aa1c9c993efe
kind: Event
lastTimestamp: "2026-12-25T22:25:27Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T22:25:27Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f80e5940b55
  namespace: default
  resourceVersion: "619"
  uid: 25385786-55e3-4e6f-9d58-bca1823baca0
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T22:25:27.621879Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: smoke-hxm2t-md-zqbpz-fhczj
  uid: smoke-hxm2t-md-zqbpz-fhczj
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T22:25:27Z"
  name: smoke-hxm2t-md-zqbpz-fhczj.18f49f80ffadcc67
  namespace: default
  resourceVersion: "624"
  uid: a44a1b97-f9d7-423f-bd84-4947c53ded4d
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-smoke-hxm2t-md-zqbpz-fhczj
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "434"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:24:52Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-4655f to smoke-hxm2t-cp-xnp4h
metadata:
  creationTimestamp: "2026-12-25T22:24:53Z"
  name: kube-flannel-ds-4655f.18f49f78c62efc95
  namespace: kube-flannel
  resourceVersion: "456"
  uid: 564597bc-f7b3-4d05-95fb-2ea75a602102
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
firstTimestamp: "2026-12-25T22:25:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:00Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T22:25:00Z"
  name: kube-flannel-ds-4655f.18f49f7aa28497f5
  namespace: kube-flannel
  resourceVersion: "494"
  uid: 545e47b8-9550-4926-9e9c-3a4840aac0d1
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:07Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 7.504s (7.504s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:07Z"
  name: kube-flannel-ds-4655f.18f49f7c61d5ffde
  namespace: kube-flannel
  resourceVersion: "510"
  uid: 9c5f73f9-f15a-4fde-9609-df6b9fb2d514
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:08Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T22:25:08Z"
  name: kube-flannel-ds-4655f.18f49f7c76a9907d
  namespace: kube-flannel
  resourceVersion: "512"
  uid: bcdc74ec-31d9-4bd6-8922-7af1e4c4c79f
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:11Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T22:25:11Z"
  name: kube-flannel-ds-4655f.18f49f7d349b27c1
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 1339742a-251a-430e-8167-428639d1a955
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:13Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T22:25:13Z"
  name: kube-flannel-ds-4655f.18f49f7dc20dad2a
  namespace: kube-flannel
  resourceVersion: "529"
  uid: 2e093ae2-a454-4dcc-b021-11565b55a686
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:13Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T22:25:15Z"
  name: kube-flannel-ds-4655f.18f49f7dceb24999
  namespace: kube-flannel
  resourceVersion: "534"
  uid: 401cf1f5-65c6-490e-b5b6-7f8f48364c09
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
kind: Event
lastTimestamp: "2026-12-25T22:25:18Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T22:25:18Z"
  name: kube-flannel-ds-4655f.18f49f7ef3fa928d
  namespace: kube-flannel
  resourceVersion: "558"
  uid: 326b92f0-7d22-473a-8ec1-a4cc01756b71
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:16Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "538"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:16Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-8kndg to smoke-hxm2t-md-zqbpz-fhczj
metadata:
  creationTimestamp: "2026-12-25T22:25:16Z"
  name: kube-flannel-ds-8kndg.18f49f7e5a7c6f83
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 1c6a647e-c6c7-4ce4-8b55-db8643d4fe14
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
firstTimestamp: "2026-12-25T22:25:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:20Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T22:25:23Z"
  name: kube-flannel-ds-8kndg.18f49f7f5a8f6c36
  namespace: kube-flannel
  resourceVersion: "578"
  uid: 5b0dd0cb-7d54-4687-b064-31319d170d58
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:25Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 4.463s (4.463s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:25Z"
  name: kube-flannel-ds-8kndg.18f49f80649af214
  namespace: kube-flannel
  resourceVersion: "597"
  uid: ecf73b21-8956-4069-a266-8c1ed40af4d8
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:25Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T22:25:25Z"
  name: kube-flannel-ds-8kndg.18f49f8072730c97
  namespace: kube-flannel
  resourceVersion: "599"
  uid: a18e5843-9568-4544-869a-b4fa695eba8f
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:26Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T22:25:26Z"
  name: kube-flannel-ds-8kndg.18f49f80a92fc806
  namespace: kube-flannel
  resourceVersion: "608"
  uid: 9d201635-ab13-40dc-b4ec-3589ef80e281
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:27Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T22:25:27Z"
  name: kube-flannel-ds-8kndg.18f49f80f838d3ae
  namespace: kube-flannel
  resourceVersion: "621"
  uid: ce61e450-cefd-4d8f-92b6-dab5ab25f16a
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:27Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T22:25:27Z"
  name: kube-flannel-ds-8kndg.18f49f80fd717155
  namespace: kube-flannel
  resourceVersion: "623"
  uid: 33536cad-c978-47df-bd94-8228287cbadb
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
kind: Event
lastTimestamp: "2026-12-25T22:25:28Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T22:25:28Z"
  name: kube-flannel-ds-8kndg.18f49f8123c6a376
  namespace: kube-flannel
  resourceVersion: "629"
  uid: 17f64eb2-e076-45a7-b1b8-80a2ed739e91
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "310"
  uid: e4cb35f6-7cb9-4379-bd23-0f2b7d976069
kind: Event
lastTimestamp: "2026-12-25T22:24:52Z"
message: 'Created pod: kube-flannel-ds-4655f'
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: kube-flannel-ds.18f49f78c3729791
  namespace: kube-flannel
  resourceVersion: "452"
  uid: 3d874bb8-0793-47f4-bca1-51d5a61c80c9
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
firstTimestamp: "2026-12-25T22:25:15Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "450"
  uid: e4cb35f6-7cb9-4379-bd23-0f2b7d976069
kind: Event
lastTimestamp: "2026-12-25T22:25:15Z"
message: 'Created pod: kube-flannel-ds-8kndg'
metadata:
  creationTimestamp: "2026-12-25T22:25:16Z"
  name: kube-flannel-ds.18f49f7e49cdc569
  namespace: kube-flannel
  resourceVersion: "541"
  uid: 2976270d-bf9a-4e0a-abd3-ebee312f1901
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
firstTimestamp: "2026-12-25T22:25:23Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "583"
  uid: 516b9fe4-c052-43c6-ae6e-c2e8888ed3c9
kind: Event
lastTimestamp: "2026-12-25T22:25:23Z"
message: smoke-hxm2t-cp-xnp4h_61b42428-a48d-4330-92ea-d213d591722e became leader
metadata:
  creationTimestamp: "2026-12-25T22:25:23Z"
  name: cloud-controller-manager.18f49f8019580c21
  namespace: kube-system
  resourceVersion: "585"
  uid: 25e3975d-0882-49d9-86af-eccece02174d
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
firstTimestamp: "2026-12-25T22:24:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "462"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:24:55Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T22:24:55Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f797d63121a
  namespace: kube-system
  resourceVersion: "478"
  uid: 9315aa09-1441-4bdd-9075-07cdb8d46c8e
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
firstTimestamp: "2026-12-25T22:25:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "479"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:24Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-gdmkm to smoke-hxm2t-cp-xnp4h
metadata:
  creationTimestamp: "2026-12-25T22:25:24Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f8039644de5
  namespace: kube-system
  resourceVersion: "591"
  uid: 235970b0-08fb-4d0a-846d-9417deab13a3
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
firstTimestamp: "2026-12-25T22:25:25Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "588"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:25Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "e9ab621b42834935344221dd3aa51675c42100b39a705e6d1eb3f9b0cdebc5e4":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T22:25:25Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f8080835e6b
  namespace: kube-system
  resourceVersion: "602"
  uid: 77f1b59a-2662-4109-8eb6-221ca9fafb7a
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "588"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:38Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T22:25:38Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f839ec45fab
  namespace: kube-system
  resourceVersion: "705"
  uid: a09887eb-805c-403d-be8c-c06f75f03fff
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "588"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:39Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.038s (1.039s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:39Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f83dcf38d6c
  namespace: kube-system
  resourceVersion: "714"
  uid: eff12c8d-f921-457f-be66-f1c107d6cd45
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "588"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:40Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T22:25:40Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f83e49ad08f
  namespace: kube-system
  resourceVersion: "715"
  uid: bba293b1-210d-4858-af22-602f0757bc97
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "588"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:40Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T22:25:40Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f840927a2ea
  namespace: kube-system
  resourceVersion: "720"
  uid: 5262ae09-6ece-406f-9411-92e2754099b4
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  resourceVersion: "588"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
kind: Event
lastTimestamp: "2026-12-25T22:25:40Z"
message: 'Readiness probe failed: Get "http://192.168.0.4:8181/ready": dial tcp 192.168.0.4:8181:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T22:25:40Z"
  name: coredns-6dfddccbfb-gdmkm.18f49f840de345bb
  namespace: kube-system
  resourceVersion: "721"
  uid: cee1ed80-1c2e-4990-85b2-ae1a3ac134c2
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "447"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:24:52Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T22:24:54Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f78ed97abce
  namespace: kube-system
  resourceVersion: "468"
  uid: 07ce9b6c-601f-4256-878d-1842405d8211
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
firstTimestamp: "2026-12-25T22:25:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "465"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:24Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-lrc9s to smoke-hxm2t-cp-xnp4h
metadata:
  creationTimestamp: "2026-12-25T22:25:24Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f80339475bc
  namespace: kube-system
  resourceVersion: "590"
  uid: a43d4684-0fd6-4325-abb3-34dc12035831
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
firstTimestamp: "2026-12-25T22:25:25Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "587"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:25Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "700d66a7148228e9b4d4d8ae1833fc5b1b540c3973d2b93448d048b89603aba5":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T22:25:25Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f807e0eea51
  namespace: kube-system
  resourceVersion: "601"
  uid: 32507915-b481-4b6f-ab02-bd048f438273
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "587"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:38Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T22:25:38Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f836e6141b1
  namespace: kube-system
  resourceVersion: "700"
  uid: d6ca7fd2-9d64-4128-9888-10c3015b8ff5
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "587"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:39Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.824s (1.824s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:39Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f83db1e4265
  namespace: kube-system
  resourceVersion: "713"
  uid: d5d293fc-31d5-4013-baf9-b86323f0fe9a
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "587"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:40Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T22:25:40Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f83e5039bc7
  namespace: kube-system
  resourceVersion: "716"
  uid: 4f285213-6a1c-4cb9-9acc-ebf87df89619
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "587"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:40Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T22:25:40Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f83f5ea71ee
  namespace: kube-system
  resourceVersion: "717"
  uid: 5cd5217c-4e13-48bf-8230-55272d5afc41
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  resourceVersion: "587"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
kind: Event
lastTimestamp: "2026-12-25T22:25:40Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
metadata:
  creationTimestamp: "2026-12-25T22:25:40Z"
  name: coredns-6dfddccbfb-lrc9s.18f49f8410ab3039
  namespace: kube-system
  resourceVersion: "722"
  uid: 144c1360-8ed4-48b3-b33c-d55fdfa3bf33
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "428"
  uid: 3764c125-cd09-439a-bb79-e9c6036d1d69
kind: Event
lastTimestamp: "2026-12-25T22:24:52Z"
message: 'Created pod: coredns-6dfddccbfb-lrc9s'
metadata:
  creationTimestamp: "2026-12-25T22:24:53Z"
  name: coredns-6dfddccbfb.18f49f78ec5646ca
  namespace: kube-system
  resourceVersion: "463"
  uid: d3b125d1-d166-42a4-bd72-2ad9a1eeca2f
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
firstTimestamp: "2026-12-25T22:24:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "428"
  uid: 3764c125-cd09-439a-bb79-e9c6036d1d69
kind: Event
lastTimestamp: "2026-12-25T22:24:55Z"
message: 'Created pod: coredns-6dfddccbfb-gdmkm'
metadata:
  creationTimestamp: "2026-12-25T22:24:56Z"
  name: coredns-6dfddccbfb.18f49f79889020f8
  namespace: kube-system
  resourceVersion: "481"
  uid: 15051e5a-0e13-4eea-9885-93da10be000d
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
firstTimestamp: "2026-12-25T22:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "335"
  uid: 81874db4-bc3e-4513-996d-c0eea60fb5a7
kind: Event
lastTimestamp: "2026-12-25T22:24:51Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: coredns.18f49f78a0278342
  namespace: kube-system
  resourceVersion: "451"
  uid: 78a830b9-815e-42c9-950e-790529e7d154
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
firstTimestamp: "2026-12-25T22:23:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 3869717a43f85b9a462c0d961060e983
kind: Event
lastTimestamp: "2026-12-25T22:23:53Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T22:24:16Z"
  name: etcd-smoke-hxm2t-cp-xnp4h.18f49f6afdfa4ca0
  namespace: kube-system
  resourceVersion: "128"
  uid: 1c259820-3f49-4683-a506-fb7f576aa736
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 3869717a43f85b9a462c0d961060e983
kind: Event
lastTimestamp: "2026-12-25T22:23:57Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 4.461s (4.461s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:24:16Z"
  name: etcd-smoke-hxm2t-cp-xnp4h.18f49f6c07ec8288
  namespace: kube-system
  resourceVersion: "130"
  uid: 285f149a-8f6c-4be3-95b7-d15830d93448
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 3869717a43f85b9a462c0d961060e983
kind: Event
lastTimestamp: "2026-12-25T22:23:57Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T22:24:16Z"
  name: etcd-smoke-hxm2t-cp-xnp4h.18f49f6c11747357
  namespace: kube-system
  resourceVersion: "132"
  uid: b3bca2a6-c91e-4413-9d5e-a8ed3da8ef4a
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 3869717a43f85b9a462c0d961060e983
kind: Event
lastTimestamp: "2026-12-25T22:23:58Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: etcd-smoke-hxm2t-cp-xnp4h.18f49f6c40a31138
  namespace: kube-system
  resourceVersion: "134"
  uid: 4d628d87-7898-42d4-9dad-d390933f37a9
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 887bd573e7899c341e4f045a2c7d2fb8
kind: Event
lastTimestamp: "2026-12-25T22:23:51Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:24:16Z"
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h.18f49f6aa39778b4
  namespace: kube-system
  resourceVersion: "123"
  uid: 43e9e0a8-7f95-416d-8a11-cbaf0b184316
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 887bd573e7899c341e4f045a2c7d2fb8
kind: Event
lastTimestamp: "2026-12-25T22:24:00Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 9.053s
  (9.054s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h.18f49f6cbf543a64
  namespace: kube-system
  resourceVersion: "140"
  uid: d63cea40-a790-4021-843a-353d6e307383
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 887bd573e7899c341e4f045a2c7d2fb8
kind: Event
lastTimestamp: "2026-12-25T22:24:00Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T22:24:18Z"
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h.18f49f6cc9d3b9bd
  namespace: kube-system
  resourceVersion: "146"
  uid: a21a73eb-6ff0-4bf6-8ac8-99814af45857
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 887bd573e7899c341e4f045a2c7d2fb8
kind: Event
lastTimestamp: "2026-12-25T22:24:01Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T22:24:18Z"
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h.18f49f6cf65ede1a
  namespace: kube-system
  resourceVersion: "149"
  uid: c660b384-c301-4679-8cd4-970cce3e1e38
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: 887bd573e7899c341e4f045a2c7d2fb8
kind: Event
lastTimestamp: "2026-12-25T22:24:20Z"
message: 'Startup probe failed: HTTP probe failed with statuscode: 403'
metadata:
  creationTimestamp: "2026-12-25T22:24:20Z"
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h.18f49f714200471e
  namespace: kube-system
  resourceVersion: "170"
  uid: f5a5159c-80f6-498e-9954-887128e70d66
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: b7e0d724d2e2859db32995dc62d87e29
kind: Event
lastTimestamp: "2026-12-25T22:23:53Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:24:16Z"
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h.18f49f6af96ac59c
  namespace: kube-system
  resourceVersion: "127"
  uid: e022d405-c8b6-45ec-8ccf-1acdb4d22049
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: b7e0d724d2e2859db32995dc62d87e29
kind: Event
lastTimestamp: "2026-12-25T22:24:00Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 7.651s (7.651s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h.18f49f6cc1784c7e
  namespace: kube-system
  resourceVersion: "141"
  uid: a820314e-bc2e-4595-a61b-641e281383f5
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: b7e0d724d2e2859db32995dc62d87e29
kind: Event
lastTimestamp: "2026-12-25T22:24:00Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h.18f49f6cc8bc5d05
  namespace: kube-system
  resourceVersion: "143"
  uid: 0ec42cf5-7b97-4649-be3f-253d534a558a
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: b7e0d724d2e2859db32995dc62d87e29
kind: Event
lastTimestamp: "2026-12-25T22:24:01Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T22:24:18Z"
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h.18f49f6d00bb674f
  namespace: kube-system
  resourceVersion: "151"
  uid: 009ca395-7d67-4ff0-92fc-8fe9543da351
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:22Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "206"
  uid: 52a38cf7-3b10-4afb-8912-b8bd20ae39e7
kind: Event
lastTimestamp: "2026-12-25T22:24:22Z"
message: smoke-hxm2t-cp-xnp4h_10d69d54-12c9-4aec-94b7-05b6394b0eb4 became leader
metadata:
  creationTimestamp: "2026-12-25T22:24:22Z"
  name: kube-controller-manager.18f49f71d2429a5b
  namespace: kube-system
  resourceVersion: "207"
  uid: 81f1d288-e491-457f-8e06-8e730c340b06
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
firstTimestamp: "2026-12-25T22:25:16Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4fnnd
  namespace: kube-system
  resourceVersion: "543"
  uid: 09289035-993c-463b-b588-c65e4a838c37
kind: Event
lastTimestamp: "2026-12-25T22:25:16Z"
message: Successfully assigned kube-system/kube-proxy-4fnnd to smoke-hxm2t-md-zqbpz-fhczj
metadata:
  creationTimestamp: "2026-12-25T22:25:16Z"
  name: kube-proxy-4fnnd.18f49f7e76cc88ca
  namespace: kube-system
  resourceVersion: "552"
  uid: ff36a1ca-c56f-4ea6-85a0-cd21bdbc905f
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
firstTimestamp: "2026-12-25T22:25:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4fnnd
  namespace: kube-system
  resourceVersion: "549"
  uid: 09289035-993c-463b-b588-c65e4a838c37
kind: Event
lastTimestamp: "2026-12-25T22:25:20Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:25:23Z"
  name: kube-proxy-4fnnd.18f49f7f666cc2e6
  namespace: kube-system
  resourceVersion: "579"
  uid: b552a58f-5c5e-4c60-9608-4b1a51ef21e9
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4fnnd
  namespace: kube-system
  resourceVersion: "549"
  uid: 09289035-993c-463b-b588-c65e4a838c37
kind: Event
lastTimestamp: "2026-12-25T22:25:24Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 3.849s (3.849s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:24Z"
  name: kube-proxy-4fnnd.18f49f804be3bab9
  namespace: kube-system
  resourceVersion: "593"
  uid: 2de72c12-26e2-4cd1-954d-ad454c523f05
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4fnnd
  namespace: kube-system
  resourceVersion: "549"
  uid: 09289035-993c-463b-b588-c65e4a838c37
kind: Event
lastTimestamp: "2026-12-25T22:25:24Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T22:25:24Z"
  name: kube-proxy-4fnnd.18f49f80541f7ff2
  namespace: kube-system
  resourceVersion: "595"
  uid: 5ff4f4f0-cffc-4aa5-bd65-740ec86e2ac3
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4fnnd
  namespace: kube-system
  resourceVersion: "549"
  uid: 09289035-993c-463b-b588-c65e4a838c37
kind: Event
lastTimestamp: "2026-12-25T22:25:25Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T22:25:25Z"
  name: kube-proxy-4fnnd.18f49f807f734cf3
  namespace: kube-system
  resourceVersion: "600"
  uid: 0fb00d02-c9eb-4394-9f09-b46128198ca8
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-g4s9n
  namespace: kube-system
  resourceVersion: "422"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
kind: Event
lastTimestamp: "2026-12-25T22:24:51Z"
message: Successfully assigned kube-system/kube-proxy-g4s9n to smoke-hxm2t-cp-xnp4h
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: kube-proxy-g4s9n.18f49f78acb1d285
  namespace: kube-system
  resourceVersion: "446"
  uid: bc046668-7b7d-4d65-879e-6e10c740bc35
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
firstTimestamp: "2026-12-25T22:24:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-g4s9n
  namespace: kube-system
  resourceVersion: "431"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
kind: Event
lastTimestamp: "2026-12-25T22:24:52Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T22:24:53Z"
  name: kube-proxy-g4s9n.18f49f78eecfeaa8
  namespace: kube-system
  resourceVersion: "457"
  uid: fccda109-af1c-4e76-bedc-df052d42c677
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4s9n
  namespace: kube-system
  resourceVersion: "431"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
kind: Event
lastTimestamp: "2026-12-25T22:24:57Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:24:57Z"
  name: kube-proxy-g4s9n.18f49f79ff6d53bf
  namespace: kube-system
  resourceVersion: "489"
  uid: 7638467e-d52c-4466-9f0d-8e21e2eda881
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4s9n
  namespace: kube-system
  resourceVersion: "431"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
kind: Event
lastTimestamp: "2026-12-25T22:25:02Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 5.124s (5.124s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:02Z"
  name: kube-proxy-g4s9n.18f49f7b30d9fcf9
  namespace: kube-system
  resourceVersion: "498"
  uid: b8d8f72e-b2ed-49ab-bb39-59a3d4a8a60a
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4s9n
  namespace: kube-system
  resourceVersion: "431"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
kind: Event
lastTimestamp: "2026-12-25T22:25:03Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T22:25:03Z"
  name: kube-proxy-g4s9n.18f49f7b5f9615bc
  namespace: kube-system
  resourceVersion: "500"
  uid: 940bea31-6fcd-46fa-b526-a4b2d28ce07a
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4s9n
  namespace: kube-system
  resourceVersion: "431"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
kind: Event
lastTimestamp: "2026-12-25T22:25:04Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T22:25:04Z"
  name: kube-proxy-g4s9n.18f49f7ba94bb814
  namespace: kube-system
  resourceVersion: "502"
  uid: b695a16f-8330-4557-b95b-518a2f76973f
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "340"
  uid: aa04d9e0-1063-463e-a7e9-9407adc88903
kind: Event
lastTimestamp: "2026-12-25T22:24:51Z"
message: 'Created pod: kube-proxy-g4s9n'
metadata:
  creationTimestamp: "2026-12-25T22:24:51Z"
  name: kube-proxy.18f49f788f181890
  namespace: kube-system
  resourceVersion: "439"
  uid: 00d726c7-45b0-4324-bc25-6fe967cd1197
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
firstTimestamp: "2026-12-25T22:25:16Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "505"
  uid: aa04d9e0-1063-463e-a7e9-9407adc88903
kind: Event
lastTimestamp: "2026-12-25T22:25:16Z"
message: 'Created pod: kube-proxy-4fnnd'
metadata:
  creationTimestamp: "2026-12-25T22:25:16Z"
  name: kube-proxy.18f49f7e57c548e4
  namespace: kube-system
  resourceVersion: "546"
  uid: 66740c57-27f6-4c3d-8c71-c0eb4d3ab266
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
firstTimestamp: "2026-12-25T22:23:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: ef25b328a23e197f5789bd0f47bf57f6
kind: Event
lastTimestamp: "2026-12-25T22:23:52Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:24:16Z"
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h.18f49f6ae32466b6
  namespace: kube-system
  resourceVersion: "125"
  uid: 33155eee-dbd0-4e78-b63e-2b0b4623add3
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: ef25b328a23e197f5789bd0f47bf57f6
kind: Event
lastTimestamp: "2026-12-25T22:23:58Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 6.039s
  (6.039s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h.18f49f6c4b1c51ac
  namespace: kube-system
  resourceVersion: "135"
  uid: 8a96eb71-6706-4654-b068-e68d00dbd52b
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: ef25b328a23e197f5789bd0f47bf57f6
kind: Event
lastTimestamp: "2026-12-25T22:23:58Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h.18f49f6c5cc8f29d
  namespace: kube-system
  resourceVersion: "136"
  uid: d5da7474-0d6a-4b73-b6d2-c661544bc3a1
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:23:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: ef25b328a23e197f5789bd0f47bf57f6
kind: Event
lastTimestamp: "2026-12-25T22:23:59Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T22:24:17Z"
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h.18f49f6c8300ce9b
  namespace: kube-system
  resourceVersion: "138"
  uid: 9af9807a-1ae1-47ab-b94d-0ac75223cd8f
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 19
eventTime: null
firstTimestamp: "2026-12-25T22:24:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  uid: ef25b328a23e197f5789bd0f47bf57f6
kind: Event
lastTimestamp: "2026-12-25T22:24:33Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
metadata:
  creationTimestamp: "2026-12-25T22:24:18Z"
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h.18f49f702fd6144a
  namespace: kube-system
  resourceVersion: "317"
  uid: 2c4fcdab-00da-4f6e-b2ee-ebb45c57656b
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:34Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "321"
  uid: 8c70c103-8392-450d-a3b6-15cc20cfbaf1
kind: Event
lastTimestamp: "2026-12-25T22:24:34Z"
message: smoke-hxm2t-cp-xnp4h_88584898-2ae8-4012-8832-14c7b33368fa became leader
metadata:
  creationTimestamp: "2026-12-25T22:24:34Z"
  name: kube-scheduler.18f49f74a24cfa3a
  namespace: kube-system
  resourceVersion: "324"
  uid: 91d98d42-cfc3-457b-b78f-26d41d29a800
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
firstTimestamp: "2026-12-25T22:24:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  namespace: kube-system
  resourceVersion: "454"
  uid: c8e88f18-7417-491c-826f-3cad5d270111
kind: Event
lastTimestamp: "2026-12-25T22:24:55Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  to smoke-hxm2t-cp-xnp4h
metadata:
  creationTimestamp: "2026-12-25T22:24:56Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd.18f49f7992ee282e
  namespace: kube-system
  resourceVersion: "482"
  uid: 128cf05d-34c4-464e-bb2f-6ed632b54496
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
firstTimestamp: "2026-12-25T22:24:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  namespace: kube-system
  resourceVersion: "470"
  uid: c8e88f18-7417-491c-826f-3cad5d270111
kind: Event
lastTimestamp: "2026-12-25T22:24:59Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:24:59Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd.18f49f7a7bd8d2ab
  namespace: kube-system
  resourceVersion: "492"
  uid: c88f242b-dd14-4657-9e3d-63efaa329148
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  namespace: kube-system
  resourceVersion: "470"
  uid: c8e88f18-7417-491c-826f-3cad5d270111
kind: Event
lastTimestamp: "2026-12-25T22:25:08Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 8.363s (8.363s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:25:08Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd.18f49f7c6e59e05e
  namespace: kube-system
  resourceVersion: "511"
  uid: 443c941c-621a-4830-8ad3-66fac4ae4f3f
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  namespace: kube-system
  resourceVersion: "470"
  uid: c8e88f18-7417-491c-826f-3cad5d270111
kind: Event
lastTimestamp: "2026-12-25T22:25:08Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T22:25:08Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd.18f49f7c85f24f96
  namespace: kube-system
  resourceVersion: "513"
  uid: 69ee6b99-5998-4df0-9b7b-05515cc60b49
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  namespace: kube-system
  resourceVersion: "470"
  uid: c8e88f18-7417-491c-826f-3cad5d270111
kind: Event
lastTimestamp: "2026-12-25T22:25:11Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T22:25:12Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd.18f49f7d3f2be4b1
  namespace: kube-system
  resourceVersion: "520"
  uid: 9985e100-d6b2-4512-bf3f-ea75c98cc87c
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:24:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "429"
  uid: 9199fcc5-0990-4b21-891b-0d8d2cbebaf0
kind: Event
lastTimestamp: "2026-12-25T22:24:53Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-b7bzd'
metadata:
  creationTimestamp: "2026-12-25T22:24:55Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49f79192da81a
  namespace: kube-system
  resourceVersion: "472"
  uid: d3e2b986-0944-4c6b-b02c-0c00a807b2ea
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
firstTimestamp: "2026-12-25T22:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "403"
  uid: 43a42990-3482-4729-8ed2-b0c032ea7b21
kind: Event
lastTimestamp: "2026-12-25T22:24:51Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T22:24:51Z"
  name: seatrial-cloud-controller-manager.18f49f78948385bb
  namespace: kube-system
  resourceVersion: "441"
  uid: 8fae9861-3ea9-40c6-b53f-8b6cf7735105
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
firstTimestamp: "2026-12-25T22:25:46Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-d2zmw
  resourceVersion: "757"
  uid: 93dee877-9226-42fe-8419-c99901c6e49e
kind: Event
lastTimestamp: "2026-12-25T22:25:46Z"
message: Ensuring load balancer
metadata:
  creationTimestamp: "2026-12-25T22:25:46Z"
  name: balancer.18f49f8562fc08e4
  namespace: seatrial-probe-d2zmw
  resourceVersion: "777"
  uid: d268a830-8f9c-43d6-819b-6f00b44012da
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
firstTimestamp: "2026-12-25T22:25:47Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-d2zmw
  resourceVersion: "757"
  uid: 93dee877-9226-42fe-8419-c99901c6e49e
kind: Event
lastTimestamp: "2026-12-25T22:25:47Z"
message: Ensured load balancer
metadata:
  creationTimestamp: "2026-12-25T22:25:48Z"
  name: balancer.18f49f85b80ddde3
  namespace: seatrial-probe-d2zmw
  resourceVersion: "786"
  uid: 98fc68a9-7527-4cb8-a429-710fd524d504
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
firstTimestamp: "2026-12-25T22:25:49Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-d2zmw
  resourceVersion: "804"
  uid: 93dee877-9226-42fe-8419-c99901c6e49e
kind: Event
lastTimestamp: "2026-12-25T22:25:49Z"
message: Deleting load balancer
metadata:
  creationTimestamp: "2026-12-25T22:25:49Z"
  name: balancer.18f49f8624b51311
  namespace: seatrial-probe-d2zmw
  resourceVersion: "805"
  uid: 217cbbb3-2901-497b-ae54-20591934f33f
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
firstTimestamp: "2026-12-25T22:25:50Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-d2zmw
  resourceVersion: "804"
  uid: 93dee877-9226-42fe-8419-c99901c6e49e
kind: Event
lastTimestamp: "2026-12-25T22:25:50Z"
message: Deleted load balancer
metadata:
  creationTimestamp: "2026-12-25T22:25:50Z"
  name: balancer.18f49f863c278214
  namespace: seatrial-probe-d2zmw
  resourceVersion: "811"
  uid: 4eb35c23-506b-467f-ad07-81a90d9ffd6b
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
firstTimestamp: "2026-12-25T22:25:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-d2zmw
  resourceVersion: "766"
  uid: 364583df-e455-4e9c-9100-9848694ae3ef
kind: Event
lastTimestamp: "2026-12-25T22:25:48Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T22:25:48Z"
  name: probe-0.18f49f85c1971824
  namespace: seatrial-probe-d2zmw
  resourceVersion: "789"
  uid: 91b3ec7f-3df1-41ad-996b-56a4cb47b35e
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-d2zmw
  resourceVersion: "766"
  uid: 364583df-e455-4e9c-9100-9848694ae3ef
kind: Event
lastTimestamp: "2026-12-25T22:25:48Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T22:25:48Z"
  name: probe-0.18f49f85c4bb9677
  namespace: seatrial-probe-d2zmw
  resourceVersion: "790"
  uid: f8378ab8-8bf1-400a-a922-100698f4cbf6
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-d2zmw
  resourceVersion: "766"
  uid: 364583df-e455-4e9c-9100-9848694ae3ef
kind: Event
lastTimestamp: "2026-12-25T22:25:48Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T22:25:48Z"
  name: probe-0.18f49f85e329f254
  namespace: seatrial-probe-d2zmw
  resourceVersion: "792"
  uid: 4d071bd5-885d-45ff-a0d6-2b7148aa7485
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-cp-xnp4h
source:
  component: kubelet
  host: smoke-hxm2t-cp-xnp4h
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-d2zmw
  resourceVersion: "773"
  uid: 15c42994-109b-4e2f-971a-7f38e19c2d3e
kind: Event
lastTimestamp: "2026-12-25T22:25:47Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T22:25:47Z"
  name: probe-1.18f49f858f6e55f3
  namespace: seatrial-probe-d2zmw
  resourceVersion: "780"
  uid: 24fb2b69-9a88-4b3b-94fe-3a0dbe693935
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-d2zmw
  resourceVersion: "773"
  uid: 15c42994-109b-4e2f-971a-7f38e19c2d3e
kind: Event
lastTimestamp: "2026-12-25T22:25:47Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T22:25:47Z"
  name: probe-1.18f49f859a9697f2
  namespace: seatrial-probe-d2zmw
  resourceVersion: "782"
  uid: 5c7c3f2a-754d-49e7-9095-742b5871e67c
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:25:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-d2zmw
  resourceVersion: "773"
  uid: 15c42994-109b-4e2f-971a-7f38e19c2d3e
kind: Event
lastTimestamp: "2026-12-25T22:25:48Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T22:25:48Z"
  name: probe-1.18f49f85be6b788f
  namespace: seatrial-probe-d2zmw
  resourceVersion: "785"
  uid: b9f66961-414e-4cea-b49e-f1b7e92f020d
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-hxm2t-md-zqbpz-fhczj
source:
  component: kubelet
  host: smoke-hxm2t-md-zqbpz-fhczj
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:24:19Z"
  name: smoke-hxm2t-cp-xnp4h
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-hxm2t-cp-xnp4h
    uid: 2eeb851f-775d-418a-980e-eef280b79579
  resourceVersion: "925"
  uid: 7a9fb78f-9b69-4506-997f-e8b0ee43d159
spec:
  holderIdentity: smoke-hxm2t-cp-xnp4h
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T22:26:24.525143Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:25:16Z"
  name: smoke-hxm2t-md-zqbpz-fhczj
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-hxm2t-md-zqbpz-fhczj
    uid: 98b55d88-2bee-4ee8-a933-aa1c9c993efe
  resourceVersion: "915"
  uid: 63486329-088a-4fdf-978a-c78ba4ef7a26
spec:
  holderIdentity: smoke-hxm2t-md-zqbpz-fhczj
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T22:26:18.947355Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:24:12Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: smoke-hxm2t-cp-xnp4h
  name: apiserver-c3dkde67yes3goulb6wyy6faqu
  namespace: kube-system
  resourceVersion: "912"
  uid: e82cade4-2dab-4e14-bf41-584e007e6d17
spec:
  holderIdentity: apiserver-c3dkde67yes3goulb6wyy6faqu_dd0b57b4-ee74-457a-a1b3-540b9a024916
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T22:26:18.262781Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:25:23Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "927"
  uid: 516b9fe4-c052-43c6-ae6e-c2e8888ed3c9
spec:
  acquireTime: "2026-12-25T22:25:23.577881Z"
  holderIdentity: smoke-hxm2t-cp-xnp4h_61b42428-a48d-4330-92ea-d213d591722e
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:26:24.993686Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:24:22Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "926"
  uid: 52a38cf7-3b10-4afb-8912-b8bd20ae39e7
spec:
  acquireTime: "2026-12-25T22:24:22.082219Z"
  holderIdentity: smoke-hxm2t-cp-xnp4h_10d69d54-12c9-4aec-94b7-05b6394b0eb4
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:26:24.944792Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:24:34Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "928"
  uid: 8c70c103-8392-450d-a3b6-15cc20cfbaf1
spec:
  acquireTime: "2026-12-25T22:24:34.150764Z"
  holderIdentity: smoke-hxm2t-cp-xnp4h_88584898-2ae8-4012-8832-14c7b33368fa
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:26:25.018555Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: smoke-hxm2t
    cluster.x-k8s.io/cluster-namespace: smoke-hxm2t
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: smoke-hxm2t-cp-xnp4h
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: smoke-hxm2t-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"5a:8f:71:56:98:63"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T22:24:12Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-hxm2t-cp-xnp4h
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
    time: "2026-12-25T22:24:12Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T22:24:31Z"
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
    time: "2026-12-25T22:25:13Z"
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
    time: "2026-12-25T22:25:24Z"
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
    time: "2026-12-25T22:25:24Z"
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
    time: "2026-12-25T22:25:25Z"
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
    time: "2026-12-25T22:25:28Z"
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
    time: "2026-12-25T22:26:16Z"
  name: smoke-hxm2t-cp-xnp4h
  resourceVersion: "907"
  uid: 2eeb851f-775d-418a-980e-eef280b79579
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////smoke-hxm2t-cp-xnp4h
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: smoke-hxm2t-cp-xnp4h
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
  - lastHeartbeatTime: "2026-12-25T22:25:28Z"
    lastTransitionTime: "2026-12-25T22:25:28Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T22:26:16Z"
    lastTransitionTime: "2026-12-25T22:24:07Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T22:26:16Z"
    lastTransitionTime: "2026-12-25T22:24:07Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T22:26:16Z"
    lastTransitionTime: "2026-12-25T22:24:07Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T22:26:16Z"
    lastTransitionTime: "2026-12-25T22:25:12Z"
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
    - seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    - seatrial.test/etcd:3.6.15-0
    sizeBytes: 27021511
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
    bootID: 9a6df229-9065-472c-8fd6-85e3febb65fb
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 090ed0395cbd4514b930af452d26612a
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 090ed0395cbd4514b930af452d26612a
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: smoke-hxm2t
    cluster.x-k8s.io/cluster-namespace: smoke-hxm2t
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: smoke-hxm2t-md-zqbpz-fhczj
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: smoke-hxm2t-md-zqbpz
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"ca:60:c0:bd:f4:d5"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T22:25:15Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-hxm2t-md-zqbpz-fhczj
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
    time: "2026-12-25T22:25:15Z"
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
    time: "2026-12-25T22:25:25Z"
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
    time: "2026-12-25T22:25:25Z"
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
    time: "2026-12-25T22:25:26Z"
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
    time: "2026-12-25T22:25:27Z"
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
    time: "2026-12-25T22:25:30Z"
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
    time: "2026-12-25T22:25:47Z"
  name: smoke-hxm2t-md-zqbpz-fhczj
  resourceVersion: "779"
  uid: 98b55d88-2bee-4ee8-a933-aa1c9c993efe
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////smoke-hxm2t-md-zqbpz-fhczj
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: smoke-hxm2t-md-zqbpz-fhczj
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
  - lastHeartbeatTime: "2026-12-25T22:25:29Z"
    lastTransitionTime: "2026-12-25T22:25:29Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T22:25:46Z"
    lastTransitionTime: "2026-12-25T22:25:15Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T22:25:46Z"
    lastTransitionTime: "2026-12-25T22:25:15Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T22:25:46Z"
    lastTransitionTime: "2026-12-25T22:25:15Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T22:25:46Z"
    lastTransitionTime: "2026-12-25T22:25:26Z"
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
    bootID: 04dbf659-1eb6-4866-98bb-e94ef0cb0867
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 8c224f50d9034c39af875bde7ddb6116
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 8c224f50d9034c39af875bde7ddb6116
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:24:51Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-4655f
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: e4cb35f6-7cb9-4379-bd23-0f2b7d976069
  resourceVersion: "929"
  uid: 8c4add5f-08aa-43cd-9af7-deec6367a7a8
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-hxm2t-cp-xnp4h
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
      name: kube-api-access-g8cqx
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
      name: kube-api-access-g8cqx
      readOnly: true
  nodeName: smoke-hxm2t-cp-xnp4h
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
  - name: kube-api-access-g8cqx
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
    lastTransitionTime: "2026-12-25T22:25:12Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:13Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:19Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:19Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://190c6aef68b51b44482eeecf8f70188049aae1f635e4d0ce8885c6d5f0562213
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
        startedAt: "2026-12-25T22:25:18Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g8cqx
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://1c63eadec85f8d993a5988b999fb5fdcf8516c2cb134e4203cd8578f52edf8cb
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
        containerID: containerd://1c63eadec85f8d993a5988b999fb5fdcf8516c2cb134e4203cd8578f52edf8cb
        exitCode: 0
        finishedAt: "2026-12-25T22:25:11Z"
        reason: Completed
        startedAt: "2026-12-25T22:25:10Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g8cqx
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T22:24:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:25:15Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-8kndg
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: e4cb35f6-7cb9-4379-bd23-0f2b7d976069
  resourceVersion: "630"
  uid: 44af48a7-06ae-4e1f-a244-5596c85a189f
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-hxm2t-md-zqbpz-fhczj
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
      name: kube-api-access-k5cqt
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
      name: kube-api-access-k5cqt
      readOnly: true
  nodeName: smoke-hxm2t-md-zqbpz-fhczj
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
  - name: kube-api-access-k5cqt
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
    lastTransitionTime: "2026-12-25T22:25:26Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:28Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:28Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:16Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://4fc578d7fd14e0479d363202fd99c1fd3e74f74dbc9877bfc2c5e66afff97e59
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
        startedAt: "2026-12-25T22:25:28Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-k5cqt
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://aea05af02738b5bef56e62cf370f806181f31decaf23f97a612dcbd627e25a64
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
        containerID: containerd://aea05af02738b5bef56e62cf370f806181f31decaf23f97a612dcbd627e25a64
        exitCode: 0
        finishedAt: "2026-12-25T22:25:26Z"
        reason: Completed
        startedAt: "2026-12-25T22:25:26Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-k5cqt
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T22:25:16Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:24:53Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-gdmkm
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 3764c125-cd09-439a-bb79-e9c6036d1d69
  resourceVersion: "730"
  uid: 1cd9af36-6564-4775-84f1-3b49599ba66c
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
      name: kube-api-access-d5cmw
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-hxm2t-cp-xnp4h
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
  - name: kube-api-access-d5cmw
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
    lastTransitionTime: "2026-12-25T22:25:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:24Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:24Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://947b73986b4095a4b34f87a5bbad24c5c5d19d5eff06043812710526993bbedf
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
        startedAt: "2026-12-25T22:25:40Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-d5cmw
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
  startTime: "2026-12-25T22:25:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-lrc9s
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 3764c125-cd09-439a-bb79-e9c6036d1d69
  resourceVersion: "734"
  uid: 029f18a2-4ecc-439b-a23d-2d0521f67f97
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
      name: kube-api-access-465r9
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-hxm2t-cp-xnp4h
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
  - name: kube-api-access-465r9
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
    lastTransitionTime: "2026-12-25T22:25:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:24Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:24Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://f54e8dc016a37aad429fb30d0970446a932865bded3c2701dde1373aa38c0a3c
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
        startedAt: "2026-12-25T22:25:40Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-465r9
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
  startTime: "2026-12-25T22:25:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 3869717a43f85b9a462c0d961060e983
    kubernetes.io/config.mirror: 3869717a43f85b9a462c0d961060e983
    kubernetes.io/config.seen: "2026-12-25T22:23:46.942327590Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:24:12Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-hxm2t-cp-xnp4h
    uid: 2eeb851f-775d-418a-980e-eef280b79579
  resourceVersion: "918"
  uid: 38a451a5-455c-4947-b387-52a42963e0d5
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
    - --initial-cluster=smoke-hxm2t-cp-xnp4h=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=smoke-hxm2t-cp-xnp4h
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
  nodeName: smoke-hxm2t-cp-xnp4h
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
    lastTransitionTime: "2026-12-25T22:23:58Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://7dd518cd3e2024ab312e094511d089f715ffbb83ffd76d93d16eb774ea3d8984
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
        startedAt: "2026-12-25T22:23:58Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:23:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 887bd573e7899c341e4f045a2c7d2fb8
    kubernetes.io/config.mirror: 887bd573e7899c341e4f045a2c7d2fb8
    kubernetes.io/config.seen: "2026-12-25T22:23:46.942335665Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:24:13Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-hxm2t-cp-xnp4h
    uid: 2eeb851f-775d-418a-980e-eef280b79579
  resourceVersion: "828"
  uid: 530dd66b-fc52-45cb-83bd-cdd6e75bb480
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
  nodeName: smoke-hxm2t-cp-xnp4h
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
    lastTransitionTime: "2026-12-25T22:24:01Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://71940ce6bb735da794083389f77b913086f920b5af458d4d55e401151d3c6862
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
        startedAt: "2026-12-25T22:24:01Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:23:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: b7e0d724d2e2859db32995dc62d87e29
    kubernetes.io/config.mirror: b7e0d724d2e2859db32995dc62d87e29
    kubernetes.io/config.seen: "2026-12-25T22:23:46.942339612Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:24:13Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-hxm2t-cp-xnp4h
    uid: 2eeb851f-775d-418a-980e-eef280b79579
  resourceVersion: "906"
  uid: 372742f4-a7b5-45ba-ae81-4c534c6e41bd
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
    - --cluster-name=smoke-hxm2t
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
  nodeName: smoke-hxm2t-cp-xnp4h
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
    lastTransitionTime: "2026-12-25T22:24:02Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:47Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:47Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://96d079748b72123fa5bd4c9332f8147adc21a35758cbc2a9edf0287ab814186a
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
        startedAt: "2026-12-25T22:24:01Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:23:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:25:16Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-4fnnd
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: aa04d9e0-1063-463e-a7e9-9407adc88903
  resourceVersion: "625"
  uid: 09289035-993c-463b-b588-c65e4a838c37
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-hxm2t-md-zqbpz-fhczj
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
      name: kube-api-access-s95d5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-hxm2t-md-zqbpz-fhczj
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
  - name: kube-api-access-s95d5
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
    lastTransitionTime: "2026-12-25T22:25:26Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:16Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:26Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:26Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:16Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://992012c2b3f02eef320d5302862e0797e9f310c03d267284dafa7247fa988714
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
        startedAt: "2026-12-25T22:25:25Z"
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
      name: kube-api-access-s95d5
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
  startTime: "2026-12-25T22:25:16Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:24:50Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-g4s9n
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: aa04d9e0-1063-463e-a7e9-9407adc88903
  resourceVersion: "504"
  uid: 8dca3bc3-5a2c-42a6-b92d-191c302ac5e6
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-hxm2t-cp-xnp4h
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
      name: kube-api-access-qs5mb
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-hxm2t-cp-xnp4h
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
  - name: kube-api-access-qs5mb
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
    lastTransitionTime: "2026-12-25T22:25:05Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:51Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:51Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://f70ace2463005af5b46b72503662789f65d5df148cb4f08100663f2eaefcd636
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
        startedAt: "2026-12-25T22:25:04Z"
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
      name: kube-api-access-qs5mb
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T22:24:51Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: ef25b328a23e197f5789bd0f47bf57f6
    kubernetes.io/config.mirror: ef25b328a23e197f5789bd0f47bf57f6
    kubernetes.io/config.seen: "2026-12-25T22:23:46.942341226Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:24:12Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-smoke-hxm2t-cp-xnp4h
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-hxm2t-cp-xnp4h
    uid: 2eeb851f-775d-418a-980e-eef280b79579
  resourceVersion: "898"
  uid: cec7131f-1f02-470a-98d2-37cc7295fafd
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
  nodeName: smoke-hxm2t-cp-xnp4h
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
    lastTransitionTime: "2026-12-25T22:23:59Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:53Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:23:47Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://2469b9e252a5ac0b5614edd5a91b8ec22f8dfa2d8b205ee2c05404290e097e85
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
        startedAt: "2026-12-25T22:23:59Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:23:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-b7bzd
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 9199fcc5-0990-4b21-891b-0d8d2cbebaf0
  resourceVersion: "924"
  uid: c8e88f18-7417-491c-826f-3cad5d270111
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
      name: kube-api-access-f8gkk
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-hxm2t-cp-xnp4h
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
  - name: kube-api-access-f8gkk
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
    lastTransitionTime: "2026-12-25T22:25:12Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:55Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:12Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:12Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:24:55Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://006b8936944ab0239694e619a980c630ed6eadcf76fc2931b12cbb27a396275b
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
        startedAt: "2026-12-25T22:25:11Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-f8gkk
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
  startTime: "2026-12-25T22:24:55Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:25:46Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-d2zmw
  resourceVersion: "799"
  uid: 364583df-e455-4e9c-9100-9848694ae3ef
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - smoke-hxm2t-cp-xnp4h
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
  nodeName: smoke-hxm2t-cp-xnp4h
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
    lastTransitionTime: "2026-12-25T22:25:49Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:49Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:49Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2a2207da22d3deafb3226ce7e11a599d5caaa5bd9dd2cf02e52bd3e8589d37ca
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
        startedAt: "2026-12-25T22:25:48Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.5
  podIPs:
  - ip: 192.168.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T22:25:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:25:46Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-d2zmw
  resourceVersion: "794"
  uid: 15c42994-109b-4e2f-971a-7f38e19c2d3e
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - smoke-hxm2t-md-zqbpz-fhczj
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
  nodeName: smoke-hxm2t-md-zqbpz-fhczj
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
    lastTransitionTime: "2026-12-25T22:25:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:25:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5ed644d80d4a59ec219a2331337b2fa88f5ad5ac8223e18d1989da91828963d2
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
        startedAt: "2026-12-25T22:25:47Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.3
  podIPs:
  - ip: 192.168.1.3
  qosClass: BestEffort
  startTime: "2026-12-25T22:25:46Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T22:24:51Z"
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
    uid: 81874db4-bc3e-4513-996d-c0eea60fb5a7
  resourceVersion: "737"
  uid: 3764c125-cd09-439a-bb79-e9c6036d1d69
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
  creationTimestamp: "2026-12-25T22:24:51Z"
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
    uid: 43a42990-3482-4729-8ed2-b0c032ea7b21
  resourceVersion: "524"
  uid: 9199fcc5-0990-4b21-891b-0d8d2cbebaf0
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
  creationTimestamp: "2026-12-25T22:24:33Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "316"
  uid: 2f5a3355-d18b-4856-bf08-e0c522e51c81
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "260"
  uid: 62ea1e79-dd3b-418a-88a1-fd724ccd763f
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "254"
  uid: acece61a-5c8b-4d94-85c4-b62d346f8f63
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
  creationTimestamp: "2026-12-25T22:24:38Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "345"
  uid: ec499ba9-4e23-4735-bf3f-e4d8da97b5d0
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
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "295"
  uid: b7c6ebbe-e5d9-4671-8897-e79859e5af5d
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
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "383"
  uid: 4834acfe-c640-4014-a441-e6bc2e6f3a42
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "258"
  uid: 9a8e4898-dd85-4961-9f7a-36cccd1ee085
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "259"
  uid: 9b4ffb92-190c-4991-8941-dfca8ac1a691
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "255"
  uid: 994210db-98b0-4c0b-8758-15daea132885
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "256"
  uid: 1c0d0093-7fd7-45fa-b439-7b4a1e3b199a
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
  creationTimestamp: "2026-12-25T22:24:25Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "257"
  uid: 99187614-55dd-4e02-be38-0d2d0ee75f9b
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
  creationTimestamp: "2026-12-25T22:24:33Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "319"
  uid: c6f8868d-4431-40b1-8a62-031284614d04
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "261"
  uid: 36ee2f13-d049-4988-8d5b-e609fef04e4c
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
  creationTimestamp: "2026-12-25T22:24:38Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "346"
  uid: 299acb7b-370d-4cee-b2fe-d3d769008e87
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
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "297"
  uid: 7880d8f2-1474-4d83-8cdb-7b397d1c3d62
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
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "385"
  uid: 43ff9128-d2fc-461b-9514-d8d353cb5360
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "262"
  uid: f997e659-7643-4e51-b7d8-fc899fb2683d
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "264"
  uid: b992d1cb-c96f-47fa-ad8d-a281a8b22377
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "265"
  uid: 7d5fb904-63dc-45de-bf5f-71961293db80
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
  creationTimestamp: "2026-12-25T22:24:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "267"
  uid: a53aecc2-5230-468f-a5f6-42465b70e5d7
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
  creationTimestamp: "2026-12-25T22:24:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "268"
  uid: 39298c99-1330-4b63-8458-cfde090b98ea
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
  creationTimestamp: "2026-12-25T22:24:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "269"
  uid: 6fcd21fc-65e4-48aa-9bdb-ba51d6c7b0e3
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
  creationTimestamp: "2026-12-25T22:24:27Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "271"
  uid: cadcfc65-bd52-4f6e-b9e5-e6b8dd56e778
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
  creationTimestamp: "2026-12-25T22:24:37Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "748"
  uid: 3f35981b-0d16-4b89-8190-5228e5790639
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
    k8s-app: coredns
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T22:25:46Z"
  name: probe-0
  namespace: seatrial-probe-d2zmw
  resourceVersion: "763"
  uid: dc23d2be-d89f-4d27-9368-1cdc10947b1c
spec:
  clusterIP: 10.133.190.241
  clusterIPs:
  - 10.133.190.241
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 32692
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 32692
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
  creationTimestamp: "2026-12-25T22:25:46Z"
  name: probe-1
  namespace: seatrial-probe-d2zmw
  resourceVersion: "770"
  uid: c777b71c-6ee6-4276-b6bf-89516e5922e8
spec:
  clusterIP: 10.131.212.147
  clusterIPs:
  - 10.131.212.147
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 32499
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 32499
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
  creationTimestamp: "2026-12-25T22:24:51Z"
  name: default
  namespace: default
  resourceVersion: "432"
  uid: 7d40725b-3f27-4606-8b6c-8fa627c44d31
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 54901a66-e1f8-4366-909d-1c7972aa5bf3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "296"
  uid: 4ab2e828-e057-4944-8239-928d02d3aafc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:52Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "453"
  uid: 8698e554-715b-4daf-aeb1-51e69e164acd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:54Z"
  name: default
  namespace: kube-public
  resourceVersion: "466"
  uid: cb4871a6-b2df-4cf4-bd4a-53e892b9c936
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:36Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "327"
  uid: 12789f5b-4d41-423d-8362-08c955f6fad2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:30Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "284"
  uid: 8b1ed559-a601-40df-9a6d-a1f87db232a3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:29Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: 6db2ef1a-ed8e-41f8-840e-3c6a06e87eb3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:47Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "397"
  uid: a0434cb1-fee3-44bd-bc65-a69bad098d03
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:37Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "333"
  uid: 2305d2bb-5c75-4e70-ad17-0c70024586d4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:46Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "394"
  uid: f6e2b8c9-3cf8-4752-9f8d-80023a104bc8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:44Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "371"
  uid: 0d56f1a2-1509-4937-831f-9d44a2d8a3da
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:50Z"
  name: default
  namespace: kube-system
  resourceVersion: "421"
  uid: b0d86571-79b9-4569-9688-eec850f37d2f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "380"
  uid: dce07a16-7857-4a46-a6a2-20421ff624c8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:39Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "349"
  uid: e8962b01-f01f-49c2-b3b2-4aebfc699a6a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:44Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "372"
  uid: b8ea0ee5-36df-4608-a48d-b0ab7f324229
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:34Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "320"
  uid: 60062b08-8cdb-4852-ad5f-da489018ee32
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:44Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "376"
  uid: fcb82975-cd24-4f4c-a216-131c0c34c7be
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:32Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "303"
  uid: 6319c24f-632b-4c57-9a71-961a96f2cc55
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:36Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "331"
  uid: 8bd237af-d074-45d6-b748-15e65d3f6ad6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:28Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "279"
  uid: 1937ecd0-8304-492c-bf17-393e5f2c342d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:29Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "281"
  uid: 84e76f93-d263-44eb-9cf7-291257b90bce
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:47Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "402"
  uid: 762b3cd8-db2f-4001-a548-64aead08ab3f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:38Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "342"
  uid: 592b5d9f-8346-4946-9c10-981641ce9a5c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:41Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "356"
  uid: 86530f37-6932-401f-ae6c-7a12b315f9a2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:47Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "400"
  uid: 74d3175e-c349-4c39-bd25-86fcf1058343
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:33Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: cb7bde35-6d77-4935-934c-a90e7c67a223
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:40Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "353"
  uid: ae812eb7-5e05-49bb-bbb3-0ef29819affb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:46Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "389"
  uid: 0b513532-4f6b-4716-a364-079e23b08e2e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:40Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "355"
  uid: e3550dd3-0166-43d8-a2f0-e1b2b9247c52
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "290"
  uid: 4e133ad6-0348-41dc-9243-557d2fd3abbf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:28Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: ff0d55e6-51c2-4ef1-b3ec-9d088af98ad2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:43Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "365"
  uid: 240e1388-bc5a-498e-89be-faf9775a2beb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:33Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: 073d51e9-c356-4557-a698-6f8ad96149bd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:34Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: 491bf6b8-fa60-4aca-a378-3e15fa385aea
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:31Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "298"
  uid: 13d00408-697e-4469-b900-7a10e7afeda0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "378"
  uid: f5bc693b-e6c0-4e9c-b742-d04b503e3b38
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:28Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: c79e6611-f74d-49a8-afc6-6cb1cd2979ef
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:38Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "347"
  uid: 78ea0d63-465b-442d-a40e-70b4a9940887
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:46Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "390"
  uid: 6a3c2bd7-06ff-406f-a477-a31c82ea8be6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:42Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "359"
  uid: 2bbeb786-23f6-40c0-bc34-aa22d53343f0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:37Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "334"
  uid: 2881f819-7e01-45ce-96f5-020b5ef2ad2f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:47Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "396"
  uid: 4f5f450f-97a9-47fe-b25c-4763eee14fff
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:38Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "344"
  uid: 678f8264-4259-4438-b6a1-558f2d84cab5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:24:45Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "384"
  uid: 801954f6-3ebd-45dc-b045-b2a688bd5035
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:25:45Z"
  name: default
  namespace: seatrial-probe-d2zmw
  resourceVersion: "754"
  uid: 9708d260-00ca-4d8b-a36b-10e004841fb6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:25:46Z"
  name: probe
  namespace: seatrial-probe-d2zmw
  resourceVersion: "759"
  uid: c57490aa-ca9f-47d6-9cad-7cda66b78fad
