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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "378"
  uid: acb545c3-88b8-4a75-966c-0af00011caea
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "70"
  uid: 8373c18d-f503-4d01-ba44-ea7fe1b091d8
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "368"
  uid: a70f1330-41af-4fe4-afbf-ace86431bdda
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: flannel
  resourceVersion: "293"
  uid: 402258f5-d28e-465c-b2ea-87097d81577f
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:get-nodes
  resourceVersion: "299"
  uid: 89392694-424a-4b66-9298-7a339b6519c3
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
  creationTimestamp: "2026-12-25T21:15:52Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "458"
  uid: 2feb148a-9858-4dfd-966f-72391d667d58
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "78"
  uid: ae24e753-2dec-4f0d-b8a9-219ec6ff89fc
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "79"
  uid: ece9667b-e133-4ebf-8c1e-d671cc2a693c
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "80"
  uid: fd052646-c02b-4c55-a6aa-af98d6dd4a8a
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "85"
  uid: 462127d9-f496-4683-b74d-ca27e8fe78c9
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "73"
  uid: aea4e459-7bbb-4911-a5e8-14380e597f86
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "90"
  uid: 223b4180-0de2-43a2-a4f2-d2d6201b0dba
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "91"
  uid: b65e8409-3748-4297-a63d-5f1e1f1d9ef8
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "95"
  uid: eef53906-64de-4564-b1dd-c4c2edba1711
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "96"
  uid: d4f9197e-1e63-4946-be2b-abbab99597a8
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "94"
  uid: c2b0fd9e-6015-4794-b83c-baa92a8e34e9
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "93"
  uid: 38929166-59ca-4e20-9725-4825e3ecbdda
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "101"
  uid: 8757cd9c-3f45-4137-9454-41d5bf9fad25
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "150"
  uid: 809641d7-73fe-4578-bcae-469fa7b6213e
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "102"
  uid: 662ff8b0-ba0b-4719-9160-977a401fd3f8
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "103"
  uid: 064c045a-0a2d-4087-9e44-57dc74f75708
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "104"
  uid: a9efa55e-6c32-43ec-abf2-a8739429e48d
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "105"
  uid: e420576d-7457-499e-a3cb-de777198a9fa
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "106"
  uid: 4bb56921-071c-4314-9da4-87cf1ce4326c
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "108"
  uid: 8a81a66d-ce26-4ca0-939b-98d57eddf8d7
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "110"
  uid: e86c71d6-d4c5-41f0-96d0-7b3bf2ac9220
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "112"
  uid: dd334dcc-1091-47d5-8877-19b229f0e862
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "115"
  uid: f376e8f8-99fa-4fbf-b357-53fa9932c3a0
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "114"
  uid: c7152b43-ee3c-4b5e-a466-7bd1b7eef9d9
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "118"
  uid: bbac2ffc-63bd-404b-bf68-4d0dd19e08ad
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "121"
  uid: 3500d141-6b70-49a7-a399-deebf6cb442b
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "123"
  uid: e1f11f9c-4669-44a2-9a41-b1fe3a266635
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "163"
  uid: 908e7552-d54d-4ea5-a6f4-5fd38ce507a4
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "125"
  uid: b55b2cda-eef8-41b9-9b97-155bb90aa828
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "127"
  uid: 4d9ce171-e869-441a-86db-874ded47a9ed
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "128"
  uid: 6b734207-af75-4e69-8913-583810409340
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "131"
  uid: e1de50f3-3a9a-4582-b8b3-1fae712db089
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "153"
  uid: 8dee75d7-eeed-4a95-aa08-bd5fa591f855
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "152"
  uid: 8d8e117b-d5ab-4999-a6c9-68f1bbb4e2a8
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "132"
  uid: a3ee1f7e-617f-451b-859b-8aaae77776b9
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "135"
  uid: a4395ff2-784d-4e9f-9922-6f817cd59923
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "117"
  uid: bc8ba615-c262-4713-bde1-f4e07074657a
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "136"
  uid: ff2c5203-26a0-4ac5-99db-1052f9265f68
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "159"
  uid: 89a14d66-1a4c-4b36-8a41-8ec230522fb8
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "138"
  uid: c7a616e5-44fc-43a2-b10e-b8d4c279e4d1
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "166"
  uid: 63415e7b-d960-4511-a2e9-f4b69efa8e0e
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "140"
  uid: 5e5a2085-f4f3-4617-96e5-7e4b6a9f20fe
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "144"
  uid: d7e809da-f114-42c0-a4b7-ace54cec6d08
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "142"
  uid: f691f91c-e488-4c59-815e-4603be7afb19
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "146"
  uid: 4f8d74da-b8c6-412e-a42a-7c717d6b22ab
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "156"
  uid: b8e9f18d-df45-42de-b96b-83b4ca951226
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "148"
  uid: c36947d6-1b2a-4c02-8bad-ba653eec8b1d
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "161"
  uid: b380abef-43f2-4fc9-9c80-c9acfbb8ef9f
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "155"
  uid: f29da05e-e35a-4957-8b32-5f5e8c54cdb6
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: system:coredns
  resourceVersion: "320"
  uid: 977cffcc-d229-4d70-9458-7ebfba5d3217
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "71"
  uid: c9e8b9b5-cf2c-4f0f-a7c0-875e304f74db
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "81"
  uid: 5cb1cf46-3945-40d3-8d41-d9de80a5c084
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "86"
  uid: 25ed02c1-e289-4840-ae59-018d6d141d77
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "87"
  uid: 21eec8b4-63da-4c23-8b77-b666463bee04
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "88"
  uid: c9de175c-b0ea-4b62-a38e-197499c0568e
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "100"
  uid: 7533fd03-ed5a-413d-b359-93fd45ac79f3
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "98"
  uid: c8c6e641-6146-40d0-ae9e-27c28b323753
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "72"
  uid: 97187377-4511-4b5b-a2b7-c9d5d07598ca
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "82"
  uid: 58a75cc4-e8aa-4adb-b937-572282bada2a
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "84"
  uid: 1ae5c407-8f70-4001-b590-c2d88a4a7604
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "83"
  uid: 6d56f6a4-d922-48a7-a2f4-b4e1e79e6920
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "99"
  uid: 2a9ff5ad-eef6-490a-bea5-bb34487e1877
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "89"
  uid: 15503c75-facf-4311-8224-4117992c5d8c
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "74"
  uid: 18588abe-62d5-4b89-9aa0-ce6e033dffb2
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "97"
  uid: 63a3b6f7-0baa-4189-8684-3a56296aaa40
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "92"
  uid: ff0110a1-445f-45d8-bcfc-a66a541e97eb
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
  creationTimestamp: "2026-12-25T21:15:20Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "344"
  uid: 0896091d-31f2-4c54-bcd5-46aa0bc54ff2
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "168"
  uid: 04e14b47-e11d-434b-b2f5-989154672ccb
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: flannel
  resourceVersion: "297"
  uid: fd66ae94-d006-4578-a16f-c9bdca921855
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:cluster-admins
  resourceVersion: "285"
  uid: 3dcb7f04-5028-42c5-97f9-c6ddd8345326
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:get-nodes
  resourceVersion: "303"
  uid: b9283eb7-5121-42b5-99e6-801d6e94483f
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "305"
  uid: da1ce0e1-26ef-4c5f-afef-fe8cf50b4471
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "307"
  uid: 43f2dbb9-83ea-47d3-8696-c4d4cec163b0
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "308"
  uid: bf1686d7-d3d3-4b8c-96d5-64adc0f24563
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: kubeadm:node-proxier
  resourceVersion: "330"
  uid: c97f041c-1bd9-41a4-94f3-bbe0679ef629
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
  creationTimestamp: "2026-12-25T21:15:53Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "461"
  uid: d0355c2e-b568-4797-a72f-24343173131b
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "177"
  uid: 678ba40d-6533-4989-8b7d-a25941a7e187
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "192"
  uid: e42f188d-4bbe-41df-8a2c-866d62675d37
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "223"
  uid: cbc41f53-aa6e-4c7f-a100-aaf57079174b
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "193"
  uid: 314e3545-d31f-4907-b675-d334780f60dd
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "195"
  uid: 2ef82b1c-b466-40a9-ac9c-e7b074c23bb0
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "197"
  uid: 3040462d-ec16-42f3-871f-9d0a570c54b6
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "199"
  uid: d1ac8744-d21a-4f20-98cd-88a9751fe16d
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "200"
  uid: 79dcacb1-5a03-4900-a3f5-08d10c5a5c5f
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "201"
  uid: 143e7a6a-718c-4327-a504-7f0d13829ae2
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "202"
  uid: dac21bdc-10ec-4e63-94f4-da123e4cd2d1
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "203"
  uid: bd536712-1f1b-4810-8e10-4c7f6f875ec6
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "205"
  uid: 3f9ba022-8cab-4448-80cf-55fbdb39b46e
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "204"
  uid: 275ed10b-c5e6-4353-a6b3-ff259139accc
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "207"
  uid: f9f3b6f0-abab-4d9e-b924-05c7e4c23c55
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "208"
  uid: 117a435b-b6e3-4526-88f0-b621b5a7c846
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "209"
  uid: 656dc85d-b746-4b75-9853-5bb8cde49e44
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "230"
  uid: a7f5f05c-8b03-407f-a28c-3f9805805a37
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "210"
  uid: 653d6864-15c3-4daa-a59d-0d9df23b5f98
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "211"
  uid: 4e4fce1b-2a75-42eb-85c7-d32bc9d3d101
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "212"
  uid: 6fd8d5fa-38da-40d4-aefc-df62e77138ef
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "213"
  uid: e4978ca6-4f7a-4052-a833-2b725715eb77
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "225"
  uid: 5406bf8b-ddf0-4897-8d8f-73f89bee323e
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "224"
  uid: 4d60cc92-3582-4456-8ef8-fd1365242e24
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "214"
  uid: 871f0ccd-cbbf-4464-8b22-dd45702781ff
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "215"
  uid: 93a66a9c-a0c6-4e2e-bca9-8f50814d4e17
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "206"
  uid: 330c453b-9264-4d66-b7aa-7ebf04e98a69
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "216"
  uid: 0ce10461-5987-4d89-9fcc-c932bbfc5899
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "228"
  uid: d39e49a0-0835-4ef2-88bf-3b27931b07d4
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "217"
  uid: 9bea17cf-600f-4e94-94e8-52052fddcbf6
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "231"
  uid: 4ea6eeca-c4bc-4119-a210-4186fefa65a0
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "218"
  uid: b63b8a20-e8e3-46a0-a43a-243878c71521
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "220"
  uid: c8bcab7b-f2e6-4a99-b3db-84be045723b8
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "219"
  uid: 02c0c9d7-3b13-4b63-b280-8ad55cfda435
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "221"
  uid: c7e0972a-bb24-455c-9067-5b89251a45b0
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "227"
  uid: 52b68251-1cae-456e-a33f-c6d1ea268af1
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "222"
  uid: cb4c9273-303a-4621-b559-8a861544f691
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "229"
  uid: 84d7480f-685e-42b6-855b-76a11be01af8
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "226"
  uid: 19465cfa-3d6f-453a-ac95-4f97926fa3f1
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: system:coredns
  resourceVersion: "321"
  uid: c764fe6c-4130-4bcc-8695-e3c60ab5133f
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "173"
  uid: 3ba7f9bb-905e-4273-a530-3920e471ff9d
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "184"
  uid: 897ed059-359c-498b-b7fa-9b0410bee31a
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "187"
  uid: 46aa4ebb-d1e7-4a08-a6f5-f1880c06cceb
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "188"
  uid: 380888c8-3ce8-46c4-8763-b11288d3fe39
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "170"
  uid: e12b6d1e-87b1-4b14-aa08-51242a04ce64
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "190"
  uid: 5124ac6f-0acc-4466-a665-4d53069eb8d7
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "181"
  uid: 6b45a14c-5981-43dd-87a9-b7392eee61f6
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "179"
  uid: b1996213-a663-4de9-ada7-12e4481d4fc6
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "191"
  uid: 183edc83-e5a9-4f50-a55d-fd07a030c7fb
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
  creationTimestamp: "2026-12-25T21:15:21Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "189"
  uid: 9f86bcb2-a7b8-4051-af2e-571456903d6d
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
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK4Q
    H5TgozHhkVEgEzit8AgaWhz1JE0AClmZUUYrr90J6bzL6rW/G3KRfA9jOF2Rc8qp
    F973GJqcyAcegaF2BdLx6jBkxYxdpzWXLhZdWl6EhBCox/yqKZa4klnZGAkWyx4D
    Lg2CMu/q7V0i+24hVg9ceWTrUo5ldGCSxYVT1zn8hxtezl9eHiQt6792T6nDi3d6
    MyonA5io3do0XylNdXH+ElDZquZtpKUiRJVzuzOrOXBpg1/zXnniz/gsM+nepbrf
    9D5ve0HNDm+QMTd6fZpdlrGKksZhyUcQZswTZy+8+ArPGAUnxt0qsf2b+8E/qeHc
    XbWsxi8SPwuf3PeQJ0kCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDi9HVnufZIBDeorcBeA2IaqmBFfMA0GCSqG
    SIb3DQEBCwUAA4IBAQBhHHkpx2YhUGgSiCSAOeXffVtSZ0U2Uxi5TZasAvmNK/c2
    Qx2lweykXfEVzHWTybFVfCjhNq4w3NPtWPZYiKyK8dZnkHdTnEXhETUwfIEbrA2t
    Mxn+TANTFDiNJGtzXMOET2pY4MSOj7ghgNzqmyXATESM2fErlIF+wg6qyHlHWIbR
    YK+bSDCd5cOkRSFsHk0G9Ybg6IZemFoghAJzdH55iZMdLfs0OZBpUJnmBya4W2Q9
    3DhZhCsvFs4hLlBV9TGB40UeM7Xkptv3PCtBAiKY+d9iERMdaK10cpVjUDQ6u/+2
    tAdIJbEkqb6WDYnGDrebaH+d0MjZGxT7xTBMSyY2
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:15:30Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "367"
  uid: af529c82-037e-4c8e-af33-e38215624e50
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "302"
  uid: a189b8a1-980f-45f8-a5c6-e8927ade8543
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK4Q
    H5TgozHhkVEgEzit8AgaWhz1JE0AClmZUUYrr90J6bzL6rW/G3KRfA9jOF2Rc8qp
    F973GJqcyAcegaF2BdLx6jBkxYxdpzWXLhZdWl6EhBCox/yqKZa4klnZGAkWyx4D
    Lg2CMu/q7V0i+24hVg9ceWTrUo5ldGCSxYVT1zn8hxtezl9eHiQt6792T6nDi3d6
    MyonA5io3do0XylNdXH+ElDZquZtpKUiRJVzuzOrOXBpg1/zXnniz/gsM+nepbrf
    9D5ve0HNDm+QMTd6fZpdlrGKksZhyUcQZswTZy+8+ArPGAUnxt0qsf2b+8E/qeHc
    XbWsxi8SPwuf3PeQJ0kCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDi9HVnufZIBDeorcBeA2IaqmBFfMA0GCSqG
    SIb3DQEBCwUAA4IBAQBhHHkpx2YhUGgSiCSAOeXffVtSZ0U2Uxi5TZasAvmNK/c2
    Qx2lweykXfEVzHWTybFVfCjhNq4w3NPtWPZYiKyK8dZnkHdTnEXhETUwfIEbrA2t
    Mxn+TANTFDiNJGtzXMOET2pY4MSOj7ghgNzqmyXATESM2fErlIF+wg6qyHlHWIbR
    YK+bSDCd5cOkRSFsHk0G9Ybg6IZemFoghAJzdH55iZMdLfs0OZBpUJnmBya4W2Q9
    3DhZhCsvFs4hLlBV9TGB40UeM7Xkptv3PCtBAiKY+d9iERMdaK10cpVjUDQ6u/+2
    tAdIJbEkqb6WDYnGDrebaH+d0MjZGxT7xTBMSyY2
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "371"
  uid: dae413a3-f164-4c37-9996-3dfa0e0d4434
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK4Q
    H5TgozHhkVEgEzit8AgaWhz1JE0AClmZUUYrr90J6bzL6rW/G3KRfA9jOF2Rc8qp
    F973GJqcyAcegaF2BdLx6jBkxYxdpzWXLhZdWl6EhBCox/yqKZa4klnZGAkWyx4D
    Lg2CMu/q7V0i+24hVg9ceWTrUo5ldGCSxYVT1zn8hxtezl9eHiQt6792T6nDi3d6
    MyonA5io3do0XylNdXH+ElDZquZtpKUiRJVzuzOrOXBpg1/zXnniz/gsM+nepbrf
    9D5ve0HNDm+QMTd6fZpdlrGKksZhyUcQZswTZy+8+ArPGAUnxt0qsf2b+8E/qeHc
    XbWsxi8SPwuf3PeQJ0kCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDi9HVnufZIBDeorcBeA2IaqmBFfMA0GCSqG
    SIb3DQEBCwUAA4IBAQBhHHkpx2YhUGgSiCSAOeXffVtSZ0U2Uxi5TZasAvmNK/c2
    Qx2lweykXfEVzHWTybFVfCjhNq4w3NPtWPZYiKyK8dZnkHdTnEXhETUwfIEbrA2t
    Mxn+TANTFDiNJGtzXMOET2pY4MSOj7ghgNzqmyXATESM2fErlIF+wg6qyHlHWIbR
    YK+bSDCd5cOkRSFsHk0G9Ybg6IZemFoghAJzdH55iZMdLfs0OZBpUJnmBya4W2Q9
    3DhZhCsvFs4hLlBV9TGB40UeM7Xkptv3PCtBAiKY+d9iERMdaK10cpVjUDQ6u/+2
    tAdIJbEkqb6WDYnGDrebaH+d0MjZGxT7xTBMSyY2
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "382"
  uid: f2c045f7-d135-4265-99a0-3d09f6e4594e
