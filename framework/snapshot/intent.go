package snapshot

import "time"

// Roles of an Addon that have checks of their own.
const (
	RoleCNI = "cni"
	RoleCCM = "ccm"
)

// Intent is what the cluster is meant to be. A zero field is not stated.
type Intent struct {
	KubernetesVersion    string `json:"kubernetesVersion,omitempty"`
	ControlPlaneMachines int    `json:"controlPlaneMachines,omitempty"`
	WorkerMachines       int    `json:"workerMachines,omitempty"`
	// ExpectCCM says that a cloud controller manager must initialise every Node.
	ExpectCCM bool `json:"expectCCM,omitempty"`
	// Fenced says that the lab keeps the infrastructure provider from initialising Nodes.
	Fenced bool    `json:"fenced,omitempty"`
	Addons []Addon `json:"addons,omitempty"`
	// StallSeconds is how long nothing may progress before an unsatisfied check fails.
	StallSeconds int `json:"stallSeconds,omitempty"`
	// Since is when the operation under way began. A stall is counted from no earlier,
	// so that a cluster which has been at rest is not taken for stuck the moment it is asked to change.
	Since time.Time `json:"since,omitzero"`
	// Required makes a check whose kinds are not collected yet pending, where it would be skipped.
	Required bool `json:"required,omitempty"`
}

// Addon is something that should be installed in the workload cluster.
type Addon struct {
	Name string `json:"name"`
	// Role is RoleCNI, RoleCCM or empty.
	Role string `json:"role,omitempty"`
	// Strategy is "Manifest", "ClusterResourceSet" or "HelmAddon".
	Strategy  string     `json:"strategy,omitempty"`
	Workloads []Workload `json:"workloads,omitempty"`
}

// Workload names a DaemonSet, Deployment or StatefulSet that proves an Addon is up.
type Workload struct {
	Kind      string `json:"kind" yaml:"kind"`
	Namespace string `json:"namespace" yaml:"namespace"`
	Name      string `json:"name" yaml:"name"`
	// Optional workloads must be ready only if they exist.
	Optional bool `json:"optional,omitempty" yaml:"optional,omitempty"`
}
