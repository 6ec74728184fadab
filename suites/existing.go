package suites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// defaultTimeout outlasts the longest default stall, so that a stuck cluster gets its cause.
const defaultTimeout = 30 * time.Minute

var errTimeout = errors.New("the Timeout has passed")

// Existing is a cluster that something else has made, as a Provisioner and a Prober. Only Probe writes to it.
// Each call observes the cluster afresh, so any spec can run alone and there is nothing to close.
// To fill it in a BeforeAll, give the suites a pointer.
type Existing struct {
	// Cluster says where it is and what it is meant to be. With Management, it needs Namespace and Name.
	Cluster cluster.Options
	// Probes needs an Image for any traffic to be sent.
	Probes cluster.ProbeOptions
	// Timeout bounds each call. Zero means 30 minutes.
	Timeout time.Duration
}

// Provision makes nothing. It fails unless the Cluster is there.
func (e Existing) Provision(ctx context.Context) error {
	return e.observe(ctx, func(context.Context, *cluster.Cluster) error { return nil })
}

// Await implements Provisioner. At the Timeout it gives the checks as they stand, which say what is awaited.
// A check of your own is unproven if a kind that it names cannot be watched.
func (e Existing) Await(ctx context.Context, checks ...check.Check) (j diagnose.Judgement, err error) {
	err = e.observe(ctx, func(ctx context.Context, observer *cluster.Cluster) error {
		seen, err := observer.Await(ctx, checks...)
		j = requireKinds(seen, checks)
		if errors.Is(err, errTimeout) && j.Verdict != diagnose.Pass {
			return nil
		}
		return err
	})
	return j, err
}

// requireKinds does not let the user's checks be skipped for lack of evidence.
func requireKinds(seen cluster.Observation, checks []check.Check) diagnose.Judgement {
	for _, asked := range checks {
		if slices.ContainsFunc(check.All(), func(builtIn check.Check) bool { return builtIn.ID == asked.ID }) {
			continue
		}
		asked.Judge = func(*snapshot.Snapshot) check.Result { return check.Result{Status: check.Pass} }
		blind := asked.Run(seen.Snapshot)
		if i := slices.Index(seen.Checks, blind); i >= 0 && blind.Status == check.Skipped {
			seen.Checks[i].Status = check.Unproven
			seen.Checks[i].Message += ". That cluster must be given, serve the kind under this name, and let it be listed and watched"
		}
	}
	seen.Verdict = diagnose.VerdictOf(seen.Checks)
	return seen.Judgement
}

// Probe implements Prober.
func (e Existing) Probe(ctx context.Context) (j diagnose.Judgement, err error) {
	if e.Probes.Image == "" {
		return j, errors.New("no traffic can be sent: set Probes.Image to an image with seatrial-probe that the Nodes can pull")
	}
	err = e.observe(ctx, func(ctx context.Context, observer *cluster.Cluster) (err error) {
		j, err = observer.ProbeWith(ctx, e.Probes)
		return err
	})
	return j, err
}

func (e Existing) observe(ctx context.Context, work func(context.Context, *cluster.Cluster) error) error {
	managed := e.Cluster.Management != nil
	if managed && (e.Cluster.Namespace == "" || e.Cluster.Name == "") {
		return errors.New("with a management cluster, set Cluster.Namespace and Cluster.Name")
	}
	// The observer outlasts ctx, because the probes are removed even after an interrupt.
	observer, err := cluster.Observe(context.WithoutCancel(ctx), e.Cluster)
	if err != nil {
		return reduced(err)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, cmp.Or(e.Timeout, defaultTimeout), errTimeout)
	defer cancel()
	var found bool
	err = observer.Until(ctx, func(s *snapshot.Snapshot) bool {
		found = s.Cluster() != nil
		return true
	})
	if err == nil && managed && !found {
		err = fmt.Errorf("the management cluster shows no Cluster %s/%s", e.Cluster.Namespace, e.Cluster.Name)
	}
	if err == nil {
		err = work(ctx, observer)
	}
	return reduced(errors.Join(err, observer.Close()))
}

// reduced keeps only an error's text, without credentials, since Gomega prints all that an error holds.
func reduced(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(snapshot.ReduceText(err.Error()))
}

// Verify waits until the built-in checks and the extra ones hold at one moment, and then sends traffic if
// there is a Probes.Image. Its error names each check that does not hold, and the causes with their fixes.
// It registers no spec, so it can be called from inside one, or with no Ginkgo suite at all.
func Verify(ctx context.Context, existing Existing, extra ...check.Check) error {
	j, err := existing.Await(ctx, slices.Concat(check.All(), extra)...)
	if err == nil && j.Verdict == diagnose.Pass && existing.Probes.Image != "" {
		j, err = existing.Probe(ctx)
	}
	if why := explain(j); why != "" {
		return errors.Join(errors.New(why), err)
	}
	if err == nil && j.Verdict != diagnose.Pass {
		return errors.New("every check was skipped: the kubeconfigs may not be allowed to list and watch")
	}
	return err
}
