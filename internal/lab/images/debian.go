package images

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

const (
	debianSuite = "bookworm"
	rootArchive = "root.tar"
	rootFolder  = "root"
	// mirrorVariable names the environment variable that replaces mmdebstrap's default mirror.
	mirrorVariable = "SEATRIAL_DEBIAN_MIRROR"
	// runtimeSuite gives Docker, containerd and the CNI plugins. It is Debian's stable one, since testing may drop a package on any day.
	runtimeSuite = "trixie"
	// RuntimeSuiteVariable names the environment variable that replaces it.
	RuntimeSuiteVariable = "SEATRIAL_RUNTIME_SUITE"
)

// root is a file system made of Debian packages.
type root struct {
	// Suite is debianSuite if it is empty.
	Suite string
	// Variant is mmdebstrap's: "extract" only unpacks the packages, "essential" also configures them.
	Variant  string
	Packages []string
	// Finish is a shell script that is run in the root's folder, outside any chroot.
	Finish string
	// Output is rootArchive or rootFolder.
	Output string
}

const (
	trim = `rm -rf usr/share/doc/*/[!c]* usr/share/doc/*/changelog* usr/share/man usr/share/info usr/share/locale ` +
		`usr/lib/*/gconv var/cache/* var/lib/apt; `
	// Unpacking runs no update-alternatives, so the usual names are linked here.
	linkIptables = `for name in iptables ip6tables; do for suffix in "" -save -restore; do ` +
		`ln -sf xtables-nft-multi usr/sbin/$name$suffix; done; done; `
)

func (c *Catalog) debian(name string, usual time.Duration, r root) *cache.Step {
	r.Suite, r.Finish = cmp.Or(r.Suite, debianSuite), trim+r.Finish
	return c.cache.Add(cache.Step{
		Name: "debian-" + name, Usual: usual, Lane: cache.Fetch, Inputs: r,
		Make: func(ctx context.Context, dir string) error {
			if err := installMmdebstrap(ctx); err != nil {
				return fmt.Errorf("installing mmdebstrap on the host: %w", err)
			}
			return r.bootstrap(ctx, dir)
		},
	})
}

func (r root) bootstrap(ctx context.Context, dir string) error {
	// mmdebstrap runs no later hook on packages that it only unpacks.
	hook := "--customize-hook"
	if r.Variant == "extract" {
		hook = "--extract-hook"
	}
	args := []string{
		"--mode=root", "--variant=" + r.Variant, "--include=" + strings.Join(r.Packages, ","),
		// The cache may be where apt's own user cannot read.
		`--aptopt=APT::Sandbox::User "root"`,
		hook + `=set -e; cd "$1"; ` + r.Finish,
		r.Suite, filepath.Join(dir, r.Output),
	}
	// A host whose mirror is a snapshot has told its own apt so, and mmdebstrap does not read that.
	if setting, err := command.Output(command.New(ctx, "apt-config", "dump", "Acquire::Check-Valid-Until")); err == nil && len(setting) > 0 {
		args = append([]string{"--aptopt=" + strings.TrimSpace(string(setting))}, args...)
	}
	if mirror := os.Getenv(mirrorVariable); mirror != "" {
		args = append(args, mirror)
	}
	cmd := command.New(ctx, "mmdebstrap", args...)
	cmd.Env = append(cmd.Env, "TMPDIR="+dir)
	return runConfined(cmd)
}

func installMmdebstrap(ctx context.Context) error {
	if _, err := exec.LookPath("mmdebstrap"); err == nil {
		return nil
	}
	// An unreachable third-party source fails the update but not the install, so only the install is judged.
	_ = command.Run(command.New(ctx, "apt-get", "update"))
	// Nothing of ours cuts this off, since the host's package database would be left half changed.
	cmd := command.New(context.WithoutCancel(ctx), "apt-get", "install", "--yes", "--no-install-recommends",
		"-o", "DPkg::Lock::Timeout=120", "mmdebstrap", "debian-archive-keyring", "gpg")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Env = append(cmd.Env, "DEBIAN_FRONTEND=noninteractive")
	return command.Run(cmd)
}

// toolsRoot is under every image that needs a C library, a shell, iptables or nft.
func (c *Catalog) toolsRoot() *cache.Step {
	return c.debian("tools", 15*time.Second, root{
		Variant: "extract", Output: rootArchive,
		Packages: []string{"busybox", "catatonit", "iptables", "nftables"},
		Finish:   linkIptables + `for name in sh cp; do ln -s busybox bin/$name; done`,
	})
}

// Engine is the Docker engine's file system.
type Engine struct{ Step *cache.Step }

// Root is the folder that the lab uses as its root.
func (e Engine) Root() string { return e.Step.Path(rootFolder) }

// Engine describes the lab's engine. The nodes take their containerd and CNI plugins from it too.
func (c *Catalog) Engine() Engine {
	return Engine{c.debian("engine", 30*time.Second, root{
		Suite: chosenRuntimeSuite(), Variant: "extract", Output: rootFolder,
		// base-files has the links from /bin and /lib into /usr. Without the last package, Docker would bring all of systemd.
		Packages: []string{"base-files", "docker.io", "docker-cli", "containernetworking-plugins", "systemd-standalone-sysusers"},
		Finish:   linkIptables + `rmdir var/run; ln -s ../run var/run`,
	})}
}

func chosenRuntimeSuite() string { return cmp.Or(os.Getenv(RuntimeSuiteVariable), runtimeSuite) }

// VirtualMachine has, in its folder "root", a Debian with a kernel, systemd, Docker and a registry.
func (c *Catalog) VirtualMachine() *cache.Step {
	return c.debian("virtual-machine", 3*time.Minute, root{
		Suite: chosenRuntimeSuite(), Variant: "apt", Output: rootFolder,
		Packages: []string{"linux-image-cloud-" + c.cache.Architecture(), "systemd-sysv", "dbus", "iproute2", "docker.io", "docker-cli", "docker-registry"},
	})
}
