// Package statement gathers what is said about a cluster's objects, and ranks it by how likely it is to be the cause of a standstill.
// It knows the conventions of Kubernetes and of Cluster API's contract, and no provider.
package statement

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/logs"
)

// The kinds of source.
const (
	Condition  = "condition"
	Status     = "status"
	Event      = "event"
	Annotation = "annotation"
	Container  = "container"
	Log        = "log"
	BootLog    = "boot-log"
	// Observed is Seatrial's own word, where an object is away from its goal or names one that is absent.
	Observed = "observed"
)

// Said is a statement as it is reported. diagnose.Statement describes its fields.
type Said struct {
	Source, By, Object, Text string
	Count                    int
	First, Last              time.Time
	File                     string
	Line                     int
}

// Statement is one thing that is said about one object, however often.
type Statement struct {
	Said
	Class Class
	// Repeats says that it was said again and again, and that nothing shows it to have stopped.
	Repeats bool
	// Stopped says that it is no longer said.
	Stopped bool
	// Stands says that it is a part of its object, or an error that repeats or is the last that its source says of the object.
	Stands bool
	// Informs says that it was logged as information, whatever its words.
	Informs bool

	// speaker is the pod that logged it, if that is in the graph.
	about, speaker *node
	// label comes before the words in Text, as a condition's type and reason do. core is the part that another statement would quote.
	label, words, core string
	score, rank        int
	// gap is the time between two repeats.
	gap time.Duration
	// gotOver says that the last word of its log about the object is later, and tells of no trouble.
	gotOver bool
	// ended says that it is the error of a whole reconciliation.
	ended bool
}

// These move a statement up or down from the weight of its Class. The role of its object does too.
const (
	stopped     = -30
	superseded  = -30
	outdated    = -45
	secondHand  = -15
	terse       = -25
	unaddressed = -40
	lastWords   = 25
	// aside is the most that a statement about a bystander scores: less than a wait of an object at the front.
	aside = 50
	// contenders is how many of the best statements are compared with each other.
	contenders = 100
	// telling is the length from which words are not in two messages by chance.
	telling = 24
)

// Set is all that is said about a cluster, the likeliest cause first.
type Set struct {
	*graph
	all []*Statement
	// likeliest is what All returns, which one judgement asks for many times.
	likeliest []*Statement
}

// Gather reads every source. roots are the workloads that a check may be waiting for, and controllers the pods of the providers in use.
// others are the pods of providers that may be.
func Gather(v *facts.View, roots []*facts.Workload, controllers, others []*facts.Object) *Set {
	s := &Set{graph: newGraph(v, roots, controllers, others)}
	for _, n := range s.nodes {
		s.fromObject(n)
	}
	s.fromEvents()
	s.fromLogs()
	s.fromGoals()
	slices.SortStableFunc(s.all, better)
	shareRepeats(s.all[:min(len(s.all), contenders)])
	for i, st := range s.all {
		st.rank, st.about.said = i, append(st.about.said, st)
		if st.speaker != nil && st.speaker != st.about {
			st.speaker.said = append(st.speaker.said, st)
		}
	}
	s.likeliest = best(s.all[:sort.Search(len(s.all), func(i int) bool { return s.all[i].score < weights[Stage] })])
	return s
}

// shareRepeats gives a condition or a status the count and the start of the log entry or the Event that keeps saying the same.
func shareRepeats(some []*Statement) {
	shapes := make([]string, len(some))
	for i, st := range some {
		shapes[i] = st.shape()
	}
	for i, st := range some {
		for j, echo := range some {
			if st.Last.IsZero() && !st.Repeats && echo.Repeats && !echo.Informs && len(shapes[i]) >= telling && strings.Contains(shapes[j], shapes[i]) {
				st.Repeats, st.Count, st.First = true, echo.Count, echo.First
			}
		}
	}
}

func (st *Statement) shape() string { return logs.Shape(strings.Join(strings.Fields(st.core), " ")) }

