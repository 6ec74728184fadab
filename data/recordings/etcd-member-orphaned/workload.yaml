---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.
  resourceVersion: "18"
  uid: 28c8a350-19ba-4d8a-a1c7-ba8d34ff7350
spec:
  groupPriorityMinimum: 18000
  version: v1
  versionPriority: 1
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.admissionregistration.k8s.io
  resourceVersion: "16"
  uid: 9338bc3c-cc9b-4c20-ac6a-06677045124b
spec:
  group: admissionregistration.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apiextensions.k8s.io
  resourceVersion: "17"
  uid: 0139cae8-8236-40e2-8b9a-1e1667b2639e
spec:
  group: apiextensions.k8s.io
  groupPriorityMinimum: 16700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.apps
  resourceVersion: "15"
  uid: e8ba7651-ac98-4467-8cf4-4b754d1c587c
spec:
  group: apps
  groupPriorityMinimum: 17800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authentication.k8s.io
  resourceVersion: "13"
  uid: a5eb8ea1-fa7c-466f-91d7-2d1a68ab21c3
spec:
  group: authentication.k8s.io
  groupPriorityMinimum: 17700
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.authorization.k8s.io
  resourceVersion: "24"
  uid: a2d1e11a-db7f-4112-9415-1a620718d705
spec:
  group: authorization.k8s.io
  groupPriorityMinimum: 17600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.autoscaling
  resourceVersion: "31"
  uid: 429ca445-0fb7-44fd-8301-52ed7f228e9a
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.batch
  resourceVersion: "29"
  uid: 7ebe1846-884a-432a-97ee-10cee5ddf15b
spec:
  group: batch
  groupPriorityMinimum: 17400
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.certificates.k8s.io
  resourceVersion: "22"
  uid: ab43ec10-e520-4ccf-b623-f4c70c71ef58
spec:
  group: certificates.k8s.io
  groupPriorityMinimum: 17300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.coordination.k8s.io
  resourceVersion: "30"
  uid: 4bfef98e-1429-49c6-8349-9e2fe69bba29
spec:
  group: coordination.k8s.io
  groupPriorityMinimum: 16500
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.discovery.k8s.io
  resourceVersion: "32"
  uid: 3bcca282-d8a1-4a94-9ad1-7864f607b307
spec:
  group: discovery.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.events.k8s.io
  resourceVersion: "44"
  uid: d23caaa9-6c3c-462e-8f77-edba0da4577c
spec:
  group: events.k8s.io
  groupPriorityMinimum: 17750
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.flowcontrol.apiserver.k8s.io
  resourceVersion: "45"
  uid: 4c2629c2-d686-4cbb-af12-cd0e473aeec5
spec:
  group: flowcontrol.apiserver.k8s.io
  groupPriorityMinimum: 16100
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.networking.k8s.io
  resourceVersion: "46"
  uid: 13a310c1-a0dd-43aa-bfec-23b1ea08eb4e
spec:
  group: networking.k8s.io
  groupPriorityMinimum: 17200
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.node.k8s.io
  resourceVersion: "43"
  uid: 298d6b54-5a43-4008-8314-83e7d57e1d2c
spec:
  group: node.k8s.io
  groupPriorityMinimum: 16300
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.policy
  resourceVersion: "38"
  uid: 66b09da6-98c0-4e50-aa70-203007a22e65
spec:
  group: policy
  groupPriorityMinimum: 17100
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.rbac.authorization.k8s.io
  resourceVersion: "47"
  uid: 602dd6bb-e142-4008-9057-64fc15228572
spec:
  group: rbac.authorization.k8s.io
  groupPriorityMinimum: 17000
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.resource.k8s.io
  resourceVersion: "52"
  uid: f4ceace7-fa15-45b4-8d42-28a4cb7af10d
spec:
  group: resource.k8s.io
  groupPriorityMinimum: 16200
  version: v1
  versionPriority: 21
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.scheduling.k8s.io
  resourceVersion: "51"
  uid: d11bfe30-4cc1-40a6-999c-1a7436a3e13a
spec:
  group: scheduling.k8s.io
  groupPriorityMinimum: 16600
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v1.storage.k8s.io
  resourceVersion: "50"
  uid: 63a1fd83-9058-4ad9-93a4-c631e685fd9c
spec:
  group: storage.k8s.io
  groupPriorityMinimum: 16800
  version: v1
  versionPriority: 15
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
    message: Local APIServices are always available
    reason: Local
    status: "True"
    type: Available
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    kube-aggregator.kubernetes.io/automanaged: onstart
  name: v2.autoscaling
  resourceVersion: "33"
  uid: 36ba5f6c-6a86-46d0-93d9-d9d6113fa9aa
