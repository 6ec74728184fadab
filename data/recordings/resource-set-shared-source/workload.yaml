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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "396"
  uid: fffd0108-f4d0-47e6-bb76-3fcf55746ec1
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "110"
  uid: 968d0a12-64a6-4947-95c8-492741970a7e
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "394"
  uid: 52bfbe63-c189-4a11-80a6-76be19e2bfd6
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
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: flannel
  resourceVersion: "278"
  uid: c7f9037f-a899-4057-929a-d8f00429adee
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:get-nodes
  resourceVersion: "290"
  uid: eb7da013-ef2f-4d62-aad1-3884bf915f06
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
  creationTimestamp: "2026-12-25T21:24:15Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "423"
  uid: e889c3c9-d7ed-4902-bf7c-006bc50e28bf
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "118"
  uid: 47c851f4-2fd5-4f9e-9941-d7080cd10418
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "119"
  uid: 57b60937-f483-4b7d-8440-90f1c5ba392d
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "120"
  uid: 1babda05-d751-47b7-87cc-26e72bf53fa9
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "125"
  uid: f614fb19-0b7a-41c8-b717-747c054e8e85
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "113"
  uid: 35879aad-fdef-4094-9969-6a5db5d520b7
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "130"
  uid: 5b4ab759-4f80-422d-babc-9921c148e2e6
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "131"
  uid: d9d987c8-3fd5-49cd-80de-299a14d8959c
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "135"
  uid: 7c45bd0c-292c-4146-9340-0687c21ffa44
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "136"
  uid: 1ecc149f-4650-441f-b999-0459e33560c1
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "134"
  uid: b433c413-386b-4325-9837-7baf8f39cbc3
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "133"
  uid: 82603c07-97fc-48a0-8847-cd5445738500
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "141"
  uid: 9ae09e5b-bd89-4743-9dd6-170292722f49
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "169"
  uid: 96a723a6-0581-4b3c-9bfc-7866582a122f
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "142"
  uid: 40aeec27-9222-41fb-8ca6-e29a87f519df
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "143"
  uid: ef129e36-d048-4f24-85ab-f4441d692653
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "144"
  uid: eb340655-0d96-4278-8cad-e6376d040cc9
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "145"
  uid: b474c333-a0ec-498b-b141-afd5ee45835b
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "146"
  uid: 5799bdc9-0eb3-484b-8419-39e7cfb3a6d7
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "147"
  uid: 4793a716-edc4-4716-9ed9-7ed4212dc5a6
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "148"
  uid: 18fedd67-c6af-4378-896e-aca969434b94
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "149"
  uid: 530d528b-3685-4ef7-8623-c78c9bd5d3d2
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "151"
  uid: b0225582-a529-4c1a-93e7-804486b58ef0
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "150"
  uid: 46b4e645-e79a-4932-b0b2-310febb4ea2e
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "153"
  uid: 59cd5cba-3e4b-41cc-8b82-8cc9fc8d66e4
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "154"
  uid: 970e90d4-5583-4006-a4cf-dc35f0386819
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "155"
  uid: e7e6f170-dbe5-48bc-bfc4-6d0f5adb6635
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "176"
  uid: 6d2125fc-b843-43af-82cb-2d52326168da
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "156"
  uid: ce476d27-27e4-4983-937e-753b45bd7b6d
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "157"
  uid: 1605002b-f1a4-44d6-88a3-1054d863dd73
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "158"
  uid: 6d04058b-0e5d-43ca-892a-d48810455450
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "159"
  uid: 2a3429f1-23ed-4416-95a5-af0c35c7a9ac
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "171"
  uid: 917e9163-e070-4022-95e8-10d3f8c2f2b5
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "170"
  uid: cd0af22c-f6eb-45db-9460-993d3f255cd0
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "160"
  uid: 530554d0-59e9-4d02-996d-b91ecffe3ca4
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "161"
  uid: b8709eda-ddea-43ff-98d2-1dea487277db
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "152"
  uid: 6dfe78b6-b3c7-4d31-9d63-68e7d62567ed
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "162"
  uid: 9802f2e7-e803-482f-8f76-1d12bda597b2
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "174"
  uid: 35fbc262-4212-4132-a4ce-1d6fb8201be3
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "163"
  uid: 2720249e-e334-4f91-80aa-a6465c05867f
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "177"
  uid: acbfe864-3acd-4ba4-ba7e-d03b80e0dffe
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "164"
  uid: e6828bda-9c5f-46ac-afe7-d041cae563b6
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "166"
  uid: 9e216638-c779-4c8b-aafb-4947b2a4b56a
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "165"
  uid: 1a6ed4d2-9b2b-43e4-99d8-d5d4a8ff307b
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "167"
  uid: 65e1af0d-4072-4bda-ad0e-defb4e82b38a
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "173"
  uid: 6a1f21c8-a3cd-48f8-a570-2fb4c66dbcb4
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "168"
  uid: e9ab820d-7f3b-471f-bf0b-a3476c8da39d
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "175"
  uid: d1e89038-7891-4416-bf1c-6cbf052defeb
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "172"
  uid: 0224b62c-43a8-4b70-b688-95c915cd3ba1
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: system:coredns
  resourceVersion: "301"
  uid: 377103b2-68b3-4687-bc71-a0bf0f3d6bef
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "111"
  uid: be28c4ab-8cad-4633-9725-2d65012cb1c9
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "121"
  uid: 2214ce00-0ebf-4913-b05a-c0c6c4cdb13c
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "126"
  uid: 352d9d4d-6cef-4db2-8a92-76f6c00fb538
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "127"
  uid: 0618328a-283e-4ccf-9d9d-62686867b6b3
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "128"
  uid: 2e26f210-1274-4c77-9d78-4bcd8cb01552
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "140"
  uid: 1ed33d26-08b5-4f85-80cb-4270cb23e2f6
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "138"
  uid: fc3fb7d3-257f-4922-b9ed-8748c797f85c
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "112"
  uid: eb1355fb-bf1f-41c6-bd67-34729346f347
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "122"
  uid: 44ba675a-7aef-46ca-a90c-0abf158f2778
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "124"
  uid: a12158d1-7530-436d-8f9a-4c9f31435c31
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "123"
  uid: 6653d51f-d7eb-4d95-85dc-6e536f622607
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "139"
  uid: 372ecb20-1b78-47f4-90ff-bdd6a9b4e884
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "129"
  uid: 48a58b15-9480-4cc3-84cc-b29674517c08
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "114"
  uid: 7e5b7659-104a-4d25-b2e2-ff59e2639197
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "137"
  uid: c1acd08b-062c-45c9-84c3-cb7fd2c05f14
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "132"
  uid: 73f40a7b-c82e-4389-8876-351c47d02d3f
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
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "391"
  uid: 1dcc105b-0fff-4da0-bdef-4a69257ad99a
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "178"
  uid: 6173c6d4-639e-4506-bd3b-61b2cadbdc29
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: flannel
  resourceVersion: "279"
  uid: a25d3936-b124-4bd5-8650-a6a403e6b548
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:cluster-admins
  resourceVersion: "284"
  uid: 5d3f0980-a699-4bbb-a14a-d07187c7ba13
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:get-nodes
  resourceVersion: "291"
  uid: e47cfd14-d1c4-4be9-9481-24e3aebb267f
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "292"
  uid: 477f9a99-3d10-4c61-be28-01beae841416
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "293"
  uid: aaaa41b2-05c6-41c0-aa97-5102cd3922d9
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "294"
  uid: e4e33e4e-7542-4878-9741-bd6e5da42ec1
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:node-proxier
  resourceVersion: "310"
  uid: ef449562-d74e-45f0-b8e2-a9259f6f62d0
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
  creationTimestamp: "2026-12-25T21:24:16Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "433"
  uid: 0a3feaa4-49b2-455b-ac0a-33086463de11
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "181"
  uid: 850afbbb-008d-4ec2-a791-c7ba2c41cc3c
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "190"
  uid: 2c1887ef-e802-4cbc-bf47-550c7093b1a7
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "218"
  uid: 468a1646-4aff-4644-a4c0-31587927feeb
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "191"
  uid: b571bec5-fbb6-4e13-b02f-cc3b38fbc844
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "192"
  uid: 997101d2-67b9-49a3-ad28-091d7340c68e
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "193"
  uid: 239ce19d-a2bc-4571-907b-270e3a3aa5bc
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "194"
  uid: 5816b6b8-feab-4371-97e8-df66dc9279a5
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "195"
  uid: bad69a61-5ea7-4729-b90d-9fc24b138924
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "196"
  uid: 8d77525f-49b2-49d6-8492-6537137dd7ef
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "197"
  uid: c5c6721e-7832-474c-862a-837f8a1f865f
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "198"
  uid: 13afc892-33f1-410c-a71f-93a6cd41ced5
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "200"
  uid: a3b936a2-c820-4703-bb42-b074222dc017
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "199"
  uid: d2cc5e5f-4a1b-4d4c-b3e0-ad9b2469898b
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "202"
  uid: 9ea52898-d38b-47fa-b058-ba666b50e3ae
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "203"
  uid: 5fdc5e8b-d184-4bb2-afba-8388e1148f89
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "204"
  uid: 26a9e0c0-0148-4608-b16f-4406f2da58fe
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "225"
  uid: 77a94030-8810-4eb7-b75c-754100352c43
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "205"
  uid: 31cfcafc-0ed2-4bb7-a8ae-99ae3fbd8854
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "206"
  uid: dc43c2fc-348a-472b-9940-12254947e371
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "207"
  uid: eaaa6e3e-f23b-4b4e-b19e-331ba7148f2a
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "208"
  uid: 18dc4f9c-2383-497b-8571-abaf2757a624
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "220"
  uid: df01c083-0b7d-40c3-969b-9ec48e30474e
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "219"
  uid: e7a92b31-f2a9-41bc-b11a-0341b08bb85a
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "209"
  uid: 99f8aabe-b6a3-4388-9a55-b7c11383e9ad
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "210"
  uid: 79660708-b0b3-413a-bae7-60c8abd0962e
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "201"
  uid: 870a4574-b508-4b5b-96c4-77f5e7f8d44e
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "211"
  uid: 9c51f94e-4074-487f-a93d-33c209291849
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "223"
  uid: 9fbaeb7f-26fc-4cd4-8ee6-0b40950973b3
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "212"
  uid: cfda05f9-1f0e-422b-b5b1-75328705602d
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "226"
  uid: c15c4c5c-4c28-4a1d-bddf-766eecfa5067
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "213"
  uid: c8a7c8b5-49fb-4e8a-af65-b8ce38b6e4e0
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "215"
  uid: aa46a6e7-13d3-4314-aee4-3ebdef85be69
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "214"
  uid: 3f8816df-1f2a-4e69-82cf-eae20cec53cb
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "216"
  uid: 9b72a42c-acd9-48cf-ad11-bfc3f4f9713a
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "222"
  uid: e40c2ede-4bf0-4a0e-a201-765b7288cefd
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "217"
  uid: ed9c2647-e6dd-4ea7-9bc6-dc830b2afc76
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "224"
  uid: 7d104133-bbb6-4b1f-9ffb-acd9847f8076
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "221"
  uid: acc903fe-d6cc-40ee-b40a-9c24307fbf47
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: system:coredns
  resourceVersion: "302"
  uid: 9ef8dc39-8146-4f59-ba23-6366d44dca4a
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "180"
  uid: b2eb9973-6caa-4d49-836e-77be8ccf8d2d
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "184"
  uid: 4dc913f1-432b-4fed-970b-c7cbeaf8e476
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "185"
  uid: bb669a2e-2da3-4640-8090-579d1b3e46f1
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "186"
  uid: fa099c5b-497a-4277-b095-eb396f65fa18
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "179"
  uid: 5f9876a7-b5bb-47b1-8ea9-4492419297e6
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "188"
  uid: 7a6de63e-869b-4855-8ef9-726c7d2f9e91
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "183"
  uid: f9a0725b-38b2-49a1-9d8e-2b0ca89838ec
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "182"
  uid: bf796899-440f-4be4-a4b4-94cda5afba4e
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "189"
  uid: c50561f0-2615-4ffc-98b5-36c83fd1e424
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "187"
  uid: 16bdf79c-b2a8-41d0-8eed-9e66203c5acc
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
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcO
    8WTGFTlJYQpqGWE3KCwFwdsbXV2Enm5zluZ76lOsDP6LoW0oxkRZE3nTU2jUKEvl
    5P4tQ+1u3bsXFkY/ZG4hlxD0b4pQ12PF6XMuddPmP4Jt5xT3gM0iUgOcoUVSGmAF
    6ghhSQW/OpauB8zSq1DVZFc5l3qjMajfVZoqmHt8WOjE5jVD/BRYWyPa6dcuxQ2b
    v2bSYeXbHI+xpw158MqGZlhimZ6SvAouKjiUjLgqIkgwm1Rrbava53iPGXu02c9b
    S1RKrmsbY4jumuTeSPNntv28dsehn99UtlB8OXCtTfw+HaKkR6Ph89ENAx4Qs5Ss
    ulPCiP5/BBkmLmKedRsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPMEPpc9Ouzd9IwGtHAkL2GNPjpFMA0GCSqG
    SIb3DQEBCwUAA4IBAQBs1JR3XPYX/Deby5De/V+g6uM33nmC9o8yHwWTMva/yyVS
    i/8M9tHEf09xKAVqgOCIvCm6ZjnHjLNUEFWfAAY0OInOVSkNLJsrsFTg9uLhmN1r
    o4TdogAakQ+9O/E6jRHbnelDzmCYVST7ZD6T7lnEx/HRQMpFAXtNYv9b6SdwWROf
    kUg9lQqz8oiXGs+M/VJz6BfGb5yuA6MK9vYZEai3j5lvRCS/+h+29+mF1SXGoYOJ
    glChE1qBNw4+Kv/Xwfbjfckn0P4raXvM2GRmczbs1sqL4qDaQja8IezESd5DPVen
    fPYRrYItXyXN0yk9xfwxaLUkV7nOpd2rpmkKtXYF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "378"
  uid: 0e3663ca-0397-4b0b-93b7-effd55c65de6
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "280"
  uid: 57f58546-7064-4133-8242-7e9649a56201
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcO
    8WTGFTlJYQpqGWE3KCwFwdsbXV2Enm5zluZ76lOsDP6LoW0oxkRZE3nTU2jUKEvl
    5P4tQ+1u3bsXFkY/ZG4hlxD0b4pQ12PF6XMuddPmP4Jt5xT3gM0iUgOcoUVSGmAF
    6ghhSQW/OpauB8zSq1DVZFc5l3qjMajfVZoqmHt8WOjE5jVD/BRYWyPa6dcuxQ2b
    v2bSYeXbHI+xpw158MqGZlhimZ6SvAouKjiUjLgqIkgwm1Rrbava53iPGXu02c9b
    S1RKrmsbY4jumuTeSPNntv28dsehn99UtlB8OXCtTfw+HaKkR6Ph89ENAx4Qs5Ss
    ulPCiP5/BBkmLmKedRsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPMEPpc9Ouzd9IwGtHAkL2GNPjpFMA0GCSqG
    SIb3DQEBCwUAA4IBAQBs1JR3XPYX/Deby5De/V+g6uM33nmC9o8yHwWTMva/yyVS
    i/8M9tHEf09xKAVqgOCIvCm6ZjnHjLNUEFWfAAY0OInOVSkNLJsrsFTg9uLhmN1r
    o4TdogAakQ+9O/E6jRHbnelDzmCYVST7ZD6T7lnEx/HRQMpFAXtNYv9b6SdwWROf
    kUg9lQqz8oiXGs+M/VJz6BfGb5yuA6MK9vYZEai3j5lvRCS/+h+29+mF1SXGoYOJ
    glChE1qBNw4+Kv/Xwfbjfckn0P4raXvM2GRmczbs1sqL4qDaQja8IezESd5DPVen
    fPYRrYItXyXN0yk9xfwxaLUkV7nOpd2rpmkKtXYF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "379"
  uid: c14b529b-abfb-4c9c-8cc4-b718a5e3c6f1
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcO
    8WTGFTlJYQpqGWE3KCwFwdsbXV2Enm5zluZ76lOsDP6LoW0oxkRZE3nTU2jUKEvl
    5P4tQ+1u3bsXFkY/ZG4hlxD0b4pQ12PF6XMuddPmP4Jt5xT3gM0iUgOcoUVSGmAF
    6ghhSQW/OpauB8zSq1DVZFc5l3qjMajfVZoqmHt8WOjE5jVD/BRYWyPa6dcuxQ2b
    v2bSYeXbHI+xpw158MqGZlhimZ6SvAouKjiUjLgqIkgwm1Rrbava53iPGXu02c9b
    S1RKrmsbY4jumuTeSPNntv28dsehn99UtlB8OXCtTfw+HaKkR6Ph89ENAx4Qs5Ss
    ulPCiP5/BBkmLmKedRsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPMEPpc9Ouzd9IwGtHAkL2GNPjpFMA0GCSqG
    SIb3DQEBCwUAA4IBAQBs1JR3XPYX/Deby5De/V+g6uM33nmC9o8yHwWTMva/yyVS
    i/8M9tHEf09xKAVqgOCIvCm6ZjnHjLNUEFWfAAY0OInOVSkNLJsrsFTg9uLhmN1r
    o4TdogAakQ+9O/E6jRHbnelDzmCYVST7ZD6T7lnEx/HRQMpFAXtNYv9b6SdwWROf
    kUg9lQqz8oiXGs+M/VJz6BfGb5yuA6MK9vYZEai3j5lvRCS/+h+29+mF1SXGoYOJ
    glChE1qBNw4+Kv/Xwfbjfckn0P4raXvM2GRmczbs1sqL4qDaQja8IezESd5DPVen
    fPYRrYItXyXN0yk9xfwxaLUkV7nOpd2rpmkKtXYF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "381"
  uid: 2afdd833-e03e-4d27-b400-99d58114460d
