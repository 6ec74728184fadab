---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.
  resourceVersion: "12"
  uid: 7a5d09f6-b9f9-4996-a740-84eda0d7cf17
spec:
  groupPriorityMinimum: 18000
  version: v1
  versionPriority: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.admissionregistration.k8s.io
  resourceVersion: "8"
  uid: 4fcf2309-3f97-4472-88c6-1d8d1c5d01b8
spec:
  group: admissionregistration.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apiextensions.k8s.io
  resourceVersion: "9"
  uid: 03e72986-829c-4dc2-a2ac-531c5c504f80
spec:
  group: apiextensions.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apps
  resourceVersion: "10"
  uid: eda6770c-4f6a-425c-87b4-c8f53ed1ad3c
spec:
  group: apps
  groupPriorityMinimum: 17800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authentication.k8s.io
  resourceVersion: "11"
  uid: 780f3429-b9f6-494f-b748-18198bf6df95
spec:
  group: authentication.k8s.io
  groupPriorityMinimum: 17700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authorization.k8s.io
  resourceVersion: "16"
  uid: 931db37c-20eb-4dbc-8a29-fa163f2667c3
spec:
  group: authorization.k8s.io
  groupPriorityMinimum: 17600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.autoscaling
  resourceVersion: "18"
  uid: dbc1b632-43d2-4ad2-82d9-8c576595e11d
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.batch
  resourceVersion: "20"
  uid: ab6a62d7-073e-43ac-bfb1-31b5a826ec44
spec:
  group: batch
  groupPriorityMinimum: 17400
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.certificates.k8s.io
  resourceVersion: "17"
  uid: 484fa8a6-099c-4c18-9548-2a3581a703d4
spec:
  group: certificates.k8s.io
  groupPriorityMinimum: 17300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.coordination.k8s.io
  resourceVersion: "23"
  uid: 127adafe-1749-48cd-b401-72ba661263ef
spec:
  group: coordination.k8s.io
  groupPriorityMinimum: 16500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.discovery.k8s.io
  resourceVersion: "25"
  uid: 33be64d7-1925-4f3c-8161-d14379d091c2
spec:
  group: discovery.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.events.k8s.io
  resourceVersion: "26"
  uid: 790a57d9-4ad6-404c-b284-364d79f0740e
spec:
  group: events.k8s.io
  groupPriorityMinimum: 17750
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.flowcontrol.apiserver.k8s.io
  resourceVersion: "27"
  uid: eabf2196-ecd8-4059-b68f-193f5fbe6dbc
spec:
  group: flowcontrol.apiserver.k8s.io
  groupPriorityMinimum: 16100
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.networking.k8s.io
  resourceVersion: "28"
  uid: 448afa90-81fc-4c1b-8421-9a4d90190f38
spec:
  group: networking.k8s.io
  groupPriorityMinimum: 17200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.node.k8s.io
  resourceVersion: "31"
  uid: 07923f14-c741-4d8b-8019-786ea42ba8c2
spec:
  group: node.k8s.io
  groupPriorityMinimum: 16300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.policy
  resourceVersion: "32"
  uid: 1c1c94f9-1eab-4ee1-a30b-83dd6bad9ed7
spec:
  group: policy
  groupPriorityMinimum: 17100
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.rbac.authorization.k8s.io
  resourceVersion: "34"
  uid: fbcca9a1-b8ac-4c9b-9ab3-9300e2611be7
spec:
  group: rbac.authorization.k8s.io
  groupPriorityMinimum: 17000
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.resource.k8s.io
  resourceVersion: "36"
  uid: 7aaa81a8-5c22-4198-b2a8-757c1819be7b
spec:
  group: resource.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.scheduling.k8s.io
  resourceVersion: "37"
  uid: 0552315f-b7fd-4d98-9b23-2726770ad46f
spec:
  group: scheduling.k8s.io
  groupPriorityMinimum: 16600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.storage.k8s.io
  resourceVersion: "38"
  uid: 3a11310c-350a-4aea-a38a-28d003301ed1
