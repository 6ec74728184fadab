package journal_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
)

const oldVersion, newVersion = "v1.33.4", "v1.34.3"

var epoch = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

type object = map[string]any

// A world is what really happened. recorder_test.go turns it into what a harness would have seen.
type world struct {
	*rand.Rand
	now      time.Time
	size     int
	op       journal.Operation
	window   period.Period
	machines []*machine
	events   []event
	pods     int
	// fault is the one thing that goes wrong.
	fault string
	// pooled makes the workers a MachinePool's, which is not held to what is unpromised.
	pooled     bool
	unpromised []string

	apiDown, leaderless, workloadDown period.Set
	// unwatched is by kind, and unsampled by probe.
	unwatched, unsampled map[string]period.Set
}

type event struct {
	at             time.Time
	verb, kind, id string
	object         object
}

type machine struct {
	name, version, address, id                             string
	controlPlane, labelled, ready, cordoned, tainted, gone bool
	updating                                               string
	created, turned                                        time.Time
	// boots is when the probe ran, for each start.
	boots             []period.Period
	etcdDown, offline period.Set
	pods              []*pod
}

type pod struct {
	name, owner, image, phase string
	labels                    map[string]string
	evicted                   bool
}

func newWorld(seed uint64, size int, fault string) *world {
	w := &world{Rand: rand.New(rand.NewPCG(seed, 1)), now: epoch, size: size, fault: fault, unwatched: map[string]period.Set{}, unsampled: map[string]period.Set{}}
	for range size {
		w.join(true, oldVersion)
	}
	for range 2 {
		w.join(false, oldVersion)
	}
	w.start(w.machines[0], &pod{owner: "DaemonSet", image: "example.test/cloud-controller-manager:" + oldVersion})
	w.apiDown, w.leaderless = nil, nil
	w.wait(5, 10)
	return w
}

func (w *world) seconds(least, most float64) time.Duration {
	return time.Duration((least + w.Float64()*(most-least)) * float64(time.Second))
}

func (w *world) wait(least, most float64) { w.now = w.now.Add(w.seconds(least, most)) }

func (w *world) next(least, most float64) period.Period {
	return period.Of(w.now, w.now.Add(w.seconds(least, most)))
}

// strikes is true once, if this is the world's fault.
func (w *world) strikes(fault string) bool {
	if w.fault != fault {
		return false
	}
	w.fault = ""
	return true
}

func (w *world) present(controlPlane bool) []*machine {
	return slices.DeleteFunc(slices.Clone(w.machines), func(m *machine) bool { return m.gone || m.controlPlane != controlPlane })
}

func (w *world) begin(op journal.Operation) {
	op.Budget, op.Unpromised = journal.Budget{API: 10000, Workload: 2000, FailedPercent: 10}, w.unpromised
	w.op, w.window.From = op, w.now
	w.wait(1, 3)
}

func (w *world) end() {
	w.wait(40, 50)
	w.window.To = w.now
	// The teardown that follows must not count.
	w.wait(12, 13)
	for _, m := range slices.Concat(w.present(false), w.present(true)) {
		w.stop(m)
		w.post(entry.Deleted, m)
	}
	w.wait(3, 4)
}

func (w *world) post(verb string, m *machine) {
	labels, taints, ready := object{}, []object{}, "False"
	owner := ""
	if w.pooled && !m.controlPlane {
		owner = "MachinePool"
	}
	if m.labelled {
		labels[facts.ControlPlaneLabel] = ""
	}
	if m.tainted {
		taints = append(taints, object{"key": facts.CloudTaint})
	}
	if m.ready {
		ready = "True"
	}
	w.events = append(w.events, event{w.now, verb, "Node", m.name, object{
		"metadata": object{"name": m.name, "uid": m.name, "labels": labels, "creationTimestamp": m.created.Truncate(time.Second),
			"annotations": object{"seatrial.dev/update-in-progress": m.updating, "cluster.x-k8s.io/owner-kind": owner}},
		"spec": object{"providerID": m.id, "unschedulable": m.cordoned, "taints": taints},
		"status": object{
			"nodeInfo":   object{"kubeletVersion": m.version, "bootID": "the host's"},
			"addresses":  []object{{"type": "InternalIP", "address": m.address}},
			"conditions": []object{{"type": "Ready", "status": ready, "lastTransitionTime": m.turned.Truncate(time.Second)}},
		},
	}})
}

func (w *world) postPod(verb string, m *machine, p *pod) {
	metadata := object{"namespace": "kube-system", "name": p.name, "uid": p.name, "labels": p.labels, "ownerReferences": []object{{"kind": p.owner}}}
	status := object{"phase": p.phase}
	if p.evicted {
		metadata["deletionTimestamp"], status["conditions"] = w.now, []object{{"type": "DisruptionTarget", "reason": "EvictionByEvictionAPI"}}
	}
	w.events = append(w.events, event{w.now, verb, "Pod", p.name, object{
		"metadata": metadata, "status": status, "spec": object{"nodeName": m.name, "containers": []object{{"image": p.image}}},
	}})
}

func (w *world) start(m *machine, p *pod) *pod {
	w.pods++
	p.name, m.pods = fmt.Sprint("pod-", w.pods), append(m.pods, p)
	w.postPod(entry.Changed, m, p)
	return p
}

func (w *world) startServer(m *machine, version string) {
	w.remove(m, func(p *pod) bool { return p.owner == "Node" })
	w.start(m, &pod{owner: "Node", image: "kube-apiserver:" + version, labels: map[string]string{"component": "kube-apiserver"}})
}

