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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "369"
  uid: 043f6299-5f27-436e-a878-d40083891c41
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: 3c0eeca2-b742-4ef4-aca5-d2f60354266b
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "368"
  uid: 4e94e533-a99a-41dc-8eca-79ec941f7ba0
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: flannel
  resourceVersion: "298"
  uid: 5faffb01-9c2b-471d-9dd9-9a0852379c1b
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:get-nodes
  resourceVersion: "281"
  uid: 758dfd6f-51a5-4a96-bbda-cce9f41e068d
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
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "370"
  uid: 29c95f25-616f-47bd-b38f-31be8a3fbd25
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: bd8351ff-e8f5-40b5-b10e-04392b9f45c9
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: cedd8508-ae92-4ae2-a8df-0e77e9e6443d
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: 7a239507-7e83-4434-8448-537eae83494e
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: 657c0aac-2a18-4c77-b827-58e09946648c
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: c27a217b-efb6-41de-a423-c9fe8cbad12f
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "90"
  uid: 29d205c4-51c9-47a3-aea5-c5c1bf59cac1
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "91"
  uid: 05a94533-1bf3-4c48-ad1f-a1372a616596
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "95"
  uid: 61c82978-5a27-445e-9827-1e9647590755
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "96"
  uid: 7f0af975-19f9-412b-b42d-e5a61c97fa72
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "94"
  uid: 6279fd7b-e75d-410b-b683-b8fa44034b07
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "93"
  uid: 04905afd-4862-444c-8731-429768d4467a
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "101"
  uid: 969580af-2602-420b-96a7-a839f0c32f47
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "129"
  uid: 5958b066-c46e-4363-a361-fa024f035a98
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "102"
  uid: 555b0535-0388-469d-b184-144b2b6ad716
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "103"
  uid: ba58a0d7-1d59-4d4d-8abd-f2832f48e523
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "104"
  uid: 33d52a14-e8ad-4be9-ad04-01309f574a7e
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "105"
  uid: 58e77d45-67fa-4437-add8-35eba6561ef3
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "106"
  uid: 4fa5515e-36cb-4a14-aa27-7f6a85422e83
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "107"
  uid: 73599503-022d-40d9-82dc-22b569f5a2d4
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "108"
  uid: 36cbde22-c8b7-444e-abca-aea40536bae5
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "109"
  uid: 4bd6a3e7-4129-4cf3-bfe5-cee1fbd3819e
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "111"
  uid: 899f49f4-d438-4397-af71-24f9d338a4d7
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "110"
  uid: b10383b5-c8e6-4c8c-b039-b5c6a4316f31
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "113"
  uid: ad19b91c-7249-40b4-9f50-4d2893789464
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "114"
  uid: d159f38b-2f0f-486c-9a4e-874900557aa6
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "115"
  uid: 08acf4ec-d152-46ef-bfa4-3fff1ae370dc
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "136"
  uid: 6da97810-27e8-4db9-ac77-2cafbbcf11cf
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "116"
  uid: dbf3be09-6e30-4494-9b44-981846240fa8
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "117"
  uid: a3bcbc34-8453-47c6-9564-123870f2b1eb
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "118"
  uid: b509011f-c066-400e-a187-bd881a0fe34b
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "119"
  uid: 07894e33-9c6d-4fd0-a356-2d3a6a308184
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "131"
  uid: f9cc9e2a-64cd-4b6f-881d-62c63e4d513e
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "130"
  uid: d36fb721-932b-42a1-bef1-060fbb7fba01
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "120"
  uid: f4332982-ce4a-42b9-99b9-cabebe54a577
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "121"
  uid: 56536251-a54e-44ad-963a-97ff3134b6cf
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "112"
  uid: 8e559593-57bc-4e12-8906-76813b43373c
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "122"
  uid: d0d03d55-210e-44c5-b3fe-f91e1b92c2b5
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "134"
  uid: e7132a12-445d-4954-be3c-941efd1f4077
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "123"
  uid: 7e43f231-4a7c-4445-afea-56e621717079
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "137"
  uid: f6cc2b2d-6cf7-4fc0-8cd8-540ed0192019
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "124"
  uid: e64209ed-3b05-4be7-a00f-155127f6c049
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "126"
  uid: a159ee8c-4597-4b9f-9c8c-3839b6fd50ec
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "125"
  uid: c2ed1996-9984-431c-8599-4d4f90d39a7d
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "127"
  uid: 97870ced-c65c-4ce2-8654-bf397274b309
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "133"
  uid: e4e2fba0-30ea-4fe5-b467-21b549c31a9a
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "128"
  uid: 0a8b333b-a522-424c-b108-563c59883f6b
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "135"
  uid: 4b345aa6-45f1-4c77-bc73-8ea372ddb7f2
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "132"
  uid: fbc0bdf8-eb47-4b0a-a804-5da9cdaccfb8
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: system:coredns
  resourceVersion: "300"
  uid: 75b6844e-99cb-40f4-b059-1c6fbf1abff2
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: 52275e39-fac7-4cef-803f-53adc67dafe8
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: 0db568cc-3308-49d7-9f15-7d5d191526cb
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: ce27a67e-afdf-409d-af90-7da24d93b3aa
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: 62963e51-3939-4b90-bcca-9086459169b2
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: fb625d0b-8ec4-4f74-9c64-2b3587442b9d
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "100"
  uid: 3e725dd7-0e21-48bf-950d-959a696d1f27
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "98"
  uid: fecb3307-934f-40ba-8462-799fba95db50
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: 0d1c49ff-16d6-441e-8cda-fff78576ed99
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: def32139-1503-4c2a-b2af-e38e5021f3f5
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: 82e945fb-f1d9-49ad-81ef-adafca973034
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: 80453db3-fbde-491e-8d87-362f03809d21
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "99"
  uid: 0269e0c4-06d9-49d6-87a6-aab2fe796ce6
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: d759f229-f682-447f-ac5e-77a8bbd0ced6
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: f22e5b61-ace9-4128-90e9-451f6a7c41f8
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "97"
  uid: 9817079f-b4ec-4df9-aded-3ff61ed7c270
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "92"
  uid: 01d065cc-e4b0-44d2-a8e0-d9cc424aa39f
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "364"
  uid: e8c3028c-885a-414d-a136-946c40bc08bd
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "138"
  uid: e073317a-d191-4848-89a8-bd6fc481764c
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: flannel
  resourceVersion: "303"
  uid: 7b4cce34-885f-484c-ad2d-690325f53f64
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:cluster-admins
  resourceVersion: "275"
  uid: 32331889-967c-471f-b20d-878043d60f4c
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:get-nodes
  resourceVersion: "282"
  uid: d92e0a13-eecb-486b-b78c-38fbf43bed93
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "283"
  uid: 7497507e-62bd-4fe9-88b4-8152c1800cc9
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "284"
  uid: 9adfe9e0-c113-42a6-958e-abb1233ace37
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "285"
  uid: 634cd826-9d7c-49aa-9e84-c969d0b5de41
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: kubeadm:node-proxier
  resourceVersion: "314"
  uid: ec9d4d11-f9ef-4664-a665-7693dcf73113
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
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "376"
  uid: adedb0cb-7a04-41a3-a1bb-d7f471d8dafc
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "141"
  uid: 1f973d39-cb8d-4c49-9b98-c2341cc7fde9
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "150"
  uid: 5c74871d-474f-4fc3-b2d4-7929fcbd69de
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "178"
  uid: 56608af6-c2f2-40eb-9a15-2aa91ea44825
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "151"
  uid: 7e30c663-b2ce-4f8a-a5e7-deadf450aa1a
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "152"
  uid: aba6a429-b6d3-415f-8612-b83eee8d33b0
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "153"
  uid: ddc07d59-9499-4510-88ac-3d66d0c19b4b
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "154"
  uid: 47ac88fb-1c66-4103-8050-747ed6438098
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "155"
  uid: d30f825e-be45-49ac-87fb-ffd2cc6bdf37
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "156"
  uid: e09bc1b9-99d0-4343-ae9e-bd5a747204b9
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "157"
  uid: df7a1ade-180e-4dc3-bb4a-65d77d227312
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "158"
  uid: 9dba25bc-5032-4585-b6fa-2cab2a452bd7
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "160"
  uid: 686511f3-f15b-462b-a718-a124a0fac893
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "159"
  uid: 928d0749-291a-40f3-a433-a476df669d6b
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "162"
  uid: cd3a86f1-f0ed-4dcf-a3a3-fbecd482ca2d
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "163"
  uid: 21cd4b1b-3e59-4d72-8f24-4936eae69a80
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "164"
  uid: 8cb77c11-0f94-45b0-891b-03c70d39f5f4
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "185"
  uid: 6217b420-05fc-4589-9036-88160759c470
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "165"
  uid: 2139e752-8ce7-441a-b854-c2207d765e65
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "166"
  uid: d454c35d-460e-441b-8f2a-4eed2355f288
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "167"
  uid: 26aa83b5-928d-44f7-b089-c2d08608b961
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "168"
  uid: ad2e8b10-5eec-4908-b5df-014a78b7d542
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "180"
  uid: b1313240-b3f3-428e-add1-7e9337e3aaea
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "179"
  uid: 338ab166-6e9c-4124-aad1-5ad1e4045949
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "169"
  uid: 4ed4cfab-c80d-4706-b42f-a9a3151616a7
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "170"
  uid: c8e6c674-be66-4a02-9637-e80a8cdc6366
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "161"
  uid: 8cd2aa9d-65e8-422a-9769-ec3602c40e3a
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "171"
  uid: e63a0d4b-8c2c-4880-a10c-7de1d3a92021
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "183"
  uid: 65bf6221-ab10-401f-8cab-3ed783dc0167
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "172"
  uid: 7a6bc4a0-dbfc-46be-aa33-252c4122c642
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "186"
  uid: 747d3c4a-8da2-43b5-be94-64cf2c580f61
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "173"
  uid: 53d5bcf8-1f3e-43ee-8726-455228ee33f2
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "175"
  uid: b41493bf-4a5c-4255-b7da-63ef964b39cd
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "174"
  uid: c4e541d9-ebae-462a-8325-8a8889421402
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "176"
  uid: bfc776fc-a4f8-4e71-b592-e853d84da818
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "182"
  uid: e30fca1e-f93d-4e4a-8a53-dc74d5a54908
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "177"
  uid: f1b0cd98-9063-47ef-b107-8df808842ed3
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "184"
  uid: c210ef36-77e3-4986-beb7-549ef7578762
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "181"
  uid: 8b47eb33-3065-4ee9-8690-2f92236ecea3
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: system:coredns
  resourceVersion: "302"
  uid: e17d1d72-e8d8-4517-8442-e11abbcc0bfb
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "140"
  uid: 089361fb-fca1-4f34-a7b8-b603655c343d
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "144"
  uid: 231d2c4c-7e52-410f-ab15-e58a7f21dfcf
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "145"
  uid: cc9b298b-e241-41db-964c-1ee528e3c4b2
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "146"
  uid: ff327439-8307-4850-aecb-41e6d4fe6e57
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "139"
  uid: c000be90-d9b5-48dc-bb9f-5cc91a8e4146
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "148"
  uid: 73fb3576-08c8-4278-a84d-14100736776d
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "143"
  uid: 4652afa3-f7c1-4ea0-a815-f93de0150c12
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "142"
  uid: 0bf26ca2-db1b-426a-ae53-1bcb4a7d7881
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "149"
  uid: 8c7d1a8d-a6dc-4a3f-9d25-83f98caf4da0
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
  creationTimestamp: "2026-12-25T21:27:26Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "147"
  uid: 35c59276-9bea-44a9-9598-b14bbef6d7e4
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
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANLi
    4ug1pPSD7f3hrnhUxyrpvLdd6TsrhU0DrhZrfht+eZcEbT1QHPxSOPzYoPS3WTBY
    EWm46cTUH/nyEPXaR6htxZsYJ+cbNZBqyD6OV+3UMmh38ncNTkyfP0Vw+8eLEqu5
    sP063lUKlGk7IrjdXMwt1mf9hBifNOB1t9AsPisHumS2Nye8N/oX7qM1WQppMOrc
    L1UUjFcK5Zcli29wRspL+UKGS3kB58A9CegQZUYwuR/AViHho0MfcK9uGnxONB62
    HcITMhXLwNsLRPRozxApMityspqoy0gmQzJ2XJrWMIUJXyFiOdoTqeQEL6znUEYf
    KI98ny203OX5w29eNRcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIQ2U75t2cM3Fe6d0qdSTgeefaRhMA0GCSqG
    SIb3DQEBCwUAA4IBAQAOihtiZJ3sOs3TX9Jc/DwM6iXgWGm6MbG0WNm8M/fD09+T
    aV3NIWfw+bDkMerM48oJKuum94oSUGFjfegjHyfmxhF5p3vGwCzzKh09V1poLZKk
    R+VhwjINd4C+ygCVeo3/0B5f6iwU05aVH0yk3u8b+WYK2WmAyto4J0EjlfTaUmus
    X9sAOqL30AHL3pWrmd73EfBSKFwOs6ommcv+DhISRb8JB4t1HtLcsMnqL+C2VTxl
    M1Cn2nVWiLz6COuL+CyodtzU4P4rBGkXxRYsrVuuCsikud+hZ+gy/iLTsov59LXj
    f8zl4ELMbFabTQ7GRF6zVJvYWG62dZVA+9L/ziug
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "383"
  uid: e20ced92-35d6-4e58-9458-2060ce807231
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "305"
  uid: b153de2b-806e-495e-b1f4-f09348679ad5
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANLi
    4ug1pPSD7f3hrnhUxyrpvLdd6TsrhU0DrhZrfht+eZcEbT1QHPxSOPzYoPS3WTBY
    EWm46cTUH/nyEPXaR6htxZsYJ+cbNZBqyD6OV+3UMmh38ncNTkyfP0Vw+8eLEqu5
    sP063lUKlGk7IrjdXMwt1mf9hBifNOB1t9AsPisHumS2Nye8N/oX7qM1WQppMOrc
    L1UUjFcK5Zcli29wRspL+UKGS3kB58A9CegQZUYwuR/AViHho0MfcK9uGnxONB62
    HcITMhXLwNsLRPRozxApMityspqoy0gmQzJ2XJrWMIUJXyFiOdoTqeQEL6znUEYf
    KI98ny203OX5w29eNRcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIQ2U75t2cM3Fe6d0qdSTgeefaRhMA0GCSqG
    SIb3DQEBCwUAA4IBAQAOihtiZJ3sOs3TX9Jc/DwM6iXgWGm6MbG0WNm8M/fD09+T
    aV3NIWfw+bDkMerM48oJKuum94oSUGFjfegjHyfmxhF5p3vGwCzzKh09V1poLZKk
    R+VhwjINd4C+ygCVeo3/0B5f6iwU05aVH0yk3u8b+WYK2WmAyto4J0EjlfTaUmus
    X9sAOqL30AHL3pWrmd73EfBSKFwOs6ommcv+DhISRb8JB4t1HtLcsMnqL+C2VTxl
    M1Cn2nVWiLz6COuL+CyodtzU4P4rBGkXxRYsrVuuCsikud+hZ+gy/iLTsov59LXj
    f8zl4ELMbFabTQ7GRF6zVJvYWG62dZVA+9L/ziug
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "384"
  uid: e1d4ec0f-2a7c-4d36-bd99-a847d5b897a4
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANLi
    4ug1pPSD7f3hrnhUxyrpvLdd6TsrhU0DrhZrfht+eZcEbT1QHPxSOPzYoPS3WTBY
    EWm46cTUH/nyEPXaR6htxZsYJ+cbNZBqyD6OV+3UMmh38ncNTkyfP0Vw+8eLEqu5
    sP063lUKlGk7IrjdXMwt1mf9hBifNOB1t9AsPisHumS2Nye8N/oX7qM1WQppMOrc
    L1UUjFcK5Zcli29wRspL+UKGS3kB58A9CegQZUYwuR/AViHho0MfcK9uGnxONB62
    HcITMhXLwNsLRPRozxApMityspqoy0gmQzJ2XJrWMIUJXyFiOdoTqeQEL6znUEYf
    KI98ny203OX5w29eNRcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIQ2U75t2cM3Fe6d0qdSTgeefaRhMA0GCSqG
    SIb3DQEBCwUAA4IBAQAOihtiZJ3sOs3TX9Jc/DwM6iXgWGm6MbG0WNm8M/fD09+T
    aV3NIWfw+bDkMerM48oJKuum94oSUGFjfegjHyfmxhF5p3vGwCzzKh09V1poLZKk
    R+VhwjINd4C+ygCVeo3/0B5f6iwU05aVH0yk3u8b+WYK2WmAyto4J0EjlfTaUmus
    X9sAOqL30AHL3pWrmd73EfBSKFwOs6ommcv+DhISRb8JB4t1HtLcsMnqL+C2VTxl
    M1Cn2nVWiLz6COuL+CyodtzU4P4rBGkXxRYsrVuuCsikud+hZ+gy/iLTsov59LXj
    f8zl4ELMbFabTQ7GRF6zVJvYWG62dZVA+9L/ziug
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "385"
  uid: 301285a2-9f21-47c2-a37e-a61885c29219
