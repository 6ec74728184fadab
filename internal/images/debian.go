package images

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/command"
)

const (
	debianSuite = "bookworm"
	rootArchive = "root.tar"
	rootFolder  = "root"
	// mirrorVariable names the environment variable that replaces mmdebstrap's default mirror.
	mirrorVariable = "SEATRIAL_DEBIAN_MIRROR"
)

// root is a file system made of Debian packages.
type root struct {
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
	r.Finish = trim + r.Finish
	return c.cache.Add(cache.Step{
		Name: "debian-" + name, Usual: usual, Lane: cache.Fetch, Inputs: []any{debianSuite, r},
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
		debianSuite, filepath.Join(dir, r.Output),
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

// toolsRoot is under every image that needs a C library, a shell or iptables.
func (c *Catalog) toolsRoot() *cache.Step {
	return c.debian("tools", 15*time.Second, root{
		Variant: "extract", Output: rootArchive,
		Packages: []string{"busybox", "catatonit", "iptables"},
		Finish:   linkIptables + `for name in sh cp; do ln -s busybox bin/$name; done`,
	})
}

// Engine is the Docker engine's file system.
type Engine struct{ Step *cache.Step }

// Root is the folder that the lab uses as its root.
func (e Engine) Root() string { return e.Step.Path(rootFolder) }

// Engine describes the lab's engine.
func (c *Catalog) Engine() Engine {
	return Engine{c.debian("engine", 30*time.Second, root{
		Variant: "extract", Output: rootFolder,
		Packages: []string{"docker.io"},
		Finish:   linkIptables,
	})}
}
