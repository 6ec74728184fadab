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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: admin
  resourceVersion: "395"
  uid: 9e5983f2-7e4a-4dd9-9355-3d135477c05f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "70"
  uid: 36b334b4-7a73-464b-af4c-2361f0f74098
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: edit
  resourceVersion: "388"
  uid: 9e70f104-0800-4b98-96c9-864a5f8d5235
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: flannel
  resourceVersion: "224"
  uid: f1aac81c-3e01-4f30-a255-f791e9a70a7e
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:get-nodes
  resourceVersion: "231"
  uid: ca94ca6d-5338-4a5f-92a1-ac0bd5e3f862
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
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "352"
  uid: 4c36920b-e48a-4c23-8352-f8b36fb730e5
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: system:aggregate-to-admin
  resourceVersion: "78"
  uid: 943c4830-fa65-410b-8b1e-d7fed3419cde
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: system:aggregate-to-edit
  resourceVersion: "79"
  uid: f08e9bf9-a157-4977-b1d0-25c265f1913f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: system:aggregate-to-view
  resourceVersion: "80"
  uid: 7ac60ee1-b393-4727-a12e-ba154cf28b07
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:auth-delegator
  resourceVersion: "85"
  uid: 12575faa-4e0e-419a-851d-2534a5bd73bb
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "73"
  uid: 633dd866-bc1e-42d4-8e20-c4ff5597b171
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  resourceVersion: "90"
  uid: 03d7a32b-9f57-4f6a-a5ec-797a266f04a8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  resourceVersion: "91"
  uid: 64f5469f-b30c-4d90-aee0-58bb942194a3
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-approver
  resourceVersion: "95"
  uid: be84d958-3e1f-448c-b1ac-e6eb4200d5a9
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
  resourceVersion: "96"
  uid: 665982ae-20cc-4c24-bd08-baa885fd1161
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:kubelet-serving-approver
  resourceVersion: "94"
  uid: d46a0bd2-85ec-4784-982e-f5a4b8bb307b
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:certificates.k8s.io:legacy-unknown-approver
  resourceVersion: "93"
  uid: e8c7ab6a-9fd4-4998-9ebc-7f2c46420771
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "101"
  uid: e7a2f8db-cc9d-469e-a50c-16b0757b11d8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "129"
  uid: 5499e174-a51e-4ad5-be8c-8d45e70095da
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "102"
  uid: ab491d52-fe54-438f-9aa8-073937803d9e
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "103"
  uid: 453f01b8-4f15-4859-afcc-9c86ac0fec01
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "104"
  uid: 0d44b911-b5fc-4eef-be35-e9c45f221a92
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "105"
  uid: a81fe437-204b-4bcf-a78f-8b4673347284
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "106"
  uid: f47be24c-e702-47a3-bdc7-7ec54d991974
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "107"
  uid: 58017e3a-f7f6-4fba-b63c-87be5b8d5302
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "108"
  uid: cd15ddce-26dc-41ba-bd71-414e749984b8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "109"
  uid: 90613b63-2544-419a-95f3-7c7982a2b661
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "111"
  uid: 437bcfc8-61c9-4b69-9e1e-58d838b26d35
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "110"
  uid: 56707331-01ce-4254-950d-630895977052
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "113"
  uid: c639a789-ff9f-4204-888b-e155b3ed4d1d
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "114"
  uid: 8ab5f7ba-f524-43f8-a783-120f5f50f29c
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "115"
  uid: 26234a8d-2f70-4da3-b8b5-ebd4b601c09f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "136"
  uid: 32fc49d0-60b2-4fec-8b0c-d616dd4efa26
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "116"
  uid: 5e3750ab-38f9-46a9-a00d-d4a3d9d28ce9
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "117"
  uid: c7eb5f6a-2c21-49d9-8e66-da11bebc0830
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "118"
  uid: 2ac6cae2-9d0e-4b97-8436-dfe62668e400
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "119"
  uid: b93744af-de52-4966-bbcc-bfd69413a970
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "131"
  uid: cbf82b47-44c9-4386-9c26-a2291d17fdfb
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "130"
  uid: 17cdb45d-f5b0-4d6b-8892-7255f552a5d5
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "120"
  uid: 66eeb0dc-38bc-4ed8-8394-242f4231ea86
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "121"
  uid: 8ed411cd-2ce2-4d13-a8f5-be802898e491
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "112"
  uid: 8a812546-02da-464e-a754-e4e170998332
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "122"
  uid: 3530c115-e110-47f0-b8b3-fbe3f82f95f8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "134"
  uid: 32e4ff37-420a-489e-b984-ac98889ee69b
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "123"
  uid: 7b5dcdee-0f99-46a7-8a04-bae007efc2a8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "137"
  uid: 6105aef4-8f77-4234-a702-94fdafe1ae3f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "124"
  uid: 55482e25-cbf7-40bd-94ca-0744df8ee2f7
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "126"
  uid: cb34f613-9385-4ca5-a1fb-a56f9226a3d4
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "125"
  uid: 82d5a35c-8933-42ac-918b-faee43a55209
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "127"
  uid: f9ad300b-dca4-4c3a-ab0e-626f12a43efb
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "133"
  uid: eaf5014f-f9f8-4a8b-8c04-feaf2129e5d8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "128"
  uid: 139c245a-e227-4574-918c-563d78f09a16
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "135"
  uid: 8aa1a7d4-32d4-4b8d-8478-ae651a10c2b9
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "132"
  uid: c4eb2670-11f1-43a5-ab7d-f50b9e552253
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: system:coredns
  resourceVersion: "271"
  uid: eec38ea2-f523-40f2-a805-060d0a36a829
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "71"
  uid: 7837c1f3-e7cb-4597-82c1-f97562ddff4d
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:heapster
  resourceVersion: "81"
  uid: a870336a-0b7a-4d9d-9392-c30babff3271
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-aggregator
  resourceVersion: "86"
  uid: 52fc41b4-4174-4602-a2e0-229951117ec6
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "87"
  uid: 02cf9995-d6ff-4065-8609-846a51b8f10b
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "88"
  uid: 57d8f30d-e19d-4c83-ba8f-415edc2fc1bd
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "100"
  uid: 75fa9fde-c3a4-4ae4-9760-7cf12822a8df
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kubelet-api-admin
  resourceVersion: "98"
  uid: 3cad56d0-0730-4ef0-a02e-094cc1498b99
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "72"
  uid: 2cd555e1-1482-49ab-9e9b-ebf402c8c594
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "82"
  uid: bac8e04c-c273-4025-8584-53d4ec476219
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-bootstrapper
  resourceVersion: "84"
  uid: 5735e328-9267-43a8-a8fe-70ac8e924546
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-problem-detector
  resourceVersion: "83"
  uid: 44d31b82-0859-4048-8d08-3e700b1b78db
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "99"
  uid: 60d1260a-0b5d-4388-864c-8276c991cd4f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:persistent-volume-provisioner
  resourceVersion: "89"
  uid: 8d600dce-fd76-4fb7-90da-d38093a8d120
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "74"
  uid: 7f3a044d-93ce-4a1f-a94a-4bbf86a373c3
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "97"
  uid: 3e8e735d-c5c1-4b27-a90f-6d1b1c10954f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "92"
  uid: 60f52d77-8ed6-4064-baba-fca2703a0e6c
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: view
  resourceVersion: "376"
  uid: 77f82170-553b-4dc9-af95-085a7307ec27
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: cluster-admin
  resourceVersion: "138"
  uid: 05b4b1a5-1195-4e31-9f4d-f81d4cb4bd9f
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: flannel
  resourceVersion: "226"
  uid: d9a0c681-69eb-4e44-a8e3-7546ea26ae41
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:cluster-admins
  resourceVersion: "220"
  uid: 89df69cf-047e-4453-a2ad-ab91036861bf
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:get-nodes
  resourceVersion: "233"
  uid: 10adf8a3-c976-4316-8508-af66dabda9b8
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:kubelet-bootstrap
  resourceVersion: "235"
  uid: ce4dc33e-c3da-48dd-854f-c3830323000f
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:node-autoapprove-bootstrap
  resourceVersion: "239"
  uid: b543af2a-95f3-47c6-8dc1-684c6852f1fc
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:node-autoapprove-certificate-rotation
  resourceVersion: "240"
  uid: 958840bb-1e6e-4fc3-9477-9978cecd1517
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: kubeadm:node-proxier
  resourceVersion: "281"
  uid: 7dc93517-3776-4b70-a33a-f5ffbbe3c4e7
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
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: seatrial-cloud-controller-manager
  resourceVersion: "413"
  uid: ddee468d-4815-4157-b059-cefd7b37bd64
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:basic-user
  resourceVersion: "141"
  uid: ab671db2-0a5b-4e9a-8fb0-734da5d74a48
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:attachdetach-controller
  resourceVersion: "150"
  uid: 3741744b-be73-41a2-825b-f9aae6f11c72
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:certificate-controller
  resourceVersion: "178"
  uid: 53a8b9f9-73c1-4d4c-9c04-c9329e8f6d3f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:clusterrole-aggregation-controller
  resourceVersion: "151"
  uid: 2b9a7357-e336-4f44-bbf5-f1104864832b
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cronjob-controller
  resourceVersion: "152"
  uid: 5331aebb-eb2c-4328-ba36-4ce6893d5491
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:daemon-set-controller
  resourceVersion: "153"
  uid: a984d89f-0dfe-4527-8a56-78b274d312c2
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:deployment-controller
  resourceVersion: "154"
  uid: d5b54b0a-0484-4d97-acbe-7d0f0829fdcb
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:disruption-controller
  resourceVersion: "155"
  uid: e061c34d-ea68-4cfd-bc27-8f1e72607f25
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpoint-controller
  resourceVersion: "156"
  uid: 9b391208-7812-43a6-b0f6-4621ec81e7a7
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslice-controller
  resourceVersion: "157"
  uid: b61ae644-df24-4d35-b6ec-b12cdd376cee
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:endpointslicemirroring-controller
  resourceVersion: "158"
  uid: 2399f028-6de8-408f-b400-27ac1766c8e2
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ephemeral-volume-controller
  resourceVersion: "160"
  uid: 58bf2efd-a0fe-470e-80c3-961b3824f68d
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:expand-controller
  resourceVersion: "159"
  uid: f1606a64-d7e4-4dac-83d4-7c79173243fd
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:generic-garbage-collector
  resourceVersion: "162"
  uid: 6aa25d64-038b-46a5-81bc-c7ffa7a98e10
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:horizontal-pod-autoscaler
  resourceVersion: "163"
  uid: b86adeed-ef1c-44ab-aa65-5e13323afdb4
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:job-controller
  resourceVersion: "164"
  uid: 4e7a2a18-dd34-4c99-b775-2d3a51d8152f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:legacy-service-account-token-cleaner
  resourceVersion: "185"
  uid: 75fe3b28-0ab0-4caf-b749-16d02b6080d9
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:namespace-controller
  resourceVersion: "165"
  uid: 1cbabb9a-9d2f-4e79-b468-8c2a90cf93bf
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:node-controller
  resourceVersion: "166"
  uid: 05082765-aa9c-492a-934a-a782428725d6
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:persistent-volume-binder
  resourceVersion: "167"
  uid: cffca700-8025-4522-93b4-848e1db644c0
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pod-garbage-collector
  resourceVersion: "168"
  uid: a1db5ef5-fdc0-4f6e-9860-3a71685e5cca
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pv-protection-controller
  resourceVersion: "180"
  uid: 2780fe61-d6d3-4a39-9462-8cce94b7abef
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:pvc-protection-controller
  resourceVersion: "179"
  uid: da32d678-f2fc-4eee-814d-278dd13811e8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replicaset-controller
  resourceVersion: "169"
  uid: 60428a22-d2b4-483a-a4fc-5a2bafcf4860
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:replication-controller
  resourceVersion: "170"
  uid: e0368859-7ef2-465c-95b9-a52802a7a596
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resource-claim-controller
  resourceVersion: "161"
  uid: 7803c2ab-b8a9-458c-b4fe-2f9dfe613948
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:resourcequota-controller
  resourceVersion: "171"
  uid: 09daa967-b8c9-4659-b216-da145ca687fe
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:root-ca-cert-publisher
  resourceVersion: "183"
  uid: 8d2e7401-5e30-4861-9e61-9bba3b24dcd8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:route-controller
  resourceVersion: "172"
  uid: 41026403-662a-4c10-af58-c50e1c8cc43c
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:selinux-warning-controller
  resourceVersion: "186"
  uid: bc0ad268-65fd-4b88-b43d-79140425ee56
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-account-controller
  resourceVersion: "173"
  uid: eb6214d4-0d08-4279-bfae-47fb196c607b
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-cidrs-controller
  resourceVersion: "175"
  uid: 2b4227b0-e477-4407-80eb-ff8af94985f1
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:service-controller
  resourceVersion: "174"
  uid: 743c7292-f533-4768-81cf-083e40b7a0a8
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:statefulset-controller
  resourceVersion: "176"
  uid: c383f9c4-0fed-49f5-843e-ae7a90b16d65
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-after-finished-controller
  resourceVersion: "182"
  uid: e486946b-1a77-4005-9960-d985aa475ad3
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:ttl-controller
  resourceVersion: "177"
  uid: 83560f6a-3c53-49f5-aaf8-f8436f8bca67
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:validatingadmissionpolicy-status-controller
  resourceVersion: "184"
  uid: 671d0861-a85c-4661-8168-e2d9e668ad6c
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:volumeattributesclass-protection-controller
  resourceVersion: "181"
  uid: a8a964a5-a30d-4185-b0c9-eac477b13cf8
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: system:coredns
  resourceVersion: "272"
  uid: 5d09b0f8-42aa-4645-a400-98d82b39d59a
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:discovery
  resourceVersion: "140"
  uid: 0a158bae-de97-40b7-8ae3-11e7e8007e76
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-controller-manager
  resourceVersion: "144"
  uid: 2e47950f-5b4f-4093-8616-6156289207f9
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-dns
  resourceVersion: "145"
  uid: 83f41d3a-53a1-4bbe-9bac-3d9db5ebe73f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:kube-scheduler
  resourceVersion: "146"
  uid: 8467f93f-4d07-4528-abb6-59730917050e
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:monitoring
  resourceVersion: "139"
  uid: 3ca82efa-5eec-4a89-90a2-bd47e8131413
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node
  resourceVersion: "148"
  uid: 0cc86eaa-19e4-4ccb-bc72-4d5d5fd3fb48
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:node-proxier
  resourceVersion: "143"
  uid: 716c3677-91d5-4c8a-9d06-490e5fa676f1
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:public-info-viewer
  resourceVersion: "142"
  uid: 4e4e4a62-3c82-4585-9eb2-e2547948c08f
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:service-account-issuer-discovery
  resourceVersion: "149"
  uid: 4519d400-6635-4550-b809-3dfedb94317a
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:volume-scheduler
  resourceVersion: "147"
  uid: 9199fb39-f987-4711-8657-adc56dfac26d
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
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-root-ca.crt
  namespace: default
  resourceVersion: "403"
  uid: 29d38640-bb58-47e5-8fc0-3cfae214f22d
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kube-flannel-cfg
  namespace: kube-flannel
  resourceVersion: "228"
  uid: 88ff3e6d-5bf9-45d1-a632-181cde8a19df
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-root-ca.crt
  namespace: kube-flannel
  resourceVersion: "378"
  uid: 5e88e034-ac60-409b-af9a-fe98f1857072
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-root-ca.crt
  namespace: kube-node-lease
  resourceVersion: "386"
  uid: 93d5eb3c-f8e8-4332-8e4a-f4be40a9c6b1
