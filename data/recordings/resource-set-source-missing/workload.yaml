---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.
  resourceVersion: "9"
  uid: 4db31dac-e413-4dcf-8e9e-3d5358270da9
spec:
  groupPriorityMinimum: 18000
  version: v1
  versionPriority: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.admissionregistration.k8s.io
  resourceVersion: "11"
  uid: d59caaf6-7335-442f-ada4-c4de14fdf3c2
spec:
  group: admissionregistration.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apiextensions.k8s.io
  resourceVersion: "10"
  uid: 3904de7b-efcb-4e49-af5a-596f234aef36
spec:
  group: apiextensions.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apps
  resourceVersion: "13"
  uid: 785264d0-1f02-48de-bfab-d8a6ae429223
spec:
  group: apps
  groupPriorityMinimum: 17800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authentication.k8s.io
  resourceVersion: "12"
  uid: 72664021-0bd1-48a7-9d8f-bc429979940b
spec:
  group: authentication.k8s.io
  groupPriorityMinimum: 17700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authorization.k8s.io
  resourceVersion: "14"
  uid: e3abe169-e26b-4337-824a-72025563156c
spec:
  group: authorization.k8s.io
  groupPriorityMinimum: 17600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.autoscaling
  resourceVersion: "17"
  uid: 1309c986-4709-4889-8b29-35cd88b41916
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.batch
  resourceVersion: "16"
  uid: 20f521af-c916-4662-aac3-97cffe8c2f8b
spec:
  group: batch
  groupPriorityMinimum: 17400
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.certificates.k8s.io
  resourceVersion: "19"
  uid: c0d516e1-ebb4-44ea-bc6f-d5abdbb225b4
spec:
  group: certificates.k8s.io
  groupPriorityMinimum: 17300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.coordination.k8s.io
  resourceVersion: "22"
  uid: dac21632-1fae-4394-a9ca-fd1482fa6381
spec:
  group: coordination.k8s.io
  groupPriorityMinimum: 16500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.discovery.k8s.io
  resourceVersion: "23"
  uid: 6efb9c3e-5188-4c1d-a18c-d8b7c830891e
spec:
  group: discovery.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.events.k8s.io
  resourceVersion: "26"
  uid: de823315-521f-4bde-a614-7cf070529a45
spec:
  group: events.k8s.io
  groupPriorityMinimum: 17750
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.flowcontrol.apiserver.k8s.io
  resourceVersion: "24"
  uid: 801b9169-2c86-41d1-99e1-6d8156026bdb
spec:
  group: flowcontrol.apiserver.k8s.io
  groupPriorityMinimum: 16100
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.networking.k8s.io
  resourceVersion: "27"
  uid: 4e52e330-193b-434e-b26e-6f05be6a2ce4
spec:
  group: networking.k8s.io
  groupPriorityMinimum: 17200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.node.k8s.io
  resourceVersion: "29"
  uid: d92b3928-0fa8-45a6-9843-53d2312c48e3
spec:
  group: node.k8s.io
  groupPriorityMinimum: 16300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.policy
  resourceVersion: "28"
  uid: dfa43fbc-cdbb-4b45-8044-ee9541528da5
spec:
  group: policy
  groupPriorityMinimum: 17100
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.rbac.authorization.k8s.io
  resourceVersion: "31"
  uid: b6b0d99a-5a94-420d-be90-091bd2a42d13
spec:
  group: rbac.authorization.k8s.io
  groupPriorityMinimum: 17000
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.resource.k8s.io
  resourceVersion: "33"
  uid: a5a3c4d6-f3c6-47b3-a38f-3bf741a4dca0
spec:
  group: resource.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.scheduling.k8s.io
  resourceVersion: "34"
  uid: 6a9198e6-61bc-47b7-94f7-7bfb3223fa6b
spec:
  group: scheduling.k8s.io
  groupPriorityMinimum: 16600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.storage.k8s.io
  resourceVersion: "35"
  uid: 3347e386-9de2-4c59-94cf-80c20ed689a8
spec:
  group: storage.k8s.io
  groupPriorityMinimum: 16800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v2.autoscaling
  resourceVersion: "18"
  uid: 08079566-eb2f-4908-844e-e750c3f843ef
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v2
  versionPriority: 30
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:18:09Z"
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "355"
  uid: 1222625a-e63f-4d85-a017-374a321bc281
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: 277db82e-0acc-4860-95a5-4907bf01073d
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "354"
  uid: 694e8fa4-bed9-432f-a22e-16a502986f81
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: flannel
  resourceVersion: "278"
  uid: eeaae6b3-42b4-4233-bee9-f07bc3c31ed2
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:get-nodes
  resourceVersion: "274"
  uid: a54fc31e-9052-451b-bea8-1c626e8e26a7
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
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "426"
  uid: cabbe9ef-0889-48d5-8196-26dbfb2575cc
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: 1ec667c3-cb33-4c7c-8ef0-acde0713f187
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: 8c92b856-918e-46e2-9f99-26382d35e3b0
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: 3c573dac-cfa1-4217-8a64-a7019d580de0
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "86"
  uid: 3602d495-4807-45cf-b709-07e3c2d5799a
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: e28eaec2-2498-45ff-9634-ad6e7733e955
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "96"
  uid: 92e94bc0-cb1b-43c6-844c-00e0675436fb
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "97"
  uid: 4f89eda2-579c-4f40-8241-79797ede6bb9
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "104"
  uid: 191a7daa-9b10-49dc-a743-5d8ce54c2898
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "106"
  uid: 3e5d5c53-bbe7-4913-b89d-c5fec7ef47ce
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "102"
  uid: 37eaff50-7b03-437f-b760-79b5ecf4252a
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "100"
  uid: 83adb223-1d18-4a81-b1b2-09e96326546a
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "117"
  uid: 18888f69-087a-41c7-a6ea-6f7b6969a779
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "167"
  uid: d7368dc2-bc69-4423-97ff-b03c20b7d7ef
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "119"
  uid: b96a92b2-20af-421f-9dfd-3fce5350b1ce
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "121"
  uid: 49c260f7-8948-4307-a35a-012829a28c06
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "123"
  uid: 52728e39-0002-48c9-8333-48b463e0e318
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "125"
  uid: 7d79114c-3511-4f81-8391-5c4ebbcc09ba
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "128"
  uid: e538079b-1a3f-4b3a-8075-fe53265bbe24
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "131"
  uid: 9754b793-ab73-4286-9da1-4920a0e6e917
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "134"
  uid: 6021af3c-2611-4d04-b042-9a26052372af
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "136"
  uid: ba423e23-e32f-4fb0-bb43-dce18d3b66db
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "140"
  uid: fc0309f1-cb1a-45b0-9e95-5ebfad46b1f1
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "138"
  uid: 1906d38b-6274-4b7a-9089-ad7e106f6e6c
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "145"
  uid: 370474c8-7cf7-4f57-a49c-8d2c0ded0d78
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "148"
  uid: 9c1529f9-5e80-49e3-8198-09b54d9a6579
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "149"
  uid: f2dcb7b3-dcee-4ce7-be7a-4d9ac1121088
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "174"
  uid: 743675f8-02af-4c11-9169-d3ea185b0463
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "152"
  uid: 7f46a15f-1d9a-4068-bf0c-c31cdb08cd1a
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "154"
  uid: dea7f3a1-cf02-4181-8d3b-3f6e7cbe1563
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "155"
  uid: ff0878e2-ce09-4f50-95a4-0d5ffcc68f67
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "157"
  uid: 5c19b952-7dda-434d-986a-07d80151c292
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "169"
  uid: 3e8f1d16-2b71-467e-81c5-041b4d7ac6de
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "168"
  uid: 4a179baf-1a7b-4861-b2e1-d65eeab57c41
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "158"
  uid: 4cf55c55-21a4-419a-b5ff-9ac7339b83a1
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "159"
  uid: 3403c770-9e15-488a-be15-dc9d13be43ed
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "142"
  uid: 7ab1758c-55ed-4384-8e42-a1ab8a9bc8a7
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "160"
  uid: 981af206-13c2-4c17-9da3-fb57c4e80f17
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "172"
  uid: 93ab20fc-bcf3-4217-803c-22bbdcf5b116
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "161"
  uid: 6270307c-0e4b-418d-bba0-9bdf35821062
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "175"
  uid: 7968577a-c3f7-47b9-856e-6c489447d38f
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "162"
  uid: fd6576ab-320f-4a11-99b6-b27bb6a36e31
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "164"
  uid: a0cf917f-c394-47d2-ad30-5945992d78f5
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "163"
  uid: 453e4c73-cad0-4840-83a0-ff256da48e24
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "165"
  uid: b38318ac-af13-44c0-a6bc-a067dec36d1d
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "171"
  uid: f1680cf9-a709-4739-90af-53e1e275a72c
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "166"
  uid: 985e18cd-2b13-42eb-a6a0-6c7c752842dc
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "173"
  uid: 77c66db7-4194-4489-a7ef-062e5bb3ffb7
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "170"
  uid: 1d83a6aa-8833-4a9f-834c-54f6421bad34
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: system:coredns
  resourceVersion: "292"
  uid: cf4ba61b-446f-4dac-89fa-f08a2d0689e4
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: 6a005063-dda8-44d3-9b59-959bb5c4c399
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: f5819f45-4e73-4262-97d2-b24215f32b73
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "88"
  uid: 37b5caac-8a0b-4b93-9714-dfe9d8b76b3b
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "90"
  uid: ab1ca9a5-b6df-4ab8-9c0f-167aa5e40c31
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "92"
  uid: 02f04733-4e01-4162-a200-0271327a115d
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "115"
  uid: 4b45cd16-ce64-4afa-a346-fdaf3cc8828b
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "111"
  uid: 1d2454b1-cb22-4aab-a356-5b0eec3391a3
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 1ed2855c-7680-4fec-8ca9-c3e35d51d091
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 71cf3132-c6f3-4e38-8e46-e9f19d9e981c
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "84"
  uid: 8588039c-f426-4f12-97e0-f6ba18547f93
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "83"
  uid: 3899e454-4163-4ea3-be83-908506813ee8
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "113"
  uid: f2c95d53-17c3-4851-a0bc-5c1864644d1a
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "94"
  uid: 700cb348-25a1-4892-8930-dfb6d75568a4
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: ee0f5098-95eb-4666-9ddb-c477f13caf2f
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "108"
  uid: 42d6922f-bf29-4165-89b1-7bcc0bb89248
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "98"
  uid: 1b933837-ae1c-43e7-a2ce-5fb31627a9b0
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
  creationTimestamp: "2027-01-02T08:18:10Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "351"
  uid: be95e929-76fe-4f58-8aa7-5d784b62a434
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "176"
  uid: 109fd4b2-c8cc-4c23-bcbb-40238cf50507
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: flannel
  resourceVersion: "282"
  uid: fba7a291-5b3a-4b83-a835-b478c4f924d5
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:cluster-admins
  resourceVersion: "264"
  uid: 0008ef54-8b53-47e8-834b-076c7be593ac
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:get-nodes
  resourceVersion: "275"
  uid: 79e0b261-7a54-4b72-ae74-525ee2aff0f9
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "279"
  uid: f0310f74-be9b-41b6-aab1-8be36e70978d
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "280"
  uid: 6ef78d4d-b18c-4915-8e46-5b7e4998b2bd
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "283"
  uid: a63f0bf7-8571-4198-93c4-a1eaa6b5a3e6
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:node-proxier
  resourceVersion: "301"
  uid: c70f285d-04a5-46e8-ba27-f6f67927b915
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
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "433"
  uid: dc2bd9e2-843e-41e1-b677-dfba77d083da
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "179"
  uid: bee9a9de-4e5f-4759-a8c5-9aa14d944171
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "188"
  uid: 7e281985-4fdf-4005-99ae-9a6306fc35bf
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "217"
  uid: 32860756-fa20-46ec-bbcf-cefa45af3aaa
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "189"
  uid: c4dae8ee-4a3a-46f6-8db3-8698baa70321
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "190"
  uid: 52654520-80b3-4244-818a-1a34396d1f14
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "191"
  uid: 74807458-d0ad-4e26-84c0-eba3afda1f9a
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "192"
  uid: 1d21d77b-cab9-456a-aad3-a10f09a0c8cd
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "193"
  uid: da148f8c-d008-4f5b-9b4f-c16eb30cc17b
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "194"
  uid: 108bc940-7078-41f6-a865-37cd7a252add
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "195"
  uid: 2ecd735e-ff21-4e4e-b4ee-15d973058299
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "196"
  uid: a483845a-0de4-474a-bcce-d8bf7346bf80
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "198"
  uid: 004242b0-385f-4387-a9a5-bfbd6e9ce8bc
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "197"
  uid: 993faef3-33b3-4a2d-9036-ec07ad2533b7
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "200"
  uid: 54cdcf66-8847-4a9a-bba8-6445a2264c88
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "201"
  uid: 29daa35f-c376-4135-b928-e47eff9a9d6c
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "202"
  uid: 8f1ffed2-bbe7-459b-ab22-e4d8aefc3f27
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "224"
  uid: e63a3a4e-a2b9-45c2-8110-2ac866efcfcf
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "203"
  uid: 9b3a4942-d328-4c6a-861c-74da039529d1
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "204"
  uid: e5ceb362-08b1-4eb4-85b5-d3c37332430d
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "205"
  uid: 374c103c-e67f-4618-8be8-72b76e6ad836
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "206"
  uid: 5279b044-e5c7-4909-9869-5e7d23e5825d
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "219"
  uid: 003fdcd8-f98d-443d-82f5-ae5b8dd469b6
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "218"
  uid: 6b674849-11cd-43a4-88ee-1f5980f80fec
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "207"
  uid: 842aa980-58b7-4a38-ad04-eee2345be315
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "208"
  uid: 6a289012-0835-44ef-8346-0572db0c879f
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "199"
  uid: 69ace70d-82ed-423e-a3c4-0b1395d0c7f5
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "209"
  uid: 28ea53c1-45e7-4034-8fa9-128f852ef929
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "222"
  uid: ed1e408e-bfeb-4866-8c8a-920add96c1a6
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "210"
  uid: 9a1c61bb-16b2-487f-a2d4-107448d6a336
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "225"
  uid: 6283c8ad-b945-4c39-860e-d59bac2b06e9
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "212"
  uid: 70799419-1220-430b-8bd3-66994fbb1a06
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "214"
  uid: 45a9cf1b-10c7-496c-ac12-45799c12c4a1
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "213"
  uid: 0ffab3e0-4814-49e2-9e3f-dd7e49e8abcd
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "215"
  uid: ba309218-c5b5-4a0d-b2ac-ce7eb88b1faf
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "221"
  uid: e8dd335c-2ca6-4e44-8ac5-96c55b8de037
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "216"
  uid: db958a1c-1c5b-48b5-845b-a9573aa5465b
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "223"
  uid: d118a185-f3bf-4a19-a41c-d5fd7e8584b3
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "220"
  uid: 2b52528f-bd4e-4966-a44e-98efbe7225f7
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: system:coredns
  resourceVersion: "293"
  uid: bd835b60-a2fe-40c2-8191-6366915b4448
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "178"
  uid: 11322c95-55c2-4a22-b1bc-7b28bd8a5a65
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "182"
  uid: e303ec4a-f34f-4306-9e77-4302dcf45df9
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "183"
  uid: 51918206-7bee-4903-8b3f-432344fd62db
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "184"
  uid: 7cb0878b-4860-4e08-867e-77b20b60e60a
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "177"
  uid: fd9dd087-8765-45b4-915f-a24c7ea24708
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "186"
  uid: 9b4fcbcc-108f-4aa9-a8b2-e69726f036ff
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "181"
  uid: f04557f4-19ba-42f8-ae49-3b6f7641a3c0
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "180"
  uid: 6e0fa7a5-3299-4389-aa9d-5c11f87bb895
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "187"
  uid: 352ec815-8f82-42c2-b135-5dc57dd170da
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "185"
  uid: 7bf23c86-8ba8-476c-bbd8-d63ad07985d9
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
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "360"
  uid: cf4ddc02-d6f9-4b95-bbe2-7e3ef800ab53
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "285"
  uid: 42bb716c-7cf4-4ddb-9e4d-877d813dcee9
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "361"
  uid: a2880f44-36a6-48fb-88a8-f19e74a65fa3
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "362"
  uid: 104b3afc-5d97-474f-9aa0-32a813b44f5a
