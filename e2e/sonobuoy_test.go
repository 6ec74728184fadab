package e2e

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-containerregistry/pkg/v1/tarball"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/report/plugin"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func TestTheOriginalSonobuoy(t *testing.T) {
	Worker()
	originals := os.Getenv("ORIGINALS")
	if _, err := exec.LookPath("sonobuoy"); err != nil || originals == "" {
		t.Skip("not run: it needs the command sonobuoy on the PATH, and ORIGINALS to name a folder with its image as sonobuoy.tar")
	}
	originals, err := filepath.Abs(originals)
	require(t, err)
	saved, err := tarball.LoadManifest(func() (io.ReadCloser, error) { return os.Open(filepath.Join(originals, "sonobuoy.tar")) })
	if err != nil || len(saved) != 1 || len(saved[0].RepoTags) == 0 {
		t.Fatalf("%s/sonobuoy.tar must hold one image with a name, from `docker save`: %v", originals, err)
	}
	image, lab, dir := saved[0].RepoTags[0], findLab(t), t.TempDir()
	require(t, command.Run(command.New(t.Context(), "go", "build", "-o", dir, "../cmd/seatrial")))

	cell := lab.keep(supervisor.Request{Config: "testdata/sonobuoy.yaml", Vars: map[string]string{"ORIGINALS": originals, "SONOBUOY_IMAGE": image}}).Cells[0]
	plugins := slices.Contains(cell.Checks, check.Result{ID: "sonobuoy-plugins", Status: check.Pass, Message: "seatrial"})
	if !plugins || cell.Conformance == nil || cell.Conformance.Passed != 1 {
		t.Errorf("the cell has the checks %v and the specs %v", cell.Checks, cell.Conformance)
	}
	cluster := lab.enter()

	const namespace = "left-running"
	// seatrial gets Ctrl-C when ctx ends.
	seatrial := func(ctx context.Context, status int, args ...string) {
		cmd := command.New(ctx, filepath.Join(dir, "seatrial"), "conformance", "--runner", "sonobuoy", "--kubeconfig", lab.workload, "--namespace", namespace)
		cmd.Args, cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Args, args...), dir, lab.Env(), os.Stdout, os.Stderr
		cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 0
		if err := lab.Run(cmd); cmd.ProcessState.ExitCode() != status {
			t.Errorf("seatrial conformance %v: got %v, want the exit status %d", args, err, status)
		}
	}
	kubectl := func(args ...string) string { return lab.kubectl(lab.workload, nil, args...) }
	failing, err := os.ReadFile("testdata/failing-plugin.yaml")
	require(t, err)
	for name, text := range map[string]string{
		"failing.yaml": strings.ReplaceAll(string(failing), "${IMAGE}", images.BusyboxRef()), "registries.yaml": conformance.StandInRegistries,
	} {
		require(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}

	following, interrupt := context.WithCancel(t.Context())
	var started sync.WaitGroup
	defer started.Wait()
	defer interrupt()
	started.Go(func() {
		seatrial(following, 3, "--mode", "quick", "--plugin", "failing.yaml", "--image", cluster.ConformanceImage, "--sonobuoy-image", image, "--repo-list", "registries.yaml")
	})
	// The mode is noted once the run has started.
	kubectl("wait", "namespace/"+namespace, "--timeout", "5m", "--for", "create")
	kubectl("wait", "namespace/"+namespace, "--timeout", "5m", "--for", `jsonpath={.metadata.annotations.seatrial\.dev/conformance-mode}=quick`)
	interrupt()
	started.Wait()

	seatrial(t.Context(), 1, "--attach", "--keep", "--artifacts", "attached")
	found, err := conformance.Find(filepath.Join(dir, "attached"), nil)
	if err != nil || len(found.Results) != 1 {
		t.Fatalf("--attach did not save one run: %v", err)
	}
	got := found.Results[0].Judge()
	if got.Tally == nil || got.Tally.Passed != 1 || got.Tally.Mode != conformance.Quick || len(got.Causes) != 1 || got.Causes[0].Code != "conformance-failed" ||
		!slices.Equal(got.Causes[0].Objects, []string{"Spec/failing: floats"}) || !strings.Contains(got.Causes[0].Message, "it sank") {
		t.Errorf("--attach saved the specs %v and the causes %+v", got.Tally, got.Causes)
	}

	left := func() bool {
		return strings.Contains(kubectl("get", "namespaces,clusterroles,clusterrolebindings", "--output", "name"), namespace)
	}
	if !left() {
		t.Error("--keep did not leave the run")
	}
	seatrial(t.Context(), 0, "--cleanup")
	if left() {
		t.Error("--cleanup left the run's namespace or its roles")
	}
	seatrial(t.Context(), 2, "--attach", "--artifacts", "none")
}

