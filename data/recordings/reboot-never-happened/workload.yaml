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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "347"
  uid: 764a6842-16cc-43ae-bebe-d31650cc52ad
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: 7ab1a3e0-1ff7-4de4-83fa-c9546ffecfd4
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "342"
  uid: cd019c67-9314-498a-8900-7d6310dbabab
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: flannel
  resourceVersion: "245"
  uid: 88931b97-0ad7-43ce-becf-60c44771b3d9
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:get-nodes
  resourceVersion: "232"
  uid: bc218e35-733a-48c1-b473-26702e948d6f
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
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "321"
  uid: 9a9f032f-45c8-48e3-82fe-ce83cc624fc9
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: seatrial-reboot
  resourceVersion: "244"
  uid: 01d71004-776c-4ebe-8632-054a92409e74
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: 20497968-c29c-4d16-b713-70397534bafa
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: 9bcbbb6a-da1b-4cc7-b61c-f290d276efb0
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: f2e3109c-8db8-44a7-8112-14cf1ce0c094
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: d96c7026-e234-4cec-8cca-0125ceae5801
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: d65b4ed7-92f2-4100-9bd3-5f3b6dd54fdd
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "89"
  uid: 01dd334d-3629-4dfe-b893-d4f276d29978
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "90"
  uid: 65e32278-d3ab-413f-8920-65e757c82fd5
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "94"
  uid: 15cb6bfb-3d19-4675-8ad0-a92cca7d95c9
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "95"
  uid: 9df79311-87aa-408b-8dc0-eda19e8fa4d2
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "93"
  uid: 066c447f-984d-49fc-93c8-6f8d03d53ef6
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "92"
  uid: 0b028345-1399-4e5a-a1a0-78cb8fbee6b4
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "100"
  uid: cefb7a89-a24e-4495-94eb-1090b0e49a45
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "129"
  uid: 06a7091e-5393-464c-809f-05c7166cb79a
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "101"
  uid: 6974bf7b-eed7-43ef-b56c-b7de71b54e41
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "102"
  uid: f90f2f39-e22f-4f22-a09a-2d3128922e45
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "103"
  uid: 602d2da5-75e2-4153-9711-38cec1051e7d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "104"
  uid: 9bd8b0a0-9d67-4aef-bbeb-7aa3a2af2370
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "105"
  uid: 02acd452-d415-49ce-a294-adf0ae23edd7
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "106"
  uid: 1e216396-32a8-4fb9-bd55-9687d60f6cba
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "107"
  uid: f39caec0-c005-4f39-8bee-9e8e64d11fa4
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "108"
  uid: 956c6185-1ff8-4fee-9e4e-bc55232f826f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "110"
  uid: 705c89a0-935e-40a5-8877-f8b202dba389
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "109"
  uid: d10d70e2-eeb9-4faf-8529-d6bf19a42bfe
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "112"
  uid: 7d700123-8e7e-405d-b48a-d37f9d487cb2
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "113"
  uid: fd014bd9-c059-4772-bd06-863a55b5d89f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "114"
  uid: 2b558667-b67a-4fb3-a7ef-ee67ff05cf87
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "136"
  uid: e1a028d4-3bc8-470a-8639-4b0b66133b38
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "115"
  uid: 7aa451f3-ea09-41ad-a88a-46d63936ca1e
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "116"
  uid: ecc59207-b9c8-4561-9e55-8d17cd28baa2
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "117"
  uid: 2af1db8f-2c0d-40fa-a8c0-29a778c2e43d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "118"
  uid: 0cf07a62-770a-4adc-925b-b38a0d68c40c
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "131"
  uid: c7e8b528-920f-4adf-98ec-0a47478474ef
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "130"
  uid: f78e16ad-3b6b-4876-9bdb-a48bb05b7265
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "120"
  uid: 18929e5f-f86c-43b3-a665-995918e2e8c4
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "121"
  uid: 05482639-a4bd-4ca3-ab31-31ca76694b16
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "111"
  uid: dc980f1d-0ae6-494e-b0f8-6ed0df116e6c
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "122"
  uid: 090e4e3d-af6b-4aaf-8fd7-a08e78f18cd5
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "134"
  uid: a13eee50-e80c-4636-a81b-efd0cca8644f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "123"
  uid: 26330c94-5bf2-4a16-916b-5b0e0600a982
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "137"
  uid: 59d78fea-3ce9-4526-aa6a-6514801a9218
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "124"
  uid: 184cc772-a4fa-4efb-a464-fa1e32415de1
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "126"
  uid: f11e82e3-8128-4c70-a666-5f37c99ef75a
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "125"
  uid: 93ceeac3-3b99-4501-89ea-a14c9d3066b5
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "127"
  uid: c60f5941-7c36-4b98-be32-172e96d79322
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "133"
  uid: 44851829-657a-4a99-a846-e37422cc8a9f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "128"
  uid: 8bb745e5-6094-42e0-9a90-22757f1ed45d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "135"
  uid: 36591cc1-d32a-4015-933b-22c11388424d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "132"
  uid: 5c519796-8101-4259-9314-513d6155961e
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: system:coredns
  resourceVersion: "256"
  uid: eff0e196-e84b-4270-bb6d-aeb505e2aa90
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: 11e5b358-d6a8-40bd-beff-2ff178c78bf5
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: 577917eb-359d-4e0b-86fa-431a12d12611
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: 49d3a057-dfce-485b-8017-14ad5c0c23a3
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: c576ec8b-833a-471a-a7f3-b453c2ad4532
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: 359851a6-fd7e-4a34-bcd2-f407a3c3eb85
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "99"
  uid: a16d0df2-eafc-48ac-a7d3-f55d461ba58c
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "97"
  uid: e8b75261-84eb-4019-83b0-2d90f25d2b37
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 9fb9a2b3-01e9-4e2b-b2bb-124cf8d571bf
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 7f850ea8-f03e-44f4-a1e1-fc514da58b8f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: b8fb6413-06ae-4b1d-8ed1-a29a80bdfa27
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: b55adc5b-8cfd-4f4e-921d-5613b7b3b2e1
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "98"
  uid: ce619862-b726-477a-81cb-8acf1ef23eb9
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: 74523a02-b6f8-4546-8c11-130b040ea646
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: 229f2d35-5d44-4ecc-afb6-84a09f176ff1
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "96"
  uid: 969a9d09-0666-4a41-a37c-405175d3cc0f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "91"
  uid: 359a31b8-3b1d-486b-8b8b-9277bb8cea9a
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "341"
  uid: d3d9c3d5-8238-4c59-b11d-118de6c9fe0e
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "138"
  uid: fefa61a6-7315-40f4-bf63-35c46e455eb5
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: flannel
  resourceVersion: "248"
  uid: 42c7c167-e39f-4062-9d7d-41558081431c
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:cluster-admins
  resourceVersion: "223"
  uid: 9c2e8c69-27de-499e-9c7c-e6a8c2da2cb9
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:get-nodes
  resourceVersion: "234"
  uid: 678ffec1-df72-42fc-83e5-6addbbfe89ef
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "235"
  uid: 057f5023-e8d3-4f32-a437-6f6236d3c288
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "236"
  uid: 06644dbb-7560-4895-b136-069b80af478e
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "237"
  uid: e5f14ed0-6e98-41ce-81ad-ac7df620a2a6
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: kubeadm:node-proxier
  resourceVersion: "265"
  uid: 9089c4d5-436e-4a1c-abdb-d088b65d57d5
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
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "358"
  uid: b9febdfd-3435-4450-aff9-d90f4c16c153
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: seatrial-reboot
  resourceVersion: "247"
  uid: c7e72f2e-1b2a-4bb2-857b-c6075095c817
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "141"
  uid: 59cd7b7c-f7fe-4fed-9b26-a12e0d53aace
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "150"
  uid: aa8b57a6-e62c-40e5-81bb-ad75866e67ba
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "178"
  uid: a0441046-15bf-4183-ab9d-3b322b3522f1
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "151"
  uid: 7316a00d-4216-47f4-8d2b-04fee8062f7e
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "152"
  uid: 20e8ab13-2d07-4f12-8561-8b9d7bc54551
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "153"
  uid: 9396b826-204c-413a-b52f-7f07869264ff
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "154"
  uid: d19ae226-5cd8-48fa-be42-dc368d1b575d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "155"
  uid: 39080588-5d0f-4b75-a370-837435b641ea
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "156"
  uid: 4c473ab1-e171-416c-a3e5-35bf9b7695e4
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "157"
  uid: b0263f1b-d36d-4577-9e08-c916e58c05b1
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "158"
  uid: c22d4124-0162-4221-9d93-871e38f4be58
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "160"
  uid: add0dcd8-d2cd-4c4f-9041-819ca909c656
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "159"
  uid: dbaf0c98-06db-42cb-8bd1-abb2cf5d6eea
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "162"
  uid: f5ada4da-3d2c-4748-b9d8-b903ed4d9b54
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "163"
  uid: db1993c1-1e7b-4a61-9202-fae3cadfec32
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "164"
  uid: f7977936-fbf4-42cf-96ac-1465603a0123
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "185"
  uid: fb3d5878-8ea2-4ca0-b1c5-52e67318c075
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "165"
  uid: 0a87c31f-299c-458a-865d-2ea07a273365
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "166"
  uid: 0f0dd3e5-277b-4ca5-9932-081fda0e5abe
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "167"
  uid: 6ace747c-12a1-44ed-bc9e-576e79444c7b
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "168"
  uid: c64313c7-ad28-4307-a91e-c0d3b4b4b95b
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "180"
  uid: f24dbfbf-a629-460b-bdd3-590b37d6f6c1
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "179"
  uid: ed329dfa-89a1-41ae-be54-adde3520fff6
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "169"
  uid: e49b4dcf-94a6-410b-af94-ec270b42e0db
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "170"
  uid: 895805c1-1c56-4ab1-bcc2-bd514f32dec3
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "161"
  uid: ca8137b7-04b1-4f0b-ba99-7372105cd47d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "171"
  uid: 39a0cc6e-23da-4360-864f-af889f0082ff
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "183"
  uid: dc7e0091-4aed-4b9d-920f-2082bcb0c4a6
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "172"
  uid: b8efcb7d-46f1-4afb-bf29-38f0db3d6de5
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "186"
  uid: 50084d52-ad31-4035-9478-3189b721a015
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "173"
  uid: 42a62778-e451-4059-99c7-0850e7371213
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "175"
  uid: bd6129e9-bf0d-4d15-a364-74803c5f6a80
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "174"
  uid: 8d1d5e83-a15c-40e1-bf41-488efde8ae82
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "176"
  uid: b088e77a-1f62-42d8-a0a5-ec24b2cac768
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "182"
  uid: 6e1babbf-e81d-47e4-94bb-04e32b9fed1c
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "177"
  uid: 8810a210-9ed7-456b-9b61-e16f3e5a685f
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "184"
  uid: ef95f343-9cc3-45a0-952b-10854d1addbd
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "181"
  uid: 284e4879-eb7e-40ed-98eb-f2ad7c8cd1ce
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: system:coredns
  resourceVersion: "257"
  uid: 65e51e32-6389-4217-b490-34cb93d2efe3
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "140"
  uid: a393fc6a-621c-41da-b6ee-d10928c58aff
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "144"
  uid: cda7ff86-5ff0-41e6-b996-f01b327733e0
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "145"
  uid: 796b53e5-a42e-4f28-91c2-9febab150ac9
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "146"
  uid: 9929dd11-07a7-462c-bae6-e487212b6260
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "139"
  uid: e63fd875-7c2c-4ecb-bedb-da2b93debe33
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "148"
  uid: 763683a0-ad85-47b6-b901-ef359c621241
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "143"
  uid: d5b7ee51-3022-4ddc-99ec-0c6d45f2f44f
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "142"
  uid: 4eec0a32-4cd9-4e01-b1a7-24498b1c7b64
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "149"
  uid: ff87583c-33e5-4ade-88a7-8205a2a0d39d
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
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "147"
  uid: 9dba2874-5e0e-430a-9d8e-d5c9d4592c2a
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
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "360"
  uid: ab2ddaf5-0e3e-4186-b402-4c0f85b7614b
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "250"
  uid: 5ec6c7c9-af5b-4e8e-bfc7-874393e5c5be
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "365"
  uid: fe8b6214-f11d-4a1a-a816-bf528a8c4534
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "368"
  uid: 1a2257b5-4d87-434e-ab1c-7e94e1345d88
