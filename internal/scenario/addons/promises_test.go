package addons

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
)

// world is what one lane's cluster would show if its strategy had done all that it promises.
type world struct {
	t                    *testing.T
	lane                 *lane
	management, workload []*unstructured.Unstructured
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) parse(format string, args ...any) []*unstructured.Unstructured {
	objects, err := config.ParseObjects("test", fmt.Appendf(nil, format, args...))
	w.must(err)
	return objects
}

func (w *world) run(format string, args ...any) {
	w.workload = append(w.workload, w.parse(format, args...)...)
}

func (w *world) manage(format string, args ...any) {
	w.management = append(w.management, w.parse(format, args...)...)
}

func (w *world) set(c *copyOf, kind, name string, value any, path ...string) {
	for _, o := range w.workload {
		if o.GetKind() == kind && o.GetName() == name && o.GetNamespace() == c.namespace() {
			w.must(unstructured.SetNestedField(o.Object, value, path...))
		}
	}
}

func (w *world) drop(kind string) {
	is := func(o *unstructured.Unstructured) bool { return o.GetKind() == kind }
	w.management, w.workload = slices.DeleteFunc(w.management, is), slices.DeleteFunc(w.workload, is)
}

func (w *world) deploy(c *copyOf) {
	for _, o := range c.latest().Objects {
		if o = o.DeepCopy(); o.GetKind() != "ClusterRole" {
			o.SetNamespace(c.namespace())
		}
		if w.workload = append(w.workload, o); o.GetKind() != "Deployment" {
			continue
		}
		o.Object["status"] = map[string]any{"readyReplicas": int64(1), "updatedReplicas": int64(1)}
		w.must(unstructured.SetNestedField(o.Object, "2030-01-01T00:00:10Z", "metadata", "creationTimestamp"))
		w.run(`{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: %s, labels: {app: %[1]s}},
		  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2030-01-01T00:00:10Z"}]}}`, o.GetName(), c.namespace())
		spec, _, _ := unstructured.NestedMap(o.Object, "spec", "template", "spec")
		w.set(c, "Pod", o.GetName(), spec, "spec")
	}
	name := deliver.Name(c.latest())
	switch w.lane.strategy {
	case config.HelmAddon:
		w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: %s, namespace: c}, spec: {valuesTemplate: late}}
---
{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, metadata: {name: r-%[1]s, namespace: c, labels: {%s: %[1]s}}, status: {conditions: [{type: Ready, status: "True"}]}}`, name, proxyLabel)
	case config.ClusterResourceSet:
		w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: %s, namespace: c},
		  spec: {clusterSelector: {matchLabels: {a: b}}, resources: [{kind: Secret, name: s}]}, status: {conditions: [{type: ResourcesApplied, status: "True"}]}}`, name)
	}
}

var (
	ids   = []string{"addon-install", "addon-values", "addon-drift", "addon-upgrade", "addon-once", "addon-removal"}
	steps = []Step{Install, ChangeValues, EditByHand, Upgrade, ChangeOnce, Remove}
)

func worldAfter(t *testing.T, id, strategy string) *world {
	w := &world{t: t}
	var err error
	w.lane, err = newLane(strategy)
	w.must(err)
	trial := &Trial{Render: func(ctx context.Context, i addon.Instance) (*addon.Rendered, error) {
		return i.Render(ctx, addon.Setting{Vars: config.Variables{}.With(map[string]string{"AGENTS_IMAGE": "image"})})
	}}
	w.must(trial.render(t.Context(), w.lane))
	w.manage("{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: c, namespace: c, labels: {a: b}}}")
	state, present := map[string][2]string{
		"addon-install": {oldVersion, installed}, "addon-values": {oldVersion, changed}, "addon-drift": {oldVersion, repaired},
		"addon-upgrade": {newVersion, repaired}, "addon-once": {newVersion, late},
	}[id]
	if w.lane.finished.Store(true); !present {
		return w
	}
	w.must(trial.prepare(t.Context(), w.lane.reconciled, state[0], state[1]))
	for _, c := range w.lane.copies() {
		w.deploy(c)
	}
	if strategy == config.ClusterResourceSet && state[0] == newVersion {
		w.leave("ConfigMap", w.lane.reconciled, echo+"-"+oldVersion)
		w.leave("ConfigMap", w.lane.once, witnessName)
	}
	return w
}

func (w *world) leave(kind string, c *copyOf, name string) {
	w.run("{apiVersion: v1, kind: %s, metadata: {name: %s, namespace: %s}}", kind, name, c.namespace())
}

