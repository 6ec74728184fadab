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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "369"
  uid: 55f653b6-5070-4688-86fc-1aeb68cae78e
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: 4d0d4b20-3193-43a7-9ecb-4c5c5c68cb95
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "365"
  uid: c90e6004-144d-47fd-be63-d7533a6b21e4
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: flannel
  resourceVersion: "303"
  uid: fa98327d-fdff-4ff5-ac45-49de6fb9f80b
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:get-nodes
  resourceVersion: "292"
  uid: 31bc8c67-b501-457e-8a74-439d2d613246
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
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: 35797490-a158-426b-8984-b5e1e031d64d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: b4b7a36f-9e8e-44c1-b35e-53f86bb9cab3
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: a2d0d94c-ea0d-4389-b0d0-674a26ad338d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: 724e25ce-ad08-415a-a609-17e0d67585c0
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: d5713099-c7b0-42ca-a198-6aac9c9eba1b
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "89"
  uid: 5044b356-bf4a-46cc-846a-efb21f68af42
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "90"
  uid: 0070c291-dbd6-4478-b6a3-0aa68ded3500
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "94"
  uid: 2fdc5a26-ef7d-490e-aea6-c0925c622c10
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "95"
  uid: b4504a71-d18e-4f83-8af2-3a84011ae713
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "93"
  uid: 7766c5ca-d887-4c43-9114-69e0b455ac9a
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "92"
  uid: da47c912-e802-4382-bfa1-96265eced068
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "100"
  uid: 5c8fc498-6948-4a0f-b223-220a2adb6544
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "128"
  uid: 4081da53-c9fe-43df-8ce0-b4d8ae387968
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "101"
  uid: 4c5843c7-4686-4f9b-8c47-f6183faffa57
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "102"
  uid: c515b14b-a75d-4b82-b6e4-c76254e3f818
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "103"
  uid: 524dcdb3-3556-4cf0-95e0-0c28547aa970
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "104"
  uid: 7e497a7a-56a5-4fa0-8229-43295ac1132b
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "105"
  uid: 57d9b4ad-a58b-4531-a0bc-463713855ef3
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "106"
  uid: 08fd1127-66e0-4f32-b0a0-fe738fd11655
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "107"
  uid: edede57c-2919-4c2c-9034-9ec3bed1179d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "108"
  uid: adbe8bd1-524c-45bb-b937-15d9651d4320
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "110"
  uid: 3ca30fec-9938-4ba1-804c-f6fb5cdeae1e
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "109"
  uid: fbc85e32-e0c8-492e-af31-f62451a3a15d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "112"
  uid: 6878024b-d4d9-42a3-a685-e27a9ee2951a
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "113"
  uid: 2951f797-925c-45c1-a8d4-a3d550279f1d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "114"
  uid: 030cf465-f818-4448-84f7-80d07ff3b3fa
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "135"
  uid: dab758ee-39fe-41fb-ad17-793e0571beaa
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "115"
  uid: 6483992a-72b2-42d1-af35-c320e9dc3c98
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "116"
  uid: a3d58e98-9031-493d-af82-21bbd57c4643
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "117"
  uid: ede3bef7-305b-4e36-af1a-e3d54bcf12f7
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "118"
  uid: 7e93744a-32ff-4bec-8a85-da6048b5dc1d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "130"
  uid: b8d79d40-de03-459b-91f7-e3df899b7f05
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "129"
  uid: 93399294-e619-47ca-8624-19c15dc728d5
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "119"
  uid: 3a7a3d8a-f04b-46d5-b785-37d537fe1706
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "120"
  uid: d9e88526-a5b6-47fe-bfe7-1ada505624b0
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "111"
  uid: ffaa35a3-3908-4cb7-85b7-914148e514b9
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "121"
  uid: 0ddb5069-02e7-4d10-be64-4a0576f3af48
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "133"
  uid: d0e04a22-6979-4851-a04a-00cf30fcb79d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "122"
  uid: 9769fe54-63f7-45a4-9837-2aa8de328cc7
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "136"
  uid: 494b56a8-400b-4a6e-bb5c-b5d8d0130bea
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "123"
  uid: 675f7487-1454-4cd5-82b5-318d8e3d470b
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "125"
  uid: d1f6f02d-f420-4e3e-8ae1-36969d1e7cd6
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "124"
  uid: 99a91318-18e1-4b23-bdff-39d9e52b767c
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "126"
  uid: 52bf5027-59b3-4667-9e66-9a3a0e9b1821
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "132"
  uid: a6eb3d4d-df4d-43bf-b325-692879b5894e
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "127"
  uid: 8b1b0872-e5a3-4c44-8801-e415e63180a9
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "134"
  uid: 74552673-e72c-4ddb-8af9-1a09a584e287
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "131"
  uid: 02270797-6857-4274-b639-c409eae4adcf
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: system:coredns
  resourceVersion: "314"
  uid: 4d716e4d-89d6-47a7-92e1-38e22ee045b7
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: 9d12f7ed-ed6a-4bfb-bfcc-6da9a3aac04c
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: 3ad06506-52c6-4565-9485-ac0bd0301804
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: 48b3254f-581a-4f2d-b441-09d134cad513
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: cbbecefb-be7a-493b-87bd-157fcbeef30b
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: 5bd89ba9-28cf-4c7c-b562-b7304b81f9a5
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "99"
  uid: 793ea1cd-7b85-486d-9ce4-715251b5a5a7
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "97"
  uid: 5500f4ec-2baa-4c2f-8e15-3e059b3d2d19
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 980e95c2-92af-413c-9994-3cff685d993e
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 8d941abe-7afa-454e-98e6-ae572e41f3ac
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: 6d05923b-a0bd-40e9-9853-2950dd9249cb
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: 21fb34ce-a6bc-4eec-ae99-e6decc8f7c73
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "98"
  uid: 35f1568a-89b6-49cd-b0b0-93842a1111de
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: d5afff5b-c56b-4ef7-882e-e5fe4749911f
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: 5dc1c7cf-684a-4012-80c2-27ae45d1ba2d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "96"
  uid: 71473cd4-a37a-4fd8-b113-841c4aacae9a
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "91"
  uid: ffd9dcee-c82e-4a6d-ae44-5737a9cf5ef7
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
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "344"
  uid: 1eb6d4c2-9380-418a-aa52-b936b7559302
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "137"
  uid: c992754d-f19d-4cde-ae5b-f7b219387ec1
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: flannel
  resourceVersion: "305"
  uid: 861b435d-6ca1-41f3-a5e1-fe397017ec24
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:cluster-admins
  resourceVersion: "284"
  uid: 572d28c0-01b5-41a6-acf0-ac8519c25a4a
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:get-nodes
  resourceVersion: "294"
  uid: 55b9c775-089f-4978-8683-0aa5c576a83f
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "296"
  uid: 20c1886c-1bfa-45c9-b9da-3ef51bb6b812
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "297"
  uid: 2bf19018-5192-447e-9219-b5291f28f377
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "300"
  uid: 78fe2a77-4dcb-4774-971e-24ea059f7780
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: kubeadm:node-proxier
  resourceVersion: "324"
  uid: a480c96f-41db-4832-a109-12e2708c966d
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
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "140"
  uid: 5c568c3b-9dd9-4819-baad-7a3763943e14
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "149"
  uid: afb75dd0-e54c-4821-8200-280c91cc52bf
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "177"
  uid: fc669b46-bbe0-4845-8554-454ea350ad2d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "150"
  uid: 9f4c8447-6b72-4b35-82bb-f0414b963efa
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "151"
  uid: 231fbe92-d8d2-4ea1-9f33-a68b5c7e6940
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "152"
  uid: 4dc57607-0b92-415a-a291-a0ecf33e77ad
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "153"
  uid: 1531f8ef-6f98-4289-9760-6673f4d0c4f8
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "154"
  uid: afdfe967-87e0-4411-953d-e02c116d3354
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "155"
  uid: a7a759e8-7e6d-4979-8072-1ba5df53a603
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "156"
  uid: 61efa8f3-2e55-40b4-b073-5c029e8594f7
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "157"
  uid: ae97abd4-df2f-40f5-8059-a19229dfad94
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "159"
  uid: 4869041c-5020-4ece-be96-1ab6267600f9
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "158"
  uid: f6ce7c51-4dfc-4141-bfec-8f6b6bc9662f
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "161"
  uid: b4624d05-f651-49ec-af34-4c1e20044b79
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "162"
  uid: 04d4382d-1f7e-4f3c-8466-57010639f804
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "163"
  uid: 38356c08-8468-4348-b339-bc2cfa0e4f1c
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "184"
  uid: f08dcde5-6716-4d1b-b5c1-6d4a4567262b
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "164"
  uid: 9245c3af-222e-4122-86f6-5cd91fb2364f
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "165"
  uid: fbb0ec5e-aaa1-4898-9758-f08b7e7df63a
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "166"
  uid: 57489032-eeb2-47bd-b49f-7b89151baf6d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "167"
  uid: f4683b7e-c746-464b-9dcc-f1826b8eb4b2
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "179"
  uid: 84126217-2fba-44bf-9340-a763356df6df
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "178"
  uid: 0c87389e-ff8d-4b2a-a780-2db5938fa0be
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "168"
  uid: e8aa1c67-4e0e-4a5d-94ee-f25bc8ba2091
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "169"
  uid: eccc1d43-06f3-4ad4-a94a-f5724640e97d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "160"
  uid: 84f28db1-cf0d-4af7-9036-d1efc4bd9ed4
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "170"
  uid: acd214e6-7ef3-481a-8738-a145836e7488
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "182"
  uid: 862210cc-5796-45a2-92ed-0b5b6169cf3a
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "171"
  uid: fede7fb6-2ffc-4ad5-b825-1a4e87b39f51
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "185"
  uid: 21cf58d3-2675-4d11-95ee-4fb9d4492e91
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "172"
  uid: 79161564-9046-46b6-840b-661c817c8e59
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "174"
  uid: ce4318f7-081d-4672-9509-46d9b5f3588c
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "173"
  uid: a31df52e-1c6e-4767-aa6c-be0b1d4cce19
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "175"
  uid: 8918be5f-a1c6-4222-b77f-bb083f2a0558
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "181"
  uid: d17dcecd-f7b2-4485-998e-c8b120b59978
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "176"
  uid: a100e40b-898c-452d-b883-9f14ea90404a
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "183"
  uid: 0a1009f1-338a-42fa-876e-b40c1405e905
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "180"
  uid: 497aeb3e-bcab-4058-a57a-b404516a2b59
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: system:coredns
  resourceVersion: "315"
  uid: 71d41674-e569-4fce-813a-eafaa94f215d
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "139"
  uid: 84caf6c3-8cc6-4e62-b4d9-0c84a04413eb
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "143"
  uid: 39ac1925-ee98-4199-a4db-3e5f79b20543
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "144"
  uid: 4b715bd6-5128-48b7-90c9-b08a06d98501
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "145"
  uid: b8ddaac3-7af0-4e8f-bfc7-4e6c416db4ef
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "138"
  uid: a31ee9f6-bc40-473f-866e-71530012d170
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "147"
  uid: 11848fd9-5321-42de-ba51-0417262d875c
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "142"
  uid: 9a4a9808-09f5-4093-8299-a542f2caf294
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "141"
  uid: af306b8d-37cb-446d-83ad-8a8f325bd8e0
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "148"
  uid: caf15716-9e41-4bf4-94b0-5cb1f0e16c3c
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
  creationTimestamp: "2026-12-25T14:24:43Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "146"
  uid: a5c0002c-6a0e-40cd-a965-19fd2dd7cf4e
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
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANJn
    HXKGSdWo5nvqrEkU1tMYjDCOVxgMmZjLWZiKOXC2etCDOpiuEw7UCbb4tyTSo7qR
    qh/pdGN1GihzYXZOjxXYGu77FDeJh4jE9QFLcz5V7rRj0UldqW5OsSrc1rkvSSt6
    p1x48VaSu04CwnMdz5aZZ/UmwZQm0GoxHlmW68sr+sfziQ+w2c6X9j6VwKqDWqW5
    NweAttAgR2uxzP0njPyVx8oxq5g1UawaYjGwQzSh57cdAawYZIMKH8BmISJS87xO
    Z++xs19zlApIjrEoDN8ntWmK2Z5YK4lZsaMtz55fyBTjMRQAzt2yxK9teOTYEDgl
    cdYu77SzKWaD4HghZmMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJsh34aDtjpaOfDG5+DK0pYd/Lp4MA0GCSqG
    SIb3DQEBCwUAA4IBAQAj1m6q7MS3gGcevfrPjgC+DQIeQa840qNYpJYNTsh4Xk5E
    2TrB4H02PsLvNsV0yIj0qZwdECP14HeQ1LKwQHLGYIRlRG/CGzc7DrEKqTTmrq6i
    KcdZ9wSlYsQ10bNzlTIufY0Wah1sSCPlbb7wXoRPO4OaVXS7CrA/1t7QXUASb5Bj
    3Cq44mmiB62ORKQwHLqcNn+XVV6GLufSjF/DahoN50worMB5SDsm393RznB5btAl
    IRsO8oUeWx2+99p/cqSA8k3Xz2Il4Sn0omK47HLQl8d5kv2vkaNrUR1ERwydYRvx
    /k2FDGF57Mh+n5WDF/8nW3ifWzSefADg70jbCqPi
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "345"
  uid: dcce5ed6-a1da-4320-8b5f-c211b124cb31
