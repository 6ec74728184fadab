// Package snapshot holds one workload cluster and its management objects at one moment.
//
// A Snapshot comes from a live observer (New) or from files (Load), and is judged the same either way.
package snapshot

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/judge/memo"
	"github.com/seatrial/seatrial/internal/kube/redact"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// Collection is what was read from one cluster. The zero Collection is a side that was not seen.
type Collection struct {
	Objects []*unstructured.Unstructured
	// Kinds are the Kind names that were listed in full, even if empty.
	Kinds []string
}

// Input is what a Snapshot is made of.
type Input struct {
	// Namespace and Name choose the Cluster. They may be empty when there is one Cluster or no management side.
	Namespace, Name      string
	Now                  time.Time
	Management, Workload Collection
	// Logs are the log tails of workload pods and of the providers' pods, by "NAMESPACE/POD".
	Logs   map[string]string
	Intent *Intent
	// WorkloadError says why the workload API is not being watched now, if it is not.
	WorkloadError string
}

type joins = memo.Cell //nolint:unused // Package view reaches it through memo.Holder.

// Snapshot is immutable and safe for concurrent use. Callers must not change what its methods return.
type Snapshot struct {
	joins //nolint:unused // See the type.

	namespace, name      string
	now                  time.Time
	cluster              *unstructured.Unstructured
	management, workload Side
	providers            Side
	logs                 map[string]string
	origins              map[string][]origin
	intent               Intent
	workloadError        string
	// missing is what Load found the files to lack.
	missing []Gap
}

// New indexes objects that have been through Reduce, and never changes them.
// It leaves out the management objects of other clusters, and the credentials that messages echo.
func New(in Input) *Snapshot {
	in.Management.Objects, in.Workload.Objects = redact.Echoes(in.Management.Objects), redact.Echoes(in.Workload.Objects)
	s := &Snapshot{namespace: in.Namespace, name: in.Name, now: in.Now, logs: maps.Clone(in.Logs), workloadError: ReduceText(in.WorkloadError)}
	if in.Intent != nil {
		s.intent = *in.Intent
	}
	if found := clusters(in.Management.Objects, in.Namespace, in.Name); len(found) == 1 {
		s.cluster, s.namespace, s.name = found[0], found[0].GetNamespace(), found[0].GetName()
	}
	controllers, rest := splitProviders(in.Management.Objects)
	s.management = newSide(belonging(rest, s.namespace, s.name), in.Management.Kinds)
	s.providers = newSide(controllers, providerKinds(in.Management.Kinds))
	s.workload = newSide(in.Workload.Objects, in.Workload.Kinds)
	return s
}

// Now is the moment that the Snapshot shows.
func (s *Snapshot) Now() time.Time { return s.now }

// Cluster is the Cluster API Cluster, or nil if it was not seen.
func (s *Snapshot) Cluster() *unstructured.Unstructured { return s.cluster }

// Management is this cluster's part of the management cluster.
func (s *Snapshot) Management() Side { return s.management }

// Providers holds the management cluster's Deployments and Pods that have the label cluster.x-k8s.io/provider, from any namespace.
// They serve every cluster, so Management leaves them out.
func (s *Snapshot) Providers() Side { return s.providers }

// Workload is the workload cluster.
func (s *Snapshot) Workload() Side { return s.workload }

// Intent is what the cluster is meant to be. It is zero when nothing was stated.
func (s *Snapshot) Intent() Intent { return s.intent }

// Log is the log of a workload pod or a provider's pod, or empty if it was not collected. A long one has its repeats left out, but for its end.
func (s *Snapshot) Log(namespace, pod string) string { return s.logs[namespace+"/"+pod] }

// LogNames returns the "NAMESPACE/POD" of every log, in order.
func (s *Snapshot) LogNames() []string { return slices.Sorted(maps.Keys(s.logs)) }

// LogSource returns the file and the line that a line of a log came from. Those of a live cluster are where Save puts it.
func (s *Snapshot) LogSource(name string, line int) (string, int) {
	if origins := s.origins[name]; line > 0 && line <= len(origins) {
		return origins[line-1].file, origins[line-1].line
	}
	return "logs/" + name + ".log", line
}

// BootLogs stands for the namespace in the name of a Machine's boot log, in Input.Logs and for Log.
const BootLogs = "machines"

// WorkloadError says why the workload side is absent or out of date. It is empty when the side is current.
func (s *Snapshot) WorkloadError() string { return s.workloadError }

// Reduce returns a copy of an object without credentials. It is idempotent.
// A Secret keeps its type and gains the field "reduced": its keys and the manifests in it, reduced in turn.
func Reduce(o *unstructured.Unstructured) *unstructured.Unstructured {
	if o == nil {
		return nil
	}
	return redact.Object(o)
}

// ReduceText removes credentials from a log, among them those that Reduce has met in this process. It is idempotent.
func ReduceText(text string) string { return secret.RedactLog(text) }
