package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var rebootLockOrphaned = rule{"reboot-lock-orphaned", about{
	evidence: "The reboot lock, in either shape, names a Node that is gone. A lock that expires within 5 minutes is waited for",
	grace:    "30 s from when it was taken; a stall while a Machine still names the Node",
	fix:      "Remove the Node from the lock, and give the agent a --lock-ttl",
}, func(v *facts.View) []finding {
	if !v.Sees("DaemonSet", "Node") {
		return nil
	}
	var found []finding
	for _, lock := range v.Health.RebootLocks() {
		for _, h := range lock.Holders {
			if v.Health.Orphaned(h) {
				found = append(found, orphanedHold(v, lock, h))
			}
		}
	}
	return found
}}

func orphanedHold(v *facts.View, lock facts.RebootLock, h facts.LockHolder) finding {
	f := finding{
		Cause: Cause{
			Objects: []string{facts.Ref("DaemonSet", lock.Namespace, lock.Name), facts.Ref("Node", "", h.Node)},
			Message: fmt.Sprintf("Node %s is gone, and still holds %s. ", h.Node, lock),
			Fix:     fmt.Sprintf("Remove the annotation %s, and give the agent a --lock-ttl so that a lost Node's lock expires", lock.Annotation),
		},
		// Nodes and DaemonSets are watched apart, so a new Node's claim can be seen before the Node.
		since: h.Created, grace: 30 * time.Second,
		// A kubelet registers again when its machine comes back.
		needsStall: slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return m.NodeName == h.Node && !m.Deleting }),
		breaks:     []check.Check{check.RebootLock},
	}
	if len(lock.Holders) > 1 {
		f.Fix = fmt.Sprintf("Remove the entry of %s from the annotation %s, and keep the others", h.Node, lock.Annotation)
	}
	if h.TTL <= 0 {
		f.Message += "Its TTL is 0, so it never expires"
		return f
	}
	expiry := h.Created.Add(h.TTL)
	f.Message += "It does not expire until " + expiry.UTC().Format(time.RFC3339)
	if expiry.Sub(v.Now()) <= patience {
		f.grace, f.needsStall = h.TTL, false
	}
	return f
}
