package check

import (
	"cmp"
	"fmt"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// MachinesRunning is the check machines-running.
var MachinesRunning = Check{
	ID:  "machines-running",
	Doc: "There are as many Machines and pool members as the Intent and the specs want, and all are Running.",
	Judge: joined(func(v *facts.View) Result {
		if result, blind := unseen(v.Snapshot, []string{v.MachineKind()}, nil); blind {
			return result
		}
		if v.ServiceMakesNodes() {
			return noMachinesExpected()
		}
		var troubles []string
		var controlPlane, workers int
		for _, m := range v.Machines {
			switch phase := facts.Str(m.Object, "status", "phase"); {
			case m.Deleting:
				troubles = append(troubles, fmt.Sprintf("Machine %s is being deleted", m.GetName()))
			case phase != "Running":
				troubles = append(troubles, fmt.Sprintf("Machine %s is %s", m.GetName(), cmp.Or(phase, "new")))
			}
			if m.ControlPlane {
				controlPlane++
			} else if !m.InPool() || len(v.Pools) == 0 {
				workers++
			}
		}
		for _, pool := range v.Pools {
			workers += len(facts.PoolIDs(pool))
			if phase := facts.Str(pool, "status", "phase"); phase != "Running" && facts.Int(pool, "spec", "replicas") > 0 {
				troubles = append(troubles, fmt.Sprintf("MachinePool %s is %s", pool.GetName(), cmp.Or(phase, "new")))
			}
		}
		wantControlPlane, wantWorkers := v.Wanted()
		if controlPlane < wantControlPlane {
			troubles = append(troubles, fmt.Sprintf("%d of %s exist", controlPlane, facts.Count(wantControlPlane, "control-plane Machine")))
		}
		if workers < wantWorkers {
			troubles = append(troubles, fmt.Sprintf("%d of %s exist", workers, facts.Count(wantWorkers, "worker Machine")))
		}
		switch {
		case len(troubles) > 0:
			return troubled(troubles)
		case controlPlane+workers == 0:
			return pending("there are no Machines")
		}
		return pass("Running: %s and %s", facts.Count(controlPlane, "control-plane Machine"), facts.Count(workers, "worker"))
	}),
}

func noMachinesExpected() Result {
	return skipped("the managed service makes the Nodes, with no Machine or MachinePool")
}
