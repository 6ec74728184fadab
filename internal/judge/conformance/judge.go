package conformance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Outcome is a run's judgement, with its counts.
type Outcome struct {
	diagnose.Judgement
	// Tally is nil if the run had no end-to-end tests, or they did not start.
	Tally *Tally
}

// Judge says what the results prove. A run that is only incomplete is inconclusive, and has a cause all the same.
func (r *Results) Judge() Outcome {
	o := Outcome{Judgement: diagnose.Judgement{Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}}
	blockers := r.record.Blockers
	if r.begun == 0 {
		blockers = slices.Concat(blockers, r.awaited)
	}
	switch {
	case !r.tested:
		for _, id := range []string{startedID, passedID, completeID, certifiedID} {
			o.say(id, check.Skipped, "the run had no end-to-end tests")
		}
	case len(blockers) > 0:
		o.block(blockers)
	default:
		o.judgeSpecs(r)
	}
	o.judgePlugins(r.plugins)
	o.Verdict = diagnose.VerdictOf(o.Checks)
	return o
}

func (o *Outcome) say(id string, status check.Status, message string) {
	o.Checks = append(o.Checks, check.Result{ID: id, Status: status, Message: message})
}

func (o *Outcome) block(blockers []Blocker) {
	cause := diagnose.Cause{Code: blockedRule.Code, Fix: blockedRule.Fix, Objects: []string{}}
	var reasons []string
	for _, b := range blockers {
		if b.Node != "" {
			b.Why = "Node " + b.Node + " " + b.Why
			cause.Objects = append(cause.Objects, "Node/"+b.Node)
		}
		reasons = append(reasons, b.Why)
	}
	if more := len(reasons) - maxNamed; more > 0 {
		reasons = append(reasons[:maxNamed], fmt.Sprintf("and %d more", more))
	}
	cause.Objects, cause.Message = slices.Compact(cause.Objects), "The tests cannot start: "+strings.Join(reasons, "; ")
	o.Causes = append(o.Causes, cause)
	o.say(startedID, check.Fail, strings.Join(reasons, "; "))
	for _, id := range []string{passedID, completeID, certifiedID} {
		o.say(id, check.Pending, "not run: the tests did not start")
	}
}

func (o *Outcome) judgeSpecs(r *Results) {
	o.Tally = new(r.Tally())
	t, gap := o.Tally, r.gap(*o.Tally)
	ran, failures := t.Passed+len(t.Failed), slices.Concat(r.setUp, t.Failed)
	if ran > 0 {
		o.say(startedID, check.Pass, "the tests found the Nodes fit")
	} else {
		o.say(startedID, check.Unproven, "no spec came to a result")
	}

	switch headline := fmt.Sprintf("%d of %s failed", len(t.Failed), facts.Count(ran, "spec")); {
	case len(failures) > 0:
		if len(t.Failed) == 0 {
			headline = "The suite failed outside its specs"
		}
		o.say(passedID, check.Fail, headline)
		o.Causes = append(o.Causes, listing(failedRule, headline, failures, len(failures)))
	case ran == 0:
		o.say(passedID, check.Unproven, "no spec came to a result")
	default:
		o.say(passedID, check.Pass, t.String())
	}

	if gap == "" {
		o.say(completeID, check.Pass, "every spec that was asked for ran")
	} else if o.say(completeID, check.Unproven, gap); len(r.setUp) == 0 || ran > 0 {
		// Specs that a failed set-up kept from running are no further fault.
		o.Causes = append(o.Causes, listing(incompleteRule, "The run is incomplete: "+gap, t.NotRun, maxNamed))
	}

	t.Certifiable = t.Mode == Certified && gap == "" && len(failures) == 0
	switch {
	case t.Certifiable && r.list == nil && listed[semver.MajorMinor(t.KubernetesVersion)] == 0:
		t.Certifiable = false
		o.say(certifiedID, check.Skipped, fmt.Sprintf("all %d conformance specs of the JUnit passed; to hold them to the version's own list, put its %s beside the JUnit", t.Total, ListFile))
	case t.Certifiable:
		o.say(certifiedID, check.Pass, fmt.Sprintf("all %d conformance specs of %s passed", t.Total, cmp.Or(t.KubernetesVersion, "the list")))
	case t.Mode != Certified:
		o.say(certifiedID, check.Skipped, "this is no certification: "+t.String())
	case len(failures) > 0:
		o.say(certifiedID, check.Fail, "this is no certification: "+t.String())
	default:
		o.say(certifiedID, check.Unproven, "this is no certification: "+t.String())
	}
}

