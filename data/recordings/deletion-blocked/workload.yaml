---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.
  resourceVersion: "3"
  uid: 8029d95b-f662-43bc-b9d7-0288b9cedb7f
spec:
  groupPriorityMinimum: 18000
  version: v1
  versionPriority: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.admissionregistration.k8s.io
  resourceVersion: "6"
  uid: b510c98f-9822-44da-9f5b-166480778e7c
spec:
  group: admissionregistration.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apiextensions.k8s.io
  resourceVersion: "7"
  uid: 79f78ead-a0e9-45e3-a02a-a24fb181e83e
spec:
  group: apiextensions.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apps
  resourceVersion: "5"
  uid: 36d926ab-2581-4f0a-86e3-b6748a2b793d
spec:
  group: apps
  groupPriorityMinimum: 17800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authentication.k8s.io
  resourceVersion: "4"
  uid: 604fb359-c39f-477d-a12b-adc6719b3fe1
spec:
  group: authentication.k8s.io
  groupPriorityMinimum: 17700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authorization.k8s.io
  resourceVersion: "9"
  uid: afa07a6d-cf40-4144-afcd-1ff8c1c70a68
spec:
  group: authorization.k8s.io
  groupPriorityMinimum: 17600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.autoscaling
  resourceVersion: "8"
  uid: 280f459c-6447-447e-b555-7e5f7d56c38b
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.batch
  resourceVersion: "12"
  uid: 9f40959a-ced8-4dd6-9492-348c8edc0d51
spec:
  group: batch
  groupPriorityMinimum: 17400
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.certificates.k8s.io
  resourceVersion: "13"
  uid: b0172e85-0cea-4705-abce-11b5ae9efeed
spec:
  group: certificates.k8s.io
  groupPriorityMinimum: 17300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.coordination.k8s.io
  resourceVersion: "11"
  uid: f73b63fd-b058-4cd1-9208-886ec7bb9f37
spec:
  group: coordination.k8s.io
  groupPriorityMinimum: 16500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.discovery.k8s.io
  resourceVersion: "14"
  uid: 61479f57-14f2-409e-8d76-a7e43aa7f7cf
spec:
  group: discovery.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.events.k8s.io
  resourceVersion: "15"
  uid: bbdaba7d-600e-46f3-b1f1-e8d6f4d74cbc
spec:
  group: events.k8s.io
  groupPriorityMinimum: 17750
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.flowcontrol.apiserver.k8s.io
  resourceVersion: "23"
  uid: 4846c72c-a65f-4df2-a78b-c3a4bdef47c3
spec:
  group: flowcontrol.apiserver.k8s.io
  groupPriorityMinimum: 16100
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:51Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.networking.k8s.io
  resourceVersion: "16"
  uid: a8f78767-b0ea-4707-8547-aef9d60bafe1
spec:
  group: networking.k8s.io
  groupPriorityMinimum: 17200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.node.k8s.io
  resourceVersion: "17"
  uid: 26bc9032-89fd-4566-b5da-ecc45561135a
spec:
  group: node.k8s.io
  groupPriorityMinimum: 16300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.policy
  resourceVersion: "19"
  uid: f00a8ddd-3f28-494a-8fda-8725d496477e
spec:
  group: policy
  groupPriorityMinimum: 17100
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.rbac.authorization.k8s.io
  resourceVersion: "24"
  uid: d3423b52-80da-42b5-925e-46b914d82ef0
spec:
  group: rbac.authorization.k8s.io
  groupPriorityMinimum: 17000
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:51Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.resource.k8s.io
  resourceVersion: "26"
  uid: 9fcc5828-eb68-4f0b-a743-116782c3ddb4
spec:
  group: resource.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:51Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.scheduling.k8s.io
  resourceVersion: "28"
  uid: 4675d3c5-6882-489c-987c-06291b6134ef
spec:
  group: scheduling.k8s.io
  groupPriorityMinimum: 16600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:51Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.storage.k8s.io
  resourceVersion: "29"
  uid: 1e19904c-2006-444d-9e03-a2dde1aa9d20
