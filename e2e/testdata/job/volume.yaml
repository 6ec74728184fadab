# The management cluster has one Node. The volumes that its default class would make belong to root.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: seatrial
spec:
  accessModes: [ReadWriteMany]
  storageClassName: standard
  capacity: {storage: 5Gi}
  hostPath: {path: /var/seatrial-job}
