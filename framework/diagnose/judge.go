package diagnose

import (
	"cmp"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Judge runs the built-in checks, the Intent's and then the extra ones, and looks for the causes of those that are unsatisfied.
//
// Such a check stays pending until a cause is final, or its grace has run out, or nothing has progressed
// for the Intent's stall limit. Then the checks which that cause explains fail.
func Judge(s *snapshot.Snapshot, extra ...check.Check) Judgement {
	v := facts.Of(s)
	j, standing := Judgement{Causes: []Cause{}, Warnings: []Cause{}}, check.For(s.Intent())
	for _, c := range append(standing, extra...) {
		j.Checks = append(j.Checks, c.Run(s))
	}
	// No condition need show that a controller never gets to the end of its work.
	converged := &j.Checks[slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == check.Converged.ID })]
	if failing := neverReconciled(v); converged.Status == check.Pass && len(failing) > 0 {
		converged.Status, converged.Message = check.Pending, "its controller keeps failing on "+failing[0].Object
	}
	// An extra check is a step that a spec waits for, and a waiver must not end that wait.
	copy(j.Checks, Judgement{Checks: j.Checks[:len(standing)]}.Waive(s.Intent().Waivers).Checks)
	asRun := slices.Clone(j.Checks)

	open := func(c check.Check) bool { return isOpen(asRun, c.ID) }
	var candidates []finding
	for _, f := range findings(v) {
		if f.warning {
			j.Warnings = append(j.Warnings, f.Cause)
		} else if slices.ContainsFunc(f.breaks, open) && !slices.ContainsFunc(f.after, open) {
			candidates = append(candidates, f)
		}
	}
	ripening := false
	for _, f := range candidates {
		switch {
		case slices.ContainsFunc(candidates, func(root finding) bool { return slices.Contains(f.causedBy, root.Code) }):
		case slices.ContainsFunc(candidates, func(root finding) bool { return slices.Contains(root.causes, f.Code) }):
		case slices.Contains(s.Intent().Provoked, f.Code):
		case f.needsStall && !stalled(v, min(v.StallLimit(), patience)) && (f.upstream == nil || !persists(v)):
		case f.grace > 0 && !v.Held(f.since, f.grace):
			ripening = true
		default:
			j.Causes = append(j.Causes, explained(v, f))
			j.fail(slices.Concat(f.breaks, f.blocks))
		}
	}
	if len(j.Causes) == 0 {
		j.failOwn(v)
	}
	if len(j.Causes) == 0 && !ripening {
		j.failStalled(v)
	}
	// No rule knows an extra check, so one that fails by itself has only its own words.
	for _, r := range asRun {
		if r.Status == check.Fail {
			j.Causes = append(j.Causes, Cause{
				Code: unknown.Code, Objects: []string{}, Message: "The check " + r.ID + " failed: " + r.Message, Fix: "No rule explains this. Start from the check's message",
			})
		}
	}
	j.Checks = append(j.Checks, MissingEvidence(s.Missing())...)
	if j.Verdict = VerdictOf(j.Checks); j.Verdict == Inconclusive {
		j.Suspects = reported(suspects(v, j.Checks))
	}
	j.Next = v.Next()
	return j
}

func findings(v *facts.View) []finding {
	apply := rules
	// A cluster on its way down shows every symptom.
	if c := v.Cluster(); c != nil && c.GetDeletionTimestamp() != nil {
		apply = []rule{providerNotRunning, deletionBlocked}
	}
	var all []finding
	for _, r := range apply {
		for _, f := range r.find(v) {
			f.Code, f.Fix = r.code, cmp.Or(f.Fix, r.fix)
			all = append(all, f)
		}
	}
	return all
}

// orWarning makes a warning of a fault that has outlasted its grace and holds nothing up yet.
func orWarning(v *facts.View, f finding) finding {
	f.warning = !slices.ContainsFunc(f.breaks, func(c check.Check) bool { return c.Run(v.Snapshot).Status == check.Pending }) && v.Held(f.since, f.grace)
	return f
}

func isOpen(results []check.Result, id string) bool {
	return slices.ContainsFunc(results, func(r check.Result) bool { return r.ID == id && r.Status == check.Pending })
}

func (j *Judgement) fail(checks []check.Check) {
	for i, r := range j.Checks {
		if r.Status == check.Pending && slices.ContainsFunc(checks, func(c check.Check) bool { return c.ID == r.ID }) {
			j.Checks[i].Status = check.Fail
		}
	}
}

// failStalled fails every pending check once the cluster has come to a standstill.
func (j *Judgement) failStalled(v *facts.View) {
	cause, stuck := standstill(v, j.Checks)
	if !stuck {
		return
	}
	j.Causes = append(j.Causes, cause)
	for i, r := range j.Checks {
		if r.Status == check.Pending {
			j.Checks[i].Status = check.Fail
		}
	}
}
