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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "386"
  uid: 88382bf0-0d06-48ba-8693-4072e3d44eae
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: e46e9039-b3fc-4d3b-a8d8-3dc5a90cd339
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "376"
  uid: 29ec2eef-8d8c-4642-9075-0691169b120b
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: flannel
  resourceVersion: "299"
  uid: f96b81fe-2fdc-4d8c-a20c-bc83f09e400e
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:get-nodes
  resourceVersion: "306"
  uid: 4e97ab4f-5e61-479b-b24c-3b478a8da537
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
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "415"
  uid: 927554b9-c155-4177-bf18-eba0f1095d48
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: seatrial-reboot
  resourceVersion: "295"
  uid: 0dcc7d97-73f3-40c7-b477-c588adebd1e4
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: b2e39332-da36-468c-872e-c87a09a63916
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: f3efa82b-08fa-46bb-807d-7a7944ef1a6c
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: b76702c7-5ac5-46e4-a805-b6a143bb6298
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: 80ff5fad-3f76-47d4-ac15-7d0dd7f339cc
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: efbdcae1-1a18-41ff-86ef-107e7abfeff8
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "89"
  uid: 75c0d9af-b9b2-4dbc-b8d4-d6bef29d5817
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "90"
  uid: 7fa7c7e8-1c14-4b75-8423-f30191c68e93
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "94"
  uid: d7f7c117-1eb5-4160-bd02-52193daa4b0c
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "95"
  uid: eca94cc6-4f4c-4267-8f7d-8412a9864049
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "93"
  uid: 824fed24-bfa1-419d-a36c-5ad93f659c4a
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "92"
  uid: df132cb3-6a27-4807-bffc-77153fd6bf91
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "100"
  uid: 92616b54-4b38-4ac0-9190-1b57afd73f5e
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "137"
  uid: 20f56b9c-b1a1-405d-abe0-229aa3cc9f8a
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "101"
  uid: 24d94e68-b0d7-4223-8ad6-fbc64904e374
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "102"
  uid: aad08afa-32c6-40d3-b80e-a7b73cd23dc1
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "103"
  uid: 2467c5ae-61e8-489c-a4a2-5f781b4d9589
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "104"
  uid: d2b4b381-7d90-45eb-80c3-5ea4ff6b3860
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "105"
  uid: fa3f3bdf-073f-4163-8fa0-3a9e458b0ca7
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "106"
  uid: 4e0d48df-6527-4fa0-b309-e9f31d364ce7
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "107"
  uid: dfeb1936-0d41-4fc4-88f4-0f58efeea180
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "108"
  uid: 804565b3-18b5-4095-844b-0511f9849c81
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "110"
  uid: 81f4dbf3-7f03-4eac-8523-adbd53af5b3e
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "109"
  uid: b4a50c1b-cc84-4330-834a-f392b1d5bf00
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "112"
  uid: 25554f90-8f7a-4bbd-a0e3-947437e0f154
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "113"
  uid: 5e58cabe-93ca-4989-a417-de081c5ad07a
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "114"
  uid: c6eac3e7-4728-41be-88c1-966c15648d82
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "154"
  uid: b49ca1ef-5cc2-4eb6-a91b-3256cccd573e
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "115"
  uid: eaecbc73-aa03-4b7c-b969-28aae28bb394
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "116"
  uid: 5c4ed08d-ac0e-4da2-a5a5-cfb0102cd9dd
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "117"
  uid: e329f483-2ca0-4be5-88a5-83e31bf76096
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "118"
  uid: 9256224d-d2e7-488d-9297-798af2eacef7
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "141"
  uid: 83574c61-4205-4d9f-b383-9d3e2f098daa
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "140"
  uid: 720028f3-2b99-4563-bd07-edbd20409724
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "119"
  uid: 9d809ea6-c3cb-420f-8592-ef3646abedb4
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "120"
  uid: 065d959e-6b9d-4d60-ba5d-da2c0a8615f4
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "111"
  uid: b9966981-5441-4a87-8254-5b2d64487fa9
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "121"
  uid: b3e34f3b-7c4d-44ca-9358-6e322c7adec2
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "149"
  uid: ec005fe1-57e1-44aa-b92f-d6f4a1dca4bd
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "122"
  uid: 7853726c-c47b-4dc6-9f11-5a7715820e26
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "156"
  uid: 055e15b2-3816-41aa-89be-b506e89f68f3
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "123"
  uid: a0747d52-1a49-43d7-979a-b391735cb9bf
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "129"
  uid: 7512fb0f-901b-479f-9b09-f19832c1e8b4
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "126"
  uid: 43945111-e995-4699-9e95-2d2750ab6851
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "131"
  uid: 9bd945fb-2d0b-42c3-9aa4-7b9057e070f9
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "146"
  uid: 1ea8664f-1a20-4b51-bc64-50fa3e112817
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "134"
  uid: 63ed563d-d861-4f72-bed5-5050b75a0429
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "151"
  uid: 6dd9e303-529e-4b6d-849a-c035a9847629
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "144"
  uid: 4eed8f35-f500-472c-9fff-256977cc61b6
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: system:coredns
  resourceVersion: "323"
  uid: f021728f-14d3-4865-9231-38b8df31c478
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: 8a22836d-fe5b-4f92-8f62-8d6d6399e42b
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: bc1d410b-f2c5-4ae6-b1f3-6b06b6aabdf2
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: 9ef2a7fb-96a5-4ef7-99c6-fc464ca6b487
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: 8f23240f-0f8c-49df-a2fd-ef931a1718f1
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: 3a44a431-22fd-4ccd-8680-0bf6901577a8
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "99"
  uid: 1b3e6ff4-353b-48f7-909a-a49ed7200186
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "97"
  uid: 158edeb3-40c9-40fa-90cb-86b79e0584f9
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 37e3f9ff-99cc-4471-afcc-ba9da0372e9a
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 8589e7cc-b109-4dcc-9e6c-a336945f9f76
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: 3bb87891-34eb-4db5-8040-cb913ed67bf9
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: 305cc982-328d-4227-8a77-0e5cb5e418d3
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "98"
  uid: e2c3d446-b5ee-427a-9689-9c3444eca034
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: bfc4cb7a-adb8-4669-9727-e8b9b09752b6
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: 8e1145de-a34e-4f29-88f7-d2c47a0f0b5c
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "96"
  uid: abb6c7bf-25af-4aa3-914e-625e76fecd3b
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "91"
  uid: 17d65acf-04ef-4d1e-b7bd-fbda411a3fff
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "351"
  uid: f10db4e8-ec62-46d7-a2e4-be49f1cab2e2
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "158"
  uid: 2a3dfe3d-d4e3-4181-9996-4bfd08775c4f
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: flannel
  resourceVersion: "301"
  uid: b4ecaf8c-567b-4cbd-81d7-e2f8cf77ea99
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:cluster-admins
  resourceVersion: "289"
  uid: 60e91603-3694-48ab-9796-9f48ea2c06fb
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:get-nodes
  resourceVersion: "310"
  uid: d2753bbd-2fdc-4071-bc39-d7e5763dcd86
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "311"
  uid: d761b895-5f72-4e2d-a45c-44c3f4292f0f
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "312"
  uid: d8d0a9b8-83ce-4543-8316-f3a077742db0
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "313"
  uid: 60570381-5d57-414b-997a-9fc6ab1857d7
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: kubeadm:node-proxier
  resourceVersion: "333"
  uid: 5f6c590b-896c-4564-a594-4a987668e67c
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
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "423"
  uid: 8a9c8372-62d1-4690-8598-587da183ff78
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: seatrial-reboot
  resourceVersion: "298"
  uid: 9d095c76-ec1a-48ff-acc9-6431f195d00f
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "164"
  uid: f2156931-4986-4bfb-a932-5b737db59a4c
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "180"
  uid: 6a8a07a6-28cc-4760-99e0-64b52f4767b3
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "219"
  uid: 73e96cd2-69f2-4bea-88f0-5b9cb093dfdd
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "183"
  uid: 47542571-da88-48bc-a0fb-c9c96d7e698e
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "185"
  uid: bbba6a3d-eda4-4ff5-993c-7d1a7a93bfbb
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "186"
  uid: 20eff9f0-4ab4-4f13-9990-65e4c5388719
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "189"
  uid: 10cb1dd9-668b-42ff-a330-6c219269711c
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "191"
  uid: af3dca53-c1bc-4b95-b1b1-e828c06cf196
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "195"
  uid: 80994c2e-2ac2-4e5d-8f98-f70b1fed8d70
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "197"
  uid: b765ecc3-6c1e-4d80-9f7f-1875e68faec3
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "199"
  uid: a3696319-89c2-4c85-a779-b1afedaa71d9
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "201"
  uid: 3c7ab3d3-e196-4c51-b0da-2eb5aaea742a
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "200"
  uid: a6684438-27f6-40fb-9352-944c18b04f1f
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "203"
  uid: 6976122d-1ffb-4fc5-a49d-e5866bc09ae5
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "204"
  uid: 60a91454-dd76-4b71-ab20-37b93a807f83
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "205"
  uid: 2a751828-c7af-4ceb-82ad-579394aed04a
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "226"
  uid: be0eb801-affc-4dfc-b62d-887855667072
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "206"
  uid: 927bea08-2f0b-4b56-a11f-ae34bda39c21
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "207"
  uid: c99a74f9-ad05-4d18-9fb3-2ba36b3d877a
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "208"
  uid: 3b1f7d8a-1377-4f36-b487-5d076c9d58ac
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "209"
  uid: 6fce19ac-61c7-413b-a3ec-c08240d8ef95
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "221"
  uid: 69f5028c-7696-446a-8a0d-9c7a7c02df9f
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "220"
  uid: 20c50967-c77a-4005-aada-80ff8bc1aaed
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "210"
  uid: ad543db5-dafd-4c41-a02f-77e9da1b0593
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "211"
  uid: c162ecd0-a427-4b36-83ae-b6733c012009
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "202"
  uid: 87089cb0-bd62-43b3-b6a7-d44d7df1570f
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "212"
  uid: 902a4c1a-db9e-4d80-9c92-29ef2e36ef65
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "224"
  uid: 92ba376b-1c26-479d-aaba-668b661e2f96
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "213"
  uid: 174d3fbc-5626-4e22-a36a-af931e52217d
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "227"
  uid: 7b132927-25bd-4abd-96a0-f99d1633a60c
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "214"
  uid: c5219669-b825-4b19-ac5a-c4bfb89e7685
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "216"
  uid: ef6b115e-c077-4630-938d-aeea80939578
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "215"
  uid: 5b9883b6-7a68-427e-acdf-69cf8e8d67d2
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "217"
  uid: d7da563b-0694-4ee3-b3de-b2b02eda36c0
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "223"
  uid: f6973356-8c28-4841-b114-f27930c56770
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "218"
  uid: 32f1f3b2-36f0-49dc-970c-f1b93b913166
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "225"
  uid: 26fe3e0d-90d3-4344-86b2-b61da8be5c9f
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "222"
  uid: 9a9da1a9-86c6-4c01-93f3-baf092535fda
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: system:coredns
  resourceVersion: "324"
  uid: 976c271c-0f6a-4269-86be-ef4829db53fb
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "162"
  uid: 663b3f7f-feb1-47f8-a265-d70eb7439d49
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "169"
  uid: 5aa098c7-e7df-4b4d-89cc-4187ce2858c6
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "170"
  uid: b37437f3-ce34-44c6-969a-29a5921ae711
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "172"
  uid: a10f02ee-26a8-4602-9ec8-9efda950616f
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "160"
  uid: 1642ff93-b0af-4957-9161-e28ac2a5ad87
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "176"
  uid: 18ca00e5-eb50-47ee-9bbb-0c152b315d25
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "167"
  uid: 04429af2-7d29-492a-8d82-504b17b56310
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "166"
  uid: 684bfba6-cbf7-469a-8c6e-a01608228ef5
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "178"
  uid: 3eea99ae-dd31-4241-b4de-58789270e11d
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
  creationTimestamp: "2026-12-25T19:47:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "174"
  uid: 858d2821-f19f-457c-ae72-d7f0814b32dc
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
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "361"
  uid: 956fb4b8-2b39-426f-b404-c4379f078799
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "305"
  uid: fc16300f-53c6-4824-882c-fb732e1c2d8b
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "375"
  uid: 07d76a8b-105e-46c0-a520-6c3345c830e7
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "383"
  uid: 39fbfb19-6548-4a4b-a276-9828fe6110a5
