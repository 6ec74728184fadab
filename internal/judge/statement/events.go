package statement

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/logs"
)

func (s *Set) fromEvents() {
	s.eventsOf(s.v.Management(), false)
	s.eventsOf(s.v.Workload(), true)
}

// eventsOf folds the Events that say the same, since a recorder starts a new one whenever a number in the message differs.
func (s *Set) eventsOf(side snapshot.Side, workload bool) {
	type key struct {
		about *node
		shape string
	}
	type folded struct {
		Statement
		doubt int
	}
	var all []*folded
	byKey, latest := map[key]*folded{}, map[string]time.Time{}
	for _, e := range side.List("Event") {
		words, reason := facts.Str(e, "message")+facts.Str(e, "note"), facts.Str(e, "reason")
		warning := facts.Str(e, "type") == corev1.EventTypeWarning
		if workload && !warning {
			continue
		}
		subject := facts.Subject(e)
		first, last := EventTimes(e)
		if !workload {
			latest[subject.Name] = facts.Latest(latest[subject.Name], last)
		}
		// Some controllers record their errors as Normal.
		if !warning && !read(reason).failure && !read(words).failure && !read(reason).reason {
			continue
		}
		n, doubt := s.find(subject.Kind, cmp.Or(subject.Namespace, e.GetNamespace()), subject.Name, workload)
		if n == nil || n.pod != nil && n.state == atGoal {
			continue
		}
		// A kubelet gives its Node's name for the UID, and a static pod's hash.
		if doubt == 0 && !workload && subject.UID != "" && n.GetUID() != "" && subject.UID != n.GetUID() {
			doubt = secondHand
		}
		// A Deployment's ReplicaSet speaks for it.
		if subject.Kind == "ReplicaSet" {
			doubt = 0
		}
		if !warning {
			doubt += secondHand
		}
		k := key{n, reason + logs.Shape(words)}
		f := byKey[k]
		if f == nil {
			f = &folded{Statement{Said: Said{Source: Event, First: first}, about: n, Class: classify(words, warning)}, doubt}
			byKey[k], all = f, append(all, f)
		}
		f.Count += max(1, facts.Int(e, "count"), facts.Int(e, "deprecatedCount"), facts.Int(e, "series", "count"))
		if first.Before(f.First) {
			f.First = first
		}
		if !last.Before(f.Last) {
			f.Last, f.label, f.words, f.Stands = last, Cut(reason, 60)+": ", words, warning
			f.By = cmp.Or(facts.Str(e, "source", "component"), facts.Str(e, "reportingComponent"), facts.Str(e, "reportingController"))
		}
	}
	for _, f := range all {
		f.gap = f.Last.Sub(f.First) / 2
		f.Stands = f.Stands && !f.Last.Before(latest[f.about.GetName()])
		// A recorder sends one Event about an object in five minutes once there have been many.
		s.addTimed(f.about, f.Statement, f.doubt-2, s.v.Now(), 5*time.Minute)
	}
}

// EventTimes returns when an Event was first and last recorded, in either API group.
func EventTimes(e *facts.Object) (first, last time.Time) {
	at := func(path ...string) time.Time { return facts.Time(e.Object, path...) }
	first = cmp.Or(at("firstTimestamp"), at("deprecatedFirstTimestamp"), at("eventTime"), at("metadata", "creationTimestamp"), at("lastTimestamp"))
	return first, facts.Latest(first, at("lastTimestamp"), at("deprecatedLastTimestamp"), at("series", "lastObservedTime"))
}

// longestBackoff is controller-runtime's. Until then, each try comes after twice as long as the one before.
const longestBackoff = 1000 * time.Second

// addTimed adds what was said at some times and may no longer hold. end is as far as its source can be seen, and slack how late that source may be.
func (s *Set) addTimed(n *node, st Statement, adjustment int, end time.Time, slack time.Duration) {
	if !st.Last.IsZero() {
		span := min(2*st.gap, longestBackoff)
		over := end.Sub(st.Last) > span+slack
		if over && (n.role == well || n.depth < 0) {
			return
		}
		if over {
			// The object has moved on since.
			if st.gotOver && !st.Stopped || n.changed.Sub(st.Last) > time.Minute {
				adjustment += outdated
			}
			st.Stopped, adjustment = true, adjustment+stopped
		} else if st.Count > 1 {
			adjustment += 3
		}
		st.Repeats = st.Count >= 3 && !st.Stopped && s.v.Now().Sub(st.Last) <= span+5*time.Second
	}
	s.add(n, st, adjustment)
}
