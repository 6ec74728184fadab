# The class of topology.yaml. Its machines are set up as those of classic.yaml are, and a test holds the two together.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevClusterTemplate
metadata:
  name: seatrial
spec:
  template:
    spec:
      backend:
        docker:
          loadBalancer:
            imageRepository: ${LOAD_BALANCER_REPOSITORY}
            imageTag: "${LOAD_BALANCER_TAG}"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: seatrial
spec:
  template:
    spec:
      backend:
        docker: {}
---
# Cluster API's spec clusterclass-changes copies a template once for each reference to it, so none is shared.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: seatrial-worker
spec:
  template:
    spec:
      backend:
        docker: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  name: seatrial
spec:
  template:
    spec:
      kubeadmConfigSpec:
        clusterConfiguration:
          imageRepository: ${IMAGE_REPOSITORY}
          dns:
            imageTag: ${COREDNS_TAG}
          etcd:
            local:
              imageTag: ${ETCD_TAG}
              extraArgs:
              # A node is a container: what it wrote survives its reboot without reaching the disk.
              - {name: unsafe-no-fsync, value: "true"}
          controllerManager:
            extraArgs:
            - {name: cloud-provider, value: "${CLOUD_PROVIDER_FLAG}"}
        initConfiguration:
          # fence.sh runs the first of these.
          skipPhases: [upload-config/kubeadm, ${SKIP_PHASES}]
          patches: {directory: /etc/seatrial/patches}
          nodeRegistration: &registration
            # kubeadm pulls nothing. The kubelet pulls what the node image lacks, on the nodes that run it.
            imagePullPolicy: Never
            kubeletExtraArgs:
            - {name: cloud-provider, value: "${CLOUD_PROVIDER_FLAG}"}
        joinConfiguration:
          nodeRegistration: *registration
        postKubeadmCommands:
        - bash /etc/seatrial/fence.sh
        files:
        - path: /etc/seatrial/fence.sh
          encoding: base64
          content: ${FENCE_SCRIPT_B64}
        - path: /etc/seatrial/fence.yaml
          encoding: base64
          content: ${FENCE_POLICY_B64}
        # CoreDNS fails its first readiness probe, and kubeadm's next would come 10 s later. It still takes 30 s of failures to turn unready.
        - path: /etc/seatrial/patches/corednsdeployment.yaml
          content: "spec: {template: {spec: {containers: [{name: coredns, readinessProbe: {periodSeconds: 1, failureThreshold: 30}}]}}}"
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: seatrial
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          imagePullPolicy: Never
          kubeletExtraArgs:
          - {name: cloud-provider, value: "${CLOUD_PROVIDER_FLAG}"}
      # With no CCM, CAPD sets the provider ID. It last looks for the Node when these end, and kubeadm does not wait for it.
      postKubeadmCommands:
      - test -n "${CLOUD_PROVIDER_FLAG}" || kubectl --kubeconfig /etc/kubernetes/kubelet.conf wait --for create node/`hostname`
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  name: seatrial
spec:
  infrastructure:
    templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevClusterTemplate, name: seatrial}
  controlPlane:
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: seatrial}
    machineInfrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: seatrial}
  workers:
    machineDeployments:
    - class: worker
      bootstrap:
        templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: seatrial}
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: seatrial-worker}
  variables:
  - name: nodeImage
    required: true
    schema:
      openAPIV3Schema: {type: string}
  # The CNI hook reads addons.cni of this, and judges it.
  - name: clusterConfig
    required: false
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
  patches:
  # Without this, CAPD picks a published image by the version.
  - name: nodeImage
    definitions:
    - selector:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: DevMachineTemplate
        matchResources:
          controlPlane: true
          machineDeploymentClass: {names: [worker]}
      jsonPatches:
      - op: add
        path: /spec/template/spec/backend/docker/customImage
        valueFrom: {variable: nodeImage}
