package facts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// changing are the conditions that say, with this status, that an object is on its way to its spec. The last is v1beta1's.
var changing = [][2]string{
	{"ScalingUp", "True"}, {"ScalingDown", "True"}, {"Remediating", "True"}, {"Updating", "True"}, {"TopologyReconciled", "False"},
	{"UpToDate", "False"}, {"RollingOut", "True"}, {"MachinesUpToDate", "False"}, {"MachinesSpecUpToDate", "False"},
}

// wellness are Cluster API's conditions that are never false of an object at its goal. Its summary may lag behind them, or leave them out.
// Vendors add others that are false of a healthy cluster, such as UpdatesAvailable.
var wellness = []string{
	"RemoteConnectionProbe", "InfrastructureReady", "BootstrapConfigReady", "CertificatesAvailable",
	"NodeHealthy", "HealthCheckSucceeded", "ControlPlaneComponentsHealthy",
}

// Unconverged has a Trouble for each of the cluster's objects that has not reached its goal, the deepest first.
func (v *Health) Unconverged() []Trouble { return v.unconverged() }

func (v *Health) findUnconverged() []Trouble {
	var troubles []Trouble
	add := func(o *Object, why string) {
		if why != "" {
			troubles = append(troubles, Trouble{Object: RefOf(o), Problem: Title(o) + " " + why})
		}
	}
	for _, link := range v.Links() {
		if link.To == nil && v.Management().Collected(link.Kind) {
			add(link.From, fmt.Sprintf("names %s %s, and there is none", link.Kind, link.Name))
		}
	}
	members := v.Members()
	for _, o := range v.unreadyChildren(members) {
		add(o, "says "+ConditionOf(o, "Available", "Ready").String())
	}
	sizes, held := v.groupSizes(), v.HeldRollouts()
	maps.Copy(held, v.upgradedInPlace())
	for _, o := range members {
		// The Cluster's conditions sum up those of its groups.
		waits := held[o] != "" || held[v.GroupOf(o)] != "" || o == v.Cluster() && len(held) > 0
		why := cmp.Or(v.unsettled(o), v.wrongKubelet(o), v.notReady(o), unwell(o))
		if why == "" && !waits {
			why = cmp.Or(inChange(o), v.outdated(o))
		}
		if why == "" && held[v.Cluster()] == "" {
			why = v.behindTopology(o)
		}
		add(o, cmp.Or(why, wrongSize(o, sizes)))
	}
	return troubles
}

// Unobserved reports whether an object's controller has yet to see its spec. None acts on the change that pauses a Cluster.
func (v *Health) Unobserved(o *Object, seen int64) bool {
	if o == v.Cluster() && v.Paused() && seen > 0 {
		seen++
	}
	return seen > 0 && seen < o.GetGeneration()
}

func (v *Health) unsettled(o *Object) string {
	switch seen := Int(o, "status", "observedGeneration"); {
	case o.GetDeletionTimestamp() != nil && len(o.GetFinalizers()) > 0:
		return "is being deleted, and still has the finalizer " + strings.Join(o.GetFinalizers(), ", ")
	case o.GetDeletionTimestamp() != nil:
		return "is being deleted"
	case v.Unobserved(o, int64(seen)):
		return fmt.Sprintf("is at generation %d, and its controller has seen only %d", o.GetGeneration(), seen)
	}
	return ""
}

// notReady leaves the Cluster's own availability to its check. A group with no replicas need not be ready.
func (v *Health) notReady(o *Object) string {
	if words := Failure(o); words != "" {
		return "has failed: " + Brief(words)
	}
	if wanted, sized := replicas(o); o == v.Cluster() || sized && wanted == 0 {
		return ""
	}
	types := []string{"Available", "Ready"}
	// A Machine is Available only minReadySeconds later.
	if o.GetKind() == "Machine" {
		types = types[1:]
	}
	if c := ConditionOf(o, types...); c.Type != "" && !c.True() {
		return "says " + c.String()
	}
	// The contract asks this field of a provider's cluster, machine and control plane, and of nothing else.
	if Field[any](o.Object, "status", "ready") == false && v.isLinked(o) {
		return "says status.ready: false"
	}
	return ""
}