---
apiVersion: v1
data:
  jws-kubeconfig-2nrp4v: REDACTED
  jws-kubeconfig-aq6ykq: REDACTED
  jws-kubeconfig-wbl02g: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TkRJd05sb1hEVE0yTVRJeU1qRTVORGN3Tmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTlYwCiswaHBRZHhVeDVUTG1aNUVoNGd2eU5OQkZnK2VKaE9lcGF5SjhXMk1oNzRmcHdiR2ZraVdSOG4xWGdjd2RNK1AKQkFtYkZ6YkdReWxMTFdzMUIxR1ZXUTR5NTFldFVBMXgvUEVIVlg2RGNOa2diY3M2cnZkUTE4YlZHelJ3OWhFRgpZU2RkN1lSWnBKb01aSDFXdi9YU3hvcEZoTDlQVmZRcU1oMlRoYTJWVTIwQ0VhNmRyZmlPY3JXalFuc2NiSEV3CjJvcDZjSEhRaEhUMWhlYUUyR1NmTERCRWpoWWRuajgzVkYxdThrbytCRzF3WGZlWlhacDVDVGUxTnRCYkRVMkUKbS9ZaHB3dUhXa0wzYlExTkI1a09CTW9XaCtYMzdrc3Q0b3pPanBqV2s1aUp0VVpkNDBuZUVRam5kdVdDYnNUWgpoTTZVenZWNDlmOXJUeTQ0eCtNQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGT2l1Rk9UZ0tOVHM3WkdjbWEvWXRYRlpQcEwxTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQ0tlbFB4L2pCRWtkMURCdnUyQlBsQndBekNpRW91Z1VXWldTRXREczFuaVJ1bAozT3BRZ0NqY1o4YzJSSk04VVk2dXNwTFlRMjNVUjdVVExXYTk3MGwxNVpPMkpTTEhvditGb0pqTWFFd0wxQnNGCnFRbWFpOE9ER3NnY3lkNU1jTTYybkVUd29kMFdKNW5SYWtWaURXbWlaNEZDMnIrb0RLT3paalhQOFNpMzZuU1EKRm5hazYwNzJCM29YeXpSS3N0MmlzTHRScEdWelM4Njk5T1ZGZStVaGU1R25PSjZJWkxiSVpjTFoyZjV4RXpkKwp2b2NoNWJnV0tHajFDS2psdExabkVlMTlvMVZsd0w0VFpXZ3lwMVB1REM1VzJjMHpyc0RkcitiZE9WTXo1NW9qClhRN1RPRC9CcGNMTzAxM0dYWldpMnliRjRKUFJnRGgva1NTaXNPNHYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "454"
  uid: abdc87ec-66a2-494e-a109-527a64895441
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "347"
  uid: d6296bb6-cae5-45d2-97c6-b85bcaff9feb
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "322"
  uid: 23ed2f90-dbda-4e1f-be0f-1963e134f98c
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcT
    UHv+Q2p/irz6wVml3DOiaHePRhTM5HVckr7TFj9snc5DgBNHJOLwkzCOl9s3/PYm
    FClUDkaLaYF+dYrcVLsC1Kw/j4Bs3tZh7GNT2KPrDxnB7cY1gbJZcnrYR0nBfl8J
    9Qovc55cBwX2qMzG571As+JiBnWt7BMQ/PSRqT9UIPQ9u54p/I/CbpSsPOEfQOI5
    acjBacOoES0yBAp7qL8PezQdNhcqL5kpeSIT7ddTWctMaNBjLjpxLIq+eotWY4Iy
    VpQkpxOfIfQ5G01a9Fkow4ZRVh6waYZWjWTemjH3auNWQ8iMxjrGN2PUdtrZYZya
    YpeTBkmHg9Knp+uBTEkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDllAg335kKE7sEYmGyYfPquafhSMA0GCSqG
    SIb3DQEBCwUAA4IBAQCjVFc+1RSkGL6hcQibSHFr48SY0pez2EhxGLNOaHyqhXsr
    7QSnG2VuUb/GZxrwpwjIQfdFt5eeFZFREe88jnT3I5F/iX4INlM3yO8Ms9rx4coF
    Eq+4RhWRoB+zdlwHuvk293BMgvfMW3jDDxt1ZoMByes1j2YzqEyAMdb10EJUMbMW
    Jy7HJqamUD//V3wn4wTDiNIVtbZvop+DEKcrm5QS698my0tJ17loUBrzetjQWYUp
    deBtyzI9xYxr1dtS6sQnTTvFFjKy9Hi+k4pFN70x20jY8OrdKSJoNv24w0vmErkF
    IbYANXYMOFDwxoAQecSNdPtKB3Sak/Xxt6Hpj0/m
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:47:28Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "20"
  uid: 0d7eb463-f9c5-47bf-9e58-bdecb6df23da
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:47:28Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "17"
  uid: 29552188-2915-4963-9ade-df53b4fb2d11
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "329"
  uid: 08931829-1fb2-477c-af76-1f7c40a18499
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "349"
  uid: 02c3d739-02aa-4608-ba11-2bf33d86ba5b
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: reboot-three-8sbkr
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
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "422"
  uid: 03505aba-3c96-4d8f-96e3-fe897b99840f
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "292"
  uid: 3f64ce31-0e46-4866-a86d-80fd84a5d6d0
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: reboot-three-8sbkr
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "382"
  uid: 7da1cf0e-2bc2-4cd0-b35e-0fb24ea5b43a
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDIwNloXDTM2MTIyMjE5NDcwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANV0
    +0hpQdxUx5TLmZ5Eh4gvyNNBFg+eJhOepayJ8W2Mh74fpwbGfkiWR8n1XgcwdM+P
    BAmbFzbGQylLLWs1B1GVWQ4y51etUA1x/PEHVX6DcNkgbcs6rvdQ18bVGzRw9hEF
    YSdd7YRZpJoMZH1Wv/XSxopFhL9PVfQqMh2Tha2VU20CEa6drfiOcrWjQnscbHEw
    2op6cHHQhHT1heaE2GSfLDBEjhYdnj83VF1u8ko+BG1wXfeZXZp5CTe1NtBbDU2E
    m/YhpwuHWkL3bQ1NB5kOBMoWh+X37kst4ozOjpjWk5iJtUZd40neEQjnduWCbsTZ
    hM6UzvV49f9rTy44x+MCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOiuFOTgKNTs7ZGcma/YtXFZPpL1MA0GCSqG
    SIb3DQEBCwUAA4IBAQCKelPx/jBEkd1DBvu2BPlBwAzCiEougUWZWSEtDs1niRul
    3OpQgCjcZ8c2RJM8UY6uspLYQ23UR7UTLWa970l15ZO2JSLHov+FoJjMaEwL1BsF
    qQmai8ODGsgcyd5McM62nETwod0WJ5nRakViDWmiZ4FC2r+oDKOzZjXP8Si36nSQ
    Fnak6072B3oXyzRKst2isLtRpGVzS8699OVFe+Uhe5GnOJ6IZLbIZcLZ2f5xEzd+
    voch5bgWKGj1CKjltLZnEe19o1VlwL4TZWgyp1PuDC5W2c0zrsDdr+bdOVMz55oj
    XQ7TOD/BpcLO013GXZWi2ybF4JPRgDh/kSSisO4v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-bj999
  resourceVersion: "764"
  uid: c39a2f77-8305-4936-b68d-9c94d00d78aa
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:47:34Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "680"
  uid: 86a924a9-bdd8-46f6-9960-167433397f1a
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
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 1
  updatedNumberScheduled: 3
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:47:35Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "644"
  uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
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
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 1
  updatedNumberScheduled: 3
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:47:34Z"
  generation: 1
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "752"
  uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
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
        - --concurrency=3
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
        - --update-command=mv /var/lib/seatrial/pending-updates /var/lib/seatrial/applied-updates
          && echo applied by a stand-in for a package manager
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
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 1
  updatedNumberScheduled: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:47:35Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "721"
  uid: dfef41b7-3ccb-455f-bf49-5591250a8454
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
  - lastTransitionTime: "2026-12-25T19:48:01Z"
    lastUpdateTime: "2026-12-25T19:48:01Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:37Z"
    lastUpdateTime: "2026-12-25T19:48:03Z"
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
  creationTimestamp: "2026-12-25T19:47:38Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "492"
  uid: e8a516f7-8945-43dd-b203-f3ef4723759b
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
  - lastTransitionTime: "2026-12-25T19:47:46Z"
    lastUpdateTime: "2026-12-25T19:47:46Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    lastUpdateTime: "2026-12-25T19:47:46Z"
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
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e05e782c5c
  namespace: default
  resourceVersion: "124"
  uid: 71cf286d-be64-4791-81e2-d7026c8b57a5
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e05f139f37
  namespace: default
  resourceVersion: "125"
  uid: d0b2cf74-34f4-4a70-b895-b9cc458575d2
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e0636cd8c6
  namespace: default
  resourceVersion: "165"
  uid: 8dd2ec8d-15f7-4294-b9da-f759e7b7a78c
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e0636d1750
  namespace: default
  resourceVersion: "168"
  uid: b87eef2c-e173-4038-8a5b-5d7889007ab1
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e0636dc11f
  namespace: default
  resourceVersion: "163"
  uid: b972cb12-8e58-43e7-8c97-8f45db384de5
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e069fa7119
  namespace: default
  resourceVersion: "136"
  uid: 867aca7b-4e7f-4ba9-966e-b5e924f61a21
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:35Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:35Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e39cf49c0c
  namespace: default
  resourceVersion: "337"
  uid: 124ee81a-941f-4ab4-9689-3bbfb340b6e2
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:35Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:35Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e3a1227cc7
  namespace: default
  resourceVersion: "340"
  uid: 61ec0540-e944-46d5-8c85-8b63949a2cfb
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:36Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: 88c3283f-884b-427f-9eeb-a71928d21e34
kind: Event
lastTimestamp: "2026-12-25T19:47:36Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 event: Registered Node reboot-three-8sbkr-cp-ktxx7
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e3d1285554
  namespace: default
  resourceVersion: "343"
  uid: 327a92ea-f751-4141-b82a-754e72a52f7a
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
firstTimestamp: "2026-12-25T19:47:36Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:36Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e3db34c70c
  namespace: default
  resourceVersion: "348"
  uid: 4e2accf3-a0cd-4855-b8d5-c5314809a2da
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:36Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:36Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e3e21cb35c
  namespace: default
  resourceVersion: "350"
  uid: 2f83a668-31be-4806-8f9b-53b8ff69be03
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:36Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:36Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e3e21d5087
  namespace: default
  resourceVersion: "363"
  uid: 25395d00-2f0d-4b9e-8650-d0b56c654f2b
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:36Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:36Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e3e21d6db9
  namespace: default
  resourceVersion: "374"
  uid: cb594069-6f86-4241-b3e1-bef597a87434
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:44Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: "2026-12-25T19:47:44Z"
message: 'Node reboot-three-8sbkr-cp-ktxx7 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:47:44Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e5adfb7b35
  namespace: default
  resourceVersion: "476"
  uid: 51bbbf1d-dee1-4b2b-b02e-06ae87657b10
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:47Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  resourceVersion: "479"
  uid: 88c3283f-884b-427f-9eeb-a71928d21e34
kind: Event
lastTimestamp: "2026-12-25T19:47:47Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e65082422c
  namespace: default
  resourceVersion: "505"
  uid: ae2126e0-7bcb-48ea-ba6d-2f0f3b4fc149
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:47:47.628328Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-cp-ktxx7
  uid: reboot-three-8sbkr-cp-ktxx7
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e66c1faa74
  namespace: default
  resourceVersion: "513"
  uid: 4f13c5ff-c050-420e-b98e-74afec77ef31
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-three-8sbkr-cp-ktxx7
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e7509a1373
  namespace: default
  resourceVersion: "533"
  uid: 9c71429e-54f1-4e86-aafe-4604bf6f7590
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e7546bf6fc
  namespace: default
  resourceVersion: "538"
  uid: 9cd943c1-1c6a-4ed5-896c-52d9e30f095e
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-2krk7 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e76044d2fe
  namespace: default
  resourceVersion: "651"
  uid: 549fd250-5f38-4df1-9990-957018a909a0
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-2krk7 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e7604522df
  namespace: default
  resourceVersion: "652"
  uid: 6aaa0e90-0edb-42d5-9b4e-c5cc61d4240f
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-2krk7 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:47:57Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e76045438c
  namespace: default
  resourceVersion: "653"
  uid: 23b5365b-7742-4e03-9474-ad96c8d4c550
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e76db2fbab
  namespace: default
  resourceVersion: "650"
  uid: e1e0d289-8654-419c-832d-272325ad9b81
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:53Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  resourceVersion: "563"
  uid: b1a97d57-9dff-43a1-82cf-f742be7f2a36
