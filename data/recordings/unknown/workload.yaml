---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.
  resourceVersion: "15"
  uid: a7670a0d-b398-4f3b-a4bf-64f2a3633e77
spec:
  groupPriorityMinimum: 18000
  version: v1
  versionPriority: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.admissionregistration.k8s.io
  resourceVersion: "16"
  uid: 2ec969da-8ed4-4b54-a6a3-33a812ab15e7
spec:
  group: admissionregistration.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apiextensions.k8s.io
  resourceVersion: "19"
  uid: d5f30e04-36d5-4574-8b90-ce5e1daa10b8
spec:
  group: apiextensions.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apps
  resourceVersion: "14"
  uid: 19da2389-a406-4f54-ae0c-422695872073
spec:
  group: apps
  groupPriorityMinimum: 17800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authentication.k8s.io
  resourceVersion: "17"
  uid: 3f92852e-b4b4-4a64-8747-4752765c692b
spec:
  group: authentication.k8s.io
  groupPriorityMinimum: 17700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authorization.k8s.io
  resourceVersion: "23"
  uid: b8576e2f-2014-45a7-8045-133d0a60d95c
spec:
  group: authorization.k8s.io
  groupPriorityMinimum: 17600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.autoscaling
  resourceVersion: "25"
  uid: b9021be0-bbe7-4e98-90ab-9c64ce8bfc29
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.batch
  resourceVersion: "34"
  uid: f249e7d6-49ab-46f9-948a-71927d0e77d0
spec:
  group: batch
  groupPriorityMinimum: 17400
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.certificates.k8s.io
  resourceVersion: "36"
  uid: b2667a70-8f59-41f2-b5f2-27f2b0696cfe
spec:
  group: certificates.k8s.io
  groupPriorityMinimum: 17300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.coordination.k8s.io
  resourceVersion: "37"
  uid: 1ea1b5a9-1228-461a-ad05-535df75ba2dd
spec:
  group: coordination.k8s.io
  groupPriorityMinimum: 16500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.discovery.k8s.io
  resourceVersion: "38"
  uid: 85cf09ce-daa7-47c3-9b84-10c3c4be43aa
spec:
  group: discovery.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.events.k8s.io
  resourceVersion: "35"
  uid: c4869282-614b-4c2c-ab3f-c24a67e9c6f2
spec:
  group: events.k8s.io
  groupPriorityMinimum: 17750
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.flowcontrol.apiserver.k8s.io
  resourceVersion: "39"
  uid: 24a31eaf-7632-41fc-bf21-18dc380f2a37
spec:
  group: flowcontrol.apiserver.k8s.io
  groupPriorityMinimum: 16100
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.networking.k8s.io
  resourceVersion: "44"
  uid: 56d02a17-570f-4731-875f-512115d94729
spec:
  group: networking.k8s.io
  groupPriorityMinimum: 17200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.node.k8s.io
  resourceVersion: "45"
  uid: 6c7d2453-58ab-4669-9b00-2d298570d5ba
spec:
  group: node.k8s.io
  groupPriorityMinimum: 16300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.policy
  resourceVersion: "42"
  uid: b68a39d2-1ef5-4c60-a40e-5597087c98a5
spec:
  group: policy
  groupPriorityMinimum: 17100
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.rbac.authorization.k8s.io
  resourceVersion: "41"
  uid: d4262496-5c47-40e0-9b64-c39880cacb0a
spec:
  group: rbac.authorization.k8s.io
  groupPriorityMinimum: 17000
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.resource.k8s.io
  resourceVersion: "46"
  uid: 3119ae0a-d695-429b-8fa6-3b74e439353e
spec:
  group: resource.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.scheduling.k8s.io
  resourceVersion: "47"
  uid: 6204f019-9ca5-45b9-8b4e-6d7f6547baf1
spec:
  group: scheduling.k8s.io
  groupPriorityMinimum: 16600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.storage.k8s.io
  resourceVersion: "48"
  uid: c1fc8458-fb9c-48fe-bbf3-c36ca40dd5ba
spec:
  group: storage.k8s.io
  groupPriorityMinimum: 16800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v2.autoscaling
  resourceVersion: "28"
  uid: 6ea148e0-93fa-4654-acd0-dd8fc9ba1115
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v2
  versionPriority: 30
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:15Z"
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "365"
  uid: 69eafcc1-adba-4b01-b32a-b29ed0f2e6a1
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "70"
  uid: 2f60a264-e3dc-4411-96eb-20200c11c493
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "364"
  uid: c471ee51-5214-44d5-808e-2bfbaf679067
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: flannel
  resourceVersion: "284"
  uid: c7f8a780-ed24-4257-a10b-73f5083cc4bb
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:get-nodes
  resourceVersion: "270"
  uid: 98ae76fc-b9de-4a38-b84c-b362a8689f88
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
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "819"
  uid: 01b70509-a5fc-4647-a2b3-fe874fad514c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "78"
  uid: 730f7a10-77be-4c6d-8dc3-cb1ad502cf7f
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "79"
  uid: 7daff37f-3c74-49cd-acdf-c5a5035798a0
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "80"
  uid: f50ee970-2ad3-4b82-80c8-0515aac3dc4d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "85"
  uid: d0b4e452-f66f-4044-9bb0-eec5f4c347e2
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "73"
  uid: 1cfa11aa-c426-42b8-8bf5-4500850b66c1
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "90"
  uid: 89657c6f-bc85-4882-804b-496704d6c7f2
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "91"
  uid: 3d3d6519-3536-4506-b512-fb05c28e7cbe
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "95"
  uid: 1fee3488-6869-4d30-8380-04b6ec778c61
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "96"
  uid: 7d8f6a4e-17d3-42a4-a561-b37604ea0bdd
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "94"
  uid: c5b16949-0de5-4e45-b844-5302fb9500ad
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "93"
  uid: e1a57ccc-47b8-424a-b583-efb62c52f640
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "101"
  uid: 91314cee-9640-4212-b00f-105d569aa089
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "129"
  uid: 7a643429-7129-4959-91c3-e1fac0ab100b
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "102"
  uid: e736183c-ecd1-4740-9b17-3dde53b70ded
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "103"
  uid: b90d96c3-7a75-4c7f-a1dc-67fb5d69ea56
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "104"
  uid: 9ce84c53-d0f6-4b85-b67e-8cc7f6669006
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "105"
  uid: d81764ba-1e5d-4873-96a0-6a9b647260a1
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "106"
  uid: 8e90cd7d-6a88-478d-a352-fdcfc359d87d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "107"
  uid: 1c3314af-abb3-4ab2-9355-5e791dbde54f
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "108"
  uid: 372adeb9-5466-4649-8ca4-72227473b887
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "109"
  uid: 485427ca-83dc-4a4d-b7f2-f9b8f27826c8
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "111"
  uid: 431e8df7-cdf5-42f9-98ad-6cdc5f715a66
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "110"
  uid: 9216280e-cfbf-44e3-a39e-dd0c9b2b32f0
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "113"
  uid: 38b29772-cc52-4150-87a1-742d2dbbb706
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "114"
  uid: 82bf5d7c-cf8f-41e8-8472-b45a0088ca5f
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "115"
  uid: f59320ff-b06b-4ff0-84a6-73b38f2f0d31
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "136"
  uid: 7ff53d7c-6d94-4e59-a837-1c6030a269b1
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "116"
  uid: c28f517e-d9ad-4bb3-b448-d8c1fdfa4e75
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "117"
  uid: 77d649f2-63d5-4941-98d1-acff349373cf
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "118"
  uid: 7b08b498-00a0-4586-afc3-8182cd2b107e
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "119"
  uid: 58ec112a-9294-46fd-8d4a-d4bc80c33999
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "131"
  uid: f232450f-c33f-4095-8d52-85b6820712a5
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "130"
  uid: 6bf276e9-0277-4683-a752-ab543b6f35ed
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "120"
  uid: fdc2399e-03b4-41ad-b227-1f5f3ef80dd3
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "121"
  uid: 823c4650-3ccf-4581-9648-5d4cffbed9e7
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "112"
  uid: b20b4bb4-a07a-475d-bee9-db37876ead7e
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "122"
  uid: a644f235-d872-48c4-b0f3-f8ddc230a9d6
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "134"
  uid: 9d8f7ff7-b4c9-4009-b689-7644cb0b58a6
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "123"
  uid: ebfffb66-3928-4dd5-a963-4590240c5cd8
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "137"
  uid: d1b7dd70-f6e1-4a5b-b58c-60708c892010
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "124"
  uid: 699fceee-7293-42b2-a0fc-c9ff0be121e0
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "126"
  uid: 8cdf03b4-a5cf-4fa3-8503-dcd09c075e9d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "125"
  uid: 16a0adc7-627c-402a-8c46-ec24502c1344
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "127"
  uid: 3ae103a0-f05e-4524-a3b9-6e0485235c5b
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "133"
  uid: a9bcbebb-36c5-45f6-8df9-1523c2606d28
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "128"
  uid: 251f23ff-e2e5-4953-9fc6-0507c155cd01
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "135"
  uid: f093e0aa-cc45-49ab-94f5-2a756c207f38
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "132"
  uid: e69a30c8-a515-42cb-8f25-ea0899dbbad9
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: system:coredns
  resourceVersion: "293"
  uid: 78e22fc8-5853-4e09-8ce3-2cf947bf3853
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "71"
  uid: 0427733d-fdf5-42ac-8aef-21f50268b67f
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "81"
  uid: 100f569b-4f54-4d64-bc6e-c5e67d332b71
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "86"
  uid: e43fa183-5200-4c21-b49a-3b1600755c0a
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "87"
  uid: b9cc2b4f-5d1e-4f2a-b0e1-f98dfc55b071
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "88"
  uid: 0c070471-a010-44a8-9337-710e439d4c72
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "100"
  uid: 4c0b3035-dbc2-4fcd-8c9d-71abd3d9ac23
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "98"
  uid: cadc3e20-890e-4ba6-b735-c60863821da5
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "72"
  uid: 5f44d941-44dd-4d14-a0ee-82428f3d76d9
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "82"
  uid: 5f7682ed-ff50-4611-baea-53b967388cb0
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "84"
  uid: 0305a16d-2dac-4e55-a6eb-f8f56349be35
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "83"
  uid: a40d2da9-ed26-4f64-9766-4b6106c07e9c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "99"
  uid: 69028137-3db0-4127-99e8-08d020ffb20a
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "89"
  uid: 2654b4c2-e7f8-4de1-a6a3-e8354c8212c0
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "74"
  uid: 4f94ab0e-68f0-4ac3-a2ca-610f2d8cbb41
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "97"
  uid: 4a9b2a83-1a23-465f-b8ec-b606e9aed1de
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "92"
  uid: 2e0d06cf-610b-4bd7-aaa5-5d36746c39a9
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "361"
  uid: fd7f253d-6966-4e09-87fd-e6f134ba2f89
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "138"
  uid: 652c6fed-53ef-4940-bb9c-32a0740ed9ff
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: flannel
  resourceVersion: "285"
  uid: 3257aad3-156b-4beb-b39b-f80d59beea45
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:cluster-admins
  resourceVersion: "264"
  uid: 7addaaac-f18e-4e1f-b17e-ff76524b34d8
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:get-nodes
  resourceVersion: "272"
  uid: 4534c46f-c341-4c1c-b20c-d8f3709002f7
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "275"
  uid: 0fe4f504-4e5c-4747-bbe5-860f5fd7f7a5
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "277"
  uid: 4175d944-b0f0-4368-97ef-b29b14ef7a82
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "278"
  uid: 07805f14-e14e-4c5f-b833-8d2a5c427512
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: kubeadm:node-proxier
  resourceVersion: "304"
  uid: 4fc650fe-ab94-465f-b9be-22b0c0190855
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
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "442"
  uid: fcb16662-70f3-44b5-9d09-39448dec3ceb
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "141"
  uid: fa97b516-b6ed-4f70-8c2d-8b79e4a65a3d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "150"
  uid: f402e526-3253-40ee-bfd3-f3afe62ae495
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "178"
  uid: c3ee63e1-bae9-4df3-b7a1-54eb61f9b554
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "151"
  uid: ca9e5e14-3b6e-400e-ad3b-9962b388f625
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "152"
  uid: f1104518-5d97-4a8d-98fb-3464f95f1178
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "153"
  uid: d56c79e2-5c24-41f4-9dc0-7661d0dbae1d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "154"
  uid: a6618e9b-d877-432b-8f73-429de1d2e1bf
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "155"
  uid: 323ac35b-d736-4f70-999e-1b54de739a1a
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "156"
  uid: fbd36707-2972-4838-992d-c1294bc62a83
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "157"
  uid: 3c3b7295-4642-4102-91c7-5e2668e59e45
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "158"
  uid: 46bf0045-e40c-4f22-a78f-67087506018e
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "160"
  uid: 309addf1-856c-4bbe-84fd-1da008337459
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "159"
  uid: 025dccda-6aaf-4f28-b73b-f868b9988232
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "162"
  uid: 55899f6f-7290-4256-bb31-ea62b883f3af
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "163"
  uid: 662e6321-8fcf-4ff7-a2d5-6a472017881c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "164"
  uid: 10467301-2d93-4ce8-97f2-6c45db0120b3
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "186"
  uid: a2bad4e6-d8fe-4a1b-999d-802f7a3f00ac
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "165"
  uid: ab56a6db-c321-4968-a9cf-46006041c84d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "166"
  uid: 09ee132a-1cae-492f-a7ba-e54aa8121ff2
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "167"
  uid: b8c1b9ec-d123-480b-81dc-dcf0c9afd424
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "168"
  uid: 89cb720f-514f-4d71-9b4a-9cb3e89ab21b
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "181"
  uid: 52164853-85d9-4a80-864e-df972d434be3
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "180"
  uid: 4847f1d8-57fc-47c1-9d0f-2ef1bb9c6e9c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "169"
  uid: 968434c4-487c-4ef9-bfe7-51b522485907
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "170"
  uid: 3d8cea2c-0f52-4fb7-baf4-fe57899907e8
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "161"
  uid: 270327b2-c4d3-4891-be5d-86bf85c2033d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "171"
  uid: f094e48c-c1bd-4380-8a04-ffb3cbfd7ec9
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "184"
  uid: 755a3be0-dd07-4c74-8d89-b644c8f85bc7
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "172"
  uid: 84476592-93fc-4ae9-8dd8-2b023da6c26c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "187"
  uid: d28fb6d1-34ab-4512-97d1-127c0dba3145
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "173"
  uid: 31555e7b-de2b-4277-9712-3e068c1cdc09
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "175"
  uid: 9977e638-c7a4-4f78-a4e0-9a6ea5726af2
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "174"
  uid: 97b1e285-ac81-4393-a25f-a6505cf1e330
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "176"
  uid: 2bffb811-e906-47c1-8394-010bfe9da4da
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "183"
  uid: 120591be-117c-4b1b-b9f5-b55309773fa0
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "177"
  uid: 965e1fca-fe9f-4ea0-8436-9ba0dae14ffd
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "185"
  uid: dc8ac731-b3af-474f-ae36-de18393567e6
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "182"
  uid: 194981b9-b0c1-4fb1-b906-ecc79bab20a5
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: system:coredns
  resourceVersion: "294"
  uid: 520de7d1-8696-479e-b2ac-735b257c59fd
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "140"
  uid: 4a6affd4-4e4f-49a4-98bd-181c61a13524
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "144"
  uid: ee0f37f9-ea7d-494e-9fed-3e3f2f2f599d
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "145"
  uid: 689e817c-6a94-45b5-814d-930b8f12ac83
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "146"
  uid: 70969822-db07-46be-8751-02f203a88f12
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "139"
  uid: dff09c72-121b-4b74-bbdb-46adf8dfec5f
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "148"
  uid: 18808f37-04e9-40e6-866a-eba41d43add1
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "143"
  uid: 8488a3cb-308e-4227-95d5-34752c82302b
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "142"
  uid: 281abb69-4602-45f6-92ae-7a7e0e4d3939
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "149"
  uid: dd0e1dce-ccfb-462f-81f3-9348bc01dc79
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "147"
  uid: d2e91fd7-57b9-4268-9de4-311c798a0040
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
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMBl
    pjuArXFJ7O9cTZuvlqWft+NCnLYm/UqCwqXJGZgXuKfTwvrdlCDKN1hdPqB9myOX
    CEUlMoqBhwvmZctdWHcixFziMQ2c3QDE3cjpUsgU2gdlhPMCW8rKc36Z31SrV0Gd
    4/di7mtvR26a5X/Y4hckssmHLQOuYqs8AfcXqRTYWlNS7CC5+oJBscfXAakkZ9cn
    dNh4Y4EZJdlr1A5jKJIrUKBZ3CY4sOgNm1puPy3laJuypE03+lj3rq7bMfcoHePz
    g7WufnBJHCA1OtvT3YIwMiEHB7xfaguJrlP8ptWeU9Ya8Z18Targ3RWkuPZNaIb3
    atgmNIK4P6zh9vyic7cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFF2ve86EfIhrdaui32yLGn/iikbuMA0GCSqG
    SIb3DQEBCwUAA4IBAQB78f2uoI7zgp3Cio7fni/SSF48HMgZQO4N5XiCtOuBOpu0
    iwciUOyz2jUc2JAj6T/fle7yOGDwqhZGcFHCxEsoOW5ZRWRZkknDYKe8T+Mmf2cV
    pe0NbgUK74GAqdpYvYQ49HPf/J4opflj5H6d4PSyM3uNUn+rbcWRSNLSanVYXjHg
    4uy2PuGhM3cloSdDbPXJyVYeymlparLEwEXfEulwRQRnxppnmWGLe8I9Q0xDiBe1
    cRxGLo5xO0DosXnaCHbh7LOfkLeIgZaIzL8JmFKxvKoe9Kuf9+Bysy9UpFoGv50/
    6tc0bZAvKaWQzRuuFQPLsP29GoCi4DulMajnACk4
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "367"
  uid: 05e82c75-7402-4039-83db-8eb8fb523f43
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "286"
  uid: 82671394-ec54-46ea-9976-ad2f2b8a986e
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMBl
    pjuArXFJ7O9cTZuvlqWft+NCnLYm/UqCwqXJGZgXuKfTwvrdlCDKN1hdPqB9myOX
    CEUlMoqBhwvmZctdWHcixFziMQ2c3QDE3cjpUsgU2gdlhPMCW8rKc36Z31SrV0Gd
    4/di7mtvR26a5X/Y4hckssmHLQOuYqs8AfcXqRTYWlNS7CC5+oJBscfXAakkZ9cn
    dNh4Y4EZJdlr1A5jKJIrUKBZ3CY4sOgNm1puPy3laJuypE03+lj3rq7bMfcoHePz
    g7WufnBJHCA1OtvT3YIwMiEHB7xfaguJrlP8ptWeU9Ya8Z18Targ3RWkuPZNaIb3
    atgmNIK4P6zh9vyic7cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFF2ve86EfIhrdaui32yLGn/iikbuMA0GCSqG
    SIb3DQEBCwUAA4IBAQB78f2uoI7zgp3Cio7fni/SSF48HMgZQO4N5XiCtOuBOpu0
    iwciUOyz2jUc2JAj6T/fle7yOGDwqhZGcFHCxEsoOW5ZRWRZkknDYKe8T+Mmf2cV
    pe0NbgUK74GAqdpYvYQ49HPf/J4opflj5H6d4PSyM3uNUn+rbcWRSNLSanVYXjHg
    4uy2PuGhM3cloSdDbPXJyVYeymlparLEwEXfEulwRQRnxppnmWGLe8I9Q0xDiBe1
    cRxGLo5xO0DosXnaCHbh7LOfkLeIgZaIzL8JmFKxvKoe9Kuf9+Bysy9UpFoGv50/
    6tc0bZAvKaWQzRuuFQPLsP29GoCi4DulMajnACk4
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "368"
  uid: 7d69528c-b08d-4fa3-8c90-d9dc878699b3
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMBl
    pjuArXFJ7O9cTZuvlqWft+NCnLYm/UqCwqXJGZgXuKfTwvrdlCDKN1hdPqB9myOX
    CEUlMoqBhwvmZctdWHcixFziMQ2c3QDE3cjpUsgU2gdlhPMCW8rKc36Z31SrV0Gd
    4/di7mtvR26a5X/Y4hckssmHLQOuYqs8AfcXqRTYWlNS7CC5+oJBscfXAakkZ9cn
    dNh4Y4EZJdlr1A5jKJIrUKBZ3CY4sOgNm1puPy3laJuypE03+lj3rq7bMfcoHePz
    g7WufnBJHCA1OtvT3YIwMiEHB7xfaguJrlP8ptWeU9Ya8Z18Targ3RWkuPZNaIb3
    atgmNIK4P6zh9vyic7cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFF2ve86EfIhrdaui32yLGn/iikbuMA0GCSqG
    SIb3DQEBCwUAA4IBAQB78f2uoI7zgp3Cio7fni/SSF48HMgZQO4N5XiCtOuBOpu0
    iwciUOyz2jUc2JAj6T/fle7yOGDwqhZGcFHCxEsoOW5ZRWRZkknDYKe8T+Mmf2cV
    pe0NbgUK74GAqdpYvYQ49HPf/J4opflj5H6d4PSyM3uNUn+rbcWRSNLSanVYXjHg
    4uy2PuGhM3cloSdDbPXJyVYeymlparLEwEXfEulwRQRnxppnmWGLe8I9Q0xDiBe1
    cRxGLo5xO0DosXnaCHbh7LOfkLeIgZaIzL8JmFKxvKoe9Kuf9+Bysy9UpFoGv50/
    6tc0bZAvKaWQzRuuFQPLsP29GoCi4DulMajnACk4
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "369"
  uid: 900abcd0-5d64-476e-b0f2-0d470a5620e6