---
apiVersion: v1
data:
  cni-conf.json: |
    {
      "cniVersion": "0.4.0",
      "name": "flannel",
      "plugins": [{"type": "flannel", "delegate": {"isDefaultGateway": true, "hairpinMode": true}}]
    }
  net-conf.json: |
    {
      "Network": "192.168.0.0/16",
      "Backend": {"Type": "vxlan"}
    }
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "308"
  uid: 6e405a28-9bf8-4ce7-be5e-1e27037bae73
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANJn
    HXKGSdWo5nvqrEkU1tMYjDCOVxgMmZjLWZiKOXC2etCDOpiuEw7UCbb4tyTSo7qR
    qh/pdGN1GihzYXZOjxXYGu77FDeJh4jE9QFLcz5V7rRj0UldqW5OsSrc1rkvSSt6
    p1x48VaSu04CwnMdz5aZZ/UmwZQm0GoxHlmW68sr+sfziQ+w2c6X9j6VwKqDWqW5
    NweAttAgR2uxzP0njPyVx8oxq5g1UawaYjGwQzSh57cdAawYZIMKH8BmISJS87xO
    Z++xs19zlApIjrEoDN8ntWmK2Z5YK4lZsaMtz55fyBTjMRQAzt2yxK9teOTYEDgl
    cdYu77SzKWaD4HghZmMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJsh34aDtjpaOfDG5+DK0pYd/Lp4MA0GCSqG
    SIb3DQEBCwUAA4IBAQAj1m6q7MS3gGcevfrPjgC+DQIeQa840qNYpJYNTsh4Xk5E
    2TrB4H02PsLvNsV0yIj0qZwdECP14HeQ1LKwQHLGYIRlRG/CGzc7DrEKqTTmrq6i
    KcdZ9wSlYsQ10bNzlTIufY0Wah1sSCPlbb7wXoRPO4OaVXS7CrA/1t7QXUASb5Bj
    3Cq44mmiB62ORKQwHLqcNn+XVV6GLufSjF/DahoN50worMB5SDsm393RznB5btAl
    IRsO8oUeWx2+99p/cqSA8k3Xz2Il4Sn0omK47HLQl8d5kv2vkaNrUR1ERwydYRvx
    /k2FDGF57Mh+n5WDF/8nW3ifWzSefADg70jbCqPi
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "367"
  uid: 91511936-785f-4dca-afc0-781647e125ce
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANJn
    HXKGSdWo5nvqrEkU1tMYjDCOVxgMmZjLWZiKOXC2etCDOpiuEw7UCbb4tyTSo7qR
    qh/pdGN1GihzYXZOjxXYGu77FDeJh4jE9QFLcz5V7rRj0UldqW5OsSrc1rkvSSt6
    p1x48VaSu04CwnMdz5aZZ/UmwZQm0GoxHlmW68sr+sfziQ+w2c6X9j6VwKqDWqW5
    NweAttAgR2uxzP0njPyVx8oxq5g1UawaYjGwQzSh57cdAawYZIMKH8BmISJS87xO
    Z++xs19zlApIjrEoDN8ntWmK2Z5YK4lZsaMtz55fyBTjMRQAzt2yxK9teOTYEDgl
    cdYu77SzKWaD4HghZmMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJsh34aDtjpaOfDG5+DK0pYd/Lp4MA0GCSqG
    SIb3DQEBCwUAA4IBAQAj1m6q7MS3gGcevfrPjgC+DQIeQa840qNYpJYNTsh4Xk5E
    2TrB4H02PsLvNsV0yIj0qZwdECP14HeQ1LKwQHLGYIRlRG/CGzc7DrEKqTTmrq6i
    KcdZ9wSlYsQ10bNzlTIufY0Wah1sSCPlbb7wXoRPO4OaVXS7CrA/1t7QXUASb5Bj
    3Cq44mmiB62ORKQwHLqcNn+XVV6GLufSjF/DahoN50worMB5SDsm393RznB5btAl
    IRsO8oUeWx2+99p/cqSA8k3Xz2Il4Sn0omK47HLQl8d5kv2vkaNrUR1ERwydYRvx
    /k2FDGF57Mh+n5WDF/8nW3ifWzSefADg70jbCqPi
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "376"
  uid: b30c88cc-db14-4648-b3b6-f97885b4cd15
