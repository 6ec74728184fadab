package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var ccmForbidden = rule{"ccm-forbidden", about{
	evidence: "RBAC denies it Leases or Nodes, or its log has a refusal that RBAC still upholds",
	grace:    "15 s in a cell with nothing left to deliver, else 30 s",
	fix:      "Add the rule to its role, or bind the role to the account that it acts as",
}, func(v *facts.View) []finding {
	if !v.Sees("Pod") {
		return nil
	}
	var found []finding
	for _, w := range v.CCMs {
		tainted := v.Tainted(facts.CloudTaint)
		working := v.Unready(w) == "" && !v.Cloud.Leaderless(w)
		i := slices.IndexFunc(w.Pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" })
		if i < 0 || working && len(tainted) == 0 {
			continue
		}
		request, ok := refusal(v, w)
		if !ok {
			continue
		}
		f := finding{
			Cause: forbiddenCause(v, w, request),
			// A manifest's bindings can land after its pod has started.
			since: w.Pods[i].CreationTimestamp.Time, grace: 30 * time.Second,
			breaks: []check.Check{check.CCMReady, check.CloudTaintRemoved}, blocks: behindCCM,
		}
		if v.Intent().Required && allDelivered(v) {
			f.grace = cellGrace
		}
		for _, c := range facts.Containers(w.Pods[i]) {
			if c.State.Running != nil && c.RestartCount == 0 {
				f.since = facts.Latest(f.since, c.State.Running.StartedAt.Time)
			}
		}
		if first, _ := facts.Joined(tainted); working {
			f.since = facts.Latest(f.since, first)
		}
		found = append(found, f)
	}
	return found
}}

var refusalLine = regexp.MustCompile(`(?:"([^"]*)" )?is forbidden: User "([^"]+)" cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?`)

// refusal finds a request that the CCM needs and may not make. Its log is the better witness, since it may act as other accounts.
func refusal(v *facts.View, w *facts.Workload) (facts.Request, bool) {
	for _, pod := range w.Pods {
		for _, line := range slices.Backward(v.LogLines(pod, 15)) {
			m := refusalLine.FindStringSubmatch(strings.ReplaceAll(line, `\"`, `"`))
			// A CCM carries on when it may not record Events, and can be told to do without its authentication settings.
			if m == nil || m[4] == "events" || m[1] == "extension-apiserver-authentication" && !slices.ContainsFunc(facts.Containers(pod), crashing) {
				continue
			}
			r := facts.Request{Name: m[1], User: m[2], Verb: m[3], Resource: m[4], Group: m[5], Namespace: m[6]}
			if !v.Cloud.SeesRBAC() || !v.Cloud.AccessFor(r).Allowed {
				return r, true
			}
		}
	}
	if _, ownKubeconfig := w.Flag("kubeconfig"); ownKubeconfig || !v.Cloud.SeesRBAC() {
		return facts.Request{}, false
	}
	user := facts.ServiceAccountUser(w.GetNamespace(), cmp.Or(w.Spec.ServiceAccountName, w.Spec.DeprecatedServiceAccount, "default"))
	var needs []facts.Request
	if v.Cloud.Leaderless(w) {
		namespace, _ := w.Flag("leader-elect-resource-namespace")
		if strings.Contains(namespace, "$") {
			namespace = w.GetNamespace()
		}
		for _, verb := range []string{"get", "create", "update"} {
			if verb != "create" || v.Cloud.CCMLease(w).Name == "" {
				needs = append(needs, facts.Request{User: user, Verb: verb, Group: "coordination.k8s.io", Resource: "leases", Namespace: cmp.Or(namespace, "kube-system")})
			}
		}
	}
	if value, _ := w.Flag("use-service-account-credentials"); value != "true" && w.Elects() {
		for _, verb := range []string{"list", "update"} {
			needs = append(needs, facts.Request{User: user, Verb: verb, Resource: "nodes"})
		}
	}
	for _, r := range needs {
		if !v.Cloud.AccessFor(r).Allowed {
			return r, true
		}
	}
	return facts.Request{}, false
}

func forbiddenCause(v *facts.View, w *facts.Workload, r facts.Request) Cause {
	what := r.Verb + " " + strings.TrimSuffix(r.Resource+"."+r.Group, ".")
	if r.Namespace != "" {
		what += " in " + r.Namespace
	}
	cause := Cause{
		Objects:      []string{facts.RefOf(w.Object)},
		Message:      fmt.Sprintf("%s acts as %s, which may not %s", w, r.User, what),
		Fix:          fmt.Sprintf("Bind %s to a role that lets it %s", r.User, what),
		Consequences: withoutCCM(v),
	}
	if v.Cloud.Leaderless(w) {
		cause.Consequences = append([]string{"The CCM holds no Lease, so its controllers never start"}, cause.Consequences...)
	}
	if !v.Cloud.SeesRBAC() {
		return cause
	}
	switch access := v.Cloud.AccessFor(r); {
	case len(access.Dangling) > 0:
		cause.Message += ": " + access.Dangling[0]
		cause.Fix = "Create that role, or correct the binding's roleRef"
	case len(access.Roles) == 0:
		cause.Message += ": no binding names that account"
	default:
		role := strings.Replace(access.Roles[0], "/", " ", 1)
		cause.Objects = append(cause.Objects, access.Roles[0])
		cause.Message += ": " + role + " has no rule for it"
		cause.Fix = fmt.Sprintf("Add a rule for %s in the API group %q to %s, with the verb %s and the others that the CCM uses", r.Resource, r.Group, role, r.Verb)
	}
	return cause
}
