package supervisor

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	if of.Name() == sealed.Name {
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
	book := record.Book(of.Dir())
	if err := management.Sweep(ctx, book, record.Cluster.OutlivesLab, log); err != nil {
		return err
	}
	return of.Stop(ctx)
}

// requireDeleted deletes a cluster that its worker left. While one remains, a further cell would go past the quota.
func (r *run) requireDeleted(ctx context.Context, spec cell.Spec) error {
	if r.lab.Name() == sealed.Name {
		return nil
	}
	return management.Sweep(context.WithoutCancel(ctx), record.Book(r.lab.Dir()), func(c record.Cluster) bool {
		return c.Name == spec.Cluster.Name && !c.Kept && c.OutlivesLab()
	}, r.log)
}

// clearAway deletes the containers that a cell which was cut short has left, and that would take the cores of the other cells.
func (r *run) clearAway(ctx context.Context, spec cell.Spec) {
	spec.Book = record.Book(r.lab.Dir())
	clusters, _ := spec.Book.All() // the lab's end removes what cannot be read
	if ctx.Err() != nil || len(r.specs) == 1 || !slices.ContainsFunc(clusters, func(c record.Cluster) bool { return c.Name == spec.Cluster.Name && !c.Kept && !c.OutlivesLab() }) {
		return
	}
	name := spec.Config.Name
	if err := r.work(ctx, "leftover-"+name, Job{Leftover: &spec}, spec.Cluster.DeletionLimit+windDown, windDown, nil, &relay{board: r.board, name: name}); err != nil {
		r.log.Printf("%s: its cluster stays until the lab ends: %v", name, err)
	}
}

// outliving names the recorded clusters that stopping a lab would not end.
func outliving(of lab.Lab) (names []string, err error) {
	clusters, err := record.Book(of.Dir()).All()
	for _, cluster := range slices.DeleteFunc(clusters, func(c record.Cluster) bool { return !c.OutlivesLab() }) {
		names = append(names, cluster.Name)
	}
	return names, err
}
