package cell

import (
	"context"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

func (r *Run) newTarget() deliver.Target {
	workload := sync.OnceValues(func() (client.Client, error) { return r.connectWorkload(r.life) })
	return deliver.Target{
		Management: r.api, Namespace: r.spec.Cluster.Name, Cluster: r.spec.Cluster.Name,
		Workload: func(context.Context) (client.Client, error) { return workload() },
	}
}

// extend gives the management cluster the hook and the controllers that the cell needs.
func (r *Run) extend(ctx context.Context, api client.Client) error {
	m := r.manifests
	if len(m.extensions) == 0 {
		return nil
	}
	var extensions []management.Extension
	for _, a := range m.extensions {
		r.printf("installing %s in the management cluster", a.Title())
		extensions = append(extensions, management.Extension{Name: a.Name(), Role: a.Role(), Objects: deliver.Complete(api, a)})
	}
	return management.Extend(ctx, api, extensions...)
}

// prepareExtensions gives the extensions what they need to serve this cell.
func (r *Run) prepareExtensions(ctx context.Context) error {
	m := r.manifests
	if slices.ContainsFunc(m.extensions, func(a *addon.Rendered) bool { return a.Name() == bundledChartRepository }) {
		if err := r.target.TrustCharts(ctx); err != nil {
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
	return r.target.Offer(ctx, rendered)
}

// hookTakesOffers tells whether the hook is Seatrial's program. Any other has its own charts and defaults.
func (m *manifests) hookTakesOffers() bool {
	return slices.ContainsFunc(m.extensions, func(a *addon.Rendered) bool {
		return a.Role() == config.RoleHook && slices.Contains(a.Images(), m.spec.Own(m.spec.Agents.AddonAgents))
	})
}

// install sends each addon on its way as soon as its dependencies are up.
func (r *Run) install(ctx context.Context) error {
	m := r.manifests
	var intents []snapshot.Addon
	for _, a := range m.addons {
		intents = append(intents, m.intentOf(a))
	}
	// `seatrial shell` needs the kubeconfig, whether or not an addon does. An error shows again where the client is used.
	go func() { _, _ = r.target.Workload(ctx) }()
	var mu sync.Mutex
	unsent := slices.Clone(m.addons)
	return deliver.InOrder(ctx, r.observer, intents, func(ctx context.Context, i int) error {
		if err := r.send(ctx, m.addons[i]); err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		unsent = slices.DeleteFunc(unsent, func(a *addon.Rendered) bool { return a == m.addons[i] })
		intent := m.intentBefore(unsent)
		intent.Since = time.Now()
		r.observer.Intend(intent)
		return nil
	})
}

func (r *Run) send(ctx context.Context, a *addon.Rendered) error {
	if a.Choice.InstalledBy == config.ByTemplate {
		return nil
	}
	at, err := r.awaitEndpoint(ctx)
	if err != nil {
		return err
	}
	if a, err = r.manifests.renderAddon(ctx, a.Instance, at); err != nil {
		return err
	}
	if a.Choice.InstalledBy == config.ByHook {
		// The endpoint is known before the first machine is made, and the hook is called long after.
		return r.target.SupplyValues(ctx, a)
	}
	if a.Name() == r.spec.Config.CNI.Name && r.spec.HasSuite(journal.Scale) {
		if err := r.observer.Until(ctx, func(s *snapshot.Snapshot) bool { r.beforeCNI = s; return operation.ShowsNetwork(s) }); err != nil {
			return err
		}
	}
	if err := r.target.Deliver(ctx, a, nil); err != nil {
		return err
	}
	r.printf("sent %d objects of %s by %s", len(a.Objects), a.Title(), a.Choice.Strategy)
	return nil
}

func (r *Run) awaitEndpoint(ctx context.Context) (at endpoint, err error) {
	err = r.observer.Until(ctx, func(s *snapshot.Snapshot) bool {
		if s.Cluster() != nil {
			host, _, _ := unstructured.NestedString(s.Cluster().Object, "spec", "controlPlaneEndpoint", "host")
			port, _, _ := unstructured.NestedInt64(s.Cluster().Object, "spec", "controlPlaneEndpoint", "port")
			at = endpoint{host, strconv.FormatInt(port, 10)}
		}
		return at.host != ""
	})
	return at, err
}

func (r *Run) connectWorkload(ctx context.Context) (client.Client, error) {
	if _, err := r.observer.Workload(ctx); err != nil {
		return nil, err
	}
	kubeconfig, err := r.observer.Kubeconfig(ctx)
	if err != nil {
		return nil, err
	}
	path := r.spec.Book.Kubeconfig(r.spec.Cluster.Name)
	if err := os.WriteFile(path, kubeconfig, 0o600); err != nil {
		return nil, err
	}
	_, api, err := apply.Connect(path)
	return api, err
}
