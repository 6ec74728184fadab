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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "419"
  uid: a7050f35-4161-403e-8449-9aae3d522271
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: 4247e7dc-07db-4241-8009-c0ad753f6fbf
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "405"
  uid: af1387bb-8b4b-4537-af1d-6b830119f12c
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: flannel
  resourceVersion: "291"
  uid: 5d4d4832-62dc-4fa8-a951-fbb3e0299c83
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:get-nodes
  resourceVersion: "304"
  uid: d12ccdcc-cb86-4031-8389-5589af9046cc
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
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "391"
  uid: 0712e52f-3abe-40e4-99b4-8378c72f42c1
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: seatrial-reboot
  resourceVersion: "286"
  uid: 41ac1356-c991-40a4-a4e9-3871d5d6f53d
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: c164213e-c0dd-43bf-82d4-ccf2ab656a10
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: ee50a335-05f2-4644-a948-e9132781fa11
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: 6186d018-5198-4c50-89ed-91f639b870a2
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: 85f34d18-0f74-4b5c-948e-cec65c0823cc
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: 5eeb5d82-9f83-48e8-98ba-d05462cb8c80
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "89"
  uid: 285fadce-3c01-4eee-898f-7d59a4f466a5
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "90"
  uid: ce3288eb-c446-4c76-8852-a09260b505ae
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "94"
  uid: 774cf0ab-b4b1-44d1-bc99-5d51bab2815c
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "95"
  uid: a8e61e78-176d-46b6-83eb-eac9651f5382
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "93"
  uid: 53d4d5b7-0040-412e-b5b4-ec23ce856f48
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "92"
  uid: c38b6eba-0d9e-4d00-b8f3-1cca8c84def1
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "100"
  uid: 466769dc-fdc2-4708-9cd8-51b7819b7e23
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "128"
  uid: a4dcec55-7436-47bd-a22e-63e3de749d9b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "101"
  uid: f60dc9f7-6c68-496e-9944-7aa120b56b65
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "102"
  uid: 62579139-5e04-4ff2-91bc-2bdda6545cca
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "103"
  uid: 096796a4-c04d-40b5-ab5f-d659e7d2772f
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "104"
  uid: 747bfb38-5a1d-4912-9227-48d6e47c81d5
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "105"
  uid: 0d026529-cfbd-4e2d-8be2-e061fef8b795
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "106"
  uid: 93fa8810-0491-4808-9515-ad4de1e0eaba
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "107"
  uid: cf1cd7fd-ce44-44fe-ae56-abbb2b3d833c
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "108"
  uid: e6b6d700-b962-4d72-a631-d70e72bcec4b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "110"
  uid: 08fb524d-d736-44e5-890a-ea3cda0e4fd2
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "109"
  uid: fc08b153-52ba-4c8b-8c90-3a98d3f17c04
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "112"
  uid: 1ff92993-a6a0-42cc-9176-32baf8f1e6d2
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "113"
  uid: 9e15a493-b9f7-489a-97a1-e22637484945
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "114"
  uid: c65fac23-0b8b-46e3-af8a-a27114ed3445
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "135"
  uid: abc94b0d-8a65-4a1e-bc51-9f0392d30169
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "115"
  uid: af47d06e-e807-444c-bcb0-300526825273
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "116"
  uid: 5c89a266-24fd-4690-89f3-0ebf19444823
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "117"
  uid: 0f7fc72d-ec63-45b0-8953-6099226c2aaa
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "118"
  uid: 9f32d0ee-69c4-4f2e-8a0a-d42427c43897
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "130"
  uid: 4d2f3655-ad07-4261-93ae-2a46df8c355f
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "129"
  uid: 19366a7a-105d-4534-9e11-82f4d14d036e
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "119"
  uid: 33eca229-010c-4233-845d-2c0f33713154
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "120"
  uid: f9572347-0655-4a05-aaa4-4df78f4d682a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "111"
  uid: 94b522e3-d7fb-487f-b32f-9fc120ff6270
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "121"
  uid: b0d9abec-34d7-45f5-8148-f5483384299b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "133"
  uid: d527fd7d-f617-464b-bb36-0aba9280019c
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "122"
  uid: 7451e5bf-1071-4c63-9816-57ae3e0c9545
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "136"
  uid: 5827a2af-f234-4fa7-8095-5625442d1514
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "123"
  uid: 521d22e8-bb82-4d3d-99c1-9e288be5f212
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "125"
  uid: ccae697b-4e6c-49bc-8bfd-5e021febfb97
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "124"
  uid: b19aba98-3f92-40f9-b850-fbc0234e5283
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "126"
  uid: 8424294f-9807-4d1a-831e-d81d7c600098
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "132"
  uid: 1fa45f17-4d33-4164-a58f-e68a3c71fbf1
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "127"
  uid: ebad1ed1-bf31-47f1-8db8-6f5efe5353be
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "134"
  uid: 3712d1f3-060d-4bc5-8b4c-e47f76c10424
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "131"
  uid: 4fbe11e6-cc74-48b9-a7ad-0e9d445d2096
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: system:coredns
  resourceVersion: "315"
  uid: 1800bfb4-7ef8-470b-9f58-b6c80ea371c6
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: ce7c89c6-07cb-4482-88e1-a50a2b1d604e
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: ae1d0ff8-d02f-4cf3-bd7f-a46d5d5db24a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: ff8c0d0b-d724-494a-9644-a769368e26ca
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: ee5a0eed-9ac0-4701-90c8-61ac4eaed5fb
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: d97bb765-a762-498d-9143-b24a93463300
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "99"
  uid: 0ea0db66-8ed3-40e6-aac2-e72b6a271012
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "97"
  uid: 3333be9c-2607-44b1-a175-a91a8e0ed0e3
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 0b14f2f5-06aa-4da2-9f70-4c2d5dabf0c2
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 5a41a92d-36d4-494c-bc09-b2d5f120c93f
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: 0a99cd48-89df-48c0-95c7-e3d355ad8991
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: b3ffbe4c-1b7c-4352-a478-24fae03084d4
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "98"
  uid: 66dfd46c-d385-492b-a4ac-c9ef8731133f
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: 718db2f8-1a43-48f8-9c6a-ba69dc9e6fc2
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: a4693f11-ce1e-4c5d-ae2f-b3c26c306372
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "96"
  uid: f9e9ca2b-c446-4a38-a5be-800c1a20b107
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "91"
  uid: 3ea922e7-76b8-4646-94d9-0001ebcf31c7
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "396"
  uid: fb90a1b9-31c7-434f-a763-7e4f170ae414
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "137"
  uid: 6935f628-5e4c-4089-8aba-db92490d25f9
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: flannel
  resourceVersion: "294"
  uid: ce61bd08-52e0-40a4-9c9f-e4fec03885d5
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:cluster-admins
  resourceVersion: "290"
  uid: ce4a619e-601b-43ad-8a72-2153d9452d1f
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:get-nodes
  resourceVersion: "305"
  uid: 7921ee5e-9724-4e15-9871-2127a6929056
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "306"
  uid: 51ae6a53-015e-4b2f-934e-8af17785d75e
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "307"
  uid: 033ec3d3-e8f0-42ac-bce7-07d746fe37aa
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "308"
  uid: 28cea91b-b971-4ca5-9f09-01c076c09b7a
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kubeadm:node-proxier
  resourceVersion: "325"
  uid: 2ca376b7-e6d3-4562-a57b-4b2de2ffc11b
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
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "441"
  uid: b2f92911-1261-4f8a-8ac4-80960de31558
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: seatrial-reboot
  resourceVersion: "288"
  uid: cdeabfe9-03c0-4a29-aa8f-c802ce0cb98e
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "140"
  uid: 7e4d9d93-453a-4a41-ad48-92e6f0a7f139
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "149"
  uid: d0c399d8-7872-4749-ab14-cdb9a77b6061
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "177"
  uid: 7b882594-8940-49cc-8f1c-ea3c0e692581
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "150"
  uid: afef230f-f9fa-4591-b1a0-ad9985c4d595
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "151"
  uid: 491b1821-75c9-46b4-94b3-dd9eefbf9a8a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "152"
  uid: 011b3421-af53-4dd6-91fc-f7ccdcbf5d7d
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "153"
  uid: 37997d8c-f9ce-4dfd-bb4e-849357d1c68e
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "154"
  uid: 1a452aed-fea4-4377-b3a9-3ff94f4a5acb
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "155"
  uid: 4eff3455-da52-496a-9d6a-cba787972d19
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "156"
  uid: ea94f61b-aecd-4309-a10c-cf6a49b5775a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "157"
  uid: 6440f43e-d02b-46d8-bbb5-61894193c36b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "159"
  uid: 7e9b03d8-7aeb-4a07-9f0c-c6b24204357b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "158"
  uid: 34ce7df5-60ad-4a2d-85e5-6416ac29f73a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "161"
  uid: f45cde3a-dca9-4b62-9112-cd1176f2d1bb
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "162"
  uid: 466e1781-3fc4-4761-8832-14e8fa4a87b8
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "163"
  uid: b743263b-6644-4f64-9eef-75e08cd94c61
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "184"
  uid: 54add4a8-14ff-4f5c-abff-7322267eff77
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "164"
  uid: 8d27db92-b61c-4941-b3cb-79bdd912fad4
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "165"
  uid: 3b22a461-acf2-4881-90fd-ba59765c2c9d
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "166"
  uid: 2a8aa54b-2944-45d3-903f-ff0a5a0ca99b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "167"
  uid: 59eaad1d-84b6-48ee-b3c2-05aa4f84ae04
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "179"
  uid: fbd6a1fe-226f-4d78-a845-0d4393eb1794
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "178"
  uid: 8d0669fb-6b28-4cf5-923c-4805e6c02aa8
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "168"
  uid: ac190402-803e-47d0-9a1c-b4e7a98560b6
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "169"
  uid: 2c497915-fd4b-44d9-95b0-39af5ee2498a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "160"
  uid: 12bbe6a1-b7d7-44b4-a232-e18cf0a59c62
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "170"
  uid: 2bbf4494-ccbb-4fee-8439-5e8d14ef4aa4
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "182"
  uid: 862c0582-8b63-42e7-bcd7-6131097c6729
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "171"
  uid: e181925b-2671-4181-8922-2c5e17bef97a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "185"
  uid: d2ed2cc3-a7f6-45b7-9d7c-86bcff54a16a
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "172"
  uid: c7d56344-78ce-433b-8ae7-d2b683b25701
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "174"
  uid: f7a4702a-2a3a-45de-827d-837e88e35755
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "173"
  uid: b16d6d7a-c8ff-4519-b358-37308e5fef81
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "175"
  uid: 189ff974-1fb0-4bf3-846f-5a546e49653c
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "181"
  uid: 019a8610-ecbe-4558-b4b5-c2fe51698eeb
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "176"
  uid: 40ec9198-49fd-4722-b674-e1f6facaa40c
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "183"
  uid: 7333e1df-f5f8-4988-a170-04d61d8697cc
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "180"
  uid: d4d407a4-f9f6-41c6-ba26-65ff894b7c37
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: system:coredns
  resourceVersion: "316"
  uid: ab458ead-86d9-4842-8ba0-c312e546d37c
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "139"
  uid: a6ffa6c2-517c-4ad2-9ec4-d5d897a02e33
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "143"
  uid: c8743ce0-3ed3-4d5c-95ad-ff88bf3bf208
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "144"
  uid: 676f17f4-a903-4d39-b0d7-71d6d312fce5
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "145"
  uid: 96d97ddb-b9c3-4c9e-ac62-1b42d2e1876b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "138"
  uid: 9d8ebd6d-1c7f-484d-a5e5-cab422de7559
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "147"
  uid: 0d83f37d-6500-474a-bf7b-dc2c7777ce38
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "142"
  uid: 24b2ad49-d8a0-4f92-b1ae-6cca9f33f72b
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "141"
  uid: b854a678-380a-4300-8a73-3df629f3797d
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "148"
  uid: 733e84e3-2594-4cea-9dc9-b16b0e87eaf5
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "146"
  uid: 0952c3cb-e5ae-4487-bd24-41993abab60f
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
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "383"
  uid: 1d44b74e-dd58-4b88-a837-c49041c39e42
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "297"
  uid: 75d0d2b0-a5e8-40cb-8464-55ee40d6b7d1
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 570bae01-a7bb-413c-9e42-235b344f89b8
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "387"
  uid: 0707698e-366a-49d3-a091-ef1d81117ca1