---
apiVersion: v1
data:
  jws-kubeconfig-ahsb3v: REDACTED
  jws-kubeconfig-i98c5b: REDACTED
  jws-kubeconfig-m1hqqj: REDACTED
  jws-kubeconfig-rzlfjz: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEl4TVRnME5Gb1hEVE0yTVRJeU1qSXhNak0wTkZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTWNPCjhXVEdGVGxKWVFwcUdXRTNLQ3dGd2RzYlhWMkVubTV6bHVaNzZsT3NEUDZMb1cwb3hrUlpFM25UVTJqVUtFdmwKNVA0dFErMXUzYnNYRmtZL1pHNGhseEQwYjRwUTEyUEY2WE11ZGRQbVA0SnQ1eFQzZ00waVVnT2NvVVZTR21BRgo2Z2hoU1FXL09wYXVCOHpTcTFEVlpGYzVsM3FqTWFqZlZab3FtSHQ4V09qRTVqVkQvQlJZV3lQYTZkY3V4UTJiCnYyYlNZZVhiSEkreHB3MTU4TXFHWmxoaW1aNlN2QW91S2ppVWpMZ3FJa2d3bTFScmJhdmE1M2lQR1h1MDJjOWIKUzFSS3Jtc2JZNGp1bXVUZVNQTm50djI4ZHNlaG45OVV0bEI4T1hDdFRmdytIYUtrUjZQaDg5RU5BeDRRczVTcwp1bFBDaVA1L0JCa21MbUtlZFJzQ0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGUE1FUHBjOU91emQ5SXdHdEhBa0wyR05QanBGTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQnMxSlIzWFBZWC9EZWJ5NURlL1YrZzZ1TTMzbm1DOW84eUh3V1RNdmEveXlWUwppLzhNOXRIRWYwOXhLQVZxZ09DSXZDbTZaam5IakxOVUVGV2ZBQVkwT0luT1ZTa05MSnNyc0ZUZzl1TGhtTjFyCm80VGRvZ0Fha1ErOU8vRTZqUkhibmVsRHptQ1lWU1Q3WkQ2VDdsbkV4L0hSUU1wRkFYdE5ZdjliNlNkd1dST2YKa1VnOWxRcXo4b2lYR3MrTS9WSno2QmZHYjV5dUE2TUs5dllaRWFpM2o1bHZSQ1MvK2grMjkrbUYxU1hHb1lPSgpnbENoRTFxQk53NCtLdi9Yd2ZiamZja24wUDRyYVh2TTJHUm1jemJzMXNxTDRxRGFRamE4SWV6RVNkNURQVmVuCmZQWVJyWUl0WHlYTjB5azl4Znd4YUxVa1Y3bk9wZDJycG1rS3RYWUYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.4:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "915"
  uid: 7a1b2112-907a-4f85-8c58-708370db257c
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcO
    8WTGFTlJYQpqGWE3KCwFwdsbXV2Enm5zluZ76lOsDP6LoW0oxkRZE3nTU2jUKEvl
    5P4tQ+1u3bsXFkY/ZG4hlxD0b4pQ12PF6XMuddPmP4Jt5xT3gM0iUgOcoUVSGmAF
    6ghhSQW/OpauB8zSq1DVZFc5l3qjMajfVZoqmHt8WOjE5jVD/BRYWyPa6dcuxQ2b
    v2bSYeXbHI+xpw158MqGZlhimZ6SvAouKjiUjLgqIkgwm1Rrbava53iPGXu02c9b
    S1RKrmsbY4jumuTeSPNntv28dsehn99UtlB8OXCtTfw+HaKkR6Ph89ENAx4Qs5Ss
    ulPCiP5/BBkmLmKedRsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPMEPpc9Ouzd9IwGtHAkL2GNPjpFMA0GCSqG
    SIb3DQEBCwUAA4IBAQBs1JR3XPYX/Deby5De/V+g6uM33nmC9o8yHwWTMva/yyVS
    i/8M9tHEf09xKAVqgOCIvCm6ZjnHjLNUEFWfAAY0OInOVSkNLJsrsFTg9uLhmN1r
    o4TdogAakQ+9O/E6jRHbnelDzmCYVST7ZD6T7lnEx/HRQMpFAXtNYv9b6SdwWROf
    kUg9lQqz8oiXGs+M/VJz6BfGb5yuA6MK9vYZEai3j5lvRCS/+h+29+mF1SXGoYOJ
    glChE1qBNw4+Kv/Xwfbjfckn0P4raXvM2GRmczbs1sqL4qDaQja8IezESd5DPVen
    fPYRrYItXyXN0yk9xfwxaLUkV7nOpd2rpmkKtXYF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "384"
  uid: 54bcf3b7-1fea-41f6-9ac0-ed9f06e33fc2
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "300"
  uid: e60f9d86-2771-4fd5-9382-81d053ad39b5
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcO
    8WTGFTlJYQpqGWE3KCwFwdsbXV2Enm5zluZ76lOsDP6LoW0oxkRZE3nTU2jUKEvl
    5P4tQ+1u3bsXFkY/ZG4hlxD0b4pQ12PF6XMuddPmP4Jt5xT3gM0iUgOcoUVSGmAF
    6ghhSQW/OpauB8zSq1DVZFc5l3qjMajfVZoqmHt8WOjE5jVD/BRYWyPa6dcuxQ2b
    v2bSYeXbHI+xpw158MqGZlhimZ6SvAouKjiUjLgqIkgwm1Rrbava53iPGXu02c9b
    S1RKrmsbY4jumuTeSPNntv28dsehn99UtlB8OXCtTfw+HaKkR6Ph89ENAx4Qs5Ss
    ulPCiP5/BBkmLmKedRsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPMEPpc9Ouzd9IwGtHAkL2GNPjpFMA0GCSqG
    SIb3DQEBCwUAA4IBAQBs1JR3XPYX/Deby5De/V+g6uM33nmC9o8yHwWTMva/yyVS
    i/8M9tHEf09xKAVqgOCIvCm6ZjnHjLNUEFWfAAY0OInOVSkNLJsrsFTg9uLhmN1r
    o4TdogAakQ+9O/E6jRHbnelDzmCYVST7ZD6T7lnEx/HRQMpFAXtNYv9b6SdwWROf
    kUg9lQqz8oiXGs+M/VJz6BfGb5yuA6MK9vYZEai3j5lvRCS/+h+29+mF1SXGoYOJ
    glChE1qBNw4+Kv/Xwfbjfckn0P4raXvM2GRmczbs1sqL4qDaQja8IezESd5DPVen
    fPYRrYItXyXN0yk9xfwxaLUkV7nOpd2rpmkKtXYF
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALEd
    6rFWal1eOwkYtaKN5K078gFbgNAxlkshfnMPbdsl8CqfowOpK4pz19bwghd8rbhm
    Ard+kc2+xVJq8iu9sslzdBhgYAjqJjY387S9o5fVYOJdXIq20IVd97K0xoUaJ0M5
    kGHcGZv1eGz1Kz5NmZnkU+cDrcee8XEeuZMsDjJRZTc4etbMOcahZsq7y3/S832D
    TQTllenDePxMdEsxH65sKVX7rOqdP6jBeQDQxG0v/qGZdk33Oy29GlL0wKs3u4iV
    aEsRvSXd88YB0Yzsj5SrR4m8dwaGJ0XEoBszotAqJvCkMo1PKwHf3vU2Wq3+IGCl
    ztKTOcDef4Sfe4UtikUCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFJrVLOfcqZ/+iTa85f8yD2PBNkILMA0GCSqG
    SIb3DQEBCwUAA4IBAQAxvyPRQGy8Z+jIDpjStdkHBVwyLFW90caUta9hBzvlFwJ3
    NBDxY6S+lC5T2tqFcUSGiPtv1sP9pm7y+o9+wR4/aSBkAblmi3GnxmD2O4D4VuWr
    uzYeJgAjrNdbIW3uRsHTSCPKyQPVvSOgX9y7pGBYmNBON7vUJYDNETFLS0oIkbST
    2kFODlTf0+sjdH77Fvb4tmGkQDScuPPzzyW+KwD9FPOcOVCmxKbmJL3m8juOlC3w
    MlX7s3LK4qJpbePQS/l8aaEqtpyaLTLo5RDcOkcqq3L+v3ruv/osvq1uKul2yncb
    xXmxAhkWCG75XcFBih0/WMiUJMEtk16PktSZ+vBa
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "36"
  uid: d2ab51d1-638e-41cb-800f-90d6cc724ae8
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "39"
  uid: aa48048d-1ef1-4f73-8ca7-bcce437e22d3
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "307"
  uid: 4316f380-6269-443b-a88a-1b9549188f83
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTIxMTg0NFoXDTM2MTIyMjIxMjM0NFowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAMcO
    8WTGFTlJYQpqGWE3KCwFwdsbXV2Enm5zluZ76lOsDP6LoW0oxkRZE3nTU2jUKEvl
    5P4tQ+1u3bsXFkY/ZG4hlxD0b4pQ12PF6XMuddPmP4Jt5xT3gM0iUgOcoUVSGmAF
    6ghhSQW/OpauB8zSq1DVZFc5l3qjMajfVZoqmHt8WOjE5jVD/BRYWyPa6dcuxQ2b
    v2bSYeXbHI+xpw158MqGZlhimZ6SvAouKjiUjLgqIkgwm1Rrbava53iPGXu02c9b
    S1RKrmsbY4jumuTeSPNntv28dsehn99UtlB8OXCtTfw+HaKkR6Ph89ENAx4Qs5Ss
    ulPCiP5/BBkmLmKedRsCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPMEPpc9Ouzd9IwGtHAkL2GNPjpFMA0GCSqG
    SIb3DQEBCwUAA4IBAQBs1JR3XPYX/Deby5De/V+g6uM33nmC9o8yHwWTMva/yyVS
    i/8M9tHEf09xKAVqgOCIvCm6ZjnHjLNUEFWfAAY0OInOVSkNLJsrsFTg9uLhmN1r
    o4TdogAakQ+9O/E6jRHbnelDzmCYVST7ZD6T7lnEx/HRQMpFAXtNYv9b6SdwWROf
    kUg9lQqz8oiXGs+M/VJz6BfGb5yuA6MK9vYZEai3j5lvRCS/+h+29+mF1SXGoYOJ
    glChE1qBNw4+Kv/Xwfbjfckn0P4raXvM2GRmczbs1sqL4qDaQja8IezESd5DPVen
    fPYRrYItXyXN0yk9xfwxaLUkV7nOpd2rpmkKtXYF
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "387"
  uid: 1cdfecfc-857e-4309-b457-a281ad500051
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: shared-smoke-7v2v4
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
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "333"
  uid: 736e360b-99ce-4930-97f5-0f620b5be2b9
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "285"
  uid: 69a02d3c-939c-4306-a1a8-3c6edc792f7b
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: shared-smoke-7v2v4
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:24:15Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "419"
  uid: bb2a9c94-5c6f-44a4-968f-4a58e3ed65e1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T21:24:10Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "822"
  uid: 45de2e65-1e5a-402c-adcd-72686c7fd877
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "611"
  uid: 66026502-0291-4cb3-9026-eb9a22f1f37d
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "729"
  uid: 44f332ff-0b09-42bf-9275-d3ffc4166922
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
  - lastTransitionTime: "2026-12-25T21:24:54Z"
    lastUpdateTime: "2026-12-25T21:24:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:24:14Z"
    lastUpdateTime: "2026-12-25T21:25:04Z"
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
  creationTimestamp: "2026-12-25T21:24:17Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "492"
  uid: a2a2ef7c-8a1a-435e-a034-03be0540dfa2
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
  - lastTransitionTime: "2026-12-25T21:24:25Z"
    lastUpdateTime: "2026-12-25T21:24:25Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:24:17Z"
    lastUpdateTime: "2026-12-25T21:24:25Z"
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
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:23:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:23:58Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2619db1109
  namespace: default
  resourceVersion: "90"
  uid: f6cd3bcd-87fa-49fe-bd87-e36324713163
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T21:23:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:23:58Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2619db4bdb
  namespace: default
  resourceVersion: "91"
  uid: 304c1e95-bf9c-41a2-bc01-96536d54e287
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T21:23:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:23:58Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2619db6790
  namespace: default
  resourceVersion: "89"
  uid: c6537283-e2d3-4519-ac74-9f53703bf6d8
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:23:58Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:23:58Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c261e19ecbf
  namespace: default
  resourceVersion: "74"
  uid: cb61e6a7-2d83-4fe8-9c55-c709aa62a97b
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:11Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2900dad7da
  namespace: default
  resourceVersion: "316"
  uid: 67bdc583-8cd7-4faa-acbd-c8f28ab700c7
