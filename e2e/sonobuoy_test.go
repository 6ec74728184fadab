package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/plugin"
	"github.com/seatrial/seatrial/internal/supervisor"
)

func TestSonobuoyRunsTheQuickModeAndThePlugin(t *testing.T) {
	Worker()
	if _, err := exec.LookPath("sonobuoy"); err != nil {
		t.Skip("not run: the command sonobuoy is not on the PATH")
	}
	cell := runCells(t, supervisor.Request{Config: "../config/conformance.yaml", Select: "cell:sonobuoy", Lab: supervisor.AnyLab}, t.TempDir()).Cells[0]
	plugins := slices.Contains(cell.Checks, check.Result{ID: "sonobuoy-plugins", Status: check.Pass, Message: "seatrial"})
	if cell.Verdict != diagnose.Pass || !plugins || cell.Conformance == nil || cell.Conformance.Passed != 1 {
		t.Errorf("the cell is %s, with %v and the specs %v", cell.Verdict, cell.Checks, cell.Conformance)
	}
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
