package config

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/suggest"
)

var (
	templateFile = regexp.MustCompile(`^cluster-template(?:-([A-Za-z0-9][-.\w]*))?\.yaml$`)
	notInLabel   = regexp.MustCompile(`[^a-z0-9]+`)
)

// flavors lists the candidate's cluster templates.
func (im *imported) flavors() []string {
	if im.flavorNames != nil {
		return im.flavorNames
	}
	flavors := []string{}
	for _, file := range im.candidate.files {
		// No flavor leads to cluster-template-default.yaml.
		if match := templateFile.FindStringSubmatch(file.name); match != nil && match[1] != defaultFlavor {
			// Some providers name a file of ClusterClasses as they do a flavor. One that cannot be read is reported by its cell.
			text, _ := ReadText(file.path)
			if flavor := cmp.Or(match[1], defaultFlavor); !slices.Contains(flavors, flavor) && !InspectTemplate(text, im.in.vars).Clusterless {
				flavors = append(flavors, flavor)
			}
		}
	}
	im.flavorNames = flavors
	return flavors
}

// importedCells writes a cell for each flavor, or a single one if defaults chooses the template.
func (r importReader) importedCells(im *imported, defaults *yaml.Node) *yaml.Node {
	cells := &yaml.Node{Kind: yaml.SequenceNode, Line: im.at.Line}
	entries, _ := r.entries(defaults, "defaults", "{workerMachineCount: 2}")
	flavors := im.flavors()
	if len(flavors) == 0 || slices.ContainsFunc(entries, func(e entry) bool { return e.key.Value == "template" || e.key.Value == "flavor" }) {
		cells.Content = append(cells.Content, mappingAt(im.at.Line, "name", defaultFlavor))
		return cells
	}
	for _, flavor := range flavors {
		name := strings.Trim(notInLabel.ReplaceAllString(strings.ToLower(flavor), "-"), "-")
		// The hash tells apart flavors that differ only in what was cut or replaced, whatever their order.
		if name != flavor || len(name) > maxCellName {
			name = hashed(name, flavor)
		}
		cells.Content = append(cells.Content, mappingAt(im.at.Line, "name", name, "flavor", flavor))
	}
	return cells
}

// settleImported fills in from the imported config what no layer of a cell set.
func (r importReader) settleImported(item *yaml.Node, f fields, d *draft) {
	im := r.imported
	if im == nil {
		return
	}
	var lacks gaps
	isImported := r.importedTemplate(cmp.Or(f.values["flavor"], item), &d.Cell, &lacks)
	for i, resource := range d.Resources {
		if name, published := strings.CutPrefix(resource, ReleasePrefix); published {
			if file, listed := im.candidate.file(name); listed {
				d.Resources[i] = file.path
				lacks.add(file.lacks)
			}
		}
	}
	r.importedVersions(&d.Cell, &lacks)
	r.importedConformance(&d.Cell, &lacks)
	if !d.namesCNI && d.CNI.InstalledBy == BySeatrial {
		r.importedCNI(d, isImported, &lacks)
	}
	lacks.add(im.needs)
	if slices.Contains(d.Suites, ProviderUpgradeSuite) {
		lacks.add(im.upgradeNeeds)
	}
	im.cells = append(im.cells, lacks)
}

// importedTemplate turns the cell's flavor into a path. It tells whether the template is the provider's.
func (r importReader) importedTemplate(at *yaml.Node, c *Cell, lacks *gaps) bool {
	im := r.imported
	name, published := strings.CutPrefix(c.Template, ReleasePrefix)
	if !published {
		return false
	}
	flavor, flavors := c.TemplateName(), im.flavors()
	switch file, listed := im.candidate.file(name); {
	case listed:
		c.Template, c.Flavor = file.path, flavor
		lacks.add(file.lacks)
	case c.Template == flavorTemplate(""): // it has been reported
	case c.SpecFlavor:
		lacks.add(gaps{reasons: []string{c.NoFlavor()}})
	case len(flavors) > 0:
		r.fail(at, suggest.Unknown("imported flavor", flavor, flavors), "")
	case im.candidate.Local():
		r.fail(at, "the imported provider has no cluster template among its files", "add template: FILE to defaults")
	}
	return true
}
