package views

import (
	"slices"
	"strings"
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
	// A v1beta1 object carries both sets.
	conditions := slices.Concat(items(o, "status", "v1beta2", "conditions"), items(o, "status", "conditions"))
	for _, summary := range summaries {
		i := slices.IndexFunc(conditions, func(c *object) bool { return at[string](c, "type") == summary })
		// A Machine's Available only repeats its Ready, without the reason.
		if i < 0 || summary == "Available" && o.GetKind() == "Machine" {
			continue
		}
		status := at[string](conditions[i], "status")
		if status == "True" {
			return healthy, summary
		}
		detail = summary + "=" + status
		for _, field := range []string{"reason", "message"} {
			if words := strings.Fields(at[string](conditions[i], field)); len(words) > 0 {
				detail += ": " + strings.Join(words, " ")
			}
		}
		if status == "False" {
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
