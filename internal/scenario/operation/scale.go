package operation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// The scale suite's checks.
const (
	Scaled      = "scaled"
	WaitsForCNI = "nodes-wait-for-cni"
)

// Size is how many Machines a cluster has.
type Size struct{ ControlPlane, Workers int }

// Scaler changes a cluster's size.
type Scaler struct {
	// Resize asks for a size, and does not wait.
	Resize func(context.Context, Size) error
	// Instances names the machines that the infrastructure has for the cluster.
	Instances func(context.Context) ([]string, error)
}

// Scale takes the workers through 1, 3, 0 and 1, and then the control plane to at least 3.
func (h *Host) Scale(ctx context.Context, scaler Scaler) error {
	intent := h.Observer.Snapshot().Intent()
	first := intent.ControlPlaneMachines
	sizes := slices.Compact([]Size{{first, intent.WorkerMachines}, {first, 1}, {first, 3}, {first, 0}, {first, 1}, {max(first, 3), 1}})
	path := []string{sizes[0].String()}
	for _, size := range sizes[1:] {
		h.Printf("scaling to %s", size)
		err := h.During(ctx, journal.Operation{Kind: journal.Scale, Name: "to " + size.String()}, func(ctx context.Context) error {
			return h.Resize(ctx, Scaled, scaler, size)
		})
		if err != nil {
			return err
		}
		path = append(path, size.String())
	}
	h.prove(Scaled, "control-plane Nodes and workers went through %s; at each size every check held, with no Node, Machine or instance over", strings.Join(path, ", "))
	return nil
}

func (s Size) String() string { return fmt.Sprintf("%d+%d", s.ControlPlane, s.Workers) }

// Resize asks for a size, and waits until the cluster has exactly that and passes every check. id is the check that fails if it does not.
func (h *Host) Resize(ctx context.Context, id string, scaler Scaler, size Size) error {
	h.intend(func(i *snapshot.Intent) { i.ControlPlaneMachines, i.WorkerMachines = size.ControlPlane, size.Workers })
	if err := scaler.Resize(ctx, size); err != nil {
		return err
	}
	if err := h.Settle(ctx, condition(id, size.unmet)); err != nil {
		return err
	}
	instances, err := scaler.Instances(ctx)
	if err != nil {
		return err
	}
	over := slices.DeleteFunc(instances, func(name string) bool { _, is := nodeNamed(h.Last.Snapshot, name); return is })
	if len(over) == 0 {
		return nil
	}
	return h.fail(id, diagnose.Cause{
		Code: "resources-leaked", Objects: over,
		Message: fmt.Sprintf("At the size %s, these instances outlive their Machines: %s", size, strings.Join(over, ", ")),
		Fix:     "Make the provider delete an instance before it removes its machine's finalizer",
	})
}

// unmet wants the size exactly. The other checks are content with more.
func (s Size) unmet(seen *snapshot.Snapshot) string {
	controlPlane, workers := machines(seen)
	if is := (Size{len(controlPlane), len(workers)}); is != s {
		return fmt.Sprintf("there are %s Machines, not %s", is, s)
	}
	if count := len(nodes(seen)); count != s.ControlPlane+s.Workers {
		return fmt.Sprintf("there are %d Nodes for %s Machines", count, s)
	}
	return ""
}

// WaitedForCNI judges the Nodes as they were before the CNI was sent, at a moment of which [ShowsNetwork] holds.
// before is nil if the CNI was not held back.
func (h *Host) WaitedForCNI(before *snapshot.Snapshot) error {
	if before == nil {
		h.Conclude(check.Result{ID: WaitsForCNI, Status: check.Skipped, Message: "the CNI does not come from Seatrial, which so cannot hold it back"})
		return nil
	}
	if node := firstReady(before); node != "" {
		return h.giveUp(WaitsForCNI, node, "Take the other CNI out of the template, or its file out of the image's /etc/cni/net.d", "Node %s was Ready before the CNI was sent", node)
	}
	h.prove(WaitsForCNI, "Node %s was NotReady for want of a network plugin until the CNI was sent, and then became Ready", LacksNetwork(before))
	return nil
}

// ShowsNetwork reports whether some Node has said that it has a network plugin, or that it has none.
func ShowsNetwork(s *snapshot.Snapshot) bool { return LacksNetwork(s) != "" || firstReady(s) != "" }

func firstReady(s *snapshot.Snapshot) string {
	for _, node := range nodes(s) {
		if readiness(node).Status == corev1.ConditionTrue {
			return node.Name
		}
	}
	return ""
}

// LacksNetwork names a Node that is not Ready for want of a network plugin, if there is one.
func LacksNetwork(s *snapshot.Snapshot) string {
	for _, node := range nodes(s) {
		if ready := readiness(node); ready.Status == "False" && strings.Contains(ready.Message, "NetworkReady=false") {
			return node.Name
		}
	}
	return ""
}