spec:
  group: storage.k8s.io
  groupPriorityMinimum: 16800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v2.autoscaling
  resourceVersion: "19"
  uid: 2e643031-fa83-4f8b-bf82-659d4dbceb3b
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v2
  versionPriority: 30
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:18Z"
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "388"
  uid: 31370ca3-ede7-449f-92bb-18270ed0a05d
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "106"
  uid: cd7cf28a-25b0-4385-9f54-490a9ad5b935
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "382"
  uid: e148ec6f-dd5c-4b03-96b5-c61f54f2a56a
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: flannel
  resourceVersion: "263"
  uid: 14da5408-88b4-4d78-a6c1-545dea3c4ce9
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:get-nodes
  resourceVersion: "277"
  uid: c8882fcb-1a51-456a-9033-4badc39a0f36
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
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "349"
  uid: 9e89f990-15f2-461e-949a-760ef7120d04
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "114"
  uid: 371004bd-3d3d-4aa6-b6a9-de5b28b01900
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "115"
  uid: 834b7ab3-cb6e-44e2-889d-86efb57c3284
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "116"
  uid: 1017af00-d6a5-44e3-a8aa-a5148d0587c5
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "121"
  uid: cab5ca88-759e-4506-9c06-56037a3088f1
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "109"
  uid: 11156e7d-fee3-446d-8436-ec1228ff4b10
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "126"
  uid: fda941d6-3c95-4411-96f9-83ce441376d4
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "127"
  uid: 322c8998-30b8-400c-bc7b-4821b91f0aef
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "131"
  uid: c2d0cb24-1cd4-452a-b22e-4f207c933962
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "132"
  uid: 81d24b6d-508a-421d-a95e-efa0c2e891c3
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "130"
  uid: c9eb16f0-8b56-490d-aef7-2f5b300079c2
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "129"
  uid: 8c58e46e-1fb7-43a2-9470-a41e966ee5ea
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "137"
  uid: 01985a74-2e10-4384-9c41-0968af695189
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "165"
  uid: 863c7387-0b47-4311-b1a5-64f2e375c1d2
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "138"
  uid: df27e673-dcf1-4c2e-bd65-0504335b11b0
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "139"
  uid: 14d17994-e17f-4f9d-a0db-88cb1eeb1f5e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "140"
  uid: f11d5a7b-5da7-4ada-8dad-c01fe12cbbf2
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "141"
  uid: 885b16cc-a385-4861-b3a7-41bc3c6b46ce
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "142"
  uid: 363cffcb-2e5b-4543-922b-65d882870451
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "143"
  uid: 88cd0420-be12-41a5-b6f8-fe9ca1558f45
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "144"
  uid: ef0dc1d7-e908-4982-a278-f5b748fae23c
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "145"
  uid: a609c54d-a40d-47df-8d16-d57f024bd5e5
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "147"
  uid: 2e5ca3d1-cffe-4d91-bdf2-5e9e9f2cfa49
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "146"
  uid: 63f1fbb8-15c9-4a27-99d3-31ed99e82aae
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "149"
  uid: 0a7e2dcd-be52-4866-a817-baa011227907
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "150"
  uid: 1a6339a9-cbd4-434d-b34d-00b894da33c0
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "151"
  uid: 444e61e7-ba20-452e-848d-5bd3f1737d3b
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "172"
  uid: 7732a450-d900-4cc7-a346-4c4111828fc4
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "152"
  uid: cd231485-2703-4872-b2ac-4b1e036da34f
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "153"
  uid: 917f7761-ddc8-4faf-bee6-e1c5b2c16009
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "154"
  uid: d2aa843e-bda2-4691-8335-db2d1af1ef58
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "155"
  uid: 47c57ee9-3b57-4d85-b61f-c41754929dc1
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "167"
  uid: eedc5bae-8e07-4e25-8cd1-73f7fc27a045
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "166"
  uid: ba71004f-79e8-47b4-93bc-f25190206004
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "156"
  uid: 4b9a44bd-c50a-4056-bb33-924d39907a39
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "157"
  uid: f8eae020-ba85-4c19-9755-0142daf98728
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "148"
  uid: 19778073-811a-4850-885a-f290743e8643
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "158"
  uid: d969f0c9-792f-47d9-98e2-1c38b76d87e9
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "170"
  uid: d011b13d-c1f3-4e59-8d57-b980fae75400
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "159"
  uid: 3b50b1aa-5414-48dc-8f9f-cfa43116e195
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "173"
  uid: fdf1f977-0c93-4e51-b6ae-a5d513ce0d46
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "160"
  uid: fb7ffb7a-6169-4b3c-9341-95edfd162eba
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "162"
  uid: 97903219-b4e9-4c1c-9ae7-7432a77c0598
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "161"
  uid: 1642f63e-5e05-43aa-850c-824a7041a23d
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "163"
  uid: 1971f015-c97a-4c53-a4fc-edd812baec74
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "169"
  uid: a9afa951-37e2-488a-82aa-50fde5b5129d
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "164"
  uid: 5f82d161-d9b0-4632-8852-f25dc7a74846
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "171"
  uid: f4c662b3-fd2f-4a1f-b47c-8a71d0df7035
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "168"
  uid: 8716885c-a180-4ae7-a016-a4ce47047edd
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: system:coredns
  resourceVersion: "288"
  uid: 92fbbfc8-1754-4a13-b167-7ca78fb23d4e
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "107"
  uid: f858cae9-b2de-42f6-b3ce-534ff7d2936e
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "117"
  uid: 1ab1dd6e-75d8-4558-af5a-6cefb4919a5a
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "122"
  uid: 36c5d03f-b338-4e6b-bcd6-6c1c348a630b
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "123"
  uid: ab38f16a-8c96-4c29-9c70-ee6fb73cd4b4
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "124"
  uid: 23861590-7585-4835-836c-822047ce5171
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "136"
  uid: 0bfad082-ed14-4721-96c9-46ff4a1d3614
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "134"
  uid: 208ca939-6590-4629-9421-2668ac98407b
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "108"
  uid: b0ce013e-25b3-4c38-8f09-4c8b795f9bc1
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "118"
  uid: cb4c2475-e338-4657-bef5-6184f28ed338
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "120"
  uid: ca3cd204-4637-4e24-9e62-a18f93211471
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "119"
  uid: df627f18-a076-49ef-a9ae-3241fe430138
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "135"
  uid: 55b9ce1d-2a24-4573-8035-dafd8856b6ef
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "125"
  uid: 2ad1b2d0-5f1a-47b9-98cc-1ae81ff52225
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "110"
  uid: fe74c0c9-86a0-44db-95e8-8cf317398796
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "133"
  uid: 6c6bac5e-86d5-4f82-9d1d-0ec9615d21eb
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "128"
  uid: 14bd21e8-f10d-40cd-be97-3259282a2a77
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
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "375"
  uid: 2999d66c-6ac2-4600-a61a-63325e09f334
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "174"
  uid: 0b949091-669f-4aca-a2a1-fe983372528c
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: flannel
  resourceVersion: "264"
  uid: 17f6481a-ea63-4b61-9a8f-806d834decc4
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:cluster-admins
  resourceVersion: "267"
  uid: 10499a8a-9939-4031-b4ce-3cc71b3615b8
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:get-nodes
  resourceVersion: "278"
  uid: d00dff55-c020-4c91-90db-0877ed8e32f9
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "279"
  uid: b905158e-7913-47c9-b373-d5bcb69eb6cc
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "280"
  uid: 189f71a0-98cb-43bb-b14c-9c1e97f9297b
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "281"
  uid: a221ba33-b0df-43bb-9af9-37ff28a7ad7b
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:node-proxier
  resourceVersion: "298"
  uid: 0050e67e-80a6-4565-9b9e-248b4286e267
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
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "351"
  uid: 4834e1ce-eb77-4902-bb0a-8dac60d34973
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "177"
  uid: 6a5d386d-41b7-4076-b6d3-57a16a1ce92e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "186"
  uid: c40b50cf-b05b-4219-9201-7f1d34e4ce69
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "214"
  uid: a6f78e99-2697-4d31-bd19-4cf056b450ad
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "187"
  uid: ad7d72e1-c9d3-4a6c-987a-4d4dab30b3c6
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "188"
  uid: 228a643b-3a90-4f51-8636-4c25431e3130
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "189"
  uid: 5f709405-e240-4035-bdb5-664825a35a51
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "190"
  uid: 7375e681-51b6-4f40-9634-6d9b86926129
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "191"
  uid: bd10d620-ba5c-4022-8bcf-9eefbefb013d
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "192"
  uid: 732b5b40-1bbd-4479-90c1-22fe8cb8b4a2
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "193"
  uid: 2a93d7e2-6a4e-46f1-ae56-8c7251b3473e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "194"
  uid: 457a936a-20d4-4314-b692-a03b7a5af631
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "196"
  uid: f3bee53c-53b0-439f-bb7f-bc73df01dcdf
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "195"
  uid: c706a3f3-5f91-443e-9fba-c32e05d5dac4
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "198"
  uid: 58a8e351-4ac6-4b89-a9e4-c083349a1118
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "199"
  uid: 8c98c725-fcda-44ab-a731-5b77c2808b40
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "200"
  uid: 5085f20c-9ff7-4bdc-a3de-4c5f51cebd6e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "221"
  uid: 8b110141-3b8a-4d66-89be-fb9cbaaf2ac9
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "201"
  uid: b9bd18f8-94c2-46a3-9a0f-c6018f9e2c14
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "202"
  uid: 7bb17709-9b78-40d8-8a87-ad6cbd6da7f8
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "203"
  uid: 1d91b1ca-088b-4130-81ce-3ed9839f5ae0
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "204"
  uid: e74e9515-e5ec-4174-8138-8d0f8d7a9e10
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "216"
  uid: 8146256b-fb86-4cd1-b272-45d330698769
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "215"
  uid: 13de784d-2bd1-4cdf-b9c1-b1c753342cbc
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "205"
  uid: 235fe326-4b46-4c34-9fc4-85531ac9569c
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "206"
  uid: b108a5b5-67b5-445d-a77d-e85ae4035dcd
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "197"
  uid: e5a00e52-0f0e-434d-8aff-4491466b911f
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "207"
  uid: 839cf050-ee57-4c28-9223-b62cc6e48b0b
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "219"
  uid: de706d69-4e5a-4b0d-a5af-c3d2dd837cbe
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "208"
  uid: 2b91196c-6222-4f36-80da-3babd933431b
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "222"
  uid: 127f0a27-c6b0-42b5-8c49-3dcf31d5c8fa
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "209"
  uid: df67d376-655b-4dba-8ae8-2d1e08bb1e39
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "211"
  uid: 8d3dcc0e-4bd7-4862-b10f-3e4146205eda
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "210"
  uid: a59d243d-ac6d-4b7a-8d28-f2c4193bc7ff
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "212"
  uid: c47fc478-39d3-44eb-968d-64931f22b7ee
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "218"
  uid: d15209a7-296a-4420-a4ae-f68608985058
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "213"
  uid: 6abb154c-0d4e-4d5c-a352-4bf971d9d849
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "220"
  uid: 75af8a9c-850e-4f71-8d1f-75290607df35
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "217"
  uid: c0c2d78a-bed1-4b36-84f3-071af02fd2f4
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: system:coredns
  resourceVersion: "289"
  uid: 27deca2d-2e1d-48b1-a974-f09e8206d5e9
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "176"
  uid: 7105a459-8db9-4a77-97d3-7d5a92790148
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "180"
  uid: 22d81435-d48d-4a39-b9d2-d435c294838d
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "181"
  uid: 8b442ef1-8e89-4c02-ad2c-2d9ff3a18f7b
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "182"
  uid: 3588e1fa-fcc3-477c-a675-9cb7428af07e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "175"
  uid: 4b7b10eb-6cec-41ce-8375-935a3900887b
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "184"
  uid: 02d6ccff-607c-42a2-827e-0f3c12b49039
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "179"
  uid: c488ac39-7614-4827-be53-8a8ccfb86de0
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "178"
  uid: 23342ceb-814a-442c-bab3-9b38656dff37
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "185"
  uid: 6b12fd21-0b9b-4f62-aad0-e8391ff00fc1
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "183"
  uid: 4694c610-7fd8-425d-8063-608538777980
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
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKly
    J3XBFWz+D25gMcAKUMF+WltjPhoSCn407RtycFxgT0xT7j5IGuOlK/3CVmUP62tR
    5gpWI4Ugt/XH4Ost7cA+k6MipoveN28Vs59u5VIxMfciNcgQErvTva85DFUlwy24
    nI+HELjjXo1W8O1BWBNmMOZ4WBS1X608awrIF1mXqOVmm2rk/FQ5yaDG6y6ynO6t
    tC2Cxw8oPQ9y7Im/uUxB+NOBZrU5o3VM168mOqB0+PDLAe9k13xGhZh3HUHiqt1g
    omy3E0aWIV7nveHFKnwbf6x3yk0OMeZ8U5Tv1rG3xtNwDLaXKbjhj8wKLK/pkgYR
    GYhOFelagVJKBhJ28x8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGy+EK1UpAU1noX/6rImfK/KFrhxMA0GCSqG
    SIb3DQEBCwUAA4IBAQB1S1f40agVwK/pR+8/WqWUwg/rLTjV2/TXjJ/BTVg9aKlZ
    45Y0QoDrSa49c/0VN+Y8EWF6F5B3mNbPb3xB0yrg42ulBfJujo2N2dwxOtLtA2A1
    OQUXLJc0N+j1L2JpgUOPf8XNRn+oSM5BQ+OACLMVAhnLzjm58+c8rBTz/2MRvN8o
    WTYq/CdtGW8/CvjzwVur01Gm4i1cF4WdrKB0ktGOh3M7FY+NNJn504gJCwYIpvsH
    +bRPQwlSYx+EaE92rWOwpjRyvhouX9F6aYtN8LFGFLuMKCrkotcjJa/wRWnF2oSO
    qFKduVxQ+cvXg2XbjMRYVsnYmVezPriapRNUiloF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "380"
  uid: 0b8fc236-dd13-46c9-813f-2d5dd45ba844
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "265"
  uid: ba0b8e16-f2bc-4fba-bbfd-98929384edf8
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKly
    J3XBFWz+D25gMcAKUMF+WltjPhoSCn407RtycFxgT0xT7j5IGuOlK/3CVmUP62tR
    5gpWI4Ugt/XH4Ost7cA+k6MipoveN28Vs59u5VIxMfciNcgQErvTva85DFUlwy24
    nI+HELjjXo1W8O1BWBNmMOZ4WBS1X608awrIF1mXqOVmm2rk/FQ5yaDG6y6ynO6t
    tC2Cxw8oPQ9y7Im/uUxB+NOBZrU5o3VM168mOqB0+PDLAe9k13xGhZh3HUHiqt1g
    omy3E0aWIV7nveHFKnwbf6x3yk0OMeZ8U5Tv1rG3xtNwDLaXKbjhj8wKLK/pkgYR
    GYhOFelagVJKBhJ28x8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGy+EK1UpAU1noX/6rImfK/KFrhxMA0GCSqG
    SIb3DQEBCwUAA4IBAQB1S1f40agVwK/pR+8/WqWUwg/rLTjV2/TXjJ/BTVg9aKlZ
    45Y0QoDrSa49c/0VN+Y8EWF6F5B3mNbPb3xB0yrg42ulBfJujo2N2dwxOtLtA2A1
    OQUXLJc0N+j1L2JpgUOPf8XNRn+oSM5BQ+OACLMVAhnLzjm58+c8rBTz/2MRvN8o
    WTYq/CdtGW8/CvjzwVur01Gm4i1cF4WdrKB0ktGOh3M7FY+NNJn504gJCwYIpvsH
    +bRPQwlSYx+EaE92rWOwpjRyvhouX9F6aYtN8LFGFLuMKCrkotcjJa/wRWnF2oSO
    qFKduVxQ+cvXg2XbjMRYVsnYmVezPriapRNUiloF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "383"
  uid: a032b010-396d-4850-a16f-d35a2783d6f8
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKly
    J3XBFWz+D25gMcAKUMF+WltjPhoSCn407RtycFxgT0xT7j5IGuOlK/3CVmUP62tR
    5gpWI4Ugt/XH4Ost7cA+k6MipoveN28Vs59u5VIxMfciNcgQErvTva85DFUlwy24
    nI+HELjjXo1W8O1BWBNmMOZ4WBS1X608awrIF1mXqOVmm2rk/FQ5yaDG6y6ynO6t
    tC2Cxw8oPQ9y7Im/uUxB+NOBZrU5o3VM168mOqB0+PDLAe9k13xGhZh3HUHiqt1g
    omy3E0aWIV7nveHFKnwbf6x3yk0OMeZ8U5Tv1rG3xtNwDLaXKbjhj8wKLK/pkgYR
    GYhOFelagVJKBhJ28x8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGy+EK1UpAU1noX/6rImfK/KFrhxMA0GCSqG
    SIb3DQEBCwUAA4IBAQB1S1f40agVwK/pR+8/WqWUwg/rLTjV2/TXjJ/BTVg9aKlZ
    45Y0QoDrSa49c/0VN+Y8EWF6F5B3mNbPb3xB0yrg42ulBfJujo2N2dwxOtLtA2A1
    OQUXLJc0N+j1L2JpgUOPf8XNRn+oSM5BQ+OACLMVAhnLzjm58+c8rBTz/2MRvN8o
    WTYq/CdtGW8/CvjzwVur01Gm4i1cF4WdrKB0ktGOh3M7FY+NNJn504gJCwYIpvsH
    +bRPQwlSYx+EaE92rWOwpjRyvhouX9F6aYtN8LFGFLuMKCrkotcjJa/wRWnF2oSO
    qFKduVxQ+cvXg2XbjMRYVsnYmVezPriapRNUiloF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "386"
  uid: 47641bb4-1fbb-4054-8209-e70f0fe0b6f7
