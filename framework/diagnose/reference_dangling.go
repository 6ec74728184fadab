package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var referenceDangling = rule{"reference-dangling", about{
	evidence: "The Cluster, its class, its control plane, a MachineDeployment or a MachinePool names an object that does not exist. A warning while nothing waits for it",
	grace:    "20 s",
	fix:      "Create the object in the Cluster's namespace, or correct the reference",
}, func(v *facts.View) []finding {
	// clusterctl move pauses a Cluster, and then copies its objects one by one.
	if v.Health.Paused() {
		return nil
	}
	refs := clusterReferences(v)
	for _, r := range refs {
		if r.kind == "ClusterClass" {
			refs = append(refs, classReferences(v.Management().Get(r.kind, r.from.GetNamespace(), r.name))...)
		}
	}
	var found []finding
	for _, r := range refs {
		confirmed := slices.ContainsFunc(facts.AllConditions(r.from), r.missedBy)
		if slices.Contains(r.candidates(v), r.name) || !confirmed && !v.Management().Collected(r.kind) {
			continue
		}
		f := finding{
			Cause: r.dangling(v), since: facts.Latest(r.from.GetCreationTimestamp().Time, v.Intent().Since), grace: 20 * time.Second,
			breaks: []check.Check{check.ClusterAvailable, check.MachinesRunning}, blocks: check.All(),
		}
		// Kinds are watched apart, so a rollout's new template can be seen after the reference to it.
		if !confirmed {
			f.since = lastProgress(v)
		}
		if slices.Contains(v.Future.WorkerGroups(), r.from) {
			f.blocks = behindWorker
		}
		f.Consequences = unavailable(v)
		if i := slices.IndexFunc(found, func(other finding) bool { return other.Objects[1] == f.Objects[1] }); i >= 0 {
			found[i].Objects = append(found[i].Objects, f.Objects[0])
		} else {
			found = append(found, orWarning(v, f))
		}
	}
	return found
}}

// missedBy reports whether a controller says that the object is absent, which holds even if its kind was not collected.
func (r reference) missedBy(c facts.Condition) bool {
	return strings.Contains(c.Message, r.kind+" does not exist") || strings.Contains(c.Message, r.kind) && strings.Contains(c.Message, `"`+r.name+`" not found`)
}

var referenceDanglingAhead = foresight{"reference-dangling",
	"A Cluster, a class, a control plane or a group of workers names an object that the files lack. A warning for a class, a credentials Secret, and what else is often installed separately",
	func(v *facts.View) []Mistake {
		refs := clusterReferences(v)
		for _, class := range facts.Objects(v.Management(), facts.Group, "ClusterClass") {
			refs = append(refs, classReferences(class)...)
		}
		refs = append(refs, referencesAt(v.Follow(v.Cluster(), "spec", "infrastructureRef"), "Secret", "spec.credentialsSecretRef", "spec.hetznerSecretRef", "spec.prismCentral.credentialRef")...)
		var mistakes []Mistake
		for _, r := range refs {
			names := r.candidates(v)
			// Names with the same variables differ whatever their values.
			if facts.Unknown(r.kind) || slices.ContainsFunc(names, func(name string) bool { return name == r.name || mayEqual(name, r.name) }) {
				continue
			}
			// Files without a Cluster are a part of one, and a class's templates are often in files of their own.
			partial := len(names) == 0 && (v.Cluster() == nil || r.from.GetKind() == "ClusterClass" || placeholder.FindString(r.name) == r.name)
			m := Mistake{Cause: r.dangling(v), Field: r.path, Warning: partial || r.kind == "ClusterClass" || r.kind == "Secret"}
			if m.Warning {
				m.Message += ". It must be installed separately"
			}
			mistakes = append(mistakes, m)
		}
		return mistakes
	}}

var placeholder = regexp.MustCompile(`\$\{[^}]*\}`)

// mayEqual reports whether some values of their variables could make two different names equal.
func mayEqual(a, b string) bool {
	inA, inB := placeholder.FindAllString(a, -1), placeholder.FindAllString(b, -1)
	return !slices.Equal(inA, inB)
}
