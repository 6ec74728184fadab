package hostlab

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
)

const (
	// insideVariable has the world's folder in the process that runs inside its network.
	insideVariable = "SEATRIAL_TEST_WORLD"
	nobody         = 65534
	// registryHost is an address that the namespace gives its own loopback interface.
	registryHost = "10.255.255.10"
	kubernetes   = "v1.34.3"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// world is a machine with an engine, a registry, and a user who has unpacked a release.
type world struct {
	*testing.T
	dir string
	env []string
	// variables are the part of env that the configs use.
	variables []string
	mirror    mirror.Mirror
	catalog   *images.Catalog
}

// Docker and containerd are the newest that Debian has, as users' are.
func TestMain(m *testing.M) {
	check(os.Setenv(images.RuntimeSuiteVariable, cmp.Or(os.Getenv(images.RuntimeSuiteVariable), "forky")))
	m.Run()
}

// newWorld builds what the cells of a config need, and unpacks a release into a new folder.
func newWorld(t *testing.T, config string) *world {
	if testing.Short() {
		t.Skip("not run: -short leaves out the tests that need containers")
	}
	if os.Geteuid() != 0 {
		t.Skip("not run: only root can make the engine and the user")
	}
	ctx, log, store := t.Context(), progress.New(os.Stderr, time.Now()), cache.Cache{Root: must(cache.Dir())}
	specs := must(supervisor.Plan(ctx, supervisor.Request{Config: config}))
	check(must(supervisor.NeedsOf(ctx, store, specs, log)).Build(ctx, log))

	w := &world{T: t, dir: must(os.MkdirTemp("", "hostlab-")), catalog: must(images.NewCatalog(ctx, store))}
	t.Cleanup(func() { check(os.RemoveAll(w.dir)) })
	check(os.Chmod(w.dir, 0o755))
	platform := store.Architecture()
	release := command.New(ctx, "go", "run", "./hack/release", "-out", w.dir, "-targets", "linux/"+platform, "-agents", platform, "-kubernetes", kubernetes)
	release.Dir, release.Env = "../..", append(release.Env, "CGO_ENABLED=0")
	archive := strings.TrimSpace(string(must(command.Output(release))))
	check(command.Run(command.New(ctx, "tar", "--extract", "--file", archive, "--directory", w.dir, "--strip-components", "1")))
	check(os.Remove(archive))
	check(os.CopyFS(w.dir, os.DirFS("testdata")))
	check(os.CopyFS(w.path("flannel-chart"), os.DirFS(flannelChart(ctx))))
	return w
}

// enter returns nil in the process that made the world, once the test has run again inside it.
func enter(t *testing.T) *world {
	ctx, store := t.Context(), cache.Cache{Root: must(cache.Dir())}
	if dir := os.Getenv(insideVariable); dir != "" {
		w := &world{T: t, dir: dir, catalog: must(images.NewCatalog(ctx, store))}
		w.furnish()
		return w
	}
	w := newWorld(t, "testdata/built.yaml")
	build := command.New(ctx, "go", "build", "-ldflags", "-s -w", "-o", w.path("built", "seatrial"), "../../cmd/seatrial")
	build.Env = append(build.Env, "CGO_ENABLED=0")
	check(command.Run(build))

	_, program := w.catalog.LabProgram()
	_, kubectl := w.catalog.Kubectl(kubernetes)
	lab := sealed.At(cache.Cache{Root: w.dir})
	// A new installation of Docker keeps its images in containerd.
	check(lab.Start(ctx, sealed.Files{Program: program, Root: w.catalog.Engine().Root(), Kubectl: kubectl}, false, "--feature=containerd-snapshotter=true"))
	defer func() { check(lab.Stop(ctx)) }()

	inside := command.New(ctx, must(os.Executable()), "-test.run", "^"+t.Name()+"$", "-test.v", "-test.timeout", "0")
	inside.Env, inside.Stdout, inside.Stderr = append(lab.Env(), insideVariable+"="+w.dir), os.Stdout, os.Stderr
	if err := lab.Run(inside); err != nil {
		t.Error(err)
	}
	return nil
}

func (w *world) path(elements ...string) string {
	return filepath.Join(w.dir, filepath.Join(elements...))
}

func (w *world) furnish() {
	// The user has never run kind.
	check(engine.Docker{}.Run(w.Context(), "network", "rm", engine.Network))
	check(netlink.AddrAdd(must(netlink.LinkByName("lo")), must(netlink.ParseAddr(registryHost+"/32"))))
	// As on macOS, the user reaches a container only through a published port.
	for _, containers := range []string{"172.16.0.0/12", "192.168.0.0/16"} {
		rule := netlink.NewRule()
		rule.Type, rule.UIDRange, rule.Dst = unix.FR_ACT_UNREACHABLE, netlink.NewRuleUIDRange(nobody, nobody), must(netlink.ParseIPNet(containers))
		check(netlink.RuleAdd(rule))
	}
	for _, folder := range []string{"home", "home/.kube", "bin"} {
		check(os.Mkdir(w.path(folder), 0o755))
		check(os.Chown(w.path(folder), nobody, nobody))
	}
	check(os.WriteFile(w.path("bin", "docker"), must(os.ReadFile(must(exec.LookPath("docker")))), 0o755))
	w.variables = w.fillRegistry(registryHost)
	w.addCilium()
	w.env = append(slices.Clone(w.variables), "HOME="+w.path("home"), "PATH="+w.path("bin"), "DOCKER_HOST=unix://"+w.shareSocket())
}

// shareSocket does for the user what the docker group does.
func (w *world) shareSocket() string {
	path, target := w.path("docker.sock"), strings.TrimPrefix(os.Getenv("DOCKER_HOST"), "unix://")
	listener := must(new(net.ListenConfig).Listen(w.Context(), "unix", path))
	check(os.Chown(path, nobody, nobody))
	relay := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.(*net.UnixConn).CloseWrite()
	}
	go func() {
		for {
			client := must(listener.Accept())
			go func() {
				server := must(new(net.Dialer).DialContext(w.Context(), "unix", target))
				go relay(server, client)
				relay(client, server)
			}()
		}
	}()
	return path
}

func (w *world) serve(host string, handler http.Handler) string {
	listener := must(new(net.ListenConfig).Listen(w.Context(), "tcp", host+":0"))
	go func() { _ = (&http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}).Serve(listener) }()
	return "http://" + listener.Addr().String()
}

// seatrial prepares the released program for the user, with a cache of the given name.
func (w *world) seatrial(cacheName string, args ...string) *exec.Cmd {
	cmd := command.New(w.Context(), w.path("seatrial"), args...)
	cmd.Dir, cmd.Env = w.path("home"), append([]string{cache.DirVariable + "=" + w.path("home", cacheName)}, w.env...)
	cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd
}
