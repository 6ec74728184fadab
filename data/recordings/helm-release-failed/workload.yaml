---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.
  resourceVersion: "8"
  uid: f34f782e-8797-4752-bfe5-d9f5091b61ef
spec:
  groupPriorityMinimum: 18000
  version: v1
  versionPriority: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.admissionregistration.k8s.io
  resourceVersion: "10"
  uid: 38ced4e5-9c1e-4165-991f-4a9b3c00b6fb
spec:
  group: admissionregistration.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apiextensions.k8s.io
  resourceVersion: "11"
  uid: ad3daf8d-d539-4084-8e30-17ff1c75f613
spec:
  group: apiextensions.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apps
  resourceVersion: "12"
  uid: 25ff45e1-21ca-4af7-b461-c5487a4aeeca
spec:
  group: apps
  groupPriorityMinimum: 17800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authentication.k8s.io
  resourceVersion: "9"
  uid: 66f9f65f-76ca-4d52-a5e9-d25dfafb581f
spec:
  group: authentication.k8s.io
  groupPriorityMinimum: 17700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authorization.k8s.io
  resourceVersion: "17"
  uid: f86a47d5-a4b5-48d8-a071-b44ebd9771da
spec:
  group: authorization.k8s.io
  groupPriorityMinimum: 17600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.autoscaling
  resourceVersion: "18"
  uid: bc908f7b-df8f-43d0-b603-eca5a4a44ff1
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.batch
  resourceVersion: "23"
  uid: 90bbd24e-acc6-4dfa-871e-d7c6f42e7dfc
spec:
  group: batch
  groupPriorityMinimum: 17400
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.certificates.k8s.io
  resourceVersion: "21"
  uid: 80f40ed6-15d9-4bc1-a7bb-e47acee8336e
spec:
  group: certificates.k8s.io
  groupPriorityMinimum: 17300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.coordination.k8s.io
  resourceVersion: "25"
  uid: 984918ae-6f39-4a1e-9230-bf826efeda55
spec:
  group: coordination.k8s.io
  groupPriorityMinimum: 16500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.discovery.k8s.io
  resourceVersion: "28"
  uid: a4334bc0-30ae-4bad-a94c-9e18e4ba6640
spec:
  group: discovery.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.events.k8s.io
  resourceVersion: "30"
  uid: 439ffd87-36d2-4b3b-83eb-293e26e31e18
spec:
  group: events.k8s.io
  groupPriorityMinimum: 17750
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.flowcontrol.apiserver.k8s.io
  resourceVersion: "32"
  uid: 2be82645-98ab-4fa4-84d8-ce7e4ef8a136
spec:
  group: flowcontrol.apiserver.k8s.io
  groupPriorityMinimum: 16100
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.networking.k8s.io
  resourceVersion: "29"
  uid: cf104447-a6da-4485-bfd4-a6d68f6aaab8
spec:
  group: networking.k8s.io
  groupPriorityMinimum: 17200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.node.k8s.io
  resourceVersion: "31"
  uid: 4587dcd9-21f7-4195-b6eb-fae1ed6cd450
spec:
  group: node.k8s.io
  groupPriorityMinimum: 16300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.policy
  resourceVersion: "34"
  uid: 5fde6ab8-dc05-4de4-92a0-7d2e53ad9d5f
spec:
  group: policy
  groupPriorityMinimum: 17100
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.rbac.authorization.k8s.io
  resourceVersion: "37"
  uid: b388e3be-00ec-42da-bd01-d560f3f8151a
spec:
  group: rbac.authorization.k8s.io
  groupPriorityMinimum: 17000
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.resource.k8s.io
  resourceVersion: "35"
  uid: b5f80a99-608f-4340-a89c-b03b69eb7a04
spec:
  group: resource.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.scheduling.k8s.io
  resourceVersion: "39"
  uid: 1eab87e2-289e-4b1e-a44a-ce7c17fc90d6
spec:
  group: scheduling.k8s.io
  groupPriorityMinimum: 16600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.storage.k8s.io
  resourceVersion: "38"
  uid: 3eee1c76-23c0-4fbb-8a17-7d7020655768
