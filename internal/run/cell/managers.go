package cell

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/replay"
)

// OwnsManagement tells whether the cell needs other providers than the run's, and so a management cluster to itself.
func (s Spec) OwnsManagement() bool {
	own, _ := fault.Load(s.Fault) // the plan has reported an unknown one
	return own.EditsProvider() || s.HasSuite(config.ProviderUpgradeSuite)
}

// candidate is the release under test, with the cell's fault.
func (r *Run) candidate() []providers.Provider {
	set := slices.Clone(r.spec.Management.Providers)
	for i := range set {
		set[i].Components = r.manifests.fault.Provider.Text(set[i].Components)
	}
	return set
}

// manage connects to the cell's management cluster, which it first makes if it is the cell's own.
func (r *Run) manage(ctx context.Context) (err error) {
	r.manager = r.spec.Management
	// Without this command no leak could be seen, and that is better known before anything is paid for.
	if _, err := cloud.Command(r.spec.Config.Setup.Provider.Profile.List).List(ctx, r.spec.Cluster.Name); err != nil {
		return fmt.Errorf("nothing was made, because the cloud's resources cannot be listed: %w", err)
	}
	var components [][]byte
	for _, p := range r.manager.Providers {
		components = append(components, p.Components)
	}
	if r.manifests.fault.MissesProviders(components...) {
		return fault.ErrMisses
	}
	switch {
	case r.spec.HasSuite(config.ProviderUpgradeSuite):
		r.manager, err = r.createManager(ctx, "-a", r.spec.Previous)
	case r.spec.OwnsManagement():
		r.manager, err = r.createManager(ctx, "-a", r.candidate())
	default:
		r.spec.Cluster.Managers = []record.Manager{{Kubeconfig: r.manager.Kubeconfig, Existing: r.manager.Existing}}
	}
	if err == nil {
		r.way, r.api, err = apply.Connect(r.manager.Kubeconfig)
	}
	if err != nil || !r.manager.Existing {
		return err
	}
	for _, object := range r.manifests.objects {
		// A kind that is not served is reported when it is applied.
		if namespaced, err := r.api.IsObjectNamespaced(object); err == nil && !namespaced {
			return errors.New(outside(object))
		}
	}
	found, err := management.Installed(ctx, r.api)
	r.spec.Report.Components = append(found, r.spec.Report.Components...)
	return err
}

func (r *Run) createManager(ctx context.Context, suffix string, set []providers.Provider) (management.Spec, error) {
	// A cluster's name ends in the run's ID, and kind takes 49 characters.
	name := r.spec.Cluster.Name
	manager := r.spec.Management.Own(name[max(0, len(name)-40):]+suffix, set)
	r.spec.Cluster.Managers = append(r.spec.Cluster.Managers, record.Manager{Kubeconfig: manager.Kubeconfig, Own: manager.Name})
	if err := r.record(); err != nil {
		return manager, err
	}
	return manager, manager.Create(ctx, r.log)
}

// record writes down what is about to be made.
func (r *Run) record() error {
	r.recorded = true
	return r.spec.Book.Add(r.spec.Cluster)
}

func (r *Run) upgradeProviders(ctx context.Context) error {
	// The old controllers' logs go with their pods.
	r.collectControllers(ctx, "previous")
	to := r.candidate()
	err := r.manager.Upgrade(ctx, to)
	r.manager.Providers = to
	return err
}

// moveCluster hands the cluster to a second management cluster, from which it is observed and deleted.
func (r *Run) moveCluster(ctx context.Context) error {
	r.stopProbes(ctx)
	source, intent := r.manager, r.observer.Snapshot().Intent()
	target, err := r.createManager(ctx, "-b", r.candidate())
	if err != nil {
		return err
	}
	way, api, err := apply.Connect(target.Kubeconfig)
	if err == nil {
		err = r.extend(ctx, api)
	}
	if err != nil {
		return err
	}
	r.collectControllers(ctx, "before-move")
	// The observer would take the move for a deletion.
	if err := errors.Join(r.observer.Close(), r.journal.Close()); err != nil {
		return err
	}
	moved := target.Move(ctx, source.Kubeconfig, r.spec.Cluster.Name)
	if moved == nil {
		r.manager, r.way, r.api, r.target.Management = target, way, api, api
	}
	if r.journal, err = os.Create(filepath.Join(r.spec.Bundle, replay.MovedJournalFile)); err != nil {
		return err
	}
	if err := r.observe(ctx, intent, r.journal); err != nil {
		return err
	}
	r.host.Observer, r.host.Management = r.observer, r.api
	if moved != nil || source.Name == r.spec.Management.Name {
		return moved
	}
	// Nothing can now come from the first management cluster.
	r.spec.Cluster.Managers = r.spec.Cluster.Managers[1:]
	return errors.Join(engine.Docker{}.RemoveClusters(ctx, source.Name), r.record())
}
