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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "375"
  uid: 0d149b45-63f7-4eb0-baaf-2357b3b8aec8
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "66"
  uid: 53d7f9b5-1a81-48f9-9351-4ba9661fac9f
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "370"
  uid: f5661131-d7c2-4a3f-8a67-e4d99425f187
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: flannel
  resourceVersion: "300"
  uid: 9453d4c9-0016-46ed-ad87-87def2c6af15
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:get-nodes
  resourceVersion: "303"
  uid: 1aec1f0f-2d75-4836-9e65-9db1ec980a3b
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
  creationTimestamp: "2026-12-25T21:32:38Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "486"
  uid: 720f21f5-491d-4884-b6b1-5a7c11ec8ce7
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "74"
  uid: b448210b-3f8b-4eb7-9c40-1a0cdb55d059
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "75"
  uid: 943df396-afe9-4404-b51c-aa3b3ab7e129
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "76"
  uid: 8945c2be-39f5-4742-942c-35b22cfad209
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "81"
  uid: b93e334a-ff5d-4c50-8302-6e4bdc5fa058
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "69"
  uid: 8412de0e-6fd4-4ae4-98c4-308a2a9a5598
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "86"
  uid: 6756c9bc-5a6e-40aa-8791-32c677057e2c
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "87"
  uid: 98c88715-807f-420f-a563-d9864c0f2230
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "91"
  uid: da443537-54e3-4c9d-a56b-da306e27c8a6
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "92"
  uid: b20f4849-6990-4785-865f-4af6560484ba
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "90"
  uid: 7091e4b0-0812-4817-9a1d-f6050f0699d8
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "89"
  uid: d9597c0f-0ffb-4d7b-90f3-e6e3056d5eed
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "97"
  uid: fad2cb24-9264-4d43-8fc4-5f2c37b7150b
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "130"
  uid: 8b88627c-58c1-464d-86a9-d3e8852fe0f3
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "98"
  uid: 8f6eda58-4fe6-4637-98f4-03ba9e00662f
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "99"
  uid: 2084780b-0115-45c8-9584-340cdc619346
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "100"
  uid: 8254a4d6-fb81-439c-af3a-7176247712b6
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "101"
  uid: 62372113-94c0-4012-a06f-130b9fcbfae9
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "102"
  uid: 67b33201-59ec-4b9a-8a81-2688546ea7e2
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "103"
  uid: b4e7d1cc-3f40-4dee-9a7e-e50d2558c7f1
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "104"
  uid: f7c1f94e-3648-4c69-be5b-b9c30f4fee24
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "105"
  uid: 13fad232-3169-468e-a647-0d518a177bf5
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "107"
  uid: adee4ecf-8446-4c39-b9b2-53983b2e7e2e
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "106"
  uid: bcebc7d8-4f80-4eea-99e5-bfde718d6fb1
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "109"
  uid: 5f7faefe-c033-4b26-b966-4263c8e69b88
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "110"
  uid: 7404ce4c-c066-4b42-abc1-5abbeef4be8f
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "111"
  uid: c634a832-fb86-4911-be09-cfe8038a765a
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "145"
  uid: 506a2eaa-c7db-40b9-b598-81712dc67c38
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "112"
  uid: fa8d7a8a-1444-477b-ad0e-6fecec44e5fd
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "113"
  uid: cb38f8e2-a8e6-457f-a204-d9040fc3865f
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "114"
  uid: fac66a94-46e8-4f78-b2fe-1a0f8cd0ffde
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "115"
  uid: 42c906b0-8e52-40e9-9f2e-f7e5f1da80a7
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "135"
  uid: 35f3a732-4493-4c04-b722-63c237c7426f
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "132"
  uid: 6c226298-15e9-46e5-839a-d635e79c557b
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "116"
  uid: 4c5e4dd9-8845-4027-af37-57d115f82b90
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "117"
  uid: e6dc0d49-0909-4ac0-8536-17551548dc6c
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "108"
  uid: 471a9ac1-041d-4558-b31a-7750543cf903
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "118"
  uid: cecdc180-6cbf-4202-b25f-fe640fcb49a0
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "142"
  uid: 9f1e8e3d-166f-4991-801e-386887deb77b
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "120"
  uid: 9b9fa746-4f7a-4341-a205-ee6e76c09b80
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "149"
  uid: 92ad3f13-fd0b-4ece-8e92-4df7a326e231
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "121"
  uid: 48257aa6-7398-422f-8a32-faf9cf9e162d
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "125"
  uid: 1465bdb8-40e3-4d30-9f1c-781315fd27d4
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "122"
  uid: fd4bde17-d533-441b-9464-0fb97ee92487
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "127"
  uid: 0c4eb2cd-7d15-4c8a-899d-dd83d8ae4425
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "140"
  uid: 4a333060-bc84-4909-b30c-8e985f303f91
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "129"
  uid: dfa41828-ed38-4887-a6b2-64f3233c3e10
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "143"
  uid: 88fc8c20-2565-44f9-9fe9-5ee0be1816d1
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "137"
  uid: 1be28203-c804-44cc-bd7a-ba694bc168ac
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
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: system:coredns
  resourceVersion: "339"
  uid: 29521ce5-74d7-4aeb-b3fc-a1ea2e9ad334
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "67"
  uid: de94a6dd-0e78-4ca0-820d-36108d6e33ac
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "77"
  uid: 4b218bf4-a1e3-4fe8-9238-d8c5d65f673d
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "82"
  uid: b28797ee-eead-4628-98fa-3cc07c00e8a7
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "83"
  uid: ab69dcad-1549-459f-a091-3201ca7d1b48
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "84"
  uid: e71bd349-4e09-49b5-961d-39c483abedaf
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "96"
  uid: 2f11f6f1-7765-4f82-ac83-e49ddde2da51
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "94"
  uid: 712925ff-9da0-48c3-a014-c424e13f1c0f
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "68"
  uid: ba2b57ca-4058-413b-915f-9e5ab29636f6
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "78"
  uid: de6ae578-d03c-4487-9026-21cd2d7ca453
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "80"
  uid: 1935eb14-9ac0-4a87-8d64-c5c575e504ba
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "79"
  uid: 029ddf7c-2e52-44ee-9971-de72c718eb64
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "95"
  uid: 85ea287a-100b-43a1-908b-f7097798e6e9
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "85"
  uid: 876833c1-ceb7-41f1-86ec-bb0542ca079b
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "70"
  uid: fa51767b-ee3f-4d6d-89df-e74fc8d3b32b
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "93"
  uid: f83d72bc-49e4-42f0-9bd4-1ca716465b05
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "88"
  uid: 32443a6b-a7dc-4761-8bf2-2a70a90f3757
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
  creationTimestamp: "2026-12-25T21:32:04Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "353"
  uid: 1ee58e12-cfde-44fb-9a66-e1454202500a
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "151"
  uid: 24575d22-fbd5-4030-92a3-6be6bad453ee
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: flannel
  resourceVersion: "302"
  uid: 578c3434-1f4d-4073-8afe-68da1de66d99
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
  creationTimestamp: "2026-12-25T21:32:11Z"
  name: kubeadm:cluster-admins
  resourceVersion: "288"
  uid: 11baa7c9-18f8-4f58-bd4d-c335bfd59200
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:get-nodes
  resourceVersion: "304"
  uid: 77639a87-d6b1-4389-8ff2-78d3fe0e1964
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "305"
  uid: 32ed020b-6024-4816-ad03-ed66e4d6e028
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "308"
  uid: 1f9bcefd-0d5f-46a2-84c0-0e1e5225988e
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "309"
  uid: 5b63021c-9ab0-4718-b7c4-e98f56dca362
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
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: kubeadm:node-proxier
  resourceVersion: "389"
  uid: d6e6c391-f97d-475c-975c-e6fe5ec896f9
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
  creationTimestamp: "2026-12-25T21:32:38Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "487"
  uid: 5c7845a7-d108-48ba-9aae-d5b1d3fd378c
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "157"
  uid: 2a8a15d2-c0be-4e51-8333-925c03ff41cb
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "176"
  uid: 2556ef7a-2452-4373-a242-aacbee44625a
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "226"
  uid: 5a4adee1-e601-4e1d-ae23-6d9ae3b8bede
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "178"
  uid: 82a395ee-aae7-4dee-a334-7a8ef97a9158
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "181"
  uid: 76a91a83-7608-4281-b7aa-5044d81ebc3b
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "185"
  uid: 73f5fed1-5d20-428d-abd1-a66d25573cad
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "187"
  uid: 652072f8-ca8e-4f6f-a423-e29dcaef3725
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "191"
  uid: 2ea55eb5-5eb6-4c71-ba09-dcbe54ededf0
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "196"
  uid: 4208904a-e657-40d8-9abd-170e220c4619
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "198"
  uid: 52ec9c13-21d9-484f-8217-5608a27fb75a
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "202"
  uid: 21df6acd-5071-43cc-9a0e-fcc3dbed0fa9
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "206"
  uid: cde6d6ed-c2c5-4cc4-991a-8c9cd5f246f4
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "204"
  uid: 4d49f6a5-1a5f-4bb6-9d05-8271d94cd440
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "210"
  uid: 6fe52efd-3a44-4406-b06a-015241700596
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "211"
  uid: 14e3325f-ecde-4198-ac85-9e72239db8d3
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "212"
  uid: cc6ee763-f577-4aee-b7df-d1b3c2c56164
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "233"
  uid: 7616e6f3-6d14-44e8-b207-d37980fed2be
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "213"
  uid: b8aa49e5-d74a-48e1-933b-42fee71adf7b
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "214"
  uid: f51e4dff-57fc-4936-9adf-4767cd230695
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "215"
  uid: 53d2786d-5e64-44ef-bc89-dc6e26e311c1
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "216"
  uid: f9ce2bf6-3b63-4fa5-bebe-e77ed4baad12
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "228"
  uid: 88c3ad4e-3b14-45a7-abbf-308b9a9f0f3b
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "227"
  uid: 1cc61aa4-b449-480d-88d3-2398eac7f6c1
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "217"
  uid: 06ab642d-dea7-4402-816f-ef5fda98b61d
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "218"
  uid: 8dd2f23a-aed4-43c8-b8bd-72659798c591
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "208"
  uid: a29e6db2-8eeb-4259-9472-7c4317c33bd3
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "219"
  uid: 0547b94b-ec1c-48a5-91bd-15225a45f58c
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "231"
  uid: 0e296663-25c0-4fde-a286-7455db0921eb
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "220"
  uid: d160928a-2f1c-4f5a-a66e-679c879dd052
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "234"
  uid: 1e220315-0db6-462f-9ba4-1c41192d4385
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "221"
  uid: 6bf3def9-5e69-4c43-b2ba-bcc8a22770d7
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "223"
  uid: d9686067-7e55-4cf0-b5e5-dcae4e1b3335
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "222"
  uid: 86ddcaae-1c39-4ee8-9e75-ce16bc0534e7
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "224"
  uid: 3eab1119-d8df-46df-a6bd-1b4387ed3511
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "230"
  uid: d07fbc72-f863-4140-b73a-c9a736af26a9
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "225"
  uid: a7cd7b7f-9a31-4227-ba6f-8b59ef85ed41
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "232"
  uid: c83f6ab9-c154-47a7-a23b-fe058b784e6c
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "229"
  uid: 921e7d43-1003-4182-b0d9-59f5f24566c6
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
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: system:coredns
  resourceVersion: "345"
  uid: a300dc89-5018-4b11-898b-2239f50b68a2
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "155"
  uid: 707789d2-26f1-4fd0-b257-daf1d43028e5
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "165"
  uid: 00d4957d-6664-426d-9db4-0395dec20ad3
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "166"
  uid: e31d1c6d-4f34-431a-8fe4-467aba186d08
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "168"
  uid: 554a92b7-7143-4b12-a0fc-dff43187c86e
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
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "153"
  uid: 04ef711a-2cf7-4d52-80bb-81e2124200e7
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "173"
  uid: 3ad0f9fe-9610-41ca-9f0e-0a9fbfcc5149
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "162"
  uid: 55824280-9e7b-4b07-8462-1dafd50218dc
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "159"
  uid: 26e31ccb-a2f4-4ad1-821d-9da3c436b49e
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "174"
  uid: b9fd6510-3640-4ffc-a0de-436ac564b976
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
  creationTimestamp: "2026-12-25T21:32:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "170"
  uid: fb870d7d-92f5-4af4-a8bf-d95242079adc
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
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMsh
    KM4hkkb2VVXZMpzJ4ibqX7FRJNKcUOr0LR38BeSsZr40/JBdO+j8kTbAuCSp2Z7z
    OraH6onL54+KCr+Y46awrsXou/zhWBrIpBjnPdV5RlsSDrAh+/opJqgmUnSs2NXy
    goXQKL7FbvIapL4WoTuRaGoqk9R3UWMqMqFxa9tzoMyk51NxxKwilpZnlvJ9Uxwm
    bNUWgbMZirpUgxGrv05fazs0Zc0AB7hazsEBL6lkKzUnMLtDXY0OeZ+7COEHAqdu
    uhBpK1ZyoGZCfWQo1LmUruj0gHtpsy+Dd7emqeMAK/udbiLSU1Fqrq6RSMaesjNF
    Mx+QPm7iFJpRlTaJXu8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHIdZcd2P51efjFJF9kNI+m/BUHTMA0GCSqG
    SIb3DQEBCwUAA4IBAQAVpIhda6LyNdujr04z3FelcNasgAGLSD6lirm9nFsr6e2N
    tbGq40/RlrMFsyvj3sc54HExSOYPd8Z0MKz1NqFVMj6tFaGfFtpdc7s81a9Zw62S
    Cq9WxFJ+7dIzAPLRHuWz7dKbM+JNwfPHs+/caoeRaqh//93tMS/mzo6j3GyGRnI5
    aMF/vIlMGfOJtDp/xO7A3/XE3DkLOnCMOQYrwdBOLCc4OOfN6RNj4LSEYmMW2oc7
    0lS5dfzynpnRsf4Ig9zmx7NSBc3QTEWON9TpDjkt33HaopSd1ZavdeJdWPL9kmEy
    WKmUGYGNtOKsaU+7mmNkKPlTYav9Ui/jg4YI4vLX
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "351"
  uid: 955e743a-b307-45dc-8b67-00b7759698a8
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "307"
  uid: 8ede4157-e73c-45c7-b241-7f1110d99b05
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMsh
    KM4hkkb2VVXZMpzJ4ibqX7FRJNKcUOr0LR38BeSsZr40/JBdO+j8kTbAuCSp2Z7z
    OraH6onL54+KCr+Y46awrsXou/zhWBrIpBjnPdV5RlsSDrAh+/opJqgmUnSs2NXy
    goXQKL7FbvIapL4WoTuRaGoqk9R3UWMqMqFxa9tzoMyk51NxxKwilpZnlvJ9Uxwm
    bNUWgbMZirpUgxGrv05fazs0Zc0AB7hazsEBL6lkKzUnMLtDXY0OeZ+7COEHAqdu
    uhBpK1ZyoGZCfWQo1LmUruj0gHtpsy+Dd7emqeMAK/udbiLSU1Fqrq6RSMaesjNF
    Mx+QPm7iFJpRlTaJXu8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHIdZcd2P51efjFJF9kNI+m/BUHTMA0GCSqG
    SIb3DQEBCwUAA4IBAQAVpIhda6LyNdujr04z3FelcNasgAGLSD6lirm9nFsr6e2N
    tbGq40/RlrMFsyvj3sc54HExSOYPd8Z0MKz1NqFVMj6tFaGfFtpdc7s81a9Zw62S
    Cq9WxFJ+7dIzAPLRHuWz7dKbM+JNwfPHs+/caoeRaqh//93tMS/mzo6j3GyGRnI5
    aMF/vIlMGfOJtDp/xO7A3/XE3DkLOnCMOQYrwdBOLCc4OOfN6RNj4LSEYmMW2oc7
    0lS5dfzynpnRsf4Ig9zmx7NSBc3QTEWON9TpDjkt33HaopSd1ZavdeJdWPL9kmEy
    WKmUGYGNtOKsaU+7mmNkKPlTYav9Ui/jg4YI4vLX
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "360"
  uid: 8e7bdfc1-d43e-4b30-8606-e9e9d7f7fcfb
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMsh
    KM4hkkb2VVXZMpzJ4ibqX7FRJNKcUOr0LR38BeSsZr40/JBdO+j8kTbAuCSp2Z7z
    OraH6onL54+KCr+Y46awrsXou/zhWBrIpBjnPdV5RlsSDrAh+/opJqgmUnSs2NXy
    goXQKL7FbvIapL4WoTuRaGoqk9R3UWMqMqFxa9tzoMyk51NxxKwilpZnlvJ9Uxwm
    bNUWgbMZirpUgxGrv05fazs0Zc0AB7hazsEBL6lkKzUnMLtDXY0OeZ+7COEHAqdu
    uhBpK1ZyoGZCfWQo1LmUruj0gHtpsy+Dd7emqeMAK/udbiLSU1Fqrq6RSMaesjNF
    Mx+QPm7iFJpRlTaJXu8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHIdZcd2P51efjFJF9kNI+m/BUHTMA0GCSqG
    SIb3DQEBCwUAA4IBAQAVpIhda6LyNdujr04z3FelcNasgAGLSD6lirm9nFsr6e2N
    tbGq40/RlrMFsyvj3sc54HExSOYPd8Z0MKz1NqFVMj6tFaGfFtpdc7s81a9Zw62S
    Cq9WxFJ+7dIzAPLRHuWz7dKbM+JNwfPHs+/caoeRaqh//93tMS/mzo6j3GyGRnI5
    aMF/vIlMGfOJtDp/xO7A3/XE3DkLOnCMOQYrwdBOLCc4OOfN6RNj4LSEYmMW2oc7
    0lS5dfzynpnRsf4Ig9zmx7NSBc3QTEWON9TpDjkt33HaopSd1ZavdeJdWPL9kmEy
    WKmUGYGNtOKsaU+7mmNkKPlTYav9Ui/jg4YI4vLX
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "372"
  uid: cad2484d-e10d-4c32-b729-28ada069f95c
