package config

import (
	"fmt"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"
)

const (
	apiVersion = "seatrial.dev/v1"
	kind       = "Trial"
)

var (
	trialKeys = names{
		what:     "key",
		valid:    []string{"apiVersion", "kind", "provider", "variables", "versions", "profiles", "defaults", "cells"},
		reserved: []string{"agentRepository", "maxParallel", "matrix"},
	}
	providerKeys = names{
		what:     "provider key",
		valid:    []string{"name"},
		reserved: []string{"kustomize", "image", "previousVersion"},
	}
	versionKeys = names{what: "versions key", valid: []string{"name", "variables"}}
)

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
	r := &reader{file: name, dir: dir, options: options, flattened: map[*yaml.Node]*[]entry{}}
	trial := r.trial(root)
	if len(r.errs) > 0 {
		return nil, r.errs.ordered()
	}
	return trial, nil
}

func (r *reader) trial(root *yaml.Node) *Trial {
	f := r.fields(root, "the config", "keys and values, starting with apiVersion: "+apiVersion, trialKeys)

	// The lookup shares the map that is being filled, so a variable can use those above it.
	shared := map[string]string{}
	r.vars = r.options.Lookup(shared)
	r.variables(f.values["variables"], shared)

	profiles := r.profiles(f.values["profiles"])
	r.need(root, f, "apiVersion", apiVersion, "kind", kind, "provider", r.providerExample(), "cells", "["+r.cellExample()+"]")
	r.choice(f.values["apiVersion"], names{what: "apiVersion", valid: []string{apiVersion}}, new(string))
	r.choice(f.values["kind"], names{what: "kind", valid: []string{kind}}, new(string))

	trial := &Trial{Path: r.file, Provider: r.provider(f.values["provider"]), Cells: r.cells(f)}
	byVersion := r.versions(f.values["versions"])
	for i := range trial.Cells {
		cell := &trial.Cells[i]
		cell.Setup = Setup{Provider: trial.Provider, MaxParallel: 1}
		cell.Provider, cell.Profiles = trial.Provider.Name, profiles
		cell.UpgradeFrom = slices.Clone(cell.UpgradeFrom)
		for j, stage := range cell.UpgradeFrom {
			cell.UpgradeFrom[j].Variables = merged(shared, byVersion[stage.Version], cell.Variables)
		}
		cell.Variables = merged(shared, byVersion[cell.KubernetesVersion], cell.Variables)
	}
	return trial
}

func (r *reader) provider(n *yaml.Node) Provider {
	f := r.fields(n, "provider", r.providerExample(), providerKeys)
	if n != nil && f.lacks("name") {
		r.fail(n, "provider has no name", "write provider: "+r.providerExample())
	}
	var p Provider
	r.choice(f.values["name"], names{what: "provider", valid: r.options.Catalog.Providers}, &p.Name)
	p.Profile.Name, p.Candidate = p.Name, Release{Name: p.Name, Type: InfrastructureProvider}
	return p
}

// versions returns the variables of each Kubernetes version.
func (r *reader) versions(n *yaml.Node) map[string]map[string]string {
	example := "{name: " + first(r.options.Catalog.KubernetesVersions) + ", variables: {NAME: value}}"
	byVersion := map[string]map[string]string{}
	lines := map[string]int{}
	items, _ := r.list(n, "versions", "["+example+"]")
	for _, item := range items {
		f := r.fields(item, "an entry of versions", example, versionKeys)
		if f.lacks("name") {
			r.fail(item, "an entry of versions has no name", "write it as "+example)
		}
		var name string
		r.choice(f.values["name"], r.kubernetesVersions(), &name)
		if line, repeated := lines[name]; repeated && name != "" {
			r.fail(item, fmt.Sprintf("version %s is already listed on line %d", name, line), "join the two entries")
		}
		lines[name], byVersion[name] = item.Line, map[string]string{}
		r.variables(f.values["variables"], byVersion[name])
	}
	return byVersion
}

func (r *reader) kubernetesVersions() names {
	return names{what: "Kubernetes version", valid: r.options.Catalog.KubernetesVersions}
}

func (r *reader) providerExample() string {
	return "{name: " + first(r.options.Catalog.Providers) + "}"
}

func first(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return list[0]
}
