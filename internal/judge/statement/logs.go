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
		switch machine := s.byRef[facts.Ref("Machine", s.root.GetNamespace(), name)]; {
		case namespace == snapshot.BootLogs && machine != nil:
			s.fromBootLog(machine, f, "")
		case namespace == snapshot.BootLogs:
		case own == nil && s.hostOf(name) != nil:
			s.fromBootLog(s.hostOf(name), f, strings.TrimSuffix(name, "-"+s.hostOf(name).GetName()))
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

var objectName = regexp.MustCompile(`[a-z0-9][a-z0-9.-]*[a-z0-9]`)

// subjectOf goes by an entry's fields, or else by the names in an error.
func (s *Set) subjectOf(e *logs.Repeated, workload bool) (*node, int) {
	if e.Subject.Name != "" {
		for i, ref := range append([]logs.Ref{e.Subject}, e.Others...) {
			n, doubt := s.find(ref.Kind, ref.Namespace, ref.Name, workload)
			if n != nil && i > 0 && s.v.Management().Collected(e.Subject.Kind) {
				return n, outdated
			} else if n != nil {
				return n, doubt
			}
		}
		return nil, 0
	}
	if e.Level == logs.Info && e.Error == "" {
		return nil, 0
	}
	var best *node
	for _, name := range objectName.FindAllString(e.Text(), 200) {
		// A static pod is named after its Node.
		for tries := 3; tries > 0 && s.byName[name] == nil; tries-- {
			_, name, _ = strings.Cut(name, "-")
		}
		for _, n := range s.byName[name] {
			// A name of one word may be in any sentence.
			if n.role >= blocked && n.depth >= 0 && strings.Contains(name, "-") && n.likelier(best) {
				best = n
			}
		}
	}
	return best, -10
}

// fromCrash reads the log of a pod that keeps ending. What it said last before it did is why.
func (s *Set) fromCrash(n *node, f logFile) {
	var final, lastError *logs.Repeated
	for i := range f.entries {
		e := &f.entries[i]
		st, _ := s.logged(f, e)
		if final == nil || e.Line > final.Line {
			final = e
		}
		if st.Class >= Symptom && e.Level != logs.Info && (lastError == nil || e.Level == logs.Fatal && lastError.Level != logs.Fatal ||
			e.Line > lastError.Line && (e.Level == logs.Fatal || lastError.Level != logs.Fatal)) {
			lastError = e
		}
	}
	for i := range f.entries {
		e := &f.entries[i]
		st, adjustment := s.logged(f, e)
		switch {
		case e == lastError:
			st.Class, adjustment = max(st.Class, Symptom), lastWords
			if st.Class == Symptom {
				adjustment += lastWords
			}
		case e == final && lastError == nil && !read(st.words).noise:
			st.Class, adjustment = Symptom, 0
		// A controller logs errors in the ordinary course of its work.
		case st.Class < Symptom, n.depth < 0 && e.Subject.Name != "":
			continue
		case lastError != nil && lastError.Line-e.Line > 10:
			adjustment += stopped
		}
		s.add(n, st, adjustment)
	}
}

// bootProgram matches what makes a Node of a machine. A system's other programs complain at every boot.
var bootProgram = regexp.MustCompile(`^$|^\(|^systemd$|cloud-?init|ignition|bootstrap|kube|containerd|crio|^(ba)?sh$|\.sh$`)

// bootWords matches what only a program of that sort speaks of.
var bootWords = regexp.MustCompile(`(?i)kube|etcd|\bcluster\b|\bjoin`)

// fromBootLog prefers the first error of a boot, from which the others follow, unless the machine got over it.
// staticPod names the program if the log is that of one.
func (s *Set) fromBootLog(machine *node, f logFile, staticPod string) {
	var end time.Time
	bears := map[string]bool{}
	for _, e := range f.entries {
		end = facts.Latest(end, e.Time)
		if unit, _, found := strings.Cut(e.Message, ".service: Failed with result"); found {
			bears[unit] = true
		}
		bears[e.Program] = bears[e.Program] || e.Level >= logs.Error && bootWords.MatchString(e.Text())
	}
	for i := range f.entries {
		e := &f.entries[i]
		st, adjustment := s.logged(f, e)
		if st.Class < Symptom || e.Level == logs.Info && e.Error == "" || machine.state == atGoal {
			continue
		}
		if st.By = staticPod; staticPod == "" {
			st.Source, st.By = BootLog, e.Program
		}
		over := end.Sub(e.Time) > time.Minute+e.Time.Sub(e.First)
		switch bystander := staticPod == "" && !bootProgram.MatchString(e.Program) && !bears[e.Program]; {
		case e.Level == logs.Fatal:
			adjustment += 10
		case bystander && over:
			adjustment += unaddressed + stopped + superseded
		case bystander:
			adjustment += unaddressed
		// A daemon complains of much as it starts. A script or a unit that fails does so once.
		case e.Level != logs.Unstated && over:
			adjustment += stopped + superseded
		case e.Level != logs.Unstated && e.Count == 1:
			adjustment += secondHand
		case !read(st.words).failure && e.Level == logs.Unstated, strings.Contains(strings.ToLower(st.words), "warning"):
			adjustment += terse
		}
		s.add(machine, st, adjustment)
	}
}