---
apiVersion: v1
data:
  jws-kubeconfig-5llkxo: REDACTED
  jws-kubeconfig-r3lxmy: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJM01ERXdNakE0TVRJMU1Gb1hEVE0yTVRJek1EQTRNVGMxTUZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBSzFpCjJUNExGeVhOUjFUc1ZkVGtkWE9oT0c0TDN4N2tPdS80ZFliM2pVVjFHak13VTYxOHc1Q3FDSUFYbERBUW5KV2EKaHF4RkdHdXZERENJLzJ2eUl5QzZYWkVjdXJSTWlrcjZHaVJXZlNTY0hJTC8wRXRKNSs2K0N4cWU0aHlWelZUcApOaGUzb2ZkNUpUN1dLVThvenAra3pxWjVNY2tTNU5oL0VLVnQrSG1OcHpMYVNnRWlMUEprZ2ZEZHJ3R1VSWmtkCjNucHpGNVRrQTNqcVYxbzB4Q3d3NlhJeFRjbU00OVgzNW1NRVJtcVUzTXg4OTIrbVZuQ3dzazZlRm84TFRkeFgKR1RYbUFBdGtha1dUODlKQmxuaDB5YVhBWlJObUdJQmVTbE9jT21iU0ZVNTBHMkFTWTRwTnk2OUFEN2xXcmh6MAozdVlaU05yK3JjMjJYelF0dHZFQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGS0xBTmM4elE4Qm40cWM3dE95TEtiWFpYSzBqTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQVNXRytrODJwTS9WNysxQXpxQ2UrNnJCbE5NNXMwa2FIM1ZCZGM4WkxIcytMTQpzZWoxcE11R2wvKzlkOWJnOVJzTElrMDBuZzcxZFVsYTZLQzFWY2ZlcnQ3RjZJSnBLV0NrZG5CRG1mcmhZNkxSCmhtTkJqR0ZJRlFkZjJvZ0oyL25rN0JISFVSQ3lkSExYYkFkUFdnblRGVmFKU2pJTE5SYlVCZGduYlBIM1hSZmsKd1JQajRrOU1aTEp0bnQ5T2VkS1h0S3pSYTZUd25TdGlCcjBpald2REcxaDBia3V1RFRYOGtWRmFKQlp1a3FsVgpDQjBGbnJwdy8xQ2MzSmxCYUtEVXlwaHo0Rm54Y20rR3AwOWl2L0NyY0p3SHdvWWxJdkJneXNDbEJEa3ptNURhCm93ZUs5NzVpeThHZERXbGxNNjNmci83c3lmcnFmZHVXcmVubksvZDMKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "431"
  uid: 9051b465-dcdd-46c9-9e59-bc39d9426db0
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "363"
  uid: e5dbc7f2-a073-4ab3-9a78-d74459ef364a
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "291"
  uid: dd8a02c1-7615-4788-9da9-8172a95c62dd
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MVoXDTM2MTIzMDA4MTc1MVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMqu
    RjlBk0bU8nLDR0zJdXdLqN/4AAwn2uAnhObAfyjUJh53e54S+5mJ3DWjy/j+J99G
    blyzckofwBdxABunuek2ryQPOwyPFuigLbdDU55/cn5yKqbc5ea0/1GT2TjRZWon
    mk92Qcakpl1nrsZJmns00UN8AoZrKoNk6Wy7tinGuFh7NksRp9wFVcK4AyX9gwDK
    IW/3gqI6KHjUPN8R+qooFy4eUANoA+DCLb+9qHmOleZMStn8nZuH/Dv87mzwbJmF
    CrS/nlyZXq6/2Rh6n6WuLQT82pYbW1Kp3+SXH+gjcHElMfj4R/ImUKbcZ4IhdnLW
    S2T6fEFW2m+UbJSJbDECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGOjT/P8hClqxkIDb3kJtteXA/SbMA0GCSqG
    SIb3DQEBCwUAA4IBAQBr1f/0o7ZXIJ9cwx1amj3bm2RZDhGsDw+qCH5Y0aHtdDCe
    sc+fhXCjTBVXQ30zqS3WLvPW1g0NSJr/O0x8Lmu+SSj22oAzUptIDOdbJ8Xl2lsX
    LVlaySMg8IZCQUFd72+DRYQSDiZ+kB4uoR2phndjsbSqZ4Ug1GgIUN3NjYd2WJw9
    I6Vz1otI9wHhJHtdUQqeSm4C4kxtCoWbRL4tDG1d5z41ZshY3T0LoQJ9FACj12Xh
    jtuw1xFOU3d/BKr7uW1K9rYEBCOBMCP7Qti9TqGJRyyFSGT184L4tidcWxAwgsIh
    I7iutk/++hIHiZPp3NaEpJoA//AFbDSiN04DWMd/
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "5"
  uid: 6f23e122-e38c-4bd0-aaf4-c1d55e3288a8
