package config

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// versionMarker is one of Kubernetes' release markers, such as stable-1.35.
var versionMarker = regexp.MustCompile(`^stable-(\d+\.\d+)$`)

// importedDefaults lays the imported config under the run config's defaults.
func (r importReader) importedDefaults(c Cell) Cell {
	im := r.imported
	if im == nil {
		return c
	}
	if len(im.flavors()) > 0 {
		c.Template = flavorTemplate(defaultFlavor)
	}
	// It depends on the cell's suites, and stays empty unless a layer sets it.
	c.KubernetesVersion = ""
	count := func(variable string, to *int, fits func(int) bool, fix string) {
		text, _ := r.vars.Get(variable)
		number, err := strconv.ParseUint(text, 10, 31)
		switch line := im.variables[variable]; {
		case text == "":
		case err == nil && fits(int(number)):
			*to = int(number)
		case line != nil:
			r.errs = append(r.errs, Error{im.in.file, line.Line, "variable " + variable + " is not a count of machines", fix})
		default:
			r.fail(im.at, "variable "+variable+" is not a count of machines", fix)
		}
	}
	count("CONTROL_PLANE_MACHINE_COUNT", &c.ControlPlaneMachineCount, hasQuorum, quorumFix)
	count("WORKER_MACHINE_COUNT", &c.WorkerMachineCount, func(int) bool { return true }, "write a whole number that is not negative")
	c.Timeouts.Stall = cmp.Or(slices.Max(im.waits("cluster", "control-plane", "worker-nodes")), c.Timeouts.Stall)
	return c
}

func (im *imported) waits(steps ...string) []time.Duration {
	var waits []time.Duration
	for _, step := range steps {
		waits = append(waits, im.intervals["default/wait-"+step])
	}
	return waits
}

// importedVersions takes the cell's Kubernetes versions from the variables that the framework's specs read.
func (r importReader) importedVersions(c *Cell, lacks *gaps) {
	vars := r.options.Lookup(merged(r.setup.Provider.Variables, c.Variables))
	lookup := func(key string, variables ...string) string { return r.importedVersion(vars, lacks, key, variables...) }
	own := "KUBERNETES_VERSION_" + strings.ToUpper(strings.ReplaceAll(r.setup.Provider.Name, "-", "_"))
	variables := []string{own, "KUBERNETES_VERSION"}
	if slices.Contains(c.Suites, UpgradeSuite) && len(c.UpgradeFrom) == 0 {
		variables = slices.Insert(variables, 0, "KUBERNETES_VERSION_UPGRADE_TO")
		if from := lookup("upgradeFrom", "KUBERNETES_VERSION_UPGRADE_FROM"); from != "" {
			c.UpgradeFrom = []Stage{{Version: from}}
		}
	}
	if c.KubernetesVersion == "" {
		c.KubernetesVersion = cmp.Or(lookup("kubernetesVersion", variables...), first(r.options.Catalog.KubernetesVersions))
	}
}

// importedVersion reads the first of the variables that the imported config means to be set. key is the run config's that would do as well.
func (r importReader) importedVersion(vars Variables, lacks *gaps, key string, variables ...string) string {
	for _, variable := range variables {
		text, _ := vars.Get(variable)
		if text == "" && len(r.imported.behind[variable]) > 0 {
			lacks.add(gaps{unset: []string{variable}})
			break
		}
		if text == "" {
			continue
		}
		if exact := "v" + strings.TrimPrefix(text, "v"); kubernetesVersion.MatchString(exact) {
			return exact
		}
		for _, known := range r.options.Catalog.KubernetesVersions {
			if match := versionMarker.FindStringSubmatch(text); match != nil && strings.HasPrefix(known, "v"+match[1]+".") {
				return known
			}
		}
		r.imported.lack(lacks, r.imported.variables[variable], "%s is no exact version; set it or %s to one such as %s",
			variable, key, first(r.options.Catalog.KubernetesVersions))
		break
	}
	return ""
}

// cellTimeout gives each step of a cell as long as the framework would give a cluster's whole life. It is 0 without an import.
func (im *imported) cellTimeout(c Cell) time.Duration {
	if im == nil {
		return 0
	}
	var life time.Duration
	for _, wait := range im.waits("cluster", "control-plane", "worker-nodes", "nodes-ready", "delete-cluster") {
		life += wait
	}
	return time.Duration(1+c.changes()) * life
}