spec:
  group: storage.k8s.io
  groupPriorityMinimum: 16800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:51Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v2.autoscaling
  resourceVersion: "10"
  uid: 9564c576-29b4-4152-9f71-0c4777a8e3d3
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v2
  versionPriority: 30
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "417"
  uid: fdba3691-c6e2-4968-934c-7dc9d8a7a13b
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "106"
  uid: c0f844e2-f13a-4d88-9ecf-907a556d6ee3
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "410"
  uid: 1d75ad14-84ac-426e-9d41-1b9ff18c730a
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: flannel
  resourceVersion: "288"
  uid: 1572eefa-050d-4fc7-b116-04d78bc218f7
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:get-nodes
  resourceVersion: "271"
  uid: 3b30b366-afd5-4bf2-b508-1211138a9b99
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "313"
  uid: b50ddd88-3f26-41de-a51b-65a40c623f41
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
  - patch
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - cloud-controller-manager
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "114"
  uid: 0daeac8f-1156-4f75-af09-520c773102eb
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "115"
  uid: 88ae6aaa-721c-4ae7-8465-5d73409982a9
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "116"
  uid: 0b2fd270-63b0-4c6b-b37c-d6670f9392ba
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "121"
  uid: 22fd2ec3-6425-4ade-87aa-86cb214313d7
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "109"
  uid: 1a281569-99e4-41e4-92ef-6511ad0b7c97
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "127"
  uid: 639e3fa7-85f1-4cfc-a405-268e1ca4e519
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "128"
  uid: dc0fb4e2-5835-4a3b-a1da-f52f8663c144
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "132"
  uid: 03b42bda-eb18-4c84-89cd-d1c46a971e4c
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "133"
  uid: b9f4bb44-0e98-4f53-8acf-499ad42dd597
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "131"
  uid: 4266d48a-fb08-4145-a838-0e6d1dcbdffb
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "130"
  uid: 3357599d-91a7-4ac5-b6e4-52b57afd9965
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "138"
  uid: 08290162-5491-4179-853e-96cd8b682a79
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "166"
  uid: fd8171c7-8499-46a6-a00d-a933935a8fe6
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "139"
  uid: 83a71708-b33f-4580-b2a3-6d82d05384d1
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "140"
  uid: 780ebe1a-0bdb-4735-a046-90210af550d5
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "141"
  uid: 43592c9a-56f5-47a6-a23e-f2c35c81c776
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "142"
  uid: a4acd250-ff4b-476d-b686-ccaddbe018dc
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "143"
  uid: e6b8a771-4306-46c6-891a-bc461f8c9a8f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "144"
  uid: 123d5673-e862-4081-a3ba-bbd8cc7e6fd7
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "145"
  uid: 348d37a0-be85-4636-9cb3-1c55765ae599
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "146"
  uid: 8b62188d-e8e7-43e0-ab4a-ab8a4018cbc9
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "148"
  uid: 51a80ca3-b7b7-417b-9bc4-bc6f24938b1a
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "147"
  uid: cb020edd-2f9a-4b99-b6fb-1319a7e9a2b6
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "150"
  uid: 312f54b4-bed9-412b-be9b-420014a38c7a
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "151"
  uid: 0df6d99c-b765-4caf-a875-b6489f0a4214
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "152"
  uid: 49d2741d-9e4e-4ecb-a40a-0191f5595733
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "173"
  uid: 3b3124f0-4ef2-4d28-8240-835cbcacac5e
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "153"
  uid: 0eff46de-26ca-46b9-9cd3-437acf59fc7c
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "154"
  uid: 1da45b0c-d87b-46f4-a7a3-6c1cfc9ab91f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "155"
  uid: 132243bf-2267-42a8-bc4e-53e8752cb2f4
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "156"
  uid: e2ae31ba-30c4-48ab-bfe0-6eb7388872bc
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "168"
  uid: fae50391-fd1e-488f-9c77-94a4097c2dc9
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "167"
  uid: b4f782f9-542a-4717-97cb-dccc33e82ac8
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "157"
  uid: 3817a578-9821-4ba7-aee3-0689e2ac8300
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "158"
  uid: 0da9d98e-c6d2-4094-abbd-64f90326d7d8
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "149"
  uid: f4f98009-24a6-4dd7-82ac-8ed0ab92dff6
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "159"
  uid: e85bf536-3255-4dfe-9c24-1562a1445f46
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "171"
  uid: 07147c25-6d3c-4ec4-9999-db239bead7cd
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "160"
  uid: 7065fd46-1b96-42bc-bc24-32e54052bdd6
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "174"
  uid: 349e1c9a-34ee-4f9f-a054-d982de8fdc20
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "161"
  uid: 7d4b6cba-ff19-4993-a843-2e2525c1de41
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "163"
  uid: 45965324-c7d9-4ef6-91a2-eb980bed8859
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "162"
  uid: 34629825-ce5b-435d-93a6-222fd8026dc3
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "164"
  uid: 0034da21-3b50-42e7-8795-e90a2fc633aa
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "170"
  uid: 1043dad4-0107-4fa0-81e7-7e3329b2aa7f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "165"
  uid: 61289418-ada8-4f3e-8c9b-b95a52091403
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "172"
  uid: e4a38c93-f88b-4e3a-b3fe-11afd258dfe5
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "169"
  uid: bd0bd10d-b3d8-4b95-bc18-950bca2d8a87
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: system:coredns
  resourceVersion: "287"
  uid: ac7d7d7b-d197-4f98-b5a1-67ddc31a7eef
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "107"
  uid: 17386a00-2d90-4e1c-be40-8738592c84ba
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "117"
  uid: 22e7614d-36c3-4e25-ad0f-204192c93e99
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "122"
  uid: 240c9541-d58c-4737-b4c6-1e291b9305fc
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "123"
  uid: 2510797a-70ea-443f-b708-3769663db213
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "124"
  uid: 3b24487d-70b7-4ae6-a3de-d425410fcdbf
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "137"
  uid: bdd8eda2-0135-4396-b648-a15d79bee76f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "135"
  uid: 73a704ac-7fa9-4cb4-85e1-7ea12076467d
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "108"
  uid: b5937932-ca17-4f5c-8585-6504bc2f5a7f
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "118"
  uid: da7921f4-44a4-428c-a55e-bdc351ca85de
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "120"
  uid: 97f21cdf-ad6f-45f6-93f7-62743e26fae1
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "119"
  uid: ab4fec62-7d18-4691-8186-34c858c9aa73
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "136"
  uid: 784c086e-2a74-41f4-a545-46444bde08cb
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "126"
  uid: 53f5681c-f258-407d-b0d7-6cffa83bbb80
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "110"
  uid: 56933eb0-5384-4833-8f54-b4ae894fbfea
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "134"
  uid: ae9e43f9-d134-45b6-b68d-1ef51c0171f2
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "129"
  uid: c1e1364c-ea8c-48e7-a017-845b17924244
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
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "399"
  uid: 0be0f337-d1ef-4f9e-a76e-c7a86383f42b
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "175"
  uid: 219a8d7f-8270-44a3-b10b-1371a2fb5951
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: flannel
  resourceVersion: "292"
  uid: 51e149cd-8b2f-4810-a336-2d36056bd930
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:cluster-admins
  resourceVersion: "265"
  uid: 4acf0179-6f02-4f9a-af32-b071679c3e86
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:get-nodes
  resourceVersion: "272"
  uid: 48d12b5f-99bf-4e71-99b1-dbc048d72730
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "273"
  uid: 11de0b13-5e6c-4f47-94bf-b81b9de9d190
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "274"
  uid: 4b0b1565-9e3a-4eb3-8c05-395fc6a3848b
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "275"
  uid: 34c3456e-335d-4aa2-a282-1826319c19d7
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: kubeadm:node-proxier
  resourceVersion: "307"
  uid: 696272f5-47d6-456a-9609-5b3ee2c1d88a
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "316"
  uid: a3598aab-fc4c-43bf-a6fc-6237ce2aae8e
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "178"
  uid: b7a9e9f0-0502-4e3c-89ec-8d371bb381fe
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "187"
  uid: 31861534-21cb-46b1-b3d7-0fe1e3aee6b0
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "215"
  uid: dc02f3f9-e1a9-4029-a03d-625cf91b35e9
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "188"
  uid: 819c0550-2966-4f47-942d-ed9842271f56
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "189"
  uid: 426e907d-3982-47fe-b9b1-66cf2e132c6b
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "190"
  uid: a64612a1-b170-40ba-9909-d08e815f094b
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "191"
  uid: de450a7b-73a2-4ed3-9d8a-fe2767b5a8c5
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "192"
  uid: 2465df62-504a-4f32-8d29-e868ff570ae0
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "193"
  uid: a6be1163-431c-40bd-952b-d382ec449016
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "194"
  uid: 823f769f-d9b5-4efc-9e49-e61d6a723cd4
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "195"
  uid: da50e89e-720b-4140-a8c9-2db6d281fb75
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "197"
  uid: 1afaf35b-b367-43fd-b6e5-ca5ad3c397c7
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "196"
  uid: 6eed0a80-eb3a-4c5a-b237-a6b34ace7c7f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "199"
  uid: 891b0ba9-1c43-4fd5-bcab-1bfc0c016498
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "200"
  uid: 897d8a3d-f08b-4b06-bf5e-3101c753426a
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "201"
  uid: 4c2ff40d-529c-4b53-b72f-5d1d5ab24fec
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "222"
  uid: 76e0a6a8-e192-4fe1-ac1a-b2faa5c0a3cc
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "202"
  uid: f1fe6141-8e08-4024-8681-b064545ad445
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "203"
  uid: ff914c23-784c-45f9-8116-6b96db698208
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "204"
  uid: e0970a43-aa70-4f5d-b0c0-6f1049e206f1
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "205"
  uid: 01e072de-41a6-47ca-947a-3f55670b0122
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "217"
  uid: 10b39561-2fae-4adb-881f-67d6aa4b6149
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "216"
  uid: dbeae149-7a23-44e3-9506-f5e9bacb5d7f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "206"
  uid: 01aa63b1-45e2-49ff-8b49-fa8ec2fa4b16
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "207"
  uid: 8bbe3bad-7060-41db-ae5f-a44851ee35fd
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "198"
  uid: 47680d17-8078-4296-9457-f2fa07177914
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "208"
  uid: 355fc414-cb3c-495d-b4ab-c42a14c0bb79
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "220"
  uid: 3bfcea52-8f02-412d-8120-cb278158dd7e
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "209"
  uid: 51146c7a-8d89-4e90-ab49-04e588c043d5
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "223"
  uid: a31c0613-5dd4-4230-83b0-5ed35774afbc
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "210"
  uid: 68909998-ec86-4378-af18-dab53c5c45e6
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "212"
  uid: 2928c226-2d42-4028-b7d5-d53e312f0092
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "211"
  uid: 9fca14dc-311e-479d-9d78-535b13641606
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "213"
  uid: 8de100a2-1fc1-4343-ae4f-685cecc658b0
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "219"
  uid: a081eed5-e857-4e50-a6e3-022d6188d803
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "214"
  uid: 5b809782-c498-48ea-8237-0b08618013af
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "221"
  uid: a1a7ec23-aae8-4aee-9b17-c7816b47ba0f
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "218"
  uid: d42824ca-aa4c-4e5c-ae3b-fb3301ff718e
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: system:coredns
  resourceVersion: "289"
  uid: 92cf0dd5-91ab-42b8-9b00-00ab698acfe6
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "177"
  uid: 5f3b6ba7-3100-4f3d-9c83-6cb3dd2f501a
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "181"
  uid: aca4e4e7-e2bd-49ff-b89b-ecba96d19803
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "182"
  uid: ab60fdff-871d-4d0d-abfa-657ea5613854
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "183"
  uid: 36e501c2-5b95-4dc8-9337-b89b58cb62b3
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "176"
  uid: c15fa4d6-f1c1-462c-b2aa-c362902c4cd1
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "185"
  uid: 96017014-5dbe-483c-b44d-7b02347d65a4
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "180"
  uid: 1fd26bfa-dc2b-4674-81fd-023e52f10be1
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "179"
  uid: fc95cb36-0934-4286-aadb-6e1c328aaba4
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "186"
  uid: 4339c17f-1247-45bf-83b2-526343573c02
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "184"
  uid: 9e6574cb-b0b9-4836-b85a-9c01047b7f87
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
    cm5ldGVzMB4XDTI3MDEwMjExMjIyNloXDTM2MTIzMDExMjcyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMpq
    SnOVmlBO7COAfeD/1hb9JCy9pt7bN95jCT3sYq7YgyoDmHBpO9qPfj3PU5i+ndNb
    1s4bXhfa2PC8nov9oZszslvvY/ZC/bddGqmLyywBEEby3TXY/A4z3mmfTnA9DIO4
    h96cOAg2JET7+3H6DLnGojaomW2t3XQxCAPQ8oIQ/p5+N+nVxsoe43aFHBWB6OX3
    jJsIGaSPiy7u/Op1hWJD2J937g0rx08HlfrqtHcN9ShPzk8LsA1xIBiJzoIvJBuH
    8L+A/Z4yY9y3ATEinH3wevYN4U/hMIYyrX11bgFpLoOkwaEd/UjXjKPUXmgqSgEr
    or/hYg5r8nzjCQJCWb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOX4qTdYXrKVoR827mn/es2WsxcWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCT90w3Bv4qcHZV0pBHS2ut0mlTLglXoVB6dnGqoKiKKouf
    i3RGYbPND3BylgqOwq9DtagGA+QnKxtqmJqyFv+8mFvUYAzFu9984fM1nOLs/BsV
    Q8Z6RJzdPGh2odMB8EnHbYiiWWHKkOODjsGB4AZzBtkyxjle7WxZDoSHmv/jr7p/
    8lCTfDaCpkb7aCpzgfbz+ca+YOiZLZnrKRo8/aGDVGf1haVYawll0/tGg4Y3V3Rn
    j8OxHiHME17q4/aRWa/O8soExkOdmzyy+hMYHegFBoTKZCk0MueM+5D46GwTT6eF
    0rkFuAYxf6Trf9A8kC+P7dFrcEikPpdjLizn6E2M
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "371"
  uid: fe301154-27c7-4765-8be0-a3bd4dda2661
---
apiVersion: v1
data:
  cni-conf.json: |
    {
      "cniVersion": "0.4.0",
      "name": "cbr0",
      "plugins": [
        {"type": "flannel", "delegate": {"type": "ptp"}, "ipam": {"routes": [{"dst": "0.0.0.0/0"}]}},
        {"type": "portmap", "capabilities": {"portMappings": true}}
      ]
    }
  net-conf.json: |
    {
      "Network": "192.168.0.0/16",
      "EnableNFTables": true,
      "Backend": {"Type": "vxlan"}
    }
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "294"
  uid: 60b803db-d2cf-4737-a731-2816b747ec04
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMjIyNloXDTM2MTIzMDExMjcyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMpq
    SnOVmlBO7COAfeD/1hb9JCy9pt7bN95jCT3sYq7YgyoDmHBpO9qPfj3PU5i+ndNb
    1s4bXhfa2PC8nov9oZszslvvY/ZC/bddGqmLyywBEEby3TXY/A4z3mmfTnA9DIO4
    h96cOAg2JET7+3H6DLnGojaomW2t3XQxCAPQ8oIQ/p5+N+nVxsoe43aFHBWB6OX3
    jJsIGaSPiy7u/Op1hWJD2J937g0rx08HlfrqtHcN9ShPzk8LsA1xIBiJzoIvJBuH
    8L+A/Z4yY9y3ATEinH3wevYN4U/hMIYyrX11bgFpLoOkwaEd/UjXjKPUXmgqSgEr
    or/hYg5r8nzjCQJCWb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOX4qTdYXrKVoR827mn/es2WsxcWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCT90w3Bv4qcHZV0pBHS2ut0mlTLglXoVB6dnGqoKiKKouf
    i3RGYbPND3BylgqOwq9DtagGA+QnKxtqmJqyFv+8mFvUYAzFu9984fM1nOLs/BsV
    Q8Z6RJzdPGh2odMB8EnHbYiiWWHKkOODjsGB4AZzBtkyxjle7WxZDoSHmv/jr7p/
    8lCTfDaCpkb7aCpzgfbz+ca+YOiZLZnrKRo8/aGDVGf1haVYawll0/tGg4Y3V3Rn
    j8OxHiHME17q4/aRWa/O8soExkOdmzyy+hMYHegFBoTKZCk0MueM+5D46GwTT6eF
    0rkFuAYxf6Trf9A8kC+P7dFrcEikPpdjLizn6E2M
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "374"
  uid: 7cc25af9-8f82-452e-a8f6-472223d5a7cb
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMjIyNloXDTM2MTIzMDExMjcyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMpq
    SnOVmlBO7COAfeD/1hb9JCy9pt7bN95jCT3sYq7YgyoDmHBpO9qPfj3PU5i+ndNb
    1s4bXhfa2PC8nov9oZszslvvY/ZC/bddGqmLyywBEEby3TXY/A4z3mmfTnA9DIO4
    h96cOAg2JET7+3H6DLnGojaomW2t3XQxCAPQ8oIQ/p5+N+nVxsoe43aFHBWB6OX3
    jJsIGaSPiy7u/Op1hWJD2J937g0rx08HlfrqtHcN9ShPzk8LsA1xIBiJzoIvJBuH
    8L+A/Z4yY9y3ATEinH3wevYN4U/hMIYyrX11bgFpLoOkwaEd/UjXjKPUXmgqSgEr
    or/hYg5r8nzjCQJCWb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOX4qTdYXrKVoR827mn/es2WsxcWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCT90w3Bv4qcHZV0pBHS2ut0mlTLglXoVB6dnGqoKiKKouf
    i3RGYbPND3BylgqOwq9DtagGA+QnKxtqmJqyFv+8mFvUYAzFu9984fM1nOLs/BsV
    Q8Z6RJzdPGh2odMB8EnHbYiiWWHKkOODjsGB4AZzBtkyxjle7WxZDoSHmv/jr7p/
    8lCTfDaCpkb7aCpzgfbz+ca+YOiZLZnrKRo8/aGDVGf1haVYawll0/tGg4Y3V3Rn
    j8OxHiHME17q4/aRWa/O8soExkOdmzyy+hMYHegFBoTKZCk0MueM+5D46GwTT6eF
    0rkFuAYxf6Trf9A8kC+P7dFrcEikPpdjLizn6E2M
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "379"
  uid: a507fc8b-110b-4998-bc85-8c63459b74d5