---
apiVersion: v1
data:
  jws-kubeconfig-181rmb: REDACTED
  jws-kubeconfig-alfwxu: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TURrME4xb1hEVE0yTVRJeU1qSXhNVFEwTjFvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBSzRRCkg1VGdvekhoa1ZFZ0V6aXQ4QWdhV2h6MUpFMEFDbG1aVVVZcnI5MEo2YnpMNnJXL0czS1JmQTlqT0YyUmM4cXAKRjk3M0dKcWN5QWNlZ2FGMkJkTHg2akJreFl4ZHB6V1hMaFpkV2w2RWhCQ294L3lxS1phNGtsblpHQWtXeXg0RApMZzJDTXUvcTdWMGkrMjRoVmc5Y2VXVHJVbzVsZEdDU3hZVlQxem44aHh0ZXpsOWVIaVF0Njc5MlQ2bkRpM2Q2Ck15b25BNWlvM2RvMFh5bE5kWEgrRWxEWnF1WnRwS1VpUkpWenV6T3JPWEJwZzEvelhubml6L2dzTStuZXBicmYKOUQ1dmUwSE5EbStRTVRkNmZacGRsckdLa3NaaHlVY1Fac3dUWnkrOCtBclBHQVVueHQwcXNmMmIrOEUvcWVIYwpYYldzeGk4U1B3dWYzUGVRSjBrQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGRGk5SFZudWZaSUJEZW9yY0JlQTJJYXFtQkZmTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQmhISGtweDJZaFVHZ1NpQ1NBT2VYZmZWdFNaMFUyVXhpNVRaYXNBdm1OSy9jMgpReDJsd2V5a1hmRVZ6SFdUeWJGVmZDamhOcTR3M05QdFdQWllpS3lLOGRabmtIZFRuRVhoRVRVd2ZJRWJyQTJ0Ck14bitUQU5URkRpTkpHdHpYTU9FVDJwWTRNU09qN2doZ056cW15WEFURVNNMmZFcmxJRit3ZzZxeUhsSFdJYlIKWUsrYlNEQ2Q1Y09rUlNGc0hrMEc5WWJnNklaZW1Gb2doQUp6ZEg1NWlaTWRMZnMwT1pCcFVKbm1CeWE0VzJROQozRGhaaENzdkZzNGhMbEJWOVRHQjQwVWVNN1hrcHR2M1BDdEJBaUtZK2Q5aUVSTWRhSzEwY3BWalVEUTZ1LysyCnRBZElKYkVrcWI2V0RZbkdEcmViYUgrZDBNalpHeFQ3eFRCTVN5WTIKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "460"
  uid: 0a999214-5021-4218-9b9f-71b1008fd059
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK4Q
    H5TgozHhkVEgEzit8AgaWhz1JE0AClmZUUYrr90J6bzL6rW/G3KRfA9jOF2Rc8qp
    F973GJqcyAcegaF2BdLx6jBkxYxdpzWXLhZdWl6EhBCox/yqKZa4klnZGAkWyx4D
    Lg2CMu/q7V0i+24hVg9ceWTrUo5ldGCSxYVT1zn8hxtezl9eHiQt6792T6nDi3d6
    MyonA5io3do0XylNdXH+ElDZquZtpKUiRJVzuzOrOXBpg1/zXnniz/gsM+nepbrf
    9D5ve0HNDm+QMTd6fZpdlrGKksZhyUcQZswTZy+8+ArPGAUnxt0qsf2b+8E/qeHc
    XbWsxi8SPwuf3PeQJ0kCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDi9HVnufZIBDeorcBeA2IaqmBFfMA0GCSqG
    SIb3DQEBCwUAA4IBAQBhHHkpx2YhUGgSiCSAOeXffVtSZ0U2Uxi5TZasAvmNK/c2
    Qx2lweykXfEVzHWTybFVfCjhNq4w3NPtWPZYiKyK8dZnkHdTnEXhETUwfIEbrA2t
    Mxn+TANTFDiNJGtzXMOET2pY4MSOj7ghgNzqmyXATESM2fErlIF+wg6qyHlHWIbR
    YK+bSDCd5cOkRSFsHk0G9Ybg6IZemFoghAJzdH55iZMdLfs0OZBpUJnmBya4W2Q9
    3DhZhCsvFs4hLlBV9TGB40UeM7Xkptv3PCtBAiKY+d9iERMdaK10cpVjUDQ6u/+2
    tAdIJbEkqb6WDYnGDrebaH+d0MjZGxT7xTBMSyY2
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "388"
  uid: 42db2975-5773-4785-82c5-2c07e29cd516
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "319"
  uid: 80073039-9b50-4020-9366-d934df99b118
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK4Q
    H5TgozHhkVEgEzit8AgaWhz1JE0AClmZUUYrr90J6bzL6rW/G3KRfA9jOF2Rc8qp
    F973GJqcyAcegaF2BdLx6jBkxYxdpzWXLhZdWl6EhBCox/yqKZa4klnZGAkWyx4D
    Lg2CMu/q7V0i+24hVg9ceWTrUo5ldGCSxYVT1zn8hxtezl9eHiQt6792T6nDi3d6
    MyonA5io3do0XylNdXH+ElDZquZtpKUiRJVzuzOrOXBpg1/zXnniz/gsM+nepbrf
    9D5ve0HNDm+QMTd6fZpdlrGKksZhyUcQZswTZy+8+ArPGAUnxt0qsf2b+8E/qeHc
    XbWsxi8SPwuf3PeQJ0kCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDi9HVnufZIBDeorcBeA2IaqmBFfMA0GCSqG
    SIb3DQEBCwUAA4IBAQBhHHkpx2YhUGgSiCSAOeXffVtSZ0U2Uxi5TZasAvmNK/c2
    Qx2lweykXfEVzHWTybFVfCjhNq4w3NPtWPZYiKyK8dZnkHdTnEXhETUwfIEbrA2t
    Mxn+TANTFDiNJGtzXMOET2pY4MSOj7ghgNzqmyXATESM2fErlIF+wg6qyHlHWIbR
    YK+bSDCd5cOkRSFsHk0G9Ybg6IZemFoghAJzdH55iZMdLfs0OZBpUJnmBya4W2Q9
    3DhZhCsvFs4hLlBV9TGB40UeM7Xkptv3PCtBAiKY+d9iERMdaK10cpVjUDQ6u/+2
    tAdIJbEkqb6WDYnGDrebaH+d0MjZGxT7xTBMSyY2
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPaG
    nUIXBqFP1mNcolGMDleHfMz1RivswV2Cj7+P01z0gnpzC+E56RL4UtDjdT8PPL2Y
    /RA0GWanephCvS2A9JSQfzJGufzBUU8FHOhz+385VqMk/8MbXRT6C5IrKl5NPRfs
    lLD4wxRKgc486jsb/0Y1nKE4IBFkiFdS9N9pe0mUeI7ONoqdt5r7sXWsqbSR8LJb
    r0ETrbuWlvLzwi5R/l3akzjY3CyX7eOVfJRrD9TqE7vjUKXORCDYIcT/wQqc20YS
    S3D9rMZqySJORNIZIxEXOdtzksCeMIC52l3BkxtF8r446fL3vXM0Vh1Y6tXA1LKi
    kk0IuFYkhqeTYeAjWnsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFMM+bqTe3QG+cqLV7COvH4wsWeXSMA0GCSqG
    SIb3DQEBCwUAA4IBAQCo8m5WlVNH8U/f7Q1WJDVrjspwhJkiGYhkvt9MoFVrw9lF
    9f0GD9givpZPvRy2XCHQz1G+1OhqHcl9PZeRv+iytNNTPf/uOcMjHIAmDLtwF9ry
    gxrmA/942MPA0XJgq9ITkxwU1iBzWp/fcXED9mc/2KkPrXHGyub+laim9oEhQ5Hk
    Zr2tg+arXeLasJbw55Q+08BTfe3ASn/lsuU9LwK/4hYvrGuxYfDq30BFufEj0Fmk
    IwWPSyXFpIuLhkJ6H4hfmkNr7Ka8invM1yQKH27rT/ssdaHlbacpjJ1iQD4DvFct
    TE97TahdRK8vQpd6Mcifc2trBLWHM9AGNIu/S60Q
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:15:19Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "37"
  uid: a45cc26e-a7ae-4cae-ae03-d0ca897cd476
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:15:19Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "25"
  uid: 33f94d68-9d49-4eb6-9181-b127fd7b903a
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "327"
  uid: 74f94994-b663-408d-8e6a-14c4df9c5bc3
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMDk0N1oXDTM2MTIyMjIxMTQ0N1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAK4Q
    H5TgozHhkVEgEzit8AgaWhz1JE0AClmZUUYrr90J6bzL6rW/G3KRfA9jOF2Rc8qp
    F973GJqcyAcegaF2BdLx6jBkxYxdpzWXLhZdWl6EhBCox/yqKZa4klnZGAkWyx4D
    Lg2CMu/q7V0i+24hVg9ceWTrUo5ldGCSxYVT1zn8hxtezl9eHiQt6792T6nDi3d6
    MyonA5io3do0XylNdXH+ElDZquZtpKUiRJVzuzOrOXBpg1/zXnniz/gsM+nepbrf
    9D5ve0HNDm+QMTd6fZpdlrGKksZhyUcQZswTZy+8+ArPGAUnxt0qsf2b+8E/qeHc
    XbWsxi8SPwuf3PeQJ0kCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFDi9HVnufZIBDeorcBeA2IaqmBFfMA0GCSqG
    SIb3DQEBCwUAA4IBAQBhHHkpx2YhUGgSiCSAOeXffVtSZ0U2Uxi5TZasAvmNK/c2
    Qx2lweykXfEVzHWTybFVfCjhNq4w3NPtWPZYiKyK8dZnkHdTnEXhETUwfIEbrA2t
    Mxn+TANTFDiNJGtzXMOET2pY4MSOj7ghgNzqmyXATESM2fErlIF+wg6qyHlHWIbR
    YK+bSDCd5cOkRSFsHk0G9Ybg6IZemFoghAJzdH55iZMdLfs0OZBpUJnmBya4W2Q9
    3DhZhCsvFs4hLlBV9TGB40UeM7Xkptv3PCtBAiKY+d9iERMdaK10cpVjUDQ6u/+2
    tAdIJbEkqb6WDYnGDrebaH+d0MjZGxT7xTBMSyY2
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "397"
  uid: 7a495244-1527-4ad9-87ee-04192f12bd2f
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: addon-deadlock-899kw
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
  creationTimestamp: "2026-12-25T21:15:32Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "411"
  uid: a675a770-f777-4d13-b256-2010bdf753ad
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "286"
  uid: e79e409b-c5fc-481a-95d3-6a12e0950441
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: addon-deadlock-899kw
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:15:52Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "455"
  uid: 3f1458a9-f11e-4a47-a1e8-2733d3b09b97
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:15:26Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "372"
  uid: 8cb7bc23-37d2-4903-921e-089f1dd5a459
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
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
      - key: node.kubernetes.io/not-ready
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
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 0
  desiredNumberScheduled: 0
  numberMisscheduled: 0
  numberReady: 0
  observedGeneration: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:15:27Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "524"
  uid: b8ab5019-716b-4175-aa42-ac8bee2059cc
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "408"
  uid: 9f5e0104-cffd-471e-beb5-c6503d3818b6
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
  conditions:
  - lastTransitionTime: "2026-12-25T21:15:31Z"
    lastUpdateTime: "2026-12-25T21:15:31Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:15:31Z"
    lastUpdateTime: "2026-12-25T21:15:31Z"
    message: ReplicaSet "coredns-6dfddccbfb" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 2
  unavailableReplicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:15:53Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "475"
  uid: 164b39f9-ba6d-4599-99a9-eab31496b7bf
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
      - key: node.cilium.io/agent-not-ready
        operator: Exists
      volumes:
      - configMap:
          defaultMode: 420
          name: seatrial-cloud-config
        name: config
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:15:53Z"
    lastUpdateTime: "2026-12-25T21:15:53Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:15:53Z"
    lastUpdateTime: "2026-12-25T21:15:54Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-5ff7cbcb6" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:11Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:11Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bab45bcb84e
  namespace: default
  resourceVersion: "107"
  uid: 748a204b-d0e4-48eb-814f-b1eabc293b76
