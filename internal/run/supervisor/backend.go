package supervisor

import (
	"context"
	"runtime"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/doctor"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// backend is what a run does differently in the two labs, before one of them is open.
type backend interface {
	// examine judges the host.
	examine(ctx context.Context, plan cell.Plan) diagnose.Judgement
	// gather finds what the cells need. It builds nothing.
	gather(ctx context.Context, plans []cell.Plan, pushed bool, log *progress.Log) (imageSource, error)
	// foresee says, by each cell's name, what this lab could never give it. It fetches nothing.
	foresee(ctx context.Context, plans []cell.Plan) map[string][]string
	// room is what the machine can bear, once it has been examined.
	room() room
	// list is `seatrial images`.
	list(ctx context.Context, plans []cell.Plan, build bool, log *progress.Log) ([]images.Image, mirror.Inventory, error)
}

func backendOf(lab string, store cache.Cache) backend {
	if lab == host.Name {
		return &hostBackend{store: store}
	}
	return sealedBackend{store}
}

// Examine judges this host for a lab, and warns of what an earlier run has left.
func Examine(ctx context.Context, store cache.Cache, lab string) diagnose.Judgement {
	j := backendOf(lab, store).examine(ctx, cell.Plan{})
	j.Warnings = append(j.Warnings, leftovers(store)...)
	return j
}

// Images lists the images that Seatrial builds for some cells, and what they take from outside.
func Images(ctx context.Context, store cache.Cache, plans []cell.Plan, build bool, log *progress.Log) ([]images.Image, mirror.Inventory, error) {
	return backendOf(plans[0].Environment.Lab, store).list(ctx, plans, build, log)
}

type sealedBackend struct{ store cache.Cache }

func (b sealedBackend) examine(ctx context.Context, _ cell.Plan) diagnose.Judgement {
	return doctor.Examine(ctx, b.store.Root)
}

func (b sealedBackend) gather(ctx context.Context, plans []cell.Plan, _ bool, log *progress.Log) (imageSource, error) {
	return NeedsOf(ctx, b.store, plans, log)
}

func (b sealedBackend) foresee(ctx context.Context, plans []cell.Plan) map[string][]string {
	// A cell whose variables are not all set cannot be rendered, and has been told so.
	plans = slices.DeleteFunc(slices.Clone(plans), func(plan cell.Plan) bool { _, err := cell.Examine(ctx, plan); return err != nil })
	if len(plans) == 0 {
		return nil
	}
	needs, err := NeedsOf(ctx, b.store, plans, nil)
	if err == nil {
		return needs.lacking
	}
	lacking := map[string][]string{}
	for _, plan := range plans {
		lacking[plan.Config.Name] = []string{err.Error()}
	}
	return lacking
}

func (sealedBackend) room() room {
	return roomFor(runtime.GOMAXPROCS(0), doctor.AvailableMemory(), doctor.InotifyNodes(engine.Info{}))
}

func (b sealedBackend) list(ctx context.Context, plans []cell.Plan, build bool, log *progress.Log) (_ []images.Image, none mirror.Inventory, _ error) {
	if build {
		if err := doctor.Err(doctor.ExamineBuilder(ctx, b.store.Root)); err != nil {
			return nil, none, err
		}
	}
	needs, err := NeedsOf(ctx, b.store, plans, log)
	if err != nil {
		return nil, none, err
	}
	for _, plan := range plans {
		if lacking := needs.Lacking(plan.Config.Name); lacking != "" {
			log.Printf("%s cannot run: %s", plan.Config.Name, lacking)
		}
	}
	if build {
		err = needs.Build(ctx, log)
	}
	return needs.Images(), none, err
}

type hostBackend struct {
	store cache.Cache
	info  engine.Info
}

// examine asks nothing of the host for a run that needs no engine.
func (b *hostBackend) examine(ctx context.Context, plan cell.Plan) diagnose.Judgement {
	if !needsEngine(plan) {
		return diagnose.Judgement{Verdict: diagnose.Pass}
	}
	var err error
	b.info, err = engine.Docker{}.Info(ctx)
	return doctor.ExamineEngine(ctx, b.info, err)
}

func (b *hostBackend) gather(ctx context.Context, plans []cell.Plan, pushed bool, _ *progress.Log) (imageSource, error) {
	published, err := PublishedFor(ctx, b.store, plans, b.info)
	if err == nil {
		published.pushed = pushed
	}
	return published, err
}

func (*hostBackend) foresee(context.Context, []cell.Plan) map[string][]string { return nil }

func (b *hostBackend) room() room {
	return roomFor(b.info.NCPU, b.info.MemTotal, doctor.InotifyNodes(b.info))
}

func (b *hostBackend) list(ctx context.Context, plans []cell.Plan, build bool, log *progress.Log) ([]images.Image, mirror.Inventory, error) {
	info, _ := engine.Docker{}.Info(ctx) // without an engine, the architecture is this program's
	needs, err := AllPublished(ctx, b.store, plans, info.Architecture, log)
	if err != nil {
		return nil, mirror.Inventory{}, err
	}
	if build {
		err = needs.Build(ctx, log)
	}
	return needs.Agents(), needs.Inventory(), err
}
