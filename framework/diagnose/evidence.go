package diagnose

import (
	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// EvidenceComplete is the ID of a check that a Judgement has only when evidence is missing. It is then unproven.
const EvidenceComplete = "evidence-complete"

// MissingEvidence returns the result of EvidenceComplete, or none if there are no gaps.
func MissingEvidence(gaps []snapshot.Gap) []check.Result {
	if len(gaps) == 0 {
		return nil
	}
	var messages []string
	for _, gap := range gaps {
		messages = append(messages, gap.Message)
	}
	return []check.Result{{ID: EvidenceComplete, Status: check.Unproven, Message: facts.Some(messages, " ")}}
}