---
apiVersion: v1
data:
  jws-kubeconfig-nat8i6: REDACTED
  jws-kubeconfig-wa9l76: REDACTED
  kubeconfig: |
    apiVersion: v1
    clusters:
    - cluster:
        certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUM2akNDQWRLZ0F3SUJBZ0lCQURBTkJna3Foa2lHOXcwQkFRc0ZBREFWTVJNd0VRWURWUVFERXdwcmRXSmwKY201bGRHVnpNQjRYRFRJMk1USXlOVEUwTXpNd05Wb1hEVE0yTVRJeU1qRTBNemd3TlZvd0ZURVRNQkVHQTFVRQpBeE1LYTNWaVpYSnVaWFJsY3pDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBS1NtCnVub1FMWEljbUkrWlB6bEFoSnhFMEdhRkkyeFpXQjFCQjJIVFd0Z0dDcHJua25HRzNPaWZPR3krN25ML3l3ZmQKdEoweVZ6QWhsQkdmVzhIS0ZPSG9BZnRpQjRDMlp3aXpSTitCM3B2NGdXMkhxT0Z2amFMK0hQbkNObXM4NTRRcQpIQzRHMDJ2NmsvaWl1WjFJM3RCYS9yRnZDUHFkR2tDalkrY0tqUjFZQXJjUGxjNXpTNHVHWlhyWmluUDlRRXVFCmhyaVlFcE9aZit4V2l5bkduU1N4eGpqWDhhTjlZL2tnOTY0MVRkcFFwYXVzUUhIbWNXTEIwNUlCUW9Scy9SalAKYkxiRUhtWHJBK1h4M2l6WUFuaFdMWTkwZTJQY0tyODc3VFhLZ0hTUThSWkJPVk5jNTd5dUFqM2c2Tm1wd1U5OQpQVnBmT0g1RUxSeXl6TVNNOXc4Q0F3RUFBYU5GTUVNd0RnWURWUjBQQVFIL0JBUURBZ0trTUJJR0ExVWRFd0VCCi93UUlNQVlCQWY4Q0FRQXdIUVlEVlIwT0JCWUVGUGFOSmw0RG0zWXY0S2Jqak55VmVDc2lVcWQzTUEwR0NTcUcKU0liM0RRRUJDd1VBQTRJQkFRQmxjeWhCVklkOFpjckZsbFFPUzJJZzMwM3VQSExaVmZySitZNDJnOFBFVVBEagowZWpBTWtueTgzSVJXWDNFTk5QS0lDS0xoc2hjZXlXOHIvOHZyM3hJZkZid3psOERUTEdYSS9FV0JRemdlVFBJClNkbzcyOTl4cUxMK1dqZThuUjJTenYrY0EyWXhtbm9JZ2FGN09QN1dTMFBtSjNVM2lDNGV6YTNjeDNjOWNSbTgKQVRNRlkrRnYrMjR6WkI4djEzN0dqUTBmVzI2Zks1bGRybEl5cVFKQkR1SHBPMGdoVHl3MlRqdTgvRHFTZXl5UQpzM3R3U0VEUXppaVAzK0JzMUswT3QwQ09QV2I0KzJNdU5abFVYeXU1djVxaktuL2IxcjYxaWl3NHY3RDRTbW5NCnpyZFpDNEV6VFFBWk45bHJ3RmsvYWROenlnbzRicVdhc1pubnNpVjgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        server: https://172.18.0.7:6443
      name: ""
    contexts: null
    current-context: ""
    kind: Config
    users: null
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: cluster-info
  namespace: kube-public
  resourceVersion: "354"
  uid: f5022856-88f4-406b-a8b5-54b143c72c32
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-root-ca.crt
  namespace: kube-public
  resourceVersion: "393"
  uid: 21c43265-ca35-4417-913c-153a98e3d936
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "270"
  uid: f7478f29-b9e3-4390-8426-9c62251485aa
---
apiVersion: v1
data:
  client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
  requestheader-allowed-names: '["front-proxy-client"]'
  requestheader-client-ca-file: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAPii
    BngRvHpipZndS4ss6gLk2N+SDte2Eg6ApyaTQOWNUGAC9qn5Y+FijJCv+1yUtw7m
    hbpwGPFHDsimekrLgpJKc49oCAYYfPWfll9/viknE3bjPulInoWk0jsgNJHunqYq
    E1efxozK4hnG8odnJQn6tmO/nGAiA2sA0MNifhebIdqkuKTD9vmHu/nf8wxxrp4o
    HunT0dZgTzyDdizZsPJq/X7yI1LEppsrqAox74WWyMvCbicCsZ2UtKhdcQFj6p9G
    4zCC5k1SLtKC9nXV/vZF5Ij4l4STJVNIifARGd8TwWs5WsOVCHpXwAHh1QENKFxZ
    owFdGGMuYLjbGeQlIZcCAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFFrIdZK3KEmUxOSzdIlTKfhvxRLoMA0GCSqG
    SIb3DQEBCwUAA4IBAQDGZIRzkxbH1l4KdazaIpXaEk4mCBia40/m2FodoHpTWYYz
    P+0BaZs7RYTc1LaF8KztN40b6liKoIE+/ZXjhUmGJYu211lX4rU2vyS+0X/By4Zc
    c07vJYEJbUdQFBn2hSLt7rDGE9jar0Vmf0Q3FPQxwHGWqdhAfQFtg0eH0aDY18IQ
    MtUi3evHRWuRAKHFE2iwjWMPBqivfGj4XoprEQhTUCLger5DyFiEJ0il1x+xiI+E
    MuqZzEEI0OpjWoaXsyCaHZtNiGwjaOq/R1pVR1L4sXhTwpx8EO9Y5An4wWLB4+74
    fW7ruXah/xWUXfTPKjr39tAtbauEKc1ZNLue2c8o
    -----END CERTIFICATE-----
  requestheader-extra-headers-prefix: '["X-Remote-Extra-"]'
  requestheader-group-headers: '["X-Remote-Group"]'
  requestheader-username-headers: '["X-Remote-User"]'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:38:26Z"
  name: extension-apiserver-authentication
  namespace: kube-system
  resourceVersion: "4"
  uid: fcbc1f2d-26d0-43af-9645-fea5c50daab4
---
apiVersion: v1
data:
  since: "2026-12-25"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:38:26Z"
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  resourceVersion: "6"
  uid: 24e604b7-9ed3-47a0-bdde-786380914bb6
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
        server: https://172.18.0.7:6443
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  labels:
    app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "278"
  uid: 37efcdd7-e232-4ef0-a0a4-284c44d8c366
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-root-ca.crt
  namespace: kube-system
  resourceVersion: "398"
  uid: 87e79d34-c339-43f5-aa38-20e506fbec06
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    caCertificateValidityPeriod: 87600h0m0s
    certificateValidityPeriod: 8760h0m0s
    certificatesDir: /etc/kubernetes/pki
    clusterName: smoke-dtjxk
    controlPlaneEndpoint: 172.18.0.7:6443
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
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: kubeadm-config
  namespace: kube-system
  resourceVersion: "306"
  uid: bb8a5bce-7ced-4239-95c6-1e5347646aa8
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubelet-config
  namespace: kube-system
  resourceVersion: "222"
  uid: 5a8b481f-2969-4a7c-9eb8-4c7d42cb524c
