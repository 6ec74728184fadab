package supervisor

import (
	"context"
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

// Needs is what the selected cells need from the cache, and no more.
type Needs struct {
	catalog   *images.Catalog
	providers []images.Provider
	// version is the management cluster's Kubernetes: the first cell's, so that it costs no further build.
	version string
	// cells has each cell's images, with the management cluster's controllers.
	cells map[string][]images.Image
	// machines are the images that the engine itself runs.
	machines []images.Image
	charts   map[string]string
	// goals are the steps of all this, apart from chartSteps.
	goals, chartSteps []*cache.Step
}

// NeedsOf works out the needs, and builds nothing.
func NeedsOf(ctx context.Context, store cache.Cache, specs []cell.Spec) (*Needs, error) {
	catalog, err := images.NewCatalog(ctx, store)
	if err != nil {
		return nil, err
	}
	n := &Needs{
		catalog: catalog, providers: catalog.Providers(), version: specs[0].Config.KubernetesVersion,
		cells: map[string][]images.Image{}, charts: map[string]string{},
		machines: []images.Image{catalog.Agents(), catalog.LoadBalancer()},
	}
	shared := slices.Clone(n.machines)
	program, _ := catalog.LabProgram()
	kubectl, _ := catalog.Kubectl(n.version)
	n.goals = []*cache.Step{catalog.Engine().Step, program, kubectl}
	for _, provider := range n.providers {
		shared, n.goals = append(shared, provider.Image), append(n.goals, provider.Image.Step, provider.Release)
	}
	for _, spec := range specs {
		if err := n.addCell(spec, shared); err != nil {
			return nil, fmt.Errorf("cell %s: %w", spec.Config.Name, err)
		}
	}
	for _, image := range n.Images() {
		n.goals = append(n.goals, image.Step)
	}
	return n, nil
}

func (n *Needs) addCell(spec cell.Spec, shared []images.Image) error {
	name, version := spec.Config.Name, spec.Config.KubernetesVersion
	node := n.catalog.Node(version)
	n.machines = append(n.machines, node)
	n.cells[name] = slices.Concat(shared, []images.Image{node, n.catalog.CCM(version)}, n.catalog.Kubernetes(version))

	cni, err := addon.Load(spec.Config.CNI.Name)
	if err != nil {
		return err
	}
	for _, wanted := range cni.Images {
		image, err := n.catalog.Addon(wanted)
		if err != nil {
			return err
		}
		n.cells[name] = append(n.cells[name], image)
	}
	if cni.Chart != nil {
		step, dir, ok := n.catalog.Chart(cni.Chart.Name)
		if !ok {
			return fmt.Errorf("the sealed lab has no chart called %s", cni.Chart.Name)
		}
		n.chartSteps, n.charts[name] = append(n.chartSteps, step), dir
	}
	return nil
}

// Images lists every image once, by name.
func (n *Needs) Images() []images.Image {
	var all []images.Image
	for _, ofCell := range n.cells {
		all = append(all, ofCell...)
	}
	return distinct(all)
}

func distinct(all []images.Image) []images.Image {
	all = slices.SortedFunc(slices.Values(all), func(a, b images.Image) int { return strings.Compare(a.Ref(), b.Ref()) })
	return slices.CompactFunc(all, func(a, b images.Image) bool { return a.Ref() == b.Ref() })
}

// Build makes what is not in the cache.
func (n *Needs) Build(ctx context.Context, log *progress.Log) error {
	return cache.Build(ctx, log, slices.Concat(n.goals, n.chartSteps)...)
}

func (n *Needs) fetchCharts(ctx context.Context, log *progress.Log) error {
	if len(cache.Missing(n.chartSteps...)) == 0 {
		return nil
	}
	return cache.Build(ctx, log, n.chartSteps...)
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
	for _, image := range distinct(n.cells[cellName]) {
		component, err := Component(image)
		if err != nil {
			return nil, err
		}
		components = append(components, component)
	}
	return components, nil
}

// Component describes an image for a report. One that is not built has no digest.
func Component(image images.Image) (component report.Component, err error) {
	component = report.Component{Name: image.Name, Version: image.Tag, Image: image.Ref(), Note: image.Note}
	if image.Step.Done() {
		component.Digest, err = image.Digest()
	}
	return component, err
}