---
apiVersion: v1
data:
  jws-kubeconfig-7lif14: REDACTED
  jws-kubeconfig-jo5mj9: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJM01ERXdNakV4TWpJeU5sb1hEVE0yTVRJek1ERXhNamN5Tmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTXBxClNuT1ZtbEJPN0NPQWZlRC8xaGI5SkN5OXB0N2JOOTVqQ1Qzc1lxN1lneW9EbUhCcE85cVBmajNQVTVpK25kTmIKMXM0YlhoZmEyUEM4bm92OW9ac3pzbHZ2WS9aQy9iZGRHcW1MeXl3QkVFYnkzVFhZL0E0ejNtbWZUbkE5RElPNApoOTZjT0FnMkpFVDcrM0g2RExuR29qYW9tVzJ0M1hReENBUFE4b0lRL3A1K04rblZ4c29lNDNhRkhCV0I2T1gzCmpKc0lHYVNQaXk3dS9PcDFoV0pEMko5MzdnMHJ4MDhIbGZycXRIY045U2hQems4THNBMXhJQmlKem9JdkpCdUgKOEwrQS9aNHlZOXkzQVRFaW5IM3dldllONFUvaE1JWXlyWDExYmdGcExvT2t3YUVkL1VqWGpLUFVYbWdxU2dFcgpvci9oWWc1cjhuempDUUpDV2I4Q0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGT1g0cVRkWVhyS1ZvUjgyN21uL2VzMldzeGNXTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQ1Q5MHczQnY0cWNIWlYwcEJIUzJ1dDBtbFRMZ2xYb1ZCNmRuR3FvS2lLS291ZgppM1JHWWJQTkQzQnlsZ3FPd3E5RHRhZ0dBK1FuS3h0cW1KcXlGdis4bUZ2VVlBekZ1OTk4NGZNMW5PTHMvQnNWClE4WjZSSnpkUEdoMm9kTUI4RW5IYllpaVdXSEtrT09EanNHQjRBWnpCdGt5eGpsZTdXeFpEb1NIbXYvanI3cC8KOGxDVGZEYUNwa2I3YUNwemdmYnorY2ErWU9pWkxabnJLUm84L2FHRFZHZjFoYVZZYXdsbDAvdEdnNFkzVjNSbgpqOE94SGlITUUxN3E0L2FSV2EvTzhzb0V4a09kbXp5eStoTVlIZWdGQm9US1pDazBNdWVNKzVENDZHd1RUNmVGCjBya0Z1QVl4ZjZUcmY5QThrQytQN2RGcmNFaWtQcGRqTGl6bjZFMk0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "404"
  uid: 2d1e1d1f-c28b-41a9-9676-034806851bf8
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMjIyNloXDTM2MTIzMDExMjcyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMpq
    SnOVmlBO7COAfeD/1hb9JCy9pt7bN95jCT3sYq7YgyoDmHBpO9qPfj3PU5i+ndNb
    1s4bXhfa2PC8nov9oZszslvvY/ZC/bddGqmLyywBEEby3TXY/A4z3mmfTnA9DIO4
    h96cOAg2JET7+3H6DLnGojaomW2t3XQxCAPQ8oIQ/p5+N+nVxsoe43aFHBWB6OX3
    jJsIGaSPiy7u/Op1hWJD2J937g0rx08HlfrqtHcN9ShPzk8LsA1xIBiJzoIvJBuH
    8L+A/Z4yY9y3ATEinH3wevYN4U/hMIYyrX11bgFpLoOkwaEd/UjXjKPUXmgqSgEr
    or/hYg5r8nzjCQJCWb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOX4qTdYXrKVoR827mn/es2WsxcWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCT90w3Bv4qcHZV0pBHS2ut0mlTLglXoVB6dnGqoKiKKouf
    i3RGYbPND3BylgqOwq9DtagGA+QnKxtqmJqyFv+8mFvUYAzFu9984fM1nOLs/BsV
    Q8Z6RJzdPGh2odMB8EnHbYiiWWHKkOODjsGB4AZzBtkyxjle7WxZDoSHmv/jr7p/
    8lCTfDaCpkb7aCpzgfbz+ca+YOiZLZnrKRo8/aGDVGf1haVYawll0/tGg4Y3V3Rn
    j8OxHiHME17q4/aRWa/O8soExkOdmzyy+hMYHegFBoTKZCk0MueM+5D46GwTT6eF
    0rkFuAYxf6Trf9A8kC+P7dFrcEikPpdjLizn6E2M
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "388"
  uid: 35577af7-aea8-4ff4-96df-73275e2a6ecf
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "284"
  uid: 1e91a03e-4b63-4a75-a20a-306cf7167263
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMjIyNloXDTM2MTIzMDExMjcyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMpq
    SnOVmlBO7COAfeD/1hb9JCy9pt7bN95jCT3sYq7YgyoDmHBpO9qPfj3PU5i+ndNb
    1s4bXhfa2PC8nov9oZszslvvY/ZC/bddGqmLyywBEEby3TXY/A4z3mmfTnA9DIO4
    h96cOAg2JET7+3H6DLnGojaomW2t3XQxCAPQ8oIQ/p5+N+nVxsoe43aFHBWB6OX3
    jJsIGaSPiy7u/Op1hWJD2J937g0rx08HlfrqtHcN9ShPzk8LsA1xIBiJzoIvJBuH
    8L+A/Z4yY9y3ATEinH3wevYN4U/hMIYyrX11bgFpLoOkwaEd/UjXjKPUXmgqSgEr
    or/hYg5r8nzjCQJCWb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOX4qTdYXrKVoR827mn/es2WsxcWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCT90w3Bv4qcHZV0pBHS2ut0mlTLglXoVB6dnGqoKiKKouf
    i3RGYbPND3BylgqOwq9DtagGA+QnKxtqmJqyFv+8mFvUYAzFu9984fM1nOLs/BsV
    Q8Z6RJzdPGh2odMB8EnHbYiiWWHKkOODjsGB4AZzBtkyxjle7WxZDoSHmv/jr7p/
    8lCTfDaCpkb7aCpzgfbz+ca+YOiZLZnrKRo8/aGDVGf1haVYawll0/tGg4Y3V3Rn
    j8OxHiHME17q4/aRWa/O8soExkOdmzyy+hMYHegFBoTKZCk0MueM+5D46GwTT6eF
    0rkFuAYxf6Trf9A8kC+P7dFrcEikPpdjLizn6E2M
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMjIyN1oXDTM2MTIzMDExMjcyN1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAObe
    ZHjYAwDU3ZsPI/g8EtTRyQn3MhT/VjYUL7NkQ7xhnjvjLqIZc08UcyU8j19DSS2r
    zPhw7h28tEpVXkDXqES+AFR/JYDjWqa0XCThXqhm2xMGRNA/N1F2HJmC0MB9WwU/
    CFllihsnS55M2Or4eLmJZj0LIP2wCy/5/HrDWJRppBj54rYqtZw9xUkjNRVvXDW/
    veSaDzirgsafuyQuWn/ZSuljPTRnNQgYlWAdQiaGrmC+Tk4V5ePnJoy/gIWJR+nz
    8v+7pDiM+q0yWp6MnIpzeodsPg2H+Q32ax3Qf/0OP8A+qHyHelWh/V1FuQcqRftW
    eKqqvsLsZ3UxWW7WGaMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGscZ/Qmgld1VuF0N2r+NXwvt1SWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCitFdhZBE0IjmtNrCnLoUKyT8W9TZCFZnfaeNRX7GnWnPK
    eTbFwUviF9CES7l+zaxedM/99q4yfbxpXmnqwQCeKuDq7Pxt42AfIcQc8JCqBYiP
    GADvkTEgJwWlLxqxjlaLjBW2xWMILnR1Mkh8YdcqaqrhZv6xUDgZuXSMtzq/b+59
    sjH9LpCMLrqARLAm27qY0qPhDXi3qPm60Q8Hrm1wdlUCY0Cg/63W5wTz8hanzazM
    Fne5ASrIu+s9iaaDWTnC65TRBAgpC6+uSAgR7TkU1A3yJx2dd8niqa61kpCgpgdR
    dtz5YGZpj1bRQiAO2/vFIykB6+FHGGleyAJ8hqkh
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "38"
  uid: 5ae75d50-8f93-4eb9-a115-7f4543f75c07
