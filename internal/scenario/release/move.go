package release

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// The move suite's checks.
const (
	moveComplete = "move-complete"
	moveKept     = "move-keeps-machines"
)

const moveLabel = "clusterctl.cluster.x-k8s.io/move"

// MoveIDs lists the checks of Move.
func MoveIDs() []string { return []string{moveComplete, moveKept} }

// Move has a cluster moved, and judges it on the target. Once move returns with no error, the Host's Management and Observer are the target's.
func Move(ctx context.Context, h *operation.Host, move func(context.Context) error) error {
	h.Began = time.Now()
	f := fleet{
		before: h.Last.Snapshot, event: "the move", moved: true,
		fix: "Have the controllers find their instances by what is in spec, since a move drops every status and changes every UID",
	}
	links, err := linksOf(ctx, h.Management, f.before)
	if err != nil {
		return err
	}
	h.Printf("moving the cluster to a second management cluster")
	if err := move(ctx); err != nil {
		// clusterctl leaves the Cluster paused, and a paused Cluster cannot be deleted.
		return errors.Join(blame(h, moveComplete, "Mend what clusterctl objects to. Every status is empty on the target, and its webhooks see each object as new", err),
			unpause(ctx, h.Management, f.before.Cluster()))
	}
	v, err := judgeLinks(ctx, h.Management, links)
	if err != nil {
		return err
	}
	// The new observer's first look is what a failure's bundle holds.
	if err := h.Observer.Until(ctx, func(*snapshot.Snapshot) bool { return true }); err != nil {
		return err
	}
	if err := conclude(h, moveComplete, v); err != nil {
		return err
	}
	h.Printf("waiting until every check holds on the target")
	if err := f.hold(ctx, h, moveKept); err != nil {
		return err
	}
	v = f.kept(h.Last.Snapshot)
	v.proof += fmt.Sprintf("; every check holds on the target, which was watched for a further %.0f s", holdWindow.Seconds())
	return conclude(h, moveKept, v)
}
