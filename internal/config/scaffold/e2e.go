package scaffold

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/providers"
)

var (
	infrastructureType = regexp.MustCompile(`(?m)^[^#\n]*\btype:\s*["']?` + config.InfrastructureProvider)
	e2eFolder          = regexp.MustCompile(`^tests?$|^(tests?/)?e2e[^/]*(/|$)`)
	oneVariable        = regexp.MustCompile(`^\$\{(\w+)\}$`)
)

// e2eConfig is a config of Cluster API's e2e framework.
type e2eConfig struct {
	name           string
	infrastructure []string
	// images are those that it requires, as they are written.
	images []string
}

// e2eConfigs finds those under test/e2e or e2e. One that cannot be parsed is among them, for the import to say why.
func (r *repository) e2eConfigs() []e2eConfig {
	var configs []e2eConfig
	// A folder that is absent or closed has no config to offer.
	_ = fs.WalkDir(os.DirFS(r.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		// Deeper down, a folder of that name is a vendored project's or a fixture.
		if err == nil && entry.IsDir() && name != "." && !e2eFolder.MatchString(name) {
			return fs.SkipDir
		}
		// A Makefile's expanded copy of a config is not kept in the repository.
		if ext := path.Ext(name); ext != ".yaml" && ext != ".yml" || strings.Contains(path.Base(name), "envsubst") {
			return nil
		}
		text := r.read(name)
		if !infrastructureType.Match(text) {
			return nil
		}
		var file struct {
			Images []struct {
				Name         string
				LoadBehavior string `yaml:"loadBehavior"`
			}
			Providers []struct {
				Name, Type string
				Versions   []yaml.Node
			}
		}
		err = yaml.Unmarshal(text, &file)
		c := e2eConfig{name: name}
		for _, image := range file.Images {
			if image.LoadBehavior != "tryLoad" {
				c.images = append(c.images, image.Name)
			}
		}
		for _, p := range file.Providers {
			// clusterctl's own config has providers too, without versions.
			if p.Type == config.InfrastructureProvider && len(p.Versions) > 0 {
				c.infrastructure = append(c.infrastructure, p.Name)
			}
		}
		if err != nil || len(c.infrastructure) > 0 {
			configs = append(configs, c)
		}
		return nil
	})
	return configs
}

// fromE2E imports the config that suits best, with one cell: each flavor is a cluster, and may cost money.
func (r *repository) fromE2E(ctx context.Context, configs []e2eConfig) error {
	own, _ := r.ownName()
	chosen := preferred(configs,
		func(c e2eConfig) bool { return slices.Contains(c.infrastructure, own) },
		func(c e2eConfig) bool { return slices.Contains(c.infrastructure, config.DockerProvider) },
		func(c e2eConfig) bool { return len(c.infrastructure) > 0 })
	r.found("the e2e config %s", chosen.name)
	for _, other := range configs {
		if other.name != chosen.name {
			r.found("also %s, which is not imported", other.name)
		}
	}
	r.top = "import: " + quote(chosen.name) + "\n"
	if len(chosen.infrastructure) > 1 {
		name := preferred(chosen.infrastructure,
			func(name string) bool { return name == own }, func(name string) bool { return name == config.DockerProvider })
		r.top = "import:\n  file: " + quote(chosen.name) + "\n  infrastructure: " + quote(name) + "\n"
		r.found("the infrastructure providers %s", strings.Join(chosen.infrastructure, ", "))
	}

	// Its Makefile would name the image, and build it under that name.
	var named string
	if match := oneVariable.FindStringSubmatch(strings.Join(chosen.images, " ")); match != nil && own != "" && r.buildCommand(localImage(own)) != "" {
		named = localImage(own)
		r.top += "variables:\n  " + match[1] + ": " + named + "\n"
	}

	trial, err := r.parse(r.top)
	if err != nil {
		// The config may list no template, and leave that to its specs.
		if r.fromTemplates() != nil {
			return err
		}
		if trial, err = r.parse(r.body()); err != nil {
			return err
		}
	}
	r.provider = trial.Provider.Name
	r.found("the provider %s", strings.TrimSpace(r.provider+" "+trial.Provider.Candidate.Version))
	if r.cell == "" {
		r.chooseFlavor(trial.Cells)
	}
	r.chooseBuilds(ctx, trial, chosen.images, named)
	return nil
}

// chooseBuilds sees to it that the images of the providers in this repository are built, and are the ones that run.
func (r *repository) chooseBuilds(ctx context.Context, trial *config.Trial, required []string, named string) {
	imported := trial.Cells[0].Setup
	local := providers.Examine(ctx, trial, r.options)
	for _, release := range trial.Provider.Others {
		if release.Local() {
			r.found("the provider %s, of the type %s, in this repository", release.Name, release.Type)
		}
	}
	replaced := ""
	if image := providers.Unused(imported, local); image != "" {
		r.top, replaced = r.top+"provider:\n  image: "+quote(image)+"\n", providers.Infrastructure(local).Controller()
	}
	var builds []string
	for _, listed := range trial.Cells[0].Setup.Images {
		if !listed.Optional && listed.Name != replaced {
			builds = append(builds, listed.Name)
		}
	}
	if slices.ContainsFunc(required, func(name string) bool { return strings.Contains(name, "${") }) && named == "" {
		builds = required // their names are not known yet
	}
	r.build(slices.Compact(slices.Sorted(slices.Values(builds))), named == "")
}

func (r *repository) chooseFlavor(cells []config.Cell) {
	cell := preferred(cells,
		func(c config.Cell) bool { return c.Flavor == "default" }, func(c config.Cell) bool { return c.Renders() })
	flavor := cmp.Or(cell.Flavor, "default")
	r.cell = "  flavor: " + quote(flavor) + "\n"
	// A folder stands in for the file that is made from it, and the making may do more than kustomize does.
	unmade := func(file string) bool {
		info, err := os.Stat(file)
		return !config.IsRemote(file) && (err != nil || info.IsDir())
	}
	if slices.ContainsFunc(append(cell.Resources, cell.Template), unmade) {
		r.generate()
	}
	// A cell that the user adds should have the CNI too, unless its flavor may bring another.
	switch {
	case !lacksCNI(cell):
	case slices.ContainsFunc(cells, func(c config.Cell) bool { return !lacksCNI(c) }):
		r.cell += defaultCNI
	default:
		r.defaults = defaultCNI
	}
	if len(cells) > 1 {
		r.cell += "# Without the key cells, there is one for each flavor.\n"
		r.found("%d flavors, of which the cell has %s", len(cells), flavor)
	} else {
		r.found("the flavor %s", flavor)
	}
}

func lacksCNI(cell config.Cell) bool {
	text, err := config.ReadSource(cell.Template)
	return err == nil && cell.CNI.Manifest == "" && !config.InspectTemplate(text, config.Variables{}).BringsCNI
}

// preferred returns the first item that passes the earliest test, or else the first item.
func preferred[T any](items []T, tests ...func(T) bool) T {
	for _, test := range tests {
		if at := slices.IndexFunc(items, test); at >= 0 {
			return items[at]
		}
	}
	return items[0]
}
