package operation

import (
	"context"
	"fmt"

	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Hop is one step of an upgrade.
type Hop struct {
	Version string
	// ControlPlane and Workers apply their part of the template, and do not wait.
	ControlPlane, Workers func(context.Context) error
	// Addons returns when they are up again. id is the check that fails if they never are.
	Addons func(ctx context.Context, id string) error
	// Moves says which addons get another version, such as "cilium from v1 to v2".
	Moves []string
	// Command, if the cell has one, upgrades a Node in place. Client is for that Node's drain.
	Command []string
	Client  kubernetes.Interface
}

// MachinesAt is met once the control plane's Machines, or else the workers', have a version.
func MachinesAt(version string, controlPlane bool) Condition {
	return func(s *snapshot.Snapshot) string {
		// A hosted control plane has only its own word. A managed service chooses the patch release.
		if v := facts.Of(s); controlPlane && v.Hosted() {
			at := facts.Str(v.ControlPlane(), "status", "version")
			is, _ := facts.Minor(at)
			if wanted, _ := facts.Minor(version); is != wanted {
				return "the control plane is still at " + at
			}
		}
		for _, machine := range Machines(s, controlPlane) {
			if at := facts.Str(machine, "spec", "version"); at != version {
				return fmt.Sprintf("Machine %s is still at %s", machine.GetName(), at)
			}
		}
		if controlPlane {
			return ""
		}
		v := facts.Of(s)
		for _, pool := range v.Pools { // its members need not have Machines
			for _, node := range v.PoolNodes(pool) {
				if at := node.Status.NodeInfo.KubeletVersion; !v.AtVersion(at, version) {
					return fmt.Sprintf("Node %s of MachinePool %s is still at %s", node.Name, pool.GetName(), at)
				}
			}
		}
		return ""
	}
}
