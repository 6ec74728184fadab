package statement

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/text/memoize"
)

func (s *Set) fromObject(n *node) {
	for _, c := range facts.AllConditions(n.Object) {
		s.fromCondition(n, c)
	}
	if n.pod != nil {
		s.fromContainers(n)
		return
	}
	for _, f := range statusErrors(n.Object) {
		st := Statement{Said: Said{Source: Status}, label: f.path + ": ", words: f.value, Class: classify(f.value, true)}
		switch {
		case !strings.Contains(f.value, " "):
			// The deeper field tells which part has failed.
			st.core = f.path + " " + f.value
			s.add(n, st, terse+strings.Count(f.path, "["))
		case strings.HasSuffix(f.path, "failureMessage"):
			st.Class = max(st.Class, Error)
			s.add(n, st, lastWords)
		default:
			s.add(n, st, 0)
		}
	}
	s.fromHolds(n)
}

// badIfTrue matches the types of condition that are False of an object at its goal.
var badIfTrue = regexp.MustCompile(`^(Paused|Deleting|Scaling|RollingOut|Remediating|Updating|Reconciling|Terminating|Disruption)|` +
	`(Pressure|Unavailable|Failed|Failure|Error|Degraded|Stalled|Deadlock|Filesystem|Exceeded|Problem)$`)

func (s *Set) fromCondition(n *node, c facts.Condition) {
	negative := badIfTrue.MatchString(c.Type)
	// Progressing is True of a Deployment at rest, and of other kinds while they retry.
	if c.Type == "Paused" || c.Type != "Progressing" && negative != c.True() || negative && c.Status == "Unknown" {
		return
	}
	byReason := classify(c.Reason, c.Severity == "Error")
	st := Statement{Said: Said{Source: Condition, First: c.Since}, label: c.Type + "=" + c.Status, words: c.Message}
	adjustment := 0
	if c.Message == "" {
		st.label, st.words, st.Class = st.label+": ", c.Reason, min(byReason, Error)
		st.core, adjustment = c.Type+" "+c.Reason, -5
		if st.Class >= Error {
			adjustment = terse
		} else if c.Reason == "Not"+c.Type || strings.HasPrefix(c.Reason, "Not") || c.Reason == c.Type {
			st.Class = Stage
		}
	} else {
		if c.Reason != "" {
			st.label += " (" + Cut(c.Reason, 60) + ")"
		}
		st.label, st.Class = st.label+": ", classify(c.Message, byReason >= Error && c.Status != "Unknown")
	}
	switch {
	case n.state != away && st.Class < Symptom, c.Type == "Progressing" && st.Class < Error:
		return
	// Cluster API sums up other conditions as a list.
	case strings.HasPrefix(c.Message, "* "):
		adjustment += secondHand
	// What kept an object from being made need not keep it from going.
	case n.GetDeletionTimestamp() != nil && n.GetDeletionTimestamp().After(c.Since) && !strings.Contains(strings.ToLower(c.Reason+c.Message), "delet"):
		adjustment += secondHand
	case st.Class == Wait && read(c.Message).detail:
		adjustment += 10
	}
	s.add(n, st, adjustment)
}

type statusField struct{ path, value string }

var (
	errorKey   = regexp.MustCompile(`(?i)(error|failure|fault)s?(\.?(message|reason|type))?$`)
	stateKey   = regexp.MustCompile(`(?i)(message|reason|state|phase|status)$`)
	errorState = regexp.MustCompile(`(?i)err(or|[A-Z])|fail|unschedulable|back-?off|degraded|timed? ?out`)
)

