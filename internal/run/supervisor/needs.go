package supervisor

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// Needs is what the selected cells need from the cache to run in the sealed lab, and no more.
type Needs struct {
	catalog *images.Catalog
	lab     *sealed.Lab
	// first is the first cell that can run. By default the management cluster has its Kubernetes, which costs no further build.
	first               cell.Plan
	candidate, previous []release
	// cells has each cell that can run, and lacking says of each other why it cannot.
	cells   map[string]cellNeeds
	lacking map[string][]string
	// machines are the images that the engine itself runs.
	machines []images.Image
	// replicas has the published name of each of those that a template may count on.
	replicas map[string]string
	local    *localImages
	// certManager is its manifest, if that and its images have been downloaded.
	certManager []byte
	charts      fetch.Sealed
	listing     bool
	// sonobuoy is the image of the user's command, if a cell needs it.
	sonobuoy *images.Image
}

type cellNeeds struct {
	// images include the management cluster's controllers.
	images []images.Image
	cell.Needs
}

// release is a provider that the lab builds, or one from the user's files.
type release struct {
	providers.Provider
	build *images.Provider
}

// NeedsOf works out the needs. It fetches the cells' charts, which tell their images, and builds nothing.
// With no log it fetches nothing either, and takes what a run would fetch or make to be there.
func NeedsOf(ctx context.Context, store cache.Cache, plans []cell.Plan, log *progress.Log) (*Needs, error) {
	catalog, err := images.NewCatalog(ctx, store)
	if err != nil {
		return nil, err
	}
	n := &Needs{
		catalog: catalog, lab: sealed.At(store), cells: map[string]cellNeeds{}, lacking: map[string][]string{}, charts: fetch.Sealed{}, listing: log == nil, replicas: map[string]string{},
		machines: []images.Image{catalog.Agents(), catalog.LoadBalancer()},
	}
	if err := includeHarness(ctx, catalog, plans); err != nil {
		return nil, err
	}
	if n.local, err = findLocalImages(plans[0].Config.Setup); err != nil {
		return nil, err
	}
	if n.certManager, err = certManager(ctx, plans[0], n.charts); err != nil && !fetch.IsUnavailable(err) {
		return nil, err
	}
	shared, provider := slices.Clone(n.machines), plans[0].Config.Setup.Provider
	var noCandidate, noPrevious []string
	if !plans[0].Management.Existing {
		if n.candidate, noCandidate, err = n.releases(ctx, provider); err != nil {
			return nil, err
		}
	}
	for _, r := range n.candidate {
		n.local.require(plans[0], r.Provider)
	}
	for _, plan := range plans {
		wanted, err := n.examine(ctx, plan, log)
		if err != nil {
			return nil, err
		}
		wanted.Lacking = slices.Concat(noCandidate, wanted.Lacking)
		set := n.candidate
		if plan.HasSuite(config.ProviderUpgradeSuite) {
			if n.previous, noPrevious, err = n.releases(ctx, providers.Earlier(provider)); err != nil {
				return nil, err
			}
			set, wanted.Lacking = slices.Concat(set, n.previous), append(wanted.Lacking, noPrevious...)
		}
		tests, lacking := n.conformance(ctx, plan)
		wanted.Lacking = append(wanted.Lacking, lacking...)
		n.addCell(plan, wanted, slices.Concat(shared, tests), set)
	}
	return n, nil
}

// releases takes each provider from the user's files, or else from the lab's build of that version.
func (n *Needs) releases(ctx context.Context, provider config.Provider) (set []release, lacking []string, err error) {
	for _, wanted := range providers.Set(provider, images.ClusterAPIVersion()) {
		var next release
		builds := n.catalog.ProvidersAt(wanted.Version)
		index := slices.IndexFunc(builds, func(p images.Provider) bool { return p.Name == wanted.Name && p.Type == wanted.Type })
		switch {
		case wanted.Local() && n.listing:
			next.Provider, _ = providers.Load(ctx, nil, wanted) // the cells have been told what is wrong with it
		case wanted.Local():
			if next.Provider, err = providers.Load(ctx, n.charts, wanted); err != nil {
				return nil, nil, fmt.Errorf("%w: %w", ErrInput, err)
			}
		case index < 0:
			lacking = append(lacking, strings.TrimSpace("the sealed lab cannot build the provider "+wanted.Name+" "+wanted.Version))
			continue
		default:
			b := builds[index]
			next = release{providers.Provider{Name: b.Name, Type: b.Type, Version: b.Image.Tag, Image: b.Image.Ref(), Built: true}, &b}
		}
		if wanted.Image != "" {
			next.Image, next.Built = wanted.Image, false
		}
		set = append(set, next)
	}
	return set, sorted(lacking), nil
}

func (n *Needs) complete(plan cell.Plan) cell.Plan {
	c := n.cells[plan.Config.Name]
	plan.Environment.Charts, plan.Environment.Agents, plan.Environment.Preload = n.charts, n.catalog.AgentRefs(), n.local.forMachines(slices.Concat(c.Workload, c.Mentioned))
	if len(n.candidate) > 0 {
		plan.Environment.Release = n.candidate[len(n.candidate)-1].Files
	}
	if plan.HasSuite(config.ConformanceSuite) {
		plan.Cluster.ConformanceImage = images.ConformanceRef(plan.Config.KubernetesVersion)
	}
	if n.sonobuoy != nil {
		plan.Environment.Sonobuoy = n.sonobuoy.Ref()
	}
	plan.Cluster.ProbeImage = plan.Environment.Agents.Agents
	return plan
}