---
apiVersion: v1
data:
  jws-kubeconfig-l1rwjq: REDACTED
  jws-kubeconfig-wqc2xv: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJM01ERXdNVEEzTXpFMU5sb1hEVE0yTVRJeU9UQTNNelkxTmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBS2x5CkozWEJGV3orRDI1Z01jQUtVTUYrV2x0alBob1NDbjQwN1J0eWNGeGdUMHhUN2o1SUd1T2xLLzNDVm1VUDYydFIKNWdwV0k0VWd0L1hINE9zdDdjQStrNk1pcG92ZU4yOFZzNTl1NVZJeE1mY2lOY2dRRXJ2VHZhODVERlVsd3kyNApuSStIRUxqalhvMVc4TzFCV0JObU1PWjRXQlMxWDYwOGF3cklGMW1YcU9WbW0ycmsvRlE1eWFERzZ5NnluTzZ0CnRDMkN4dzhvUFE5eTdJbS91VXhCK05PQlpyVTVvM1ZNMTY4bU9xQjArUERMQWU5azEzeEdoWmgzSFVIaXF0MWcKb215M0UwYVdJVjdudmVIRktud2JmNngzeWswT01lWjhVNVR2MXJHM3h0TndETGFYS2JqaGo4d0tMSy9wa2dZUgpHWWhPRmVsYWdWSktCaEoyOHg4Q0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGR3krRUsxVXBBVTFub1gvNnJJbWZLL0tGcmh4TUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQjFTMWY0MGFnVndLL3BSKzgvV3FXVXdnL3JMVGpWMi9UWGpKL0JUVmc5YUtsWgo0NVkwUW9EclNhNDljLzBWTitZOEVXRjZGNUIzbU5iUGIzeEIweXJnNDJ1bEJmSnVqbzJOMmR3eE90THRBMkExCk9RVVhMSmMwTitqMUwySnBnVU9QZjhYTlJuK29TTTVCUStPQUNMTVZBaG5MemptNTgrYzhyQlR6LzJNUnZOOG8KV1RZcS9DZHRHVzgvQ3ZqendWdXIwMUdtNGkxY0Y0V2RyS0Iwa3RHT2gzTTdGWStOTkpuNTA0Z0pDd1lJcHZzSAorYlJQUXdsU1l4K0VhRTkycldPd3BqUnl2aG91WDlGNmFZdE44TEZHRkx1TUtDcmtvdGNqSmEvd1JXbkYyb1NPCnFGS2R1VnhRK2N2WGcyWGJqTVJZVnNuWW1WZXpQcmlhcFJOVWlsb0YKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "387"
  uid: d463ba80-591c-4f4c-a151-83bae2cf123a
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKly
    J3XBFWz+D25gMcAKUMF+WltjPhoSCn407RtycFxgT0xT7j5IGuOlK/3CVmUP62tR
    5gpWI4Ugt/XH4Ost7cA+k6MipoveN28Vs59u5VIxMfciNcgQErvTva85DFUlwy24
    nI+HELjjXo1W8O1BWBNmMOZ4WBS1X608awrIF1mXqOVmm2rk/FQ5yaDG6y6ynO6t
    tC2Cxw8oPQ9y7Im/uUxB+NOBZrU5o3VM168mOqB0+PDLAe9k13xGhZh3HUHiqt1g
    omy3E0aWIV7nveHFKnwbf6x3yk0OMeZ8U5Tv1rG3xtNwDLaXKbjhj8wKLK/pkgYR
    GYhOFelagVJKBhJ28x8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGy+EK1UpAU1noX/6rImfK/KFrhxMA0GCSqG
    SIb3DQEBCwUAA4IBAQB1S1f40agVwK/pR+8/WqWUwg/rLTjV2/TXjJ/BTVg9aKlZ
    45Y0QoDrSa49c/0VN+Y8EWF6F5B3mNbPb3xB0yrg42ulBfJujo2N2dwxOtLtA2A1
    OQUXLJc0N+j1L2JpgUOPf8XNRn+oSM5BQ+OACLMVAhnLzjm58+c8rBTz/2MRvN8o
    WTYq/CdtGW8/CvjzwVur01Gm4i1cF4WdrKB0ktGOh3M7FY+NNJn504gJCwYIpvsH
    +bRPQwlSYx+EaE92rWOwpjRyvhouX9F6aYtN8LFGFLuMKCrkotcjJa/wRWnF2oSO
    qFKduVxQ+cvXg2XbjMRYVsnYmVezPriapRNUiloF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "392"
  uid: 608e90e8-493a-42ee-a987-d9488b8e9b92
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "287"
  uid: a08c9d61-3930-4a48-9f7d-8c5de4125d7b
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKly
    J3XBFWz+D25gMcAKUMF+WltjPhoSCn407RtycFxgT0xT7j5IGuOlK/3CVmUP62tR
    5gpWI4Ugt/XH4Ost7cA+k6MipoveN28Vs59u5VIxMfciNcgQErvTva85DFUlwy24
    nI+HELjjXo1W8O1BWBNmMOZ4WBS1X608awrIF1mXqOVmm2rk/FQ5yaDG6y6ynO6t
    tC2Cxw8oPQ9y7Im/uUxB+NOBZrU5o3VM168mOqB0+PDLAe9k13xGhZh3HUHiqt1g
    omy3E0aWIV7nveHFKnwbf6x3yk0OMeZ8U5Tv1rG3xtNwDLaXKbjhj8wKLK/pkgYR
    GYhOFelagVJKBhJ28x8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGy+EK1UpAU1noX/6rImfK/KFrhxMA0GCSqG
    SIb3DQEBCwUAA4IBAQB1S1f40agVwK/pR+8/WqWUwg/rLTjV2/TXjJ/BTVg9aKlZ
    45Y0QoDrSa49c/0VN+Y8EWF6F5B3mNbPb3xB0yrg42ulBfJujo2N2dwxOtLtA2A1
    OQUXLJc0N+j1L2JpgUOPf8XNRn+oSM5BQ+OACLMVAhnLzjm58+c8rBTz/2MRvN8o
    WTYq/CdtGW8/CvjzwVur01Gm4i1cF4WdrKB0ktGOh3M7FY+NNJn504gJCwYIpvsH
    +bRPQwlSYx+EaE92rWOwpjRyvhouX9F6aYtN8LFGFLuMKCrkotcjJa/wRWnF2oSO
    qFKduVxQ+cvXg2XbjMRYVsnYmVezPriapRNUiloF
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM9m
    JNmsqDtS2f4txA4yLTcBKZi8m5lcXXyvoDdnoTTBpQ5huJ498dAvzXREqQK+VSA6
    V/NdTmMxrephyFwBxW9efakgvWdTmbxW4JQ002t5xdmNR9b6rEYqE8mWniA07XlX
    c7OaNx8ZbYEqjpjqzT2wFUgD/kNBDWNLKykeGa0SnIOA+cLcZOsErSowXsMuBiTT
    6tdBqaWhhP5CGSO/rI3M5J1eQXirc3ehoXdUHyZpja0FSpoidjUIiTNlNveBqA7D
    xhexZH4xX3+oDDrTjT9BUyppx3KUIa51jcZh9lEHMACHoBzsN9XucfCJz0/4d5S9
    z5q8LcRDrp0blKCW0f8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIiKlBIlwdBOMWbEDfw6HpOJyAp3MA0GCSqG
    SIb3DQEBCwUAA4IBAQCyfLckn3CEBD+pFanOXDMIdXFktjIK3RP8WAXXdxtPq5LG
    RO3fop4hnFPElXpz8cXOxHml2W539n1GjPGWYY3DEPVi3G/yyePqxifX+8mOrDZT
    E4OhBUcZQiKOdYNmEW9i8v/hbjYKDlg8FV/0oc20We84yQOTonixOqM6gE0o26yI
    RQ0xH33/7W6oZFGkmHFI4eUxMyFHIRWExM8zsV8dZL8GM1ovh/ICX2SE1Xb6gCbJ
    1rjLB69Ju7D2NwEQWgWiQME0G8yZh1bLR/QkXury4kRDZhTEFURFDSsPB3QhDsE6
    7P7ABt+UD3RBeHN0AYOEkBieNz3eJHEKl8ccsr3T
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "30"
  uid: 605145dc-1a92-4b36-8242-070b3ffd2155
