// Package verify judges a live cluster that something else has made.
package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// readLimit bounds the first reading of both clusters.
const readLimit = 2 * time.Minute

// Request says how far to go.
type Request struct {
	// Wait is how long pending checks get.
	Wait    time.Duration
	Probe   bool
	Probing cluster.ProbeOptions
	// Save, if set, is a folder for the Snapshot.
	Save string
	// Notes gets what is said beside the verdict.
	Notes io.Writer
	// BeforeTraffic, if set, is told of the checks so far.
	BeforeTraffic func(context.Context, []check.Result)
}

// Checks lists those that a verdict has.
func Checks() (ids []string) {
	for _, c := range check.All() {
		ids = append(ids, c.ID)
	}
	return append(append(ids, cluster.ProbeIDs()...), leaks.ID)
}

// Look judges a cluster once.
func Look(ctx context.Context, observer *cluster.Cluster) (cluster.Observation, error) {
	reading, cancel := context.WithTimeoutCause(ctx, readLimit, fmt.Errorf("the clusters could not be read within %s", readLimit))
	defer cancel()
	return observer.Await(reading)
}

func skipped(why string, ids ...string) (j diagnose.Judgement) {
	for _, id := range ids {
		j.Checks = append(j.Checks, check.Result{ID: id, Status: check.Skipped, Message: why})
	}
	return j
}

// Judge observes the cluster, and sends traffic if that is asked for and the other checks pass.
func (v Request) Judge(ctx context.Context, options cluster.Options) (seen cluster.Observation, err error) {
	observer, err := cluster.Observe(ctx, options)
	if err != nil {
		return seen, err
	}
	defer func() { err = errors.Join(err, observer.Close()) }()
	if v.Wait > 0 {
		waiting, cancel := context.WithTimeout(ctx, v.Wait)
		defer cancel()
		if seen, err = observer.Await(waiting, check.All()...); err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return seen, err
		}
	}
	// Only a wait that has ended with a cause has read the logs.
	if err != nil || len(seen.Causes) == 0 {
		if seen, err = Look(ctx, observer); err != nil {
			return seen, err
		}
	}
	if v.Save != "" {
		if err := artifacts.SaveSnapshot(v.Save, seen.Snapshot); err != nil {
			return seen, err
		}
	}

	traffic := skipped("no traffic is sent without --probe", cluster.ProbeIDs()...)
	if v.Probe && seen.Verdict != diagnose.Pass {
		traffic = skipped("no traffic is sent until the other checks pass", cluster.ProbeIDs()...)
	} else if v.Probe {
		if v.BeforeTraffic != nil {
			v.BeforeTraffic(ctx, seen.Checks)
		}
		defer context.AfterFunc(ctx, func() { fmt.Fprintln(v.Notes, "removing the probes; a second Ctrl-C leaves them behind") })()
		// What broke the network may also hold up the probes' removal, and that must not hide the cause.
		if traffic, err = observer.ProbeWith(ctx, v.Probing); err != nil && traffic.Verdict == diagnose.Fail {
			fmt.Fprintln(v.Notes, report.Text(err.Error()))
		} else if err != nil {
			return seen, err
		}
	}
	seen.Judgement = results.Merge(Checks(), seen.Judgement, traffic, skipped("verify deletes nothing", leaks.ID))
	return seen, nil
}