spec:
  group: storage.k8s.io
  groupPriorityMinimum: 16800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v2.autoscaling
  resourceVersion: "19"
  uid: 2c499a0e-4b84-44d3-8ab3-20f23370601c
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v2
  versionPriority: 30
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:34Z"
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "370"
  uid: d250788f-5e4c-4ce1-a09e-8cb7767c5530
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "70"
  uid: abc8a1e7-0f05-448b-a52e-2e45bd1e951f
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "356"
  uid: eea300c2-25c6-4771-8b11-66b68ee54b71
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
  annotations:
    meta.helm.sh/release-name: flannel
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: "2027-01-02T11:45:29Z"
  labels:
    app.kubernetes.io/managed-by: Helm
  name: flannel
  resourceVersion: "513"
  uid: 6de5fcd5-8ac1-4320-ada6-8b7206083ae5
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:get-nodes
  resourceVersion: "286"
  uid: a797b3f0-615a-4323-bb6f-e8d1b8f6ed9a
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
  creationTimestamp: "2027-01-02T11:45:12Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "447"
  uid: 3d4655b5-e6d5-4368-8879-6a9486d1080a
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "90"
  uid: dd404864-5e49-4286-b4b0-e5066aad02b5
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "92"
  uid: 847df56f-941e-471b-92a7-3a48e077c2e8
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "94"
  uid: 17b1ce5c-1e4a-49b1-9f0b-8de325257de2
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "104"
  uid: 0f8b1a10-f976-4ff2-b42b-254c5249fc33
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "79"
  uid: e6ee089e-a26e-4a1c-8905-18a3eade0626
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "113"
  uid: 72322d43-5d8c-48d2-bca6-4a5556b433e9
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "115"
  uid: be6dbb78-e5c1-4656-8478-7b99db02e1be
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "123"
  uid: 633110b6-8628-4116-8c6d-591b934dccd5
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "125"
  uid: 8f3c8ea5-6125-4f3b-affd-689f654b22b9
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "121"
  uid: 8cdf3d74-40d3-41d3-a335-f820c9ab802d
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "118"
  uid: abf5816f-dae7-43a1-8a3f-c60ae0382984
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "138"
  uid: 2c383269-3323-4c4f-8aab-46d8d2f85ab5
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "166"
  uid: 5a1e1fb5-b4d7-4123-a5e2-39b1b70574a7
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "139"
  uid: bc44857a-0302-4cb8-9c81-342dce45eace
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "140"
  uid: a827f711-741a-4cf5-b98c-2eff24b09155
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "141"
  uid: 18c5eb6c-f910-4870-ba5c-ff1d35a369ee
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "142"
  uid: d1bd3aee-54f4-4db2-b3f3-6e2bf6b23fa9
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "143"
  uid: 8264896c-a8b7-4fde-a788-6fadb4c52522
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "144"
  uid: 40f7cde8-ee9d-4ee0-8db6-74635a43b6bb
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "145"
  uid: 82d3c8fb-83df-4539-a407-c55a8046dfb1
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "146"
  uid: efaa00a0-748e-4a29-bbba-692bacc0bccc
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "148"
  uid: 91301beb-bfb6-40c2-9db6-50c5c41eb28f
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "147"
  uid: 723592fa-8e7b-4d72-9049-e49855fd7f14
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "150"
  uid: d6a4a97b-2646-47b6-94b2-3dc8a03081d3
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "151"
  uid: be8884d9-9911-4ce0-8113-a3adb2570f62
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "152"
  uid: 6528bb26-7df0-44f9-9740-1226753b03c1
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "173"
  uid: 9be7e6a4-d9e6-420b-bd1e-38d7f50ddef7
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "153"
  uid: 38176644-7d69-4b37-a9f3-bd527ffcff90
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "154"
  uid: 53da868d-16a2-4b10-813a-135faf661932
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "155"
  uid: 9ce8ba8e-87bb-4105-afa6-467fc59797d0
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "156"
  uid: 3d645184-2fda-445a-bc19-6aad9f6396d6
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "168"
  uid: 4d6dead7-8fff-4e8f-b7f7-69c39c9e6e39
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "167"
  uid: 17c56bdc-ab36-4ca0-9299-2a4ab7b27d4b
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "157"
  uid: 3367a2bb-bea2-4fde-b58f-dab290f8f83d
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "158"
  uid: 1c6bb8e2-4391-4cc6-a7ab-1d2077615300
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "149"
  uid: e1d4e20e-4d9b-41fe-ba6d-390862ca8114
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "159"
  uid: 9d0c4266-e003-457a-ad6a-967dc122d25d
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "171"
  uid: a047e3de-906c-433f-9148-9192834f8b07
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "160"
  uid: 8e79959f-d02a-4985-90cd-b6fac30caaeb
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "174"
  uid: d16bc72e-1a72-4539-b4d7-f2ae6aab9404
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "161"
  uid: 83145d57-fa03-4fb5-acd7-d04d09c537c0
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "163"
  uid: cad44fc3-adb5-4681-9208-b0b19734e284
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "162"
  uid: 83973e50-faf6-42d6-a261-3e1af2f8441d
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "164"
  uid: 0a929d68-2447-4332-bfe1-726e4610a4f9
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "170"
  uid: cf6a03ba-424d-409d-9f79-a3183f724ce4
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "165"
  uid: 3a31c2f9-6903-439e-b258-5e86cc7d5ac4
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "172"
  uid: 0af5786c-6862-4322-8efc-03e1f51bba35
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "169"
  uid: 6c0d20a4-ecf8-4b61-a9b0-ad930c469101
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: system:coredns
  resourceVersion: "305"
  uid: 4ab93a2b-2b68-4b18-8924-b670bfad1fe7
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "74"
  uid: 0795608d-87eb-4950-aef9-cb7801287e99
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "96"
  uid: 6d38a354-20a0-4fb5-92c2-6942e9dbaf06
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "106"
  uid: 98cc0921-c317-41de-ac25-4d6bf4b40c26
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "108"
  uid: a0ca39cd-8688-409f-a5e8-73c0ddb5efee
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "110"
  uid: f55b239e-9ce8-434c-be41-89c316610acc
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "136"
  uid: 24e53b2b-c466-4490-a217-d3efc5e30c87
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "130"
  uid: 0d3bfda3-e89a-4dad-b81d-194a8b27c89c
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "76"
  uid: 096b5ed9-67ac-4941-bd8e-d828c519cb8b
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "99"
  uid: 64c4f817-0494-4299-bc08-bcdcc9a16221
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "102"
  uid: 9fae111f-5fad-4cb5-8541-f94c15a81d99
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "100"
  uid: 5fe9c229-17f6-4dad-beef-e7d78bf33014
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "133"
  uid: 39468097-aa66-4b7c-ab0d-c73a56f7591e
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "111"
  uid: a0304a70-744e-4c54-91b5-d1f96dbd846e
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "81"
  uid: 138f544b-2808-4946-a923-7a56c81b5dc2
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "128"
  uid: 01720a5d-3d15-401d-984e-4d2f15550456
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "116"
  uid: 6463aebb-418a-4bd9-9a51-b198e8ba0fdc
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
  creationTimestamp: "2027-01-02T11:44:35Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "341"
  uid: b05d66b3-abf2-49b3-8f41-6d353895b47c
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "175"
  uid: 89f7eb88-9537-46fe-98bf-bc2b59b61d9c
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
  annotations:
    meta.helm.sh/release-name: flannel
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: "2027-01-02T11:45:29Z"
  labels:
    app.kubernetes.io/managed-by: Helm
  name: flannel
  resourceVersion: "514"
  uid: 927b08c4-cd18-4f62-bd9b-adbce84f9c80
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:cluster-admins
  resourceVersion: "279"
  uid: a531a1fd-5182-46ba-871f-727eb44dcdbf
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:get-nodes
  resourceVersion: "287"
  uid: 0cab2abe-8b61-46d0-acc8-8b1bb927db84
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "288"
  uid: 8bc804de-e7b3-4344-b5f9-ad495d13d8fd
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "289"
  uid: bcf0c350-d2b9-4fbc-9d0e-8e4c653ee4cd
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "290"
  uid: f50a4a23-c275-4dac-85d3-3aa8a5609bf5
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: kubeadm:node-proxier
  resourceVersion: "316"
  uid: 0dd69776-bc32-473b-80aa-58a4b804f137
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
  creationTimestamp: "2027-01-02T11:45:12Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "448"
  uid: b7cdb7c0-0ba3-481f-b99d-7b14701d47c9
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "178"
  uid: e61c436e-4d4f-40d3-90f6-3643089ad377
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "187"
  uid: 5d49cafe-0544-4e3a-8940-45b73f1db6af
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "216"
  uid: 68884bd1-9921-41d1-86eb-93c80f761998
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "188"
  uid: ccca5498-056b-42a2-a6e8-e04af51e3247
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "189"
  uid: f7cb36e5-790f-4b77-acca-824a21c20fff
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "190"
  uid: 2d056876-f110-41d7-8335-f6e8db2f3289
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "191"
  uid: 665a5755-330f-4680-ad73-47f67d5cdb08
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "192"
  uid: 52701cef-487c-4a7c-9cc5-610a8b1ad358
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "193"
  uid: 4eb62a61-04d0-43b5-a317-810ae834a7fa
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "194"
  uid: 501cbebe-84e8-48fa-b7c3-9d2246acc7f8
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "195"
  uid: 2aad61c6-f551-4497-9762-722e911f0727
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "197"
  uid: 08bfb266-db79-407f-b301-4aead386b081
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "196"
  uid: 19e471c7-7d6b-400c-ad7a-05284396deb1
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "199"
  uid: e1146b1e-c12c-4a2f-8779-4fb647fb966f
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "200"
  uid: f8cc79c6-d485-4fa6-90f5-91e664935292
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "201"
  uid: ca42dd3f-46d4-4e54-9eb2-8b996e96dbb0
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "225"
  uid: c16a6b6c-9de3-4b03-ba5e-a1165e468ea7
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "202"
  uid: de33f2d7-580a-4861-a7fe-0e824f80cf11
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "203"
  uid: a5a8bcb9-261d-410f-9813-0b37d7667238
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "204"
  uid: 61c71764-c72c-407a-97ec-6ebec6628c16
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "205"
  uid: fc4d0fb3-b0c7-44a1-a5ef-d849ca711b68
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "220"
  uid: a2f8a784-1aed-4eab-9d5f-6a275bdaa318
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "218"
  uid: 20e23371-60cc-4f3a-a291-f0ff559134ae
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "206"
  uid: 7e31003a-8670-4149-b73f-ab1a4391012a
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "207"
  uid: 4e057cf2-6297-474a-afcc-0af46a36b511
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "198"
  uid: 236b03ed-849a-43dc-91c2-19f1b0f6f669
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "208"
  uid: 9df52cf9-7c90-4835-93e2-68f7cff3414a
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "223"
  uid: 53f72141-50e0-4574-9355-f7534294e445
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "209"
  uid: 3dfdf63c-ab79-44bd-8472-d89b0d3a1aa3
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "226"
  uid: 7d0a149f-a1a3-4e57-b289-b7d35df45f9d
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "210"
  uid: e1184209-91aa-4606-85f9-365f3cebc631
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "212"
  uid: 8f338ced-d7be-4d5b-add6-46f88742be5c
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "211"
  uid: 7af55dc9-1b7d-41a5-87b5-3cfc7f46e77e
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "213"
  uid: 16690c72-a6cc-4548-95f9-8042f4a9323f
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "222"
  uid: 821564ec-1bc8-45d0-a943-fb4267b57888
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "214"
  uid: 293cd503-e46a-42d4-94c1-ece17eb627f5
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "224"
  uid: c088249d-e704-42f3-a71a-f6706465a643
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "221"
  uid: 6f2ac8dc-d8a7-4d7d-8b9b-81fbc9ff1b4c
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: system:coredns
  resourceVersion: "306"
  uid: 486c67b4-125b-4b1f-a4ca-a5ffa5c63cbb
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "177"
  uid: 58d4044e-6ad5-460f-b8db-085da4be0425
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "181"
  uid: 81f02b01-09d0-4efc-8338-0733d1d335da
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "182"
  uid: 5c2a5020-e7c9-4ce9-9158-46ed1ebaa697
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "183"
  uid: c369801d-9db4-46b7-b142-4d551cb3899e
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "176"
  uid: f76cee80-449d-4e78-ba20-0c1423b66aee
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "185"
  uid: 252f2022-cef7-45f4-8729-753f000cc952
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "180"
  uid: ab21fa92-5cb3-48b8-86c4-075f1e545acb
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
  creationTimestamp: "2027-01-02T11:44:36Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "179"
  uid: ff804afc-7a62-4891-a7e5-2fcf8bf0ff1c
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "186"
  uid: 6eb0e2b1-5471-4a32-91a8-f02ef81211f1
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
  creationTimestamp: "2027-01-02T11:44:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "184"
  uid: b16e5fe0-0c8c-4641-a2ae-aaedb2a8d14e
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
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNVoXDTM2MTIzMDExNDQwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM4l
    OfSAUED4xBFgOCLJ0evNBK9YFuyXXLH9oJHWyNCT2QM/pwYGDy6LcwZ0L6MtpEm1
    o5P74OLPfID18aB/5dcxdKImB/auY5Xj1S+BedN8GrDIgn+eC7JP4yQIjziugbzt
    2ZdIHq1aTlfZqcl9akY/uwPW4mutV5AdFVlI2hHT0Alo55FtQII+N92GiLC/ANhF
    ezIRUw5al+i9c8zdQoSrky8qdqJYl31FjXrZecSPyHGDD3VlpdL/8IZu3QT+N3Cq
    pZdXeMAJB81EVmnBir3UjuMcZW4eW9L86gEoXwEMtmGHlOPbT7g/vlJxH9U8fQD5
    0HcN5Vf8s5+CmD/jos0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI5Kdv0fQH+az5Cfbe7fbadmaeDfMA0GCSqG
    SIb3DQEBCwUAA4IBAQAF4hYSoPH5fGaNKn4YDn8+hokTicKwY24r6MzN6l0lx0zv
    futpqreukdHdlU1TKHI0l6laHhjQmpV+TTWc+DPH//usUCtQz0U0uN2wx6Qa8qtT
    53zvQcaVls5lDI8TK/jMoLR+/NCmfKR/80Y/dL2iZdLGVeloCgZ+plHql/6T6sK0
    hWZOLsg4t6Hlsmi+nHC8KuS4P95Cfuf94kbl0ruZr2k9c0oQbY8UdPkIgOSrlXT+
    hLJBeaMOWEGUY6qVpEDlCs+W/jmFARDFR0R5v6d36clejjJo4C7QTkCRc/M55O1s
    YLydYiU9XnkFpZmGIl0iVykfwg1L7VRq5awfCaXY
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "352"
  uid: 26987b03-6ff1-48df-9283-cc5f664f2b8f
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
  annotations:
    meta.helm.sh/release-name: flannel
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: "2027-01-02T11:45:29Z"
  labels:
    app.kubernetes.io/managed-by: Helm
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "511"
  uid: e3c6859c-7b4e-4e11-93a9-7287c749c313
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNVoXDTM2MTIzMDExNDQwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM4l
    OfSAUED4xBFgOCLJ0evNBK9YFuyXXLH9oJHWyNCT2QM/pwYGDy6LcwZ0L6MtpEm1
    o5P74OLPfID18aB/5dcxdKImB/auY5Xj1S+BedN8GrDIgn+eC7JP4yQIjziugbzt
    2ZdIHq1aTlfZqcl9akY/uwPW4mutV5AdFVlI2hHT0Alo55FtQII+N92GiLC/ANhF
    ezIRUw5al+i9c8zdQoSrky8qdqJYl31FjXrZecSPyHGDD3VlpdL/8IZu3QT+N3Cq
    pZdXeMAJB81EVmnBir3UjuMcZW4eW9L86gEoXwEMtmGHlOPbT7g/vlJxH9U8fQD5
    0HcN5Vf8s5+CmD/jos0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI5Kdv0fQH+az5Cfbe7fbadmaeDfMA0GCSqG
    SIb3DQEBCwUAA4IBAQAF4hYSoPH5fGaNKn4YDn8+hokTicKwY24r6MzN6l0lx0zv
    futpqreukdHdlU1TKHI0l6laHhjQmpV+TTWc+DPH//usUCtQz0U0uN2wx6Qa8qtT
    53zvQcaVls5lDI8TK/jMoLR+/NCmfKR/80Y/dL2iZdLGVeloCgZ+plHql/6T6sK0
    hWZOLsg4t6Hlsmi+nHC8KuS4P95Cfuf94kbl0ruZr2k9c0oQbY8UdPkIgOSrlXT+
    hLJBeaMOWEGUY6qVpEDlCs+W/jmFARDFR0R5v6d36clejjJo4C7QTkCRc/M55O1s
    YLydYiU9XnkFpZmGIl0iVykfwg1L7VRq5awfCaXY
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:45:29Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "509"
  uid: 30d398b9-513c-4567-9d2e-733aa242a011
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNVoXDTM2MTIzMDExNDQwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM4l
    OfSAUED4xBFgOCLJ0evNBK9YFuyXXLH9oJHWyNCT2QM/pwYGDy6LcwZ0L6MtpEm1
    o5P74OLPfID18aB/5dcxdKImB/auY5Xj1S+BedN8GrDIgn+eC7JP4yQIjziugbzt
    2ZdIHq1aTlfZqcl9akY/uwPW4mutV5AdFVlI2hHT0Alo55FtQII+N92GiLC/ANhF
    ezIRUw5al+i9c8zdQoSrky8qdqJYl31FjXrZecSPyHGDD3VlpdL/8IZu3QT+N3Cq
    pZdXeMAJB81EVmnBir3UjuMcZW4eW9L86gEoXwEMtmGHlOPbT7g/vlJxH9U8fQD5
    0HcN5Vf8s5+CmD/jos0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI5Kdv0fQH+az5Cfbe7fbadmaeDfMA0GCSqG
    SIb3DQEBCwUAA4IBAQAF4hYSoPH5fGaNKn4YDn8+hokTicKwY24r6MzN6l0lx0zv
    futpqreukdHdlU1TKHI0l6laHhjQmpV+TTWc+DPH//usUCtQz0U0uN2wx6Qa8qtT
    53zvQcaVls5lDI8TK/jMoLR+/NCmfKR/80Y/dL2iZdLGVeloCgZ+plHql/6T6sK0
    hWZOLsg4t6Hlsmi+nHC8KuS4P95Cfuf94kbl0ruZr2k9c0oQbY8UdPkIgOSrlXT+
    hLJBeaMOWEGUY6qVpEDlCs+W/jmFARDFR0R5v6d36clejjJo4C7QTkCRc/M55O1s
    YLydYiU9XnkFpZmGIl0iVykfwg1L7VRq5awfCaXY
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "336"
  uid: c4bcad7a-6683-4059-b85d-d04d5ad3eea8
