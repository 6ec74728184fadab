package snapshot

import (
	"strconv"
	"strings"
	"time"
)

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
	// NoCCM says that the cluster is meant to have no cloud provider, so the checks of one do not apply.
	NoCCM bool `json:"noCCM,omitempty"`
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
	// Provider adds to what Cluster API's contract says of every infrastructure provider.
	Provider Provider `json:"provider,omitzero"`

	// Checks must hold beside the built-in ones.
	Checks []Assertion `json:"checks,omitempty"`
	// Waivers has the reason for each check that is judged and decides nothing.
	Waivers map[string]string `json:"waivers,omitempty"`
	// Provoked has the codes of the faults that a spec brings about on purpose. They are no causes.
	Provoked []string `json:"provoked,omitempty"`
	// Expect is how a cell is meant to fail, if it is.
	Expect Expectation `json:"expect,omitzero"`
}

// Assertion is a check in CEL.
type Assertion struct {
	Name string `json:"name"`
	// Management or Workload is a kind of that cluster. Assert must then be true of each such object that Where chooses.
	Management string `json:"management,omitempty"`
	Workload   string `json:"workload,omitempty"`
	Where      string `json:"where,omitempty"`
	Assert     string `json:"assert"`
	// WithinSeconds takes the place of the Intent's StallSeconds.
	WithinSeconds int `json:"withinSeconds,omitempty"`
}

// Expectation is a cause's code, a part of its message or evidence, or both.
type Expectation struct {
	Cause   string `json:"cause,omitempty"`
	Message string `json:"message,omitempty"`
}

func (e Expectation) String() string {
	var parts []string
	if e.Cause != "" {
		parts = append(parts, "the cause "+e.Cause)
	}
	if e.Message != "" {
		parts = append(parts, "the message "+strconv.Quote(e.Message))
	}
	return strings.Join(parts, " and ")
}

// Addon is something that should be installed in the workload cluster.
type Addon struct {
	Name string `json:"name"`
	// Role is RoleCNI, RoleCCM or empty.
	Role string `json:"role,omitempty"`
	// Strategy is "Manifest", "ClusterResourceSet" or "HelmAddon", or "Template" if the template brings it in its own way.
	Strategy  string     `json:"strategy,omitempty"`
	Workloads []Workload `json:"workloads,omitempty"`
	// Delivery is the resource set or chart proxy that brings it, as KIND/NAME, if that is known.
	Delivery string `json:"delivery,omitempty"`
	// Dependencies names the Intent's addons that are up before this one is delivered.
	Dependencies []string `json:"dependencies,omitempty"`
	// Sending says that the harness has not finished delivering it, so its absence is not the cluster's fault.
	Sending bool `json:"sending,omitempty"`
}

// Workload names a DaemonSet, Deployment or StatefulSet that proves an Addon is up.
type Workload struct {
	Kind      string `json:"kind" yaml:"kind"`
	Namespace string `json:"namespace" yaml:"namespace"`
	Name      string `json:"name" yaml:"name"`
	// Optional workloads must be ready only if they exist.
	Optional bool `json:"optional,omitempty" yaml:"optional,omitempty"`
	// Spare marks one of several DaemonSets, which may be for a system that no Node has and then wants no pods.
	Spare bool `json:"spare,omitempty" yaml:"spare,omitempty"`
}
