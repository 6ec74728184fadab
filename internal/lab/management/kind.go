package management

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"
	"sigs.k8s.io/kind/pkg/cluster"
	kindexec "sigs.k8s.io/kind/pkg/exec"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

var kubeadmError = regexp.MustCompile(`(?m)^error.*`)

// Node names a kind cluster's one container.
func Node(name string) string { return name + "-control-plane" }

func (s Spec) kindConfig() (*v1alpha4.Cluster, error) {
	c := cmp.Or(s.Wanted.Kind.DeepCopy(), &v1alpha4.Cluster{Nodes: []v1alpha4.Node{{}}})
	node := &c.Nodes[0]
	node.Role, node.Image = v1alpha4.ControlPlaneRole, s.NodeImage
	if s.Socket != "" { // the user's own mount of it may be of another engine's
		const inside = "/var/run/docker.sock"
		node.ExtraMounts = append(slices.DeleteFunc(node.ExtraMounts, func(m v1alpha4.Mount) bool { return m.ContainerPath == inside }),
			v1alpha4.Mount{HostPath: s.Socket, ContainerPath: inside})
	}
	images := map[string]any{"kind": "ClusterConfiguration"}
	var errs []error
	for variable, field := range map[string][]string{
		"IMAGE_REPOSITORY": {"imageRepository"}, "COREDNS_TAG": {"dns", "imageTag"}, "ETCD_TAG": {"etcd", "local", "imageTag"},
	} {
		if value := s.Images[variable]; value != "" {
			errs = append(errs, unstructured.SetNestedField(images, value, field...))
		}
	}
	patch, err := json.Marshal(images)
	// The user's patches come last, and so win.
	own := c.KubeadmConfigPatches
	c.Networking.DisableDefaultCNI, c.KubeadmConfigPatches = true, []string{string(patch)}
	if s.Sealed {
		for _, name := range []string{"sealed.yaml", "sealed-patches.yaml"} {
			speed, err := data.Files.ReadFile("management/" + name)
			c.KubeadmConfigPatches, errs = append(c.KubeadmConfigPatches, string(speed)), append(errs, err)
		}
	}
	c.KubeadmConfigPatches = append(c.KubeadmConfigPatches, own...)
	return c, errors.Join(append(errs, err)...)
}

func (s Spec) createCluster(ctx context.Context) error {
	kindConfig, err := s.kindConfig()
	if err != nil {
		return err
	}
	// A kept lab may hold what an interrupted set-up left.
	if err := (engine.Docker{}).RemoveClusters(ctx, s.Name); err != nil {
		return err
	}
	created := make(chan error, 1)
	go func() { // kind takes no context
		created <- cluster.NewProvider(cluster.ProviderWithDocker()).Create(s.Name,
			cluster.CreateWithV1Alpha4Config(kindConfig), cluster.CreateWithKubeconfigPath(s.Kubeconfig), cluster.CreateWithRetain(true))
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
	return err
}

func (s Spec) furnishNode(ctx context.Context) error {
	docker, node, network := engine.Docker{}, Node(s.Name), "management/cni.json"
	if s.IPv6 {
		// Where this fails, the engine's network has no IPv6, and the cells that need it say so.
		if docker.Run(ctx, "exec", node, "sh", "-c", "ip -6 route show default | grep -q . && sysctl net.ipv6.conf.all.forwarding=1") == nil {
			network = "management/cni-dual-stack.json"
		}
	}
	cni, err := data.Files.ReadFile(network)
	if err != nil {
		return err
	}
	// Where there is nothing to mount, Docker makes a folder. CAPD would then be blamed for what it cannot do.
	if s.Socket != "" {
		if err := docker.Run(ctx, "exec", node, "test", "-S", "/var/run/docker.sock"); err != nil {
			return fmt.Errorf("the provider needs the engine's socket at %s on the engine's machine; link it there: %w", s.Socket, err)
		}
	}
	// One node needs no overlay. The file is written in place, because containerd notices a write but not a rename.
	files := map[string]string{"/etc/cni/net.d/10-management.conflist": string(cni)}
	maps.Copy(files, s.NodeFiles)
	for path, text := range files {
		write := docker.Command(ctx, "exec", "--interactive", node, "sh", "-c", `mkdir -p "${0%/*}" && cat >"$0"`, path)
		write.Stdin = strings.NewReader(text)
		if err := command.Run(write); err != nil {
			return err
		}
	}
	return docker.Import(ctx, node, s.Preload...)
}