---
apiVersion: v1
data:
  cloud.yaml: |
    endpoint: http://seatrial-instances:8080
    cluster: smoke-dtjxk
    providerIDPrefix: docker:////
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: seatrial-cloud-config
  namespace: kube-system
  resourceVersion: "350"
  uid: 4b1bdb77-0160-4174-960b-0e5e94f1418f
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIC6jCCAdKgAwIBAgIBADANBgkqhkiG9w0BAQsFADAVMRMwEQYDVQQDEwprdWJl
    cm5ldGVzMB4XDTI2MTIyNTE0MzMwNVoXDTM2MTIyMjE0MzgwNVowFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBAKSm
    unoQLXIcmI+ZPzlAhJxE0GaFI2xZWB1BB2HTWtgGCprnknGG3OifOGy+7nL/ywfd
    tJ0yVzAhlBGfW8HKFOHoAftiB4C2ZwizRN+B3pv4gW2HqOFvjaL+HPnCNms854Qq
    HC4G02v6k/iiuZ1I3tBa/rFvCPqdGkCjY+cKjR1YArcPlc5zS4uGZXrZinP9QEuE
    hriYEpOZf+xWiynGnSSxxjjX8aN9Y/kg9641TdpQpausQHHmcWLB05IBQoRs/RjP
    bLbEHmXrA+Xx3izYAnhWLY90e2PcKr877TXKgHSQ8RZBOVNc57yuAj3g6NmpwU99
    PVpfOH5ELRyyzMSM9w8CAwEAAaNFMEMwDgYDVR0PAQH/BAQDAgKkMBIGA1UdEwEB
    /wQIMAYBAf8CAQAwHQYDVR0OBBYEFPaNJl4Dm3Yv4KbjjNyVeCsiUqd3MA0GCSqG
    SIb3DQEBCwUAA4IBAQBlcyhBVId8ZcrFllQOS2Ig303uPHLZVfrJ+Y42g8PEUPDj
    0ejAMkny83IRWX3ENNPKICKLhshceyW8r/8vr3xIfFbwzl8DTLGXI/EWBQzgeTPI
    Sdo7299xqLL+Wje8nR2Szv+cA2YxmnoIgaF7OP7WS0PmJ3U3iC4eza3cx3c9cRm8
    ATMFY+Fv+24zZB8v137GjQ0fW26fK5ldrlIyqQJBDuHpO0ghTyw2Tju8/DqSeyyQ
    s3twSEDQziiP3+Bs1K0Ot0COPWb4+2MuNZlUXyu5v5qjKn/b1r61iiw4v7D4SmnM
    zrdZC4EzTQAZN9lrwFk/adNzygo4bqWasZnnsiV8
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:54Z"
  name: kube-root-ca.crt
  namespace: seatrial-probe-cjqc9
  resourceVersion: "545"
  uid: 3a486892-6e14-43c3-8dd5-0d830ce764f8
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T14:38:30Z"
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "539"
  uid: 86b852ff-c59c-41c7-a5a8-364b82cb380a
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
          value: 172.18.0.7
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  generation: 1
  labels:
    k8s-app: kube-proxy
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "535"
  uid: e2f52700-f519-4851-b879-576636687f84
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: "639"
  uid: 064084fb-ae24-4a77-ab12-75033653f0f2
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
  - lastTransitionTime: "2026-12-25T14:39:40Z"
    lastUpdateTime: "2026-12-25T14:39:40Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:36Z"
    lastUpdateTime: "2026-12-25T14:39:41Z"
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
  creationTimestamp: "2026-12-25T14:38:37Z"
  generation: 1
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "469"
  uid: 3ce478fa-5910-44f2-8861-39447fc68cf7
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
  - lastTransitionTime: "2026-12-25T14:38:48Z"
    lastUpdateTime: "2026-12-25T14:38:48Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:37Z"
    lastUpdateTime: "2026-12-25T14:38:48Z"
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
firstTimestamp: "2026-12-25T14:38:54Z"
involvedObject:
  apiVersion: v1
  kind: Endpoints
  name: probe-1
kind: Event
lastTimestamp: "2026-12-25T14:38:54Z"
message: 'Failed to create endpoint for service seatrial-probe-cjqc9/probe-1: endpoints
  "probe-1" already exists'
metadata:
  creationTimestamp: "2026-12-25T14:38:54Z"
  name: probe-1.18f4860b6da18daa
  namespace: default
  resourceVersion: "559"
  uid: 05883c95-7902-4eb4-ba8b-a8a558315a87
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
firstTimestamp: "2026-12-25T14:38:18Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:18Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: smoke-dtjxk-cp-5kc8l.18f486030350f994
  namespace: default
  resourceVersion: "229"
  uid: 72369e3a-cd1d-4c70-8ebd-7a25016bf89f
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:18Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:18Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: smoke-dtjxk-cp-5kc8l.18f48603039251fa
  namespace: default
  resourceVersion: "232"
  uid: cde35ffe-4069-4de2-af29-ee2134f97115
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: "2026-12-25T14:38:18Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:18Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: smoke-dtjxk-cp-5kc8l.18f48603067b48b5
  namespace: default
  resourceVersion: "268"
  uid: 4a2c39a0-a1e3-44d1-8720-d278752bc91c
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T14:38:18Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:18Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860306834049
  namespace: default
  resourceVersion: "266"
  uid: b1b8b46c-1919-474f-ac3a-d775a81f226c
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: "2026-12-25T14:38:18Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:18Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860306835a1d
  namespace: default
  resourceVersion: "267"
  uid: 7836627f-7cf4-4b4c-9553-d0656a5b6511
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:18Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:18Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860309c1932a
  namespace: default
  resourceVersion: "248"
  uid: 6dceb8c8-bac0-4a45-9880-4aee73ce944e
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:31Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:31Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860608e58a0f
  namespace: default
  resourceVersion: "286"
  uid: e6ca3ca2-7ec2-4c02-afec-7b5836becbb2
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:31Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:31Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: smoke-dtjxk-cp-5kc8l.18f486060f096605
  namespace: default
  resourceVersion: "290"
  uid: d0d54292-4752-4386-8a52-423c61aa070a
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:32Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:32Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: smoke-dtjxk-cp-5kc8l.18f48606249c2db7
  namespace: default
  resourceVersion: "294"
  uid: bc004b36-505f-4ec6-972e-9c5cfeb42df2
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:32Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:32Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: smoke-dtjxk-cp-5kc8l.18f486062baa928d
  namespace: default
  resourceVersion: "301"
  uid: a094281a-f648-4b70-99b9-053ec7c4bf95
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:32Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:32Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: smoke-dtjxk-cp-5kc8l.18f486062baae0dd
  namespace: default
  resourceVersion: "303"
  uid: 0c19f238-9929-416b-b3a9-633490315b13
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:32Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:32Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: smoke-dtjxk-cp-5kc8l.18f486062baaf374
  namespace: default
  resourceVersion: "304"
  uid: c82f408a-ab5d-4cc9-a3e4-e25f28d1b7cf
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:35Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: 8cdd8668-80c0-4723-b854-78755c43969c
kind: Event
lastTimestamp: "2026-12-25T14:38:35Z"
message: 'Node smoke-dtjxk-cp-5kc8l event: Registered Node smoke-dtjxk-cp-5kc8l in
  Controller'
metadata:
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: smoke-dtjxk-cp-5kc8l.18f48606db1b9a80
  namespace: default
  resourceVersion: "342"
  uid: 8177d245-93f0-4eea-a821-23666b73c236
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
firstTimestamp: "2026-12-25T14:38:41Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: "2026-12-25T14:38:41Z"
message: 'Node smoke-dtjxk-cp-5kc8l status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T14:38:41Z"
  name: smoke-dtjxk-cp-5kc8l.18f486083a7a6d64
  namespace: default
  resourceVersion: "445"
  uid: 58763df2-1bf3-40d0-afb5-f2fe941a4e8f
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  resourceVersion: "447"
  uid: 8cdd8668-80c0-4723-b854-78755c43969c
kind: Event
lastTimestamp: "2026-12-25T14:38:48Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860a096df4ac
  namespace: default
  resourceVersion: "482"
  uid: dc6342c4-3909-4912-8728-06921d672636
reason: Synced
reportingComponent: cloud-node-controller
reportingInstance: ""
source:
  component: cloud-node-controller
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T14:38:50.087048Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: smoke-dtjxk-cp-5kc8l
  uid: smoke-dtjxk-cp-5kc8l
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T14:38:50Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860a508f8922
  namespace: default
  resourceVersion: "520"
  uid: 01842c84-e371-41bd-bc2a-f73886066845
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-smoke-dtjxk-cp-5kc8l
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:48Z"
message: Starting kubelet.
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f48609fa57c118
  namespace: default
  resourceVersion: "473"
  uid: 1b3ea662-ae9b-4676-a3de-8dc8d5181298
reason: Starting
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:48Z"
message: cgroup v1 support is in maintenance mode, please migrate to cgroup v2
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f48609fa8c194d
  namespace: default
  resourceVersion: "474"
  uid: bbe8b208-7671-4472-af06-6fc73a7d5bc0
reason: CgroupV1
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Warning
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Node smoke-dtjxk-md-knbx9-x2dcf status is now: NodeHasSufficientMemory'
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f48609ff62c9a6
  namespace: default
  resourceVersion: "578"
  uid: 3c5f0adc-48ff-404a-881f-9d318eca1e47
reason: NodeHasSufficientMemory
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Node smoke-dtjxk-md-knbx9-x2dcf status is now: NodeHasNoDiskPressure'
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f48609ff630496
  namespace: default
  resourceVersion: "579"
  uid: 797737d0-d0de-45f9-8a0f-0469eb018c2e
reason: NodeHasNoDiskPressure
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Node smoke-dtjxk-md-knbx9-x2dcf status is now: NodeHasSufficientPID'
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f48609ff631936
  namespace: default
  resourceVersion: "580"
  uid: 3c4ce228-38c7-4557-98d3-cdf6d11311d5
reason: NodeHasSufficientPID
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: Updated Node Allocatable limit across pods
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f4860a113078a9
  namespace: default
  resourceVersion: "504"
  uid: ca10c6d8-eb84-4475-99f4-5be92c6980dc
reason: NodeAllocatableEnforced
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  resourceVersion: "488"
  uid: a54f3234-05f8-4467-9892-078a63aeb0d2
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: Node synced successfully
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f4860a35bbd503
  namespace: default
  resourceVersion: "514"
  uid: 641623fc-928f-49ee-88b5-4b11ea0c88da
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
firstTimestamp: "2026-12-25T14:38:50Z"
involvedObject:
  apiVersion: v1
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: a54f3234-05f8-4467-9892-078a63aeb0d2
kind: Event
lastTimestamp: "2026-12-25T14:38:50Z"
message: 'Node smoke-dtjxk-md-knbx9-x2dcf event: Registered Node smoke-dtjxk-md-knbx9-x2dcf
  in Controller'
metadata:
  creationTimestamp: "2026-12-25T14:38:50Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f4860a4d5393a5
  namespace: default
  resourceVersion: "518"
  uid: dc92bae0-e97b-46a8-9da6-b477dcf297f0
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
firstTimestamp: "2026-12-25T14:38:52Z"
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: "2026-12-25T14:38:52Z"
message: 'Node smoke-dtjxk-md-knbx9-x2dcf status is now: NodeReady'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f4860ad5b1e708
  namespace: default
  resourceVersion: "589"
  uid: b468a24b-6066-4025-8838-b21ecf7cb499
reason: NodeReady
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
action: StartKubeProxy
apiVersion: v1
eventTime: "2026-12-25T14:38:52.628536Z"
firstTimestamp: null
involvedObject:
  kind: Node
  name: smoke-dtjxk-md-knbx9-x2dcf
  uid: smoke-dtjxk-md-knbx9-x2dcf
kind: Event
lastTimestamp: null
metadata:
  creationTimestamp: "2026-12-25T14:38:52Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f4860ae80b8fd9
  namespace: default
  resourceVersion: "530"
  uid: 1ef24b64-5c69-4ff8-a93d-3028b53f74d3