---
apiVersion: v1
data:
  jws-kubeconfig-qq1zgk: REDACTED
  jws-kubeconfig-x4h7u2: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TWpJd05Gb1hEVE0yTVRJeU1qSXhNamN3TkZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTkxpCjR1ZzFwUFNEN2YzaHJuaFV4eXJwdkxkZDZUc3JoVTBEcmhacmZodCtlWmNFYlQxUUhQeFNPUHpZb1BTM1dUQlkKRVdtNDZjVFVIL255RVBYYVI2aHR4WnNZSitjYk5aQnF5RDZPViszVU1taDM4bmNOVGt5ZlAwVncrOGVMRXF1NQpzUDA2M2xVS2xHazdJcmpkWE13dDFtZjloQmlmTk9CMXQ5QXNQaXNIdW1TMk55ZThOL29YN3FNMVdRcHBNT3JjCkwxVVVqRmNLNVpjbGkyOXdSc3BMK1VLR1Mza0I1OEE5Q2VnUVpVWXd1Ui9BVmlIaG8wTWZjSzl1R254T05CNjIKSGNJVE1oWEx3TnNMUlBSb3p4QXBNaXR5c3Bxb3kwZ21RekoyWEpyV01JVUpYeUZpT2RvVHFlUUVMNnpuVUVZZgpLSTk4bnkyMDNPWDV3MjllTlJjQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSVEyVTc1dDJjTTNGZTZkMHFkU1RnZWVmYVJoTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQU9paHRpWkozc09zM1RYOUpjL0R3TTZpWGdXR202TWJHMFdObThNL2ZEMDkrVAphVjNOSVdmdytiRGtNZXJNNDhvSkt1dW05NG9TVUdGamZlZ2pIeWZteGhGNXAzdkd3Q3p6S2gwOVYxcG9MWktrClIrVmh3aklOZDRDK3lnQ1ZlbzMvMEI1ZjZpd1UwNWFWSDB5azN1OGIrV1lLMldtQXl0bzRKMEVqbGZUYVVtdXMKWDlzQU9xTDMwQUhMM3BXcm1kNzNFZkJTS0Z3T3M2b21tY3YrRGhJU1JiOEpCNHQxSHRMY3NNbnFMK0MyVlR4bApNMUNuMm5WV2lMejZDT3VMK0N5b2R0elU0UDRyQkdrWHhSWXNyVnV1Q3Npa3VkK2haK2d5L2lMVHNvdjU5TFhqCmY4emw0RUxNYkZhYlRRN0dSRjZ6Vkp2WVdHNjJkWlZBKzlML3ppdWcKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "379"
  uid: a32d2ba8-cee7-4ed9-9adf-f4133e8a631e
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANLi
    4ug1pPSD7f3hrnhUxyrpvLdd6TsrhU0DrhZrfht+eZcEbT1QHPxSOPzYoPS3WTBY
    EWm46cTUH/nyEPXaR6htxZsYJ+cbNZBqyD6OV+3UMmh38ncNTkyfP0Vw+8eLEqu5
    sP063lUKlGk7IrjdXMwt1mf9hBifNOB1t9AsPisHumS2Nye8N/oX7qM1WQppMOrc
    L1UUjFcK5Zcli29wRspL+UKGS3kB58A9CegQZUYwuR/AViHho0MfcK9uGnxONB62
    HcITMhXLwNsLRPRozxApMityspqoy0gmQzJ2XJrWMIUJXyFiOdoTqeQEL6znUEYf
    KI98ny203OX5w29eNRcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIQ2U75t2cM3Fe6d0qdSTgeefaRhMA0GCSqG
    SIb3DQEBCwUAA4IBAQAOihtiZJ3sOs3TX9Jc/DwM6iXgWGm6MbG0WNm8M/fD09+T
    aV3NIWfw+bDkMerM48oJKuum94oSUGFjfegjHyfmxhF5p3vGwCzzKh09V1poLZKk
    R+VhwjINd4C+ygCVeo3/0B5f6iwU05aVH0yk3u8b+WYK2WmAyto4J0EjlfTaUmus
    X9sAOqL30AHL3pWrmd73EfBSKFwOs6ommcv+DhISRb8JB4t1HtLcsMnqL+C2VTxl
    M1Cn2nVWiLz6COuL+CyodtzU4P4rBGkXxRYsrVuuCsikud+hZ+gy/iLTsov59LXj
    f8zl4ELMbFabTQ7GRF6zVJvYWG62dZVA+9L/ziug
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "390"
  uid: 36303a7b-56aa-42bc-9a8a-46137d2bf3de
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "299"
  uid: 7d2a5e70-8ea8-48a9-a263-77e3e7042bda
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANLi
    4ug1pPSD7f3hrnhUxyrpvLdd6TsrhU0DrhZrfht+eZcEbT1QHPxSOPzYoPS3WTBY
    EWm46cTUH/nyEPXaR6htxZsYJ+cbNZBqyD6OV+3UMmh38ncNTkyfP0Vw+8eLEqu5
    sP063lUKlGk7IrjdXMwt1mf9hBifNOB1t9AsPisHumS2Nye8N/oX7qM1WQppMOrc
    L1UUjFcK5Zcli29wRspL+UKGS3kB58A9CegQZUYwuR/AViHho0MfcK9uGnxONB62
    HcITMhXLwNsLRPRozxApMityspqoy0gmQzJ2XJrWMIUJXyFiOdoTqeQEL6znUEYf
    KI98ny203OX5w29eNRcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIQ2U75t2cM3Fe6d0qdSTgeefaRhMA0GCSqG
    SIb3DQEBCwUAA4IBAQAOihtiZJ3sOs3TX9Jc/DwM6iXgWGm6MbG0WNm8M/fD09+T
    aV3NIWfw+bDkMerM48oJKuum94oSUGFjfegjHyfmxhF5p3vGwCzzKh09V1poLZKk
    R+VhwjINd4C+ygCVeo3/0B5f6iwU05aVH0yk3u8b+WYK2WmAyto4J0EjlfTaUmus
    X9sAOqL30AHL3pWrmd73EfBSKFwOs6ommcv+DhISRb8JB4t1HtLcsMnqL+C2VTxl
    M1Cn2nVWiLz6COuL+CyodtzU4P4rBGkXxRYsrVuuCsikud+hZ+gy/iLTsov59LXj
    f8zl4ELMbFabTQ7GRF6zVJvYWG62dZVA+9L/ziug
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALRF
    wfNlRHqNSXUOsLQy5tR9FmpJUpB/yqWbJABGMEqjs0RcLsw0oRk6GJPF1Hq4523S
    RDr8zJmUaEP6u0LU1VkhkVyg7pGE6UbTBTlUGL3wH1hNBL9hcKI1zwtbPAK0+GfG
    t1xoNAOpdF5ScVXbfmOD/RW74phz53Lk1rfgrqf8VjL7qgwe+GoeuDPIxgb2McGI
    FTlsI7WfasxyjrOn/55cVC5ecm29WQgyD8I7PhqpJzhCjGYb0lfMvhkmuMdLIKsE
    6R56Jz8WDgt+nyz+4xtAU1BlKLywIse7Zg3vT8l7+v0bFbWnHHUBW4HTY9M9ymIo
    rMEhc80bdRPBhjt03hkCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHfUbpIkrpw2mzTX5+CWxV6yyc9NMA0GCSqG
    SIb3DQEBCwUAA4IBAQCeUVyl5m3ecoXfO5dlEF0YiRszs42wvH0PmDt25LiuY0Di
    5FGN6GO/sbrGlSaZBJy7RZqPumBoXkA46SkDmrbiaZgqdxyjTCGybYoSG189mZav
    e31PF/zaar97Kx77mn7p32umb3bHSjPGF0UEHAy48PrU2RnIKdsSmsEPAxazLlFt
    3KHxt5PtseGuV+y8i17kUU7KdtUWARH+e/sqTwyo/4hYchUZ3lzL3eXAhj9QNaQf
    Wl174d9CNLIP2Mk7asnAFB+zn02XLX/FGzWgargVqKQExhj4/YYV2kcOQCgqKMTi
    veF14hP/tMvez+BRYoBq8LEmNDyX3K+CVl6Oe5H7
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:27:25Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "34"
  uid: ec653ae3-ab19-4e43-8a38-3e7c2d54d834
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:27:25Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "21"
  uid: a6af955b-9893-4a78-8ca3-5701ce19113e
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "311"
  uid: 16f233e6-44c6-435c-8dbe-d530f889b149
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMjIwNFoXDTM2MTIyMjIxMjcwNFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANLi
    4ug1pPSD7f3hrnhUxyrpvLdd6TsrhU0DrhZrfht+eZcEbT1QHPxSOPzYoPS3WTBY
    EWm46cTUH/nyEPXaR6htxZsYJ+cbNZBqyD6OV+3UMmh38ncNTkyfP0Vw+8eLEqu5
    sP063lUKlGk7IrjdXMwt1mf9hBifNOB1t9AsPisHumS2Nye8N/oX7qM1WQppMOrc
    L1UUjFcK5Zcli29wRspL+UKGS3kB58A9CegQZUYwuR/AViHho0MfcK9uGnxONB62
    HcITMhXLwNsLRPRozxApMityspqoy0gmQzJ2XJrWMIUJXyFiOdoTqeQEL6znUEYf
    KI98ny203OX5w29eNRcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFIQ2U75t2cM3Fe6d0qdSTgeefaRhMA0GCSqG
    SIb3DQEBCwUAA4IBAQAOihtiZJ3sOs3TX9Jc/DwM6iXgWGm6MbG0WNm8M/fD09+T
    aV3NIWfw+bDkMerM48oJKuum94oSUGFjfegjHyfmxhF5p3vGwCzzKh09V1poLZKk
    R+VhwjINd4C+ygCVeo3/0B5f6iwU05aVH0yk3u8b+WYK2WmAyto4J0EjlfTaUmus
    X9sAOqL30AHL3pWrmd73EfBSKFwOs6ommcv+DhISRb8JB4t1HtLcsMnqL+C2VTxl
    M1Cn2nVWiLz6COuL+CyodtzU4P4rBGkXxRYsrVuuCsikud+hZ+gy/iLTsov59LXj
    f8zl4ELMbFabTQ7GRF6zVJvYWG62dZVA+9L/ziug
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "394"
  uid: c0341fc0-13c1-47f4-b1f1-8f2c4738017e
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: ccm-instance-not-found-rrl7f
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
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "341"
  uid: 1d84d151-30fe-4eda-ab2b-9d4ed47ee039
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "276"
  uid: f3a4eb84-1a91-42aa-aa20-c5506c72b3a0
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: staging
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:27:34Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "353"
  uid: a715ae07-9717-45ea-b0c0-ca7d8878b633
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:27:32Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "535"
  uid: 597ac8b7-d0b5-4fb5-91ae-493df58c5804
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "530"
  uid: 039e5aa3-3bff-4659-980d-a6e577726ed0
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "434"
  uid: 0681e09c-05d6-403c-ab53-64059ca30813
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
  - lastTransitionTime: "2026-12-25T21:27:36Z"
    lastUpdateTime: "2026-12-25T21:27:36Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:27:35Z"
    lastUpdateTime: "2026-12-25T21:27:36Z"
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
  creationTimestamp: "2026-12-25T21:27:35Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "493"
  uid: 79f0034b-c538-40f5-9d30-f887711ea599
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
        - --controllers=cloud-node-controller,service-lb-controller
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
  - lastTransitionTime: "2026-12-25T21:27:46Z"
    lastUpdateTime: "2026-12-25T21:27:46Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:27:35Z"
    lastUpdateTime: "2026-12-25T21:27:46Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-99575fd56" has successfully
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
firstTimestamp: "2026-12-25T21:27:18Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:18Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c54b43fa087
  namespace: default
  resourceVersion: "226"
  uid: 4a8dbdc9-c7dd-4016-affc-e305a057de95
