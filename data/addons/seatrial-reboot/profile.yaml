# The reboot agent. Its OS updates are a stand-in for a package manager.
apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-reboot
role: reboot-agent
optOutAnnotation: seatrial.dev/no-automatic-reboot
manifest: manifest.yaml
