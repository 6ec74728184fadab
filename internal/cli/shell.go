package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	labs "github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

func shellCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "shell [CELL] [-- COMMAND...]", Short: "Open a shell, or run one command, with a kept cell's kubeconfigs",
		Long: "Run a shell or a command in a kept lab's network, with kubectl and docker on the path.\n" +
			"KUBECONFIG and WORKLOAD_KUBECONFIG name the cell's cluster, MANAGEMENT_KUBECONFIG the management cluster,\n" +
			"SEATRIAL_CLUSTER the Cluster as NAMESPACE/NAME, and SEATRIAL_PROBE_IMAGE the image for `verify --probe`.\n" +
			"CELL is by default the one that was kept last.",
	}
	management := cmd.Flags().Bool("management", false, "point KUBECONFIG at the management cluster")
	chosen := labFlag(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var program []string
		if dash := cmd.ArgsLenAtDash(); dash >= 0 {
			args, program = args[:dash], args[dash:]
		}
		if len(args) > 1 {
			return errors.New("shell takes one cell; put a command after --")
		}
		if len(program) == 0 {
			program = []string{cmp.Or(os.Getenv("SHELL"), "/bin/sh")}
		}
		store, err := openCache()
		if err != nil {
			return err
		}
		lab, err := runningLab(store, chosen.value)
		if err != nil {
			return hostFault(err)
		}
		env, err := cellEnv(record.ClusterStore(lab.Dir()), cmp.Or(args...), *management)
		if err != nil {
			return err
		}

		// The shell looks the program up, because it is the lab's path that counts.
		child := exec.Command("/bin/sh", append([]string{"-c", `exec "$@"`, "seatrial"}, program...)...) //nolint:noctx // Ctrl-C is for the child
		child.Env = append(append(lab.Env(), env...), labs.Variable+"="+lab.Name())
		child.Stdin, child.Stdout, child.Stderr = cmd.InOrStdin(), secret.Unredacted(cmd.OutOrStdout()), secret.Unredacted(cmd.ErrOrStderr())
		child.SysProcAttr = command.OnParentDeath(syscall.SIGHUP)
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
		signal.Reset(syscall.SIGTERM, syscall.SIGHUP)
		var ended *exec.ExitError
		if err := lab.Run(child); !errors.As(err, &ended) {
			return hostFault(err)
		}
		if status := ended.Sys().(syscall.WaitStatus); status.Signaled() {
			return exit{status: 128 + int(status.Signal())}
		}
		return exit{status: ended.ExitCode()}
	}
	return cmd
}

func runningLab(store cache.Cache, name string) (labs.Lab, error) {
	for _, lab := range supervisor.Labs(store) {
		if name != supervisor.AnyLab && name != lab.Name() {
			continue
		}
		if running, err := lab.Attach(); running || err != nil {
			return lab, err
		}
	}
	return nil, errors.New("no lab is running: keep one with `seatrial run --keep`")
}

// cellEnv names the newest cluster of a cell, or of any cell. In a lab with none, only the management cluster is named.
func cellEnv(records record.ClusterStore, cell string, management bool) ([]string, error) {
	clusters, err := records.All()
	if err != nil {
		return nil, hostFault(err)
	}
	env := []string{"MANAGEMENT_KUBECONFIG=" + records.ManagementKubeconfig(), "KUBECONFIG=" + records.ManagementKubeconfig()}
	var cells []string
	for _, cluster := range slices.Backward(clusters) {
		if cell != "" && cell != cluster.Cell && cell != cluster.Name {
			cells = append(cells, cluster.Cell)
			continue
		}
		workload, managers := records.Kubeconfig(cluster.Name), records.Managers(cluster)
		manager := managers[len(managers)-1].Kubeconfig
		env = []string{"MANAGEMENT_KUBECONFIG=" + manager, "KUBECONFIG=" + manager}
		if !management {
			env = append(env, "KUBECONFIG="+workload)
		}
		if cluster.ConformanceImage != "" {
			registries := filepath.Join(string(records), "test-registries.yaml")
			if err := os.WriteFile(registries, []byte(conformance.StandInRegistries), 0o600); err != nil {
				return nil, hostFault(err)
			}
			env = append(env, conformanceImageVariable+"="+cluster.ConformanceImage, busyboxImageVariable+"="+images.BusyboxRef(), repoListVariable+"="+registries)
		}
		return append(env, "WORKLOAD_KUBECONFIG="+workload, "SEATRIAL_CLUSTER="+cluster.Namespace()+"/"+cluster.Name, probeImageVariable+"="+cluster.ProbeImage), nil
	}
	switch {
	case cell == "":
		return env, nil
	case len(cells) == 0:
		return nil, fmt.Errorf("the lab has no cluster: keep one with `seatrial run --keep --select cell:%s`", cell)
	}
	slices.Sort(cells)
	return nil, errors.New(suggest.Unknown("kept cell", cell, slices.Compact(cells)))
}
