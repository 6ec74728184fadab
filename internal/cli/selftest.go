package cli

import (
	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/selftest"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func selftestCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "selftest", Short: "Put each fault into a live cluster, and require the right first cause", Args: cobra.NoArgs}
	flags, format := cmd.Flags(), outputFlag(cmd)
	config := flags.String("config", "config/faults.yaml", "the run config with the faults' cells")
	selection := flags.String("select", "", "a Ginkgo label filter that chooses faults, such as 'ccm-missing || cell:reboot'")
	artifacts := artifactsFlag(flags)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		plans, err := selftest.Plan(cmd.Context(), *config, *selection)
		if err != nil {
			return err
		}
		run, err := supervise(cmd, plans, supervisor.Options{Artifacts: *artifacts, Outcomes: cmd.ErrOrStderr()})
		if err != nil {
			return err
		}
		table := selftest.Judge(plans, run)
		if format.json() {
			err = printJSON(cmd.OutOrStdout(), table)
		} else {
			err = table.Write(cmd.OutOrStdout())
		}
		if err != nil {
			return hostFault(err)
		}
		return exit{status: report.ExitCode(table.Verdict)}
	}
	return cmd
}
