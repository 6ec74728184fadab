package journal_test

import (
	"slices"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/period"
)

var plays = map[string]func(*world){
	"replace": replace, "in place": inPlace, "reboot": reboot, "opt out": optOut, "scale": scale, "remediate": remediate,
	"harmless": harmless, "disruptive": disruptive,
}

// turns groups the machines that move together, in order.
func (w *world) turns() [][]*machine {
	controlPlane, workers := w.present(true), w.present(false)
	turns := slices.Collect(slices.Chunk(slices.Concat(controlPlane, workers), 1))
	switch last := len(controlPlane) - 1; {
	case w.strikes("worker early"):
		turns[last], turns[last+1] = turns[last+1], turns[last]
	case w.strikes("workers together"):
		turns = append(turns[:last+1], workers)
	case w.strikes("voters together"):
		turns = append([][]*machine{controlPlane[:2]}, turns[2:]...)
	}
	return turns
}

func (w *world) beginUpgrade() string {
	target := newVersion
	if w.strikes("minor skipped") {
		target = "v1.35.0"
	}
	w.begin(journal.Operation{Kind: journal.Upgrade, Name: "to " + target, Version: target})
	if w.strikes("CCM early") {
		w.start(w.present(false)[0], &pod{owner: "DaemonSet", image: "example.test/cloud-controller-manager:" + target})
		w.wait(35, 40)
	}
	return target
}

func (w *world) drainAll(turn []*machine) {
	began, ended := w.now, w.now
	for _, m := range turn {
		w.now = began
		w.drain(m)
		ended = period.Max(ended, w.now)
	}
	w.now = ended
}

func replace(w *world) {
	target := w.beginUpgrade()
	for _, turn := range w.turns() {
		for _, m := range turn {
			w.join(m.controlPlane, target)
		}
		if turn[0].controlPlane || !w.strikes("no cordon") {
			w.drainAll(turn)
		}
		for _, m := range turn {
			w.leave(m)
		}
	}
	w.end()
}

func inPlace(w *world) {
	target := w.beginUpgrade()
	for _, turn := range w.turns() {
		if turn[0].controlPlane {
			w.disturb(w.next(10, 40))
			w.waitForAPI()
			w.startServer(turn[0], target)
			w.wait(7, 20)
		}
		if turn[0].controlPlane || !w.strikes("no cordon") {
			w.drainAll(turn)
		}
		w.wait(3, 8)
		for _, m := range turn {
			// The uncordon may come before the kubelet's report.
			stays := w.strikes("left cordoned")
			if !stays && w.IntN(3) == 0 {
				w.cordon(m, false)
				w.wait(0.1, 3)
			}
			m.version = target
			w.post(entry.Changed, m)
			w.wait(0.1, 2)
			w.cordon(m, stays)
		}
		w.wait(0.1, 2)
	}
	w.end()
}

func reboot(w *world) {
	op := journal.Operation{Kind: journal.Reboot, Reboots: map[string]int{}, BlockingPods: []string{"holds=reboot"}}
	if w.strikes("voters allowed together") {
		op.Concurrency, w.fault = 2, "voters together"
	}
	turns, last := w.turns(), w.present(false)[1]
	if w.fault == "" && w.IntN(2) == 0 {
		turns = append(turns, []*machine{last})
	}
	for _, m := range slices.Concat(turns...) {
		op.Reboots[m.name]++
	}
	if w.strikes("not asked") {
		delete(op.Reboots, last.name)
	}
	blocker := w.start(last, &pod{owner: "ReplicaSet", labels: map[string]string{"holds": "reboot"}})
	w.wait(1, 2)
	w.begin(op)
	if !w.strikes("blocker evicted") {
		w.remove(last, func(p *pod) bool { return p == blocker })
	}
	for _, turn := range turns {
		if turn[0].controlPlane || !w.strikes("no cordon") {
			w.drainAll(turn)
		}
		if turn[0].controlPlane || !w.strikes("no restart") {
			w.restart(turn...)
		}
		for _, m := range turn {
			if !m.controlPlane && w.strikes("uncordoned early") {
				w.setReady(m, false)
				w.cordon(m, false)
				w.wait(0.1, 0.5)
				w.setReady(m, true)
			}
			w.cordon(m, w.strikes("left cordoned"))
		}
		w.wait(0.1, 8)
		if turn[0] == last {
			w.wait(12, 15)
		}
	}
	w.wait(70, 80)
	// One backend of several is dead, so that no outage is long.
	for fault, down := range map[string]*period.Set{"API flickers": &w.apiDown, "workload flickers": &w.workloadDown} {
		if w.strikes(fault) {
			for range 60 {
				*down = down.Plus(w.next(0.4, 0.6))
				w.wait(1, 2)
			}
			w.wait(60, 70)
		}
	}
	if w.strikes("API away") {
		w.apiDown = w.apiDown.Plus(w.next(10.1, 20))
		w.waitForAPI()
		w.wait(60, 70)
	}
	w.end()
}

// optOut reboots one worker that was cordoned beforehand, and no other Node.
func optOut(w *world) {
	m := w.present(false)[0]
	w.cordon(m, true)
	w.wait(1, 2)
	w.begin(journal.Operation{Kind: journal.OSUpdate, Reboots: map[string]int{m.name: 1}})
	w.drain(m)
	w.restart(m)
	w.cordon(m, !w.strikes("cordon lifted"))
	w.end()
}

func harmless(w *world) {
	op := journal.Operation{Kind: journal.OSUpdate}
	for _, m := range w.machines {
		op.Undisturbed = append(op.Undisturbed, m.name)
	}
	w.begin(op)
	for _, m := range w.machines {
		if !m.controlPlane && w.strikes("needless drain") {
			w.drain(m)
		}
		w.update(m)
		w.cordon(m, false)
	}
	w.end()
}

func disruptive(w *world) {
	op := journal.Operation{Kind: journal.OSUpdate}
	for _, m := range w.machines {
		op.Disruptive = append(op.Disruptive, m.name)
	}
	w.begin(op)
	for _, turn := range w.turns() {
		if turn[0].controlPlane || !w.strikes("no cordon") {
			w.drainAll(turn)
		}
		for _, m := range turn {
			if !w.strikes("update unseen") {
				w.update(m)
			}
			w.wait(1.1, 2)
			w.cordon(m, w.strikes("left cordoned"))
		}
		w.wait(0.1, 4)
	}
	w.end()
}

func scale(w *world) {
	w.begin(journal.Operation{Kind: journal.Scale})
	w.join(false, oldVersion)
	workers := w.present(false)
	w.drainAll(workers)
	none := w.now
	for _, m := range workers {
		w.leave(m)
	}
	w.wait(10, 100)
	w.join(false, oldVersion)
	w.workloadDown = w.workloadDown.Plus(period.Of(none, w.now))
	for len(w.present(true)) < 3 {
		w.join(true, oldVersion)
	}
	w.end()
}

func remediate(w *world) {
	m := w.present(false)[0]
	w.begin(journal.Operation{Kind: journal.Remediation, Destroyed: []string{m.name}})
	w.op.Budget.Workload = 60000
	w.workloadDown = w.workloadDown.Plus(w.next(30, 55))
	if w.strikes("workload away") {
		w.workloadDown = w.workloadDown.Plus(w.next(61, 70))
	}
	w.leave(m)
	w.wait(40, 50)
	w.join(false, oldVersion)
	w.end()
}
