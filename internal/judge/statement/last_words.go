package statement

import (
	"regexp"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/logs"
)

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

var unitName = regexp.MustCompile(`^[\w-]+`)

const startUp = 3 * time.Second

// fromBootLog prefers the first error of a boot, from which the others follow, unless the machine got over it.
// staticPod names the program if the log is that of one.
func (s *Set) fromBootLog(machine *node, f logFile, staticPod string) {
	var end time.Time
	bears, started, failed, lastWord := map[string]bool{}, map[string]time.Time{}, map[string]time.Time{}, map[string]time.Time{}
	for _, e := range f.entries {
		end, lastWord[e.Program] = facts.Latest(end, e.Time), facts.Latest(lastWord[e.Program], e.Time)
		if unit, found := strings.CutPrefix(e.Message, "Started "); found {
			started[unitName.FindString(unit)] = e.Time
		}
		if unit, _, found := strings.Cut(e.Message, ".service: Failed with result"); found {
			bears[unit], failed[unit] = true, e.Time
		}
		bears[e.Program] = bears[e.Program] || e.Level >= logs.Error && bootWords.MatchString(e.Text())
	}
	for i := range f.entries {
		e := &f.entries[i]
		st, adjustment := s.logged(f, e)
		if st.Class < Symptom || e.Level == logs.Info || machine.state == atGoal {
			continue
		}
		if st.By = staticPod; staticPod == "" {
			st.Source, st.By = BootLog, e.Program
		}
		// What a daemon says each time that it starts, and then goes on from, is over too.
		atStart := e.Time.Sub(started[e.Program]).Abs() < startUp && lastWord[e.Program].Sub(e.Time) > startUp
		// kubeadm restarts a kubelet that has come up, and may end before the kubelet has said more.
		survived := e.Program == "kubelet" && e.Time.Sub(started[e.Program]) < startUp && failed[e.Program].Before(e.First)
		over := atStart || survived || end.Sub(e.Time) > time.Minute+e.Time.Sub(e.First)
		switch bystander := staticPod == "" && !bootProgram.MatchString(e.Program) && !bears[e.Program]; {
		case e.Level == logs.Fatal && lastWord[e.Program].Sub(e.Time) < time.Minute:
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
