// Package release judges a provider's release on a live cluster: by Cluster API's contract, by an upgrade from
// the release before, and by a move to another management cluster. It reads contract fields only, so it serves any provider.
package release

import (
	"context"
	"errors"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

type refusal struct{ error }

// Refused marks the error of an upgrade or a move as the provider's fault. Any other is the lab's.
func Refused(err error) error { return refusal{err} }

const (
	codeContract   = "contract-broken"
	codeRollout    = "unwanted-rollout"
	codeLeftBehind = "move-left-behind"
	codeRefused    = "provider-not-running"

	moveLabel = "clusterctl.cluster.x-k8s.io/move"
)

// Rules describes the causes that only these suites can show.
func Rules() []diagnose.Rule {
	return []diagnose.Rule{
		{
			Code:     codeContract,
			Evidence: "A CRD lacks what Cluster API's contract requires, an object lacks an owner or a finalizer, a paused Cluster is reconciled, or a settled object keeps changing. It names the object and the field",
			Fix:      "Fix the CRD or the controller of the kind that it names",
		},
		{
			Code:     codeRollout,
			Evidence: "A Machine was created, deleted or given another instance after the providers were upgraded or the cluster was moved. It names the specs' fields that changed",
			Fix:      "Keep new defaults and conversions from changing the specs of existing objects",
		},
		{
			Code:     codeLeftBehind,
			Evidence: "An object was moved, and one that it names was not",
			Fix:      "Give that object an owner reference that leads to the Cluster, or the label " + moveLabel,
		},
		{Code: codeRefused, Evidence: "clusterctl refuses to upgrade the providers or to move the cluster. It quotes why"},
	}
}

// find adds a cause. These suites meet clusters whose controllers have just started.
func find(v *results.Finding, code string, objects []string, fix, format string, args ...any) {
	v.Unsettled = true
	v.Add(code, objects, fix, format, args...)
}

// Refusal finds the provider at fault if clusterctl's error is marked so.
func Refusal(err error, fix string) (v results.Finding) {
	if !errors.As(err, new(refusal)) {
		return results.Finding{Err: err}
	}
	find(&v, codeRefused, []string{}, fix, "%v", err)
	return v
}

// watch calls done at each change for at most limit, and tells whether it came true. It does not judge the cluster.
// It looks once more at the end, since the management cluster may have been out of sight.
func watch(ctx context.Context, c *operation.Cluster, limit time.Duration, done func(*snapshot.Snapshot) bool) (came bool, err error) {
	bounded, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err = c.Observer.Until(bounded, done); err == nil || bounded.Err() == nil || ctx.Err() != nil {
		return err == nil, err
	}
	err = c.Observer.Until(ctx, func(s *snapshot.Snapshot) bool {
		came = done(s)
		return true
	})
	return came, err
}

// patience is how long a controller gets to act: the cell's stall limit.
func patience(c *operation.Cluster) time.Duration { return max(time.Minute, c.StallLimit()) }

// cleanUp runs even after an interrupt.
func cleanUp(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Second)
	defer cancel()
	return work(ctx)
}
