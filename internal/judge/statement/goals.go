package statement

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/links"
)

// fromGoals adds what Seatrial sees by itself, which counts where no controller has said more.
func (s *Set) fromGoals() {
	spoken, explained := map[*node]bool{}, map[*node]bool{}
	for _, st := range s.all {
		spoken[st.about], explained[st.about] = true, explained[st.about] || st.score >= weights[Wait]
	}
	observed := func(n *node, class Class, adjustment int, format string, args ...any) {
		s.add(n, Statement{Said: Said{Source: Observed}, words: fmt.Sprintf(format, args...), Class: class}, adjustment)
	}
	if why := s.v.WorkloadError(); why != "" && s.v.Cluster() != nil {
		observed(s.root, min(classify(why, true), Error), secondHand, "cannot be watched: %s", why)
	}
	for _, n := range s.nodes {
		if n.role < blocked {
			continue
		}
		problem := strings.TrimPrefix(s.goals[n.ref], facts.Title(n.Object)+" ")
		if n.pod != nil && n.state == away {
			problem = s.v.PodTrouble(n.pod)
		}
		unsaid := problem != "" && !strings.HasPrefix(problem, "says ") && !strings.HasPrefix(problem, "has failed")
		// A readiness gate that nothing reports on is named only in the summary.
		gated := n.role == front && !explained[n] && strings.Contains(problem, "not yet reported")
		switch {
		case unsaid, gated:
			observed(n, Wait, -8-int(n.role)*2/3, "%s", problem)
		case !spoken[n] && n.role == front && n.depth > 0 && (n.state == away || awaited(n)):
			observed(n, Stage, 5, "reports nothing, so its controller may not be running")
		}
		if n.workload || n.GetDeletionTimestamp() != nil {
			continue
		}
		for _, link := range links.Of(n.Object) {
			if s.absent(n, link) {
				observed(n, Error, -15-int(n.role), "names %s %s in %s, and there is none", link.Kind, link.Name, link.Path)
			}
		}
		if counts := usedUp(n.Object); counts != "" && n.state == mute {
			s.add(n, Statement{Said: Said{Source: Status}, words: counts, Class: Error}, 0)
		}
	}
}

// awaited reports whether a mute object is one that a controller should have given a status.
func awaited(n *node) bool {
	return n.Object.Object["status"] == nil && ofCluster(n.Object) && facts.OfClusterAPI(n.GroupVersionKind().Group) && !strings.HasSuffix(n.GetKind(), "Template")
}

// absent needs the kind to have been listed in full, which it is only in the Cluster's namespace.
func (s *Set) absent(n *node, link links.Link) bool {
	side := s.v.Management()
	return strings.HasPrefix(link.Path, "spec") && side.Collected(link.Kind) && n.GetNamespace() == s.root.GetNamespace() && (link.Namespace == "" || link.Namespace == n.GetNamespace()) &&
		side.Get(link.Kind, n.GetNamespace(), link.Name) == nil && side.Get(link.Kind, "", link.Name) == nil
}

var spare = regexp.MustCompile(`(?i)^(free|available|remaining)(count|ips|addresses)?$`)

// usedUp quotes the counts of a pool that has nothing left to give.
func usedUp(o *facts.Object) string {
	var find func(path string, fields map[string]any) string
	find = func(path string, fields map[string]any) string {
		var counts []string
		var none bool
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			switch value := fields[key].(type) {
			case int64:
				counts, none = append(counts, fmt.Sprintf("%s: %d", key, value)), none || value == 0 && spare.MatchString(key)
			case map[string]any:
				if found := find(path+"."+key, value); found != "" {
					return found
				}
			}
		}
		if !none {
			return ""
		}
		return "it is exhausted: " + path + " has " + strings.Join(counts, ", ")
	}
	return find("status", facts.Field[map[string]any](o.Object, "status"))
}