---
apiVersion: v1
data:
  since: "2027-01-02"
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "30"
  uid: d50ff137-c05b-4fa9-b02a-c862fc84e7cb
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "303"
  uid: 8f94b25c-1bd1-4b7a-bb36-e477327880d2
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMjIyNloXDTM2MTIzMDExMjcyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMpq
    SnOVmlBO7COAfeD/1hb9JCy9pt7bN95jCT3sYq7YgyoDmHBpO9qPfj3PU5i+ndNb
    1s4bXhfa2PC8nov9oZszslvvY/ZC/bddGqmLyywBEEby3TXY/A4z3mmfTnA9DIO4
    h96cOAg2JET7+3H6DLnGojaomW2t3XQxCAPQ8oIQ/p5+N+nVxsoe43aFHBWB6OX3
    jJsIGaSPiy7u/Op1hWJD2J937g0rx08HlfrqtHcN9ShPzk8LsA1xIBiJzoIvJBuH
    8L+A/Z4yY9y3ATEinH3wevYN4U/hMIYyrX11bgFpLoOkwaEd/UjXjKPUXmgqSgEr
    or/hYg5r8nzjCQJCWb8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOX4qTdYXrKVoR827mn/es2WsxcWMA0GCSqG
    SIb3DQEBCwUAA4IBAQCT90w3Bv4qcHZV0pBHS2ut0mlTLglXoVB6dnGqoKiKKouf
    i3RGYbPND3BylgqOwq9DtagGA+QnKxtqmJqyFv+8mFvUYAzFu9984fM1nOLs/BsV
    Q8Z6RJzdPGh2odMB8EnHbYiiWWHKkOODjsGB4AZzBtkyxjle7WxZDoSHmv/jr7p/
    8lCTfDaCpkb7aCpzgfbz+ca+YOiZLZnrKRo8/aGDVGf1haVYawll0/tGg4Y3V3Rn
    j8OxHiHME17q4/aRWa/O8soExkOdmzyy+hMYHegFBoTKZCk0MueM+5D46GwTT6eF
    0rkFuAYxf6Trf9A8kC+P7dFrcEikPpdjLizn6E2M
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "395"
  uid: 04045238-c9dd-4f62-a3c6-26e4f7155276
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: deletion-blocked-9dw5c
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
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "354"
  uid: 75e8a901-f47f-4141-a060-ef622268c825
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
    kubeadm.kubernetes.io/component-config.hash: REDACTED-ymbx5gp5-6e7a9af6c2a421d6c6b59cdb
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "266"
  uid: de375d8a-cd56-4cae-b909-8347ab6994ff
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: deletion-blocked-9dw5c
    providerIDPrefix: docker:////
    ipFamilies: [IPv4]
    zoneTag: io.x-k8s.cluster.failureDomain
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "299"
  uid: b5d98bcf-a833-4899-9937-07848cd32104
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2027-01-02T11:27:57Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "1010"
  uid: 0f12c812-9d44-4840-9b82-2a3fa95502d3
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1015"
  uid: f278e996-f2f7-4189-a17f-c91071005987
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "606"
  uid: 6b59c1a2-d6a6-4fbf-912e-a8c3cec08091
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
  - lastTransitionTime: "2027-01-02T11:28:24Z"
    lastUpdateTime: "2027-01-02T11:28:24Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:28:00Z"
    lastUpdateTime: "2027-01-02T11:28:25Z"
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
  creationTimestamp: "2027-01-02T11:27:58Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "468"
  uid: 53ab19d7-03de-4412-ab60-4b6a6ffbcb17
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
  - lastTransitionTime: "2027-01-02T11:28:08Z"
    lastUpdateTime: "2027-01-02T11:28:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:28:00Z"
    lastUpdateTime: "2027-01-02T11:28:08Z"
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
firstTimestamp: "2027-01-02T11:27:44Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:45Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f0416749e177
  namespace: default
  resourceVersion: "90"
  uid: e623c62e-13b9-4675-bedd-a12f2214ee2f
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T11:27:44Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:45Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f041674a0e1f
  namespace: default
  resourceVersion: "91"
  uid: 56cf1290-5aa3-4bd7-8a7a-ff48fdb6dae0
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-02T11:27:44Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:45Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f041674a263a
  namespace: default
  resourceVersion: "89"
  uid: a7a392fd-da72-4388-8b36-71c37b3996cf
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:44Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:44Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f0416c81b193
  namespace: default
  resourceVersion: "53"
  uid: d5cce316-3f29-4ff0-8edf-cf8273c9fdf8
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:57Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:57Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f04456cd6e50
  namespace: default
  resourceVersion: "314"
  uid: b93e15ce-b9b1-430a-bbdc-ae83d3fab8a2
reason: Starting
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:57Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:57Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f04457623d8a
  namespace: default
  resourceVersion: "318"
  uid: 2c944c45-676c-4fbf-b83e-906c28bdd220
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:58Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:58Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f044a08c130e
  namespace: default
  resourceVersion: "327"
  uid: ce38917b-67a4-4d84-9270-2a5be7bf0776
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:58Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:58Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f044a69da27b
  namespace: default
  resourceVersion: "328"
  uid: b68b6b42-8035-4266-9270-e8ffa06545d3
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:58Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:58Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f044a69de75c
  namespace: default
  resourceVersion: "332"
  uid: 11b2854c-1fff-4dde-90a6-e597431f14c6
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:58Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:27:58Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f044a69e11c8
  namespace: default
  resourceVersion: "333"
  uid: ad726870-ae55-4f22-80a3-3a397198062a
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:00Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
kind: Event
lastTimestamp: "2027-01-02T11:28:00Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 event: Registered Node deletion-blocked-9dw5c-cp-s7zz5
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f044f62c33e3
  namespace: default
  resourceVersion: "358"
  uid: 789d0873-06bf-4b64-85fd-1165e44f67d9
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
firstTimestamp: "2027-01-02T11:28:06Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: "2027-01-02T11:28:06Z"
message: 'Node deletion-blocked-9dw5c-cp-s7zz5 status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T11:28:06Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f0465e97cd17
  namespace: default
  resourceVersion: "449"
  uid: bfe84a7e-d2c6-42a3-9d38-af5e28caf618
reason: NodeReady
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:08Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  resourceVersion: "452"
  uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
kind: Event
lastTimestamp: "2027-01-02T11:28:08Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T11:28:08Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f046fd5f3979
  namespace: default
  resourceVersion: "478"
  uid: 07eb1ab0-f3ed-4037-82b5-fa1920308ce5
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T11:28:09.996760Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-cp-s7zz5
  uid: deletion-blocked-9dw5c-cp-s7zz5
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f0474082fd0e
  namespace: default
  resourceVersion: "493"
  uid: d0ae2fc1-6780-4bea-9d3d-3ab9e5cdbed1
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-deletion-blocked-9dw5c-cp-s7zz5
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0474619840a
  namespace: default
  resourceVersion: "495"
  uid: 9848f5ea-780b-40bd-9231-2869ed69fd5d
reason: Starting
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f04746fc4728
  namespace: default
  resourceVersion: "496"
  uid: 62c68959-480a-48f2-8f8d-82e498e975f5
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0474cf45242
  namespace: default
  resourceVersion: "506"
  uid: 2b05d12d-cb92-4b66-99a7-2dd07c4e26b4
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0474cf4872b
  namespace: default
  resourceVersion: "508"
  uid: ab1f81ab-2295-4964-b656-cc822bd058b9
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0474cf49fd3
  namespace: default
  resourceVersion: "517"
  uid: e9cc28e5-1581-4719-baf6-8d15516cdcb3
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0475bd9b071
  namespace: default
  resourceVersion: "504"
  uid: 3ba6744e-2475-4f4b-8234-85640cfef82b
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  resourceVersion: "505"
  uid: 22ab6160-c221-4aa5-b525-5470f1bc028b
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0477a128395
  namespace: default
  resourceVersion: "526"
  uid: 66eb4784-4387-4d83-a562-b573fcb30e6e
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
firstTimestamp: "2027-01-02T11:28:13Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:13Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f048124be657
  namespace: default
  resourceVersion: "571"
  uid: 636f69c3-7f86-4767-a7c3-0c65c48e8b6d
reason: NodeReady
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T11:28:14.000624Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T11:28:14Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0482f2918a2
  namespace: default
  resourceVersion: "543"
  uid: 79f2531d-0b86-4501-9395-2a143234d3e3
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-deletion-blocked-9dw5c-md-llrwx-2tgcx
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:15Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: 22ab6160-c221-4aa5-b525-5470f1bc028b
kind: Event
lastTimestamp: "2027-01-02T11:28:15Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx event: Registered Node deletion-blocked-9dw5c-md-llrwx-2tgcx
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T11:28:15Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0487a31c48c
  namespace: default
  resourceVersion: "547"
  uid: bdba4d8c-d0e7-4d1d-93fd-e591db883a97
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
firstTimestamp: "2027-01-02T11:28:41Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: deletion-blocked-9dw5c-md-llrwx-2tgcx
kind: Event
lastTimestamp: "2027-01-02T11:28:41Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx status is now: NodeNotSchedulable'
metadata:
  creationTimestamp: "2027-01-02T11:28:41Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f04e925c5f0b
  namespace: default
  resourceVersion: "694"
  uid: 301adda4-0965-4f15-9796-f07e16cdeef6
reason: NodeNotSchedulable
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:29:55Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: 22ab6160-c221-4aa5-b525-5470f1bc028b
kind: Event
lastTimestamp: "2027-01-02T11:29:55Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx status is now: NodeNotReady'
metadata:
  creationTimestamp: "2027-01-02T11:29:55Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f05fc5ed594c
  namespace: default
  resourceVersion: "883"
  uid: 2d6f6341-c12b-4e03-b098-107fffb62278
reason: NodeNotReady
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:29:57Z"
involvedObject:
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: 22ab6160-c221-4aa5-b525-5470f1bc028b
kind: Event
lastTimestamp: "2027-01-02T11:29:57Z"
message: Deleting node deletion-blocked-9dw5c-md-llrwx-2tgcx because it does not exist
  in the cloud provider
metadata:
  creationTimestamp: "2027-01-02T11:29:57Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0605a302047
  namespace: default
  resourceVersion: "894"
  uid: 1b1ce002-400b-461d-ac10-2409a515d9c3
reason: DeletingNode
reportingComponent: cloud-node-lifecycle-controller
reportingInstance: ""
source:
  component: cloud-node-lifecycle-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:30:00Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  uid: 22ab6160-c221-4aa5-b525-5470f1bc028b
kind: Event
lastTimestamp: "2027-01-02T11:30:00Z"
message: 'Node deletion-blocked-9dw5c-md-llrwx-2tgcx event: Removing Node deletion-blocked-9dw5c-md-llrwx-2tgcx
  from Controller'
metadata:
  creationTimestamp: "2027-01-02T11:30:00Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f060fe1fe491
  namespace: default
  resourceVersion: "901"
  uid: 0715bf95-bdd0-4530-859b-7979fc580906
reason: RemovingNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "383"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:01Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-slmgp to deletion-blocked-9dw5c-cp-s7zz5
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-flannel-ds-slmgp.18f6f0453763f412
  namespace: kube-flannel
  resourceVersion: "407"
  uid: 64e6dcfa-498f-4c77-a598-b9dcde2d02f0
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
firstTimestamp: "2027-01-02T11:28:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:03Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T11:28:03Z"
  name: kube-flannel-ds-slmgp.18f6f045cf01a3c0
  namespace: kube-flannel
  resourceVersion: "436"
  uid: 7ae515b3-f4db-4439-ac21-66ced5dd225d
