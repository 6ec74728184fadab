# Merges what the Indexed Job has left, and prints the last run with each cell's history. Its exit status is the verdict.
apiVersion: batch/v1
kind: Job
metadata:
  name: seatrial-report
  namespace: seatrial
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsUser: 65534
        runAsNonRoot: true
        fsGroup: 65534
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: report
        image: seatrial
        command: [seatrial, report, /volume/results, --artifacts, /volume/merged]
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: volume, mountPath: /volume}
      volumes:
      - {name: volume, persistentVolumeClaim: {claimName: seatrial}}
