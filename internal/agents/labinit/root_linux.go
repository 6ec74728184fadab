package labinit

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

const registryMount = "/srv/registry"

// devices are all that the lab's /dev has. Docker gives a privileged container each device that it sees there,
// so no node gets the host's disks or consoles.
var devices = map[string][2]uint32{
	"null": {1, 3}, "zero": {1, 5}, "full": {1, 7}, "random": {1, 8}, "urandom": {1, 9}, "tty": {5, 0}, "net/tun": {10, 200},
}

// builder keeps the first error of a series of steps, and skips the rest.
type builder struct{ err error }

func (b *builder) do(what string, step func() error) {
	if b.err == nil {
		if err := step(); err != nil {
			b.err = fmt.Errorf("%s: %w", what, err)
		}
	}
}

func (b *builder) mkdir(path string) {
	b.do("making "+path, func() error { return os.MkdirAll(path, 0o755) })
}

func (b *builder) mount(source, target, kind string, flags uintptr, data string) {
	b.mkdir(target)
	b.do("mounting "+target, func() error { return unix.Mount(source, target, kind, flags, data) })
}

func (b *builder) write(path, content string) {
	b.do("writing "+path, func() error { return os.WriteFile(path, []byte(content), 0o644) })
}

func (b *builder) link(path, target string) {
	b.do("linking "+path, func() error { return os.Symlink(target, path) })
}

// enterRoot leaves the host's file systems behind. All that the engine writes goes to memory or to the lab's folder.
func enterRoot(options Options) error {
	unix.Umask(0)
	defer unix.Umask(0o022)
	var b builder
	state := func(name string) string { return filepath.Join(options.State, name) }

	b.mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "")
	b.mount("tmpfs", state("scratch"), "tmpfs", 0, "mode=755")
	// Relative names keep commas and colons of the cache's path out of the overlay's options.
	b.do("entering the lab's folder", func() error { return os.Chdir(state("scratch")) })
	b.mount(options.Root, "lower", "", unix.MS_BIND, "")
	b.mkdir("upper")
	b.mkdir("work")
	b.mount("overlay", "root", "overlay", 0, "lowerdir=lower,upperdir=upper,workdir=work")
	b.do("entering the lab's root", func() error { return os.Chdir("root") })

	b.mkdir(state("docker"))
	b.mount(state("docker"), "var/lib/docker", "", unix.MS_BIND, "")
	b.mount(state(RegistryFolder), "."+registryMount, "", unix.MS_BIND, "")
	b.mount("proc", "proc", "proc", 0, "")
	b.mount("sysfs", "sys", "sysfs", 0, "")
	b.mount(cgroupRoot, "."+cgroupRoot, "", unix.MS_BIND|unix.MS_REC, "")
	b.mount("tmpfs", "run", "tmpfs", 0, "mode=755")
	b.mount("tmpfs", "dev", "tmpfs", 0, "mode=755")
	b.mount("devpts", "dev/pts", "devpts", 0, "newinstance,ptmxmode=666")
	b.link("dev/ptmx", "pts/ptmx")
	b.mkdir("dev/net")
	for name, number := range devices {
		b.do("making /dev/"+name, func() error {
			return unix.Mknod("dev/"+name, unix.S_IFCHR|0o666, int(unix.Mkdev(number[0], number[1])))
		})
	}
	// Nothing listens there, so a query for an outside name is refused at once.
	b.write("etc/resolv.conf", "nameserver 127.0.0.1\n")
	b.write("etc/hosts", "127.0.0.1 localhost\n")
	b.write("."+Marker, "")

	b.do("changing the root", func() error { return unix.PivotRoot(".", ".") })
	b.do("detaching the host's root", func() error { return unix.Unmount(".", unix.MNT_DETACH) })
	b.do("entering the new root", func() error { return os.Chdir("/") })
	b.mount("", "/", "", unix.MS_REC|unix.MS_SHARED, "")
	return b.err
}
