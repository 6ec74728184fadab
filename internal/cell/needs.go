package cell

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/report"
)

// Chart is a version of a chart.
type Chart struct{ Repository, Name, Version string }

// Needs is what a cell needs besides Kubernetes and Cluster API.
type Needs struct {
	// Images are those of its addons and extensions. Mentioned are those that its template may run.
	Images, Mentioned []string
	// Lacking says why the cell cannot run, if it cannot. With the Unfetched charts in its Spec, it may.
	Lacking   []string
	Unfetched []Chart
	// Extensions says which implementation of each runs.
	Extensions []report.Component
}

var labImage = regexp.MustCompile(regexp.QuoteMeta(images.Registry) + `/[\w.-]+:[\w.-]+`)

// Examine renders all that can be rendered before anything is built. Its errors are the user's to mend.
func Examine(ctx context.Context, spec Spec) (needs Needs, err error) {
	for _, stage := range spec.Config.Stages() {
		then := spec
		then.Config = spec.Config.At(stage)
		m, err := render(ctx, then)
		if err != nil {
			return needs, err
		}
		needs.add(m)
	}
	if spec.needsRebootAgent() && spec.Config.NodeDriver.Kind == config.PodDriver {
		needs.Images = append(needs.Images, spec.Agents.RebootAgent)
	}
	return needs, nil
}

// add takes in one more stage. What cannot be had, and which agents run, is the same at each.
func (needs *Needs) add(m *manifests) {
	needs.Lacking, needs.Unfetched, needs.Extensions = m.lacking, m.unfetched, nil
	for _, object := range m.objects {
		needs.Mentioned = append(needs.Mentioned, labImage.FindAllString(fmt.Sprint(object.Object), -1)...)
	}
	for _, a := range slices.Concat(m.addons, m.extensions) {
		if a.Choice.InstalledBy == config.ByTemplate {
			needs.Mentioned = append(needs.Mentioned, a.Images()...)
		} else {
			needs.Images = append(needs.Images, a.Images()...)
		}
	}
	for _, a := range slices.Concat(m.extensions, slices.DeleteFunc(slices.Clone(m.addons), func(a *addon.Rendered) bool { return a.Role() != config.RoleRebootAgent })) {
		needs.Extensions = append(needs.Extensions, report.Component{Name: a.Name(), Version: a.Version.Name, Note: extensionNotes[a.Name()]})
	}
}

var extensionNotes = map[string]string{
	config.BundledRebootAgent: "Seatrial's own " + config.RoleRebootAgent + ", in kured's place",
	bundledHook:               "Seatrial's own " + config.RoleHook + ", in CAREN's place",
	bundledHelmController:     "Seatrial's own " + config.RoleHelmController + ", in CAAPH's place",
	bundledChartRepository:    "the lab's " + config.RoleChartRepository,
}
