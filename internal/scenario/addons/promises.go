package addons

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

// The message that each step gives the addon.
const installed, changed, repaired, late = "installed", "changed", "repaired", "late"

// A promise is what must hold of each lane after a step.
type promise struct {
	// unmet says what is not so yet, and broken what is wrong although all else is so. broken may be nil.
	unmet, broken func(*snapshot.Snapshot, *lane) string
	// proved is what a pass means.
	proved string
}

func (p promise) judge(s *snapshot.Snapshot, lanes []*lane) check.Result {
	var unmet []string
	for _, l := range lanes {
		if why := p.unmet(s, l); why != "" {
			unmet = append(unmet, l.strategy+": "+why)
		} else if p.broken != nil && p.broken(s, l) != "" {
			return check.Result{Status: check.Fail, Message: l.strategy + ": " + p.broken(s, l)}
		}
	}
	if len(unmet) > 0 {
		return check.Result{Status: check.Pending, Message: strings.Join(unmet, "; ")}
	}
	return check.Result{Status: check.Pass, Message: p.proved}
}

func serving(version, message string) func(*snapshot.Snapshot, *lane) string {
	return func(s *snapshot.Snapshot, l *lane) string { return notServing(s, l.reconciled, version, message) }
}

var isInstalled = promise{
	unmet: func(s *snapshot.Snapshot, l *lane) string {
		return cmp.Or(notUp(s, l.base), notServing(s, l.reconciled, oldVersion, installed), notServing(s, l.once, oldVersion, installed))
	},
	broken: aheadOfItsDependency,
	proved: "Manifest, ClusterResourceSet and HelmAddon each installed the addon, after its dependency was up",
}

var hasNewValues = promise{unmet: serving(oldVersion, changed), proved: "each strategy brought a change of values to the pods"}

// No strategy promises to act on an edit by hand before the next change.
var isRepaired = promise{
	unmet: serving(oldVersion, repaired),
	broken: func(s *snapshot.Snapshot, l *lane) string {
		if value := setting(s, l.reconciled, "constant"); value != "original" {
			return fmt.Sprintf("ConfigMap %s/%s took the new message and kept the edit %q", l.reconciled.namespace(), echo, value)
		}
		return ""
	},
	proved: "each strategy overwrote an edit by hand at its next change",
}

var isUpgraded = promise{
	unmet: func(s *snapshot.Snapshot, l *lane) string {
		why := notServing(s, l.reconciled, newVersion, repaired)
		if why == "" && l.strategy != config.ClusterResourceSet && marker(s, l.reconciled, oldVersion) != nil {
			return fmt.Sprintf("ConfigMap %s/%s-%s, which the new version lacks, is still there", l.reconciled.namespace(), echo, oldVersion)
		}
		return why
	},
	broken: func(s *snapshot.Snapshot, l *lane) string {
		if l.strategy == config.ClusterResourceSet && marker(s, l.reconciled, oldVersion) == nil {
			return fmt.Sprintf("ConfigMap %s/%s-%s is gone, though a resource set never deletes", l.reconciled.namespace(), echo, oldVersion)
		}
		return ""
	},
	proved: "each strategy upgraded the addon; Manifest and HelmAddon deleted what the new version lacks, and ClusterResourceSet kept it",
}

var isLeftAlone = promise{
	unmet: func(s *snapshot.Snapshot, l *lane) string {
		return cmp.Or(unnoticed(s, l), notServing(s, l.reconciled, newVersion, late))
	},
	broken: func(s *snapshot.Snapshot, l *lane) string {
		if has := setting(s, l.once, "message"); has != installed {
			return fmt.Sprintf("the addon that was deployed once has changed: ConfigMap %s/%s has the message %q", l.once.namespace(), echo, has)
		}
		return ""
	},
	proved: "under each strategy, a change reached the addon in the mode Reconcile and not the one in the mode Once",
}

var isRemoved = promise{
	unmet: func(s *snapshot.Snapshot, l *lane) string {
		if why := cmp.Or(stillAsked(s, l), stillThere(s, l)); why != "" || l.finished.Load() {
			return why
		}
		return "its namespace has not been searched for Secrets yet"
	},
	broken: func(_ *snapshot.Snapshot, l *lane) string { return l.wrong },
	proved: "Manifest and HelmAddon left nothing; the objects of a ClusterResourceSet outlived it, and left nothing once they were deleted",
}