// add scores a statement. adjustment is what only its source can tell.
func (s *Set) add(n *node, st Statement, adjustment int) {
	if st.Class == Noise || st.words == "" {
		return
	}
	st.words = strings.Join(strings.Fields(st.words), " ")
	st.about, st.Object, st.Count, st.core = n, n.ref, max(1, st.Count), cmp.Or(st.core, st.words)
	st.Stands = st.Stands || st.Repeats || st.Source != Log && st.Source != Event
	st.Text = st.label + shorten(st.words, longestText)
	st.score = weights[st.Class] + adjustment
	if st.Class == Stage {
		st.score += int(n.role) / 10
	} else {
		st.score += int(n.role)
	}
	if n.aside {
		st.score = min(st.score, aside)
	}
	if st.score > 0 || n.role != well {
		s.all = append(s.all, &st)
	}
}

func better(a, b *Statement) int {
	return cmp.Or(b.score-a.score, b.about.depth-a.about.depth, a.about.order-b.about.order)
}

// All returns the statements about the cluster.
func (s *Set) All() []*Statement { return slices.Clone(s.likeliest) }

// About returns the statements about some objects themselves, or by them. They are named as facts.Ref does.
func (s *Set) About(refs ...string) []*Statement {
	var found []*Statement
	for _, ref := range refs {
		if n := s.byRef[ref]; n != nil {
			found = append(found, n.said...)
		}
	}
	return best(ranked(found))
}

// Under is About for the objects and all that they wait for.
func (s *Set) Under(refs ...string) []*Statement {
	var found []*Statement
	for n := range s.under(refs...) {
		found = append(found, slices.DeleteFunc(slices.Clone(n.said), func(st *Statement) bool { return st.about != n })...)
	}
	return best(ranked(found))
}

func ranked(some []*Statement) []*Statement {
	slices.SortFunc(some, func(a, b *Statement) int { return a.rank - b.rank })
	return some
}

// best keeps one of the statements that say the same, and puts an origin in the place of its mirrors.
func best(all []*Statement) []*Statement {
	var kept []*Statement
	var shapes []string
	for _, st := range all {
		if shape := st.shape(); !slices.Contains(shapes, shape) {
			kept, shapes = append(kept, st), append(shapes, shape)
		}
		if len(kept) == contenders {
			break
		}
	}
	var out []*Statement
	for i, st := range kept {
		origin := i
		for j, other := range kept {
			// An origin says no less than its mirror.
			if len(shapes[j]) >= telling && other.Class >= st.Class && other.score >= st.score+outdated && len(shapes[j]) < len(shapes[origin]) && strings.Contains(shapes[origin], shapes[j]) {
				origin = j
			}
		}
		if !slices.Contains(out, kept[origin]) {
			out = append(out, kept[origin])
		}
	}
	return out
}

// Rivals reports whether a lesser statement is so near to this one that either may be the cause.
func (st *Statement) Rivals(lesser *Statement) bool {
	ending := func(words string) string { return words[strings.LastIndex(words, ": ")+1:] }
	return lesser.Class >= Wait && lesser.score >= st.score-35 && ending(st.words) != ending(lesser.words)
}

// QuotedIn reports whether a text has the end of the statement's words.
func (st *Statement) QuotedIn(text string) bool {
	return strings.Contains(text, st.words[max(0, len(st.words)-30):])
}

// Blocks reports whether the statement's object is away from its goal, and does not merely wait its turn.
func (st *Statement) Blocks() bool { return st.about.role >= blocked }

// Reconciled reports whether it is the error with which a controller's work on one of the cluster's objects ended.
func (st *Statement) Reconciled() bool { return st.ended && !st.about.workload && st.about.depth >= 0 }

// OfMachine reports whether the statement is about a Machine or one of its parts.
func (st *Statement) OfMachine() bool { return st.about.ofMachine }

// Leaving reports whether the statement's object is being deleted.
func (st *Statement) Leaving() bool { return st.about.GetDeletionTimestamp() != nil }

// Changed is when the statement's object, or anything that it waits for, last did.
func (st *Statement) Changed() time.Time {
	var last time.Time
	for n := range reach(st.about) {
		last = facts.Latest(last, n.changed)
	}
	return last
}

// InWorkload reports whether the statement's object, or anything that it waits for, is in the workload cluster.
func (st *Statement) InWorkload() bool {
	for n := range reach(st.about) {
		if n.workload {
			return true
		}
	}
	return false
}
