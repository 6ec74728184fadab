package operation

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/kubectl/pkg/drain"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/driver"
)

// InPlace upgrades the Nodes that there are, by a user's command.
type InPlace struct {
	Client  kubernetes.Interface
	Command []string
}

// upgradeInPlace takes the control plane's Nodes, or else the workers, one by one.
func (h *Host) upgradeInPlace(ctx context.Context, hop Hop, controlPlane bool) error {
	for i, node := range nodes(h.Observer.Snapshot()) {
		role := "control-plane"
		switch {
		case isControlPlane(node) != controlPlane:
			continue
		case !controlPlane:
			role = "worker"
		case i == 0:
			role = "first"
		}
		h.Printf("upgrading %s in place", node.Name)
		if err := h.upgradeNode(ctx, hop, node, role); err != nil {
			return err
		}
	}
	return nil
}

func (h *Host) upgradeNode(ctx context.Context, hop Hop, node corev1.Node, role string) error {
	cordoned := node.Spec.Unschedulable
	drainer := &drain.Helper{
		Ctx: ctx, Client: hop.InPlace.Client, Out: io.Discard, ErrOut: io.Discard,
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true, GracePeriodSeconds: -1, EvictErrorRetryDelay: time.Second,
		Timeout: time.Duration(h.Observer.Snapshot().Intent().StallSeconds) * time.Second,
	}
	if err := drain.RunCordonOrUncordon(drainer, &node, true); err != nil {
		return err
	}
	began := time.Now()
	if err := drain.RunNodeDrain(drainer, node.Name); err != nil {
		fix := "Relax the PodDisruptionBudget of that pod, or see why the pod does not end"
		switch {
		// The server's refusal is a 500 with no reason, of which the drain keeps only the text.
		case strings.Contains(err.Error(), "more than one PodDisruptionBudget"):
			fix = "Change the PodDisruptionBudgets so that only one selects that pod"
		case time.Since(began) < drainer.Timeout:
			return fmt.Errorf("draining %s: %w", node.Name, err)
		}
		return h.fail(Upgraded, diagnose.Cause{
			Code: "drain-blocked", Objects: []string{"Node/" + node.Name}, Message: fmt.Sprintf("Node %s could not be drained: %v", node.Name, err), Fix: fix,
		})
	}
	upgrader := driver.Command{Client: hop.InPlace.Client.CoreV1(), Args: hop.InPlace.Command, Words: map[string]string{"version": hop.Version, "role": role}}
	if _, err := upgrader.Run(ctx, node.Name, ""); ctx.Err() != nil {
		return context.Cause(ctx)
	} else if err != nil {
		return h.giveUp(Upgraded, node.Name, "Mend upgradeCommand, or what it reports", "upgradeCommand failed: %v", err)
	}
	back := func(s *snapshot.Snapshot) string { return notBack(s, node.Name, hop.Version) }
	if err := h.await(ctx, Upgraded, back); err != nil {
		return err
	}
	// A new kubelet reports its version first, and may then restart the static pods, the API server among them.
	// Their statuses are its own once it has run from one renewal of its Lease to the next.
	for range 2 {
		last := renewal(h.Observer.Snapshot(), node.Name)
		if err := h.await(ctx, Upgraded, func(s *snapshot.Snapshot) string {
			if renewal(s, node.Name) == last {
				return "the kubelet of " + node.Name + " has not renewed its Lease"
			}
			return ""
		}); err != nil {
			return err
		}
	}
	if _, err := h.wait(ctx, condition(Upgraded, back), check.EtcdHealthy); err != nil {
		return err
	}
	return drain.RunCordonOrUncordon(drainer, &node, cordoned)
}

func renewal(s *snapshot.Snapshot, node string) string {
	if lease := s.Workload().Get("Lease", corev1.NamespaceNodeLease, node); lease != nil {
		return text(lease, "spec", "renewTime")
	}
	return ""
}

// notBack says why a Node is not yet Ready at a version.
func notBack(s *snapshot.Snapshot, name, want string) string {
	node, _ := nodeNamed(s, name)
	kubelet := node.Status.NodeInfo.KubeletVersion
	if !sameRelease(kubelet, want) {
		return fmt.Sprintf("Node %s runs kubelet %s, not %s", name, kubelet, want)
	}
	if server := s.Workload().Get("Pod", "kube-system", "kube-apiserver-"+name); server != nil {
		var pod corev1.Pod
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(server.Object, &pod) // the API server has validated it
		image, _, _ := strings.Cut(pod.Spec.Containers[0].Image, "@")
		if !sameRelease(image[strings.LastIndex(image, ":")+1:], want) {
			return fmt.Sprintf("the API server on %s runs %s, not %s", name, image, want)
		}
		if !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue }) {
			return fmt.Sprintf("the API server on %s is not Ready", name)
		}
	}
	if readiness(node).Status != corev1.ConditionTrue {
		return fmt.Sprintf("Node %s is not Ready", name)
	}
	return ""
}

// sameRelease ignores a distribution's suffix.
func sameRelease(has, want string) bool {
	parsed, err := version.ParseGeneric(has)
	return err == nil && parsed.EqualTo(version.MustParseGeneric(want))
}
