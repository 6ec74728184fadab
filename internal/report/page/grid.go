package page

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	maxGridNodes = 16
	// forbidden is the HTTP status with which an L7 proxy denies a request.
	forbidden = 403
)

// rounds are those that decided the network's checks. Open and Closed are from before and after the policy was applied.
type rounds struct {
	Dials, Open, Closed []dial
	at                  time.Time
}

// dial is one request from the pod on one Node to the pod on another.
type dial struct {
	Check, Kind, From, To, Address, Path, Want string
	Peer, Identity, Error                      string
	Denied                                     bool
	Status                                     int
}

// Fault is empty if the request went as it should. It must agree with the framework's judge, and a test compares the two.
func (d dial) Fault() string {
	switch {
	case d.Denied && d.Error == "":
		return fmt.Sprintf("the policy denies %s%s, and %q answered", d.Address, d.Path, d.Identity)
	case d.Denied && d.Kind == "HTTP" && d.Status != forbidden:
		return fmt.Sprintf("the policy denies %s%s, and the status was not 403: %s", d.Address, d.Path, d.Error)
	case d.Denied && d.Kind != "HTTP" && d.Peer != "":
		return fmt.Sprintf("the policy denies %s, and it accepted the connection", d.Address)
	case d.Denied:
		return ""
	case d.Error != "":
		return d.Error
	case d.Peer != d.Want:
		return fmt.Sprintf("%s led to %q in place of %s", d.Address, d.Peer, d.Want)
	case d.Identity != d.To:
		return fmt.Sprintf("%q answered at %s", d.Identity, d.Address)
	}
	return ""
}

// Why is the Fault as the page shows it.
func (d dial) Why() string { return shorten(snapshot.ReduceText(d.Fault()), maxErrorRunes) }

// grid has a row for each Node that sent, and a column for each that was asked.
type grid struct {
	At       time.Time
	Nodes    []string
	Squares  [][]square
	Requests int
	Failed   []dial
	// Cut counts the Nodes that are left out.
	Cut int
}

type square struct {
	Requests, Failed int
	// Checks are those of the failed requests.
	Checks []string
}

func gridOf(r *rounds) *grid {
	if r == nil || len(r.Dials) == 0 {
		return nil
	}
	dials := slices.Concat(r.Dials, r.Open, r.Closed)
	g := &grid{At: r.at, Requests: len(dials)}
	squares, faults := map[[2]string]square{}, map[string]int{}
	for _, d := range dials {
		s, fault := squares[[2]string{d.From, d.To}], 0
		if s.Requests++; d.Fault() != "" {
			s.Failed, g.Failed, fault = s.Failed+1, append(g.Failed, d), 1
			if !slices.Contains(s.Checks, d.Check) {
				s.Checks = append(s.Checks, d.Check)
			}
		}
		squares[[2]string{d.From, d.To}] = s
		faults[d.From] += fault
		faults[d.To] += fault
	}
	// One broken Node fails with every other, so it takes the count to find it.
	g.Nodes = slices.Sorted(maps.Keys(faults))
	slices.SortStableFunc(g.Nodes, func(a, b string) int { return faults[b] - faults[a] })
	g.Cut = max(0, len(g.Nodes)-maxGridNodes)
	g.Nodes = g.Nodes[:len(g.Nodes)-g.Cut]
	slices.Sort(g.Nodes)
	for _, from := range g.Nodes {
		var row []square
		for _, to := range g.Nodes {
			row = append(row, squares[[2]string{from, to}])
		}
		g.Squares = append(g.Squares, row)
	}
	return g
}
