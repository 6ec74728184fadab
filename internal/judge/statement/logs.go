package statement

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/utils/lru"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/logs"
)

// folds spares a live cluster's logs being read again at every change of its objects.
var folds = lru.New(64)

// A logFile is one log, with its repeats folded.
type logFile struct {
	key     string
	entries []logs.Repeated
}

// readLogs also returns the last moment that the logs are known to cover.
func (s *Set) readLogs() (files []logFile, end time.Time) {
	for _, n := range s.nodes {
		if !n.workload {
			end = facts.Latest(end, n.changed)
		}
	}
	for _, key := range s.v.LogNames() {
		namespace, name, _ := strings.Cut(key, "/")
		text := s.v.Log(namespace, name)
		known, found := folds.Get(text)
		if !found {
			known = logs.Fold(text)
			folds.Add(text, known)
		}
		entries := slices.Clone(known.([]logs.Repeated))
		for i := range entries {
			e := &entries[i]
			e.First, e.Time = logs.Dated(e.First, s.v.Now()), logs.Dated(e.Time, s.v.Now())
			if !e.Time.After(s.v.Now()) {
				end = facts.Latest(end, e.Time)
			}
		}
		files = append(files, logFile{key, entries})
	}
	return files, end
}

func (s *Set) fromLogs() {
	files, end := s.readLogs()
	for _, f := range files {
		namespace, name, _ := strings.Cut(f.key, "/")
		own := s.byRef[facts.Ref("Pod", namespace, name)]
		switch machine, host := s.byRef[facts.Ref("Machine", s.root.GetNamespace(), name)], s.hostOf(name); {
		case namespace == snapshot.BootLogs && machine != nil:
			s.fromBootLog(machine, f, "")
		case namespace == snapshot.BootLogs:
		case own == nil && host != nil:
			s.fromBootLog(host, f, strings.TrimSuffix(name, "-"+host.GetName()))
		case own != nil && crashed(own):
			s.fromCrash(own, f)
		default:
			s.fromController(own, f, end)
		}
	}
}

// hostOf returns the Machine that a static pod is named after, if it has no Node through which the pod could be seen.
func (s *Set) hostOf(pod string) *node {
	for _, m := range s.v.Machines {
		if m.NodeName == "" && strings.HasSuffix(pod, "-"+m.GetName()) {
			return s.nodeOf(m.Object)
		}
	}
	return nil
}

// generated matches what a Deployment adds to its name for a pod.
var generated = regexp.MustCompile(`-[^aeiou-]{6,10}-[^aeiou-]{5}$`)

// logged makes a statement of an entry. Its Class is Noise if it tells of no error and no wait.
func (s *Set) logged(f logFile, e *logs.Repeated) (st Statement, adjustment int) {
	st.words, st.core, st.gap = e.Text(), e.Error, e.Gap
	st.Said = Said{Source: Log, By: generated.ReplaceAllString(f.key[strings.IndexByte(f.key, '/')+1:], ""), Count: e.Count, First: e.First, Last: e.Time}
	st.File, st.Line = s.v.LogSource(f.key, e.Line)
	isError := e.Level >= logs.Error || e.Error != ""
	// What is indented under plain text, such as a program's usage, is an error only if its heading is.
	if heading, _, _ := strings.Cut(st.words, "\n"); e.Level == logs.Unstated && classify(heading, false) < Symptom {
		st.words = heading
	}
	switch st.Class = classify(st.words, isError); {
	case st.Class == Wait && !read(st.words).wait:
		st.Class = Noise
	case st.Class == Wait:
		adjustment = -3
	// A controller also tells of what it expected not to find.
	case e.Level == logs.Info && !isError:
		if st.Informs, adjustment = true, terse; e.Count < 3 {
			adjustment += stopped
		}
	case e.Level == logs.Warning:
		adjustment = -5
	// The error is on the lines that follow.
	case strings.HasSuffix(st.words, ":"):
		adjustment = terse
	}
	return st, adjustment
}

// fromController ties each entry to the object that it is about. own is the pod that wrote them, if that is in the graph.
func (s *Set) fromController(own *node, f logFile, end time.Time) {
	type topic struct {
		program string
		subject logs.Ref
	}
	// These have the last entry on each topic, and the last that is no error.
	latest, informed := map[topic]*logs.Repeated{}, map[topic]*logs.Repeated{}
	for i := range f.entries {
		e := &f.entries[i]
		on := topic{e.Program, e.Subject}
		if latest[on] == nil || e.Line > latest[on].Line {
			latest[on] = e
		}
		if e.Level == logs.Info && (informed[on] == nil || e.Line > informed[on].Line) {
			informed[on] = e
		}
	}
	namespace, name, _ := strings.Cut(f.key, "/")
	workload := s.v.Workload().Get("Pod", namespace, name) != nil && s.v.Providers().Get("Pod", namespace, name) == nil
	scope := logs.Scope{Cluster: s.root.GetName()}
	for i := range f.entries {
		e := &f.entries[i]
		if scope.Namespaces = []string{e.Subject.Namespace}; scope.Foreign(&e.Entry) {
			continue
		}
		n, doubt := s.subjectOf(e, workload)
		if n == nil && own != nil && own.state != atGoal && (own.depth >= 0 || e.Subject.Name == "") {
			n, doubt = own, -10
		} else if n == nil && own != nil && e.Subject.Name == "" {
			if n, doubt = own, unaddressed; e.Count < 3 {
				doubt += stopped
			}
		}
		if n == nil || e.Level == logs.Info && (n.role == well || n.depth < 0) {
			continue
		}
		st, adjustment := s.logged(f, e)
		if own != nil && own.depth >= 0 {
			st.speaker = own
		}
		if n == own && st.Class < Symptom {
			continue
		}
		// The controller has been at the object since, and has not said this again.
		last := latest[topic{e.Program, e.Subject}]
		since := last.Time.Sub(e.Time)
		st.Stopped = e.Subject.Name != "" && since > 5*time.Second+e.Time.Sub(e.First)/time.Duration(max(1, e.Count-1))
		st.ended = e.Message == "Reconciler error" && doubt == 0
		st.Stands = e.Subject.Name != "" && e == last && (e.Level >= logs.Error || e.Error != "")
		if last = informed[topic{e.Program, e.Subject}]; e.Subject.Name == "" {
			last = lastToName(f, e, n.GetName())
		}
		if last != nil && last.Line > e.Line && last.Level == logs.Info {
			final, _ := s.logged(f, last)
			st.gotOver = final.Class == Noise
		}
		if st.Stopped && st.gotOver {
			adjustment += superseded + stopped + secondHand
		} else if st.Stopped {
			adjustment += superseded
		}
		s.addTimed(n, st, adjustment+doubt, end, time.Minute)
	}
}

// lastToName returns the last entry that has a name in its words, from one that does.
func lastToName(f logFile, last *logs.Repeated, name string) *logs.Repeated {
	for i := range f.entries {
		if e := &f.entries[i]; e.Line > last.Line && strings.Contains(e.Message, name) {
			last = e
		}
	}
	return last
}