---
apiVersion: v1
data:
  jws-kubeconfig-jtlsy1: REDACTED
  jws-kubeconfig-wflehl: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJM01ERXdNakV4TXprd05Wb1hEVE0yTVRJek1ERXhORFF3TlZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTTRsCk9mU0FVRUQ0eEJGZ09DTEowZXZOQks5WUZ1eVhYTEg5b0pIV3lOQ1QyUU0vcHdZR0R5Nkxjd1owTDZNdHBFbTEKbzVQNzRPTFBmSUQxOGFCLzVkY3hkS0ltQi9hdVk1WGoxUytCZWROOEdyRElnbitlQzdKUDR5UUlqeml1Z2J6dAoyWmRJSHExYVRsZlpxY2w5YWtZL3V3UFc0bXV0VjVBZEZWbEkyaEhUMEFsbzU1RnRRSUkrTjkyR2lMQy9BTmhGCmV6SVJVdzVhbCtpOWM4emRRb1Nya3k4cWRxSllsMzFGalhyWmVjU1B5SEdERDNWbHBkTC84SVp1M1FUK04zQ3EKcFpkWGVNQUpCODFFVm1uQmlyM1VqdU1jWlc0ZVc5TDg2Z0VvWHdFTXRtR0hsT1BiVDdnL3ZsSnhIOVU4ZlFENQowSGNONVZmOHM1K0NtRC9qb3MwQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSTVLZHYwZlFIK2F6NUNmYmU3ZmJhZG1hZURmTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQUY0aFlTb1BINWZHYU5LbjRZRG44K2hva1RpY0t3WTI0cjZNek42bDBseDB6dgpmdXRwcXJldWtkSGRsVTFUS0hJMGw2bGFIaGpRbXBWK1RUV2MrRFBILy91c1VDdFF6MFUwdU4yd3g2UWE4cXRUCjUzenZRY2FWbHM1bERJOFRLL2pNb0xSKy9OQ21mS1IvODBZL2RMMmlaZExHVmVsb0NnWitwbEhxbC82VDZzSzAKaFdaT0xzZzR0Nkhsc21pK25IQzhLdVM0UDk1Q2Z1Zjk0a2JsMHJ1WnIyazljMG9RYlk4VWRQa0lnT1NybFhUKwpoTEpCZWFNT1dFR1VZNnFWcEVEbENzK1cvam1GQVJERlIwUjV2NmQzNmNsZWpqSm80QzdRVGtDUmMvTTU1TzFzCllMeWRZaVU5WG5rRnBabUdJbDBpVnlrZndnMUw3VlJxNWF3ZkNhWFkKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.5:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "486"
  uid: 00cc904c-41a1-4d56-a7e0-5f831cac8a8a
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNVoXDTM2MTIzMDExNDQwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM4l
    OfSAUED4xBFgOCLJ0evNBK9YFuyXXLH9oJHWyNCT2QM/pwYGDy6LcwZ0L6MtpEm1
    o5P74OLPfID18aB/5dcxdKImB/auY5Xj1S+BedN8GrDIgn+eC7JP4yQIjziugbzt
    2ZdIHq1aTlfZqcl9akY/uwPW4mutV5AdFVlI2hHT0Alo55FtQII+N92GiLC/ANhF
    ezIRUw5al+i9c8zdQoSrky8qdqJYl31FjXrZecSPyHGDD3VlpdL/8IZu3QT+N3Cq
    pZdXeMAJB81EVmnBir3UjuMcZW4eW9L86gEoXwEMtmGHlOPbT7g/vlJxH9U8fQD5
    0HcN5Vf8s5+CmD/jos0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI5Kdv0fQH+az5Cfbe7fbadmaeDfMA0GCSqG
    SIb3DQEBCwUAA4IBAQAF4hYSoPH5fGaNKn4YDn8+hokTicKwY24r6MzN6l0lx0zv
    futpqreukdHdlU1TKHI0l6laHhjQmpV+TTWc+DPH//usUCtQz0U0uN2wx6Qa8qtT
    53zvQcaVls5lDI8TK/jMoLR+/NCmfKR/80Y/dL2iZdLGVeloCgZ+plHql/6T6sK0
    hWZOLsg4t6Hlsmi+nHC8KuS4P95Cfuf94kbl0ruZr2k9c0oQbY8UdPkIgOSrlXT+
    hLJBeaMOWEGUY6qVpEDlCs+W/jmFARDFR0R5v6d36clejjJo4C7QTkCRc/M55O1s
    YLydYiU9XnkFpZmGIl0iVykfwg1L7VRq5awfCaXY
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "340"
  uid: c8585cc3-12d6-45a5-be5c-a441f31f1d22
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "304"
  uid: a25ff1a9-e2cc-4efd-b8f8-aba435062ba9
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNVoXDTM2MTIzMDExNDQwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM4l
    OfSAUED4xBFgOCLJ0evNBK9YFuyXXLH9oJHWyNCT2QM/pwYGDy6LcwZ0L6MtpEm1
    o5P74OLPfID18aB/5dcxdKImB/auY5Xj1S+BedN8GrDIgn+eC7JP4yQIjziugbzt
    2ZdIHq1aTlfZqcl9akY/uwPW4mutV5AdFVlI2hHT0Alo55FtQII+N92GiLC/ANhF
    ezIRUw5al+i9c8zdQoSrky8qdqJYl31FjXrZecSPyHGDD3VlpdL/8IZu3QT+N3Cq
    pZdXeMAJB81EVmnBir3UjuMcZW4eW9L86gEoXwEMtmGHlOPbT7g/vlJxH9U8fQD5
    0HcN5Vf8s5+CmD/jos0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI5Kdv0fQH+az5Cfbe7fbadmaeDfMA0GCSqG
    SIb3DQEBCwUAA4IBAQAF4hYSoPH5fGaNKn4YDn8+hokTicKwY24r6MzN6l0lx0zv
    futpqreukdHdlU1TKHI0l6laHhjQmpV+TTWc+DPH//usUCtQz0U0uN2wx6Qa8qtT
    53zvQcaVls5lDI8TK/jMoLR+/NCmfKR/80Y/dL2iZdLGVeloCgZ+plHql/6T6sK0
    hWZOLsg4t6Hlsmi+nHC8KuS4P95Cfuf94kbl0ruZr2k9c0oQbY8UdPkIgOSrlXT+
    hLJBeaMOWEGUY6qVpEDlCs+W/jmFARDFR0R5v6d36clejjJo4C7QTkCRc/M55O1s
    YLydYiU9XnkFpZmGIl0iVykfwg1L7VRq5awfCaXY
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNloXDTM2MTIzMDExNDQwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKry
    yYQ8tm0YjoWy8ZS9d3wpVf1x6Cs0nnoEfse/qIKQWEIETGZM3SV4CC5nCOPXbO+N
    sibemtdWOj6B+W55jY3HsNMUKFEIYYlD3OzMCggSxCqSBMZ6c/GJOvEa1hasSy0a
    H5fc3FuCVuSDxgRRQSlGEeHMcR68ivBPxIp9M8b5uMMDs9eVSvV8zfI2cr73np2H
    Wn1vyY/5bgD7rQ8Zzo8WO/FNrPXjlgQkzeV8Rh2sQBv9souwZV6sJ8IHi/3PQ6eA
    WvEv+wqcKWOI/JmLa5unlLvc5xq+E4B+ipKld+4Pzyd9giBP9BGi7LcBIOwQpXR2
    rvKcwDqZrG7tKd6YHOECAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFCTcMzE3MVrUAJbNnZK1mIhusKqGMA0GCSqG
    SIb3DQEBCwUAA4IBAQBqdYVXEeRsrPQdRaXUBJ9ne2aECEX+vlP2GX9zD9FCISBf
    er2rsjbqw5v8/AzXEWCHisY3wY9nOfnYCs63Cemkgpc+M2VRvp/csbAR0h9z0Lg/
    0Z1U+NPalFwgYHwHiB3Y5THqi0X6NKUYIKFjSGeAn7ZZObEFKtE9nvJ+FpT8Lmal
    78vRRzhw+vG3FKmS/228AQ+cFBZn/9SWIgc8OJ0HWiq+2rjsatgoRtJSFyHaS3jc
    GuAkSDHdJT6k/BJzqFDxsa5raL7X46lcqzkrkqtTQ+BBcOuS26iaIu2zn/3RPTFr
    OlGb3uL2k9sXmnIHM2mA60a8fhhqbi1R7vwmLzmO
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "26"
  uid: 8e1790ba-e729-48e6-9138-ad2d4e954fb9
