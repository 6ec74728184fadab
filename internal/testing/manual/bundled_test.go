package manual

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/suites"
)

func bundledPage() string {
	var p page
	p.WriteString("# What is bundled\n\n`make generate` writes this page from the suites and from the files in [`data`](../data).\n")
	p.suites()
	p.sharedSpecs()
	p.templates()
	p.addons()
	p.providers()
	return p.String()
}

func (p *page) suites() {
	p.section("Suites", "A cell runs its suites in this order. [The reference](reference.md#checks) says what each check proves.", "Suite", "Runs", "Checks")
	for _, suite := range suites.All() {
		var ids []string
		for _, c := range suite.Checks {
			ids = append(ids, c.ID)
		}
		runs := "if the cell asks for it"
		if suite.InEveryCell {
			runs = "always"
		}
		if suite.SharedSpec() == nil {
			p.row(code(suite.Name), runs, code(ids...))
		}
	}
}

func (p *page) sharedSpecs() {
	p.section("Cluster API's specs", "Each needs a template with a KubeadmControlPlane. [The guide](upstream.md) says how to run them.",
		"Suite", "Default flavor", "The template also needs", "Causes that the spec provokes")
	for _, suite := range suites.All() {
		if spec := suite.SharedSpec(); spec != nil {
			var needs []string
			for _, need := range spec.Needs {
				needs = append(needs, need.What)
			}
			p.row(code(suite.Name), cmp.Or(code(spec.Flavor), "the cell's template"), strings.Join(needs, "; "), code(spec.Provokes...))
		}
	}
}

func (p *page) templates() {
	p.section("Templates", "With the provider `docker`, `template` can be `classic`, `topology`, which uses a ClusterClass, or one of these.", "Template", "Description")
	files, _ := fs.Glob(data.Files, "flavors/*.yaml") // fails only on a bad pattern
	for _, file := range files {
		p.row(code(strings.TrimSuffix(path.Base(file), ".yaml")), firstComment(file))
	}
}

// firstComment is the first line of a bundled file, which says what the file is.
func firstComment(file string) string {
	text, _ := data.Files.ReadFile(file) // the page then shows that it is absent
	line, _, _ := strings.Cut(string(text), "\n")
	return strings.TrimPrefix(line, "# ")
}

func (p *page) addons() {
	p.section("Addons", "The [sealed lab](lab.md) can run only those that it builds. `seatrial run --list` says which of a config's cells it cannot run.",
		"Profile", "Role", "Versions", "Description")
	for _, profile := range addon.Bundled() {
		var versions []string
		for _, v := range profile.Versions {
			versions = append(versions, v.Name)
		}
		p.row(code(profile.Name), code(profile.Role), code(versions...), firstComment(path.Join("addons", profile.Name, "profile.yaml")))
	}
}

func (p *page) providers() {
	p.section("Providers", "The profiles of cloud providers follow each provider's source and templates, and have never been run against a cloud. "+
		"[The guide](providers.md#notes-on-the-bundled-profiles) has notes on some of them.",
		"Profile", "Provider ID", "Every cell needs", "The release's templates also need", "Installed with it")
	for _, profile := range config.BundledProviders() {
		var others []string
		for _, other := range profile.Providers {
			others = append(others, other.Name+" "+other.Version)
		}
		p.row(code(profile.Name), code(profile.Expected.IDFormat), variables(profile.Variables), variables(profile.TemplateVariables), strings.Join(others, ", "))
	}
}

func variables(all []config.ProviderVariable) string {
	var names []string
	for _, v := range all {
		switch {
		case v.Base64Of != "":
			names = append(names, code(v.Name)+" or the file "+code(v.Base64Of))
		case v.Default != "":
			names = append(names, code(v.Name)+" (optional)")
		default:
			names = append(names, code(v.Name))
		}
	}
	return strings.Join(names, ", ")
}