reason: Starting
reportingComponent: kube-proxy
reportingInstance: kube-proxy-smoke-dtjxk-md-knbx9-x2dcf
source: {}
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "492"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-5jtjc to smoke-dtjxk-md-knbx9-x2dcf
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: kube-flannel-ds-5jtjc.18f4860a273de2a8
  namespace: kube-flannel
  resourceVersion: "508"
  uid: 86eb063c-e1d3-49a3-9a8a-1cea1d20e586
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
firstTimestamp: "2026-12-25T14:38:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:50Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860a7d7b3cb2
  namespace: kube-flannel
  resourceVersion: "582"
  uid: 07a5a406-8711-455e-ae24-871d0e20333f
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:52Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 1.292s (1.292s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860acaef99e1
  namespace: kube-flannel
  resourceVersion: "585"
  uid: d3b8e6b9-4f2d-4e62-b4f8-e833e843e69b
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:52Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860acbda7c18
  namespace: kube-flannel
  resourceVersion: "586"
  uid: f7f83919-f757-49cd-bfde-5f4bef6f18e7
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:52Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860ad1c79c96
  namespace: kube-flannel
  resourceVersion: "588"
  uid: 7caaed10-7d75-471f-9842-57f46ed3a5f0
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:53Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860b02001432
  namespace: kube-flannel
  resourceVersion: "590"
  uid: 8fc54a8a-81d5-4795-9c75-a1304ce411a0
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:53Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860b057d3d10
  namespace: kube-flannel
  resourceVersion: "591"
  uid: e2140beb-a478-4e96-a450-dd85a16176f3
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  resourceVersion: "500"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
kind: Event
lastTimestamp: "2026-12-25T14:38:53Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-flannel-ds-5jtjc.18f4860b1495fe2e
  namespace: kube-flannel
  resourceVersion: "592"
  uid: e3bb6d79-bac6-4170-baf6-837055881f1e
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "359"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: Successfully assigned kube-flannel/kube-flannel-ds-8jcpt to smoke-dtjxk-cp-5kc8l
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-flannel-ds-8jcpt.18f4860715ed825f
  namespace: kube-flannel
  resourceVersion: "371"
  uid: a4cbfffa-8cd2-41bc-9a26-43203d65b3ac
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
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: kube-flannel-ds-8jcpt.18f486075da435f8
  namespace: kube-flannel
  resourceVersion: "421"
  uid: 7740d1cc-3751-4525-a2a3-ad8893f54438
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:38Z"
message: Pulling image "seatrial.test/flannel:v0.28.11"
metadata:
  creationTimestamp: "2026-12-25T14:38:38Z"
  name: kube-flannel-ds-8jcpt.18f48607a5910c9b
  namespace: kube-flannel
  resourceVersion: "430"
  uid: 9201c002-1413-426d-923d-7873c6b150a7
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:40Z"
message: 'Successfully pulled image "seatrial.test/flannel:v0.28.11" in 2.07s (2.07s
  including waiting). Image size: 65970600 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:40Z"
  name: kube-flannel-ds-8jcpt.18f48608219215c2
  namespace: kube-flannel
  resourceVersion: "442"
  uid: 80a2d695-79fc-4013-a42c-b25f70398ca4
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:40Z"
message: 'Created container: install'
metadata:
  creationTimestamp: "2026-12-25T14:38:40Z"
  name: kube-flannel-ds-8jcpt.18f48608282ff7de
  namespace: kube-flannel
  resourceVersion: "443"
  uid: 7b8765f8-11cf-4cd6-92ff-bdc4855d2db7
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{install}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:41Z"
message: Started container install
metadata:
  creationTimestamp: "2026-12-25T14:38:41Z"
  name: kube-flannel-ds-8jcpt.18f4860844cfd136
  namespace: kube-flannel
  resourceVersion: "448"
  uid: eb496379-8441-4eff-8dcc-fdffae3d9615
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:42Z"
message: Container image "seatrial.test/flannel:v0.28.11" already present on machine
metadata:
  creationTimestamp: "2026-12-25T14:38:42Z"
  name: kube-flannel-ds-8jcpt.18f48608888e1114
  namespace: kube-flannel
  resourceVersion: "455"
  uid: facce67a-d64a-4ecb-909c-ce511cdd9595
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:42Z"
message: 'Created container: kube-flannel'
metadata:
  creationTimestamp: "2026-12-25T14:38:42Z"
  name: kube-flannel-ds-8jcpt.18f486088f164470
  namespace: kube-flannel
  resourceVersion: "458"
  uid: b16cde38-f02a-4b01-8dff-fbc4977f400a
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-flannel}
  kind: Pod
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  resourceVersion: "366"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
kind: Event
lastTimestamp: "2026-12-25T14:38:42Z"
message: Started container kube-flannel
metadata:
  creationTimestamp: "2026-12-25T14:38:42Z"
  name: kube-flannel-ds-8jcpt.18f48608a77a594e
  namespace: kube-flannel
  resourceVersion: "460"
  uid: ed37c095-db74-4ba8-b279-847c8e8cd804
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "234"
  uid: 86b852ff-c59c-41c7-a5a8-364b82cb380a
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: 'Created pod: kube-flannel-ds-8jcpt'
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-flannel-ds.18f486070cb246cb
  namespace: kube-flannel
  resourceVersion: "364"
  uid: f0687cd7-eefb-43d4-959e-6200ea70c08e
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
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-flannel-ds
  namespace: kube-flannel
  resourceVersion: "466"
  uid: 86b852ff-c59c-41c7-a5a8-364b82cb380a
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Created pod: kube-flannel-ds-5jtjc'
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: kube-flannel-ds.18f4860a21f9dab0
  namespace: kube-flannel
  resourceVersion: "506"
  uid: 053b6a0b-6753-4c27-96a8-3de714949811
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
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "465"
  uid: cca71367-a3a4-4be6-b7a8-c3b1db0a7659
kind: Event
lastTimestamp: "2026-12-25T14:38:48Z"
message: smoke-dtjxk-cp-5kc8l_5b4104a2-5aa2-4547-8c41-287f42db7861 became leader
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: cloud-controller-manager.18f48609f2e04841
  namespace: kube-system
  resourceVersion: "472"
  uid: bda40ead-e16f-4420-a119-5d0e52215885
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
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "402"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: coredns-6dfddccbfb-dmlbk.18f4860748aea7d7
  namespace: kube-system
  resourceVersion: "409"
  uid: c714964b-c4ba-45c6-8aa1-b5c94ddd859b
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
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "411"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:38:48Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-dmlbk to smoke-dtjxk-cp-5kc8l
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: coredns-6dfddccbfb-dmlbk.18f4860a08ba2e01
  namespace: kube-system
  resourceVersion: "483"
  uid: 9d7e3fed-2118-4152-a2e4-8b7b5da7b6c8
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
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "478"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "2a68c60b3ec8e4ccf357f53625d2728259da78d0d25ec224465c62687bfbb39a":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: coredns-6dfddccbfb-dmlbk.18f4860a299412c2
  namespace: kube-system
  resourceVersion: "509"
  uid: d9e391e5-419c-4f4e-87d3-8f92ad1a075f
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "478"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:39:37Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T14:39:37Z"
  name: coredns-6dfddccbfb-dmlbk.18f48615698c0a12
  namespace: kube-system
  resourceVersion: "611"
  uid: 25cd348b-002c-4834-9f80-4677b5fbe347
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "478"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:39:38Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.184s (1.184s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:39:38Z"
  name: coredns-6dfddccbfb-dmlbk.18f48615b083808f
  namespace: kube-system
  resourceVersion: "614"
  uid: 5756db2c-bfb5-4562-a6c2-3d974b52a678
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "478"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:39:39Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T14:39:39Z"
  name: coredns-6dfddccbfb-dmlbk.18f48615b4587a5e
  namespace: kube-system
  resourceVersion: "616"
  uid: bf02648d-1145-491f-a379-d98122bc4501
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  resourceVersion: "478"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
kind: Event
lastTimestamp: "2026-12-25T14:39:39Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T14:39:39Z"
  name: coredns-6dfddccbfb-dmlbk.18f48615c6e3d36e
  namespace: kube-system
  resourceVersion: "619"
  uid: 511e0777-d3de-4d92-9060-181900158d49
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "394"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: '0/1 nodes are available: 1 node(s) had untolerated taint(s). no new claims
  to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
  for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: coredns-6dfddccbfb-z9jzx.18f486073ec5dc50
  namespace: kube-system
  resourceVersion: "399"
  uid: 7fbe6a66-7d86-4f09-907e-86a94c8facc2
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
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "405"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:38:48Z"
message: Successfully assigned kube-system/coredns-6dfddccbfb-z9jzx to smoke-dtjxk-cp-5kc8l
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: coredns-6dfddccbfb-z9jzx.18f4860a043a0598
  namespace: kube-system
  resourceVersion: "480"
  uid: 90f0c0d7-9699-44ec-81b8-98a7b7cca33e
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
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "476"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to
  setup network for sandbox "7751b67c35575d93bd0e14b2bcecd9812ea9d17eeb18298d598164b4a35fb985":
  plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or
  directory'
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: coredns-6dfddccbfb-z9jzx.18f4860a216dffc3
  namespace: kube-system
  resourceVersion: "503"
  uid: 2929c2e6-645a-4b5d-81fc-0be7e41832be
reason: FailedCreatePodSandBox
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "476"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:39:37Z"
message: Pulling image "seatrial.test/coredns:v1.14.7"
metadata:
  creationTimestamp: "2026-12-25T14:39:37Z"
  name: coredns-6dfddccbfb-z9jzx.18f4861567da7b21
  namespace: kube-system
  resourceVersion: "610"
  uid: 8e56adf4-100f-41d6-8073-e7ca3543c6b5
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "476"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:39:38Z"
message: 'Successfully pulled image "seatrial.test/coredns:v1.14.7" in 1.204s (1.204s
  including waiting). Image size: 53058236 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:39:38Z"
  name: coredns-6dfddccbfb-z9jzx.18f48615affb80ea
  namespace: kube-system
  resourceVersion: "613"
  uid: 9bdc6736-1634-45a7-a06e-883813a51411
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "476"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:39:38Z"
message: 'Created container: coredns'
metadata:
  creationTimestamp: "2026-12-25T14:39:38Z"
  name: coredns-6dfddccbfb-z9jzx.18f48615b1f7d0ae
  namespace: kube-system
  resourceVersion: "615"
  uid: 02e3618e-45d4-447e-a964-5f9f6e9338e5
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:39:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{coredns}
  kind: Pod
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  resourceVersion: "476"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
kind: Event
lastTimestamp: "2026-12-25T14:39:39Z"
message: Started container coredns
metadata:
  creationTimestamp: "2026-12-25T14:39:39Z"
  name: coredns-6dfddccbfb-z9jzx.18f48615be54881d
  namespace: kube-system
  resourceVersion: "617"
  uid: 85817fc2-06a0-44f3-ae6a-82a37de33a74
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "381"
  uid: b8f3c434-eab1-407a-b7c5-12bf30817331
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: 'Created pod: coredns-6dfddccbfb-z9jzx'
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: coredns-6dfddccbfb.18f486073f187b00
  namespace: kube-system
  resourceVersion: "401"
  uid: 3e4ae98d-9968-4e8d-aeb9-96b3f1cd4ae9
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
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: coredns-6dfddccbfb
  namespace: kube-system
  resourceVersion: "381"
  uid: b8f3c434-eab1-407a-b7c5-12bf30817331
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: 'Created pod: coredns-6dfddccbfb-dmlbk'
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: coredns-6dfddccbfb.18f4860745112c98
  namespace: kube-system
  resourceVersion: "407"
  uid: fdc4b670-7235-4129-90ae-b8a6eb6fa64f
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
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  resourceVersion: "274"
  uid: 064084fb-ae24-4a77-ab12-75033653f0f2
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: Scaled up replica set coredns-6dfddccbfb from 0 to 2
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: coredns.18f486072ee35172
  namespace: kube-system
  resourceVersion: "390"
  uid: d12e6c07-e0bb-4006-8596-3e2c74e2fdf5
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
firstTimestamp: "2026-12-25T14:38:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: etcd-smoke-dtjxk-cp-5kc8l
  namespace: kube-system
  resourceVersion: "330"
  uid: 9a6029e7-d69b-4d18-b4a0-716a5f71bf71
kind: Event
lastTimestamp: "2026-12-25T14:38:35Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: etcd-smoke-dtjxk-cp-5kc8l.18f48606e0bbe36c
  namespace: kube-system
  resourceVersion: "345"
  uid: 1a1f77db-e952-4714-8869-615ab707e721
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
firstTimestamp: "2026-12-25T14:38:35Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-apiserver-smoke-dtjxk-cp-5kc8l
  namespace: kube-system
  resourceVersion: "331"
  uid: 665fdf78-fe6b-49d7-b778-f5b68f938fd2
kind: Event
lastTimestamp: "2026-12-25T14:38:35Z"
message: Node is not ready
metadata:
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: kube-apiserver-smoke-dtjxk-cp-5kc8l.18f48606e0413087
  namespace: kube-system
  resourceVersion: "344"
  uid: 1963954d-bc9c-423f-aed0-220252cbc5c9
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
firstTimestamp: "2026-12-25T14:38:30Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "206"
  uid: 5ca3447c-a7d9-4e8d-9778-1fd1faf7ae5d
kind: Event
lastTimestamp: "2026-12-25T14:38:30Z"
message: smoke-dtjxk-cp-5kc8l_aeeb655d-2a24-4da9-b7c8-abf911da5fe5 became leader
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kube-controller-manager.18f48605abead746
  namespace: kube-system
  resourceVersion: "208"
  uid: b77f4ec1-484e-49cc-9fe8-fb06fd9b1d95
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
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-kqfrx
  namespace: kube-system
  resourceVersion: "493"
  uid: a15c5c4f-7e7a-4d3c-8a5f-0a55e27ab60e
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: Successfully assigned kube-system/kube-proxy-kqfrx to smoke-dtjxk-md-knbx9-x2dcf
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: kube-proxy-kqfrx.18f4860a26f2e876
  namespace: kube-system
  resourceVersion: "505"
  uid: 74d3df60-b969-4fa0-b940-545570e437d8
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
firstTimestamp: "2026-12-25T14:38:50Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-kqfrx
  namespace: kube-system
  resourceVersion: "499"
  uid: a15c5c4f-7e7a-4d3c-8a5f-0a55e27ab60e
