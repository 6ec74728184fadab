# CAPD would set each Node's provider ID and addresses and remove the cloud taint, and so hide a cloud provider
# that does not work. It acts with Cluster API's kubeconfig, as kubernetes-admin.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: seatrial-fence
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [""]
      apiVersions: [v1]
      resources: [nodes, nodes/status]
      operations: [UPDATE]
  matchConditions:
  - name: cluster-api
    expression: request.userInfo.username == 'kubernetes-admin'
  - name: uninitialized
    expression: oldObject.spec.?taints.orValue([]).exists(taint, taint.key == 'node.cloudprovider.kubernetes.io/uninitialized')
  validations:
  - message: "fenced: the provider ID is for the cloud controller manager to set"
    expression: object.spec.?providerID == oldObject.spec.?providerID
  - message: "fenced: the addresses are for the cloud controller manager to set"
    expression: object.status.?addresses == oldObject.status.?addresses
  - message: "fenced: the cloud taint is for the cloud controller manager to remove"
    expression: object.spec.?taints.orValue([]).exists(taint, taint.key == 'node.cloudprovider.kubernetes.io/uninitialized')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: seatrial-fence
spec:
  policyName: seatrial-fence
  validationActions: [Deny]