func unwell(o *Object) string {
	for _, name := range wellness {
		if c := ConditionOf(o, name); c.Status == "False" {
			return "says " + c.String()
		}
	}
	return ""
}

func (v *Health) isLinked(o *Object) bool {
	return o == v.ControlPlane() || o == v.Follow(v.Cluster(), "spec", "infrastructureRef") || slices.ContainsFunc(v.Machines, func(m *Machine) bool { return m.Infra == o })
}

// inChange prefers a condition that says what holds the change up.
func inChange(o *Object) string {
	var first string
	for _, sign := range changing {
		if c := ConditionOf(o, sign[0]); c.Status == sign[1] && c.Message != "" {
			return "says " + c.String()
		} else if c.Status == sign[1] && first == "" {
			first = "says " + c.String()
		}
	}
	return first
}

// HeldRollouts says, of each object whose Machines stay as they are on purpose, what holds them.
func (v *Health) HeldRollouts() map[*Object]string {
	held := map[*Object]string{}
	deferred := ConditionOf(v.Cluster(), "TopologyReconciled")
	if strings.HasSuffix(deferred.Reason, "Deferred") {
		held[v.Cluster()] = "says " + deferred.String()
	}
	for _, group := range Objects(v.Management(), Group, "MachineDeployment") {
		switch {
		case Field[bool](group.Object, "spec", "paused"):
			held[group] = "has spec.paused"
		case cmp.Or(Str(group, "spec", "rollout", "strategy", "type"), Str(group, "spec", "strategy", "type")) == "OnDelete" && v.hasOutdated(group):
			held[group] = "has outdated Machines, which the strategy OnDelete replaces only when they are deleted"
		}
	}
	return held
}

// upgradedInPlace finds the groups that still ask for an earlier version, while each of their kubelets has the Intent's.
// Cluster API calls their Machines out of date for good, and replaces none.
func (v *Health) upgradedInPlace() map[*Object]string {
	groups, meant := map[*Object]string{}, v.Intent().KubernetesVersion
	others := map[*Object]bool{}
	for _, m := range v.Machines {
		group, nodes := v.GroupOf(m.Object), v.NodesWithID(Str(m.Object, "spec", "providerID"))
		asked := versionAsked(group)
		if len(nodes) == 1 && SameRelease(nodes[0].Status.NodeInfo.KubeletVersion, meant) && v.differs(asked, meant) && SameRelease(versionAsked(m.Object), asked) {
			groups[group] = "was upgraded in place"
		} else {
			others[group] = true
		}
	}
	maps.DeleteFunc(groups, func(group *Object, _ string) bool { return others[group] })
	return groups
}

func (v *Health) hasOutdated(group *Object) bool {
	return inChange(group) != "" || v.outdated(group) != "" ||
		slices.ContainsFunc(v.Machines, func(m *Machine) bool { return v.GroupOf(m.Object) == group && v.outdated(m.Object) != "" })
}

func versionAsked(o *Object) string {
	return cmp.Or(Str(o, "spec", "version"), Str(o, "spec", "template", "spec", "version"))
}

// outdated compares versions and counts, which every release of Cluster API has, whatever its conditions.
func (v *Health) outdated(o *Object) string {
	asked := versionAsked(o)
	upToDate, counted := count(o, "status", "upToDateReplicas")
	if !counted && o.GetKind() != "MachineSet" {
		upToDate, counted = count(o, "status", "updatedReplicas")
	}
	switch group, wanted := v.GroupOf(o), Int(o, "spec", "replicas"); {
	case o.GetKind() == "Machine" && v.differs(asked, versionAsked(group)):
		return fmt.Sprintf("is at %s, and %s asks for %s", asked, Title(group), versionAsked(group))
	case o == v.ControlPlane() && v.differs(Str(o, "status", "version"), asked):
		return fmt.Sprintf("is at %s, and asks for %s", Str(o, "status", "version"), asked)
	case counted && upToDate < min(wanted, Int(o, "status", "replicas")) && o.GetKind() != "MachinePool":
		return fmt.Sprintf("has %d of %s up to date", upToDate, Count(wanted, "replica"))
	}
	return ""
}

