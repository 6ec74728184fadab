// Package release judges a provider's release on a live cluster: by Cluster API's contract, by an upgrade from
// the release before, and by a move to another management cluster. It reads contract fields only, so it serves any provider.
package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

type refusal struct{ error }

// Refused marks the error of an upgrade or a move as the provider's fault. Any other is the lab's.
func Refused(err error) error { return refusal{err} }

const (
	codeContract   = "contract-broken"
	codeRollout    = "unwanted-rollout"
	codeLeftBehind = "move-left-behind"
	codeRefused    = "provider-not-running"
)

// Rules describes the causes that only these suites can show.
func Rules() []diagnose.Rule {
	return []diagnose.Rule{
		{
			Code:     codeContract,
			Evidence: "A CRD lacks what Cluster API's contract requires, an object lacks an owner or a finalizer, a paused Cluster is reconciled, or a settled object keeps changing. It names the object and the field",
			Fix:      "Mend the CRD or the controller of the kind that it names",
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

// A verdict is what a judge makes of one check. With causes it is a failure, and with a doubt it is unproven.
type verdict struct {
	causes       []diagnose.Cause
	doubt, proof string
}

func (v *verdict) find(code string, objects []string, fix, format string, args ...any) {
	v.causes = append(v.causes, diagnose.Cause{Code: code, Objects: objects, Message: snapshot.ReduceText(fmt.Sprintf(format, args...)), Fix: fix})
}

// conclude records a check's result. A failure is operation.ErrFailed.
func conclude(h *operation.Host, id string, v verdict) error {
	result := check.Result{ID: id, Status: check.Pass, Message: v.proof}
	if v.doubt != "" {
		result.Status, result.Message = check.Unproven, v.doubt
	}
	if len(v.causes) == 0 {
		h.Conclude(result)
		return nil
	}
	cause := v.causes[0]
	for _, more := range v.causes[1:] {
		cause.Consequences = append(cause.Consequences, "Likewise: "+more.Message)
		cause.Objects = append(cause.Objects, slices.DeleteFunc(more.Objects, func(o string) bool { return slices.Contains(cause.Objects, o) })...)
	}
	h.Conclude(check.Result{ID: id, Status: check.Fail, Message: cause.Message})
	if len(h.Last.Causes) == 0 {
		h.Last = cluster.Observation{Snapshot: h.Observer.Snapshot()}
		h.Last.Judgement = diagnose.Judge(h.Last.Snapshot)
		// A cluster that has just been moved, or whose controllers have just started, shows symptoms that would pass.
		h.Last.Causes = nil
		for i, r := range h.Last.Checks {
			if r.Status == check.Fail {
				h.Last.Checks[i].Status = check.Pending
			}
		}
	}
	h.Last.Verdict, h.Last.Causes = diagnose.Fail, append(h.Last.Causes, cause)
	return operation.ErrFailed
}

// blame fails a check if clusterctl's error is a refusal.
func blame(h *operation.Host, id, fix string, err error) error {
	if !errors.As(err, new(refusal)) {
		return err
	}
	var v verdict
	v.find(codeRefused, []string{}, fix, "%v", err)
	return conclude(h, id, v)
}

// watch calls done at each change for at most limit, and tells whether it came true. It does not judge the cluster.
// It looks once more at the end, since the management cluster may have been out of sight.
func watch(ctx context.Context, h *operation.Host, limit time.Duration, done func(*snapshot.Snapshot) bool) (came bool, err error) {
	bounded, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err = h.Observer.Until(bounded, done); err == nil || bounded.Err() == nil || ctx.Err() != nil {
		return err == nil, err
	}
	err = h.Observer.Until(ctx, func(s *snapshot.Snapshot) bool {
		came = done(s)
		return true
	})
	return came, err
}

// patience is how long a controller gets to act: the cell's stall limit.
func patience(h *operation.Host) time.Duration {
	return max(time.Minute, time.Duration(h.Observer.Snapshot().Intent().StallSeconds)*time.Second)
}

// cleanUp runs even after an interrupt.
func cleanUp(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Second)
	defer cancel()
	return work(ctx)
}
