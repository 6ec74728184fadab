package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// The strategies, the installers of a CNI, and the modes.
const (
	Manifest           = "Manifest"
	ClusterResourceSet = "ClusterResourceSet"
	HelmAddon          = "HelmAddon"

	BySeatrial = "Seatrial"
	ByHook     = "Hook"
	ByTemplate = "Template"

	Reconcile = "Reconcile"
	Once      = "Once"
)

const (
	// NoCloudProvider is the name of the cloud provider of a cluster that has none.
	NoCloudProvider = "none"
	// Unnamed is the name of a CNI that the template brings and the cell does not name.
	Unnamed = "unnamed"
)

// Strategies lists the ways to deliver an addon.
func Strategies() []string { return []string{Manifest, ClusterResourceSet, HelmAddon} }

// Addon is a cell's choice of an addon, and of how it gets there.
type Addon struct {
	// Name is a profile's, unless Manifest is set.
	Name string `json:"name"`
	// Manifest and ValuesFile are absolute paths, or empty.
	Manifest string `json:"manifest,omitempty"`
	// Role is the Manifest's, by its place in the cell.
	Role string `json:"role,omitempty"`
	// Version is a range.
	Version string `json:"version,omitempty"`
	// UpgradeFrom is the CNI's range until the last hop of an upgrade.
	UpgradeFrom string  `json:"upgradeFrom,omitempty"`
	Strategy    string  `json:"strategy,omitempty"`
	Mode        string  `json:"mode,omitempty"`
	InstalledBy string  `json:"installedBy,omitempty"`
	ValuesFile  string  `json:"valuesFile,omitempty"`
	Values      *Values `json:"inline,omitempty"`
	// ImagePullSecret names a Secret of the cell's namespace for the hook.
	ImagePullSecret string `json:"imagePullSecret,omitempty"`
}

// Overrides tells whether the cell gives values of its own.
func (a Addon) Overrides() bool { return a.ValuesFile != "" || a.Values != nil }

// InstalledElsewhere tells that the hook or the template installs it, and not Seatrial.
func (a Addon) InstalledElsewhere() bool {
	return a.InstalledBy == ByHook || a.InstalledBy == ByTemplate
}

// redactedAddon shows the names of the values and not what they hold.
type redactedAddon Addon

func (a redactedAddon) MarshalJSON() ([]byte, error) {
	keys := a.Values.keys()
	a.Values = nil
	return json.Marshal(struct {
		Addon
		Keys []string `json:"values,omitempty"`
	}{Addon(a), keys})
}

// slot is a place in a cell for an addon.
type slot struct {
	key, noun string
	// custom names a manifest that the cell gives no name.
	custom      string
	roles, keys []string
}

var (
	sourceChoice   = []string{"name", "manifest", "version", "values", "valuesFile"}
	deliveryChoice = slices.Concat(sourceChoice, []string{"strategy", "mode"})

	cniSlot    = slot{"cni", "CNI", "custom", []string{snapshot.RoleCNI}, slices.Concat(deliveryChoice, []string{"installedBy", "imagePullSecret", "upgradeFrom"})}
	cloudSlot  = slot{"cloudProvider", "cloud provider", "custom-ccm", []string{snapshot.RoleCCM}, deliveryChoice}
	addonSlot  = slot{"addons", "addon", "", []string{"", snapshot.RoleCNI}, deliveryChoice}
	hookSlot   = slot{"cniHook", "CNI hook", "custom-hook", []string{RoleHook}, sourceChoice}
	rebootSlot = slot{"rebootAgent", "reboot agent", "custom-reboot", []string{RoleRebootAgent}, deliveryChoice}
	helmSlot   = slot{"helmController", "Helm controller", "custom-helm", []string{RoleHelmController}, sourceChoice}
)

// profiles reads the user's profiles, and returns their paths.
func (r *trialReader) profiles(n *yaml.Node) []string {
	r.known = slices.Clone(r.options.Catalog.Profiles)
	items, _ := r.list(n, "profiles", "[my-cni.yaml]")
	var paths []string
	for _, item := range items {
		s, ok := r.scalar(item, "a profile")
		before := len(r.errs)
		if ok {
			paths = append(paths, r.existingFile(s, "a profile"))
		}
		if !ok || len(r.errs) > before {
			r.incomplete = true
			continue
		}
		profile, err := LoadProfile(paths[len(paths)-1])
		if problems, failed := errors.AsType[Errors](err); failed {
			r.errs, r.incomplete = append(r.errs, problems...), true
		} else if other, taken := r.known[len(r.options.Catalog.Profiles):].Find(profile.Name); taken {
			r.fail(item, fmt.Sprintf("the profile %s is also in %s", profile.Name, other.File), "give each its own name")
		} else {
			r.known = append(r.known, profile)
		}
	}
	return paths
}

