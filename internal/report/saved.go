package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

// Saved is the judgement of one cluster in files.
type Saved struct {
	// Cluster is NAMESPACE/NAME, or empty if the files do not name it.
	Cluster string `json:"cluster"`
	Source  string `json:"source"`
	diagnose.Judgement
	Missing []snapshot.Gap `json:"missing"`
	// Reason is what a bundle's run gave as its own.
	Reason string `json:"reason,omitempty"`
	// Differences say where a bundle's files are not judged as its run was.
	Differences []string `json:"differences,omitempty"`
	// Conformance is set if the files have a run of Kubernetes' own tests.
	Conformance *conformance.Tally `json:"conformance,omitempty"`

	// testsOnly says that they have no cluster.
	testsOnly bool
}

// Conformance judges a run of Kubernetes' own tests.
func Conformance(results *conformance.Results) Saved {
	outcome := results.Judge()
	return Saved{Source: results.Source, Judgement: outcome.Judgement, Conformance: outcome.Tally, testsOnly: true}
}

// Diagnosis is the judgement of all the clusters in files: the worst verdict, and every cause.
type Diagnosis struct {
	Schema string `json:"schema"`
	diagnose.Judgement
	Missing  []snapshot.Gap `json:"missing"`
	Clusters []Saved        `json:"clusters"`
	// Conformance is that of the only cluster.
	Conformance *conformance.Tally `json:"conformance,omitempty"`
}

// Diagnose sums up one or more clusters.
func Diagnose(clusters []Saved) Diagnosis {
	d := Diagnosis{Schema: Schema, Missing: []snapshot.Gap{}}
	var run Run
	for _, c := range clusters {
		c.Judgement, c.Missing = complete(c.Judgement), notNull(c.Missing)
		d.Clusters = append(d.Clusters, c)
		run.Cells = append(run.Cells, Cell{Name: c.label(), Judgement: c.Judgement})
		for _, gap := range c.Missing {
			if len(clusters) > 1 {
				gap.Message = c.label() + ": " + gap.Message
			}
			d.Missing = append(d.Missing, gap)
		}
	}
	run.Conclude()
	d.Judgement = diagnose.Judgement{Verdict: run.Verdict, Checks: run.Checks, Causes: run.Causes, Warnings: run.Warnings, Suspects: run.Suspects}
	if len(clusters) == 1 {
		d.Judgement, d.Conformance = d.Clusters[0].Judgement, d.Clusters[0].Conformance
	}
	return d
}

func (s Saved) label() string {
	if s.Cluster == "" {
		return s.Source
	}
	return s.Cluster
}

// PrintDiagnosis prints each cluster with what its files lack, and a summary if there are several.
func PrintDiagnosis(w io.Writer, d Diagnosis) {
	several := len(d.Clusters) > 1
	for _, c := range d.Clusters {
		title := "the workload cluster"
		if c.Cluster != "" {
			title = "Cluster " + c.Cluster
		}
		if c.testsOnly {
			title = "Conformance"
		}
		if several || c.testsOnly {
			title += " in " + c.Source
		}
		PrintJudgement(w, title, c.Judgement)
		printTally(w, c.Conformance)
		if c.Reason != "" || len(c.Differences)+len(c.Missing) > 0 {
			fmt.Fprintln(w)
		}
		if c.Reason != "" {
			hang(w, "  Why    ", c.Reason)
		}
		if len(c.Differences) > 0 {
			hang(w, "  Note   ", strings.Join(c.Differences, "\n"))
		}
		for i, gap := range c.Missing {
			hang(w, "  Lacks  ", gap.Message)
			if gap.Command != "" && (i+1 == len(c.Missing) || c.Missing[i+1].Command != gap.Command) {
				// The command is never wrapped: it is there to be pasted.
				fmt.Fprintf(w, "  Fetch  from the %s cluster:\n         %s\n", gap.Side, Text(gap.Command))
			}
		}
		if several {
			fmt.Fprintln(w)
		}
	}
	if !several {
		return
	}
	fmt.Fprintf(w, "%s %d clusters   %s\n", Mark(d.Verdict), len(d.Clusters), Outcome(d.Verdict))
	for _, c := range d.Clusters {
		line := c.label()
		if c.Cluster != "" && slices.ContainsFunc(d.Clusters, func(other Saved) bool { return other.Source != c.Source }) {
			line += " in " + c.Source
		}
		for _, cause := range c.Causes {
			line += "  " + cause.Code
		}
		fmt.Fprintf(w, "  %s %s\n", Mark(c.Verdict), Text(line))
	}
}
