package management_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
	"github.com/seatrial/seatrial/internal/testing/apitest"
)

// The parts follow "What is deleted, and when" in docs/host.md. What the supervisor does between cells is tested in its own package.
func TestWhatIsDeletedAndWhen(t *testing.T) {
	server := apitest.Start(t, "cluster.x-k8s.io_clusters")
	for name, test := range map[string]func(*testing.T, apitest.Server){
		"before a cell": testBeforeACell, "after a cell": testAfterACell, "clean": testClean, "a kept lab": testAKeptLab, "a shared spec": testASharedSpec,
	} {
		t.Run(name, func(t *testing.T) { test(t, server) })
	}
}

func requireError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func testBeforeACell(t *testing.T, server apitest.Server) {
	t.Run("a list that fails makes nothing", func(t *testing.T) {
		w := newWorld(t, server, setting{cloud: true})
		t.Setenv("ACME_LOGIN", "")
		run := cell.New(w.spec, w.log)
		requireError(t, run.Provision(t.Context()), "nothing was made")
		must(t, run.Finish(t.Context(), nil))
		w.expect("lab")
	})
	t.Run("a namespace that exists is not taken", func(t *testing.T) {
		w := newWorld(t, server, setting{cloud: true, existing: true})
		must(t, w.api.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: w.spec.Cluster.Name}}))
		run := cell.New(w.spec, w.log)
		requireError(t, run.Provision(t.Context()), "already exists")
		must(t, run.Finish(t.Context(), nil))
		w.expect("namespace lab")
	})
}

func testAfterACell(t *testing.T, server apitest.Server) {
	const unconfirmed = "not deleted within"
	for name, c := range map[string]struct {
		setting
		// tidy is a provider that deletes its machine. interrupted skips the teardown suite.
		tidy, interrupted bool
		login, left, err  string
	}{
		"containers":                         {setting: setting{}, left: "lab"},
		"containers that are stuck":          {setting: setting{stuck: true}, left: "cluster lab"},
		"a cloud":                            {setting: setting{cloud: true}, tidy: true, left: "lab"},
		"a cloud that leaks":                 {setting: setting{cloud: true}, left: "lab swept"},
		"a cloud that is stuck":              {setting: setting{cloud: true, stuck: true}, tidy: true, left: "cluster lab swept"},
		"an interrupt on a cloud":            {setting: setting{cloud: true}, interrupted: true, left: "lab swept"},
		"an interrupt with --kubeconfig":     {setting: setting{existing: true}, interrupted: true, left: "lab"},
		"a sweep that leaves something":      {setting: setting{cloud: true}, login: "reader", left: "namespace machine record lab swept", err: "still has"},
		"containers stuck with --kubeconfig": {setting: setting{existing: true, stuck: true}, left: "cluster namespace machine record lab", err: unconfirmed},
		"a cloud stuck with --kubeconfig":    {setting: setting{cloud: true, existing: true, stuck: true}, left: "cluster namespace record lab swept", err: unconfirmed},
		"--keep":                             {setting: setting{cloud: true, keep: true}, left: "cluster namespace machine record lab"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, server, c.setting)
			if limit, stall := w.spec.Cluster.DeletionLimit, w.spec.Config.Timeouts.Stall; c.cloud != (limit == 3*stall) {
				t.Errorf("the deletion may take %s, with a stall of %s", limit, stall)
			}
			run, ending := w.provision(), cell.ErrInterrupted
			if c.tidy {
				must(t, os.Remove(filepath.Join(w.dir, w.machine())))
			}
			if c.login != "" {
				t.Setenv("ACME_LOGIN", c.login)
			}
			if !c.interrupted {
				_, ending = run.Delete(t.Context())
				must(t, ending)
			}
			requireError(t, run.Finish(t.Context(), ending), c.err)
			w.expect(c.left)
			if c.stuck {
				w.expectUnpaused()
			}
		})
	}
}

// testASharedSpec is killed while the spec holds the Cluster, in a namespace and under a name that the spec chose.
func testASharedSpec(t *testing.T, server apitest.Server) {
	w := newWorld(t, server, setting{cloud: true, existing: true})
	planned, ctx := w.spec.Cluster, t.Context()
	w.put("template.yaml", `{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, spec: {paused: false},
metadata: {name: "${CLUSTER_NAME}", finalizers: [test.cluster.x-k8s.io/cluster-deletion]}}`)
	w.spec.Cluster.Kept = true
	run := cell.New(w.spec, w.log)
	must(t, errors.Join(run.Connect(ctx), run.CreateNamespace(ctx, "theirs"), run.CreateNamespace(ctx, "their-class")))
	must(t, run.ProvisionAs(ctx, upstream.Request{Name: "their-cluster"}))
	must(t, run.Finish(ctx, nil))

	must(t, management.Sweep(ctx, w.spec.Store, func(c record.Cluster) bool { return c.Is(planned) }, w.log))
	for _, name := range []string{"theirs", "their-class"} {
		var namespace corev1.Namespace
		if must(t, w.api.Get(ctx, client.ObjectKey{Name: name}, &namespace)); namespace.DeletionTimestamp == nil {
			t.Errorf("the namespace %s is left", name)
		}
	}
	w.expect("lab")
}