func (v *Health) behindTopology(o *Object) string {
	asked, topology := versionAsked(o), Str(v.Cluster(), "spec", "topology", "version")
	owned := Field[any](o.Object, "metadata", "labels", "topology."+Group+"/owned") != nil
	if owned && v.differs(asked, topology) && (o == v.ControlPlane() || slices.Contains(v.Future.WorkerGroups(), o)) {
		return fmt.Sprintf("asks for %s, and the Cluster's topology for %s", asked, topology)
	}
	return ""
}

// wrongKubelet lets a kubelet have the Intent's version, since an upgrade in place leaves the Machine's as it was.
func (v *Health) wrongKubelet(o *Object) string {
	var ids []string
	switch o.GetKind() {
	case "Machine":
		ids = []string{Str(o, "spec", "providerID")}
	case "MachinePool":
		ids = PoolIDs(o)
	}
	for _, id := range ids {
		for _, n := range v.NodesWithID(id) {
			if kubelet := n.Status.NodeInfo.KubeletVersion; v.differs(kubelet, versionAsked(o)) && !SameRelease(kubelet, v.Intent().KubernetesVersion) {
				return fmt.Sprintf("asks for %s, and its Node %s runs kubelet %s", versionAsked(o), n.Name, kubelet)
			}
		}
	}
	return ""
}

// differs is false if either version is unknown. A managed service is asked for a minor, and chooses the patch itself.
func (v *Health) differs(a, b string) bool {
	x, y := versionOf(a), versionOf(b)
	if x == nil || y == nil || x.EqualTo(y) {
		return false
	}
	return x.Minor() != y.Minor() || !v.Managed() && len(x.Components()) > 2 && len(y.Components()) > 2
}

func count(o *Object, path ...string) (n int, present bool) {
	return Int(o, path...), Field[any](o.Object, path...) != nil
}

// replicas is unknown for a pool whose size is a cloud's autoscaler's to choose.
func replicas(o *Object) (int, bool) {
	if by := Field[any](o.Object, "metadata", "annotations", Group+"/replicas-managed-by"); by != nil && by != "false" {
		return 0, false
	}
	return count(o, "spec", "replicas")
}

// groupSizes counts each group's own Machines. A group is known to be empty only if every Machine's group is known,
// which it is not where a name is too long for a label.
func (v *Health) groupSizes() map[*Object]int {
	sizes := map[*Object]int{}
	for _, m := range v.Machines {
		sizes[v.GroupOf(m.Object)]++
	}
	for _, group := range Objects(v.Management(), Group, "MachineDeployment") {
		if sizes[group] == 0 && sizes[nil] == 0 && v.Management().Collected("Machine") {
			sizes[group] = 0
		}
	}
	for _, pool := range v.Pools {
		sizes[pool] = len(PoolIDs(pool))
	}
	return sizes
}

func wrongSize(o *Object, sizes map[*Object]int) string {
	wanted, sized := replicas(o)
	own, seen := sizes[o]
	reported, reports := count(o, "status", "replicas")
	ready, counted := count(o, "status", "readyReplicas")
	switch {
	case !sized:
	case seen && own != wanted:
		return fmt.Sprintf("wants %s and has %d", Count(wanted, "Machine"), own)
	case reports && reported != wanted:
		return fmt.Sprintf("wants %s and has %d", Count(wanted, "replica"), reported)
	case counted && ready < wanted:
		return fmt.Sprintf("has %d of %s ready", ready, Count(wanted, "replica"))
	}
	return ""
}