reason: Pulling
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:04Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.12s (1.12s
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:28:05Z"
  name: kube-flannel-ds-slmgp.18f6f04611cd6500
  namespace: kube-flannel
  resourceVersion: "440"
  uid: 09d6b89c-86af-4bb4-9f4d-1ec0f2a5c911
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:05Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T11:28:05Z"
  name: kube-flannel-ds-slmgp.18f6f0461c365fd4
  namespace: kube-flannel
  resourceVersion: "441"
  uid: 3ef2cd78-4397-40d3-81eb-1ec6b875ee20
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:05Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T11:28:05Z"
  name: kube-flannel-ds-slmgp.18f6f0464b22bdc8
  namespace: kube-flannel
  resourceVersion: "446"
  uid: 05f0cae2-55fb-42c0-8e3d-23441da23a42
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:07Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:28:07Z"
  name: kube-flannel-ds-slmgp.18f6f046c1c79288
  namespace: kube-flannel
  resourceVersion: "460"
  uid: 9dbf7098-be93-4703-9e3d-9658c4a303df
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:07Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T11:28:08Z"
  name: kube-flannel-ds-slmgp.18f6f046c5d4cc1d
  namespace: kube-flannel
  resourceVersion: "462"
  uid: 09f583b6-088f-4499-8a58-5a40f5c6692e
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  resourceVersion: "389"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
kind: Event
lastTimestamp: "2027-01-02T11:28:08Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T11:28:08Z"
  name: kube-flannel-ds-slmgp.18f6f046f3f3a802
  namespace: kube-flannel
  resourceVersion: "476"
  uid: 2ccffb03-9a3c-431f-8aff-58ae34debf61
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "509"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-tlz6d to deletion-blocked-9dw5c-md-llrwx-2tgcx
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: kube-flannel-ds-tlz6d.18f6f0476d1ab585
  namespace: kube-flannel
  resourceVersion: "518"
  uid: e27740f3-5836-40d9-b77e-33585805adf7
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
firstTimestamp: "2027-01-02T11:28:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:12Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f047cb8487e2
  namespace: kube-flannel
  resourceVersion: "565"
  uid: 401d71a3-055c-4478-b42b-ac8dc6ba23ef
reason: Pulling
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:13Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 883ms (883ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f0480030de2a
  namespace: kube-flannel
  resourceVersion: "568"
  uid: 50ca3b04-5fe7-4431-8268-bf06cad0b995
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:13Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f0480281c05d
  namespace: kube-flannel
  resourceVersion: "569"
  uid: 49c17e11-60ad-407d-9e44-52d86d746f87
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:13Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f0480fa64f1b
  namespace: kube-flannel
  resourceVersion: "570"
  uid: 4919ea4a-d7e0-4278-a879-0252cb4447f0
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:14Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f0485371ea90
  namespace: kube-flannel
  resourceVersion: "572"
  uid: c387974f-9056-4e74-ad6f-2859cee417dc
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:14Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f04854d368bf
  namespace: kube-flannel
  resourceVersion: "573"
  uid: 3fc1d581-daa6-44b2-932a-78707b0461b9
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:28:14Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-flannel-ds-tlz6d.18f6f0485d48886c
  namespace: kube-flannel
  resourceVersion: "574"
  uid: 65d8b739-ebc6-4c53-a8c7-689e28fd9b5d
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:29:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-tlz6d
  namespace: kube-flannel
  resourceVersion: "548"
  uid: 97a9cba9-516c-4e2a-b285-2a382da1bada
kind: Event
lastTimestamp: "2027-01-02T11:29:55Z"
message: Node is not ready
metadata:
  creationTimestamp: "2027-01-02T11:29:55Z"
  name: kube-flannel-ds-tlz6d.18f6f05fd4097d46
  namespace: kube-flannel
  resourceVersion: "887"
  uid: 22883346-5789-4580-80f2-ab717c5935c4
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
firstTimestamp: "2027-01-02T11:28:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "302"
  uid: 0f12c812-9d44-4840-9b82-2a3fa95502d3
kind: Event
lastTimestamp: "2027-01-02T11:28:01Z"
message: 'Created pod: kube-flannel-ds-slmgp'
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-flannel-ds.18f6f0452ee40b3d
  namespace: kube-flannel
  resourceVersion: "392"
  uid: 7ea1b155-19a5-4d07-9b51-a6ae4eccbf4e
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
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 0f12c812-9d44-4840-9b82-2a3fa95502d3
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: 'Created pod: kube-flannel-ds-tlz6d'
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: kube-flannel-ds.18f6f047696c18f1
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 143b163e-9e7b-4a6b-807e-19dacaa8a214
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
firstTimestamp: "2027-01-02T11:28:07Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "457"
  uid: c85bc715-73d3-4b37-9917-14d8d3cd1dd8
kind: Event
lastTimestamp: "2027-01-02T11:28:07Z"
message: deletion-blocked-9dw5c-cp-s7zz5_b2f06c04-6cac-40ba-b6e3-b35fdc18a194 became
  leader
metadata:
  creationTimestamp: "2027-01-02T11:28:07Z"
  name: cloud-controller-manager.18f6f046b865ef42
  namespace: kube-system
  resourceVersion: "459"
  uid: b465c156-46ad-4fa8-8d53-5fd88acf091f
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
firstTimestamp: "2027-01-02T11:28:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  resourceVersion: "412"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
kind: Event
lastTimestamp: "2027-01-02T11:28:02Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  name: coredns-6dfddccbfb-998gq.18f6f0458e68bd82
  namespace: kube-system
  resourceVersion: "418"
  uid: 6c92f880-37de-427d-a344-9df938b34299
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
firstTimestamp: "2027-01-02T11:28:08Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  resourceVersion: "420"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
kind: Event
lastTimestamp: "2027-01-02T11:28:08Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-998gq to deletion-blocked-9dw5c-cp-s7zz5
metadata:
  creationTimestamp: "2027-01-02T11:28:08Z"
  name: coredns-6dfddccbfb-998gq.18f6f046e47cfc11
  namespace: kube-system
  resourceVersion: "472"
  uid: 79edfbc6-af3f-445e-9a82-90a0e984c78b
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
firstTimestamp: "2027-01-02T11:28:09Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  resourceVersion: "470"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
kind: Event
lastTimestamp: "2027-01-02T11:28:09Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "b31f48d90d741915badda0bc4b2f999c3ad58d026bcc4e9b0d4c39e7ead9b6c6":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2027-01-02T11:28:09Z"
  name: coredns-6dfddccbfb-998gq.18f6f047228accaf
  namespace: kube-system
  resourceVersion: "485"
  uid: 952bca30-24ac-472b-a255-927b7e0c647f
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  resourceVersion: "470"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
kind: Event
lastTimestamp: "2027-01-02T11:28:23Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:28:23Z"
  name: coredns-6dfddccbfb-998gq.18f6f04a5eb87d7d
  namespace: kube-system
  resourceVersion: "581"
  uid: 7a0c1e85-4a1e-4af9-b6ef-2eef05a60221
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  resourceVersion: "470"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
kind: Event
lastTimestamp: "2027-01-02T11:28:23Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T11:28:23Z"
  name: coredns-6dfddccbfb-998gq.18f6f04a66891a37
  namespace: kube-system
  resourceVersion: "582"
  uid: 00ef59ac-197b-4b87-a7a6-1304f9ce6558
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  resourceVersion: "470"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
kind: Event
lastTimestamp: "2027-01-02T11:28:23Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T11:28:23Z"
  name: coredns-6dfddccbfb-998gq.18f6f04a6e74b463
  namespace: kube-system
  resourceVersion: "583"
  uid: 3735640e-cf65-4f97-aa9d-b4ac2042a715
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  resourceVersion: "419"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
kind: Event
lastTimestamp: "2027-01-02T11:28:02Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T11:28:03Z"
  name: coredns-6dfddccbfb-jfrbw.18f6f0459e25dfc5
  namespace: kube-system
  resourceVersion: "428"
  uid: e23f1122-800c-447c-9485-27fb11925c4d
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
firstTimestamp: "2027-01-02T11:28:08Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  resourceVersion: "423"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
kind: Event
lastTimestamp: "2027-01-02T11:28:08Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-jfrbw to deletion-blocked-9dw5c-cp-s7zz5
metadata:
  creationTimestamp: "2027-01-02T11:28:08Z"
  name: coredns-6dfddccbfb-jfrbw.18f6f046e59bd8d5
  namespace: kube-system
  resourceVersion: "474"
  uid: 3daddd32-6f58-46be-b949-f3d19e9e7a04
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
firstTimestamp: "2027-01-02T11:28:09Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  resourceVersion: "471"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
kind: Event
lastTimestamp: "2027-01-02T11:28:09Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "12ff36ab644b9eaf3196b21ff369a4ac9a451193930c5c64f2b067ab0bc7abe2":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2027-01-02T11:28:09Z"
  name: coredns-6dfddccbfb-jfrbw.18f6f0472696db1d
  namespace: kube-system
  resourceVersion: "487"
  uid: 88ed238f-5881-44f8-ac9a-09bd448cb6f4
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  resourceVersion: "471"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
kind: Event
lastTimestamp: "2027-01-02T11:28:24Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:28:24Z"
  name: coredns-6dfddccbfb-jfrbw.18f6f04aa84707d9
  namespace: kube-system
  resourceVersion: "596"
  uid: 0d780043-4621-4639-8047-6aed15f4a40c
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  resourceVersion: "471"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
kind: Event
lastTimestamp: "2027-01-02T11:28:24Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T11:28:24Z"
  name: coredns-6dfddccbfb-jfrbw.18f6f04aab3b55e0
  namespace: kube-system
  resourceVersion: "597"
  uid: c6ae6ff1-423e-4b20-8f93-ed1ea911dcf1
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  resourceVersion: "471"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
kind: Event
lastTimestamp: "2027-01-02T11:28:24Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T11:28:24Z"
  name: coredns-6dfddccbfb-jfrbw.18f6f04ab3a22e61
  namespace: kube-system
  resourceVersion: "598"
  uid: 89754e1e-075c-425e-982b-bfe34633c65f
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "361"
  uid: fb0c0f60-0147-4ba0-b4b6-cd716deb2dac
kind: Event
lastTimestamp: "2027-01-02T11:28:02Z"
message: 'Created pod: coredns-6dfddccbfb-998gq'
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  name: coredns-6dfddccbfb.18f6f0458d46bde9
  namespace: kube-system
  resourceVersion: "421"
  uid: 8ccd3b21-7cd7-430d-a7db-177e2937be88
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
firstTimestamp: "2027-01-02T11:28:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "361"
  uid: fb0c0f60-0147-4ba0-b4b6-cd716deb2dac
kind: Event
lastTimestamp: "2027-01-02T11:28:02Z"
message: 'Created pod: coredns-6dfddccbfb-jfrbw'
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  name: coredns-6dfddccbfb.18f6f0459d26f794
  namespace: kube-system
  resourceVersion: "426"
  uid: f46e8568-c74e-457c-98d0-fe12af880492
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
firstTimestamp: "2027-01-02T11:28:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "295"
  uid: 6b59c1a2-d6a6-4fbf-912e-a8c3cec08091
kind: Event
lastTimestamp: "2027-01-02T11:28:00Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: coredns.18f6f04510242e5a
  namespace: kube-system
  resourceVersion: "364"
  uid: 89282235-5f84-4667-a784-a5ed49dd1401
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
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 4d742986f55e04898ac1d47c49341b91
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5.18f6f041b9d36f6a
  namespace: kube-system
  resourceVersion: "94"
  uid: 58c796c5-7e42-4a7e-885a-630c28ef1db6
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 4d742986f55e04898ac1d47c49341b91
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5.18f6f041d2992643
  namespace: kube-system
  resourceVersion: "96"
  uid: 258a2199-11c1-4750-b7e7-ed78957677fd
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 4d742986f55e04898ac1d47c49341b91
kind: Event
lastTimestamp: "2027-01-02T11:27:47Z"
message: Started container etcd
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5.18f6f041eea53478
  namespace: kube-system
  resourceVersion: "100"
  uid: ec5f2747-debd-4f18-b624-514949a8a179
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 376de2c0a8874f9a93f05e30857b8e09
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5.18f6f041ac7f3ede
  namespace: kube-system
  resourceVersion: "92"
  uid: 7c182153-0cf6-456c-bbf9-e84b4b3e27b5
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 376de2c0a8874f9a93f05e30857b8e09
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5.18f6f041d427c35c
  namespace: kube-system
  resourceVersion: "98"
  uid: b3672f2b-21ee-4cc5-9b4b-756d9410d6d4
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 376de2c0a8874f9a93f05e30857b8e09
kind: Event
lastTimestamp: "2027-01-02T11:27:47Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5.18f6f041f050555a
  namespace: kube-system
  resourceVersion: "101"
  uid: b64ed2cb-8a4f-45e4-9678-2d74c67dae36
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: b03a37a1d492fe88eee64043ea815249
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5.18f6f041bb5773f7
  namespace: kube-system
  resourceVersion: "95"
  uid: 5eb9c895-6254-44cf-a2d9-ff36e93404fc
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: b03a37a1d492fe88eee64043ea815249
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5.18f6f041deabe8f2
  namespace: kube-system
  resourceVersion: "99"
  uid: 6748953c-6cf2-4d37-a278-87470a46776d
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: b03a37a1d492fe88eee64043ea815249
kind: Event
lastTimestamp: "2027-01-02T11:27:47Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5.18f6f041f96ef0b6
  namespace: kube-system
  resourceVersion: "103"
  uid: c5195eb0-1aed-4f72-a6f0-86e2e76a6f54
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:54Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "243"
  uid: 68f7d6dd-9892-4790-8698-02aa813bdc9c
kind: Event
lastTimestamp: "2027-01-02T11:27:54Z"
message: deletion-blocked-9dw5c-cp-s7zz5_fd5571de-a701-4644-b7ee-319cd486bae3 became
  leader
metadata:
  creationTimestamp: "2027-01-02T11:27:54Z"
  name: kube-controller-manager.18f6f043bea45591
  namespace: kube-system
  resourceVersion: "244"
  uid: e3a5c460-e407-4252-8dd0-3f018ac8f869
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
firstTimestamp: "2027-01-02T11:28:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-lhj4t
  namespace: kube-system
  resourceVersion: "378"
  uid: 82471714-ecbd-4652-aa4d-e329c6aec45c
kind: Event
lastTimestamp: "2027-01-02T11:28:01Z"
message: Successfully assigned kube-system/kube-proxy-lhj4t to deletion-blocked-9dw5c-cp-s7zz5
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-proxy-lhj4t.18f6f0452c909b46
  namespace: kube-system
  resourceVersion: "390"
  uid: 129eeb97-d099-4f05-bac0-94fb670fe5b0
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
firstTimestamp: "2027-01-02T11:28:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lhj4t
  namespace: kube-system
  resourceVersion: "381"
  uid: 82471714-ecbd-4652-aa4d-e329c6aec45c
kind: Event
lastTimestamp: "2027-01-02T11:28:03Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:28:03Z"
  name: kube-proxy-lhj4t.18f6f045c48cbed4
  namespace: kube-system
  resourceVersion: "435"
  uid: 139656b9-7c15-4846-b748-04b255a6eb6d
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lhj4t
  namespace: kube-system
  resourceVersion: "381"
  uid: 82471714-ecbd-4652-aa4d-e329c6aec45c
kind: Event
lastTimestamp: "2027-01-02T11:28:04Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T11:28:04Z"
  name: kube-proxy-lhj4t.18f6f0460142fbd1
  namespace: kube-system
  resourceVersion: "438"
  uid: 9db69576-c3e4-4f12-bca8-1cdd9a9e3053
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lhj4t
  namespace: kube-system
  resourceVersion: "381"
  uid: 82471714-ecbd-4652-aa4d-e329c6aec45c
kind: Event
lastTimestamp: "2027-01-02T11:28:05Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T11:28:05Z"
  name: kube-proxy-lhj4t.18f6f04638a18f2a
  namespace: kube-system
  resourceVersion: "442"
  uid: 01bf6548-7a43-4449-a0d8-ace8ea2ca9c9
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-mb5tm
  namespace: kube-system
  resourceVersion: "510"
  uid: e0bf73c7-cacd-45c2-8093-59e0bfbf2275
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: Successfully assigned kube-system/kube-proxy-mb5tm to deletion-blocked-9dw5c-md-llrwx-2tgcx
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: kube-proxy-mb5tm.18f6f0476e5daa6d
  namespace: kube-system
  resourceVersion: "520"
  uid: 3e206cd6-dc86-438c-a938-0291fbfbae61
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
firstTimestamp: "2027-01-02T11:28:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-mb5tm
  namespace: kube-system
  resourceVersion: "515"
  uid: e0bf73c7-cacd-45c2-8093-59e0bfbf2275
kind: Event
lastTimestamp: "2027-01-02T11:28:12Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-proxy-mb5tm.18f6f047c7de2064
  namespace: kube-system
  resourceVersion: "564"
  uid: ea20b110-5f4a-4270-8753-569e364424d1
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-mb5tm
  namespace: kube-system
  resourceVersion: "515"
  uid: e0bf73c7-cacd-45c2-8093-59e0bfbf2275
kind: Event
lastTimestamp: "2027-01-02T11:28:12Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-proxy-mb5tm.18f6f047e9411da5
  namespace: kube-system
  resourceVersion: "566"
  uid: 688c12fd-8656-4e10-860d-d74e60b775db
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-mb5tm
  namespace: kube-system
  resourceVersion: "515"
  uid: e0bf73c7-cacd-45c2-8093-59e0bfbf2275
kind: Event
lastTimestamp: "2027-01-02T11:28:13Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T11:28:20Z"
  name: kube-proxy-mb5tm.18f6f047fd720b15
  namespace: kube-system
  resourceVersion: "567"
  uid: 984a28fb-8ce9-498c-b2ee-4367700469d2
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-md-llrwx-2tgcx
source:
  component: kubelet
  host: deletion-blocked-9dw5c-md-llrwx-2tgcx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:29:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-mb5tm
  namespace: kube-system
  resourceVersion: "539"
  uid: e0bf73c7-cacd-45c2-8093-59e0bfbf2275
kind: Event
lastTimestamp: "2027-01-02T11:29:55Z"
message: Node is not ready
metadata:
  creationTimestamp: "2027-01-02T11:29:55Z"
  name: kube-proxy-mb5tm.18f6f05fc9bd5892
  namespace: kube-system
  resourceVersion: "886"
  uid: aa70d4f1-fc6a-4cd1-afc5-9201c05b2adc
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
firstTimestamp: "2027-01-02T11:28:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "304"
  uid: f278e996-f2f7-4189-a17f-c91071005987
kind: Event
lastTimestamp: "2027-01-02T11:28:01Z"
message: 'Created pod: kube-proxy-lhj4t'
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: kube-proxy.18f6f0452af6e2cc
  namespace: kube-system
  resourceVersion: "387"
  uid: 20d75cf3-29be-4f94-a223-87a10b8ad9bf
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
firstTimestamp: "2027-01-02T11:28:10Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "445"
  uid: f278e996-f2f7-4189-a17f-c91071005987
kind: Event
lastTimestamp: "2027-01-02T11:28:10Z"
message: 'Created pod: kube-proxy-mb5tm'
metadata:
  creationTimestamp: "2027-01-02T11:28:10Z"
  name: kube-proxy.18f6f0476958a7d6
  namespace: kube-system
  resourceVersion: "516"
  uid: 2b067fa7-9c03-412b-a742-77769c50ebba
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
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 00de0ca58abbd8dbb37e0f4900b2e96e
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5.18f6f041b229b08e
  namespace: kube-system
  resourceVersion: "93"
  uid: 969c9a01-4d60-4e5f-add0-b68cac0e3ad9
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 00de0ca58abbd8dbb37e0f4900b2e96e
kind: Event
lastTimestamp: "2027-01-02T11:27:46Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5.18f6f041d2e86427
  namespace: kube-system
  resourceVersion: "97"
  uid: 1296bd62-70c5-4068-a64b-a5de62b716d1
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  uid: 00de0ca58abbd8dbb37e0f4900b2e96e
kind: Event
lastTimestamp: "2027-01-02T11:27:47Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5.18f6f041f460ecc8
  namespace: kube-system
  resourceVersion: "102"
  uid: 51a44ee3-6437-438d-8b66-4222d31e7293
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:55Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "258"
  uid: edcc0383-1e9b-4faf-ae68-ee620af727f4
kind: Event
lastTimestamp: "2027-01-02T11:27:55Z"
message: deletion-blocked-9dw5c-cp-s7zz5_d0816b4e-f8e8-406e-85d5-2fbc5e6024d1 became
  leader
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kube-scheduler.18f6f043db764fc0
  namespace: kube-system
  resourceVersion: "260"
  uid: af9ca0f4-d5c5-4b2c-917a-e6acd27552a6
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
firstTimestamp: "2027-01-02T11:28:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  namespace: kube-system
  resourceVersion: "409"
  uid: 879edfc4-eddf-4173-98bb-b20f875a7634
kind: Event
lastTimestamp: "2027-01-02T11:28:02Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  to deletion-blocked-9dw5c-cp-s7zz5
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8.18f6f045982d3c51
  namespace: kube-system
  resourceVersion: "422"
  uid: f09e1eac-d29c-4bc8-b82d-5cc988042bb4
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
firstTimestamp: "2027-01-02T11:28:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  namespace: kube-system
  resourceVersion: "414"
  uid: 879edfc4-eddf-4173-98bb-b20f875a7634
kind: Event
lastTimestamp: "2027-01-02T11:28:04Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2027-01-02T11:28:04Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8.18f6f046053f667d
  namespace: kube-system
  resourceVersion: "439"
  uid: b6f3704e-5c62-4028-8a07-ecb5b918e9cf
reason: Pulling
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  namespace: kube-system
  resourceVersion: "414"
  uid: 879edfc4-eddf-4173-98bb-b20f875a7634
kind: Event
lastTimestamp: "2027-01-02T11:28:06Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 1.266s (1.474s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:28:06Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8.18f6f0465d474f54
  namespace: kube-system
  resourceVersion: "448"
  uid: d7beeacd-a32c-4d28-a02c-687e5ac64181
reason: Pulled
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  namespace: kube-system
  resourceVersion: "414"
  uid: 879edfc4-eddf-4173-98bb-b20f875a7634
kind: Event
lastTimestamp: "2027-01-02T11:28:06Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T11:28:06Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8.18f6f046613e1c76
  namespace: kube-system
  resourceVersion: "451"
  uid: e268b0a0-08f9-43c8-ab8c-9cdca558ac74
reason: Created
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  namespace: kube-system
  resourceVersion: "414"
  uid: 879edfc4-eddf-4173-98bb-b20f875a7634
kind: Event
lastTimestamp: "2027-01-02T11:28:07Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T11:28:07Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8.18f6f04694389d8f
  namespace: kube-system
  resourceVersion: "455"
  uid: d0ce9c0e-fb8b-4d57-b4f5-6e5ac0de845b
reason: Started
reportingComponent: kubelet
reportingInstance: deletion-blocked-9dw5c-cp-s7zz5
source:
  component: kubelet
  host: deletion-blocked-9dw5c-cp-s7zz5
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:28:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "362"
  uid: bf9c30ba-8ba3-4e4a-ae02-13a3d6f7d633
kind: Event
lastTimestamp: "2027-01-02T11:28:02Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-2pbn8'
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6f0457bbc28f5
  namespace: kube-system
  resourceVersion: "415"
  uid: d067573c-7b3f-4290-8e17-f75a8521707f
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
firstTimestamp: "2027-01-02T11:28:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "323"
  uid: 53ab19d7-03de-4412-ab60-4b6a6ffbcb17
kind: Event
lastTimestamp: "2027-01-02T11:28:00Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: seatrial-cloud-controller-manager.18f6f04514fa4aa4
  namespace: kube-system
  resourceVersion: "367"
  uid: f699b433-58e6-4139-92cc-b003abbfd790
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
  resourceVersion: "1221"
  uid: ed85f16a-a087-4e31-bece-fc9394aff182
spec:
  holderIdentity: deletion-blocked-9dw5c-cp-s7zz5
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T11:32:53.434196Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:27:51Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: deletion-blocked-9dw5c-cp-s7zz5
  name: apiserver-oucbxuqffmtw7u7tpx56tazcx4
  namespace: kube-system
  resourceVersion: "1212"
  uid: 56828095-5327-483d-84bc-e15f30295235
spec:
  holderIdentity: apiserver-oucbxuqffmtw7u7tpx56tazcx4_51795d20-2daf-40f5-b949-ebf651331ea8
  leaseDurationSeconds: 3600
  renewTime: "2027-01-02T11:32:48.406467Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:28:07Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1225"
  uid: c85bc715-73d3-4b37-9917-14d8d3cd1dd8
spec:
  acquireTime: "2027-01-02T11:28:07.651059Z"
  holderIdentity: deletion-blocked-9dw5c-cp-s7zz5_b2f06c04-6cac-40ba-b6e3-b35fdc18a194
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:32:55.525340Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:27:54Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "1224"
  uid: 68f7d6dd-9892-4790-8698-02aa813bdc9c
spec:
  acquireTime: "2027-01-02T11:27:54.910238Z"
  holderIdentity: deletion-blocked-9dw5c-cp-s7zz5_fd5571de-a701-4644-b7ee-319cd486bae3
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:32:55.222379Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "1226"
  uid: edcc0383-1e9b-4faf-ae68-ee620af727f4
spec:
  acquireTime: "2027-01-02T11:27:55.403583Z"
  holderIdentity: deletion-blocked-9dw5c-cp-s7zz5_d0816b4e-f8e8-406e-85d5-2fbc5e6024d1
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:32:55.987710Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/cluster-namespace: deletion-blocked-9dw5c
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: deletion-blocked-9dw5c-cp-s7zz5
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: deletion-blocked-9dw5c-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"5e:fc:9d:27:38:20"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T11:27:50Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: deletion-blocked-9dw5c-cp-s7zz5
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
    time: "2027-01-02T11:27:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2027-01-02T11:27:55Z"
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
    time: "2027-01-02T11:28:06Z"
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
    time: "2027-01-02T11:28:08Z"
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
    time: "2027-01-02T11:28:08Z"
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
    time: "2027-01-02T11:28:09Z"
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
    time: "2027-01-02T11:28:11Z"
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
    time: "2027-01-02T11:29:00Z"
  name: deletion-blocked-9dw5c-cp-s7zz5
  resourceVersion: "775"
  uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////deletion-blocked-9dw5c-cp-s7zz5
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: deletion-blocked-9dw5c-cp-s7zz5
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
  - lastHeartbeatTime: "2027-01-02T11:28:11Z"
    lastTransitionTime: "2027-01-02T11:28:11Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T11:29:00Z"
    lastTransitionTime: "2027-01-02T11:27:48Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T11:29:00Z"
    lastTransitionTime: "2027-01-02T11:27:48Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T11:29:00Z"
    lastTransitionTime: "2027-01-02T11:27:48Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T11:29:00Z"
    lastTransitionTime: "2027-01-02T11:28:06Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - registry.k8s.io/kube-apiserver:v1.34.3
    - seatrial.test/kube-apiserver:v1.34.3
    sizeBytes: 103327649
  - names:
    - registry.k8s.io/kube-controller-manager:v1.34.3
    - seatrial.test/kube-controller-manager:v1.34.3
    sizeBytes: 89692065
  - names:
    - seatrial.test/flannel@sha256:00f23289e9290c4c8e6e8e957cdb56b2415d7b40b4281fd9c1c6530d96e23db6
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 68213161
  - names:
    - seatrial.test/cloud-controller-manager@sha256:4aa470a44a45151b5f33f4a5f115a239b142e09639233693932361161d2800fb
    - seatrial.test/cloud-controller-manager:v1.34.3
    sizeBytes: 67513025
  - names:
    - registry.k8s.io/kube-scheduler:v1.34.3
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 65697697
  - names:
    - registry.k8s.io/kube-proxy:v1.34.3
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 61011873
  - names:
    - registry.k8s.io/coredns/coredns:v1.12.1
    - seatrial.test/coredns:v1.14.7
    sizeBytes: 53058257
  - names:
    - registry.k8s.io/etcd:3.6.5-0
    - seatrial.test/etcd:3.6.15-0
    sizeBytes: 27021532
  - names:
    - seatrial.test/agents@sha256:54921c6728fd39e8ceda634c3a6d7392a2c0e2da3d7864fe3c67d05f1dd2db68
    - seatrial.test/agents:2c42b23e2bf1f1e2
    sizeBytes: 24955042
  - names:
    - registry.k8s.io/pause:3.10
    - registry.k8s.io/pause:3.10.1
    - seatrial.test/sandbox:bookworm
    sizeBytes: 11487456
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 6fb505b199f045d9b837663afb397c25
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 6fb505b199f045d9b837663afb397c25
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-slmgp
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 0f12c812-9d44-4840-9b82-2a3fa95502d3
  resourceVersion: "481"
  uid: bd8e5877-29d0-4d8a-8d0d-f44f10e9328d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - deletion-blocked-9dw5c-cp-s7zz5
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
      name: kube-api-access-zqklx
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
      name: kube-api-access-zqklx
      readOnly: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
  - name: kube-api-access-zqklx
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
    lastTransitionTime: "2027-01-02T11:28:06Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:07Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:09Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:09Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7796d715fa1df9e131d222c9e0677da81aea33653b09483960abccd87c403889
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:00f23289e9290c4c8e6e8e957cdb56b2415d7b40b4281fd9c1c6530d96e23db6
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-02T11:28:08Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zqklx
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://e236c6c2957494c2381691e2deb5f109f0e7dd6cf414e9fc4734c7f9673b56e5
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:00f23289e9290c4c8e6e8e957cdb56b2415d7b40b4281fd9c1c6530d96e23db6
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://e236c6c2957494c2381691e2deb5f109f0e7dd6cf414e9fc4734c7f9673b56e5
        exitCode: 0
        finishedAt: "2027-01-02T11:28:06Z"
        reason: Completed
        startedAt: "2027-01-02T11:28:05Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zqklx
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2027-01-02T11:28:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-998gq
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: fb0c0f60-0147-4ba0-b4b6-cd716deb2dac
  resourceVersion: "589"
  uid: a7e696cd-88ca-4fa6-ad77-b5f288c93514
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
      name: kube-api-access-hgrwc
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
  - name: kube-api-access-hgrwc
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
    lastTransitionTime: "2027-01-02T11:28:24Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:08Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:24Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:24Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:08Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://1b3a7bfd2b611d14723d6339dc47b8ebab4317d43ae27f95cebe0506c182e78e
    image: registry.k8s.io/coredns/coredns:v1.12.1
    imageID: sha256:003c6db935100034b06d3b9ceb45e08f5ae67416801361195214f7d7577b4784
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
        startedAt: "2027-01-02T11:28:23Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hgrwc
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
  qosClass: Burstable
  startTime: "2027-01-02T11:28:08Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-jfrbw
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: fb0c0f60-0147-4ba0-b4b6-cd716deb2dac
  resourceVersion: "602"
  uid: 987441e9-5ed9-44e4-af73-fea2d43fb5a2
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
      name: kube-api-access-dfg8r
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
  - name: kube-api-access-dfg8r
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
    lastTransitionTime: "2027-01-02T11:28:25Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:08Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:25Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:25Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:08Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://9fdeed2e568eef488be6c610b1f1f2c10f2ff67465cdd2ba40bf4596a8a4fa25
    image: registry.k8s.io/coredns/coredns:v1.12.1
    imageID: sha256:003c6db935100034b06d3b9ceb45e08f5ae67416801361195214f7d7577b4784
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
        startedAt: "2027-01-02T11:28:24Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dfg8r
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
  startTime: "2027-01-02T11:28:08Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: REDACTED-ymbx5gp5-a58f05e0bea208fd7c24a96a
    kubernetes.io/config.mirror: 4d742986f55e04898ac1d47c49341b91
    kubernetes.io/config.seen: "2027-01-02T11:27:44.849622850Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:27:55Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
  resourceVersion: "843"
  uid: 965d8da9-fa84-4cdb-9b65-857b5597675d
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
    - --initial-cluster=deletion-blocked-9dw5c-cp-s7zz5=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=deletion-blocked-9dw5c-cp-s7zz5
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
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://42e2b5631fe383a2e5be54477e759e13fcaf495b2411c2c8db848abedb45a643
    image: registry.k8s.io/etcd:3.6.5-0
    imageID: sha256:ae41f75f0f736b4df1db858ef8f0058f50499ce767fce2f86be2a94e54d9f2a2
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
        startedAt: "2027-01-02T11:27:47Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:27:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: REDACTED-ymbx5gp5-a69249cc93a6d778bb019264
    kubernetes.io/config.mirror: 376de2c0a8874f9a93f05e30857b8e09
    kubernetes.io/config.seen: "2027-01-02T11:27:57.510499879Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:27:58Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
  resourceVersion: "793"
  uid: 0d67a52d-859e-41aa-8029-6d263ccbe228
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
    - --kubelet-client-key=/etc/kubernetes/pki/apiserver-kubelet-client.key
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
    - mountPath: /etc/ca-certificates
      name: etc-ca-certificates
      readOnly: true
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
    - mountPath: /usr/local/share/ca-certificates
      name: usr-local-share-ca-certificates
      readOnly: true
    - mountPath: /usr/share/ca-certificates
      name: usr-share-ca-certificates
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
      path: /etc/ca-certificates
      type: DirectoryOrCreate
    name: etc-ca-certificates
  - hostPath:
      path: /etc/kubernetes/pki
      type: DirectoryOrCreate
    name: k8s-certs
  - hostPath:
      path: /usr/local/share/ca-certificates
      type: DirectoryOrCreate
    name: usr-local-share-ca-certificates
  - hostPath:
      path: /usr/share/ca-certificates
      type: DirectoryOrCreate
    name: usr-share-ca-certificates
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:02Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://d28fa070e9b51981f7236028c4572447bdad4e387dade5a8151d5d51bd4f7176
    image: registry.k8s.io/kube-apiserver:v1.34.3
    imageID: sha256:767d9ac96fe75bf8d955456609e32f948d87b042e34e8447f76117752715f913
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
        startedAt: "2027-01-02T11:27:47Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:27:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-ymbx5gp5-3723813299bd2b297ce938f6
    kubernetes.io/config.mirror: b03a37a1d492fe88eee64043ea815249
    kubernetes.io/config.seen: "2027-01-02T11:27:44.849620135Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:27:51Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
  resourceVersion: "559"
  uid: 78d87d45-5d93-4fd7-8fa9-062d989e2bfd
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
    - --cluster-name=deletion-blocked-9dw5c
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
    - mountPath: /etc/ca-certificates
      name: etc-ca-certificates
      readOnly: true
    - mountPath: /usr/libexec/kubernetes/kubelet-plugins/volume/exec
      name: flexvolume-dir
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
    - mountPath: /etc/kubernetes/controller-manager.conf
      name: kubeconfig
      readOnly: true
    - mountPath: /usr/local/share/ca-certificates
      name: usr-local-share-ca-certificates
      readOnly: true
    - mountPath: /usr/share/ca-certificates
      name: usr-share-ca-certificates
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
      path: /etc/ca-certificates
      type: DirectoryOrCreate
    name: etc-ca-certificates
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
  - hostPath:
      path: /usr/local/share/ca-certificates
      type: DirectoryOrCreate
    name: usr-local-share-ca-certificates
  - hostPath:
      path: /usr/share/ca-certificates
      type: DirectoryOrCreate
    name: usr-share-ca-certificates
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:47Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:18Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:18Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:45Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://1012d6aad0168d7e110eddf9b988f3b550609dd2b4bf8a465f2a678f1fbc6b4a
    image: registry.k8s.io/kube-controller-manager:v1.34.3
    imageID: sha256:a313bd53a03c6bb42cdb054763701e03b88755baae0294b183c1257cec8f4abc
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
        startedAt: "2027-01-02T11:27:47Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:27:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-lhj4t
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: f278e996-f2f7-4189-a17f-c91071005987
  resourceVersion: "807"
  uid: 82471714-ecbd-4652-aa4d-e329c6aec45c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - deletion-blocked-9dw5c-cp-s7zz5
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
      name: kube-api-access-kn7rv
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
  - name: kube-api-access-kn7rv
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
    lastTransitionTime: "2027-01-02T11:28:05Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:01Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://307210780ca7ec32b8a14965965e1ca122b2e47e7bf6ec0a30392b5263e3c092
    image: registry.k8s.io/kube-proxy:v1.34.3
    imageID: sha256:d591572c1f01317af9372431bcc59362a02acdf1787462ed75ccb696bd91a19b
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-02T11:28:05Z"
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
      name: kube-api-access-kn7rv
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
  startTime: "2027-01-02T11:28:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-ymbx5gp5-0fd1ab005589b2707f918357
    kubernetes.io/config.mirror: 00de0ca58abbd8dbb37e0f4900b2e96e
    kubernetes.io/config.seen: "2027-01-02T11:27:57.510503486Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:27:58Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-deletion-blocked-9dw5c-cp-s7zz5
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 81a4451c-b7d2-4b0d-bb24-9b42c9e13267
  resourceVersion: "494"
  uid: 44dbee93-82d6-42a1-8fd8-8160b696b2d7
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
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:10Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:10Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:27:58Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://59eb17713b22ae3262f576dd7c71604a9caa2a12bc2071c4afa2a205d6a5227f
    image: registry.k8s.io/kube-scheduler:v1.34.3
    imageID: sha256:92e624e16718f5b498a86b7c4b04e07867b72d2832ebdc49479633734003027e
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
        startedAt: "2027-01-02T11:27:47Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:27:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:28:02Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-2pbn8
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: bf9c30ba-8ba3-4e4a-ae02-13a3d6f7d633
  resourceVersion: "480"
  uid: 879edfc4-eddf-4173-98bb-b20f875a7634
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
      name: kube-api-access-zkt9n
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: deletion-blocked-9dw5c-cp-s7zz5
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
  - name: kube-api-access-zkt9n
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
    lastTransitionTime: "2027-01-02T11:28:07Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:03Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:07Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:07Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:28:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2af5c752a722a0402029f8ef2a673ec4327ee3301d9a7c076f4b4c4f6a3e799f
    image: seatrial.test/cloud-controller-manager:v1.34.3
    imageID: seatrial.test/cloud-controller-manager@sha256:4aa470a44a45151b5f33f4a5f115a239b142e09639233693932361161d2800fb
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-02T11:28:07Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zkt9n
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
  startTime: "2027-01-02T11:28:03Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T11:28:00Z"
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
    uid: 6b59c1a2-d6a6-4fbf-912e-a8c3cec08091
  resourceVersion: "605"
  uid: fb0c0f60-0147-4ba0-b4b6-cd716deb2dac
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
  creationTimestamp: "2027-01-02T11:28:00Z"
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
    uid: 53ab19d7-03de-4412-ab60-4b6a6ffbcb17
  resourceVersion: "464"
  uid: bf9c30ba-8ba3-4e4a-ae02-13a3d6f7d633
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "277"
  uid: 2a54abf4-0ac2-43dc-9ab2-94ee6f3872bc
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "230"
  uid: 9e959fda-adab-4d0e-b307-f68fbe6d15a9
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "224"
  uid: 20fedc8d-ad76-4266-81d3-f1425a3a1125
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "309"
  uid: 863b59fc-9b14-4e3c-bb2b-ef867fa830dc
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "267"
  uid: 2d8ed931-340c-42b1-962b-8dfc10a7af7e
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
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "355"
  uid: 08ae4182-8013-4581-8bd7-e0be75938389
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "228"
  uid: 83ace7b9-82f1-461e-9595-a3d2f9d82ebe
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "229"
  uid: 5ddbb0d9-c383-4ecf-b428-ea7cd99cbf2a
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "225"
  uid: e6433517-a2bf-483f-9465-a791b1aadd7c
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "226"
  uid: 952bb8dd-b089-4e76-8f35-4edeb4637913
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "227"
  uid: 20af591c-bd71-4cf0-ac2c-8fb532c4be3a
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
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "278"
  uid: caa8d061-77b0-4751-8e30-2827c5d0bc14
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "237"
  uid: 0dff194f-10d0-4327-9484-a34947d9d314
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "310"
  uid: 96022fe4-ebf0-4d93-b0f2-b6fae5fcfc52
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
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "268"
  uid: 554205f0-24a0-4c6e-9c59-247a9a3b7f92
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
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "356"
  uid: 2913cc62-d82e-452e-8b6b-2002ff755070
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "231"
  uid: 23e06f07-3dfc-413a-8198-74bd1b4121a8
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "232"
  uid: 8f92021d-9d91-4d7f-a083-97ebb0ff96bf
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "233"
  uid: 32eb02eb-1b93-4f9b-bda9-0c48345df76d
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "234"
  uid: bee0a8c6-d3ae-4781-94bc-55dcdfefc579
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "235"
  uid: 7896714c-d2f9-4ab7-88b8-29f207bc0519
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "236"
  uid: 004bd291-4e3c-49b6-b1a8-d742d14e84d8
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
  creationTimestamp: "2027-01-02T11:27:52Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "239"
  uid: 1760734d-bd98-416e-bef5-fe41117bc493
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
  creationTimestamp: "2027-01-02T11:27:57Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "300"
  uid: a9a4a6a2-0d53-4dc6-b3c7-49ffe4385c4f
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
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: default
  namespace: default
  resourceVersion: "372"
  uid: 4d313af5-8cf4-474d-9ba3-442bbb0dea07
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:28:00Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "376"
  uid: 42537fee-3020-4135-b406-dfaecf367fff
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "285"
  uid: e092d9b8-0801-430e-9a06-cc7a2043e39a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "380"
  uid: 07cb46e5-f1af-4a43-932f-6416b47d7b1a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: default
  namespace: kube-public
  resourceVersion: "386"
  uid: 07c62b17-754c-42ca-bc2c-2d312178a442
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 114dead9-41ab-4a0f-aa1e-a38c4bf1499d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "290"
  uid: 90275d5e-d418-40d2-a797-9fc8449010ef
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "249"
  uid: 1040f9a5-9067-45b2-adc2-fa72a49d0821
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: 1e342b85-42c2-4409-928d-9f9df6c23b7e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "291"
  uid: 7cda798a-78fa-49dd-8b8a-a7ba33ba9dec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "248"
  uid: 3dcbe5c5-cb4e-42cc-89d5-9fd62ebb0f03
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "280"
  uid: 3f9c8c85-5ed3-4156-aeb7-fe06ee3bc18b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:28:01Z"
  name: default
  namespace: kube-system
  resourceVersion: "397"
  uid: a67526bc-d983-4bd5-a87c-4eb9462b787f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: 20adaec1-94c6-4656-bb44-eed46adb60c1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: 65114bdc-4386-488e-998c-db96ede33677
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: 219b397e-79b4-4635-9f06-04e25a2e83fe
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "348"
  uid: 38b7291a-4adf-4cf6-828a-b5ef9a9f6050
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "301"
  uid: f27ce6c6-5ebf-4040-9bf1-6ff88c87ba87
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: ecb09357-2035-45c1-b3df-9f9b9fb324c6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: e6aa11a0-509a-4845-8507-faeaffa817f3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "353"
  uid: 7446b1cd-a647-4cd9-8f5d-2e87b64e4369
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "325"
  uid: 093f0900-a898-42ec-ac84-f4df070cbd23
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "357"
  uid: 28cd1cd6-77c0-467d-83a6-de0f8df39eaa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "305"
  uid: 02afcbe1-92fd-4311-8cae-c3a72ca5724b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "282"
  uid: 751d698a-7604-4124-8e15-f51eb4cc8761
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: 09cd4237-f02e-480a-8c18-a06981c38611
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: e7b458dd-b44f-4a31-a9c5-2fda777830c4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "263"
  uid: b5428103-c179-4679-9d1d-80aea765b9fa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "306"
  uid: 8ad060b2-f0b6-4dad-8d27-77b2021aa78b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 1dc49246-1069-4046-ac1e-911a5fab42f2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "296"
  uid: 1671eb69-65af-4e0a-8a42-a5462c1bf15c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "246"
  uid: 504472e3-ec38-4cce-9d24-710ddd87cb45
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "319"
  uid: 9c6125d2-a0fb-4d1d-a4d3-0815817fbdf3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: 762181bd-073c-4d2b-bfd0-4d4cee0cb62e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: d25b74b6-633f-4ae2-a934-45648b16d28b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "336"
  uid: b4f74cf7-9030-4835-9d87-bdcab3e67726
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:57Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "308"
  uid: 0ca7b54a-4cf7-4932-b224-51737316ac8f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "324"
  uid: 81c156e7-b197-427e-90d0-9bfdbb5b03eb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: 4fb40cf0-02e1-46d8-afa2-b89c85c5aaed
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "326"
  uid: 0b2a7111-edff-4ed3-97f3-cec48ce82b09
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:58Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "329"
  uid: fdd6eb08-787c-40bc-b2b3-7ea0d2f0f598
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:56Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "281"
  uid: e04811a6-0669-44f6-aa4e-df8f5668e907
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: d5e3ed54-ee64-49da-a51b-d9eb94ef0f1f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "341"
  uid: e237bd93-d3aa-4362-96f0-46f840675b89
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:27:55Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 6f54df34-8aa7-474c-b3b6-0e513e1f195c