kind: Event
lastTimestamp: "2026-12-25T14:38:50Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-proxy-kqfrx.18f4860a78b93c0f
  namespace: kube-system
  resourceVersion: "581"
  uid: e6d88aa2-23ef-4d96-975a-d8ce4b106608
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-kqfrx
  namespace: kube-system
  resourceVersion: "499"
  uid: a15c5c4f-7e7a-4d3c-8a5f-0a55e27ab60e
kind: Event
lastTimestamp: "2026-12-25T14:38:51Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.191s (1.191s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-proxy-kqfrx.18f4860ac01581d8
  namespace: kube-system
  resourceVersion: "583"
  uid: 24b8c3bd-9712-477a-aa1e-6e97603eada6
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-kqfrx
  namespace: kube-system
  resourceVersion: "499"
  uid: a15c5c4f-7e7a-4d3c-8a5f-0a55e27ab60e
kind: Event
lastTimestamp: "2026-12-25T14:38:51Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-proxy-kqfrx.18f4860ac133662d
  namespace: kube-system
  resourceVersion: "584"
  uid: 2a308942-fcea-4b7f-9076-7f4607cb8d9f
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-kqfrx
  namespace: kube-system
  resourceVersion: "499"
  uid: a15c5c4f-7e7a-4d3c-8a5f-0a55e27ab60e
kind: Event
lastTimestamp: "2026-12-25T14:38:52Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: kube-proxy-kqfrx.18f4860acc5109e5
  namespace: kube-system
  resourceVersion: "587"
  uid: 9ee18bbe-b6db-4c5c-a4b3-37377d4c70bd
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-lnvtv
  namespace: kube-system
  resourceVersion: "358"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: Successfully assigned kube-system/kube-proxy-lnvtv to smoke-dtjxk-cp-5kc8l
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-proxy-lnvtv.18f486070fa6aee6
  namespace: kube-system
  resourceVersion: "367"
  uid: 79c56939-2aa9-41ea-a980-c2241262080e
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
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-lnvtv
  namespace: kube-system
  resourceVersion: "362"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-pdd68" : configmap
  "kube-root-ca.crt" not found'
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-proxy-lnvtv.18f486072438d3b2
  namespace: kube-system
  resourceVersion: "382"
  uid: 51fc5505-c341-41a1-9333-2039c3f1754c
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lnvtv
  namespace: kube-system
  resourceVersion: "362"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: Pulling image "seatrial.test/kube-proxy:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: kube-proxy-lnvtv.18f486075ba44962
  namespace: kube-system
  resourceVersion: "417"
  uid: de289c1d-0e55-4650-97ff-428f3195ad3b
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lnvtv
  namespace: kube-system
  resourceVersion: "362"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
kind: Event
lastTimestamp: "2026-12-25T14:38:38Z"
message: 'Successfully pulled image "seatrial.test/kube-proxy:v1.34.3" in 1.463s (1.463s
  including waiting). Image size: 58769285 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:38Z"
  name: kube-proxy-lnvtv.18f48607b34d16e1
  namespace: kube-system
  resourceVersion: "432"
  uid: 1303d0f2-6761-403a-bfc6-46e78059289e
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lnvtv
  namespace: kube-system
  resourceVersion: "362"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
kind: Event
lastTimestamp: "2026-12-25T14:38:38Z"
message: 'Created container: kube-proxy'
metadata:
  creationTimestamp: "2026-12-25T14:38:38Z"
  name: kube-proxy-lnvtv.18f48607b75e62db
  namespace: kube-system
  resourceVersion: "434"
  uid: 1059c6f8-7391-4db6-8abb-dd39e54f77e6
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{kube-proxy}
  kind: Pod
  name: kube-proxy-lnvtv
  namespace: kube-system
  resourceVersion: "362"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
kind: Event
lastTimestamp: "2026-12-25T14:38:39Z"
message: Started container kube-proxy
metadata:
  creationTimestamp: "2026-12-25T14:38:39Z"
  name: kube-proxy-lnvtv.18f48607ca4b026f
  namespace: kube-system
  resourceVersion: "435"
  uid: be194c47-37be-4588-86a0-3c4b33675a82
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:36Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "279"
  uid: e2f52700-f519-4851-b879-576636687f84
kind: Event
lastTimestamp: "2026-12-25T14:38:36Z"
message: 'Created pod: kube-proxy-lnvtv'
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: kube-proxy.18f486070ca91244
  namespace: kube-system
  resourceVersion: "361"
  uid: 8ed74488-54ee-4379-93be-112ecdeed764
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
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: apps/v1
  kind: DaemonSet
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "440"
  uid: e2f52700-f519-4851-b879-576636687f84
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: 'Created pod: kube-proxy-kqfrx'
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: kube-proxy.18f4860a1fbde3fd
  namespace: kube-system
  resourceVersion: "498"
  uid: b2feeb4b-ed19-4207-a20a-9ac19e2442a9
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
firstTimestamp: "2026-12-25T14:38:30Z"
involvedObject:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "254"
  uid: 73d356cf-3565-45a7-8391-423ff22532bc
kind: Event
lastTimestamp: "2026-12-25T14:38:30Z"
message: smoke-dtjxk-cp-5kc8l_443ebf60-9e3b-4a8d-a8df-e596a7405677 became leader
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kube-scheduler.18f48605d22a8b96
  namespace: kube-system
  resourceVersion: "257"
  uid: 69cacff2-26e0-42d7-984d-a42aa9ca4316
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
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  resourceVersion: "416"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: Successfully assigned kube-system/seatrial-cloud-controller-manager-74d497bb77-4p5p5
  to smoke-dtjxk-cp-5kc8l
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5.18f4860763da34db
  namespace: kube-system
  resourceVersion: "424"
  uid: ae84375d-7a33-4fa8-b211-0c8064a2cdf6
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
firstTimestamp: "2026-12-25T14:38:38Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  resourceVersion: "420"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
kind: Event
lastTimestamp: "2026-12-25T14:38:38Z"
message: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap
  cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T14:38:38Z"
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5.18f48607a6b02b96
  namespace: kube-system
  resourceVersion: "431"
  uid: a3d19a8f-f6bf-4178-bbba-9506875f1fc2
reason: FailedMount
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  resourceVersion: "420"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
kind: Event
lastTimestamp: "2026-12-25T14:38:40Z"
message: Pulling image "seatrial.test/cloud-controller-manager:v1.34.3"
metadata:
  creationTimestamp: "2026-12-25T14:38:40Z"
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5.18f48607f92c42d1
  namespace: kube-system
  resourceVersion: "438"
  uid: 0e320072-64c5-4bb6-9be1-5c645d666e67
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  resourceVersion: "420"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
kind: Event
lastTimestamp: "2026-12-25T14:38:42Z"
message: 'Successfully pulled image "seatrial.test/cloud-controller-manager:v1.34.3"
  in 2.152s (2.153s including waiting). Image size: 67484353 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:42Z"
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5.18f486087a309c70
  namespace: kube-system
  resourceVersion: "452"
  uid: 087e7243-f737-49a8-bbba-358845de3cff
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  resourceVersion: "420"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
kind: Event
lastTimestamp: "2026-12-25T14:38:42Z"
message: 'Created container: manager'
metadata:
  creationTimestamp: "2026-12-25T14:38:42Z"
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5.18f48608802ca5b2
  namespace: kube-system
  resourceVersion: "454"
  uid: 8a26c41e-3c19-4693-95a6-6e0b17125919
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:42Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{manager}
  kind: Pod
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  resourceVersion: "420"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
kind: Event
lastTimestamp: "2026-12-25T14:38:42Z"
message: Started container manager
metadata:
  creationTimestamp: "2026-12-25T14:38:42Z"
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5.18f486089e3134ae
  namespace: kube-system
  resourceVersion: "459"
  uid: 9f81e934-33e0-4e88-8951-d02a2d501614
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: seatrial-cloud-controller-manager-74d497bb77
  namespace: kube-system
  resourceVersion: "415"
  uid: f3fe5081-47b0-404f-b065-9545ad758589
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: 'Created pod: seatrial-cloud-controller-manager-74d497bb77-4p5p5'
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: seatrial-cloud-controller-manager-74d497bb77.18f486075dda3419
  namespace: kube-system
  resourceVersion: "423"
  uid: 73a3ec9f-19c7-4037-8b2d-cd93569e35a3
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
firstTimestamp: "2026-12-25T14:38:37Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "414"
  uid: 3ce478fa-5910-44f2-8861-39447fc68cf7
kind: Event
lastTimestamp: "2026-12-25T14:38:37Z"
message: Scaled up replica set seatrial-cloud-controller-manager-74d497bb77 from 0
  to 1
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: seatrial-cloud-controller-manager.18f486075b661dfe
  namespace: kube-system
  resourceVersion: "418"
  uid: acdb7652-92c8-490b-83d2-2de2f95a7536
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
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-cjqc9
  resourceVersion: "551"
  uid: 81d9905b-ca6e-4163-bc88-9210f9b37d1b
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: Pulling image "seatrial.test/agents:6b4d4aee19679b0b"
metadata:
  creationTimestamp: "2026-12-25T14:38:55Z"
  name: probe-0.18f4860b76dee7cf
  namespace: seatrial-probe-cjqc9
  resourceVersion: "560"
  uid: 50c4a84e-eb30-498e-bcca-c7707248e2ec
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-cjqc9
  resourceVersion: "551"
  uid: 81d9905b-ca6e-4163-bc88-9210f9b37d1b
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: 'Successfully pulled image "seatrial.test/agents:6b4d4aee19679b0b" in 480ms
  (481ms including waiting). Image size: 24230050 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:55Z"
  name: probe-0.18f4860b93b0ff51
  namespace: seatrial-probe-cjqc9
  resourceVersion: "562"
  uid: f57f5cf6-d5de-48b8-b3a2-6e409b9d717c
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-cjqc9
  resourceVersion: "551"
  uid: 81d9905b-ca6e-4163-bc88-9210f9b37d1b
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T14:38:55Z"
  name: probe-0.18f4860b95c06197
  namespace: seatrial-probe-cjqc9
  resourceVersion: "564"
  uid: 88bcb82c-69dd-4a77-94af-76c440c53392
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-0
  namespace: seatrial-probe-cjqc9
  resourceVersion: "551"
  uid: 81d9905b-ca6e-4163-bc88-9210f9b37d1b
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T14:38:55Z"
  name: probe-0.18f4860b9f9d541f
  namespace: seatrial-probe-cjqc9
  resourceVersion: "565"
  uid: 0e975e40-47c6-4636-b1fe-ee9d5b667a1c
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-cp-5kc8l
source:
  component: kubelet
  host: smoke-dtjxk-cp-5kc8l
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-cjqc9
  resourceVersion: "554"
  uid: a889cfb8-83f6-4a86-bdde-95f111c35158
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: Pulling image "seatrial.test/agents:6b4d4aee19679b0b"
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: probe-1.18f4860b76c1cb5c
  namespace: seatrial-probe-cjqc9
  resourceVersion: "593"
  uid: 09e98e35-5997-4094-9fdd-e6ef011f5079
reason: Pulling
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-cjqc9
  resourceVersion: "554"
  uid: a889cfb8-83f6-4a86-bdde-95f111c35158
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: 'Successfully pulled image "seatrial.test/agents:6b4d4aee19679b0b" in 376ms
  (376ms including waiting). Image size: 24230050 bytes.'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: probe-1.18f4860b8d54de06
  namespace: seatrial-probe-cjqc9
  resourceVersion: "594"
  uid: 6d8db02f-6169-4ff5-a4dc-4931c3174108
reason: Pulled
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-cjqc9
  resourceVersion: "554"
  uid: a889cfb8-83f6-4a86-bdde-95f111c35158
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: 'Created container: probe'
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: probe-1.18f4860b8e7750c3
  namespace: seatrial-probe-cjqc9
  resourceVersion: "595"
  uid: 44840a9d-9982-441f-b26d-608bba3507be
