package addon

import (
	"cmp"
	"context"
	"errors"
	"slices"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/helm"
)

// Setting is what rendering takes from outside the addon.
type Setting struct {
	Vars              config.Variables
	KubernetesVersion string
	Remote            fetch.Remote
	// InContainers says that the Nodes are made of kindest/node.
	InContainers bool
	// Lab lays each profile's lab keys over its own.
	Lab bool
	// Literal leaves the variables of a manifest unexpanded.
	Literal bool
	Edit    fault.Edit
}

// Rendered is an addon as objects.
type Rendered struct {
	Instance
	Objects []*unstructured.Unstructured
	Values  map[string]any
	// Chart gives the same Objects from Values. It is nil if the source is a manifest.
	Chart     *chart.Chart
	Workloads []snapshot.Workload
}

// Source is where the addon comes from, in the lab or outside it.
func (i Instance) Source(lab bool) config.Source {
	if lab && !i.Version.Lab.Source.IsZero() {
		return i.Version.Lab.Source
	}
	return i.Version.Source
}

// Render expands the addon's variables, and its templates if it has any. Values are read before a chart is
// fetched, so their mistakes show even where the chart cannot be had.
func (i Instance) Render(ctx context.Context, s Setting) (*Rendered, error) {
	s.Vars = s.Vars.With(map[string]string{"ADDON_VERSION": i.Version.Name})
	r := &Rendered{Instance: i}
	var err error
	if i.Source(s.Lab).Manifest != "" {
		err = r.fromManifest(ctx, s)
	} else {
		err = r.fromChart(ctx, s)
	}
	if err != nil {
		return nil, err
	}
	// A fault must not show in the workloads, which are what the cell intends.
	r.Workloads = r.workloads()
	r.Objects = s.Edit.Objects(r.Objects)
	return r, nil
}

func (r *Rendered) fromManifest(ctx context.Context, s Setting) (err error) {
	if r.Choice.Overrides() {
		return r.atValues(r.Name()+" is a manifest here and takes no values", "remove valuesFile and values")
	}
	name := r.Source(s.Lab).Manifest
	var text []byte
	if config.IsURL(name) {
		if text, err = config.Expand(r.Profile.File, []byte(name), s.Vars); err == nil {
			name = fetch.PublicAddress(string(text))
			text, err = s.Remote.Manifest(ctx, string(text))
		}
	} else {
		text, err = r.Profile.Read(name)
		name = r.Profile.Path(name)
	}
	if err == nil && !s.Literal {
		text, err = config.Expand(name, s.Edit.Text(text), s.Vars)
	}
	if err != nil {
		return err
	}
	if r.Objects, err = config.ParseObjects(name, text); err == nil && len(r.Objects) == 0 {
		return config.Errors{{File: name, Problem: "the manifest has no objects", Fix: "name the file that holds them"}}
	}
	return err
}

func (r *Rendered) fromChart(ctx context.Context, s Setting) (err error) {
	if r.Values, err = r.values(s); err != nil {
		return err
	}
	if r.Chart, err = r.load(ctx, s); err != nil {
		return err
	}
	// Rendering drops the subcharts that the values disable, so it gets a copy of its own.
	spent, err := reload(r.Chart)
	if err != nil {
		return err
	}
	text, err := r.template(spent, s.KubernetesVersion)
	if err != nil {
		return r.atValues(helm.WithoutValues(err, r.Values).Error(), "")
	}
	if r.Objects, err = config.ParseObjects("the chart "+r.Chart.Name(), text); err == nil && len(r.Objects) == 0 {
		return r.atValues("the chart "+r.Chart.Name()+" makes no objects", "check its templates and the values")
	}
	return err
}

// atValues places a problem at the last values that were given.
func (r *Rendered) atValues(problem, fix string) error {
	at := config.Error{File: cmp.Or(r.Choice.ValuesFile, r.Profile.File), Problem: problem, Fix: fix}
	if inline := r.Choice.Values; inline != nil {
		at.File, at.Line = inline.File, inline.Root.Line
	}
	return config.Errors{at}
}

// values merges the profile's values, those for containers, the lab's and the cell's. In each, those in place win over the file's.
func (r *Rendered) values(s Setting) (map[string]any, error) {
	layers := []config.Content{r.Version.Content}
	if s.InContainers {
		layers = append(layers, config.Content{Values: r.Version.ContainerValues})
	}
	if s.Lab {
		layers = append(layers, r.Version.Lab)
	}
	merged := map[string]any{}
	add := func(name string, text []byte, err error) error {
		if err = cmp.Or(err, config.WithinLimits(name, text)); err != nil {
			return err
		}
		var parsed map[string]any
		if err := yaml.Unmarshal(text, &parsed); err != nil {
			return config.SyntaxError(name, cmp.Or(errors.Unwrap(err), err))
		}
		merged = loader.MergeMaps(merged, parsed)
		return nil
	}
	own := config.Content{ValuesFile: r.Choice.ValuesFile, Values: r.Choice.Values}
	for index, layer := range append(slices.Clone(layers), own) {
		// The cell's file is on the disk even if the profile is embedded.
		from := r.Profile
		if index == len(layers) {
			from = config.Profile{}
		}
		if layer.ValuesFile != "" {
			name := from.Path(layer.ValuesFile)
			text, err := from.Read(layer.ValuesFile)
			if err == nil {
				text, err = config.Expand(name, s.Edit.Text(text), s.Vars)
			}
			if err := add(name, text, err); err != nil {
				return nil, err
			}
		}
		if layer.Values != nil {
			text, err := layer.Values.Expand(s.Vars)
			if err := add(layer.Values.File, text, err); err != nil {
				return nil, err
			}
		}
	}
	return merged, nil
}