---
apiVersion: v1
data:
  jws-kubeconfig-a5tnry: REDACTED
  jws-kubeconfig-a66fxx: REDACTED
  jws-kubeconfig-ic5x35: REDACTED
  jws-kubeconfig-lyw6p0: REDACTED
  jws-kubeconfig-s31bx0: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJM01ERXdNakEwTkRJMU9Gb1hEVE0yTVRJek1EQTBORGMxT0Zvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTUJsCnBqdUFyWEZKN085Y1RadXZscVdmdCtOQ25MWW0vVXFDd3FYSkdaZ1h1S2ZUd3ZyZGxDREtOMWhkUHFCOW15T1gKQ0VVbE1vcUJod3ZtWmN0ZFdIY2l4RnppTVEyYzNRREUzY2pwVXNnVTJnZGxoUE1DVzhyS2MzNlozMVNyVjBHZAo0L2RpN210dlIyNmE1WC9ZNGhja3NzbUhMUU91WXFzOEFmY1hxUlRZV2xOUzdDQzUrb0pCc2NmWEFha2taOWNuCmROaDRZNEVaSmRscjFBNWpLSklyVUtCWjNDWTRzT2dObTFwdVB5M2xhSnV5cEUwMytsajNycTdiTWZjb0hlUHoKZzdXdWZuQkpIQ0ExT3R2VDNZSXdNaUVIQjd4ZmFndUpybFA4cHRXZVU5WWE4WjE4VGFyZzNSV2t1UFpOYUliMwphdGdtTklLNFA2emg5dnlpYzdjQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGRjJ2ZTg2RWZJaHJkYXVpMzJ5TEduL2lpa2J1TUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQjc4ZjJ1b0k3emdwM0NpbzdmbmkvU1NGNDhITWdaUU80TjVYaUN0T3VCT3B1MAppd2NpVU95ejJqVWMySkFqNlQvZmxlN3lPR0R3cWhaR2NGSEN4RXNvT1c1WlJXUlpra25EWUtlOFQrTW1mMmNWCnBlME5iZ1VLNzRHQXFkcFl2WVE0OUhQZi9KNG9wZmxqNUg2ZDRQU3lNM3VOVW4rcmJjV1JTTkxTYW5WWVhqSGcKNHV5MlB1R2hNM2Nsb1NkRGJQWEp5VllleW1scGFyTEV3RVhmRXVsd1JRUm54cHBubVdHTGU4STlRMHhEaUJlMQpjUnhHTG81eE8wRG9zWG5hQ0hiaDdMT2ZrTGVJZ1phSXpMOEptRkt4dktvZTlLdWY5K0J5c3k5VXBGb0d2NTAvCjZ0YzBiWkF2S2FXUXpSdXVGUVBMc1AyOUdvQ2k0RHVsTWFqbkFDazQKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "2173"
  uid: 2c869773-2e79-4edd-960e-7c18e77b0354
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMBl
    pjuArXFJ7O9cTZuvlqWft+NCnLYm/UqCwqXJGZgXuKfTwvrdlCDKN1hdPqB9myOX
    CEUlMoqBhwvmZctdWHcixFziMQ2c3QDE3cjpUsgU2gdlhPMCW8rKc36Z31SrV0Gd
    4/di7mtvR26a5X/Y4hckssmHLQOuYqs8AfcXqRTYWlNS7CC5+oJBscfXAakkZ9cn
    dNh4Y4EZJdlr1A5jKJIrUKBZ3CY4sOgNm1puPy3laJuypE03+lj3rq7bMfcoHePz
    g7WufnBJHCA1OtvT3YIwMiEHB7xfaguJrlP8ptWeU9Ya8Z18Targ3RWkuPZNaIb3
    atgmNIK4P6zh9vyic7cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFF2ve86EfIhrdaui32yLGn/iikbuMA0GCSqG
    SIb3DQEBCwUAA4IBAQB78f2uoI7zgp3Cio7fni/SSF48HMgZQO4N5XiCtOuBOpu0
    iwciUOyz2jUc2JAj6T/fle7yOGDwqhZGcFHCxEsoOW5ZRWRZkknDYKe8T+Mmf2cV
    pe0NbgUK74GAqdpYvYQ49HPf/J4opflj5H6d4PSyM3uNUn+rbcWRSNLSanVYXjHg
    4uy2PuGhM3cloSdDbPXJyVYeymlparLEwEXfEulwRQRnxppnmWGLe8I9Q0xDiBe1
    cRxGLo5xO0DosXnaCHbh7LOfkLeIgZaIzL8JmFKxvKoe9Kuf9+Bysy9UpFoGv50/
    6tc0bZAvKaWQzRuuFQPLsP29GoCi4DulMajnACk4
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "370"
  uid: fdb073ab-83f8-4af1-973d-5fdb980f0956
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "292"
  uid: df844877-7786-4fff-97c4-bd11e778851f
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMBl
    pjuArXFJ7O9cTZuvlqWft+NCnLYm/UqCwqXJGZgXuKfTwvrdlCDKN1hdPqB9myOX
    CEUlMoqBhwvmZctdWHcixFziMQ2c3QDE3cjpUsgU2gdlhPMCW8rKc36Z31SrV0Gd
    4/di7mtvR26a5X/Y4hckssmHLQOuYqs8AfcXqRTYWlNS7CC5+oJBscfXAakkZ9cn
    dNh4Y4EZJdlr1A5jKJIrUKBZ3CY4sOgNm1puPy3laJuypE03+lj3rq7bMfcoHePz
    g7WufnBJHCA1OtvT3YIwMiEHB7xfaguJrlP8ptWeU9Ya8Z18Targ3RWkuPZNaIb3
    atgmNIK4P6zh9vyic7cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFF2ve86EfIhrdaui32yLGn/iikbuMA0GCSqG
    SIb3DQEBCwUAA4IBAQB78f2uoI7zgp3Cio7fni/SSF48HMgZQO4N5XiCtOuBOpu0
    iwciUOyz2jUc2JAj6T/fle7yOGDwqhZGcFHCxEsoOW5ZRWRZkknDYKe8T+Mmf2cV
    pe0NbgUK74GAqdpYvYQ49HPf/J4opflj5H6d4PSyM3uNUn+rbcWRSNLSanVYXjHg
    4uy2PuGhM3cloSdDbPXJyVYeymlparLEwEXfEulwRQRnxppnmWGLe8I9Q0xDiBe1
    cRxGLo5xO0DosXnaCHbh7LOfkLeIgZaIzL8JmFKxvKoe9Kuf9+Bysy9UpFoGv50/
    6tc0bZAvKaWQzRuuFQPLsP29GoCi4DulMajnACk4
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAOzh
    q93XC/3cZX9LLp4YdZA2qDDK8VvObxDHVUb7NmQlPsWR8bO5pB6X8wOoLgF/Q2RJ
    CWvSHfYN+4LYwUeVNaJfFFEN9xRk1s7hkx/Vc+Y4y3OXTvNmtj6FkPAajsofLJqe
    zp3zfVz3oL/XZzuRkYWUJNw5uN+9Eyk165TXqpAyLBzANT3JDpbY4bbi4/+Ha916
    iyY/Vb2VZyho1xtiRxUBdjfmOyshNK5WzLGzFHjAhUlXi67P/Btc+ITNgmBtU0mQ
    jAYnysEhp6gNAJmNTuK3xrFl9GXUftgcprIJT7c95OHAj9mHvJG4gzFtHoqafkdR
    nJ8uJhB4kr6zZ4+8//0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIvc9QxyNxmoCIVsxXK90OYloewuMA0GCSqG
    SIb3DQEBCwUAA4IBAQBEbmjVKlB/nlSxuJMHeAj4/O/u0+sZHHQgEpKenDhQ5Y63
    1PVgTojtdDVFeEaLffVTPiQwkAFGrLm9UctrhEc5wsnbk+tPk8XJ7z3bjIbzGLHq
    kGRRn6PEIHb8Iuu8n784oj4a5RIo1DtyLSLbp+o67DeEy4XxwcZhhuXmo3flCgGw
    mI1TRiWcaXICWf8CG1qJol+4HoQRyQIW83WHdATcXAzLpah0Y1VCF90JW6cdH3YN
    z1ypgpHABsrhBMJR+q43e33MBxphTuF+BIp32CnVRlltSSjofyyQkHYSljTg62YQ
    TYNxhe63JexyPm04D5UCu9oJ7itb9PcTADVMSIU3
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "31"
  uid: ba3e471e-cf27-4ebb-83e8-934bc9061ec2