reason: Starting
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:11Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:11Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bab45fe38d1
  namespace: default
  resourceVersion: "109"
  uid: fdaa8caa-65fe-4a19-b27f-cf809835dd97
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:15:11Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:11Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bab49453d1f
  namespace: default
  resourceVersion: "158"
  uid: bb96cce9-6115-49b7-a360-aaefa2624abf
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:15:11Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:11Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bab4945bb19
  namespace: default
  resourceVersion: "160"
  uid: 0b033f59-689d-423d-ab83-2f1d5adceca1
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T21:15:11Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:11Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bab4945df2f
  namespace: default
  resourceVersion: "157"
  uid: 7f2dfa08-25b5-40ac-b20f-d31db4933694
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:11Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:11Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bab4cc59620
  namespace: default
  resourceVersion: "124"
  uid: 49121d01-bbdd-4f2c-b094-89d61ddd25db
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:28Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:28Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:15:28Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49baf41dd63df
  namespace: default
  resourceVersion: "335"
  uid: 0c82e992-836b-4ca5-b84d-b3f77c0d01ce
reason: Starting
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:28Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:28Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:15:29Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49baf468bbee9
  namespace: default
  resourceVersion: "341"
  uid: 9eca5c5b-0b70-400f-9c19-edbb318c8bac
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:28Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: 425a80f8-4b3c-43cc-942b-20bce507690c
kind: Event
lastTimestamp: "2026-12-25T21:15:28Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm event: Registered Node addon-deadlock-899kw-cp-8jqsm
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:15:28Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49baf566f1fe0
  namespace: default
  resourceVersion: "338"
  uid: 033bb548-98d5-45bb-9ab7-5d0b11b77c6a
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
firstTimestamp: "2026-12-25T21:15:29Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:29Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:15:29Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bafa4379ce7
  namespace: default
  resourceVersion: "345"
  uid: f08ee098-2943-4add-a913-c21419efab95
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:30Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:30Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:15:30Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bafacb48d67
  namespace: default
  resourceVersion: "351"
  uid: cddee935-a322-4937-a8c2-c07b02c1d27b
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:30Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:30Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:15:30Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bafacb4d827
  namespace: default
  resourceVersion: "355"
  uid: 8974f1d4-780d-4b18-be23-f8e5e99a9e4a
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:30Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: "2026-12-25T21:15:30Z"
message: 'Node addon-deadlock-899kw-cp-8jqsm status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:15:30Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bafacb50f37
  namespace: default
  resourceVersion: "365"
  uid: 3a623aef-7b1f-4bbb-a895-145c7518b637
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:16:05.702541Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-cp-8jqsm
  uid: addon-deadlock-899kw-cp-8jqsm
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:16:05Z"
  name: addon-deadlock-899kw-cp-8jqsm.18f49bb7f9f4864d
  namespace: default
  resourceVersion: "520"
  uid: 0d635f54-f005-4de3-818b-bd3c2c0f6894
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-addon-deadlock-899kw-cp-8jqsm
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:01Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: addon-deadlock-899kw-md-sbvnr-x4b9j
kind: Event
lastTimestamp: "2026-12-25T21:16:01Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:16:01Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb711d5c4db
  namespace: default
  resourceVersion: "488"
  uid: 18e12d17-0a79-42ae-bc8e-63c266e46c58