// statusErrors finds the fields of a status, other than conditions, that tell of an error by their name or their value.
func statusErrors(o *facts.Object) (found []statusField) {
	var walk func(path string, value any, depth int)
	walk = func(path string, value any, depth int) {
		switch v := value.(type) {
		case []any:
			for _, item := range v {
				if fields, isMap := item.(map[string]any); isMap && facts.Field[string](fields, "name") != "" {
					walk(path+"["+facts.Field[string](fields, "name")+"]", item, depth)
				} else {
					walk(path, item, depth)
				}
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				if key != "conditions" && key != "images" && depth < 5 {
					walk(path+"."+key, v[key], depth+1)
				}
			}
		case string:
			if v != "" && isErrorKey(path) || isStateKey(path) && (errorState.MatchString(v) || strings.Contains(v, " ") && read(v).reason) {
				found = append(found, statusField{path, v})
			}
		}
	}
	walk("status", o.Object["status"], 0)
	return found
}

var isErrorKey, isStateKey = memoize.Func(errorKey.MatchString), memoize.Func(stateKey.MatchString)

// fromHolds reads pauses, and the hooks that a condition says are waited for. A hook does nothing until its moment comes.
func (s *Set) fromHolds(n *node) {
	since := facts.Time(n.Object.Object, "metadata", "deletionTimestamp")
	if paused := facts.ConditionOf(n.Object, "Paused"); paused.True() {
		since = paused.Since
	}
	hold := func(source, words string) {
		s.add(n, Statement{Said: Said{Source: source, First: since}, words: words, Class: Hold}, 0)
	}
	if facts.Field[bool](n.Object.Object, "spec", "paused") {
		hold(Observed, "is paused by spec.paused, so no controller acts on it")
	}
	conditions := facts.AllConditions(n.Object)
	hooked := slices.ContainsFunc(conditions, func(c facts.Condition) bool {
		return c.True() == badIfTrue.MatchString(c.Type) && strings.Contains(strings.ToLower(c.Reason+c.Message), "hook")
	})
	var hooks []string
	annotations := n.GetAnnotations()
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		if strings.HasSuffix(key, "/paused") {
			hold(Annotation, "is paused by the annotation "+key+", so no controller acts on it")
		} else if strings.Contains(key, ".hook.") && (hooked || len(conditions) == 0 && n.GetDeletionTimestamp() != nil) {
			hooks = append(hooks, strings.TrimSuffix(key+"="+annotations[key], "="))
		}
	}
	if len(hooks) > 0 {
		hold(Annotation, "waits for whoever set the hook "+strings.Join(hooks, ", ")+" to remove it")
	}
}

// fromContainers quotes the runtime, which is all there is of a container that never started.
func (s *Set) fromContainers(n *node) {
	if n.state != away {
		return
	}
	for _, c := range facts.Containers(n.pod) {
		said := Said{Source: Container, By: "the kubelet"}
		if waiting := c.State.Waiting; waiting != nil && waiting.Message != "" {
			s.add(n, Statement{Said: said, label: waiting.Reason + ": ", words: waiting.Message, Class: classify(waiting.Message, true)}, 0)
		}
		run := cmp.Or(c.State.Terminated, c.LastTerminationState.Terminated)
		if run == nil || run.ExitCode == 0 {
			continue
		}
		said.Count, said.Last = int(c.RestartCount), run.FinishedAt.Time
		st := Statement{Said: said, words: fmt.Sprintf("container %s exited with status %d (%s)", c.Name, run.ExitCode, cmp.Or(run.Reason, "Error"))}
		if st.Class = classify(st.words, true); run.Message != "" {
			st.label, st.words, st.Class = st.words+": ", run.Message, max(Error, classify(run.Message, true))
		}
		adjustment := -10
		if st.Class > Symptom {
			adjustment = lastWords
		}
		s.add(n, st, adjustment)
	}
}

// crashed reports whether a pod is down because a container has ended.
func crashed(n *node) bool {
	return n.pod != nil && n.state == away && slices.ContainsFunc(facts.Containers(n.pod), func(c corev1.ContainerStatus) bool {
		return c.RestartCount > 0 || c.State.Terminated != nil && c.State.Terminated.ExitCode != 0
	})
}
