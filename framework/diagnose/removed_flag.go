package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var removedFlag = rule{"removed-flag", about{
	evidence: "kubeadm's configuration gives a component a flag or a value that the version asked for lacks, or a control-plane pod is down with one. A warning for a version that is only planned",
	grace:    "10 s",
	fix:      "Remove the flag, or use an external cloud provider in place of an in-tree one",
}, func(v *facts.View) []finding {
	var found []finding
	for _, bad := range badFlags(v) {
		f := finding{
			Cause: bad.Cause, warning: bad.planned,
			// One apply changes a version and its flags a moment apart.
			since: facts.Latest(bad.owner.GetCreationTimestamp().Time, v.Intent().Since), grace: 10 * time.Second,
			breaks: []check.Check{check.ClusterAvailable, check.MachinesRunning}, blocks: check.All(),
		}
		if bad.owner != v.Future.FutureControlPlane() {
			f.blocks = behindWorker
		}
		if !f.warning {
			f.Consequences = unpaired(v)
			f = orWarning(v, f)
		}
		// A flag that is repeated for init, join and each group of workers is one mistake.
		if i := slices.IndexFunc(found, func(other finding) bool { return other.warning == f.warning }); i < 0 {
			found = append(found, f)
		} else if !slices.Contains(found[i].Objects, f.Objects[0]) || found[i].Fix != f.Fix {
			found[i].Message += ". " + f.Message
			found[i].Fix = strings.Join(slices.Compact([]string{found[i].Fix, f.Fix}), ". ")
			found[i].Objects = slices.Compact(append(found[i].Objects, f.Objects...))
		}
	}
	if !slices.ContainsFunc(found, func(f finding) bool { return !f.warning }) && v.Sees() {
		found = append(found, podWithBadFlag(v)...)
	}
	return found
}}

var removedFlagAhead = foresight{"removed-flag", "kubeadm's configuration gives a component a flag or a value that its version, or the upgrade's target, lacks", func(v *facts.View) []Mistake {
	var mistakes []Mistake
	for _, bad := range badFlags(v) {
		// A class's patches may drop the flag at the version that lacks it.
		mistakes = append(mistakes, Mistake{Cause: bad.Cause, Field: bad.path, Warning: bad.planned && facts.Str(v.Cluster(), "spec", "topology", "version") != ""})
	}
	return mistakes
}}

var unknownFlag = regexp.MustCompile(`unknown flag: --([\w.-]+)`)

// podWithBadFlag serves a workload side alone, and flags that the table lacks.
func podWithBadFlag(v *facts.View) []finding {
	for _, pod := range v.Pods {
		program := pod.Labels["component"]
		if !isFoundation(pod) || components[program] == "" || len(pod.Spec.Containers) == 0 || !slices.ContainsFunc(facts.Containers(pod), crashing) {
			continue
		}
		if problem, fix := badArgument(v, pod, program); problem != "" {
			return []finding{orWarning(v, finding{
				Cause: Cause{
					Objects: []string{facts.Ref("Pod", pod.Namespace, pod.Name)}, Fix: fix, Consequences: unavailable(v),
					Message: fmt.Sprintf("Pod %s/%s cannot start: %s", pod.Namespace, pod.Name, problem),
				},
				since: pod.CreationTimestamp.Time, grace: 10 * time.Second,
				breaks: []check.Check{check.ClusterAvailable, check.MachinesRunning, check.NodesReady, check.CNIReady, check.CCMReady}, blocks: check.All(),
			})}
		}
	}
	return nil
}

func badArgument(v *facts.View, pod *corev1.Pod, program string) (problem, fix string) {
	container := pod.Spec.Containers[0]
	_, tag := facts.SplitImage(container.Image)
	minor, _ := facts.Minor(tag)
	refused := unknownFlag.FindStringSubmatch(v.Log(pod.Namespace, pod.Name))
	for _, word := range slices.Concat(container.Command, container.Args) {
		flag, isFlag := strings.CutPrefix(word, "--")
		name, value, _ := strings.Cut(flag, "=")
		if problem, fix = flagProblem(program, minor, name, value); isFlag && problem != "" {
			return problem, fix
		}
		if isFlag && refused != nil && refused[1] == name {
			return fmt.Sprintf("%s %s says %q", program, tag, refused[0]), fmt.Sprintf("Remove --%s from the arguments of %s", name, program)
		}
	}
	return "", ""
}
