package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

var foreseeCCMForbidden = foresight{"ccm-forbidden", "The CCM's role has no rule for Leases or Nodes, or is bound to another account. A warning if the role or the binding may be installed separately", func(v *facts.View) []Mistake {
	var found []Mistake
	for _, w := range v.CCMs {
		for _, r := range foreseenRequests(w) {
			if m := foreseenRefusal(v, w, r); m != nil {
				found = append(found, *m)
				break
			}
		}
	}
	return found
}}

// foreseenRequests are those that a CCM is sure to make as its pod's account.
func foreseenRequests(w *facts.Workload) []facts.Request {
	if _, ownKubeconfig := w.Flag("kubeconfig"); ownKubeconfig || !flagsAreKnown(w) {
		return nil
	}
	account := cmp.Or(w.Spec.ServiceAccountName, w.Spec.DeprecatedServiceAccount, "default")
	user := facts.ServiceAccountUser(cmp.Or(w.GetNamespace(), "${NAMESPACE}"), account)
	flag := func(name string) string { value, _ := w.Flag(name); return value }
	settled := func(name string) bool { return !strings.Contains(flag(name), "$") }

	var needs []facts.Request
	if w.Elects() && settled("leader-elect") && cmp.Or(flag("leader-elect-resource-lock"), "leases") == "leases" {
		lease := facts.Request{User: user, Group: "coordination.k8s.io", Resource: "leases", Namespace: cmp.Or(flag("leader-elect-resource-namespace"), "kube-system")}
		if !settled("leader-elect-resource-namespace") {
			lease.Namespace = "${NAMESPACE}"
		}
		if settled("leader-elect-resource-name") {
			lease.Name = flag("leader-elect-resource-name")
		}
		for _, lease.Verb = range []string{"get", "create", "update"} {
			needs = append(needs, lease)
		}
	}
	// With this flag, each controller acts as an account of its own.
	if cmp.Or(flag("use-service-account-credentials"), "false") != "false" {
		return needs
	}
	verbs := []string{"list", "watch"}
	controllers := strings.Split(cmp.Or(flag("controllers"), "*"), ",")
	lists := func(names ...string) bool {
		return slices.ContainsFunc(controllers, func(c string) bool { return slices.Contains(names, c) })
	}
	if _, profile := w.CCMImage(); !profile.Leaderless && settled("controllers") && lists("*", "cloud-node", "cloud-node-controller") && !lists("-cloud-node", "-cloud-node-controller") {
		verbs = append(verbs, "update")
	}
	for _, verb := range verbs {
		needs = append(needs, facts.Request{User: user, Verb: verb, Resource: "nodes"})
	}
	return needs
}

// flagsAreKnown is false if a variable stands for whole arguments.
func flagsAreKnown(w *facts.Workload) bool {
	for _, c := range facts.Items[map[string]any](w.Object.Object, w.SpecPath("containers")...) {
		for _, word := range slices.Concat(facts.Items[string](c, "command"), facts.Items[string](c, "args"), []string{facts.Field[string](c, "command"), facts.Field[string](c, "args")}) {
			if name, _, _ := strings.Cut(word, "="); facts.Unknown(name) {
				return false
			}
		}
	}
	return len(w.Spec.Containers) > 0
}

func foreseenRefusal(v *facts.View, w *facts.Workload, r facts.Request) *Mistake {
	grants := v.Future.Grants(r)
	first := func(is func(facts.Grant) bool) *facts.Grant {
		if i := slices.IndexFunc(grants, is); i >= 0 {
			return &grants[i]
		}
		return nil
	}
	if first(func(g facts.Grant) bool { return g.Binds && g.Reaches && g.Allows }) != nil {
		return nil
	}
	what := r.Verb + " " + strings.TrimSuffix(r.Resource+"."+r.Group, ".")
	if r.Name != "" {
		what += " " + r.Name
	}
	if r.Namespace != "" {
		what += " in " + r.Namespace
	}
	refused := func(in *facts.Object, field []string, why, fix string) *Mistake {
		return &Mistake{Field: field, Cause: Cause{
			Objects: slices.Compact([]string{facts.RefOf(in), facts.RefOf(w.Object)}), Fix: fix,
			Message: fmt.Sprintf("%s acts as %s, which nothing in these files allows to %s: %s", w, r.User, what, why),
		}}
	}
	// A role that is not in the files may allow anything. The name is only in doubt if the role that would do is left unbound.
	if g := first(func(g facts.Grant) bool { return g.Binds && g.Reaches && g.Role == nil }); g != nil {
		named := facts.Str(g.Binding, "roleRef", "name")
		for _, role := range slices.Concat(facts.Objects(v.Workload(), rbacv1.GroupName, "ClusterRole"), facts.Objects(v.Workload(), rbacv1.GroupName, "Role")) {
			if !facts.Unknown(named+role.GetName()) && facts.MayAllow(role, r) && first(func(g facts.Grant) bool { return g.Role == role }) == nil {
				m := refused(g.Binding, []string{"roleRef", "name"},
					fmt.Sprintf("%s names the role %s, which is not in them, and nothing is bound to %s", facts.Title(g.Binding), named, facts.Title(role)),
					fmt.Sprintf("Point roleRef at %s, unless %s is built in or installed separately", facts.Title(role), named))
				m.Warning = true
				return m
			}
		}
		return nil
	}
	if g := first(func(g facts.Grant) bool { return g.Binds && g.Allows }); g != nil {
		return refused(g.Binding, []string{"metadata", "namespace"}, facts.Title(g.Binding)+" holds only in its own namespace", "Bind the role with a ClusterRoleBinding")
	}
	if g := first(func(g facts.Grant) bool { return g.Binds && g.Reaches }); g != nil {
		return refused(g.Role, []string{"rules"}, facts.Title(g.Role)+" has no rule for it",
			fmt.Sprintf("Add a rule for %s in the API group %q to %s, with the verb %s and the others that the CCM uses", r.Resource, r.Group, facts.Title(g.Role), r.Verb))
	}
	if g := first(func(g facts.Grant) bool { return g.Reaches && g.Allows && bindsNoWorkload(v, g) }); g != nil {
		var names []string
		for _, s := range g.Subjects {
			names = append(names, strings.Replace(facts.Ref(s.Kind, s.Namespace, s.Name), "/", " ", 1))
		}
		return refused(g.Binding, []string{"subjects"}, fmt.Sprintf("%s names %s", facts.Title(g.Binding), cmp.Or(facts.Some(names, ", "), "no subject")),
			"Make the binding's subject and the pod's namespace and serviceAccountName agree")
	}
	m := refused(w.Object, w.SpecPath("serviceAccountName"), "no binding gives that account a role for it",
		fmt.Sprintf("Bind %s to a role that lets it %s, unless that is installed separately", r.User, what))
	m.Warning = true
	return m
}

// bindsNoWorkload tells a binding that has missed its account from one that belongs to another addon.
func bindsNoWorkload(v *facts.View, g facts.Grant) bool {
	return !slices.ContainsFunc(g.Subjects, func(s rbacv1.Subject) bool {
		return s.Kind != rbacv1.ServiceAccountKind || slices.ContainsFunc(v.Workloads, func(w *facts.Workload) bool {
			return w.GetNamespace() == s.Namespace && cmp.Or(w.Spec.ServiceAccountName, w.Spec.DeprecatedServiceAccount) == s.Name
		})
	})
}