---
apiVersion: v1
data:
  jws-kubeconfig-mmnhfm: REDACTED
  jws-kubeconfig-osf8p4: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TWpZek1Wb1hEVE0yTVRJeU1qSXhNekV6TVZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTXNoCktNNGhra2IyVlZYWk1weko0aWJxWDdGUkpOS2NVT3IwTFIzOEJlU3NacjQwL0pCZE8rajhrVGJBdUNTcDJaN3oKT3JhSDZvbkw1NCtLQ3IrWTQ2YXdyc1hvdS96aFdCcklwQmpuUGRWNVJsc1NEckFoKy9vcEpxZ21VblNzMk5YeQpnb1hRS0w3RmJ2SWFwTDRXb1R1UmFHb3FrOVIzVVdNcU1xRnhhOXR6b015azUxTnh4S3dpbHBabmx2SjlVeHdtCmJOVVdnYk1aaXJwVWd4R3J2MDVmYXpzMFpjMEFCN2hhenNFQkw2bGtLelVuTUx0RFhZME9lWis3Q09FSEFxZHUKdWhCcEsxWnlvR1pDZldRbzFMbVVydWowZ0h0cHN5K0RkN2VtcWVNQUsvdWRiaUxTVTFGcXJxNlJTTWFlc2pORgpNeCtRUG03aUZKcFJsVGFKWHU4Q0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSElkWmNkMlA1MWVmakZKRjlrTkkrbS9CVUhUTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQVZwSWhkYTZMeU5kdWpyMDR6M0ZlbGNOYXNnQUdMU0Q2bGlybTluRnNyNmUyTgp0YkdxNDAvUmxyTUZzeXZqM3NjNTRIRXhTT1lQZDhaME1LejFOcUZWTWo2dEZhR2ZGdHBkYzdzODFhOVp3NjJTCkNxOVd4RkorN2RJekFQTFJIdVd6N2RLYk0rSk53ZlBIcysvY2FvZVJhcWgvLzkzdE1TL216bzZqM0d5R1JuSTUKYU1GL3ZJbE1HZk9KdERwL3hPN0EzL1hFM0RrTE9uQ01PUVlyd2RCT0xDYzRPT2ZONlJOajRMU0VZbU1XMm9jNwowbFM1ZGZ6eW5wblJzZjRJZzl6bXg3TlNCYzNRVEVXT045VHBEamt0MzNIYW9wU2QxWmF2ZGVKZFdQTDlrbUV5CldLbVVHWUdOdE9Lc2FVKzdtbU5rS1BsVFlhdjlVaS9qZzRZSTR2TFgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "483"
  uid: 1ae118c5-e915-4e2d-b4c5-7d44d5f5cc26
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMsh
    KM4hkkb2VVXZMpzJ4ibqX7FRJNKcUOr0LR38BeSsZr40/JBdO+j8kTbAuCSp2Z7z
    OraH6onL54+KCr+Y46awrsXou/zhWBrIpBjnPdV5RlsSDrAh+/opJqgmUnSs2NXy
    goXQKL7FbvIapL4WoTuRaGoqk9R3UWMqMqFxa9tzoMyk51NxxKwilpZnlvJ9Uxwm
    bNUWgbMZirpUgxGrv05fazs0Zc0AB7hazsEBL6lkKzUnMLtDXY0OeZ+7COEHAqdu
    uhBpK1ZyoGZCfWQo1LmUruj0gHtpsy+Dd7emqeMAK/udbiLSU1Fqrq6RSMaesjNF
    Mx+QPm7iFJpRlTaJXu8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHIdZcd2P51efjFJF9kNI+m/BUHTMA0GCSqG
    SIb3DQEBCwUAA4IBAQAVpIhda6LyNdujr04z3FelcNasgAGLSD6lirm9nFsr6e2N
    tbGq40/RlrMFsyvj3sc54HExSOYPd8Z0MKz1NqFVMj6tFaGfFtpdc7s81a9Zw62S
    Cq9WxFJ+7dIzAPLRHuWz7dKbM+JNwfPHs+/caoeRaqh//93tMS/mzo6j3GyGRnI5
    aMF/vIlMGfOJtDp/xO7A3/XE3DkLOnCMOQYrwdBOLCc4OOfN6RNj4LSEYmMW2oc7
    0lS5dfzynpnRsf4Ig9zmx7NSBc3QTEWON9TpDjkt33HaopSd1ZavdeJdWPL9kmEy
    WKmUGYGNtOKsaU+7mmNkKPlTYav9Ui/jg4YI4vLX
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "340"
  uid: 8b5d9dec-cff9-4747-ba49-1ae3f8133822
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
  creationTimestamp: "2026-12-25T21:32:14Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "333"
  uid: 38d064fa-65a7-4147-b801-0b0261ebc736
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMsh
    KM4hkkb2VVXZMpzJ4ibqX7FRJNKcUOr0LR38BeSsZr40/JBdO+j8kTbAuCSp2Z7z
    OraH6onL54+KCr+Y46awrsXou/zhWBrIpBjnPdV5RlsSDrAh+/opJqgmUnSs2NXy
    goXQKL7FbvIapL4WoTuRaGoqk9R3UWMqMqFxa9tzoMyk51NxxKwilpZnlvJ9Uxwm
    bNUWgbMZirpUgxGrv05fazs0Zc0AB7hazsEBL6lkKzUnMLtDXY0OeZ+7COEHAqdu
    uhBpK1ZyoGZCfWQo1LmUruj0gHtpsy+Dd7emqeMAK/udbiLSU1Fqrq6RSMaesjNF
    Mx+QPm7iFJpRlTaJXu8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHIdZcd2P51efjFJF9kNI+m/BUHTMA0GCSqG
    SIb3DQEBCwUAA4IBAQAVpIhda6LyNdujr04z3FelcNasgAGLSD6lirm9nFsr6e2N
    tbGq40/RlrMFsyvj3sc54HExSOYPd8Z0MKz1NqFVMj6tFaGfFtpdc7s81a9Zw62S
    Cq9WxFJ+7dIzAPLRHuWz7dKbM+JNwfPHs+/caoeRaqh//93tMS/mzo6j3GyGRnI5
    aMF/vIlMGfOJtDp/xO7A3/XE3DkLOnCMOQYrwdBOLCc4OOfN6RNj4LSEYmMW2oc7
    0lS5dfzynpnRsf4Ig9zmx7NSBc3QTEWON9TpDjkt33HaopSd1ZavdeJdWPL9kmEy
    WKmUGYGNtOKsaU+7mmNkKPlTYav9Ui/jg4YI4vLX
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMk2
    kgKtX1Xqn68tVHkXoQc2YIaHUA5YxbHgYbcJiiFlGDde4+XntHC/q2EGlG9sjJPZ
    ArlY3G+7lLRPRNrGfROhmrXwKdeGM+c2buibrqzJtLTLyI+z5imrc22yOHZv9VRM
    14dJbKwUlIHGmGytCqdegsVSO7oye/00BO7p1/XsCP74nN06XMTG/gecKLdZBI3z
    +qV1UIF86wHNuiGB/iqjqU8qgrUHVXfv0JyfzTJAXWsEnX4cLZIOrC+5NfUA8xa3
    KDYwZcWii3dIEvbiJV+TmVFiE1KXbiQ50/O4Dt+MXqTI58gZFMVL7t/CdXl3FZ1W
    1hrZUdaHeE8a568lER0CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPO0VFA41daYfCyk7rGO/ivFS1iaMA0GCSqG
    SIb3DQEBCwUAA4IBAQCSfv5cO7Z3u5AtG/QV1qFiOUJekS65lPIjRo8X19WgQH2p
    xQb19zy+DTGb1UB8EqpOE5PKg16oIA+4nL1fKqbvFB/BUH70lxgN28wcHOd2bM/p
    i4AyH0zUGTdgyWv5Q1NP50k9e77PKAdELoQwmD70k9IdjZa9oxrNVLGukWERZ6jD
    rpJlMJArmypyn1uBKiGZfOJlRZieF3iz8tT/fwWHiGT7xsSUDhjrI2IZuwgOG4j6
    kdV9JH1ysYG+IqeBWNuvjMWibQXL/4BXxef0XtQXzNM3ql5aoSGfLkVIY5L2g3Q7
    /X6isw+3l0go8HItr5y5ES925vw6dOSAHfRp/2F6
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:32:03Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "33"
  uid: db3753c1-49a4-4a09-b335-b9f38565f238
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:32:03Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "18"
  uid: e31a9691-fc0a-4b2e-8707-bfd64b6b9026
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
  creationTimestamp: "2026-12-25T21:32:16Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "377"
  uid: 9d9e55d4-b7b8-4079-a646-ac60712448d9
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjYzMVoXDTM2MTIyMjIxMzEzMVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMsh
    KM4hkkb2VVXZMpzJ4ibqX7FRJNKcUOr0LR38BeSsZr40/JBdO+j8kTbAuCSp2Z7z
    OraH6onL54+KCr+Y46awrsXou/zhWBrIpBjnPdV5RlsSDrAh+/opJqgmUnSs2NXy
    goXQKL7FbvIapL4WoTuRaGoqk9R3UWMqMqFxa9tzoMyk51NxxKwilpZnlvJ9Uxwm
    bNUWgbMZirpUgxGrv05fazs0Zc0AB7hazsEBL6lkKzUnMLtDXY0OeZ+7COEHAqdu
    uhBpK1ZyoGZCfWQo1LmUruj0gHtpsy+Dd7emqeMAK/udbiLSU1Fqrq6RSMaesjNF
    Mx+QPm7iFJpRlTaJXu8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHIdZcd2P51efjFJF9kNI+m/BUHTMA0GCSqG
    SIb3DQEBCwUAA4IBAQAVpIhda6LyNdujr04z3FelcNasgAGLSD6lirm9nFsr6e2N
    tbGq40/RlrMFsyvj3sc54HExSOYPd8Z0MKz1NqFVMj6tFaGfFtpdc7s81a9Zw62S
    Cq9WxFJ+7dIzAPLRHuWz7dKbM+JNwfPHs+/caoeRaqh//93tMS/mzo6j3GyGRnI5
    aMF/vIlMGfOJtDp/xO7A3/XE3DkLOnCMOQYrwdBOLCc4OOfN6RNj4LSEYmMW2oc7
    0lS5dfzynpnRsf4Ig9zmx7NSBc3QTEWON9TpDjkt33HaopSd1ZavdeJdWPL9kmEy
    WKmUGYGNtOKsaU+7mmNkKPlTYav9Ui/jg4YI4vLX
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "346"
  uid: 63d66638-d06b-4c27-ac34-2cd86c7add01
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: kubelet-not-external-bw26n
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
  creationTimestamp: "2026-12-25T21:32:21Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "427"
  uid: 3dd6c84b-f3b8-4da2-97ea-6d1d5ff1eff9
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "290"
  uid: 272d676d-74f4-40d2-b695-89362eb3973d
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: kubelet-not-external-bw26n
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:32:37Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "480"
  uid: 0867b79e-49a0-4d08-b7ff-ec7a17e5f7c9
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:32:12Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "613"
  uid: d55b73db-0943-445a-bbac-677a68557650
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
  creationTimestamp: "2026-12-25T21:32:16Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "609"
  uid: e7af02e6-8df1-4165-9ddb-62b233fed139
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
  creationTimestamp: "2026-12-25T21:32:15Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "580"
  uid: 7063a31c-30ae-4926-ae64-113a90ca1ed9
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
  - lastTransitionTime: "2026-12-25T21:32:45Z"
    lastUpdateTime: "2026-12-25T21:32:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:32:16Z"
    lastUpdateTime: "2026-12-25T21:32:45Z"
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
  creationTimestamp: "2026-12-25T21:32:38Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "510"
  uid: aafe3d66-858e-4202-a171-ab96ae34ad18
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
  - lastTransitionTime: "2026-12-25T21:32:41Z"
    lastUpdateTime: "2026-12-25T21:32:41Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:32:38Z"
    lastUpdateTime: "2026-12-25T21:32:41Z"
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
firstTimestamp: "2026-12-25T21:31:52Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:31:52Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:32:05Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c94540a9d9f
  namespace: default
  resourceVersion: "131"
  uid: 6d15373a-80ce-49ae-a409-ed7bcce57105
