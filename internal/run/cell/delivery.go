package cell

import (
	"context"
	"os"
	"slices"
	"strconv"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// delivery sends the cell's addons to the workload cluster.
type delivery struct {
	*state
	// workload waits for the workload API the first time.
	workload func() (client.Client, error)
	// sent is closed once every addon has been sent.
	sent      chan struct{}
	beforeCNI *snapshot.Snapshot
}

func (d *delivery) target() deliver.Target {
	return deliver.Target{
		Management: d.live.Management, Namespace: d.job.Cluster.Namespace(), Cluster: d.job.Cluster.Name,
		Workload: func(context.Context) (client.Client, error) { return d.workload() },
	}
}

func (d *delivery) BeforeCNI() *snapshot.Snapshot { return d.beforeCNI }

func (d *delivery) AwaitAddons(ctx context.Context) (err error) {
	select {
	case <-d.sent:
		d.live.Workload, err = d.workload()
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (d *delivery) AwaitWorkload(ctx context.Context) error {
	err := d.observer.Until(ctx, func(s *snapshot.Snapshot) bool { return s.Workload().Collected("Node") })
	if err == nil {
		_, err = d.workload()
	}
	return err
}

// prepareExtensions gives the extensions what they need to serve this cell.
func (d *delivery) prepareExtensions(ctx context.Context) error {
	m := d.manifests
	if slices.ContainsFunc(m.extensions, func(a *addon.Rendered) bool { return a.Name() == bundledChartRepository }) {
		if err := d.target().TrustCharts(ctx); err != nil {
			return err
		}
	}
	if cni := m.cni(); cni == nil || cni.Choice.InstalledBy != config.ByHook || !m.hookTakesOffers() {
		return nil
	}
	defaults := m.cni().Instance
	defaults.Choice.Values, defaults.Choice.ValuesFile = nil, ""
	host, port := deliver.OfferedEndpoint(defaults.Choice.Strategy)
	rendered, err := m.renderAddon(ctx, defaults, endpoint{host, port})
	if err != nil {
		return err
	}
	return d.target().Offer(ctx, rendered)
}

// hookTakesOffers tells whether the hook is Seatrial's program. Any other has its own charts and defaults.
func (m *manifests) hookTakesOffers() bool {
	return slices.ContainsFunc(m.extensions, func(a *addon.Rendered) bool {
		return a.Role() == config.RoleHook && slices.Contains(a.Images(), m.plan.Own(m.plan.Environment.Agents.AddonAgents))
	})
}

// install sends each addon on its way as soon as its dependencies are up.
func (d *delivery) install(ctx context.Context) error {
	m := d.manifests
	var intents []snapshot.Addon
	for _, a := range m.addons {
		intents = append(intents, m.intentOf(a))
	}
	// `seatrial shell` needs the kubeconfig, whether or not an addon does. An error shows again where the client is used.
	go func() { _, _ = d.workload() }()
	var mu sync.Mutex
	unsent := slices.Clone(m.addons)
	return deliver.InOrder(ctx, d.observer, intents, func(ctx context.Context, i int) error {
		if err := d.send(ctx, m.addons[i]); err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		unsent = slices.DeleteFunc(unsent, func(a *addon.Rendered) bool { return a == m.addons[i] })
		d.live.Intend(func(intent *snapshot.Intent) { intent.Addons = m.intentBefore(unsent).Addons })
		return nil
	})
}

func (d *delivery) send(ctx context.Context, a *addon.Rendered) error {
	if a.Choice.InstalledBy == config.ByTemplate {
		return nil
	}
	at, err := d.awaitEndpoint(ctx)
	if err != nil {
		return err
	}
	if a, err = d.manifests.renderAddon(ctx, a.Instance, at); err != nil {
		return err
	}
	if a.Choice.InstalledBy == config.ByHook {
		// The endpoint is known before the first machine is made, and the hook is called long after.
		return d.target().SupplyValues(ctx, a)
	}
	if a.Name() == d.job.Config.CNI.Name && d.job.HasSuite(config.ScaleSuite) {
		if err := d.observer.Until(ctx, func(s *snapshot.Snapshot) bool { d.beforeCNI = s; return operation.ShowsNetwork(s) }); err != nil {
			return err
		}
	}
	if err := d.target().Deliver(ctx, a, nil); err != nil {
		return err
	}
	d.Printf("sent %d objects of %s by %s", len(a.Objects), a.Title(), a.Choice.Strategy)
	return nil
}

func (d *delivery) awaitEndpoint(ctx context.Context) (at endpoint, err error) {
	err = d.observer.Until(ctx, func(s *snapshot.Snapshot) bool {
		if s.Cluster() != nil {
			host := facts.Str(s.Cluster(), "spec", "controlPlaneEndpoint", "host")
			port, _, _ := unstructured.NestedInt64(s.Cluster().Object, "spec", "controlPlaneEndpoint", "port")
			at = endpoint{host, strconv.FormatInt(port, 10)}
		}
		return at.host != ""
	})
	return at, err
}

func (d *delivery) connectWorkload(ctx context.Context) (client.Client, error) {
	// A hosted control plane answers before its administrator has been given any rights.
	if err := d.observer.Until(ctx, func(s *snapshot.Snapshot) bool { return s.Workload().Collected("Node") }); err != nil {
		return nil, err
	}
	kubeconfig, err := d.observer.Kubeconfig(ctx)
	if err != nil {
		return nil, err
	}
	path := d.job.Store.Kubeconfig(d.job.Cluster.Name)
	if err := os.WriteFile(path, kubeconfig, 0o600); err != nil {
		return nil, err
	}
	_, api, err := apply.Connect(path)
	return api, err
}
