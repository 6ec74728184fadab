package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	// pauseNotice is how long a provider gets to learn of a pause, unless a Paused condition says sooner that it has.
	pauseNotice = 15 * time.Second
	pauseWindow = 20 * time.Second
)

func unpause(ctx context.Context, api client.Client, cluster *object) error {
	return cleanUp(ctx, func(ctx context.Context) error {
		if err := client.IgnoreNotFound(api.Patch(ctx, handle(cluster), set(nil, "spec", "paused"))); err != nil {
			return fmt.Errorf("unpausing %s: %w", title(cluster), err)
		}
		return nil
	})
}

// tryPause spoils a status while the Cluster is paused. That it is mended afterwards shows that the pause is what held the provider back.
func tryPause(ctx context.Context, h *operation.Host) (v verdict, err error) {
	cluster := h.Last.Snapshot.Cluster()
	h.Printf("pausing the Cluster for %.0f s", pauseWindow.Seconds())
	applied, v, err := whilePaused(ctx, h, cluster, ofProvider(h.Last.Snapshot))
	defer func() { err = errors.Join(err, applied.undo(ctx, h.Management)) }()
	if err = errors.Join(err, unpause(ctx, h.Management, cluster)); err != nil || len(v.causes) > 0 {
		return v, err
	}
	if len(applied) == 0 {
		return verdict{doubt: "no object of the infrastructure provider has a status that could be changed"}, nil
	}
	rest, limit := applied, patience(h)
	_, err = watch(ctx, h, limit, func(s *snapshot.Snapshot) bool {
		_, rest = rest.split(s)
		return len(rest) == 0
	})
	if len(rest) > 0 {
		v.doubt = fmt.Sprintf("%s was left false during the pause, but also for %.0f s after it", rest, limit.Seconds())
	}
	v.proof = fmt.Sprintf("set to false, %s stayed so for %.0f s of a pause, and was mended after it", applied, pauseWindow.Seconds())
	return v, err
}

func whilePaused(ctx context.Context, h *operation.Host, cluster *object, planned provocations) (applied provocations, v verdict, err error) {
	if err := h.Management.Patch(ctx, handle(cluster), set(true, "spec", "paused")); err != nil {
		return nil, v, fmt.Errorf("pausing %s: %w", title(cluster), err)
	}
	_, err = watch(ctx, h, pauseNotice, func(s *snapshot.Snapshot) bool {
		return !slices.ContainsFunc(planned, func(p provocation) bool { return !saysPaused(current(s, p.object)) })
	})
	if err == nil {
		applied, err = planned.apply(ctx, h.Management)
	}
	if err != nil {
		return applied, v, err
	}
	_, err = watch(ctx, h, pauseWindow, func(s *snapshot.Snapshot) bool {
		mended, _ := applied.split(s)
		for _, p := range mended {
			v.find(codeContract, refs(p.object, cluster), "Return from Reconcile before any work while the Cluster has spec.paused. clusterctl move relies on it",
				"%s was reconciled while %s had spec.paused true: its %s went from false back to true", title(p.object), title(cluster), p.path)
		}
		return len(mended) > 0
	})
	return applied, v, err
}

func saysPaused(o *object) bool {
	return o != nil && slices.ContainsFunc([]string{"status.conditions", "status.v1beta2.conditions"}, func(path string) bool {
		condition, _ := parts(field(o, path))["[Paused]"].(map[string]any)
		return condition["status"] == "True"
	})
}
