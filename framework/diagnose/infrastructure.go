package diagnose

import (
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// infra is an object that stands for something in a cloud.
type infra struct {
	*facts.Object
	shared, worker, joined, leaving bool
}

// infrastructure returns what the whole cluster shares, then the control plane's machines, then the workers'.
func infrastructure(v *facts.View) []infra {
	all := []infra{{Object: v.Follow(v.Cluster(), "spec", "infrastructureRef"), shared: true}}
	if cp := v.ControlPlane(); cp != nil && strings.Contains(cp.GetKind(), "Managed") {
		all = append(all, infra{Object: cp, shared: true})
	}
	for _, worker := range []bool{false, true} {
		for _, m := range v.Machines {
			if m.ControlPlane != worker {
				all = append(all, infra{Object: m.Infra, worker: worker, joined: m.NodeName != "", leaving: m.Deleting})
			}
		}
	}
	for _, pool := range v.Pools {
		all = append(all, infra{Object: v.Follow(pool, "spec", "template", "spec", "infrastructureRef"), worker: true, leaving: pool.GetDeletionTimestamp() != nil})
	}
	return slices.DeleteFunc(all, func(i infra) bool { return i.Object == nil })
}

func (i infra) holds() (breaks, blocks []check.Check) {
	if i.worker {
		return []check.Check{check.MachinesRunning, check.ClusterAvailable, check.Converged}, behindWorker
	}
	return []check.Check{check.MachinesRunning, check.ClusterAvailable, check.Converged}, check.All()
}

func provisioned(o *facts.Object) bool {
	if c := facts.ConditionOf(o, "Ready"); c.Type != "" {
		return c.True()
	}
	return facts.Field[bool](o.Object, "status", "ready") || facts.Field[bool](o.Object, "status", "initialization", "provisioned") ||
		facts.Field[bool](o.Object, "status", "initialization", "dataSecretCreated")
}

func instanceRuns(o *facts.Object) bool {
	return provisioned(o) || len(facts.Field[[]any](o.Object, "status", "addresses")) > 0
}
