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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "358"
  uid: e13d8c6c-a2eb-40a0-8d44-77c518500813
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "66"
  uid: 8d4e716a-1556-4de5-9df5-a99b812d9354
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "352"
  uid: be454a28-d676-4996-8d26-a1e3b998f430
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: flannel
  resourceVersion: "217"
  uid: b952692a-6b27-41fe-b414-3c0ddb53ef64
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:get-nodes
  resourceVersion: "230"
  uid: 239be830-7d88-4d37-84bf-2c2e8e69da74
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
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "809"
  uid: 08ad9668-9365-4223-9105-fbd3b43b2fc6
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "74"
  uid: f7893191-8a41-4147-b905-79734004c7d6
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "75"
  uid: 230614d2-20ff-47f6-b762-e1411ba07587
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "76"
  uid: 7bf7836f-4230-408d-89f4-1e74403abd3f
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "81"
  uid: 2bef4d4c-7f47-4be4-bc60-f781bc9de80b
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "69"
  uid: 31eb1c1e-c2ec-4abd-a6d5-d0179f639cbe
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "87"
  uid: 517281e7-2d9b-4968-bae7-c72ec026e884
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "88"
  uid: 928fb2ed-fed7-42c5-a7bc-c787bc7f428f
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "92"
  uid: 1a1b063c-ac5f-4721-ac34-1708e0fd65cd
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "93"
  uid: 568c3362-a0ea-41ac-b62a-eee7216b2251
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "91"
  uid: a7c1d222-621e-40f2-a3ee-ec2bfca440bb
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "90"
  uid: 25c54187-218a-4eb2-8b0f-055d062f6779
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "98"
  uid: bec833d7-0ade-48f5-b1d2-fd33dce096dc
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "127"
  uid: 99fe2e4e-3c44-4668-aa1d-4b687dbd5309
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "99"
  uid: 4daa529f-9c76-4f1a-8910-98cf18cacfea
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "100"
  uid: d3ba248c-9a46-4551-9c44-0e4048634526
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "101"
  uid: 68f75055-e26d-4bb7-b13d-85a2efb682d3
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "102"
  uid: 68bf1124-4f2c-4def-94b9-72ed8b2e6c5c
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "103"
  uid: ec2c70f7-c0c9-4bed-a421-8c13c82ad84a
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "104"
  uid: dd042aaa-5219-41d7-a9a5-4bdc73106ef8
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "105"
  uid: e01d963e-851d-46e0-96db-05b9def9e0db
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "106"
  uid: c5fe6dc6-6319-4277-ab2c-dabee507904b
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "108"
  uid: dbfe50f9-21f5-4570-a667-cb3dc50cbfa8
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "107"
  uid: 70c29dc4-c3f9-4c8f-b20b-d051780ebbc6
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "110"
  uid: 9410e4e3-94df-47c9-90ad-d8bf620884d8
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "111"
  uid: da581a9c-7127-41c0-b250-84359820f32e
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "112"
  uid: 9a5df156-24ad-495b-95aa-e2fc9d91d54e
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "134"
  uid: 05eb54be-f718-4ac0-96eb-6f4b5396aa1a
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "113"
  uid: 02c71429-5b12-4f17-8c41-0619780f6c34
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "114"
  uid: 68130622-3636-4e56-8a8b-819bbef2f7e5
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "115"
  uid: 040eb3fb-b163-4275-9979-34ed7cacb2de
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "116"
  uid: 89c6d4ba-9f84-474b-8b7f-d8964f5ab327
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "129"
  uid: 8f8b7d0b-6ebf-42f5-b725-1c4800208903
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "128"
  uid: b0a0bcea-f0b9-43e1-b7d5-178d3d34135e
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "118"
  uid: dfc6fe68-7580-4934-abe1-b5fb714ee940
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "119"
  uid: ed953416-d461-4ce4-ac0f-9ad8adbbc449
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "109"
  uid: 3480797f-039e-4430-8b64-c93b5532e086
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "120"
  uid: 30b087af-cae2-4b32-8457-edc22f9f6cad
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "132"
  uid: 57fc7296-eeb7-4e18-a6d8-4069983d4ef6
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "121"
  uid: bd3a6527-fc9c-4512-969f-ca7779babbd6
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "135"
  uid: e1a35804-3ac4-4424-a8b1-f11a7430dcc2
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "122"
  uid: 69546115-5b93-4e9c-8344-220f69d15136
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "124"
  uid: e6ee16e2-1490-46de-b195-ac84e4ebdc30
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "123"
  uid: 1e0cdffe-652b-48d9-bd9f-933f9bd18247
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "125"
  uid: 7d6c5add-b4d8-400a-95e3-ba8f479ac031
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "131"
  uid: d3e17169-344f-4990-8bad-18adeb3b4d8f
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "126"
  uid: 960729b8-f720-4608-87f8-7b27f8e46fab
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "133"
  uid: b7cef45d-b5de-406a-867e-4d642d53e707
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "130"
  uid: e14a79bc-bfe9-4adf-ba3f-f5c0478e54b9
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: system:coredns
  resourceVersion: "251"
  uid: c444af71-23f3-4db0-bf14-dd4d71313748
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "67"
  uid: be15d0e5-62bb-470f-9eeb-d5716b0270ee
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "77"
  uid: 5a6f3e1a-c038-4711-bcaa-60bb3aeba15a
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "82"
  uid: ac131b49-0275-41c0-a3d5-53488138b8aa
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "84"
  uid: b4b99041-034a-499c-af8f-98f53aceb79a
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "85"
  uid: 19f0ef59-22d8-440b-81aa-454dc0d7263c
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "97"
  uid: bf2b3055-d36c-4e87-9d1f-84a5aec819b0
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "95"
  uid: 98ac991a-75b2-4ee4-b6b2-9682bf610465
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "68"
  uid: d5a0ba80-4950-4d9e-b024-6cd1e66a9dca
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "78"
  uid: dc1f5cb3-5ee6-4564-9200-0d1f93f811b3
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "80"
  uid: 61b0570c-db22-4e25-b32e-e8f8177b3007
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "79"
  uid: 7a92f9d3-fc86-43a5-a572-a5e48a404735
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "96"
  uid: 02a46bea-79c5-4002-839a-7e1bf14b35d0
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "86"
  uid: b21c1931-de49-4885-819f-1aab5d27a70f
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "70"
  uid: 4c4d46e0-944b-4e90-ba4e-54607c38bef9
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "94"
  uid: 048ffcc6-edcc-4f84-9026-99820bb14612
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "89"
  uid: 7e3ff2f6-626e-4803-b9d7-3a4c66c69c12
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
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "347"
  uid: fc90f213-b32d-4e25-a53f-144f33e94f31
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "136"
  uid: 135cbfdc-3851-487d-9527-ac4f9450b1a5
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: flannel
  resourceVersion: "222"
  uid: 059a1f8f-4b2e-457e-b06a-f431d4ac9377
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:cluster-admins
  resourceVersion: "214"
  uid: b5a54471-df03-462d-b712-84a074517f02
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:get-nodes
  resourceVersion: "231"
  uid: 00f2980f-5d46-488b-ab41-dc4c0b53f8e0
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "233"
  uid: cf65ecc0-5372-4f3d-bd8a-931d1bd4668d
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "234"
  uid: 19ae9b8f-5815-41e5-bb68-54d8d83f6616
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "236"
  uid: 9cbe6803-6683-4394-8c3d-257620f9cb17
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
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: kubeadm:node-proxier
  resourceVersion: "261"
  uid: 849edbfd-a8e9-4354-8282-04ae8a4638cb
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
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "320"
  uid: f6b522f6-1a90-45dc-979c-87f851060969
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "139"
  uid: dfb115e9-01f6-43bc-8171-c146bc878c87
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "148"
  uid: cf716dbd-74b1-464b-a867-ec3ffe6ff1cf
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "176"
  uid: 7a76abd1-fa9e-456b-a32c-4f31007e118a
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "149"
  uid: 8470aca4-8eca-4981-8556-8e0ac38b12fa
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "150"
  uid: 51f3733e-2b4a-4041-938c-3411fea1a027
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "151"
  uid: 7c54a497-5014-45b3-9c18-f5829ce9a54d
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "152"
  uid: c9f8864c-ada4-4a91-a92c-f47e201256c4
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "153"
  uid: 62554484-fec8-46c9-80a7-735fc333e4ba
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "154"
  uid: 6fc55106-dcbe-465e-bdf1-a402e34ac134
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "155"
  uid: cbd155ad-d738-43fc-9eec-39b5eef391f3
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "156"
  uid: b9aef140-ae86-4d6c-bec6-0e7db45ef561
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "158"
  uid: de5ccbea-e139-4d00-8494-613c002c7ef2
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "157"
  uid: da1b2c18-f513-4de8-9279-4d22c4407893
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "160"
  uid: 3084faaf-4dd9-499d-9b60-aa5ea563069a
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "161"
  uid: cc5c9d02-f0a5-4b2e-9c75-a08372171451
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "162"
  uid: 90f74e6a-7576-46be-95bd-7b7949e54727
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "186"
  uid: b7a97bdf-02d4-4455-8af0-be9002abbf93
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "163"
  uid: ccac03d7-f0e5-472a-bf92-d2287f04c076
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "164"
  uid: 25d45277-601e-41d2-b213-5829d6f46fd2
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "165"
  uid: 1b378a49-8771-4805-8f31-5855bfee6fbb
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "166"
  uid: d2f2949d-fc7f-443c-96b0-ab1c9b89653f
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "178"
  uid: 0ab2f0b8-5daa-475f-8ca4-036e2a665dea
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "177"
  uid: b9053530-97f1-4447-bf69-ca8d26d2268f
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "167"
  uid: 20010bc9-ee3c-4c68-a6b2-fbbf069ec01b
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "168"
  uid: 3a9e257e-127b-46ee-905d-a238b9b9e2a0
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "159"
  uid: 61722824-95f1-4eb1-980b-f933a4d6588b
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "169"
  uid: 78ef3966-d28c-4c1a-a19b-ff87ce58935e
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "182"
  uid: 56fb1491-cdf9-4796-a2df-ef844d175ce5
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "170"
  uid: b2cec353-ffbb-47ae-8cda-6a1a9b45afa2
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "188"
  uid: 6be58f80-1ae8-48af-84f3-63745ccfecda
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "171"
  uid: ffc3501e-ffe6-48b1-a748-b7202f5b6e02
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "173"
  uid: 233ddca2-a6cb-4052-a135-88533db3e008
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "172"
  uid: 0243a73b-aeac-402c-92ed-9f6828a11661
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "174"
  uid: 2962c355-1bef-452a-8608-71603d4e0a04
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "180"
  uid: d48c106d-eda1-4213-a835-7200e85dc701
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "175"
  uid: 5d7aa6a2-f27a-428d-adbf-a9825c4c3d8e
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "184"
  uid: 06d7fbbe-1b0f-41df-bb44-882ae30ae81f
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "179"
  uid: d8e68f33-30d4-48cf-9f97-9948ac3f0aeb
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: system:coredns
  resourceVersion: "252"
  uid: 5932672b-f1a9-4583-a951-140af4e2857e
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "138"
  uid: a97ffb1f-a181-47d9-a7de-53d7463527e2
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "142"
  uid: 40ad6d6b-0267-4806-a33a-dac970b1ac1b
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "143"
  uid: f3538ccd-e3ae-4b23-ac25-048670f93859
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "144"
  uid: 7a51abe0-e5ee-46ca-8832-e2c42968b6b5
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "137"
  uid: 3ebebc41-1dff-49b5-9bba-0e7aa8455d06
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "146"
  uid: 4aab909d-802c-4df6-a960-5e779f4100a8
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "141"
  uid: 47cae094-c158-42a7-a392-e14257c60a21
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "140"
  uid: e6fc1d1a-b007-4469-ac8d-578afece51bf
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "147"
  uid: d728274f-2794-4da7-bd32-17016c6741c7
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "145"
  uid: bd604e5b-b3bb-4e9e-80c1-fc108f838caa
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
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALAB
    wVN603rf9Lrjl4FHisn/cPQ7ywJFDVz4inX4SKke5mUDse2rjGUl9veKF4Bk/u2m
    6vapE6rFREwjZVucpmTyEO/8rFDEK/4iOhGa4BUPd8vY/8c7Dcy+Vu0PR9QzVcZX
    RcCf1aCt8CGDfQYY25wiUjnqAFzCaJrv56V/mDngKdJtQGouGO42t4JjqQ/WNB2X
    FsPocSSJA3MqE3Hs+JWfwz1A5mS2AW0QSe97qBSXt7PexZIegESi/+t6sIvFsOf6
    koNgCorKUyI2cjxEq2HF5AMSTwxS465OvkxFTs56DZV+dBR/TT+G6b6TPajr5/4r
    owXugWAk9Gc5/K9pNhsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPrHuZqXx2Bbmjkt4RC8ukdJL3EAMA0GCSqG
    SIb3DQEBCwUAA4IBAQB4ht8MN9sAQFfA7rZLslvvf8SfOYJKa80TlpRXVPYsW1Cd
    S1M9J7SDBM+D2TyJ13BKk6uWh+BxrhPmdPS+BRebpUHlpF+2caZPP0qTz0PHqeGA
    U3KRbHEkScFmSVFzoo6S0EOMN88uL0zh9AY/r6bJUMFmtxP8ry9QhOKtoHWXtmB9
    LuCrJ28to+bX0YN49ZaMXs4w76eIhTXZgNkj/3vExqT7ROjxlr1KsYKsywIEtUMl
    82cNuSAdXupTEFDq6Ii1UEh/i7GZ8dQwug/FA7nwaa/FX84dLC4XBgADUvvrdlyb
    gAsrs9eHHzWb00jqr7nsbMa7lvBlrpkMbEb/D2X5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "331"
  uid: d7835c72-f3da-4b3e-88a0-76071fc22c66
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "225"
  uid: 7d37e127-8e2b-4790-91d5-28ac7efd6053
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALAB
    wVN603rf9Lrjl4FHisn/cPQ7ywJFDVz4inX4SKke5mUDse2rjGUl9veKF4Bk/u2m
    6vapE6rFREwjZVucpmTyEO/8rFDEK/4iOhGa4BUPd8vY/8c7Dcy+Vu0PR9QzVcZX
    RcCf1aCt8CGDfQYY25wiUjnqAFzCaJrv56V/mDngKdJtQGouGO42t4JjqQ/WNB2X
    FsPocSSJA3MqE3Hs+JWfwz1A5mS2AW0QSe97qBSXt7PexZIegESi/+t6sIvFsOf6
    koNgCorKUyI2cjxEq2HF5AMSTwxS465OvkxFTs56DZV+dBR/TT+G6b6TPajr5/4r
    owXugWAk9Gc5/K9pNhsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPrHuZqXx2Bbmjkt4RC8ukdJL3EAMA0GCSqG
    SIb3DQEBCwUAA4IBAQB4ht8MN9sAQFfA7rZLslvvf8SfOYJKa80TlpRXVPYsW1Cd
    S1M9J7SDBM+D2TyJ13BKk6uWh+BxrhPmdPS+BRebpUHlpF+2caZPP0qTz0PHqeGA
    U3KRbHEkScFmSVFzoo6S0EOMN88uL0zh9AY/r6bJUMFmtxP8ry9QhOKtoHWXtmB9
    LuCrJ28to+bX0YN49ZaMXs4w76eIhTXZgNkj/3vExqT7ROjxlr1KsYKsywIEtUMl
    82cNuSAdXupTEFDq6Ii1UEh/i7GZ8dQwug/FA7nwaa/FX84dLC4XBgADUvvrdlyb
    gAsrs9eHHzWb00jqr7nsbMa7lvBlrpkMbEb/D2X5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "332"
  uid: c1794a68-2c72-4a4d-9381-e5ec4bae3456
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALAB
    wVN603rf9Lrjl4FHisn/cPQ7ywJFDVz4inX4SKke5mUDse2rjGUl9veKF4Bk/u2m
    6vapE6rFREwjZVucpmTyEO/8rFDEK/4iOhGa4BUPd8vY/8c7Dcy+Vu0PR9QzVcZX
    RcCf1aCt8CGDfQYY25wiUjnqAFzCaJrv56V/mDngKdJtQGouGO42t4JjqQ/WNB2X
    FsPocSSJA3MqE3Hs+JWfwz1A5mS2AW0QSe97qBSXt7PexZIegESi/+t6sIvFsOf6
    koNgCorKUyI2cjxEq2HF5AMSTwxS465OvkxFTs56DZV+dBR/TT+G6b6TPajr5/4r
    owXugWAk9Gc5/K9pNhsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPrHuZqXx2Bbmjkt4RC8ukdJL3EAMA0GCSqG
    SIb3DQEBCwUAA4IBAQB4ht8MN9sAQFfA7rZLslvvf8SfOYJKa80TlpRXVPYsW1Cd
    S1M9J7SDBM+D2TyJ13BKk6uWh+BxrhPmdPS+BRebpUHlpF+2caZPP0qTz0PHqeGA
    U3KRbHEkScFmSVFzoo6S0EOMN88uL0zh9AY/r6bJUMFmtxP8ry9QhOKtoHWXtmB9
    LuCrJ28to+bX0YN49ZaMXs4w76eIhTXZgNkj/3vExqT7ROjxlr1KsYKsywIEtUMl
    82cNuSAdXupTEFDq6Ii1UEh/i7GZ8dQwug/FA7nwaa/FX84dLC4XBgADUvvrdlyb
    gAsrs9eHHzWb00jqr7nsbMa7lvBlrpkMbEb/D2X5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "334"
  uid: 661d95d7-2969-425c-947b-532e549132a7
