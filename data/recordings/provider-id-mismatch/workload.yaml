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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "386"
  uid: 86abb4ef-0af3-4092-a979-e3328b5192dc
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "69"
  uid: b85b2628-f22c-4e60-9c5a-9f6b5b563f13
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "374"
  uid: 4bdb7746-3b30-4c33-87b6-a9dd7dae731a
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: flannel
  resourceVersion: "306"
  uid: 38b5f0a0-c2c4-4b49-90ee-4e4811bde339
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:get-nodes
  resourceVersion: "294"
  uid: 2ab60cdf-e463-414b-bca7-8f20e5add4c0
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
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "409"
  uid: 70c5f7a1-e075-4dd3-9b2c-c7dc372107dc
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "77"
  uid: 495f9511-1466-491d-8fa2-fa133fb1d730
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "78"
  uid: d28ecf58-e461-45da-bc26-35895b8ae1b8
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "79"
  uid: 1beb33c4-02ba-4fd1-a758-5429caef5fdc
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "84"
  uid: b011ca13-8802-45c7-89ef-67f818f4e6f3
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "72"
  uid: c6645987-d737-49a1-b36c-3085b0249d74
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "89"
  uid: 0e206d51-27fb-4e85-8230-2b7672b5366f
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "90"
  uid: f96e2bf2-e71f-4616-913f-e038a8bfd5f4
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "94"
  uid: 25e4321a-0fe3-4671-8606-0617b1a9b2fe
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "95"
  uid: 7fbbfb4b-ba32-4825-8c4b-e01610fe0897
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "93"
  uid: f5745288-c5cc-455a-8c98-f972f2c3997a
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "92"
  uid: ca6f46b7-fe6c-4102-b9b5-7f8334429a09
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "101"
  uid: 1b3da9c3-6549-4fd3-944d-6cb612c8acd5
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "168"
  uid: 730f1956-d0d2-4e74-8b6c-85b9b7ed35e4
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "105"
  uid: 96306ec9-26ea-490f-affe-72b093af03bf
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "107"
  uid: 0cfa6543-071b-4d81-a758-222e8011207d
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "110"
  uid: afe65f9f-4328-4aab-92de-0f247a176289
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "113"
  uid: e207bf75-a843-43f6-909e-fd03a4880b12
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "115"
  uid: d6bdb15d-5a53-411a-a8ba-dd353f197144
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "116"
  uid: d6b5f418-b18f-4a35-80bd-6e6c2685332d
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "118"
  uid: 1e945099-094d-45a6-bd3c-379c30f9a83b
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "121"
  uid: 05820bcc-85d2-4b5a-959a-425eabdc7619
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "128"
  uid: 416ad837-a695-44f5-ad8d-9b162412b3a9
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "125"
  uid: 0d0bdefb-d07f-4928-a6be-6567b7c44826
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "132"
  uid: b1005d48-b432-4a09-a5ae-5b0650589cb9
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "134"
  uid: 209e4bd7-384a-441e-9b6f-a9c7c2c29199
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "137"
  uid: 1b4ad61c-764c-4c29-a57f-c2939b00e901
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "181"
  uid: fb09055e-e7b3-4a64-976a-72acae0d7cc1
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "138"
  uid: b4a3355c-1d4e-4ac3-bcd2-4f92c1147282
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "141"
  uid: a3d74eae-b14a-4a25-be36-20c4cc8da10f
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "143"
  uid: 77b6894f-4c19-4614-9a95-cbe3ae67dac1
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "144"
  uid: a74216ba-2d8c-4044-83f9-6efd40410974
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "172"
  uid: f75e8ba9-ae97-48e0-b9bb-2142dc5cd9ce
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "170"
  uid: dbde9053-9a49-4d92-b336-105e99f06042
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "147"
  uid: ae6cb846-a817-4775-aa77-4dc8622194a9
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "148"
  uid: 1c954645-37f0-4187-a2d6-d860d47e222d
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "130"
  uid: c80c8e53-6e6a-4bb0-977f-1d0f6c91e84f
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "150"
  uid: 6d1d6fc4-677a-44f3-80d9-0c2ce3943886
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "179"
  uid: 70a56e5b-c198-4f89-bf71-98d7fa00c731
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "152"
  uid: 93420750-d373-42ba-a04e-eb78e8840166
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "182"
  uid: ac5e43cb-5f1e-47f5-85ff-776d7c604586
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "154"
  uid: 7b6a6dcc-2e16-4325-967e-b8261baadb73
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "161"
  uid: 6a1ea245-b4ce-4896-b127-f037a56c3f0a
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "159"
  uid: 36916cfb-1cb3-4f3d-b8e1-2763c4df2f92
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "164"
  uid: 9cd9a145-ccbe-4ffd-b5a7-8895b377657b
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "178"
  uid: 5f0aebea-0398-4a1d-b3f7-398c85515b87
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "166"
  uid: 52e20354-8ef1-4595-a965-427caefd3ebc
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "180"
  uid: 8a15ccfd-8917-4a66-8294-d6d04c0b99d2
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "174"
  uid: 5ddf212a-3069-496f-932a-3d34d404582b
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: system:coredns
  resourceVersion: "315"
  uid: a79ccd01-276c-4a34-b58a-102a71a553f8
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "70"
  uid: fd12ab18-b561-46a1-a9ac-55134824d588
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "80"
  uid: 255a3764-879b-43e4-9d6d-492c3a1ba840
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "85"
  uid: be06bf22-4e4a-49bf-accb-83ce018adedb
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "86"
  uid: 45bd85fc-4791-4926-a230-292c732ac964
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "87"
  uid: 6db915fc-a898-452b-87fc-efd9c4f32b27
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "99"
  uid: 2d99b7bf-9e16-47e9-b998-5618f5ab5530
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "97"
  uid: aa0c8344-5598-4c4e-b195-9ca96291a64e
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "71"
  uid: a55107ba-c8f0-40d4-aa54-543f102e2a4b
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "81"
  uid: 2ed0f7f5-cc0b-4b68-aeec-c33c2ad9b8d6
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "83"
  uid: 0b058ed5-bd95-4bba-9bd2-b7e63ca632c8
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "82"
  uid: 8bcf20b6-426b-4157-916b-e1dc05051e72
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "98"
  uid: 22dce215-56db-404a-8783-130deca466f0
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "88"
  uid: bdc2e938-ba19-47b3-9d03-156aefefc0f0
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "73"
  uid: f894aac2-b46b-460f-a0f5-fc10246aaa8a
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "96"
  uid: 0332c280-1eb0-47b3-b88d-bd520fac255a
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "91"
  uid: 03159648-d077-4d76-88f6-22e923c436f9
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "371"
  uid: 50c4072d-6d41-4ef7-bf22-3b085d639bc7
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "183"
  uid: b9230a7b-116a-4016-b0ff-b1437f47f536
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: flannel
  resourceVersion: "307"
  uid: ffae905f-312b-47e4-96e7-f444ff23fbf9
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:cluster-admins
  resourceVersion: "287"
  uid: 9133c607-1bc3-4c97-9ea0-29b11dfa4bf8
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:get-nodes
  resourceVersion: "295"
  uid: 6b133df5-3b4b-400d-b27d-8f65f0038649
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "296"
  uid: d1393d28-92ad-46c9-8990-36d3de456e3e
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "297"
  uid: c9a820a7-f949-4d64-9adb-6a4137d3b5fc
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "298"
  uid: 58cf65ab-aa4a-4d3e-8aa7-1e6e4fc1c2ff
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: kubeadm:node-proxier
  resourceVersion: "325"
  uid: c3cba9ea-5c58-43d6-a7ad-1c7cb9ec3f08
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
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "419"
  uid: 7504d638-7efd-4c19-9c41-74f85d86ddf9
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "186"
  uid: 4db7b5f9-810a-480b-9b16-aac9571bfbd8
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "195"
  uid: 54cf13f2-45ff-4ac1-85a2-2aa21484cec5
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "223"
  uid: 3a9858e1-ab0c-4773-bf81-0ad318d19df0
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "196"
  uid: 2ae01222-d25c-4e57-b8d7-6e029c6522a2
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "197"
  uid: c2ae487f-4494-4947-b93c-25085aaeb8e1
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "198"
  uid: 68748715-454a-462b-9c29-aa50a895ffc2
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "199"
  uid: a52f3062-5ce7-4d5e-af88-aaede2767e7f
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "200"
  uid: c8b75ad8-4368-48e1-8dcc-600b36d2c2b1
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "201"
  uid: 7b793b4a-63b5-45dd-a9af-072fdee17cdb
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "202"
  uid: 88b24ee3-b1ee-4b1c-ab7b-adb7f12219aa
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "203"
  uid: 53fc9167-056a-429e-ae9d-f2a513a77cbb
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "205"
  uid: 0cb033ac-aa9a-4962-afae-550a31c75bb3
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "204"
  uid: a92029bf-9589-4999-be1a-f8887d727fa2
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "207"
  uid: ae0f72a4-dd05-4504-9be6-752de0ebc7f0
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "208"
  uid: c5c7f257-d54a-4f61-8cd0-550f165824bc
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "209"
  uid: 6149a0f2-0cf0-4f30-8ac0-fcf51d49c896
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "230"
  uid: fa16782a-c2c8-42aa-bbef-6979e2eda145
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "210"
  uid: 7dcd2783-dcda-4e17-95ce-cebc9119c42a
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "211"
  uid: c898e7ff-6173-4b81-90f5-5aeecad9d274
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "212"
  uid: c33a9ac2-07b9-43f4-a702-3e4293456098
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "213"
  uid: 9cdae16f-2057-4f6e-890e-14a075114a07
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "225"
  uid: c2fcbc58-432e-4d9c-a8a3-ad0ac07994cf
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "224"
  uid: 650425a5-bdda-45ae-b6b7-db31f692d55a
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "214"
  uid: b7c9d7af-a126-4ac8-b61c-1ab9d9262f89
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "215"
  uid: a63aa028-c265-4fd6-9e74-4c9fefbc41fa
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "206"
  uid: 6b772c84-8d7a-4b7f-bb70-2a4faedc6397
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "216"
  uid: aa26fead-d399-4a25-a055-555ffc26d40e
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "228"
  uid: ef134a2b-d933-4ccf-ba1c-b180c85b193d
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "217"
  uid: 99b9dc1e-b4f7-49a0-87ab-924b40b8aa6d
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "231"
  uid: 1c6daaed-1ebb-43f7-9a56-21c1aef43769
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "218"
  uid: f09c7c80-ab30-4135-a775-fbe26815de44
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "220"
  uid: 993b9094-55a7-40e0-a2e9-4123d2b37ed8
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "219"
  uid: 9724dc38-d434-4158-a591-ae9d401d540e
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "221"
  uid: 2b0c63e1-c134-48b4-8e19-231ae394eb50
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "227"
  uid: c9fffafc-e00f-4a74-8751-92deb2cf6334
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "222"
  uid: d533b2d4-7fda-45fe-bfff-12c1d3ec7576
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "229"
  uid: 03844589-2b5b-4695-aa2c-9681f8fd8a90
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "226"
  uid: d2573a1b-c69a-413b-b301-4b1c8ee38b64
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: system:coredns
  resourceVersion: "316"
  uid: a5318dbc-22fa-4d52-b6b4-de10f88c8c40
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "185"
  uid: 4646c3e2-085f-44a1-a726-32625ea777f4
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "189"
  uid: a9eea76c-cbef-45a5-af5e-aac7fa84fca7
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "190"
  uid: a7f5013c-3025-4faf-a9bd-e5e86dc09d3d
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "191"
  uid: bd2c6a27-a7e5-48e1-8b68-ce5b349de1df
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
  creationTimestamp: "2026-12-25T14:26:49Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "184"
  uid: 64d6cf1f-e14b-4ea7-826d-3e3c22d93782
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "193"
  uid: f96b1396-e765-4672-83fe-ccb52d0e88a8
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "188"
  uid: a33380ab-0390-4894-a831-4ad10866c024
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "187"
  uid: c2024cc7-d66f-4d67-9ff7-cb4d3f575c9a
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "194"
  uid: 807a842c-f6a7-4b05-97a1-a9a2f3b97367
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "192"
  uid: 069ea09c-1c58-4645-a30d-f183367fec96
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
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyNloXDTM2MTIyMjE0MjYyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANRX
    jQ2mVallDFF/VHkkTgOzyoebGcGDaqLupHbQKz7JOAeRzx98/GyHoqYFAiNoZQqd
    eu+x5Rt23sRmpZX4jS8dAzZYLhS2nRbbGm2NNhQkfzCj5/x2IQFiFXV2/SJNStqh
    OZ4FjrGvYZ18TFbi7kmv9j6hxqA5vf1eJPql4XomORuR8uSRsFvmefv7xInXtJDd
    pN+oLM6rE850SOg45lI09DImznye5Y3iue/CGsptwMLDTc/xToZoFwIxTvvE27As
    Ho+xes7BoXazpSZ2s6xzKtmmxos667xV/aw3LA3VCSBNxQFua886jz4z3RgmWo1K
    S92khlXB1dnD5tEQkDMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHttOoaJhpCeTldrcStpsB7ur8DIMA0GCSqG
    SIb3DQEBCwUAA4IBAQAHHiQ3urWvEcQUSgbO2tJxeHLYQzW0sc2J8Oc86zovKvnN
    Olo3zZNomIVtj79ewqqErRZ27k31hFXw0DptwM2u8I5WUbfIA6ighUDl5eF5mGqD
    UX2F0zZJDFIQkDm4+02EAPPJNCqnwksNhfaxbFy6GQ217uUXcu0YNIrePkhXXJtI
    hSPa9zMI3cfShgC9naBWEA25LJ5DA19X1obT1HvUE1jO3oXFWJyEe6KbBbo5sqOY
    MJBPvXt3N/sYvCSGHoS/G4jEjZ3EXSvTTeuJ12lG5+z/9kYUHgDk+I0FLlw2dPhI
    unkuO2V4LkNNqpvwCR8XIlurqjbzMv6Q0SqwEbN5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "360"
  uid: 6a297c33-eb35-440e-bd22-8dc8c5bf5749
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "308"
  uid: fc37156a-5d87-472c-818b-68da0d9365bf
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyNloXDTM2MTIyMjE0MjYyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANRX
    jQ2mVallDFF/VHkkTgOzyoebGcGDaqLupHbQKz7JOAeRzx98/GyHoqYFAiNoZQqd
    eu+x5Rt23sRmpZX4jS8dAzZYLhS2nRbbGm2NNhQkfzCj5/x2IQFiFXV2/SJNStqh
    OZ4FjrGvYZ18TFbi7kmv9j6hxqA5vf1eJPql4XomORuR8uSRsFvmefv7xInXtJDd
    pN+oLM6rE850SOg45lI09DImznye5Y3iue/CGsptwMLDTc/xToZoFwIxTvvE27As
    Ho+xes7BoXazpSZ2s6xzKtmmxos667xV/aw3LA3VCSBNxQFua886jz4z3RgmWo1K
    S92khlXB1dnD5tEQkDMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHttOoaJhpCeTldrcStpsB7ur8DIMA0GCSqG
    SIb3DQEBCwUAA4IBAQAHHiQ3urWvEcQUSgbO2tJxeHLYQzW0sc2J8Oc86zovKvnN
    Olo3zZNomIVtj79ewqqErRZ27k31hFXw0DptwM2u8I5WUbfIA6ighUDl5eF5mGqD
    UX2F0zZJDFIQkDm4+02EAPPJNCqnwksNhfaxbFy6GQ217uUXcu0YNIrePkhXXJtI
    hSPa9zMI3cfShgC9naBWEA25LJ5DA19X1obT1HvUE1jO3oXFWJyEe6KbBbo5sqOY
    MJBPvXt3N/sYvCSGHoS/G4jEjZ3EXSvTTeuJ12lG5+z/9kYUHgDk+I0FLlw2dPhI
    unkuO2V4LkNNqpvwCR8XIlurqjbzMv6Q0SqwEbN5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "361"
  uid: 4d07c49c-4a10-47fd-a190-c1c1733b4805
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyNloXDTM2MTIyMjE0MjYyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANRX
    jQ2mVallDFF/VHkkTgOzyoebGcGDaqLupHbQKz7JOAeRzx98/GyHoqYFAiNoZQqd
    eu+x5Rt23sRmpZX4jS8dAzZYLhS2nRbbGm2NNhQkfzCj5/x2IQFiFXV2/SJNStqh
    OZ4FjrGvYZ18TFbi7kmv9j6hxqA5vf1eJPql4XomORuR8uSRsFvmefv7xInXtJDd
    pN+oLM6rE850SOg45lI09DImznye5Y3iue/CGsptwMLDTc/xToZoFwIxTvvE27As
    Ho+xes7BoXazpSZ2s6xzKtmmxos667xV/aw3LA3VCSBNxQFua886jz4z3RgmWo1K
    S92khlXB1dnD5tEQkDMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHttOoaJhpCeTldrcStpsB7ur8DIMA0GCSqG
    SIb3DQEBCwUAA4IBAQAHHiQ3urWvEcQUSgbO2tJxeHLYQzW0sc2J8Oc86zovKvnN
    Olo3zZNomIVtj79ewqqErRZ27k31hFXw0DptwM2u8I5WUbfIA6ighUDl5eF5mGqD
    UX2F0zZJDFIQkDm4+02EAPPJNCqnwksNhfaxbFy6GQ217uUXcu0YNIrePkhXXJtI
    hSPa9zMI3cfShgC9naBWEA25LJ5DA19X1obT1HvUE1jO3oXFWJyEe6KbBbo5sqOY
    MJBPvXt3N/sYvCSGHoS/G4jEjZ3EXSvTTeuJ12lG5+z/9kYUHgDk+I0FLlw2dPhI
    unkuO2V4LkNNqpvwCR8XIlurqjbzMv6Q0SqwEbN5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "362"
  uid: 544f9f45-3122-4798-ace5-fb95addb46d3
