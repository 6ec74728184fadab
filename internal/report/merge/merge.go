package merge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/report"
)

func (p parts) merge() *report.Run {
	run := &report.Run{ID: p[0].ID, Started: p[0].Started, Shards: p.shards()}
	var providers, versions, labs, reasons []string
	for _, part := range p {
		providers, versions, labs = append(providers, part.Provider), append(versions, part.Version), append(labs, part.Lab)
		reasons = append(reasons, p.reasons(part)...)
		run.Seconds = max(run.Seconds, part.Started.Sub(run.Started).Seconds()+part.Seconds)
		for _, combination := range part.Impossible {
			if !slices.Contains(run.Impossible, combination) {
				run.Impossible = append(run.Impossible, combination)
			}
		}
	}
	run.Provider, run.Version, run.Lab = join(providers, ", "), join(versions, ", "), join(labs, ", ")
	run.Cells, run.Reason = p.cells(), join(append(reasons, missing(run.Shards)), "\n")
	run.Conclude()
	return run
}

// join lists each text once. One from a merged report may be a list already.
func join(texts []string, separator string) string {
	texts = strings.Split(strings.Join(texts, separator), separator)
	return strings.Join(slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(texts))), func(s string) bool { return s == "" }), separator)
}

// of keeps the reports of one provider.
func (p parts) of(provider string) parts {
	return slices.DeleteFunc(slices.Clone(p), func(part *report.Run) bool { return part.Provider != provider })
}

// shards goes by the number of shards that the last report to name one has.
func (p parts) shards() (merged *report.Shards) {
	for _, part := range slices.Backward(p) {
		if merged == nil && part.Shards != nil {
			merged = &report.Shards{Of: part.Shards.Of}
		}
		if part.Shards != nil && part.Shards.Of == merged.Of {
			merged.Included = slices.Compact(slices.Sorted(slices.Values(slices.Concat(merged.Included, part.Shards.Included))))
		}
	}
	for i := 1; merged != nil && i <= merged.Of; i++ {
		if !slices.Contains(merged.Included, i) {
			merged.Missing = append(merged.Missing, i)
		}
	}
	return merged
}

func missing(shards *report.Shards) string {
	if shards == nil || len(shards.Missing) == 0 {
		return ""
	}
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(shards.Missing), "[]"), " ", ", ")
	if len(shards.Missing) == 1 {
		return fmt.Sprintf("shard %s of %d is missing", list, shards.Of)
	}
	return fmt.Sprintf("shards %s of %d are missing", list, shards.Of)
}

// reasons says what cut a part short, unless a later one has all its cells. What it lacked when it was merged is worked out anew.
func (p parts) reasons(part *report.Run) (lines []string) {
	if slices.ContainsFunc(p, func(other *report.Run) bool {
		return ended(other).After(ended(part)) && covers(other, part) &&
			every(part.Cells, func(c report.Cell) bool { return slices.ContainsFunc(other.Cells, c.Same) })
	}) {
		return nil
	}
	for line := range strings.SplitSeq(part.Reason, "\n") {
		if line == "" || line == missing(part.Shards) {
			continue
		}
		if title := part.Title(); title != "Run" {
			line = strings.ToLower(title) + ": " + line
		}
		lines = append(lines, line)
	}
	return lines
}

// covers tells whether a has every shard that b has. A merged report also lists the cells of those that it lacks.
func covers(a, b *report.Run) bool {
	return a.Shards == nil || b.Shards == nil || !overlap(a.Shards.Missing, b.Shards.Included)
}

func ended(r *report.Run) time.Time {
	return r.Started.Add(time.Duration(r.Seconds * float64(time.Second)))
}
