# What the addons suite takes through its life. Each version has a ConfigMap that the other lacks.
apiVersion: seatrial.dev/v1
kind: Addon
name: echo
namespace: echo
versions: [1.0.0, 1.1.0]
dependencies: [echo-base]
configMap: templates.yaml
values:
  message: hello
  image: ${AGENTS_IMAGE}