---
apiVersion: v1
data:
  since: "2027-01-02"
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "15"
  uid: dc829e1a-fc7b-4a0a-91af-b738a75c3ab6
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
        server: https://172.18.0.5:6443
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "313"
  uid: 0a731c16-5a10-49de-bb88-f4891bc030dd
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExMzkwNVoXDTM2MTIzMDExNDQwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM4l
    OfSAUED4xBFgOCLJ0evNBK9YFuyXXLH9oJHWyNCT2QM/pwYGDy6LcwZ0L6MtpEm1
    o5P74OLPfID18aB/5dcxdKImB/auY5Xj1S+BedN8GrDIgn+eC7JP4yQIjziugbzt
    2ZdIHq1aTlfZqcl9akY/uwPW4mutV5AdFVlI2hHT0Alo55FtQII+N92GiLC/ANhF
    ezIRUw5al+i9c8zdQoSrky8qdqJYl31FjXrZecSPyHGDD3VlpdL/8IZu3QT+N3Cq
    pZdXeMAJB81EVmnBir3UjuMcZW4eW9L86gEoXwEMtmGHlOPbT7g/vlJxH9U8fQD5
    0HcN5Vf8s5+CmD/jos0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI5Kdv0fQH+az5Cfbe7fbadmaeDfMA0GCSqG
    SIb3DQEBCwUAA4IBAQAF4hYSoPH5fGaNKn4YDn8+hokTicKwY24r6MzN6l0lx0zv
    futpqreukdHdlU1TKHI0l6laHhjQmpV+TTWc+DPH//usUCtQz0U0uN2wx6Qa8qtT
    53zvQcaVls5lDI8TK/jMoLR+/NCmfKR/80Y/dL2iZdLGVeloCgZ+plHql/6T6sK0
    hWZOLsg4t6Hlsmi+nHC8KuS4P95Cfuf94kbl0ruZr2k9c0oQbY8UdPkIgOSrlXT+
    hLJBeaMOWEGUY6qVpEDlCs+W/jmFARDFR0R5v6d36clejjJo4C7QTkCRc/M55O1s
    YLydYiU9XnkFpZmGIl0iVykfwg1L7VRq5awfCaXY
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "348"
  uid: a73d02b0-9d23-4a03-bb6a-8f0b7aaa7075
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: helm-release-failed-9nc7b
    controlPlaneEndpoint: 172.18.0.5:6443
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
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "379"
  uid: 76789176-fbe1-4cfc-9c9e-1d2f4c4f6944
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
    kubeadm.kubernetes.io/component-config.hash: REDACTED-kdcbpyab-4bcd53b3c77f56343ae84205
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "280"
  uid: a1e71743-1c12-4da6-ba1f-ba88f1199605
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: helm-release-failed-9nc7b
    providerIDPrefix: docker:////
    ipFamilies: [IPv4]
    zoneTag: io.x-k8s.cluster.failureDomain
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:45:11Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "443"
  uid: 6ffc835d-e7b8-42b2-ae11-100c9a5f72a1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
    meta.helm.sh/release-name: flannel
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: "2027-01-02T11:45:29Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: Helm
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "606"
  uid: df89c8f7-a550-43c6-98c8-8aba760becff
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
          value: 172.18.0.5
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "596"
  uid: b8cae2a5-cd85-4b9f-a692-43dbed9ad48d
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "680"
  uid: d6c87520-594f-42b0-9535-5e3de760a1c8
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
  - lastTransitionTime: "2027-01-02T11:45:50Z"
    lastUpdateTime: "2027-01-02T11:45:50Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:44:46Z"
    lastUpdateTime: "2027-01-02T11:45:52Z"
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
  creationTimestamp: "2027-01-02T11:45:13Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "474"
  uid: 4cedbd93-4020-4256-9509-35acce1fc646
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
  - lastTransitionTime: "2027-01-02T11:45:16Z"
    lastUpdateTime: "2027-01-02T11:45:16Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:45:13Z"
    lastUpdateTime: "2027-01-02T11:45:16Z"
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
firstTimestamp: "2027-01-02T11:44:27Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:27Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12ade376fcf
  namespace: default
  resourceVersion: "69"
  uid: 3e6b2a00-0605-47ef-9d28-4e0753ed43c9
reason: Starting
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:27Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:27Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12adf792626
  namespace: default
  resourceVersion: "71"
  uid: dc891e3c-2c26-4f4a-ab7e-93d612069bd2
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T11:44:27Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:27Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12ae3d3c1cf
  namespace: default
  resourceVersion: "114"
  uid: d1534f07-fde7-4ba8-acb4-47e911fd3c9d
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T11:44:27Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:27Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12ae3d3fc8d
  namespace: default
  resourceVersion: "117"
  uid: e4793ce1-24b4-4bc6-b35e-888f8c69437c
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-02T11:44:27Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:27Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12ae3d41729
  namespace: default
  resourceVersion: "112"
  uid: a569b273-2054-4fb8-bd90-8d84d1b647b4
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:27Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:27Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12ae9b2ccc7
  namespace: default
  resourceVersion: "82"
  uid: 4f6c666e-4e49-4611-b72a-8100ff458663
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:44Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:44Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:44:45Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12ee79bb798
  namespace: default
  resourceVersion: "320"
  uid: 1404b526-1425-49e4-8eee-2ffc086230ee
reason: Starting
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:44Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:44Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:44:45Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12eeadce0cc
  namespace: default
  resourceVersion: "325"
  uid: d22f9ee4-bf02-4e28-a35a-fb324e143ef3
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:45Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
kind: Event
lastTimestamp: "2027-01-02T11:44:45Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z event: Registered Node helm-release-failed-9nc7b-cp-5dg9z
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12f22a759e6
  namespace: default
  resourceVersion: "329"
  uid: 51511f49-d976-4548-aefb-8661df3d19ef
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
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12f2c93796e
  namespace: default
  resourceVersion: "333"
  uid: dd8c6574-0996-4495-9c3d-52eb1f58cd66
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12f36e9f590
  namespace: default
  resourceVersion: "339"
  uid: 76fce2ed-d800-48ed-ba3a-d3190aef2860
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12f36ea40c8
  namespace: default
  resourceVersion: "349"
  uid: 2be5515e-9944-4d1d-a3b4-88fb38e7f4d8
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f12f36ea5a4c
  namespace: default
  resourceVersion: "362"
  uid: 501c6e6a-262b-4084-a96c-0a808f305430
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:17Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  resourceVersion: "475"
  uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
kind: Event
lastTimestamp: "2027-01-02T11:45:17Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T11:45:17Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f13686e06429
  namespace: default
  resourceVersion: "481"
  uid: e44234f0-8af9-4374-8a21-e4d5f3e4cb1b
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T11:45:19.118597Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T11:45:19Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f136dcf403e1
  namespace: default
  resourceVersion: "487"
  uid: 7a0825dc-0621-47ad-88fc-724a5f4bc919
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-helm-release-failed-9nc7b-cp-5dg9z
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:33Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-cp-5dg9z
  uid: helm-release-failed-9nc7b-cp-5dg9z
kind: Event
lastTimestamp: "2027-01-02T11:45:33Z"
message: 'Node helm-release-failed-9nc7b-cp-5dg9z status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T11:45:33Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f13a3895f9fc
  namespace: default
  resourceVersion: "534"
  uid: 71849d47-9bbc-4890-b92a-963ae0ab1800
reason: NodeReady
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:34Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:45:34Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13a7e4b4b89
  namespace: default
  resourceVersion: "549"
  uid: 0e0d8ccb-67d7-4230-b319-8eee744743ea
reason: Starting
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:34Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13a7f2b423c
  namespace: default
  resourceVersion: "551"
  uid: 7ec6b5d4-f133-4c70-9ab2-4a9b6a6f520d
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Node helm-release-failed-9nc7b-md-xzgpz-6bfdc status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13a82a3025a
  namespace: default
  resourceVersion: "616"
  uid: 48bde0ce-fe27-4b2b-b762-bcdf204fcd96
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Node helm-release-failed-9nc7b-md-xzgpz-6bfdc status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13a82a33708
  namespace: default
  resourceVersion: "617"
  uid: b2da091f-4275-49c7-ade0-b212cb0bb7ed
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Node helm-release-failed-9nc7b-md-xzgpz-6bfdc status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13a82a34e97
  namespace: default
  resourceVersion: "618"
  uid: b0bba900-2bc6-4776-a749-19545ef7294f
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13a9f9add15
  namespace: default
  resourceVersion: "615"
  uid: 1c7ef5fd-fdde-4d40-8c9d-7bb62a2d3e30
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: 4bf39023-52aa-4350-bb86-34f1a0b13e0d
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Node helm-release-failed-9nc7b-md-xzgpz-6bfdc event: Registered Node helm-release-failed-9nc7b-md-xzgpz-6bfdc
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13ac8b3ca15
  namespace: default
  resourceVersion: "572"
  uid: 30d3bd88-fdfb-43ab-9267-310477b001f7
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
firstTimestamp: "2027-01-02T11:45:36Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  resourceVersion: "552"
  uid: 4bf39023-52aa-4350-bb86-34f1a0b13e0d
kind: Event
lastTimestamp: "2027-01-02T11:45:36Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T11:45:36Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13ae1d34d59
  namespace: default
  resourceVersion: "579"
  uid: 69f09d72-670d-4f82-9dab-20e6804e057c
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T11:45:40.397084Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T11:45:40Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13bd13ff28a
  namespace: default
  resourceVersion: "598"
  uid: 812ed4f7-be18-4568-abf5-67575ad5ee95
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-helm-release-failed-9nc7b-md-xzgpz-6bfdc
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:40Z"
involvedObject:
  kind: Node
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  uid: helm-release-failed-9nc7b-md-xzgpz-6bfdc
kind: Event
lastTimestamp: "2027-01-02T11:45:40Z"
message: 'Node helm-release-failed-9nc7b-md-xzgpz-6bfdc status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13bd54668fd
  namespace: default
  resourceVersion: "627"
  uid: 0dadda2f-a78e-45b9-b153-91e6abc0a0a0
reason: NodeReady
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "556"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-f8b7l to helm-release-failed-9nc7b-md-xzgpz-6bfdc
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: kube-flannel-ds-f8b7l.18f6f13ac34afc69
  namespace: kube-flannel
  resourceVersion: "573"
  uid: 98163464-5474-4125-b6c2-1394724988b1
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
firstTimestamp: "2027-01-02T11:45:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:37Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13b10dcb489
  namespace: kube-flannel
  resourceVersion: "619"
  uid: 3cb28d82-897a-4cfd-b130-89e9ab019b66
