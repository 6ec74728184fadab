package facts

import (
	"slices"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
)

// staleAfter is far longer than any Lease of Kubernetes' own lasts, because each holder writes the time of its own clock.
const staleAfter = 5 * time.Minute

// leaderLeases are those of the control plane's components that elect a leader.
var leaderLeases = []string{"kube-controller-manager", "kube-scheduler"}

func (v *Health) leases() []*Object { return Objects(v.Workload(), coordinationv1.GroupName, "Lease") }

// renewed also reads the field managers' times, which are by the API server's clock, so that a holder's slow clock does no harm.
func renewed(lease *Object) time.Time {
	at := Time(lease.Object, "spec", "renewTime")
	for _, entry := range Items[map[string]any](lease.Object, "metadata", "managedFields") {
		if Field[any](entry, "fieldsV1", "f:spec", "f:renewTime") != nil {
			at = Latest(at, Time(entry, "time"))
		}
	}
	return at
}

// readLeaseClock tells the time by the Leases. Unlike Now, it stops while the API server is down, and is as old as the workload's files.
// The API servers, each elected component and the Nodes have a vote each. The latest is dropped, since its clock may be fast.
func (v *Health) readLeaseClock() time.Time {
	var votes, nodes []time.Time
	var servers, newest time.Time
	for _, lease := range v.leases() {
		at := renewed(lease)
		newest = Latest(newest, at)
		switch namespace, name := lease.GetNamespace(), lease.GetName(); {
		case namespace == corev1.NamespaceNodeLease:
			nodes = append(nodes, at)
		case namespace != systemNamespace:
		case strings.HasPrefix(name, "apiserver-"):
			servers = Latest(servers, at)
		case slices.Contains(leaderLeases, name):
			votes = append(votes, at)
		}
	}
	if !servers.IsZero() {
		votes = append(votes, servers)
	}
	if len(nodes) > 0 {
		slices.SortFunc(nodes, time.Time.Compare)
		votes = append(votes, nodes[(len(nodes)-1)/2])
	}
	if len(votes) == 0 {
		return newest
	}
	slices.SortFunc(votes, time.Time.Compare)
	return votes[max(0, len(votes)-2)]
}

// staleLease returns when a Lease was last renewed, if it exists and that was long before the others.
func (v *Health) staleLease(namespace, name string) (time.Time, bool) {
	lease := v.Workload().Get("Lease", namespace, name)
	if lease == nil {
		return time.Time{}, false
	}
	at := renewed(lease)
	return at, !at.IsZero() && v.leaseClock().Sub(at) > staleAfter
}

// seesAllNamespaces tells a listing of every namespace from one of kube-system alone, by the Nodes' Leases.
func (v *Health) seesAllNamespaces() bool {
	return v.Sees("Pod", "Lease") && slices.ContainsFunc(v.leases(), func(o *Object) bool { return o.GetNamespace() == corev1.NamespaceNodeLease })
}