reason: Starting
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:11Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2905cc6d90
  namespace: default
  resourceVersion: "317"
  uid: 6aeebee1-f959-4ee9-819b-1db2d644f92d
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:11Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c292c5697f6
  namespace: default
  resourceVersion: "323"
  uid: 0199d0c3-5d14-480c-8f8c-53562822189d
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:11Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c29325051fd
  namespace: default
  resourceVersion: "327"
  uid: 3660fd8c-0101-4518-9c41-70251b512e70
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:11Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2932508b0c
  namespace: default
  resourceVersion: "328"
  uid: 1fc83b66-746c-47fa-b82a-771a9e1fb0b9
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:11Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:11Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c293250a5f9
  namespace: default
  resourceVersion: "329"
  uid: c58dccf7-cf60-4594-841f-e66c970603d5
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:13Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
kind: Event
lastTimestamp: "2026-12-25T21:24:13Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm event: Registered Node shared-smoke-7v2v4-cp-bnzwm
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c29773edb58
  namespace: default
  resourceVersion: "356"
  uid: 0c76f36e-7d1f-4426-bfae-1205ba0e80ef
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
firstTimestamp: "2026-12-25T21:24:17Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: "2026-12-25T21:24:17Z"
message: 'Node shared-smoke-7v2v4-cp-bnzwm status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2a72cdd63a
  namespace: default
  resourceVersion: "436"
  uid: 5ace5ac9-8840-4cd8-b390-a8366947aa52
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:24Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  resourceVersion: "470"
  uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
kind: Event
lastTimestamp: "2026-12-25T21:24:24Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:24:24Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2c2e355941
  namespace: default
  resourceVersion: "489"
  uid: 070053c4-27bd-4617-b469-abb97a5ac4ef
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:24:34.595042Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-cp-bnzwm
  uid: shared-smoke-7v2v4-cp-bnzwm
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:24:34Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2e764fd7de
  namespace: default
  resourceVersion: "544"
  uid: dcd876f9-9f2a-479c-a7b0-b83b8d35ba54
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-7v2v4-cp-bnzwm
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:25:13Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz-old
  uid: f7a13d31-143d-4cc8-a636-8c57faf8cdb3
kind: Event
lastTimestamp: "2026-12-25T21:25:13Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz-old event: Registered Node shared-smoke-7v2v4-md-7dchl-s2jfz-old
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:25:13Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz-old.18f49c3787f49c90
  namespace: default
  resourceVersion: "796"
  uid: a6a585a5-9736-46e8-b506-46de3dcb5365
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
firstTimestamp: "2026-12-25T21:25:28Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz-old
  uid: f7a13d31-143d-4cc8-a636-8c57faf8cdb3
