package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/run/verify"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

const probeImageVariable = "SEATRIAL_PROBE_IMAGE"

type verification struct {
	verify.Request
	cluster   locate.Request
	expectCCM bool
}

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "verify", Short: "Judge a cluster that exists", Args: cobra.NoArgs,
		Long: "Judge a live cluster. Without --probe, nothing is written to it or to its management cluster.",
	}
	var v verification
	flags, format := cmd.Flags(), outputFlag(cmd)
	liveFlags(flags, &v.cluster)
	flags.DurationVar(&v.Wait, "wait", 0, "wait this long for pending checks; a cause ends the wait")
	flags.BoolVar(&v.Probe, "probe", false, "send traffic between every pair of Nodes, from pods that are removed afterwards")
	flags.StringVar(&v.Probing.Image, "probe-image", os.Getenv(probeImageVariable), "an image with seatrial-probe that the Nodes can pull")
	optional := strings.Join(cluster.OptionalProbeIDs(), " or ")
	flags.StringArrayVar(&v.Probing.Require, "require", nil, "with --probe, prove "+optional+" even where it would be skipped; may be repeated")
	flags.StringArrayVar(&v.Probing.Skip, "skip", nil, "with --probe, do not try "+optional+"; a cloud may charge for a balancer; may be repeated")
	flags.StringVar(&v.Save, "save", "", "a folder to save the Snapshot in, for diagnose")
	flags.BoolVar(&v.expectCCM, "expect-ccm", false, expectCCMUsage)
	sonobuoy := flags.Bool("sonobuoy", false, "judge the cluster that this pod is in, and hand the results to Sonobuoy")
	for _, elsewhere := range []string{"kubeconfig", "context", "cluster", "workload-kubeconfig"} {
		cmd.MarkFlagsMutuallyExclusive("sonobuoy", elsewhere)
	}

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := v.validate(); err != nil {
			return err
		}
		v.Notes, v.Probing.AwaitRemoval = cmd.ErrOrStderr(), true
		if *sonobuoy {
			return v.asPlugin(cmd)
		}
		options, err := locate.Cluster(cmd.Context(), v.cluster)
		if err != nil {
			return locateFault(err)
		}
		options.Intent.ExpectCCM = v.expectCCM
		seen, err := v.Judge(cmd.Context(), options)
		if err != nil {
			return blame(err)
		}
		return format.conclude(cmd, titleOf(seen.Snapshot), seen.Judgement)
	}
	return cmd
}

func (v verification) validate() error {
	for _, id := range slices.Concat(v.Probing.Require, v.Probing.Skip) {
		switch {
		case !slices.Contains(cluster.OptionalProbeIDs(), id):
			return errors.New(suggest.Unknown("check to require or skip", id, cluster.OptionalProbeIDs()))
		case slices.Contains(v.Probing.Require, id) && slices.Contains(v.Probing.Skip, id):
			return fmt.Errorf("%s is given to both --require and --skip: choose one", id)
		case !v.Probe:
			return errors.New("--require and --skip need --probe")
		}
	}
	if v.Probe && v.Probing.Image == "" {
		return errors.New("--probe needs --probe-image; in `seatrial shell` it is set already")
	}
	if v.Wait < 0 {
		return errors.New("--wait must not be negative")
	}
	return nil
}