reason: Starting
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:52Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:31:52Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:32:05Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9454629bf7
  namespace: default
  resourceVersion: "133"
  uid: 48fae809-1035-402d-8b18-def990e0e067
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:31:52Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:31:52Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:32:05Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9457a7983b
  namespace: default
  resourceVersion: "180"
  uid: 9327d450-aacc-425b-a9e0-2250f483ee30
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:31:52Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:31:52Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:32:05Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9457a7c9d1
  namespace: default
  resourceVersion: "184"
  uid: fe216745-048f-4bd0-b52d-5b7ea3126043
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T21:31:52Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:31:52Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:32:05Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9457a7eeea
  namespace: default
  resourceVersion: "177"
  uid: c4504209-cf3f-4711-baab-58223e62d823
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:52Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:31:52Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:32:05Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c945fef484a
  namespace: default
  resourceVersion: "152"
  uid: 6cfc9abb-1183-48b2-a663-8b242cf24a25
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:14Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
kind: Event
lastTimestamp: "2026-12-25T21:32:14Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw event: Registered Node kubelet-not-external-bw26n-cp-qb8cw
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:32:14Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c998492f112
  namespace: default
  resourceVersion: "330"
  uid: 1cc7d011-b042-4c25-a357-c1b73e57b0a9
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
firstTimestamp: "2026-12-25T21:32:14Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:14Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:32:14Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c999d4b5710
  namespace: default
  resourceVersion: "334"
  uid: 0ebbb067-de7f-47dc-89e2-5cb558145ff1
