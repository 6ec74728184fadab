package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/suggest"
)

// The suites that judge a provider's release.
const (
	ContractSuite        = "contract"
	ProviderUpgradeSuite = "provider-upgrade"
	MoveSuite            = "move"
)

const (
	containerStall = 3 * time.Minute
	cloudStall     = 10 * time.Minute
)

var (
	releaseSources = []string{"url", "manifest", "kustomize"}
	releaseKeys    = names{what: "previousVersion key", valid: slices.Concat([]string{"version"}, releaseSources, []string{"metadata"})}
	providerKeys   = names{what: "provider key", valid: slices.Concat([]string{"name", "profile"}, releaseKeys.valid, []string{"image", "previousVersion"})}

	releaseVersion = regexp.MustCompile(`^v\d+\.\d+(\.\d+(-[-.0-9A-Za-z]+)?(\+[-.0-9A-Za-z]+)?)?$`)
)

const providerExample = "{name: " + DockerProvider + "}"

func (r setupReader) provider(n *yaml.Node) Provider {
	f := r.fields(n, "provider", providerExample, providerKeys)
	if n != nil && f.lacks("name") {
		r.fail(n, "provider has no name", "write provider: "+providerExample)
	}
	before := len(r.errs)
	p := Provider{Name: r.label(f.values["name"], "provider.name")}
	if len(r.errs) > before {
		p.Name = ""
	}
	p.Profile, p.Candidate = r.providerProfile(p.Name, f), r.candidate(p.Name, InfrastructureProvider, f)
	p.Previous = r.previous(p.Name, InfrastructureProvider, f.values["previousVersion"])
	return p
}

func (r *reader) candidate(name, releaseType string, f fields) Release {
	release := r.release(name, releaseType, f)
	release.Image = r.image(f.values["image"])
	return release
}

// previous reads the key previousVersion, and gives the zero Release if that is absent.
func (r *reader) previous(name, releaseType string, n *yaml.Node) Release {
	if n == nil {
		return Release{}
	}
	f := fields{values: map[string]*yaml.Node{"version": n}}
	if resolve(n).Kind != yaml.ScalarNode {
		f = r.fields(n, "previousVersion", "v1.2.3 or {version: v1.2.3, manifest: FILE}", releaseKeys)
	}
	if !slices.ContainsFunc(releaseSources, func(key string) bool { return !f.lacks(key) }) {
		r.need(n, f, "version", "v1.2.3")
	}
	return r.release(name, releaseType, f)
}

func (r setupReader) providerProfile(name string, f fields) ProviderProfile {
	if n := f.values["profile"]; n != nil {
		return r.ownProviderProfile(name, n)
	}
	var known []string
	for _, profile := range r.options.Catalog.Providers {
		if profile.Name == name {
			return profile
		}
		known = append(known, profile.Name)
	}
	if near, ok := suggest.Close(name, known); ok {
		r.hints = append(r.hints, Error{
			r.file, f.values["name"].Line,
			"the provider has no profile, so it is judged by Cluster API's contract alone", didYouMean(near),
		})
	}
	return ProviderProfile{Name: name}
}

func (r setupReader) ownProviderProfile(name string, n *yaml.Node) ProviderProfile {
	before := len(r.errs)
	// What the cells need is read from it, so it cannot wait for the commands under before.
	due := r.beforeDue
	r.beforeDue = false
	path := r.optionalFile(n, "provider.profile")
	r.beforeDue = due
	if path == "" || len(r.errs) > before {
		return ProviderProfile{Name: name}
	}
	profile, err := loadProviderProfile(path)
	if problems, failed := errors.AsType[Errors](err); failed {
		r.errs = append(r.errs, problems...)
	} else if profile.Name != name && name != "" {
		r.fail(n, fmt.Sprintf("the profile is of the provider %s, not %s", profile.Name, name), "give both the same name")
	}
	return profile
}

func (r *reader) release(name, releaseType string, f fields) Release {
	release := Release{
		Name: name, Type: releaseType, Metadata: r.optionalFile(f.values["metadata"], "metadata"),
		Version: r.matching(f.values["version"], "the provider's version", releaseVersion, "write v1.2.3, or v1.2 for that minor's newest"),
	}
	given := slices.DeleteFunc(slices.Clone(releaseSources), func(key string) bool { return f.values[key] == nil })
	if len(given) == 0 {
		return release
	}
	if len(given) > 1 {
		r.fail(f.values[given[1]], "both "+given[0]+" and "+given[1]+" are given", "keep one source")
	}
	before, key := len(r.errs), given[0]
	s, ok := r.scalar(f.values[key], key)
	switch {
	case !ok:
	case key == "url":
		release.URL = r.address(s, key)
	case IsURL(s.text):
		r.fail(s.node, key+" is a path on this machine", "give the address of a components file as url")
	case key == "manifest":
		release.Manifest = r.existingFile(s, key)
	default:
		release.Kustomize = r.absolute(s.text)
		if Kustomization(release.Kustomize) == "" && !r.toBeMade(release.Kustomize) {
			r.fail(s.node, fmt.Sprintf("kustomize cannot be %s: it has no kustomization.yaml", s), "name a folder such as config/default, relative to this file's")
		}
	}
	if release.Local() && releaseType != PlainManifest && f.lacks("metadata") && len(r.errs) == before {
		if release.Metadata = nearestMetadata(release.Source()); release.Metadata == "" && exists(release.Source()) {
			r.fail(s.node, fmt.Sprintf("there is no metadata.yaml beside or above %s", s), "add metadata: FILE")
		}
	}
	return release
}

// nearestMetadata returns the metadata.yaml in, beside or above path, if there is one.
func nearestMetadata(path string) string {
	for ; ; path = filepath.Dir(path) {
		if file := filepath.Join(path, "metadata.yaml"); isFile(file) {
			return file
		}
		if path == filepath.Dir(path) {
			return ""
		}
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// foreign tells that the machines are not containers of the lab. A name that was refused causes no further errors.
func (p Provider) foreign() bool { return p.Name != DockerProvider && p.Name != "" }

// stall is the default of timeouts.stall.
func (p Provider) stall() time.Duration {
	switch {
	case p.Profile.Stall > 0:
		return p.Profile.Stall
	case p.foreign():
		return cloudStall
	}
	return containerStall
}

// providerDefaults is a cell before any layer.
func (r setupReader) providerDefaults() Cell {
	c := Cell{
		Template:                 "classic",
		KubernetesVersion:        first(r.options.Catalog.KubernetesVersions),
		ControlPlaneMachineCount: 1,
		WorkerMachineCount:       1,
		CNI:                      Addon{InstalledBy: BySeatrial},
		Budgets:                  defaultBudgets,
		Timeouts:                 Timeouts{Stall: r.setup.Provider.stall()},
		Proxy:                    r.setup.Provider.Profile.Proxy,
		network:                  r.setup.Provider.Profile.Expected.Network,
	}
	if r.setup.Provider.foreign() {
		c.Template, c.NodeDriver.Kind = flavorTemplate(defaultFlavor), PodDriver
	}
	return c
}

// cellTimeout is 20 minutes for each step of a cell in containers, and longer as the provider's machines are slower.
func (p Provider) cellTimeout(c Cell) time.Duration {
	return time.Duration(1+c.changes()) * max(time.Minute, (p.stall()*20/3).Round(time.Minute))
}
