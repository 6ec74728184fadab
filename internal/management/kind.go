package management

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"regexp"

	"sigs.k8s.io/kind/pkg/cluster"
	kindexec "sigs.k8s.io/kind/pkg/exec"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/engine"
)

const (
	clusterName = "management"
	// Node is the management cluster's one container.
	Node = clusterName + "-control-plane"
)

var kubeadmError = regexp.MustCompile(`(?m)^error.*`)

func createCluster(ctx context.Context, spec Spec) error {
	kindConfig, err := spec.render("kind.yaml")
	if err != nil {
		return err
	}
	cni, err := spec.render("cni.json")
	if err != nil {
		return err
	}
	docker := engine.Docker{}
	// A kept lab may hold what an interrupted set-up left.
	remains, err := docker.Containers(ctx, clusterName)
	if err != nil {
		return err
	}
	if err := docker.Remove(ctx, remains...); err != nil {
		return err
	}

	created := make(chan error, 1)
	go func() { // kind takes no context
		created <- cluster.NewProvider(cluster.ProviderWithDocker()).Create(clusterName,
			cluster.CreateWithRawConfig(kindConfig), cluster.CreateWithNodeImage(spec.NodeImage),
			cluster.CreateWithKubeconfigPath(spec.kubeconfig()), cluster.CreateWithRetain(true))
	}()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err = <-created:
	}
	if failed := kindexec.RunErrorForError(err); failed != nil {
		// kind runs kubeadm verbosely, so the last lines are a stack trace.
		said := cmp.Or(kubeadmError.FindString(string(failed.Output)), command.Tail(string(failed.Output), 5))
		return fmt.Errorf("%w: %s", err, snapshot.ReduceText(said))
	}
	if err != nil {
		return err
	}

	// One node needs no overlay. The file is written in place, because containerd notices a write but not a rename.
	write := docker.Command(ctx, "exec", "--interactive", Node, "tee", "/etc/cni/net.d/10-management.conflist")
	write.Stdin = bytes.NewReader(cni)
	return command.Run(write)
}