---
apiVersion: v1
data:
  jws-kubeconfig-cxsbnd: REDACTED
  jws-kubeconfig-hw8p9k: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEU1TXpFeU1Wb1hEVE0yTVRJeU1qRTVNell5TVZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTXY5ClNqVnNEaG8zdmY4dkdBVDZ1NU1kZTlKUnd6UnBpMEE4NkFLenhKYmJpaVZaekxPbk1NUUZRWkF1NUJaNzJySnIKVWFpeTgxZDdPUkoxQTBCNFh3d2xxSDhUNk5uYVljVDlSSVlFT3dKTG81QmVYVnl1VGRBL2ZuMk5Sd3pRZmFUcQpySUhGa2JYTlpTWmxoNFIwUnQzeVdsY0RNbzNZYStQOStwOVRYanZseGk1UnF2NmUwa2h4SGdKMmpxVTlmUFZJCkFvdnRCZ2RXZUtKQ0tHdjdxOXd6YTBFSWVHK0JDbVRwRW56ZkNCdC84VTZkTU1MM3M2Nyttd2wrT1drVDJJMHAKWjIzdFAxUzdUWnJEZTFYMUVlZk1GbW1pRXhGK3RENERjMW1VVDJrK3VGRkNNTVJZblNTTmFSQnh3bjNoVFdPTQo5SEpWSkNyeUJZVFc5MUZoU0cwQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGTjVxWG5NMTc1cFB5b1VpMWJkR0Y2MkM5VW5jTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQ3V1Z1E5bVVEZVdLSjFjWVRYREUzcm8wTmI5RkVtaC9UUHVxaXpYOWZFT3ZnWAp4QmRqTkhFN0FCRDJBazR6OTIrZXBMb2pOckpyYXUzUFNIUkF2YUV2MTAzNEl6UUpLOC9MM1VFU1YyZlJ4c3RaCjRyWWQ1K2t3T2U3ZGYrODJtWUdqWVBUckdXWWZ0VkFoNDM2NGxLc2NsdzFUNEpaN3JtQk5BK21uTFdDQmhmWmUKSDQvUXI0ajNtdUJjWFMyZERvS0J1Q0c4YVpuQUtSMDN6UWVOYStaTEhERmdvSjVCVUNFMlpocmJ5VVBhc2RLQgpVeW9wM2RWamdjUEN0U2VQdStLbVRBc2IwRHpubXpuVXR1VUZML1c1ZUEybHl2YW52VUF0bUd4SXlrM1E1S1FjCkVwOCtaMEc2SnJFdHBlWFdBZHVQTitIaHNwYXNhbW54YkNkSjNwcE4KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "359"
  uid: 4251a03c-b72a-49c2-8c9b-11757f73e609
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "373"
  uid: 8d9beb4a-1759-4242-bed8-8769edb3c267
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "255"
  uid: 44b2a285-7fb9-4cc1-b564-aef173747317
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMf2
    XIF5BjPsIiNG8A2u0otLaHAgStencv61WG8KGwiYC7XagEj/PcVFfQQMc56yECLg
    T9jVJh1JrQxqmq2Y04ebM5lnFs51KWNTow5NkjAdnZDacImol4xenm2lHR9Mz/GC
    tu9KaE3g2ZlzwpUtiQJjdvTXw4ENpl2HKru23kPVyY5VxES3YlU4NBwWzLTm+7d0
    r2Q0uPUmR9qDq7ilBHmqUH5A5CRhZb0RhP8uWZOKrgesOzbZSSa0VTPG13zg/77F
    LAHw2n7+9jxIksSL1FOs9ODkISgzJP3+jsougi3frNAYEWnNQqscunSPgY0JZcPb
    pirD72cYzXy+J3/Xlo0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFOpGhfKbe6mh885ORo+/7lSToKb/MA0GCSqG
    SIb3DQEBCwUAA4IBAQAjZhkVJIqSMY1flWqxgUGwATZuyRnrAOV6KBE9W/cCx3Ux
    YvDqawKp7G8coSFcR1D5LjDzfBZXUQgyIrprZX1jo0tbYAeULQpLr8ulzRl51biK
    XdmB1uZVZrLYxbK+DXN6yuVSUKS7p/6SBsNt43Sfb8V3xOW3tFJPrbDIYKIRJ48f
    xtgNG2XtVnpZWkx8G9NuyWeWrSnx6CotS7q0pp8++zKiuErRJRNmPw4yUkn6Hc5Y
    M9OSJqPOkb+k7H/JMqeXOWxNPi2d7LcgkSslnz4cYnvnKi8YolcS4jaxsv5tYOp8
    csJ6ZcHLSytHi0dhAO4BRpZ4Scp3XgWk7RmSUVZc
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:36:43Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "33"
  uid: 1947f961-45f7-4d74-bc9d-252c6bfc0504
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:36:43Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "27"
  uid: 691ab4d4-be01-4a77-bacf-5cbdfbe24e8b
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "262"
  uid: 18a55242-ba8a-4eed-bbbb-9efd2b99d5f3
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "377"
  uid: af01aadd-798c-4c8a-9220-9e68a24be5cb
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: reboot-k7sp2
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
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "289"
  uid: 55578270-a70c-4e9f-a7a0-3a0c495b1952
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "224"
  uid: e8171226-5c39-4e19-890b-94843391a699
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: reboot-k7sp2
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "316"
  uid: cb2aca76-9e0d-4aef-8b62-b37e7148a9b8
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE5MzEyMVoXDTM2MTIyMjE5MzYyMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMv9
    SjVsDho3vf8vGAT6u5Mde9JRwzRpi0A86AKzxJbbiiVZzLOnMMQFQZAu5BZ72rJr
    Uaiy81d7ORJ1A0B4XwwlqH8T6NnaYcT9RIYEOwJLo5BeXVyuTdA/fn2NRwzQfaTq
    rIHFkbXNZSZlh4R0Rt3yWlcDMo3Ya+P9+p9TXjvlxi5Rqv6e0khxHgJ2jqU9fPVI
    AovtBgdWeKJCKGv7q9wza0EIeG+BCmTpEnzfCBt/8U6dMML3s67+mwl+OWkT2I0p
    Z23tP1S7TZrDe1X1EefMFmmiExF+tD4Dc1mUT2k+uFFCMMRYnSSNaRBxwn3hTWOM
    9HJVJCryBYTW91FhSG0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFN5qXnM175pPyoUi1bdGF62C9UncMA0GCSqG
    SIb3DQEBCwUAA4IBAQCuugQ9mUDeWKJ1cYTXDE3ro0Nb9FEmh/TPuqizX9fEOvgX
    xBdjNHE7ABD2Ak4z92+epLojNrJrau3PSHRAvaEv1034IzQJK8/L3UESV2fRxstZ
    4rYd5+kwOe7df+82mYGjYPTrGWYftVAh4364lKsclw1T4JZ7rmBNA+mnLWCBhfZe
    H4/Qr4j3muBcXS2dDoKBuCG8aZnAKR03zQeNa+ZLHDFgoJ5BUCE2ZhrbyUPasdKB
    Uyop3dVjgcPCtSePu+KmTAsb0DznmznUtuUFL/W5eA2lyvanvUAtmGxIyk3Q5KQc
    Ep8+Z0G6JrEtpeXWAduPN+HhspasamnxbCdJ3ppN
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: kube-root-ca.crt
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "681"
  uid: 812f2945-9529-4e37-8da6-828344ed5916
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:36:48Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 673478c3-197c-4dd5-be86-f19f0c402a4d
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "536"
  uid: debaea0c-0d2c-44cc-b77f-d8e449ac1342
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  generation: 1
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "1155"
  uid: 19e1f26f-c676-499f-aae7-4d249dd8577a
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
        - --drain-timeout=0s
        - --force-reboot=false
        - --annotate-nodes
        - --blocking-pod-selector=seatrial.dev/blocks-reboot
        - --reboot-sentinel=/var/run/reboot-required
        - --reboot-command=rm /var/run/reboot-required; kill $PPID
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
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T19:37:26Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
  name: seatrial-monitor
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "751"
  uid: baf35a87-94ae-4d03-a034-fce80164b49b
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-monitor
  template:
    metadata:
      labels:
        app.kubernetes.io/name: seatrial-monitor
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - seatrial-probe
        - monitor
        - /var/lib/seatrial-monitor/seatrial-monitor-sn8x4
        - /run/seatrial-monitor/seatrial-monitor-sn8x4
        - 10.142.100.40:8080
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "1066"
  uid: 9626ac48-fe53-4f1e-8d8f-8d7a56a2fb88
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
  - lastTransitionTime: "2026-12-25T19:36:52Z"
    lastUpdateTime: "2026-12-25T19:37:15Z"
    message: ReplicaSet "coredns-6dfddccbfb" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:37:49Z"
    lastUpdateTime: "2026-12-25T19:37:49Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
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
  creationTimestamp: "2026-12-25T19:36:53Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "989"
  uid: be92cca8-9129-492b-8537-47e9db13ffd7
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
  - lastTransitionTime: "2026-12-25T19:36:53Z"
    lastUpdateTime: "2026-12-25T19:36:58Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-75bd7589d4" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:37:46Z"
    lastUpdateTime: "2026-12-25T19:37:46Z"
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
  creationTimestamp: "2026-12-25T19:37:26Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1101"
  uid: 13123619-04d4-47d8-9922-01262074cb45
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
  - lastTransitionTime: "2026-12-25T19:37:26Z"
    lastUpdateTime: "2026-12-25T19:37:28Z"
    message: ReplicaSet "seatrial-workload-5b66b58d7b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T19:37:51Z"
    lastUpdateTime: "2026-12-25T19:37:51Z"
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
firstTimestamp: "2026-12-25T19:36:48Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:48Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: reboot-k7sp2-cp-x8trw.18f4964d0158bd02
  namespace: default
  resourceVersion: "269"
  uid: 90d1a0f2-ce82-49a5-a403-4a62a27cf508
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:48Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:48Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: reboot-k7sp2-cp-x8trw.18f4964d01dab1fe
  namespace: default
  resourceVersion: "270"
  uid: 02941d30-be25-4307-b8d9-fde964613746
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:49Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:49Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: reboot-k7sp2-cp-x8trw.18f4964d191441a2
  namespace: default
  resourceVersion: "276"
  uid: 88790a1a-e55f-43fd-a033-8c451a27dfd3
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:49Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:49Z"
message: 'Node reboot-k7sp2-cp-x8trw status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: reboot-k7sp2-cp-x8trw.18f4964d1f7fac4f
  namespace: default
  resourceVersion: "280"
  uid: 4fa9a39d-237a-41c5-9a11-5a57ec66dbac
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:49Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:49Z"
message: 'Node reboot-k7sp2-cp-x8trw status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: reboot-k7sp2-cp-x8trw.18f4964d1f801672
  namespace: default
  resourceVersion: "281"
  uid: 52480cb6-e358-4954-b23d-069a4a0219b8
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:49Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:49Z"
message: 'Node reboot-k7sp2-cp-x8trw status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: reboot-k7sp2-cp-x8trw.18f4964d1f802e02
  namespace: default
  resourceVersion: "283"
  uid: d7e431e5-403d-48af-8739-18bb1425861b
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:52Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: 444eec33-b297-4fd4-b897-f64b378ec868
kind: Event
lastTimestamp: "2026-12-25T19:36:52Z"
message: 'Node reboot-k7sp2-cp-x8trw event: Registered Node reboot-k7sp2-cp-x8trw
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: reboot-k7sp2-cp-x8trw.18f4964dd91838d3
  namespace: default
  resourceVersion: "324"
  uid: 785e9ea6-7255-4e07-beed-674018ceb635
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
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: 'Node reboot-k7sp2-cp-x8trw status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: reboot-k7sp2-cp-x8trw.18f4964f6d0622c0
  namespace: default
  resourceVersion: "439"
  uid: 2cc79035-d770-4d92-bf6e-29d028e79c61
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  resourceVersion: "440"
  uid: 444eec33-b297-4fd4-b897-f64b378ec868
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: reboot-k7sp2-cp-x8trw.18f4964f96397f3f
  namespace: default
  resourceVersion: "459"
  uid: 03b5ef6e-31fc-46bc-9199-ab2c05879e2b
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:37:00.843020Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-cp-x8trw.18f4964fd4b71893
  namespace: default
  resourceVersion: "504"
  uid: ef75ee8a-27d2-4186-862f-0fe78b96959d
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-k7sp2-cp-x8trw
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:40Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:37:40Z"
message: 'Node reboot-k7sp2-cp-x8trw status is now: NodeNotSchedulable'
metadata:
  creationTimestamp: "2026-12-25T19:37:40Z"
  name: reboot-k7sp2-cp-x8trw.18f49658fb363aee
  namespace: default
  resourceVersion: "941"
  uid: 81be6aea-4152-40b3-90a6-3fef26c81421
reason: NodeNotSchedulable
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:50Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-cp-x8trw
  uid: reboot-k7sp2-cp-x8trw
kind: Event
lastTimestamp: "2026-12-25T19:37:50Z"
message: 'Node reboot-k7sp2-cp-x8trw status is now: NodeSchedulable'
metadata:
  creationTimestamp: "2026-12-25T19:37:50Z"
  name: reboot-k7sp2-cp-x8trw.18f4965b6658eaa6
  namespace: default
  resourceVersion: "1091"
  uid: 5213daa5-2815-483f-964b-cf8c67e200c8
reason: NodeSchedulable
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964f9a11b82f
  namespace: default
  resourceVersion: "461"
  uid: 22991f46-4738-411e-bc91-d80dedcc8f6c
reason: Starting
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964f9b1ec992
  namespace: default
  resourceVersion: "462"
  uid: 71d81745-1bf1-4216-ab60-e3a7b2ff7256
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Node reboot-k7sp2-md-2n697-n4csj status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964fa03a0576
  namespace: default
  resourceVersion: "471"
  uid: 97503d89-d60b-402c-abdb-0ff063969e1d
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Node reboot-k7sp2-md-2n697-n4csj status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964fa03a34bd
  namespace: default
  resourceVersion: "474"
  uid: d3062f46-ae6b-43b6-8480-61945b7e79d8
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Node reboot-k7sp2-md-2n697-n4csj status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964fa03a7619
  namespace: default
  resourceVersion: "482"
  uid: 08ee30af-96ef-4262-b065-19895e1d86cc
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964fa83d8728
  namespace: default
  resourceVersion: "470"
  uid: b316cfa8-58dd-40af-8bfd-7e3f6479a75f
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  resourceVersion: "479"
  uid: 5157f8b8-17cd-4ef3-bf74-7b6f0555bfe1
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964fc5ebd300
  namespace: default
  resourceVersion: "499"
  uid: 1cb78496-99ca-456a-a490-b3728ebb9add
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
firstTimestamp: "2026-12-25T19:37:02Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: 5157f8b8-17cd-4ef3-bf74-7b6f0555bfe1
kind: Event
lastTimestamp: "2026-12-25T19:37:02Z"
message: 'Node reboot-k7sp2-md-2n697-n4csj event: Registered Node reboot-k7sp2-md-2n697-n4csj
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T19:37:02Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f496502dac3f57
  namespace: default
  resourceVersion: "515"
  uid: 80d01c61-4ef8-4ab3-9966-b49355545aed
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
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: 'Node reboot-k7sp2-md-2n697-n4csj status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f496506956641e
  namespace: default
  resourceVersion: "525"
  uid: d554d6e3-1e0a-4230-a33b-4ea8db40f8cc