reason: Starting
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:18Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:18Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c54b46eb5a3
  namespace: default
  resourceVersion: "227"
  uid: 06025108-ad64-4bbf-934e-734648cbd0f4
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:27:18Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:19Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c54b70d1fe9
  namespace: default
  resourceVersion: "251"
  uid: 7d454eb3-40a8-4a37-9360-3af98c97d7e1
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:27:18Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:19Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c54b70d5ea5
  namespace: default
  resourceVersion: "252"
  uid: 038494a3-8d47-49a7-aec0-1e68b3610262
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T21:27:18Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:19Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c54b70d8c79
  namespace: default
  resourceVersion: "250"
  uid: dcb6b098-9801-4dfe-ba31-084bc0715f74
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:18Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:18Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c54bab61de5
  namespace: default
  resourceVersion: "235"
  uid: ba920311-e93e-496f-8d5e-d0fe1785cac6
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:32Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:32Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c57def84099
  namespace: default
  resourceVersion: "319"
  uid: ffe6afe0-3ab1-494f-8ff9-5f6cff287724
reason: Starting
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:32Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:32Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c57df74546b
  namespace: default
  resourceVersion: "320"
  uid: ef68e484-57a9-4411-9de9-82d638458d29
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:32Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:32Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c57fc5a444d
  namespace: default
  resourceVersion: "326"
  uid: cffda5bd-bb9b-4969-8e8a-e1a5a65a6990
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:33Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:33Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c58035a7135
  namespace: default
  resourceVersion: "328"
  uid: 340ab9f6-a056-4499-80dd-a6a5d19bf500
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:33Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:33Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c58035ab04c
  namespace: default
  resourceVersion: "329"
  uid: cb02df04-d943-4cc3-aff8-32de3bb21df0
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:33Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:33Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c58035ac7a9
  namespace: default
  resourceVersion: "330"
  uid: e645f81a-4b26-491b-849d-bdb4184ed133
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:34Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
kind: Event
lastTimestamp: "2026-12-25T21:27:34Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd event: Registered Node ccm-instance-not-found-rrl7f-cp-vdvqd
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:27:34Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c58647705e5
  namespace: default
  resourceVersion: "358"
  uid: afaa1765-4065-4bc4-93ae-c6318af80c1f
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
firstTimestamp: "2026-12-25T21:27:40Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  uid: ccm-instance-not-found-rrl7f-cp-vdvqd
kind: Event
lastTimestamp: "2026-12-25T21:27:40Z"
message: 'Node ccm-instance-not-found-rrl7f-cp-vdvqd status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:27:40Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c59c8a0f03b
  namespace: default
  resourceVersion: "451"
  uid: 2d9a424a-d4b6-41a4-9268-14add9699bf5
