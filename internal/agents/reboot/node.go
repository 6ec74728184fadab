package reboot

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/kubectl/pkg/drain"
)

const (
	rebootInProgress = "weave.works/kured-reboot-in-progress"
	lastRebootNeeded = "weave.works/kured-most-recent-reboot-needed"
	optOut           = "seatrial.dev/no-automatic-reboot"
)

func timestamp() string { return time.Now().UTC().Format(time.RFC3339) }

func (a *Agent) readNode(ctx context.Context) (*corev1.Node, error) {
	node, err := a.client.CoreV1().Nodes().Get(ctx, a.node, metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the Node: %w", err)
	}
	return node, nil
}

func nodeReady(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

// annotate writes the values that differ from node's, and brings node up to date. An empty value removes its key.
func (a *Agent) annotate(ctx context.Context, node *corev1.Node, values map[string]string) error {
	changes := map[string]any{}
	for key, value := range values {
		switch value {
		case node.Annotations[key]:
		case "":
			changes[key] = nil
		default:
			changes[key] = value
		}
	}
	if len(changes) == 0 {
		return nil
	}
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{"annotations": changes}})
	if err != nil {
		return err
	}
	patched, err := a.client.CoreV1().Nodes().Patch(ctx, a.node, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		return fmt.Errorf("annotating the Node: %w", err)
	}
	*node = *patched
	return nil
}

func (a *Agent) announceReboot(ctx context.Context, node *corev1.Node) error {
	if !a.annotateNodes || node.Annotations[rebootInProgress] != "" {
		return nil
	}
	now := timestamp()
	return a.annotate(ctx, node, map[string]string{rebootInProgress: now, lastRebootNeeded: now})
}

func (a *Agent) cordon(ctx context.Context, node *corev1.Node, cordoned bool) error {
	return drain.RunCordonOrUncordon(a.drainer(ctx), node, cordoned)
}

func (a *Agent) drainer(ctx context.Context) *drain.Helper {
	return &drain.Helper{
		Ctx: ctx, Client: a.client, Out: log.Writer(), ErrOut: log.Writer(),
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true,
		Timeout: a.drainTimeout, GracePeriodSeconds: a.drainGrace, PodSelector: a.drainPods, EvictErrorRetryDelay: a.soon(),
		SkipWaitForDeleteTimeoutSeconds: a.skipDeletedAfter,
	}
}

// blockingPod names a pod that holds this Node's reboot, if there is one.
func (a *Agent) blockingPod(ctx context.Context) (string, error) {
	for _, selector := range a.blockingPods {
		pods, err := a.client.CoreV1().Pods("").List(ctx, metav1.ListOptions{LabelSelector: selector, FieldSelector: "spec.nodeName=" + a.node})
		if err != nil {
			return "", fmt.Errorf("looking for blocking pods: %w", err)
		}
		for _, pod := range pods.Items {
			if pod.Status.Phase == corev1.PodPending || pod.Status.Phase == corev1.PodRunning {
				return pod.Namespace + "/" + pod.Name, nil
			}
		}
	}
	return "", nil
}