func (w *world) remove(m *machine, which func(*pod) bool) {
	m.pods = slices.DeleteFunc(m.pods, func(p *pod) bool {
		if which(p) {
			w.postPod(entry.Deleted, m, p)
		}
		return which(p)
	})
}

// disturb is what the loss of one API server and one member of etcd does.
func (w *world) disturb(away period.Period) {
	if w.size == 1 {
		w.apiDown, w.leaderless = w.apiDown.Plus(away.Widen(0, w.seconds(1, 8))), w.leaderless.Plus(away)
	} else if w.IntN(2) == 0 {
		w.apiDown, w.leaderless = w.apiDown.Plus(w.next(0.2, 6)), w.leaderless.Plus(w.next(0.1, 3))
	}
}

func (w *world) setReady(m *machine, ready bool) {
	m.ready, m.turned = ready, w.now
	w.post(entry.Changed, m)
}

func (w *world) join(controlPlane bool, version string) {
	w.wait(15, 30)
	n := len(w.machines)
	m := &machine{name: fmt.Sprint("node-", n), version: version, address: fmt.Sprint("192.0.2.", n), controlPlane: controlPlane, tainted: true, created: w.now}
	w.machines = append(w.machines, m)
	w.setReady(m, false)
	w.start(m, &pod{owner: "DaemonSet"})
	if controlPlane {
		w.disturb(w.next(2, 15))
		w.startServer(m, version)
	}
	w.wait(2, 12)
	m.boots, m.etcdDown = []period.Period{period.Of(w.now, period.Never)}, period.Union(w.next(0, 12))
	m.labelled, m.tainted, m.id = controlPlane, false, "test://"+m.name
	w.wait(1, 5)
	w.setReady(m, true)
	m.offline = period.Union(period.Of(m.created, w.next(0, 10).To))
	w.start(m, &pod{owner: "ReplicaSet"})
	w.start(m, &pod{owner: "Job", phase: "Succeeded"})
	w.wait(12, 20)
}

func (w *world) cordon(m *machine, on bool) {
	m.cordoned = on
	w.post(entry.Changed, m)
}

func (w *world) drain(m *machine) {
	w.cordon(m, true)
	w.wait(0.1, 1)
	evictable := func(p *pod) bool { return p.owner == "ReplicaSet" }
	if !m.controlPlane && w.strikes("pods stay") {
		return
	}
	for _, p := range m.pods {
		if p.evicted = evictable(p); p.evicted {
			w.postPod(entry.Changed, m, p)
		}
	}
	if !m.controlPlane && w.strikes("workload away") {
		w.workloadDown = w.workloadDown.Plus(w.next(2.1, 8))
	} else if w.IntN(2) == 0 && !w.workloadDown.Overlaps(w.next(2, 2).Widen(40*time.Second, 0)) {
		w.workloadDown = w.workloadDown.Plus(w.next(0.1, 1.9))
	}
	w.wait(2, 12)
	w.remove(m, evictable)
	if w.IntN(3) == 0 {
		w.start(m, &pod{owner: "ReplicaSet", labels: map[string]string{"tolerates": "everything"}})
	}
	w.wait(0, 1)
}

func (w *world) update(m *machine) {
	m.updating = w.now.String()
	w.post(entry.Changed, m)
	if m.cordoned && w.strikes("uncordoned early") {
		w.wait(1.5, 2)
		w.cordon(m, false)
	}
	w.wait(0.01, 8)
	m.updating = ""
	w.post(entry.Changed, m)
}

// stop loses the last samples, and has the network fail before the probe does.
func (w *world) stop(m *machine) {
	m.boots[len(m.boots)-1].To = w.now.Add(-w.seconds(0, 2))
	m.offline = m.offline.Plus(period.Of(w.now.Add(-w.seconds(0, 6)), w.now))
}

// restart returns when the machines are back, which is before their probes are.
func (w *world) restart(machines ...*machine) {
	away := w.next(12, 60)
	for _, m := range machines {
		w.stop(m)
		probe := away.To.Add(w.seconds(1, 10))
		m.boots = append(m.boots, period.Of(probe, period.Never))
		m.etcdDown, m.offline = m.etcdDown.Plus(away), m.offline.Plus(period.Of(w.now, probe.Add(w.seconds(0, 6))))
		if m.controlPlane && len(machines) == 1 {
			w.disturb(away)
		} else if m.controlPlane {
			w.apiDown, w.leaderless = w.apiDown.Plus(away), w.leaderless.Plus(away)
		}
	}
	slow := away.Length() > 45*time.Second && !w.apiDown.Overlaps(away)
	for _, m := range machines {
		if w.now = away.From.Add(40 * time.Second); slow {
			w.setReady(m, false)
		}
	}
	w.now = away.To
	w.waitForAPI()
	for _, m := range machines {
		if w.strikes("address changes") {
			m.address = "192.0.2.200"
		}
		if w.strikes("ID changes") {
			m.id += "-again"
		}
		m.tainted = w.strikes("taint returns")
		w.setReady(m, true)
	}
	w.wait(1, 4)
}

func (w *world) waitForAPI() {
	for _, outage := range w.apiDown {
		if outage.Holds(w.now) {
			w.now = outage.To
		}
	}
}

// leave lets the world go on while the deletion finishes.
func (w *world) leave(m *machine) {
	w.stop(m)
	m.gone, m.etcdDown = true, m.etcdDown.Plus(period.Of(w.now.Add(-w.seconds(0, 8)), period.Never))
	if m.controlPlane {
		w.disturb(w.next(2, 15))
	}
	w.waitForAPI()
	resume := w.now
	w.wait(2, 38)
	w.post(entry.Deleted, m)
	w.wait(40, 60)
	w.remove(m, func(*pod) bool { return true })
	w.now = resume
}