---
apiVersion: v1
data:
  jws-kubeconfig-c43akl: REDACTED
  jws-kubeconfig-er7wn2: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEUwTVRreE9Gb1hEVE0yTVRJeU1qRTBNalF4T0Zvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTkpuCkhYS0dTZFdvNW52cXJFa1UxdE1ZakRDT1Z4Z01tWmpMV1ppS09YQzJldENET3BpdUV3N1VDYmI0dHlUU283cVIKcWgvcGRHTjFHaWh6WVhaT2p4WFlHdTc3RkRlSmg0akU5UUZMY3o1VjdyUmowVWxkcVc1T3NTcmMxcmt2U1N0NgpwMXg0OFZhU3UwNEN3bk1kejVhWlovVW13WlFtMEdveEhsbVc2OHNyK3NmemlRK3cyYzZYOWo2VndLcURXcVc1Ck53ZUF0dEFnUjJ1eHpQMG5qUHlWeDhveHE1ZzFVYXdhWWpHd1F6U2g1N2NkQWF3WVpJTUtIOEJtSVNKUzg3eE8KWisreHMxOXpsQXBJanJFb0ROOG50V21LMlo1WUs0bFpzYU10ejU1ZnlCVGpNUlFBenQyeXhLOXRlT1RZRURnbApjZFl1NzdTektXYUQ0SGdoWm1NQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSnNoMzRhRHRqcGFPZkRHNStESzBwWWQvTHA0TUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQWoxbTZxN01TM2dHY2V2ZnJQamdDK0RRSWVRYTg0MHFOWXBKWU5Uc2g0WGs1RQoyVHJCNEgwMlBzTHZOc1YweUlqMHFad2RFQ1AxNEhlUTFMS3dRSExHWUlSbFJHL0NHemM3RHJFS3FUVG1ycTZpCktjZFo5d1NsWXNRMTBiTnpsVEl1ZlkwV2FoMXNTQ1BsYmI3d1hvUlBPNE9hVlhTN0NyQS8xdDdRWFVBU2I1QmoKM0NxNDRtbWlCNjJPUktRd0hMcWNObitYVlY2R0x1ZlNqRi9EYWhvTjUwd29yTUI1U0RzbTM5M1J6bkI1YnRBbApJUnNPOG9VZVd4Mis5OXAvY3FTQThrM1h6MklsNFNuMG9tSzQ3SExRbDhkNWt2MnZrYU5yVVIxRVJ3eWRZUnZ4Ci9rMkZER0Y1N01oK241V0RGLzhuVzNpZld6U2VmQURnNzBqYkNxUGkKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "416"
  uid: 72d38cad-c24c-477e-b5d3-8959719a820f
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANJn
    HXKGSdWo5nvqrEkU1tMYjDCOVxgMmZjLWZiKOXC2etCDOpiuEw7UCbb4tyTSo7qR
    qh/pdGN1GihzYXZOjxXYGu77FDeJh4jE9QFLcz5V7rRj0UldqW5OsSrc1rkvSSt6
    p1x48VaSu04CwnMdz5aZZ/UmwZQm0GoxHlmW68sr+sfziQ+w2c6X9j6VwKqDWqW5
    NweAttAgR2uxzP0njPyVx8oxq5g1UawaYjGwQzSh57cdAawYZIMKH8BmISJS87xO
    Z++xs19zlApIjrEoDN8ntWmK2Z5YK4lZsaMtz55fyBTjMRQAzt2yxK9teOTYEDgl
    cdYu77SzKWaD4HghZmMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJsh34aDtjpaOfDG5+DK0pYd/Lp4MA0GCSqG
    SIb3DQEBCwUAA4IBAQAj1m6q7MS3gGcevfrPjgC+DQIeQa840qNYpJYNTsh4Xk5E
    2TrB4H02PsLvNsV0yIj0qZwdECP14HeQ1LKwQHLGYIRlRG/CGzc7DrEKqTTmrq6i
    KcdZ9wSlYsQ10bNzlTIufY0Wah1sSCPlbb7wXoRPO4OaVXS7CrA/1t7QXUASb5Bj
    3Cq44mmiB62ORKQwHLqcNn+XVV6GLufSjF/DahoN50worMB5SDsm393RznB5btAl
    IRsO8oUeWx2+99p/cqSA8k3Xz2Il4Sn0omK47HLQl8d5kv2vkaNrUR1ERwydYRvx
    /k2FDGF57Mh+n5WDF/8nW3ifWzSefADg70jbCqPi
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "382"
  uid: 456a96eb-6841-4d81-a043-8ca6b7d38ddd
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "313"
  uid: 0b0a2248-e5ae-495d-9d34-6e87f49671e1
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANJn
    HXKGSdWo5nvqrEkU1tMYjDCOVxgMmZjLWZiKOXC2etCDOpiuEw7UCbb4tyTSo7qR
    qh/pdGN1GihzYXZOjxXYGu77FDeJh4jE9QFLcz5V7rRj0UldqW5OsSrc1rkvSSt6
    p1x48VaSu04CwnMdz5aZZ/UmwZQm0GoxHlmW68sr+sfziQ+w2c6X9j6VwKqDWqW5
    NweAttAgR2uxzP0njPyVx8oxq5g1UawaYjGwQzSh57cdAawYZIMKH8BmISJS87xO
    Z++xs19zlApIjrEoDN8ntWmK2Z5YK4lZsaMtz55fyBTjMRQAzt2yxK9teOTYEDgl
    cdYu77SzKWaD4HghZmMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJsh34aDtjpaOfDG5+DK0pYd/Lp4MA0GCSqG
    SIb3DQEBCwUAA4IBAQAj1m6q7MS3gGcevfrPjgC+DQIeQa840qNYpJYNTsh4Xk5E
    2TrB4H02PsLvNsV0yIj0qZwdECP14HeQ1LKwQHLGYIRlRG/CGzc7DrEKqTTmrq6i
    KcdZ9wSlYsQ10bNzlTIufY0Wah1sSCPlbb7wXoRPO4OaVXS7CrA/1t7QXUASb5Bj
    3Cq44mmiB62ORKQwHLqcNn+XVV6GLufSjF/DahoN50worMB5SDsm393RznB5btAl
    IRsO8oUeWx2+99p/cqSA8k3Xz2Il4Sn0omK47HLQl8d5kv2vkaNrUR1ERwydYRvx
    /k2FDGF57Mh+n5WDF/8nW3ifWzSefADg70jbCqPi
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAL34
    vtJOnqpt8eaudIIF6esMGLBf33QE/wfpB1NyYrthA+ar0DZtfJMaiS5IGYv7qVk9
    gg2sFmDHMHUGnLuHfgjZ5Yit5EinQSie37laR7uOdn338Hl7eVKbvaeIj3yRH7cW
    m8556RuesKEFWNLFxzPqtmZQOEzPk0b9GcGdLoJrajYXJzQPu6VMlDutPSmnKrPm
    FVPyY5BAtmbQKqOk8pnXLDSa3/8RWC57OzT5kNV0klv9NSGkTO57mGCEE2it9ATw
    saB20qAuhJroOqmfM232Lq0nKsBHJ0FRuJSsnRvEFqfLzqFBPeRruUaRznAAgy7R
    sv7qtc/K+IlY4EJQkb0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFNEGUwWVKHkq/yGpXx0D4p7fJxJbMA0GCSqG
    SIb3DQEBCwUAA4IBAQAmNL08kIQ7F4a4c2y4tCX5tTgkRAxk2r+ltlfgHyrXsGnV
    ul5I4vDeUpsZbgmBglN5EuLxHuEK1L6MTAjBzuPDiyHUu1JAD+BIvbq3dKCJi4VK
    cWronrknQ79invfVlQh1g4fzkXureB/6d8++jdmEj9vqLKNg562W/vfd5Wi+JNZa
    CsDFNVWi3RtiZEKUFUWFaNvO8pzQqPw1BuGINLSH8Nx9M1qhpigDs8tx2KoxBvOa
    bd4kPwVUdY0iqvtOAhQb0DCgE2J6C3VeGiCtuhOQ+xfs9BfobppYE/84+Ds2jqhG
    d0KEKhL78Djh0PqONTBerQ5qjo4wvtGCuArx+h8N
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:24:42Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "31"
  uid: b27528be-1b69-485b-81da-4b76b3358fab
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:24:42Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "14"
  uid: 9653f907-5183-49a3-8689-958e787e3319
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "320"
  uid: 33b835d3-4ccf-4b67-a64b-1a58d1ef55e6
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MTkxOFoXDTM2MTIyMjE0MjQxOFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANJn
    HXKGSdWo5nvqrEkU1tMYjDCOVxgMmZjLWZiKOXC2etCDOpiuEw7UCbb4tyTSo7qR
    qh/pdGN1GihzYXZOjxXYGu77FDeJh4jE9QFLcz5V7rRj0UldqW5OsSrc1rkvSSt6
    p1x48VaSu04CwnMdz5aZZ/UmwZQm0GoxHlmW68sr+sfziQ+w2c6X9j6VwKqDWqW5
    NweAttAgR2uxzP0njPyVx8oxq5g1UawaYjGwQzSh57cdAawYZIMKH8BmISJS87xO
    Z++xs19zlApIjrEoDN8ntWmK2Z5YK4lZsaMtz55fyBTjMRQAzt2yxK9teOTYEDgl
    cdYu77SzKWaD4HghZmMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJsh34aDtjpaOfDG5+DK0pYd/Lp4MA0GCSqG
    SIb3DQEBCwUAA4IBAQAj1m6q7MS3gGcevfrPjgC+DQIeQa840qNYpJYNTsh4Xk5E
    2TrB4H02PsLvNsV0yIj0qZwdECP14HeQ1LKwQHLGYIRlRG/CGzc7DrEKqTTmrq6i
    KcdZ9wSlYsQ10bNzlTIufY0Wah1sSCPlbb7wXoRPO4OaVXS7CrA/1t7QXUASb5Bj
    3Cq44mmiB62ORKQwHLqcNn+XVV6GLufSjF/DahoN50worMB5SDsm393RznB5btAl
    IRsO8oUeWx2+99p/cqSA8k3Xz2Il4Sn0omK47HLQl8d5kv2vkaNrUR1ERwydYRvx
    /k2FDGF57Mh+n5WDF/8nW3ifWzSefADg70jbCqPi
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "388"
  uid: 7924c7f9-baed-4e81-a287-a1a455dd5464
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: smoke-h5cvv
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
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "406"
  uid: c3eb5b52-3526-4b89-aa63-9f78557ee7c9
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "285"
  uid: a4c70842-0686-4ea5-b18c-1b17a132bfe4
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T14:24:48Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "499"
  uid: 1b4c7a44-0c25-455f-b43f-82e7019ba241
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "491"
  uid: ea9b6435-008d-4c82-abea-d1c100138d44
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "399"
  uid: f2504fef-470c-4aec-b195-87d89f52ba68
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
  - lastTransitionTime: "2026-12-25T14:24:51Z"
    lastUpdateTime: "2026-12-25T14:24:51Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:24:50Z"
    lastUpdateTime: "2026-12-25T14:24:51Z"
    message: ReplicaSet "coredns-6dfddccbfb" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 2
  unavailableReplicas: 2
  updatedReplicas: 2
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:35Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:35Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: smoke-h5cvv-cp-t9nzs.18f4854357e8ff57
  namespace: default
  resourceVersion: "222"
  uid: 04c87e9b-458e-421a-9800-ed60f8d590de
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:35Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:35Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: smoke-h5cvv-cp-t9nzs.18f485435868a415
  namespace: default
  resourceVersion: "223"
  uid: 7bbea9e9-88b1-4475-8d05-f5eac679b94e
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T14:24:35Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:35Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: smoke-h5cvv-cp-t9nzs.18f485435aaae631
  namespace: default
  resourceVersion: "249"
  uid: 068ef5eb-adf0-49bd-a018-f5542722bca7
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T14:24:35Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:35Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: smoke-h5cvv-cp-t9nzs.18f485435aabd3c9
  namespace: default
  resourceVersion: "250"
  uid: d286d03a-97a7-465f-be16-a3f942eb4a68
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T14:24:35Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:35Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: smoke-h5cvv-cp-t9nzs.18f485435aabfb3c
  namespace: default
  resourceVersion: "248"
  uid: 34ce7c79-efc3-461f-81b9-85eee16c97cb
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:35Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:35Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: smoke-h5cvv-cp-t9nzs.18f485435f55cd59
  namespace: default
  resourceVersion: "230"
  uid: e6850dfa-1fc3-4889-9770-1dd5887b4059
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:49Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:49Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546ac992af4
  namespace: default
  resourceVersion: "328"
  uid: 27eaeab4-7bfc-4a7c-a2c8-f0331e49b7b1
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:49Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:49Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546afbb7d50
  namespace: default
  resourceVersion: "329"
  uid: 52113449-7f1e-4062-bb2b-ea1fe4c41ea6
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:50Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
kind: Event
lastTimestamp: "2026-12-25T14:24:50Z"
message: 'Node smoke-h5cvv-cp-t9nzs event: Registered Node smoke-h5cvv-cp-t9nzs in
  Controller'
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546caec6dd2
  namespace: default
  resourceVersion: "334"
  uid: 925e5950-2761-4fdf-891e-2c5fd6e47388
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
firstTimestamp: "2026-12-25T14:24:50Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:50Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546d0513874
  namespace: default
  resourceVersion: "338"
  uid: 49f559f2-4b38-4cd1-a123-56a17067cf7f
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:50Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:50Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546d7f16a24
  namespace: default
  resourceVersion: "339"
  uid: d3cb5d3d-f04c-4b24-9c23-f6f43ed33b53
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:50Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:50Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546d7f1b4d0
  namespace: default
  resourceVersion: "350"
  uid: cff2a917-eaaa-45c3-bd83-92ea8876f7e7
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:50Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:50Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: smoke-h5cvv-cp-t9nzs.18f48546d7f1daf9
  namespace: default
  resourceVersion: "359"
  uid: 7421e38c-115d-4ec2-a43a-a61fa8773c10
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:55Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: "2026-12-25T14:24:55Z"
message: 'Node smoke-h5cvv-cp-t9nzs status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T14:24:55Z"
  name: smoke-h5cvv-cp-t9nzs.18f48547f584cd46
  namespace: default
  resourceVersion: "428"
  uid: 8c0ec309-7d18-424b-b5b0-a6b58842669a
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T14:25:26.848454Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: smoke-h5cvv-cp-t9nzs
  uid: smoke-h5cvv-cp-t9nzs
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T14:25:26Z"
  name: smoke-h5cvv-cp-t9nzs.18f4854f4bcf44cb
  namespace: default
  resourceVersion: "546"
  uid: 58c95f95-1db1-4dc3-9871-b06377578ae4
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-smoke-h5cvv-cp-t9nzs
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f485492129b6c8
  namespace: default
  resourceVersion: "457"
  uid: 141d474e-6fff-4e60-9828-aa432f08187b
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f4854922291c0d
  namespace: default
  resourceVersion: "458"
  uid: 2ce2902d-8f01-4804-9bce-7a882a94bbee
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: 'Node smoke-h5cvv-md-m9sds-gwmx6 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f4854927589f97
  namespace: default
  resourceVersion: "506"
  uid: dd27a02b-4008-407c-953d-4a7f6c335c3f
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: 'Node smoke-h5cvv-md-m9sds-gwmx6 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f485492758d46d
  namespace: default
  resourceVersion: "507"
  uid: ddbe5363-c285-4c11-839a-ee41cf837576
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: 'Node smoke-h5cvv-md-m9sds-gwmx6 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f4854927590c46
  namespace: default
  resourceVersion: "508"
  uid: 13b692f3-c67c-43ae-b8d0-9ec7c7637027
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f48549358f3862
  namespace: default
  resourceVersion: "471"
  uid: ffddd88b-240d-4049-abc6-89e421c746ad
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: smoke-h5cvv-md-m9sds-gwmx6
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: 'Node smoke-h5cvv-md-m9sds-gwmx6 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f48549e8b3a29d
  namespace: default
  resourceVersion: "517"
  uid: 304d240e-9769-4ffd-b1c3-42350a052741
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:05Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-h5cvv-md-m9sds-gwmx6
  uid: 52a179cd-ca4f-4e05-ade5-b7cf2c881180
