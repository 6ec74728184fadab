package facts

import (
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// setAsideUnneeded follows Cluster API, which skips an absent source. Templates rely on that for optional parts, such as a trust bundle.
func (v *Delivering) setAsideUnneeded() {
	for _, d := range v.Deliveries {
		if d.Missing && !v.needs(d) {
			v.Unneeded = append(v.Unneeded, d)
		}
	}
	v.Deliveries = slices.DeleteFunc(v.Deliveries, func(d *Delivery) bool { return slices.Contains(v.Unneeded, d) })
}

// needs reports whether an absent source is in the set of one of the Intent's addons, or may be why the CCM or the CNI is absent.
func (v *Delivering) needs(d *Delivery) bool {
	if slices.ContainsFunc(v.Intent().Addons, func(a snapshot.Addon) bool { return a.Delivery == d.By.GetKind()+"/"+d.By.GetName() }) {
		return true
	}
	return slices.ContainsFunc([]string{snapshot.RoleCCM, snapshot.RoleCNI}, func(role string) bool {
		return v.MayCarry(d, role) && v.lacks(d, role) && !v.comesOtherwise(role)
	})
}

func (v *Delivering) lacks(d *Delivery, role string) bool {
	switch {
	case !v.Workload().Collected("Node") || !v.Workload().Collected("Pod"):
		// Its Machines are available only once their Nodes are initialised and Ready.
		return !ConditionOf(v.Cluster(), "Available").True()
	case role == snapshot.RoleCNI:
		return len(v.CNIs) == 0 && !v.Network.CNIOnHosts()
	}
	// A Lease outlasts its holder, so it does not make up for a source that is named for the CCM.
	outside := v.Cloud.CCMOutOfSight() || v.Cloud.CCMLease(nil).Held && !v.carries(d, role)
	return len(v.CCMs) == 0 && v.Cloud.CCMExpected() && !outside
}

// comesOtherwise reports whether the harness, a chart or a source that exists brings the addon of a role.
func (v *Delivering) comesOtherwise(role string) bool {
	return slices.ContainsFunc(v.Addons(role), func(a snapshot.Addon) bool { return a.Strategy == "Manifest" || a.Delivery != "" }) ||
		slices.ContainsFunc(v.Deliveries, func(d *Delivery) bool { return (d.Source != nil || d.Kind == "chart") && v.carries(d, role) })
}
