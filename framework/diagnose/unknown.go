package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// unknown describes a stall that no rule explains, by the object that everything else is waiting for.
func unknown(v *facts.View, first check.Result) Cause {
	cause := Cause{
		Code: codeUnknown, Objects: []string{},
		Message: fmt.Sprintf("Nothing has progressed for %s, and %s does not hold: %s", v.StallLimit(), first.ID, first.Message),
		Fix:     "No rule explains this. Start from what is named here, and from the log of the controller that owns it",
	}
	for _, deepest := range []func(*facts.View) (ref, state string){blockedProvider, blockedDelivery, blockedPod, blockedNode, blockedAddon, blockedMachine} {
		if ref, state := deepest(v); ref != "" {
			cause.Objects = []string{ref}
			cause.Message = fmt.Sprintf("Nothing has progressed for %s. The deepest blocked object is %s, which %s", v.StallLimit(), strings.Replace(ref, "/", " ", 1), state) + lastSeen(v, ref)
			cause.Consequences = []string{first.ID + ": " + first.Message}
			break
		}
	}
	return cause
}

// blockedProvider follows the order in which Cluster API waits for its providers. Workers wait for the control plane.
func blockedProvider(v *facts.View) (string, string) {
	if v.Health.Paused() {
		return facts.RefOf(v.Cluster()), "is paused"
	}
	objects := []*facts.Object{v.Follow(v.Cluster(), "spec", "infrastructureRef")}
	initialised := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized").Status != "False"
	for _, controlPlane := range []bool{true, false} {
		for _, m := range v.Machines {
			if m.ControlPlane == controlPlane && (controlPlane || initialised) {
				objects = append(objects, v.Follow(m.Object, "spec", "bootstrap", "configRef"), m.Infra)
			}
		}
	}
	for _, pool := range v.Pools {
		if initialised {
			objects = append(objects, v.Follow(pool, "spec", "template", "spec", "infrastructureRef"))
		}
	}
	for _, o := range objects {
		if o != nil && !provisioned(o) {
			return facts.RefOf(o), says(o, "Ready")
		}
	}
	return "", ""
}

func provisioned(o *facts.Object) bool {
	if c := facts.ConditionOf(o, "Ready"); c.Type != "" {
		return c.True()
	}
	return facts.Field[bool](o.Object, "status", "ready") || facts.Field[bool](o.Object, "status", "initialization", "provisioned") ||
		facts.Field[bool](o.Object, "status", "initialization", "dataSecretCreated")
}

func says(o *facts.Object, types ...string) string {
	if message := facts.Str(o, "status", "failureMessage"); message != "" {
		return "has failed: " + facts.Brief(message)
	}
	if c := facts.ConditionOf(o, types...); c.Type != "" {
		return "says " + c.String()
	}
	return "reports no condition, so its controller may not be running"
}

// Every delivery waits for the workload API, so one is to blame only once a Node is there.
func blockedDelivery(v *facts.View) (string, string) {
	for _, d := range v.Deliveries {
		if d.Waiting != "" && len(v.Nodes) > 0 {
			return facts.RefOf(d.By), "is not delivered: " + d.Waiting
		}
	}
	return "", ""
}

// blockedPod looks at what the CCM and the CNI depend on, and then at themselves.
func blockedPod(v *facts.View) (string, string) {
	if !v.Sees() {
		return "", ""
	}
	pods := slices.DeleteFunc(slices.Clone(v.Pods), func(pod *corev1.Pod) bool { return !isFoundation(pod) || facts.Finished(pod) })
	for _, w := range slices.Concat(v.CCMs, v.CNIs) {
		pods = append(pods, w.Pods...)
	}
	for _, pod := range pods {
		if why := v.PodTrouble(pod); why != "" {
			return facts.Ref("Pod", pod.Namespace, pod.Name), why + lastExit(pod)
		}
	}
	if tainted := v.Tainted(facts.CloudTaint); len(tainted) > 0 {
		for _, w := range v.CCMs {
			for _, pod := range w.Pods {
				return facts.Ref("Pod", pod.Namespace, pod.Name), "runs but has not initialised Node " + tainted[0].Name
			}
		}
	}
	return "", ""
}

// isFoundation picks out the control plane, kube-proxy and their like, which run before there is a pod network.
func isFoundation(pod *corev1.Pod) bool {
	return pod.Namespace == "kube-system" && pod.Spec.HostNetwork
}

var errorLine = regexp.MustCompile(`^[EF]\d{4} |(?i)\b(error|fatal|panic|failed)\b`)

// lastWords quotes a pod's last error, or else its last warning Event, as a sentence to append.
func lastWords(v *facts.View, pod *corev1.Pod) string {
	// Go's HTTP server logs this whenever a client, such as a probe that has timed out, hangs up.
	lines := slices.DeleteFunc(v.LogLines(pod, 20), func(line string) bool { return strings.Contains(line, "http: TLS handshake error") })
	for _, line := range slices.Backward(lines) {
		if errorLine.MatchString(line) {
			return ". Its log says: " + facts.Brief(line)
		}
	}
	if reason, message := v.LastWarning(pod); reason != "" && reason != "BackOff" {
		return fmt.Sprintf(". Its last warning is %s: %s", reason, message)
	}
	if len(lines) > 0 {
		return ". Its log ends: " + facts.Brief(lines[len(lines)-1])
	}
	return ""
}

func blockedNode(v *facts.View) (string, string) {
	for _, n := range v.Nodes {
		if c := facts.NodeCondition(n, corev1.NodeReady); !c.True() {
			return facts.Ref("Node", "", n.Name), "says " + c.String()
		}
		if n.Spec.ProviderID == "" && len(v.Machines) > 0 {
			return facts.Ref("Node", "", n.Name), "has no provider ID"
		}
	}
	return "", ""
}

func blockedMachine(v *facts.View) (string, string) {
	for _, controlPlane := range []bool{true, false} {
		for _, m := range v.Machines {
			switch {
			case m.ControlPlane != controlPlane:
			case m.Deleting:
				return facts.RefOf(m.Object), "is being deleted and " + says(m.Object, "Deleting", "Ready")
			case facts.Str(m.Object, "status", "phase") != "Running":
				return facts.RefOf(m.Object), "is not Running and " + says(m.Object, "Ready")
			}
		}
	}
	for _, o := range slices.Concat([]*facts.Object{v.ControlPlane()}, facts.Objects(v.Management(), facts.Group, "MachineDeployment"), v.Pools, []*facts.Object{v.Cluster()}) {
		if o != nil && facts.ConditionOf(o, "Available", "Ready").Status != "True" && !facts.Field[bool](o.Object, "status", "ready") {
			return facts.RefOf(o), says(o, "Available", "Ready")
		}
	}
	return "", ""
}
