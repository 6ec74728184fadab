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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "885"
  uid: 58097caa-8d37-4ad1-9b9d-6e7b320e4059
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
  verbs:
  - create
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - delete
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - deletecollection
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - update
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - create
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - delete
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - deletecollection
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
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
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "73"
  uid: 7324c769-d8b5-40b6-b0aa-69371c9d2659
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "884"
  uid: 8f292bea-f5eb-4249-bea4-78fb59745024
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
  verbs:
  - create
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - delete
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - deletecollection
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - update
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - create
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - delete
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - deletecollection
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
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
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: flannel
  resourceVersion: "272"
  uid: 66d2da80-07f0-4edf-90f5-5ed60080023c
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:get-nodes
  resourceVersion: "296"
  uid: fc46d391-0b67-4c9b-b492-4110153b141a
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
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "383"
  uid: 10902448-6e99-4f68-9158-157f5565f82d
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "85"
  uid: 73c9dbef-2af3-4bc3-aa6d-2d9e51d0b6d7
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "878"
  uid: a90a2db9-0591-4961-949f-d76895091837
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
  verbs:
  - create
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - delete
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - deletecollection
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - update
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - create
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - delete
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - deletecollection
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "880"
  uid: 8f0dc585-ae22-4c2d-b927-112ae13eca0e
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
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "92"
  uid: bbd2f202-440e-4360-9995-34d666256da5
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "78"
  uid: e2af3392-599a-4454-b823-57a64282ad05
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "97"
  uid: 6bd74330-2d88-4f9c-9eb0-b496ee72debe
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "98"
  uid: ed794623-37c1-4665-a77d-c22230292fb1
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "102"
  uid: a125de79-3e18-4ee0-8153-a8a5d47bc888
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "103"
  uid: 2ad65bb2-36c5-4b88-b295-8d23b7d3e0c4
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "101"
  uid: 43406f89-83dd-46b6-8e53-b708c96ad047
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "100"
  uid: fc4eba62-a5c5-4ee2-b354-f5b1df0ef779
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "108"
  uid: 98ab14f6-63e8-4eaa-aeb7-4bd477ae3d75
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "155"
  uid: 2e8f5b83-313d-49c7-bf46-9eb4828f1772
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "109"
  uid: bff5be05-43f9-4d26-9429-7699f3eb96b1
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "110"
  uid: b52f0153-e793-435a-9f3b-e72a20a2f550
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "111"
  uid: 90192ffc-64e8-4c32-ba59-ec17ca97d2b0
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "112"
  uid: a9568301-1983-46cd-b158-15aebb3587e2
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "113"
  uid: 9ec6bfd9-0d07-4094-b678-3dbcdbe7a1ce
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "114"
  uid: d61f1c53-4df3-48cc-9ca4-33b5fcefb83f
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "115"
  uid: 65938de3-0084-4c87-8e9e-7fe76fa13816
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "116"
  uid: be8f818c-1008-4c82-9543-5a0772d708f2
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "118"
  uid: c4e230d8-9b6c-43ff-a1f7-adc511e6b4c2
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "117"
  uid: 10e964bc-907e-4a7c-a867-40c0d7eb5a2b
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "121"
  uid: 70242bb9-020c-42a3-b937-c57a4a1dd2a9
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "124"
  uid: 7851c340-9e53-4e98-8386-d54973794b31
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "127"
  uid: 36aaa17b-a02f-4bee-a5ec-17215dd84bf6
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "166"
  uid: d788c76b-acdd-46ae-9f00-b5484188ee42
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "128"
  uid: 1759c8ed-ae23-4671-a628-985090629d3e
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "129"
  uid: 4ccf819f-dd80-47ae-9925-856b45cfab6f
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "131"
  uid: af6d4875-2af5-4a0a-8bca-f8b6c380c5e5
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "133"
  uid: 8607b2b1-89e5-4f1d-90f8-9fc2b458b4a6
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "158"
  uid: 01eec341-bead-447d-a673-e0a80003b85d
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "156"
  uid: 8099a45e-b5e3-43af-a9b8-ac81d1be53e8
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "136"
  uid: e6b6f887-a485-4b25-a145-c38796e056a2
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "138"
  uid: 91a30224-dec6-4a17-8090-8941db60b5b6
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
  creationTimestamp: "2026-12-25T19:41:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "888"
  uid: 5e4bcab6-6baa-40e1-9794-fdb40bbbfaf5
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "140"
  uid: fe166b8a-d92c-4ea6-ac4c-e6e3bea010b9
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "162"
  uid: 82f4a9cd-1130-4a4c-a117-bc30e9ad0cc0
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "142"
  uid: b1aa3145-15b7-4978-aecc-8e47d67ec1cc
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "170"
  uid: 586f086a-1d7a-4861-ad21-51d108b9b375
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "144"
  uid: a69315f3-0c32-45e0-8368-c191fab83b12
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "149"
  uid: 70ce1647-f111-499e-95c5-c48fd8577374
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "147"
  uid: 18bd15c4-e1ea-4967-9f0d-64522debdd65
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "151"
  uid: 6ee1ebe8-9e2d-4616-a833-1950d94fc663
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "160"
  uid: 1d316d3c-e813-4276-9047-81c87c446b39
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "153"
  uid: 106c29ed-87fe-4ee7-9339-adbf69a85462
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "164"
  uid: 25137fe1-cb0e-4461-a01f-d6291d3cdeb3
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
  creationTimestamp: "2026-12-25T19:41:37Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "889"
  uid: da7ab74b-1633-43b8-812d-0a0d08329d8c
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: system:coredns
  resourceVersion: "308"
  uid: 3bcf0320-8826-43e2-8169-be50022e9307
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "74"
  uid: 18067c10-c313-4e87-87a1-9edbe16a96ee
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "88"
  uid: c0525f9a-fe09-4a5d-af7a-8cf0bc5c45ce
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "93"
  uid: fb3b2385-fb74-4e51-8874-a1ea7280b72c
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "94"
  uid: 3fbeacaa-cbe8-406e-b608-0dfadd55cfdb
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "95"
  uid: 019c4d66-ac9a-467a-8d64-6f1b6032df64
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "886"
  uid: 5ea4626e-081b-4106-8617-599bdd0f8983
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
- apiGroups:
  - resource.k8s.io
  resources:
  - deviceclasses
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - deviceclasses
  verbs:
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
  - resourceclaims
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - update
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - patch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - update
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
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
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceslices
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceslices
  verbs:
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "105"
  uid: 3753bf93-d2b7-435d-9b4e-7f16c7d0e8ba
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "876"
  uid: 9173901b-800a-4e45-b40f-f0ea36b5ce3e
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "882"
  uid: 735edb0f-acdc-4ad2-aab3-02c3233a6b8c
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "91"
  uid: 42788ea7-9128-415b-8323-801f042fbdf8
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "90"
  uid: 18e4583b-f19f-4fee-aee3-7b52a45f3f9a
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "106"
  uid: 96d59071-6151-4950-908c-c5dff201ba1e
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "96"
  uid: ab873d9c-421e-47c3-9aec-e96c33ab22a3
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "80"
  uid: d991dd52-2eb2-4f68-acc7-0dc03dc62e3f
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "104"
  uid: 310c4bd1-5ab5-4030-8530-0db0cbf344ac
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "99"
  uid: 8066c0a9-b482-4178-9053-bc0a736cd019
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "883"
  uid: d4dadf5b-ff6a-481f-aa58-57278d2821e6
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
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims/status
  verbs:
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - get
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - list
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaimtemplates
  verbs:
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "174"
  uid: f9ab39ff-3c76-4a43-b1b5-98264c628395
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
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: flannel
  resourceVersion: "274"
  uid: 690ef05c-d221-4531-952a-7b89a04a95d8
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
  creationTimestamp: "2026-12-25T19:41:05Z"
  name: kubeadm:apiserver-kubelet-client
  resourceVersion: "775"
  uid: b240546e-fef7-4241-b61f-969879ebd5fb
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kubelet-api-admin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: kube-apiserver-kubelet-client
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:cluster-admins
  resourceVersion: "288"
  uid: 2bcafe31-2a31-4dfa-9b7c-e03852ba92f8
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:get-nodes
  resourceVersion: "297"
  uid: 35f410e1-74e7-4b10-bb77-8feafd2245cb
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "298"
  uid: 6eaf9650-d4d7-48f3-abd1-573dc71a9337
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "300"
  uid: a1d4bc37-bdc6-4a20-8107-4855d5c257e9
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "301"
  uid: 8239845a-8c14-4daf-8722-495f6f73fcba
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
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: kubeadm:node-proxier
  resourceVersion: "323"
  uid: bc5863c7-45f3-4331-afc5-4e29f4d3ff94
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
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "389"
  uid: a3b6b25d-cdfd-44ad-860f-fb2f760ee7d3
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "180"
  uid: fad6bc05-3694-4fc5-a41d-532709d84270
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "197"
  uid: 17f2f099-a08d-4d9f-9245-f48d975bd266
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "224"
  uid: 58ad7b6f-d324-4989-97d5-b797fd4356ee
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "198"
  uid: 9679d69c-f333-4ffc-8135-37a8f8579d1f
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "199"
  uid: 0de05b97-8e08-4ae5-bc7d-24d0575c4976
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "200"
  uid: 953dd532-c68b-4ea1-b46c-ce9a77740912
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "201"
  uid: e80dce25-c270-4f5e-99ae-5460cdb481fc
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "202"
  uid: 3574f628-718a-4337-9120-e3348c312db7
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "203"
  uid: 18e4be4e-fc27-462f-8b58-89d9d896ac1a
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "204"
  uid: 9dc676f5-c987-4d41-bb41-ea14777b8018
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "205"
  uid: 7bb195b1-b0e3-4323-9fe7-5625246c9509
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "207"
  uid: d98ae76f-8f30-4b5f-a589-8702411da1d5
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "206"
  uid: 426a8d4b-8333-4ef6-9612-42e70215ccbf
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "208"
  uid: f4423969-3178-451c-bd6d-b24d59f7c72b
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "209"
  uid: 14766188-5761-4120-a1ff-66bd69d7f5dd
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "210"
  uid: 0dd19796-b959-49bc-9b1e-9c5730c38023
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "230"
  uid: 74ebbfbe-c9e2-4fe9-a9fd-d204ffe9df65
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "211"
  uid: e8d29497-0452-41fb-b730-03c824ceb1c8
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "212"
  uid: 74a09033-a07a-43aa-9e8b-12ca6fa9629f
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "213"
  uid: 519aba6c-ffd9-4361-aa9f-d3b7dc56dfcb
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "214"
  uid: e61651c0-03d0-4ab7-841c-aca382d7e6e3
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "226"
  uid: 1e0a7f2a-ed02-4882-af6d-1dddeaa0e537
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "225"
  uid: 2d1bda19-7ed1-42ba-8f21-4b49b6f089b0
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "215"
  uid: b50863a3-150d-4380-9d64-c4b65c179dc8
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "216"
  uid: ad17e102-cb42-4895-b818-14b1d3e73f3d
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
  creationTimestamp: "2026-12-25T19:41:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "890"
  uid: 7a6a2257-f1b1-4fa7-96b5-f56c22e8570f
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "217"
  uid: 5881b482-bcec-4375-bd89-0e2bdfd7abbc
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "228"
  uid: 44bfb0ce-4c0d-404f-9d63-a14cd828730c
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "218"
  uid: fa73b1f8-f34f-4e1f-a216-b8ff2ac8aa15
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "231"
  uid: df1241e8-ec27-4684-b59b-8a6169bebf10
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "219"
  uid: 41de38e8-1171-4bab-bf6e-ca44763aea93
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "221"
  uid: 58ef8c5d-c440-49e0-9c22-818f06f247c9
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "220"
  uid: 21cb52d6-aaeb-485d-9546-25feb2b7bc30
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "222"
  uid: 98ea1940-41d7-4834-b8f1-c44afcff3d28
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "227"
  uid: b8618498-8aaf-44f5-a525-f0020ef2f056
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "223"
  uid: ae49e687-6d1d-4b75-b8fd-513195c35a4c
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "229"
  uid: 70559a84-b4dc-42b5-ae8e-5431c7f0df49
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
  creationTimestamp: "2026-12-25T19:41:38Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "892"
  uid: e4e34903-b708-4ae4-b81e-2faf0717bc2a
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: system:coredns
  resourceVersion: "309"
  uid: 6828dbe5-8765-491d-ad6f-ed66339bf6b2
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "178"
  uid: 20e996c6-d9db-46b2-b4d7-46fe48055b64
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "188"
  uid: acb7c255-b54f-494b-bd45-11e13ae685d7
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "189"
  uid: e07bb626-a76d-4c8e-a79f-f3b582cb1370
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "192"
  uid: 60a9c5e5-4b92-46c3-927e-8a5ec24a4059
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "176"
  uid: f397c659-dd77-4296-bce5-e3e5e503fdc8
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "195"
  uid: 7f4138b9-7a8c-47ea-8e54-49ebc717d41d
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "185"
  uid: 67c085cb-8a75-47a1-acbc-f5f9dc041490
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "183"
  uid: cbbf6718-9c6f-45d7-80f5-f86a4b576ff9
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "196"
  uid: 9f3b8d10-eb1c-4999-af55-ec7157b4ca2e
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "194"
  uid: 811ea8aa-4e16-4965-8f84-cfff590cb8c9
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
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "357"
  uid: 892907b7-404e-4418-bc17-d32604754647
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
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "275"
  uid: 03e48e7b-70fb-410e-b002-b1e8288dd6cc
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "358"
  uid: bdeb5e2c-43ec-4667-9325-0cf4a7a180fe
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "359"
  uid: 2a97b9bf-4f9b-413e-99f7-777a54ff7c2a