spec:
  group: autoscaling
  groupPriorityMinimum: 17500
  version: v2
  versionPriority: 30
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:50Z"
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "393"
  uid: db7a4d94-5ecf-43ed-ae19-e5cbe154c2b5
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "107"
  uid: 345ade15-82d0-4c42-8337-e66dfc1fcdd6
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "390"
  uid: 2f8b07c1-d9fc-42e5-84f1-9440d3878af7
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: flannel
  resourceVersion: "292"
  uid: 126e817e-2018-4ae8-a3b8-70a63a921481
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:get-nodes
  resourceVersion: "281"
  uid: 0c9edb5e-1697-4000-93da-d701d870d114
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
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "428"
  uid: ef63a0ba-cb26-4b3b-9a03-584c3416cd78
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "115"
  uid: e86cb640-506d-4f24-9e64-f84e02181f52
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "116"
  uid: 6d2f18b1-5750-4fbd-86db-d8bfef90422a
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "117"
  uid: 2b538d33-1a49-4b9e-a741-da5a97423024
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "122"
  uid: 15ca39c1-a160-42ea-a77f-464ebcaf6469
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "110"
  uid: 6c3e809a-b0f0-44ca-8170-c6fcade7f0fa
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "127"
  uid: a1bc6660-e7ca-4607-a9e8-57d12dc93402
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "128"
  uid: 132988aa-30f0-40a3-bd52-e98539283323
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "132"
  uid: 1f5e4a1c-0091-4a78-9a55-e7005ca5f3aa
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "133"
  uid: f034f20a-ef2a-47eb-99bc-93ddcfbab4c8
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "131"
  uid: f7c105f6-66b8-4217-8eb0-d058377d3492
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "130"
  uid: d41aef27-d96f-4f77-96e7-d1cfa1bc02aa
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "138"
  uid: d13a7cc4-af5e-4820-a031-8ec3a560814c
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "166"
  uid: 1eb47f64-8d9d-48ab-b03d-2996bac7a980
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "139"
  uid: f12d15b6-6860-4448-a0eb-1a0d861e43c9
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "140"
  uid: a1d74931-eaaa-4bbb-9cbc-f7b25c59f24f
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "141"
  uid: 2de78df7-1958-4348-846c-b78f70fbeab0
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "142"
  uid: 63b1cd9a-a4d2-4535-9cc1-5018effe51c7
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "143"
  uid: cfebde9e-dbce-49c2-aa7e-f9e7f029b80c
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "144"
  uid: 2be3a832-4190-4765-a1a2-9b4dc16c6783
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "145"
  uid: d15b5fda-a288-4b21-969c-506173d308ed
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "146"
  uid: df9cc3b4-91c8-4a33-9453-4c83734c84cf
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "148"
  uid: fd16b066-636e-47d4-9a5d-04ffefe96f61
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "147"
  uid: 9d51f0ec-b9d4-43fd-85a0-b587e017801c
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "150"
  uid: a83873eb-6259-40da-ba45-2fed66e16980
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "151"
  uid: 1cb78621-e86d-40ae-aba0-dd302a52fd37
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "152"
  uid: d5957bc4-c95d-4105-82c1-d0ad11a024b7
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "173"
  uid: 23b5c99e-ec45-4b95-bde3-7d1bec23c826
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "153"
  uid: 2dd2f3ea-b07d-4726-8306-a8e508540e6b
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "154"
  uid: cca9bbfc-6845-4ec0-b0d7-f7488c61844a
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "155"
  uid: be1a1e47-a0a9-44bc-9949-e5dcbe14257e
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "156"
  uid: 0ee779d7-0233-4daa-bedb-65c59c957afb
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "168"
  uid: 053c1c42-48c5-47c1-b059-874f4bc6e8e4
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "167"
  uid: d9102f10-20f1-4eac-9a18-dd22e3e27e0b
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "157"
  uid: 2b0dc45e-f64f-499e-928d-90e1b6e7e6ab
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "158"
  uid: 0d7d1ca0-1908-46d4-99cb-0d6ee9d33571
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "149"
  uid: d707461b-60b0-4d17-a9c5-d15ee451ba6f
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "159"
  uid: 8986f0ac-df69-4666-9348-84705a10bbdc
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "171"
  uid: a05c90b9-a930-49ee-95e6-d47b02ae3d39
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "160"
  uid: 5b3f61a8-548b-4593-ab94-a7274e36a9ab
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "174"
  uid: 1f1b6b3e-f607-4ba9-84c8-f24ddfba918c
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "161"
  uid: 4329cb18-1463-4c49-9703-721de5159c55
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "163"
  uid: bc13d844-ae8c-4ed4-aabd-906b8284135c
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "162"
  uid: c8a3da7d-27d2-42dc-a39d-490010eae85d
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "164"
  uid: 41af3a31-b1b9-4006-9c3d-539a23673d01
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "170"
  uid: a1870ba3-b901-4358-a252-2f7bbeee0540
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "165"
  uid: 65261965-445a-4e56-a3ed-3b1b46167d7b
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "172"
  uid: a1218d48-9c2c-473c-a69c-a8c0cef19d26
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "169"
  uid: 21b3deba-0164-4391-b44f-f7e71c6e5115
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: system:coredns
  resourceVersion: "299"
  uid: 07b0b6d2-f694-42f7-abbe-28700302dfc1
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "108"
  uid: efbea7e5-d483-45ca-b449-8268c079f15d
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "118"
  uid: 20fc1655-132e-4dff-a354-e0c8e78160ea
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "123"
  uid: 16f9870b-a027-457c-a128-4dd8ade2c6e0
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "124"
  uid: 4b51ecde-6021-4a98-9c1f-2a4bdd921a57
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "125"
  uid: 609cd286-f6d6-45b7-ac2f-8efca008d32f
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "137"
  uid: 48df7629-2d78-4b4c-a2ab-4cbcd516071b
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "135"
  uid: 2343eeb5-0c86-4f70-85d2-47694ec67e25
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "109"
  uid: d6851a7b-624a-4105-b3b8-9e9131bc7863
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "119"
  uid: 39f875e7-9ff5-476d-b41c-0a46ed8cf5fd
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "121"
  uid: 17be52bc-02e1-44bb-86c1-6b33a3666dfd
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "120"
  uid: dccdd2bf-d13f-4c25-8056-fd4f427ad725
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "136"
  uid: cc52182e-a7b7-4951-ad5d-a39cad196e07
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "126"
  uid: d3fd37ed-7d89-4cc4-944c-cddb8ef06ef6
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "111"
  uid: f6b950f1-ccf4-40b5-828d-409b8726c574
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "134"
  uid: 42a77443-66fc-4696-a13c-204974c24110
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "129"
  uid: 9d52ee54-858d-4c74-a250-0b7b408a4cfa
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
  creationTimestamp: "2027-01-02T11:50:51Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "387"
  uid: f5041698-c54b-4af1-a999-f3028836b447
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "175"
  uid: 7c763859-dab6-4553-9a81-b7b1414fe5b4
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: flannel
  resourceVersion: "293"
  uid: 86b26d65-f01c-4605-822d-5abb0aa633dd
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:cluster-admins
  resourceVersion: "271"
  uid: eb68a6bc-7c75-4530-a42f-deb9c04adee9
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:get-nodes
  resourceVersion: "282"
  uid: 6651197d-ee80-4e5f-adda-7a317b3d37fc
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "283"
  uid: 640319f6-dc68-4518-ac17-1b885d86b140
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "284"
  uid: 31877ded-00de-44a5-ad17-085c814470af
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "287"
  uid: fae2fa33-7ebf-40a1-bd8e-958f74d48e61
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:node-proxier
  resourceVersion: "308"
  uid: 7eeec1e0-45ef-4a74-83d1-dfe3f7f271e3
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
  creationTimestamp: "2027-01-02T11:51:02Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "431"
  uid: 9a3889fe-2f5e-49bd-9080-4a36a71f27ef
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "178"
  uid: 4344ddf9-2cc3-4f4a-9f3f-d8a873b071c0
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "188"
  uid: 1015e2b5-58ef-4920-b7cb-0c89280208f5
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "217"
  uid: 282f82e7-8dc3-4424-a0d4-dc92b02e5462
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "189"
  uid: b3f3e748-22ff-429f-9437-9909e89b3160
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "190"
  uid: cdee263f-fdb7-4ce1-9826-d9f6d4ab7170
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "191"
  uid: 42fcf8c4-49fe-409f-92e4-aabbbc634baa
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "192"
  uid: e4ce0744-e57b-4165-bc2f-fa1dadc5cee1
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "193"
  uid: 2a8d854f-6fe5-44c6-be40-99b4254e5a07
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "194"
  uid: d4293195-4c0c-47f6-a3ca-5313449bb40f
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "196"
  uid: 3373239c-8dcf-4c0e-a56c-bd19d6d7a899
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "197"
  uid: 24b1ccab-e24a-421d-b8f0-75c484f16745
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "199"
  uid: 03421832-8745-4a7c-907d-81e756ba5892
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "198"
  uid: 88d0cc27-4df2-42d3-9783-e9865259227d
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "201"
  uid: bd8d5eb6-699f-4a24-8786-46fc96ea1401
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "202"
  uid: fddf1ea1-de15-4b9e-86c2-8b6ec46216e5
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "203"
  uid: ae1cb8cd-e3cf-484a-abb2-b2a0dc025a69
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "224"
  uid: 44622811-fe30-4cf0-9c4e-7013078c84f3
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "204"
  uid: 10741b25-8019-49ed-8f33-ddec89ca487c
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "205"
  uid: 5201e688-c711-49ad-bf7f-8aa2d94830d1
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "206"
  uid: 054db67e-a396-468d-9acd-85e55cd581d4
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "207"
  uid: 2861308a-863e-42cd-93d5-05aea14620e9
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "219"
  uid: a00b2856-af59-43b8-a00f-897518a64039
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "218"
  uid: ced7fe96-fe2d-4cf4-a8ce-9bf81ee43f8d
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "208"
  uid: b205f6c2-f8bc-45a5-a656-a79da38e000f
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "209"
  uid: 47686721-a9a3-45f7-a061-350f7ac55a81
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "200"
  uid: c29bb661-b7e8-4d6c-9b86-dbf3ef96a47d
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "210"
  uid: 00feff52-3e03-4f70-b921-09bfce284066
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "222"
  uid: 0cf4298c-f825-47ce-b2e1-783190151640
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "211"
  uid: 665101fe-9f8d-45c7-b397-fab5a802a177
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "225"
  uid: 95a17482-160d-4e9e-8ce8-fdcd3173f1eb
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "212"
  uid: 4b1fa199-052c-4fa7-871a-c5572c0a0022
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "214"
  uid: 54bc5461-d9f5-4b91-a5ad-eb7cbbcff51d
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "213"
  uid: fdf361e9-abfc-48f1-9329-e1cd16e0038c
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "215"
  uid: 5e16718c-38a2-44cc-8dec-2185a1ecc355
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "221"
  uid: a4af470a-74f7-4e37-81af-ce33542300ff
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "216"
  uid: c1acfb35-ca24-4ad5-93d5-9c31bd7c1ce1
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "223"
  uid: ac1d9801-6588-4fce-9b6a-70f72961cd0b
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "220"
  uid: 67c11574-7ce5-4b22-b444-53e018c68e9b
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: system:coredns
  resourceVersion: "300"
  uid: 05f40a88-2c50-4b2d-a4d0-dac993cb7291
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "177"
  uid: 9ef6eb83-e8ec-4a02-833b-2f6e2855cb3e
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "181"
  uid: 66848bbc-5126-4fba-9b18-0cafb832e1f7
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "182"
  uid: 3499afc9-f0cf-4d42-9e51-b5a9ed5fab19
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "183"
  uid: 8a88d1a6-2970-4542-9aac-bda33770955c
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "176"
  uid: 72076053-bc04-4344-a61f-976f5d1a02eb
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "186"
  uid: 6170fe38-fa1a-4052-9b94-34ff738e0267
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "180"
  uid: a0805d2b-38a7-48a4-ae5f-e45d42d0e486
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "179"
  uid: 754cb0e1-e3ed-48f8-99e5-a83e2d0f14aa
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "187"
  uid: 62c11720-89a3-444d-a3c2-277ead742faf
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "185"
  uid: c0d777af-3c37-409c-893d-9cc42b129ff0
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
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM5j
    Oxk76kacWFXdvvhx9D+1JxarqYWeTAlQEfE5EMwPdDLS0Uk2klj9WzjhWrlyxje5
    9QF5fAjjKClt7ISl8IVlbjcoTErF4fNVLElxK+chSNSdkCEuiQu2txsV4nIfjtcq
    0/iA9l/ki2DRHC7pb5ABGhNmk9f+/mKNoxe+5m3PaxQncnHNyGkdcxo4x9Q1Ezif
    YE4dgyf6ROXIPqxrx+NzHpLr6vj3mhN8NxY0/KKHUNH45eBSF9WHPgXxOrdnPspX
    AIYsYZ/2fFSezLkgq0xvuBfcgpwsbZhkYC3xlQkp4tI08x/5odi3yoLBZ8Azhv2j
    3EA1JNgSKX7Mgi+VRkUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFEhhSecOGnjG4U9rHoWiJ2M93WxZMA0GCSqG
    SIb3DQEBCwUAA4IBAQCcdi+Twv+lIFpJc2kF0lTpyw0s7Dw0jbG3js/EgY/rCXKG
    +Iql7sjQ9tRicv/+0Etq+L0vOHCuTRjtTs74dSZqhNPTaAucjIkMTrAfNOoijSbM
    qCfenHMmB6R9IHFeM6zLJtxqhBJeWpXN2Tz6vfET28BCyVR//i4we92n0sdyu7bp
    x0fj1lmfVKQUcaDf6KvHckzXMFrLnK+f0d2I9reNzsO6pplOszc1COymizP0pp+Y
    wowFRai6C15yDAtU1GDeIu45Q8HArEYR8IS1wRX6WAiosJO+DnBhMRaBYctrtsNE
    odskzJexQ9NJyaeRiydylzS7cCyU6skiiWDm1O69
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "362"
  uid: c7df75b5-0d90-4dcf-8f9b-506414c598fd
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "294"
  uid: 5df16b76-266e-4bea-b748-8f217d2c861f
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM5j
    Oxk76kacWFXdvvhx9D+1JxarqYWeTAlQEfE5EMwPdDLS0Uk2klj9WzjhWrlyxje5
    9QF5fAjjKClt7ISl8IVlbjcoTErF4fNVLElxK+chSNSdkCEuiQu2txsV4nIfjtcq
    0/iA9l/ki2DRHC7pb5ABGhNmk9f+/mKNoxe+5m3PaxQncnHNyGkdcxo4x9Q1Ezif
    YE4dgyf6ROXIPqxrx+NzHpLr6vj3mhN8NxY0/KKHUNH45eBSF9WHPgXxOrdnPspX
    AIYsYZ/2fFSezLkgq0xvuBfcgpwsbZhkYC3xlQkp4tI08x/5odi3yoLBZ8Azhv2j
    3EA1JNgSKX7Mgi+VRkUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFEhhSecOGnjG4U9rHoWiJ2M93WxZMA0GCSqG
    SIb3DQEBCwUAA4IBAQCcdi+Twv+lIFpJc2kF0lTpyw0s7Dw0jbG3js/EgY/rCXKG
    +Iql7sjQ9tRicv/+0Etq+L0vOHCuTRjtTs74dSZqhNPTaAucjIkMTrAfNOoijSbM
    qCfenHMmB6R9IHFeM6zLJtxqhBJeWpXN2Tz6vfET28BCyVR//i4we92n0sdyu7bp
    x0fj1lmfVKQUcaDf6KvHckzXMFrLnK+f0d2I9reNzsO6pplOszc1COymizP0pp+Y
    wowFRai6C15yDAtU1GDeIu45Q8HArEYR8IS1wRX6WAiosJO+DnBhMRaBYctrtsNE
    odskzJexQ9NJyaeRiydylzS7cCyU6skiiWDm1O69
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "363"
  uid: d6eecc80-8272-43d5-b65b-c65240c5c59d
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM5j
    Oxk76kacWFXdvvhx9D+1JxarqYWeTAlQEfE5EMwPdDLS0Uk2klj9WzjhWrlyxje5
    9QF5fAjjKClt7ISl8IVlbjcoTErF4fNVLElxK+chSNSdkCEuiQu2txsV4nIfjtcq
    0/iA9l/ki2DRHC7pb5ABGhNmk9f+/mKNoxe+5m3PaxQncnHNyGkdcxo4x9Q1Ezif
    YE4dgyf6ROXIPqxrx+NzHpLr6vj3mhN8NxY0/KKHUNH45eBSF9WHPgXxOrdnPspX
    AIYsYZ/2fFSezLkgq0xvuBfcgpwsbZhkYC3xlQkp4tI08x/5odi3yoLBZ8Azhv2j
    3EA1JNgSKX7Mgi+VRkUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFEhhSecOGnjG4U9rHoWiJ2M93WxZMA0GCSqG
    SIb3DQEBCwUAA4IBAQCcdi+Twv+lIFpJc2kF0lTpyw0s7Dw0jbG3js/EgY/rCXKG
    +Iql7sjQ9tRicv/+0Etq+L0vOHCuTRjtTs74dSZqhNPTaAucjIkMTrAfNOoijSbM
    qCfenHMmB6R9IHFeM6zLJtxqhBJeWpXN2Tz6vfET28BCyVR//i4we92n0sdyu7bp
    x0fj1lmfVKQUcaDf6KvHckzXMFrLnK+f0d2I9reNzsO6pplOszc1COymizP0pp+Y
    wowFRai6C15yDAtU1GDeIu45Q8HArEYR8IS1wRX6WAiosJO+DnBhMRaBYctrtsNE
    odskzJexQ9NJyaeRiydylzS7cCyU6skiiWDm1O69
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "364"
  uid: b2656fe8-e614-4246-8644-1ae474c8095c
