package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/views"
)

func statusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status [DIR]", Short: "List the Nodes, with their versions, updates and Machines"}
	read, format := sourceFlags(cmd, locate.ClusterOrSelf), formatFlag(cmd, "text", "wide", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := read(args)
		if err != nil {
			return err
		}
		status, err := views.StatusOf(s)
		switch {
		case err != nil:
		case format.json():
			err = report.EncodeJSON(cmd.OutOrStdout(), status)
		default:
			err = status.WriteTable(cmd.OutOrStdout(), format.value == "wide")
		}
		return hostFault(err)
	}
	return cmd
}

func planCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "plan [DIR]", Short: "Show the hops of an upgrade and the order of Nodes, or what blocks it"}
	read, format := sourceFlags(cmd, locate.ClusterOrSelf), outputFlag(cmd)
	to := cmd.Flags().StringSlice("to", nil, "a version to stop at, by default the newest; may be repeated")
	available := cmd.Flags().StringSlice("available", nil, "a version that may be used, by default the ClusterClass's or else the lab's; may be repeated")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		offer := views.Offer{Default: images.SettledVersions()}
		if offer.To, err = parseReleases("--to", *to); err != nil {
			return err
		}
		if offer.Available, err = parseReleases("--available", *available); err != nil {
			return err
		}
		s, err := read(args)
		if err != nil {
			return err
		}
		plan, err := views.PlanOf(s, offer)
		switch {
		case err != nil:
		case format.json():
			err = report.EncodeJSON(cmd.OutOrStdout(), plan)
		default:
			err = plan.WriteText(cmd.OutOrStdout())
		}
		if err == nil && len(plan.Blockers) > 0 {
			return exit{status: report.ExitCode(diagnose.Fail)}
		}
		return hostFault(err)
	}
	return cmd
}

func parseReleases(flag string, texts []string) ([]views.Release, error) {
	var releases []views.Release
	for _, text := range texts {
		release, err := views.ParseRelease(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		releases = append(releases, release)
	}
	return releases, nil
}

func graphCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "graph [DIR]", Short: "Draw the Cluster's objects down to its Nodes, with their health"}
	read, format := sourceFlags(cmd, locate.Cluster), formatFlag(cmd, "tree", "mermaid", "dot", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := read(args)
		if err != nil {
			return err
		}
		graph, err := views.GraphOf(s)
		if err != nil {
			return hostFault(err)
		}
		if why := s.WorkloadError(); why != "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "the workload cluster was not read:", report.Text(why))
		}
		switch out := cmd.OutOrStdout(); format.value {
		case "json":
			err = report.EncodeJSON(out, graph)
		case "mermaid":
			err = graph.WriteMermaid(out)
		case "dot":
			err = graph.WriteDOT(out)
		default:
			err = graph.WriteTree(out)
		}
		return hostFault(err)
	}
	return cmd
}
