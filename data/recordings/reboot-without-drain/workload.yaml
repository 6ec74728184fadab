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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "411"
  uid: 95811091-7893-4053-a23b-191ae817d6f1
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
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: cd460309-6c88-4e20-a904-9a7d2403e275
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "408"
  uid: ab689624-5892-4d42-af9b-267586d8de08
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: flannel
  resourceVersion: "314"
  uid: 4cc32271-c4ff-45e1-b79a-feb593afe3de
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:get-nodes
  resourceVersion: "299"
  uid: 76ea5202-d5ad-4ac4-be09-1e0781f9f5f8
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
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "445"
  uid: 4b11a475-0745-4779-a247-07e2d6eb4caa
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: seatrial-reboot
  resourceVersion: "313"
  uid: da87642a-0cf3-4795-a472-3f5bac12d802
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: 478f75fb-c87e-435b-b28c-d0cd1feb1d89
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: e7470fce-4c94-4ee4-8c95-12710ebfea38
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: b9bcb9fb-3481-496f-92dc-7fc67361d6a9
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: 04d5314b-7183-48fa-a052-c34532ecbdad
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
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: a98d08b2-d45b-4e25-b449-79ce74b563ef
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "89"
  uid: 975e879f-8512-4eae-9765-297c30c33eac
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "90"
  uid: dd8b1ddd-9860-4f44-b4cb-e323b1745b70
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "94"
  uid: 6412d27c-02b1-4f44-b84c-47bfc33f698d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "95"
  uid: 852d67a3-30dc-45e2-95f8-e3ff1ee6cb5d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "93"
  uid: 1cfeda10-c19a-4cae-b9c6-52ff9033aa0c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "92"
  uid: aa543ac8-1105-4931-8c4e-90bac817974d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "100"
  uid: 484ba2a1-4198-4a2f-b40e-44a781525353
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "128"
  uid: fec17c5d-fcf1-427f-ab34-50622776d2eb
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "101"
  uid: e1014d0c-1b07-4eae-a550-dbe4d0b082f8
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "102"
  uid: d1f3335a-d2b2-42a8-a1fc-d4305dc74a03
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "103"
  uid: b8d9aadc-5103-46c6-9c85-fcce5d9d1709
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "104"
  uid: 32620d8f-b5bb-47c5-aeac-aad4720e9ee3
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "105"
  uid: 8834fa4b-8e05-45a4-88c3-88011541b1e2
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "106"
  uid: 79089e1d-1f20-493e-9641-fb2dd9aa3ad4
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "107"
  uid: efd131b1-1034-4086-82cf-7843b422f248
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "108"
  uid: 92ca363c-6322-4151-992f-e02173732bad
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "110"
  uid: 9ec6b841-2fe1-4630-82d9-29d0c852cc47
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "109"
  uid: 6933cc98-b4c5-4d61-854f-798bfd143895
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "112"
  uid: 0686f974-f063-407c-ab21-38f4af90a293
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "113"
  uid: edb124f2-908e-4a2c-9617-af50bc9b3e65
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "114"
  uid: a378756f-000a-49c9-a5b6-28f20df4025e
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "135"
  uid: 912bb2bf-4c44-4305-8c7c-7c24720ffa58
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "115"
  uid: 6beca046-b8a3-437d-8ded-7594e36153c3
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "116"
  uid: 94cda7d7-0050-4295-a57b-99e7900c4172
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "117"
  uid: cd41fad8-828c-4f9a-97d9-c013c14b25d3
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "118"
  uid: a0a82608-57a9-4225-97da-5c87e3394112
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "130"
  uid: 7684d73b-5181-42e7-982b-df48568d894a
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "129"
  uid: 20a94ba8-d921-4d6d-8987-ccee32023b2d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "119"
  uid: 2be1013c-d24c-42a6-8636-be15e343227d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "120"
  uid: 997628e8-b43d-40cc-a4ec-9d5f035235a3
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "111"
  uid: 32de1f95-4f26-48df-a2b6-354067a9ee95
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "121"
  uid: 19a07116-5f79-4598-a3e4-e32ce20b7da0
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "133"
  uid: 2d2af5bb-31ce-47c8-8f32-d7810764c62d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "122"
  uid: f22f70d3-6574-47ee-a4fe-2385608978ac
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "136"
  uid: bb468b26-d4e5-4f0d-a12a-5824ba9f6ff1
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "123"
  uid: fa0e96de-b430-410d-aadb-11fa0535b6c6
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "125"
  uid: ddf7d74d-419b-4ac0-b52c-c9276767a096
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "124"
  uid: 8328a4d5-09f1-4b05-87bc-2d2c0883504a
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "126"
  uid: ce54677f-ceef-48f2-81a1-f2db3adf6dec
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "132"
  uid: 84094e1b-29de-42f9-b4ed-ca1dcc44a4fd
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "127"
  uid: b01b6025-1585-4b99-9ca6-34d780e0860a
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "134"
  uid: c189543d-953e-4a77-a408-abfe96db0d9e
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "131"
  uid: 24f80548-2672-4db8-9f36-b5e7bc27bd71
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: system:coredns
  resourceVersion: "324"
  uid: a23f54f0-095b-4e53-9719-c560c250db9d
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
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: 5a9e6ef5-07de-408d-868d-ea69bd4debfe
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: 123747b0-549a-4472-bec2-38ffcb4d3a42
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: 4bc3501a-760d-4ae9-a5d4-55777286be2b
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: 6bfba14e-ec37-4f06-9c98-7c4f1cf3389c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: 7d763f2d-7b76-45fb-b802-ef61ece6e6d9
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "99"
  uid: 7bea0a3f-ecab-43ab-b1a9-4846d7409689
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "97"
  uid: 0d07db5e-23bf-4285-aa3b-012fbb0fafb2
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
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 175b79d9-76f8-4cbc-bf19-95ddbdd75956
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 664ddc25-c94a-4e0d-90af-59f870220eec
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: f0b9c341-da14-485c-ba90-15a4c70ebbd1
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: f0deb934-6577-46fd-b705-c4d303134fdb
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "98"
  uid: 6bd19bba-1364-449c-8b1f-f40740e02702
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: 9d89e3c0-ec14-4134-bbf7-3f27d54dee25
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
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: b7b15732-967a-4d2b-b3f6-86869dbe5762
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "96"
  uid: 87fe84ca-cb81-43c8-a78d-c1a770211294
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "91"
  uid: 5ca0ffcb-5675-44f9-b278-a3a7066e3f43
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "401"
  uid: 854c3ffb-0214-4c9d-be30-3698ffbb0d9f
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "137"
  uid: e2108bbe-fd2a-478b-be70-407f987b5961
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: flannel
  resourceVersion: "316"
  uid: d90e447b-b020-400c-938c-bcd8613d4e93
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:cluster-admins
  resourceVersion: "293"
  uid: ec6e0a93-7fe4-4e57-8964-0d2ff955b5ef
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:get-nodes
  resourceVersion: "300"
  uid: 89182c02-f37a-449b-b732-338dc24d6a9c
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "301"
  uid: 1b4cd4f8-d16b-491c-82ea-283142012509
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "302"
  uid: 19b84f9a-43da-4dc8-8f3d-bc64328922fd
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "303"
  uid: 2221d1d9-50ae-40f0-b5f3-4499e6a3a6bd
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:node-proxier
  resourceVersion: "334"
  uid: 4de2171f-cd60-4920-8b94-66f8e47ab5d9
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
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "450"
  uid: d7ac94c3-3ba8-48c2-a5f0-7b7ae7405dc3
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: seatrial-reboot
  resourceVersion: "315"
  uid: 2bab473e-b513-4b50-9b94-0edf97971882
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "140"
  uid: c337c74d-b4ea-4e48-88f1-e827c2a28d08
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "149"
  uid: f47c23c2-6b91-4fc9-a40d-262e14ddabc1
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "177"
  uid: e6dc1e24-03ac-4d39-9ad1-cb3950c7ac7d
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "150"
  uid: 94b6ce07-afe6-4023-a8ec-d3b1b5e263e1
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "151"
  uid: 3fc6a260-65ec-432c-b46c-e87405a4316a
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "152"
  uid: 98de99cc-981f-47c2-bb50-0d6675d2603a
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "153"
  uid: 535aae13-8d9b-4b99-9688-952aa2348c58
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "154"
  uid: 76ac7146-ff8b-47ee-8759-1abe72fcb646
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "155"
  uid: 692a2e24-3301-4c02-b3d6-291c7eb2587c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "156"
  uid: fd6dbfb4-323f-45e3-a1a2-a519f996c109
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "157"
  uid: 83a77297-1a50-43b8-8b48-a4aa2d3e4276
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "159"
  uid: 9465cd6c-e427-428b-9f9a-8dc154ca4966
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "158"
  uid: 401df0d3-ec45-42f8-83ff-f46aaa85b582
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "161"
  uid: 85dd7136-0f36-4976-9e34-1e6d63163c98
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "162"
  uid: 4b370e34-72c1-4ea5-ae88-bc651944f9d9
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "163"
  uid: 33268849-51f7-4e42-a737-ec6ffe7472f3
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "191"
  uid: 03b07da3-61a5-45ac-8eac-bf5c019235ca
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "164"
  uid: b7456c46-17ce-474d-a85c-edbe80948fd9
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "165"
  uid: e8ca147c-21a3-44e0-99e2-8b21b5ab5502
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "166"
  uid: 2f1824ff-cc46-4a93-9259-0e6282dcce11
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "167"
  uid: e8af3551-aca9-4370-a7af-77e1e870b5ac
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "179"
  uid: 6ee78422-e1f8-4198-83bb-10f6f8f01c44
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "178"
  uid: 6a4693e3-d94e-41ab-9c6a-4ea03f22acf1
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "168"
  uid: 055f02fe-d9ce-40cc-9494-638404452f3c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "169"
  uid: 4ff34941-e2a2-470c-8260-7cc353e854cc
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "160"
  uid: 1013160e-908a-473f-8cba-7aa8dd62436f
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "170"
  uid: f9e75b32-8f4a-4307-acae-3c4f2cf570c5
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "187"
  uid: 8cfd4e26-ea8a-4bad-b118-71f8af8e8aad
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "171"
  uid: 7ad41fdc-418f-416d-8e7f-206a0a506ab0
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "194"
  uid: aa5d6c03-f914-4c6a-ab18-b735bbccda11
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "172"
  uid: 8072c852-338a-43c7-8f00-11210a1749f6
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "174"
  uid: 0e11a0fe-37b1-43ac-bf7e-ba22c46ce51c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "173"
  uid: c8896184-5fc0-4694-847e-a6393f85abd8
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "175"
  uid: a24dbf8a-d78a-4ebd-b745-5a67a8f4421c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "184"
  uid: baa8b6b4-ecbe-4a74-9074-9ddb3dede95b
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "176"
  uid: 88256510-037f-42bb-a84f-d0681d381acc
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "189"
  uid: 315a2a27-3a3c-4e69-b8c4-cead3c687599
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "182"
  uid: 4cbe4e0a-1de0-4197-8ad6-385598116865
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: system:coredns
  resourceVersion: "325"
  uid: d933ceb2-42a3-4cde-b443-ff2d95b5544e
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "139"
  uid: 281654a9-b251-4f70-8a37-172d3f7a8c12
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "143"
  uid: 0c77a4cc-4984-4694-bee3-7836f814c71e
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "144"
  uid: ef3f6b90-4ef0-45a5-91f5-fef4dc796a4b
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "145"
  uid: c1ad5e29-ff8c-42ef-aafb-1342c4d84e23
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "138"
  uid: 81f8e9f0-bfb4-4e43-9575-ac73669360ec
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "147"
  uid: 9317b58f-3e2e-4c3f-adae-9a929801bb65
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "142"
  uid: cd176b6a-299c-417c-aea7-ed66680fa0b0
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "141"
  uid: 9720a62e-8f5e-41ac-a4eb-2dc398df0d13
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "148"
  uid: 89234774-5b51-454e-97e7-e447fc9c3d30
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "146"
  uid: 2e95b93f-a314-4713-a0cf-c82430ebc696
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
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "364"
  uid: 058a75f5-22a4-4bb7-83e7-116a4a3d15f2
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "317"
  uid: fc0b06b1-cadd-4d5b-a531-15326863bdee
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: d7d9f156-e160-4c1d-9fde-ad6f0396a561
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "351"
  uid: 468feeea-01af-42a2-87e8-12109dd347d0