---
apiVersion: v1
data:
  jws-kubeconfig-2u96si: REDACTED
  jws-kubeconfig-e87wc7: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJM01ERXdNakV4TkRVek1Wb1hEVE0yTVRJek1ERXhOVEF6TVZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTTVqCk94azc2a2FjV0ZYZHZ2aHg5RCsxSnhhcnFZV2VUQWxRRWZFNUVNd1BkRExTMFVrMmtsajlXempoV3JseXhqZTUKOVFGNWZBampLQ2x0N0lTbDhJVmxiamNvVEVyRjRmTlZMRWx4SytjaFNOU2RrQ0V1aVF1MnR4c1Y0bklmanRjcQowL2lBOWwva2kyRFJIQzdwYjVBQkdoTm1rOWYrL21LTm94ZSs1bTNQYXhRbmNuSE55R2tkY3hvNHg5UTFFemlmCllFNGRneWY2Uk9YSVBxeHJ4K056SHBMcjZ2ajNtaE44TnhZMC9LS0hVTkg0NWVCU0Y5V0hQZ1h4T3JkblBzcFgKQUlZc1laLzJmRlNlekxrZ3EweHZ1QmZjZ3B3c2JaaGtZQzN4bFFrcDR0STA4eC81b2RpM3lvTEJaOEF6aHYyagozRUExSk5nU0tYN01naStWUmtVQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGRWhoU2VjT0duakc0VTlySG9XaUoyTTkzV3haTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQ2NkaStUd3YrbElGcEpjMmtGMGxUcHl3MHM3RHcwamJHM2pzL0VnWS9yQ1hLRworSXFsN3NqUTl0Umljdi8rMEV0cStMMHZPSEN1VFJqdFRzNzRkU1pxaE5QVGFBdWNqSWtNVHJBZk5Pb2lqU2JNCnFDZmVuSE1tQjZSOUlIRmVNNnpMSnR4cWhCSmVXcFhOMlR6NnZmRVQyOEJDeVZSLy9pNHdlOTJuMHNkeXU3YnAKeDBmajFsbWZWS1FVY2FEZjZLdkhja3pYTUZyTG5LK2YwZDJJOXJlTnpzTzZwcGxPc3pjMUNPeW1pelAwcHArWQp3b3dGUmFpNkMxNXlEQXRVMUdEZUl1NDVROEhBckVZUjhJUzF3Ulg2V0Fpb3NKTytEbkJoTVJhQlljdHJ0c05FCm9kc2t6SmV4UTlOSnlhZVJpeWR5bHpTN2NDeVU2c2tpaVdEbTFPNjkKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "430"
  uid: 85fe98cf-23fe-4d89-a3eb-c6f903bc323b
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM5j
    Oxk76kacWFXdvvhx9D+1JxarqYWeTAlQEfE5EMwPdDLS0Uk2klj9WzjhWrlyxje5
    9QF5fAjjKClt7ISl8IVlbjcoTErF4fNVLElxK+chSNSdkCEuiQu2txsV4nIfjtcq
    0/iA9l/ki2DRHC7pb5ABGhNmk9f+/mKNoxe+5m3PaxQncnHNyGkdcxo4x9Q1Ezif
    YE4dgyf6ROXIPqxrx+NzHpLr6vj3mhN8NxY0/KKHUNH45eBSF9WHPgXxOrdnPspX
    AIYsYZ/2fFSezLkgq0xvuBfcgpwsbZhkYC3xlQkp4tI08x/5odi3yoLBZ8Azhv2j
    3EA1JNgSKX7Mgi+VRkUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFEhhSecOGnjG4U9rHoWiJ2M93WxZMA0GCSqG
    SIb3DQEBCwUAA4IBAQCcdi+Twv+lIFpJc2kF0lTpyw0s7Dw0jbG3js/EgY/rCXKG
    +Iql7sjQ9tRicv/+0Etq+L0vOHCuTRjtTs74dSZqhNPTaAucjIkMTrAfNOoijSbM
    qCfenHMmB6R9IHFeM6zLJtxqhBJeWpXN2Tz6vfET28BCyVR//i4we92n0sdyu7bp
    x0fj1lmfVKQUcaDf6KvHckzXMFrLnK+f0d2I9reNzsO6pplOszc1COymizP0pp+Y
    wowFRai6C15yDAtU1GDeIu45Q8HArEYR8IS1wRX6WAiosJO+DnBhMRaBYctrtsNE
    odskzJexQ9NJyaeRiydylzS7cCyU6skiiWDm1O69
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "365"
  uid: ad106ec8-ce48-4a3c-a90e-ea9010fa102d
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "298"
  uid: a17c7225-7a00-49ab-8386-8f2c9b9e80bb
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM5j
    Oxk76kacWFXdvvhx9D+1JxarqYWeTAlQEfE5EMwPdDLS0Uk2klj9WzjhWrlyxje5
    9QF5fAjjKClt7ISl8IVlbjcoTErF4fNVLElxK+chSNSdkCEuiQu2txsV4nIfjtcq
    0/iA9l/ki2DRHC7pb5ABGhNmk9f+/mKNoxe+5m3PaxQncnHNyGkdcxo4x9Q1Ezif
    YE4dgyf6ROXIPqxrx+NzHpLr6vj3mhN8NxY0/KKHUNH45eBSF9WHPgXxOrdnPspX
    AIYsYZ/2fFSezLkgq0xvuBfcgpwsbZhkYC3xlQkp4tI08x/5odi3yoLBZ8Azhv2j
    3EA1JNgSKX7Mgi+VRkUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFEhhSecOGnjG4U9rHoWiJ2M93WxZMA0GCSqG
    SIb3DQEBCwUAA4IBAQCcdi+Twv+lIFpJc2kF0lTpyw0s7Dw0jbG3js/EgY/rCXKG
    +Iql7sjQ9tRicv/+0Etq+L0vOHCuTRjtTs74dSZqhNPTaAucjIkMTrAfNOoijSbM
    qCfenHMmB6R9IHFeM6zLJtxqhBJeWpXN2Tz6vfET28BCyVR//i4we92n0sdyu7bp
    x0fj1lmfVKQUcaDf6KvHckzXMFrLnK+f0d2I9reNzsO6pplOszc1COymizP0pp+Y
    wowFRai6C15yDAtU1GDeIu45Q8HArEYR8IS1wRX6WAiosJO+DnBhMRaBYctrtsNE
    odskzJexQ9NJyaeRiydylzS7cCyU6skiiWDm1O69
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALST
    TU36GOnn5QKhFEQ2U7ACN5dFNEJq2VGod5ng7ZHhjj0elhg/cCYg/qiwz+L2m9wz
    GlDjPTg2MIhrUIqlcYHlXx+1WXP/a4g0RSgZCFBhlvZda/hG0K9UP7nt/7cxAxyB
    MV49Q37LSwKly/qjXtJwiin5SrV6BpcPd0VcHOxnFXoW8DtSgF/hDOoMoMLAwY7c
    fENJGSjIwLMBHALel4cpj15JblRP288t0gDAweeilfOLZDhQ9qwA+IAnoGKB8qDd
    ++HR9fcVCuCLf0YuHmJGgwhC0HlYigLj42bTfvRmJkYJyyp+TivPdib0dNIWrv+K
    0LkwkwTi6KU6M/oSnvUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIM9nKQT1h7pmu0CMOgJwTZ/g8uoMA0GCSqG
    SIb3DQEBCwUAA4IBAQB7ktt2jJdYPwDOiShkAGbMVXoHHELsRYvUMoKUx8eldnoZ
    9xlT7XR4UZTp8uXGcMiOAR8IY4My/32pe/ze8WwwiE/4z0kq5hfVLxaWwt+fUqf9
    3OeOEO234a1Vb5P57fwkvgNB35yiCnNmnI6Wm/IjByNkf0YaoLLzs4JzxRTWI6dE
    g5BquGRFCnijxUM2smBD/2vlzpUx4bM/+UVNEJuCjfHS5SHfI/ozbJh+rr0E/3s3
    Ujs1sr4vaN4pnpDiv0Wg14GZ2BQhZg33jM9N/9SHRQfW+1La2B0R+8QS6McIaw18
    qcH4/M5toE4ZOmtgCvGAcqKoGO86km7iOwHMbR9A
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "39"
  uid: b6c1253e-e2a8-4751-86c8-93afbefa1576