---
apiVersion: v1
data:
  jws-kubeconfig-a9q0fl: REDACTED
  jws-kubeconfig-qgk8me: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TVRJeU1Wb1hEVE0yTVRJeU1qSXhNVGN5TVZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTEFCCndWTjYwM3JmOUxyamw0Rkhpc24vY1BRN3l3SkZEVno0aW5YNFNLa2U1bVVEc2UycmpHVWw5dmVLRjRCay91Mm0KNnZhcEU2ckZSRXdqWlZ1Y3BtVHlFTy84ckZERUsvNGlPaEdhNEJVUGQ4dlkvOGM3RGN5K1Z1MFBSOVF6VmNaWApSY0NmMWFDdDhDR0RmUVlZMjV3aVVqbnFBRnpDYUpydjU2Vi9tRG5nS2RKdFFHb3VHTzQydDRKanFRL1dOQjJYCkZzUG9jU1NKQTNNcUUzSHMrSldmd3oxQTVtUzJBVzBRU2U5N3FCU1h0N1BleFpJZWdFU2kvK3Q2c0l2RnNPZjYKa29OZ0NvcktVeUkyY2p4RXEySEY1QU1TVHd4UzQ2NU92a3hGVHM1NkRaVitkQlIvVFQrRzZiNlRQYWpyNS80cgpvd1h1Z1dBazlHYzUvSzlwTmhzQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGUHJIdVpxWHgyQmJtamt0NFJDOHVrZEpMM0VBTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQjRodDhNTjlzQVFGZkE3clpMc2x2dmY4U2ZPWUpLYTgwVGxwUlhWUFlzVzFDZApTMU05SjdTREJNK0QyVHlKMTNCS2s2dVdoK0J4cmhQbWRQUytCUmVicFVIbHBGKzJjYVpQUDBxVHowUEhxZUdBClUzS1JiSEVrU2NGbVNWRnpvbzZTMEVPTU44OHVMMHpoOUFZL3I2YkpVTUZtdHhQOHJ5OVFoT0t0b0hXWHRtQjkKTHVDckoyOHRvK2JYMFlONDlaYU1YczR3NzZlSWhUWFpnTmtqLzN2RXhxVDdST2p4bHIxS3NZS3N5d0lFdFVNbAo4MmNOdVNBZFh1cFRFRkRxNklpMVVFaC9pN0daOGRRd3VnL0ZBN253YWEvRlg4NGRMQzRYQmdBRFV2dnJkbHliCmdBc3JzOWVISHpXYjAwanFyN25zYk1hN2x2QmxycGtNYkViL0QyWDUKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "333"
  uid: f16013c0-379a-447e-89de-be51ceebe9c9
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALAB
    wVN603rf9Lrjl4FHisn/cPQ7ywJFDVz4inX4SKke5mUDse2rjGUl9veKF4Bk/u2m
    6vapE6rFREwjZVucpmTyEO/8rFDEK/4iOhGa4BUPd8vY/8c7Dcy+Vu0PR9QzVcZX
    RcCf1aCt8CGDfQYY25wiUjnqAFzCaJrv56V/mDngKdJtQGouGO42t4JjqQ/WNB2X
    FsPocSSJA3MqE3Hs+JWfwz1A5mS2AW0QSe97qBSXt7PexZIegESi/+t6sIvFsOf6
    koNgCorKUyI2cjxEq2HF5AMSTwxS465OvkxFTs56DZV+dBR/TT+G6b6TPajr5/4r
    owXugWAk9Gc5/K9pNhsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPrHuZqXx2Bbmjkt4RC8ukdJL3EAMA0GCSqG
    SIb3DQEBCwUAA4IBAQB4ht8MN9sAQFfA7rZLslvvf8SfOYJKa80TlpRXVPYsW1Cd
    S1M9J7SDBM+D2TyJ13BKk6uWh+BxrhPmdPS+BRebpUHlpF+2caZPP0qTz0PHqeGA
    U3KRbHEkScFmSVFzoo6S0EOMN88uL0zh9AY/r6bJUMFmtxP8ry9QhOKtoHWXtmB9
    LuCrJ28to+bX0YN49ZaMXs4w76eIhTXZgNkj/3vExqT7ROjxlr1KsYKsywIEtUMl
    82cNuSAdXupTEFDq6Ii1UEh/i7GZ8dQwug/FA7nwaa/FX84dLC4XBgADUvvrdlyb
    gAsrs9eHHzWb00jqr7nsbMa7lvBlrpkMbEb/D2X5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "335"
  uid: f996cdcc-5a99-496a-a477-1256a44cd770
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "250"
  uid: 746764bd-ae06-422b-8d65-e2c86242a7f0
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALAB
    wVN603rf9Lrjl4FHisn/cPQ7ywJFDVz4inX4SKke5mUDse2rjGUl9veKF4Bk/u2m
    6vapE6rFREwjZVucpmTyEO/8rFDEK/4iOhGa4BUPd8vY/8c7Dcy+Vu0PR9QzVcZX
    RcCf1aCt8CGDfQYY25wiUjnqAFzCaJrv56V/mDngKdJtQGouGO42t4JjqQ/WNB2X
    FsPocSSJA3MqE3Hs+JWfwz1A5mS2AW0QSe97qBSXt7PexZIegESi/+t6sIvFsOf6
    koNgCorKUyI2cjxEq2HF5AMSTwxS465OvkxFTs56DZV+dBR/TT+G6b6TPajr5/4r
    owXugWAk9Gc5/K9pNhsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPrHuZqXx2Bbmjkt4RC8ukdJL3EAMA0GCSqG
    SIb3DQEBCwUAA4IBAQB4ht8MN9sAQFfA7rZLslvvf8SfOYJKa80TlpRXVPYsW1Cd
    S1M9J7SDBM+D2TyJ13BKk6uWh+BxrhPmdPS+BRebpUHlpF+2caZPP0qTz0PHqeGA
    U3KRbHEkScFmSVFzoo6S0EOMN88uL0zh9AY/r6bJUMFmtxP8ry9QhOKtoHWXtmB9
    LuCrJ28to+bX0YN49ZaMXs4w76eIhTXZgNkj/3vExqT7ROjxlr1KsYKsywIEtUMl
    82cNuSAdXupTEFDq6Ii1UEh/i7GZ8dQwug/FA7nwaa/FX84dLC4XBgADUvvrdlyb
    gAsrs9eHHzWb00jqr7nsbMa7lvBlrpkMbEb/D2X5
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALt9
    fgCevIX1Z161IOcb96Gaxo7nmcAedOMTKUOyZtkoL/+KV4XybVI6AHUdPIuCpagX
    FkRVYOJt4sJedrnT2PcG3PbbPBrlnsL+z7/eXzTWXc9+SBI875EGowTuMNzmgKFx
    3nVhTow3EpH1zjVMaQpEAy3SHnxr2hLUDpSffOHLl4TRnskZENzh179dWavdIt45
    YOuzoYsVze290H0qNeb7BdswlxWfBEuaCVe+PGmXb7Gsc16PQTQqKryDgA6Tuv5R
    11qxxXfjoY+frU0O1geGxaqxmhqFtrl82koZtiouMRtzb1xgnCcn+7u13KHgj/oH
    bl0f0d4sNmITUb1LTIMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFGkIZN6IxEjSg/8vEd9dY6Q/s3/iMA0GCSqG
    SIb3DQEBCwUAA4IBAQBo5Y43+s5kyYHXJwzPrKkRF9Mk/3lp7X1v1X/go5OcjFn0
    yAS2TCDf5qqLd26EV4e6sG9YORyxblQGZ4MF9UGjaVcAD+5RhDHEcMwnJune8XT8
    rTS+Q7Oq3um1vuWl9c1melC6m59VqpHJ6DXC53soQaxCXVYG3ZbKXGHHeqVf5xT6
    Bqk9Jm0mi67AN8luHVW1QHma2QQ8TA6lWr+kFTdoddj5dIOJr+Sk7ESFeu4upGgo
    rMv2i9d9v1ZfAJL2Epiiywr5Df8p1BVhBGfA0w5j4w5/+lXPLx0MqG3XhhkF/5aV
    KjX3GR9QJ98qqjRez1nB//wDe1YYRDd4yVNNrB6S
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:17:42Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "15"
  uid: a1a7ed28-a00f-4169-976e-8bfc231df4f1
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:17:42Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "28"
  uid: ffb3508d-0a5d-455f-a48a-8e703a79caf1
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "258"
  uid: 762b6576-69e5-41a9-9ac7-d41bb0c0e851
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTIyMVoXDTM2MTIyMjIxMTcyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALAB
    wVN603rf9Lrjl4FHisn/cPQ7ywJFDVz4inX4SKke5mUDse2rjGUl9veKF4Bk/u2m
    6vapE6rFREwjZVucpmTyEO/8rFDEK/4iOhGa4BUPd8vY/8c7Dcy+Vu0PR9QzVcZX
    RcCf1aCt8CGDfQYY25wiUjnqAFzCaJrv56V/mDngKdJtQGouGO42t4JjqQ/WNB2X
    FsPocSSJA3MqE3Hs+JWfwz1A5mS2AW0QSe97qBSXt7PexZIegESi/+t6sIvFsOf6
    koNgCorKUyI2cjxEq2HF5AMSTwxS465OvkxFTs56DZV+dBR/TT+G6b6TPajr5/4r
    owXugWAk9Gc5/K9pNhsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPrHuZqXx2Bbmjkt4RC8ukdJL3EAMA0GCSqG
    SIb3DQEBCwUAA4IBAQB4ht8MN9sAQFfA7rZLslvvf8SfOYJKa80TlpRXVPYsW1Cd
    S1M9J7SDBM+D2TyJ13BKk6uWh+BxrhPmdPS+BRebpUHlpF+2caZPP0qTz0PHqeGA
    U3KRbHEkScFmSVFzoo6S0EOMN88uL0zh9AY/r6bJUMFmtxP8ry9QhOKtoHWXtmB9
    LuCrJ28to+bX0YN49ZaMXs4w76eIhTXZgNkj/3vExqT7ROjxlr1KsYKsywIEtUMl
    82cNuSAdXupTEFDq6Ii1UEh/i7GZ8dQwug/FA7nwaa/FX84dLC4XBgADUvvrdlyb
    gAsrs9eHHzWb00jqr7nsbMa7lvBlrpkMbEb/D2X5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "338"
  uid: ba846196-c44c-40c2-be32-d8563353d84a
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: shared-smoke-ww5gl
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
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "300"
  uid: 60206f77-6dcc-4511-a7d8-8a4e01dd6aa0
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "219"
  uid: 3959273f-2322-478e-b171-b194388f6bd2
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: shared-smoke-ww5gl
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "313"
  uid: f9ffd1e1-031d-4a00-b8f6-16a305bc7828
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:17:47Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "518"
  uid: 04eaebf3-85e7-450b-b7fd-7561c7c44a07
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "506"
  uid: 4e9da7a0-db8e-4301-93ab-eda93aaa6d80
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "566"
  uid: bc1097cc-bdca-408a-954d-696b593f91ad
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
  - lastTransitionTime: "2026-12-25T21:18:14Z"
    lastUpdateTime: "2026-12-25T21:18:14Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:17:53Z"
    lastUpdateTime: "2026-12-25T21:18:15Z"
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
  creationTimestamp: "2026-12-25T21:17:52Z"
  generation: 4
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "827"
  uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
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
        node-role.kubernetes.io/master: ""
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
  - lastTransitionTime: "2026-12-25T21:17:53Z"
    lastUpdateTime: "2026-12-25T21:18:47Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-75bd7589d4" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T21:19:05Z"
    lastUpdateTime: "2026-12-25T21:19:05Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  observedGeneration: 4
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:24Z"
involvedObject:
  apiVersion: v1
  kind: Endpoints
  name: probe-1