// examine renders a cell, and again if the lab has a chart that was missing.
func (n *Needs) examine(ctx context.Context, plan cell.Plan, log *progress.Log) (cell.Needs, error) {
	wanted, err := cell.Examine(ctx, n.complete(plan))
	if err != nil {
		return wanted, fmt.Errorf("%w: %s: %w", ErrInput, plan.Config.Name, err)
	}
	if !plan.Config.Renders() { // the config says why
		wanted.Lacking = wanted.LackingOnceFetched()
	}
	for _, chart := range wanted.Unfetched {
		dir, err := n.catalog.FetchChart(ctx, log, chart.Repository, chart.Name, chart.Version)
		if errors.Is(err, images.ErrNotFetched) {
			wanted.Lacking = wanted.LackingOnceFetched()
			break
		}
		if err != nil {
			return wanted, err
		}
		if dir != "" {
			n.charts[fetch.ChartKey(chart.Repository, chart.Name, chart.Version)] = dir
			return n.examine(ctx, plan, log)
		}
	}
	return wanted, nil
}

func (n *Needs) addCell(plan cell.Plan, wanted cell.Needs, shared []images.Image, set []release) {
	var versions []string
	var nodes []images.Image
	all := slices.Clone(shared)
	kubernetes := func(version string) bool {
		offered := images.KubernetesVersions()
		if !slices.Contains(offered, version) {
			wanted.Lacking = append(wanted.Lacking, fmt.Sprintf("the sealed lab cannot build Kubernetes %s, only %s", version, strings.Join(offered, ", ")))
			return false
		}
		nodes = append(nodes, n.catalog.Node(version))
		all = slices.Concat(all, []images.Image{n.catalog.Node(version)}, n.catalog.Kubernetes(version))
		return true
	}
	for _, stage := range plan.Config.Stages() {
		if kubernetes(stage.Version) {
			versions, all = append(versions, stage.Version), append(all, n.catalog.CCM(stage.Version))
		}
	}
	if version := plan.Config.Setup.Management.KubernetesVersion; version != "" && version != plan.Config.KubernetesVersion && !plan.Management.Existing {
		kubernetes(version)
	}
	named := slices.Concat(wanted.Workload, wanted.Managing, managementImages(n.certManager, nil))
	for _, ref := range n.local.downloadedAmong(named) {
		wanted.Extensions = append(wanted.Extensions, imageComponent(ref))
	}
	found, absent := n.catalog.Find(versions, slices.DeleteFunc(named, n.local.has)...)
	if len(absent) > 0 && len(versions) > 0 {
		wanted.Lacking = append(wanted.Lacking, cannotBuild(absent))
	}
	if len(wanted.Lacking) > 0 {
		n.lacking[plan.Config.Name] = wanted.Lacking
		return
	}
	if len(n.cells) == 0 {
		n.first = plan
	}
	for _, r := range set {
		if r.Built {
			all = append(all, r.build.Image)
		} else {
			wanted.Extensions = append(wanted.Extensions, providerComponent(r.Provider))
		}
	}
	// One that a template names and the lab lacks is left for the cluster to miss.
	mentioned, _ := n.catalog.Find(versions, wanted.Mentioned...)
	n.machines = append(n.machines, nodes...)
	maps.Copy(n.replicas, plan.PublishedNames())
	n.cells[plan.Config.Name] = cellNeeds{slices.Concat(all, found, mentioned), wanted}
}

// Images lists every image once, by name.
func (n *Needs) Images() []images.Image {
	var all []images.Image
	for _, ofCell := range n.cells {
		all = append(all, ofCell.images...)
	}
	return distinct(all)
}

// Lacking says why a cell cannot run, and is empty if it can.
func (n *Needs) Lacking(cellName string) string { return strings.Join(n.lacking[cellName], "; ") }

func (n *Needs) goals() []*cache.Step {
	if len(n.cells) == 0 {
		return nil
	}
	program, _ := n.catalog.LabProgram()
	kubectl, _ := n.catalog.Kubectl(n.first.Config.KubernetesVersion)
	goals := []*cache.Step{n.catalog.Engine().Step, program, kubectl}
	for _, r := range slices.Concat(n.candidate, n.previous) {
		if r.Built {
			goals = append(goals, r.build.Image.Step)
		}
		if r.build != nil {
			goals = append(goals, r.build.Release)
		}
	}
	for _, image := range n.Images() {
		goals = append(goals, image.Step)
	}
	return goals
}

// Build makes what is not in the cache.
func (n *Needs) Build(ctx context.Context, log *progress.Log) error {
	return cache.Build(ctx, log, n.goals()...)
}

func (n *Needs) components(cellName string) ([]report.Component, error) {
	return componentsOf(n.cells[cellName].images, n.cells[cellName].Extensions)
}
