package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

// cloudRefusal matches what a retry will not change.
var cloudRefusal = regexp.MustCompile(`(?i)over quota|is exhausted|quota.{0,80}(exceed|reach)|exceed.{0,80}quota|(instance|vcpu|vpc|address|resource)[_ ]?limit[_ ]?exceeded|` +
	`unauthori[sz]ed|unauthenticated|auth(entication|orization)? ?fail|access ?denied|permission ?denied|forbidden|incorrect user name|invalid_client|InvalidClientTokenId|` +
	`(invalid|bad|wrong|expired|no valid) ?(credential|token|api key)|credentials? ?(is |are )?(invalid|expired|refused|rejected)|InvalidAMI|` +
	`(image|\bami|flavou?r|template|(instance|machine|server) ?type|secrets?)\b.{0,120}(not found|does not exist)|(image|secret|flavou?r)NotFound|` +
	`no (image|flavou?r)s? (\w+ )?found|(unknown|invalid|no such|(unable to|failed to|could not|cannot) find( an?)?) (image|ami\b|flavou?r|template|(instance|machine|server) type)`)

func isRefusal(words string) bool {
	return cloudRefusal.MatchString(words) && !statement.Passing(words)
}

var infrastructureFailed = rule{"infrastructure-failed", about{
	evidence: "The likeliest statement is an error about the infrastructure cluster, a machine, a pool or a managed control plane that is not ready, or about what it waits for; or one has a failure message",
	grace:    "Final for a failure message; 20 s for refused credentials, a quota, an empty pool or an unknown image; 60 s at severity `Error`; else a stall, or half of one for an error that repeats",
	fix:      "Fix what the provider names, such as the credentials, the quota, or the image or size in the template. Then replace any Machine that has failed for good",
}, func(v *facts.View) []finding {
	var found []finding
	byKind := map[string]int{}
	for _, i := range infrastructure(v) {
		f, words := infrastructureFailure(v, i.Object)
		if words == "" || i.leaving {
			continue
		}
		// Machines of one template fail alike, and so does all that shares the credentials.
		key := i.GetKind() + cloudRefusal.FindString(words)
		if at, seen := byKind[key]; seen {
			found[at].Objects = append(found[at].Objects, facts.RefOf(i.Object))
			continue
		}
		f.Objects, f.Consequences, f.causedBy, f.upstream = []string{facts.RefOf(i.Object)}, unpaired(v), []string{providerNotRunning.code}, beneath
		f.breaks, f.blocks = i.holds()
		// A health check replaces a Machine whose instance is lost.
		f.needsStall = f.needsStall || i.joined
		if f.needsStall {
			f.upstream = anywhere
		}
		byKind[key], found = len(found), append(found, f)
		if i.shared && !f.needsStall {
			break
		}
	}
	return found
}}

// infrastructureFailure is for the errors that need less than a stall. It returns no words if there is none.
func infrastructureFailure(v *facts.View, o *facts.Object) (f finding, words string) {
	if _, bootstrap := bootstrapFailure(o); bootstrap {
		return f, ""
	}
	if words = facts.Failure(o); words != "" {
		f.Message = facts.Title(o) + " has failed for good"
		return f, words
	}
	if provisioned(o) {
		return f, ""
	}
	f.since, f.Message = facts.Changed(o), facts.Title(o)+" is not ready"
	advanced := facts.Advanced(o)
	// Other objects' conditions show whether an error that keeps taking a new time is new.
	if advanced.Before(f.since) {
		f.since = facts.Latest(advanced, lastProgress(v))
	}
	for _, st := range atLeast(statement.Error, said(v).Under(facts.RefOf(o))) {
		switch stated := st.Source == statement.Condition; {
		// A bootstrap's conditions quote commands, which can hold any word.
		case !st.Blocks(), st.Stopped, st.Class == statement.Hold, strings.Contains(strings.ToLower(st.Text), "bootstrap"), pullError.MatchString(st.Text) && !stated:
		// One line that the object has moved on from is no refusal.
		case !st.Stands, !st.Last.IsZero() && st.Last.Before(advanced), st.Informs:
		case isRefusal(st.Text) && (stated || !instanceRuns(o)):
			if f.grace, f.needsStall = 20*time.Second, false; !stated {
				f.since = facts.Latest(f.since, st.First)
			}
			// A status has no time. What is used up may be given back by a Machine that is on its way out.
			if st.Source == statement.Status {
				f.since, f.needsStall = o.GetCreationTimestamp().Time, slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return m.Deleting })
			}
			return f, st.Text
		case stated && words == "" && st.Object == facts.RefOf(o):
			grave := slices.ContainsFunc(facts.AllConditions(o), func(c facts.Condition) bool { return c.Severity == "Error" && strings.HasPrefix(st.Text, c.Type+"=") })
			if words, f.needsStall = st.Text, !grave; grave {
				f.grace = time.Minute
			}
		}
	}
	return f, words
}

// ofInfrastructure reports whether a statement is about infrastructure that is not ready, or about what that waits for.
func ofInfrastructure(v *facts.View, st *statement.Statement) bool {
	var refs []string
	for _, i := range infrastructure(v) {
		if !provisioned(i.Object) {
			refs = append(refs, facts.RefOf(i.Object))
		}
	}
	return slices.Contains(said(v).Under(refs...), st)
}
