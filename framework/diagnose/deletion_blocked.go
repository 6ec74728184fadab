package diagnose

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

var deletionBlocked = rule{"deletion-blocked", about{
	evidence: "A finalizer holds an object of a Cluster or Machine that is being deleted. Leads with the likeliest statement. Names the deepest such object, and the Services that had load balancers",
	grace:    "A stall; the whole limit while the object's own provider holds it and reports no error",
	fix:      "Fix what keeps the finalizer's controller from finishing, and delete Services of type LoadBalancer before their cluster",
}, func(v *facts.View) []finding {
	o := deepestHeld(v)
	if o == nil {
		return nil
	}
	finalizers := o.GetFinalizers()
	f := finding{
		Cause: Cause{
			Objects: []string{facts.RefOf(o)},
			Message: fmt.Sprintf("%s is being deleted, and still has the finalizer %s", facts.Title(o), strings.Join(finalizers, ", ")),
			Fix:     "Read the log of the controller that owns the finalizer. Removing it by hand leaves behind whatever it was to delete",
		},
		breaks: []check.Check{check.MachinesRunning}, blocks: check.All(), causedBy: []string{providerNotRunning.code}, upstream: anywhere,
	}
	ours := slices.ContainsFunc(finalizers, func(name string) bool { return strings.Contains(name, facts.Group) })
	if ours {
		f.Message += ", which is for the controller of " + o.GetKind() + " to remove"
	} else {
		f.Message += ", which is not Cluster API's"
		// Cluster API's controllers have done their part, so only what is still said of the object can be about the finalizer.
		f.upstream = func(v *facts.View, objects []string) statements {
			return slices.DeleteFunc(itsOwn(v, objects), func(st *statement.Statement) bool { return !st.Repeats })
		}
	}
	failing := slices.ContainsFunc(said(v).About(f.Objects...), func(st *statement.Statement) bool {
		return st.Source == statement.Condition && st.Class >= statement.Error
	})
	// A cloud can take a quarter of an hour over a managed control plane.
	if f.needsStall = failing || !ours; !f.needsStall {
		f.since, f.grace = lastProgress(v), v.StallLimit()
	}
	if cluster := v.Cluster(); cluster != nil && cluster.GetDeletionTimestamp() != nil {
		f.breaks = append(f.breaks, check.ClusterAvailable)
		if o != cluster {
			f.Consequences = []string{facts.Title(cluster) + " is never deleted"}
		}
		blameBalancers(v, &f)
	}
	return []finding{f}
}}

// deepestHeld returns an object that a finalizer holds, and that owns no other such object.
func deepestHeld(v *facts.View) *facts.Object {
	leaving := v.Cluster() != nil && v.Cluster().GetDeletionTimestamp() != nil
	var held []*facts.Object
	waiting := map[string]bool{}
	for _, o := range v.Management().All() {
		if o.GetDeletionTimestamp() != nil && len(o.GetFinalizers()) > 0 && strings.HasSuffix(o.GroupVersionKind().Group, facts.Group) && (leaving || ofDeletedMachine(v, o)) {
			held = append(held, o)
			for _, owner := range o.GetOwnerReferences() {
				waiting[facts.Ref(owner.Kind, o.GetNamespace(), owner.Name)] = true
			}
		}
	}
	held = slices.DeleteFunc(held, func(o *facts.Object) bool { return waiting[facts.RefOf(o)] })
	if len(held) == 0 {
		return nil
	}
	// Files may lack owner references.
	depth := func(o *facts.Object) int {
		if providerType(o) == "infrastructure" {
			return 3
		}
		return map[string]int{"Cluster": -1, "Machine": 2}[o.GetKind()]
	}
	return slices.MaxFunc(held, func(a, b *facts.Object) int { return depth(a) - depth(b) })
}

// ofDeletedMachine leaves a Machine that is still draining to drain-blocked.
func ofDeletedMachine(v *facts.View, o *facts.Object) bool {
	return slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool {
		draining := facts.ConditionOf(m.Object, "Deleting").Reason == "DrainingNode" || facts.ConditionOf(m.Object, "DrainingSucceeded").Status == "False"
		return m.Deleting && !draining && (o == m.Object || o == m.Infra)
	})
}

// blameBalancers uses the workload side even when it is out of date, since the API goes before the network does.
func blameBalancers(v *facts.View, f *finding) {
	var names []string
	for _, s := range facts.List[corev1.Service](v.Workload(), "", "Service") {
		if s.Spec.Type == corev1.ServiceTypeLoadBalancer && len(s.Status.LoadBalancer.Ingress) > 0 {
			f.Objects, names = append(f.Objects, facts.Ref("Service", s.Namespace, s.Name)), append(names, s.Namespace+"/"+s.Name)
		}
	}
	if len(names) > 0 {
		f.Message += ". A load balancer that was made for a Service can hold the network: " + facts.Some(names, ", ")
		f.Fix = "Delete those Services' load balancers in the cloud, and next time delete the Services before the cluster. Else read the log of the finalizer's controller"
	}
}