---
apiVersion: v1
data:
  since: "2027-01-02"
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "33"
  uid: 1a5d2a35-e2d3-4f2d-b5be-9f925f3aec7a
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "301"
  uid: 8f8c2d0d-9659-4a0c-baf9-df5ce5d23124
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjA0NDI1OFoXDTM2MTIzMDA0NDc1OFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMBl
    pjuArXFJ7O9cTZuvlqWft+NCnLYm/UqCwqXJGZgXuKfTwvrdlCDKN1hdPqB9myOX
    CEUlMoqBhwvmZctdWHcixFziMQ2c3QDE3cjpUsgU2gdlhPMCW8rKc36Z31SrV0Gd
    4/di7mtvR26a5X/Y4hckssmHLQOuYqs8AfcXqRTYWlNS7CC5+oJBscfXAakkZ9cn
    dNh4Y4EZJdlr1A5jKJIrUKBZ3CY4sOgNm1puPy3laJuypE03+lj3rq7bMfcoHePz
    g7WufnBJHCA1OtvT3YIwMiEHB7xfaguJrlP8ptWeU9Ya8Z18Targ3RWkuPZNaIb3
    atgmNIK4P6zh9vyic7cCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFF2ve86EfIhrdaui32yLGn/iikbuMA0GCSqG
    SIb3DQEBCwUAA4IBAQB78f2uoI7zgp3Cio7fni/SSF48HMgZQO4N5XiCtOuBOpu0
    iwciUOyz2jUc2JAj6T/fle7yOGDwqhZGcFHCxEsoOW5ZRWRZkknDYKe8T+Mmf2cV
    pe0NbgUK74GAqdpYvYQ49HPf/J4opflj5H6d4PSyM3uNUn+rbcWRSNLSanVYXjHg
    4uy2PuGhM3cloSdDbPXJyVYeymlparLEwEXfEulwRQRnxppnmWGLe8I9Q0xDiBe1
    cRxGLo5xO0DosXnaCHbh7LOfkLeIgZaIzL8JmFKxvKoe9Kuf9+Bysy9UpFoGv50/
    6tc0bZAvKaWQzRuuFQPLsP29GoCi4DulMajnACk4
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "371"
  uid: bb523465-d668-481b-80a7-6498c08904b4
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: shared-smoke-w7fpm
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
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "325"
  uid: d915403d-a425-4f5d-b8fa-329b1a9508ce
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
    kubeadm.kubernetes.io/component-config.hash: REDACTED-cjv2crnp-7c3c013d68a07e3c405a6b0a
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "265"
  uid: 78d361f2-7aec-47d1-a678-b37351a2a7bc
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: shared-smoke-w7fpm
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "437"
  uid: c41ee6b0-e2d8-4380-add4-127cea325262
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "3"
  creationTimestamp: "2027-01-02T04:48:19Z"
  generation: 3
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "1724"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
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
  observedGeneration: 3
  updatedNumberScheduled: 2
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "3"
  creationTimestamp: "2027-01-02T04:48:20Z"
  generation: 3
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "2169"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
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
  observedGeneration: 3
  updatedNumberScheduled: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T04:48:20Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "508"
  uid: e3f3b0e4-9aa9-490c-8ea1-7c14c474abae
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
  - lastTransitionTime: "2027-01-02T04:48:34Z"
    lastUpdateTime: "2027-01-02T04:48:34Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:48:24Z"
    lastUpdateTime: "2027-01-02T04:48:34Z"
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
    deployment.kubernetes.io/revision: "3"
  creationTimestamp: "2027-01-02T04:48:28Z"
  generation: 5
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1298"
  uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
  strategy:
    type: Recreate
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
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    lastUpdateTime: "2027-01-02T04:49:13Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-75bd7589d4" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2027-01-02T04:51:00Z"
    lastUpdateTime: "2027-01-02T04:51:00Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:50:38Z"
involvedObject:
  apiVersion: v1
  kind: Endpoints
  name: probe-1
kind: Event
lastTimestamp: "2027-01-02T04:50:38Z"
message: 'Failed to create endpoint for service seatrial-probe-2d7c8/probe-1: endpoints
  "probe-1" already exists'
metadata:
  creationTimestamp: "2027-01-02T04:50:38Z"
  name: probe-1.18f6da95f01d2d8e
  namespace: default
  resourceVersion: "1121"
  uid: 95d4f421-6760-4efe-a673-eb7b5bbd8c49
reason: FailedToCreateEndpoint
reportingComponent: endpoint-controller
reportingInstance: ""
source:
  component: endpoint-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:11Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da73a0fe1029
  namespace: default
  resourceVersion: "207"
  uid: f4e858a2-9257-4551-bc35-2d097674f288
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:11Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da73a1176e4b
  namespace: default
  resourceVersion: "208"
  uid: c0a841dd-67f8-44db-b5e8-16301242b4ca
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T04:48:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:11Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da73a371320d
  namespace: default
  resourceVersion: "231"
  uid: 0522dd50-1532-497e-940a-d6ff51f744f5
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T04:48:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:11Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da73a3715514
  namespace: default
  resourceVersion: "232"
  uid: 1c7f2a41-c790-4e1f-bc3a-745cff578b22
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-02T04:48:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:11Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da73a371647f
  namespace: default
  resourceVersion: "230"
  uid: f6c24ced-3bf7-4a3f-bfda-1c3c7c38d611
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:11Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da73a5e0a492
  namespace: default
  resourceVersion: "215"
  uid: 25dd429a-300c-4fb8-b392-e145f3989503
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:20Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:20Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da75d63f156c
  namespace: default
  resourceVersion: "312"
  uid: d69b9219-08ae-4af7-ba4e-b1621cd1a4ae
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:20Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:20Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da75d6aac9d4
  namespace: default
  resourceVersion: "314"
  uid: 3c21731d-adb6-4c1e-9eec-28fa07ce7ec8
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:21Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:21Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da75e5f17c3b
  namespace: default
  resourceVersion: "316"
  uid: e15e1256-a9c0-4985-ad60-b3be6a80142a
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:21Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:21Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da75ec2fdc2e
  namespace: default
  resourceVersion: "320"
  uid: 69ae820f-df53-4608-a980-b6421e7b20b5
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:21Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:21Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da75ec300687
  namespace: default
  resourceVersion: "321"
  uid: cb834481-84be-4448-adb4-dbed512479d3
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:21Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:21Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da75ec301458
  namespace: default
  resourceVersion: "322"
  uid: e7de9ccc-5eee-4648-b27a-5cc6541008e0
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:23Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
kind: Event
lastTimestamp: "2027-01-02T04:48:23Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq event: Registered Node shared-smoke-w7fpm-cp-np6cq
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da765a6b6457
  namespace: default
  resourceVersion: "347"
  uid: 55730621-9ebc-4502-aaa2-60f80f3322bf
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
firstTimestamp: "2027-01-02T04:48:25Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: "2027-01-02T04:48:25Z"
message: 'Node shared-smoke-w7fpm-cp-np6cq status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T04:48:25Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da76e35bf77d
  namespace: default
  resourceVersion: "417"
  uid: 02e90596-5a0a-4d6d-98b5-ca620c62f983
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:32Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  resourceVersion: "433"
  uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
kind: Event
lastTimestamp: "2027-01-02T04:48:32Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T04:48:32Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da7877ccc752
  namespace: default
  resourceVersion: "481"
  uid: 56861732-4d08-4145-8c66-c2cdd1489ffd
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T04:48:32.465193Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T04:48:32Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da788c428f90
  namespace: default
  resourceVersion: "485"
  uid: c6369c4c-40dc-4eb4-9c0f-f0f9bf74caf8
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-w7fpm-cp-np6cq
source: {}
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T04:57:13.766201Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-cp-np6cq
  uid: shared-smoke-w7fpm-cp-np6cq
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6daf1ec38ad8f
  namespace: default
  resourceVersion: "2165"
  uid: 58874d3b-5c3d-4373-973b-77d825ad2fa2
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-w7fpm-cp-np6cq
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:54:23Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6-old
  uid: c2c6a153-affd-4d15-9ff5-089040ebc515
kind: Event
lastTimestamp: "2027-01-02T04:54:23Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6-old event: Registered Node shared-smoke-w7fpm-md-9fx9k-nldt6-old
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T04:54:23Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6-old.18f6daca30cfcbc0
  namespace: default
  resourceVersion: "1694"
  uid: 2ab61e85-a300-4e6a-a0a5-40b89451cbe7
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
firstTimestamp: "2027-01-02T04:54:38Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6-old
  uid: c2c6a153-affd-4d15-9ff5-089040ebc515
kind: Event
lastTimestamp: "2027-01-02T04:54:38Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6-old event: Removing Node shared-smoke-w7fpm-md-9fx9k-nldt6-old
  from Controller'
metadata:
  creationTimestamp: "2027-01-02T04:54:38Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6-old.18f6dacdaf4f6e04
  namespace: default
  resourceVersion: "1727"
  uid: ede02dcb-965d-4f16-828b-e5971b218357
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
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da792ad3d85c
  namespace: default
  resourceVersion: "512"
  uid: d41d7697-1b3c-4d5e-854f-bfb61930580e
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da792b793abc
  namespace: default
  resourceVersion: "513"
  uid: d0b55a5b-bdf9-4ebc-8a13-bb34afd66518
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da792f9ab62d
  namespace: default
  resourceVersion: "522"
  uid: 3225b2ea-b254-486d-9290-fdb6479d64f8
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da792f9ae12f
  namespace: default
  resourceVersion: "526"
  uid: 8bf01c8a-5dd0-42bc-8c25-5c9108059085
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da792f9b0848
  namespace: default
  resourceVersion: "530"
  uid: 9b080ddb-bebd-423c-9bfa-a922bf439d03
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da7937250282
  namespace: default
  resourceVersion: "520"
  uid: ec2b9f1a-434d-40b0-b092-2637c772eb0c
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  resourceVersion: "521"
  uid: 058b6b45-1941-431f-a30c-4f52672c13bc
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da7955ee2e07
  namespace: default
  resourceVersion: "542"
  uid: e0652aba-c830-410b-b07f-6c829e7c69bc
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
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6 status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da79c38bdffd
  namespace: default
  resourceVersion: "556"
  uid: 4e214472-d975-4fdd-8203-7a2073ecd3cb
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T04:48:37.849976Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da79cd37d2b5
  namespace: default
  resourceVersion: "560"
  uid: 472ab092-460b-4d04-899b-a2529bfd4a75
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-w7fpm-md-9fx9k-nldt6
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:38Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: 058b6b45-1941-431f-a30c-4f52672c13bc
kind: Event
lastTimestamp: "2027-01-02T04:48:38Z"
message: 'Node shared-smoke-w7fpm-md-9fx9k-nldt6 event: Registered Node shared-smoke-w7fpm-md-9fx9k-nldt6
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T04:48:38Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da79d93b9f70
  namespace: default
  resourceVersion: "562"
  uid: 49f664a6-6146-4186-a7bd-f8b826c0c056
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T04:57:13.720141Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  uid: shared-smoke-w7fpm-md-9fx9k-nldt6
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6daf1e979d96b
  namespace: default
  resourceVersion: "2164"
  uid: 3681ae92-940c-43e0-a608-f8f60dbc38c5
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-w7fpm-md-9fx9k-nldt6
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "871"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:35Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-6np2z to shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:49:35Z"
  name: kube-flannel-ds-6np2z.18f6da8729d0e7fe
  namespace: kube-flannel
  resourceVersion: "874"
  uid: abcf321a-e304-4f9d-aafe-3ee98e5dd7f5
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
firstTimestamp: "2027-01-02T04:49:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "873"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:35Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:49:35Z"
  name: kube-flannel-ds-6np2z.18f6da8745986282
  namespace: kube-flannel
  resourceVersion: "879"
  uid: f133928e-02c6-4624-8a4c-d4784dcf64d5
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "873"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:35Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T04:49:35Z"
  name: kube-flannel-ds-6np2z.18f6da8746482fe0
  namespace: kube-flannel
  resourceVersion: "880"
  uid: c252e374-3d50-4363-8830-e130f9f5e110
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "873"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:35Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T04:49:35Z"
  name: kube-flannel-ds-6np2z.18f6da874cd28927
  namespace: kube-flannel
  resourceVersion: "881"
  uid: 50844ef5-f196-4f51-98dd-6290b695c322
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2027-01-02T04:49:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "873"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:51Z"
message: Pulling image "seatrial.test/flannel:rc9"
metadata:
  creationTimestamp: "2027-01-02T04:49:36Z"
  name: kube-flannel-ds-6np2z.18f6da8776876222
  namespace: kube-flannel
  resourceVersion: "915"
  uid: f62f9c0d-bb73-4e04-bd7b-e6146544cad9
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2027-01-02T04:49:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "873"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:51Z"
message: 'Failed to pull image "seatrial.test/flannel:rc9": rpc error: code = NotFound
  desc = failed to pull and unpack image "seatrial.test/flannel:rc9": failed to resolve
  reference "seatrial.test/flannel:rc9": seatrial.test/flannel:rc9: not found'
metadata:
  creationTimestamp: "2027-01-02T04:49:36Z"
  name: kube-flannel-ds-6np2z.18f6da8777327aa0
  namespace: kube-flannel
  resourceVersion: "917"
  uid: 09d95627-3302-441b-9e57-784a086f9430
reason: Failed
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2027-01-02T04:49:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6np2z
  namespace: kube-flannel
  resourceVersion: "873"
  uid: 07e2ba4e-a569-489d-8320-517330d634d2
kind: Event
lastTimestamp: "2027-01-02T04:49:51Z"
message: 'Error: ErrImagePull'
metadata:
  creationTimestamp: "2027-01-02T04:49:36Z"
  name: kube-flannel-ds-6np2z.18f6da877732da5a
  namespace: kube-flannel
  resourceVersion: "918"
  uid: f049d6f7-61fc-4149-8cbb-37fd9d87fc8a
