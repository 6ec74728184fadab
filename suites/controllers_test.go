package suites

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

// The objects of the recording.
const (
	name   = "smoke-dtjxk"
	first  = name + "-cp-5kc8l"
	worker = name + "-md-knbx9-x2dcf"
	crd    = "CustomResourceDefinition"
)

type object = unstructured.Unstructured

const provisioned, ready = "status.initialization.provisioned", "status.ready"

func field(o *object, path string) any {
	return facts.Field[any](o.Object, strings.Split(path, ".")...)
}

// controllers is a recorded CAPD cluster, with controllers that act once a second. It is the cell's observer.
type controllers struct {
	standIn
	*api
	// broken is an error of the lab's, which clusterctl meets.
	broken   error
	nodes    *api
	recorded *snapshot.Snapshot
	intent   snapshot.Intent

	// each runs every second, and after runs once the providers are upgraded or the cluster is moved.
	each, after                      func(*controllers)
	ignoresPause, idle, stuck, fails bool
	// statuses are what the controllers write again after a move.
	statuses map[*object]any
}

func definition(kind, label, spec, status string) *object {
	return parse(fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: %s,
metadata: {name: %ss.infrastructure.cluster.x-k8s.io, labels: {cluster.x-k8s.io/provider: infrastructure-docker, %s}},
spec: {group: infrastructure.cluster.x-k8s.io, scope: Namespaced, names: {kind: %s, listKind: %[4]sList}, versions: [{name: v1beta2, served: true,
  schema: {openAPIV3Schema: {properties: {spec: {properties: {%s}}, status: {properties: {%s}}}}}}]}}`, crd, strings.ToLower(kind), label, kind, spec, status))
}

const (
	labelled      = "cluster.x-k8s.io/v1beta1: v1beta1, cluster.x-k8s.io/v1beta2: v1beta2"
	isProvisioned = "initialization: {properties: {provisioned: {type: boolean}}}"
)

var healthy = sync.OnceValues(func() (*snapshot.Snapshot, error) {
	return snapshot.Load(snapshot.Files{Dir: "../data/recordings/healthy"})
})

func copyOf(side snapshot.Side) *api {
	a := &api{}
	for _, o := range side.All() {
		a.objects = append(a.objects, o.DeepCopy())
	}
	return a
}

func newControllers(t *testing.T) *controllers {
	s, err := healthy()
	if err != nil {
		t.Fatal(err)
	}
	w := &controllers{api: copyOf(s.Management()), nodes: copyOf(s.Workload()), recorded: s, intent: s.Intent()}
	w.live = &operation.Cluster{Management: w.api}
	w.objects = append(w.objects,
		definition("DevCluster", labelled, "", isProvisioned),
		definition("DevMachine", labelled, "providerID: {type: string}", isProvisioned),
		definition("DevMachineTemplate", labelled, "template: {properties: {spec: {type: object}}}", ""),
		// As CAPD's own, this keeps the old field, and its labels name a version that it never had.
		definition("DevMachinePool", labelled, "providerIDList: {type: array}", "ready: {type: boolean}, replicas: {type: integer}"))
	return w
}

func (w *controllers) Snapshot() *snapshot.Snapshot {
	collect := func(a *api) snapshot.Collection {
		c := snapshot.Collection{Objects: slices.Clone(a.objects)}
		for _, o := range a.objects {
			c.Kinds = append(c.Kinds, o.GetKind())
		}
		return c
	}
	return snapshot.New(snapshot.Input{Namespace: name, Name: name, Now: w.recorded.Now(), Intent: &w.intent, Management: collect(w.api), Workload: collect(w.nodes)})
}

func (w *controllers) Intend(intent snapshot.Intent) { w.intent = intent }

func (w *controllers) Until(ctx context.Context, done func(*snapshot.Snapshot) bool) error {
	for !done(w.Snapshot()) {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(time.Second + time.Millisecond):
			w.tick()
		}
	}
	return nil
}

// Await stalls on a check that is pending. An added worker has no pods, so with one only the suite's own checks count.
func (w *controllers) Await(_ context.Context, checks ...check.Check) (cluster.Observation, error) {
	seen := cluster.Observation{Snapshot: w.Snapshot()}
	if w.intent.WorkerMachines > 1 {
		return awaitOwn(seen.Snapshot, checks, true), nil
	}
	for _, c := range checks {
		if seen.Checks = append(seen.Checks, c.Run(seen.Snapshot)); seen.Checks[len(seen.Checks)-1].Status == check.Pending {
			seen.Checks[len(seen.Checks)-1].Status, seen.Causes = check.Fail, []diagnose.Cause{{Code: "unknown"}}
		}
	}
	return seen, nil
}

func (w *controllers) Delete(ctx context.Context) (diagnose.Judgement, error) {
	return w.standIn.Delete(ctx)
}

func (w *controllers) paused() bool { return field(w.Snapshot().Cluster(), "spec.paused") == true }

func (w *controllers) tick() {
	if w.each != nil {
		w.each(w)
	}
	if w.idle || w.paused() && !w.ignoresPause {
		return
	}
	for o, status := range w.statuses {
		w.write(o.GetKind(), o.GetName(), func(o *object) { o.Object["status"] = status })
	}
	w.statuses = nil
	for _, o := range w.objects {
		switch kind := o.GetKind(); {
		case field(o, provisioned) == false:
			w.edit(kind, o.GetName(), "status: {initialization: {provisioned: true}}")
		case field(o, ready) == false:
			w.edit(kind, o.GetName(), "status: {ready: true}")
		case (kind == "MachineDeployment" || kind == "KubeadmControlPlane") && field(o, "status.selector") == nil:
			w.write(kind, o.GetName(), func(o *object) {
				_ = unstructured.SetNestedField(o.Object, "fixed=true", "status", "selector")
			})
		}
	}
}

// clone adds a Machine like another, and its Node.
func (w *controllers) clone(from, to string) {
	machine, node := w.recorded.Management().Get("Machine", name, from).DeepCopy(), w.recorded.Workload().Get("Node", "", from).DeepCopy()
	machine.SetName(to)
	node.SetName(to)
	w.objects, w.nodes.objects = append(w.objects, machine), append(w.nodes.objects, node)
}

func (w *controllers) clusterctl() error {
	if w.fails {
		w.edit("Cluster", name, "spec: {paused: true}")
		return release.Refused(errors.New("the webhook denied it"))
	}
	if w.after != nil {
		w.after(w)
	}
	return w.broken
}

func (w *controllers) UpgradeProviders(context.Context) error { return w.clusterctl() }

func (*controllers) Instances(context.Context) ([]string, error) { return nil, nil }

func (w *controllers) Resize(_ context.Context, size operation.Size) error {
	w.remove("Machine", "added")
	if w.nodes.remove("Node", "added"); size.Workers > 1 && !w.stuck {
		w.clone(worker, "added")
	}
	return nil
}

// Move gives each object a new UID and no status, as clusterctl does.
func (w *controllers) Move(context.Context) error {
	w.statuses = map[*object]any{}
	for _, o := range w.Snapshot().Management().All() {
		w.write(o.GetKind(), o.GetName(), func(o *object) {
			if o.SetUID(o.GetUID() + "-moved"); o.Object["status"] != nil {
				w.statuses[o] = o.Object["status"]
				delete(o.Object, "status")
			}
		})
	}
	return w.clusterctl()
}
