package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// settle fills in what no layer of a cell set, and reports at the cell the choices that do not go together.
func (r *trialReader) settle(at *yaml.Node, c *Cell) {
	switch cni := &c.CNI; cni.InstalledBy {
	case ByHook:
		cni.Strategy = cmp.Or(cni.Strategy, HelmAddon)
		r.checkHook(at, *cni)
	case ByTemplate:
		cni.Name, cni.Strategy = cmp.Or(cni.Name, Unnamed), ByTemplate
	}
	if c.CNI.ImagePullSecret != "" && c.CNI.InstalledBy != ByHook {
		r.fail(at, "cni.imagePullSecret is for the hook", "add installedBy: Hook, or name the Secret in the chart's values")
	}
	for in, a := range map[*slot]Addon{&cloudSlot: c.CloudProvider, &hookSlot: c.CNIHook, &helmSlot: c.HelmController, &rebootSlot: c.RebootAgent} {
		// After another error, the name may be one that was refused.
		if a != (Addon{}) && a.Name == "" && len(r.errs) == 0 {
			r.fail(at, in.key+" has no name", "write "+in.key+": "+r.example(*in))
		}
	}

	chosen := []*Addon{&c.CNI, &c.CloudProvider, &c.CNIHook, &c.HelmController, &c.RebootAgent}
	for i := range c.Addons {
		chosen = append(chosen, &c.Addons[i])
	}
	taken := map[string]bool{}
	for _, a := range chosen {
		if a.Name == "" || a.Name == NoCloudProvider {
			continue
		}
		if taken[a.Name] {
			r.fail(at, fmt.Sprintf("the cell has the addon %s twice", a.Name), "keep one")
		}
		taken[a.Name], a.Strategy = true, cmp.Or(a.Strategy, Manifest)
		profile, known := r.known.Find(a.Name)
		if _, err := semver.NewVersion(a.Version); a.Manifest != "" && a.Version != "" && err != nil {
			r.fail(at, a.Name+" is one manifest, so its version is no range", "write a version such as v1.2.3, or none")
		}
		if !known || a.Manifest != "" {
			continue
		}
		if _, ok := profile.Pick(a.Version); !ok {
			r.fail(at, fmt.Sprintf("%s has no version %s", a.Name, a.Version), "use one of: "+cmp.Or(strings.Join(profile.VersionNames(), ", "), `""`))
		}
	}
}

func (r *trialReader) checkHook(at *yaml.Node, cni Addon) {
	profile, known := r.known.Find(cni.Name)
	switch {
	case cni.Manifest != "" || known && profile.HookProvider == "":
		offered := slices.DeleteFunc(r.known.Names(snapshot.RoleCNI), func(name string) bool {
			p, _ := r.known.Find(name)
			return p.HookProvider == ""
		})
		r.fail(at, "the hook does not install "+cni.Name, "remove installedBy, or use one of: "+strings.Join(offered, ", "))
	case cni.Strategy == Manifest:
		r.fail(at, "the hook has no strategy Manifest", "use HelmAddon or ClusterResourceSet")
	case cni.Strategy == ClusterResourceSet && cni.Overrides():
		r.fail(at, "the hook takes values only by HelmAddon", "remove the values, or change the strategy")
	case cni.Mode == Once:
		r.fail(at, "the hook has no mode Once", "remove cni.mode")
	}
}