---
apiVersion: v1
data:
  jws-kubeconfig-7qmlhc: REDACTED
  jws-kubeconfig-klcgs1: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEUwTWpFeU5sb1hEVE0yTVRJeU1qRTBNall5Tmxvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTlJYCmpRMm1WYWxsREZGL1ZIa2tUZ096eW9lYkdjR0RhcUx1cEhiUUt6N0pPQWVSeng5OC9HeUhvcVlGQWlOb1pRcWQKZXUreDVSdDIzc1JtcFpYNGpTOGRBelpZTGhTMm5SYmJHbTJOTmhRa2Z6Q2o1L3gySVFGaUZYVjIvU0pOU3RxaApPWjRGanJHdllaMThURmJpN2ttdjlqNmh4cUE1dmYxZUpQcWw0WG9tT1J1Ujh1U1JzRnZtZWZ2N3hJblh0SkRkCnBOK29MTTZyRTg1MFNPZzQ1bEkwOURJbXpueWU1WTNpdWUvQ0dzcHR3TUxEVGMveFRvWm9Gd0l4VHZ2RTI3QXMKSG8reGVzN0JvWGF6cFNaMnM2eHpLdG1teG9zNjY3eFYvYXczTEEzVkNTQk54UUZ1YTg4Nmp6NHozUmdtV28xSwpTOTJraGxYQjFkbkQ1dEVRa0RNQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGSHR0T29hSmhwQ2VUbGRyY1N0cHNCN3VyOERJTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQUhIaVEzdXJXdkVjUVVTZ2JPMnRKeGVITFlRelcwc2MySjhPYzg2em92S3ZuTgpPbG8zelpOb21JVnRqNzlld3FxRXJSWjI3azMxaEZYdzBEcHR3TTJ1OEk1V1ViZklBNmlnaFVEbDVlRjVtR3FEClVYMkYwelpKREZJUWtEbTQrMDJFQVBQSk5DcW53a3NOaGZheGJGeTZHUTIxN3VVWGN1MFlOSXJlUGtoWFhKdEkKaFNQYTl6TUkzY2ZTaGdDOW5hQldFQTI1TEo1REExOVgxb2JUMUh2VUUxak8zb1hGV0p5RWU2S2JCYm81c3FPWQpNSkJQdlh0M04vc1l2Q1NHSG9TL0c0akVqWjNFWFN2VFRldUoxMmxHNSt6LzlrWVVIZ0RrK0kwRkxsdzJkUGhJCnVua3VPMlY0TGtOTnFwdndDUjhYSWx1cnFqYnpNdjZRMFNxd0ViTjUKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "389"
  uid: d278a872-5258-47b5-8a4a-3d934d8e06cc
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyNloXDTM2MTIyMjE0MjYyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANRX
    jQ2mVallDFF/VHkkTgOzyoebGcGDaqLupHbQKz7JOAeRzx98/GyHoqYFAiNoZQqd
    eu+x5Rt23sRmpZX4jS8dAzZYLhS2nRbbGm2NNhQkfzCj5/x2IQFiFXV2/SJNStqh
    OZ4FjrGvYZ18TFbi7kmv9j6hxqA5vf1eJPql4XomORuR8uSRsFvmefv7xInXtJDd
    pN+oLM6rE850SOg45lI09DImznye5Y3iue/CGsptwMLDTc/xToZoFwIxTvvE27As
    Ho+xes7BoXazpSZ2s6xzKtmmxos667xV/aw3LA3VCSBNxQFua886jz4z3RgmWo1K
    S92khlXB1dnD5tEQkDMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHttOoaJhpCeTldrcStpsB7ur8DIMA0GCSqG
    SIb3DQEBCwUAA4IBAQAHHiQ3urWvEcQUSgbO2tJxeHLYQzW0sc2J8Oc86zovKvnN
    Olo3zZNomIVtj79ewqqErRZ27k31hFXw0DptwM2u8I5WUbfIA6ighUDl5eF5mGqD
    UX2F0zZJDFIQkDm4+02EAPPJNCqnwksNhfaxbFy6GQ217uUXcu0YNIrePkhXXJtI
    hSPa9zMI3cfShgC9naBWEA25LJ5DA19X1obT1HvUE1jO3oXFWJyEe6KbBbo5sqOY
    MJBPvXt3N/sYvCSGHoS/G4jEjZ3EXSvTTeuJ12lG5+z/9kYUHgDk+I0FLlw2dPhI
    unkuO2V4LkNNqpvwCR8XIlurqjbzMv6Q0SqwEbN5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "363"
  uid: 9baed470-c638-45db-acb0-9267c58385ed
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "313"
  uid: 8f20e6b9-b03e-472b-9c52-ef97474de40e
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyNloXDTM2MTIyMjE0MjYyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANRX
    jQ2mVallDFF/VHkkTgOzyoebGcGDaqLupHbQKz7JOAeRzx98/GyHoqYFAiNoZQqd
    eu+x5Rt23sRmpZX4jS8dAzZYLhS2nRbbGm2NNhQkfzCj5/x2IQFiFXV2/SJNStqh
    OZ4FjrGvYZ18TFbi7kmv9j6hxqA5vf1eJPql4XomORuR8uSRsFvmefv7xInXtJDd
    pN+oLM6rE850SOg45lI09DImznye5Y3iue/CGsptwMLDTc/xToZoFwIxTvvE27As
    Ho+xes7BoXazpSZ2s6xzKtmmxos667xV/aw3LA3VCSBNxQFua886jz4z3RgmWo1K
    S92khlXB1dnD5tEQkDMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHttOoaJhpCeTldrcStpsB7ur8DIMA0GCSqG
    SIb3DQEBCwUAA4IBAQAHHiQ3urWvEcQUSgbO2tJxeHLYQzW0sc2J8Oc86zovKvnN
    Olo3zZNomIVtj79ewqqErRZ27k31hFXw0DptwM2u8I5WUbfIA6ighUDl5eF5mGqD
    UX2F0zZJDFIQkDm4+02EAPPJNCqnwksNhfaxbFy6GQ217uUXcu0YNIrePkhXXJtI
    hSPa9zMI3cfShgC9naBWEA25LJ5DA19X1obT1HvUE1jO3oXFWJyEe6KbBbo5sqOY
    MJBPvXt3N/sYvCSGHoS/G4jEjZ3EXSvTTeuJ12lG5+z/9kYUHgDk+I0FLlw2dPhI
    unkuO2V4LkNNqpvwCR8XIlurqjbzMv6Q0SqwEbN5
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyN1oXDTM2MTIyMjE0MjYyN1owFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAL26
    33tPtsBP/4WiFEncJJaLXI1kife04+6qTZh1aob+dTpqdJrrx8CZLcxcvLmUJPhx
    UFh83yvbaFxM4GJSWMOjgD0P6tfgUvdUsVQo9hDwvOsPJGElFMNN+GmlQ41ubovg
    U6Mgl4vFO/QnkGQ/jkpkqLmeiYtlq38FCsct/e3WUQ6734qzFBYxxQhkN03bOqeJ
    hbkmC4zol2BWKohZA9TxNJpboTanlN8jaWWS2/h4E2uWWlfcSfl85G8hr+8XvWQI
    3ZoNpRf6tv9u1ccfEC0OLw0uB7w9ajQfSOiu1C5r38Z6OACLkDVgMg6n5vu3dtoB
    qKVGZpJGZXzYLlxeePMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFMv24ElOvM+MKDZ3rt1Q0/UJK1jmMA0GCSqG
    SIb3DQEBCwUAA4IBAQCPxjnSqauQ9/KWvzsoxGO5i4+e8OyO3VzTD7ZigR4IRf3C
    bXSlCxu+liUSWamgRAXjzPcz8c06ZDi2jbxYepp+VnPoaKUnCld6AVy8QAMqbAf6
    326eIk/2LdFP9hj8YWLCYlBx7dY8JYyxVvx4hGiXuROObxYrIDkyy4KADJdXEMaA
    iQP7bVs2b7Tto98GXMyYZMJvklR/diei9F/ANnDay+ceFOOTwIsQzGajWh0iPtMR
    /pxLwzIg+CqBG90Bct3aPbBHSbJfa64DMWuThMnvAzap+3Bcysc+r1mK2MjJ8apo
    zh0L1VC7AnFi6PpvLGdWANIhvu1p9/2qs8NJDCFi
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:26:48Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "25"
  uid: ab54ae8a-56c0-4c08-a431-d3c8fd67ac2f
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:26:48Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "24"
  uid: a418a297-9415-491d-8c3d-421a17f6db79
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "321"
  uid: 8dfd3820-edcb-46f2-adba-555bd0ee0829
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MjEyNloXDTM2MTIyMjE0MjYyNlowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBANRX
    jQ2mVallDFF/VHkkTgOzyoebGcGDaqLupHbQKz7JOAeRzx98/GyHoqYFAiNoZQqd
    eu+x5Rt23sRmpZX4jS8dAzZYLhS2nRbbGm2NNhQkfzCj5/x2IQFiFXV2/SJNStqh
    OZ4FjrGvYZ18TFbi7kmv9j6hxqA5vf1eJPql4XomORuR8uSRsFvmefv7xInXtJDd
    pN+oLM6rE850SOg45lI09DImznye5Y3iue/CGsptwMLDTc/xToZoFwIxTvvE27As
    Ho+xes7BoXazpSZ2s6xzKtmmxos667xV/aw3LA3VCSBNxQFua886jz4z3RgmWo1K
    S92khlXB1dnD5tEQkDMCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFHttOoaJhpCeTldrcStpsB7ur8DIMA0GCSqG
    SIb3DQEBCwUAA4IBAQAHHiQ3urWvEcQUSgbO2tJxeHLYQzW0sc2J8Oc86zovKvnN
    Olo3zZNomIVtj79ewqqErRZ27k31hFXw0DptwM2u8I5WUbfIA6ighUDl5eF5mGqD
    UX2F0zZJDFIQkDm4+02EAPPJNCqnwksNhfaxbFy6GQ217uUXcu0YNIrePkhXXJtI
    hSPa9zMI3cfShgC9naBWEA25LJ5DA19X1obT1HvUE1jO3oXFWJyEe6KbBbo5sqOY
    MJBPvXt3N/sYvCSGHoS/G4jEjZ3EXSvTTeuJ12lG5+z/9kYUHgDk+I0FLlw2dPhI
    unkuO2V4LkNNqpvwCR8XIlurqjbzMv6Q0SqwEbN5
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "366"
  uid: 06dd3cfa-7a98-41ed-a88e-1bfcdce06a88
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: smoke-cbdvb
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
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "343"
  uid: 4262f510-f20d-4133-97d4-8c1f89a48661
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "288"
  uid: accbf26b-e0fa-465e-a75d-dc4ef984b7ad
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: smoke-cbdvb
    providerIDPrefix: docker:///
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "359"
  uid: 41482cda-2c83-4e62-812f-49766b21e11e
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T14:26:54Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "392"
  uid: d6f66546-0da3-4408-8ae3-33b4e1e4473a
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
  numberMisscheduled: 0
  numberReady: 0
  numberUnavailable: 1
  observedGeneration: 1
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T14:26:55Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "454"
  uid: 1da4c9b2-efbc-4ef0-aed9-719b93fa05f2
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "414"
  uid: 8af65ca6-9343-42ec-9ea3-917cfc218c62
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
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    lastUpdateTime: "2026-12-25T14:26:57Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    lastUpdateTime: "2026-12-25T14:26:58Z"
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
  creationTimestamp: "2026-12-25T14:26:59Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "472"
  uid: c154bd37-c8f5-4b7d-ae12-f5d2cb114352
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
        - --controllers=cloud-node-controller,cloud-node-lifecycle-controller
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
  - lastTransitionTime: "2026-12-25T14:27:05Z"
    lastUpdateTime: "2026-12-25T14:27:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:59Z"
    lastUpdateTime: "2026-12-25T14:27:05Z"
    message: ReplicaSet "seatrial-cloud-controller-manager-74d497bb77" has successfully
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
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: smoke-cbdvb-cp-gdw88.18f48560ba031945
  namespace: default
  resourceVersion: "100"
  uid: d5cc6c16-96e1-4922-bcd8-eaac238386ef
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: smoke-cbdvb-cp-gdw88.18f48560ba8d800a
  namespace: default
  resourceVersion: "102"
  uid: f2297309-a648-4b1d-90e0-578fe93f7dde
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: smoke-cbdvb-cp-gdw88.18f48560bd8146e5
  namespace: default
  resourceVersion: "149"
  uid: e1d52dce-749f-4f33-a6a3-947592c25b20
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: smoke-cbdvb-cp-gdw88.18f48560bd818045
  namespace: default
  resourceVersion: "151"
  uid: 2f83dfc7-faef-46f6-bff1-3b4d2189b7ca
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: smoke-cbdvb-cp-gdw88.18f48560bd819b8b
  namespace: default
  resourceVersion: "146"
  uid: e99b888b-ae7b-45bf-84c8-709282ec0522
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: smoke-cbdvb-cp-gdw88.18f48560c36e77db
  namespace: default
  resourceVersion: "112"
  uid: c5aed550-635e-45c2-afbe-47289c1b59d7
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:55Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:55Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: smoke-cbdvb-cp-gdw88.18f48563f9984708
  namespace: default
  resourceVersion: "330"
  uid: 10cba8d3-1276-4131-a504-d82cc68296b6
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:55Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:55Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: smoke-cbdvb-cp-gdw88.18f48563fa847b43
  namespace: default
  resourceVersion: "331"
  uid: 493bc48e-d77a-4030-937b-1fa961d881df
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:56Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:56Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: smoke-cbdvb-cp-gdw88.18f485643adf733e
  namespace: default
  resourceVersion: "339"
  uid: bf3de6ae-7792-486a-8b60-f093a0cb9d57
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:56Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: 2792d30d-b684-4448-b882-7afe310c31cb
kind: Event
lastTimestamp: "2026-12-25T14:26:56Z"
message: 'Node smoke-cbdvb-cp-gdw88 event: Registered Node smoke-cbdvb-cp-gdw88 in
  Controller'
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: smoke-cbdvb-cp-gdw88.18f485643fb62589
  namespace: default
  resourceVersion: "341"
  uid: 529b770e-3026-4f51-983f-70f23858f371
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
firstTimestamp: "2026-12-25T14:26:56Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:56Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: smoke-cbdvb-cp-gdw88.18f4856441214873
  namespace: default
  resourceVersion: "344"
  uid: bf08e728-9a1d-4ace-982f-1983119d2e59
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:56Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:56Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: smoke-cbdvb-cp-gdw88.18f485644122b74f
  namespace: default
  resourceVersion: "345"
  uid: cc71a05c-8139-4d65-b1ef-77190af54714
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:56Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:26:56Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: smoke-cbdvb-cp-gdw88.18f485644122d82f
  namespace: default
  resourceVersion: "347"
  uid: b6f89ff2-1228-4c33-bbe1-ce7e9679804c
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:04Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  uid: smoke-cbdvb-cp-gdw88
kind: Event
lastTimestamp: "2026-12-25T14:27:04Z"
message: 'Node smoke-cbdvb-cp-gdw88 status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T14:27:04Z"
  name: smoke-cbdvb-cp-gdw88.18f485660a093ccd
  namespace: default
  resourceVersion: "459"
  uid: b0c5afc2-6f86-4d80-8613-c1b7055c5ab3
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-cbdvb-cp-gdw88
  resourceVersion: "462"
  uid: 2792d30d-b684-4448-b882-7afe310c31cb
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-cp-gdw88.18f4856684f692db
  namespace: default
  resourceVersion: "493"
  uid: 9e9d5d76-e75c-4382-b378-dc3ef16a416c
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
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-md-plkpv-zpgll
  uid: smoke-cbdvb-md-plkpv-zpgll
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-md-plkpv-zpgll.18f48566795c651c
  namespace: default
  resourceVersion: "482"
  uid: 9d17d308-150f-4a97-927f-862bfd8a2ef9
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-md-plkpv-zpgll
source:
  component: kubelet
  host: smoke-cbdvb-md-plkpv-zpgll
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-md-plkpv-zpgll
  uid: smoke-cbdvb-md-plkpv-zpgll
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-md-plkpv-zpgll.18f4856679988858
  namespace: default
  resourceVersion: "483"
  uid: 669a3a1b-c263-47d1-89b4-5a6a53919164
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-md-plkpv-zpgll
source:
  component: kubelet
  host: smoke-cbdvb-md-plkpv-zpgll
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-md-plkpv-zpgll
  uid: smoke-cbdvb-md-plkpv-zpgll
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: 'Node smoke-cbdvb-md-plkpv-zpgll status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-md-plkpv-zpgll.18f48566813327f6
  namespace: default
  resourceVersion: "489"
  uid: 6f1732c2-dbd0-48f9-aff2-b15445f1324d
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-md-plkpv-zpgll
source:
  component: kubelet
  host: smoke-cbdvb-md-plkpv-zpgll
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-md-plkpv-zpgll
  uid: smoke-cbdvb-md-plkpv-zpgll
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: 'Node smoke-cbdvb-md-plkpv-zpgll status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-md-plkpv-zpgll.18f4856681337ced
  namespace: default
  resourceVersion: "492"
  uid: ce20eddc-333b-46e0-91a1-6860160a5bce
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-md-plkpv-zpgll
source:
  component: kubelet
  host: smoke-cbdvb-md-plkpv-zpgll
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  kind: Node
  name: smoke-cbdvb-md-plkpv-zpgll
  uid: smoke-cbdvb-md-plkpv-zpgll
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: 'Node smoke-cbdvb-md-plkpv-zpgll status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-md-plkpv-zpgll.18f485668133c9e8
  namespace: default
  resourceVersion: "494"
  uid: e0d8300a-f18b-458b-bc73-217fe4ce08c8
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-md-plkpv-zpgll
source:
  component: kubelet
  host: smoke-cbdvb-md-plkpv-zpgll
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:57Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "383"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:26:57Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-mk8wv to smoke-cbdvb-cp-gdw88
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: kube-flannel-ds-mk8wv.18f4856482b766dc
  namespace: kube-flannel
  resourceVersion: "395"
  uid: e7fa01f1-1a9c-4edc-a0b2-961bb87b95a1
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
firstTimestamp: "2026-12-25T14:26:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:26:59Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T14:27:00Z"
  name: kube-flannel-ds-mk8wv.18f48564f9f9f4bb
  namespace: kube-flannel
  resourceVersion: "439"
  uid: afef2a3f-6ef1-4ba2-b61b-79ac0e6e7a7d
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:27:03Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 3.353s (3.353s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:27:03Z"
  name: kube-flannel-ds-mk8wv.18f48565c1d91937
  namespace: kube-flannel
  resourceVersion: "451"
  uid: 66a8911b-afba-4982-899d-bc9e03f7e370
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:27:03Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T14:27:03Z"
  name: kube-flannel-ds-mk8wv.18f48565c91725b5
  namespace: kube-flannel
  resourceVersion: "452"
  uid: 5580d0b6-27b1-45ad-b106-a418dc9c150c
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:27:04Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T14:27:04Z"
  name: kube-flannel-ds-mk8wv.18f48565ff5330e8
  namespace: kube-flannel
  resourceVersion: "457"
  uid: 21c967f1-6f50-4d8d-bfac-6a1d603918b6
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:27:05Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T14:27:05Z"
  name: kube-flannel-ds-mk8wv.18f485664c34e635
  namespace: kube-flannel
  resourceVersion: "466"
  uid: 3b158fbb-d85a-4319-8a2d-1d0d66697ff1
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:27:05Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T14:27:05Z"
  name: kube-flannel-ds-mk8wv.18f4856650d98871
  namespace: kube-flannel
  resourceVersion: "467"
  uid: 7e6e3465-5d6c-406e-9389-857166f349d7
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  resourceVersion: "388"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: kube-flannel-ds-mk8wv.18f4856666bcc5a3
  namespace: kube-flannel
  resourceVersion: "473"
  uid: 3308f82b-4454-47f4-a01b-75ca0eaed6af
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:57Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "310"
  uid: d6f66546-0da3-4408-8ae3-33b4e1e4473a
kind: Event
lastTimestamp: "2026-12-25T14:26:57Z"
message: 'Created pod: kube-flannel-ds-mk8wv'
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kube-flannel-ds.18f485647f24f109
  namespace: kube-flannel
  resourceVersion: "391"
  uid: 3e881203-800a-477b-937c-f692645c2cf6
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
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "479"
  uid: ef5f329b-667e-421b-8bb0-7920b0b29a4d
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: smoke-cbdvb-cp-gdw88_028bc7e8-ab4e-4d3c-b046-a6b7da7d9e58 became leader
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: cloud-controller-manager.18f4856674f01b09
  namespace: kube-system
  resourceVersion: "480"
  uid: 9f379f8f-4c17-4cc0-bb71-1eb7415f942e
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
firstTimestamp: "2026-12-25T14:26:58Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-9lsps
  namespace: kube-system
  resourceVersion: "401"
  uid: 98a7ef57-db7a-461c-8c5a-f4bb13313441
kind: Event
lastTimestamp: "2026-12-25T14:26:58Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: coredns-6dfddccbfb-9lsps.18f4856498d709a1
  namespace: kube-system
  resourceVersion: "410"
  uid: 776ff648-7e83-4e95-bb5a-8a768077fe2b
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
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-9lsps
  namespace: kube-system
  resourceVersion: "411"
  uid: 98a7ef57-db7a-461c-8c5a-f4bb13313441
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-9lsps to smoke-cbdvb-cp-gdw88
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: coredns-6dfddccbfb-9lsps.18f48566806a9862
  namespace: kube-system
  resourceVersion: "488"
  uid: e833a59f-9de5-44d4-95b7-e892192cab9d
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
firstTimestamp: "2026-12-25T14:26:58Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dn55z
  namespace: kube-system
  resourceVersion: "394"
  uid: 5a8b3068-2817-45f3-88fb-761735453da4
kind: Event
lastTimestamp: "2026-12-25T14:26:58Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: coredns-6dfddccbfb-dn55z.18f485648b3ed8bd
  namespace: kube-system
  resourceVersion: "403"
  uid: c45d2366-583f-44c3-99bb-fc5636bc8609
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
firstTimestamp: "2026-12-25T14:27:06Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dn55z
  namespace: kube-system
  resourceVersion: "407"
  uid: 5a8b3068-2817-45f3-88fb-761735453da4
kind: Event
lastTimestamp: "2026-12-25T14:27:06Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-dn55z to smoke-cbdvb-cp-gdw88
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: coredns-6dfddccbfb-dn55z.18f48566806edb56
  namespace: kube-system
  resourceVersion: "490"
  uid: d8a51fdb-0ac7-4cfd-8e8b-0d92fdbd853c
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
firstTimestamp: "2026-12-25T14:26:58Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: 6af120b0-cba9-4d12-8518-6a758069fc4d
kind: Event
lastTimestamp: "2026-12-25T14:26:58Z"
message: 'Created pod: coredns-6dfddccbfb-dn55z'
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: coredns-6dfddccbfb.18f485648fb14144
  namespace: kube-system
  resourceVersion: "400"
  uid: d8872acd-7217-4295-afa5-1f9b8119c0b4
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
firstTimestamp: "2026-12-25T14:26:58Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "367"
  uid: 6af120b0-cba9-4d12-8518-6a758069fc4d
kind: Event
lastTimestamp: "2026-12-25T14:26:58Z"
message: 'Created pod: coredns-6dfddccbfb-9lsps'
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: coredns-6dfddccbfb.18f48564943581ef
  namespace: kube-system
  resourceVersion: "406"
  uid: 8ab0ed6d-01df-4431-9efb-532220ed5f5b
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
firstTimestamp: "2026-12-25T14:26:57Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "318"
  uid: 8af65ca6-9343-42ec-9ea3-917cfc218c62
kind: Event
lastTimestamp: "2026-12-25T14:26:57Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: coredns.18f485646b1b786a
  namespace: kube-system
  resourceVersion: "373"
  uid: aa4cb0db-4fed-4f8d-9bf1-a23689243dca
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
firstTimestamp: "2026-12-25T14:26:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 818c41499feb2e3a742344a5455ed49e
kind: Event
lastTimestamp: "2026-12-25T14:26:43Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: etcd-smoke-cbdvb-cp-gdw88.18f4856108e33c5b
  namespace: kube-system
  resourceVersion: "153"
  uid: 6edfeab0-ee4f-4a88-898d-d4ec0a3b7a70
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 818c41499feb2e3a742344a5455ed49e
kind: Event
lastTimestamp: "2026-12-25T14:26:44Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.178s (1.179s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: etcd-smoke-cbdvb-cp-gdw88.18f485614f2c43a1
  namespace: kube-system
  resourceVersion: "158"
  uid: 966812c5-d9a7-4b3f-95ad-1539e86363ea
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 818c41499feb2e3a742344a5455ed49e
kind: Event
lastTimestamp: "2026-12-25T14:26:44Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: etcd-smoke-cbdvb-cp-gdw88.18f4856156c83b54
  namespace: kube-system
  resourceVersion: "160"
  uid: 57a3a226-fe0d-4980-8571-2e51468a0d1e
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 818c41499feb2e3a742344a5455ed49e
kind: Event
lastTimestamp: "2026-12-25T14:26:44Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: etcd-smoke-cbdvb-cp-gdw88.18f485616638421d
  namespace: kube-system
  resourceVersion: "162"
  uid: 6a85a2c0-e9c5-4730-b121-fe7599231600
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: d0d11f947ac6610c563476f7927c0a00
kind: Event
lastTimestamp: "2026-12-25T14:26:43Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-apiserver-smoke-cbdvb-cp-gdw88.18f485610e6e647d
  namespace: kube-system
  resourceVersion: "155"
  uid: 5472478f-473d-4715-993f-b673e7df6a9b
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: d0d11f947ac6610c563476f7927c0a00
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.265s
  (2.265s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-apiserver-smoke-cbdvb-cp-gdw88.18f485619573ed24
  namespace: kube-system
  resourceVersion: "173"
  uid: d3f2479a-6f7d-4bf0-9cfc-cd7ac09462d4
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: d0d11f947ac6610c563476f7927c0a00
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-apiserver-smoke-cbdvb-cp-gdw88.18f4856197505280
  namespace: kube-system
  resourceVersion: "175"
  uid: 3b1f6f4d-c7ec-4f50-80a8-d61c02c3014a
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: d0d11f947ac6610c563476f7927c0a00
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-apiserver-smoke-cbdvb-cp-gdw88.18f48561a7c0f81c
  namespace: kube-system
  resourceVersion: "177"
  uid: ad4704b7-27f5-4fb0-bf1b-e643c030845b
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 3d6d2b65d90f8e4a6bde515db91b30c4
kind: Event
lastTimestamp: "2026-12-25T14:26:43Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88.18f48561121ac0d5
  namespace: kube-system
  resourceVersion: "157"
  uid: deb9bb9c-6c57-4766-9bc5-05072e85fb41
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 3d6d2b65d90f8e4a6bde515db91b30c4
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.147s (2.147s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88.18f48561921a228f
  namespace: kube-system
  resourceVersion: "169"
  uid: 8f5ee74e-68fd-4971-a7b9-46a662e9be0b
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 3d6d2b65d90f8e4a6bde515db91b30c4
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88.18f485619456a41a
  namespace: kube-system
  resourceVersion: "171"
  uid: d95bb7b7-e6a3-43e5-90ca-f62851a7106f
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: 3d6d2b65d90f8e4a6bde515db91b30c4
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88.18f48561a39509b2
  namespace: kube-system
  resourceVersion: "176"
  uid: 8d8a01da-b5e4-4222-b238-563174ece264
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:51Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "251"
  uid: d63d9cbb-85ef-480e-ba02-67cd3a58f057
kind: Event
lastTimestamp: "2026-12-25T14:26:51Z"
message: smoke-cbdvb-cp-gdw88_125eb95e-cc7b-4ccd-8c4b-86c15618cbf3 became leader
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: kube-controller-manager.18f48562fd3b3338
  namespace: kube-system
  resourceVersion: "252"
  uid: 673de7ae-d71a-4cd3-9854-c61e55bea2a4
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
firstTimestamp: "2026-12-25T14:26:58Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-rdxxw
  namespace: kube-system
  resourceVersion: "385"
  uid: f4c58b9a-081c-4186-ab7b-895c0734ab95
kind: Event
lastTimestamp: "2026-12-25T14:26:58Z"
message: Successfully assigned kube-system/kube-proxy-rdxxw to smoke-cbdvb-cp-gdw88
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: kube-proxy-rdxxw.18f485648979e79c
  namespace: kube-system
  resourceVersion: "399"
  uid: 515bdacc-3bfd-43bd-b0a4-b27fb0b14b93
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
firstTimestamp: "2026-12-25T14:26:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rdxxw
  namespace: kube-system
  resourceVersion: "393"
  uid: f4c58b9a-081c-4186-ab7b-895c0734ab95
kind: Event
lastTimestamp: "2026-12-25T14:26:59Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:26:59Z"
  name: kube-proxy-rdxxw.18f48564da3b58a1
  namespace: kube-system
  resourceVersion: "434"
  uid: f5797ba7-b9e7-4e64-8cf0-35df2f6364cf
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rdxxw
  namespace: kube-system
  resourceVersion: "393"
  uid: f4c58b9a-081c-4186-ab7b-895c0734ab95
kind: Event
lastTimestamp: "2026-12-25T14:27:02Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 2.786s (2.786s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:27:02Z"
  name: kube-proxy-rdxxw.18f485658058409a
  namespace: kube-system
  resourceVersion: "445"
  uid: cfc34534-ac0d-45ab-9e67-f9c639b90702
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rdxxw
  namespace: kube-system
  resourceVersion: "393"
  uid: f4c58b9a-081c-4186-ab7b-895c0734ab95
kind: Event
lastTimestamp: "2026-12-25T14:27:02Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T14:27:02Z"
  name: kube-proxy-rdxxw.18f485658a3d3138
  namespace: kube-system
  resourceVersion: "446"
  uid: 5cc48772-d40d-4619-9243-94678c13049e
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-rdxxw
  namespace: kube-system
  resourceVersion: "393"
  uid: f4c58b9a-081c-4186-ab7b-895c0734ab95
kind: Event
lastTimestamp: "2026-12-25T14:27:03Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T14:27:03Z"
  name: kube-proxy-rdxxw.18f48565b7ea548e
  namespace: kube-system
  resourceVersion: "450"
  uid: 7258034f-9647-4869-b300-97ce96907fa1
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:58Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "322"
  uid: 1da4c9b2-efbc-4ef0-aed9-719b93fa05f2
kind: Event
lastTimestamp: "2026-12-25T14:26:58Z"
message: 'Created pod: kube-proxy-rdxxw'
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: kube-proxy.18f4856485956f61
  namespace: kube-system
  resourceVersion: "398"
  uid: 9ebe5d0a-4806-4a5f-82ee-b16a48de18a4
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
firstTimestamp: "2026-12-25T14:26:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: a590161b739758cdd15e253cb7f1c217
kind: Event
lastTimestamp: "2026-12-25T14:26:43Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-scheduler-smoke-cbdvb-cp-gdw88.18f4856111d988f5
  namespace: kube-system
  resourceVersion: "156"
  uid: 18920502-9e4d-46b1-b9c5-820f3b453836
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: a590161b739758cdd15e253cb7f1c217
kind: Event
lastTimestamp: "2026-12-25T14:26:44Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 1.659s
  (1.659s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-scheduler-smoke-cbdvb-cp-gdw88.18f4856174c506dd
  namespace: kube-system
  resourceVersion: "163"
  uid: a459c5eb-de45-4570-b9fa-6743c72df14a
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: a590161b739758cdd15e253cb7f1c217
kind: Event
lastTimestamp: "2026-12-25T14:26:44Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-scheduler-smoke-cbdvb-cp-gdw88.18f485617c8cf086
  namespace: kube-system
  resourceVersion: "165"
  uid: b9e20a4d-c0ac-436d-b8b9-84bc6d43bc72
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  uid: a590161b739758cdd15e253cb7f1c217
kind: Event
lastTimestamp: "2026-12-25T14:26:45Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T14:26:49Z"
  name: kube-scheduler-smoke-cbdvb-cp-gdw88.18f485618d226ac1
  namespace: kube-system
  resourceVersion: "167"
  uid: 41907a3c-b43e-4c30-b771-1cb7614947e7
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:52Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "272"
  uid: 0122fec1-95d8-4190-8b01-546b0d58d676
kind: Event
lastTimestamp: "2026-12-25T14:26:52Z"
message: smoke-cbdvb-cp-gdw88_33a6ebe6-9756-41fb-89f4-7f68131858cf became leader
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: kube-scheduler.18f4856345c91013
  namespace: kube-system
  resourceVersion: "274"
  uid: c07ddd8c-438f-4ddf-8c83-1cac09f3b5fd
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
firstTimestamp: "2026-12-25T14:26:59Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f
  namespace: kube-system
  resourceVersion: "425"
  uid: 90534b92-d0d8-4a60-81ff-d84af35b34a6
kind: Event
lastTimestamp: "2026-12-25T14:26:59Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-74d497bb77-w2c6f
  to smoke-cbdvb-cp-gdw88
metadata:
  creationTimestamp: "2026-12-25T14:26:59Z"
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f.18f48564ccd6d925
  namespace: kube-system
  resourceVersion: "431"
  uid: 8bfeca2d-c08e-4caf-a28c-70a0f638c970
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
firstTimestamp: "2026-12-25T14:27:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f
  namespace: kube-system
  resourceVersion: "428"
  uid: 90534b92-d0d8-4a60-81ff-d84af35b34a6
kind: Event
lastTimestamp: "2026-12-25T14:27:01Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:27:01Z"
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f.18f485653feb2b55
  namespace: kube-system
  resourceVersion: "442"
  uid: 48f94850-9fe7-4f83-a377-ec9d600e38a8
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f
  namespace: kube-system
  resourceVersion: "428"
  uid: 90534b92-d0d8-4a60-81ff-d84af35b34a6
kind: Event
lastTimestamp: "2026-12-25T14:27:04Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 3.339s (3.339s including waiting). Image size: 67484353 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:27:04Z"
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f.18f4856607053cf7
  namespace: kube-system
  resourceVersion: "458"
  uid: 60c5e363-a646-443d-8e37-f9d6303ee4d9
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f
  namespace: kube-system
  resourceVersion: "428"
  uid: 90534b92-d0d8-4a60-81ff-d84af35b34a6
kind: Event
lastTimestamp: "2026-12-25T14:27:04Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T14:27:04Z"
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f.18f485660f8976f4
  namespace: kube-system
  resourceVersion: "461"
  uid: 60450e84-cca3-4093-b16c-b1e7249f88be
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:27:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f
  namespace: kube-system
  resourceVersion: "428"
  uid: 90534b92-d0d8-4a60-81ff-d84af35b34a6
kind: Event
lastTimestamp: "2026-12-25T14:27:05Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T14:27:05Z"
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f.18f485662fe97dbd
  namespace: kube-system
  resourceVersion: "464"
  uid: d8a4b86e-5a73-4d64-9042-525f8d359e18
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-cbdvb-cp-gdw88
source:
  component: kubelet
  host: smoke-cbdvb-cp-gdw88
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:26:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-74d497bb77
  namespace: kube-system
  resourceVersion: "424"
  uid: 78843d79-9e1a-4283-a250-1c46175e17ff
kind: Event
lastTimestamp: "2026-12-25T14:26:59Z"
message: 'Created pod: seatrial-cloud-controller-manager-74d497bb77-w2c6f'
metadata:
  creationTimestamp: "2026-12-25T14:26:59Z"
  name: seatrial-cloud-controller-manager-74d497bb77.18f48564c84041bd
  namespace: kube-system
  resourceVersion: "429"
  uid: ee0f567b-c638-4cb6-9682-0a1cccc6bc5e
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
firstTimestamp: "2026-12-25T14:26:59Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "422"
  uid: c154bd37-c8f5-4b7d-ae12-f5d2cb114352
kind: Event
lastTimestamp: "2026-12-25T14:26:59Z"
message: Scaled up replica set seatrial-cloud-controller-manager-74d497bb77 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T14:26:59Z"
  name: seatrial-cloud-controller-manager.18f48564c5319190
  namespace: kube-system
  resourceVersion: "427"
  uid: 56d72da6-271c-4e25-b311-0e5d61718b1c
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: smoke-cbdvb-cp-gdw88
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-cbdvb-cp-gdw88
    uid: 2792d30d-b684-4448-b882-7afe310c31cb
  resourceVersion: "476"
  uid: 58be3340-731f-4e9e-a780-95b33cbe9074
spec:
  holderIdentity: smoke-cbdvb-cp-gdw88
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T14:27:06.191795Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:26:48Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: smoke-cbdvb-cp-gdw88
  name: apiserver-duyv4ct6kdejjre4ee3khujvnm
  namespace: kube-system
  resourceVersion: "423"
  uid: f5a5d290-142d-4c40-88f5-b4df3522d598
spec:
  holderIdentity: apiserver-duyv4ct6kdejjre4ee3khujvnm_a9af62d8-8476-456d-91ee-d5414852f072
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T14:26:59.009322Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:27:06Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "481"
  uid: ef5f329b-667e-421b-8bb0-7920b0b29a4d
spec:
  acquireTime: "2026-12-25T14:27:06.298809Z"
  holderIdentity: smoke-cbdvb-cp-gdw88_028bc7e8-ab4e-4d3c-b046-a6b7da7d9e58
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:27:06.325305Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "469"
  uid: d63d9cbb-85ef-480e-ba02-67cd3a58f057
spec:
  acquireTime: "2026-12-25T14:26:51.421535Z"
  holderIdentity: smoke-cbdvb-cp-gdw88_125eb95e-cc7b-4ccd-8c4b-86c15618cbf3
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:27:05.896960Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "465"
  uid: 0122fec1-95d8-4190-8b01-546b0d58d676
spec:
  acquireTime: "2026-12-25T14:26:52.637412Z"
  holderIdentity: smoke-cbdvb-cp-gdw88_33a6ebe6-9756-41fb-89f4-7f68131858cf
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:27:05.176880Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T14:26:48Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-cbdvb-cp-gdw88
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
    time: "2026-12-25T14:26:48Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T14:26:54Z"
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
    time: "2026-12-25T14:27:04Z"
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
    time: "2026-12-25T14:27:04Z"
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
    time: "2026-12-25T14:27:06Z"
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
    time: "2026-12-25T14:27:06Z"
  name: smoke-cbdvb-cp-gdw88
  resourceVersion: "487"
  uid: 2792d30d-b684-4448-b882-7afe310c31cb
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:///smoke-cbdvb-cp-gdw88
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: smoke-cbdvb-cp-gdw88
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
  - lastHeartbeatTime: "2026-12-25T14:27:04Z"
    lastTransitionTime: "2026-12-25T14:26:48Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T14:27:04Z"
    lastTransitionTime: "2026-12-25T14:26:48Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T14:27:04Z"
    lastTransitionTime: "2026-12-25T14:26:48Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T14:27:04Z"
    lastTransitionTime: "2026-12-25T14:27:04Z"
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
    - seatrial.test/kube-scheduler@sha256:7db038c3d7df503034eff85307fd2f7ea3811322337f55d3dd2b3ca50251079a
    - seatrial.test/kube-scheduler:v1.34.3
    sizeBytes: 63455109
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
    bootID: 5208e889-7e39-4370-b684-408872218b06
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: aa546bc42e2c47409b41ec6fb30c6bda
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: aa546bc42e2c47409b41ec6fb30c6bda
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-mk8wv
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: d6f66546-0da3-4408-8ae3-33b4e1e4473a
  resourceVersion: "468"
  uid: 634ab595-8f50-475a-9ad3-ae328c06029e
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-cbdvb-cp-gdw88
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
      name: kube-api-access-9pztq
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
      name: kube-api-access-9pztq
      readOnly: true
  nodeName: smoke-cbdvb-cp-gdw88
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
  - name: kube-api-access-9pztq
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
    lastTransitionTime: "2026-12-25T14:27:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:05Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:58Z"
    message: 'containers with unready status: [kube-flannel]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:58Z"
    message: 'containers with unready status: [kube-flannel]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:57Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: seatrial.test/flannel:v0.28.11
    imageID: ""
    lastState: {}
    name: kube-flannel
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: PodInitializing
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9pztq
      readOnly: true
      recursiveReadOnly: Disabled
  initContainerStatuses:
  - containerID: containerd://bebfbf132d284933b155e939b66bb1d8d1e399d21805d118bd1c5695510d0098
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
        containerID: containerd://bebfbf132d284933b155e939b66bb1d8d1e399d21805d118bd1c5695510d0098
        exitCode: 0
        finishedAt: "2026-12-25T14:27:04Z"
        reason: Completed
        startedAt: "2026-12-25T14:27:04Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9pztq
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Pending
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-9lsps
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 6af120b0-cba9-4d12-8518-6a758069fc4d
  resourceVersion: "491"
  uid: 98a7ef57-db7a-461c-8c5a-f4bb13313441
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
      name: kube-api-access-c9nwb
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-cbdvb-cp-gdw88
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
  - name: kube-api-access-c9nwb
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
    lastTransitionTime: "2026-12-25T14:27:06Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:06Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:06Z"
    message: 'containers with unready status: [coredns]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:06Z"
    message: 'containers with unready status: [coredns]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:06Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: seatrial.test/coredns:v1.14.7
    imageID: ""
    lastState: {}
    name: coredns
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: ContainerCreating
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-c9nwb
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  observedGeneration: 1
  phase: Pending
  qosClass: Burstable
  startTime: "2026-12-25T14:27:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-dn55z
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 6af120b0-cba9-4d12-8518-6a758069fc4d
  resourceVersion: "486"
  uid: 5a8b3068-2817-45f3-88fb-761735453da4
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
      name: kube-api-access-mv6xs
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-cbdvb-cp-gdw88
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
  - name: kube-api-access-mv6xs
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
    lastTransitionTime: "2026-12-25T14:27:06Z"
    status: "True"
    type: PodScheduled
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 818c41499feb2e3a742344a5455ed49e
    kubernetes.io/config.mirror: 818c41499feb2e3a742344a5455ed49e
    kubernetes.io/config.seen: "2026-12-25T14:26:41.717685649Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:26:49Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-cbdvb-cp-gdw88
    uid: 2792d30d-b684-4448-b882-7afe310c31cb
  resourceVersion: "432"
  uid: 209b7acd-5b12-4ba9-841b-cbd27062cd10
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
    - --initial-cluster=smoke-cbdvb-cp-gdw88=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=smoke-cbdvb-cp-gdw88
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
  nodeName: smoke-cbdvb-cp-gdw88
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
    lastTransitionTime: "2026-12-25T14:26:45Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:41Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:59Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:59Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:41Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://2a136593d7f1b9e7c7075e266780ed66469b9322b646efc95127fe80ba3b9f0c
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
        startedAt: "2026-12-25T14:26:44Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:26:41Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: d0d11f947ac6610c563476f7927c0a00
    kubernetes.io/config.mirror: d0d11f947ac6610c563476f7927c0a00
    kubernetes.io/config.seen: "2026-12-25T14:26:41.717692412Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:26:49Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-cbdvb-cp-gdw88
    uid: 2792d30d-b684-4448-b882-7afe310c31cb
  resourceVersion: "456"
  uid: b8550558-d71d-4e1a-934b-d52677eeb313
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
  nodeName: smoke-cbdvb-cp-gdw88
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
    lastTransitionTime: "2026-12-25T14:26:57Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:57Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:03Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:03Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:57Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://f8f49cf0aa9b42893d15f9e56403cdf29b53d0831ad55d03cecdebdb16951c5e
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
        startedAt: "2026-12-25T14:26:45Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:26:57Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 3d6d2b65d90f8e4a6bde515db91b30c4
    kubernetes.io/config.mirror: 3d6d2b65d90f8e4a6bde515db91b30c4
    kubernetes.io/config.seen: "2026-12-25T14:26:41.717694215Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:26:49Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-cbdvb-cp-gdw88
    uid: 2792d30d-b684-4448-b882-7afe310c31cb
  resourceVersion: "478"
  uid: ff4396b0-8a86-42ff-bd73-78d1063a3f72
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
    - --cluster-name=smoke-cbdvb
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
  nodeName: smoke-cbdvb-cp-gdw88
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
    lastTransitionTime: "2026-12-25T14:26:46Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:41Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:06Z"
    message: 'containers with unready status: [kube-controller-manager]'
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:06Z"
    message: 'containers with unready status: [kube-controller-manager]'
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:41Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://5f3e89c715ec533e494e94ceaa2bbcf824a184f4d8c4d1ca433bb9bdd9206277
    image: seatrial.test/kube-controller-manager:v1.34.3
    imageID: seatrial.test/kube-controller-manager@sha256:5e82ef29a7bb9b3c4fc7470bfae27e0cc16e17f2b741f8c4198cae9526b14a9e
    lastState: {}
    name: kube-controller-manager
    ready: false
    resources:
      requests:
        cpu: 200m
    restartCount: 0
    started: false
    state:
      running:
        startedAt: "2026-12-25T14:26:45Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:26:41Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-rdxxw
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 1da4c9b2-efbc-4ef0-aed9-719b93fa05f2
  resourceVersion: "453"
  uid: f4c58b9a-081c-4186-ab7b-895c0734ab95
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-cbdvb-cp-gdw88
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
      name: kube-api-access-qzmqs
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-cbdvb-cp-gdw88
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
  - name: kube-api-access-qzmqs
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
    lastTransitionTime: "2026-12-25T14:27:03Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:58Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:03Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:03Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:58Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://78b66fc807052765c41152afdd3e12a3a8cf6f981e26bb55df22b74fe0c4f571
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
        startedAt: "2026-12-25T14:27:03Z"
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
      name: kube-api-access-qzmqs
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: a590161b739758cdd15e253cb7f1c217
    kubernetes.io/config.mirror: a590161b739758cdd15e253cb7f1c217
    kubernetes.io/config.seen: "2026-12-25T14:26:41.717695066Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:26:49Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-smoke-cbdvb-cp-gdw88
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-cbdvb-cp-gdw88
    uid: 2792d30d-b684-4448-b882-7afe310c31cb
  resourceVersion: "447"
  uid: 25177f62-33f6-46fb-9cae-8d57ce13ed65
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
  nodeName: smoke-cbdvb-cp-gdw88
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
    lastTransitionTime: "2026-12-25T14:26:46Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:41Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:02Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:02Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:41Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://d0a30809736e878142c048aa274d5602e119e518794f091394b7e7dacf3726a7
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
        startedAt: "2026-12-25T14:26:45Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:26:41Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:59Z"
  generateName: seatrial-cloud-controller-manager-74d497bb77-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 74d497bb77
  name: seatrial-cloud-controller-manager-74d497bb77-w2c6f
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-74d497bb77
    uid: 78843d79-9e1a-4283-a250-1c46175e17ff
  resourceVersion: "470"
  uid: 90534b92-d0d8-4a60-81ff-d84af35b34a6
spec:
  containers:
  - args:
    - --cloud-provider=seatrial
    - --cloud-config=/etc/seatrial/cloud.yaml
    - --controllers=cloud-node-controller,cloud-node-lifecycle-controller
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
      name: kube-api-access-cmtrf
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-cbdvb-cp-gdw88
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
  - name: kube-api-access-cmtrf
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
    lastTransitionTime: "2026-12-25T14:27:05Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:27:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c69d583803d4b4a0a806f08472b62453a95d186ac8ff371bc1d94977cc6a69d7
    image: seatrial.test/cloud-controller-manager:v1.34.3
    imageID: seatrial.test/cloud-controller-manager@sha256:dcbe5b4084cb3479e9d7d676e005bacc8d71842c8e39f7fe0bec13b728425756
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:27:05Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cmtrf
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:59Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:26:57Z"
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
    uid: 8af65ca6-9343-42ec-9ea3-917cfc218c62
  resourceVersion: "413"
  uid: 6af120b0-cba9-4d12-8518-6a758069fc4d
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
  creationTimestamp: "2026-12-25T14:26:59Z"
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 74d497bb77
  name: seatrial-cloud-controller-manager-74d497bb77
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: seatrial-cloud-controller-manager
    uid: c154bd37-c8f5-4b7d-ae12-f5d2cb114352
  resourceVersion: "471"
  uid: 78843d79-9e1a-4283-a250-1c46175e17ff
spec:
  replicas: 1
  selector:
    matchLabels:
      app: seatrial-cloud-controller-manager
      pod-template-hash: 74d497bb77
  template:
    metadata:
      labels:
        app: seatrial-cloud-controller-manager
        pod-template-hash: 74d497bb77
    spec:
      containers:
      - args:
        - --cloud-provider=seatrial
        - --cloud-config=/etc/seatrial/cloud.yaml
        - --controllers=cloud-node-controller,cloud-node-lifecycle-controller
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "303"
  uid: ca114e56-d3d7-40b4-8783-27e96c31cb21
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "238"
  uid: c37bcf48-3c3e-483f-9e72-a4bd6be2a7ac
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "232"
  uid: a24ccd41-2bd9-4c4b-9ffc-8d4c2bd64855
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "326"
  uid: 29593e99-ffca-4b0b-937c-d51daa1fb7b0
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "289"
  uid: a028a2fe-59eb-44cd-bd8f-3728aed8f18b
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
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "346"
  uid: 7fbe738a-9207-45a4-b791-952ac19d5b05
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "236"
  uid: c69ac8ca-57d5-4c00-8c84-346080a962fb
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "237"
  uid: bcd5b43b-3be7-4049-ad61-064ced66e993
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "233"
  uid: f06b3c0c-0e1c-4945-8f46-28ee7f2f8d4b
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "234"
  uid: cde7038b-a4f4-457d-9c27-f91298bda9a4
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "235"
  uid: 9774995b-635d-4e78-a70f-3c9a6c1ebe5f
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "304"
  uid: 78162011-24e3-4b7b-b76a-4bac08426ffa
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "245"
  uid: 45c837ba-28ae-45c1-b4de-84ad6f7d2c51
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "328"
  uid: ff73f9e3-6522-4242-9cf9-d7e7f998bb5c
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
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "290"
  uid: 41b0f6d8-7f32-4d5f-969b-1f4dc9ca9da6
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
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "348"
  uid: 87e1b9c9-8f68-436a-916b-6cab4276714b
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "239"
  uid: d5a8aee5-8499-41c0-a5d5-8bb43185435a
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "240"
  uid: aaf1a911-6473-4534-9a6d-8a9d8f04f117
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "241"
  uid: 89ffd13e-151b-41e0-b025-9889ef4dbb8b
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "242"
  uid: 71120aec-9ed6-415e-9b79-ef5f6fd5479e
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "243"
  uid: 4cd183da-3d49-45c2-b54e-8fe1d29916ec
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "244"
  uid: 8cba966f-dd3f-4d9a-94b6-148d37b282b8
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
  creationTimestamp: "2026-12-25T14:26:50Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "247"
  uid: 9e624366-01f1-4e8f-b2f2-dbe0f3e0512a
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
  creationTimestamp: "2026-12-25T14:26:55Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "320"
  uid: 5fb77afd-41d7-464f-af70-3182b44d0baf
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
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: default
  namespace: default
  resourceVersion: "382"
  uid: fb6939d3-d175-40cc-bc34-89bd72f298e0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "390"
  uid: 4b18ef72-ad91-4cca-8bf5-35cba4f24cfe
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "302"
  uid: 61af3dcd-b011-481a-9afc-dc3e6dd6edfa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "397"
  uid: 8467a1a9-ea09-4a07-be7b-38ec2b46e1ce
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: default
  namespace: kube-public
  resourceVersion: "402"
  uid: f31b9b3a-9a2a-46be-81ef-be4ce1dfcd18
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: 8ce9a2e6-0d3a-4296-90f9-b7b4e1d45c74
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "268"
  uid: 8cbbb9fd-5892-4034-8e66-3665ab982c98
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "255"
  uid: 39da0875-2b49-4973-b630-7c0ce1cbec61
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:53Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "283"
  uid: 69e6b0fe-7106-4587-b1db-f77b1c05f665
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "317"
  uid: ebc4b2f0-a73a-40af-93b1-288742bb0eab
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "262"
  uid: de26a579-b5ca-464f-8a7b-d1cfa983ec38
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: a0d7a9c8-a4ce-41a1-bdfd-061f372fb26d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  name: default
  namespace: kube-system
  resourceVersion: "408"
  uid: 8f51e4f4-44d2-4a79-8380-5fa730c0ccd2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "259"
  uid: 4753b61a-62ed-4662-8ea0-b1fb05080eb3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: fccea806-ddb2-45ca-9b83-75286c52546a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "333"
  uid: e8df6cb0-4abc-4548-a5cc-384327479b83
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "334"
  uid: 72ca97fc-679c-4ec7-ae13-8d6edcf8987d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 1e87f082-16ad-4359-afe1-4c28261f2ff7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:53Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "279"
  uid: 9a705397-a17e-42da-8c9b-b6b1ff6fb687
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: fd92a57b-6f09-48a1-8fbb-882cff0691ce
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "257"
  uid: 179dea34-32b8-42b0-8acd-a1eac6e508e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "324"
  uid: 1b85a4d3-17d2-4504-ab78-08068c98a1d6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: 27a90812-eeb2-4f94-ae08-e17fb960bd98
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "323"
  uid: 43265ce6-4879-46ba-ba58-2c2ec7c78ca0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:53Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "280"
  uid: a99e8b8f-4f73-4963-8bdf-1741a3af593d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:53Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "282"
  uid: 8926526e-f404-4077-80cf-b59b07e8dd72
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: cd4f94f0-0222-4594-be8a-67e948cb5431
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "270"
  uid: 0dfad863-1ded-47c7-9b19-5c03b73f2a11
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "312"
  uid: 69e0858a-2c75-4db7-b25b-2dd72b43997e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "286"
  uid: e86d5102-d489-4abd-9a10-9b2e42e2530c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: a30ee59f-49c8-481e-b96d-375ae9a596e9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:52Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "275"
  uid: 05274db8-f30f-45a2-8a5a-11fc16ab6522
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "337"
  uid: c06dfe67-9b3e-43ba-b219-a88bdc2ced4c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "329"
  uid: a5aa3ba1-4249-47a6-91f8-6c6c7dc946e2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: da0b3dab-51a7-4b4e-a0a3-c2152aaf8774
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:53Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "278"
  uid: 90df698a-2ddc-4d67-8795-75f804de434a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "379"
  uid: 231da160-ac1e-4ae3-bf48-4961d825576e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:56Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "338"
  uid: 0df8561a-08b9-4b85-a438-f96e17ddf802
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "309"
  uid: 2f571fab-355f-46e9-9a4d-5f0f73a83ba6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:55Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "314"
  uid: 01526263-9176-4dc4-9d08-71ae5c294baf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "260"
  uid: cd0b03fa-b83a-480e-abed-7a4120a4835f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "292"
  uid: e0039fb8-0ccd-4c4c-bf2a-79817e06efb1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:51Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "266"
  uid: 12005dd5-95cb-4143-886b-2d07b19b1d5a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "305"
  uid: 3d7dd355-8fbf-4ce0-b9f4-0af10733381c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:54Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "284"
  uid: 98a1217a-a6e9-424e-9648-c150c7e38118