reason: Created
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{probe}
  kind: Pod
  name: probe-1
  namespace: seatrial-probe-cjqc9
  resourceVersion: "554"
  uid: a889cfb8-83f6-4a86-bdde-95f111c35158
kind: Event
lastTimestamp: "2026-12-25T14:38:55Z"
message: Started container probe
metadata:
  creationTimestamp: "2026-12-25T14:38:58Z"
  name: probe-1.18f4860b96ff2d30
  namespace: seatrial-probe-cjqc9
  resourceVersion: "596"
  uid: e48ddc7c-a48f-4185-aacf-b32f04c06821
reason: Started
reportingComponent: kubelet
reportingInstance: smoke-dtjxk-md-knbx9-x2dcf
source:
  component: kubelet
  host: smoke-dtjxk-md-knbx9-x2dcf
type: Normal
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: smoke-dtjxk-cp-5kc8l
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-dtjxk-cp-5kc8l
    uid: 8cdd8668-80c0-4723-b854-78755c43969c
  resourceVersion: "633"
  uid: 36b047a8-565a-4ecd-89c5-ce046ad9e7fe
spec:
  holderIdentity: smoke-dtjxk-cp-5kc8l
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T14:39:40.784418Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:38:59Z"
  name: smoke-dtjxk-md-knbx9-x2dcf
  namespace: kube-node-lease
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: smoke-dtjxk-md-knbx9-x2dcf
    uid: a54f3234-05f8-4467-9892-078a63aeb0d2
  resourceVersion: "643"
  uid: ed78e042-dea2-42c3-9885-c77411ee9481
spec:
  holderIdentity: smoke-dtjxk-md-knbx9-x2dcf
  leaseDurationSeconds: 40
  renewTime: "2026-12-25T14:39:42.983224Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:38:26Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: smoke-dtjxk-cp-5kc8l
  name: apiserver-zfkg4imd3q2ejrmr3v2wvurh3a
  namespace: kube-system
  resourceVersion: "603"
  uid: c0aaf342-3d5a-4815-beb9-5a4d3ea3dab0
spec:
  holderIdentity: apiserver-zfkg4imd3q2ejrmr3v2wvurh3a_f63fac2d-35be-48b5-9d6a-f35b270e53be
  leaseDurationSeconds: 3600
  renewTime: "2026-12-25T14:39:02.152888Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: cloud-controller-manager
  namespace: kube-system
  resourceVersion: "642"
  uid: cca71367-a3a4-4be6-b7a8-c3b1db0a7659
spec:
  acquireTime: "2026-12-25T14:38:48.340088Z"
  holderIdentity: smoke-dtjxk-cp-5kc8l_5b4104a2-5aa2-4547-8c41-287f42db7861
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:39:42.363497Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: "644"
  uid: 5ca3447c-a7d9-4e8d-9778-1fd1faf7ae5d
spec:
  acquireTime: "2026-12-25T14:38:30.138006Z"
  holderIdentity: smoke-dtjxk-cp-5kc8l_aeeb655d-2a24-4da9-b7c8-abf911da5fe5
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:39:43.229152Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kube-scheduler
  namespace: kube-system
  resourceVersion: "645"
  uid: 73d356cf-3565-45a7-8391-423ff22532bc
spec:
  acquireTime: "2026-12-25T14:38:30.722537Z"
  holderIdentity: smoke-dtjxk-cp-5kc8l_443ebf60-9e3b-4a8d-a8df-e596a7405677
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T14:39:43.554014Z"
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/cluster-namespace: smoke-dtjxk
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: smoke-dtjxk-cp-5kc8l
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: smoke-dtjxk-cp
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"3a:18:49:8b:d3:12"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.8
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T14:38:26Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-dtjxk-cp-5kc8l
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
    time: "2026-12-25T14:38:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:node-role.kubernetes.io/control-plane: {}
          f:node.kubernetes.io/exclude-from-external-load-balancers: {}
    manager: kubeadm
    operation: Update
    time: "2026-12-25T14:38:30Z"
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
    time: "2026-12-25T14:38:41Z"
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
    time: "2026-12-25T14:38:48Z"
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
    time: "2026-12-25T14:38:48Z"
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
    time: "2026-12-25T14:38:49Z"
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
    time: "2026-12-25T14:38:50Z"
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
    time: "2026-12-25T14:39:41Z"
  name: smoke-dtjxk-cp-5kc8l
  resourceVersion: "641"
  uid: 8cdd8668-80c0-4723-b854-78755c43969c
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////smoke-dtjxk-cp-5kc8l
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 172.18.0.8
    type: InternalIP
  - address: smoke-dtjxk-cp-5kc8l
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
  - lastHeartbeatTime: "2026-12-25T14:38:50Z"
    lastTransitionTime: "2026-12-25T14:38:50Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T14:39:41Z"
    lastTransitionTime: "2026-12-25T14:38:25Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T14:39:41Z"
    lastTransitionTime: "2026-12-25T14:38:25Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T14:39:41Z"
    lastTransitionTime: "2026-12-25T14:38:25Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T14:39:41Z"
    lastTransitionTime: "2026-12-25T14:38:41Z"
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
    - seatrial.test/cloud-controller-manager@sha256:dcbe5b4084cb3479e9d7d676e005bacc8d71842c8e39f7fe0bec13b728425756
    - seatrial.test/cloud-controller-manager:v1.34.3
    sizeBytes: 67484353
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
    - seatrial.test/coredns@sha256:a656da61747200794e43a44b2043062302fc164048c836ff4f1db29caeb40d0f
    - seatrial.test/coredns:v1.14.7
    sizeBytes: 53058236
  - names:
    - seatrial.test/etcd@sha256:c7f98fb09d09a0cf9e61baf8b18dff2d48b4e076d98a0bf7820ef78f84bf38cf
    - seatrial.test/etcd:3.6.15-0
    sizeBytes: 27021511
  - names:
    - seatrial.test/agents@sha256:bd4bd3a346da36be9e74a95ccf766b6dbcb3f4930ca1e7272d6fda9f5fe2c331
    - seatrial.test/agents:6b4d4aee19679b0b
    sizeBytes: 24230050
  - names:
    - seatrial.test/sandbox@sha256:2e0d745a61578122d28556d00cf747217117ac05eeac58486555188be741f238
    - seatrial.test/sandbox:bookworm
    sizeBytes: 9244874
  nodeInfo:
    architecture: amd64
    bootID: 62b334b5-1de0-42ac-a8af-e28474716e56
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 738769d1448744ebbc7c9890cb01b075
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 738769d1448744ebbc7c9890cb01b075
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    cluster.x-k8s.io/annotations-from-machine: ""
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/cluster-namespace: smoke-dtjxk
    cluster.x-k8s.io/labels-from-machine: ""
    cluster.x-k8s.io/machine: smoke-dtjxk-md-knbx9-x2dcf
    cluster.x-k8s.io/owner-kind: MachineSet
    cluster.x-k8s.io/owner-name: smoke-dtjxk-md-knbx9
    flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"42:6e:5a:91:0b:b6"}'
    flannel.alpha.coreos.com/backend-type: vxlan
    flannel.alpha.coreos.com/kube-subnet-manager: "true"
    flannel.alpha.coreos.com/public-ip: 172.18.0.9
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T14:38:49Z"
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/instance-type: container
    beta.kubernetes.io/os: linux
    failure-domain.beta.kubernetes.io/region: lab
    failure-domain.beta.kubernetes.io/zone: lab-a
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: smoke-dtjxk-md-knbx9-x2dcf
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
    time: "2026-12-25T14:38:49Z"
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
    time: "2026-12-25T14:38:49Z"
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
    time: "2026-12-25T14:38:49Z"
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
    time: "2026-12-25T14:38:50Z"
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
    time: "2026-12-25T14:38:52Z"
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
    time: "2026-12-25T14:38:52Z"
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
    time: "2026-12-25T14:38:54Z"
  name: smoke-dtjxk-md-knbx9-x2dcf
  resourceVersion: "561"
  uid: a54f3234-05f8-4467-9892-078a63aeb0d2
spec:
  podCIDR: 192.168.1.0/24
  podCIDRs:
  - 192.168.1.0/24
  providerID: docker:////smoke-dtjxk-md-knbx9-x2dcf
status:
  addresses:
  - address: 172.18.0.9
    type: InternalIP
  - address: smoke-dtjxk-md-knbx9-x2dcf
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
  - lastHeartbeatTime: "2026-12-25T14:38:54Z"
    lastTransitionTime: "2026-12-25T14:38:54Z"
    message: Flannel is running on this node
    reason: FlannelIsUp
    status: "False"
    type: NetworkUnavailable
  - lastHeartbeatTime: "2026-12-25T14:38:52Z"
    lastTransitionTime: "2026-12-25T14:38:49Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-12-25T14:38:52Z"
    lastTransitionTime: "2026-12-25T14:38:49Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-12-25T14:38:52Z"
    lastTransitionTime: "2026-12-25T14:38:49Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-12-25T14:38:52Z"
    lastTransitionTime: "2026-12-25T14:38:52Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 69a2b81d-29de-4d5b-a1b4-907ca73df8ea
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 64c51ddb26c64a299377239d97317dab
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 64c51ddb26c64a299377239d97317dab
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5dbb6c9967
    pod-template-generation: "1"
  name: kube-flannel-ds-5jtjc
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 86b852ff-c59c-41c7-a5a8-364b82cb380a
  resourceVersion: "538"
  uid: 2f4cfa6e-bf27-4920-9490-2d70679a0466
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-dtjxk-md-knbx9-x2dcf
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
      value: 172.18.0.7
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
      name: kube-api-access-bhgmm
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
      name: kube-api-access-bhgmm
      readOnly: true
  nodeName: smoke-dtjxk-md-knbx9-x2dcf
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
  - name: kube-api-access-bhgmm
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
    lastTransitionTime: "2026-12-25T14:38:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:53Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2e4b0db7ad26218045d65dbc6ec6c91eaf031d4ba66ac9da3729006ad2d8ea16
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
        startedAt: "2026-12-25T14:38:53Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bhgmm
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.9
  hostIPs:
  - ip: 172.18.0.9
  initContainerStatuses:
  - containerID: containerd://16899dfb453681842321aefd1a2788fa459b1f414231a0e325f2b4061c93d991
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
        containerID: containerd://16899dfb453681842321aefd1a2788fa459b1f414231a0e325f2b4061c93d991
        exitCode: 0
        finishedAt: "2026-12-25T14:38:52Z"
        reason: Completed
        startedAt: "2026-12-25T14:38:52Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bhgmm
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.9
  podIPs:
  - ip: 172.18.0.9
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  generateName: kube-flannel-ds-
  generation: 1
  labels:
    app: flannel
    controller-revision-hash: 5dbb6c9967
    pod-template-generation: "1"
  name: kube-flannel-ds-8jcpt
  namespace: kube-flannel
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-flannel-ds
    uid: 86b852ff-c59c-41c7-a5a8-364b82cb380a
  resourceVersion: "507"
  uid: 25afa59a-8aec-4c3d-b95a-989da13085ce
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-dtjxk-cp-5kc8l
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
      value: 172.18.0.7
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
      name: kube-api-access-hg2jz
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
      name: kube-api-access-hg2jz
      readOnly: true
  nodeName: smoke-dtjxk-cp-5kc8l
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
  - name: kube-api-access-hg2jz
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
    lastTransitionTime: "2026-12-25T14:38:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:42Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0f8d46ef9113cbe47ce57d2b6e1ff6a36771b3bc77b40b94cc393fdb88f0bada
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
        startedAt: "2026-12-25T14:38:42Z"
    volumeMounts:
    - mountPath: /run/flannel
      name: run
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hg2jz
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  initContainerStatuses:
  - containerID: containerd://e285f17d690301a233f0046175deb7f02a7db88216c93e53e326a96cdd4adf01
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
        containerID: containerd://e285f17d690301a233f0046175deb7f02a7db88216c93e53e326a96cdd4adf01
        exitCode: 0
        finishedAt: "2026-12-25T14:38:41Z"
        reason: Completed
        startedAt: "2026-12-25T14:38:41Z"
    volumeMounts:
    - mountPath: /host/bin
      name: cni-bin
    - mountPath: /host/config
      name: cni-config
    - mountPath: /etc/kube-flannel
      name: config
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hg2jz
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.8
  podIPs:
  - ip: 172.18.0.8
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-dmlbk
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: b8f3c434-eab1-407a-b7c5-12bf30817331
  resourceVersion: "634"
  uid: ed7ccfca-4e7f-4252-8435-6cb25f9283d2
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
      name: kube-api-access-4mkkp
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-dtjxk-cp-5kc8l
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
  - name: kube-api-access-4mkkp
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
    lastTransitionTime: "2026-12-25T14:39:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:39:41Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:39:41Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://268d84fa9e82b1d4d8cee20e38e16289d7107c86d892272b9a1b69ac8a2cce24
    image: seatrial.test/coredns:v1.14.7
    imageID: seatrial.test/coredns@sha256:a656da61747200794e43a44b2043062302fc164048c836ff4f1db29caeb40d0f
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
        startedAt: "2026-12-25T14:39:39Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4mkkp
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.4
  podIPs:
  - ip: 192.168.0.4
  qosClass: Burstable
  startTime: "2026-12-25T14:38:48Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  generateName: coredns-6dfddccbfb-
  generation: 1
  labels:
    k8s-app: kube-dns
    pod-template-hash: 6dfddccbfb
  name: coredns-6dfddccbfb-z9jzx
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-6dfddccbfb
    uid: b8f3c434-eab1-407a-b7c5-12bf30817331
  resourceVersion: "624"
  uid: ebc21429-09ff-48b8-b244-701802a6baab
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
      name: kube-api-access-pjq9b
      readOnly: true
  dnsPolicy: Default
  enableServiceLinks: true
  nodeName: smoke-dtjxk-cp-5kc8l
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
  - name: kube-api-access-pjq9b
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
    lastTransitionTime: "2026-12-25T14:39:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:39:40Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:39:40Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 70Mi
    containerID: containerd://fc55ccb6bf9e83f303bd1b66b44e6a589b9c6a8d55d3a63df21e2fa524e79b09
    image: seatrial.test/coredns:v1.14.7
    imageID: seatrial.test/coredns@sha256:a656da61747200794e43a44b2043062302fc164048c836ff4f1db29caeb40d0f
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
        startedAt: "2026-12-25T14:39:39Z"
    volumeMounts:
    - mountPath: /etc/coredns
      name: config-volume
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pjq9b
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.3
  podIPs:
  - ip: 192.168.0.3
  qosClass: Burstable
  startTime: "2026-12-25T14:38:48Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/etcd.advertise-client-urls: https://172.18.0.8:2379
    kubernetes.io/config.hash: 8b5b4e1afc2283d70ca126db5843f876
    kubernetes.io/config.mirror: 8b5b4e1afc2283d70ca126db5843f876
    kubernetes.io/config.seen: "2026-12-25T14:38:31.784013864Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:38:32Z"
  generation: 1
  labels:
    component: etcd
    tier: control-plane
  name: etcd-smoke-dtjxk-cp-5kc8l
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-dtjxk-cp-5kc8l
    uid: 8cdd8668-80c0-4723-b854-78755c43969c
  resourceVersion: "450"
  uid: 9a6029e7-d69b-4d18-b4a0-716a5f71bf71
