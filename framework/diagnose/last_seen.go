package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// quoted is how many Events, and how many log lines, a cause quotes.
const quoted = 3

// lastSeen quotes the last Events about an object, and the last lines of its log or its controller's, as sentences to append.
func lastSeen(v *facts.View, ref string) string {
	parts := strings.Split(ref, "/")
	kind, name, namespace := parts[0], parts[len(parts)-1], ""
	if len(parts) == 3 {
		namespace = parts[1]
	}
	side := v.Management()
	if kind == "Pod" || kind == "Node" || side.Get(kind, namespace, name) == nil {
		side = v.Workload()
	}
	o := side.Get(kind, namespace, name)
	if o == nil {
		return ""
	}
	var events []string
	for _, e := range eventsAbout(side, o) {
		events = append(events, eventWords(e))
	}
	whose, lines := "Its controller's log", providerLog(v, o)
	if kind == "Pod" {
		whose, lines = "Its log", strings.Split(strings.TrimSpace(v.Log(namespace, name)), "\n")
	}
	var text string
	if events = slices.Compact(events); len(events) > 0 {
		text += ". Its last Events: " + strings.Join(events[max(0, len(events)-quoted):], " | ")
	}
	if words := strings.Join(logEnd(lines), " | "); words != "" {
		text += ". " + whose + " ends: " + words
	}
	return text
}

// logEnd returns the last lines, after the last error if that came earlier.
func logEnd(lines []string) []string {
	cut := max(0, len(lines)-quoted)
	end := slices.Clone(lines[cut:])
	for i, line := range slices.Backward(lines) {
		if errorLine.MatchString(line) {
			if i < cut {
				end[0] = line
			}
			break
		}
	}
	for i, line := range end {
		// What follows names the object again.
		line, _, _ = strings.Cut(line, ` controller="`)
		end[i] = facts.Brief(line)
	}
	return end
}

// eventsAbout returns an object's Events, the newest last.
func eventsAbout(side snapshot.Side, o *facts.Object) []*facts.Object {
	var events []*facts.Object
	for _, e := range side.List("Event") {
		if cmp.Or(facts.Str(e, "involvedObject", "name"), facts.Str(e, "regarding", "name")) != o.GetName() {
			continue
		}
		// A kubelet gives its Node's name for the UID.
		about := facts.Subject(e)
		if about.Kind == o.GetKind() && cmp.Or(about.Namespace, o.GetNamespace()) == o.GetNamespace() && (about.UID == "" || about.UID == o.GetUID() || about.Kind == "Node") {
			events = append(events, e)
		}
	}
	slices.SortStableFunc(events, func(a, b *facts.Object) int { return eventTime(a).Compare(eventTime(b)) })
	return events
}

func eventTime(e *facts.Object) time.Time {
	return facts.Latest(e.GetCreationTimestamp().Time, facts.Time(e.Object, "lastTimestamp"), facts.Time(e.Object, "eventTime"), facts.Time(e.Object, "series", "lastObservedTime"))
}

func eventWords(e *facts.Object) string {
	return facts.Str(e, "reason") + ": " + facts.Brief(facts.Str(e, "message")+facts.Str(e, "note"))
}

// lastExit quotes what the runtime says of a container that is down, which is all there is of one that never started.
func lastExit(pod *corev1.Pod) string {
	for _, c := range facts.Containers(pod) {
		if run := cmp.Or(c.State.Terminated, c.LastTerminationState.Terminated); !c.Ready && run != nil && run.ExitCode != 0 {
			return strings.TrimSuffix(fmt.Sprintf(". Its container %s ended with status %d (%s): %s", c.Name, run.ExitCode, cmp.Or(run.Reason, "Error"), facts.Brief(run.Message)), ": ")
		}
		if waiting := c.State.Waiting; waiting != nil && waiting.Message != "" {
			return ": " + facts.Brief(waiting.Message)
		}
	}
	return ""
}

// blockedAddon comes after the Nodes, since an addon's pods wait for them.
func blockedAddon(v *facts.View) (string, string) {
	if !v.Sees() {
		return "", ""
	}
	workloads := slices.Concat(v.CCMs, v.CNIs)
	for _, addon := range v.Intent().Addons {
		workloads = append(workloads, v.Delivering.Present(addon)...)
	}
	for _, w := range workloads {
		why := v.Unready(w)
		if why == "" {
			continue
		}
		for _, pod := range w.Pods {
			if trouble := v.PodTrouble(pod); trouble != "" {
				return facts.Ref("Pod", pod.Namespace, pod.Name), trouble + lastExit(pod)
			}
		}
		return facts.RefOf(w.Object), strings.TrimPrefix(why, w.String()+" ")
	}
	return "", ""
}
