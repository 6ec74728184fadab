package suites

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

// agents is a cluster whose controllers and agents do what they should, but for one fault.
// It is the cell's observer and clients, and the driver of its nodes.
type agents struct {
	standIn
	operation.Observer

	fault        string
	intent       snapshot.Intent
	machines     []*machine
	events       []*unstructured.Unstructured
	instances    []string
	annotateOnly bool
	ticks        int
}

func newAgents(fault string) *agents {
	w := &agents{fault: fault, intent: snapshot.Intent{KubernetesVersion: "v1.33.4", ControlPlaneMachines: 1, WorkerMachines: 2}}
	w.live = &operation.Cluster{Management: podsAndNodes{agents: w}, Workload: podsAndNodes{agents: w}}
	w.add(true)
	w.add(false)
	w.add(false)
	return w
}

func (w *agents) add(controlPlane bool) {
	m := &machine{version: w.intent.KubernetesVersion, controlPlane: controlPlane}
	m.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Node"}
	m.Name, m.Annotations = fmt.Sprint("n", w.ticks), map[string]string{}
	m.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	if m.Labels = map[string]string{"cluster.x-k8s.io/deployment-name": "md"}; controlPlane {
		m.Labels = map[string]string{"node-role.kubernetes.io/control-plane": "", "cluster.x-k8s.io/control-plane": ""}
	}
	w.machines, w.instances = append(w.machines, m), append(w.instances, m.Name)
	w.ticks++
}

func (w *agents) remove(name string) {
	w.machines = slices.DeleteFunc(w.machines, func(m *machine) bool { return m.Name == name })
	if w.fault != "an instance stays" {
		w.instances = slices.DeleteFunc(w.instances, func(instance string) bool { return instance == name })
	}
}

func (w *agents) named(name string) *machine {
	return w.machines[slices.IndexFunc(w.machines, func(m *machine) bool { return m.Name == name })]
}

func (w *agents) Snapshot() *snapshot.Snapshot {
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

func (w *agents) Intend(intent snapshot.Intent) { w.intent = intent }

// Await stalls on a check that stays pending for ten periods.
func (w *agents) Await(_ context.Context, checks ...check.Check) (cluster.Observation, error) {
	for period := 1; ; period++ {
		w.tick()
		seen := awaitOwn(w.Snapshot(), checks, period == 10)
		if !slices.ContainsFunc(seen.Checks, func(r check.Result) bool { return r.Status == check.Pending }) {
			return seen, nil
		}
	}
}

// podsAndNodes is the clients of both clusters.
type podsAndNodes struct {
	client.Client
	agents *agents
}

func (podsAndNodes) IsObjectNamespaced(runtime.Object) (bool, error) { return true, nil }

func (podsAndNodes) Apply(context.Context, runtime.ApplyConfiguration, ...client.ApplyOption) error {
	return nil
}

func (p podsAndNodes) Create(_ context.Context, pod client.Object, _ ...client.CreateOption) error {
	p.agents.named(pod.(*corev1.Pod).Spec.NodeName).blocked = true
	return nil
}

func (p podsAndNodes) Delete(_ context.Context, pod client.Object, _ ...client.DeleteOption) error {
	p.agents.named(pod.(*corev1.Pod).Spec.NodeName).blocked = p.agents.fault == "the hold outlasts its pod"
	return nil
}

func (p podsAndNodes) Patch(_ context.Context, node client.Object, patch client.Patch, _ ...client.PatchOption) error {
	data, err := patch.Data(node)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, &p.agents.named(node.GetName()).Node)
}

func (w *agents) Run(_ context.Context, node, script string) (string, error) {
	switch m := w.named(node); script {
	case "touch /var/run/reboot-required":
		m.sentinel = true
	case "rm -f /var/run/reboot-required":
		m.sentinel = false
	case "harmless", "disruptive":
		m.update = script
	case operation.StopKubelet:
		w.remove(node)
		w.add(m.controlPlane)
	case "pending":
		return m.update, nil
	default:
		return "", fmt.Errorf("no such script: %s", script)
	}
	return "", nil
}

// tick is one period of every Node's agent.
func (w *agents) tick() {
	w.ticks++
	for _, m := range w.machines {
		w.applyUpdate(m)
		w.reboot(m)
	}
}

func (w *agents) applyUpdate(m *machine) {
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

func (w *agents) reboot(m *machine) {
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