---
apiVersion: v1
data:
  jws-kubeconfig-b2w1rq: REDACTED
  jws-kubeconfig-trg6nv: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TWpreE5Gb1hEVE0yTVRJeU1qRTVNelF4TkZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBT1JVCk1lR1F2UjZlV2U0WDJtd2pvS3pCR3djRlo5bktyRjUvcWZWdGFTbElHeFZ0cWVkRjd5eFZXQ1NUOWR0UXRIRngKYnZ2TGZzdnR0Y2tNZVhVZGlpN2toWHkxdTJ2aC84ZEY5UWpVS20rRy9STXNmSUJ1aE45cm10bEdqZXdGQUt6RApORFNpRTVvNEJ4TDNaazgrMWF4RlBYQ2tFSXZSOWdvMDdGcm9jL2V0WnlMMm9nZDh1cXpFYXBNSG5JbkMwVmZzCmxVd1g5ckRtdGV3M0tEZ1N5WFNvRGszT0paTzZ5bi96QUFTS0t5b3Z2cjNpRzZSd2FCL2IrVG9ZU2dKR2tGZ2sKTWJKN1MrUnM4RUFibGZEMDNUeVhIRnFTcUVKc1VUL2xuQTlNUER5UFVXcVJUYmgxS3o5TFdvNk1pekR4ajdDRApqUjAraDVRdC9SZjlkZUx6NlAwQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGQWNOMFI4Y0gxS0tJTnBYQ0lxZ2hxakowd2lsTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQmpYYXFqRFIxYWxCMnBScG16L1RvL3hQNHBSSjdPTnl3KyszY05JdkU2b3hxRwo4dGhEck43ZmozUDc4dWUyMXhNbExDeFVoYU1kWTNBazBwcVB1bWJNNC9PaklMQStrRUZJNVA4ZEROWVpaa0NWCjlQdjg1SyttcmRIcWZCWHdNd0ROc0dxV0lFT0FyNlV2RE1pbEE3SnFXYlBNMXBYYk42MmNMdVJaMmppQnZCZ3MKOWF0VzkvSE11bkVyU3dIWmQwenBsUUxBZlVTQUg3S2E4YVFYdUV1dGJNSlB2VDU2dlBtR3d2cXA4V1RtdmVmZQpwdHgvUVdkUzd2bUs2MHp2djVZM3FvTyt5bHNUWHFZcnczWWhnZjAvUnQ2ZXR2ajF5QXRqNmtuUkVXVDZycEdqCkRGMkxIUmZscUNMT0N3em1pRlg4V0dIazU4UFZIbUQ0V0h2Yy9UWDkKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "418"
  uid: 453ede94-1124-4370-b982-a1ebec75cdc9
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "392"
  uid: 8a756de1-0cfc-4b67-9740-11be9a058e11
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "314"
  uid: e71070ac-f308-463e-9a4c-ae158cc083f6
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNVoXDTM2MTIyMjE5MzQxNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANyG
    bcTVpZcu5cgOvajuAdEspzk5+tSW1ZFG6w/x4u5W0aVtWObiwtHzl3kJGVT/eV9I
    MP3lOVvNVNG/IUFqfX+Zp9qNkU/dkMpa/49ZXaAOgolUEXr44auKifJ5MDuRgkgE
    Oa9TDH6qWycy32Olyal3GslmkBawsGhxO8naNm5I4/IeeS7X34dyHpxQIVTDLIXJ
    RQe4c+oNmdsvbp7y3aw5IvGR4zKNwU9HaMjrRBSUJ5p8fvleQynRbSn9S7p3hRbf
    BOryam1HAYYe210Cvsh68pUCEEqfbT8nv67rCl/VHaMOeA0qGbApiFGkZNKXLug8
    SmMq8v4gNQ8QJl/fBdMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFtBxHQa/dvWFe5Q+wmThBJaMUxRMA0GCSqG
    SIb3DQEBCwUAA4IBAQCEjheu4fHXW5C0F5W7arHE43gV23KIgtWxAC+7AmcYPsZl
    cYrjCSLnn+AurkgEvdE8ar7NlZV4zHixWxLRjvCTnunnS1S/uvMBIlszERDpQdGW
    rCajToUmyiXY7mOkZhKoUEYvSe0br9h3yAxqLSBsJYcR1FTdA0mQjWis8Byfa1gC
    orCcK01fsry0OY+8Mh/TDaegd/DbdyFrAZulAw2fvocCuCv43dp8MwMk9+4ejfmO
    bWocIiMuw9M35o35vf9Vh2t6Eh+K7f/xS/HddObQzfQqRVKz1lDGlqbcD6DDsLud
    GqcNRv4QMI74n8wraDikgUjEqUMqxXzHnGb3iAE3
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:34:37Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "37"
  uid: 35bbb8bc-b5bb-49a7-b7e2-12dc632f03ca
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:34:37Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "31"
  uid: 8602df90-f347-4efd-9854-f9650b1a136b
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "322"
  uid: 52b40aee-a603-497e-9970-d024adf035bc
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "393"
  uid: be5c4002-9799-4cd1-9f99-6e4fbc5ed905
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: reboot-c825h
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
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "346"
  uid: 6891d8a7-4c80-44e1-bd15-718dc642e7cd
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "293"
  uid: 1b4dfe75-b673-4550-82e6-6b2f527dc71a
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: reboot-c825h
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:34:44Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "373"
  uid: fb111f6b-aade-43ec-b88e-593ff9b56a04
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MjkxNFoXDTM2MTIyMjE5MzQxNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAORU
    MeGQvR6eWe4X2mwjoKzBGwcFZ9nKrF5/qfVtaSlIGxVtqedF7yxVWCST9dtQtHFx
    bvvLfsvttckMeXUdii7khXy1u2vh/8dF9QjUKm+G/RMsfIBuhN9rmtlGjewFAKzD
    NDSiE5o4BxL3Zk8+1axFPXCkEIvR9go07Froc/etZyL2ogd8uqzEapMHnInC0Vfs
    lUwX9rDmtew3KDgSyXSoDk3OJZO6yn/zAASKKyovvr3iG6RwaB/b+ToYSgJGkFgk
    MbJ7S+Rs8EAblfD03TyXHFqSqEJsUT/lnA9MPDyPUWqRTbh1Kz9LWo6MizDxj7CD
    jR0+h5Qt/Rf9deLz6P0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFAcN0R8cH1KKINpXCIqghqjJ0wilMA0GCSqG
    SIb3DQEBCwUAA4IBAQBjXaqjDR1alB2pRpmz/To/xP4pRJ7ONyw++3cNIvE6oxqG
    8thDrN7fj3P78ue21xMlLCxUhaMdY3Ak0pqPumbM4/OjILA+kEFI5P8dDNYZZkCV
    9Pv85K+mrdHqfBXwMwDNsGqWIEOAr6UvDMilA7JqWbPM1pXbN62cLuRZ2jiBvBgs
    9atW9/HMunErSwHZd0zplQLAfUSAH7Ka8aQXuEutbMJPvT56vPmGwvqp8WTmvefe
    ptx/QWdS7vmK60zvv5Y3qoO+ylsTXqYrw3Yhgf0/Rt6etvj1yAtj6knREWT6rpGj
    DF2LHRflqCLOCwzmiFX8WGHk58PVHmD4WHvc/TX9
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: kube-root-ca.crt
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "732"
  uid: ae7df98b-3e63-48e5-af73-518a6b860965
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:34:41Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "599"
  uid: 236416a8-3c2c-4a25-949c-7073806786e3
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "588"
  uid: 14abf2c8-b8a8-4891-8220-f972e472b554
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
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:34:41Z"
  generation: 1
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "1009"
  uid: 96b58fe8-d6d6-40f6-bcea-030f9f18117e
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
        - --reboot-command=kubectl --kubeconfig /etc/kubernetes/admin.conf --namespace
          kube-system annotate daemonset seatrial-reboot weave.works/kured-node-lock-;
          /bin/systemctl reboot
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
  creationTimestamp: "2026-12-25T19:35:19Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
  name: seatrial-monitor
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "802"
  uid: 416ab7d7-33bf-49dd-9892-f189673d9c63
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-monitor
  template:
    metadata:
      labels:
        app.kubernetes.io/name: seatrial-monitor
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - seatrial-probe
        - monitor
        - /var/lib/seatrial-monitor/seatrial-monitor-wpn5z
        - /run/seatrial-monitor/seatrial-monitor-wpn5z
        - 10.143.187.179:8080
        - http://127.0.0.1:2381/health
        image: seatrial.test/agents:99b2d6ce56219314
        imagePullPolicy: IfNotPresent
        name: seatrial-monitor
        resources:
          requests:
            cpu: 100m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsUser: 0
          seLinuxOptions:
            type: spc_t
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/seatrial-monitor
          name: host-0
        - mountPath: /run/seatrial-monitor
          name: host-1
      dnsPolicy: ClusterFirst
      hostNetwork: true
      priorityClassName: system-node-critical
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: seatrial-monitor
      serviceAccountName: seatrial-monitor
      terminationGracePeriodSeconds: 2
      tolerations:
      - operator: Exists
      volumes:
      - hostPath:
          path: /var/lib/seatrial-monitor
          type: DirectoryOrCreate
        name: host-0
      - hostPath:
          path: /run/seatrial-monitor
          type: DirectoryOrCreate
        name: host-1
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "981"
  uid: 72793c45-205c-4efd-9890-4bebdd5e5fdb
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
  - lastTransitionTime: "2026-12-25T19:34:45Z"
    lastUpdateTime: "2026-12-25T19:35:09Z"
    message: ReplicaSet "coredns-6dfddccbfb" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:35:31Z"
    lastUpdateTime: "2026-12-25T19:35:31Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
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
  creationTimestamp: "2026-12-25T19:34:46Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "933"
  uid: 32ca10ad-f713-49fc-9328-e9e386db6285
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
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:46Z"
    lastUpdateTime: "2026-12-25T19:34:54Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-75bd7589d4" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:35:27Z"
    lastUpdateTime: "2026-12-25T19:35:27Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  observedGeneration: 1
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:35:19Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "958"
  uid: f84b395e-b411-4ae7-9039-1f5096da0511
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: seatrial-workload
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: seatrial-workload
              topologyKey: kubernetes.io/hostname
            weight: 100
      automountServiceAccountToken: false
      containers:
      - command:
        - seatrial-probe
        - workload
        - :8080
        - 10s
        image: seatrial.test/agents:99b2d6ce56219314
        imagePullPolicy: IfNotPresent
        name: seatrial-workload
        readinessProbe:
          failureThreshold: 3
          periodSeconds: 2
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 2
        resources:
          requests:
            cpu: 100m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsUser: 65534
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: seatrial-monitor
      serviceAccountName: seatrial-monitor
      terminationGracePeriodSeconds: 20
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
        operator: Exists
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T19:35:19Z"
    lastUpdateTime: "2026-12-25T19:35:21Z"
    message: ReplicaSet "seatrial-workload-5b66b58d7b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:35:29Z"
    lastUpdateTime: "2026-12-25T19:35:29Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:30Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:30Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: reboot-c825h-cp-5p9k2.18f4962ce1a528d6
  namespace: default
  resourceVersion: "225"
  uid: 7f047c84-9a4a-403a-97a2-d73a040976fa
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:30Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:30Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: reboot-c825h-cp-5p9k2.18f4962ce215e096
  namespace: default
  resourceVersion: "226"
  uid: 819addf7-cf70-4935-a81d-99477a38f8dd
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:34:30Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:30Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: reboot-c825h-cp-5p9k2.18f4962ce4fb7190
  namespace: default
  resourceVersion: "250"
  uid: 49b6857d-67e6-4194-baa8-5ec37e2a0f95
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:34:30Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:30Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: reboot-c825h-cp-5p9k2.18f4962ce4fba43e
  namespace: default
  resourceVersion: "251"
  uid: f0e4e933-d33d-4da6-9e65-fc7386d0ce90
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T19:34:30Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:30Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: reboot-c825h-cp-5p9k2.18f4962ce4fbbbff
  namespace: default
  resourceVersion: "249"
  uid: 51f704d7-cded-49c2-8399-3bddda5355a9
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:30Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:30Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: reboot-c825h-cp-5p9k2.18f4962ce982276a
  namespace: default
  resourceVersion: "233"
  uid: b6e6aebd-d44c-4e7f-bd6c-8b4d0d011ce9
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:42Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:42Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: reboot-c825h-cp-5p9k2.18f4962fad1b0db1
  namespace: default
  resourceVersion: "330"
  uid: 9cb839a9-853c-446e-b3f2-d1a6f4f01622
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:42Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:42Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: reboot-c825h-cp-5p9k2.18f4962fb257d44f
  namespace: default
  resourceVersion: "332"
  uid: 5e3f9396-3c90-41fe-a610-0855fff4753b
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:43Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:43Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: reboot-c825h-cp-5p9k2.18f4962fcf7ec900
  namespace: default
  resourceVersion: "339"
  uid: 3cb81393-5f7e-4a1c-addc-845e0903a311
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:43Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:43Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: reboot-c825h-cp-5p9k2.18f4962fd55a9030
  namespace: default
  resourceVersion: "340"
  uid: 6a26e1c9-1126-4bf0-8b8d-ec8ebc1be231
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:43Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:43Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: reboot-c825h-cp-5p9k2.18f4962fd56e61af
  namespace: default
  resourceVersion: "341"
  uid: 755536e1-0298-4e3b-bc85-4a149a1c9667
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:43Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:43Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: reboot-c825h-cp-5p9k2.18f4962fd56e9f99
  namespace: default
  resourceVersion: "343"
  uid: 84dda270-80f8-48cc-825a-4fbc0d0f17a8
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:44Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
kind: Event
lastTimestamp: "2026-12-25T19:34:44Z"
message: 'Node reboot-c825h-cp-5p9k2 event: Registered Node reboot-c825h-cp-5p9k2
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:34:44Z"
  name: reboot-c825h-cp-5p9k2.18f496300407e212
  namespace: default
  resourceVersion: "364"
  uid: f39de735-409a-482a-b748-5589d42ad69b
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
firstTimestamp: "2026-12-25T19:34:52Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:34:52Z"
  name: reboot-c825h-cp-5p9k2.18f49631ee640e99
  namespace: default
  resourceVersion: "483"
  uid: b1ecb5c9-d58f-4c3a-b4b1-9b1bd1f562a5
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-c825h-cp-5p9k2
  resourceVersion: "485"
  uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: reboot-c825h-cp-5p9k2.18f496326b3e3ac4
  namespace: default
  resourceVersion: "514"
  uid: f42276ba-b740-4625-b2fc-6fc80a955a38
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:34:55.422751Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-cp-5p9k2.18f49632a115a887
  namespace: default
  resourceVersion: "526"
  uid: e6eded40-8412-4b0e-a64e-fea2c69bf2ca
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-c825h-cp-5p9k2
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:34Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:34Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeNotSchedulable'
metadata:
  creationTimestamp: "2026-12-25T19:35:34Z"
  name: reboot-c825h-cp-5p9k2.18f4963bbaf0da55
  namespace: default
  resourceVersion: "995"
  uid: d6ef02fb-86fd-4277-a362-b01484e76297
reason: NodeNotSchedulable
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:44Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:44Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:35:51Z"
  name: reboot-c825h-cp-5p9k2.18f4963e2815fed6
  namespace: default
  resourceVersion: "1028"
  uid: de9446c9-887f-4429-aafb-9c5092e3cf52
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:44Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:44Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: reboot-c825h-cp-5p9k2.18f4963e284f95ad
  namespace: default
  resourceVersion: "1029"
  uid: e478c0b5-3e0a-4788-b2cf-f4e40db2e6fe
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:35:44Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: reboot-c825h-cp-5p9k2.18f4963e2bef9271
  namespace: default
  resourceVersion: "1053"
  uid: 9f1f4272-f1e1-42d3-9e85-441925272f34
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:35:44Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: reboot-c825h-cp-5p9k2.18f4963e2befd259
  namespace: default
  resourceVersion: "1054"
  uid: e8be7a83-8d9b-4c78-ac9a-4c9fa5247729
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T19:35:44Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Node reboot-c825h-cp-5p9k2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: reboot-c825h-cp-5p9k2.18f4963e2beff1d0
  namespace: default
  resourceVersion: "1052"
  uid: d16d1e1d-2fe7-4f77-839c-3e0060536695
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: reboot-c825h-cp-5p9k2.18f4963e303bba77
  namespace: default
  resourceVersion: "1037"
  uid: ea7233a2-1e19-48a9-85d2-90aad5c680e9
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:49Z"
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: "2026-12-25T19:35:49Z"
message: 'Node reboot-c825h-cp-5p9k2 has been rebooted, boot id: ab960e7f-d5f0-4fcc-b1cf-d2885865763b'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: reboot-c825h-cp-5p9k2.18f4963f54294520
  namespace: default
  resourceVersion: "1074"
  uid: 7632af5c-9078-4d60-9ec6-b7c108f3bb88
