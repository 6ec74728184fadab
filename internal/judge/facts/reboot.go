package facts

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// RebootLock is the annotation of a DaemonSet by which kured, or an agent like it, takes turns.
type RebootLock struct {
	Namespace, Name, Annotation string
	Holders                     []LockHolder
	// Problem says why no agent can use the lock, as words that follow its name.
	Problem string
}

func (l RebootLock) String() string {
	return "the reboot lock on DaemonSet " + l.Namespace + "/" + l.Name
}

// LockHolder is one claim on a RebootLock. A TTL of 0 never expires.
type LockHolder struct {
	Node    string        `json:"nodeID"`
	Created time.Time     `json:"created"`
	TTL     time.Duration `json:"TTL"`
}

// Manual reports whether this is the hold that kured's manual and skuba use to stop all reboots.
func (h LockHolder) Manual() bool { return h.Node == "manual" }

// Expired reports whether another Node may take the holder's place.
func (v *Health) Expired(h LockHolder) bool { return h.TTL > 0 && v.Held(h.Created, h.TTL) }

// Orphaned reports whether a claim is in force with nobody left to release it.
func (v *Health) Orphaned(h LockHolder) bool {
	return !h.Manual() && v.Node(h.Node) == nil && !v.Expired(h)
}

// RebootAgents returns kured's DaemonSets, and those of agents like it.
func (v *Health) RebootAgents() []*Workload {
	known := recognition.Known().RebootAgent
	return slices.DeleteFunc(slices.Clone(v.Workloads), func(w *Workload) bool {
		return !isDaemonSet(w) || !slices.ContainsFunc(w.names(), known.Match.MatchString) && w.GetAnnotations()[known.Lock] == ""
	})
}

// RebootLocks returns the lock of each reboot agent. Agents that share one give it once.
func (v *Health) RebootLocks() []RebootLock {
	known := recognition.Known().RebootAgent
	var locks []RebootLock
	for _, w := range v.RebootAgents() {
		lock := RebootLock{
			Namespace: cmp.Or(w.kuredSetting("ds-namespace"), w.GetNamespace()), Name: cmp.Or(w.kuredSetting("ds-name"), w.GetName()),
			Annotation: cmp.Or(w.kuredSetting("lock-annotation"), known.Lock),
		}
		if slices.ContainsFunc(locks, func(l RebootLock) bool {
			return l.Namespace == lock.Namespace && l.Name == lock.Name && l.Annotation == lock.Annotation
		}) {
			continue
		}
		if bearer := v.Find("DaemonSet", lock.Namespace, lock.Name); bearer == nil {
			lock.Problem = "cannot be taken: " + w.String() + " names that DaemonSet, which does not exist"
		} else if text, held := bearer.GetAnnotations()[lock.Annotation]; held {
			lock.Holders, lock.Problem = lockHolders(text)
		}
		locks = append(locks, lock)
	}
	return locks
}

// lockHolders reads both shapes: one holder, or a list of them where several Nodes may reboot at once.
func lockHolders(text string) (holders []LockHolder, problem string) {
	var value struct {
		LockHolder
		Locks []LockHolder `json:"locks"`
	}
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return nil, "cannot be read: " + Brief(err.Error())
	}
	return slices.DeleteFunc(append(value.Locks, value.LockHolder), func(h LockHolder) bool { return h.Node == "" }), ""
}

// kuredSetting is a flag or else its variable. It is empty if only the kubelet knows the value.
func (w *Workload) kuredSetting(flag string) string {
	value, _ := w.Flag(flag)
	variable := "KURED_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
	for _, c := range w.Spec.Containers {
		for _, env := range c.Env {
			if env.Name == variable {
				value = cmp.Or(value, env.Value)
			}
		}
	}
	if strings.Contains(value, "$") {
		return ""
	}
	return value
}
