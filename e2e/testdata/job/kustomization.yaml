# What a user adds to the Indexed Job. The test writes variables.env.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: seatrial
resources: [deploy/job, volume.yaml]
images:
- {name: seatrial, newName: seatrial.test/job, newTag: test}
configMapGenerator:
- name: seatrial-config
  files: [seatrial.yaml, classic.yaml, flannel.yaml]
secretGenerator:
- name: seatrial-variables
  envs: [variables.env]
