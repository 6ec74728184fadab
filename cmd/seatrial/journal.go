package main

import (
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// judgeJournal adds the probes and the invariants to a judgement, from the Journal in a bundle if there is one.
func judgeJournal(j *diagnose.Judgement, saved snapshot.Saved) error {
	ids := journal.IDs(journal.Upgrade, journal.Reboot, journal.OSUpdate, journal.Scale, journal.Remediation)
	if saved.JournalName == "" {
		j.Checks = append(j.Checks, skipped("it needs a run's Journal", slices.Concat(cluster.ProbeIDs(), ids)...)...)
		return nil
	}
	recorded, err := journal.Read(saved.JournalName, strings.NewReader(saved.Journal))
	if err != nil {
		return err
	}
	then, traffic := recorded.Judge(), recorded.Probes()
	if len(traffic.Checks) == 0 {
		traffic.Checks = skipped("the Journal has no probes that ran to their end", cluster.ProbeIDs()...)
	}
	j.Checks = append(j.Checks, traffic.Checks...)
	for _, id := range ids {
		if i := slices.IndexFunc(then.Checks, func(r check.Result) bool { return r.ID == id }); i >= 0 {
			j.Checks = append(j.Checks, then.Checks[i])
		} else {
			j.Checks = append(j.Checks, skipped("the Journal has no operation that it applies to", id)...)
		}
	}
	// What went wrong on the way comes before the state that it left.
	j.Causes, j.Warnings = slices.Concat(then.Causes, j.Causes, traffic.Causes), append(then.Warnings, j.Warnings...)
	j.Verdict = diagnose.VerdictOf(j.Checks)
	return nil
}
