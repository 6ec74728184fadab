package conformance

import "github.com/seatrial/seatrial/framework/diagnose"

const (
	startedID   = "conformance-started"
	passedID    = "conformance-passed"
	completeID  = "conformance-complete"
	certifiedID = "conformance-certified"
	pluginsID   = "sonobuoy-plugins"
)

// IDs lists the checks of a run.
func IDs() []string { return []string{startedID, passedID, completeID, certifiedID, pluginsID} }

var (
	blockedRule = diagnose.Rule{
		Code:     "conformance-blocked",
		Evidence: "A Node that is not cordoned is not Ready, has no network, or has a taint other than the control plane's; or no Node takes pods. The tests would wait 30 minutes for it.",
		Fix:      "Fix or cordon the Node, or remove its taint. Name a taint that is meant to stay with --non-blocking-taint, or in conformance.nonBlockingTaints",
	}
	incompleteRule = diagnose.Rule{
		Code:     "conformance-incomplete",
		Evidence: "The run was cut off or dry, every spec was skipped, or a spec that was selected or that certification requires has no result. The verdict is inconclusive.",
		Fix:      "Run it again to its end, with a focus and a skip that leave these specs in. " + LogFile + " shows how far it got",
	}
	failedRule = diagnose.Rule{
		Code:     "conformance-failed",
		Evidence: "The JUnit has a spec or a set-up that failed, or one of Sonobuoy's other plugins has a test that did.",
		Fix:      "Start from each message; the JUnit has the spec's whole log. `seatrial conformance --rerun-failed` runs only these specs again",
	}
)

// Rules describes the causes.
func Rules() []diagnose.Rule { return []diagnose.Rule{blockedRule, incompleteRule, failedRule} }