kind: Event
lastTimestamp: "2026-12-25T21:25:28Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz-old event: Removing Node shared-smoke-7v2v4-md-7dchl-s2jfz-old
  from Controller'
metadata:
  creationTimestamp: "2026-12-25T21:25:28Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz-old.18f49c3b0641640b
  namespace: default
  resourceVersion: "834"
  uid: 25142c32-8089-4474-b2a7-4bc27f5ae4f9
reason: RemovingNode
reportingComponent: node-controller
reportingInstance: ""
source:
  component: node-controller
type: Normal
---
apiVersion: v1
count: 5
eventTime: null
firstTimestamp: "2026-12-25T21:24:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: shared-smoke-7v2v4-md-7dchl-s2jfz
kind: Event
lastTimestamp: "2026-12-25T21:24:31Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T21:24:30Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2d5bc16b8f
  namespace: default
  resourceVersion: "572"
  uid: 2dd50814-c9f4-4882-a41e-0a6bc4f8b7a5
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 5
eventTime: null
firstTimestamp: "2026-12-25T21:24:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: shared-smoke-7v2v4-md-7dchl-s2jfz
kind: Event
lastTimestamp: "2026-12-25T21:24:31Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T21:24:30Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2d5bcec48d
  namespace: default
  resourceVersion: "574"
  uid: 6f5cf1ca-344e-41fc-983c-09f3f403dc63
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 5
eventTime: null
firstTimestamp: "2026-12-25T21:24:29Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: shared-smoke-7v2v4-md-7dchl-s2jfz
kind: Event
lastTimestamp: "2026-12-25T21:24:31Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T21:24:31Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2d5bcf0430
  namespace: default
  resourceVersion: "576"
  uid: 0d35e4ea-5456-4ca4-9c16-3b382806f200
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:30Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: shared-smoke-7v2v4-md-7dchl-s2jfz
kind: Event
lastTimestamp: "2026-12-25T21:24:30Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T21:24:36Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2d72ad529a
  namespace: default
  resourceVersion: "561"
  uid: 1c93539a-064a-4ce8-9d4d-aa2297063319
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:33Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: 3ce224a4-7c86-4a2b-8ae1-711125ab6841
kind: Event
lastTimestamp: "2026-12-25T21:24:33Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz event: Registered Node shared-smoke-7v2v4-md-7dchl-s2jfz
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T21:24:33Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2e32db4b29
  namespace: default
  resourceVersion: "529"
  uid: 81b3f45c-6606-41cf-868d-d5cce892eae4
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
firstTimestamp: "2026-12-25T21:24:35Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: 3ce224a4-7c86-4a2b-8ae1-711125ab6841
kind: Event
lastTimestamp: "2026-12-25T21:24:35Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz status is now: CIDRAssignmentFailed'
metadata:
  creationTimestamp: "2026-12-25T21:24:35Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2e9e43a4a0
  namespace: default
  resourceVersion: "554"
  uid: ecee8a53-1d73-468c-ad87-cadc68076e09
reason: CIDRAssignmentFailed
reportingComponent: cidrAllocator
reportingInstance: ""
source:
  component: cidrAllocator
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:37Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  resourceVersion: "513"
  uid: 3ce224a4-7c86-4a2b-8ae1-711125ab6841
kind: Event
lastTimestamp: "2026-12-25T21:24:37Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T21:24:37Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2f13312203
  namespace: default
  resourceVersion: "575"
  uid: d4cf252f-7ced-4d99-9615-1742b5fab9da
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
firstTimestamp: "2026-12-25T21:24:46Z"
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: shared-smoke-7v2v4-md-7dchl-s2jfz
kind: Event
lastTimestamp: "2026-12-25T21:24:46Z"
message: 'Node shared-smoke-7v2v4-md-7dchl-s2jfz status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T21:24:46Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c3137eb0f06
  namespace: default
  resourceVersion: "605"
  uid: 7e603af2-2cf1-4c36-a1b4-652e90c9df6a
reason: NodeReady
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T21:24:46.562441Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  uid: shared-smoke-7v2v4-md-7dchl-s2jfz
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T21:24:46Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c313f9fddfe
  namespace: default
  resourceVersion: "609"
  uid: 4234d224-de58-44e4-92af-5397722e5818
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-shared-smoke-7v2v4-md-7dchl-s2jfz
source: {}
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:25:09Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-5smxv
  namespace: kube-flannel
  resourceVersion: "777"
  uid: 3011d6ab-484d-4609-b5ef-1436c7beeaf6
