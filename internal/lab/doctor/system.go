package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"github.com/moby/sys/capability"
	"golang.org/x/sys/unix"
)

var notLinux = lack("the sealed lab needs Linux, and this is "+runtime.GOOS, "Start Docker, and use the host lab")

func privileges(_ context.Context, h host) finding {
	if runtime.GOOS != "linux" {
		return notLinux
	}
	if user := h.field("self/status", "Uid:"); user != "0" {
		return lack("the sealed lab needs root, and this is user "+user, `Run it as root, such as with: sudo env "PATH=$PATH" make test-e2e`)
	}
	held, _ := strconv.ParseUint(h.field("self/status", "CapEff:"), 16, 64) // absent is none
	var lacking []string
	for _, needed := range []capability.Cap{
		capability.CAP_SYS_ADMIN, capability.CAP_NET_ADMIN, capability.CAP_NET_RAW, capability.CAP_MKNOD, capability.CAP_SYS_CHROOT, capability.CAP_SYS_PTRACE,
	} {
		if held&(1<<needed) == 0 {
			lacking = append(lacking, "CAP_"+strings.ToUpper(needed.String()))
		}
	}
	if len(lacking) > 0 {
		return lack("root lacks "+strings.Join(lacking, ", "), "Run it on the host itself, or in a privileged container")
	}
	return finding{seen: "root, with the capabilities that the lab needs"}
}

func tools(context.Context, host) finding {
	has := func(program string) bool { _, err := exec.LookPath(program); return err == nil }
	switch {
	case !has("go"):
		return lack("go is not on the path, and the images are built with it", "Install Go, or add its bin folder to PATH")
	case !has("mmdebstrap") && !has("apt-get"):
		return lack("neither mmdebstrap nor apt-get is on the path, and the nodes are made of Debian's packages", "Install mmdebstrap")
	case has("micromamba"):
		return finding{seen: "Go and Debian's tools are there; Kubernetes comes from conda-forge"}
	}
	return finding{seen: "Go and Debian's tools are there; without micromamba, Kubernetes is built from its Go module"}
}

// kernel tries each feature in namespaces that end with the thread that made them.
func kernel(context.Context, host) finding {
	result := make(chan finding)
	go func() {
		runtime.LockOSThread()
		result <- tryFeatures()
	}()
	return <-result
}

func cgroups(context.Context, host) finding {
	version, top := "v2", "/sys/fs/cgroup"
	if _, err := os.Stat(top + "/cgroup.controllers"); errors.Is(err, os.ErrNotExist) {
		version, top = "v1", top+"/memory"
	}
	if err := unix.Access(top, unix.W_OK); err != nil {
		return lack(fmt.Sprintf("cgroup %s cannot be written at %s: %v", version, top, err), "Mount the cgroups read-write, or run it in a privileged container")
	}
	// Only a cgroup other than the true root has a type, and one that holds processes can delegate no controller.
	_, inner := os.Stat(top + "/cgroup.type")
	if processes, _ := os.ReadFile(top + "/cgroup.procs"); inner == nil && len(processes) > 0 {
		return lack("this container's top cgroup holds processes, so none under it gets controllers",
			"Move them: mkdir /sys/fs/cgroup/init; xargs -n1 </sys/fs/cgroup/cgroup.procs >/sys/fs/cgroup/init/cgroup.procs")
	}
	return finding{seen: "cgroup " + version + " can be written"}
}