reason: NodeReady
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:45Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:45Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:27:45Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5afe8c75c3
  namespace: default
  resourceVersion: "480"
  uid: 71546870-e7c8-4157-a3b2-00d2a76ddd06
reason: Starting
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:45Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:45Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:27:45Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5b0089c622
  namespace: default
  resourceVersion: "481"
  uid: 8769a6af-7138-472b-add8-6e76e883545b
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: 'Node ccm-instance-not-found-rrl7f-md-9bc5t-blwtv status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5b07c41900
  namespace: default
  resourceVersion: "494"
  uid: ac450d7e-1aa2-4258-8c9b-b15e21893969
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: 'Node ccm-instance-not-found-rrl7f-md-9bc5t-blwtv status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5b07c44ce5
  namespace: default
  resourceVersion: "496"
  uid: aa3bc7d9-68bf-4744-8fdf-964ca33963ca
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: 'Node ccm-instance-not-found-rrl7f-md-9bc5t-blwtv status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5b07c4630b
  namespace: default
  resourceVersion: "536"
  uid: e3858a31-fe34-451c-9c93-0273026f54fe
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5b15eb998d
  namespace: default
  resourceVersion: "489"
  uid: dedf00b1-1011-4883-a96f-83bd2d95a647
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: 4eca7d63-e7cb-4c43-a085-a4817b80365d
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: 'Node ccm-instance-not-found-rrl7f-md-9bc5t-blwtv event: Registered Node
  ccm-instance-not-found-rrl7f-md-9bc5t-blwtv in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:27:50Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5bfe8fdcb7
  namespace: default
  resourceVersion: "525"
  uid: 8ae4a962-8145-40bc-a040-2efff5c7bdaa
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
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  kind: Node
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  uid: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: 'Node ccm-instance-not-found-rrl7f-md-9bc5t-blwtv status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv.18f49c5c1c15f2a6
  namespace: default
  resourceVersion: "545"
  uid: 6912df04-f2a8-4c75-9ff4-21b908e8094f
