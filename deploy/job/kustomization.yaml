# Runs the shards of a config in a management cluster. docs/ci.md has the overlay that gives it an image and a config.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: seatrial
resources: [access.yaml, job.yaml]
