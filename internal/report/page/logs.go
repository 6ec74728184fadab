package page

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	maxLogs      = 4
	maxLogLines  = 25
	maxLogLength = 500
)

type logTail struct{ Name, Why, Text string }

// logsOf picks, of the Snapshot's logs, those that bear on the causes. The likeliest are first.
func logsOf(s *snapshot.Snapshot, blamed []string) []logTail {
	var named, others []logTail
	// A pod's name starts with that of its Deployment or DaemonSet.
	isBlamed := func(name string) bool {
		return slices.ContainsFunc(blamed, func(b string) bool { return name == b || strings.HasPrefix(name, b+"-") })
	}
	for _, machine := range s.Management().List("Machine") {
		named = addTail(named, "Machine "+machine.GetName(), "its boot log", s.Log(snapshot.BootLogs, machine.GetName()))
	}
	for _, pod := range s.Workload().List("Pod") {
		name, log := pod.GetNamespace()+"/"+pod.GetName(), s.Log(pod.GetNamespace(), pod.GetName())
		if isBlamed(pod.GetName()) {
			named = addTail(named, name, "a cause points to it", log)
		} else if !podReady(pod) {
			others = addTail(others, name, "it is not ready", log)
		}
	}
	for _, pod := range s.Providers().List("Pod") {
		log, why := s.Log(pod.GetNamespace(), pod.GetName()), "a cause points to it"
		if !isBlamed(pod.GetName()) {
			why, log = "only the lines that name a cause's object", strings.Join(slices.DeleteFunc(strings.SplitAfter(log, "\n"), func(line string) bool {
				return !slices.ContainsFunc(blamed, func(b string) bool { return strings.Contains(line, b) })
			}), "")
		}
		named = addTail(named, pod.GetNamespace()+"/"+pod.GetName(), why, log)
	}
	all := slices.Concat(named, others)
	return all[:min(len(all), maxLogs)]
}

func addTail(tails []logTail, name, why, log string) []logTail {
	if strings.TrimSpace(log) == "" {
		return tails
	}
	lines := strings.Split(strings.TrimRight(log, "\n"), "\n")
	lines = lines[max(0, len(lines)-maxLogLines):]
	for i, line := range lines {
		lines[i] = shorten(strings.ReplaceAll(line, "\t", "    "), maxLogLength)
	}
	return append(tails, logTail{name, why, strings.Join(lines, "\n")})
}

func podReady(pod *unstructured.Unstructured) bool {
	value, _, _ := unstructured.NestedFieldNoCopy(pod.Object, "status", "conditions")
	conditions, _ := value.([]any)
	return slices.ContainsFunc(conditions, func(c any) bool {
		fields, _ := c.(map[string]any)
		return fields["type"] == "Ready" && fields["status"] == "True"
	})
}
