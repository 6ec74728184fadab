apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: seatrial
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 5Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: seatrial
spec:
  completionMode: Indexed
  # SHARDS below must be the same number.
  completions: 2
  parallelism: 2
  # A shard that does not pass is not run again, and does not end the others.
  backoffLimitPerIndex: 0
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: seatrial
      # A shard that is stopped first deletes its clusters.
      terminationGracePeriodSeconds: 3600
      securityContext:
        runAsUser: 65534
        runAsNonRoot: true
        fsGroup: 65534
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: shard
        image: seatrial
        command: [sh, -c]
        args:
        - |
          shard=$$((JOB_COMPLETION_INDEX + 1))
          export SEATRIAL_CACHE="/volume/cache/$shard"
          exec seatrial run --config /config/seatrial.yaml --kubeconfig /management/kubeconfig --lab host --agents-pushed \
            --shard "$shard/$SHARDS" --artifacts "/volume/results/$SEATRIAL_RUN_ID/$shard"
        env:
        - {name: SHARDS, value: "2"}
        - {name: HOME, value: /tmp}
        - name: SEATRIAL_RUN_ID
          valueFrom:
            fieldRef:
              fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
        envFrom:
        - secretRef: {name: seatrial-variables, optional: true}
        resources:
          requests: {cpu: 100m, memory: 512Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: volume, mountPath: /volume}
        - {name: config, mountPath: /config}
        - {name: management, mountPath: /management}
        - {name: tmp, mountPath: /tmp}
      volumes:
      - {name: volume, persistentVolumeClaim: {claimName: seatrial}}
      - {name: config, configMap: {name: seatrial-config}}
      - {name: management, configMap: {name: seatrial-management}}
      - {name: tmp, emptyDir: {}}