reason: Starting
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:01Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: addon-deadlock-899kw-md-sbvnr-x4b9j
kind: Event
lastTimestamp: "2026-12-25T21:16:01Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:16:01Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb712b305ad
  namespace: default
  resourceVersion: "490"
  uid: 8e248b3a-91b4-47c9-a295-32ae54714ebb
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:16:01Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: addon-deadlock-899kw-md-sbvnr-x4b9j
kind: Event
lastTimestamp: "2026-12-25T21:16:02Z"
message: 'Node addon-deadlock-899kw-md-sbvnr-x4b9j status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:16:01Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb71adc286e
  namespace: default
  resourceVersion: "501"
  uid: 7d21d69a-4091-4e84-833f-c8e7b0f54652
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:16:01Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: addon-deadlock-899kw-md-sbvnr-x4b9j
kind: Event
lastTimestamp: "2026-12-25T21:16:02Z"
message: 'Node addon-deadlock-899kw-md-sbvnr-x4b9j status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:16:02Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb71adc66ee
  namespace: default
  resourceVersion: "507"
  uid: b6491dd4-cc6d-4f25-9e44-6b04e8d97353
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:16:01Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: addon-deadlock-899kw-md-sbvnr-x4b9j
kind: Event
lastTimestamp: "2026-12-25T21:16:02Z"
message: 'Node addon-deadlock-899kw-md-sbvnr-x4b9j status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:16:02Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb71adcadd8
  namespace: default
  resourceVersion: "515"
  uid: 0d4e35cb-0c2d-44e0-84e1-705d7f4a311a
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:02Z"
involvedObject:
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: addon-deadlock-899kw-md-sbvnr-x4b9j
kind: Event
lastTimestamp: "2026-12-25T21:16:02Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:16:02Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb72697ccf1
  namespace: default
  resourceVersion: "498"
  uid: 05a93482-e8cd-48ed-82e2-1ed7c1a07f79
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:03Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  uid: d978b06b-e1b6-4e14-865f-327474031e85
kind: Event
lastTimestamp: "2026-12-25T21:16:03Z"
message: 'Node addon-deadlock-899kw-md-sbvnr-x4b9j event: Registered Node addon-deadlock-899kw-md-sbvnr-x4b9j
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:16:03Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j.18f49bb77df79868
  namespace: default
  resourceVersion: "512"
  uid: 94a97142-2c88-4022-a1c9-750fa88bb5b1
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
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-lv775
  namespace: kube-system
  resourceVersion: "385"
  uid: 2d68f3e7-adb0-44f6-8c6b-3dc3dc7dc82d
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: coredns-6dfddccbfb-lv775.18f49bb0006201f5
  namespace: kube-system
  resourceVersion: "399"
  uid: 226d10e9-a03f-4bf1-ae93-a31c671ff14d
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
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-xkq7j
  namespace: kube-system
  resourceVersion: "393"
  uid: 23b631a9-396a-47b5-9e02-4393738302d9
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: coredns-6dfddccbfb-xkq7j.18f49bb008b6beee
  namespace: kube-system
  resourceVersion: "402"
  uid: 1d95e94d-0555-45e5-afbb-3341222f286e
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
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "369"
  uid: 40113561-5ec2-4f4b-b12c-57c31b447ad6
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: 'Created pod: coredns-6dfddccbfb-lv775'
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: coredns-6dfddccbfb.18f49bb0010216bf
  namespace: kube-system
  resourceVersion: "392"
  uid: 74a8902e-5e3f-455d-b568-406355fa37d5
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
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "369"
  uid: 40113561-5ec2-4f4b-b12c-57c31b447ad6
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: 'Created pod: coredns-6dfddccbfb-xkq7j'
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: coredns-6dfddccbfb.18f49bb0035c7eb8
  namespace: kube-system
  resourceVersion: "396"
  uid: 8d6da62e-6ba2-4b70-8344-42e7fb04808f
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
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "323"
  uid: 9f5e0104-cffd-471e-beb5-c6503d3818b6
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: coredns.18f49bafe6bff1f0
  namespace: kube-system
  resourceVersion: "379"
  uid: e3c05ca3-4f74-4362-a148-29cf44411459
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
firstTimestamp: "2026-12-25T21:15:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 509c2817121ddf51f40162829cbca81d
kind: Event
lastTimestamp: "2026-12-25T21:15:12Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: etcd-addon-deadlock-899kw-cp-8jqsm.18f49bab86e6cddb
  namespace: kube-system
  resourceVersion: "167"
  uid: e96a6206-e1ce-4a4c-a35f-d4fdf025af31