---
apiVersion: v1
data:
  jws-kubeconfig-hxzk0a: REDACTED
  jws-kubeconfig-xkpp0n: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TkRNMU9Wb1hEVE0yTVRJeU1qRTVORGcxT1Zvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBS0xwCmRiTmV1U004Q09sK3ZCVTFFMnNtdkJjTWRFeW5QeFBIZE4rOFIzVTU1QklwVGcxWFpvN08yMks1NFU3eURwaUIKcm5rZmJQdG9NR0FKSHczQXZ5YzVZRjFHRFZtanduYmFoNm8wZEJNM2RLZWFjaG9CR0s4MWdWY3YyVGtYWkFWaAowN1I4bkErdVA0Ly9lOFZLZm9kVlpCd3ZLYi9SV1VneGNHUzB2aDI0ZFlVTjQvRFhKR2JwbjJ2WDVwSk1PRDFnCkhCYlNvOU1aTVpsa0UwV2xtQTVIN2hucWNtOUlsOXA4UHo0YXhTNDkvMlpiMjFsc1M3THR0N2krSkM1MmI5bEUKQXY3bW9IOTNWMlNjaklpSVlhN3ppeUdIOFExRXkvMlpKTmkwNUx5VzFncVJqem93eitCRk0yOEdsdVIyV0ZKMQpsNU1WLzhUOE5oekVERG9xR3RjQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGTytvVlczYXd6aEZtR0pYdW9FajFwUmFjRThRTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQlVlK3M2Qk9GUGd2VW9QZHV1a2pobFRvZTEzRnVPZytpWmpNek8yTWFTbEIzUgpVZWpnYmZkKzNJTmZZenk3aUkreW9kSlJoVHFJUmRVMVRDVDE4WDhITExNWUNtUGNQQWJBS1YyVmpzNEgrYlgwClNZYy9kYmVEcWtOTkppRG15WFhZZlVKTmJUdExUajFsTkI1YlBYUlczSlR5Ym04dWgzR2ppUjlrOHhBdVNTZ0IKd01JVW9EVmVpbk1pekNnWHlpaVpvNk5EaGMzVjFxaGpWSi9RVGJLanJYeXRsYXh0KzY1QWNjY3Z4WEEzOXUrVQp2cDA5V3pTVkRKSEZlMklTbjAzMjJoS0hjOU5VQlRoTUt1c1dDTlhBSm44eUlWWkNURWw4TmYrOGtSSSt5Q3pVCmVxNXZQZHZHYjRhaDlVTEZHdVU3L3Q2ZG9PeHYxdEJKdkhiVnBOcm8KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "468"
  uid: 3898fcdc-71bb-48ef-89ce-32bd7ab24520
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "359"
  uid: 5b935e7c-ea09-4fb5-be11-f6d1c0e58ccd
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "323"
  uid: 3ebc7705-fd06-4c32-9af3-b9092cb6e1bb
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALZU
    1bWji2bTlW3FEx49w4t4W37RoG8tT35ra4bzSMm0f3ynWlbxH1WcVddKxlGI/Qix
    uqGdYpvlI8gINGV9gQ73ytQvkUofYTM+j5jKE1wsHS8qoS8BKIPeGu074ONH0g/Y
    Ic1cJxSb0JJ4UY4PnIWrT6FzqlUshi69DVJfe0o/QgmZ3ScpPSb7XD6YF2VqU2zr
    R0+XGtCQmtM4B+b+LzAYgA6mmg7++/nm5liCWUrr71EHX29XV/nX4v/SaaTOGlKh
    rrjOqgwljDqIfNWb3mY0capcpwX41tSlz/XAQJMul4DrFCMOlADzAMeRG+lWweMb
    3My0MH4j9cGoW+6aIYUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFL+5btluLm2K3Ivn5Zt9q2G0ESUUMA0GCSqG
    SIb3DQEBCwUAA4IBAQBslQqwGwTbP4jSjjeH8iqJZZfQ90/HxnLXGlqT9HyIEWRR
    Hxs0C59prS1sO5+rrAO966LyEgsqeIp+vjP1nBN7EMTPEqdMGH548nxPtKukCSzF
    Gz/i+7V6eiR4d5spwz68YpixZS3byNu67V9QE1CjBg2qPDT7DVTVsN5OrIFR16cK
    0rDe5D5M1gQnLYPYIG4nv4unqS24Jiy8lYdUU4AOiBjiV+MvsCTNK8jnUP6pAg3s
    jqTDjiMSsCjPytWV7FD+a0M+rnYfXG9OYpvWURzFV45ay3IazHM9ShOE+ZbAo98s
    J9NKY81M+N/zeg93dlb/+g/2AD+9Az6GGz2YUUz0
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:49:19Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "26"
  uid: b9f0d8a6-6cb0-48ba-828e-5616b61a52c2
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:49:19Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "29"
  uid: 04d04683-55f6-44aa-bc92-a71398b6c5ef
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "330"
  uid: 38a8c384-eb49-4630-a7f6-847e85a25613
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "363"
  uid: 01012071-9f6f-4a11-ab69-83f343b073c9
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: reboot-skn4k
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
  creationTimestamp: "2026-12-25T19:49:28Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "426"
  uid: 6175a6fb-0e5d-42cd-81ac-c0f38a4fa15d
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "294"
  uid: 497ce88d-5294-4551-8639-c5bee787b24d
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: reboot-skn4k
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "438"
  uid: 53c2c5a7-b5d1-4ed0-9bd5-ee841105259d
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5NDM1OVoXDTM2MTIyMjE5NDg1OVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKLp
    dbNeuSM8COl+vBU1E2smvBcMdEynPxPHdN+8R3U55BIpTg1XZo7O22K54U7yDpiB
    rnkfbPtoMGAJHw3Avyc5YF1GDVmjwnbah6o0dBM3dKeachoBGK81gVcv2TkXZAVh
    07R8nA+uP4//e8VKfodVZBwvKb/RWUgxcGS0vh24dYUN4/DXJGbpn2vX5pJMOD1g
    HBbSo9MZMZlkE0WlmA5H7hnqcm9Il9p8Pz4axS49/2Zb21lsS7Ltt7i+JC52b9lE
    Av7moH93V2ScjIiIYa7ziyGH8Q1Ey/2ZJNi05LyW1gqRjzowz+BFM28GluR2WFJ1
    l5MV/8T8NhzEDDoqGtcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFO+oVW3awzhFmGJXuoEj1pRacE8QMA0GCSqG
    SIb3DQEBCwUAA4IBAQBUe+s6BOFPgvUoPduukjhlToe13FuOg+iZjMzO2MaSlB3R
    Uejgbfd+3INfYzy7iI+yodJRhTqIRdU1TCT18X8HLLMYCmPcPAbAKV2Vjs4H+bX0
    SYc/dbeDqkNNJiDmyXXYfUJNbTtLTj1lNB5bPXRW3JTybm8uh3GjiR9k8xAuSSgB
    wMIUoDVeinMizCgXyiiZo6NDhc3V1qhjVJ/QTbKjrXytlaxt+65AcccvxXA39u+U
    vp09WzSVDJHFe2ISn0322hKHc9NUBThMKusWCNXAJn8yIVZCTEl8Nf+8kRI+yCzU
    eq5vPdvGb4ah9ULFGuU7/t6doOxv1tBJvHbVpNro
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-jl9sn
  resourceVersion: "663"
  uid: 301c438d-de66-4cd1-9616-c0cba23995fa
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:49:25Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "619"
  uid: e03a55b8-ea07-4d8e-bf41-616a13ed5407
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "595"
  uid: ffb822d3-f628-4cd3-b767-b50403f7fc91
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  generation: 1
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "661"
  uid: a2b6e8bd-0274-4050-830a-94b75f45a659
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
        - --drain-pod-selector=drain=yes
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "617"
  uid: ceea7346-480b-4243-a76d-781850943ed0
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
  - lastTransitionTime: "2026-12-25T19:49:40Z"
    lastUpdateTime: "2026-12-25T19:49:40Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:49:27Z"
    lastUpdateTime: "2026-12-25T19:49:43Z"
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
  creationTimestamp: "2026-12-25T19:49:30Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "490"
  uid: d9aa9447-4d52-4c8c-9494-ec9ffe41c9b4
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
  - lastTransitionTime: "2026-12-25T19:49:34Z"
    lastUpdateTime: "2026-12-25T19:49:34Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    lastUpdateTime: "2026-12-25T19:49:34Z"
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
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: reboot-skn4k-cp-xsb4x.18f496fa5577156b
  namespace: default
  resourceVersion: "180"
  uid: 85a7ef8a-fcce-4b4a-8911-e71a07ebf39b
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: reboot-skn4k-cp-xsb4x.18f496fa55bb8ee3
  namespace: default
  resourceVersion: "181"
  uid: bb0033b9-ebbf-4819-9e16-b096800b7ceb
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: reboot-skn4k-cp-xsb4x.18f496fa5771bde1
  namespace: default
  resourceVersion: "219"
  uid: ec328330-700f-4fa4-bdb3-e17b3cb16c51
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: reboot-skn4k-cp-xsb4x.18f496fa57752e70
  namespace: default
  resourceVersion: "220"
  uid: 7720a16c-b5ec-4cf9-a97f-e3dfb7671326
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: reboot-skn4k-cp-xsb4x.18f496fa5775572d
  namespace: default
  resourceVersion: "217"
  uid: 5b90b86f-ac64-4d44-bdfb-26baa656003f
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: reboot-skn4k-cp-xsb4x.18f496fa5aa0b431
  namespace: default
  resourceVersion: "193"
  uid: f2002883-6951-463a-8678-e8e61954dbfc
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd5e3c5252
  namespace: default
  resourceVersion: "338"
  uid: 37e79a73-e49e-4557-80a7-7f38d9c67f96
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd5e69d5ef
  namespace: default
  resourceVersion: "340"
  uid: 212165fc-f55a-4b58-9990-dc64239f26fa
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd6f57d341
  namespace: default
  resourceVersion: "343"
  uid: 432b60ff-1ff1-4742-bafb-d25157409e4f
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: 'Node reboot-skn4k-cp-xsb4x event: Registered Node reboot-skn4k-cp-xsb4x
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd79b8be0e
  namespace: default
  resourceVersion: "344"
  uid: 1c4eb091-482f-469e-b0a3-7e38fbb2ffce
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
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd7e497ec8
  namespace: default
  resourceVersion: "346"
  uid: f9c7a454-911b-4370-9fe0-37c397240e32
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd7e49cbb9
  namespace: default
  resourceVersion: "348"
  uid: 67588912-2ff4-4494-8653-b149b90b9b5e
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:26Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:26Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: reboot-skn4k-cp-xsb4x.18f496fd7e49e891
  namespace: default
  resourceVersion: "355"
  uid: 716b4e65-ad17-460f-9d71-ff2b07c0e5a5
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: 'Node reboot-skn4k-cp-xsb4x status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: reboot-skn4k-cp-xsb4x.18f496fe4123b131
  namespace: default
  resourceVersion: "447"
  uid: 6b8eced6-d0bb-4520-84d0-c03315ce8ad3
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:35Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  resourceVersion: "480"
  uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