---
apiVersion: v1
data:
  since: "2027-01-02"
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "8"
  uid: 86ccd1b9-8be9-4cfa-a80e-c8413ef7622f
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "298"
  uid: e779e36b-31cc-4e0f-ba48-a3ad8481d50f
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "364"
  uid: 038d1a31-5105-4623-bdad-9add93b6f18c
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: shared-smoke-hhl8j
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
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "323"
  uid: de98f9b6-eb6f-4c21-9b7d-f1059b7c9c97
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
    kubeadm.kubernetes.io/component-config.hash: REDACTED-tf3cmehy-f33bdde9023344301d64d490
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "265"
  uid: fe399904-84bb-4c9f-b14d-cdfa966ca02b
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: shared-smoke-hhl8j
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "422"
  uid: d011f4f1-5d69-4d88-82b6-d2f844705b00
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA4MTI1MFoXDTM2MTIzMDA4MTc1MFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK1i
    2T4LFyXNR1TsVdTkdXOhOG4L3x7kOu/4dYb3jUV1GjMwU618w5CqCIAXlDAQnJWa
    hqxFGGuvDDCI/2vyIyC6XZEcurRMikr6GiRWfSScHIL/0EtJ5+6+Cxqe4hyVzVTp
    Nhe3ofd5JT7WKU8ozp+kzqZ5MckS5Nh/EKVt+HmNpzLaSgEiLPJkgfDdrwGURZkd
    3npzF5TkA3jqV1o0xCww6XIxTcmM49X35mMERmqU3Mx892+mVnCwsk6eFo8LTdxX
    GTXmAAtkakWT89JBlnh0yaXAZRNmGIBeSlOcOmbSFU50G2ASY4pNy69AD7lWrhz0
    3uYZSNr+rc22XzQttvECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFKLANc8zQ8Bn4qc7tOyLKbXZXK0jMA0GCSqG
    SIb3DQEBCwUAA4IBAQASWG+k82pM/V7+1AzqCe+6rBlNM5s0kaH3VBdc8ZLHs+LM
    sej1pMuGl/+9d9bg9RsLIk00ng71dUla6KC1Vcfert7F6IJpKWCkdnBDmfrhY6LR
    hmNBjGFIFQdf2ogJ2/nk7BHHURCydHLXbAdPWgnTFVaJSjILNRbUBdgnbPH3XRfk
    wRPj4k9MZLJtnt9OedKXtKzRa6TwnStiBr0ijWvDG1h0bkuuDTX8kVFaJBZukqlV
    CB0Fnrpw/1Cc3JlBaKDUyphz4Fnxcm+Gp09iv/CrcJwHwoYlIvBgysClBDkzm5Da
    oweK975iy8GdDWllM63fr/7syfrqfduWrennK/d3
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-frlk5
  resourceVersion: "574"
  uid: 4368369c-a7a8-4d5d-ae57-27bb1a9754b6
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2027-01-02T08:18:14Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "570"
  uid: 3bb8e990-911c-4c15-bc21-92bdb7d4cd7d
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "553"
  uid: e56470fb-1695-4553-b3b3-469bfcc32b40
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "505"
  uid: fe4523bd-bed4-4332-b393-759129d5d189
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
  - lastTransitionTime: "2027-01-02T08:18:28Z"
    lastUpdateTime: "2027-01-02T08:18:28Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T08:18:19Z"
    lastUpdateTime: "2027-01-02T08:18:29Z"
    message: ReplicaSet "coredns-6dfddccbfb" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:04Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5e7c9b0c798
  namespace: default
  resourceVersion: "82"
  uid: 37248087-2b17-47f9-8756-de59e31f8616
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:04Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5e7ca02468b
  namespace: default
  resourceVersion: "85"
  uid: 976bec07-9315-4476-910c-b647c02e152e
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T08:18:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:05Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5e7cef5788c
  namespace: default
  resourceVersion: "130"
  uid: 325ab2af-7d91-4ec6-94b3-c6e11e7fb87d
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T08:18:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:05Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5e7cef6001e
  namespace: default
  resourceVersion: "132"
  uid: 0df40797-fd52-4d11-a0b5-ba73c8e8d255
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-02T08:18:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:05Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5e7cef82256
  namespace: default
  resourceVersion: "129"
  uid: 5ec35d1f-d6b6-4781-ade4-06b71665410a
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:04Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:04Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5e7d168a13f
  namespace: default
  resourceVersion: "101"
  uid: 133bed32-31bf-4e17-97c5-a501f5228f20
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:15Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:15Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ea2dd8b511
  namespace: default
  resourceVersion: "308"
  uid: aa398591-93b6-4c1a-b947-a75e6fc5de5a
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:15Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:15Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ea33c86745
  namespace: default
  resourceVersion: "309"
  uid: 8db7940d-347b-4c52-ae33-a28e5d277f13
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:15Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:15Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ea4cd89fc6
  namespace: default
  resourceVersion: "314"
  uid: 9ef00f06-4666-422d-a742-df14a98d0c44
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:15Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:15Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ea52b94efc
  namespace: default
  resourceVersion: "316"
  uid: 5541e415-cfbe-4dc5-827a-d19726aa9a36
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:15Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:15Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ea52ba5f4b
  namespace: default
  resourceVersion: "317"
  uid: 73d525dd-698b-4f94-b8aa-c16c8f494f36
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:15Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:15Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ea52ba7a24
  namespace: default
  resourceVersion: "318"
  uid: aa4012b9-c82c-44a6-b7ad-3320b770d397
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:18Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
kind: Event
lastTimestamp: "2027-01-02T08:18:18Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw event: Registered Node shared-smoke-hhl8j-cp-tqxcw
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5eaecf12f80
  namespace: default
  resourceVersion: "347"
  uid: ad4c2081-8232-45be-892e-eb8b135299b6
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
firstTimestamp: "2027-01-02T08:18:20Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: "2027-01-02T08:18:20Z"
message: 'Node shared-smoke-hhl8j-cp-tqxcw status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T08:18:20Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5eb891b4cdf
  namespace: default
  resourceVersion: "419"
  uid: ea3338ad-0557-431a-8da4-70f314b7358e
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:25Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  resourceVersion: "453"
  uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
kind: Event
lastTimestamp: "2027-01-02T08:18:25Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T08:18:25Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ec96646d9a
  namespace: default
  resourceVersion: "475"
  uid: 50af5d6e-68e9-4083-b234-fbf821fc5b2f
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T08:18:26.288162Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-cp-tqxcw
  uid: shared-smoke-hhl8j-cp-tqxcw
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T08:18:26Z"
  name: shared-smoke-hhl8j-cp-tqxcw.18f6e5ecc69aba27
  namespace: default
  resourceVersion: "481"
  uid: fb5134ba-4b51-47c9-81e8-bd75e929d2d6
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-hhl8j-cp-tqxcw
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ed838609e6
  namespace: default
  resourceVersion: "511"
  uid: cd8d45e2-81ee-4176-a939-338c37076144
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ed83b479e5
  namespace: default
  resourceVersion: "512"
  uid: 65f98450-1a6c-4ac1-a9e9-2c11e03fde61
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: 'Node shared-smoke-hhl8j-md-9r7dp-vrqgp status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ed8e34dce5
  namespace: default
  resourceVersion: "521"
  uid: b663e5ec-17a1-445f-b3f3-df3be2b5c7f8
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: 'Node shared-smoke-hhl8j-md-9r7dp-vrqgp status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ed8e3512b5
  namespace: default
  resourceVersion: "522"
  uid: adc59389-cb9c-4d3c-885a-f2146e0f6bc0
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: 'Node shared-smoke-hhl8j-md-9r7dp-vrqgp status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ed8e352b5d
  namespace: default
  resourceVersion: "527"
  uid: d3657e49-c580-48ed-92ed-99e25353380c
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ed95b22b30
  namespace: default
  resourceVersion: "519"
  uid: 4c1875e6-7415-4381-b8d6-3fc777388a2b
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:30Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  resourceVersion: "520"
  uid: 625cfa1d-3ff6-4679-b9bf-f885eb752b20
