package facts

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// Workload is a DaemonSet, Deployment or StatefulSet with its pods, or a pod that has none of these above it.
type Workload struct {
	*Object
	Spec *corev1.PodSpec
	Pods []*corev1.Pod
	// CNI is the profile of a known network plugin, or nil.
	CNI *recognition.CNI
	// tie is the Intent's version rule for this CCM, if it has one.
	tie string
}

func (w *Workload) String() string { return Title(w.Object) }

// workloadOf reads a controller or a pod, and returns nil for any other object.
func workloadOf(o *Object) *Workload {
	switch o.GetKind() {
	case "DaemonSet", "Deployment", "StatefulSet":
		return &Workload{Object: o, Spec: Typed[corev1.PodSpec](Field[map[string]any](o.Object, "spec", "template", "spec"))}
	case "Pod":
		return &Workload{Object: o, Spec: Typed[corev1.PodSpec](Field[map[string]any](o.Object, "spec"))}
	}
	return nil
}

func (v *View) joinWorkloads() {
	byRef := map[string]*Workload{}
	for _, kind := range []string{"DaemonSet", "Deployment", "StatefulSet"} {
		for _, o := range Objects(v.Workload(), "apps", kind) {
			w := workloadOf(o)
			v.Workloads, byRef[RefOf(o)] = append(v.Workloads, w), w
		}
	}
	controllers := v.Workloads
	for _, pod := range v.Pods {
		if Finished(pod) {
			continue
		}
		owner := metav1.GetControllerOfNoCopy(pod)
		var w *Workload
		switch {
		case owner == nil:
			w = selecting(controllers, pod)
		case owner.Kind == "ReplicaSet":
			// A Deployment names its ReplicaSets after itself and a hash, so they need not have been collected.
			w = byRef[Ref("Deployment", pod.Namespace, owner.Name[:max(0, strings.LastIndex(owner.Name, "-"))])]
		case owner.Kind == "Job":
			continue
		default:
			w = byRef[Ref(owner.Kind, pod.Namespace, owner.Name)]
		}
		if w == nil {
			w = &Workload{Object: v.Workload().Get("Pod", pod.Namespace, pod.Name), Spec: &pod.Spec}
			if w.Object == nil {
				continue
			}
			v.Workloads = append(v.Workloads, w)
		}
		w.Pods = append(w.Pods, pod)
	}
}

func selecting(controllers []*Workload, pod *corev1.Pod) *Workload {
	for _, w := range controllers {
		if w.GetNamespace() == pod.Namespace && selects(w.Object, pod.Labels, false, "spec", "selector") {
			return w
		}
	}
	return nil
}

// selects evaluates the label selector at a path. Kinds differ on what an empty one means.
func selects(o *Object, set map[string]string, ifEmpty bool, path ...string) bool {
	selector, err := metav1.LabelSelectorAsSelector(Typed[metav1.LabelSelector](Field[map[string]any](o.Object, path...)))
	if err != nil {
		return false
	}
	if selector.Empty() {
		return ifEmpty
	}
	return selector.Matches(labels.Set(set))
}

// Find returns the workload that an Intent names, or nil.
func (v *View) Find(kind, namespace, name string) *Workload {
	for _, w := range v.Workloads {
		if w.GetKind() == kind && w.GetNamespace() == namespace && w.GetName() == name {
			return w
		}
	}
	return nil
}

// Wants is how many pods the workload should have.
func (w *Workload) Wants() int {
	switch {
	case w.GetKind() == "DaemonSet":
		return Int(w.Object, "status", "desiredNumberScheduled")
	case Field[any](w.Object.Object, "spec", "replicas") == nil:
		return 1
	}
	return Int(w.Object, "spec", "replicas")
}

// settle is how long a container that has crashed must run to count. Without a probe, it is Ready between crashes.
const settle = 10 * time.Second

// Unready says why a workload is not up, or is empty if it is.
func (v *View) Unready(w *Workload) string { return v.unready(w, len(w.Pods) > 0 || v.Sees("Pod")) }

// unready goes by the workload's status, and also by its pods if byPods is set.
func (v *View) unready(w *Workload, byPods bool) string {
	wants := w.Wants()
	ready, updated := Int(w.Object, "status", "readyReplicas"), Int(w.Object, "status", "updatedReplicas")
	switch w.GetKind() {
	case "DaemonSet":
		ready, updated = Int(w.Object, "status", "numberReady"), Int(w.Object, "status", "updatedNumberScheduled")
	case "Pod":
		ready, updated = 1, 1
	}
	steady := 0
	trouble := ""
	for _, pod := range w.Pods {
		if why := v.PodTrouble(pod); why == "" {
			steady++
		} else if trouble == "" {
			trouble = fmt.Sprintf(" (%s %s)", pod.Name, why)
		}
	}
	if byPods {
		ready = min(ready, steady)
	}
	switch {
	case w.GetKind() != "Pod" && int64(Int(w.Object, "status", "observedGeneration")) < w.GetGeneration():
		return fmt.Sprintf("%s has not been seen by its controller yet", w)
	case wants == 0:
		return fmt.Sprintf("%s wants 0 pods", w)
	// A Deployment's own strategy says how many replicas may be missing: Cilium's operator has two even on one Node.
	case ready == 0, ready < wants && !ConditionOf(w.Object, "Available").True():
		return fmt.Sprintf("%s has %d of %s ready%s", w, ready, Count(wants, "pod"), trouble)
	case updated < wants && Str(w.Object, "spec", "updateStrategy", "type") != "OnDelete":
		return fmt.Sprintf("%s has updated %d of %s", w, updated, Count(wants, "pod"))
	}
	return ""
}

// Flag returns the value of a flag of the workload's containers, and whether it is given.
func (w *Workload) Flag(name string) (string, bool) {
	for _, c := range w.Spec.Containers {
		words := strings.Fields(strings.Join(slices.Concat(c.Command, c.Args), " "))
		for i, word := range words {
			if value, ok := strings.CutPrefix(word, "--"+name+"="); ok {
				return strings.Trim(value, `"'`), true
			}
			if word != "--"+name {
				continue
			}
			if i+1 < len(words) && !strings.HasPrefix(words[i+1], "-") {
				return words[i+1], true
			}
			return "true", true
		}
	}
	return "", false
}
