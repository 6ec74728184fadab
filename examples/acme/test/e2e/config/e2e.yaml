images:
- {name: localhost/acme:e2e, loadBehavior: mustLoad}
providers:
- name: acme
  type: InfrastructureProvider
  versions:
  - name: v0.4.99
    value: ../../../config/default
    files:
    - sourcePath: ../../../metadata.yaml
    - sourcePath: ../../../templates/cluster-template.yaml
variables:
  KUBERNETES_VERSION: v1.34.3
  WORKER_MACHINE_COUNT: 0
