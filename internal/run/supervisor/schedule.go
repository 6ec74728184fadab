package supervisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/suites"
)

// What a machine of containers can bear. Three clusters of two nodes that start at once overload two cores.
const (
	nodesPerCore = 2
	nodeMemory   = 1 << 30
	// keptMemory is for the management cluster, the engine and the harness.
	keptMemory = 2 << 30
)

// room is what the cells that run at once share.
type room struct {
	size int
	// weigh gives a cell's part of it.
	weigh func(cell.Plan) int
}

// room goes by the config's maxParallel, and without one by the cores, the memory and inotify. A cloud's quota is not known.
func (r *run) room(plan cell.Plan) room {
	if limit := plan.Config.Setup.MaxParallel; limit > 0 || !plan.InContainers() {
		return room{max(limit, 1), func(cell.Plan) int { return 1 }}
	}
	return r.backend.room()
}

// roomFor takes an inotifyNodes of 0 for no limit. One of those nodes is the management cluster's.
func roomFor(cores int, memory uint64, inotifyNodes int) room {
	size := min(nodesPerCore*cores, int((max(memory, keptMemory)-keptMemory)/nodeMemory))
	if inotifyNodes > 0 {
		size = min(size, inotifyNodes-1)
	}
	return room{max(1, size), nodes}
}

// nodes is the most that a cell runs at once, with a management cluster counted as two and each conformance spec as one.
func nodes(plan cell.Plan) int {
	n := plan.Config.ControlPlaneMachineCount + plan.Config.WorkerMachineCount
	for _, suite := range plan.Suites() {
		n += suite.ExtraNodes
	}
	if plan.HasSuite(config.ConformanceSuite) {
		n += max(0, plan.Config.Conformance.Parallel-1)
	}
	return n
}

// of gives all the room to a cell that must run alone, or is larger than it.
func (r room) of(plan cell.Plan) int {
	if runsAlone(plan) {
		return r.size
	}
	return min(r.size, r.weigh(plan))
}

// schedule starts the first cell that there is room for, whenever there is. After an error it starts no more, and lets the others end.
func schedule(ctx context.Context, in room, plans []cell.Plan, run func(cell.Plan) error) (err error) {
	type ending struct {
		share int
		err   error
	}
	waiting, free, ended := slices.Clone(plans), in.size, make(chan ending)
	for {
		next := slices.IndexFunc(waiting, func(plan cell.Plan) bool { return in.of(plan) <= free })
		switch {
		case next >= 0 && err == nil && ctx.Err() == nil:
			plan := waiting[next]
			waiting, free = slices.Delete(waiting, next, next+1), free-in.of(plan)
			go func() {
				failed := run(plan)
				if failed != nil {
					failed = fmt.Errorf("cell %s: %w", plan.Config.Name, failed)
				}
				ended <- ending{in.of(plan), failed}
			}()
		case free == in.size:
			return err
		default:
			end := <-ended
			free, err = free+end.share, errors.Join(err, end.err)
		}
	}
}

// runsAlone tells whether a cell would disturb others, or they it.
func runsAlone(plan cell.Plan) bool {
	// A container keeps its address through a reboot only while no other starts or ends.
	reboots := plan.InContainers() && plan.Reboots()
	// The management cluster has one hook and one Helm addon controller, and a fault may be put into it.
	shared := plan.Config.CNIHook.Name != "" || plan.Config.HelmController.Name != "" || plan.Injects()
	return reboots || shared || slices.ContainsFunc(plan.Suites(), func(s suites.Suite) bool { return s.Alone })
}
