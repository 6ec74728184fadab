# The management cluster has one Node, and no storage class.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: seatrial
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 5Gi}
  hostPath: {path: /var/seatrial-job}