reason: Starting
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:14Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:14Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c99a0c4f9e3
  namespace: default
  resourceVersion: "344"
  uid: 8fcb18e9-1188-44e7-9a43-92341e5dd6c4
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:16Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:16Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c99fb87d4c7
  namespace: default
  resourceVersion: "364"
  uid: 1d01f193-ad31-4245-8f0f-c5dd2abaca04
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:16Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:16Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9a040a0027
  namespace: default
  resourceVersion: "371"
  uid: bc554394-c37b-419b-8e5a-47af62840f9c
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:16Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:16Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9a040a41e7
  namespace: default
  resourceVersion: "376"
  uid: 6e495254-6ec0-47c1-b078-590cd23905ba
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:16Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:16Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9a040a680f
  namespace: default
  resourceVersion: "380"
  uid: d7982770-7517-42db-98b4-9e3f679a2165
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:24Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: "2026-12-25T21:32:24Z"
message: 'Node kubelet-not-external-bw26n-cp-qb8cw status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:32:24Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9bce962996
  namespace: default
  resourceVersion: "446"
  uid: 22173eb7-29cc-49ed-898a-b7559fe8f549
reason: NodeReady
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:42Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  resourceVersion: "462"
  uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
kind: Event
lastTimestamp: "2026-12-25T21:32:42Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:32:42Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49c9ffc636f19
  namespace: default
  resourceVersion: "524"
  uid: 8a829318-b27d-4663-97c9-81b17eae57b9
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:32:42.516943Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-cp-qb8cw
  uid: kubelet-not-external-bw26n-cp-qb8cw
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:32:42Z"
  name: kubelet-not-external-bw26n-cp-qb8cw.18f49ca010b93938
  namespace: default
  resourceVersion: "525"
  uid: a46c0b05-3e86-4e0e-8945-5780798a1e4d
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-kubelet-not-external-bw26n-cp-qb8cw
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca071013fb9
  namespace: default
  resourceVersion: "535"
  uid: 895b819f-ac9d-415a-8783-72b0a6714227
reason: Starting
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca072b1a6ca
  namespace: default
  resourceVersion: "536"
  uid: 77b41ad0-e1e4-4aa7-9002-18c0996e0166
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Node kubelet-not-external-bw26n-md-fqxrx-hh986 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca07678daba
  namespace: default
  resourceVersion: "550"
  uid: c242dfab-ff1a-4df2-b976-07d5602c2437
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Node kubelet-not-external-bw26n-md-fqxrx-hh986 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca07679230d
  namespace: default
  resourceVersion: "583"
  uid: 03207ca1-b671-43e2-9c4c-730338266d49
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Node kubelet-not-external-bw26n-md-fqxrx-hh986 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca076793807
  namespace: default
  resourceVersion: "584"
  uid: 1431ee60-6dac-4229-a5a8-2369efdf3da7
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca081a26686
  namespace: default
  resourceVersion: "544"
  uid: 6be95d72-371a-410c-a9fc-8ddb7da435ab
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:46Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: c96a1b57-ccdd-44dc-9faf-2fcf79be35ab
kind: Event
lastTimestamp: "2026-12-25T21:32:46Z"
message: 'Node kubelet-not-external-bw26n-md-fqxrx-hh986 event: Registered Node kubelet-not-external-bw26n-md-fqxrx-hh986
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:32:46Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca11512e011
  namespace: default
  resourceVersion: "587"
  uid: b14e155e-d294-439b-b9ec-172927603fa7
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
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: 'Node kubelet-not-external-bw26n-md-fqxrx-hh986 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca149a13a0a
  namespace: default
  resourceVersion: "598"
  uid: 9337a626-343f-4104-947d-bc99b58bd162
