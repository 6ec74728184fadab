package network

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// shownPairs is every pair of three Nodes. The Journal has the rest.
const shownPairs = 6

func where(dials []Dial, keep func(Dial) bool) []Dial {
	return slices.DeleteFunc(slices.Clone(dials), func(d Dial) bool { return !keep(d) })
}

// Failed returns the dials that have a fault.
func Failed(dials []Dial) []Dial { return where(dials, func(d Dial) bool { return d.Fault() != "" }) }

func distinct(dials []Dial, word func(Dial) string) []string {
	var words []string
	seen := map[string]bool{}
	for _, d := range dials {
		if w := word(d); !seen[w] {
			words, seen[w] = append(words, w), true
		}
	}
	return words
}

func pairs(dials []Dial) []string {
	return slices.Sorted(slices.Values(distinct(dials, func(d Dial) string { return d.From + " to " + d.To })))
}

// kinds is "TCP", or "TCP, UDP and large TCP".
func kinds(dials []Dial) string {
	all := distinct(dials, func(d Dial) string { return d.Kind })
	slices.Sort(all)
	if last := len(all) - 1; last > 0 {
		return strings.Join(all[:last], ", ") + " and " + all[last]
	}
	return strings.Join(all, "")
}

// share is "2 of 6 ordered pairs of Nodes: a to b, b to a".
func share(failed, made []Dial) string {
	named := pairs(failed)
	count := len(named)
	if count > shownPairs {
		named = append(named[:shownPairs], fmt.Sprintf("and %d more", count-shownPairs))
	}
	return fmt.Sprintf("%d of %s of Nodes: %s", count, facts.Count(len(pairs(made)), "ordered pair"), strings.Join(named, ", "))
}

func nodes(dials []Dial) []string {
	var refs []string
	for _, d := range dials {
		refs = append(refs, facts.Ref("Node", "", d.From), facts.Ref("Node", "", d.To))
	}
	slices.Sort(refs)
	return slices.Compact(refs)
}

// families lists the IP families of the addresses that were to be reached.
func families(dials []Dial) []string {
	return distinct(where(dials, func(d Dial) bool { return !strings.HasPrefix(d.Want, ":") }), func(d Dial) string {
		if strings.HasPrefix(d.Want, "[") {
			return "IPv6"
		}
		return "IPv4"
	})
}

// bothFamilies gives words to append to a proof, if both were tried.
func bothFamilies(dials []Dial) string {
	if len(families(dials)) < 2 {
		return ""
	}
	return ", with IPv4 and with IPv6"
}