---
apiVersion: v1
data:
  since: "2027-01-02"
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "20"
  uid: 0440e628-38c9-4a1d-aa00-dda78f699a10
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "305"
  uid: 9395200c-8d48-4ce7-8ed1-855c5efaf40c
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI3MDEwMjExNDUzMVoXDTM2MTIzMDExNTAzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM5j
    Oxk76kacWFXdvvhx9D+1JxarqYWeTAlQEfE5EMwPdDLS0Uk2klj9WzjhWrlyxje5
    9QF5fAjjKClt7ISl8IVlbjcoTErF4fNVLElxK+chSNSdkCEuiQu2txsV4nIfjtcq
    0/iA9l/ki2DRHC7pb5ABGhNmk9f+/mKNoxe+5m3PaxQncnHNyGkdcxo4x9Q1Ezif
    YE4dgyf6ROXIPqxrx+NzHpLr6vj3mhN8NxY0/KKHUNH45eBSF9WHPgXxOrdnPspX
    AIYsYZ/2fFSezLkgq0xvuBfcgpwsbZhkYC3xlQkp4tI08x/5odi3yoLBZ8Azhv2j
    3EA1JNgSKX7Mgi+VRkUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFEhhSecOGnjG4U9rHoWiJ2M93WxZMA0GCSqG
    SIb3DQEBCwUAA4IBAQCcdi+Twv+lIFpJc2kF0lTpyw0s7Dw0jbG3js/EgY/rCXKG
    +Iql7sjQ9tRicv/+0Etq+L0vOHCuTRjtTs74dSZqhNPTaAucjIkMTrAfNOoijSbM
    qCfenHMmB6R9IHFeM6zLJtxqhBJeWpXN2Tz6vfET28BCyVR//i4we92n0sdyu7bp
    x0fj1lmfVKQUcaDf6KvHckzXMFrLnK+f0d2I9reNzsO6pplOszc1COymizP0pp+Y
    wowFRai6C15yDAtU1GDeIu45Q8HArEYR8IS1wRX6WAiosJO+DnBhMRaBYctrtsNE
    odskzJexQ9NJyaeRiydylzS7cCyU6skiiWDm1O69
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "361"
  uid: 77fb67bf-0180-4dac-aef2-d72543f9a1b2
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: etcd-member-orphaned-rwj95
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
        - name: name
          value: etcd-0
        - name: initial-cluster
          value: etcd-0=https://127.0.0.1:2380
        - name: initial-advertise-peer-urls
          value: https://127.0.0.1:2380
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
  creationTimestamp: "2027-01-02T11:50:57Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "338"
  uid: 593e3c15-105f-4c5f-bc94-419880cddbc6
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
    kubeadm.kubernetes.io/component-config.hash: REDACTED-etze5dwv-032a203385ebeef37619ef01
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "273"
  uid: 6215319e-eb9e-4366-89c1-82e25459f2a9
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: etcd-member-orphaned-rwj95
    providerIDPrefix: docker:////
    ipFamilies: [IPv4]
    zoneTag: io.x-k8s.cluster.failureDomain
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "425"
  uid: daacb8b1-0c1d-4971-842b-d77c54a50af2
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2027-01-02T11:50:55Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "570"
  uid: d9ba6772-f062-489a-bd1e-331e3d2d7a7a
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "557"
  uid: 3607e01f-4d9f-427d-85d7-df1e3f6a2f54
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "612"
  uid: 5e27ee98-0467-47a1-8a36-588501b38289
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
  - lastTransitionTime: "2027-01-02T11:51:15Z"
    lastUpdateTime: "2027-01-02T11:51:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:58Z"
    lastUpdateTime: "2027-01-02T11:51:29Z"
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
  creationTimestamp: "2027-01-02T11:51:02Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "475"
  uid: 02c10b18-7260-4d12-95e9-e4f27c78d6ab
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
  - lastTransitionTime: "2027-01-02T11:51:05Z"
    lastUpdateTime: "2027-01-02T11:51:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:51:02Z"
    lastUpdateTime: "2027-01-02T11:51:05Z"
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
firstTimestamp: "2027-01-02T11:50:45Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:45Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f182f5c22e10
  namespace: default
  resourceVersion: "67"
  uid: fcd477fc-8f99-4997-a096-e7fc5056f487
reason: Starting
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:45Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:45Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f182f5eac2a6
  namespace: default
  resourceVersion: "68"
  uid: 11f8df26-488d-4491-8097-4a603fd3f526
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T11:50:45Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:46Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f182f7aaccb1
  namespace: default
  resourceVersion: "91"
  uid: 3a054aa0-883b-46f8-9551-23c54887a222
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2027-01-02T11:50:45Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:46Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f182f7ab3a4f
  namespace: default
  resourceVersion: "92"
  uid: 31006aae-101b-4cb0-9160-67e2fcc43694
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2027-01-02T11:50:45Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:46Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f182f7abfd49
  namespace: default
  resourceVersion: "90"
  uid: 7749a3e4-5b4f-4c42-85ab-6dd9173fdf91
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:46Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:46Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f182fbcd3d79
  namespace: default
  resourceVersion: "75"
  uid: 9c1c0f1e-2c74-4779-aa18-fba51083ae68
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:55Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:55Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1854993302f
  namespace: default
  resourceVersion: "312"
  uid: cad3ef93-df99-4aad-b38b-59f4acf0c9ba
reason: Starting
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:55Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:55Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1854a0cc617
  namespace: default
  resourceVersion: "315"
  uid: 983b7f1a-cef9-4a71-a444-04368dac4ad0
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:56Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:56Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1856f24c4da
  namespace: default
  resourceVersion: "321"
  uid: e6521cec-87b3-4344-91af-d33a35e1ff6d
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:56Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:56Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18576f81a84
  namespace: default
  resourceVersion: "325"
  uid: 4deef85a-6d3c-43ff-96cd-6f40d9f3564d
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:56Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:56Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18576f8e7a0
  namespace: default
  resourceVersion: "326"
  uid: 2c95f564-cda4-4bfd-9d5d-dbfbfa289568
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:56Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:50:56Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18576f8fed5
  namespace: default
  resourceVersion: "327"
  uid: a34a196a-2e51-4a50-bf07-610948438946
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:58Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
kind: Event
lastTimestamp: "2027-01-02T11:50:58Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm event: Registered Node etcd-member-orphaned-rwj95-cp-vkmzm
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f185cf68e1c1
  namespace: default
  resourceVersion: "353"
  uid: a503e4a0-aa02-49e9-a62d-2772c4127c36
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
firstTimestamp: "2027-01-02T11:51:00Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: "2027-01-02T11:51:00Z"
message: 'Node etcd-member-orphaned-rwj95-cp-vkmzm status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T11:51:00Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1865a2c91f7
  namespace: default
  resourceVersion: "415"
  uid: 3fca5d60-63cf-4335-807c-1ff3ee8bb4dd
reason: NodeReady
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:05Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  resourceVersion: "454"
  uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
kind: Event
lastTimestamp: "2027-01-02T11:51:05Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T11:51:05Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18790f0a909
  namespace: default
  resourceVersion: "474"
  uid: 6127b770-7f7a-48ab-8276-d443e92e97a4
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T11:51:06.973007Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  uid: etcd-member-orphaned-rwj95-cp-vkmzm
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T11:51:07Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f187dab11660
  namespace: default
  resourceVersion: "485"
  uid: 2227ceb9-e666-4ce5-ba33-9624f00341ea
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-etcd-member-orphaned-rwj95-cp-vkmzm
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:08Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2027-01-02T11:51:08Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1884690ef4e
  namespace: default
  resourceVersion: "505"
  uid: 11fcadcf-ddb7-4d3d-bf84-d239a1deab10
reason: Starting
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:08Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2027-01-02T11:51:08Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f188473cd16d
  namespace: default
  resourceVersion: "506"
  uid: fa772ba8-e06b-4ed5-941f-361c28003e13
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: 'Node etcd-member-orphaned-rwj95-md-tr97v-85mfx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2027-01-02T11:51:08Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1884a73c6e5
  namespace: default
  resourceVersion: "516"
  uid: ed28b99c-93fc-4355-976d-fbb8b778e4f5
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: 'Node etcd-member-orphaned-rwj95-md-tr97v-85mfx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2027-01-02T11:51:08Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1884a74273f
  namespace: default
  resourceVersion: "521"
  uid: cce44f3a-cd6c-43df-9ece-a13ea9c36bff
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: 'Node etcd-member-orphaned-rwj95-md-tr97v-85mfx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1884a743c8a
  namespace: default
  resourceVersion: "529"
  uid: fdd0060a-697b-45f7-b5d4-b6be9c0bdd3f
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f18854bfec1c
  namespace: default
  resourceVersion: "514"
  uid: 95556c18-5270-492d-8451-0765777b97da
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  resourceVersion: "515"
  uid: 96f5327f-db86-4ad6-b864-7e8060e8e8a6
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f18872928e3e
  namespace: default
  resourceVersion: "537"
  uid: 5be545f1-4edd-47f0-a969-2ec557afe6c6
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
firstTimestamp: "2027-01-02T11:51:11Z"
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: "2027-01-02T11:51:11Z"
message: 'Node etcd-member-orphaned-rwj95-md-tr97v-85mfx status is now: NodeReady'
metadata:
  creationTimestamp: "2027-01-02T11:51:11Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1890028f9e4
  namespace: default
  resourceVersion: "553"
  uid: 42852051-9333-4e16-a3a0-d85a7250009e
reason: NodeReady
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2027-01-02T11:51:12.557871Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: etcd-member-orphaned-rwj95-md-tr97v-85mfx
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2027-01-02T11:51:12Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1892793586e
  namespace: default
  resourceVersion: "559"
  uid: da0386da-ca83-4d27-8be4-a3ac218d39f8
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-etcd-member-orphaned-rwj95-md-tr97v-85mfx
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:13Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  uid: 96f5327f-db86-4ad6-b864-7e8060e8e8a6
kind: Event
lastTimestamp: "2027-01-02T11:51:13Z"
message: 'Node etcd-member-orphaned-rwj95-md-tr97v-85mfx event: Registered Node etcd-member-orphaned-rwj95-md-tr97v-85mfx
  in Controller'
metadata:
  creationTimestamp: "2027-01-02T11:51:13Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f1894e41e929
  namespace: default
  resourceVersion: "563"
  uid: 35160a06-b3ba-4bce-bee1-e463b7a780ca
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
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "518"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-85ksw to etcd-member-orphaned-rwj95-md-tr97v-85mfx
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: kube-flannel-ds-85ksw.18f6f1886849ea38
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 53e854c8-7cf0-495f-bd71-1f9de14169c3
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
firstTimestamp: "2027-01-02T11:51:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:10Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T11:51:10Z"
  name: kube-flannel-ds-85ksw.18f6f188b9dbbaf0
  namespace: kube-flannel
  resourceVersion: "542"
  uid: a820533e-5143-419d-890c-7026cfd63ee5