---
apiVersion: v1
data:
  since: "2027-01-01"
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "22"
  uid: ce4c9072-11e1-410b-81da-e933f12285fd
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "295"
  uid: b97a0896-cc92-4021-a176-3b186c6acaf8
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMTA3MzE1NloXDTM2MTIyOTA3MzY1NlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKly
    J3XBFWz+D25gMcAKUMF+WltjPhoSCn407RtycFxgT0xT7j5IGuOlK/3CVmUP62tR
    5gpWI4Ugt/XH4Ost7cA+k6MipoveN28Vs59u5VIxMfciNcgQErvTva85DFUlwy24
    nI+HELjjXo1W8O1BWBNmMOZ4WBS1X608awrIF1mXqOVmm2rk/FQ5yaDG6y6ynO6t
    tC2Cxw8oPQ9y7Im/uUxB+NOBZrU5o3VM168mOqB0+PDLAe9k13xGhZh3HUHiqt1g
    omy3E0aWIV7nveHFKnwbf6x3yk0OMeZ8U5Tv1rG3xtNwDLaXKbjhj8wKLK/pkgYR
    GYhOFelagVJKBhJ28x8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGy+EK1UpAU1noX/6rImfK/KFrhxMA0GCSqG
    SIb3DQEBCwUAA4IBAQB1S1f40agVwK/pR+8/WqWUwg/rLTjV2/TXjJ/BTVg9aKlZ
    45Y0QoDrSa49c/0VN+Y8EWF6F5B3mNbPb3xB0yrg42ulBfJujo2N2dwxOtLtA2A1
    OQUXLJc0N+j1L2JpgUOPf8XNRn+oSM5BQ+OACLMVAhnLzjm58+c8rBTz/2MRvN8o
    WTYq/CdtGW8/CvjzwVur01Gm4i1cF4WdrKB0ktGOh3M7FY+NNJn504gJCwYIpvsH
    +bRPQwlSYx+EaE92rWOwpjRyvhouX9F6aYtN8LFGFLuMKCrkotcjJa/wRWnF2oSO
    qFKduVxQ+cvXg2XbjMRYVsnYmVezPriapRNUiloF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "395"
  uid: 0a91f868-5f03-448c-9f83-2f43891ec429
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: shared-smoke-64587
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
  creationTimestamp: "2027-01-01T07:37:24Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "332"
  uid: 533ff9c4-0eaa-43d8-8c39-658e1097cfaa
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
    kubeadm.kubernetes.io/component-config.hash: REDACTED-lvvejq2r-c5dccd623400faeee7b9ab89
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "268"
  uid: 74152649-e598-4fd1-b326-da6dc45e423e
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: shared-smoke-64587
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "344"
  uid: 62172b2a-f283-4dfb-91d9-416f53602916
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2027-01-01T07:37:22Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "557"
  uid: 69e93c8b-8c3e-450a-8cdc-3b833c0e7b56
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "539"
  uid: 0ea48026-ddde-4f24-b525-2413d7110a33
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "598"
  uid: 62775ac7-542c-4df3-8abf-4c0066b7fce9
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
  - lastTransitionTime: "2027-01-01T07:37:49Z"
    lastUpdateTime: "2027-01-01T07:37:49Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:37:27Z"
    lastUpdateTime: "2027-01-01T07:37:53Z"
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
  creationTimestamp: "2027-01-01T07:37:26Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "464"
  uid: dcb601a7-c4ad-4b7d-b9b6-4d25c72fa7cc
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
  - lastTransitionTime: "2027-01-01T07:37:35Z"
    lastUpdateTime: "2027-01-01T07:37:35Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:37:27Z"
    lastUpdateTime: "2027-01-01T07:37:35Z"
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
firstTimestamp: "2027-01-01T07:37:13Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:13Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: shared-smoke-64587-cp-fzg84.18f69518729e47f7
  namespace: default
  resourceVersion: "39"
  uid: 517860f4-d64c-43a4-bce2-9fa7296cafe3
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-01T07:37:13Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:13Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: shared-smoke-64587-cp-fzg84.18f69518753e4b22
  namespace: default
  resourceVersion: "90"
  uid: 674485c1-28ae-4401-8169-58f6e56b250f
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-01T07:37:13Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:13Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: shared-smoke-64587-cp-fzg84.18f69518753e799b
  namespace: default
  resourceVersion: "91"
  uid: 054901b8-33f7-4c9b-ac9f-cdbc4525e728
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-01T07:37:13Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:13Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: shared-smoke-64587-cp-fzg84.18f69518753e8ecb
  namespace: default
  resourceVersion: "89"
  uid: defca64a-3d10-4d3a-8a50-62261489f4f0
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:13Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:13Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: shared-smoke-64587-cp-fzg84.18f6951878b58b1a
  namespace: default
  resourceVersion: "61"
  uid: 254c93e7-2de4-4e02-a6d2-41ed5d66bc4b
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:23Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:23Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84.18f6951ab0dd6611
  namespace: default
  resourceVersion: "301"
  uid: 0a9f83b6-d07d-4040-a2bd-1e26a4127ed9
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:23Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:23Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84.18f6951ab23f987f
  namespace: default
  resourceVersion: "303"
  uid: 4efffafb-8a54-47ac-83c2-b4a9730265ee
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:23Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:23Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84.18f6951abdde954e
  namespace: default
  resourceVersion: "307"
  uid: f3163361-a687-4a13-8817-c4c063c7afef
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:23Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:23Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84.18f6951ac3cc7386
  namespace: default
  resourceVersion: "308"
  uid: f831d68d-cfa6-4f74-a4d1-98451f850403
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:23Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:23Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84.18f6951ac3ccd00f
  namespace: default
  resourceVersion: "313"
  uid: 27f3b546-d9cc-41db-b3e5-1ac0f1548904
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:23Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:23Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84.18f6951ac3ccdfc6
  namespace: default
  resourceVersion: "315"
  uid: e42a94cc-c830-49f1-bffe-5edffc7e685e
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:26Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
kind: Event
lastTimestamp: "2027-01-01T07:37:26Z"
message: 'Node shared-smoke-64587-cp-fzg84 event: Registered Node shared-smoke-64587-cp-fzg84
  in Controller'
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: shared-smoke-64587-cp-fzg84.18f6951b8e399165
  namespace: default
  resourceVersion: "355"
  uid: 1e323c61-04c1-4e89-8543-dc96583042f6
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
firstTimestamp: "2027-01-01T07:37:33Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: "2027-01-01T07:37:33Z"
message: 'Node shared-smoke-64587-cp-fzg84 status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-01T07:37:33Z"
  name: shared-smoke-64587-cp-fzg84.18f6951d211328f2
  namespace: default
  resourceVersion: "447"
  uid: af6b966c-35ca-417d-b9b8-54b3abf6ad66
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  resourceVersion: "448"
  uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-cp-fzg84.18f6951df3f6b042
  namespace: default
  resourceVersion: "485"
  uid: 07d3cee0-e7ef-48e6-8176-2d27abf1550d
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-01T07:37:38.854872Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-64587-cp-fzg84
  uid: shared-smoke-64587-cp-fzg84
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: shared-smoke-64587-cp-fzg84.18f6951e5ee76dff
  namespace: default
  resourceVersion: "524"
  uid: a1daa992-d0c0-49b3-a34a-a1922150b966
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-64587-cp-fzg84
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951df461a031
  namespace: default
  resourceVersion: "486"
  uid: 51959e62-0452-4db1-b9ec-3591bd3eef3e
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951df789e439
  namespace: default
  resourceVersion: "487"
  uid: 9d7e225a-5a12-422e-a7db-db3b045d4f1b
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Node shared-smoke-64587-md-rxgnr-zkzjn status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951e03d23357
  namespace: default
  resourceVersion: "532"
  uid: 34ab2b94-0ece-4525-b55d-d626d34bb013
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Node shared-smoke-64587-md-rxgnr-zkzjn status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951e03d2f7fc
  namespace: default
  resourceVersion: "533"
  uid: d9ec2ec4-60a4-4dde-82fb-13b7c78b44b8
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Node shared-smoke-64587-md-rxgnr-zkzjn status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951e03d3150c
  namespace: default
  resourceVersion: "536"
  uid: c8c6972b-26d8-4e8e-9f4a-64b5cf19f646
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951e159b14e8
  namespace: default
  resourceVersion: "497"
  uid: 82a804c6-97f6-470f-add2-c32e3a5f7d9c
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:38Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  resourceVersion: "496"
  uid: 01c3fe41-082b-450c-8a56-a583f0e00ce4
kind: Event
lastTimestamp: "2027-01-01T07:37:38Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951e49dfcdb4
  namespace: default
  resourceVersion: "520"
  uid: 18ff8ea8-38a3-4e92-826a-298bdb2331e9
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
firstTimestamp: "2027-01-01T07:37:41Z"
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: "2027-01-01T07:37:41Z"
message: 'Node shared-smoke-64587-md-rxgnr-zkzjn status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951eee20936a
  namespace: default
  resourceVersion: "547"
  uid: 2dd5e29d-9753-46b3-a253-a0486f3519da
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-01T07:37:41.693191Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: shared-smoke-64587-md-rxgnr-zkzjn
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-01T07:37:41Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951f0814bd9d
  namespace: default
  resourceVersion: "535"
  uid: 0ae7be76-6910-4d27-9252-e5d8edebc903
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-64587-md-rxgnr-zkzjn
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:41Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-64587-md-rxgnr-zkzjn
  uid: 01c3fe41-082b-450c-8a56-a583f0e00ce4
kind: Event
lastTimestamp: "2027-01-01T07:37:41Z"
message: 'Node shared-smoke-64587-md-rxgnr-zkzjn event: Registered Node shared-smoke-64587-md-rxgnr-zkzjn
  in Controller'
