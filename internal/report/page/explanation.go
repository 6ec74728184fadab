package page

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/statement"
	"github.com/seatrial/seatrial/internal/report"
)

// explanation says why a cell did not pass, with links from each cause to its proof in the bundle.
type explanation struct {
	Reason   string
	Findings []finding
}

// finding is a cause, a warning or the suspects.
type finding struct {
	diagnose.Cause
	Anchor, Class, Tag string
	// Seen has a link for each statement of the evidence, and Where one for each object.
	Seen, Where []link
	Excerpts    []*excerpt
}

// link has no Anchor if the bundle lacks what it names.
type link struct{ Text, Label, Anchor string }

// explain starts the id of each element with anchor.
func explain(c report.Cell, s *snapshot.Snapshot, anchor string) explanation {
	e := explanation{Reason: c.Reason}
	add := func(class, tag string, causes ...diagnose.Cause) {
		for _, cause := range causes {
			f := finding{Cause: cause, Class: class, Tag: tag, Anchor: fmt.Sprint(anchor, "~", len(e.Findings)+1)}
			for _, said := range cause.Evidence {
				f.Seen = append(f.Seen, link{said.Text, report.Provenance(said), f.attach(sourceOf(s, said))})
			}
			for _, ref := range cause.Objects[:min(len(cause.Objects), maxListed)] {
				f.Where = append(f.Where, link{Label: ref, Anchor: f.attach(objectExcerpt(s, ref, cause.Message))})
			}
			e.Findings = append(e.Findings, f)
		}
	}
	add("fail", "Cause", c.Causes...)
	if len(c.Suspects) > 0 {
		add("open", "Suspects", diagnose.Cause{Evidence: c.Suspects})
	}
	add("open", "Warning", c.Warnings...)
	return e
}

func sourceOf(s *snapshot.Snapshot, said diagnose.Statement) *excerpt {
	switch said.Source {
	case statement.Log, statement.BootLog:
		return logExcerpt(s, said.File, said.Line)
	case statement.Event:
		return eventExcerpt(s, said.Object, said.Text)
	}
	return objectExcerpt(s, said.Object, said.Text)
}

// attach returns the excerpt's anchor. Two links to the same lines share one excerpt.
func (f *finding) attach(e *excerpt) string {
	if e == nil {
		return ""
	}
	for _, other := range f.Excerpts {
		if other.Title == e.Title && slices.Equal(other.Lines, e.Lines) {
			return other.Anchor
		}
	}
	f.Excerpts = append(f.Excerpts, e)
	e.Anchor = fmt.Sprint(f.Anchor, "~", len(f.Excerpts))
	return e.Anchor
}
