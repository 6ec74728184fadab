package reboot

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const (
	hasUpdates           = "seatrial.dev/has-updates"
	hasDisruptiveUpdates = "seatrial.dev/has-disruptive-updates"
	rebootNeeded         = "seatrial.dev/reboot-needed"
	updateInProgress     = "seatrial.dev/update-in-progress"
	lastCheck            = "seatrial.dev/last-check"
	osRelease            = "seatrial.dev/release"
)

// What the update check prints.
const (
	none       = "none"
	harmless   = "harmless"
	disruptive = "disruptive"
)

// Each write to a Node wakes every controller that watches Nodes, so an unchanged result is not written more often.
const lastCheckInterval = 10 * time.Second

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// needs is what the host asks for. updates is empty if it is not known.
type needs struct {
	reboot  bool
	updates string
}

// inspect asks the host what it needs, and reports that on the Node.
func (a *Agent) inspect(ctx context.Context, node *corev1.Node) (needs, error) {
	reboot, err := a.rebootRequired(ctx)
	if err != nil || a.updateCheckCommand == "" {
		return needs{reboot: reboot}, err
	}
	report := map[string]string{rebootNeeded: yesOrNo(reboot), updateInProgress: ""}
	updates, release, err := a.checkUpdates(ctx)
	if err != nil {
		// A broken package manager must not keep a Node from rebooting, or from giving back the lock.
		log.Print("checking for updates: ", err)
		return needs{reboot: reboot}, a.annotate(ctx, node, report)
	}
	report[hasUpdates], report[hasDisruptiveUpdates], report[osRelease] = yesOrNo(updates != none), yesOrNo(updates == disruptive), release
	last, err := time.Parse(time.RFC3339, node.Annotations[lastCheck])
	due := err != nil || time.Since(last) >= lastCheckInterval
	for key, value := range report {
		due = due || node.Annotations[key] != value
	}
	if due {
		report[lastCheck] = timestamp()
	}
	return needs{reboot, updates}, a.annotate(ctx, node, report)
}

func (a *Agent) checkUpdates(ctx context.Context) (updates, release string, err error) {
	if updates, err = a.host.Run(ctx, a.updateCheckCommand); err != nil {
		return "", "", err
	}
	if updates != none && updates != harmless && updates != disruptive {
		return "", "", fmt.Errorf("the command printed %q, and not none, harmless or disruptive", updates)
	}
	if release, err = a.host.Run(ctx, `. /etc/os-release && echo "${VERSION_ID:-$BUILD_ID}"`); err != nil {
		return "", "", err
	}
	return updates, release, nil
}

// errUpdate marks a failure of the update command, as opposed to one of the API.
var errUpdate = errors.New("the update failed")

// update applies what is pending, and returns what the host needs afterwards.
func (a *Agent) update(ctx context.Context, node *corev1.Node) (needs, error) {
	if err := a.annotate(ctx, node, map[string]string{updateInProgress: timestamp()}); err != nil {
		return needs{}, err
	}
	a.say("updating")
	output, failure := a.host.Run(ctx, a.updateCommand)
	log.Print("the update printed: ", output)
	after, err := a.inspect(ctx, node)
	if err == nil && failure != nil {
		err = fmt.Errorf("%w: %w", errUpdate, failure)
	}
	return after, err
}
