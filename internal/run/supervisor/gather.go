package supervisor

import (
	"context"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/doctor"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// examineHost judges the host for the run's lab. A run that needs no engine asks nothing of it.
func (r *run) examineHost(ctx context.Context) diagnose.Judgement {
	switch {
	case len(r.ready()) == 0, r.specs[0].Site.Published && !needsEngine(r.specs[0]):
		return diagnose.Judgement{Verdict: diagnose.Pass}
	case !r.specs[0].Site.Published:
		return doctor.Examine(ctx, r.Cache.Root)
	}
	info, err := engine.Docker{}.Info(ctx)
	r.info = info
	return doctor.ExamineEngine(ctx, info, err)
}

// ready lists the cells that are not known to lack anything.
func (r *run) ready() []cell.Spec {
	return slices.DeleteFunc(slices.Clone(r.specs), func(spec cell.Spec) bool { return r.lacking(spec) != "" })
}

func (r *run) lacking(spec cell.Spec) string {
	if lacking := unready(spec); len(lacking) > 0 || r.supply == nil {
		return strings.Join(lacking, "; ")
	}
	return r.supply.Lacking(spec.Config.Name)
}

// gather finds what the cells need, and tells of those that cannot run. It returns the others.
func (r *run) gather(ctx context.Context) (specs []cell.Spec, err error) {
	if specs = r.ready(); len(specs) > 0 {
		var published *Published
		if specs[0].Site.Published {
			if published, err = PublishedFor(ctx, r.Cache, specs, r.info); err == nil {
				r.supply, published.pushed = published, r.Pushed
			}
		} else {
			r.supply, err = NeedsOf(ctx, r.Cache, specs, r.log)
		}
		if err != nil {
			return nil, err
		}
		// What a chart or a published template makes can be judged only now that it has been fetched.
		if clean, err := r.lint(ctx, r.supply.complete); !clean {
			return nil, err
		}
		if published != nil {
			if err := published.pullMachines(ctx, specs, r.log); err != nil {
				return nil, err
			}
		}
	}
	for i, spec := range r.specs {
		if lacking := r.lacking(spec); lacking != "" {
			r.cells[i].Reason = snapshot.ReduceText(lacking)
			r.tell(r.cells[i])
		}
	}
	return r.ready(), nil
}

// unready says what the config itself shows a cell to lack.
func unready(spec cell.Spec) (lacking []string) {
	if missing := spec.Config.Missing; len(missing) > 0 {
		lacking = append(lacking, "these variables are not set: "+strings.Join(missing, ", "))
	}
	if spec.Cluster.Cloud != nil && spec.Config.Setup.AgentRepository == "" {
		lacking = append(lacking, "the config has no agentRepository, from which a cloud's nodes would pull the network probe")
	}
	return append(lacking, spec.Config.Lacking...)
}
