package main

import (
	"bytes"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/supervisor"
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
		if len(files) > 0 && !slices.ContainsFunc(files, func(f lint.File) bool { return len(bytes.TrimSpace(f.Text)) > 0 }) {
			return errors.New(files[0].Name + ": nothing to judge, since it is empty: check the command that wrote it")
		}
		result := lint.Result{Strict: *strict, Files: len(files)}
		var manifests []lint.File
		for _, file := range files {
			if !file.IsConfig() {
				manifests = append(manifests, file)
				continue
			}
			findings, cells, unreadable := supervisor.Lint(cmd.Context(), file, vars)
			result.Findings, result.Cells, err = append(result.Findings, findings...), result.Cells+cells, errors.Join(err, unreadable)
		}
		findings, objects, unreadable := lint.Files(manifests, config.EnvOptions(vars).Lookup(nil))
		if err = errors.Join(err, unreadable); err != nil {
			return err
		}
		result.Findings, result.Objects = lint.Distinct(append(result.Findings, findings...)), objects
		if err := result.Write(cmd.OutOrStdout(), format.value); err != nil {
			return hostFault(err)
		}
		return exit{status: report.ExitCode(result.Verdict())}
	}
	return cmd
}
