package page

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	controlPlaneRole = "node-role.kubernetes.io/control-plane"
	cordonTaint      = "node.kubernetes.io/unschedulable"
	updateInProgress = "seatrial.dev/update-in-progress"
	// bootReportLag is how long after its first heartbeat a Node may be seen with the same boot's ID.
	bootReportLag = 2 * time.Minute
)

// node is all Node objects of one name.
type node struct {
	joined                 time.Time
	controlPlane, cordoned bool
	machine, boot          string
	kubelets               []string
	readiness, marks       track
	newBoots               []time.Time
	departures             []*departure
}

// departure is a pod's leaving in a drain. It has no end while the pod lasts.
type departure struct{ from, to time.Time }

type machine struct {
	name, node            string
	created, doomed, gone time.Time
}

func (r *record) seeMachine(o *object, at time.Time, gone bool) {
	if c := r.snapshot.Cluster(); c != nil && o.Spec.ClusterName != c.GetName() {
		return
	}
	m := r.machines[o.Metadata.Name]
	if m == nil {
		m = &machine{name: o.Metadata.Name, created: at}
		// The object's own time is cut to seconds and is on another clock, so it counts only for one that was seen late.
		if own := o.Metadata.CreationTimestamp; !own.IsZero() && at.Sub(own) > 2*time.Second {
			m.created = later(r.began, own)
		}
		r.machines[m.name] = m
	}
	m.node = cmp.Or(o.Status.NodeRef.Name, m.node)
	if o.Metadata.DeletionTimestamp != nil && m.doomed.IsZero() {
		m.doomed = at
	}
	if gone {
		m.gone = at
	}
}

func (r *record) seeNode(o *object, at time.Time, gone bool) {
	n := r.nodes[o.Metadata.Name]
	if n == nil {
		n = &node{joined: at}
		r.nodes[o.Metadata.Name] = n
	}
	if gone {
		n.readiness.set(at)
		n.marks.set(at)
		n.cordoned, n.boot = false, ""
		return
	}
	_, labelled := o.Metadata.Labels[controlPlaneRole]
	n.controlPlane, n.cordoned = n.controlPlane || labelled, o.Spec.Unschedulable
	n.machine = cmp.Or(o.Metadata.Annotations["cluster.x-k8s.io/machine"], n.machine)
	info := o.Status.NodeInfo
	if info.KubeletVersion != "" && !slices.Contains(n.kubelets, info.KubeletVersion) {
		n.kubelets = append(n.kubelets, info.KubeletVersion)
	}
	if info.BootID != "" && n.boot != "" && info.BootID != n.boot {
		n.newBoots = append(n.newBoots, at)
	}
	n.boot = cmp.Or(info.BootID, n.boot)

	if o.condition("Ready").Status == "True" {
		n.readiness.set(at, state{Look: ready})
	} else {
		n.readiness.set(at, state{Look: notReady})
	}
	var marks []state
	for _, taint := range o.Spec.Taints {
		if taint.Key != controlPlaneRole && taint.Key != cordonTaint {
			marks = append(marks, state{tainted, taint.Key})
		}
	}
	if n.cordoned {
		marks = append(marks, state{Look: cordoned})
	}
	if o.Metadata.Annotations[updateInProgress] != "" {
		marks = append(marks, state{Look: updating})
	}
	n.marks.set(at, marks...)
}

// seeDrain counts a pod that is deleted from a cordoned Node too, since a drain can be told not to evict.
func (r *record) seeDrain(pod *object, at time.Time, over bool) {
	d, n := r.leaving[pod.id()], r.nodes[pod.Spec.NodeName]
	if d == nil && n != nil {
		owner, _ := ownerOf(pod)
		deleted := n.cordoned && !over && pod.Metadata.DeletionTimestamp != nil && owner != "DaemonSet" && owner != "Node"
		if deleted || pod.condition("DisruptionTarget").Reason == "EvictionByEvictionAPI" {
			d = &departure{from: at}
			r.leaving[pod.id()], n.departures = d, append(n.departures, d)
		}
	}
	if d != nil && over && d.to.IsZero() {
		d.to = later(d.from, at)
	}
}

