package facts

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/component-helpers/auth/rbac/validation"
)

// Grant is a binding in the files, as it bears on one Request.
type Grant struct {
	Binding *Object
	// Role is nil if it is not in the files.
	Role     *Object
	Subjects []rbacv1.Subject
	// Binds says that the user is a subject, or may be once the variables are set.
	Binds bool
	// Reaches says that the binding holds where the Request is made.
	Reaches bool
	// Allows says that the role allows the Request, or may do so through a variable or by aggregation.
	Allows bool
}

// Nearly every CCM is bound to these built-in roles, which say nothing of Nodes or Leases.
var authenticationRoles = []string{"extension-apiserver-authentication-reader", "system:auth-delegator"}

// Grants weighs each binding among unapplied objects, where AccessFor needs a cluster's whole RBAC.
func (v *Future) Grants(r Request) []Grant {
	var all []Grant
	for _, kind := range []string{"ClusterRoleBinding", "RoleBinding"} {
		for _, o := range Objects(v.Workload(), rbacv1.GroupName, kind) {
			binding := Typed[rbacv1.RoleBinding](o.Object)
			if slices.Contains(authenticationRoles, binding.RoleRef.Name) {
				continue
			}
			g := Grant{Binding: o, Subjects: binding.Subjects}
			byName, byGroup := binds(binding, r.User)
			g.Binds = byName || byGroup || UnknownOnPath(o, "subjects") || slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
				if s.Kind != rbacv1.ServiceAccountKind {
					return Unknown(s.Kind+s.Name) || s.Kind == ""
				}
				// A tool that fills in a missing namespace fills in the subjects' too.
				return MayEqual(ServiceAccountUser(orAny(s.Namespace), s.Name), r.User)
			})
			g.Reaches = kind == "ClusterRoleBinding" || r.Namespace != "" && MayEqual(orAny(binding.Namespace), r.Namespace)
			namespace := ""
			if binding.RoleRef.Kind == "Role" {
				namespace = binding.Namespace
			}
			g.Role = v.Workload().Get(binding.RoleRef.Kind, namespace, binding.RoleRef.Name)
			g.Allows = binding.RoleRef.Name == "cluster-admin" || g.Role != nil && MayAllow(g.Role, r)
			all = append(all, g)
		}
	}
	return all
}

func orAny(namespace string) string {
	if namespace == "" {
		return "${}"
	}
	return namespace
}

// MayAllow reports whether a role allows a Request for some name, or has rules that the files do not show.
func MayAllow(role *Object, r Request) bool {
	if role.Object["aggregationRule"] != nil || UnknownOnPath(role, "rules") {
		return true
	}
	var rules []rbacv1.PolicyRule
	for _, item := range Field[[]any](role.Object, "rules") {
		fields, ok := item.(map[string]any)
		if !ok && Unknown(item) || Unknown([]any{fields["apiGroups"], fields["resources"], fields["verbs"]}) {
			return true
		}
		rule := Typed[rbacv1.PolicyRule](fields)
		if r.Name == "" || slices.ContainsFunc(rule.ResourceNames, func(name string) bool { return MayEqual(name, r.Name) }) {
			rule.ResourceNames = nil
		}
		rules = append(rules, *rule)
	}
	covered, _ := validation.Covers(rules, []rbacv1.PolicyRule{{Verbs: []string{r.Verb}, APIGroups: []string{r.Group}, Resources: []string{r.Resource}}})
	return covered
}
