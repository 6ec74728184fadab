package page

// look is how one sort of span is drawn. Each has a pattern or a lane of its own, so none is told by colour alone.
type look struct {
	Class, Word string
	// Meaning is for the legend.
	Meaning string
	// Pattern is a path in a tile of 8 by 8.
	Pattern string
}

var (
	operation    = &look{"operation", "Operation", "a change that was asked for", ""}
	provisioning = &look{"provisioning", "Provisioning", "a Machine with no Node yet", "M1.5 2h1M5.5 6h1"}
	ready        = &look{"ready", "Ready", "the Node, or each of the addon's pods", ""}
	answering    = &look{"ready", "Answering", "every probe succeeded", ""}
	partlyReady  = &look{"partly", "Partly ready", "only some of the addon's pods", "M4 0v8"}
	notReady     = &look{"unready", "Not ready", "the Node, or all of the addon's pods", "M-2 2l4-4M0 8l8-8M6 10l4-4"}
	tainted      = &look{"tainted", "Tainted", "other than by its role or a cordon", "M0 4h8"}
	cordoned     = &look{"cordoned", "Cordoned", "unschedulable", "M-2 6l4 4M0 0l8 8M6-2l4 4"}
	draining     = &look{"draining", "Draining", "evicted pods are ending", "M2 1l3 3-3 3"}
	updating     = &look{"updating", "OS update", "in progress", "M4 0v8M0 4h8"}
	rebooting    = &look{"rebooting", "Reboot", "between the heartbeats of two boots", ""}
	deleting     = &look{"deleting", "Deleting", "the Machine is being removed", "M1 2h4M4 6h4"}
	outage       = &look{"outage", "Outage", "a probe failed from some place", "M0 0l8 8M0 8l8-8"}
	unobserved   = &look{"unobserved", "Not observed", "no watch or sample covers it", "M3.5 4h1"}

	// looks are in the order in which they get their rows in a lane.
	looks = []*look{operation, provisioning, ready, answering, partlyReady, notReady, outage, unobserved, tainted, cordoned, draining, updating, rebooting, deleting}
)
