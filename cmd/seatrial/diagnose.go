package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/leaks"
)

const expectCCMUsage = "require that a cloud controller manager initialised every Node, even if none is installed"

func diagnoseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "diagnose [DIR]", Short: "Judge a saved cluster, and name the cause of its failure", Args: cobra.MaximumNArgs(1),
		Long: "Judge files, with no cluster. DIR is a cell's bundle, or a folder with management.yaml, workload.yaml and logs/.",
	}
	var files snapshot.Files
	flags, format := cmd.Flags(), outputFlag(cmd)
	fileFlags(flags, &files)
	flags.StringVar(&files.Logs, "logs", "", "a folder of pod logs, as NAMESPACE/POD.log")
	flags.StringVar(&files.Cluster, "cluster", "", "the Cluster as NAMESPACE/NAME, if the files hold several")
	flags.BoolVar(&files.ExpectCCM, "expect-ccm", false, expectCCMUsage)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			files.Dir = args[0]
		} else if files.Management == "" && files.Workload == "" {
			return errors.New("nothing to judge: give a folder, or --management and --workload")
		}
		files.Stdin = cmd.InOrStdin()
		saved, err := snapshot.Load(files)
		if err != nil {
			return err
		}
		j := diagnose.Judge(saved)
		j.Checks = append(j.Checks, skipped("files carry no traffic", cluster.ProbeIDs()...)...)
		if err := judgeJournal(&j, files.Dir); err != nil {
			return err
		}
		j.Checks = append(j.Checks, skipped("it needs a run's record of the deletion", leaks.ID)...)
		return format.conclude(cmd, titleOf(saved), j)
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