kind: Event
lastTimestamp: "2027-01-02T08:18:30Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T08:18:30Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5edaac4d883
  namespace: default
  resourceVersion: "539"
  uid: 53ce6461-be08-4837-9031-d48ea6dd6bf7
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
firstTimestamp: "2027-01-02T08:18:32Z"
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: "2027-01-02T08:18:32Z"
message: 'Node shared-smoke-hhl8j-md-9r7dp-vrqgp status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T08:18:32Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ee2c7c243f
  namespace: default
  resourceVersion: "557"
  uid: 4c0f7f48-d287-469b-bc00-9ed684165ec5
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T08:18:32.337905Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: shared-smoke-hhl8j-md-9r7dp-vrqgp
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T08:18:32Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ee2f327cf8
  namespace: default
  resourceVersion: "559"
  uid: 08b8097f-5cb4-4777-bac4-26616e48cf0e
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-hhl8j-md-9r7dp-vrqgp
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:33Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  uid: 625cfa1d-3ff6-4679-b9bf-f885eb752b20
kind: Event
lastTimestamp: "2027-01-02T08:18:33Z"
message: 'Node shared-smoke-hhl8j-md-9r7dp-vrqgp event: Registered Node shared-smoke-hhl8j-md-9r7dp-vrqgp
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T08:18:33Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp.18f6e5ee6bc4e677
  namespace: default
  resourceVersion: "567"
  uid: 90f84640-bc33-4625-ac11-a36ce72c2052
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
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-2fnw9 to shared-smoke-hhl8j-cp-tqxcw
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: kube-flannel-ds-2fnw9.18f6e5eb27bbbe85
  namespace: kube-flannel
  resourceVersion: "387"
  uid: d748aceb-dd3e-4a2d-9d90-84aaf3816802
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
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: kube-flannel-ds-2fnw9.18f6e5eb4acb41b0
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 42bf5f17-de02-4c6a-b21b-94c17cecf15a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:20Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 744ms (744ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T08:18:20Z"
  name: kube-flannel-ds-2fnw9.18f6e5eb772bd387
  namespace: kube-flannel
  resourceVersion: "415"
  uid: 091964a4-b0e6-4113-a742-2dbf5f11b390
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:20Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T08:18:20Z"
  name: kube-flannel-ds-2fnw9.18f6e5eb782c1984
  namespace: kube-flannel
  resourceVersion: "416"
  uid: c0a46880-9a81-445b-ab04-c1d8236f39ac
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:20Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T08:18:20Z"
  name: kube-flannel-ds-2fnw9.18f6e5eb84b1119a
  namespace: kube-flannel
  resourceVersion: "417"
  uid: 2e803cbb-0fbe-4645-8525-9b59d7483228
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:21Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: kube-flannel-ds-2fnw9.18f6e5ebaa97cc6a
  namespace: kube-flannel
  resourceVersion: "428"
  uid: 15865bb0-d848-41a3-aeaf-18829c2f68da
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:21Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: kube-flannel-ds-2fnw9.18f6e5ebae2a35ac
  namespace: kube-flannel
  resourceVersion: "429"
  uid: 1d364ef1-0409-49ce-a6f4-b25f0a92b3a4
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
kind: Event
lastTimestamp: "2027-01-02T08:18:21Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: kube-flannel-ds-2fnw9.18f6e5ebbbc43179
  namespace: kube-flannel
  resourceVersion: "432"
  uid: c2c8bf26-f14a-4ab7-82da-26868ba14c43
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "525"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-z4vvt to shared-smoke-hhl8j-md-9r7dp-vrqgp
metadata:
  creationTimestamp: "2027-01-02T08:18:30Z"
  name: kube-flannel-ds-z4vvt.18f6e5eda2e59d42
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 0889252b-40a2-4cb2-ba88-5ed034b4da68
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
firstTimestamp: "2027-01-02T08:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:31Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T08:18:31Z"
  name: kube-flannel-ds-z4vvt.18f6e5edece2a423
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 90aa0c4f-cb03-4f89-a8e0-7f234617319a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:31Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 762ms (762ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T08:18:31Z"
  name: kube-flannel-ds-z4vvt.18f6e5ee1a5bf06b
  namespace: kube-flannel
  resourceVersion: "554"
  uid: 1b690bfe-0f1a-495e-9ed4-f40d92999f81
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:32Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T08:18:32Z"
  name: kube-flannel-ds-z4vvt.18f6e5ee1f65affc
  namespace: kube-flannel
  resourceVersion: "555"
  uid: 53a2e071-4e73-457b-84d5-013dff85cbfc
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:32Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T08:18:32Z"
  name: kube-flannel-ds-z4vvt.18f6e5ee27f12c07
  namespace: kube-flannel
  resourceVersion: "556"
  uid: de0b1928-dc4c-4648-90f3-87382a245c49
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:32Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:32Z"
  name: kube-flannel-ds-z4vvt.18f6e5ee478bd4aa
  namespace: kube-flannel
  resourceVersion: "562"
  uid: 162f1ca6-dcaf-4e48-9d3c-5ace9bc1af2c
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:32Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T08:18:32Z"
  name: kube-flannel-ds-z4vvt.18f6e5ee4afb0bd3
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 97bdabae-5430-4a06-a976-5c7e67fcdda3
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  resourceVersion: "529"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
kind: Event
lastTimestamp: "2027-01-02T08:18:33Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T08:18:33Z"
  name: kube-flannel-ds-z4vvt.18f6e5ee583b0c02
  namespace: kube-flannel
  resourceVersion: "565"
  uid: 44e844b5-35a1-4d5b-89fc-2e8178b3da69
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "288"
  uid: 3bb8e990-911c-4c15-bc21-92bdb7d4cd7d
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: 'Created pod: kube-flannel-ds-2fnw9'
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: kube-flannel-ds.18f6e5eb25812868
  namespace: kube-flannel
  resourceVersion: "386"
  uid: ab5e3678-3380-4823-8bea-8e66a29a5b98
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
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "449"
  uid: 3bb8e990-911c-4c15-bc21-92bdb7d4cd7d
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: 'Created pod: kube-flannel-ds-z4vvt'
metadata:
  creationTimestamp: "2027-01-02T08:18:30Z"
  name: kube-flannel-ds.18f6e5eda158f7e0
  namespace: kube-flannel
  resourceVersion: "535"
  uid: 8aa2ece5-9ea7-496e-997a-e6cfe3cc68ff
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
firstTimestamp: "2027-01-02T08:18:25Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "462"
  uid: faff006d-6510-485a-9eb0-60133c4d9d56
kind: Event
lastTimestamp: "2027-01-02T08:18:25Z"
message: shared-smoke-hhl8j-cp-tqxcw_908f0d7a-53d4-4324-83d0-6d10466e083b became leader
metadata:
  creationTimestamp: "2027-01-02T08:18:25Z"
  name: cloud-controller-manager.18f6e5ec7c4a09d9
  namespace: kube-system
  resourceVersion: "463"
  uid: 79962810-c8c9-48f9-bb94-d1f2bceb71d0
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
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mm75b
  namespace: kube-system
  resourceVersion: "398"
  uid: 57984293-103d-4b90-9808-5c0c0cae4a26
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: coredns-6dfddccbfb-mm75b.18f6e5eb36c05d87
  namespace: kube-system
  resourceVersion: "404"
  uid: 2c21614c-c1e0-41a6-97a3-7b704e992547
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
firstTimestamp: "2027-01-02T08:18:25Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mm75b
  namespace: kube-system
  resourceVersion: "406"
  uid: 57984293-103d-4b90-9808-5c0c0cae4a26
kind: Event
lastTimestamp: "2027-01-02T08:18:25Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-mm75b to shared-smoke-hhl8j-cp-tqxcw
metadata:
  creationTimestamp: "2027-01-02T08:18:25Z"
  name: coredns-6dfddccbfb-mm75b.18f6e5ec895b01fe
  namespace: kube-system
  resourceVersion: "469"
  uid: c9799933-97e8-4de5-bd0f-e0da405acd8a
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
firstTimestamp: "2027-01-02T08:18:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mm75b
  namespace: kube-system
  resourceVersion: "468"
  uid: 57984293-103d-4b90-9808-5c0c0cae4a26
kind: Event
lastTimestamp: "2027-01-02T08:18:26Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:26Z"
  name: coredns-6dfddccbfb-mm75b.18f6e5ece6176667
  namespace: kube-system
  resourceVersion: "484"
  uid: b9813b45-a1f1-4156-96d5-432ae45c03a3
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mm75b
  namespace: kube-system
  resourceVersion: "468"
  uid: 57984293-103d-4b90-9808-5c0c0cae4a26
kind: Event
lastTimestamp: "2027-01-02T08:18:27Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T08:18:27Z"
  name: coredns-6dfddccbfb-mm75b.18f6e5ed106b1971
  namespace: kube-system
  resourceVersion: "487"
  uid: f504cb78-c9b9-495c-8b5d-3bc4d5c9a610
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mm75b
  namespace: kube-system
  resourceVersion: "468"
  uid: 57984293-103d-4b90-9808-5c0c0cae4a26
kind: Event
lastTimestamp: "2027-01-02T08:18:27Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T08:18:27Z"
  name: coredns-6dfddccbfb-mm75b.18f6e5ed2939e24d
  namespace: kube-system
  resourceVersion: "490"
  uid: 71cc930e-c1d3-4407-a58a-9868c79bf592
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-zbzzz
  namespace: kube-system
  resourceVersion: "396"
  uid: fd5c4e7b-c46b-42f3-bf7b-7835da7e8049
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: coredns-6dfddccbfb-zbzzz.18f6e5eb32056255
  namespace: kube-system
  resourceVersion: "397"
  uid: 5a0fdbd0-e172-4bfe-b16f-3d8f187a3e4b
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
firstTimestamp: "2027-01-02T08:18:25Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-zbzzz
  namespace: kube-system
  resourceVersion: "402"
  uid: fd5c4e7b-c46b-42f3-bf7b-7835da7e8049
kind: Event
lastTimestamp: "2027-01-02T08:18:25Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-zbzzz to shared-smoke-hhl8j-cp-tqxcw
metadata:
  creationTimestamp: "2027-01-02T08:18:25Z"
  name: coredns-6dfddccbfb-zbzzz.18f6e5ec8655ccc9
  namespace: kube-system
  resourceVersion: "467"
  uid: 2655d10f-caeb-489d-8269-695ec9f1b479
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
firstTimestamp: "2027-01-02T08:18:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zbzzz
  namespace: kube-system
  resourceVersion: "466"
  uid: fd5c4e7b-c46b-42f3-bf7b-7835da7e8049
kind: Event
lastTimestamp: "2027-01-02T08:18:26Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:26Z"
  name: coredns-6dfddccbfb-zbzzz.18f6e5ece9e5c0cd
  namespace: kube-system
  resourceVersion: "485"
  uid: 8732bf5c-5650-4aca-8d0a-79540e4a2c11
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zbzzz
  namespace: kube-system
  resourceVersion: "466"
  uid: fd5c4e7b-c46b-42f3-bf7b-7835da7e8049
kind: Event
lastTimestamp: "2027-01-02T08:18:27Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T08:18:27Z"
  name: coredns-6dfddccbfb-zbzzz.18f6e5ed17cfc22b
  namespace: kube-system
  resourceVersion: "489"
  uid: d4e6abbb-a908-4232-8b7c-602eb630bd30
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zbzzz
  namespace: kube-system
  resourceVersion: "466"
  uid: fd5c4e7b-c46b-42f3-bf7b-7835da7e8049
kind: Event
lastTimestamp: "2027-01-02T08:18:28Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T08:18:28Z"
  name: coredns-6dfddccbfb-zbzzz.18f6e5ed33ed3217
  namespace: kube-system
  resourceVersion: "491"
  uid: 74de3365-6167-4f57-b741-cbcce3df11d7
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "389"
  uid: 516c742c-1935-4da4-b745-9e90faca3ba3
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: 'Created pod: coredns-6dfddccbfb-zbzzz'
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: coredns-6dfddccbfb.18f6e5eb32066f0a
  namespace: kube-system
  resourceVersion: "399"
  uid: 13071429-a97b-4852-a6fc-3fbe754de667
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
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "389"
  uid: 516c742c-1935-4da4-b745-9e90faca3ba3
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: 'Created pod: coredns-6dfddccbfb-mm75b'
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: coredns-6dfddccbfb.18f6e5eb32f96093
  namespace: kube-system
  resourceVersion: "400"
  uid: 3e046255-9f3b-4748-b8a2-906f4179d269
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
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "295"
  uid: fe4523bd-bed4-4332-b393-759129d5d189
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: coredns.18f6e5eb2a6ed9cc
  namespace: kube-system
  resourceVersion: "393"
  uid: 6461553a-2f3d-4019-b736-cacb45107288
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
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: 411dc0d9ed8482b7de98ebcbc3d17ba3
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: etcd-shared-smoke-hhl8j-cp-tqxcw.18f6e5e816746038
  namespace: kube-system
  resourceVersion: "135"
  uid: 2205449b-a0ac-4ac0-8d2f-abf945b965c8
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: 411dc0d9ed8482b7de98ebcbc3d17ba3
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: etcd-shared-smoke-hhl8j-cp-tqxcw.18f6e5e824dab4cc
  namespace: kube-system
  resourceVersion: "141"
  uid: 93a5b28a-77fb-4501-8fca-c6c505edc291
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: 411dc0d9ed8482b7de98ebcbc3d17ba3
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: Started container etcd
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: etcd-shared-smoke-hhl8j-cp-tqxcw.18f6e5e83bd1a8a9
  namespace: kube-system
  resourceVersion: "146"
  uid: 18d9f153-d7a4-4991-9d5c-00e648e53b6e
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: 8e6070cc02606a25a7c205d0a17ec9ba
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw.18f6e5e81ab6c9d7
  namespace: kube-system
  resourceVersion: "139"
  uid: d7f7bbf9-9e40-4bef-9e3c-7b7373cca341
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: 8e6070cc02606a25a7c205d0a17ec9ba
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw.18f6e5e84251544b
  namespace: kube-system
  resourceVersion: "147"
  uid: e7e2f4b2-1a25-412a-8f13-71bd366fd7b3
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: 8e6070cc02606a25a7c205d0a17ec9ba
kind: Event
lastTimestamp: "2027-01-02T08:18:07Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw.18f6e5e85a52c245
  namespace: kube-system
  resourceVersion: "153"
  uid: eac6d769-8c03-4d26-bf0b-55bcb2dd94ae
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: be226440eba21d4d38dd38ee40159ddf
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw.18f6e5e8154201cb
  namespace: kube-system
  resourceVersion: "133"
  uid: 2528aa7c-a269-4614-a138-e0d3976d1080
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: be226440eba21d4d38dd38ee40159ddf
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw.18f6e5e837ff7409
  namespace: kube-system
  resourceVersion: "143"
  uid: 861a97d6-732f-48f9-96c8-74cd7113932b
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: be226440eba21d4d38dd38ee40159ddf
kind: Event
lastTimestamp: "2027-01-02T08:18:07Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw.18f6e5e85889cf77
  namespace: kube-system
  resourceVersion: "151"
  uid: 51e531fb-5f32-4e59-9a61-f1c4dcf71098
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:13Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "245"
  uid: a5c6bc56-dc56-4776-ac8c-8e7bf8fb9d84
kind: Event
lastTimestamp: "2027-01-02T08:18:13Z"
message: shared-smoke-hhl8j-cp-tqxcw_3fdd4703-b08b-42b7-b5e9-6a4081ce239b became leader
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: kube-controller-manager.18f6e5e9b6a67c8d
  namespace: kube-system
  resourceVersion: "247"
  uid: 9b3ec15e-47d7-464f-be1a-050694d0c6af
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
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-ckcvb
  namespace: kube-system
  resourceVersion: "524"
  uid: 31106a4d-5cdd-4ef9-bdfc-0efcad9e8218
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: Successfully assigned kube-system/kube-proxy-ckcvb to shared-smoke-hhl8j-md-9r7dp-vrqgp
metadata:
  creationTimestamp: "2027-01-02T08:18:30Z"
  name: kube-proxy-ckcvb.18f6e5eda3368d7a
  namespace: kube-system
  resourceVersion: "534"
  uid: 0a581a83-d231-4ff2-a308-a96cff138733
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
firstTimestamp: "2027-01-02T08:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ckcvb
  namespace: kube-system
  resourceVersion: "528"
  uid: 31106a4d-5cdd-4ef9-bdfc-0efcad9e8218
kind: Event
lastTimestamp: "2027-01-02T08:18:31Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:31Z"
  name: kube-proxy-ckcvb.18f6e5ede96c377c
  namespace: kube-system
  resourceVersion: "545"
  uid: cbea284c-92b1-4989-b54f-8cef1525a660
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ckcvb
  namespace: kube-system
  resourceVersion: "528"
  uid: 31106a4d-5cdd-4ef9-bdfc-0efcad9e8218
kind: Event
lastTimestamp: "2027-01-02T08:18:31Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T08:18:31Z"
  name: kube-proxy-ckcvb.18f6e5edfb5c61af
  namespace: kube-system
  resourceVersion: "549"
  uid: 570fea95-a4c7-41f1-9751-b81ebc19dbe5
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ckcvb
  namespace: kube-system
  resourceVersion: "528"
  uid: 31106a4d-5cdd-4ef9-bdfc-0efcad9e8218
kind: Event
lastTimestamp: "2027-01-02T08:18:31Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T08:18:31Z"
  name: kube-proxy-ckcvb.18f6e5ee06a325cc
  namespace: kube-system
  resourceVersion: "551"
  uid: 71067325-a269-4e2c-8198-24f7e1917fe4
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-tdppj
  namespace: kube-system
  resourceVersion: "378"
  uid: 4b8972c1-c07b-421a-a857-94be9d42824d
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: Successfully assigned kube-system/kube-proxy-tdppj to shared-smoke-hhl8j-cp-tqxcw
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: kube-proxy-tdppj.18f6e5eb24d1a55c
  namespace: kube-system
  resourceVersion: "383"
  uid: f254ef84-aa4f-47ce-bda7-793ce79f8a8a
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
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-tdppj
  namespace: kube-system
  resourceVersion: "379"
  uid: 4b8972c1-c07b-421a-a857-94be9d42824d
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: kube-proxy-tdppj.18f6e5eb4798bd13
  namespace: kube-system
  resourceVersion: "407"
  uid: 6b40395a-8be2-4e41-a0cb-b1282647be00
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-tdppj
  namespace: kube-system
  resourceVersion: "379"
  uid: 4b8972c1-c07b-421a-a857-94be9d42824d
kind: Event
lastTimestamp: "2027-01-02T08:18:20Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T08:18:20Z"
  name: kube-proxy-tdppj.18f6e5eb56bd3236
  namespace: kube-system
  resourceVersion: "409"
  uid: 311083f4-71a1-4b05-a288-18eabe073c4e
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-tdppj
  namespace: kube-system
  resourceVersion: "379"
  uid: 4b8972c1-c07b-421a-a857-94be9d42824d
kind: Event
lastTimestamp: "2027-01-02T08:18:20Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T08:18:20Z"
  name: kube-proxy-tdppj.18f6e5eb675c6b79
  namespace: kube-system
  resourceVersion: "411"
  uid: bfb20402-d4d5-4e2f-b8ce-ac9b9bd598b4
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:19Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "299"
  uid: e56470fb-1695-4553-b3b3-469bfcc32b40
kind: Event
lastTimestamp: "2027-01-02T08:18:19Z"
message: 'Created pod: kube-proxy-tdppj'
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: kube-proxy.18f6e5eb244771ee
  namespace: kube-system
  resourceVersion: "380"
  uid: 03254006-923c-4f68-a87f-ab22d84c4532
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
firstTimestamp: "2027-01-02T08:18:29Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "414"
  uid: e56470fb-1695-4553-b3b3-469bfcc32b40
kind: Event
lastTimestamp: "2027-01-02T08:18:29Z"
message: 'Created pod: kube-proxy-ckcvb'
metadata:
  creationTimestamp: "2027-01-02T08:18:30Z"
  name: kube-proxy.18f6e5eda0e1bafb
  namespace: kube-system
  resourceVersion: "533"
  uid: 4ee5aff1-d696-4ca3-b02d-2e7b4879e82c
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
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: ce74e98bbfa7418b048b6a8ef7affcaa
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw.18f6e5e818cbc646
  namespace: kube-system
  resourceVersion: "137"
  uid: 2cafaca7-f604-47fc-a1d5-2cbf797d4169
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: ce74e98bbfa7418b048b6a8ef7affcaa
kind: Event
lastTimestamp: "2027-01-02T08:18:06Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw.18f6e5e8385b90d0
  namespace: kube-system
  resourceVersion: "144"
  uid: 59141cf2-c369-42de-a3a0-49e7e50a0d1c
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  uid: ce74e98bbfa7418b048b6a8ef7affcaa
kind: Event
lastTimestamp: "2027-01-02T08:18:07Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2027-01-02T08:18:10Z"
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw.18f6e5e84b6e9851
  namespace: kube-system
  resourceVersion: "150"
  uid: dd0c3815-2d72-4023-ba49-26a5df52231c
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:14Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "273"
  uid: 56078c42-581d-4412-acc1-ce2b1e2163d8
kind: Event
lastTimestamp: "2027-01-02T08:18:14Z"
message: shared-smoke-hhl8j-cp-tqxcw_ccfc5109-5b58-49b3-bb87-f65232b099ce became leader
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kube-scheduler.18f6e5ea00289d8c
  namespace: kube-system
  resourceVersion: "276"
  uid: 9848470a-d7bc-43d3-ae79-d7192ff29654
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
firstTimestamp: "2027-01-02T08:18:22Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  resourceVersion: "438"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
kind: Event
lastTimestamp: "2027-01-02T08:18:22Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  to shared-smoke-hhl8j-cp-tqxcw
metadata:
  creationTimestamp: "2027-01-02T08:18:22Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k.18f6e5ebcaa8ad38
  namespace: kube-system
  resourceVersion: "443"
  uid: e55ad235-77c3-4313-995a-e3819612d650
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
firstTimestamp: "2027-01-02T08:18:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  resourceVersion: "439"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
kind: Event
lastTimestamp: "2027-01-02T08:18:22Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2027-01-02T08:18:22Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k.18f6e5ec01cf654a
  namespace: kube-system
  resourceVersion: "450"
  uid: d3cf1e60-5ac2-45f5-ad47-4db8ca74135a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  resourceVersion: "439"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
kind: Event
lastTimestamp: "2027-01-02T08:18:24Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 1.398s (1.398s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2027-01-02T08:18:24Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k.18f6e5ec552ea5e2
  namespace: kube-system
  resourceVersion: "456"
  uid: 2487ffdb-cf27-41fd-82ef-34292bbef0e5
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  resourceVersion: "439"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
kind: Event
lastTimestamp: "2027-01-02T08:18:24Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T08:18:24Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k.18f6e5ec59518bf5
  namespace: kube-system
  resourceVersion: "458"
  uid: 6f97b096-3b00-472d-a67c-36b570925c02
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  resourceVersion: "439"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
kind: Event
lastTimestamp: "2027-01-02T08:18:24Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T08:18:24Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k.18f6e5ec690070fc
  namespace: kube-system
  resourceVersion: "461"
  uid: a2fd4d87-55c9-4c4f-9cd9-a00f87e802a4
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  resourceVersion: "439"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
kind: Event
lastTimestamp: "2027-01-02T08:18:39Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2027-01-02T08:18:39Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k.18f6e5eff254e320
  namespace: kube-system
  resourceVersion: "641"
  uid: 027836c1-822f-40b8-9f2e-d0f772739ec5
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:22Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "435"
  uid: f6705555-5b5f-426a-8fb9-8f7b28427953
kind: Event
lastTimestamp: "2027-01-02T08:18:22Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-7mw6k'
metadata:
  creationTimestamp: "2027-01-02T08:18:22Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6e5ebc81b4819
  namespace: kube-system
  resourceVersion: "440"
  uid: be17df44-f9e5-4c77-94ab-39dfc85eec94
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
firstTimestamp: "2027-01-02T08:18:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "434"
  uid: 87fcc865-781d-476e-aa7b-0705f4e6fc02
kind: Event
lastTimestamp: "2027-01-02T08:18:21Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: seatrial-cloud-controller-manager.18f6e5ebc5d9fa51
  namespace: kube-system
  resourceVersion: "436"
  uid: 92189f97-28f9-4a71-9f29-82de9a0a2516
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
firstTimestamp: "2027-01-02T08:18:34Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-frlk5
  resourceVersion: "578"
  uid: 4577a318-d90e-4568-a681-7ac131941c2c
kind: Event
lastTimestamp: "2027-01-02T08:18:34Z"
message: Ensuring load balancer
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: balancer.18f6e5eea42c1de7
  namespace: seatrial-probe-frlk5
  resourceVersion: "582"
  uid: 1b68d3e4-b1bc-4d2d-b01d-c8c6949c5cd8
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
firstTimestamp: "2027-01-02T08:18:34Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-frlk5
  resourceVersion: "578"
  uid: 4577a318-d90e-4568-a681-7ac131941c2c
kind: Event
lastTimestamp: "2027-01-02T08:18:34Z"
message: Ensured load balancer
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: balancer.18f6e5eec57749f0
  namespace: seatrial-probe-frlk5
  resourceVersion: "599"
  uid: bd95e8e2-30df-4d2e-990f-cf232c297e91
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
firstTimestamp: "2027-01-02T08:18:36Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-frlk5
  resourceVersion: "623"
  uid: 4577a318-d90e-4568-a681-7ac131941c2c
kind: Event
lastTimestamp: "2027-01-02T08:18:36Z"
message: Deleting load balancer
metadata:
  creationTimestamp: "2027-01-02T08:18:36Z"
  name: balancer.18f6e5ef41bc49d1
  namespace: seatrial-probe-frlk5
  resourceVersion: "624"
  uid: 733cccc5-3ac1-4261-a256-56622dcd9c51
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
firstTimestamp: "2027-01-02T08:18:37Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-frlk5
  resourceVersion: "623"
  uid: 4577a318-d90e-4568-a681-7ac131941c2c
kind: Event
lastTimestamp: "2027-01-02T08:18:37Z"
message: Deleted load balancer
metadata:
  creationTimestamp: "2027-01-02T08:18:37Z"
  name: balancer.18f6e5ef56d48022
  namespace: seatrial-probe-frlk5
  resourceVersion: "631"
  uid: 61c73323-d930-4a55-851f-cf7f0b16f16f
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
firstTimestamp: "2027-01-02T08:18:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-frlk5
  resourceVersion: "589"
  uid: e552a08d-595c-4f6e-b562-94514857725a
kind: Event
lastTimestamp: "2027-01-02T08:18:34Z"
message: Pulling image "seatrial.test/agents:287d0d6883c4687c"
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: probe-0.18f6e5eec85102dd
  namespace: seatrial-probe-frlk5
  resourceVersion: "602"
  uid: 70d53099-b824-4ae3-a789-ac2ef4348511
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-frlk5
  resourceVersion: "589"
  uid: e552a08d-595c-4f6e-b562-94514857725a
kind: Event
lastTimestamp: "2027-01-02T08:18:35Z"
message: 'Successfully pulled image "seatrial.test/agents:287d0d6883c4687c" in 574ms
  (575ms including waiting). Image size: 24918178 bytes.'
metadata:
  creationTimestamp: "2027-01-02T08:18:35Z"
  name: probe-0.18f6e5eeea97426c
  namespace: seatrial-probe-frlk5
  resourceVersion: "606"
  uid: 34f5487f-b4cf-4eca-b60f-3fbb76f0a939
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-frlk5
  resourceVersion: "589"
  uid: e552a08d-595c-4f6e-b562-94514857725a
kind: Event
lastTimestamp: "2027-01-02T08:18:35Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2027-01-02T08:18:35Z"
  name: probe-0.18f6e5eeef5207b0
  namespace: seatrial-probe-frlk5
  resourceVersion: "607"
  uid: 8c2ff9a8-e3e2-4316-af5b-7d936fe0db25
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-frlk5
  resourceVersion: "589"
  uid: e552a08d-595c-4f6e-b562-94514857725a
kind: Event
lastTimestamp: "2027-01-02T08:18:35Z"
message: Started container probe
metadata:
  creationTimestamp: "2027-01-02T08:18:35Z"
  name: probe-0.18f6e5eefef76651
  namespace: seatrial-probe-frlk5
  resourceVersion: "615"
  uid: 1291a6a4-3330-4ef2-be3c-dfdfea70560c
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-cp-tqxcw
source:
  component: kubelet
  host: shared-smoke-hhl8j-cp-tqxcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-frlk5
  resourceVersion: "594"
  uid: da372c9d-f632-4571-88ad-0b081e6c1d06
kind: Event
lastTimestamp: "2027-01-02T08:18:34Z"
message: Pulling image "seatrial.test/agents:287d0d6883c4687c"
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: probe-1.18f6e5eec669f65c
  namespace: seatrial-probe-frlk5
  resourceVersion: "601"
  uid: 2f005f02-9486-4d8d-b035-0681c86c9781
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-frlk5
  resourceVersion: "594"
  uid: da372c9d-f632-4571-88ad-0b081e6c1d06
kind: Event
lastTimestamp: "2027-01-02T08:18:35Z"
message: 'Successfully pulled image "seatrial.test/agents:287d0d6883c4687c" in 401ms
  (401ms including waiting). Image size: 24918178 bytes.'
metadata:
  creationTimestamp: "2027-01-02T08:18:35Z"
  name: probe-1.18f6e5eede5e8305
  namespace: seatrial-probe-frlk5
  resourceVersion: "604"
  uid: 69ba6525-ed1c-472f-a010-4720bc67eaad
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-frlk5
  resourceVersion: "594"
  uid: da372c9d-f632-4571-88ad-0b081e6c1d06
kind: Event
lastTimestamp: "2027-01-02T08:18:35Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2027-01-02T08:18:35Z"
  name: probe-1.18f6e5eee00a2475
  namespace: seatrial-probe-frlk5
  resourceVersion: "605"
  uid: a0b3f152-1fe5-4202-91b1-f0bb1ca02dcf
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T08:18:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-frlk5
  resourceVersion: "594"
  uid: da372c9d-f632-4571-88ad-0b081e6c1d06
kind: Event
lastTimestamp: "2027-01-02T08:18:35Z"
message: Started container probe
metadata:
  creationTimestamp: "2027-01-02T08:18:35Z"
  name: probe-1.18f6e5eef5286219
  namespace: seatrial-probe-frlk5
  resourceVersion: "609"
  uid: a57834ba-bb11-4da2-aed0-50d7c9b30123
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-hhl8j-md-9r7dp-vrqgp
source:
  component: kubelet
  host: shared-smoke-hhl8j-md-9r7dp-vrqgp
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-hhl8j-cp-tqxcw
    uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
  resourceVersion: "621"
  uid: 1c0ef628-f619-48e1-8585-873b644332b6
spec:
  holderIdentity: shared-smoke-hhl8j-cp-tqxcw
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T08:18:36.020560Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T08:18:39Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-hhl8j-md-9r7dp-vrqgp
    uid: 625cfa1d-3ff6-4679-b9bf-f885eb752b20
  resourceVersion: "638"
  uid: 2354dfb4-0313-435b-971d-6c0863bad6d0
spec:
  holderIdentity: shared-smoke-hhl8j-md-9r7dp-vrqgp
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T08:18:39.853755Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: shared-smoke-hhl8j-cp-tqxcw
  name: apiserver-lxpkrfrzxoi4o3u2p74pkocc5i
  namespace: kube-system
  resourceVersion: "644"
  uid: 5b778d36-8a89-48d6-81c4-67b8e2766dd0
spec:
  holderIdentity: apiserver-lxpkrfrzxoi4o3u2p74pkocc5i_ac1e34af-6f54-4716-9ac6-6e21a09e53ad
  leaseDurationSeconds: 3600
  renewTime: "2027-01-02T08:18:40.362635Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T08:18:25Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "634"
  uid: faff006d-6510-485a-9eb0-60133c4d9d56
spec:
  acquireTime: "2027-01-02T08:18:25.005700Z"
  holderIdentity: shared-smoke-hhl8j-cp-tqxcw_908f0d7a-53d4-4324-83d0-6d10466e083b
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T08:18:39.297679Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "636"
  uid: a5c6bc56-dc56-4776-ac8c-8e7bf8fb9d84
spec:
  acquireTime: "2027-01-02T08:18:13.127365Z"
  holderIdentity: shared-smoke-hhl8j-cp-tqxcw_3fdd4703-b08b-42b7-b5e9-6a4081ce239b
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T08:18:39.688013Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "633"
  uid: 56078c42-581d-4412-acc1-ce2b1e2163d8
spec:
  acquireTime: "2027-01-02T08:18:14.342415Z"
  holderIdentity: shared-smoke-hhl8j-cp-tqxcw_ccfc5109-5b58-49b3-bb87-f65232b099ce
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T08:18:38.689795Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-hhl8j
    cluster.x-k8s.io/cluster-namespace: shared-smoke-hhl8j
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-hhl8j-cp-tqxcw
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: shared-smoke-hhl8j-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"2e:dc:0b:e6:e4:d5"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T08:18:09Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-hhl8j-cp-tqxcw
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
    time: "2027-01-02T08:18:09Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2027-01-02T08:18:14Z"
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
    time: "2027-01-02T08:18:20Z"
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
    time: "2027-01-02T08:18:21Z"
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
    time: "2027-01-02T08:18:23Z"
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
    time: "2027-01-02T08:18:25Z"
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
    time: "2027-01-02T08:18:25Z"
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
    time: "2027-01-02T08:18:25Z"
  name: shared-smoke-hhl8j-cp-tqxcw
  resourceVersion: "472"
  uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////shared-smoke-hhl8j-cp-tqxcw
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: shared-smoke-hhl8j-cp-tqxcw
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
  - lastHeartbeatTime: "2027-01-02T08:18:23Z"
    lastTransitionTime: "2027-01-02T08:18:23Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T08:18:20Z"
    lastTransitionTime: "2027-01-02T08:18:08Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T08:18:20Z"
    lastTransitionTime: "2027-01-02T08:18:08Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T08:18:20Z"
    lastTransitionTime: "2027-01-02T08:18:08Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T08:18:20Z"
    lastTransitionTime: "2027-01-02T08:18:20Z"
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
    machineID: c6c2c4c079834a1ca952395b75c3e035
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: c6c2c4c079834a1ca952395b75c3e035
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-hhl8j
    cluster.x-k8s.io/cluster-namespace: shared-smoke-hhl8j
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-hhl8j-md-9r7dp-vrqgp
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: shared-smoke-hhl8j-md-9r7dp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"4a:a3:f4:64:57:b1"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T08:18:29Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-hhl8j-md-9r7dp-vrqgp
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
    time: "2027-01-02T08:18:29Z"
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
    time: "2027-01-02T08:18:29Z"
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
    time: "2027-01-02T08:18:30Z"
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
    time: "2027-01-02T08:18:30Z"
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
    time: "2027-01-02T08:18:30Z"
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
    time: "2027-01-02T08:18:32Z"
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
    time: "2027-01-02T08:18:34Z"
  name: shared-smoke-hhl8j-md-9r7dp-vrqgp
  resourceVersion: "572"
  uid: 625cfa1d-3ff6-4679-b9bf-f885eb752b20
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////shared-smoke-hhl8j-md-9r7dp-vrqgp
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: shared-smoke-hhl8j-md-9r7dp-vrqgp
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
  - lastHeartbeatTime: "2027-01-02T08:18:34Z"
    lastTransitionTime: "2027-01-02T08:18:34Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T08:18:32Z"
    lastTransitionTime: "2027-01-02T08:18:29Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T08:18:32Z"
    lastTransitionTime: "2027-01-02T08:18:29Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T08:18:32Z"
    lastTransitionTime: "2027-01-02T08:18:29Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T08:18:32Z"
    lastTransitionTime: "2027-01-02T08:18:32Z"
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
    machineID: a90ba32d59af4ee5b6357cbc4597ffca
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: a90ba32d59af4ee5b6357cbc4597ffca
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-2fnw9
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 3bb8e990-911c-4c15-bc21-92bdb7d4cd7d
  resourceVersion: "448"
  uid: 3565ecf1-8300-43c8-978b-7e887c54ddce
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-hhl8j-cp-tqxcw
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
      name: kube-api-access-j48bf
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
      name: kube-api-access-j48bf
      readOnly: true
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
  - name: kube-api-access-j48bf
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
    lastTransitionTime: "2027-01-02T08:18:21Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:21Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:22Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:22Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:19Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a62119ccfe624428d50bceae7fd77822a8c8f2e1474a035bd405d3abc43930e0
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
        startedAt: "2027-01-02T08:18:21Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-j48bf
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://fabe1dc884160c3789576acf01676d5aab7f24ca6d9b7ac33aa904ac58ef7868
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
        containerID: containerd://fabe1dc884160c3789576acf01676d5aab7f24ca6d9b7ac33aa904ac58ef7868
        exitCode: 0
        finishedAt: "2027-01-02T08:18:20Z"
        reason: Completed
        startedAt: "2027-01-02T08:18:20Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-j48bf
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T08:18:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-z4vvt
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 3bb8e990-911c-4c15-bc21-92bdb7d4cd7d
  resourceVersion: "569"
  uid: edb11962-72e4-4bab-9f8f-1d4d5a5fa173
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-hhl8j-md-9r7dp-vrqgp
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
      name: kube-api-access-xs6dd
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
      name: kube-api-access-xs6dd
      readOnly: true
  nodeName: shared-smoke-hhl8j-md-9r7dp-vrqgp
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
  - name: kube-api-access-xs6dd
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
    lastTransitionTime: "2027-01-02T08:18:32Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:32Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:33Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:33Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:29Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b583a65ff4c4f6c24a8b6813865d205330786342b626a2c46fc395dcfd84ed50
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
        startedAt: "2027-01-02T08:18:33Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-xs6dd
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://7512bfc5dbe8e0e03736448742d3863f65e067dc6928b0f848ccbc5b8ed5bb25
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
        containerID: containerd://7512bfc5dbe8e0e03736448742d3863f65e067dc6928b0f848ccbc5b8ed5bb25
        exitCode: 0
        finishedAt: "2027-01-02T08:18:32Z"
        reason: Completed
        startedAt: "2027-01-02T08:18:32Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-xs6dd
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2027-01-02T08:18:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-mm75b
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 516c742c-1935-4da4-b745-9e90faca3ba3
  resourceVersion: "500"
  uid: 57984293-103d-4b90-9808-5c0c0cae4a26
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
      name: kube-api-access-6tvht
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
  - name: kube-api-access-6tvht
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
    lastTransitionTime: "2027-01-02T08:18:28Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:25Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:28Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:28Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:25Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://3efc917727acab2dfaf1a6a53d094acc88d9d4730768b58690cebb2ca0835caa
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
        startedAt: "2027-01-02T08:18:27Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6tvht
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
  startTime: "2027-01-02T08:18:25Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-zbzzz
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 516c742c-1935-4da4-b745-9e90faca3ba3
  resourceVersion: "496"
  uid: fd5c4e7b-c46b-42f3-bf7b-7835da7e8049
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
      name: kube-api-access-g578t
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
  - name: kube-api-access-g578t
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
    lastTransitionTime: "2027-01-02T08:18:28Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:25Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:28Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:28Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:25Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://dc73d10f9e327a1b1df43bd024f5d8c22ecc6c12cf516b408e8d5e18595d9492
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
        startedAt: "2027-01-02T08:18:28Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g578t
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
  startTime: "2027-01-02T08:18:25Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: REDACTED-tf3cmehy-e11a9f5989da8b25f1b8743e
    kubernetes.io/config.mirror: 411dc0d9ed8482b7de98ebcbc3d17ba3
    kubernetes.io/config.seen: "2027-01-02T08:18:04.876717495Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T08:18:11Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-hhl8j-cp-tqxcw
    uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
  resourceVersion: "483"
  uid: aeaf8fdf-c9ec-43ec-86de-5ccd2b236543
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
    - --initial-cluster=shared-smoke-hhl8j-cp-tqxcw=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=shared-smoke-hhl8j-cp-tqxcw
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
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:26Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:26Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://e93f8a43b1c1161b8db8a6d6840ece9378cafaefb46c056c20990a12fdfb2ea8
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
        startedAt: "2027-01-02T08:18:06Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T08:18:16Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: REDACTED-tf3cmehy-88bdcb44b31c81f2a618a02a
    kubernetes.io/config.mirror: 8e6070cc02606a25a7c205d0a17ec9ba
    kubernetes.io/config.seen: "2027-01-02T08:18:04.876719148Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T08:18:13Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-hhl8j-cp-tqxcw
    uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
  resourceVersion: "459"
  uid: 1b0db810-70b4-4849-8171-51d470c0de62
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
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:24Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:24Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://5323ace228070b8f06fa9afcd7530bec520959a5252f5e7ad26fd84c58472d8e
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
        startedAt: "2027-01-02T08:18:07Z"
  phase: Running
  qosClass: Burstable
  startTime: "2027-01-02T08:18:16Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-tf3cmehy-2b5ec0c39e7c5dd1d8afd9b3
    kubernetes.io/config.mirror: be226440eba21d4d38dd38ee40159ddf
    kubernetes.io/config.seen: "2027-01-02T08:18:04.876720641Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T08:18:13Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-hhl8j-cp-tqxcw
    uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
  resourceVersion: "357"
  uid: 89fd1733-5b91-444d-9403-6e8f2c7b411a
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
    - --cluster-name=shared-smoke-hhl8j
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
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:18Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:18Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://ee9f91eb56df98c0af9b43546f45e3d5f54ffedebd8d06b7628fdfc816914516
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
        startedAt: "2027-01-02T08:18:07Z"
  phase: Running
  qosClass: Burstable
  startTime: "2027-01-02T08:18:16Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:29Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-ckcvb
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e56470fb-1695-4553-b3b3-469bfcc32b40
  resourceVersion: "552"
  uid: 31106a4d-5cdd-4ef9-bdfc-0efcad9e8218
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-hhl8j-md-9r7dp-vrqgp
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
      name: kube-api-access-vp5k7
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-hhl8j-md-9r7dp-vrqgp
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
  - name: kube-api-access-vp5k7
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
    lastTransitionTime: "2027-01-02T08:18:31Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:30Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:31Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:31Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:29Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://cf5702c1d33676495cafb75f992d1c253c33971223f6afb602cd051da5211069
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
        startedAt: "2027-01-02T08:18:31Z"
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
      name: kube-api-access-vp5k7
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
  startTime: "2027-01-02T08:18:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-tdppj
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e56470fb-1695-4553-b3b3-469bfcc32b40
  resourceVersion: "413"
  uid: 4b8972c1-c07b-421a-a857-94be9d42824d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-hhl8j-cp-tqxcw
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
      name: kube-api-access-tk4zs
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
  - name: kube-api-access-tk4zs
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
    lastTransitionTime: "2027-01-02T08:18:20Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:19Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:20Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:20Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:19Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://3fb0ab375fd0fc6de16cc769fe5a5a6ffbc98a53283fa6410d9c569d98e11243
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
        startedAt: "2027-01-02T08:18:20Z"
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
      name: kube-api-access-tk4zs
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T08:18:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-tf3cmehy-83083b6245fc5392dfa78c56
    kubernetes.io/config.mirror: ce74e98bbfa7418b048b6a8ef7affcaa
    kubernetes.io/config.seen: "2027-01-02T08:18:15.232245920Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T08:18:16Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-shared-smoke-hhl8j-cp-tqxcw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-hhl8j-cp-tqxcw
    uid: 4705dbd2-d72b-4b23-bc2c-f7c0d9677350
  resourceVersion: "460"
  uid: 2ce9d9d4-40d5-4b21-82cc-16a338205ec7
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
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:24Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:24Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:16Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://f2f02a8db0a64ab23141e0c6be5c323fbf30386cabda4084124f1ddb7b0fc6fb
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
        startedAt: "2027-01-02T08:18:07Z"
  phase: Running
  qosClass: Burstable
  startTime: "2027-01-02T08:18:16Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  deletionGracePeriodSeconds: 30
  deletionTimestamp: "2027-01-02T08:19:09Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 2
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-7mw6k
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: f6705555-5b5f-426a-8fb9-8f7b28427953
  resourceVersion: "643"
  uid: f80fc1fd-0b46-40d6-b1ce-a07c4bf4cc80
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
      name: kube-api-access-wvsws
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
  - name: kube-api-access-wvsws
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
    lastTransitionTime: "2027-01-02T08:18:40Z"
    observedGeneration: 2
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:22Z"
    observedGeneration: 2
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:40Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:40Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:22Z"
    observedGeneration: 2
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://ee6a3e25246d2cb2212f3968c5fe7d79fc0f487fbf27a08652e9d93944f81b7e
    image: seatrial.test/cloud-controller-manager:v1.34.3
    imageID: seatrial.test/cloud-controller-manager@sha256:b2d8d73202d5acbbcbe2bfc6507e8d0f5b6b2d87fc85d436ef62ae502bdd4a03
    lastState: {}
    name: manager
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://ee6a3e25246d2cb2212f3968c5fe7d79fc0f487fbf27a08652e9d93944f81b7e
        exitCode: 2
        finishedAt: "2027-01-02T08:18:39Z"
        reason: Error
        startedAt: "2027-01-02T08:18:24Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wvsws
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 2
  phase: Failed
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2027-01-02T08:18:22Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-frlk5
  resourceVersion: "616"
  uid: e552a08d-595c-4f6e-b562-94514857725a
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - shared-smoke-hhl8j-cp-tqxcw
    image: seatrial.test/agents:287d0d6883c4687c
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
  nodeName: shared-smoke-hhl8j-cp-tqxcw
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
    lastTransitionTime: "2027-01-02T08:18:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:35Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:35Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b56eb298de4259534c31da22063a40a8981ea01e6e8b44cb4f77d4ab39472dac
    image: seatrial.test/agents:287d0d6883c4687c
    imageID: seatrial.test/agents@sha256:0e26c8e1cc27e2eb818e70cbbbbdb2dc075c9f33ec620ed4385b0eec3297fb41
    lastState: {}
    name: probe
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-02T08:18:35Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.4
  podIPs:
  - ip: 192.168.0.4
  qosClass: BestEffort
  startTime: "2027-01-02T08:18:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-frlk5
  resourceVersion: "610"
  uid: da372c9d-f632-4571-88ad-0b081e6c1d06
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - shared-smoke-hhl8j-md-9r7dp-vrqgp
    image: seatrial.test/agents:287d0d6883c4687c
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
  nodeName: shared-smoke-hhl8j-md-9r7dp-vrqgp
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
    lastTransitionTime: "2027-01-02T08:18:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:35Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:35Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:18:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b068bdfca86b2761ef2608281ee6e6d0afa6c3cce26148891207f21329253e9e
    image: seatrial.test/agents:287d0d6883c4687c
    imageID: seatrial.test/agents@sha256:0e26c8e1cc27e2eb818e70cbbbbdb2dc075c9f33ec620ed4385b0eec3297fb41
    lastState: {}
    name: probe
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-02T08:18:35Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.2
  podIPs:
  - ip: 192.168.1.2
  qosClass: BestEffort
  startTime: "2027-01-02T08:18:34Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T08:18:19Z"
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
    uid: fe4523bd-bed4-4332-b393-759129d5d189
  resourceVersion: "502"
  uid: 516c742c-1935-4da4-b745-9e90faca3ba3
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
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "286"
  uid: 5f13210f-edb7-4ab5-8ad6-e1ab55491e7b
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "232"
  uid: 4ec21063-5ddc-43c8-91ed-4cdb14e0b458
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "226"
  uid: 11418d93-764f-43e7-81c4-40f0ac19db1c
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "302"
  uid: 652cbc37-8a25-4378-9ebe-631e027c0aa9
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "267"
  uid: 76682ffa-9376-4ddd-83b2-7683ed8c27c1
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
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "324"
  uid: 19f5f0c1-e1f8-45e0-a87a-fe5bc32da0b4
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "230"
  uid: 3f5330e4-85dc-4a40-aa89-1ecb635a2fa0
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "231"
  uid: 26cf1f61-c7e9-47a8-920b-369507af79bc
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "227"
  uid: cf2a06ea-e186-4d2f-9bd9-b01247e0f019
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "228"
  uid: 7c9654c4-93e7-422d-8d1c-24d5406f90e4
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "229"
  uid: a5b845f2-bed4-4859-922b-7af9b705dcc4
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "287"
  uid: aeb2d7f3-d65f-4868-93f0-fa73ea86a725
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "239"
  uid: 78becd0f-e7e5-4287-89ff-7fb612ad350a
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "304"
  uid: f2fbe9d6-82f9-4a9f-aa34-912231d9fde4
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "268"
  uid: b9c9a3b3-d5ad-4446-aeb0-f5e16ebe7e24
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
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "325"
  uid: cc9c29ed-9e7d-4fc3-bdd3-1cc801b0751c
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "233"
  uid: 78dc58b6-62ba-4108-8a64-c1d57dee06af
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "234"
  uid: 9739b09c-5cdc-4658-969e-34ee03a4925b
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "235"
  uid: 42905659-2aa0-4e5d-8a17-4ce6415935cd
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "236"
  uid: aa68a15f-770d-4601-89db-edb38b6f65e7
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "237"
  uid: 94f89e81-40c8-4bd4-98ee-56c88190952c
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "238"
  uid: 10d5d852-e598-4734-87db-ad88a7e24d5d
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
  creationTimestamp: "2027-01-02T08:18:11Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "241"
  uid: eb28be78-a8b1-4031-a17c-0a5090c6d9cd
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
  creationTimestamp: "2027-01-02T08:18:14Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "297"
  uid: 92e0f65c-d16b-41ab-9a0b-0c71d7ffa86f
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
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: probe-0
  namespace: seatrial-probe-frlk5
  resourceVersion: "586"
  uid: 861ac741-0819-4760-8044-49b3964521c5
spec:
  clusterIP: 10.137.58.196
  clusterIPs:
  - 10.137.58.196
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 32174
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 32174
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
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: probe-1
  namespace: seatrial-probe-frlk5
  resourceVersion: "592"
  uid: 111e90e3-0787-4003-9066-3fd195b41592
spec:
  clusterIP: 10.143.178.191
  clusterIPs:
  - 10.143.178.191
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 31831
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 31831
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
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: default
  namespace: default
  resourceVersion: "370"
  uid: b4da4204-9bc9-4225-838c-87d183e4ad21
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "371"
  uid: cf2442af-8fde-48d3-8bc8-80d0cdbc41dc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "272"
  uid: e1abe7bf-c942-408e-b6f0-d91d7f09a44c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "372"
  uid: 384f4920-889d-4f9e-9741-342a93e35738
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: default
  namespace: kube-public
  resourceVersion: "373"
  uid: 8be0c79c-77c2-4e7e-bc05-730b3e40e51a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: 812717a4-1c30-4631-973d-4b6ec3081b81
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "254"
  uid: 36c12e06-05b2-4da7-88da-8b848a19c450
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: 20338133-e256-4c57-ad4f-cc945429696e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 12c54aa1-2a9b-47a4-9d2a-a8eb814a4980
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "294"
  uid: a3fc2d4c-cd4b-45b2-ac84-3634ddf968a2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 6829aa5c-f3e1-4fd3-bcfc-b7e9e84eab53
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "249"
  uid: ea0f7957-f82a-4c55-9938-a66bc7d17c97
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:19Z"
  name: default
  namespace: kube-system
  resourceVersion: "374"
  uid: b0e1c206-8a78-4e6c-8369-25f8c65fdd19
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: 5da63970-20e6-4153-ae53-e4c7f7a95403
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: 1bc37b6f-81bf-4df3-85d4-c01400c6498a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:17Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "342"
  uid: ec53d5e7-4109-4841-9681-6e91edb6f121
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "248"
  uid: 3d68d7ec-874e-4689-9675-94356d44dd7b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:17Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "343"
  uid: 2d308f2f-5097-4428-82b7-ba85639f37d7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "320"
  uid: d1ddf3ca-b13f-44c7-be1c-ce31fb778465
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: 6908b9cc-7de0-4b3f-81f0-faae4816cea6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "307"
  uid: 701234fa-20e1-462c-a755-8c3a5e9ccc1f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "340"
  uid: 9e9480f8-10b8-41ce-82e7-4b9c5ee714eb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "327"
  uid: cf5cc969-0718-45dd-87dc-019cfd20a8ea
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "300"
  uid: 60c101cf-13a6-4907-abde-009b4e6d4459
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "321"
  uid: 5b2454b9-3516-46f0-b305-1c0460b34a91
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: 5f1025de-fe30-4053-a0c9-58ef0510aee3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: c21dfa4f-ba67-4726-ac0e-d84ffe4905a7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "255"
  uid: 0d7ed608-78b0-4c49-aee4-694bd8a9757f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "339"
  uid: c411fea9-3f9c-4553-abdd-eb78c8208807
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "290"
  uid: ddad17ba-b00e-4ed3-a994-7fac0b94c9ed
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:17Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "345"
  uid: 8feec1d2-a21d-4f81-8d32-923f677c918e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "326"
  uid: f34fe26a-29ec-41c9-a06a-b731713c9f7e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: daec58a3-0c4f-4156-b3d7-4c55111e0554
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "303"
  uid: 484ea3f4-4d67-4622-b314-d51f6799d523
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:17Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "344"
  uid: 18935caf-bb46-469f-9605-7420ff23942e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "263"
  uid: 875e998c-fe20-43de-8a9b-d7131cfc8be6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:21Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "424"
  uid: f5bdf31f-223e-437f-a1f7-1ebdb6bc3760
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "281"
  uid: 3d0a3b87-9b32-47dd-961e-40cc939703b0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "305"
  uid: 5bf00e0b-ddb0-455c-94ee-3f8bf294135f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:14Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "289"
  uid: a41024eb-88a0-407c-b97f-e9241f67c245
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:15Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "313"
  uid: f9a0d42b-c5b2-418b-87fb-4f514d652c0c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:16Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "338"
  uid: 1a458baa-2b05-4a36-b06f-1d1b2bd958d1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 40f08d63-7eea-4228-8b1c-1ec76e371bf0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:18Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "346"
  uid: dd243384-1487-44a0-97ab-b4a29eac6f61
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:13Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: 510af886-e9e5-436a-b37f-32db1d317e02
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: default
  namespace: seatrial-probe-frlk5
  resourceVersion: "575"
  uid: 4836c816-bc24-4c19-b4a8-54e07a8df848
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:18:34Z"
  name: probe
  namespace: seatrial-probe-frlk5
  resourceVersion: "581"
  uid: 0beaeb56-e1b7-4366-9fc7-cea9066718a0
