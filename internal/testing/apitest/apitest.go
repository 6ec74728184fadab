// Package apitest gives tests a real Kubernetes API server and etcd, with no container and no Node.
package apitest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/vishvananda/netlink"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// envtest reads the first two.
const (
	serverVariable     = "TEST_ASSET_KUBE_APISERVER"
	etcdVariable       = "TEST_ASSET_ETCD"
	clusterAPIVariable = "SEATRIAL_TEST_CLUSTER_API"
)

// refused is why the tests could not get a network of their own.
var refused error

// Main is a package's whole TestMain. It takes the programs from the lab's cache, building them if need be,
// and runs the tests again in a network namespace that has only loopback.
func Main(m *testing.M) {
	controllerlog.SetLogger(logr.Discard())
	if os.Getenv(clusterAPIVariable) != "" {
		must(netlink.LinkSetUp(&netlink.Device{LinkAttrs: netlink.LinkAttrs{Name: "lo"}}))
		os.Exit(m.Run())
	}
	env, err := programs(context.Background())
	must(err)
	cmd := exec.CommandContext(context.Background(), "/proc/self/exe", os.Args[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), env...), os.Stdout, os.Stderr
	// The servers end with the first process of their PID namespace, however the tests end.
	cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWPID, Pdeathsig: syscall.SIGKILL}
	if os.Geteuid() != 0 {
		cmd.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	if refused = cmd.Start(); refused != nil {
		os.Exit(m.Run())
	}
	if cmd.Wait() != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func must(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "preparing the API server:", err)
		os.Exit(1)
	}
}

func programs(ctx context.Context) ([]string, error) {
	root, err := cache.Dir()
	if err != nil {
		return nil, err
	}
	steps, server, etcd, err := images.APIServer(ctx, cache.Cache{Root: root})
	if err != nil {
		return nil, err
	}
	if len(cache.Missing(steps...)) > 0 {
		err = cache.Build(ctx, progress.New(os.Stderr, time.Now()), steps...)
	}
	module, listErr := command.Output(command.New(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "sigs.k8s.io/cluster-api"))
	return []string{serverVariable + "=" + server, etcdVariable + "=" + etcd, clusterAPIVariable + "=" + strings.TrimSpace(string(module))}, errors.Join(err, listErr)
}

// Server is a running API server. No controller runs beside it, so nothing is garbage collected and no pod starts.
type Server struct {
	Config     *rest.Config
	Kubeconfig []byte
}

// Start starts a server for the rest of the test. It serves the named resources of Cluster API,
// such as "cluster.x-k8s.io_clusters", without their webhooks.
func Start(t *testing.T, clusterAPIResources ...string) Server {
	t.Helper()
	if refused != nil {
		t.Skipf("not run: this user cannot make a network namespace for the API server: %v", refused)
	}
	env := &envtest.Environment{ErrorIfCRDPathMissing: true, UseExistingCluster: new(false), ControlPlaneStartTimeout: 2 * time.Minute}
	// With no route, the server cannot choose an address by itself. This one is reserved for examples.
	env.ControlPlane.GetAPIServer().Configure().Set("advertise-address", "192.0.2.1")
	for _, resource := range clusterAPIResources {
		env.CRDDirectoryPaths = append(env.CRDDirectoryPaths, filepath.Join(os.Getenv(clusterAPIVariable), "core/config/crd/bases", resource+".yaml"))
	}
	config, err := env.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := env.Stop(); err != nil {
			t.Error(err)
		}
	})
	return Server{Config: config, Kubeconfig: env.KubeConfig}
}
