package supervisor

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	kinddefaults "sigs.k8s.io/kind/pkg/apis/config/defaults"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// Published is what the selected cells need to run in the host lab: published files and images, and Seatrial's agents.
type Published struct {
	store   cache.Cache
	catalog *images.Catalog
	lab     *host.Lab
	info    engine.Info
	mirror  mirror.Mirror
	// first stands for what all cells share.
	first               cell.Plan
	candidate, previous []providers.Provider
	certManager         []byte
	variables           map[string]string
	cells               map[string]publishedCell
	lacking             map[string]string
	asked               mirror.Inventory
	local               *localImages
	// foreign are the agents for the other architecture, which a repository gets too, unless they have been pushed.
	foreign []images.Image
	pushed  bool
}

type publishedCell struct {
	cell.Needs
	own []images.Image
	// pulled are the published images that its nodes run.
	pulled []string
	set    []providers.Provider
}

// PublishedFor fetches the releases, templates and charts, which tell the images. It builds nothing and pulls no image.
// If info names no architecture, it is this program's.
func PublishedFor(ctx context.Context, store cache.Cache, plans []cell.Plan, info engine.Info) (p *Published, err error) {
	p = &Published{store: store, lab: host.At(store), info: info, first: plans[0], cells: map[string]publishedCell{}, lacking: map[string]string{}}
	if p.info.Architecture == "" {
		p.info.Architecture = runtime.GOARCH
	}
	if p.catalog, err = images.NewAgentCatalog(ctx, store, p.info.Architecture); err != nil {
		return nil, err
	}
	if err := includeHarness(ctx, p.catalog, plans); err != nil {
		return nil, err
	}
	if p.local, err = findLocalImages(p.first.Config.Setup); err != nil {
		return nil, err
	}
	p.mirror = Mirror(store, p.first.Environment.Mirror)
	remote := mirror.Noting{Mirror: p.mirror, Asked: &p.asked}
	noCandidate, noPrevious, err := p.fetchProviders(ctx, remote, plans)
	if err != nil {
		return nil, err
	}
	for _, plan := range plans {
		plan = p.complete(plan)
		plan.Environment.Fetcher = remote
		wanted, err := cell.Examine(ctx, plan)
		if err != nil {
			return nil, fmt.Errorf("%w: %s: %w", ErrInput, plan.Config.Name, err)
		}
		c := publishedCell{Needs: wanted, set: p.candidate}
		lacking := slices.Concat(noCandidate, wanted.Lacking)
		if plan.HasSuite(config.ProviderUpgradeSuite) {
			c.set, lacking = slices.Concat(c.set, p.previous), append(lacking, noPrevious...)
		}
		if plan.InContainers() && slices.Contains(info.SecurityOptions, "name=rootless") {
			lacking = append(lacking, "CAPD's machines do not start in a rootless engine; use one that runs as root, which needs no root of yours")
		}
		if len(lacking) > 0 {
			p.lacking[plan.Config.Name] = strings.Join(lacking, "; ")
			continue
		}
		p.divide(plan, &c)
		p.cells[plan.Config.Name] = c
	}
	return p, nil
}

// Mirror gives a mirror its place in the cache, and lets it fetch.
func Mirror(store cache.Cache, m mirror.Mirror) mirror.Mirror {
	m.Store, m.Offline = store.Published(), false
	return m
}

func (p *Published) fetchProviders(ctx context.Context, remote mirror.Noting, plans []cell.Plan) (noCandidate, noPrevious []string, err error) {
	provider := p.first.Config.Setup.Provider
	load := func(provider config.Provider, onlyTested bool) (set []providers.Provider, lacking []string, err error) {
		releases := providers.Set(provider, images.ClusterAPIVersion())
		if onlyTested {
			releases = releases[len(releases)-1:]
		}
		for _, release := range releases {
			loaded, err := providers.Load(ctx, remote, release)
			if err != nil {
				lacking, err = shortfall(err)
				return nil, lacking, err
			}
			set = append(set, loaded)
		}
		return set, nil, nil
	}
	if p.first.Management.Existing {
		// It has its providers. Only templates may come from the release.
		if slices.ContainsFunc(plans, usesRelease) {
			p.candidate, noCandidate, err = load(provider, true)
		}
		return noCandidate, nil, err
	}
	if p.candidate, noCandidate, err = load(provider, false); p.candidate == nil {
		return noCandidate, nil, err
	}
	p.local.require(p.first, p.candidate...)
	if slices.ContainsFunc(plans, func(s cell.Plan) bool { return s.HasSuite(config.ProviderUpgradeSuite) }) {
		if p.previous, noPrevious, err = load(providers.Earlier(provider), false); err != nil {
			return nil, nil, err
		}
	}
	if p.variables, err = providerVariables(p.first, slices.Concat(p.candidate, p.previous)); err != nil {
		return nil, nil, err
	}
	p.certManager, err = certManager(ctx, p.first, remote)
	noCandidate, err = shortfall(err)
	return noCandidate, noPrevious, err
}

