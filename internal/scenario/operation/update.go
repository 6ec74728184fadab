package operation

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/driver"
)

// The OS update suite's checks.
const (
	HarmlessApplied   = "harmless-updates-applied"
	OnlyAnnotated     = "updates-only-annotated"
	DisruptiveApplied = "disruptive-updates-applied"
)

// What an agent says of a Node's OS updates.
const (
	hasUpdates    = "seatrial.dev/has-updates"
	hasDisruptive = "seatrial.dev/has-disruptive-updates"
	rebootNeeded  = "seatrial.dev/reboot-needed"
	updating      = "seatrial.dev/update-in-progress"
	lastCheck     = "seatrial.dev/last-check"
)

var upToDate = map[string]string{hasUpdates: "no", hasDisruptive: "no", rebootNeeded: "no", updating: "", inProgress: ""}

// Updater is an agent that applies OS updates, and the way to its nodes.
type Updater struct {
	Driver driver.Driver
	config.Updates
	// Automatic turns automatic updates on or off, and returns when every agent has the setting.
	Automatic func(ctx context.Context, id string, on bool) error
}

// UpdateOS offers every Node a harmless update. With automatic updates off it offers a disruptive one, after which
// the last Node needs a reboot, and then it turns them on again.
func (h *Host) UpdateOS(ctx context.Context, u Updater) error {
	names := nodeNames(h.Observer.Snapshot())
	last, note := names[len(names)-1], ""
	if u.Note != "" {
		note = " (" + u.Note + ")"
	}
	for _, step := range []struct {
		id, proof string
		op        journal.Operation
		work      func(context.Context, Updater, []string) error
	}{
		{
			HarmlessApplied, "every Node applied a harmless update, and none was cordoned",
			journal.Operation{Name: "that is harmless", Undisturbed: names}, h.updateHarmlessly,
		},
		{
			OnlyAnnotated, "with automatic updates off, every Node reported a disruptive update, and still had it after another check",
			journal.Operation{Name: "that is turned off", Undisturbed: names}, h.annotateOnly,
		},
		{
			DisruptiveApplied, "every Node applied a disruptive update in its turn, and " + last + " rebooted after it",
			journal.Operation{Name: "that is disruptive", Disruptive: names, Reboots: map[string]int{last: 1}}, h.updateDisruptively,
		},
	} {
		step.op.Kind = journal.OSUpdate
		h.Printf("an OS update %s%s", step.op.Name, note)
		if err := h.During(ctx, step.op, func(ctx context.Context) error { return step.work(ctx, u, names) }); err != nil {
			return err
		}
		h.attest(step.id, "%s%s", step.proof, note)
	}
	return nil
}

func (h *Host) updateHarmlessly(ctx context.Context, u Updater, names []string) error {
	if err := u.runOn(ctx, u.Harmless, names...); err != nil {
		return err
	}
	// The annotations of a quick update are gone before anyone looks. The first check to end may have begun before the offer.
	for range 2 {
		if err := h.awaitCheck(ctx, HarmlessApplied, names); err != nil {
			return err
		}
	}
	if err := h.awaitAnnotations(ctx, HarmlessApplied, upToDate, names...); err != nil {
		return err
	}
	return h.requirePending(ctx, HarmlessApplied, u, names, false)
}

func (h *Host) annotateOnly(ctx context.Context, u Updater, names []string) error {
	last := names[len(names)-1]
	for _, step := range []func() error{
		func() error { return u.Automatic(ctx, OnlyAnnotated, false) },
		func() error { return u.runOn(ctx, u.Disruptive, names...) },
		func() error { return u.runOn(ctx, "touch "+sentinel, last) },
		func() error {
			return h.awaitAnnotations(ctx, OnlyAnnotated, map[string]string{hasUpdates: "yes", hasDisruptive: "yes"}, names...)
		},
		func() error {
			return h.awaitAnnotations(ctx, OnlyAnnotated, map[string]string{rebootNeeded: "yes"}, last)
		},
		func() error { return h.awaitCheck(ctx, OnlyAnnotated, names) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return h.requirePending(ctx, OnlyAnnotated, u, names, true)
}

func (h *Host) updateDisruptively(ctx context.Context, u Updater, names []string) error {
	if err := u.Automatic(ctx, DisruptiveApplied, true); err != nil {
		return err
	}
	if err := h.awaitAnnotations(ctx, DisruptiveApplied, upToDate, names...); err != nil {
		return err
	}
	// An update that needs no reboot is reported before its Node is uncordoned.
	if err := h.awaitCheck(ctx, DisruptiveApplied, names); err != nil {
		return err
	}
	return h.requirePending(ctx, DisruptiveApplied, u, names, false)
}

// runOn takes the control plane last, because a driver may need the API.
func (u Updater) runOn(ctx context.Context, script string, names ...string) error {
	for _, name := range slices.Backward(names) {
		if _, err := u.Driver.Run(ctx, name, script); err != nil {
			return fmt.Errorf("offering an update: %w", err)
		}
	}
	return nil
}

// requirePending asks the nodes themselves, and not their agents.
func (h *Host) requirePending(ctx context.Context, id string, u Updater, names []string, want bool) error {
	for _, name := range names {
		switch pending, err := u.Driver.Run(ctx, name, u.Pending); {
		case err != nil:
			return fmt.Errorf("asking for pending updates: %w", err)
		case want && pending == "":
			return h.giveUp(id, name, "With ANNOTATE_ONLY set, have the agent report updates and apply none", "Node %s applied its update with automatic updates off", name)
		case !want && pending != "":
			return h.giveUp(id, name, "Look at the agent's commands for checking and updating, and at its log", "Node %s is annotated as up to date, and still has an update pending: %.200s", name, pending)
		}
	}
	return nil
}

func (h *Host) awaitAnnotations(ctx context.Context, id string, want map[string]string, names ...string) error {
	return h.await(ctx, id, func(s *snapshot.Snapshot) string {
		for _, name := range names {
			node, _ := nodeNamed(s, name)
			for _, key := range slices.Sorted(maps.Keys(want)) {
				if has := node.Annotations[key]; has != want[key] {
					return fmt.Sprintf("Node %s has %s=%q, not %q", name, key, has, want[key])
				}
			}
		}
		return ""
	})
}

// awaitCheck waits until each Node's agent has reported one more check.
func (h *Host) awaitCheck(ctx context.Context, id string, names []string) error {
	h.Progress()
	before := h.Observer.Snapshot()
	return h.await(ctx, id, func(s *snapshot.Snapshot) string {
		for _, name := range names {
			was, _ := nodeNamed(before, name)
			if is, _ := nodeNamed(s, name); is.Annotations[lastCheck] == was.Annotations[lastCheck] {
				return fmt.Sprintf("the agent on %s has not renewed %s", name, lastCheck)
			}
		}
		return ""
	})
}
