package config

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// Roles of the addons that run in the management cluster. The others are snapshot's.
const (
	RoleHook            = "cni-hook"
	RoleHelmController  = "helm-controller"
	RoleChartRepository = "chart-repository"
)

// RoleRebootAgent is the role of kured, and of what follows its contract.
const RoleRebootAgent = "reboot-agent"

// Profile describes an addon.
type Profile struct {
	// File is the profile's name in errors. Files holds it, unless it is on the disk.
	File  string
	Files fs.FS

	Name, Role string
	// Namespace and Release are the Helm release's. A manifest's objects go in Namespace if they name none.
	Namespace, Release string
	// HookProvider is the CNI's name in the hook's variable, if the hook knows it.
	HookProvider string
	// OptOutAnnotation is how a Node refuses this reboot agent's reboots, if it can.
	OptOutAnnotation string
	// Updates is empty unless this reboot agent applies OS updates.
	Updates Updates
	// Providers are the only infrastructure providers that it works with, if there are any.
	Providers []string
	// Require holds the probes that must pass with this addon.
	Require []string
	// Versions is never empty. An addon that lists none has one without a name.
	Versions []Version
}

// Updates holds the scripts with which the suite os-update drives a node's package manager.
type Updates struct {
	// Harmless and Disruptive each make such an update pending. Pending prints something while one is.
	Harmless, Disruptive, Pending string
	// Note goes with each result, to say what the updates are.
	Note string
}

// Version is one version of an addon, with what it inherits from the profile.
type Version struct {
	Name string
	Content
	// ContainerValues are laid over Content's where the Nodes are made of kindest/node.
	ContainerValues *Values
	// Images are those that its operator starts, which its own objects do not name.
	Images []string
	// Lab is laid over Content in the sealed lab.
	Lab          Content
	Dependencies []Dependency
	// Workloads prove that the addon is up. Without any, those of its own objects do.
	Workloads []snapshot.Workload
}

// Content is what an addon is rendered from.
type Content struct {
	Source     Source
	ValuesFile string
	Values     *Values
}

// Source is a chart in a repository, a chart in files, a manifest or a ConfigMap of templates.
type Source struct {
	Repository, Chart string
	// ChartPath, Manifest and ConfigMap are paths for [Profile.Read]. Manifest may be a URL.
	ChartPath, Manifest, ConfigMap string
	// Templates is the data of a ConfigMap that stands in the profile.
	Templates map[string]string
}

// IsZero tells that no source is given.
func (s Source) IsZero() bool {
	return s.Chart+s.ChartPath+s.Manifest+s.ConfigMap == "" && s.Templates == nil
}

// IsURL tells a manifest's address from a path.
func IsURL(manifest string) bool {
	return strings.HasPrefix(manifest, "https://") || strings.HasPrefix(manifest, "http://")
}

// Dependency is an addon that must be up first.
type Dependency struct {
	// Version is a range, or empty for any.
	Name, Version string
	Line          int
}

// Path gives the name in errors of a file that the profile names.
func (p Profile) Path(file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(filepath.Dir(p.File), file)
}

// Read returns the text of a file that the profile names.
func (p Profile) Read(file string) ([]byte, error) {
	if p.Files == nil {
		return ReadText(p.Path(file))
	}
	return fs.ReadFile(p.Files, path.Clean(file))
}

// VersionNames lists the versions.
func (p Profile) VersionNames() []string {
	var names []string
	for _, v := range p.Versions {
		names = append(names, v.Name)
	}
	return names
}

// Pick returns the highest version that is in every range; an empty range holds any.
// An addon that is fetched by its version may also have one that the profile does not list, if a range names it exactly.
func (p Profile) Pick(ranges ...string) (Version, bool) {
	candidates := slices.Clone(p.Versions)
	slices.SortStableFunc(candidates, func(a, b Version) int { return parseVersion(b.Name).Compare(parseVersion(a.Name)) })
	if latest := candidates[0]; latest.Source.Repository != "" || IsURL(latest.Source.Manifest) && strings.Contains(latest.Source.Manifest, "ADDON_VERSION") {
		for _, wanted := range ranges {
			if exact, err := semver.StrictNewVersion(strings.TrimPrefix(wanted, "v")); err == nil {
				other := latest
				// The version goes into addresses and tags, so it is spelt as the profile's are.
				if other.Name = exact.String(); strings.HasPrefix(latest.Name, "v") {
					other.Name = "v" + other.Name
				}
				candidates = append(candidates, other)
			}
		}
	}
	index := slices.IndexFunc(candidates, func(v Version) bool {
		return !slices.ContainsFunc(ranges, func(wanted string) bool {
			constraint, err := semver.NewConstraint(wanted)
			return wanted != "" && (err != nil || !constraint.Check(parseVersion(v.Name)))
		})
	})
	if index < 0 {
		return Version{}, false
	}
	return candidates[index], true
}

func parseVersion(name string) *semver.Version {
	version, err := semver.NewVersion(name)
	if err != nil {
		return &semver.Version{}
	}
	return version
}

// Profiles is a set of profiles, in which a later one replaces an earlier of the same name.
type Profiles []Profile

// Find returns the named profile.
func (ps Profiles) Find(name string) (Profile, bool) {
	for _, p := range slices.Backward(ps) {
		if p.Name == name {
			return p, true
		}
	}
	return Profile{}, false
}

// Names lists the profiles that have one of the roles.
func (ps Profiles) Names(roles ...string) []string {
	var names []string
	for _, p := range ps {
		if current, _ := ps.Find(p.Name); slices.Contains(roles, current.Role) {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