kind: Event
lastTimestamp: "2026-12-25T19:47:53Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:47:53Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e7c521a11a
  namespace: default
  resourceVersion: "594"
  uid: 29e9ae69-a4b3-472b-a3f3-9bcd55e7025b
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
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: b1a97d57-9dff-43a1-82cf-f742be7f2a36
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-2krk7 event: Registered Node reboot-three-8sbkr-md-zbrsv-2krk7
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e87af9cad4
  namespace: default
  resourceVersion: "621"
  uid: b3aa69e7-b4da-45cc-b57e-5a0f93c1bffa
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:47:56.561709Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e880983db7
  namespace: default
  resourceVersion: "625"
  uid: 28db95c2-d379-424b-afda-c3bc4653ca69
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-three-8sbkr-md-zbrsv-2krk7
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:57Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  uid: reboot-three-8sbkr-md-zbrsv-2krk7
kind: Event
lastTimestamp: "2026-12-25T19:47:57Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-2krk7 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e8ba296fe1
  namespace: default
  resourceVersion: "669"
  uid: 3105c303-c433-4434-a0c9-bee929d7bffd
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e73fd89fc8
  namespace: default
  resourceVersion: "526"
  uid: 1ef7f718-35f3-42a1-8463-38fd055c0e2d
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e741246195
  namespace: default
  resourceVersion: "529"
  uid: 160d97fe-42fd-4eef-9a58-c8251b0478dc
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-fxmgr status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e748ecac43
  namespace: default
  resourceVersion: "606"
  uid: 1cd9e3b6-57a9-4909-8e16-57667393d997
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-fxmgr status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e748ed16f2
  namespace: default
  resourceVersion: "607"
  uid: 578a7917-0dd8-4cf5-b23f-1050ba6f4b27
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-fxmgr status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e748ed2f5e
  namespace: default
  resourceVersion: "608"
  uid: b9fe632d-e709-451d-bd1e-64e838d90282
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:47:55Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e75c3fd69a
  namespace: default
  resourceVersion: "605"
  uid: be073e99-54f9-4199-8df6-6777fb2ba92a
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  resourceVersion: "537"
  uid: 811b8827-ba91-43bf-9065-f9d96e38ab06
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:47:53Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e7a8b8e007
  namespace: default
  resourceVersion: "587"
  uid: 2f46705e-7c50-4743-9986-5c2c8a8b5bbb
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
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: 811b8827-ba91-43bf-9065-f9d96e38ab06
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-fxmgr event: Registered Node reboot-three-8sbkr-md-zbrsv-fxmgr
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e87af9118f
  namespace: default
  resourceVersion: "620"
  uid: 524aa3f1-a413-4ccd-b9c4-7f2b28b4ff1b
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
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Node reboot-three-8sbkr-md-zbrsv-fxmgr status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e888b97006
  namespace: default
  resourceVersion: "628"
  uid: a4123a0c-f3a2-4ba5-9481-aecbbb8fd4c9
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:47:57.266462Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  uid: reboot-three-8sbkr-md-zbrsv-fxmgr
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:47:57Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e8aa99ecf1
  namespace: default
  resourceVersion: "630"
  uid: 72f084d7-273f-4e78-853c-b46f2b7e12ee
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-three-8sbkr-md-zbrsv-fxmgr
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "542"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-42c6x to reboot-three-8sbkr-md-zbrsv-fxmgr
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-flannel-ds-42c6x.18f496e779a7a751
  namespace: kube-flannel
  resourceVersion: "560"
  uid: 5caa8788-80ee-42f7-9de7-3434ff586df5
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
firstTimestamp: "2026-12-25T19:47:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:54Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:47:55Z"
  name: kube-flannel-ds-42c6x.18f496e7ed5f9e96
  namespace: kube-flannel
  resourceVersion: "610"
  uid: 6b54bc74-3320-421a-8b0c-b76947a424bd
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.146s (2.146s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: kube-flannel-ds-42c6x.18f496e86d56f9cc
  namespace: kube-flannel
  resourceVersion: "617"
  uid: f4ab7853-6c99-4213-84f8-d5b801db9158
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: kube-flannel-ds-42c6x.18f496e86fc792e4
  namespace: kube-flannel
  resourceVersion: "618"
  uid: bb873a69-efbc-4fde-92f2-ab39792a64ce
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: kube-flannel-ds-42c6x.18f496e881a68d65
  namespace: kube-flannel
  resourceVersion: "624"
  uid: c8ef97e9-3b79-45fc-984b-d00178b57653
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:57Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:47:57Z"
  name: kube-flannel-ds-42c6x.18f496e8d06d2fd6
  namespace: kube-flannel
  resourceVersion: "639"
  uid: 3cb9f7a9-b45e-492f-87b9-a896716cb2cd
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:57Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-42c6x.18f496e8d56220f8
  namespace: kube-flannel
  resourceVersion: "645"
  uid: 2a62a77a-69aa-4928-9353-6283585749a8
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  resourceVersion: "546"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
kind: Event
lastTimestamp: "2026-12-25T19:47:58Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-42c6x.18f496e8f2fe8e11
  namespace: kube-flannel
  resourceVersion: "657"
  uid: d02a171d-4128-43d1-8238-41b6d50db52a
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "393"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-k4lmn to reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-flannel-ds-k4lmn.18f496e423a91e35
  namespace: kube-flannel
  resourceVersion: "414"
  uid: a36522f6-251c-4e9a-ae9b-6b303c9c0709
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
firstTimestamp: "2026-12-25T19:47:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:39Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:47:39Z"
  name: kube-flannel-ds-k4lmn.18f496e46bb3a3aa
  namespace: kube-flannel
  resourceVersion: "446"
  uid: a75d19a7-27a2-4675-928f-412040bfdc51
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:42Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.984s (2.984s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:42Z"
  name: kube-flannel-ds-k4lmn.18f496e51d9ebe4f
  namespace: kube-flannel
  resourceVersion: "468"
  uid: f3280d13-0bbc-441a-ae1b-3c90e9d05893
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:42Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:47:42Z"
  name: kube-flannel-ds-k4lmn.18f496e53cd839d3
  namespace: kube-flannel
  resourceVersion: "469"
  uid: 8a835e0f-38a9-4b89-ac35-fae5390ad130
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:44Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:47:44Z"
  name: kube-flannel-ds-k4lmn.18f496e5a354920b
  namespace: kube-flannel
  resourceVersion: "474"
  uid: 7010c7c8-8260-45f0-bc08-003a1f4ccb82
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:45Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:47:45Z"
  name: kube-flannel-ds-k4lmn.18f496e606e90f1a
  namespace: kube-flannel
  resourceVersion: "487"
  uid: 976294dd-2a0c-4ff2-b1ab-0968e559272a
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:46Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:47:46Z"
  name: kube-flannel-ds-k4lmn.18f496e60dfc2488
  namespace: kube-flannel
  resourceVersion: "489"
  uid: 2712de67-b7d6-41df-b40b-82195bcde8ce
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
kind: Event
lastTimestamp: "2026-12-25T19:47:46Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:47:46Z"
  name: kube-flannel-ds-k4lmn.18f496e62c008f4e
  namespace: kube-flannel
  resourceVersion: "494"
  uid: 17ea2977-6d59-4c45-90d1-bbdefde4fb14
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "559"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-w2wgx to reboot-three-8sbkr-md-zbrsv-2krk7
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-flannel-ds-w2wgx.18f496e79217b708
  namespace: kube-flannel
  resourceVersion: "577"
  uid: b4cb322a-e71f-412e-843d-e4e11fb2d61a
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
firstTimestamp: "2026-12-25T19:47:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:53Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e7d9561916
  namespace: kube-flannel
  resourceVersion: "655"
  uid: bf7383d7-b579-4ac4-a7e3-61097d097f1d
reason: FailedMount
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:54Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e81ca6bb72
  namespace: kube-flannel
  resourceVersion: "660"
  uid: bcc6fef0-394e-49e9-839a-eb9e7b63dfde
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.775s (1.775s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e88674ba19
  namespace: kube-flannel
  resourceVersion: "665"
  uid: a7bc213c-8cc4-41e5-b87d-da7326db3d58
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e88a0d9d14
  namespace: kube-flannel
  resourceVersion: "666"
  uid: 790986d1-1874-4276-8f52-b5af55276f7c
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:57Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e8b1d6ef1c
  namespace: kube-flannel
  resourceVersion: "668"
  uid: 7611e40f-46be-494a-b067-3167a05963ed
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:58Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e8e089c39c
  namespace: kube-flannel
  resourceVersion: "670"
  uid: 792bd776-8784-426c-b1a4-f48db8028589
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:58Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e8e368deaa
  namespace: kube-flannel
  resourceVersion: "671"
  uid: 6fafc57a-ecf7-431a-8df1-361c4248c7b2
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
kind: Event
lastTimestamp: "2026-12-25T19:47:58Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-flannel-ds-w2wgx.18f496e8f2d5e30f
  namespace: kube-flannel
  resourceVersion: "672"
  uid: 43a841fd-b620-4281-bdd3-31dadb2d48cc
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "308"
  uid: 86a924a9-bdd8-46f6-9960-167433397f1a
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: 'Created pod: kube-flannel-ds-k4lmn'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-flannel-ds.18f496e416da37d9
  namespace: kube-flannel
  resourceVersion: "402"
  uid: 3a056501-891b-410b-bfda-80735afe00ed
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
firstTimestamp: "2026-12-25T19:47:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "506"
  uid: 86a924a9-bdd8-46f6-9960-167433397f1a
kind: Event
lastTimestamp: "2026-12-25T19:47:51Z"
message: 'Created pod: kube-flannel-ds-42c6x'
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  name: kube-flannel-ds.18f496e76f673970
  namespace: kube-flannel
  resourceVersion: "545"
  uid: 5741d514-413b-4b6e-b7ba-090dfe9be615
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "544"
  uid: 86a924a9-bdd8-46f6-9960-167433397f1a
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Created pod: kube-flannel-ds-w2wgx'
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-flannel-ds.18f496e78e05705c
  namespace: kube-flannel
  resourceVersion: "567"
  uid: dcab2f2d-b005-4c5e-989b-4159127a6d17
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
firstTimestamp: "2026-12-25T19:47:46Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "495"
  uid: f5549202-8fa3-4654-b080-e08fedbd1036
kind: Event
lastTimestamp: "2026-12-25T19:47:46Z"
message: reboot-three-8sbkr-cp-ktxx7_aaf6e84d-3f4f-42b6-a3a2-bc944c401840 became leader
metadata:
  creationTimestamp: "2026-12-25T19:47:46Z"
  name: cloud-controller-manager.18f496e62f6c4e83
  namespace: kube-system
  resourceVersion: "497"
  uid: 216fb946-f65a-40b5-8af2-f59da6b1fcab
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
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "392"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: coredns-6dfddccbfb-mvk69.18f496e417e2807b
  namespace: kube-system
  resourceVersion: "401"
  uid: c6ded8c6-eae2-47b5-b27f-3108f6417d33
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
firstTimestamp: "2026-12-25T19:47:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "403"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:47:47Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-mvk69 to reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: coredns-6dfddccbfb-mvk69.18f496e64c7df8ca
  namespace: kube-system
  resourceVersion: "502"
  uid: 135249c6-9951-4a63-a8c7-345f4c95aafc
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
firstTimestamp: "2026-12-25T19:47:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "500"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:47:47Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "afbf0bff420f00994b2de23eb2271eddda42da4e073cac5ea42445d31b092b62":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: coredns-6dfddccbfb-mvk69.18f496e66abc7748
  namespace: kube-system
  resourceVersion: "511"
  uid: 74651c5e-6790-4111-9fae-20e4c3fe0aae
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "500"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:48:00Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:48:00Z"
  name: coredns-6dfddccbfb-mvk69.18f496e952155ed5
  namespace: kube-system
  resourceVersion: "687"
  uid: b75b6ff5-4b16-4358-8cff-3409a73f2f97
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "500"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:48:00Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 626ms (626ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:48:00Z"
  name: coredns-6dfddccbfb-mvk69.18f496e97772cf6d
  namespace: kube-system
  resourceVersion: "694"
  uid: 59dc4526-01d7-447a-9c2a-04b82be55a2c
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "500"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:48:00Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:48:00Z"
  name: coredns-6dfddccbfb-mvk69.18f496e97901fbcd
  namespace: kube-system
  resourceVersion: "695"
  uid: ad797f0b-48ee-473b-81ce-c3017311b358
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  resourceVersion: "500"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
kind: Event
lastTimestamp: "2026-12-25T19:48:00Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:48:00Z"
  name: coredns-6dfddccbfb-mvk69.18f496e9806f7fc0
  namespace: kube-system
  resourceVersion: "696"
  uid: fe83158f-c38c-47d1-aa3b-0a2548dcbc7e
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  resourceVersion: "398"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: coredns-6dfddccbfb-nljq7.18f496e41f3f2cac
  namespace: kube-system
  resourceVersion: "411"
  uid: 933d783b-56ba-46cb-aa68-be725461a241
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
firstTimestamp: "2026-12-25T19:47:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  resourceVersion: "409"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
kind: Event
lastTimestamp: "2026-12-25T19:47:47Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-nljq7 to reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: coredns-6dfddccbfb-nljq7.18f496e64d2dfe79
  namespace: kube-system
  resourceVersion: "503"
  uid: a4afe0a6-0b97-4c46-9c86-30909c40f28e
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
firstTimestamp: "2026-12-25T19:47:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  resourceVersion: "501"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
kind: Event
lastTimestamp: "2026-12-25T19:47:47Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "791117a3a38c4f5c684c6879f9a548124c6400ffe2c91b9f27edf31f5f69875c":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: coredns-6dfddccbfb-nljq7.18f496e66db383b9
  namespace: kube-system
  resourceVersion: "512"
  uid: a8a94444-f139-4613-8a20-13132ee63ebd
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  resourceVersion: "501"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
kind: Event
lastTimestamp: "2026-12-25T19:48:02Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:48:02Z"
  name: coredns-6dfddccbfb-nljq7.18f496e9e161cf21
  namespace: kube-system
  resourceVersion: "711"
  uid: b4535bcd-a061-433d-8c39-dcbd12b80529
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  resourceVersion: "501"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
kind: Event
lastTimestamp: "2026-12-25T19:48:02Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:48:02Z"
  name: coredns-6dfddccbfb-nljq7.18f496e9e3f888ac
  namespace: kube-system
  resourceVersion: "712"
  uid: cf208533-c3f6-42a0-a428-6de445fd76f1
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  resourceVersion: "501"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
kind: Event
lastTimestamp: "2026-12-25T19:48:02Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:48:02Z"
  name: coredns-6dfddccbfb-nljq7.18f496e9ece15307
  namespace: kube-system
  resourceVersion: "713"
  uid: 84d6fbfe-6a84-4ae4-a4be-2a21c4cb8f4b
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: 5ccaa725-3d3e-47ac-93a0-f562382881ff
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: 'Created pod: coredns-6dfddccbfb-mvk69'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: coredns-6dfddccbfb.18f496e4160244ee
  namespace: kube-system
  resourceVersion: "397"
  uid: 24b5b3f1-29b9-4a5f-b2fd-7eac6481f943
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
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: 5ccaa725-3d3e-47ac-93a0-f562382881ff
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: 'Created pod: coredns-6dfddccbfb-nljq7'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: coredns-6dfddccbfb.18f496e41edb4695
  namespace: kube-system
  resourceVersion: "405"
  uid: 33bc316e-905e-47ab-9908-a97d5dd495d7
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
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "326"
  uid: dfef41b7-3ccb-455f-bf49-5591250a8454
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: coredns.18f496e4046134e4
  namespace: kube-system
  resourceVersion: "379"
  uid: ed637a80-b89b-47da-a6eb-25559f768316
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
firstTimestamp: "2026-12-25T19:47:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: ad784c89c812a28eeb5763f6c5973da1
kind: Event
lastTimestamp: "2026-12-25T19:47:22Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: etcd-reboot-three-8sbkr-cp-ktxx7.18f496e0a821a001
  namespace: kube-system
  resourceVersion: "171"
  uid: 0ff94d89-07e3-4ae2-97e4-cc751b292215
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: ad784c89c812a28eeb5763f6c5973da1
kind: Event
lastTimestamp: "2026-12-25T19:47:23Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 933ms (933ms
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: etcd-reboot-three-8sbkr-cp-ktxx7.18f496e0dfcb38c7
  namespace: kube-system
  resourceVersion: "179"
  uid: 76780b65-286a-4485-8274-8e843d620cee
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: ad784c89c812a28eeb5763f6c5973da1
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: etcd-reboot-three-8sbkr-cp-ktxx7.18f496e0fabbf080
  namespace: kube-system
  resourceVersion: "181"
  uid: 9f5a0425-39b6-4cb3-aba5-e6665bc2122c
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: ad784c89c812a28eeb5763f6c5973da1
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: etcd-reboot-three-8sbkr-cp-ktxx7.18f496e10be8d11c
  namespace: kube-system
  resourceVersion: "187"
  uid: 9d5151fe-6916-433a-9c46-4d2b65628727
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: bc9f3ff575af086e475ff553cd14f789
kind: Event
lastTimestamp: "2026-12-25T19:47:22Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7.18f496e0a9999d08
  namespace: kube-system
  resourceVersion: "173"
  uid: 61059f0f-f59f-4dce-b522-80feaefeaedb
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: bc9f3ff575af086e475ff553cd14f789
kind: Event
lastTimestamp: "2026-12-25T19:47:25Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.112s
  (2.112s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7.18f496e12780b536
  namespace: kube-system
  resourceVersion: "193"
  uid: b1b9064b-6546-4b7b-b2d1-bf7c19bdb5af
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: bc9f3ff575af086e475ff553cd14f789
kind: Event
lastTimestamp: "2026-12-25T19:47:25Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7.18f496e129a5d803
  namespace: kube-system
  resourceVersion: "194"
  uid: 3a26e08e-a2df-4324-ae9e-902d3fe835c9
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: bc9f3ff575af086e475ff553cd14f789
kind: Event
lastTimestamp: "2026-12-25T19:47:25Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7.18f496e1385bdf25
  namespace: kube-system
  resourceVersion: "198"
  uid: 4013c0db-4b0a-42b3-92f8-cb8c240a2351
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1bd84f1c4746b2a4e01f0abfd50a37c4
kind: Event
lastTimestamp: "2026-12-25T19:47:22Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7.18f496e0ac2f828a
  namespace: kube-system
  resourceVersion: "177"
  uid: 19dc10ba-4f70-4948-ba0f-b06598894804
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1bd84f1c4746b2a4e01f0abfd50a37c4
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.011s (2.011s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7.18f496e1241c5921
  namespace: kube-system
  resourceVersion: "190"
  uid: e7fcd6e7-e4be-48ac-aa17-2b16e5f4bd0c
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1bd84f1c4746b2a4e01f0abfd50a37c4
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7.18f496e126361cba
  namespace: kube-system
  resourceVersion: "192"
  uid: a580cd2e-ef8b-4723-98fc-8a96e3b9628a
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1bd84f1c4746b2a4e01f0abfd50a37c4
kind: Event
lastTimestamp: "2026-12-25T19:47:25Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7.18f496e13736ed0b
  namespace: kube-system
  resourceVersion: "196"
  uid: adbc01ae-c798-4dd4-806c-52745d90454e
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:30Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "247"
  uid: 29884204-8ee0-43ed-aab7-f41fe17bdd62
kind: Event
lastTimestamp: "2026-12-25T19:47:30Z"
message: reboot-three-8sbkr-cp-ktxx7_daed0db5-d7ff-4523-87e9-cfa7576cfb59 became leader
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-controller-manager.18f496e28809ef81
  namespace: kube-system
  resourceVersion: "249"
  uid: 1f959f4d-cda4-466b-881c-41e51c75cc17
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-bzq7x
  namespace: kube-system
  resourceVersion: "543"
  uid: 25201995-e4e0-4983-b33f-66040a5e703c
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Successfully assigned kube-system/kube-proxy-bzq7x to reboot-three-8sbkr-md-zbrsv-fxmgr
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-proxy-bzq7x.18f496e77a6b70e1
  namespace: kube-system
  resourceVersion: "566"
  uid: 7a2b6c48-68b1-456f-a849-bf7dd4e1b548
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
firstTimestamp: "2026-12-25T19:47:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-bzq7x
  namespace: kube-system
  resourceVersion: "548"
  uid: 25201995-e4e0-4983-b33f-66040a5e703c
kind: Event
lastTimestamp: "2026-12-25T19:47:54Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:55Z"
  name: kube-proxy-bzq7x.18f496e7ed907590
  namespace: kube-system
  resourceVersion: "611"
  uid: c464eadd-5085-49dc-8279-3339b42840b3
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-bzq7x
  namespace: kube-system
  resourceVersion: "548"
  uid: 25201995-e4e0-4983-b33f-66040a5e703c
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.905s (1.905s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: kube-proxy-bzq7x.18f496e85f296b81
  namespace: kube-system
  resourceVersion: "615"
  uid: 562e3902-f718-407b-9aa8-440d411bce0b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-bzq7x
  namespace: kube-system
  resourceVersion: "548"
  uid: 25201995-e4e0-4983-b33f-66040a5e703c
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: kube-proxy-bzq7x.18f496e8631ec817
  namespace: kube-system
  resourceVersion: "616"
  uid: 577c1bd0-17c0-47d5-9168-b10f985f9830
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-bzq7x
  namespace: kube-system
  resourceVersion: "548"
  uid: 25201995-e4e0-4983-b33f-66040a5e703c
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:47:56Z"
  name: kube-proxy-bzq7x.18f496e878409eb7
  namespace: kube-system
  resourceVersion: "619"
  uid: 28290d83-4186-4903-8cb9-557f3c7517f6
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-r4p2d
  namespace: kube-system
  resourceVersion: "568"
  uid: dcbaea55-22c8-4722-888d-df2b4f35296c
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Successfully assigned kube-system/kube-proxy-r4p2d to reboot-three-8sbkr-md-zbrsv-2krk7
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-proxy-r4p2d.18f496e79b177a88
  namespace: kube-system
  resourceVersion: "583"
  uid: 1cb758d4-5107-464a-a36c-121b2b74fd2a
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
firstTimestamp: "2026-12-25T19:47:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-r4p2d
  namespace: kube-system
  resourceVersion: "570"
  uid: dcbaea55-22c8-4722-888d-df2b4f35296c
kind: Event
lastTimestamp: "2026-12-25T19:47:53Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-proxy-r4p2d.18f496e7e7274cba
  namespace: kube-system
  resourceVersion: "656"
  uid: 280395e0-3088-483e-9746-3f4797a383c2
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-r4p2d
  namespace: kube-system
  resourceVersion: "570"
  uid: dcbaea55-22c8-4722-888d-df2b4f35296c
kind: Event
lastTimestamp: "2026-12-25T19:47:55Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.569s (1.569s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-proxy-r4p2d.18f496e844b69097
  namespace: kube-system
  resourceVersion: "661"
  uid: b90db767-6372-4c44-81b6-ef226dfa966b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-r4p2d
  namespace: kube-system
  resourceVersion: "570"
  uid: dcbaea55-22c8-4722-888d-df2b4f35296c
kind: Event
lastTimestamp: "2026-12-25T19:47:55Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-proxy-r4p2d.18f496e84d1666e9
  namespace: kube-system
  resourceVersion: "662"
  uid: a88e227b-0dd7-419e-87ac-58ff2edb009b
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-r4p2d
  namespace: kube-system
  resourceVersion: "570"
  uid: dcbaea55-22c8-4722-888d-df2b4f35296c
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: kube-proxy-r4p2d.18f496e8625b6f29
  namespace: kube-system
  resourceVersion: "663"
  uid: b4659acf-5754-41c6-b24e-dcaa2e842503
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-x6krk
  namespace: kube-system
  resourceVersion: "385"
  uid: 9ee368ea-376b-489b-a8c4-33ce4165e9dc
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: Successfully assigned kube-system/kube-proxy-x6krk to reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-proxy-x6krk.18f496e413020f95
  namespace: kube-system
  resourceVersion: "396"
  uid: ae7f4b68-01d7-44c9-879f-aa507381e32f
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
firstTimestamp: "2026-12-25T19:47:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-x6krk
  namespace: kube-system
  resourceVersion: "388"
  uid: 9ee368ea-376b-489b-a8c4-33ce4165e9dc
kind: Event
lastTimestamp: "2026-12-25T19:47:38Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: kube-proxy-x6krk.18f496e450e1b462
  namespace: kube-system
  resourceVersion: "440"
  uid: 7e357f6f-07e3-4457-abae-16aef0d09bd4
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-x6krk
  namespace: kube-system
  resourceVersion: "388"
  uid: 9ee368ea-376b-489b-a8c4-33ce4165e9dc
kind: Event
lastTimestamp: "2026-12-25T19:47:40Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.193s (2.193s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:40Z"
  name: kube-proxy-x6krk.18f496e4d3a2b814
  namespace: kube-system
  resourceVersion: "458"
  uid: b444e08f-081d-4d7e-b2fa-796871693210
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-x6krk
  namespace: kube-system
  resourceVersion: "388"
  uid: 9ee368ea-376b-489b-a8c4-33ce4165e9dc
kind: Event
lastTimestamp: "2026-12-25T19:47:40Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:47:40Z"
  name: kube-proxy-x6krk.18f496e4e077923b
  namespace: kube-system
  resourceVersion: "460"
  uid: 280a431d-3032-4763-aa4b-bdb4142de60d
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-x6krk
  namespace: kube-system
  resourceVersion: "388"
  uid: 9ee368ea-376b-489b-a8c4-33ce4165e9dc
kind: Event
lastTimestamp: "2026-12-25T19:47:41Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:47:41Z"
  name: kube-proxy-x6krk.18f496e502625f91
  namespace: kube-system
  resourceVersion: "464"
  uid: 15f29628-3da9-4b6a-9cb0-0f5aa6f8e808
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "330"
  uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: 'Created pod: kube-proxy-x6krk'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: kube-proxy.18f496e410ccf33e
  namespace: kube-system
  resourceVersion: "390"
  uid: b57001e2-c1e4-47ff-8d90-451131fcd065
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "467"
  uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Created pod: kube-proxy-bzq7x'
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-proxy.18f496e772e40583
  namespace: kube-system
  resourceVersion: "552"
  uid: e7c3da75-c198-455d-84ef-58c029fa3a8d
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "550"
  uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Created pod: kube-proxy-r4p2d'
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: kube-proxy.18f496e797165f22
  namespace: kube-system
  resourceVersion: "572"
  uid: b6fa351d-7772-43ce-afba-3f12e1997aff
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
firstTimestamp: "2026-12-25T19:47:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1b1257cd8c4613f239ee3501622bd941
kind: Event
lastTimestamp: "2026-12-25T19:47:22Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:29Z"
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7.18f496e0ac0cd5f9
  namespace: kube-system
  resourceVersion: "175"
  uid: 0543b76f-01a5-46f4-bf0d-a08dfbf77e0a
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1b1257cd8c4613f239ee3501622bd941
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.419s
  (1.419s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7.18f496e100b01e8e
  namespace: kube-system
  resourceVersion: "182"
  uid: eb43d039-359d-436f-b440-7d517d5d1777
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1b1257cd8c4613f239ee3501622bd941
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7.18f496e10be4110a
  namespace: kube-system
  resourceVersion: "184"
  uid: e86bc47b-d12e-44ce-bbc4-212800550a76
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  uid: 1b1257cd8c4613f239ee3501622bd941
kind: Event
lastTimestamp: "2026-12-25T19:47:24Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7.18f496e120a0d9f2
  namespace: kube-system
  resourceVersion: "188"
  uid: dc8f6b05-9a33-4cc2-a1e6-438ba43abf30
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:33Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "278"
  uid: 92248844-62ec-429b-8fbc-d78a13ecb3ab
kind: Event
lastTimestamp: "2026-12-25T19:47:33Z"
message: reboot-three-8sbkr-cp-ktxx7_a7bc70f1-5a8d-4d23-a3c9-8559f7efe62f became leader
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: kube-scheduler.18f496e306b4ed77
  namespace: kube-system
  resourceVersion: "280"
  uid: c49dbc1b-1490-410c-bdfa-926b737fc419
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
firstTimestamp: "2026-12-25T19:47:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  namespace: kube-system
  resourceVersion: "433"
  uid: 0e29efb3-314d-44aa-b615-853371ab9a0c
kind: Event
lastTimestamp: "2026-12-25T19:47:38Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  to reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9.18f496e449187ba4
  namespace: kube-system
  resourceVersion: "439"
  uid: 9bc0810f-8014-4a5a-91f3-1415d559e119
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
firstTimestamp: "2026-12-25T19:47:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  namespace: kube-system
  resourceVersion: "435"
  uid: 0e29efb3-314d-44aa-b615-853371ab9a0c
kind: Event
lastTimestamp: "2026-12-25T19:47:40Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:47:40Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9.18f496e4b1faf4ed
  namespace: kube-system
  resourceVersion: "456"
  uid: 23c35f2b-24e1-48ff-85d8-966cd123f5cb
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  namespace: kube-system
  resourceVersion: "435"
  uid: 0e29efb3-314d-44aa-b615-853371ab9a0c
kind: Event
lastTimestamp: "2026-12-25T19:47:44Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 4.261s (4.261s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:44Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9.18f496e5affc9a60
  namespace: kube-system
  resourceVersion: "477"
  uid: 8a20f7dc-006b-4fab-a233-5e0f4ceeaa45
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  namespace: kube-system
  resourceVersion: "435"
  uid: 0e29efb3-314d-44aa-b615-853371ab9a0c
kind: Event
lastTimestamp: "2026-12-25T19:47:44Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:47:44Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9.18f496e5b98c87ea
  namespace: kube-system
  resourceVersion: "478"
  uid: 4a4beb7f-1d16-433f-bf7e-de628241d5d6
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  namespace: kube-system
  resourceVersion: "435"
  uid: 0e29efb3-314d-44aa-b615-853371ab9a0c
kind: Event
lastTimestamp: "2026-12-25T19:47:45Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:47:45Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9.18f496e5deff9f03
  namespace: kube-system
  resourceVersion: "482"
  uid: 9070ce6b-bb73-4f85-ac1d-9f32e011c8a1
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "429"
  uid: 7202592e-ea08-4059-9f8a-e47ec40dbc55
kind: Event
lastTimestamp: "2026-12-25T19:47:38Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-wm7z9'
metadata:
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f496e44278adcd
  namespace: kube-system
  resourceVersion: "436"
  uid: 29a327c1-9a50-4ac1-bc09-4a4e166fb018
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
firstTimestamp: "2026-12-25T19:47:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "428"
  uid: e8a516f7-8945-43dd-b203-f3ef4723759b
kind: Event
lastTimestamp: "2026-12-25T19:47:38Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: seatrial-cloud-controller-manager.18f496e43f5bfd2b
  namespace: kube-system
  resourceVersion: "431"
  uid: 9c7a5597-8602-47d2-92ac-f1828b5e0947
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "551"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Successfully assigned kube-system/seatrial-reboot-424wg to reboot-three-8sbkr-md-zbrsv-fxmgr
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: seatrial-reboot-424wg.18f496e7835e7957
  namespace: kube-system
  resourceVersion: "575"
  uid: 8f1ae703-46ff-4734-b69a-bb49abf350a5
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "557"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:47:55Z"
  name: seatrial-reboot-424wg.18f496e78ae14e83
  namespace: kube-system
  resourceVersion: "622"
  uid: a7764743-6679-4ab7-b09c-835e6f1d2e05
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:58Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "557"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:47:58Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "ed34d0058b94ac2f85efbffb943a54d470169564474338dfad0982cdf937aa7b":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: seatrial-reboot-424wg.18f496e9023faa52
  namespace: kube-system
  resourceVersion: "664"
  uid: 3da11389-59e8-46ec-847f-73b255f4bdfb
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "557"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:48:09Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:48:09Z"
  name: seatrial-reboot-424wg.18f496eb8d48807c
  namespace: kube-system
  resourceVersion: "734"
  uid: 63af6e31-8b42-408c-88fd-90e8a8a43088
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "557"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 490ms (491ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-424wg.18f496ebaa8dc9f8
  namespace: kube-system
  resourceVersion: "737"
  uid: da8b2bd8-ea92-47ad-915e-1b068f251380
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "557"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-424wg.18f496ebacc38f07
  namespace: kube-system
  resourceVersion: "739"
  uid: 65e4b543-447c-4929-ba90-0649c677992b
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-424wg
  namespace: kube-system
  resourceVersion: "557"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-424wg.18f496ebb8378e0a
  namespace: kube-system
  resourceVersion: "741"
  uid: a91608ee-00a1-44d8-beb5-a367ed0d8275
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "404"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: Successfully assigned kube-system/seatrial-reboot-h5m6w to reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: seatrial-reboot-h5m6w.18f496e427e89d28
  namespace: kube-system
  resourceVersion: "420"
  uid: ff6c2f79-f338-4caf-b320-8da67e4eba9d
reason: Scheduled
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "416"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:43Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: seatrial-reboot-h5m6w.18f496e428276cd7
  namespace: kube-system
  resourceVersion: "472"
  uid: 1d76ed7e-16d4-496b-b739-343b0dd0334c
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "416"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:45Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "037524db3bedec5b8504ae5aa8201efa6c2751d5cdfce72d23a9fbffd67b7c6f":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:47:45Z"
  name: seatrial-reboot-h5m6w.18f496e5ec18be78
  namespace: kube-system
  resourceVersion: "485"
  uid: 423ebf63-ed8a-4dcc-854b-0a6c6c2d02d5
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "416"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:58Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: seatrial-reboot-h5m6w.18f496e8f8ffee55
  namespace: kube-system
  resourceVersion: "659"
  uid: f80e7110-6a4e-4118-9106-cb9017644798
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "416"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:59Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 610ms (610ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:47:59Z"
  name: seatrial-reboot-h5m6w.18f496e91d619a0a
  namespace: kube-system
  resourceVersion: "677"
  uid: 0327b6c9-9757-48ed-909b-1aa8e8ca450b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "416"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:59Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:47:59Z"
  name: seatrial-reboot-h5m6w.18f496e922f40b13
  namespace: kube-system
  resourceVersion: "679"
  uid: 83303687-f7f9-4134-9bc5-efa8cdbd5943
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  resourceVersion: "416"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
kind: Event
lastTimestamp: "2026-12-25T19:47:59Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:47:59Z"
  name: seatrial-reboot-h5m6w.18f496e94477e0f1
  namespace: kube-system
  resourceVersion: "683"
  uid: 91f9cbfb-a663-44e2-b625-c61704c29067
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "580"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:47:56Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:47:58Z"
  name: seatrial-reboot-lpmmw.18f496e7a6fe8e87
  namespace: kube-system
  resourceVersion: "667"
  uid: 0976b258-f94e-406a-97ca-89a4ee20c4b4
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "573"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: Successfully assigned kube-system/seatrial-reboot-lpmmw to reboot-three-8sbkr-md-zbrsv-2krk7
metadata:
  creationTimestamp: "2026-12-25T19:47:53Z"
  name: seatrial-reboot-lpmmw.18f496e7a7f457a4
  namespace: kube-system
  resourceVersion: "588"
  uid: e6f9b56d-4a7f-4149-b463-a680d5330fcc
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
firstTimestamp: "2026-12-25T19:47:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "580"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:47:59Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "cb0d292210f8cdc25c626249478e3e04d9b4bcfe5ce48ed232e2f75d4f013f56":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:47:59Z"
  name: seatrial-reboot-lpmmw.18f496e911f05fe5
  namespace: kube-system
  resourceVersion: "673"
  uid: 2c8afebf-05ae-489e-9fb0-2f4019d48ec6
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "580"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-lpmmw.18f496eba6d6cda5
  namespace: kube-system
  resourceVersion: "735"
  uid: 38081d44-8257-4abb-ab05-5d45f66cc980
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "580"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 452ms (452ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-lpmmw.18f496ebc1cfdc3a
  namespace: kube-system
  resourceVersion: "743"
  uid: 3d670b8b-43e1-4c30-b000-59972f2b2d41
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "580"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-lpmmw.18f496ebc2f58b6f
  namespace: kube-system
  resourceVersion: "744"
  uid: 48a7bf99-4acb-49fb-8d93-cbbf29a8a574
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  resourceVersion: "580"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
kind: Event
lastTimestamp: "2026-12-25T19:48:10Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:48:10Z"
  name: seatrial-reboot-lpmmw.18f496ebc83759f9
  namespace: kube-system
  resourceVersion: "745"
  uid: 689c4e7a-1e42-473a-9b62-9bc4bdbf17f5
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:47:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "309"
  uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
kind: Event
lastTimestamp: "2026-12-25T19:47:37Z"
message: 'Created pod: seatrial-reboot-h5m6w'
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: seatrial-reboot.18f496e420bd5f34
  namespace: kube-system
  resourceVersion: "412"
  uid: d126f5b3-1fbd-42ae-b68b-4d2592298d37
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "410"
  uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Created pod: seatrial-reboot-424wg'
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: seatrial-reboot.18f496e77ccaf80f
  namespace: kube-system
  resourceVersion: "562"
  uid: 7b63d860-22c3-4771-9dad-339714e6b4a9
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "561"
  uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
kind: Event
lastTimestamp: "2026-12-25T19:47:52Z"
message: 'Created pod: seatrial-reboot-lpmmw'
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: seatrial-reboot.18f496e7a164c59a
  namespace: kube-system
  resourceVersion: "579"
  uid: 51258518-2025-472a-9bed-005b221b756e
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
firstTimestamp: "2026-12-25T19:48:15Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-bj999
  resourceVersion: "766"
  uid: 3446959d-7d16-4ab2-9ffd-4d3e4bcd120b
kind: Event
lastTimestamp: "2026-12-25T19:48:15Z"
message: Ensuring load balancer
metadata:
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: balancer.18f496ece24e235b
  namespace: seatrial-probe-bj999
  resourceVersion: "770"
  uid: 7685110d-0b13-4f7c-a009-72be976d9a5a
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
firstTimestamp: "2026-12-25T19:48:16Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-bj999
  resourceVersion: "766"
  uid: 3446959d-7d16-4ab2-9ffd-4d3e4bcd120b
kind: Event
lastTimestamp: "2026-12-25T19:48:16Z"
message: Ensured load balancer
metadata:
  creationTimestamp: "2026-12-25T19:48:16Z"
  name: balancer.18f496ed27060571
  namespace: seatrial-probe-bj999
  resourceVersion: "797"
  uid: 5fd78bff-010a-40d5-86ee-29bacf28c440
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
firstTimestamp: "2026-12-25T19:48:19Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-bj999
  resourceVersion: "829"
  uid: 3446959d-7d16-4ab2-9ffd-4d3e4bcd120b
kind: Event
lastTimestamp: "2026-12-25T19:48:19Z"
message: Deleting load balancer
metadata:
  creationTimestamp: "2026-12-25T19:48:19Z"
  name: balancer.18f496edc49dde04
  namespace: seatrial-probe-bj999
  resourceVersion: "830"
  uid: fc56db70-e717-4cb3-8500-0890ca39dbe3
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
firstTimestamp: "2026-12-25T19:48:19Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-bj999
  resourceVersion: "829"
  uid: 3446959d-7d16-4ab2-9ffd-4d3e4bcd120b
kind: Event
lastTimestamp: "2026-12-25T19:48:19Z"
message: Deleted load balancer
metadata:
  creationTimestamp: "2026-12-25T19:48:19Z"
  name: balancer.18f496ede89cc153
  namespace: seatrial-probe-bj999
  resourceVersion: "837"
  uid: 2f7a7c4f-3445-4fe2-ab56-af2a69a9f2f1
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
firstTimestamp: "2026-12-25T19:48:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-bj999
  resourceVersion: "777"
  uid: 45675842-f156-42f5-8691-22d531215782
kind: Event
lastTimestamp: "2026-12-25T19:48:17Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:48:17Z"
  name: probe-0.18f496ed477f62cd
  namespace: seatrial-probe-bj999
  resourceVersion: "801"
  uid: fbeceb4c-3824-4835-9e5f-18a1cb2398c1
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-bj999
  resourceVersion: "777"
  uid: 45675842-f156-42f5-8691-22d531215782
kind: Event
lastTimestamp: "2026-12-25T19:48:18Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 1.107s
  (1.107s including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:48:18Z"
  name: probe-0.18f496ed8989d4c3
  namespace: seatrial-probe-bj999
  resourceVersion: "812"
  uid: 1bf14752-5deb-4274-a22b-37e682598e6c
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-bj999
  resourceVersion: "777"
  uid: 45675842-f156-42f5-8691-22d531215782
kind: Event
lastTimestamp: "2026-12-25T19:48:18Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:48:18Z"
  name: probe-0.18f496ed917dbb27
  namespace: seatrial-probe-bj999
  resourceVersion: "815"
  uid: 65cecac7-18f1-43f7-a238-de2b2309af26
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-bj999
  resourceVersion: "777"
  uid: 45675842-f156-42f5-8691-22d531215782
kind: Event
lastTimestamp: "2026-12-25T19:48:18Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:48:18Z"
  name: probe-0.18f496eda35b6bc7
  namespace: seatrial-probe-bj999
  resourceVersion: "818"
  uid: d0a895b1-fcfe-4db5-87e6-153ab7887739
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-cp-ktxx7
source:
  component: kubelet
  host: reboot-three-8sbkr-cp-ktxx7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-bj999
  resourceVersion: "783"
  uid: e2713d6c-b2ef-4d73-8d3b-241551718805
kind: Event
lastTimestamp: "2026-12-25T19:48:16Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:48:16Z"
  name: probe-1.18f496ed1575d990
  namespace: seatrial-probe-bj999
  resourceVersion: "792"
  uid: 016de2c6-c80e-4e85-bd3c-0c3a69974c61
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-bj999
  resourceVersion: "783"
  uid: e2713d6c-b2ef-4d73-8d3b-241551718805
kind: Event
lastTimestamp: "2026-12-25T19:48:16Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 666ms
  (666ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:48:16Z"
  name: probe-1.18f496ed3d2b2cc7
  namespace: seatrial-probe-bj999
  resourceVersion: "799"
  uid: e43fd738-e99e-43e7-afc6-0a36b5613e64
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-bj999
  resourceVersion: "783"
  uid: e2713d6c-b2ef-4d73-8d3b-241551718805
kind: Event
lastTimestamp: "2026-12-25T19:48:16Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:48:17Z"
  name: probe-1.18f496ed3f4bad55
  namespace: seatrial-probe-bj999
  resourceVersion: "800"
  uid: 21678e0d-9ae1-4a92-81a9-ac479928a0c9
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-bj999
  resourceVersion: "783"
  uid: e2713d6c-b2ef-4d73-8d3b-241551718805
kind: Event
lastTimestamp: "2026-12-25T19:48:17Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:48:17Z"
  name: probe-1.18f496ed559aa12a
  namespace: seatrial-probe-bj999
  resourceVersion: "803"
  uid: 7eb77e5e-c977-45e3-ad00-2e900e530e2d
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-2krk7
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-2krk7
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-bj999
  resourceVersion: "790"
  uid: 788bbaa7-a17e-4949-bc61-229f933e65c5
kind: Event
lastTimestamp: "2026-12-25T19:48:17Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:48:17Z"
  name: probe-2.18f496ed4b666cca
  namespace: seatrial-probe-bj999
  resourceVersion: "802"
  uid: 2f747d22-07b4-4e48-9c6a-c5f7c56edfd5
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-bj999
  resourceVersion: "790"
  uid: 788bbaa7-a17e-4949-bc61-229f933e65c5
kind: Event
lastTimestamp: "2026-12-25T19:48:17Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 702ms
  (702ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:48:17Z"
  name: probe-2.18f496ed75438f86
  namespace: seatrial-probe-bj999
  resourceVersion: "810"
  uid: 26fdeed2-1cf6-4656-b4b9-e274e134ec77
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-bj999
  resourceVersion: "790"
  uid: 788bbaa7-a17e-4949-bc61-229f933e65c5
kind: Event
lastTimestamp: "2026-12-25T19:48:17Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:48:18Z"
  name: probe-2.18f496ed7ae29c2d
  namespace: seatrial-probe-bj999
  resourceVersion: "811"
  uid: e1e7326f-6bcf-463a-8f8f-7d135c8eedfb
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:48:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-2
  namespace: seatrial-probe-bj999
  resourceVersion: "790"
  uid: 788bbaa7-a17e-4949-bc61-229f933e65c5
kind: Event
lastTimestamp: "2026-12-25T19:48:18Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:48:18Z"
  name: probe-2.18f496ed8c119f5c
  namespace: seatrial-probe-bj999
  resourceVersion: "813"
  uid: 06b566e6-1f0f-459b-8e25-b9016a48a800
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-three-8sbkr-md-zbrsv-fxmgr
source:
  component: kubelet
  host: reboot-three-8sbkr-md-zbrsv-fxmgr
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: reboot-three-8sbkr-cp-ktxx7
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-three-8sbkr-cp-ktxx7
    uid: 88c3283f-884b-427f-9eeb-a71928d21e34
  resourceVersion: "804"
  uid: 611d9df5-d6b3-4ad2-ad45-db3b88ffa4d1
spec:
  holderIdentity: reboot-three-8sbkr-cp-ktxx7
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:48:17.347359Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:48:01Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-three-8sbkr-md-zbrsv-2krk7
    uid: b1a97d57-9dff-43a1-82cf-f742be7f2a36
  resourceVersion: "754"
  uid: f7b9ac4a-e3f6-41b6-8c5f-96dbfa9ca2d3
spec:
  holderIdentity: reboot-three-8sbkr-md-zbrsv-2krk7
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:48:12.033749Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:48:01Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-three-8sbkr-md-zbrsv-fxmgr
    uid: 811b8827-ba91-43bf-9065-f9d96e38ab06
  resourceVersion: "753"
  uid: 25cff222-2a26-474f-b956-a29704dce376
spec:
  holderIdentity: reboot-three-8sbkr-md-zbrsv-fxmgr
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:48:11.824917Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:47:28Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: reboot-three-8sbkr-cp-ktxx7
  name: apiserver-lbygjrs4n6aqg7oe5femwu6m3e
  namespace: kube-system
  resourceVersion: "831"
  uid: 63ffed2f-c3b1-4fda-9a28-99cdb4f73292
spec:
  holderIdentity: apiserver-lbygjrs4n6aqg7oe5femwu6m3e_8ca062e7-68fc-46c9-ab01-e3ddde06b86d
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:48:19.631311Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:47:46Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "841"
  uid: f5549202-8fa3-4654-b080-e08fedbd1036
spec:
  acquireTime: "2026-12-25T19:47:46.531041Z"
  holderIdentity: reboot-three-8sbkr-cp-ktxx7_aaf6e84d-3f4f-42b6-a3a2-bc944c401840
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:48:20.654833Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "838"
  uid: 29884204-8ee0-43ed-aab7-f41fe17bdd62
spec:
  acquireTime: "2026-12-25T19:47:30.909737Z"
  holderIdentity: reboot-three-8sbkr-cp-ktxx7_daed0db5-d7ff-4523-87e9-cfa7576cfb59
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:48:20.389453Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "839"
  uid: 92248844-62ec-429b-8fbc-d78a13ecb3ab
spec:
  acquireTime: "2026-12-25T19:47:33.032863Z"
  holderIdentity: reboot-three-8sbkr-cp-ktxx7_a7bc70f1-5a8d-4d23-a3c9-8559f7efe62f
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:48:20.493690Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/cluster-namespace: reboot-three-8sbkr
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-three-8sbkr-cp-ktxx7
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: reboot-three-8sbkr-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"56:f0:83:f6:ab:6a"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:48:20Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:47:28Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-three-8sbkr-cp-ktxx7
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
    time: "2026-12-25T19:47:28Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:47:34Z"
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
    time: "2026-12-25T19:47:44Z"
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
    time: "2026-12-25T19:47:47Z"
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
    time: "2026-12-25T19:47:47Z"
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
    time: "2026-12-25T19:47:48Z"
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
    time: "2026-12-25T19:47:48Z"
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
    time: "2026-12-25T19:48:07Z"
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
    time: "2026-12-25T19:48:20Z"
  name: reboot-three-8sbkr-cp-ktxx7
  resourceVersion: "840"
  uid: 88c3283f-884b-427f-9eeb-a71928d21e34
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////reboot-three-8sbkr-cp-ktxx7
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: reboot-three-8sbkr-cp-ktxx7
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
  - lastHeartbeatTime: "2026-12-25T19:47:48Z"
    lastTransitionTime: "2026-12-25T19:47:48Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:48:07Z"
    lastTransitionTime: "2026-12-25T19:47:28Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:48:07Z"
    lastTransitionTime: "2026-12-25T19:47:28Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:48:07Z"
    lastTransitionTime: "2026-12-25T19:47:28Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:48:07Z"
    lastTransitionTime: "2026-12-25T19:47:44Z"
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
    bootID: ba4d8fee-978e-4ed2-8005-7c19bdf727db
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 45f02b0e9cbc4f16bccff563be3f67eb
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 45f02b0e9cbc4f16bccff563be3f67eb
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/cluster-namespace: reboot-three-8sbkr
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-three-8sbkr-md-zbrsv-2krk7
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: reboot-three-8sbkr-md-zbrsv
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"ca:bc:b8:92:01:b0"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:48:21Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:47:52Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-three-8sbkr-md-zbrsv-2krk7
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
          v:"192.168.2.0/24": {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T19:47:52Z"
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
    time: "2026-12-25T19:47:52Z"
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
    time: "2026-12-25T19:47:53Z"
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
    time: "2026-12-25T19:47:53Z"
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
    time: "2026-12-25T19:47:54Z"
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
    time: "2026-12-25T19:47:57Z"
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
    time: "2026-12-25T19:47:59Z"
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
    time: "2026-12-25T19:48:21Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  resourceVersion: "844"
  uid: b1a97d57-9dff-43a1-82cf-f742be7f2a36
spec:
  podCIDR: 192.168.2.0/24
  podCIDRs:
  - 192.168.2.0/24
  providerID: docker:////reboot-three-8sbkr-md-zbrsv-2krk7
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: reboot-three-8sbkr-md-zbrsv-2krk7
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
  - lastHeartbeatTime: "2026-12-25T19:47:59Z"
    lastTransitionTime: "2026-12-25T19:47:59Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:47:57Z"
    lastTransitionTime: "2026-12-25T19:47:52Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:47:57Z"
    lastTransitionTime: "2026-12-25T19:47:52Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:47:57Z"
    lastTransitionTime: "2026-12-25T19:47:52Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:47:57Z"
    lastTransitionTime: "2026-12-25T19:47:57Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: e7d9ee5f-7c83-4437-b1de-5d55922e0378
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 3e0d550b5c5d4999a47e617094df90ad
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 3e0d550b5c5d4999a47e617094df90ad
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/cluster-namespace: reboot-three-8sbkr
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-three-8sbkr-md-zbrsv-fxmgr
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: reboot-three-8sbkr-md-zbrsv
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"9a:b2:7d:2e:d2:40"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.7
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:48:21Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:47:51Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-three-8sbkr-md-zbrsv-fxmgr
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
    time: "2026-12-25T19:47:51Z"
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
    time: "2026-12-25T19:47:52Z"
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
    time: "2026-12-25T19:47:52Z"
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
    time: "2026-12-25T19:47:54Z"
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
    time: "2026-12-25T19:47:56Z"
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
    time: "2026-12-25T19:47:57Z"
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
    time: "2026-12-25T19:48:00Z"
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
    time: "2026-12-25T19:48:21Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  resourceVersion: "843"
  uid: 811b8827-ba91-43bf-9065-f9d96e38ab06
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////reboot-three-8sbkr-md-zbrsv-fxmgr
status:
  addresses:
  - address: 172.18.0.7
    type: InternalIP
  - address: reboot-three-8sbkr-md-zbrsv-fxmgr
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
  - lastHeartbeatTime: "2026-12-25T19:48:00Z"
    lastTransitionTime: "2026-12-25T19:48:00Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:47:56Z"
    lastTransitionTime: "2026-12-25T19:47:51Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:47:56Z"
    lastTransitionTime: "2026-12-25T19:47:51Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:47:56Z"
    lastTransitionTime: "2026-12-25T19:47:51Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:47:56Z"
    lastTransitionTime: "2026-12-25T19:47:56Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 6e2549c7-2ca5-4489-816b-fae7d300e3f9
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: b2618a6215cf4904820263828a0ae3d0
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: b2618a6215cf4904820263828a0ae3d0
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-42c6x
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 86a924a9-bdd8-46f6-9960-167433397f1a
  resourceVersion: "674"
  uid: c1c183ce-6735-4566-9488-a2b58a8bbfae
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-md-zbrsv-fxmgr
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
      name: kube-api-access-c52pq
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
      name: kube-api-access-c52pq
      readOnly: true
  nodeName: reboot-three-8sbkr-md-zbrsv-fxmgr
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
  - name: kube-api-access-c52pq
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
    lastTransitionTime: "2026-12-25T19:47:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:57Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:58Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:58Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://579726bed23171b05e84baaf2bfa76ae85793cff43e76c5ebf75ef1e22d4cfc6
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
        startedAt: "2026-12-25T19:47:58Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-c52pq
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  initContainerStatuses:
  - containerID: containerd://9549e9104ea11a6f88415ae2d7bc3e94e62e62b77da5f3d72b79afde7b162ce2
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
        containerID: containerd://9549e9104ea11a6f88415ae2d7bc3e94e62e62b77da5f3d72b79afde7b162ce2
        exitCode: 0
        finishedAt: "2026-12-25T19:47:56Z"
        reason: Completed
        startedAt: "2026-12-25T19:47:56Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-c52pq
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-k4lmn
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 86a924a9-bdd8-46f6-9960-167433397f1a
  resourceVersion: "504"
  uid: 474a2f8c-d90f-49c1-b4e4-6a391fee616a
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-cp-ktxx7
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
      name: kube-api-access-gzs4r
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
      name: kube-api-access-gzs4r
      readOnly: true
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
  - name: kube-api-access-gzs4r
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
    lastTransitionTime: "2026-12-25T19:47:44Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:45Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:47Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:47Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:37Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7aa47be4b47ce78d8b7e219cea069bd8b839afe373466d2b8773c1ba38ff8f7a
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
        startedAt: "2026-12-25T19:47:46Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gzs4r
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://edbf79f007db13e12361ea3c87643696138c173dab6ed843442f454580de5e15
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
        containerID: containerd://edbf79f007db13e12361ea3c87643696138c173dab6ed843442f454580de5e15
        exitCode: 0
        finishedAt: "2026-12-25T19:47:44Z"
        reason: Completed
        startedAt: "2026-12-25T19:47:44Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gzs4r
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-w2wgx
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 86a924a9-bdd8-46f6-9960-167433397f1a
  resourceVersion: "678"
  uid: 7652b369-e8dc-4c47-9e6c-2598e3e84927
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-md-zbrsv-2krk7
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
      name: kube-api-access-6fw8b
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
      name: kube-api-access-6fw8b
      readOnly: true
  nodeName: reboot-three-8sbkr-md-zbrsv-2krk7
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
  - name: kube-api-access-6fw8b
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
    lastTransitionTime: "2026-12-25T19:47:58Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:58Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:59Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:59Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b9c048aaac8843356b4358b8cb8976a74ab9fcb6e38c74f06c7116845dff45d9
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
        startedAt: "2026-12-25T19:47:58Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6fw8b
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://7d7c939ef462a2abc6a35b7904f4a98428555c0b073c6f70c967f33e8cdf61f3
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
        containerID: containerd://7d7c939ef462a2abc6a35b7904f4a98428555c0b073c6f70c967f33e8cdf61f3
        exitCode: 0
        finishedAt: "2026-12-25T19:47:57Z"
        reason: Completed
        startedAt: "2026-12-25T19:47:57Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6fw8b
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-mvk69
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5ccaa725-3d3e-47ac-93a0-f562382881ff
  resourceVersion: "700"
  uid: 35e6f0b5-7bb9-4980-b699-7c91a8e6b4fa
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
      name: kube-api-access-wvdff
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
  - name: kube-api-access-wvdff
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
    lastTransitionTime: "2026-12-25T19:48:01Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:01Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:01Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:47Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://2f9a7b3fb188982d348a7e74fb9b9874067848c57bccadf69797cbe4f9f3e631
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
        startedAt: "2026-12-25T19:48:00Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wvdff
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
  startTime: "2026-12-25T19:47:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-nljq7
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5ccaa725-3d3e-47ac-93a0-f562382881ff
  resourceVersion: "717"
  uid: cfb32670-2d2b-4947-98f5-e2c648735ff5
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
      name: kube-api-access-mkksg
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
  - name: kube-api-access-mkksg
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
    lastTransitionTime: "2026-12-25T19:48:03Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:03Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:03Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:47Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://f33684786222411e0a5814dd97c797934d53d09d912e2ef6717181dc43a2c646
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
        startedAt: "2026-12-25T19:48:02Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mkksg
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
  startTime: "2026-12-25T19:47:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: ad784c89c812a28eeb5763f6c5973da1
    kubernetes.io/config.mirror: ad784c89c812a28eeb5763f6c5973da1
    kubernetes.io/config.seen: "2026-12-25T19:47:21.636759127Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:47:31Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-three-8sbkr-cp-ktxx7
    uid: 88c3283f-884b-427f-9eeb-a71928d21e34
  resourceVersion: "455"
  uid: a8994374-0bf3-40de-8be9-d1680c323c92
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
    - --initial-cluster=reboot-three-8sbkr-cp-ktxx7=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=reboot-three-8sbkr-cp-ktxx7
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
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
    lastTransitionTime: "2026-12-25T19:47:24Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:39Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:39Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://56cc6cea6b4d41d2993fbe81a4783d0db36435bf6b34f6ce1c9c9059588e8b3d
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
        startedAt: "2026-12-25T19:47:24Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:47:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: bc9f3ff575af086e475ff553cd14f789
    kubernetes.io/config.mirror: bc9f3ff575af086e475ff553cd14f789
    kubernetes.io/config.seen: "2026-12-25T19:47:21.636765389Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:47:31Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-three-8sbkr-cp-ktxx7
    uid: 88c3283f-884b-427f-9eeb-a71928d21e34
  resourceVersion: "481"
  uid: 480da6a4-e56b-4192-b86a-5140272a5d66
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
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
    lastTransitionTime: "2026-12-25T19:47:25Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://3647d5e7e49059e80444a4da7011a897998001aecc7dd13e660952e61e66f5d9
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
        startedAt: "2026-12-25T19:47:25Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:47:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 1bd84f1c4746b2a4e01f0abfd50a37c4
    kubernetes.io/config.mirror: 1bd84f1c4746b2a4e01f0abfd50a37c4
    kubernetes.io/config.seen: "2026-12-25T19:47:21.636767533Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:47:31Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-three-8sbkr-cp-ktxx7
    uid: 88c3283f-884b-427f-9eeb-a71928d21e34
  resourceVersion: "603"
  uid: ca61bb9f-5972-42bf-8834-e4a807a0f4d5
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
    - --cluster-name=reboot-three-8sbkr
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
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
    lastTransitionTime: "2026-12-25T19:47:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:55Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:55Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://7d4fb813bf1caee391f334aa98e0850568964ed205f5da413faf7ad997f2b0ec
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
        startedAt: "2026-12-25T19:47:25Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:47:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:51Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-bzq7x
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
  resourceVersion: "634"
  uid: 25201995-e4e0-4983-b33f-66040a5e703c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-md-zbrsv-fxmgr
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
      name: kube-api-access-hpcxv
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-three-8sbkr-md-zbrsv-fxmgr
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
  - name: kube-api-access-hpcxv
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
    lastTransitionTime: "2026-12-25T19:47:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:56Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:56Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://f37c83de7e78706e717022eb73a532a677b2c69120ccd5c7bd2b4e13614613e4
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
        startedAt: "2026-12-25T19:47:56Z"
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
      name: kube-api-access-hpcxv
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-r4p2d
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
  resourceVersion: "637"
  uid: dcbaea55-22c8-4722-888d-df2b4f35296c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-md-zbrsv-2krk7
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
      name: kube-api-access-ckj58
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-three-8sbkr-md-zbrsv-2krk7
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
  - name: kube-api-access-ckj58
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
    lastTransitionTime: "2026-12-25T19:47:57Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:57Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:57Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7d3e9943a430d5c8d182ea9e6c423a7c6b185d941409b8eb8fdd36c1ae3f65b1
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
        startedAt: "2026-12-25T19:47:56Z"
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
      name: kube-api-access-ckj58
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
  startTime: "2026-12-25T19:47:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-x6krk
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 360c2414-e50c-4b55-b02b-0c082f86ca30
  resourceVersion: "466"
  uid: 9ee368ea-376b-489b-a8c4-33ce4165e9dc
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-cp-ktxx7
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
      name: kube-api-access-qqslz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
  - name: kube-api-access-qqslz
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
    lastTransitionTime: "2026-12-25T19:47:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:37Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:37Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://cdaeaac48d617bf7c7fc21642fc06a9eccea9b92e1fb46c08d6db0aa940818be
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
        startedAt: "2026-12-25T19:47:41Z"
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
      name: kube-api-access-qqslz
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 1b1257cd8c4613f239ee3501622bd941
    kubernetes.io/config.mirror: 1b1257cd8c4613f239ee3501622bd941
    kubernetes.io/config.seen: "2026-12-25T19:47:21.636769216Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:47:31Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-reboot-three-8sbkr-cp-ktxx7
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-three-8sbkr-cp-ktxx7
    uid: 88c3283f-884b-427f-9eeb-a71928d21e34
  resourceVersion: "465"
  uid: 0d0fdebd-cf4a-4a50-a3a5-4bd7ea221b45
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
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
    lastTransitionTime: "2026-12-25T19:47:24Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:41Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:41Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://f0aa79912f1081eb0914d11586a851b8a856e0dc877fb9790a67cd22e657e111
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
        startedAt: "2026-12-25T19:47:24Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:47:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:38Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-wm7z9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 7202592e-ea08-4059-9f8a-e47ec40dbc55
  resourceVersion: "490"
  uid: 0e29efb3-314d-44aa-b615-853371ab9a0c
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
      name: kube-api-access-5sgns
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
  - name: kube-api-access-5sgns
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
    lastTransitionTime: "2026-12-25T19:47:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:38Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://8d641839391655b2f09a0199adf8ad7fa98aac9941b175bc7831f8b501aa4e4c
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
        startedAt: "2026-12-25T19:47:45Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5sgns
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:38Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cf6f8fc9
    pod-template-generation: "1"
  name: seatrial-reboot-424wg
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
  resourceVersion: "749"
  uid: d49af8ba-0d5d-4a83-aa75-2c0797f6a5d7
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-md-zbrsv-fxmgr
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=3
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
    - --update-command=mv /var/lib/seatrial/pending-updates /var/lib/seatrial/applied-updates
      && echo applied by a stand-in for a package manager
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
      name: kube-api-access-2br8l
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-three-8sbkr-md-zbrsv-fxmgr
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
  - name: kube-api-access-2br8l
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
    lastTransitionTime: "2026-12-25T19:48:10Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:10Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:10Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c424547fa861a20676f8fd82da4cc04c5fcef2337fb112e438fc4c2f559581a8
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
        startedAt: "2026-12-25T19:48:10Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-2br8l
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.2
  podIPs:
  - ip: 192.168.1.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cf6f8fc9
    pod-template-generation: "1"
  name: seatrial-reboot-h5m6w
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
  resourceVersion: "691"
  uid: 8eadb82b-14d9-461e-917a-d13f65208308
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-cp-ktxx7
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=3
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
    - --update-command=mv /var/lib/seatrial/pending-updates /var/lib/seatrial/applied-updates
      && echo applied by a stand-in for a package manager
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
      name: kube-api-access-k49qn
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
  - name: kube-api-access-k49qn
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
    lastTransitionTime: "2026-12-25T19:48:00Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:37Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:37Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://3506cca4eac6d74a891d8c8ae61c5ff58da2383c34e1a01ebb084bb50d8c9d88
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
        startedAt: "2026-12-25T19:47:59Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-k49qn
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
  startTime: "2026-12-25T19:47:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 54cf6f8fc9
    pod-template-generation: "1"
  name: seatrial-reboot-lpmmw
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 8c6ea686-ea85-44be-8caf-7a3b008e5b6c
  resourceVersion: "751"
  uid: 91241b3a-5f3c-4d99-9a0d-29e28a85eeae
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-three-8sbkr-md-zbrsv-2krk7
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=3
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
    - --update-command=mv /var/lib/seatrial/pending-updates /var/lib/seatrial/applied-updates
      && echo applied by a stand-in for a package manager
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
      name: kube-api-access-2xv26
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-three-8sbkr-md-zbrsv-2krk7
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
  - name: kube-api-access-2xv26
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
    lastTransitionTime: "2026-12-25T19:48:11Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:11Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:11Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:47:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://195f4ddbfd694f65ca4743f2047af8e0f7d2222098395ddd86e92b8c1f63a3ee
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
        startedAt: "2026-12-25T19:48:10Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-2xv26
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.2.2
  podIPs:
  - ip: 192.168.2.2
  qosClass: BestEffort
  startTime: "2026-12-25T19:47:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:48:15Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-bj999
  resourceVersion: "819"
  uid: 45675842-f156-42f5-8691-22d531215782
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - reboot-three-8sbkr-cp-ktxx7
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
  nodeName: reboot-three-8sbkr-cp-ktxx7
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
    lastTransitionTime: "2026-12-25T19:48:18Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:15Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:18Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:18Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:15Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://dd8db6c34f0d520509ad8d46e788294144b69a966d13b1120608474766992eaf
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
        startedAt: "2026-12-25T19:48:18Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.5
  podIPs:
  - ip: 192.168.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:48:15Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:48:15Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-bj999
  resourceVersion: "805"
  uid: e2713d6c-b2ef-4d73-8d3b-241551718805
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - reboot-three-8sbkr-md-zbrsv-2krk7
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
  nodeName: reboot-three-8sbkr-md-zbrsv-2krk7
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
    lastTransitionTime: "2026-12-25T19:48:17Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:15Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:17Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:17Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:15Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://54321afb8ab7c56ab156a50d64a000d854519727164fe9098e6cac9a382b0a9f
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
        startedAt: "2026-12-25T19:48:17Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.2.3
  podIPs:
  - ip: 192.168.2.3
  qosClass: BestEffort
  startTime: "2026-12-25T19:48:15Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:48:16Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-2
  name: probe-2
  namespace: seatrial-probe-bj999
  resourceVersion: "824"
  uid: 788bbaa7-a17e-4949-bc61-229f933e65c5
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - reboot-three-8sbkr-md-zbrsv-fxmgr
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
  nodeName: reboot-three-8sbkr-md-zbrsv-fxmgr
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
    lastTransitionTime: "2026-12-25T19:48:19Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:16Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:19Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:19Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:48:16Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://08a7a25fd4b82168476f6097a89d3d205c7750c7455a3d39ea0d21e06539860e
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
        startedAt: "2026-12-25T19:48:18Z"
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.3
  podIPs:
  - ip: 192.168.1.3
  qosClass: BestEffort
  startTime: "2026-12-25T19:48:16Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:47:37Z"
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
    uid: dfef41b7-3ccb-455f-bf49-5591250a8454
  resourceVersion: "718"
  uid: 5ccaa725-3d3e-47ac-93a0-f562382881ff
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
  creationTimestamp: "2026-12-25T19:47:38Z"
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
    uid: e8a516f7-8945-43dd-b203-f3ef4723759b
  resourceVersion: "491"
  uid: 7202592e-ea08-4059-9f8a-e47ec40dbc55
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "315"
  uid: a8129a34-6fde-49a7-b4be-5df3cab090ac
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "234"
  uid: 075bcd2e-e2d8-4718-8e10-b98fb923f124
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "228"
  uid: 2a96b644-30d1-4cac-877f-e23649cfc406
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "334"
  uid: afc07bd6-cec4-4316-b6c5-0a2766d6e28a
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "294"
  uid: 778fb9f5-9d4f-4971-bf94-b47afbab7769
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
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "424"
  uid: a3cbdda1-07c9-42fc-8bbf-c5955529703e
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "302"
  uid: a63e2059-8073-456e-b7d8-4b36267db059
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "232"
  uid: d86ba836-79c1-47bd-8d7f-297ce4070017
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "233"
  uid: 2549abc9-c2fd-4f5a-bc4a-36fe2d6608da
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "229"
  uid: 0443e258-a2d0-4bdb-924f-4042740affe2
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "230"
  uid: b261f059-c8a5-4790-bc84-0a4a0293891b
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "231"
  uid: e7d4d826-064c-4b2b-aecb-d6347d9df0db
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "316"
  uid: 4120c27c-4446-4f63-b305-b51909a8323f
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "241"
  uid: 14fce08e-dd8e-4182-a7e3-d891e959ac33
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "335"
  uid: 0d1d7564-cc33-4927-9fe8-8abef76be1fa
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "297"
  uid: 090d45ba-70fb-44f3-bcea-ed23e2bfcdec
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
  creationTimestamp: "2026-12-25T19:47:38Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "425"
  uid: 2ca3bf8b-2a34-4896-98d2-87bb12433a0a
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
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "304"
  uid: a01eb11c-703d-44b2-94b1-cbe1bdaef71d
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "235"
  uid: cd35bb31-3a79-4c20-a340-b45dd741bfdc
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "236"
  uid: 0dde1461-aa35-457f-b157-61179b8deae1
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "237"
  uid: ebef1b00-bb55-4645-ac72-7c0d778e64bf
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "238"
  uid: 79eb3fd4-a982-4c1b-9e3c-1a0c170291c6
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "239"
  uid: e30c2612-c589-48f4-9bfc-b4310a0db034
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "240"
  uid: f3f054ce-90a1-427a-aadb-d935f43b6413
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
  creationTimestamp: "2026-12-25T19:47:30Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "243"
  uid: 80037846-5d2d-40b7-9264-298716b697b2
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
  creationTimestamp: "2026-12-25T19:47:35Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "328"
  uid: 124e46fd-8d7a-40a1-8493-aae56fb51c93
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
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: probe-0
  namespace: seatrial-probe-bj999
  resourceVersion: "774"
  uid: ad0c4943-8a98-43f5-9394-fb481535ef04
spec:
  clusterIP: 10.134.151.65
  clusterIPs:
  - 10.134.151.65
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 30503
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 30503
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
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: probe-1
  namespace: seatrial-probe-bj999
  resourceVersion: "781"
  uid: c1510b29-a34f-4d74-a0f3-cf4bcda4d19b
spec:
  clusterIP: 10.142.228.198
  clusterIPs:
  - 10.142.228.198
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 31498
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 31498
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
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: probe-2
  namespace: seatrial-probe-bj999
  resourceVersion: "788"
  uid: 313c9754-407b-4535-b8a5-6fda81ae64d8
spec:
  clusterIP: 10.143.89.82
  clusterIPs:
  - 10.143.89.82
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 31461
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 31461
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
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: default
  namespace: default
  resourceVersion: "377"
  uid: 7d871c31-0a4c-494d-a522-67684190b63b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 48818f82-bda8-42ba-b18d-352e2c092f6b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "296"
  uid: 5ceac41e-3ce5-4c12-86a6-334c18bcc508
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "389"
  uid: eb7bafcb-f48a-4aee-9550-5e3cbb1dd5a8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: default
  namespace: kube-public
  resourceVersion: "345"
  uid: 9997ffa5-02d3-4334-80fa-8bee9f33fe33
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:32Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: db4abbea-03e3-4c16-bf0e-c547ee8d5dae
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "266"
  uid: 8a4aca5a-015e-4e98-a80d-fff95bf21d3a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: f62030f9-0d83-4627-9812-51126c738da7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: ff0461b5-fd3f-44f9-928c-783fe8be8683
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "325"
  uid: e5e33cf9-548e-4c3d-9ef5-10cd9f5956ed
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "338"
  uid: 55fcc8ff-eac1-45f6-881b-6170818d1b9b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:32Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: 530d3941-4b2b-4262-a69f-a6c48432a6a0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:36Z"
  name: default
  namespace: kube-system
  resourceVersion: "356"
  uid: 9b77fe34-b2b9-4d51-bf84-b7180d1048b1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 18e35a10-0707-47b4-b320-2f83f461a17b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "287"
  uid: 0f8bb1a8-4f42-4c32-a9b1-88852a197194
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 7d31148a-70f8-4666-bbc5-7a2551c6f6f8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: b595af62-fbff-4819-9f25-9db10fa35d30
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "307"
  uid: 7fb8e05a-5617-46a5-a985-1605fa71239f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: c034941e-819d-4c1e-bb24-482e26262611
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: 14ca3b44-4f92-4e3b-8be0-82ef4db1b7e1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "256"
  uid: 15045d10-5bde-43f8-a221-1e56b5e44488
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "336"
  uid: 8ef420ea-f0a5-4343-a048-31afa674bf54
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: 069386cf-73a7-47e3-9542-ca1bbade71e7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "331"
  uid: dab7b351-06c8-48aa-8d98-bae7a16d2312
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "263"
  uid: 7fa561dc-92e9-42b1-808d-59074ff81208
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 30151b48-6750-4b92-be52-70d08472be55
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:32Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: a9138b31-3d8a-413d-bd71-1a2078da33dd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "317"
  uid: bb536d41-09c6-49e4-904a-b6fa1bb8b930
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "284"
  uid: 10ecdaf5-781f-4716-ad35-2bcd0687636e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "281"
  uid: f33fb7ec-d56f-4dc8-8ccd-0af71366f09a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: 722ec48d-b47c-452b-8458-f7bf7bd548b2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:32Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 3fdf3b2c-c841-4ecd-bf15-68e7fa413ffd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "332"
  uid: 039673b6-77fc-41da-a236-be1abf3ea252
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 6211e2d9-c32f-4ed7-84fb-cc0643a444ec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 5a2594be-eea5-47fc-90e0-6e7b22ac6650
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "290"
  uid: 2920888b-d108-4403-8666-9c2a19303589
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:37Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "400"
  uid: b0f8c4fd-57e1-432a-a52d-ed9901753951
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "291"
  uid: 2c8fc1a0-ad07-4ea0-a9fc-e4349c953ea4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: 8aa02f97-0ad3-4c14-b340-52a34c9bb06c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "321"
  uid: 06a26fcd-a363-4cd1-a574-3559f59fec7e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:32Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: 2a1372c1-2f69-4ca5-8fc1-5656dfe63cbf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:30Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "250"
  uid: ab7e5a50-04de-4f75-b492-7b17195e1266
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:34Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "288"
  uid: 9c5f297b-cb3c-4ffc-8ed3-1cf6fc34a917
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:35Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "339"
  uid: c4af8354-49e6-4b76-9038-a7aa5b55fe7f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:33Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "282"
  uid: a06d013e-8c7f-439d-be7b-213ce8fb6698
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:47:31Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 803f9030-b352-422d-bbc3-61174a3b2b52
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: default
  namespace: seatrial-probe-bj999
  resourceVersion: "763"
  uid: c358d311-5c05-4162-a353-314e10963a7d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:48:15Z"
  name: probe
  namespace: seatrial-probe-bj999
  resourceVersion: "769"
  uid: 8c7f3b50-213b-40f1-aa7c-8b206e3deacd
