package cell

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
)

// OwnsManagement tells whether the cell needs other providers than the run's, and so a management cluster to itself.
func (p Plan) OwnsManagement() bool {
	own, _ := fault.Load(p.Fault) // the plan has reported an unknown one
	return own.EditsProvider() || p.HasSuite(config.ProviderUpgradeSuite)
}

// managers are the cell's management clusters: the run's, or one or two of its own.
type managers struct {
	*state
	// manager has the Cluster now.
	manager    management.Spec
	restConfig *rest.Config
	// recorded says that the lab has a record of the cluster.
	recorded bool
}

func (m *managers) Kubeconfigs() (string, string) {
	return m.manager.Kubeconfig, m.job.Store.Kubeconfig(m.job.Cluster.Name)
}

// candidate is the release under test, with the cell's fault.
func (m *managers) candidate() []providers.Provider {
	set := slices.Clone(m.job.Management.Providers)
	for i := range set {
		set[i].Components = m.manifests.fault.Provider.Text(set[i].Components)
	}
	return set
}

// manage connects to the cell's management cluster, which it first makes if it is the cell's own.
func (m *managers) manage(ctx context.Context) (err error) {
	m.manager = m.job.Management
	// Without this command no leak could be seen, and that is better known before anything is paid for.
	if _, err := cloud.Command(m.job.Config.Setup.Provider.Profile.List).List(ctx, m.job.Cluster.Name); err != nil {
		return fmt.Errorf("nothing was made, because the cloud's resources cannot be listed: %w", err)
	}
	var components [][]byte
	for _, p := range m.manager.Providers {
		components = append(components, p.Components)
	}
	if m.manifests.fault.MissesProviders(components...) {
		return fault.ErrMisses
	}
	switch {
	case m.job.HasSuite(config.ProviderUpgradeSuite):
		m.manager, err = m.createManager(ctx, "-a", m.job.Previous)
	case m.job.OwnsManagement():
		m.manager, err = m.createManager(ctx, "-a", m.candidate())
	default:
		m.job.Cluster.Managers = []record.Manager{{Kubeconfig: m.manager.Kubeconfig, Existing: m.manager.Existing}}
	}
	if err == nil {
		m.restConfig, m.live.Management, err = apply.Connect(m.manager.Kubeconfig)
	}
	if err != nil || !m.manager.Existing {
		return err
	}
	for _, object := range m.manifests.objects {
		// A kind that is not served is reported when it is applied.
		if namespaced, err := m.live.Management.IsObjectNamespaced(object); err == nil && !namespaced {
			return errors.New(outside(object))
		}
	}
	found, err := management.Installed(ctx, m.live.Management)
	m.job.Report.Components = append(found, m.job.Report.Components...)
	return err
}

func (m *managers) createManager(ctx context.Context, suffix string, set []providers.Provider) (management.Spec, error) {
	// A cluster's name ends in the run's ID, and kind takes 49 characters.
	name := m.job.Cluster.Name
	manager := m.job.Management.Own(name[max(0, len(name)-40):]+suffix, set)
	m.job.Cluster.Managers = append(m.job.Cluster.Managers, record.Manager{Kubeconfig: manager.Kubeconfig, Own: manager.Name})
	if err := m.record(); err != nil {
		return manager, err
	}
	return manager, manager.Create(ctx, m.log)
}

// record writes down what is about to be made.
func (m *managers) record() error {
	m.recorded = true
	return m.job.Store.Add(m.job.Cluster)
}

// extend gives the management cluster the hook and the controllers that the cell needs.
func (m *managers) extend(ctx context.Context, api client.Client) error {
	if len(m.manifests.extensions) == 0 {
		return nil
	}
	var extensions []management.Extension
	for _, a := range m.manifests.extensions {
		m.Printf("installing %s in the management cluster", a.Title())
		extensions = append(extensions, management.Extension{Name: a.Name(), Role: a.Role(), Objects: deliver.Complete(api, a)})
	}
	return management.Extend(ctx, api, extensions...)
}