reason: NodeReady
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T19:37:03.719643Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f49650802cdc6d
  namespace: default
  resourceVersion: "529"
  uid: e66877c2-c7c1-4e0f-9e2c-9f28689683c1
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-reboot-k7sp2-md-2n697-n4csj
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:51Z"
involvedObject:
  kind: Node
  name: reboot-k7sp2-md-2n697-n4csj
  uid: reboot-k7sp2-md-2n697-n4csj
kind: Event
lastTimestamp: "2026-12-25T19:37:51Z"
message: 'Node reboot-k7sp2-md-2n697-n4csj status is now: NodeNotSchedulable'
metadata:
  creationTimestamp: "2026-12-25T19:37:51Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4965b991e7836
  namespace: default
  resourceVersion: "1103"
  uid: 992a2920-e995-433f-aee6-a70b5ce5b286
reason: NodeNotSchedulable
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "762"
  uid: f9512fce-b38e-45cb-81ba-2c1f91808e2f
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-blocks-reboot.18f496571fed8ae7
  namespace: default
  resourceVersion: "787"
  uid: 1109edaf-cf35-45e0-a28e-0b9e8ce37f75
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "762"
  uid: f9512fce-b38e-45cb-81ba-2c1f91808e2f
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: 'Created container: work'
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-blocks-reboot.18f49657214f1401
  namespace: default
  resourceVersion: "788"
  uid: 1fa16701-cda1-496e-a6f0-5af4e1a37d7d
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "762"
  uid: f9512fce-b38e-45cb-81ba-2c1f91808e2f
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Started container work
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-blocks-reboot.18f496572d4713cc
  namespace: default
  resourceVersion: "793"
  uid: 34b18801-4f77-4e8c-bf84-ccc4c9c972ba
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{work}
  kind: Pod
  name: seatrial-blocks-reboot
  namespace: default
  resourceVersion: "762"
  uid: f9512fce-b38e-45cb-81ba-2c1f91808e2f
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: Stopping container work
metadata:
  creationTimestamp: "2026-12-25T19:37:45Z"
  name: seatrial-blocks-reboot.18f4965a2eac3d94
  namespace: default
  resourceVersion: "972"
  uid: cbd0dae4-0cbe-4882-b73f-6b2769948846
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "356"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-5lbw6 to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-flannel-ds-5lbw6.18f4964e11914a47
  namespace: kube-flannel
  resourceVersion: "367"
  uid: 75adc282-0828-4c4a-b047-47bd753a708c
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
firstTimestamp: "2026-12-25T19:36:54Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:54Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T19:36:54Z"
  name: kube-flannel-ds-5lbw6.18f4964e564f7289
  namespace: kube-flannel
  resourceVersion: "408"
  uid: e4850e8a-d91d-44dc-9639-b13a6f5ed0f9
