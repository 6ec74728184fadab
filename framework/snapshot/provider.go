package snapshot

// Provider is what is expected of one infrastructure provider. A zero field is not stated.
type Provider struct {
	// Kinds are its infrastructure clusters, machines and machine pools.
	Kinds []string `json:"kinds,omitempty"`
	// IDFormat is a regular expression for the whole provider ID of each machine of those Kinds, or of any kind if there are none.
	IDFormat string `json:"idFormat,omitempty"`
	// CCM are the workloads to which CCMVersion applies. To require them, list them in an Addon too.
	CCM []Workload `json:"ccm,omitempty"`
	// CCMVersion is the part of their images' version that equals Kubernetes' minor: "minor", "major" or "none".
	CCMVersion string `json:"ccmVersion,omitempty"`
	// ControlPlaneSubnets and WorkerSubnets are CIDRs that hold each role's Node addresses, in place of the infrastructure cluster's.
	ControlPlaneSubnets []string `json:"controlPlaneSubnets,omitempty"`
	WorkerSubnets       []string `json:"workerSubnets,omitempty"`
}
