package views

import (
	"strings"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	healthy      = "healthy"
	unhealthy    = "unhealthy"
	unknown      = "unknown"
	deleting     = "deleting"
	missing      = "missing"
	notCollected = "not-collected"
)

// summaries are the conditions that sum an object up, the most telling first.
var summaries = []string{"Available", "Ready", "MachinesReady", "ResourcesApplied", "RemediationAllowed"}

// healthOf is empty for an object that reports nothing, such as a template.
func healthOf(o *object) (health, detail string) {
	if o.GetDeletionTimestamp() != nil {
		return deleting, ""
	}
	for _, summary := range summaries {
		c := facts.ConditionOf(o, summary)
		// A Machine's Available only repeats its Ready, without the reason.
		if c.Type == "" || summary == "Available" && o.GetKind() == "Machine" {
			continue
		}
		if c.True() {
			return healthy, summary
		}
		detail = summary + "=" + c.Status
		for _, said := range []string{c.Reason, c.Message} {
			if words := strings.Fields(said); len(words) > 0 {
				detail += ": " + strings.Join(words, " ")
			}
		}
		if c.Status == "False" {
			return unhealthy, detail
		}
		return unknown, detail
	}
	for _, field := range []string{"initialization.provisioned", "initialization.dataSecretCreated", "initialization.controlPlaneInitialized", "ready"} {
		if done, reported := at[any](o, strings.Split("status."+field, ".")...).(bool); done {
			return healthy, field
		} else if reported {
			return unhealthy, field + "=false"
		}
	}
	return "", ""
}