// expectUnpaused holds because Cluster API does not delete a paused Cluster.
func (w *world) expectUnpaused() {
	w.Helper()
	var cluster unstructured.Unstructured
	cluster.SetAPIVersion("cluster.x-k8s.io/v1beta2")
	cluster.SetKind("Cluster")
	must(w.T, w.api.Get(w.Context(), client.ObjectKey{Namespace: w.spec.Cluster.Name, Name: w.spec.Cluster.Name}, &cluster))
	if paused, _, _ := unstructured.NestedBool(cluster.Object, "spec", "paused"); paused || cluster.GetDeletionTimestamp() == nil {
		w.Errorf("the Cluster is not being deleted: %v", cluster.Object)
	}
}

func testClean(t *testing.T, server apitest.Server) {
	const everything = "cluster namespace machine record lab"
	loggedOut := func(w *world) { w.loseManagement(); w.Setenv("ACME_LOGIN", "") }
	for name, c := range map[string]struct {
		setting
		then func(*world)
		// forced is what is left after --force, if clean gives an error.
		left, err, forced string
	}{
		"containers":                   {setting: setting{}, left: "cluster namespace"}, // these two go with the management cluster's container
		"containers with --kubeconfig": {setting: setting{existing: true}},
		"a cloud":                      {setting: setting{cloud: true}, left: "swept"},
		"a kept cloud":                 {setting: setting{cloud: true, keep: true}, left: "swept"},
		"a lost management cluster":    {setting: setting{cloud: true}, then: (*world).loseManagement, left: "cluster namespace swept"},
		"no credentials":               {setting: setting{cloud: true}, then: loggedOut, left: everything, err: "not logged in", forced: "cluster namespace machine"},
		"a lost --kubeconfig": {
			setting: setting{existing: true}, then: (*world).loseManagement, left: everything, err: "does not answer", forced: "cluster namespace",
		},
		"another engine": {
			then: func(w *world) { w.Setenv("ENGINE_ID", "second") }, left: everything, err: "another engine", forced: "cluster namespace machine lab",
		},
		"a damaged record beside it": {
			setting: setting{cloud: true}, left: "lab swept", err: "0.json", forced: "swept",
			then: func(w *world) {
				must(w.T, os.WriteFile(filepath.Join(w.lab.Dir(), "clusters", "0.json"), []byte("{}"), 0o600))
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, server, c.setting)
			w.kill()
			w.expect(everything)
			if c.then != nil {
				c.then(w)
			}
			requireError(t, supervisor.Clean(t.Context(), w.lab, false, w.log), c.err)
			w.expect(c.left)
			if c.err != "" {
				if err := supervisor.Clean(t.Context(), w.lab, true, w.log); !errors.Is(err, supervisor.ErrForgotten) {
					t.Error(err)
				}
				w.expect(c.forced)
			}
			if _, err := os.Stat(w.lab.Dir()); err == nil {
				t.Error("the lab's folder is left")
			}
		})
	}
	t.Run("an interrupt forgets nothing", func(t *testing.T) {
		w := newWorld(t, server, setting{cloud: true})
		w.kill()
		interrupted, cancel := context.WithCancel(t.Context())
		cancel()
		requireError(t, supervisor.Clean(interrupted, w.lab, true, w.log), "may still be running")
		w.expect(everything)
	})
	t.Run("a namespace of the user's cluster is not forgotten", func(t *testing.T) {
		w := newWorld(t, server, setting{existing: true})
		w.kill()
		w.loseManagement()
		recorded, err := w.spec.Store.All()
		must(t, err)
		requireError(t, management.Discard(t.Context(), w.spec.Store, recorded[0]), "does not answer")
		w.expect(everything)
	})
}

// The next run in a kept lab deletes what a killed one left there, and no cluster that was kept.
func testAKeptLab(t *testing.T, server apitest.Server) {
	for keep, left := range map[bool]string{true: "cluster namespace machine record lab", false: "lab swept"} {
		t.Run(left, func(t *testing.T) {
			w := newWorld(t, server, setting{cloud: true, existing: true, keep: keep})
			w.kill()
			must(t, management.SetUp(t.Context(), management.Spec{Existing: true, LabDir: w.lab.Dir(), Kubeconfig: record.ClusterStore(w.lab.Dir()).ManagementKubeconfig()}, w.log))
			w.expect(left)
		})
	}
}
