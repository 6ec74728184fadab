package cell

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

// UpgradeProviders implements scenario.Actions.
func (r *Run) UpgradeProviders(ctx context.Context) error {
	// The old controllers' logs go with their pods.
	r.collectControllers(ctx, &r.managers, "previous")
	to := r.candidate()
	err := r.manager.Upgrade(ctx, to)
	r.manager.Providers = to
	return blame(err)
}

// Move hands the cluster to a second management cluster, from which it is observed and deleted.
func (r *Run) Move(ctx context.Context) error {
	r.stopProbes(ctx)
	source, intent := r.manager, r.observer.Snapshot().Intent()
	target, err := r.createManager(ctx, "-b", r.candidate())
	if err != nil {
		return err
	}
	restConfig, api, err := apply.Connect(target.Kubeconfig)
	if err == nil {
		err = r.extend(ctx, api)
	}
	if err != nil {
		return err
	}
	r.collectControllers(ctx, &r.managers, "before-move")
	// The observer would take the move for a deletion.
	if err := errors.Join(r.observer.Close(), r.journalFile.Close()); err != nil {
		return err
	}
	moved := target.Move(ctx, source.Kubeconfig, r.job.Cluster.Name)
	if moved == nil {
		r.manager, r.restConfig, r.live.Management = target, restConfig, api
	}
	if r.journalFile, err = os.Create(filepath.Join(r.job.Bundle, replay.MovedJournalFile)); err != nil {
		return err
	}
	if err := r.observe(ctx, intent, r.journalFile); err != nil {
		return err
	}
	if moved != nil || source.Name == r.job.Management.Name {
		return blame(moved)
	}
	// Nothing can now come from the first management cluster.
	r.job.Cluster.Managers = r.job.Cluster.Managers[1:]
	return errors.Join(engine.Docker{}.RemoveClusters(ctx, source.Name), r.record())
}

// blame marks those of clusterctl's errors that are the provider's fault.
func blame(err error) error {
	if errors.Is(err, management.ErrRefused) {
		return release.Refused(err)
	}
	return err
}