reason: Rebooted
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:35:56.093695Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-c825h-cp-5p9k2
  uid: reboot-c825h-cp-5p9k2
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:35:56Z"
  name: reboot-c825h-cp-5p9k2.18f49640c15accc0
  namespace: default
  resourceVersion: "1093"
  uid: 2dd84d8d-b948-4d4c-b10f-5d5e76cfccc2
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-c825h-cp-5p9k2
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f496329f44bec8
  namespace: default
  resourceVersion: "524"
  uid: 749bbd15-d244-4acc-89e0-d6da0d24c1a2
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f496329ff3466c
  namespace: default
  resourceVersion: "525"
  uid: 27a24cee-f9c3-44e3-b0b1-422bd1d01056
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: 'Node reboot-c825h-md-djrnf-vsc6z status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49632a700db82
  namespace: default
  resourceVersion: "536"
  uid: 8e725411-de48-41c1-a5d0-bcba99b5a993
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: 'Node reboot-c825h-md-djrnf-vsc6z status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49632a703ac1e
  namespace: default
  resourceVersion: "545"
  uid: 3e3a74c5-5d76-4cf1-b1a1-acf1ab8bc7b7
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: 'Node reboot-c825h-md-djrnf-vsc6z status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49632a703ce5c
  namespace: default
  resourceVersion: "552"
  uid: 34c2ae7b-288e-4f45-9022-e8ed0e439594
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49632b46e465f
  namespace: default
  resourceVersion: "534"
  uid: 2a2a9fb8-00b4-4707-89d3-8e2b43f13e95
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  resourceVersion: "535"
  uid: 9fbb3d38-c482-4735-9c5c-ec2154dbb79c
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49632d27ab65f
  namespace: default
  resourceVersion: "561"
  uid: ad8da7d8-6f49-4545-9b7d-085b955e8a4f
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
firstTimestamp: "2026-12-25T19:34:59Z"
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: "2026-12-25T19:34:59Z"
message: 'Node reboot-c825h-md-djrnf-vsc6z status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49633813f1fd6
  namespace: default
  resourceVersion: "590"
  uid: 02ed0107-53b1-494e-a64b-f34b2c86a6bd
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:59Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: 9fbb3d38-c482-4735-9c5c-ec2154dbb79c
kind: Event
lastTimestamp: "2026-12-25T19:34:59Z"
message: 'Node reboot-c825h-md-djrnf-vsc6z event: Registered Node reboot-c825h-md-djrnf-vsc6z
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f4963383dbf323
  namespace: default
  resourceVersion: "575"
  uid: 048ed694-380d-4638-a72e-df3f60820335
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:34:59.251804Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-c825h-md-djrnf-vsc6z
  uid: reboot-c825h-md-djrnf-vsc6z
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f4963385505eb1
  namespace: default
  resourceVersion: "576"
  uid: dcbdef4c-7497-4b81-9c2b-ad4a52efc45e
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-c825h-md-djrnf-vsc6z
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "822"
  uid: a3be9485-e8ea-438a-9e9b-57ae2996b24f
kind: Event
lastTimestamp: "2026-12-25T19:35:24Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:24Z"
  name: seatrial-blocks-reboot.18f496395de4a5f9
  namespace: default
  resourceVersion: "833"
  uid: 70ed04fe-4ec3-4959-9352-4ad3564716d8
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "822"
  uid: a3be9485-e8ea-438a-9e9b-57ae2996b24f
kind: Event
lastTimestamp: "2026-12-25T19:35:24Z"
message: 'Created container: work'
metadata:
  creationTimestamp: "2026-12-25T19:35:24Z"
  name: seatrial-blocks-reboot.18f49639602dda7e
  namespace: default
  resourceVersion: "834"
  uid: ada6d79a-d2a3-4d11-91f6-a515a9bec136
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "822"
  uid: a3be9485-e8ea-438a-9e9b-57ae2996b24f
