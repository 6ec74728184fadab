# The lab's cloud controller manager. The bundled templates carry it in a resource set of their own.
apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-ccm
role: ccm
providers: [docker]
manifest: manifest.yaml