spec:
  containers:
  - command:
    - etcd
    - --advertise-client-urls=https://172.18.0.8:2379
    - --cert-file=/etc/kubernetes/pki/etcd/server.crt
    - --client-cert-auth=true
    - --data-dir=/var/lib/etcd
    - --feature-gates=InitialCorruptCheck=true
    - --initial-advertise-peer-urls=https://172.18.0.8:2380
    - --initial-cluster=smoke-dtjxk-cp-5kc8l=https://172.18.0.8:2380
    - --key-file=/etc/kubernetes/pki/etcd/server.key
    - --listen-client-urls=https://127.0.0.1:2379,https://172.18.0.8:2379
    - --listen-metrics-urls=http://127.0.0.1:2381
    - --listen-peer-urls=https://172.18.0.8:2380
    - --name=smoke-dtjxk-cp-5kc8l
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
  nodeName: smoke-dtjxk-cp-5kc8l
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
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:34Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:34Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
      memory: 100Mi
    containerID: containerd://34b58fdac5fadf6f31a0967414095f3fdeb30b38577b1f18407e9e5f2c2d83d2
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
        startedAt: "2026-12-25T14:38:22Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:38:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint: 172.18.0.8:6443
    kubernetes.io/config.hash: 6cdb8e14f7f618dfee92339a7debb912
    kubernetes.io/config.mirror: 6cdb8e14f7f618dfee92339a7debb912
    kubernetes.io/config.seen: "2026-12-25T14:38:31.784020968Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:38:32Z"
  generation: 1
  labels:
    component: kube-apiserver
    tier: control-plane
  name: kube-apiserver-smoke-dtjxk-cp-5kc8l
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-dtjxk-cp-5kc8l
    uid: 8cdd8668-80c0-4723-b854-78755c43969c
  resourceVersion: "453"
  uid: 665fdf78-fe6b-49d7-b778-f5b68f938fd2
spec:
  containers:
  - command:
    - kube-apiserver
    - --advertise-address=172.18.0.8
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
        host: 172.18.0.8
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
        host: 172.18.0.8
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
        host: 172.18.0.8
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
  nodeName: smoke-dtjxk-cp-5kc8l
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
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:34Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:34Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 250m
    containerID: containerd://93c8c33c87bfd024e36d15255d75cd23c471a2bc658351439958c12b14461f7f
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
        startedAt: "2026-12-25T14:38:23Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:38:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: ea213cedb6846f0c8cab039361c8fe3d
    kubernetes.io/config.mirror: ea213cedb6846f0c8cab039361c8fe3d
    kubernetes.io/config.seen: "2026-12-25T14:38:31.784022681Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:38:32Z"
  generation: 1
  labels:
    component: kube-controller-manager
    tier: control-plane
  name: kube-controller-manager-smoke-dtjxk-cp-5kc8l
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-dtjxk-cp-5kc8l
    uid: 8cdd8668-80c0-4723-b854-78755c43969c
  resourceVersion: "368"
  uid: f987c861-df33-4e55-9566-bd209c8609ac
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
    - --cluster-name=smoke-dtjxk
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
  nodeName: smoke-dtjxk-cp-5kc8l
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
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:36Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:36Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 200m
    containerID: containerd://227732ce8269665705384edacc902afae68ec929c66c482478655a3b1c997cfd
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
        startedAt: "2026-12-25T14:38:23Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:38:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-kqfrx
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e2f52700-f519-4851-b879-576636687f84
  resourceVersion: "534"
  uid: a15c5c4f-7e7a-4d3c-8a5f-0a55e27ab60e
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-dtjxk-md-knbx9-x2dcf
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
      name: kube-api-access-vcmgv
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-dtjxk-md-knbx9-x2dcf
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
  - name: kube-api-access-vcmgv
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
    lastTransitionTime: "2026-12-25T14:38:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:53Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:53Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a3604e3ebc2709a4c89683d76c81610b99925ca40bf2bcd03e044f22d3d4e365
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
        startedAt: "2026-12-25T14:38:52Z"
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
      name: kube-api-access-vcmgv
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.9
  hostIPs:
  - ip: 172.18.0.9
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.9
  podIPs:
  - ip: 172.18.0.9
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  generateName: kube-proxy-
  generation: 1
  labels:
    controller-revision-hash: 659b494799
    k8s-app: kube-proxy
    pod-template-generation: "1"
  name: kube-proxy-lnvtv
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: e2f52700-f519-4851-b879-576636687f84
  resourceVersion: "439"
  uid: b1484e0c-6bdc-49dd-96fd-c0a9114f96c6
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - smoke-dtjxk-cp-5kc8l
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
      name: kube-api-access-pdd68
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-dtjxk-cp-5kc8l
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
  - name: kube-api-access-pdd68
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
    lastTransitionTime: "2026-12-25T14:38:40Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:36Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:40Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:40Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://3f90d8da28c44979b397f50a2c2dc7251f87554921c1d22238b1a5dd177dd0b4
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
        startedAt: "2026-12-25T14:38:39Z"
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
      name: kube-api-access-pdd68
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubernetes.io/config.hash: 0ea7904bed817923cb1a1bb2b3d4db2f
    kubernetes.io/config.mirror: 0ea7904bed817923cb1a1bb2b3d4db2f
    kubernetes.io/config.seen: "2026-12-25T14:38:31.784023382Z"
    kubernetes.io/config.source: file
  creationTimestamp: "2026-12-25T14:38:32Z"
  generation: 1
  labels:
    component: kube-scheduler
    tier: control-plane
  name: kube-scheduler-smoke-dtjxk-cp-5kc8l
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Node
    name: smoke-dtjxk-cp-5kc8l
    uid: 8cdd8668-80c0-4723-b854-78755c43969c
  resourceVersion: "437"
  uid: d2dbc261-685c-4755-a891-17a2864c131d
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
  nodeName: smoke-dtjxk-cp-5kc8l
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
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:39Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:39Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:32Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 100m
    containerID: containerd://8ba40ccb832d8e26fd5eb4176e30fd174c548906367233a55ae599e8aafb667b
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
        startedAt: "2026-12-25T14:38:23Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:38:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  generateName: seatrial-cloud-controller-manager-74d497bb77-
  generation: 1
  labels:
    app: seatrial-cloud-controller-manager
    pod-template-hash: 74d497bb77
  name: seatrial-cloud-controller-manager-74d497bb77-4p5p5
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: seatrial-cloud-controller-manager-74d497bb77
    uid: f3fe5081-47b0-404f-b065-9545ad758589
  resourceVersion: "511"
  uid: 2e6a3835-404d-48bf-966b-2ea45f6f442d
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
      name: kube-api-access-sn8xz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  nodeName: smoke-dtjxk-cp-5kc8l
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
  - name: kube-api-access-sn8xz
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
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:37Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:37Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://81d7ccc1d7f8508359aa3a09ded1424a632f8cb4c58062768f4480d89eb04ef0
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
        startedAt: "2026-12-25T14:38:42Z"
    volumeMounts:
    - mountPath: /etc/seatrial
      name: config
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-sn8xz
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  observedGeneration: 1
  phase: Running
  podIP: 172.18.0.8
  podIPs:
  - ip: 172.18.0.8
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:54Z"
  generation: 1
  labels:
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-cjqc9
  resourceVersion: "570"
  uid: 81d9905b-ca6e-4163-bc88-9210f9b37d1b
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080
    - smoke-dtjxk-cp-5kc8l
    image: seatrial.test/agents:6b4d4aee19679b0b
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
  nodeName: smoke-dtjxk-cp-5kc8l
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
    lastTransitionTime: "2026-12-25T14:38:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:54Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:56Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:56Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:54Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://19ae9df1ff857acd39373aa042ae22ba503c8c153708063f7b2407f4d9152123
    image: seatrial.test/agents:6b4d4aee19679b0b
    imageID: seatrial.test/agents@sha256:bd4bd3a346da36be9e74a95ccf766b6dbcb3f4930ca1e7272d6fda9f5fe2c331
    lastState: {}
    name: probe
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:38:55Z"
  hostIP: 172.18.0.8
  hostIPs:
  - ip: 172.18.0.8
  observedGeneration: 1
  phase: Running
  podIP: 192.168.0.2
  podIPs:
  - ip: 192.168.0.2
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:38:54Z"
  generation: 1
  labels:
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-cjqc9
  resourceVersion: "567"
  uid: a889cfb8-83f6-4a86-bdde-95f111c35158
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - seatrial-probe
    - serve
    - :8080
    - smoke-dtjxk-md-knbx9-x2dcf
    image: seatrial.test/agents:6b4d4aee19679b0b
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
  nodeName: smoke-dtjxk-md-knbx9-x2dcf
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
    lastTransitionTime: "2026-12-25T14:38:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:54Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:56Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:56Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:38:54Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://814c305ae7b27ef1593aac4b62425101e286cf46a594545576a923d29d013b16
    image: seatrial.test/agents:6b4d4aee19679b0b
    imageID: seatrial.test/agents@sha256:bd4bd3a346da36be9e74a95ccf766b6dbcb3f4930ca1e7272d6fda9f5fe2c331
    lastState: {}
    name: probe
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:38:55Z"
  hostIP: 172.18.0.9
  hostIPs:
  - ip: 172.18.0.9
  observedGeneration: 1
  phase: Running
  podIP: 192.168.1.2
  podIPs:
  - ip: 192.168.1.2
  qosClass: BestEffort
  startTime: "2026-12-25T14:38:54Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:38:36Z"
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
    uid: 064084fb-ae24-4a77-ab12-75033653f0f2
  resourceVersion: "637"
  uid: b8f3c434-eab1-407a-b7c5-12bf30817331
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
  creationTimestamp: "2026-12-25T14:38:37Z"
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
    uid: 3ce478fa-5910-44f2-8861-39447fc68cf7
  resourceVersion: "467"
  uid: f3fe5081-47b0-404f-b065-9545ad758589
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "244"
  uid: f37972e1-4bb3-43ad-b02e-86fca3af2382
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "193"
  uid: 4e6fd758-3f4a-41ac-8157-1c183cc5c8a4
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "187"
  uid: 3c894204-59e7-46e0-9688-ca9e19def5e9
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "282"
  uid: 459b8885-1612-43ca-a961-6a063b350981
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "223"
  uid: c0a58273-a4d0-40b5-b366-1dccaabe61f4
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
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "308"
  uid: 9b6e814d-5fb9-487d-8917-e88fe6792425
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "191"
  uid: 1e1e63d7-0443-463e-80db-c346312aa339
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "192"
  uid: 12023f7a-ab1c-43fe-a69b-59cf260374dd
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "188"
  uid: d2620e24-4893-4093-a9bf-48c1436e040c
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "189"
  uid: 5bb4413a-42d8-4687-8a4e-62da61bf9ed5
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
  creationTimestamp: "2026-12-25T14:38:27Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "190"
  uid: b605b80c-8e72-443e-9e56-91cc067fbd40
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:bootstrap-signer-clusterinfo
  namespace: kube-public
  resourceVersion: "246"
  uid: 29ea2623-7eb2-4058-8fd5-ebeb6e61802b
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-public
  resourceVersion: "200"
  uid: b90cfa7e-d34f-4574-b605-8203585b605a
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "283"
  uid: 5ffa0e77-661e-48d2-8c9c-bdac428e72c0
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
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: kubeadm:kubelet-config
  namespace: kube-system
  resourceVersion: "225"
  uid: ddc69b79-3069-4301-953c-d18d00a92539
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
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: kubeadm:nodes-kubeadm-config
  namespace: kube-system
  resourceVersion: "309"
  uid: 1b3ed49c-8713-44cf-b4ff-7d7e10cd868a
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  resourceVersion: "194"
  uid: 451883a0-81c2-48f1-b116-c07f098e9684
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  resourceVersion: "195"
  uid: 6f46e138-06bf-4512-b706-e4fb4ef1bccd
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  resourceVersion: "196"
  uid: bcb97f80-024c-49fd-ad12-a7c17442708d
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:bootstrap-signer
  namespace: kube-system
  resourceVersion: "197"
  uid: 3902349d-a956-4024-9e66-7e6e28b64232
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:cloud-provider
  namespace: kube-system
  resourceVersion: "198"
  uid: 673d6806-af60-4ee5-90a0-1818224a27d1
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  name: system:controller:token-cleaner
  namespace: kube-system
  resourceVersion: "199"
  uid: 6d0dfd20-5c06-441b-84e3-52f90cd266df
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
  creationTimestamp: "2026-12-25T14:38:28Z"
  labels:
    component: apiserver
    provider: kubernetes
  name: kubernetes
  namespace: default
  resourceVersion: "202"
  uid: feddb665-ff77-4dcd-90a1-f59e20c5b80e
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
  creationTimestamp: "2026-12-25T14:38:31Z"
  labels:
    k8s-app: kube-dns
    kubernetes.io/cluster-service: "true"
    kubernetes.io/name: CoreDNS
  name: kube-dns
  namespace: kube-system
  resourceVersion: "276"
  uid: 8f35a08d-e598-4e08-82f6-0e8a45f63f7b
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
  creationTimestamp: "2026-12-25T14:38:54Z"
  labels:
    probe: probe-0
  name: probe-0
  namespace: seatrial-probe-cjqc9
  resourceVersion: "547"
  uid: 956453ce-88fb-4425-a407-0c3218798771
