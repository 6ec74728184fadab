package release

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
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// The objects of the recording.
const (
	name   = "smoke-dtjxk"
	first  = name + "-cp-5kc8l"
	worker = name + "-md-knbx9-x2dcf"
	crd    = "CustomResourceDefinition"
)

// world is a recorded CAPD cluster, with controllers that act once a second. It is the Host's observer and monitor.
type world struct {
	operation.Observer
	*api
	nodes    *api
	recorded *snapshot.Snapshot
	intent   snapshot.Intent

	// each runs every second, and after runs once the providers are upgraded or the cluster is moved.
	each, after                      func(*world)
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
	return snapshot.Load(snapshot.Files{Dir: "../../../data/recordings/healthy"})
})

func copyOf(side snapshot.Side) *api {
	a := &api{}
	for _, o := range side.All() {
		a.objects = append(a.objects, o.DeepCopy())
	}
	return a
}

func newWorld(t *testing.T) *world {
	s, err := healthy()
	if err != nil {
		t.Fatal(err)
	}
	w := &world{api: copyOf(s.Management()), nodes: copyOf(s.Workload()), recorded: s, intent: s.Intent()}
	w.objects = append(w.objects,
		definition("DevCluster", labelled, "", isProvisioned),
		definition("DevMachine", labelled, "providerID: {type: string}", isProvisioned),
		definition("DevMachineTemplate", labelled, "template: {properties: {spec: {type: object}}}", ""),
		// As CAPD's own, this keeps the old field, and its labels name a version that it never had.
		definition("DevMachinePool", labelled, "providerIDList: {type: array}", "ready: {type: boolean}, replicas: {type: integer}"))
	return w
}

func (w *world) Snapshot() *snapshot.Snapshot {
	collect := func(a *api) snapshot.Collection {
		c := snapshot.Collection{Objects: slices.Clone(a.objects)}
		for _, o := range a.objects {
			c.Kinds = append(c.Kinds, o.GetKind())
		}
		return c
	}
	return snapshot.New(snapshot.Input{Namespace: name, Name: name, Now: w.recorded.Now(), Intent: &w.intent, Management: collect(w.api), Workload: collect(w.nodes)})
}

func (w *world) Intend(intent snapshot.Intent) { w.intent = intent }

func (w *world) Until(ctx context.Context, done func(*snapshot.Snapshot) bool) error {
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
func (w *world) Await(_ context.Context, checks ...check.Check) (cluster.Observation, error) {
	seen := cluster.Observation{Snapshot: w.Snapshot()}
	if w.intent.WorkerMachines > 1 {
		checks = checks[len(check.All()):]
	}
	for _, c := range checks {
		if seen.Checks = append(seen.Checks, c.Run(seen.Snapshot)); seen.Checks[len(seen.Checks)-1].Status == check.Pending {
			seen.Checks[len(seen.Checks)-1].Status, seen.Causes = check.Fail, []diagnose.Cause{{Code: "unknown"}}
		}
	}
	return seen, nil
}

func (*world) Begin(journal.Operation)     {}
func (*world) End(context.Context) error   { return nil }
func (*world) Close(context.Context) error { return nil }

func (w *world) paused() bool { return field(w.Snapshot().Cluster(), "spec.paused") == true }

func (w *world) tick() {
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
				_ = unstructured.SetNestedField(o.Object, "mended=true", "status", "selector")
			})
		}
	}
}

// clone adds a Machine like another, and its Node.
func (w *world) clone(from, to string) {
	machine, node := w.recorded.Management().Get("Machine", name, from).DeepCopy(), w.recorded.Workload().Get("Node", "", from).DeepCopy()
	machine.SetName(to)
	node.SetName(to)
	w.objects, w.nodes.objects = append(w.objects, machine), append(w.nodes.objects, node)
}

func (w *world) clusterctl(context.Context) error {
	if w.fails {
		w.edit("Cluster", name, "spec: {paused: true}")
		return Refused(errors.New("the webhook denied it"))
	}
	if w.after != nil {
		w.after(w)
	}
	return nil
}

func (w *world) contract(ctx context.Context, h *operation.Host) error { return Contract(ctx, h) }

func (w *world) upgrade(ctx context.Context, h *operation.Host) error {
	return Upgrade(ctx, h, w.clusterctl, operation.Scaler{
		Instances: func(context.Context) ([]string, error) { return nil, nil },
		Resize: func(_ context.Context, size operation.Size) error {
			w.remove("Machine", "added")
			if w.nodes.remove("Node", "added"); size.Workers > 1 && !w.stuck {
				w.clone(worker, "added")
			}
			return nil
		},
	})
}

// move gives each object a new UID and no status, as clusterctl does.
func (w *world) move(ctx context.Context, h *operation.Host) error {
	return Move(ctx, h, func(ctx context.Context) error {
		w.statuses = map[*object]any{}
		for _, o := range w.Snapshot().Management().All() {
			w.write(o.GetKind(), o.GetName(), func(o *object) {
				if o.SetUID(o.GetUID() + "-moved"); o.Object["status"] != nil {
					w.statuses[o] = o.Object["status"]
					delete(o.Object, "status")
				}
			})
		}
		return w.clusterctl(ctx)
	})
}
