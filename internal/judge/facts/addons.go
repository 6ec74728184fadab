package facts

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// Addons returns the Intent's addons in a role.
func (v *Delivering) Addons(role string) []snapshot.Addon {
	return slices.DeleteFunc(slices.Clone(v.Intent().Addons), func(a snapshot.Addon) bool { return a.Role != role })
}

// byTemplate is the Strategy of an addon that the template brings in its own way.
const byTemplate = "Template"

// Sent reports whether the Intent has an addon in a role that is not left to the template.
func (v *Delivering) Sent(role string) bool {
	return slices.ContainsFunc(v.Addons(role), func(a snapshot.Addon) bool { return a.Strategy != byTemplate })
}

// Present returns those of an addon's workloads that exist, without the spare ones that want no pods.
// If no other is left, the spare ones count.
func (v *Delivering) Present(addon snapshot.Addon) []*Workload {
	var present, idle []*Workload
	for _, named := range addon.Workloads {
		switch w := v.Find(named.Kind, named.Namespace, named.Name); {
		case w == nil:
		case named.Spare && w.Wants() == 0:
			idle = append(idle, w)
		default:
			present = append(present, w)
		}
	}
	if slices.ContainsFunc(present, isDaemonSet) {
		return present
	}
	return append(present, idle...)
}

func isDaemonSet(w *Workload) bool { return w.GetKind() == "DaemonSet" }

// Absent names the workloads that the addons need and the cluster lacks.
func (v *Delivering) Absent(addons ...snapshot.Addon) []string {
	var absent []string
	for _, addon := range addons {
		// A provider's profile names the CCM of a cluster that runs its own.
		if addon.Role == snapshot.RoleCCM && v.Cloud.CCMOutOfSight() {
			continue
		}
		for _, w := range addon.Workloads {
			if !w.Optional && v.Find(w.Kind, w.Namespace, w.Name) == nil {
				absent = append(absent, fmt.Sprintf("%s %s/%s", w.Kind, w.Namespace, w.Name))
			}
		}
	}
	return absent
}

// Undelivered says why the resource set or chart that the Intent names for an addon has not brought it, or is empty.
func (v *Delivering) Undelivered(addon snapshot.Addon) string {
	if addon.Delivery == "" {
		return ""
	}
	why := fmt.Sprintf("%s of the addon %s does not exist", addon.Delivery, addon.Name)
	for _, d := range v.Deliveries {
		if d.By.GetKind()+"/"+d.By.GetName() == addon.Delivery {
			if why = d.Waiting; why != "" {
				break
			}
		}
	}
	return why
}

// AddonTroubles says what keeps an addon from being up.
func (v *Delivering) AddonTroubles(addon snapshot.Addon) []string {
	if why := v.Undelivered(addon); why != "" {
		return []string{why}
	}
	return v.troubles([]snapshot.Addon{addon}, v.Present(addon))
}

// HeldBack tells whether an addon is not due yet, because it is being sent or one that it depends on is not up.
func (v *Delivering) HeldBack(addon snapshot.Addon) bool {
	return addon.Sending || slices.ContainsFunc(v.Intent().Addons, func(other snapshot.Addon) bool {
		return slices.Contains(addon.Dependencies, other.Name) && len(v.AddonTroubles(other)) > 0
	})
}

// Troubles says what keeps the workloads of a role from being up.
func (v *Delivering) Troubles(role string, workloads []*Workload) []string {
	return v.troubles(v.Addons(role), workloads)
}

func (v *Delivering) troubles(addons []snapshot.Addon, workloads []*Workload) []string {
	var troubles []string
	for _, absent := range v.Absent(addons...) {
		troubles = append(troubles, absent+" does not exist")
	}
	for _, w := range workloads {
		if why := v.Unready(w); why != "" {
			troubles = append(troubles, why)
		}
	}
	return troubles
}