func usesRelease(plan cell.Plan) bool {
	return slices.ContainsFunc(append([]string{plan.Config.Template}, plan.Config.Resources...), func(file string) bool {
		return strings.HasPrefix(file, config.ReleasePrefix)
	})
}

// managementImage is by default the first cell's node image where machines are containers, which saves a pull.
func (p *Published) managementImage() string {
	if version := p.first.Config.Setup.Management.KubernetesVersion; version != "" && !p.sharesVersion() {
		return setting(p.first, "MANAGEMENT_NODE_IMAGE", cell.NodeImage(version))
	}
	if p.first.InContainers() {
		return setting(p.first, "MANAGEMENT_NODE_IMAGE", p.first.Images()["NODE_IMAGE"])
	}
	return setting(p.first, "MANAGEMENT_NODE_IMAGE", kinddefaults.Image)
}

// sharesVersion tells whether the first cell's machines are containers with the Kubernetes that the management cluster is to have.
func (p *Published) sharesVersion() bool {
	version := p.first.Config.Setup.Management.KubernetesVersion
	return p.first.InContainers() && (version == "" || version == p.first.Config.KubernetesVersion)
}

// divide tells a cell's images apart: Seatrial's own, and the published ones.
func (p *Published) divide(plan cell.Plan, c *publishedCell) {
	var versions []string
	for _, stage := range plan.Config.Stages() {
		if plan.InContainers() {
			then := plan
			then.Config = plan.Config.At(stage)
			versions, c.Machines = append(versions, stage.Version), append(c.Machines, then.Images()["NODE_IMAGE"], plan.BalancerImage())
		}
	}
	own := p.catalog.Own(versions...)
	for _, ref := range sorted(c.Workload, c.Managing, c.Mentioned, plan.UpgradeImages(), []string{plan.Cluster.ProbeImage}) {
		_, malformed := name.ParseReference(ref)
		if index := slices.IndexFunc(own, func(image images.Image) bool { return plan.Own(image.Ref()) == ref }); index >= 0 {
			c.own = append(c.own, own[index])
		} else if malformed == nil && !p.local.has(ref) {
			c.pulled = append(c.pulled, ref)
		}
	}
}

func (p *Published) complete(plan cell.Plan) cell.Plan {
	c := p.cells[plan.Config.Name]
	plan.Environment.Agents = p.catalog.AgentRefs()
	plan.Cluster.ProbeImage = plan.Own(plan.Environment.Agents.Agents)
	// A cell renders what was fetched for it, and so what was linted.
	plan.Environment.Mirror, plan.Environment.Mirror.Offline = p.mirror, true
	plan.Environment.Release, plan.Environment.Pulled = providers.Infrastructure(p.candidate).Files, c.pulled
	plan.Environment.Preload = slices.Concat(p.local.forMachines(slices.Concat(c.Workload, c.Mentioned)), p.copied(c.own, c.pulled))
	return plan
}

// copied names what a node cannot pull: the agents, if there is no repository for them, and what `images load` brought.
func (p *Published) copied(own []images.Image, pulled []string) (names []string) {
	for _, image := range own {
		if p.first.Own(image.Ref()) == image.Ref() {
			names = append(names, image.Ref())
		}
	}
	for _, ref := range pulled {
		if p.mirror.URL == "" && p.mirror.Loaded(ref) {
			names = append(names, p.mirror.Name(ref))
		}
	}
	return names
}

// Lacking says why a cell cannot run, and is empty if it can.
func (p *Published) Lacking(cellName string) string { return p.lacking[cellName] }

func (p *Published) components(cellName string) ([]report.Component, error) {
	c := p.cells[cellName]
	var others []report.Component
	if !p.first.Management.Existing {
		for _, provider := range c.set {
			others = append(others, providerComponent(provider))
		}
	}
	for _, ref := range sorted(c.Machines, c.pulled, p.local.downloadedAmong(slices.Concat(c.Workload, c.Managing))) {
		others = append(others, imageComponent(ref))
	}
	return componentsOf(c.own, append(others, c.Extensions...))
}