// gap says why the run is not whole, if it is not.
func (r *Results) gap(t Tally) string {
	ran := t.Passed + len(t.Failed)
	switch cutOff := cmp.Or(r.record.CutOff, r.cutOff); {
	case cutOff != "":
		return "it was cut off. " + cutOff
	case len(r.specs) == 0:
		return "it left no JUnit with specs, so it was cut off or is still going"
	case r.dryRun:
		return "it was a dry run"
	case ran == 0 && len(t.NotRun) == 0:
		return "every spec was skipped"
	case len(t.NotRun) > 0:
		return facts.Count(len(t.NotRun), "required spec") + " did not run"
	case r.begun < r.planned:
		return fmt.Sprintf("%d of the %d specs that were planned have a result", r.begun, r.planned)
	case t.Mode == Certified && t.Covered < t.Total:
		return fmt.Sprintf("%s has %d conformance specs, and the JUnit has %d", t.KubernetesVersion, t.Total, t.Covered)
	case t.Mode == Certified && t.Total == 0:
		return "the JUnit has no conformance spec"
	case t.Mode == Certified && r.testVersion != "" && semver.MajorMinor(r.testVersion) != semver.MajorMinor(t.KubernetesVersion):
		return fmt.Sprintf("the tests are those of %s, and the cluster is %s", r.testVersion, t.KubernetesVersion)
	case r.unsuccessful && len(t.Failed)+len(r.setUp) == 0:
		return "Ginkgo says that the suite failed, and the JUnit does not say where"
	}
	return ""
}

func (o *Outcome) judgePlugins(plugins []plugin) {
	var names, open []string
	var failures []Spec
	for _, p := range plugins {
		names, failures = append(names, p.name), append(failures, p.failed...)
		if p.open != "" || p.passed+len(p.failed) == 0 {
			open = append(open, p.name+": "+cmp.Or(p.open, "it passed nothing"))
		}
	}
	switch headline := facts.Count(len(failures), "test") + " of Sonobuoy's other plugins failed"; {
	case len(plugins) == 0:
		o.say(pluginsID, check.Skipped, "the run had no other Sonobuoy plugin")
	case len(failures) > 0:
		o.say(pluginsID, check.Fail, headline)
		o.Causes = append(o.Causes, listing(failedRule, headline, failures, len(failures)))
	case len(open) > 0:
		o.say(pluginsID, check.Unproven, strings.Join(open, "; "))
		o.Causes = append(o.Causes, listing(incompleteRule, "A plugin has no whole result. "+strings.Join(open, "; "), nil, 0))
	default:
		o.say(pluginsID, check.Pass, strings.Join(names, ", "))
	}
}

// maxNamed bounds the Nodes, and the specs that did not run, in a message. The JSON has them all.
const maxNamed = 10

// listing gives each spec a line for its name, and one for its message.
func listing(rule diagnose.Rule, headline string, specs []Spec, limit int) diagnose.Cause {
	cause, lines := diagnose.Cause{Code: rule.Code, Fix: rule.Fix, Objects: []string{}}, []string{headline}
	if len(specs) > limit {
		lines[0] += fmt.Sprintf(". These are the first %d, and -o json has all", limit)
	}
	for _, spec := range specs[:min(len(specs), limit)] {
		cause.Objects = append(cause.Objects, "Spec/"+spec.Name)
		lines = append(lines, "• "+spec.Name, spec.Message)
	}
	cause.Message = strings.Join(lines, "\n")
	return cause
}