kind: Event
lastTimestamp: "2026-12-25T21:25:09Z"
message: '0/3 nodes are available: 1 Too many pods, 2 node(s) didn''t satisfy plugin(s)
  [NodeAffinity]. no new claims to deallocate, preemption: 0/3 nodes are available:
  1 No preemption victims found for incoming pod, 2 Preemption is not helpful for
  scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:25:09Z"
  name: kube-flannel-ds-5smxv.18f49c3683f22f98
  namespace: kube-flannel
  resourceVersion: "787"
  uid: e7fbfc76-f2b4-401f-8b08-3730f3e1a43c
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
firstTimestamp: "2026-12-25T21:24:13Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "364"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:13Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-chkq2 to shared-smoke-7v2v4-cp-bnzwm
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-flannel-ds-chkq2.18f49c29a41ccaeb
  namespace: kube-flannel
  resourceVersion: "373"
  uid: 3de73a67-3fa6-484e-91ba-cbb17444c846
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
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: kube-flannel-ds-chkq2.18f49c29cd68dbd0
  namespace: kube-flannel
  resourceVersion: "415"
  uid: da7dcf81-ea12-4f26-931f-bee02ffc1d4f
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:16Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.971s (1.971s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:16Z"
  name: kube-flannel-ds-chkq2.18f49c2a42f0910d
  namespace: kube-flannel
  resourceVersion: "429"
  uid: 3cb4e23a-81a4-4309-a2c9-ed809335e4ed
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:16Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:24:16Z"
  name: kube-flannel-ds-chkq2.18f49c2a46d3f573
  namespace: kube-flannel
  resourceVersion: "430"
  uid: 02c3c8f1-c69c-46ae-9f25-a989a7cd2a4c
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:17Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  name: kube-flannel-ds-chkq2.18f49c2a6759b77a
  namespace: kube-flannel
  resourceVersion: "435"
  uid: 79ec0e4a-c5ad-4183-9bb8-8d82ff4b5bf6
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:17Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:17Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  name: kube-flannel-ds-chkq2.18f49c2a92e1a53b
  namespace: kube-flannel
  resourceVersion: "450"
  uid: 198b29c1-b1e9-454c-bcda-c9c705df03c8
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:18Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:24:18Z"
  name: kube-flannel-ds-chkq2.18f49c2a9b5134ac
  namespace: kube-flannel
  resourceVersion: "453"
  uid: 0f661385-0afd-4c6e-9453-7f42653c02da
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:18Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  resourceVersion: "367"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
kind: Event
lastTimestamp: "2026-12-25T21:24:18Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:24:18Z"
  name: kube-flannel-ds-chkq2.18f49c2ac90bdf43
  namespace: kube-flannel
  resourceVersion: "458"
  uid: 6df7cd6e-53a6-4048-92bd-edc7ff98947e
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:33Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "519"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:33Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-wz86s to shared-smoke-7v2v4-md-7dchl-s2jfz
metadata:
  creationTimestamp: "2026-12-25T21:24:34Z"
  name: kube-flannel-ds-wz86s.18f49c2e4b3afcc0
  namespace: kube-flannel
  resourceVersion: "535"
  uid: ac6e33b7-0a24-4c13-aecc-ebecb2d7146b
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
firstTimestamp: "2026-12-25T21:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:38Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T21:24:38Z"
  name: kube-flannel-ds-wz86s.18f49c2f64a010fb
  namespace: kube-flannel
  resourceVersion: "581"
  uid: 49f05156-10e1-48c6-80b3-44f3a03dce4a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:45Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 7.236s (7.236s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:45Z"
  name: kube-flannel-ds-wz86s.18f49c3113f2d77d
  namespace: kube-flannel
  resourceVersion: "602"
  uid: 7735d34b-4592-401b-99bd-29b80835cb3a
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:45Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T21:24:45Z"
  name: kube-flannel-ds-wz86s.18f49c3118e7ad62
  namespace: kube-flannel
  resourceVersion: "603"
  uid: b2fbf7c9-8f19-49e4-bb01-8459bb9a366c
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:46Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T21:24:46Z"
  name: kube-flannel-ds-wz86s.18f49c3133e55e69
  namespace: kube-flannel
  resourceVersion: "604"
  uid: d82205f5-67e9-4922-bf58-45ef1d141808
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:47Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T21:24:47Z"
  name: kube-flannel-ds-wz86s.18f49c317bed6d59
  namespace: kube-flannel
  resourceVersion: "617"
  uid: a5aa76f0-8cbd-49fa-91f7-2bf0a0a9062a
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:47Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T21:24:47Z"
  name: kube-flannel-ds-wz86s.18f49c317efa6a2e
  namespace: kube-flannel
  resourceVersion: "619"
  uid: 46b0a17d-0ba1-4f02-97e5-d94762570083
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  resourceVersion: "528"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
kind: Event
lastTimestamp: "2026-12-25T21:24:47Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T21:24:47Z"
  name: kube-flannel-ds-wz86s.18f49c319334e054
  namespace: kube-flannel
  resourceVersion: "620"
  uid: f60a6066-821e-403b-8c94-2e7e5073b56c
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:13Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "282"
  uid: 45de2e65-1e5a-402c-adcd-72686c7fd877
kind: Event
lastTimestamp: "2026-12-25T21:24:13Z"
message: 'Created pod: kube-flannel-ds-chkq2'
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-flannel-ds.18f49c29a0d1ea6f
  namespace: kube-flannel
  resourceVersion: "366"
  uid: b4426ee2-3e17-4949-909c-2b09ceb1a610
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
firstTimestamp: "2026-12-25T21:24:33Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "461"
  uid: 45de2e65-1e5a-402c-adcd-72686c7fd877
kind: Event
lastTimestamp: "2026-12-25T21:24:33Z"
message: 'Created pod: kube-flannel-ds-wz86s'
metadata:
  creationTimestamp: "2026-12-25T21:24:33Z"
  name: kube-flannel-ds.18f49c2e244f4008
  namespace: kube-flannel
  resourceVersion: "533"
  uid: b644f7fb-ea0e-4fa6-8e35-abbd069fffae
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
firstTimestamp: "2026-12-25T21:25:09Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "623"
  uid: 45de2e65-1e5a-402c-adcd-72686c7fd877
kind: Event
lastTimestamp: "2026-12-25T21:25:09Z"
message: 'Created pod: kube-flannel-ds-5smxv'
metadata:
  creationTimestamp: "2026-12-25T21:25:09Z"
  name: kube-flannel-ds.18f49c36842bef5f
  namespace: kube-flannel
  resourceVersion: "781"
  uid: aa4543c4-b79d-49c4-aaad-951e7bcf86e6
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
firstTimestamp: "2026-12-25T21:24:24Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "477"
  uid: 1b37f010-76a6-4961-9feb-fbede295f2d4
kind: Event
lastTimestamp: "2026-12-25T21:24:24Z"
message: shared-smoke-7v2v4-cp-bnzwm_41589203-432b-4a85-b94d-fb247c0a626b became leader
metadata:
  creationTimestamp: "2026-12-25T21:24:24Z"
  name: cloud-controller-manager.18f49c2c0258e2ec
  namespace: kube-system
  resourceVersion: "479"
  uid: 97b05370-0358-4bff-91c6-c208b23176cb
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
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "403"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: coredns-6dfddccbfb-dg64l.18f49c29c4a357c0
  namespace: kube-system
  resourceVersion: "406"
  uid: 2b09f31f-17f0-4427-8732-9dd413482226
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
firstTimestamp: "2026-12-25T21:24:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "408"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:24Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-dg64l to shared-smoke-7v2v4-cp-bnzwm
metadata:
  creationTimestamp: "2026-12-25T21:24:24Z"
  name: coredns-6dfddccbfb-dg64l.18f49c2c102b8add
  namespace: kube-system
  resourceVersion: "483"
  uid: ffb3c973-c494-466a-8af2-6b404425810b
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
firstTimestamp: "2026-12-25T21:24:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "481"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:26Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:24:26Z"
  name: coredns-6dfddccbfb-dg64l.18f49c2c9355e325
  namespace: kube-system
  resourceVersion: "495"
  uid: e9ade037-66ce-4626-ab82-914eaf916b03
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "481"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:30Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 3.583s (3.583s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:30Z"
  name: coredns-6dfddccbfb-dg64l.18f49c2d68f36954
  namespace: kube-system
  resourceVersion: "507"
  uid: 76e3fb1b-50ce-4e92-a093-88ab491f4d79
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "481"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:30Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:24:31Z"
  name: coredns-6dfddccbfb-dg64l.18f49c2d74db275f
  namespace: kube-system
  resourceVersion: "515"
  uid: 16d2a17f-60f6-49c9-ab14-5b737f143039
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "481"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:31Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:24:34Z"
  name: coredns-6dfddccbfb-dg64l.18f49c2ddb6d9ae9
  namespace: kube-system
  resourceVersion: "536"
  uid: ce6c4339-5a90-4c25-9d75-488c142bb06a
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2026-12-25T21:24:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  resourceVersion: "481"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
kind: Event
lastTimestamp: "2026-12-25T21:24:54Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
metadata:
  creationTimestamp: "2026-12-25T21:24:34Z"
  name: coredns-6dfddccbfb-dg64l.18f49c2e21880db6
  namespace: kube-system
  resourceVersion: "667"
  uid: da6dce32-4113-4c52-9897-46ddf372b6dc
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "407"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: coredns-6dfddccbfb-qpm85.18f49c29c9974158
  namespace: kube-system
  resourceVersion: "411"
  uid: 4d96becc-85c4-4a71-8dfe-f29054a50509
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
firstTimestamp: "2026-12-25T21:24:24Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "413"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:24Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-qpm85 to shared-smoke-7v2v4-cp-bnzwm
metadata:
  creationTimestamp: "2026-12-25T21:24:24Z"
  name: coredns-6dfddccbfb-qpm85.18f49c2c16814356
  namespace: kube-system
  resourceVersion: "485"
  uid: 0dae3bee-7715-4faa-8608-ca0e9d168509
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
firstTimestamp: "2026-12-25T21:24:27Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "482"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:27Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T21:24:27Z"
  name: coredns-6dfddccbfb-qpm85.18f49c2cbc560064
  namespace: kube-system
  resourceVersion: "498"
  uid: 71c8b0e2-8abe-4498-a9a2-bbd354961b2b
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "482"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:30Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 2.925s (2.925s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:30Z"
  name: coredns-6dfddccbfb-qpm85.18f49c2d6ad355d3
  namespace: kube-system
  resourceVersion: "511"
  uid: 2ef47cfd-df6a-4a4a-8456-54ad3b3ace54
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "482"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:30Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T21:24:32Z"
  name: coredns-6dfddccbfb-qpm85.18f49c2d8230dc6b
  namespace: kube-system
  resourceVersion: "520"
  uid: 5b7534ee-d5a3-42f9-9b0c-edd094fc8e19
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "482"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:31Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T21:24:33Z"
  name: coredns-6dfddccbfb-qpm85.18f49c2db0abc4da
  namespace: kube-system
  resourceVersion: "531"
  uid: 78a92881-225d-4b88-98e4-5038d4509620
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:24:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  resourceVersion: "482"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
kind: Event
lastTimestamp: "2026-12-25T21:24:44Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
metadata:
  creationTimestamp: "2026-12-25T21:24:35Z"
  name: coredns-6dfddccbfb-qpm85.18f49c2e218a466f
  namespace: kube-system
  resourceVersion: "598"
  uid: c637026a-8b79-4ead-a601-ba2efeda0700
reason: Unhealthy
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "397"
  uid: 5b16b5ed-5ad2-4a17-ab43-7b193511a2ef
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: 'Created pod: coredns-6dfddccbfb-dg64l'
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: coredns-6dfddccbfb.18f49c29c42a649c
  namespace: kube-system
  resourceVersion: "405"
  uid: 121a2d9c-06f5-47fb-9cd8-d6b5f73a73d0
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
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "397"
  uid: 5b16b5ed-5ad2-4a17-ab43-7b193511a2ef
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: 'Created pod: coredns-6dfddccbfb-qpm85'
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: coredns-6dfddccbfb.18f49c29c88cec05
  namespace: kube-system
  resourceVersion: "409"
  uid: b0c20705-c24f-411f-934e-1094c2553dbf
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
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "304"
  uid: 44f332ff-0b09-42bf-9275-d3ffc4166922
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: coredns.18f49c29bb4e9476
  namespace: kube-system
  resourceVersion: "399"
  uid: cc3bfafc-338e-487f-b499-59258b56abfe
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
firstTimestamp: "2026-12-25T21:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 77426fb996d4fc53e15a2121d7d593b7
kind: Event
lastTimestamp: "2026-12-25T21:24:00Z"
message: Pulling image "seatrial.test/etcd:3.6.15-0"
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: etcd-shared-smoke-7v2v4-cp-bnzwm.18f49c2670dd3c09
  namespace: kube-system
  resourceVersion: "93"
  uid: d829baf7-587e-44e3-9dc6-d26c473e3bc8
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 77426fb996d4fc53e15a2121d7d593b7
kind: Event
lastTimestamp: "2026-12-25T21:24:01Z"
message: 'Successfully pulled image "seatrial.test/etcd:3.6.15-0" in 1.527s (1.527s
  including waiting). Image size: 27021511 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: etcd-shared-smoke-7v2v4-cp-bnzwm.18f49c26cbe69d9b
  namespace: kube-system
  resourceVersion: "96"
  uid: 7b447bc3-ef07-4b51-956b-2124a8e04bf4
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 77426fb996d4fc53e15a2121d7d593b7
kind: Event
lastTimestamp: "2026-12-25T21:24:01Z"
message: 'Created container: etcd'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: etcd-shared-smoke-7v2v4-cp-bnzwm.18f49c26da396fd1
  namespace: kube-system
  resourceVersion: "97"
  uid: 9e4a6694-bef5-4876-bc2f-4c9e38445457
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{etcd}
  kind: Pod
  name: etcd-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 77426fb996d4fc53e15a2121d7d593b7
kind: Event
lastTimestamp: "2026-12-25T21:24:02Z"
message: Started container etcd
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: etcd-shared-smoke-7v2v4-cp-bnzwm.18f49c26ec2d28a1
  namespace: kube-system
  resourceVersion: "98"
  uid: 364b8273-e334-4e19-9d31-2f547a0fe033
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: ca4aa629b036dcccb6d070739fdbff5a
kind: Event
lastTimestamp: "2026-12-25T21:24:00Z"
message: Pulling image "seatrial.test/kube-apiserver:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm.18f49c266e55a4e8
  namespace: kube-system
  resourceVersion: "92"
  uid: 8f2a7c63-07f2-4880-a1b2-29cd7446f046
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: ca4aa629b036dcccb6d070739fdbff5a
kind: Event
lastTimestamp: "2026-12-25T21:24:03Z"
message: 'Successfully pulled image "seatrial.test/kube-apiserver:v1.34.3" in 2.944s
  (2.944s including waiting). Image size: 101085061 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm.18f49c271dd1e04d
  namespace: kube-system
  resourceVersion: "105"
  uid: 3f3002ac-2691-4aa8-b783-5015d2d98284
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: ca4aa629b036dcccb6d070739fdbff5a
kind: Event
lastTimestamp: "2026-12-25T21:24:03Z"
message: 'Created container: kube-apiserver'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm.18f49c271f3b7171
  namespace: kube-system
  resourceVersion: "106"
  uid: 26a8ed9f-fce1-41d8-8539-6c1b024b0284
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-apiserver}
  kind: Pod
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: ca4aa629b036dcccb6d070739fdbff5a
kind: Event
lastTimestamp: "2026-12-25T21:24:03Z"
message: Started container kube-apiserver
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm.18f49c27288d8911
  namespace: kube-system
  resourceVersion: "107"
  uid: 609b59ac-0a70-4727-947d-d6c46a69e79d
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 0b2660e68d4e24843f74c8a84c8bb296
kind: Event
lastTimestamp: "2026-12-25T21:24:00Z"
message: Pulling image "seatrial.test/kube-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm.18f49c2673f80fcc
  namespace: kube-system
  resourceVersion: "95"
  uid: 158ea8b3-68f3-450c-9f2d-260b1bbfa254
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 0b2660e68d4e24843f74c8a84c8bb296
kind: Event
lastTimestamp: "2026-12-25T21:24:02Z"
message: 'Successfully pulled image "seatrial.test/kube-controller-manager:v1.34.3"
  in 2.474s (2.474s including waiting). Image size: 87449477 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm.18f49c27077a11c1
  namespace: kube-system
  resourceVersion: "102"
  uid: 24971f23-39cd-4a74-a078-8c4c3db865f2
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 0b2660e68d4e24843f74c8a84c8bb296
kind: Event
lastTimestamp: "2026-12-25T21:24:02Z"
message: 'Created container: kube-controller-manager'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm.18f49c270db36625
  namespace: kube-system
  resourceVersion: "103"
  uid: 5a373a7b-1e40-4770-86e1-58e64935c31a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-controller-manager}
  kind: Pod
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 0b2660e68d4e24843f74c8a84c8bb296
kind: Event
lastTimestamp: "2026-12-25T21:24:03Z"
message: Started container kube-controller-manager
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm.18f49c271c279018
  namespace: kube-system
  resourceVersion: "104"
  uid: c7beae8b-b7ff-41da-84b4-86072d7f8f76
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:13Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  resourceVersion: "339"
  uid: 8c1f6532-30c8-40c0-97a8-1e3bc02c8e3f
kind: Event
lastTimestamp: "2026-12-25T21:24:13Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm.18f49c2979ed06ba
  namespace: kube-system
  resourceVersion: "358"
  uid: dabec341-9bef-4113-89f7-18dad66ff27b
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
firstTimestamp: "2026-12-25T21:24:08Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "246"
  uid: 1c2c18f7-1858-4968-8c67-06f395c342e6
kind: Event
lastTimestamp: "2026-12-25T21:24:08Z"
message: shared-smoke-7v2v4-cp-bnzwm_6abe3a2a-cdaa-4175-97fa-c9dffbfbbafb became leader
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: kube-controller-manager.18f49c2847ee803b
  namespace: kube-system
  resourceVersion: "247"
  uid: 880ef36b-884c-4a53-b757-8b56b76a6396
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
firstTimestamp: "2026-12-25T21:24:33Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-k4t9t
  namespace: kube-system
  resourceVersion: "518"
  uid: 03b81217-c38b-486e-98b3-bec2ca6e8d06
kind: Event
lastTimestamp: "2026-12-25T21:24:33Z"
message: Successfully assigned kube-system/kube-proxy-k4t9t to shared-smoke-7v2v4-md-7dchl-s2jfz
metadata:
  creationTimestamp: "2026-12-25T21:24:34Z"
  name: kube-proxy-k4t9t.18f49c2e4b3f33f6
  namespace: kube-system
  resourceVersion: "547"
  uid: 6249073c-2133-4605-a872-6edd1c8d2a05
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
firstTimestamp: "2026-12-25T21:24:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-k4t9t
  namespace: kube-system
  resourceVersion: "527"
  uid: 03b81217-c38b-486e-98b3-bec2ca6e8d06
kind: Event
lastTimestamp: "2026-12-25T21:24:38Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:24:38Z"
  name: kube-proxy-k4t9t.18f49c2f5fc281a4
  namespace: kube-system
  resourceVersion: "580"
  uid: ccd1768f-b27a-4e2b-acfb-cd8325dd0b5c
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-k4t9t
  namespace: kube-system
  resourceVersion: "527"
  uid: 03b81217-c38b-486e-98b3-bec2ca6e8d06
kind: Event
lastTimestamp: "2026-12-25T21:24:44Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 6.134s (6.134s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:44Z"
  name: kube-proxy-k4t9t.18f49c30cd6dc625
  namespace: kube-system
  resourceVersion: "595"
  uid: 21f4927b-ebe1-47dc-8d12-a1a2484c45eb
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-k4t9t
  namespace: kube-system
  resourceVersion: "527"
  uid: 03b81217-c38b-486e-98b3-bec2ca6e8d06
kind: Event
lastTimestamp: "2026-12-25T21:24:44Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:24:44Z"
  name: kube-proxy-k4t9t.18f49c30dc908d6a
  namespace: kube-system
  resourceVersion: "599"
  uid: 50b80656-1780-48c0-8064-445ee1f8e03a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-k4t9t
  namespace: kube-system
  resourceVersion: "527"
  uid: 03b81217-c38b-486e-98b3-bec2ca6e8d06
kind: Event
lastTimestamp: "2026-12-25T21:24:45Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:24:45Z"
  name: kube-proxy-k4t9t.18f49c3112f16c37
  namespace: kube-system
  resourceVersion: "601"
  uid: 04a17152-2fe3-4eec-b8b7-d57aa6dec39f
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-md-7dchl-s2jfz
source:
  component: kubelet
  host: shared-smoke-7v2v4-md-7dchl-s2jfz
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:13Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-zcjx5
  namespace: kube-system
  resourceVersion: "363"
  uid: b012c0e6-d8a8-4ccb-b98f-a2ae052f87fb
kind: Event
lastTimestamp: "2026-12-25T21:24:13Z"
message: Successfully assigned kube-system/kube-proxy-zcjx5 to shared-smoke-7v2v4-cp-bnzwm
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-proxy-zcjx5.18f49c29a2384306
  namespace: kube-system
  resourceVersion: "370"
  uid: 029c8501-c6de-4a27-9232-3d655efa904b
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
firstTimestamp: "2026-12-25T21:24:14Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zcjx5
  namespace: kube-system
  resourceVersion: "365"
  uid: b012c0e6-d8a8-4ccb-b98f-a2ae052f87fb
kind: Event
lastTimestamp: "2026-12-25T21:24:14Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: kube-proxy-zcjx5.18f49c29c370920b
  namespace: kube-system
  resourceVersion: "404"
  uid: 37b404fa-c186-4f38-9789-aaad550c99e2
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zcjx5
  namespace: kube-system
  resourceVersion: "365"
  uid: b012c0e6-d8a8-4ccb-b98f-a2ae052f87fb
kind: Event
lastTimestamp: "2026-12-25T21:24:15Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.115s (1.115s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:15Z"
  name: kube-proxy-zcjx5.18f49c2a05f2bee1
  namespace: kube-system
  resourceVersion: "421"
  uid: d4f968a1-7d29-4c62-a8ee-7971397ed160
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zcjx5
  namespace: kube-system
  resourceVersion: "365"
  uid: b012c0e6-d8a8-4ccb-b98f-a2ae052f87fb
kind: Event
lastTimestamp: "2026-12-25T21:24:15Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T21:24:15Z"
  name: kube-proxy-zcjx5.18f49c2a0f70a44e
  namespace: kube-system
  resourceVersion: "425"
  uid: decc6317-42d3-40b1-ba00-a3ebd5392cbb
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-zcjx5
  namespace: kube-system
  resourceVersion: "365"
  uid: b012c0e6-d8a8-4ccb-b98f-a2ae052f87fb
kind: Event
lastTimestamp: "2026-12-25T21:24:16Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T21:24:16Z"
  name: kube-proxy-zcjx5.18f49c2a294ba603
  namespace: kube-system
  resourceVersion: "427"
  uid: 8a8c6c63-75af-4ca0-9a5d-515318ab8a84
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:13Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "308"
  uid: 66026502-0291-4cb3-9026-eb9a22f1f37d
kind: Event
lastTimestamp: "2026-12-25T21:24:13Z"
message: 'Created pod: kube-proxy-zcjx5'
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: kube-proxy.18f49c29a153a7a7
  namespace: kube-system
  resourceVersion: "371"
  uid: 4a23ebea-c39a-46c1-a190-4bc7bd5789e0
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
firstTimestamp: "2026-12-25T21:24:32Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "432"
  uid: 66026502-0291-4cb3-9026-eb9a22f1f37d
kind: Event
lastTimestamp: "2026-12-25T21:24:32Z"
message: 'Created pod: kube-proxy-k4t9t'
metadata:
  creationTimestamp: "2026-12-25T21:24:33Z"
  name: kube-proxy.18f49c2e0fdd4917
  namespace: kube-system
  resourceVersion: "522"
  uid: f4cc5a60-b374-47a5-ad60-33b5ae490091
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
firstTimestamp: "2026-12-25T21:24:00Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 66d9733e9657810ccee7b4d0f3a771bd
kind: Event
lastTimestamp: "2026-12-25T21:24:00Z"
message: Pulling image "seatrial.test/kube-scheduler:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm.18f49c2671628bbe
  namespace: kube-system
  resourceVersion: "94"
  uid: 744edda1-a956-406e-985e-43a1136d3526
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 66d9733e9657810ccee7b4d0f3a771bd
kind: Event
lastTimestamp: "2026-12-25T21:24:02Z"
message: 'Successfully pulled image "seatrial.test/kube-scheduler:v1.34.3" in 2.07s
  (2.07s including waiting). Image size: 63455109 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm.18f49c26eccae60e
  namespace: kube-system
  resourceVersion: "99"
  uid: 2da0a6f7-3d7d-4d59-8375-c6423990180e
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 66d9733e9657810ccee7b4d0f3a771bd
kind: Event
lastTimestamp: "2026-12-25T21:24:02Z"
message: 'Created container: kube-scheduler'
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm.18f49c26f44427b7
  namespace: kube-system
  resourceVersion: "100"
  uid: 6c61f444-af2f-4b52-bd55-571f723c3016
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:02Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-scheduler}
  kind: Pod
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  uid: 66d9733e9657810ccee7b4d0f3a771bd
kind: Event
lastTimestamp: "2026-12-25T21:24:02Z"
message: Started container kube-scheduler
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm.18f49c2703a69232
  namespace: kube-system
  resourceVersion: "101"
  uid: f6e91135-790b-4577-b09b-0af87b50d542
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:08Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "262"
  uid: c755efa4-5a03-4bad-9710-f330db796b3d