---
apiVersion: v1
data:
  jws-kubeconfig-3crzu8: REDACTED
  jws-kubeconfig-nrctbi: REDACTED
  jws-kubeconfig-rldlba: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TXpVd05sb1hEVE0yTVRJeU1qRTVOREF3Tmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTHhqCnFjU3FudFlMVU84a1BjblFUQm5sTmxQNGRiMWNFYkJUZDEzTUZkbkFHd0N4aEVUa1k1RmRvVmZLSlhIbEsyVUYKekZwWXdVbXJ3c3ZGeEk4QjgrNlpzcWJOUnpsbkhrVlJPR3g4R3lKMTVEY2RTZkhZSFZRYkcvaGpsR2M4dkN3NgpqSEJ0NVU1L0RiaDduWTJJcEtmZklORnBZV3E4ODJ2clIzVFYycU4vNGVKZG1iZEZ3OWxQaGFza1ovMnE1T1htCkJOT1lwMXBmaktsMVVwUE9jTTczeGFHbEJlYWMvNTdtaXArQlhaRTlvcUZjTW9iTVNoRGFmenRqZDZuT2tWYlEKQ2pteWh0NXNJZTM3ZGhIRFdvSW5JSFRtNzNKdnYydVNXak1NQktHQ1dJd3pkUFI1cGhyM3N6RFdrT1RnTzE2UgpnVXg0dm94V3ltTjEvWHUySnBzQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGUGhjalQ3SU9TOWJQSE5SRDk2bXNRbHVIQTN3TUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQzJDNW5oZUxxNWE0RllNZUM1VThoUzFvQWZvTGdrYTVGdkRwOHRYNEcxdnpGbApGZUdjVzRLRzBEdGNFT0M4dTdsbm00d1VhbDJTWkRHcDJNaEJ3RkZFOG9vRnhRSDRwNTJjbk51em54aElzQi9nClFFNExaYzIrdE1vVUdKVmYvK21GUmE5NEJYNjhHZ2RKZHoyUzZmSVMxdUI1SCswODZtK3U3MzE1R3I1anp6dTcKQTlwbEE5YWk2b1V1ZlhSblJiVVRsQ0hDVWNTdU1CcnJMVDJHSU8wM3R3WFZ1K09tT1h3bEtGS3pyNU9qQmd0KwpLMGNjaWtrL2ZMZWhPVzF1T1FFMkIrQWRoUzh3YUQyQXdwUnhwSUxSc2RLR1I0clc1V3Y3aU1YYllSRmpHbWlMCmpldk9XZExOdkw3aVdpZEwvTnZROHFTY0VGU2dwMG9nZlBQMlRFbkoKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    preferences: {}
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "788"
  uid: df8b55b3-029a-44be-b715-0b74749d3616
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "360"
  uid: bf914203-fcf4-43a2-badb-7d52e8f4f9d1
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "307"
  uid: f6daaae4-0a5a-4fef-8f14-4ecf45197187
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM9m
    iGRzE8O92hDdxmOjTkFDoz7jADTmCn2Ohso0WtCInXsN/kkXo22vmbxH9vOS2/Vn
    HD8m0KSUaZfrZfx0L0DPT4UYVhAvZn5230VYzmQKAFUmS5TGio6YsjnKcbSLJDi5
    hn6J/gcNqNT3HablRhd6dPPKCge1ZMvj1xWFFDbNfdmUIEVg9zqVdF8O12yk+PsE
    +4qFK+Cz9otNSH5UzbBcSMTfaCWs2A9xOh6wmh90jPPvX43dRixsOr86i12/XR/X
    UAKjnucY9s/19hvTUdhyG5dZFq878Teo/DfZmleH4tFpzwQrlB+WwWv+t7yGX8RQ
    3nYpYL++zYtyFpp46gUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO77jr7luvJtKrx2LqmNIUaYOMqeMA0GCSqG
    SIb3DQEBCwUAA4IBAQBYy91Ek9ws2yfLMuXNTWqZ+VUxCzddeq3iUeJ7LNQzOzUP
    GWH5SjAlWOfB9IuvIyWbFzN5aDvAygIWp/bbb0lsjOpWiKgkTLoH7Hkcw8sVsWQw
    z5N0FS/h1LJF42nny7WsVJ64AFrxs2PHYnWUimjIGrM+6cpFxDx61x0+2ematv4V
    9tbLj6s3egzIwQHHVI1P+tMAQPQcYKF3Vv+PIUK2/wsSAp85qrotHcKB2FtxLRuA
    MNiSZLfLrmrH4t/w/XYQHt6Lzm1mQdlg0MZ8yPR4sawx2Oc4lapWLVsmdp7yJP5J
    3LMo4KmxelSYKLp+VXXFfemL4g+GsJkJ/hAJqaXD
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:40:28Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "15"
  uid: 56b30b82-9e89-4a07-bed7-d6248989ac4e
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:40:28Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "27"
  uid: 613e650e-e95e-45e8-9e0a-4c13d8626631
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "316"
  uid: 59f4efff-3c7d-46d5-b010-03773bf448bf
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "361"
  uid: 905fbff1-8969-4f61-9a85-537d6ad4fb56
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: upgrade-vknts
    controlPlaneEndpoint: 172.18.0.4:6443
    controllerManager:
      extraArgs:
      - name: cloud-provider
        value: external
    dns:
      imageTag: v1.14.7
    etcd:
      local:
        dataDir: ""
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
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "777"
  uid: 55d90f4b-12a0-46af-9b95-5444c03df685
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "289"
  uid: f8395693-046e-4b75-ae5f-ac127eebd8ac
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: upgrade-vknts
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "378"
  uid: 4042a540-ef26-4a9f-90aa-0b2852c4e81f
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzUwNloXDTM2MTIyMjE5NDAwNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALxj
    qcSqntYLUO8kPcnQTBnlNlP4db1cEbBTd13MFdnAGwCxhETkY5FdoVfKJXHlK2UF
    zFpYwUmrwsvFxI8B8+6ZsqbNRzlnHkVROGx8GyJ15DcdSfHYHVQbG/hjlGc8vCw6
    jHBt5U5/Dbh7nY2IpKffINFpYWq882vrR3TV2qN/4eJdmbdFw9lPhaskZ/2q5OXm
    BNOYp1pfjKl1UpPOcM73xaGlBeac/57mip+BXZE9oqFcMobMShDafztjd6nOkVbQ
    Cjmyht5sIe37dhHDWoInIHTm73Jvv2uSWjMMBKGCWIwzdPR5phr3szDWkOTgO16R
    gUx4voxWymN1/Xu2JpsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPhcjT7IOS9bPHNRD96msQluHA3wMA0GCSqG
    SIb3DQEBCwUAA4IBAQC2C5nheLq5a4FYMeC5U8hS1oAfoLgka5FvDp8tX4G1vzFl
    FeGcW4KG0DtcEOC8u7lnm4wUal2SZDGp2MhBwFFE8ooFxQH4p52cnNuznxhIsB/g
    QE4LZc2+tMoUGJVf/+mFRa94BX68GgdJdz2S6fIS1uB5H+086m+u7315Gr5jzzu7
    A9plA9ai6oUufXRnRbUTlCHCUcSuMBrrLT2GIO03twXVu+OmOXwlKFKzr5OjBgt+
    K0ccikk/fLehOW1uOQE2B+AdhS8waD2AwpRxpILRsdKGR4rW5Wv7iMXbYRFjGmiL
    jevOWdLNvL7iWidL/NvQ8qScEFSgp0ogfPP2TEnJ
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: kube-root-ca.crt
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "674"
  uid: 73dcb383-d71e-44e2-a7a9-14ea175c3efb
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:40:32Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "1056"
  uid: 558668f8-e041-4842-8511-6f0d59498c8c
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: flannel
  template:
    metadata:
      creationTimestamp: null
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "1050"
  uid: 58420095-2ce8-4412-9816-aec184b1a035
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      k8s-app: kube-proxy
  template:
    metadata:
      creationTimestamp: null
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
        image: seatrial.test/kube-proxy:v1.33.4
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
  creationTimestamp: "2026-12-25T19:40:59Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
  name: seatrial-monitor
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "978"
  uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-monitor
  template:
    metadata:
      creationTimestamp: null
      labels:
        app.kubernetes.io/name: seatrial-monitor
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - seatrial-probe
        - monitor
        - /var/lib/seatrial-monitor/seatrial-monitor-cfzlb
        - /run/seatrial-monitor/seatrial-monitor-cfzlb
        - 10.139.175.161:8080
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "666"
  uid: ae071717-dae4-4d70-a344-5bc710322534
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
      creationTimestamp: null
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
            port: 8080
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
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 8181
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
  - lastTransitionTime: "2026-12-25T19:40:57Z"
    lastUpdateTime: "2026-12-25T19:40:57Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    lastUpdateTime: "2026-12-25T19:40:57Z"
    message: ReplicaSet "coredns-5cb7f6df6f" has successfully progressed.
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
  creationTimestamp: "2026-12-25T19:40:37Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1065"
  uid: ea19ad88-e197-44a3-9626-ea043ec416d1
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
      creationTimestamp: null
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
        image: seatrial.test/cloud-controller-manager:v1.33.4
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
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    lastUpdateTime: "2026-12-25T19:40:43Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-f58bf9475" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:42:00Z"
    lastUpdateTime: "2026-12-25T19:42:00Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:40:59Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1037"
  uid: 2ad20958-2918-4549-88ff-deec4299c17b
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
      creationTimestamp: null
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
  - lastTransitionTime: "2026-12-25T19:40:59Z"
    lastUpdateTime: "2026-12-25T19:41:01Z"
    message: ReplicaSet "seatrial-workload-5dcdd546dc" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:41:57Z"
    lastUpdateTime: "2026-12-25T19:41:57Z"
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
firstTimestamp: "2026-12-25T19:40:22Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:22Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: upgrade-vknts-cp-68rmn.18f4967ed88529e2
  namespace: default
  resourceVersion: "119"
  uid: 729be106-507b-45d4-9e0d-61257d26210b
reason: Starting
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:22Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:22Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: upgrade-vknts-cp-68rmn.18f4967ed8a93aa0
  namespace: default
  resourceVersion: "120"
  uid: f586952d-5f7c-41df-b6d8-9545cb6991e5
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:40:22Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:22Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: upgrade-vknts-cp-68rmn.18f4967edae922b5
  namespace: default
  resourceVersion: "165"
  uid: 9a4ea045-9562-48b6-9d7e-862c3b2e65cf
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:40:22Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:22Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: upgrade-vknts-cp-68rmn.18f4967edae95ab5
  namespace: default
  resourceVersion: "167"
  uid: c8d5ca72-7066-463a-803f-ad19b006cbc7
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T19:40:22Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:22Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: upgrade-vknts-cp-68rmn.18f4967edae96d60
  namespace: default
  resourceVersion: "163"
  uid: 078f746a-4de4-49b7-89a5-2f631a6da23c
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:22Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:22Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: upgrade-vknts-cp-68rmn.18f4967edcd7d555
  namespace: default
  resourceVersion: "126"
  uid: 6bdfdb1c-8ae9-446b-81b9-385cb2c0f9bc
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:33Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:33Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: upgrade-vknts-cp-68rmn.18f496816f2f9882
  namespace: default
  resourceVersion: "319"
  uid: d6b7286c-de7f-4200-8a08-0b79b844de51
reason: Starting
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:33Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:33Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: upgrade-vknts-cp-68rmn.18f496816f594992
  namespace: default
  resourceVersion: "320"
  uid: fe0789cd-f967-4d6f-9e19-dd45d4bacbdb
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:34Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:34Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: upgrade-vknts-cp-68rmn.18f496817d17b4ef
  namespace: default
  resourceVersion: "325"
  uid: 226e9808-6123-4b8b-ae5b-0d487471bd97
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:34Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:34Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: upgrade-vknts-cp-68rmn.18f49681834a81fd
  namespace: default
  resourceVersion: "328"
  uid: 391ed5eb-73b8-42f6-abba-829aa3d93084
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:34Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:34Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: upgrade-vknts-cp-68rmn.18f49681834ac6df
  namespace: default
  resourceVersion: "329"
  uid: 435aee62-2d82-4517-80d8-e12ca53bcffe
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:34Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:34Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: upgrade-vknts-cp-68rmn.18f49681834af58f
  namespace: default
  resourceVersion: "330"
  uid: 59e5acf4-9414-4d42-a716-a7117270fedb
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:36Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
kind: Event
lastTimestamp: "2026-12-25T19:40:36Z"
message: 'Node upgrade-vknts-cp-68rmn event: Registered Node upgrade-vknts-cp-68rmn
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: upgrade-vknts-cp-68rmn.18f49681ffaf2f05
  namespace: default
  resourceVersion: "367"
  uid: 3c32a0de-2abc-47be-a872-e8eb67c1fa47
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
firstTimestamp: "2026-12-25T19:40:43Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:40:43Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:40:43Z"
  name: upgrade-vknts-cp-68rmn.18f496839dffbc9c
  namespace: default
  resourceVersion: "465"
  uid: af3049d7-b159-4d58-9514-2646b9fc69c6
reason: NodeReady
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-vknts-cp-68rmn
  resourceVersion: "467"
  uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: upgrade-vknts-cp-68rmn.18f49683df9d8f5b
  namespace: default
  resourceVersion: "487"
  uid: 75400e8e-ba85-41cc-abb5-293f15689aa0
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:40:46.289999Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-cp-68rmn.18f496845266fb9e
  namespace: default
  resourceVersion: "508"
  uid: 5d713594-fbab-4bb7-9bb9-f4edca90cfc2
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-upgrade-vknts-cp-68rmn
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:56Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-68rmn
  uid: upgrade-vknts-cp-68rmn
kind: Event
lastTimestamp: "2026-12-25T19:41:56Z"
message: 'Node upgrade-vknts-cp-68rmn status is now: NodeNotSchedulable'
metadata:
  creationTimestamp: "2026-12-25T19:41:56Z"
  name: upgrade-vknts-cp-68rmn.18f4969498356607
  namespace: default
  resourceVersion: "1022"
  uid: 91042d59-01b3-4c47-b3dd-2a2f490e98cc
reason: NodeNotSchedulable
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:50Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-vknts-cp-vgw2z
  resourceVersion: "921"
  uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
kind: Event
lastTimestamp: "2026-12-25T19:41:50Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:41:50Z"
  name: upgrade-vknts-cp-vgw2z.18f49693382817e9
  namespace: default
  resourceVersion: "953"
  uid: adfe0413-edad-48be-a541-2a8753df843c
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
firstTimestamp: "2026-12-25T19:41:51Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-vknts-cp-vgw2z
  uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
kind: Event
lastTimestamp: "2026-12-25T19:41:51Z"
message: 'Node upgrade-vknts-cp-vgw2z event: Registered Node upgrade-vknts-cp-vgw2z
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:41:51Z"
  name: upgrade-vknts-cp-vgw2z.18f4969378aa4fb7
  namespace: default
  resourceVersion: "964"
  uid: 65e8915d-92c7-4910-99cf-7bfc5a3d22ff
reason: RegisteredNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:41:58.684663Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: upgrade-vknts-cp-vgw2z
  uid: upgrade-vknts-cp-vgw2z
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:41:58Z"
  name: upgrade-vknts-cp-vgw2z.18f496952d75e8c0
  namespace: default
  resourceVersion: "1053"
  uid: a681b3d9-77c5-48a9-8814-c1345aecefb3
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-upgrade-vknts-cp-vgw2z
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f496844b9b0249
  namespace: default
  resourceVersion: "506"
  uid: 5bbbd16e-1a36-44f8-a73d-b87d02a4e646
reason: Starting
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f496844c92d419
  namespace: default
  resourceVersion: "507"
  uid: b580d47c-d309-4b78-b672-1b9e45a9563c
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: 'Node upgrade-vknts-md-gm5zg-z77vs status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f4968450c620d3
  namespace: default
  resourceVersion: "515"
  uid: a04894fa-0b60-4499-a35c-468cb471d562
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: 'Node upgrade-vknts-md-gm5zg-z77vs status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f4968450c648aa
  namespace: default
  resourceVersion: "517"
  uid: 63f941dd-fa80-43b9-b30e-677d5049e3c8
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: 'Node upgrade-vknts-md-gm5zg-z77vs status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f4968450c68970
  namespace: default
  resourceVersion: "526"
  uid: 6372013a-22a5-4730-b19d-efcdacee440a
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f496845f4b941a
  namespace: default
  resourceVersion: "513"
  uid: fa05a166-3334-4fab-80d7-d58fb873e18b
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:47Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  resourceVersion: "514"
  uid: a7e5a460-e310-4fd4-b45c-fa8f4d0832de
