package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

const probeImageVariable = "SEATRIAL_PROBE_IMAGE"

type verification struct {
	locate.Request
	wait             time.Duration
	probe, expectCCM bool
	save             string
	probing          cluster.ProbeOptions
	// notes gets what is said beside the verdict.
	notes io.Writer
	// probed, if set, is told of the checks so far when traffic begins.
	probed func(context.Context, []check.Result)
}

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "verify", Short: "Judge a cluster that exists", Args: cobra.NoArgs,
		Long: "Judge a live cluster. Without --probe, nothing is written to it or to its management cluster.",
	}
	var v verification
	flags, format := cmd.Flags(), outputFlag(cmd)
	liveFlags(flags, &v.Request)
	flags.DurationVar(&v.wait, "wait", 0, "wait this long for pending checks; a cause ends the wait")
	flags.BoolVar(&v.probe, "probe", false, "send traffic between every pair of Nodes, from pods that are removed afterwards")
	flags.StringVar(&v.probing.Image, "probe-image", os.Getenv(probeImageVariable), "an image with seatrial-probe that the Nodes can pull")
	optional := strings.Join(cluster.OptionalProbeIDs(), " or ")
	flags.StringArrayVar(&v.probing.Require, "require", nil, "with --probe, prove "+optional+" even where it would be skipped; may be repeated")
	flags.StringArrayVar(&v.probing.Skip, "skip", nil, "with --probe, do not try "+optional+"; a cloud may charge for a balancer; may be repeated")
	flags.StringVar(&v.save, "save", "", "a folder to save the Snapshot in, for diagnose")
	flags.BoolVar(&v.expectCCM, "expect-ccm", false, expectCCMUsage)
	sonobuoy := flags.Bool("sonobuoy", false, "judge the cluster that this pod is in, and hand the results to Sonobuoy")
	for _, elsewhere := range []string{"kubeconfig", "context", "cluster", "workload-kubeconfig"} {
		cmd.MarkFlagsMutuallyExclusive("sonobuoy", elsewhere)
	}

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := v.validate(); err != nil {
			return err
		}
		v.notes, v.probing.AwaitRemoval = cmd.ErrOrStderr(), true
		if *sonobuoy {
			return v.asPlugin(cmd)
		}
		options, err := locate.Cluster(cmd.Context(), v.Request)
		if err != nil {
			return locateFault(err)
		}
		options.Intent.ExpectCCM = v.expectCCM
		seen, err := v.judge(cmd.Context(), options)
		if err != nil {
			return blame(err)
		}
		return format.conclude(cmd, titleOf(seen.Snapshot), seen.Judgement)
	}
	return cmd
}

func (v verification) validate() error {
	for _, id := range slices.Concat(v.probing.Require, v.probing.Skip) {
		switch {
		case !slices.Contains(cluster.OptionalProbeIDs(), id):
			return errors.New(suggest.Unknown("check to require or skip", id, cluster.OptionalProbeIDs()))
		case slices.Contains(v.probing.Require, id) && slices.Contains(v.probing.Skip, id):
			return fmt.Errorf("%s is given to both --require and --skip: choose one", id)
		case !v.probe:
			return errors.New("--require and --skip need --probe")
		}
	}
	if v.probe && v.probing.Image == "" {
		return errors.New("--probe needs --probe-image; in `seatrial shell` it is set already")
	}
	if v.wait < 0 {
		return errors.New("--wait must not be negative")
	}
	return nil
}

func (v verification) judge(ctx context.Context, options cluster.Options) (seen cluster.Observation, err error) {
	observer, err := cluster.Observe(ctx, options)
	if err != nil {
		return seen, err
	}
	defer func() { err = errors.Join(err, observer.Close()) }()
	if v.wait > 0 {
		waiting, cancel := context.WithTimeout(ctx, v.wait)
		defer cancel()
		if seen, err = observer.Await(waiting, check.All()...); err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return seen, err
		}
	}
	if v.wait == 0 || err != nil {
		if seen, err = readOnce(ctx, observer); err != nil {
			return seen, err
		}
	}
	if v.save != "" {
		if err := artifacts.SaveSnapshot(v.save, seen.Snapshot); err != nil {
			return seen, err
		}
	}

	traffic := diagnose.Judgement{Checks: skipped("no traffic is sent without --probe", cluster.ProbeIDs()...)}
	if v.probe && seen.Verdict != diagnose.Pass {
		traffic.Checks = skipped("no traffic is sent until the other checks pass", cluster.ProbeIDs()...)
	} else if v.probe {
		if v.probed != nil {
			v.probed(ctx, seen.Checks)
		}
		defer context.AfterFunc(ctx, func() { fmt.Fprintln(v.notes, "removing the probes; a second Ctrl-C leaves them behind") })()
		// What broke the network may also hold up the probes' removal, and that must not hide the cause.
		if traffic, err = observer.ProbeWith(ctx, v.probing); err != nil && traffic.Verdict == diagnose.Fail {
			fmt.Fprintln(v.notes, report.Text(err.Error()))
		} else if err != nil {
			return seen, err
		}
	}
	seen.Judgement = cell.Merge(seen.Judgement, traffic, diagnose.Judgement{Checks: skipped("verify deletes nothing", leaks.ID)})
	return seen, nil
}