metadata:
  creationTimestamp: "2027-01-01T07:37:41Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951f0d27b07a
  namespace: default
  resourceVersion: "537"
  uid: dedc8288-1051-4563-a588-9592dff41ef5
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
firstTimestamp: "2027-01-01T07:37:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:38Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-269jj to shared-smoke-64587-md-rxgnr-zkzjn
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: kube-flannel-ds-269jj.18f6951e2f8472d8
  namespace: kube-flannel
  resourceVersion: "514"
  uid: a0deba56-9b4f-4c72-b7be-125f4e0dd037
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
firstTimestamp: "2027-01-01T07:37:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:39Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-01T07:37:41Z"
  name: kube-flannel-ds-269jj.18f6951e94b2a02c
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 1b285ac2-2f89-4e38-8e9f-4082ecb0799a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:40Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.05s (1.05s
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-flannel-ds-269jj.18f6951ed35681ba
  namespace: kube-flannel
  resourceVersion: "543"
  uid: 0167a526-b057-4de2-b75d-7e2eee9f56b4
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:40Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-flannel-ds-269jj.18f6951ed48b807a
  namespace: kube-flannel
  resourceVersion: "544"
  uid: d37a3dcc-81cd-4f28-8066-e0e6ddbf6f3d
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:41Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-flannel-ds-269jj.18f6951eed00fe77
  namespace: kube-flannel
  resourceVersion: "546"
  uid: fe8ea7b2-19cb-4bdb-a0fb-ce296d2ea713
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:42Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-flannel-ds-269jj.18f6951f40c65d74
  namespace: kube-flannel
  resourceVersion: "549"
  uid: 86e08ed0-98f7-4f87-b2a5-4cbd564448db
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:42Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-flannel-ds-269jj.18f6951f42a44bd0
  namespace: kube-flannel
  resourceVersion: "552"
  uid: 7d23b986-a3a7-4e71-b230-7f45125cdcce
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  resourceVersion: "503"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
kind: Event
lastTimestamp: "2027-01-01T07:37:42Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-flannel-ds-269jj.18f6951f4ef8988d
  namespace: kube-flannel
  resourceVersion: "553"
  uid: f5aebc5a-2c1f-4e79-b5b6-b8f77823fbc5
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "403"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-sc8cr to shared-smoke-64587-cp-fzg84
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: kube-flannel-ds-sc8cr.18f6951c05fe163d
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 99cca05c-1940-4020-be9e-e2ce0a427bee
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
firstTimestamp: "2027-01-01T07:37:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:29Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-01T07:37:29Z"
  name: kube-flannel-ds-sc8cr.18f6951c3e8209fa
  namespace: kube-flannel
  resourceVersion: "432"
  uid: ae7515cf-65d1-4bf9-b93d-3e97c3c11621
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:32Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.363s (2.364s
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-01T07:37:32Z"
  name: kube-flannel-ds-sc8cr.18f6951ccb7191cc
  namespace: kube-flannel
  resourceVersion: "439"
  uid: d1a1e4e9-8020-47e9-9feb-151388dfed1e
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:32Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-01T07:37:32Z"
  name: kube-flannel-ds-sc8cr.18f6951cd29d2b71
  namespace: kube-flannel
  resourceVersion: "440"
  uid: 276121cb-bbca-47a0-9e16-11189a5f9227
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:32Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-01T07:37:32Z"
  name: kube-flannel-ds-sc8cr.18f6951cfa713435
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 5b3f5662-cc8f-4af6-a80b-1fb790d7b719
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:34Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:34Z"
  name: kube-flannel-ds-sc8cr.18f6951d69efe01e
  namespace: kube-flannel
  resourceVersion: "459"
  uid: 8d6547bc-52ea-4055-bb45-1eaf77cf6c40
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:34Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-01T07:37:34Z"
  name: kube-flannel-ds-sc8cr.18f6951d6cd4e1e2
  namespace: kube-flannel
  resourceVersion: "460"
  uid: b403eb48-c0f1-46c6-9c29-621db4d6bf90
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  resourceVersion: "417"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
kind: Event
lastTimestamp: "2027-01-01T07:37:35Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-01T07:37:35Z"
  name: kube-flannel-ds-sc8cr.18f6951da1559536
  namespace: kube-flannel
  resourceVersion: "465"
  uid: a73976c8-a343-4ea2-9204-268584b49dd9
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "266"
  uid: 69e93c8b-8c3e-450a-8cdc-3b833c0e7b56
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: 'Created pod: kube-flannel-ds-sc8cr'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: kube-flannel-ds.18f6951bed6f27c9
  namespace: kube-flannel
  resourceVersion: "409"
  uid: 07610984-58ee-4ad1-b5f0-80b86bbe393e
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
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "467"
  uid: 69e93c8b-8c3e-450a-8cdc-3b833c0e7b56
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Created pod: kube-flannel-ds-269jj'
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: kube-flannel-ds.18f6951e29941af3
  namespace: kube-flannel
  resourceVersion: "513"
  uid: 808a56be-218c-4c52-986e-9b5cdb4ff21d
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
firstTimestamp: "2027-01-01T07:37:36Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "469"
  uid: 4bd2d496-a217-4df1-8101-293baa51d2ee
kind: Event
lastTimestamp: "2027-01-01T07:37:36Z"
message: shared-smoke-64587-cp-fzg84_d8b4e712-ee90-4e97-94a1-d374a04d47ae became leader
metadata:
  creationTimestamp: "2027-01-01T07:37:36Z"
  name: cloud-controller-manager.18f6951dd19fa78a
  namespace: kube-system
  resourceVersion: "471"
  uid: 3cc6c60e-9122-42ab-833f-7b1fc537172f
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
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  resourceVersion: "398"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: coredns-6dfddccbfb-6qvhz.18f6951be17aea09
  namespace: kube-system
  resourceVersion: "407"
  uid: c5850143-255e-4805-b2fe-35b2f4383ed4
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
firstTimestamp: "2027-01-01T07:37:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  resourceVersion: "413"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
kind: Event
lastTimestamp: "2027-01-01T07:37:36Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-6qvhz to shared-smoke-64587-cp-fzg84
metadata:
  creationTimestamp: "2027-01-01T07:37:36Z"
  name: coredns-6dfddccbfb-6qvhz.18f6951de1da8517
  namespace: kube-system
  resourceVersion: "478"
  uid: 13f798d5-4844-45f9-a622-12c3054f5c9a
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
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  resourceVersion: "475"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "0eb11d83804bf5a9a588fbefd7549fad1ae08d4cd30cbb6c49c84d8ecaf2b984":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: coredns-6dfddccbfb-6qvhz.18f6951e1e18399c
  namespace: kube-system
  resourceVersion: "498"
  uid: 52b1abec-1353-4761-8024-0e28acd84be6
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  resourceVersion: "475"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
kind: Event
lastTimestamp: "2027-01-01T07:37:49Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:49Z"
  name: coredns-6dfddccbfb-6qvhz.18f69520d2d9b738
  namespace: kube-system
  resourceVersion: "572"
  uid: eb791984-be0c-4f33-9e63-442f8e4ae152
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  resourceVersion: "475"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
kind: Event
lastTimestamp: "2027-01-01T07:37:49Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-01T07:37:49Z"
  name: coredns-6dfddccbfb-6qvhz.18f69520dee650be
  namespace: kube-system
  resourceVersion: "573"
  uid: cef9bf10-2f6a-47e8-bd34-f9d18f111417
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  resourceVersion: "475"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
kind: Event
lastTimestamp: "2027-01-01T07:37:49Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-01T07:37:49Z"
  name: coredns-6dfddccbfb-6qvhz.18f69520e93800f0
  namespace: kube-system
  resourceVersion: "575"
  uid: d25a5a64-5370-46f6-9996-7b3e9e668367
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  resourceVersion: "405"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: coredns-6dfddccbfb-tggn2.18f6951bfd725220
  namespace: kube-system
  resourceVersion: "420"
  uid: cc6fc217-fe8b-4721-ad60-ea79ce7d8d3f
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
firstTimestamp: "2027-01-01T07:37:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  resourceVersion: "418"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
kind: Event
lastTimestamp: "2027-01-01T07:37:36Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-tggn2 to shared-smoke-64587-cp-fzg84
metadata:
  creationTimestamp: "2027-01-01T07:37:36Z"
  name: coredns-6dfddccbfb-tggn2.18f6951de0324989
  namespace: kube-system
  resourceVersion: "477"
  uid: 069947eb-7708-4e92-948f-c4efc1cdefa0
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
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  resourceVersion: "473"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "e002fef7572bd36f3a9a0aa2a142784929e024e5186be77eaae648e39af4418c":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  name: coredns-6dfddccbfb-tggn2.18f6951e0d37e4a1
  namespace: kube-system
  resourceVersion: "491"
  uid: 54afd775-2504-4e81-9413-94e8d4183bf0
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  resourceVersion: "473"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
kind: Event
lastTimestamp: "2027-01-01T07:37:52Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:52Z"
  name: coredns-6dfddccbfb-tggn2.18f6952184483828
  namespace: kube-system
  resourceVersion: "586"
  uid: 4649df7c-68a1-41b6-b10e-8397f9627763
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  resourceVersion: "473"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
kind: Event
lastTimestamp: "2027-01-01T07:37:52Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-01T07:37:52Z"
  name: coredns-6dfddccbfb-tggn2.18f6952186d3e332
  namespace: kube-system
  resourceVersion: "587"
  uid: a2cfbb5e-baab-4446-a292-7e23de78fd93
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  resourceVersion: "473"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
kind: Event
lastTimestamp: "2027-01-01T07:37:52Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-01T07:37:52Z"
  name: coredns-6dfddccbfb-tggn2.18f69521900f08a5
  namespace: kube-system
  resourceVersion: "588"
  uid: 2b9c86ea-3026-4321-a194-4b2456ffe371
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "365"
  uid: e66e2838-97b2-4b7c-b43f-9de751a37b41
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: 'Created pod: coredns-6dfddccbfb-6qvhz'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: coredns-6dfddccbfb.18f6951be1e90a21
  namespace: kube-system
  resourceVersion: "411"
  uid: e535843d-78d2-4afc-988e-867dbc6b60a6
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
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "365"
  uid: e66e2838-97b2-4b7c-b43f-9de751a37b41
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: 'Created pod: coredns-6dfddccbfb-tggn2'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: coredns-6dfddccbfb.18f6951bf580f042
  namespace: kube-system
  resourceVersion: "421"
  uid: f9cb9b34-748a-465d-b743-e20c158e7c2c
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
firstTimestamp: "2027-01-01T07:37:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "291"
  uid: 62775ac7-542c-4df3-8abf-4c0066b7fce9
kind: Event
lastTimestamp: "2027-01-01T07:37:27Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: coredns.18f6951bb528be7d
  namespace: kube-system
  resourceVersion: "370"
  uid: 0cef11fe-1553-4b9e-acec-5be79bba2202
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
firstTimestamp: "2027-01-01T07:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 78a852ef152b8b2f0563c3e264eb6e94
kind: Event
lastTimestamp: "2027-01-01T07:37:14Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: etcd-shared-smoke-64587-cp-fzg84.18f69518a9c89f57
  namespace: kube-system
  resourceVersion: "92"
  uid: 9c6672a3-5627-4e1a-9377-3506fc61556c
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 78a852ef152b8b2f0563c3e264eb6e94
kind: Event
lastTimestamp: "2027-01-01T07:37:14Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: etcd-shared-smoke-64587-cp-fzg84.18f69518bfdd84fe
  namespace: kube-system
  resourceVersion: "96"
  uid: baff28a5-b9ba-410d-892d-f5a289b24ed0
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 78a852ef152b8b2f0563c3e264eb6e94
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: Started container etcd
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: etcd-shared-smoke-64587-cp-fzg84.18f69518d4f8a102
  namespace: kube-system
  resourceVersion: "98"
  uid: d313344c-b8bc-47fe-a76f-7a33318fee9a
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: ba9b6001f1f77bb799ba8f08a1c61d68
kind: Event
lastTimestamp: "2027-01-01T07:37:14Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-apiserver-shared-smoke-64587-cp-fzg84.18f69518aeaf0817
  namespace: kube-system
  resourceVersion: "93"
  uid: 5913f9e0-4ae4-4642-b1e9-aaefd1e7e8ba
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: ba9b6001f1f77bb799ba8f08a1c61d68
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-apiserver-shared-smoke-64587-cp-fzg84.18f69518dc08478c
  namespace: kube-system
  resourceVersion: "100"
  uid: e5460193-b797-4429-af19-843c5611abb9
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: ba9b6001f1f77bb799ba8f08a1c61d68
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-apiserver-shared-smoke-64587-cp-fzg84.18f69518f56d6547
  namespace: kube-system
  resourceVersion: "103"
  uid: b59e69e3-ebca-432c-bf21-82b7b2dab739
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 98ddfaa64f98e57cbcfa76d926f9c934
kind: Event
lastTimestamp: "2027-01-01T07:37:14Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84.18f69518b0328897
  namespace: kube-system
  resourceVersion: "95"
  uid: d866ca84-fb92-41bb-bf8c-9b04a480dc87
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 98ddfaa64f98e57cbcfa76d926f9c934
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84.18f69518dab8df42
  namespace: kube-system
  resourceVersion: "99"
  uid: f1cd9a28-fe6e-4553-b9ec-54ecf7c59893
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 98ddfaa64f98e57cbcfa76d926f9c934
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84.18f69518f0509054
  namespace: kube-system
  resourceVersion: "102"
  uid: 656c41b1-667b-472f-b323-ffbaf9745e53
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:21Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "245"
  uid: 4c03ca18-8137-4da9-b01a-c252f992ac4d
kind: Event
lastTimestamp: "2027-01-01T07:37:21Z"
message: shared-smoke-64587-cp-fzg84_a66f9744-61f6-4a12-b574-34f13db26ce7 became leader
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: kube-controller-manager.18f6951a5318010b
  namespace: kube-system
  resourceVersion: "246"
  uid: 1a0caa52-09cb-4ee5-96ec-afff26bdd517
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
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-jh2g5
  namespace: kube-system
  resourceVersion: "394"
  uid: c18b7742-c40e-45da-9843-f3784e5b8674
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: Successfully assigned kube-system/kube-proxy-jh2g5 to shared-smoke-64587-cp-fzg84
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: kube-proxy-jh2g5.18f6951bd7e9ea41
  namespace: kube-system
  resourceVersion: "401"
  uid: d2626671-1450-409d-9cb1-bda583d99a14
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
firstTimestamp: "2027-01-01T07:37:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jh2g5
  namespace: kube-system
  resourceVersion: "397"
  uid: c18b7742-c40e-45da-9843-f3784e5b8674
kind: Event
lastTimestamp: "2027-01-01T07:37:31Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:31Z"
  name: kube-proxy-jh2g5.18f6951c8ff15105
  namespace: kube-system
  resourceVersion: "435"
  uid: e3e97b5e-6b74-4a3f-b34e-89174ced2155
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jh2g5
  namespace: kube-system
  resourceVersion: "397"
  uid: c18b7742-c40e-45da-9843-f3784e5b8674
kind: Event
lastTimestamp: "2027-01-01T07:37:31Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-01T07:37:31Z"
  name: kube-proxy-jh2g5.18f6951cbeb72b44
  namespace: kube-system
  resourceVersion: "437"
  uid: 3c4307c6-1374-4f2c-a967-e0e19ed25abe
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-jh2g5
  namespace: kube-system
  resourceVersion: "397"
  uid: c18b7742-c40e-45da-9843-f3784e5b8674
kind: Event
lastTimestamp: "2027-01-01T07:37:32Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-01T07:37:32Z"
  name: kube-proxy-jh2g5.18f6951cea6a50cb
  namespace: kube-system
  resourceVersion: "441"
  uid: 046c3721-3826-4ed6-8d18-05293f385e00
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-v2kfw
  namespace: kube-system
  resourceVersion: "501"
  uid: 8e5e3e85-4852-46bb-8eaa-fdf85dbaef33
kind: Event
lastTimestamp: "2027-01-01T07:37:38Z"
message: Successfully assigned kube-system/kube-proxy-v2kfw to shared-smoke-64587-md-rxgnr-zkzjn
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: kube-proxy-v2kfw.18f6951e2f7fb1f5
  namespace: kube-system
  resourceVersion: "509"
  uid: ef4187e9-c610-4a20-937e-b8d711951b00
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
firstTimestamp: "2027-01-01T07:37:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-v2kfw
  namespace: kube-system
  resourceVersion: "504"
  uid: 8e5e3e85-4852-46bb-8eaa-fdf85dbaef33
kind: Event
lastTimestamp: "2027-01-01T07:37:39Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-01T07:37:41Z"
  name: kube-proxy-v2kfw.18f6951e9377a8e7
  namespace: kube-system
  resourceVersion: "538"
  uid: 1f6faec7-d518-4fb0-a5e5-0592f2f8df7f
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-v2kfw
  namespace: kube-system
  resourceVersion: "504"
  uid: 8e5e3e85-4852-46bb-8eaa-fdf85dbaef33
kind: Event
lastTimestamp: "2027-01-01T07:37:40Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-proxy-v2kfw.18f6951ebb768b6f
  namespace: kube-system
  resourceVersion: "542"
  uid: 0a6e833f-948d-489c-8000-1d01b1e38139
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-v2kfw
  namespace: kube-system
  resourceVersion: "504"
  uid: 8e5e3e85-4852-46bb-8eaa-fdf85dbaef33
kind: Event
lastTimestamp: "2027-01-01T07:37:40Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-01T07:37:42Z"
  name: kube-proxy-v2kfw.18f6951eda69e128
  namespace: kube-system
  resourceVersion: "545"
  uid: 4067b5b9-6365-4775-bf36-2ab55748e6cd
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-md-rxgnr-zkzjn
source:
  component: kubelet
  host: shared-smoke-64587-md-rxgnr-zkzjn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "296"
  uid: 0ea48026-ddde-4f24-b525-2413d7110a33
kind: Event
lastTimestamp: "2027-01-01T07:37:27Z"
message: 'Created pod: kube-proxy-jh2g5'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: kube-proxy.18f6951bd46d5d64
  namespace: kube-system
  resourceVersion: "400"
  uid: c0cc3e6e-5ca3-4d0d-bb60-991e8b793101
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
firstTimestamp: "2027-01-01T07:37:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "453"
  uid: 0ea48026-ddde-4f24-b525-2413d7110a33
kind: Event
lastTimestamp: "2027-01-01T07:37:37Z"
message: 'Created pod: kube-proxy-v2kfw'
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: kube-proxy.18f6951e28c169fc
  namespace: kube-system
  resourceVersion: "507"
  uid: 078bf9f5-8e3f-4dfb-94f8-3c56ced69b54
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
firstTimestamp: "2027-01-01T07:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 3620c506c12ddd8581c0086894c0b6b9
kind: Event
lastTimestamp: "2027-01-01T07:37:14Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-scheduler-shared-smoke-64587-cp-fzg84.18f69518b0072cd1
  namespace: kube-system
  resourceVersion: "94"
  uid: d7732530-4d04-40fa-88fb-8ddf46b80f1f
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 3620c506c12ddd8581c0086894c0b6b9
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-scheduler-shared-smoke-64587-cp-fzg84.18f69518d33137bb
  namespace: kube-system
  resourceVersion: "97"
  uid: 0ae8a192-bc3c-45f8-b0bb-81ffe3c5e83f
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  uid: 3620c506c12ddd8581c0086894c0b6b9
kind: Event
lastTimestamp: "2027-01-01T07:37:15Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  name: kube-scheduler-shared-smoke-64587-cp-fzg84.18f69518e832c340
  namespace: kube-system
  resourceVersion: "101"
  uid: 3eb1120e-ed48-4cf4-a7f3-66f34b5930f4
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:22Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "270"
  uid: 8d0d6e75-27a3-403e-97e7-57785319298e
kind: Event
lastTimestamp: "2027-01-01T07:37:22Z"
message: shared-smoke-64587-cp-fzg84_91b1b00e-c3d8-4ee5-b8e5-62bb5bb4860c became leader
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kube-scheduler.18f6951a81a69d43
  namespace: kube-system
  resourceVersion: "271"
  uid: 2937c093-4b46-4e9e-80d5-0e3550b205eb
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
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  resourceVersion: "396"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  to shared-smoke-64587-cp-fzg84
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv.18f6951be84df4fc
  namespace: kube-system
  resourceVersion: "414"
  uid: f0898e69-65ee-411b-a6b8-4ab080a136f1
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
firstTimestamp: "2027-01-01T07:37:29Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  resourceVersion: "402"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
kind: Event
lastTimestamp: "2027-01-01T07:37:29Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2027-01-01T07:37:29Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv.18f6951c3366619f
  namespace: kube-system
  resourceVersion: "430"
  uid: 696ddd29-f4f7-44d7-9299-50a0ccee0c59
reason: FailedMount
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  resourceVersion: "402"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
kind: Event
lastTimestamp: "2027-01-01T07:37:31Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2027-01-01T07:37:31Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv.18f6951c9aeb1eb0
  namespace: kube-system
  resourceVersion: "436"
  uid: 7df5ad37-5104-40d7-95d8-de36839bcb92
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  resourceVersion: "402"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
kind: Event
lastTimestamp: "2027-01-01T07:37:33Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 1.899s (2.713s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2027-01-01T07:37:34Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv.18f6951d3ca814b9
  namespace: kube-system
  resourceVersion: "452"
  uid: 7da9e76e-4296-4d93-b374-850c6840845e
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  resourceVersion: "402"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
kind: Event
lastTimestamp: "2027-01-01T07:37:34Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-01T07:37:34Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv.18f6951d41ce9a29
  namespace: kube-system
  resourceVersion: "454"
  uid: ef31540c-254e-46df-8e72-f0ac93816511
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  resourceVersion: "402"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
kind: Event
lastTimestamp: "2027-01-01T07:37:34Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-01T07:37:34Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv.18f6951d60047c07
  namespace: kube-system
  resourceVersion: "457"
  uid: c16bdd4d-adbc-464d-896b-fc4d2f4178df
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-64587-cp-fzg84
source:
  component: kubelet
  host: shared-smoke-64587-cp-fzg84
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-01T07:37:28Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "366"
  uid: cf44130b-a026-43a0-a901-b63f31e8073a
kind: Event
lastTimestamp: "2027-01-01T07:37:28Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-gz2fv'
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6951bdbefa4f5
  namespace: kube-system
  resourceVersion: "404"
  uid: 06b555a3-110e-4ea1-a962-00b2507ffa57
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
firstTimestamp: "2027-01-01T07:37:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "353"
  uid: dcb601a7-c4ad-4b7d-b9b6-4d25c72fa7cc
kind: Event
lastTimestamp: "2027-01-01T07:37:27Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2027-01-01T07:37:27Z"
  name: seatrial-cloud-controller-manager.18f6951bb524a7e6
  namespace: kube-system
  resourceVersion: "367"
  uid: 1ab623a8-e6b9-4745-b3b5-289b9552a290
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
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: shared-smoke-64587-cp-fzg84
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-64587-cp-fzg84
    uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
  resourceVersion: "1054"
  uid: c51dc32c-1dad-4f9c-bac5-c85ec43fa04f
spec:
  holderIdentity: shared-smoke-64587-cp-fzg84
  leaseDurationSeconds: 40
  renewTime: "2027-01-01T07:40:56.741367Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-01T07:37:47Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-64587-md-rxgnr-zkzjn
    uid: 01c3fe41-082b-450c-8a56-a583f0e00ce4
  resourceVersion: "1043"
  uid: 197d08bb-97c3-48ce-bd35-4e820a854098
spec:
  holderIdentity: shared-smoke-64587-md-rxgnr-zkzjn
  leaseDurationSeconds: 40
  renewTime: "2027-01-01T07:40:51.175947Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: shared-smoke-64587-cp-fzg84
  name: apiserver-pusgjn6wgvdpix3ltcbstye62m
  namespace: kube-system
  resourceVersion: "1047"
  uid: 79f0d189-e51d-4434-9c8c-900ca9547aeb
spec:
  holderIdentity: apiserver-pusgjn6wgvdpix3ltcbstye62m_de2ac200-7bf6-4ec9-851e-06d45c7732bb
  leaseDurationSeconds: 3600
  renewTime: "2027-01-01T07:40:53.326076Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-01T07:37:36Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1060"
  uid: 4bd2d496-a217-4df1-8101-293baa51d2ee
spec:
  acquireTime: "2027-01-01T07:37:36.445187Z"
  holderIdentity: shared-smoke-64587-cp-fzg84_d8b4e712-ee90-4e97-94a1-d374a04d47ae
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-01T07:40:59.874294Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "1058"
  uid: 4c03ca18-8137-4da9-b01a-c252f992ac4d
spec:
  acquireTime: "2027-01-01T07:37:21.468412Z"
  holderIdentity: shared-smoke-64587-cp-fzg84_a66f9744-61f6-4a12-b574-34f13db26ce7
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-01T07:40:59.488799Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "1061"
  uid: 8d0d6e75-27a3-403e-97e7-57785319298e
spec:
  acquireTime: "2027-01-01T07:37:22.242276Z"
  holderIdentity: shared-smoke-64587-cp-fzg84_91b1b00e-c3d8-4ee5-b8e5-62bb5bb4860c
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-01T07:41:00.164710Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/cluster-namespace: shared-smoke-64587
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-64587-cp-fzg84
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: shared-smoke-64587-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"6a:b6:bb:ca:bb:d8"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-01T07:37:18Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-64587-cp-fzg84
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
    time: "2027-01-01T07:37:17Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2027-01-01T07:37:22Z"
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
    time: "2027-01-01T07:37:33Z"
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
    time: "2027-01-01T07:37:36Z"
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
    time: "2027-01-01T07:37:36Z"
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
    time: "2027-01-01T07:37:36Z"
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
    time: "2027-01-01T07:37:38Z"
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
    time: "2027-01-01T07:38:25Z"
  name: shared-smoke-64587-cp-fzg84
  resourceVersion: "762"
  uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////shared-smoke-64587-cp-fzg84
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: shared-smoke-64587-cp-fzg84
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
  - lastHeartbeatTime: "2027-01-01T07:37:38Z"
    lastTransitionTime: "2027-01-01T07:37:38Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-01T07:38:25Z"
    lastTransitionTime: "2027-01-01T07:37:16Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-01T07:38:25Z"
    lastTransitionTime: "2027-01-01T07:37:16Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-01T07:38:25Z"
    lastTransitionTime: "2027-01-01T07:37:16Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-01T07:38:25Z"
    lastTransitionTime: "2027-01-01T07:37:33Z"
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
    - seatrial.test/flannel@sha256:803cf74e7cab8f4320ace3a979f1ac4ad674917ad21a88e634a7945238be78ac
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
    bootID: b7f5e531-99c5-420b-a48c-2a66a6223119
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: a81124f8a7cc4eb5a669460f98ca6c85
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: a81124f8a7cc4eb5a669460f98ca6c85
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/cluster-namespace: shared-smoke-64587
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-64587-md-rxgnr-zkzjn
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: shared-smoke-64587-md-rxgnr
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"ae:7e:11:94:61:82"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-01T07:37:37Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-64587-md-rxgnr-zkzjn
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
    time: "2027-01-01T07:37:37Z"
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
    time: "2027-01-01T07:37:37Z"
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
    time: "2027-01-01T07:37:38Z"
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
    time: "2027-01-01T07:37:38Z"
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
    time: "2027-01-01T07:37:38Z"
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
    time: "2027-01-01T07:37:44Z"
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
    time: "2027-01-01T07:38:08Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn
  resourceVersion: "727"
  uid: 01c3fe41-082b-450c-8a56-a583f0e00ce4
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////shared-smoke-64587-md-rxgnr-zkzjn
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: shared-smoke-64587-md-rxgnr-zkzjn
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
  - lastHeartbeatTime: "2027-01-01T07:37:44Z"
    lastTransitionTime: "2027-01-01T07:37:44Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-01T07:38:08Z"
    lastTransitionTime: "2027-01-01T07:37:37Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-01T07:38:08Z"
    lastTransitionTime: "2027-01-01T07:37:37Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-01T07:38:08Z"
    lastTransitionTime: "2027-01-01T07:37:37Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-01T07:38:08Z"
    lastTransitionTime: "2027-01-01T07:37:41Z"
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
    - seatrial.test/flannel@sha256:803cf74e7cab8f4320ace3a979f1ac4ad674917ad21a88e634a7945238be78ac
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
    bootID: b7f5e531-99c5-420b-a48c-2a66a6223119
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 0e8a26aaae8b44b6b73079ab07be16d1
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 0e8a26aaae8b44b6b73079ab07be16d1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-269jj
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 69e93c8b-8c3e-450a-8cdc-3b833c0e7b56
  resourceVersion: "556"
  uid: 1ab0428b-b3aa-44cb-8069-8a70a34e6e13
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-64587-md-rxgnr-zkzjn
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
      name: kube-api-access-zb9jd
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
      name: kube-api-access-zb9jd
      readOnly: true
  nodeName: shared-smoke-64587-md-rxgnr-zkzjn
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
  - name: kube-api-access-zb9jd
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
    lastTransitionTime: "2027-01-01T07:37:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:42Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:43Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:43Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://1a4f9a4abf9255224ceb8a32ea4e90d418e43d740c4c4fb604eae9e7c6048df9
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:803cf74e7cab8f4320ace3a979f1ac4ad674917ad21a88e634a7945238be78ac
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-01T07:37:42Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zb9jd
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://9180d6bfe09e7aeaa8f146272cd0a5982961ca30e8a293c71bda8b162a35ad63
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:803cf74e7cab8f4320ace3a979f1ac4ad674917ad21a88e634a7945238be78ac
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://9180d6bfe09e7aeaa8f146272cd0a5982961ca30e8a293c71bda8b162a35ad63
        exitCode: 0
        finishedAt: "2027-01-01T07:37:41Z"
        reason: Completed
        startedAt: "2027-01-01T07:37:41Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zb9jd
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2027-01-01T07:37:38Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-sc8cr
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 69e93c8b-8c3e-450a-8cdc-3b833c0e7b56
  resourceVersion: "835"
  uid: b0011e9e-663d-4b7b-a557-a9ef1d5fe768
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-64587-cp-fzg84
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
      name: kube-api-access-zhmjt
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
      name: kube-api-access-zhmjt
      readOnly: true
  nodeName: shared-smoke-64587-cp-fzg84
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
  - name: kube-api-access-zhmjt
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
    lastTransitionTime: "2027-01-01T07:37:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:35Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:35Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b84157b22b03133da6a0385901666a4ec33ebdfc58c6cb18121c9c0e5c42602b
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:803cf74e7cab8f4320ace3a979f1ac4ad674917ad21a88e634a7945238be78ac
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-01T07:37:35Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zhmjt
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://1961af179fa301bcf7453c7188a409d98b833e869d0489ca01824b9f0f0ca855
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:803cf74e7cab8f4320ace3a979f1ac4ad674917ad21a88e634a7945238be78ac
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://1961af179fa301bcf7453c7188a409d98b833e869d0489ca01824b9f0f0ca855
        exitCode: 0
        finishedAt: "2027-01-01T07:37:33Z"
        reason: Completed
        startedAt: "2027-01-01T07:37:32Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zhmjt
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2027-01-01T07:37:28Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:27Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-6qvhz
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: e66e2838-97b2-4b7c-b43f-9de751a37b41
  resourceVersion: "576"
  uid: e5d8cf75-0087-4fe4-abc3-0a168798eaf0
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
      name: kube-api-access-bg6q8
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-64587-cp-fzg84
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
  - name: kube-api-access-bg6q8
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
    lastTransitionTime: "2027-01-01T07:37:49Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:36Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:49Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:49Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://c5490130fbd47af58f6f12ee40ff24586ae79c560ca97686e9465b73720469e0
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
        startedAt: "2027-01-01T07:37:49Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bg6q8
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
  startTime: "2027-01-01T07:37:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:28Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-tggn2
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: e66e2838-97b2-4b7c-b43f-9de751a37b41
  resourceVersion: "594"
  uid: 2c467bf3-2c0b-494c-9dea-56e638159fe6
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
      name: kube-api-access-2v4cj
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-64587-cp-fzg84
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
  - name: kube-api-access-2v4cj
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
    lastTransitionTime: "2027-01-01T07:37:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:36Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:52Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:52Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://dbd410c085feecbcec1bf61fa974cd77b6bc1b53a903e33f6f89822c6e5d365d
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
        startedAt: "2027-01-01T07:37:52Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-2v4cj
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
  startTime: "2027-01-01T07:37:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: REDACTED-lvvejq2r-b70b991fde99f3103e0dd892
    kubernetes.io/config.mirror: 78a852ef152b8b2f0563c3e264eb6e94
    kubernetes.io/config.seen: "2027-01-01T07:37:23.088462668Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-01T07:37:23Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-64587-cp-fzg84
    uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
  resourceVersion: "817"
  uid: d12d17c4-d6bb-4621-ad5f-c03656941259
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
    - --initial-cluster=shared-smoke-64587-cp-fzg84=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=shared-smoke-64587-cp-fzg84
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
  nodeName: shared-smoke-64587-cp-fzg84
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
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://a294871329bb785c7246d19b1f5fce6c65c0ed157d412f5aafaada328a6954e3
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
        startedAt: "2027-01-01T07:37:15Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-01T07:37:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: REDACTED-lvvejq2r-5640a56d27c11317ca526437
    kubernetes.io/config.mirror: ba9b6001f1f77bb799ba8f08a1c61d68
    kubernetes.io/config.seen: "2027-01-01T07:37:13.416810482Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-01T07:37:20Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-64587-cp-fzg84
    uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
  resourceVersion: "816"
  uid: 9a1c23a0-c03b-4173-affc-ede6ae1bf837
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
  nodeName: shared-smoke-64587-cp-fzg84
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
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://1433a5ae1d288165077c202aade20e10f7dcc853ff51ef9ce6a8af61306cf9d3
    image: registry.k8s.io/kube-apiserver:v1.34.3
    imageID: sha256:f0afaf19ef834eedce3987654ce8b5a8c5a6185f93a96b326521e9b2f365f022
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
        startedAt: "2027-01-01T07:37:15Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-01T07:37:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-lvvejq2r-594ef740f579a25572ae925d
    kubernetes.io/config.mirror: 98ddfaa64f98e57cbcfa76d926f9c934
    kubernetes.io/config.seen: "2027-01-01T07:37:23.088480820Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-01T07:37:23Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-64587-cp-fzg84
    uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
  resourceVersion: "802"
  uid: 5e7673dc-0727-4fee-a662-f698fa958ab2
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
    - --cluster-name=shared-smoke-64587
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
  nodeName: shared-smoke-64587-cp-fzg84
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
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:34Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:34Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://be081ba12260bb377ddd3f987c5fd6e70a216109e452cb401fcf4741ac0cbde5
    image: registry.k8s.io/kube-controller-manager:v1.34.3
    imageID: sha256:c8ddc6f500ced629ee396848ceb63b76434e08686792be280d01ad54d70d77f6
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
        startedAt: "2027-01-01T07:37:15Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-01T07:37:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:27Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-jh2g5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 0ea48026-ddde-4f24-b525-2413d7110a33
  resourceVersion: "838"
  uid: c18b7742-c40e-45da-9843-f3784e5b8674
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-64587-cp-fzg84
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
      name: kube-api-access-6qqp7
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-64587-cp-fzg84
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
  - name: kube-api-access-6qqp7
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
    lastTransitionTime: "2027-01-01T07:37:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:33Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:33Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://695b2f54e9224a8f612ce1b724ac431b974691f75fd44b6ef49e5b2cdde4ff17
    image: registry.k8s.io/kube-proxy:v1.34.3
    imageID: sha256:6daa34cb49e0f299474ca36d70110c910859ac5f5cce605d1a81a9e1f08b2151
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-01T07:37:32Z"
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
      name: kube-api-access-6qqp7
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
  startTime: "2027-01-01T07:37:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:37Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-v2kfw
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 0ea48026-ddde-4f24-b525-2413d7110a33
  resourceVersion: "534"
  uid: 8e5e3e85-4852-46bb-8eaa-fdf85dbaef33
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-64587-md-rxgnr-zkzjn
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
      name: kube-api-access-r6twr
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-64587-md-rxgnr-zkzjn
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
  - name: kube-api-access-r6twr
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
    lastTransitionTime: "2027-01-01T07:37:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:38Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0655824f6005747a1afff86c350c8bca5523dfe66951929b834d851d5edec1b1
    image: registry.k8s.io/kube-proxy:v1.34.3
    imageID: sha256:6daa34cb49e0f299474ca36d70110c910859ac5f5cce605d1a81a9e1f08b2151
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2027-01-01T07:37:40Z"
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
      name: kube-api-access-r6twr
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
  startTime: "2027-01-01T07:37:38Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-lvvejq2r-7b9f993da31e35fe60ead3c8
    kubernetes.io/config.mirror: 3620c506c12ddd8581c0086894c0b6b9
    kubernetes.io/config.seen: "2027-01-01T07:37:13.416813453Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-01T07:37:20Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-shared-smoke-64587-cp-fzg84
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-64587-cp-fzg84
    uid: 0c8b94d2-896e-4c66-aa9d-d9bd255a82ce
  resourceVersion: "806"
  uid: 0769f2bc-1cca-45ee-a6a5-1447a2b554c6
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
  nodeName: shared-smoke-64587-cp-fzg84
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
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:23Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://e6bbbac80719ad1cb24f70d7f60727e0366d726309bd2a9a94a8aa656c4a394d
    image: registry.k8s.io/kube-scheduler:v1.34.3
    imageID: sha256:19a7a48868b64ef72b2fa6a19b73c36ba1c1ba191d2b58bdcbee5495c2ff8bb0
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
        startedAt: "2027-01-01T07:37:15Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-01T07:37:23Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:37:27Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-gz2fv
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: cf44130b-a026-43a0-a901-b63f31e8073a
  resourceVersion: "793"
  uid: 8b91d5fb-6d92-4969-8951-68667272bbb5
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
      name: kube-api-access-qmr4z
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-64587-cp-fzg84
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
  - name: kube-api-access-qmr4z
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
    lastTransitionTime: "2027-01-01T07:37:34Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:34Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:34Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:37:28Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://3877200216f8808db42748f479288b1dbd9ac7acfcf0ee0563e6076bfdab1db0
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
        startedAt: "2027-01-01T07:37:34Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qmr4z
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
  startTime: "2027-01-01T07:37:28Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-01T07:37:27Z"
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
    uid: 62775ac7-542c-4df3-8abf-4c0066b7fce9
  resourceVersion: "597"
  uid: e66e2838-97b2-4b7c-b43f-9de751a37b41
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
  creationTimestamp: "2027-01-01T07:37:27Z"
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
    uid: dcb601a7-c4ad-4b7d-b9b6-4d25c72fa7cc
  resourceVersion: "463"
  uid: cf44130b-a026-43a0-a901-b63f31e8073a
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "283"
  uid: 29697500-a310-4e9b-9603-4a364a5f7b91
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "223"
  uid: fe8775de-9c25-4a56-8f1f-c3d6431d329e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "224"
  uid: b5a11934-479c-45b9-9bc2-c666c05c01f8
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
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "300"
  uid: 93b2219c-4efb-4f5d-9fd5-8090b1c0d303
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "269"
  uid: 038065e3-059a-453c-9e1f-d82724dff51e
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
  creationTimestamp: "2027-01-01T07:37:24Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "333"
  uid: bd1e5fae-eb71-4f40-92ce-8676b85c0156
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "228"
  uid: fb15a498-18a6-45ce-b3d9-b6e0fc38eb26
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "229"
  uid: c10cdef7-7ebd-4a2a-a7ad-3982cf2211d2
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "225"
  uid: 76caa47c-c694-485e-a0be-6b920c0dc306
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "226"
  uid: 1746ef06-039f-41b3-af5d-266da63dc124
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "227"
  uid: a3c9170f-5464-41e1-97c2-9d28777e1913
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "284"
  uid: a6edbe5d-79bc-4bfc-af3a-e65af96ac132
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "237"
  uid: 3517ad69-daa8-46c3-916a-5851f199e90f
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
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "305"
  uid: d2c7ff9f-e71e-4013-92e2-dc1ef037519d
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "273"
  uid: e78af161-1442-4ffe-8398-a6ad50467ac2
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
  creationTimestamp: "2027-01-01T07:37:24Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "334"
  uid: 999f171b-9eb3-4afa-8887-485d2cd6add6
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "230"
  uid: 79c5f195-ddb4-4e58-9346-a02f95c5188b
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "231"
  uid: b7678c50-d6db-48a9-a5f0-e79fbc763d99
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "232"
  uid: 7f50488b-9b8c-4ed7-b68b-ef22cf6045d7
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "233"
  uid: 124024be-3cc6-415f-88b1-1cefa1257f2e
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "235"
  uid: c7dd8376-d5df-49a4-aeb0-f0db1322f011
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "236"
  uid: a04ddc00-b34f-42d9-8095-312d0f462eb1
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
  creationTimestamp: "2027-01-01T07:37:19Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "239"
  uid: 9c3bdf86-bd5c-4199-9713-8f6b8bfd3856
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
  creationTimestamp: "2027-01-01T07:37:22Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "294"
  uid: ed37f511-0f90-481f-8c0a-1935721f3aa3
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
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: default
  namespace: default
  resourceVersion: "354"
  uid: 09d464b4-7a4b-4bea-89ae-74e16a8d0d5c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "356"
  uid: 900f6e25-5510-4587-8688-b457fb012e2d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "262"
  uid: a7d589da-c272-4fbc-9118-8a6686161e10
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "357"
  uid: 3bd3e3ab-41cb-4755-b711-6b879b0fa4e5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: default
  namespace: kube-public
  resourceVersion: "358"
  uid: 2b90ab84-776b-48e2-806b-031181f7535e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:25Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "340"
  uid: a5e560fd-7e8f-4a74-82b5-9c5e2cb4d831
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "248"
  uid: 89cdfb6a-2f75-4817-840f-cf2d7b8a3d3e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: dc1e3806-2aaa-4ce5-a6f6-d35662c525d6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:25Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "343"
  uid: 884752e0-5189-4f44-812d-997df16579da
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "290"
  uid: 9d92c06f-952b-435d-9c2a-0f0375fc6f84
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 2a89e464-7456-4949-9c07-e9ee867555f1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: e528ee0f-2e77-4afe-92c6-8a604bb31ce8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: default
  namespace: kube-system
  resourceVersion: "359"
  uid: 8cbac735-9808-49cb-8f72-bbddae2b0480
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: ed8900b7-e015-4709-b7f5-c9f17ead7296
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:25Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "336"
  uid: 05cd7382-a575-4ebd-96e0-183a8303cc01
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: cb5db20e-bf44-4336-b136-f1186f446106
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: 62ad49e0-5bd2-4423-bb01-f67974a87a62
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "299"
  uid: 7880b984-f2f1-4e62-9197-aadd2c2a3221
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "317"
  uid: 78682ffa-f7b7-4025-a5d4-5343d400f160
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:25Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "341"
  uid: 0079f598-f921-4032-b73e-5277accef81b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:24Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "331"
  uid: f1fab40e-d840-4cad-b34a-552ca83cc323
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:24Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "335"
  uid: c5aa5be2-cdb2-476e-9b56-c9d81260f3da
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: fc40d4e6-1e32-4fa9-a1d4-ac7b6a67e524
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "297"
  uid: 72d80efe-6df3-4eb1-afce-756094a8952a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "250"
  uid: 096b9423-356d-4475-a34e-9262d9c72871
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:25Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "337"
  uid: c9570855-f0c5-4e2a-bc2d-d350e1a4a200
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "249"
  uid: 444207ae-4865-4f55-a48a-67a9cb430535
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:25Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "338"
  uid: 2d9ecfa8-fc02-425e-b732-1652f0b4562e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "320"
  uid: 5b556053-5377-4183-bdb4-3525e3737dd8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "346"
  uid: 1c445be8-ea63-4212-88d8-62bf613db34d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: 27acf2b8-8029-483b-9fed-b77348a9fbab
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "350"
  uid: 8684eb4d-d36b-4e17-8b93-5ee450fce8cf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 54a6f34b-6149-404f-873b-919835a74308
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: f883a295-c37d-465e-aed5-dfb31ffb2ba3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:24Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: 2b6da550-9f75-4d69-959f-3e9159009416
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "347"
  uid: 478cb688-4ca4-44ab-87d5-a5dbcd038fc4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "345"
  uid: df7e012d-d32c-4766-94d3-0f76003abdcc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: d09a4059-91f4-4e45-b639-c0e5ab7bc43b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: b5d3d1ea-10b6-43cc-9a07-cf939034c9cd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: 9fccdd65-c720-4d87-9578-ee768c83d9c9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "302"
  uid: 69ec5d35-fd9f-48f9-bc57-b1b8b7ef53f8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:23Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: 0d18862a-215c-4147-83ca-1e949f5ec2b2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "293"
  uid: 65ff960f-c642-4950-bbe5-663f775db11c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:21Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: d402bfa8-1011-4b99-87c6-8ab11662e8db
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:37:22Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: b0c80e55-f76f-48dc-8d51-7cabf33c4c2b
