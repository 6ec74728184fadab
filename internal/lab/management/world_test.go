package management_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/testing/apitest"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func TestMain(m *testing.M) { apitest.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// setting is how a cell runs.
type setting struct {
	// cloud chooses the provider acme over CAPD. existing is --kubeconfig, and keep is --keep.
	cloud, existing, keep bool
	// stuck gives the Cluster a finalizer, which nothing removes.
	stuck bool
}

// world is a host lab with one cell. Its API server is real, and its engine and cloud are the scripts in testdata/bin.
// Each holds a neighbour whose name starts with the cluster's.
type world struct {
	*testing.T
	dir  string
	api  client.Client
	lab  *host.Lab
	spec cell.Job
	log  *progress.Log
}

func newWorld(t *testing.T, server apitest.Server, s setting) *world {
	w := &world{T: t, dir: t.TempDir(), lab: host.At(cache.Cache{Root: t.TempDir()}), log: progress.New(io.Discard, time.Now())}
	mocks, _ := filepath.Abs("testdata/bin")
	t.Setenv("PATH", mocks+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("WORLD", w.dir)
	t.Setenv("ACME_LOGIN", "owner")
	must(t, w.lab.Open("first", s.keep))

	provider, finalizers, stall := "docker", "", "5m"
	if s.cloud {
		provider = "acme, profile: acme.yaml"
	}
	if s.stuck {
		finalizers, stall = "example.test/held", "300ms"
	}
	w.put("acme.yaml", `{apiVersion: seatrial.dev/v1, kind: Provider, name: acme, list: [acme, list, "{cluster}"], sweep: [acme, sweep, "{cluster}"]}`)
	// A paused Cluster is what a move that was cut short leaves.
	w.put("template.yaml", `{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: "${CLUSTER_NAME}", finalizers: [`+finalizers+`]},
spec: {paused: true, clusterNetwork: {serviceDomain: cluster.local}}}`)
	w.put("trial.yaml", `{apiVersion: seatrial.dev/v1, kind: Trial, provider: {name: `+provider+`}, agentRepository: example.test/agents,
cells: [{name: a, template: template.yaml, cni: {installedBy: Template}, timeouts: {stall: `+stall+`, cell: 10m}}]}`)
	records, request := record.ClusterStore(w.lab.Dir()), supervisor.Request{Config: filepath.Join(w.dir, "trial.yaml"), Lab: host.Name, Keep: s.keep}
	must(t, os.WriteFile(records.ManagementKubeconfig(), server.Kubeconfig, 0o600))
	if s.existing {
		request.Kubeconfig = records.ManagementKubeconfig()
	}
	specs, err := supervisor.Plan(t.Context(), request)
	must(t, err)
	w.spec.Plan, w.spec.Report = specs[0], specs[0].Entry()
	w.spec.Store, w.spec.LabKept, w.spec.Bundle, w.spec.Management.Kubeconfig = records, s.keep, t.TempDir(), records.ManagementKubeconfig()

	_, w.api, err = apply.Connect(records.ManagementKubeconfig())
	must(t, err)
	neighbour := w.spec.Cluster.Name + "-2"
	w.put("containers/management", engine.ClusterLabel+"="+w.lab.Management())
	w.put("containers/neighbour", engine.ClusterLabel+"="+neighbour)
	w.put("cloud/"+neighbour, "")
	t.Cleanup(func() {
		if !w.has("containers/neighbour") || !w.has("cloud/"+neighbour) {
			t.Error("a neighbour was deleted")
		}
	})
	return w
}

func (w *world) put(name, text string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	must(w.T, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text+"\n"), 0o600)))
}

func (w *world) has(name string) bool {
	_, err := os.Stat(filepath.Join(w.dir, name))
	return err == nil
}

// machine is the file of the cluster's one machine, which stays until something removes it: no provider runs here.
func (w *world) machine() string {
	if w.spec.Cluster.Cloud != nil {
		return "cloud/" + w.spec.Cluster.Name
	}
	return "containers/machine"
}

// provision returns once the cell has seen its Cluster.
func (w *world) provision() *cell.Run {
	w.Helper()
	run := cell.New(w.spec, w.log)
	must(w.T, run.Provision(w.Context()))
	err := run.Live().Observer.Until(w.Context(), func(s *snapshot.Snapshot) bool { return s.Cluster() != nil })
	must(w.T, err)
	w.put(w.machine(), engine.ClusterLabel+"="+w.spec.Cluster.Name)
	return run
}

// kill leaves what kill -9 would: the worker is ended as one that deletes nothing, after the record was written.
func (w *world) kill() {
	w.Helper()
	kept := w.spec.Cluster.Kept
	w.spec.Cluster.Kept = true
	must(w.T, w.provision().Finish(context.Background(), nil))
	clusters, err := w.spec.Store.All()
	must(w.T, err)
	clusters[0].Kept, w.spec.Cluster.Kept = kept, kept
	must(w.T, w.spec.Store.Add(clusters[0]))
}

// loseManagement points the lab's kubeconfig at a server that is never ready.
func (w *world) loseManagement() {
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	w.Cleanup(down.Close)
	text := "{apiVersion: v1, kind: Config, current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: '" + down.URL + "'}}]}"
	must(w.T, os.WriteFile(w.spec.Store.ManagementKubeconfig(), []byte(text), 0o600))
}

// expect compares what is left with a list of words. An object that is being deleted is left only if a finalizer of its own holds it.
func (w *world) expect(want string) {
	w.Helper()
	name := w.spec.Cluster.Name
	cluster, namespace := &metav1.PartialObjectMetadata{}, &corev1.Namespace{}
	cluster.SetGroupVersionKind(schema.GroupVersionKind{Group: "cluster.x-k8s.io", Version: "v1beta2", Kind: "Cluster"})
	noCluster := w.api.Get(w.Context(), client.ObjectKey{Namespace: name, Name: name}, cluster)
	noNamespace := w.api.Get(w.Context(), client.ObjectKey{Name: name}, namespace)
	must(w.T, errors.Join(client.IgnoreNotFound(noCluster), client.IgnoreNotFound(noNamespace)))
	recorded, _ := w.spec.Store.All() // one test damages a record
	var left []string
	for _, fact := range []struct {
		word  string
		holds bool
	}{
		{"cluster", noCluster == nil}, {"namespace", noNamespace == nil && namespace.DeletionTimestamp == nil}, {"machine", w.has(w.machine())},
		{"record", len(recorded) > 0}, {"lab", w.has("containers/management")}, {"swept", w.has("swept")},
	} {
		if fact.holds {
			left = append(left, fact.word)
		}
	}
	if got := strings.Join(left, " "); got != want {
		w.Errorf("got %q, want %q", got, want)
	}
}
