package hostlab

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/report"
)

func TestFlannelWithRebootsAndCiliumPass(t *testing.T) {
	w := enter(t)
	if w == nil {
		return
	}
	defer w.addBystanders()()
	w.passes("cache", "--select", "cell:reboot || cell:cilium")
}

func TestAnExistingManagementClusterIsLeftAsItWas(t *testing.T) {
	w := enter(t)
	if w == nil {
		return
	}
	defer w.addBystanders()()
	// What a killed run leaves is a management cluster with a cluster of its own.
	signalAt(w.seatrial("first", "run", "--config", w.path("trial.yaml"), "--select", "cell:smoke"), "applied the template", os.Kill)
	kubeconfig := w.path("home", "first", "host", "management.kubeconfig")

	before := w.inventory(kubeconfig)
	run := w.passes("second", "--select", "cell:smoke", "--kubeconfig", kubeconfig)
	if after := w.inventory(kubeconfig); !slices.Equal(before, after) {
		t.Errorf("the management cluster had %v, and has %v", before, after)
	}
	if !slices.ContainsFunc(run.Cells[0].Components, func(c report.Component) bool { return c.Name == "infrastructure-docker" && c.Version != "" }) {
		t.Errorf("the report does not say which provider ran: %v", run.Cells[0].Components)
	}
	w.requireClosedBalancer()
	check(w.seatrial("first", "clean").Run())
}

func TestAnArchiveFillsAnotherMirror(t *testing.T) {
	w := enter(t)
	if w == nil {
		return
	}
	config, other := "--config="+w.path("trial.yaml"), w.newRegistry("other", registryHost)
	check(w.seatrial("outside", "images", "save", "all.tar", config, "--select", "cell:smoke").Run())
	check(w.seatrial("inside", "images", "push", "all.tar", "--mirror", other.URL).Run())
	check(w.seatrial("inside", "images", "load", "all.tar").Run())
	if (engine.Docker{}).ImageID(t.Context(), "kindest/node:"+kubernetes) == "" {
		t.Error("the node image was not loaded")
	}
	w.env = append(w.env, mirror.Variable+"="+other.URL)
	w.passes("behind-the-gap", "--select", "cell:smoke")
}

// signalAt runs a program, signals it at its first line with the text, and returns what it says after that.
func signalAt(cmd *exec.Cmd, text string, signal os.Signal) string {
	cmd.Stderr = nil
	lines := bufio.NewScanner(must(cmd.StderrPipe()))
	check(cmd.Start())
	for lines.Scan() && !strings.Contains(lines.Text(), text) {
		fmt.Println(lines.Text())
	}
	check(cmd.Process.Signal(signal))
	var rest strings.Builder
	for lines.Scan() {
		fmt.Println(lines.Text())
		rest.WriteString(lines.Text() + "\n")
	}
	_ = cmd.Wait() // the caller reads the status
	return rest.String()
}

func (w *world) passes(cacheName string, args ...string) (run report.Run) {
	err := w.seatrial(cacheName, append([]string{"run", "--config", w.path("trial.yaml")}, args...)...).Run()
	check(json.Unmarshal(must(os.ReadFile(w.path("home", "artifacts", "report.json"))), &run))
	if err != nil || run.Verdict != diagnose.Pass || run.Lab != "host" {
		kept := must(os.MkdirTemp("", "hostlab-artifacts-"))
		check(os.CopyFS(kept, os.DirFS(w.path("home", "artifacts"))))
		w.Fatalf("the run in the %s lab is %s (%v); its artifacts are in %s", run.Lab, run.Verdict, err, kept)
	}
	return run
}

// addBystanders gives the user a kind cluster's container and a kubeconfig. The function that it returns requires that
// they are as they were, and that the engine has nothing else.
func (w *world) addBystanders() func() {
	docker, ctx := engine.Docker{}, w.Context()
	check(w.mirror.Pull(ctx, docker, balancerImage))
	for _, cluster := range []string{"kind", "management", "smoke"} {
		check(docker.Run(ctx, "run", "--detach", "--name", cluster+"-control-plane", "--label", engine.ClusterLabel+"="+cluster, balancerImage))
	}
	kubeconfig := w.path("home", ".kube", "config")
	check(os.WriteFile(kubeconfig, []byte("# mine\n"), 0o600))
	check(os.Chown(kubeconfig, nobody, nobody))
	state := func() string {
		return fmt.Sprintln(must(docker.Output(ctx, "ps", "--all", "--format", "{{.ID}} {{.Names}} {{.State}}")), must(docker.Volumes(ctx)), string(must(os.ReadFile(kubeconfig))))
	}
	before := state()
	return func() {
		if after := state(); after != before {
			w.Errorf("the user had\n%s\nand has\n%s", before, after)
		}
	}
}

// inventory names what a management cluster has, with the generation of each spec.
func (w *world) inventory(kubeconfig string) (all []string) {
	_, api, err := apply.Connect(kubeconfig)
	check(err)
	for _, kind := range []string{
		"Namespace.v1.", "CustomResourceDefinition.v1.apiextensions.k8s.io", "ClusterRole.v1.rbac.authorization.k8s.io", "Deployment.v1.apps",
		"DevMachineTemplate.v1beta2.infrastructure.cluster.x-k8s.io",
	} {
		parsed, _ := schema.ParseKindArg(kind)
		var list metav1.PartialObjectMetadataList
		list.SetGroupVersionKind(*parsed)
		check(api.List(w.Context(), &list))
		for _, item := range list.Items {
			// A namespace that is being deleted has still to go, and so has what is in it.
			if item.DeletionTimestamp == nil && (item.Namespace == "" || slices.Contains(all, "Namespace/"+item.Namespace+"@0")) {
				all = append(all, fmt.Sprintf("%s/%s@%d", parsed.Kind, item.Name, item.Generation))
			}
		}
	}
	return all
}
