# With Go's default, the management cluster's API server spends a quarter of its time collecting garbage.
spec:
  containers:
  - name: kube-apiserver
    env:
    - {name: GOGC, value: "300"}
