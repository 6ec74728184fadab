package operation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// kured's contract, with --annotate-nodes.
const (
	// Sentinel is the file by which a Node asks for a reboot.
	Sentinel = "/var/run/reboot-required"
	// BlockingLabel is what an agent's profile passes as --blocking-pod-selector.
	BlockingLabel = "seatrial.dev/blocks-reboot"

	inProgress = "weave.works/kured-reboot-in-progress"
	lastNeeded = "weave.works/kured-most-recent-reboot-needed"
)

// RebootNoticed is met once a Node's agent has announced a reboot.
func RebootNoticed(name string) Condition {
	return func(s *snapshot.Snapshot) string {
		if Node(s, name).Annotations[inProgress] == "" {
			return fmt.Sprintf("the agent on %s has not noticed %s", name, Sentinel)
		}
		return ""
	}
}

// RebootedSince is met once each Node's agent has begun and finished a reboot.
func RebootedSince(before *snapshot.Snapshot, names ...string) Condition {
	return func(s *snapshot.Snapshot) string {
		var waits []string
		for _, name := range names {
			switch node := Node(s, name); {
			case node.Annotations[lastNeeded] == Node(before, name).Annotations[lastNeeded]:
				waits = append(waits, fmt.Sprintf("the agent on %s has not noticed %s", name, Sentinel))
			case node.Annotations[inProgress] != "" && node.Spec.Unschedulable:
				waits = append(waits, name+" is cordoned for its reboot")
			case node.Annotations[inProgress] != "":
				waits = append(waits, name+" awaits its reboot")
			}
		}
		return strings.Join(waits, "; ")
	}
}

// LeftCordoned finds a Node that has been cordoned between two Snapshots.
func LeftCordoned(before, after *snapshot.Snapshot, names ...string) results.Finding {
	if i := slices.IndexFunc(names, func(name string) bool { return cordoned(Node(before, name), Node(after, name)) }); i >= 0 {
		return nodeFault(names[i], "Look at the agent's log", "The agent is through with Node %s, which is still cordoned", names[i])
	}
	return results.Finding{}
}

// OptOutIgnored finds that a Node which has opted out was rebooted or cordoned between two Snapshots.
func OptOutIgnored(before, after *snapshot.Snapshot, name, annotation string) results.Finding {
	const fix, format = "Have the agent leave such a Node alone, or correct the annotation in its profile", "Node %s has opted out by %s, and was %s"
	switch was, is := Node(before, name), Node(after, name); {
	case is.Name != "" && was.Status.NodeInfo.BootID != "" && is.Status.NodeInfo.BootID != was.Status.NodeInfo.BootID:
		return nodeFault(name, fix, format, name, annotation, "rebooted")
	case cordoned(was, is):
		return nodeFault(name, fix, format, name, annotation, "cordoned")
	}
	return results.Finding{}
}

func cordoned(was, is *corev1.Node) bool { return is.Spec.Unschedulable && !was.Spec.Unschedulable }

// SetFlag sets a Node's annotation to "true", or removes it.
func (c *Cluster) SetFlag(ctx context.Context, node, annotation string, on bool) error {
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %s}}}`, annotation, map[bool]string{true: `"true"`, false: "null"}[on])
	return c.Workload.Patch(ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: node}}, client.RawPatch(types.MergePatchType, patch))
}

// BlockingPod is a pod that holds back its Node's reboot.
func (c *Cluster) BlockingPod(node string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "seatrial-blocks-reboot", Labels: map[string]string{BlockingLabel: "true"}},
		Spec: corev1.PodSpec{
			NodeName: node, TerminationGracePeriodSeconds: new(int64(1)), Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			Containers: []corev1.Container{{Name: "work", Image: c.ProbeImage, Command: []string{"seatrial-probe", "serve", ":8080", node}}},
		},
	}
}
