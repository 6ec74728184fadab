package page

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// addon is one of the Intent's, or another workload of kube-system, where the template puts the CCM and kubeadm its own.
type addon struct {
	name, note string
	workloads  []snapshot.Workload
	// pods says of each that is meant to run whether it is ready.
	pods  map[string]bool
	track track
}

func addonsOf(intent snapshot.Intent) (addons []*addon) {
	for _, a := range intent.Addons {
		note := strings.Trim(a.Role+", "+a.Strategy, ", ")
		addons = append(addons, &addon{name: a.Name, note: note, workloads: a.Workloads})
	}
	return addons
}

// ownerOf names a Deployment in place of its ReplicaSet.
func ownerOf(pod *object) (kind, name string) {
	if len(pod.Metadata.OwnerReferences) == 0 {
		return "", ""
	}
	owner := pod.Metadata.OwnerReferences[0]
	if name, ok := strings.CutSuffix(owner.Name, "-"+pod.Metadata.Labels["pod-template-hash"]); ok && owner.Kind == "ReplicaSet" {
		return "Deployment", name
	}
	return owner.Kind, owner.Name
}

func (r *record) addonOf(pod *object) *addon {
	kind, name := ownerOf(pod)
	namespace := pod.Metadata.Namespace
	for _, a := range r.addons {
		if slices.ContainsFunc(a.workloads, func(w snapshot.Workload) bool { return w.Kind == kind && w.Namespace == namespace && w.Name == name }) {
			return a
		}
	}
	if namespace != "kube-system" || !slices.Contains([]string{"DaemonSet", "Deployment", "StatefulSet"}, kind) {
		return nil
	}
	a := &addon{name: name, note: kind + " in " + namespace, workloads: []snapshot.Workload{{Kind: kind, Namespace: namespace, Name: name}}}
	r.addons = append(r.addons, a)
	return a
}

func (r *record) seePod(pod *object, at time.Time, gone bool) {
	over := gone || pod.Status.Phase == "Succeeded" || pod.Status.Phase == "Failed"
	r.seeDrain(pod, at, over)
	a := r.addonOf(pod)
	switch {
	case a == nil:
	case over || pod.Metadata.DeletionTimestamp != nil:
		delete(a.pods, pod.id())
	case a.pods == nil:
		a.pods = map[string]bool{}
		fallthrough
	default:
		a.pods[pod.id()] = pod.condition("Ready").Status == "True"
	}
}

// settle is called after a whole entry, so that the first half of a list makes no state.
func (a *addon) settle(at time.Time) {
	if a.pods == nil {
		return
	}
	up := 0
	for _, isReady := range a.pods {
		if isReady {
			up++
		}
	}
	switch up {
	case 0:
		a.track.set(at, state{Look: notReady})
	case len(a.pods):
		a.track.set(at, state{Look: ready})
	default:
		a.track.set(at, state{Look: partlyReady})
	}
}

func (r *record) addonLanes() (lanes []*lane) {
	if r.present[podWatch] == nil {
		return nil
	}
	blind := r.gaps[podWatch].until(r.ended)
	for _, a := range r.addons {
		l := &lane{Name: a.name, Note: cmp.Or(a.note, "addon"), blind: blind, spans: without(a.track.until(r.lastSeen(podWatch)), blind)}
		if a.pods == nil {
			l.Note += "; no pod of it was seen"
		}
		lanes = append(lanes, l)
	}
	return lanes
}