// nodeLanes has a lane for each Node, and for each Machine that never had one, in the order of their coming.
func (r *record) nodeLanes() (lanes []*lane) {
	r.borrowMachines()
	machines := maps.Clone(r.machines)
	byNode := map[string][]*machine{}
	for _, m := range r.machines {
		byNode[m.node] = append(byNode[m.node], m)
	}
	blind := r.gaps[nodeWatch].until(r.ended)
	for name, n := range r.nodes {
		end := r.lastSeen(nodeWatch)
		l := &lane{Name: name, Note: strings.Join(n.kubelets, " → "), blind: blind}
		if n.controlPlane {
			l.Note = strings.TrimSuffix("control plane, "+l.Note, ", ")
		}
		l.spans = slices.Concat(without(n.readiness.until(end), blind), n.marks.until(end), n.drains(r.lastSeen(podWatch)), n.reboots(r.samples[source{heartbeat, name}]))
		own := byNode[name]
		if m := r.machines[n.machine]; m != nil && m.node != name {
			own = append(own, m)
		}
		for _, m := range own {
			l.spans = append(l.spans, m.spans(n.joined, r.lastSeen(machineWatch))...)
			delete(machines, m.name)
		}
		lanes = append(lanes, l)
	}
	for _, m := range machines {
		if m.node == "" {
			lanes = append(lanes, &lane{Name: m.name, Note: "a Machine with no Node", spans: m.spans(time.Time{}, r.lastSeen(machineWatch))})
		}
	}
	slices.SortFunc(lanes, func(a, b *lane) int { return cmp.Or(a.start().Compare(b.start()), cmp.Compare(a.Name, b.Name)) })
	return lanes
}

// borrowMachines takes them from the Snapshot for a Journal that has only the workload cluster.
func (r *record) borrowMachines() {
	if r.present[machineWatch] != nil {
		return
	}
	for _, saved := range r.snapshot.Management().List("Machine") {
		var o object
		if text, err := json.Marshal(saved.Object); err == nil && json.Unmarshal(text, &o) == nil {
			r.seeMachine(&o, r.snapshot.Now(), false)
		}
	}
}

// spans takes the time at which the Machine's Node was first seen, which is zero if it never was.
func (m *machine) spans(joined, end time.Time) (spans []span) {
	if to := cmp.Or(joined, m.doomed, m.gone, end); to.After(m.created) {
		spans = append(spans, span{state{provisioning, "Machine " + m.name}, m.created, to, cmp.Or(joined, m.doomed, m.gone).IsZero()})
	}
	if !m.doomed.IsZero() {
		spans = append(spans, span{state{deleting, "Machine " + m.name}, m.doomed, later(m.doomed, cmp.Or(m.gone, end)), m.gone.IsZero()})
	}
	return spans
}

func (n *node) drains(end time.Time) (spans []span) {
	for _, d := range n.departures {
		spans = append(spans, span{state{Look: draining}, d.from, later(d.from, cmp.Or(d.to, end)), d.to.IsZero()})
	}
	return unite(spans, time.Second, func(pods []span) string { return facts.Count(len(pods), "pod") })
}

func (n *node) reboots(beats []sample) (spans []span) {
	reported := slices.Clone(n.newBoots)
	for i := 1; i < len(beats); i++ {
		if beats[i].Boot == beats[i-1].Boot {
			continue
		}
		down := span{state: state{Look: rebooting}, From: beats[i-1].To, To: later(beats[i-1].To, beats[i].From)}
		spans = append(spans, down)
		if at := slices.IndexFunc(reported, func(t time.Time) bool { return t.After(down.From) && t.Sub(down.To) < bootReportLag }); at >= 0 {
			reported = slices.Delete(reported, at, at+1)
		}
	}
	for _, at := range reported {
		spans = append(spans, span{state: state{rebooting, "a new boot ID was seen at this time, and no heartbeats show how long the Node was down"}, From: at, To: at})
	}
	return spans
}