reason: NodeReady
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:32:48.222476Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  uid: kubelet-not-external-bw26n-md-fqxrx-hh986
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:32:48Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986.18f49ca164ccbea2
  namespace: default
  resourceVersion: "604"
  uid: 10ddfb78-74ba-41f9-9df4-1cd057841900
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-kubelet-not-external-bw26n-md-fqxrx-hh986
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:16Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "350"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:16Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-b56lm to kubelet-not-external-bw26n-cp-qb8cw
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kube-flannel-ds-b56lm.18f49c99fa0deb08
  namespace: kube-flannel
  resourceVersion: "365"
  uid: 4e186af7-f223-408f-845b-e034ba490eec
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
firstTimestamp: "2026-12-25T21:32:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:20Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:32:20Z"
  name: kube-flannel-ds-b56lm.18f49c9af7ca06ef
  namespace: kube-flannel
  resourceVersion: "424"
  uid: f217ddc0-7968-485d-900e-de132d793c73
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:23Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.955s (2.955s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:23Z"
  name: kube-flannel-ds-b56lm.18f49c9ba7f68fde
  namespace: kube-flannel
  resourceVersion: "436"
  uid: 6addddee-83de-4547-b718-f8dc45a848f7
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:23Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:32:23Z"
  name: kube-flannel-ds-b56lm.18f49c9bad1f023c
  namespace: kube-flannel
  resourceVersion: "438"
  uid: 00c479a7-5e07-4cd9-9d7c-f7f98b20cdc4
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:24Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:24Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:32:24Z"
  name: kube-flannel-ds-b56lm.18f49c9bcca09e6a
  namespace: kube-flannel
  resourceVersion: "445"
  uid: ed5d862e-ceb3-4c6a-92c3-7402e6e26c4f
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:25Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:32:25Z"
  name: kube-flannel-ds-b56lm.18f49c9bfe01775b
  namespace: kube-flannel
  resourceVersion: "450"
  uid: 69900a8b-768a-4c31-9669-3d3faf8757be
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:25Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:32:25Z"
  name: kube-flannel-ds-b56lm.18f49c9c014ca478
  namespace: kube-flannel
  resourceVersion: "452"
  uid: 119dda3b-2347-4eee-b406-501ab39fcf93
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:25Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  resourceVersion: "358"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
kind: Event
lastTimestamp: "2026-12-25T21:32:25Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:32:25Z"
  name: kube-flannel-ds-b56lm.18f49c9c102c0ed2
  namespace: kube-flannel
  resourceVersion: "453"
  uid: 599b0f38-3dcf-4847-bb99-3a55baaf3719
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "548"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-jwf2h to kubelet-not-external-bw26n-md-fqxrx-hh986
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kube-flannel-ds-jwf2h.18f49ca09e444456
  namespace: kube-flannel
  resourceVersion: "559"
  uid: a57049b8-a8a9-4544-a610-f466c7e0013b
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
firstTimestamp: "2026-12-25T21:32:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:46Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:32:46Z"
  name: kube-flannel-ds-jwf2h.18f49ca0ea3e4465
  namespace: kube-flannel
  resourceVersion: "586"
  uid: f02639dd-aaff-433c-a5d9-394db5b1367d
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.318s (1.318s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kube-flannel-ds-jwf2h.18f49ca138d2c167
  namespace: kube-flannel
  resourceVersion: "593"
  uid: 0d9646a4-a7d3-4286-8cb0-8684c782a269
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kube-flannel-ds-jwf2h.18f49ca13b5b7be6
  namespace: kube-flannel
  resourceVersion: "594"
  uid: 229357b5-a269-4f84-b520-d5c27c0b7026
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kube-flannel-ds-jwf2h.18f49ca145e593fe
  namespace: kube-flannel
  resourceVersion: "597"
  uid: 5069abb8-88fe-41f5-b23c-b0b6d765b2a4
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:48Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:32:48Z"
  name: kube-flannel-ds-jwf2h.18f49ca1769060b5
  namespace: kube-flannel
  resourceVersion: "605"
  uid: 348bad0f-66a1-481f-a3a9-7c10d11dbb2c
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:48Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:32:48Z"
  name: kube-flannel-ds-jwf2h.18f49ca17a68ddc7
  namespace: kube-flannel
  resourceVersion: "607"
  uid: 3b2c27b0-2ff9-40da-920a-ed6e27b24246
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  resourceVersion: "554"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
kind: Event
lastTimestamp: "2026-12-25T21:32:48Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:32:48Z"
  name: kube-flannel-ds-jwf2h.18f49ca1833d28a4
  namespace: kube-flannel
  resourceVersion: "610"
  uid: 8ff2416e-68ae-4818-a1c6-acb01a06dc9a
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:15Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "312"
  uid: d55b73db-0943-445a-bbac-677a68557650
kind: Event
lastTimestamp: "2026-12-25T21:32:15Z"
message: 'Created pod: kube-flannel-ds-b56lm'
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: kube-flannel-ds.18f49c99e3d90fa7
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 6194ab20-c122-4e8b-8be5-ba00cdacdfac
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
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "458"
  uid: d55b73db-0943-445a-bbac-677a68557650
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Created pod: kube-flannel-ds-jwf2h'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kube-flannel-ds.18f49ca0926b837d
  namespace: kube-flannel
  resourceVersion: "558"
  uid: 9524bcbe-96d3-441d-bb90-0fed71f107ef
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
firstTimestamp: "2026-12-25T21:32:41Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "511"
  uid: 27025afb-1a3e-44ff-be1b-f4d1ccc8e880
kind: Event
lastTimestamp: "2026-12-25T21:32:41Z"
message: kubelet-not-external-bw26n-cp-qb8cw_21727a3e-fb5e-405b-b3bf-860c7e9ececc
  became leader
metadata:
  creationTimestamp: "2026-12-25T21:32:41Z"
  name: cloud-controller-manager.18f49c9fe7e473e5
  namespace: kube-system
  resourceVersion: "513"
  uid: 04899cd8-d90b-4848-bf53-5c9613ea5941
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
firstTimestamp: "2026-12-25T21:32:17Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  resourceVersion: "394"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
kind: Event
lastTimestamp: "2026-12-25T21:32:17Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: coredns-6dfddccbfb-2z58l.18f49c9a4a082615
  namespace: kube-system
  resourceVersion: "406"
  uid: 7155ed88-0de1-4c20-83b2-b5460a9eded8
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
firstTimestamp: "2026-12-25T21:32:41Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  resourceVersion: "408"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
kind: Event
lastTimestamp: "2026-12-25T21:32:41Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-2z58l to kubelet-not-external-bw26n-cp-qb8cw
metadata:
  creationTimestamp: "2026-12-25T21:32:42Z"
  name: coredns-6dfddccbfb-2z58l.18f49c9ff1dae736
  namespace: kube-system
  resourceVersion: "519"
  uid: cdeed0da-cc5e-45ef-9462-b040b176b50d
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
firstTimestamp: "2026-12-25T21:32:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  resourceVersion: "516"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
kind: Event
lastTimestamp: "2026-12-25T21:32:43Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:32:43Z"
  name: coredns-6dfddccbfb-2z58l.18f49ca0313d5cfe
  namespace: kube-system
  resourceVersion: "527"
  uid: 6b9b436f-0ae5-4511-bd86-36cf175e4b66
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  resourceVersion: "516"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.599s (1.599s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: coredns-6dfddccbfb-2z58l.18f49ca09099ef81
  namespace: kube-system
  resourceVersion: "552"
  uid: 4a392cd7-4499-47b2-951a-4e79a07532b6
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  resourceVersion: "516"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: coredns-6dfddccbfb-2z58l.18f49ca0954c633a
  namespace: kube-system
  resourceVersion: "561"
  uid: 5c68e9a2-f5bf-4339-b77e-f45a34788723
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  resourceVersion: "516"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
kind: Event
lastTimestamp: "2026-12-25T21:32:45Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:32:45Z"
  name: coredns-6dfddccbfb-2z58l.18f49ca0a7effb73
  namespace: kube-system
  resourceVersion: "563"
  uid: 8d34a308-f8d9-49a9-956f-12ad4e422d81
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:17Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  resourceVersion: "388"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
kind: Event
lastTimestamp: "2026-12-25T21:32:17Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: coredns-6dfddccbfb-ptc6c.18f49c9a33aa056c
  namespace: kube-system
  resourceVersion: "393"
  uid: 7f42a7fd-2ee8-46de-bd0a-91241d21c381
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
firstTimestamp: "2026-12-25T21:32:41Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  resourceVersion: "398"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
kind: Event
lastTimestamp: "2026-12-25T21:32:41Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-ptc6c to kubelet-not-external-bw26n-cp-qb8cw
metadata:
  creationTimestamp: "2026-12-25T21:32:41Z"
  name: coredns-6dfddccbfb-ptc6c.18f49c9ff1961a76
  namespace: kube-system
  resourceVersion: "518"
  uid: 48c9c115-d6b9-45d2-ae6d-ce39384b2775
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
firstTimestamp: "2026-12-25T21:32:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  resourceVersion: "517"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
kind: Event
lastTimestamp: "2026-12-25T21:32:43Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:32:43Z"
  name: coredns-6dfddccbfb-ptc6c.18f49ca02eed419b
  namespace: kube-system
  resourceVersion: "526"
  uid: 79718ebb-3c6d-4c8e-a8a8-bcf52d83b4cb
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  resourceVersion: "517"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.643s (1.643s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: coredns-6dfddccbfb-ptc6c.18f49ca090e48b07
  namespace: kube-system
  resourceVersion: "557"
  uid: 4a4323c7-91d1-4b5b-8b8c-6a2289006cbf
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  resourceVersion: "517"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: coredns-6dfddccbfb-ptc6c.18f49ca0939e9d38
  namespace: kube-system
  resourceVersion: "560"
  uid: f157169b-d691-48b7-ad69-224db3275899
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  resourceVersion: "517"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
kind: Event
lastTimestamp: "2026-12-25T21:32:45Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:32:45Z"
  name: coredns-6dfddccbfb-ptc6c.18f49ca0aabd7334
  namespace: kube-system
  resourceVersion: "564"
  uid: 8b29afb2-b23e-4141-9341-9ea899e7b4fe
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:17Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "378"
  uid: fe01b612-1fcd-4707-afb9-537d75237cfe
kind: Event
lastTimestamp: "2026-12-25T21:32:17Z"
message: 'Created pod: coredns-6dfddccbfb-ptc6c'
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: coredns-6dfddccbfb.18f49c9a3579452c
  namespace: kube-system
  resourceVersion: "396"
  uid: 7ccbfdf3-1a12-4572-b682-762f5578cfbf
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
firstTimestamp: "2026-12-25T21:32:17Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "378"
  uid: fe01b612-1fcd-4707-afb9-537d75237cfe
kind: Event
lastTimestamp: "2026-12-25T21:32:17Z"
message: 'Created pod: coredns-6dfddccbfb-2z58l'
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: coredns-6dfddccbfb.18f49c9a41e20baa
  namespace: kube-system
  resourceVersion: "402"
  uid: 60cbf5af-8264-4fc1-8c9c-5f04e84fa25a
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
firstTimestamp: "2026-12-25T21:32:16Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "355"
  uid: 7063a31c-30ae-4926-ae64-113a90ca1ed9
kind: Event
lastTimestamp: "2026-12-25T21:32:16Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: coredns.18f49c9a1df44906
  namespace: kube-system
  resourceVersion: "382"
  uid: a6248cbb-71e6-4b48-b33c-392bb5ee40a5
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
firstTimestamp: "2026-12-25T21:31:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: bf2cc74567a9f1d24ad86dbde4988aa7
kind: Event
lastTimestamp: "2026-12-25T21:31:53Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw.18f49c94b8f2f638
  namespace: kube-system
  resourceVersion: "190"
  uid: febefac3-e696-4812-840e-fe26577ed960
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: bf2cc74567a9f1d24ad86dbde4988aa7
kind: Event
lastTimestamp: "2026-12-25T21:31:56Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 2.304s (2.304s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw.18f49c95424d565f
  namespace: kube-system
  resourceVersion: "192"
  uid: 5237c1c5-1d79-438f-89dd-143ee282538b
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: bf2cc74567a9f1d24ad86dbde4988aa7
kind: Event
lastTimestamp: "2026-12-25T21:31:56Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw.18f49c9551a2c868
  namespace: kube-system
  resourceVersion: "193"
  uid: 5e84f97d-8081-4d12-bb62-e674a85e6469
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: bf2cc74567a9f1d24ad86dbde4988aa7
kind: Event
lastTimestamp: "2026-12-25T21:31:56Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw.18f49c956d6cefaf
  namespace: kube-system
  resourceVersion: "194"
  uid: 249d8457-7d4b-4799-9b55-fc84f321e37c
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:14Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  resourceVersion: "284"
  uid: 9cc81994-5b66-4260-8410-68e5c6780758
kind: Event
lastTimestamp: "2026-12-25T21:32:14Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T21:32:14Z"
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw.18f49c9991949e4c
  namespace: kube-system
  resourceVersion: "332"
  uid: a19e8061-fa9e-4892-9032-748159359944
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
firstTimestamp: "2026-12-25T21:31:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1245b60e6dbbce619f9b0e7de66afa66
kind: Event
lastTimestamp: "2026-12-25T21:31:53Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw.18f49c94a542d04d
  namespace: kube-system
  resourceVersion: "186"
  uid: 59a96e65-1978-41b0-b61f-8b1e540625c0
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1245b60e6dbbce619f9b0e7de66afa66
kind: Event
lastTimestamp: "2026-12-25T21:31:58Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 4.648s
  (4.648s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:07Z"
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw.18f49c95ba55589f
  namespace: kube-system
  resourceVersion: "205"
  uid: d1fde387-b3fb-4fd6-9bd4-d04e24154730
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1245b60e6dbbce619f9b0e7de66afa66
kind: Event
lastTimestamp: "2026-12-25T21:31:58Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T21:32:07Z"
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw.18f49c95bcdcba5f
  namespace: kube-system
  resourceVersion: "207"
  uid: 95e8204e-7851-4fbe-a346-78c9d9a0579a
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1245b60e6dbbce619f9b0e7de66afa66
kind: Event
lastTimestamp: "2026-12-25T21:31:58Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T21:32:07Z"
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw.18f49c95d1bea0a6
  namespace: kube-system
  resourceVersion: "209"
  uid: 4c1563fa-014d-4e9a-91e3-0834cb61c633
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:14Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  resourceVersion: "296"
  uid: 2fbd6023-66cb-4dca-b6f7-d609b2d9470b
kind: Event
lastTimestamp: "2026-12-25T21:32:14Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T21:32:14Z"
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw.18f49c99918d959d
  namespace: kube-system
  resourceVersion: "331"
  uid: 5b78f024-453e-4a0e-ab20-3d403da2a4cb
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
firstTimestamp: "2026-12-25T21:31:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 6a8236de98ece0b768e92601a963984a
kind: Event
lastTimestamp: "2026-12-25T21:31:53Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw.18f49c94ade37b03
  namespace: kube-system
  resourceVersion: "188"
  uid: 9fa28a77-3d4a-49ae-9bae-f5194fe3fb94
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 6a8236de98ece0b768e92601a963984a
kind: Event
lastTimestamp: "2026-12-25T21:31:57Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 4.001s (4.001s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw.18f49c959c67ee50
  namespace: kube-system
  resourceVersion: "199"
  uid: 93cc14bf-4523-47a1-87f4-f4c702415549
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 6a8236de98ece0b768e92601a963984a
kind: Event
lastTimestamp: "2026-12-25T21:31:57Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw.18f49c95a3c12a24
  namespace: kube-system
  resourceVersion: "200"
  uid: 130bd818-bbb1-4dbb-9b77-bce72b57fd2d
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 6a8236de98ece0b768e92601a963984a
kind: Event
lastTimestamp: "2026-12-25T21:31:58Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw.18f49c95b6fd943d
  namespace: kube-system
  resourceVersion: "203"
  uid: 9fcb2bc4-3bbb-437d-83da-a188f844b3bc
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:06Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "179"
  uid: 6dba447c-a715-4d26-9246-9f699a15303b
kind: Event
lastTimestamp: "2026-12-25T21:32:06Z"
message: kubelet-not-external-bw26n-cp-qb8cw_5b3cc307-6211-4ef7-ae31-98f540b780c3
  became leader
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-controller-manager.18f49c97b6f5808a
  namespace: kube-system
  resourceVersion: "182"
  uid: 1ce6a8eb-a354-4b2d-8e3c-c8e8e199cfbd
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
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4x58g
  namespace: kube-system
  resourceVersion: "546"
  uid: d989e942-6a68-4b3a-9d30-2cdf00f66a91
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: Successfully assigned kube-system/kube-proxy-4x58g to kubelet-not-external-bw26n-md-fqxrx-hh986
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kube-proxy-4x58g.18f49ca095feaa5d
  namespace: kube-system
  resourceVersion: "556"
  uid: 6a44479a-7f70-48c7-bad0-fed1512cfba6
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
firstTimestamp: "2026-12-25T21:32:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4x58g
  namespace: kube-system
  resourceVersion: "551"
  uid: d989e942-6a68-4b3a-9d30-2cdf00f66a91
kind: Event
lastTimestamp: "2026-12-25T21:32:46Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:32:46Z"
  name: kube-proxy-4x58g.18f49ca0e86ffa42
  namespace: kube-system
  resourceVersion: "585"
  uid: e99db940-4c0e-43fa-9c8d-1472199a2558
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4x58g
  namespace: kube-system
  resourceVersion: "551"
  uid: d989e942-6a68-4b3a-9d30-2cdf00f66a91
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.233s (1.233s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kube-proxy-4x58g.18f49ca131f297d3
  namespace: kube-system
  resourceVersion: "591"
  uid: 7e747cff-1a5e-40d3-9a75-128c05380eb8
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4x58g
  namespace: kube-system
  resourceVersion: "551"
  uid: d989e942-6a68-4b3a-9d30-2cdf00f66a91
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kube-proxy-4x58g.18f49ca134506692
  namespace: kube-system
  resourceVersion: "592"
  uid: 78fdd5fa-31e8-4771-bc3f-65abdfc5fe24
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-4x58g
  namespace: kube-system
  resourceVersion: "551"
  uid: d989e942-6a68-4b3a-9d30-2cdf00f66a91
kind: Event
lastTimestamp: "2026-12-25T21:32:47Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:32:47Z"
  name: kube-proxy-4x58g.18f49ca1408ea485
  namespace: kube-system
  resourceVersion: "595"
  uid: 13c022c3-043a-4aab-8d64-30f07cb83c69
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-md-fqxrx-hh986
source:
  component: kubelet
  host: kubelet-not-external-bw26n-md-fqxrx-hh986
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:18Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-nsdpt
  namespace: kube-system
  resourceVersion: "391"
  uid: 3753b69e-f950-474d-b1da-d23794edc4be
kind: Event
lastTimestamp: "2026-12-25T21:32:18Z"
message: Successfully assigned kube-system/kube-proxy-nsdpt to kubelet-not-external-bw26n-cp-qb8cw
metadata:
  creationTimestamp: "2026-12-25T21:32:18Z"
  name: kube-proxy-nsdpt.18f49c9a654f3e5c
  namespace: kube-system
  resourceVersion: "409"
  uid: 880b9ff9-0774-4047-861b-6cca1a9195a7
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
firstTimestamp: "2026-12-25T21:32:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nsdpt
  namespace: kube-system
  resourceVersion: "404"
  uid: 3753b69e-f950-474d-b1da-d23794edc4be
kind: Event
lastTimestamp: "2026-12-25T21:32:20Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:32:20Z"
  name: kube-proxy-nsdpt.18f49c9b00448d52
  namespace: kube-system
  resourceVersion: "425"
  uid: 583ebe81-796a-4a79-821a-3e52a52bcb02
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nsdpt
  namespace: kube-system
  resourceVersion: "404"
  uid: 3753b69e-f950-474d-b1da-d23794edc4be
kind: Event
lastTimestamp: "2026-12-25T21:32:23Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.567s (2.568s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:23Z"
  name: kube-proxy-nsdpt.18f49c9b99943ae3
  namespace: kube-system
  resourceVersion: "434"
  uid: 605bf28b-1b02-4631-9f8b-8fc7fc539461
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nsdpt
  namespace: kube-system
  resourceVersion: "404"
  uid: 3753b69e-f950-474d-b1da-d23794edc4be
kind: Event
lastTimestamp: "2026-12-25T21:32:23Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:32:23Z"
  name: kube-proxy-nsdpt.18f49c9b9d892225
  namespace: kube-system
  resourceVersion: "435"
  uid: 7f95c31d-042a-400d-8cff-eef2140bae4d
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-nsdpt
  namespace: kube-system
  resourceVersion: "404"
  uid: 3753b69e-f950-474d-b1da-d23794edc4be
kind: Event
lastTimestamp: "2026-12-25T21:32:23Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:32:23Z"
  name: kube-proxy-nsdpt.18f49c9bab0e5512
  namespace: kube-system
  resourceVersion: "437"
  uid: 0c7ad003-ea82-4a72-9d6f-d672c076b7d1
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:17Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "381"
  uid: e7af02e6-8df1-4165-9ddb-62b233fed139
kind: Event
lastTimestamp: "2026-12-25T21:32:17Z"
message: 'Created pod: kube-proxy-nsdpt'
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: kube-proxy.18f49c9a3dca50dc
  namespace: kube-system
  resourceVersion: "399"
  uid: c42e2a4a-3f6c-4c88-9e94-ddb837fc1dd8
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
firstTimestamp: "2026-12-25T21:32:44Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "443"
  uid: e7af02e6-8df1-4165-9ddb-62b233fed139
kind: Event
lastTimestamp: "2026-12-25T21:32:44Z"
message: 'Created pod: kube-proxy-4x58g'
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  name: kube-proxy.18f49ca090d3e463
  namespace: kube-system
  resourceVersion: "553"
  uid: 4b0fe117-7463-45ce-990e-0fdb69fe5f93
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
firstTimestamp: "2026-12-25T21:31:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1196d71330dd36f7a3871ce2b47f829d
kind: Event
lastTimestamp: "2026-12-25T21:31:53Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw.18f49c94b8bc2100
  namespace: kube-system
  resourceVersion: "189"
  uid: 4ac89a45-b329-40d3-86c7-ac004eaa8a7e
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1196d71330dd36f7a3871ce2b47f829d
kind: Event
lastTimestamp: "2026-12-25T21:31:57Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 3.588s
  (3.588s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw.18f49c958ea796b2
  namespace: kube-system
  resourceVersion: "195"
  uid: b236cee4-7c9f-412d-8f00-ebcbc44bbea6
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1196d71330dd36f7a3871ce2b47f829d
kind: Event
lastTimestamp: "2026-12-25T21:31:57Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw.18f49c95940e0b5c
  namespace: kube-system
  resourceVersion: "197"
  uid: fad628f3-a2ec-4555-bc3c-cbe46c575593
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:31:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  uid: 1196d71330dd36f7a3871ce2b47f829d
kind: Event
lastTimestamp: "2026-12-25T21:31:57Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw.18f49c95b0b6c99f
  namespace: kube-system
  resourceVersion: "201"
  uid: e0e8b60e-cf2b-4fb8-b730-914c06638860
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:09Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "269"
  uid: 6db6267f-7e67-4d8a-80cb-ad24ac296742
kind: Event
lastTimestamp: "2026-12-25T21:32:09Z"
message: kubelet-not-external-bw26n-cp-qb8cw_1674caf1-f889-4360-8b4d-a0ce09b19b95
  became leader
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: kube-scheduler.18f49c987b3df48b
  namespace: kube-system
  resourceVersion: "271"
  uid: 911a370c-d953-4e79-abf5-516f102d0ae5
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
firstTimestamp: "2026-12-25T21:32:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln
  namespace: kube-system
  resourceVersion: "492"
  uid: adda3b73-bda7-4a78-b4af-ec6fa769a7b5
kind: Event
lastTimestamp: "2026-12-25T21:32:38Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-847ln
  to kubelet-not-external-bw26n-cp-qb8cw
metadata:
  creationTimestamp: "2026-12-25T21:32:38Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln.18f49c9f339abbf2
  namespace: kube-system
  resourceVersion: "496"
  uid: 1c36786b-210e-40da-869b-65a8d99e51d6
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
firstTimestamp: "2026-12-25T21:32:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln
  namespace: kube-system
  resourceVersion: "493"
  uid: adda3b73-bda7-4a78-b4af-ec6fa769a7b5
kind: Event
lastTimestamp: "2026-12-25T21:32:39Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:32:39Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln.18f49c9f5e450a0e
  namespace: kube-system
  resourceVersion: "502"
  uid: a923f6a7-3cb6-42d6-9831-97e80efb3cef
reason: Pulling
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln
  namespace: kube-system
  resourceVersion: "493"
  uid: adda3b73-bda7-4a78-b4af-ec6fa769a7b5
kind: Event
lastTimestamp: "2026-12-25T21:32:40Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 1.182s (1.182s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:32:40Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln.18f49c9fa4c63efa
  namespace: kube-system
  resourceVersion: "504"
  uid: 2e664785-7395-44b7-a421-421bef7ce375
reason: Pulled
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln
  namespace: kube-system
  resourceVersion: "493"
  uid: adda3b73-bda7-4a78-b4af-ec6fa769a7b5
kind: Event
lastTimestamp: "2026-12-25T21:32:40Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T21:32:40Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln.18f49c9fa6df5a7d
  namespace: kube-system
  resourceVersion: "505"
  uid: a593fa7b-7c0e-4ffe-9dfb-f800f6fdbb1e
reason: Created
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln
  namespace: kube-system
  resourceVersion: "493"
  uid: adda3b73-bda7-4a78-b4af-ec6fa769a7b5
kind: Event
lastTimestamp: "2026-12-25T21:32:40Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T21:32:40Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln.18f49c9fb36044cf
  namespace: kube-system
  resourceVersion: "506"
  uid: e16ff614-f3d4-4df2-a51e-dd3ccdcce459
reason: Started
reportingComponent: kubelet
reportingInstance: kubelet-not-external-bw26n-cp-qb8cw
source:
  component: kubelet
  host: kubelet-not-external-bw26n-cp-qb8cw
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:32:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "489"
  uid: 82bf723e-a2c4-41d2-acca-ab2c608129f0
kind: Event
lastTimestamp: "2026-12-25T21:32:38Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-847ln'
metadata:
  creationTimestamp: "2026-12-25T21:32:38Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49c9f31d7ca52
  namespace: kube-system
  resourceVersion: "494"
  uid: 71134189-1696-4a6d-ab07-5c61fe7d71d3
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
firstTimestamp: "2026-12-25T21:32:38Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "488"
  uid: aafe3d66-858e-4202-a171-ab96ae34ad18
kind: Event
lastTimestamp: "2026-12-25T21:32:38Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:32:38Z"
  name: seatrial-cloud-controller-manager.18f49c9f2df7e4cd
  namespace: kube-system
  resourceVersion: "490"
  uid: 5bc0af57-4e1a-4c61-bcff-97a639dd4676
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
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: kubelet-not-external-bw26n-cp-qb8cw
    uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
  resourceVersion: "631"
  uid: 644a144a-e958-4d11-833f-162fec7779ab
spec:
  holderIdentity: kubelet-not-external-bw26n-cp-qb8cw
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:32:57.547414Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:32:54Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: kubelet-not-external-bw26n-md-fqxrx-hh986
    uid: c96a1b57-ccdd-44dc-9faf-2fcf79be35ab
  resourceVersion: "626"
  uid: b9ec8687-47d5-4d7e-9f62-5fcd79675d32
spec:
  holderIdentity: kubelet-not-external-bw26n-md-fqxrx-hh986
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:32:54.639348Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:32:03Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: kubelet-not-external-bw26n-cp-qb8cw
  name: apiserver-b2eggsxfyionseq6c5kmfhwiha
  namespace: kube-system
  resourceVersion: "625"
  uid: bc59a142-f2c5-4763-b286-adf6f7a41c58
spec:
  holderIdentity: apiserver-b2eggsxfyionseq6c5kmfhwiha_4071edc0-4a63-43aa-a3da-b8ad1164c2c2
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:32:54.372576Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:32:41Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "634"
  uid: 27025afb-1a3e-44ff-be1b-f4d1ccc8e880
spec:
  acquireTime: "2026-12-25T21:32:41.808821Z"
  holderIdentity: kubelet-not-external-bw26n-cp-qb8cw_21727a3e-fb5e-405b-b3bf-860c7e9ececc
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:32:58.093726Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:32:06Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "633"
  uid: 6dba447c-a715-4d26-9246-9f699a15303b
spec:
  acquireTime: "2026-12-25T21:32:06.586331Z"
  holderIdentity: kubelet-not-external-bw26n-cp-qb8cw_5b3cc307-6211-4ef7-ae31-98f540b780c3
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:32:58.058383Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "630"
  uid: 6db6267f-7e67-4d8a-80cb-ad24ac296742
spec:
  acquireTime: "2026-12-25T21:32:09.918581Z"
  holderIdentity: kubelet-not-external-bw26n-cp-qb8cw_1674caf1-f889-4360-8b4d-a0ce09b19b95
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:32:57.311687Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: kubelet-not-external-bw26n
    cluster.x-k8s.io/cluster-namespace: kubelet-not-external-bw26n
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: kubelet-not-external-bw26n-cp-qb8cw
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: kubelet-not-external-bw26n-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"a2:6e:08:ff:a5:5d"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:32:05Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: kubelet-not-external-bw26n-cp-qb8cw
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
    time: "2026-12-25T21:32:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T21:32:12Z"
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
    time: "2026-12-25T21:32:26Z"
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
    time: "2026-12-25T21:32:26Z"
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
    time: "2026-12-25T21:32:41Z"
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
    time: "2026-12-25T21:32:42Z"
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
    time: "2026-12-25T21:32:42Z"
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
    time: "2026-12-25T21:32:47Z"
  name: kubelet-not-external-bw26n-cp-qb8cw
  resourceVersion: "596"
  uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////kubelet-not-external-bw26n-cp-qb8cw
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: kubelet-not-external-bw26n-cp-qb8cw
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
  - lastHeartbeatTime: "2026-12-25T21:32:26Z"
    lastTransitionTime: "2026-12-25T21:32:26Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:05Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:05Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:05Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:24Z"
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
    - seatrial.test/sandbox@sha256:abcbb5f3189f2cf91ea5317cbcb2b8baca7c381ada7c37b36cda1f98bb8b2f61
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: a2b70497-03f8-4cff-a477-5ba02eab61a0
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 38b305e832dd4f478077d54abf1b931a
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 38b305e832dd4f478077d54abf1b931a
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"f2:8b:10:52:49:ad"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:32:44Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: kubelet-not-external-bw26n-md-fqxrx-hh986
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
    time: "2026-12-25T21:32:44Z"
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
    time: "2026-12-25T21:32:47Z"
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
    time: "2026-12-25T21:32:49Z"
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
    time: "2026-12-25T21:32:51Z"
  name: kubelet-not-external-bw26n-md-fqxrx-hh986
  resourceVersion: "619"
  uid: c96a1b57-ccdd-44dc-9faf-2fcf79be35ab
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  taints:
  - effect: NoSchedule
    key: node.cluster.x-k8s.io/uninitialized
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: kubelet-not-external-bw26n-md-fqxrx-hh986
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
  - lastHeartbeatTime: "2026-12-25T21:32:49Z"
    lastTransitionTime: "2026-12-25T21:32:49Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:44Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:44Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:44Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:32:47Z"
    lastTransitionTime: "2026-12-25T21:32:47Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 14f2a6c2-3863-44a4-876c-df559d059fc4
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 9db02c57c048418cac7dc3617129c093
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 9db02c57c048418cac7dc3617129c093
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:15Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-b56lm
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: d55b73db-0943-445a-bbac-677a68557650
  resourceVersion: "457"
  uid: 3e8fbb37-699f-49ff-835b-1e7d04bec33d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - kubelet-not-external-bw26n-cp-qb8cw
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
      name: kube-api-access-pff6v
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
      name: kube-api-access-pff6v
      readOnly: true
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
  - name: kube-api-access-pff6v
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
    lastTransitionTime: "2026-12-25T21:32:25Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:25Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:26Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:26Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:16Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://68f7d65414426691c8d596eb29df88e0246e4c2611daa19baf64b687c15f5791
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
        startedAt: "2026-12-25T21:32:25Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pff6v
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://e9b4a644886fd77a21b2d02ab6c3436bf01bf2c34c81cf8528d092e746705aff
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
        containerID: containerd://e9b4a644886fd77a21b2d02ab6c3436bf01bf2c34c81cf8528d092e746705aff
        exitCode: 0
        finishedAt: "2026-12-25T21:32:24Z"
        reason: Completed
        startedAt: "2026-12-25T21:32:24Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pff6v
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:32:17Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-jwf2h
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: d55b73db-0943-445a-bbac-677a68557650
  resourceVersion: "612"
  uid: d2f11a52-003e-48f0-9c91-80f248072b35
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - kubelet-not-external-bw26n-md-fqxrx-hh986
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
      name: kube-api-access-h2scm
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
      name: kube-api-access-h2scm
      readOnly: true
  nodeName: kubelet-not-external-bw26n-md-fqxrx-hh986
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
  - name: kube-api-access-h2scm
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
    lastTransitionTime: "2026-12-25T21:32:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:48Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:49Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:49Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://fd93947643a777f4e00b97bf95668d6ea1c9215c4c9afe177f2868f74a2b4d9a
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
        startedAt: "2026-12-25T21:32:48Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-h2scm
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://dafa0f7923f8c74a937adfa79749a2aa250352bf374797aad4901b316127f527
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
        containerID: containerd://dafa0f7923f8c74a937adfa79749a2aa250352bf374797aad4901b316127f527
        exitCode: 0
        finishedAt: "2026-12-25T21:32:47Z"
        reason: Completed
        startedAt: "2026-12-25T21:32:47Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-h2scm
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T21:32:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-2z58l
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: fe01b612-1fcd-4707-afb9-537d75237cfe
  resourceVersion: "571"
  uid: b466cb73-18dc-4f45-a2ce-67e1cc3bc260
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
      name: kube-api-access-sstpb
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
  - name: kube-api-access-sstpb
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
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:42Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:41Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://1c2b85e967ae25ef5fc16d89a9dcfc4f71bcfbe062522a7d9f3ab4bf118e638a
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
        startedAt: "2026-12-25T21:32:45Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-sstpb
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
  startTime: "2026-12-25T21:32:42Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-ptc6c
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: fe01b612-1fcd-4707-afb9-537d75237cfe
  resourceVersion: "576"
  uid: 72874d97-f9ab-44cf-97fa-790d4cec4650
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
      name: kube-api-access-cdznj
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
  - name: kube-api-access-cdznj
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
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:42Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:41Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://5585585ab32562250d791a63da1a9528b06975ac1f2fc7fa65d830fa57f3cec7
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
        startedAt: "2026-12-25T21:32:45Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cdznj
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
  startTime: "2026-12-25T21:32:42Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: bf2cc74567a9f1d24ad86dbde4988aa7
    kubernetes.io/config.mirror: bf2cc74567a9f1d24ad86dbde4988aa7
    kubernetes.io/config.seen: "2026-12-25T21:31:52.107986144Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:32:05Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: kubelet-not-external-bw26n-cp-qb8cw
    uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
  resourceVersion: "444"
  uid: 9cc81994-5b66-4260-8410-68e5c6780758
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
    - --initial-cluster=kubelet-not-external-bw26n-cp-qb8cw=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=kubelet-not-external-bw26n-cp-qb8cw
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
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:23Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:23Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://8f27b6de1703a26fc322a1c32931e2db04cfa32b1d5920065bb6be26260c307a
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
        startedAt: "2026-12-25T21:31:56Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:32:17Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 1245b60e6dbbce619f9b0e7de66afa66
    kubernetes.io/config.mirror: 1245b60e6dbbce619f9b0e7de66afa66
    kubernetes.io/config.seen: "2026-12-25T21:31:52.107987697Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:32:05Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: kubelet-not-external-bw26n-cp-qb8cw
    uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
  resourceVersion: "456"
  uid: 2fbd6023-66cb-4dca-b6f7-d609b2d9470b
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
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:26Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:26Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://1d9187a57c2b3bdb3e26266ff49387d80aa10bb5bf000be02bffcf5c552b0997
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
        startedAt: "2026-12-25T21:31:58Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:32:17Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 6a8236de98ece0b768e92601a963984a
    kubernetes.io/config.mirror: 6a8236de98ece0b768e92601a963984a
    kubernetes.io/config.seen: "2026-12-25T21:31:52.107980063Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:32:05Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: kubelet-not-external-bw26n-cp-qb8cw
    uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
  resourceVersion: "433"
  uid: f6672a89-cae1-4d50-995a-bc7cb126d71f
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
    - --cluster-name=kubelet-not-external-bw26n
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
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:22Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:22Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://a476dcb1376b37c4b921533453897e667d36dea65acd2595f8788480ccfe05da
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
        startedAt: "2026-12-25T21:31:58Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:32:17Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:44Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-4x58g
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e7af02e6-8df1-4165-9ddb-62b233fed139
  resourceVersion: "608"
  uid: d989e942-6a68-4b3a-9d30-2cdf00f66a91
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - kubelet-not-external-bw26n-md-fqxrx-hh986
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
      name: kube-api-access-9pkjs
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: kubelet-not-external-bw26n-md-fqxrx-hh986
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
  - name: kube-api-access-9pkjs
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
    lastTransitionTime: "2026-12-25T21:32:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:45Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7f21015273ed4bd834e33fa1cc188e223aa4dda56ac2c0ae574d4818d5ada765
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
        startedAt: "2026-12-25T21:32:47Z"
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
      name: kube-api-access-9pkjs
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
  startTime: "2026-12-25T21:32:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-nsdpt
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e7af02e6-8df1-4165-9ddb-62b233fed139
  resourceVersion: "442"
  uid: 3753b69e-f950-474d-b1da-d23794edc4be
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - kubelet-not-external-bw26n-cp-qb8cw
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
      name: kube-api-access-dzz52
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
  - name: kube-api-access-dzz52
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
    lastTransitionTime: "2026-12-25T21:32:23Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:18Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:23Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:23Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:17Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://52485b019c129577ee7196fb47c15c1f27619e4b0297e173ff9c2fd5544abec4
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
        startedAt: "2026-12-25T21:32:23Z"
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
      name: kube-api-access-dzz52
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:32:18Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 1196d71330dd36f7a3871ce2b47f829d
    kubernetes.io/config.mirror: 1196d71330dd36f7a3871ce2b47f829d
    kubernetes.io/config.seen: "2026-12-25T21:31:52.107984561Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:32:05Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-kubelet-not-external-bw26n-cp-qb8cw
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: kubelet-not-external-bw26n-cp-qb8cw
    uid: e1fffa43-2df9-46bc-a136-fb5645cc118a
  resourceVersion: "465"
  uid: e6ab6ad0-86b0-45fc-bb9f-ea9392783ccc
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
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
    lastTransitionTime: "2026-12-25T21:31:58Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:31:52Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:27Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:31:52Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://4a4162dd2d9e86b3f2cb0d691d260a6fccce233ad71c3918f9fdb88cb9ee6922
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
        startedAt: "2026-12-25T21:31:57Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:31:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:32:38Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-847ln
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 82bf723e-a2c4-41d2-acca-ab2c608129f0
  resourceVersion: "508"
  uid: adda3b73-bda7-4a78-b4af-ec6fa769a7b5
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
      name: kube-api-access-ccmxz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: kubelet-not-external-bw26n-cp-qb8cw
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
  - name: kube-api-access-ccmxz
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
    lastTransitionTime: "2026-12-25T21:32:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:38Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:32:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://840d5b3670599f3bbbde06a7917ff0a0ffd45491fa47d6b5cec8b52966b28438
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
        startedAt: "2026-12-25T21:32:40Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-ccmxz
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:32:38Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:32:16Z"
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
    uid: 7063a31c-30ae-4926-ae64-113a90ca1ed9
  resourceVersion: "579"
  uid: fe01b612-1fcd-4707-afb9-537d75237cfe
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
  creationTimestamp: "2026-12-25T21:32:38Z"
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
    uid: aafe3d66-858e-4202-a171-ab96ae34ad18
  resourceVersion: "509"
  uid: 82bf723e-a2c4-41d2-acca-ab2c608129f0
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "313"
  uid: 9ff7bba9-2292-475e-9ef8-0a3d4575f967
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "241"
  uid: 44ea851c-0abb-4e05-bced-6746c97adf88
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "235"
  uid: 560d17d3-6d79-4421-bf85-4e66077a9077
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
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "397"
  uid: 25cb1061-e30b-4ad9-9357-75a749176229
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "292"
  uid: ea372a50-6827-4188-ad13-08c8ede6d57e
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
  creationTimestamp: "2026-12-25T21:32:21Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "428"
  uid: 4c422f2e-9a82-4dcd-99e7-727050db7be1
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "239"
  uid: 889ed931-bdea-4699-94ac-bbc5d8cb6031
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "240"
  uid: b96bf045-f5c9-4559-8582-aba4bb707fca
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "236"
  uid: 14951a2b-52b8-4805-a296-07cbd549c75a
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "237"
  uid: 3e145c5a-2c8d-48da-a1a9-9baaf6b9c7bd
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "238"
  uid: 98db02ee-4f35-42fe-a4c5-c8070900e8bd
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "315"
  uid: 4b12be56-55ba-4b4e-a1c7-62c197d5d409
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "248"
  uid: 55d96110-3e6d-4fcc-8c88-e3831a42f140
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
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "403"
  uid: 3d08b7ee-9935-4524-b993-13d36e05f7f3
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
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "295"
  uid: d15504bc-8f1d-4653-b26b-c07a5d677927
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
  creationTimestamp: "2026-12-25T21:32:21Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "429"
  uid: 71ad6e78-4e24-42c5-99c7-5c64c0aac949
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "242"
  uid: 71647655-ee96-4535-a72d-3eb64cff677d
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "243"
  uid: e020f97f-661d-4f86-b7ce-eb8e283ff1ac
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "244"
  uid: 231aba5f-8e0f-4f40-9f8f-4215da745c8d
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "245"
  uid: 19a10b04-1b8d-4e5e-ad31-623f737db9f0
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "246"
  uid: e68daa94-dd6e-4a42-9a1a-243f0eb711d0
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "247"
  uid: 8287223d-e434-452f-9f9b-4bdefe077575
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
  creationTimestamp: "2026-12-25T21:32:07Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "250"
  uid: f81577a4-adbe-40c1-92bf-6d140020fb92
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
  creationTimestamp: "2026-12-25T21:32:16Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "373"
  uid: 96156f5e-6253-4739-a927-d6ae000ce0b1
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
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: default
  namespace: default
  resourceVersion: "357"
  uid: e0f41312-11c4-4e7d-9263-5bf78e3fdd84
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "363"
  uid: 3ff02c89-2055-4885-aab2-4073926a9821
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "298"
  uid: 3c1adc1c-722c-4432-bb54-0b8ba62c65d0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:16Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "374"
  uid: fa776abe-c52d-493f-8d17-73ae366904ff
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: default
  namespace: kube-public
  resourceVersion: "342"
  uid: e8e51fd6-7f8a-4f9b-9c68-503124b15d87
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "263"
  uid: 5a189f9f-4b32-4e2b-a98f-e2d23d61dd4e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:11Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "286"
  uid: 162e7566-38cc-40b5-87aa-e8f6443f4087
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:10Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: c04e3757-2fbf-467b-a525-71d9ec76c72f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:10Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 24ce8a31-23ad-4490-a22b-d2e9f20f3d0f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "348"
  uid: 2bb6331e-9a95-42a1-98b4-ae602c6b8a74
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: f5df5d19-2981-41ae-95e5-b8b925f66370
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:11Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "282"
  uid: 1837b7f9-92f6-488d-8f7d-90bece06415d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:15Z"
  name: default
  namespace: kube-system
  resourceVersion: "349"
  uid: 028db61c-7e7a-4503-a9a1-45be7037bcbc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "267"
  uid: cc0fb39f-864c-4706-a617-49973de8bc5f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 2c8d65aa-588b-41fa-8857-e5942c517b2f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:13Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "323"
  uid: d674303e-eb76-4d5d-a59b-b48728268272
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:08Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 5f584467-8d5c-4b40-a104-e5b8c7480268
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "310"
  uid: 52e98b23-7a06-4b71-9af5-62df530a881a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:13Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "321"
  uid: 1cfc2581-9c41-49b8-b109-aea88bab2fb7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 5db793f7-3309-4fb9-9a2f-a27601d7ca70
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "268"
  uid: 9cb399b0-79b1-4804-a85f-2a6c6216675a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:11Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "285"
  uid: ad09f8c8-5a1b-48d9-90e8-273d56c01012
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:10Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: 0215b62d-c75c-4ce9-8f7b-05af89c110fe
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:17Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "385"
  uid: dee0d8a2-0972-400c-9165-d17d70eedd21
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "306"
  uid: 18c4d3d0-5fb2-4f64-8d01-0892351fe538
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: 9db803f0-79d1-4fff-aa55-ce928f515200
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: 77446231-002d-41a4-ac09-e0962b0e9cc6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "262"
  uid: e2c54d1e-1f26-4769-bfbb-f03be72f3685
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:13Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "325"
  uid: 0f1850fb-0601-4dcb-81ce-4f902363243e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:13Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "319"
  uid: b7e590da-96b8-474d-82a2-69c46a3bcc63
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:10Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: e6af225b-7ca4-4d25-ba07-4ad975ff417a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "294"
  uid: 1f7c63cc-33d8-40c1-8ce0-a098a079e276
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:10Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: cd3eedb0-9b4a-4513-a795-ffb51e28ce12
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:11Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "287"
  uid: 46a31345-617c-44c1-9154-c43ba31b2d7a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:08Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: b07ad4f8-b3bd-4020-b2f0-fd9ef4e3331e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:10Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "280"
  uid: a330895e-f45e-47a0-b888-52409619ecfd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:37Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "481"
  uid: 62e6b1d7-cec2-4da8-8866-0f6ff02a5af7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "314"
  uid: 081e2bb9-9e07-4786-abe4-d328f29bc8aa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: 513a0360-b38e-4777-8269-ca81ed5fa479
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: 3a478d43-7510-4268-8705-d13aa839e053
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "261"
  uid: 7dc9128d-e9a6-484c-a377-8fa5a413c12d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:13Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "320"
  uid: f29bb1dd-0e15-4179-84ca-fd02d8e04a0d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:09Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 363b8294-9c50-4682-9fa5-b7ec6dc3b1d0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:08Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 1579db91-c1c9-4bdb-918f-1083a27ee5f3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:32:12Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "299"
  uid: 9b3f2330-ae4c-4e87-8854-592d51ec2bc9