// The pod is laid out as Sonobuoy's Job driver does it. Its worker is a stand-in, which prints what it is told and handed.
func TestThePluginKeepsSonobuoysContract(t *testing.T) {
	lab := inLab(t)
	require(t, lab.catalog.IncludeHarness(t.Context()))
	lab.offer(lab.catalog.Harness())
	var definition struct{ Spec corev1.Container }
	require(t, yaml.Unmarshal(plugin.Definition(lab.catalog.Harness().Ref()), &definition))

	const results = "/tmp/sonobuoy/results"
	script, err := os.ReadFile("testdata/sonobuoy-worker.sh")
	require(t, err)
	pod := corev1.Pod{Spec: corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Volumes: []corev1.Volume{{Name: "results"}}, Containers: []corev1.Container{
		{Name: "worker", Image: images.Ref("sandbox", "bookworm"), Command: []string{"busybox", "sh", "-c", strings.ReplaceAll(string(script), "$", "$$")}}, definition.Spec,
	}}}
	pod.APIVersion, pod.Kind, pod.Name = "v1", "Pod", "plugin"
	for i := range pod.Spec.Containers {
		c := &pod.Spec.Containers[i]
		c.VolumeMounts = []corev1.VolumeMount{{Name: "results", MountPath: results}}
		c.Env = append(c.Env, corev1.EnvVar{Name: "SONOBUOY_RESULTS_DIR", Value: results}, corev1.EnvVar{Name: "SONOBUOY_PROGRESS_PORT", Value: "8099"})
	}
	manifest, err := yaml.Marshal(pod)
	require(t, err)

	const name = "plugin-contract"
	kubectl := func(stdin []byte, args ...string) string {
		return lab.kubectl(lab.workload, stdin, append([]string{"--namespace", name}, args...)...)
	}
	t.Cleanup(func() { kubectl(nil, "delete", "--ignore-not-found", "namespace/"+name, "clusterrolebinding/"+name) })
	kubectl(nil, "create", "namespace", name)
	kubectl(nil, "create", "clusterrolebinding", name, "--clusterrole", "cluster-admin", "--serviceaccount", name+":default")
	kubectl(nil, "wait", "--for", "create", "serviceaccount/default")
	kubectl(manifest, "create", "--filename", "-")
	kubectl(nil, "wait", "pod/plugin", "--timeout", "5m", "--for", "jsonpath={.status.containerStatuses[?(@.name=='plugin')].state.terminated.exitCode}")
	t.Log(kubectl(nil, "logs", "plugin", "--container", "plugin"))
	kubectl(nil, "wait", "pod/plugin", "--for", "jsonpath={.status.phase}=Succeeded")

	got := kubectl(nil, "logs", "plugin", "--container", "worker")
	t.Log(got)
	for _, want := range []string{
		`POST /progress {"msg":"sending traffic`, `POST /progress {"msg":"the verdict is pass"`, "done names " + results + "/junit.xml",
		`failures="0" errors="0"`, `<testcase name="pod-network" classname="seatrial"></testcase>`, `<testcase name="nodes-ready" classname="seatrial"></testcase>`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the worker did not get %s", want)
		}
	}
}