reason: Pulling
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:11Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 714ms (714ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:51:11Z"
  name: kube-flannel-ds-85ksw.18f6f188e471f482
  namespace: kube-flannel
  resourceVersion: "547"
  uid: ecd6c705-2747-4d09-92dd-2d80087983e5
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:11Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T11:51:11Z"
  name: kube-flannel-ds-85ksw.18f6f188e81215e7
  namespace: kube-flannel
  resourceVersion: "548"
  uid: 99d276fa-b07d-45a4-ab7c-e0d7327cb0a7
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:11Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T11:51:11Z"
  name: kube-flannel-ds-85ksw.18f6f188fabeaa74
  namespace: kube-flannel
  resourceVersion: "552"
  uid: f5bb159f-7155-4ace-b092-cb5ff59b465d
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:13Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:51:13Z"
  name: kube-flannel-ds-85ksw.18f6f1894a36f310
  namespace: kube-flannel
  resourceVersion: "562"
  uid: 57001ab1-2b69-4fa6-84bb-c9a469b220f9
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:13Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T11:51:13Z"
  name: kube-flannel-ds-85ksw.18f6f18950ad5fae
  namespace: kube-flannel
  resourceVersion: "565"
  uid: aed4d95e-5185-4dbf-ae3e-ef2537915d01
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  resourceVersion: "523"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
kind: Event
lastTimestamp: "2027-01-02T11:51:13Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T11:51:13Z"
  name: kube-flannel-ds-85ksw.18f6f18966824e4e
  namespace: kube-flannel
  resourceVersion: "567"
  uid: f2ef2c84-09b6-4e8b-bed7-f3f358cbb85c
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:58Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "375"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:50:58Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-hgb24 to etcd-member-orphaned-rwj95-cp-vkmzm
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: kube-flannel-ds-hgb24.18f6f185fe378e07
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 356a507a-24e8-4026-8eb1-9218fb8fd596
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
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: kube-flannel-ds-hgb24.18f6f18633597b48
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 13a68a20-95ac-4841-bd63-1ebe75604a83
reason: Pulling
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:51:00Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 426ms (426ms
  including waiting). Image size: 68213161 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:51:00Z"
  name: kube-flannel-ds-hgb24.18f6f1864cca5345
  namespace: kube-flannel
  resourceVersion: "410"
  uid: 9bb221e1-59bd-428c-a002-4d8df14d44f2
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:51:00Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2027-01-02T11:51:00Z"
  name: kube-flannel-ds-hgb24.18f6f1864eefe40a
  namespace: kube-flannel
  resourceVersion: "411"
  uid: f7973919-3ab4-481f-91c8-96fbdc3a9feb
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:51:00Z"
message: Started container install
metadata:
  creationTimestamp: "2027-01-02T11:51:00Z"
  name: kube-flannel-ds-hgb24.18f6f186560b7d42
  namespace: kube-flannel
  resourceVersion: "412"
  uid: 36693332-6c54-4cb3-b341-0a4235a7c352
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:51:01Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: kube-flannel-ds-hgb24.18f6f186936404d3
  namespace: kube-flannel
  resourceVersion: "422"
  uid: 42d48892-a1cf-4e7d-9d66-3bea284470a2
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:51:01Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: kube-flannel-ds-hgb24.18f6f186956ff52b
  namespace: kube-flannel
  resourceVersion: "423"
  uid: 6ecc24b5-271b-46e2-8075-ba6f925531eb
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
kind: Event
lastTimestamp: "2027-01-02T11:51:01Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: kube-flannel-ds-hgb24.18f6f186a355dbcf
  namespace: kube-flannel
  resourceVersion: "426"
  uid: 0036795f-cc38-498e-8d53-93a45ac46137
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:58Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "295"
  uid: d9ba6772-f062-489a-bd1e-331e3d2d7a7a
kind: Event
lastTimestamp: "2027-01-02T11:50:58Z"
message: 'Created pod: kube-flannel-ds-hgb24'
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-flannel-ds.18f6f185fb9dec97
  namespace: kube-flannel
  resourceVersion: "383"
  uid: ab899912-ea86-494a-b95a-fbf971a08775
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
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "446"
  uid: d9ba6772-f062-489a-bd1e-331e3d2d7a7a
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: 'Created pod: kube-flannel-ds-85ksw'
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: kube-flannel-ds.18f6f188645df364
  namespace: kube-flannel
  resourceVersion: "530"
  uid: 007aca90-be70-412f-828a-bb60d5aa4d68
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
firstTimestamp: "2027-01-02T11:51:05Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "461"
  uid: e28b7ac3-0507-4815-95c4-27ef35e9f32e
kind: Event
lastTimestamp: "2027-01-02T11:51:05Z"
message: etcd-member-orphaned-rwj95-cp-vkmzm_0b208556-4560-480a-bbe2-a77986539b3f
  became leader
metadata:
  creationTimestamp: "2027-01-02T11:51:05Z"
  name: cloud-controller-manager.18f6f1877a056fc2
  namespace: kube-system
  resourceVersion: "462"
  uid: db0dd1f5-2848-4f86-a3aa-5c055c5f83c4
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
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-668kc
  namespace: kube-system
  resourceVersion: "397"
  uid: d0d08742-5e12-43fc-b504-1f5a2effcc60
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: coredns-6dfddccbfb-668kc.18f6f1861c4e31e1
  namespace: kube-system
  resourceVersion: "404"
  uid: d121dba6-d04e-4e0b-99b5-1fe96c57cac0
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
firstTimestamp: "2027-01-02T11:51:05Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-668kc
  namespace: kube-system
  resourceVersion: "405"
  uid: d0d08742-5e12-43fc-b504-1f5a2effcc60
kind: Event
lastTimestamp: "2027-01-02T11:51:05Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-668kc to etcd-member-orphaned-rwj95-cp-vkmzm
metadata:
  creationTimestamp: "2027-01-02T11:51:05Z"
  name: coredns-6dfddccbfb-668kc.18f6f18788565b97
  namespace: kube-system
  resourceVersion: "471"
  uid: 0842ef2a-b907-4fd5-9035-42643f0b7350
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
firstTimestamp: "2027-01-02T11:51:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-668kc
  namespace: kube-system
  resourceVersion: "466"
  uid: d0d08742-5e12-43fc-b504-1f5a2effcc60
kind: Event
lastTimestamp: "2027-01-02T11:51:06Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:51:06Z"
  name: coredns-6dfddccbfb-668kc.18f6f187c0bab057
  namespace: kube-system
  resourceVersion: "478"
  uid: 97e24eed-8884-4379-9784-9705a1d1034b
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-668kc
  namespace: kube-system
  resourceVersion: "466"
  uid: d0d08742-5e12-43fc-b504-1f5a2effcc60
kind: Event
lastTimestamp: "2027-01-02T11:51:07Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T11:51:07Z"
  name: coredns-6dfddccbfb-668kc.18f6f187de909963
  namespace: kube-system
  resourceVersion: "486"
  uid: 61cdb48a-0d63-447c-a050-da27cca7cf2e
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-668kc
  namespace: kube-system
  resourceVersion: "466"
  uid: d0d08742-5e12-43fc-b504-1f5a2effcc60
kind: Event
lastTimestamp: "2027-01-02T11:51:07Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T11:51:07Z"
  name: coredns-6dfddccbfb-668kc.18f6f187fc950021
  namespace: kube-system
  resourceVersion: "489"
  uid: 05615bd7-07ac-4314-be89-ddc5991d51a3
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  resourceVersion: "392"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: coredns-6dfddccbfb-wtvxg.18f6f1860b721435
  namespace: kube-system
  resourceVersion: "395"
  uid: 9c31c3bc-aff7-487c-97e9-d3961eb446b7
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
firstTimestamp: "2027-01-02T11:51:05Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  resourceVersion: "402"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
kind: Event
lastTimestamp: "2027-01-02T11:51:05Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-wtvxg to etcd-member-orphaned-rwj95-cp-vkmzm
metadata:
  creationTimestamp: "2027-01-02T11:51:05Z"
  name: coredns-6dfddccbfb-wtvxg.18f6f187884ce8a4
  namespace: kube-system
  resourceVersion: "469"
  uid: 5b873141-b8e0-4a37-9fb3-7ffdba07b92d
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
firstTimestamp: "2027-01-02T11:51:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  resourceVersion: "467"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
kind: Event
lastTimestamp: "2027-01-02T11:51:06Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:51:06Z"
  name: coredns-6dfddccbfb-wtvxg.18f6f187d564b094
  namespace: kube-system
  resourceVersion: "484"
  uid: 0ff2ffc0-c1a1-4d75-8ad9-5b3d8248d084
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  resourceVersion: "467"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
kind: Event
lastTimestamp: "2027-01-02T11:51:07Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2027-01-02T11:51:07Z"
  name: coredns-6dfddccbfb-wtvxg.18f6f187fe317eba
  namespace: kube-system
  resourceVersion: "490"
  uid: a0b4d20c-b52b-4794-a75b-4f6d34085d73
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  resourceVersion: "467"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
kind: Event
lastTimestamp: "2027-01-02T11:51:08Z"
message: Started container coredns
metadata:
  creationTimestamp: "2027-01-02T11:51:08Z"
  name: coredns-6dfddccbfb-wtvxg.18f6f1881f82e44c
  namespace: kube-system
  resourceVersion: "497"
  uid: 0c074968-3904-4dda-af9c-87530d67bb89
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T11:51:08Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  resourceVersion: "467"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
kind: Event
lastTimestamp: "2027-01-02T11:51:19Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
metadata:
  creationTimestamp: "2027-01-02T11:51:08Z"
  name: coredns-6dfddccbfb-wtvxg.18f6f18841e4e17f
  namespace: kube-system
  resourceVersion: "587"
  uid: 3ae26e1f-8cc5-452a-927e-a9cb39eaf079
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: a4da3f51-a3bd-499f-8b84-2261d930cf9b
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: 'Created pod: coredns-6dfddccbfb-wtvxg'
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: coredns-6dfddccbfb.18f6f1860bed1af7
  namespace: kube-system
  resourceVersion: "396"
  uid: 2a33f529-4411-4212-9c3c-8c192570a4f3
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
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: a4da3f51-a3bd-499f-8b84-2261d930cf9b
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: 'Created pod: coredns-6dfddccbfb-668kc'
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: coredns-6dfddccbfb.18f6f1860e71261b
  namespace: kube-system
  resourceVersion: "399"
  uid: bb32d8e8-6689-4dec-8d19-fbc2ff468f93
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
firstTimestamp: "2027-01-02T11:50:58Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "302"
  uid: 5e27ee98-0467-47a1-8a36-588501b38289
kind: Event
lastTimestamp: "2027-01-02T11:50:58Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: coredns.18f6f185f3b275cd
  namespace: kube-system
  resourceVersion: "368"
  uid: bd847f63-b3b8-41dd-bfc8-a7594627a3d4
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
firstTimestamp: "2027-01-02T11:50:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: f969a4aeea05c49378739895ef3fd5aa
kind: Event
lastTimestamp: "2027-01-02T11:50:47Z"
message: Container image "seatrial.test/etcd:3.6.15-0" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1835f11c7cc
  namespace: kube-system
  resourceVersion: "95"
  uid: 92f3fd50-ac7d-4ec0-a4d6-e6999d17113e
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: f969a4aeea05c49378739895ef3fd5aa
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18379340b7c
  namespace: kube-system
  resourceVersion: "97"
  uid: fd683bb8-43c4-4ee0-8f0a-47b6447e8627
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: f969a4aeea05c49378739895ef3fd5aa
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: Started container etcd
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18386fc9175
  namespace: kube-system
  resourceVersion: "101"
  uid: 5784b1e2-4b46-45a5-9823-a5627ca0e152
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: d63d30e0d2a021e5c9170c56ca5ea733
kind: Event
lastTimestamp: "2027-01-02T11:50:47Z"
message: Container image "seatrial.test/kube-apiserver:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1835554deea
  namespace: kube-system
  resourceVersion: "93"
  uid: 951ed919-38c9-41fd-baeb-6079f99496a9
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: d63d30e0d2a021e5c9170c56ca5ea733
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1837d9432e0
  namespace: kube-system
  resourceVersion: "100"
  uid: 93bcdef7-325d-4a50-8dab-4593cf5ddfff
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: d63d30e0d2a021e5c9170c56ca5ea733
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1839005ee4d
  namespace: kube-system
  resourceVersion: "102"
  uid: edd8b683-b4f7-4dbf-9586-3d02f8b967af
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: fa9b53101b63d4cef896a22a2a2302a0
kind: Event
lastTimestamp: "2027-01-02T11:50:47Z"
message: Container image "seatrial.test/kube-controller-manager:v1.34.3" already present
  on machine
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1835ed0ab5b
  namespace: kube-system
  resourceVersion: "94"
  uid: debaad21-8f80-4975-b70e-6be7d7c54773
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: fa9b53101b63d4cef896a22a2a2302a0
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1837c999abf
  namespace: kube-system
  resourceVersion: "99"
  uid: a3fe95ac-f87c-4a73-bd3c-2720b4f7f9e1
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: fa9b53101b63d4cef896a22a2a2302a0
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18392822704
  namespace: kube-system
  resourceVersion: "103"
  uid: bfb24278-8da9-40ae-a210-4e37e4d27f79
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:52Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "245"
  uid: 2f69722f-6053-493e-9efd-959d160e527c
kind: Event
lastTimestamp: "2027-01-02T11:50:52Z"
message: etcd-member-orphaned-rwj95-cp-vkmzm_c69fc74f-f851-4cdc-93fe-ebdf47e6954f
  became leader
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: kube-controller-manager.18f6f18489f64b62
  namespace: kube-system
  resourceVersion: "246"
  uid: 392793f8-8f15-42a0-959c-99386ea8c697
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
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-447sj
  namespace: kube-system
  resourceVersion: "519"
  uid: fcc1f21a-e77b-4235-bb04-cff199635909
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: Successfully assigned kube-system/kube-proxy-447sj to etcd-member-orphaned-rwj95-md-tr97v-85mfx
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: kube-proxy-447sj.18f6f188684d4f9f
  namespace: kube-system
  resourceVersion: "532"
  uid: 7306c92c-2bee-4d7d-9908-8e28a6a49dbf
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
firstTimestamp: "2027-01-02T11:51:10Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-447sj
  namespace: kube-system
  resourceVersion: "522"
  uid: fcc1f21a-e77b-4235-bb04-cff199635909
kind: Event
lastTimestamp: "2027-01-02T11:51:10Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:51:10Z"
  name: kube-proxy-447sj.18f6f188bf76d271
  namespace: kube-system
  resourceVersion: "543"
  uid: ddb01b95-a27a-4739-a05c-cf0a09f42e25
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-447sj
  namespace: kube-system
  resourceVersion: "522"
  uid: fcc1f21a-e77b-4235-bb04-cff199635909
kind: Event
lastTimestamp: "2027-01-02T11:51:11Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T11:51:11Z"
  name: kube-proxy-447sj.18f6f188d8d71913
  namespace: kube-system
  resourceVersion: "545"
  uid: 62efa8fe-823d-4968-912d-d3e4c7926444
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-447sj
  namespace: kube-system
  resourceVersion: "522"
  uid: fcc1f21a-e77b-4235-bb04-cff199635909
kind: Event
lastTimestamp: "2027-01-02T11:51:11Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T11:51:11Z"
  name: kube-proxy-447sj.18f6f188f32f5310
  namespace: kube-system
  resourceVersion: "551"
  uid: a5975713-b34d-4a20-a87d-373b54149f71
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-md-tr97v-85mfx
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-md-tr97v-85mfx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:58Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-mjnk5
  namespace: kube-system
  resourceVersion: "374"
  uid: c9196717-00ad-4f73-8074-fd51b031a68c
kind: Event
lastTimestamp: "2027-01-02T11:50:58Z"
message: Successfully assigned kube-system/kube-proxy-mjnk5 to etcd-member-orphaned-rwj95-cp-vkmzm
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-proxy-mjnk5.18f6f185fb6b6e98
  namespace: kube-system
  resourceVersion: "380"
  uid: 15246ae7-9142-4150-be06-4a0ce9ff7e2b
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
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-mjnk5
  namespace: kube-system
  resourceVersion: "378"
  uid: c9196717-00ad-4f73-8074-fd51b031a68c
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: Container image "seatrial.test/kube-proxy:v1.34.3" already present on machine
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: kube-proxy-mjnk5.18f6f186229d7fe5
  namespace: kube-system
  resourceVersion: "406"
  uid: 4833ff6f-7b70-4756-94a2-e0e1c9560d3f
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-mjnk5
  namespace: kube-system
  resourceVersion: "378"
  uid: c9196717-00ad-4f73-8074-fd51b031a68c
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: kube-proxy-mjnk5.18f6f1862b92acba
  namespace: kube-system
  resourceVersion: "407"
  uid: 0aa507eb-5bb2-4519-866f-0124da8f218f
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-mjnk5
  namespace: kube-system
  resourceVersion: "378"
  uid: c9196717-00ad-4f73-8074-fd51b031a68c
kind: Event
lastTimestamp: "2027-01-02T11:50:59Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  name: kube-proxy-mjnk5.18f6f186356b6dc9
  namespace: kube-system
  resourceVersion: "409"
  uid: 7273f070-d7f0-4a52-be01-004950f112c5
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:58Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "306"
  uid: 3607e01f-4d9f-427d-85d7-df1e3f6a2f54
kind: Event
lastTimestamp: "2027-01-02T11:50:58Z"
message: 'Created pod: kube-proxy-mjnk5'
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: kube-proxy.18f6f185fa03c5ca
  namespace: kube-system
  resourceVersion: "376"
  uid: db291763-a062-48b7-b62d-8727fb480766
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
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "414"
  uid: 3607e01f-4d9f-427d-85d7-df1e3f6a2f54
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: 'Created pod: kube-proxy-447sj'
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: kube-proxy.18f6f18863fa1a7e
  namespace: kube-system
  resourceVersion: "526"
  uid: 5290ccd5-3631-4020-bd0c-6a65ab3dff4e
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
firstTimestamp: "2027-01-02T11:50:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: da652952bc2ca18e20811535ba2d6d5a
kind: Event
lastTimestamp: "2027-01-02T11:50:47Z"
message: Container image "seatrial.test/kube-scheduler:v1.34.3" already present on
  machine
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1836361269e
  namespace: kube-system
  resourceVersion: "96"
  uid: 973a5512-7cee-40bf-97ec-cc4e38f447a9
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: da652952bc2ca18e20811535ba2d6d5a
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f1837a7b5e1c
  namespace: kube-system
  resourceVersion: "98"
  uid: b7f94688-219c-4165-b76d-af8ca0e6ffb2
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  uid: da652952bc2ca18e20811535ba2d6d5a
kind: Event
lastTimestamp: "2027-01-02T11:50:48Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2027-01-02T11:50:51Z"
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18393afdcb2
  namespace: kube-system
  resourceVersion: "104"
  uid: 717c8fe8-a78b-464b-8afd-5155dacbbd1d
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:50:55Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "277"
  uid: 9cb2d85b-51d0-4f95-9744-3ec36350c017
kind: Event
lastTimestamp: "2027-01-02T11:50:55Z"
message: etcd-member-orphaned-rwj95-cp-vkmzm_ae4c4d79-a9e0-4ccf-861e-9fbfaac8ba51
  became leader
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kube-scheduler.18f6f1851b50576d
  namespace: kube-system
  resourceVersion: "280"
  uid: 24d4771f-a62d-4e05-a416-f6c61def30b0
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
firstTimestamp: "2027-01-02T11:51:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  namespace: kube-system
  resourceVersion: "434"
  uid: 6dfb3e12-1d60-476f-adee-660d0690d443
kind: Event
lastTimestamp: "2027-01-02T11:51:02Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  to etcd-member-orphaned-rwj95-cp-vkmzm
metadata:
  creationTimestamp: "2027-01-02T11:51:02Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z.18f6f186c3cb11f7
  namespace: kube-system
  resourceVersion: "440"
  uid: 61eeacdb-1f20-400a-9e13-dd9ee39375ca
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
firstTimestamp: "2027-01-02T11:51:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  namespace: kube-system
  resourceVersion: "437"
  uid: 6dfb3e12-1d60-476f-adee-660d0690d443
kind: Event
lastTimestamp: "2027-01-02T11:51:03Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2027-01-02T11:51:03Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z.18f6f18706a0dd44
  namespace: kube-system
  resourceVersion: "451"
  uid: 361629e0-a03f-4e2e-844b-40881f64fe00
reason: Pulling
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  namespace: kube-system
  resourceVersion: "437"
  uid: 6dfb3e12-1d60-476f-adee-660d0690d443
kind: Event
lastTimestamp: "2027-01-02T11:51:04Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 936ms (936ms including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2027-01-02T11:51:04Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z.18f6f1873e6c06ad
  namespace: kube-system
  resourceVersion: "456"
  uid: de91d617-0381-47bb-b6ac-58b98ecb64a5
reason: Pulled
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  namespace: kube-system
  resourceVersion: "437"
  uid: 6dfb3e12-1d60-476f-adee-660d0690d443
kind: Event
lastTimestamp: "2027-01-02T11:51:04Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2027-01-02T11:51:04Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z.18f6f18740d48f5a
  namespace: kube-system
  resourceVersion: "457"
  uid: d4e25a8e-1cca-40dd-a307-e4ada5085434
reason: Created
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  namespace: kube-system
  resourceVersion: "437"
  uid: 6dfb3e12-1d60-476f-adee-660d0690d443
kind: Event
lastTimestamp: "2027-01-02T11:51:04Z"
message: Started container manager
metadata:
  creationTimestamp: "2027-01-02T11:51:04Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z.18f6f1875673f2a3
  namespace: kube-system
  resourceVersion: "459"
  uid: 7132e6ea-1313-43ac-ba30-adb4d01072db
reason: Started
reportingComponent: kubelet
reportingInstance: etcd-member-orphaned-rwj95-cp-vkmzm
source:
  component: kubelet
  host: etcd-member-orphaned-rwj95-cp-vkmzm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:51:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "433"
  uid: fe81c4ef-efbb-44b6-bd77-243a96a92484
kind: Event
lastTimestamp: "2027-01-02T11:51:02Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-fpx4z'
metadata:
  creationTimestamp: "2027-01-02T11:51:02Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f6f186c20cdfe6
  namespace: kube-system
  resourceVersion: "438"
  uid: 43d15f71-ba43-4fc3-9f95-54b7ce2bcfbb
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
firstTimestamp: "2027-01-02T11:51:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "432"
  uid: 02c10b18-7260-4d12-95e9-e4f27c78d6ab
kind: Event
lastTimestamp: "2027-01-02T11:51:02Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2027-01-02T11:51:02Z"
  name: seatrial-cloud-controller-manager.18f6f186c0bb16b2
  namespace: kube-system
  resourceVersion: "435"
  uid: 2aa26139-df96-41f9-80d6-d9033435fdda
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
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
  resourceVersion: "727"
  uid: afdc0e13-d41e-45ac-89c8-c14a0a3e5a8a
spec:
  holderIdentity: etcd-member-orphaned-rwj95-cp-vkmzm
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T11:52:28.311431Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:51:18Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    uid: 96f5327f-db86-4ad6-b864-7e8060e8e8a6
  resourceVersion: "712"
  uid: 0b477019-88d2-4891-af5b-0a8a0e1b013d
spec:
  holderIdentity: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  leaseDurationSeconds: 40
  renewTime: "2027-01-02T11:52:20.426312Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: etcd-member-orphaned-rwj95-cp-vkmzm
  name: apiserver-5qat5bwnyzd223jfq4llrmphpy
  namespace: kube-system
  resourceVersion: "717"
  uid: 01982aa6-2776-498b-8a63-e832c51a34dc
spec:
  holderIdentity: apiserver-5qat5bwnyzd223jfq4llrmphpy_4bdb2e7f-448e-4410-965e-2b9cba13c4e9
  leaseDurationSeconds: 3600
  renewTime: "2027-01-02T11:52:22.888818Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:51:05Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "725"
  uid: e28b7ac3-0507-4815-95c4-27ef35e9f32e
spec:
  acquireTime: "2027-01-02T11:51:05.292911Z"
  holderIdentity: etcd-member-orphaned-rwj95-cp-vkmzm_0b208556-4560-480a-bbe2-a77986539b3f
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:52:28.044559Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "724"
  uid: 2f69722f-6053-493e-9efd-959d160e527c
spec:
  acquireTime: "2027-01-02T11:50:52.724883Z"
  holderIdentity: etcd-member-orphaned-rwj95-cp-vkmzm_c69fc74f-f851-4cdc-93fe-ebdf47e6954f
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:52:27.388003Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "726"
  uid: 9cb2d85b-51d0-4f95-9744-3ec36350c017
spec:
  acquireTime: "2027-01-02T11:50:55.150610Z"
  holderIdentity: etcd-member-orphaned-rwj95-cp-vkmzm_ae4c4d79-a9e0-4ccf-861e-9fbfaac8ba51
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2027-01-02T11:52:28.073044Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/cluster-namespace: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: etcd-member-orphaned-rwj95-cp-vkmzm
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: etcd-member-orphaned-rwj95-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"fa:d9:f9:a4:4b:21"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T11:50:50Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: etcd-member-orphaned-rwj95-cp-vkmzm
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
    time: "2027-01-02T11:50:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2027-01-02T11:50:55Z"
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
    time: "2027-01-02T11:51:00Z"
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
    time: "2027-01-02T11:51:03Z"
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
    time: "2027-01-02T11:51:05Z"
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
    time: "2027-01-02T11:51:05Z"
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
    time: "2027-01-02T11:51:05Z"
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
    time: "2027-01-02T11:51:27Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  resourceVersion: "602"
  uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////etcd-member-orphaned-rwj95-cp-vkmzm
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: etcd-member-orphaned-rwj95-cp-vkmzm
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
  - lastHeartbeatTime: "2027-01-02T11:51:03Z"
    lastTransitionTime: "2027-01-02T11:51:03Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T11:51:27Z"
    lastTransitionTime: "2027-01-02T11:50:49Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T11:51:27Z"
    lastTransitionTime: "2027-01-02T11:50:49Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T11:51:27Z"
    lastTransitionTime: "2027-01-02T11:50:49Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T11:51:27Z"
    lastTransitionTime: "2027-01-02T11:51:00Z"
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
    machineID: e71fad07ccc542d3ad3f0e2d1c2f11bd
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e71fad07ccc542d3ad3f0e2d1c2f11bd
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/cluster-namespace: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: etcd-member-orphaned-rwj95-md-tr97v
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"62:a0:27:9f:ca:8e"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T11:51:09Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: etcd-member-orphaned-rwj95-md-tr97v-85mfx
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
    time: "2027-01-02T11:51:09Z"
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
    time: "2027-01-02T11:51:09Z"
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
    time: "2027-01-02T11:51:09Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:addresses:
          k:{"type":"InternalIP"}:
            .: {}
            f:address: {}
            f:type: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T11:51:09Z"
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
    time: "2027-01-02T11:51:09Z"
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
    time: "2027-01-02T11:51:14Z"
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
    time: "2027-01-02T11:51:40Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  resourceVersion: "634"
  uid: 96f5327f-db86-4ad6-b864-7e8060e8e8a6
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////etcd-member-orphaned-rwj95-md-tr97v-85mfx
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: etcd-member-orphaned-rwj95-md-tr97v-85mfx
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
  - lastHeartbeatTime: "2027-01-02T11:51:14Z"
    lastTransitionTime: "2027-01-02T11:51:14Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2027-01-02T11:51:40Z"
    lastTransitionTime: "2027-01-02T11:51:09Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T11:51:40Z"
    lastTransitionTime: "2027-01-02T11:51:09Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T11:51:40Z"
    lastTransitionTime: "2027-01-02T11:51:09Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T11:51:40Z"
    lastTransitionTime: "2027-01-02T11:51:11Z"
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
    machineID: f7f3f712613e4a908f9d325897339d19
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: f7f3f712613e4a908f9d325897339d19
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-85ksw
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: d9ba6772-f062-489a-bd1e-331e3d2d7a7a
  resourceVersion: "569"
  uid: fe89e610-1bc4-4097-93bb-96608ae89004
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - etcd-member-orphaned-rwj95-md-tr97v-85mfx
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
      name: kube-api-access-qk2qc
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
      name: kube-api-access-qk2qc
      readOnly: true
  nodeName: etcd-member-orphaned-rwj95-md-tr97v-85mfx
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
  - name: kube-api-access-qk2qc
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
    lastTransitionTime: "2027-01-02T11:51:12Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:13Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:14Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:14Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:09Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://cd16d3b5281c9b57481d1170ed6a2c911ae1ba5a9d78d40585623deac3f14368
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
        startedAt: "2027-01-02T11:51:13Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qk2qc
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://382d0f8434499f0f3a05742286b89ce174cef171f8d76f405cda0ad39b41e92f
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
        containerID: containerd://382d0f8434499f0f3a05742286b89ce174cef171f8d76f405cda0ad39b41e92f
        exitCode: 0
        finishedAt: "2027-01-02T11:51:11Z"
        reason: Completed
        startedAt: "2027-01-02T11:51:11Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qk2qc
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2027-01-02T11:51:09Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-hgb24
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: d9ba6772-f062-489a-bd1e-331e3d2d7a7a
  resourceVersion: "445"
  uid: 4304a5e9-2b70-4966-8a18-70b64c8aabcd
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - etcd-member-orphaned-rwj95-cp-vkmzm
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
      name: kube-api-access-mhdgl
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
      name: kube-api-access-mhdgl
      readOnly: true
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
  - name: kube-api-access-mhdgl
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
    lastTransitionTime: "2027-01-02T11:51:01Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:01Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:02Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:02Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:58Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://e9d40ac35efe72f75969deb6f830e389b2591141241e4c348cff7eb1f799983a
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
        startedAt: "2027-01-02T11:51:01Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mhdgl
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://e733ab0ef13d7c1897c9fa2360297e8932b92f807334e8cbeacf4f8452003dff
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
        containerID: containerd://e733ab0ef13d7c1897c9fa2360297e8932b92f807334e8cbeacf4f8452003dff
        exitCode: 0
        finishedAt: "2027-01-02T11:51:00Z"
        reason: Completed
        startedAt: "2027-01-02T11:51:00Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mhdgl
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T11:50:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-668kc
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: a4da3f51-a3bd-499f-8b84-2261d930cf9b
  resourceVersion: "573"
  uid: d0d08742-5e12-43fc-b504-1f5a2effcc60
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
      name: kube-api-access-8c2kk
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
  - name: kube-api-access-8c2kk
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
    lastTransitionTime: "2027-01-02T11:51:07Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:14Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:14Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://ac1e2bc66fc4fa3cf3d1f1f40ab8dd8c203bc5858e59bdbcc168e579f3457505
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
        startedAt: "2027-01-02T11:51:07Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-8c2kk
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
  startTime: "2027-01-02T11:51:05Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:59Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-wtvxg
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: a4da3f51-a3bd-499f-8b84-2261d930cf9b
  resourceVersion: "608"
  uid: b3f579cf-acd4-430e-b09e-24aa51cf2611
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
      name: kube-api-access-m4z84
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
  - name: kube-api-access-m4z84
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
    lastTransitionTime: "2027-01-02T11:51:08Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:29Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:29Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://d5396118bf175f017b8bb4258ff5326e15385fd189fe2d1bd6165d3a4fd9e25f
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
        startedAt: "2027-01-02T11:51:08Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-m4z84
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
  startTime: "2027-01-02T11:51:05Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: REDACTED-etze5dwv-13956edea5158fec21194abb
    kubernetes.io/config.mirror: f969a4aeea05c49378739895ef3fd5aa
    kubernetes.io/config.seen: "2027-01-02T11:50:55.953910686Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:50:56Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
  resourceVersion: "458"
  uid: b4b48feb-f2f0-4394-a104-1c5a3a093cbc
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.5:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --feature-gates=InitialCorruptCheck=true
    - --initial-advertise-peer-urls=https://127.0.0.1:2380
    - --initial-cluster=etcd-0=https://127.0.0.1:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=etcd-0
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
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:04Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:04Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://a0c7eec01a368c9c4e8288f9ebad55e987d8cc719ad81fe4220a111f3695fede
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
        startedAt: "2027-01-02T11:50:48Z"
  phase: Running
  qosClass: Burstable
  startTime: "2027-01-02T11:50:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: REDACTED-etze5dwv-8336ca30a557fc01660dae2e
    kubernetes.io/config.mirror: d63d30e0d2a021e5c9170c56ca5ea733
    kubernetes.io/config.seen: "2027-01-02T11:50:55.953915445Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:50:56Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
  resourceVersion: "692"
  uid: eb4cf224-b452-48a7-b91c-561b599b4e25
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
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:03Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:03Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://f470dda8943d46918e92604502fb75e557eb5c8a33b5f676f641adfff811c16c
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
        startedAt: "2027-01-02T11:50:48Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:50:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-etze5dwv-8118bafdde2413a817b24c0e
    kubernetes.io/config.mirror: fa9b53101b63d4cef896a22a2a2302a0
    kubernetes.io/config.seen: "2027-01-02T11:50:55.953916738Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:50:56Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
  resourceVersion: "496"
  uid: b8603aab-65d9-45ef-97b8-924aa52bfb79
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
    - --cluster-name=etcd-member-orphaned-rwj95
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
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://8dd1d6f8f27f8c7ec5e60fc259d3d9e7a803c885a3614420e65209b6f0685031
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
        startedAt: "2027-01-02T11:50:48Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:50:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-447sj
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 3607e01f-4d9f-427d-85d7-df1e3f6a2f54
  resourceVersion: "556"
  uid: fcc1f21a-e77b-4235-bb04-cff199635909
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - etcd-member-orphaned-rwj95-md-tr97v-85mfx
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
      name: kube-api-access-n2nkm
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: etcd-member-orphaned-rwj95-md-tr97v-85mfx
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
  - name: kube-api-access-n2nkm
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
    lastTransitionTime: "2027-01-02T11:51:12Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:09Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:12Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:12Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:09Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d3b55add7539e246492f119ef621c3c58402902b73fe826870698d3ef26369cf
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
        startedAt: "2027-01-02T11:51:11Z"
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
      name: kube-api-access-n2nkm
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
  startTime: "2027-01-02T11:51:09Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-mjnk5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 3607e01f-4d9f-427d-85d7-df1e3f6a2f54
  resourceVersion: "678"
  uid: c9196717-00ad-4f73-8074-fd51b031a68c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - etcd-member-orphaned-rwj95-cp-vkmzm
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
      name: kube-api-access-pgrc7
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
  - name: kube-api-access-pgrc7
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
    lastTransitionTime: "2027-01-02T11:51:00Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:58Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:58Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://72ae4ae562a559f2e0b51f812f71e451178ea0be20262f130ec677b7803be1c0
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
        startedAt: "2027-01-02T11:50:59Z"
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
      name: kube-api-access-pgrc7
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
  startTime: "2027-01-02T11:50:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: REDACTED-etze5dwv-60f83e08e8cac7b560dbddf2
    kubernetes.io/config.mirror: da652952bc2ca18e20811535ba2d6d5a
    kubernetes.io/config.seen: "2027-01-02T11:50:45.961424303Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2027-01-02T11:50:52Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: 4a7a20b1-69c8-43bd-909a-1502c73fb407
  resourceVersion: "493"
  uid: ec9e3fef-9515-4365-95f4-fe7ba63070db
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
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:56Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://c65aee004e83cb29ac53e67aab8221f328b18f96e77215b731ad81cda40bc7ff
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
        startedAt: "2027-01-02T11:50:48Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2027-01-02T11:50:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:51:02Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-fpx4z
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: fe81c4ef-efbb-44b6-bd77-243a96a92484
  resourceVersion: "479"
  uid: 6dfb3e12-1d60-476f-adee-660d0690d443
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
      name: kube-api-access-lsjhc
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: etcd-member-orphaned-rwj95-cp-vkmzm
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
  - name: kube-api-access-lsjhc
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
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:51:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2b1b7133301e048a43ae6aaa421afc19852269d1b6e4674155513bf68ce5f1fb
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
        startedAt: "2027-01-02T11:51:04Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-lsjhc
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
  startTime: "2027-01-02T11:51:02Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T11:50:58Z"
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
    uid: 5e27ee98-0467-47a1-8a36-588501b38289
  resourceVersion: "611"
  uid: a4da3f51-a3bd-499f-8b84-2261d930cf9b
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
  creationTimestamp: "2027-01-02T11:51:02Z"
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
    uid: 02c10b18-7260-4d12-95e9-e4f27c78d6ab
  resourceVersion: "473"
  uid: fe81c4ef-efbb-44b6-bd77-243a96a92484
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "290"
  uid: 8fa20ab9-323c-41cb-a52f-50d9945e588d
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "232"
  uid: 4defe095-10df-482d-8291-af58c5ee1372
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "226"
  uid: 8a7fb3e8-73d2-47ab-8bf1-0de8519af38d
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "310"
  uid: b6a04b8f-a85d-4f6f-839f-f197a2d0da28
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "274"
  uid: 4cdf9ede-b5b0-4798-a25c-3451fa6f34ff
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
  creationTimestamp: "2027-01-02T11:50:57Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "341"
  uid: 6028b632-2260-4951-850c-6864fc5030d5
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "230"
  uid: 9ae8cc2d-a07b-42d8-96dd-f9f7fad8c02f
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "231"
  uid: ff37fc62-fc7c-4867-a0fb-18a578030282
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "227"
  uid: 5e94a315-c638-431a-9807-c12e4bfc161f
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "228"
  uid: 18a29ff3-6900-4a66-87dc-94d98798e2dd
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "229"
  uid: 8ec3d9bb-e6bf-4825-9377-24fe88cbf255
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "291"
  uid: febcf0c1-6b1e-48a4-a412-49d525b23d7d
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "239"
  uid: d2c8efa1-c9fa-4870-90e5-91f175a178e0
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "313"
  uid: de571702-d970-46a7-b0b4-65f145c40feb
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "275"
  uid: f04c52a7-a1eb-43ad-9b51-3c93cd181fbd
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
  creationTimestamp: "2027-01-02T11:50:57Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "342"
  uid: 80a0f599-9a30-4277-8b7e-9a23125130f4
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "233"
  uid: 0afd3ae7-319c-467b-8b62-c68d052896f7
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "234"
  uid: d4b2b140-e37a-4e27-bbc5-e10687a29ca4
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "235"
  uid: f0a342b0-5c86-4b04-9e96-f01c69a76f0f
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "236"
  uid: 6acaa4ff-d432-4826-827f-700cd39ad0f5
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "237"
  uid: 7c79c829-1fb4-4aaa-a601-86c6b83367b6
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "238"
  uid: 2cbf2431-8d15-4e19-8357-535c081a99fe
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
  creationTimestamp: "2027-01-02T11:50:52Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "241"
  uid: 9dfcad91-6c23-4a19-8e3d-5113398a5346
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
  creationTimestamp: "2027-01-02T11:50:55Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "304"
  uid: 3cd3fd2f-e8d4-4c5d-9ee4-c10ac8349d99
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
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: default
  namespace: default
  resourceVersion: "350"
  uid: ef50c3a3-b758-464f-834e-06c748c90903
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "351"
  uid: 1cb5c979-3ff2-4064-b248-71cdb426b2e9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "288"
  uid: debf3af9-483d-4161-ae93-c4bcc8528bf8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "352"
  uid: cf5dcf89-efae-4caf-a357-c85f838e9031
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: default
  namespace: kube-public
  resourceVersion: "354"
  uid: 3f874cf5-3118-434e-ab4d-5a9f25294bcd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "249"
  uid: 8345b666-f0e0-4089-9c94-8756334a05b4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "272"
  uid: a7a41d16-e5ff-46ec-98c5-61a2afa1ae3b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:53Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: df1753db-7007-4c87-bac6-0e5f76a0e847
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "297"
  uid: ea91efbe-c0bf-4ef1-98b0-571f1a4358de
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "301"
  uid: e1609a2b-2b91-4059-9f15-692359332f9b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:53Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: 113ad25e-eac7-458b-86c1-19824a97e075
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "330"
  uid: 6212cfcf-d0b6-4138-8e64-4fa3a1257822
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:58Z"
  name: default
  namespace: kube-system
  resourceVersion: "349"
  uid: 39738f68-e828-4dad-82dc-5f13b4f52ca9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:57Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "344"
  uid: 18e5d0cf-d2c6-40eb-9405-56ca2c9a3003
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:53Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: ab52c2b8-e018-4cfc-b274-efb7b273bff6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:57Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "340"
  uid: 31a90f77-aedc-4fc8-8d22-4a2d62ad1aba
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 0ae8ad9d-e4d4-46c3-8a86-a50582706799
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: 6e51b138-437d-443f-abe5-a0e561e6c222
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:54Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: 4c8bbaa8-bc74-4835-aa47-9aea04aa006d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:53Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 90620d85-2b31-45fc-a253-c095f39a14af
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "320"
  uid: 0a27579f-1dbd-43e1-a287-786d71862159
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "331"
  uid: 6023a393-260b-4137-815a-bcfa67f0233d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:54Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: 246d3ae9-8249-4b1b-a7aa-8cdd56c12826
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "307"
  uid: 17c0e4cb-8a8c-4c35-acf0-eb3fbcfaa3dd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "314"
  uid: 0b011604-1b5b-4e99-8ed6-1d58773ef022
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:54Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: 0681aaab-cf3b-4dc0-8c51-74eee6654a21
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:54Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: 142386d2-2a12-4233-b757-0009219b1d38
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "248"
  uid: 10f43786-3c01-44f8-a240-f52b397be633
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:56Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "317"
  uid: 1407dd39-9bb1-421b-b198-7fc20c656efb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:53Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: f94897a7-3e4a-4b62-9424-13f3f76e2ac5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: 99e97ff9-d199-48b3-a4b4-16f4a9ece991
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 71880f72-2b58-44bb-97a6-58405b16a171
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 8bedd7f4-c226-4b2e-8f35-136dde3d0684
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 9e84d0ea-e289-4da4-a24d-24c97a992a31
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: 90a47048-be2e-4bc2-aabd-a5b384f5dbe6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:53Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "261"
  uid: ed7a4804-668a-469b-a37f-451ec363bd00
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "427"
  uid: 48e0978e-3516-4b26-a758-04556263bfec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:54Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: 2b162c13-282f-4b75-a0a7-8bd6719cfd66
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: 5e875cfb-826d-42bb-b50e-4a625ea79e0e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:55Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "296"
  uid: 60bfc67e-7835-4a9f-aa7d-36572cdeb4c3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "258"
  uid: cc6f9be1-d2b6-4284-a88f-4ec63821bd32
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 1f43d82b-0352-43ad-91ce-de66d1afb31b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: efd9b847-3ac2-4de4-a5cc-2a2988ced42a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:57Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "336"
  uid: 538aa55a-1979-4483-93dc-cdc6b2c1497d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T11:50:52Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: b47fccbb-76aa-4cbf-94f7-7eb52fb8856a