// addon returns a with n laid over it. Outside cni, n may be just a profile's name or a manifest's path.
func (r *trialReader) addon(a Addon, n *yaml.Node, in slot) (Addon, fields) {
	f := fields{values: map[string]*yaml.Node{}}
	if n != nil && in.key != cniSlot.key && resolve(n).Kind == yaml.ScalarNode {
		s, ok := r.scalar(n, in.key)
		if !ok {
			return a, fields{broken: true}
		}
		a, f.values["name"] = Addon{}, n
		if strings.ContainsAny(s.text, "./") {
			f.values = map[string]*yaml.Node{"manifest": n}
		}
	} else {
		f = r.fields(n, in.key, r.example(in), names{what: in.key + " key", valid: in.keys})
	}

	inherited := a.Name
	if s, ok := r.scalar(f.values["manifest"], "manifest"); ok {
		a.Manifest, a.Name = r.existingFile(s, "manifest"), cmp.Or(r.addonLabel(f.values["name"]), in.custom)
		a.Role = in.roles[0]
	} else if f.values["name"] != nil {
		a.Manifest, a.Role = "", ""
		r.addonName(f.values["name"], in, &a.Name)
	}
	if f.values["version"] != nil || inherited != "" && a.Name != inherited {
		a.Version = r.versionRange(f.values["version"])
	}
	if f.values["upgradeFrom"] != nil || inherited != "" && a.Name != inherited {
		a.UpgradeFrom = r.versionRange(f.values["upgradeFrom"])
	}
	r.choice(f.values["strategy"], names{what: "strategy", valid: Strategies()}, &a.Strategy)
	r.choice(f.values["mode"], names{what: "mode", valid: []string{Reconcile, Once}}, &a.Mode)
	r.choice(f.values["installedBy"], names{what: "installedBy", valid: []string{BySeatrial, ByHook, ByTemplate}}, &a.InstalledBy)
	if f.values["imagePullSecret"] != nil {
		a.ImagePullSecret = r.text(f.values["imagePullSecret"], "imagePullSecret")
	}
	if f.values["values"] != nil {
		a.Values = r.values(f.values["values"])
	}
	if s, ok := r.scalar(f.values["valuesFile"], "valuesFile"); ok {
		// A literal "" lets a cell with another CNI drop the default's values.
		// A variable that is empty by accident must not.
		a.ValuesFile = ""
		if resolve(s.node).Value != "" {
			a.ValuesFile = r.existingFile(s, "valuesFile")
		}
	}
	return a, f
}

func (r *trialReader) addonName(n *yaml.Node, in slot, to *string) {
	set := names{what: in.noun, valid: r.known.Names(in.roles...)}
	if in.key == cloudSlot.key {
		set.valid = append(set.valid, NoCloudProvider)
	}
	// The name may be that of a profile which could not be read.
	if !r.incomplete {
		r.choice(n, set, to)
	}
}

// addonLabel reads the name that a profile or a cell gives an addon.
func (r *reader) addonLabel(n *yaml.Node) string {
	name := r.label(n, "name")
	if name == NoCloudProvider || name == Unnamed {
		r.fail(n, "the name "+name+" is reserved", "choose another")
	}
	return name
}

func (r *trialReader) example(in slot) string {
	return "{name: " + first(r.known.Names(in.roles...)) + "}"
}

func (r *reader) versionRange(n *yaml.Node) string {
	s, ok := r.scalar(n, "version")
	if _, err := semver.NewConstraint(s.text); ok && s.text != "" && err != nil {
		r.fail(n, fmt.Sprintf("version cannot be %s", s), "write a version such as v1.2.3, or a range such as ^1.2")
		return ""
	}
	return s.text
}

func (r *trialReader) addons(n *yaml.Node, inherited []Addon) []Addon {
	items, ok := r.list(n, "addons", "["+r.example(addonSlot)+"]")
	if !ok {
		return slices.Clone(inherited)
	}
	var addons []Addon
	for _, item := range items {
		a, f := r.addon(Addon{}, item, addonSlot)
		if f.lacks("name") {
			r.fail(item, "the addon has no name", "write {name: PROFILE} or {name: NAME, manifest: FILE}")
		}
		addons = append(addons, a)
	}
	return addons
}
