package scaffold

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/config"
)

var infrastructureType = regexp.MustCompile(`(?m)^[^#\n]*\btype:\s*["']?` + config.InfrastructureProvider)

// e2eConfig is a config of Cluster API's e2e framework.
type e2eConfig struct {
	name           string
	infrastructure []string
}

// e2eConfigs finds those under test/e2e. One that cannot be parsed is among them, for the import to say why.
func (r *repository) e2eConfigs() []e2eConfig {
	var configs []e2eConfig
	// A folder that is absent or closed has no config to offer.
	_ = fs.WalkDir(os.DirFS(r.dir), "test/e2e", func(name string, _ fs.DirEntry, _ error) error {
		// A Makefile's expanded copy of a config is not kept in the repository.
		if ext := path.Ext(name); ext != ".yaml" && ext != ".yml" || strings.Contains(path.Base(name), "envsubst") {
			return nil
		}
		text := r.read(name)
		if !infrastructureType.Match(text) {
			return nil
		}
		var file struct {
			Providers []struct {
				Name, Type string
				Versions   []yaml.Node
			}
		}
		err := yaml.Unmarshal(text, &file)
		c := e2eConfig{name: name}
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
func (r *repository) fromE2E(configs []e2eConfig) error {
	own, _ := r.ownName()
	chosen := preferred(configs,
		func(c e2eConfig) bool { return slices.Contains(c.infrastructure, own) },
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

	trial, err := r.parse(r.top)
	if err != nil {
		// The config may list no template, and leave that to its specs.
		if r.fromTemplates() != nil {
			return err
		}
		if trial, err = r.parse(r.top + "cells:\n- name: smoke\n" + r.cell); err != nil {
			return err
		}
	}
	r.provider = trial.Provider.Name
	r.found("the provider %s", strings.TrimSpace(r.provider+" "+trial.Provider.Candidate.Version))
	if r.cell == "" {
		r.chooseFlavor(trial.Cells)
	}
	return nil
}

func (r *repository) chooseFlavor(cells []config.Cell) {
	cell := preferred(cells,
		func(c config.Cell) bool { return c.Flavor == "default" }, func(c config.Cell) bool { return len(c.Lacking) == 0 })
	flavor := cmp.Or(cell.Flavor, "default")
	r.cell = "  flavor: " + quote(flavor) + "\n"
	text, err := config.ReadText(cell.Template)
	if err == nil && cell.CNI.Manifest == "" && !config.InspectTemplate(text, config.Variables{}).BringsCNI {
		r.cell += "  cni: {name: " + defaultCNI + "}\n"
	}
	if len(cells) > 1 {
		r.cell += "# Without the key cells, there is one for each flavor.\n"
		r.found("%d flavors, of which the cell has %s", len(cells), flavor)
	} else {
		r.found("the flavor %s", flavor)
	}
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
