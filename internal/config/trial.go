package config

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

const (
	apiVersion = "seatrial.dev/v1"
	kind       = "Trial"
)

var (
	trialKeys = names{
		what: "key",
		valid: []string{
			"apiVersion", "kind", "before", "import", "provider", "providers", "management", "variables", "versions", "profiles",
			"defaults", "matrix", "cells", "agentRepository", "maxParallel", "mirror", "images", "downloads",
		},
	}
	versionKeys = names{what: "versions key", valid: []string{"name", "variables"}}

	kubernetesVersion = regexp.MustCompile(`^v(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}(-[-0-9A-Za-z]+(\.[-0-9A-Za-z]+)*)?$`)
)

// DefaultFile is the name under which a provider's repository has its config.
const DefaultFile = "seatrial.yaml"

// Default is the config of a command that names none: a provider's, or else that of Seatrial's own checkout.
func Default() string {
	if own := "config/default.yaml"; !exists(DefaultFile) && exists(own) {
		return own
	}
	return DefaultFile
}

// Load reads the config at path.
func Load(path string, options Options) (*Trial, error) {
	text, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text, filepath.Dir(path), options)
}

// Parse reads a config from text. name is the file name for errors, and paths are relative to dir.
func Parse(name string, text []byte, dir string, options Options) (*Trial, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, Errors{{File: name, Problem: "cannot find its folder: " + err.Error(), Fix: "give an absolute path"}}
	}
	if text, err = decodeText(name, text); err != nil {
		return nil, err
	}
	root, err := document(name, text, kind)
	if err != nil {
		return nil, err
	}
	r := newTrialReader(name, dir, options, nil)
	trial := r.trial(root)
	// The profile is known only once the config has been read, since its name may itself be a variable.
	if supplied := r.providers.wantedOfProfile(); len(supplied) > 0 {
		r = newTrialReader(name, dir, options, supplied)
		trial = r.trial(root)
	}
	if len(r.errs) > 0 {
		return nil, r.errs.ordered()
	}
	return trial, nil
}

// trialReader reads a run config and its cells.
type trialReader struct {
	*reader
	options Options
	// known is every profile, unless incomplete says that one could not be read.
	known      Profiles
	incomplete bool
	// setup is read before the cells, whose defaults follow its provider.
	setup Setup
	// imported is nil unless the config has the key import.
	imported *imported

	providers setupReader
	imports   importReader
	matrices  matrixReader
}

// These read one part of a run config each: the provider and all else that its cells share, the key import, and the matrices.
type (
	setupReader  struct{ *trialReader }
	importReader struct{ *trialReader }
	matrixReader struct{ *trialReader }
)

func newTrialReader(name, dir string, options Options, supplied map[string]string) *trialReader {
	r := &trialReader{reader: &reader{file: name, dir: dir, flattened: map[*yaml.Node]*[]entry{}, supplied: supplied}, options: options}
	r.providers, r.imports, r.matrices = setupReader{r}, importReader{r}, matrixReader{r}
	return r
}

func (r *trialReader) trial(root *yaml.Node) *Trial {
	f := r.fields(root, "the config", "keys and values, starting with apiVersion: "+apiVersion, trialKeys)

	// The lookup shares the map that is being filled, so a variable can use those above it.
	shared := merged(r.supplied)
	r.vars = r.options.Lookup(shared)
	r.variables(f.values["variables"], shared)

	trial := &Trial{Path: r.file, variables: merged(shared), Before: r.before(f.values["before"])}
	if !r.imports.readImport(f, shared) {
		return nil
	}
	profiles := r.profiles(f.values["profiles"])
	// What is read above must be there from the start.
	r.beforeDue = len(trial.Before) > 0 && r.options.BeforeDue
	r.need(root, f, "apiVersion", apiVersion, "kind", kind, "provider", providerExample)
	if f.lacks("matrix") {
		r.need(root, f, "cells", "["+r.cellExample()+"]")
	}
	r.choice(f.values["apiVersion"], names{what: "apiVersion", valid: []string{apiVersion}}, new(string))
	r.choice(f.values["kind"], names{what: "kind", valid: []string{kind}}, new(string))

	r.setup = r.providers.readSetup(f)
	r.setup.Provider.Variables, r.setup.BeforeDue = shared, r.beforeDue
	others := r.providers.furtherProviders(f.values["providers"], &r.setup.Provider)
	r.setup.Provider.Others = releasesOf(others)
	r.imports.completeSetup(&r.setup, others)
	unmade := slices.Clone(r.unmade)
	r.cells(f, trial)
	byVersion := r.versions(f.values["versions"])
	for i := range trial.Cells {
		cell := &trial.Cells[i]
		cell.Setup, cell.Provider, cell.Profiles = r.setup, r.setup.Provider.Name, profiles
		cell.UpgradeFrom, cell.Unmade = slices.Clone(cell.UpgradeFrom), slices.Concat(unmade, cell.Unmade)
		for j, stage := range cell.UpgradeFrom {
			cell.UpgradeFrom[j].Variables = merged(shared, byVersion[stage.Version], cell.Variables)
		}
		cell.Variables = merged(shared, byVersion[cell.KubernetesVersion], cell.Variables)
	}
	trial.Provider = r.setup.Provider
	r.providers.applyProfile(trial)
	r.imports.finishImported(trial.Cells)
	trial.Hints = r.hints.ordered()
	return trial
}

// versions returns the variables of each Kubernetes version.
func (r *trialReader) versions(n *yaml.Node) map[string]map[string]string {
	example := "{name: " + first(r.options.Catalog.KubernetesVersions) + ", variables: {NAME: value}}"
	byVersion := map[string]map[string]string{}
	lines := map[string]int{}
	items, _ := r.list(n, "versions", "["+example+"]")
	for _, item := range items {
		f := r.fields(item, "an entry of versions", example, versionKeys)
		if f.lacks("name") {
			r.fail(item, "an entry of versions has no name", "write it as "+example)
		}
		name := r.kubernetesVersion(f.values["name"])
		if line, repeated := lines[name]; repeated && name != "" {
			r.fail(item, fmt.Sprintf("version %s is already listed on line %d", name, line), "join the two entries")
		}
		lines[name], byVersion[name] = item.Line, map[string]string{}
		r.variables(f.values["variables"], byVersion[name])
	}
	return byVersion
}

func (r *trialReader) kubernetesVersion(n *yaml.Node) string {
	return r.matching(n, "a Kubernetes version", kubernetesVersion, "write a v and three numbers, such as "+first(r.options.Catalog.KubernetesVersions))
}

func first(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return list[0]
}