kind: Event
lastTimestamp: "2026-12-25T19:49:35Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:49:35Z"
  name: reboot-skn4k-cp-xsb4x.18f496ff7094595d
  namespace: default
  resourceVersion: "502"
  uid: 37cba37e-fbe6-4e39-b836-21ff36dc1983
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:49:35.427864Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-skn4k-cp-xsb4x
  uid: reboot-skn4k-cp-xsb4x
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:49:35Z"
  name: reboot-skn4k-cp-xsb4x.18f496ff857a0dc6
  namespace: default
  resourceVersion: "503"
  uid: e8d583bd-a962-493b-b677-e281adab5727
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-skn4k-cp-xsb4x
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:49:37Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f49700003e0b0f
  namespace: default
  resourceVersion: "517"
  uid: f0765228-2d54-48a1-a7ce-948cb803d536
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: 'Node reboot-skn4k-md-dsbjn-94dcw status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:49:37Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f497000582a909
  namespace: default
  resourceVersion: "573"
  uid: d31357d5-45ce-4b53-9e90-d09e55f0ed9f
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: 'Node reboot-skn4k-md-dsbjn-94dcw status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:49:37Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f4970005833fab
  namespace: default
  resourceVersion: "574"
  uid: c26164cb-b929-4e47-a56c-75f0f48f65a5
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: 'Node reboot-skn4k-md-dsbjn-94dcw status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:49:37Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f4970005835419
  namespace: default
  resourceVersion: "575"
  uid: 2e221219-da36-4148-ba28-124be47e03ba
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f4970010669e9c
  namespace: default
  resourceVersion: "572"
  uid: 0b5fce41-8219-41ca-bb9d-68e81ec4879f
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  resourceVersion: "525"
  uid: 52e34aa9-98f4-448a-b237-e453ade63fae
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f497005cde6f07
  namespace: default
  resourceVersion: "549"
  uid: 4ac02136-6635-4d64-969a-7527b7543990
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
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: 52e34aa9-98f4-448a-b237-e453ade63fae
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'Node reboot-skn4k-md-dsbjn-94dcw event: Registered Node reboot-skn4k-md-dsbjn-94dcw
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f49700f8e9634b
  namespace: default
  resourceVersion: "586"
  uid: 52baf3ee-7102-4e3f-9e0a-3e9ac118debb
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
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'Node reboot-skn4k-md-dsbjn-94dcw status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f49700fe68d024
  namespace: default
  resourceVersion: "590"
  uid: d1bbc28a-c00b-43d3-9c57-c5089ad31955
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:49:42.077268Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-skn4k-md-dsbjn-94dcw
  uid: reboot-skn4k-md-dsbjn-94dcw
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:49:42Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f4970111cfe5ec
  namespace: default
  resourceVersion: "596"
  uid: d56b8aaf-8ccc-4d9e-a21d-a6f86bec4983
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-skn4k-md-dsbjn-94dcw
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "385"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-s8m7s to reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-flannel-ds-s8m7s.18f496fdad35f039
  namespace: kube-flannel
  resourceVersion: "395"
  uid: 5a89bd8a-757b-450d-aa0e-bb8e49d99785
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
firstTimestamp: "2026-12-25T19:49:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:28Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:49:28Z"
  name: kube-flannel-ds-s8m7s.18f496fdccee1f9a
  namespace: kube-flannel
  resourceVersion: "424"
  uid: de245261-5929-4d64-bdfe-a03df8984ff0
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.548s (1.548s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: kube-flannel-ds-s8m7s.18f496fe29395e19
  namespace: kube-flannel
  resourceVersion: "439"
  uid: 8262429c-ac84-44d3-85aa-17bbd5e8ef71
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: kube-flannel-ds-s8m7s.18f496fe2fa981c2
  namespace: kube-flannel
  resourceVersion: "441"
  uid: 1aec4f67-9fe0-4ac5-9f05-3f6734ff4922
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: kube-flannel-ds-s8m7s.18f496fe3c9d4d2c
  namespace: kube-flannel
  resourceVersion: "446"
  uid: bbaa2b37-4944-4901-9e64-c29c73d6e8d8
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: kube-flannel-ds-s8m7s.18f496fe5988e031
  namespace: kube-flannel
  resourceVersion: "451"
  uid: 22258204-8cb5-435b-bf69-4025f8b38e1b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: kube-flannel-ds-s8m7s.18f496fe5beda0d8
  namespace: kube-flannel
  resourceVersion: "453"
  uid: 30cb125c-fa3a-4010-aad8-b73bb0d0327b
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: kube-flannel-ds-s8m7s.18f496fe747fc89b
  namespace: kube-flannel
  resourceVersion: "469"
  uid: e75bf500-49c8-4663-b3fb-2aec4afc1735
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "526"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-twphh to reboot-skn4k-md-dsbjn-94dcw
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: kube-flannel-ds-twphh.18f4970034ee3eee
  namespace: kube-flannel
  resourceVersion: "542"
  uid: ca00b6b2-ccae-465e-9f12-2ea46cdc6cf5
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
firstTimestamp: "2026-12-25T19:49:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:40Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-flannel-ds-twphh.18f49700a4e25289
  namespace: kube-flannel
  resourceVersion: "578"
  uid: 574f3614-5728-405c-bb4f-62e3960afb6f
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.25s (1.25s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-flannel-ds-twphh.18f49700ef6f3525
  namespace: kube-flannel
  resourceVersion: "582"
  uid: e1541666-7bb0-4f97-9a56-9b90d790d4ff
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-flannel-ds-twphh.18f49700f0f3c985
  namespace: kube-flannel
  resourceVersion: "583"
  uid: 1796fd38-e36f-4f54-b265-a32ddcd6454f
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-flannel-ds-twphh.18f49700fb723080
  namespace: kube-flannel
  resourceVersion: "588"
  uid: d8aadcc6-4fa4-44d7-85ea-5316fb1e01f4
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:42Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:49:42Z"
  name: kube-flannel-ds-twphh.18f4970141dbca9c
  namespace: kube-flannel
  resourceVersion: "601"
  uid: 4fd634d5-74d0-4c22-acab-f3bcea0049b2
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:42Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:49:42Z"
  name: kube-flannel-ds-twphh.18f49701442b6c16
  namespace: kube-flannel
  resourceVersion: "602"
  uid: 7229fa3f-b03a-43af-a7da-32b5a3c5bb6a
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  resourceVersion: "532"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
kind: Event
lastTimestamp: "2026-12-25T19:49:43Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:49:43Z"
  name: kube-flannel-ds-twphh.18f497014e4d4e4d
  namespace: kube-flannel
  resourceVersion: "605"
  uid: 454ab199-e759-4ba6-bd14-fb66324dfef2
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "320"
  uid: e03a55b8-ea07-4d8e-bf41-616a13ed5407
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: 'Created pod: kube-flannel-ds-s8m7s'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-flannel-ds.18f496fdaa97262f
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 7e003c11-4662-488c-beb5-7c56e0262ab4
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
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "477"
  uid: e03a55b8-ea07-4d8e-bf41-616a13ed5407
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: 'Created pod: kube-flannel-ds-twphh'
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: kube-flannel-ds.18f4970029aa69d6
  namespace: kube-flannel
  resourceVersion: "537"
  uid: 5755ac22-5a58-46b0-8878-bc36ebcfd37e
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
firstTimestamp: "2026-12-25T19:49:34Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "491"
  uid: ff35130a-3a58-431f-88ad-c579fc2c43e0
kind: Event
lastTimestamp: "2026-12-25T19:49:34Z"
message: reboot-skn4k-cp-xsb4x_c624af60-729b-4646-adba-4507403c7c1f became leader
metadata:
  creationTimestamp: "2026-12-25T19:49:34Z"
  name: cloud-controller-manager.18f496ff575b3688
  namespace: kube-system
  resourceVersion: "492"
  uid: e0fb1185-7015-441c-b28c-d79e0d3f69d8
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
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  resourceVersion: "410"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: coredns-6dfddccbfb-k5mfn.18f496fdbad1e436
  namespace: kube-system
  resourceVersion: "414"
  uid: 15384541-96ba-4e9a-b45b-b9c8f90284c5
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
firstTimestamp: "2026-12-25T19:49:34Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  resourceVersion: "419"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
kind: Event
lastTimestamp: "2026-12-25T19:49:34Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-k5mfn to reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:34Z"
  name: coredns-6dfddccbfb-k5mfn.18f496ff6419f62f
  namespace: kube-system
  resourceVersion: "497"
  uid: d4a37a15-cd36-4a0a-8be7-8b41d2c0b3a9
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
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  resourceVersion: "496"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:49:37Z"
  name: coredns-6dfddccbfb-k5mfn.18f496fff3f69f28
  namespace: kube-system
  resourceVersion: "512"
  uid: 6d2bb5f1-0375-4e06-856f-07b204dfe980
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  resourceVersion: "496"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.97s (1.97s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: coredns-6dfddccbfb-k5mfn.18f4970069713ba9
  namespace: kube-system
  resourceVersion: "550"
  uid: b232d4d9-fd70-43a9-9390-9064b857d938
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  resourceVersion: "496"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: coredns-6dfddccbfb-k5mfn.18f497006e82951b
  namespace: kube-system
  resourceVersion: "553"
  uid: 4d955135-bd70-4c44-9ec9-83e36376e209
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  resourceVersion: "496"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: coredns-6dfddccbfb-k5mfn.18f497008656bcc1
  namespace: kube-system
  resourceVersion: "559"
  uid: a1cd7d3e-14cb-4c1d-9a3a-6317b2b01220
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  resourceVersion: "412"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: coredns-6dfddccbfb-zlw62.18f496fdc0d1dfdf
  namespace: kube-system
  resourceVersion: "422"
  uid: cd189ac3-bab5-464c-a67d-dbc979e2419b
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
firstTimestamp: "2026-12-25T19:49:34Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  resourceVersion: "423"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
kind: Event
lastTimestamp: "2026-12-25T19:49:34Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-zlw62 to reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:34Z"
  name: coredns-6dfddccbfb-zlw62.18f496ff645edfd2
  namespace: kube-system
  resourceVersion: "498"
  uid: b6861913-e3cc-495b-b202-95b287b53411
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
firstTimestamp: "2026-12-25T19:49:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  resourceVersion: "495"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
kind: Event
lastTimestamp: "2026-12-25T19:49:37Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:49:37Z"
  name: coredns-6dfddccbfb-zlw62.18f496fff81136e6
  namespace: kube-system
  resourceVersion: "515"
  uid: 512c164a-602f-4054-ad61-95355f50fa5a
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  resourceVersion: "495"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.902s (1.902s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: coredns-6dfddccbfb-zlw62.18f4970069a046b6
  namespace: kube-system
  resourceVersion: "551"
  uid: 0741f7f8-782d-41a5-8668-ae3b67f1c2ec
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  resourceVersion: "495"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: coredns-6dfddccbfb-zlw62.18f497006e6401ed
  namespace: kube-system
  resourceVersion: "552"
  uid: 7dc651a2-5c21-4867-bc5d-956f364ceb30
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  resourceVersion: "495"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
kind: Event
lastTimestamp: "2026-12-25T19:49:39Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:49:39Z"
  name: coredns-6dfddccbfb-zlw62.18f4970084dfcae8
  namespace: kube-system
  resourceVersion: "558"
  uid: b1028293-ee10-48b5-9ea6-3c62ef026880
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: 9c90366d-056f-4b81-99fc-0881b819b51b
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: 'Created pod: coredns-6dfddccbfb-k5mfn'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: coredns-6dfddccbfb.18f496fdbab8518f
  namespace: kube-system
  resourceVersion: "413"
  uid: 1626f936-6a21-4dc3-b674-b8461187fcfe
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
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: 9c90366d-056f-4b81-99fc-0881b819b51b
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: 'Created pod: coredns-6dfddccbfb-zlw62'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: coredns-6dfddccbfb.18f496fdbd2f2951
  namespace: kube-system
  resourceVersion: "416"
  uid: d0874e34-eacd-411c-bb9a-e6fdd2185643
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
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "327"
  uid: ceea7346-480b-4243-a76d-781850943ed0
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: coredns.18f496fd9d9ad6a1
  namespace: kube-system
  resourceVersion: "369"
  uid: a3f2d82e-37d5-4bb4-a1e1-9209749c832c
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
firstTimestamp: "2026-12-25T19:49:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 044e3250c7c5db2fd591b0ca289221d4
kind: Event
lastTimestamp: "2026-12-25T19:49:14Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: etcd-reboot-skn4k-cp-xsb4x.18f496faada102f9
  namespace: kube-system
  resourceVersion: "225"
  uid: fbdd0a0f-a98f-4bf1-b500-9fdbfefe52b0
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 044e3250c7c5db2fd591b0ca289221d4
kind: Event
lastTimestamp: "2026-12-25T19:49:15Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.128s (1.128s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: etcd-reboot-skn4k-cp-xsb4x.18f496faf0e8a0fa
  namespace: kube-system
  resourceVersion: "228"
  uid: 9bb04078-a2ef-4c7f-a229-f661be9b69d5
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 044e3250c7c5db2fd591b0ca289221d4
kind: Event
lastTimestamp: "2026-12-25T19:49:15Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: etcd-reboot-skn4k-cp-xsb4x.18f496fafac990a0
  namespace: kube-system
  resourceVersion: "229"
  uid: f794ae2a-bccc-40dd-a2b4-543ac50018b8
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 044e3250c7c5db2fd591b0ca289221d4
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: etcd-reboot-skn4k-cp-xsb4x.18f496fb0d853fd7
  namespace: kube-system
  resourceVersion: "231"
  uid: fdbb1a05-46f4-4bf5-93e1-26a5dd6f0388
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: aa2719c01ad2d029098d84c2ebe22caf
kind: Event
lastTimestamp: "2026-12-25T19:49:14Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-apiserver-reboot-skn4k-cp-xsb4x.18f496faae8b3165
  namespace: kube-system
  resourceVersion: "227"
  uid: 9273b6a0-b886-47e4-b76f-506f7a943a2b
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: aa2719c01ad2d029098d84c2ebe22caf
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.155s
  (2.155s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-apiserver-reboot-skn4k-cp-xsb4x.18f496fb2f083e4e
  namespace: kube-system
  resourceVersion: "239"
  uid: ac167d14-7126-4f02-8b76-bb272e21e413
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: aa2719c01ad2d029098d84c2ebe22caf
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-apiserver-reboot-skn4k-cp-xsb4x.18f496fb31b8fa5a
  namespace: kube-system
  resourceVersion: "240"
  uid: 3b46cbd3-37c0-43dc-ba6e-b2ebc47de69d
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: aa2719c01ad2d029098d84c2ebe22caf
kind: Event
lastTimestamp: "2026-12-25T19:49:17Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-apiserver-reboot-skn4k-cp-xsb4x.18f496fb3ca609d7
  namespace: kube-system
  resourceVersion: "241"
  uid: 4a923904-5f68-4fd5-90e8-ad5d3fbf3021
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 8f7ad014dd7b1beadc378a517e909d54
kind: Event
lastTimestamp: "2026-12-25T19:49:14Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x.18f496faaa69b749
  namespace: kube-system
  resourceVersion: "224"
  uid: 2aece8c0-27c1-4b20-9000-f41263e82ea8
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 8f7ad014dd7b1beadc378a517e909d54
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 1.905s (1.905s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x.18f496fb1c00efe6
  namespace: kube-system
  resourceVersion: "235"
  uid: 7e7fae2e-cd62-489c-bad6-ebc0b4149d5b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 8f7ad014dd7b1beadc378a517e909d54
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x.18f496fb1d8ffa1b
  namespace: kube-system
  resourceVersion: "236"
  uid: d1b32c44-b725-4f64-96c7-5ca9c18091dc
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: 8f7ad014dd7b1beadc378a517e909d54
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x.18f496fb28e6a663
  namespace: kube-system
  resourceVersion: "238"
  uid: 1aeaa084-359a-41fe-bd10-f369bfd6a7be
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:21Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "247"
  uid: 043691dc-7890-4203-bae1-68ec4efaa438
kind: Event
lastTimestamp: "2026-12-25T19:49:21Z"
message: reboot-skn4k-cp-xsb4x_2fd0def5-740b-4c6a-a9cb-9f0c0424c2d7 became leader
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-controller-manager.18f496fc375eadf2
  namespace: kube-system
  resourceVersion: "248"
  uid: 7c048c3d-0397-45e2-bec6-1dc7389168ee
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
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-ffs49
  namespace: kube-system
  resourceVersion: "392"
  uid: f992946a-d780-4b99-932d-862acd359497
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: Successfully assigned kube-system/kube-proxy-ffs49 to reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-proxy-ffs49.18f496fdb2dd395c
  namespace: kube-system
  resourceVersion: "402"
  uid: 7bc5d63f-6177-4291-b01b-7d3fbb109877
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
firstTimestamp: "2026-12-25T19:49:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ffs49
  namespace: kube-system
  resourceVersion: "396"
  uid: f992946a-d780-4b99-932d-862acd359497
kind: Event
lastTimestamp: "2026-12-25T19:49:28Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:49:28Z"
  name: kube-proxy-ffs49.18f496fdd8ec9700
  namespace: kube-system
  resourceVersion: "425"
  uid: 1b82a728-8e6e-4e83-894d-f8bbd95db002
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ffs49
  namespace: kube-system
  resourceVersion: "396"
  uid: f992946a-d780-4b99-932d-862acd359497
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.209s (1.209s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: kube-proxy-ffs49.18f496fe2103aef4
  namespace: kube-system
  resourceVersion: "435"
  uid: 7d908c4a-a622-4aa4-b6e7-bd86eb17e8e9
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ffs49
  namespace: kube-system
  resourceVersion: "396"
  uid: f992946a-d780-4b99-932d-862acd359497
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: kube-proxy-ffs49.18f496fe251fbacc
  namespace: kube-system
  resourceVersion: "436"
  uid: bf39d688-a9b6-479d-ae7b-1a624c57329f
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ffs49
  namespace: kube-system
  resourceVersion: "396"
  uid: f992946a-d780-4b99-932d-862acd359497
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: kube-proxy-ffs49.18f496fe310bf29f
  namespace: kube-system
  resourceVersion: "443"
  uid: bf2461aa-c166-410e-986f-f494636e64f7
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-zb6g7
  namespace: kube-system
  resourceVersion: "534"
  uid: c898cbe0-fee7-4a41-8a9a-233ef674fe21
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: Successfully assigned kube-system/kube-proxy-zb6g7 to reboot-skn4k-md-dsbjn-94dcw
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: kube-proxy-zb6g7.18f4970047b46759
  namespace: kube-system
  resourceVersion: "544"
  uid: 887b8cda-6946-419a-8216-a2253cf84d06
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
firstTimestamp: "2026-12-25T19:49:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zb6g7
  namespace: kube-system
  resourceVersion: "540"
  uid: c898cbe0-fee7-4a41-8a9a-233ef674fe21
kind: Event
lastTimestamp: "2026-12-25T19:49:40Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-proxy-zb6g7.18f49700a2a856bc
  namespace: kube-system
  resourceVersion: "577"
  uid: 4a2c8098-f458-4727-b64e-da7564551a51
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zb6g7
  namespace: kube-system
  resourceVersion: "540"
  uid: c898cbe0-fee7-4a41-8a9a-233ef674fe21
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.139s (1.139s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-proxy-zb6g7.18f49700e69367c6
  namespace: kube-system
  resourceVersion: "580"
  uid: 36adb092-4802-43fd-bd39-c02f2e0fb1cb
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zb6g7
  namespace: kube-system
  resourceVersion: "540"
  uid: c898cbe0-fee7-4a41-8a9a-233ef674fe21
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-proxy-zb6g7.18f49700e978143c
  namespace: kube-system
  resourceVersion: "581"
  uid: 30b32e63-e3fc-45eb-b509-8de656de3e60
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zb6g7
  namespace: kube-system
  resourceVersion: "540"
  uid: c898cbe0-fee7-4a41-8a9a-233ef674fe21
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: kube-proxy-zb6g7.18f49700f497ba88
  namespace: kube-system
  resourceVersion: "584"
  uid: f7b90c21-887e-4f4d-b09e-1c825ffc8e13
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "332"
  uid: ffb822d3-f628-4cd3-b767-b50403f7fc91
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: 'Created pod: kube-proxy-ffs49'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: kube-proxy.18f496fdaccc0f2e
  namespace: kube-system
  resourceVersion: "397"
  uid: d6245f54-e9de-4218-aaad-8ead9e15c4d5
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
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "454"
  uid: ffb822d3-f628-4cd3-b767-b50403f7fc91
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: 'Created pod: kube-proxy-zb6g7'
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: kube-proxy.18f4970041e14e9c
  namespace: kube-system
  resourceVersion: "539"
  uid: fe05f413-735f-48f0-99c5-92ef825a3187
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
firstTimestamp: "2026-12-25T19:49:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: e560515f1d691cb558182dc39297e0f5
kind: Event
lastTimestamp: "2026-12-25T19:49:14Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:49:20Z"
  name: kube-scheduler-reboot-skn4k-cp-xsb4x.18f496faa38b883e
  namespace: kube-system
  resourceVersion: "222"
  uid: 45fd26db-f6b5-4813-9d1e-717e62a691c9
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: e560515f1d691cb558182dc39297e0f5
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.889s
  (1.889s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-scheduler-reboot-skn4k-cp-xsb4x.18f496fb143685a9
  namespace: kube-system
  resourceVersion: "232"
  uid: f6486a97-e25e-4479-888b-9496c9724019
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: e560515f1d691cb558182dc39297e0f5
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-scheduler-reboot-skn4k-cp-xsb4x.18f496fb1b4b64aa
  namespace: kube-system
  resourceVersion: "233"
  uid: 0cf26dcf-ba5d-44a8-8245-d30156d5b02e
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  uid: e560515f1d691cb558182dc39297e0f5
kind: Event
lastTimestamp: "2026-12-25T19:49:16Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-scheduler-reboot-skn4k-cp-xsb4x.18f496fb268e6a43
  namespace: kube-system
  resourceVersion: "237"
  uid: 7e71df32-515c-4c35-b46c-998d6f4f6b0f
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:23Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "281"
  uid: 24fa3bdd-2f8b-4e42-aa27-a3026c4a535a
kind: Event
lastTimestamp: "2026-12-25T19:49:23Z"
message: reboot-skn4k-cp-xsb4x_2d4986a8-512a-4d0e-9672-71e5eb63f5b2 became leader
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: kube-scheduler.18f496fcbc6e646e
  namespace: kube-system
  resourceVersion: "283"
  uid: 56bd4eaf-efb2-4a85-88c0-fb1b9f9fc5a0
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
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj
  namespace: kube-system
  resourceVersion: "459"
  uid: 2f054418-7b59-4585-aa3b-b8203810778b
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-tthzj
  to reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj.18f496fe702038a1
  namespace: kube-system
  resourceVersion: "467"
  uid: 60c5161d-4c1a-48e4-a789-b5d929e57a5f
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
firstTimestamp: "2026-12-25T19:49:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj
  namespace: kube-system
  resourceVersion: "461"
  uid: 2f054418-7b59-4585-aa3b-b8203810778b
kind: Event
lastTimestamp: "2026-12-25T19:49:31Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:49:31Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj.18f496fe9baafb69
  namespace: kube-system
  resourceVersion: "475"
  uid: d5d685dd-7e64-488d-84fd-03b872b310a9
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj
  namespace: kube-system
  resourceVersion: "461"
  uid: 2f054418-7b59-4585-aa3b-b8203810778b
kind: Event
lastTimestamp: "2026-12-25T19:49:33Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 2.081s (2.081s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:33Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj.18f496ff17ba58e6
  namespace: kube-system
  resourceVersion: "482"
  uid: a89ae17c-9852-4147-85ca-8623b4204558
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj
  namespace: kube-system
  resourceVersion: "461"
  uid: 2f054418-7b59-4585-aa3b-b8203810778b
kind: Event
lastTimestamp: "2026-12-25T19:49:33Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:49:33Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj.18f496ff1c6f3875
  namespace: kube-system
  resourceVersion: "483"
  uid: d8458962-be05-4b28-9c7d-6c799143e3b5
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj
  namespace: kube-system
  resourceVersion: "461"
  uid: 2f054418-7b59-4585-aa3b-b8203810778b
kind: Event
lastTimestamp: "2026-12-25T19:49:34Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:49:34Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj.18f496ff33fdbeec
  namespace: kube-system
  resourceVersion: "487"
  uid: 6c4d1b66-6051-4944-b491-f7c0e3afea32
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "458"
  uid: d5e184fe-0fd7-4aaa-ac17-8e9325a03dfb
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-tthzj'
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f496fe6dd92a16
  namespace: kube-system
  resourceVersion: "464"
  uid: 4c6deca7-8f15-45d8-a1ee-a2b82365e3d7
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
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "457"
  uid: d9aa9447-4d52-4c8c-9494-ec9ffe41c9b4
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: seatrial-cloud-controller-manager.18f496fe6cfcf802
  namespace: kube-system
  resourceVersion: "460"
  uid: eaf2265d-c9b2-463c-b0db-e80e08423e61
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
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "383"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:29Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: seatrial-reboot-cwx65.18f496fda95a975a
  namespace: kube-system
  resourceVersion: "431"
  uid: 7511cb2c-9a7d-4f36-b20e-72912fc625cf
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "379"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: Successfully assigned kube-system/seatrial-reboot-cwx65 to reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: seatrial-reboot-cwx65.18f496fda9e4163f
  namespace: kube-system
  resourceVersion: "389"
  uid: 134fe7e2-9129-4969-9ce0-a5dad4d566dd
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
firstTimestamp: "2026-12-25T19:49:31Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "383"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:31Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "632c149a1f87bec19d37137ead0d558d5c962cbd31b6cea9b736b238dc7152ef":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:49:31Z"
  name: seatrial-reboot-cwx65.18f496fe952ba482
  namespace: kube-system
  resourceVersion: "474"
  uid: 693bf843-a8d7-4226-a809-57f962bf6dcf
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "383"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:42Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:49:42Z"
  name: seatrial-reboot-cwx65.18f497012fbe5205
  namespace: kube-system
  resourceVersion: "599"
  uid: 6d3ba7f7-7694-4b6b-b3bc-1c2c9739512b
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "383"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:43Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 496ms (496ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:43Z"
  name: seatrial-reboot-cwx65.18f497014d5a0846
  namespace: kube-system
  resourceVersion: "604"
  uid: 737d58b9-7baa-4d9e-b852-afbc97021d2b
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "383"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:43Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:49:43Z"
  name: seatrial-reboot-cwx65.18f497014ed4f664
  namespace: kube-system
  resourceVersion: "606"
  uid: d473b258-c0b7-43be-a952-8eaac60f9746
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-cwx65
  namespace: kube-system
  resourceVersion: "383"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
kind: Event
lastTimestamp: "2026-12-25T19:49:43Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:49:43Z"
  name: seatrial-reboot-cwx65.18f49701558c717b
  namespace: kube-system
  resourceVersion: "607"
  uid: 3cf86313-90ee-4dfe-b619-65e7059beb4d
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "524"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: Successfully assigned kube-system/seatrial-reboot-whbc4 to reboot-skn4k-md-dsbjn-94dcw
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: seatrial-reboot-whbc4.18f4970030eedcca
  namespace: kube-system
  resourceVersion: "535"
  uid: f63bd8b6-5da1-4dc0-9b5d-d4e877f77c9d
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
firstTimestamp: "2026-12-25T19:49:39Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "527"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:41Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:49:41Z"
  name: seatrial-reboot-whbc4.18f497007607ddf0
  namespace: kube-system
  resourceVersion: "587"
  uid: 32fd46b4-60f2-40a9-b44d-b3bca8ec08db
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:43Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "527"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:43Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "3c02c4b52301c2cd1e880095e56a1491f2d10e3abc5585fe27a7e6d3565740d7":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:49:43Z"
  name: seatrial-reboot-whbc4.18f49701779ea38c
  namespace: kube-system
  resourceVersion: "614"
  uid: b5864893-5920-4aae-bb38-070d5935dfde
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "527"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:58Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:49:58Z"
  name: seatrial-reboot-whbc4.18f49704fa078500
  namespace: kube-system
  resourceVersion: "653"
  uid: b12bbbb6-fdab-4014-8ecb-25a068fe8f45
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "527"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:59Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 458ms (458ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:49:59Z"
  name: seatrial-reboot-whbc4.18f497051563409f
  namespace: kube-system
  resourceVersion: "655"
  uid: 84138251-e5b1-45aa-9037-cddda3e8c601
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "527"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:59Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:49:59Z"
  name: seatrial-reboot-whbc4.18f4970517656158
  namespace: kube-system
  resourceVersion: "656"
  uid: 894285ef-2c91-4cda-86b4-3013f56d494e
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-whbc4
  namespace: kube-system
  resourceVersion: "527"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
kind: Event
lastTimestamp: "2026-12-25T19:49:59Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:49:59Z"
  name: seatrial-reboot-whbc4.18f4970521ba3f42
  namespace: kube-system
  resourceVersion: "657"
  uid: d77280bd-56dd-480a-a553-588c336ad7f2
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:49:27Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "321"
  uid: a2b6e8bd-0274-4050-830a-94b75f45a659
kind: Event
lastTimestamp: "2026-12-25T19:49:27Z"
message: 'Created pod: seatrial-reboot-cwx65'
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: seatrial-reboot.18f496fda81b5539
  namespace: kube-system
  resourceVersion: "382"
  uid: 6a1c2444-6c4f-479c-badb-409b3fccbed3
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
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "381"
  uid: a2b6e8bd-0274-4050-830a-94b75f45a659
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: 'Created pod: seatrial-reboot-whbc4'
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: seatrial-reboot.18f4970026de0b5a
  namespace: kube-system
  resourceVersion: "530"
  uid: 0f339b9a-d841-47a4-bb6c-16720fb095c3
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
firstTimestamp: "2026-12-25T19:50:00Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-jl9sn
  resourceVersion: "668"
  uid: 1ba83dcb-f0cb-43c3-90c2-e7b33ad5bdce
kind: Event
lastTimestamp: "2026-12-25T19:50:00Z"
message: Ensuring load balancer
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: balancer.18f4970544fa5f7b
  namespace: seatrial-probe-jl9sn
  resourceVersion: "672"
  uid: 6b83c740-926c-4d05-8741-c06fcf8c15a5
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
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-jl9sn
  resourceVersion: "668"
  uid: 1ba83dcb-f0cb-43c3-90c2-e7b33ad5bdce
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: Ensured load balancer
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: balancer.18f497057dfd952c
  namespace: seatrial-probe-jl9sn
  resourceVersion: "692"
  uid: 873b71ee-89ea-46f2-b606-c05173e35360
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
firstTimestamp: "2026-12-25T19:50:02Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-jl9sn
  resourceVersion: "713"
  uid: 1ba83dcb-f0cb-43c3-90c2-e7b33ad5bdce
kind: Event
lastTimestamp: "2026-12-25T19:50:02Z"
message: Deleting load balancer
metadata:
  creationTimestamp: "2026-12-25T19:50:02Z"
  name: balancer.18f49705e79d22e5
  namespace: seatrial-probe-jl9sn
  resourceVersion: "714"
  uid: d20a43f4-a9c5-4f7b-906c-e05ca0ed2896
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
firstTimestamp: "2026-12-25T19:50:03Z"
involvedObject:
  apiVersion: v1
  kind: Service
  name: balancer
  namespace: seatrial-probe-jl9sn
  resourceVersion: "713"
  uid: 1ba83dcb-f0cb-43c3-90c2-e7b33ad5bdce
kind: Event
lastTimestamp: "2026-12-25T19:50:03Z"
message: Deleted load balancer
metadata:
  creationTimestamp: "2026-12-25T19:50:03Z"
  name: balancer.18f49705ffb28f6a
  namespace: seatrial-probe-jl9sn
  resourceVersion: "721"
  uid: 68b0dfcf-e224-4fd8-bf81-e20ddb9f4538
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
firstTimestamp: "2026-12-25T19:50:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-jl9sn
  resourceVersion: "679"
  uid: edbd0db9-3340-4e05-a575-fe902ffb240c
kind: Event
lastTimestamp: "2026-12-25T19:50:00Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: probe-0.18f4970577eee685
  namespace: seatrial-probe-jl9sn
  resourceVersion: "691"
  uid: b9721389-ed50-4128-a3cd-07a46eee59b2
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-jl9sn
  resourceVersion: "679"
  uid: edbd0db9-3340-4e05-a575-fe902ffb240c
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 649ms
  (649ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: probe-0.18f497059eadab9e
  namespace: seatrial-probe-jl9sn
  resourceVersion: "697"
  uid: 3d6691b7-8e29-4286-8b60-06dcb2f29b5f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-jl9sn
  resourceVersion: "679"
  uid: edbd0db9-3340-4e05-a575-fe902ffb240c
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: probe-0.18f49705a1c120f3
  namespace: seatrial-probe-jl9sn
  resourceVersion: "698"
  uid: 764c5086-f99f-48d7-b89a-e8126db4c906
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-jl9sn
  resourceVersion: "679"
  uid: edbd0db9-3340-4e05-a575-fe902ffb240c
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: probe-0.18f49705b086d347
  namespace: seatrial-probe-jl9sn
  resourceVersion: "701"
  uid: 2e8f5101-6f09-4ba1-84fa-6e5dff057ea9
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-cp-xsb4x
source:
  component: kubelet
  host: reboot-skn4k-cp-xsb4x
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-jl9sn
  resourceVersion: "686"
  uid: 4aaaa062-74c5-43ac-b8ce-738603866d79
kind: Event
lastTimestamp: "2026-12-25T19:50:00Z"
message: Pulling image "seatrial.test/agents:99b2d6ce56219314"
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: probe-1.18f497056959b2c3
  namespace: seatrial-probe-jl9sn
  resourceVersion: "689"
  uid: 519bc2d9-37ce-4b4e-9d53-768703fe655f
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-jl9sn
  resourceVersion: "686"
  uid: 4aaaa062-74c5-43ac-b8ce-738603866d79
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: 'Successfully pulled image "seatrial.test/agents:99b2d6ce56219314" in 661ms
  (661ms including waiting). Image size: 24873122 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: probe-1.18f4970590c163fe
  namespace: seatrial-probe-jl9sn
  resourceVersion: "695"
  uid: feab3612-a9e1-4ad3-bdfb-c1eb0f9da69f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-jl9sn
  resourceVersion: "686"
  uid: 4aaaa062-74c5-43ac-b8ce-738603866d79
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: probe-1.18f497059621ab87
  namespace: seatrial-probe-jl9sn
  resourceVersion: "696"
  uid: 3573880d-f431-4b44-9f84-46fd419ef772
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:50:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-jl9sn
  resourceVersion: "686"
  uid: 4aaaa062-74c5-43ac-b8ce-738603866d79
kind: Event
lastTimestamp: "2026-12-25T19:50:01Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T19:50:01Z"
  name: probe-1.18f49705a89374a7
  namespace: seatrial-probe-jl9sn
  resourceVersion: "700"
  uid: c3a7f05f-c7db-4430-ab28-5d20d6330696
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-skn4k-md-dsbjn-94dcw
source:
  component: kubelet
  host: reboot-skn4k-md-dsbjn-94dcw
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: reboot-skn4k-cp-xsb4x
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-skn4k-cp-xsb4x
    uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
  resourceVersion: "648"
  uid: fa2d6b70-10b9-4800-9696-73d699b7e3ca
spec:
  holderIdentity: reboot-skn4k-cp-xsb4x
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:49:57.018384Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:49:47Z"
  name: reboot-skn4k-md-dsbjn-94dcw
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-skn4k-md-dsbjn-94dcw
    uid: 52e34aa9-98f4-448a-b237-e453ade63fae
  resourceVersion: "651"
  uid: bad24da5-1448-495c-927c-aad1bf1e90b5
spec:
  holderIdentity: reboot-skn4k-md-dsbjn-94dcw
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:49:58.017974Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: reboot-skn4k-cp-xsb4x
  name: apiserver-24geynimfxsscj5cvlhfp3ezki
  namespace: kube-system
  resourceVersion: "666"
  uid: 83e54487-7507-4097-af1c-ba7771c6c04a
spec:
  holderIdentity: apiserver-24geynimfxsscj5cvlhfp3ezki_ab95ef1f-ffc8-4acd-809c-e7b3f4ff6d24
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:50:00.101168Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:49:34Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "725"
  uid: ff35130a-3a58-431f-88ad-c579fc2c43e0
spec:
  acquireTime: "2026-12-25T19:49:34.634277Z"
  holderIdentity: reboot-skn4k-cp-xsb4x_c624af60-729b-4646-adba-4507403c7c1f
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:50:05.032028Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "722"
  uid: 043691dc-7890-4203-bae1-68ec4efaa438
spec:
  acquireTime: "2026-12-25T19:49:21.224495Z"
  holderIdentity: reboot-skn4k-cp-xsb4x_2fd0def5-740b-4c6a-a9cb-9f0c0424c2d7
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:50:03.781452Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "723"
  uid: 24fa3bdd-2f8b-4e42-aa27-a3026c4a535a
spec:
  acquireTime: "2026-12-25T19:49:23.456740Z"
  holderIdentity: reboot-skn4k-cp-xsb4x_2d4986a8-512a-4d0e-9672-71e5eb63f5b2
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:50:04.228300Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/cluster-namespace: reboot-skn4k
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-skn4k-cp-xsb4x
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: reboot-skn4k-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"9a:c4:65:fa:70:93"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:50:04Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:49:19Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-skn4k-cp-xsb4x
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
    time: "2026-12-25T19:49:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:49:25Z"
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
    time: "2026-12-25T19:49:30Z"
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
    time: "2026-12-25T19:49:33Z"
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
    time: "2026-12-25T19:49:34Z"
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
    time: "2026-12-25T19:49:35Z"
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
    time: "2026-12-25T19:49:35Z"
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
    time: "2026-12-25T19:49:57Z"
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
    time: "2026-12-25T19:50:04Z"
  name: reboot-skn4k-cp-xsb4x
  resourceVersion: "724"
  uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////reboot-skn4k-cp-xsb4x
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: reboot-skn4k-cp-xsb4x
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
  - lastHeartbeatTime: "2026-12-25T19:49:33Z"
    lastTransitionTime: "2026-12-25T19:49:33Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:49:57Z"
    lastTransitionTime: "2026-12-25T19:49:19Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:49:57Z"
    lastTransitionTime: "2026-12-25T19:49:19Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:49:57Z"
    lastTransitionTime: "2026-12-25T19:49:19Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:49:57Z"
    lastTransitionTime: "2026-12-25T19:49:29Z"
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
    bootID: 3f0e3af3-0a38-47cd-b658-3d026b5f904a
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 8227114ce586499988d876a3b624e518
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 8227114ce586499988d876a3b624e518
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/cluster-namespace: reboot-skn4k
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-skn4k-md-dsbjn-94dcw
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: reboot-skn4k-md-dsbjn
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"42:1d:a0:ec:29:1b"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:49:59Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T19:49:37Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-skn4k-md-dsbjn-94dcw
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
    time: "2026-12-25T19:49:37Z"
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
    time: "2026-12-25T19:49:38Z"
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
    time: "2026-12-25T19:49:38Z"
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
    time: "2026-12-25T19:49:39Z"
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
    time: "2026-12-25T19:49:41Z"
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
    time: "2026-12-25T19:49:41Z"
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
    time: "2026-12-25T19:49:44Z"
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
    time: "2026-12-25T19:49:59Z"
  name: reboot-skn4k-md-dsbjn-94dcw
  resourceVersion: "658"
  uid: 52e34aa9-98f4-448a-b237-e453ade63fae
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////reboot-skn4k-md-dsbjn-94dcw
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: reboot-skn4k-md-dsbjn-94dcw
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
  - lastHeartbeatTime: "2026-12-25T19:49:44Z"
    lastTransitionTime: "2026-12-25T19:49:44Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:49:41Z"
    lastTransitionTime: "2026-12-25T19:49:37Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:49:41Z"
    lastTransitionTime: "2026-12-25T19:49:37Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:49:41Z"
    lastTransitionTime: "2026-12-25T19:49:37Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:49:41Z"
    lastTransitionTime: "2026-12-25T19:49:41Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: e903c70b-99d6-4624-83ea-c86b17e0f29d
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 983b7d20e26246228678b3327745556d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 983b7d20e26246228678b3327745556d
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-s8m7s
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: e03a55b8-ea07-4d8e-bf41-616a13ed5407
  resourceVersion: "476"
  uid: 4eebb04c-daab-4393-a7da-02f339038084
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-skn4k-cp-xsb4x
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
      name: kube-api-access-g52gz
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
      name: kube-api-access-g52gz
      readOnly: true
  nodeName: reboot-skn4k-cp-xsb4x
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
  - name: kube-api-access-g52gz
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
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:31Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:31Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a093c9c3178112f2ecd0fc38fe97804f2f728be4eedf6a684a425a7da33eb427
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
        startedAt: "2026-12-25T19:49:30Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g52gz
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://df337299e1c004aaf2dc03a0ea392a6599c0f61862b958f64b0db5664c3e305c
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
        containerID: containerd://df337299e1c004aaf2dc03a0ea392a6599c0f61862b958f64b0db5664c3e305c
        exitCode: 0
        finishedAt: "2026-12-25T19:49:29Z"
        reason: Completed
        startedAt: "2026-12-25T19:49:29Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g52gz
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:49:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-twphh
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: e03a55b8-ea07-4d8e-bf41-616a13ed5407
  resourceVersion: "618"
  uid: 4a835866-27a1-41fa-8ae8-d003a71c2fb3
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-skn4k-md-dsbjn-94dcw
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
      name: kube-api-access-9zlgv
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
      name: kube-api-access-9zlgv
      readOnly: true
  nodeName: reboot-skn4k-md-dsbjn-94dcw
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
  - name: kube-api-access-9zlgv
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
    lastTransitionTime: "2026-12-25T19:49:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:42Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2340c60f6aa680fef315f7c97b437d3981f2fb8b53847e4f99e2e228e6966ffb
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
        startedAt: "2026-12-25T19:49:43Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9zlgv
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://3be26da5530f838365ef6e78b3df0b40ff43c228438500a39987cc5319721a0b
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
        containerID: containerd://3be26da5530f838365ef6e78b3df0b40ff43c228438500a39987cc5319721a0b
        exitCode: 0
        finishedAt: "2026-12-25T19:49:41Z"
        reason: Completed
        startedAt: "2026-12-25T19:49:41Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9zlgv
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:49:39Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-k5mfn
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 9c90366d-056f-4b81-99fc-0881b819b51b
  resourceVersion: "565"
  uid: 698372fd-a193-46eb-91cb-ad372aea5979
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
      name: kube-api-access-j6dft
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-skn4k-cp-xsb4x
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
  - name: kube-api-access-j6dft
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
    lastTransitionTime: "2026-12-25T19:49:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:40Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:40Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://4eed7e8bd6f0f4b3e7244910e03a02ba9f6cb165a70d9b13e5de135f8a04c946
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
        startedAt: "2026-12-25T19:49:39Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-j6dft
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
  startTime: "2026-12-25T19:49:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-zlw62
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 9c90366d-056f-4b81-99fc-0881b819b51b
  resourceVersion: "612"
  uid: c01c2cba-b085-49a2-8e8d-c7c6b98389ff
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
      name: kube-api-access-xmwwv
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-skn4k-cp-xsb4x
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
  - name: kube-api-access-xmwwv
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
    lastTransitionTime: "2026-12-25T19:49:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://7a2a20c958d7409b357cf98418ad1cf7924b901a07ed645cadea3977acb65d5b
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
        startedAt: "2026-12-25T19:49:39Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-xmwwv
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
  startTime: "2026-12-25T19:49:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 044e3250c7c5db2fd591b0ca289221d4
    kubernetes.io/config.mirror: 044e3250c7c5db2fd591b0ca289221d4
    kubernetes.io/config.seen: "2026-12-25T19:49:13.149656996Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:49:22Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-skn4k-cp-xsb4x
    uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
  resourceVersion: "434"
  uid: 9cc583f9-3954-426b-a948-e642261ab0b8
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
    - --initial-cluster=reboot-skn4k-cp-xsb4x=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=reboot-skn4k-cp-xsb4x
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
  nodeName: reboot-skn4k-cp-xsb4x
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
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:29Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:29Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://9279fc4a6b94bcedf2b41c2a25f1d59322cc182acce1d9cb3bd8052f90768234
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
        startedAt: "2026-12-25T19:49:16Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:49:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: aa2719c01ad2d029098d84c2ebe22caf
    kubernetes.io/config.mirror: aa2719c01ad2d029098d84c2ebe22caf
    kubernetes.io/config.seen: "2026-12-25T19:49:13.149658679Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:49:22Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-skn4k-cp-xsb4x
    uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
  resourceVersion: "507"
  uid: 59379221-12ad-4421-b163-a64f27193f6d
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
  nodeName: reboot-skn4k-cp-xsb4x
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
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://efa17e4bae6bd01f413e343da3861e82ce0b323c092c7ac2d6705c957435e5f5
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
        startedAt: "2026-12-25T19:49:17Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:49:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 8f7ad014dd7b1beadc378a517e909d54
    kubernetes.io/config.mirror: 8f7ad014dd7b1beadc378a517e909d54
    kubernetes.io/config.seen: "2026-12-25T19:49:13.149648560Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:49:22Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-skn4k-cp-xsb4x
    uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
  resourceVersion: "455"
  uid: 27cbe45c-d98b-4ef7-a2e1-b6d3b57d8edc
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
    - --cluster-name=reboot-skn4k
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
  nodeName: reboot-skn4k-cp-xsb4x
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
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://3b0b8e33ffa41709efbdd895597adf08742fa6064497eef2a0113478f3ac1fad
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
        startedAt: "2026-12-25T19:49:16Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:49:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-ffs49
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: ffb822d3-f628-4cd3-b767-b50403f7fc91
  resourceVersion: "452"
  uid: f992946a-d780-4b99-932d-862acd359497
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-skn4k-cp-xsb4x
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
      name: kube-api-access-mps4l
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-skn4k-cp-xsb4x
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
  - name: kube-api-access-mps4l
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
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://25dfee4a3af078ec4259869b6b678278195e8c7da59d9c394ded371251d3f981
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
        startedAt: "2026-12-25T19:49:29Z"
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
      name: kube-api-access-mps4l
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T19:49:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-zb6g7
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: ffb822d3-f628-4cd3-b767-b50403f7fc91
  resourceVersion: "594"
  uid: c898cbe0-fee7-4a41-8a9a-233ef674fe21
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-skn4k-md-dsbjn-94dcw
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
      name: kube-api-access-bsvr6
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-skn4k-md-dsbjn-94dcw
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
  - name: kube-api-access-bsvr6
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
    lastTransitionTime: "2026-12-25T19:49:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:39Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://914a78f386b0bb2ff001d72e4be6f1e943e73f57dc7d1bf0006ad2c6bbed6d32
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
        startedAt: "2026-12-25T19:49:41Z"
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
      name: kube-api-access-bsvr6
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
  startTime: "2026-12-25T19:49:39Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: e560515f1d691cb558182dc39297e0f5
    kubernetes.io/config.mirror: e560515f1d691cb558182dc39297e0f5
    kubernetes.io/config.seen: "2026-12-25T19:49:13.149655002Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:49:22Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-reboot-skn4k-cp-xsb4x
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-skn4k-cp-xsb4x
    uid: 6664b8e3-cc1f-4225-8932-d8ffcdf42f1a
  resourceVersion: "429"
  uid: dfce36db-8d42-4dba-9642-d4827faa3d1a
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
  nodeName: reboot-skn4k-cp-xsb4x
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
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:28Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:26Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://0ebf259ca5b7759193150115570fb348f0d093d744a9f168889521db31c88b2a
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
        startedAt: "2026-12-25T19:49:16Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T19:49:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-tthzj
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: d5e184fe-0fd7-4aaa-ac17-8e9325a03dfb
  resourceVersion: "506"
  uid: 2f054418-7b59-4585-aa3b-b8203810778b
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
      name: kube-api-access-mmhgx
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-skn4k-cp-xsb4x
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
  - name: kube-api-access-mmhgx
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
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:34Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:30Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c93765229ddf4d127ebec9c0096f77581dcd2d804f3817c595cdb9692d1dc06e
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
        startedAt: "2026-12-25T19:49:34Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mmhgx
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
  startTime: "2026-12-25T19:49:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 68c7bff5d6
    pod-template-generation: "1"
  name: seatrial-reboot-cwx65
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: a2b6e8bd-0274-4050-830a-94b75f45a659
  resourceVersion: "610"
  uid: 437d1a78-0809-4116-b152-d8497ebcb2fc
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-skn4k-cp-xsb4x
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=1
    - --lock-ttl=0s
    - --drain-pod-selector=drain=yes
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
      name: kube-api-access-cxgrj
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-skn4k-cp-xsb4x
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
  - name: kube-api-access-cxgrj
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
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:43Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://97e05a8244bd3bbb176db016ced824979353485eac342352c5acae5a18425605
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
        startedAt: "2026-12-25T19:49:43Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cxgrj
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
  qosClass: BestEffort
  startTime: "2026-12-25T19:49:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 68c7bff5d6
    pod-template-generation: "1"
  name: seatrial-reboot-whbc4
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: a2b6e8bd-0274-4050-830a-94b75f45a659
  resourceVersion: "660"
  uid: 82971ad4-3daf-4119-a1a4-ead447a3b43e
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-skn4k-md-dsbjn-94dcw
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=1
    - --lock-ttl=0s
    - --drain-pod-selector=drain=yes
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
      name: kube-api-access-jbn8f
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-skn4k-md-dsbjn-94dcw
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
  - name: kube-api-access-jbn8f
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
    lastTransitionTime: "2026-12-25T19:49:59Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:39Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:59Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:59Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:49:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://ee7776d8be680d08bb03a8e9b9025a351ed00363571ea7a50ca1c95c394856f7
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
        startedAt: "2026-12-25T19:49:59Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jbn8f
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
  startTime: "2026-12-25T19:49:39Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-jl9sn
  resourceVersion: "708"
  uid: edbd0db9-3340-4e05-a575-fe902ffb240c
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - reboot-skn4k-cp-xsb4x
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
  nodeName: reboot-skn4k-cp-xsb4x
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
    lastTransitionTime: "2026-12-25T19:50:02Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:02Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:02Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9ec47e9ab9537f935aa2d4534c383aef175f975e097cd6236ee06090d8a33f2e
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
        startedAt: "2026-12-25T19:50:01Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.5
  podIPs:
  - ip: 192.168.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:50:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  generation: 1
  labels:
    balancer: backend
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-jl9sn
  resourceVersion: "702"
  uid: 4aaaa062-74c5-43ac-b8ce-738603866d79
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080,:8081,:8082,:8083,:8084
    - reboot-skn4k-md-dsbjn-94dcw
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
  nodeName: reboot-skn4k-md-dsbjn-94dcw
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
    lastTransitionTime: "2026-12-25T19:50:01Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:01Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:01Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:50:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://1eb10c78410947664d68158849bf3d45dbf46a2c59425fd96f0b4347d61e9a81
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
        startedAt: "2026-12-25T19:50:01Z"
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.3
  podIPs:
  - ip: 192.168.1.3
  qosClass: BestEffort
  startTime: "2026-12-25T19:50:00Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:49:27Z"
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
    uid: ceea7346-480b-4243-a76d-781850943ed0
  resourceVersion: "613"
  uid: 9c90366d-056f-4b81-99fc-0881b819b51b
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
  creationTimestamp: "2026-12-25T19:49:30Z"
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
    uid: d9aa9447-4d52-4c8c-9494-ec9ffe41c9b4
  resourceVersion: "489"
  uid: d5e184fe-0fd7-4aaa-ac17-8e9325a03dfb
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "305"
  uid: 666eb63a-44d9-4449-bdc4-6d29dcb8d4fc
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "196"
  uid: 770a5fc9-92d8-4eb7-842e-d43da75bb4fc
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "198"
  uid: 3028004c-a796-4695-959c-2f97651d41b5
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
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "336"
  uid: ab2ff4d6-b15b-4644-a04a-f29084c625f4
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "295"
  uid: 7d2fbcd4-1753-4df9-9327-546b62583c69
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
  creationTimestamp: "2026-12-25T19:49:28Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "427"
  uid: 206ed12d-e4a8-49e3-be96-e9f5158cc02a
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "318"
  uid: cfc75414-423b-4d81-9a74-5cd2b0cc23db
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "209"
  uid: 326a7618-e8ca-4632-b9cc-7664687dd8bc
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "213"
  uid: 3f58ed92-3806-485e-aec7-bad3c0948cea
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "201"
  uid: ed6d79bb-97b9-4a41-84bd-d105ea4495a4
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "204"
  uid: cc3b40e0-729d-42a5-9c13-e991ddcab56c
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "206"
  uid: e919cb0f-6dda-4dca-9243-44b04bff5acf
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "306"
  uid: 41a9f7df-5987-459a-b4b0-1c933a3dc268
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
  creationTimestamp: "2026-12-25T19:49:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "234"
  uid: 48bece96-73eb-4a69-8cf1-578c7b0a64b4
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
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "339"
  uid: aacce34f-109a-4568-8ef6-0e22a69ccb37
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "296"
  uid: d41e9b81-6a04-45e2-b3f1-59193cc728d7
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
  creationTimestamp: "2026-12-25T19:49:28Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "428"
  uid: 9e0999aa-650b-4c3a-a5fd-7f0415d14189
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "319"
  uid: 1241d5e0-b7d3-4283-afb9-52a724740a5a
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "215"
  uid: 02309c3e-50a1-455c-b9e4-6832b51badeb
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "218"
  uid: 3ab5f8c6-53d6-4b6f-b049-bfb956f8ecf0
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "221"
  uid: 18aea918-61d5-4084-91a7-6cc0330ad376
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
  creationTimestamp: "2026-12-25T19:49:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "223"
  uid: d5338515-3b63-414d-85f1-484db698d649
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
  creationTimestamp: "2026-12-25T19:49:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "226"
  uid: 7d84e8b2-cd89-47db-97c5-5549619263fa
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
  creationTimestamp: "2026-12-25T19:49:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "230"
  uid: 71592bc6-34eb-4727-a22e-cb113b9bd786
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
  creationTimestamp: "2026-12-25T19:49:21Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "243"
  uid: b2c96623-004a-4a55-b584-becf8530a4fb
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
  creationTimestamp: "2026-12-25T19:49:25Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "329"
  uid: 3e33d7eb-772c-469f-8ae5-17f415d1f258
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
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: probe-0
  namespace: seatrial-probe-jl9sn
  resourceVersion: "676"
  uid: 11af2a6f-0c01-43ac-b667-88b061067988
spec:
  clusterIP: 10.136.72.19
  clusterIPs:
  - 10.136.72.19
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 31391
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 31391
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
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: probe-1
  namespace: seatrial-probe-jl9sn
  resourceVersion: "683"
  uid: 87866bb9-bfac-42f1-aabd-637754531b2d
spec:
  clusterIP: 10.131.236.152
  clusterIPs:
  - 10.131.236.152
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp
    nodePort: 30121
    port: 8080
    protocol: TCP
    targetPort: 8080
  - name: udp
    nodePort: 30121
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
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: default
  namespace: default
  resourceVersion: "365"
  uid: 9efa7883-74da-4d23-985e-d0af14e43b9a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "368"
  uid: 8ad8592f-d53b-4e90-9122-b4be9d5d2f06
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "311"
  uid: 95b432ac-4958-4e53-96ee-8004f26c0598
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "350"
  uid: 2066528f-7621-49c6-a479-8c6584e2abe4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: default
  namespace: kube-public
  resourceVersion: "358"
  uid: a5dd5491-d4fc-4051-b331-32a98436eb5b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "331"
  uid: 80f737d1-5f11-4984-8897-23114ad2f5f3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "284"
  uid: a0af1a61-e522-4b85-a97b-eabeae93488e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:22Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: c3c788a4-5c44-4f5b-962e-64b3fa1ef1b4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "291"
  uid: c1061a92-2718-4950-8e3d-26a2b04a810b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "326"
  uid: 6796f9ea-3440-4522-ab92-0e691f6337bc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:22Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: ce5df521-2a6a-4642-b7df-fcd368177ac3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "280"
  uid: fce9feb5-18e6-4dc4-a2cb-3f4457cc381e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:27Z"
  name: default
  namespace: kube-system
  resourceVersion: "362"
  uid: 58ac1aa3-a986-49e5-92f8-207853bd1597
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:24Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "289"
  uid: ce60c5c7-c448-421c-8f47-fce7bb00a881
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: 2f37d617-0133-40ab-a53f-9fbd7a59b0f9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "312"
  uid: a19817b7-a22e-4d06-ac93-60504bd5b929
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 2b72a578-2f78-4802-9749-718453175606
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 272a3b07-6a60-4a89-b5f5-39c196ae9ae3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 7169c494-0b1b-4af2-832e-3984220601a0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:22Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: c1f0f569-7cc5-445e-bbd3-9fe077eca225
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "263"
  uid: 43267f02-01c1-40ae-b1b4-0946111347eb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:24Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "290"
  uid: ce3e9c14-b05b-4327-a7bb-2d905d4bf84c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 7656730c-acdc-49d0-9aa0-194ae7c05364
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "333"
  uid: d27a9732-279c-4bcc-a5be-2f0b774f480f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "307"
  uid: 1daed163-9ac4-4dcb-bb3e-d848ed5e333e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: 7f448f1e-4f0a-48ef-8125-78a9830a3625
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: faf80774-8bf6-4799-9477-94be8339e2e3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "254"
  uid: 34234f44-b2ee-4906-9ad0-2ffb7f7b7dda
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "262"
  uid: 784a02b3-eeb4-49e3-82a4-c881b8eb8d63
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "337"
  uid: 23f9c557-e05e-48b5-aba4-06a12848bb74
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:26Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "335"
  uid: 82c78783-59a7-4c40-ba6b-a5957843ecc4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: a32329b5-9f40-424f-be9d-1eaaf4a1b062
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:24Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "287"
  uid: 1ed1b9cd-d1fb-4ec9-9c63-d3848e7b6344
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: cf2e442c-b45f-411e-8718-aeedcdc73786
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:24Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "288"
  uid: 6288fcbf-aa9d-4108-beb7-9ea2d902ef4d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "255"
  uid: 939bb03d-4639-4649-b8f3-a5c91de4ac8c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:29Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "442"
  uid: b394a194-6d11-486f-8717-79e81334f479
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "310"
  uid: 7d53656b-aa3a-4c2d-bc3e-6e0a52a6d3fa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:23Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: 7f072fed-e14d-4e48-8799-a0dae4264077
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: b5874597-3630-48b3-8782-e3ca089f7d75
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: dc9af347-3c13-4da5-9600-9f54795745e0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:25Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "322"
  uid: cf99158f-ac42-45fa-9c50-64a4e4977aa7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:22Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 5159ea8a-362a-4e2b-9039-51c23ab1889b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:21Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: 45852aee-5499-4379-94d0-976deb80be72
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:22Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: af8b446b-a379-4fe1-9fae-499d4b12a221
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:49:24Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: 43eb970d-3a7b-4ccf-8bb6-461365840ea4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: default
  namespace: seatrial-probe-jl9sn
  resourceVersion: "664"
  uid: 001d3145-7e2e-4897-8ec3-5ef212608ed0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:50:00Z"
  name: probe
  namespace: seatrial-probe-jl9sn
  resourceVersion: "671"
  uid: b540791e-e1d4-4402-850a-58beb45e3bb5