reason: Pulling
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 509c2817121ddf51f40162829cbca81d
kind: Event
lastTimestamp: "2026-12-25T21:15:13Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.098s (1.098s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: etcd-addon-deadlock-899kw-cp-8jqsm.18f49babc8650428
  namespace: kube-system
  resourceVersion: "169"
  uid: db8a672a-384e-45a1-9ced-e08646cf20c0
reason: Pulled
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 509c2817121ddf51f40162829cbca81d
kind: Event
lastTimestamp: "2026-12-25T21:15:13Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: etcd-addon-deadlock-899kw-cp-8jqsm.18f49babdc2e16b6
  namespace: kube-system
  resourceVersion: "171"
  uid: b65a3a4a-1cc2-49f0-82a3-7f42df8f7e1a
reason: Created
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 509c2817121ddf51f40162829cbca81d
kind: Event
lastTimestamp: "2026-12-25T21:15:14Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: etcd-addon-deadlock-899kw-cp-8jqsm.18f49babf0a38d83
  namespace: kube-system
  resourceVersion: "174"
  uid: 52a9995f-8ff2-43dd-be1c-721fcb5930b2
reason: Started
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:29Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: etcd-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  resourceVersion: "281"
  uid: 1babf024-5b51-468b-9890-0ca3e84195e9
kind: Event
lastTimestamp: "2026-12-25T21:15:29Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T21:15:30Z"
  name: etcd-addon-deadlock-899kw-cp-8jqsm.18f49baf8ed808fa
  namespace: kube-system
  resourceVersion: "349"
  uid: 2973ec5f-6c2c-4dfd-90b7-2c3e938323bb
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
firstTimestamp: "2026-12-25T21:15:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: ccc650ccdcc63ab2c0b568f0cd7663ab
kind: Event
lastTimestamp: "2026-12-25T21:15:12Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm.18f49bab84d90e06
  namespace: kube-system
  resourceVersion: "164"
  uid: 5ccef32e-2906-4542-a291-969a7e56d5ae
