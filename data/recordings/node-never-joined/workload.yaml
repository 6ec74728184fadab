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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "389"
  uid: ec3bb237-0f2f-49be-a9fc-8bcce663a865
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "83"
  uid: bf725dbf-a2cb-4ad2-839f-9a66d6263e83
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "374"
  uid: 157cd709-cbdd-4e7e-b9ae-bb26ee89256c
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: flannel
  resourceVersion: "293"
  uid: 95b0d8e3-c376-4248-b2ab-08ddc3f1b584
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:get-nodes
  resourceVersion: "281"
  uid: 37774ecf-1dae-48ee-8420-60b6703e1310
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
  creationTimestamp: "2026-12-25T22:29:09Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "474"
  uid: b9790409-72a8-4027-ae1b-6fde9c895330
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "99"
  uid: 079f4819-34e7-4b76-9a81-276902dd89dd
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "102"
  uid: 09b1075c-d14c-4e82-84fc-76e3698082e4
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "106"
  uid: 69f5478c-a0ba-4943-92d4-1438ee3a33e9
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "118"
  uid: e96d9716-d2f5-4e79-9bf5-854b2da3a794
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "88"
  uid: 51a21d0f-22ad-429c-8e85-41f3c6c54f50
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "129"
  uid: 1ab6f41d-d914-4498-a125-01a1b2994795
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "130"
  uid: 4336aa96-15fb-40cb-ae09-45c9b49b19a3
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "134"
  uid: d2a071ab-0fe5-4b1e-849a-e0b3191f8e0a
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "135"
  uid: bca821f8-1d2d-4f90-a94d-4e09e8153e7a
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "133"
  uid: 7abca72b-51b0-420d-8ae2-d2b481443388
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "132"
  uid: 8873ac82-8d63-4940-9b4b-b18753f356c4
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "140"
  uid: 5eb50724-220c-443a-8cf3-6a59ae437a87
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "168"
  uid: 57076eb6-d285-443f-aef8-83501e3f6733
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "141"
  uid: 07295e1a-e745-460e-a3c9-f7b69ef25b4f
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "142"
  uid: fdd068f9-d18a-4508-806c-7d5df59bcbec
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "143"
  uid: 22f91552-4a17-450f-9a57-80a1a49f7b9f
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "144"
  uid: fbb657cc-2292-46bf-8eb4-4d2ee20b45a8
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "145"
  uid: b289c016-5a0d-4d55-b4f3-1ca26f6810d9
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "146"
  uid: a882f732-ac11-41b6-9a0a-7484fe40dc84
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "147"
  uid: c8a646e0-87c5-4a18-bb0c-eb68ba873e64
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "148"
  uid: e2ea7faf-043e-42d1-8ade-54e71523b041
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "150"
  uid: 991d00e4-f1ba-4cad-9e84-f078b6bd60cf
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "149"
  uid: 0e547d38-c104-4e34-896c-7f78497ad953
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "152"
  uid: 241a761e-626f-491b-b3ff-f145651767c9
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "153"
  uid: 69d3c66d-9de7-43e6-8eb4-a43acb1e1ffb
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "154"
  uid: 8c4f0ba5-fffa-40e6-82c3-81bdddc9d5db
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "175"
  uid: 111c2c5b-951a-4cd0-b453-f4ab10dadcbf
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "155"
  uid: c0c4be39-b1ca-4016-951c-9eea899e633d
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "156"
  uid: 5fd9fe72-adec-4941-9054-8618d656dc04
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "157"
  uid: 7e0b6aef-7002-425a-8865-8316d1147143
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "158"
  uid: 759d6ef5-b32d-40c6-be83-e05e6f770731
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "170"
  uid: 43055571-18b5-4f9f-bcd2-c8a43ac91bb9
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "169"
  uid: 02bbea00-bccb-4b76-9476-199d1b281393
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "159"
  uid: 0291a561-59e4-42c6-9a78-2fba20fdcb8f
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "160"
  uid: 69c9f605-c3e2-4fc2-8a22-bf386fe13c97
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "151"
  uid: 52c66df1-f3b8-4500-bd87-72ee86237163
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "161"
  uid: b7ce87dd-df07-4aad-ba9e-71c434f3c6da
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "173"
  uid: 5ae2b169-df75-4b55-8efe-595ea522b7ec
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "162"
  uid: 54e79a99-3290-479a-a683-947def127bf1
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "176"
  uid: 5e09c668-dcae-41dc-a481-30b2350fb3a4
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "163"
  uid: 0f0c1a9e-5817-426b-8a98-ad5640a7fd6a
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "165"
  uid: a3706d85-3112-457c-a794-5bb89c8a5bfb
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "164"
  uid: 06a936ab-f228-475e-9eec-8914c8ccdc37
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "166"
  uid: 53485591-3660-4c3f-9fa3-7b7741dbd249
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "172"
  uid: 10089578-2397-4c3a-9c72-510301ceb372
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "167"
  uid: 5a337f20-4e3c-41f3-852c-c682c4e8a5a9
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "174"
  uid: 06016293-fa4e-406d-8984-e4933c84bf12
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "171"
  uid: 70cbb02e-2b64-4ebb-813c-3f8edc52c765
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
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: system:coredns
  resourceVersion: "307"
  uid: 674510c9-b855-47a4-a734-6641245a652d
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "84"
  uid: b1c45026-fd7f-4ffe-96e9-c57eedf53136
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "108"
  uid: 8c95d4c2-7767-4c92-bc7f-cec79de4f819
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "120"
  uid: f5399985-ce1d-430c-be9b-05cbfb528c9d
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "124"
  uid: 2f4362c1-c3bb-4218-978b-ea78d561894c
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "126"
  uid: 7deefe4a-7ad5-49b7-bce2-2ab2661a26a9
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "139"
  uid: 6cf33069-74a7-49e4-b78b-39a2ff0045ae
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "137"
  uid: c002ce7a-eabb-4d98-bee0-0e4767d5c78a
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "86"
  uid: 30f7bd53-52fe-479b-a1b6-c9941080668d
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "112"
  uid: f417b383-ea98-442c-83a0-275854b03a75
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "116"
  uid: 228f59e0-6afc-4d45-ae13-be5bf83c5099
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "115"
  uid: b630c050-8256-41bc-9b36-6ed16277e579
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "138"
  uid: 2e63276a-20d8-47c0-91bd-e7d5d74993ea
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "128"
  uid: 3eaea34f-9f68-4e1c-b824-7429f57350ab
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "90"
  uid: 7068075d-ac17-4429-811f-1f55dcb3609c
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "136"
  uid: 4e207fb3-7399-4743-81c9-4a5d518d79e5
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "131"
  uid: 51d7747b-8727-4cf7-886e-a5238d2c9f6f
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
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "366"
  uid: a27003c0-cf14-496c-9a70-6324006e5904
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "177"
  uid: 1771fd9d-0a08-46e7-b47c-4fe55a25698d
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: flannel
  resourceVersion: "295"
  uid: d801fe24-a4cb-48c2-8e77-01e17cf9bf67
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:cluster-admins
  resourceVersion: "273"
  uid: d2391a6e-b14f-4cc1-83ca-51c4e8647213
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:get-nodes
  resourceVersion: "282"
  uid: 284dfe1b-e919-499d-b5d9-c659c89bd368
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "284"
  uid: 2ecf8126-ef89-4053-bed2-5a3a848f81be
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "285"
  uid: 414985a1-5272-49bf-aa6c-eece103ccd4d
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "286"
  uid: 33925b7c-73c2-4441-8e1b-226f240096b1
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
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: kubeadm:node-proxier
  resourceVersion: "317"
  uid: bbd1e8c0-4928-4c37-9ea6-8cec58d0af54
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
  creationTimestamp: "2026-12-25T22:29:09Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "476"
  uid: 02553b86-64d5-4ffc-872a-df3897569878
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "180"
  uid: 74a38181-af39-4a27-9480-fba15d78aa01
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "189"
  uid: 7a85ea23-e7cf-4b64-9fff-f3f6a5d93b6f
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "218"
  uid: 440a0ba4-ee85-4bc7-a3a2-eae66ded011a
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "190"
  uid: bdb8299f-e62f-49ba-bf2a-c22657d56102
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "191"
  uid: ccbc948a-221c-4ee4-8264-61246f276519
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "193"
  uid: a50da230-bdbb-40c6-a8e5-e73cfd6489f1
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "194"
  uid: f3a2c2b1-7acf-4d57-b483-875cb01031ad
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "195"
  uid: a5e47279-e8a6-449a-939d-52be227ffbf3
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "196"
  uid: ad65f53e-1735-41a0-aca4-45d15d67e983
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "197"
  uid: 1ad4c1f2-159e-4f32-ad9b-9dbd260a85ce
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "198"
  uid: 0e72c0aa-2453-47c9-a10d-5989cb6bf796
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "200"
  uid: ee8c0e99-1db7-4113-8712-90ddb78d0b6d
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "199"
  uid: a54121e5-a738-4576-8c25-dc9458629f1e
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "202"
  uid: 8979bbec-8bb3-4221-8e65-e776eb4db304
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "203"
  uid: b63ef72b-27a8-4a20-bc61-a532fac406a9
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "204"
  uid: f081b9e2-9130-40a5-aa12-20ddac42bc99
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "225"
  uid: 277321eb-6b95-4a5d-a7b1-6d6562aae5cc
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "205"
  uid: 121a0d11-1233-4110-b13d-7988d519f4cc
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "206"
  uid: c1efd9d7-e4f1-44cc-abd4-77ea770afb0e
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "207"
  uid: 1af86064-9ba8-4169-a760-fb272b08abcd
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "208"
  uid: 0f75f17a-09f9-4504-8abe-28e69974f821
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "220"
  uid: d10dd97e-c6ea-4967-9672-3f54d108c76e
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "219"
  uid: cf635f8c-4bd5-46fe-9e0c-6272671bfa85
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "209"
  uid: 04c38c90-498c-412a-8614-9bb37a8e980d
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "210"
  uid: b087d01e-4ecf-4d6a-a705-9e17b0fe7a32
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "201"
  uid: c151889d-2ca3-4854-a411-15dafe7aaf7f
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "211"
  uid: f502f74b-9b9a-460c-b98c-63f61d620533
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "223"
  uid: 4983d31d-82af-40be-acd3-a526b10294d4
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "212"
  uid: 98db5852-d5e1-472b-9f07-53dd198e0d8a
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "226"
  uid: c2840e53-de91-45e8-b6da-097258bd00bb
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "213"
  uid: d1653d4d-a4dc-4746-a461-8b63a6d6322a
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "215"
  uid: be042bfa-7b4c-4322-a846-613496ed6683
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "214"
  uid: a0e08bef-0e4b-42e3-8ad6-0297136b7f5f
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "216"
  uid: ab932fae-70a0-4bf7-a280-e60d67dd1bb7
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "222"
  uid: cceb7618-1506-4125-af3f-1ca7ca281557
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "217"
  uid: 0ac57d8c-ba4f-458f-9910-c41bd03c027e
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "224"
  uid: ede8b319-ff3c-4e4a-b0c4-a6d802fb4a67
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "221"
  uid: 72a7bb54-749a-4b7d-a4a4-9bf5379d6028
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
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: system:coredns
  resourceVersion: "308"
  uid: c5e4fba0-bb88-4a3b-959b-2498dd113a37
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "179"
  uid: e715ff13-65e4-4245-a5d0-9b676609b7d0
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "183"
  uid: c51da923-b414-4e5e-b1e6-dd7ac42f4ecd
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "184"
  uid: 6578fe97-0f8b-4ef5-a8fd-065a0c8e7aa3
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "185"
  uid: 8c2bdb4f-9e08-4233-b1b4-06318019f090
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "178"
  uid: 22eac1cc-978b-41a3-9225-aad3cdd819e3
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "187"
  uid: 01c1a8e1-75d2-427d-b10e-f009b70d700b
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "182"
  uid: d58318c8-f02a-4a63-a5f3-76a4172fe986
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "181"
  uid: 4185170e-6ded-4fc2-851e-221ee7bf9b4f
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "188"
  uid: 69c52d82-bc57-4838-b9c6-7f08f80a7f97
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
  creationTimestamp: "2026-12-25T22:28:40Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "186"
  uid: 954c9e48-e882-40a8-b240-433f10ef468f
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
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwMloXDTM2MTIyMjIyMjgwMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM46
    Ht3UdgHbeZAbAv9IYrEK6FGyXQ8G4qBOqrBozHzBxc+XL9ZFAUKpSFdhgZHUiZoT
    KbJktpLTNdgi5iSBiKeQ5VPVgTG+rJACJ/59KRaQqAspT7E4E+HWh6lhJoNddd1y
    QvIG/GZW0tmMqPx9r1Cfrxk3gYrgwrpkvoH4iZGTokscEuGB3o6ZGCXg6ru0dx0K
    igO016OehM2kNbNLt9Kwe4dbgRx7lU2MorgfVNbSRTdOYqbzPGYImnv5pPc4qGTZ
    yGXJV9+ip/tiJ0U2xEI3gTuebR9wavP5eipuOAVNkPOIuFySrkN/g5YmX3/cCWwM
    TcMEvVOUgt9DiHfZyqkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI0N+pYZHVxkdkxdXbPzd/INp+gDMA0GCSqG
    SIb3DQEBCwUAA4IBAQAKZOapgVUJiRicL2m4u4mQPBL5GdcRFUsALqsMLv0jDqf+
    uqzcBj27ADXGwETGQ1a/4wgNYkKlNSDnZ8iosR2Ko/ttQ48Q8t55vCxw6aKj28q7
    lzG4ugCEatfc8qXabaFzGeaqoTBtZG/6j/XKiVk3YP0uiwfZUjYcqYDOcUS6ynXc
    HWdcB1NHHRrpO29TdVO7gMBD6jYgBhifHROVwKWWhs7Stk02XWmsvxNa+XVu48xd
    8UsXHNKfroEKZtmeEWF1RUvfGSkGTtxHFbqiJbHcMKqcGfn1osVaPtLVfLIb1NJr
    XVTzGg4HknySsTRsXOLUcHA1TtECwSm6QoYb1z4a
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "383"
  uid: 3ec68880-a7e2-4f7b-b049-898d7d05aa0f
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "296"
  uid: bd22ad48-9f19-4459-9c4a-e324b8669e6b
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwMloXDTM2MTIyMjIyMjgwMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM46
    Ht3UdgHbeZAbAv9IYrEK6FGyXQ8G4qBOqrBozHzBxc+XL9ZFAUKpSFdhgZHUiZoT
    KbJktpLTNdgi5iSBiKeQ5VPVgTG+rJACJ/59KRaQqAspT7E4E+HWh6lhJoNddd1y
    QvIG/GZW0tmMqPx9r1Cfrxk3gYrgwrpkvoH4iZGTokscEuGB3o6ZGCXg6ru0dx0K
    igO016OehM2kNbNLt9Kwe4dbgRx7lU2MorgfVNbSRTdOYqbzPGYImnv5pPc4qGTZ
    yGXJV9+ip/tiJ0U2xEI3gTuebR9wavP5eipuOAVNkPOIuFySrkN/g5YmX3/cCWwM
    TcMEvVOUgt9DiHfZyqkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI0N+pYZHVxkdkxdXbPzd/INp+gDMA0GCSqG
    SIb3DQEBCwUAA4IBAQAKZOapgVUJiRicL2m4u4mQPBL5GdcRFUsALqsMLv0jDqf+
    uqzcBj27ADXGwETGQ1a/4wgNYkKlNSDnZ8iosR2Ko/ttQ48Q8t55vCxw6aKj28q7
    lzG4ugCEatfc8qXabaFzGeaqoTBtZG/6j/XKiVk3YP0uiwfZUjYcqYDOcUS6ynXc
    HWdcB1NHHRrpO29TdVO7gMBD6jYgBhifHROVwKWWhs7Stk02XWmsvxNa+XVu48xd
    8UsXHNKfroEKZtmeEWF1RUvfGSkGTtxHFbqiJbHcMKqcGfn1osVaPtLVfLIb1NJr
    XVTzGg4HknySsTRsXOLUcHA1TtECwSm6QoYb1z4a
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "392"
  uid: 81cc4b2b-a00e-4bbc-8760-900694b56843
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwMloXDTM2MTIyMjIyMjgwMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM46
    Ht3UdgHbeZAbAv9IYrEK6FGyXQ8G4qBOqrBozHzBxc+XL9ZFAUKpSFdhgZHUiZoT
    KbJktpLTNdgi5iSBiKeQ5VPVgTG+rJACJ/59KRaQqAspT7E4E+HWh6lhJoNddd1y
    QvIG/GZW0tmMqPx9r1Cfrxk3gYrgwrpkvoH4iZGTokscEuGB3o6ZGCXg6ru0dx0K
    igO016OehM2kNbNLt9Kwe4dbgRx7lU2MorgfVNbSRTdOYqbzPGYImnv5pPc4qGTZ
    yGXJV9+ip/tiJ0U2xEI3gTuebR9wavP5eipuOAVNkPOIuFySrkN/g5YmX3/cCWwM
    TcMEvVOUgt9DiHfZyqkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI0N+pYZHVxkdkxdXbPzd/INp+gDMA0GCSqG
    SIb3DQEBCwUAA4IBAQAKZOapgVUJiRicL2m4u4mQPBL5GdcRFUsALqsMLv0jDqf+
    uqzcBj27ADXGwETGQ1a/4wgNYkKlNSDnZ8iosR2Ko/ttQ48Q8t55vCxw6aKj28q7
    lzG4ugCEatfc8qXabaFzGeaqoTBtZG/6j/XKiVk3YP0uiwfZUjYcqYDOcUS6ynXc
    HWdcB1NHHRrpO29TdVO7gMBD6jYgBhifHROVwKWWhs7Stk02XWmsvxNa+XVu48xd
    8UsXHNKfroEKZtmeEWF1RUvfGSkGTtxHFbqiJbHcMKqcGfn1osVaPtLVfLIb1NJr
    XVTzGg4HknySsTRsXOLUcHA1TtECwSm6QoYb1z4a
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "396"
  uid: f070ff0b-2028-42c3-b74d-5157be64034d
