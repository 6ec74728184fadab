package facts

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Link is a reference from a Cluster, a Machine or a pool to the provider's object that stands behind it.
type Link struct {
	From              *Object
	Group, Kind, Name string
	// To is nil if the object was not seen.
	To *Object
}

func (v *Health) link(from *Object, path ...string) []Link {
	if from == nil || Str(from, append(path, "name")...) == "" {
		return nil
	}
	ref := Field[map[string]any](from.Object, path...)
	return []Link{{From: from, Group: groupOf(ref), Kind: Field[string](ref, "kind"), Name: Field[string](ref, "name"), To: v.Follow(from, path...)}}
}

// Links returns the references to the cluster's infrastructure and control plane objects.
func (v *Health) Links() []Link {
	links := slices.Concat(v.link(v.Cluster(), "spec", "infrastructureRef"), v.link(v.Cluster(), "spec", "controlPlaneRef"))
	for _, m := range v.Machines {
		links = append(links, v.link(m.Object, "spec", "infrastructureRef")...)
	}
	for _, pool := range v.Pools {
		links = append(links, v.link(pool, "spec", "template", "spec", "infrastructureRef")...)
	}
	return links
}

// OfClusterAPI reports whether an API group is Cluster API's or a provider's.
func OfClusterAPI(group string) bool { return strings.HasSuffix("."+group, "."+Group) }

// OfContract reports whether an object is of a kind that Cluster API's contract speaks of: its own, a provider's, a Secret or a ConfigMap.
func OfContract(o *Object) bool {
	return OfClusterAPI(o.GroupVersionKind().Group) || o.GetKind() == "Secret" || o.GetKind() == "ConfigMap"
}

// Members returns the cluster's own objects of Cluster API and its providers, each after those that it waits for.
// Addons are left to Deliveries.
func (v *Health) Members() []*Object {
	linked := map[*Object]bool{v.Cluster(): true}
	for _, link := range v.Links() {
		linked[link.From], linked[link.To] = true, true
	}
	members := slices.DeleteFunc(v.Management().All(), func(o *Object) bool {
		group := o.GroupVersionKind().Group
		ours := Str(o, "metadata", "labels", clusterNameLabel) != "" || Str(o, "spec", "clusterName") != ""
		return !linked[o] && (!ours || !OfClusterAPI(group) || group == "addons."+Group)
	})
	plane := v.ControlPlane()
	height := func(o *Object) int {
		if o == plane {
			return 3
		}
		return map[string]int{"Machine": 1, "MachineSet": 2, "MachineDeployment": 4, "MachinePool": 4, "MachineHealthCheck": 5, "Cluster": 6}[o.GetKind()]
	}
	slices.SortStableFunc(members, func(a, b *Object) int { return height(a) - height(b) })
	return members
}

// unreadyChildren returns the custom resources of other API groups that the members own, however indirectly, and that say they are not ready.
func (v *Health) unreadyChildren(members []*Object) []*Object {
	var owned func(o *Object, steps int) bool
	owned = func(o *Object, steps int) bool {
		return slices.ContainsFunc(o.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
			owner := v.Management().Get(ref.Kind, o.GetNamespace(), ref.Name)
			return owner != nil && (slices.Contains(members, owner) || steps > 1 && owned(owner, steps-1))
		})
	}
	return slices.DeleteFunc(v.Management().All(), func(o *Object) bool {
		group := o.GroupVersionKind().Group
		return OfClusterAPI(group) || !strings.Contains(group, ".") || ConditionOf(o, "Available", "Ready").Status != "False" || !owned(o, 4)
	})
}

// Unadopted reports whether an object was made for a Machine that does not exist yet. If that cannot be made, the object is deleted and made again.
func (v *Health) Unadopted(o *Object) bool {
	owners := o.GetOwnerReferences()
	return len(owners) == 1 && o.GetKind() != "Machine" && !strings.HasSuffix(o.GetKind(), "Template") && !strings.HasPrefix(o.GetAPIVersion(), "controlplane.") &&
		OfClusterAPI(o.GroupVersionKind().Group) && (owners[0].Kind == "MachineSet" || owners[0].Kind == Str(v.Cluster(), "spec", "controlPlaneRef", "kind"))
}

// GroupOf returns the control plane, MachineDeployment or MachinePool that a Machine or a MachineSet is a part of, or nil.
func (v *Health) GroupOf(o *Object) *Object {
	if Field[any](o.Object, "metadata", "labels", Group+"/control-plane") != nil {
		return v.ControlPlane()
	}
	if name := Str(o, "metadata", "labels", Group+"/pool-name"); name != "" {
		return v.Management().Get("MachinePool", o.GetNamespace(), name)
	}
	return v.Management().Get("MachineDeployment", o.GetNamespace(), Str(o, "metadata", "labels", Group+"/deployment-name"))
}

// Paused reports whether the Cluster is paused.
func (v *Health) Paused() bool {
	return v.Cluster() != nil && Field[bool](v.Cluster().Object, "spec", "paused")
}
