package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/leaks"
	"github.com/seatrial/seatrial/internal/report"
)

const expectCCMUsage = "require that a cloud controller manager initialised every Node, even if none is installed"

func diagnoseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "diagnose [PATH]", Short: "Judge a saved cluster, and name the cause of its failure", Args: cobra.MaximumNArgs(1),
		Long: "Judge files, with no cluster. PATH is a file, a folder, a .tar.gz, a .zip or -. It may hold a cell's bundle,\n" +
			"a run's artifacts, those of Cluster API's e2e framework, or the output of kubectl get or kubectl cluster-info dump.\n" +
			"Each cluster in it is judged.",
	}
	var files snapshot.Files
	flags, format := cmd.Flags(), outputFlag(cmd)
	fileFlags(flags, &files)
	flags.StringVar(&files.Logs, "logs", "", "a folder of pod logs, as NAMESPACE/POD.log")
	flags.StringVar(&files.Cluster, "cluster", "", "judge only this Cluster, as NAMESPACE/NAME")
	flags.BoolVar(&files.ExpectCCM, "expect-ccm", false, expectCCMUsage)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			files.Dir = args[0]
		} else if files.Management == "" && files.Workload == "" {
			return errors.New("nothing to judge: give a file or a folder, or --management and --workload")
		}
		files.Stdin = cmd.InOrStdin()
		all, err := snapshot.LoadAll(files)
		if err != nil {
			return err
		}
		clusters := make([]report.Saved, len(all))
		for i, saved := range all {
			j := diagnose.Judge(saved.Snapshot)
			if err := judgeJournal(&j, saved); err != nil {
				return err
			}
			j.Checks = append(j.Checks, skipped("it needs a run's record of the deletion", leaks.ID)...)
			clusters[i] = report.Saved{Cluster: saved.Cluster, Source: saved.Source, Judgement: j, Missing: saved.Gaps}
		}
		diagnosis := report.Diagnose(clusters)
		if !format.json() {
			report.PrintDiagnosis(cmd.OutOrStdout(), diagnosis)
		} else if err := report.EncodeJSON(cmd.OutOrStdout(), diagnosis); err != nil {
			return hostFault(err)
		}
		return exit{status: report.ExitCode(diagnosis.Verdict)}
	}
	return cmd
}

func skipped(why string, ids ...string) []check.Result {
	results := make([]check.Result, len(ids))
	for i, id := range ids {
		results[i] = check.Result{ID: id, Status: check.Skipped, Message: why}
	}
	return results
}

func titleOf(s *snapshot.Snapshot) string {
	if cluster := s.Cluster(); cluster != nil {
		return "Cluster " + cluster.GetNamespace() + "/" + cluster.GetName()
	}
	return "the workload cluster"
}