kind: Event
lastTimestamp: "2026-12-25T21:18:24Z"
message: 'Failed to create endpoint for service seatrial-probe-jvjcm/probe-1: endpoints
  "probe-1" already exists'
metadata:
  creationTimestamp: "2026-12-25T21:18:24Z"
  name: probe-1.18f49bd847719c41
  namespace: default
  resourceVersion: "611"
  uid: 0ac846d0-1209-46a0-bbe6-e728300b0341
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
firstTimestamp: "2026-12-25T21:17:48Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:48Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bcfe1c66570
  namespace: default
  resourceVersion: "268"
  uid: 0569dcfb-4160-4618-96fa-f1b3b384fd77
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:48Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:48Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bcfe5098309
  namespace: default
  resourceVersion: "269"
  uid: 222f797e-07da-4bfa-a7c6-ad87b2aae017
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:49Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:49Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd00be645e3
  namespace: default
  resourceVersion: "277"
  uid: 6d6fc519-f25f-40ad-9845-1c9b0813bbe4
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:49Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:49Z"
message: 'Node shared-smoke-ww5gl-cp-8nm6w status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd012959cd5
  namespace: default
  resourceVersion: "278"
  uid: c10e1d77-c7b5-48cd-9d70-c45dd9cc7709
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:49Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:49Z"
message: 'Node shared-smoke-ww5gl-cp-8nm6w status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd01295f3ad
  namespace: default
  resourceVersion: "279"
  uid: cfe9f704-0321-4bfa-b1a8-8b1bb9d5e83b
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:49Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:49Z"
message: 'Node shared-smoke-ww5gl-cp-8nm6w status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd012961f32
  namespace: default
  resourceVersion: "280"
  uid: 9ae7d1eb-2738-495b-948b-a8b14110e142
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:52Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
kind: Event
lastTimestamp: "2026-12-25T21:17:52Z"
message: 'Node shared-smoke-ww5gl-cp-8nm6w event: Registered Node shared-smoke-ww5gl-cp-8nm6w
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd0cd9ec548
  namespace: default
  resourceVersion: "321"
  uid: bac0f1f2-572b-49c7-8a82-ee73614b459f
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
firstTimestamp: "2026-12-25T21:17:57Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: "2026-12-25T21:17:57Z"
message: 'Node shared-smoke-ww5gl-cp-8nm6w status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:17:57Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd2073c4f75
  namespace: default
  resourceVersion: "410"
  uid: 3bba5d8a-da54-493c-8e5e-9a3793280771
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  resourceVersion: "412"
  uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd294bbcb29
  namespace: default
  resourceVersion: "471"
  uid: 502fbfe9-8ca2-48f4-bf7c-12b39917cacd
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:18:01.443093Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-cp-8nm6w
  uid: shared-smoke-ww5gl-cp-8nm6w
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:18:01Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd2eca132ea
  namespace: default
  resourceVersion: "489"
  uid: 65c95280-d11a-47c2-a080-de9c64bb745f
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-ww5gl-cp-8nm6w
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:17:58Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd251222577
  namespace: default
  resourceVersion: "421"
  uid: 1b8cd5c5-23b8-4c58-b8f8-e08e28b0b053
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:17:58Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd253156a19
  namespace: default
  resourceVersion: "422"
  uid: 70cc5fa0-2cf5-41e2-b4f9-79c92f51b3a3
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: 'Node shared-smoke-ww5gl-md-trmh6-kngbk status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd2562fee56
  namespace: default
  resourceVersion: "433"
  uid: 1323424c-b725-49ff-8840-cb2d1a156ce2
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: 'Node shared-smoke-ww5gl-md-trmh6-kngbk status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd256301d9d
  namespace: default
  resourceVersion: "436"
  uid: 2077909c-3401-4965-8e99-72fb2ce299d1
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: 'Node shared-smoke-ww5gl-md-trmh6-kngbk status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd256303201
  namespace: default
  resourceVersion: "443"
  uid: 39061852-2624-4785-987f-8b5d56a91eb5
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd25bed3d1e
  namespace: default
  resourceVersion: "431"
  uid: afa7a3cb-9a1d-437a-9b43-1deee00c85d4
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:00Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  resourceVersion: "438"
  uid: c4e401b7-85d0-4162-ad93-cb11e349847a
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:18:00Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd29c11e7ad
  namespace: default
  resourceVersion: "475"
  uid: c6b79812-b0ad-4af6-84c7-34de118a21aa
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
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: c4e401b7-85d0-4162-ad93-cb11e349847a
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: 'Node shared-smoke-ww5gl-md-trmh6-kngbk event: Registered Node shared-smoke-ww5gl-md-trmh6-kngbk
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd322b0bb50
  namespace: default
  resourceVersion: "493"
  uid: abc2663a-68a5-4e3d-bd15-e0a1c1957e9c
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
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: 'Node shared-smoke-ww5gl-md-trmh6-kngbk status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd34360fff9
  namespace: default
  resourceVersion: "501"
  uid: 6f18faaa-3e50-4756-9f83-0e7131b07813
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:18:03.284506Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  uid: shared-smoke-ww5gl-md-trmh6-kngbk
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:18:03Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd35a62ec08
  namespace: default
  resourceVersion: "507"
  uid: 0c4b0310-7d84-44a8-b218-e39adf1ffa52
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-ww5gl-md-trmh6-kngbk
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "437"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-6ssfr to shared-smoke-ww5gl-md-trmh6-kngbk
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-flannel-ds-6ssfr.18f49bd26f6c5f90
  namespace: kube-flannel
  resourceVersion: "450"
  uid: a23ee7e1-43da-4958-9ee4-b3868ebcb0c1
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
firstTimestamp: "2026-12-25T21:18:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:18:01Z"
  name: kube-flannel-ds-6ssfr.18f49bd2ceb9c571
  namespace: kube-flannel
  resourceVersion: "487"
  uid: 1f832d80-9948-4cd7-b8c1-cc7c8226a05b
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.496s (1.496s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: kube-flannel-ds-6ssfr.18f49bd327e70352
  namespace: kube-flannel
  resourceVersion: "495"
  uid: 780d8755-66d6-45b7-a7f9-9920d0aafd71
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: kube-flannel-ds-6ssfr.18f49bd32cb71405
  namespace: kube-flannel
  resourceVersion: "498"
  uid: 3385688a-cf24-4ded-bec4-96e3812056a6
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: kube-flannel-ds-6ssfr.18f49bd33e9785cc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2ac15a81-887e-447b-8125-879e28618602
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:04Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:18:04Z"
  name: kube-flannel-ds-6ssfr.18f49bd38dfac3f0
  namespace: kube-flannel
  resourceVersion: "512"
  uid: a01fcbda-092e-4faf-8489-7ec2b29e8a7c
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:04Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:18:04Z"
  name: kube-flannel-ds-6ssfr.18f49bd390effd19
  namespace: kube-flannel
  resourceVersion: "514"
  uid: 7bcf36a1-840b-4149-8ce0-9e5ba2454678
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
kind: Event
lastTimestamp: "2026-12-25T21:18:04Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:18:04Z"
  name: kube-flannel-ds-6ssfr.18f49bd397d71916
  namespace: kube-flannel
  resourceVersion: "515"
  uid: a040a595-b1d5-499b-9236-935839f217ae
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "373"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-dwffr to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:17:54Z"
  name: kube-flannel-ds-dwffr.18f49bd12f2dfc49
  namespace: kube-flannel
  resourceVersion: "387"
  uid: 978e8e68-04b3-446c-8613-cbf98087663d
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
firstTimestamp: "2026-12-25T21:17:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:54Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:17:54Z"
  name: kube-flannel-ds-dwffr.18f49bd16168e24e
  namespace: kube-flannel
  resourceVersion: "395"
  uid: eb879eaf-d0fb-466a-8230-2299dc944514
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:56Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.865s (1.865s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:17:56Z"
  name: kube-flannel-ds-dwffr.18f49bd1d09de5a5
  namespace: kube-flannel
  resourceVersion: "403"
  uid: 48323b38-a0f1-469a-bbc9-8d1330fc524e
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:56Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:17:56Z"
  name: kube-flannel-ds-dwffr.18f49bd1de79fd36
  namespace: kube-flannel
  resourceVersion: "405"
  uid: d71e0cad-cbd1-463e-beec-9ca5bc430047
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:57Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:17:57Z"
  name: kube-flannel-ds-dwffr.18f49bd1ff50a733
  namespace: kube-flannel
  resourceVersion: "408"
  uid: 5a565098-cdf8-4a7c-a0ba-81cdee15bdb4
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-flannel-ds-dwffr.18f49bd2675fc3c2
  namespace: kube-flannel
  resourceVersion: "442"
  uid: b2b044d3-7e88-485d-b48f-2a7a746c91e5
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-flannel-ds-dwffr.18f49bd26adff4c4
  namespace: kube-flannel
  resourceVersion: "449"
  uid: 0f41df26-cb85-4cb7-9f22-d867d635fd0a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-flannel-ds-dwffr.18f49bd281fed135
  namespace: kube-flannel
  resourceVersion: "459"
  uid: 2f298871-43b5-4e77-b348-716c9d014c37
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "227"
  uid: 04eaebf3-85e7-450b-b7fd-7561c7c44a07
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: 'Created pod: kube-flannel-ds-dwffr'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: kube-flannel-ds.18f49bd12897d2bf
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 5a256fc3-151b-486a-a7d6-72d8d082f461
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 04eaebf3-85e7-450b-b7fd-7561c7c44a07
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: 'Created pod: kube-flannel-ds-6ssfr'
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-flannel-ds.18f49bd266dfb45f
  namespace: kube-flannel
  resourceVersion: "444"
  uid: 1e5c38a8-1592-4731-907d-6d537b592398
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "460"
  uid: 16eba126-cb38-4da9-929f-9dfc8d778d6d
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: shared-smoke-ww5gl-cp-8nm6w_5103de36-890d-4a12-ab9b-b8d07429298a became leader
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: cloud-controller-manager.18f49bd285203c8c
  namespace: kube-system
  resourceVersion: "462"
  uid: d713dd21-b8e6-4a03-94d2-c6fea82fad99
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
firstTimestamp: "2026-12-25T21:19:04Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "814"
  uid: 16eba126-cb38-4da9-929f-9dfc8d778d6d
kind: Event
lastTimestamp: "2026-12-25T21:19:04Z"
message: shared-smoke-ww5gl-cp-8nm6w_c28c93ef-0c0a-4f65-b620-e71f904fe427 became leader
metadata:
  creationTimestamp: "2026-12-25T21:19:04Z"
  name: cloud-controller-manager.18f49be1b567607a
  namespace: kube-system
  resourceVersion: "816"
  uid: cab5e2e1-516b-4952-a362-c9b567cc5193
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
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  resourceVersion: "368"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: coredns-6dfddccbfb-bcs4q.18f49bd12a9b6de9
  namespace: kube-system
  resourceVersion: "383"
  uid: fbc1762d-0114-497f-8f7b-e8ded5a9d3ef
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  resourceVersion: "378"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-bcs4q to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: coredns-6dfddccbfb-bcs4q.18f49bd292bd8df0
  namespace: kube-system
  resourceVersion: "470"
  uid: be0eb4f2-a692-4cd0-bfcd-9f8e0edcb7ae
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
firstTimestamp: "2026-12-25T21:18:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  resourceVersion: "468"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "b3990f1a3314c49074fc306871b9e314c8eb12f64e243ff29eac1fa0db2ddfee":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T21:18:00Z"
  name: coredns-6dfddccbfb-bcs4q.18f49bd2bec84308
  namespace: kube-system
  resourceVersion: "484"
  uid: bacf72cd-34c6-4a43-bc1d-be6b528bfb34
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  resourceVersion: "468"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
kind: Event
lastTimestamp: "2026-12-25T21:18:14Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:18:14Z"
  name: coredns-6dfddccbfb-bcs4q.18f49bd611a98df4
  namespace: kube-system
  resourceVersion: "556"
  uid: 2dee1704-da15-4f61-92f8-3ea7927129d0
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  resourceVersion: "468"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
kind: Event
lastTimestamp: "2026-12-25T21:18:14Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:18:14Z"
  name: coredns-6dfddccbfb-bcs4q.18f49bd6137c6063
  namespace: kube-system
  resourceVersion: "557"
  uid: e76ca476-7cd4-40b7-bb3b-fbefbe6f6239
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  resourceVersion: "468"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
kind: Event
lastTimestamp: "2026-12-25T21:18:15Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:18:15Z"
  name: coredns-6dfddccbfb-bcs4q.18f49bd61a90b805
  namespace: kube-system
  resourceVersion: "558"
  uid: bdbe6f82-4721-45a5-bfc1-64bfdbe56ddf
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "362"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd11e1d4ad8
  namespace: kube-system
  resourceVersion: "365"
  uid: 4fbc251e-c431-49e2-9817-cc0afcb1e724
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "375"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-jfw9b to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd292a64436
  namespace: kube-system
  resourceVersion: "469"
  uid: 1e7ec392-fc09-4e84-afae-b1a7479a758e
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
firstTimestamp: "2026-12-25T21:18:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "467"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "eb6c56c1ec152b0c58c68884c15c88cf6d8e897d3b8d79a026e9116cd3f0fa9f":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T21:18:00Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd2bb0baf31
  namespace: kube-system
  resourceVersion: "482"
  uid: a363a805-deb0-4ede-a74a-e25ffd6ce8ad
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "467"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:18:12Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:18:12Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd59cb3f898
  namespace: kube-system
  resourceVersion: "538"
  uid: f56c9752-7559-4947-9951-a0f1849e4ad6
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "467"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:18:13Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 651ms (651ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:18:13Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd5c38554bb
  namespace: kube-system
  resourceVersion: "542"
  uid: 7965f25c-0974-40d1-8954-f4d318727759
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "467"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:18:13Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:18:13Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd5c5149f8e
  namespace: kube-system
  resourceVersion: "543"
  uid: 3aebfbff-bdf4-4ca2-ba52-38964917efb8
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  resourceVersion: "467"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
kind: Event
lastTimestamp: "2026-12-25T21:18:13Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:18:13Z"
  name: coredns-6dfddccbfb-jfw9b.18f49bd5cfe11f55
  namespace: kube-system
  resourceVersion: "545"
  uid: 4fee8f3b-dfae-42e4-9c8e-c58aab3df83b
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "337"
  uid: fabc8b4d-12bd-4fc5-868d-2ebfde579c88
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: 'Created pod: coredns-6dfddccbfb-jfw9b'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: coredns-6dfddccbfb.18f49bd11e40c884
  namespace: kube-system
  resourceVersion: "376"
  uid: 38a7ce3c-8c25-4524-86a4-e19f3506787c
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
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "337"
  uid: fabc8b4d-12bd-4fc5-868d-2ebfde579c88
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: 'Created pod: coredns-6dfddccbfb-bcs4q'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: coredns-6dfddccbfb.18f49bd1236831e5
  namespace: kube-system
  resourceVersion: "385"
  uid: 45429e25-3669-4c4f-b8a2-feceac8fdc17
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
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "254"
  uid: bc1097cc-bdca-408a-954d-696b593f91ad
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: coredns.18f49bd0f88fb42b
  namespace: kube-system
  resourceVersion: "350"
  uid: 9ff8f848-38f2-4de0-9c8e-6e981f17925c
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
firstTimestamp: "2026-12-25T21:17:46Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "209"
  uid: c7fdf323-5440-4709-9ab8-e3fb173108f4
kind: Event
lastTimestamp: "2026-12-25T21:17:46Z"
message: shared-smoke-ww5gl-cp-8nm6w_502e4cfe-420e-4376-904d-c12b6840c16e became leader
metadata:
  creationTimestamp: "2026-12-25T21:17:46Z"
  name: kube-controller-manager.18f49bcf8a07803f
  namespace: kube-system
  resourceVersion: "212"
  uid: 611ba2d4-b78b-4718-8bcd-8e6e31cd7a6a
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-ldqnd
  namespace: kube-system
  resourceVersion: "435"
  uid: 0f301e02-7ad2-4e45-885a-ca60d3164193
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: Successfully assigned kube-system/kube-proxy-ldqnd to shared-smoke-ww5gl-md-trmh6-kngbk
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-proxy-ldqnd.18f49bd26b5dab89
  namespace: kube-system
  resourceVersion: "446"
  uid: 762e31fd-d1d8-432b-930b-b4279d80994a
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
firstTimestamp: "2026-12-25T21:18:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ldqnd
  namespace: kube-system
  resourceVersion: "439"
  uid: 0f301e02-7ad2-4e45-885a-ca60d3164193
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:18:00Z"
  name: kube-proxy-ldqnd.18f49bd2ce01bc19
  namespace: kube-system
  resourceVersion: "485"
  uid: e565f08c-f282-4dbd-9e0f-72a95b69591e
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ldqnd
  namespace: kube-system
  resourceVersion: "439"
  uid: 0f301e02-7ad2-4e45-885a-ca60d3164193
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.49s (1.49s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: kube-proxy-ldqnd.18f49bd326d73e3f
  namespace: kube-system
  resourceVersion: "494"
  uid: 322a5705-8b77-4a85-9699-1fc9b839e7fe
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ldqnd
  namespace: kube-system
  resourceVersion: "439"
  uid: 0f301e02-7ad2-4e45-885a-ca60d3164193
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: kube-proxy-ldqnd.18f49bd32b77b353
  namespace: kube-system
  resourceVersion: "497"
  uid: d36f778d-9ba9-41ba-91f1-555046ee74c0
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ldqnd
  namespace: kube-system
  resourceVersion: "439"
  uid: 0f301e02-7ad2-4e45-885a-ca60d3164193
kind: Event
lastTimestamp: "2026-12-25T21:18:02Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:18:02Z"
  name: kube-proxy-ldqnd.18f49bd3394f8e0b
  namespace: kube-system
  resourceVersion: "499"
  uid: 94f4f5d6-0a6a-4be9-afe9-7a3342956426
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-md-trmh6-kngbk
source:
  component: kubelet
  host: shared-smoke-ww5gl-md-trmh6-kngbk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-nqkxf
  namespace: kube-system
  resourceVersion: "364"
  uid: adabeb59-8539-4c77-a88c-56d37ca2d7f6
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: Successfully assigned kube-system/kube-proxy-nqkxf to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:17:54Z"
  name: kube-proxy-nqkxf.18f49bd12f2eae29
  namespace: kube-system
  resourceVersion: "389"
  uid: e995c7c2-1c5c-4fbe-b478-4c403cdd98f6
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
firstTimestamp: "2026-12-25T21:17:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nqkxf
  namespace: kube-system
  resourceVersion: "380"
  uid: adabeb59-8539-4c77-a88c-56d37ca2d7f6
kind: Event
lastTimestamp: "2026-12-25T21:17:55Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:17:55Z"
  name: kube-proxy-nqkxf.18f49bd18a9274a8
  namespace: kube-system
  resourceVersion: "399"
  uid: fdf9ff2c-b9ed-4bc0-8ac4-3862370d975c
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nqkxf
  namespace: kube-system
  resourceVersion: "380"
  uid: adabeb59-8539-4c77-a88c-56d37ca2d7f6
kind: Event
lastTimestamp: "2026-12-25T21:17:57Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.074s (2.074s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:17:57Z"
  name: kube-proxy-nqkxf.18f49bd206480b70
  namespace: kube-system
  resourceVersion: "409"
  uid: 26dc30df-df85-4d59-97d3-31fcf671cf2c
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nqkxf
  namespace: kube-system
  resourceVersion: "380"
  uid: adabeb59-8539-4c77-a88c-56d37ca2d7f6
kind: Event
lastTimestamp: "2026-12-25T21:17:57Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:17:57Z"
  name: kube-proxy-nqkxf.18f49bd21115e4fc
  namespace: kube-system
  resourceVersion: "413"
  uid: 0d894375-e417-4afe-93d4-938f14574eb9
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nqkxf
  namespace: kube-system
  resourceVersion: "380"
  uid: adabeb59-8539-4c77-a88c-56d37ca2d7f6
kind: Event
lastTimestamp: "2026-12-25T21:17:58Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: kube-proxy-nqkxf.18f49bd2393e324c
  namespace: kube-system
  resourceVersion: "415"
  uid: b6fe2208-fed0-420a-b1c8-c1b1239e7c72
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "259"
  uid: 4e9da7a0-db8e-4301-93ab-eda93aaa6d80
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: 'Created pod: kube-proxy-nqkxf'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: kube-proxy.18f49bd120c1a9a9
  namespace: kube-system
  resourceVersion: "370"
  uid: e9eb4b1c-367e-46b1-aee7-213de9537433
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "369"
  uid: 4e9da7a0-db8e-4301-93ab-eda93aaa6d80
kind: Event
lastTimestamp: "2026-12-25T21:17:59Z"
message: 'Created pod: kube-proxy-ldqnd'
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: kube-proxy.18f49bd266ee9039
  namespace: kube-system
  resourceVersion: "447"
  uid: 7adb169a-2700-43c1-ad96-d643da26201d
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
firstTimestamp: "2026-12-25T21:17:47Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "216"
  uid: 60f41e8f-f31b-46ec-8ee4-bfa5e1020b0e
kind: Event
lastTimestamp: "2026-12-25T21:17:47Z"
message: shared-smoke-ww5gl-cp-8nm6w_15f7b94a-6dfd-4ce4-b21f-7c106a5a31ac became leader
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kube-scheduler.18f49bcf91d2ff05
  namespace: kube-system
  resourceVersion: "218"
  uid: 131dc8eb-9832-4bef-be06-67b5fe38e831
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
firstTimestamp: "2026-12-25T21:18:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-665b5d98bb-7xdb5
  namespace: kube-system
  resourceVersion: "670"
  uid: 46f543df-7395-45a0-bf0a-75ae751afaff
kind: Event
lastTimestamp: "2026-12-25T21:18:30Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-665b5d98bb-7xdb5
  to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:18:30Z"
  name: seatrial-cloud-controller-manager-665b5d98bb-7xdb5.18f49bd9c636fc9e
  namespace: kube-system
  resourceVersion: "675"
  uid: c665a160-72f3-4666-9697-ab39d493fea4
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
firstTimestamp: "2026-12-25T21:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-665b5d98bb-7xdb5
  namespace: kube-system
  resourceVersion: "672"
  uid: 46f543df-7395-45a0-bf0a-75ae751afaff
kind: Event
lastTimestamp: "2026-12-25T21:18:42Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2026-12-25T21:18:31Z"
  name: seatrial-cloud-controller-manager-665b5d98bb-7xdb5.18f49bd9e075ff89
  namespace: kube-system
  resourceVersion: "744"
  uid: 198210a6-4242-499c-b981-21afb1d32b21
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:18:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-665b5d98bb-7xdb5
  namespace: kube-system
  resourceVersion: "672"
  uid: 46f543df-7395-45a0-bf0a-75ae751afaff
kind: Event
lastTimestamp: "2026-12-25T21:18:42Z"
message: 'Error: secret "cloud-credentials" not found'
metadata:
  creationTimestamp: "2026-12-25T21:18:31Z"
  name: seatrial-cloud-controller-manager-665b5d98bb-7xdb5.18f49bd9e07972fd
  namespace: kube-system
  resourceVersion: "745"
  uid: 2f24d307-917e-4032-93d4-2d5d75c50f48
reason: Failed
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:30Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-665b5d98bb
  namespace: kube-system
  resourceVersion: "667"
  uid: 9956cef0-7889-49aa-a15c-fbae393ffeec
kind: Event
lastTimestamp: "2026-12-25T21:18:30Z"
message: 'Created pod: seatrial-cloud-controller-manager-665b5d98bb-7xdb5'
metadata:
  creationTimestamp: "2026-12-25T21:18:30Z"
  name: seatrial-cloud-controller-manager-665b5d98bb.18f49bd9c31a616f
  namespace: kube-system
  resourceVersion: "671"
  uid: 523ece84-21b8-43dc-92de-b8f86a86cf82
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
firstTimestamp: "2026-12-25T21:18:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-665b5d98bb
  namespace: kube-system
  resourceVersion: "753"
  uid: 9956cef0-7889-49aa-a15c-fbae393ffeec
kind: Event
lastTimestamp: "2026-12-25T21:18:45Z"
message: 'Deleted pod: seatrial-cloud-controller-manager-665b5d98bb-7xdb5'
metadata:
  creationTimestamp: "2026-12-25T21:18:45Z"
  name: seatrial-cloud-controller-manager-665b5d98bb.18f49bdd29ddc4b5
  namespace: kube-system
  resourceVersion: "757"
  uid: c2b49a7a-3b3e-434f-8b9c-1dadaabbeb8d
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
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "361"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-f4chz
  to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd123ab2a6c
  namespace: kube-system
  resourceVersion: "372"
  uid: 8a96bb19-3d0d-43fd-a1c2-8d43b6eeea5d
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
firstTimestamp: "2026-12-25T21:17:55Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "366"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:17:55Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T21:17:55Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd16d58be81
  namespace: kube-system
  resourceVersion: "396"
  uid: 49271a92-9ca5-4176-b699-253329e580a1
reason: FailedMount
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "366"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:17:56Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:17:56Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd1c4b39452
  namespace: kube-system
  resourceVersion: "402"
  uid: cf99efaf-a533-4281-991c-58bbaaefdf9e
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "366"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:17:58Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 2.246s (2.246s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd24ac1c846
  namespace: kube-system
  resourceVersion: "419"
  uid: 240bef1f-82df-4ddd-b0bd-60e79103b601
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "366"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:17:58Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd24bf41169
  namespace: kube-system
  resourceVersion: "420"
  uid: 0d0b464f-295d-40e9-992a-890ac0a1f80f
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "366"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:17:58Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T21:17:58Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd257fe53ca
  namespace: kube-system
  resourceVersion: "425"
  uid: c465041b-1e8e-401b-a25c-4935b4706baa
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz
  namespace: kube-system
  resourceVersion: "366"
  uid: a5c5472f-608e-4a60-89bc-e5661df8c159
kind: Event
lastTimestamp: "2026-12-25T21:18:30Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2026-12-25T21:18:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-f4chz.18f49bd9997d9deb
  namespace: kube-system
  resourceVersion: "660"
  uid: 5e15b252-b4d9-42ed-94e4-7b02296f2f86
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  namespace: kube-system
  resourceVersion: "769"
  uid: 5cb8795e-dd86-4f33-9a59-966a3c00a4e6
kind: Event
lastTimestamp: "2026-12-25T21:18:46Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  to shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:18:46Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc.18f49bdd701d4c45
  namespace: kube-system
  resourceVersion: "775"
  uid: b947132a-d8bc-430f-8a69-d0ba28229778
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
firstTimestamp: "2026-12-25T21:18:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  namespace: kube-system
  resourceVersion: "774"
  uid: 5cb8795e-dd86-4f33-9a59-966a3c00a4e6
kind: Event
lastTimestamp: "2026-12-25T21:18:47Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2026-12-25T21:18:47Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc.18f49bdd8ed01ff6
  namespace: kube-system
  resourceVersion: "779"
  uid: ae129c68-ba07-46e3-858b-f0e49b2f8963
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  namespace: kube-system
  resourceVersion: "774"
  uid: 5cb8795e-dd86-4f33-9a59-966a3c00a4e6
kind: Event
lastTimestamp: "2026-12-25T21:18:47Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T21:18:47Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc.18f49bdd8ff639e4
  namespace: kube-system
  resourceVersion: "780"
  uid: e4b9abb4-df70-4b6e-a785-b243b9a24251
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:18:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  namespace: kube-system
  resourceVersion: "774"
  uid: 5cb8795e-dd86-4f33-9a59-966a3c00a4e6
kind: Event
lastTimestamp: "2026-12-25T21:18:47Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T21:18:47Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc.18f49bdd960c762b
  namespace: kube-system
  resourceVersion: "781"
  uid: c9330692-b47f-4d23-8551-1b191a4401c4
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:19:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  namespace: kube-system
  resourceVersion: "774"
  uid: 5cb8795e-dd86-4f33-9a59-966a3c00a4e6
kind: Event
lastTimestamp: "2026-12-25T21:19:05Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2026-12-25T21:19:05Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc.18f49be1be457522
  namespace: kube-system
  resourceVersion: "822"
  uid: 2a3c999f-d869-4402-9b62-f51077f89c82
reason: Killing
reportingComponent: kubelet
reportingInstance: shared-smoke-ww5gl-cp-8nm6w
source:
  component: kubelet
  host: shared-smoke-ww5gl-cp-8nm6w
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "336"
  uid: ae9013f2-d960-4373-bc6e-c5a1f827a47d
kind: Event
lastTimestamp: "2026-12-25T21:17:53Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-f4chz'
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49bd11e3c3a08
  namespace: kube-system
  resourceVersion: "367"
  uid: 49078d1a-b8e2-493e-977f-5c01e768864c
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
firstTimestamp: "2026-12-25T21:18:30Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "654"
  uid: ae9013f2-d960-4373-bc6e-c5a1f827a47d
kind: Event
lastTimestamp: "2026-12-25T21:18:30Z"
message: 'Deleted pod: seatrial-cloud-controller-manager-75bd7589d4-f4chz'
metadata:
  creationTimestamp: "2026-12-25T21:18:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49bd9994d09dd
  namespace: kube-system
  resourceVersion: "659"
  uid: d66ceb70-7b2c-4e75-a0c6-d78ffeb41575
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
firstTimestamp: "2026-12-25T21:18:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "768"
  uid: ae9013f2-d960-4373-bc6e-c5a1f827a47d
kind: Event
lastTimestamp: "2026-12-25T21:18:46Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-hlbpc'
metadata:
  creationTimestamp: "2026-12-25T21:18:46Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49bdd6f30ab0c
  namespace: kube-system
  resourceVersion: "773"
  uid: 1f39951c-45cd-49e2-b54f-fd2d08daf951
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
firstTimestamp: "2026-12-25T21:19:05Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "818"
  uid: ae9013f2-d960-4373-bc6e-c5a1f827a47d
kind: Event
lastTimestamp: "2026-12-25T21:19:05Z"
message: 'Deleted pod: seatrial-cloud-controller-manager-75bd7589d4-hlbpc'
metadata:
  creationTimestamp: "2026-12-25T21:19:05Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49be1be862b00
  namespace: kube-system
  resourceVersion: "823"
  uid: 6328e2a2-894a-4f97-b78c-e221e613e1fa
reason: SuccessfulDelete
reportingComponent: replicaset-controller
reportingInstance: ""
source:
  component: replicaset-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:17:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "329"
  uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
kind: Event
lastTimestamp: "2026-12-25T21:18:46Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  name: seatrial-cloud-controller-manager.18f49bd0f8287ccb
  namespace: kube-system
  resourceVersion: "770"
  uid: 329af260-d558-4408-b84a-41629fb6fe4a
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
firstTimestamp: "2026-12-25T21:18:30Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "653"
  uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
kind: Event
lastTimestamp: "2026-12-25T21:19:05Z"
message: Scaled down replica set seatrial-cloud-controller-manager-75bd7589d4 from
  1 to 0
metadata:
  creationTimestamp: "2026-12-25T21:18:30Z"
  name: seatrial-cloud-controller-manager.18f49bd997b8b121
  namespace: kube-system
  resourceVersion: "821"
  uid: 5c638647-ee65-42d3-8fd7-0314aa72fcb1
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
firstTimestamp: "2026-12-25T21:18:30Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "663"
  uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
kind: Event
lastTimestamp: "2026-12-25T21:18:30Z"
message: Scaled up replica set seatrial-cloud-controller-manager-665b5d98bb from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:18:30Z"
  name: seatrial-cloud-controller-manager.18f49bd9c1fdb228
  namespace: kube-system
  resourceVersion: "668"
  uid: a089b33a-9671-419b-81a3-a35f9bc95bba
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
firstTimestamp: "2026-12-25T21:18:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "750"
  uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
kind: Event
lastTimestamp: "2026-12-25T21:18:45Z"
message: Scaled down replica set seatrial-cloud-controller-manager-665b5d98bb from
  1 to 0
metadata:
  creationTimestamp: "2026-12-25T21:18:45Z"
  name: seatrial-cloud-controller-manager.18f49bdd28495f6a
  namespace: kube-system
  resourceVersion: "754"
  uid: bd5f0497-038a-4006-b682-4d6ad59c5616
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
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: shared-smoke-ww5gl-cp-8nm6w
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
  resourceVersion: "805"
  uid: 9fae9bfe-5e5e-4e6d-80a7-eb2b3515b428
spec:
  holderIdentity: shared-smoke-ww5gl-cp-8nm6w
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:18:59.982963Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:18:09Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-ww5gl-md-trmh6-kngbk
    uid: c4e401b7-85d0-4162-ad93-cb11e349847a
  resourceVersion: "806"
  uid: b32ac9ba-0ae5-46cb-a14c-ddf5d13875a1
spec:
  holderIdentity: shared-smoke-ww5gl-md-trmh6-kngbk
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:19:00.645804Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:17:42Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: shared-smoke-ww5gl-cp-8nm6w
  name: apiserver-obpzdij2tvrf4wz6fds7vwlc6i
  namespace: kube-system
  resourceVersion: "812"
  uid: 23e52294-73b3-4643-8103-83a1e809220a
spec:
  holderIdentity: apiserver-obpzdij2tvrf4wz6fds7vwlc6i_36d93725-183e-498b-b368-cce92ba23913
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:19:04.289350Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "815"
  uid: 16eba126-cb38-4da9-929f-9dfc8d778d6d
spec:
  acquireTime: "2026-12-25T21:19:04.931170Z"
  holderIdentity: shared-smoke-ww5gl-cp-8nm6w_c28c93ef-0c0a-4f65-b620-e71f904fe427
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-25T21:19:04.941396Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:17:46Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "810"
  uid: c7fdf323-5440-4709-9ab8-e3fb173108f4
spec:
  acquireTime: "2026-12-25T21:17:46.819158Z"
  holderIdentity: shared-smoke-ww5gl-cp-8nm6w_502e4cfe-420e-4376-904d-c12b6840c16e
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:19:03.706848Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "811"
  uid: 60f41e8f-f31b-46ec-8ee4-bfa5e1020b0e
spec:
  acquireTime: "2026-12-25T21:17:46.933988Z"
  holderIdentity: shared-smoke-ww5gl-cp-8nm6w_15f7b94a-6dfd-4ce4-b21f-7c106a5a31ac
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:19:03.859480Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/cluster-namespace: shared-smoke-ww5gl
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-ww5gl-cp-8nm6w
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: shared-smoke-ww5gl-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"36:8b:4f:0a:0f:1b"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:17:43Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-ww5gl-cp-8nm6w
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
    time: "2026-12-25T21:17:43Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T21:17:47Z"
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
    time: "2026-12-25T21:17:57Z"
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
    time: "2026-12-25T21:17:59Z"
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
    time: "2026-12-25T21:17:59Z"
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
    time: "2026-12-25T21:18:00Z"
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
    time: "2026-12-25T21:18:01Z"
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
    time: "2026-12-25T21:18:50Z"
  name: shared-smoke-ww5gl-cp-8nm6w
  resourceVersion: "791"
  uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////shared-smoke-ww5gl-cp-8nm6w
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: shared-smoke-ww5gl-cp-8nm6w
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
  - lastHeartbeatTime: "2026-12-25T21:18:01Z"
    lastTransitionTime: "2026-12-25T21:18:01Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:18:50Z"
    lastTransitionTime: "2026-12-25T21:17:43Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:18:50Z"
    lastTransitionTime: "2026-12-25T21:17:43Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:18:50Z"
    lastTransitionTime: "2026-12-25T21:17:43Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:18:50Z"
    lastTransitionTime: "2026-12-25T21:17:57Z"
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
    bootID: c37e9019-379a-4e68-b2cf-b9ca248b65fc
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 2de09fc0feec4d3eb400a14003fe1889
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 2de09fc0feec4d3eb400a14003fe1889
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/cluster-namespace: shared-smoke-ww5gl
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-ww5gl-md-trmh6-kngbk
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: shared-smoke-ww5gl-md-trmh6
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"d2:02:d3:d6:dc:fc"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:17:59Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-ww5gl-md-trmh6-kngbk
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
    time: "2026-12-25T21:17:59Z"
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
    time: "2026-12-25T21:17:59Z"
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
    time: "2026-12-25T21:18:00Z"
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
    time: "2026-12-25T21:18:00Z"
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
    time: "2026-12-25T21:18:02Z"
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
    time: "2026-12-25T21:18:05Z"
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
    time: "2026-12-25T21:18:29Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  resourceVersion: "650"
  uid: c4e401b7-85d0-4162-ad93-cb11e349847a
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////shared-smoke-ww5gl-md-trmh6-kngbk
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: shared-smoke-ww5gl-md-trmh6-kngbk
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
  - lastHeartbeatTime: "2026-12-25T21:18:05Z"
    lastTransitionTime: "2026-12-25T21:18:05Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:18:29Z"
    lastTransitionTime: "2026-12-25T21:17:59Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:18:29Z"
    lastTransitionTime: "2026-12-25T21:17:59Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:18:29Z"
    lastTransitionTime: "2026-12-25T21:17:59Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:18:29Z"
    lastTransitionTime: "2026-12-25T21:18:02Z"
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
    bootID: 6cc7cb5f-0b0d-436a-972b-a360564eb817
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 45dfb489b98d4b68b39b99d6a0c28cce
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 45dfb489b98d4b68b39b99d6a0c28cce
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-6ssfr
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 04eaebf3-85e7-450b-b7fd-7561c7c44a07
  resourceVersion: "517"
  uid: 917894f1-d0fd-439b-ae72-970c06f068ee
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-ww5gl-md-trmh6-kngbk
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
      name: kube-api-access-7w5bl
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
      name: kube-api-access-7w5bl
      readOnly: true
  nodeName: shared-smoke-ww5gl-md-trmh6-kngbk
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
  - name: kube-api-access-7w5bl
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
    lastTransitionTime: "2026-12-25T21:18:03Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:04Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2a397fc4e6a2f1aac788968fca537cf4ab6541ea4d7241d5f74e38f58bb5507b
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
        startedAt: "2026-12-25T21:18:04Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7w5bl
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://c37f02c326e0ddd67746c39aa8b63274783926dfcd54658a42e7ce75efa137a0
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
        containerID: containerd://c37f02c326e0ddd67746c39aa8b63274783926dfcd54658a42e7ce75efa137a0
        exitCode: 0
        finishedAt: "2026-12-25T21:18:02Z"
        reason: Completed
        startedAt: "2026-12-25T21:18:02Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7w5bl
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T21:17:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-dwffr
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 04eaebf3-85e7-450b-b7fd-7561c7c44a07
  resourceVersion: "481"
  uid: 74562440-24ac-4bf3-a021-9b918bdc87ab
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-ww5gl-cp-8nm6w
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
      name: kube-api-access-m8q8d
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
      name: kube-api-access-m8q8d
      readOnly: true
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
  - name: kube-api-access-m8q8d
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
    lastTransitionTime: "2026-12-25T21:17:58Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:53Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5cfd224e7bef1b2fa18a9351e2de0b4b8bc3404b74d1168af1f9641af8596e19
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
        startedAt: "2026-12-25T21:17:59Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-m8q8d
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://a58a52e89967e2acb233b6c169cc5ba521529f65329f53469d0640f91f9a083e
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
        containerID: containerd://a58a52e89967e2acb233b6c169cc5ba521529f65329f53469d0640f91f9a083e
        exitCode: 0
        finishedAt: "2026-12-25T21:17:57Z"
        reason: Completed
        startedAt: "2026-12-25T21:17:57Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-m8q8d
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T21:17:53Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-bcs4q
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: fabc8b4d-12bd-4fc5-868d-2ebfde579c88
  resourceVersion: "562"
  uid: bd409e6a-6d06-4787-9975-e6166a6f713c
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
      name: kube-api-access-c95pv
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
  - name: kube-api-access-c95pv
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
    lastTransitionTime: "2026-12-25T21:18:15Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:15Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:15Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://cdc18133755d84355b7c861844e33b2c2f1a274da7d80c19062c3b40e39f8bd8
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
        startedAt: "2026-12-25T21:18:15Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-c95pv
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
  startTime: "2026-12-25T21:17:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-jfw9b
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: fabc8b4d-12bd-4fc5-868d-2ebfde579c88
  resourceVersion: "549"
  uid: b8350e32-77c9-4a28-aacf-80ce2fee7f84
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
      name: kube-api-access-7w2ck
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
  - name: kube-api-access-7w2ck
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
    lastTransitionTime: "2026-12-25T21:18:14Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:14Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:14Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://0d00a0b8898bbe01d11bbec77e9a0b8099f316890b5346471ff90610c216cf38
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
        startedAt: "2026-12-25T21:18:13Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7w2ck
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
  startTime: "2026-12-25T21:17:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: d0930cc89f035f1cf3aa49e65b588da7
    kubernetes.io/config.mirror: d0930cc89f035f1cf3aa49e65b588da7
    kubernetes.io/config.seen: "2026-12-25T21:17:37.557891800Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:17:44Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-shared-smoke-ww5gl-cp-8nm6w
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
  resourceVersion: "319"
  uid: b2375ee2-d96e-4fd8-a600-a7657eda471a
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
    - --initial-cluster=shared-smoke-ww5gl-cp-8nm6w=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=shared-smoke-ww5gl-cp-8nm6w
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
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
    lastTransitionTime: "2026-12-25T21:17:40Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:37Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:51Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:37Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://0c64222e60645f321297221cf9e8b4cab6a1b30321f3267d941ccfa60efb7f98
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
        startedAt: "2026-12-25T21:17:40Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:17:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 2cbf3e222f1064396c60c32f185d7460
    kubernetes.io/config.mirror: 2cbf3e222f1064396c60c32f185d7460
    kubernetes.io/config.seen: "2026-12-25T21:17:37.557893022Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:17:44Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-shared-smoke-ww5gl-cp-8nm6w
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
  resourceVersion: "305"
  uid: 4b0f3479-bd78-474d-8a3d-99ff52212dcc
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
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://c2769808478ab27ab3d7f9c625f7ed64db19e98048331d71c397651675bd7531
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
        startedAt: "2026-12-25T21:17:40Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:17:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 44c5781e82209281dba4fc65ee7d8dee
    kubernetes.io/config.mirror: 44c5781e82209281dba4fc65ee7d8dee
    kubernetes.io/config.seen: "2026-12-25T21:17:37.557885819Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:17:44Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-shared-smoke-ww5gl-cp-8nm6w
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
  resourceVersion: "524"
  uid: f247444c-82c1-4ea1-9663-fd3052d078fb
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
    - --cluster-name=shared-smoke-ww5gl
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
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:06Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://352deb87a79086bb9e01daf9b53ef10cae159d52ac46dedade50f9bd32212d72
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
        startedAt: "2026-12-25T21:17:40Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T21:17:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-ldqnd
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 4e9da7a0-db8e-4301-93ab-eda93aaa6d80
  resourceVersion: "505"
  uid: 0f301e02-7ad2-4e45-885a-ca60d3164193
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-ww5gl-md-trmh6-kngbk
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
      name: kube-api-access-7nw7z
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-ww5gl-md-trmh6-kngbk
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
  - name: kube-api-access-7nw7z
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
    lastTransitionTime: "2026-12-25T21:18:03Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:03Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:03Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6c5bd321ae7fb360477666831d568154a46470a2c54553e1dafe317b72c7f59f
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
        startedAt: "2026-12-25T21:18:02Z"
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
      name: kube-api-access-7nw7z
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
  startTime: "2026-12-25T21:17:59Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:17:53Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-nqkxf
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 4e9da7a0-db8e-4301-93ab-eda93aaa6d80
  resourceVersion: "480"
  uid: adabeb59-8539-4c77-a88c-56d37ca2d7f6
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-ww5gl-cp-8nm6w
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
      name: kube-api-access-d7w9q
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
  - name: kube-api-access-d7w9q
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
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:53Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:59Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:53Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d6016b3822b13906772b25b9011769c6776ecd985ae8da369f22d355dbf3d4ab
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
        startedAt: "2026-12-25T21:17:58Z"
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
      name: kube-api-access-d7w9q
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
  startTime: "2026-12-25T21:17:53Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: df7786238919187e694c857d72b29a9b
    kubernetes.io/config.mirror: df7786238919187e694c857d72b29a9b
    kubernetes.io/config.seen: "2026-12-25T21:17:37.557890467Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:17:44Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-shared-smoke-ww5gl-cp-8nm6w
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 51d213d3-cc5b-4266-8d4d-680b82b1a538
  resourceVersion: "401"
  uid: 2a395d81-cda3-4e1f-85ed-d9f818d8b91e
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
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:55Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:55Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:17:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://499e6e69208b552fed6558499d2fa95be442e1e791bcf352393bb0a4d86dd7bd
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
        startedAt: "2026-12-25T21:17:40Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:17:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:18:46Z"
  deletionGracePeriodSeconds: 30
  deletionTimestamp: "2026-12-25T21:19:35Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 2
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-hlbpc
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: ae9013f2-d960-4373-bc6e-c5a1f827a47d
  resourceVersion: "828"
  uid: 5cb8795e-dd86-4f33-9a59-966a3c00a4e6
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
      name: kube-api-access-gzzg5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-ww5gl-cp-8nm6w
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
  - name: kube-api-access-gzzg5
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
    lastTransitionTime: "2026-12-25T21:19:05Z"
    observedGeneration: 2
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:46Z"
    observedGeneration: 2
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:19:05Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:19:05Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:18:46Z"
    observedGeneration: 2
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5da304a01fe94e9ab871587a76ac6fd3f31bfd2827670a7e7b0d7e6f23947c4c
    image: seatrial.test/cloud-controller-manager:v1.34.3
    imageID: seatrial.test/cloud-controller-manager@sha256:2b367aa7210330551d283ec9a8c2cb927f095803f88262bc1f7dbd74adb1fcb7
    lastState: {}
    name: manager
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://5da304a01fe94e9ab871587a76ac6fd3f31bfd2827670a7e7b0d7e6f23947c4c
        exitCode: 2
        finishedAt: "2026-12-25T21:19:05Z"
        reason: Error
        startedAt: "2026-12-25T21:18:47Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gzzg5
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
  startTime: "2026-12-25T21:18:46Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:17:52Z"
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
    uid: bc1097cc-bdca-408a-954d-696b593f91ad
  resourceVersion: "565"
  uid: fabc8b4d-12bd-4fc5-868d-2ebfde579c88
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
  creationTimestamp: "2026-12-25T21:18:30Z"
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
    uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
  resourceVersion: "760"
  uid: 9956cef0-7889-49aa-a15c-fbae393ffeec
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
  creationTimestamp: "2026-12-25T21:17:52Z"
  generation: 4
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
    uid: 05e1bc49-2b27-44b8-9207-c071a7f7f9fa
  resourceVersion: "826"
  uid: ae9013f2-d960-4373-bc6e-c5a1f827a47d
spec:
  replicas: 0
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
  observedGeneration: 4
  replicas: 0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "238"
  uid: c2152bd7-3039-4fbb-a911-f786f40dbf86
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "196"
  uid: d2cf48b9-eac4-4404-9d07-7d548c9a1909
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "189"
  uid: d7b5e516-ba38-4a5e-8193-b7e0ab5be281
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
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "262"
  uid: ca4f710d-fec2-4ce7-b64b-fccb90838dce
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "221"
  uid: e6ca8b69-0dfd-45c4-b340-94473118b6f5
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
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "301"
  uid: 0b080ac9-b0bb-46da-8e42-a5dbc34abc01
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "194"
  uid: 68549466-0ee2-43ff-8e4f-08cec990c7cf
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "195"
  uid: 5c058b77-ea34-4225-8c62-97171b0dca10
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "190"
  uid: 9d45103a-e607-43e4-8651-d4c3af6913f8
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "191"
  uid: 3bb48c7e-09f9-49bd-b7fd-90c17ffaea50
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "193"
  uid: 12b67798-b819-481b-9d9e-a780cfba8682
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "240"
  uid: 86f83702-4b85-448b-b32a-24b0fec75edc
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "203"
  uid: 687751f7-a3bd-4310-8649-68af089e35bc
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
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "263"
  uid: ce78958a-fba8-42a4-948f-84d5d23aef84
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "223"
  uid: c0ef25bd-f0ef-48b3-bd63-053b3b55471f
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
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "302"
  uid: 22da9e01-3ae3-4371-8253-5c089a47adeb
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "197"
  uid: 4f96a000-1335-447c-96b3-cb580dc5e5de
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "198"
  uid: 134ca17f-112a-4cae-b7ec-3d0478c16f91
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "199"
  uid: 0380ff4f-fc6c-4c1e-95be-c1326532b79c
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "200"
  uid: 88958be6-0f0b-45b8-9a9b-2e741de1c3df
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "201"
  uid: 889226e2-a37b-4c4a-9ef1-eeff69f76781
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "202"
  uid: bfb7a3cb-2420-4eec-912e-37d062db2913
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
  creationTimestamp: "2026-12-25T21:17:44Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "205"
  uid: 4626271e-ab47-4e75-9ffd-1c9f8ca7b9fe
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
  creationTimestamp: "2026-12-25T21:17:47Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "257"
  uid: 641db705-e186-48a9-b89a-36f7f3adc890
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
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: default
  namespace: default
  resourceVersion: "323"
  uid: c63007d2-7efa-437e-9556-a37e0e5b8626
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "325"
  uid: f25dba70-a88f-4926-ab5a-44d558286c90
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:46Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "213"
  uid: 782ffff1-1dcc-4563-8d5a-dbb71973837b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "326"
  uid: af30a6be-4469-4de9-93e2-828924375418
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: default
  namespace: kube-public
  resourceVersion: "327"
  uid: 5595343f-4e75-40e0-a8ea-8104c75116a5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: bdfed643-45ee-419c-aab3-7a3e610e5721
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "246"
  uid: ff2509f8-f1fb-424f-a89e-9125174e38f5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 483bf388-2829-4a0c-acf0-6d905d59a177
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "296"
  uid: 5b57c5dc-5972-41de-8be7-27f45e38d295
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "253"
  uid: b8ab174d-015f-462e-97c9-9e722068ba88
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "242"
  uid: a970b423-4263-4a8c-9b1a-fb0b986fa118
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "308"
  uid: e3d272f3-ae8f-49aa-8a14-38c30e91bc86
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:52Z"
  name: default
  namespace: kube-system
  resourceVersion: "328"
  uid: 78df9780-2c78-43e0-a7d8-3df7b5a1096f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 55cbccee-c850-4aa4-894a-97ab6ab7d06a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "239"
  uid: 25802870-2df4-4ab3-b69f-45992c796357
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: cda0783f-185b-49e1-86e7-65cc559fe073
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "235"
  uid: 0aac78e5-8fe2-48cf-a04f-9b287557b12e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "224"
  uid: 552f3cb3-b67d-4926-b4f3-0ecb4c7cc301
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "215"
  uid: f822ff06-abf5-4b6c-9640-d9475c2eaaec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "295"
  uid: 8288db5b-47b0-47c8-942a-d40a736f0064
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "270"
  uid: 302314ba-f14a-4d16-86b5-9ce4b0c7238c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "275"
  uid: 56252b8e-90ac-42da-be5d-8f0c8defc770
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "245"
  uid: 3bab0dd8-ee1d-4ef2-bc1e-9c53481c7ef1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "260"
  uid: d455f687-9c07-4e30-bd9a-0fc176a5b2e1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "299"
  uid: 09f5ef59-5ba2-4c51-a93b-6c7b5cafe0c3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: 23e30b33-c9e0-4e97-947a-cf6e2ccb7c37
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "247"
  uid: 4b153b14-66d3-4632-bce0-f1145f9c303b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "291"
  uid: 6501be77-6897-402b-8936-60885e6d243f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "244"
  uid: bf40a21e-0c85-4314-91f4-51b6e7cba6e2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "282"
  uid: 2ceb9461-330e-4ddb-876a-f71b076c2da6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: 0f526ab1-e804-4144-9048-cb3d4cc1cdcb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "228"
  uid: eb50c73a-27af-400a-bce3-caf366fda413
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: 9fecd419-4a87-41bf-9647-f9b1e1c65c3d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: 597b82a6-6667-49ca-a987-960314e8d3cf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "248"
  uid: fa9367c3-0946-46ed-9085-0803d1896cc0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "232"
  uid: a7ef9936-ec56-42f6-ae1d-2e76fc9b44d2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "314"
  uid: 1b800d06-ebf4-4789-8ea0-57bf3ae5f53e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:48Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: 51054fe1-c5c9-4ad2-952a-e5993018096f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "304"
  uid: c0025331-f822-4b6f-ac17-14b973147a38
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "241"
  uid: a028b255-3466-40f7-be85-7b42a8d28590
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:49Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "288"
  uid: 8e2bb34d-1cc6-4ad1-a84d-592f24d40b83
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:47Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "243"
  uid: 6b64d08b-9fdc-49dd-9939-b7265bcd3fd7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: 320edd5b-f317-43df-8186-6c0ac7f099c5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "303"
  uid: 4da905c2-c767-4e81-ac22-3f5310838faf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:17:50Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "297"
  uid: 5a4b3e01-3c48-4e15-92fa-df11cf454ad4
