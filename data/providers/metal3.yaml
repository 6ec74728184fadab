apiVersion: seatrial.dev/v1
kind: Provider
name: metal3
# A host is inspected, written to and restarted before it boots.
stall: 30m
kinds: [Metal3Cluster, Metal3Machine]
# The second form is the legacy one, a host's UID.
providerID: metal3://([^/]+/[^/]+/[^/]+|[-0-9a-f]{36})
