package statement

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/logs"
)

// likelier reports whether a name means this object rather than another of that name, which may be nil. A Machine's Secret has its name too.
func (n *node) likelier(other *node) bool {
	if other == nil || (n.state == away) != (other.state == away) {
		return other == nil || n.state == away
	}
	return cmp.Or(int(n.role-other.role), n.depth-other.depth) > 0
}

// find returns the object that an Event or a log names, and what a doubt about that costs.
// One that was not saved, or is gone, is stood in for by the object that it is named after.
func (g *graph) find(kind, namespace, name string, workload bool) (*node, int) {
	var namesake *node
	for _, n := range g.byName[name] {
		switch {
		case n.GetNamespace() != "" && namespace != "" && n.GetNamespace() != namespace:
		case strings.EqualFold(n.GetKind(), kind):
			return n, 0
		case n.workload == workload && n.likelier(namesake):
			namesake = n
		}
	}
	side := g.v.Management()
	if workload {
		side = g.v.Workload()
	}
	doubt := -5
	if side.Get(kind, namespace, name) != nil {
		return nil, 0
	} else if side.Collected(kind) {
		doubt = outdated
	}
	// The Cluster's name may be the start of another's.
	for end := len(name); namesake == nil && end > 0; end = strings.LastIndexByte(name[:end], '-') {
		for _, n := range g.byName[name[:end]] {
			if n.workload == workload && n.GetNamespace() == namespace && n.role >= blocked && n.GetName() != g.root.GetName() {
				namesake = n
			}
		}
	}
	return namesake, doubt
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
