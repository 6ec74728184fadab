package hostlab

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// vmVariable names the folder for the virtual machines' artifacts.
const vmVariable = "SEATRIAL_VM"

// A user's machine has cgroup v2, Docker under systemd, and no br_netfilter.
func TestOnCgroupV2(t *testing.T) {
	if os.Getenv(vmVariable) == "" || runtime.GOARCH != "amd64" {
		t.Skip("not run: `make test-vm` runs it, on amd64")
	}
	const smoke = "../../config/smoke.yaml"
	w, store := newWorld(t, smoke), cache.Cache{Root: must(cache.Dir())}
	ctx, machine := t.Context(), w.catalog.VirtualMachine()
	check(cache.Build(ctx, progress.New(os.Stderr, time.Now()), machine))

	// Emulation is about 15 times slower than the host.
	settings := "defaults: {timeouts: {stall: 30m, cell: 3h}}\nvariables: {CERT_MANAGER_URL: '" + issuerURL + "'}\n"
	check(os.WriteFile(w.path("smoke.yaml"), append(must(os.ReadFile(smoke)), settings...), 0o644))
	w.fillRegistry("127.0.0.1")
	w.run(w.path("seatrial"), "images", "save", "published.tar", "--config", "smoke.yaml", "--mirror", w.mirror.URL)
	check(os.RemoveAll(w.path("registry")))
	// The sealed lab finds its images in the cache, whose keys depend on Go's version and on whether there is micromamba.
	w.run("env", "-u", images.RuntimeSuiteVariable, w.path("seatrial"), "images", "--lab", "sealed", "--config", "smoke.yaml")
	w.run("cp", "--recursive", strings.TrimSpace(string(must(command.Output(command.New(ctx, "go", "env", "GOROOT")))))+"/.", "go")
	if micromamba, err := exec.LookPath("micromamba"); err == nil {
		w.run("cp", micromamba, "go/bin")
	}

	disks := t.TempDir()
	root, steps, work := filepath.Join(disks, "root"), filepath.Join(disks, "steps"), filepath.Join(disks, "work")
	w.run("mkfs.ext4", "-q", "-d", store.Steps(), steps, "60G")
	for _, lab := range []string{"sealed", "host"} {
		t.Run(lab, func(t *testing.T) {
			w.run("mkfs.ext4", "-q", "-F", "-d", machine.Path("root"), root, "60G")
			w.run("mkfs.ext4", "-q", "-F", "-d", w.dir, work, "8G")
			boot(t.Context(), machine.Path("root"), "/srv/vm.sh "+lab, root, work, steps)

			kept := filepath.Join(os.Getenv(vmVariable), lab)
			check(os.RemoveAll(kept))
			check(os.MkdirAll(kept, 0o755))
			check(command.Run(inFolder(kept, command.New(ctx, "debugfs", "-R", "rdump /artifacts .", work))))
			var run report.Run
			text, err := os.ReadFile(filepath.Join(kept, "artifacts", "report.json"))
			if err != nil || json.Unmarshal(text, &run) != nil || run.Verdict != diagnose.Pass || run.Lab != lab {
				t.Errorf("the run did not pass; what it wrote is in %s", kept)
			}
		})
	}
}

// boot runs a machine with no network until its one job has ended.
func boot(ctx context.Context, root, job string, disks ...string) {
	kernelFlags := []string{
		"root=/dev/vda", "rw", "console=ttyS0", "quiet", "panic=-1", "mitigations=off", "module_blacklist=br_netfilter",
		"systemd.mount-extra=/dev/vdb:/srv", "systemd.mount-extra=/dev/vdc:/var/cache/seatrial",
		`systemd.run="` + job + `"`, "systemd.run_success_action=poweroff", "systemd.run_failure_action=poweroff",
	}
	args := []string{
		// The vector instructions of later processors are slow to emulate.
		"-accel", "tcg", "-cpu", "Westmere", "-smp", "2", "-m", "8G", "-nic", "none", "-no-reboot",
		"-display", "none", "-serial", "stdio", "-device", "virtio-rng-pci",
		"-kernel", filepath.Join(root, "vmlinuz"), "-initrd", filepath.Join(root, "initrd.img"), "-append", strings.Join(kernelFlags, " "),
	}
	// Without the processor's help, /dev/kvm may open and then boot nothing. QEMU takes the first accelerator that opens.
	if regexp.MustCompile(`\b(vmx|svm)\b`).Match(must(os.ReadFile("/proc/cpuinfo"))) {
		args = append([]string{"-accel", "kvm"}, args...)
	}
	for _, disk := range disks {
		args = append(args, "-drive", "if=virtio,format=raw,cache=unsafe,file="+strings.ReplaceAll(disk, ",", ",,"))
	}
	qemu := command.New(ctx, "qemu-system-x86_64", args...)
	qemu.Stdout, qemu.Stderr = os.Stdout, os.Stderr
	check(qemu.Run())
}

// run runs a program as root in the world's folder.
func (w *world) run(program string, args ...string) {
	check(command.Run(inFolder(w.dir, command.New(w.Context(), program, args...))))
}

func inFolder(dir string, cmd *exec.Cmd) *exec.Cmd {
	cmd.Dir = dir
	return cmd
}
