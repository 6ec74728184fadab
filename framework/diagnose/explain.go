package diagnose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/memo"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

const (
	// A message has at most longestMessage characters, and the words that it leads with end within decisive.
	longestMessage, decisive = 600, 400
	// shown is how many statements a cause or an inconclusive verdict gives.
	shown = 5
)

type statements = []*statement.Statement

// said gathers a cluster's statements, once.
func said(v *facts.View) *statement.Set {
	return memo.Get(&v.Statements, func() *statement.Set {
		var controllers []*facts.Object
		for _, p := range providersOf(v) {
			for _, pod := range p.pods {
				controllers = append(controllers, v.Providers().Get("Pod", pod.Namespace, pod.Name))
			}
		}
		// One that serves this cluster alone, as an autoscaler does, runs in its namespace.
		for _, pod := range v.Management().List("Pod") {
			if v.Log(pod.GetNamespace(), pod.GetName()) != "" {
				controllers = append(controllers, pod)
			}
		}
		return statement.Gather(v, slices.Concat(bearing(v), v.Health.RebootAgents()), controllers, strayControllers(v))
	})
}

// strayControllers returns the providers' pods that are not Ready. A label may not show that the cluster uses one.
func strayControllers(v *facts.View) []*facts.Object {
	return slices.DeleteFunc(slices.Clone(v.Providers().List("Pod")), func(pod *facts.Object) bool { return facts.ConditionOf(pod, "Ready").True() })
}

// atLeast keeps the statements of a Class or above that are not merely Seatrial's own word that something is waited for.
func atLeast(class statement.Class, all statements) statements {
	return slices.DeleteFunc(all, func(st *statement.Statement) bool {
		return st.Class < class || st.Source == statement.Observed && st.Class <= statement.Wait
	})
}

// These are what a rule that describes a symptom may give way to.
func anywhere(v *facts.View, _ []string) statements { return atLeast(statement.Wait, said(v).All()) }

func itsOwn(v *facts.View, objects []string) statements {
	return atLeast(statement.Symptom, said(v).About(objects...))
}

func beneath(v *facts.View, objects []string) statements {
	return atLeast(statement.Symptom, said(v).Under(objects...))
}

// undelivered is for an addon that is absent: the errors of whatever could have brought it.
func undelivered(v *facts.View, _ []string) statements {
	return slices.DeleteFunc(atLeast(statement.Error, said(v).All()), func(st *statement.Statement) bool {
		return st.InWorkload() && !strings.HasPrefix(st.Object, "Cluster/") || !st.Blocks() || st.OfMachine()
	})
}

// explained gives a finding its evidence. A symptom leads with the best statement upstream of it.
func explained(v *facts.View, f finding) Cause {
	var upstream statements
	if f.upstream != nil {
		upstream = f.upstream(v, f.Objects)
	}
	if len(upstream) > 0 {
		return leading(f.Cause, upstream)
	}
	about := itsOwn(v, f.Objects)
	// In a long message, the words that a rule quotes would come too late.
	if utf8.RuneCountInString(f.Message) > decisive && len(about) > 0 && about[0].QuotedIn(f.Message) {
		return leading(f.Cause, about)
	}
	f.Evidence, f.Message = reported(about), statement.Cut(f.Message, longestMessage)
	if len(about) == 0 && len(f.Objects) > 0 {
		f.Evidence = []Statement{{Source: statement.Observed, Object: f.Objects[0], Text: f.Message, Count: 1}}
	}
	return f.Cause
}

// leading starts a cause's message with the best statement, and with the next if that may as well be the cause and there is room.
func leading(c Cause, best statements) Cause {
	message, symptom := best[0].Sentence(decisive), c.Message
	if used := utf8.RuneCountInString(message); len(best) > 1 && best[0].Rivals(best[1]) && used < decisive-80 {
		message += ". " + best[1].Sentence(decisive-used-len(". "))
	}
	if symptom != "" {
		message += ". " + symptom
	}
	if c.Message = statement.Cut(message, longestMessage); c.Message != message && symptom != "" {
		c.Consequences = append([]string{symptom}, c.Consequences...)
	}
	if !slices.Contains(c.Objects, best[0].Object) {
		c.Objects = append(slices.Clip(c.Objects), best[0].Object)
	}
	c.Evidence = reported(best)
	return c
}

func reported(all statements) []Statement {
	out := []Statement{}
	for _, st := range all[:min(len(all), shown)] {
		out = append(out, Statement(st.Said))
	}
	return out
}
