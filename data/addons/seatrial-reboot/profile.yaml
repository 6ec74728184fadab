# Seatrial's reboot agent, a stand-in for kured that also applies OS updates.
apiVersion: seatrial.dev/v1
kind: Addon
name: seatrial-reboot
role: reboot-agent
optOutAnnotation: seatrial.dev/no-automatic-reboot
updates:
  note: a stand-in for a package manager
  harmless: mkdir -p /var/lib/seatrial && cd /var/lib/seatrial && echo harmless >new && mv new pending-updates
  disruptive: mkdir -p /var/lib/seatrial && cd /var/lib/seatrial && echo disruptive >new && mv new pending-updates
  pending: cat /var/lib/seatrial/pending-updates 2>/dev/null || true
manifest: manifest.yaml