spec:
  clusterIP: 10.128.11.44
  clusterIPs:
  - 10.128.11.44
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    probe: probe-0
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T14:38:54Z"
  labels:
    probe: probe-1
  name: probe-1
  namespace: seatrial-probe-cjqc9
  resourceVersion: "553"
  uid: 3ca2f919-04e7-4976-8a9f-3d5486da3c36
spec:
  clusterIP: 10.133.34.198
  clusterIPs:
  - 10.133.34.198
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    probe: probe-1
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:37Z"
  name: default
  namespace: default
  resourceVersion: "408"
  uid: 13933594-3147-44fa-b1f5-28c05ad3b5aa
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: default
  namespace: kube-flannel
  resourceVersion: "384"
  uid: 94d9f5be-f444-4963-9c6d-a128937b1409
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: flannel
  namespace: kube-flannel
  resourceVersion: "221"
  uid: b6fb342e-76c0-4e1d-bde5-90aaac1d0819
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: default
  namespace: kube-node-lease
  resourceVersion: "391"
  uid: 4f532223-fe59-49d1-a12f-08d6b623ee8a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: default
  namespace: kube-public
  resourceVersion: "397"
  uid: aafdb572-831d-454a-94a6-25d2daf1fd80
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: attachdetach-controller
  namespace: kube-system
  resourceVersion: "307"
  uid: 3965a322-6053-4170-9e24-f5a8ec53331c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: bootstrap-signer
  namespace: kube-system
  resourceVersion: "211"
  uid: 5d3dc18e-a8d1-4199-be5d-c98b4487f6d4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: certificate-controller
  namespace: kube-system
  resourceVersion: "277"
  uid: 23753e4e-4862-49ab-8b72-233737efb038
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: clusterrole-aggregation-controller
  namespace: kube-system
  resourceVersion: "269"
  uid: 3ae80846-3c30-4f9e-be5e-500721f1e490
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: coredns
  namespace: kube-system
  resourceVersion: "273"
  uid: 2d554961-0c3b-4d9a-a57f-1169b3ad20e5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:33Z"
  name: cronjob-controller
  namespace: kube-system
  resourceVersion: "329"
  uid: 27ec4e96-6f83-4432-a3fc-3e54958d8ab5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: daemon-set-controller
  namespace: kube-system
  resourceVersion: "293"
  uid: b5a287a4-0d38-4df8-9d1a-5c9d631706c1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  name: default
  namespace: kube-system
  resourceVersion: "404"
  uid: f6413766-6310-467c-8e5a-9e7bd4d3bbba
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: deployment-controller
  namespace: kube-system
  resourceVersion: "215"
  uid: 826372cf-9cc6-4834-a3a3-fd498489b8de
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: disruption-controller
  namespace: kube-system
  resourceVersion: "210"
  uid: 348964c1-923c-4ced-bf61-d1b2f324063c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:33Z"
  name: endpoint-controller
  namespace: kube-system
  resourceVersion: "318"
  uid: 2f2c7713-8f77-4fb1-bf0b-2b5c39899333
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: endpointslice-controller
  namespace: kube-system
  resourceVersion: "296"
  uid: 8ada9e59-4fa0-4299-84ea-0bf732305b1b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: endpointslicemirroring-controller
  namespace: kube-system
  resourceVersion: "216"
  uid: cdcb815f-63af-45b0-89a6-d2814807a4a5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: ephemeral-volume-controller
  namespace: kube-system
  resourceVersion: "209"
  uid: 9545a1e9-d58a-4f75-aae6-05791b93b735
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:33Z"
  name: expand-controller
  namespace: kube-system
  resourceVersion: "324"
  uid: 1eacf86a-943d-4d49-a424-87834fd0f383
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: generic-garbage-collector
  namespace: kube-system
  resourceVersion: "258"
  uid: 01d32706-25a1-4960-b4ff-2b37c70f9ecb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:34Z"
  name: horizontal-pod-autoscaler
  namespace: kube-system
  resourceVersion: "339"
  uid: 4ea28e9d-f35d-4a2b-b089-1d4001305164
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: job-controller
  namespace: kube-system
  resourceVersion: "214"
  uid: a00e6791-ad7a-48f7-b278-b5f7ef5c55fc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: kube-proxy
  namespace: kube-system
  resourceVersion: "280"
  uid: 631aa4d6-7770-4043-8d99-baa932486d25
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:34Z"
  name: legacy-service-account-token-cleaner
  namespace: kube-system
  resourceVersion: "335"
  uid: b17a78d4-a652-45ac-bf4c-ac424b215033
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: namespace-controller
  namespace: kube-system
  resourceVersion: "237"
  uid: 024ec657-3462-4f8b-98d7-047f994d0602
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:33Z"
  name: node-controller
  namespace: kube-system
  resourceVersion: "326"
  uid: bd618f4e-9113-4b4e-bc6d-88ae00b3e263
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:33Z"
  name: persistent-volume-binder
  namespace: kube-system
  resourceVersion: "323"
  uid: ec4cef6c-3df4-4022-8bdb-52fea59212e5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: pod-garbage-collector
  namespace: kube-system
  resourceVersion: "217"
  uid: 9c7b952c-18ce-4ce5-940b-3354eaea655d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: pv-protection-controller
  namespace: kube-system
  resourceVersion: "284"
  uid: 869a9b19-6d9e-4a01-834e-746a6104ec9b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: pvc-protection-controller
  namespace: kube-system
  resourceVersion: "212"
  uid: f580977e-5212-4523-b621-cb35affb0d95
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:34Z"
  name: replicaset-controller
  namespace: kube-system
  resourceVersion: "332"
  uid: a6502081-636e-49da-b7e5-3665df342fc0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:34Z"
  name: replication-controller
  namespace: kube-system
  resourceVersion: "337"
  uid: cb02339f-172d-47c6-ba5b-d8bffeb3b563
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: resource-claim-controller
  namespace: kube-system
  resourceVersion: "292"
  uid: 929a8cc1-8e04-4db1-b55e-51f9a6d1432e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: resourcequota-controller
  namespace: kube-system
  resourceVersion: "218"
  uid: c39d847b-0172-4572-b043-2640e3f69f32
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: root-ca-cert-publisher
  namespace: kube-system
  resourceVersion: "287"
  uid: 2b11c16e-3057-4de6-beb2-08f690f1de44
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: seatrial-cloud-controller-manager
  namespace: kube-system
  resourceVersion: "351"
  uid: 9d04019c-fef7-4d95-a7a2-f80ae1adf2fc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:33Z"
  name: service-account-controller
  namespace: kube-system
  resourceVersion: "328"
  uid: 0e064168-c6e3-434b-8ed3-c924fe8e31d4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:30Z"
  name: service-cidrs-controller
  namespace: kube-system
  resourceVersion: "213"
  uid: 7c0fec05-dbcb-4b3e-922f-c9a15d82036e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: statefulset-controller
  namespace: kube-system
  resourceVersion: "302"
  uid: bab7247b-0cfe-403a-ac11-0bafb7a60230
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:34Z"
  name: token-cleaner
  namespace: kube-system
  resourceVersion: "336"
  uid: e6a66254-a3f6-4a6d-b0f2-9c54a933b976
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: ttl-after-finished-controller
  namespace: kube-system
  resourceVersion: "311"
  uid: f64b966b-3b0e-4ea0-aa73-425a15dfc7fb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:34Z"
  name: ttl-controller
  namespace: kube-system
  resourceVersion: "334"
  uid: 2e6612b0-348a-43c2-afc9-8b8d492548e0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:32Z"
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
  resourceVersion: "317"
  uid: 52687d47-babe-492f-84bf-b335ab3ca02a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:31Z"
  name: volumeattributesclass-protection-controller
  namespace: kube-system
  resourceVersion: "285"
  uid: 972e3998-a2bd-4103-b933-696829a61699
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:54Z"
  name: default
  namespace: seatrial-probe-cjqc9
  resourceVersion: "544"
  uid: 5948b1f6-fe74-4f79-8aa3-1291cc9dfefc
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:38:54Z"
  name: probe
  namespace: seatrial-probe-cjqc9
  resourceVersion: "543"
  uid: 19b246f9-fecb-483d-8455-eabae8e55f8d
