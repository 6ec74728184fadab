package supervisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// Labs names a cache's two labs, which may or may not be there. The host lab is first, since its engine can be the other's.
func Labs(store cache.Cache) []lab.Lab { return []lab.Lab{host.At(store), sealed.At(store)} }

// ErrForgotten means that a lab's record was removed, though not all that it named was.
var ErrForgotten = errors.New("forgot the lab, and what is left of it is now yours to delete")

// Clean removes a lab with all that it has recorded. With force, what cannot be removed is forgotten.
func Clean(ctx context.Context, of lab.Lab, force bool, log *progress.Log) error {
	if of.Isolated() {
		return of.Stop(ctx)
	}
	err := cleanHost(ctx, of, log)
	if err == nil || ctx.Err() != nil {
		return err
	}
	if !force {
		return fmt.Errorf("%w\nMend that and run `seatrial clean` again; or delete it yourself, and run `seatrial clean --force`", err)
	}
	err = errors.Join(err, of.Stop(ctx))
	if failed := lab.RemoveDir(of.Dir()); failed != nil {
		return failed
	}
	return fmt.Errorf("%w: %w", ErrForgotten, err)
}

// cleanHost leaves the management cluster running for as long as a cloud may still have a cluster.
func cleanHost(ctx context.Context, of lab.Lab, log *progress.Log) error {
	records := record.ClusterStore(of.Dir())
	if err := management.Sweep(ctx, records, record.Cluster.OutlivesLab, log); err != nil {
		return err
	}
	return of.Stop(ctx)
}

// requireDeleted deletes a cluster that its worker left. While one remains, a further cell would go past the quota.
func (r *run) requireDeleted(ctx context.Context, plan cell.Plan) error {
	if r.lab.Isolated() {
		return nil
	}
	return management.Sweep(context.WithoutCancel(ctx), record.ClusterStore(r.lab.Dir()), func(c record.Cluster) bool {
		return c.Is(plan.Cluster) && !c.Kept && c.OutlivesLab()
	}, r.log)
}

// clearAway deletes the containers that a cell which was cut short has left, and that would take the cores of the other cells.
func (r *run) clearAway(ctx context.Context, plan cell.Plan) {
	records := record.ClusterStore(r.lab.Dir())
	clusters, _ := records.All() // the lab's end removes what cannot be read
	if ctx.Err() != nil || len(r.plans) == 1 || !slices.ContainsFunc(clusters, func(c record.Cluster) bool { return c.Is(plan.Cluster) && !c.Kept && !c.OutlivesLab() }) {
		return
	}
	name := plan.Config.Name
	if err := r.work(ctx, "leftover-"+name, Job{Leftover: &cell.Job{Plan: plan, Store: records}}, plan.Cluster.DeletionLimit+windDown, windDown, nil, &relay{board: r.board, name: name}); err != nil {
		r.log.Printf("%s: its cluster stays until the lab ends: %v", name, err)
	}
}

// outliving names the recorded clusters that stopping a lab would not end.
func outliving(of lab.Lab) (names []string, err error) {
	clusters, err := record.ClusterStore(of.Dir()).All()
	for _, cluster := range slices.DeleteFunc(clusters, func(c record.Cluster) bool { return !c.OutlivesLab() }) {
		names = append(names, cluster.Name)
	}
	return names, err
}

// leftovers finds what an earlier run recorded and did not delete. The clusters of a run under way are no leak.
func leftovers(store cache.Cache) []diagnose.Cause {
	var clusters []record.Cluster
	for _, lab := range Labs(store) {
		recorded, _ := record.ClusterStore(lab.Dir()).All() // clean removes a damaged record too
		clusters = append(clusters, recorded...)
	}
	clusters = slices.DeleteFunc(clusters, func(c record.Cluster) bool { return c.Kept })
	if len(clusters) == 0 {
		return nil
	}
	unlock, err := Lock(store.Root, "")
	if err != nil {
		return nil
	}
	defer unlock()
	var names []string
	for _, cluster := range clusters {
		names = append(names, cluster.Name)
	}
	return []diagnose.Cause{leaks.Earlier(names)}
}
