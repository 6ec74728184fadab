package diagnose

import (
	"fmt"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var providerIDMismatch = rule{"provider-id-mismatch", about{
	evidence: "A Machine or pool member and its Node, paired by instance, name or address, have different IDs; or an ID lacks the form that the provider's profile gives",
	grace:    "Final; 30 s between a Machine and its infrastructure machine",
	fix:      "Make the provider and the CCM write the same string",
}, func(v *facts.View) []finding {
	f := finding{
		Cause:    Cause{Fix: "Make the provider and the CCM write the same string; Cluster API compares exactly", Consequences: unpaired(v)},
		breaks:   []check.Check{check.ProviderIDsMatch},
		blocks:   []check.Check{check.ClusterAvailable, check.MachinesRunning, check.CAPITaintRemoved, check.EtcdHealthy},
		causedBy: []string{"provider-id-duplicate"},
	}
	// A Node's ID can never be changed, so a mismatch with one is final.
	if pairs := mispaired(v); len(pairs) > 0 {
		for _, p := range pairs {
			f.Objects = append(f.Objects, facts.RefOf(p.owner), facts.Ref("Node", "", p.node.Name))
		}
		p := pairs[0]
		f.Message = fmt.Sprintf("The IDs differ %s: %s has %s and Node %s has %s",
			difference(p.id, p.node.Spec.ProviderID), facts.Title(p.owner), p.id, p.node.Name, p.node.Spec.ProviderID)
		if len(pairs) > 1 {
			f.Message += fmt.Sprintf(" (and %s)", facts.Count(len(pairs)-1, "more pair"))
		}
		return []finding{f}
	}
	for _, m := range v.Machines {
		if id := facts.Str(m.Infra, "spec", "providerID"); !m.Deleting && m.ID != "" && id != "" && id != m.ID {
			f.Objects = []string{facts.RefOf(m.Object), facts.RefOf(m.Infra)}
			f.Message = fmt.Sprintf("The IDs differ %s: %s has %s and its %s has %s", difference(m.ID, id), facts.Title(m.Object), m.ID, m.Infra.GetKind(), id)
			f.Fix = "Keep the infrastructure machine's spec.providerID as it was first set"
			// Cluster API copies the ID to the Machine on its next pass.
			f.since, f.grace = facts.Latest(facts.Changed(m.Object), facts.Changed(m.Infra)), 30*time.Second
			return []finding{f}
		}
	}
	if ids := v.Cloud.MalformedIDs(); len(ids) > 0 {
		return []finding{{breaks: f.breaks, causedBy: f.causedBy, Cause: Cause{
			Objects: []string{facts.RefOf(ids[0].Owner)}, Message: ids[0].Problem,
			Fix: "Make the provider write IDs of that form, or correct providerID in its profile",
		}}}
	}
	return nil
}}

// difference names how two provider IDs differ, as words that follow "differ".
func difference(a, b string) string {
	schemeA, restA := splitID(a)
	schemeB, restB := splitID(b)
	switch {
	case strings.EqualFold(a, b):
		return "only in case"
	case schemeA == schemeB && restA == restB:
		return "only in the slashes after the scheme"
	case restA == restB:
		return "in the scheme"
	case schemeA == schemeB && strings.EqualFold(restA, restB):
		return "in case and in the slashes after the scheme"
	case schemeA == schemeB && lastSegment(a) == lastSegment(b):
		return "in what comes before the instance, such as the region or zone"
	case lastSegment(a) == lastSegment(b):
		return "in the scheme and in what comes before the instance"
	}
	return "in the instance that they name"
}

func splitID(id string) (scheme, rest string) {
	scheme, rest, found := strings.Cut(id, ":")
	if !found {
		return "", id
	}
	return scheme, strings.TrimLeft(rest, "/")
}

func lastSegment(id string) string { return strings.ToLower(id[strings.LastIndexAny(id, "/:")+1:]) }
