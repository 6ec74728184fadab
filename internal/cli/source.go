package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/run/verify"
)

func liveFlags(flags *pflag.FlagSet, request *locate.Request) {
	flags.StringVar(&request.Kubeconfig, "kubeconfig", "", "the management cluster's kubeconfig; by default kubectl's, unless --workload-kubeconfig stands alone")
	flags.StringVar(&request.Context, "context", "", "a context of --kubeconfig; by default its current one")
	flags.StringVar(&request.Cluster, "cluster", "", "the Cluster as NAMESPACE/NAME, if there are several")
	flags.StringVar(&request.WorkloadKubeconfig, "workload-kubeconfig", "", "the workload cluster's kubeconfig; by default the Cluster's own Secret")
}

func fileFlags(flags *pflag.FlagSet, files *snapshot.Files) {
	flags.StringVar(&files.Management, "management", "", "kubectl's YAML or JSON from the management cluster: a file, a folder or -")
	flags.StringVar(&files.Workload, "workload", "", "the same from the workload cluster")
}

// locateFault tells a cluster that does not answer from bad usage.
func locateFault(err error) error {
	if errors.Is(err, locate.ErrUnreachable) {
		return hostFault(err)
	}
	return err
}

// sourceFlags lets a command read files or a live cluster. It returns a function that reads once the flags are parsed.
func sourceFlags(cmd *cobra.Command, find func(context.Context, locate.Request) (cluster.Options, error)) func(args []string) (*snapshot.Snapshot, error) {
	var files snapshot.Files
	var request locate.Request
	fileFlags(cmd.Flags(), &files)
	liveFlags(cmd.Flags(), &request)
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.Long = cmd.Short + ".\n\nIt reads DIR, or --management and --workload, as diagnose does. Without those it reads a live cluster,\nas verify does, and writes nothing to it."

	return func(args []string) (*snapshot.Snapshot, error) {
		if len(args) == 0 && !cmd.Flags().Changed("management") && !cmd.Flags().Changed("workload") {
			options, err := find(cmd.Context(), request)
			if err != nil {
				return nil, locateFault(err)
			}
			observer, err := cluster.Observe(cmd.Context(), options)
			if err != nil {
				return nil, hostFault(err)
			}
			seen, err := verify.Look(cmd.Context(), observer)
			return seen.Snapshot, hostFault(errors.Join(err, observer.Close()))
		}
		if request.Kubeconfig != "" || request.Context != "" || request.WorkloadKubeconfig != "" {
			return nil, errors.New("both files and a kubeconfig are given: choose one")
		}
		if len(args) == 1 {
			files.Dir = args[0]
		}
		files.Cluster, files.Stdin = request.Cluster, cmd.InOrStdin()
		return snapshot.Load(files)
	}
}
