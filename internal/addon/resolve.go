package addon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// Instance is one version of an addon, as a cell wants it.
type Instance struct {
	Choice  config.Addon
	Profile config.Profile
	Version config.Version
}

// Name is the addon's name in the cell.
func (i Instance) Name() string { return i.Choice.Name }

// Role is the profile's or, for a manifest that has no profile, that of its place in the cell.
func (i Instance) Role() string { return i.Profile.Role }

// Title is the name with the version, if it has one.
func (i Instance) Title() string { return strings.TrimSpace(i.Name() + " " + i.Version.Name) }

// Resolve gives the chosen addons and all that they depend on, each after its dependencies.
// A dependency that was not chosen is delivered as the first addon that needs it is.
func Resolve(profiles config.Profiles, chosen ...config.Addon) ([]Instance, error) {
	r := resolver{profiles: profiles, chosen: chosen, ranges: map[string][]string{}}
	// A range that is met late may lower a version that was picked early, and with it change that version's own needs.
	for {
		r.order, r.narrowed = nil, false
		for _, choice := range chosen {
			if err := r.visit(choice, nil); err != nil {
				return nil, err
			}
		}
		if !r.narrowed {
			return r.order, nil
		}
	}
}

type resolver struct {
	profiles config.Profiles
	chosen   []config.Addon
	// ranges holds what dependents ask of each addon's version.
	ranges   map[string][]string
	narrowed bool
	order    []Instance
}

// visit adds an addon after its dependencies. path holds the addons that wait for it.
func (r *resolver) visit(choice config.Addon, path []string) error {
	if slices.ContainsFunc(r.order, func(i Instance) bool { return i.Name() == choice.Name }) {
		return nil
	}
	profile, known := r.profileOf(choice)
	if !known {
		return errors.New(suggest.Unknown("addon", choice.Name, r.names()))
	}
	version, ok := r.pick(profile, choice)
	if !ok {
		return fmt.Errorf("%s has no version %s; %s", choice.Name, choice.Version, offered(profile))
	}
	path = append(slices.Clone(path), choice.Name)
	for _, dependency := range version.Dependencies {
		next, problem := r.follow(dependency, choice, path)
		if problem != "" {
			return config.Errors{{File: profile.File, Line: dependency.Line, Problem: problem}}
		}
		if err := r.visit(next, path); err != nil {
			return err
		}
	}
	r.order = append(r.order, Instance{Choice: choice, Profile: profile, Version: version})
	return nil
}

// follow gives the choice that meets a dependency, or what is wrong with the dependency.
func (r *resolver) follow(dependency config.Dependency, from config.Addon, path []string) (next config.Addon, problem string) {
	if start := slices.Index(path, dependency.Name); start >= 0 {
		return next, "the dependencies form a cycle: " + strings.Join(append(slices.Clone(path[start:]), dependency.Name), " -> ") + "; remove one of them"
	}
	chain := strings.Join(append(slices.Clone(path), dependency.Name), " -> ")
	next = config.Addon{Name: dependency.Name, Strategy: from.Strategy, Mode: from.Mode}
	if next.Strategy == config.ByTemplate {
		next.InstalledBy = config.ByTemplate
	}
	index := slices.IndexFunc(r.chosen, func(a config.Addon) bool { return a.Name == dependency.Name })
	if index >= 0 {
		next = r.chosen[index]
	}
	profile, known := r.profileOf(next)
	if !known {
		fix := "list its profile under the config's profiles"
		if near, ok := suggest.Close(dependency.Name, r.names()); ok {
			fix = fmt.Sprintf("did you mean %q?", near)
		}
		return next, fmt.Sprintf("a dependency is missing: %s, and no profile is called %s; %s", chain, dependency.Name, fix)
	}
	if index < 0 && profile.Role != "" && profile.Role != snapshot.RoleCNI {
		return next, fmt.Sprintf("a dependency is missing: %s, which has the role %s and so comes only where a cell chooses it; choose it, or remove it here", chain, profile.Role)
	}
	if wanted := dependency.Version; wanted != "" && !slices.Contains(r.ranges[next.Name], wanted) {
		r.ranges[next.Name], r.narrowed = append(r.ranges[next.Name], wanted), true
	}
	if _, ok := r.pick(profile, next); !ok {
		wanted := slices.DeleteFunc(append([]string{next.Version}, r.ranges[next.Name]...), func(s string) bool { return s == "" })
		return next, fmt.Sprintf("a dependency is missing: %s, and no version of it is %s; %s", chain, strings.Join(wanted, " and "), offered(profile))
	}
	return next, ""
}

func (r *resolver) pick(profile config.Profile, choice config.Addon) (config.Version, bool) {
	return profile.Pick(append([]string{choice.Version}, r.ranges[choice.Name]...)...)
}

func (r *resolver) profileOf(choice config.Addon) (config.Profile, bool) {
	if choice.Manifest == "" {
		return r.profiles.Find(choice.Name)
	}
	version := config.Version{Name: choice.Version, Content: config.Content{Source: config.Source{Manifest: choice.Manifest}}}
	return config.Profile{Name: choice.Name, Role: choice.Role, Namespace: "kube-system", Release: choice.Name, Versions: []config.Version{version}}, true
}

func (r *resolver) names() []string {
	var names []string
	for _, profile := range r.profiles {
		names = append(names, profile.Name)
	}
	return names
}

func offered(profile config.Profile) string {
	return "it has " + cmp.Or(strings.Join(profile.VersionNames(), ", "), "no versions")
}
