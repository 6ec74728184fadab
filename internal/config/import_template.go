package config

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// noResources stands for the CNI of a template whose cell names another. A resource set refuses a ConfigMap with no data.
const noResources = "# The cell names its own CNI, so nothing is applied from here.\n"

// inlined is where the framework puts the file that another variable names: CNI for CNI_RESOURCES.
var inlined = regexp.MustCompile(`\$\{(\w+)_RESOURCES\}`)

// importedCNI settles the CNI of a cell that names none.
func (r importReader) importedCNI(d *draft, isImported bool, lacks *gaps) {
	vars := r.options.Lookup(merged(r.setup.Provider.Variables, d.Variables))
	var text []byte
	if filepath.IsAbs(d.Template) {
		text, _ = ReadSource(d.Template) // an absent one is a gap already
	}
	brings := InspectTemplate(text, vars).BringsCNI
	switch path, _ := vars.Get("CNI"); {
	case len(text) > 0 && !brings && path != "":
		d.CNI.Name, d.CNI.Role, d.namesCNI = cniSlot.custom, snapshot.RoleCNI, true
		d.CNI.Manifest = r.imported.namedFile("CNI", path, lacks)
	case brings || isImported:
		d.CNI.InstalledBy = ByTemplate
	}
}

// namedFile finds the file in a variable. The framework opens it from the tests' package, which is somewhere beside or above the config.
func (im *imported) namedFile(variable, path string, lacks *gaps) string {
	places := []string{path}
	if !filepath.IsAbs(path) {
		places = nil
		for _, dir := range []string{filepath.Dir(im.in.dir), im.in.dir, filepath.Join(im.root, "test", "e2e"), im.root} {
			places = append(places, filepath.Join(dir, path))
		}
		// From a package such as test/e2e/suites/NAME, a path first leads up to a folder that is above the config too.
		for dir := im.in.dir; len(dir) >= len(im.root) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			places = append(places, filepath.Join(dir, filepath.Join("/", path)))
		}
	}
	at := slices.IndexFunc(places, isFile)
	if at < 0 {
		im.miss(lacks, im.variables[variable], places[0], "the file in the variable %s is absent", variable)
	}
	return places[max(at, 0)]
}

// finishImported gives each cell what its template needs, once its variables are known, and says what it lacks.
func (r importReader) finishImported(cells []Cell) {
	if r.imported == nil {
		return
	}
	for i := range cells {
		c, lacks := &cells[i], r.imported.cells[i]
		if filepath.IsAbs(c.Template) {
			r.importedClasses(c, &lacks)
			cloudless := c.Flavor != "" && c.CloudProvider.Name == "" && len(r.setup.Provider.Profile.Expected.CCM) == 0
			for _, file := range slices.Concat(c.Resources, []string{c.Template}) {
				text, _ := ReadSource(file) // an absent one is a gap already, or else rendering reports it
				r.inlineResources(c, text, &lacks)
				facts := InspectTemplate(text, r.options.Lookup(c.Variables))
				cloudless = cloudless && !facts.NamesCloud
				// One flavor that needs a variable of its spec's must not keep the others from running.
				if c.Flavor != "" {
					lacks.add(gaps{unset: facts.Unset})
				}
			}
			// Some providers write the provider ID themselves, as CAPD does for its own templates.
			if cloudless {
				c.CloudProvider.Name = NoCloudProvider
			}
		}
		r.tell(c, lacks)
	}
}

// importedClasses adds the files of the ClusterClasses that the template needs, by clusterctl's names for them.
func (r importReader) importedClasses(c *Cell, lacks *gaps) {
	var used, defined []string
	for _, file := range slices.Concat(c.Resources, []string{c.Template}) {
		text, _ := ReadSource(file)
		facts := InspectTemplate(text, r.options.Lookup(c.Variables))
		used, defined = append(used, facts.Uses...), append(defined, facts.Defines...)
	}
	for _, class := range used {
		name := "clusterclass-" + class + ".yaml"
		switch file, listed := r.imported.candidate.file(name); {
		case slices.Contains(defined, class) || listed && slices.Contains(c.Resources, file.path):
		case listed:
			c.Resources = append(c.Resources, file.path)
			lacks.add(file.lacks)
		case c.Flavor != "" && !slices.ContainsFunc(c.Resources, IsRemote):
			r.imported.lack(lacks, nil, "the flavor %s needs %s, which is not among the provider's files", c.Flavor, name)
		}
	}
}

// inlineResources sets each NAME_RESOURCES that text uses to a ConfigMap's data, on one line.
func (r importReader) inlineResources(c *Cell, text []byte, lacks *gaps) {
	for _, match := range inlined.FindAllSubmatch(text, -1) {
		source := string(match[1])
		target := source + "_RESOURCES"
		if _, set := r.options.Lookup(c.Variables).Get(target); set {
			continue
		}
		set := func(variables map[string]string, version string) {
			vars := r.options.Lookup(variables).With(map[string]string{"KUBERNETES_VERSION": version})
			content := noResources
			if source != "CNI" || c.CNI.InstalledBy == ByTemplate {
				content = r.resourceText(source, vars, lacks)
			}
			data, _ := json.Marshal(map[string]string{"resources": content}) // a map of strings always encodes
			variables[target] = string(data)
		}
		set(c.Variables, c.KubernetesVersion)
		for _, stage := range c.UpgradeFrom {
			set(stage.Variables, stage.Version)
		}
	}
}

// resourceText expands the file in a variable, as the framework does once that is part of a template.
func (r importReader) resourceText(variable string, vars Variables, lacks *gaps) string {
	path, _ := vars.Get(variable)
	if path == "" {
		lacks.add(gaps{unset: []string{variable}})
		return ""
	}
	if path = r.imported.namedFile(variable, path, lacks); !isFile(path) {
		return ""
	}
	text, err := ReadText(path)
	if err != nil {
		lacks.add(gaps{reasons: []string{err.Error()}})
		return ""
	}
	text, errs := vars.expand(path, text)
	for _, e := range errs {
		if name, unset := e.Unset(); unset {
			lacks.add(gaps{unset: []string{name}})
		} else {
			r.errs = append(r.errs, e)
		}
	}
	return string(text)
}