kind: Event
lastTimestamp: "2026-12-25T21:24:08Z"
message: shared-smoke-7v2v4-cp-bnzwm_757bb7a5-ddaf-4e39-8681-0ea03094e7a2 became leader
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: kube-scheduler.18f49c287e91001b
  namespace: kube-system
  resourceVersion: "263"
  uid: c124a805-9dd8-43f7-a411-e52224c127ec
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
firstTimestamp: "2026-12-25T21:24:17Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  namespace: kube-system
  resourceVersion: "444"
  uid: e2f27adb-f784-4ad4-b03c-77f9a6f2e0d2
kind: Event
lastTimestamp: "2026-12-25T21:24:17Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  to shared-smoke-7v2v4-cp-bnzwm
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx.18f49c2a8929ded7
  namespace: kube-system
  resourceVersion: "446"
  uid: 146c8933-a12c-4c44-81ec-50acbb6ee18b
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
firstTimestamp: "2026-12-25T21:24:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  namespace: kube-system
  resourceVersion: "445"
  uid: e2f27adb-f784-4ad4-b03c-77f9a6f2e0d2
kind: Event
lastTimestamp: "2026-12-25T21:24:19Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T21:24:19Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx.18f49c2b017af9ae
  namespace: kube-system
  resourceVersion: "462"
  uid: 30c1eca6-1e32-4a44-bebb-00e8f4e5788a
reason: Pulling
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  namespace: kube-system
  resourceVersion: "445"
  uid: e2f27adb-f784-4ad4-b03c-77f9a6f2e0d2
kind: Event
lastTimestamp: "2026-12-25T21:24:23Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 3.374s (3.374s including waiting). Image size: 67513025 bytes.'
metadata:
  creationTimestamp: "2026-12-25T21:24:23Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx.18f49c2bcaa57dee
  namespace: kube-system
  resourceVersion: "472"
  uid: 7fbe4d3e-4268-406d-bdb8-e93dc316326a
reason: Pulled
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  namespace: kube-system
  resourceVersion: "445"
  uid: e2f27adb-f784-4ad4-b03c-77f9a6f2e0d2
kind: Event
lastTimestamp: "2026-12-25T21:24:23Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T21:24:23Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx.18f49c2bd016eac0
  namespace: kube-system
  resourceVersion: "473"
  uid: 04d05e35-9ea0-4f47-a430-3a85e40d677a
reason: Created
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  namespace: kube-system
  resourceVersion: "445"
  uid: e2f27adb-f784-4ad4-b03c-77f9a6f2e0d2
kind: Event
lastTimestamp: "2026-12-25T21:24:23Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T21:24:23Z"
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx.18f49c2be935a3cd
  namespace: kube-system
  resourceVersion: "476"
  uid: 4cc77684-71bf-4b5a-ae9d-a4352660973c
reason: Started
reportingComponent: kubelet
reportingInstance: shared-smoke-7v2v4-cp-bnzwm
source:
  component: kubelet
  host: shared-smoke-7v2v4-cp-bnzwm
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:24:17Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-75bd7589d4
  namespace: kube-system
  resourceVersion: "439"
  uid: 330b5ff4-7826-4caa-baeb-a145bfe8bac5
