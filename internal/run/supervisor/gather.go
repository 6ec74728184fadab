package supervisor

import (
	"context"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// examineHost judges the host for the run's lab, unless no cell can run.
func (r *run) examineHost(ctx context.Context) diagnose.Judgement {
	if len(r.ready()) == 0 {
		return diagnose.Judgement{Verdict: diagnose.Pass}
	}
	return r.backend.examine(ctx, r.plans[0])
}

// ready lists the cells that are not known to lack anything, and in which lint has found no error.
func (r *run) ready() []cell.Plan {
	return slices.DeleteFunc(slices.Clone(r.plans), func(plan cell.Plan) bool {
		return r.lacking(plan) != "" || r.cells[indexOf(r.cells, plan.Config.Name)].Verdict == diagnose.Fail
	})
}

func (r *run) lacking(plan cell.Plan) string {
	if lacking := unready(plan); len(lacking) > 0 || r.images == nil {
		return strings.Join(lacking, "; ")
	}
	return r.images.Lacking(plan.Config.Name)
}

// gather finds what the cells need, and tells of those that cannot run. It returns the others.
func (r *run) gather(ctx context.Context) (plans []cell.Plan, err error) {
	if plans = r.ready(); len(plans) > 0 {
		if r.images, err = r.backend.gather(ctx, plans, r.Pushed, r.log); err != nil {
			return nil, err
		}
		// What a chart or a published template makes can be judged only now that it has been fetched.
		if err := r.lint(ctx, r.images.complete); err != nil {
			return nil, err
		}
		if err := r.images.pullMachines(ctx, r.ready(), r.log); err != nil {
			return nil, err
		}
	}
	for i, plan := range r.plans {
		if lacking := r.lacking(plan); lacking != "" && r.cells[i].Verdict != diagnose.Fail {
			r.cells[i].Reason = snapshot.ReduceText(lacking)
			r.tell(r.cells[i])
		}
	}
	return r.ready(), nil
}
