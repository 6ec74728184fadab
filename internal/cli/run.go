package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/owned"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/suites"
)

const runIDVariable = "SEATRIAL_RUN_ID"

func runCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "run", Short: "Build each cell's cluster, judge it and delete it", Args: cobra.NoArgs}
	flags, format := cmd.Flags(), outputFlag(cmd)
	parsed := cellFlags(flags)
	artifacts := artifactsFlag(flags)
	keep := flags.Bool("keep", false, "leave the lab and the clusters running")
	injected := flags.String("fault", "", "put a mistake into each cell: "+strings.Join(fault.Codes(), ", "))
	list := flags.Bool("list", false, "print the selected cells and whether each will run, and build nothing")
	skipBefore := flags.Bool("skip-before", false, "do not run the config's commands under before, whose work is done")
	kubeconfig := flags.String("kubeconfig", "", "an existing management cluster, in which each cell gets a namespace")
	pushed := flags.Bool("agents-pushed", false, "take the agents to be in the agentRepository, where 'seatrial images push' has put them")
	var focus scenario.Focus
	flags.StringArrayVar(&focus.Focus, "focus", nil, "run only the specs whose text matches this regular expression, besides set-up and teardown; may be repeated")
	flags.StringArrayVar(&focus.Skip, "skip", nil, "leave out the specs whose text matches this regular expression; may be repeated")
	flags.StringVar(&focus.Labels, "label-filter", "", "run only the specs that this Ginkgo label filter matches, such as suite:reboot")
	verbose := flags.BoolP("verbose", "v", false, "print each spec and its steps as Ginkgo does")
	var portion supervisor.Portion
	shard := flags.String("shard", "", "run only part I of N, as I/N from 1/N")
	flags.StringArrayVar(&portion.Durations, "durations", nil, "earlier reports, by which the shards are balanced; may be repeated")
	flags.StringVar(&portion.Rerun, "rerun-failed", "", "go on with the run in this folder, and run only its cells that did not pass")
	flags.StringVar(&portion.ID, "run-id", os.Getenv(runIDVariable), "a name for the run, by which 'seatrial report' knows its shards; by default $"+runIDVariable)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		request, err := parsed()
		if err != nil {
			return err
		}
		request.Keep, request.Fault, request.Kubeconfig, request.Focus = *keep, *injected, *kubeconfig, focus
		if request.Listing, request.SkipBefore = *list, *skipBefore; !*list && !*skipBefore {
			request.Before = cmd.ErrOrStderr()
		}
		if slices.ContainsFunc(suites.All(), suites.Suite.Added) {
			request.Program = filepath.Base(os.Args[0])
		}
		request.Hint = func(hints error) {
			for line := range strings.SplitSeq(hints.Error(), "\n") {
				fmt.Fprintln(cmd.ErrOrStderr(), "warning:", report.Text(line))
			}
		}
		if portion.Shard, err = supervisor.ParseShard(*shard); err != nil {
			return err
		}
		if len(portion.Durations) > 0 && *shard == "" {
			return errors.New("--durations balances shards: add --shard I/N")
		}
		share, err := supervisor.PlanRun(cmd.Context(), request)
		if err == nil {
			share, err = portion.Take(share)
		}
		if err != nil {
			return err
		}
		if *list {
			store, err := openCache()
			if err != nil {
				return err
			}
			outlooks, err := supervisor.Outlooks(cmd.Context(), store, share.Plans)
			if err != nil {
				return err
			}
			return hostFault(listCells(cmd.OutOrStdout(), share, outlooks, format))
		}
		options := supervisor.Options{Artifacts: *artifacts, Report: share.Report, Pushed: *pushed}
		if *verbose {
			options.Specs = cmd.ErrOrStderr()
		}
		return runCells(cmd, share.Plans, options, format)
	}
	return cmd
}

// artifactsFlag follows Prow, which names the folder in a variable.
func artifactsFlag(flags *pflag.FlagSet) *string {
	return flags.String("artifacts", cmp.Or(os.Getenv("ARTIFACTS"), "artifacts"), "the folder for the reports and the bundles; $ARTIFACTS sets the default")
}

// supervise runs cells with this program as their worker.
func supervise(cmd *cobra.Command, plans []cell.Plan, options supervisor.Options) (*report.Run, error) {
	store, err := openCache()
	if err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, hostFault(err)
	}
	options.Cache, options.Worker, options.Progress = store, []string{self}, cmd.ErrOrStderr()
	run, err := supervisor.Run(cmd.Context(), plans, options)
	return run, blame(err)
}

// blame takes an error for the host's, unless it is about the user's files.
func blame(err error) error {
	if errors.Is(err, supervisor.ErrInput) || errors.Is(err, owned.ErrForeign) {
		return err
	}
	return hostFault(err)
}

func runCells(cmd *cobra.Command, plans []cell.Plan, options supervisor.Options, format output) error {
	if options.Outcomes = cmd.OutOrStdout(); format.json() {
		options.Outcomes = cmd.ErrOrStderr()
	}
	run, err := supervise(cmd, plans, options)
	if err != nil {
		return err
	}
	report.PrintRun(progress.Coloured(options.Outcomes), run)
	if format.json() {
		if err := printJSON(cmd.OutOrStdout(), run); err != nil {
			return hostFault(err)
		}
	}
	return exit{status: report.ExitCode(run.Verdict)}
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
