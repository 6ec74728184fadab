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
	// CCMSameMinor says that a CCM may not be one minor behind the API servers, though Kubernetes' skew policy allows it.
	CCMSameMinor bool `json:"ccmSameMinor,omitempty"`
	// ControlPlaneSubnets and WorkerSubnets are CIDRs that hold each role's Node addresses, in place of the infrastructure cluster's.
	ControlPlaneSubnets []string `json:"controlPlaneSubnets,omitempty"`
	WorkerSubnets       []string `json:"workerSubnets,omitempty"`
	// Network is what the probes may ask of the provider's network.
	Network Network `json:"network,omitzero"`
}

// Network is what a provider's stock network allows. The zero value allows everything.
type Network struct {
	NodePorts NodePorts `json:"nodePorts,omitzero"`
	// BalancerAnnotations go on the Service of the load balancer probe.
	BalancerAnnotations map[string]string `json:"balancerAnnotations,omitempty"`
}

// NodePorts says which NodePorts one Node can reach on another.
type NodePorts struct {
	// Protocols are "TCP" and "UDP". Empty means both.
	Protocols []string `json:"protocols,omitempty"`
	// Nodes is "all", "workers" or "none". Empty means all.
	Nodes string `json:"nodes,omitempty"`
}
