package installcni

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
)

// readLimit bounds the last look at a cluster, and is the least that an installation gets.
const readLimit = time.Minute

// await judges one addon. Its observer is new, so that it cannot show the cluster as it was before the change.
func await(ctx context.Context, restConfig *rest.Config, a *addon.Rendered, isCNI bool, deadline time.Time) (_ diagnose.Judgement, err error) {
	wanted := check.AddonsDelivered
	if isCNI {
		wanted = check.CNIReady
	} else if len(a.Workloads) == 0 {
		return diagnose.Judgement{Verdict: diagnose.Pass}, nil
	}
	intent := a.Intent()
	if intent.Role = ""; isCNI {
		intent.Role = snapshot.RoleCNI
	}
	observer, err := cluster.Observe(ctx, cluster.Options{Workload: restConfig, Intent: snapshot.Intent{Addons: []snapshot.Addon{intent}, Since: time.Now()}})
	if err != nil {
		return diagnose.Judgement{}, err
	}
	defer func() { err = errors.Join(err, observer.Close()) }()

	waiting, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	seen, err := observer.Await(waiting, wanted)
	// A fault elsewhere, such as a cloud provider that is still to be installed, need not keep this addon down.
	if err == nil && only(seen.Judgement, wanted.ID).Verdict == diagnose.Inconclusive {
		err = observer.Until(waiting, func(s *snapshot.Snapshot) bool {
			return only(diagnose.Judge(s), wanted.ID).Verdict != diagnose.Inconclusive
		})
	}
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return diagnose.Judgement{}, err
	}
	reading, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	seen, err = observer.Await(reading)
	return only(seen.Judgement, wanted.ID), err
}

// only narrows a judgement to one check. Unless that failed, the causes are about something else, and become warnings.
func only(j diagnose.Judgement, id string) diagnose.Judgement {
	j.Checks = slices.DeleteFunc(slices.Clone(j.Checks), func(r check.Result) bool { return r.ID != id })
	if j.Verdict = diagnose.VerdictOf(j.Checks); j.Verdict != diagnose.Fail {
		j.Causes, j.Warnings = []diagnose.Cause{}, slices.Concat(j.Causes, j.Warnings)
	}
	return j
}
