package journal

import (
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var bestToWorst = []check.Status{check.Skipped, check.Pass, check.Unproven, check.Pending, check.Fail}

// Judge gives each invariant that applies to some operation its worst result over all of them.
// Those of an open operation are pending, unless a violation is already certain.
func (j *Journal) Judge() diagnose.Judgement {
	j.mu.Lock()
	defer j.mu.Unlock()
	out := diagnose.Judgement{Checks: []check.Result{}, Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	worst, whole := map[string]check.Result{}, newStage(&j.history)
	for _, op := range j.operations {
		s := newScene(whole, op)
		var found []finding
		moved := s.addressChanges()
		for _, i := range invariants {
			if !slices.Contains(i.kinds, op.Kind) {
				continue
			}
			o := i.judge(s)
			o.excuse(moved)
			if j.err != nil {
				o.doubt("the Journal could not be read from %v", j.err)
			} else if j.incomplete != "" {
				o.doubt("the Journal %s", j.incomplete)
			}
			found = append(found, o.findings...)
			worst[i.id] = worse(worst[i.id], o.result(i.id, op))
		}
		out.Causes = append(out.Causes, roots(found)...)
		for _, f := range moved {
			out.Warnings = append(out.Warnings, f.Cause)
		}
	}
	for _, i := range invariants {
		if result, ok := worst[i.id]; ok {
			out.Checks = append(out.Checks, result)
		}
	}
	out.Verdict = diagnose.VerdictOf(out.Checks)
	return out.Waive(j.Waivers)
}

// Probes judges the last network probes that ran to their end. It has no checks if there were none.
func (j *Journal) Probes() diagnose.Judgement {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.probes == nil {
		return diagnose.Judgement{Verdict: diagnose.Inconclusive}
	}
	judged := j.probes.Judge()
	for i, result := range judged.Checks {
		// Later probes may have failed.
		if result.Status == check.Pass && j.incomplete != "" {
			judged.Checks[i].Status, judged.Checks[i].Message = check.Unproven, "the Journal "+j.incomplete
		}
	}
	judged.Verdict = diagnose.VerdictOf(judged.Checks)
	return judged
}

// excuse turns into doubts the findings that the lab's own faults explain. Nothing fixes a changed address.
func (o *outcome) excuse(moved []finding) {
	o.findings = slices.DeleteFunc(o.findings, func(f finding) bool {
		for _, fault := range moved {
			if slices.Contains(f.causedBy, fault.Code) && f.when.To.After(fault.when.From) {
				o.doubt("%s, after the lab's fault: %s", f.Message, fault.Message)
				return true
			}
		}
		return false
	})
}

func (o outcome) result(id string, op operation) check.Result {
	status, message := check.Pass, o.proof
	switch {
	case len(o.findings) > 0:
		var messages []string
		for _, f := range o.findings {
			messages = append(messages, f.Message)
		}
		status, message = check.Fail, facts.Some(messages, "; ")
	case op.open():
		status, message = check.Pending, "it has not ended"
	case len(o.doubts) > 0:
		status, message = check.Unproven, facts.Some(o.doubts, "; ")
	case o.skip != "":
		status, message = check.Skipped, o.skip
	}
	return check.Result{ID: id, Status: status, Message: op.title() + ": " + message}
}

func worse(a, b check.Result) check.Result {
	switch rank := slices.Index(bestToWorst, b.Status) - slices.Index(bestToWorst, a.Status); {
	case rank > 0:
		return b
	case rank == 0:
		a.Message += ". " + b.Message
	}
	return a
}

// roots returns one cause for each fault, with its repetitions and what it led to under it.
func roots(found []finding) []diagnose.Cause {
	var causes []diagnose.Cause
	under := make([]int, len(found))
	found = slices.Concat(slices.DeleteFunc(slices.Clone(found), func(f finding) bool { return f.waited }), slices.DeleteFunc(found, func(f finding) bool { return !f.waited }))
	for i, f := range found {
		// The invariants are in an order that puts a fault before what it leads to.
		earlier := slices.IndexFunc(found[:i], func(root finding) bool {
			return f.waited && !root.waited || slices.Contains(f.causedBy, root.Code) && root.when.Widen(lostSamples, recovery).Overlaps(f.when.Widen(0, jitter))
		})
		if earlier >= 0 {
			under[i] = under[earlier]
			causes[under[i]].Consequences = append(causes[under[i]].Consequences, f.Message)
			continue
		}
		under[i] = slices.IndexFunc(causes, func(c diagnose.Cause) bool { return c.Code == f.Code && c.Fix == f.Fix })
		if under[i] < 0 {
			under[i], causes = len(causes), append(causes, f.Cause)
			continue
		}
		again := &causes[under[i]]
		again.Consequences = append(again.Consequences, "Likewise: "+f.Message)
		for _, object := range f.Objects {
			if !slices.Contains(again.Objects, object) {
				again.Objects = append(again.Objects, object)
			}
		}
	}
	return causes
}
