package operation

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubectl/pkg/drain"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/lab/driver"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

func (h Hop) drainer(ctx context.Context, limit time.Duration) *drain.Helper {
	return &drain.Helper{
		Ctx: ctx, Client: h.Client, Out: io.Discard, ErrOut: io.Discard, Timeout: limit,
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true, GracePeriodSeconds: -1, EvictErrorRetryDelay: time.Second,
	}
}

// Cordon cordons or uncordons a Node.
func (h Hop) Cordon(ctx context.Context, name string, on bool) error {
	node, err := h.Client.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	return drain.RunCordonOrUncordon(h.drainer(ctx, 0), node, on)
}

// Drain evicts a Node's pods, and finds what keeps one from going within the limit.
func (h Hop) Drain(ctx context.Context, node string, limit time.Duration) (f results.Finding) {
	began, fix := time.Now(), "Relax the PodDisruptionBudget of that pod, or see why the pod does not end"
	err := drain.RunNodeDrain(h.drainer(ctx, limit), node)
	switch {
	case err == nil:
		return f
	// The server's refusal is a 500 with no reason, of which the drain keeps only the text.
	case strings.Contains(err.Error(), "more than one PodDisruptionBudget"):
		fix = "Change the PodDisruptionBudgets so that only one selects that pod"
	case time.Since(began) < limit:
		return results.Finding{Err: fmt.Errorf("draining %s: %w", node, err)}
	}
	f.Add("drain-blocked", []string{"Node/" + node}, fix, "Node %s could not be drained: %v", node, err)
	return f
}

// RunCommand runs the cell's upgradeCommand for a Node. role is first, control-plane or worker.
func (h Hop) RunCommand(ctx context.Context, node, role string) results.Finding {
	upgrader := driver.Command{Client: h.Client.CoreV1(), Args: h.Command, Words: map[string]string{"version": h.Version, "role": role}}
	if _, err := upgrader.Run(ctx, node, ""); err != nil && ctx.Err() == nil {
		return nodeFault(node, "Fix upgradeCommand, or what it reports", "upgradeCommand failed: %v", err)
	}
	return results.Finding{Err: context.Cause(ctx)}
}

// LeaseRenewedSince is met once a Node's kubelet has renewed its Lease.
func LeaseRenewedSince(before *snapshot.Snapshot, node string) Condition {
	renewal := func(s *snapshot.Snapshot) string {
		return facts.Str(s.Workload().Get("Lease", corev1.NamespaceNodeLease, node), "spec", "renewTime")
	}
	return func(s *snapshot.Snapshot) string {
		if renewal(s) == renewal(before) {
			return "the kubelet of " + node + " has not renewed its Lease"
		}
		return ""
	}
}

// ReadyAt is met once a Node, and its API server if it has one, are Ready at a version.
func ReadyAt(name, version string) Condition {
	return func(s *snapshot.Snapshot) string {
		node := Node(s, name)
		if kubelet := node.Status.NodeInfo.KubeletVersion; !facts.SameRelease(kubelet, version) {
			return fmt.Sprintf("Node %s runs kubelet %s, not %s", name, kubelet, version)
		}
		for _, pod := range facts.Of(s).Pods {
			if pod.Namespace != "kube-system" || pod.Name != "kube-apiserver-"+name {
				continue
			}
			if image, tag := facts.SplitImage(pod.Spec.Containers[0].Image); !facts.SameRelease(tag, version) {
				return fmt.Sprintf("the API server on %s runs %s:%s, not %s", name, image, tag, version)
			}
			if !facts.PodCondition(pod, corev1.PodReady).True() {
				return fmt.Sprintf("the API server on %s is not Ready", name)
			}
		}
		if !facts.NodeCondition(node, corev1.NodeReady).True() {
			return fmt.Sprintf("Node %s is not Ready", name)
		}
		return ""
	}
}
