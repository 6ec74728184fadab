package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/report"
)

func TestTheIndexedJobRunsTwoShards(t *testing.T) {
	lab, ctx, dir := inLab(t), t.Context(), t.TempDir()
	kubernetes, node, docker := images.KubernetesVersions()[0], management.Node(lab.Management()), lab.Docker()
	lab.offer(lab.catalog.Agents())

	release := command.New(ctx, "go", "run", "./hack/release", "-out", dir, "-targets", "linux/"+runtime.GOARCH, "-agents", runtime.GOARCH, "-kubernetes", kubernetes)
	release.Dir = ".."
	archive, err := command.Output(release)
	require(t, err)
	require(t, command.Run(command.New(ctx, "tar", "--extract", "--file", strings.TrimSpace(string(archive)), "--directory", dir, "--strip-components", "1")))
	require(t, os.Remove(strings.TrimSpace(string(archive))))
	// The lab has no published image to start from. Its balancer's is Debian too.
	const image = "seatrial.test/job:test"
	require(t, docker.Run(ctx, "build", "--tag", image, "--build-arg", "BASE="+lab.catalog.LoadBalancer().Ref(), "--file", filepath.Join(dir, "deploy", "Dockerfile"), dir))
	require(t, docker.Import(ctx, node, image))
	require(t, docker.Run(ctx, "exec", node, "sh", "-c", "rm -rf /var/seatrial-job && install -d -o 65534 /var/seatrial-job"))

	token, err := os.ReadFile(filepath.Join(lab.Dir(), "cloud.token"))
	require(t, err)
	flannel, _ := addon.Bundled().Find("flannel")
	variables := fmt.Sprintf("NODE_IMAGE=%s\nCCM_IMAGE=%s\nCLOUD_ENDPOINT=%s\nCLOUD_TOKEN=%s\n", images.NodeRef(kubernetes), images.CCMRef(kubernetes), management.Cloud{Name: lab.Cloud()}.Endpoint(), token)
	for name, value := range images.Variables() {
		variables += name + "=" + value + "\n"
	}
	require(t, os.CopyFS(dir, os.DirFS("testdata/job")))
	require(t, os.WriteFile(filepath.Join(dir, "variables.env"), []byte(variables), 0o600))
	for to, from := range map[string]string{"classic.yaml": "templates/classic.yaml", "flannel.yaml": "addons/flannel/lab.yaml"} {
		text, err := os.ReadFile("../data/" + from)
		require(t, err)
		require(t, os.WriteFile(filepath.Join(dir, to), bytes.ReplaceAll(text, []byte("${ADDON_VERSION}"), []byte(flannel.Versions[0].Name)), 0o600))
	}

	kubectl := func(stdin []byte, args ...string) string {
		return lab.kubectl(lab.management, stdin, append([]string{"--namespace", "seatrial"}, args...)...)
	}
	finish := func(job string) {
		// A Job has no condition until it has ended, one way or the other.
		kubectl(nil, "wait", "job/"+job, "--timeout", "20m", "--for", "jsonpath={.status.conditions[0].status}=True")
		t.Log(kubectl(nil, "logs", "--selector", "job-name="+job, "--prefix", "--tail", "-1"))
	}
	t.Cleanup(func() { kubectl(nil, "delete", "--kustomize", dir) })
	kubectl(nil, "apply", "--kustomize", dir)
	finish("seatrial")
	merging, err := os.ReadFile(filepath.Join(dir, "deploy", "report.yaml"))
	require(t, err)
	kubectl(bytes.Replace(merging, []byte("image: seatrial"), []byte("image: "+image), 1), "create", "--filename", "-")
	finish("seatrial-report")

	text, err := docker.Output(ctx, "exec", node, "cat", "/var/seatrial-job/merged/report.json")
	require(t, err)
	var run report.Run
	require(t, json.Unmarshal([]byte(text), &run))
	if run.Verdict != diagnose.Pass || len(run.Cells) != 2 || run.Cells[0].Shard == run.Cells[1].Shard || !slices.Equal(run.Shards.Included, []int{1, 2}) {
		t.Errorf("the merged run is %s, with the cells %s and the shards %+v", run.Verdict, report.TallyCells(run.Cells), run.Shards)
	}
	if done := kubectl(nil, "get", "job/seatrial", "--output", "jsonpath={.status.completedIndexes}"); done != "0,1" {
		t.Errorf("the indexes %q completed", done)
	}
}