kind: Event
lastTimestamp: "2026-12-25T21:24:17Z"
message: 'Created pod: seatrial-cloud-controller-manager-75bd7589d4-l5ntx'
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  name: seatrial-cloud-controller-manager-75bd7589d4.18f49c2a88948058
  namespace: kube-system
  resourceVersion: "447"
  uid: a7614a87-236c-4d04-8a71-6766a441f8d5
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
firstTimestamp: "2026-12-25T21:24:17Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "437"
  uid: a2a2ef7c-8a1a-435e-a034-03be0540dfa2
kind: Event
lastTimestamp: "2026-12-25T21:24:17Z"
message: Scaled up replica set seatrial-cloud-controller-manager-75bd7589d4 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  name: seatrial-cloud-controller-manager.18f49c2a7f3f4a81
  namespace: kube-system
  resourceVersion: "443"
  uid: 37d98984-efd9-42ef-b79b-3e16fc0283c9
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
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
  resourceVersion: "928"
  uid: 4a542e6a-47fc-474f-97ed-256b9bbba126
spec:
  holderIdentity: shared-smoke-7v2v4-cp-bnzwm
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:26:16.632659Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:24:41Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: shared-smoke-7v2v4-md-7dchl-s2jfz
    uid: 3ce224a4-7c86-4a2b-8ae1-711125ab6841
  resourceVersion: "922"
  uid: 5923db26-ce7c-4cfa-bf90-e83e077d4060
spec:
  holderIdentity: shared-smoke-7v2v4-md-7dchl-s2jfz
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T21:26:13.301213Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: shared-smoke-7v2v4-cp-bnzwm
  name: apiserver-uy3sudhrbscafrjxdy2irvocbi
  namespace: kube-system
  resourceVersion: "934"
  uid: 08bc24e6-03ec-4fdd-aab5-ff897cfd475b
spec:
  holderIdentity: apiserver-uy3sudhrbscafrjxdy2irvocbi_c0543c9e-cc23-4321-829e-50afb540de41
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T21:26:19.335906Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:24:24Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "937"
  uid: 1b37f010-76a6-4961-9feb-fbede295f2d4
spec:
  acquireTime: "2026-12-25T21:24:24.017936Z"
  holderIdentity: shared-smoke-7v2v4-cp-bnzwm_41589203-432b-4a85-b94d-fb247c0a626b
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:26:20.665256Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "936"
  uid: 1c2c18f7-1858-4968-8c67-06f395c342e6
spec:
  acquireTime: "2026-12-25T21:24:08.039115Z"
  holderIdentity: shared-smoke-7v2v4-cp-bnzwm_6abe3a2a-cdaa-4175-97fa-c9dffbfbbafb
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:26:20.136791Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "935"
  uid: c755efa4-5a03-4bad-9710-f330db796b3d
