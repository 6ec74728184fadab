package diagnose

import "slices"

// Waive marks the checks for which reasons has an entry. If that leaves no failure, the causes become warnings.
func (j Judgement) Waive(reasons map[string]string) Judgement {
	if len(reasons) == 0 {
		return j
	}
	failed := VerdictOf(j.Checks) == Fail
	j.Checks = slices.Clone(j.Checks)
	for i, r := range j.Checks {
		if reason, waived := reasons[r.ID]; waived {
			j.Checks[i] = r.Waive(reason)
		}
	}
	if j.Verdict = VerdictOf(j.Checks); failed && j.Verdict != Fail {
		j.Warnings, j.Causes = slices.Concat(j.Warnings, j.Causes), []Cause{}
	}
	return j
}
