package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/run/replay"
)

const expectCCMUsage = "require that a cloud controller manager initialised every Node, even if none is installed"

func diagnoseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "diagnose [PATH]", Short: "Judge a saved cluster, and name the cause of its failure", Args: cobra.MaximumNArgs(1),
		Long: "Judge files, with no cluster. PATH is a file, a folder, a .tar.gz, a .zip or -. It may hold a cell's bundle,\n" +
			"a run's artifacts, those of Cluster API's e2e framework, a Troubleshoot support bundle,\n" +
			"or the output of kubectl get or kubectl cluster-info dump.\n" +
			"Each cluster in it is judged, and so are conformance results: Sonobuoy's archive, or a folder as Hydrophone leaves it.",
	}
	var files snapshot.Files
	flags, format := cmd.Flags(), outputFlag(cmd)
	fileFlags(flags, &files)
	flags.StringVar(&files.Logs, "logs", "", "a folder of pod logs, as NAMESPACE/POD.log")
	flags.StringVar(&files.Cluster, "cluster", "", "judge only this Cluster, as NAMESPACE/NAME")
	flags.BoolVar(&files.ExpectCCM, "expect-ccm", false, expectCCMUsage)

	flags.TimeVar(&files.Now, "now", time.Time{}, []string{time.RFC3339}, "judge as at this time, such as 2026-01-31T15:04:05Z; by default the evidence tells it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			files.Dir = args[0]
		} else if files.Management == "" && files.Workload == "" {
			return errors.New("nothing to judge: give a file or a folder, or --management and --workload")
		}
		files.Stdin = cmd.InOrStdin()
		judged, err := replay.Files(files)
		if err != nil {
			return err
		}
		return format.concludeDiagnosis(cmd, judged)
	}
	return cmd
}

func titleOf(s *snapshot.Snapshot) string {
	if cluster := s.Cluster(); cluster != nil {
		return "Cluster " + cluster.GetNamespace() + "/" + cluster.GetName()
	}
	return "the workload cluster"
}