kind: Event
lastTimestamp: "2026-12-25T14:25:05Z"
message: 'Node smoke-h5cvv-md-m9sds-gwmx6 event: Registered Node smoke-h5cvv-md-m9sds-gwmx6
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T14:25:05Z"
  name: smoke-h5cvv-md-m9sds-gwmx6.18f4854a49d933a1
  namespace: default
  resourceVersion: "497"
  uid: 221e1ae5-495b-48b5-b925-a3b52b488844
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
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "373"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-htphm to smoke-h5cvv-cp-t9nzs
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-flannel-ds-htphm.18f48547067b71f0
  namespace: kube-flannel
  resourceVersion: "393"
  uid: 26d2eed4-8c29-4947-97cf-1a31a6d90dfa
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
firstTimestamp: "2026-12-25T14:24:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:52Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T14:24:52Z"
  name: kube-flannel-ds-htphm.18f485473e5edf63
  namespace: kube-flannel
  resourceVersion: "409"
  uid: 0e8defdf-814d-4d2e-b8ef-085caea19b9a
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:54Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.009s (2.01s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:24:54Z"
  name: kube-flannel-ds-htphm.18f48547b6306645
  namespace: kube-flannel
  resourceVersion: "421"
  uid: 009f0f6e-ca69-4b2b-b71d-2ea72c42edbb
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:54Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T14:24:54Z"
  name: kube-flannel-ds-htphm.18f48547c5729f3e
  namespace: kube-flannel
  resourceVersion: "423"
  uid: f882c63e-d030-4bfb-a411-165dfac45aa0
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:55Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T14:24:55Z"
  name: kube-flannel-ds-htphm.18f48547e99e2496
  namespace: kube-flannel
  resourceVersion: "427"
  uid: 8f4d73ac-9a3b-481f-909e-b5586dcb4805
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:56Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T14:24:56Z"
  name: kube-flannel-ds-htphm.18f485483c9f431a
  namespace: kube-flannel
  resourceVersion: "437"
  uid: 8fb943ab-691c-4c29-8896-2d87604b3ed5
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:56Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T14:24:56Z"
  name: kube-flannel-ds-htphm.18f4854845ae2a81
  namespace: kube-flannel
  resourceVersion: "439"
  uid: 8c12fdd0-d69b-411f-9558-2175292e9301
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
kind: Event
lastTimestamp: "2026-12-25T14:24:57Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T14:24:57Z"
  name: kube-flannel-ds-htphm.18f4854861b17767
  namespace: kube-flannel
  resourceVersion: "444"
  uid: 75c632c2-e784-4aa3-bd66-ff43d230d83c
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "468"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:01Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-m66nq to smoke-h5cvv-md-m9sds-gwmx6
metadata:
  creationTimestamp: "2026-12-25T14:25:01Z"
  name: kube-flannel-ds-m66nq.18f48549474b57c9
  namespace: kube-flannel
  resourceVersion: "475"
  uid: 3911f218-f817-4ab7-8f0f-9e4e05f033b1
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
firstTimestamp: "2026-12-25T14:25:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:02Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f485498ec75dc9
  namespace: kube-flannel
  resourceVersion: "509"
  uid: 6b4ba82e-0dbb-471e-a2f4-8a8b8a7b74a4
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.164s (1.164s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f48549d4368ac6
  namespace: kube-flannel
  resourceVersion: "513"
  uid: b2cf38f0-fdcd-440d-af6f-e0a9fee4d94e
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f48549d5ca2024
  namespace: kube-flannel
  resourceVersion: "514"
  uid: b2bd05ad-1dbd-427b-b26a-d72de8fe1d64
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f48549e6ae854b
  namespace: kube-flannel
  resourceVersion: "516"
  uid: 1ba3a642-b0b6-465d-859a-d71894bdd105
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:04Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f4854a23ed90a2
  namespace: kube-flannel
  resourceVersion: "518"
  uid: a8e9c4c2-8d1a-40a2-915b-56c66c2c2460
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:04Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f4854a2643d406
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 931416bf-bb25-4259-b415-acac1e89372d
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  resourceVersion: "470"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
kind: Event
lastTimestamp: "2026-12-25T14:25:04Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-flannel-ds-m66nq.18f4854a2df35fd1
  namespace: kube-flannel
  resourceVersion: "520"
  uid: ff16da43-f078-493b-b1e0-6edaa7b18808
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "310"
  uid: 1b4c7a44-0c25-455f-b43f-82e7019ba241
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: 'Created pod: kube-flannel-ds-htphm'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-flannel-ds.18f4854701681edc
  namespace: kube-flannel
  resourceVersion: "381"
  uid: 1d5464be-1583-4eeb-834e-30d5e2721e2e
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
firstTimestamp: "2026-12-25T14:25:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "447"
  uid: 1b4c7a44-0c25-455f-b43f-82e7019ba241
kind: Event
lastTimestamp: "2026-12-25T14:25:00Z"
message: 'Created pod: kube-flannel-ds-m66nq'
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  name: kube-flannel-ds.18f4854943119f50
  namespace: kube-flannel
  resourceVersion: "472"
  uid: 740373ec-fc94-4151-a974-1e98cfff5dd5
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
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-857xh
  namespace: kube-system
  resourceVersion: "375"
  uid: ee0f5192-ff0a-46cb-a3e0-c47f1bfd8d30
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: coredns-6dfddccbfb-857xh.18f4854706ceda01
  namespace: kube-system
  resourceVersion: "398"
  uid: 0edd345b-a3c7-4bd6-82c0-59b6bcc2ee76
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
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-lf7pr
  namespace: kube-system
  resourceVersion: "387"
  uid: 8e0e7510-3dcb-470d-85db-d5f9248280df
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: coredns-6dfddccbfb-lf7pr.18f485470bb27518
  namespace: kube-system
  resourceVersion: "400"
  uid: 0df89a77-f7d0-497f-9d47-590469fed47d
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
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "346"
  uid: 89356d9b-6d68-4ac5-98cf-fbe4afdc1129
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: 'Created pod: coredns-6dfddccbfb-857xh'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: coredns-6dfddccbfb.18f48547027d2d23
  namespace: kube-system
  resourceVersion: "383"
  uid: 7f4da251-a8d5-4954-801f-64277a6bccc2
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
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "346"
  uid: 89356d9b-6d68-4ac5-98cf-fbe4afdc1129
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: 'Created pod: coredns-6dfddccbfb-lf7pr'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: coredns-6dfddccbfb.18f48547062450b7
  namespace: kube-system
  resourceVersion: "392"
  uid: 53857807-5a55-438e-8350-13b36e70f56b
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
firstTimestamp: "2026-12-25T14:24:50Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "317"
  uid: f2504fef-470c-4aec-b195-87d89f52ba68
kind: Event
lastTimestamp: "2026-12-25T14:24:50Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: coredns.18f48546eee32411
  namespace: kube-system
  resourceVersion: "363"
  uid: 3cde34e6-1e8c-49c4-86c2-d33ef4d0a411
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
firstTimestamp: "2026-12-25T14:24:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: e4c897c863eb71239ed0b356efc36074
kind: Event
lastTimestamp: "2026-12-25T14:24:36Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: etcd-smoke-h5cvv-cp-t9nzs.18f485439b39479c
  namespace: kube-system
  resourceVersion: "252"
  uid: bc627354-e85f-4463-9103-d82a5def1b39
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: e4c897c863eb71239ed0b356efc36074
kind: Event
lastTimestamp: "2026-12-25T14:24:37Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.133s (1.133s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: etcd-smoke-h5cvv-cp-t9nzs.18f48543ded092ba
  namespace: kube-system
  resourceVersion: "255"
  uid: bc79c911-06e0-4985-ba9c-a1b7f71a983c
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: e4c897c863eb71239ed0b356efc36074
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: etcd-smoke-h5cvv-cp-t9nzs.18f48543f260d6d1
  namespace: kube-system
  resourceVersion: "256"
  uid: b1b9b754-2933-49bc-8d79-119e7999d1a3
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: e4c897c863eb71239ed0b356efc36074
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: etcd-smoke-h5cvv-cp-t9nzs.18f4854405719e20
  namespace: kube-system
  resourceVersion: "259"
  uid: 2cda7b9b-7b27-46dc-9679-8d8246627b97
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: bc880d59990dadd11dc481af590b7181
kind: Event
lastTimestamp: "2026-12-25T14:24:36Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs.18f4854399b4a7b0
  namespace: kube-system
  resourceVersion: "251"
  uid: 85806490-4386-45c3-a5d4-e3b5d8232301
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: bc880d59990dadd11dc481af590b7181
kind: Event
lastTimestamp: "2026-12-25T14:24:39Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.392s
  (2.392s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs.18f48544284a82dd
  namespace: kube-system
  resourceVersion: "263"
  uid: adf3adee-d3ff-4727-a4f9-90bf11b04057
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: bc880d59990dadd11dc481af590b7181
kind: Event
lastTimestamp: "2026-12-25T14:24:39Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs.18f485442b6f0d47
  namespace: kube-system
  resourceVersion: "264"
  uid: 4216d1aa-96c8-4a0c-a7a9-119ca7e8d825
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: bc880d59990dadd11dc481af590b7181
kind: Event
lastTimestamp: "2026-12-25T14:24:39Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs.18f485443b2e3af2
  namespace: kube-system
  resourceVersion: "266"
  uid: 243a3a82-9a6e-4cac-b425-79f8c83132f4
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 9f060c098f735784dec6e281a3b8f1c9
kind: Event
lastTimestamp: "2026-12-25T14:24:36Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs.18f485439cdf1042
  namespace: kube-system
  resourceVersion: "253"
  uid: 16350b32-34c5-4527-8f24-1ad2148aca98
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 9f060c098f735784dec6e281a3b8f1c9
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.111s (2.111s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs.18f485441ab90f01
  namespace: kube-system
  resourceVersion: "261"
  uid: bb1bbf54-e059-4606-8b1a-1c587caee591
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 9f060c098f735784dec6e281a3b8f1c9
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs.18f485441fa9d0d5
  namespace: kube-system
  resourceVersion: "262"
  uid: bd4e0c03-3978-493a-8558-3b8452f6c615
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 9f060c098f735784dec6e281a3b8f1c9
kind: Event
lastTimestamp: "2026-12-25T14:24:39Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs.18f485443243a43b
  namespace: kube-system
  resourceVersion: "265"
  uid: 765c215c-f7d9-4f1f-a933-4f578c198266
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:44Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "206"
  uid: eeb5ed91-7c30-4af1-baad-0fe30aa05d88
kind: Event
lastTimestamp: "2026-12-25T14:24:44Z"
message: smoke-h5cvv-cp-t9nzs_870f6e39-8631-451e-bfd7-1a30aeb71340 became leader
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: kube-controller-manager.18f4854573854103
  namespace: kube-system
  resourceVersion: "208"
  uid: c21d6a7d-3b41-4a1d-a4ac-60588f17be39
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
firstTimestamp: "2026-12-25T14:25:01Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-5cbgk
  namespace: kube-system
  resourceVersion: "469"
  uid: df8562c4-eec6-4ba9-bb3c-4478180ea9b2
kind: Event
lastTimestamp: "2026-12-25T14:25:01Z"
message: Successfully assigned kube-system/kube-proxy-5cbgk to smoke-h5cvv-md-m9sds-gwmx6
metadata:
  creationTimestamp: "2026-12-25T14:25:01Z"
  name: kube-proxy-5cbgk.18f485494f2ee125
  namespace: kube-system
  resourceVersion: "480"
  uid: 634859d3-7eb5-408e-a921-d25d18964dbd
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
firstTimestamp: "2026-12-25T14:25:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5cbgk
  namespace: kube-system
  resourceVersion: "474"
  uid: df8562c4-eec6-4ba9-bb3c-4478180ea9b2
kind: Event
lastTimestamp: "2026-12-25T14:25:02Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-proxy-5cbgk.18f485498f14addc
  namespace: kube-system
  resourceVersion: "510"
  uid: 577e9a00-145a-499c-903e-5c926d4f8d31
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5cbgk
  namespace: kube-system
  resourceVersion: "474"
  uid: df8562c4-eec6-4ba9-bb3c-4478180ea9b2
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.051s (1.052s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-proxy-5cbgk.18f48549cdc96532
  namespace: kube-system
  resourceVersion: "511"
  uid: f3f51fb0-d88d-4a78-b2fa-deee77101b8d
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5cbgk
  namespace: kube-system
  resourceVersion: "474"
  uid: df8562c4-eec6-4ba9-bb3c-4478180ea9b2
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-proxy-5cbgk.18f48549d2eb0b95
  namespace: kube-system
  resourceVersion: "512"
  uid: eabe39f3-6784-492e-8b8b-197195c63abb
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:25:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-5cbgk
  namespace: kube-system
  resourceVersion: "474"
  uid: df8562c4-eec6-4ba9-bb3c-4478180ea9b2
kind: Event
lastTimestamp: "2026-12-25T14:25:03Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T14:25:09Z"
  name: kube-proxy-5cbgk.18f48549e2e5f23b
  namespace: kube-system
  resourceVersion: "515"
  uid: 6c7ce9e8-aa68-44b1-acc8-b4a23fe046af
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-md-m9sds-gwmx6
source:
  component: kubelet
  host: smoke-h5cvv-md-m9sds-gwmx6
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "368"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: Successfully assigned kube-system/kube-proxy-667qp to smoke-h5cvv-cp-t9nzs
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-proxy-667qp.18f485470675d05e
  namespace: kube-system
  resourceVersion: "389"
  uid: 0e3a2c82-094c-4432-b284-9b21646ec770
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
firstTimestamp: "2026-12-25T14:24:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "374"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:52Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T14:24:52Z"
  name: kube-proxy-667qp.18f485474fc1da4e
  namespace: kube-system
  resourceVersion: "412"
  uid: 7c347a55-a08a-4775-81db-110994b10d4c
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:52Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "374"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:52Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-qlcl5" : failed to
  sync configmap cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T14:24:52Z"
  name: kube-proxy-667qp.18f4854754978428
  namespace: kube-system
  resourceVersion: "413"
  uid: a72cc8e5-86ec-4eb7-89e7-7c127498d3e5
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "374"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:53Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:24:53Z"
  name: kube-proxy-667qp.18f485478eeac629
  namespace: kube-system
  resourceVersion: "420"
  uid: c059896c-b045-4579-a989-77c975eeb6c5
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "374"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:55Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.865s (1.865s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:24:55Z"
  name: kube-proxy-667qp.18f48547fe167ae8
  namespace: kube-system
  resourceVersion: "430"
  uid: cc401157-7e4d-427d-985b-82e52c44d139
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "374"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:55Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T14:24:55Z"
  name: kube-proxy-667qp.18f4854810a8aa6a
  namespace: kube-system
  resourceVersion: "433"
  uid: ba566257-de7c-44d6-8e13-7b1cab619495
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-667qp
  namespace: kube-system
  resourceVersion: "374"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
kind: Event
lastTimestamp: "2026-12-25T14:24:56Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T14:24:56Z"
  name: kube-proxy-667qp.18f485482ec83864
  namespace: kube-system
  resourceVersion: "436"
  uid: 2a395780-9285-46eb-90e1-54266eeab0a7
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:51Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "321"
  uid: ea9b6435-008d-4c82-abea-d1c100138d44
kind: Event
lastTimestamp: "2026-12-25T14:24:51Z"
message: 'Created pod: kube-proxy-667qp'
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kube-proxy.18f48546fc34ea94
  namespace: kube-system
  resourceVersion: "371"
  uid: 33fa83d4-6d53-43ce-9d76-9ad021ef321c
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
firstTimestamp: "2026-12-25T14:25:01Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "442"
  uid: ea9b6435-008d-4c82-abea-d1c100138d44
kind: Event
lastTimestamp: "2026-12-25T14:25:01Z"
message: 'Created pod: kube-proxy-5cbgk'
metadata:
  creationTimestamp: "2026-12-25T14:25:01Z"
  name: kube-proxy.18f485494821ecd5
  namespace: kube-system
  resourceVersion: "478"
  uid: 7b715ba9-b2a8-4191-8a50-2b4271ace543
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
firstTimestamp: "2026-12-25T14:24:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 29079bda85e0a972c8e0a5d761663ea8
kind: Event
lastTimestamp: "2026-12-25T14:24:36Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs.18f485439f55b573
  namespace: kube-system
  resourceVersion: "254"
  uid: d1c79260-4127-4360-9383-c07572daa069
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 29079bda85e0a972c8e0a5d761663ea8
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.465s
  (1.465s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs.18f48543f6ce6f82
  namespace: kube-system
  resourceVersion: "257"
  uid: 280fb8d1-1054-462c-9451-4cb9587791f4
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 29079bda85e0a972c8e0a5d761663ea8
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs.18f48543fdfae7c3
  namespace: kube-system
  resourceVersion: "258"
  uid: 3e81e831-a77d-490d-9e3e-b2fd795a2c1c
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  uid: 29079bda85e0a972c8e0a5d761663ea8
kind: Event
lastTimestamp: "2026-12-25T14:24:38Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs.18f4854413bcf698
  namespace: kube-system
  resourceVersion: "260"
  uid: fdf63fd1-6194-4592-a328-0d9bda22e211
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-h5cvv-cp-t9nzs
source:
  component: kubelet
  host: smoke-h5cvv-cp-t9nzs
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:24:46Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "272"
  uid: 12353965-f4a8-45d4-96f7-d19444357400
kind: Event
lastTimestamp: "2026-12-25T14:24:46Z"
message: smoke-h5cvv-cp-t9nzs_1d714ae2-f86e-413b-b1e1-8584d6e29dbe became leader
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: kube-scheduler.18f48545f2437a3b
  namespace: kube-system
  resourceVersion: "273"
  uid: 02ab895a-0424-408a-b414-9036fc9bcc2b
reason: LeaderElection
reportingComponent: default-scheduler
reportingInstance: ""
source:
  component: default-scheduler
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: smoke-h5cvv-cp-t9nzs
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-h5cvv-cp-t9nzs
    uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
  resourceVersion: "536"
  uid: 7936f975-b912-4db9-81b6-97d670aa607d
spec:
  holderIdentity: smoke-h5cvv-cp-t9nzs
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T14:25:20.984624Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:25:10Z"
  name: smoke-h5cvv-md-m9sds-gwmx6
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-h5cvv-md-m9sds-gwmx6
    uid: 52a179cd-ca4f-4e05-ade5-b7cf2c881180
  resourceVersion: "535"
  uid: e02831f8-4648-4ffa-b6ed-5b1e632b72d4
spec:
  holderIdentity: smoke-h5cvv-md-m9sds-gwmx6
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T14:25:20.752103Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: smoke-h5cvv-cp-t9nzs
  name: apiserver-3yxq6hfqodpgtcqy2qvot2qh5a
  namespace: kube-system
  resourceVersion: "540"
  uid: 5f3d8c1a-93fc-471a-96e3-0e6d1b406516
spec:
  holderIdentity: apiserver-3yxq6hfqodpgtcqy2qvot2qh5a_eccecc6e-2e42-438f-92f5-59a784cf1f3c
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T14:25:22.567540Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "544"
  uid: eeb5ed91-7c30-4af1-baad-0fe30aa05d88
spec:
  acquireTime: "2026-12-25T14:24:44.555822Z"
  holderIdentity: smoke-h5cvv-cp-t9nzs_870f6e39-8631-451e-bfd7-1a30aeb71340
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:25:25.370849Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "545"
  uid: 12353965-f4a8-45d4-96f7-d19444357400
spec:
  acquireTime: "2026-12-25T14:24:46.675771Z"
  holderIdentity: smoke-h5cvv-cp-t9nzs_1d714ae2-f86e-413b-b1e1-8584d6e29dbe
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:25:25.423133Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"2e:af:cc:8e:d2:ce"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T14:24:42Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-h5cvv-cp-t9nzs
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
    time: "2026-12-25T14:24:42Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T14:24:48Z"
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
    time: "2026-12-25T14:24:55Z"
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
    time: "2026-12-25T14:24:58Z"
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
    time: "2026-12-25T14:25:21Z"
  name: smoke-h5cvv-cp-t9nzs
  resourceVersion: "539"
  uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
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
status:
  addresses:
  - address: smoke-h5cvv-cp-t9nzs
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
  - lastHeartbeatTime: "2026-12-25T14:24:58Z"
    lastTransitionTime: "2026-12-25T14:24:58Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T14:25:21Z"
    lastTransitionTime: "2026-12-25T14:24:42Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T14:25:21Z"
    lastTransitionTime: "2026-12-25T14:24:42Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T14:25:21Z"
    lastTransitionTime: "2026-12-25T14:24:42Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T14:25:21Z"
    lastTransitionTime: "2026-12-25T14:24:55Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - seatrial.test/kube-apiserver@sha256:3779026e8d4c77c4632c7f8d8fc583e64b05a63647e180880ff6c156baabdc14
    - seatrial.test/kube-apiserver:v1.34.3
    sizeBytes: 101085061
  - names:
    - seatrial.test/kube-controller-manager@sha256:5e82ef29a7bb9b3c4fc7470bfae27e0cc16e17f2b741f8c4198cae9526b14a9e
    - seatrial.test/kube-controller-manager:v1.34.3
    sizeBytes: 87449477
  - names:
    - seatrial.test/flannel@sha256:1c6f2e6429a41d92b88faef4365b6dc424fda6de1140824ec77a55020678c138
    - seatrial.test/flannel:v0.28.11
    sizeBytes: 65970600
  - names:
    - seatrial.test/kube-scheduler@sha256:7db038c3d7df503034eff85307fd2f7ea3811322337f55d3dd2b3ca50251079a
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 63455109
  - names:
    - seatrial.test/kube-proxy@sha256:0843fed29baf63a56ede7e219cd14c8a29c2c4976e61b2a3d620c00b7644d5a7
    - seatrial.test/kube-proxy:v1.34.3
    sizeBytes: 58769285
  - names:
    - seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    - seatrial.test/etcd:3.6.15-0
    sizeBytes: 27021511
  - names:
    - seatrial.test/sandbox@sha256:2e0d745a61578122d28556d00cf747217117ac05eeac58486555188be741f238
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: bab97340-60df-4e63-a3ef-21bff92aff08
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 07cd55ddb1ad40c59ae76d2023dc23b4
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 07cd55ddb1ad40c59ae76d2023dc23b4
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"d6:a6:69:e0:c1:fc"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T14:25:00Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-h5cvv-md-m9sds-gwmx6
    kubernetes.io/os: linux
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
    time: "2026-12-25T14:25:00Z"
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
        f:taints: {}
    manager: kube-controller-manager
    operation: Update
    time: "2026-12-25T14:25:03Z"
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
    time: "2026-12-25T14:25:03Z"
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
    time: "2026-12-25T14:25:06Z"
  name: smoke-h5cvv-md-m9sds-gwmx6
  resourceVersion: "501"
  uid: 52a179cd-ca4f-4e05-ade5-b7cf2c881180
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
status:
  addresses:
  - address: smoke-h5cvv-md-m9sds-gwmx6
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
  - lastHeartbeatTime: "2026-12-25T14:25:06Z"
    lastTransitionTime: "2026-12-25T14:25:06Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T14:25:03Z"
    lastTransitionTime: "2026-12-25T14:25:00Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T14:25:03Z"
    lastTransitionTime: "2026-12-25T14:25:00Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T14:25:03Z"
    lastTransitionTime: "2026-12-25T14:25:00Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T14:25:03Z"
    lastTransitionTime: "2026-12-25T14:25:03Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 7ec1da74-01b7-4af4-9e16-3fb46768ddf2
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 00b2db4724bc41a282d6482e5b51f3b5
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 00b2db4724bc41a282d6482e5b51f3b5
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-htphm
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 1b4c7a44-0c25-455f-b43f-82e7019ba241
  resourceVersion: "446"
  uid: 76d68df1-704b-436b-bae8-89cce73be2a3
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-h5cvv-cp-t9nzs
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
      name: kube-api-access-gggv5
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
      name: kube-api-access-gggv5
      readOnly: true
  nodeName: smoke-h5cvv-cp-t9nzs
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
  - name: kube-api-access-gggv5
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
    lastTransitionTime: "2026-12-25T14:24:55Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:56Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:57Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:57Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:51Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://be34995596279a758e9c0c848f80162ad75b7ba410ba5121c6d9a6b5bb5629e0
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:1c6f2e6429a41d92b88faef4365b6dc424fda6de1140824ec77a55020678c138
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:24:57Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gggv5
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://d132fb7ebfd0ab6cffa9147ca78aaeb6231fb4d240b1658eb68a42589ffe6ec4
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:1c6f2e6429a41d92b88faef4365b6dc424fda6de1140824ec77a55020678c138
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://d132fb7ebfd0ab6cffa9147ca78aaeb6231fb4d240b1658eb68a42589ffe6ec4
        exitCode: 0
        finishedAt: "2026-12-25T14:24:55Z"
        reason: Completed
        startedAt: "2026-12-25T14:24:55Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gggv5
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:24:51Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-m66nq
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 1b4c7a44-0c25-455f-b43f-82e7019ba241
  resourceVersion: "498"
  uid: b7df5bcc-eb18-4632-8302-7d2aa467a89f
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-h5cvv-md-m9sds-gwmx6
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
      name: kube-api-access-hjcfb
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
      name: kube-api-access-hjcfb
      readOnly: true
  nodeName: smoke-h5cvv-md-m9sds-gwmx6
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
  - name: kube-api-access-hjcfb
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
    lastTransitionTime: "2026-12-25T14:25:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:04Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0385355405c89a9a809e225e5011de4ccc38d9307ea033134bfdde1a904e034c
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:1c6f2e6429a41d92b88faef4365b6dc424fda6de1140824ec77a55020678c138
    lastState: {}
    name: kube-flannel
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:25:04Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hjcfb
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://6f1f42a4fe17b824330e412fc22ed35698729ad2318a9297a74e6a4c5d7b2ac5
    image: seatrial.test/flannel:v0.28.11
    imageID: seatrial.test/flannel@sha256:1c6f2e6429a41d92b88faef4365b6dc424fda6de1140824ec77a55020678c138
    lastState: {}
    name: install
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://6f1f42a4fe17b824330e412fc22ed35698729ad2318a9297a74e6a4c5d7b2ac5
        exitCode: 0
        finishedAt: "2026-12-25T14:25:03Z"
        reason: Completed
        startedAt: "2026-12-25T14:25:03Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hjcfb
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:25:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-857xh
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 89356d9b-6d68-4ac5-98cf-fbe4afdc1129
  resourceVersion: "390"
  uid: ee0f5192-ff0a-46cb-a3e0-c47f1bfd8d30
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
      name: kube-api-access-mr9nj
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
  - name: kube-api-access-mr9nj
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
    lastTransitionTime: "2026-12-25T14:24:51Z"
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
  creationTimestamp: "2026-12-25T14:24:51Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-lf7pr
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 89356d9b-6d68-4ac5-98cf-fbe4afdc1129
  resourceVersion: "394"
  uid: 8e0e7510-3dcb-470d-85db-d5f9248280df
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
      name: kube-api-access-cv2vh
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
  - name: kube-api-access-cv2vh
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
    lastTransitionTime: "2026-12-25T14:24:51Z"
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
    kubernetes.io/config.hash: e4c897c863eb71239ed0b356efc36074
    kubernetes.io/config.mirror: e4c897c863eb71239ed0b356efc36074
    kubernetes.io/config.seen: "2026-12-25T14:24:49.830793010Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:24:50Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-h5cvv-cp-t9nzs
    uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
  resourceVersion: "432"
  uid: 2e03d0a7-e0f9-425a-be3b-db19f803fa3d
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
    - --initial-cluster=smoke-h5cvv-cp-t9nzs=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=smoke-h5cvv-cp-t9nzs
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
  nodeName: smoke-h5cvv-cp-t9nzs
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
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:55Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:55Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://8fb5324db1528b6df89461782ac91c3ea43c40fb2adf827335d24441cdd07acd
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
        startedAt: "2026-12-25T14:24:38Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:24:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: bc880d59990dadd11dc481af590b7181
    kubernetes.io/config.mirror: bc880d59990dadd11dc481af590b7181
    kubernetes.io/config.seen: "2026-12-25T14:24:35.517203668Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:24:44Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-h5cvv-cp-t9nzs
    uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
  resourceVersion: "440"
  uid: b2487b2d-b34b-4cf0-a386-548481d448c1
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
  nodeName: smoke-h5cvv-cp-t9nzs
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
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://fadfcdf2b3c728885684f77897ade657e36928df6e8814360e994d64910b4cc3
    image: seatrial.test/kube-apiserver:v1.34.3
    imageID: seatrial.test/kube-apiserver@sha256:3779026e8d4c77c4632c7f8d8fc583e64b05a63647e180880ff6c156baabdc14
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
        startedAt: "2026-12-25T14:24:39Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:24:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 9f060c098f735784dec6e281a3b8f1c9
    kubernetes.io/config.mirror: 9f060c098f735784dec6e281a3b8f1c9
    kubernetes.io/config.seen: "2026-12-25T14:24:49.830805033Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:24:50Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-h5cvv-cp-t9nzs
    uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
  resourceVersion: "419"
  uid: 3504b75a-5791-4160-a151-3132ddd517a2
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
    - --cluster-name=smoke-h5cvv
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
  nodeName: smoke-h5cvv-cp-t9nzs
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
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:53Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://ebd99b2b925e404d4e045d2ba81249de951547276eb96406494a8ff096733437
    image: seatrial.test/kube-controller-manager:v1.34.3
    imageID: seatrial.test/kube-controller-manager@sha256:5e82ef29a7bb9b3c4fc7470bfae27e0cc16e17f2b741f8c4198cae9526b14a9e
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
        startedAt: "2026-12-25T14:24:39Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:24:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:25:00Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-5cbgk
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: ea9b6435-008d-4c82-abea-d1c100138d44
  resourceVersion: "490"
  uid: df8562c4-eec6-4ba9-bb3c-4478180ea9b2
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-h5cvv-md-m9sds-gwmx6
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
      name: kube-api-access-w9jtd
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-h5cvv-md-m9sds-gwmx6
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
  - name: kube-api-access-w9jtd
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
    lastTransitionTime: "2026-12-25T14:25:03Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:01Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:03Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:03Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:25:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://470d907633c4b7c3973d6017eb6db3704210726916f334883dd95a3cb8c85f73
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:0843fed29baf63a56ede7e219cd14c8a29c2c4976e61b2a3d620c00b7644d5a7
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:25:03Z"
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
      name: kube-api-access-w9jtd
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:25:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-667qp
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: ea9b6435-008d-4c82-abea-d1c100138d44
  resourceVersion: "441"
  uid: ebdbab47-7fb5-4757-8903-564494b853e5
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-h5cvv-cp-t9nzs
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
      name: kube-api-access-qlcl5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-h5cvv-cp-t9nzs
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
  - name: kube-api-access-qlcl5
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
    lastTransitionTime: "2026-12-25T14:24:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:51Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:56Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:56Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:51Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a100fa108f1065f8a7678ea96949a1106c4f7eb5249dc3e15423aa8be7f8a73d
    image: seatrial.test/kube-proxy:v1.34.3
    imageID: seatrial.test/kube-proxy@sha256:0843fed29baf63a56ede7e219cd14c8a29c2c4976e61b2a3d620c00b7644d5a7
    lastState: {}
    name: kube-proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:24:56Z"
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
      name: kube-api-access-qlcl5
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:24:51Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 29079bda85e0a972c8e0a5d761663ea8
    kubernetes.io/config.mirror: 29079bda85e0a972c8e0a5d761663ea8
    kubernetes.io/config.seen: "2026-12-25T14:24:35.517198808Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:24:46Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-smoke-h5cvv-cp-t9nzs
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-h5cvv-cp-t9nzs
    uid: 32e0cc3d-0baa-40c0-acb4-4d9af36f99d7
  resourceVersion: "451"
  uid: caee0c8b-e7a2-4a59-9e5f-6dc29b191552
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
  nodeName: smoke-h5cvv-cp-t9nzs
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
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:58Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:58Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:24:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://c0c1f3b4d07055bd6b0d8e6aa45b214a1526d9070ba9ec78663bf3202d3eaf8a
    image: seatrial.test/kube-scheduler:v1.34.3
    imageID: seatrial.test/kube-scheduler@sha256:7db038c3d7df503034eff85307fd2f7ea3811322337f55d3dd2b3ca50251079a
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
        startedAt: "2026-12-25T14:24:38Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:24:50Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:24:50Z"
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
    uid: f2504fef-470c-4aec-b195-87d89f52ba68
  resourceVersion: "395"
  uid: 89356d9b-6d68-4ac5-98cf-fbe4afdc1129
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
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "304"
  uid: f414e05b-7e37-47e3-a047-166576807438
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "186"
  uid: c9ce5ff9-8db6-4249-ac0e-c7d959c4531a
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "187"
  uid: 4bf488a8-7e45-4457-87d1-0b4bce10d7d7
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "325"
  uid: fb0e273e-cd23-4c89-84b4-14b0077d2f67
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "286"
  uid: 56dcf08d-c7cc-4441-8ce7-cd45b8bdbe32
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
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "407"
  uid: 8da88b5e-2a7d-40ff-87ce-fc064bf9a0db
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "191"
  uid: 24f4150a-b8f4-4e6d-b0df-cd5d2f840266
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "192"
  uid: bf9911c5-16df-4f1a-a927-b30bf8310441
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "188"
  uid: a5dc5024-d0d4-435d-bdee-6204047050e7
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "189"
  uid: 34f86659-9033-43eb-b5fe-0fb5d84e3131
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "190"
  uid: ea373e8c-5adc-44f4-b8c1-68d850aae55a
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "306"
  uid: 4abdddbd-14c6-48ee-8b78-879ff0e9f8b8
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "199"
  uid: 71ceb050-0812-4322-8de4-9b3239bfa271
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "326"
  uid: c70fd90b-015f-4efc-9618-2018b5a0f797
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
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "288"
  uid: 1bbb31c2-92ba-4d44-b80a-4488133ccef1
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
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "408"
  uid: b9d1b888-2f24-45d6-aad6-7d6b9446cd83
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "193"
  uid: a3cb381c-2231-4d0f-8a58-782b9083e947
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "194"
  uid: bc02ff3d-e528-48a9-b0ed-bf5307260cb3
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "195"
  uid: b033766b-f298-4a3f-bf22-2c1e0e6a5f03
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "196"
  uid: e617894b-8b40-4c72-9287-5dfd154608fe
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "197"
  uid: 720f4b4f-827e-460d-b583-a26291143bbf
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "198"
  uid: c1d45299-ecd0-4087-a863-cbf3e1c0939a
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
  creationTimestamp: "2026-12-25T14:24:44Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "201"
  uid: 22d5e7db-420e-48c1-b84f-db6e50f5ba77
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
  creationTimestamp: "2026-12-25T14:24:49Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "319"
  uid: d475d90a-d7c3-435f-ad3d-a968b4d242b0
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
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: default
  namespace: default
  resourceVersion: "331"
  uid: 679451ca-f9c0-4d65-89ff-22d3f0b3365e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:50Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "340"
  uid: a8897539-95c0-4aed-8b06-789c478e3e3c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "301"
  uid: 3859aad6-1fcb-4a3e-a411-d34d56d5f59f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "364"
  uid: 4b7383d3-0748-4fdf-b5f7-042779761e9f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: default
  namespace: kube-public
  resourceVersion: "370"
  uid: 760b954e-9765-49be-bb1b-fe5b54ae41b1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "213"
  uid: a84dbfe3-b9fa-44dc-a41f-9aa62076a52b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "322"
  uid: 08aebedb-2492-4980-8a8f-0cb698a65a01
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "211"
  uid: 303af4bf-1d85-493b-923c-cd8b2bb51a32
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:47Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: acb6ea05-c8ed-467c-93fc-d07dfdfc02e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "316"
  uid: bf6bfbe7-0e52-4be9-b981-fe057cd3f432
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "220"
  uid: 42e301fd-e611-46d7-a983-d9cf462d48ab
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "217"
  uid: 4d0a0ddc-321d-490a-9e9a-c589546bcba4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:51Z"
  name: default
  namespace: kube-system
  resourceVersion: "384"
  uid: 4ca87bbc-7d3d-4bbb-9543-c023a1f2c2a7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "218"
  uid: c28e90f6-0247-4e5c-8819-5aed9611ea76
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:47Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "282"
  uid: cfd1f34a-686b-42b1-9ad1-8edd0f5313ed
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "298"
  uid: d35502bb-defc-4f75-9eca-3a6a9cf76b78
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:47Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "280"
  uid: 0f07019f-ee06-40af-ab83-0183b1839731
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:47Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "281"
  uid: cf61d1e1-fd9e-4b0f-a371-a2e7a8b17b85
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "307"
  uid: 564398cc-9d82-4ac2-8fe1-e0b8c1284c8e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "221"
  uid: 13ca5088-8c2c-4160-a347-829e7ce5e127
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "242"
  uid: c59dadfb-294d-40d8-89b3-40516c272c64
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "276"
  uid: 96ca86d9-3680-4685-a0fa-3c478c8f44ce
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: 5e51a4a9-9e28-496b-80f1-2503761f3ec0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "323"
  uid: a8740363-ddad-4c3d-a6aa-e49f7b4ebf89
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "209"
  uid: 5de58367-6975-4310-b430-359577cfb44f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "214"
  uid: 68c89c54-9c44-4c0e-a14d-e964e5f340e7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "212"
  uid: 98ba492a-5046-4d45-8cb8-805fa3245f67
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "287"
  uid: 7c8a5d71-5473-4db6-b46d-b6f6e69d4fd6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "311"
  uid: 82f11f49-a92c-4509-bd2a-98340b1ae507
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "327"
  uid: 85fa79ba-bfe8-4228-8e8f-b9ec5034706e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:47Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "278"
  uid: a38f70f3-fb78-407d-b6bb-db11295b498b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "219"
  uid: f02fa835-c4d9-4ab6-92f6-68889841106d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:45Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "233"
  uid: 5c8f9234-2972-44ce-9fde-69c6591fb5e9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: ea873a00-5872-467d-8671-40bb381843e5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: eb527520-39cc-4c97-87c9-6f8106325bec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "290"
  uid: aa86091e-9799-42cb-b9e0-c622516c39b7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "215"
  uid: 60aa9e44-f476-493e-8944-27a0484feee5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: 904180a8-104b-4098-842a-77cdc61f87e1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:49Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "312"
  uid: 1e06beff-480e-4564-b396-bd3f2adcf053
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:47Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "279"
  uid: f77254e4-6eb9-40fe-9b89-82c441329f6e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "216"
  uid: 6914f825-d1a3-43ca-9fb5-ea1ea6902f90
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:48Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: d3d27ac4-fb13-4527-ad5f-7a64c640f7e0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:44Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "210"
  uid: 3ba9f684-84d6-492c-b142-31d524f5903d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:24:46Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: 1ce5db44-1328-417b-94fa-07d7eebde11b
