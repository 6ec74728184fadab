package cli

import (
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lint [FILE...]", Short: "Judge templates, classes, addon manifests and run configs, with no cluster",
		Long: "Judge files before anything is built. FILE may be a folder, or - for standard input. Without one, it is " + config.DefaultFile + ".\n" +
			"Give a topology together with its class, and a template together with its addons.",
	}
	format, parsedVars := formatFlag(cmd, "text", "json", "sarif", "github"), varFlag(cmd.Flags())
	strict := cmd.Flags().Bool("strict", false, "exit 1 for warnings too")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if _, err := os.Stat(config.DefaultFile); len(args) == 0 && err == nil {
			args = []string{config.DefaultFile}
		} else if len(args) == 0 {
			return errors.New("nothing to judge: give a template, a manifest, a run config, a folder, or - for standard input")
		}
		vars, varsErr := parsedVars()
		files, err := lint.Open(args, cmd.InOrStdin())
		if err = errors.Join(varsErr, err); err != nil {
			return err
		}
		result, err := supervisor.Lint(cmd.Context(), files, args, vars, *strict)
		// A file that cannot be read does not hide the mistakes in the others, and a pass is not claimed beside it.
		if result.Unreadable = err != nil; err != nil && len(result.Findings) == 0 {
			return err
		}
		if err := result.Write(cmd.OutOrStdout(), format.value); err != nil {
			return hostFault(err)
		}
		if err != nil || slices.ContainsFunc(result.Findings, func(f lint.Finding) bool { return f.Unread }) {
			return exit{badUsage, err}
		}
		return exit{status: report.ExitCode(result.Verdict())}
	}
	return cmd
}