reason: FailedMount
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:56Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:36:56Z"
  name: kube-flannel-ds-5lbw6.18f4964eb716cac6
  namespace: kube-flannel
  resourceVersion: "415"
  uid: 461ed777-0f30-4fcf-9a05-9ec96930e7f6
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:58Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.545s (2.545s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:36:58Z"
  name: kube-flannel-ds-5lbw6.18f4964f4ed40cd6
  namespace: kube-flannel
  resourceVersion: "432"
  uid: 0760ef18-5692-4dee-aca1-e9481d36a657
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:58Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:36:58Z"
  name: kube-flannel-ds-5lbw6.18f4964f53498036
  namespace: kube-flannel
  resourceVersion: "433"
  uid: 0b484596-caca-4472-9b0a-d37f27e3c2f9
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: kube-flannel-ds-5lbw6.18f4964f68c65ff1
  namespace: kube-flannel
  resourceVersion: "435"
  uid: c01c141a-c83b-4ea1-9347-dc4886b80714
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: kube-flannel-ds-5lbw6.18f4964f7de7631d
  namespace: kube-flannel
  resourceVersion: "441"
  uid: b94ab358-0087-476a-a443-4ef0b511ce8e
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: kube-flannel-ds-5lbw6.18f4964f80a37f60
  namespace: kube-flannel
  resourceVersion: "442"
  uid: ded251f6-c141-4141-943f-00c93922ba80
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: kube-flannel-ds-5lbw6.18f4964f8daf9f8a
  namespace: kube-flannel
  resourceVersion: "450"
  uid: 1cbb4320-0469-4b52-be76-bf40627ff5af
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "478"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-892ds to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: kube-flannel-ds-892ds.18f4964fbb06802e
  namespace: kube-flannel
  resourceVersion: "492"
  uid: 2b2da662-6f52-4a75-8127-994469b608c1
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
firstTimestamp: "2026-12-25T19:37:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:01Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T19:37:01Z"
  name: kube-flannel-ds-892ds.18f496501734069e
  namespace: kube-flannel
  resourceVersion: "513"
  uid: ef24c638-82ce-446b-8142-e8434eda32b8
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.107s (1.107s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: kube-flannel-ds-892ds.18f4965059423e06
  namespace: kube-flannel
  resourceVersion: "519"
  uid: eb29c01a-9759-4499-9c0b-cfa48ef6e4e0
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: kube-flannel-ds-892ds.18f496505cc978ed
  namespace: kube-flannel
  resourceVersion: "521"
  uid: f73a66f7-1388-4597-b6d1-343850fe54a3
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: kube-flannel-ds-892ds.18f49650659d52b9
  namespace: kube-flannel
  resourceVersion: "524"
  uid: 0e051e32-7b85-4ab4-94a5-75836cdec16d
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:04Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:37:04Z"
  name: kube-flannel-ds-892ds.18f4965098d51389
  namespace: kube-flannel
  resourceVersion: "531"
  uid: ee4c7cc2-e532-4c49-b2bd-7f146eff5aac
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:04Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T19:37:04Z"
  name: kube-flannel-ds-892ds.18f496509a602e45
  namespace: kube-flannel
  resourceVersion: "534"
  uid: dd423b67-948d-4833-8f86-2fabbbaf48fd
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  resourceVersion: "483"
  uid: 774cf4d3-a392-4017-b876-186c866003af
kind: Event
lastTimestamp: "2026-12-25T19:37:04Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T19:37:04Z"
  name: kube-flannel-ds-892ds.18f49650a1312eef
  namespace: kube-flannel
  resourceVersion: "537"
  uid: 6fd9cc04-4d39-4ada-908e-b11011a534a0
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "252"
  uid: 673478c3-197c-4dd5-be86-f19f0c402a4d
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'Created pod: kube-flannel-ds-5lbw6'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-flannel-ds.18f4964e0e61e89e
  namespace: kube-flannel
  resourceVersion: "366"
  uid: ff49c8ea-f402-4ffb-8181-ff6791722704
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "363"
  uid: 673478c3-197c-4dd5-be86-f19f0c402a4d
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Created pod: kube-flannel-ds-892ds'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: kube-flannel-ds.18f4964fb422750f
  namespace: kube-flannel
  resourceVersion: "488"
  uid: 1de3717e-1724-4105-8017-353e24ac112e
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
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "444"
  uid: d2756be8-23c4-4a9e-92e1-6caec22c634a
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: reboot-k7sp2-cp-x8trw_64eeee43-0751-4218-82ac-9c485af4e50d became leader
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: cloud-controller-manager.18f4964f84c44a46
  namespace: kube-system
  resourceVersion: "445"
  uid: abe9bcdd-a75b-4e2b-81f1-9fa809e45642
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
firstTimestamp: "2026-12-25T19:38:01Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1137"
  uid: d2756be8-23c4-4a9e-92e1-6caec22c634a
kind: Event
lastTimestamp: "2026-12-25T19:38:01Z"
message: reboot-k7sp2-cp-x8trw_c6547c03-b693-4ab1-8652-7dd3cea21b78 became leader
metadata:
  creationTimestamp: "2026-12-25T19:38:01Z"
  name: cloud-controller-manager.18f4965de8417f17
  namespace: kube-system
  resourceVersion: "1138"
  uid: b1aee3d9-31a5-4532-8a22-ff2450ea4da3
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
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dnltw
  namespace: kube-system
  resourceVersion: "801"
  uid: ebcd816a-316a-4539-9a9b-1311cb317219
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-dnltw to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: coredns-6dfddccbfb-dnltw.18f496573647cb31
  namespace: kube-system
  resourceVersion: "808"
  uid: 0123228a-f8db-4e70-826a-290f66f287d9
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
firstTimestamp: "2026-12-25T19:37:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dnltw
  namespace: kube-system
  resourceVersion: "803"
  uid: ebcd816a-316a-4539-9a9b-1311cb317219
kind: Event
lastTimestamp: "2026-12-25T19:37:33Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:37:33Z"
  name: coredns-6dfddccbfb-dnltw.18f4965779007559
  namespace: kube-system
  resourceVersion: "865"
  uid: bd08206a-8d4e-4c8a-a32d-cad51dbe96e2
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dnltw
  namespace: kube-system
  resourceVersion: "803"
  uid: ebcd816a-316a-4539-9a9b-1311cb317219
kind: Event
lastTimestamp: "2026-12-25T19:37:34Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.117s (1.117s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:34Z"
  name: coredns-6dfddccbfb-dnltw.18f49657bba06944
  namespace: kube-system
  resourceVersion: "907"
  uid: c6c6a63f-4d1f-4387-af3c-cd689bad32f7
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dnltw
  namespace: kube-system
  resourceVersion: "803"
  uid: ebcd816a-316a-4539-9a9b-1311cb317219
kind: Event
lastTimestamp: "2026-12-25T19:37:34Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:37:34Z"
  name: coredns-6dfddccbfb-dnltw.18f49657be64a8c6
  namespace: kube-system
  resourceVersion: "909"
  uid: 81033d29-67b1-44f8-8585-70288dec8079
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dnltw
  namespace: kube-system
  resourceVersion: "803"
  uid: ebcd816a-316a-4539-9a9b-1311cb317219
kind: Event
lastTimestamp: "2026-12-25T19:37:35Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:35Z"
  name: coredns-6dfddccbfb-dnltw.18f49657cb8ec611
  namespace: kube-system
  resourceVersion: "911"
  uid: 13956b7c-d902-437b-b34c-11ed71721572
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dnltw
  namespace: kube-system
  resourceVersion: "803"
  uid: ebcd816a-316a-4539-9a9b-1311cb317219
kind: Event
lastTimestamp: "2026-12-25T19:37:46Z"
message: Stopping container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: coredns-6dfddccbfb-dnltw.18f4965a9291e771
  namespace: kube-system
  resourceVersion: "1010"
  uid: d5df7d00-683f-41da-a67c-9f4808b851b0
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-khb4n
  namespace: kube-system
  resourceVersion: "1016"
  uid: bd30822c-1347-440d-8120-b8fc3ab82733
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-khb4n to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: coredns-6dfddccbfb-khb4n.18f4965ab0360a8d
  namespace: kube-system
  resourceVersion: "1030"
  uid: 85f9f7d2-0b39-4aac-806a-4971be70570e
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
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-khb4n
  namespace: kube-system
  resourceVersion: "1025"
  uid: bd30822c-1347-440d-8120-b8fc3ab82733
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: coredns-6dfddccbfb-khb4n.18f4965ae62ecec1
  namespace: kube-system
  resourceVersion: "1042"
  uid: 4461f26b-5256-4fa4-8d43-d2a6adac01f1
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-khb4n
  namespace: kube-system
  resourceVersion: "1025"
  uid: bd30822c-1347-440d-8120-b8fc3ab82733
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: coredns-6dfddccbfb-khb4n.18f4965ae873da59
  namespace: kube-system
  resourceVersion: "1044"
  uid: 7c8f3a60-32a2-43bc-98c6-86133f6630a5
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-khb4n
  namespace: kube-system
  resourceVersion: "1025"
  uid: bd30822c-1347-440d-8120-b8fc3ab82733
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: coredns-6dfddccbfb-khb4n.18f4965af8aaba14
  namespace: kube-system
  resourceVersion: "1047"
  uid: c4eb0cb9-5ac3-4b3c-845a-24df8f5666da
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "372"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: coredns-6dfddccbfb-mrmcz.18f4964e19603d7b
  namespace: kube-system
  resourceVersion: "385"
  uid: f0bebd67-30f4-4404-9aba-a41f7f25eb01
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
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "379"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-mrmcz to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: coredns-6dfddccbfb-mrmcz.18f4964f90b8f57e
  namespace: kube-system
  resourceVersion: "457"
  uid: 66bd2dad-f4c4-4cd5-aa5f-259cab4891fa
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "453"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "112b66a2ed760a79471a0f979a7661be0ab11a59f9b26b01a39e697c269b66ab":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: coredns-6dfddccbfb-mrmcz.18f4964fb16dc545
  namespace: kube-system
  resourceVersion: "476"
  uid: 1e1311b2-eada-47d6-81de-50b330a95f4f
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "453"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:37:14Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:37:14Z"
  name: coredns-6dfddccbfb-mrmcz.18f496531f58c99a
  namespace: kube-system
  resourceVersion: "582"
  uid: daecbeff-ae76-45a3-b9da-2aa59c0ad1e6
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "453"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:37:15Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:37:15Z"
  name: coredns-6dfddccbfb-mrmcz.18f49653209302fd
  namespace: kube-system
  resourceVersion: "583"
  uid: c45c963c-7726-4fe8-9f92-566b2908b6e9
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "453"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:37:15Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:15Z"
  name: coredns-6dfddccbfb-mrmcz.18f49653286f8b61
  namespace: kube-system
  resourceVersion: "584"
  uid: a94d2bbf-118e-4540-b2cd-ef503d982ce6
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "453"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Stopping container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: coredns-6dfddccbfb-mrmcz.18f49657326253cc
  namespace: kube-system
  resourceVersion: "798"
  uid: 9bfb2a7f-2990-4995-b014-0fd4575c3357
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-mrmcz
  namespace: kube-system
  resourceVersion: "453"
  uid: 80a401d0-4eb1-4bb7-b061-5b7182521ec3
kind: Event
lastTimestamp: "2026-12-25T19:37:35Z"
message: 'Readiness probe failed: Get "http://192.168.0.4:8181/ready": dial tcp 192.168.0.4:8181:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T19:37:35Z"
  name: coredns-6dfddccbfb-mrmcz.18f49657e784eb98
  namespace: kube-system
  resourceVersion: "921"
  uid: cfb1763e-4412-4d40-ba1b-dd6223a3d2cd
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "381"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: coredns-6dfddccbfb-rdl5b.18f4964e1cebb762
  namespace: kube-system
  resourceVersion: "388"
  uid: 2cc43900-0926-4f71-9f3a-ef7d97166265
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
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "386"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-rdl5b to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: coredns-6dfddccbfb-rdl5b.18f4964f907ea4ae
  namespace: kube-system
  resourceVersion: "456"
  uid: c872d656-2a5e-4ff1-9a75-43076f674a70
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "26a2b6b1d9bd9c5a0309cc03deea5eb2067999749ec40848d6574471eab0f417":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: coredns-6dfddccbfb-rdl5b.18f4964fae02bb2f
  namespace: kube-system
  resourceVersion: "473"
  uid: f5f686d0-7df7-44a7-8a27-325941effb10
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:11Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:37:11Z"
  name: coredns-6dfddccbfb-rdl5b.18f496526d1f219d
  namespace: kube-system
  resourceVersion: "559"
  uid: 97c2afd5-d47a-482e-83ee-cc497bba81b9
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:12Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 736ms (736ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:12Z"
  name: coredns-6dfddccbfb-rdl5b.18f4965298ff5702
  namespace: kube-system
  resourceVersion: "561"
  uid: 3014c3f4-2a2b-4d01-ade0-e2d18555b972
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:12Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:37:12Z"
  name: coredns-6dfddccbfb-rdl5b.18f496529be66810
  namespace: kube-system
  resourceVersion: "562"
  uid: 9652220d-819e-4764-bf67-dedc43909d51
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:12Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:12Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:12Z"
  name: coredns-6dfddccbfb-rdl5b.18f49652a40c8940
  namespace: kube-system
  resourceVersion: "563"
  uid: 734bfd70-0a37-4be7-937c-02bf14c01604
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Stopping container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: coredns-6dfddccbfb-rdl5b.18f496573d5afa23
  namespace: kube-system
  resourceVersion: "837"
  uid: dea235e5-27eb-41e9-9c97-a0cd9752269c
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-rdl5b
  namespace: kube-system
  resourceVersion: "452"
  uid: b8abcf0e-ea61-4a55-8a2f-ad84ec609af0
kind: Event
lastTimestamp: "2026-12-25T19:37:33Z"
message: 'Readiness probe failed: Get "http://192.168.0.2:8181/ready": dial tcp 192.168.0.2:8181:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T19:37:33Z"
  name: coredns-6dfddccbfb-rdl5b.18f496576e3235d0
  namespace: kube-system
  resourceVersion: "861"
  uid: f4455abc-43a1-40fd-85fe-a2414ad98034
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-s2c8c
  namespace: kube-system
  resourceVersion: "821"
  uid: ee19d870-79b6-40e6-895c-63f28cdfdcae
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-s2c8c to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: coredns-6dfddccbfb-s2c8c.18f496574f5910cb
  namespace: kube-system
  resourceVersion: "843"
  uid: 058fff36-0874-46f3-a567-c737da33c444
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
firstTimestamp: "2026-12-25T19:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-s2c8c
  namespace: kube-system
  resourceVersion: "835"
  uid: ee19d870-79b6-40e6-895c-63f28cdfdcae
kind: Event
lastTimestamp: "2026-12-25T19:37:34Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T19:37:34Z"
  name: coredns-6dfddccbfb-s2c8c.18f49657941f5d8c
  namespace: kube-system
  resourceVersion: "887"
  uid: cd7c86b9-ac80-4b2a-b772-b58bf580867a
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-s2c8c
  namespace: kube-system
  resourceVersion: "835"
  uid: ee19d870-79b6-40e6-895c-63f28cdfdcae
kind: Event
lastTimestamp: "2026-12-25T19:37:34Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 653ms (653ms
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:34Z"
  name: coredns-6dfddccbfb-s2c8c.18f49657bb1007ee
  namespace: kube-system
  resourceVersion: "905"
  uid: e4bba0dd-6847-4a42-881a-32a89b17d3bc
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:34Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-s2c8c
  namespace: kube-system
  resourceVersion: "835"
  uid: ee19d870-79b6-40e6-895c-63f28cdfdcae
kind: Event
lastTimestamp: "2026-12-25T19:37:34Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:37:34Z"
  name: coredns-6dfddccbfb-s2c8c.18f49657bd4b5994
  namespace: kube-system
  resourceVersion: "908"
  uid: 89994145-1658-4527-b2af-ca268b94507f
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:35Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-s2c8c
  namespace: kube-system
  resourceVersion: "835"
  uid: ee19d870-79b6-40e6-895c-63f28cdfdcae
kind: Event
lastTimestamp: "2026-12-25T19:37:35Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:35Z"
  name: coredns-6dfddccbfb-s2c8c.18f49657c94072f7
  namespace: kube-system
  resourceVersion: "910"
  uid: 3df8bdfc-be56-4ae0-9627-d8abeb1de8d4
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-s2c8c
  namespace: kube-system
  resourceVersion: "835"
  uid: ee19d870-79b6-40e6-895c-63f28cdfdcae
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: Stopping container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: coredns-6dfddccbfb-s2c8c.18f4965a9612a80a
  namespace: kube-system
  resourceVersion: "1017"
  uid: 91ffafd8-87bb-4c34-a0b0-e81ba6eae011
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-zthtq
  namespace: kube-system
  resourceVersion: "1000"
  uid: 5b440bd5-2e11-4323-99ea-e9916e056f34
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-zthtq to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: coredns-6dfddccbfb-zthtq.18f4965a9ea05b5b
  namespace: kube-system
  resourceVersion: "1021"
  uid: 1e071685-08e7-4c63-8267-4708bbe03548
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
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zthtq
  namespace: kube-system
  resourceVersion: "1008"
  uid: 5b440bd5-2e11-4323-99ea-e9916e056f34
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: Container image "seatrial.test/coredns:v1.14.7" already present on machine
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: coredns-6dfddccbfb-zthtq.18f4965ae34e5782
  namespace: kube-system
  resourceVersion: "1041"
  uid: 4c784d1f-ba90-4a74-839c-e5c139212bed
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zthtq
  namespace: kube-system
  resourceVersion: "1008"
  uid: 5b440bd5-2e11-4323-99ea-e9916e056f34
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: coredns-6dfddccbfb-zthtq.18f4965ae6562f4c
  namespace: kube-system
  resourceVersion: "1043"
  uid: 8a639635-065e-4414-8401-119645abd3c4
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-zthtq
  namespace: kube-system
  resourceVersion: "1008"
  uid: 5b440bd5-2e11-4323-99ea-e9916e056f34
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: coredns-6dfddccbfb-zthtq.18f4965af60f84f4
  namespace: kube-system
  resourceVersion: "1046"
  uid: da35439c-ae2c-46cd-85fb-be7eee720744
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "336"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'Created pod: coredns-6dfddccbfb-mrmcz'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: coredns-6dfddccbfb.18f4964e1a8c722f
  namespace: kube-system
  resourceVersion: "380"
  uid: a88ebb2f-4b94-467c-acc6-e7c86d9df4ad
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
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "336"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'Created pod: coredns-6dfddccbfb-rdl5b'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: coredns-6dfddccbfb.18f4964e1cbb6a8e
  namespace: kube-system
  resourceVersion: "383"
  uid: 00bb7d91-5cff-44ab-8ce5-b49724f1ffa7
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
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "592"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: 'Created pod: coredns-6dfddccbfb-dnltw'
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: coredns-6dfddccbfb.18f496573560d657
  namespace: kube-system
  resourceVersion: "807"
  uid: 9027c300-527a-4bed-be1f-3fc4953c653f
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
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "811"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: 'Created pod: coredns-6dfddccbfb-s2c8c'
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: coredns-6dfddccbfb.18f49657442b2db1
  namespace: kube-system
  resourceVersion: "836"
  uid: 3eb2f818-8710-4833-82b7-9be27886f2e7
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
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "924"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: 'Created pod: coredns-6dfddccbfb-zthtq'
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: coredns-6dfddccbfb.18f4965a9887f1d2
  namespace: kube-system
  resourceVersion: "1011"
  uid: d0338e0c-65f9-41f8-b59f-fafb10f15f67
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
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "924"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: 'Created pod: coredns-6dfddccbfb-khb4n'
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: coredns-6dfddccbfb.18f4965aa51891ab
  namespace: kube-system
  resourceVersion: "1022"
  uid: 95bb3e5a-149d-4e7b-8794-09f7dfd92ff2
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
firstTimestamp: "2026-12-25T19:36:52Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "259"
  uid: 9626ac48-fe53-4f1e-8d8f-8d7a56a2fb88
kind: Event
lastTimestamp: "2026-12-25T19:36:52Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: coredns.18f4964dfabda316
  namespace: kube-system
  resourceVersion: "337"
  uid: bdb6563e-3bb9-4cc2-9440-c38b0ff4b7b7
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
firstTimestamp: "2026-12-25T19:36:46Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "206"
  uid: 798a03e1-4d07-4ecc-997a-e6f54f089528
kind: Event
lastTimestamp: "2026-12-25T19:36:46Z"
message: reboot-k7sp2-cp-x8trw_4f15f1ac-b32a-49e7-be0d-bee8ac6efd72 became leader
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: kube-controller-manager.18f4964c96182e2e
  namespace: kube-system
  resourceVersion: "208"
  uid: e298e3aa-5751-4e1f-8d95-aca5b676184c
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-ddtzr
  namespace: kube-system
  resourceVersion: "477"
  uid: 2d8387ce-2d09-4441-bf99-33e4fb2a0f32
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: Successfully assigned kube-system/kube-proxy-ddtzr to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: kube-proxy-ddtzr.18f4964fb933fd13
  namespace: kube-system
  resourceVersion: "486"
  uid: cd819089-101d-450b-9ade-7cc3b72086be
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
firstTimestamp: "2026-12-25T19:37:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ddtzr
  namespace: kube-system
  resourceVersion: "480"
  uid: 2d8387ce-2d09-4441-bf99-33e4fb2a0f32
kind: Event
lastTimestamp: "2026-12-25T19:37:01Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:37:01Z"
  name: kube-proxy-ddtzr.18f4965014c40e2d
  namespace: kube-system
  resourceVersion: "512"
  uid: ba2cad8d-ce09-4690-86a7-3148b3a24a4d
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ddtzr
  namespace: kube-system
  resourceVersion: "480"
  uid: 2d8387ce-2d09-4441-bf99-33e4fb2a0f32
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.148s (1.148s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: kube-proxy-ddtzr.18f49650593c1cc1
  namespace: kube-system
  resourceVersion: "518"
  uid: 3c9e9f72-7dec-4677-83ca-96731ccde745
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ddtzr
  namespace: kube-system
  resourceVersion: "480"
  uid: 2d8387ce-2d09-4441-bf99-33e4fb2a0f32
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: kube-proxy-ddtzr.18f496505b246095
  namespace: kube-system
  resourceVersion: "520"
  uid: 08bbfeda-82bb-4586-a177-53557eda7547
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-ddtzr
  namespace: kube-system
  resourceVersion: "480"
  uid: 2d8387ce-2d09-4441-bf99-33e4fb2a0f32
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:37:03Z"
  name: kube-proxy-ddtzr.18f4965064dbb154
  namespace: kube-system
  resourceVersion: "523"
  uid: c0aa043f-129b-44b0-843d-e2ff3ada3079
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-gbgsb
  namespace: kube-system
  resourceVersion: "350"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: Successfully assigned kube-system/kube-proxy-gbgsb to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-proxy-gbgsb.18f4964e063e7137
  namespace: kube-system
  resourceVersion: "352"
  uid: 8c7e051d-08bb-4d53-8d6c-798207a01111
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
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-gbgsb
  namespace: kube-system
  resourceVersion: "351"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-s9z56" : configmap
  "kube-root-ca.crt" not found'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-proxy-gbgsb.18f4964e18f37001
  namespace: kube-system
  resourceVersion: "378"
  uid: 61dac6a2-7da7-457d-a0c1-9aa9082c8867
reason: FailedMount
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-gbgsb
  namespace: kube-system
  resourceVersion: "351"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
kind: Event
lastTimestamp: "2026-12-25T19:36:54Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:36:54Z"
  name: kube-proxy-gbgsb.18f4964e5d0a89f0
  namespace: kube-system
  resourceVersion: "409"
  uid: 7da53ff4-4eb2-442d-b4d4-646b9fc27059
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-gbgsb
  namespace: kube-system
  resourceVersion: "351"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
kind: Event
lastTimestamp: "2026-12-25T19:36:56Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.272s (2.272s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:36:56Z"
  name: kube-proxy-gbgsb.18f4964ee4876674
  namespace: kube-system
  resourceVersion: "417"
  uid: 73b946ae-af23-4c34-a983-613280cc494f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-gbgsb
  namespace: kube-system
  resourceVersion: "351"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
kind: Event
lastTimestamp: "2026-12-25T19:36:57Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T19:36:57Z"
  name: kube-proxy-gbgsb.18f4964ef1cb8309
  namespace: kube-system
  resourceVersion: "419"
  uid: f0ce0d0d-fa64-4a4b-8f2b-ac0a7894f84e
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-gbgsb
  namespace: kube-system
  resourceVersion: "351"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
kind: Event
lastTimestamp: "2026-12-25T19:36:57Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T19:36:57Z"
  name: kube-proxy-gbgsb.18f4964f1b19530f
  namespace: kube-system
  resourceVersion: "422"
  uid: 496d2887-628b-42a9-9dca-ce645e8654ec
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "263"
  uid: debaea0c-0d2c-44cc-b77f-d8e449ac1342
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'Created pod: kube-proxy-gbgsb'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: kube-proxy.18f4964e075a3947
  namespace: kube-system
  resourceVersion: "355"
  uid: 49982283-186c-4124-bf61-804169d5ad80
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "430"
  uid: debaea0c-0d2c-44cc-b77f-d8e449ac1342
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Created pod: kube-proxy-ddtzr'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: kube-proxy.18f4964fb3d211f6
  namespace: kube-system
  resourceVersion: "485"
  uid: dfa1f154-cfa2-4f0d-a3bd-48d1cbd03a9d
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
firstTimestamp: "2026-12-25T19:36:47Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "226"
  uid: 8df2233a-b7b6-45d8-8177-02cc28d6fbed
kind: Event
lastTimestamp: "2026-12-25T19:36:47Z"
message: reboot-k7sp2-cp-x8trw_5bac50bb-a85b-44d2-9114-b88033b7b3b4 became leader
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kube-scheduler.18f4964ccb0143b2
  namespace: kube-system
  resourceVersion: "229"
  uid: 541d7442-62ea-40dd-bc30-5cba7b6f91de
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
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  resourceVersion: "818"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector,
  1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/2 nodes
  are available: 2 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl.18f496573faa1507
  namespace: kube-system
  resourceVersion: "828"
  uid: 5f9f2315-09ea-426c-9eb1-2b10776c5d09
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
firstTimestamp: "2026-12-25T19:37:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  resourceVersion: "827"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector,
  1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2
  nodes are available: 2 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T19:37:45Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl.18f4965a24675f09
  namespace: kube-system
  resourceVersion: "962"
  uid: 807f586c-3d49-48bf-94f6-beffb29caa9f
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
firstTimestamp: "2026-12-25T19:37:45Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  resourceVersion: "963"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:45Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl.18f4965a280b79ed
  namespace: kube-system
  resourceVersion: "966"
  uid: 206d13d5-600d-470e-9e52-5a8dc60cba14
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
firstTimestamp: "2026-12-25T19:37:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  resourceVersion: "965"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: Container image "seatrial.test/cloud-controller-manager:v1.34.3" already
  present on machine
metadata:
  creationTimestamp: "2026-12-25T19:37:45Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl.18f4965a45dbb5e6
  namespace: kube-system
  resourceVersion: "976"
  uid: c4fe8cf5-ee45-4055-a08f-9d0b72ed3937
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  resourceVersion: "965"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:37:45Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl.18f4965a471ac13c
  namespace: kube-system
  resourceVersion: "977"
  uid: 648f46d7-46b7-45d1-9278-6e04e07f6899
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  resourceVersion: "965"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:37:45Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl.18f4965a51ebe344
  namespace: kube-system
  resourceVersion: "980"
  uid: db10abf4-55d0-4aef-b57e-71e3ec7c6e12
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22
  namespace: kube-system
  resourceVersion: "393"
  uid: 8af8ca07-6ea3-4250-9577-1cdd8162c4a9
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-pzb22
  to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22.18f4964e2fce8239
  namespace: kube-system
  resourceVersion: "399"
  uid: c13e2890-41a6-469b-9e14-daf37e271029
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
firstTimestamp: "2026-12-25T19:36:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22
  namespace: kube-system
  resourceVersion: "395"
  uid: 8af8ca07-6ea3-4250-9577-1cdd8162c4a9
kind: Event
lastTimestamp: "2026-12-25T19:36:54Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T19:36:54Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22.18f4964e6711341f
  namespace: kube-system
  resourceVersion: "410"
  uid: e63c2055-4232-46d0-93b6-b70d94b66119
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22
  namespace: kube-system
  resourceVersion: "395"
  uid: 8af8ca07-6ea3-4250-9577-1cdd8162c4a9
kind: Event
lastTimestamp: "2026-12-25T19:36:57Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 3.071s (3.071s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:36:57Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22.18f4964f1e2410e8
  namespace: kube-system
  resourceVersion: "423"
  uid: e37fa0e3-e59c-4104-a66a-caa483190f60
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22
  namespace: kube-system
  resourceVersion: "395"
  uid: 8af8ca07-6ea3-4250-9577-1cdd8162c4a9
kind: Event
lastTimestamp: "2026-12-25T19:36:57Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T19:36:57Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22.18f4964f23d8d09f
  namespace: kube-system
  resourceVersion: "424"
  uid: 2f431eb6-0919-4c15-899f-42cc3f49e6e6
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22
  namespace: kube-system
  resourceVersion: "395"
  uid: 8af8ca07-6ea3-4250-9577-1cdd8162c4a9
kind: Event
lastTimestamp: "2026-12-25T19:36:58Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T19:36:58Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22.18f4964f3d934610
  namespace: kube-system
  resourceVersion: "426"
  uid: 8864ca4b-4a89-4c2a-b831-b6231263c3d6
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22
  namespace: kube-system
  resourceVersion: "395"
  uid: 8af8ca07-6ea3-4250-9577-1cdd8162c4a9
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Stopping container manager
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-pzb22.18f496573ba13ae3
  namespace: kube-system
  resourceVersion: "822"
  uid: dc5de146-fee0-4226-ab64-717bbcf32a01
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "392"
  uid: a9bcb672-57e2-4650-88f9-619c4fa2302d
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-pzb22'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f4964e2f13f1a6
  namespace: kube-system
  resourceVersion: "398"
  uid: 45820382-b3fd-4fc1-ab94-d1a2f81fddca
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
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "429"
  uid: a9bcb672-57e2-4650-88f9-619c4fa2302d
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-8jsrl'
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f496573f064979
  namespace: kube-system
  resourceVersion: "823"
  uid: dfdc8ab5-6877-46e9-8076-e608280475e6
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
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "391"
  uid: be92cca8-9129-492b-8537-47e9db13ffd7
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-cloud-controller-manager.18f4964e2c764449
  namespace: kube-system
  resourceVersion: "394"
  uid: da6dec42-fa50-47ac-984d-9f1d8d092d4c
reason: ScalingReplicaSet
reportingComponent: deployment-controller
reportingInstance: ""
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:36:58Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-reboot-ckc9p.18f4964e179d5bbf
  namespace: kube-system
  resourceVersion: "434"
  uid: 9adc9953-2f3b-4517-981a-00567de41720
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "364"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: Successfully assigned kube-system/seatrial-reboot-ckc9p to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-reboot-ckc9p.18f4964e18ad780e
  namespace: kube-system
  resourceVersion: "376"
  uid: 343c5df6-dc62-4851-be50-aa0ac3275a88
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "864eff46385b83f23ae0229ca8e2ff72ca5fdbe0ccf4eda8f6d9410baa11fe5c":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: seatrial-reboot-ckc9p.18f4964fdc96c000
  namespace: kube-system
  resourceVersion: "505"
  uid: 07ca5ceb-63f3-43d9-a3c3-400c4333d2a5
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:37:13Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:37:13Z"
  name: seatrial-reboot-ckc9p.18f49652e189c879
  namespace: kube-system
  resourceVersion: "574"
  uid: 5eb53709-f602-4536-8345-e967a6937ae4
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:37:14Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 430ms (430ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:14Z"
  name: seatrial-reboot-ckc9p.18f49652fb3048af
  namespace: kube-system
  resourceVersion: "576"
  uid: c84a3db2-7dfd-4a5a-92f3-2e14fef17d05
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:37:44Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:37:14Z"
  name: seatrial-reboot-ckc9p.18f49652fee4398a
  namespace: kube-system
  resourceVersion: "956"
  uid: 48bdfb95-d264-41a8-8afe-f894f0a0fe31
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:37:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:37:45Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:37:14Z"
  name: seatrial-reboot-ckc9p.18f49653066cbf0a
  namespace: kube-system
  resourceVersion: "959"
  uid: a2f94282-d438-41aa-85b0-46017b11f5de
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  resourceVersion: "369"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
kind: Event
lastTimestamp: "2026-12-25T19:37:44Z"
message: Container image "seatrial.test/reboot-agent:3be5024eeb667de2" already present
  on machine
metadata:
  creationTimestamp: "2026-12-25T19:37:44Z"
  name: seatrial-reboot-ckc9p.18f4965a1123a9d9
  namespace: kube-system
  resourceVersion: "954"
  uid: ff25ab9d-35e5-4284-baa1-13863495b236
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "487"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: Successfully assigned kube-system/seatrial-reboot-jqt5x to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: seatrial-reboot-jqt5x.18f4964fc1391486
  namespace: kube-system
  resourceVersion: "495"
  uid: c989fb2a-dabc-4c67-b215-3798b559868f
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:37:03Z"
message: 'network is not ready: container runtime network not ready: NetworkReady=false
  reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
  initialized'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: seatrial-reboot-jqt5x.18f4964fd9a11487
  namespace: kube-system
  resourceVersion: "517"
  uid: ccae01ab-de1d-4a67-b8c5-b83749875602
reason: NetworkNotReady
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:05Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:37:05Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "56b8bf8f3589f841a6abbeeee443ab0a962d536557bf5f59540a410afea1527d":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T19:37:05Z"
  name: seatrial-reboot-jqt5x.18f49650d23601f4
  namespace: kube-system
  resourceVersion: "538"
  uid: c1690934-3d20-4600-959f-fb15d0354725
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:37:19Z"
message: Pulling image "seatrial.test/reboot-agent:3be5024eeb667de2"
metadata:
  creationTimestamp: "2026-12-25T19:37:19Z"
  name: seatrial-reboot-jqt5x.18f496541b67acbd
  namespace: kube-system
  resourceVersion: "599"
  uid: abc2f15c-2de5-4c8c-b9c6-7ed2bb511ca6
reason: Pulling
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:37:19Z"
message: 'Successfully pulled image "seatrial.test/reboot-agent:3be5024eeb667de2"
  in 603ms (603ms including waiting). Image size: 30128836 bytes.'
metadata:
  creationTimestamp: "2026-12-25T19:37:19Z"
  name: seatrial-reboot-jqt5x.18f496543f5add73
  namespace: kube-system
  resourceVersion: "603"
  uid: ea6e47eb-bb32-46d6-b465-7d9eaaf149c8
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:37:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:38:01Z"
message: 'Created container: agent'
metadata:
  creationTimestamp: "2026-12-25T19:37:19Z"
  name: seatrial-reboot-jqt5x.18f496544155de85
  namespace: kube-system
  resourceVersion: "1144"
  uid: 06e5d409-b4a9-40ac-a97f-87e11e5142cb
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:37:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:38:01Z"
message: Started container agent
metadata:
  creationTimestamp: "2026-12-25T19:37:20Z"
  name: seatrial-reboot-jqt5x.18f496544aac5a66
  namespace: kube-system
  resourceVersion: "1146"
  uid: 21ef800e-3d1b-4e94-8d04-f5d5feaab651
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:38:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{agent}
  kind: Pod
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  resourceVersion: "491"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
kind: Event
lastTimestamp: "2026-12-25T19:38:01Z"
message: Container image "seatrial.test/reboot-agent:3be5024eeb667de2" already present
  on machine
metadata:
  creationTimestamp: "2026-12-25T19:38:01Z"
  name: seatrial-reboot-jqt5x.18f4965df9c07694
  namespace: kube-system
  resourceVersion: "1141"
  uid: 568e9da0-61c0-40f6-8aa4-76b48bcc24b4
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:36:53Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "253"
  uid: 19e1f26f-c676-499f-aae7-4d249dd8577a
kind: Event
lastTimestamp: "2026-12-25T19:36:53Z"
message: 'Created pod: seatrial-reboot-ckc9p'
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  name: seatrial-reboot.18f4964e14932596
  namespace: kube-system
  resourceVersion: "374"
  uid: e35e5fbe-0844-45ef-a5e1-3fb2fb251037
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "370"
  uid: 19e1f26f-c676-499f-aae7-4d249dd8577a
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: 'Created pod: seatrial-reboot-jqt5x'
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: seatrial-reboot.18f4964fbdeedfe3
  namespace: kube-system
  resourceVersion: "493"
  uid: d8da60b0-259c-4747-92b1-1265020ec1f8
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-lzmlf
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "706"
  uid: d40959e7-363f-44fc-b84d-ac2863d4235e
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-monitor-lzmlf to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-monitor-lzmlf.18f49655d9623cea
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "722"
  uid: eae1436a-98f6-4222-a3b9-8a1075977178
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
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-lzmlf
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "711"
  uid: d40959e7-363f-44fc-b84d-ac2863d4235e
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-monitor-lzmlf.18f49656057e5b1d
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "730"
  uid: b3d9330b-166b-4590-890e-2f10fea666ed
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-lzmlf
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "711"
  uid: d40959e7-363f-44fc-b84d-ac2863d4235e
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-monitor-lzmlf.18f4965608e9959d
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "731"
  uid: e4a7a1a4-3702-4f3d-bd25-1a41e8323b38
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-lzmlf
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "711"
  uid: d40959e7-363f-44fc-b84d-ac2863d4235e
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-monitor-lzmlf.18f496561a4e2d06
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "735"
  uid: 8693bec9-9b24-48ec-bc9a-650ea7e18738
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-monitor-tz86x
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "697"
  uid: cc957c4a-59e1-4101-9f2f-e9ada77e6168
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-monitor-tz86x to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-monitor-tz86x.18f49655d755fadb
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "718"
  uid: fd4a4835-88dc-41e7-91ab-df053c334447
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
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-tz86x
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "702"
  uid: cc957c4a-59e1-4101-9f2f-e9ada77e6168
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-monitor-tz86x.18f496560cd64407
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "732"
  uid: ffa892ef-596b-43af-9c8a-a402820ce34f
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-tz86x
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "702"
  uid: cc957c4a-59e1-4101-9f2f-e9ada77e6168
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: 'Created container: seatrial-monitor'
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-monitor-tz86x.18f496560f665a68
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "733"
  uid: 4d60002b-1d82-4fb4-8c3b-921a1f8bd655
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-monitor}
  kind: Pod
  name: seatrial-monitor-tz86x
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "702"
  uid: cc957c4a-59e1-4101-9f2f-e9ada77e6168
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Started container seatrial-monitor
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-monitor-tz86x.18f496561dbcbe7c
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "737"
  uid: 606c9215-da53-4a46-b91d-7ec5683fdcbc
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "688"
  uid: baf35a87-94ae-4d03-a034-fce80164b49b
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: 'Created pod: seatrial-monitor-tz86x'
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-monitor.18f49655d1ce4f36
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "704"
  uid: dd2a8fcb-4cff-448b-b82e-624b63e29579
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: seatrial-monitor
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "688"
  uid: baf35a87-94ae-4d03-a034-fce80164b49b
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: 'Created pod: seatrial-monitor-lzmlf'
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-monitor.18f49655d6267ac6
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "712"
  uid: c4634cac-d937-441c-8bd3-65fb7c8b5fa0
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-4cznc
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "696"
  uid: bfe8b4fa-0fc8-4f48-9c75-9f531cc3819f
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-workload-5b66b58d7b-4cznc
  to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-workload-5b66b58d7b-4cznc.18f49655d37b9001
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "710"
  uid: 721256d7-9223-44f9-a9b5-975135b2a948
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-4cznc
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "701"
  uid: bfe8b4fa-0fc8-4f48-9c75-9f531cc3819f
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-workload-5b66b58d7b-4cznc.18f49655eb74a515
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "724"
  uid: 07167fed-fefb-4e92-a23c-3dd63ead5916
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-4cznc
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "701"
  uid: bfe8b4fa-0fc8-4f48-9c75-9f531cc3819f
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-workload-5b66b58d7b-4cznc.18f49655ed30a53c
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "725"
  uid: 0da2d3dd-8a13-4ec1-9fdb-6187aff50cb8
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-4cznc
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "701"
  uid: bfe8b4fa-0fc8-4f48-9c75-9f531cc3819f
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-workload-5b66b58d7b-4cznc.18f49655fc19f186
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "726"
  uid: ff420086-ef73-43da-a863-98b1c5505dc4
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-4cznc
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "701"
  uid: bfe8b4fa-0fc8-4f48-9c75-9f531cc3819f
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: Stopping container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: seatrial-workload-5b66b58d7b-4cznc.18f4965a9626cc09
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1023"
  uid: aec2d868-2fcd-4df9-9ee6-a57037f52967
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-7rvxq
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "830"
  uid: b2d7be34-9329-4e7a-b993-707cecb6417f
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-workload-5b66b58d7b-7rvxq
  to reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:33Z"
  name: seatrial-workload-5b66b58d7b-7rvxq.18f4965750e14a5d
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "851"
  uid: 38bd77be-8321-4653-ae27-ac21241f51ea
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
firstTimestamp: "2026-12-25T19:37:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-7rvxq
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "840"
  uid: b2d7be34-9329-4e7a-b993-707cecb6417f
kind: Event
lastTimestamp: "2026-12-25T19:37:33Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:33Z"
  name: seatrial-workload-5b66b58d7b-7rvxq.18f49657751361f7
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "862"
  uid: 980d3fbc-d92a-4e36-ab5d-4e293433fbe5
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-7rvxq
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "840"
  uid: b2d7be34-9329-4e7a-b993-707cecb6417f
kind: Event
lastTimestamp: "2026-12-25T19:37:33Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:37:33Z"
  name: seatrial-workload-5b66b58d7b-7rvxq.18f4965777099a3c
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "864"
  uid: 1d20aa09-6df2-48bb-ba56-d482f8b62ca3
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-7rvxq
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "840"
  uid: b2d7be34-9329-4e7a-b993-707cecb6417f
kind: Event
lastTimestamp: "2026-12-25T19:37:33Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:33Z"
  name: seatrial-workload-5b66b58d7b-7rvxq.18f4965786be9bb8
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "873"
  uid: 867a6cde-4297-43ce-af35-72126062aeb0
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-7rvxq
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "840"
  uid: b2d7be34-9329-4e7a-b993-707cecb6417f
kind: Event
lastTimestamp: "2026-12-25T19:37:49Z"
message: Stopping container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:49Z"
  name: seatrial-workload-5b66b58d7b-7rvxq.18f4965b31cb39f0
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1071"
  uid: bd9dcb12-b6a7-4e49-8dc9-74e6362635fd
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-md-2n697-n4csj
source:
  component: kubelet
  host: reboot-k7sp2-md-2n697-n4csj
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-hwhsw
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "700"
  uid: 97caaf0b-af29-4e69-8373-20c0dd10ee24
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-workload-5b66b58d7b-hwhsw
  to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-workload-5b66b58d7b-hwhsw.18f49655d765235f
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "719"
  uid: 7cf0ecab-e157-4bcd-bc60-01a471f73153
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
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-hwhsw
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "705"
  uid: 97caaf0b-af29-4e69-8373-20c0dd10ee24
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-workload-5b66b58d7b-hwhsw.18f496560086a83e
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "727"
  uid: 3097895a-e7ca-4ae8-8e6f-0910f8e583d8
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-hwhsw
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "705"
  uid: 97caaf0b-af29-4e69-8373-20c0dd10ee24
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-workload-5b66b58d7b-hwhsw.18f4965603608337
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "728"
  uid: f54cde2c-e2ac-4781-bdd1-f53c16a97265
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-hwhsw
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "705"
  uid: 97caaf0b-af29-4e69-8373-20c0dd10ee24
kind: Event
lastTimestamp: "2026-12-25T19:37:27Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:27Z"
  name: seatrial-workload-5b66b58d7b-hwhsw.18f496561c801e14
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "736"
  uid: c313dc0e-bfed-45da-8528-8944861c2d0a
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-hwhsw
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "705"
  uid: 97caaf0b-af29-4e69-8373-20c0dd10ee24
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: Stopping container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-workload-5b66b58d7b-hwhsw.18f496573ea389b9
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "844"
  uid: 099ed7a4-34e8-4d5f-82d7-ca4e553d9783
reason: Killing
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-llg4k
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1073"
  uid: 6b9af43a-6f6d-40eb-b2bc-96b31d0cfba7
kind: Event
lastTimestamp: "2026-12-25T19:37:49Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-workload-5b66b58d7b-llg4k
  to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:49Z"
  name: seatrial-workload-5b66b58d7b-llg4k.18f4965b376baae2
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1083"
  uid: f1629e61-a127-4aed-a7c1-2e10a69d84a3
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
firstTimestamp: "2026-12-25T19:37:49Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-llg4k
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1081"
  uid: 6b9af43a-6f6d-40eb-b2bc-96b31d0cfba7
kind: Event
lastTimestamp: "2026-12-25T19:37:49Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:49Z"
  name: seatrial-workload-5b66b58d7b-llg4k.18f4965b452bf85d
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1086"
  uid: ae6e60ca-5984-4f0f-81c3-8fdd0fd83169
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-llg4k
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1081"
  uid: 6b9af43a-6f6d-40eb-b2bc-96b31d0cfba7
kind: Event
lastTimestamp: "2026-12-25T19:37:50Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:37:50Z"
  name: seatrial-workload-5b66b58d7b-llg4k.18f4965b479599d7
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1087"
  uid: c1a5b2db-4239-4bc6-8102-b81471604302
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-llg4k
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1081"
  uid: 6b9af43a-6f6d-40eb-b2bc-96b31d0cfba7
kind: Event
lastTimestamp: "2026-12-25T19:37:50Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:50Z"
  name: seatrial-workload-5b66b58d7b-llg4k.18f4965b50bd038b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1088"
  uid: 9947eef3-9247-4d14-ac86-6cc6a8f35694
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-workload-5b66b58d7b-vjvmh
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1001"
  uid: 5119af94-7eeb-4b76-8ddd-e1b59d7a963f
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: Successfully assigned seatrial-monitor-sn8x4/seatrial-workload-5b66b58d7b-vjvmh
  to reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: seatrial-workload-5b66b58d7b-vjvmh.18f4965a9b66a69d
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1014"
  uid: f7d77a7f-7e69-489c-be83-5182cfa63bd4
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
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-vjvmh
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1006"
  uid: 5119af94-7eeb-4b76-8ddd-e1b59d7a963f
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: Container image "seatrial.test/agents:99b2d6ce56219314" already present on
  machine
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: seatrial-workload-5b66b58d7b-vjvmh.18f4965ac50e94b1
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1038"
  uid: 8aab84b1-48da-4459-b411-56ce32b98fbf
reason: Pulled
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-vjvmh
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1006"
  uid: 5119af94-7eeb-4b76-8ddd-e1b59d7a963f
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: 'Created container: seatrial-workload'
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: seatrial-workload-5b66b58d7b-vjvmh.18f4965ac8f1e142
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1039"
  uid: 3b69ba80-0ce8-466b-958e-af31cad6f74f
reason: Created
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{seatrial-workload}
  kind: Pod
  name: seatrial-workload-5b66b58d7b-vjvmh
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1006"
  uid: 5119af94-7eeb-4b76-8ddd-e1b59d7a963f
kind: Event
lastTimestamp: "2026-12-25T19:37:48Z"
message: Started container seatrial-workload
metadata:
  creationTimestamp: "2026-12-25T19:37:48Z"
  name: seatrial-workload-5b66b58d7b-vjvmh.18f4965adb02f22b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1040"
  uid: 9b9219e1-a180-46c1-ac72-c49cb9b7d6b8
reason: Started
reportingComponent: kubelet
reportingInstance: reboot-k7sp2-cp-x8trw
source:
  component: kubelet
  host: reboot-k7sp2-cp-x8trw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "691"
  uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-4cznc'
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-workload-5b66b58d7b.18f49655d1568026
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "699"
  uid: 5caae271-20f7-448b-b44f-a72c8f654ad0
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "691"
  uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-hwhsw'
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-workload-5b66b58d7b.18f49655d34e758c
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "707"
  uid: 57a614f7-5a90-406f-9333-6e29b574c23b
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
firstTimestamp: "2026-12-25T19:37:32Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "756"
  uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
kind: Event
lastTimestamp: "2026-12-25T19:37:32Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-7rvxq'
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  name: seatrial-workload-5b66b58d7b.18f496574b417a8a
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "846"
  uid: c50730f0-9534-447c-8a43-0b42ea380403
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
firstTimestamp: "2026-12-25T19:37:47Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "896"
  uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
kind: Event
lastTimestamp: "2026-12-25T19:37:47Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-vjvmh'
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  name: seatrial-workload-5b66b58d7b.18f4965a9a473138
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1015"
  uid: 4fd76d87-1009-47fe-be3a-a33ecc23c773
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
firstTimestamp: "2026-12-25T19:37:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1055"
  uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
kind: Event
lastTimestamp: "2026-12-25T19:37:49Z"
message: 'Created pod: seatrial-workload-5b66b58d7b-llg4k'
metadata:
  creationTimestamp: "2026-12-25T19:37:49Z"
  name: seatrial-workload-5b66b58d7b.18f4965b3484d87b
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1078"
  uid: 51e6d588-cfa5-41b6-abe9-542c86f96290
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  name: seatrial-workload
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "686"
  uid: f8358e6b-dc0d-437f-86d5-8fe27bdd72fd
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: No matching pods found
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-workload.18f49655ccb2c141
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "693"
  uid: 6cc347ee-1a3d-4ce8-a30e-f3ed8f33d916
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
firstTimestamp: "2026-12-25T19:37:26Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-workload
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "687"
  uid: 13123619-04d4-47d8-9922-01262074cb45
kind: Event
lastTimestamp: "2026-12-25T19:37:26Z"
message: Scaled up replica set seatrial-workload-5b66b58d7b from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: seatrial-workload.18f49655cfaa6aab
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "695"
  uid: fccdb7c1-876c-45f8-9829-74548e13eddb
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: reboot-k7sp2-cp-x8trw
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-k7sp2-cp-x8trw
    uid: 444eec33-b297-4fd4-b897-f64b378ec868
  resourceVersion: "1175"
  uid: 6fa70e0b-ed83-409f-b3f6-0acd094de74b
spec:
  holderIdentity: reboot-k7sp2-cp-x8trw
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:38:10.583055Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:37:10Z"
  name: reboot-k7sp2-md-2n697-n4csj
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: reboot-k7sp2-md-2n697-n4csj
    uid: 5157f8b8-17cd-4ef3-bf74-7b6f0555bfe1
  resourceVersion: "1140"
  uid: 6bfe6e9c-1720-427f-a320-5c90c46cb240
spec:
  holderIdentity: reboot-k7sp2-md-2n697-n4csj
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T19:38:01.479243Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:36:43Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: reboot-k7sp2-cp-x8trw
  name: apiserver-sysg3owswtxfo3n32u4vvpjqja
  namespace: kube-system
  resourceVersion: "1162"
  uid: 297f4c5a-29e2-4939-b7ab-29d789a254b8
spec:
  holderIdentity: apiserver-sysg3owswtxfo3n32u4vvpjqja_fa951415-5c7f-452f-aaac-5323e2b93b8d
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T19:38:05.525878Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "1172"
  uid: d2756be8-23c4-4a9e-92e1-6caec22c634a
spec:
  acquireTime: "2026-12-25T19:38:01.293294Z"
  holderIdentity: reboot-k7sp2-cp-x8trw_c6547c03-b693-4ab1-8652-7dd3cea21b78
  leaseDurationSeconds: 15
  leaseTransitions: 1
  renewTime: "2026-12-25T19:38:09.353771Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "1173"
  uid: 798a03e1-4d07-4ecc-997a-e6f54f089528
spec:
  acquireTime: "2026-12-25T19:36:46.898358Z"
  holderIdentity: reboot-k7sp2-cp-x8trw_4f15f1ac-b32a-49e7-be0d-bee8ac6efd72
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:38:09.869966Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "1174"
  uid: 8df2233a-b7b6-45d8-8177-02cc28d6fbed
spec:
  acquireTime: "2026-12-25T19:36:47.784237Z"
  holderIdentity: reboot-k7sp2-cp-x8trw_5bac50bb-a85b-44d2-9114-b88033b7b3b4
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T19:38:10.575547Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/cluster-namespace: reboot-k7sp2
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-k7sp2-cp-x8trw
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: reboot-k7sp2-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"16:4e:d6:7c:04:ff"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:38:06Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
    weave.works/kured-most-recent-reboot-needed: "2026-12-25T19:37:32Z"
  creationTimestamp: "2026-12-25T19:36:44Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-k7sp2-cp-x8trw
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
    time: "2026-12-25T19:36:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T19:36:47Z"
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
    time: "2026-12-25T19:36:59Z"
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
    time: "2026-12-25T19:36:59Z"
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
    time: "2026-12-25T19:36:59Z"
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
    time: "2026-12-25T19:37:01Z"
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
    time: "2026-12-25T19:37:45Z"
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
    time: "2026-12-25T19:37:50Z"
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
          f:weave.works/kured-most-recent-reboot-needed: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:38:07Z"
  name: reboot-k7sp2-cp-x8trw
  resourceVersion: "1166"
  uid: 444eec33-b297-4fd4-b897-f64b378ec868
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////reboot-k7sp2-cp-x8trw
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: reboot-k7sp2-cp-x8trw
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
  - lastHeartbeatTime: "2026-12-25T19:37:01Z"
    lastTransitionTime: "2026-12-25T19:37:01Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:37:50Z"
    lastTransitionTime: "2026-12-25T19:36:44Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:37:50Z"
    lastTransitionTime: "2026-12-25T19:36:44Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:37:50Z"
    lastTransitionTime: "2026-12-25T19:36:44Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:37:50Z"
    lastTransitionTime: "2026-12-25T19:36:59Z"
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
    - seatrial.test/agents@sha256:728eb57b5b0b5623baa303bb2583b2731a97a1564f4a459c2ba743f3b67c0633
    - seatrial.test/agents:99b2d6ce56219314
    sizeBytes: 24873122
  - names:
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: e23bb483-2c26-4079-acfa-9bfb9b5591ff
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: d7f48da0974547be958c2f2d7d33e638
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: d7f48da0974547be958c2f2d7d33e638
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/cluster-namespace: reboot-k7sp2
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: reboot-k7sp2-md-2n697-n4csj
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: reboot-k7sp2-md-2n697
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"8e:44:79:2c:df:36"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    seatrial.dev/has-disruptive-updates: "no"
    seatrial.dev/has-updates: "no"
    seatrial.dev/last-check: "2026-12-25T19:38:01Z"
    seatrial.dev/reboot-needed: "no"
    seatrial.dev/release: "12"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
    weave.works/kured-most-recent-reboot-needed: "2026-12-25T19:37:31Z"
  creationTimestamp: "2026-12-25T19:37:00Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: reboot-k7sp2-md-2n697-n4csj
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
    time: "2026-12-25T19:37:00Z"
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
    time: "2026-12-25T19:37:00Z"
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
    time: "2026-12-25T19:37:00Z"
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
    time: "2026-12-25T19:37:00Z"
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
    time: "2026-12-25T19:37:05Z"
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
    time: "2026-12-25T19:37:46Z"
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
    time: "2026-12-25T19:38:01Z"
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
          f:weave.works/kured-most-recent-reboot-needed: {}
    manager: seatrial-reboot
    operation: Update
    time: "2026-12-25T19:38:01Z"
  name: reboot-k7sp2-md-2n697-n4csj
  resourceVersion: "1151"
  uid: 5157f8b8-17cd-4ef3-bf74-7b6f0555bfe1
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////reboot-k7sp2-md-2n697-n4csj
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: reboot-k7sp2-md-2n697-n4csj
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
  - lastHeartbeatTime: "2026-12-25T19:37:05Z"
    lastTransitionTime: "2026-12-25T19:37:05Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T19:38:01Z"
    lastTransitionTime: "2026-12-25T19:37:00Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T19:38:01Z"
    lastTransitionTime: "2026-12-25T19:37:00Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T19:38:01Z"
    lastTransitionTime: "2026-12-25T19:37:00Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T19:38:01Z"
    lastTransitionTime: "2026-12-25T19:37:03Z"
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
    - seatrial.test/coredns@sha256:9cf763d88c170b8d0e877cdeebfbbbb50091b32da99303318e7d2a817f9f05e9
    - seatrial.test/coredns:v1.14.7
    sizeBytes: 53058236
  - names:
    - seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    - seatrial.test/reboot-agent:3be5024eeb667de2
    sizeBytes: 30128836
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
    bootID: a700c50b-e682-49ab-ab56-8b21e6cad2b1
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: c3177eec0d244d81b84309504c5d65d9
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: c3177eec0d244d81b84309504c5d65d9
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-5lbw6
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 673478c3-197c-4dd5-be86-f19f0c402a4d
  resourceVersion: "494"
  uid: 00d28027-5e7d-4496-ab93-3cc5b4364ec3
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-cp-x8trw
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
      name: kube-api-access-rbc26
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
      name: kube-api-access-rbc26
      readOnly: true
  nodeName: reboot-k7sp2-cp-x8trw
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
  - name: kube-api-access-rbc26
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
    lastTransitionTime: "2026-12-25T19:36:59Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:53Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://e31b65b2229ede99b8ad45b9fad31cce34c8843af4f6dfe1f2a5229d8ad7df10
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
        startedAt: "2026-12-25T19:36:59Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rbc26
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://524f94e1c24e7f25236c07489f55427b9446ca3a3f92a942a44f4f29196376f3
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
        containerID: containerd://524f94e1c24e7f25236c07489f55427b9446ca3a3f92a942a44f4f29196376f3
        exitCode: 0
        finishedAt: "2026-12-25T19:36:59Z"
        reason: Completed
        startedAt: "2026-12-25T19:36:59Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rbc26
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T19:36:53Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-892ds
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 673478c3-197c-4dd5-be86-f19f0c402a4d
  resourceVersion: "539"
  uid: 774cf4d3-a392-4017-b876-186c866003af
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-md-2n697-n4csj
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
      name: kube-api-access-crt97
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
      name: kube-api-access-crt97
      readOnly: true
  nodeName: reboot-k7sp2-md-2n697-n4csj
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
  - name: kube-api-access-crt97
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
    lastTransitionTime: "2026-12-25T19:37:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:04Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://1fb5f9c9c138ad0676b344142fa69c2c9b89149a658bbb9bce3e21b121cc434d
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
        startedAt: "2026-12-25T19:37:04Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-crt97
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://4389219733d6def65a5cdeb35237bc09999aa6bee9bf5f3981692670d77f46e1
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
        containerID: containerd://4389219733d6def65a5cdeb35237bc09999aa6bee9bf5f3981692670d77f46e1
        exitCode: 0
        finishedAt: "2026-12-25T19:37:03Z"
        reason: Completed
        startedAt: "2026-12-25T19:37:03Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-crt97
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T19:37:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-khb4n
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
  resourceVersion: "1062"
  uid: bd30822c-1347-440d-8120-b8fc3ab82733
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
      name: kube-api-access-d5df6
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-k7sp2-cp-x8trw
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
  - name: kube-api-access-d5df6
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
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:47Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://7222ae460b5fec458025aacbda2760ca248752e93747994486f8fea02133fb57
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
        startedAt: "2026-12-25T19:37:48Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-d5df6
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.8
  podIPs:
  - ip: 192.168.0.8
  qosClass: Burstable
  startTime: "2026-12-25T19:37:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-zthtq
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
  resourceVersion: "1057"
  uid: 5b440bd5-2e11-4323-99ea-e9916e056f34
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
      name: kube-api-access-rjthq
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: reboot-k7sp2-cp-x8trw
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
  - name: kube-api-access-rjthq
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
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:47Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://b12fde627bfe06303bc9f704094eee0d127aef051d163c81fadb4d38bc1f79e9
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
        startedAt: "2026-12-25T19:37:48Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rjthq
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.9
  podIPs:
  - ip: 192.168.0.9
  qosClass: Burstable
  startTime: "2026-12-25T19:37:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 7af600b48bd548c3497bed847b0f9373
    kubernetes.io/config.mirror: 7af600b48bd548c3497bed847b0f9373
    kubernetes.io/config.seen: "2026-12-25T19:36:48.700481152Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:36:49Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-reboot-k7sp2-cp-x8trw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-k7sp2-cp-x8trw
    uid: 444eec33-b297-4fd4-b897-f64b378ec868
  resourceVersion: "1156"
  uid: d3ccc847-3c99-4deb-b216-07dd2a9ef853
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
    - --initial-cluster=reboot-k7sp2-cp-x8trw=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=reboot-k7sp2-cp-x8trw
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:57Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:57Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://069907b10e88dd290a5127c4d3a07f1e4cf5ef7691b17209de3502d1390f0e4c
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
        startedAt: "2026-12-25T19:36:40Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:36:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 1746263f8b8ce3a25027b1e25945ac21
    kubernetes.io/config.mirror: 1746263f8b8ce3a25027b1e25945ac21
    kubernetes.io/config.seen: "2026-12-25T19:36:48.700484498Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:36:49Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-reboot-k7sp2-cp-x8trw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-k7sp2-cp-x8trw
    uid: 444eec33-b297-4fd4-b897-f64b378ec868
  resourceVersion: "1165"
  uid: 094fe458-7839-4f28-819d-9650e6a7380b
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://004d93bde0c64ce1b8dfd42bc3285c97ab9efcf92ca6e1c85730ccef349c67b9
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
        startedAt: "2026-12-25T19:36:41Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:36:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: f4c170a8f209c6e1dddb28dd502d2026
    kubernetes.io/config.mirror: f4c170a8f209c6e1dddb28dd502d2026
    kubernetes.io/config.seen: "2026-12-25T19:36:48.700485731Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:36:49Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-reboot-k7sp2-cp-x8trw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-k7sp2-cp-x8trw
    uid: 444eec33-b297-4fd4-b897-f64b378ec868
  resourceVersion: "1121"
  uid: 6a9860d4-7f9b-4ee2-9dca-98f8b10e1a49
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
    - --cluster-name=reboot-k7sp2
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:51Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://153adf3925f6aeabf4730c02e509cbf23fdbfb8ef1db3d1242ea9f1ef2d2fdbd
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
        startedAt: "2026-12-25T19:36:40Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:36:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-ddtzr
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: debaea0c-0d2c-44cc-b77f-d8e449ac1342
  resourceVersion: "535"
  uid: 2d8387ce-2d09-4441-bf99-33e4fb2a0f32
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-md-2n697-n4csj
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
      name: kube-api-access-4z88v
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-k7sp2-md-2n697-n4csj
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
  - name: kube-api-access-4z88v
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
    lastTransitionTime: "2026-12-25T19:37:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:04Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:04Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://33adcb115f4b8904105a46b13d726ae3db3fc86808c69b352a4861383b1a65b7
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
        startedAt: "2026-12-25T19:37:03Z"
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
      name: kube-api-access-4z88v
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
  startTime: "2026-12-25T19:37:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-gbgsb
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: debaea0c-0d2c-44cc-b77f-d8e449ac1342
  resourceVersion: "1171"
  uid: 58108ec5-eb34-4a1f-ac74-87ed42486b6c
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-cp-x8trw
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
      name: kube-api-access-s9z56
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-k7sp2-cp-x8trw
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
  - name: kube-api-access-s9z56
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
    lastTransitionTime: "2026-12-25T19:36:58Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:53Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:58Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:58Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:53Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0ccb59a77ff00f3da5fd4c93791fe2b94810ef29c735c86585f75c35784931b2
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
        startedAt: "2026-12-25T19:36:57Z"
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
      name: kube-api-access-s9z56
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
  startTime: "2026-12-25T19:36:53Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 18a32703e65be7d5d1502302c04a9403
    kubernetes.io/config.mirror: 18a32703e65be7d5d1502302c04a9403
    kubernetes.io/config.seen: "2026-12-25T19:36:37.536068272Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T19:36:44Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-reboot-k7sp2-cp-x8trw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: reboot-k7sp2-cp-x8trw
    uid: 444eec33-b297-4fd4-b897-f64b378ec868
  resourceVersion: "1170"
  uid: c4d2e9e6-f00d-4fcc-9505-e95375d48d4c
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:49Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://759b40a062255b9c91c4bdafe5393f58134296818b5e72ed0b1c708a602f7bb4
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
        startedAt: "2026-12-25T19:36:40Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:36:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:32Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-8jsrl
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: a9bcb672-57e2-4650-88f9-619c4fa2302d
  resourceVersion: "987"
  uid: 3fcb23c7-d66f-42a8-8e25-347762ed8347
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
      name: kube-api-access-5hktd
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: reboot-k7sp2-cp-x8trw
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
  - name: kube-api-access-5hktd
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
    lastTransitionTime: "2026-12-25T19:37:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:45Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c84847b1e1fb668453bfa535f7f46d8b9fce4d7845dd3ae882410c21d1ce0b03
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
        startedAt: "2026-12-25T19:37:45Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5hktd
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
  startTime: "2026-12-25T19:37:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:36:53Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 9947f8594
    pod-template-generation: "1"
  name: seatrial-reboot-ckc9p
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 19e1f26f-c676-499f-aae7-4d249dd8577a
  resourceVersion: "978"
  uid: 5a0cb3d9-4759-4053-ae5a-f6da48b2ee67
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-cp-x8trw
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=1
    - --lock-ttl=0s
    - --drain-timeout=0s
    - --force-reboot=false
    - --annotate-nodes
    - --blocking-pod-selector=seatrial.dev/blocks-reboot
    - --reboot-sentinel=/var/run/reboot-required
    - --reboot-command=rm /var/run/reboot-required; kill $PPID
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
      name: kube-api-access-csc54
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-k7sp2-cp-x8trw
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
  - name: kube-api-access-csc54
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
    lastTransitionTime: "2026-12-25T19:37:15Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:53Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:45Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:45Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:36:53Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0f98e51c1d0c65cc4a5cb6c4007a193bf80013da58ee9ab626dfdc43165af4be
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState:
      terminated:
        containerID: containerd://f7aeab1f2a4c8acc8c65ddbdef956a08f661c0701984c29dfdc318b655fb291f
        exitCode: 0
        finishedAt: "2026-12-25T19:37:43Z"
        reason: Completed
        startedAt: "2026-12-25T19:37:14Z"
    name: agent
    ready: true
    resources: {}
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:37:45Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-csc54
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
  qosClass: BestEffort
  startTime: "2026-12-25T19:36:53Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  generateName: seatrial-reboot-
  generation: 1
  labels:
    app: seatrial-reboot
    controller-revision-hash: 9947f8594
    pod-template-generation: "1"
  name: seatrial-reboot-jqt5x
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-reboot
    uid: 19e1f26f-c676-499f-aae7-4d249dd8577a
  resourceVersion: "1154"
  uid: 59a590aa-b244-49f0-9fc0-60e0b15c0a0f
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-md-2n697-n4csj
  containers:
  - args:
    - --ds-namespace=kube-system
    - --ds-name=seatrial-reboot
    - --period=2s
    - --concurrency=1
    - --lock-ttl=0s
    - --drain-timeout=0s
    - --force-reboot=false
    - --annotate-nodes
    - --blocking-pod-selector=seatrial.dev/blocks-reboot
    - --reboot-sentinel=/var/run/reboot-required
    - --reboot-command=rm /var/run/reboot-required; kill $PPID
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
      name: kube-api-access-hxmc7
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostPID: true
  nodeName: reboot-k7sp2-md-2n697-n4csj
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
  - name: kube-api-access-hxmc7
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
    lastTransitionTime: "2026-12-25T19:37:20Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:38:02Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:38:02Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://f2cf4b9379b24234f4667ee2cb0ddabd6916b7d46db3287c8c9b627d0071601a
    image: seatrial.test/reboot-agent:3be5024eeb667de2
    imageID: seatrial.test/reboot-agent@sha256:8fa157d1094bb83b6ca798bf64fe9cdaa4cba341f16865fbc6588277a51c34b4
    lastState:
      terminated:
        containerID: containerd://722051bd2cde0cc015b51cbebbaf6d371ab7e40e2fb4c5f2a7225a6cb999344e
        exitCode: 0
        finishedAt: "2026-12-25T19:38:00Z"
        reason: Completed
        startedAt: "2026-12-25T19:37:19Z"
    name: agent
    ready: true
    resources: {}
    restartCount: 1
    started: true
    state:
      running:
        startedAt: "2026-12-25T19:38:01Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hxmc7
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
  startTime: "2026-12-25T19:37:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 5c878d49f8
    pod-template-generation: "1"
  name: seatrial-monitor-lzmlf
  namespace: seatrial-monitor-sn8x4
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: baf35a87-94ae-4d03-a034-fce80164b49b
  resourceVersion: "744"
  uid: d40959e7-363f-44fc-b84d-ac2863d4235e
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-md-2n697-n4csj
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-sn8x4
    - /run/seatrial-monitor/seatrial-monitor-sn8x4
    - 10.142.100.40:8080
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
  nodeName: reboot-k7sp2-md-2n697-n4csj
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
    lastTransitionTime: "2026-12-25T19:37:28Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:26Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:28Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:28Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:26Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://e8b260045427d7b942a44992cb0f897eb0fd29d5237006e5887cbe974cfdd75a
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
        startedAt: "2026-12-25T19:37:27Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: Burstable
  startTime: "2026-12-25T19:37:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  generateName: seatrial-monitor-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-monitor
    controller-revision-hash: 5c878d49f8
    pod-template-generation: "1"
  name: seatrial-monitor-tz86x
  namespace: seatrial-monitor-sn8x4
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: seatrial-monitor
    uid: baf35a87-94ae-4d03-a034-fce80164b49b
  resourceVersion: "750"
  uid: cc957c4a-59e1-4101-9f2f-e9ada77e6168
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - reboot-k7sp2-cp-x8trw
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - monitor
    - /var/lib/seatrial-monitor/seatrial-monitor-sn8x4
    - /run/seatrial-monitor/seatrial-monitor-sn8x4
    - 10.142.100.40:8080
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:37:28Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:26Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:28Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:28Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:26Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://d3e28d3a92bf32bb767268f887be118acae7c942cbd965367573e549f92eba04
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
        startedAt: "2026-12-25T19:37:27Z"
    volumeMounts:
    - mountPath: /var/lib/seatrial-monitor
      name: host-0
    - mountPath: /run/seatrial-monitor
      name: host-1
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T19:37:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:49Z"
  generateName: seatrial-workload-5b66b58d7b-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5b66b58d7b
  name: seatrial-workload-5b66b58d7b-llg4k
  namespace: seatrial-monitor-sn8x4
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-workload-5b66b58d7b
    uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
  resourceVersion: "1096"
  uid: 6b9af43a-6f6d-40eb-b2bc-96b31d0cfba7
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:37:50Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:50Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:50Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://3c4de8bced2de4718989b148d7e01c94e22f00fa0fb210f3970196feaaf54aca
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
        startedAt: "2026-12-25T19:37:50Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.10
  podIPs:
  - ip: 192.168.0.10
  qosClass: Burstable
  startTime: "2026-12-25T19:37:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T19:37:47Z"
  generateName: seatrial-workload-5b66b58d7b-
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5b66b58d7b
  name: seatrial-workload-5b66b58d7b-vjvmh
  namespace: seatrial-monitor-sn8x4
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-workload-5b66b58d7b
    uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
  resourceVersion: "1051"
  uid: 5119af94-7eeb-4b76-8ddd-e1b59d7a963f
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
  nodeName: reboot-k7sp2-cp-x8trw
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
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T19:37:47Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 16Mi
    containerID: containerd://efb71a5885239fd387687b0abad31961d494ac0c2f2a8ce50eb9840089c1ddad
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
        startedAt: "2026-12-25T19:37:48Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.7
  podIPs:
  - ip: 192.168.0.7
  qosClass: Burstable
  startTime: "2026-12-25T19:37:47Z"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "1136"
  uid: f8358e6b-dc0d-437f-86d5-8fe27bdd72fd
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:37:51Z"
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
  creationTimestamp: "2026-12-25T19:36:52Z"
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
    uid: 9626ac48-fe53-4f1e-8d8f-8d7a56a2fb88
  resourceVersion: "1064"
  uid: 13083c52-923c-43a3-94f5-5aa9509a28ad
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
  creationTimestamp: "2026-12-25T19:36:53Z"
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
    uid: be92cca8-9129-492b-8537-47e9db13ffd7
  resourceVersion: "988"
  uid: a9bcb672-57e2-4650-88f9-619c4fa2302d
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
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T19:37:26Z"
  generation: 1
  labels:
    app.kubernetes.io/name: seatrial-workload
    pod-template-hash: 5b66b58d7b
  name: seatrial-workload-5b66b58d7b
  namespace: seatrial-monitor-sn8x4
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-workload
    uid: 13123619-04d4-47d8-9922-01262074cb45
  resourceVersion: "1098"
  uid: 2548da8d-b271-4926-bdf7-d30307ea46cb
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: seatrial-workload
      pod-template-hash: 5b66b58d7b
  template:
    metadata:
      labels:
        app.kubernetes.io/name: seatrial-workload
        pod-template-hash: 5b66b58d7b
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "239"
  uid: 4eef35d0-9c4b-4848-a6de-87c7a80d5c83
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "193"
  uid: 7b2a2440-b091-4b38-85ab-2ad2f180e159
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "187"
  uid: ffe13089-5b9f-4742-b7b3-6ec5e6157af9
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "267"
  uid: 438b0c5b-b375-4c82-a799-82b0d33d6006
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "225"
  uid: 9b57ebd8-b9f3-4619-bb5d-86fd2176ede7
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
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "290"
  uid: 1ef93889-2f8a-41d1-b65d-dfe2b2d8e450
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "249"
  uid: 78038232-cbf3-47a4-8193-6c04a53c4045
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "191"
  uid: 0f9c0df4-c975-41bb-80cc-73f8dc3bab4a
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "192"
  uid: c78fc78b-5038-41d3-81c0-c8fe0c847f7d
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "188"
  uid: f3437043-0ab2-4696-a795-f766db5d07f8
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "189"
  uid: c870a344-8a6e-4704-a52f-5e47a04fc66e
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "190"
  uid: 2789a7ba-5bfc-43dc-9a0e-6ce002b31914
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "240"
  uid: ab2b12e5-7902-4d69-a2bb-fdf82fd0710e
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "200"
  uid: 4362e9d8-fca6-4374-83fd-c59020e459a9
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "272"
  uid: 58d7eea7-990b-4065-a90d-ce6427ec28be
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
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "227"
  uid: 99c84a7b-56d4-4886-bfae-a67bc883e886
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
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "291"
  uid: 2e6259b4-1ac0-4122-a9cf-b71837b26f42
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "251"
  uid: e2d9075b-1ffd-48b5-b9a5-d4cb278d2eb4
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "194"
  uid: 257ec3e1-074e-4275-a134-20e489eb2970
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "195"
  uid: a15eecd5-af5a-49b2-88cd-29094005e2c1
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "196"
  uid: ab7c8923-68a1-4d47-b513-2481cb158f27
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "197"
  uid: 98b46585-72c3-4671-a070-fae039c9976c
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "198"
  uid: f8463b0f-303d-407c-bb2f-d680d239af97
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "199"
  uid: 01db732e-94d6-4b7b-b778-556f5c159641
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
  creationTimestamp: "2026-12-25T19:36:45Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "202"
  uid: 24bca3d9-cd57-4807-9388-b90e74b33e03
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
  creationTimestamp: "2026-12-25T19:36:48Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "261"
  uid: 2c48bd85-a5bf-4cd8-ba03-7e200687e64c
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
  creationTimestamp: "2026-12-25T19:37:26Z"
  labels:
    app.kubernetes.io/name: seatrial-workload
  name: seatrial-workload
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "683"
  uid: 1a4371b0-f599-45ae-98c6-358548d4a4cd
spec:
  clusterIP: 10.142.100.40
  clusterIPs:
  - 10.142.100.40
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
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: default
  namespace: default
  resourceVersion: "326"
  uid: 70585f14-9132-4139-9aec-c2f34d23c849
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "329"
  uid: af9ed8f9-b8d3-4975-945b-df84a23eb264
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "242"
  uid: def492c8-f0d9-40c2-b6e2-cf5cc34a2a59
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "330"
  uid: 1868a30c-8c11-4d6c-a97a-64c73dc8f231
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: default
  namespace: kube-public
  resourceVersion: "332"
  uid: 00798a1e-77f5-48b0-9646-1173d1049d3a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "216"
  uid: 40a92976-42ec-4390-b4f3-942d16b3dcfd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "308"
  uid: 4e4145bf-7f8c-4cf1-9e32-af9154bf3e96
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "211"
  uid: a6c5a1a0-57a3-4a41-8718-973760203278
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: cbc2adc7-d467-4644-8168-b5eca94354fb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "258"
  uid: db60c5f6-d586-48c2-a35c-39f5dfcfb19d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "215"
  uid: 0ea00224-2565-48a0-b586-b57bf2daec54
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "214"
  uid: f7391728-9881-4b3c-9132-33380b931442
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  name: default
  namespace: kube-system
  resourceVersion: "333"
  uid: b7e344bd-e904-44e6-ae30-57e9354c35b9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "219"
  uid: 10d5ebf4-ebbf-4427-a980-4a804e2205a5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: e6d1574e-15bf-40ce-8d2d-1badb995156f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "233"
  uid: 87303929-12bd-495d-953d-e44b3aa8c719
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "246"
  uid: 7324888d-395f-4a37-89bf-5886a164fbbc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "300"
  uid: 5d863166-878a-4b7d-b34c-7b008c397c04
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: 0ce0364f-a6f7-410e-915d-8362a6d02328
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "220"
  uid: f6df8859-7864-4db6-9343-865acf03f123
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "217"
  uid: e7eb52a2-4c42-4fa2-bbe6-4390c6d0c7ee
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "314"
  uid: 48bef470-82c7-4622-9300-e87089646032
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "218"
  uid: 231a02df-694b-4e8c-bc4f-9a9fd394ddf4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "264"
  uid: 861ac10d-b6ec-4e02-b166-5cbc9ca96848
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "295"
  uid: f2d34250-903c-45af-8110-6b3ef790ac71
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "284"
  uid: 3dbd680e-c028-4f71-9ea3-03ce79fee5f1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: db49ec04-926c-4ea4-a6f5-1949b4651ecc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "305"
  uid: 0489f662-c99e-4ad7-aea5-de5d640f3d83
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "307"
  uid: 1737893c-4eeb-4435-9d67-289c431fdf77
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: 7cb1e8e9-d84c-4fcb-9e90-294933f525d7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "288"
  uid: 36895eee-fe7b-460e-acb9-38291ae89f94
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "210"
  uid: 8058788d-025c-404b-857e-3650ac590d91
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "209"
  uid: 1db9ef4f-0834-4288-ba2d-04c8f531fd07
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "292"
  uid: d8a5d83a-2c4c-4694-a730-e267054dc814
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 1b00a68a-6a6e-4f86-8f64-aa574cb86a6a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:49Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "278"
  uid: 0cd5a5dd-9996-4fe8-bc3e-a7d5c584b659
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "318"
  uid: 54196b6e-9686-47d6-a3bf-8892d72034c5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: seatrial-reboot
  namespace: kube-system
  resourceVersion: "243"
  uid: 8126ebdd-d78d-4698-b94d-319427c41351
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "213"
  uid: f6e91a8d-5ec2-477b-954c-0de8cf6b0cd6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:47Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "222"
  uid: 592aa831-19e8-4f02-8fcf-13a44f94ea59
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:48Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: 33f4ba02-ce56-4a6f-adcb-0417cc013c6a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "317"
  uid: 6571bf92-85a2-492f-87af-e66d25daa88c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: b3aba32b-ed7b-4e96-9bef-1973a7ad0908
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:50Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "304"
  uid: e4b9985b-ea86-4dd7-a221-5798918b9cce
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "312"
  uid: b990bf07-98a3-4404-b3d9-df066c817862
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:36:46Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "212"
  uid: 41d2a285-6943-4873-a161-50adacfe5299
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  name: default
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "680"
  uid: 301ff2aa-638f-4646-bcb1-3c76e72d5ef2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T19:37:26Z"
  labels:
    app.kubernetes.io/name: seatrial-monitor
  name: seatrial-monitor
  namespace: seatrial-monitor-sn8x4
  resourceVersion: "679"
  uid: 0baa8e88-0049-48b9-82e0-6460f3965a54