---
apiVersion: v1
data:
  jws-kubeconfig-p50xt6: REDACTED
  jws-kubeconfig-twhame: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl5TWpNd01sb1hEVE0yTVRJeU1qSXlNamd3TWxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTTQ2Ckh0M1VkZ0hiZVpBYkF2OUlZckVLNkZHeVhROEc0cUJPcXJCb3pIekJ4YytYTDlaRkFVS3BTRmRoZ1pIVWlab1QKS2JKa3RwTFROZGdpNWlTQmlLZVE1VlBWZ1RHK3JKQUNKLzU5S1JhUXFBc3BUN0U0RStIV2g2bGhKb05kZGQxeQpRdklHL0daVzB0bU1xUHg5cjFDZnJ4azNnWXJnd3Jwa3ZvSDRpWkdUb2tzY0V1R0IzbzZaR0NYZzZydTBkeDBLCmlnTzAxNk9laE0ya05iTkx0OUt3ZTRkYmdSeDdsVTJNb3JnZlZOYlNSVGRPWXFielBHWUltbnY1cFBjNHFHVFoKeUdYSlY5K2lwL3RpSjBVMnhFSTNnVHVlYlI5d2F2UDVlaXB1T0FWTmtQT0l1RnlTcmtOL2c1WW1YMy9jQ1d3TQpUY01FdlZPVWd0OURpSGZaeXFrQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSTBOK3BZWkhWeGtka3hkWGJQemQvSU5wK2dETUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQUtaT2FwZ1ZVSmlSaWNMMm00dTRtUVBCTDVHZGNSRlVzQUxxc01MdjBqRHFmKwp1cXpjQmoyN0FEWEd3RVRHUTFhLzR3Z05Za0tsTlNEblo4aW9zUjJLby90dFE0OFE4dDU1dkN4dzZhS2oyOHE3Cmx6RzR1Z0NFYXRmYzhxWGFiYUZ6R2VhcW9UQnRaRy82ai9YS2lWazNZUDB1aXdmWlVqWWNxWURPY1VTNnluWGMKSFdkY0IxTkhIUnJwTzI5VGRWTzdnTUJENmpZZ0JoaWZIUk9Wd0tXV2hzN1N0azAyWFdtc3Z4TmErWFZ1NDh4ZAo4VXNYSE5LZnJvRUtadG1lRVdGMVJVdmZHU2tHVHR4SEZicWlKYkhjTUtxY0dmbjFvc1ZhUHRMVmZMSWIxTkpyClhWVHpHZzRIa255U3NUUnNYT0xVY0hBMVR0RUN3U202UW9ZYjF6NGEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "470"
  uid: f96ef84a-ac80-42a6-8f5f-97f181c103fa
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwMloXDTM2MTIyMjIyMjgwMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM46
    Ht3UdgHbeZAbAv9IYrEK6FGyXQ8G4qBOqrBozHzBxc+XL9ZFAUKpSFdhgZHUiZoT
    KbJktpLTNdgi5iSBiKeQ5VPVgTG+rJACJ/59KRaQqAspT7E4E+HWh6lhJoNddd1y
    QvIG/GZW0tmMqPx9r1Cfrxk3gYrgwrpkvoH4iZGTokscEuGB3o6ZGCXg6ru0dx0K
    igO016OehM2kNbNLt9Kwe4dbgRx7lU2MorgfVNbSRTdOYqbzPGYImnv5pPc4qGTZ
    yGXJV9+ip/tiJ0U2xEI3gTuebR9wavP5eipuOAVNkPOIuFySrkN/g5YmX3/cCWwM
    TcMEvVOUgt9DiHfZyqkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI0N+pYZHVxkdkxdXbPzd/INp+gDMA0GCSqG
    SIb3DQEBCwUAA4IBAQAKZOapgVUJiRicL2m4u4mQPBL5GdcRFUsALqsMLv0jDqf+
    uqzcBj27ADXGwETGQ1a/4wgNYkKlNSDnZ8iosR2Ko/ttQ48Q8t55vCxw6aKj28q7
    lzG4ugCEatfc8qXabaFzGeaqoTBtZG/6j/XKiVk3YP0uiwfZUjYcqYDOcUS6ynXc
    HWdcB1NHHRrpO29TdVO7gMBD6jYgBhifHROVwKWWhs7Stk02XWmsvxNa+XVu48xd
    8UsXHNKfroEKZtmeEWF1RUvfGSkGTtxHFbqiJbHcMKqcGfn1osVaPtLVfLIb1NJr
    XVTzGg4HknySsTRsXOLUcHA1TtECwSm6QoYb1z4a
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "364"
  uid: b3b469c1-122c-4ee3-a56e-4ebbb936d6ec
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
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "305"
  uid: b5d5c87b-d894-4de7-913f-fc5c10e81c87
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwMloXDTM2MTIyMjIyMjgwMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM46
    Ht3UdgHbeZAbAv9IYrEK6FGyXQ8G4qBOqrBozHzBxc+XL9ZFAUKpSFdhgZHUiZoT
    KbJktpLTNdgi5iSBiKeQ5VPVgTG+rJACJ/59KRaQqAspT7E4E+HWh6lhJoNddd1y
    QvIG/GZW0tmMqPx9r1Cfrxk3gYrgwrpkvoH4iZGTokscEuGB3o6ZGCXg6ru0dx0K
    igO016OehM2kNbNLt9Kwe4dbgRx7lU2MorgfVNbSRTdOYqbzPGYImnv5pPc4qGTZ
    yGXJV9+ip/tiJ0U2xEI3gTuebR9wavP5eipuOAVNkPOIuFySrkN/g5YmX3/cCWwM
    TcMEvVOUgt9DiHfZyqkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI0N+pYZHVxkdkxdXbPzd/INp+gDMA0GCSqG
    SIb3DQEBCwUAA4IBAQAKZOapgVUJiRicL2m4u4mQPBL5GdcRFUsALqsMLv0jDqf+
    uqzcBj27ADXGwETGQ1a/4wgNYkKlNSDnZ8iosR2Ko/ttQ48Q8t55vCxw6aKj28q7
    lzG4ugCEatfc8qXabaFzGeaqoTBtZG/6j/XKiVk3YP0uiwfZUjYcqYDOcUS6ynXc
    HWdcB1NHHRrpO29TdVO7gMBD6jYgBhifHROVwKWWhs7Stk02XWmsvxNa+XVu48xd
    8UsXHNKfroEKZtmeEWF1RUvfGSkGTtxHFbqiJbHcMKqcGfn1osVaPtLVfLIb1NJr
    XVTzGg4HknySsTRsXOLUcHA1TtECwSm6QoYb1z4a
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwM1oXDTM2MTIyMjIyMjgwM1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANsp
    EXih0Lk/E+4NSZ0WA+GQ2xP/MmSlXKW4esZMWxnGzj2HQDYEv6FWW7DGhHgMFobb
    SAoNPfrSpbMOSUFwkWoftr83AWGbeh4ocQLk/QxkwuVj/wJ/LEWbmi8+hTVOSxRd
    Inib36FzPLbEgUxNJqBp+iUH1D3juWaOf+fieUYnw+6EPZqi2Q2kqyEInu1sDydK
    yOMExkGXofHi5t1hcwDrAIgdAP+TNfywdOXlgUr/Nb8yAtO7tX6ExdJB/HOGo3ma
    7RzB71p2mSqAPXpv4LTeFF5akNVv46VSRT1xGN2oA4XUASMAsmuaPQy6OYMzLaEr
    5v1Xde71ij8Bho6w5I8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIiKAEu5+XH91rpntBSsnTME35BTMA0GCSqG
    SIb3DQEBCwUAA4IBAQBvwUKZ9hV2/YpPGyY03AOsv4G9fANGtE3GERKDvt476Rfr
    EYQzehAL+HOVciWFI7ZbtjK5z+Zak0I/G84QSY3RXT8xns+oKI0BZ5kXsUnbTzSd
    Isv64Zlrm8kG+2Kb6a9xZkCPPwT3apwZ8Y2MdUyc/D9uTJoLQ+pBDj80CUbFqr/S
    ODzwJ/GfKfMlpBqRCL5eNpiYkpOdVzZlCnItZnAxD8L0S//xCzy9m7SZ8zFgmxhP
    dhMvSFIqPAySidxnIindyIGQs4J4grEggWsVKK/Jz990BtsG4VUJFoE5m06B5IFd
    tkuOyqj9053qWTQJ3Ykn3kv0JvIzxHfpkoWxhva0
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "31"
  uid: 45f3ef44-e0fa-4f26-a26c-53e42720cf0c
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "21"
  uid: 915a3a36-a715-4b1a-8eb8-aadc29c73018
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
  creationTimestamp: "2026-12-25T22:28:45Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "314"
  uid: cd875836-819d-4404-834d-f1835d6b7a3c
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIyMjMwMloXDTM2MTIyMjIyMjgwMlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAM46
    Ht3UdgHbeZAbAv9IYrEK6FGyXQ8G4qBOqrBozHzBxc+XL9ZFAUKpSFdhgZHUiZoT
    KbJktpLTNdgi5iSBiKeQ5VPVgTG+rJACJ/59KRaQqAspT7E4E+HWh6lhJoNddd1y
    QvIG/GZW0tmMqPx9r1Cfrxk3gYrgwrpkvoH4iZGTokscEuGB3o6ZGCXg6ru0dx0K
    igO016OehM2kNbNLt9Kwe4dbgRx7lU2MorgfVNbSRTdOYqbzPGYImnv5pPc4qGTZ
    yGXJV9+ip/tiJ0U2xEI3gTuebR9wavP5eipuOAVNkPOIuFySrkN/g5YmX3/cCWwM
    TcMEvVOUgt9DiHfZyqkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFI0N+pYZHVxkdkxdXbPzd/INp+gDMA0GCSqG
    SIb3DQEBCwUAA4IBAQAKZOapgVUJiRicL2m4u4mQPBL5GdcRFUsALqsMLv0jDqf+
    uqzcBj27ADXGwETGQ1a/4wgNYkKlNSDnZ8iosR2Ko/ttQ48Q8t55vCxw6aKj28q7
    lzG4ugCEatfc8qXabaFzGeaqoTBtZG/6j/XKiVk3YP0uiwfZUjYcqYDOcUS6ynXc
    HWdcB1NHHRrpO29TdVO7gMBD6jYgBhifHROVwKWWhs7Stk02XWmsvxNa+XVu48xd
    8UsXHNKfroEKZtmeEWF1RUvfGSkGTtxHFbqiJbHcMKqcGfn1osVaPtLVfLIb1NJr
    XVTzGg4HknySsTRsXOLUcHA1TtECwSm6QoYb1z4a
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "375"
  uid: 0c400833-6a03-4cc5-94f3-4abb1495768a
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: smoke-tcwjc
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
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "351"
  uid: 80d6b37f-5e0d-41de-8e82-b6983fb1a3dc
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "274"
  uid: 10aa7a98-c8c6-4c1d-b88b-d76c4f6a79f7
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: smoke-tcwjc
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T22:29:07Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "471"
  uid: 4c362c0b-9774-4f40-af74-c050ed3cc48e
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T22:28:45Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "448"
  uid: b4834730-95c4-4754-9273-8b751d0d036b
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
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  observedGeneration: 1
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T22:28:46Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "436"
  uid: 6985a9b0-0168-4674-9e4a-bbad826a805f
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
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  observedGeneration: 1
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T22:28:45Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "615"
  uid: f533b660-de35-497f-904a-4e474064e112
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
  - lastTransitionTime: "2026-12-25T22:29:35Z"
    lastUpdateTime: "2026-12-25T22:29:35Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T22:28:49Z"
    lastUpdateTime: "2026-12-25T22:29:46Z"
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
  creationTimestamp: "2026-12-25T22:29:09Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "502"
  uid: f4da043f-8d62-43e6-9c4b-628a7669c5b7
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
  - lastTransitionTime: "2026-12-25T22:29:14Z"
    lastUpdateTime: "2026-12-25T22:29:14Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T22:29:09Z"
    lastUpdateTime: "2026-12-25T22:29:14Z"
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
firstTimestamp: "2026-12-25T22:28:26Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:26Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faaae8e02a7
  namespace: default
  resourceVersion: "35"
  uid: 84b08fe8-0a5c-404f-bc5a-c3a624f0b02b
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T22:28:26Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:26Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faab23211ae
  namespace: default
  resourceVersion: "96"
  uid: 28df41ed-2141-4304-ab12-0526856d0874
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T22:28:26Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:26Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faab23388a5
  namespace: default
  resourceVersion: "98"
  uid: 09d1fd25-bd2d-46da-9c43-cb7df67734e6
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T22:28:26Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:26Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faab234d940
  namespace: default
  resourceVersion: "94"
  uid: 0946f66c-f85b-435e-9d24-d1a016677887
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:26Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:26Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faab97d94fd
  namespace: default
  resourceVersion: "56"
  uid: b28f8545-c35e-4a90-81d1-59bc93a3adb4
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:46Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:46Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faf57335881
  namespace: default
  resourceVersion: "327"
  uid: 6af4dd93-dd0b-4d9c-8811-5e321a5548e3
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:46Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:46Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: smoke-tcwjc-cp-7fnhx.18f49faf584b2cbf
  namespace: default
  resourceVersion: "329"
  uid: 49e83efe-06a0-435f-b0b2-6546d5162527
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:48Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:48Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:28:48Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fafb6c854fa
  namespace: default
  resourceVersion: "338"
  uid: da1879a9-da92-4285-a657-2279f4396905
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:48Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:48Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:28:48Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fafbd0ea003
  namespace: default
  resourceVersion: "339"
  uid: 0b218906-b70a-4a01-a388-bc45a65dbcbf
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:48Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:48Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:28:48Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fafbd0ee3fe
  namespace: default
  resourceVersion: "340"
  uid: 735a7ad2-84af-4b92-bd96-3339f644424f
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:48Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:48Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:28:48Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fafbd0efe9b
  namespace: default
  resourceVersion: "341"
  uid: acf7c980-ac09-4e37-9d60-d611d5f943a1
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:48Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: bf93a0cb-f868-45be-9385-3bae057a6f22
kind: Event
lastTimestamp: "2026-12-25T22:28:48Z"
message: 'Node smoke-tcwjc-cp-7fnhx event: Registered Node smoke-tcwjc-cp-7fnhx in
  Controller'
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fafde4e3094
  namespace: default
  resourceVersion: "346"
  uid: 8db2dc38-76d0-40af-b7c7-d873774d9e3f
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
firstTimestamp: "2026-12-25T22:28:55Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: "2026-12-25T22:28:55Z"
message: 'Node smoke-tcwjc-cp-7fnhx status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T22:28:55Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fb149ae680a
  namespace: default
  resourceVersion: "438"
  uid: 09b2185d-e459-4f8b-a133-9e0091138305
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:16Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  resourceVersion: "456"
  uid: bf93a0cb-f868-45be-9385-3bae057a6f22