kind: Event
lastTimestamp: "2026-12-25T19:35:24Z"
message: Started container work
metadata:
  creationTimestamp: "2026-12-25T19:35:24Z"
  name: seatrial-blocks-reboot.18f496396ee25d98
  namespace: default
  resourceVersion: "838"
  uid: a6756855-ef4a-494b-b0b3-8448e04b2339
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "541"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-jqkmz to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: kube-flannel-ds-jqkmz.18f49632c9446114
  namespace: kube-flannel
  resourceVersion: "558"
  uid: 783cecb2-af9d-4475-aa8b-7f4d9b531041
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
firstTimestamp: "2026-12-25T19:34:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:57Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-flannel-ds-jqkmz.18f4963333535e1f
  namespace: kube-flannel
  resourceVersion: "580"
  uid: 7ee80c7b-3d2d-4df0-8d1a-39fb74e05af5
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:58Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.067s (1.067s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-flannel-ds-jqkmz.18f4963372fa25e3
  namespace: kube-flannel
  resourceVersion: "585"
  uid: 7ff8e427-2f71-49b3-a598-080f4d3c2c05
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:58Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-flannel-ds-jqkmz.18f4963374c4d120
  namespace: kube-flannel
  resourceVersion: "587"
  uid: 8144ec4c-600e-43ae-8cda-603cd7403c3a
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:59Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-flannel-ds-jqkmz.18f496337d6ba8e3
  namespace: kube-flannel
  resourceVersion: "589"
  uid: 5321af02-db67-42c2-9648-12f6b896b807
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:59Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-flannel-ds-jqkmz.18f49633a74e7a76
  namespace: kube-flannel
  resourceVersion: "592"
  uid: 9d11c0cd-c284-4131-8667-492afa5b09c0
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:34:59Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-flannel-ds-jqkmz.18f49633aab61657
  namespace: kube-flannel
  resourceVersion: "593"
  uid: 296054b9-f8ee-4d64-ac67-951f09f66795
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
kind: Event
lastTimestamp: "2026-12-25T19:35:00Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:35:00Z"
  name: kube-flannel-ds-jqkmz.18f49633bb8746c6
  namespace: kube-flannel
  resourceVersion: "595"
  uid: 13580dda-e128-4ce0-8644-a458564dc345
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "401"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-lc256 to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-flannel-ds-lc256.18f4963057cbf843
  namespace: kube-flannel
  resourceVersion: "416"
  uid: 14492da2-06cb-4112-9bf8-f744f65252c2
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
firstTimestamp: "2026-12-25T19:34:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:47Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:34:47Z"
  name: kube-flannel-ds-lc256.18f49630c0685190
  namespace: kube-flannel
  resourceVersion: "459"
  uid: 36f53410-4716-4704-ad6d-053ec69e89dc
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:51Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 4.389s (4.389s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:51Z"
  name: kube-flannel-ds-lc256.18f49631c606a656
  namespace: kube-flannel
  resourceVersion: "476"
  uid: 42ed50c9-830a-4fa1-b1f3-9410a6aa7f82
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:51Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:34:51Z"
  name: kube-flannel-ds-lc256.18f49631c9792230
  namespace: kube-flannel
  resourceVersion: "478"
  uid: 96da323c-c5c4-4cde-9902-c9bf1d383c49
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:34:52Z"
  name: kube-flannel-ds-lc256.18f49631ea08fa3e
  namespace: kube-flannel
  resourceVersion: "482"
  uid: cecf1a4f-27ca-4559-b128-fe7421aa8124
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:53Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:34:53Z"
  name: kube-flannel-ds-lc256.18f4963246636ceb
  namespace: kube-flannel
  resourceVersion: "495"
  uid: 41c751b6-c2cc-4a69-b877-9f663efa61c3
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:53Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:34:53Z"
  name: kube-flannel-ds-lc256.18f496324acbf509
  namespace: kube-flannel
  resourceVersion: "497"
  uid: fbc44633-77ad-4e79-a404-d17a06d5be21
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: kube-flannel-ds-lc256.18f4963274c2ffb3
  namespace: kube-flannel
  resourceVersion: "515"
  uid: f85aa3eb-fb2f-42da-b09f-b116a5fd7701
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:50Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963f718773a8
  namespace: kube-flannel
  resourceVersion: "1077"
  uid: 0c61e247-996d-4f24-ba1a-fdaef119afa6
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963fafa22529
  namespace: kube-flannel
  resourceVersion: "1084"
  uid: 422ac9b3-4191-4e2e-991b-c3aeb5b4d0aa
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963fb277a219
  namespace: kube-flannel
  resourceVersion: "1086"
  uid: b6ea8c1a-7b27-4fda-8b54-51253f317a1e
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963fc42e2389
  namespace: kube-flannel
  resourceVersion: "1088"
  uid: 6423cd0e-1d3f-4b43-87d9-064f07975d4a
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:52Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963fe0ff62ed
  namespace: kube-flannel
  resourceVersion: "1089"
  uid: 1e096242-7423-4e41-a5ed-ad0314cde4a2
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:52Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963fe2fd81ef
  namespace: kube-flannel
  resourceVersion: "1090"
  uid: 8831d493-7d3e-43ff-b4fb-5567c0c919b4
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  resourceVersion: "517"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
kind: Event
lastTimestamp: "2026-12-25T19:35:52Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-flannel-ds-lc256.18f4963fed0de1e0
  namespace: kube-flannel
  resourceVersion: "1091"
  uid: eb933a49-e22b-4ba7-a960-4710cac43638
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "302"
  uid: 236416a8-3c2c-4a25-949c-7073806786e3
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: 'Created pod: kube-flannel-ds-lc256'
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-flannel-ds.18f49630556caefe
  namespace: kube-flannel
  resourceVersion: "412"
  uid: c85750c3-54c3-4365-9d7e-20ed6e2df5e8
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
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "518"
  uid: 236416a8-3c2c-4a25-949c-7073806786e3
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: 'Created pod: kube-flannel-ds-jqkmz'
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: kube-flannel-ds.18f49632c4eb6153
  namespace: kube-flannel
  resourceVersion: "550"
  uid: 172b5a30-3d70-4eed-983c-4c067523da1e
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
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "498"
  uid: 69f6b33f-8438-4ad0-8c65-e353b9b2a76e
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: reboot-c825h-cp-5p9k2_bd9d1250-58cd-4f5f-8bb9-42420de64b6a became leader
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: cloud-controller-manager.18f4963250d81db6
  namespace: kube-system
  resourceVersion: "502"
  uid: 097f98f1-fde6-493c-afbf-3aa1e6cb0493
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
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6zh94
  namespace: kube-system
  resourceVersion: "902"
  uid: 72641814-0f30-4799-b2ad-590736ce8387
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-6zh94 to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: coredns-6dfddccbfb-6zh94.18f4963a28902904
  namespace: kube-system
  resourceVersion: "916"
  uid: 2d95a1f4-e10e-400f-afc4-4e140465750d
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
firstTimestamp: "2026-12-25T19:35:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6zh94
  namespace: kube-system
  resourceVersion: "912"
  uid: 72641814-0f30-4799-b2ad-590736ce8387
kind: Event
lastTimestamp: "2026-12-25T19:35:29Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:35:29Z"
  name: coredns-6dfddccbfb-6zh94.18f4963a88a5c9c0
  namespace: kube-system
  resourceVersion: "960"
  uid: 187c54f0-5c4a-4f2c-a73c-0722a869dc19
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6zh94
  namespace: kube-system
  resourceVersion: "912"
  uid: 72641814-0f30-4799-b2ad-590736ce8387
kind: Event
lastTimestamp: "2026-12-25T19:35:30Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.013s (1.013s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:35:30Z"
  name: coredns-6dfddccbfb-6zh94.18f4963ac50d7e34
  namespace: kube-system
  resourceVersion: "963"
  uid: 423902b9-f7fc-4ce2-98bf-dc848fb9df10
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6zh94
  namespace: kube-system
  resourceVersion: "912"
  uid: 72641814-0f30-4799-b2ad-590736ce8387
kind: Event
lastTimestamp: "2026-12-25T19:35:30Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:35:30Z"
  name: coredns-6dfddccbfb-6zh94.18f4963acc2733be
  namespace: kube-system
  resourceVersion: "965"
  uid: 80c621ea-fa0a-49bc-a775-c7545fc73fba
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6zh94
  namespace: kube-system
  resourceVersion: "912"
  uid: 72641814-0f30-4799-b2ad-590736ce8387
kind: Event
lastTimestamp: "2026-12-25T19:35:30Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:35:30Z"
  name: coredns-6dfddccbfb-6zh94.18f4963adb62ee2f
  namespace: kube-system
  resourceVersion: "968"
  uid: 56f69c4e-f38c-460b-9c54-818a3bbb243b
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jbmdz
  namespace: kube-system
  resourceVersion: "917"
  uid: e589a7ba-06e4-4830-a3d9-96da54384b0e
kind: Event
lastTimestamp: "2026-12-25T19:35:28Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-jbmdz to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:35:28Z"
  name: coredns-6dfddccbfb-jbmdz.18f4963a3abd9190
  namespace: kube-system
  resourceVersion: "929"
  uid: b498c53d-8dbb-4793-beac-b475039633bf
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
firstTimestamp: "2026-12-25T19:35:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jbmdz
  namespace: kube-system
  resourceVersion: "922"
  uid: e589a7ba-06e4-4830-a3d9-96da54384b0e
kind: Event
lastTimestamp: "2026-12-25T19:35:29Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:35:29Z"
  name: coredns-6dfddccbfb-jbmdz.18f4963a88638f8a
  namespace: kube-system
  resourceVersion: "959"
  uid: cb810157-3744-45f7-8fe3-f1a42ba18139
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jbmdz
  namespace: kube-system
  resourceVersion: "922"
  uid: e589a7ba-06e4-4830-a3d9-96da54384b0e
kind: Event
lastTimestamp: "2026-12-25T19:35:30Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.012s (1.012s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:35:30Z"
  name: coredns-6dfddccbfb-jbmdz.18f4963ac4c21c2f
  namespace: kube-system
  resourceVersion: "962"
  uid: e5db5072-512b-4b35-bcfa-04bdc9b4c7f4
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jbmdz
  namespace: kube-system
  resourceVersion: "922"
  uid: e589a7ba-06e4-4830-a3d9-96da54384b0e
kind: Event
lastTimestamp: "2026-12-25T19:35:30Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:35:30Z"
  name: coredns-6dfddccbfb-jbmdz.18f4963acd1e7c3b
  namespace: kube-system
  resourceVersion: "966"
  uid: 3e7008a2-0e84-4505-a948-daf514f1789e
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jbmdz
  namespace: kube-system
  resourceVersion: "922"
  uid: e589a7ba-06e4-4830-a3d9-96da54384b0e
kind: Event
lastTimestamp: "2026-12-25T19:35:30Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:35:30Z"
  name: coredns-6dfddccbfb-jbmdz.18f4963ad9dfebd0
  namespace: kube-system
  resourceVersion: "967"
  uid: 020c7201-7411-4872-a97f-88ca7438df91
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "421"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: coredns-6dfddccbfb-mv98q.18f49630684fa3f2
  namespace: kube-system
  resourceVersion: "428"
  uid: 2b5f3361-3688-4655-ac31-bb49ffe2cea9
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
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "431"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-mv98q to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: coredns-6dfddccbfb-mv98q.18f496325d2ea4f1
  namespace: kube-system
  resourceVersion: "509"
  uid: 51448b56-91c4-4567-9469-0ceae9936576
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
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "793cc2ffc611b6b1dfda6e863a9281271580f4d23d5d44959460e07609e74521":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  name: coredns-6dfddccbfb-mv98q.18f496328e7c7c51
  namespace: kube-system
  resourceVersion: "520"
  uid: 6c8d72b4-a3db-48d2-a737-1353f9de61e8
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:35:07Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:35:07Z"
  name: coredns-6dfddccbfb-mv98q.18f4963563b6fc78
  namespace: kube-system
  resourceVersion: "622"
  uid: 2b941f7f-b08d-4673-90ba-e24dffa5cdaa
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:35:08Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.027s (1.027s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:35:08Z"
  name: coredns-6dfddccbfb-mv98q.18f49635a0f69ec1
  namespace: kube-system
  resourceVersion: "628"
  uid: 97fb17b9-589d-4946-9874-872b971d86ea
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:35:08Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:35:08Z"
  name: coredns-6dfddccbfb-mv98q.18f49635a3094303
  namespace: kube-system
  resourceVersion: "630"
  uid: 3a322cd2-12b5-4064-9e0a-26e502453f9c
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:35:08Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:35:08Z"
  name: coredns-6dfddccbfb-mv98q.18f49635aeb681de
  namespace: kube-system
  resourceVersion: "632"
  uid: 4ee4202d-e0d3-4206-a299-722322ded93c
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: Stopping container coredns
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: coredns-6dfddccbfb-mv98q.18f4963a144e2db2
  namespace: kube-system
  resourceVersion: "891"
  uid: a48d8aea-d704-4873-8c18-31164fc78a05
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mv98q
  namespace: kube-system
  resourceVersion: "506"
  uid: 33967780-5c25-4a1b-9deb-1b2941d8e542
kind: Event
lastTimestamp: "2026-12-25T19:35:29Z"
message: 'Readiness probe failed: Get "http://192.168.0.3:8181/ready": dial tcp 192.168.0.3:8181:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T19:35:29Z"
  name: coredns-6dfddccbfb-mv98q.18f4963a78a6d593
  namespace: kube-system
  resourceVersion: "948"
  uid: 7f61cdc3-7a5d-4046-8f41-38e00a62ef0c
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "422"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: coredns-6dfddccbfb-x7wc4.18f496307b40792e
  namespace: kube-system
  resourceVersion: "437"
  uid: 6db81f1f-a25f-42f0-89b8-3f622d639809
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
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "438"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-x7wc4 to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: coredns-6dfddccbfb-x7wc4.18f496326018a573
  namespace: kube-system
  resourceVersion: "510"
  uid: 8d124cb4-0e89-45df-a8e2-6396d1dc3c70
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
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "508"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "b76d58ecbfd8e53095001be2c02787c3149ac9e57388f564b4d83f7023457aec":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: coredns-6dfddccbfb-x7wc4.18f496327d9fd85f
  namespace: kube-system
  resourceVersion: "516"
  uid: 1c343b72-e276-4a2c-a035-60b56a1f81d2
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "508"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:35:08Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:35:08Z"
  name: coredns-6dfddccbfb-x7wc4.18f49635a1c4938f
  namespace: kube-system
  resourceVersion: "629"
  uid: 97279887-39f6-4289-8185-09201e5e3413
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "508"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:35:08Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:35:08Z"
  name: coredns-6dfddccbfb-x7wc4.18f49635a60ab294
  namespace: kube-system
  resourceVersion: "631"
  uid: 35078dc5-3eaa-4478-920f-8c9c68b94f9f
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "508"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:35:08Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:35:08Z"
  name: coredns-6dfddccbfb-x7wc4.18f49635af9d4c4b
  namespace: kube-system
  resourceVersion: "633"
  uid: 4754c843-4aba-464b-b51b-b734abdc5b3f
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "508"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: Stopping container coredns
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: coredns-6dfddccbfb-x7wc4.18f4963a161404ac
  namespace: kube-system
  resourceVersion: "905"
  uid: 43c91c09-e5a8-4ab6-b7a3-f72e0eca1b9e
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-x7wc4
  namespace: kube-system
  resourceVersion: "508"
  uid: 1b136383-462f-4e66-be29-109c689ae10d
kind: Event
lastTimestamp: "2026-12-25T19:35:29Z"
message: 'Readiness probe failed: Get "http://192.168.0.4:8181/ready": dial tcp 192.168.0.4:8181:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T19:35:29Z"
  name: coredns-6dfddccbfb-x7wc4.18f4963a78dfc6ca
  namespace: kube-system
  resourceVersion: "950"
  uid: 0875945c-dfce-409d-9792-81f82b50932e
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "376"
  uid: f6377505-525b-4f88-83a1-96d2c3d6877a
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: 'Created pod: coredns-6dfddccbfb-mv98q'
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: coredns-6dfddccbfb.18f4963066ca1b8e
  namespace: kube-system
  resourceVersion: "424"
  uid: d644db40-5fc4-4da4-beb7-33c41f9fb068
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
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "376"
  uid: f6377505-525b-4f88-83a1-96d2c3d6877a
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: 'Created pod: coredns-6dfddccbfb-x7wc4'
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: coredns-6dfddccbfb.18f496306d24acdf
  namespace: kube-system
  resourceVersion: "433"
  uid: 86381010-5040-4e9c-889e-f9f4ddf8eb6a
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
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "646"
  uid: f6377505-525b-4f88-83a1-96d2c3d6877a
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: 'Created pod: coredns-6dfddccbfb-6zh94'
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: coredns-6dfddccbfb.18f4963a21d5edcc
  namespace: kube-system
  resourceVersion: "906"
  uid: c9800226-57b3-4ca2-9947-fc2d13cb03c4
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
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "646"
  uid: f6377505-525b-4f88-83a1-96d2c3d6877a
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: 'Created pod: coredns-6dfddccbfb-jbmdz'
metadata:
  creationTimestamp: "2026-12-25T19:35:28Z"
  name: coredns-6dfddccbfb.18f4963a329bf0f7
  namespace: kube-system
  resourceVersion: "927"
  uid: b3d34374-adb2-44e3-8e7f-ff15cf45ed04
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
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "318"
  uid: 72793c45-205c-4efd-9890-4bebdd5e5fdb
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: coredns.18f4963038680b7d
  namespace: kube-system
  resourceVersion: "377"
  uid: 6ec668d9-6094-47a3-979d-b301416414e4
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
firstTimestamp: "2026-12-25T19:34:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:34:31Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4962d24166e7f
  namespace: kube-system
  resourceVersion: "255"
  uid: c4d4c736-51fb-41ce-813f-db13539d4a25
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.412s (1.412s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4962d784c0516
  namespace: kube-system
  resourceVersion: "256"
  uid: ef51002b-9130-452a-9cb7-1772e5398cc6
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4962d871a95c3
  namespace: kube-system
  resourceVersion: "257"
  uid: 44ec774c-d99f-4812-a746-5510dd43fc21
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4962d973c6623
  namespace: kube-system
  resourceVersion: "260"
  uid: f7c9aa60-ca55-48b9-a821-b723b3755634
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4963e47686afb
  namespace: kube-system
  resourceVersion: "1058"
  uid: 7a50d74c-b619-4ba8-a188-f12dd1c587b9
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4963e59e0275b
  namespace: kube-system
  resourceVersion: "1061"
  uid: c921b45e-5bfc-41a0-9ea1-bc7cc562395c
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4963e5ebdc450
  namespace: kube-system
  resourceVersion: "1063"
  uid: 408b7a10-c08f-49b5-88a0-c608e5255061
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: a71bdbef6d4a191f864ce2734f218577
kind: Event
lastTimestamp: "2026-12-25T19:35:46Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: etcd-reboot-c825h-cp-5p9k2.18f4963e75b0eaa2
  namespace: kube-system
  resourceVersion: "1070"
  uid: 33970c1a-76f2-4156-a3bd-8c04d7391a59
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:34:31Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4962d1f1786d6
  namespace: kube-system
  resourceVersion: "253"
  uid: aa1a4b6a-1591-4b98-ad40-06f37af5cbd7
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:34:34Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.512s
  (2.512s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4962db4d32bb6
  namespace: kube-system
  resourceVersion: "265"
  uid: f24ef5b7-af8f-4fda-a0c8-46ed8fbd21e6
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:34:34Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4962db620754e
  namespace: kube-system
  resourceVersion: "266"
  uid: 78fdc763-ef09-46e8-920d-dee273b1277a
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:34:34Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4962dc2092123
  namespace: kube-system
  resourceVersion: "267"
  uid: e9181d58-fa32-4294-bd12-39282b2689d7
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4963e485ac068
  namespace: kube-system
  resourceVersion: "1060"
  uid: e2952bfc-826c-4226-b946-b6afc2bdf2e9
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4963e5f27327f
  namespace: kube-system
  resourceVersion: "1065"
  uid: b7553dd9-ecd9-4247-b8a6-89de90e98abe
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4963e623d5a1c
  namespace: kube-system
  resourceVersion: "1068"
  uid: b879d223-44c5-4503-94d4-a64009b30ea5
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: b507c6dd6169e90ec91174a9a08dd989
kind: Event
lastTimestamp: "2026-12-25T19:35:46Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-apiserver-reboot-c825h-cp-5p9k2.18f4963e79b481cb
  namespace: kube-system
  resourceVersion: "1072"
  uid: 17223757-e75f-444c-a376-7bea329390c7
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:34:31Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4962d1e58a99b
  namespace: kube-system
  resourceVersion: "252"
  uid: 013c42f3-b25d-47bd-b97b-efab1dd61eab
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.068s (2.068s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4962d99a2520f
  namespace: kube-system
  resourceVersion: "261"
  uid: 9c0e619e-7b78-4bb5-8cc4-d499cb63c44f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4962d9b2ae296
  namespace: kube-system
  resourceVersion: "262"
  uid: 1da935bc-f4c5-462f-914d-0e1508f467ec
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:34:34Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4962da639f127
  namespace: kube-system
  resourceVersion: "264"
  uid: d5751c3e-4b9c-4ab7-939a-d0147d5aa229
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  resourceVersion: "354"
  uid: abbde259-7e89-4bfd-9217-8b0f4aeac6e3
kind: Event
lastTimestamp: "2026-12-25T19:34:44Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T19:34:44Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4963008e34c4b
  namespace: kube-system
  resourceVersion: "368"
  uid: cd86b89a-c631-489f-a304-9bdc1e1a0c05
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
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4963e46aa8cc3
  namespace: kube-system
  resourceVersion: "1057"
  uid: df3f66c8-5e9e-462b-84c5-1909a9b8686f
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4963e5c7b822b
  namespace: kube-system
  resourceVersion: "1062"
  uid: 2bcc280f-c549-44de-ab81-06b9803536d9
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4963e600a5127
  namespace: kube-system
  resourceVersion: "1066"
  uid: 76faf6f3-bd22-48e9-ba64-6f48f966bd66
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: 4f6f111318cf572ea061e7856e6b18ff
kind: Event
lastTimestamp: "2026-12-25T19:35:46Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-controller-manager-reboot-c825h-cp-5p9k2.18f4963e76041220
  namespace: kube-system
  resourceVersion: "1071"
  uid: aef93ef8-84b0-4bc6-851e-91d4009c2e56
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:39Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "205"
  uid: 905936fa-e363-4024-aadb-d200964099e5
kind: Event
lastTimestamp: "2026-12-25T19:34:39Z"
message: reboot-c825h-cp-5p9k2_ba20b811-9e19-467b-ad3c-62caebdfb799 became leader
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: kube-controller-manager.18f4962edca1388e
  namespace: kube-system
  resourceVersion: "207"
  uid: bb25fa99-189b-4516-bc42-435284f65158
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
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "399"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: Successfully assigned kube-system/kube-proxy-5t5dx to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-proxy-5t5dx.18f49630522ec6cc
  namespace: kube-system
  resourceVersion: "407"
  uid: b2f5a124-fc5c-4afd-88db-968a55611dbe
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
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "400"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: kube-proxy-5t5dx.18f49630962e64df
  namespace: kube-system
  resourceVersion: "444"
  uid: f6de25cf-4501-47e2-9cdf-d3185f5a0e2a
reason: FailedMount
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "400"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-mcck2" : failed to
  sync configmap cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: kube-proxy-5t5dx.18f496309f3230e5
  namespace: kube-system
  resourceVersion: "450"
  uid: 767dd3e8-e893-4003-a3da-6979ebafe767
reason: FailedMount
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "400"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:48Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:34:48Z"
  name: kube-proxy-5t5dx.18f49630f7fb6ab5
  namespace: kube-system
  resourceVersion: "465"
  uid: b945044b-7a07-4eee-a438-a756ee7064d5
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "400"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:51Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 3.457s (3.457s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:51Z"
  name: kube-proxy-5t5dx.18f49631c61858c9
  namespace: kube-system
  resourceVersion: "477"
  uid: 1c7d9e4c-fb89-47ce-91cb-b161026311a0
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "400"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:34:52Z"
  name: kube-proxy-5t5dx.18f49631d6020e72
  namespace: kube-system
  resourceVersion: "480"
  uid: 621c3a79-4e53-4e81-984e-b6209b660807
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "400"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:34:52Z"
  name: kube-proxy-5t5dx.18f49631fa0c91b0
  namespace: kube-system
  resourceVersion: "486"
  uid: 7d298853-9a01-425d-a6ef-487e09b6d15a
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "489"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:35:50Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-proxy-5t5dx.18f4963f703e21ae
  namespace: kube-system
  resourceVersion: "1076"
  uid: fc33d09e-b8bb-452f-bd62-66c46ee276e5
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "489"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-proxy-5t5dx.18f4963f97c54e34
  namespace: kube-system
  resourceVersion: "1080"
  uid: d31c9ffc-b896-423c-aa00-e694717f99b8
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "489"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-proxy-5t5dx.18f4963f9c3c0dcd
  namespace: kube-system
  resourceVersion: "1081"
  uid: 769e0316-dd19-4fca-bfee-53dfcffa2ef8
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5t5dx
  namespace: kube-system
  resourceVersion: "489"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-proxy-5t5dx.18f4963fb150f2ac
  namespace: kube-system
  resourceVersion: "1085"
  uid: 5d703d16-df41-4ee4-b7fc-def7bf6b1b15
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-m9lk2
  namespace: kube-system
  resourceVersion: "538"
  uid: c7e3a34c-817f-447d-9d1f-41c509b04fc1
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: Successfully assigned kube-system/kube-proxy-m9lk2 to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: kube-proxy-m9lk2.18f49632c5c9d412
  namespace: kube-system
  resourceVersion: "551"
  uid: 9fcdec46-7290-425b-b4f4-5183eed03880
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
firstTimestamp: "2026-12-25T19:34:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-m9lk2
  namespace: kube-system
  resourceVersion: "542"
  uid: c7e3a34c-817f-447d-9d1f-41c509b04fc1
kind: Event
lastTimestamp: "2026-12-25T19:34:57Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-proxy-m9lk2.18f496332cf0604d
  namespace: kube-system
  resourceVersion: "579"
  uid: c8849fc3-5a1f-412e-a1eb-937c426d396e
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-m9lk2
  namespace: kube-system
  resourceVersion: "542"
  uid: c7e3a34c-817f-447d-9d1f-41c509b04fc1
kind: Event
lastTimestamp: "2026-12-25T19:34:58Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 897ms (897ms
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-proxy-m9lk2.18f4963362752446
  namespace: kube-system
  resourceVersion: "582"
  uid: 99128ad9-cc4d-4c8e-b125-fcc2e99029a9
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-m9lk2
  namespace: kube-system
  resourceVersion: "542"
  uid: c7e3a34c-817f-447d-9d1f-41c509b04fc1
kind: Event
lastTimestamp: "2026-12-25T19:34:58Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-proxy-m9lk2.18f4963363e5ff6a
  namespace: kube-system
  resourceVersion: "583"
  uid: a84e2a12-ce48-4c15-b724-18a6cbc1eead
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-m9lk2
  namespace: kube-system
  resourceVersion: "542"
  uid: c7e3a34c-817f-447d-9d1f-41c509b04fc1
kind: Event
lastTimestamp: "2026-12-25T19:34:58Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: kube-proxy-m9lk2.18f496336c1fff36
  namespace: kube-system
  resourceVersion: "584"
  uid: f5fb5ba7-3133-4f16-b3cc-7be335f30220
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "323"
  uid: 14abf2c8-b8a8-4891-8220-f972e472b554
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: 'Created pod: kube-proxy-5t5dx'
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: kube-proxy.18f496304ced8023
  namespace: kube-system
  resourceVersion: "402"
  uid: 3f903af8-ba9d-4f13-8e0f-38898230c256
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
firstTimestamp: "2026-12-25T19:34:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "490"
  uid: 14abf2c8-b8a8-4891-8220-f972e472b554
kind: Event
lastTimestamp: "2026-12-25T19:34:55Z"
message: 'Created pod: kube-proxy-m9lk2'
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: kube-proxy.18f49632c143afff
  namespace: kube-system
  resourceVersion: "543"
  uid: 685e17e8-4545-4caf-8ec4-b0218280222e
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
firstTimestamp: "2026-12-25T19:34:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:34:31Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4962d1fb9c0b4
  namespace: kube-system
  resourceVersion: "254"
  uid: 780e1e02-97d0-407f-b78f-742b8b5e2771
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.804s
  (1.804s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4962d8b437bd7
  namespace: kube-system
  resourceVersion: "258"
  uid: d9808e2a-48be-485e-a1ed-a10273f3d791
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4962d933f5e6a
  namespace: kube-system
  resourceVersion: "259"
  uid: 509ff208-57b9-4363-88aa-e3b0a2ac26be
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:34:33Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4962d9ed22a36
  namespace: kube-system
  resourceVersion: "263"
  uid: da65aa20-f442-4859-9d11-c8d81cc174ad
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  resourceVersion: "358"
  uid: a15b9d9d-6a39-4a35-ab7b-78f0b3283f4d
kind: Event
lastTimestamp: "2026-12-25T19:34:44Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T19:34:44Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f49630070cf31d
  namespace: kube-system
  resourceVersion: "367"
  uid: 4e4218d5-7a3a-48ca-a2bb-81a229f4a238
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
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4963e45a384c5
  namespace: kube-system
  resourceVersion: "1056"
  uid: dd1ed85c-b6d2-445b-9dba-9c43de97a9c3
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4963e60c9dd2a
  namespace: kube-system
  resourceVersion: "1067"
  uid: ef6bb2fd-ae21-4d3e-9e4f-3ad8e3b92034
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:35:45Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4963e636a7d80
  namespace: kube-system
  resourceVersion: "1069"
  uid: c1fd0a8c-d9a2-4682-ac32-0627e7ae5c74
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  uid: ca30485067a37cbc78e23be6751df779
kind: Event
lastTimestamp: "2026-12-25T19:35:46Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: kube-scheduler-reboot-c825h-cp-5p9k2.18f4963e843e6997
  namespace: kube-system
  resourceVersion: "1073"
  uid: 717d129e-831f-443b-984a-9891ed651848
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:41Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "280"
  uid: 14188beb-f652-4ecd-bc3a-078d267f9e95
kind: Event
lastTimestamp: "2026-12-25T19:34:41Z"
message: reboot-c825h-cp-5p9k2_c02b64af-d71b-4384-8632-e9058f8ed976 became leader
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kube-scheduler.18f4962f6273457a
  namespace: kube-system
  resourceVersion: "282"
  uid: 959c7615-44ab-45bc-8cf1-2842a2763cad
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
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-4tnt9
  namespace: kube-system
  resourceVersion: "900"
  uid: 0af64328-c2e8-4492-a26a-ede1e236d039
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector,
  1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/2 nodes
  are available: 2 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-4tnt9.18f4963a2180c45f
  namespace: kube-system
  resourceVersion: "903"
  uid: 4d0bbd7d-4aa6-47d7-8be2-99ae4922e8ab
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
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh
  namespace: kube-system
  resourceVersion: "447"
  uid: 3f2c6681-0006-4268-b263-921c487cdfe8
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-k67rh
  to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh.18f49630a2afdb39
  namespace: kube-system
  resourceVersion: "453"
  uid: 2e6e2a73-1fae-4479-ba95-fe5646ea2de0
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
firstTimestamp: "2026-12-25T19:34:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh
  namespace: kube-system
  resourceVersion: "451"
  uid: 3f2c6681-0006-4268-b263-921c487cdfe8
kind: Event
lastTimestamp: "2026-12-25T19:34:48Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:34:48Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh.18f49630ec1fcb98
  namespace: kube-system
  resourceVersion: "464"
  uid: a0243480-6a0c-4607-807e-4cdc45583229
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh
  namespace: kube-system
  resourceVersion: "451"
  uid: 3f2c6681-0006-4268-b263-921c487cdfe8
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 4.251s (4.251s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:34:52Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh.18f49631e98ae24d
  namespace: kube-system
  resourceVersion: "481"
  uid: fe59e57e-a839-4930-97f5-f7815d2077eb
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh
  namespace: kube-system
  resourceVersion: "451"
  uid: 3f2c6681-0006-4268-b263-921c487cdfe8
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:34:52Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh.18f49631fa909947
  namespace: kube-system
  resourceVersion: "488"
  uid: b035922f-6e6d-4043-8f57-3fe5ef61ce05
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh
  namespace: kube-system
  resourceVersion: "451"
  uid: 3f2c6681-0006-4268-b263-921c487cdfe8
kind: Event
lastTimestamp: "2026-12-25T19:34:53Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:34:53Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh.18f4963228651f3b
  namespace: kube-system
  resourceVersion: "491"
  uid: abfadcbd-9a8d-41e5-8771-1b337f436b10
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh
  namespace: kube-system
  resourceVersion: "451"
  uid: 3f2c6681-0006-4268-b263-921c487cdfe8
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-k67rh.18f4963a1468a64f
  namespace: kube-system
  resourceVersion: "898"
  uid: 2f3b0836-6226-42f8-9783-345265beb3aa
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "446"
  uid: d99d5dc6-a876-4f07-af5e-c1b0597f3874
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-k67rh'
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49630a176d43b
  namespace: kube-system
  resourceVersion: "452"
  uid: ccbb515b-8fb0-48cd-9ffd-73930082b67e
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
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "499"
  uid: d99d5dc6-a876-4f07-af5e-c1b0597f3874
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-4tnt9'
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f4963a222451d1
  namespace: kube-system
  resourceVersion: "915"
  uid: 6d84f30d-98d9-4952-8075-f984e23f112a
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
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "445"
  uid: 32ca10ad-f713-49fc-9328-e9e386db6285
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: seatrial-cloud-controller-manager.18f496309ec3a60d
  namespace: kube-system
  resourceVersion: "448"
  uid: 30eabf2f-1114-4578-a20f-5506034ee9ca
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
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "548"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: Successfully assigned kube-system/seatrial-reboot-5nbxg to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: seatrial-reboot-5nbxg.18f49632cd1d7e7e
  namespace: kube-system
  resourceVersion: "559"
  uid: a6b53d45-6329-42bb-b3e2-f1634ccef5f8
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
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "553"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:34:58Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:34:59Z"
  name: seatrial-reboot-5nbxg.18f49632dc4aba1b
  namespace: kube-system
  resourceVersion: "581"
  uid: 1cb42de6-4516-47f0-8b63-ef44ffe66ce9
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "553"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:35:00Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "465cf1f1a881bce4b30f68f3e2e2045547c954e692203e650718637cc0c338be":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:35:00Z"
  name: seatrial-reboot-5nbxg.18f49633dc1e3735
  namespace: kube-system
  resourceVersion: "597"
  uid: ddfdd268-7cdc-4515-a67d-7a8ef78d6edf
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "553"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:35:11Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:35:11Z"
  name: seatrial-reboot-5nbxg.18f496367200a0de
  namespace: kube-system
  resourceVersion: "652"
  uid: 2e92acdf-5cce-458e-94dc-310adb0a6e07
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "553"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:35:12Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 365ms (365ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:35:12Z"
  name: seatrial-reboot-5nbxg.18f4963687c87c98
  namespace: kube-system
  resourceVersion: "654"
  uid: 7f5bd997-43a7-450f-ba9a-f3dcd6c1365f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "553"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:35:12Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:35:12Z"
  name: seatrial-reboot-5nbxg.18f496368a811502
  namespace: kube-system
  resourceVersion: "655"
  uid: 69a5f1d9-27ad-4ee6-b1c8-070da86f780b
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  resourceVersion: "553"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
kind: Event
lastTimestamp: "2026-12-25T19:35:12Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:35:12Z"
  name: seatrial-reboot-5nbxg.18f4963691e55168
  namespace: kube-system
  resourceVersion: "657"
  uid: 642877f7-9e10-40a1-8997-35745b0d7798
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "427"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:34:52Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: seatrial-reboot-wrxfj.18f4963070e57a77
  namespace: kube-system
  resourceVersion: "479"
  uid: 12116ca1-2fbd-4ff1-ba31-3a2c7d531c5a
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "420"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:34:46Z"
message: Successfully assigned kube-system/seatrial-reboot-wrxfj to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  name: seatrial-reboot-wrxfj.18f49630739e8dc4
  namespace: kube-system
  resourceVersion: "434"
  uid: 29175445-c9be-4066-9ebe-12afe55eb459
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
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "427"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "d4dd26500d6e35a1cb4acd7fc86a0aa5990be7e548a2c3821128a7bab4cad1b0":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: seatrial-reboot-wrxfj.18f4963258173e1c
  namespace: kube-system
  resourceVersion: "504"
  uid: 411cb6bf-d3f0-47a1-913e-653f9cc794f1
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "427"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:35:06Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:35:06Z"
  name: seatrial-reboot-wrxfj.18f4963524206cfc
  namespace: kube-system
  resourceVersion: "613"
  uid: 803f0699-9bf4-403f-b2fd-5f327eefd558
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "427"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:35:06Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 515ms (515ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:35:06Z"
  name: seatrial-reboot-wrxfj.18f4963542e0b678
  namespace: kube-system
  resourceVersion: "615"
  uid: 389f14bd-acf6-44b0-9e14-8d46a76d7140
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "427"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:35:06Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:35:06Z"
  name: seatrial-reboot-wrxfj.18f49635445849de
  namespace: kube-system
  resourceVersion: "616"
  uid: 18707db4-e824-43ed-9701-c066aa93f838
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "427"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:35:06Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:35:06Z"
  name: seatrial-reboot-wrxfj.18f496354c9f74a2
  namespace: kube-system
  resourceVersion: "617"
  uid: c065c148-d966-4e42-a97b-925d2e0f8290
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:35:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "620"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:36:05Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: seatrial-reboot-wrxfj.18f4963f70353946
  namespace: kube-system
  resourceVersion: "1109"
  uid: 7f1e3fb8-709d-4862-a17b-f72e1122631d
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "620"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:35:50Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "c6b7e4e4454b5c7d679e99e6469c14294d5883669207ff82ff28365a1d1f5276":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: seatrial-reboot-wrxfj.18f4963f8fe780e8
  namespace: kube-system
  resourceVersion: "1079"
  uid: f3662868-8275-4019-9879-ade6193f2b9a
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "620"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:36:05Z"
message: Container image "seatrial.test/reboot-agent:3be5024eeb667de2" already present
  on machine
metadata:
  creationTimestamp: "2026-12-25T19:36:05Z"
  name: seatrial-reboot-wrxfj.18f49642e2b6d21d
  namespace: kube-system
  resourceVersion: "1110"
  uid: 2e18b62b-f11f-4b8e-8e74-e004aaaefc7b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "620"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:36:05Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:36:05Z"
  name: seatrial-reboot-wrxfj.18f49642e586a18b
  namespace: kube-system
  resourceVersion: "1111"
  uid: f36fecbe-4d6a-4ed1-8702-6e3a900e0092
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  resourceVersion: "620"
  uid: 39645c55-de42-4229-a5ef-e51380847704
kind: Event
lastTimestamp: "2026-12-25T19:36:05Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:36:05Z"
  name: seatrial-reboot-wrxfj.18f49642ee175d5c
  namespace: kube-system
  resourceVersion: "1112"
  uid: 2d109cbd-4a79-420b-8e0c-d683f7fcf942
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "301"
  uid: 96b58fe8-d6d6-40f6-bcea-030f9f18117e
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: 'Created pod: seatrial-reboot-wrxfj'
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: seatrial-reboot.18f496306700b5a4
  namespace: kube-system
  resourceVersion: "425"
  uid: 25786d11-4027-48fd-8f7f-8e77fb51f8be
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
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "435"
  uid: 96b58fe8-d6d6-40f6-bcea-030f9f18117e
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: 'Created pod: seatrial-reboot-5nbxg'
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: seatrial-reboot.18f49632c91e3e98
  namespace: kube-system
  resourceVersion: "555"
  uid: 90abb2df-9ea5-4dde-acfe-2bd51e52e513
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
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-2l8qk
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "754"
  uid: c3227d8d-d339-4ab0-834d-805b05b4a215
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: Successfully assigned seatrial-monitor-wpn5z/seatrial-monitor-2l8qk to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-monitor-2l8qk.18f496383d9ec8c4
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "772"
  uid: f0c7b532-01f0-4c93-8f1f-4cc7256da5c8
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
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-2l8qk
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "758"
  uid: c3227d8d-d339-4ab0-834d-805b05b4a215
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-monitor-2l8qk.18f496386f4aaabc
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "780"
  uid: fff41ecb-7fb7-444c-b9f7-4bdcae90fda2
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-2l8qk
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "758"
  uid: c3227d8d-d339-4ab0-834d-805b05b4a215
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-monitor-2l8qk.18f4963872490ec1
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "783"
  uid: 073484ba-8ee8-4d01-9d0c-d91d9a2890ca
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-2l8qk
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "758"
  uid: c3227d8d-d339-4ab0-834d-805b05b4a215
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-monitor-2l8qk.18f496387e916275
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "786"
  uid: 7dc18c6e-c2fd-49f4-99e0-2760281256c8
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "749"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: Successfully assigned seatrial-monitor-wpn5z/seatrial-monitor-jg8xq to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-monitor-jg8xq.18f496383454a5f8
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "766"
  uid: ad1cd9c6-f36b-4d9d-95a6-eeb16ea11191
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
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "752"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-monitor-jg8xq.18f496387157f8a4
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "781"
  uid: a45694dd-3fc3-4621-b075-c9f7c709945b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "752"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-monitor-jg8xq.18f4963875742751
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "784"
  uid: 2385e016-e90d-4e29-925a-6210bd34c715
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "752"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-monitor-jg8xq.18f4963884c61100
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "788"
  uid: fc118cd5-0648-4bde-8a2d-7a887dc7b894
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "801"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:50Z"
message: Pod sandbox changed, it will be killed and re-created.
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: seatrial-monitor-jg8xq.18f4963f7469fb79
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "1078"
  uid: 295d64e1-2a5e-48e4-a291-df7b31ab6831
reason: SandboxChanged
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "801"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: seatrial-monitor-jg8xq.18f4963fa42c0be0
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "1082"
  uid: 726412d0-331d-4d8a-b789-3b253dfa02b7
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "801"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: seatrial-monitor-jg8xq.18f4963fa6645b22
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "1083"
  uid: 6c8eec8a-b017-467b-b044-6820a4724e39
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "801"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
kind: Event
lastTimestamp: "2026-12-25T19:35:51Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:35:52Z"
  name: seatrial-monitor-jg8xq.18f4963fba360096
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "1087"
  uid: 1d5849a5-8dfa-495c-a993-3e91935910cb
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "742"
  uid: 416ab7d7-33bf-49dd-9892-f189673d9c63
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: 'Created pod: seatrial-monitor-jg8xq'
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-monitor.18f4963831de77de
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "757"
  uid: 64eac53a-a78b-411e-8686-b471e7f332cd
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
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "742"
  uid: 416ab7d7-33bf-49dd-9892-f189673d9c63
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: 'Created pod: seatrial-monitor-2l8qk'
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-monitor.18f496383d26512e
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "765"
  uid: c871f85a-d275-49f2-be8d-5107d3bf5b7d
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
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-cct4p
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "756"
  uid: 9e625191-170e-46b5-b1e6-37e02fcfe612
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: Successfully assigned seatrial-monitor-wpn5z/seatrial-workload-5b66b58d7b-cct4p
  to reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload-5b66b58d7b-cct4p.18f496383d79f17d
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "770"
  uid: 1f6c6001-441c-4473-8549-6bfea4e73368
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
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-cct4p
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "762"
  uid: 9e625191-170e-46b5-b1e6-37e02fcfe612
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-workload-5b66b58d7b-cct4p.18f496386be4f1cb
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "778"
  uid: ff12d958-781f-4223-921f-a45534b32f3f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-cct4p
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "762"
  uid: 9e625191-170e-46b5-b1e6-37e02fcfe612
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-workload-5b66b58d7b-cct4p.18f4963872be004c
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "782"
  uid: c483cdff-210f-4df6-9b77-f840fa9ed4dc
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-cct4p
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "762"
  uid: 9e625191-170e-46b5-b1e6-37e02fcfe612
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-workload-5b66b58d7b-cct4p.18f496388351d418
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "787"
  uid: 35aa6d3c-5547-4df3-b7e0-d85cecc3033d
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-cct4p
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "762"
  uid: 9e625191-170e-46b5-b1e6-37e02fcfe612
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: Stopping container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: seatrial-workload-5b66b58d7b-cct4p.18f4963a1a5d3d54
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "913"
  uid: 2f56b9cc-251f-4a4b-84aa-200777c966aa
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-c825h-cp-5p9k2
source:
  component: kubelet
  host: reboot-c825h-cp-5p9k2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-p4jpr
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "748"
  uid: 5ebefe2a-7dc4-4f8d-91a9-923b86db072a
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: Successfully assigned seatrial-monitor-wpn5z/seatrial-workload-5b66b58d7b-p4jpr
  to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload-5b66b58d7b-p4jpr.18f49638344e457e
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "760"
  uid: 23423c8c-d6a9-4521-b56d-7ff91e8271fb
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
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-p4jpr
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "751"
  uid: 5ebefe2a-7dc4-4f8d-91a9-923b86db072a
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload-5b66b58d7b-p4jpr.18f49638508ac642
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "775"
  uid: 70707c71-ac16-4d04-8eb5-89a2bf725a31
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-p4jpr
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "751"
  uid: 5ebefe2a-7dc4-4f8d-91a9-923b86db072a
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-workload-5b66b58d7b-p4jpr.18f4963853abe8ce
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "776"
  uid: 07ed70c7-1930-4346-90b7-5acd02c3ac5e
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-p4jpr
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "751"
  uid: 5ebefe2a-7dc4-4f8d-91a9-923b86db072a
kind: Event
lastTimestamp: "2026-12-25T19:35:20Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:35:20Z"
  name: seatrial-workload-5b66b58d7b-p4jpr.18f496386db1ab4b
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "779"
  uid: c546fe25-4d12-4113-84f6-13f5b9f03a7f
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-v7xqq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "895"
  uid: e2d57dcd-2eb9-4f91-b73b-3a250525b94e
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: Successfully assigned seatrial-monitor-wpn5z/seatrial-workload-5b66b58d7b-v7xqq
  to reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: seatrial-workload-5b66b58d7b-v7xqq.18f4963a22cc2ebe
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "909"
  uid: 13e4fd35-ffea-4fa8-9b03-5870f802a961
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
firstTimestamp: "2026-12-25T19:35:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-v7xqq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "901"
  uid: e2d57dcd-2eb9-4f91-b73b-3a250525b94e
kind: Event
lastTimestamp: "2026-12-25T19:35:28Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:35:28Z"
  name: seatrial-workload-5b66b58d7b-v7xqq.18f4963a43d4a748
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "932"
  uid: d2ff2bb5-2f1f-4190-8a3c-2bf00f78bd40
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-v7xqq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "901"
  uid: e2d57dcd-2eb9-4f91-b73b-3a250525b94e
kind: Event
lastTimestamp: "2026-12-25T19:35:28Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:35:28Z"
  name: seatrial-workload-5b66b58d7b-v7xqq.18f4963a46f80f8c
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "939"
  uid: 5abf45cf-6a75-4db2-898a-15903c3118d4
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-v7xqq
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "901"
  uid: e2d57dcd-2eb9-4f91-b73b-3a250525b94e
kind: Event
lastTimestamp: "2026-12-25T19:35:28Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:35:28Z"
  name: seatrial-workload-5b66b58d7b-v7xqq.18f4963a5cd5fcee
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "944"
  uid: 574ea12c-ba7c-479b-b206-d92446a9aff9
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-c825h-md-djrnf-vsc6z
source:
  component: kubelet
  host: reboot-c825h-md-djrnf-vsc6z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "743"
  uid: 5957b484-0650-4ff6-ba5c-8f65a7fa49a6
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-p4jpr'
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload-5b66b58d7b.18f4963831ea6278
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "755"
  uid: 1e5da00e-a4e2-4fb5-a9d2-f615b130a5bb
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
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "743"
  uid: 5957b484-0650-4ff6-ba5c-8f65a7fa49a6
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-cct4p'
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload-5b66b58d7b.18f49638383418d2
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "764"
  uid: 902c3cdd-3ac2-41ba-ae9b-21619b1ce45c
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
firstTimestamp: "2026-12-25T19:35:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "807"
  uid: 5957b484-0650-4ff6-ba5c-8f65a7fa49a6
kind: Event
lastTimestamp: "2026-12-25T19:35:27Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-v7xqq'
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  name: seatrial-workload-5b66b58d7b.18f4963a228ce77f
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "921"
  uid: 7b1121a9-8de2-479e-bf61-4b738e328fd5
reason: SuccessfulCreate
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  name: seatrial-workload
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "737"
  uid: 18d57e6d-ffcc-470d-9746-25c247ef05ea
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: No matching pods found
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload.18f496382acd735c
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "745"
  uid: 888a8568-1ffb-4fe0-862a-bd4b275a7bd5
reason: NoPods
reportingComponent: controllermanager
reportingInstance: ""
source:
  component: controllermanager
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:35:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-workload
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "739"
  uid: f84b395e-b411-4ae7-9039-1f5096da0511
kind: Event
lastTimestamp: "2026-12-25T19:35:19Z"
message: Scaled up replica set seatrial-workload-5b66b58d7b from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: seatrial-workload.18f496382f22b83d
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "747"
  uid: a7091280-95db-4fba-a692-534d96541cb3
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
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: reboot-c825h-cp-5p9k2
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-c825h-cp-5p9k2
    uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
  resourceVersion: "1100"
  uid: e6ff02b8-15b4-4abe-b888-60e02aea324d
spec:
  holderIdentity: reboot-c825h-cp-5p9k2
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:36:00.026304Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:35:05Z"
  name: reboot-c825h-md-djrnf-vsc6z
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-c825h-md-djrnf-vsc6z
    uid: 9fbb3d38-c482-4735-9c5c-ec2154dbb79c
  resourceVersion: "1101"
  uid: 25f2f929-0de5-42f8-bec6-be511a988ab5
spec:
  holderIdentity: reboot-c825h-md-djrnf-vsc6z
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:36:00.073187Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:34:37Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: reboot-c825h-cp-5p9k2
  name: apiserver-ipqq4azrcgsmt6egopvtvw3yay
  namespace: kube-system
  resourceVersion: "1102"
  uid: 720c114e-600e-42f9-858e-f6ccb551f0f7
spec:
  holderIdentity: apiserver-ipqq4azrcgsmt6egopvtvw3yay_f6e8a84f-b34d-4ae9-b191-7933b9a37338
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:36:00.294008Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:34:53Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "873"
  uid: 69f6b33f-8438-4ad0-8c65-e353b9b2a76e
spec:
  acquireTime: "2026-12-25T19:34:53.896859Z"
  holderIdentity: reboot-c825h-cp-5p9k2_bd9d1250-58cd-4f5f-8bb9-42420de64b6a
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:35:26.676499Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "1002"
  uid: 905936fa-e363-4024-aadb-d200964099e5
spec:
  acquireTime: "2026-12-25T19:34:39.234349Z"
  holderIdentity: reboot-c825h-cp-5p9k2_ba20b811-9e19-467b-ad3c-62caebdfb799
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:35:38.238683Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "1003"
  uid: 14188beb-f652-4ecd-bc3a-078d267f9e95
spec:
  acquireTime: "2026-12-25T19:34:41.477654Z"
  holderIdentity: reboot-c825h-cp-5p9k2_c02b64af-d71b-4384-8632-e9058f8ed976
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:35:38.491511Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/cluster-namespace: reboot-c825h
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-c825h-cp-5p9k2
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: reboot-c825h-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"a2:9a:13:35:f2:6e"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:36:05Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
    weave.works/kured-most-recent-reboot-needed: "2026-12-25T19:35:27Z"
  creationTimestamp: "2026-12-25T19:34:37Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-c825h-cp-5p9k2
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
    time: "2026-12-25T19:34:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:34:41Z"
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
    time: "2026-12-25T19:34:54Z"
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
    time: "2026-12-25T19:34:54Z"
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
    time: "2026-12-25T19:34:54Z"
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
    time: "2026-12-25T19:35:27Z"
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
        f:nodeInfo:
          f:bootID: {}
    manager: kubelet
    operation: Update
    subresource: status
    time: "2026-12-25T19:35:50Z"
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
    time: "2026-12-25T19:35:56Z"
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
          f:weave.works/kured-most-recent-reboot-needed: {}
      f:spec:
        f:unschedulable: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:36:05Z"
  name: reboot-c825h-cp-5p9k2
  resourceVersion: "1114"
  uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////reboot-c825h-cp-5p9k2
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    timeAdded: "2026-12-25T19:35:27Z"
  unschedulable: true
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: reboot-c825h-cp-5p9k2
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
  - lastHeartbeatTime: "2026-12-25T19:35:56Z"
    lastTransitionTime: "2026-12-25T19:35:56Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:35:49Z"
    lastTransitionTime: "2026-12-25T19:34:37Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:35:49Z"
    lastTransitionTime: "2026-12-25T19:34:37Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:35:49Z"
    lastTransitionTime: "2026-12-25T19:34:37Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:35:49Z"
    lastTransitionTime: "2026-12-25T19:34:52Z"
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
    - seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    - seatrial.test/agents:99b2d6ce56219314
    sizeBytes: 24873122
  - names:
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: ab960e7f-d5f0-4fcc-b1cf-d2885865763b
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 6f0a0f94a2204a9a97511170b0f73240
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 6f0a0f94a2204a9a97511170b0f73240
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/cluster-namespace: reboot-c825h
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-c825h-md-djrnf-vsc6z
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: reboot-c825h-md-djrnf
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"ea:b8:51:35:68:5e"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:36:00Z"
    seatrial.dev/reboot-needed: "yes"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
    weave.works/kured-most-recent-reboot-needed: "2026-12-25T19:35:25Z"
    weave.works/kured-reboot-in-progress: "2026-12-25T19:35:25Z"
  creationTimestamp: "2026-12-25T19:34:55Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-c825h-md-djrnf-vsc6z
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
    time: "2026-12-25T19:34:55Z"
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
    time: "2026-12-25T19:34:55Z"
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
    time: "2026-12-25T19:34:56Z"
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
    time: "2026-12-25T19:34:56Z"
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
    time: "2026-12-25T19:34:56Z"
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
    time: "2026-12-25T19:35:01Z"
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
    time: "2026-12-25T19:35:57Z"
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
          f:weave.works/kured-most-recent-reboot-needed: {}
          f:weave.works/kured-reboot-in-progress: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:36:00Z"
  name: reboot-c825h-md-djrnf-vsc6z
  resourceVersion: "1103"
  uid: 9fbb3d38-c482-4735-9c5c-ec2154dbb79c
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////reboot-c825h-md-djrnf-vsc6z
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: reboot-c825h-md-djrnf-vsc6z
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
  - lastHeartbeatTime: "2026-12-25T19:35:01Z"
    lastTransitionTime: "2026-12-25T19:35:01Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:35:57Z"
    lastTransitionTime: "2026-12-25T19:34:55Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:35:57Z"
    lastTransitionTime: "2026-12-25T19:34:55Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:35:57Z"
    lastTransitionTime: "2026-12-25T19:34:55Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:35:57Z"
    lastTransitionTime: "2026-12-25T19:34:59Z"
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
    - seatrial.test/coredns@sha256:9cf763d88c170b8d0e877cdeebfbbbb50091b32da99303318e7d2a817f9f05e9
    - seatrial.test/coredns:v1.14.7
    sizeBytes: 53058236
  - names:
    - seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    - seatrial.test/reboot-agent:3be5024eeb667de2
    sizeBytes: 30128836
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
    bootID: 056d2ef1-edb4-4f80-9574-93a640fb4239
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: ff424134416d4eaf8b3785ba82d22714
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: ff424134416d4eaf8b3785ba82d22714
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:23Z"
  generation: 1
  labels:
    seatrial.dev/blocks-reboot: "true"
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "843"
  uid: a3be9485-e8ea-438a-9e9b-57ae2996b24f
spec:
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080
    - reboot-c825h-md-djrnf-vsc6z
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: work
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-vgl6s
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  tolerations:
  - operator: Exists
  volumes:
  - name: kube-api-access-vgl6s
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
    lastTransitionTime: "2026-12-25T19:35:25Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:23Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:25Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:25Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:23Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://07a1f75d204dd464a186a69a4a7e5318609b31c033dc75be237e2119666c778c
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState: {}
    name: work
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:24Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-vgl6s
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.5
  podIPs:
  - ip: 192.168.1.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:35:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-jqkmz
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 236416a8-3c2c-4a25-949c-7073806786e3
  resourceVersion: "598"
  uid: 0c79efaa-c4e2-4ed5-8e21-901fc8a06244
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-md-djrnf-vsc6z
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
      name: kube-api-access-w94j5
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
      name: kube-api-access-w94j5
      readOnly: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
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
  - name: kube-api-access-w94j5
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
    lastTransitionTime: "2026-12-25T19:34:59Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://43903199e82876162f02d141e2df1b3f798026e5c10a64163fd1a8013d1073a1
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
        startedAt: "2026-12-25T19:35:00Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-w94j5
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://bd5d726be064c6201f179a19c67f87f2c026f16ccbfc892eb687350bcc624fd1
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
        containerID: containerd://bd5d726be064c6201f179a19c67f87f2c026f16ccbfc892eb687350bcc624fd1
        exitCode: 0
        finishedAt: "2026-12-25T19:34:59Z"
        reason: Completed
        startedAt: "2026-12-25T19:34:59Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-w94j5
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:34:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-lc256
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 236416a8-3c2c-4a25-949c-7073806786e3
  resourceVersion: "1092"
  uid: 6f1d4abd-c539-48c1-8c0e-3ad30bc7e865
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-cp-5p9k2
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
      name: kube-api-access-tbzfm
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
      name: kube-api-access-tbzfm
      readOnly: true
  nodeName: reboot-c825h-cp-5p9k2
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
  - name: kube-api-access-tbzfm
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
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:53Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:53Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:53Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b3ca8690e218ce4da78fa271e2bc3f785104af45b799aa12207f8dbe91f9665c
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    lastState:
      terminated:
        containerID: containerd://1b0b0633acb51d58bfccf5115746910c4c357d62e6bfaba7cf147b1ac3371931
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:34:54Z"
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:52Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-tbzfm
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://235e0199e3c0e805dd9e0296f8d3c45c1ece71f3c4cbd78172e4441d6da57ad7
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 1
    started: false
    state:
      terminated:
        containerID: containerd://235e0199e3c0e805dd9e0296f8d3c45c1ece71f3c4cbd78172e4441d6da57ad7
        exitCode: 0
        finishedAt: "2026-12-25T19:35:51Z"
        reason: Completed
        startedAt: "2026-12-25T19:35:51Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-tbzfm
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:34:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-6zh94
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: f6377505-525b-4f88-83a1-96d2c3d6877a
  resourceVersion: "972"
  uid: 72641814-0f30-4799-b2ad-590736ce8387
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
      name: kube-api-access-ghhmn
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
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
  - name: kube-api-access-ghhmn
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
    lastTransitionTime: "2026-12-25T19:35:31Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:31Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:31Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://55167987c8208a2614b3315bc68fdd82015f937d0ce813d4a8a71f62f406aa61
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
        startedAt: "2026-12-25T19:35:30Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-ghhmn
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.8
  podIPs:
  - ip: 192.168.1.8
  qosClass: Burstable
  startTime: "2026-12-25T19:35:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-jbmdz
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: f6377505-525b-4f88-83a1-96d2c3d6877a
  resourceVersion: "976"
  uid: e589a7ba-06e4-4830-a3d9-96da54384b0e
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
      name: kube-api-access-c4jfw
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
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
  - name: kube-api-access-c4jfw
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
    lastTransitionTime: "2026-12-25T19:35:31Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:31Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:31Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://162003ffbb78042a800c7ed387118d069072dfab8c72237bacad1cabdfb10973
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
        startedAt: "2026-12-25T19:35:30Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-c4jfw
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.7
  podIPs:
  - ip: 192.168.1.7
  qosClass: Burstable
  startTime: "2026-12-25T19:35:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: a71bdbef6d4a191f864ce2734f218577
    kubernetes.io/config.mirror: a71bdbef6d4a191f864ce2734f218577
    kubernetes.io/config.seen: "2026-12-25T19:34:30.736590234Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:34:39Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-reboot-c825h-cp-5p9k2
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-c825h-cp-5p9k2
    uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
  resourceVersion: "1099"
  uid: d331ce07-b3d3-421d-930b-3caa63737b38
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
    - --initial-cluster=reboot-c825h-cp-5p9k2=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=reboot-c825h-cp-5p9k2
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
  nodeName: reboot-c825h-cp-5p9k2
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
    lastTransitionTime: "2026-12-25T19:35:47Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:58Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:58Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://d091690dd33ee939044f4d4bd54d4cbedac229a2d338b4316c6f359c5dcda313
    image: seatrial.test/etcd:3.6.15-0
    imageID: seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    lastState:
      terminated:
        containerID: containerd://b166ed7401ae5b620710ffd1f3d2eb866092e3abaf578242c1c9d685c7b086f6
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:34:33Z"
    name: etcd
    ready: true
    resources:
      requests:
        cpu: 100m
        memory: 100Mi
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:46Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:35:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: b507c6dd6169e90ec91174a9a08dd989
    kubernetes.io/config.mirror: b507c6dd6169e90ec91174a9a08dd989
    kubernetes.io/config.seen: "2026-12-25T19:34:30.736594852Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:34:39Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-reboot-c825h-cp-5p9k2
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-c825h-cp-5p9k2
    uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
  resourceVersion: "1105"
  uid: 791c80be-6b2c-4353-bd12-05de327055a2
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
  nodeName: reboot-c825h-cp-5p9k2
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
    lastTransitionTime: "2026-12-25T19:35:47Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:01Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:01Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://8a53c5bde0ebe62ec21078d70341cfa51d409d61459b029f7da4f7f12f4dfd47
    image: seatrial.test/kube-apiserver:v1.34.3
    imageID: seatrial.test/kube-apiserver@sha256:75e2be1f77b591d6f6858e558508102144b4f23c374740cb73150fcf113541b2
    lastState:
      terminated:
        containerID: containerd://e773f40f26aadb85c6e7d3f3edb4da7ec812e33a90433eff714fa5e1a6a6faf4
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:34:34Z"
    name: kube-apiserver
    ready: true
    resources:
      requests:
        cpu: 250m
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:46Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:35:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 4f6f111318cf572ea061e7856e6b18ff
    kubernetes.io/config.mirror: 4f6f111318cf572ea061e7856e6b18ff
    kubernetes.io/config.seen: "2026-12-25T19:34:30.736595954Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:34:39Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-reboot-c825h-cp-5p9k2
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-c825h-cp-5p9k2
    uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
  resourceVersion: "1095"
  uid: abbde259-7e89-4bfd-9217-8b0f4aeac6e3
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
    - --cluster-name=reboot-c825h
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
  nodeName: reboot-c825h-cp-5p9k2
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
    lastTransitionTime: "2026-12-25T19:35:47Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://c970ab131280cfa7353721df34406626138b8f9e44a0f131d25090f21f4705ba
    image: seatrial.test/kube-controller-manager:v1.34.3
    imageID: seatrial.test/kube-controller-manager@sha256:91d3e39dcbfaaa0105c899ad3abf9a1372d9967a5e98d3b0cd0b874a63c73ecb
    lastState:
      terminated:
        containerID: containerd://fd13419348309caeed820dd659eab834492df5676877e63a7b8a0d685461d047
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:34:34Z"
    name: kube-controller-manager
    ready: true
    resources:
      requests:
        cpu: 200m
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:46Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:35:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-5t5dx
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 14abf2c8-b8a8-4891-8220-f972e472b554
  resourceVersion: "1055"
  uid: 15e7e203-1cd1-4d75-9236-d42fe0be6a83
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-cp-5p9k2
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
      name: kube-api-access-mcck2
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-c825h-cp-5p9k2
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
  - name: kube-api-access-mcck2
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
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:45Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://49d578e31f79548824aee5877003c9339782db3936b7f3ff4c2e20c432d9c08e
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    lastState:
      terminated:
        containerID: containerd://c02cf270b8b3fcd63b4b99f39dc6eb2047fe4a86cdb68a53ce841e22461bed74
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:34:52Z"
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:51Z"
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
      name: kube-api-access-mcck2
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
  startTime: "2026-12-25T19:34:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:34:55Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-m9lk2
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 14abf2c8-b8a8-4891-8220-f972e472b554
  resourceVersion: "586"
  uid: c7e3a34c-817f-447d-9d1f-41c509b04fc1
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-md-djrnf-vsc6z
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
      name: kube-api-access-7srmr
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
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
  - name: kube-api-access-7srmr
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
    lastTransitionTime: "2026-12-25T19:34:59Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:59Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:59Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:55Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5e7825802f059cb1dbcca27046a056d36678a40c6ad97ee4beef3fe0ebd24ebb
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
        startedAt: "2026-12-25T19:34:58Z"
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
      name: kube-api-access-7srmr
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
  startTime: "2026-12-25T19:34:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: ca30485067a37cbc78e23be6751df779
    kubernetes.io/config.mirror: ca30485067a37cbc78e23be6751df779
    kubernetes.io/config.seen: "2026-12-25T19:34:30.736596866Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:34:39Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-reboot-c825h-cp-5p9k2
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-c825h-cp-5p9k2
    uid: 72b03d6e-30ad-4158-abc6-43b66c03aff4
  resourceVersion: "1108"
  uid: a15b9d9d-6a39-4a35-ab7b-78f0b3283f4d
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
  nodeName: reboot-c825h-cp-5p9k2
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
    lastTransitionTime: "2026-12-25T19:35:47Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:02Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:45Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://6a17a0f3b2c5fa40f42ac462b8cbc9b361693bcf638119bd076815b0598ca5ea
    image: seatrial.test/kube-scheduler:v1.34.3
    imageID: seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
    lastState:
      terminated:
        containerID: containerd://fa370396e38e966c84e913e7164e8bc6278a07bb8bf40f0e7e711141bd92eae3
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:34:33Z"
    name: kube-scheduler
    ready: true
    resources:
      requests:
        cpu: 100m
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:46Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:35:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-4tnt9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: d99d5dc6-a876-4f07-af5e-c1b0597f3874
  resourceVersion: "904"
  uid: 0af64328-c2e8-4492-a26a-ede1e236d039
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
      name: kube-api-access-t2zs8
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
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
  - name: kube-api-access-t2zs8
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
    lastTransitionTime: "2026-12-25T19:35:27Z"
    message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector,
      1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/2 nodes
      are available: 2 Preemption is not helpful for scheduling.'
    observedGeneration: 1
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 76956f7cb8
    pod-template-generation: "1"
  name: seatrial-reboot-5nbxg
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 96b58fe8-d6d6-40f6-bcea-030f9f18117e
  resourceVersion: "659"
  uid: d724917b-fee4-4094-ba8b-ddf3ac00f281
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-md-djrnf-vsc6z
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
    - --reboot-command=kubectl --kubeconfig /etc/kubernetes/admin.conf --namespace
      kube-system annotate daemonset seatrial-reboot weave.works/kured-node-lock-;
      /bin/systemctl reboot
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
      name: kube-api-access-btxzr
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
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
  - name: kube-api-access-btxzr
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
    lastTransitionTime: "2026-12-25T19:35:12Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:12Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:12Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://25ef0f94bf3de2a1a9d64295c5ca8986b3f7f9d5077dc24b07cf0a0d3f3d1d89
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
        startedAt: "2026-12-25T19:35:12Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-btxzr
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
  startTime: "2026-12-25T19:34:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 76956f7cb8
    pod-template-generation: "1"
  name: seatrial-reboot-wrxfj
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 96b58fe8-d6d6-40f6-bcea-030f9f18117e
  resourceVersion: "1022"
  uid: 39645c55-de42-4229-a5ef-e51380847704
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-cp-5p9k2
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
    - --reboot-command=kubectl --kubeconfig /etc/kubernetes/admin.conf --namespace
      kube-system annotate daemonset seatrial-reboot weave.works/kured-node-lock-;
      /bin/systemctl reboot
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
      name: kube-api-access-6xqh6
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-c825h-cp-5p9k2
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
  - name: kube-api-access-6xqh6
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
    lastTransitionTime: "2026-12-25T19:35:49Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:49Z"
    message: 'containers with unready status: [agent]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:49Z"
    message: 'containers with unready status: [agent]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:34:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://1470c35feee94872259c5158b48280125cb23693e087f40e21cc059cdae920ee
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState: {}
    name: agent
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://1470c35feee94872259c5158b48280125cb23693e087f40e21cc059cdae920ee
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:35:06Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6xqh6
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:34:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 585d957bb7
    pod-template-generation: "1"
  name: seatrial-monitor-2l8qk
  namespace: seatrial-monitor-wpn5z
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: 416ab7d7-33bf-49dd-9892-f189673d9c63
  resourceVersion: "798"
  uid: c3227d8d-d339-4ab0-834d-805b05b4a215
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-md-djrnf-vsc6z
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-wpn5z
    - /run/seatrial-monitor/seatrial-monitor-wpn5z
    - 10.143.187.179:8080
    - http://127.0.0.1:2381/health
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: seatrial-monitor
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsUser: 0
      seLinuxOptions:
        type: spc_t
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-monitor
  serviceAccountName: seatrial-monitor
  terminationGracePeriodSeconds: 2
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
      path: /var/lib/seatrial-monitor
      type: DirectoryOrCreate
    name: host-0
  - hostPath:
      path: /run/seatrial-monitor
      type: DirectoryOrCreate
    name: host-1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:20Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:19Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:20Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:20Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:19Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://243335ac50aafc2f690750fca7432b11522af7e7fcdc29d2109fc6611dda2725
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState: {}
    name: seatrial-monitor
    ready: true
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:20Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: Burstable
  startTime: "2026-12-25T19:35:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 585d957bb7
    pod-template-generation: "1"
  name: seatrial-monitor-jg8xq
  namespace: seatrial-monitor-wpn5z
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: 416ab7d7-33bf-49dd-9892-f189673d9c63
  resourceVersion: "1059"
  uid: b5277109-170a-4925-81cc-dd0b831641e7
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-c825h-cp-5p9k2
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-wpn5z
    - /run/seatrial-monitor/seatrial-monitor-wpn5z
    - 10.143.187.179:8080
    - http://127.0.0.1:2381/health
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: seatrial-monitor
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsUser: 0
      seLinuxOptions:
        type: spc_t
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-c825h-cp-5p9k2
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-monitor
  serviceAccountName: seatrial-monitor
  terminationGracePeriodSeconds: 2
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
      path: /var/lib/seatrial-monitor
      type: DirectoryOrCreate
    name: host-0
  - hostPath:
      path: /run/seatrial-monitor
      type: DirectoryOrCreate
    name: host-1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:19Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:52Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:19Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://c979f66d25a7fda455338caf7c22f21593df24b0e0c6ff0631291b2cd57721fc
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState:
      terminated:
        containerID: containerd://86d926397cc91db71f14b59e020e685ffbe202b1ac900a6ae6fad5e314e58cc8
        exitCode: 255
        finishedAt: "2026-12-25T19:35:44Z"
        reason: Unknown
        startedAt: "2026-12-25T19:35:20Z"
    name: seatrial-monitor
    ready: true
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:51Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:35:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  generateName: seatrial-workload-5b66b58d7b-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5b66b58d7b
  name: seatrial-workload-5b66b58d7b-p4jpr
  namespace: seatrial-monitor-wpn5z
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-workload-5b66b58d7b
    uid: 5957b484-0650-4ff6-ba5c-8f65a7fa49a6
  resourceVersion: "793"
  uid: 5ebefe2a-7dc4-4f8d-91a9-923b86db072a
spec:
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: seatrial-workload
          topologyKey: kubernetes.io/hostname
        weight: 100
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - workload
    - :8080
    - 10s
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: seatrial-workload
    readinessProbe:
      failureThreshold: 3
      periodSeconds: 2
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 2
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsUser: 65534
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-monitor
  serviceAccountName: seatrial-monitor
  terminationGracePeriodSeconds: 20
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:20Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:19Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:20Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:20Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:19Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://c754400edf536c4def24ffe14c00bcb062a4ae5da9ab514f20b126851a32827c
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState: {}
    name: seatrial-workload
    ready: true
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:20Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.4
  podIPs:
  - ip: 192.168.1.4
  qosClass: Burstable
  startTime: "2026-12-25T19:35:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:35:27Z"
  generateName: seatrial-workload-5b66b58d7b-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5b66b58d7b
  name: seatrial-workload-5b66b58d7b-v7xqq
  namespace: seatrial-monitor-wpn5z
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-workload-5b66b58d7b
    uid: 5957b484-0650-4ff6-ba5c-8f65a7fa49a6
  resourceVersion: "953"
  uid: e2d57dcd-2eb9-4f91-b73b-3a250525b94e
spec:
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: seatrial-workload
          topologyKey: kubernetes.io/hostname
        weight: 100
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - workload
    - :8080
    - 10s
    image: seatrial.test/agents:99b2d6ce56219314
    imagePullPolicy: IfNotPresent
    name: seatrial-workload
    readinessProbe:
      failureThreshold: 3
      periodSeconds: 2
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 2
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsUser: 65534
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: reboot-c825h-md-djrnf-vsc6z
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: seatrial-monitor
  serviceAccountName: seatrial-monitor
  terminationGracePeriodSeconds: 20
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:29Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:29Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:29Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:35:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://a0dc2ceed0a89d7ef56c4833bc8c15d27a6eee17fce1e13eb33e2cf94efd8fc4
    image: seatrial.test/agents:99b2d6ce56219314
    imageID: seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    lastState: {}
    name: seatrial-workload
    ready: true
    resources:
      requests:
        cpu: 100m
        memory: 16Mi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:35:28Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.6
  podIPs:
  - ip: 192.168.1.6
  qosClass: Burstable
  startTime: "2026-12-25T19:35:27Z"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "1006"
  uid: 18d57e6d-ffcc-470d-9746-25c247ef05ea
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:35:29Z"
    message: ""
    observedGeneration: 1
    reason: SufficientPods
    status: "True"
    type: DisruptionAllowed
  currentHealthy: 2
  desiredHealthy: 1
  disruptionsAllowed: 1
  expectedPods: 2
  observedGeneration: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:34:45Z"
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
    uid: 72793c45-205c-4efd-9890-4bebdd5e5fdb
  resourceVersion: "978"
  uid: f6377505-525b-4f88-83a1-96d2c3d6877a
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
  creationTimestamp: "2026-12-25T19:34:46Z"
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
    uid: 32ca10ad-f713-49fc-9328-e9e386db6285
  resourceVersion: "926"
  uid: d99d5dc6-a876-4f07-af5e-c1b0597f3874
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
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:35:19Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5b66b58d7b
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-wpn5z
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-workload
    uid: f84b395e-b411-4ae7-9039-1f5096da0511
  resourceVersion: "957"
  uid: 5957b484-0650-4ff6-ba5c-8f65a7fa49a6
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
      pod-template-hash: 5b66b58d7b
  template:
    metadata:
      labels:
        app.kubernetes.io/name: seatrial-workload
        pod-template-hash: 5b66b58d7b
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: seatrial-workload
              topologyKey: kubernetes.io/hostname
            weight: 100
      automountServiceAccountToken: false
      containers:
      - command:
        - seatrial-probe
        - workload
        - :8080
        - 10s
        image: seatrial.test/agents:99b2d6ce56219314
        imagePullPolicy: IfNotPresent
        name: seatrial-workload
        readinessProbe:
          failureThreshold: 3
          periodSeconds: 2
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 2
        resources:
          requests:
            cpu: 100m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsUser: 65534
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: seatrial-monitor
      serviceAccountName: seatrial-monitor
      terminationGracePeriodSeconds: 20
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
        operator: Exists
status:
  availableReplicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "310"
  uid: 1a12a133-114c-4071-b7e4-e72269c1aa41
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "192"
  uid: ca5737fe-868a-4c38-96b3-1f815d4bee29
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "186"
  uid: d29d7b59-40f8-482b-a293-310c3f5fcdb4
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "326"
  uid: 81e9a86c-c9f1-437f-8c26-ae27c520c884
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "296"
  uid: 8a95a2e5-e975-4617-b4c8-1c0ecb6607c1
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
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "347"
  uid: cb9d96c0-9e20-46bc-bed1-0f2cd3381845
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "292"
  uid: ff606452-74b3-4683-82db-53394be378cf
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "190"
  uid: 4a228b27-d3a6-4b4b-a340-1ddee131991f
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "191"
  uid: 7e73273a-c80c-4777-9695-3cb8069307d8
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "187"
  uid: 100d2f52-4b46-44d4-9f68-00ef2ca405f9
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "188"
  uid: f72ab5d0-6764-4f49-92d4-7edbc63f9f26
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "189"
  uid: 782706f8-a6c5-4bda-8a24-c21d17c7613d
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "311"
  uid: 2443fc0e-df20-4099-adfa-f4d5e39de011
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "199"
  uid: 7e713e58-cf1e-4607-b922-df836f525cba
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "328"
  uid: f773be0f-c171-4efd-b113-f4114440ddf2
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "298"
  uid: 0c0c81d9-2f9f-44b3-aa49-5cd3d8f41b65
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
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "348"
  uid: 4aaa61f1-33e9-4be7-b1c5-98e54432c42c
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
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "295"
  uid: d2c37fd2-8c85-4e72-a2d6-b80084e5dcb2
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "193"
  uid: 85522e33-792b-45f4-a030-4c3a7fdcfbe0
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "194"
  uid: 7b77b2aa-2683-44d2-9ccd-d995eab1ff69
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "195"
  uid: 11673082-501d-4347-b50d-44cefc9e6b4e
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "196"
  uid: 09662e5d-88d6-4b8b-9d2e-945b1f9c5505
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "197"
  uid: fae25ccf-ffbe-4709-9fa7-035dd71f9fed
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "198"
  uid: dc3a88aa-7cca-4038-8431-4a8224ee8b42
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
  creationTimestamp: "2026-12-25T19:34:38Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "201"
  uid: e9d2fcd7-0368-4d5b-b467-9253a454a51b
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
  creationTimestamp: "2026-12-25T19:34:42Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "320"
  uid: e2ac3417-392c-4580-853c-d629d3028625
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
  creationTimestamp: "2026-12-25T19:35:19Z"
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "735"
  uid: 6bf6e02a-db18-44bd-845b-0ee49916a99a
spec:
  clusterIP: 10.143.187.179
  clusterIPs:
  - 10.143.187.179
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/name: seatrial-workload
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: default
  namespace: default
  resourceVersion: "379"
  uid: 23208e30-4a28-4522-99ce-6338adf3a660
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "380"
  uid: 802ccdab-8f0f-4670-a078-3f56aef7a683
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "289"
  uid: 22b92137-798e-48d6-92cd-5209165c9da2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "382"
  uid: 5490a7eb-9db4-4dca-8963-f589fbea0fbc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: default
  namespace: kube-public
  resourceVersion: "385"
  uid: 0cd15638-bf83-4192-b588-739adba0681c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "329"
  uid: d0c9627a-162e-46e8-9b77-2821f3007ae1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "217"
  uid: 1b3bbebf-1f23-42fb-9136-48ef157bfbf1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "313"
  uid: baafe678-9ebc-40ff-8978-4c7d6a501c26
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: 0a3483ae-8202-47f8-84cf-6b8ff06dd4e3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "317"
  uid: 6739e7de-53b6-4826-b6d7-0dc84772d56d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "312"
  uid: 1ecb21ce-d9f4-4026-8254-99adc3975691
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: a792e4f0-919e-47c2-9b7f-28fc77955d87
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: default
  namespace: kube-system
  resourceVersion: "389"
  uid: 61e6d08e-9801-4ddf-a757-a08148337944
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "213"
  uid: ca061503-5ec8-4d93-a6be-1e1103cdf674
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "321"
  uid: cace455e-4239-43cd-b1b7-8143cde5863e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: 1dcc4a2d-96ec-4246-86c5-c81dcd6401da
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: ba25b366-11c5-48cc-9950-e26dba16db21
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: d4838e42-d609-46a9-bbff-79f1e30c2f90
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "278"
  uid: e13ae55c-26ad-487b-8b29-402c8fd651da
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "219"
  uid: bd72632f-f800-45f1-950d-740e5d299f40
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "356"
  uid: 165bac27-3871-449f-83eb-3164401f3b84
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "214"
  uid: 80508c4f-78d3-4b19-8288-2ae4134f753f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "212"
  uid: 40e05193-96ae-47a6-9544-f80f6c4dd6cd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "324"
  uid: 21971f97-1063-476a-8582-56e45eaa0ebf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "268"
  uid: a71470b5-bef6-4009-bd30-0e846889b227
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "350"
  uid: fc717c78-29e3-4b2f-9a69-75bd96d73264
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "211"
  uid: 93714ecd-9d2c-4e35-bf20-a6b1c93481f3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "218"
  uid: eed049fd-c9ce-4543-bbac-36417b4471a3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "349"
  uid: 7c582bf4-99c6-4ce9-99db-f7152f6014b1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "208"
  uid: e08bc40a-41bc-4303-a143-9d7b07251726
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "338"
  uid: 37ddb334-e485-4fd8-ab15-2b0ed4a2cb57
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "246"
  uid: 59b7f902-9aa4-479c-9dfc-a3838cc059de
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "287"
  uid: 9f67ec7f-1432-4d27-80d1-4147b7c5dde5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "342"
  uid: 1a1d1d1d-2d3e-4e36-89e9-59f1195ef65b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "224"
  uid: 5f189b09-e9c3-4dd4-b6fb-577a3ce17fee
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:43Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "334"
  uid: 6a5eb8fe-8454-465a-9a2c-a6e67c29f908
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:44Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "375"
  uid: d92051c7-9079-4ded-9eca-1bcd26514d7b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "285"
  uid: a7b8e461-6c6b-4248-8b1b-c92fc3f666e8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:41Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "299"
  uid: 0c4a0123-91fc-4ad9-aa65-c7908ec8aa8d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "210"
  uid: 3dd98f6f-1e07-4c8a-ab8c-434e13379739
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "327"
  uid: b090330f-708d-40ca-9b0e-9846c03205e0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "216"
  uid: 551cf4a7-6181-4068-91c1-d1c48c1b7d16
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "209"
  uid: 358b17ef-0bd1-4609-a48e-adec00d40d26
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:39Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "215"
  uid: a4c4fe74-5c55-4b77-af8a-01b3fc22dd62
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:40Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: 754514bc-6beb-4e62-93c4-735c0e6f1ee7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:34:42Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "331"
  uid: 4be6ece6-c8bb-4401-8089-c5ba10188029
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  name: default
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "731"
  uid: bb5fd79f-8d92-43ef-a9c1-965f61a01974
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:35:19Z"
  labels:
    app.kubernetes.io/name: seatrial-monitor
  name: seatrial-monitor
  namespace: seatrial-monitor-wpn5z
  resourceVersion: "733"
  uid: 829d6d71-8e4f-4bf0-bdbb-9c558dcfbc27
