package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/report/compare"
	"github.com/seatrial/seatrial/internal/report/page"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "report PATH...", Short: "Merge shards, follow cells over several runs, or compare two runs",
		Long: "Report on what runs have left. Each PATH is a folder or an archive that is searched for report.json, or such a file,\n" +
			"or conformance results: Sonobuoy's archive, or a folder as Hydrophone leaves it.\n" +
			"Shards and retries are merged. Of several runs the last is reported, with each cell's history. The exit status is its verdict.",
	}
	format := formatFlag(cmd, "text", "json", "markdown", "html")
	to := cmd.Flags().String("artifacts", "", "a folder for the merged reports and the bundles")
	comparing := cmd.Flags().Bool("compare", false, "tell what changed from the first of two PATHs to the second")
	cmd.MarkFlagsMutuallyExclusive("artifacts", "compare")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		switch {
		case *comparing:
			return compareRuns(cmd, paths, format)
		case len(paths) == 0:
			return errors.New("nothing to report on: name a run's folder, such as artifacts")
		}
		run, err := artifacts.Read(cmd.InOrStdin(), paths...)
		if err != nil {
			return err
		}
		if *to != "" {
			if err := saveRun(run, *to, paths); err != nil {
				return err
			}
		}
		switch out := cmd.OutOrStdout(); format.value {
		case "json":
			err = report.EncodeJSON(out, run)
		case "markdown":
			err = run.Summary(out)
		case "html":
			err = page.Write(out, run)
		default:
			report.PrintCells(progress.Coloured(out), run)
		}
		if err != nil {
			return hostFault(err)
		}
		return exit{status: report.ExitCode(run.Verdict)}
	}
	return cmd
}

// saveRun writes over none of what it was given, but for a single run whose reports are made again.
func saveRun(run *report.Run, dir string, paths []string) error {
	read := slices.ContainsFunc(paths, func(path string) bool { return holds(path, filepath.Join(dir, "report.json")) })
	if read && (len(paths) > 1 || run.History != nil) {
		return fmt.Errorf("--artifacts %s would write over a report that was read; name a new folder", dir)
	}
	unlock, err := supervisor.Lock(dir, ", or give other --artifacts")
	if err != nil {
		return hostFault(err)
	}
	defer unlock()
	folder, err := artifacts.Open(dir)
	if err != nil {
		return hostFault(err)
	}
	defer folder.Close()
	return blame(folder.Save(run))
}

// holds tells whether inner exists, and is outer or lies under it.
func holds(outer, inner string) bool {
	resolve := func(path string) string {
		path, _ = filepath.Abs(path)
		path, _ = filepath.EvalSymlinks(path) // one that does not exist is left empty
		return path
	}
	relative, err := filepath.Rel(resolve(outer), resolve(inner))
	return err == nil && resolve(inner) != "" && filepath.IsLocal(relative)
}

func compareRuns(cmd *cobra.Command, paths []string, format output) (err error) {
	if len(paths) != 2 {
		return errors.New("--compare takes two runs: write report --compare OLD NEW, each a folder with all of that run's shards")
	}
	var runs [2]*report.Run
	for i, path := range paths {
		if runs[i], err = artifacts.Read(cmd.InOrStdin(), path); err != nil {
			return err
		}
	}
	changes := compare.Runs(runs[0], runs[1])
	switch out := cmd.OutOrStdout(); format.value {
	case "json":
		err = report.EncodeJSON(out, changes)
	case "markdown":
		changes.Markdown(out)
	case "html":
		err = page.WriteComparison(out, changes)
	default:
		changes.Print(progress.Coloured(out))
	}
	if err != nil {
		return hostFault(err)
	}
	return exit{status: report.ExitCode(changes.Verdict)}
}
