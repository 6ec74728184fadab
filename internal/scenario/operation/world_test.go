package operation_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// machine is a Machine with its Node, and what is on its disk.
type machine struct {
	corev1.Node
	version, update        string
	controlPlane, nodeGone bool
	sentinel, blocked      bool
	boots                  int
}

// world is a cluster whose controllers and agents do what they should, but for one fault.
// It is the Host's observer, monitor and clients, and the driver of its nodes.
type world struct {
	operation.Observer
	client.Client

	fault        string
	intent       snapshot.Intent
	machines     []*machine
	events       []*unstructured.Unstructured
	instances    []string
	annotateOnly bool
	ticks        int
}

func newWorld(fault string) *world {
	w := &world{fault: fault, intent: snapshot.Intent{KubernetesVersion: "v1.33.4", ControlPlaneMachines: 1, WorkerMachines: 2}}
	w.add(true)
	w.add(false)
	w.add(false)
	return w
}

func (w *world) add(controlPlane bool) {
	m := &machine{version: w.intent.KubernetesVersion, controlPlane: controlPlane}
	m.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Node"}
	m.Name, m.Annotations = fmt.Sprint("n", w.ticks), map[string]string{}
	m.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	if controlPlane {
		m.Labels = map[string]string{"node-role.kubernetes.io/control-plane": "", "cluster.x-k8s.io/control-plane": ""}
	}
	w.machines, w.instances = append(w.machines, m), append(w.instances, m.Name)
	w.ticks++
}

func (w *world) remove(name string) {
	w.machines = slices.DeleteFunc(w.machines, func(m *machine) bool { return m.Name == name })
	if w.fault != "an instance stays" {
		w.instances = slices.DeleteFunc(w.instances, func(instance string) bool { return instance == name })
	}
}

func (w *world) named(name string) *machine {
	return w.machines[slices.IndexFunc(w.machines, func(m *machine) bool { return m.Name == name })]
}

func (w *world) Snapshot() *snapshot.Snapshot {
	object := func(kind, name string) *unstructured.Unstructured {
		return &unstructured.Unstructured{Object: map[string]any{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": kind, "metadata": map[string]any{"name": name}}}
	}
	in := snapshot.Input{Now: time.Now(), Intent: &w.intent}
	in.Management = snapshot.Collection{Kinds: []string{"Cluster", "Machine"}, Objects: []*unstructured.Unstructured{object("Cluster", "c")}}
	in.Workload = snapshot.Collection{Kinds: []string{"Node", "Pod"}, Objects: slices.Clone(w.events)}
	for _, m := range w.machines {
		o := object("Machine", m.Name)
		o.SetLabels(m.Labels)
		o.Object["spec"] = map[string]any{"clusterName": "c", "version": m.version}
		o.Object["status"] = map[string]any{"nodeRef": map[string]any{"name": m.Name}}
		in.Management.Objects = append(in.Management.Objects, o)
		if m.Status.NodeInfo.BootID = fmt.Sprint(m.boots); !m.nodeGone {
			node, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(&m.Node) // a Node always converts
			in.Workload.Objects = append(in.Workload.Objects, &unstructured.Unstructured{Object: node})
		}
	}
	return snapshot.New(in)
}

func (w *world) Intend(intent snapshot.Intent) { w.intent = intent }

// Await runs the operations' own checks, and stalls on one that stays unsatisfied. The Snapshot checks have their own tests.
func (w *world) Await(_ context.Context, checks ...check.Check) (seen cluster.Observation, _ error) {
	own := slices.DeleteFunc(slices.Clone(checks), func(c check.Check) bool {
		return slices.ContainsFunc(check.All(), func(known check.Check) bool { return known.ID == c.ID })
	})
	for range 10 {
		w.tick()
		seen = cluster.Observation{Snapshot: w.Snapshot()}
		for _, c := range own {
			seen.Checks = append(seen.Checks, c.Run(seen.Snapshot))
		}
		if !slices.ContainsFunc(seen.Checks, func(r check.Result) bool { return r.Status == check.Pending }) {
			return seen, nil
		}
	}
	seen.Causes = []diagnose.Cause{{Code: "unknown"}}
	return seen, nil
}

func (*world) Begin(journal.Operation)     {}
func (*world) End(context.Context) error   { return nil }
func (*world) Close(context.Context) error { return nil }

func (*world) IsObjectNamespaced(runtime.Object) (bool, error) { return true, nil }

func (*world) Apply(context.Context, runtime.ApplyConfiguration, ...client.ApplyOption) error {
	return nil
}

func (w *world) Create(_ context.Context, pod client.Object, _ ...client.CreateOption) error {
	w.named(pod.(*corev1.Pod).Spec.NodeName).blocked = true
	return nil
}

func (w *world) Delete(_ context.Context, pod client.Object, _ ...client.DeleteOption) error {
	w.named(pod.(*corev1.Pod).Spec.NodeName).blocked = w.fault == "the hold outlasts its pod"
	return nil
}

func (w *world) Patch(_ context.Context, node client.Object, patch client.Patch, _ ...client.PatchOption) error {
	data, err := patch.Data(node)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, &w.named(node.GetName()).Node)
}

func (w *world) Run(_ context.Context, node, script string) (string, error) {
	switch m := w.named(node); script {
	case "touch /var/run/reboot-required":
		m.sentinel = true
	case "rm -f /var/run/reboot-required":
		m.sentinel = false
	case "harmless", "disruptive":
		m.update = script
	case "pending":
		return m.update, nil
	default:
		return "", fmt.Errorf("no such script: %s", script)
	}
	return "", nil
}

// tick is one period of every Node's agent.
func (w *world) tick() {
	w.ticks++
	for _, m := range w.machines {
		w.applyUpdate(m)
		w.reboot(m)
	}
}

func (w *world) applyUpdate(m *machine) {
	hidden := w.fault == "a "+m.update+" update is only said to be applied" && !w.annotateOnly
	if !hidden && (!w.annotateOnly || w.fault == "updates cannot be turned off") {
		m.update = ""
	}
	word := map[bool]string{true: "yes", false: "no"}
	m.Annotations["seatrial.dev/has-updates"] = word[m.update != "" && !hidden]
	m.Annotations["seatrial.dev/has-disruptive-updates"] = word[m.update == "disruptive" && !hidden]
	m.Annotations["seatrial.dev/reboot-needed"] = word[m.sentinel]
	m.Annotations["seatrial.dev/last-check"] = fmt.Sprint(w.ticks)
}

func (w *world) reboot(m *machine) {
	const inProgress = "weave.works/kured-reboot-in-progress"
	switch optedOut := m.Annotations[optOut] == "true"; {
	case !m.sentinel, w.annotateOnly, w.fault == "only one reboot works" && m.boots > 0:
	case optedOut && w.fault != "the opt-out is ignored":
		m.Spec.Unschedulable = w.fault == "an opted-out Node keeps the lock"
	case w.fault == "an opted-out Node keeps the lock" && w.machines[0].Spec.Unschedulable:
	case m.Annotations[inProgress] == "":
		m.Annotations[inProgress], m.Annotations["weave.works/kured-most-recent-reboot-needed"] = "yes", fmt.Sprint(w.ticks)
	case !m.blocked:
		m.boots++
		m.sentinel, m.Annotations[inProgress], m.Spec.Unschedulable = false, "", w.fault == "the cordon stays"
	}
}
