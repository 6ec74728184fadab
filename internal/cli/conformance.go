package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario/runner"
)

// `seatrial shell` sets these to what the sealed lab has built.
const (
	conformanceImageVariable = "SEATRIAL_CONFORMANCE_IMAGE"
	busyboxImageVariable     = "SEATRIAL_BUSYBOX_IMAGE"
	repoListVariable         = "SEATRIAL_REPO_LIST"
)

func conformanceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "conformance", Short: "Run Kubernetes' conformance tests on a cluster that exists", Args: cobra.NoArgs,
		Long: "Run Kubernetes' own tests in a pod of the cluster, and judge them by their JUnit.\n" +
			"Ctrl-C leaves them running: --attach follows them again, and --cleanup removes them.",
	}
	var request runner.Request
	flags, format := cmd.Flags(), outputFlag(cmd)
	mode, chosen := oneOf(conformance.Modes()...), oneOf(conformance.Hydrophone, conformance.Sonobuoy)
	flags.StringVar(&request.Kubeconfig, "kubeconfig", "", "the cluster to test; by default kubectl's")
	flags.StringVar(&request.Context, "context", "", "a context of --kubeconfig; by default its current one")
	flags.Var(mode, "mode", "which specs run")
	flags.StringVar(&request.Focus, "focus", "", "a regular expression for the specs to run, in place of the mode's")
	flags.StringVar(&request.Skip, "skip", "", "a regular expression for specs to leave out, besides those that the mode does")
	flags.IntVar(&request.Parallel, "parallel", 1, "how many specs run at once; those marked Serial run alone")
	flags.Var(chosen, "runner", "what runs the tests; sonobuoy must be on the PATH")
	flags.StringArrayVar(&request.Plugins, "plugin", nil, "a further Sonobuoy plugin, by name, file or address; may be repeated")
	flags.StringVar(&request.Namespace, "namespace", "", "the namespace that is made for the run; by default conformance, or sonobuoy for that runner")
	flags.StringVar(&request.Image, "image", os.Getenv(conformanceImageVariable), "the image with e2e.test; by default the published one of the cluster's version")
	flags.StringVar(&request.BusyboxImage, "busybox-image", os.Getenv(busyboxImageVariable), "the image that holds the results for Hydrophone")
	flags.StringVar(&request.SonobuoyImage, "sonobuoy-image", "", "the image of Sonobuoy's aggregator and worker")
	flags.StringVar(&request.RepoList, "repo-list", os.Getenv(repoListVariable), "a file that gives the tests other registries, as KUBE_TEST_REPO_LIST does")
	flags.StringArrayVar(&request.NonBlockingTaints, "non-blocking-taint", nil, "the key of a taint that the tests should not wait for; may be repeated")
	flags.StringVar(&request.Dir, "artifacts", filepath.Join("artifacts", "conformance"), "the folder for the results; a rerun's default ends in -rerun")
	flags.BoolVar(&request.Attach, "attach", false, "follow the run that is in the cluster, and start none")
	flags.BoolVar(&request.Keep, "keep", false, "leave the run in the cluster once its results are saved")
	cleanup := flags.Bool("cleanup", false, "remove the run that is in the cluster, and start none")
	rerun := flags.String("rerun-failed", "", "run only the specs that failed in these results: a folder or an archive")
	limit := flags.Duration("timeout", config.ConformanceLimit, "stop following the run after this long")
	for _, starting := range []string{"focus", "skip", "parallel", "plugin", "rerun-failed"} {
		cmd.MarkFlagsMutuallyExclusive("attach", "cleanup", starting)
	}
	for _, selecting := range []string{"mode", "focus", "skip"} {
		cmd.MarkFlagsMutuallyExclusive("rerun-failed", selecting)
	}

	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		request.Runner, request.Printf = chosen.value, logOf(cmd).Printf
		if flags.Changed("mode") {
			request.Mode = mode.value
		}
		if *rerun != "" && !flags.Changed("artifacts") {
			request.Dir += "-rerun"
		}
		if err := errors.Join(validateConformance(request, *limit), selectFailed(&request, *rerun)); err != nil {
			return err
		}
		if request.RepoList != "" {
			if request.Registries, err = config.ReadText(request.RepoList); err != nil {
				return err
			}
		}
		if request.RESTConfig, err = locate.LoadContext(request.Kubeconfig, request.Context); err != nil {
			return fmt.Errorf("--kubeconfig: %w", err)
		}
		if *cleanup {
			return runnerFault(runner.Remove(cmd.Context(), request))
		}
		// Hours of tests must not end at a folder that cannot be written.
		if err := os.MkdirAll(request.Dir, 0o755); err != nil {
			return fmt.Errorf("--artifacts: %w", err)
		}
		ctx, cancel := context.WithTimeoutCause(cmd.Context(), *limit, fmt.Errorf("it did not end within the --timeout of %s", *limit))
		defer cancel()
		results, err := runner.Run(ctx, request)
		if err != nil {
			return runnerFault(err)
		}
		return format.concludeDiagnosis(cmd, []report.Saved{report.Conformance(results)})
	}
	return cmd
}

