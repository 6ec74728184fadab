package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/plugin"
	"github.com/seatrial/seatrial/internal/run/verify"
	"github.com/seatrial/seatrial/internal/text/secret"
)

func pluginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "sonobuoy-plugin", Short: "Print the definition that makes Seatrial a plugin of Sonobuoy", Args: cobra.NoArgs,
		Long: "Print a file for `sonobuoy run --plugin`, with which Sonobuoy runs `seatrial verify --probe` in the cluster.",
	}
	image := cmd.Flags().String("image", "", "an image that has seatrial and seatrial-probe on its PATH")
	repository := cmd.Flags().String("push", "", "build that image for amd64 and arm64, and push it to this repository")
	cmd.MarkFlagsOneRequired("image", "push")
	cmd.MarkFlagsMutuallyExclusive("image", "push")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *repository != "" {
			if _, err := name.NewRepository(*repository + "/seatrial"); err != nil {
				return fmt.Errorf("--push: %w; write one such as registry.example.com/team", err)
			}
			if *image, err = pushHarness(cmd, *repository); err != nil {
				return hostFault(err)
			}
		}
		if _, err := name.ParseReference(*image); err != nil {
			return fmt.Errorf("--image: %w", err)
		}
		_, err = secret.Unredacted(cmd.OutOrStdout()).Write(plugin.Definition(*image))
		return hostFault(err)
	}
	return cmd
}

// pushHarness returns the image's name in the repository.
func pushHarness(cmd *cobra.Command, repository string) (string, error) {
	root, err := cache.Dir()
	if err != nil {
		return "", err
	}
	var built []images.Image
	for _, arch := range []string{"amd64", "arm64"} {
		catalog, err := images.NewAgentCatalog(cmd.Context(), cache.Cache{Root: root}, arch)
		if err == nil {
			err = catalog.IncludeHarness(cmd.Context())
		}
		if err != nil {
			return "", err
		}
		built = append(built, catalog.Harness())
	}
	if err := cache.Build(cmd.Context(), logOf(cmd), built[0].Step, built[1].Step); err != nil {
		return "", err
	}
	return repository + "/" + built[0].Name + ":" + built[0].Tag, images.Push(cmd.Context(), repository, built...)
}

// asPlugin judges the cluster that this pod is in. Whatever the verdict, it ends well once Sonobuoy has the JUnit, as its contract asks.
func (v verification) asPlugin(cmd *cobra.Command) error {
	worker, began := plugin.FromEnvironment(), time.Now()
	total := len(verify.Checks())
	v.BeforeTraffic = func(ctx context.Context, so []check.Result) {
		worker.Tell(ctx, "sending traffic between the Nodes", total, so)
	}
	worker.Tell(cmd.Context(), "reading the cluster", total, nil)

	outcome := report.Cell{Name: "seatrial"}
	options := cluster.Options{Intent: snapshot.Intent{ExpectCCM: v.expectCCM}}
	var err error
	if options.Workload, err = rest.InClusterConfig(); errors.Is(err, rest.ErrNotInCluster) {
		return errors.New("--sonobuoy is for the plugin's pod; `seatrial sonobuoy-plugin` prints its definition")
	}
	if err == nil {
		var seen cluster.Observation
		seen, err = v.Judge(cmd.Context(), options)
		outcome.Judgement = seen.Judgement
	}
	if err != nil {
		outcome.Verdict, outcome.Reason = diagnose.Inconclusive, snapshot.ReduceText(err.Error())
	}
	outcome.Seconds = time.Since(began).Seconds()
	report.PrintCell(cmd.OutOrStdout(), outcome)
	worker.Tell(cmd.Context(), "the verdict is "+string(outcome.Verdict), total, outcome.Checks)
	return hostFault(worker.Finish(outcome))
}