reason: NodeReady
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "391"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:35Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-qmvjm to ccm-instance-not-found-rrl7f-cp-vdvqd
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-flannel-ds-qmvjm.18f49c58a1d8bb0f
  namespace: kube-flannel
  resourceVersion: "400"
  uid: 47d56f76-2084-4d8a-8845-2a343cc888b9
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
firstTimestamp: "2026-12-25T21:27:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:37Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:27:37Z"
  name: kube-flannel-ds-qmvjm.18f49c58fffb7e98
  namespace: kube-flannel
  resourceVersion: "437"
  uid: 9f83f32f-49b1-4845-9379-b33c03fd2f2e
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:39Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.376s (2.376s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:39Z"
  name: kube-flannel-ds-qmvjm.18f49c598e2d2a2f
  namespace: kube-flannel
  resourceVersion: "443"
  uid: d269b99a-a25e-4bbe-bd2c-73ad47b2b1dd
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:39Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:27:39Z"
  name: kube-flannel-ds-qmvjm.18f49c5997a6507b
  namespace: kube-flannel
  resourceVersion: "445"
  uid: 9290076b-e4ba-4441-aa9b-b06ca240c74e
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:40Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:27:40Z"
  name: kube-flannel-ds-qmvjm.18f49c59bd715521
  namespace: kube-flannel
  resourceVersion: "447"
  uid: 8ec65067-9dcd-49ba-810a-fc789d575d47
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:41Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:27:41Z"
  name: kube-flannel-ds-qmvjm.18f49c59fe834946
  namespace: kube-flannel
  resourceVersion: "453"
  uid: 6cb2acac-ea43-4d1e-b98e-c74215194bd0
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:41Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:27:42Z"
  name: kube-flannel-ds-qmvjm.18f49c5a0c54451b
  namespace: kube-flannel
  resourceVersion: "457"
  uid: c023f769-ab6c-4653-a9ed-db3cc28b4745
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  resourceVersion: "396"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
kind: Event
lastTimestamp: "2026-12-25T21:27:43Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:27:43Z"
  name: kube-flannel-ds-qmvjm.18f49c5a76f8173e
  namespace: kube-flannel
  resourceVersion: "468"
  uid: 5f1379ff-3e83-48a7-8a59-e88b1fa38bfc
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "499"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-sldnf to ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  name: kube-flannel-ds-sldnf.18f49c5b356852fd
  namespace: kube-flannel
  resourceVersion: "507"
  uid: 642c49f2-c519-4624-9eca-f8916b18732d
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
firstTimestamp: "2026-12-25T21:27:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:48Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5b8ed46d81
  namespace: kube-flannel
  resourceVersion: "538"
  uid: 09e0b9aa-5770-4a86-aa7f-6a9235f0ff60
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.821s (1.821s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5bfb6acb01
  namespace: kube-flannel
  resourceVersion: "540"
  uid: 18f0f619-f23f-476b-abc4-dbf5769c90bc
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5c0140d905
  namespace: kube-flannel
  resourceVersion: "542"
  uid: 317201c2-089d-43dc-ab49-b0dd3dde0b7d
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5c18edf915
  namespace: kube-flannel
  resourceVersion: "544"
  uid: 5da90236-4543-46bc-9563-581e6c86a0bf
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:51Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5c46ea5bc2
  namespace: kube-flannel
  resourceVersion: "546"
  uid: badcdba5-986b-4cac-ae92-3f78b280921f
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:51Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5c4e7f7b44
  namespace: kube-flannel
  resourceVersion: "547"
  uid: 17311e83-3a54-4f42-92ba-41a9b8cee3c6
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  resourceVersion: "503"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
kind: Event
lastTimestamp: "2026-12-25T21:27:51Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-flannel-ds-sldnf.18f49c5c5f2e8f27
  namespace: kube-flannel
  resourceVersion: "548"
  uid: a3d4330d-b0d7-4baf-9234-5e667b25774e
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "310"
  uid: 597ac8b7-d0b5-4fb5-91ae-493df58c5804
kind: Event
lastTimestamp: "2026-12-25T21:27:35Z"
message: 'Created pod: kube-flannel-ds-qmvjm'
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-flannel-ds.18f49c589fc5462c
  namespace: kube-flannel
  resourceVersion: "401"
  uid: d2c3f03a-ae1c-4e90-a566-09fa878aad2f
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
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "473"
  uid: 597ac8b7-d0b5-4fb5-91ae-493df58c5804
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: 'Created pod: kube-flannel-ds-sldnf'
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  name: kube-flannel-ds.18f49c5b2bf8872f
  namespace: kube-flannel
  resourceVersion: "505"
  uid: 68916aae-0b04-4613-9a63-25cdd231d80b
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
firstTimestamp: "2026-12-25T21:27:47Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "516"
  uid: e9f812bb-30eb-43cc-90c1-ce96508f8eed
kind: Event
lastTimestamp: "2026-12-25T21:27:47Z"
message: ccm-instance-not-found-rrl7f-cp-vdvqd_5360be34-4ec8-480f-900e-6bf722bd0072
  became leader
metadata:
  creationTimestamp: "2026-12-25T21:27:47Z"
  name: cloud-controller-manager.18f49c5b61ce96b8
  namespace: kube-system
  resourceVersion: "517"
  uid: 8f14efad-0c24-4efc-99b4-695cabc7c053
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
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-8fxdn
  namespace: kube-system
  resourceVersion: "421"
  uid: 03246f13-619d-4c2e-980c-5ac3853c3449
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: coredns-6dfddccbfb-8fxdn.18f49c58d57be881
  namespace: kube-system
  resourceVersion: "430"
  uid: 58052c48-3c58-4939-9934-8648edba85f5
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
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-m6ks9
  namespace: kube-system
  resourceVersion: "413"
  uid: 0d2df029-a07e-41f7-a7a9-dd667fed3bf6
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: coredns-6dfddccbfb-m6ks9.18f49c58be437511
  namespace: kube-system
  resourceVersion: "418"
  uid: 1e3d629d-eaf7-4185-a520-4b01f06e99d6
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
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "403"
  uid: c9f5c881-acb9-432e-bf5a-ddf66de04530
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: 'Created pod: coredns-6dfddccbfb-m6ks9'
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: coredns-6dfddccbfb.18f49c58c083c96f
  namespace: kube-system
  resourceVersion: "419"
  uid: faeb6604-ba06-4a28-9c85-e379794a3a0b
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
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "403"
  uid: c9f5c881-acb9-432e-bf5a-ddf66de04530
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: 'Created pod: coredns-6dfddccbfb-8fxdn'
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: coredns-6dfddccbfb.18f49c58cfc1fe12
  namespace: kube-system
  resourceVersion: "427"
  uid: 23c008eb-8649-4cf1-afd2-3c3a1d15685b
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
firstTimestamp: "2026-12-25T21:27:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "306"
  uid: 0681e09c-05d6-403c-ab53-64059ca30813
kind: Event
lastTimestamp: "2026-12-25T21:27:35Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: coredns.18f49c58ad9a086d
  namespace: kube-system
  resourceVersion: "411"
  uid: 5f12defa-2854-4ecd-b2d9-8201ed5c41ab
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
firstTimestamp: "2026-12-25T21:27:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: ddc7c2c80d9bd045afb6720bf19e53ec
kind: Event
lastTimestamp: "2026-12-25T21:27:20Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c550e16a8f3
  namespace: kube-system
  resourceVersion: "256"
  uid: a5b0f922-1e09-4502-b86b-106f073cb015
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: ddc7c2c80d9bd045afb6720bf19e53ec
kind: Event
lastTimestamp: "2026-12-25T21:27:21Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.499s (1.499s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c5567719506
  namespace: kube-system
  resourceVersion: "258"
  uid: 7c714cd8-b920-49b0-bf14-17dcc73886c2
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:21Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: ddc7c2c80d9bd045afb6720bf19e53ec
kind: Event
lastTimestamp: "2026-12-25T21:27:21Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c556d20ef3e
  namespace: kube-system
  resourceVersion: "259"
  uid: 3adce119-9505-4e48-8bb5-4ee0b29d508a
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: ddc7c2c80d9bd045afb6720bf19e53ec
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c557f2cb79d
  namespace: kube-system
  resourceVersion: "262"
  uid: 4d14b548-ca43-4117-8712-8f818632baa6
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 7592a560fe8a567f20bac3c9dbb5866c
kind: Event
lastTimestamp: "2026-12-25T21:27:20Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c55016d0e43
  namespace: kube-system
  resourceVersion: "253"
  uid: ab019d3c-c596-45e4-8da2-c59287ac842e
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 7592a560fe8a567f20bac3c9dbb5866c
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.438s
  (2.438s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c5592cb506b
  namespace: kube-system
  resourceVersion: "266"
  uid: 1419bfa9-ad45-46bb-ad7e-d6da2b544ee0
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 7592a560fe8a567f20bac3c9dbb5866c
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c5595aa4ec0
  namespace: kube-system
  resourceVersion: "267"
  uid: fc080c3b-ad90-40b8-bf49-ea77db1bed5e
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 7592a560fe8a567f20bac3c9dbb5866c
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c55a6b52c87
  namespace: kube-system
  resourceVersion: "269"
  uid: 98e9a821-c0d6-4278-9379-7c4b4e56de1c
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: bcc5e2f9126f37d5733c1dd44b22ffbc
kind: Event
lastTimestamp: "2026-12-25T21:27:20Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c5506eb13af
  namespace: kube-system
  resourceVersion: "255"
  uid: 14ed467c-841a-4084-92f8-ce0685662fac
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: bcc5e2f9126f37d5733c1dd44b22ffbc
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.211s (2.211s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c558ac1011b
  namespace: kube-system
  resourceVersion: "263"
  uid: b56bf06d-6036-4f58-89b7-88f41c5c3061
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: bcc5e2f9126f37d5733c1dd44b22ffbc
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c558d08e612
  namespace: kube-system
  resourceVersion: "265"
  uid: 7865ea96-25e8-4171-85ab-ec791b5a12fc
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: bcc5e2f9126f37d5733c1dd44b22ffbc
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c559dd6ade5
  namespace: kube-system
  resourceVersion: "268"
  uid: fdb4f4df-04c6-4738-8d2c-6fac6b3c8815
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:29Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "207"
  uid: 3ae999b6-d8f6-445d-8822-e55f27b512c9
kind: Event
lastTimestamp: "2026-12-25T21:27:29Z"
message: ccm-instance-not-found-rrl7f-cp-vdvqd_27db4c04-2b8d-418b-8df6-129e25fbae5f
  became leader
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: kube-controller-manager.18f49c572c51c8f9
  namespace: kube-system
  resourceVersion: "209"
  uid: fdf47775-e7db-4fba-a11c-9073abce25ca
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
firstTimestamp: "2026-12-25T21:27:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-928j6
  namespace: kube-system
  resourceVersion: "386"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
kind: Event
lastTimestamp: "2026-12-25T21:27:35Z"
message: Successfully assigned kube-system/kube-proxy-928j6 to ccm-instance-not-found-rrl7f-cp-vdvqd
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-proxy-928j6.18f49c589c8307f6
  namespace: kube-system
  resourceVersion: "393"
  uid: 21bbd82e-e8b8-4a00-8814-5eb7a74ab5f3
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
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-928j6
  namespace: kube-system
  resourceVersion: "389"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: 'MountVolume.SetUp failed for volume "kube-proxy" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: kube-proxy-928j6.18f49c58e5040879
  namespace: kube-system
  resourceVersion: "433"
  uid: 8169cae6-e218-40a7-9803-8d59b809faa7
reason: FailedMount
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-928j6
  namespace: kube-system
  resourceVersion: "389"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
kind: Event
lastTimestamp: "2026-12-25T21:27:37Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:27:37Z"
  name: kube-proxy-928j6.18f49c5928f86716
  namespace: kube-system
  resourceVersion: "440"
  uid: ad5bb50e-4304-4a27-bb19-ef9663bf0314
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-928j6
  namespace: kube-system
  resourceVersion: "389"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
kind: Event
lastTimestamp: "2026-12-25T21:27:40Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.563s (2.569s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:40Z"
  name: kube-proxy-928j6.18f49c59c21ecd2e
  namespace: kube-system
  resourceVersion: "448"
  uid: c34cabfc-218a-4501-b744-c9bfc71972f2
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-928j6
  namespace: kube-system
  resourceVersion: "389"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
kind: Event
lastTimestamp: "2026-12-25T21:27:40Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:27:40Z"
  name: kube-proxy-928j6.18f49c59c85a668b
  namespace: kube-system
  resourceVersion: "449"
  uid: c80e1a79-2510-468b-ad01-63ac399a65dd
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-928j6
  namespace: kube-system
  resourceVersion: "389"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
kind: Event
lastTimestamp: "2026-12-25T21:27:41Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:27:41Z"
  name: kube-proxy-928j6.18f49c5a0342d62a
  namespace: kube-system
  resourceVersion: "456"
  uid: 9cb37487-d611-41a4-a761-315666b86b43
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-92sqr
  namespace: kube-system
  resourceVersion: "500"
  uid: e44e1a50-bc1d-4a4e-b01f-7149e9c80dac
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: Successfully assigned kube-system/kube-proxy-92sqr to ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
metadata:
  creationTimestamp: "2026-12-25T21:27:47Z"
  name: kube-proxy-92sqr.18f49c5b3d1ea93d
  namespace: kube-system
  resourceVersion: "510"
  uid: d4e06a9b-ef32-4220-8825-28c40dc1d5b7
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
firstTimestamp: "2026-12-25T21:27:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-92sqr
  namespace: kube-system
  resourceVersion: "508"
  uid: e44e1a50-bc1d-4a4e-b01f-7149e9c80dac
kind: Event
lastTimestamp: "2026-12-25T21:27:48Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-proxy-92sqr.18f49c5b8afa394a
  namespace: kube-system
  resourceVersion: "537"
  uid: d3ea78da-05d5-4a65-b51f-559ca5c4133e
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-92sqr
  namespace: kube-system
  resourceVersion: "508"
  uid: e44e1a50-bc1d-4a4e-b01f-7149e9c80dac
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.791s (1.791s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-proxy-92sqr.18f49c5bf5c087b2
  namespace: kube-system
  resourceVersion: "539"
  uid: 6481bba3-9db2-4107-9778-df4d3b241e16
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-92sqr
  namespace: kube-system
  resourceVersion: "508"
  uid: e44e1a50-bc1d-4a4e-b01f-7149e9c80dac
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-proxy-92sqr.18f49c5bfcf95e01
  namespace: kube-system
  resourceVersion: "541"
  uid: e0d6d166-d96a-4d8f-bb4c-d615aa135efd
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-92sqr
  namespace: kube-system
  resourceVersion: "508"
  uid: e44e1a50-bc1d-4a4e-b01f-7149e9c80dac
kind: Event
lastTimestamp: "2026-12-25T21:27:50Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:27:52Z"
  name: kube-proxy-92sqr.18f49c5c174657ca
  namespace: kube-system
  resourceVersion: "543"
  uid: 1fbc1994-3ea8-4762-a80d-4bc2f561240d
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "312"
  uid: 039e5aa3-3bff-4659-980d-a6e577726ed0
kind: Event
lastTimestamp: "2026-12-25T21:27:35Z"
message: 'Created pod: kube-proxy-928j6'
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: kube-proxy.18f49c589ca2c442
  namespace: kube-system
  resourceVersion: "397"
  uid: 3cb7d238-941f-4cfe-a92b-dbffe813deea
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
firstTimestamp: "2026-12-25T21:27:46Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "465"
  uid: 039e5aa3-3bff-4659-980d-a6e577726ed0
kind: Event
lastTimestamp: "2026-12-25T21:27:46Z"
message: 'Created pod: kube-proxy-92sqr'
metadata:
  creationTimestamp: "2026-12-25T21:27:47Z"
  name: kube-proxy.18f49c5b331b9e2e
  namespace: kube-system
  resourceVersion: "512"
  uid: 1c25147d-e667-4b9a-83d6-a82e83b84fe6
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
firstTimestamp: "2026-12-25T21:27:20Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 1c156d49ad9fd4de586783ed9a3f43b2
kind: Event
lastTimestamp: "2026-12-25T21:27:20Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c550f5d4733
  namespace: kube-system
  resourceVersion: "257"
  uid: 6912130c-16f3-4280-883a-4e23a21a840f
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 1c156d49ad9fd4de586783ed9a3f43b2
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.635s
  (1.635s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c5570ddf533
  namespace: kube-system
  resourceVersion: "260"
  uid: 87a942cc-24df-4556-8cbf-dd8daa44ef21
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 1c156d49ad9fd4de586783ed9a3f43b2
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c5578d51406
  namespace: kube-system
  resourceVersion: "261"
  uid: 607eb707-f4d3-420e-a298-cafe877d12db
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  uid: 1c156d49ad9fd4de586783ed9a3f43b2
kind: Event
lastTimestamp: "2026-12-25T21:27:22Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd.18f49c558d07657c
  namespace: kube-system
  resourceVersion: "264"
  uid: 16e3e9b9-ef15-4286-ba62-d601221fb850
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:29Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "220"
  uid: cc5a956f-cfb6-4e6c-8c4b-1f9d60fac159
kind: Event
lastTimestamp: "2026-12-25T21:27:29Z"
message: ccm-instance-not-found-rrl7f-cp-vdvqd_e53f0db3-55ef-4db2-b33a-35fe0c64abd6
  became leader
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: kube-scheduler.18f49c57404d1314
  namespace: kube-system
  resourceVersion: "222"
  uid: 02816ae2-5b7d-47c0-92cb-7e415ea9d91d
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
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  resourceVersion: "412"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-99575fd56-cjqjp
  to ccm-instance-not-found-rrl7f-cp-vdvqd
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp.18f49c58c00e6fb6
  namespace: kube-system
  resourceVersion: "420"
  uid: 3dd6247b-442e-4067-8897-84f140fffafd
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
firstTimestamp: "2026-12-25T21:27:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  resourceVersion: "417"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
kind: Event
lastTimestamp: "2026-12-25T21:27:37Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T21:27:37Z"
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp.18f49c590845a07a
  namespace: kube-system
  resourceVersion: "438"
  uid: 10d56403-14ea-4d98-a18f-db0282430a2c
reason: FailedMount
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  resourceVersion: "417"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
kind: Event
lastTimestamp: "2026-12-25T21:27:38Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:27:38Z"
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp.18f49c594f437279
  namespace: kube-system
  resourceVersion: "442"
  uid: 6a3446b8-c7fb-45c7-98a7-46c59912a0b7
reason: Pulling
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  resourceVersion: "417"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
kind: Event
lastTimestamp: "2026-12-25T21:27:42Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 3.927s (3.928s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:27:42Z"
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp.18f49c5a39647a21
  namespace: kube-system
  resourceVersion: "460"
  uid: c66094c2-1408-4bbb-8079-7ba59b06c7ae
reason: Pulled
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  resourceVersion: "417"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
kind: Event
lastTimestamp: "2026-12-25T21:27:42Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T21:27:42Z"
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp.18f49c5a41b71d06
  namespace: kube-system
  resourceVersion: "462"
  uid: 2536e3d5-3431-41e2-88d6-11607c12c68d
reason: Created
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  resourceVersion: "417"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
kind: Event
lastTimestamp: "2026-12-25T21:27:45Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T21:27:45Z"
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp.18f49c5ae74bd9eb
  namespace: kube-system
  resourceVersion: "476"
  uid: c0f93342-5d13-43d6-8aba-153d1ce83342
reason: Started
reportingComponent: kubelet
reportingInstance: ccm-instance-not-found-rrl7f-cp-vdvqd
source:
  component: kubelet
  host: ccm-instance-not-found-rrl7f-cp-vdvqd
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:27:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-99575fd56
  namespace: kube-system
  resourceVersion: "402"
  uid: 60aa16aa-d633-4c37-9908-710fd2295c9f
kind: Event
lastTimestamp: "2026-12-25T21:27:36Z"
message: 'Created pod: seatrial-cloud-controller-manager-99575fd56-cjqjp'
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  name: seatrial-cloud-controller-manager-99575fd56.18f49c58bb30d986
  namespace: kube-system
  resourceVersion: "414"
  uid: f7f83cc2-26f9-4f45-83e6-f947398f50d0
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
firstTimestamp: "2026-12-25T21:27:35Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "392"
  uid: 79f0034b-c538-40f5-9d30-f887711ea599
kind: Event
lastTimestamp: "2026-12-25T21:27:35Z"
message: Scaled up replica set seatrial-cloud-controller-manager-99575fd56 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: seatrial-cloud-controller-manager.18f49c58ad7e8d33
  namespace: kube-system
  resourceVersion: "407"
  uid: 2ff14ce5-a12d-4796-ae13-717acba17cd9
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: ccm-instance-not-found-rrl7f-cp-vdvqd
    uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
  resourceVersion: "552"
  uid: a1679243-a645-4711-a478-5bd1834d4df4
spec:
  holderIdentity: ccm-instance-not-found-rrl7f-cp-vdvqd
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:27:53.267043Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:27:56Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
    uid: 4eca7d63-e7cb-4c43-a085-a4817b80365d
  resourceVersion: "557"
  uid: ca4befa0-288e-4fff-8b8e-2cb4ffc09986
spec:
  holderIdentity: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:27:56.060765Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:27:25Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: ccm-instance-not-found-rrl7f-cp-vdvqd
  name: apiserver-jx7dfyymjv5gpab7t5k744o4bu
  namespace: kube-system
  resourceVersion: "559"
  uid: 92caeb76-3bff-401c-8e9d-671f79be4ba7
spec:
  holderIdentity: apiserver-jx7dfyymjv5gpab7t5k744o4bu_d3b30175-9854-456f-9ec8-a33359379085
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:27:56.446915Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:27:47Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "565"
  uid: e9f812bb-30eb-43cc-90c1-ce96508f8eed
spec:
  acquireTime: "2026-12-25T21:27:47.355728Z"
  holderIdentity: ccm-instance-not-found-rrl7f-cp-vdvqd_5360be34-4ec8-480f-900e-6bf722bd0072
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:27:59.690554Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "566"
  uid: 3ae999b6-d8f6-445d-8822-e55f27b512c9
spec:
  acquireTime: "2026-12-25T21:27:29.436634Z"
  holderIdentity: ccm-instance-not-found-rrl7f-cp-vdvqd_27db4c04-2b8d-418b-8df6-129e25fbae5f
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:28:00.211506Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "564"
  uid: cc5a956f-cfb6-4e6c-8c4b-1f9d60fac159
spec:
  acquireTime: "2026-12-25T21:27:29.773570Z"
  holderIdentity: ccm-instance-not-found-rrl7f-cp-vdvqd_e53f0db3-55ef-4db2-b33a-35fe0c64abd6
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:27:59.091848Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"4a:82:93:e7:42:77"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:27:25Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: ccm-instance-not-found-rrl7f-cp-vdvqd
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
    time: "2026-12-25T21:27:25Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T21:27:31Z"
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
    time: "2026-12-25T21:27:40Z"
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
    time: "2026-12-25T21:27:44Z"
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
    time: "2026-12-25T21:27:47Z"
  name: ccm-instance-not-found-rrl7f-cp-vdvqd
  resourceVersion: "520"
  uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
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
  - address: ccm-instance-not-found-rrl7f-cp-vdvqd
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
  - lastHeartbeatTime: "2026-12-25T21:27:47Z"
    lastTransitionTime: "2026-12-25T21:27:47Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:27:40Z"
    lastTransitionTime: "2026-12-25T21:27:25Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:27:40Z"
    lastTransitionTime: "2026-12-25T21:27:25Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:27:40Z"
    lastTransitionTime: "2026-12-25T21:27:25Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:27:40Z"
    lastTransitionTime: "2026-12-25T21:27:40Z"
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
    bootID: 5f1c1990-7938-45df-9b16-b278c5d13e1b
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 7169cb6f8e0d410fb9149851c90de6c6
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 7169cb6f8e0d410fb9149851c90de6c6
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"66:44:99:ed:ab:c2"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:27:46Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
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
    time: "2026-12-25T21:27:46Z"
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
    time: "2026-12-25T21:27:50Z"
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
    time: "2026-12-25T21:27:50Z"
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
    time: "2026-12-25T21:27:53Z"
  name: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
  resourceVersion: "551"
  uid: 4eca7d63-e7cb-4c43-a085-a4817b80365d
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
  - address: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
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
  - lastHeartbeatTime: "2026-12-25T21:27:53Z"
    lastTransitionTime: "2026-12-25T21:27:53Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:27:50Z"
    lastTransitionTime: "2026-12-25T21:27:46Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:27:50Z"
    lastTransitionTime: "2026-12-25T21:27:46Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:27:50Z"
    lastTransitionTime: "2026-12-25T21:27:46Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:27:50Z"
    lastTransitionTime: "2026-12-25T21:27:50Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 0f80191e-56ee-4f53-972c-e2a6606fb392
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 09913c995c4b4af09c0e199f08733837
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 09913c995c4b4af09c0e199f08733837
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-qmvjm
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 597ac8b7-d0b5-4fb5-91ae-493df58c5804
  resourceVersion: "471"
  uid: f899ebf7-1bd7-4fcf-bb03-765568bc4fc2
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - ccm-instance-not-found-rrl7f-cp-vdvqd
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
      name: kube-api-access-hdxn7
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
      name: kube-api-access-hdxn7
      readOnly: true
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
  - name: kube-api-access-hdxn7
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
    lastTransitionTime: "2026-12-25T21:27:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:41Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:44Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:44Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:35Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6fb96c962b12f20b894124056d2dc27f42a57018268fe644f9f6afd0c5e1c2cd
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
        startedAt: "2026-12-25T21:27:43Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hdxn7
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://37d25193086146e5bad5cc596644579c6160391fc569b42356ec2618b30ab92f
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
        containerID: containerd://37d25193086146e5bad5cc596644579c6160391fc569b42356ec2618b30ab92f
        exitCode: 0
        finishedAt: "2026-12-25T21:27:40Z"
        reason: Completed
        startedAt: "2026-12-25T21:27:40Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hdxn7
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:27:35Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-sldnf
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 597ac8b7-d0b5-4fb5-91ae-493df58c5804
  resourceVersion: "534"
  uid: a5236624-9aef-401e-8c70-4d9661da1b11
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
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
      name: kube-api-access-mm7f4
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
      name: kube-api-access-mm7f4
      readOnly: true
  nodeName: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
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
  - name: kube-api-access-mm7f4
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
    lastTransitionTime: "2026-12-25T21:27:51Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:51Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:52Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:52Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://e847bdbfe56bbc62acf97472aa4e6e91053ecedf6c9bddc2a6a5234e71b6ef27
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
        startedAt: "2026-12-25T21:27:51Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mm7f4
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://f874c5c2ffaa378632ad1a825502894ac5db1a1323801d1c66ca25be010ccd13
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
        containerID: containerd://f874c5c2ffaa378632ad1a825502894ac5db1a1323801d1c66ca25be010ccd13
        exitCode: 0
        finishedAt: "2026-12-25T21:27:50Z"
        reason: Completed
        startedAt: "2026-12-25T21:27:50Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mm7f4
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:27:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-8fxdn
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: c9f5c881-acb9-432e-bf5a-ddf66de04530
  resourceVersion: "432"
  uid: 03246f13-619d-4c2e-980c-5ac3853c3449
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
      name: kube-api-access-bwb4v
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
  - name: kube-api-access-bwb4v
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
    lastTransitionTime: "2026-12-25T21:27:36Z"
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
  creationTimestamp: "2026-12-25T21:27:36Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-m6ks9
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: c9f5c881-acb9-432e-bf5a-ddf66de04530
  resourceVersion: "425"
  uid: 0d2df029-a07e-41f7-a7a9-dd667fed3bf6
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
      name: kube-api-access-rxpv6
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
  - name: kube-api-access-rxpv6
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
    lastTransitionTime: "2026-12-25T21:27:36Z"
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
    kubernetes.io/config.hash: ddc7c2c80d9bd045afb6720bf19e53ec
    kubernetes.io/config.mirror: ddc7c2c80d9bd045afb6720bf19e53ec
    kubernetes.io/config.seen: "2026-12-25T21:27:18.848914301Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:27:31Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-instance-not-found-rrl7f-cp-vdvqd
    uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
  resourceVersion: "466"
  uid: 782e9a77-9234-4dcd-a79d-59556cb7f3a5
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
    - --initial-cluster=ccm-instance-not-found-rrl7f-cp-vdvqd=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=ccm-instance-not-found-rrl7f-cp-vdvqd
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
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:43Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:43Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://7fe266940c4e7ab96b1f6ae1c295bf99e0eaa8005b0c19e2757f811719986ec8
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
        startedAt: "2026-12-25T21:27:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:27:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: 7592a560fe8a567f20bac3c9dbb5866c
    kubernetes.io/config.mirror: 7592a560fe8a567f20bac3c9dbb5866c
    kubernetes.io/config.seen: "2026-12-25T21:27:18.848921355Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:27:26Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-instance-not-found-rrl7f-cp-vdvqd
    uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
  resourceVersion: "467"
  uid: 8b4852a2-23df-4893-80be-c6d159b53374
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
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:43Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:43Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://2f322e01830d3688c4ecfd0aca7333865805e4a307438e61d487f5f60e04a4bb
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
        startedAt: "2026-12-25T21:27:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:27:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: bcc5e2f9126f37d5733c1dd44b22ffbc
    kubernetes.io/config.mirror: bcc5e2f9126f37d5733c1dd44b22ffbc
    kubernetes.io/config.seen: "2026-12-25T21:27:18.848923448Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:27:31Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-instance-not-found-rrl7f-cp-vdvqd
    uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
  resourceVersion: "428"
  uid: eb8e5f43-40e5-4613-b950-0cda1705dc7e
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
    - --cluster-name=ccm-instance-not-found-rrl7f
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
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:35Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://f5431a1dc60896ecd09903884603de9b344904877b95b92ae24663ca9f594afd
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
        startedAt: "2026-12-25T21:27:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:27:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-928j6
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 039e5aa3-3bff-4659-980d-a6e577726ed0
  resourceVersion: "464"
  uid: ecbe2b15-025c-4981-a357-db32e54dc422
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - ccm-instance-not-found-rrl7f-cp-vdvqd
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
      name: kube-api-access-j8mfw
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
  - name: kube-api-access-j8mfw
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
    lastTransitionTime: "2026-12-25T21:27:42Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:35Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:42Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:42Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:35Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://e5f7b4c53964ea40c06d37e490573809dac445ce3cd5d569a3c88bd89f5a67a3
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
        startedAt: "2026-12-25T21:27:41Z"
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
      name: kube-api-access-j8mfw
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:27:35Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:27:46Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-92sqr
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 039e5aa3-3bff-4659-980d-a6e577726ed0
  resourceVersion: "529"
  uid: e44e1a50-bc1d-4a4e-b01f-7149e9c80dac
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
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
      name: kube-api-access-shvhb
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: ccm-instance-not-found-rrl7f-md-9bc5t-blwtv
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
  - name: kube-api-access-shvhb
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
    lastTransitionTime: "2026-12-25T21:27:51Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:51Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:51Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0d0babc9937358f447897292ce51395d5fc073544c1f83257b4bf8ecd701da39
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
        startedAt: "2026-12-25T21:27:50Z"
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
      name: kube-api-access-shvhb
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:27:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 1c156d49ad9fd4de586783ed9a3f43b2
    kubernetes.io/config.mirror: 1c156d49ad9fd4de586783ed9a3f43b2
    kubernetes.io/config.seen: "2026-12-25T21:27:32.674562610Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:27:33Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-ccm-instance-not-found-rrl7f-cp-vdvqd
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: ccm-instance-not-found-rrl7f-cp-vdvqd
    uid: 6bd14f1f-227c-4c94-ad02-6d3f1c75fe0a
  resourceVersion: "474"
  uid: 68857759-51ce-4efa-b8ef-529b6bb3b724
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
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:33Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://c96b4783a571b614448ecc22346437cff0b0ca1b1d47832f5a2bf57944af80e2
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
        startedAt: "2026-12-25T21:27:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T21:27:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:27:36Z"
  generateName: seatrial-cloud-controller-manager-99575fd56-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 99575fd56
  name: seatrial-cloud-controller-manager-99575fd56-cjqjp
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-99575fd56
    uid: 60aa16aa-d633-4c37-9908-710fd2295c9f
  resourceVersion: "490"
  uid: 4dddff5a-664d-4cc2-b77b-1feb1cb1f380
spec:
  containers:
  - args:
    - --cloud-provider=seatrial
    - --cloud-config=/etc/seatrial/cloud.yaml
    - --controllers=cloud-node-controller,service-lb-controller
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
      name: kube-api-access-848b2
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: ccm-instance-not-found-rrl7f-cp-vdvqd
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
  - name: kube-api-access-848b2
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
    lastTransitionTime: "2026-12-25T21:27:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:36Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:27:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7a5b73667287ec76993e0bf3e34f8fc5b60a0bce55a727523c3d92593302e991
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
        startedAt: "2026-12-25T21:27:45Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-848b2
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T21:27:36Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:27:35Z"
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
    uid: 0681e09c-05d6-403c-ab53-64059ca30813
  resourceVersion: "429"
  uid: c9f5c881-acb9-432e-bf5a-ddf66de04530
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
  creationTimestamp: "2026-12-25T21:27:35Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 99575fd56
  name: seatrial-cloud-controller-manager-99575fd56
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: 79f0034b-c538-40f5-9d30-f887711ea599
  resourceVersion: "492"
  uid: 60aa16aa-d633-4c37-9908-710fd2295c9f
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: 99575fd56
  template:
    metadata:
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: 99575fd56
    spec:
      containers:
      - args:
        - --cloud-provider=seatrial
        - --cloud-config=/etc/seatrial/cloud.yaml
        - --controllers=cloud-node-controller,service-lb-controller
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "287"
  uid: ce79c3a6-7637-437a-9655-1bbbd17acda9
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "193"
  uid: 8456ea65-5088-4d7b-82c5-a8c872fd1825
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "187"
  uid: 9a6c623a-1354-467d-9819-c5bfe5d5ace5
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "315"
  uid: 330a633a-7d4e-45eb-be08-9abccd2aca85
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "277"
  uid: 50ee06b3-fa58-448a-8823-2872bfa7c47b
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
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "342"
  uid: a0b1538d-1262-46bd-bf58-0d204b9b57ac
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "191"
  uid: 0ad2330c-f0b0-46ee-8a44-a4afa0b011a9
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "192"
  uid: de461866-523c-4e38-8875-aca8ec9a39b8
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "188"
  uid: e9156914-3743-4f66-b2df-973152c08a96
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "189"
  uid: b37d72fc-1113-4caa-8f2d-68cbb97858c5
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "190"
  uid: 60da328a-643d-4d05-b5a1-60a1c87c9629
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "288"
  uid: f00b25ed-17d5-4876-bc4b-aca3024fcafe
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "194"
  uid: c0534045-47c7-47fb-b7ec-bc14ef578186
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "317"
  uid: 203e501e-0dbd-417a-a477-56ee61f496d6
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
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "278"
  uid: 9b27c62a-bcfc-4a04-a770-630f118c3a5c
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
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "343"
  uid: 3c3883bd-a7b9-4c77-9466-53db2f3f10d3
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "195"
  uid: 84a8c1d9-e785-4c34-a2c4-14c3f2a3a031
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "196"
  uid: f6e9ee74-19ff-46b4-8a4d-f166b63092cd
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "197"
  uid: df80a35f-963f-4fe5-898c-a2cfccf07814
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "198"
  uid: c602cf2f-bdcf-4907-a92d-dbb73d4a94a8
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "199"
  uid: 3acf3f2c-4d80-4b99-872d-8fc971dfed60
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "200"
  uid: 98e09aaa-8b78-44bb-ae22-1cdcf85cbc71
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
  creationTimestamp: "2026-12-25T21:27:27Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "202"
  uid: 7f981049-19ed-4851-b4b2-c63ccfb93a9c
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
  creationTimestamp: "2026-12-25T21:27:32Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "308"
  uid: f41f8b0c-415b-4eff-a6fb-f6518f66a599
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
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: default
  namespace: default
  resourceVersion: "371"
  uid: af3d0766-6ff2-42c5-a178-35c97102a3c8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "372"
  uid: e62ce495-92e8-4ff9-a752-c010b30d3fb5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "296"
  uid: a1369e6d-7940-42fa-9a93-9c59b741a4ca
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "373"
  uid: 6d2a8469-13d4-4e64-841b-30c842f32484
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: default
  namespace: kube-public
  resourceVersion: "374"
  uid: 28ade310-585e-498e-80ae-8736b1ba0426
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "301"
  uid: 90e530d8-3d2b-4714-bc4a-e3b657a125b1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "224"
  uid: 0f2fb9cf-b57a-447d-9d62-8f19e6800e0d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "223"
  uid: 0cc3d5c3-123b-4e28-9fa6-b7ede3eecc38
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "210"
  uid: 221714ae-b465-4129-ad3e-24d867b56066
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "304"
  uid: 565177da-679a-4ca7-a351-053b8186bc0c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:34Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "354"
  uid: 416ad780-e48f-420c-affd-3e870b118ccc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: 4ecf233e-e8bb-45e9-90ac-bd989c16ef62
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:35Z"
  name: default
  namespace: kube-system
  resourceVersion: "375"
  uid: 4bfcd816-951f-4989-a05d-777f73bbc2cd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "332"
  uid: ce977862-2685-4d5b-8aac-397fc8c2fe29
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "289"
  uid: 22673cd1-04b6-4704-9b92-c830254a1f9e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "321"
  uid: 11d5d2ee-0b61-4e0b-adc2-139f2c419483
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: efe74782-4257-40c4-8e10-5665847114bc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: 51e30f34-604a-49fc-bd79-3ee098f529e9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "229"
  uid: 6d0587b6-1422-40f3-9c71-6df6fa5b2982
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "295"
  uid: c0c85a42-68ed-4056-a598-8a9650352546
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "336"
  uid: 6d94cae9-dab5-482e-9b91-8717aaaea3f0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:34Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "351"
  uid: 360f956e-35f5-4930-8984-650abdff4474
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "348"
  uid: ca49ce23-1e21-46d1-a029-fd927265d53f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "313"
  uid: 76aa4d24-139c-4a10-b616-b4fc0b8bb821
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "318"
  uid: b8817498-20be-43b5-85c2-11876a149ec9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "218"
  uid: 69c40bdd-1d5f-45d7-85cc-f84476f91298
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "270"
  uid: 00aa8dd7-6054-45af-a87f-9c3dd532335a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:33Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "335"
  uid: c62e3850-e812-4e92-82d1-bbf2965d07cf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "212"
  uid: 4c545b3a-a06c-4411-bc65-fea99e9db999
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "316"
  uid: c5f267a2-6466-433e-9c08-70f28af62541
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: 3e8d585d-6bc8-4eee-9841-81a512314285
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "297"
  uid: 3a30f0d3-ac0a-4e5a-aa7e-c2e7823e424b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "217"
  uid: 09366160-7c05-4668-aa4f-2219ce73abf8
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "214"
  uid: 96b09e71-c679-4d71-a2db-41841d984145
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:32Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "325"
  uid: 8b0d5394-37ce-4f25-9e61-f9ec33864524
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "211"
  uid: 0069830d-87cc-443d-8e6c-644eec52305f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:34Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "355"
  uid: 9f266e27-5f17-45cf-9fd6-61f9c706da46
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:31Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 47bf68a1-7be5-4aa8-b4f9-69d65d0d0f03
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "216"
  uid: a426cdc9-bfce-488b-b364-21e9706d9299
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "219"
  uid: 82031e6c-0ae2-4a8a-8177-d6b9e44647f4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "213"
  uid: 698214a7-d0ff-4aac-867b-f5703c306a53
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: ab26fb1d-681f-4e10-8781-1047a2522558
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: d82a8707-fead-441f-934c-a56caed577a1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:29Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "215"
  uid: 7258bff6-7414-4034-9bf3-1b85482038dc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:27:30Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "225"
  uid: b94fdb04-5ad1-4cf8-917f-8aad1cf0917b