spec:
  acquireTime: "2026-12-25T21:24:08.946994Z"
  holderIdentity: shared-smoke-7v2v4-cp-bnzwm_757bb7a5-ddaf-4e39-8681-0ea03094e7a2
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T21:26:20.040320Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/cluster-namespace: shared-smoke-7v2v4
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-7v2v4-cp-bnzwm
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: shared-smoke-7v2v4-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"96:5d:f1:66:38:fa"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.5
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:24:06Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-7v2v4-cp-bnzwm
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
    time: "2026-12-25T21:24:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T21:24:10Z"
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
    time: "2026-12-25T21:24:18Z"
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
    time: "2026-12-25T21:24:22Z"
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
    time: "2026-12-25T21:24:24Z"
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
    time: "2026-12-25T21:24:24Z"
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
    time: "2026-12-25T21:24:27Z"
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
    time: "2026-12-25T21:25:13Z"
  name: shared-smoke-7v2v4-cp-bnzwm
  resourceVersion: "795"
  uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////shared-smoke-7v2v4-cp-bnzwm
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.5
    type: InternalIP
  - address: shared-smoke-7v2v4-cp-bnzwm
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
  - lastHeartbeatTime: "2026-12-25T21:24:22Z"
    lastTransitionTime: "2026-12-25T21:24:22Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:25:13Z"
    lastTransitionTime: "2026-12-25T21:24:05Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:25:13Z"
    lastTransitionTime: "2026-12-25T21:24:05Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:25:13Z"
    lastTransitionTime: "2026-12-25T21:24:05Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:25:13Z"
    lastTransitionTime: "2026-12-25T21:24:17Z"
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
    bootID: 02a09942-0209-4bfa-8247-c909f55ec102
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 0143597e191d46a5a5be35ee9c2ce1f1
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 0143597e191d46a5a5be35ee9c2ce1f1
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/cluster-namespace: shared-smoke-7v2v4
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: shared-smoke-7v2v4-md-7dchl-s2jfz
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: shared-smoke-7v2v4-md-7dchl
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"4e:bd:9b:f0:9b:e8"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.6
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T21:24:30Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: shared-smoke-7v2v4-md-7dchl-s2jfz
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
    time: "2026-12-25T21:24:30Z"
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
    time: "2026-12-25T21:24:35Z"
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
    time: "2026-12-25T21:24:35Z"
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
    time: "2026-12-25T21:24:36Z"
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
    time: "2026-12-25T21:24:46Z"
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
    time: "2026-12-25T21:24:49Z"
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
    time: "2026-12-25T21:25:05Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  resourceVersion: "732"
  uid: 3ce224a4-7c86-4a2b-8ae1-711125ab6841
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////shared-smoke-7v2v4-md-7dchl-s2jfz
status:
  addresses:
  - address: 172.18.0.6
    type: InternalIP
  - address: shared-smoke-7v2v4-md-7dchl-s2jfz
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
  - lastHeartbeatTime: "2026-12-25T21:24:49Z"
    lastTransitionTime: "2026-12-25T21:24:49Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T21:25:05Z"
    lastTransitionTime: "2026-12-25T21:24:30Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T21:25:05Z"
    lastTransitionTime: "2026-12-25T21:24:30Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T21:25:05Z"
    lastTransitionTime: "2026-12-25T21:24:30Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T21:25:05Z"
    lastTransitionTime: "2026-12-25T21:24:46Z"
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
    bootID: cc39e388-5b7b-4357-9a77-7b0676495a84
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e9289ab9117c4e2082560c8b38cbcda0
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e9289ab9117c4e2082560c8b38cbcda0
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-chkq2
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 45de2e65-1e5a-402c-adcd-72686c7fd877
  resourceVersion: "869"
  uid: e2e756ed-6878-499a-b98b-a552721a5287
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-7v2v4-cp-bnzwm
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
      name: kube-api-access-jsfld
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
      name: kube-api-access-jsfld
      readOnly: true
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
  - name: kube-api-access-jsfld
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
    lastTransitionTime: "2026-12-25T21:24:17Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:17Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:18Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:18Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:13Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2085adc2370e3cb2139c5564fecc24d2f9af17a4622104039c9268cf77fde7c3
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
        startedAt: "2026-12-25T21:24:18Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jsfld
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  initContainerStatuses:
  - containerID: containerd://5a9c2b61c9d94fbda0d643c44dbccb1ba4239f54ffc682ab6624b344d2d6b3e6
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
        containerID: containerd://5a9c2b61c9d94fbda0d643c44dbccb1ba4239f54ffc682ab6624b344d2d6b3e6
        exitCode: 0
        finishedAt: "2026-12-25T21:24:17Z"
        reason: Completed
        startedAt: "2026-12-25T21:24:17Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jsfld
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T21:24:13Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:32Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5548559c5d
    pod-template-generation: "1"
  name: kube-flannel-ds-wz86s
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 45de2e65-1e5a-402c-adcd-72686c7fd877
  resourceVersion: "622"
  uid: 5d832510-0a55-425a-917a-7e6bb4e920ed
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-7v2v4-md-7dchl-s2jfz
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
      name: kube-api-access-wqchp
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
      name: kube-api-access-wqchp
      readOnly: true
  nodeName: shared-smoke-7v2v4-md-7dchl-s2jfz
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
  - name: kube-api-access-wqchp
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
    lastTransitionTime: "2026-12-25T21:24:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:33Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://5bd41a616032922d8ebef416c89d51a21e9ea11eba97f8ab12f15f5f548fb984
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
        startedAt: "2026-12-25T21:24:47Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wqchp
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.6
  hostIPs:
  - ip: 172.18.0.6
  initContainerStatuses:
  - containerID: containerd://834588074ca971ec84924d8cc91e7f3ce5ce5e94476ee444833b7246898d28d4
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
        containerID: containerd://834588074ca971ec84924d8cc91e7f3ce5ce5e94476ee444833b7246898d28d4
        exitCode: 0
        finishedAt: "2026-12-25T21:24:46Z"
        reason: Completed
        startedAt: "2026-12-25T21:24:46Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wqchp
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.6
  podIPs:
  - ip: 172.18.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T21:24:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-dg64l
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5b16b5ed-5ad2-4a17-ab43-7b193511a2ef
  resourceVersion: "721"
  uid: 57a0add5-a81e-4b8a-85b2-89d6c67ed14c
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
      name: kube-api-access-ftccx
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
  - name: kube-api-access-ftccx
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
    lastTransitionTime: "2026-12-25T21:24:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:04Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:04Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://44a1deb85b78349c64445b76ed99e128f84ee086e8881c8a2ea2200ebb618eb1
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
        startedAt: "2026-12-25T21:24:31Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-ftccx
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
  startTime: "2026-12-25T21:24:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-qpm85
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: 5b16b5ed-5ad2-4a17-ab43-7b193511a2ef
  resourceVersion: "669"
  uid: db73ac33-11f3-42aa-94f5-9b7390ba6364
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
      name: kube-api-access-7267d
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
  - name: kube-api-access-7267d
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
    lastTransitionTime: "2026-12-25T21:24:31Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://52971c9c508f70b882c8aff486a299d3303c1468a49b5022a2008034a6f93140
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
        startedAt: "2026-12-25T21:24:31Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7267d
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
  startTime: "2026-12-25T21:24:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.5:2379
    kubernetes.io/config.hash: 77426fb996d4fc53e15a2121d7d593b7
    kubernetes.io/config.mirror: 77426fb996d4fc53e15a2121d7d593b7
    kubernetes.io/config.seen: "2026-12-25T21:23:58.648985482Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:24:09Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
  resourceVersion: "828"
  uid: e6fef14d-a6b9-446c-beb4-1473e61d55d8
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
    - --initial-cluster=shared-smoke-7v2v4-cp-bnzwm=https://172.18.0.5:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.5:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.5:2380
    - --name=shared-smoke-7v2v4-cp-bnzwm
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
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:14Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:14Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://025f066dcbe1cb75ab85c367c6e9a7aee31b7d4800186a90a96741aaf162df46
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
        startedAt: "2026-12-25T21:24:02Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T21:24:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.5:6443
    kubernetes.io/config.hash: ca4aa629b036dcccb6d070739fdbff5a
    kubernetes.io/config.mirror: ca4aa629b036dcccb6d070739fdbff5a
    kubernetes.io/config.seen: "2026-12-25T21:23:58.648987295Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:24:09Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
  resourceVersion: "823"
  uid: c7f761e7-1ca9-45a1-93ba-cafd7a8a1750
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
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:22Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:22Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://d26fb2ba99571f02918fe39a14f449656b2764ef24a32003e7bad2e3dfc3f55c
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
        startedAt: "2026-12-25T21:24:03Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T21:24:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 0b2660e68d4e24843f74c8a84c8bb296
    kubernetes.io/config.mirror: 0b2660e68d4e24843f74c8a84c8bb296
    kubernetes.io/config.seen: "2026-12-25T21:23:58.648976425Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:24:09Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
  resourceVersion: "510"
  uid: 8c1f6532-30c8-40c0-97a8-1e3bc02c8e3f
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
    - --cluster-name=shared-smoke-7v2v4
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
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:29Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:29Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://6165448bd458429bf76d562e836589c568278b4bce3bb3654a91aa156e5e05fe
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
        startedAt: "2026-12-25T21:24:02Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T21:24:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:32Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-k4t9t
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 66026502-0291-4cb3-9026-eb9a22f1f37d
  resourceVersion: "607"
  uid: 03b81217-c38b-486e-98b3-bec2ca6e8d06
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-7v2v4-md-7dchl-s2jfz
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
      name: kube-api-access-c6b6q
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-7v2v4-md-7dchl-s2jfz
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
  - name: kube-api-access-c6b6q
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
    lastTransitionTime: "2026-12-25T21:24:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:33Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:33Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d38e393d017dc375bde2b302ce18e180a1d8d9c74f0c9600a4e2aa8a0e91b962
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
        startedAt: "2026-12-25T21:24:45Z"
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
      name: kube-api-access-c6b6q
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
  startTime: "2026-12-25T21:24:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-zcjx5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 66026502-0291-4cb3-9026-eb9a22f1f37d
  resourceVersion: "835"
  uid: b012c0e6-d8a8-4ccb-b98f-a2ae052f87fb
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - shared-smoke-7v2v4-cp-bnzwm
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
      name: kube-api-access-w6k45
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
  - name: kube-api-access-w6k45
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
    lastTransitionTime: "2026-12-25T21:24:16Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:13Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:16Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:16Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:13Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://629578f4ee2cd817193b1a95791fc548b359ff25b27113c208c677e784a2f729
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
        startedAt: "2026-12-25T21:24:16Z"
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
      name: kube-api-access-w6k45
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
  startTime: "2026-12-25T21:24:13Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 66d9733e9657810ccee7b4d0f3a771bd
    kubernetes.io/config.mirror: 66d9733e9657810ccee7b4d0f3a771bd
    kubernetes.io/config.seen: "2026-12-25T21:23:58.648982958Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T21:24:09Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-shared-smoke-7v2v4-cp-bnzwm
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: d4731c6d-6c48-454a-9a9b-bb4290eb5e51
  resourceVersion: "865"
  uid: b8517599-3913-47d4-be26-718f145e8e52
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
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:23Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:23Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:12Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://01604c975f50be22fc7cbd7f868be2b2d51919d8b2426f51441a36e7fae5feb5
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
        startedAt: "2026-12-25T21:24:02Z"
  hostIP: 172.18.0.5
  hostIPs:
  - ip: 172.18.0.5
  phase: Running
  podIP: 172.18.0.5
  podIPs:
  - ip: 172.18.0.5
  qosClass: Burstable
  startTime: "2026-12-25T21:24:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:24:17Z"
  generateName: seatrial-cloud-controller-manager-75bd7589d4-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 75bd7589d4
  name: seatrial-cloud-controller-manager-75bd7589d4-l5ntx
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-75bd7589d4
    uid: 330b5ff4-7826-4caa-baeb-a145bfe8bac5
  resourceVersion: "494"
  uid: e2f27adb-f784-4ad4-b03c-77f9a6f2e0d2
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
      name: kube-api-access-dcbjv
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: shared-smoke-7v2v4-cp-bnzwm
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
  - name: kube-api-access-dcbjv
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
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:17Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:24Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:24:17Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b9f5224809dad4922d3612dc5a976c7d81ec73fdce97a08858a7ff36d3a3ecd0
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
        startedAt: "2026-12-25T21:24:23Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dcbjv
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
  startTime: "2026-12-25T21:24:17Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:24:14Z"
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
    uid: 44f332ff-0b09-42bf-9275-d3ffc4166922
  resourceVersion: "727"
  uid: 5b16b5ed-5ad2-4a17-ab43-7b193511a2ef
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
  creationTimestamp: "2026-12-25T21:24:17Z"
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
    uid: a2a2ef7c-8a1a-435e-a034-03be0540dfa2
  resourceVersion: "490"
  uid: 330b5ff4-7826-4caa-baeb-a145bfe8bac5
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "296"
  uid: 2dcc8bc3-3839-4ae0-8798-459525129a11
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "233"
  uid: e4d048bb-1e98-4eaa-9a4e-d7f777a5d437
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "227"
  uid: ad7cf525-8650-4f6e-b2b9-1a4a9371ae88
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
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "313"
  uid: 0dd9948b-8cea-4a3d-97c6-711067697254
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "286"
  uid: edf2090b-293d-420f-810a-7f673789c471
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
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "335"
  uid: 7d7b1201-8f39-465f-92cb-2ef49e9531a0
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "231"
  uid: 5a180e21-45ad-4202-8ff9-0c9ad4ab4b45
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "232"
  uid: 8feef004-4c09-4cb3-bf99-ead30700ca20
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "228"
  uid: 37bf21ef-5539-40a6-a400-ea74baf012a8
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "229"
  uid: f5cc3985-078c-4816-9037-4e11501260ba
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "230"
  uid: b4904365-99a2-4545-8e00-a0a1e33b092d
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "297"
  uid: 9b412d63-f9c2-4e74-b843-66fe5be0c327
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "240"
  uid: f1ccd9c9-6790-4c75-9208-b2285e3f9a28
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
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "315"
  uid: 77d396f9-def2-4db5-8895-debe7777085e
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "287"
  uid: 7c22e829-f9aa-49e4-9f7b-865a7ece29a1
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
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "337"
  uid: 00d72d41-b343-4373-b188-da14772b7d14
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "234"
  uid: c36da3f3-9167-426f-92d6-16d69bd3a9d5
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "235"
  uid: d4aaf918-3979-4bb1-a829-c648f10a08f5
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "236"
  uid: d03e4f70-cdc0-44ae-84a5-9cadb2c5127e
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "237"
  uid: 079f4318-b41c-4bd8-8322-9a7552b66081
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "238"
  uid: cab8e34c-e5f4-453e-b4a3-5905191a3e17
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "239"
  uid: 2228b559-064b-44b4-b889-42c7af82781b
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
  creationTimestamp: "2026-12-25T21:24:07Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "242"
  uid: e647c68a-25d9-4ec1-8ea3-713a9e4fd2fa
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
  creationTimestamp: "2026-12-25T21:24:10Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "306"
  uid: 251bb969-8c9d-442d-8861-70d2a49a718b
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
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: default
  namespace: default
  resourceVersion: "372"
  uid: 3eb14357-0fd6-4fb4-ab68-ea787e0ef0b1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "374"
  uid: 67a9ef78-348d-4d40-9321-a25a54505d86
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "277"
  uid: b800de2e-40ae-45c8-83b2-09fef77b3134
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "375"
  uid: 88051e90-f006-4397-995f-a2e65d320b38
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:13Z"
  name: default
  namespace: kube-public
  resourceVersion: "380"
  uid: eb520dfa-9ad7-4808-b5f7-71ce61fa87b9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "260"
  uid: 541f1f96-4d5e-47a5-9cfb-49b33ca92c7d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "340"
  uid: 0bc69d07-c88d-4931-a815-09be05097e28
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "251"
  uid: d3ce08b0-8104-40b6-8083-4da0565a9836
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "272"
  uid: d18a3a7f-d715-40f0-acb2-c87f95e472e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "303"
  uid: 90eddcaa-3405-4d21-8f00-b906360e672c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "258"
  uid: 705f6267-47d2-48ce-a216-c99237990536
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "298"
  uid: db35d904-eec9-484b-960b-2eb005890e1e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:14Z"
  name: default
  namespace: kube-system
  resourceVersion: "383"
  uid: a9598076-252e-4976-b111-2ec7bfd5581c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "321"
  uid: ffadc9e4-7064-48b2-b38c-6d76a1e9912a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "249"
  uid: d92354a6-7b00-47da-acbc-9380625f35bc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "256"
  uid: 75d10b16-770c-49fa-8e8b-14d150c3f83a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: a5cdd497-e76f-484e-981c-62f80466c687
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "265"
  uid: be442f7b-1177-49cd-8bb4-a8741c16272a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "322"
  uid: 48b7f0c9-fb4c-4cf6-92be-3cde922710aa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "312"
  uid: c433f615-ab6d-4805-83bc-f02e8fd9d65a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "283"
  uid: 96ef8469-ddc0-474c-af8e-f037cc52c2ec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "299"
  uid: 60eb07e5-1ef5-4481-a966-5dc38c6c07e6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "254"
  uid: ad5fd86f-5cd8-4781-b3cf-4fab9b6bb43c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:10Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "309"
  uid: 3e790f0b-8f82-443e-8b66-61b2360f084b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "326"
  uid: 34f2a264-de8c-4c00-b06d-a7ef1f897e3e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "276"
  uid: 0d7b87ad-2268-4c6c-9b36-65ff37823c63
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "271"
  uid: e8a68cae-d471-461c-98a1-3023b31a16fc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "252"
  uid: c6d95e73-1f0c-4d9f-9c4f-5e4d5208762b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "266"
  uid: 876cefa6-968f-49ce-862a-cd1f91f5a0a3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "261"
  uid: 1ab34181-a38d-4096-8056-8aee6b7e4477
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "350"
  uid: 56bf7399-7819-4e0a-99e6-4b8157f299f9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "346"
  uid: 658122ff-a9c2-4114-8fe9-14e293f7d9bc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "320"
  uid: 93ad2618-3cf6-4a68-a48b-1a37865b2e16
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "273"
  uid: 30844c83-9d79-4991-a846-226bd37cb62c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "257"
  uid: 57a90c72-4e8c-453f-ad10-1e37b5e353e7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "255"
  uid: b19de24e-0572-4fd5-a97a-fc6bf88be655
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:15Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "420"
  uid: 1c71e2d2-16e1-4757-ac34-b851f59eb82e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "253"
  uid: 1be17003-4ebd-4ea1-87ba-f4c20ebbfa55
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:11Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "314"
  uid: ad51aa1e-d546-4d98-8706-bd412555d100
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "250"
  uid: 59a1305d-fb0b-4587-96c2-32fe85dbede1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:08Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "259"
  uid: 6ee254a4-bf7d-45e9-b7ac-7d3dc6e762e1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "352"
  uid: f2eefce7-67be-4045-9ed1-49bc496caa29
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "336"
  uid: d71ad954-ca1e-42b9-9496-e8d3f72d5915
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:09Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "274"
  uid: 51575f05-0cc5-4e60-9ed7-50b4a8c983b5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T21:24:12Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "342"
  uid: 1200efbf-4f48-4141-bf76-d391384329e8