reason: Pulling
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:39Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.033s (2.033s
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13b8a185b69
  namespace: kube-flannel
  resourceVersion: "623"
  uid: 367c80be-ddfe-4193-bca9-5dbcfdc0e87c
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:39Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13b95e8acb3
  namespace: kube-flannel
  resourceVersion: "625"
  uid: eecc9c57-b140-4954-bd14-415cd69e9e5b
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:40Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13bcde759b0
  namespace: kube-flannel
  resourceVersion: "626"
  uid: 7b2771fd-b4c1-4a79-95e2-d3d795421bce
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:40Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13beca2960d
  namespace: kube-flannel
  resourceVersion: "628"
  uid: 8d9038c8-25a2-4e04-8fa3-aaebb65dabe2
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:40Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13bf173f2b3
  namespace: kube-flannel
  resourceVersion: "629"
  uid: ad8c2b89-5ef9-449c-8800-af207cffd679
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  resourceVersion: "564"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
kind: Event
lastTimestamp: "2027-01-02T11:45:41Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-flannel-ds-f8b7l.18f6f13c0fde77c8
  namespace: kube-flannel
  resourceVersion: "630"
  uid: 80628fa7-76b9-47ec-8188-7983a0a623d7
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:29Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "518"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:29Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-jzpb5 to helm-release-failed-9nc7b-cp-5dg9z
metadata:
  creationTimestamp: "2027-01-02T11:45:29Z"
  name: kube-flannel-ds-jzpb5.18f6f1395d77d706
  namespace: kube-flannel
  resourceVersion: "521"
  uid: a3f2056a-e351-4e23-9089-07f4f7faa2a1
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
firstTimestamp: "2027-01-02T11:45:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:31Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T11:45:31Z"
  name: kube-flannel-ds-jzpb5.18f6f139aabd3610
  namespace: kube-flannel
  resourceVersion: "527"
  uid: 9dd01b52-74ee-485b-aba6-b9d6b07bd13c
reason: Pulling
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:32Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 899ms (900ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:45:32Z"
  name: kube-flannel-ds-jzpb5.18f6f139e06bd477
  namespace: kube-flannel
  resourceVersion: "529"
  uid: 8328ab43-e0a5-4780-987a-5df1a25deb81
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:32Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T11:45:32Z"
  name: kube-flannel-ds-jzpb5.18f6f139e63e5963
  namespace: kube-flannel
  resourceVersion: "530"
  uid: 965db03b-6abd-4ac8-a124-5423a53430c0
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:33Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T11:45:33Z"
  name: kube-flannel-ds-jzpb5.18f6f13a2f6074e5
  namespace: kube-flannel
  resourceVersion: "533"
  uid: efdf8e03-0779-46f1-8a4a-aaf762e6f7c1
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: kube-flannel-ds-jzpb5.18f6f13aad31cdeb
  namespace: kube-flannel
  resourceVersion: "560"
  uid: 2c66da15-fddd-4aa5-b05a-6fa8143813e0
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: kube-flannel-ds-jzpb5.18f6f13ab1a96a16
  namespace: kube-flannel
  resourceVersion: "567"
  uid: a1b95998-762e-49da-a671-3e0ae3a29cf9
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
kind: Event
lastTimestamp: "2027-01-02T11:45:36Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T11:45:36Z"
  name: kube-flannel-ds-jzpb5.18f6f13aebbb8d37
  namespace: kube-flannel
  resourceVersion: "581"
  uid: 52919114-e824-4e43-b833-0f63f44b26a0
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:29Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "516"
  uid: df89c8f7-a550-43c6-98c8-8aba760becff
kind: Event
lastTimestamp: "2027-01-02T11:45:29Z"
message: 'Created pod: kube-flannel-ds-jzpb5'
metadata:
  creationTimestamp: "2027-01-02T11:45:29Z"
  name: kube-flannel-ds.18f6f1395b3eff92
  namespace: kube-flannel
  resourceVersion: "520"
  uid: cab23773-d389-4e23-a5b9-5a15d56c62ae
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
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "522"
  uid: df89c8f7-a550-43c6-98c8-8aba760becff
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Created pod: kube-flannel-ds-f8b7l'
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: kube-flannel-ds.18f6f13abbc81491
  namespace: kube-flannel
  resourceVersion: "571"
  uid: bdfa9ab0-2155-4443-bbfe-b24c0a1505fd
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
firstTimestamp: "2027-01-02T11:45:17Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "476"
  uid: 6a64581c-8eb5-4a73-9956-369238b62b1d
kind: Event
lastTimestamp: "2027-01-02T11:45:17Z"
message: helm-release-failed-9nc7b-cp-5dg9z_ce0fa047-77b0-429e-bc14-4e5d23566a64 became
  leader
metadata:
  creationTimestamp: "2027-01-02T11:45:17Z"
  name: cloud-controller-manager.18f6f136747d76e3
  namespace: kube-system
  resourceVersion: "478"
  uid: f005bdb7-2934-463f-bcd3-539b8cdc1963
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
firstTimestamp: "2027-01-02T11:44:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  resourceVersion: "375"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
kind: Event
lastTimestamp: "2027-01-02T11:44:47Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T11:44:47Z"
  name: coredns-6dfddccbfb-6qt4f.18f6f12f63a65a55
  namespace: kube-system
  resourceVersion: "384"
  uid: 0bdedcad-b2f2-457a-b0fe-76dd9b64a11d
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
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  resourceVersion: "382"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
kind: Event
lastTimestamp: "2027-01-02T11:45:34Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-6qt4f to helm-release-failed-9nc7b-cp-5dg9z
metadata:
  creationTimestamp: "2027-01-02T11:45:34Z"
  name: coredns-6dfddccbfb-6qt4f.18f6f13a605f3610
  namespace: kube-system
  resourceVersion: "541"
  uid: 05501597-7a1c-4979-a875-9d37437e7f35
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
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  resourceVersion: "539"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "0e913ca810748fc8915e385b8cdf6bb2dafa100a433035a0216dd516feed70fc":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: coredns-6dfddccbfb-6qt4f.18f6f13aa692fcf9
  namespace: kube-system
  resourceVersion: "558"
  uid: 01d8780f-259b-4f76-a1fc-9476f732a41d
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  resourceVersion: "539"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
kind: Event
lastTimestamp: "2027-01-02T11:45:51Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:45:51Z"
  name: coredns-6dfddccbfb-6qt4f.18f6f13e67aab910
  namespace: kube-system
  resourceVersion: "666"
  uid: 752b6607-110d-4b24-82ac-600609fc76b6
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  resourceVersion: "539"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
kind: Event
lastTimestamp: "2027-01-02T11:45:51Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T11:45:51Z"
  name: coredns-6dfddccbfb-6qt4f.18f6f13e699dd527
  namespace: kube-system
  resourceVersion: "667"
  uid: 0dcf371a-4ae5-475e-83ef-9f2b78a0c97d
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  resourceVersion: "539"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
kind: Event
lastTimestamp: "2027-01-02T11:45:51Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T11:45:51Z"
  name: coredns-6dfddccbfb-6qt4f.18f6f13e778f29fb
  namespace: kube-system
  resourceVersion: "668"
  uid: ede6dce6-f978-4e5a-ae9d-e59015488ac0
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  resourceVersion: "371"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: coredns-6dfddccbfb-rwh7p.18f6f12f5f618d4a
  namespace: kube-system
  resourceVersion: "377"
  uid: ef2c3699-62ee-4c24-a4e3-1747ba265ae2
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
firstTimestamp: "2027-01-02T11:45:34Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  resourceVersion: "378"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
kind: Event
lastTimestamp: "2027-01-02T11:45:34Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-rwh7p to helm-release-failed-9nc7b-cp-5dg9z
metadata:
  creationTimestamp: "2027-01-02T11:45:34Z"
  name: coredns-6dfddccbfb-rwh7p.18f6f13a60dea39f
  namespace: kube-system
  resourceVersion: "542"
  uid: b363db21-ecc1-4f57-8761-f3ea679effde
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
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  resourceVersion: "540"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "e1b3aa128d8e7c7bf3edf21ebf95b1db111105fdff76edab8929c0c665cec251":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2027-01-02T11:45:36Z"
  name: coredns-6dfddccbfb-rwh7p.18f6f13ab4eb9b06
  namespace: kube-system
  resourceVersion: "575"
  uid: da58fe99-3434-49a0-8bc1-ea585e64859c
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  resourceVersion: "540"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
kind: Event
lastTimestamp: "2027-01-02T11:45:49Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:45:49Z"
  name: coredns-6dfddccbfb-rwh7p.18f6f13de8663b8b
  namespace: kube-system
  resourceVersion: "650"
  uid: 1d906430-1dfb-437f-8317-638ab88a637f
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  resourceVersion: "540"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
kind: Event
lastTimestamp: "2027-01-02T11:45:49Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T11:45:49Z"
  name: coredns-6dfddccbfb-rwh7p.18f6f13e003cdeb8
  namespace: kube-system
  resourceVersion: "653"
  uid: e3846cdf-0f04-4fe7-810e-dce1968b1f89
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  resourceVersion: "540"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
kind: Event
lastTimestamp: "2027-01-02T11:45:50Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T11:45:50Z"
  name: coredns-6dfddccbfb-rwh7p.18f6f13e1673bf29
  namespace: kube-system
  resourceVersion: "654"
  uid: e5acfd13-3d7c-4474-9636-281a26cb403e
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "347"
  uid: 5e74f977-c620-4dc5-b3db-4c961e994dea
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: 'Created pod: coredns-6dfddccbfb-rwh7p'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: coredns-6dfddccbfb.18f6f12f5e4d3762
  namespace: kube-system
  resourceVersion: "374"
  uid: 8d6189d7-45f8-479f-8702-fc7eb13f8041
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
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "347"
  uid: 5e74f977-c620-4dc5-b3db-4c961e994dea
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: 'Created pod: coredns-6dfddccbfb-6qt4f'
metadata:
  creationTimestamp: "2027-01-02T11:44:47Z"
  name: coredns-6dfddccbfb.18f6f12f61d5389f
  namespace: kube-system
  resourceVersion: "381"
  uid: f1c47e60-db2d-4d71-a7b8-f8361c809002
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
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "309"
  uid: d6c87520-594f-42b0-9535-5e3de760a1c8
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: coredns.18f6f12f4b9ee9b1
  namespace: kube-system
  resourceVersion: "358"
  uid: dcae7641-a64c-4582-ab16-5908bd9c5c26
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
firstTimestamp: "2027-01-02T11:44:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 1052d7533455051d672bd3e50a7e7530
kind: Event
lastTimestamp: "2027-01-02T11:44:29Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b5305768f
  namespace: kube-system
  resourceVersion: "124"
  uid: aa23e6e5-e16a-48f7-85e9-1e0e518a3743
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 1052d7533455051d672bd3e50a7e7530
kind: Event
lastTimestamp: "2027-01-02T11:44:29Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b61977fbc
  namespace: kube-system
  resourceVersion: "126"
  uid: 5df203aa-af9d-4f88-a68f-884e2a122b68
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 1052d7533455051d672bd3e50a7e7530
kind: Event
lastTimestamp: "2027-01-02T11:44:30Z"
message: Started container etcd
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b7e6468f5
  namespace: kube-system
  resourceVersion: "129"
  uid: 17be43d8-d1d6-45da-a38e-09f86933971a
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 7634b3c9ab3d858193b797cd5d7b8ddf
kind: Event
lastTimestamp: "2027-01-02T11:44:29Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b50cda655
  namespace: kube-system
  resourceVersion: "122"
  uid: 7d9a8f7f-726e-4dd6-b592-3355e4f3bff1
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 7634b3c9ab3d858193b797cd5d7b8ddf
kind: Event
lastTimestamp: "2027-01-02T11:44:30Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b88e0d4c6
  namespace: kube-system
  resourceVersion: "132"
  uid: 73b36f90-5f3e-420b-aec4-5384ecba6d02
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 7634b3c9ab3d858193b797cd5d7b8ddf
kind: Event
lastTimestamp: "2027-01-02T11:44:31Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z.18f6f12bac835d64
  namespace: kube-system
  resourceVersion: "137"
  uid: 4bdb8ca6-1810-450f-97c9-739f11cce952
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 3ab07cce48a1a8ba30831f41dfd1aae1
kind: Event
lastTimestamp: "2027-01-02T11:44:29Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2027-01-02T11:44:35Z"
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b459341ff
  namespace: kube-system
  resourceVersion: "119"
  uid: 1f224c1c-9516-4bbe-bacf-2d2e4f2785de
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 3ab07cce48a1a8ba30831f41dfd1aae1
kind: Event
lastTimestamp: "2027-01-02T11:44:30Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b842c3f42
  namespace: kube-system
  resourceVersion: "131"
  uid: ae929ca9-3dff-4b49-b757-414558e2e7b0
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 3ab07cce48a1a8ba30831f41dfd1aae1
kind: Event
lastTimestamp: "2027-01-02T11:44:30Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b9c49fb8f
  namespace: kube-system
  resourceVersion: "134"
  uid: 148e1465-1845-4470-8cd1-2d137986c01a
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:38Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "215"
  uid: 7dd104d3-8508-4579-b8dd-83c6d1e0b211
kind: Event
lastTimestamp: "2027-01-02T11:44:38Z"
message: helm-release-failed-9nc7b-cp-5dg9z_6e2c5679-a6ee-4956-92f9-36d2319fee7e became
  leader
metadata:
  creationTimestamp: "2027-01-02T11:44:38Z"
  name: kube-controller-manager.18f6f12d734bf684
  namespace: kube-system
  resourceVersion: "217"
  uid: cfaaabd8-dbc1-4780-a9fd-a6febdcedf48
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
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-qvnk9
  namespace: kube-system
  resourceVersion: "555"
  uid: 0f6dd3b6-1816-422f-a114-56208e37c451
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: Successfully assigned kube-system/kube-proxy-qvnk9 to helm-release-failed-9nc7b-md-xzgpz-6bfdc
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: kube-proxy-qvnk9.18f6f13abe118bee
  namespace: kube-system
  resourceVersion: "568"
  uid: 0a10eb25-8254-4460-a917-58de515a184d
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
firstTimestamp: "2027-01-02T11:45:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-qvnk9
  namespace: kube-system
  resourceVersion: "559"
  uid: 0f6dd3b6-1816-422f-a114-56208e37c451
kind: Event
lastTimestamp: "2027-01-02T11:45:37Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-proxy-qvnk9.18f6f13b20f92bef
  namespace: kube-system
  resourceVersion: "620"
  uid: d194bf55-653b-404d-a6e9-228c986d5850
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-qvnk9
  namespace: kube-system
  resourceVersion: "559"
  uid: 0f6dd3b6-1816-422f-a114-56208e37c451
kind: Event
lastTimestamp: "2027-01-02T11:45:38Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-proxy-qvnk9.18f6f13b480da31f
  namespace: kube-system
  resourceVersion: "621"
  uid: a8d1adb5-0e06-4994-9d23-43ab9481125b
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-qvnk9
  namespace: kube-system
  resourceVersion: "559"
  uid: 0f6dd3b6-1816-422f-a114-56208e37c451
kind: Event
lastTimestamp: "2027-01-02T11:45:38Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T11:45:42Z"
  name: kube-proxy-qvnk9.18f6f13b78ff25f2
  namespace: kube-system
  resourceVersion: "622"
  uid: 4bb5e2f9-1314-40b7-aef5-0f2ed6125889
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-md-xzgpz-6bfdc
source:
  component: kubelet
  host: helm-release-failed-9nc7b-md-xzgpz-6bfdc
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-swnn7
  namespace: kube-system
  resourceVersion: "359"
  uid: 8dd852f7-db06-4f8a-9417-96e404949683
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: Successfully assigned kube-system/kube-proxy-swnn7 to helm-release-failed-9nc7b-cp-5dg9z
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-proxy-swnn7.18f6f12f58b746a4
  namespace: kube-system
  resourceVersion: "369"
  uid: 2f949ba3-6903-4baa-990c-9c9f0d7da93d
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
firstTimestamp: "2027-01-02T11:44:48Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-swnn7
  namespace: kube-system
  resourceVersion: "365"
  uid: 8dd852f7-db06-4f8a-9417-96e404949683
kind: Event
lastTimestamp: "2027-01-02T11:44:48Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2027-01-02T11:44:48Z"
  name: kube-proxy-swnn7.18f6f12fa140cd04
  namespace: kube-system
  resourceVersion: "397"
  uid: 925db29f-dd93-4f56-b994-6b6e5b2c6a81
reason: FailedMount
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-swnn7
  namespace: kube-system
  resourceVersion: "365"
  uid: 8dd852f7-db06-4f8a-9417-96e404949683
kind: Event
lastTimestamp: "2027-01-02T11:44:48Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:44:48Z"
  name: kube-proxy-swnn7.18f6f12fd382636d
  namespace: kube-system
  resourceVersion: "398"
  uid: 1d6ebd06-5b7f-44ee-a963-887ca9eec84f
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-swnn7
  namespace: kube-system
  resourceVersion: "365"
  uid: 8dd852f7-db06-4f8a-9417-96e404949683
kind: Event
lastTimestamp: "2027-01-02T11:44:49Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T11:44:49Z"
  name: kube-proxy-swnn7.18f6f12fdb44b31c
  namespace: kube-system
  resourceVersion: "399"
  uid: bd6cf28f-0b6a-4709-ba16-be19e6a38f6a
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-swnn7
  namespace: kube-system
  resourceVersion: "365"
  uid: 8dd852f7-db06-4f8a-9417-96e404949683
kind: Event
lastTimestamp: "2027-01-02T11:44:49Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T11:44:49Z"
  name: kube-proxy-swnn7.18f6f12fe8e7c4b7
  namespace: kube-system
  resourceVersion: "400"
  uid: 046808c6-3088-42f7-8cf6-8d0f1264692d
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "314"
  uid: b8cae2a5-cd85-4b9f-a692-43dbed9ad48d
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: 'Created pod: kube-proxy-swnn7'
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-proxy.18f6f12f54fb38e2
  namespace: kube-system
  resourceVersion: "368"
  uid: cc6a8de3-efe3-4f3c-87f9-e6cb7f2dff91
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
firstTimestamp: "2027-01-02T11:45:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "402"
  uid: b8cae2a5-cd85-4b9f-a692-43dbed9ad48d
kind: Event
lastTimestamp: "2027-01-02T11:45:35Z"
message: 'Created pod: kube-proxy-qvnk9'
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  name: kube-proxy.18f6f13ab9f29ea6
  namespace: kube-system
  resourceVersion: "565"
  uid: a3cda4c5-4d12-4d2b-b64d-78a67c49d668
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
firstTimestamp: "2027-01-02T11:44:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 73206421af6cab16c5278e8d4d7bde73
kind: Event
lastTimestamp: "2027-01-02T11:44:29Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b4f611042
  namespace: kube-system
  resourceVersion: "120"
  uid: 233465f1-b91e-462f-823a-8d711bdca6d9
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 73206421af6cab16c5278e8d4d7bde73
kind: Event
lastTimestamp: "2027-01-02T11:44:30Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b78425ca6
  namespace: kube-system
  resourceVersion: "127"
  uid: 8b18fb15-e5e9-43e8-bc0e-db53027d0ef7
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  uid: 73206421af6cab16c5278e8d4d7bde73
kind: Event
lastTimestamp: "2027-01-02T11:44:30Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2027-01-02T11:44:36Z"
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z.18f6f12b9e9e4152
  namespace: kube-system
  resourceVersion: "135"
  uid: ff1df38b-1a06-486e-b535-0077b1d83ee3
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:44:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  resourceVersion: "277"
  uid: 5b2ee126-8423-4b21-ac91-2115c5ecd314
kind: Event
lastTimestamp: "2027-01-02T11:44:46Z"
message: Node is not ready
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z.18f6f12f38576726
  namespace: kube-system
  resourceVersion: "337"
  uid: a09d7dd4-13e7-4eb4-baa2-bcf6d8475b34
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
firstTimestamp: "2027-01-02T11:44:39Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "234"
  uid: 2953f364-8983-4ada-9dee-b08f015356b9
kind: Event
lastTimestamp: "2027-01-02T11:44:39Z"
message: helm-release-failed-9nc7b-cp-5dg9z_1022417b-15df-4bb7-94f4-7d2b6b1f1ae1 became
  leader
metadata:
  creationTimestamp: "2027-01-02T11:44:39Z"
  name: kube-scheduler.18f6f12d92e46432
  namespace: kube-system
  resourceVersion: "236"
  uid: 91ca1feb-7e3a-4fe3-9a38-d66279710909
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
firstTimestamp: "2027-01-02T11:45:13Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  namespace: kube-system
  resourceVersion: "452"
  uid: 70ce48de-16f5-4b01-91c1-94a0c937151e
kind: Event
lastTimestamp: "2027-01-02T11:45:13Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  to helm-release-failed-9nc7b-cp-5dg9z
metadata:
  creationTimestamp: "2027-01-02T11:45:13Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz.18f6f1357cadf6a3
  namespace: kube-system
  resourceVersion: "456"
  uid: c85a58cc-76b1-4e3f-9e49-3d000948c0cd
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
firstTimestamp: "2027-01-02T11:45:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  namespace: kube-system
  resourceVersion: "454"
  uid: 70ce48de-16f5-4b01-91c1-94a0c937151e
kind: Event
lastTimestamp: "2027-01-02T11:45:14Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2027-01-02T11:45:14Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz.18f6f135b1ba0da5
  namespace: kube-system
  resourceVersion: "463"
  uid: 2c971ff3-d918-496a-95b2-37b23faabb93
reason: Pulling
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  namespace: kube-system
  resourceVersion: "454"
  uid: 70ce48de-16f5-4b01-91c1-94a0c937151e
kind: Event
lastTimestamp: "2027-01-02T11:45:14Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 735ms (735ms including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:45:14Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz.18f6f135dd94bbf6
  namespace: kube-system
  resourceVersion: "465"
  uid: 525eb18a-448e-4a5d-aeca-01975953bfc3
reason: Pulled
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  namespace: kube-system
  resourceVersion: "454"
  uid: 70ce48de-16f5-4b01-91c1-94a0c937151e
kind: Event
lastTimestamp: "2027-01-02T11:45:14Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T11:45:14Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz.18f6f135df40f188
  namespace: kube-system
  resourceVersion: "466"
  uid: 8d19d08b-c9bf-470f-9c48-bf060ff82f65
reason: Created
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  namespace: kube-system
  resourceVersion: "454"
  uid: 70ce48de-16f5-4b01-91c1-94a0c937151e
kind: Event
lastTimestamp: "2027-01-02T11:45:15Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T11:45:15Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz.18f6f13613e725eb
  namespace: kube-system
  resourceVersion: "467"
  uid: bec5f820-087c-4502-b2b8-373ce44d3582
reason: Started
reportingComponent: kubelet
reportingInstance: helm-release-failed-9nc7b-cp-5dg9z
source:
  component: kubelet
  host: helm-release-failed-9nc7b-cp-5dg9z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:45:13Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "450"
  uid: bc9ae4bb-40f6-49d3-a1ef-5db74c6bf607
kind: Event
lastTimestamp: "2027-01-02T11:45:13Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-kgjgz'
metadata:
  creationTimestamp: "2027-01-02T11:45:13Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6f1357b80a235
  namespace: kube-system
  resourceVersion: "455"
  uid: 53d41542-c3b6-4175-b4bb-0e779ee766d6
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
firstTimestamp: "2027-01-02T11:45:13Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "449"
  uid: 4cedbd93-4020-4256-9509-35acce1fc646
kind: Event
lastTimestamp: "2027-01-02T11:45:13Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2027-01-02T11:45:13Z"
  name: seatrial-cloud-controller-manager.18f6f135759632fd
  namespace: kube-system
  resourceVersion: "451"
  uid: e4ab5093-79a6-4471-a129-d3824f5fb225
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
  creationTimestamp: "2027-01-02T11:44:45Z"
  name: helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
  resourceVersion: "735"
  uid: 3a01ee02-0b5f-42b8-892c-19603f3104e6
spec:
  holderIdentity: helm-release-failed-9nc7b-cp-5dg9z
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T11:46:17.402071Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:45:45Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    uid: 4bf39023-52aa-4350-bb86-34f1a0b13e0d
  resourceVersion: "732"
  uid: 11762392-8a71-4363-bd63-510df1d0906b
spec:
  holderIdentity: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T11:46:15.983358Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: helm-release-failed-9nc7b-cp-5dg9z
  name: apiserver-rrmwwgnj5afhmalts7tepczcqa
  namespace: kube-system
  resourceVersion: "737"
  uid: 17842060-4a3a-4192-90c2-5e745aa0ed9d
spec:
  holderIdentity: apiserver-rrmwwgnj5afhmalts7tepczcqa_8f2b044b-6095-48d6-9a06-74a02793b68d
  leaseDurationSeconds: 3600
  renewTime: "2027-01-02T11:46:17.999322Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:45:17Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "733"
  uid: 6a64581c-8eb5-4a73-9956-369238b62b1d
spec:
  acquireTime: "2027-01-02T11:45:17.332998Z"
  holderIdentity: helm-release-failed-9nc7b-cp-5dg9z_ce0fa047-77b0-429e-bc14-4e5d23566a64
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:46:16.788116Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:44:38Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "734"
  uid: 7dd104d3-8508-4579-b8dd-83c6d1e0b211
spec:
  acquireTime: "2027-01-02T11:44:38.584555Z"
  holderIdentity: helm-release-failed-9nc7b-cp-5dg9z_6e2c5679-a6ee-4956-92f9-36d2319fee7e
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:46:16.865397Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:44:39Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "736"
  uid: 2953f364-8983-4ada-9dee-b08f015356b9
spec:
  acquireTime: "2027-01-02T11:44:39.165713Z"
  holderIdentity: helm-release-failed-9nc7b-cp-5dg9z_1022417b-15df-4bb7-94f4-7d2b6b1f1ae1
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:46:17.578625Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/cluster-namespace: helm-release-failed-9nc7b
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: helm-release-failed-9nc7b-cp-5dg9z
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: helm-release-failed-9nc7b-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"66:d7:d7:45:6d:fe"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.7
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T11:44:34Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: helm-release-failed-9nc7b-cp-5dg9z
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
    time: "2027-01-02T11:44:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2027-01-02T11:44:42Z"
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
    time: "2027-01-02T11:45:17Z"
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
    time: "2027-01-02T11:45:17Z"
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
    time: "2027-01-02T11:45:18Z"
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
    time: "2027-01-02T11:45:34Z"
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
    time: "2027-01-02T11:45:38Z"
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
    time: "2027-01-02T11:45:47Z"
  name: helm-release-failed-9nc7b-cp-5dg9z
  resourceVersion: "645"
  uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////helm-release-failed-9nc7b-cp-5dg9z
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.7
    type: InternalIP
  - address: helm-release-failed-9nc7b-cp-5dg9z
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
  - lastHeartbeatTime: "2027-01-02T11:45:38Z"
    lastTransitionTime: "2027-01-02T11:45:38Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T11:45:47Z"
    lastTransitionTime: "2027-01-02T11:44:34Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T11:45:47Z"
    lastTransitionTime: "2027-01-02T11:44:34Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T11:45:47Z"
    lastTransitionTime: "2027-01-02T11:44:34Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T11:45:47Z"
    lastTransitionTime: "2027-01-02T11:45:33Z"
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
    machineID: 69b9fe5b249544619dc19dee6f4e8e85
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 69b9fe5b249544619dc19dee6f4e8e85
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/cluster-namespace: helm-release-failed-9nc7b
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: helm-release-failed-9nc7b-md-xzgpz
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"42:60:21:d7:9b:67"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.9
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T11:45:35Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: helm-release-failed-9nc7b-md-xzgpz-6bfdc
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
    time: "2027-01-02T11:45:35Z"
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
    time: "2027-01-02T11:45:35Z"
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
    time: "2027-01-02T11:45:36Z"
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
    time: "2027-01-02T11:45:38Z"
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
    time: "2027-01-02T11:45:40Z"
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
    time: "2027-01-02T11:45:42Z"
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
    time: "2027-01-02T11:46:06Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  resourceVersion: "708"
  uid: 4bf39023-52aa-4350-bb86-34f1a0b13e0d
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////helm-release-failed-9nc7b-md-xzgpz-6bfdc
status:
  addresses:
  - address: 172.18.0.9
    type: InternalIP
  - address: helm-release-failed-9nc7b-md-xzgpz-6bfdc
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
  - lastHeartbeatTime: "2027-01-02T11:45:42Z"
    lastTransitionTime: "2027-01-02T11:45:42Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T11:46:06Z"
    lastTransitionTime: "2027-01-02T11:45:35Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T11:46:06Z"
    lastTransitionTime: "2027-01-02T11:45:35Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T11:46:06Z"
    lastTransitionTime: "2027-01-02T11:45:35Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T11:46:06Z"
    lastTransitionTime: "2027-01-02T11:45:40Z"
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
    machineID: 25b523614d454d87ac694e8b121f882d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 25b523614d454d87ac694e8b121f882d
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 76497f9549
    pod-template-generation: "1"
  name: kube-flannel-ds-f8b7l
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: df89c8f7-a550-43c6-98c8-8aba760becff
  resourceVersion: "605"
  uid: 33617f02-b267-4517-b5b9-792265d6368d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - helm-release-failed-9nc7b-md-xzgpz-6bfdc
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
      value: 172.18.0.5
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
      name: kube-api-access-zlkwg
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
      name: kube-api-access-zlkwg
      readOnly: true
  nodeName: helm-release-failed-9nc7b-md-xzgpz-6bfdc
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
  - name: kube-api-access-zlkwg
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
    lastTransitionTime: "2027-01-02T11:45:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:40Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:35Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://adfe6b25c8ceec75cc7b097c57ef9a85f388bbf7a79a28b912aa1d4fe4d31f97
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
        startedAt: "2027-01-02T11:45:41Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zlkwg
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.9
  hostIPs:
  - ip: 172.18.0.9
  initContainerStatuses:
  - containerID: containerd://a5ba1d193f645fb052a8411e84bae767bd5d910989b2aaa506d1a1f058a6127d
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
        containerID: containerd://a5ba1d193f645fb052a8411e84bae767bd5d910989b2aaa506d1a1f058a6127d
        exitCode: 0
        finishedAt: "2027-01-02T11:45:40Z"
        reason: Completed
        startedAt: "2027-01-02T11:45:40Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-zlkwg
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.9
  podIPs:
  - ip: 172.18.0.9
  qosClass: BestEffort
  startTime: "2027-01-02T11:45:35Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:45:29Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 76497f9549
    pod-template-generation: "1"
  name: kube-flannel-ds-jzpb5
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: df89c8f7-a550-43c6-98c8-8aba760becff
  resourceVersion: "586"
  uid: 2cfd3023-0f08-4bdc-9ae9-b052bc270311
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - helm-release-failed-9nc7b-cp-5dg9z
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
      value: 172.18.0.5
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
      name: kube-api-access-fzb2j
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
      name: kube-api-access-fzb2j
      readOnly: true
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
  - name: kube-api-access-fzb2j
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
    lastTransitionTime: "2027-01-02T11:45:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:35Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:37Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:37Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:29Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9391d3f19153780def42dadae9c4f65ed61acf0f10472bda4a98b38621be39dc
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
        startedAt: "2027-01-02T11:45:36Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-fzb2j
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  initContainerStatuses:
  - containerID: containerd://a4e3adb03b142d66cc14e9fea8ea2dbedd5ab1002e32afb09e47c129e9bb1646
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
        containerID: containerd://a4e3adb03b142d66cc14e9fea8ea2dbedd5ab1002e32afb09e47c129e9bb1646
        exitCode: 0
        finishedAt: "2027-01-02T11:45:33Z"
        reason: Completed
        startedAt: "2027-01-02T11:45:33Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-fzb2j
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: BestEffort
  startTime: "2027-01-02T11:45:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-6qt4f
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5e74f977-c620-4dc5-b3db-4c961e994dea
  resourceVersion: "676"
  uid: dd87bad6-14ec-4256-8694-454715b7d8f9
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
      name: kube-api-access-g88rk
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
  - name: kube-api-access-g88rk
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
    lastTransitionTime: "2027-01-02T11:45:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:52Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:52Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://b85962c847e52b45b3590f7131b0474b3fa91f3612b712f71e6d41bf26f45065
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
        startedAt: "2027-01-02T11:45:51Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g88rk
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.3
  podIPs:
  - ip: 192.168.0.3
  qosClass: Burstable
  startTime: "2027-01-02T11:45:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-rwh7p
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5e74f977-c620-4dc5-b3db-4c961e994dea
  resourceVersion: "660"
  uid: 007356a7-3394-431d-816f-c0563d9fb034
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
      name: kube-api-access-5rjb6
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
  - name: kube-api-access-5rjb6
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
    lastTransitionTime: "2027-01-02T11:45:50Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:50Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:50Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://bab6f60b1cfecff87216029b778302e301b822d5a4636996efd021ebc0ff4d5a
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
        startedAt: "2027-01-02T11:45:50Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5rjb6
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.2
  podIPs:
  - ip: 192.168.0.2
  qosClass: Burstable
  startTime: "2027-01-02T11:45:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.7:2379
    kubernetes.io/config.hash: REDACTED-kdcbpyab-1f99eb57fbda34636511aea6
    kubernetes.io/config.mirror: 1052d7533455051d672bd3e50a7e7530
    kubernetes.io/config.seen: "2027-01-02T11:44:45.052772638Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:44:46Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
  resourceVersion: "720"
  uid: c1057dfc-02ab-4f65-9ac4-7ef94d650c2f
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
    - --initial-cluster=helm-release-failed-9nc7b-cp-5dg9z=https://172.18.0.7:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.7:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.7:2380
    - --name=helm-release-failed-9nc7b-cp-5dg9z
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
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
    lastTransitionTime: "2027-01-02T11:44:46Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:46Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:46Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://7f9a665a029c89d1cf00d4414b43dcf2caac0617d92456e1ce9a173d64eb9079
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
        startedAt: "2027-01-02T11:44:30Z"
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2027-01-02T11:44:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.7:6443
    kubernetes.io/config.hash: REDACTED-kdcbpyab-43708c40f088fac8ec20313f
    kubernetes.io/config.mirror: 7634b3c9ab3d858193b797cd5d7b8ddf
    kubernetes.io/config.seen: "2027-01-02T11:44:45.052779000Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:44:46Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
  resourceVersion: "730"
  uid: 1068b663-6668-40fa-83ad-56171e988a88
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
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
    lastTransitionTime: "2027-01-02T11:44:46Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:46Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:52Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:52Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:46Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://118a059682311e59f2a415d786252dc80149a73de90f4b4e4c4cd2acf67caee9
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
        startedAt: "2027-01-02T11:44:31Z"
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2027-01-02T11:44:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-kdcbpyab-42c7a367d3c564586ecb1081
    kubernetes.io/config.mirror: 3ab07cce48a1a8ba30831f41dfd1aae1
    kubernetes.io/config.seen: "2027-01-02T11:44:27.616198626Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:44:39Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
  resourceVersion: "432"
  uid: 17666557-944b-42a6-a3e3-db841ea3c0bb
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
    - --cluster-name=helm-release-failed-9nc7b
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
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
    lastTransitionTime: "2027-01-02T11:44:30Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:05Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:05Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:27Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://d32d67a333d478e508163f0095fb1d2bb140c925178c9aa5d3cf49abda823cbd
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
        startedAt: "2027-01-02T11:44:30Z"
  phase: Running
  qosClass: Burstable
  startTime: "2027-01-02T11:44:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:45:35Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-qvnk9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: b8cae2a5-cd85-4b9f-a692-43dbed9ad48d
  resourceVersion: "595"
  uid: 0f6dd3b6-1816-422f-a114-56208e37c451
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - helm-release-failed-9nc7b-md-xzgpz-6bfdc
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
      name: kube-api-access-565lz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: helm-release-failed-9nc7b-md-xzgpz-6bfdc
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
  - name: kube-api-access-565lz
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
    lastTransitionTime: "2027-01-02T11:45:39Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:35Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:39Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:39Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:35Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://48a2497cb9acdd1519ba0c823f1cb84f1a3063026ee6bd73bc371379f46ed02c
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
        startedAt: "2027-01-02T11:45:38Z"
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
      name: kube-api-access-565lz
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.9
  hostIPs:
  - ip: 172.18.0.9
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.9
  podIPs:
  - ip: 172.18.0.9
  qosClass: BestEffort
  startTime: "2027-01-02T11:45:35Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-swnn7
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: b8cae2a5-cd85-4b9f-a692-43dbed9ad48d
  resourceVersion: "688"
  uid: 8dd852f7-db06-4f8a-9417-96e404949683
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - helm-release-failed-9nc7b-cp-5dg9z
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
      name: kube-api-access-2ckf7
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
  - name: kube-api-access-2ckf7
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
    lastTransitionTime: "2027-01-02T11:44:49Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:49Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:49Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9dd704a1af9c6171607a156fc6f5b70f8fabf53d71d8bce79e5020f7b39e1a93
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
        startedAt: "2027-01-02T11:44:49Z"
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
      name: kube-api-access-2ckf7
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
  startTime: "2027-01-02T11:44:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-kdcbpyab-15e65c1547571fab372a7f49
    kubernetes.io/config.mirror: 73206421af6cab16c5278e8d4d7bde73
    kubernetes.io/config.seen: "2027-01-02T11:44:27.616200570Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:44:42Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-helm-release-failed-9nc7b-cp-5dg9z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 250ff9b5-aba5-4663-bdcd-8b47a8c09bce
  resourceVersion: "726"
  uid: 5b2ee126-8423-4b21-ac91-2115c5ecd314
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
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
    lastTransitionTime: "2027-01-02T11:44:30Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:44:27Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://4f8ccbf871e81247bfc0db9b72ab0ea2c0159648827a85ebd2168646c155cef7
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
        startedAt: "2027-01-02T11:44:30Z"
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2027-01-02T11:44:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:45:13Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-kgjgz
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: bc9ae4bb-40f6-49d3-a1ef-5db74c6bf607
  resourceVersion: "472"
  uid: 70ce48de-16f5-4b01-91c1-94a0c937151e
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
      name: kube-api-access-l5kvz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: helm-release-failed-9nc7b-cp-5dg9z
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
  - name: kube-api-access-l5kvz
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
    lastTransitionTime: "2027-01-02T11:45:16Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:13Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:16Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:16Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:45:13Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5593b87b7015a44a7b17c6f049cda2cb9697d7f883dd26f058a3082394202ffd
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
        startedAt: "2027-01-02T11:45:15Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-l5kvz
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T11:45:13Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T11:44:46Z"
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
    uid: d6c87520-594f-42b0-9535-5e3de760a1c8
  resourceVersion: "678"
  uid: 5e74f977-c620-4dc5-b3db-4c961e994dea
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
  creationTimestamp: "2027-01-02T11:45:13Z"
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
    uid: 4cedbd93-4020-4256-9509-35acce1fc646
  resourceVersion: "473"
  uid: bc9ae4bb-40f6-49d3-a1ef-5db74c6bf607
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
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "294"
  uid: 19cc489a-db31-40a6-b121-ee8ac4fc2acd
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "233"
  uid: 0c321c7b-45da-4d3a-951b-98efce0a0c12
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "227"
  uid: 6d249fce-533d-4d72-97fc-a323bd502891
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "317"
  uid: 0ce96b9a-1cd2-449d-a492-4fa68159f574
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "281"
  uid: 7402bfe3-2734-426a-ada8-5df2ae554b58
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
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "380"
  uid: b39cde0f-f3fe-4bb9-8182-a97c57e95729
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "231"
  uid: 15a94a11-3c41-46ae-a087-a05d5ad385bc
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "232"
  uid: b154c185-c11e-41c3-947f-80d9b25c221a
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "228"
  uid: 2b710750-1409-4cdf-a1e4-9a2a4439ee81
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
  creationTimestamp: "2027-01-02T11:44:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "229"
  uid: 91709726-a27f-4296-a92f-f54407b36cef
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "230"
  uid: d497051b-5827-498d-948c-2a24e9cf557a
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
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "296"
  uid: ae32fe7b-1694-4175-894a-a31449ecab03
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "243"
  uid: cc74cb0e-a415-46c1-9157-1d2912b042cb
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "318"
  uid: 64d92a71-6724-4663-aac1-fb5893c45b35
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
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "282"
  uid: ffb7b650-d82a-49ab-a778-0d7f4f13eebd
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
  creationTimestamp: "2027-01-02T11:44:47Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "385"
  uid: a54099ab-ff89-423c-981d-986a28ab8e45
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "235"
  uid: e147391f-4c09-4520-affa-8666cf4403a5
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "238"
  uid: 33c31fa6-201c-4da9-9b60-16f9d6eeb3b1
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "239"
  uid: 5894127f-7f9e-4ae9-8404-5eafb11d604d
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "240"
  uid: 14e7750b-2679-4f88-a8b8-2df971179412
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "241"
  uid: 2794617b-d1d6-433b-ba4b-3dc85aaeaaad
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "242"
  uid: ebbedbd6-63d5-4040-8a12-a65edb41bd79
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
  creationTimestamp: "2027-01-02T11:44:39Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "245"
  uid: ca38f5ad-ffec-4ba8-967f-bf52a17c1b9f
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
  creationTimestamp: "2027-01-02T11:44:44Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "312"
  uid: c95ec000-7b0a-4cde-9176-86796ffeb229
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
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: default
  namespace: default
  resourceVersion: "373"
  uid: 6e9c1377-a6f5-42a8-945b-6585a5593f8f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:45:29Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "508"
  uid: 1af2234a-30be-4863-8834-86b0c3615581
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: flannel
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: "2027-01-02T11:45:29Z"
  labels:
    app.kubernetes.io/managed-by: Helm
  name: flannel
  namespace: kube-flannel
  resourceVersion: "510"
  uid: 3200f664-4c72-4423-8d60-ba9fd8a01a70
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "344"
  uid: ca5d97a0-d149-4666-9b8c-6470f63c00a8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: default
  namespace: kube-public
  resourceVersion: "351"
  uid: 8090907c-290c-4a42-a365-d2bb27a97c4d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:41Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: df358f7a-ec47-4c88-8136-a47fcf1e5c0b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "257"
  uid: eb48eefb-1ab9-4b9f-b4e3-b186d1572846
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:39Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 8bc78960-be7a-478f-bc3f-0bd4bfd93df7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 2a0eda5c-ac58-4417-aba7-4125d1fe0d01
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "307"
  uid: 617b9bf9-9493-4e4a-bbd4-5380f33b8ebe
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "308"
  uid: 147fa1d1-92a9-4be0-8afb-1ee9db165e47
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 75776579-1479-4580-a661-05313c332564
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:46Z"
  name: default
  namespace: kube-system
  resourceVersion: "364"
  uid: 67fb3ec8-99ca-4cd5-9309-12ac79eae91c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "278"
  uid: 6e929f05-4b05-440c-a02c-5910c255248b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:39Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: de01b8da-fbd1-44ce-a91a-64dc0894338f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:41Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: 2eb1876d-a5c1-4369-9128-2f3c45e53db3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:41Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: 401a9a1d-da64-4ca6-a0b5-cebd283d045d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 3103fc72-3d4d-48df-a528-8c94ad930dbf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "302"
  uid: 87b4dc32-f6dc-4a68-bbfd-b93dc145e8e7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "300"
  uid: 2e654338-4980-4508-aeda-adcc10bfa203
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "275"
  uid: 3ca12f67-453a-455c-890f-5ef2c2171c3b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "299"
  uid: 349af144-7195-416b-b5f8-d62e8effbc68
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: ceb0dffb-9375-4bf2-b0b2-c6f89b33fc03
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "315"
  uid: 758254e1-8609-47ef-a563-ec0d7f21ff88
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "293"
  uid: 0e86da59-58ba-42f5-9291-209d7da00dab
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 856f062b-b3f8-45e7-9be9-3392c9107479
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 0622e839-55a4-4905-8ae1-2beaca6b48e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:41Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "267"
  uid: b8dfa16d-2d1c-4199-8a53-dbc5ee125aca
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:39Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "249"
  uid: 8c6bb9f3-9dea-4786-ade4-35def6c49c90
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "301"
  uid: 0b47f0f0-bb66-4b6d-b1ba-c2f5c6c1af24
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: 8b3c88ec-8c5e-45e6-9df1-8298a14f1bf0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "298"
  uid: b8a6c304-412d-457a-b15a-1671ba3d53d4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: f338e2f9-c5b6-4724-b3ab-2fe0d008aafc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 363dab09-442d-4a40-af67-ddbc99df9ab3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "303"
  uid: 1dcedf5e-1186-40b2-81e6-2b81528d71c9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "254"
  uid: 2d5b2746-e4ac-48c9-ace7-dccce149132a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:45:11Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "444"
  uid: bc51ba5f-506e-4b2f-9738-97bfb4a5440e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 7fcbe5da-bcbc-454e-a585-959951f35df7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:43Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "297"
  uid: 1b6eae1c-ae7d-45de-81a5-c67ec53bc648
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:42Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: 339a2780-0d5d-4656-ac77-d50ce1906a5b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "266"
  uid: 8d1365af-5dc9-44d9-9776-8dd3f32960be
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "319"
  uid: ffd40a7e-1268-4dc8-b8ba-c2ff8f72a541
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:41Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 301fbe6c-449d-404e-a457-21f35724a596
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:40Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: f4442339-d5ed-4afb-b25d-73d43e6366c6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:44:44Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: c358857f-bd0b-4b4d-be5a-83d5012fbb48
