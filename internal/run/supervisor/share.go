package supervisor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// Portion says which of the selected cells this process runs.
type Portion struct {
	// ID names the run, in all its shards.
	ID    string
	Shard Shard
	// Durations and Rerun are paths with earlier reports.
	Durations []string
	Rerun     string
}

// Share is the cells that one process runs, and the report that they go into.
type Share struct {
	Plans []cell.Plan
	// Report has no cells, unless they are those of the run that is being repeated.
	Report report.Run
}

// Take chooses among the planned cells. Every error is the user's to fix.
func (p Portion) Take(planned Share) (Share, error) {
	share := planned
	share.Plans, share.Report.ID = slices.Clone(planned.Plans), p.ID
	if p.Shard.Of > 0 {
		earlier, err := artifacts.Reports(p.Durations...)
		if err != nil {
			return share, fmt.Errorf("--durations: %w", err)
		}
		share.keepShard(p.Shard, durations(earlier))
	}
	if p.Rerun != "" {
		if err := share.keepFailed(p.Rerun, planned.Plans); err != nil {
			return share, fmt.Errorf("--rerun-failed: %w", err)
		}
	}
	return share, nil
}

func (s *Share) keepShard(shard Shard, seconds map[string]int) {
	var names []string
	for _, plan := range s.Plans {
		names = append(names, plan.Config.Name)
	}
	of, all := split(names, shard.Of, seconds), s.Plans
	s.Plans, s.Report.Shards = nil, &report.Shards{Of: shard.Of, Included: []int{shard.Index}}
	for _, plan := range all {
		if plan.Shard = of[plan.Config.Name]; plan.Shard == shard.Index {
			s.Plans = append(s.Plans, plan)
			continue
		}
		other := plan.Entry()
		other.Verdict, other.Config = diagnose.NotRun, nil
		s.Report.Shards.Others = append(s.Report.Shards.Others, other)
	}
}

// keepFailed goes on with the last run in a path: its report stands, but for the cells that are run again.
func (s *Share) keepFailed(path string, planned []cell.Plan) error {
	earlier, err := artifacts.Last(path)
	if err != nil {
		return err
	}
	for _, plan := range planned {
		if err := requireSame(plan.Entry(), earlier); err != nil {
			return fmt.Errorf("the run in %s %w", path, err)
		}
	}
	if !slices.ContainsFunc(planned, func(plan cell.Plan) bool { _, had := earlier.Find(plan.Config.Name); return had }) {
		return fmt.Errorf("the run in %s had none of these cells; give the --config and --select that it had", path)
	}
	// The cells of a missing shard have not passed. Until they do, they keep the run from passing.
	if shards := earlier.Shards; shards != nil {
		shards.Included, shards.Missing = slices.Sorted(slices.Values(slices.Concat(shards.Included, shards.Missing))), nil
	}
	s.Plans = slices.DeleteFunc(s.Plans, func(plan cell.Plan) bool {
		before, had := earlier.Find(plan.Config.Name)
		return !had || before.Verdict == diagnose.Pass
	})
	for i, plan := range s.Plans {
		before, _ := earlier.Find(plan.Config.Name)
		s.Plans[i].Shard = before.Shard
	}
	s.Report.Cells, s.Report.Shards, s.Report.Started, s.Report.Seconds = earlier.Cells, earlier.Shards, earlier.Started, earlier.Seconds
	s.Report.Provider = cmp.Or(earlier.Provider, s.Report.Provider)
	if earlier.ID != "" || s.Report.ID == "" {
		s.Report.ID = earlier.ID
	}
	return nil
}

// requireSame refuses a cell whose outcome would be taken for that of another cell of its name.
func requireSame(c report.Cell, earlier *report.Run) error {
	for _, before := range earlier.Cells {
		switch {
		case before.BaseName() != c.Name:
		case before.Name != c.Name:
			return fmt.Errorf("has several cells called %s; name the folder of the one to run again", c.Name)
		case !before.Same(c):
			return fmt.Errorf("had another cell %s, which differs in %s; give the config that it had, or start a new run",
				c.Name, strings.Join(before.Differences(c), ", "))
		}
	}
	return nil
}
