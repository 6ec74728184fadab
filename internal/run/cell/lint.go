package cell

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Lint judges a cell as it would be rendered at each of its versions. It leaves out the fault, which is there to be seen live.
func Lint(ctx context.Context, plan Plan) ([]lint.Finding, error) {
	plan.Fault = ""
	var findings []lint.Finding
	whole := true
	for _, stage := range plan.Config.Stages() {
		then := plan
		then.Config = plan.Config.At(stage)
		m, err := render(ctx, then)
		if fetch.IsUnavailable(err) { // a run judges the template once it has been fetched
			whole = false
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
		whole = whole && len(m.lacking)+len(plan.Config.Missing) == 0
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
	return lint.Distinct(waive(plan.Config, findings, whole)), nil
}

// waive marks the findings that the cell waives. If all of the cell was judged, a waiver with no finding is a warning.
func waive(c config.Cell, findings []lint.Finding, whole bool) []lint.Finding {
	for i, f := range findings {
		findings[i].Waived = c.Waivers[f.Code].Reason
	}
	for _, code := range slices.Sorted(maps.Keys(c.Waivers)) {
		if waiver := c.Waivers[code]; whole && !waiver.Check && !slices.ContainsFunc(findings, func(f lint.Finding) bool { return f.Code == code }) {
			findings = append(findings, lint.Finding{Place: lint.Place{File: c.File, Line: waiver.Line}, Warning: true, Cause: diagnose.Cause{
				Code: results.WaiverUnneeded.Code, Objects: []string{}, Fix: results.WaiverUnneeded.Fix,
				Message: "The cell " + c.Name + " waives " + code + ", which lint does not find in it",
			}})
		}
	}
	return findings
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
