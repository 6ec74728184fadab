package history

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// The components whose versions the skew policy binds.
const (
	APIServer = "kube-apiserver"
	KubeProxy = "kube-proxy"
	CCM       = "the cloud controller manager"
)

// Pod is the stay of one pod on its Node.
type Pod struct {
	Namespace, Name, Node string
	Labels                map[string]string
	// Evictable pods are those that a drain waits for.
	Evictable bool
	// Doomed is when its deletion was asked for, and Ended when it finished or was gone.
	Bound, Doomed, Ended Moment
	// Evicted pods were ended by a drain, and Killed ones by their Node's going down.
	Evicted, Killed bool
	// Component is empty for most pods. The others have an Image that is made for a Minor of Kubernetes.
	Component, Image string
	Minor            int
}

type podObject struct {
	Metadata metadata
	Spec     struct {
		NodeName   string
		Containers []struct {
			Image   string
			Command []string
		}
	}
	Status struct {
		Phase             corev1.PodPhase
		Conditions        []condition
		ContainerStatuses []struct {
			State struct {
				Terminated struct {
					Reason     string
					FinishedAt time.Time
				}
			}
		}
	}
}

func (o podObject) identity() string { return o.Metadata.identity() }

func (o podObject) mirror() bool {
	_, ok := o.Metadata.Annotations[corev1.MirrorPodAnnotationKey]
	return ok || o.ownedBy("Node")
}

func (o podObject) ownedBy(kind string) bool {
	return slices.Contains(o.Metadata.OwnerReferences, struct{ Kind string }{kind})
}

func (o podObject) component() (name, image string, minor int) {
	w := facts.Workload{Spec: &corev1.PodSpec{}}
	for _, c := range o.Spec.Containers {
		w.Spec.Containers = append(w.Spec.Containers, corev1.Container{Image: c.Image, Command: c.Command})
	}
	version, system := w.CCMVersion(), o.Metadata.Namespace == "kube-system"
	switch {
	case version.Minor == 0:
		return "", "", 0
	case system && o.Metadata.Labels["component"] == APIServer:
		name = APIServer
	case system && o.Metadata.Labels["k8s-app"] == KubeProxy:
		name = KubeProxy
	// A static CCM moves with the API server beside it.
	case version.Tied && !o.mirror():
		name = CCM
	}
	return name, version.Image, version.Minor
}

func (h *History) seePod(o podObject, when Moment) {
	if o.Spec.NodeName == "" {
		return
	}
	p := h.pods[o.identity()]
	if p == nil {
		bound := when.narrow(conditionOf(o.Status.Conditions, "PodScheduled").LastTransitionTime)
		p = &Pod{Namespace: o.Metadata.Namespace, Name: o.Metadata.Name, Node: o.Spec.NodeName, Bound: bound, Doomed: never, Ended: never}
		p.Component, p.Image, p.Minor = o.component()
		h.pods[o.identity()], h.Pods, h.podsOn[p.Node] = p, append(h.Pods, p), append(h.podsOn[p.Node], p)
	}
	if p.Ended != never {
		return
	}
	p.Labels = o.Metadata.Labels
	p.Evictable = !o.mirror() && !o.ownedBy("DaemonSet") && p.Labels["cluster.x-k8s.io/drain"] != "skip"
	if o.Metadata.DeletionTimestamp != nil && p.Doomed == never {
		p.Doomed = when
	}
	disruption := conditionOf(o.Status.Conditions, "DisruptionTarget").Reason
	p.Evicted = p.Evicted || disruption == "EvictionByEvictionAPI"
	if o.Status.Phase != corev1.PodSucceeded && o.Status.Phase != corev1.PodFailed {
		return
	}
	var finished time.Time
	// A kubelet ends pods itself in a graceful shutdown. After any other, the runtime does not know how they ended.
	p.Killed = disruption == "TerminationByKubelet"
	for _, c := range o.Status.ContainerStatuses {
		finished = period.Max(finished, c.State.Terminated.FinishedAt)
		p.Killed = p.Killed || c.State.Terminated.Reason == "Unknown"
	}
	p.end(when.narrow(finished))
}

func (p *Pod) end(when Moment) {
	if p.Ended == never {
		p.Ended = when
	}
}

// PodsOn returns every pod that was ever on a Node of this name.
func (h *History) PodsOn(node string) []*Pod { return h.podsOn[node] }
