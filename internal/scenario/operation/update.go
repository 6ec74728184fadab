package operation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// What an agent says of a Node's OS updates.
const (
	hasUpdates    = "seatrial.dev/has-updates"
	hasDisruptive = "seatrial.dev/has-disruptive-updates"
	rebootNeeded  = "seatrial.dev/reboot-needed"
	updating      = "seatrial.dev/update-in-progress"
	lastCheck     = "seatrial.dev/last-check"
)

// UpToDate is met once each Node's agent says that it has nothing left to do.
func UpToDate(names ...string) Condition {
	return annotated(map[string]string{hasUpdates: "no", hasDisruptive: "no", rebootNeeded: "no", updating: "", inProgress: ""}, names)
}

// HasDisruptiveUpdates is met once each Node's agent reports one.
func HasDisruptiveUpdates(names ...string) Condition {
	return annotated(map[string]string{hasUpdates: "yes", hasDisruptive: "yes"}, names)
}

// NeedsReboot is met once each Node's agent says so.
func NeedsReboot(names ...string) Condition {
	return annotated(map[string]string{rebootNeeded: "yes"}, names)
}

func annotated(want map[string]string, names []string) Condition {
	return func(s *snapshot.Snapshot) string {
		for _, name := range names {
			for _, key := range slices.Sorted(maps.Keys(want)) {
				if has := Node(s, name).Annotations[key]; has != want[key] {
					return fmt.Sprintf("Node %s has %s=%q, not %q", name, key, has, want[key])
				}
			}
		}
		return ""
	}
}

// CheckedSince is met once each Node's agent has reported one more check for updates.
func CheckedSince(before *snapshot.Snapshot, names ...string) Condition {
	return func(s *snapshot.Snapshot) string {
		for _, name := range names {
			if Node(s, name).Annotations[lastCheck] == Node(before, name).Annotations[lastCheck] {
				return fmt.Sprintf("the agent on %s has not renewed %s", name, lastCheck)
			}
		}
		return ""
	}
}

// PendingUpdates holds what a node itself lists as pending to whether it should have any.
func PendingUpdates(node, pending string, want bool) results.Finding {
	switch {
	case want && pending == "":
		return nodeFault(node, "With ANNOTATE_ONLY set, have the agent report updates and apply none", "Node %s applied its update with automatic updates off", node)
	case !want && pending != "":
		return nodeFault(node, "Look at the agent's commands for checking and updating, and at its log",
			"Node %s is annotated as up to date, and still has an update pending: %.200s", node, pending)
	}
	return results.Finding{}
}