func runnerFault(err error) error {
	if errors.Is(err, runner.ErrUsage) {
		return err
	}
	return hostFault(err)
}

func validateConformance(request runner.Request, limit time.Duration) error {
	for _, flag := range [][2]string{{"--focus", request.Focus}, {"--skip", request.Skip}} {
		if _, err := regexp.Compile(flag[1]); err != nil {
			return fmt.Errorf(`%s: %w; write a bracket as \[`, flag[0], err)
		}
	}
	for _, key := range request.NonBlockingTaints {
		if len(validation.IsQualifiedName(key)) > 0 {
			return fmt.Errorf("--non-blocking-taint cannot be %q: give the taint's key alone", key)
		}
	}
	_, absent := exec.LookPath(conformance.Sonobuoy)
	switch {
	case request.Parallel < 1:
		return errors.New("--parallel must be 1 or more")
	case limit <= 0:
		return errors.New("--timeout must be positive")
	case request.Namespace != "" && len(validation.IsDNS1123Label(request.Namespace)) > 0:
		return fmt.Errorf("--namespace cannot be %q: use lower-case letters, digits and hyphens", request.Namespace)
	case request.Runner != conformance.Sonobuoy && (len(request.Plugins) > 0 || request.SonobuoyImage != ""):
		return errors.New("--plugin and --sonobuoy-image need --runner sonobuoy")
	case slices.Contains(request.Plugins, conformance.OwnPlugin):
		return errors.New("--plugin seatrial needs its image: save the output of `seatrial sonobuoy-plugin`, and name that file")
	case request.Runner == conformance.Sonobuoy && absent != nil:
		return errors.New("--runner sonobuoy: that command is not on the PATH; install it, or leave the flag out to use the built-in Hydrophone")
	}
	return nil
}

// selectFailed narrows a request to the specs that failed in earlier results, which it never writes over.
func selectFailed(request *runner.Request, earlier string) error {
	if earlier == "" {
		return nil
	}
	found, err := conformance.Find(earlier, nil)
	if err != nil {
		return fmt.Errorf("--rerun-failed: %w", err)
	}
	var sources []string
	for _, results := range found.Results {
		sources = append(sources, results.Source)
	}
	if len(sources) == 0 {
		return fmt.Errorf("--rerun-failed: %s holds no conformance results; name a folder with %s, or Sonobuoy's archive", earlier, conformance.JUnitFile)
	}
	if len(sources) > 1 {
		return fmt.Errorf("--rerun-failed: %s holds %d runs; name one of %s", earlier, len(sources), strings.Join(sources, ", "))
	}
	folder := sources[0]
	if filepath.Ext(folder) == ".xml" {
		folder = filepath.Dir(folder)
	}
	from, _ := os.Stat(folder) // a folder inside an archive is not one that could be written to
	if to, err := os.Stat(request.Dir); err == nil && from != nil && os.SameFile(from, to) {
		return fmt.Errorf("--rerun-failed would write over the results in %s: give other --artifacts", folder)
	}
	failed := found.Results[0].Tally().Failed
	if len(failed) == 0 {
		return fmt.Errorf("--rerun-failed: no spec failed in %s", sources[0])
	}
	request.Selection = new(conformance.Only(failed))
	return nil
}
