package supervisor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/management"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/report"
)

// ErrInput marks a mistake of the user's that shows only once a chart has been fetched.
var ErrInput = errors.New("a cell cannot be rendered")

// Needs is what the selected cells need from the cache, and no more.
type Needs struct {
	catalog   *images.Catalog
	providers []images.Provider
	// version is the management cluster's Kubernetes: the first cell's, so that it costs no further build.
	version string
	// cells has each cell that can run, and lacking says of each other why it cannot.
	cells   map[string]cellNeeds
	lacking map[string]string
	// machines are the images that the engine itself runs.
	machines []images.Image
	charts   addon.Sealed
}

type cellNeeds struct {
	// images include the management cluster's controllers.
	images     []images.Image
	extensions []report.Component
}

// NeedsOf works out the needs. It fetches the cells' charts, which tell their images, and builds nothing.
func NeedsOf(ctx context.Context, store cache.Cache, specs []cell.Spec, log *progress.Log) (*Needs, error) {
	catalog, err := images.NewCatalog(ctx, store)
	if err != nil {
		return nil, err
	}
	n := &Needs{
		catalog: catalog, providers: catalog.Providers(), version: specs[0].Config.KubernetesVersion,
		cells: map[string]cellNeeds{}, lacking: map[string]string{}, charts: addon.Sealed{},
		machines: []images.Image{catalog.Agents(), catalog.LoadBalancer()},
	}
	shared := slices.Clone(n.machines)
	for _, provider := range n.providers {
		shared = append(shared, provider.Image)
	}
	for _, spec := range specs {
		wanted, err := n.examine(ctx, spec, log)
		if err != nil {
			return nil, err
		}
		n.addCell(spec, wanted, shared)
	}
	return n, nil
}

// complete adds to a planned cell what only the catalog knows.
func (n *Needs) complete(spec cell.Spec) cell.Spec {
	spec.Charts, spec.Agents = n.charts, n.catalog.AgentRefs()
	spec.Cluster.ProbeImage = spec.Agents.Agents
	return spec
}

// examine renders a cell, and again if the lab has a chart that was missing.
func (n *Needs) examine(ctx context.Context, spec cell.Spec, log *progress.Log) (cell.Needs, error) {
	wanted, err := cell.Examine(ctx, n.complete(spec))
	if err != nil {
		return wanted, fmt.Errorf("%w: %s: %w", ErrInput, spec.Config.Name, err)
	}
	for _, chart := range wanted.Unfetched {
		dir, err := n.catalog.FetchChart(ctx, log, chart.Repository, chart.Name, chart.Version)
		if err != nil {
			return wanted, err
		}
		if dir != "" {
			n.charts[addon.ChartKey(chart.Repository, chart.Name, chart.Version)] = dir
			return n.examine(ctx, spec, log)
		}
	}
	return wanted, nil
}

func (n *Needs) addCell(spec cell.Spec, wanted cell.Needs, shared []images.Image) {
	var versions []string
	var nodes []images.Image
	all := slices.Clone(shared)
	for _, stage := range spec.Config.Stages() {
		node := n.catalog.Node(stage.Version)
		versions, nodes = append(versions, stage.Version), append(nodes, node)
		all = slices.Concat(all, []images.Image{node, n.catalog.CCM(stage.Version)}, n.catalog.Kubernetes(stage.Version))
	}
	found, absent := n.catalog.Find(versions, wanted.Images...)
	if len(absent) > 0 {
		wanted.Lacking = append(wanted.Lacking, cannotBuild(absent))
	}
	if len(wanted.Lacking) > 0 {
		n.lacking[spec.Config.Name] = strings.Join(wanted.Lacking, "; ")
		return
	}
	// One that a template names and the lab lacks is left for the cluster to miss.
	mentioned, _ := n.catalog.Find(versions, wanted.Mentioned...)
	n.machines = append(n.machines, nodes...)
	n.cells[spec.Config.Name] = cellNeeds{slices.Concat(all, found, mentioned), wanted.Extensions}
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
func (n *Needs) Lacking(cellName string) string { return n.lacking[cellName] }

func distinct(all []images.Image) []images.Image {
	all = slices.SortedFunc(slices.Values(all), func(a, b images.Image) int { return strings.Compare(a.Ref(), b.Ref()) })
	return slices.CompactFunc(all, func(a, b images.Image) bool { return a.Ref() == b.Ref() })
}

func (n *Needs) goals() []*cache.Step {
	if len(n.cells) == 0 {
		return nil
	}
	program, _ := n.catalog.LabProgram()
	kubectl, _ := n.catalog.Kubectl(n.version)
	goals := []*cache.Step{n.catalog.Engine().Step, program, kubectl}
	for _, provider := range n.providers {
		goals = append(goals, provider.Image.Step, provider.Release)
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

func (n *Needs) management(labDir, cloudToken string) *management.Spec {
	spec := &management.Spec{LabDir: labDir, NodeImage: images.NodeRef(n.version), AgentsImage: n.catalog.Agents().Ref(), CloudToken: cloudToken}
	for _, p := range n.providers {
		spec.Providers = append(spec.Providers, management.Provider{
			Name: p.Name, Type: p.Type, Label: p.Label, Version: p.Image.Tag, Image: p.Image.Ref(), Dir: p.Release.Path(),
		})
	}
	return spec
}

func (n *Needs) components(cellName string) ([]report.Component, error) {
	var components []report.Component
	for _, image := range distinct(n.cells[cellName].images) {
		component, err := Component(image)
		if err != nil {
			return nil, err
		}
		components = append(components, component)
	}
	return append(components, n.cells[cellName].extensions...), nil
}

// Component describes an image for a report. One that is not built has no digest.
func Component(image images.Image) (component report.Component, err error) {
	component = report.Component{Name: image.Name, Version: image.Tag, Image: image.Ref(), Note: image.Note}
	if image.Step.Done() {
		component.Digest, err = image.Digest()
	}
	return component, err
}
