package cell

import (
	"cmp"
	"context"
	"slices"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lint"
)

// Lint judges a cell as it would be rendered at each of its versions. It leaves out the fault, which is there to be seen live.
func Lint(ctx context.Context, plan Plan) ([]lint.Finding, error) {
	plan.Fault = ""
	var findings []lint.Finding
	for _, stage := range plan.Config.Stages() {
		then := plan
		then.Config = plan.Config.At(stage)
		m, err := render(ctx, then)
		if fetch.IsUnavailable(err) { // a run judges the template once it has been fetched
			continue
		}
		if err != nil {
			return nil, err
		}
		if cni := m.cni(); cni != nil && cni.Choice.InstalledBy == config.ByHook {
			values, err := deliver.Target{Namespace: plan.Cluster.Name}.Values(cni)
			if err != nil {
				return nil, err
			}
			m.objects = append(m.objects, values...)
		}
		var addons []lint.Rendered
		for _, a := range m.addons {
			// The template's own objects stand for an addon that it brings.
			if a.Choice.InstalledBy != config.ByTemplate {
				addons = append(addons, lintAddon(a, plan.addonSetting().Lab))
			}
		}
		// An addon that cannot be had here is not missing from the cell.
		findings = append(findings, slices.DeleteFunc(lint.Cell(plan.Cluster.Name, m.lintTemplate(ctx), addons, m.vars, m.intent()), func(f lint.Finding) bool {
			return f.Code == "ccm-missing" && len(m.lacking) > 0
		})...)
	}
	return lint.Distinct(findings), nil
}

// lintTemplate reads the files again for their lines alone, so it passes over one that has gone.
func (m *manifests) lintTemplate(ctx context.Context) lint.Rendered {
	r := lint.Rendered{Objects: m.objects, At: lint.Place{File: m.template}}
	for _, name := range bundledTemplates[m.plan.Config.Template] {
		text, _ := data.Files.ReadFile(name)
		r.From = append(r.From, lint.File{Name: "data/" + name, Text: text})
	}
	files := m.plan.Config.Resources
	if len(r.From) == 0 {
		files = slices.Concat(files, []string{m.plan.Config.Template})
	}
	for _, name := range files {
		text, _ := m.read(ctx, name)
		r.From = append(r.From, lint.File{Name: config.PublicAddress(name), Text: text})
	}
	return r
}

// lintAddon places a chart's objects at the last values that were given.
func lintAddon(a *addon.Rendered, sealed bool) lint.Rendered {
	r := lint.Rendered{Objects: a.Objects, At: lint.Place{File: cmp.Or(a.Choice.ValuesFile, a.Choice.Manifest, a.Profile.File)}}
	if inline := a.Choice.Values; inline != nil {
		r.At = lint.Place{File: inline.File, Line: inline.Root.Line}
	}
	if name := a.Source(sealed).Manifest; name != "" && !config.IsURL(name) {
		text, _ := a.Profile.Read(name)
		r.From = []lint.File{{Name: a.Profile.Path(name), Text: text}}
	}
	return r
}
