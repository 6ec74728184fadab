apiVersion: seatrial.dev/v1
kind: Provider
name: kubevirt
kinds: [KubevirtCluster, KubevirtMachine]
providerID: kubevirt://[^/]+
# By default the API's endpoint is a ClusterIP of the management cluster.
proxy: management