kind: Event
lastTimestamp: "2026-12-25T22:29:16Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T22:29:16Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fb6308fffae
  namespace: default
  resourceVersion: "516"
  uid: 1b9cfef7-e5e1-4813-9e36-862f2ea4fac3
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T22:29:17.183866Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: smoke-tcwjc-cp-7fnhx
  uid: smoke-tcwjc-cp-7fnhx
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T22:29:18Z"
  name: smoke-tcwjc-cp-7fnhx.18f49fb672a3bb80
  namespace: default
  resourceVersion: "521"
  uid: aa08058f-849b-4f2c-868c-0723429f453c
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-smoke-tcwjc-cp-7fnhx
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:23Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:29:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fb7e13ce3de
  namespace: default
  resourceVersion: "544"
  uid: e6e7de74-233d-401b-938f-c5000fea2f5f
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:24Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:29:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fb7eb149db1
  namespace: default
  resourceVersion: "563"
  uid: 5a04f765-a605-4cf4-9843-d7a4855558b1
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:24Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:29:24Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fb7eb26f722
  namespace: default
  resourceVersion: "564"
  uid: 7e36ee7d-f02c-4b3f-8f5d-806f6bcf015d
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:24Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:29:24Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fb7eb271744
  namespace: default
  resourceVersion: "566"
  uid: db31fd4f-c7ad-49cc-af04-05ad8e6e2dc0
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:23Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:29:24Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fb806c9d0cf
  namespace: default
  resourceVersion: "561"
  uid: 9d8a0648-1ccf-4a1e-8f17-2598b62cf98f
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:53Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:53Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:29:53Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fbef3ebadcf
  namespace: default
  resourceVersion: "632"
  uid: e8606266-55b8-4172-bc4c-f8613318aac6
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:53Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:53Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:29:53Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fbef5847c73
  namespace: default
  resourceVersion: "633"
  uid: 60fb6c91-cc55-4a90-a04e-e62c68580aa9
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:29:53Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:54Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:29:53Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fbf044197c5
  namespace: default
  resourceVersion: "637"
  uid: 7f81aa6a-4264-483a-b02b-9caacf487626
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:29:53Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:54Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:29:54Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fbf0441dc74
  namespace: default
  resourceVersion: "638"
  uid: 15021708-1777-4f7a-b720-d26bcc179c1f
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:29:53Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:54Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:29:54Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fbf0441fc78
  namespace: default
  resourceVersion: "639"
  uid: a705af08-f3cd-49f2-b7f0-3bf658911e0c
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:54Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:29:54Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:29:54Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fbf0e37ae74
  namespace: default
  resourceVersion: "640"
  uid: 8cc3ff6d-0950-4b5e-aa9c-2f2f6f557b3b
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:30:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:23Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:30:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fc5dadebbfc
  namespace: default
  resourceVersion: "698"
  uid: eaecdfbf-5e3a-438b-8ab4-312be7543771
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:30:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:23Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:30:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fc5db1f5263
  namespace: default
  resourceVersion: "699"
  uid: b5a78606-fbc9-464c-aa04-acfd1fec4099
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:30:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:23Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:30:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fc5e354cb7d
  namespace: default
  resourceVersion: "703"
  uid: 8b402918-20be-49f6-8c42-2ed0fe596853
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:30:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:23Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:30:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fc5e3551737
  namespace: default
  resourceVersion: "704"
  uid: a168178b-3d09-4d55-81a9-18e61531c8c6
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:30:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:23Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:30:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fc5e35587ed
  namespace: default
  resourceVersion: "705"
  uid: 1b32f682-1801-4ec7-ba1e-664eb38194ed
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:30:23Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:23Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:30:23Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fc5e5adf888
  namespace: default
  resourceVersion: "706"
  uid: 49dab0ae-5b39-4ac3-b37c-8d4671de5fe4
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:30:52Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:52Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:30:52Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fcc9a665753
  namespace: default
  resourceVersion: "762"
  uid: 276fe8b2-a47c-44ce-a63d-dc694b837403
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:30:52Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:52Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:30:52Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fcc9ba99342
  namespace: default
  resourceVersion: "763"
  uid: c877ecbf-521d-48e4-874e-a9def9cf6478
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:30:52Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:52Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:30:52Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fcca400f4a8
  namespace: default
  resourceVersion: "767"
  uid: f3760cc7-078c-4f3d-bf61-67e488f898bc
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:30:52Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:52Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:30:52Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fcca4013835
  namespace: default
  resourceVersion: "768"
  uid: 54fc2f08-0ad5-4c73-a414-d034bc1babfb
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:30:52Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:52Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:30:52Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fcca4015e53
  namespace: default
  resourceVersion: "769"
  uid: b9322e37-cefb-4711-a57b-1a6cf3274fd7
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:30:52Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:30:52Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:30:52Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fcca6c59937
  namespace: default
  resourceVersion: "770"
  uid: 4d434e11-9a78-4d11-aad4-95ba6210b62a
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:31:20Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:20Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:31:20Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd31d7f5af1
  namespace: default
  resourceVersion: "820"
  uid: feac822d-294f-4cd5-883a-f562b72c499a
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:31:20Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:20Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:31:20Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd31deaaccd
  namespace: default
  resourceVersion: "821"
  uid: 3f9deebd-4f0a-4149-8755-b9bca0018903
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:31:20Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:20Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:31:20Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd3233ff0a2
  namespace: default
  resourceVersion: "825"
  uid: 8887d899-2bb6-426e-951e-5cd63846b11f
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:31:20Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:20Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:31:20Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd323402487
  namespace: default
  resourceVersion: "826"
  uid: ee0e7172-9d7b-460d-9a54-be1f5f345347
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:31:20Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:20Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:31:20Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd323405c42
  namespace: default
  resourceVersion: "827"
  uid: 0646daad-6a32-482f-aeee-95a79451d135
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:31:20Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:20Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:31:20Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd326d22896
  namespace: default
  resourceVersion: "828"
  uid: c9aa267c-cef5-4e1f-8eec-cd98712e0afe
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:31:48Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:48Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:31:49Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd9c2516785
  namespace: default
  resourceVersion: "879"
  uid: e4a35a81-c919-47d0-8207-48a7598614e7
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:31:49Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:49Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:31:49Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd9d4854eac
  namespace: default
  resourceVersion: "880"
  uid: a6335dd5-053a-4c10-a33f-b61694e809bd
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:31:49Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:49Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:31:49Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd9e43a537c
  namespace: default
  resourceVersion: "884"
  uid: 90334887-01ff-4250-a776-4a15bd64c357
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:31:49Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:49Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:31:49Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd9e43a8c8b
  namespace: default
  resourceVersion: "885"
  uid: d3d5e939-086c-4036-a1a7-c49afd00f771
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:31:49Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:49Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:31:49Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd9e43ab353
  namespace: default
  resourceVersion: "886"
  uid: f797fd3c-8efe-4b43-a437-1b58c6b24ba9
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:31:49Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:31:49Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:31:49Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fd9ef8084fe
  namespace: default
  resourceVersion: "887"
  uid: 0caecb30-6c7d-4db8-aeaf-21f23dd4bb47
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:32:18Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:32:18Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T22:32:18Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fe0b54efa86
  namespace: default
  resourceVersion: "941"
  uid: b6dfd5eb-c74c-4322-8b79-742afddc39eb
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:32:18Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:32:18Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T22:32:18Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fe0b585fbd0
  namespace: default
  resourceVersion: "942"
  uid: 0a47756f-b6db-4c12-94a3-c6cf6451b404
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Warning
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:32:18Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:32:18Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T22:32:18Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fe0bbf33101
  namespace: default
  resourceVersion: "946"
  uid: c68b5ef2-c189-410b-8ad7-b02f49009354
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:32:18Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:32:18Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T22:32:18Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fe0bbf38cf9
  namespace: default
  resourceVersion: "947"
  uid: c860757a-f3bf-46e8-8b7d-b98efe41f654
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:32:18Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:32:18Z"
message: 'Node smoke-tcwjc-md-zr6mc-fwwz2 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T22:32:18Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fe0bbf3a836
  namespace: default
  resourceVersion: "948"
  uid: c582efa8-a433-4473-9722-cc649e681631
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:32:18Z"
involvedObject:
  kind: Node
  name: smoke-tcwjc-md-zr6mc-fwwz2
  uid: smoke-tcwjc-md-zr6mc-fwwz2