reason: Pulling
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: ccc650ccdcc63ab2c0b568f0cd7663ab
kind: Event
lastTimestamp: "2026-12-25T21:15:15Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 3.618s
  (3.618s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm.18f49bac5c86d98c
  namespace: kube-system
  resourceVersion: "183"
  uid: 44df8a27-9d05-4a33-95be-8c554d02121d
reason: Pulled
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: ccc650ccdcc63ab2c0b568f0cd7663ab
kind: Event
lastTimestamp: "2026-12-25T21:15:15Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm.18f49bac5f55e1c7
  namespace: kube-system
  resourceVersion: "185"
  uid: 30a0f327-8d3c-4cdc-bd9c-31bd6c74e1e4
reason: Created
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: ccc650ccdcc63ab2c0b568f0cd7663ab
kind: Event
lastTimestamp: "2026-12-25T21:15:16Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm.18f49bac78ced393
  namespace: kube-system
  resourceVersion: "186"
  uid: 19a75ba4-677c-4ccb-9f13-67527de439ce
reason: Started
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 6f6f5d670e0802ccfce63d3b5710b256
kind: Event
lastTimestamp: "2026-12-25T21:15:12Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm.18f49bab82965071
  namespace: kube-system
  resourceVersion: "162"
  uid: 5b8d7962-5ca5-42b1-8a55-77b09ddc143b
reason: Pulling
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 6f6f5d670e0802ccfce63d3b5710b256
kind: Event
lastTimestamp: "2026-12-25T21:15:15Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.873s (2.873s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm.18f49bac2dda20d7
  namespace: kube-system
  resourceVersion: "178"
  uid: 50994c9e-bacb-423b-81e3-6e3dd9d5ef5b
reason: Pulled
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 6f6f5d670e0802ccfce63d3b5710b256
kind: Event
lastTimestamp: "2026-12-25T21:15:15Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm.18f49bac32aa2d3c
  namespace: kube-system
  resourceVersion: "180"
  uid: adc716c2-6859-4e5f-81b1-d882ab32fb1a
reason: Created
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 6f6f5d670e0802ccfce63d3b5710b256
kind: Event
lastTimestamp: "2026-12-25T21:15:15Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm.18f49bac5a15021f
  namespace: kube-system
  resourceVersion: "182"
  uid: 826d30ad-1a4b-47be-ac2c-18f86ebcea02
reason: Started
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:29Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  resourceVersion: "304"
  uid: c7d652e8-affd-4ba6-8d91-7a418554bb08
kind: Event
lastTimestamp: "2026-12-25T21:15:29Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T21:15:29Z"
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm.18f49baf83ba7cff
  namespace: kube-system
  resourceVersion: "343"
  uid: 20980dc2-991b-4ee7-8e27-17accf05ba41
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
firstTimestamp: "2026-12-25T21:15:21Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "194"
  uid: dd2e9819-e593-40ae-b5ba-ff6f8e367349
kind: Event
lastTimestamp: "2026-12-25T21:15:21Z"
message: addon-deadlock-899kw-cp-8jqsm_3007eacc-5cbc-42a0-8659-c31f6e21e772 became
  leader
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-controller-manager.18f49badc68e7ddb
  namespace: kube-system
  resourceVersion: "196"
  uid: e2026e5a-30ad-43d2-bfa1-04e7bbc80bcb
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
firstTimestamp: "2026-12-25T21:16:02Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-5hj8h
  namespace: kube-system
  resourceVersion: "500"
  uid: 3278c27b-5999-4ec8-b6d5-d0e06af2da12
kind: Event
lastTimestamp: "2026-12-25T21:16:02Z"
message: Successfully assigned kube-system/kube-proxy-5hj8h to addon-deadlock-899kw-md-sbvnr-x4b9j
metadata:
  creationTimestamp: "2026-12-25T21:16:02Z"
  name: kube-proxy-5hj8h.18f49bb73993d33e
  namespace: kube-system
  resourceVersion: "508"
  uid: 6965bd96-ef4e-4eb8-9c6c-08e7cc4fcd59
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
firstTimestamp: "2026-12-25T21:16:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5hj8h
  namespace: kube-system
  resourceVersion: "504"
  uid: 3278c27b-5999-4ec8-b6d5-d0e06af2da12
kind: Event
lastTimestamp: "2026-12-25T21:16:04Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:16:05Z"
  name: kube-proxy-5hj8h.18f49bb79f4a0ed5
  namespace: kube-system
  resourceVersion: "516"
  uid: b8a1052a-6ed4-451e-8e5b-9400a9f1eaad
reason: Pulling
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5hj8h
  namespace: kube-system
  resourceVersion: "504"
  uid: 3278c27b-5999-4ec8-b6d5-d0e06af2da12
kind: Event
lastTimestamp: "2026-12-25T21:16:04Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 814ms (814ms
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:16:05Z"
  name: kube-proxy-5hj8h.18f49bb7cfdb3717
  namespace: kube-system
  resourceVersion: "517"
  uid: 3a590d86-70a3-45cd-82ac-e16f3ac665ff
reason: Pulled
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5hj8h
  namespace: kube-system
  resourceVersion: "504"
  uid: 3278c27b-5999-4ec8-b6d5-d0e06af2da12
kind: Event
lastTimestamp: "2026-12-25T21:16:05Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:16:05Z"
  name: kube-proxy-5hj8h.18f49bb7d24c5b96
  namespace: kube-system
  resourceVersion: "518"
  uid: 4e6ca110-fd8f-4745-bf01-fd4766ca3490
reason: Created
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:16:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5hj8h
  namespace: kube-system
  resourceVersion: "504"
  uid: 3278c27b-5999-4ec8-b6d5-d0e06af2da12
kind: Event
lastTimestamp: "2026-12-25T21:16:05Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:16:05Z"
  name: kube-proxy-5hj8h.18f49bb7df249fff
  namespace: kube-system
  resourceVersion: "519"
  uid: 14b3bb53-5669-420b-984e-a8788a7cca69
reason: Started
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-md-sbvnr-x4b9j
source:
  component: kubelet
  host: addon-deadlock-899kw-md-sbvnr-x4b9j
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "375"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: Successfully assigned kube-system/kube-proxy-62pf5 to addon-deadlock-899kw-cp-8jqsm
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: kube-proxy-62pf5.18f49baffda74ab1
  namespace: kube-system
  resourceVersion: "390"
  uid: 70b81275-ccf6-465f-817b-0214bb2a972c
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
firstTimestamp: "2026-12-25T21:15:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "384"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:32Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T21:15:32Z"
  name: kube-proxy-62pf5.18f49bb04103fd06
  namespace: kube-system
  resourceVersion: "414"
  uid: bfda4fb5-6ff4-4223-96fe-e796c3981ea9
reason: FailedMount
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "384"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:32Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-v2tt5" : failed to
  sync configmap cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T21:15:32Z"
  name: kube-proxy-62pf5.18f49bb04bfcea0b
  namespace: kube-system
  resourceVersion: "415"
  uid: 79e6df8c-8c47-4538-a77b-2add45d358b5
reason: FailedMount
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "384"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:33Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:15:33Z"
  name: kube-proxy-62pf5.18f49bb089e98ffa
  namespace: kube-system
  resourceVersion: "419"
  uid: 0e7d2ba0-f774-4b7f-bd44-236583f40637
reason: Pulling
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "384"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:34Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.048s (1.049s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:15:34Z"
  name: kube-proxy-62pf5.18f49bb0c8721586
  namespace: kube-system
  resourceVersion: "423"
  uid: 450b894d-8029-441a-a746-86f118454e55
reason: Pulled
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "384"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:34Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:15:34Z"
  name: kube-proxy-62pf5.18f49bb0cb445659
  namespace: kube-system
  resourceVersion: "424"
  uid: e9ec320d-30d9-4ec3-b84b-701cf2db78d3
reason: Created
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-62pf5
  namespace: kube-system
  resourceVersion: "384"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
kind: Event
lastTimestamp: "2026-12-25T21:15:35Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:15:35Z"
  name: kube-proxy-62pf5.18f49bb0e8e1c3be
  namespace: kube-system
  resourceVersion: "426"
  uid: be91d996-6b04-4238-87e0-d55dab78ca60
reason: Started
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:31Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "328"
  uid: b8ab5019-716b-4175-aa42-ac8bee2059cc
kind: Event
lastTimestamp: "2026-12-25T21:15:31Z"
message: 'Created pod: kube-proxy-62pf5'
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: kube-proxy.18f49baff6e34e8f
  namespace: kube-system
  resourceVersion: "386"
  uid: d65224c3-345f-40a8-8fd4-394f2821702e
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
firstTimestamp: "2026-12-25T21:16:02Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "429"
  uid: b8ab5019-716b-4175-aa42-ac8bee2059cc
kind: Event
lastTimestamp: "2026-12-25T21:16:02Z"
message: 'Created pod: kube-proxy-5hj8h'
metadata:
  creationTimestamp: "2026-12-25T21:16:02Z"
  name: kube-proxy.18f49bb73292bed8
  namespace: kube-system
  resourceVersion: "505"
  uid: dafd400c-17d1-4efe-8e50-f3bc18a1b47d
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
firstTimestamp: "2026-12-25T21:15:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 41a74cf16549917bae239596f7f364a2
kind: Event
lastTimestamp: "2026-12-25T21:15:12Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm.18f49bab86abe4d7
  namespace: kube-system
  resourceVersion: "165"
  uid: a51f1379-6331-48bb-ac41-80aa84f1c275
reason: Pulling
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 41a74cf16549917bae239596f7f364a2
kind: Event
lastTimestamp: "2026-12-25T21:15:13Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.715s
  (1.715s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm.18f49babece7f728
  namespace: kube-system
  resourceVersion: "172"
  uid: 93f09bfe-bd4d-455a-8b53-5048fead86cd
reason: Pulled
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 41a74cf16549917bae239596f7f364a2
kind: Event
lastTimestamp: "2026-12-25T21:15:14Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm.18f49babf6741ce8
  namespace: kube-system
  resourceVersion: "175"
  uid: 0debf07b-d85e-45f1-a9d3-f7eb93d33303
reason: Created
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  uid: 41a74cf16549917bae239596f7f364a2
kind: Event
lastTimestamp: "2026-12-25T21:15:14Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm.18f49bac0d9a2cc4
  namespace: kube-system
  resourceVersion: "176"
  uid: c2705447-1a18-401c-b645-49f4ed5e7cd3
reason: Started
reportingComponent: kubelet
reportingInstance: addon-deadlock-899kw-cp-8jqsm
source:
  component: kubelet
  host: addon-deadlock-899kw-cp-8jqsm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:24Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "270"
  uid: b8cd3bcf-3128-47d5-a399-a8bda28e3ec4
kind: Event
lastTimestamp: "2026-12-25T21:15:24Z"
message: addon-deadlock-899kw-cp-8jqsm_48212f9c-d467-44c7-8af8-109b2337086f became
  leader
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: kube-scheduler.18f49bae600a7046
  namespace: kube-system
  resourceVersion: "271"
  uid: f64ce739-f2dc-4fa3-a958-ea1364891cb4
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
firstTimestamp: "2026-12-25T21:15:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-5ff7cbcb6-s88zt
  namespace: kube-system
  resourceVersion: "467"
  uid: 89510186-10cd-41df-b882-c0aa002ab4a6
kind: Event
lastTimestamp: "2026-12-25T21:15:53Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:15:53Z"
  name: seatrial-cloud-controller-manager-5ff7cbcb6-s88zt.18f49bb53de7ff78
  namespace: kube-system
  resourceVersion: "471"
  uid: 97a2d0a0-6a22-4acf-9336-f41b36a1fd1c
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
firstTimestamp: "2026-12-25T21:15:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-5ff7cbcb6
  namespace: kube-system
  resourceVersion: "464"
  uid: 338b5a1a-ff0d-4e8a-b5ef-43a8fe1821e5
kind: Event
lastTimestamp: "2026-12-25T21:15:53Z"
message: 'Created pod: seatrial-cloud-controller-manager-5ff7cbcb6-s88zt'
metadata:
  creationTimestamp: "2026-12-25T21:15:53Z"
  name: seatrial-cloud-controller-manager-5ff7cbcb6.18f49bb53e3b092f
  namespace: kube-system
  resourceVersion: "472"
  uid: 6be5a0a0-da25-414e-a7a4-7da2a393aa93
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
firstTimestamp: "2026-12-25T21:15:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "463"
  uid: 164b39f9-ba6d-4599-99a9-eab31496b7bf
kind: Event
lastTimestamp: "2026-12-25T21:15:53Z"
message: Scaled up replica set seatrial-cloud-controller-manager-5ff7cbcb6 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:15:53Z"
  name: seatrial-cloud-controller-manager.18f49bb537b15342
  namespace: kube-system
  resourceVersion: "466"
  uid: 00f9ba66-e747-4ea5-8fd4-fc4727f30624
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
  creationTimestamp: "2026-12-25T21:15:29Z"
  name: addon-deadlock-899kw-cp-8jqsm
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 425a80f8-4b3c-43cc-942b-20bce507690c
  resourceVersion: "482"
  uid: da8ec78c-4829-437f-a49c-75d4fbfa42a3
spec:
  holderIdentity: addon-deadlock-899kw-cp-8jqsm
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:16:00.266486Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:15:19Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: addon-deadlock-899kw-cp-8jqsm
  name: apiserver-xaqmfjhordtsw3zurwsylfhlju
  namespace: kube-system
  resourceVersion: "483"
  uid: 17e1caae-268f-4c4c-8b94-6012ee2c86fc
spec:
  holderIdentity: apiserver-xaqmfjhordtsw3zurwsylfhlju_e8defcbd-5e41-45f3-a1bb-76b2cf8e759f
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:16:01.366237Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:15:21Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "525"
  uid: dd2e9819-e593-40ae-b5ba-ff6f8e367349
spec:
  acquireTime: "2026-12-25T21:15:21.873681Z"
  holderIdentity: addon-deadlock-899kw-cp-8jqsm_3007eacc-5cbc-42a0-8659-c31f6e21e772
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:16:07.760508Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "523"
  uid: b8cd3bcf-3128-47d5-a399-a8bda28e3ec4
spec:
  acquireTime: "2026-12-25T21:15:24.433400Z"
  holderIdentity: addon-deadlock-899kw-cp-8jqsm_48212f9c-d467-44c7-8af8-109b2337086f
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:16:06.253072Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:15:19Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: addon-deadlock-899kw-cp-8jqsm
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ""
    node.kubernetes.io/exclude-from-external-load-balancers: ""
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
    time: "2026-12-25T21:15:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
      f:spec:
        f:taints: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T21:15:26Z"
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
    time: "2026-12-25T21:15:30Z"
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
            f:message: {}
        f:images: {}
    manager: kubelet
    operation: Update
    subresource: status
    time: "2026-12-25T21:16:01Z"
  name: addon-deadlock-899kw-cp-8jqsm
  resourceVersion: "489"
  uid: 425a80f8-4b3c-43cc-942b-20bce507690c
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoSchedule
    key: node.cloudprovider.kubernetes.io/uninitialized
    value: "true"
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  addresses:
  - address: addon-deadlock-899kw-cp-8jqsm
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
  - lastHeartbeatTime: "2026-12-25T21:16:01Z"
    lastTransitionTime: "2026-12-25T21:15:17Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:16:01Z"
    lastTransitionTime: "2026-12-25T21:15:17Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:16:01Z"
    lastTransitionTime: "2026-12-25T21:15:17Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:16:01Z"
    lastTransitionTime: "2026-12-25T21:15:17Z"
    message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady
      message:Network plugin returns error: cni plugin not initialized'
    reason: KubeletNotReady
    status: "False"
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
    - seatrial.test/kube-proxy@sha256:404125630620f3a9d8569c07c20ef214b10acf9bab77bdb94fb67df14634f493
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 58769285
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
    bootID: b7d7b681-dc35-4c87-831a-75f7a8083ac3
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: d3a507726d1f47ad99a3de85fd99e896
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: d3a507726d1f47ad99a3de85fd99e896
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:16:02Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: addon-deadlock-899kw-md-sbvnr-x4b9j
    kubernetes.io/os: linux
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
    time: "2026-12-25T21:16:02Z"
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
      f:spec:
        f:taints: {}
    manager: kubelet
    operation: Update
    time: "2026-12-25T21:16:02Z"
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  resourceVersion: "506"
  uid: d978b06b-e1b6-4e14-865f-327474031e85
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  taints:
  - effect: NoSchedule
    key: node.cluster.x-k8s.io/uninitialized
  - effect: NoSchedule
    key: node.cloudprovider.kubernetes.io/uninitialized
    value: "true"
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  addresses:
  - address: addon-deadlock-899kw-md-sbvnr-x4b9j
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
  - lastHeartbeatTime: "2026-12-25T21:16:02Z"
    lastTransitionTime: "2026-12-25T21:16:02Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:16:02Z"
    lastTransitionTime: "2026-12-25T21:16:02Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:16:02Z"
    lastTransitionTime: "2026-12-25T21:16:02Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:16:02Z"
    lastTransitionTime: "2026-12-25T21:16:02Z"
    message: '[container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady
      message:Network plugin returns error: cni plugin not initialized, CSINode is
      not yet initialized]'
    reason: KubeletNotReady
    status: "False"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 18eb5b20-28b7-4932-bd1d-0e39ba3cfb86
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e599a7660a284d239fd34e58c3e38b99
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e599a7660a284d239fd34e58c3e38b99
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-lv775
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 40113561-5ec2-4f4b-b12c-57c31b447ad6
  resourceVersion: "394"
  uid: 2d68f3e7-adb0-44f6-8c6b-3dc3dc7dc82d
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
      name: kube-api-access-drrgk
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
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
  - name: kube-api-access-drrgk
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
    lastTransitionTime: "2026-12-25T21:15:31Z"
    message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new
      claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not
      helpful for scheduling.'
    observedGeneration: 1
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-xkq7j
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 40113561-5ec2-4f4b-b12c-57c31b447ad6
  resourceVersion: "400"
  uid: 23b631a9-396a-47b5-9e02-4393738302d9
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
      name: kube-api-access-dwdqq
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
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
  - name: kube-api-access-dwdqq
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
    lastTransitionTime: "2026-12-25T21:15:31Z"
    message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new
      claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not
      helpful for scheduling.'
    observedGeneration: 1
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 509c2817121ddf51f40162829cbca81d
    kubernetes.io/config.mirror: 509c2817121ddf51f40162829cbca81d
    kubernetes.io/config.seen: "2026-12-25T21:15:11.140467328Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:15:25Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 425a80f8-4b3c-43cc-942b-20bce507690c
  resourceVersion: "422"
  uid: 1babf024-5b51-468b-9890-0ca3e84195e9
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
    - --initial-cluster=addon-deadlock-899kw-cp-8jqsm=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=addon-deadlock-899kw-cp-8jqsm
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
  nodeName: addon-deadlock-899kw-cp-8jqsm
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
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:34Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:34Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://77dd612442503114b4f22d1506f9519f8a234eca3d1624e6f3e8c52a50960696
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
        startedAt: "2026-12-25T21:15:14Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:15:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: ccc650ccdcc63ab2c0b568f0cd7663ab
    kubernetes.io/config.mirror: ccc650ccdcc63ab2c0b568f0cd7663ab
    kubernetes.io/config.seen: "2026-12-25T21:15:11.140473219Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:15:23Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 425a80f8-4b3c-43cc-942b-20bce507690c
  resourceVersion: "403"
  uid: 99ea6775-9244-4a85-895f-0eb4d51ed96e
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
  nodeName: addon-deadlock-899kw-cp-8jqsm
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
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:31Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:31Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://ccd6ccdc929b0d4d5bd03fb8ed1103ee3f47a279e9aa6ce3e03c957cc10ae8e3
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
        startedAt: "2026-12-25T21:15:16Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:15:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 6f6f5d670e0802ccfce63d3b5710b256
    kubernetes.io/config.mirror: 6f6f5d670e0802ccfce63d3b5710b256
    kubernetes.io/config.seen: "2026-12-25T21:15:11.140475163Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:15:26Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 425a80f8-4b3c-43cc-942b-20bce507690c
  resourceVersion: "443"
  uid: c7d652e8-affd-4ba6-8d91-7a418554bb08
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
    - --cluster-name=addon-deadlock-899kw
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
  nodeName: addon-deadlock-899kw-cp-8jqsm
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
    lastTransitionTime: "2026-12-25T21:15:16Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:11Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:11Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://d96cd1a4292cea07cfd11e6d115df5f3ff7b0175cecd7594aac10dc210e613fb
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
        startedAt: "2026-12-25T21:15:15Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:15:11Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:16:02Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-5hj8h
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: b8ab5019-716b-4175-aa42-ac8bee2059cc
  resourceVersion: "522"
  uid: 3278c27b-5999-4ec8-b6d5-d0e06af2da12
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - addon-deadlock-899kw-md-sbvnr-x4b9j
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
      name: kube-api-access-dfbjp
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: addon-deadlock-899kw-md-sbvnr-x4b9j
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
  - name: kube-api-access-dfbjp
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
    lastTransitionTime: "2026-12-25T21:16:06Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:16:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:16:06Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:16:06Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:16:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://de22ee5868192728cb2603e67f80bb101f5baad7ee8801aa12d599c4708c7f4a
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
        startedAt: "2026-12-25T21:16:05Z"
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
      name: kube-api-access-dfbjp
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:16:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-62pf5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: b8ab5019-716b-4175-aa42-ac8bee2059cc
  resourceVersion: "427"
  uid: 730ed626-dfc9-4341-83fb-5fa1e76b9c7a
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - addon-deadlock-899kw-cp-8jqsm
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
      name: kube-api-access-v2tt5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: addon-deadlock-899kw-cp-8jqsm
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
  - name: kube-api-access-v2tt5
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
    lastTransitionTime: "2026-12-25T21:15:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:35Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:35Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://02f60dbdfdf52dd4821941a4982f1b6f2191967f5647fed9f7f08b9d839cba90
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
        startedAt: "2026-12-25T21:15:35Z"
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
      name: kube-api-access-v2tt5
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:15:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 41a74cf16549917bae239596f7f364a2
    kubernetes.io/config.mirror: 41a74cf16549917bae239596f7f364a2
    kubernetes.io/config.seen: "2026-12-25T21:15:11.140476846Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:15:26Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-addon-deadlock-899kw-cp-8jqsm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 425a80f8-4b3c-43cc-942b-20bce507690c
  resourceVersion: "431"
  uid: 9f3fe2dc-c6aa-46fb-8d12-03f47009586e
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
  nodeName: addon-deadlock-899kw-cp-8jqsm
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
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:36Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:36Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:15:29Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://893eefea6f5ba14ac6421cf2f74155c368907a8606994f91217970769835c556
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
        startedAt: "2026-12-25T21:15:14Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:15:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:15:53Z"
  generateName: seatrial-cloud-controller-manager-5ff7cbcb6-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 5ff7cbcb6
  name: seatrial-cloud-controller-manager-5ff7cbcb6-s88zt
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-5ff7cbcb6
    uid: 338b5a1a-ff0d-4e8a-b5ef-43a8fe1821e5
  resourceVersion: "473"
  uid: 89510186-10cd-41df-b882-c0aa002ab4a6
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
      name: kube-api-access-ddjsv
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
  - key: node.cilium.io/agent-not-ready
    operator: Exists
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
      name: seatrial-cloud-config
    name: config
  - name: kube-api-access-ddjsv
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
    lastTransitionTime: "2026-12-25T21:15:53Z"
    message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new
      claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not
      helpful for scheduling.'
    observedGeneration: 1
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:15:30Z"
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
    uid: 9f5e0104-cffd-471e-beb5-c6503d3818b6
  resourceVersion: "406"
  uid: 40113561-5ec2-4f4b-b12c-57c31b447ad6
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
  fullyLabeledReplicas: 2
  observedGeneration: 1
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:15:53Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 5ff7cbcb6
  name: seatrial-cloud-controller-manager-5ff7cbcb6
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: 164b39f9-ba6d-4599-99a9-eab31496b7bf
  resourceVersion: "474"
  uid: 338b5a1a-ff0d-4e8a-b5ef-43a8fe1821e5
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: 5ff7cbcb6
  template:
    metadata:
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: 5ff7cbcb6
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
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "311"
  uid: 04c19720-9ce7-4f30-8814-8d1750a1acf5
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "238"
  uid: 84769602-396b-4c99-a558-2a6b91c7a533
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "232"
  uid: 1fd82d4e-3667-4408-a036-23ef2fcf176e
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "331"
  uid: add09fac-07dd-47da-8908-d5155a2d06b3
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "289"
  uid: 2927a7ca-a5b4-435c-8404-b3cb470245ec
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
  creationTimestamp: "2026-12-25T21:15:32Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "412"
  uid: e592ece8-23b2-4e8e-8892-e60f4569a867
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "236"
  uid: b6b4d77b-2ce4-4dce-8e3c-fd6f331e8c17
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "237"
  uid: 3231d60b-4dc2-4409-ae5e-cd6555cf71db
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "233"
  uid: 8513c961-8d08-4c9a-a13b-86155191c665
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "234"
  uid: 5ff4de0d-d736-4c55-a867-9a0d505689ea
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "235"
  uid: 8b8639c4-7186-4d18-802a-d56f06001a24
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "313"
  uid: 622a46af-9268-4476-8249-12950c9d42d4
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "245"
  uid: 1561ad09-5c28-4912-9c5f-1318cd8a9ad5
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "332"
  uid: b96d6353-75dc-4aa6-beba-42eae0b52340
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
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "291"
  uid: e6837c17-082a-4e95-ae4d-548fc8f9ddf5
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
  creationTimestamp: "2026-12-25T21:15:32Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "413"
  uid: 0097aa61-d355-4259-94ba-de72d78210e6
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "239"
  uid: 0a6af298-b56f-4d8c-826f-eb3a40a69392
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "240"
  uid: 80f1b39d-8377-4329-a77f-1865dae26f92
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "241"
  uid: 2b2333c3-c387-4e2a-a93d-34d3d6c72f8b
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "242"
  uid: 77ad1b6f-c84a-41e5-acb7-22b9d1fd1c98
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "243"
  uid: 71e7bdf2-08d1-457d-8983-e99c69058910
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "244"
  uid: ad68c2e5-dec3-445c-ab0e-5dfc4240ca9e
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
  creationTimestamp: "2026-12-25T21:15:22Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "247"
  uid: 973c1506-bf45-4769-8bd5-42a9d7c44d07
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
  creationTimestamp: "2026-12-25T21:15:27Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "326"
  uid: 6564f61d-9caf-4b3b-9610-b33864a6cfb6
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
  creationTimestamp: "2026-12-25T21:15:30Z"
  name: default
  namespace: default
  resourceVersion: "361"
  uid: 348bbe6a-b4da-4066-be6d-5a6a743aefcb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "373"
  uid: 76d23d58-0a7d-4bf6-a685-6ccda06fa1a0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "290"
  uid: 7f3dcef1-ae59-4740-b207-66c887c60826
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "383"
  uid: 6692d7ed-9117-4087-92d1-ece16f31f4a2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: default
  namespace: kube-public
  resourceVersion: "389"
  uid: ff25d19b-383b-4d43-a99f-fe431c2b45f2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:25Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: 41064491-daeb-4b49-8df2-daaadb104df8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "268"
  uid: ed7f3ed8-cf01-483c-9572-19e61026aaed
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: 952fa163-1fa0-4bc2-bd00-e341f4b9a4e1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: a5049a3b-b3a6-45e1-a622-5ce753d2c86d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "322"
  uid: 0738b10e-43b2-4689-a124-d491c66af539
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 4b233834-e1c5-4c47-8d18-fa191c5c429a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "324"
  uid: 90e00af7-f965-4acf-b440-162d96b24117
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:31Z"
  name: default
  namespace: kube-system
  resourceVersion: "401"
  uid: 810d6f88-2985-451a-b237-fdceb42e814d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "310"
  uid: d2dc2e91-6722-4f0e-bf92-2290ceac6caf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: a8e58b9e-b262-41f3-b81e-909b3b727900
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 606761ff-9bef-40f7-baca-947d8de4ad8f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: b217817d-cfb7-4354-8dfa-0e121fbd134b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: 0c666aef-4aa4-475d-ada1-77a565dbf826
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "295"
  uid: 71df7c2a-1465-46ee-a71a-8fd7d6bbce93
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:25Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: 0266f95b-2a0e-4920-84dc-254e4ed731b9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "253"
  uid: 9f72cdfa-dc2f-4921-a96d-a768514bc5d6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "275"
  uid: d9e2fc96-147e-472c-a6e9-8fd98ba1093d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: 19de07cb-b557-43cf-9927-45146364e3fc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "329"
  uid: a8b64f4d-cfdb-444a-9eab-a5a4d0f41cdf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "260"
  uid: 68f91516-c76d-429d-b31c-f6ab271b928c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: 17685fe9-1a0c-4a6c-95fe-21a37769177d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 502b2593-de0b-41dc-bcfe-1ab73e2f5780
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "258"
  uid: 10e4c382-82b3-4225-bb8f-8a1c7cd9d97c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "273"
  uid: 0a5e0bae-8fbb-43dd-80ef-60c12c0b456b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: b869198a-c2ac-44b0-831d-a7a838b3b71d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "315"
  uid: 4adec1ca-3ad6-4b1c-bd4f-07e139f025d4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:25Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "280"
  uid: 43168c6b-a993-4b5c-8fb1-67c01ccedf19
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:22Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "252"
  uid: fee45bc7-b553-416e-9aa6-d3305d968408
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "317"
  uid: a06fca17-0102-47f7-9d23-fd88bc0d8b4c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "300"
  uid: f9b1d90d-671b-46f5-8d86-b22e8217fa58
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "288"
  uid: 97a81758-9316-40f0-8a4b-d01b0e33dbd0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:52Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "456"
  uid: 8d087cc5-27b7-4e1c-817b-458cc978e6fb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: 7146533c-36d2-436e-b263-655476c80d7d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:24Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: a821744c-6e72-4647-8031-ccbfe21b3c44
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:25Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "282"
  uid: 4203696e-3173-441a-8f29-7da7295b99f2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:26Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "314"
  uid: f79e6115-dee8-4356-a710-4caf594daa89
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:22Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: aaaa24b3-30ff-4550-87ff-d59391b3a23c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:27Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: 060c1849-c0be-4bc3-b8a0-1bb8eb768e0f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:23Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: 5ea6561a-f8ee-41a4-96ae-aa252a9b785a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:15:25Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: d6000c1c-07c4-41b4-bbda-d7f880bd6362
