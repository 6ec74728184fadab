package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lint FILE...", Short: "Judge templates, classes, addon manifests and run configs, with no cluster",
		Long: "Judge files before anything is built. FILE may be a folder, or - for standard input.\n" +
			"Give a topology together with its class, and a template together with its addons.",
	}
	format, parsedVars := formatFlag(cmd, "text", "json", "sarif", "github"), varFlag(cmd.Flags())
	strict := cmd.Flags().Bool("strict", false, "exit 1 for warnings too")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("nothing to judge: give a template, a manifest, a run config, a folder, or - for standard input")
		}
		vars, varsErr := parsedVars()
		files, err := lint.Open(args, cmd.InOrStdin())
		if err = errors.Join(varsErr, err); err != nil {
			return err
		}
		result, lookup := lint.Result{Strict: *strict, Files: len(files)}, config.EnvOptions(vars).Lookup(nil)
		var manifests []lint.File
		for _, file := range files {
			if file.IsBlank() && (file.Name == lint.Stdin || slices.Contains(args, file.Name)) {
				return errors.New(file.Name + ": nothing to judge, since it is empty: check the command that wrote it")
			}
			if !file.IsConfig() {
				if manifests = append(manifests, file); !file.HasObjects(lookup) {
					result.PassedOver = append(result.PassedOver, file.Name)
				}
				continue
			}
			findings, cells, unreadable := supervisor.Lint(cmd.Context(), file, vars)
			result.Findings, result.Cells, err = append(result.Findings, findings...), result.Cells+cells, errors.Join(err, unreadable)
		}
		findings, objects, unreadable := lint.Files(manifests, lookup)
		if err = errors.Join(err, unreadable); err != nil {
			return err
		}
		result.Findings, result.Objects = lint.Distinct(append(result.Findings, findings...)), objects
		if len(result.PassedOver) == len(files) && result.Verdict() == diagnose.Pass {
			return errors.New(strings.Join(result.PassedOver, ", ") + ": nothing to judge, since no document has apiVersion, kind and metadata.name: " +
				"name a template, a manifest or a run config")
		}
		if err := result.Write(cmd.OutOrStdout(), format.value); err != nil {
			return hostFault(err)
		}
		return exit{status: report.ExitCode(result.Verdict())}
	}
	return cmd
}
