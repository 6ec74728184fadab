// Package journal judges all that happened to a cluster while it was changed.
package journal

// The kinds of Operation.
const (
	Upgrade     = "upgrade"
	Reboot      = "reboot"
	OSUpdate    = "os-update"
	Scale       = "scale"
	Remediation = "remediation"
	// ProviderUpgrade changes the management cluster's providers, and then shows that they can add and remove a worker.
	ProviderUpgrade = "provider-upgrade"
)

// Operation is a change that was asked of a cluster, with the terms that it is judged by.
type Operation struct {
	Kind string `json:"kind"`
	// Name tells it from others of its kind, such as "to v1.34.3".
	Name string `json:"name,omitempty"`
	// Version is what an Upgrade leads to.
	Version string `json:"version,omitempty"`
	// Reboots says how often each Node must restart. No other Node may.
	Reboots map[string]int `json:"reboots,omitempty"`
	// Disruptive names the Nodes whose OS update needs a drain first.
	Disruptive []string `json:"disruptive,omitempty"`
	// Undisturbed names the Nodes that must not be cordoned.
	Undisturbed []string `json:"undisturbed,omitempty"`
	// Destroyed names the Nodes that the harness itself took away, with no drain.
	Destroyed []string `json:"destroyed,omitempty"`
	// Concurrency is how many Nodes may be out of service together. Zero means one.
	Concurrency int `json:"concurrency,omitempty"`
	// BlockingPods are label selectors of the pods that must hold their Node's reboot.
	BlockingPods []string `json:"blockingPods,omitempty"`
	// Unpromised are those of [PoolInvariants] that a MachinePool's Nodes are not held to.
	Unpromised []string `json:"unpromised,omitempty"`
	Budget     Budget   `json:"budget"`
}

// Budget is the longest outage of new connections that is allowed, in milliseconds.
type Budget struct {
	// API holds with three or more control-plane Nodes. A single one may be away while it is replaced or reboots.
	API      int64 `json:"apiMilliseconds"`
	Workload int64 `json:"workloadMilliseconds"`
	// FailedPercent is the share of a probe's requests that may fail in any window of twenty times its budget. Zero sets no limit.
	FailedPercent int `json:"failedPercent,omitempty"`
}