kind: Event
lastTimestamp: "2026-12-25T19:40:47Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:40:47Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f4968494314b55
  namespace: default
  resourceVersion: "540"
  uid: f0beb8cb-b6cd-4dda-a1f3-119e8e8e6702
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
firstTimestamp: "2026-12-25T19:40:48Z"
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: "2026-12-25T19:40:48Z"
message: 'Node upgrade-vknts-md-gm5zg-z77vs status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:40:48Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f49684f0fff1b4
  namespace: default
  resourceVersion: "549"
  uid: eafd2337-3097-4535-9a69-02dc5d68aab7
reason: NodeReady
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:40:49.949793Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: upgrade-vknts-md-gm5zg-z77vs
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f496852c8b012d
  namespace: default
  resourceVersion: "562"
  uid: 4400bd24-b7a9-4c14-90a2-4aa307448587
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-upgrade-vknts-md-gm5zg-z77vs
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:51Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: upgrade-vknts-md-gm5zg-z77vs
  uid: a7e5a460-e310-4fd4-b45c-fa8f4d0832de
kind: Event
lastTimestamp: "2026-12-25T19:40:51Z"
message: 'Node upgrade-vknts-md-gm5zg-z77vs event: Registered Node upgrade-vknts-md-gm5zg-z77vs
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:40:51Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f496857f292d58
  namespace: default
  resourceVersion: "600"
  uid: 55dd1360-d9b9-4b19-8439-7c7468d04960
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
firstTimestamp: "2026-12-25T19:41:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "923"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:49Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-fc8l8 to upgrade-vknts-cp-vgw2z
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  name: kube-flannel-ds-fc8l8.18f496931faaede6
  namespace: kube-flannel
  resourceVersion: "933"
  uid: 0885bf22-4754-44f0-b38c-344917757f5f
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
firstTimestamp: "2026-12-25T19:41:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:51Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:41:51Z"
  name: kube-flannel-ds-fc8l8.18f496937c345ae9
  namespace: kube-flannel
  resourceVersion: "965"
  uid: d30597cb-a245-4b9e-8f7b-8e7407b2c1ef
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:54Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 3.126s (3.126s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:41:54Z"
  name: kube-flannel-ds-fc8l8.18f4969436911ac6
  namespace: kube-flannel
  resourceVersion: "985"
  uid: 7844f256-c893-4117-aeb5-3b9fff72776f
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:54Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:41:54Z"
  name: kube-flannel-ds-fc8l8.18f496943d57da8f
  namespace: kube-flannel
  resourceVersion: "993"
  uid: a642b3e5-9206-4e50-855c-66d9ee37737d
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:56Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:41:56Z"
  name: kube-flannel-ds-fc8l8.18f49694c2485dc3
  namespace: kube-flannel
  resourceVersion: "1032"
  uid: 98aeb167-1d24-46e0-a327-93660a2abda2
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:58Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:41:58Z"
  name: kube-flannel-ds-fc8l8.18f49695129478dc
  namespace: kube-flannel
  resourceVersion: "1046"
  uid: 0088bd7e-d6bc-41a6-ac6e-3051639677de
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:58Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:41:58Z"
  name: kube-flannel-ds-fc8l8.18f49695193798bb
  namespace: kube-flannel
  resourceVersion: "1048"
  uid: 03ca14df-e356-4e4e-9d53-d927efefb3dc
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  resourceVersion: "930"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
kind: Event
lastTimestamp: "2026-12-25T19:41:59Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:41:59Z"
  name: kube-flannel-ds-fc8l8.18f496954ca7b040
  namespace: kube-flannel
  resourceVersion: "1054"
  uid: f65a46cc-9ee3-4deb-9fee-2baeebd295de
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "416"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:38Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-h5dc4 to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:38Z"
  name: kube-flannel-ds-h5dc4.18f4968266283a41
  namespace: kube-flannel
  resourceVersion: "433"
  uid: 605a50c7-ee2d-4b02-9002-6269526f5687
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
firstTimestamp: "2026-12-25T19:40:39Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:39Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:40:39Z"
  name: kube-flannel-ds-h5dc4.18f49682ae0d8d35
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 4558833d-f820-4da7-a90c-26b562355945
reason: FailedMount
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:40Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:40:40Z"
  name: kube-flannel-ds-h5dc4.18f49683093c82ba
  namespace: kube-flannel
  resourceVersion: "449"
  uid: d365e379-4ff1-41ab-a8bf-2cf148328f02
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:42Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.11s (2.11s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:42Z"
  name: kube-flannel-ds-h5dc4.18f49683870ba9ea
  namespace: kube-flannel
  resourceVersion: "461"
  uid: 0f2bf7e0-a1d6-4e1c-a65d-010b52d65070
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:42Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:40:42Z"
  name: kube-flannel-ds-h5dc4.18f4968388e23c00
  namespace: kube-flannel
  resourceVersion: "462"
  uid: 53998ad7-e17a-4357-b2e0-50c1d7e05759
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:43Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:40:43Z"
  name: kube-flannel-ds-h5dc4.18f49683997a02df
  namespace: kube-flannel
  resourceVersion: "464"
  uid: 52026b3a-b5ae-4660-8329-afebfa336616
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: kube-flannel-ds-h5dc4.18f49683eddb121a
  namespace: kube-flannel
  resourceVersion: "489"
  uid: 7631294f-bc53-4b17-a4ca-7bd013b6b433
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: kube-flannel-ds-h5dc4.18f49683f8e60f1b
  namespace: kube-flannel
  resourceVersion: "492"
  uid: 2076d902-a585-498b-93dc-7a136f10e0eb
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  resourceVersion: "425"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
kind: Event
lastTimestamp: "2026-12-25T19:40:45Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:40:45Z"
  name: kube-flannel-ds-h5dc4.18f4968414b86522
  namespace: kube-flannel
  resourceVersion: "498"
  uid: c6a943ba-5d80-43c0-a892-a1cc3f9c0cae
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-n8vfc to upgrade-vknts-md-gm5zg-z77vs
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: kube-flannel-ds-n8vfc.18f496846ef12b51
  namespace: kube-flannel
  resourceVersion: "527"
  uid: ca890a8c-e5e9-41ee-80cf-12d7c7029d49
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
firstTimestamp: "2026-12-25T19:40:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:48Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:40:48Z"
  name: kube-flannel-ds-n8vfc.18f49684b89203bb
  namespace: kube-flannel
  resourceVersion: "544"
  uid: fdf5999c-f21d-4d69-9949-c3b974b87068
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:48Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 635ms (635ms
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:48Z"
  name: kube-flannel-ds-n8vfc.18f49684de70453d
  namespace: kube-flannel
  resourceVersion: "545"
  uid: b8aa845c-da8e-4b3d-943c-6681bfc15d0a
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:48Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:40:48Z"
  name: kube-flannel-ds-n8vfc.18f49684e2d8c628
  namespace: kube-flannel
  resourceVersion: "546"
  uid: 44068b21-b2e8-438e-923c-9b1e8dd4f192
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:48Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:40:48Z"
  name: kube-flannel-ds-n8vfc.18f49684eba4f702
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 1772afda-8bbd-4d17-b4ca-d07f2e8bc1d0
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:49Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: kube-flannel-ds-n8vfc.18f496850d69fc11
  namespace: kube-flannel
  resourceVersion: "555"
  uid: fbf9c3e7-bb39-4237-83c7-0b2d50ec1a8d
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:49Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: kube-flannel-ds-n8vfc.18f4968510fe9bd2
  namespace: kube-flannel
  resourceVersion: "557"
  uid: 27073e87-84b5-4d61-bb1e-6cb4db7b8afe
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  resourceVersion: "521"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
kind: Event
lastTimestamp: "2026-12-25T19:40:49Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: kube-flannel-ds-n8vfc.18f496851ee4694c
  namespace: kube-flannel
  resourceVersion: "561"
  uid: ece033b2-cc19-445d-b614-8a2d4219c980
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "276"
  uid: 558668f8-e041-4842-8511-6f0d59498c8c
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: 'Created pod: kube-flannel-ds-h5dc4'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: kube-flannel-ds.18f496825d657f3f
  namespace: kube-flannel
  resourceVersion: "423"
  uid: 5625d9db-c806-4100-b531-254cc8e8616f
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
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "502"
  uid: 558668f8-e041-4842-8511-6f0d59498c8c
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: 'Created pod: kube-flannel-ds-n8vfc'
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: kube-flannel-ds.18f496846c2a2040
  namespace: kube-flannel
  resourceVersion: "528"
  uid: bf986fa2-2a0c-4305-977f-04aaadc10621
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
firstTimestamp: "2026-12-25T19:41:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "566"
  uid: 558668f8-e041-4842-8511-6f0d59498c8c
kind: Event
lastTimestamp: "2026-12-25T19:41:49Z"
message: 'Created pod: kube-flannel-ds-fc8l8'
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  name: kube-flannel-ds.18f496931b03e224
  namespace: kube-flannel
  resourceVersion: "929"
  uid: ad5d08f3-77ed-4d54-80e4-dc0ff7f099db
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
firstTimestamp: "2026-12-25T19:40:43Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "468"
  uid: 5421331f-7cf1-4719-8c2d-ddad273ff285
kind: Event
lastTimestamp: "2026-12-25T19:40:43Z"
message: upgrade-vknts-cp-68rmn_41b0d101-8a4d-49cb-9198-1a6057d365c8 became leader
metadata:
  creationTimestamp: "2026-12-25T19:40:43Z"
  name: cloud-controller-manager.18f49683a9ca1ca7
  namespace: kube-system
  resourceVersion: "471"
  uid: cc87ff23-303d-4cc1-a5a5-50621e11a112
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
firstTimestamp: "2026-12-25T19:42:19Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1108"
  uid: 5421331f-7cf1-4719-8c2d-ddad273ff285
kind: Event
lastTimestamp: "2026-12-25T19:42:19Z"
message: upgrade-vknts-cp-vgw2z_fbca80d1-08de-4ae2-b4da-58caab97811c became leader
metadata:
  creationTimestamp: "2026-12-25T19:42:19Z"
  name: cloud-controller-manager.18f4969a096cfbb1
  namespace: kube-system
  resourceVersion: "1110"
  uid: 245454a9-e680-41d3-9ea5-2e7242601d94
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
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "409"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
  true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: coredns-5cb7f6df6f-2stf9.18f496825e74a061
  namespace: kube-system
  resourceVersion: "430"
  uid: 6e9656b8-8853-43e3-ac4b-205b5e8830c3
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
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "424"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: Successfully assigned kube-system/coredns-5cb7f6df6f-2stf9 to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: coredns-5cb7f6df6f-2stf9.18f49683ccc50f24
  namespace: kube-system
  resourceVersion: "480"
  uid: e367cb75-869c-4377-85e1-c38d2f8ce717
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
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "479"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "7cad061d596cd3f6bb7b8f8e78d9458b23dee1c4188c677d3f67b7d41daab324":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: coredns-5cb7f6df6f-2stf9.18f49683fb03a112
  namespace: kube-system
  resourceVersion: "493"
  uid: 8ec38780-c8ef-44d7-bd73-1a48c44353f2
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "479"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:56Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:40:56Z"
  name: coredns-5cb7f6df6f-2stf9.18f49686a85983f3
  namespace: kube-system
  resourceVersion: "641"
  uid: 7a781d43-3902-411a-82df-c036bbfa9b3a
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "479"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:56Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 643ms (643ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:56Z"
  name: coredns-5cb7f6df6f-2stf9.18f49686ceb2e100
  namespace: kube-system
  resourceVersion: "643"
  uid: f954eae8-a960-4680-929a-baf63171c48c
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "479"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:57Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:40:57Z"
  name: coredns-5cb7f6df6f-2stf9.18f49686d107f66b
  namespace: kube-system
  resourceVersion: "644"
  uid: 3febcf2f-d703-42cf-af16-1795ee83938c
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  resourceVersion: "479"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
kind: Event
lastTimestamp: "2026-12-25T19:40:57Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:40:57Z"
  name: coredns-5cb7f6df6f-2stf9.18f49686dbd68eca
  namespace: kube-system
  resourceVersion: "646"
  uid: f829252d-9802-43f5-8d1f-432db337c932
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  resourceVersion: "403"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
  true}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: coredns-5cb7f6df6f-tjtnc.18f496824d4bbae8
  namespace: kube-system
  resourceVersion: "411"
  uid: 403bd735-6d4c-4317-808e-b88e0feb2f9f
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
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  resourceVersion: "417"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: Successfully assigned kube-system/coredns-5cb7f6df6f-tjtnc to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: coredns-5cb7f6df6f-tjtnc.18f49683ccca3d9d
  namespace: kube-system
  resourceVersion: "483"
  uid: 0868db58-97f6-47be-85b5-acdc23806efd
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
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  resourceVersion: "478"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "c1b7be1d2dae8ed65701454a58ecb1846899d1cda4e718d4797bf417632a915d":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: coredns-5cb7f6df6f-tjtnc.18f49683f0962e25
  namespace: kube-system
  resourceVersion: "490"
  uid: aab4ed09-e690-4e86-872b-ddc0656bf8f1
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  resourceVersion: "478"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
kind: Event
lastTimestamp: "2026-12-25T19:40:57Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:40:57Z"
  name: coredns-5cb7f6df6f-tjtnc.18f49686df1171e5
  namespace: kube-system
  resourceVersion: "648"
  uid: 3fd04959-cf0b-412a-8bd6-78a873d99161
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  resourceVersion: "478"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
kind: Event
lastTimestamp: "2026-12-25T19:40:57Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:40:57Z"
  name: coredns-5cb7f6df6f-tjtnc.18f49686e14ac084
  namespace: kube-system
  resourceVersion: "649"
  uid: 889fe46e-f626-4087-85ba-44bab245cd6b
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  resourceVersion: "478"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
kind: Event
lastTimestamp: "2026-12-25T19:40:57Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:40:57Z"
  name: coredns-5cb7f6df6f-tjtnc.18f49686e7cc2753
  namespace: kube-system
  resourceVersion: "650"
  uid: e42d0c9e-cba7-43ad-ad4f-244372a90715
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-5cb7f6df6f
  namespace: kube-system
  resourceVersion: "394"
  uid: 628c17bc-54c6-4fe7-8af8-927099a51ca2
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: 'Created pod: coredns-5cb7f6df6f-tjtnc'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: coredns-5cb7f6df6f.18f496824c68237a
  namespace: kube-system
  resourceVersion: "410"
  uid: 55c1a175-08e8-4f91-8f7d-1b5a636e2a1e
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
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-5cb7f6df6f
  namespace: kube-system
  resourceVersion: "394"
  uid: 628c17bc-54c6-4fe7-8af8-927099a51ca2
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: 'Created pod: coredns-5cb7f6df6f-2stf9'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: coredns-5cb7f6df6f.18f4968259a0b0ff
  namespace: kube-system
  resourceVersion: "429"
  uid: 88e17676-2f0a-46ae-9f76-2e9811fd27b9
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
firstTimestamp: "2026-12-25T19:40:36Z"
involvedObject:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  name: coredns
  namespace: kube-system
  resourceVersion: "277"
  uid: c0d73ee5-a44a-4055-8610-1586f03d903d
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: No matching pods found
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: coredns.18f496820183cefc
  namespace: kube-system
  resourceVersion: "392"
  uid: ebcfff97-bd7c-4495-a6f8-ed3691e12140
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
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "311"
  uid: ae071717-dae4-4d70-a344-5bc710322534
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: Scaled up replica set coredns-5cb7f6df6f from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: coredns.18f496823a02f091
  namespace: kube-system
  resourceVersion: "396"
  uid: f95ed7d4-f65c-4574-9043-762462f15500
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
firstTimestamp: "2026-12-25T19:40:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: e4775635d355c72e3521a792145dde99
kind: Event
lastTimestamp: "2026-12-25T19:40:23Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: etcd-upgrade-vknts-cp-68rmn.18f4967f0f4402d8
  namespace: kube-system
  resourceVersion: "169"
  uid: 57e95716-a9b9-46d3-afda-1ccc0b59997f
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: e4775635d355c72e3521a792145dde99
kind: Event
lastTimestamp: "2026-12-25T19:40:24Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 850ms (851ms
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: etcd-upgrade-vknts-cp-68rmn.18f4967f41fdc8a2
  namespace: kube-system
  resourceVersion: "173"
  uid: 4104204f-d57e-44c3-a816-3ccb4b427aac
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: e4775635d355c72e3521a792145dde99
kind: Event
lastTimestamp: "2026-12-25T19:40:24Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: etcd-upgrade-vknts-cp-68rmn.18f4967f492948d9
  namespace: kube-system
  resourceVersion: "175"
  uid: 615c16b2-702c-492d-a855-afb136536ecd
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: e4775635d355c72e3521a792145dde99
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: etcd-upgrade-vknts-cp-68rmn.18f4967f5d81ba35
  namespace: kube-system
  resourceVersion: "177"
  uid: 9013bbf2-44eb-401b-952b-ccae6b6d06e0
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 1a682ac1d78b6792e9b85e5ef3a15e99
kind: Event
lastTimestamp: "2026-12-25T19:40:23Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-apiserver-upgrade-vknts-cp-68rmn.18f4967f0f8dc69d
  namespace: kube-system
  resourceVersion: "171"
  uid: 776b743a-b020-40c7-810c-a9a1bf86eea9
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 1a682ac1d78b6792e9b85e5ef3a15e99
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.33.4" in 2.19s
  (2.19s including waiting). Image size: 115883910 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-apiserver-upgrade-vknts-cp-68rmn.18f4967f922445c2
  namespace: kube-system
  resourceVersion: "181"
  uid: 296d13bc-adf2-4df0-b72b-e7a81ce1a7cd
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 1a682ac1d78b6792e9b85e5ef3a15e99
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-apiserver-upgrade-vknts-cp-68rmn.18f4967f93dd6e69
  namespace: kube-system
  resourceVersion: "184"
  uid: 059a5426-8a09-41e4-85d7-971ba2a3a8dd
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 1a682ac1d78b6792e9b85e5ef3a15e99
kind: Event
lastTimestamp: "2026-12-25T19:40:26Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-apiserver-upgrade-vknts-cp-68rmn.18f4967f9fc6ad83
  namespace: kube-system
  resourceVersion: "191"
  uid: 3b11574a-bd24-4a9f-9d60-f0f92a477ff3
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 5cc725b7bfb6f2b2d7dcfff2c52f1d41
kind: Event
lastTimestamp: "2026-12-25T19:40:23Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-controller-manager-upgrade-vknts-cp-68rmn.18f4967f0cbe9496
  namespace: kube-system
  resourceVersion: "168"
  uid: 0eda27dd-6893-45e9-92cb-32084f15661d
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 5cc725b7bfb6f2b2d7dcfff2c52f1d41
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.33.4"
  in 2.302s (2.302s including waiting). Image size: 108294021 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-controller-manager-upgrade-vknts-cp-68rmn.18f4967f96029ae1
  namespace: kube-system
  resourceVersion: "186"
  uid: 633d23cd-bc18-4761-9351-1ab7b35056f1
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 5cc725b7bfb6f2b2d7dcfff2c52f1d41
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-controller-manager-upgrade-vknts-cp-68rmn.18f4967f9751acdf
  namespace: kube-system
  resourceVersion: "187"
  uid: 8e443ce2-7a2d-46c6-acd5-08c3f2cbb4a9
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 5cc725b7bfb6f2b2d7dcfff2c52f1d41
kind: Event
lastTimestamp: "2026-12-25T19:40:26Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-controller-manager-upgrade-vknts-cp-68rmn.18f4967fa73a714c
  namespace: kube-system
  resourceVersion: "193"
  uid: 8604653d-1721-4475-90b9-0edd3805d187
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:31Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "252"
  uid: 28e52475-7f45-4d40-863e-abb96c541373
kind: Event
lastTimestamp: "2026-12-25T19:40:31Z"
message: upgrade-vknts-cp-68rmn_eed1aafe-b6df-4b2a-bd6a-ff8d8d1a932a became leader
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: kube-controller-manager.18f49680d122e5d5
  namespace: kube-system
  resourceVersion: "254"
  uid: 59747547-fe36-4bbe-9076-3cdae898123b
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
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-hvb6s
  namespace: kube-system
  resourceVersion: "518"
  uid: e18da132-0aef-4449-8ca8-9539d35103c3
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: Successfully assigned kube-system/kube-proxy-hvb6s to upgrade-vknts-md-gm5zg-z77vs
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: kube-proxy-hvb6s.18f496846fa7f62d
  namespace: kube-system
  resourceVersion: "529"
  uid: ffeae6f1-81dc-4abd-9055-1c0dc5b4acd7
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
firstTimestamp: "2026-12-25T19:40:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hvb6s
  namespace: kube-system
  resourceVersion: "520"
  uid: e18da132-0aef-4449-8ca8-9539d35103c3
kind: Event
lastTimestamp: "2026-12-25T19:40:47Z"
message: Pulling image "seatrial.test/kube-proxy:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:40:47Z"
  name: kube-proxy-hvb6s.18f49684b682062b
  namespace: kube-system
  resourceVersion: "543"
  uid: cd07bb9b-d14c-4a57-84f7-bea818a63b17
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hvb6s
  namespace: kube-system
  resourceVersion: "520"
  uid: e18da132-0aef-4449-8ca8-9539d35103c3
kind: Event
lastTimestamp: "2026-12-25T19:40:49Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.33.4" in 1.222s (1.222s
  including waiting). Image size: 86708101 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: kube-proxy-hvb6s.18f49684ff60a00e
  namespace: kube-system
  resourceVersion: "553"
  uid: 1884a223-a35c-4d7e-b49a-b3ceb022f111
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hvb6s
  namespace: kube-system
  resourceVersion: "520"
  uid: e18da132-0aef-4449-8ca8-9539d35103c3
kind: Event
lastTimestamp: "2026-12-25T19:40:49Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: kube-proxy-hvb6s.18f4968502ff1376
  namespace: kube-system
  resourceVersion: "554"
  uid: 92e6b9c6-4f00-4b42-9db0-8b42cc5b38b0
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-hvb6s
  namespace: kube-system
  resourceVersion: "520"
  uid: e18da132-0aef-4449-8ca8-9539d35103c3
kind: Event
lastTimestamp: "2026-12-25T19:40:49Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:40:49Z"
  name: kube-proxy-hvb6s.18f49685124ad737
  namespace: kube-system
  resourceVersion: "558"
  uid: 9a3ed2ff-b617-4fc4-a905-a26db4e72041
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-p29fg
  namespace: kube-system
  resourceVersion: "924"
  uid: ada80a9a-a18e-4400-af22-86fceb163af4
kind: Event
lastTimestamp: "2026-12-25T19:41:49Z"
message: Successfully assigned kube-system/kube-proxy-p29fg to upgrade-vknts-cp-vgw2z
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  name: kube-proxy-p29fg.18f4969322ef84e1
  namespace: kube-system
  resourceVersion: "936"
  uid: 9a17af6f-a877-48f5-8a6b-9bc1981b8023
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
firstTimestamp: "2026-12-25T19:41:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-p29fg
  namespace: kube-system
  resourceVersion: "935"
  uid: ada80a9a-a18e-4400-af22-86fceb163af4
kind: Event
lastTimestamp: "2026-12-25T19:41:50Z"
message: Pulling image "seatrial.test/kube-proxy:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:41:50Z"
  name: kube-proxy-p29fg.18f4969359ea8471
  namespace: kube-system
  resourceVersion: "961"
  uid: 3f086833-cd1d-4f8c-b9c4-196e38708138
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-p29fg
  namespace: kube-system
  resourceVersion: "935"
  uid: ada80a9a-a18e-4400-af22-86fceb163af4
kind: Event
lastTimestamp: "2026-12-25T19:41:55Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.33.4" in 4.624s (4.624s
  including waiting). Image size: 86708101 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:41:55Z"
  name: kube-proxy-p29fg.18f496946d965d4b
  namespace: kube-system
  resourceVersion: "1007"
  uid: 1e4ccaf6-8df9-4f41-8e4e-5929a2a0740e
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-p29fg
  namespace: kube-system
  resourceVersion: "935"
  uid: ada80a9a-a18e-4400-af22-86fceb163af4
kind: Event
lastTimestamp: "2026-12-25T19:41:55Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:41:55Z"
  name: kube-proxy-p29fg.18f496947d66140d
  namespace: kube-system
  resourceVersion: "1014"
  uid: f23aeb04-1a5b-41ee-bb1f-e98c2bf05aaf
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-p29fg
  namespace: kube-system
  resourceVersion: "935"
  uid: ada80a9a-a18e-4400-af22-86fceb163af4
kind: Event
lastTimestamp: "2026-12-25T19:41:57Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:41:57Z"
  name: kube-proxy-p29fg.18f49694d3729360
  namespace: kube-system
  resourceVersion: "1038"
  uid: cefdae20-ddb1-421c-9d15-c6cebf54374e
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-sf6g9
  namespace: kube-system
  resourceVersion: "400"
  uid: 20f95841-bd31-47b8-902b-fd14b0e742dc
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: Successfully assigned kube-system/kube-proxy-sf6g9 to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: kube-proxy-sf6g9.18f4968251bbe026
  namespace: kube-system
  resourceVersion: "418"
  uid: afa23d6c-6c60-4375-9b25-5a920d22b4b1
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
firstTimestamp: "2026-12-25T19:40:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-sf6g9
  namespace: kube-system
  resourceVersion: "407"
  uid: 20f95841-bd31-47b8-902b-fd14b0e742dc
kind: Event
lastTimestamp: "2026-12-25T19:40:38Z"
message: Pulling image "seatrial.test/kube-proxy:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:40:38Z"
  name: kube-proxy-sf6g9.18f496829522b27e
  namespace: kube-system
  resourceVersion: "441"
  uid: 4ac99de8-6e17-4b65-8999-ed0d72102ae4
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-sf6g9
  namespace: kube-system
  resourceVersion: "407"
  uid: 20f95841-bd31-47b8-902b-fd14b0e742dc
kind: Event
lastTimestamp: "2026-12-25T19:40:41Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.33.4" in 2.849s (2.849s
  including waiting). Image size: 86708101 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:41Z"
  name: kube-proxy-sf6g9.18f496833f017ae9
  namespace: kube-system
  resourceVersion: "452"
  uid: 78164f52-9293-4178-8f92-e7f69a89dfac
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-sf6g9
  namespace: kube-system
  resourceVersion: "407"
  uid: 20f95841-bd31-47b8-902b-fd14b0e742dc
kind: Event
lastTimestamp: "2026-12-25T19:40:41Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:40:41Z"
  name: kube-proxy-sf6g9.18f496834731600e
  namespace: kube-system
  resourceVersion: "453"
  uid: 290d2742-23d9-4b0d-acb5-7650952d8529
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-sf6g9
  namespace: kube-system
  resourceVersion: "407"
  uid: 20f95841-bd31-47b8-902b-fd14b0e742dc
kind: Event
lastTimestamp: "2026-12-25T19:40:42Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:40:42Z"
  name: kube-proxy-sf6g9.18f4968361ca8fc8
  namespace: kube-system
  resourceVersion: "456"
  uid: 73305751-5a14-4e27-ac44-39cbf9160b01
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "317"
  uid: 58420095-2ce8-4412-9816-aec184b1a035
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: 'Created pod: kube-proxy-sf6g9'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: kube-proxy.18f496824937dbf8
  namespace: kube-system
  resourceVersion: "406"
  uid: 67901aa1-80ff-41c8-8a10-66a1cb94ffc0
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
firstTimestamp: "2026-12-25T19:40:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "459"
  uid: 58420095-2ce8-4412-9816-aec184b1a035
kind: Event
lastTimestamp: "2026-12-25T19:40:46Z"
message: 'Created pod: kube-proxy-hvb6s'
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  name: kube-proxy.18f496846bc64547
  namespace: kube-system
  resourceVersion: "522"
  uid: e82edc92-c4c7-4eff-b53e-6c92a88e56f9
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
firstTimestamp: "2026-12-25T19:41:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "567"
  uid: 58420095-2ce8-4412-9816-aec184b1a035
kind: Event
lastTimestamp: "2026-12-25T19:41:49Z"
message: 'Created pod: kube-proxy-p29fg'
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  name: kube-proxy.18f496931c19dae1
  namespace: kube-system
  resourceVersion: "934"
  uid: 533ad7c3-a3ce-4ead-a4ca-4df331abcf04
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
firstTimestamp: "2026-12-25T19:40:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 6dd7924f5d3065d39e46482cb08a6161
kind: Event
lastTimestamp: "2026-12-25T19:40:23Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-scheduler-upgrade-vknts-cp-68rmn.18f4967f0fac0813
  namespace: kube-system
  resourceVersion: "172"
  uid: 0611c020-0c1b-4105-880d-3c568aed9071
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 6dd7924f5d3065d39e46482cb08a6161
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.33.4" in 2.16s
  (2.16s including waiting). Image size: 85610373 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-scheduler-upgrade-vknts-cp-68rmn.18f4967f90743f83
  namespace: kube-system
  resourceVersion: "179"
  uid: 4c418ed1-445c-4987-82e9-ec6918635c10
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 6dd7924f5d3065d39e46482cb08a6161
kind: Event
lastTimestamp: "2026-12-25T19:40:25Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-scheduler-upgrade-vknts-cp-68rmn.18f4967f93106155
  namespace: kube-system
  resourceVersion: "182"
  uid: 10164c73-9d6e-4c3a-9ce5-8d557b68021c
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-upgrade-vknts-cp-68rmn
  namespace: kube-system
  uid: 6dd7924f5d3065d39e46482cb08a6161
kind: Event
lastTimestamp: "2026-12-25T19:40:26Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T19:40:29Z"
  name: kube-scheduler-upgrade-vknts-cp-68rmn.18f4967f9d5c95a7
  namespace: kube-system
  resourceVersion: "190"
  uid: 5e3cd0da-9516-483d-9a2d-690db51cd140
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:32Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "280"
  uid: 2f76275f-0524-497b-b25d-dd33070da8e6
kind: Event
lastTimestamp: "2026-12-25T19:40:32Z"
message: upgrade-vknts-cp-68rmn_429b84f9-6ef7-43ea-b35c-dab47ca6a8c9 became leader
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: kube-scheduler.18f496812fce17cc
  namespace: kube-system
  resourceVersion: "283"
  uid: 509df14d-8cb9-4aba-a2ac-5dd87d2c3ee2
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
firstTimestamp: "2026-12-25T19:41:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk
  namespace: kube-system
  resourceVersion: "983"
  uid: bd1864e3-2149-4f0f-8d1d-85b70ed50f28
kind: Event
lastTimestamp: "2026-12-25T19:41:54Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-f58bf9475-4xcgk
  to upgrade-vknts-cp-vgw2z
metadata:
  creationTimestamp: "2026-12-25T19:41:54Z"
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk.18f496943e70b494
  namespace: kube-system
  resourceVersion: "991"
  uid: 2965b9ba-2e7c-404c-b7e4-2b0e0f21b360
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
firstTimestamp: "2026-12-25T19:41:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk
  namespace: kube-system
  resourceVersion: "986"
  uid: bd1864e3-2149-4f0f-8d1d-85b70ed50f28
kind: Event
lastTimestamp: "2026-12-25T19:41:57Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:41:57Z"
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk.18f49694f3a1dd35
  namespace: kube-system
  resourceVersion: "1043"
  uid: 4b5197d1-5010-415c-87a4-08cb177d7fd4
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk
  namespace: kube-system
  resourceVersion: "986"
  uid: bd1864e3-2149-4f0f-8d1d-85b70ed50f28
kind: Event
lastTimestamp: "2026-12-25T19:41:59Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.33.4"
  in 2.264s (2.264s including waiting). Image size: 65698497 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:42:00Z"
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk.18f496957a9b17f7
  namespace: kube-system
  resourceVersion: "1058"
  uid: 2f4ed082-9827-4706-ae10-f567726121c4
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:42:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk
  namespace: kube-system
  resourceVersion: "986"
  uid: bd1864e3-2149-4f0f-8d1d-85b70ed50f28
kind: Event
lastTimestamp: "2026-12-25T19:42:00Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:42:00Z"
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk.18f496957c7b752c
  namespace: kube-system
  resourceVersion: "1060"
  uid: 0691df2e-37c7-4874-bb34-cc75936cc7a7
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:42:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk
  namespace: kube-system
  resourceVersion: "986"
  uid: bd1864e3-2149-4f0f-8d1d-85b70ed50f28
kind: Event
lastTimestamp: "2026-12-25T19:42:00Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:42:00Z"
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk.18f4969588a8ede0
  namespace: kube-system
  resourceVersion: "1062"
  uid: 5ebc315f-ab93-4594-bdfd-dda29b382a12
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw
  namespace: kube-system
  resourceVersion: "414"
  uid: 16ef7014-8b18-4007-8024-8a2526114a6b
kind: Event
lastTimestamp: "2026-12-25T19:40:38Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-f58bf9475-wm8vw
  to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:38Z"
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw.18f4968269ab2984
  namespace: kube-system
  resourceVersion: "436"
  uid: c1253b00-ee09-4736-afdf-fa9fbebc726d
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
firstTimestamp: "2026-12-25T19:40:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw
  namespace: kube-system
  resourceVersion: "432"
  uid: 16ef7014-8b18-4007-8024-8a2526114a6b
kind: Event
lastTimestamp: "2026-12-25T19:40:39Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.33.4"
metadata:
  creationTimestamp: "2026-12-25T19:40:39Z"
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw.18f49682b119794c
  namespace: kube-system
  resourceVersion: "444"
  uid: 4c28bc37-183b-4cae-83c7-37db3ed83ebe
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw
  namespace: kube-system
  resourceVersion: "432"
  uid: 16ef7014-8b18-4007-8024-8a2526114a6b
kind: Event
lastTimestamp: "2026-12-25T19:40:41Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.33.4"
  in 2.651s (2.651s including waiting). Image size: 65698497 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:40:41Z"
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw.18f496834f26c80c
  namespace: kube-system
  resourceVersion: "454"
  uid: e51317bd-03d1-4002-9350-32a0a4c501ca
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw
  namespace: kube-system
  resourceVersion: "432"
  uid: 16ef7014-8b18-4007-8024-8a2526114a6b
kind: Event
lastTimestamp: "2026-12-25T19:40:41Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:40:41Z"
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw.18f4968350da56ff
  namespace: kube-system
  resourceVersion: "455"
  uid: e66209a2-e6e8-4fcd-8b30-b77f4bd8220b
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw
  namespace: kube-system
  resourceVersion: "432"
  uid: 16ef7014-8b18-4007-8024-8a2526114a6b
kind: Event
lastTimestamp: "2026-12-25T19:40:42Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:40:42Z"
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw.18f4968371cb7560
  namespace: kube-system
  resourceVersion: "458"
  uid: ab4b452b-1d5e-49b6-813a-5f0ae0bd6e1a
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw
  namespace: kube-system
  resourceVersion: "432"
  uid: 16ef7014-8b18-4007-8024-8a2526114a6b
kind: Event
lastTimestamp: "2026-12-25T19:41:54Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2026-12-25T19:41:54Z"
  name: seatrial-cloud-controller-manager-f58bf9475-wm8vw.18f496943169c927
  namespace: kube-system
  resourceVersion: "984"
  uid: 8860ebfd-591b-4bc4-bac2-ced861d84d2b
reason: Killing
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-f58bf9475
  namespace: kube-system
  resourceVersion: "405"
  uid: 1fbc5e32-b024-4f7d-b3af-3d4b0ce6b7b3
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: 'Created pod: seatrial-cloud-controller-manager-f58bf9475-wm8vw'
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: seatrial-cloud-controller-manager-f58bf9475.18f4968257e55b20
  namespace: kube-system
  resourceVersion: "421"
  uid: 3b6109fe-49cc-4d53-9d77-94181c06d343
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
firstTimestamp: "2026-12-25T19:41:54Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-f58bf9475
  namespace: kube-system
  resourceVersion: "473"
  uid: 1fbc5e32-b024-4f7d-b3af-3d4b0ce6b7b3
kind: Event
lastTimestamp: "2026-12-25T19:41:54Z"
message: 'Created pod: seatrial-cloud-controller-manager-f58bf9475-4xcgk'
metadata:
  creationTimestamp: "2026-12-25T19:41:54Z"
  name: seatrial-cloud-controller-manager-f58bf9475.18f4969435ab9b01
  namespace: kube-system
  resourceVersion: "988"
  uid: d9e09dba-f3d4-4464-ace9-ee71039cbe69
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
firstTimestamp: "2026-12-25T19:40:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "401"
  uid: ea19ad88-e197-44a3-9626-ea043ec416d1
kind: Event
lastTimestamp: "2026-12-25T19:40:37Z"
message: Scaled up replica set seatrial-cloud-controller-manager-f58bf9475 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  name: seatrial-cloud-controller-manager.18f496824fb97aaa
  namespace: kube-system
  resourceVersion: "415"
  uid: 73b52218-4ae1-4973-911d-8b1f7ae2ce50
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
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-6kk9j
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "694"
  uid: c79383d6-51d5-4c79-b1c0-6829550ca467
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: Successfully assigned seatrial-monitor-cfzlb/seatrial-monitor-6kk9j to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-monitor-6kk9j.18f496877abc7c44
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "710"
  uid: 3ebddb28-fb41-43eb-8ee7-d8d630f192b2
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
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-6kk9j
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "700"
  uid: c79383d6-51d5-4c79-b1c0-6829550ca467
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-6kk9j.18f49687a55d96f1
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "727"
  uid: 101dc12f-c3e6-4290-86eb-37b0f48214de
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-6kk9j
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "700"
  uid: c79383d6-51d5-4c79-b1c0-6829550ca467
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-6kk9j.18f49687a7691978
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "730"
  uid: ae63dcd9-7490-47d7-8012-c41870f7aafd
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-6kk9j
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "700"
  uid: c79383d6-51d5-4c79-b1c0-6829550ca467
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-6kk9j.18f49687b53fd6d9
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "733"
  uid: 6fb9dcef-afef-4c20-804b-1e6684dd5a0e
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-9hhfr
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "701"
  uid: d17deda1-3995-4671-a2dc-f16838284a7c
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: Successfully assigned seatrial-monitor-cfzlb/seatrial-monitor-9hhfr to upgrade-vknts-md-gm5zg-z77vs
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-9hhfr.18f496877d67021a
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "713"
  uid: d66d619a-0972-414e-827e-f17094c2c860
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
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-9hhfr
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "705"
  uid: d17deda1-3995-4671-a2dc-f16838284a7c
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-9hhfr.18f49687a539383e
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "726"
  uid: 68582fcb-9067-47d8-8375-9c6776a6ae93
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-9hhfr
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "705"
  uid: d17deda1-3995-4671-a2dc-f16838284a7c
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-9hhfr.18f49687a68e9539
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "728"
  uid: bc19af30-855d-429f-bae8-ca5582847da7
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-9hhfr
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "705"
  uid: d17deda1-3995-4671-a2dc-f16838284a7c
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-monitor-9hhfr.18f49687b09b5e69
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "731"
  uid: 70ad8bf3-fb8d-4be3-adf1-2356c731ae5b
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-xl5nt
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "938"
  uid: ead15275-9caf-4ef6-a856-04d391705c87
kind: Event
lastTimestamp: "2026-12-25T19:41:50Z"
message: Successfully assigned seatrial-monitor-cfzlb/seatrial-monitor-xl5nt to upgrade-vknts-cp-vgw2z
metadata:
  creationTimestamp: "2026-12-25T19:41:50Z"
  name: seatrial-monitor-xl5nt.18f496932b02ee4f
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "945"
  uid: 48c6d1c5-00ae-4a21-a323-e16c3728e002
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
firstTimestamp: "2026-12-25T19:41:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-xl5nt
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "942"
  uid: ead15275-9caf-4ef6-a856-04d391705c87
kind: Event
lastTimestamp: "2026-12-25T19:41:51Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:41:51Z"
  name: seatrial-monitor-xl5nt.18f496936b6dded0
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "963"
  uid: 731a5825-e597-4c41-acfb-14de0bc119d3
reason: Pulling
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-xl5nt
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "942"
  uid: ead15275-9caf-4ef6-a856-04d391705c87
kind: Event
lastTimestamp: "2026-12-25T19:41:52Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 1.458s
  (1.458s including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:41:52Z"
  name: seatrial-monitor-xl5nt.18f49693c265777e
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "971"
  uid: e1c72aca-170f-4ec6-bb71-13e0751af1d9
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-xl5nt
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "942"
  uid: ead15275-9caf-4ef6-a856-04d391705c87
kind: Event
lastTimestamp: "2026-12-25T19:41:52Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:41:52Z"
  name: seatrial-monitor-xl5nt.18f49693d51d17ec
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "972"
  uid: eef6801f-9e88-4ff1-92b4-3b5015ffad03
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-xl5nt
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "942"
  uid: ead15275-9caf-4ef6-a856-04d391705c87
kind: Event
lastTimestamp: "2026-12-25T19:41:53Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:41:53Z"
  name: seatrial-monitor-xl5nt.18f49693f292570a
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "973"
  uid: bafa5241-de87-4a32-94cc-ad6d50648ca5
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-vgw2z
source:
  component: kubelet
  host: upgrade-vknts-cp-vgw2z
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "687"
  uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: 'Created pod: seatrial-monitor-6kk9j'
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-monitor.18f4968775955adc
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "699"
  uid: 3b056c80-1558-412f-a28b-8225a8628440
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
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "687"
  uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: 'Created pod: seatrial-monitor-9hhfr'
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-monitor.18f496877879827e
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "708"
  uid: 6e984c08-3b3f-4e22-af0e-c830836c86c7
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
firstTimestamp: "2026-12-25T19:41:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "748"
  uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
kind: Event
lastTimestamp: "2026-12-25T19:41:49Z"
message: 'Created pod: seatrial-monitor-xl5nt'
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  name: seatrial-monitor.18f4969325391b79
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "939"
  uid: 284e840b-1919-46c6-81a8-1e8cf6e800d6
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
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5dcdd546dc-jcdmv
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "693"
  uid: 57d22441-dd4c-4ced-9a1c-63b639e49dc0
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: Successfully assigned seatrial-monitor-cfzlb/seatrial-workload-5dcdd546dc-jcdmv
  to upgrade-vknts-md-gm5zg-z77vs
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-workload-5dcdd546dc-jcdmv.18f4968776d61a2c
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "702"
  uid: ca230fe7-5510-4fb4-95de-ee8ee868c8c5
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
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-jcdmv
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "695"
  uid: 57d22441-dd4c-4ced-9a1c-63b639e49dc0
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-jcdmv.18f496878ea84676
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "719"
  uid: 8d2bb6e3-ffe4-4a79-b958-7a656349182f
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-jcdmv
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "695"
  uid: 57d22441-dd4c-4ced-9a1c-63b639e49dc0
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-jcdmv.18f49687906ed3c6
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "723"
  uid: 1eed7467-0333-4c92-941e-ebd564f00bbd
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-jcdmv
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "695"
  uid: 57d22441-dd4c-4ced-9a1c-63b639e49dc0
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-jcdmv.18f49687a3a4c90b
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "725"
  uid: ea8bd7b3-19f7-4cda-a0ed-56d8718afcd2
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5dcdd546dc-prqck
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "697"
  uid: c841cf5a-b556-4805-80f4-9a318e77d67c
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: Successfully assigned seatrial-monitor-cfzlb/seatrial-workload-5dcdd546dc-prqck
  to upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-prqck.18f496877d88174e
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "717"
  uid: ead2d27a-f86c-48a3-aeed-19019b0364a0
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
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-prqck
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "704"
  uid: c841cf5a-b556-4805-80f4-9a318e77d67c
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-prqck.18f49687a305e316
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "724"
  uid: 2fa52652-4792-42c2-92b3-576dd7f25b28
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-prqck
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "704"
  uid: c841cf5a-b556-4805-80f4-9a318e77d67c
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-prqck.18f49687a5d32eda
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "729"
  uid: fc6be38e-4f59-4627-81bd-54ccf20582d7
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-prqck
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "704"
  uid: c841cf5a-b556-4805-80f4-9a318e77d67c
kind: Event
lastTimestamp: "2026-12-25T19:41:00Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:41:00Z"
  name: seatrial-workload-5dcdd546dc-prqck.18f49687b417e5c3
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "732"
  uid: 85746736-fbe5-4e06-8d8a-475334bf3802
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-prqck
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "704"
  uid: c841cf5a-b556-4805-80f4-9a318e77d67c
kind: Event
lastTimestamp: "2026-12-25T19:41:55Z"
message: Stopping container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:41:55Z"
  name: seatrial-workload-5dcdd546dc-prqck.18f4969462a08609
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1001"
  uid: 95eaa688-e44d-4a11-a65b-37916cfdd1b3
reason: Killing
reportingComponent: kubelet
reportingInstance: upgrade-vknts-cp-68rmn
source:
  component: kubelet
  host: upgrade-vknts-cp-68rmn
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5dcdd546dc-qc9tp
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1005"
  uid: 616614d3-a93b-4021-a159-006a9d1cd69a
kind: Event
lastTimestamp: "2026-12-25T19:41:55Z"
message: Successfully assigned seatrial-monitor-cfzlb/seatrial-workload-5dcdd546dc-qc9tp
  to upgrade-vknts-md-gm5zg-z77vs
metadata:
  creationTimestamp: "2026-12-25T19:41:55Z"
  name: seatrial-workload-5dcdd546dc-qc9tp.18f496947cd23714
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1013"
  uid: 063b591f-ff07-489b-8115-f19ca22eac96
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
firstTimestamp: "2026-12-25T19:41:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-qc9tp
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1009"
  uid: 616614d3-a93b-4021-a159-006a9d1cd69a
kind: Event
lastTimestamp: "2026-12-25T19:41:56Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:41:56Z"
  name: seatrial-workload-5dcdd546dc-qc9tp.18f496949dbeed49
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1023"
  uid: 33c3ec73-8ac8-402f-b28d-758b04808816
reason: Pulled
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-qc9tp
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1009"
  uid: 616614d3-a93b-4021-a159-006a9d1cd69a
kind: Event
lastTimestamp: "2026-12-25T19:41:56Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:41:56Z"
  name: seatrial-workload-5dcdd546dc-qc9tp.18f49694a0cfbc15
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1024"
  uid: 45abf13c-478e-4726-9c72-73fe8dec69d8
reason: Created
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5dcdd546dc-qc9tp
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1009"
  uid: 616614d3-a93b-4021-a159-006a9d1cd69a
kind: Event
lastTimestamp: "2026-12-25T19:41:56Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:41:56Z"
  name: seatrial-workload-5dcdd546dc-qc9tp.18f49694b2e8ca9f
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1026"
  uid: 39fb570a-52a0-495d-a91d-95686a101cde
reason: Started
reportingComponent: kubelet
reportingInstance: upgrade-vknts-md-gm5zg-z77vs
source:
  component: kubelet
  host: upgrade-vknts-md-gm5zg-z77vs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5dcdd546dc
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "688"
  uid: 315c789e-ad85-4d06-9f59-cfa47ac1cdf7
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: 'Created pod: seatrial-workload-5dcdd546dc-jcdmv'
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-workload-5dcdd546dc.18f49687757d74a1
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "698"
  uid: 47db02ed-3ea5-4cd7-bda2-fbad06d72d83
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
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5dcdd546dc
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "688"
  uid: 315c789e-ad85-4d06-9f59-cfa47ac1cdf7
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: 'Created pod: seatrial-workload-5dcdd546dc-prqck'
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-workload-5dcdd546dc.18f49687789233a5
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "709"
  uid: 4840eff7-4abe-4f34-946b-234c48bcb46b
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
firstTimestamp: "2026-12-25T19:41:55Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5dcdd546dc
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "752"
  uid: 315c789e-ad85-4d06-9f59-cfa47ac1cdf7
kind: Event
lastTimestamp: "2026-12-25T19:41:55Z"
message: 'Created pod: seatrial-workload-5dcdd546dc-qc9tp'
metadata:
  creationTimestamp: "2026-12-25T19:41:55Z"
  name: seatrial-workload-5dcdd546dc.18f4969478ef53de
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1011"
  uid: 2fb28e87-51f6-4d6b-b529-a28d8dbf3315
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
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  name: seatrial-workload
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "681"
  uid: 9a8d5091-7eca-4bbd-811b-67fdf70bead6
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: No matching pods found
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-workload.18f496876e8216aa
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "686"
  uid: faaf07c9-90b2-496f-9046-b5fad3ffa563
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
firstTimestamp: "2026-12-25T19:40:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-workload
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "685"
  uid: 2ad20958-2918-4549-88ff-deec4299c17b
kind: Event
lastTimestamp: "2026-12-25T19:40:59Z"
message: Scaled up replica set seatrial-workload-5dcdd546dc from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: seatrial-workload.18f4968770e10704
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "690"
  uid: 4c8e8e31-60a5-4a8f-964c-9013f178b1f3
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: upgrade-vknts-cp-68rmn
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: upgrade-vknts-cp-68rmn
    uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
  resourceVersion: "1100"
  uid: 3e07065a-e7b5-472f-b88f-6d7efd38a1c2
spec:
  holderIdentity: upgrade-vknts-cp-68rmn
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:42:15.912990Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:41:59Z"
  name: upgrade-vknts-cp-vgw2z
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: upgrade-vknts-cp-vgw2z
    uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
  resourceVersion: "1113"
  uid: 5bb64b24-7613-40f4-a656-5b724ddb4500
spec:
  holderIdentity: upgrade-vknts-cp-vgw2z
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:42:20.561884Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:40:56Z"
  name: upgrade-vknts-md-gm5zg-z77vs
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: upgrade-vknts-md-gm5zg-z77vs
    uid: a7e5a460-e310-4fd4-b45c-fa8f4d0832de
  resourceVersion: "1105"
  uid: 3a81fc99-a1c6-4f38-8c30-5c0de100849b
spec:
  holderIdentity: upgrade-vknts-md-gm5zg-z77vs
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:42:18.253921Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:41:36Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: upgrade-vknts-cp-vgw2z
  name: apiserver-geyi6ipje6jgyidizkmb5yczry
  namespace: kube-system
  resourceVersion: "1103"
  uid: ca70d862-faa5-4d65-9797-58bce66b517e
spec:
  holderIdentity: apiserver-geyi6ipje6jgyidizkmb5yczry_40f1206f-5bd5-4f98-b54e-270dca02080c
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:42:17.785853Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:40:28Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: upgrade-vknts-cp-68rmn
  name: apiserver-vuj2k3a3li7t4mi7yfbn6jgpm4
  namespace: kube-system
  resourceVersion: "1115"
  uid: 6ec61ed9-23f4-4db5-a076-04ee0e617275
spec:
  holderIdentity: apiserver-vuj2k3a3li7t4mi7yfbn6jgpm4_3bdccc30-82dc-45da-8f05-ee6f03cb0964
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:42:20.948622Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:40:43Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1119"
  uid: 5421331f-7cf1-4719-8c2d-ddad273ff285
spec:
  acquireTime: "2026-12-25T19:42:19.538942Z"
  holderIdentity: upgrade-vknts-cp-vgw2z_fbca80d1-08de-4ae2-b4da-58caab97811c
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-25T19:42:23.588474Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "1121"
  uid: 28e52475-7f45-4d40-863e-abb96c541373
spec:
  acquireTime: "2026-12-25T19:40:31.229731Z"
  holderIdentity: upgrade-vknts-cp-68rmn_eed1aafe-b6df-4b2a-bd6a-ff8d8d1a932a
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:42:24.779597Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "1120"
  uid: 2f76275f-0524-497b-b25d-dd33070da8e6
spec:
  acquireTime: "2026-12-25T19:40:32.808440Z"
  holderIdentity: upgrade-vknts-cp-68rmn_429b84f9-6ef7-43ea-b35c-dab47ca6a8c9
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:42:24.389834Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/cluster-namespace: upgrade-vknts
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: upgrade-vknts-cp-68rmn
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: upgrade-vknts-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"a2:95:6a:f0:5f:84"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: upgrade-vknts-cp-68rmn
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
    time: "2026-12-25T19:40:29Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubeadm.alpha.kubernetes.io/cri-socket: {}
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:40:33Z"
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
    time: "2026-12-25T19:40:43Z"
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
    time: "2026-12-25T19:40:44Z"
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
    time: "2026-12-25T19:40:47Z"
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
    time: "2026-12-25T19:41:05Z"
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
    time: "2026-12-25T19:41:53Z"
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
      f:spec:
        f:unschedulable: {}
    manager: manager
    operation: Update
    time: "2026-12-25T19:41:53Z"
  name: upgrade-vknts-cp-68rmn
  resourceVersion: "975"
  uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////upgrade-vknts-cp-68rmn
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    timeAdded: "2026-12-25T19:41:53Z"
  unschedulable: true
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: upgrade-vknts-cp-68rmn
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
  - lastHeartbeatTime: "2026-12-25T19:40:47Z"
    lastTransitionTime: "2026-12-25T19:40:47Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:41:04Z"
    lastTransitionTime: "2026-12-25T19:40:29Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:41:04Z"
    lastTransitionTime: "2026-12-25T19:40:29Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:41:04Z"
    lastTransitionTime: "2026-12-25T19:40:29Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:41:04Z"
    lastTransitionTime: "2026-12-25T19:40:43Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-apiserver@sha256:41baf41c6e66fb1e0425865ca8648423143708eb384317914fd5ac7a276c25ba
    - seatrial.test/kube-apiserver:v1.33.4
    sizeBytes: 115883910
  - names:
    - seatrial.test/kube-controller-manager@sha256:321cba9228914f5d5c344b8de603998dbbffbd2ee43007621124b0ae1df220d1
    - seatrial.test/kube-controller-manager:v1.33.4
    sizeBytes: 108294021
  - names:
    - seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    - seatrial.test/kube-proxy:v1.33.4
    sizeBytes: 86708101
  - names:
    - seatrial.test/kube-scheduler@sha256:ba608c50975f00c56dd0c2a74840dea78b1d4020effdbcd55c49911f84ac8497
    - seatrial.test/kube-scheduler:v1.33.4
    sizeBytes: 85610373
  - names:
    - seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
  - names:
    - seatrial.test/cloud-controller-manager@sha256:009a342d1ba8fb962b6870831673215782b305f77855d1e076d59545486b4a3b
    - seatrial.test/cloud-controller-manager:v1.33.4
    sizeBytes: 65698497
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
    bootID: a61d3bf3-03a8-4c51-bb64-240ae37571c3
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 8a75964851f34860bb121f0e424a3e11
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 8a75964851f34860bb121f0e424a3e11
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/cluster-namespace: upgrade-vknts
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: upgrade-vknts-cp-vgw2z
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: upgrade-vknts-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"32:ab:84:c4:d2:1b"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.7
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:41:49Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: upgrade-vknts-cp-vgw2z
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
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:41:49Z"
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
    time: "2026-12-25T19:41:49Z"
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
    time: "2026-12-25T19:41:50Z"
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
    time: "2026-12-25T19:41:50Z"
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
    time: "2026-12-25T19:41:50Z"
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
    time: "2026-12-25T19:41:57Z"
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
    time: "2026-12-25T19:42:00Z"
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
        f:taints: {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T19:42:01Z"
  name: upgrade-vknts-cp-vgw2z
  resourceVersion: "1070"
  uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
spec:
  podCIDR: 192.168.2.0/24
  podCIDRs:
  - 192.168.2.0/24
  providerID: docker:////upgrade-vknts-cp-vgw2z
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: upgrade-vknts-cp-vgw2z
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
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
  - lastHeartbeatTime: "2026-12-25T19:42:00Z"
    lastTransitionTime: "2026-12-25T19:42:00Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:41:57Z"
    lastTransitionTime: "2026-12-25T19:41:49Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:41:57Z"
    lastTransitionTime: "2026-12-25T19:41:49Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:41:57Z"
    lastTransitionTime: "2026-12-25T19:41:49Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:41:57Z"
    lastTransitionTime: "2026-12-25T19:41:57Z"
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
    - seatrial.test/kube-scheduler@sha256:ca39735c074c80a731402ade2df3f2db1e1d5c072d3b14bdffefe9e4b1244158
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 63455109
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
    bootID: 8df9d870-60a6-4365-88c3-357ada0a5afc
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e108ae3c0df84ce19e418a989196b8f3
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e108ae3c0df84ce19e418a989196b8f3
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/cluster-namespace: upgrade-vknts
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: upgrade-vknts-md-gm5zg-z77vs
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: upgrade-vknts-md-gm5zg
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"36:6c:3a:bf:50:0f"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:40:46Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: upgrade-vknts-md-gm5zg-z77vs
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
    time: "2026-12-25T19:40:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:kubeadm.alpha.kubernetes.io/cri-socket: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:40:46Z"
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
    time: "2026-12-25T19:40:46Z"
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
    time: "2026-12-25T19:40:47Z"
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
    time: "2026-12-25T19:40:47Z"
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
    time: "2026-12-25T19:40:47Z"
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
    time: "2026-12-25T19:40:50Z"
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
    time: "2026-12-25T19:41:17Z"
  name: upgrade-vknts-md-gm5zg-z77vs
  resourceVersion: "834"
  uid: a7e5a460-e310-4fd4-b45c-fa8f4d0832de
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////upgrade-vknts-md-gm5zg-z77vs
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: upgrade-vknts-md-gm5zg-z77vs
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
  - lastHeartbeatTime: "2026-12-25T19:40:50Z"
    lastTransitionTime: "2026-12-25T19:40:50Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:41:17Z"
    lastTransitionTime: "2026-12-25T19:40:46Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:41:17Z"
    lastTransitionTime: "2026-12-25T19:40:46Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:41:17Z"
    lastTransitionTime: "2026-12-25T19:40:46Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:41:17Z"
    lastTransitionTime: "2026-12-25T19:40:48Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    - seatrial.test/kube-proxy:v1.33.4
    sizeBytes: 86708101
  - names:
    - seatrial.test/flannel@sha256:6f31a8c139065f1037755a846f4d5f977f1381be1606012bbd5d4c293a203095
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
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
    bootID: ae933b82-cb39-4c1f-aff2-17d566682b26
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 41af4c49ba00463bb4f4921a68b694d8
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 41af4c49ba00463bb4f4921a68b694d8
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 68985cbb9f
    pod-template-generation: "1"
  name: kube-flannel-ds-fc8l8
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 558668f8-e041-4842-8511-6f0d59498c8c
  resourceVersion: "1055"
  uid: 46b04199-746d-461e-a6f4-ea2bb0f2f082
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-cp-vgw2z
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
      name: kube-api-access-4chgr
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
      name: kube-api-access-4chgr
      readOnly: true
  nodeName: upgrade-vknts-cp-vgw2z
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
  - name: kube-api-access-4chgr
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
    lastTransitionTime: "2026-12-25T19:41:57Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:58Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:59Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:59Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7b17b85fe0dbd0799406d57d0ca2c5f24e9b5e63a66da9a87cc0bc601c5f2fdc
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
        startedAt: "2026-12-25T19:41:59Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4chgr
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  initContainerStatuses:
  - containerID: containerd://346aa1ca63a06a5fbea42645363f4f09d5286fe88527a49bbd1a7fce00ee503b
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
        containerID: containerd://346aa1ca63a06a5fbea42645363f4f09d5286fe88527a49bbd1a7fce00ee503b
        exitCode: 0
        finishedAt: "2026-12-25T19:41:57Z"
        reason: Completed
        startedAt: "2026-12-25T19:41:56Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4chgr
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: BestEffort
  startTime: "2026-12-25T19:41:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 68985cbb9f
    pod-template-generation: "1"
  name: kube-flannel-ds-h5dc4
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 558668f8-e041-4842-8511-6f0d59498c8c
  resourceVersion: "500"
  uid: 40b53249-b2d5-45fc-833f-ae40e9cc26ed
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-cp-68rmn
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
      name: kube-api-access-jgp9p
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
      name: kube-api-access-jgp9p
      readOnly: true
  nodeName: upgrade-vknts-cp-68rmn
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
  - name: kube-api-access-jgp9p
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
    lastTransitionTime: "2026-12-25T19:40:43Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:45Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:37Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2476127bd904ffe36c0b8ad691bc4c50247f3304d37fd256568c344105342ea4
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
        startedAt: "2026-12-25T19:40:45Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jgp9p
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://bce0cdd07822bd81014f40a765bc7fbe9522baacf6ded5755b939a5a4d87e7e5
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
        containerID: containerd://bce0cdd07822bd81014f40a765bc7fbe9522baacf6ded5755b939a5a4d87e7e5
        exitCode: 0
        finishedAt: "2026-12-25T19:40:43Z"
        reason: Completed
        startedAt: "2026-12-25T19:40:43Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jgp9p
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:40:38Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 68985cbb9f
    pod-template-generation: "1"
  name: kube-flannel-ds-n8vfc
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 558668f8-e041-4842-8511-6f0d59498c8c
  resourceVersion: "564"
  uid: 4a920ed0-e2e7-4dcc-a5b5-7a1cb628d9c7
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-md-gm5zg-z77vs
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
      name: kube-api-access-p94kn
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
      name: kube-api-access-p94kn
      readOnly: true
  nodeName: upgrade-vknts-md-gm5zg-z77vs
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
  - name: kube-api-access-p94kn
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
    lastTransitionTime: "2026-12-25T19:40:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:46Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9ec1973bcad1caf3c6d330526e34925ed564fdda235371a4454eb0114560adf4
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
        startedAt: "2026-12-25T19:40:49Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-p94kn
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://ad5b19add05859aec5b05eb29177da0fb1f75b0494a69ebe67c16e27ca52fd06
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
        containerID: containerd://ad5b19add05859aec5b05eb29177da0fb1f75b0494a69ebe67c16e27ca52fd06
        exitCode: 0
        finishedAt: "2026-12-25T19:40:48Z"
        reason: Completed
        startedAt: "2026-12-25T19:40:48Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-p94kn
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:40:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  generateName: coredns-5cb7f6df6f-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f-2stf9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-5cb7f6df6f
    uid: 628c17bc-54c6-4fe7-8af8-927099a51ca2
  resourceVersion: "661"
  uid: ba87804b-bfd2-49b0-9c32-c77530fa56a0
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
        port: 8080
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
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 8181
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
      name: kube-api-access-h8x7n
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: upgrade-vknts-cp-68rmn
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
  - name: kube-api-access-h8x7n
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
    lastTransitionTime: "2026-12-25T19:40:57Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:57Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:57Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:44Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://7526005e5369eecd4155b42a0efafee5d1c9bd4c5aacf8d4ab02055b80fa3c66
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
        startedAt: "2026-12-25T19:40:57Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-h8x7n
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 192.168.0.3
  podIPs:
  - ip: 192.168.0.3
  qosClass: Burstable
  startTime: "2026-12-25T19:40:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  generateName: coredns-5cb7f6df6f-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f-tjtnc
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-5cb7f6df6f
    uid: 628c17bc-54c6-4fe7-8af8-927099a51ca2
  resourceVersion: "655"
  uid: da0bf5a7-3b52-4abd-8dcc-496467a543ca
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
        port: 8080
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
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 8181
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
      name: kube-api-access-5kzrz
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: upgrade-vknts-cp-68rmn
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
  - name: kube-api-access-5kzrz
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
    lastTransitionTime: "2026-12-25T19:40:57Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:57Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:57Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:43Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://ddc7fdb64b0f89a817a179b03b220c63e23aee881121c3b687cbd71a722ea546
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
        startedAt: "2026-12-25T19:40:57Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5kzrz
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 192.168.0.4
  podIPs:
  - ip: 192.168.0.4
  qosClass: Burstable
  startTime: "2026-12-25T19:40:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: e4775635d355c72e3521a792145dde99
    kubernetes.io/config.mirror: e4775635d355c72e3521a792145dde99
    kubernetes.io/config.seen: "2026-12-25T19:40:22.772819443Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:40:29Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-upgrade-vknts-cp-68rmn
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-68rmn
    uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
  resourceVersion: "979"
  uid: fa3462c6-7abb-4515-b21b-0d06d9b7fdf0
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.5:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --experimental-initial-corrupt-check=true
    - --experimental-watch-progress-notify-interval=5s
    - --initial-advertise-peer-urls=https://172.18.0.5:2380
    - --initial-cluster=upgrade-vknts-cp-68rmn=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=upgrade-vknts-cp-68rmn
    - --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt
    - --peer-client-cert-auth=true
    - --peer-key-file=/etc/kubernetes/pki/etcd/peer.key
    - --peer-trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --snapshot-count=10000
    - --trusted-ca-file=/etc/kubernetes/pki/etcd/ca.crt
    - --unsafe-no-fsync=true
    image: seatrial.test/etcd:3.6.15-0
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: 2381
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: etcd
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: 2381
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
        port: 2381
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
  nodeName: upgrade-vknts-cp-68rmn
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
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:38Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:38Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://59c604f1d1315db010080ce5a5fc15fc00ab09182efa1dfff6c0c52b1648dd83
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
        startedAt: "2026-12-25T19:40:24Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:40:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.7:2379
    kubernetes.io/config.hash: b17525b82edc40ef3b7b7cbf64ba23eb
    kubernetes.io/config.mirror: b17525b82edc40ef3b7b7cbf64ba23eb
    kubernetes.io/config.seen: "2026-12-25T19:41:21.945075678Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:41:49Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-upgrade-vknts-cp-vgw2z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-vgw2z
    uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
  resourceVersion: "956"
  uid: 74faa680-a208-494d-ab76-818c9a56211a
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
    - --initial-cluster=upgrade-vknts-cp-68rmn=https://172.18.0.5:2380,upgrade-vknts-cp-vgw2z=https://172.18.0.7:2380
    - --initial-cluster-state=existing
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.7:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.7:2380
    - --name=upgrade-vknts-cp-vgw2z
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
  nodeName: upgrade-vknts-cp-vgw2z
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
    lastTransitionTime: "2026-12-25T19:41:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:35Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://667c4b9ff4c21f01438941d9469f90d32a668c8045752c2b56d4c14e78d63c2c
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
        startedAt: "2026-12-25T19:41:25Z"
    volumeMounts:
    - mountPath: /var/lib/etcd
      name: etcd-data
    - mountPath: /etc/kubernetes/pki/etcd
      name: etcd-certs
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:41:22Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 1a682ac1d78b6792e9b85e5ef3a15e99
    kubernetes.io/config.mirror: 1a682ac1d78b6792e9b85e5ef3a15e99
    kubernetes.io/config.seen: "2026-12-25T19:40:22.772831917Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:40:29Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-upgrade-vknts-cp-68rmn
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-68rmn
    uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
  resourceVersion: "1085"
  uid: 5e1da1af-f947-4ef7-a365-c308971901ae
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
    image: seatrial.test/kube-apiserver:v1.33.4
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 172.18.0.5
        path: /livez
        port: 6443
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-apiserver
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 172.18.0.5
        path: /readyz
        port: 6443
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
        port: 6443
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
  nodeName: upgrade-vknts-cp-68rmn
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
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:40Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://6bd81a6113525cd23ede6ba7611fc7c7d25c4703286fddb97c8f5b15b9f1ba64
    image: seatrial.test/kube-apiserver:v1.33.4
    imageID: seatrial.test/kube-apiserver@sha256:41baf41c6e66fb1e0425865ca8648423143708eb384317914fd5ac7a276c25ba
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
        startedAt: "2026-12-25T19:40:26Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:40:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.7:6443
    kubernetes.io/config.hash: dbac468d7d38243e16e53dcfd512ef0c
    kubernetes.io/config.mirror: dbac468d7d38243e16e53dcfd512ef0c
    kubernetes.io/config.seen: "2026-12-25T19:41:21.945077722Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:41:50Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-upgrade-vknts-cp-vgw2z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-vgw2z
    uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
  resourceVersion: "958"
  uid: cd434c53-6d14-42bf-9f02-9e66c12a16e6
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
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-vknts-cp-vgw2z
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
    lastTransitionTime: "2026-12-25T19:41:28Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://d5b5936796c21806a0692b8dae72d28e95f20f9639a2e0a4517ccaa600706bfe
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
        startedAt: "2026-12-25T19:41:27Z"
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:41:22Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 5cc725b7bfb6f2b2d7dcfff2c52f1d41
    kubernetes.io/config.mirror: 5cc725b7bfb6f2b2d7dcfff2c52f1d41
    kubernetes.io/config.seen: "2026-12-25T19:40:22.772833980Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:40:29Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-upgrade-vknts-cp-68rmn
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-68rmn
    uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
  resourceVersion: "494"
  uid: 5bc1ec33-d41b-42d8-a566-9c0f7e359c0d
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
    - --cluster-name=upgrade-vknts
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
    image: seatrial.test/kube-controller-manager:v1.33.4
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: 10257
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-controller-manager
    resources:
      requests:
        cpu: 200m
    startupProbe:
      failureThreshold: 24
      httpGet:
        host: 127.0.0.1
        path: /healthz
        port: 10257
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
  nodeName: upgrade-vknts-cp-68rmn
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
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://bbdf4b150a2bebd3bb0ed0f84fba89a32f7a6be06b1ae423fbd6bb7d469c396e
    image: seatrial.test/kube-controller-manager:v1.33.4
    imageID: seatrial.test/kube-controller-manager@sha256:321cba9228914f5d5c344b8de603998dbbffbd2ee43007621124b0ae1df220d1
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
        startedAt: "2026-12-25T19:40:26Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:40:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 7dbdd79f844bb099facafca123cdf788
    kubernetes.io/config.mirror: 7dbdd79f844bb099facafca123cdf788
    kubernetes.io/config.seen: "2026-12-25T19:41:21.945078944Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:41:49Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-upgrade-vknts-cp-vgw2z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-vgw2z
    uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
  resourceVersion: "949"
  uid: 3074f75b-50df-4421-b490-c97bf6663690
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
    - --cluster-name=upgrade-vknts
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
  nodeName: upgrade-vknts-cp-vgw2z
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
    lastTransitionTime: "2026-12-25T19:41:28Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:42Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:42Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://2c18ca54c6aa5af1a3bf6d3deab7dfe0166eb0584a71fc4547f5104cae6a7af0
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
        startedAt: "2026-12-25T19:41:27Z"
    volumeMounts:
    - mountPath: /etc/ssl/certs
      name: ca-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /usr/libexec/kubernetes/kubelet-plugins/volume/exec
      name: flexvolume-dir
    - mountPath: /etc/kubernetes/pki
      name: k8s-certs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /etc/kubernetes/controller-manager.conf
      name: kubeconfig
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:41:22Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:46Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 669968b4df
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-hvb6s
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 58420095-2ce8-4412-9816-aec184b1a035
  resourceVersion: "565"
  uid: e18da132-0aef-4449-8ca8-9539d35103c3
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-md-gm5zg-z77vs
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
    image: seatrial.test/kube-proxy:v1.33.4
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
      name: kube-api-access-vcbh2
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-vknts-md-gm5zg-z77vs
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
  - name: kube-api-access-vcbh2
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
    lastTransitionTime: "2026-12-25T19:40:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:46Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a450eb353045ba7e54527faf2c9458fb1ea2803a4afd12d3dacde276f41f938c
    image: seatrial.test/kube-proxy:v1.33.4
    imageID: seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:40:49Z"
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
      name: kube-api-access-vcbh2
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:40:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 669968b4df
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-p29fg
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 58420095-2ce8-4412-9816-aec184b1a035
  resourceVersion: "1047"
  uid: ada80a9a-a18e-4400-af22-86fceb163af4
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-cp-vgw2z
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
    image: seatrial.test/kube-proxy:v1.33.4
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
      name: kube-api-access-lf4rn
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-vknts-cp-vgw2z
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
  - name: kube-api-access-lf4rn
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
    lastTransitionTime: "2026-12-25T19:41:58Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:58Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:58Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d960cedcf8d8d842a3ed2602ce7dab197163a8c20596b3fd2d9f2406e381ca5d
    image: seatrial.test/kube-proxy:v1.33.4
    imageID: seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:41:57Z"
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
      name: kube-api-access-lf4rn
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
  startTime: "2026-12-25T19:41:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 669968b4df
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-sf6g9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 58420095-2ce8-4412-9816-aec184b1a035
  resourceVersion: "1073"
  uid: 20f95841-bd31-47b8-902b-fd14b0e742dc
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-cp-68rmn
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
    image: seatrial.test/kube-proxy:v1.33.4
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
      name: kube-api-access-zwgxm
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-vknts-cp-68rmn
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
  - name: kube-api-access-zwgxm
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
    lastTransitionTime: "2026-12-25T19:40:42Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:37Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:42Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:42Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:37Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7add804e8933223857cf2e52da143713b949df2eb9cc7062748f5466cd030f8a
    image: seatrial.test/kube-proxy:v1.33.4
    imageID: seatrial.test/kube-proxy@sha256:4d6bcf1110ba03184577d91129cf694e36f20f0907306505389616d84b10d3ff
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:40:42Z"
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
      name: kube-api-access-zwgxm
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:40:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 6dd7924f5d3065d39e46482cb08a6161
    kubernetes.io/config.mirror: 6dd7924f5d3065d39e46482cb08a6161
    kubernetes.io/config.seen: "2026-12-25T19:40:22.772835113Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:40:29Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-upgrade-vknts-cp-68rmn
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-68rmn
    uid: c3b0c973-b42c-4e72-8b9c-ca20b4a84b6d
  resourceVersion: "1095"
  uid: 07f5a329-8609-4ecc-b114-4c35aaa8fb8f
spec:
  containers:
  - command:
    - kube-scheduler
    - --authentication-kubeconfig=/etc/kubernetes/scheduler.conf
    - --authorization-kubeconfig=/etc/kubernetes/scheduler.conf
    - --bind-address=127.0.0.1
    - --kubeconfig=/etc/kubernetes/scheduler.conf
    - --leader-elect=true
    image: seatrial.test/kube-scheduler:v1.33.4
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 8
      httpGet:
        host: 127.0.0.1
        path: /livez
        port: 10259
        scheme: HTTPS
      initialDelaySeconds: 10
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 15
    name: kube-scheduler
    readinessProbe:
      failureThreshold: 3
      httpGet:
        host: 127.0.0.1
        path: /readyz
        port: 10259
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
        port: 10259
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
  nodeName: upgrade-vknts-cp-68rmn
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
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:43Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:43Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:34Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://c55aac3404622f5bcf772814d7e43156b746f1e1382213be5529239def9e4447
    image: seatrial.test/kube-scheduler:v1.33.4
    imageID: seatrial.test/kube-scheduler@sha256:ba608c50975f00c56dd0c2a74840dea78b1d4020effdbcd55c49911f84ac8497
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
        startedAt: "2026-12-25T19:40:26Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:40:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 4b75f2310a05cc43a43fa06eb6d34f8d
    kubernetes.io/config.mirror: 4b75f2310a05cc43a43fa06eb6d34f8d
    kubernetes.io/config.seen: "2026-12-25T19:41:21.945069356Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:41:49Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-upgrade-vknts-cp-vgw2z
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: upgrade-vknts-cp-vgw2z
    uid: 10f9a08e-d857-424e-9d41-2a0330ae18ed
  resourceVersion: "962"
  uid: 6d88a5a4-a326-4059-82fd-577b3b2b477a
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
  nodeName: upgrade-vknts-cp-vgw2z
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
    lastTransitionTime: "2026-12-25T19:41:27Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:41Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:41Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:22Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://e18d67da06513a973fba79de4df5e6b357658f6948f22070878ec9db65c76a7e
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
        startedAt: "2026-12-25T19:41:26Z"
    volumeMounts:
    - mountPath: /etc/kubernetes/scheduler.conf
      name: kubeconfig
      readOnly: true
      recursiveReadOnly: Disabled
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:41:22Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:41:54Z"
  generateName: seatrial-cloud-controller-manager-f58bf9475-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: f58bf9475
  name: seatrial-cloud-controller-manager-f58bf9475-4xcgk
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-f58bf9475
    uid: 1fbc5e32-b024-4f7d-b3af-3d4b0ce6b7b3
  resourceVersion: "1063"
  uid: bd1864e3-2149-4f0f-8d1d-85b70ed50f28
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
    image: seatrial.test/cloud-controller-manager:v1.33.4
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
      name: kube-api-access-l7drg
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: upgrade-vknts-cp-vgw2z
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
  - name: kube-api-access-l7drg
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
    lastTransitionTime: "2026-12-25T19:42:00Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:54Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:42:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:42:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:54Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://53fc6dcf2fbfbe9a68cdc5aa6bb2a4a1ee456916ad8a038b58c978c9e10bdb07
    image: seatrial.test/cloud-controller-manager:v1.33.4
    imageID: seatrial.test/cloud-controller-manager@sha256:009a342d1ba8fb962b6870831673215782b305f77855d1e076d59545486b4a3b
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:42:00Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-l7drg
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
  startTime: "2026-12-25T19:41:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 57977c797f
    pod-template-generation: "1"
  name: seatrial-monitor-6kk9j
  namespace: seatrial-monitor-cfzlb
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
  resourceVersion: "747"
  uid: c79383d6-51d5-4c79-b1c0-6829550ca467
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-cp-68rmn
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-cfzlb
    - /run/seatrial-monitor/seatrial-monitor-cfzlb
    - 10.139.175.161:8080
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
  nodeName: upgrade-vknts-cp-68rmn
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
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://d2be455f7eafb8f8b0cc6ae915daf523d1e70d99db2f05bcab684501386c37f5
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
        startedAt: "2026-12-25T19:41:00Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:40:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 57977c797f
    pod-template-generation: "1"
  name: seatrial-monitor-9hhfr
  namespace: seatrial-monitor-cfzlb
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
  resourceVersion: "743"
  uid: d17deda1-3995-4671-a2dc-f16838284a7c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-md-gm5zg-z77vs
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-cfzlb
    - /run/seatrial-monitor/seatrial-monitor-cfzlb
    - 10.139.175.161:8080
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
  nodeName: upgrade-vknts-md-gm5zg-z77vs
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
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://d77befbd39f78bbb6487faaa0c75d034d855f7c8226d64a7129d9dd01878bca7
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
        startedAt: "2026-12-25T19:41:00Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: Burstable
  startTime: "2026-12-25T19:40:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:41:49Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 57977c797f
    pod-template-generation: "1"
  name: seatrial-monitor-xl5nt
  namespace: seatrial-monitor-cfzlb
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: eebc79a5-0032-46bf-8c32-2462fa689bcf
  resourceVersion: "976"
  uid: ead15275-9caf-4ef6-a856-04d391705c87
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - upgrade-vknts-cp-vgw2z
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-cfzlb
    - /run/seatrial-monitor/seatrial-monitor-cfzlb
    - 10.139.175.161:8080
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
  nodeName: upgrade-vknts-cp-vgw2z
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
    lastTransitionTime: "2026-12-25T19:41:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:50Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:53Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:53Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://d466782efede0299d36b250c2e9de9c053bd464cede3346f21abe3fa7aed5960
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
        startedAt: "2026-12-25T19:41:53Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.7
  hostIPs:
  - ip: 172.18.0.7
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.7
  podIPs:
  - ip: 172.18.0.7
  qosClass: Burstable
  startTime: "2026-12-25T19:41:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  generateName: seatrial-workload-5dcdd546dc-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5dcdd546dc
  name: seatrial-workload-5dcdd546dc-jcdmv
  namespace: seatrial-monitor-cfzlb
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-workload-5dcdd546dc
    uid: 315c789e-ad85-4d06-9f59-cfa47ac1cdf7
  resourceVersion: "738"
  uid: 57d22441-dd4c-4ced-9a1c-63b639e49dc0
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
  nodeName: upgrade-vknts-md-gm5zg-z77vs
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
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:59Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:01Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:40:59Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://f68456f02f77688dc63866c691f83ff67ae8da92529b241b7248804996fe80e7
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
        startedAt: "2026-12-25T19:41:00Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  phase: Running
  podIP: 192.168.1.3
  podIPs:
  - ip: 192.168.1.3
  qosClass: Burstable
  startTime: "2026-12-25T19:40:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:41:55Z"
  generateName: seatrial-workload-5dcdd546dc-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5dcdd546dc
  name: seatrial-workload-5dcdd546dc-qc9tp
  namespace: seatrial-monitor-cfzlb
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-workload-5dcdd546dc
    uid: 315c789e-ad85-4d06-9f59-cfa47ac1cdf7
  resourceVersion: "1031"
  uid: 616614d3-a93b-4021-a159-006a9d1cd69a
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
  nodeName: upgrade-vknts-md-gm5zg-z77vs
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
    lastTransitionTime: "2026-12-25T19:41:56Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:55Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:41:55Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://49be3896f679e60ab8421bd3b9c5e885e5839a30826315eca9448315a8be35bb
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
        startedAt: "2026-12-25T19:41:56Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  phase: Running
  podIP: 192.168.1.4
  podIPs:
  - ip: 192.168.1.4
  qosClass: Burstable
  startTime: "2026-12-25T19:41:55Z"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  generation: 1
  name: coredns
  namespace: kube-system
  resourceVersion: "663"
  uid: c0d73ee5-a44a-4055-8610-1586f03d903d
spec:
  minAvailable: 100%
  selector:
    matchLabels:
      k8s-app: kube-dns
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:36Z"
    message: ""
    observedGeneration: 1
    reason: InsufficientPods
    status: "False"
    type: DisruptionAllowed
  currentHealthy: 2
  desiredHealthy: 2
  disruptionsAllowed: 0
  expectedPods: 2
  observedGeneration: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "1082"
  uid: 9a8d5091-7eca-4bbd-811b-67fdf70bead6
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:41:57Z"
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
  creationTimestamp: "2026-12-25T19:40:37Z"
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 5cb7f6df6f
  name: coredns-5cb7f6df6f
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: coredns
    uid: ae071717-dae4-4d70-a344-5bc710322534
  resourceVersion: "665"
  uid: 628c17bc-54c6-4fe7-8af8-927099a51ca2
spec:
  replicas: 2
  selector:
    matchLabels:
      k8s-app: kube-dns
      pod-template-hash: 5cb7f6df6f
  template:
    metadata:
      creationTimestamp: null
      labels:
        k8s-app: kube-dns
        pod-template-hash: 5cb7f6df6f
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
            port: 8080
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
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 8181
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
  creationTimestamp: "2026-12-25T19:40:37Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: f58bf9475
  name: seatrial-cloud-controller-manager-f58bf9475
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: ea19ad88-e197-44a3-9626-ea043ec416d1
  resourceVersion: "1064"
  uid: 1fbc5e32-b024-4f7d-b3af-3d4b0ce6b7b3
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: f58bf9475
  template:
    metadata:
      creationTimestamp: null
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: f58bf9475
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
        image: seatrial.test/cloud-controller-manager:v1.33.4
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
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:40:59Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5dcdd546dc
  name: seatrial-workload-5dcdd546dc
  namespace: seatrial-monitor-cfzlb
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-workload
    uid: 2ad20958-2918-4549-88ff-deec4299c17b
  resourceVersion: "1033"
  uid: 315c789e-ad85-4d06-9f59-cfa47ac1cdf7
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
      pod-template-hash: 5dcdd546dc
  template:
    metadata:
      creationTimestamp: null
      labels:
        app.kubernetes.io/name: seatrial-workload
        pod-template-hash: 5dcdd546dc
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "303"
  uid: 02083064-6b82-4ef7-bf55-a589be38b6c5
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "238"
  uid: b617cdac-85dc-4ec4-92bb-55cc1e00dd3b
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "232"
  uid: 91967891-e290-4075-86f4-f2b363c06740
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
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "324"
  uid: 7056bff7-a8ae-4190-8d57-fdbd57bc9c0c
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "290"
  uid: 5ac0cb6b-732f-4f95-b03f-8fdb6c4b7626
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
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "354"
  uid: 69f9ff93-1c8c-441c-9fab-0497ee4a6fb4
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "236"
  uid: a5edf76b-fba5-4cca-98c0-47700a8650ee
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "237"
  uid: d8e5088d-2bbc-499a-a70f-f425e71c06b2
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "233"
  uid: a88faa7a-74f8-4e00-9e5c-26ee24a4036c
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "234"
  uid: 4bb97cc1-7281-4262-b870-4c85e618eee5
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "235"
  uid: 124fe276-436d-49a5-9ace-ba760bcd6851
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "304"
  uid: 7e131f10-16bb-463f-9df1-9564b3329454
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "245"
  uid: 6d8866af-aac8-4906-84d7-5136c1cf829d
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
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "327"
  uid: b433b795-1a91-47fe-b0f1-9be36a774a03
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "291"
  uid: 73f11d88-2789-49b9-9fca-730ea5e6b567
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
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "355"
  uid: c7b57f2a-c281-4c43-8783-e0529806b9cb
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "239"
  uid: fd13c369-a117-4687-a957-808beba662eb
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "240"
  uid: 91abda26-b65d-464d-971c-69f1d83fcee7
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "241"
  uid: 9ed0abed-c76f-4264-9867-227ac9834d37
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "242"
  uid: a6590832-cf25-49e1-a81a-a18027da4e03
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "243"
  uid: 19541c07-49fd-4e64-becb-e38a155b44b8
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "244"
  uid: 6d1d74b2-fb3d-42ab-b9d6-0c69a0c1a09d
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
  creationTimestamp: "2026-12-25T19:40:29Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "248"
  uid: ae43216e-0da8-4213-9573-e80511510763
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
  creationTimestamp: "2026-12-25T19:40:33Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "314"
  uid: 185e5bbb-6373-46e0-a090-4d2e87b51b03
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
  creationTimestamp: "2026-12-25T19:40:59Z"
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "677"
  uid: 900bd1da-fff2-4bf4-97ac-2d1d8f4b3481
spec:
  clusterIP: 10.139.175.161
  clusterIPs:
  - 10.139.175.161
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
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: default
  namespace: default
  resourceVersion: "362"
  uid: 6fc17e20-2d69-4f63-b8eb-d943167d5eeb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "363"
  uid: 4b3ef4bc-642b-417c-9e72-7356469876cc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "271"
  uid: fc1854a7-657b-419d-8a09-c1bfbb2af931
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "364"
  uid: 0541c593-3378-4992-b172-c23f20f56bad
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: default
  namespace: kube-public
  resourceVersion: "365"
  uid: ba295e83-9d57-4f02-9f5b-fb1c72a80063
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "349"
  uid: 9a0f8761-dbfe-4352-8b85-563611a10b81
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "261"
  uid: c058e21c-ee84-4c3b-8449-05cbce4949e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 008c7623-aaa0-4731-b0dc-41c98c37af4b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: af5c760b-8762-4c17-9fac-fef746568059
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "310"
  uid: 547b84d4-3612-4880-994b-1071e33692b8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: e4537491-daa7-45ad-8888-bff42463269e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "332"
  uid: d9501a22-97ac-4b13-b425-d19ab74edb4e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: default
  namespace: kube-system
  resourceVersion: "366"
  uid: e6a46ad7-6304-4047-86df-33470daaf60f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "351"
  uid: ed8fc746-2df9-4b1b-b850-9d44c326297d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 6461143e-109c-4324-a4ae-bacefb420fee
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "305"
  uid: 2f191c28-eb92-4f95-a0b3-6fb663d11cd1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: b07e422f-c3ca-4e06-84f4-acf729bd3c51
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "335"
  uid: 21fec15b-d3e5-4eef-b358-08df36af3544
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "350"
  uid: 2b7f271d-dd8c-4af8-818c-ea56a84b60b8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: 2f3af629-1912-4af4-99a3-0067f37c0373
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "326"
  uid: 7f2a85a8-8c96-4ec1-a85d-07ad09b16a11
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "259"
  uid: 6601819e-7908-4333-badb-4ae19d8f68af
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "339"
  uid: 9764db30-c76b-45c6-aee7-88dd56573926
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "322"
  uid: 2167e09c-5594-432e-a197-646ed1326030
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "268"
  uid: 687509e3-d30e-435b-bd2e-9d6ddb2aa83d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "352"
  uid: 66f0b575-be4d-456c-9a7d-d43e27259a87
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: 2e015640-a5af-401a-856a-224e5127c663
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:35Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "347"
  uid: 7e2d4205-0873-46eb-9534-18a93c8ff1ff
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "258"
  uid: 6580015a-f5a3-4017-8396-655c340a0394
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 6fecaf17-de5e-43fb-88cf-6bb64fea0554
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: ea648614-780c-4358-971c-90d138cca314
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "299"
  uid: 33caaf15-2942-40ee-b7f0-88ed1c28bd58
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: 9c2ce0fd-78ef-4c53-add3-c9a678d47aa4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:33Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: becbc8e7-4d18-46c8-9c51-ebbd694a2dc5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "278"
  uid: d94731f3-ce2f-4974-ba43-a4ba54ef7604
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "380"
  uid: bb0cad43-6ba2-432e-b95c-569ffdd0b21d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:34Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "336"
  uid: ac7bd765-0109-4e49-bb7c-279db04afba7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "287"
  uid: cc7a8059-98cc-436d-ae66-e9c326237efc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: 2d790a0f-4c17-49cd-b61d-84e5b98852f0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "262"
  uid: 42cab337-dd13-4a35-a478-d105d8327f66
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:32Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: bbd0e4c6-7f9c-44c1-ab4d-029ba7042cf6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 4caafcb3-c0ed-41b5-b45b-dc7969c22c3a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:31Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: c2b5c3e1-bd29-4d42-a28e-9dc5c0617ea8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  name: default
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "672"
  uid: 84aeb6c6-5f33-4c47-9c24-fbfbe4abfcfd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:40:59Z"
  labels:
    app.kubernetes.io/name: seatrial-monitor
  name: seatrial-monitor
  namespace: seatrial-monitor-cfzlb
  resourceVersion: "673"
  uid: 2c33046d-04d5-41cd-a5b7-e32acd7b48df
