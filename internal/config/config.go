// Package config reads a run config strictly and resolves it into cells.
// Every error that it returns is an [Errors].
package config

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Catalog lists what this build offers. Suites holds only the optional suites.
// The first Kubernetes version is the default.
type Catalog struct {
	Providers, Templates, CNIs, Strategies, Suites, KubernetesVersions []string
}

// Options is what a config is read against.
type Options struct {
	Catalog Catalog
	// Vars holds the values of --var.
	Vars map[string]string
	// Env is usually os.LookupEnv. Nil means an empty environment.
	Env func(string) (string, bool)
}

// Trial is a resolved run config.
type Trial struct {
	// Path is the file's name as the user gave it.
	Path     string
	Provider Provider
	Cells    []Cell
}

// Provider is the infrastructure provider under test.
type Provider struct {
	Name string
}

// Cell is one cluster to build and judge, with all defaults filled in.
type Cell struct {
	Name string
	// Template is a name from the Catalog or else an absolute path.
	Template                 string
	KubernetesVersion        string
	ControlPlaneMachineCount int
	WorkerMachineCount       int
	CNI                      CNI
	// Resources holds absolute paths.
	Resources []string
	// Suites holds the optional suites, and never those that always run.
	Suites      []string
	Optional    bool
	Quarantined bool
	Timeouts    Timeouts
	// Variables holds the file's variables for this cell. Pass it to [Options.Lookup].
	Variables map[string]string
}

// CNI says which network plugin a cell gets, and how.
type CNI struct {
	Name        string `json:"name"`
	Strategy    string `json:"strategy"`
	InstalledBy string `json:"installedBy"`
	// ValuesFile is an absolute path, or empty.
	ValuesFile string `json:"valuesFile,omitempty"`
}

// Timeouts bounds a cell's waits.
type Timeouts struct {
	// Stall ends a wait in which nothing has progressed.
	Stall time.Duration
	// Cell ends the whole cell.
	Cell time.Duration
}

// TemplateName returns the template's catalog name, or its file's name without the extension.
func (c Cell) TemplateName() string {
	if !filepath.IsAbs(c.Template) {
		return c.Template
	}
	base := filepath.Base(c.Template)
	if stem := strings.TrimSuffix(base, filepath.Ext(base)); stem != "" {
		return stem
	}
	return base
}

// Labels returns the Ginkgo labels that --select matches.
func (c Cell) Labels() []string {
	return []string{
		label("cell", c.Name),
		label("template", c.TemplateName()),
		label("cni", c.CNI.Name),
		label("strategy", c.CNI.Strategy),
		label("version", c.KubernetesVersion),
	}
}

// label replaces the operators of Ginkgo's filter language, which it refuses in a label.
func label(key, value string) string {
	return key + ":" + strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("&|!,()/", r) {
			return '-'
		}
		return r
	}, value)
}

// Redacted returns the cell under the config's key names, for a JSON-based marshaller.
// It has the names of the variables and none of their values.
func (c Cell) Redacted() any {
	return struct {
		Name                     string            `json:"name"`
		Template                 string            `json:"template"`
		KubernetesVersion        string            `json:"kubernetesVersion"`
		ControlPlaneMachineCount int               `json:"controlPlaneMachineCount"`
		WorkerMachineCount       int               `json:"workerMachineCount"`
		CNI                      CNI               `json:"cni"`
		Resources                []string          `json:"resources,omitempty"`
		Suites                   []string          `json:"suites,omitempty"`
		Optional                 bool              `json:"optional"`
		Quarantined              bool              `json:"quarantined"`
		Timeouts                 map[string]string `json:"timeouts"`
		Variables                []string          `json:"variables,omitempty"`
	}{
		c.Name, c.Template, c.KubernetesVersion, c.ControlPlaneMachineCount, c.WorkerMachineCount,
		c.CNI, c.Resources, c.Suites, c.Optional, c.Quarantined,
		map[string]string{"stall": c.Timeouts.Stall.String(), "cell": c.Timeouts.Cell.String()},
		slices.Sorted(maps.Keys(c.Variables)),
	}
}
