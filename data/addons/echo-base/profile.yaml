# The dependency of echo.
apiVersion: seatrial.dev/v1
kind: Addon
name: echo-base
namespace: echo
manifest: manifest.yaml
