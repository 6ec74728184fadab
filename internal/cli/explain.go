package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/explain"
)

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "explain [CODE]", Short: "Say what a cause or a check means, or list them all",
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeCode,
	}
	format := formatFlag(cmd, "text", "json", "markdown")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		manual, text := explain.All(), explain.Manual.Index
		if len(args) == 1 {
			if manual, err = manual.Only(args[0]); err != nil {
				return err
			}
			text = explain.Manual.Text
		}
		if format.json() {
			return hostFault(report.EncodeJSON(cmd.OutOrStdout(), manual))
		} else if format.value == "markdown" {
			text = explain.Manual.Markdown
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), text(manual))
		return hostFault(err)
	}
	return cmd
}

// completeCode is a function because the manual is made from every fault's file, which other commands need not read.
func completeCode(_ *cobra.Command, args []string, begun string) ([]cobra.Completion, cobra.ShellCompDirective) {
	unfit := func(name string) bool { return len(args) > 0 || !strings.HasPrefix(name, begun) }
	return slices.DeleteFunc(explain.All().Names(), unfit), cobra.ShellCompDirectiveNoFileComp
}
