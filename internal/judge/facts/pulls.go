package facts

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

type containerKey struct {
	namespace, pod string
	uid            types.UID
	container      string
}

// firstPulls has an entry for each container whose image the kubelet began to pull. It holds when the first try ended, or zero.
func (v *Health) firstPulls() map[containerKey]time.Time {
	begun, ended := map[containerKey]time.Time{}, map[containerKey]time.Time{}
	for _, e := range v.Workload().List("Event") {
		reason := Str(e, "reason")
		if !slices.Contains([]string{"Pulling", "Pulled", "Failed"}, reason) {
			continue
		}
		about := Subject(e)
		// The path is spec.containers{NAME} or spec.initContainers{NAME}.
		_, name, _ := strings.Cut(strings.TrimSuffix(about.FieldPath, "}"), "{")
		key := containerKey{e.GetNamespace(), about.Name, about.UID, name}
		at := Latest(Time(e.Object, "firstTimestamp"), e.GetCreationTimestamp().Time)
		if reason == "Pulling" {
			begun[key] = time.Time{}
		} else if earlier, seen := ended[key]; !seen || at.Before(earlier) {
			ended[key] = at
		}
	}
	for key := range begun {
		begun[key] = ended[key]
	}
	return begun
}

// PulledUntil is when the first try to pull a container's image ended, or now while that goes on. It is zero if no Event tells of a pull.
func (v *Health) PulledUntil(pod *corev1.Pod, container string) time.Time {
	ended, begun := v.pulls()[containerKey{pod.Namespace, pod.Name, pod.UID, container}]
	// A kubelet that is gone reports no outcome.
	if n := v.Node(pod.Spec.NodeName); begun && ended.IsZero() && n != nil && NodeCondition(n, corev1.NodeReady).Status != "Unknown" {
		return v.Now()
	}
	return ended
}
