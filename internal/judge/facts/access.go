package facts

import (
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/component-helpers/auth/rbac/validation"
)

// Request is something that a user asks of the workload API.
type Request struct{ User, Verb, Group, Resource, Namespace, Name string }

// ServiceAccountUser is the user name that a ServiceAccount authenticates as.
func ServiceAccountUser(namespace, name string) string {
	return "system:serviceaccount:" + namespace + ":" + name
}

// Access is what RBAC says of a Request.
type Access struct {
	Allowed bool
	// Roles are those bound to the user by name, as Refs. Dangling describes bindings whose role does not exist.
	Roles, Dangling []string
}

// SeesRBAC reports whether Access has all that it needs.
func (v *Cloud) SeesRBAC() bool {
	return v.Sees("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")
}

// AccessFor evaluates a Request. One with no Name is allowed by a rule for any name.
func (v *Cloud) AccessFor(r Request) Access {
	var out Access
	want := rbacv1.PolicyRule{Verbs: []string{r.Verb}, APIGroups: []string{r.Group}, Resources: []string{r.Resource}}
	if r.Name != "" {
		want.ResourceNames = []string{r.Name}
	}
	for _, kind := range []string{"ClusterRoleBinding", "RoleBinding"} {
		for _, binding := range List[rbacv1.RoleBinding](v.Workload(), rbacv1.GroupName, kind) {
			byName, byGroup := binds(binding, r.User)
			if !byName && !byGroup || kind == "RoleBinding" && binding.Namespace != r.Namespace {
				continue
			}
			namespace := ""
			if binding.RoleRef.Kind == "Role" {
				namespace = binding.Namespace
			}
			role := v.Workload().Get(binding.RoleRef.Kind, namespace, binding.RoleRef.Name)
			if role == nil {
				if byName {
					out.Dangling = append(out.Dangling, fmt.Sprintf("%s %s names %s %s, which does not exist", kind, binding.Name, binding.RoleRef.Kind, binding.RoleRef.Name))
				}
				continue
			}
			if byName {
				out.Roles = append(out.Roles, RefOf(role))
			}
			rules := Typed[rbacv1.Role](role.Object).Rules
			for i := range rules {
				if r.Name == "" {
					rules[i].ResourceNames = nil
				}
			}
			if covered, _ := validation.Covers(rules, []rbacv1.PolicyRule{want}); covered {
				out.Allowed = true
			}
		}
	}
	return out
}

func binds(binding *rbacv1.RoleBinding, user string) (byName, byGroup bool) {
	groups := []string{"system:authenticated"}
	if account, ok := strings.CutPrefix(user, "system:serviceaccount:"); ok {
		namespace, _, _ := strings.Cut(account, ":")
		groups = append(groups, "system:serviceaccounts", "system:serviceaccounts:"+namespace)
	}
	for _, s := range binding.Subjects {
		switch s.Kind {
		case rbacv1.ServiceAccountKind:
			byName = byName || ServiceAccountUser(s.Namespace, s.Name) == user || s.Namespace == "" && ServiceAccountUser(binding.Namespace, s.Name) == user
		case rbacv1.UserKind:
			byName = byName || s.Name == user
		case rbacv1.GroupKind:
			byGroup = byGroup || slices.Contains(groups, s.Name)
		}
	}
	return byName, byGroup
}
