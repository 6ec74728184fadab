apiVersion: v1
kind: Namespace
metadata: {name: seatrial-system}
---
# Both schemas take what CAAPH's do, with the defaults and the refusals of its webhooks.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: helmchartproxies.addons.cluster.x-k8s.io
spec:
  group: addons.cluster.x-k8s.io
  scope: Namespaced
  names: {kind: HelmChartProxy, plural: helmchartproxies, shortNames: [hcp]}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Ready, type: string, jsonPath: ".status.conditions[?(@.type=='Ready')].status"}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
          spec:
            type: object
            required: [chartName, repoURL]
            x-kubernetes-validations:
            - rule: >-
                (has(self.reconcileStrategy) ? self.reconcileStrategy : '') == (has(oldSelf.reconcileStrategy) ? oldSelf.reconcileStrategy : '')
              message: reconcileStrategy is immutable
            properties:
              chartName: {type: string, minLength: 1}
              repoURL: {type: string, format: uri}
              version: &string {type: string}
              releaseName: *string
              namespace: {type: string, default: default}
              reconcileStrategy: {type: string, enum: ["", Continuous, InstallOnce]}
              credentials:
                type: object
                required: [secret]
                properties:
                  secret: &secret {type: object, properties: {name: *string, namespace: *string}}
                  key: *string
              tlsConfig:
                type: object
                properties:
                  caSecret: *secret
                  insecureSkipTLSVerify: &flag {type: boolean}
              options:
                type: object
                default: {timeout: 10m}
                properties:
                  wait: *flag
                  waitForJobs: *flag
                  atomic: *flag
                  takeOwnership: *flag
                  skipCRDs: *flag
                  disableHooks: *flag
                  disableOpenAPIValidation: *flag
                  enableClientCache: *flag
                  dependencyUpdate: *flag
                  options: *flag
                  timeout:
                    type: string
                    x-kubernetes-validations: [{rule: "duration(self) >= duration('0s')", message: must be a duration such as 10m}]
                  install:
                    type: object
                    default: {}
                    properties: {createNamespace: {type: boolean, default: true}, includeCRDs: *flag}
                  upgrade:
                    type: object
                    properties:
                      force: *flag
                      cleanupOnFail: *flag
                      recreate: *flag
                      resetValues: *flag
                      reuseValues: *flag
                      resetThenReuseValues: *flag
                      maxHistory: {type: integer}
                  uninstall: {type: object, properties: {keepHistory: *flag, description: *string}}
              valuesTemplate: *string
              clusterSelector:
                type: object
                default: {}
                x-kubernetes-map-type: atomic
                properties:
                  matchLabels: {type: object, additionalProperties: *string}
                  matchExpressions:
                    type: array
                    items:
                      type: object
                      required: [key, operator]
                      properties: {key: *string, operator: *string, values: {type: array, items: *string}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: helmreleaseproxies.addons.cluster.x-k8s.io
spec:
  group: addons.cluster.x-k8s.io
  scope: Namespaced
  names: {kind: HelmReleaseProxy, plural: helmreleaseproxies, shortNames: [hrp]}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Cluster, type: string, jsonPath: .spec.clusterRef.name}
    - {name: Ready, type: string, jsonPath: ".status.conditions[?(@.type=='Ready')].status"}
    - {name: Status, type: string, jsonPath: .status.status}
    - {name: Revision, type: integer, jsonPath: .status.revision}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
          spec:
            type: object
            required: [clusterRef, chartName, repoURL]
            x-kubernetes-validations:
            - rule: >-
                (has(self.reconcileStrategy) ? self.reconcileStrategy : '') == (has(oldSelf.reconcileStrategy) ? oldSelf.reconcileStrategy : '')
              message: reconcileStrategy is immutable
            - rule: self.repoURL == oldSelf.repoURL && self.chartName == oldSelf.chartName && self.__namespace__ == oldSelf.__namespace__
              message: repoURL, chartName and namespace are immutable
            properties:
              chartName: {type: string, minLength: 1}
              repoURL: {type: string}
              version: &string {type: string}
              releaseName: *string
              namespace: {type: string, default: default}
              reconcileStrategy: {type: string, enum: ["", Continuous, InstallOnce]}
              credentials:
                type: object
                required: [secret]
                properties:
                  secret: &secret {type: object, properties: {name: *string, namespace: *string}}
                  key: *string
              tlsConfig:
                type: object
                properties:
                  caSecret: *secret
                  insecureSkipTLSVerify: &flag {type: boolean}
              options:
                type: object
                default: {}
                properties:
                  wait: *flag
                  waitForJobs: *flag
                  atomic: *flag
                  takeOwnership: *flag
                  skipCRDs: *flag
                  disableHooks: *flag
                  disableOpenAPIValidation: *flag
                  enableClientCache: *flag
                  dependencyUpdate: *flag
                  options: *flag
                  timeout:
                    type: string
                    x-kubernetes-validations: [{rule: "duration(self) >= duration('0s')", message: must be a duration such as 10m}]
                  install:
                    type: object
                    default: {}
                    properties: {createNamespace: {type: boolean, default: true}, includeCRDs: *flag}
                  upgrade:
                    type: object
                    properties:
                      force: *flag
                      cleanupOnFail: *flag
                      recreate: *flag
                      resetValues: *flag
                      reuseValues: *flag
                      resetThenReuseValues: *flag
                      maxHistory: {type: integer}
                  uninstall: {type: object, properties: {keepHistory: *flag, description: *string}}
              values: *string
              clusterRef:
                type: object
                required: [name, namespace]
                properties: {apiVersion: *string, kind: *string, namespace: *string, name: *string}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: seatrial-helm, namespace: seatrial-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: seatrial-helm}
rules:
- apiGroups: [addons.cluster.x-k8s.io]
  resources: [helmchartproxies]
  verbs: [get, list, watch, patch]
- apiGroups: [addons.cluster.x-k8s.io]
  resources: [helmreleaseproxies]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [addons.cluster.x-k8s.io]
  resources: [helmchartproxies/status, helmreleaseproxies/status]
  verbs: [patch]
# Some API servers ask for this before an owner reference may block deletion.
- apiGroups: [addons.cluster.x-k8s.io]
  resources: [helmchartproxies/finalizers]
  verbs: [update]
- apiGroups: [cluster.x-k8s.io]
  resources: [clusters]
  verbs: [get, list, watch]
- apiGroups: [controlplane.cluster.x-k8s.io, infrastructure.cluster.x-k8s.io]
  resources: ["*"]
  verbs: [get]
# A CRD's labels say at which version to read a control plane or an infrastructure cluster.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get]
- apiGroups: [""]
  resources: [secrets]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: seatrial-helm}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-helm}
subjects:
- {kind: ServiceAccount, name: seatrial-helm, namespace: seatrial-system}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: seatrial-helm, namespace: seatrial-system}
spec:
  # There is no leader election, so two must never run at once.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: seatrial-helm}
  template:
    metadata:
      labels: {app: seatrial-helm}
    spec:
      serviceAccountName: seatrial-helm
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: helm
        image: ${ADDON_AGENTS_IMAGE}
        command: [seatrial-helm]
        readinessProbe:
          httpGet: {port: 8081, path: /readyz}
          periodSeconds: 1
          timeoutSeconds: 5
          failureThreshold: 30
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: tmp, mountPath: /tmp}
      volumes:
      - {name: tmp, emptyDir: {}}