kind: Event
lastTimestamp: "2026-12-25T22:32:18Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T22:32:18Z"
  name: smoke-tcwjc-md-zr6mc-fwwz2.18f49fe0c0554ab6
  namespace: default
  resourceVersion: "949"
  uid: 74fa64ca-101a-4ca4-94f5-4629f4c1e9cd
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-md-zr6mc-fwwz2
source:
  component: kubelet
  host: smoke-tcwjc-md-zr6mc-fwwz2
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "379"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:50Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-96mxs to smoke-tcwjc-cp-7fnhx
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: kube-flannel-ds-96mxs.18f49fb030e2db82
  namespace: kube-flannel
  resourceVersion: "394"
  uid: a5978b25-5645-4138-9d05-0db0640591d2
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
firstTimestamp: "2026-12-25T22:28:51Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:51Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T22:28:51Z"
  name: kube-flannel-ds-96mxs.18f49fb07f7c577b
  namespace: kube-flannel
  resourceVersion: "416"
  uid: 1d911b6a-e5e1-48cb-9164-d908627ef6a1
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:52Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T22:28:52Z"
  name: kube-flannel-ds-96mxs.18f49fb0c7b3c11c
  namespace: kube-flannel
  resourceVersion: "423"
  uid: 1fc0c8ed-09a6-48d5-8fe7-ffee694b65a5
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:54Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.773s (1.773s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:28:54Z"
  name: kube-flannel-ds-96mxs.18f49fb131716552
  namespace: kube-flannel
  resourceVersion: "433"
  uid: 9d2f2ec7-7109-48d1-a052-3a4c94e74a3f
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:54Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T22:28:54Z"
  name: kube-flannel-ds-96mxs.18f49fb1339fb5cd
  namespace: kube-flannel
  resourceVersion: "434"
  uid: 88ef1426-72d3-4708-84ea-f62605580986
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:54Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T22:28:54Z"
  name: kube-flannel-ds-96mxs.18f49fb14741e1b8
  namespace: kube-flannel
  resourceVersion: "437"
  uid: 32795a1a-760d-43cc-a661-394ec5f48fad
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:55Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T22:28:55Z"
  name: kube-flannel-ds-96mxs.18f49fb17981f22e
  namespace: kube-flannel
  resourceVersion: "442"
  uid: f83b5b65-b869-49d5-bdae-aae064676a57
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:55Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T22:28:55Z"
  name: kube-flannel-ds-96mxs.18f49fb17d7ece30
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 3be3a92d-9689-4afb-a2c5-680d7fc8091d
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  resourceVersion: "386"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
kind: Event
lastTimestamp: "2026-12-25T22:28:56Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T22:28:56Z"
  name: kube-flannel-ds-96mxs.18f49fb18e6e059d
  namespace: kube-flannel
  resourceVersion: "446"
  uid: 22261aae-1bd0-4e84-a79e-9ad9fbc69cf3
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:50Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "298"
  uid: b4834730-95c4-4754-9273-8b751d0d036b
kind: Event
lastTimestamp: "2026-12-25T22:28:50Z"
message: 'Created pod: kube-flannel-ds-96mxs'
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: kube-flannel-ds.18f49fb0277b0ef1
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 5849fe12-0303-4c14-9f31-eaddac3bd23b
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
firstTimestamp: "2026-12-25T22:29:14Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "504"
  uid: 125e9821-64bf-4a81-9be5-200e5550d0e9
kind: Event
lastTimestamp: "2026-12-25T22:29:14Z"
message: smoke-tcwjc-cp-7fnhx_3dce590f-526f-45d2-b500-0ab31205477d became leader
metadata:
  creationTimestamp: "2026-12-25T22:29:14Z"
  name: cloud-controller-manager.18f49fb5ee4339b6
  namespace: kube-system
  resourceVersion: "505"
  uid: 0043887b-bf28-44bd-83f2-5ee31009e439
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
firstTimestamp: "2026-12-25T22:28:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "390"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:28:50Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb0378e2c5c
  namespace: kube-system
  resourceVersion: "398"
  uid: a2d3530c-198b-4bee-a048-8cce4360852a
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
firstTimestamp: "2026-12-25T22:29:15Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "401"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:29:15Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-hw4fg to smoke-tcwjc-cp-7fnhx
metadata:
  creationTimestamp: "2026-12-25T22:29:15Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb6057a12c5
  namespace: kube-system
  resourceVersion: "511"
  uid: 406db559-8ed8-409c-82c2-1cfebf960911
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
firstTimestamp: "2026-12-25T22:29:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "509"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:29:18Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T22:29:18Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb6b2bb0674
  namespace: kube-system
  resourceVersion: "522"
  uid: 27697bf1-f855-4350-a0d9-6034200da1e9
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "509"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:29:21Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 3.259s (3.259s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:29:21Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb77508a54d
  namespace: kube-system
  resourceVersion: "533"
  uid: a875530e-2ffc-40e2-9cf6-09f3e11b245a
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "509"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:29:21Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T22:29:22Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb78026fc84
  namespace: kube-system
  resourceVersion: "535"
  uid: 0f43545a-c7da-4aa9-980d-3a8299d3e397
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "509"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:29:23Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T22:29:23Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb7d77a92b5
  namespace: kube-system
  resourceVersion: "540"
  uid: 7f916555-e3e5-4eac-8631-e91c91e7f1f6
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  resourceVersion: "509"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
kind: Event
lastTimestamp: "2026-12-25T22:29:24Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
metadata:
  creationTimestamp: "2026-12-25T22:29:24Z"
  name: coredns-6dfddccbfb-hw4fg.18f49fb804fcf7d8
  namespace: kube-system
  resourceVersion: "560"
  uid: 2a86d70f-7ec5-4c27-a5a0-27b697f26414
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:50Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "399"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:28:50Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb04c53ab58
  namespace: kube-system
  resourceVersion: "405"
  uid: d85d5180-6890-4c1a-93af-6dd300a595e3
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
firstTimestamp: "2026-12-25T22:29:15Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "406"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:29:15Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-wkwmx to smoke-tcwjc-cp-7fnhx
metadata:
  creationTimestamp: "2026-12-25T22:29:15Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb6040e1cfe
  namespace: kube-system
  resourceVersion: "510"
  uid: 59a1c293-27f8-4230-aa96-f2e055174adb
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
firstTimestamp: "2026-12-25T22:29:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "508"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:29:18Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T22:29:18Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb6beb70d66
  namespace: kube-system
  resourceVersion: "523"
  uid: d56781b2-9877-4d32-b00a-aa820d3faf3f
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "508"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:29:21Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 3.053s (3.057s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:29:21Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb774ee46cb
  namespace: kube-system
  resourceVersion: "531"
  uid: 71ca440f-29cc-4ca4-9c62-c5c0ac1d36cb
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "508"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:29:21Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T22:29:22Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb786370232
  namespace: kube-system
  resourceVersion: "536"
  uid: 50cdb7a9-1b5f-4c29-8609-5fc438d9f08f
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "508"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:29:23Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T22:29:23Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb7d9e5736a
  namespace: kube-system
  resourceVersion: "543"
  uid: b0644816-acc6-4493-bd74-f36a5f739cf8
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T22:29:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  resourceVersion: "508"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
kind: Event
lastTimestamp: "2026-12-25T22:29:35Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
metadata:
  creationTimestamp: "2026-12-25T22:29:23Z"
  name: coredns-6dfddccbfb-wkwmx.18f49fb7fcdc5be5
  namespace: kube-system
  resourceVersion: "592"
  uid: 443974c3-d133-4059-931b-008d1da0c461
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:50Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "360"
  uid: 558f371f-21eb-4d1e-9779-602de52053fd
kind: Event
lastTimestamp: "2026-12-25T22:28:50Z"
message: 'Created pod: coredns-6dfddccbfb-hw4fg'
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: coredns-6dfddccbfb.18f49fb03500c29f
  namespace: kube-system
  resourceVersion: "397"
  uid: b6c5daba-eea9-4194-8953-ebd8cc069fc2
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
firstTimestamp: "2026-12-25T22:28:50Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "360"
  uid: 558f371f-21eb-4d1e-9779-602de52053fd
kind: Event
lastTimestamp: "2026-12-25T22:28:50Z"
message: 'Created pod: coredns-6dfddccbfb-wkwmx'
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: coredns-6dfddccbfb.18f49fb049f578c4
  namespace: kube-system
  resourceVersion: "403"
  uid: 33a07c47-4752-4fc9-a75c-4737be83a5a9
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
firstTimestamp: "2026-12-25T22:28:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "310"
  uid: f533b660-de35-497f-904a-4e474064e112
kind: Event
lastTimestamp: "2026-12-25T22:28:49Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: coredns.18f49fb00c8f976c
  namespace: kube-system
  resourceVersion: "378"
  uid: 2b45cb8b-6257-48bb-95c2-e3f221ddca41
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
firstTimestamp: "2026-12-25T22:28:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: e1d2347d36e0494cf948418511409ce3
kind: Event
lastTimestamp: "2026-12-25T22:28:28Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: etcd-smoke-tcwjc-cp-7fnhx.18f49fab071390e3
  namespace: kube-system
  resourceVersion: "100"
  uid: 45016b20-39c9-4ea1-9fe9-85e9003eb909
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: e1d2347d36e0494cf948418511409ce3
kind: Event
lastTimestamp: "2026-12-25T22:28:30Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.979s (1.979s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: etcd-smoke-tcwjc-cp-7fnhx.18f49fab7d12516f
  namespace: kube-system
  resourceVersion: "107"
  uid: c8fb195a-53be-4e93-b19a-980802c9a3dd
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: e1d2347d36e0494cf948418511409ce3
kind: Event
lastTimestamp: "2026-12-25T22:28:30Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: etcd-smoke-tcwjc-cp-7fnhx.18f49fab88a6928c
  namespace: kube-system
  resourceVersion: "109"
  uid: 2b2be356-b18c-4131-b7b6-74dc6e8d2fb9
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: e1d2347d36e0494cf948418511409ce3
kind: Event
lastTimestamp: "2026-12-25T22:28:30Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: etcd-smoke-tcwjc-cp-7fnhx.18f49fabb03088e9
  namespace: kube-system
  resourceVersion: "110"
  uid: 1d02f574-fa8f-413d-a300-3a451433ff1b
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: 0ea156c8a375a29275a3425a309927b4
kind: Event
lastTimestamp: "2026-12-25T22:28:28Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx.18f49fab10a29fbf
  namespace: kube-system
  resourceVersion: "103"
  uid: e08b99bb-19cc-4961-9a39-be6b2ec404bc
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: 0ea156c8a375a29275a3425a309927b4
kind: Event
lastTimestamp: "2026-12-25T22:28:33Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 5.25s
  (5.25s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx.18f49fac4990d047
  namespace: kube-system
  resourceVersion: "122"
  uid: 29bee5d9-fde1-4b51-8709-08beb41d4540
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: 0ea156c8a375a29275a3425a309927b4
kind: Event
lastTimestamp: "2026-12-25T22:28:33Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx.18f49fac4cec4097
  namespace: kube-system
  resourceVersion: "125"
  uid: 0261bb93-ae7d-4491-97c7-557d885e0701
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: 0ea156c8a375a29275a3425a309927b4
kind: Event
lastTimestamp: "2026-12-25T22:28:33Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx.18f49fac640e7db3
  namespace: kube-system
  resourceVersion: "127"
  uid: f4150e22-3632-4c7b-af76-693644a1807e
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: a8f0025eb8cfd26af3bd569cdd03c564
kind: Event
lastTimestamp: "2026-12-25T22:28:28Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx.18f49fab13c6c925
  namespace: kube-system
  resourceVersion: "105"
  uid: 77c065d6-41ee-4240-9a75-ff3ef9fa238e
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: a8f0025eb8cfd26af3bd569cdd03c564
kind: Event
lastTimestamp: "2026-12-25T22:28:33Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 4.849s (4.849s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx.18f49fac34d355e5
  namespace: kube-system
  resourceVersion: "119"
  uid: e6681cc4-0278-415a-83ee-eb42e701de0c
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: a8f0025eb8cfd26af3bd569cdd03c564
kind: Event
lastTimestamp: "2026-12-25T22:28:33Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx.18f49fac3a289594
  namespace: kube-system
  resourceVersion: "121"
  uid: b3429afa-30c1-4d4b-9f20-42940213f3b8
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: a8f0025eb8cfd26af3bd569cdd03c564
kind: Event
lastTimestamp: "2026-12-25T22:28:33Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx.18f49fac4c1c6aa6
  namespace: kube-system
  resourceVersion: "123"
  uid: 14ffad22-69f4-4fd0-87db-fd82ae01eb4a
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:41Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "233"
  uid: e492cd7d-4a69-4646-9ce4-fe1d7002a67f
kind: Event
lastTimestamp: "2026-12-25T22:28:41Z"
message: smoke-tcwjc-cp-7fnhx_e911f678-23e3-4fba-ad9c-d5ebe00cd769 became leader
metadata:
  creationTimestamp: "2026-12-25T22:28:41Z"
  name: kube-controller-manager.18f49fae27d9e7e6
  namespace: kube-system
  resourceVersion: "234"
  uid: 9246365f-e0db-4e41-a8ef-40a87ece54c5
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
firstTimestamp: "2026-12-25T22:28:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-t5t7w
  namespace: kube-system
  resourceVersion: "367"
  uid: c121f873-4e90-4c24-b6b1-247e6793b25b
kind: Event
lastTimestamp: "2026-12-25T22:28:49Z"
message: Successfully assigned kube-system/kube-proxy-t5t7w to smoke-tcwjc-cp-7fnhx
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: kube-proxy-t5t7w.18f49fb01d17b189
  namespace: kube-system
  resourceVersion: "384"
  uid: f0485420-ce41-4d3c-9900-cf3dbdef9983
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
firstTimestamp: "2026-12-25T22:28:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-t5t7w
  namespace: kube-system
  resourceVersion: "372"
  uid: c121f873-4e90-4c24-b6b1-247e6793b25b
kind: Event
lastTimestamp: "2026-12-25T22:28:51Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:28:51Z"
  name: kube-proxy-t5t7w.18f49fb0899ce20b
  namespace: kube-system
  resourceVersion: "418"
  uid: fca53f26-471f-484a-a108-5d8dee55aa22
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-t5t7w
  namespace: kube-system
  resourceVersion: "372"
  uid: c121f873-4e90-4c24-b6b1-247e6793b25b
kind: Event
lastTimestamp: "2026-12-25T22:28:53Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.922s (1.922s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:28:53Z"
  name: kube-proxy-t5t7w.18f49fb0fc3b4855
  namespace: kube-system
  resourceVersion: "426"
  uid: f40016bd-8ef4-4b8c-a021-6d62879f2923
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-t5t7w
  namespace: kube-system
  resourceVersion: "372"
  uid: c121f873-4e90-4c24-b6b1-247e6793b25b
kind: Event
lastTimestamp: "2026-12-25T22:28:53Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T22:28:53Z"
  name: kube-proxy-t5t7w.18f49fb102939969
  namespace: kube-system
  resourceVersion: "428"
  uid: 15a82dba-c152-4354-acaf-0a559bba7598
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-t5t7w
  namespace: kube-system
  resourceVersion: "372"
  uid: c121f873-4e90-4c24-b6b1-247e6793b25b
kind: Event
lastTimestamp: "2026-12-25T22:28:54Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T22:28:54Z"
  name: kube-proxy-t5t7w.18f49fb115ab125c
  namespace: kube-system
  resourceVersion: "430"
  uid: e5aedd8b-ee64-4fd4-af62-c516950127e8
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "315"
  uid: 6985a9b0-0168-4674-9e4a-bbad826a805f
kind: Event
lastTimestamp: "2026-12-25T22:28:49Z"
message: 'Created pod: kube-proxy-t5t7w'
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kube-proxy.18f49fb013be7d96
  namespace: kube-system
  resourceVersion: "380"
  uid: a0d865b5-0495-4c9b-bf60-cf73ffc019e6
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
firstTimestamp: "2026-12-25T22:28:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: f8dffe9e50461c8136b666f9ca281802
kind: Event
lastTimestamp: "2026-12-25T22:28:28Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx.18f49fab08bee668
  namespace: kube-system
  resourceVersion: "101"
  uid: 849e6acc-8d49-4f80-b378-f6a290429338
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: f8dffe9e50461c8136b666f9ca281802
kind: Event
lastTimestamp: "2026-12-25T22:28:31Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 3.417s
  (3.417s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx.18f49fabd476f2d8
  namespace: kube-system
  resourceVersion: "113"
  uid: 08b8c0e2-7d18-4bbc-9f5a-c280a0037085
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: f8dffe9e50461c8136b666f9ca281802
kind: Event
lastTimestamp: "2026-12-25T22:28:31Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx.18f49fabd9fc299c
  namespace: kube-system
  resourceVersion: "114"
  uid: 9fa71dce-f607-4067-b596-23a4340cd89b
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:32Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: f8dffe9e50461c8136b666f9ca281802
kind: Event
lastTimestamp: "2026-12-25T22:28:32Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T22:28:39Z"
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx.18f49fabf47c9d1c
  namespace: kube-system
  resourceVersion: "117"
  uid: aea5807b-7c92-4633-908b-b47c04bf6ab2
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 5
eventTime: null
firstTimestamp: "2026-12-25T22:28:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  uid: f8dffe9e50461c8136b666f9ca281802
kind: Event
lastTimestamp: "2026-12-25T22:28:45Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx.18f49fae4ec43998
  namespace: kube-system
  resourceVersion: "300"
  uid: c0a3bdd4-94e0-4b0e-95e5-5d474c1888f3
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:28:46Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "324"
  uid: 6ad1d7f2-0144-45b1-ac5e-26c9a9c4b19e
kind: Event
lastTimestamp: "2026-12-25T22:28:46Z"
message: smoke-tcwjc-cp-7fnhx_e3933b62-4c1c-4859-bf04-d5f0804f84fb became leader
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: kube-scheduler.18f49faf63b1c2d6
  namespace: kube-system
  resourceVersion: "326"
  uid: 76828c9b-dc8e-44e8-b83b-f311784f7e9d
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
firstTimestamp: "2026-12-25T22:29:09Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  namespace: kube-system
  resourceVersion: "481"
  uid: ce6849fe-5551-4204-aa6a-c1f571541e32
kind: Event
lastTimestamp: "2026-12-25T22:29:09Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  to smoke-tcwjc-cp-7fnhx
metadata:
  creationTimestamp: "2026-12-25T22:29:09Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc.18f49fb4bf99513e
  namespace: kube-system
  resourceVersion: "487"
  uid: dd883e28-59b8-4f76-95a0-f2cb2a11d912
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
firstTimestamp: "2026-12-25T22:29:11Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  namespace: kube-system
  resourceVersion: "483"
  uid: ce6849fe-5551-4204-aa6a-c1f571541e32
kind: Event
lastTimestamp: "2026-12-25T22:29:11Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T22:29:11Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc.18f49fb5041dc993
  namespace: kube-system
  resourceVersion: "492"
  uid: 4825e4bd-0a88-46a4-85cf-2739ffc7bd74
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  namespace: kube-system
  resourceVersion: "483"
  uid: ce6849fe-5551-4204-aa6a-c1f571541e32
kind: Event
lastTimestamp: "2026-12-25T22:29:13Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 2.415s (2.415s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T22:29:13Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc.18f49fb59414c868
  namespace: kube-system
  resourceVersion: "496"
  uid: e6d317a0-0125-4edb-9c23-e357d779484d
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  namespace: kube-system
  resourceVersion: "483"
  uid: ce6849fe-5551-4204-aa6a-c1f571541e32
kind: Event
lastTimestamp: "2026-12-25T22:29:13Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T22:29:13Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc.18f49fb59bd751a9
  namespace: kube-system
  resourceVersion: "497"
  uid: e49897f3-fff7-437e-a760-bbd8838bbc46
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  namespace: kube-system
  resourceVersion: "483"
  uid: ce6849fe-5551-4204-aa6a-c1f571541e32
kind: Event
lastTimestamp: "2026-12-25T22:29:13Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T22:29:13Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc.18f49fb5b0e97fb7
  namespace: kube-system
  resourceVersion: "499"
  uid: 2d00011c-93d8-4edc-b2a8-9643f9432aa5
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-tcwjc-cp-7fnhx
source:
  component: kubelet
  host: smoke-tcwjc-cp-7fnhx
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T22:29:09Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "479"
  uid: 3df0774d-8c4a-4db4-9d2d-0e822234210f
kind: Event
lastTimestamp: "2026-12-25T22:29:09Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-jvhbc'
metadata:
  creationTimestamp: "2026-12-25T22:29:09Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49fb4be23ce56
  namespace: kube-system
  resourceVersion: "484"
  uid: 9316f8c8-763e-41e7-aa95-b04b89c10008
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
firstTimestamp: "2026-12-25T22:29:09Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "478"
  uid: f4da043f-8d62-43e6-9c4b-628a7669c5b7
kind: Event
lastTimestamp: "2026-12-25T22:29:09Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T22:29:09Z"
  name: seatrial-cloud-controller-manager.18f49fb4bae9032e
  namespace: kube-system
  resourceVersion: "480"
  uid: a8a9fc24-ca7c-4208-b00b-201c6b14980d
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
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: smoke-tcwjc-cp-7fnhx
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-tcwjc-cp-7fnhx
    uid: bf93a0cb-f868-45be-9385-3bae057a6f22
  resourceVersion: "992"
  uid: 8f2b7622-9ee6-474b-a4be-adb82b557da3
spec:
  holderIdentity: smoke-tcwjc-cp-7fnhx
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T22:32:42.384083Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:28:38Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: smoke-tcwjc-cp-7fnhx
  name: apiserver-pjnb5p6uvgjh472cf2abn5al4y
  namespace: kube-system
  resourceVersion: "995"
  uid: e8364870-d16a-429d-8f94-ecd33fd75975
spec:
  holderIdentity: apiserver-pjnb5p6uvgjh472cf2abn5al4y_c129e7f7-2136-46bc-8090-0f562b08852b
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T22:32:44.041249Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:29:14Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "994"
  uid: 125e9821-64bf-4a81-9be5-200e5550d0e9
spec:
  acquireTime: "2026-12-25T22:29:14.919834Z"
  holderIdentity: smoke-tcwjc-cp-7fnhx_3dce590f-526f-45d2-b500-0ab31205477d
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:32:43.751815Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:28:41Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "997"
  uid: e492cd7d-4a69-4646-9ce4-fe1d7002a67f
spec:
  acquireTime: "2026-12-25T22:28:41.538533Z"
  holderIdentity: smoke-tcwjc-cp-7fnhx_e911f678-23e3-4fba-ad9c-d5ebe00cd769
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:32:44.671343Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "996"
  uid: 6ad1d7f2-0144-45b1-ac5e-26c9a9c4b19e
spec:
  acquireTime: "2026-12-25T22:28:46.752888Z"
  holderIdentity: smoke-tcwjc-cp-7fnhx_e3933b62-4c1c-4859-bf04-d5f0804f84fb
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:32:44.131574Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: smoke-tcwjc
    cluster.x-k8s.io/cluster-namespace: smoke-tcwjc
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: smoke-tcwjc-cp-7fnhx
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: smoke-tcwjc-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"76:6b:b9:2c:26:12"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T22:28:39Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-tcwjc-cp-7fnhx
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
    time: "2026-12-25T22:28:39Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T22:28:44Z"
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
    time: "2026-12-25T22:28:57Z"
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
    time: "2026-12-25T22:28:59Z"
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
    time: "2026-12-25T22:29:15Z"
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
    time: "2026-12-25T22:29:15Z"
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
    time: "2026-12-25T22:29:18Z"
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
    time: "2026-12-25T22:29:50Z"
  name: smoke-tcwjc-cp-7fnhx
  resourceVersion: "624"
  uid: bf93a0cb-f868-45be-9385-3bae057a6f22
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////smoke-tcwjc-cp-7fnhx
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: smoke-tcwjc-cp-7fnhx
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
  - lastHeartbeatTime: "2026-12-25T22:28:57Z"
    lastTransitionTime: "2026-12-25T22:28:57Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T22:29:50Z"
    lastTransitionTime: "2026-12-25T22:28:39Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T22:29:50Z"
    lastTransitionTime: "2026-12-25T22:28:39Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T22:29:50Z"
    lastTransitionTime: "2026-12-25T22:28:39Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T22:29:50Z"
    lastTransitionTime: "2026-12-25T22:28:55Z"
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
    bootID: ad76c868-8316-4444-85d3-f7b5731fb555
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 415e488e336c4dbabea627669e97e063
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 415e488e336c4dbabea627669e97e063
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-96mxs
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: b4834730-95c4-4754-9273-8b751d0d036b
  resourceVersion: "712"
  uid: 0338693e-4e0d-487f-bd84-b5fb4792b2fe
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-tcwjc-cp-7fnhx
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
      name: kube-api-access-nj5hn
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
      name: kube-api-access-nj5hn
      readOnly: true
  nodeName: smoke-tcwjc-cp-7fnhx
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
  - name: kube-api-access-nj5hn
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
    lastTransitionTime: "2026-12-25T22:28:55Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:55Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:56Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:56Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:50Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://553d5a935c2532c6ff5e6324bea6c2ca9845899b389caba97c28dc9a9509a6cc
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
        startedAt: "2026-12-25T22:28:56Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nj5hn
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://8c35c60f3a2db5c4bdfdee7e87d336affa63754f90b8d8998d37cb2aad80ec77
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
        containerID: containerd://8c35c60f3a2db5c4bdfdee7e87d336affa63754f90b8d8998d37cb2aad80ec77
        exitCode: 0
        finishedAt: "2026-12-25T22:28:55Z"
        reason: Completed
        startedAt: "2026-12-25T22:28:54Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nj5hn
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T22:28:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-hw4fg
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 558f371f-21eb-4d1e-9779-602de52053fd
  resourceVersion: "585"
  uid: 65c6f39e-b4e9-40af-8f7a-ebe47ec8dc59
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
      name: kube-api-access-q2k2d
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-tcwjc-cp-7fnhx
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
  - name: kube-api-access-q2k2d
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
    lastTransitionTime: "2026-12-25T22:29:23Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:15Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:34Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:34Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:15Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://98f374db40672894976a3d5449a6abf09b2a3dd90f2c8b9c813a844db482212c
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
        startedAt: "2026-12-25T22:29:23Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-q2k2d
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
  startTime: "2026-12-25T22:29:15Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-wkwmx
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 558f371f-21eb-4d1e-9779-602de52053fd
  resourceVersion: "611"
  uid: dd10973d-1ed0-4d79-bc13-3169ae511b24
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
      name: kube-api-access-rrcp9
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-tcwjc-cp-7fnhx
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
  - name: kube-api-access-rrcp9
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
    lastTransitionTime: "2026-12-25T22:29:23Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:15Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:45Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:45Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:15Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://087bc3dc4876f95a18d04d1a03450f2151f9271f5834fd183a24ebb1d656a037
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
        startedAt: "2026-12-25T22:29:23Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rrcp9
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
  startTime: "2026-12-25T22:29:15Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: e1d2347d36e0494cf948418511409ce3
    kubernetes.io/config.mirror: e1d2347d36e0494cf948418511409ce3
    kubernetes.io/config.seen: "2026-12-25T22:28:26.650597241Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:28:42Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-tcwjc-cp-7fnhx
    uid: bf93a0cb-f868-45be-9385-3bae057a6f22
  resourceVersion: "655"
  uid: c2a90585-73ec-413e-90d3-8c2094be2b27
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
    - --initial-cluster=smoke-tcwjc-cp-7fnhx=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=smoke-tcwjc-cp-7fnhx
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
  nodeName: smoke-tcwjc-cp-7fnhx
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
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:51Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://4c6e53b88d2ef36722d43c6f0dc0378a4639001d6231203bc5a20b02bb50fc33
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
        startedAt: "2026-12-25T22:28:30Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:28:48Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 0ea156c8a375a29275a3425a309927b4
    kubernetes.io/config.mirror: 0ea156c8a375a29275a3425a309927b4
    kubernetes.io/config.seen: "2026-12-25T22:28:26.650603343Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:28:42Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-tcwjc-cp-7fnhx
    uid: bf93a0cb-f868-45be-9385-3bae057a6f22
  resourceVersion: "650"
  uid: 1e1942b8-8f64-455c-905a-9a29c5a5f482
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
  nodeName: smoke-tcwjc-cp-7fnhx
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
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:52Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:52Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://2513d6a4c5781f0f4b186a3bff7debfd749a8e17d84412eafa98b3daebe924c4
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
        startedAt: "2026-12-25T22:28:33Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:28:48Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: a8f0025eb8cfd26af3bd569cdd03c564
    kubernetes.io/config.mirror: a8f0025eb8cfd26af3bd569cdd03c564
    kubernetes.io/config.seen: "2026-12-25T22:28:26.650604856Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:28:42Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-tcwjc-cp-7fnhx
    uid: bf93a0cb-f868-45be-9385-3bae057a6f22
  resourceVersion: "665"
  uid: 4d9ae7a4-668f-4bbd-97cc-5f96cdfb6586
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
    - --cluster-name=smoke-tcwjc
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
  nodeName: smoke-tcwjc-cp-7fnhx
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
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:04Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:04Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://9b21bf89c865e63366dcc4d0cd1309457c5115930fbd35ccb1830f6bb508e2d6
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
        startedAt: "2026-12-25T22:28:33Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:28:48Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-t5t7w
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 6985a9b0-0168-4674-9e4a-bbad826a805f
  resourceVersion: "685"
  uid: c121f873-4e90-4c24-b6b1-247e6793b25b
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-tcwjc-cp-7fnhx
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
      name: kube-api-access-2fcf9
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-tcwjc-cp-7fnhx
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
  - name: kube-api-access-2fcf9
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
    lastTransitionTime: "2026-12-25T22:28:54Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:50Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6dd4238b4c16ff4b54ed18ff874ac735655a9f8e3e52de4d928cfa6a78f89af4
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
        startedAt: "2026-12-25T22:28:54Z"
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
      name: kube-api-access-2fcf9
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
  startTime: "2026-12-25T22:28:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: f8dffe9e50461c8136b666f9ca281802
    kubernetes.io/config.mirror: f8dffe9e50461c8136b666f9ca281802
    kubernetes.io/config.seen: "2026-12-25T22:28:26.650605677Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T22:28:42Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-smoke-tcwjc-cp-7fnhx
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-tcwjc-cp-7fnhx
    uid: bf93a0cb-f868-45be-9385-3bae057a6f22
  resourceVersion: "643"
  uid: a523f557-d94c-4d82-895b-80f375c63645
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
  nodeName: smoke-tcwjc-cp-7fnhx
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
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:53Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:28:48Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://3eb1a28c32ff1a495f792d49837e4dd46071362780fb1a8f43e9f08c6c6d59c4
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
        startedAt: "2026-12-25T22:28:32Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T22:28:48Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:29:09Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-jvhbc
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 3df0774d-8c4a-4db4-9d2d-0e822234210f
  resourceVersion: "729"
  uid: ce6849fe-5551-4204-aa6a-c1f571541e32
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
      name: kube-api-access-6dg6w
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-tcwjc-cp-7fnhx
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
  - name: kube-api-access-6dg6w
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
    lastTransitionTime: "2026-12-25T22:29:14Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:09Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:14Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:14Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T22:29:09Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c2edd54d4bb9a34d7eba54422804140b5aa627ef2358b817dc99b811ed01ea4c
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
        startedAt: "2026-12-25T22:29:13Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6dg6w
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
  startTime: "2026-12-25T22:29:09Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T22:28:49Z"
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
    uid: f533b660-de35-497f-904a-4e474064e112
  resourceVersion: "614"
  uid: 558f371f-21eb-4d1e-9779-602de52053fd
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
  creationTimestamp: "2026-12-25T22:29:09Z"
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
    uid: f4da043f-8d62-43e6-9c4b-628a7669c5b7
  resourceVersion: "501"
  uid: 3df0774d-8c4a-4db4-9d2d-0e822234210f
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "289"
  uid: 568afcee-4729-4acf-84a0-175b13ac72c0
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "235"
  uid: b1e0983a-4309-4f03-acb3-126d3cdb3ae3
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "227"
  uid: 87e1c0cd-9b05-408e-807f-59f55594b065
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
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "318"
  uid: e2b11203-4659-4c03-b836-ecd01247a3b8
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "275"
  uid: 72fa40c5-cd04-445b-8a80-09127f9ff33b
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
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "357"
  uid: 50c207dc-150c-4571-b6e4-69e83a81b440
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "231"
  uid: 428eb2bc-05c5-40b7-90e6-8f6cd766ad5d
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "232"
  uid: 71f9ebb0-e404-4bf3-9829-25f2afd55e08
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "228"
  uid: 1efc3650-ba2a-40b7-b743-a0be229978ac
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "229"
  uid: 46dfc7ef-8161-4413-8b7e-bceeb7c7cf50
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "230"
  uid: 3833dda8-d76f-498d-83c6-945516f2967f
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "292"
  uid: e5d0806a-94e9-40dc-973a-871c489e9990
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "243"
  uid: 5d24dcfc-061a-4330-8899-04f0d90a65a4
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
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "320"
  uid: 3ccc250a-50d6-4e67-9c5c-8fea505bff3e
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
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "277"
  uid: 692e6174-18ac-43be-82ca-6ca28cccc3d6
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
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "369"
  uid: ec8c4b73-dc63-434e-9396-621ffd179172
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "237"
  uid: 4fc3a6af-91bf-43e7-af40-8aa5fe755651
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "238"
  uid: 8ad660a7-af2f-44c1-a8be-dc003d15f6cb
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "239"
  uid: c0f69ec6-be8a-4dec-a59c-6630853497b6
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "240"
  uid: 85706213-14c7-4131-930f-ae945fc64fe1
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "241"
  uid: 540efe77-1080-41d0-8ff4-8b25d2ca1a9b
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "242"
  uid: ab4d3707-15ba-496e-8040-a839a6176d00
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
  creationTimestamp: "2026-12-25T22:28:41Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "245"
  uid: aaa51353-725a-47b4-9292-d3d9eb7e2e25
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
  creationTimestamp: "2026-12-25T22:28:45Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "312"
  uid: 23137146-95c0-4f42-adc7-5870baf4e973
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
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: default
  namespace: default
  resourceVersion: "385"
  uid: 707e074f-8509-4d66-8bdd-1c6f4244c8e8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "395"
  uid: f9e43d8f-20b9-4de7-a42f-5bfb3f620f66
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "291"
  uid: f6739967-12ab-41fc-83b5-3a41d51c51fd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:50Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "402"
  uid: c62d8436-731b-42d0-91cb-e347f2dc1700
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: default
  namespace: kube-public
  resourceVersion: "362"
  uid: 488231bc-32d1-4f5d-a33e-7cfe660838c2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 49f61d3f-e9eb-40fe-afaa-8cf68e1749ef
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:43Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "267"
  uid: 4b8868e6-f1fe-4725-a02d-d7a40a698c9b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "299"
  uid: e8f03be9-40bf-4b79-b90f-16fc434ba8e4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: d8c5206f-914b-4ccd-99de-749a59610d72
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "309"
  uid: 77abf688-ebf2-4c0e-a6a6-6ffc7f709629
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "313"
  uid: 43112e6b-9dd5-43ae-8656-a43b6025e658
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "297"
  uid: df51c03b-291d-4242-9f2e-5d81ea992239
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:49Z"
  name: default
  namespace: kube-system
  resourceVersion: "376"
  uid: a0eca0e8-2d87-4513-8217-bc2aa173bc7b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 323fd1f0-2bd4-4b2b-917b-06ca6f2b8beb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "306"
  uid: c265e0d6-f033-4252-ab27-bd880224cf80
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "321"
  uid: 74524303-fc23-4db2-a651-f330279c176c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: 9e9061b6-c36f-40ca-921d-843743ccc9c0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "335"
  uid: 9ff6db82-5c03-4c93-bca7-b608cf19e08e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "319"
  uid: 8b0b97e1-b462-4a20-91f3-e56d430796cc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "302"
  uid: d60c25a9-5d7f-470b-b778-dd07f00f26a6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "263"
  uid: 49555153-ac5f-4398-834c-91fcf602f293
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:43Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "272"
  uid: 1a4e76a2-5bac-45ca-830f-2a32f979be1a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 438840fc-6875-4b38-8e85-43eefea60008
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "316"
  uid: a364c1a6-0c54-4537-9da7-8fafc97ae134
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:43Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "270"
  uid: 151bea4c-61ed-4342-a0c1-fc6994459b27
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: cb7c199e-cce6-4d55-ad33-7f9281b76f2e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: cce7e2fb-580e-4fc4-988e-7dfb97a49c02
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "334"
  uid: 99cb908e-2baa-4482-8d11-daf822c619e9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "331"
  uid: 1c395c10-7912-4829-895d-981e66fc9a5a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 9389e3af-dc6e-4d9f-90ee-73bfdba34edf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:43Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "268"
  uid: 94269d1c-073b-4b1d-a775-1c98db296a32
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: da40b97b-5907-4eb3-8896-5c7c0f5135c2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:46Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "323"
  uid: 3aab75a0-4938-4ff2-85a9-b9f8f88291ac
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:43Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "264"
  uid: 5fa76195-16a1-4da3-a63a-a064ffc43e66
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:47Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "336"
  uid: fe64fe40-01e0-4964-8706-bb20a3361367
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "303"
  uid: d476f477-61ab-4908-93f2-df97bf0d26bb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:29:08Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "473"
  uid: 309a4ad4-e268-435f-aa30-6e6279d33721
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:43Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 89b682f0-4a17-42c4-baad-88a465140fa7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "294"
  uid: f8649f05-461a-4918-b79e-0eed3a772471
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 80bcabf2-6ec5-4c27-85cc-1b2c9d60adf1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "261"
  uid: 03571e73-1b2e-4975-9039-96ce5b0a6a92
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: 4338ad81-a9c0-42fd-accc-50555dfab992
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:45Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "301"
  uid: 6aaed65b-b8ea-4984-bc83-452d779f72b0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:44Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "290"
  uid: 05c76329-b12f-46ac-909d-904042ea5b12
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:28:42Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: 2751b73a-7686-4a03-a57b-be45e84059f8
