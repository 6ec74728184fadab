// Package sample holds what the continuous probes saw, as the Journal keeps it.
package sample

import "time"

// The continuous probes.
const (
	// API is the workload cluster's endpoint, asked for readiness by the harness. Its Series has no Node.
	API = "api"
	// Etcd is the member on the Node, asked by that Node whether it is running and has a leader.
	Etcd = "etcd"
	// NewConnections and HeldConnection go from the Node to the replicated workload's Service.
	// A held connection that its server closes in good order, and that is made again at once, has not failed.
	NewConnections = "workload-new"
	HeldConnection = "workload-held"
	// Heartbeat is the Node's own word that it was running. It never has an Error.
	Heartbeat = "heartbeat"
)

// Series is a part of one probe's history. Each Series of a probe and Node follows the one before it in the Journal.
type Series struct {
	Probe string `json:"probe"`
	Node  string `json:"node,omitempty"`
	Spans []Span `json:"spans"`
}

// Span is a time through which a probe ran with one outcome, on the harness's clock. While a probe runs, each Span
// begins where the last one ended. A time that no Span covers was not observed.
type Span struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	// Error is the first one of the Span, and empty while the probe succeeded. A failure runs from the start of the
	// first attempt that failed to the start of the next that succeeded.
	Error string `json:"error,omitempty"`
	// Boot identifies the Node's start. Between two heartbeats that differ in it, the Node was down.
	Boot string `json:"boot,omitempty"`
}