func (w *world) judge(id string) string {
	result := steps[slices.Index(ids, id)].judge(snapshot.New(snapshot.Input{
		Management: snapshot.Collection{Objects: w.management, Kinds: []string{"HelmReleaseProxy"}},
		Workload:   snapshot.Collection{Objects: w.workload, Kinds: append([]string{"DaemonSet", "StatefulSet"}, workloadKinds...)},
	}), []*lane{w.lane})
	return string(result.Status) + " " + result.Message
}

func TestEachPromiseHoldsOfAStrategyThatKeepsIt(t *testing.T) {
	for _, id := range ids {
		for _, strategy := range config.Strategies() {
			if got := worldAfter(t, id, strategy).judge(id); !strings.HasPrefix(got, "pass") {
				t.Errorf("%s by %s: %s", id, strategy, got)
			}
		}
	}
}

func TestNoPromiseHoldsOfTheStepBefore(t *testing.T) {
	for i, id := range ids[1:] {
		for _, strategy := range config.Strategies() {
			if got := worldAfter(t, ids[i], strategy).judge(id); !strings.HasPrefix(got, "pending") {
				t.Errorf("%s by %s: %s", id, strategy, got)
			}
		}
	}
}

func TestEachPromiseCanBeBroken(t *testing.T) {
	const manifest, set, helm = config.Manifest, config.ClusterResourceSet, config.HelmAddon
	unbroken := slices.Clone(ids)
	for _, c := range []struct {
		id, strategy, status, words string
		apply                       func(*world)
	}{
		{"addon-install", manifest, "pending", "0 of 1 pod", func(w *world) { w.drop("Pod") }},
		{"addon-install", helm, "pending", "no release", func(w *world) { w.drop("HelmReleaseProxy") }},
		{"addon-install", set, "fail", "3s before its dependency", func(w *world) {
			w.set(w.lane.reconciled, "Deployment", echo, "2030-01-01T00:00:07Z", "metadata", "creationTimestamp")
		}},
		{"addon-values", helm, "pending", "does not say", func(w *world) {
			w.set(w.lane.reconciled, "Pod", echo, []any{map[string]any{"command": []any{"installed from 1.0.0"}}}, "spec", "containers")
		}},
		{"addon-drift", helm, "fail", "kept the edit", func(w *world) { w.set(w.lane.reconciled, "ConfigMap", echo, "by hand", "data", "constant") }},
		{"addon-upgrade", helm, "pending", "still there", func(w *world) { w.leave("ConfigMap", w.lane.reconciled, echo+"-"+oldVersion) }},
		{"addon-upgrade", set, "fail", "never deletes", func(w *world) { w.workload = w.workload[:len(w.workload)-2] }},
		{"addon-once", manifest, "fail", "has changed", func(w *world) { w.set(w.lane.once, "ConfigMap", echo, late, "data", "message") }},
		{"addon-once", set, "pending", "source that was added", func(w *world) { w.workload = w.workload[:len(w.workload)-1] }},
		{"addon-once", helm, "pending", "has not been seen", func(w *world) { w.management[len(w.management)-2].SetGeneration(2) }},
		{"addon-removal", manifest, "pending", "Pod seatrial-echo-manifest/p is left", func(w *world) { w.leave("Pod", w.lane.reconciled, "p") }},
		{"addon-removal", helm, "pending", "ClusterRole", func(w *world) {
			w.run("{apiVersion: v1, kind: ClusterRole, metadata: {name: %s}}", w.lane.reconciled.namespace())
		}},
		{"addon-removal", set, "pending", "ClusterResourceSetBinding", func(w *world) {
			w.manage("{apiVersion: v1, kind: ClusterResourceSetBinding, metadata: {name: c, namespace: c}, spec: {bindings: [{clusterResourceSetName: %s}]}}", deliver.Name(w.lane.base.latest()))
		}},
		{"addon-removal", helm, "pending", "not been searched", func(w *world) { w.lane.finished.Store(false) }},
		{"addon-removal", helm, "fail", "Secret s is left", func(w *world) { w.lane.wrong = "Secret s is left" }},
	} {
		w := worldAfter(t, c.id, c.strategy)
		c.apply(w)
		if got := w.judge(c.id); !strings.HasPrefix(got, c.status+" "+c.strategy) || !strings.Contains(got, c.words) {
			t.Errorf("%s by %s: got %s, want %s and %q", c.id, c.strategy, got, c.status, c.words)
		}
		unbroken = slices.DeleteFunc(unbroken, func(id string) bool { return id == c.id })
	}
	if len(unbroken) > 0 {
		t.Errorf("no fault shows %v", unbroken)
	}
}