reason: Failed
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "376"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-b8tl4 to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-flannel-ds-b8tl4.18f6da76991520a1
  namespace: kube-flannel
  resourceVersion: "385"
  uid: c891f998-d5fc-4546-a8ff-13557affdf0b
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
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-flannel-ds-b8tl4.18f6da76bae0227c
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 3bc2c207-5d09-4dfe-b297-466ee5b8b000
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:25Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 409ms (409ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T04:48:25Z"
  name: kube-flannel-ds-b8tl4.18f6da76d350c473
  namespace: kube-flannel
  resourceVersion: "414"
  uid: 44d0edcb-4d1e-4a53-988e-a766d7ac974d
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:25Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T04:48:25Z"
  name: kube-flannel-ds-b8tl4.18f6da76d618e7ec
  namespace: kube-flannel
  resourceVersion: "415"
  uid: f6bb2636-206d-42dd-8b0f-fdc742e050d3
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:25Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T04:48:25Z"
  name: kube-flannel-ds-b8tl4.18f6da76dd270077
  namespace: kube-flannel
  resourceVersion: "416"
  uid: 59188b4c-6731-4ce1-8061-d42a24b06731
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:26Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:26Z"
  name: kube-flannel-ds-b8tl4.18f6da770bdcaa59
  namespace: kube-flannel
  resourceVersion: "423"
  uid: 2c982544-5639-432a-9e56-516bee38bd11
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:26Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T04:48:26Z"
  name: kube-flannel-ds-b8tl4.18f6da770db79ed9
  namespace: kube-flannel
  resourceVersion: "425"
  uid: b2c3c0bf-187f-4bf7-ab5e-92524433085a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  resourceVersion: "382"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
kind: Event
lastTimestamp: "2027-01-02T04:48:26Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T04:48:26Z"
  name: kube-flannel-ds-b8tl4.18f6da7713ff4c2e
  namespace: kube-flannel
  resourceVersion: "426"
  uid: aca2c04f-120a-4ebf-aec4-bbd539b71313
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "938"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:56Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-bqfcw to shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:49:56Z"
  name: kube-flannel-ds-bqfcw.18f6da8c28e79ee6
  namespace: kube-flannel
  resourceVersion: "945"
  uid: c223dce8-6393-4158-a452-a4af96ee424e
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
firstTimestamp: "2027-01-02T04:49:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "943"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:57Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:49:57Z"
  name: kube-flannel-ds-bqfcw.18f6da8c463e675e
  namespace: kube-flannel
  resourceVersion: "951"
  uid: 3931e5fc-a0bc-49d3-9de2-cbfcece2add9
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "943"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:57Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T04:49:57Z"
  name: kube-flannel-ds-bqfcw.18f6da8c47b1a92d
  namespace: kube-flannel
  resourceVersion: "952"
  uid: 8e9a6948-5bcc-423c-ac84-e6ab03fa2600
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "943"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:57Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T04:49:57Z"
  name: kube-flannel-ds-bqfcw.18f6da8c4e6f9ae4
  namespace: kube-flannel
  resourceVersion: "953"
  uid: 102538f0-77f2-43b0-a7b8-f562b641da04
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "943"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:57Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:49:57Z"
  name: kube-flannel-ds-bqfcw.18f6da8c5e27ebab
  namespace: kube-flannel
  resourceVersion: "954"
  uid: d0cd023c-4cc6-4c31-bf11-434a8e8fdbf7
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "943"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:57Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T04:49:57Z"
  name: kube-flannel-ds-bqfcw.18f6da8c6151c1d5
  namespace: kube-flannel
  resourceVersion: "955"
  uid: 39980c90-1554-4ea9-9d23-8056899f5316
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  resourceVersion: "943"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
kind: Event
lastTimestamp: "2027-01-02T04:49:57Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T04:49:57Z"
  name: kube-flannel-ds-bqfcw.18f6da8c687a6987
  namespace: kube-flannel
  resourceVersion: "958"
  uid: ecc67ac2-d6e6-4790-a9c7-d2aa64a96b91
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "525"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-qh2xm to shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: kube-flannel-ds-qh2xm.18f6da794dccc9a9
  namespace: kube-flannel
  resourceVersion: "539"
  uid: d17f3a07-97f0-40dd-90d4-2ac407c67df0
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
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-flannel-ds-qh2xm.18f6da799f1a509e
  namespace: kube-flannel
  resourceVersion: "550"
  uid: 9ac3b9ad-3f58-48fa-8455-5ed44943aa18
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 371ms (371ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-flannel-ds-qh2xm.18f6da79b53bc022
  namespace: kube-flannel
  resourceVersion: "553"
  uid: aea8a239-5c46-4f0f-abbb-e5acd0cc51a0
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-flannel-ds-qh2xm.18f6da79b7c052c3
  namespace: kube-flannel
  resourceVersion: "554"
  uid: 26f487d0-7225-463c-a808-50bfb7c237da
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-flannel-ds-qh2xm.18f6da79bf509a53
  namespace: kube-flannel
  resourceVersion: "555"
  uid: 711b4a67-712d-44b1-b784-4e0021392ae8
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:38Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:38Z"
  name: kube-flannel-ds-qh2xm.18f6da79e9be7411
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 49193426-65a4-41e1-a11a-2b3314e4afd7
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:38Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T04:48:38Z"
  name: kube-flannel-ds-qh2xm.18f6da79eb7a9861
  namespace: kube-flannel
  resourceVersion: "566"
  uid: f3081e8a-c8b8-4d2b-8769-3d3ddfb142dc
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:48:38Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T04:48:38Z"
  name: kube-flannel-ds-qh2xm.18f6da79f4d24ba1
  namespace: kube-flannel
  resourceVersion: "569"
  uid: ff2584f4-0402-4597-8420-80d930e9898f
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qh2xm
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 83b9ce69-0387-4bdf-98b5-3ab2d931383a
kind: Event
lastTimestamp: "2027-01-02T04:49:34Z"
message: Stopping container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T04:49:34Z"
  name: kube-flannel-ds-qh2xm.18f6da871a556d11
  namespace: kube-flannel
  resourceVersion: "866"
  uid: 219fc58e-baff-4d73-842d-e60dceb0a75a
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T04:54:21Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-xqh9c
  namespace: kube-flannel
  resourceVersion: "1682"
  uid: 759c31b7-c3b3-463e-8514-57904544739a
kind: Event
lastTimestamp: "2027-01-02T04:54:21Z"
message: '0/3 nodes are available: 1 Too many pods, 2 node(s) didn''t satisfy plugin(s)
  [NodeAffinity]. no new claims to deallocate, preemption: 0/3 nodes are available:
  1 No preemption victims found for incoming pod, 2 Preemption is not helpful for
  scheduling.'
metadata:
  creationTimestamp: "2027-01-02T04:54:21Z"
  name: kube-flannel-ds-xqh9c.18f6dac9cee18197
  namespace: kube-flannel
  resourceVersion: "1690"
  uid: be0bc8df-aa80-4879-b5c8-950ba74091ab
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
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "287"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: 'Created pod: kube-flannel-ds-b8tl4'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-flannel-ds.18f6da769760a9c2
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 2d0def08-2983-48b6-8d98-090ea85b000e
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
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "431"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: 'Created pod: kube-flannel-ds-qh2xm'
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: kube-flannel-ds.18f6da79442be387
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 156f0717-7894-4715-b68f-599dfa7d2764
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
firstTimestamp: "2027-01-02T04:49:34Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "863"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:49:34Z"
message: 'Deleted pod: kube-flannel-ds-qh2xm'
metadata:
  creationTimestamp: "2027-01-02T04:49:34Z"
  name: kube-flannel-ds.18f6da871a76b83d
  namespace: kube-flannel
  resourceVersion: "867"
  uid: cdd3fe9f-ef91-4457-92b5-1ada0ed23f3b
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
firstTimestamp: "2027-01-02T04:49:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "868"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:49:35Z"
message: 'Created pod: kube-flannel-ds-6np2z'
metadata:
  creationTimestamp: "2027-01-02T04:49:35Z"
  name: kube-flannel-ds.18f6da8728f85045
  namespace: kube-flannel
  resourceVersion: "872"
  uid: 294ae411-eeec-41a9-82d2-bd46a71a15d4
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
firstTimestamp: "2027-01-02T04:49:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "927"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:49:55Z"
message: 'Deleted pod: kube-flannel-ds-6np2z'
metadata:
  creationTimestamp: "2027-01-02T04:49:55Z"
  name: kube-flannel-ds.18f6da8bf953ac26
  namespace: kube-flannel
  resourceVersion: "930"
  uid: c51f7823-987a-4858-872e-0e82e3d785c2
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
firstTimestamp: "2027-01-02T04:49:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "931"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:49:56Z"
message: 'Created pod: kube-flannel-ds-bqfcw'
metadata:
  creationTimestamp: "2027-01-02T04:49:56Z"
  name: kube-flannel-ds.18f6da8c26ec649d
  namespace: kube-flannel
  resourceVersion: "941"
  uid: 56eec954-867b-4d13-a9d6-4aa1b100a613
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
firstTimestamp: "2027-01-02T04:54:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "962"
  uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
kind: Event
lastTimestamp: "2027-01-02T04:54:21Z"
message: 'Created pod: kube-flannel-ds-xqh9c'
metadata:
  creationTimestamp: "2027-01-02T04:54:21Z"
  name: kube-flannel-ds.18f6dac9ceae46ba
  namespace: kube-flannel
  resourceVersion: "1684"
  uid: 8c845dd7-70f1-4ac9-b86c-5d04a38eb3c9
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
firstTimestamp: "2027-01-02T04:48:31Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "468"
  uid: f4110628-bddc-462a-a38d-53d8a07c5a33
kind: Event
lastTimestamp: "2027-01-02T04:48:31Z"
message: shared-smoke-w7fpm-cp-np6cq_5a06ae5f-bbe7-4c4b-8736-ef8aebf440d4 became leader
metadata:
  creationTimestamp: "2027-01-02T04:48:31Z"
  name: cloud-controller-manager.18f6da7863a43321
  namespace: kube-system
  resourceVersion: "469"
  uid: 5025eda4-9d97-4258-9724-686454013998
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
firstTimestamp: "2027-01-02T04:49:31Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "822"
  uid: f4110628-bddc-462a-a38d-53d8a07c5a33
kind: Event
lastTimestamp: "2027-01-02T04:49:31Z"
message: shared-smoke-w7fpm-cp-np6cq_513e8f14-ccb1-4d85-bce0-ae0e266f2ff0 became leader
metadata:
  creationTimestamp: "2027-01-02T04:49:31Z"
  name: cloud-controller-manager.18f6da8637d65dfb
  namespace: kube-system
  resourceVersion: "824"
  uid: d88753e1-14fd-47dc-b34f-20945ed013b6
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
firstTimestamp: "2027-01-02T04:49:50Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "911"
  uid: f4110628-bddc-462a-a38d-53d8a07c5a33
kind: Event
lastTimestamp: "2027-01-02T04:49:50Z"
message: shared-smoke-w7fpm-cp-np6cq_48bb9fbc-c168-4faa-8267-4d4e537b9651 became leader
metadata:
  creationTimestamp: "2027-01-02T04:49:50Z"
  name: cloud-controller-manager.18f6da8ac11ef42c
  namespace: kube-system
  resourceVersion: "913"
  uid: 77c3cc56-5c7f-4ff0-b847-cb479ea2543e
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
firstTimestamp: "2027-01-02T04:51:18Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1323"
  uid: f4110628-bddc-462a-a38d-53d8a07c5a33
kind: Event
lastTimestamp: "2027-01-02T04:51:18Z"
message: shared-smoke-w7fpm-cp-np6cq_bcc29efa-289d-43bf-a472-88c787ec92c2 became leader
metadata:
  creationTimestamp: "2027-01-02T04:51:18Z"
  name: cloud-controller-manager.18f6da9f23b41f8b
  namespace: kube-system
  resourceVersion: "1324"
  uid: c6ff1dec-c0f1-4967-a329-ba349737a363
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
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-d9q5q
  namespace: kube-system
  resourceVersion: "396"
  uid: 03dc3c9e-4f88-4ae4-9658-245d392f6169
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: coredns-6dfddccbfb-d9q5q.18f6da76a494b841
  namespace: kube-system
  resourceVersion: "397"
  uid: 20681146-298a-49fa-b363-e5a5a80358e7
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
firstTimestamp: "2027-01-02T04:48:31Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-d9q5q
  namespace: kube-system
  resourceVersion: "399"
  uid: 03dc3c9e-4f88-4ae4-9658-245d392f6169
kind: Event
lastTimestamp: "2027-01-02T04:48:31Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-d9q5q to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:31Z"
  name: coredns-6dfddccbfb-d9q5q.18f6da786eb2cf11
  namespace: kube-system
  resourceVersion: "475"
  uid: fb168669-2cb0-44a8-a1b8-66341ee3e00f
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
firstTimestamp: "2027-01-02T04:48:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-d9q5q
  namespace: kube-system
  resourceVersion: "472"
  uid: 03dc3c9e-4f88-4ae4-9658-245d392f6169
kind: Event
lastTimestamp: "2027-01-02T04:48:32Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:32Z"
  name: coredns-6dfddccbfb-d9q5q.18f6da78a6a89861
  namespace: kube-system
  resourceVersion: "486"
  uid: 621019b0-a1c5-49ba-bdd9-3ae21df9e03a
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-d9q5q
  namespace: kube-system
  resourceVersion: "472"
  uid: 03dc3c9e-4f88-4ae4-9658-245d392f6169
kind: Event
lastTimestamp: "2027-01-02T04:48:33Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T04:48:33Z"
  name: coredns-6dfddccbfb-d9q5q.18f6da78c1901b6b
  namespace: kube-system
  resourceVersion: "489"
  uid: 1b6d0f78-6550-481d-9afb-8726c909638a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-d9q5q
  namespace: kube-system
  resourceVersion: "472"
  uid: 03dc3c9e-4f88-4ae4-9658-245d392f6169
kind: Event
lastTimestamp: "2027-01-02T04:48:33Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T04:48:33Z"
  name: coredns-6dfddccbfb-d9q5q.18f6da78e3f561b9
  namespace: kube-system
  resourceVersion: "494"
  uid: 32e44767-cc8a-48c4-942b-f0c984ac4d27
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-gvdj9
  namespace: kube-system
  resourceVersion: "398"
  uid: dad1a608-960a-46ba-bbad-97fc6aaf9158
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: coredns-6dfddccbfb-gvdj9.18f6da76a7108594
  namespace: kube-system
  resourceVersion: "403"
  uid: 36f01b4a-1868-449c-acae-1a5cad3e7ee8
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
firstTimestamp: "2027-01-02T04:48:31Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-gvdj9
  namespace: kube-system
  resourceVersion: "404"
  uid: dad1a608-960a-46ba-bbad-97fc6aaf9158
kind: Event
lastTimestamp: "2027-01-02T04:48:31Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-gvdj9 to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:31Z"
  name: coredns-6dfddccbfb-gvdj9.18f6da786e1fae4c
  namespace: kube-system
  resourceVersion: "474"
  uid: 82cfc312-b195-4218-bcfc-57a6ead77300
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
firstTimestamp: "2027-01-02T04:48:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gvdj9
  namespace: kube-system
  resourceVersion: "473"
  uid: dad1a608-960a-46ba-bbad-97fc6aaf9158
kind: Event
lastTimestamp: "2027-01-02T04:48:33Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:33Z"
  name: coredns-6dfddccbfb-gvdj9.18f6da78b0732e98
  namespace: kube-system
  resourceVersion: "487"
  uid: e04a1578-77a3-4834-9d1f-4d59d2517ea4
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gvdj9
  namespace: kube-system
  resourceVersion: "473"
  uid: dad1a608-960a-46ba-bbad-97fc6aaf9158
kind: Event
lastTimestamp: "2027-01-02T04:48:33Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T04:48:33Z"
  name: coredns-6dfddccbfb-gvdj9.18f6da78c4e51704
  namespace: kube-system
  resourceVersion: "490"
  uid: ac98d5f5-ca0b-4d29-bc19-d3777716bc89
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-gvdj9
  namespace: kube-system
  resourceVersion: "473"
  uid: dad1a608-960a-46ba-bbad-97fc6aaf9158
kind: Event
lastTimestamp: "2027-01-02T04:48:33Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T04:48:33Z"
  name: coredns-6dfddccbfb-gvdj9.18f6da78d8800f5d
  namespace: kube-system
  resourceVersion: "492"
  uid: 4a2eb612-ba32-4bee-b7a5-2d674d882f90
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "386"
  uid: 20750c8c-4538-43ef-b453-174d3d6d672f
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: 'Created pod: coredns-6dfddccbfb-d9q5q'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: coredns-6dfddccbfb.18f6da76a4d6cafb
  namespace: kube-system
  resourceVersion: "400"
  uid: 3c799fae-3430-4923-848c-53475e72cd22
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
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "386"
  uid: 20750c8c-4538-43ef-b453-174d3d6d672f
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: 'Created pod: coredns-6dfddccbfb-gvdj9'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: coredns-6dfddccbfb.18f6da76a6889462
  namespace: kube-system
  resourceVersion: "401"
  uid: 72c0c5d7-b422-4bae-883b-af7b68de1542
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
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "297"
  uid: e3f3b0e4-9aa9-490c-8ea1-7c14c474abae
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: coredns.18f6da769b2bbdd5
  namespace: kube-system
  resourceVersion: "390"
  uid: af3333cd-bf24-4915-9e42-91275d1cb3d9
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
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 660f112b31938cb12cd3f64dbe4119a1
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: etcd-shared-smoke-w7fpm-cp-np6cq.18f6da73d39bb236
  namespace: kube-system
  resourceVersion: "233"
  uid: f4c69b64-9366-448d-9152-c8d6fcd88291
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 660f112b31938cb12cd3f64dbe4119a1
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: etcd-shared-smoke-w7fpm-cp-np6cq.18f6da73e06c447b
  namespace: kube-system
  resourceVersion: "237"
  uid: 06c3d172-7c43-439b-9bac-2a70b7b96f3e
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 660f112b31938cb12cd3f64dbe4119a1
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: Started container etcd
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: etcd-shared-smoke-w7fpm-cp-np6cq.18f6da73ef4e2ff5
  namespace: kube-system
  resourceVersion: "238"
  uid: 449f0f9a-377a-409b-80c8-4a15d0d61c0e
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 2aba5ec675b5d865b85a5bd1aa217180
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq.18f6da73da8d6593
  namespace: kube-system
  resourceVersion: "234"
  uid: e74182de-3fb0-41c5-a865-52951fa0627f
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 2aba5ec675b5d865b85a5bd1aa217180
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq.18f6da73f0dea8d4
  namespace: kube-system
  resourceVersion: "239"
  uid: 030b8484-5c02-4190-8b4d-f2abe1b8ca11
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 2aba5ec675b5d865b85a5bd1aa217180
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq.18f6da73fec2e294
  namespace: kube-system
  resourceVersion: "242"
  uid: 341d4dab-4574-45b0-a418-c22dfb03e6c2
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: c3cba294ca6365bf267f473f64e42b4f
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq.18f6da73ddb782d9
  namespace: kube-system
  resourceVersion: "236"
  uid: a0540b6a-6ed0-4bbb-a6d4-902001b6e323
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: c3cba294ca6365bf267f473f64e42b4f
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq.18f6da73f6578592
  namespace: kube-system
  resourceVersion: "241"
  uid: 2bf56dd7-9aeb-4496-a12f-6e7cab9a3c9b
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: c3cba294ca6365bf267f473f64e42b4f
kind: Event
lastTimestamp: "2027-01-02T04:48:13Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq.18f6da740bc4ab8d
  namespace: kube-system
  resourceVersion: "243"
  uid: 203f55d1-7061-40a2-805f-2334f9ffe8a1
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:17Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "245"
  uid: a71f5af6-b84b-4cb4-8857-8354c182237a
kind: Event
lastTimestamp: "2027-01-02T04:48:17Z"
message: shared-smoke-w7fpm-cp-np6cq_cfc9cc35-6cfe-4406-832f-efad296cd55c became leader
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-controller-manager.18f6da7529645fd2
  namespace: kube-system
  resourceVersion: "246"
  uid: 4d75510b-2be2-4e29-856d-0b75d85cf824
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
firstTimestamp: "2027-01-02T04:57:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-22db5
  namespace: kube-system
  resourceVersion: "2140"
  uid: bc589ff4-1b01-4108-88c7-f78d0cf9f194
kind: Event
lastTimestamp: "2027-01-02T04:57:12Z"
message: Successfully assigned kube-system/kube-proxy-22db5 to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  name: kube-proxy-22db5.18f6daf19bd5ec49
  namespace: kube-system
  resourceVersion: "2147"
  uid: c6ed811a-02e2-4d07-b604-67f0d552ea9a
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
firstTimestamp: "2027-01-02T04:57:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-22db5
  namespace: kube-system
  resourceVersion: "2141"
  uid: bc589ff4-1b01-4108-88c7-f78d0cf9f194
kind: Event
lastTimestamp: "2027-01-02T04:57:13Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: kube-proxy-22db5.18f6daf1bf3a4246
  namespace: kube-system
  resourceVersion: "2157"
  uid: 2fefd39f-acb8-4583-9fdd-6d542295ca38
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:57:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-22db5
  namespace: kube-system
  resourceVersion: "2141"
  uid: bc589ff4-1b01-4108-88c7-f78d0cf9f194
kind: Event
lastTimestamp: "2027-01-02T04:57:13Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: kube-proxy-22db5.18f6daf1c06b5814
  namespace: kube-system
  resourceVersion: "2159"
  uid: a8a53f87-c884-4ed2-ba3f-d56a6db470eb
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:57:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-22db5
  namespace: kube-system
  resourceVersion: "2141"
  uid: bc589ff4-1b01-4108-88c7-f78d0cf9f194
kind: Event
lastTimestamp: "2027-01-02T04:57:13Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: kube-proxy-22db5.18f6daf1cacab1d0
  namespace: kube-system
  resourceVersion: "2160"
  uid: 21ae12f5-3cf0-4a1f-b0d1-c581d343df29
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:55:42Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4hg7z
  namespace: kube-system
  resourceVersion: "1896"
  uid: 476e0761-05f7-4d32-8c52-14d09dcb8c14
kind: Event
lastTimestamp: "2027-01-02T04:55:42Z"
message: Successfully assigned kube-system/kube-proxy-4hg7z to shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:55:42Z"
  name: kube-proxy-4hg7z.18f6dadc8e9a8fc5
  namespace: kube-system
  resourceVersion: "1900"
  uid: 4c5576cd-e86c-40ad-97e6-3b9a10a7d62b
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
firstTimestamp: "2027-01-02T04:55:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4hg7z
  namespace: kube-system
  resourceVersion: "1898"
  uid: 476e0761-05f7-4d32-8c52-14d09dcb8c14
kind: Event
lastTimestamp: "2027-01-02T04:56:23Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:55:42Z"
  name: kube-proxy-4hg7z.18f6dadca8583243
  namespace: kube-system
  resourceVersion: "2015"
  uid: 3d3b15c1-886f-40c9-b166-65f25a4c0565
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2027-01-02T04:55:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4hg7z
  namespace: kube-system
  resourceVersion: "1898"
  uid: 476e0761-05f7-4d32-8c52-14d09dcb8c14
kind: Event
lastTimestamp: "2027-01-02T04:56:23Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T04:55:42Z"
  name: kube-proxy-4hg7z.18f6dadcaa172c13
  namespace: kube-system
  resourceVersion: "2016"
  uid: 88295fbc-db56-46ac-a64f-7b7398dceffa
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2027-01-02T04:55:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4hg7z
  namespace: kube-system
  resourceVersion: "1898"
  uid: 476e0761-05f7-4d32-8c52-14d09dcb8c14
kind: Event
lastTimestamp: "2027-01-02T04:56:23Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:55:42Z"
  name: kube-proxy-4hg7z.18f6dadcb460cecb
  namespace: kube-system
  resourceVersion: "2017"
  uid: 231f6ee6-99d8-40b9-83d0-9adee5979f30
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T04:55:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4hg7z
  namespace: kube-system
  resourceVersion: "1898"
  uid: 476e0761-05f7-4d32-8c52-14d09dcb8c14
kind: Event
lastTimestamp: "2027-01-02T04:57:03Z"
message: Back-off restarting failed container kube-proxy in pod kube-proxy-4hg7z_kube-system(476e0761-05f7-4d32-8c52-14d09dcb8c14)
metadata:
  creationTimestamp: "2027-01-02T04:55:44Z"
  name: kube-proxy-4hg7z.18f6dadd29031ae2
  namespace: kube-system
  resourceVersion: "2109"
  uid: 396ed56d-2133-40b0-93d5-996a1424973e
reason: BackOff
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-cgnpb
  namespace: kube-system
  resourceVersion: "524"
  uid: 987abed2-0ad1-469f-a87a-afe2de7bd165
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: Successfully assigned kube-system/kube-proxy-cgnpb to shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: kube-proxy-cgnpb.18f6da794b16fb20
  namespace: kube-system
  resourceVersion: "534"
  uid: a007b63e-aacd-4118-aac2-0d4f8ccec808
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
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-cgnpb
  namespace: kube-system
  resourceVersion: "529"
  uid: 987abed2-0ad1-469f-a87a-afe2de7bd165
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-proxy-cgnpb.18f6da799bc202fc
  namespace: kube-system
  resourceVersion: "549"
  uid: d3a3ce8b-f26a-4388-bdbb-59a739209a85
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-cgnpb
  namespace: kube-system
  resourceVersion: "529"
  uid: 987abed2-0ad1-469f-a87a-afe2de7bd165
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-proxy-cgnpb.18f6da79a6870268
  namespace: kube-system
  resourceVersion: "551"
  uid: c603b60e-5a86-4f26-a7f3-8b18df00a6fe
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-cgnpb
  namespace: kube-system
  resourceVersion: "529"
  uid: 987abed2-0ad1-469f-a87a-afe2de7bd165
kind: Event
lastTimestamp: "2027-01-02T04:48:37Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:48:37Z"
  name: kube-proxy-cgnpb.18f6da79af09d032
  namespace: kube-system
  resourceVersion: "552"
  uid: 9b40618d-a759-424f-a0f7-857a7970b12d
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:55:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-cgnpb
  namespace: kube-system
  resourceVersion: "529"
  uid: 987abed2-0ad1-469f-a87a-afe2de7bd165
kind: Event
lastTimestamp: "2027-01-02T04:55:41Z"
message: Stopping container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:55:41Z"
  name: kube-proxy-cgnpb.18f6dadc7aa2dc25
  namespace: kube-system
  resourceVersion: "1892"
  uid: 7342c017-2d17-40be-a7af-e669ec1c70e5
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:55:40Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-g4vbb
  namespace: kube-system
  resourceVersion: "1876"
  uid: ce3dbe16-dfa2-4c02-9d7a-f53a65812ef3
kind: Event
lastTimestamp: "2027-01-02T04:55:40Z"
message: Successfully assigned kube-system/kube-proxy-g4vbb to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:55:40Z"
  name: kube-proxy-g4vbb.18f6dadc4c4f4b0f
  namespace: kube-system
  resourceVersion: "1880"
  uid: 8a7a67c1-9925-4409-be61-9e789fab9ee7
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
firstTimestamp: "2027-01-02T04:55:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4vbb
  namespace: kube-system
  resourceVersion: "1878"
  uid: ce3dbe16-dfa2-4c02-9d7a-f53a65812ef3
kind: Event
lastTimestamp: "2027-01-02T04:56:24Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:55:41Z"
  name: kube-proxy-g4vbb.18f6dadc68b2e631
  namespace: kube-system
  resourceVersion: "2026"
  uid: f9be78f0-2f66-4e4f-87ac-bf580383f3df
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2027-01-02T04:55:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4vbb
  namespace: kube-system
  resourceVersion: "1878"
  uid: ce3dbe16-dfa2-4c02-9d7a-f53a65812ef3
kind: Event
lastTimestamp: "2027-01-02T04:56:24Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T04:55:41Z"
  name: kube-proxy-g4vbb.18f6dadc69feb05f
  namespace: kube-system
  resourceVersion: "2027"
  uid: b4b899e2-80c9-4099-bbd3-7bd7433fefc1
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2027-01-02T04:55:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4vbb
  namespace: kube-system
  resourceVersion: "1878"
  uid: ce3dbe16-dfa2-4c02-9d7a-f53a65812ef3
kind: Event
lastTimestamp: "2027-01-02T04:56:25Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:55:41Z"
  name: kube-proxy-g4vbb.18f6dadc71dd63f0
  namespace: kube-system
  resourceVersion: "2028"
  uid: 201a0de7-2d89-4fcb-9294-d014d8cdf44c
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-02T04:55:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-g4vbb
  namespace: kube-system
  resourceVersion: "1878"
  uid: ce3dbe16-dfa2-4c02-9d7a-f53a65812ef3
kind: Event
lastTimestamp: "2027-01-02T04:57:03Z"
message: Back-off restarting failed container kube-proxy in pod kube-proxy-g4vbb_kube-system(ce3dbe16-dfa2-4c02-9d7a-f53a65812ef3)
metadata:
  creationTimestamp: "2027-01-02T04:55:43Z"
  name: kube-proxy-g4vbb.18f6dadcf0a89e9a
  namespace: kube-system
  resourceVersion: "2113"
  uid: 355da3a9-8535-4c9c-96e1-eaf6ce8550eb
reason: BackOff
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-jhl4n
  namespace: kube-system
  resourceVersion: "375"
  uid: 676d519a-31d4-41ab-a7b2-589d978d545a
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: Successfully assigned kube-system/kube-proxy-jhl4n to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-proxy-jhl4n.18f6da769777b88c
  namespace: kube-system
  resourceVersion: "384"
  uid: d4a5369d-ace8-4637-a90d-8bb033d043fc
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
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jhl4n
  namespace: kube-system
  resourceVersion: "379"
  uid: 676d519a-31d4-41ab-a7b2-589d978d545a
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-proxy-jhl4n.18f6da76b429d9c0
  namespace: kube-system
  resourceVersion: "407"
  uid: b5a5ee7e-8e85-49fd-a721-4f80bd30952b
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jhl4n
  namespace: kube-system
  resourceVersion: "379"
  uid: 676d519a-31d4-41ab-a7b2-589d978d545a
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-proxy-jhl4n.18f6da76bea140d0
  namespace: kube-system
  resourceVersion: "409"
  uid: 31cf34a8-5b50-4fcf-a37b-ca0d6fc83e24
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jhl4n
  namespace: kube-system
  resourceVersion: "379"
  uid: 676d519a-31d4-41ab-a7b2-589d978d545a
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-proxy-jhl4n.18f6da76ca1a530f
  namespace: kube-system
  resourceVersion: "410"
  uid: a5968abb-2fe5-4c46-9904-2399c4b29322
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:55:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jhl4n
  namespace: kube-system
  resourceVersion: "379"
  uid: 676d519a-31d4-41ab-a7b2-589d978d545a
kind: Event
lastTimestamp: "2027-01-02T04:55:40Z"
message: Stopping container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:55:40Z"
  name: kube-proxy-jhl4n.18f6dadc343bb6e9
  namespace: kube-system
  resourceVersion: "1872"
  uid: f42ce76b-3ce6-495d-849d-e064ecd979e2
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:57:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-rqxv8
  namespace: kube-system
  resourceVersion: "2143"
  uid: e240426c-8afa-4c44-8c17-33083dded149
kind: Event
lastTimestamp: "2027-01-02T04:57:12Z"
message: Successfully assigned kube-system/kube-proxy-rqxv8 to shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  name: kube-proxy-rqxv8.18f6daf19cb63079
  namespace: kube-system
  resourceVersion: "2148"
  uid: bab006ce-20b9-4119-b20d-755fb2ebe49f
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
firstTimestamp: "2027-01-02T04:57:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rqxv8
  namespace: kube-system
  resourceVersion: "2145"
  uid: e240426c-8afa-4c44-8c17-33083dded149
kind: Event
lastTimestamp: "2027-01-02T04:57:12Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  name: kube-proxy-rqxv8.18f6daf1bd934500
  namespace: kube-system
  resourceVersion: "2156"
  uid: b600c8cd-4b4b-44fd-9909-59cd3bbcece0
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:57:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rqxv8
  namespace: kube-system
  resourceVersion: "2145"
  uid: e240426c-8afa-4c44-8c17-33083dded149
kind: Event
lastTimestamp: "2027-01-02T04:57:13Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: kube-proxy-rqxv8.18f6daf1bfbd3ad9
  namespace: kube-system
  resourceVersion: "2158"
  uid: f8196b69-f4ac-4e22-ad9a-f4b88e47b2fb
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:57:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rqxv8
  namespace: kube-system
  resourceVersion: "2145"
  uid: e240426c-8afa-4c44-8c17-33083dded149
kind: Event
lastTimestamp: "2027-01-02T04:57:13Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T04:57:13Z"
  name: kube-proxy-rqxv8.18f6daf1cac1603f
  namespace: kube-system
  resourceVersion: "2161"
  uid: 74bc0aed-a5f6-45f8-be7c-c4b312dac8e5
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-md-9fx9k-nldt6
source:
  component: kubelet
  host: shared-smoke-w7fpm-md-9fx9k-nldt6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "302"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:48:24Z"
message: 'Created pod: kube-proxy-jhl4n'
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  name: kube-proxy.18f6da769662298d
  namespace: kube-system
  resourceVersion: "378"
  uid: 2291aa3f-fbef-47e1-83b8-3caa82c22a48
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
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "413"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:48:35Z"
message: 'Created pod: kube-proxy-cgnpb'
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: kube-proxy.18f6da79442d88f2
  namespace: kube-system
  resourceVersion: "538"
  uid: 0279ff38-098d-4f2f-981b-5eeea3814e15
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
firstTimestamp: "2027-01-02T04:55:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1867"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:55:40Z"
message: 'Deleted pod: kube-proxy-jhl4n'
metadata:
  creationTimestamp: "2027-01-02T04:55:40Z"
  name: kube-proxy.18f6dadc34959479
  namespace: kube-system
  resourceVersion: "1873"
  uid: 83638697-a67a-4b4b-9f8e-b39ef2a2f3fc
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
firstTimestamp: "2027-01-02T04:55:40Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1871"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:55:40Z"
message: 'Created pod: kube-proxy-g4vbb'
metadata:
  creationTimestamp: "2027-01-02T04:55:40Z"
  name: kube-proxy.18f6dadc4b4d493b
  namespace: kube-system
  resourceVersion: "1877"
  uid: 1c56a86c-df1a-428c-8f1f-e1d049ef8431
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
firstTimestamp: "2027-01-02T04:55:41Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1879"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:55:41Z"
message: 'Deleted pod: kube-proxy-cgnpb'
metadata:
  creationTimestamp: "2027-01-02T04:55:41Z"
  name: kube-proxy.18f6dadc7acb5c2e
  namespace: kube-system
  resourceVersion: "1893"
  uid: 5793ae84-1ee6-4793-8032-bb627be5000f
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
firstTimestamp: "2027-01-02T04:55:41Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1891"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:55:41Z"
message: 'Created pod: kube-proxy-4hg7z'
metadata:
  creationTimestamp: "2027-01-02T04:55:41Z"
  name: kube-proxy.18f6dadc8d8a5e90
  namespace: kube-system
  resourceVersion: "1897"
  uid: a3d9d88e-af79-4e8e-b191-9b3f2e0b1373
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
firstTimestamp: "2027-01-02T04:57:11Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "2127"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:57:11Z"
message: 'Deleted pod: kube-proxy-4hg7z'
metadata:
  creationTimestamp: "2027-01-02T04:57:11Z"
  name: kube-proxy.18f6daf1785ac899
  namespace: kube-system
  resourceVersion: "2131"
  uid: b89eb563-7c99-4f32-b5fa-5eda92067a9d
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
firstTimestamp: "2027-01-02T04:57:11Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "2127"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:57:11Z"
message: 'Deleted pod: kube-proxy-g4vbb'
metadata:
  creationTimestamp: "2027-01-02T04:57:11Z"
  name: kube-proxy.18f6daf178c765aa
  namespace: kube-system
  resourceVersion: "2133"
  uid: 2c415545-1eac-43c1-af7b-6f059ca24e41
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
firstTimestamp: "2027-01-02T04:57:12Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "2132"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:57:12Z"
message: 'Created pod: kube-proxy-22db5'
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  name: kube-proxy.18f6daf19adace1e
  namespace: kube-system
  resourceVersion: "2142"
  uid: 4a0315f0-f012-4e3d-9c6c-48039ea28565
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
firstTimestamp: "2027-01-02T04:57:12Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "2132"
  uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
kind: Event
lastTimestamp: "2027-01-02T04:57:12Z"
message: 'Created pod: kube-proxy-rqxv8'
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  name: kube-proxy.18f6daf19c028244
  namespace: kube-system
  resourceVersion: "2144"
  uid: bc0e9513-bb5e-48f7-9d72-67abcb105b3a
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
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 7a576809ceffb0a0ba8fbf1baa027bc2
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq.18f6da73dd0f691b
  namespace: kube-system
  resourceVersion: "235"
  uid: 631cc186-7122-48e2-970b-ff0506d06366
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 7a576809ceffb0a0ba8fbf1baa027bc2
kind: Event
lastTimestamp: "2027-01-02T04:48:12Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq.18f6da73f2d4a651
  namespace: kube-system
  resourceVersion: "240"
  uid: 0b5bd917-6732-422c-af97-f93feb99c362
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  uid: 7a576809ceffb0a0ba8fbf1baa027bc2
kind: Event
lastTimestamp: "2027-01-02T04:48:13Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq.18f6da740d051c70
  namespace: kube-system
  resourceVersion: "244"
  uid: ba111418-d2e8-4bc1-b061-be8f93e5017c
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:19Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "271"
  uid: 01392a7b-39fc-469f-945d-39051f71698e
kind: Event
lastTimestamp: "2027-01-02T04:48:19Z"
message: shared-smoke-w7fpm-cp-np6cq_5eeb530d-be0f-4bfc-b535-e07d6bf4e23c became leader
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kube-scheduler.18f6da758d373b12
  namespace: kube-system
  resourceVersion: "274"
  uid: e371f856-6b55-4a8f-8dcb-68d84f417963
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
firstTimestamp: "2027-01-02T04:48:56Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-665b5d98bb-vknnr
  namespace: kube-system
  resourceVersion: "725"
  uid: ea22d8ce-eb52-4c93-b771-c09ebbfbbfb5
kind: Event
lastTimestamp: "2027-01-02T04:48:56Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-665b5d98bb-vknnr
  to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:56Z"
  name: seatrial-cloud-controller-manager-665b5d98bb-vknnr.18f6da7e20438475
  namespace: kube-system
  resourceVersion: "731"
  uid: 68bfd1f5-c957-4a0f-a5dd-c48a43e169cd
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
firstTimestamp: "2027-01-02T04:48:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-665b5d98bb-vknnr
  namespace: kube-system
  resourceVersion: "728"
  uid: ea22d8ce-eb52-4c93-b771-c09ebbfbbfb5
kind: Event
lastTimestamp: "2027-01-02T04:48:57Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2027-01-02T04:48:56Z"
  name: seatrial-cloud-controller-manager-665b5d98bb-vknnr.18f6da7e3d5bcea5
  namespace: kube-system
  resourceVersion: "738"
  uid: 73c62344-e562-4b72-8181-cbd2920e7152
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2027-01-02T04:48:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-665b5d98bb-vknnr
  namespace: kube-system
  resourceVersion: "728"
  uid: ea22d8ce-eb52-4c93-b771-c09ebbfbbfb5
kind: Event
lastTimestamp: "2027-01-02T04:48:57Z"
message: 'Error: secret "cloud-credentials" not found'
metadata:
  creationTimestamp: "2027-01-02T04:48:56Z"
  name: seatrial-cloud-controller-manager-665b5d98bb-vknnr.18f6da7e3d5db07d
  namespace: kube-system
  resourceVersion: "739"
  uid: 0dd7c570-bb11-41ce-9418-246f17058946
reason: Failed
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-665b5d98bb
  namespace: kube-system
  resourceVersion: "722"
  uid: 12af084e-0429-4c5f-99b4-9a014d43ee32
kind: Event
lastTimestamp: "2027-01-02T04:48:56Z"
message: 'Created pod: seatrial-cloud-controller-manager-665b5d98bb-vknnr'
metadata:
  creationTimestamp: "2027-01-02T04:48:56Z"
  name: seatrial-cloud-controller-manager-665b5d98bb.18f6da7e1f3ed837
  namespace: kube-system
  resourceVersion: "727"
  uid: 8bedf519-29ae-47ce-800d-a8171e46619d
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
firstTimestamp: "2027-01-02T04:49:11Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-665b5d98bb
  namespace: kube-system
  resourceVersion: "762"
  uid: 12af084e-0429-4c5f-99b4-9a014d43ee32
kind: Event
lastTimestamp: "2027-01-02T04:49:11Z"
message: 'Deleted pod: seatrial-cloud-controller-manager-665b5d98bb-vknnr'
metadata:
  creationTimestamp: "2027-01-02T04:49:11Z"
  name: seatrial-cloud-controller-manager-665b5d98bb.18f6da81b755f390
  namespace: kube-system
  resourceVersion: "766"
  uid: 07d47f1e-0413-43a2-b53c-1f26b7dd8d4c
reason: SuccessfulDelete
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  namespace: kube-system
  resourceVersion: "446"
  uid: 0846dcec-7118-4127-8152-14069c1aaf66
kind: Event
lastTimestamp: "2027-01-02T04:48:28Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv.18f6da77bb67253e
  namespace: kube-system
  resourceVersion: "452"
  uid: 5cf92bc9-7824-48ed-acfb-d36c29f02b4f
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
firstTimestamp: "2027-01-02T04:48:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  namespace: kube-system
  resourceVersion: "449"
  uid: 0846dcec-7118-4127-8152-14069c1aaf66
kind: Event
lastTimestamp: "2027-01-02T04:48:30Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2027-01-02T04:48:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv.18f6da7809c37de9
  namespace: kube-system
  resourceVersion: "462"
  uid: 5bc7944c-aab8-4f7a-8e20-51a61bebc16d
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  namespace: kube-system
  resourceVersion: "449"
  uid: 0846dcec-7118-4127-8152-14069c1aaf66
kind: Event
lastTimestamp: "2027-01-02T04:48:30Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 577ms (577ms including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2027-01-02T04:48:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv.18f6da782c3254c1
  namespace: kube-system
  resourceVersion: "463"
  uid: 0e78f7e2-576d-4143-a2c0-dc764a6098fb
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  namespace: kube-system
  resourceVersion: "449"
  uid: 0846dcec-7118-4127-8152-14069c1aaf66
kind: Event
lastTimestamp: "2027-01-02T04:48:30Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T04:48:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv.18f6da782d4e2a79
  namespace: kube-system
  resourceVersion: "464"
  uid: 58820b43-07ea-4dc3-a65b-db32d2920ff2
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  namespace: kube-system
  resourceVersion: "449"
  uid: 0846dcec-7118-4127-8152-14069c1aaf66
kind: Event
lastTimestamp: "2027-01-02T04:48:31Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T04:48:31Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv.18f6da78455173df
  namespace: kube-system
  resourceVersion: "465"
  uid: e4cc46c6-29da-4d5c-bec7-c936f0ba153f
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv
  namespace: kube-system
  resourceVersion: "449"
  uid: 0846dcec-7118-4127-8152-14069c1aaf66
kind: Event
lastTimestamp: "2027-01-02T04:48:55Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2027-01-02T04:48:55Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-dwhmv.18f6da7de852d7d8
  namespace: kube-system
  resourceVersion: "709"
  uid: 0f4d7969-c1ae-40bb-941c-b96666b4b076
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62
  namespace: kube-system
  resourceVersion: "779"
  uid: d7dc1a79-a2cf-40a4-97bd-704c9287e6a9
kind: Event
lastTimestamp: "2027-01-02T04:49:12Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-jfw62
  to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:49:12Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62.18f6da81dc3dae08
  namespace: kube-system
  resourceVersion: "786"
  uid: f9e1d294-01cc-4b49-9c84-7318c8334475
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
firstTimestamp: "2027-01-02T04:49:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62
  namespace: kube-system
  resourceVersion: "784"
  uid: d7dc1a79-a2cf-40a4-97bd-704c9287e6a9
kind: Event
lastTimestamp: "2027-01-02T04:49:12Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2027-01-02T04:49:12Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62.18f6da81f7df334e
  namespace: kube-system
  resourceVersion: "789"
  uid: 4e452bde-2824-479a-8dfb-983291478089
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62
  namespace: kube-system
  resourceVersion: "784"
  uid: d7dc1a79-a2cf-40a4-97bd-704c9287e6a9
kind: Event
lastTimestamp: "2027-01-02T04:49:12Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T04:49:12Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62.18f6da81f91512e2
  namespace: kube-system
  resourceVersion: "790"
  uid: 6265fb09-48f7-42e5-a563-713cb6d115b9
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62
  namespace: kube-system
  resourceVersion: "784"
  uid: d7dc1a79-a2cf-40a4-97bd-704c9287e6a9
kind: Event
lastTimestamp: "2027-01-02T04:49:13Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T04:49:13Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62.18f6da8200de3ef2
  namespace: kube-system
  resourceVersion: "791"
  uid: 01b75a5d-7950-4c73-8481-796e66d46671
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62
  namespace: kube-system
  resourceVersion: "784"
  uid: d7dc1a79-a2cf-40a4-97bd-704c9287e6a9
kind: Event
lastTimestamp: "2027-01-02T04:49:31Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2027-01-02T04:49:31Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jfw62.18f6da863e9f17d4
  namespace: kube-system
  resourceVersion: "830"
  uid: bca04849-3458-4456-9161-afec9613f407
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x
  namespace: kube-system
  resourceVersion: "843"
  uid: be0e39fe-95b4-4580-91ac-1b38f99d6a50
kind: Event
lastTimestamp: "2027-01-02T04:49:32Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-snc9x
  to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:49:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x.18f6da867b068cc4
  namespace: kube-system
  resourceVersion: "847"
  uid: 14b827bb-5f6f-4556-81e7-7a5e5c016b8a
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
firstTimestamp: "2027-01-02T04:49:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x
  namespace: kube-system
  resourceVersion: "844"
  uid: be0e39fe-95b4-4580-91ac-1b38f99d6a50
kind: Event
lastTimestamp: "2027-01-02T04:49:32Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2027-01-02T04:49:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x.18f6da869788716c
  namespace: kube-system
  resourceVersion: "854"
  uid: ff037054-dcfa-4f49-b36b-611c8277201d
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x
  namespace: kube-system
  resourceVersion: "844"
  uid: be0e39fe-95b4-4580-91ac-1b38f99d6a50
kind: Event
lastTimestamp: "2027-01-02T04:49:32Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T04:49:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x.18f6da8699328277
  namespace: kube-system
  resourceVersion: "855"
  uid: 71b6e566-cf97-4a49-b7fe-0a84119dd603
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x
  namespace: kube-system
  resourceVersion: "844"
  uid: be0e39fe-95b4-4580-91ac-1b38f99d6a50
kind: Event
lastTimestamp: "2027-01-02T04:49:32Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T04:49:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x.18f6da86a0d49bc0
  namespace: kube-system
  resourceVersion: "857"
  uid: eb45dc87-f9e6-4669-8c98-a8e757444975
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:50:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x
  namespace: kube-system
  resourceVersion: "844"
  uid: be0e39fe-95b4-4580-91ac-1b38f99d6a50
kind: Event
lastTimestamp: "2027-01-02T04:50:59Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2027-01-02T04:50:59Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-snc9x.18f6da9adabfbdb8
  namespace: kube-system
  resourceVersion: "1278"
  uid: 6de6d985-5b1a-40eb-922e-87988076a62f
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:50:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b
  namespace: kube-system
  resourceVersion: "1279"
  uid: 200dcd22-2e64-4305-80c2-1ff981e5b147
kind: Event
lastTimestamp: "2027-01-02T04:50:59Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-vnh8b
  to shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:50:59Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b.18f6da9ade182b40
  namespace: kube-system
  resourceVersion: "1286"
  uid: c2941129-0b26-47b1-98c2-4cb2aca8d654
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
firstTimestamp: "2027-01-02T04:51:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b
  namespace: kube-system
  resourceVersion: "1282"
  uid: 200dcd22-2e64-4305-80c2-1ff981e5b147
kind: Event
lastTimestamp: "2027-01-02T04:51:00Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2027-01-02T04:51:00Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b.18f6da9afa387b1e
  namespace: kube-system
  resourceVersion: "1290"
  uid: aaaea652-c6a0-42bf-9793-e20c156f089f
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:51:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b
  namespace: kube-system
  resourceVersion: "1282"
  uid: 200dcd22-2e64-4305-80c2-1ff981e5b147
kind: Event
lastTimestamp: "2027-01-02T04:51:00Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T04:51:00Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b.18f6da9afc13c8d0
  namespace: kube-system
  resourceVersion: "1292"
  uid: a2f851bf-c516-4a28-8fb3-6e1a82c9a677
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:51:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b
  namespace: kube-system
  resourceVersion: "1282"
  uid: 200dcd22-2e64-4305-80c2-1ff981e5b147
kind: Event
lastTimestamp: "2027-01-02T04:51:00Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T04:51:00Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b.18f6da9b01fe5ba6
  namespace: kube-system
  resourceVersion: "1293"
  uid: 78241eaa-fa18-492c-81b9-a1858bdb1709
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-w7fpm-cp-np6cq
source:
  component: kubelet
  host: shared-smoke-w7fpm-cp-np6cq
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:28Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "445"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
kind: Event
lastTimestamp: "2027-01-02T04:48:28Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-dwhmv'
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6da77ba844122
  namespace: kube-system
  resourceVersion: "450"
  uid: 66a409c2-b193-4d01-9387-c695c6de98c7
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
firstTimestamp: "2027-01-02T04:48:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "705"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
kind: Event
lastTimestamp: "2027-01-02T04:48:55Z"
message: 'Deleted pod: seatrial-cloud-controller-manager-75bd7589d4-dwhmv'
metadata:
  creationTimestamp: "2027-01-02T04:48:55Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6da7de800d566
  namespace: kube-system
  resourceVersion: "710"
  uid: 90a66018-21a8-491a-b6a2-0b124a627919
reason: SuccessfulDelete
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:12Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "778"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
kind: Event
lastTimestamp: "2027-01-02T04:49:12Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-jfw62'
metadata:
  creationTimestamp: "2027-01-02T04:49:12Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6da81da9b9f20
  namespace: kube-system
  resourceVersion: "783"
  uid: c69673ee-7545-4546-b7ba-5320c35ce941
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
firstTimestamp: "2027-01-02T04:49:31Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "826"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
kind: Event
lastTimestamp: "2027-01-02T04:49:31Z"
message: 'Deleted pod: seatrial-cloud-controller-manager-75bd7589d4-jfw62'
metadata:
  creationTimestamp: "2027-01-02T04:49:31Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6da863f2642d7
  namespace: kube-system
  resourceVersion: "831"
  uid: 58f909f9-40f7-4a50-b711-1916e2cd5a5b
reason: SuccessfulDelete
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:49:32Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "839"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
kind: Event
lastTimestamp: "2027-01-02T04:49:32Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-snc9x'
metadata:
  creationTimestamp: "2027-01-02T04:49:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6da867a454038
  namespace: kube-system
  resourceVersion: "846"
  uid: 2f38d687-06ee-4726-8410-3f077f7cee71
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
firstTimestamp: "2027-01-02T04:50:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "859"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
kind: Event
lastTimestamp: "2027-01-02T04:50:59Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-vnh8b'
metadata:
  creationTimestamp: "2027-01-02T04:50:59Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6da9adc790bc0
  namespace: kube-system
  resourceVersion: "1280"
  uid: cba74146-f142-4473-b34e-8b37a6095ec8
reason: SuccessfulCreate
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T04:48:28Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "444"
  uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
kind: Event
lastTimestamp: "2027-01-02T04:49:32Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-controller-manager.18f6da77b9951b39
  namespace: kube-system
  resourceVersion: "841"
  uid: 9f6cdc9c-101a-475c-b76d-123396d78696
reason: ScalingReplicaSet
reportingComponent: deployment-controller
reportingInstance: ""
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2027-01-02T04:48:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "704"
  uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
kind: Event
lastTimestamp: "2027-01-02T04:49:31Z"
message: Scaled down replica set seatrial-cloud-controller-manager-75bd7589d4 from
  1 to 0
metadata:
  creationTimestamp: "2027-01-02T04:48:55Z"
  name: seatrial-cloud-controller-manager.18f6da7de74b0998
  namespace: kube-system
  resourceVersion: "829"
  uid: ceaa2904-36fb-4091-be86-f405c5ef5791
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
firstTimestamp: "2027-01-02T04:48:56Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "714"
  uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
kind: Event
lastTimestamp: "2027-01-02T04:48:56Z"
message: Scaled up replica set seatrial-cloud-controller-manager-665b5d98bb from 0
  to 1
metadata:
  creationTimestamp: "2027-01-02T04:48:56Z"
  name: seatrial-cloud-controller-manager.18f6da7e1e1963e9
  namespace: kube-system
  resourceVersion: "723"
  uid: af230df4-57e5-4509-aeb6-335aa085b0b9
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
firstTimestamp: "2027-01-02T04:49:11Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "759"
  uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
kind: Event
lastTimestamp: "2027-01-02T04:49:11Z"
message: Scaled down replica set seatrial-cloud-controller-manager-665b5d98bb from
  1 to 0
metadata:
  creationTimestamp: "2027-01-02T04:49:11Z"
  name: seatrial-cloud-controller-manager.18f6da81b5b4637e
  namespace: kube-system
  resourceVersion: "763"
  uid: e83254a1-48c0-4926-ac64-b1a693b3b2dd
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: shared-smoke-w7fpm-cp-np6cq
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-w7fpm-cp-np6cq
    uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
  resourceVersion: "2345"
  uid: 20085bf3-8601-4e1a-8c75-86ce8a70d206
spec:
  holderIdentity: shared-smoke-w7fpm-cp-np6cq
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T04:58:44.366324Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T04:48:45Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-w7fpm-md-9fx9k-nldt6
    uid: 058b6b45-1941-431f-a30c-4f52672c13bc
  resourceVersion: "2328"
  uid: 5c0bb054-73ad-425a-8697-cc73908c82b9
spec:
  holderIdentity: shared-smoke-w7fpm-md-9fx9k-nldt6
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T04:58:35.713006Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: shared-smoke-w7fpm-cp-np6cq
  name: apiserver-ehsz7c7rvabgdgzj6u4j4ajthi
  namespace: kube-system
  resourceVersion: "2333"
  uid: 89da27f5-8898-47ac-a8eb-ce42c421c5c2
spec:
  holderIdentity: apiserver-ehsz7c7rvabgdgzj6u4j4ajthi_79153732-dc0a-4b14-a86e-45920fc0f511
  leaseDurationSeconds: 3600
  renewTime: "2027-01-02T04:58:37.852604Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T04:48:31Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "2343"
  uid: f4110628-bddc-462a-a38d-53d8a07c5a33
spec:
  acquireTime: "2027-01-02T04:51:18.209708Z"
  holderIdentity: shared-smoke-w7fpm-cp-np6cq_bcc29efa-289d-43bf-a472-88c787ec92c2
  leaseDurationSeconds: 15
  leaseTransitions: 3
  renewTime: "2027-01-02T04:58:44.052179Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "2342"
  uid: a71f5af6-b84b-4cb4-8857-8354c182237a
spec:
  acquireTime: "2027-01-02T04:48:17.911870Z"
  holderIdentity: shared-smoke-w7fpm-cp-np6cq_cfc9cc35-6cfe-4406-832f-efad296cd55c
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T04:58:42.931454Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "2344"
  uid: 01392a7b-39fc-469f-945d-39051f71698e
spec:
  acquireTime: "2027-01-02T04:48:19.531796Z"
  holderIdentity: shared-smoke-w7fpm-cp-np6cq_5eeb530d-be0f-4bfc-b535-e07d6bf4e23c
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T04:58:44.266727Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/cluster-namespace: shared-smoke-w7fpm
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-w7fpm-cp-np6cq
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: shared-smoke-w7fpm-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"16:5a:f6:2c:a0:3e"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T04:48:15Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-w7fpm-cp-np6cq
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
    time: "2027-01-02T04:48:15Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2027-01-02T04:48:19Z"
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
    time: "2027-01-02T04:48:25Z"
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
    time: "2027-01-02T04:48:27Z"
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
    time: "2027-01-02T04:48:31Z"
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
    time: "2027-01-02T04:48:32Z"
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
    time: "2027-01-02T04:48:32Z"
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
    time: "2027-01-02T04:57:53Z"
  name: shared-smoke-w7fpm-cp-np6cq
  resourceVersion: "2246"
  uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////shared-smoke-w7fpm-cp-np6cq
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: shared-smoke-w7fpm-cp-np6cq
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
  - lastHeartbeatTime: "2027-01-02T04:48:27Z"
    lastTransitionTime: "2027-01-02T04:48:27Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T04:57:53Z"
    lastTransitionTime: "2027-01-02T04:48:14Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T04:57:53Z"
    lastTransitionTime: "2027-01-02T04:48:14Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T04:57:53Z"
    lastTransitionTime: "2027-01-02T04:48:14Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T04:57:53Z"
    lastTransitionTime: "2027-01-02T04:48:25Z"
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
    - seatrial.test/cloud-controller-manager@sha256:096a1eb8f9f2fc880ecebc460a4e0e6be9a3f82f98e155c85bbc6bdbf09c6311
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
    - seatrial.test/agents@sha256:c064fb6f588b56ec03fe66aa685ed30d6c6f3dbb5f4d9a6dc7d1815a7b70baec
    - seatrial.test/agents:ddb767071da12464
    sizeBytes: 24918178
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
    machineID: 66f130eb0c7a4a2b9e372c93591c7887
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 66f130eb0c7a4a2b9e372c93591c7887
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/cluster-namespace: shared-smoke-w7fpm
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-w7fpm-md-9fx9k-nldt6
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: shared-smoke-w7fpm-md-9fx9k
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"b6:1d:5a:b6:f7:38"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T04:48:35Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-w7fpm-md-9fx9k-nldt6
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
    time: "2027-01-02T04:48:35Z"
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
    time: "2027-01-02T04:48:35Z"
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
    time: "2027-01-02T04:48:35Z"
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
    time: "2027-01-02T04:48:36Z"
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
    time: "2027-01-02T04:49:59Z"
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
    time: "2027-01-02T04:51:18Z"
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
    time: "2027-01-02T04:58:17Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  resourceVersion: "2294"
  uid: 058b6b45-1941-431f-a30c-4f52672c13bc
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////shared-smoke-w7fpm-md-9fx9k-nldt6
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: shared-smoke-w7fpm-md-9fx9k-nldt6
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
  - lastHeartbeatTime: "2027-01-02T04:49:59Z"
    lastTransitionTime: "2027-01-02T04:49:59Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T04:58:17Z"
    lastTransitionTime: "2027-01-02T04:48:35Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T04:58:17Z"
    lastTransitionTime: "2027-01-02T04:48:35Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T04:58:17Z"
    lastTransitionTime: "2027-01-02T04:48:35Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T04:58:17Z"
    lastTransitionTime: "2027-01-02T04:48:37Z"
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
    - seatrial.test/agents@sha256:c064fb6f588b56ec03fe66aa685ed30d6c6f3dbb5f4d9a6dc7d1815a7b70baec
    - seatrial.test/agents:ddb767071da12464
    sizeBytes: 24918178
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
    machineID: 4079046cdd9f4363b87165a604c8116d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 4079046cdd9f4363b87165a604c8116d
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-b8tl4
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
  resourceVersion: "949"
  uid: 226ea661-9b57-4c16-ac3b-573cd29ef1ea
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-w7fpm-cp-np6cq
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
      name: kube-api-access-7wwj7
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
      name: kube-api-access-7wwj7
      readOnly: true
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
  - name: kube-api-access-7wwj7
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
    lastTransitionTime: "2027-01-02T04:48:26Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:26Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:27Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:27Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:24Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://43b89416998dd851bc9c46817154a6198bf5f3b4b4c518f6791431fe477317f3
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
        startedAt: "2027-01-02T04:48:26Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7wwj7
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://68039a8819f43ee7daebb6cb522b6dac995457744de97144bc86c669c60a1b92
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
        containerID: containerd://68039a8819f43ee7daebb6cb522b6dac995457744de97144bc86c669c60a1b92
        exitCode: 0
        finishedAt: "2027-01-02T04:48:25Z"
        reason: Completed
        startedAt: "2027-01-02T04:48:25Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7wwj7
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2027-01-02T04:48:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:49:56Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "3"
  name: kube-flannel-ds-bqfcw
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: e17c53bd-5fc2-48b5-b444-05cd5569f381
  resourceVersion: "961"
  uid: eaaafa5e-5abd-4388-9dd9-858f59bf4d0d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-w7fpm-md-9fx9k-nldt6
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
      name: kube-api-access-fr2mv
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
      name: kube-api-access-fr2mv
      readOnly: true
  nodeName: shared-smoke-w7fpm-md-9fx9k-nldt6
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
  - name: kube-api-access-fr2mv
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
    lastTransitionTime: "2027-01-02T04:49:57Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:49:57Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:49:58Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:49:58Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:49:56Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9020e5f7d49c26af5c11c3d46794d306d9137fed51301074c639324d20b218cc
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
        startedAt: "2027-01-02T04:49:57Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-fr2mv
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://0fd1f1464349271e498b2b300a916495fa4df1d653d1257d7c12340ff1c1517c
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
        containerID: containerd://0fd1f1464349271e498b2b300a916495fa4df1d653d1257d7c12340ff1c1517c
        exitCode: 0
        finishedAt: "2027-01-02T04:49:57Z"
        reason: Completed
        startedAt: "2027-01-02T04:49:57Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-fr2mv
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2027-01-02T04:49:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-d9q5q
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 20750c8c-4538-43ef-b453-174d3d6d672f
  resourceVersion: "503"
  uid: 03dc3c9e-4f88-4ae4-9658-245d392f6169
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
      name: kube-api-access-wtg9g
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
  - name: kube-api-access-wtg9g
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
    lastTransitionTime: "2027-01-02T04:48:34Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:34Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:34Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://3ad41bba089ce44749ece66b82c9f0de4b3cb892b5218d231f2c82afbdcc180b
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
        startedAt: "2027-01-02T04:48:33Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wtg9g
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
  startTime: "2027-01-02T04:48:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:48:24Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-gvdj9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 20750c8c-4538-43ef-b453-174d3d6d672f
  resourceVersion: "499"
  uid: dad1a608-960a-46ba-bbad-97fc6aaf9158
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
      name: kube-api-access-lprzf
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
  - name: kube-api-access-lprzf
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
    lastTransitionTime: "2027-01-02T04:48:34Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:34Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:34Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://1bfb3805e4975f99a9d132551e3339a07ae38d9b639132e92961cfbeb98167bb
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
        startedAt: "2027-01-02T04:48:33Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-lprzf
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
  startTime: "2027-01-02T04:48:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: REDACTED-cjv2crnp-441f13cf4656e3dd4e7738f8
    kubernetes.io/config.mirror: 660f112b31938cb12cd3f64dbe4119a1
    kubernetes.io/config.seen: "2027-01-02T04:48:20.862380925Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T04:48:21Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-w7fpm-cp-np6cq
    uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
  resourceVersion: "896"
  uid: 82941d2c-76db-45e4-a45a-f30cd6a90f4b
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
    - --initial-cluster=shared-smoke-w7fpm-cp-np6cq=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=shared-smoke-w7fpm-cp-np6cq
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
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:30Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:30Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://28b38070029fdf21688fadd49331c5745a3bbd7c034ac903f0857488b5687cba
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
        startedAt: "2027-01-02T04:48:12Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T04:48:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: REDACTED-cjv2crnp-e8fbf4a282653224f6f9f2ac
    kubernetes.io/config.mirror: 2aba5ec675b5d865b85a5bd1aa217180
    kubernetes.io/config.seen: "2027-01-02T04:48:20.862385474Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T04:48:21Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-w7fpm-cp-np6cq
    uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
  resourceVersion: "914"
  uid: 454aa51a-5144-465d-b244-d56dab40a5ae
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
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:29Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:29Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://a473f9842fec66ce4149b36d3a61b1bc65729641b93de50bf4b1423b9858d4b2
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
        startedAt: "2027-01-02T04:48:12Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T04:48:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-cjv2crnp-d07279da31c5f7fe6159237a
    kubernetes.io/config.mirror: c3cba294ca6365bf267f473f64e42b4f
    kubernetes.io/config.seen: "2027-01-02T04:48:20.862386856Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T04:48:21Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-w7fpm-cp-np6cq
    uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
  resourceVersion: "950"
  uid: 4742d769-3ca8-40ba-a6f2-f5597457cdeb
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
    - --cluster-name=shared-smoke-w7fpm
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
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:27Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://6fea5621190d8c9595b6e7561cc5f01804ae4951b141f962d48b951c3f8bac04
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
        startedAt: "2027-01-02T04:48:13Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T04:48:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "3"
  name: kube-proxy-22db5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
  resourceVersion: "2168"
  uid: bc589ff4-1b01-4108-88c7-f78d0cf9f194
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-w7fpm-cp-np6cq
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
      name: kube-api-access-85rkf
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
  - name: kube-api-access-85rkf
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
    lastTransitionTime: "2027-01-02T04:57:13Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:12Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:13Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:13Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:12Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://dd0c73461b3fa2471c4287bfd293290c079632f5f3a49903cf445aad388a44a1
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
        startedAt: "2027-01-02T04:57:13Z"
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
      name: kube-api-access-85rkf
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
  startTime: "2027-01-02T04:57:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:57:12Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "3"
  name: kube-proxy-rqxv8
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e30f7df4-a82e-443a-81dd-ad8e2d25f174
  resourceVersion: "2166"
  uid: e240426c-8afa-4c44-8c17-33083dded149
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-w7fpm-md-9fx9k-nldt6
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
      name: kube-api-access-xjjjp
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-w7fpm-md-9fx9k-nldt6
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
  - name: kube-api-access-xjjjp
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
    lastTransitionTime: "2027-01-02T04:57:13Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:12Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:13Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:13Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:57:12Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://bf143daf18d06571e41eee0e3c2f932f9945737b14c6b21a75ee9b37acf23211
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
        startedAt: "2027-01-02T04:57:13Z"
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
      name: kube-api-access-xjjjp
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
  startTime: "2027-01-02T04:57:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-cjv2crnp-10b4292f20b7efaf65ff342f
    kubernetes.io/config.mirror: 7a576809ceffb0a0ba8fbf1baa027bc2
    kubernetes.io/config.seen: "2027-01-02T04:48:11.342523504Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T04:48:16Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-shared-smoke-w7fpm-cp-np6cq
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-w7fpm-cp-np6cq
    uid: 1b88bcbc-1400-44d4-8f70-a3b9b146b9a1
  resourceVersion: "893"
  uid: 9fdd2221-c5c7-490f-a87f-4c7f63f5ffa0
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
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:25Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:25Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:48:21Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://4e23daacf1b29d63bd4b45c9fa721587e43415edace7f6c93d8a2eff147bc985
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
        startedAt: "2027-01-02T04:48:13Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T04:48:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:50:59Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-vnh8b
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
  resourceVersion: "1294"
  uid: 200dcd22-2e64-4305-80c2-1ff981e5b147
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
      name: kube-api-access-n6tk2
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-w7fpm-cp-np6cq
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
  - name: kube-api-access-n6tk2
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
    lastTransitionTime: "2027-01-02T04:51:00Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:50:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:51:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:51:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:50:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b1fbaa03ce9b72fa2d0303ca89843d4e4b910f8fe765bdbdd67a33989d253d91
    image: seatrial.test/cloud-controller-manager:v1.34.3
    imageID: seatrial.test/cloud-controller-manager@sha256:096a1eb8f9f2fc880ecebc460a4e0e6be9a3f82f98e155c85bbc6bdbf09c6311
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-02T04:51:00Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-n6tk2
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
  startTime: "2027-01-02T04:50:59Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T04:48:24Z"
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
    uid: e3f3b0e4-9aa9-490c-8ea1-7c14c474abae
  resourceVersion: "506"
  uid: 20750c8c-4538-43ef-b453-174d3d6d672f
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
    deployment.kubernetes.io/max-replicas: "1"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2027-01-02T04:48:56Z"
  generation: 2
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 665b5d98bb
  name: seatrial-cloud-controller-manager-665b5d98bb
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
  resourceVersion: "769"
  uid: 12af084e-0429-4c5f-99b4-9a014d43ee32
spec:
  replicas: 0
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: 665b5d98bb
  template:
    metadata:
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: 665b5d98bb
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
              name: cloud-credentials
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
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "1"
    deployment.kubernetes.io/revision: "3"
    deployment.kubernetes.io/revision-history: "1"
  creationTimestamp: "2027-01-02T04:48:28Z"
  generation: 5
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
    uid: 477e0203-9d9d-4d89-ad97-b97278a1d43b
  resourceVersion: "1295"
  uid: 61239bb3-aa13-43fe-8e24-a458e435e55f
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
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "280"
  uid: fa2228be-53d3-4c7f-bbe7-9238e0fabc1c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "194"
  uid: 9a40856c-9193-4e5d-beac-ed815fa81ef2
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "188"
  uid: db851725-36e5-4f96-89ad-68696df9640d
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "305"
  uid: a10f1538-abc1-4974-b2b8-7c8103f5808f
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "266"
  uid: d854ee12-9e5f-4d69-be39-c01038b595ed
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
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "326"
  uid: fa5c632c-4243-4519-bcd0-fd6695d150d5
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "192"
  uid: 380b9692-92e5-40e0-802a-13b79371b694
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "193"
  uid: f488d551-e760-44de-8f17-68e92d933c9e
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "189"
  uid: b676e35d-9ed0-4d65-ba11-b55afc212af5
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "190"
  uid: 5a0dc142-eb77-4826-a31b-fcb0ebe868e9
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "191"
  uid: 8e31fab2-0759-464e-9643-91800420c3d5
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "282"
  uid: 328fe0c9-0b47-4a64-9fba-ffe2255300eb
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "201"
  uid: 24366f27-9256-4963-8730-60a7efbfc614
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
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "307"
  uid: 4287375a-e456-4892-a757-2ec76e1e3bc7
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
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "267"
  uid: 6d84e3b5-35b3-403c-a152-e3d543af2e72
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
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "327"
  uid: e75e39f4-3907-4aed-9ec0-c88d8c1c1f90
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "195"
  uid: 27c8f833-a2b5-424b-ba64-49d604b64f0c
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "196"
  uid: 8cb7df10-8aba-46cc-8dc8-e984178f5fb5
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "197"
  uid: 29eef5ff-5a2e-45db-bae2-afe80369b6ec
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "198"
  uid: 1268f366-1da0-4877-a645-369a4b27e426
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "199"
  uid: 02e12908-fd4d-4292-ac0f-8d5893e00e39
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "200"
  uid: df91dfb5-7433-4bee-bcbf-233585fed11b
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
  creationTimestamp: "2027-01-02T04:48:16Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "203"
  uid: dd10fa96-33aa-4ff4-9c35-fe60858e491d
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
  creationTimestamp: "2027-01-02T04:55:40Z"
  labels:
    k8s-app: kube-dns
  name: kube-dns
  namespace: kube-system
  resourceVersion: "1864"
  uid: 854a176b-e754-4626-b0da-be91ff3c915d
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
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: default
  namespace: default
  resourceVersion: "353"
  uid: 7cc12487-1d17-4861-aab2-78f76447ee6f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "354"
  uid: 3cba859e-a0e5-4331-8922-7bb2c3dff499
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "283"
  uid: abbfddf0-d252-428b-a73f-30010bf6b8d2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "355"
  uid: 2dcadafa-2cf4-4a7d-b6ad-f423a27bbd96
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: default
  namespace: kube-public
  resourceVersion: "356"
  uid: 8fec01b2-18c2-4341-9dac-0091505fa32c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 45cbfdaf-843e-47af-bb31-f020620281cc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "330"
  uid: ae086681-b63a-4d32-acbf-c2688057dab0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 06af4b9b-8c6e-4813-9c12-5c058b7b927b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 4e46ed94-2eb8-4921-b36d-e6bce60e7b1b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "296"
  uid: ef661a24-bdd0-4d4e-9ae3-660552c39a80
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:22Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "342"
  uid: 7fea63d8-b3ca-4c7a-bcfb-12e500fbbf90
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "295"
  uid: 515b42db-9097-4042-b51f-6731bb474e6c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:23Z"
  name: default
  namespace: kube-system
  resourceVersion: "357"
  uid: 46b88fa2-785e-40d8-99c7-c7a93f2e2425
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: 8fae5202-dee4-4d36-95ee-d259633cc1d4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: 13e74715-18b5-4160-983e-93f34a671493
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: b8bdca53-a7a0-4c8a-ad5f-8535b1a507f4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "291"
  uid: c9dcbd60-d1d6-42bf-8c61-285e77fe20bf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 552fd406-7f94-438d-bf79-96966db1f216
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:22Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "345"
  uid: 021d03d2-d9d9-4c40-bc78-3680eb19d2b7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:22Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "343"
  uid: 80b0b186-0b77-408c-b3c1-e742b706b647
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "313"
  uid: 21dfc3fb-4f4f-4678-a3d3-a33fa0a19912
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:22Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "341"
  uid: b82804b8-691a-46ed-b135-806f04a4f48e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 31171320-d007-4a0c-b43e-5a93bddc017f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "303"
  uid: 877a47bc-8b31-459a-806d-6c840c8fe2ae
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "248"
  uid: f90e391b-4b77-488f-a3b5-2cbadd808544
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: 03a9f834-e417-4cda-adbd-297bfba700e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: bd92960f-8007-4ccc-a8f7-2c5aa3bed774
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "258"
  uid: 239d6810-a805-495f-8273-0a4d3c9b25b4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "309"
  uid: aebbac77-e0fa-4d80-a37a-7bf067faf974
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "288"
  uid: df1f7ebc-9fe2-4e6b-8344-5a42ddfe11ac
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "331"
  uid: c7969bdf-7abb-4da3-a394-fb7bf22efde4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 8f6c333f-ec6e-414c-8eda-7add8ee829bd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "308"
  uid: 7bf523e3-89a0-454b-80d9-8b0cd9f529f1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "289"
  uid: e1ce888c-458b-4a0e-8e59-cd058830b17d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 6f3953f0-f520-46bb-b04a-5c850f723b43
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "299"
  uid: fe68f824-8169-43a3-a320-3d4869c14933
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "438"
  uid: a31349ba-4218-41cc-b451-99f879afb74c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: 14529ced-cfb7-45b7-b314-9d69686e02d3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:20Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: dae6f9a2-090f-423b-9ccc-2f1e2a539325
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "324"
  uid: d194e362-6a9b-40cb-9f31-a98721a8b034
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:17Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "249"
  uid: f993dc7b-bf74-4d7d-82ce-1581203869fb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:22Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "344"
  uid: e26f2457-292d-45d4-b957-56520dcffaa5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:21Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "328"
  uid: ebf40bef-6e1e-4502-ac6d-39247fe41f29
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:19Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 70ae54c1-6d34-468b-88b7-c69af65dfb35
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T04:48:18Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: c6a91de0-19b2-438e-9157-2c7f8d7e579c
